package table

import (
	"encoding/json"
	"slices"
	"time"

	"vigil/internal/dice"
	"vigil/internal/game"
)

// Version is that of the records that this release writes, and the latest that it reads.
const Version = 2

// record is all that one move caused. It is stored whole or not at all.
type record struct {
	// At is the time, in Unix milliseconds.
	At int64 `json:"at"`
	// By is the member who moved. A pause has none.
	By int `json:"by,omitempty"`
	// Play is true for a move of the game, as against one of the table.
	Play bool `json:"play,omitempty"`
	// Automated is true if a bot made the move.
	Automated bool `json:"automated,omitempty"`
	// Hidden is true for a move that is not made in the open, and Real if real dice were rolled for it.
	Hidden bool `json:"hidden,omitempty"`
	Real   bool `json:"real,omitempty"`
	// Void is true for a move of the game that counts for nothing: see mend.
	Void bool `json:"void,omitempty"`
	// Key and Digest are hashes of the move's idempotency key and of the move.
	Key    digest `json:"key,omitzero"`
	Digest digest `json:"digest,omitzero"`
	// Dice counts the rolls made so far, if this move made any.
	Dice   *dice.Used    `json:"dice,omitempty"`
	Stored []game.Stored `json:"events"`

	events []game.Event
	// decided is nil once it is applied, and for a record that was not decided whole.
	decided *decided
	// striking is the passage that committing this record removes.
	striking *passage
	// size counts its stored bytes.
	size int
	// number counts the game's moves. from and to bound the record's entries in the logbook.
	number   int
	from, to int32
	// stepped is true if it moved the game on in the open, and undone if it has been taken back.
	stepped, undone bool
}

// decided is what a record's events told and left as they were decided, which need not be worked out again.
type decided struct {
	state game.State
	told  []game.Told
}

func (r *record) add(events ...game.Event) { r.events, r.decided = append(r.events, events...), nil }

// commit stores a record, and only then applies it.
func (t *Table) commit(r *record) error { return t.commitWith(r, nil) }

// commitWith is commit that also replaces earlier records in the store, each given by its number.
func (t *Table) commitWith(r *record, replace map[int][]byte) error {
	r.At = t.env.Now().UnixMilli()
	body, err := t.encode(r)
	if err != nil {
		return err
	}
	if err := t.fits(r, len(body)); err != nil {
		return err
	}
	err = t.env.Log.Append(Write{
		Seq: len(t.history) + 1, Bodies: [][]byte{body}, Keys: lookups(r.events), Replace: replace,
		Bulky: r.bringsPack(), Timed: t.Timed() || slices.ContainsFunc(r.events, local),
	})
	if err != nil {
		return err
	}
	r.size = len(body)
	if r.decided == nil {
		t.state = t.state.Copy() // Views point into the old one.
	}
	t.apply(r)
	t.revise(r)
	return nil
}

func (t *Table) encode(r *record) ([]byte, error) {
	named, err := t.codec.Name(r.events)
	if err != nil {
		return nil, err
	}
	return json.Marshal(&struct {
		*record
		Stored []game.Named `json:"events"`
	}{r, named})
}

// lookups are the keys by which the events let the table be found.
func lookups(events []game.Event) []string {
	var keys []string
	for _, e := range events {
		switch e := e.(type) {
		case *Opened:
			keys = append(keys, Hash(e.Invite))
		case *InviteChanged:
			keys = append(keys, Hash(e.Invite))
		case *Imported:
			keys = append(keys, Hash(e.Invite))
		case *KeyAdded:
			keys = append(keys, e.Hash)
		}
	}
	return keys
}

func (t *Table) apply(r *record) {
	r.Stored, r.from = nil, t.log.length
	t.size += r.size
	t.clock.at = time.UnixMilli(r.At)
	t.log.automated = r.Automated
	steps := t.steps
	r.stepped = t.applyEvents(r)
	if r.stepped {
		t.steps++
	}
	if !r.Play && r.changesGame() {
		t.reseated = len(t.history)
	}
	r.to, t.history = t.log.length, append(t.history, r)
	t.checkpoint(len(t.history))
	if t.steps != steps || r.Play && !r.Hidden {
		t.moved = t.clock.at
	}
	if r.Dice != nil {
		t.cup.Used = *r.Dice
	}
	if r.Play {
		t.plays = append(t.plays, int32(len(t.history)-1))
		r.number = len(t.plays)
		t.clock.stir()
	}
	if m := t.member(r.By); m != nil {
		if !r.Automated {
			m.seen, m.acted, t.missed = t.clock.at, t.clock.at, 0
		}
		if !r.Automated && len(t.log.public) > 0 && t.log.public[len(t.log.public)-1] >= r.from {
			m.spoke = t.clock.at
		}
		m.remember(r.Key, r.Digest)
		if r.Play {
			m.moves, m.wait = m.moves+1, wait{}
		}
	}
	for _, m := range t.members {
		if t.slow() && t.clock.at.Sub(m.acted) < time.Second { // That takes in Vigil's answer to their move.
			m.caughtUp = r.to
		}
	}
}

// applyEvents reports whether they moved the game on in the open.
func (t *Table) applyEvents(r *record) (stepped bool) {
	state, step := t.state, game.StepOf(t.state)
	if slices.ContainsFunc(r.events, spoken) && !r.Void {
		t.clock.stir()
	}
	if d := r.decided; d != nil {
		t.state, t.story.Told, r.decided = d.state, d.told, nil
		t.writeAll(d.told)
		return game.StepOf(t.state) != step
	}
	for _, e := range r.events {
		if own, ok := e.(event); ok {
			own.apply(t)
		} else if !r.Void {
			t.tell(e)
		}
	}
	if r.Void {
		r.undone = true
		t.announce("A move is left out here, since it built on one that had been taken back.")
	}
	// A take-back makes a new state, and moves the steps on itself.
	return t.state == state && game.StepOf(state) != step
}

func spoken(e game.Event) bool {
	_, is := e.(*game.Narrated)
	return is
}
