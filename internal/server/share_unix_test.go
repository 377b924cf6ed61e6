//go:build unix

package server_test

import (
	"log/slog"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"vigil/internal/gate"
	"vigil/internal/server"
	"vigil/internal/server/servertest"
)

// The stand-ins print what the real programs do, and note their process and arguments in the file "running".
const (
	cloudflared = `echo "$$ $*" > "${0%/*}/running"
echo "2027-01-03T10:44:38Z INF Requesting new quick Tunnel on trycloudflare.com..." >&2
echo "2027-01-03T10:44:41Z INF |  https://four-odd-words-$$.trycloudflare.com     |" >&2
echo "2027-01-03T10:44:42Z INF Registered tunnel connection connIndex=0 location=lhr01 protocol=quic" >&2
exec /bin/sleep 600`
	cloudflaredRefused = `echo 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host' >&2; exit 1`
	tailscale          = `echo "$$ $*" > "${0%/*}/running"
printf 'Available on the internet:\n\nhttps://attic.tail1234.ts.net/\n|-- proxy http://127.0.0.1:%s\n' "$2"
exec /bin/sleep 600`
	tailscaleStopped = `echo "Tailscale is stopped." >&2; exit 1`
)

type programs struct {
	t   *testing.T
	dir string
}

func install(t *testing.T, scripts map[string]string) programs {
	p := programs{t, t.TempDir()}
	t.Setenv("PATH", p.dir)
	for name, script := range scripts {
		same(t, "error", os.WriteFile(filepath.Join(p.dir, name), []byte("#!/bin/sh\n"+script+"\n"), 0o700), nil)
	}
	return p
}

// running gives the stand-in's process, and the server as the tunnel reaches it.
func (p programs) running() (pid int, outside *servertest.Server) {
	noted, err := os.ReadFile(filepath.Join(p.dir, "running"))
	same(p.t, "error", err, nil)
	parts := regexp.MustCompile(`^(\d+) (?:funnel |tunnel --url http://127.0.0.1:)(\d+)\n$`).FindStringSubmatch(string(noted))
	pid, _ = strconv.Atoi(parts[1])
	return pid, servertest.At(p.t, "http://127.0.0.1:"+parts[2])
}

func form(s *servertest.Server, path, cookie string, values url.Values) servertest.Reply {
	return s.Request("POST", path, values.Encode(), "Content-Type", "application/x-www-form-urlencoded", "Cookie", cookie)
}

func TestThroughTheTunnelStrangersCanOnlyJoin(t *testing.T) {
	p := install(t, map[string]string{"tailscale": tailscale, "cloudflared": cloudflaredRefused})
	s := servertest.StartWith(t, server.Config{Share: true, RateLimit: 50})
	pid, outside := p.running()
	gil := s.Open("last-breath", "Gil")
	lobby := string(s.Request("GET", "/t/"+gil.Table, nil, "Cookie", "vigil="+gil.Token).Body)
	same(t, "the invitation is public", strings.Contains(lobby, "https://attic.tail1234.ts.net/join/"+gil.Invite), true)

	asLocal := []string{"Host", "localhost", "X-Forwarded-For", "127.0.0.1", "Cookie", outside.Cookie()}
	outside.Call("POST", "/tables", object{"game": "last-breath"}, asLocal...).Refused(http.StatusForbidden, "invitation_only")
	outside.Call("POST", "/archives", body(gil, "/archive"), asLocal...).Refused(http.StatusForbidden, "invitation_only")
	for _, route := range []string{"GET /host/last-breath", "POST /host/last-breath", "GET /workshop", "POST /workshop/try", "GET /odds", "GET /print/last-breath", "POST /operator/" + gil.Table + "/delete"} {
		method, path, _ := strings.Cut(route, " ")
		same(t, route, outside.Request(method, path, "{}", asLocal...).Status, http.StatusForbidden)
	}
	home := outside.Request("GET", "/", nil)
	same(t, "the home page offers a table", strings.Contains(string(home.Body), "Host a table"), false)
	same(t, "the cookie is secure", strings.Contains(home.Header.Get("Set-Cookie"), "Secure"), true)
	ann := outside.Join(gil.Invite, "Ann")
	ann.Play("character")
	same(t, "the odds, with a seat", outside.Request("GET", "/odds", nil, "Cookie", "vigil="+ann.Token).Status, http.StatusOK)

	// Only the last address is the tunnel's word, and only there is it believed.
	guess := func(at *servertest.Server, from string) int {
		return at.Call("POST", "/seats", object{"invite": "0000-0000-0000"}, "X-Forwarded-For", from).Status
	}
	for i := range gate.Allowance + 5 {
		guess(outside, "192.0.2."+strconv.Itoa(i)+", 203.0.113.9")
	}
	same(t, "the guesser", guess(outside, "203.0.113.9"), http.StatusTooManyRequests)
	same(t, "someone else", guess(outside, "203.0.113.10"), http.StatusNotFound)
	same(t, "this machine", guess(s, "203.0.113.9"), http.StatusNotFound)
	s.Stop()
	same(t, "a signal to the program", syscall.Kill(pid, 0), error(syscall.ESRCH))
}

