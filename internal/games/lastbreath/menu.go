package lastbreath

import (
	"cmp"
	"slices"

	"vigil/internal/game"
)

// menu lists one seat's moves. It proposes, and each move's Check decides.
type menu struct {
	game.Menu[*State]
	// me is the seat's character, or nil.
	me *Character
}

func (s *State) list(seat game.Seat, frame *game.Frame, glance bool) {
	m := menu{game.Menu[*State]{State: s, Seat: seat, Catalog: moves, Frame: frame, Glance: glance}, s.characterOf(seat)}
	switch {
	case s.Phase == Over:
		m.Side(&Epilogue{Words: game.Passage(s.Ending.Outcome.Words())}).As("Tell the ending", "",
			game.Field{Key: "title", Label: "A title for this story", Kind: game.FieldName},
			game.Field{Key: "words", Label: "How it ends", Kind: game.FieldPassage})
	case seat == game.GM:
		m.gm()
	case !s.Player(seat).Away:
		m.player()
	}
}

var (
	nameField    = game.Field{Key: "name", Label: "Name", Kind: game.FieldName}
	cardFields   = []game.Field{nameField, {Key: "note", Label: "A line about it", Kind: game.FieldLine}}
	seekFields   = []game.Field{{Key: "name", Label: "What you look for", Kind: game.FieldName}}
	wordsField   = game.Field{Key: "text", Label: "Narration", Kind: game.FieldPassage}
	personFields = []game.Field{
		nameField,
		{Key: "gender", Label: "Gender", Kind: game.FieldName},
		{Key: "background", Label: "Background", Kind: game.FieldName},
		{Key: "hobby", Label: "Hobby", Kind: game.FieldName},
	}
	characterFields = slices.Concat(personFields, []game.Field{
		{Key: "pronouns", Label: "Pronouns", Kind: game.FieldOne, Picks: game.PronounPicks},
		{Key: "called", Label: "What friends call you", Kind: game.FieldName},
		{Key: "lost.name", Label: "A person you lost", Kind: game.FieldName},
		{Key: "lost.was", Label: "They were your", Kind: game.FieldName},
		{Key: "carries", Label: "One thing you carry", Kind: game.FieldName},
		{Key: "good_at", Label: "An unusual job is good for", Kind: game.FieldOne, Picks: skillPicks()},
	})
)

func skillPicks() []game.Pick {
	picks := []game.Pick{{Value: game.Word(""), Label: "Let the GM judge"}}
	for _, skill := range Skills {
		picks = append(picks, game.Pick{Value: game.Word(skill), Label: game.Capital(skill)})
	}
	return picks
}

func (m menu) player() {
	s := m.State
	if m.me == nil || m.me.Status == Lost || s.Phase == Lobby {
		m.newCharacter()
	}
	if m.me != nil && m.me.Status == Here {
		switch s.Phase {
		case Lobby:
			m.Add(&Begin{}).As("Begin the story", "")
		case Outbreak:
			for other := range s.group() {
				m.Side(&Knew{Who: other.ID}).As("I already knew "+other.Name, "You take each other as Attachments now.")
			}
		case Between:
			m.nextScene()
		case Planning:
			m.plans()
		case Spending:
			m.spending()
		case Agreeing, Dividing, Weighing:
			m.searching()
		case Sharing, Giving:
			m.moments()
		default:
		}
	}
	m.goals()
	m.Stop()
}

