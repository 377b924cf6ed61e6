package server_test

import (
	"bytes"
	"html"
	"image/jpeg"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"vigil/internal/games"
	"vigil/internal/server"
	"vigil/internal/server/servertest"
)

// device is a browser without scripts: it keeps cookies and follows redirects.
type device struct {
	t      *testing.T
	base   string
	client *http.Client
}

type page struct {
	status                             int
	method, path, body, policy, cookie string
}

// newDevice has been to the home page, and so has its cookie.
func newDevice(t *testing.T, s *servertest.Server) *device {
	t.Helper()
	jar, err := cookiejar.New(nil)
	same(t, "error", err, nil)
	d := &device{t, s.URL, &http.Client{Jar: jar, Transport: &http.Transport{DisableKeepAlives: true}}}
	d.get("/")
	return d
}

func (d *device) get(path string) page { return d.send("GET", path, "") }

func (d *device) post(path, field, value string) page {
	return d.send("POST", path, url.Values{field: {value}}.Encode())
}

func (d *device) send(method, path, form string) page {
	d.t.Helper()
	request, err := http.NewRequestWithContext(d.t.Context(), method, d.base+path, strings.NewReader(form))
	same(d.t, "error", err, nil)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := d.client.Do(request)
	same(d.t, "error", err, nil)
	defer func() { same(d.t, "error", response.Body.Close(), nil) }()
	body, err := io.ReadAll(response.Body)
	same(d.t, "error", err, nil)
	return page{response.StatusCode, response.Request.Method, response.Request.URL.Path, string(body), response.Header.Get("Content-Security-Policy"), response.Header.Get("Set-Cookie")}
}

func (d *device) token() string {
	base, err := url.Parse(d.base)
	same(d.t, "error", err, nil)
	return d.client.Jar.Cookies(base)[0].Value
}

func TestEveryPageCarriesAStrictPolicy(t *testing.T) {
	s, gm, _ := lobby(t)
	d := newDevice(t, s)
	table := d.post("/host/last-breath", "name", "Gil").path
	for path, status := range map[string]int{"/": 200, "/host/last-breath": 200, "/join/" + gm.Invite: 200, table: 200, "/t/" + gm.Table: 401, "/nothing": 404} {
		got := d.get(path)
		same(t, "status of "+path, got.status, status)
		if !strings.Contains(got.policy, "default-src 'none'") || strings.Contains(got.policy, "unsafe") {
			t.Errorf("%s has the policy %q", path, got.policy)
		}
	}
}

func TestAskingWhetherASeatIsStillOursLeavesTheCookieAlone(t *testing.T) {
	s := servertest.Start(t)
	d := newDevice(t, s)
	table := d.post("/host/last-breath", "name", "Gil").path
	got := d.send("HEAD", table, "")
	same(t, "status", got.status, 200)
	same(t, "cookie", got.cookie, "")
	same(t, "a stranger's status", newDevice(t, s).send("HEAD", table, "").status, 401)
}

func TestOpeningAnInvitationTakesNoSeatAndAcceptingTwiceTakesOne(t *testing.T) {
	s, gm, _ := lobby(t)
	d := newDevice(t, s)
	same(t, "status", d.get("/join/"+gm.Invite).status, 200)
	same(t, "seats", len(gm.View().Seats), 2)
	for range 2 {
		got := d.post("/join/"+gm.Invite, "name", "<b>Ben & Co")
		same(t, "page", got.path, "/t/"+gm.Table)
		same(t, "the name is markup", strings.Contains(got.body, "<b>Ben & Co"), false)
		same(t, "the name is text", strings.Contains(got.body, "&lt;b&gt;Ben &amp; Co"), true)
	}
	same(t, "seats", len(gm.View().Seats), 3)
}

func TestPrivateLinkSeatsASecondDevice(t *testing.T) {
	s := servertest.Start(t)
	laptop, phone := newDevice(t, s), newDevice(t, s)
	table := laptop.post("/host/last-breath", "name", "Gil").path
	link := regexp.MustCompile(table + `/seat/\w+`).FindString(laptop.post(table+"/link", "seat", "1").body)
	same(t, "the link's page", phone.get(link).status, 200)
	same(t, "before accepting", phone.get(table).status, 401)
	same(t, "page", phone.post(link, "", "").path, table)
	same(t, "phone", phone.get(table).status, 200)
	same(t, "laptop", laptop.get(table).status, 200)
}

func TestHomeListsOnlyThisDevicesTablesEvenAfterARestart(t *testing.T) {
	s, gm, _ := lobby(t)
	d := newDevice(t, s)
	tables := []string{d.post("/host/last-breath", "name", "Ben").path, d.post("/join/"+gm.Invite, "name", "Ben").path}
	s.Restart()
	for _, table := range tables {
		same(t, table+" is listed", strings.Contains(d.get("/").body, table), true)
		same(t, table+" is listed for a stranger", strings.Contains(newDevice(t, s).get("/").body, table), false)
	}
}

func TestInvitationOnLoopbackSaysHowToLetFriendsIn(t *testing.T) {
	lobby := newDevice(t, servertest.Start(t)).post("/host/last-breath", "name", "Gil")
	same(t, "the lobby names --lan", strings.Contains(lobby.body, "--lan"), true)
}

func TestAnInvitationHasAPreviewForAChatAndTakesNoSeat(t *testing.T) {
	s := servertest.StartWith(t, server.Config{BaseURL: "https://example.org/games/"})
	for _, g := range games.All {
		gil := s.Open(g.ID, `Gil "<b>`)
		page := string(s.Request("GET", "/join/"+gil.Invite, nil, "User-Agent", "Discordbot/2.0").Body)
		meta := func(name string) string {
			return html.UnescapeString(regexp.MustCompile(`og:` + name + `" content="([^"]+)"`).FindStringSubmatch(page)[1])
		}
		same(t, "the title", meta("title"), `Gil "<b> has a seat for you at `+g.Title)
		same(t, "there is a line", len(meta("description")) > 40, true)
		picture, err := jpeg.DecodeConfig(bytes.NewReader(s.Request("GET", strings.TrimPrefix(meta("image"), "https://example.org/games"), nil).Body))
		same(t, "error", err, nil)
		same(t, "the picture's size", [2]int{picture.Width, picture.Height}, [2]int{1200, 630})
		same(t, "seats", len(gil.View().Seats), 1)
	}
}
