package lastbreath

import (
	"github.com/a-h/templ"

	lb "vigil/internal/games/lastbreath"
	"vigil/internal/web/ui"
)

var (
	minutesPart    = ui.Part(minutes)
	turnsPart      = ui.Part(turns)
	scenePart      = ui.Part(sceneHead)
	storesHeadPart = ui.Part(storesHead)
	scoresPart     = ui.Part(scores)
	storePart      = ui.Part(store)
	daysPart       = ui.Part(days)
	sitePart       = ui.Part(site)
	sharePart      = ui.Part(share)
	tilePart       = ui.Part(tile)
	finishPart     = ui.Part(finish)
	perilPart      = ui.Part(peril)
	slotPart       = ui.Part(slot)
	indexCardPart  = ui.Part(indexCard)
	statusPart     = ui.Part(status)
	seatPart       = ui.Part(seatHead)
	tiePart        = ui.Part(tie)
	gmPart         = ui.Part(gmSeat)
	goalPart       = ui.Part(goal)
	trayPart       = ui.Part(tray)
	heldPart       = ui.Part(held)
)

// progress says how far a scene has got.
type progress struct {
	kind lb.SceneKind
	step int
}

// clock goes in the bar: a real one, or a count of turns, or neither.
func (p *page) clock() templ.Component {
	switch {
	case p.table.Clock != nil:
		return hour(p.table.Clock)
	case p.Scene.Number > 0 && !p.Over && p.TurnsLeft > 0:
		return turnsPart(p.TurnsLeft)
	}
	return nil
}

type cardProps struct {
	look
	Name, Note     string
	Kind           lb.Kind
	Pennies, Claim int
	empty, urgent  bool
}

type slotProps struct {
	card  cardProps
	touch touchProps
}

func slotPropsOf(c *lb.CardView, t touch) slotProps {
	props := slotProps{cardProps{lookOf(c), c.Name, c.Note, c.Kind, c.Pennies, c.Claim, c.Empty(), c.Due || c.Wanting}, touchProps{card: c.ID}}
	if t.verb != "" {
		props.touch = touchProps{ui.ActionOf(t.offers[0]), c.ID, t.verb, t.offers[0].Label, t.offers[0].Hint, t.spends}
	}
	return props
}

type statusProps struct {
	Doing, Change string
	Trouble       bool
}

type touchProps struct {
	action            ui.Action
	card              lb.ID
	verb, label, hint string
	spends            bool
}

type seatProps struct {
	lb.Sheet
	Player string
	you    bool
	face   ui.Portrait
}

type tieProps struct {
	lb.Attachment
	more bool
}

type gmProps struct {
	Pool        string
	Pennies     int
	rolled, you bool
}

type goalProps struct {
	Text           string
	Size, Progress int
	begun          bool
}

type trayProps struct {
	id, whose, Pool string
	Dice, Pennies   int
	Roll            ui.Roll
	survival        bool
}

// heirProps is a friend whom a player could take over, and the id of the sheet that does it.
type heirProps struct {
	sheet, label, note string
	face               ui.Portrait
}

var heirPart = ui.Part(heirButton)