func TestThePasswordMakesTablesThroughTheTunnel(t *testing.T) {
	p := install(t, map[string]string{"cloudflared": cloudflared})
	servertest.StartWith(t, server.Config{Share: true, Password: "tallow"})
	_, outside := p.running()
	outside.Call("POST", "/tables", object{"game": "last-breath"}).Refused(http.StatusForbidden, "password_needed")
	outside.Call("POST", "/tables", object{"game": "last-breath"}, gate.PasswordHeader, "tallow").Want(http.StatusCreated, nil)
}

func TestWhenTheTunnelDiesItComesBackAndAWordGetsTheSeatAtItsNewAddress(t *testing.T) {
	p := install(t, map[string]string{"tailscale": tailscaleStopped, "cloudflared": cloudflared})
	f := newFarApart(t, server.Config{Share: true}, "last-breath", "1d")
	f.ann.Move(hook)
	pid, outside := p.running()
	first := f.Address.Public()
	same(t, "the address", first, "https://four-odd-words-"+strconv.Itoa(pid)+".trycloudflare.com")
	join := "/join/" + f.ann.Invite
	same(t, "the form asks for a word", strings.Contains(string(outside.Request("GET", join, nil).Body), `name="word"`), true)
	form(outside, join, outside.Cookie(), url.Values{"name": {"Zoë"}, "word": {"ab"}}).Want(http.StatusBadRequest, nil)
	form(outside, join, outside.Cookie(), url.Values{"name": {"Zoë"}, "word": {"Tallow candle"}}).Want(http.StatusSeeOther, nil)
	same(t, "seats", len(f.ann.View().Seats), 4)

	same(t, "error", syscall.Kill(pid, syscall.SIGKILL), nil)
	servertest.Eventually(t, "there is a new address", func() bool { return f.Address.Public() != first })
	back, cookie := "/t/"+f.ann.Table+"/back", outside.Cookie()
	f.posted(t, "The table has moved to a new address. <"+f.Address.Public()+back+">")
	same(t, "the invitation leads back", strings.Contains(string(outside.Request("GET", join, nil).Body), back), true)
	form(outside, back, cookie, url.Values{"name": {"Zoë"}, "word": {"tallow"}}).Want(http.StatusForbidden, nil)
	form(outside, back, cookie, url.Values{"name": {"Ben"}, "word": {""}}).Want(http.StatusForbidden, nil)
	form(outside, back, cookie, url.Values{"name": {" ZOE\u0308"}, "word": {"tallow  CANDLE "}}).Want(http.StatusSeeOther, nil)
	zoe := outside.Seat(f.ann.Table, strings.TrimPrefix(cookie, "vigil="))
	same(t, "she is told", len(told(zoe, "opened with your word")), 1)
	same(t, "seats", len(zoe.View().Seats), 4)
	same(t, "a notice's link", outside.Request("GET", back, nil, "Cookie", cookie).Header.Get("Location"), "/t/"+f.ann.Table)

	f.ann.Move(object{"type": "remove", "seat": 4})
	form(outside, back, cookie, url.Values{"name": {"Zoë"}, "word": {"tallow candle"}}).Want(http.StatusForbidden, nil)
	for range 20 {
		form(outside, back, cookie, url.Values{"name": {"Ann"}, "word": {"guess"}})
	}
	form(outside, back, cookie, url.Values{"name": {"Ann"}, "word": {"guess"}}).Want(http.StatusTooManyRequests, nil)
}

func TestSharingSaysWhyItCannot(t *testing.T) {
	for want, scripts := range map[string]map[string]string{
		"Install cloudflared":         {},
		"no such host":                {"cloudflared": cloudflaredRefused},
		"said: Tailscale is stopped.": {"tailscale": tailscaleStopped},
	} {
		install(t, scripts)
		_, err := server.Start(t.Context(), server.Config{Addr: "127.0.0.1:0", Data: t.TempDir(), Share: true, Log: slog.New(slog.DiscardHandler)})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestOnlySomeoneAtTheMachineCanOpenTheTunnelFromAPage(t *testing.T) {
	p := install(t, nil)
	for _, desktop := range []bool{false, true} {
		s := servertest.StartWith(t, server.Config{Desktop: desktop})
		d := newDevice(t, s)
		lobby := d.post("/host/last-breath", "name", "Gil")
		same(t, "the lobby has the button", strings.Contains(lobby.body, "Get a link that works anywhere"), desktop)
		same(t, "the lobby names --share", strings.Contains(lobby.body, "--share"), !desktop)
		same(t, "the lobby says what to install", strings.Contains(lobby.body, "Install cloudflared"), true)
		if !desktop {
			same(t, "status", d.post(lobby.path+"/share", "", "").status, http.StatusForbidden)
			continue
		}
		same(t, "error", os.WriteFile(filepath.Join(p.dir, "cloudflared"), []byte("#!/bin/sh\n"+cloudflared), 0o700), nil)
		same(t, "the link is public", strings.Contains(d.post(lobby.path+"/share", "", "").body, ".trycloudflare.com/join/"), true)
	}
}
