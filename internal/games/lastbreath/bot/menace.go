package bot

import (
	"cmp"
	"slices"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/story"
)

// memoryRates is the chance, in each turn, that the GM calls up a memory in each of one to four
// characters. With the GM's dice it sets the difficulty (LB-41).
var memoryRates = map[lb.Difficulty][4]float64{
	lb.Gentle:   {0.22, 0.23, 0.26, 0.28},
	lb.Standard: {0.28, 0.27, 0.28, 0.30},
	lb.Grim:     {0.30, 0.30, 0.31, 0.32},
}

const (
	// threatRate is the chance in each turn of going after someone whom a lone character loves. A group has each other, and
	// so fewer such friends: in Twelve Days the GM takes every chance that it gives.
	threatRate = 0.55
	// strangerRate is the chance in each turn of someone new, while the group has few friends.
	strangerRate = 0.25
	fewFriends   = 4
	// lastMeeting is how many days must be left for a stranger to become more than a name.
	lastMeeting = 2
	// usualFight is that at which a memory comes at the rate of memoryRates. It comes oftener to those with more.
	usualFight = 7
	// threatGap is how many days a friend is left alone after a threat.
	threatGap = 3
	// mostThreats is how often one friend is put in danger in Twelve Days.
	mostThreats = 2
	// bookTurns is how long the GM keeps a scene going when the book sets no limit.
	bookTurns = 2
)

// The occasions for a rng.
const (
	forMemory = iota
	forThreat
	forStranger
)

// menace is the GM's step: threats, memories and new trouble take the pennies, and then old trouble strikes.
func (s *seat) menace() game.Move {
	end := func() game.Move { return game.Offered[*lb.EndTurn](&s.Frame) }
	if s.Day.Number == 0 && s.Scene.Turn > bookTurns {
		return firstOf(func() game.Move { return s.remember(false) }, s.strike, end)
	}
	return firstOf(s.teach, s.backfire, s.threaten, func() game.Move { return s.remember(true) }, s.trouble, s.strike, end)
}

// late reports whether the day will be over before the players could meet anything new.
func (s *seat) late() bool { return s.Day.Number > 0 && s.Scene.Turn >= lb.TurnsPerDay }

// welcoming reports whether someone will come over as this turn ends. New danger would be told before their welcome.
func (s *seat) welcoming() bool {
	return slices.ContainsFunc(s.Cards, func(c lb.CardView) bool { return c.Hostile() && c.Pennies == 0 && c.Claim > 0 })
}

// lastRescuer reports whether a memory could leave nobody able to go to a friend in danger, who would then wait all night.
func (s *seat) lastRescuer(c *lb.CharacterView) bool {
	return c.Fight <= max(1, c.Pain) && slices.ContainsFunc(s.Cards, func(card lb.CardView) bool { return card.Doom > 0 }) && !s.anyoneAble(c.ID)
}

// anyoneAble reports whether any character but one can work.
func (s *seat) anyoneAble(but lb.ID) bool {
	return slices.ContainsFunc(s.group(), func(c *lb.CharacterView) bool { return c.ID != but && !c.Low() })
}

// remember calls up a memory in whoever is due one. If it may, it pays for an object to do it with.
func (s *seat) remember(pay bool) game.Move {
	for _, c := range s.dueMemories() {
		if memory, ok := game.Find(&s.Frame, func(m *lb.Memory) bool { return m.Who == c.ID }); ok {
			return s.recollect(memory.Is, c)
		}
		if !pay {
			continue
		}
		if charge := game.Offered(&s.Frame, func(m *lb.Strengthen) bool {
			return s.Card(m.Card).Kind == lb.Object && !slices.Contains(s.Card(m.Card).Stirred, c.ID)
		}); charge != nil {
			return charge
		}
		starves := s.Scene.Turn == 1 && !s.slight(s.GM.Pennies) && s.slight(s.GM.Pennies-2) // The day's crisis has first call.
		if s.GM.Pennies >= 2 && !starves && game.Offered[*lb.Bring](&s.Frame) != nil {
			return s.object(c.ID)
		}
	}
	return nil
}

