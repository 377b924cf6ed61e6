package servertest

import (
	"strings"

	"github.com/coder/websocket"

	"vigil/internal/web/ui"
)

// Sync sends a key with no move, and gives every message up to its answer, byte for byte. News may travel
// with the answer or ahead of it, so the answer itself is left out. The key must need no escaping.
func (s *Socket) Sync(key string) (messages []string) {
	s.t.Helper()
	must(s.t, s.conn.Write(s.t.Context(), websocket.MessageText, encode(s.t, Object{"key": key})))
	for {
		data, err := s.read()
		must(s.t, err)
		news, answered := strings.CutSuffix(string(data), `"ack":"`+key+`"}`)
		switch {
		case !answered:
			messages = append(messages, news)
		case news == "{":
			return messages
		default:
			return append(messages, strings.TrimSuffix(news, ",")+"}")
		}
	}
}

// SyncPage is Sync for a page's socket. It joins the HTML, since the answer may come with the last of it or apart.
func (s *Socket) SyncPage(key string) (html string) {
	s.t.Helper()
	must(s.t, s.conn.Write(s.t.Context(), websocket.MessageText, encode(s.t, Object{"key": key})))
	for {
		data, err := s.read()
		must(s.t, err)
		last, answered := strings.CutSuffix(string(data), ui.Divider+`{"ack":"`+key+`"}`)
		html += strings.TrimSuffix(last, ui.Divider+"{}")
		if answered {
			return html
		}
	}
}
