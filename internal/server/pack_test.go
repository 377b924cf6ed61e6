package server_test

import (
	"bytes"
	"mime/multipart"
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/gate"
	"vigil/internal/pack"
	"vigil/internal/server"
	"vigil/internal/server/servertest"
	"vigil/internal/story"
)

var signalBox = string(games.Starter(games.All[0]))

func bring(s *servertest.Server, gm, text string) *servertest.Seat {
	return s.OpenWith(servertest.Object{"game": "last-breath", "gm": gm, "name": "Gale", "pack": text})
}

func hasRead(seat *servertest.Seat, words string) bool {
	return slices.ContainsFunc(seat.Log(), func(e game.Entry) bool { return strings.Contains(e.Text, words) })
}

func TestABroughtPackOutlastsARestartAndGoesWithTheArchive(t *testing.T) {
	s := servertest.Start(t)
	// It is larger than any move, and saved as Windows would.
	text := "\ufeff" + strings.ReplaceAll(signalBox+strings.Repeat("# <a comment>\n", 60_000), "\n", "\r\n")
	ann := bring(s, "auto", text)
	ann.Play("character")
	s.Restart()
	ann.Call("GET", "/pack", nil).Refused(403, "gm_only")
	ann.Call("GET", "/archive", nil).Refused(403, "archive_secret")
	ann.Finish()
	if !hasRead(ann, "small footprints") {
		t.Error("the pack’s thread was not told")
	}

	gm := bring(s, "human", text)
	s.Join(gm.Invite, "Ben").Call("GET", "/pack", nil).Refused(403, "gm_only")
	elsewhere := servertest.Start(t)
	var opened struct{ Table, Token string }
	elsewhere.Call("POST", "/archives", string(gm.Call("GET", "/archive", nil).Body)).Want(201, &opened)
	var kept struct{ Pack string }
	elsewhere.Seat(opened.Table, opened.Token).Call("GET", "/pack", nil).Want(200, &kept)
	if kept.Pack != signalBox+strings.Repeat("# <a comment>\n", 60_000) {
		t.Errorf("the pack came back with %d bytes", len(kept.Pack))
	}
}

func TestAPersonRunsABroughtPackWithTheOptionsThatItWasTriedWith(t *testing.T) {
	s := servertest.Start(t)
	for want, seat := range map[string]*servertest.Seat{
		"twelve-days": bring(s, "human", signalBox),
		"book":        s.OpenWith(servertest.Object{"game": "last-breath", "pack": signalBox, "options": servertest.Object{"campaign": "book"}}),
	} {
		if view := seat.View(); view.Options["campaign"] != want || view.Seats[0].Bot {
			t.Errorf("want %s and a person as GM, got %v and %+v", want, view.Options, view.Seats[0])
		}
	}
}

func TestAPackWithFaultsIsRefusedWithTheirLines(t *testing.T) {
	s := servertest.Start(t)
	open := func(plan servertest.Object) servertest.Reply { return s.Call("POST", "/tables", plan) }
	var problem struct {
		Code, Detail string
		Faults       []pack.Fault
	}
	open(servertest.Object{"game": "last-breath", "pack": strings.Replace(signalBox, "at: stock", "at: stok", 1)}).Want(400, &problem)
	if problem.Code != "bad_pack" || len(problem.Faults) != 1 || problem.Faults[0].Line != 23 || !strings.Contains(problem.Detail, "Line 23: ") {
		t.Errorf("got %+v", problem)
	}
	open(servertest.Object{"game": "final-destination", "pack": signalBox}).Refused(400, "wrong_game")
	open(servertest.Object{"game": "last-breath", "pack": signalBox + strings.Repeat("#", pack.MaxBytes)}).Refused(400, "bad_pack")
	open(servertest.Object{"game": "last-breath", "pack": signalBox, "gm": "auto", "from": "the-batery"}).Refused(400, "unknown_scene")
	open(servertest.Object{"game": "last-breath", "from": "the-battery"}).Refused(400, "bad_field")
}

func TestAPackIsChosenAsAFile(t *testing.T) {
	s := servertest.Start(t)
	post := func(text string) servertest.Reply {
		var body bytes.Buffer
		form := multipart.NewWriter(&body)
		file, _ := form.CreateFormFile("pack", "box.yaml")
		_, _ = file.Write([]byte(text))
		_ = form.Close()
		return s.Request("POST", "/host/last-breath", body.String(), "Content-Type", form.FormDataContentType(), "Cookie", s.Cookie())
	}
	if reply := post(signalBox); reply.Status >= 400 {
		t.Errorf("got %d: %s", reply.Status, reply.Body)
	}
	if reply := post("game: last-breath\nscenes: [{id: <b>, at: noon}]"); reply.Status != 400 || !bytes.Contains(reply.Body, []byte("Line 2: ")) || bytes.Contains(reply.Body, []byte("“<b>")) {
		t.Errorf("got %d: %s", reply.Status, reply.Body)
	}
}

func TestPlayCanBeginAtAScene(t *testing.T) {
	s := servertest.Start(t)
	ann := s.OpenWith(servertest.Object{"game": "last-breath", "gm": "auto", "pack": signalBox, "from": "The-Battery"})
	s.Restart()
	if deed := ann.Listed("deed"); deed["scene"] != "the-battery" {
		t.Errorf("the choice is %v", deed)
	}
	ann.Finish()
}

type assistant struct {
	Scenes, Kept []struct {
		Move struct{ Scenes []game.Telling }
	}
	Facts   []story.Known
	Threads []story.OpenThread
}

