package servertest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf16"
)

// Services stands in, on loopback, for Discord and the push services. It is a transport for server.Config.Notices.
type Services struct {
	t        testing.TB
	standIn  *httptest.Server
	mu       sync.Mutex
	requests []Request
	messages []Posted
	next     []http.HandlerFunc
}

// Request is one that the services were sent.
type Request struct {
	*http.Request
	Body []byte
	At   time.Time
}

// Posted is a message in the channel.
type Posted struct {
	ID       string `json:"id"`
	Content  string `json:"content"`
	Mentions *struct {
		Parse, Users []string
	} `json:"allowed_mentions"`
}

// Webhook is the only one that the stand-in knows.
const Webhook = "https://discord.com/api/webhooks/123456789012345678/Hemlock-token_0"

// StartServices runs them until the test ends.
func StartServices(t testing.TB) *Services {
	s := &Services{t: t}
	s.standIn = httptest.NewServer(http.HandlerFunc(s.serve))
	t.Cleanup(s.standIn.Close)
	return s
}

// RoundTrip sends every request to the stand-in, whatever its host.
func (s *Services) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Host, r.URL.Scheme, r.URL.Host = r.URL.Host, "http", s.standIn.Listener.Addr().String()
	return s.standIn.Client().Transport.RoundTrip(r)
}

// Then has the next requests answered by handlers of the test's own, one each.
func (s *Services) Then(answers ...http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.next = append(s.next, answers...)
}

// Status answers with one, and with headers given as names and values in turn.
func Status(status int, headers ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for i := 0; i < len(headers); i += 2 {
			w.Header().Set(headers[i], headers[i+1])
		}
		w.WriteHeader(status)
	}
}

// Requests are all that have come.
func (s *Services) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// Channel is the messages that stand in it.
func (s *Services) Channel() []Posted {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.messages)
}

// Text is all their words.
func (s *Services) Text() string {
	var all strings.Builder
	for _, m := range s.Channel() {
		all.WriteString(m.Content + "\n")
	}
	return all.String()
}

func (s *Services) serve(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body) // The server may have stopped.
	s.mu.Lock()
	s.requests = append(s.requests, Request{r, body, time.Now()})
	if len(s.next) > 0 {
		answer := s.next[0]
		s.next = s.next[1:]
		s.mu.Unlock()
		answer(w, r)
		return
	}
	defer s.mu.Unlock()
	if r.Host == "discord.com" {
		s.discord(w, r, body)
	} else {
		w.WriteHeader(http.StatusCreated)
	}
}

func (s *Services) discord(w http.ResponseWriter, r *http.Request, body []byte) {
	refuse := func(status, code int) { http.Error(w, fmt.Sprintf(`{"code": %d}`, code), status) }
	hook, id, _ := strings.Cut(strings.Replace(r.URL.Path, "/v10", "", 1), "/messages/")
	at := slices.IndexFunc(s.messages, func(m Posted) bool { return m.ID == id })
	var m Posted
	switch err := json.Unmarshal(body, &m); {
	case "https://discord.com"+hook != Webhook:
		refuse(http.StatusNotFound, 10015)
	case id != "" && at < 0:
		refuse(http.StatusNotFound, 10008)
	case r.Method == http.MethodDelete:
		s.messages = slices.Delete(s.messages, at, at+1)
		w.WriteHeader(http.StatusNoContent)
	case err != nil || strings.TrimSpace(m.Content) == "" || len(utf16.Encode([]rune(m.Content))) > 2000 || m.Mentions == nil || len(m.Mentions.Parse) > 0:
		s.t.Errorf("Discord would refuse this, or ping whomever it names: %s", body)
		refuse(http.StatusBadRequest, 50035)
	case r.Method == http.MethodPatch:
		s.messages[at].Content = m.Content
	case r.URL.Query().Get("wait") != "true":
		s.messages = append(s.messages, m)
		w.WriteHeader(http.StatusNoContent)
	default:
		m.ID = strconv.Itoa(len(s.requests))
		s.messages = append(s.messages, m)
		_ = json.NewEncoder(w).Encode(m) // The server may have stopped.
	}
}
