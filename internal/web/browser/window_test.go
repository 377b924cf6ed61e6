package browser

import (
	"context"
	"os/exec"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// window is a tab in any engine. Its input comes from outside the page, as a person's does, and it says yes to
// every confirm().
type window interface {
	open(url string) error
	// run gives the value of an expression, which is a string or a promise of one.
	run(expression string) (string, error)
	point(x, y int) error
	// overtype selects all that the focused control holds, and types over it.
	overtype(text string) error
	// upload chooses a file for the input that a selector finds.
	upload(selector, path string) error
}

// pointer is a PointerEvent's pointerType.
type pointer string

const (
	byMouse pointer = "mouse"
	byTouch pointer = "touch"
)

func (p pointer) screen() screen {
	if p == byTouch {
		return phone
	}
	return laptop
}

// launch runs a program until the test ends.
func launch(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	need(t, cmd.Args[0], cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
}

type chromiumWindow struct {
	ctx     context.Context
	pointer pointer
}

func openChromium(s *stage, with pointer) window {
	s.browser = needChromium(s.t, chromium)
	p := s.device(with.screen())
	must(chromedp.Call(p.ctx, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: with == byTouch}))(s.t)
	return chromiumWindow{p.ctx, with}
}

func (w chromiumWindow) open(url string) error { return chromedp.Do(w.ctx, chromedp.Navigate(url)) }

func (w chromiumWindow) run(expression string) (string, error) {
	return chromedp.Run(w.ctx, chromedp.Evaluate[string](expression, chromedp.EvalAwaitPromise))
}

func (w chromiumWindow) point(x, y int) error {
	if w.pointer == byMouse {
		return chromedp.Do(w.ctx, chromedp.MouseClickXY(float64(x), float64(y)))
	}
	finger := []*input.TouchPoint{{X: float64(x), Y: float64(y)}}
	_, err := chromedp.Call(w.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: finger})
	if err != nil {
		return err
	}
	_, err = chromedp.Call(w.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: finger[:0]})
	return err
}

func (w chromiumWindow) overtype(text string) error {
	_, err := chromedp.Call(w.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Commands: []string{"selectAll"}})
	if err != nil {
		return err
	}
	return chromedp.Do(w.ctx, chromedp.KeyEvent(text))
}

func (w chromiumWindow) upload(selector, path string) error {
	return chromedp.Do(w.ctx, chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
}
