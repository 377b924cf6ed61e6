package picture

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	referencePattern = regexp.MustCompile(`(?:href="|url\()#([\w-]+)`)
	idPattern        = regexp.MustCompile(` id="([\w-]+)"`)
	classPattern     = regexp.MustCompile(` class="([^"]+)"`)
)

// SVG draws the scene, face or icon whose File is given, and reports false for any other name.
func SVG(file string) ([]byte, bool) {
	switch {
	case strings.HasPrefix(file, facePrefix):
		return faceSVG(file)
	case strings.HasPrefix(file, iconPrefix):
		return iconSVG(file)
	}
	s, ok := sceneOfFile(file)
	if !ok {
		return nil, false
	}
	body := s.drawing().Body
	defs := s.partsFor(body, map[string]bool{})
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="390" height="200" viewBox="0 0 390 200" `+
		`preserveAspectRatio="xMidYMid slice"><style>%s</style><defs>%s</defs>%s</svg>`, s.styleFor(defs+body), defs, body), true
}

// partsFor defines each part that the markup uses, directly or not, and that is not yet defined.
func (s Scene) partsFor(markup string, defined map[string]bool) string {
	for _, match := range idPattern.FindAllStringSubmatch(markup, -1) {
		defined[match[1]] = true
	}
	var defs strings.Builder
	for _, match := range referencePattern.FindAllStringSubmatch(markup, -1) {
		id := match[1]
		if defined[id] {
			continue
		}
		part, ok := s.part(id)
		if !ok {
			continue
		}
		if !strings.Contains(part, ` id="`+id+`"`) {
			part = `<g id="` + id + `">` + part + `</g>`
		}
		defs.WriteString(part + s.partsFor(part, defined))
	}
	return defs.String()
}

// part finds the markup that an id stands for in this scene.
func (s Scene) part(id string) (string, bool) {
	name := s.figure(id)
	if name == "" {
		return "", true
	}
	for _, variant := range []string{name + "." + s.Weather, name + "." + s.Light, name} {
		for _, folder := range []string{s.Game, sharedFolder} {
			if d, ok := art.folders[folder].parts[variant]; ok {
				return d.Body, true
			}
		}
	}
	return "", false
}

// figure names the part that fills a place in the group, or "" if nobody does. Any other id names itself.
func (s Scene) figure(id string) string {
	if id == "animal" {
		return strings.Replace(s.Animal, "bird", "crow", 1) // They have one outline.
	}
	pose, digit, _ := strings.Cut(id, "-")
	n, err := strconv.Atoi(digit)
	switch {
	case err != nil || pose != "person" && pose != "sitter":
		return id
	case n > s.People:
		return ""
	case n > s.People-s.Children:
		return fmt.Sprintf("%s-child-%d", pose, n%2+1)
	}
	return id
}

// styleFor colours the classes that the markup uses. The fixed rules come last, so that they win.
func (s Scene) styleFor(markup string) string {
	used := map[string]bool{}
	for _, match := range classPattern.FindAllStringSubmatch(markup, -1) {
		for class := range strings.FieldsSeq(match[1]) {
			used[class] = true
		}
	}
	colours := s.colours()
	var style strings.Builder
	for _, class := range slices.Sorted(maps.Keys(used)) {
		if colour, ok := colours[class]; ok {
			fmt.Fprintf(&style, ".%s{color:#%[2]x;fill:#%[2]x}", class, colour[:])
		}
	}
	return style.String() + art.style
}