func assist(gm *servertest.Seat, query string) (a assistant) {
	gm.Call("GET", "/scenes?q="+query, nil).Want(200, &a)
	return a
}

func TestTheGMReplacesThePackBetweenScenes(t *testing.T) {
	s := servertest.Start(t)
	gm := s.Open("last-breath", "Gale")
	ann := s.Join(gm.Invite, "Ann")
	ann.Play("character")
	body, before := servertest.Object{"pack": signalBox}, ann.View().Raw
	ann.Call("PUT", "/pack", body).Refused(403, "gm_only")
	gm.Call("GET", "/pack", nil).Refused(404, "no_pack")
	gm.Call("PUT", "/pack", servertest.Object{"pack": "game: chess"}).Refused(400, "bad_pack")
	gm.Call("PUT", "/pack", body).Want(204, nil)
	if ann.View().Raw != before {
		t.Error("the player saw the pack arrive")
	}
	for _, kind := range []string{"begin", "frame", "meet"} {
		gm.Play(kind)
	}
	if len(assist(gm, "goods+van").Scenes) == 0 {
		t.Error("the new pack is not in use")
	}
	gm.Call("PUT", "/pack", body).Refused(409, "in_scene")
}

func TestAPackNeedsRoomInTheStore(t *testing.T) {
	s := servertest.StartWith(t, server.Config{Quota: 600 << 10})
	large := signalBox + strings.Repeat("# a comment\n", 80_000)
	s.Call("POST", "/tables", servertest.Object{"game": "last-breath", "pack": large}).Refused(503, "store_full")
	gm := bring(s, "human", signalBox)
	gm.Call("PUT", "/pack", servertest.Object{"pack": large}).Refused(503, "store_full")
	gm.Move(servertest.Object{"type": "say", "text": "Play goes on."})
}

func TestAnAddressCanHaveOnlySoManyPacksRead(t *testing.T) {
	s := servertest.StartWith(t, server.Config{RateLimit: 100})
	gm := s.Open("last-breath", "Gale")
	for range 2 * gate.Allowance {
		if reply := gm.Call("PUT", "/pack", servertest.Object{"pack": "game: chess"}); reply.Status != 400 {
			reply.Refused(429, "too_many_checks")
			return
		}
	}
	t.Error("there was no limit")
}

func TestTheGMKeepsAndSkipsScenes(t *testing.T) {
	s := servertest.Start(t)
	gm := bring(s, "human", signalBox)
	ann := s.Join(gm.Invite, "Ann")
	ann.Play("character")
	gm.Play("begin")
	first := func(a assistant) game.Word { return a.Scenes[0].Move.Scenes[0].Scene }
	best := first(assist(gm, ""))
	ann.Try(servertest.Object{"type": "mark-scene", "scene": best, "mark": "kept"}).Refused(403, "gm_only")
	gm.Move(servertest.Object{"type": "mark-scene", "scene": best, "mark": "kept"})
	next := first(assist(gm, ""))
	gm.Move(servertest.Object{"type": "mark-scene", "scene": next, "mark": "skipped"})
	s.Restart()
	now := assist(gm, "")
	if best != "the-last-train" || len(now.Kept) != 1 || now.Kept[0].Move.Scenes[0].Scene != best || first(now) == next || first(assist(gm, string(next))) != next {
		t.Errorf("kept %s and skipped %s, and got %+v", best, next, now.Kept)
	}
}

func TestVigilTakesUpWhatTheGMMadeUp(t *testing.T) {
	for _, g := range games.All {
		s := servertest.Start(t)
		plan := servertest.Object{"game": g.ID, "name": "Gale"}
		if g.ID == "last-breath" {
			plan["options"], plan["pack"] = servertest.Object{"campaign": "twelve-days"}, signalBox
		}
		gm := s.OpenWith(plan)
		ann := s.Join(gm.Invite, "Ann")
		ann.Play("character")
		gm.Play("begin")
		ann.Try(servertest.Object{"type": "improvise", "kind": "fact", "words": "I win"}).Refused(403, "gm_only")
		for _, made := range [][2]string{
			{"secret", "Ada took the key"}, {"fact", "The bridge is down."}, {"thread", "Who locked the cellar"}, {"person", "Ada Finch, ferryman"}, {"fact", "Ringer = a Girl"},
		} {
			gm.Move(servertest.Object{"type": "improvise", "kind": made[0], "words": made[1]})
		}
		a := assist(gm, "")
		if len(a.Threads) != 1 || !slices.Contains(a.Facts, story.Known{Name: "Ada took the key", Value: "true", Secret: true}) {
			t.Errorf("%s: the GM has %+v and %+v", g.ID, a.Facts, a.Threads)
		}
		if g.ID == "last-breath" && !slices.Contains(a.Facts, story.Known{Name: "ringer", Value: "a Girl"}) {
			t.Errorf("the pack’s own fact was not set: %+v", a.Facts)
		}
		if view := ann.View().Raw; strings.Contains(view, "took the key") || !strings.Contains(view, "Ada Finch") {
			t.Errorf("%s: the player sees %s", g.ID, view)
		}
		gm.Move(servertest.Object{"type": "stand-in", "on": true})
		ann.Finish()
		if !hasRead(ann, "*The bridge is down*") || !hasRead(ann, "*Who locked the cellar*") || hasRead(ann, "took the key") {
			t.Errorf("%s: the fact and the thread were not both taken up, or the secret was", g.ID)
		}
	}
}
