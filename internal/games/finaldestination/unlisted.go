package finaldestination

import "vigil/internal/game"

// WhyUnlisted excuses passing on a secret that is no longer news.
func (m *PassOn) WhyUnlisted(state game.State, seat game.Seat) string {
	if s := state.(*State); s.isNews(&s.knows(seat).Secrets[m.Number-1]) {
		return ""
	}
	return "Everyone has heard it, or it was about an attempt that is over."
}

// WhyUnlisted excuses a stranger with scores of Death's own choosing.
func (m *OfferFated) WhyUnlisted(state game.State, _ game.Seat) string {
	if m.Scores == state.(*State).strangerIdea().Scores {
		return ""
	}
	return "The offer has no fields for a stranger's scores."
}

// isNews reports whether a secret is still worth passing on.
func (s *State) isNews(secret *Secret) bool {
	spent := secret.After < len(s.Past) && (secret.Kind == OfOmen || secret.Kind == OfSense)
	return !secret.Shared && !spent
}
