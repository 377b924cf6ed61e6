// Package finaldestination is the pages of Final Destination.
package finaldestination

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"vigil/docs"
	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/table"
	"vigil/internal/web/ui"
)

// Face is how Final Destination looks.
var Face = &ui.Face{
	Game:    fd.Game,
	Byline:  "An unofficial game by Ben Wright",
	Pitch:   "You walked away from the accident. Now Death is working down a list, and you need to learn the order before your turn.",
	Mood:    "Fast, cruel, darkly funny",
	Emblem:  emblem(),
	Rules:   rules,
	Summary: summary,
	Printed: printed(),
	Ideas:   ideas,
	Fill:    fill,
}

// rules gives the parts of the reference that a seat has come upon.
func rules(view game.View) string {
	parts := strings.Split(docs.FinalDestination, "<!-- for: ")
	text := parts[0]
	for _, part := range parts[1:] {
		if reader, body, _ := strings.Cut(part, " -->"); slices.Contains(view.(*fd.View).Knows, reader) {
			text += body
		}
	}
	return text
}

// page is a view on its way to being painted.
type page struct {
	*fd.View
	// me is the seat's character, or nil.
	me           *fd.CharacterView
	death, alone bool
	// waiting is true for a player who has no character and cannot have one yet.
	waiting bool
	// calling is true while the table waits for real dice.
	calling bool
	clock   *table.Clock
	door    ui.Door
	moment  moment
	table   ui.Table
	people  []game.Person
}

func fill(t ui.Table) ui.Slots {
	view := t.Play.(*fd.View)
	p := &page{
		View: view, me: view.Character(view.Me), death: t.Me().GM, alone: t.Alone(), calling: t.Call != nil, clock: t.Clock, door: t.Door(),
		moment: moment{attempts: len(view.Past)}, table: t, people: t.People(),
	}
	p.waiting = p.me == nil && t.You != 0 && !t.Me().Away && !p.Prompt.Yours
	if p.Attempt != nil {
		p.moment.beats, p.moment.rewound = len(p.Attempt.Beats), min(1, len(p.Attempt.Informed))
	}
	stage := -1
	if p.death && p.Phase != fd.Lobby {
		stage = int(p.Secrets.Stage)
	}
	s := ui.Slots{
		Label: p.label(), Title: p.title(), Clock: topPart(topProps{stage}), Place: p.place(), Present: p.present,
		Overlay: p.overlay(), Party: cast(p), Notes: notes(p), Placed: func(game.Offer) bool { return true },
	}
	if p.Phase != fd.Lobby {
		s.Strip, s.Table = p.strip(), evidence(p)
	}
	if p.Attempt != nil {
		s.Threats = underPicture(p)
	}
	if p.Pattern != nil {
		s.Notes = secrets(p)
	}
	switch {
	case p.Over:
		s.Controls, s.Table = epilogue(p), dossier(p)
	case p.death:
		s.Table, s.Controls = deathScreen(p), deathPanel(p)
	default:
		s.Controls, s.After, s.Placed = playerPanel(p), playerAfter(p), placed
	}
	return s
}

// placed reports whether a player's page has a control of its own for a move.
func placed(offer game.Offer) bool {
	switch offer.Move.(type) {
	case *fd.TakeOver, *fd.MakeCharacter, *fd.Watch, *fd.PassOn, *fd.Meddle, *fd.Act, *fd.Hold, *fd.Choose, *fd.Begin,
		*fd.GetClear, *fd.BreakChain, *fd.LetBe:
		return true
	}
	return false
}

// characters are the offers of ready-made characters, and of one's own.
func (p *page) characters() (ready, own []game.Offer) {
	for _, listed := range game.All[*fd.MakeCharacter](&p.Frame) {
		if len(listed.Fields) == 0 {
			ready = append(ready, listed.Offer)
		} else {
			own = append(own, listed.Offer)
		}
	}
	return ready, own
}

// label says how far the story has got.
func (p *page) label() string {
	switch {
	case p.Attempt == nil || p.Over:
		return fd.Game.Title
	case p.Phase == fd.Watching || p.Phase == fd.Settling:
		return "Attempt " + strconv.Itoa(p.Attempt.Number)
	}
	return "Attempt " + strconv.Itoa(p.Attempt.Number) + " · Beat " + strconv.Itoa(p.BeatAt()+1) + " of 3"
}

func (p *page) place() string {
	switch {
	case p.Attempt != nil:
		return p.Attempt.Place
	case p.Phase == fd.Saving:
		return p.Title
	case p.me != nil:
		return p.me.Where
	}
	return ""
}

// present is true of the living or, in an attempt, those of them who are there.
func (p *page) present(person game.Person) bool {
	return !person.Dead && p.PartOf(fd.ID(person.ID)) != fd.PartElsewhere
}

