// Package terminal plays a seat in a terminal. It works through the HTTP API, from views and listed moves,
// and holds no rule.
package terminal

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/coder/websocket"

	"vigil/internal/game"
	"vigil/internal/gate"
)

// Seat is a place at a table on some server.
type Seat struct {
	// Server is the address of its home page, without the last slash.
	Server string `json:"server,omitempty"`
	Table  string `json:"table"`
	Token  string `json:"token"`
	// Key is that of the server that has this user's own data folder, which then asks for no password.
	Key string `json:"-"`
}

const requestTimeout = 15 * time.Second

// Call makes a call of the API. A refusal comes back as a *game.Refusal.
func (s Seat) Call(ctx context.Context, method, path string, body, into any) error {
	for {
		// Moves from a pipe can come faster than a server allows.
		err := s.call(ctx, method, path, body, into)
		if refusal, ok := errors.AsType[*game.Refusal](err); !ok || refusal.Code != "too_fast" {
			return err
		}
		time.Sleep(100 * time.Millisecond)
	}
}

func (s Seat) call(ctx context.Context, method, path string, body, into any) error {
	data, err := json.Marshal(body)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, s.Server+"/api/v1"+path, bytes.NewReader(data))
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+s.Token)
	request.Header.Set("Idempotency-Key", rand.Text())
	request.Header.Set(gate.KeyHeader, s.Key)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return fmt.Errorf("cannot reach the server: %w", err)
	}
	defer response.Body.Close() //nolint:errcheck // It was only read.
	refusal := &game.Refusal{Detail: "The server answered " + response.Status + "."}
	if response.StatusCode >= http.StatusBadRequest {
		_ = json.NewDecoder(response.Body).Decode(refusal) // The status says enough if the body is no problem+json.
		refusal.Detail = Safe(refusal.Detail)
		if response.StatusCode != http.StatusBadRequest {
			refusal.Class = game.ClassConflict // Here it only matters whether the request itself was wrong.
		}
		return refusal
	}
	return json.NewDecoder(response.Body).Decode(into)
}

func (s Seat) get(ctx context.Context, path string, into any) error {
	return s.Call(ctx, http.MethodGet, "/tables/"+s.Table+path, nil, into)
}

// Unfinished gives the title of the seat's game, if it is still there and not over.
func (s Seat) Unfinished(ctx context.Context) (title string, ok bool) {
	var v view
	ok = s.get(ctx, "/view", &v) == nil && !v.Over
	return Safe(v.Title), ok
}

// entries gives the log after a number.
func (s Seat) entries(ctx context.Context, after int) (entries []game.Entry, err error) {
	for more := true; more && err == nil; {
		var page struct {
			Entries []game.Entry
			More    bool
		}
		err = s.get(ctx, "/log?after="+strconv.Itoa(after+len(entries)), &page)
		entries, more = append(entries, page.Entries...), page.More
	}
	return entries, err
}

// watch signals whenever the table may have changed, with any entries that were struck. It reconnects
// until ctx ends.
func (s Seat) watch(ctx context.Context) <-chan []game.Entry {
	news := make(chan []game.Entry)
	go func() {
		for ctx.Err() == nil {
			s.listen(ctx, news)
			select {
			case <-ctx.Done():
			case <-time.After(time.Second):
			}
		}
	}()
	return news
}

func (s Seat) listen(ctx context.Context, news chan<- []game.Entry) {
	options := &websocket.DialOptions{HTTPHeader: http.Header{"Authorization": {"Bearer " + s.Token}}}
	conn, _, err := websocket.Dial(ctx, s.Server+"/api/v1/tables/"+s.Table+"/live", options) //nolint:bodyclose // The library closes it.
	if err != nil {
		return
	}
	defer conn.CloseNow() //nolint:errcheck // Nothing more is wanted of it.
	conn.SetReadLimit(16 << 20)
	for {
		var message struct{ Entries []game.Entry }
		if _, data, err := conn.Read(ctx); err != nil || json.Unmarshal(data, &message) != nil {
			return
		}
		select {
		case news <- game.Without(message.Entries, func(e game.Entry) bool { return !e.Struck }):
		case <-ctx.Done():
			return
		}
	}
}
