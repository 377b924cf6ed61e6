package server_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
	"vigil/internal/games"
	"vigil/internal/notice"
	"vigil/internal/server"
	"vigil/internal/server/servertest"
)

var hook = object{"type": "discord", "webhook": " " + servertest.Webhook + "\n"}

func (f farApart) posted(t *testing.T, words string) {
	t.Helper()
	servertest.Eventually(t, "the channel has "+words, func() bool { return strings.Contains(f.services.Text(), words) })
}

func TestTheChannelGetsThePublicStoryInOrderToItsEndAndNothingElse(t *testing.T) {
	gametest.Long(t)
	for _, g := range games.All {
		f := newFarApart(t, server.Config{}, g.ID, "off")
		var view struct{ Screen string }
		f.ann.Call("GET", "/view", nil).Want(200, &view)
		screen := f.Seat(f.ann.Table, view.Screen)
		from := len(screen.Log())
		f.ann.Move(hook)
		f.ben.Move(object{"type": "say", "text": "Pizza?"})
		f.ben.Move(object{"type": "whisper", "seat": 1, "text": "Psst"})
		same(t, "over", followAdvice(f.ann, f.ben), true)
		var want []string
		shown := screen.Log()
		for _, e := range shown[from:] {
			want = append(want, notice.Story([]game.Entry{e})...)
		}
		for _, e := range f.ann.Log() {
			if onScreen := slices.ContainsFunc(shown, func(public game.Entry) bool { return public.Text == e.Text }); !e.Secret && !onScreen {
				t.Errorf("%q is neither secret nor public", e.Text)
			}
		}
		words := func(texts ...string) string { return strings.Join(strings.Fields(strings.Join(texts, " ")), " ") }
		servertest.Eventually(t, "the story is all there", func() bool { return len(words(f.services.Text())) > len(words(want...)) })
		greeting, story, _ := strings.Cut(f.services.Text(), "\n")
		same(t, "the greeting", greeting, "Vigil will tell the story of this game of "+g.Title+" here.")
		same(t, "the story", words(story), words(want...))
		if len(want) < 100 || len(f.services.Channel()) > len(want)/3 || strings.Contains(story, "Pizza?") {
			t.Errorf("%d passages came in %d messages", len(want), len(f.services.Channel()))
		}
	}
}

func TestThoseWhoGaveTheirIdArePingedOnceAndNobodyElseEverIs(t *testing.T) {
	f := newFarApart(t, server.Config{BaseURL: "https://vigil.example.org/games/"}, "last-breath", "1d")
	f.ann.Move(hook)
	f.ann.Move(object{"type": "mention", "user": "111111111111111111"})
	f.ben.Move(object{"type": "mention", "user": " <@222222222222222222> "})
	f.until(t, "plan")
	f.ann.Move(object{"type": "narrate", "text": "@everyone <@333333333333333333> **loud** [a](https://example.org)\n# big"})
	f.pass(6 * time.Minute)
	f.posted(t, "The table is waiting for Ben (<@222222222222222222>). <https://vigil.example.org/games/t/"+f.ann.Table+"/back>")
	f.posted(t, `\@everyone \<\@333333333333333333\> \*\*loud\*\* \[a\](https\://example.org)`+"\n> \\# big")
	f.Restart()
	f.pass(time.Hour)
	f.ann.Move(object{"type": "narrate", "text": "Still here."})
	f.posted(t, "Still here.")
	var pinged []string
	for _, m := range f.services.Channel() {
		pinged = append(pinged, m.Mentions.Users...)
	}
	same(t, "those pinged", pinged, []string{"222222222222222222"})
}

