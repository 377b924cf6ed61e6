package lastbreath

import (
	"slices"

	"vigil/internal/game"
)

// WhyUnlisted excuses agreeing when nobody else could roll.
func (*Agree) WhyUnlisted(state game.State, _ game.Seat) string {
	if state.(*State).othersCanRoll() {
		return ""
	}
	return "Someone who searches alone agrees by rolling."
}

// WhyUnlisted excuses telling the outbreak again.
func (*FrameScene) WhyUnlisted(state game.State, _ game.Seat) string {
	if state.(*State).outbreakTold() {
		return "The outbreak has been told already."
	}
	return ""
}

// WhyUnlisted excuses an answer that the game is not waiting for.
func (*Answer) WhyUnlisted(state game.State, _ game.Seat) string {
	if state.(*State).awaitsAnswer() {
		return ""
	}
	return "A person who is GM answers in the narration of any move."
}

// WhyUnlisted excuses beginning the wait for a morning.
func (m *Dawn) WhyUnlisted(game.State, game.Seat) string {
	if m.Await {
		return "A story pack asks for the wait, and a person only ends it."
	}
	return ""
}

// WhyUnlisted excuses naming the cards otherwise than as they lie.
func (m *Spend) WhyUnlisted(state game.State, _ game.Seat) string {
	if slices.Equal(m.Cards, state.(*State).slotted()) {
		return ""
	}
	return "The listed move has a place for every card, and can give any of them nothing."
}

// WhyUnlisted excuses a survivor's use of an object, where a listed attack takes the very same pennies.
func (m *Attack) WhyUnlisted(game.State, game.Seat) string {
	if m.Using == 0 {
		return ""
	}
	return "One attack is listed for each card that pays and each card that loses."
}

func (s *State) outbreakTold() bool { return s.Phase == Outbreak && s.Scene.Framed }

func (s *State) othersCanRoll() bool { return s.count((*Character).acts) > 1 }