// dueMemories lists those in whom a memory can be called up now. In Twelve Days a turn has room for one, and a character's day
// for one, and nobody stops to remember in the middle of a crisis or a rescue.
func (s *seat) dueMemories() []*lb.CharacterView {
	group, daily := s.group(), s.Day.Number > 0
	danger := s.threatened() || slices.ContainsFunc(s.Cards, func(c lb.CardView) bool { return c.Kind == lb.Crisis })
	if s.Turns < 2 || daily && (danger || slices.ContainsFunc(group, func(c *lb.CharacterView) bool { return c.Stirred })) {
		return nil
	}
	due := game.Without(group, func(c *lb.CharacterView) bool {
		rate := memoryRates[cmp.Or(s.Day.Difficulty, lb.Gentle)][min(len(group), 4)-1]
		if daily {
			rate *= float64(c.Fight) / usualFight
		}
		return c.Stirred || c.Fight == 0 || c.Absent || s.lastRescuer(c) || daily && !s.rested(c) ||
			s.RNG(forMemory, s.Turns, int(c.ID)).Float64() >= rate
	})
	if daily {
		due = slices.Clone(due)
		slices.SortStableFunc(due, func(a, b *lb.CharacterView) int { return b.Fight - a.Fight })
	}
	return due
}

// rested reports whether a character has had no memory today, and none on one of the two days before. Every day would be a routine.
func (s *seat) rested(c *lb.CharacterView) bool {
	remembered := func(daysAgo int) bool {
		return s.latest(string(lb.OfMemory), func(t *game.Telling) bool { return s.tick()-t.Tick == daysAgo && t.Who("who") == int(c.ID) }) != nil
	}
	return !remembered(0) && (!remembered(1) || !remembered(2))
}

// recollect tells an object's memory to the first in whom it stirs one. Anyone after is asked for their own.
func (s *seat) recollect(memory *lb.Memory, c *lb.CharacterView) game.Move {
	card := s.Card(memory.Card)
	s.teller().Set("object", story.Text(the(card.Name)))
	if object := s.again(card.Source); object != nil {
		s.sequel(&memory.Head, object.With("who", int(c.ID)), "memory")
	}
	if memory.Text == "" {
		s.tell(&memory.Head, s.choose(atEcho, nil, c.ID))
	}
	return memory
}

// threaten strips a loved friend of their pennies, and piles doom beside them (LB-11, LB-44). It goes for
// whoever has been in least danger.
func (s *seat) threaten() game.Move {
	if !s.anyoneAble(0) { // The friend would wait all night.
		return nil
	}
	rate := threatRate
	if s.Day.Number > 0 && len(s.group()) > 1 {
		rate = 1
	}
	if s.Turns < 4 || s.late() || s.welcoming() || s.RNG(forThreat, s.Turns).Float64() >= rate || s.threatened() {
		return nil
	}
	loved := s.cards(func(c *lb.CardView) bool {
		lately := func(t *game.Telling) bool { return t.Who("friend") == int(c.ID) && s.tick()-t.Tick < threatGap }
		return c.Friend() && !c.Absent && s.loved(c.ID) && !s.spared(c.Card) && s.latest(atThreat, lately) == nil &&
			(s.Day.Number == 0 || s.threatsTo(c.ID) < mostThreats)
	})
	if len(loved) == 0 || s.slight(s.GM.Pennies) || s.today(atThreat) != nil {
		return nil
	}
	if game.Offered(&s.Frame, func(m *lb.Attack) bool { return s.Card(m.Card).Kind == lb.Crisis && s.Card(m.Target).Kind == lb.Store }) != nil {
		return s.strike() // A crisis that was not beaten ends before new danger begins.
	}
	victim := slices.MinFunc(loved, func(a, b *lb.CardView) int {
		return s.teller().Exposure(int(a.ID), true) - s.teller().Exposure(int(b.ID), true)
	})
	if victim.Pennies > 0 {
		return game.Offered(&s.Frame, func(m *lb.Attack) bool { return m.Target == victim.ID })
	}
	if threat := s.choose(atThreat, nil, s.Lead, victim.ID); threat != nil && s.mayDoom(victim.ID) {
		return s.doom(threat)
	}
	return nil
}

func (s *seat) threatsTo(friend lb.ID) (n int) {
	s.latest(atThreat, func(t *game.Telling) bool {
		n += story.Is(t.Choice == "" && t.Who("friend") == int(friend)).Number
		return false
	})
	return n
}

func (s *seat) mayDoom(friend lb.ID) bool {
	return game.Offered(&s.Frame, func(m *lb.Doom) bool { return m.Card == friend }) != nil && s.Card(friend).Doom == 0
}

