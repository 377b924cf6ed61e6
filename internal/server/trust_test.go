package server_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
	"vigil/internal/games"
	"vigil/internal/server/servertest"
)

var undo = object{"type": "undo"}

// firstPennies is a Last Breath table at which Ann has rolled 1, 3, 5, 2, 4 with real dice, and so holds three pennies.
func firstPennies(t *testing.T) (server *servertest.Server, gm, ann *servertest.Seat) {
	server = servertest.Start(t)
	gm = server.OpenWith(object{"game": "last-breath", "name": "Gale", "options": object{"dice": "real"}})
	ann = server.Join(gm.Invite, "Ann")
	ann.Play("character")
	for _, move := range []string{"begin", "frame", "meet"} {
		gm.Play(move)
	}
	ann.Play("plan")
	gm.Play("roll")
	gm.Try(object{"type": "faces", "dice": []int{1, 1, 1, 1, 1}}).Refused(409, "no_roll")
	ann.Try(object{"type": "faces", "dice": []int{1, 7, 1, 1, 1}}).Refused(400, "bad_faces")
	ann.Move(object{"type": "faces", "dice": []int{1, 3, 5, 2, 4}})
	server.Restart()
	gm.Try(object{"type": "roll"}).Refused(409, "awaiting_dice")
	gm.Move(object{"type": "faces", "dice": []int{6, 6, 6, 1, 1}})
	return server, gm, ann
}

func told(s *servertest.Seat, words string) (found []game.Entry) {
	return slices.DeleteFunc(s.Log(), func(e game.Entry) bool { return !strings.Contains(e.Text, words) })
}

func body(s *servertest.Seat, path string) string {
	reply := s.Call("GET", path, nil)
	reply.Want(200, nil)
	return string(reply.Body)
}

func TestRealDiceAreTappedInByWhoeverRolls(t *testing.T) {
	_, _, ann := firstPennies(t)
	if rolls := told(ann, " rolls "); len(rolls) != 2 || !slices.Equal(rolls[0].Roll.Dice, []int8{1, 3, 5, 2, 4}) || rolls[1].Roll.Successes != 2 {
		t.Errorf("the rolls are %+v", rolls)
	}
}

func TestAPlayerTakesBackAPennyButNotARoll(t *testing.T) {
	server, gm, ann := firstPennies(t)
	ann.Try(undo).Refused(409, "too_late_to_undo")
	place := ann.Listed("place")
	ann.Move(place)
	socket := gm.Socket("")
	socket.Next()
	ann.Move(undo)
	if sent := strings.Join(socket.Sync("s"), ""); !strings.Contains(sent, `"struck":true`) || !strings.Contains(sent, "Ann takes back a move.") {
		t.Errorf("the socket was sent %s", sent)
	}
	server.Restart()
	ann.Try(place).Refused(409, "stale_move")
	if spent := told(gm, "Food goes from 0 to 1"); len(spent) != 1 || !spent[0].Struck || !strings.Contains(body(ann, "/view"), "Spend your 3 pennies") {
		t.Errorf("the entry is %+v", spent)
	}
}

func TestTheGMTakesBackMoveAfterMoveAndTheDiceAreNew(t *testing.T) {
	server := servertest.Start(t)
	gm := server.Open("last-breath", "Gale")
	ann := server.Join(gm.Invite, "Ann")
	ann.Play("character")
	gm.Play("begin")
	gm.Play("meet")
	for range 6 {
		ann.Play("plan")
		gm.Play("roll")
		gm.Move(undo)
		gm.Move(undo)
	}
	rolls := told(ann, "rolls to survive")
	if len(rolls) != 6 || slices.ContainsFunc(rolls, func(e game.Entry) bool { return !e.Struck }) ||
		!slices.ContainsFunc(rolls, func(e game.Entry) bool { return !slices.Equal(e.Roll.Dice, rolls[0].Roll.Dice) }) {
		t.Errorf("the rolls are %+v", rolls)
	}
	for range 3 {
		gm.Move(undo)
	}
	gm.Try(undo).Refused(409, "nothing_to_undo")
}

func TestTheGMCorrectsANumberInTheOpen(t *testing.T) {
	_, gm, ann := firstPennies(t)
	ann.Try(object{"type": "correct", "target": 1, "what": "pennies", "value": 9}).Refused(403, "gm_only")
	gm.Try(object{"type": "correct", "target": 1, "what": "remove"}).Refused(400, "bad_correction")
	gm.Move(object{"type": "correct", "target": 5, "what": "fight", "value": 2})
	if len(told(ann, "Marit has Fight 2, not 5.")) != 1 || !strings.Contains(body(ann, "/view"), `"fight":2`) {
		t.Error("the correction did not show")
	}
}

