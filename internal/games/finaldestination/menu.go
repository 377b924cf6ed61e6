package finaldestination

import (
	"slices"
	"strconv"

	"vigil/internal/game"
)

// menu lists one seat's moves. It proposes, and each move's Check decides. Nothing that it offers a
// player may depend on a secret.
type menu struct{ game.Menu[*State] }

type adder = func(game.Checked[*State]) *game.Offer

func (s *State) offer(seat game.Seat, frame *game.Frame, glance bool) {
	switch m := (menu{game.Menu[*State]{State: s, Seat: seat, Catalog: moves, Frame: frame, Glance: glance}}); {
	case s.Phase == Over:
	case seat == game.GM:
		m.death()
	case !s.Player(seat).Away:
		m.player()
	}
}

func field(key, label string, kind game.FieldKind) game.Field {
	return game.Field{Key: key, Label: label, Kind: kind}
}

func (m menu) people(key, label string, kind game.FieldKind, ids []ID) game.Field {
	s, f := m.State, field(key, label, kind)
	if m.Glance {
		return f
	}
	f.Picks = make([]game.Pick, 0, len(ids))
	for _, id := range ids {
		f.Picks = append(f.Picks, game.Pick{Value: id, Label: s.name(id)})
	}
	return f
}

func one(key, label string, picks []game.Pick) game.Field {
	return game.Field{Key: key, Label: label, Kind: game.FieldOne, Picks: picks}
}

var scoreFields = func() (fields []game.Field) {
	for _, score := range Faculties {
		fields = append(fields, game.Field{Key: "scores." + string(score), Label: Title(score), Kind: game.FieldNumber, Min: 1, Max: MaxScore})
	}
	return fields
}()

var (
	personFields = []game.Field{
		field("name", "Full name", game.FieldName), field("occupation", "Occupation", game.FieldName),
		{Key: "age", Label: "Age", Kind: game.FieldNumber, Min: 1, Max: maxAge}, field("height", "Height", game.FieldName),
	}
	voiceFields      = []game.Field{field("called", "Called", game.FieldName), one("pronouns", "Pronouns", game.PronounPicks)}
	plainSheetFields = slices.Concat(personFields, voiceFields, scoreFields)
	goFields         = []game.Field{field("place", "Where", game.FieldName)}
	raisable         = slices.Concat(Senses, []Score{Signs, Premonitions})
)

func (s *State) sheetFields(seat game.Seat) []game.Field {
	if len(s.Questions) == 0 && !s.starting(seat) {
		return plainSheetFields
	}
	fields := slices.Concat(personFields, voiceFields)
	for i, question := range s.Questions {
		fields = append(fields, field("answers."+strconv.Itoa(i), question, game.FieldName))
	}
	fields = append(fields, scoreFields...)
	if s.starting(seat) {
		fields = append(fields, game.Field{Key: "keep", Label: "Keep for later", Kind: game.FieldNumber, Max: MaxKept})
	}
	return fields
}

// sheetIdea is ideaFor with room for an answer to each question.
func (s *State) sheetIdea(seat game.Seat) Sheet {
	idea := s.ideaFor(seat)
	idea.Answers = append(slices.Clone(idea.Answers), make([]game.Name, len(s.Questions))...)[:len(s.Questions)]
	return idea
}

func (m menu) player() {
	s := m.State
	me := s.characterOf(m.Seat)
	if me == nil {
		for p := range s.cast() {
			m.Add(&TakeOver{Who: p.ID}).As("Play "+string(p.Name), strconv.Itoa(p.Age)+", "+string(p.Occupation)+" · "+p.skillWords())
		}
		m.Add(&MakeCharacter{Sheet: s.sheetIdea(m.Seat)}).As("Make a character", "", s.sheetFields(m.Seat)...)
		m.ready()
	} else if s.Phase == Lobby {
		m.Side(&MakeCharacter{Sheet: s.sheetIdea(m.Seat)}).As("Change my character", "", s.sheetFields(m.Seat)...)
	}
	switch s.Phase {
	case Lobby:
		m.Add(&Begin{}).As("Begin the story", "")
	case Saving:
		for _, way := range s.Vision.Ways {
			m.Add(&Save{game.Head{Text: game.Passage(way)}}).As(string(way), "")
		}
		m.Main(len(s.Vision.Ways) == 0)(&Save{}).As("Get everyone out", "")
	case Between:
		m.between(me)
	case Foreseeing:
		m.Side(&Meddle{Confirm: true}).As("Act on what you cannot know", "It fails. So does every later roll of yours, and nobody can save you when your turn comes.")
	default:
	}
	if me != nil {
		m.inAttempt(me, 0, m.Add)
		m.secrets()
	}
	m.Stop()
}

