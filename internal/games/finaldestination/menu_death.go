package finaldestination

import (
	"slices"
	"strconv"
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
	for _, rule := range Rules {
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
		due := stage == s.Stage+1 && s.stageDue() && uncast+undecided == 0
		if offer := m.Main(due)(&Advance{To: game.Word(strings.ToLower(stage.String()))}); offer != nil {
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
	for _, verdict := range verdicts {
		m.Add(&Answer{Verdict: verdict}).As(verdictLabels[verdict], "")
	}
}

var conceptFields = []game.Field{
	field("concept", "The concept", game.FieldLine), field("place", "Where", game.FieldName),
	{Key: "rigged", Label: "Rigged things", Kind: game.FieldLines, Max: maxThings / 2},
	{Key: "decoys", Label: "Harmless things", Kind: game.FieldLines, Max: maxThings / 2},
}

var verdictLabels = map[game.Word]string{Yes: "Say that it fits", No: "Say that it does not", Silence: "Give no answer"}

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
	players := s.ids(played)
	if len(players) > 0 {
		m.Side(&GiveClue{To: players[0], Words: "There is an order to it."}).As("Give a clue", "Only they hear it, and they can pass it on.",
			m.people("to", "To", game.FieldOne, players), field("words", "What they find out", game.FieldPassage))
		m.Side(&OfferFated{Who: players[0], Roll: Sight, Sees: fatedWords, Sheet: s.strangerIdea()}).As("Offer a fated stranger", "Saving them earns a fate point, and adds them to the cast.",
			m.people("who", "Who is nearby", game.FieldOne, players), one("roll", "They roll", noticePicks),
			field("sees", "What they notice", game.FieldLine), field("name", "The stranger’s name", game.FieldName),
			personFields[1], personFields[2], personFields[3])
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

// dangerIdea is the beat that Death prepared, as far as it can still be played, or else one on the Intended.
func (s *State) dangerIdea(n int) Danger {
	a := &s.Attempt
	idea := a.Plans[n]
	if idea.Skill == "" {
		idea = Danger{Words: beatWords[n], Who: a.intended(), Skill: Skills[(n+len(s.Past))%len(Skills)]}
	}
	if s.living(idea.Who) == nil || slices.Contains(a.Clear, idea.Who) {
		if reach := s.reachable(); len(reach) > 0 {
			idea.Who = reach[0]
		}
	}
	gone := func(id ID) bool { return s.living(id) == nil || a.Open && !s.inReach(id) }
	idea.Barred, idea.Exposed, idea.Defused = game.Without(idea.Barred, gone), game.Without(idea.Exposed, gone), false
	return idea
}

func (m menu) dangerFields() []game.Field {
	s := m.State
	near := s.ids(func(p *Person) bool { return !s.Attempt.Open || s.inReach(p.ID) })
	exposed, barred := m.people("exposed", "Secretly exposed too", game.FieldMany, near), field("barred", "Cannot help", game.FieldMany)
	barred.Picks = exposed.Picks
	return []game.Field{
		field("words", "What happens", game.FieldLine),
		m.people("who", "Who is in danger", game.FieldOne, s.ids(func(p *Person) bool { return !slices.Contains(s.Attempt.Clear, p.ID) })),
		one("skill", "It takes", skillPicks),
		exposed, barred,
		field("helpless", "They cannot save themselves", game.FieldFlag),
	}
}

var prepareLabels = [Beats]string{"Prepare beat 1", "Prepare beat 2", "Prepare beat 3"}

func (m menu) plans() {
	s := m.State
	if !s.Attempt.conceived() {
		return
	}
	fields := m.dangerFields()
	for n := len(s.Attempt.Beats); n < Beats; n++ {
		if offer := m.Side(&Prepare{Beat: n + 1, Danger: s.dangerIdea(n)}); offer != nil {
			offer.As(prepareLabels[n], "", fields...)
		}
	}
	m.Side(&Adapt{Concept: game.Line(s.Attempt.Concept)}).As("Adapt the concept", "", conceptFields[:1:1]...)
}

// deciding lists the players' characters for whom the attempt is waiting.
func (s *State) deciding() []ID {
	return s.ids(func(p *Person) bool {
		return played(p) && (s.Phase == Watching && s.mayWatch(p) == nil || s.Phase == Acting && s.mayHelp(p) == nil || s.Phase == Foreseeing && s.mayChange(p) == nil)
	})
}

func (m menu) attempt() {
	s := m.State
	a, add := &s.Attempt, m.Main(len(s.deciding()) == 0)
	npcs := func(add adder) {
		for _, id := range s.ids((*Person).NPC) {
			m.inAttempt(s.person(id), id, add)
		}
	}
	switch s.Phase {
	case Watching:
		add(&RollSenses{Sense: Sight, Distracted: []ID{}, Shows: senseWords}).As("Roll Senses", "", one("sense", "Everyone rolls", sensePicks),
			field("shows", "What a pass shows", game.FieldLine), m.people("distracted", "Distracted, so they need a 6", game.FieldMany, a.Present))
		npcs(m.Side)
	case Telling:
		fields := m.dangerFields()
		if a.mayDefuse() {
			fields = append(fields, field("defused", "Defused: it passes without dice", game.FieldFlag))
		}
		m.Add(&TellBeat{Danger: s.dangerIdea(len(a.Beats))}).As("Tell beat "+strconv.Itoa(len(a.Beats)+1), "", fields...)
		m.Side(&NextVictim{}).As("Pass over "+s.name(a.intended()), "You cannot come back to them in this attempt.")
	case Acting:
		npcs(add)
		add(&CallTime{}).As("Call time", s.name(a.beat().Who)+" is on their own.")
	case Harming, Breaking:
		m.harms()
	case Foreseeing:
		add(&Repeat{}).As("Let it run as before", "The same result, for whoever is still in its way.")
		m.Side(&Reroll{}).As("The situation differs", "Call for a fresh roll.")
		npcs(m.Side)
	default:
		m.Add(&Aftermath{Plain: s.Stage == Beginning}).As("Let the dust settle", "", field("plain", "Make plain whom it was meant for", game.FieldFlag))
	}
	for p := range s.cast() {
		if !slices.Contains(a.Present, p.ID) {
			m.Side(&Arrive{Who: p.ID}).About(p.called, " arrives", "")
		}
	}
}

var groupPicks = game.With(facultyPicks, game.Pick{Value: Score(""), Label: "Spared"})

// harms lists the consequences that are legal (FD-18).
func (m menu) harms() {
	s := m.State
	beat := s.Attempt.beat()
	injury := field("injury", "The injury", game.FieldName)
	m.Add(&Spare{}).As("Spare "+s.name(beat.Who), "The danger that was ignored does no harm.")
	m.Add(&Kill{Who: s.Attempt.intended()}).As("Kill "+s.name(s.Attempt.intended()), "The Intended, and within your reach.")
	group, fields := &InjureGroup{Scores: map[ID]Score{}}, []game.Field{}
	for p := range s.cast() {
		scores, score := make([]game.Pick, 0, len(Faculties)), Score("")
		for i, faculty := range Faculties {
			if dots := p.dots(faculty); dots > 0 {
				after := 0
				if len(p.Injuries) == 0 {
					after = dots - 1
				}
				scores = append(scores, game.Pick{Value: facultyPicks[i].Value, Label: Title(faculty) + " " + strconv.Itoa(dots) + " to " + strconv.Itoa(after)})
				if score != beat.Skill {
					score = faculty
				}
			}
		}
		hint := []string{"A first injury: one dot is lost.", "A second injury: one score falls to 0.", "One more score falls to 0."}[min(2, len(p.Injuries))]
		if s.lethal(p) {
			hint = "A third injury kills the Intended."
		}
		m.Add(&Injure{Who: p.ID, Score: score}).As("Injure "+s.name(p.ID), hint, one("score", "What does "+s.name(p.ID)+" lose for good?", scores), injury)
		if len(p.Injuries) == 0 && s.inReach(p.ID) {
			group.Scores[p.ID] = score
			fields = append(fields, one("scores."+strconv.Itoa(int(p.ID)), s.name(p.ID), groupPicks))
		}
	}
	if len(fields) == 0 {
		m.Add(group).As("Shake them all", "Everyone is hurt already, so first injuries do nothing.")
	} else {
		m.Add(group).As("Injure several", "First injuries only: each loses one dot.", append(fields, injury)...)
	}
}
