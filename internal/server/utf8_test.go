package server_test

import (
	"testing"

	"github.com/gobwas/ws"
)

func TestTextThatIsNotUTF8ClosesTheSocketWith1007(t *testing.T) {
	s, _, ann := lobby(t)
	for _, text := range []string{`{"move":{"type":"say","text":"` + "\xff" + `"}}`, "{}\xc3", "\xed\xa0\x80"} {
		f := dialFrames(t, s, ann)
		f.send(ws.OpText, true, text)
		same(t, "status", f.closed(), ws.StatusInvalidFramePayloadData)
	}
	f := dialFrames(t, s, ann)
	f.send(ws.OpText, false, `{"key":"`+"\xc3")
	f.send(ws.OpContinuation, true, "\xa9"+`"}`)
	same(t, "a letter split between frames", string(f.next(ws.OpText)), `{"ack":"é"}`)
	f.send(ws.OpClose, true, string(ws.NewCloseFrameBody(ws.StatusGoingAway, "\xff")))
	same(t, "status after such a reason", f.closed(), ws.StatusInvalidFramePayloadData)
}
