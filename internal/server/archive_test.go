package server_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"vigil/internal/game/gametest"
	"vigil/internal/games"
	"vigil/internal/server/servertest"
	"vigil/internal/table"
)

// carry imports an archive, and gives each of its members a way back to their seat.
func carry(to *servertest.Server, archive string, members int) []*servertest.Seat {
	host := to.Open("last-breath", "")
	to.Call("POST", "/archives", json.RawMessage(archive)).Want(201, host)
	seats := []*servertest.Seat{host}
	for id := 2; id <= members; id++ {
		seat := *host
		host.Call("POST", "/links", object{"seat": id}).Want(201, &seat)
		seats = append(seats, &seat)
	}
	return seats
}

// lasting is a view without what belongs to one server: ids, codes, the seed's hash, and moves dealt by its whim.
func lasting(s *servertest.Seat) (view map[string]any) {
	s.Call("GET", "/view", nil).Want(200, &view)
	for _, key := range []string{"table", "invite", "screen", "side_moves"} {
		delete(view, key)
	}
	delete(view["dice"].(map[string]any), "commitment")
	return view
}

func TestATableCarriedOverAtAnyPointIsTheSameAndPlaysOn(t *testing.T) {
	gametest.Long(t)
	here, there := servertest.Start(t), servertest.Start(t)
	for seed := range uint64(10) {
		random, g := rand.New(rand.NewPCG(seed, 1)), games.All[seed%2]
		host := here.OpenWith(object{"game": g.ID, "name": "Gale", "options": object{"dice": []string{"server", "real"}[seed/2%2]}})
		seats := []*servertest.Seat{host, here.Join(host.Invite, "Zoë"), here.Join(host.Invite, "明")}
		seats[1].Move(object{"type": "note", "text": "Nobody must read this"})
		for range random.IntN(300) {
			var view seatView
			seat := seats[random.IntN(3)]
			seat.Call("GET", "/view", nil).Want(200, &view)
			if random.IntN(25) == 0 {
				seat.Try(undo)
			} else if len(view.Moves) > 0 {
				seat.Move(view.Moves[random.IntN(len(view.Moves))].Move)
			}
		}
		archive := body(host, "/archive")
		if strings.Contains(archive, "Nobody must") || strings.Contains(archive, strings.ReplaceAll(host.Invite, "-", "")) || strings.Contains(archive, `"hash"`) ||
			!host.View().Over && !strings.Contains(archive, `"seed":"`+strings.Repeat("0", 64)) {
			t.Errorf("seed %d: the archive has a note, an invitation, a token or a live seed", seed)
		}
		carried := carry(there, archive, 3)
		for i, seat := range seats {
			if before, after := lasting(seat), lasting(carried[i]); !reflect.DeepEqual(before, after) {
				t.Fatalf("seed %d, seat %d:\n%v\nbecame\n%v", seed, i, before, after)
			}
		}
		if before, after := host.Log(), carried[0].Log(); !reflect.DeepEqual(before, after[:len(before)]) {
			t.Errorf("seed %d: the log differs", seed)
		}
		if seed < 4 && !followAdvice(carried...) {
			t.Errorf("seed %d: the game does not play on to its end", seed)
		}
	}
}

func TestOnlyDeathHasTheArchiveOfARunningFinalDestination(t *testing.T) {
	solo := servertest.Start(t).OpenWith(object{"game": "final-destination", "gm": "auto"})
	solo.Call("GET", "/archive", nil).Refused(403, "archive_secret")
	followAdvice(solo)
	solo.Call("GET", "/archive", nil).Want(200, nil)
}

func TestABadArchiveIsRefusedWithItsCause(t *testing.T) {
	server, gm, _ := firstPennies(t)
	good := body(gm, "/archive")
	for bad, cause := range map[string]string{
		good[:len(good)/2]: "cut short",
		`{"hello": 1}`:     "not a Vigil archive",
		strings.Replace(good, `"vigil_archive":2`, `"vigil_archive":3`, 1): "newer release",
		strings.Replace(good, `"type":"began"`, `"type":"begun"`, 1):       "unknown event",
		strings.Replace(good, `"fight":5`, `"fight":5000000000`, 1):        "out of range",
		strings.Replace(good, `"type":"created"`, `"type":"goal-set"`, 1):  "does not follow",
	} {
		reply := server.Call("POST", "/archives", bad)
		reply.Refused(400, "bad_archive")
		if !strings.Contains(string(reply.Body), cause) {
			t.Errorf("got %s, want %q", reply.Body, cause)
		}
	}
}

func TestVerifyChecksEveryRollAndNamesTheFirstThatDiffers(t *testing.T) {
	server := servertest.Start(t)
	solo := server.OpenWith(object{"game": "last-breath", "gm": "auto"})
	for len(told(solo, " rolls to survive (")) == 0 {
		solo.Move(suggestion(solo))
	}
	midway := carry(server, body(solo, "/archive"), 1)[0]
	for seat, unchecked := range map[*servertest.Seat]int{solo: 0, midway: 2} {
		followAdvice(seat)
		archive := body(seat, "/archive")
		verdict, err := table.Verify([]byte(archive))
		if err != nil || verdict.Unchecked != unchecked || verdict.Checked < 4 || !strings.Contains(body(seat, "/view"), verdict.Commitments[0]) {
			t.Errorf("got %+v, %v", verdict, err)
		}
	}
	archive := body(solo, "/archive")
	at := regexp.MustCompile(`"faces":\[`).FindStringIndex(archive)[1]
	// A face two higher or lower is as odd or even as the true one, so the game still follows.
	forged := archive[:at] + string('1'+(archive[at]-'1'+2)%6) + archive[at+1:]
	if _, err := table.Verify([]byte(forged)); err == nil || !strings.Contains(err.Error(), "roll 1 shows") {
		t.Errorf("a forged roll gives %v", err)
	}
}
