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
	top, brief, board, front, side, aside, pause, waiting, sheets ui.Region
}

// scrolls lets the keys reach a region that can scroll with no control in it.
const scrolls = ` tabindex="0" role="group"`

func regionsOf(t ui.Table) regions {
	notice := banner(t)
	if frame := t.Play.Common(); t.Call == nil && len(table.WaysOut(frame)) > 0 {
		frame.Moves = frame.Moves[len(table.WaysOut(frame)):] // The banner has them, and a game's pages know only its own.
		frame.Prompt.Yours = len(frame.Moves) > 0
	}
	own, scenes := gameRegions(t), tellsScenes(t)
	return regions{
		top:     ui.Region{Tag: `<div id="top">`, Content: top(own.Top, scenes)},
		brief:   ui.Region{Tag: `<div id="brief">`, Content: own.Brief},
		board:   ui.Region{Tag: `<div id="board"` + scrolls + ` aria-label="The table">`, Content: own.Board},
		front:   ui.Region{Tag: `<div id="front">`, Content: own.Front},
		side:    ui.Region{Tag: `<div id="side"` + scrolls + ` aria-label="The party">`, Content: side(own.Side, scenes)},
		aside:   ui.Region{Tag: `<div id="aside"` + scrolls + ` aria-label="Notes">`, Content: own.Aside},
		pause:   ui.Region{Tag: `<div id="pause">`, Content: notice},
		waiting: ui.Region{Tag: `<div id="waiting">`, Content: waitingLine(t)},
		sheets:  ui.Region{Tag: `<div id="sheets">`, Content: sheets(t)},
	}
}

const regionCount = 9

func (r regions) all() [regionCount]ui.Region {
	return [...]ui.Region{r.top, r.brief, r.board, r.front, r.side, r.aside, r.pause, r.waiting, r.sheets}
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
	step                      int
	title, rule, prompt, undo string
}

func stateOf(view *table.View) state {
	frame := view.Play.Common()
	s := state{step: view.Step, title: frame.Title, rule: frame.Prompt.Rule, undo: view.Undo}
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
	for i, region := range regionsOf(p.dress(view)).all() {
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
	if err := ui.Entries(entries).Render(ctx, message); err != nil {
		return err
	}
	if answer != nil {
		message.WriteString(ui.Divider + ui.JSON(answer))
	} else if message.Len() > 0 {
		message.WriteString(ui.Divider + "{}")
	}
	return nil
}
