package server

import (
	"bytes"
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"vigil/internal/gate"
	"vigil/internal/hall"
	"vigil/internal/store"
	"vigil/internal/web"
)

func TestSocketsWorkOverTLS(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	db, err := store.Open(ctx, t.TempDir(), "")
	must(err)
	defer func() { must(db.Close()) }()
	tables := hall.New(db, slog.New(slog.NewTextHandler(t.Output(), nil)))
	defer tables.Close()
	must(db.Announce(store.Owner{}, tables.Clear))
	site := httptest.NewTLSServer(routes(db, tables, gate.New(gate.Config{}), web.Address{}))
	defer site.Close()

	response, err := site.Client().Post(site.URL+"/api/v1/tables", "application/json", strings.NewReader(`{"game": "last-breath"}`))
	must(err)
	var seat struct{ Table, Token string }
	must(json.NewDecoder(response.Body).Decode(&seat))
	must(response.Body.Close())

	header := http.Header{"Authorization": {"Bearer " + seat.Token}, "Cookie": {"vigil=" + seat.Token}}
	for path, words := range map[string]string{"/api/v1/tables/": "A program speaks", "/t/": "A page speaks"} {
		conn, _, err := websocket.Dial(ctx, site.URL+path+seat.Table+"/live", &websocket.DialOptions{HTTPClient: site.Client(), HTTPHeader: header}) //nolint:bodyclose // Dial owns the body.
		must(err)
		conn.SetReadLimit(-1)
		must(conn.Write(ctx, websocket.MessageText, []byte(`{"key": "`+words+`", "move": {"type": "say", "text": "`+words+` in private"}}`)))
		for heard := []byte(nil); !bytes.Contains(heard, []byte(words+" in private")); {
			_, heard, err = conn.Read(ctx)
			must(err)
		}
		must(conn.CloseNow())
	}
}
