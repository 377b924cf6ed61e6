// Package finaldestination is the pages of Final Destination.
package finaldestination

import (
	"cmp"
	"hash/crc32"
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
}

func fill(t ui.Table) ui.Slots {
	view := t.Play.(*fd.View)
	p := &page{
		View: view, me: view.Character(view.Me), death: t.Me().GM, alone: t.Alone(), calling: t.Call != nil, clock: t.Clock, door: t.Door(),
		moment: moment{attempts: len(view.Past)},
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
		Label: fd.Game.Title, Title: p.title(), Clock: topPart(topProps{stage}), Party: cast(p), Notes: notes(p),
		Figures: game.Without(p.People(), func(person game.Person) bool { return person.Dead }),
		Placed:  func(game.Offer) bool { return true },
	}
	if p.Attempt != nil {
		s.Place = p.Attempt.Place
	}
	if p.Pattern != nil {
		s.Notes = secrets(p)
	}
	switch {
	case p.Over:
		s.Controls = epilogue(p)
	case p.death:
		s.Table, s.Controls = deathScreen(p), deathPanel(p)
	default:
		s.Controls, s.After, s.Placed = playerPanel(p), playerAfter(p), p.placed
		if p.me != nil && p.Phase != fd.Lobby {
			s.Table = ownSheet(p.me, p.using())
		}
		if p.Attempt != nil {
			s.Threats = alarm(p)
		}
	}
	return s
}

// placed reports whether a player's page has a control of its own for a move.
func (p *page) placed(offer game.Offer) bool {
	switch offer.Move.(type) {
	case *fd.TakeOver, *fd.MakeCharacter, *fd.Watch, *fd.PassOn, *fd.Meddle:
		return true
	case *fd.Act, *fd.Hold:
		return p.Attempt.Chance != nil
	}
	return false
}

// moment is how far the story has got.
type moment struct {
	attempts, beats, rewound int
	// planned is true for the form of a beat that Death has prepared.
	planned bool
}

// edits reports whether a form's lines hold words that Death wrote or dealt, and not stock ones to type over.
func (m moment) edits(offer game.Offer) bool {
	_, adapts := offer.Move.(*fd.Adapt)
	return m.planned || adapts || len(offer.Move.Common().From) > 0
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
		words = append(words, cmp.Or(injury.Words, fd.Title(injury.Score)))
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

// visionPlace is someone's place in the First Vision's order of death, if this seat knows it.
func (p *page) visionPlace(id fd.ID) string {
	if p.Vision == nil || !slices.Contains(p.Vision.Order, id) {
		return "–"
	}
	return strconv.Itoa(slices.Index(p.Vision.Order, id) + 1)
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

// using is the score that is being rolled.
func (p *page) using() fd.Score {
	if p.Phase != fd.Acting {
		return ""
	}
	return p.LatestBeat().Skill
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
		return len(offer.Move.Common().From) > 0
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
	name := offer.Move.Common().Type + strconv.Itoa(len(offer.Move.Common().From)) + ui.Default(offer, "beat")
	if !hasField(offer, "who") {
		name += ui.Default(offer, "who")
	}
	return m.key(name)
}

func hasField(offer game.Offer, key string) bool { return offer.Field(key).Key != "" }

// clearable gives the choice of company a way back to none, since a radio button cannot be unticked.
func clearable(field game.Field) game.Field {
	if field.Key == "with" && field.Kind == game.FieldOne {
		field.Picks = append([]game.Pick{{Value: fd.ID(0), Label: "Nobody"}}, field.Picks...)
	}
	return field
}

// rare are the fields of a beat that an improvising Death seldom needs.
var rare = []string{"exposed", "barred", "helpless"}

// ideas are the pack's people, and a spread of dots to go with one.
func ideas(bot game.Bot) [][]map[string]string {
	var spreads []map[string]string
	for _, idea := range fd.Ideas {
		dots := map[string]string{"keep": "0"}
		for _, score := range fd.Faculties {
			dots["scores."+string(score)] = strconv.Itoa(idea.Scores.Of(score))
		}
		spreads = append(spreads, dots)
	}
	return append(bot.Ideas(), spreads)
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
