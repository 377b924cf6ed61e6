package finaldestination

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"vigil/internal/game"
)

// Stage is how far the story has come. Only Death knows it (FD-32).
type Stage int

// The stages.
const (
	Before Stage = iota
	Beginning
	Realisation
	Crescendo
	Climax
	Epilogue
)

// StageNames has the name of each stage.
var StageNames = []string{"Prologue", "Beginning", "Realisation", "Crescendo", "Climax", "Epilogue"}

func (s Stage) String() string { return StageNames[s] }

// stageLengths is how many attempts suit each stage before the Climax.
var stageLengths = map[Stage]int{Beginning: 3, Realisation: 3, Crescendo: 2}

// stageDue reports whether the stage has had the attempts that suit it.
func (s *State) stageDue() bool {
	attempts := 0
	for i := range s.Past {
		if s.Past[i].Stage == s.Stage {
			attempts++
		}
	}
	return s.Stage < Climax && attempts >= stageLengths[s.Stage]
}

// Advance moves the story to a later stage. The Epilogue ends the game (FD-32).
type Advance struct {
	game.Head
	To game.Word `json:"to" enum:"realisation,crescendo,climax,epilogue"`
}

func (m *Advance) stage() Stage {
	return Stage(slices.IndexFunc(StageNames, func(name string) bool { return game.Same(name, m.To) }))
}

var errBackwards = game.Conflict("bad_stage", "The stages go forward only: beginning, realisation, crescendo, climax, epilogue.")

// Check is FD-32.
func (m *Advance) Check(s *State, seat game.Seat) *game.Refusal {
	switch refusal := s.deathMay(seat, Between); {
	case refusal != nil:
		return refusal
	case s.Attempt.conceived():
		return errConceived
	case s.Fated.Who != 0:
		return errFatedWaiting
	case m.stage() <= s.Stage:
		return errBackwards
	}
	return nil
}

// Aloud is true: the stage is a secret, but what Death says as it changes is part of the story.
func (*Advance) Aloud() bool { return true }

func (m *Advance) Play(d *draft) {
	if m.stage() == Epilogue {
		end(d)
	} else {
		d.Emit(&Advanced{To: m.stage()})
	}
}

// Advanced is a new stage.
type Advanced struct {
	To Stage `json:"to"`
}

func (e *Advanced) Apply(s *State) { s.Stage = e.To }

func (e *Advanced) Tell(_ *State, story *game.Story) { toDeath(story, "The "+e.To.String()+" begins.") }

// climaxOver reports whether every player's character is dead or has faced an attempt in the Climax
// (FD-32). A table that everyone has left waits for them.
func (s *State) climaxOver() bool {
	return s.Stage == Climax && slices.ContainsFunc(s.Players, func(p game.Player) bool { return !p.Away }) &&
		len(s.ids(func(p *Person) bool { return played(p) && !p.Faced })) == 0 || s.Stage == Climax && len(s.ids(anyone)) == 0
}

// fewestLost names the players who lost the fewest characters, and how many (FD-33).
func (s *State) fewestLost() (names []string, losses int) {
	bereaved := s.bereaved() // The game may have been stopped before an aftermath.
	for i, p := range s.Players {
		seat := game.Seat(i + 1)
		lost := s.knows(seat).Losses
		if slices.Contains(bereaved, seat) {
			lost++
		}
		switch {
		case p.Away:
		case names == nil || lost < losses:
			names, losses = []string{p.Name}, lost
		case lost == losses:
			names = append(names, p.Name)
		}
	}
	return names, losses
}

// verdict is FD-33.
func (s *State) verdict() string {
	text := "Death wins, as Death always does."
	if alive := s.ids(played); len(alive) > 0 {
		text += " But " + s.list(alive) + game.Verb(len(alive), " has", " have") + " been left for later."
	}
	if names, losses := s.fewestLost(); len(s.Players) == 1 && losses > 0 {
		text += " You lost " + game.Count(losses, "character", "characters") + " on the way."
	} else if len(s.Players) > 1 && len(names) > 0 {
		text += " " + game.List(names) + " lost the fewest characters: " + cmp.Or(map[int]string{0: "none"}[losses], strconv.Itoa(losses)) + "."
	}
	return text
}

// Ended is the Epilogue, in which every secret comes out (FD-33).
type Ended struct {
	// CutShort is true if an attempt had been conceived, and never came to its aftermath.
	CutShort bool `json:"cut_short,omitempty"`
}

func end(d *draft) { d.Emit(&Ended{CutShort: d.State.Attempt.conceived()}) }

func (*Ended) Apply(s *State) {
	s.Stage = Epilogue
	s.enter(Over)
}

func (e *Ended) Tell(s *State, story *game.Story) {
	story.Say(game.StyleHeading, "Epilogue")
	if s.Pattern.By != "" {
		story.Say(game.StyleShock, "The pattern: "+game.Sentence(s.ruleWords()))
	}
	for i := range s.Past {
		a := s.Past[i]
		story.Event("Attempt " + strconv.Itoa(i+1) + " (" + a.Place + ") was meant for " + game.Sentence(s.list(a.Targets)))
	}
	if e.CutShort {
		story.Event("Attempt " + strconv.Itoa(len(s.Past)+1) + " was cut short. It was meant for " + game.Sentence(s.list(s.Attempt.Targets)))
	}
	if truth := s.assistantIs(); truth != "" {
		narrate(story, game.Everyone, "The mortuary assistant? "+game.Sentence(truth))
	}
	narrate(story, game.Everyone, s.verdict())
}

func (s *State) ruleWords() string { return cmp.Or(s.Pattern.Words, s.Pattern.String()) }

// Result is how the game came out. A win is a player's character alive at the Epilogue.
func (s *State) Result() game.Result {
	losses := 0
	for _, mind := range s.Minds {
		losses += mind.Losses
	}
	alive, answers := len(s.ids(anyone)), 0
	for told := range s.Memory.Told() {
		if told.Result != "" {
			answers++
		}
	}
	won := len(s.ids(played)) > 0
	return game.Result{Won: won, Ending: map[bool]string{true: "reprieve", false: "no survivor"}[won], Figures: map[string]float64{
		"attempts": float64(len(s.Past)), "characters_lost": float64(losses), "survivors": float64(alive),
		"deaths": float64(len(s.People) - alive), "under_two_deaths": game.Figure(len(s.People)-alive < 2),
		"survivors_of_the_disaster": float64(len(s.ids(func(p *Person) bool { return slices.Contains(s.Vision.Order, p.ID) }))),
		"held_back":                 float64(s.tally.held) / float64(max(1, s.tally.chances)), "plans": float64(s.tally.plans),
		"rolls_answered": float64(answers) / float64(max(1, s.tally.rolls)),
	}}
}

// Word names a stage in moves and in packs.
func (s Stage) Word() game.Word { return game.Word(strings.ToLower(s.String())) }
