package game

import (
	"cmp"
	"slices"
)

// Driven is a game in which bots have seats: a real table, or the simulator's.
type Driven interface {
	Look() Viewer
	// Seats gives the minds of the bots that may move now, and the seats in which people are playing.
	Seats() (bots []Mind, people []Seat)
	// Choose is a bot's move, or nil.
	Choose(View, Mind) Move
	Make(Seat, Move) error
}

// Drive has bots move until none has a move, one fails, or they have made the most allowed. The GM goes first, and the
// players take turns, starting after the seat that moved last.
func Drive(d Driven, last Seat, most int) (moves int, err error) {
	for ; moves < most; moves++ {
		seat, move := nextMove(d, last)
		if move == nil {
			break
		}
		if err := d.Make(seat, move); err != nil {
			return moves, err
		}
		if seat != GM {
			last = seat
		}
	}
	return moves, nil
}

func nextMove(d Driven, last Seat) (Seat, Move) {
	bots, people := d.Seats()
	if len(bots) == 0 {
		return 0, nil
	}
	turn := func(mind Mind) Seat {
		if mind.Seat != GM && mind.Seat <= last {
			return mind.Seat + MaxSeats
		}
		return mind.Seat
	}
	slices.SortFunc(bots, func(a, b Mind) int { return cmp.Compare(turn(a), turn(b)) })
	viewer := d.Look()
	hasMove := func(seat Seat) bool { return len(viewer.Glance(seat).Common().Moves) > 0 }
	for _, mind := range bots {
		move := d.Choose(viewer.Glance(mind.Seat), mind)
		// A bot leaves a decision to its company only while some person has a move, since otherwise nobody would make it.
		if move == nil && mind.Company && hasMove(mind.Seat) && !slices.ContainsFunc(people, hasMove) {
			mind.Company = false
			move = d.Choose(viewer.Glance(mind.Seat), mind)
		}
		if move != nil {
			return mind.Seat, move
		}
	}
	return 0, nil
}
