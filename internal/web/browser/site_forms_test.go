package browser

import (
	"slices"

	"vigil/internal/game"
	"vigil/internal/server/servertest"
	"vigil/internal/table"
)

// submit presses the button of a form that leads to a table, and gives the view of the seat that a token has there.
func (u *user) submit(label, token string) *table.View {
	u.t.Helper()
	button := must(u.reach("driver.text($)", label))(u.t)
	u.check(u.window.point(int(button.X), int(button.Y)))
	var id string
	servertest.Eventually(u.t, "the table's page opens", func() bool {
		// A question that is asked as the page changes can fail.
		id, _ = ask[string](u, `document.readyState === "complete" && document.getElementById("state") ? location.pathname.split("/").at(-1) : ""`)
		return id != ""
	})
	return must(u.server.Hall.Seat(id, token).View(u.t.Context()))(u.t)
}

// trySiteForms hosts a game with another choice than the default for each option, and joins one.
func (u *user) trySiteForms(g *game.Game) {
	const name, tick = `driver.css("[name=name]")`, `driver.css("input").find((e) => e.name === $ && e.value === $).labels[0]`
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
		u.check(u.press("", modes+"[$].labels[0]", i))
		if got := must(u.send(`controls.submitOf(document.getElementById("composer"))`))(u.t); got["type"] != kind || got["text"] != "Qw" {
			u.t.Errorf("chose %s, but the server got %s", kind, quoted(got))
		}
	}
}
