package finaldestination

import (
	"encoding/json"
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"vigil/internal/game"
)

// Height is in whole centimetres, so that the order of heights is the order that everyone can see.
type Height int

const (
	minHeight = 50
	maxHeight = 275
)

func (h Height) String() string { return strconv.Itoa(int(h)) + " cm" }

// MarshalText writes the height with its unit.
func (h Height) MarshalText() ([]byte, error) {
	if h == 0 {
		return nil, nil
	}
	return append(strconv.AppendInt(make([]byte, 0, 8), int64(h), 10), " cm"...), nil
}

// UnmarshalJSON takes a number as well as text.
func (h *Height) UnmarshalJSON(data []byte) error {
	text := string(data)
	if data[0] == '"' || text == "null" {
		text = ""
		if err := json.Unmarshal(data, &text); err != nil {
			return err
		}
	}
	return h.UnmarshalText([]byte(text))
}

const decimal = `(\d+(?:\.\d+)?)`

var (
	marks = strings.NewReplacer(",", ".", "′′", `"`, "''", `"`, "’’", `"`, "’", "'", "‘", "'", "′", "'", "`", "'", "”", `"`, "“", `"`, " ", "")
	// splitNumber finds two numbers that would read as one without the space between them.
	splitNumber = regexp.MustCompile(`\d +\d`)
	// heightForms give centimetres as a sum of their numbers, each times a factor.
	heightForms = []struct {
		form    *regexp.Regexp
		factors []float64
	}{
		{regexp.MustCompile(`^([12]\d\d(?:\.\d+)?)$`), []float64{1}},
		{regexp.MustCompile(`^([12](?:\.\d+)?)$`), []float64{100}},
		{regexp.MustCompile(`^` + decimal + `(?:cms?|centimet(?:re|er)s?)\.?$`), []float64{1}},
		{regexp.MustCompile(`^` + decimal + `(?:m|met(?:re|er)s?)\.?$`), []float64{100}},
		{regexp.MustCompile(`^(\d)(?:m|met(?:re|er)s?)(\d\d)(?:cm)?$`), []float64{100, 1}},
		{regexp.MustCompile(`^(\d)(?:'|ft\.?|feet|foot)[-.]?(?:((?:1[01]|0?\d)(?:\.\d+)?)(?:"|ins?\.?|inch(?:es)?)?)?$`), []float64{30.48, 2.54}},
		{regexp.MustCompile(`^` + decimal + `(?:"|ins?\.?|inch(?:es)?)$`), []float64{2.54}},
	}
)

// UnmarshalText reads a height as people type it. What could mean two heights, such as 5.11 or 70, is refused.
func (h *Height) UnmarshalText(raw []byte) error {
	typed := game.Fold(norm.NFKC.String(strings.ReplaceAll(string(raw), "´", "'")))
	text := marks.Replace(typed)
	if text == "" {
		*h = 0
		return nil
	}
	for _, f := range heightForms {
		parts := f.form.FindStringSubmatch(text)
		if parts == nil || splitNumber.MatchString(typed) {
			continue
		}
		cm := 0.0
		for i, factor := range f.factors {
			n, _ := strconv.ParseFloat(parts[i+1], 64) // A part that was left out is 0.
			cm += n * factor
		}
		if cm < minHeight || cm > maxHeight {
			return game.Invalid("bad_height", "Nobody is "+game.Quote(string(raw))+" tall. A height runs from 50 to 275 cm.")
		}
		*h = Height(math.Round(cm))
		return nil
	}
	return game.Invalid("bad_height", "The height "+game.Quote(string(raw))+` is unclear. Write it as 180, 1.80 m or 5'11".`)
}
