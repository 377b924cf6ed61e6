package picture

import (
	"encoding/xml"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// checkPlainSVG fails unless the file is small, well-formed, and has all of its colours.
func checkPlainSVG(t *testing.T, file string) string {
	t.Helper()
	svg, ok := SVG(file)
	if !ok {
		t.Fatalf("%s is refused", file)
	}
	if err := xml.Unmarshal(svg, new(struct{})); err != nil {
		t.Errorf("%s: %v", file, err)
	}
	if strings.Contains(string(svg), "{") || len(svg) > 12<<10 {
		t.Errorf("%s has a placeholder, or is too long at %d bytes", file, len(svg))
	}
	return string(svg)
}

func partNames(f Face) []string {
	parts, _ := f.parts()
	var names []string
	for _, part := range parts {
		if part.name != "" {
			names = append(names, part.name)
		}
	}
	return names
}

func TestDealtFacesAreValidAndWellFormed(t *testing.T) {
	code := regexp.MustCompile(`^[a-z0-9-]{1,24}$`)
	for seed := range uint64(30) {
		var faces []Face
		for _, pronouns := range []string{"she", "he", "they", "xe"} {
			for _, age := range []int{-1, 0, 6, 15, 50, 90} {
				faces = append(faces, DealFace(seed, pronouns, age, ""))
			}
		}
		for _, animal := range Animals {
			face := DealFace(seed, "", 0, animal)
			if !strings.HasPrefix(string(face), animal+"-") {
				t.Errorf("a %s is dealt %s", animal, face)
			}
			faces = append(faces, face)
		}
		for _, face := range faces {
			if !face.Valid() || !code.MatchString(string(face)) {
				t.Fatalf("%q is not valid", face)
			}
			checkPlainSVG(t, face.File(seed%5 == 0))
		}
	}
}

func TestEveryPartOfAFaceCanBeDrawn(t *testing.T) {
	for kind, slots := range faceKinds {
		for i, slot := range slots {
			for n := range slot {
				digits := []byte(strings.Repeat("0", len(slots)))
				digits[i] = faceDigits[n]
				checkPlainSVG(t, Face(kind+"-"+string(digits)).File(false))
			}
		}
	}
}

func TestAFaceSuitsAgeAndPronouns(t *testing.T) {
	whiskers := []string{"beard", "moustache", "stubble"}
	for _, c := range []struct {
		pronouns string
		age      int
		stage    string
		never    []string
	}{
		{"She/her", 0, "adult", append([]string{"fringe", "buzz", "white"}, whiskers...)},
		{"he", 8, "child", append([]string{"fringe", "grey", "white"}, whiskers...)},
		{"he/him", 16, "adult", append([]string{"headscarf", "bun"}, whiskers...)},
		{"he", 19, "adult", []string{"beard", "moustache"}},
		{"she", 58, "old", []string{"dark", "brown", "red", "fair", "curls", "nape"}},
		{"they", 80, "old", []string{"dark", "brown", "red", "fair"}},
	} {
		for seed := range uint64(200) {
			names := partNames(DealFace(seed, c.pronouns, c.age, ""))
			unsuited := slices.ContainsFunc(names, func(name string) bool { return slices.Contains(c.never, name) })
			if unsuited || !slices.Contains(names, c.stage) {
				t.Fatalf("%s, aged %d, is dealt %v", c.pronouns, c.age, names)
			}
		}
	}
}

func TestFacesDifferAndComeInEverySkin(t *testing.T) {
	faces, tones := map[Face]bool{}, map[byte]bool{}
	for seed := range uint64(100) {
		face := DealFace(seed, "she", 0, "")
		faces[face], tones[face[len("p-0")]] = true, true
	}
	if len(faces) < 98 || len(tones) != len(skins) {
		t.Errorf("100 deals gave %d faces in %d skins", len(faces), len(tones))
	}
}

func TestAStoredFaceKeepsItsParts(t *testing.T) {
	for face, want := range map[Face]string{
		"p-56544243f522": "white nose-round jaw-old old hood stubble nape peaked-cap square-glasses stud",
		"p-002210217211": "red nose-snub jaw-full adult muffler beard locs beanie round-glasses earring",
	} {
		if got := strings.Join(partNames(face), " "); got != want {
			t.Errorf("%s is %s, want %s", face, got, want)
		}
	}
}

func TestADeadFaceIsGrey(t *testing.T) {
	colours := hexColour.FindAllString(checkPlainSVG(t, DealFace(1, "he", 0, "").File(true)), -1)
	coloured := slices.ContainsFunc(colours, func(c string) bool { return c[2:4] != c[4:6] || c[4:6] != c[6:8] })
	if len(colours) == 0 || coloured {
		t.Errorf("its colours are %v", colours)
	}
}

func TestBadFacesAreRefused(t *testing.T) {
	for _, face := range []Face{
		"", "p", "p-", "dog-00", "dog-0000", "dog-00z", "dog-00A", "DOG-000", "dog-0é", "wolf-000", "../dog-000", `dog-"/>`,
	} {
		_, alive := SVG(face.File(false))
		_, dead := SVG(face.File(true))
		if face.Valid() || alive || dead {
			t.Errorf("%q is accepted", face)
		}
	}
	for _, file := range []string{"dog-000.svg", "face-dog-000", "face-dead-dead-dog-000.svg"} {
		if _, ok := SVG(file); ok {
			t.Errorf("%s is served", file)
		}
	}
}

func TestAnAnimalWithNoDrawingIsNotGivenAPersonsFace(t *testing.T) {
	for _, animal := range []string{"other", "parrot"} {
		if face := DealFace(1, "he", 0, animal); !face.Valid() || !strings.HasPrefix(string(face), otherKind) {
			t.Errorf("%s is dealt %s", animal, face)
		}
	}
}
