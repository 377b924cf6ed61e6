package lastbreath

import (
	"fmt"
	"strconv"

	"vigil/internal/game"
)

// Goal is what the players set out to reach (LB-39).
type Goal struct {
	Kind game.Word `json:"kind" enum:"stores,people,words,none"`
	// Size is the pennies for each of Food, Water and Shelter, or the number of people.
	Size  int       `json:"size,omitempty"`
	Words game.Line `json:"words,omitempty"`
}

// The kinds of goal.
const (
	GoalStores game.Word = "stores"
	GoalPeople game.Word = "people"
	GoalWords  game.Word = "words"
	GoalNone   game.Word = "none"
)

const (
	defaultStores = 20
	maxGoal       = 50
)

func (g Goal) String() string {
	switch g.Kind {
	case GoalStores:
		return "Store " + strconv.Itoa(g.Size) + " each of Food, Water and Shelter"
	case GoalPeople:
		return "Gather " + strconv.Itoa(g.Size) + " survivors, yourselves included"
	case GoalWords:
		return string(g.Words)
	default:
		return "Play until you choose to stop"
	}
}

// SetGoal chooses the goal before play starts (LB-39).
type SetGoal struct {
	game.Head
	Goal
}

var (
	errBadGoal  = game.Invalid("bad_goal", "A goal is stores, people, words or none.")
	errGoalSize = game.Invalid("bad_goal", fmt.Sprintf("The goal’s size must be from 2 to %d.", maxGoal))
	errNoWords  = game.Invalid("bad_goal", "Put the goal into words.")
	errNoJudge  = game.Conflict("bad_goal", "A goal in your own words needs a person as GM to judge it.")
)

// Check is LB-39.
func (s *State) mayChooseGoal() *game.Refusal {
	switch {
	case s.Begun():
		return game.ErrNotNow
	case s.twelveDays():
		return errFixedGoal
	}
	return nil
}

func (m *SetGoal) Check(s *State, _ game.Seat) *game.Refusal {
	if refusal := s.mayChooseGoal(); refusal != nil {
		return refusal
	}
	switch counted := m.Kind == GoalStores || m.Kind == GoalPeople; {
	case counted && (m.Size < 2 || m.Size > maxGoal):
		return errGoalSize
	case m.Kind == GoalWords && s.automated:
		return errNoJudge
	case m.Kind == GoalWords && m.Words == "":
		return errNoWords
	case !counted && m.Kind != GoalWords && m.Kind != GoalNone:
		return errBadGoal
	}
	return nil
}

func (m *SetGoal) Play(d *draft) { d.Emit(&GoalSet{Goal: m.Goal}) }

// GoalSet changes the goal.
type GoalSet struct {
	Goal Goal `json:"goal"`
}

func (e *GoalSet) Apply(s *State) { s.Goal = e.Goal }

func (e *GoalSet) Tell(_ *State, story *game.Story) {
	story.Event("The goal: " + game.Sentence(e.Goal.String()))
}
