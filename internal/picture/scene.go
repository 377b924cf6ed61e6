package picture

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// MostPeople is how many figures a picture has room for.
const MostPeople = 6

const (
	defaultLight = "day"
	clearWeather = "clear"
)

// The words that a Scene may hold.
var (
	Lights   = []string{"dawn", defaultLight, "dusk", "night"}
	Weathers = []string{clearWeather, "rain", "snow", "fog", "storm"}
	Animals  = []string{"dog", "cat", "horse", "cow", "goat", "sheep", "pig", "hen", "goose", "crow", "donkey", "rabbit", "bird", "ferret"}
)

// A Scene is what a picture shows. Every value can be drawn: a field that is empty or unknown takes its default.
type Scene struct {
	Place, Light, Weather string
	// People counts everyone, and Children says how many of them are children.
	People, Children int
	Animal           string
	// Game says whose place it is. It matters only where two games have a place of the same name.
	Game string
}

// Read makes a scene of a place, a light and a weather, in any order and with any left out. A game's id may be
// among the words. If no word is the name of a place, the place is the one that fits the words best.
func Read(words string) Scene {
	var s Scene
	var rest []string
	for word := range strings.FieldsSeq(strings.ToLower(strings.ReplaceAll(words, ",", " "))) {
		switch {
		case slices.Contains(Lights, word):
			s.Light = word
		case slices.Contains(Weathers, word):
			s.Weather = word
		case slices.Contains(art.games, word):
			s.Game = word
		default:
			rest = append(rest, word)
		}
	}
	s.Place = strings.Join(rest, " ")
	return s.normal()
}

// normal gives the scene that is drawn for s.
func (s Scene) normal() Scene {
	if !slices.Contains(art.games, s.Game) {
		s.Game = gameWith(s.Place)
	}
	if _, ok := art.folders[s.Game].places[s.Place]; !ok {
		s.Place = Fitting(s.Game, s.Place)
	}
	if !slices.Contains(Lights, s.Light) {
		s.Light = cmp.Or(s.drawing().Light, defaultLight)
	}
	if !slices.Contains(Weathers, s.Weather) {
		s.Weather = clearWeather
	}
	if !slices.Contains(Animals, s.Animal) {
		s.Animal = ""
	}
	s.Children = min(max(s.Children, 0), MostPeople)
	s.People = min(max(s.People, s.Children), MostPeople)
	return s
}

// gameWith finds the first game that has a place, and else the default game.
func gameWith(place string) string {
	for _, game := range art.games {
		if _, ok := art.folders[game].places[place]; ok {
			return game
		}
	}
	return art.games[0]
}

func (s Scene) drawing() drawing { return art.folders[s.Game].places[s.Place] }

// File is the name under which SVG serves the scene.
func (s Scene) File() string {
	s = s.normal()
	return fmt.Sprintf("%s.%s.%s.%s.%d%d%s.svg", s.Game, s.Place, s.Light, s.Weather, s.People, s.Children, s.Animal)
}

// Path is the scene's address, below the server's root.
func (s Scene) Path() string { return pathOf(s.File()) }

func pathOf(file string) string { return "/pictures/" + Version + "/" + file }

// sceneOfFile accepts only a name that File gives, so that a picture has one address.
func sceneOfFile(file string) (Scene, bool) {
	fields := strings.Split(file, ".")
	if len(fields) != 6 || len(fields[4]) < 2 {
		return Scene{}, false
	}
	group := fields[4]
	s := Scene{
		Game: fields[0], Place: fields[1], Light: fields[2], Weather: fields[3],
		People: int(group[0] - '0'), Children: int(group[1] - '0'), Animal: group[2:],
	}
	return s, s.File() == file
}

var (
	lightPhrases   = map[string]string{"dawn": ", at dawn", "day": ", by day", "dusk": ", at dusk", "night": ", at night"}
	weatherPhrases = map[string]string{"rain": ", in rain", "snow": ", in snow", "fog": ", in fog", "storm": ", in a storm"}
)

// Alt is a short text to stand in the picture's place.
func (s Scene) Alt() string {
	s = s.normal()
	place := s.drawing()
	text := place.Alt + lightPhrases[s.Light]
	if place.Weather != "hidden" {
		text += weatherPhrases[s.Weather]
	}
	var group []string
	switch {
	case s.People == 1:
		group = append(group, "One figure")
	case s.People > 1:
		group = append(group, strconv.Itoa(s.People)+" figures")
	}
	switch {
	case s.Animal != "" && group == nil:
		group = append(group, "A "+s.Animal)
	case s.Animal != "":
		group = append(group, "a "+s.Animal)
	}
	if group != nil {
		text += ". " + strings.Join(group, " and ")
	}
	return text + "."
}
