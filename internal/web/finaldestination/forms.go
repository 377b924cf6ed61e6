package finaldestination

import (
	"hash/crc32"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/web/ui"
)

// moment is how far the story has got.
type moment struct {
	attempts, beats, rewound int
	// planned is true for the form of a beat that Death has prepared.
	planned bool
}

// edits reports whether a form's lines hold words that Death wrote or dealt, and not stock ones to type over.
func (m moment) edits(offer game.Offer) bool {
	_, adapts := offer.Move.(*fd.Adapt)
	return m.planned || adapts || len(offer.Move.Common().From()) > 0
}

// inlineMoment is the moment of the form that Death's panel shows open.
func (p *page) inlineMoment() moment {
	m := p.moment
	m.planned = p.Phase == fd.Telling && p.Secrets.Plot.Plans[m.beats].Who != 0
	return m
}

// idFor makes an id that changes when some words do.
func idFor(name, words string) string {
	return name + "-" + strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(words))), 36)
}

// key makes an id that lasts for one beat, so that a form starts afresh in the next.
func (m moment) key(name string) string {
	return name + "-" + strconv.Itoa(m.attempts) + "-" + strconv.Itoa(m.beats) + "-" + strconv.Itoa(m.rewound)
}

// fateArt picks the picture for a consequence.
func (p *page) fateArt(move game.Move) string {
	switch m := move.(type) {
	case *fd.Kill:
		return "img/fate-kill.svg"
	case *fd.Injure:
		if m.Who == p.LatestBeat().Who {
			return "img/fate-injure.svg"
		}
		return "img/fate-roller.svg"
	default:
		return "img/fate-group.svg"
	}
}

// asides are Death's side moves that have no place of their own on the screen. Those that move the story on
// come last, since each is wanted once at most.
func (p *page) asides() []game.Offer {
	asides := slices.DeleteFunc(slices.Clone(p.SideMoves), func(offer game.Offer) bool {
		switch offer.Move.(type) {
		case *fd.Prepare, *game.Stop, *fd.Correct, *fd.CallTime, *fd.Repeat, *fd.Reroll, *fd.Save, *fd.Begin, *fd.RollSenses:
			return true
		}
		return len(offer.Move.Common().From()) > 0
	})
	rank := func(offer game.Offer) int {
		if _, ok := offer.Move.(*fd.Advance); ok {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(asides, func(a, b game.Offer) int { return rank(a) - rank(b) })
	return asides
}

// formID names the form of one of Death's moves.
func (m moment) formID(offer game.Offer) string {
	name := offer.Move.Common().Type + strconv.Itoa(len(offer.Move.Common().From())) + ui.Default(offer, "beat")
	if !hasField(offer, "who") {
		name += ui.Default(offer, "who")
	}
	return m.key(name)
}

func hasField(offer game.Offer, key string) bool { return offer.Field(key).Key != "" }

// wording names, for the script, the field of a move whose words are about one person, and the field that picks them.
func wording(move game.Move) templ.Attributes {
	switch move.(type) {
	case *fd.TellBeat, *fd.Prepare:
		return templ.Attributes{"data-wording": "words", "data-subject": "who"}
	case *fd.TellVision:
		return templ.Attributes{"data-wording": "stages", "data-subject": "seer"}
	}
	return nil
}

// clearable gives the choice of company a way back to none, since a radio button cannot be unticked.
func clearable(field game.Field) game.Field {
	if field.Key == "with" && field.Kind == game.FieldOne {
		field.Picks = append([]game.Pick{{Value: fd.ID(0), Label: "Nobody"}}, field.Picks...)
	}
	return field
}

// rare are the fields of a beat that an improvising Death seldom needs.
var rare = []string{"exposed", "barred", "helpless"}

// answering reports whether Death has a theory to answer, which comes before any form.
func (p *page) answering() bool {
	_, asked := game.Find[*fd.Answer](&p.Frame)
	return asked
}
