package picture

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"encoding/xml"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

//go:embed art
var artFiles embed.FS

// composing is the code that turns parts into pictures. It is embedded only so that Version changes with it.
//
//go:embed art.go compose.go palette.go scene.go face.go face_draw.go face_parts.go icon.go
var composing embed.FS

// sharedFolder is the one folder of art that is not a game's.
const sharedFolder = "shared"

// A Place is somewhere that a game can show.
type Place struct {
	// Name is the word for it in a pack, and in a Scene.
	Name string
	// Label is its name in a picker.
	Label string
}

// A drawing is the file of a place or a part.
type drawing struct {
	Label   string `xml:"data-label,attr"`
	Alt     string `xml:"data-alt,attr"`
	Words   string `xml:"data-words,attr"`
	Shows   string `xml:"data-shows,attr"`
	Plain   int    `xml:"data-plain,attr"`
	Light   string `xml:"data-light,attr"`
	Palette string `xml:"data-palette,attr"`
	Weather string `xml:"data-weather,attr"`
	Neutral bool   `xml:"data-neutral,attr"`
	Body    string `xml:",innerxml"`
}

// An artFolder is the art of one game, or the shared art.
type artFolder struct {
	places   map[string]drawing
	parts    map[string]drawing
	palettes map[string]palette
}

type artLibrary struct {
	folders map[string]artFolder
	// games has the default game first.
	games []string
	style string
}

var art = loadArt()

// Version is part of a picture's address, and changes when any part does, or the code that composes them.
var Version = hashOf(iconPathsFile, artFiles, faceFiles, composing)

func hashOf(text string, folders ...fs.FS) string {
	hash := sha256.New()
	hash.Write([]byte(text))
	for _, folder := range folders {
		err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			content, err := fs.ReadFile(folder, name)
			hash.Write([]byte(name))
			hash.Write(content)
			return err
		})
		if err != nil {
			panic(err) // The files are part of the program.
		}
	}
	return hex.EncodeToString(hash.Sum(nil)[:5])
}

// loadArt panics on a bad file, since the files are part of the program.
func loadArt() artLibrary {
	library := artLibrary{folders: map[string]artFolder{}, games: []string{""}}
	err := fs.WalkDir(artFiles, "art", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := artFiles.ReadFile(name)
		if err != nil {
			return err
		}
		if err := library.add(strings.TrimPrefix(name, "art/"), string(text)); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return nil
	})
	if err != nil {
		panic(err)
	}
	return library
}

func (l *artLibrary) add(name, text string) error {
	if name == "default-game.txt" {
		l.games[0] = strings.TrimSpace(text)
		return nil
	}
	owner, rest, _ := strings.Cut(name, "/")
	folder := l.folder(owner)
	switch rest {
	case "style.css":
		l.style += strings.Join(strings.Fields(text), " ")
		return nil
	case "palettes.txt":
		return readPalettes(text, folder.palettes)
	}
	var d drawing
	if err := xml.Unmarshal([]byte(text), &d); err != nil {
		return err
	}
	d.Body = strings.Join(strings.Fields(d.Body), " ")
	d.Body = strings.NewReplacer("> <", "><", " />", "/>").Replace(d.Body)
	id := strings.TrimSuffix(path.Base(rest), ".svg")
	if path.Dir(rest) == "places" {
		folder.places[id] = d
	} else {
		folder.parts[id] = d
	}
	return nil
}

// folder finds a folder, or starts it.
func (l *artLibrary) folder(name string) artFolder {
	if _, ok := l.folders[name]; !ok {
		l.folders[name] = artFolder{map[string]drawing{}, map[string]drawing{}, map[string]palette{}}
	}
	if name != sharedFolder && !slices.Contains(l.games, name) {
		l.games = append(l.games, name)
	}
	return l.folders[name]
}

// Places lists a game's places in the order of their names.
func Places(game string) []Place {
	var places []Place
	for name, d := range art.folders[game].places {
		places = append(places, Place{name, d.Label})
	}
	slices.SortFunc(places, func(a, b Place) int { return strings.Compare(a.Name, b.Name) })
	return places
}
