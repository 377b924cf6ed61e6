package lastbreath

import (
	"vigil/internal/dice"
	"vigil/internal/game"
)

// blankRisk gives the chance that a pool has no odd face (LB-4).
func blankRisk(pool Pool) string { return "Risk to Fight: " + dice.Blank(pool.Size()).Percent() + "." }

func (m menu) plan(bonus Bonus, label string) {
	if offer := m.Add(&Plan{Bonus: bonus}); offer != nil {
		pool := m.State.pool(m.me, bonus)
		offer.As(label, game.Dice(pool.Size())+".")
		offer.Risking(blankRisk(pool))
	}
}

func (m menu) plans() {
	s, c := m.State, m.me
	if unplanned(c) && len(s.Scene.Approaches) > 0 && !c.Overwhelmed() {
		m.approaches()
	} else if unplanned(c) {
		label := "Just roll"
		if s.Turns == 0 {
			label = "Roll the dice"
		}
		m.plan(NoBonus, label)
		m.plan(Background, "Use your background: "+c.Background)
		m.plan(Hobby, "With "+c.Hobby)
		if c.Overwhelmed() {
			m.lastChoices()
		}
		m.purchases(m.Add)
	}
	if s.maySeek(m.Seat) == nil {
		m.Side(&Seek{Name: game.Name(s.unused(resourceIdeas))}).As("Also look for something", "The scene goes on until you find it.", seekFields...)
	}
	if s.Scene.opening() {
		return
	}
	add := m.Main(unplanned(c))
	if s.twelveDays() {
		stop := add(&BreakOff{})
		stop.As("Stop for a Meaning Scene", "You lost Fight. The day’s work ends now, with no Search, and any crisis is left behind.")
		if s.count((*Character).acts) > 1 {
			stop.Ask("This ends the day’s work for everyone, whatever they have chosen. Stop now?")
		}
		add(&GiveUp{}).As("Go home early", "The day’s work ends, once any trouble is over.")
	} else {
		add(&BreakOff{}).As("Stop for a Meaning Scene", "You lost Fight. The GM’s cards will wait.")
		add(&GiveUp{}).As("Give up the intent", "The scene ends, unless the GM still holds a card.")
	}
	m.aims(func(aim Aim, label string, fields ...game.Field) {
		m.Side(&ChangeIntent{Aim: aim}).As(label, "", fields...)
	})
}

// lastChoices are all that is left to someone who is overwhelmed (LB-6).
func (m menu) lastChoices() {
	s, c := m.State, m.me
	m.Add(&SitOut{}).As("Sit this turn out", "You do nothing, and live.")
	if offer := m.Add(&Sacrifice{}); offer != nil {
		offer.As("Make a last stand", "Roll "+s.pool(c, NoBonus).String()+". Spend the pennies. Then "+c.Name+" dies.")
		offer.Ask(c.Name + " will die when the pennies are spent. Make a last stand?")
		if s.standEndsGame(c) {
			offer.Ask(c.Name + " will die, and nobody else can go on. That ends the game, unless someone is left to play on as when this turn ends. Make a last stand?")
		}
	}
}

// approaches lists the GM's offer, those that the character is trained for first.
func (m menu) approaches() {
	for _, bonus := range []Bonus{Background, Hobby, NoBonus} {
		for i, approach := range m.State.Scene.Approaches {
			if approach.bonus(m.me.ID) != bonus {
				continue
			}
			if offer := m.Add(&Plan{Approach: i + 1}); offer != nil {
				pool := m.State.pool(m.me, bonus).shifted(approach.Dice)
				offer.As(string(approach.Words), m.State.approachGain(m.me, &approach, pool))
				offer.Risking(m.State.approachRisk(&approach, pool))
			}
		}
	}
	m.purchases(m.Add)
}

