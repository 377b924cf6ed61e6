package finaldestination

import (
	"slices"

	"vigil/internal/game"
)

// PatternView is the order, as Death sees it.
type PatternView struct {
	// Order has the names of the living, and Intended the one who is next or under attack.
	Order    []string `json:"order"`
	Intended string   `json:"intended"`
	Rule     Rule     `json:"rule"`
	Words    string   `json:"words"`
	Lap      int      `json:"lap"`
	// Places has everyone, the dead too, in order. Queue has the living, from the Intended on.
	Places []PlaceView `json:"places"`
	Queue  []ID        `json:"queue"`
}

// PlaceView is one person in the pattern.
type PlaceView struct {
	Who ID `json:"who"`
	// Key is what puts them there, such as their age.
	Key    string `json:"key"`
	Status string `json:"status"`
	// Intended is true for the one whom Death is after now.
	Intended bool `json:"-"`
}

// Secrets is the rest of what Death knows.
type Secrets struct {
	Stage  Stage  `json:"stage"`
	Nature string `json:"assistant,omitempty"`
	// Plot is the attempt that is conceived.
	Plot *PlotView `json:"plot,omitempty"`
	// Told is everything that any player was told in private.
	Told []ToldView `json:"told,omitempty"`
	// Senses are the Sense rolls that were made in private (FD-29). They are listed in the Epilogue.
	Senses []SenseView `json:"senses,omitempty"`
	// Fits is true if the theory that is waiting orders the cast rightly.
	Fits bool `json:"fits,omitempty"`
	// Seer is whoever the attempt will turn out to be a premonition of, as things stand.
	Seer ID `json:"seer,omitempty"`
}

// PlotView is an attempt from Death's side.
type PlotView struct {
	Conceived
	Stage    Stage      `json:"stage"`
	Intended ID         `json:"intended"`
	Signed   bool       `json:"signed,omitempty"`
	Plans    []Danger   `json:"plans,omitempty"`
	Watches  []*Watched `json:"watches,omitempty"`
	// Exposed has those who were secretly in danger, for each beat.
	Exposed [][]ID `json:"exposed,omitempty"`
	Seers   []ID   `json:"seers,omitempty"`
}

// SignView is a Signs roll.
type SignView struct {
	Who    ID         `json:"who"`
	After  int        `json:"after"`
	Passed bool       `json:"passed"`
	Roll   *game.Roll `json:"roll,omitempty"`
}

// SenseView is a Sense roll to notice a fated stranger.
type SenseView struct {
	Who    ID         `json:"who"`
	Sense  Score      `json:"sense"`
	After  int        `json:"after"`
	Passed bool       `json:"passed"`
	Roll   *game.Roll `json:"roll,omitempty"`
}

// ToldView is a secret and the player who had it first.
type ToldView struct {
	Player string `json:"player"`
	Secret
}

func (s *State) secrets() *Secrets {
	secrets := &Secrets{Stage: s.Stage, Nature: s.assistantIs()}
	if a := &s.Attempt; a.conceived() {
		secrets.Plot = new(plotView(a))
		secrets.Plot.Plans, secrets.Plot.Watches = slices.Clone(a.Plans[:]), a.Watches
		if s.Phase == Settling && s.nextSeer() != nil {
			secrets.Seer = s.nextSeer().ID
		}
	}
	secrets.Fits = s.Theory.Open && s.Theory.Verdict == "" && s.fits(s.Theory.Rule)
	if s.Phase == Over {
		secrets.Senses = s.shown.senses
	}
	for i := 0; s.Phase == Over && i < len(s.Minds); i++ {
		for _, secret := range s.Minds[i].Secrets {
			if secret.From == "" {
				secrets.Told = append(secrets.Told, ToldView{s.Players[i].Name, secret})
			}
		}
	}
	return secrets
}

func plotView(a *Attempt) PlotView {
	plot := PlotView{Conceived: a.Conceived, Stage: a.Stage, Intended: a.intended(), Signed: a.Signed, Seers: a.Seers}
	for _, beat := range a.Beats {
		plot.Exposed = append(plot.Exposed, append([]ID{}, beat.Exposed...))
	}
	return plot
}