func (s *seat) doom(threat *story.Reading) game.Move {
	doom := &lb.Doom{Head: s.told(threat), Card: lb.ID(threat.Who("friend").Who), Fate: game.Word(threat.Key("fate")), Threat: sourceOf(threat)}
	if friend := threat.Who("friend"); !names(doom.Text, friend) { // A veil has hidden the words that did.
		doom.Text = woven(story.Passage(friend.Name+" is in danger.", string(doom.Text)))
	}
	if s.Day.Number > 0 {
		doom.Count = new(min(s.GM.Pennies, s.reach()))
	}
	return doom
}

// reach is about the most doom that the group could cancel with a good approach and fair luck. More would leave no choice.
func (s *seat) reach() int {
	dice := 0
	for _, c := range s.group() {
		dice += c.Fight + 1
	}
	return dice/2 + 1
}

// slight reports whether almost any roll would end a danger of some pennies, which would leave nothing to choose.
func (s *seat) slight(pennies int) bool { return s.Day.Number > 0 && 2*pennies <= s.reach() }

func (s *seat) threatened() bool {
	return slices.ContainsFunc(s.Cards, func(c lb.CardView) bool { return c.Doom > 0 })
}

// trouble spends what is left on one new thing, which the players then have a turn to answer.
func (s *seat) trouble() game.Move {
	if s.GM.Pennies == 0 {
		return nil
	}
	room := game.Offered[*lb.Bring](&s.Frame) != nil && !s.threatened() && !s.late() // A friend in danger has the next turn to themselves.
	room = room && (s.Day.Number == 0 || s.today(atThreat) == nil)                   // A rescue can take the rest of the day.
	room = room && len(s.group()) > 0                                                // After a last stand there may be nobody to meet it.
	crises := s.cards(func(c *lb.CardView) bool { return c.Kind == lb.Crisis })
	if room && s.strangerDue() && (s.Day.Number == 0 || len(crises) == 0) {
		return s.survivor()
	}
	if len(crises) > 0 {
		return s.worsen(crises[len(crises)-1])
	}
	if room && !s.welcoming() && s.today(atCrisis) == nil && (s.book.Alone || !s.slight(s.GM.Pennies) && !s.metToday()) {
		return s.crisis()
	}
	return nil
}

func (s *seat) strangerDue() bool {
	if s.Day.Number > 0 && s.Day.Last-s.Day.Number < lastMeeting && len(s.friends()) > 0 {
		return false
	}
	return len(s.cards(func(c *lb.CardView) bool { return c.Hostile() })) == 0 && len(s.friends()) < fewFriends &&
		s.RNG(forStranger, s.Turns).Float64() < strangerRate && s.newcomer(nil) != nil
}

// metToday reports whether someone has gone off and met a stranger, and so is not by the bags to see a crisis begin.
func (s *seat) metToday() bool {
	return s.Day.Number > 0 && s.today(atErrand) != nil && len(s.cards(func(c *lb.CardView) bool { return c.Hostile() })) > 0
}

func (s *seat) unused(r *story.Reading) bool { return s.free(string(nameOf(r))) }

// card brings in the crisis or the object that a scene is about.
func (s *seat) card(r *story.Reading) game.Move {
	return &lb.Bring{Kind: game.Word(r.Scene.At.Name), Name: nameOf(r), Identity: lb.Identity{Source: sourceOf(r)}, Head: s.told(r)}
}

// plainCard keeps the game as hard when the pack has run out. A scenario that stands alone has only the trouble that it wrote.
func (s *seat) plainCard(kind lb.Kind, name string) game.Move {
	if s.book.Alone {
		return nil
	}
	return &lb.Bring{Kind: game.Word(kind), Name: numbered(name, func(name string) bool { return !s.free(name) }), Identity: lb.Identity{Source: lb.Plain}}
}

func (s *seat) crisis() game.Move {
	if r := s.choose(atCrisis, s.unused, s.Lead); r != nil {
		return s.card(r)
	}
	if s.Scene.Turn > 1 {
		return nil
	}
	return s.plainCard(lb.Crisis, plainCrisis)
}

func (s *seat) object(finder lb.ID) game.Move {
	if r := s.choose(atObject, s.unused, finder); r != nil {
		return s.card(r)
	}
	return s.plainCard(lb.Object, plainObject)
}

func (s *seat) survivor() game.Move {
	head, card := s.stranger(nil)
	return &lb.Bring{Head: head, Kind: game.Word(lb.NPC), Name: game.Name(card.Name), Note: game.Line(card.Note), Identity: card.Identity}
}
