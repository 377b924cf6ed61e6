//go:build linux

package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/tidwall/gjson"

	"vigil/internal/games"
)

//go:embed feel.js
var feelScript string

const (
	// slowdown is that of the phone's processor.
	slowdown = 4
	// reading is the time between taps, which is longer than the page takes for a slip.
	reading = 600 * time.Millisecond
	// sceneTaps is about how many a scene takes.
	sceneTaps = 25
)

func newChromium(options ...chromedp.ExecAllocatorOption) (context.Context, func()) {
	options = append(options, chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:], options...)...)
	ctx, cancel := chromedp.NewContext(allocator)
	return ctx, func() { cancel(); stop() }
}

// phone is a slow one, with an empty cache.
type phone struct {
	ctx  context.Context
	stop func()
}

func newPhone() phone {
	ctx, stop := newChromium()
	check(chromedp.Do(ctx, chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch)))
	get(chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: feelScript}))
	get(chromedp.Call(ctx, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: slowdown}))
	return phone{ctx, stop}
}

// ask waits for a page on which an expression can be evaluated.
func ask[T any](p phone, expression string) (value T) {
	for range 100 {
		ctx, cancel := context.WithTimeout(p.ctx, time.Minute)
		text, err := chromedp.Run(ctx, chromedp.Evaluate[string]("Promise.resolve("+expression+").then(JSON.stringify)", chromedp.EvalAwaitPromise))
		check(ctx.Err())
		cancel()
		if err == nil {
			check(json.Unmarshal([]byte(text), &value))
			return value
		}
		time.Sleep(100 * time.Millisecond)
	}
	panic("no page answers " + expression)
}

type spot struct {
	X, Y   float64
	Choice bool
}

func (p phone) touch(at *spot) {
	get(chromedp.Call(p.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: at.X, Y: at.Y}}}))
	time.Sleep(60 * time.Millisecond)
	get(chromedp.Call(p.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}}))
}

// tap is how long one took to be seen, and to be answered. Move is false for one that only turned a page.
type tap struct {
	Taken, Answered float64
	Move, Choice    bool
}

// sitDown goes from the home page to a solo table of the nth game, and gives the time spent waiting.
func (p phone) sitDown(url string, n int) float64 {
	check(chromedp.Do(p.ctx, chromedp.Navigate(url+"/")))
	waited := ask[float64](p, "feel.until(() => feel.usable)")
	ask[bool](p, fmt.Sprintf(`document.querySelectorAll("[value=auto]").forEach((b, i) => i === %d || b.removeAttribute("value")) ?? true`, n))
	p.touch(ask[*spot](p, "feel.aim(0)"))
	return waited + ask[float64](p, `feel.until(() => document.querySelector(".ready") && feel.usable)`)
}

// play taps until it has done so some number of times, or the game is over.
func (p phone) play(most int) (taps []tap) {
	for len(taps) < most {
		time.Sleep(reading / 2)
		at := ask[*spot](p, fmt.Sprintf("(feel.tap = undefined, feel.aim(%d))", len(taps)))
		if at == nil {
			break
		}
		p.touch(at)
		time.Sleep(reading / 2) // Asking would take the page's time while it answers.
		t := ask[tap](p, "feel.until(() => feel.tap?.answered && feel.tap?.taken && feel.tap)")
		t.Choice = at.Choice
		taps = append(taps, t)
	}
	return taps
}

func percentile(values []float64, nth int) float64 {
	return slices.Sorted(slices.Values(values))[(len(values)-1)*nth/100]
}

func timesOf(taps []tap, of func(tap) float64) string {
	values := make([]float64, len(taps))
	for i, t := range taps {
		values[i] = of(t)
	}
	return fmt.Sprintf("%.0f ms; 95th percentile %.0f ms", median(values), percentile(values, 95))
}

// movesOf leaves out the taps that the page answers by itself.
func movesOf(taps []tap) []tap {
	return slices.DeleteFunc(slices.Clone(taps), func(t tap) bool { return !t.Move })
}

// timeline has each tap's time, marked if it only turned a page.
func timeline(taps []tap) (times []string) {
	for _, t := range taps {
		times = append(times, fmt.Sprintf("%.0f%s", t.Answered, map[bool]string{false: "p"}[t.Move]))
	}
	return times
}

// feel plays each game alone, by touch, on a slow phone.
func (b *bench) feel() {
	s := b.serve(b.folder())
	defer s.stop()
	b.heading("measure", "figure")
	for n, g := range games.All {
		p := newPhone()
		p.sitDown(s.url, n)
		taps := p.play(2000)
		if !ask[bool](p, `document.getElementById("state").dataset.rule.includes("end")`) {
			panic("the game did not end: " + ask[string](p, `document.getElementById("dock").innerText`))
		}
		fmt.Fprintln(os.Stderr, g.ID, "taps:", timeline(taps))
		answered := func(t tap) float64 { return t.Answered }
		b.row(g.Title+": a tap to its answer, first scene", timesOf(taps[:sceneTaps], answered))
		b.row("the same, last scene", timesOf(taps[len(taps)-sceneTaps:], answered))
		b.row(fmt.Sprintf("the same, all %d taps", len(taps)), timesOf(taps, answered))
		b.row("layout shift while reading, in all", fmt.Sprintf("%.3f", ask[float64](p, "feel.shift")))
		b.row("bytes to the page for a move and Vigil's answer", whole(ask[float64](p, "feel.bytes")/float64(len(movesOf(taps)))))
		p.stop()

		line := dialUp(s.url)
		p = newPhone()
		waited := p.sitDown(line.url, n)
		taps = p.play(sceneTaps)
		for _, t := range taps[:slices.IndexFunc(taps, func(t tap) bool { return t.Choice })] {
			waited += t.Answered
		}
		b.row("a move's tap to being seen to be taken, on a slow line", timesOf(movesOf(taps), func(t tap) float64 { return t.Taken }))
		b.row("the home page to a first choice, on a slow line", amount(waited, "ms")+" of waiting")
		p.stop()
		line.close()
	}
}

// answers times a solo player's moves through the API, each with all that the automated GM does in answer.
func (b *bench) answers() {
	s := b.serve(b.folder())
	defer s.stop()
	b.heading("measure", "median", "95th percentile", "CPU, on average")
	for _, g := range games.All {
		var waits []float64
		var cpu time.Duration
		for range 10 {
			var p place
			check(json.Unmarshal(s.fetch(p, "POST", "/api/v1/tables", []byte(`{"gm":"auto","game":"`+g.ID+`"}`)), &p))
			for view := []byte(nil); !gjson.GetBytes(view, "over").Bool(); {
				move, before := gjson.GetBytes(s.fetch(p, "GET", api+"/suggestion", nil), "move").Raw, s.cpu()
				waits = append(waits, timeOf(func() { view = s.fetch(p, "POST", api+"/moves", []byte(move)) }))
				cpu += s.cpu() - before
			}
		}
		b.row("a move and the automated GM's whole answer, "+g.Title, millis(median(waits)), millis(percentile(waits, 95)), millis(ms(cpu)/float64(len(waits))))
	}
}
