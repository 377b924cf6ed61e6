package finaldestination

import (
	"slices"
	"strings"

	"vigil/internal/game"
)

func (m menu) death() {
	s := m.State
	switch s.Phase {
	case Lobby:
		m.Main(len(s.uncast()) == 0)(&Begin{}).Ask(s.beginQuestion()).As("Begin the story", "")
		ask := &Ask{Questions: []game.Name{}}
		for _, question := range s.Questions {
			ask.Questions = append(ask.Questions, game.Name(question))
		}
		m.Side(ask).As("Ask more of everyone", "Anything else that your pattern may need, and a decoy or two.",
			game.Field{Key: "questions", Label: "Questions", Kind: game.FieldLines, Max: maxQuestions})
	case Prologue, Saving:
		m.prologue()
	case Between:
		m.interlude()
	default:
		m.attempt()
	}
	if !s.Attempt.Open {
		if offer := m.Side(&AddNPC{Sheet: s.sheetIdea(game.GM)}); offer != nil {
			offer.As("Add a survivor", "A player can take them over.", s.sheetFields(game.GM)...)
		}
	}
	if !m.Glance {
		m.plans()
		m.corrections()
	}
	m.Stop().As("End the game here", "The Epilogue shows everyone your secrets.")
}

func (m menu) prologue() {
	s := m.State
	cast, waiting := s.ids(anyone), false
	for p := range s.cast() {
		add := m.Main(!p.Gifted && s.Phase == Prologue)
		waiting = waiting || s.giftable(p) && !p.Gifted
		add(&Gift{Who: p.ID, Becomes: Premonitions}).As(s.name(p.ID)+": a Premonition", "One attempt that goes badly for them will rewind.")
		add(&Gift{Who: p.ID, Becomes: Signs}).As(s.name(p.ID)+": Signs 3", "They will notice your omens.")
	}
	add := m.Main(s.Pattern.By == "" && !waiting)
	for _, rule := range AllRules {
		preview := strings.Join(s.names(s.order(rule)), ", ")
		if rule.By == ByVision && s.Vision.Seer == 0 {
			preview = "You set the order with the vision."
		}
		add(&ChoosePattern{Rule: rule}).As(rule.String(), preview)
	}
	add(&ChoosePattern{Rule: Rule{By: ByHand}, Order: cast}).As("A rule of your own", "You place each person by hand.",
		field("words", "The rule", game.FieldLine), m.people("order", "The order", game.FieldOrder, cast))
	// The best seer is a gifted player's character (FD-11).
	seers := slices.Clone(cast)
	gift := func(id ID) int { return map[bool]int{true: 10}[played(s.person(id))] + s.person(id).Keep }
	slices.SortStableFunc(seers, func(a, b ID) int { return gift(b) - gift(a) })
	m.Main(!waiting)(&TellVision{Title: "The 6:40 ferry", Seer: seers[0], Stages: visionWords, Order: cast}).Ask(s.visionQuestion()).As("Tell the First Vision", "",
		field("title", "The disaster", game.FieldName), field("stages", "Its stages, one to a line", game.FieldPassage),
		m.people("order", "They die in this order", game.FieldOrder, cast), m.people("seer", "Who sees it coming", game.FieldOne, seers),
		field("private", "Show it to the seer alone", game.FieldFlag))
	if s.Phase == Saving {
		m.Main(s.person(s.Vision.Seer).NPC())(&Save{}).As("Act for "+s.name(s.Vision.Seer), "If they freeze, get everyone out for them.")
	}
}

func (m menu) interlude() {
	s := m.State
	a, cast := &s.Attempt, s.ids(anyone)
	if s.Theory.Open {
		m.answers()
	}
	witness := s.living(s.Fated.Who)
	m.Main(witness != nil && witness.NPC())(&Rescue{}).As("Let the moment pass", "The stranger dies.")
	// The game waits for a player who has a choice to make, but Death need not.
	undecided, uncast := len(s.undecided()), len(s.uncast())
	add := m.Main(witness == nil && undecided == 0 && (uncast == 0 || s.Stage == Climax || len(cast) >= MaxCast))
	for stage := s.Stage + 1; stage <= Epilogue; stage++ {
		due := stage == s.Stage+1 && (s.stageDue() && uncast+undecided == 0 || s.climaxOver())
		if offer := m.Main(due)(&Advance{To: stage.Word()}); offer != nil {
			offer.Ask(s.stageQuestion(stage)).As("Move on to the "+stage.String(), stageHints[stage])
		}
	}
	conceive := &Conceive{Concept: "Something heavy, and badly fixed", Rigged: []game.Name{"A loose bracket"}, Decoys: []game.Name{"A frayed cable"}, Victims: 1}
	if offer := add(conceive); offer != nil && s.Stage >= Crescendo && len(cast) > 1 {
		victims := game.Field{Key: "victims", Label: "Victims, in pattern order", Kind: game.FieldNumber, Min: 1, Max: min(Beats, len(cast))}
		offer.As("Conceive the attempt", "", game.With(conceptFields, victims)...)
	} else {
		offer.As("Conceive the attempt", "", conceptFields...)
	}
	if a.conceived() {
		if others := s.ids(func(p *Person) bool { return !slices.Contains(a.Targets, p.ID) }); len(others) > 0 {
			m.Main(s.needsSign())(&GiveSign{Who: others[0], Omen: omenWords}).As("Give a Sign", "",
				m.people("who", "Who rolls Signs", game.FieldOne, others), field("omen", "What they see, if they pass", game.FieldLine),
				field("free", "Pass without a roll", game.FieldFlag))
		}
		add(s.sceneIdea()).As("Set the scene", "", field("place", "Where", game.FieldName), m.people("present", "Who is there", game.FieldMany, cast))
	}
	m.life(cast)
}