func TestAStruckPassageLeavesTheChannel(t *testing.T) {
	f := newFarApart(t, server.Config{}, "last-breath", "off")
	f.ann.Move(hook)
	tell := func(passages ...string) {
		for _, words := range passages {
			f.ann.Move(object{"type": "narrate", "text": words})
		}
		f.pass(2 * time.Minute)
		f.posted(t, passages[len(passages)-1][:9])
	}
	tell("The first stays.", "A saw, and then fingers.")
	tell("Sawdust. " + strings.Repeat("*😱*", 900))
	servertest.Eventually(t, "the long one is all there", func() bool { return strings.Count(f.services.Text(), "😱") == 900 })
	f.Restart()
	f.ben.Move(object{"type": "pause"})
	f.ben.Move(object{"type": "strike"})
	f.ben.Move(object{"type": "strike"})
	servertest.Eventually(t, "both are gone", func() bool { return len(f.services.Channel()) == 2 && !strings.Contains(f.services.Text(), "fingers") })
	if text := f.services.Text(); !strings.HasSuffix(text, "The first stays.\n") || strings.Contains(text, "paus") {
		t.Errorf("the channel has %s", text)
	}
}

func TestAHiddenMoveSendsTheChannelNothing(t *testing.T) {
	f := farApart{clock: new(servertest.Clock), services: servertest.StartServices(t)}
	f.Server = servertest.StartWith(t, server.Config{Now: f.clock.Now, Notices: f.services})
	death := f.OpenWith(object{"game": "final-destination", "gm": "human", "name": "Dee", "options": object{"deadline": "7d"}})
	ann := f.Join(death.Invite, "Ann")
	death.Move(hook)
	conceiving := func(o servertest.Offer) bool { return o.Move["type"] == "conceive" }
	for view := death.View(); !slices.ContainsFunc(slices.Concat(view.Moves, view.SideMoves), conceiving); view = death.View() {
		if move := ann.Advice(); move != nil {
			ann.Move(move)
		} else {
			death.Move(death.Advice())
		}
	}
	f.pass(time.Hour)
	f.posted(t, "The table is waiting for")
	before := len(f.services.Requests())
	death.Play("conceive")
	death.Play("prepare")
	f.pass(time.Hour)
	ann.Move(object{"type": "narrate", "text": "Nothing yet."})
	f.posted(t, "Nothing yet.")
	same(t, "requests", len(f.services.Requests()), before+1)
}

func TestDiscordCanHangLimitFailRedirectAndGoWhileTheGameGoesOn(t *testing.T) {
	f := newFarApart(t, server.Config{}, "last-breath", "off")
	release := make(chan struct{})
	hang := func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-release:
		case <-r.Context().Done():
		}
		servertest.Status(http.StatusBadGateway, "Retry-After", "0.01")(w, r)
	}
	f.services.Then(hang, servertest.Status(http.StatusTooManyRequests, "Retry-After", "0.3"), servertest.Status(http.StatusTemporaryRedirect, "Location", "/elsewhere"))
	f.ann.Move(hook)
	f.sent(t, 1)
	f.until(t, "spend")
	f.ann.Move(object{"type": "narrate", "text": "We played on."})
	same(t, "requests while the first hangs", len(f.services.Requests()), 1)
	close(release)
	f.pass(2 * time.Minute)
	f.posted(t, "We played on.")
	requests := f.services.Requests()
	if gap := requests[2].At.Sub(requests[1].At); gap < 300*time.Millisecond {
		t.Errorf("it came back after %v", gap)
	}
	same(t, "a redirect was followed", slices.ContainsFunc(requests, func(r servertest.Request) bool { return r.URL.Path == "/elsewhere" }), false)

	f.services.Then(servertest.Status(http.StatusNotFound))
	f.ann.Move(object{"type": "narrate", "text": "Anyone?"})
	servertest.Eventually(t, "the table is told", func() bool { return len(told(f.ben, "Discord no longer knows")) == 1 })
	before := len(f.services.Requests())
	f.ann.Move(object{"type": "narrate", "text": "Hello?"})
	f.pass(time.Hour)
	f.Stop()
	same(t, "requests after a 404", len(f.services.Requests()), before)
}
