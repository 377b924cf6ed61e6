package finaldestination

import (
	"slices"
	"strconv"
	"time"

	"vigil/internal/game"
)

// State is a game of Final Destination, secrets and all. Only People and Minds are changed in place; a
// copy of the state shares every other slice.
type State struct {
	game.Base
	Phase Phase
	// People has everyone who has been outside the pattern, living or dead, in order of arrival.
	People []Person
	// Minds has what the player in each seat has learned.
	Minds     []Mind
	Questions []string
	Pattern   Pattern
	Vision    Vision
	Stage     Stage
	// Attempt is the one that Death has conceived. It has no targets between attempts.
	Attempt Attempt
	Past    []*Attempt
	Theory  Theory
	Errands Errands
	Fated   FatedSeen
	// Nature is what the mortuary assistant really is, unless Death has a Truth of their own (FD-31).
	Nature game.Word
	Truth  string
	Board  Board
	// Ready are a scenario's ready-made characters.
	Ready []Sheet
	// Gambled is true once the players have taken the assistant's gamble (FD-H6).
	Gambled bool
	// lingers is true if Death, and not the last aftermath, will end the game.
	lingers bool
	// tally counts the players' chances to help, those at which they held back, their plans, and the Skill rolls.
	tally struct{ chances, held, plans, rolls int }
	// shown has the parts of views that never change once they are there.
	shown struct {
		past  []PastView
		plots []PlotView
		signs []SignView
		// senses are the Sense rolls that were made in private.
		senses []SenseView
		// rewound is true once an attempt has ended that had a premonition in it.
		rewound bool
	}

	automated    bool
	premonitions bool
	countdown    time.Duration
	step         int
	// starters counts the seats that had been taken when the story began.
	starters int
}

// Phase is the point that the game has reached, as everyone sees it. While Death conceives an attempt and
// gives Signs, it is still Between.
type Phase string

// The phases, in the order of play.
const (
	Lobby    Phase = "lobby"
	Prologue Phase = "prologue"
	Saving   Phase = "saving"
	Between  Phase = "between"
	Watching Phase = "watching"
	Telling  Phase = "telling"
	Acting   Phase = "acting"
	Harming  Phase = "harming"
	Settling Phase = "settling"
	// Foreseeing comes before each beat that is played again, and Breaking after the chain is broken.
	Foreseeing Phase = "foreseeing"
	Breaking   Phase = "breaking"
	Over       Phase = "over"
)

func start(setup game.Setup) game.State {
	seconds, _ := strconv.Atoi(setup.Options["countdown"]) // "off" is none.
	s := &State{
		Phase: Lobby, automated: setup.Automated, premonitions: setup.Options["premonitions"] == "on",
		countdown: time.Duration(seconds) * time.Second,
	}
	s.shown.past, s.shown.plots, s.shown.signs = []PastView{}, []PlotView{}, []SignView{}
	return s
}

// Copy gives a state that later events do not change.
func (s *State) Copy() game.State {
	c := *s
	c.People, c.Minds = slices.Clone(s.People), slices.Clone(s.Minds)
	return &c
}

// PhaseChanged moves the game to another phase.
type PhaseChanged struct {
	To Phase `json:"to"`
}

func (e *PhaseChanged) Apply(s *State) {
	if s.Phase == Lobby {
		s.starters = len(s.Players)
	}
	s.enter(e.To)
}

func (e *PhaseChanged) Tell(_ *State, story *game.Story) {
	if e.To == Prologue {
		story.Say(game.StyleHeading, "An ordinary day")
	}
}

func (s *State) enter(phase Phase) {
	s.Phase = phase
	s.step++
}

var (
	errDeathOnly   = game.Forbidden("gm_only", "Only Death can make that move.")
	errNoCharacter = game.Conflict("no_character", "You have no living character.")
	errNobody      = game.Invalid("unknown_character", "There is nobody like that among the living.")
	errNotYours    = game.Forbidden("not_your_character", "A player acts for their own character, and Death for those that nobody plays.")
)

// deathMay checks that the seat is Death's and that the game is in one of the phases.
func (s *State) deathMay(seat game.Seat, phases ...Phase) *game.Refusal {
	if seat != game.GM {
		return errDeathOnly
	}
	if !slices.Contains(phases, s.Phase) {
		return game.ErrNotNow
	}
	return nil
}

// actor gives the living person for whom a seat moves: a player's character, or the NPC that Death names.
func (s *State) actor(seat game.Seat, who ID, phases ...Phase) (*Person, *game.Refusal) {
	if !slices.Contains(phases, s.Phase) {
		return nil, game.ErrNotNow
	}
	p := s.living(who)
	if who == 0 && seat != game.GM {
		p = s.characterOf(seat)
		if p == nil {
			return nil, errNoCharacter
		}
	}
	if p == nil {
		return nil, errNobody
	}
	if p.Seat != seat {
		return nil, errNotYours
	}
	return p, nil
}

// mover is actor, once the move has been checked.
func mover(d *draft, who ID) *Person {
	p, _ := d.State.actor(d.Seat, who, d.State.Phase)
	return p
}

// toDeath tells Death alone.
func toDeath(story *game.Story, text string) {
	story.Add(game.Only(game.GM), game.Entry{Style: game.StyleEvent, Text: text})
}

// narrate tells Death's own words.
func narrate(story *game.Story, to game.Audience, text string) {
	story.Add(to, game.Entry{Style: game.StyleGM, By: death, Text: text})
}
