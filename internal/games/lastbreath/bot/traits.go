package bot

import (
	"cmp"
	"slices"
	"strings"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/pack"
	"vigil/internal/story"
)

const (
	adultAge = 16
	// newDays is how long someone is new to the group.
	newDays = 4
)

func person(id lb.ID, name string, identity *lb.Identity, human bool) story.Person {
	p := story.Person{Who: int(id), Key: string(identity.Source), Name: name, Called: string(identity.Called), Pronouns: identity.Pronouns}
	if human && child(identity) {
		p.HarmTag = game.TagChildren
	} else if !human {
		p.HarmTag = game.TagAnimalHarm
	}
	return p
}

func child(identity *lb.Identity) bool { return identity.Age > 0 && identity.Age < adultAge }

// trait gives one that both characters and NPCs have.
func (s *seat) trait(name string, id lb.ID, identity *lb.Identity, human bool) story.Value {
	switch name {
	case "id":
		return story.Text(string(identity.Source))
	case "age":
		return story.Count(identity.Age)
	case "human":
		return story.Is(human)
	case "child":
		return story.Is(human && child(identity))
	case "loved":
		return story.Is(s.loved(id))
	}
	return story.Value{}
}

func (s *seat) character(c *lb.Sheet) story.Person {
	p := person(c.ID, c.Name, &c.Identity, c.Animal == "")
	p.Seat, p.You = c.Seat, len(s.Characters) <= 1
	whose := owning(&p)
	p.Traits = func(name string) story.Value { return s.characterTrait(name, c, whose) }
	return p
}

func (s *seat) characterTrait(name string, c *lb.Sheet, whose string) story.Value {
	switch name {
	case "fight":
		return story.Count(c.Fight)
	case "pain":
		return story.Count(c.Pain)
	case "low":
		return story.Is(c.Low())
	case "lead":
		return story.Is(c.ID == s.Lead)
	case "background":
		return story.Text(c.Background)
	case "hobby":
		return story.Text(c.Hobby)
	case "good_at":
		return story.Text(s.jobSkills(c)[0])
	case "lost":
		names := s.mourning(c, whose).names
		return story.Text(names[s.tick()%len(names)])
	case "lost_all":
		return story.Text(s.mourning(c, whose).all)
	case "lost_several":
		return story.Is(s.mourning(c, whose).several)
	case "lost_kin":
		return story.Text(s.mourning(c, whose).kin)
	case "lost_was":
		return story.Text(s.mourning(c, whose).was)
	case "carries":
		return story.Text(s.carries(c))
	case "comfort":
		return story.Text(lb.EffectWords([]game.Effect{c.Comfort()}))
	}
	return s.trait(name, c.ID, &c.Identity, c.Animal == "")
}

// mourning reads a character's loss once for a move. One that a line or a veil covers is as none, and is not spoken of.
func (s *seat) mourning(c *lb.Sheet, whose string) mourning {
	if s.mourned == nil {
		s.mourned = map[lb.ID]mourning{}
	}
	if _, read := s.mourned[c.ID]; !read {
		m := mourn(c.Lost, whose)
		for _, kept := range []pack.Subjects{s.limits.Lines, s.limits.Veils} {
			if m.kin == kinChild && kept.Tagged(game.TagChildren) || kept.In(pack.Text(c.Lost.Name), pack.Text(c.Lost.Was)) {
				m = mourn(lb.Loss{}, whose)
			}
		}
		s.mourned[c.ID] = m
	}
	return s.mourned[c.ID]
}

// carries is “a door key” until the character's past has been told or the first roll made, and “the door key” from then on.
func (s *seat) carries(c *lb.Sheet) string {
	first, rest, _ := strings.Cut(string(c.Carries), " ")
	known := func(t *game.Telling) bool { return t.Who("who") == int(c.ID) }
	if slices.Contains([]string{"a", "an"}, strings.ToLower(first)) && (s.Turns > 0 || s.latest(atPast, known) != nil) {
		return "the " + rest
	}
	return string(c.Carries)
}

// mayBeAnimal is true unless an NPC is known to be a person. One whom a person brought in could be either.
func mayBeAnimal(card *lb.Card) bool {
	return card.Animal != "" || card.Source == "" && card.Pronouns == ""
}

func (s *seat) npc(card *lb.Card) story.Person {
	p := person(card.ID, card.Name, &card.Identity, !mayBeAnimal(card))
	p.Absent = card.GM || card.Absent || card.Doom > 0
	p.Traits = func(name string) story.Value { return s.npcTrait(name, card) }
	return p
}

// npcTrait has those of an animal, which a player's character never has, since scenes about one see it from outside.
func (s *seat) npcTrait(name string, card *lb.Card) story.Value {
	switch name {
	case "animal":
		return story.Is(card.Animal != "")
	case "kind":
		return story.Text(string(card.Animal))
	case "tiny":
		return story.Is(slices.Contains(tiny, string(card.Animal)))
	case "large":
		return story.Is(slices.Contains(large, string(card.Animal)))
	case "feathered":
		return story.Is(slices.Contains(feathered, string(card.Animal)))
	case "survivor":
		return story.Is(!mayBeAnimal(card))
	case "new":
		told, _ := s.past.Since(s.tick()-newDays+1, atArrival, func(t *game.Telling) bool { return t.Who("stranger") == int(card.ID) })
		return story.Is(told != nil)
	case "began_with":
		if c := s.beganWith(string(card.Source)); c != nil {
			return story.Text(cmp.Or(string(c.Called), c.Name))
		}
		return story.Text("")
	case "wary":
		return story.Is(card.GM)
	case "doomed":
		return story.Is(card.Doom > 0)
	case "fled":
		return story.Is(slices.ContainsFunc(s.Missing, func(missing lb.Card) bool { return missing.ID == card.ID }))
	case "sought":
		return story.Is(s.sought() != nil && s.sought().ID == card.ID)
	}
	return s.trait(name, card.ID, &card.Identity, !mayBeAnimal(card))
}
