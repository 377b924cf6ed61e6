package server_test

import (
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
	"vigil/internal/games"
	"vigil/internal/server/servertest"
)

func suggestion(s *servertest.Seat) servertest.Object {
	var answer struct{ Move servertest.Object }
	s.Call("GET", "/suggestion", nil).Want(200, &answer)
	return answer.Move
}

// followAdvice posts suggestions until no seat has one, and reports whether the game is over.
func followAdvice(seats ...*servertest.Seat) bool {
	for moved := true; moved; {
		moved = false
		for _, s := range seats {
			if move := suggestion(s); move != nil {
				s.Move(move)
				moved = true
			}
		}
	}
	return seats[0].View().Over
}

func TestSuggestionsAloneCarryEveryGameToItsEnd(t *testing.T) {
	gametest.Long(t)
	server := servertest.Start(t)
	for g := range games.Kits {
		for _, gm := range []string{"human", "auto"} {
			host := server.OpenWith(servertest.Object{"game": g.ID, "gm": gm, "name": "Gale"})
			if !followAdvice(host, server.Join(host.Invite, "Ann")) {
				t.Errorf("%s with a GM who is %s stalls at entry %d", g.ID, gm, len(host.Log()))
			}
		}
	}
}

func TestTheAutomatedGMCarriesOnAfterARestartAndRestsInAPause(t *testing.T) {
	server := servertest.Start(t)
	solo := server.OpenWith(servertest.Object{"game": "last-breath", "gm": "auto"})
	solo.Move(servertest.Object{"type": "character", "begin": true})
	server.Restart()
	solo.Move(servertest.Object{"type": "pause"})
	if suggestion(solo) != nil {
		t.Error("a move is suggested in a pause")
	}
	solo.Move(servertest.Object{"type": "resume"})
	solo.Play("plan")
	if !slices.ContainsFunc(solo.Log(), func(e game.Entry) bool { return e.Roll != nil && e.Roll.GM && e.Automated }) {
		t.Error("the automated GM has not rolled")
	}
}

func TestAStandInPlaysForSomeoneWhoHasGone(t *testing.T) {
	server := servertest.Start(t)
	host := server.OpenWith(servertest.Object{"game": "last-breath", "gm": "auto"})
	gone := server.Join(host.Invite, "Ben")
	if followAdvice(host) {
		t.Fatal("the game ended without Ben")
	}
	gone.Try(servertest.Object{"type": "stand-in", "on": true, "seat": 1}).Refused(409, "holder_present")
	host.Move(servertest.Object{"type": "stand-in", "on": true, "seat": 3})
	if !followAdvice(host) {
		t.Error("the game stalls though Ben has a stand-in")
	}
}

func TestAGMDealsFromThePackAndHandsTheTableOverAndBack(t *testing.T) {
	server := servertest.Start(t)
	gm := server.Open("last-breath", "Gale")
	ann := server.Join(gm.Invite, "Ann")
	gm.Move(servertest.Object{"type": "stand-in", "on": true})
	ann.Play("character")
	ann.Play("plan")
	gm.Move(servertest.Object{"type": "stand-in", "on": false})
	for range 200 {
		var view struct {
			SideMoves []struct {
				Label string
				Move  servertest.Object
			} `json:"side_moves"`
		}
		gm.Call("GET", "/view", nil).Want(200, &view)
		for _, offer := range view.SideMoves {
			if offer.Label == "Deal a crisis" {
				gm.Move(offer.Move)
				if log := ann.Log(); !strings.HasPrefix(log[len(log)-2].Text, "A crisis: ") || log[len(log)-1].Style != game.StyleGM || log[len(log)-1].Automated {
					t.Errorf("the last entry is %+v", log[len(log)-1])
				}
				return
			}
		}
		if move := suggestion(gm); move != nil {
			gm.Move(move)
		} else {
			ann.Move(suggestion(ann))
		}
	}
	t.Error("the GM was never offered a crisis to deal")
}

func TestAStandInDecidesForTheGroupWhenNoPersonCan(t *testing.T) {
	server, gm, ann := lobby(t)
	server.Join(gm.Invite, "Ben").Move(servertest.Object{"type": "stand-in", "on": true})
	var view struct {
		Phase string
		Me    int
	}
	for view.Phase != "between" {
		move, seat := suggestion(gm), gm
		if move == nil {
			move, seat = suggestion(ann), ann
		}
		seat.Move(move)
		ann.Call("GET", "/view", nil).Want(200, &view)
	}
	for card := range 4 {
		gm.Move(servertest.Object{"type": "correct", "target": card + 1, "what": "pennies", "value": 2})
	}
	ann.Play("search")
	gm.Move(servertest.Object{"type": "correct", "target": view.Me, "what": "fight", "value": 0})
	gm.Play("obstacles")
	if len(told(ann, "rolls for the Search")) == 0 {
		t.Error("the stand-in waits for someone who has no Fight left")
	}
}

func TestTheAutomatedGMKeepsToALineDrawnInMidScene(t *testing.T) {
	server := servertest.Start(t)
	solo := server.OpenWith(servertest.Object{"game": "last-breath", "gm": "auto"})
	solo.Move(servertest.Object{"type": "character", "begin": true})
	solo.Move(servertest.Object{"type": "limit", "kind": "line", "what": "Animal harm"})
	server.Restart()
	if got := told(solo, "leaves the story unharmed"); len(got) != 1 {
		t.Errorf("the companion has not gone: %v", solo.Log())
	}
}

func TestALineOnTheCommonestWordStopsNoGame(t *testing.T) {
	gametest.Long(t)
	server := servertest.Start(t)
	for g := range games.Kits {
		solo := server.OpenWith(servertest.Object{"game": g.ID, "gm": "auto"})
		solo.Move(servertest.Object{"type": "limit", "kind": "line", "what": "the"})
		if !followAdvice(solo) {
			t.Errorf("%s stalls at entry %d", g.ID, len(solo.Log()))
		}
	}
}
