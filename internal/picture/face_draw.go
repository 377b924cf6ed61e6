package picture

import (
	"embed"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

//go:embed faces/*.svg
var faceFiles embed.FS

// faceFrame takes the sitter's transform, the lit edge, the outlines and the drawings. The corners are transparent.
const faceFrame = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-3 0 104 122" stroke-linecap="round" stroke-linejoin="round">
<radialGradient id="halo" cx=".68" cy=".42" r=".64"><stop stop-color="{halo}"/><stop offset="1" stop-color="{ground}"/></radialGradient>
<clipPath id="oval"><ellipse cx="49" cy="61" rx="50" ry="59"/></clipPath>
<ellipse cx="49" cy="61" rx="50" ry="59" fill="url(#halo)"/>
<g clip-path="url(#oval)"><g transform="%s"><g transform="translate(1.1 -.3)">%s</g>%s%s</g></g>
<ellipse cx="49" cy="61" rx="49.6" ry="58.6" fill="none" stroke="#1d1410" stroke-width="2"/>
<ellipse cx="49" cy="61" rx="51.1" ry="60.1" fill="none" stroke="#b98a45" stroke-width="1.7"/>
</svg>
`

var hexColour = regexp.MustCompile(`"#[0-9a-f]{6}"`)

func drawFace(parts []facePart, dead bool) []byte {
	var outline, over string
	var colours []string
	if dead {
		// The first colour given wins. Every skin, once grey, stands out from this backdrop.
		colours = []string{"{halo}", "#a6a6a6", "{ground}", "#707070"}
	}
	transform := "scale(1)"
	for _, part := range parts {
		outline += faceDrawing(part.outline)
		over += faceDrawing(part.drawing)
		colours = append(colours, part.colours...)
		if part.small {
			transform = "translate(8 21) scale(.84)"
		}
	}
	edge := strings.ReplaceAll(outline, "{skin}", "#ffe7ad")
	svg := strings.NewReplacer(colours...).Replace(fmt.Sprintf(faceFrame, transform, edge, outline, over))
	if dead {
		svg = hexColour.ReplaceAllStringFunc(svg, ashen)
	}
	return []byte(svg)
}

func faceDrawing(name string) string {
	if name == "" {
		return ""
	}
	drawing, err := faceFiles.ReadFile("faces/" + name + ".svg")
	if err != nil {
		panic(err) // Names come only from faceKinds.
	}
	return string(drawing)
}

// ashen turns a match of hexColour into the grey of the same brightness.
func ashen(quoted string) string {
	rgb, _ := strconv.ParseUint(quoted[2:8], 16, 32)
	grey := (30*(rgb>>16) + 59*(rgb>>8&0xff) + 11*(rgb&0xff)) / 100
	return fmt.Sprintf(`"#%06x"`, grey*0x010101)
}
