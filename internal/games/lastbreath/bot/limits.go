package bot

import (
	"slices"
	"strconv"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/pack"
	"vigil/internal/story"
)

// Within is the bot with only as much of its pack as a table's limits allow.
func (b *Bot) Within(set game.Limits) game.Bot {
	limited := *b
	limited.limits = pack.ReadLimits(set)
	limited.book = b.book.Within(limited.limits)
	limited.avoided = linedIdeas(limited.limits.Lines)
	return &limited
}

// What the GM calls things when lines have left the pack with none.
const (
	plainPlace    = "Somewhere quiet"
	plainSurvivor = "Stranger"
	plainCrisis   = "Bad luck"
	plainObject   = "Keepsake"
	plainObstacle = "Delay"
	onlyApproach  = "Get on with it"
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

// spared reports whether a line forbids any threat to a friend.
func (s *seat) spared(friend *lb.Card) bool {
	return s.limits.Lines.Tagged(game.TagAnimalHarm) && mayBeAnimal(friend)
}

// covered reports whether a line covers something in play, by its scene or by its words.
func (s *seat) covered(source game.Word, words ...pack.Text) bool {
	return source != lb.Plain && (s.book.Lined(string(source)) || s.limits.Lines.In(words...))
}

// lined reports whether a line covers a card that the GM brought in.
func (s *seat) lined(card *lb.Card) bool {
	switch member := s.book.Member(string(card.Source)); {
	case !s.limits.Lines.Any() || card.Kind == lb.Store || card.Kind == lb.Resource:
		return false
	case card.Kind == lb.Corpse:
		return member != nil && !s.allows(member)
	case card.Kind == lb.NPC && member != nil:
		return !s.allows(member)
	}
	return s.covered(card.Source, pack.Text(card.Name), pack.Text(card.Note))
}

// keepToLines takes away one thing in play that a line has since covered, or gives nil.
func (s *seat) keepToLines() game.Move {
	if !s.limits.Lines.Any() || s.Over {
		return s.avoid()
	}
	for i := range s.Cards {
		card := s.Cards[i].Card
		if s.lined(card) {
			return &lb.WriteOut{Card: card.ID}
		}
		if card.Kind == lb.NPC && card.Doom > 0 && (s.spared(card) || s.covered(card.Threat)) {
			return &lb.WriteOut{Card: card.ID, Doom: true}
		}
	}
	for i := range s.Missing {
		if s.lined(&s.Missing[i]) {
			return &lb.WriteOut{Card: s.Missing[i].ID}
		}
	}
	if s.Scene.Kind != "" && s.covered(s.Scene.Source, pack.Text(s.Scene.Place)) {
		return &lb.FrameScene{Place: plainPlace, Source: lb.Plain}
	}
	return firstOf(s.otherPlaces, s.otherWords, s.avoid)
}

func (s *seat) otherPlaces() game.Move {
	lined := func(p lb.Destination) bool {
		return s.covered(p.Source, pack.Text(p.Name), pack.Text(p.Promise), pack.Text(p.Risk))
	}
	if !slices.ContainsFunc(s.Scene.Places, lined) {
		return nil
	}
	offer := &lb.OfferPlaces{}
	if others, ok := s.places().(*lb.OfferPlaces); ok {
		offer.Places = game.Without(others.Places, lined)
	}
	if len(offer.Places) == 0 {
		offer.Places = []lb.Destination{{Name: plainPlace, Source: lb.Plain}}
	}
	return offer
}

// otherWords gives a lined approach or obstacle plain words. Its dice stay, so whoever chose it keeps their bonus.
func (s *seat) otherWords() game.Move {
	var obstacles []lb.ObstacleView
	if s.Search != nil {
		obstacles = s.Search.Obstacles
	}
	taken := func(words string) bool {
		return slices.ContainsFunc(s.Scene.Approaches, func(a lb.Approach) bool { return game.Same(a.Words, words) }) ||
			slices.ContainsFunc(obstacles, func(o lb.ObstacleView) bool { return game.Same(o.Name, words) })
	}
	for _, a := range s.Scene.Approaches {
		// A scene cannot be told again once a line has taken one of its cast.
		broken := a.Choice != "" && (s.again(a.Source) == nil || s.book.LinedChoice(string(a.Source), string(a.Choice)))
		if broken || s.covered(a.Source, pack.Text(a.Words)) {
			suits := func(r *story.Reading) bool { return r.Key("skill") == string(a.Skill) && !taken(string(nameOf(r))) }
			if general := s.choose(atApproach, suits); general != nil {
				return &lb.Reword{Old: a.Words, New: nameOf(general)}
			}
			return &lb.Reword{Old: a.Words, New: numbered(plainApproach, taken)}
		}
	}
	for _, o := range obstacles {
		if !o.Overcome && s.covered(o.Source, pack.Text(o.Name)) {
			return &lb.Reword{Old: game.Line(o.Name), New: numbered(plainObstacle, taken)}
		}
	}
	return nil
}
