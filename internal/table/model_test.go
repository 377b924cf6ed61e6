package table_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"vigil/internal/dice"
	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/games/finaldestination"
	"vigil/internal/hall"
	. "vigil/internal/table"
)

// model is a table at which anything may happen, in an order that follows from a seed.
type model struct {
	*room
	rand  *rand.Rand
	seats map[int]hall.Seat
	done  map[string]int
}

// After each step the table is what its stored records give, every view can be built, and someone can move.
func TestAnyMixOfMovesKeepsATableWhole(t *testing.T) {
	done := map[string]int{}
	seeds := uint64(6)
	if more, err := strconv.ParseUint(os.Getenv("MODEL_SEEDS"), 10, 64); err == nil {
		seeds = more
	} else if testing.Short() {
		seeds = 2
	}
	for _, g := range games.All {
		for seed := range seeds {
			t.Run(fmt.Sprint(g.ID, "/", seed), func(t *testing.T) {
				m := newModel(t, g, seed, done)
				for range 450 {
					m.wait(time.Duration(m.rand.IntN(20)) * time.Second)
					var sight Sight
					m.inside(func(t *Table) { sight = t.Sight(m) })
					m.step()
					m.inside(func(t *Table) { done["unseen secret move"] += t.CheckRevisions(m, sight) })
					if m.check() {
						return
					}
				}
			})
		}
	}
	for _, kind := range []string{"join", "leave", "return", "remove", "stand-in", "hand-over", "undo", "correct", "pause", "strike", "limit", "faces", "restart", "import", "unseen secret move"} {
		if done[kind] == 0 && !t.Failed() {
			t.Errorf("no game had a %s", kind)
		}
	}
}

func newModel(t *testing.T, g *game.Game, seed uint64, done map[string]int) *model {
	random := rand.NewChaCha8(dice.SeedOf(seed))
	plan := Plan{Game: game.Word(g.ID), GM: []game.Word{"human", "human", "auto"}[seed%3], Options: map[string]string{"dice": "real"}}
	if seed%2 == 1 {
		plan.Options = nil
	}
	m := &model{room: emptyRoom(t), rand: rand.New(rand.NewPCG(seed, 1)), done: done}
	m.hall.Random = func(b []byte) { _, _ = random.Read(b) }
	var err error
	m.gil, m.invite, err = m.hall.Open(plan, m.hall.NewToken())
	same(t, "error", err, nil)
	m.seats = map[int]hall.Seat{1: m.gil}
	m.admit()
	return m
}

func (m *model) admit() {
	var invite string
	m.inside(func(t *Table) { invite = t.Invitation().Code })
	if seat, err := m.hall.Join(m.Context(), invite, "Guest", m.hall.NewToken()); m.allowed("join", err) {
		m.seats[m.view(seat).You] = seat
	}
}

// allowed counts what was done. It fails on any error but a refusal by the rules.
func (m *model) allowed(kind string, err error) bool {
	m.Helper()
	if err == nil {
		m.done[kind]++
	} else if class := game.AsRefusal(err).Class; class == game.ClassFault || class == game.ClassUnavailable {
		m.Fatalf("%s: %v", kind, err)
	}
	return err == nil
}

func (m *model) try(s hall.Seat, format string, args ...any) bool {
	m.Helper()
	move := fmt.Sprintf(format, args...)
	return m.allowed(gjson.Get(move, "type").Str, s.Send(m.Context(), "", []byte(move)))
}

