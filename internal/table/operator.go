package table

import (
	"cmp"
	"fmt"
	"time"

	"vigil/internal/game"
)

// What follows needs no token. It is for whoever runs the server.

// Summary is a table in a list.
type Summary struct {
	Table string `json:"table"`
	Game  string `json:"game,omitempty"`
	// State is open, over or damaged. A damaged table has only its id.
	State   string    `json:"state"`
	Host    string    `json:"host,omitempty"`
	People  int       `json:"people,omitempty"`
	Records int       `json:"records,omitempty"`
	Played  time.Time `json:"played,omitzero"`
}

// Summary sums the table up.
func (t *Table) Summary() Summary {
	s := Summary{Table: t.id, Game: t.game.ID, State: "open", Host: t.member(t.host).name, Records: len(t.history), Played: t.clock.at.UTC()}
	s.People = len(game.Without(t.members, func(m *Member) bool { return m.bot || m.away }))
	if t.Over() {
		s.State = "over"
	}
	return s
}

// Export gives the table's archive, with its secrets and its host's notes.
func (t *Table) Export() (Archive, error) { return t.archive(t.member(t.host), 0) }

// Relink lets a key open a member's seat, or the host's if that is 0, in place of all that did. It opens all of the
// seat's notes and whispers. The table's log says so.
func (t *Table) Relink(of int, key string) error {
	m, err := t.other(nil, cmp.Or(of, t.host))
	if err != nil {
		return game.Invalid("unknown_seat", "That table has no such seat. It has "+game.List(t.roster())+".")
	}
	return t.commit(&record{events: []game.Event{
		&KeysRevoked{Member: m.id, Replaced: true, Operator: true}, &KeyAdded{Member: m.id, Hash: key, Link: true},
	}})
}

// roster names the people at the table, each with their number.
func (t *Table) roster() (people []string) {
	for _, m := range t.members {
		if !m.removed && !m.bot {
			people = append(people, fmt.Sprintf("%d (%s)", m.id, m.name))
		}
	}
	return people
}
