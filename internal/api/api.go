// Package api is the HTTP API under /api/v1. It holds no rules.
package api

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"

	"vigil/internal/game"
	"vigil/internal/gate"
	"vigil/internal/hall"
	"vigil/internal/live"
	"vigil/internal/relay"
	"vigil/internal/table"
)

// Prefix is where the API lives.
const Prefix = "/api/v1"

// route is one call. The same list serves requests and makes the OpenAPI description.
type route struct {
	method, path string
	id, summary  string
	// seated routes need a seat's token.
	seated bool
	// request and response are empty values of the bodies' types.
	request, response any
	status            int
	handle            func(*call) (any, error)
}

// call is a request on its way through a route.
type call struct {
	*http.Request
	w    http.ResponseWriter
	hall *hall.Hall
	gate *gate.Gate
	seat hall.Seat
}

var routes = []route{
	{"POST", "/tables", "open-table", "Make a table, as its host", false, Opening{}, Opened{}, 201, openTable},
	{"POST", "/seats", "take-seat", "Take a player's seat", false, Joining{}, Joined{}, 201, takeSeat},
	{"GET", "/tables/{id}/view", "get-view", "What the seat sees", true, nil, anyView{}, 200, getView},
	{"POST", "/tables/{id}/moves", "make-move", "Make a move", true, anyMove{}, anyView{}, 200, makeMove},
	{"GET", "/tables/{id}/suggestion", "get-suggestion", "What a good player or GM would do in this seat now", true, nil, Suggestion{}, 200, getSuggestion},
	{"GET", "/tables/{id}/scenes", "get-scenes", "The pack's scenes that the GM can tell now", true, nil, table.Scenes{}, 200, getScenes},
	{"GET", "/tables/{id}/pack", "get-pack", "The pack that was brought to the table", true, nil, Bringing{}, 200, getPack},
	{"PUT", "/tables/{id}/pack", "replace-pack", "Replace the table's pack between scenes, as its GM", true, Bringing{}, nil, 204, putPack},
	{"GET", "/tables/{id}/log", "get-log", "The seat's entries, oldest first", true, nil, Log{}, 200, getLog},
	{"GET", "/tables/{id}/live", "watch", "A WebSocket of views and entries, which also takes moves", true, nil, nil, 101, watch},
	{"POST", "/tables/{id}/links", "make-link", "Make a private link's token for this seat or, as host, replace another's", true, LinkWanted{}, Joined{}, 201, makeLink},
	{"GET", "/tables/{id}/archive", "get-archive", "The whole table as one file", true, nil, anyFile{}, 200, getArchive},
	{"POST", "/archives", "import-archive", "Make a table from an archive, as its host", false, anyFile{}, Opened{}, 201, importArchive},
	{"GET", "/tables/{id}/chronicle", "get-chronicle", "The story as HTML or, with format=markdown, as Markdown", true, nil, nil, 200, getChronicle},
	{"DELETE", "/tables/{id}", "delete-table", "Delete the table for good, as its host", true, nil, nil, 204, deleteTable},
	{"GET", "/games", "list-games", "The games and their options", false, nil, []GameInfo{}, 200, listGames},
}

var errNoToken = &game.Refusal{Class: game.ClassUnknownCaller, Code: "no_token", Detail: "Send the seat’s token in the header Authorization: Bearer."}

// Register adds the API to a mux. root is the path under which a proxy shows the server, without its last slash.
func Register(mux *http.ServeMux, hall *hall.Hall, g *gate.Gate, root string) {
	methods := map[string][]string{}
	for _, r := range routes {
		mux.HandleFunc(r.method+" "+Prefix+r.path, func(w http.ResponseWriter, request *http.Request) {
			r.serve(&call{Request: request, w: w, hall: hall, gate: g})
		})
		methods[r.path] = append(methods[r.path], r.method)
	}
	for path, allowed := range methods {
		mux.HandleFunc(Prefix+path, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Allow", strings.Join(allowed, ", "))
			writeProblem(w, http.StatusMethodNotAllowed, game.Invalid("bad_method", "This call takes "+game.Either(allowed)+"."), nil)
		})
	}
	mux.Handle("GET "+Prefix+"/openapi.json", description(root))
	mux.HandleFunc("/api/", func(w http.ResponseWriter, _ *http.Request) {
		Refuse(w, &game.Refusal{Class: game.ClassNotFound, Code: "unknown_call", Detail: "The API has no such call. See " + root + Prefix + "/openapi.json."})
	})
}

func (r route) serve(c *call) {
	if r.seated {
		scheme, token, _ := strings.Cut(c.Header.Get("Authorization"), " ")
		if !strings.EqualFold(scheme, "Bearer") {
			Refuse(c.w, errNoToken)
			return
		}
		c.seat = c.hall.Seat(c.PathValue("id"), strings.TrimSpace(token))
	}
	body, err := r.handle(c)
	if err == nil && body != nil {
		writeJSON(c.w, r.status, "application/json", body)
		return
	}
	err = relay.Pass(c.w, c.Request, err)
	if err != nil {
		Refuse(c.w, err)
	}
}