func (m *model) step() {
	seats := m.view(m.gil).Seats
	maps.DeleteFunc(m.seats, func(id int, _ hall.Seat) bool {
		return !slices.ContainsFunc(seats, func(s SeatView) bool { return s.ID == id })
	})
	ids, gm := slices.Sorted(maps.Keys(m.seats)), m.seats[m.view(m.gil).Find(func(s SeatView) bool { return s.GM }).ID]
	seat, other := m.seats[ids[m.rand.IntN(len(ids))]], ids[m.rand.IntN(len(ids))]
	gm = cmp.Or(gm, seat)
	role := []string{"host", "gm"}[m.rand.IntN(2)]
	switch n := m.rand.IntN(100); {
	case n < 2:
		m.admit()
	case n < 4:
		m.try(seat, `{"type":"leave"}`)
	case n < 9:
		m.try(seat, `{"type":"return"}`)
	case n < 10:
		if m.try(seat, `{"type":"remove","seat":%d}`, other) {
			m.gil = seat // Someone who can still look at the table.
		}
	case n < 14:
		m.try(seat, `{"type":"stand-in","on":%t,"seat":%d}`, n == 10, other)
	case n < 16:
		m.try(seat, `{"type":"hand-over","role":%q,"seat":%d}`, role, other*m.rand.IntN(2))
	case n < 17:
		m.try(seat, `{"type":"claim","role":%q}`, role)
	case n < 29:
		m.try([]hall.Seat{gm, gm, seat}[n%3], `{"type":"undo"}`)
	case n < 34:
		m.correct(gm)
	case n < 37:
		m.try(seat, `{"type":"pause"}`)
		m.try(seat, `{"type":"strike","entry":%d}`, max(0, len(m.log(seat))-m.rand.IntN(12))*m.rand.IntN(2))
		m.try(seat, `{"type":"resume"}`)
	case n < 38:
		m.try(seat, `{"type":"limit","kind":%q,"what":%q}`, []string{"line", "veil"}[m.rand.IntN(2)], game.Tags[m.rand.IntN(len(game.Tags))])
	case n < 44:
		m.try(seat, `{"type":%q,"text":"Words %d"}`, []string{"say", "note", "narrate"}[n%3], m.rand.IntN(5))
	case n < 46:
		m.hall.Clear()
		m.done["restart"]++
	case n < 47:
		m.emigrate()
	default:
		m.play(ids)
	}
}

func (m *model) correct(gm hall.Seat) {
	view := m.view(gm)
	if _, secretive := view.Play.(*finaldestination.View); secretive {
		m.try(gm, `{"type":"correct","who":%d,"what":%q,"value":%d}`, 1+m.rand.IntN(4), []string{"speed", "signs", "premonitions", "fate"}[m.rand.IntN(4)], m.rand.IntN(4))
	} else {
		m.try(gm, `{"type":"correct","target":%d,"what":%q,"value":%d}`, 1+m.rand.IntN(10), []string{"pennies", "remove", "fight", "pain"}[m.rand.IntN(4)], 1+m.rand.IntN(5))
	}
}

// play makes a listed move, which must be accepted.
func (m *model) play(ids []int) {
	for _, i := range m.rand.Perm(len(ids)) {
		view := m.view(m.seats[ids[i]])
		offers := view.Play.Common().Moves
		if m.rand.IntN(10) == 0 {
			offers = game.Without(view.Play.Common().SideMoves, func(o game.Offer) bool { return o.Move.Common().Type == game.StopMove })
		}
		if len(offers) == 0 {
			continue
		}
		move := offers[m.rand.IntN(len(offers))].Move
		if faces, ok := move.(*Faces); ok && m.rand.IntN(2) == 0 {
			for range view.Call.Count {
				faces.Dice = append(faces.Dice, int8(1+m.rand.IntN(6)))
			}
		} else if m.rand.IntN(5) == 0 && !ok {
			move.Common().Text = game.Passage(fmt.Sprint("Some narration, number ", m.rand.Int()))
		}
		m.do(m.seats[ids[i]], asJSON(m, move))
		m.done[move.Common().Type]++
		return
	}
}

// emigrate carries on at a table that is made from this one's archive.
func (m *model) emigrate() {
	archive, err := m.hall.Export(m.Context(), m.gil.Table)
	same(m, "error", err, nil)
	var before []string
	m.inside(func(t *Table) { before = t.GameViews(m) })
	m.gil, _, err = m.hall.Import([]byte(asJSON(m, archive)), m.hall.NewToken())
	same(m, "error", err, nil)
	same(m, "error", m.hall.Peek(m.Context(), m.gil.Table, func(t *Table) error {
		same(m, "the imported game", t.GameViews(m), before)
		return nil
	}), nil)
	for _, id := range slices.Sorted(maps.Keys(m.seats)) {
		token, err := m.hall.Relink(m.Context(), m.gil.Table, id)
		same(m, "error", err, nil)
		m.seats[id] = m.hall.Seat(m.gil.Table, token)
		m.gil = m.seats[id]
	}
	m.done["import"]++
}

// check reports whether the game is over.
func (m *model) check() (over bool) {
	m.inside(func(t *Table) {
		over = t.Over()
		t.CheckWhole(m)
		if m.rand.IntN(8) == 0 || over {
			same(m, "error", m.hall.Peek(m.Context(), m.gil.Table, func(stored *Table) error {
				t.CheckSame(m, stored)
				return nil
			}), nil)
		}
	})
	return over
}
