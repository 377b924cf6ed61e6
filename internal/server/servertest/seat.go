package servertest

import (
	"net/http"
	"slices"
	"strconv"

	"vigil/internal/api"
	"vigil/internal/game"
	"vigil/internal/table"
)

// Object is any JSON object, such as a move.
type Object = map[string]any

// Seat is a client with a token.
type Seat struct {
	Table, Token string
	// Invite is the code that the table had when this seat was taken.
	Invite string

	server *Server
}

// Open makes a table with a human GM, and gives the host's seat.
func (s *Server) Open(gameID, name string) *Seat {
	s.t.Helper()
	return s.OpenWith(Object{"game": gameID, "gm": "human", "name": name})
}

// OpenWith makes a table from a request's body.
func (s *Server) OpenWith(plan Object) *Seat {
	s.t.Helper()
	seat := &Seat{server: s}
	s.Call("POST", "/tables", plan).Want(http.StatusCreated, seat)
	return seat
}

// Join takes a player's seat.
func (s *Server) Join(invite, name string) *Seat {
	s.t.Helper()
	seat := &Seat{server: s, Invite: invite}
	s.Call("POST", "/seats", Object{"invite": invite, "name": name}).Want(http.StatusCreated, seat)
	return seat
}

// Call sends a request with the seat's token to a path under its table.
func (s *Seat) Call(method, path string, body any, headers ...string) Reply {
	s.server.t.Helper()
	return s.server.Call(method, "/tables/"+s.Table+path, body, append([]string{"Authorization", "Bearer " + s.Token}, headers...)...)
}

// View has the members of a view that most tests need.
type View struct {
	// Raw is the whole view, as it was sent.
	Raw string `json:"-"`

	Over, Paused bool
	Step         int
	Phase        string
	Options      map[string]string
	Seats        []table.SeatView
	Moves        []Offer
	SideMoves    []Offer `json:"side_moves"`
	Characters   []struct {
		Name        string
		Fight, Pain int
	}
	Cards []struct {
		Name    string
		Pennies int
	}
}

// Offer is a listed move.
type Offer struct {
	Label string
	Move  Object
}

func (r Reply) view() View {
	r.t.Helper()
	view := View{Raw: string(r.Body)}
	r.Want(http.StatusOK, &view)
	return view
}

// View is what the seat sees now.
func (s *Seat) View() View {
	s.server.t.Helper()
	return s.Call("GET", "/view", nil).view()
}

// Try posts a move that may be refused.
func (s *Seat) Try(move any, headers ...string) Reply {
	s.server.t.Helper()
	return s.Call("POST", "/moves", move, headers...)
}

// Move posts a move that must be accepted.
func (s *Seat) Move(move any, headers ...string) View {
	s.server.t.Helper()
	return s.Try(move, headers...).view()
}

// Listed gives the first move of a type among the seat's moves and side moves.
func (s *Seat) Listed(moveType string) Object {
	s.server.t.Helper()
	view := s.View()
	for _, offer := range slices.Concat(view.Moves, view.SideMoves) {
		if offer.Move["type"] == moveType {
			return offer.Move
		}
	}
	s.server.t.Fatalf("no %s move is listed in %s", moveType, view.Raw)
	return nil
}

// Play posts the first listed move of a type, unchanged.
func (s *Seat) Play(moveType string) View {
	s.server.t.Helper()
	return s.Move(s.Listed(moveType))
}

// Log reads every page of the seat's log.
func (s *Seat) Log() (entries []game.Entry) {
	s.server.t.Helper()
	for more := true; more; {
		var page api.Log
		s.Call("GET", "/log?after="+strconv.Itoa(len(entries)), nil).Want(http.StatusOK, &page)
		entries, more = append(entries, page.Entries...), page.More
	}
	return entries
}

// Advice is the move that the server suggests, or nil.
func (s *Seat) Advice() Object {
	s.server.t.Helper()
	var suggestion struct{ Move Object }
	s.Call("GET", "/suggestion", nil).Want(http.StatusOK, &suggestion)
	return suggestion.Move
}

// Finish takes advice until the game is over, at a table where no other person has to move.
func (s *Seat) Finish() {
	s.server.t.Helper()
	for over := false; !over; {
		over = s.Move(s.Advice()).Over
	}
}
