package bot

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/pack"
)

// Within is the bot with only as much of its pack as a table's limits allow.
func (b *Bot) Within(set game.Limits) game.Bot {
	limits := pack.ReadLimits(set)
	limited := pack.Within(b.whole, limits)
	if limits.Lines.Tagged(game.TagAnimalHarm) {
		// The rules let anyone on the table be hurt, so the only safe animal is one that is not cast.
		limited.Survivors = game.Without(limited.Survivors, func(e Survivor) bool { return e.Animal })
	}
	return &Bot{pack: limited, whole: b.whole, limits: limits}
}

// What the GM calls things when lines have left the pack with none. The rules' own ideas know nothing of lines.
const (
	plainPlace    = "Somewhere quiet"
	plainSurvivor = "Stranger"
	plainObstacle = "Delay"
	plainApproach = "Try another way"
)

// numbered gives a name that is not taken: the name itself, or else with the lowest number that will do.
func numbered(name string, taken func(string) bool) game.Name {
	free := name
	for n := 2; taken(free); n++ {
		free = name + " " + strconv.Itoa(n)
	}
	return game.Name(free)
}

func placeName(e *Place) string        { return e.Name }
func approachWords(e *Approach) string { return e.Text }
func crisisName(e *Crisis) string      { return e.Name }
func objectName(e *Object) string      { return e.Name }
func survivorName(e *Survivor) string  { return e.Name }
func obstacleName(e *Obstacle) string  { return e.Name }

// dropped reports whether a name is that of an entry which the lines have left out.
func dropped[T any](whole, limited []T, name string, nameOf func(*T) string) bool {
	return named(whole, name, nameOf) != nil && named(limited, name, nameOf) == nil
}

func (s *seat) linedSurvivor(name string) bool {
	return dropped(s.whole.Survivors, s.pack.Survivors, name, survivorName)
}

// mayBeAnimal is true unless the pack says that a survivor is a person. One whom a person brought in could be either.
func (s *seat) mayBeAnimal(name string) bool {
	e := named(s.whole.Survivors, name, survivorName)
	return e == nil && !strings.HasPrefix(name, plainSurvivor) || e != nil && e.Animal
}

// spared reports whether a line forbids any threat to a friend.
func (s *seat) spared(friend *lb.Card) bool {
	return s.limits.Lines.Tagged(game.TagAnimalHarm) && s.mayBeAnimal(friend.Name)
}

// lined reports whether a line covers a card that the GM brought in.
func (s *seat) lined(card *lb.Card) bool {
	switch card.Kind {
	case lb.Store, lb.Resource:
		return false
	case lb.Corpse:
		return slices.ContainsFunc(s.whole.Survivors, func(e Survivor) bool {
			return card.Name == lb.CorpseName(e.Name) && s.linedSurvivor(e.Name)
		})
	case lb.Crisis:
		return dropped(s.whole.Crises, s.pack.Crises, card.Name, crisisName) || s.names(card)
	case lb.Object:
		return dropped(s.whole.Objects, s.pack.Objects, card.Name, objectName) || s.names(card)
	default:
		return s.linedSurvivor(card.Name) || s.names(card)
	}
}

func (s *seat) names(card *lb.Card) bool {
	return s.limits.Lines.In(pack.Text(card.Name), pack.Text(card.Note))
}

// linedThreat reports whether a line covers the latest threat, which is the only one that can be in play.
func (s *seat) linedThreat() bool {
	for _, id := range slices.Backward(s.Dealt) {
		is := func(e Threat) bool { return e.ID == id }
		if slices.ContainsFunc(s.whole.Threats, is) {
			return !slices.ContainsFunc(s.pack.Threats, is)
		}
	}
	return false
}

// keepToLines takes away one thing in play that a line has since covered, or gives nil.
func (s *seat) keepToLines() game.Move {
	if s.pack == s.whole || s.Over {
		return nil
	}
	for i := range s.Cards {
		card := &s.Cards[i].Card
		if s.lined(card) {
			return &lb.WriteOut{Card: card.ID}
		}
		if card.Kind == lb.NPC && card.Doom > 0 && (s.spared(card) || s.linedThreat()) {
			return &lb.WriteOut{Card: card.ID, Doom: true}
		}
	}
	for i := range s.Missing {
		if s.lined(&s.Missing[i]) {
			return &lb.WriteOut{Card: s.Missing[i].ID}
		}
	}
	if dropped(s.whole.Places, s.pack.Places, s.Scene.Place, placeName) {
		if s.Scene.Kind == lb.Survival {
			return s.morning()
		}
		if s.Scene.Framed || s.Scene.Kind == lb.Searching {
			return &lb.FrameScene{Place: plainPlace}
		}
	}
	return cmp.Or(s.otherApproach(), s.otherObstacle())
}

// otherApproach swaps a lined approach for one of the same skill, so that whoever chose it keeps their bonus.
func (s *seat) otherApproach() game.Move {
	offered := func(words string) bool {
		return slices.ContainsFunc(s.Scene.Approaches, func(a lb.Approach) bool { return game.Same(a.Words, words) })
	}
	for _, a := range s.Scene.Approaches {
		if !dropped(s.whole.Approaches, s.pack.Approaches, string(a.Words), approachWords) {
			continue
		}
		skill := named(s.whole.Approaches, string(a.Words), approachWords).Skill
		e := pack.Draw(s.pack.Approaches, s.Dealt, s.rng(), func(e *Approach) bool { return e.Skill == skill && !offered(e.Text) })
		if e == nil {
			return &lb.Reword{Old: a.Words, New: numbered(plainApproach, offered)}
		}
		return &lb.Reword{Head: told("", e.ID), Old: a.Words, New: game.Name(e.Text)}
	}
	return nil
}

func (s *seat) otherObstacle() game.Move {
	if s.Search == nil {
		return nil
	}
	var names []game.Name
	for _, o := range s.Search.Obstacles {
		names = append(names, game.Name(o.Name))
	}
	for _, o := range s.Search.Obstacles {
		if !o.Overcome && dropped(s.whole.Obstacles, s.pack.Obstacles, o.Name, obstacleName) {
			name, head := s.obstacle(s.rng(), names)
			return &lb.Reword{Head: head, Old: game.Name(o.Name), New: name}
		}
	}
	return nil
}
