package server_test

import (
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"vigil/internal/server"
	"vigil/internal/server/servertest"
)

// passedRound is a table that Ann hosts, on a device that also seats Dee. The cover is showing.
func passedRound(t *testing.T, s *servertest.Server) (d *device, table string) {
	t.Helper()
	d = newDevice(t, s)
	table = d.post("/host/final-destination", "name", "Ann").path
	d.send("POST", table+"/cover", "slot=2&name=Dee")
	return d, table
}

func (p page) has(text string) bool { return strings.Contains(p.body, text) }

func (p page) find(pattern string) string { return regexp.MustCompile(pattern).FindString(p.body) }

func TestOnlyTheSeatPickedOnTheCoverOpens(t *testing.T) {
	s := servertest.Start(t)
	d, ann := passedRound(t, s)
	dee, cover := ann+"~2", ann+"/cover"
	for holder, other := range map[string]string{ann: dee, dee: ann} {
		for _, page := range []string{"", "/keep", "/chronicle", "/archive", "/link"} {
			same(t, "the seat picked", d.post(holder+"/uncover", "", "").path, holder)
			same(t, "its own page", d.get(holder+page).path, holder+page)
			same(t, "the other's page "+page, d.get(other+page).path, cover)
			same(t, "its own page, once covered", d.get(holder+page).path, cover)
		}
	}
	same(t, "Ann's link, made by Dee", d.post(ann+"/link", "seat", "1").path, cover)
	same(t, "the invitation", d.get(d.post(ann+"/uncover", "", "").find(`/join/[\w-]+`)).path, cover)
	d.post(dee+"/uncover", "", "")
	same(t, "Dee's way back from her link", d.post(dee+"/link", "seat", "2").has(`href="`+dee+`">Back to the table`), true)
}

func TestResumeOnASharedDeviceLeadsToTheCoverAndShowsNoPrompt(t *testing.T) {
	d, table := passedRound(t, servertest.Start(t))
	home := d.get("/")
	same(t, "Resume", home.find(`/t/[^"]+`), table+"/cover")
	same(t, "tickets", strings.Count(home.body, `class="ticket"`), 1)
	same(t, "who is there", home.has("Ann and Dee on this device"), true)
	same(t, "a prompt", home.has("Your move"), false)
}

func TestASharedDeviceStillListsItsTableWhenItsFirstSeatHasGone(t *testing.T) {
	s, gm, _ := lobby(t)
	d := newDevice(t, s)
	table := d.post("/join/"+gm.Invite, "name", "Ben").path
	d.send("POST", table+"/cover", "slot=2&name=Dee")
	gm.Move(servertest.Object{"type": "remove", "seat": 3})
	same(t, "Resume", d.get(d.get("/").find(`/t/[^"]+`)).path, table+"~2")
}

func TestAddingASeatTwiceMakesOne(t *testing.T) {
	d, table := passedRound(t, servertest.Start(t))
	again := d.send("POST", table+"/cover", "slot=2&name=Dee")
	same(t, "seats", strings.Count(again.body, "I am "), 2)
	same(t, "the next form's slot", again.has(`name="slot" value="3"`), true)
	same(t, "a slot that no device has", d.send("POST", table+"/cover", "slot=9&name=Eve").status, http.StatusBadRequest)
}

func TestAHostWhoOpensAPlayersLinkKeepsTheirOwnSeat(t *testing.T) {
	s := servertest.Start(t)
	d := newDevice(t, s)
	lobby := d.post("/host/last-breath", "name", "Gil")
	newDevice(t, s).post(lobby.find(`/join/[\w-]+`), "name", "Ann")
	link := d.post(lobby.path+"/link", "seat", "2").find(lobby.path + `/seat/\w+`)
	same(t, "the warning", d.get(link).has("already seats Gil"), true)
	for range 2 {
		same(t, "Ann's seat", d.post(link, "", "").path, lobby.path+"~2")
	}
	same(t, "seats", strings.Count(d.get(lobby.path+"/cover").body, "I am "), 2)
	d.post(lobby.path+"/uncover", "", "")
	same(t, "still the host", d.get(lobby.path+"/keep").has("Delete this table"), true)
}

func TestReloadingANewLinksPageShowsTheSameLink(t *testing.T) {
	s := servertest.Start(t)
	d := newDevice(t, s)
	table := d.post("/host/last-breath", "name", "Gil").path
	same(t, "before there is one", d.get(table+"/link").status, http.StatusForbidden)
	shown := d.post(table+"/link", "seat", "1")
	link := shown.find(table + `/seat/\w+`)
	same(t, "what a reload repeats", shown.method, "GET")
	same(t, "the link", d.get(shown.path).find(table+`/seat/\w+`), link)
	same(t, "where it leads", newDevice(t, s).post(link, "", "").path, table)
}

func TestWithoutCookiesNoSeatIsTaken(t *testing.T) {
	for base, remedy := range map[string]string{"": "Allow cookies", "https://games.example": "Open https://games.example/"} {
		s := servertest.StartWith(t, server.Config{BaseURL: base})
		gm := s.Open("last-breath", "Gil")
		d := newDevice(t, s)
		d.client.Jar = nil
		for _, path := range []string{"/join/" + gm.Invite, "/host/last-breath", "/import", "/t/" + gm.Table + "/seat/" + gm.Token} {
			got := d.post(path, "name", "Ann")
			same(t, "status of "+path, got.status, http.StatusForbidden)
			same(t, "the cause and the remedy", got.has("Cookies are needed") && got.has(remedy), true)
		}
		same(t, "seats", len(gm.View().Seats), 1)
	}
}

func TestAnInvitationMayEndInASlash(t *testing.T) {
	s, gm, _ := lobby(t)
	d := newDevice(t, s)
	same(t, "the form", d.get("/join/"+gm.Invite+"/").has("Take a seat"), true)
	same(t, "page", d.post("/join/"+gm.Invite+"/", "name", "Ben").path, "/t/"+gm.Table)
}

func TestHomeListsTablesAboveTheGames(t *testing.T) {
	d := newDevice(t, servertest.Start(t))
	for range 5 {
		d.post("/host/last-breath", "gm", "auto")
	}
	above, _, _ := strings.Cut(d.get("/").body, "Play solo now")
	shown, folded, _ := strings.Cut(above, "2 older tables")
	same(t, "shown", strings.Count(shown, `class="ticket"`), 3)
	same(t, "folded", strings.Count(folded, `class="ticket"`), 2)
}

func TestOneOddsPanelKeepsTheOthers(t *testing.T) {
	d := newDevice(t, servertest.Start(t))
	before := d.get("/odds?search=14&search=3,2,2&check=4&check-flag=on")
	sent := url.Values{}
	for _, field := range regexp.MustCompile(`name="([\w-]+)" value="([^"]*)"`).FindAllStringSubmatch(before.find(`(?s)action="#opposed".*?</form>`), -1) {
		sent.Add(field[1], html.UnescapeString(field[2]))
	}
	same(t, "the page is as it was", d.get("/odds?"+sent.Encode()).body == before.body, true)
}