// body reads the request's body, up to a limit.
func (c *call) body(limit int64) ([]byte, error) {
	data, err := io.ReadAll(http.MaxBytesReader(c.w, c.Body, limit))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, &game.Refusal{Class: game.ClassTooLarge, Code: "too_large", Detail: fmt.Sprintf("That request is too large: the most is %d KiB.", limit>>10)}
	}
	if err != nil {
		return nil, game.Invalid("bad_request", "The request was cut short.")
	}
	return game.TrimBOM(data), nil
}

func (c *call) read(into any) error {
	data, err := c.body(live.MaxMessage)
	if err != nil {
		return err
	}
	return game.ReadJSON(data, into)
}

// Returning is someone who may have played before.
type Returning struct {
	Earlier []string `json:"earlier,omitempty" maxItems:"16" doc:"Tokens of the caller's earlier seats. The story avoids what was told there"`
}

var errManyEarlier = game.Invalid("bad_field", fmt.Sprintf("“earlier” can have at most %d tokens.", hall.MaxEarlier))

func (r Returning) check() error {
	if len(r.Earlier) > hall.MaxEarlier {
		return errManyEarlier
	}
	return nil
}

// Opening asks for a table.
type Opening struct {
	table.Plan
	Bringing
	Returning
}

// Opened answers the making of a table.
type Opened struct {
	Table  string `json:"table"`
	Token  string `json:"token"`
	Invite string `json:"invite"`
}

func openTable(c *call) (any, error) {
	var opening Opening
	if err := c.readLarge(&opening); err != nil {
		return nil, err
	}
	if err := opening.check(); err != nil {
		return nil, err
	}
	if err := c.gate.NewTable(c.Request, ""); err != nil {
		return nil, err
	}
	token := c.hall.NewToken()
	if opening.Pack != "" {
		seat, invite, err := OpenWith(c.hall, c.gate, c.Request, strings.NewReader(opening.Pack), opening.Plan, token, opening.Earlier...)
		return Opened{seat.Table, token, invite}, err
	}
	seat, invite, err := c.hall.Open(opening.Plan, token, opening.Earlier...)
	return Opened{seat.Table, token, invite}, err
}

// Joining asks for a seat.
type Joining struct {
	Invite game.Line `json:"invite"`
	Name   game.Name `json:"name,omitempty"`
	Returning
}

// Joined is a seat and its token.
type Joined struct {
	Table string `json:"table"`
	Token string `json:"token"`
}

func takeSeat(c *call) (any, error) {
	var joining Joining
	if err := c.read(&joining); err != nil {
		return nil, err
	}
	if err := joining.check(); err != nil {
		return nil, err
	}
	token := c.hall.NewToken()
	var seat hall.Seat
	err := c.gate.Invited(c.Request, func() (err error) {
		seat, err = c.hall.Join(c.Context(), string(joining.Invite), joining.Name, token, joining.Earlier...)
		return err
	})
	return Joined{seat.Table, token}, err
}

func getView(c *call) (any, error) {
	view, err := c.seat.View(c.Context())
	if err != nil {
		return nil, err
	}
	return wholeView(view)
}

var errMadeUnseen = &game.Refusal{Class: game.ClassUnavailable, Code: "move_made", Detail: "The move was made, but the table cannot be shown just now."}

func makeMove(c *call) (any, error) {
	data, err := c.body(live.MaxMessage)
	if err == nil {
		err = c.seat.Send(c.Context(), c.Header.Get("Idempotency-Key"), data)
	}
	if err != nil {
		return nil, err
	}
	view, err := getView(c)
	if err != nil { // The move has been made, and must not be passed on to be made again.
		return nil, errMadeUnseen
	}
	return view, nil
}

// Suggestion is a move that can be posted unchanged, or null.
type Suggestion struct {
	Move  game.Move `json:"move"`
	Label string    `json:"label,omitempty"`
}

func getSuggestion(c *call) (any, error) {
	offer, err := c.seat.Suggestion(c.Context())
	return Suggestion{offer.Move, offer.Label}, err
}

func getScenes(c *call) (any, error) { return c.seat.Scenes(c.Context(), c.URL.Query().Get("q")) }

// Log is a page of entries.
type Log struct {
	Entries []game.Entry `json:"entries"`
	More    bool         `json:"more"`
}

var errBadAfter = game.Invalid("bad_query", "“after” must be a whole number, 0 or more.")

func getLog(c *call) (any, error) {
	after := 0
	if text := c.URL.Query().Get("after"); text != "" {
		var err error
		after, err = strconv.Atoi(text)
		if err != nil || after < 0 {
			return nil, errBadAfter
		}
	}
	entries, more, err := c.seat.Log(c.Context(), after)
	return Log{entries, more}, err
}

func watch(c *call) (any, error) { return nil, live.Serve(c.w, c.Request, c.seat, &painter{}) }

// LinkWanted names the seat that a link is for. Without a number it is the caller's own.
type LinkWanted struct {
	Seat int `json:"seat,omitempty"`
}

func makeLink(c *call) (any, error) {
	var wanted LinkWanted
	if err := c.read(&wanted); err != nil {
		return nil, err
	}
	token, err := c.seat.Link(c.Context(), wanted.Seat)
	return Joined{c.seat.Table, token}, err
}
