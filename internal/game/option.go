package game

import (
	"maps"
	"slices"
)

// Option is a table setting, fixed when the table is made.
type Option struct {
	Key     string   `json:"key"`
	Label   string   `json:"label"`
	Choices []Choice `json:"choices"`
	Default string   `json:"default"`
	// AutomatedDefault replaces Default, if it is set, at a table with no person as GM, or with a pack that was brought.
	AutomatedDefault string `json:"automated_default,omitempty"`
	// Slow, if it is set, is the only value that suits slow play.
	Slow string `json:"slow,omitempty"`
}

// Choice is one value of an option.
type Choice struct {
	Value string `json:"value"`
	Label string `json:"label"`
	Help  string `json:"help"`
}

// DefaultFor is the value that a table has unless its host picks another.
func (o Option) DefaultFor(automated bool) string {
	if automated && o.AutomatedDefault != "" {
		return o.AutomatedDefault
	}
	return o.Default
}

// Setup checks the options that a host gave, and fills in the rest.
func (g *Game) Setup(given map[string]string, automated bool) (Setup, error) {
	setup := Setup{Options: map[string]string{}, Automated: automated}
	var keys []string
	for _, option := range g.Options {
		setup.Options[option.Key] = option.DefaultFor(automated)
		keys = append(keys, option.Key)
	}
	asked := map[string]bool{}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		at := slices.Index(keys, Fold(key))
		if at < 0 {
			return Setup{}, Invalid("unknown_option", g.Title+" has no option called "+Quote(key)+". It has "+List(keys)+".")
		}
		var values []string
		for _, choice := range g.Options[at].Choices {
			values = append(values, choice.Value)
		}
		value := Fold(given[key])
		if !slices.Contains(values, value) {
			return Setup{}, Invalid("bad_option", "The option "+keys[at]+" can be "+Either(values)+", not "+Quote(given[key])+".")
		}
		setup.Options[keys[at]] = value
		asked[keys[at]] = true
	}
	for _, option := range g.Options {
		if option.Slow == "" || !setup.Slow() {
			continue
		}
		if asked[option.Key] && setup.Options[option.Key] != option.Slow {
			suits := option.Choices[slices.IndexFunc(option.Choices, func(c Choice) bool { return c.Value == option.Slow })]
			return Setup{}, Invalid("bad_option", "In slow play, "+Quote(option.Label)+" must be "+Quote(suits.Label)+" ("+option.Key+"="+option.Slow+").")
		}
		setup.Options[option.Key] = option.Slow
	}
	return setup, nil
}
