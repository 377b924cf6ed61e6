package picture

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// A faceStyle lists what may be dealt to people of one pronoun. A name that is repeated is dealt more often.
type faceStyle struct {
	noses, jaws, hairs, oldHairs, hats, beards, earrings []string
}

var faceStyles = map[string]faceStyle{
	"she": {
		noses:    []string{"nose-straight", "nose-snub", "nose-snub", "nose-broad"},
		jaws:     []string{"jaw-fine", "jaw-full"},
		hairs:    []string{"bun", "topknot", "afro", "bob", "ponytail", "locs", "long", "waves", "braid"},
		oldHairs: []string{"bun", "topknot", "bob", "bob", "waves", "braid"},
		hats:     []string{"headscarf", "headscarf", "beanie"},
		beards:   []string{""},
		earrings: []string{"", "earring", "stud"},
	},
	"he": {
		noses:    []string{"nose-straight", "nose-hooked", "nose-broad", "nose-round"},
		jaws:     []string{"jaw-square", "jaw-square", "jaw-full", "jaw-soft"},
		hairs:    []string{"crop", "crop", "parting", "parting", "buzz", "curls", "locs"},
		oldHairs: []string{"fringe", "fringe", "parting", "buzz", "crop", ""},
		hats:     []string{"flat-cap", "beanie", "turban", "peaked-cap"},
		beards:   []string{"", "", "", "beard", "beard", "moustache", "stubble"},
		earrings: []string{""},
	},
	"they": {
		noses:    []string{"nose-straight", "nose-hooked", "nose-snub", "nose-broad"},
		jaws:     []string{"jaw-fine", "jaw-full", "jaw-square"},
		hairs:    []string{"crop", "parting", "buzz", "curls", "locs", "afro", "bob", "topknot"},
		oldHairs: []string{"crop", "parting", "buzz", "curls", "bob"},
		hats:     []string{"beanie", "peaked-cap", "flat-cap"},
		beards:   []string{""},
		earrings: []string{"", "", "stud"},
	},
}

const (
	teenAge    = 13
	adultAge   = 18
	beardAge   = 25
	unknownAge = 30
	greyingAge = 48
	greyAge    = 55
	oldAge     = 62
	paleSkins  = 3 // the first few skins are dealt other hair than the rest
)

// DealFace deals a face from the seed. Pronouns are "she", "he" or "they", alone or as in "she/her"; any others are
// dealt as "they". An age of 0 is an adult's. If animal is empty, the face is a person's.
func DealFace(seed uint64, pronouns string, age int, animal string) Face {
	d := faceDealer{rand.New(rand.NewPCG(seed, 0xface))}
	if animal != "" {
		if !slices.Contains(Animals, animal) {
			animal = otherKind
		}
		code := animal + "-"
		for _, slot := range faceKinds[animal] {
			code += d.anyOf(slot)
		}
		return Face(code)
	}
	subject, _, _ := strings.Cut(strings.ToLower(pronouns), "/")
	style, ok := faceStyles[strings.TrimSpace(subject)]
	if !ok {
		style = faceStyles["they"]
	}
	if age <= 0 {
		age = unknownAge
	}
	return d.person(style, age)
}

type faceDealer struct{ rng *rand.Rand }

func (d faceDealer) person(style faceStyle, age int) Face {
	skin := d.rng.IntN(len(skins))
	colours := []string{"dark", "dark", "dark", "brown"}
	if skin < paleSkins {
		colours = []string{"dark", "brown", "red", "fair"}
		style.hairs = without(style.hairs, "afro", "locs")
	}
	stage, eyewear := "adult", []string{"", "", "", "", "", "", "", "round-glasses", "square-glasses"}
	switch {
	case age < teenAge:
		stage, style.noses, style.jaws = "child", []string{"nose-snub"}, []string{"jaw-fine", "jaw-full"}
		style.hats, style.earrings = []string{"beanie"}, []string{""}
	case age >= oldAge:
		stage, style.hairs, style.jaws = "old", style.oldHairs, []string{"jaw-old", "jaw-soft"}
		colours, eyewear = []string{"grey", "white"}, []string{"", "", "round-glasses", "square-glasses"}
	case age >= greyAge:
		stage, style.hairs, colours = "old", slices.Concat(style.hairs, style.oldHairs), []string{"grey"}
	case age >= greyingAge:
		stage, style.hairs = "old", slices.Concat(style.hairs, style.oldHairs)
		colours = append(colours, "grey", "grey", "grey")
	}
	switch {
	case age < adultAge:
		style.beards = []string{""}
	case age < beardAge:
		style.beards = without(style.beards, "beard", "moustache")
	}
	hat := ""
	if d.rng.IntN(5) == 0 {
		hat = d.oneOf(style.hats)
	}
	switch hat {
	case "":
	case "headscarf":
		style.hairs, style.earrings = []string{""}, []string{""}
	case "turban":
		style.hairs = []string{""}
	default:
		style.hairs = hairsUnderHats(style.hairs)
	}
	// Hair is most of what shows an age, so the old wear glasses where it is hidden.
	if age >= greyAge && hat != "" {
		eyewear = without(eyewear, "")
	}
	colour, behind := d.oneOf(colours), d.anyOf(backdrops)
	if colour == "fair" {
		behind = string(faceDigits[1+d.rng.IntN(len(backdrops)-1)]) // Fair hair is lost against the first, which is ochre.
	}
	return Face(personKind + "-" + behind + faceDigits[skin:skin+1] + d.named(hairColours, colour) +
		d.named(noses, style.noses...) + d.named(jaws, style.jaws...) + d.named(ages, stage) + d.anyOf(collars) +
		d.named(beards, style.beards...) + d.named(hairs, style.hairs...) + d.named(hats, hat) +
		d.named(glasses, eyewear...) + d.named(earrings, style.earrings...))
}

// hairsUnderHats keeps the hair that lies flat enough for a hat; where none does, only the nape shows.
func hairsUnderHats(names []string) []string {
	flat := []string{"bob", "long", "braid"}
	kept := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !slices.Contains(flat, name) })
	if len(kept) == 0 {
		return []string{"nape"}
	}
	return kept
}

func without(names []string, unwanted ...string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(unwanted, name) })
}

func (d faceDealer) oneOf(names []string) string { return names[d.rng.IntN(len(names))] }

func (d faceDealer) anyOf(slot []facePart) string { return string(faceDigits[d.rng.IntN(len(slot))]) }

func (d faceDealer) named(slot []facePart, names ...string) string {
	name := d.oneOf(names)
	return string(faceDigits[slices.IndexFunc(slot, func(part facePart) bool { return part.name == name })])
}