func (p *page) title() string {
	switch {
	case p.Over:
		return "Epilogue"
	case p.Attempt != nil:
		return p.Attempt.Place
	case p.Phase == fd.Between:
		return "Borrowed time"
	case p.Phase == fd.Lobby:
		return "Before it begins"
	}
	return p.Title
}

func (p *page) called(id fd.ID) string { return p.Character(id).Called }

func (p *page) calledAll(ids []fd.ID) (names []string) {
	for _, id := range ids {
		names = append(names, p.called(id))
	}
	return names
}

var partNames = map[fd.Part]string{fd.PartElsewhere: "Elsewhere", fd.PartClear: "Clear", fd.PartInDanger: "In danger", fd.PartRolled: "Rolled", fd.PartAlert: "Alert"}

// groups are the living, with a name for each place.
func (p *page) groups() (places []string, people [][]fd.ID) {
	places, people = p.Groups()
	unnamed := "Together"
	if len(places) > 1 {
		unnamed = "Elsewhere"
	}
	for i, place := range places {
		places[i] = cmp.Or(place, unnamed)
	}
	return places, people
}

func injuries(c *fd.CharacterView) string {
	var words []string
	for _, injury := range c.Injuries {
		words = append(words, cmp.Or(injury.Words, "a loss of "+fd.Title(injury.Score)))
	}
	return game.Count(len(words), "injury", "injuries") + ": " + strings.Join(words, ", ")
}

func (p *page) outcome(past fd.PastView) string {
	var text string
	for i, ids := range [...][]fd.ID{past.Meant, past.Dead, past.Hurt, past.Present} {
		if len(ids) > 0 {
			text += [...]string{" Meant for ", " Killed ", " Hurt ", " There: "}[i] + p.Names(ids) + "."
		}
	}
	if len(past.Among) > 1 && past.Meant == nil {
		text += " It may have been for " + game.Either(p.calledAll(past.Among)) + "."
	}
	return strings.TrimPrefix(text, " ")
}

// foretold says how a beat went before time turned back.
func (p *page) foretold(beat *fd.BeatView) string {
	text := "Foreseen: " + p.called(beat.Roller) + map[bool]string{true: " passes ", false: " fails "}[beat.Passed] + fd.Title(beat.Skill) + "."
	for _, wound := range beat.Wounds {
		if wound.Score == "" {
			text += " " + p.called(wound.Who) + " dies."
		} else {
			text += " " + p.called(wound.Who) + " is hurt."
		}
	}
	return text
}

// keptDotsWords says how many dots someone kept and, to a seat that knows, what they became.
func keptDotsWords(c *fd.CharacterView) string {
	text := game.Count(c.Kept, "dot", "dots") + " kept"
	switch c.Became {
	case fd.Premonitions:
		return text + " became a Premonition"
	case fd.Signs:
		return text + " became Signs " + strconv.Itoa(1+c.Kept)
	}
	return text + " for later"
}

var secretTitles = map[fd.SecretKind]string{fd.OfVision: "What you saw", fd.OfOmen: "An omen", fd.OfSense: "You noticed", fd.OfClue: "What you found out"}

// tellings are the ways to pass on a secret.
func (p *page) tellings(number int) (offers []game.Offer) {
	for _, offer := range p.SideMoves {
		if m, ok := offer.Move.(*fd.PassOn); ok && m.Number == number {
			offers = append(offers, offer)
		}
	}
	return offers
}

// pressing reports whether a secret goes beside the move. Once the beats begin, only one that another player could
// still be told is worth the room.
func (p *page) pressing(number int) bool {
	beats := p.Attempt != nil && p.Phase != fd.Watching
	return p.Fresh(p.Heard[number-1]) && (!beats || !p.Alone && len(p.tellings(number)) > 0)
}

// using is the score that is being rolled.
func (p *page) using() fd.Score {
	if p.Phase != fd.Acting {
		return ""
	}
	return p.LatestBeat().Skill
}

// ideas are the pack's people, and a spread of dots to go with one.
func ideas(view *table.View) [][]map[string]string {
	var spreads []map[string]string
	for _, idea := range fd.Ideas {
		dots := map[string]string{"keep": "0"}
		for _, score := range fd.Faculties {
			dots["scores."+string(score)] = strconv.Itoa(idea.Scores.Of(score))
		}
		spreads = append(spreads, dots)
	}
	return append(ui.Unused(view), spreads)
}

// order is everyone in the order of the pattern.
func (p *page) order() []fd.ID {
	var ids []fd.ID
	for _, place := range p.Pattern.Places {
		ids = append(ids, place.Who)
	}
	return ids
}

// rolledAfter reports whether any secret roll was made once so many attempts had ended.
func (p *page) rolledAfter(attempts int) bool {
	return slices.ContainsFunc(p.Signs, func(s fd.SignView) bool { return s.After == attempts }) ||
		slices.ContainsFunc(p.Secrets.Senses, func(s fd.SenseView) bool { return s.After == attempts })
}