func (m menu) purchases(add func(game.Checked[*State]) *game.Offer) {
	for i := range m.State.Cards {
		if card := &m.State.Cards[i]; card.Pennies > 0 && (card.GM || m.Seat != game.GM) {
			add(&Buy{Card: card.ID}).About("Take a die from ", card.Name, "It loses 1 penny.")
		}
	}
}

func (m menu) countField(most int) []game.Field {
	if most < 2 {
		return nil
	}
	return countFields[min(most, dice.MaxPool):][:1:1]
}

// countFields has the field for each number of pennies that a hand can hold.
var countFields = func() (fields []game.Field) {
	for most := range dice.MaxPool + 1 {
		fields = append(fields, game.Field{Key: "count", Label: "Pennies", Kind: game.FieldNumber, Min: 1, Max: most})
	}
	return fields
}()

// spending lists what a penny can do, the most pressing thing first.
func (m menu) spending() {
	s := m.State
	if m.me.Hand.Pennies == 0 {
		return
	}
	first := s.pressing()
	sought := s.Scene.Intent.Seeks != "" && first.Doom == 0 && first.Pennies > 0
	fact := func() {
		idea := s.factIdea()
		m.Add(&MakeFact{Name: game.Name(idea)}).About("New card: ", idea, "An empty card for something you find or make.", cardFields[:1:1]...)
	}
	if sought {
		fact()
	}
	m.spendAll()
	m.spendOn(first)
	for i := range s.Cards {
		if card := &s.Cards[i]; card != first {
			m.spendOn(card)
		}
	}
	if !sought {
		fact()
	}
	m.Add(&Done{}).As("I’m done", "Unspent pennies are lost.")
}

// pressing is the card that most needs a penny.
func (s *State) pressing() *Card {
	for _, needs := range []func(*Card) bool{
		func(c *Card) bool { return c.Doom > 0 && c.Kind == NPC },
		func(c *Card) bool { return c.Kind == Store && c.Pennies == 0 },
		func(c *Card) bool { return c.ID == s.Scene.Intent.Card && c.Empty() },
		func(c *Card) bool { return c.GM && (c.Pennies > 0 || c.Claim == 0) || c.Kind == Corpse },
	} {
		for i := range s.Cards {
			if needs(&s.Cards[i]) {
				return &s.Cards[i]
			}
		}
	}
	return s.card(s.lowestStore())
}

func (m menu) spendOn(card *Card) {
	held := m.me.Hand.Pennies
	place := func(label, hint string, most int) {
		m.Add(&Place{Card: card.ID}).As(label, hint, m.countField(most)...)
	}
	stacked := m.State.twelveDays()
	if card.Doom > 0 && stacked {
		m.Add(&CancelDoom{Card: card.ID}).As("Save "+card.Name, "Cancels one doom penny. Every one must go.")
	}
	switch {
	case card.Kind == Corpse:
		m.Add(&ClearCorpse{Card: card.ID}).As(card.Spending().Label, "Left lying, it costs 1 Clean each scene.")
	case card.Doom > 0 && card.GM && !stacked:
		place("Save "+card.Name, "A penny on the card cancels its doom, and brings it over when the turn ends.", held)
	case card.Doom > 0 && !stacked:
		place("Save "+card.Name, "A penny on the card cancels its doom.", held)
	case !card.GM:
		place(card.Spending().Label, "", held)
	case card.Pennies == 0:
		m.Add(&Place{Card: card.ID}).
			As(card.Spending().Label, "It comes over when the turn ends, unless the GM puts a penny on it.", m.countField(held)...)
	default:
		place(card.Spending().Label, "Takes one of the GM’s pennies off it.", min(held, card.Pennies))
	}
	if card.Doom > 0 && !stacked {
		m.Add(&CancelDoom{Card: card.ID}).As("Cancel the doom on "+card.Name, "The card stays empty.")
	}
}

