package browser

import (
	"crypto/ecdh"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/serviceworker"
	"github.com/chromedp/chromedp"

	"vigil/internal/hall"
	"vigil/internal/server/servertest"
)

// takeAdvice has a seat make its moves through the hall, until it has none.
func (s *stage) takeAdvice(seat hall.Seat) {
	for {
		offer := must(seat.Suggestion(s.t.Context()))(s.t)
		if offer.Move == nil {
			return
		}
		if err := seat.Send(s.t.Context(), "", must(json.Marshal(offer.Move))(s.t)); err != nil {
			s.t.Fatal(err)
		}
	}
}

func TestASlowTableIsSetUpLeftAndComeBackToOnAPhone(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	ann := s.device(phone)
	ann.visit(s.url + "/host/last-breath")
	ann.write("[name=name]", "Ann")
	ann.press("Vigil is")
	ann.press("Eight hours")
	ann.audit("slow host form")
	ann.press("Open the table")
	ann.seated()
	ann.audit("slow lobby")
	ben := s.join(ann, "Ben", smallPhone)
	ben.play(`{type: "character"}`)
	s.takeAdvice(ann.seat())

	ann.write("#webhook input", servertest.Webhook)
	ann.press("Post the story there")
	ann.press("Three days")
	ann.press("Change it")
	ben.sees("The host changes the time for each move to three days.")
	ben.write("#mention input", "123456789012345678")
	ben.press("Ping me there")
	ben.press("Share my successes")
	ben.press("Spend my pennies")
	ben.press("Leave these orders")
	ben.sees("2 in force")
	ben.audit("away")
	ann.audit("away as host")
	ben.write("#away [name=word]", "tallow candle")
	ben.press("Keep this word")
	ben.until(`document.querySelector("#away:popover-open")?.textContent.includes("you have one")`)
	invitation := eval[string](ann, `location.origin + "/join/"`) + ann.view().Invite
	ben.visit("about:blank")

	for range 3 {
		s.takeAdvice(ann.seat())
		s.clock.Pass(73 * time.Hour)
		s.server.Hall.Wake(t.Context(), s.clock.Now())
	}
	s.takeAdvice(ann.seat())
	s.clock.Pass(time.Hour)
	s.server.Hall.Wake(t.Context(), s.clock.Now())
	servertest.Eventually(t, "Ben is pinged", func() bool { return strings.Contains(s.services.Text(), "<@123456789012345678>") })

	ben = s.device(phone)
	ben.visit(invitation)
	ben.press("I already have a seat here")
	ben.write("[name=name]", "ben")
	ben.write("[name=word]", "Tallow Candle")
	ben.audit("way back")
	ben.press("Sit down again")
	ben.seated()
	ben.until(`document.querySelector("#recap:popover-open time")?.textContent`)
	recap := eval[string](ben, `document.getElementById("recap").innerText`)
	if !strings.Contains(recap, "Time is up for Ben") || !strings.Contains(recap, ben.view().Play.Common().Prompt.Title) {
		t.Errorf("the recap: %s", recap)
	}
	ben.audit("recap")
	ben.press("Skip to now")
	ben.until(`document.querySelector("#waiting time").textContent`)
	ben.audit("slow table")
	ben.do(chromedp.Reload())
	ben.seated()
	if eval[bool](ben, `!!document.querySelector(":popover-open")`) {
		t.Error("the recap came again, with nothing new")
	}
}

func TestVigilCanBeInstalledShowsAPushAndHasAPageForWhenItIsOffline(t *testing.T) {
	t.Parallel()
	s := newStage(t, 1)
	s.browser = needChromium(t, wholeChromium)
	p := s.device(phone)
	// The test's browser has no push service.
	key := base64.RawURLEncoding.EncodeToString(must(ecdh.P256().GenerateKey(rand.Reader))(t).PublicKey().Bytes())
	p.beforeEachPage(`PushManager.prototype.subscribe = async ({applicationServerKey}) => applicationServerKey.length === 87 &&
	  {toJSON: () => ({endpoint: "https://fcm.googleapis.com/fcm/send/a", keys: {auth: "AAAAAAAAAAAAAAAAAAAAAA", p256dh: "` + key + `"}})}`)
	within := chromedp.FromContext(p.ctx)
	allow := browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: "notifications"}, Setting: browser.PermissionSettingGranted, BrowserContextID: within.BrowserContextID}
	must(cdp.Call(p.ctx, within.Browser, browser.SetPermission, allow))(t)
	p.visit(s.url)
	p.until(`(navigator.serviceWorker.ready.then(() => (window.installed = true)), window.installed)`)
	for _, fault := range must(chromedp.Call(p.ctx, cdppage.GetInstallabilityErrors, cdp.Empty{}))(t).InstallabilityErrors {
		if fault.ErrorID != "in-incognito" {
			t.Errorf("it cannot be installed: %s", fault.ErrorID)
		}
	}
	p.press("Play solo now")
	p.seated()
	p.press("Notify me")
	p.sees("even with Vigil closed")
	p.play(`{type: "character", begin: true}`)
	s.clock.Pass(time.Hour)
	s.server.Hall.Wake(t.Context(), s.clock.Now())
	servertest.Eventually(t, "a push is sent", func() bool { return len(s.services.Requests()) == 1 })

	registered := make(chan serviceworker.RegistrationID, 8)
	if err := chromedp.Listen(p.ctx, func(event any) {
		if e, ok := event.(*serviceworker.EventWorkerRegistrationUpdated); ok && len(e.Registrations) > 0 {
			registered <- e.Registrations[0].RegistrationID
		}
	}); err != nil {
		t.Fatal(err)
	}
	must(chromedp.Call(p.ctx, serviceworker.Enable, cdp.Empty{}))(t)
	push := serviceworker.DeliverPushMessageParams{Origin: s.url, RegistrationID: <-registered, Data: `{"title": "Last Breath", "body": "Your move, Ann.", "page": "/t/a/back", "topic": "a"}`}
	must(chromedp.Call(p.ctx, serviceworker.DeliverPushMessage, push))(t)
	p.until(`(navigator.serviceWorker.ready.then((w) => w.getNotifications()).then(([n]) => (window.shown = n)), window.shown?.data === location.origin + "/t/a/back")`)

	table := eval[string](p, "location.href")
	stored := eval[[]string](p, `caches.keys().then((names) => Promise.all(names.map(async (n) => (await (await caches.open(n)).keys()).map((r) => r.url.split("/").pop())))).then((all) => all.flat().sort())`)
	if !slices.Equal(stored, []string{"offline", "offline.css"}) {
		t.Errorf("the worker has stored %v", stored)
	}
	s.stop()
	p.visit(table)
	p.sees("Vigil cannot be reached")
	p.audit("offline")
	s.start()
	p.press("Try again")
	p.seated()
}
