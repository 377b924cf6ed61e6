package browser

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	cdplog "github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"vigil/internal/game"
	"vigil/internal/hall"
	"vigil/internal/table"
)

var (
	//go:embed testdata/driver.js
	driverScript string
	//go:embed testdata/axe.min.js
	axeScript string
)

type screen struct{ width, height int64 }

var (
	laptop     = screen{1440, 900}
	phone      = screen{390, 844}
	smallPhone = screen{320, 640}
)

const (
	patience = 20 * time.Second
	// doubleTap is a little longer than the time in which the page takes a second tap for a slip.
	doubleTap = 370 * time.Millisecond
)

// page is a tab, and the person using it.
type page struct {
	*stage
	ctx      context.Context
	size     screen
	lastMove time.Time
	// audited names the screens that have been checked.
	audited map[string]bool
}

// device opens a tab with cookies of its own.
func (s *stage) device(size screen) *page {
	return s.tab(s.browser, size, chromedp.WithNewBrowserContext())
}

// anotherTab opens a tab on the same device.
func (p *page) anotherTab() *page { return p.tab(p.ctx, p.size) }

func (s *stage) tab(parent context.Context, size screen, options ...chromedp.ContextOption) *page {
	ctx, cancel := chromedp.NewContext(parent, options...)
	s.t.Cleanup(cancel)
	p := &page{stage: s, ctx: ctx, size: size, audited: map[string]bool{}}
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(size.width, size.height)); err != nil {
		s.t.Fatal(err)
	}
	must(chromedp.Call(ctx, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: driverScript}))(s.t)
	must(chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true}))(s.t)
	err := chromedp.Listen(ctx, func(event any) {
		switch e := event.(type) {
		case *cdppage.EventJavascriptDialogOpening:
			go func() {
				_, _ = chromedp.Call(ctx, cdppage.HandleJavaScriptDialog, cdppage.HandleJavaScriptDialogParams{Accept: true})
			}()
		case *runtime.EventExceptionThrown:
			s.t.Errorf("the script threw: %s %s", e.ExceptionDetails.Text, e.ExceptionDetails.Exception.Description)
		case *cdplog.EventEntryAdded:
			if e.Entry.Source == "security" {
				s.t.Errorf("the page broke its policy: %s", e.Entry.Text)
			}
		}
	})
	if err != nil {
		s.t.Fatal(err)
	}
	return p
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func (p *page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		p.t.Fatal(err)
	}
}

func eval[T any](p *page, script string) T {
	p.t.Helper()
	return must(chromedp.Run(p.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise)))(p.t)
}

func (p *page) visit(url string) { p.t.Helper(); p.do(chromedp.Navigate(url)) }

// until waits for an expression to be true, across any page loads.
func (p *page) until(condition string) {
	p.t.Helper()
	for start := time.Now(); time.Since(start) < patience; time.Sleep(15 * time.Millisecond) {
		if ok, _ := chromedp.Run(p.ctx, chromedp.Evaluate[bool]("!!("+condition+")")); ok {
			return
		}
	}
	p.photograph("failure")
	p.t.Fatalf("never true: %s\n%s", condition, eval[string](p, "document.body.innerText"))
}

func quoted(value any) string {
	data, _ := json.Marshal(value)
	return string(data)
}

// skipping is false, and skips whatever is unread.
const skipping = `document.querySelector("#skip:not([hidden])")?.click()`

func (p *page) sees(text string) {
	p.t.Helper()
	p.until("document.body.textContent.includes(" + quoted(text) + ") || " + skipping)
}

func (p *page) seated() {
	p.t.Helper()
	p.until(`document.querySelector(".ready") && document.readyState === "complete"`)
}

type spot struct {
	X, Y    float64
	Arrived bool `json:"arrived"`
}

// reach opens whatever hides one of some elements, and gives the point at which to click it.
func (p *page) reach(elements string) (x, y float64) {
	p.t.Helper()
	for range 6 {
		p.until("driver.aim(" + elements + ")")
		var at spot
		if err := json.Unmarshal([]byte(eval[string](p, "JSON.stringify(driver.aim("+elements+"))")), &at); err != nil {
			p.t.Fatal(err)
		}
		if at.Arrived {
			return at.X, at.Y
		}
		p.do(chromedp.MouseClickXY(at.X, at.Y))
	}
	p.t.Fatalf("cannot reach %s", elements)
	return 0, 0
}

