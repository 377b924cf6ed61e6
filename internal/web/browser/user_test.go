package browser

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

//go:embed testdata/controls.js
var controlsScript string

// setup is a browser and a way of pointing.
type setup struct {
	name    string
	open    func(*stage, pointer) window
	pointer pointer
	// safari keeps a pressed button from taking the focus.
	safari bool
}

var (
	chromiumByMouse = setup{"Chromium by mouse", openChromium, byMouse, false}
	chromiumByTouch = setup{"Chromium by touch as Safari", openChromium, byTouch, true}
	firefoxByMouse  = setup{"Firefox by mouse", openFirefox, byMouse, false}
	firefoxByTouch  = setup{"Firefox by touch", openFirefox, byTouch, false}
	// WebKitGTK's driver cannot make a touch.
	webKitByMouse = setup{"WebKit by mouse as Safari", openWebKit, byMouse, true}
)

// user is a person at a window. Unlike a page, it works in every engine.
type user struct {
	*stage
	setup  setup
	window window
	// door gives the browser a token, and sends it on to the server. Cookies are shared between ports.
	door string
	// seat is the one whose page is open, if any.
	seat     *player
	visiting bool
	settled  bool
	lastMove time.Time
	// undecorated pages keep their layout, and lose their gradients and shadows.
	undecorated bool
}

// inEach runs a test in each setup.
func inEach(t *testing.T, setups []setup, test func(*user)) {
	for _, setup := range setups {
		t.Run(setup.name, func(t *testing.T) {
			t.Parallel()
			test(newUser(t, setup))
		})
	}
}

// newUser has a server of their own, whose clock stands still.
func newUser(t *testing.T, setup setup) *user {
	s := newServer(t, 1)
	now := time.Now()
	s.server.Hall.Now = func() time.Time { return now }
	return s.user(setup)
}

func (s *stage) user(setup setup) *user {
	routes := http.NewServeMux()
	routes.HandleFunc("/as/{token}/{path...}", func(w http.ResponseWriter, r *http.Request) {
		http.SetCookie(w, &http.Cookie{Name: "vigil", Value: r.PathValue("token"), Path: "/", HttpOnly: true})
		http.Redirect(w, r, s.url+"/"+r.PathValue("path"), http.StatusSeeOther)
	})
	routes.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprint(w, "<!DOCTYPE html>") })
	door := httptest.NewServer(routes)
	s.t.Cleanup(door.Close)
	return &user{stage: s, setup: setup, window: setup.open(s, setup.pointer), door: door.URL}
}

func (u *user) check(err error) {
	u.t.Helper()
	if err != nil {
		u.t.Fatal(err)
	}
}

func filled(expression string, args []any) string {
	parts := strings.SplitN(expression, "$", len(args)+1)
	for i, arg := range args {
		parts[i] += quoted(arg)
	}
	return strings.Join(parts, "")
}

// ask evaluates an expression, in which each $ is an argument as JSON.
func ask[T any](u *user, expression string, args ...any) (value T, err error) {
	data, err := u.window.run("(async () => JSON.stringify((await (" + filled(expression, args) + ")) ?? null))()")
	if err != nil {
		return value, err
	}
	err = json.Unmarshal([]byte(data), &value)
	return value, err
}

// await waits for an expression to give something.
func await[T any](u *user, expression string, args ...any) (value T, err error) {
	found, err := ask[*T](u, "controls.soon(() => "+expression+", "+quoted(patience.Milliseconds())+")", args...)
	if err != nil {
		return value, err
	}
	if found == nil {
		page, _ := u.window.run(`[location, document.body.className, JSON.stringify({...document.getElementById("state")?.dataset}), controls.errors, document.body.innerText.slice(-900)].join("\n")`)
		return value, fmt.Errorf("nothing came of %s, on\n%s", filled(expression, args), page)
	}
	return *found, nil
}

