// Package servertest runs a real server for a test, and plays at it through the API.
package servertest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"testing"
	"time"

	"vigil/internal/api"
	"vigil/internal/server"
)

// timeout only keeps a broken test from hanging.
const timeout = time.Minute

// Server is a server on a loopback port. Its methods fail the test on anything unexpected.
type Server struct {
	*server.Server
	// Data is the data folder.
	Data string

	t      testing.TB
	client *http.Client
	config server.Config
}

// Start runs a server with an empty data folder until the test ends.
func Start(t testing.TB) *Server {
	t.Helper()
	return StartWith(t, server.Config{})
}

// StartWith is Start with more settings.
func StartWith(t testing.TB, config server.Config) *Server {
	t.Helper()
	s := At(t, "")
	s.Data, s.config = cmp.Or(config.Data, t.TempDir()), config
	s.start("127.0.0.1:0")
	t.Cleanup(s.Stop)
	return s
}

// At is a server that something else is running. It follows no redirect.
func At(t testing.TB, url string) *Server {
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Server{Server: &server.Server{URL: url}, t: t, client: &http.Client{Transport: &http.Transport{}, Timeout: timeout, CheckRedirect: stay}}
}

// Seat is the seat that a token opens.
func (s *Server) Seat(table, token string) *Seat { return &Seat{Table: table, Token: token, server: s} }

func (s *Server) start(addr string) {
	s.t.Helper()
	s.config.Addr, s.config.Data = addr, s.Data
	if s.config.Log == nil {
		s.config.Log = slog.New(slog.NewTextHandler(s.t.Output(), nil))
	}
	if s.config.Notices == nil {
		s.config.Notices = noNetwork{}
	}
	started, err := server.Start(s.t.Context(), s.config)
	must(s.t, err)
	s.Server = started
}

// noNetwork keeps a test from ever calling a real service.
type noNetwork struct{}

func (noNetwork) RoundTrip(*http.Request) (*http.Response, error) { return nil, errors.ErrUnsupported }

// Stop stops the server, if it is running.
func (s *Server) Stop() {
	s.t.Helper()
	s.client.CloseIdleConnections()
	must(s.t, s.Close())
}

// Restart stops the server, and starts another on the same port and folder.
func (s *Server) Restart() {
	s.t.Helper()
	s.Stop()
	s.start(strings.TrimSuffix(strings.TrimPrefix(s.URL, "http://"), s.Address.Root))
}

// Reply is an answer, read to its end.
type Reply struct {
	Status int
	Header http.Header
	Body   []byte

	t testing.TB
}

// Call sends a request to a path under the API's prefix. See Request.
func (s *Server) Call(method, path string, body any, headers ...string) Reply {
	s.t.Helper()
	return s.Request(method, api.Prefix+path, body, headers...)
}

// Request sends a request to a path. A string body goes as it is, and any other as JSON. The headers are
// names and values in turn.
func (s *Server) Request(method, path string, body any, headers ...string) Reply {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.URL+path, bytes.NewReader(encode(s.t, body)))
	must(s.t, err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := s.client.Do(request)
	must(s.t, err)
	defer func() { must(s.t, response.Body.Close()) }()
	data, err := io.ReadAll(response.Body)
	must(s.t, err)
	return Reply{response.StatusCode, response.Header, data, s.t}
}

// Cookie is what a new browser sends once it has been to the home page.
func (s *Server) Cookie() string {
	s.t.Helper()
	cookie, _, _ := strings.Cut(s.Request("GET", "/", nil).Header.Get("Set-Cookie"), ";")
	return cookie
}

// Want checks the status, and decodes the body unless into is nil.
func (r Reply) Want(status int, into any) {
	r.t.Helper()
	if r.Status != status {
		r.t.Fatalf("status %d, want %d: %s", r.Status, status, r.Body)
	}
	if into != nil {
		must(r.t, json.Unmarshal(r.Body, into))
	}
}

// Refused checks that the reply is a well-formed problem with a status and a code.
func (r Reply) Refused(status int, code string) {
	r.t.Helper()
	var problem api.Problem
	r.Want(status, nil)
	if kind := r.Header.Get("Content-Type"); kind != "application/problem+json" {
		r.t.Fatalf("the refusal is %s: %s", kind, r.Body)
	}
	r.Want(status, &problem)
	if problem.Code != code || problem.Status != status || problem.Detail == "" {
		r.t.Fatalf("want the code %s and a detail: %s", code, r.Body)
	}
}

func encode(t testing.TB, body any) []byte {
	t.Helper()
	switch body := body.(type) {
	case nil:
		return nil
	case string:
		return []byte(body)
	}
	data, err := json.Marshal(body)
	must(t, err)
	return data
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Eventually waits for something to hold.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for limit := time.Now().Add(timeout); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(limit) {
			t.Fatal("gave up waiting until " + what)
		}
	}
}
