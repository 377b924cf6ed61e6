package finaldestination

import "vigil/internal/game"

// WhyUnlisted excuses passing on a secret that is no longer news.
func (m *PassOn) WhyUnlisted(state game.State, seat game.Seat) string {
	if s := state.(*State); s.isNews(&s.knows(seat).Secrets[m.Number-1]) {
		return ""
	}
	return "Everyone has heard it, or it was about an attempt that is over."
}

// WhyUnlisted excuses a stranger whom only Death's own people could notice.
func (*OfferFated) WhyUnlisted(state game.State, _ game.Seat) string {
	if len(state.(*State).ids(played)) > 0 {
		return ""
	}
	return "No player has a character who could save them."
}

// isNews reports whether a secret is still worth passing on.
func (s *State) isNews(secret *Secret) bool {
	spent := secret.After < len(s.Past) && (secret.Kind == OfOmen || secret.Kind == OfSense)
	return !secret.Shared && !spent
}
