package sim

import (
	_ "embed" // For the report's template.
	"html/template"
	"io"
	"math"
	"slices"
)

// Spread is how long games were, in moves.
type Spread struct {
	Shortest int `json:"shortest"`
	Median   int `json:"median"`
	Longest  int `json:"longest"`
	// Bins count the games in ten equal ranges of length.
	Bins []Bin `json:"bins"`
}

// Bin is the games of at least From moves, and fewer than the next bin's.
type Bin struct {
	From  int `json:"from"`
	Games int `json:"games"`
}

func spread(lengths []int) Spread {
	if len(lengths) == 0 {
		return Spread{}
	}
	slices.Sort(lengths)
	s := Spread{Shortest: lengths[0], Median: lengths[len(lengths)/2], Longest: lengths[len(lengths)-1], Bins: make([]Bin, 10)}
	width := (s.Longest-s.Shortest)/len(s.Bins) + 1
	for i := range s.Bins {
		s.Bins[i].From = s.Shortest + i*width
	}
	for _, length := range lengths {
		s.Bins[(length-s.Shortest)/width].Games++
	}
	return s
}

// Interval is Wilson's 95% confidence interval for a rate.
func Interval(hits, tries int) [2]float64 {
	if tries == 0 {
		return [2]float64{0, 1}
	}
	const z = 1.959964
	n, p := float64(tries), float64(hits)/float64(tries)
	middle, half := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return [2]float64{max(0, (middle-half)/(1+z*z/n)), min(1, (middle+half)/(1+z*z/n))}
}

//go:embed report.html
var page string

// WriteHTML writes reports side by side, as one file that needs nothing else.
func WriteHTML(w io.Writer, reports []Report) error {
	t, err := template.New("").Funcs(template.FuncMap{"percent": func(share float64) float64 { return 100 * share }}).Parse(page)
	if err != nil {
		return err
	}
	return t.Execute(w, reports)
}
