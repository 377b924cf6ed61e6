package server_test

import (
	"slices"
	"strings"
	"testing"

	"vigil/internal/server/servertest"
)

func TestNarrationStruckFromARollOfRealDiceIsInNoArchiveOrDatabase(t *testing.T) {
	for _, words := range []string{"Something wet is in the drain, with a collar.", "Urk!"} {
		server := servertest.Start(t)
		gm := server.OpenWith(object{"game": "last-breath", "name": "Gale", "options": object{"dice": "real"}})
		ann := server.Join(gm.Invite, "Ann")
		ann.Play("character")
		gm.Play("begin")
		gm.Play("meet")
		ann.Play("plan")
		gm.Move(object{"type": "roll", "text": words}, "Idempotency-Key", "once")
		ann.Play("faces")
		gm.Play("faces")
		if !onDisk(t, server, words) {
			t.Fatal("the words were never on disk")
		}
		ann.Move(object{"type": "pause"})
		ann.Move(object{"type": "strike"})
		if onDisk(t, server, words) || strings.Contains(body(gm, "/archive"), words) {
			t.Errorf("%q is still kept", words)
		}
		server.Restart()
		gm.Move(object{"type": "roll", "text": words}, "Idempotency-Key", "once")
		if len(told(gm, words)) > 0 || len(told(gm, "[struck]")) != 1 {
			t.Errorf("the log is %+v", gm.Log())
		}
	}
}

func TestAStrikeTakesOnlyTheChosenWords(t *testing.T) {
	server, gm, ann := firstPennies(t)
	ann.Move(object{"type": "note", "text": "No."})
	ann.Move(object{"type": "say", "text": "No."})
	gm.Move(object{"type": "narrate", "text": "No."})
	gm.Move(object{"type": "narrate", "text": "No."})
	gm.Move(object{"type": "narrate", "text": "KEPT"})
	ann.Move(object{"type": "pause"})
	socket := ann.Socket("")
	socket.Next()
	nos := told(ann, "No.")
	ann.Move(object{"type": "strike", "entry": nos[2].N})
	if sent := strings.Join(socket.Sync("s"), ""); strings.Count(sent, `"text":"[struck]"`) != 1 {
		t.Errorf("the socket was sent %s", sent)
	}
	ann.Try(object{"type": "strike", "entry": nos[2].N}).Refused(409, "no_passage")
	ann.Try(object{"type": "strike", "entry": 1}).Refused(409, "no_passage")
	ann.Try(object{"type": "strike", "entry": 9999}).Refused(409, "no_passage")
	ann.Move(object{"type": "strike", "entry": nos[1].N})
	for range 2 {
		if got, want := spoken(ann), []string{"No.", "[struck]", "[struck]", "No.", "KEPT"}; !slices.Equal(got, want) {
			t.Errorf("Ann has %q, want %q", got, want)
		}
		server.Restart()
	}
}

func TestAPrivatePassageIsStruckInPrivate(t *testing.T) {
	server := servertest.Start(t)
	death := server.Open("final-destination", "Mort")
	ann, ben, cat := server.Join(death.Invite, "Ann"), server.Join(death.Invite, "Ben"), server.Join(death.Invite, "Cat")
	for _, player := range []*servertest.Seat{ann, ben, cat} {
		player.Play("character")
	}
	for _, move := range []string{"begin", "pattern", "vision", "save"} {
		death.Play(move)
	}
	death.Move(object{"type": "clue", "to": 2, "words": "No."})
	death.Move(object{"type": "clue", "to": 1, "words": "GONE: a clue that is too much."})
	ann.Move(object{"type": "tell", "secret": 1, "to": 3})
	death.Move(object{"type": "clue", "to": 1, "words": "No."})
	ann.Move(object{"type": "pause"})
	before := body(ben, "/log") + body(ben, "/view")
	ann.Move(object{"type": "strike"})
	ann.Move(object{"type": "strike"})
	if after := body(ben, "/log") + body(ben, "/view"); after != before {
		t.Errorf("Ben saw\n%s\nand then\n%s", before, after)
	}
	for _, seat := range []*servertest.Seat{death, ann, cat} {
		if strings.Contains(body(seat, "/log")+body(seat, "/view"), "GONE") {
			t.Error("a copy of the clue is left")
		}
	}
	if got := spoken(ann); !slices.Equal(got, []string{"[struck]", "[struck]", "[struck]"}) {
		t.Errorf("Ann has %q", got)
	}
}
