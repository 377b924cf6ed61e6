package lastbreath

import "vigil/internal/game"

// WhyUnlisted excuses agreeing when nobody else could roll.
func (*Agree) WhyUnlisted(state game.State, _ game.Seat) string {
	if state.(*State).othersCanRoll() {
		return ""
	}
	return "Someone who searches alone agrees by rolling."
}

// WhyUnlisted excuses telling the outbreak again.
func (*FrameScene) WhyUnlisted(state game.State, _ game.Seat) string {
	if s := state.(*State); s.Phase == Outbreak && s.Scene.Framed {
		return "The outbreak has been told already."
	}
	return ""
}

func (s *State) othersCanRoll() bool { return s.count((*Character).acts) > 1 }
