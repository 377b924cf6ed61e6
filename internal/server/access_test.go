package server_test

import (
	"bytes"
	"cmp"
	"io/fs"
	"log/slog"
	"net/http"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"vigil/internal/server"
	"vigil/internal/server/servertest"
	"vigil/internal/web"
)

// tableRoutes lists every route that names a table, from the API's description and the pages' own list.
func tableRoutes(s *servertest.Server) []string {
	var doc struct{ Paths map[string]map[string]any }
	s.Call("GET", "/openapi.json", nil).Want(http.StatusOK, &doc)
	routes := append(web.Patterns(), "POST /operator/{id}/link", "POST /operator/{id}/delete")
	for path, methods := range doc.Paths {
		for method := range methods {
			routes = append(routes, strings.ToUpper(method)+" /api/v1"+path)
		}
	}
	return slices.DeleteFunc(routes, func(route string) bool { return !strings.Contains(route, "{id}") })
}

func TestEveryRouteRefusesThoseWithNoSeat(t *testing.T) {
	var logged bytes.Buffer
	s := servertest.StartWith(t, server.Config{Log: slog.New(slog.NewTextHandler(&logged, &slog.HandlerOptions{Level: slog.LevelDebug}))})
	gil, stranger := s.Open("final-destination", "Gil"), s.Open("last-breath", "Sam")
	removed := s.Join(gil.Invite, "Rex")
	gil.Move(servertest.Object{"type": "remove", "seat": 2})
	gil.Move(servertest.Object{"type": "note", "text": "Hemlock"})
	var view struct{ Screen, Invite string }
	gil.Call("GET", "/view", nil).Want(http.StatusOK, &view)
	before := gil.Log()
	watching := []string{"view", "log", "live", "chronicle", "{id}", "rules", "ideas", "keep", "{token}"}
	routes := tableRoutes(s)
	if len(routes) < 24 {
		t.Fatal(routes)
	}
	for who, token := range map[string]string{"nobody": "", "a stranger": stranger.Token, "someone removed": removed.Token, "a spectator": view.Screen} {
		for _, route := range routes {
			method, path, _ := strings.Cut(route, " ")
			id, body := gil.Table, `{"type": "say", "text": "Let me in"}`
			if strings.HasPrefix(path, "/t/") {
				body = "seat=1&name=Eve"
				if token == view.Screen && !strings.Contains(path, "{token}") {
					id += "~" + token
				}
			} else if strings.HasSuffix(path, "/links") {
				body = "{}"
			}
			mayWatch := token == view.Screen && method == "GET" && slices.Contains(watching, filepath.Base(path))
			path = strings.NewReplacer("{id}", id, "{token}", cmp.Or(token, "0")).Replace(path)
			if strings.HasSuffix(path, "/log") {
				path += "?before=99"
			}
			reply := s.Request(method, path, body, "Authorization", "Bearer "+token, "Cookie", "vigil="+token, "Vigil-Key", token, "Content-Type", "application/x-www-form-urlencoded")
			refused := reply.Status == http.StatusUnauthorized || reply.Status == http.StatusForbidden
			if text := string(reply.Body); refused == mayWatch || strings.Contains(text, "Hemlock") || strings.Contains(text, view.Invite) {
				t.Errorf("%s, by %s: status %d", route, who, reply.Status)
			}
			if policy := reply.Header.Get("Referrer-Policy"); policy != "strict-origin" {
				t.Errorf("%s has the referrer policy %q", route, policy)
			}
		}
	}
	if !reflect.DeepEqual(gil.Log(), before) {
		t.Error("the table changed")
	}
	s.Stop()
	for _, secret := range []string{gil.Token, stranger.Token, removed.Token, view.Screen, view.Invite} {
		if strings.Contains(logged.String(), secret) {
			t.Errorf("a secret is in the log: %s", &logged)
		}
	}
}

func TestDataFolderIsPrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows keeps a user's own folders private.")
	}
	s := servertest.StartWith(t, server.Config{Data: filepath.Join(t.TempDir(), "new")})
	s.Open("last-breath", "Gil")
	files := 0
	err := filepath.Walk(s.Data, func(path string, info fs.FileInfo, err error) error {
		files++
		if info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has the mode %v", path, info.Mode())
		}
		return err
	})
	if err != nil || files < 5 {
		t.Fatal(files, err)
	}
}
