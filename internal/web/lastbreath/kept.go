package lastbreath

import (
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/table"
	"vigil/internal/web/ui"
)

var (
	keptTop, keptFront, keptStrip = ui.Keep2(top), ui.Keep(front), ui.Keep(strip)
	keptScene                     = ui.Keep(sceneHead)
	keptCard                      = ui.Keep2(cardItem)
	keptFace                      = ui.Keep2(cardFace)
	keptSeat                      = ui.Keep2(seat)
	keptGM                        = ui.Keep2(gmSeat)
	keptGoal                      = ui.Keep2(goal)
)

// heading names the scene, and says how far it has got.
type heading struct {
	label, title, place string
	steps               []string
	at                  int
}

func (p *page) heading() heading {
	h := heading{label: p.label(), title: p.title(), place: p.Scene.Place}
	h.steps, h.at = p.steps()
	return h
}

// hour is the clock in the bar: a real one, or a count of turns, or neither.
type hour struct {
	clock *table.Clock
	turns int
}

func (p *page) hour() hour {
	if p.Scene.Number == 0 || p.Over {
		return hour{clock: p.clock}
	}
	return hour{p.clock, p.TurnsLeft}
}

// near is as much of the page as lies in front of the seat.
func (p *page) near() *page {
	v := &lb.View{Frame: p.Frame, Phase: p.Phase, Scene: p.Scene, Search: p.Search, Moment: p.Moment, Order: p.Order}
	if v.Dealt = nil; p.gm {
		v.GM = p.GM
	}
	return &page{View: v, me: p.me, gm: p.gm, allIn: p.everyPenny()}
}

// glance is a character in the strip over the table.
type glance struct {
	name          string
	fight, pain   int
	you, troubled bool
}

func (p *page) glances() []glance {
	glances := make([]glance, 0, len(p.Characters))
	for i := range p.Characters {
		if c := &p.Characters[i]; c.Status != lb.Away {
			glances = append(glances, glance{c.Name, c.Fight, c.Pain, c.ID == p.Me, c.Trouble})
		}
	}
	return glances
}
