package web

import (
	"bytes"
	"context"
	"slices"

	"vigil/internal/hall"
	"vigil/internal/live"
	"vigil/internal/table"
	"vigil/internal/web/ui"

	"github.com/a-h/templ"
)

// regions are the parts of a table's page that change.
type regions struct {
	top, strip, waiting, scene, threats, dock, menu, beside, pause, sheets ui.Region
}

func regionsOf(t ui.Table, open sheetIDs) regions {
	notice := banner(t)
	if frame := t.Play.Common(); t.Call == nil && len(table.WaysOut(frame)) > 0 {
		frame.Moves = frame.Moves[len(table.WaysOut(frame)):] // The banner has them, and a game's pages know only its own.
		frame.Prompt.Yours = len(frame.Moves) > 0
	}
	slots := faceOf(t.Game).Fill(t)
	if t.You == 0 {
		slots.Strip = cast(t, slots)
	}
	if slots.Label == t.Game.Title && t.Scenario != "" {
		slots.Label += " · " + t.Scenario
	}
	gm := tellsScenes(t)
	r := regions{
		top:     ui.Region{Tag: `<div id="top">`, Content: templ.Join(wherePart(whereProps{slots.Label, slots.Title}), ui.Maybe(slots.Clock))},
		strip:   ui.Region{Tag: `<div id="strip">`, Content: slots.Strip},
		waiting: ui.Region{Tag: `<div id="waiting">`, Content: waitingLine(t)},
		scene:   ui.Region{Tag: `<div id="scene">`, Content: picturedWith(t.Setting(slots), slots.Overlay)},
		threats: ui.Region{Tag: `<div id="threats">`, Content: slots.Threats},
		dock:    ui.Region{Tag: `<div id="dock">`, Content: ui.Dock(t.Play.Common(), slots)},
		menu:    ui.Region{Tag: `<div id="menu">`, Content: ui.While(gm, menuPart(gm))},
		beside:  ui.Region{Tag: `<div id="beside">`, Content: beside(slots)},
		pause:   ui.Region{Tag: `<div id="pause">`, Content: notice},
		sheets:  ui.Region{Tag: `<div id="sheets">`, Content: sheets(t)},
	}
	if !open.has(besideID) {
		r.beside.Content = ui.While(besideID, r.beside.Content)
	}
	if !slices.ContainsFunc(open, func(id string) bool { return id != besideID }) {
		r.sheets.Content = ui.While(t.Me().GM, r.sheets.Content)
	}
	return r
}

// besideID names what lies beside the story, which a page counts among its open sheets while it shows.
const besideID = "table"

func picturedWith(shown ui.Setting, overlay templ.Component) templ.Component {
	if overlay == nil {
		return ui.While(shown, ui.Picture(shown))
	}
	return scene(shown, overlay)
}

const regionCount = 10

func (r regions) all() [regionCount]ui.Region {
	return [...]ui.Region{r.top, r.strip, r.waiting, r.scene, r.threats, r.dock, r.menu, r.beside, r.pause, r.sheets}
}

// banner says what stands between a seat and the game, or is nil.
func banner(t ui.Table) templ.Component {
	switch me := t.Me(); {
	case t.Paused:
		return pauseBanner(t.Ready)
	case t.Call != nil && !me.StandIn:
		return rollCall(t)
	case t.Play.Common().Over:
	case me.Away:
		return awayBanner()
	case me.StandIn:
		return standInBanner()
	case len(table.WaysOut(t.Play.Common())) > 0:
		return wayOutBanner(*t.Play.Common())
	}
	return nil
}

// state is what the script needs to know of the view.
type state struct {
	step                    int
	title, rule, prompt     string
	undo                    table.Undoable
	paused, gm, alone, over bool
}

func stateOf(view *table.View) state {
	frame := view.Play.Common()
	s := state{step: view.Step, title: frame.Title, rule: frame.Prompt.Rule, undo: view.Undo, paused: view.Paused, over: frame.Over, gm: view.Me().GM, alone: ui.Table{View: view}.Alone()}
	if frame.Prompt.Yours && !view.Paused {
		s.prompt = frame.Prompt.Title
	}
	return s
}

type sheetIDs []string

func (ids sheetIDs) has(id string) bool { return slices.Contains(ids, id) }

// painter sends the regions whose HTML has changed, and the new entries.
type painter struct {
	setting
	root string
	open sheetIDs
	// uncached renders every part each time. The messages must be the same.
	uncached bool
	sent     [regionCount]ui.Sent
	state    state
}

// SetOpen says which sheets to fill in from now on.
func (p *painter) SetOpen(sheets []string) { p.open = sheets }

// Paint writes a message as message.js reads it.
func (p *painter) Paint(message *bytes.Buffer, news *hall.News, answer *live.Answer) error {
	view, entries := news.View, news.Entries
	canvas := ui.Canvas{Root: p.root, IsOpen: p.open.has}
	if !p.uncached {
		canvas.Cache = hall.Cache[ui.Cache](news)
	}
	ctx := ui.WithCanvas(context.Background(), canvas)
	t := p.dress(view)
	for i, region := range regionsOf(t, p.open).all() {
		if err := p.sent[i].Update(ctx, message, region); err != nil {
			return err
		}
	}
	if now := stateOf(view); now != p.state {
		if err := stateRegion(now).Render(ctx, message); err != nil {
			return err
		}
		p.state = now
		message.WriteString(ui.Divider)
	}
	if err := ui.Entries(t, entries).Render(ctx, message); err != nil {
		return err
	}
	if answer != nil {
		message.WriteString(ui.Divider + ui.JSON(answer))
	} else if message.Len() > 0 {
		message.WriteString(ui.Divider + "{}")
	}
	return nil
}
