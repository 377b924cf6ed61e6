package finaldestination

import (
	"slices"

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
	return wayProps{action: ui.ActionOf(offer), deed: offer.Label, risk: offer.Risk}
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

var planSymbols = map[game.Word]string{fd.Guard: "eye", fd.MakeSafe: "check", fd.Refuge: "shelter", fd.Bait: "risk"}

// visit is an errand that is about someone: a plan for them, or a call on them.
func (p *page) visit(offer game.Offer, errand fd.Errand) wayProps {
	w := wayOf(offer)
	w.note, w.symbol = offer.Hint, planSymbols[errand.Kind]
	if w.symbol == "" {
		w.who = p.someone(errand.For)
	}
	return w
}

func (p *page) heir(heir game.Listed[*fd.TakeOver]) wayProps {
	w := wayOf(heir.Offer)
	w.note, w.who = heir.Hint, p.someone(heir.Is.Who)
	return w
}

type watchProps struct {
	action ui.Action
	sightProps
}
