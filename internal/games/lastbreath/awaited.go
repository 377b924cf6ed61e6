package lastbreath

import "vigil/internal/game"

// Awaited lists the seats that have a move which carries the game on.
func (s *State) Awaited() (seats []game.Seat) {
	var frame game.Frame
	var room game.Room
	for seat := range game.Seat(len(s.Players) + 1) {
		frame.Reuse(&frame)
		s.list(seat, &frame, room.Cleared(), true)
		if len(frame.Moves) > 0 {
			seats = append(seats, seat)
		}
	}
	return seats
}
