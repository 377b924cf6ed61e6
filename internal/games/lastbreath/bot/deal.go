package bot

import (
	"cmp"
	"slices"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/story"
)

// deal is something that a person who is GM can draw from the pack.
type deal struct {
	what  game.Word
	label string
	// listed gives the rules' own move of the kind, if it can be made now.
	listed func(*game.Frame) game.Move
	draw   func(*seat) game.Move
}

var deals = []deal{
	{"crisis", "Deal a crisis", bringing(lb.Crisis), (*seat).crisis},
	{"object", "Deal an object", bringing(lb.Object), func(s *seat) game.Move { return s.object(s.Lead) }},
	{"survivor", "Deal a survivor", bringing(lb.NPC), (*seat).survivor},
	{"obstacles", "Deal obstacles", func(f *game.Frame) game.Move { return game.Offered[*lb.SetObstacles](f) }, (*seat).obstacles},
	{"found", "Deal a survivor", func(f *game.Frame) game.Move { return game.Offered[*lb.Reveal](f) }, (*seat).carryOn},
}

func bringing(kind lb.Kind) func(*game.Frame) game.Move {
	return func(f *game.Frame) game.Move {
		return game.Offered(f, func(m *lb.Bring) bool { return lb.Kind(m.Kind) == kind })
	}
}

// Deals lists what can be drawn now. The pack is not looked at until one is.
func (*Bot) Deals(view game.View, _ game.Mind) (offers []game.Prepared) {
	for _, d := range deals {
		if d.listed(view.Common()) != nil {
			offers = append(offers, game.Prepared{Offer: game.Offer{Label: d.label, Move: &game.Deal{Head: game.Head{Type: game.DealMove}, What: d.what}}})
		}
	}
	return offers
}

// Deal draws the scene that fits best. If the pack has none left, it is the rules' own move.
func (b *Bot) Deal(view game.View, mind game.Mind, what game.Word) game.Move {
	for _, d := range deals {
		if listed := d.listed(view.Common()); d.what == what && listed != nil {
			return typed(cmp.Or(d.draw(b.seat(view, mind)), listed))
		}
	}
	return nil
}

// Scenes has every scene that can be cast now, as a move for a person who is GM. Those whose moment has come are first,
// and then those that the automated GM would think of.
func (b *Bot) Scenes(view game.View, mind game.Mind) []game.Offer {
	s := b.seat(view, mind)
	var found []story.Ranked
	for _, moment := range Vocabulary.Moments {
		if moment.Name == atLesson || s.Phase == lb.Lobby { // A person teaches in their own words, and tells nothing before the story begins.
			continue
		}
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
			if offer, own := b.seat(view, mind).offer(scene, request.Given); offer.Move != nil {
				found = append(found, story.Ranked{Offer: offer, Scene: scene, Timely: own || slices.Contains(s.moments(), moment.Name), Fits: i < fit, Place: i})
			}
		}
	}
	return story.BestFirst(found)
}

// moments are those that a GM might want at this point of the game.
func (s *seat) moments() []string {
	switch s.Phase {
	case lb.Lobby, lb.Outbreak:
		if s.Scene.Framed {
			return []string{atPast, atMeeting}
		}
		return []string{atOpening}
	case lb.Planning, lb.Rolling, lb.Spending:
		if s.Turns == 0 {
			return []string{atPremise, atStock}
		}
		if s.Scene.Turn == 1 && s.Day.Number > 1 && s.today(atDawn) == nil { // The players have set out without one.
			return []string{atDawn, atPlace}
		}
		return []string{atTurn}
	case lb.Menacing:
		return []string{atCrisis, atThreat, atObject}
	case lb.Between:
		if s.Day.Number > 0 && s.Day.Latest == "" {
			return []string{atDawn}
		}
		if s.Scene.Number == 1 {
			return []string{atHome, atEvening}
		}
		return []string{atEvening}
	case lb.Sharing, lb.Giving:
		return []string{atEvening}
	case lb.Reckoning:
		return []string{atClosing}
	case lb.Over:
		return []string{atEnding, atCoda}
	default:
		return []string{atObstacle}
	}
}

// guess fills a moment's roles: the lead for who, and for the rest whoever else is nearest.
func (s *seat) guess(moment story.Moment) (given []lb.ID) {
	for _, role := range moment.Given {
		var id lb.ID
		for _, p := range s.world().People {
			suits := map[string]bool{
				"who": lb.ID(p.Who) == s.Lead, "other": p.Seat != game.GM && !p.Dead && lb.ID(p.Who) != s.Lead, "gone": p.Dead || p.Trait("fled").Number != 0,
				"friend": p.Seat == game.GM && !p.Absent, "partner": !p.Absent && !p.Dead && lb.ID(p.Who) != s.Lead, "stranger": p.Trait("wary").Number != 0,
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
	case at == atOpening && s.Phase == lb.Outbreak && !s.Scene.Framed:
		return s.outbreak(r)
	case at == atEvening && s.Phase == lb.Sharing:
		return &lb.FrameScene{Head: s.told(r)}
	case (at == atPlace || at == atStock && s.Turns == 0) && s.Phase == lb.Planning:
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

// Teller is the one for the GM's next move.
func (b *Bot) Teller(view game.View, mind game.Mind) *story.Teller {
	return b.seat(view, mind).teller()
}

var errNewcomerCosts = game.Conflict("not_now", "By the book, someone new comes in for a penny in your step, or at the end of a Search.")

// Introduce brings a friend into Twelve Days (LB-48). By the book it is whichever move of the rules brings someone now.
func (*Bot) Introduce(view game.View, name game.Name, about game.Line) (game.Move, error) {
	// Without pronouns, a stranger's card might be an animal's.
	person := lb.Identity{Pronouns: game.They}
	switch v := view.(*lb.View); {
	case v.Day.Number > 0:
		return typed(&lb.Introduce{Name: name, Note: about, Identity: person}), nil
	case v.Phase == lb.Finding:
		return typed(&lb.Reveal{Name: name, Note: about, Identity: person}), nil
	case bringing(lb.NPC)(&v.Frame) != nil:
		return typed(&lb.Bring{Kind: game.Word(lb.NPC), Name: name, Note: about, Identity: person}), nil
	}
	return nil, errNewcomerCosts
}
