package finaldestination

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/a-h/templ"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/picture"
	"vigil/internal/web/ui"
)

var (
	sightPart   = ui.Part(sight)
	linkPart    = ui.Part(chainLink)
	speakerPart = ui.Part(speaker)
)

// overlay is what lies on the picture, or nil.
func (p *page) overlay() templ.Component {
	switch {
	case p.Phase == fd.Watching && len(p.Attempt.Things) > 0:
		return sights(p, game.Offered[*fd.Watch](&p.Frame) != nil && !p.death)
	case p.Attempt != nil && p.Phase != fd.Watching && !p.Over:
		return chain(p)
	case p.Phase == fd.Between && p.me != nil:
		if other := p.Errands.Choice(p.Me).For; other != 0 && other != p.Me {
			return meeting(p.speaker(p.Me), p.speaker(other))
		}
	}
	return nil
}

// sightProps is a thing that can be watched. It has a name and a place in the alphabet, and so cannot show what is rigged.
type sightProps struct {
	name     string
	slot     int
	pickable bool
}

func (s sightProps) id() string { return "sight-" + strconv.Itoa(s.slot) }

// linkProps is one beat of the chain. One that is to come has only its number.
type linkProps struct {
	number                  int
	class, thing, how, tone string
	who                     someone
}

func (p *page) link(n int) linkProps {
	link, a := linkProps{number: n + 1}, p.Attempt
	var beat *fd.BeatView
	switch {
	case n < len(a.Beats):
		beat = &a.Beats[n]
	case n < len(a.Foreseen) && !a.NewCourse:
		beat, link.class = &a.Foreseen[n], "foreseen"
	default:
		link.class = "unknown"
		return link
	}
	link.who, link.thing = p.someone(beat.Who), thingIn(beat.Words, a.Things)
	switch {
	case link.class != "":
		link.how = "Foreseen"
	case n == p.BeatAt() && p.Phase == fd.Foreseeing:
		link.class, link.how, link.tone = "now", "Happening again", "danger"
	case n == p.BeatAt() && beat.Roller == 0:
		link.class, link.how, link.tone = "now", "Happening now", "danger"
	case beat.Passed && link.thing == "":
		link.how, link.tone = "It missed", "good"
	case beat.Passed:
		link.how, link.tone = "Missed "+link.who.called, "good"
	default:
		link.how, link.tone = "It struck", "danger"
	}
	return link
}

// thingIn is the thing in sight that a beat's own words name first, or "".
func thingIn(words string, things []string) string {
	for word := range strings.FieldsFuncSeq(words, endsWord) {
		for _, thing := range things {
			if game.Same(word, thing[strings.LastIndexByte(thing, ' ')+1:]) {
				return thing
			}
		}
	}
	return ""
}

func endsWord(r rune) bool {
	return !unicode.IsLetter(r) && strings.ContainsRune(" \n.,;:!?’'“”*", r)
}

type speakerProps struct {
	someone
	stance, tone string
}

func (p *page) speaker(id fd.ID) speakerProps {
	words, tone := stance(p.Character(id))
	return speakerProps{p.someone(id), words, tone}
}

func iconPath(words string) string { return picture.IconFor(words).Path() }

// latestOmen is the number of the omen that touches the picture, or 0.
func (p *page) latestOmen() int {
	for i, secret := range slices.Backward(p.Heard) {
		if p.Phase == fd.Watching && secret.Kind == fd.OfOmen && p.Fresh(secret) {
			return i + 1
		}
	}
	return 0
}
