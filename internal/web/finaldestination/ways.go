package finaldestination

import (
	"cmp"
	"slices"

	"github.com/a-h/templ"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/picture"
	"vigil/internal/web/ui"
)

var (
	wayPart   = ui.Part(way)
	watchPart = ui.Part(watchButton)
)

// wayProps is a choice with a face, a thing or a symbol before it, and any odds after.
type wayProps struct {
	action                        ui.Action
	class, deed, note, gain, risk string
	who                           someone
	thing, symbol                 string
	odds, skill                   string
	dice                          int
}

func (w wayProps) rolling(option *fd.WayView) wayProps {
	if option != nil {
		w.odds, w.skill, w.dice = option.Odds, fd.Title(option.Skill), option.Dice
	}
	return w
}

func wayOf(offer game.Offer) wayProps {
	return wayProps{action: ui.ActionOf(offer), deed: offer.Label, risk: offer.Risk()}
}

func (p *page) act(act game.Listed[*fd.Act]) wayProps {
	at := slices.IndexFunc(p.Attempt.Ways, func(option fd.WayView) bool {
		return option.ID == act.Is.Way && (option.Roller == act.Is.Call || act.Is.Call == 0 && option.Roller == p.Me)
	})
	option := &p.Attempt.Ways[at]
	w := wayOf(act.Offer).rolling(option)
	switch {
	case act.Is.Call != 0:
		w.who = p.someone(act.Is.Call)
	case option.Thing != "":
		w.thing = string(option.Thing)
	case picture.IconFor(act.Label) != picture.NeutralIcon:
		w.thing = act.Label
	default:
		w.symbol = "arrow"
	}
	if option.Watched {
		w.gain = fd.WatchedWords
	}
	return w
}

func (p *page) hold(offer game.Offer) wayProps {
	w := wayOf(offer).rolling(p.Attempt.Unaided)
	w.class, w.symbol, w.note = "hold", "minus", p.called(p.LatestBeat().Who)+" tries alone."
	if p.Attempt.Unaided == nil {
		w.note = offer.Hint
	}
	return w
}

var errandSymbols = map[game.Word]string{
	fd.Guard: "eye", fd.MakeSafe: "check", fd.Refuge: "shelter", fd.Bait: "risk", fd.Investigate: "search", fd.Oblige: "heart", fd.Consult: "grave",
}

// about is a choice with no odds. It has the face of whom it is about, or else a symbol.
func (p *page) about(offer game.Offer, who fd.ID, symbol string) templ.Component {
	w := wayOf(offer)
	w.note, w.symbol = offer.Hint, symbol
	if who != 0 {
		w.who = p.someone(who)
	}
	return wayPart(w)
}

func (p *page) errand(choice game.Listed[*fd.Choose]) templ.Component {
	errand := p.Errands.Numbered(p.Me, choice.Is.Errand)
	if errand.IsPlan() {
		errand.For = 0
	}
	return p.about(choice.Offer, errand.For, cmp.Or(errandSymbols[errand.Kind], "arrow"))
}

// change is one of the things that a seer can do, or nil for any other move.
func (p *page) change(offer game.Offer) templ.Component {
	switch move := offer.Move.(type) {
	case *fd.GetClear:
		return p.about(offer, cmp.Or(move.With, p.Me), "")
	case *fd.BreakChain:
		return p.about(offer, 0, "chain")
	case *fd.LetBe:
		return p.about(offer, 0, "minus")
	}
	return nil
}

type watchProps struct {
	action ui.Action
	sightProps
}
