package game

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

// Stop lists the move to end the game or, for a player who has asked already, to take that back. It gives the GM's
// offer to be labelled, or nil.
func (m Menu[S]) Stop() *Offer {
	move := &Stop{Head{Type: StopMove}, m.Seat != GM && m.State.Shared().Player(m.Seat).Stops}
	if move.check(m.State, m.Seat) != nil {
		return nil
	}
	offer := Offer{Label: "Ask to end the game", Hint: "It ends when every player asks.", Move: move}
	if move.Withdraw {
		offer.Label, offer.Hint = "Play on after all", ""
	}
	m.Frame.SideMoves = append(m.Frame.SideMoves, offer)
	return &m.Frame.SideMoves[len(m.Frame.SideMoves)-1]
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
		o.Prospect = &Prospect{o.Risk(), o.Picture(), question}
	}
	return o
}

// Risking says what an offer may cost. Like As, it does nothing to nil.
func (o *Offer) Risking(risk string) *Offer {
	if o != nil {
		o.Prospect = &Prospect{risk, o.Picture(), o.Confirm()}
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
