package bot

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/story"
)

// Deals lets a person who is GM bring in something from the pack with one tap.
func (b *Bot) Deals(view game.View, mind game.Mind) (offers []game.Offer) {
	world := sync.OnceValue(b.seat(view, mind).world)
	deal := func(label string, move func(*seat) game.Move) {
		s := b.seat(view, mind)
		w := world()
		w.Values = maps.Clone(w.Values) // A teller may set some.
		s.telling = s.tellerOf(w)
		if made := move(s); made != nil && len(made.Common().From) > 0 {
			offers = append(offers, game.Offer{Label: label, Hint: string(made.Common().Text), Move: typed(made)})
		}
	}
	switch v := view.(*lb.View); {
	case game.Offered[*lb.Bring](&v.Frame) != nil:
		deal("Deal a crisis", (*seat).crisis)
		deal("Deal an object", func(s *seat) game.Move { return s.object(s.Lead) })
		deal("Deal a survivor", (*seat).survivor)
	case v.Phase == lb.Obstacles:
		deal("Deal obstacles", (*seat).obstacles)
	case v.Phase == lb.Finding:
		deal("Deal a survivor", (*seat).carryOn)
	}
	return offers
}

// Scenes has every scene that can be cast now, as a move for a person who is GM. Those whose moment has come are first,
// and then those that the automated GM would think of.
func (b *Bot) Scenes(view game.View, mind game.Mind) []game.Offer {
	s := b.seat(view, mind)
	var timely, fitting, others []game.Offer
	for _, moment := range Vocabulary.Moments {
		request := s.request(moment.Name, nil, s.guess(moment)...)
		var scenes []*story.Scene
		for _, r := range s.teller().Best(request, len(b.book.Scenes)) {
			scenes = append(scenes, r.Scene)
		}
		fit := len(scenes)
		for _, scene := range b.book.Scenes {
			if scene.At.Name == moment.Name && !slices.Contains(scenes[:fit], scene) {
				scenes = append(scenes, scene)
			}
		}
		for i, scene := range scenes {
			switch offer, own := b.seat(view, mind).offer(scene, request.Given); {
			case offer.Move == nil:
			case own && i < fit:
				timely = append(timely, offer)
			case i < fit:
				fitting = append(fitting, offer)
			default:
				others = append(others, offer)
			}
		}
	}
	return slices.Concat(timely, fitting, others)
}

// guess fills a moment's roles: the lead for who, and for the rest whoever else is nearest.
func (s *seat) guess(moment story.Moment) (given []lb.ID) {
	for _, role := range moment.Given {
		var id lb.ID
		for _, p := range s.world().People {
			suits := map[string]bool{
				"who": lb.ID(p.Who) == s.Lead, "other": p.Seat != game.GM && !p.Dead && lb.ID(p.Who) != s.Lead, "gone": p.Dead || p.Traits["fled"].Number != 0,
				"friend": p.Seat == game.GM && !p.Absent, "partner": !p.Absent && !p.Dead && lb.ID(p.Who) != s.Lead, "stranger": p.Traits["wary"].Number != 0,
			}
			if suits[role] {
				id = lb.ID(p.Who)
			}
		}
		given = append(given, id)
	}
	return given
}

// offer has no move if the scene cannot be told. own is true if its move is one of the game's.
func (s *seat) offer(scene *story.Scene, given []int) (offer game.Offer, own bool) {
	r, _ := s.teller().Read(scene, given)
	if r == nil {
		return offer, false
	}
	offer = game.Offer{Label: cmp.Or(r.Key("name"), scene.ID), Hint: r.Text()}
	move := s.ownMove(r)
	own = move != nil
	if !own && !s.Over && offer.Hint != "" {
		move = s.alone(r)
	}
	offer.Move = typed(move)
	return offer, own
}

// ownMove is the game's own move for a scene whose moment has come, or nil.
func (s *seat) ownMove(r *story.Reading) game.Move {
	switch at := r.Scene.At.Name; {
	case at == atOpening && s.Phase == lb.Outbreak, at == atEvening && s.Phase == lb.Sharing:
		return &lb.FrameScene{Head: s.told(r)}
	case at == atPlace && s.Phase == lb.Planning:
		return s.frame(r)
	case at == atTurn && s.Phase == lb.Planning && s.Turns > 0 && len(s.Scene.Approaches) == 0:
		return s.turn(r)
	case (at == atCrisis || at == atObject) && game.Offered[*lb.Bring](&s.Frame) != nil && s.unused(r):
		return s.card(r)
	case at == atThreat && s.mayDoom(lb.ID(r.Who("friend").Who)):
		return s.doom(r)
	case at == atEnding && game.Offered[*lb.Epilogue](&s.Frame) != nil:
		return s.epilogue(r)
	}
	return nil
}
