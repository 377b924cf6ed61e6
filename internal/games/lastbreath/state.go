package lastbreath

import (
	"slices"
	"time"

	"vigil/internal/game"
)

// ID names a character or a card. They share one series, so that an NPC keeps their ID, and everyone's
// Attachment to them, when a player takes them over. As the holder of pennies or dice, 0 is the GM.
type ID int

// State is a game of Last Breath. A slice inside a character, a card or the search is never changed in
// place, so a copy of the state can share it.
type State struct {
	game.Base
	Phase      Phase
	Characters []Character
	Fallen     []Character
	Cards      []Card
	// Missing are NPCs who fled, and may be searched for (LB-21).
	Missing []Card
	// Gone are NPCs who have died, or left for good.
	Gone      []Card
	ReadyMade []ReadyMade
	// Avoided are the rules' own ideas that a line covers.
	Avoided []game.Name
	// Slots are the cards as they lay at the latest roll.
	Slots []Slot
	// Untold is the news that the GM has not answered since the last roll, the oldest first.
	Untold []News
	// GM holds the GM's dice and pennies for this turn.
	GM     Hand
	Scene  Scene
	Search Search
	Moment Moment
	Goal   Goal
	Ending Ending
	Day    Day
	Visits []Visit
	// Turns counts the Survival turns that have been rolled, over the whole game.
	Turns int

	automated bool
	resist    bool
	turnClock bool
	began     time.Duration
	// share is what each player adds to the goal of Twelve Days, as the game began.
	share  int
	hours  int
	nextID ID
	step   int
}

// Phase is the point that the game has reached.
type Phase string

// The phases, in the order of play.
const (
	Lobby    Phase = "lobby"
	Outbreak Phase = "outbreak"
	Between  Phase = "between"

	Planning Phase = "planning"
	Rolling  Phase = "rolling"
	Spending Phase = "spending"
	Menacing Phase = "menacing"

	Obstacles Phase = "obstacles"
	Agreeing  Phase = "agreeing"
	Dividing  Phase = "dividing"
	Weighing  Phase = "weighing"
	Finding   Phase = "finding"

	Sharing Phase = "sharing"
	Giving  Phase = "giving"

	Reckoning Phase = "reckoning"
	Over      Phase = "over"
)

func start(setup game.Setup) game.State {
	s := &State{
		Phase:     Lobby,
		Goal:      Goal{Kind: GoalStores, Size: defaultStores},
		automated: setup.Automated,
		resist:    setup.Options["memory"] == "resist",
		turnClock: setup.Options["clock"] == "turns",
		nextID:    Clean + 1,
	}
	if setup.Options["campaign"] == "twelve-days" {
		s.Day = Day{Number: 1, Last: Days, Difficulty: Difficulty(setup.Options["difficulty"])}
	}
	for i, name := range []string{"Food", "Water", "Shelter", "Clean"} { // LB-7
		s.Cards = append(s.Cards, Card{ID: Food + ID(i), Name: name, Kind: Store})
	}
	return s
}

// Copy gives a state that later events do not change.
func (s *State) Copy() game.State {
	c := *s
	c.Characters, c.Cards = slices.Clone(s.Characters), slices.Clone(s.Cards)
	return &c
}

// losses counts a seat's characters who have died.
func (s *State) losses(seat game.Seat) int {
	n := 0
	for i := range s.Fallen {
		if s.Fallen[i].Seat == seat {
			n++
		}
	}
	return n
}

// nameOf is the name of the GM, a character or a card, in play or not.
func (s *State) nameOf(id ID) string {
	if id == 0 {
		return theGM
	}
	if c := s.character(id); c != nil {
		return c.Name
	}
	if c := s.card(id); c != nil {
		return c.Name
	}
	if c := s.missing(id); c != nil {
		return c.Name
	}
	for i := range s.Fallen {
		if s.Fallen[i].ID == id {
			return s.Fallen[i].Name
		}
	}
	return "someone"
}

// PhaseChanged moves the game to another phase.
type PhaseChanged struct {
	To Phase `json:"to"`
}

func (e *PhaseChanged) Apply(s *State) { s.enter(e.To) }

func (*PhaseChanged) Tell(*State, *game.Story) {}

func (s *State) enter(phase Phase) {
	s.Phase = phase
	s.step++
}

var (
	errGMOnly      = game.Forbidden("gm_only", "Only the GM can make that move.")
	errNoCharacter = game.Conflict("no_character", "You have no character with the group right now.")
	errNotPresent  = game.Conflict("not_present", "Your character is not in this scene.")
	errNoFight     = game.Conflict("no_fight", "At Fight 0 you cannot act until someone helps you in a Meaning Scene.")
)

// gmMay checks that the seat is the GM's and that the game is in one of the phases.
func (s *State) gmMay(seat game.Seat, phases ...Phase) *game.Refusal {
	if seat != game.GM {
		return errGMOnly
	}
	if !slices.Contains(phases, s.Phase) {
		return game.ErrNotNow
	}
	return nil
}

// playerMay gives the seat's character, if it is with the group and the game is in one of the phases.
func (s *State) playerMay(seat game.Seat, phases ...Phase) (*Character, *game.Refusal) {
	if seat == game.GM {
		return nil, game.ErrPlayersOnly
	}
	if !slices.Contains(phases, s.Phase) {
		return nil, game.ErrNotNow
	}
	c := s.characterOf(seat)
	if c == nil || c.Status != Here {
		return nil, errNoCharacter
	}
	if c.Absent {
		return nil, errNotPresent
	}
	return c, nil
}
