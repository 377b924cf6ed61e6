package game

// Unlisted is a move that the rules accept though a menu may leave it out. Any other legal move must be listed.
type Unlisted interface {
	// WhyUnlisted gives the reason, or "" if a seat that may make the move now is offered it.
	WhyUnlisted(State, Seat) string
}

// ForAutomatedGM is embedded in a move that no menu lists, since only the automated GM needs it.
type ForAutomatedGM struct{}

// WhyUnlisted gives the same reason in any state.
func (ForAutomatedGM) WhyUnlisted(State, Seat) string { return "Only the automated GM needs it." }
