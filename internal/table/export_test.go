package table

import (
	"encoding/json"
	"slices"
	"testing"

	"vigil/internal/game"
)

const CheckpointEvery, QuietLimit = checkpointEvery, quietLimit

func (t *Table) State() game.State { return t.state }

// Fill makes the table some tenths as large as it may be.
func (t *Table) Fill(tenths int) { t.size = maxSize / 10 * tenths }

func (t *Table) UseUpRework() { t.rework = maxRework }

// GameViews is what each seat sees of the game.
func (t *Table) GameViews(tb testing.TB) (all []string) {
	for _, m := range game.With(t.members, t.spectator) {
		data, err := json.Marshal(game.Look(t.state).View(m.seat))
		same(tb, "error", err, nil)
		all = append(all, string(data))
	}
	return all
}

// CheckWhole checks that the state is what the events give from nothing, that every view can be built, and that
// someone can move.
func (t *Table) CheckWhole(tb testing.TB) {
	plain := t.game.Start(t.setup)
	for _, r := range t.history {
		for _, e := range r.events {
			if _, own := e.(event); !own && !r.undone {
				game.Record(plain, e, nil)
			}
		}
	}
	same(tb, "the state", t.state, plain)
	players, moves := 0, 0
	for _, m := range game.With(t.members, t.spectator) {
		view := t.View(m)
		if m != t.spectator && m.playing() {
			moves += len(view.Play.Common().Moves)
			players += min(1, int(m.seat))
		}
	}
	// A GM with no player waits for one, and bots rest while no person plays.
	if players > 0 && moves == 0 && !t.Over() {
		tb.Fatalf("nobody can move: %+v\n%s", t.View(t.spectator).Seats, t.GameViews(tb)[0])
	}
}

// CheckSame compares the table with one that was loaded from its records.
func (t *Table) CheckSame(tb testing.TB, stored *Table) {
	same(tb, "the stored game", stored.GameViews(tb), t.GameViews(tb))
	for i, m := range t.members {
		twin := stored.members[i]
		same(tb, "the stored log", stored.Entries(twin, 0, twin.Entries()), t.Entries(m, 0, m.Entries()))
		same(tb, "the stored step", stored.step(twin), t.step(m))
	}
}

func (t *Table) Members() []*Member { return t.members }

// Sight is what each member of a table saw at one moment.
type Sight struct {
	table     *Table
	revision  int
	revisions []int
	views     []string
}

func (t *Table) Sight(tb testing.TB) Sight {
	s := Sight{table: t, revision: t.Revision()}
	for _, m := range slices.Concat([]*Member{t.spectator}, t.members) {
		if m.removed {
			s.revisions, s.views = append(s.revisions, t.Revision()), append(s.views, "")
			continue
		}
		view := t.View(m)
		data, err := json.Marshal([]any{view, view.Play, view.Undo.String(), view.MayExport, view.Entries, m.amended})
		same(tb, "error", err, nil)
		s.revisions, s.views = append(s.revisions, t.RevisionFor(m)), append(s.views, string(data))
	}
	return s
}

// CheckRevisions fails if a member's view has changed and their revision has not. It counts those whom a change passed by.
func (t *Table) CheckRevisions(tb testing.TB, before Sight) (passedBy int) {
	if now := t.Sight(tb); before.table == t && before.revision != now.revision {
		for i, revision := range before.revisions {
			if revision == now.revisions[i] {
				same(tb, "a view of the same revision", now.views[i], before.views[i])
				passedBy++
			}
		}
	}
	return passedBy
}
