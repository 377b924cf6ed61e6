package bot

import (
	"cmp"
	"slices"
	"strings"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/pack"
)

// memoryRates is the chance, in each turn, that the GM calls up a memory in each of one to four
// characters. With the GM's dice it sets the difficulty (LB-41).
var memoryRates = map[lb.Difficulty][4]float64{
	lb.Gentle:   {0.29, 0.31, 0.36, 0.36},
	lb.Standard: {0.34, 0.30, 0.36, 0.39},
	lb.Grim:     {0.34, 0.35, 0.39, 0.39},
}

const (
	// threatRate is the chance in each turn of going after someone whom the group loves.
	threatRate = 0.38
	// strangerRate is the chance in each turn of someone new, while the group has few friends.
	strangerRate = 0.25
	fewFriends   = 2
	// bookTurns is how long the GM keeps a scene going when the book sets no limit.
	bookTurns = 2
)

// The occasions for a rng.
const (
	forMemory = iota
	forThreat
	forStranger
)

// menace is the GM's step: old trouble strikes, then memories, threats and new trouble take the pennies.
func (s *seat) menace() game.Move {
	if s.Day.Number == 0 && s.Scene.Turn > bookTurns {
		return cmp.Or(s.remember(false), s.strike(), game.Offered[*lb.EndTurn](&s.Frame))
	}
	for _, next := range []func() game.Move{s.threaten, func() game.Move { return s.remember(true) }, s.strike, s.trouble} {
		if move := next(); move != nil {
			return move
		}
	}
	return game.Offered[*lb.EndTurn](&s.Frame)
}

// remember calls up a memory in whoever is due one. If it may, it pays for an object to do it with.
func (s *seat) remember(pay bool) game.Move {
	group := s.group()
	for _, c := range group {
		rate := memoryRates[cmp.Or(s.Day.Difficulty, lb.Gentle)][min(len(group), 4)-1]
		if c.Stirred || c.Fight == 0 || c.Absent || s.Turns < 2 || s.RNG(forMemory, s.Turns, int(c.ID)).Float64() >= rate {
			continue
		}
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
		if s.GM.Pennies >= 2 && game.Offered[*lb.Bring](&s.Frame) != nil {
			return s.object()
		}
	}
	return nil
}

// recollect tells an object's memory to the first in whom it stirs one. Anyone after is asked for their own.
func (s *seat) recollect(memory *lb.Memory, c *lb.CharacterView) game.Move {
	card := s.Card(memory.Card)
	if e := named(s.pack.Objects, card.Name, objectName); e != nil {
		memory.Head = s.once(e.Entry, 1, e.Memory, s.words("who", c.Name))
	}
	echo := pack.Draw(s.pack.Echoes, s.Dealt, s.rng(), nil)
	if memory.Text == "" && echo != nil {
		memory.Head = told(echo.Text.Passage(s.words("who", c.Name, "object", "the "+pack.Lower(card.Name))), echo.ID)
	}
	return memory
}

// threaten strips a loved friend of their pennies, and piles what is left beside them (LB-11, LB-44).
func (s *seat) threaten() game.Move {
	loved := s.cards(func(c *lb.CardView) bool { return c.Friend() && s.loved(c) && !s.spared(&c.Card) })
	rng := s.RNG(forThreat, s.Turns)
	if len(loved) == 0 || s.Turns < 4 || rng.Float64() >= threatRate || slices.ContainsFunc(loved, func(c *lb.CardView) bool { return c.Doom > 0 }) {
		return nil
	}
	victim := loved[rng.IntN(len(loved))]
	if victim.Pennies > 0 {
		return game.Offered(&s.Frame, func(m *lb.Attack) bool { return m.Target == victim.ID })
	}
	words := s.words("friend", victim.Name)
	threat := pack.Draw(s.pack.Threats, s.Dealt, s.rng(), nil)
	if threat == nil || game.Offered(&s.Frame, func(m *lb.Doom) bool { return m.Card == victim.ID }) == nil {
		return nil
	}
	text := threat.Text
	if s.mayBeAnimal(victim.Name) {
		text = s.limits.Veil(text, game.TagAnimalHarm)
	}
	doom := &lb.Doom{Head: told(text.Passage(words), threat.ID), Card: victim.ID, Fate: game.Word(threat.Fate)}
	if s.Day.Number > 0 {
		doom.Count = new(s.GM.Pennies)
	}
	return doom
}

// strike spends the pennies on old crises and wary survivors against the store that the group can least afford.
func (s *seat) strike() game.Move {
	target := s.neediest(1)
	attack, ok := game.Find(&s.Frame, func(m *lb.Attack) bool {
		return target != nil && m.Target == target.ID && m.Using == 0 && s.Card(m.Card).Kind != lb.Object
	})
	if !ok {
		return nil
	}
	attack.Is.Count = new(min(s.Card(attack.Is.Card).Pennies, target.Pennies))
	if e := named(s.pack.Crises, s.Card(attack.Is.Card).Name, crisisName); e != nil {
		attack.Is.Head = s.once(e.Entry, 1, e.Strikes, s.words("store", strings.ToLower(target.Name)))
	}
	return attack.Is
}

// trouble spends what is left on something new, which the players then have a turn to answer.
func (s *seat) trouble() game.Move {
	if s.GM.Pennies == 0 {
		return nil
	}
	room := game.Offered[*lb.Bring](&s.Frame) != nil
	met := len(s.cards(func(c *lb.CardView) bool { return c.Hostile() })) > 0
	if room && !met && len(s.friends()) < fewFriends && s.RNG(forStranger, s.Turns).Float64() < strangerRate {
		return s.survivor()
	}
	crises := s.cards(func(c *lb.CardView) bool { return c.Kind == lb.Crisis })
	if len(crises) > 0 {
		return &lb.Strengthen{Card: crises[len(crises)-1].ID, Count: new(s.GM.Pennies)}
	}
	if room {
		return s.crisis()
	}
	return nil
}

func (s *seat) crisis() game.Move {
	e := pack.Draw(s.pack.Crises, s.Dealt, s.rng(), func(e *Crisis) bool { return s.free(e.Name) })
	if e == nil {
		return nil
	}
	return &lb.Bring{Head: told(e.Text.Passage(s.words()), e.ID), Kind: game.Word(lb.Crisis), Name: game.Name(e.Name)}
}

func (s *seat) object() game.Move {
	e := pack.Draw(s.pack.Objects, s.Dealt, s.rng(), func(e *Object) bool { return s.free(e.Name) })
	if e == nil {
		return nil
	}
	return &lb.Bring{Head: told(e.Text.Passage(s.words()), e.ID), Kind: game.Word(lb.Object), Name: game.Name(e.Name)}
}

func (s *seat) survivor() game.Move {
	e := s.stranger()
	if e == nil {
		return nil
	}
	return &lb.Bring{Head: told(e.Text.Passage(s.words()), e.ID), Kind: game.Word(lb.NPC), Name: game.Name(e.Name), Note: game.Line(e.Wants)}
}
