package finaldestination

import "vigil/internal/game"

// These are the questions that Death is asked before a move that costs a player something. Each is empty if
// there is nothing to ask.

// unready names the players who have no character, in a sentence that ends with a space.
func (s *State) unready() string {
	names := s.uncast()
	if len(names) == 0 {
		return ""
	}
	return game.List(names) + game.Verb(len(names), " has", " have") + " no character yet. "
}

func (s *State) beginQuestion() string {
	if unready := s.unready(); unready != "" {
		return unready + "They can finish while you prepare the First Vision. Begin anyway?"
	}
	return ""
}

func (s *State) visionQuestion() string {
	if unready := s.unready(); unready != "" {
		return unready + "They can still make one, but it will not be in the First Vision. Tell it anyway?"
	}
	return ""
}

func (s *State) stageQuestion(to Stage) string {
	switch {
	case to < Climax:
		return ""
	case to == Epilogue:
		return "Move on to the Epilogue? This ends the game, and shows everyone your secrets."
	case len(s.ids(played)) == 0:
		return "Move on to the Climax? No player has a character, so this ends the game at once."
	}
	return "Move on to the Climax? " + s.unready() +
		"From then on nobody gets a new character, and the game ends once each player’s character has died or faced you."
}