func (m menu) answers() {
	verdicts := []game.Word{No, Yes, Silence}
	if m.State.fits(m.State.Theory.Rule) {
		verdicts = []game.Word{Yes, No, Silence}
	}
	for _, verdict := range append(verdicts, Staked) {
		m.Add(&Answer{Verdict: verdict}).As(verdictLabels[verdict], "")
	}
}

var conceptFields = []game.Field{
	field("concept", "The concept", game.FieldLine), field("place", "Where", game.FieldName),
	{Key: "rigged", Label: "Rigged things", Kind: game.FieldLines, Max: maxThings / 2},
	{Key: "decoys", Label: "Harmless things", Kind: game.FieldLines, Max: maxThings / 2},
}

var verdictLabels = map[game.Word]string{Yes: "Say that it fits", No: "Say that it does not", Silence: "Give no answer", Staked: "Let the next attempts show"}

var stageHints = map[Stage]string{
	Realisation: "They know that they are hunted. Accidents grow less likely.",
	Crescendo:   "They know the pattern. One attempt may now aim at several.",
	Climax:      "No realism, and no new characters. It ends when each has faced you.",
	Epilogue:    "This ends the game, and shows everyone your secrets.",
}

var noticePicks = picks(game.With(Senses, Signs))

// life lists what Death can do between attempts besides plotting.
func (m menu) life(cast []ID) {
	s := m.State
	if len(cast) > 0 {
		who, with := m.people("who", "Who", game.FieldOne, cast), field("with", "Or to be with", game.FieldOne)
		with.Picks = who.Picks
		m.Side(&Go{Who: cast[0], Place: elsewhere(s.person(cast[0]))}).As("Move someone", "", who, field("place", "To a place", game.FieldName), with)
	}
	if s.Pattern.By == ByHand {
		m.newcomers()
	}
	for _, kind := range s.Board.Buried {
		m.Side(&Uncover{Kind: kind}).As("Let them find the "+kindWords[kind], "Everyone sees them on the evidence board.")
	}
	players := s.ids(played)
	if len(players) > 0 {
		m.Side(&GiveClue{To: players[0], Words: "There is an order to it."}).As("Give a clue", "Only they hear it, and they can pass it on.",
			m.people("to", "To", game.FieldOne, players), field("words", "What they find out", game.FieldPassage))
		m.Side(&OfferFated{Who: players[0], Roll: Sight, Sees: fatedWords, Sheet: s.strangerIdea()}).As("Offer a fated stranger", "Saving them earns a fate point, and adds them to the cast.",
			m.people("who", "Who is nearby", game.FieldOne, players), one("roll", "They roll", noticePicks),
			field("sees", "What they notice", game.FieldLine), field("name", "The stranger’s name", game.FieldName),
			voiceFields[1], personFields[1], personFields[2], personFields[3])
	}
	nature := s.Nature
	if nature == "" {
		nature = Natures[0].Value.(game.Word)
	}
	to := m.people("to", "He speaks to", game.FieldOne, players)
	to.Picks = append(append(make([]game.Pick, 0, 1+len(to.Picks)), game.Pick{Value: ID(0), Label: "Everyone"}), to.Picks...)
	m.Side(&Assistant{Nature: nature, Truth: game.Line(s.Truth), Says: assistantWords}).As("Bring in the mortuary assistant", "He gives only information, and may lie.",
		field("says", "What he says", game.FieldPassage), to, one("nature", "What he really is (secret)", Natures),
		field("truth", "Or in your own words (secret)", game.FieldLine))
}

// newcomers offers to place each of them in a pattern that is kept by hand.
func (m menu) newcomers() {
	s := m.State
	for p := range s.cast() {
		if offer := m.Side(&Rank{Who: p.ID}); offer != nil {
			after := m.people("after", "They come after", game.FieldOne, s.Pattern.Hand)
			after.Picks = slices.Insert(after.Picks, 0, game.Pick{Value: ID(0), Label: "Nobody: they go first"})
			offer.As("Place "+s.name(p.ID)+" in the pattern", "Left unplaced, they go last.", after)
		}
	}
}
