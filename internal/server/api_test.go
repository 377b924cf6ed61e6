package server_test

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"vigil/internal/api"
	"vigil/internal/game"
	"vigil/internal/live"
	"vigil/internal/server/servertest"
)

func TestHealthAndGamesNeedNoToken(t *testing.T) {
	s := servertest.Start(t)
	s.Request("GET", "/healthz", nil).Want(200, nil)
	var games []api.GameInfo
	s.Call("GET", "/games", nil).Want(200, &games)
	same(t, "first game", games[0].ID, "last-breath")
}

func TestBadMovesAreRefusedAndChangeNothing(t *testing.T) {
	_, gm, ann := lobby(t)
	playUntil(t, spending, ann, gm)
	view, log := ann.View().Raw, ann.Log()
	for _, bad := range []struct {
		seat   *servertest.Seat
		move   any
		status int
		code   string
	}{
		{gm, `{"type":"end-turn"}`, 409, "not_now"},
		{ann, `{"type":"end-turn"}`, 403, "gm_only"},
		{ann, `{"type":"place","card":1,"count":99}`, 409, "not_enough_pennies"},
		{ann, `{"type":"place","card":999}`, 400, "unknown_card"},
		{ann, `{"type":"place","card":"Food"}`, 400, "bad_field"},
		{ann, `{"type":"place","card":1,"cuont":1}`, 400, "bad_field"},
		{ann, `{"type":`, 400, "bad_json"},
		{ann, ``, 400, "bad_json"},
		{ann, `[]`, 400, "bad_json"},
		{ann, `null`, 400, "bad_move"},
		{ann, `{"type":"fly"}`, 400, "unknown_move"},
		{ann, say(" "), 400, "no_text"},
		{ann, object{"type": "fact", "name": strings.Repeat("x", game.MaxName+1)}, 400, "too_long"},
		{ann, say(strings.Repeat("x", live.MaxMessage)), 413, "too_large"},
	} {
		bad.seat.Try(bad.move).Refused(bad.status, bad.code)
		same(t, "view after "+bad.code, ann.View().Raw, view)
		same(t, "log after "+bad.code, ann.Log(), log)
	}
}

func TestBadCallsAreRefusedAndChangeNothing(t *testing.T) {
	s, gm, ann := lobby(t)
	view, long := gm.View().Raw, strings.Repeat("x", game.MaxName+1)
	s.Call("POST", "/tables", object{"game": "chess"}).Refused(400, "unknown_game")
	s.Call("POST", "/tables", object{"game": "last-breath", "gm": "cat"}).Refused(400, "bad_gm")
	s.Call("POST", "/tables", object{"game": "last-breath", "name": long}).Refused(400, "too_long")
	s.Call("POST", "/tables", "{").Refused(400, "bad_json")
	s.Call("POST", "/seats", object{"invite": gm.Invite, "name": long}).Refused(400, "too_long")
	for _, invite := range []string{"", "0000-0000-0000", "/join/", "/join/?"} {
		s.Call("POST", "/seats", object{"invite": invite}).Refused(404, "unknown_invite")
	}
	s.Call("GET", "/tables", nil).Refused(405, "bad_method")
	s.Call("GET", "/nothing", nil).Refused(404, "unknown_call")
	s.Call("GET", "/tables/nothing/view", nil, "Authorization", "Bearer "+gm.Token).Refused(404, "unknown_table")
	ann.Call("GET", "/log?after=-1", nil).Refused(400, "bad_query")
	ann.Call("GET", "/live", nil).Refused(400, "not_a_socket")
	ann.Call("POST", "/links", object{"seat": 1}).Refused(403, "host_only")
	ann.Try(say("Hello"), "Idempotency-Key", strings.Repeat("k", 201)).Refused(400, "bad_key")
	same(t, "view", gm.View().Raw, view)
}

func TestSeatedCallsNeedThatTablesToken(t *testing.T) {
	s, gm, _ := lobby(t)
	stranger, log := s.Open("last-breath", "Sam"), gm.Log()
	for path, method := range map[string]string{"/view": "GET", "/log": "GET", "/live": "GET", "/moves": "POST", "/links": "POST"} {
		path = "/tables/" + gm.Table + path
		s.Call(method, path, "{}").Refused(401, "no_token")
		for _, token := range []string{"", "wrong", stranger.Token} {
			s.Call(method, path, "{}", "Authorization", "Bearer "+token).Refused(401, "bad_token")
		}
	}
	same(t, "log", gm.Log(), log)
}

func TestNamesStayAsTyped(t *testing.T) {
	s := servertest.Start(t)
	gm := s.Open("last-breath", "Gil")
	for i, name := range []string{"美咲", "ليلى", "Zoë 👩‍🌾", `<b>Tom & "Jo"</b>`} {
		view := s.Join(gm.Invite, name).Move(object{"type": "character", "name": name})
		same(t, "seat", view.Seats[i+1].Name, name)
		same(t, "character", view.Characters[i].Name, name)
	}
	s.Call("POST", "/seats", object{"invite": gm.Invite}).Refused(409, "table_full")
}