// click clicks with the mouse, and not so soon after a move that it would count as a double tap.
func (p *page) click(elements string) {
	p.t.Helper()
	time.Sleep(time.Until(p.lastMove.Add(doubleTap)))
	p.do(chromedp.MouseClickXY(p.reach(elements)))
	if strings.HasPrefix(elements, "driver.move(") {
		p.lastMove = time.Now()
	}
}

func (p *page) press(label string) {
	p.t.Helper()
	p.click("driver.text(" + quoted(label) + ")")
	p.lastMove = time.Now()
}

func (p *page) write(selector, text string) {
	p.t.Helper()
	p.click("driver.css(" + quoted(selector) + ")")
	p.do(chromedp.KeyEvent(text))
}

// seat is the page's own seat, for a test to read what the page should show.
func (p *page) seat() hall.Seat {
	p.t.Helper()
	cookies := must(chromedp.Call(p.ctx, network.GetCookies, network.GetCookiesParams{}))(p.t).Cookies
	at := slices.IndexFunc(cookies, func(c *network.Cookie) bool { return c.Name == "vigil" })
	return p.server.Hall.Seat(path.Base(eval[string](p, "location.pathname")), cookies[at].Value)
}

func (p *page) view() *table.View { p.t.Helper(); return must(p.seat().View(p.ctx))(p.t) }

// current waits until the page shows the step that the server has reached.
func (p *page) current() *table.View {
	p.t.Helper()
	view := p.view()
	p.until(fmt.Sprintf(`document.getElementById("state").dataset.step == %d && document.getElementById("skip").hidden || `+skipping, view.Step))
	return view
}

// play clicks the control for a move, written as the members that tell it from the others.
func (p *page) play(members string) {
	p.t.Helper()
	before := p.current()
	p.click("driver.move(" + members + ")")
	p.moved(before.Step)
}

// moved waits until the page has heard what came of a move that was made at a step.
func (p *page) moved(step int) {
	p.t.Helper()
	p.lastMove = time.Now()
	p.until(fmt.Sprintf(`document.getElementById("state").dataset.step > %d || !document.getElementById("skip").hidden`, step))
}

// take clicks the control for a listed move.
func (p *page) take(offer game.Offer) { p.t.Helper(); p.play(quoted(offer.Move)) }

func (p *page) story() string {
	return eval[string](p, skipping+`, document.getElementById("entries").textContent`)
}

// audit checks a screen, once for each name, with axe-core and for anything that spills off its side.
func (p *page) audit(name string) {
	p.t.Helper()
	if p.audited[name] {
		return
	}
	p.audited[name] = true
	if eval[bool](p, `typeof axe === "undefined"`) {
		eval[bool](p, axeScript+";true")
	}
	p.until("!driver.filling()")
	if faults := eval[[]string](p, "driver.faults()"); len(faults) > 0 {
		p.t.Errorf("%s at %d px:\n%s", name, p.size.width, strings.Join(faults, "\n"))
	}
	if spill := eval[int](p, "document.documentElement.scrollWidth - document.documentElement.clientWidth"); spill > 0 {
		p.t.Errorf("%s is %d px too wide at %d px", name, spill, p.size.width)
	}
	if foreign := eval[[]string](p, `performance.getEntriesByType("resource").map(r => r.name).filter(n => !n.startsWith(location.origin))`); len(foreign) > 0 {
		p.t.Errorf("%s loads from another host: %v", name, foreign)
	}
	p.photograph(name)
}

// photograph saves a screenshot in the folder that SCREENSHOTS names, if it is set.
func (p *page) photograph(name string) {
	if folder := os.Getenv("SCREENSHOTS"); folder != "" {
		file := filepath.Join(folder, fmt.Sprintf("%s-%d.png", strings.ReplaceAll(name, " ", "-"), p.size.width))
		if err := os.WriteFile(file, must(chromedp.Run(p.ctx, chromedp.CaptureScreenshot()))(p.t), 0o644); err != nil {
			p.t.Error(err)
		}
	}
}
