package finaldestination

import (
	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/web/ui"
)

var (
	keptTop                              = ui.Keep2(top)
	keptMember                           = ui.Keep3(castMember)
	keptSheet                            = ui.Keep2(ownSheet)
	keptScores                           = ui.Keep3(sheet)
	keptOmen                             = ui.Keep3(omen)
	keptNotebook, keptSecrets, keptSteps = ui.Keep(notebook), ui.Keep(secrets), ui.Keep(steps)
	keptPanel                            = ui.Keep(playerPanel)
	keptBeat                             = ui.Keep2(beatCard)
	keptForm                             = ui.Keep2(deathForm)
	keptOffer                            = ui.Keep3(deathOffer)
	keptEpilogue                         = ui.Keep(epilogue)
)

// part is a page with only the cast and some more of its view. That seldom changes, so what is rendered from
// it can be kept.
func (p *page) part(v fd.View) *page {
	v.Over, v.Characters = p.Over, p.Characters
	return &page{View: &v}
}

// panel is as much of the page as a player's moves need.
func (p *page) panel() *page {
	part := &page{View: &fd.View{Frame: p.Frame, Phase: p.Phase}, alone: p.alone, moment: p.moment}
	if part.me = p.me; p.Phase == fd.Between || p.Phase == fd.Acting {
		part.Characters, part.Attempt, part.clock = p.Characters, p.Attempt, p.clock
	}
	return part
}

// standing is someone's place on the screen: whether they are the seat's own, and their part in the attempt.
type standing struct {
	you  bool
	role string
}

// plot is as much of the page as shows the attempt from Death's side.
func (p *page) plot() *page {
	signs := p.Signs[len(p.Signs):]
	for i := len(p.Signs) - 1; i >= 0 && p.Signs[i].After == len(p.Past); i-- {
		signs = p.Signs[i:]
	}
	return p.part(fd.View{Phase: p.Phase, Attempt: p.Attempt, Secrets: &fd.Secrets{Plot: p.Secrets.Plot}, Signs: signs})
}

// beatAs is one of the three beats, as its card shows it.
type beatAs struct {
	number  int
	told    *fd.BeatView
	now     bool
	plan    fd.Danger
	exposed []fd.ID
	prepare game.Offer
	moment  moment
}

func (p *page) beatAs(n int) beatAs {
	plot := p.Secrets.Plot
	if p.Attempt != nil && n < len(p.Attempt.Beats) {
		return beatAs{number: n + 1, told: &p.Attempt.Beats[n], now: n == p.beatAt(), exposed: plot.Exposed[n]}
	}
	prepare, _ := game.Find(&p.Frame, func(m *fd.Prepare) bool { return m.Beat == n+1 })
	return beatAs{number: n + 1, plan: plot.Plans[n], prepare: prepare.Offer, moment: moment{attempts: p.moment.attempts}}
}
