package finaldestination

import (
	"slices"

	"vigil/internal/game"
)

// Awaited lists the seats that the game seems to be waiting for. Who has seen a Sign or a stranger, and who is barred
// from helping, are secrets. So it names all who might have a move, and otherwise Death.
func (s *State) Awaited() (seats []game.Seat, unsure bool) {
	a := &s.Attempt
	for i, player := range s.Players {
		seat := game.Seat(i + 1)
		p, awaited := s.characterOf(seat), false
		switch {
		case player.Away:
		case p == nil:
			awaited = s.needsCharacter(seat) == nil
		case s.Phase == Saving:
			awaited = p.ID == s.Vision.Seer
		case s.Phase == Between:
			awaited = slices.Contains(s.undecided(), p.ID)
		case s.Phase == Watching:
			awaited = slices.Contains(a.Present, p.ID)
		case s.Phase == Acting:
			awaited = s.inReach(p.ID) && (p.ID != a.beat().Who || len(a.beat().Ways) > 0) && !slices.Contains(a.Held, p.ID)
		case s.Phase == Foreseeing:
			awaited = s.mayChange(p) == nil
		}
		if awaited {
			seats = append(seats, seat)
		}
	}
	if len(seats) == 0 || s.Phase == Watching || s.Phase == Prologue || s.Phase == Saving && s.person(s.Vision.Seer).NPC() {
		seats = append(seats, game.GM)
	}
	return seats, len(seats) > 1 && (s.Phase == Watching || s.Phase == Acting || s.Phase == Foreseeing)
}
