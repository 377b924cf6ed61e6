package lastbreath

import (
	"cmp"

	"vigil/internal/game"
)

// Intent is what the players set out to do in a Survival Scene (LB-13). The zero value is none.
type Intent struct {
	Text string `json:"text,omitempty"`
	// Restock is true if the scene is about the primary resources. With no card, it is about all four.
	Restock bool `json:"restock,omitempty"`
	// Card must have a penny of the players' on it, or be gone, before the scene can end.
	Card ID `json:"card,omitempty"`
	// Seeks names a card that the players have yet to make.
	Seeks string `json:"seeks,omitempty"`
}

// Aim is an intent as a player states it: a card on the table, or the name of something new to look for.
type Aim struct {
	Card ID        `json:"card,omitempty"`
	Name game.Name `json:"name,omitempty"`
}

var errNoAim = game.Invalid("bad_intent", "Say what the scene is for: a card on the table, or the name of something to look for.")

// intent turns an aim into an intent, or refuses it.
func (s *State) intent(aim Aim) (Intent, *game.Refusal) {
	card, refusal := s.aimedAt(aim)
	switch {
	case refusal != nil:
		return Intent{}, refusal
	case card == nil:
		return Intent{Text: "Find " + string(aim.Name), Seeks: string(aim.Name)}, nil
	}
	return Intent{Text: card.Aiming().Label, Restock: card.Kind == Store, Card: card.ID}, nil
}

// aimedAt checks an aim, and gives its card, or nil if it is for something new.
func (s *State) aimedAt(aim Aim) (*Card, *game.Refusal) {
	card := s.card(aim.Card)
	if aim.Card == 0 {
		card = named(s.Cards, string(aim.Name))
	}
	switch {
	case card == nil && aim.Card != 0:
		return nil, errUnknownCard
	case card == nil && aim.Name == "":
		return nil, errNoAim
	case s.mustRestock() && (card == nil || card.Kind != Store || card.Pennies > 0):
		return nil, errMustRestock
	case card == nil:
		return nil, s.roomFor(aim.Name)
	}
	return card, nil
}

// intentOpen reports whether the intent's card is still empty (LB-24).
func (s *State) intentOpen() bool {
	intent := s.Scene.Intent
	if intent.Seeks != "" || intent.Restock && (intent.Card == 0 || s.Scene.Number == 1) && s.empty() != 0 {
		return true
	}
	card := s.card(intent.Card)
	return card != nil && (card.GM || card.Pennies == 0)
}

// unfinished reports whether a Survival Scene goes on (LB-24).
func (s *State) unfinished() bool { return s.intentOpen() || s.troubled() }

func (s *State) troubled() bool { return s.holds(func(c *Card) bool { return c.GM || c.Doom > 0 }) }

// IntentSet changes the scene's intent.
type IntentSet struct {
	Intent Intent `json:"intent"`
	// Quiet is true when the card that was sought has been made.
	Quiet bool `json:"quiet,omitempty"`
}

func (e *IntentSet) Apply(s *State) { s.Scene.Intent = e.Intent }

func (e *IntentSet) Tell(s *State, story *game.Story) {
	switch {
	case e.Quiet:
	case e.Intent.Text == "" && s.troubled():
		story.Change("The group gives up on what it came for.", "Leaving once the trouble is over", "")
	case e.Intent.Text == "":
		story.Event("The group gives up on what it came for.")
	default:
		story.Event("The intent is now: " + game.Sentence(e.Intent.Text))
	}
}

// Seek adds one more resource to look for while the group first takes stock (LB-13).
type Seek struct {
	game.Head
	Name game.Name `json:"name"`
}

var errOneMore = game.Conflict("already_seeking", "The first scene can look for only one more resource.")

// Check is LB-13.
func (m *Seek) Check(s *State, seat game.Seat) *game.Refusal {
	if refusal := s.maySeek(seat); refusal != nil {
		return refusal
	}
	return s.roomFor(m.Name)
}

func (s *State) maySeek(seat game.Seat) *game.Refusal {
	if _, refusal := s.playerMay(seat, Planning); refusal != nil {
		return refusal
	}
	if s.Turns > 0 {
		return game.ErrNotNow
	}
	if s.Scene.Intent.Seeks != "" {
		return errOneMore
	}
	return nil
}

func (m *Seek) Play(d *draft) {
	name := cmp.Or(string(m.Name), d.State.unused(resourceIdeas))
	d.Emit(&IntentSet{Intent: Intent{Text: "Take stock, and find " + name, Restock: true, Seeks: name}})
}

// betweenTurns checks that a turn of this scene has ended and that the next is still being planned.
func (s *State) betweenTurns(seat game.Seat) (*Character, *game.Refusal) {
	c, refusal := s.playerMay(seat, Planning)
	if refusal == nil && s.Scene.opening() {
		return nil, game.ErrNotNow
	}
	return c, refusal
}

// ChangeIntent gives the scene another intent at the end of a turn (LB-24).
type ChangeIntent struct {
	game.Head
	Aim
}

// Check is LB-24.
func (m *ChangeIntent) Check(s *State, seat game.Seat) *game.Refusal {
	if _, refusal := s.betweenTurns(seat); refusal != nil {
		return refusal
	}
	card, refusal := s.aimedAt(m.Aim)
	if refusal != nil || card != nil && card.ID != s.Scene.Intent.Card {
		return refusal
	}
	if intent, _ := s.intent(m.Aim); intent == s.Scene.Intent {
		return game.ErrNoChange
	}
	return nil
}

func (m *ChangeIntent) Play(d *draft) {
	intent, _ := d.State.intent(m.Aim)
	d.Emit(&IntentSet{Intent: intent})
}

// GiveUp drops the intent at the end of a turn. The scene ends unless the GM still holds something (LB-24).
type GiveUp struct{ game.Head }

var errNoIntent = game.Conflict("no_intent", "There is no open intent to give up. The scene goes on because of the GM’s cards.")

// Check is LB-24.
func (*GiveUp) Check(s *State, seat game.Seat) *game.Refusal {
	if _, refusal := s.betweenTurns(seat); refusal != nil {
		return refusal
	}
	if !s.intentOpen() {
		return errNoIntent
	}
	return nil
}

func (*GiveUp) Play(d *draft) {
	d.Emit(&IntentSet{})
	if !d.State.unfinished() {
		closeSurvival(d, Finished)
	}
}

// BreakOff ends the scene for a Meaning Scene, which a player who has just lost Fight may do (LB-18).
type BreakOff struct{ game.Head }

var (
	errNotShaken  = game.Conflict("not_shaken", "Only someone who lost Fight in the last turn can end the scene for a Meaning Scene.")
	errMustRescue = game.Conflict("must_rescue", "A friend is in danger, and cannot wait until morning.")
)

// Check is LB-18, which yields to LB-20, and in Twelve Days to a rescue (LB-40).
func (*BreakOff) Check(s *State, seat game.Seat) *game.Refusal {
	c, refusal := s.betweenTurns(seat)
	switch {
	case refusal != nil:
		return refusal
	case !c.Shaken:
		return errNotShaken
	case s.twelveDays() && s.holds(func(c *Card) bool { return c.Kind == NPC && !c.GM && c.Doom > 0 }):
		return errMustRescue
	case s.mayOpen(Meaning) != nil:
		return s.mayOpen(Meaning)
	case s.count(s.canShare) == 0:
		return errNoPartner
	}
	return nil
}

func (*BreakOff) Play(d *draft) {
	closeSurvival(d, BrokenOff)
	welcomeArrivals(d)
	openMeaning(d)
}
