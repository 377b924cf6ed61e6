package table

import (
	"slices"

	"vigil/internal/game"
)

// Undo takes a move back. A player can take back their own last move if no dice fell, no secret came out
// and nothing that they can see has happened since. The GM can take back the latest move, again and again.
// Dice that have been rolled are never rolled again.
type Undo struct{ game.Head }

var (
	errNothingToUndo = game.Conflict("nothing_to_undo", "There is no move that you can take back.")
	errTooLateToUndo = game.Conflict("too_late_to_undo", "The story has moved on since your move, so it stands.")
	errDiceFell      = game.Conflict("cannot_undo", "Dice fell or something came to light, so that move stands.")
)

func (*Undo) decide(t *Table, by *Member, r *record) error {
	moves, err := t.undoable(by)
	if err != nil {
		return err
	}
	undone := &TookBack{Member: by.id}
	for _, past := range moves {
		undone.Moves = append(undone.Moves, past.number)
	}
	r.add(undone)
	return nil
}

// undoable gives the moves that a member's take-back would undo, the latest first.
func (t *Table) undoable(by *Member) (moves []*record, err error) {
	switch {
	case t.Over():
		return nil, game.ErrOver
	case by.away:
		return nil, game.ErrAway
	case t.call != nil:
		return nil, errAwaitingDice
	case t.rework >= maxRework:
		return nil, errReworked
	}
	for _, at := range slices.Backward(t.plays) {
		switch past := t.history[at]; {
		case int(at) < t.reseated:
			return nil, errNothingToUndo
		case past.undone:
		case by.seat == game.GM:
			// A bot would only make its move again, so the person's move before it goes too.
			moves = append(moves, past)
			if !past.Automated {
				return moves, nil
			}
		case past.By != by.id:
			// A move that they cannot see must make no difference, or the answer would betray it.
			if t.saw(by, past) {
				return nil, errTooLateToUndo
			}
		case past.Dice != nil || past.Real || slices.ContainsFunc(past.events, game.Reveals):
			return nil, errDiceFell
		default:
			return []*record{past}, nil
		}
	}
	return nil, errNothingToUndo
}

// Undoable is what a take-back would undo. The zero value is nothing.
type Undoable struct {
	// mover is "" for the viewer's own move, and told is the first thing that it told them.
	mover, told string
	moves       int
}

// String puts it into words, or is "" if there is nothing.
func (u Undoable) String() string {
	whose, since := "Your", ""
	if u.mover != "" {
		whose = u.mover + "’s"
	}
	if u.moves > 1 {
		since = " What Vigil has done since goes too."
	}
	switch {
	case u.moves == 0:
		return ""
	case u.told == "":
		return whose + " last move, which left nothing in the story." + since
	}
	return whose + " move: " + u.told + since
}

func (t *Table) undoView(by *Member) Undoable {
	moves, err := t.undoable(by)
	if err != nil {
		return Undoable{}
	}
	past, u := moves[len(moves)-1], Undoable{moves: len(moves)}
	if past.By != by.id {
		u.mover = t.member(past.By).name
	}
	// What the rules did names a move better than the narration that came with it.
	for at := past.from; at < past.to && u.told == ""; at++ {
		if entry := t.log.entry(at); by.has(at) && (!entry.Style.Spoken() || at == past.to-1) {
			u.told = entry.Text
		}
	}
	return u
}

// changesGame reports whether a record of the table's own also has events for the game.
func (r *record) changesGame() bool {
	return slices.ContainsFunc(r.events, func(e game.Event) bool {
		_, own := e.(event)
		_, words := e.(*game.Narrated)
		return !own && !words
	})
}

// saw reports whether a member could tell that a move was made.
func (t *Table) saw(m *Member, r *record) bool {
	if !r.Hidden || r.stepped || r.By == m.id {
		return true
	}
	at, _ := slices.BinarySearch(m.entries, r.from)
	return at < len(m.entries) && m.entries[at] < r.to
}

// TookBack undoes moves of the game, each given by its number among them.
type TookBack struct {
	Member int   `json:"member"`
	Moves  []int `json:"moves"`
}

func (e *TookBack) apply(t *Table) {
	var witnesses game.Audience
	earliest := len(t.history)
	for _, number := range e.Moves {
		at := int(t.plays[number-1])
		past := t.history[at]
		if past.undone {
			continue
		}
		earliest = min(earliest, at)
		past.undone = true
		for _, m := range t.members {
			if t.saw(m, past) || m.seat == game.GM {
				witnesses |= game.Only(m.seat)
			}
		}
		if !past.Hidden || past.stepped {
			witnesses = game.Everyone
		}
		for at := past.from; at < past.to; at++ {
			t.log.discount(at)
			t.amend(at, func(entry *game.Entry) { entry.Struck = true })
		}
	}
	for _, m := range t.members {
		if witnesses.Has(m.seat) {
			m.moves++
		}
	}
	t.write(witnesses, game.Entry{Style: game.StyleTable, Text: t.member(e.Member).name + " takes back a move.", Secret: witnesses != game.Everyone})
	t.rebuild(earliest)
	t.channel.recheck()
}
