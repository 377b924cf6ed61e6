package finaldestination

import (
	"github.com/a-h/templ"

	fd "vigil/internal/games/finaldestination"
	"vigil/internal/web/ui"
)

var (
	stripFacePart = ui.Part(stripFace)
	skillsPart    = ui.Part(stripSkills)
)

// someone is a face and a name.
type someone struct {
	face       ui.Portrait
	called     string
	you, alive bool
}

func (p *page) someone(id fd.ID) someone {
	person := p.people[id-1]
	return someone{p.table.Portrait(person), person.Name, id == p.Me, !person.Dead}
}

func (p *page) stripFace(id fd.ID) templ.Component { return stripFacePart(p.someone(id)) }

// stance is whether someone believes the players, or is empty if Death keeps no number for them.
func stance(c *fd.CharacterView) (words, tone string) {
	switch {
	case c.Belief == nil || !c.Alive:
		return "", ""
	case c.Believes:
		return "Believes you", "good"
	}
	return "Doubts you", "danger"
}