func (m menu) menaces() {
	s := m.State
	if s.GM.Pennies == 0 {
		m.Add(&EndTurn{}).As("End the turn", "")
	}
	for _, bring := range []struct {
		kind        Kind
		label, hint string
	}{
		{Crisis, "Bring in a crisis", "It starts at 1, and can attack from the next turn."},
		{Object, "Bring in an object", "It starts empty. A penny on it can stir a painful memory."},
		{NPC, "Bring in a survivor", "A person or an animal, empty and wary."},
	} {
		m.Add(&Bring{Kind: game.Word(bring.kind), Name: game.Name(s.unused(cardIdeas[bring.kind]))}).As(bring.label, bring.hint, cardFields...)
	}
	for i := range s.Cards {
		card := &s.Cards[i]
		if card.GM {
			m.Add(&Strengthen{Card: card.ID}).As("Strengthen "+card.Name, "", m.countField(s.GM.Pennies)...)
			m.strikes(card)
		}
		if !card.Empty() {
			continue
		}
		const due = "Unless they answer it by the end of the next turn."
		if card.Kind == NPC {
			m.Add(&Doom{Card: card.ID, Fate: game.Word(Dies)}).As("Doom "+card.Name+" to die", due)
			m.Add(&Doom{Card: card.ID, Fate: game.Word(Flees)}).As("Doom "+card.Name+" to flee", due)
		} else if card.Kind != Store {
			m.Add(&Doom{Card: card.ID}).As("Doom "+card.Name, due)
		}
	}
	if s.GM.Pennies > 0 {
		m.Add(&EndTurn{}).As("End the turn", "Unspent pennies are lost.")
	}
}

// strikes lists the attacks and memories that a card's pennies can pay for.
func (m menu) strikes(card *Card) {
	s := m.State
	if card.Pennies == 0 {
		return
	}
	attacker, using := card, ID(0)
	if card.Kind == Object && s.fresh(card) {
		for i := range s.Cards {
			if npc := &s.Cards[i]; npc.Hostile() && !s.fresh(npc) {
				attacker, using = npc, card.ID
			}
		}
	}
	for i := range s.Cards {
		if target := &s.Cards[i]; target.Players() && target.Pennies > 0 && !s.fresh(attacker) {
			m.Add(&Attack{Card: attacker.ID, Target: target.ID, Using: using}).
				As("Attack "+target.Name+" with "+attacker.Name, card.Name+" and "+target.Name+" each lose a penny.")
		}
	}
	if card.Kind != Object {
		return
	}
	for c := range s.group() {
		odds := MemoryOdds(s.heart(c).Size(), s.numbness(c).Size(), s.resist)
		m.Add(&Memory{Card: card.ID, Who: c.ID}).
			As("Stir a memory in "+c.Name+" with "+card.Name, "Chance that it costs 1 Fight: "+odds.Percent()+".")
	}
}

func (m menu) moments() {
	s, c := m.State, m.me
	if s.Phase == Giving {
		needed := s.Moment.needed()
		m.Add(&Give{Count: needed}).As("Share "+game.Count(needed, "success", "successes"), "It costs you nothing. "+s.nameOf(s.Moment.Who)+" gains 1 Fight.")
		m.Add(&Give{}).As("Hold back", "The moment fails.")
		return
	}
	share := func(id ID, name string) {
		if offer := m.Add(&Share{With: id}); offer != nil {
			gain := "gain 1 Fight"
			if s.card(id) != nil && !c.attachedTo(id) {
				gain = "gain an Attachment, which is one more die in every moment"
				if c.Pain > 0 {
					gain = "gain an Attachment and lose 1 Pain"
				}
			}
			offer.As("Share a moment with "+name, game.Capital(s.momentOdds(c, id).Percent())+" to "+gain+".")
		}
	}
	for i := range s.Cards {
		if card := &s.Cards[i]; card.Friend() {
			share(card.ID, card.Name)
		}
	}
	for other := range s.group() {
		share(other.ID, other.Name)
	}
	m.Add(&Pass{}).As("Keep quiet", "Give up your turn in this scene.")
}
