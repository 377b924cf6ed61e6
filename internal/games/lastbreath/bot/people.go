package bot

import (
	"slices"
	"strconv"
	"strings"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/pack"
	"vigil/internal/story"
)

// count reads a number that the pack's reader has checked. One that was left out is 0.
func count(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

func identity(m *story.Member) lb.Identity {
	return lb.Identity{
		Source: game.Word(m.ID), Called: game.Name(m.Called), Pronouns: m.Pronouns, Age: count(m.Key("age")),
		Job: game.Name(m.Key("job")), Animal: game.Word(m.Key("animal")),
	}
}

// allows reports whether no line keeps someone out. The rules let anyone on the table be hurt, so the only safe animal
// is one that is not there.
func (b *Bot) allows(m *story.Member) bool {
	lines := b.limits.Lines
	return b.book.Allows(m) && !lines.In(pack.Text(m.Key("wants")), pack.Text(m.Key("about"))) && (m.Key("animal") == "" || !lines.Tagged(game.TagAnimalHarm))
}

// newcomer is someone who could be met by chance, and passes a test if anyone does. It is nil if there is nobody.
func (s *seat) newcomer(best func(*story.Member) bool) *story.Member {
	free := func(m *story.Member) bool { return m.Key("held") == "" && s.allows(m) && s.free(m.Name) }
	if best != nil {
		if m := s.teller().Newcomer(s.book.People, func(m *story.Member) bool { return best(m) && free(m) }); m != nil {
			return m
		}
	}
	return s.teller().Newcomer(s.book.People, free)
}

// stranger gives a newcomer's card, and the scene in which they are met. With nobody left in the pack, it is a plain stranger.
func (s *seat) stranger(best func(*story.Member) bool) (head game.Head, card lb.Card) {
	m := s.newcomer(best)
	if m == nil {
		name := numbered(plainSurvivor, func(name string) bool { return !s.free(name) })
		return head, lb.Card{Name: string(name), Identity: lb.Identity{Source: lb.Plain}}
	}
	card = lb.Card{ID: s.NextID, Name: m.Name, Note: m.Key("wants"), Identity: identity(m)}
	s.teller().Add(s.npc(&card))
	arrival := s.choose(atArrival, nil, s.Lead, card.ID)
	if arrival != nil && s.Phase == lb.Menacing { // An arrival has a spot of its own, which is not the day’s place.
		s.tell(&head, s.choose(atErrand, nil, s.Lead))
	}
	s.tell(&head, arrival)
	if !slices.Contains(head.From(), m.Number) {
		head.AddFrom(m.Number)
	}
	return head, card
}

// bring adds to the group someone whom one of today's scenes has brought (LB-48).
func (s *seat) bring() game.Move {
	if s.Day.Number == 0 || s.Over || len(s.Cards) >= lb.MaxCards {
		return nil
	}
	for told := range s.Story.Told() {
		if told.Tick != s.tick() {
			break
		}
		for id := range strings.FieldsSeq(s.written(told, "brings")) {
			if m := s.book.Member(game.Fold(id)); m != nil && !slices.Contains(s.Dealt, m.Number) && s.allows(m) && s.free(m.Name) {
				return &lb.Introduce{Head: game.Head{Sources: &game.Sources{From: []uint32{m.Number}}}, Name: game.Name(m.Name), Note: game.Line(m.Key("wants")), Identity: identity(m)}
			}
		}
	}
	return nil
}

func (s *seat) readyMade() (ready []lb.ReadyMade) {
	for _, m := range s.book.Characters {
		if name := func(key string) game.Name { return game.Name(m.Key(key)) }; s.allows(m) && len(ready) < lb.MaxReadyMade {
			ready = append(ready, lb.ReadyMade{
				Name: game.Name(m.Name), Background: name("background"), Hobby: name("hobby"), About: game.Line(m.Key("about")), Identity: identity(m),
				Past: lb.Past{Lost: lb.Loss{Name: name("lost"), Was: name("lost_was")}, Carries: name("carries"), GoodAt: game.Word(m.Key("good_at"))},
			})
		}
	}
	return ready
}

// Ideas fill in a character.
func (b *Bot) Ideas() [][]map[string]string {
	ideas := make([][]map[string]string, 5)
	for _, name := range unlined(b, b.pack.Names) {
		ideas[0] = append(ideas[0], map[string]string{"name": name.Name, "gender": name.Gender, "pronouns": string(name.pronouns())})
	}
	for _, background := range unlined(b, b.pack.Backgrounds) {
		ideas[1] = append(ideas[1], map[string]string{"background": background.Name})
	}
	for _, hobby := range unlined(b, b.pack.Hobbies) {
		ideas[2] = append(ideas[2], map[string]string{"hobby": hobby.Name})
	}
	for _, lost := range b.losses() {
		ideas[3] = append(ideas[3], map[string]string{"lost.name": string(lost.Name), "lost.was": string(lost.Was)})
	}
	for _, keepsake := range b.keepsakes() {
		ideas[4] = append(ideas[4], map[string]string{"carries": string(keepsake)})
	}
	return game.Without(ideas, func(list []map[string]string) bool { return len(list) == 0 })
}

// losses are the ideas for whom a character lost, but for any that has a name which the pack could give a character.
func (b *Bot) losses() []lb.Loss {
	return game.WithoutIfAble(lb.Losses, func(lost lb.Loss) bool {
		return slices.ContainsFunc(b.pack.Names, func(n Name) bool { return namesake(n.Name, lost) })
	})
}

func (b *Bot) keepsakes() []game.Name {
	return game.WithoutIfAble(lb.Keepsakes, func(thing game.Name) bool { return slices.Contains(b.avoided, thing) })
}

func unlined[T any](b *Bot, list []T) []T {
	if !b.limits.Lines.Any() {
		return list
	}
	return game.Without(list, func(e T) bool { return b.limits.Lined(&e) })
}

// makeCharacter takes a ready-made character if one is on offer, or else makes one up.
func (s *seat) makeCharacter() game.Move {
	rng := s.RNG(len(s.Fallen))
	if ready := game.Without(game.All[*lb.MakeCharacter](&s.Frame), func(o game.Listed[*lb.MakeCharacter]) bool { return o.Is.Source == "" }); len(ready) > 0 {
		return ready[rng.IntN(len(ready))].Is
	}
	names := game.Without(unlined(s.Bot, s.pack.Names), func(n Name) bool { return !s.free(n.Name) })
	backgrounds, hobbies := unlined(s.Bot, s.pack.Backgrounds), unlined(s.Bot, s.pack.Hobbies)
	if len(names) == 0 || len(backgrounds) == 0 || len(hobbies) == 0 {
		return s.Moves[0].Move
	}
	names = game.WithoutIfAble(names, func(n Name) bool { return n.Spare })
	backgrounds, hobbies = s.unshared(backgrounds), s.unshared(hobbies)
	losses := game.WithoutIfAble(s.losses(), func(lost lb.Loss) bool { return !s.free(string(lost.Name)) })
	keepsakes := game.WithoutIfAble(s.keepsakes(), func(thing game.Name) bool {
		return slices.ContainsFunc(s.sheets(), func(c *lb.Sheet) bool { return c.Carries == thing })
	})
	name := names[rng.IntN(len(names))]
	return &lb.MakeCharacter{
		Name: game.Name(name.Name), Gender: game.Name(name.Gender), Identity: lb.Identity{Pronouns: name.pronouns()},
		Background: game.Name(backgrounds[rng.IntN(len(backgrounds))].Name), Hobby: game.Name(hobbies[rng.IntN(len(hobbies))].Name),
		Past: lb.Past{Lost: losses[rng.IntN(len(losses))], Carries: keepsakes[rng.IntN(len(keepsakes))]},
	}
}

// unshared prefers jobs or pastimes that no other character has.
func (s *seat) unshared(list []Training) []Training {
	return game.WithoutIfAble(list, func(t Training) bool {
		return slices.ContainsFunc(s.sheets(), func(c *lb.Sheet) bool { return game.Same(c.Background, t.Name) || game.Same(c.Hobby, t.Name) })
	})
}