func (m menu) theory() {
	s := m.State
	offer := m.Side(&PutTheory{Rule: 1})
	if offer == nil {
		return
	}
	rule := one("rule", "The order is", nil)
	for i, listed := range AllRules {
		if !m.Glance && (&PutTheory{Rule: i + 1}).Check(s, m.Seat) == nil {
			rule.Picks = append(rule.Picks, game.Pick{Value: i + 1, Label: listed.String()})
		}
	}
	if s.automated {
		offer.As("Put a theory", "It lets you make plans. The next attempts prove it or break it, and a broken one costs belief.", rule)
	} else {
		offer.As("Put a theory", "The group has one guess between attempts.", rule, field("words", "Or in your own words", game.FieldLine))
	}
}

func (m menu) between(me *Person) {
	s := m.State
	if s.Fated.Who != 0 {
		m.Add(&Rescue{Save: true}).As("Save them", "You earn a fate point. They will be hunted as you are.")
		m.Add(&Rescue{}).As("Look away", "They die as they were meant to.")
	}
	m.theory()
	if me == nil {
		return
	}
	for number, errand := range s.Errands.of(me.ID) {
		m.Add(&Choose{Errand: number}).As(string(errand.Label), string(errand.Price))
	}
	for p := range s.cast() {
		m.Side(&Go{With: p.ID}).About("Join ", p.called, p.Where)
	}
	m.Side(&Go{Place: elsewhere(me)}).As("Go somewhere", "Only those who are with you can help you.", goFields...)
	for _, score := range raisable {
		if offer := m.Side(&SpendFate{Score: score}); offer != nil {
			offer.As("Raise "+Title(score)+" to "+strconv.Itoa(me.dots(score)+1), game.Count(fateCost(score), "fate point", "fate points"))
		}
	}
}

func elsewhere(p *Person) game.Name {
	if game.Same(p.Where, "At work") {
		return "Out walking"
	}
	return "At work"
}

// secrets offers to pass on what is still news: the vision, clues, and what bears on the coming attempt.
func (m menu) secrets() {
	s := m.State
	secrets := s.knows(m.Seat).Secrets
	for i := range secrets {
		secret := &secrets[i]
		if !s.isNews(secret) {
			continue
		}
		m.Side(&PassOn{Number: i + 1}).As("Tell everyone", string(secret.Text))
		for p := range s.cast() {
			if played(p) && p.Seat != m.Seat {
				m.Side(&PassOn{Number: i + 1, To: p.ID}).About("Tell only ", p.called, string(secret.Text))
			}
		}
	}
}

// inAttempt lists what one person can do in an attempt. who is 0 for a player's own character.
func (m menu) inAttempt(p *Person, who ID, add adder) {
	s, as := m.State, ""
	if who != 0 {
		as = s.name(who) + ": "
	}
	switch a := &s.Attempt; s.Phase {
	case Watching:
		if s.mayWatch(p) != nil {
			return
		}
		unwatched := "You roll as usual."
		if s.automated && s.Errands.Choice(p.ID).Distracts() {
			unwatched = "You need a 6."
		}
		add(&Watch{Who: who}).As(as+"Watch nothing in particular", unwatched)
		for _, thing := range a.things {
			add(&Watch{Who: who, Thing: game.Name(thing)}).As(as+"Watch: "+thing, "If it is part of this, you pass. If not, you need a 6.")
		}
	case Acting:
		if who == 0 {
			m.ways(p, add)
		} else if offer := add(&Act{Who: who}); offer != nil {
			way, _ := s.way(p, "")
			chance := s.chance(p, way)
			offer.As(p.called+" acts", Title(way.Skill)+", "+game.Dice(chance.Dice)+": "+chance.Odds+".")
		}
	case Foreseeing:
		m.changes(who, as, add)
	default:
	}
}

func (m menu) changes(who ID, as string, add adder) {
	s := m.State
	for _, id := range s.reachable() {
		add(&GetClear{Who: who, With: id}).As(as+"Get clear with "+s.name(id), "All else happens as before.")
	}
	add(&GetClear{Who: who}).As(as+"Get clear alone", "All else happens as before.")
	hint := "What is left takes a new course that nobody has seen."
	if len(s.Attempt.Beats) == Beats {
		hint = "It is the last beat, so that ends it."
	}
	add(&BreakChain{Who: who}).As(as+"Break the chain", hint)
	if who == 0 {
		add(&LetBe{}).As("Let this beat happen", "Keep your one change for later.")
	}
	m.Side(&Warn{Who: who}).As(as+"Warn everyone", "Each of them can then make one change.")
	for _, id := range s.unwarned() {
		m.Side(&Warn{Who: who, Whom: id}).As(as+"Warn "+s.name(id), "")
	}
}