func (m menu) newCharacter() {
	s, idea := m.State, m.State.ideaFor(m.Seat)
	add := m.Main(m.me == nil || !s.canStillSearch())
	for _, card := range s.heirs() {
		background, hobby := idea.trades(card)
		offer := add(&TakeOver{Card: card.ID, Background: background, Hobby: hobby})
		offer.As("Play on as "+card.Name, "You join at once. Five dice decide your Fight.", personFields[2:]...)
		if m.me != nil {
			offer.Ask(m.me.Name + " is still waiting to be found, and will leave the story for good. Play on as " + card.Name + "?")
		}
	}
	for _, ready := range s.ReadyMade {
		taken := func(c Character) bool { return game.Same(c.Name, ready.Name) }
		if !slices.ContainsFunc(s.Characters, taken) && !slices.ContainsFunc(s.Fallen, taken) {
			made := &MakeCharacter{Name: ready.Name, Background: ready.Background, Hobby: ready.Hobby, Identity: ready.Identity, Past: ready.Past}
			m.Main(m.me == nil)(made).As("Play as "+string(ready.Name), sentences(game.Capital(string(ready.Background)), string(ready.About)))
		}
	}
	switch {
	case m.me != nil:
		m.Side(idea).As("Change my character", "", characterFields...)
	case s.losses(m.Seat) > 0:
		m.Add(idea).As("Make a new character", "The others must find you by a Search. Five dice decide your Fight.", characterFields...)
	default:
		m.Add(idea).As("Make a character", "Everyone starts with Fight 5 and Pain 1.", characterFields...)
	}
}

func (m menu) goals() {
	s := m.State
	if s.mayChooseGoal() != nil {
		return
	}
	goal := func(kind game.Word, fallback Goal) *SetGoal {
		if s.Goal.Kind == kind {
			return &SetGoal{Goal: s.Goal}
		}
		fallback.Kind = kind
		return &SetGoal{Goal: fallback}
	}
	size := func(label string) game.Field {
		return game.Field{Key: "size", Label: label, Kind: game.FieldNumber, Min: 2, Max: maxGoal}
	}
	m.Side(goal(GoalStores, Goal{Size: defaultStores})).As("Fill the stores", "Bring Food, Water and Shelter up to a number.", size("Pennies on each"))
	m.Side(goal(GoalPeople, Goal{Size: 8})).As("Gather people", "Find and keep a number of survivors.", size("Survivors in all"))
	m.Side(goal(GoalWords, Goal{Words: "Start a farm"})).As("Your own words", "The GM judges when you get there.",
		game.Field{Key: "words", Label: "The goal", Kind: game.FieldLine})
	m.Side(goal(GoalNone, Goal{})).As("No goal", "Play until you choose to stop.")
}

// aims proposes each intent, the emptiest store first.
func (m menu) aims(offer func(aim Aim, label string, fields ...game.Field)) {
	s := m.State
	lowest := s.lowestStore()
	offer(Aim{Card: lowest}, storeIntents[lowest-Food])
	for i := range s.Cards {
		if card := &s.Cards[i]; card.ID != lowest {
			offer(Aim{Card: card.ID}, card.Aiming().Label)
		}
	}
	others := resourceIdeas
	if s.Scene.Intent.Seeks != "" {
		others = game.Without(others, func(idea string) bool { return game.Same(idea, s.Scene.Intent.Seeks) })
	}
	offer(Aim{Name: game.Name(s.unused(others))}, "Look for something new", seekFields...)
}

// lowestStore is the primary resource most in need. Clean counts only when it is empty, since no goal asks for it.
func (s *State) lowestStore() ID {
	lowest := Food
	for _, id := range []ID{Water, Shelter} {
		if s.card(id).Pennies < s.card(lowest).Pennies {
			lowest = id
		}
	}
	if s.card(Clean).Pennies == 0 && s.card(lowest).Pennies > 0 {
		return Clean
	}
	return lowest
}

func (m menu) nextScene() {
	s := m.State
	survival := func() {
		m.destinations()
		m.aims(func(aim Aim, label string, fields ...game.Field) {
			m.Main(len(s.Scene.Places) == 0 && !s.Scene.Dawning)(&OpenSurvival{Aim: aim}).As(label, "", fields...)
		})
	}
	if s.canSurvive() {
		survival()
	}
	m.Add(&OpenMeaning{}).As("Share a moment", "A Meaning Scene: win back Fight, or ease Pain with a new Attachment.")
	way := game.Field{Key: "way", Label: "How you search", Kind: game.FieldOne, Picks: s.ways()}
	for i := range s.Characters {
		c := &s.Characters[i]
		m.Add(&OpenSearch{Way: OnFoot, For: c.ID}).As("Search for "+c.Name, "Bring them into the group.", way)
	}
	for _, npc := range s.Missing {
		m.Add(&OpenSearch{Way: OnFoot, For: npc.ID}).As("Search for "+npc.Name, "Find the one who ran.", way)
	}
	m.Add(&OpenSearch{Way: OnFoot}).As("Search for survivors", "A Search Scene: find someone new to care about.", way)
	if !s.canSurvive() {
		survival()
	}
	if s.holds((*Card).Friend) {
		m.Add(&Rest{}).As("Sleep", "You are too low to talk, but you will not be alone. The day ends.")
	} else {
		m.Add(&Rest{}).As("Sleep", "There is nobody to talk to. The day ends.")
	}
	m.Side(&MoveOn{}).As("Move on", "Leave every corpse behind. Shelter drops to 0.")
}

