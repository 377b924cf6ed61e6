package lastbreath

import (
	"cmp"

	"vigil/internal/game"
)

// Outcome is how a game ended.
type Outcome string

// The outcomes.
const (
	Won       Outcome = "won"
	Despair   Outcome = "despair"
	AllDead   Outcome = "dead"
	Stopped   Outcome = "stopped"
	OutOfTime Outcome = "time"
)

// Words tell the outcome in a sentence.
func (o Outcome) Words() string {
	switch o {
	case Won:
		return "The group has reached its goal. There will be a tomorrow."
	case Despair:
		return "Nobody has any Fight left, and nobody is left to help them."
	case OutOfTime:
		return "The days have run out, and the stores are short."
	case AllDead:
		return "The last of them is gone."
	default:
		return "The story stops here. They are still out there."
	}
}

// Ending is the end of a game.
type Ending struct {
	Outcome Outcome    `json:"outcome"`
	Title   string     `json:"title,omitempty"`
	Words   game.Prose `json:"words,omitempty"`
}

// checkLoss ends the game if nobody can go on and nobody can come to help (LB-38, LB-39).
func checkLoss(d *draft) bool {
	s := d.State
	if s.canStillSearch() || s.count(func(c *Character) bool { return !c.Hand.Sacrifice && s.carer(c) != 0 }) > 0 { // LB-47
		return false
	}
	outcome := Outcome("")
	for i, p := range s.Players {
		seat := game.Seat(i + 1)
		switch c := s.characterOf(seat); {
		case p.Away:
		case s.bereft(seat) && s.hasHeir():
			return false
		case s.bereft(seat):
			outcome = cmp.Or(outcome, AllDead)
		case c != nil:
			outcome = Despair
		}
	}
	// The dead may yet have won someone over, who comes across only when the turn ends (LB-22).
	if outcome == "" || s.Phase == Menacing && s.awaitsHeir() {
		return false
	}
	d.Emit(&Ended{Outcome: outcome})
	return true
}

// awaitsHeir reports whether a player without a character could take over someone who is about to
// change sides.
func (s *State) awaitsHeir() bool {
	for i, p := range s.Players {
		if !p.Away && s.bereft(game.Seat(i+1)) {
			return s.winsHeir()
		}
	}
	return false
}

// checkEnd checks the loss, and then the goal (LB-39).
func checkEnd(d *draft) bool {
	if checkLoss(d) {
		return true
	}
	won := !d.State.storied() && d.State.count(anyone) > 0 && d.State.goal().Size > 0 && d.State.progress() >= d.State.goal().Size
	if won {
		d.Emit(&Ended{Outcome: Won})
	}
	return won
}

// progress is how far the group has come towards a goal that is counted.
func (s *State) progress() int {
	switch s.Goal.Kind {
	case GoalStores:
		return min(s.card(Food).Pennies, s.card(Water).Pennies, s.card(Shelter).Pennies)
	case GoalPeople:
		people := s.count(anyone)
		for i := range s.Cards {
			if s.Cards[i].Friend() {
				people++
			}
		}
		return people
	default:
		return 0
	}
}

// Judge is the GM's ruling that a goal in the players' own words has been reached (LB-39).
type Judge struct{ game.Head }

var errNotInWords = game.Conflict("no_goal_to_judge", "This table’s goal is not one that the GM judges.")

// Check is LB-39.
func (*Judge) Check(s *State, seat game.Seat) *game.Refusal {
	switch {
	case seat != game.GM:
		return errGMOnly
	case s.Scene.Number == 0:
		return game.ErrNotNow
	case s.Goal.Kind != GoalWords:
		return errNotInWords
	}
	return nil
}

func (*Judge) Play(d *draft) { d.Emit(&Ended{Outcome: Won}) }

// Ended ends the game.
type Ended struct {
	Outcome Outcome `json:"outcome"`
}

func (e *Ended) Apply(s *State) {
	s.Ending.Outcome = e.Outcome
	s.enter(Over)
}

func (e *Ended) Tell(_ *State, story *game.Story) {
	story.Say(game.StyleHeading, "The end")
	story.Event(e.Outcome.Words())
}

// Epilogue is the GM's last word, which stays on the final screen.
type Epilogue struct {
	game.Head
	game.Closing
	Title game.Name    `json:"title"`
	Words game.Passage `json:"words"`
}

var errNoEpilogue = game.Invalid("no_words", "Write a few words for the ending.")

// Check allows one epilogue, once the game is over.
func (m *Epilogue) Check(s *State, seat game.Seat) *game.Refusal {
	refusal := s.gmMay(seat, Over)
	switch {
	case refusal != nil:
		return refusal
	case s.Ending.Words != "":
		return game.ErrOver
	case m.Words == "":
		return errNoEpilogue
	}
	return nil
}

func (m *Epilogue) Play(d *draft) {
	d.Emit(&EpilogueTold{Title: string(m.Title), Words: game.Prose(m.Words)})
}

// EpilogueTold is the closing passage.
type EpilogueTold struct {
	Title string     `json:"title,omitempty"`
	Words game.Prose `json:"words"`
}

func (e *EpilogueTold) Apply(s *State) { s.Ending.Title, s.Ending.Words = e.Title, e.Words }

func (e *EpilogueTold) Tell(s *State, story *game.Story) {
	if string(e.Words) != s.Ending.Outcome.Words() { // Those have just been told.
		story.Add(game.Everyone, game.Entry{Style: game.StyleGM, By: theGM, Text: string(e.Words)})
	}
}
