package browser

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"vigil/internal/game"
	"vigil/internal/odds"
	"vigil/internal/server/servertest"
	"vigil/internal/table"
)

// submit presses the button of a form that leads to a table, and gives the view of the seat that a token has there.
func (u *user) submit(label, token string) *table.View {
	u.t.Helper()
	id := u.follow(`document.getElementById("state") && location.pathname.split("/").at(-1)`, "driver.text($)", label)
	return must(u.server.Hall.Seat(id, token).View(u.t.Context()))(u.t)
}

// follow presses something that loads another page, and gives the words that an expression finds there.
func (u *user) follow(words, elements string, args ...any) (found string) {
	u.t.Helper()
	button := must(u.reach(elements, args...))(u.t)
	u.check(u.window.point(int(button.X), int(button.Y)))
	defer func() {
		if found == "" {
			u.t.Log(u.window.run(`[location, document.readyState, window.controls?.clicks - ` + quoted(button.Clicks) + `, document.body.innerText.slice(0, 300)].join("\n")`))
		}
	}()
	servertest.Eventually(u.t, "the next page has "+words, func() bool {
		// A question that is asked as the page changes can fail.
		found, _ = ask[string](u, `!window.controls && document.readyState === "complete" && (`+words+`) || ""`)
		return found != ""
	})
	return found
}

// tryDicePad taps real dice in, after a false start.
func (u *user) tryDicePad() {
	ann, _ := u.openTable(table.Plan{Game: "last-breath", GM: "auto", Name: "Ann", Options: map[string]string{"dice": "real"}}, "player")
	for ann.view().Call == nil {
		ann.do(ann.advised())
	}
	u.sit(ann)
	const die = `driver.css("[data-face='" + $ + "']")`
	faces := slices.Repeat([]int{5, 2, 3}, ann.view().Call.Count)[:ann.view().Call.Count]
	for _, face := range slices.Concat([]int{6, 0}, faces[:len(faces)-1]) {
		u.check(u.press("", die, face))
	}
	if got := must(u.send(die, faces[len(faces)-1]))(u.t); quoted(got["dice"]) != quoted(faces) {
		u.t.Errorf("tapped %v, but the server got %s", faces, quoted(got))
	}
}

// tryOdds asks each panel of the odds page another question than its own.
func (u *user) tryOdds() {
	for panel, want := range map[string]odds.Answer{
		"opposed": must(odds.Opposed("4", "5"))(u.t), "search": must(odds.Search("4", "3, 2, 2"))(u.t), "memory": must(odds.Memory("4", "2", true))(u.t),
		"meaning": must(odds.Meaning("4", "2"))(u.t), "check": must(odds.Check("4", true))(u.t),
	} {
		u.visitAs(u.server.Hall.NewToken(), "/odds")
		u.check(u.press("4", "driver.css($)", "#"+panel+" .input"))
		if must(ask[bool](u, "!!document.querySelector($)", "#"+panel+" .chip"))(u.t) {
			u.check(u.press("", "driver.css($)", "#"+panel+" .chip"))
		}
		got := u.follow("document.querySelector("+quoted("#"+panel+" > p")+").textContent", "driver.css($)", "#"+panel+" button")
		if !strings.Contains(got, want.Question) || !strings.Contains(got, want.Probability) {
			u.t.Errorf("asked %q, and got %q", want.Question, got)
		}
	}
}

// tryLockedServer gives the server a password, and uses each form that asks for it. It deletes the table that it imports.
func (u *user) tryLockedServer() {
	const password = "sesame"
	u.leave()
	u.stop()
	u.config.Password = password
	u.start()
	enter := func(token, path, form string) {
		u.visitAs(token, path)
		u.check(u.press(password, "driver.css($)", form+" [name=password]"))
	}
	token := u.server.Hall.NewToken()
	enter(token, "/", "#solo-last-breath")
	if view := u.submit("Open the table", token); view.GameID != "last-breath" {
		u.t.Errorf("the password opened a table of %s", view.GameID)
	}

	token = u.server.Hall.NewToken()
	enter(token, "/host/final-destination", "main")
	u.check(u.press("Qh", `driver.css("[name=name]")`))
	hosted := u.submit("Open the table", token)
	path := filepath.Join(u.t.TempDir(), "archive.json")
	u.check(os.WriteFile(path, []byte(must(ask[string](u, `fetch(location.href + "/archive").then((r) => r.text())`))(u.t)), 0o600))

	enter(token, "/", ".importing")
	u.check(u.window.upload("[type=file]", path))
	imported := u.submit("Open it", token)
	if imported.Table == hosted.Table || imported.Me().Name != "Qh" {
		u.t.Errorf("the archive opened %+v at table %s", imported.Me(), imported.Table)
	}

	u.visitAs(token, "/t/"+imported.Table+"/keep")
	u.follow("location.pathname", "driver.text($)", "Delete it for good")
	if _, err := u.server.Hall.Seat(imported.Table, token).View(u.t.Context()); err == nil {
		u.t.Error("the deleted table is still there")
	}
	must(u.server.Hall.Seat(hosted.Table, token).View(u.t.Context()))(u.t)
}

// trySiteForms hosts a game with another choice than the default for each option, and joins one.
func (u *user) trySiteForms(g *game.Game) {
	const name, tick = `driver.css("[name=name]")`, `driver.labelOf(driver.css("input").find((e) => e.name === $ && e.value === $))`
	token := u.server.Hall.NewToken()
	u.visitAs(token, "/host/"+g.ID)
	u.check(u.press("Qh", name))
	u.check(u.press("", tick, "gm", "auto"))
	wanted := map[string]string{}
	for _, option := range g.Options {
		if choices := game.Without(option.Choices, func(c game.Choice) bool { return c.Value == option.DefaultFor(true) }); len(choices) > 0 {
			wanted[option.Key] = choices[0].Value
			u.check(u.press("", tick, "option-"+option.Key, choices[0].Value))
		}
	}
	view := u.submit("Open the table", token)
	if me := view.Me(); me.Name != "Qh" || me.GM {
		u.t.Errorf("%s: the host is %+v", g.ID, me)
	}
	for key, value := range wanted {
		if view.Options[key] != value {
			u.t.Errorf("%s: chose %s for %s, and got %s", g.ID, value, key, view.Options[key])
		}
	}

	token = u.server.Hall.NewToken()
	u.visitAs(token, "/join/"+view.Invite)
	u.check(u.press("Qj", name))
	if me := u.submit("Take a seat", token).Me(); me.Name != "Qj" {
		u.t.Errorf("%s: the guest is %+v", g.ID, me)
	}
}

// tryComposer sends words in each way that the box offers, the default last.
func (u *user) tryComposer() {
	const modes = `driver.css("#composer [type=radio]")`
	types := must(ask[[]string](u, modes+".map((mode) => mode.value)"))(u.t)
	if len(types) < 2 {
		u.t.Errorf("the box for words offers only %q", types)
	}
	for i, kind := range slices.Backward(types) {
		u.check(u.press("Qw", `driver.css("#say")`))
		u.check(u.press("", "driver.labelOf("+modes+"[$])", i))
		if got := must(u.send(`controls.submitOf(document.getElementById("composer"))`))(u.t); got["type"] != kind || got["text"] != "Qw" {
			u.t.Errorf("chose %s, but the server got %s", kind, quoted(got))
		}
	}
}
