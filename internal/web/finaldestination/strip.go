package finaldestination

import (
	"strconv"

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

// stripKey is all that the strip follows from.
type stripKey struct {
	cast   string
	me     fd.ID
	scores scoresProps
}

func (p *page) strip() templ.Component {
	key := stripKey{me: p.Me}
	if p.me != nil {
		key.scores = scoresProps{p.me.Scores.Scores, p.me.Lost, ""}
	}
	cast := make([]byte, 0, 256)
	for _, person := range p.people {
		cast = append(append(append(cast, person.Name...), 0), person.Pronouns...)
		cast = strconv.AppendBool(append(strconv.AppendInt(cast, int64(person.Age), 10), 0), person.Dead)
		cast = append(strconv.AppendInt(cast, int64(p.Faces[person.ID]), 10), 0)
	}
	key.cast = string(cast)
	return ui.While(key, strip(p))
}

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
