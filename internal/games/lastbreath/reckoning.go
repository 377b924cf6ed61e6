package lastbreath

import "vigil/internal/game"

// storied reports whether the game runs to its last day, and lets friends bring back whoever falls low (LB-42, LB-47).
// One that began before those rules keeps the rules that it began with.
func (s *State) storied() bool { return s.twelveDays() && !s.Day.Race }

// Reckoned counts the stores on the last night, which settles whether the game is won (LB-42).
type Reckoned struct {
	Ready bool `json:"ready"`
}

func (e *Reckoned) Apply(s *State) {
	s.Day.Ready = e.Ready
	s.enter(Reckoning)
}

func (e *Reckoned) Tell(_ *State, story *game.Story) {
	story.Say(game.StyleHeading, "The last night")
	if e.Ready {
		story.Change("The stores are counted, and there is enough.", "The stores are enough", game.Good)
	} else {
		story.Change("The stores are counted, and they are short.", "The stores are short", game.Bad)
	}
}

// Conclude ends the game once its closing scene has been played (LB-42).
type Conclude struct{ game.Head }

// Check is LB-42.
func (*Conclude) Check(s *State, seat game.Seat) *game.Refusal { return s.gmMay(seat, Reckoning) }

func (*Conclude) Play(d *draft) {
	if d.State.Day.Ready {
		d.Emit(&Ended{Outcome: Won})
	} else {
		d.Emit(&Ended{Outcome: OutOfTime})
	}
}

// Low reports whether a character is overwhelmed, or has no Fight.
func (s Sheet) Low() bool { return s.Fight == 0 || s.Pain > s.Fight }

// carer is a friend, or else another character who is not low, who can sit up with someone. It is 0 if there is none.
func (s *State) carer(c *Character) (carer ID) {
	for other := range s.group() {
		if other != c && !other.Low() {
			carer = other.ID
		}
	}
	for i := range s.Cards {
		if card := &s.Cards[i]; card.Friend() && (carer == 0 || c.attachedTo(card.ID)) {
			carer = card.ID
		}
	}
	return only(s.storied(), carer)
}

// tend is LB-47.
func tend(d *draft) {
	for c := range d.State.group() {
		if carer := d.State.carer(c); c.Low() && carer != 0 {
			d.Emit(&ScoreChanged{Who: c.ID, Fight: 1, Cause: ByCare, About: d.State.nameOf(carer)})
		}
	}
}
