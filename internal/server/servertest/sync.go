package servertest

import (
	"strings"

	"github.com/coder/websocket"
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
