// Package qr draws QR codes, for a page and for a terminal.
package qr

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"github.com/boombuler/barcode/qr"
)

// margin is the light border that scanners need, in modules.
const margin = 3

// encode gives the size of a code with its margin, and says which modules are dark.
func encode(text string) (size int, dark func(x, y int) bool, err error) {
	code, err := qr.Encode(text, qr.M, qr.Auto)
	if err != nil {
		return 0, nil, err
	}
	return code.Bounds().Dx() + 2*margin, func(x, y int) bool {
		at := image.Pt(x-margin, y-margin)
		return at.In(code.Bounds()) && color.GrayModel.Convert(code.At(at.X, at.Y)) == color.Gray{}
	}, nil
}

// SVG draws a code as a picture.
func SVG(text string) ([]byte, error) {
	size, dark, err := encode(text)
	if err != nil {
		return nil, err
	}
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<path fill="#fff" d="M0 0h%[1]dv%[1]dH0z"/><path d="`, size)
	for y := range size {
		for x := range size {
			if dark(x, y) {
				svg = fmt.Appendf(svg, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	return append(svg, `"/></svg>`...), nil
}

// Text draws a code in half blocks, with the light modules as ink, which suits a dark terminal.
func Text(text string) (string, error) {
	size, dark, err := encode(text)
	if err != nil {
		return "", err
	}
	blocks := map[[2]bool]string{{false, false}: "█", {false, true}: "▀", {true, false}: "▄", {true, true}: " "}
	var out strings.Builder
	for y := 0; y < size; y += 2 {
		for x := range size {
			out.WriteString(blocks[[2]bool{dark(x, y), dark(x, y+1)}])
		}
		out.WriteByte('\n')
	}
	return out.String(), nil
}