func TestInvitationWorksHoweverItIsTyped(t *testing.T) {
	s := servertest.Start(t)
	for _, retype := range []func(string) string{
		strings.ToLower,
		strings.NewReplacer("-", "").Replace,
		strings.NewReplacer("-", "  ", "0", "o", "1", "l").Replace,
		func(code string) string { return " " + s.URL + "/join/" + code + "?from=chat#top\n" },
	} {
		gm := s.Open("last-breath", "Gil")
		same(t, "table for "+retype(gm.Invite), s.Join(retype(gm.Invite), "Ann").Table, gm.Table)
	}
}

func TestNoTokenIsStored(t *testing.T) {
	s, gm, ann := lobby(t)
	var link api.Joined
	ann.Call("POST", "/links", "{}").Want(201, &link)
	phone := newDevice(t, s)
	phone.post("/join/"+gm.Invite, "name", "Benedikta")
	files, err := filepath.Glob(filepath.Join(s.Data, "*"))
	same(t, "error", err, nil)
	var stored []byte
	for _, file := range files {
		data, err := os.ReadFile(file)
		same(t, "error", err, nil)
		stored = append(stored, data...)
	}
	same(t, "a name is stored", bytes.Contains(stored, []byte("Benedikta")), true)
	for _, token := range []string{gm.Token, ann.Token, link.Token, phone.token()} {
		same(t, "a token is stored", bytes.Contains(stored, []byte(token)), false)
	}
}

func TestOpenAPIListsEveryRouteAndResolves(t *testing.T) {
	var doc struct {
		Paths      map[string]object
		Components struct{ Schemas object }
	}
	reply := servertest.Start(t).Call("GET", "/openapi.json", nil)
	reply.Want(200, &doc)
	routes := map[string]string{
		"/tables": "post", "/seats": "post", "/games": "get", "/tables/{id}/view": "get", "/tables/{id}/moves": "post",
		"/tables/{id}/log": "get", "/tables/{id}/live": "get", "/tables/{id}/links": "post", "/tables/{id}/suggestion": "get",
		"/tables/{id}/archive": "get", "/archives": "post", "/tables/{id}/chronicle": "get", "/tables/{id}": "delete",
		"/tables/{id}/scenes": "get", "/tables/{id}/pack": "put",
	}
	same(t, "paths", len(doc.Paths), len(routes))
	for path, method := range routes {
		same(t, method+" "+path, doc.Paths[path][method] != nil, true)
	}
	for _, ref := range regexp.MustCompile(`"#/components/schemas/([^"]+)"`).FindAllStringSubmatch(string(reply.Body), -1) {
		same(t, "schema "+ref[1], doc.Components.Schemas[ref[1]] != nil, true)
	}
}

func TestOtherSitesAreRefused(t *testing.T) {
	s, gm, _ := lobby(t)
	log := gm.Log()
	gm.Try(say("Hello"), "Origin", "http://other.example").Refused(403, "cross_origin")
	gm.Try(say("Hello"), "Sec-Fetch-Site", "cross-site").Refused(403, "cross_origin")
	gm.Call("GET", "/view", nil, "Host", "other.example").Refused(403, "foreign_host")
	gm.Call("GET", "/live", nil, "Origin", "http://other.example", "Connection", "Upgrade", "Upgrade", "websocket",
		"Sec-WebSocket-Version", "13", "Sec-WebSocket-Key", "dGhlIHNhbXBsZSBub25jZQ==").Want(403, nil)
	s.Request("POST", "/join/"+gm.Invite, "", "Origin", "http://other.example").Want(403, nil)
	s.Request("GET", "/", nil, "Host", "other.example").Want(403, nil)
	same(t, "log", gm.Log(), log)
	gm.Move(say("Hello"), "Origin", s.URL)
}

func TestAProgramNamesItsEarlierSeats(t *testing.T) {
	s := servertest.Start(t)
	first := s.Open("last-breath", "Gil")
	next := s.OpenWith(servertest.Object{"game": "last-breath", "earlier": []string{first.Token, "gone"}})
	s.Call("POST", "/seats", servertest.Object{"invite": next.Invite, "earlier": []string{first.Token}}).Want(201, &struct{}{})
	s.Call("POST", "/seats", servertest.Object{"invite": next.Invite, "earlier": make([]string, 17)}).Refused(400, "bad_field")
	for _, field := range []string{"earlier", "game"} {
		if reply := s.Call("POST", "/tables", servertest.Object{field: 1}); !strings.Contains(string(reply.Body), "“"+field+"” must be") {
			t.Errorf("got %s", reply.Body)
		}
	}
}