// visitAs opens a page of the server on a device that has a token.
func (u *user) visitAs(token, path string) {
	u.t.Helper()
	u.leave()
	u.visiting, u.lastMove = true, time.Time{}
	u.check(u.window.open(u.door + "/as/" + token + path))
	script := driverScript + controlsScript
	if u.undecorated {
		script += "controls.undecorate();"
	}
	if u.setup.safari {
		script += "controls.focusAsSafari();"
	}
	must(u.window.run("(() => {" + script + `return ""})()`))(u.t)
	if !u.settled {
		u.settled = must(ask[bool](u, "controls.settle($)", patience.Milliseconds()))(u.t)
	}
}

// sit shows a seat's page as it is now.
func (u *user) sit(p *player) {
	u.t.Helper()
	if u.seat != p {
		u.visitAs(p.token, "/t/"+p.Table)
		u.seat = p
	}
	// A message's entries and regions are shown together, so the last entry tells that the page has caught up.
	view := p.view()
	const caughtUp = `document.querySelector(".ready") && document.getElementById("state").dataset.step == %s && !!document.querySelector(%s)`
	u.skipAhead(fmt.Sprintf(caughtUp, quoted(view.Step), quoted(fmt.Sprintf(`[data-n="%d"]`, view.Entries))))
}

// skipAhead presses Skip for as long as the page has something unread.
func (u *user) skipAhead(caughtUp string) {
	u.t.Helper()
	for {
		at := must(await[gesture](u, `document.getElementById("skip").hidden ? `+caughtUp+` && {done: true} : controls.aim(document.getElementById("skip"))`))(u.t)
		if at.Done {
			return
		}
		u.check(u.make(at))
	}
}

// leave closes the server's page. A table's would be painted again for every move, and reload if the token changed.
func (u *user) leave() {
	if u.visiting {
		u.check(u.window.open(u.door))
		u.visiting, u.seat = false, nil
	}
}

// gesture is a press, and what to type after it.
type gesture struct {
	X, Y float64
	Text string
	// Arrived is false for a press that only opens the way, and Done is true if no press is needed.
	Arrived, Done bool
	// Clicks counts those that the page had before.
	Clicks int
}

func (u *user) make(g gesture) error {
	if err := u.window.point(int(g.X), int(g.Y)); err != nil {
		return err
	}
	felt, err := await[pointer](u, "controls.clicks > $ && controls.pointer", g.Clicks)
	if err != nil {
		return err
	}
	if felt != u.setup.pointer {
		return fmt.Errorf("the press was by %s", felt)
	}
	if g.Arrived && g.Text != "" {
		return u.window.overtype(g.Text)
	}
	return nil
}

// mostPresses is more than any control needs, with the sheets and folds that hide it.
const mostPresses = 12

// reach opens whatever hides the first of some elements, and gives the gesture that would press it.
func (u *user) reach(elements string, args ...any) (gesture, error) {
	for range mostPresses {
		g, err := await[gesture](u, "controls.aim("+elements+")", args...)
		if err != nil || g.Arrived {
			return g, err
		}
		if err := u.make(g); err != nil {
			return g, err
		}
	}
	return gesture{}, fmt.Errorf("cannot reach %s", filled(elements, args))
}

// press reaches an element, presses it, and types any text.
func (u *user) press(text, elements string, args ...any) error {
	g, err := u.reach(elements, args...)
	if err != nil {
		return err
	}
	g.Text = text
	return u.make(g)
}

// send presses a control that makes a move, and gives the one move that the server accepted.
func (u *user) send(elements string, args ...any) (object, error) {
	time.Sleep(time.Until(u.lastMove.Add(doubleTap)))
	if _, err := ask[int](u, "controls.sent.length = 0"); err != nil {
		return nil, err
	}
	if err := u.press("", elements, args...); err != nil {
		return nil, err
	}
	u.lastMove = time.Now()
	sent, err := await[struct {
		Move  object
		Error *struct{ Detail string }
	}](u, "controls.sent.at(-1)?.answered && controls.sent.at(-1)")
	if err != nil {
		return nil, err
	}
	if sent.Error != nil {
		return nil, fmt.Errorf("%s was refused: %s", quoted(sent.Move), sent.Error.Detail)
	}
	if thrown := must(ask[[]string](u, "controls.errors"))(u.t); len(thrown) > 0 {
		return nil, fmt.Errorf("the script threw %q", thrown)
	}
	return sent.Move, nil
}
