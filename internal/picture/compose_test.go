package picture

import (
	"bytes"
	"compress/gzip"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"
)

func drawScene(t *testing.T, s Scene) string {
	t.Helper()
	svg, ok := SVG(s.File())
	if !ok {
		t.Fatalf("%s is refused", s.File())
	}
	return string(svg)
}

// checkWhole fails unless the scene is XML in which every reference and every class has its one definition.
func checkWhole(t *testing.T, s Scene) {
	t.Helper()
	svg := drawScene(t, s)
	ids := map[string]int{}
	var references []string
	decoder := xml.NewDecoder(strings.NewReader(svg))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			t.Fatalf("%s: %v", s.File(), err)
		}
		element, _ := token.(xml.StartElement)
		for _, attr := range element.Attr {
			switch {
			case attr.Name.Local == "id":
				ids[attr.Value]++
				if ids[attr.Value] > 1 {
					t.Errorf("%s defines %s twice", s.File(), attr.Value)
				}
			case attr.Name.Local == "class":
				for class := range strings.FieldsSeq(attr.Value) {
					if !strings.Contains(svg, "."+class+"{") && !strings.Contains(svg, "."+class+" {") {
						t.Errorf("%s has no rule for the class %s", s.File(), class)
					}
				}
			case attr.Name.Local == "href" || strings.HasPrefix(attr.Value, "url("):
				references = append(references, strings.Trim(strings.TrimPrefix(attr.Value, "url("), "#)"))
			}
		}
	}
	for _, id := range references {
		if ids[id] == 0 {
			t.Errorf("%s lacks %s", s.File(), id)
		}
	}
}

func everyPlace() []Scene {
	var scenes []Scene
	for _, game := range art.games {
		for _, place := range Places(game) {
			scenes = append(scenes, Scene{Game: game, Place: place.Name})
		}
	}
	return scenes
}

func TestEveryPlaceIsWholeInEveryLightAndWeather(t *testing.T) {
	n := 0
	for _, s := range everyPlace() {
		for _, s.Light = range Lights {
			for _, s.Weather = range Weathers {
				n++
				s.People, s.Children, s.Animal = n%(MostPeople+1), n%3, Animals[n%len(Animals)]
				checkWhole(t, s)
			}
		}
	}
}

func TestAPictureIsUnderSixKilobytes(t *testing.T) {
	for _, s := range everyPlace() {
		s.Light, s.People, s.Children, s.Animal = "night", MostPeople, 1, "horse"
		for _, s.Weather = range Weathers {
			var zipped bytes.Buffer
			w := gzip.NewWriter(&zipped)
			_, err := io.WriteString(w, drawScene(t, s))
			err = errors.Join(err, w.Close())
			if err != nil || zipped.Len() > 6*1024 {
				t.Errorf("%s is %d bytes gzipped (%v)", s.File(), zipped.Len(), err)
			}
		}
	}
}

func TestNoPartHasAColourOfItsOwn(t *testing.T) {
	colour := regexp.MustCompile(`(fill|stroke|color)="([^"]*)"`)
	for owner, folder := range art.folders {
		for _, drawings := range []map[string]drawing{folder.places, folder.parts} {
			for name, d := range drawings {
				for _, match := range colour.FindAllStringSubmatch(d.Body, -1) {
					if match[2] != "none" && match[2] != "currentColor" && !strings.HasPrefix(match[2], "url(#") {
						t.Errorf("%s/%s has %s", owner, name, match[0])
					}
				}
			}
		}
	}
}

func TestAPictureHoldsOnlyThePartsThatItUses(t *testing.T) {
	svg := drawScene(t, Scene{Place: "church", Weather: "snow", People: 2, Children: 1})
	for part, want := range map[string]bool{"grave": true, "flurry": true, "stand": true, "walk": false, "shower": false, "car": false} {
		if got := strings.Contains(svg, `id="`+part+`"`); got != want {
			t.Errorf("holds %s: %v, want %v", part, got, want)
		}
	}
}