func (m menu) gm() {
	s := m.State
	switch s.Phase {
	case Lobby:
		if unready := s.unready(); len(unready) == 0 {
			m.Add(&Begin{}).As("Begin the story", "")
		} else {
			m.Side(&Begin{}).
				Ask(game.List(unready)+game.Verb(len(unready), " has", " have")+" not finished making a character, and may miss the first scene. Begin anyway?").
				As("Begin without waiting", "The others can join in later.")
		}
		m.goals()
	case Outbreak:
		m.frame(outbreakWords, "Tell the outbreak")
		m.Add(&Meet{Head: game.Head{Text: meetingWords}}).As("Bring the survivors together", "Then they take stock, and the dice come out.", wordsField)
	case Rolling:
		m.Add(&RollTurn{}).As("Everyone rolls", "You roll "+game.Sentence(s.gmPool().String()))
		m.purchases(m.Add)
	case Menacing:
		m.menaces()
	case Obstacles:
		m.obstacles()
	case Between, Spending:
		if s.awaitsAnswer() {
			m.Add(&Answer{}).As("Say what came of it", "")
		}
		if s.Scene.Dawning {
			m.Add(&Dawn{}).As("Tell the morning", "", wordsField)
		}
	case Reckoning:
		m.Add(&Conclude{}).As("End the story", "Play out the last night first, if you like.")
	case Finding:
		m.Add(&Reveal{Name: game.Name(s.unused(cardIdeas[NPC]))}).As("Say who they find", "A person or an animal.", cardFields...)
	default:
	}
	if s.Scene.Kind != "" {
		m.Side(&FrameScene{Place: game.Name(s.Scene.Place)}).As("Set the scene", "", frameFields...)
		m.rulings()
	}
	if !m.Glance {
		m.corrections()
	}
	if s.Goal.Kind == GoalWords {
		m.Side(&Judge{}).As("They have reached their goal", s.Goal.String())
	}
	m.Stop().As("End the game here", "This ends it for everyone.")
}

var frameFields = []game.Field{{Key: "place", Label: "Where", Kind: game.FieldName}, wordsField}

func (m menu) frame(words game.Passage, label string) {
	if s := m.State; !s.outbreakTold() {
		m.Add(&FrameScene{Head: game.Head{Text: words}, Place: game.Name(cmp.Or(s.Scene.Place, "An empty city"))}).As(label, "", frameFields...)
	}
}

func (m menu) rulings() {
	s := m.State
	presence := func(id ID, name string) {
		if s.maySetPresence(m.Seat) != nil {
			return
		}
		here := s.present(id)
		if offer := m.Side(&SetPresence{Who: id, Present: !here}); offer != nil && here {
			offer.As("Leave "+name+" out of this scene", "")
		} else if offer != nil {
			offer.As("Bring "+name+" into the scene", "")
		}
	}
	for c := range s.group() {
		if c.Hand.Bonus != NoBonus {
			m.Side(&Deny{Who: c.ID}).As("Deny "+c.Name+"’s "+string(c.Hand.Bonus), s.pool(c, c.Hand.Bonus).Training+" does not fit this action.")
		}
		presence(c.ID, c.Name)
	}
	for i := range s.Cards {
		if card := &s.Cards[i]; card.Friend() {
			presence(card.ID, card.Name)
		}
	}
}
