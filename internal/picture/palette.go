package picture

import (
	"encoding/hex"
	"fmt"
	"maps"
	"strings"
)

type rgb [3]byte

// A palette gives each class its colour.
type palette map[string]rgb

// overcast says, for each light, how bright a weather's colours are, and how much of the light's own shows through.
var overcast = map[string]struct{ brightness, through float64 }{
	"dawn":  {0.95, 0.42},
	"day":   {1, 0},
	"dusk":  {0.68, 0.42},
	"night": {0.42, 0.6},
}

func readPalettes(text string, into map[string]palette) error {
	for line := range strings.Lines(text) {
		fields := strings.Fields(line)
		if len(fields) == 0 || strings.HasPrefix(line, "#") {
			continue
		}
		colours := palette{}
		for _, field := range fields[1:] {
			class, digits, _ := strings.Cut(field, "=#")
			colour, err := hex.DecodeString(digits)
			if err != nil || len(colour) != len(rgb{}) {
				return fmt.Errorf("%q is not CLASS=#RRGGBB", field)
			}
			colours[class] = rgb(colour)
		}
		into[fields[0]] = colours
	}
	return nil
}

// paletteNamed lays the game's palette over the shared one of the same name.
func (s Scene) paletteNamed(name string) palette {
	colours := palette{}
	maps.Copy(colours, art.folders[sharedFolder].palettes[name])
	maps.Copy(colours, art.folders[s.Game].palettes[name])
	return colours
}

func (s Scene) colours() palette {
	colours := s.paletteNamed(s.Light)
	mix := overcast[s.Light]
	for class, weather := range s.paletteNamed(s.Weather) {
		colour := colours[class]
		for i := range colour {
			colour[i] = byte(float64(colour[i])*mix.through + float64(weather[i])*mix.brightness*(1-mix.through))
		}
		colours[class] = colour
	}
	own := s.drawing().Palette
	for _, name := range []string{s.Light + "-" + s.Weather, own, own + "-" + s.Light, own + "-" + s.Light + "-" + s.Weather} {
		maps.Copy(colours, s.paletteNamed(name))
	}
	return colours
}