func TestAStruckPassageLeavesEveryScreenAndExport(t *testing.T) {
	const words = "The saw finds somebody’s fingers, one at a time."
	server := servertest.Start(t)
	death := server.Open("final-destination", "Mort")
	ann := server.Join(death.Invite, "Ann")
	ann.Play("character")
	for _, move := range []string{"begin", "pattern", "vision"} {
		death.Play(move)
	}
	ann.Play("save")
	for _, move := range []string{"conceive", "scene", "senses"} {
		death.Play(move)
	}
	death.Move(object{"type": "beat", "who": 1, "skill": "speed", "words": words})
	ann.Try(object{"type": "strike"}).Refused(409, "not_paused")
	ann.Move(object{"type": "pause"})
	ann.Move(object{"type": "strike"})
	ann.Move(object{"type": "limit", "kind": "Line", "what": "saws"})
	for range 2 {
		for _, path := range []string{"/view", "/log", "/chronicle", "/chronicle?detail=all", "/chronicle?format=markdown&detail=all", "/archive"} {
			if strings.Contains(body(death, path), "fingers") {
				t.Errorf("%s still has the words", path)
			}
		}
		server.Restart()
	}
	var archive struct{ Records []map[string]any }
	death.Call("GET", "/archive", nil).Want(200, &archive)
	for _, record := range archive.Records[len(archive.Records)-3:] {
		if text, _ := json.Marshal(record); record["by"] != nil || strings.Contains(string(text), "member") {
			t.Errorf("a record of safety names someone: %s", text)
		}
	}
}

func TestBotsFinishWithEveryTagLinedOrVeiled(t *testing.T) {
	gametest.Long(t)
	server := servertest.Start(t)
	for _, g := range games.All {
		for _, kind := range []string{"line", "veil"} {
			solo := server.OpenWith(object{"game": g.ID, "gm": "auto"})
			for _, what := range append([]string{"dogs"}, game.Tags...) {
				solo.Move(object{"type": "limit", "kind": kind, "what": what})
			}
			if !followAdvice(solo) {
				t.Errorf("%s with every %s did not end: %s", g.ID, kind, solo.View().Raw)
			}
			if leaked := slices.Concat(told(solo, "off screen"), told(solo, " dog ")); kind == "line" && len(leaked) > 0 {
				t.Errorf("%s with every line: %v", g.ID, leaked)
			}
		}
	}
}

func TestAWhisperReachesOneSeatAndTheSharedScreenOnlyWatches(t *testing.T) {
	server, gm, ann := firstPennies(t)
	ben := server.Join(gm.Invite, "Ben")
	ann.Move(object{"type": "whisper", "seat": 3, "text": "Keep this from Gale"})
	var view struct{ Screen string }
	ann.Call("GET", "/view", nil).Want(200, &view)
	screen := *ann
	screen.Token = view.Screen
	for seat, want := range map[*servertest.Seat]int{ann: 1, ben: 1, gm: 0, &screen: 0} {
		if got := len(told(seat, "Keep this")); got != want {
			t.Errorf("a seat has the whisper %d times, want %d", got, want)
		}
	}
	if strings.Contains(body(gm, "/archive"), "Keep this") || strings.Contains(body(&screen, "/view"), gm.Invite) {
		t.Error("the archive has the whisper, or the shared screen has the invitation")
	}
	screen.Try(object{"type": "pause"}).Refused(403, "spectator")
	screen.Call("POST", "/links", object{}).Refused(403, "spectator")
	screen.Call("GET", "/archive", nil).Refused(403, "archive_secret")
	gm.Move(object{"type": "new-invite"})
	screen.Call("GET", "/view", nil).Refused(401, "bad_token")
}

func TestAChronicleKeepsPeoplesWordsAsText(t *testing.T) {
	_, _, ann := firstPennies(t)
	ann.Move(object{"type": "narrate", "text": "# <script>alert(1)</script> *hi*"})
	ann.Move(object{"type": "say", "text": "brb"})
	page, text := body(ann, "/chronicle"), body(ann, "/chronicle?format=markdown")
	if strings.Contains(page, "<script") || !strings.Contains(page, "&lt;script&gt;") || !strings.Contains(page, "<polyline") || strings.Contains(page, "brb") {
		t.Errorf("the page is %s", page)
	}
	if !strings.Contains(text, `\# \<script\>alert(1\)\</script\> \*hi\*`) || !strings.Contains(text, "- **Marit**, paramedic") {
		t.Errorf("the text is %s", text)
	}
}

func TestOnlyTheHostDeletesATableAndItIsGoneForGood(t *testing.T) {
	server, gm, ann := firstPennies(t)
	ann.Call("DELETE", "", nil).Refused(403, "host_only")
	gm.Call("DELETE", "", nil).Want(204, nil)
	server.Restart()
	ann.Call("GET", "/view", nil).Refused(404, "unknown_table")
	server.Call("POST", "/seats", object{"invite": gm.Invite}).Refused(404, "unknown_invite")
}
