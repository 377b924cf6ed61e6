package browser

import (
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"vigil/internal/game"
	"vigil/internal/hall"
	"vigil/internal/table"
)

// player is a seat that a test plays straight through the hall, to get quickly to where a form is.
type player struct {
	hall.Seat
	t           *testing.T
	token, role string
}

// offer is a listed move, as a client has it.
type offer struct {
	Label  string
	Move   object
	Fields []game.Field
}

func viaJSON[T any](t *testing.T, value any) (copied T) {
	if err := json.Unmarshal([]byte(quoted(value)), &copied); err != nil {
		t.Fatal(err)
	}
	return copied
}

// openTable seats the host, and gives the invitation's code.
func (s *stage) openTable(plan table.Plan, role string) (*player, string) {
	token := s.server.Hall.NewToken()
	seat, code, err := s.server.Hall.Open(plan, token)
	if err != nil {
		s.t.Fatal(err)
	}
	return &player{seat, s.t, token, role}, code
}

func (s *stage) seatPlayer(code string, name game.Name, role string) *player {
	token := s.server.Hall.NewToken()
	return &player{must(s.server.Hall.Join(s.t.Context(), code, name, token))(s.t), s.t, token, role}
}

func (p *player) view() *table.View { return must(p.View(p.t.Context()))(p.t) }

func (p *player) over() bool { return p.view().Play.Common().Over }

// offers are the seat's moves, and then its side moves.
func (p *player) offers() []offer {
	frame := p.view().Play.Common()
	return viaJSON[[]offer](p.t, slices.Concat(frame.Moves, frame.SideMoves))
}

func (p *player) do(move any) {
	p.t.Helper()
	if err := p.Send(p.t.Context(), "", []byte(quoted(move))); err != nil {
		p.t.Fatalf("%s: %v", quoted(move), err)
	}
}

// advised is the move that a bot would make here, or nil.
func (p *player) advised() game.Move { return must(p.Suggestion(p.t.Context()))(p.t).Move }

// may asks whether the rules allow a move of the game, without making it. A move from a step that never was is
// refused for the game's own reason if there is one, and otherwise as stale.
func (p *player) may(move object) bool {
	err := p.Send(p.t.Context(), "", []byte(quoted(with(move, "step", 1<<30))))
	refusal, ok := errors.AsType[*game.Refusal](err)
	return ok && refusal.Code == "stale_move"
}
