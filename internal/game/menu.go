package game

import "slices"

// Listed is an offer whose type of move is known.
type Listed[M Move] struct {
	Offer
	Is M
}

// All picks out the offers of one type of move, the main ones first.
func All[M Move](f *Frame) []Listed[M] {
	var found []Listed[M]
	for _, offers := range [][]Offer{f.Moves, f.SideMoves} {
		for _, offer := range offers {
			if move, ok := offer.Move.(M); ok {
				found = append(found, Listed[M]{offer, move})
			}
		}
	}
	return found
}

// Find gives the first offer of a type of move that passes every test.
func Find[M Move](f *Frame, tests ...func(M) bool) (Listed[M], bool) {
	for _, offers := range [][]Offer{f.Moves, f.SideMoves} {
	next:
		for _, offer := range offers {
			move, ok := offer.Move.(M)
			if !ok {
				continue
			}
			for _, test := range tests {
				if !test(move) {
					continue next
				}
			}
			return Listed[M]{offer, move}, true
		}
	}
	return Listed[M]{}, false
}

// Offered is the move that Find gives, or nil.
func Offered[M Move](f *Frame, tests ...func(M) bool) Move {
	found, _ := Find(f, tests...)
	return found.Move
}

// Checked is a move that can say whether a seat may make it.
type Checked[S State] interface {
	Move
	Check(S, Seat) *Refusal
}

// Menu lists a seat's moves. It keeps only those that the rules would accept, so that listing and
// judging cannot disagree.
type Menu[S State] struct {
	State   S
	Seat    Seat
	Catalog *Catalog[Move]
	Frame   *Frame
	// Glance is true if the list is for a bot.
	Glance bool
	*Room
}

// Room is memory for the fields and picks of one view, which is used again for the next.
type Room struct {
	fields []Field
	picks  []Pick
}

// Cleared gives the room, with nothing in it.
func (r *Room) Cleared() *Room {
	r.fields, r.picks = r.fields[:0], r.picks[:0]
	return r
}

// Fields makes a list of fields.
func (r *Room) Fields(fields ...Field) []Field {
	r.fields = append(r.fields, fields...)
	return slices.Clip(r.fields[len(r.fields)-len(fields):])
}

// Picks gives an empty list, to which so many picks can be appended.
func (r *Room) Picks(most int) []Pick {
	start := len(r.picks)
	r.picks = slices.Grow(r.picks, most)[:start+most]
	return r.picks[start : start : start+most]
}

// Add lists a move that carries the game on, if it is legal. It returns the offer to be labelled, or nil.
func (m Menu[S]) Add(move Checked[S]) *Offer { return m.add(&m.Frame.Moves, move) }

// Side is Add for a move that the game never waits for.
func (m Menu[S]) Side(move Checked[S]) *Offer { return m.add(&m.Frame.SideMoves, move) }

// Main is Add if the game is waiting for this seat, and Side if it is not.
func (m Menu[S]) Main(waiting bool) func(Checked[S]) *Offer {
	if waiting {
		return m.Add
	}
	return m.Side
}

// Stop lists a player's move to end the game or, if they have asked already, to take that back.
func (m Menu[S]) Stop(move Checked[S]) {
	if offer := m.Side(move); m.State.Shared().Player(m.Seat).Stops {
		offer.As("Play on after all", "")
	} else {
		offer.As("Ask to end the game", "It ends when every player asks.")
	}
}

func (m Menu[S]) add(list *[]Offer, move Checked[S]) *Offer {
	if move.Check(m.State, m.Seat) != nil {
		return nil
	}
	move.Common().Type = m.Catalog.Name(move)
	*list = append(*list, Offer{Move: move})
	return &(*list)[len(*list)-1]
}

// As labels an offer. It does nothing to nil, which stands for a move that was not legal.
func (o *Offer) As(label, hint string, fields ...Field) {
	if o != nil {
		o.Label, o.Hint, o.Fields = label, hint, fields
	}
}

// Ask has an offer confirmed with a question, unless that is empty. Like As, it does nothing to nil.
func (o *Offer) Ask(question string) *Offer {
	if o != nil {
		o.Confirm = question
	}
	return o
}

// About is As with a label in two parts, which are not joined for a move that was not legal.
func (o *Offer) About(first, second, hint string, fields ...Field) {
	if o != nil {
		o.As(first+second, hint, fields...)
	}
}

// Spreads reports whether the parts add up to total, each being from least to most.
func Spreads(parts []int, total, least, most int) bool {
	for _, part := range parts {
		if part < least || part > most {
			return false
		}
		total -= part
	}
	return total == 0
}
