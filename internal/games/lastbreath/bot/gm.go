package bot

import (
	"cmp"
	"slices"
	"strings"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/story"
)

// firstOf is the move of the first step that has one, or nil.
func firstOf(steps ...func() game.Move) game.Move {
	for _, step := range steps {
		if move := step(); move != nil {
			return move
		}
	}
	return nil
}

func (s *seat) gm() game.Move {
	if s.Choosing { // A line does not wait for the players.
		return cmp.Or(s.book.DropLined(s.Story), s.keepToLines())
	}
	return firstOf(s.keepToLines, s.answer, s.bring, s.carryOn, s.teach)
}

// carryOn is the move that the game or the story is waiting for.
func (s *seat) carryOn() game.Move {
	switch {
	case s.Over:
		return s.ending()
	case s.Phase == lb.Lobby && len(s.ReadyMade) == 0 && len(s.readyMade()) > 0:
		return &lb.OfferCharacters{Characters: s.readyMade()}
	case s.Phase == lb.Lobby && s.Automated && s.View.Automated:
		return nil // The players say when.
	case s.Phase == lb.Outbreak:
		return s.opening()
	case s.Phase == lb.Obstacles:
		return s.obstacles()
	case s.Phase == lb.Finding:
		head, card := s.stranger(func(m *story.Member) bool { return m.Key("animal") == "" }) // A Search follows the signs of a person.
		return &lb.Reveal{Head: head, Name: game.Name(card.Name), Note: game.Line(card.Note), Identity: card.Identity}
	case s.morning():
		return firstOf(s.dawn, s.places, s.endWait)
	case s.Phase == lb.Between && s.Scene.Number == 1 && s.latest(atOpening, nil) != nil:
		return s.once(atHome, nil, s.Lead)
	case s.Phase == lb.Planning && !s.Scene.Framed && s.Scene.Turn == 1:
		return s.setScene()
	case s.Phase == lb.Planning && s.Turns > 0 && len(s.Scene.Approaches) == 0:
		return s.approaches()
	case s.Phase == lb.Sharing && !s.Scene.Framed:
		return &lb.FrameScene{Head: s.told(s.evening())}
	case s.Phase == lb.Rolling:
		if deny := game.Offered(&s.Frame, func(m *lb.Deny) bool { return !s.ruledFor(m.Who) }); deny != nil {
			return deny
		}
	case s.Phase == lb.Menacing:
		return s.menace()
	case s.Phase == lb.Reckoning:
		if closing := s.once(atClosing, nil, s.Lead); closing != nil {
			return closing
		}
	case s.Phase == lb.Between && s.Goal.Kind == lb.GoalWords && s.Scene.Number >= 3*lb.Days:
		return game.Offered[*lb.Judge](&s.Frame) // It cannot read a goal in words, so it grants one that has long been pursued.
	}
	if len(s.Moves) == 0 {
		return nil
	}
	return s.Moves[0].Move
}

func (s *seat) opening() game.Move {
	group := s.group()
	if len(group) == 0 {
		return nil
	}
	if !s.Scene.Framed {
		return s.outbreak(s.choose(atOpening, nil, s.Lead))
	}
	for _, c := range group {
		if past := s.once(atPast, func(t *game.Telling) bool { return t.Who("who") == int(c.ID) }, c.ID); past != nil {
			return past
		}
	}
	meet := &lb.Meet{}
	if len(group) > 1 || len(s.friends()) > 0 {
		meet.Head = s.told(s.choose(atMeeting, nil, s.Lead))
	} else if s.Day.Number > 0 {
		head, card := s.stranger(func(m *story.Member) bool { return m.Key("animal") != "" })
		meet.Head, meet.Name, meet.Note, meet.Identity = head, game.Name(card.Name), game.Line(card.Note), card.Identity
	}
	return meet
}

// outbreak tells an opening, which also says how long the story lasts.
func (s *seat) outbreak(opening *story.Reading) game.Move {
	frame := &lb.FrameScene{Head: s.told(opening)}
	if opening != nil && count(opening.Key("days")) > 0 {
		frame.Days = max(lb.MinDays, count(opening.Key("days")))
	}
	return frame
}

// morning reports whether a day has begun, and nowhere has been offered for it.
func (s *seat) morning() bool {
	return s.Phase == lb.Between && s.Day.Number > 0 && s.Day.Latest == "" && len(s.Scene.Places) == 0
}

func (s *seat) dawn() game.Move {
	if s.today(atDawn) != nil || s.Scene.Dawned {
		return nil
	}
	dawn := s.choose(atDawn, nil, s.Lead)
	if s.Scene.Dawning {
		return &lb.Dawn{Head: s.told(dawn)}
	}
	return s.alone(dawn)
}

// looseEvery is how often an evening is kept for a scene between friends, since their threads would take them all.
const looseEvery = 3

func (s *seat) evening() *story.Reading {
	best := s.choose(atEvening, nil, s.Lead)
	if best != nil && s.hadLastEvening(best) && !best.Scene.Must() && (s.Day.Number == 0 || s.Day.Number < s.Day.Last-1) { // Threads need the last two to close.
		best = cmp.Or(s.choose(atEvening, func(r *story.Reading) bool { return !s.hadLastEvening(r) && r.Scene.Spare == best.Scene.Spare }, s.Lead), best)
	}
	if best == nil || best.Scene.Thread == nil || best.Scene.Thread.Main || best.Scene.Must() || s.tick()%looseEvery != 0 || s.tick() == s.Day.Last {
		return best
	}
	return cmp.Or(s.choose(atEvening, func(r *story.Reading) bool {
		friends := game.Without(r.Cast(), func(p *story.Person) bool { return p.Seat != game.GM })
		return len(friends) > 1 && s.rivals(r, best)
	}, s.Lead), best)
}

// hadLastEvening reports whether a scene has only one friend in it, who was in yesterday evening's too.
func (s *seat) hadLastEvening(r *story.Reading) bool {
	friends := game.Without(r.Cast(), func(p *story.Person) bool { return p.Seat != game.GM })
	return len(friends) == 1 && s.latest(atEvening, func(t *game.Telling) bool {
		return t.Tick == s.tick()-1 && slices.ContainsFunc(t.Cast, func(c game.Casting) bool { return c.Who == friends[0].Who })
	}) != nil
}

// serves reports whether a place is good for a store.
func serves(place *story.Reading, store lb.ID) bool {
	return len(place.Keys("for")) == 0 || slices.Contains(place.Keys("for"), stores[store-lb.Food])
}

// firstGain is the first store that a place's approaches add to, or 0.
func firstGain(place *story.Reading) (store lb.ID) {
	for _, o := range place.Choices() {
		for _, gain := range effects(o.Keys("gains")) {
			store = cmp.Or(store, lb.StoreOf(gain.What))
		}
	}
	return store
}

// places offers somewhere for the store that is lowest, and the two that the story most wants.
func (s *seat) places() game.Move {
	offer, need := &lb.OfferPlaces{}, s.neediest(0).ID
	if s.Card(lb.Clean).Pennies == 0 && s.Card(need).Pennies > 0 { // The day must go to an empty store (LB-20).
		need = lb.Clean
	}
	var sites []string
	add := func(suits func(*story.Reading) bool) {
		place := s.choose(atPlace, func(r *story.Reading) bool { return !slices.Contains(sites, site(r.Scene)) && suits(r) }, s.Lead)
		if place == nil || len(sites) == lb.MaxDestinations {
			return
		}
		to := lb.Destination{Source: sourceOf(place), Name: nameOf(place), Promise: line(place.Key("promise")), Risk: line(place.Key("risk"))}
		to.Picture = game.Word(s.limits.Picture(lb.Game.ID, place.Key("picture")))
		if len(place.Keys("for")) > 0 { // Its promise is of the first.
			to.Store = lb.StoreOf(game.Word(place.Keys("for")[0]))
		} else {
			to.Store = firstGain(place)
		}
		sites, offer.Places = append(sites, site(place.Scene)), append(offer.Places, to)
	}
	add(func(r *story.Reading) bool {
		return slices.Index(r.Keys("for"), stores[need-lb.Food]) == 0 && !r.Scene.Spare
	})
	if len(sites) == 0 {
		add(func(r *story.Reading) bool { return serves(r, need) })
	}
	for len(sites) < lb.MaxDestinations {
		before := len(sites)
		add(func(*story.Reading) bool { return true })
		if len(sites) == before {
			break
		}
	}
	if len(sites) == 0 {
		return nil
	}
	return offer
}

// setScene opens a Survival Scene: with taking stock on the first day, and later where the group chose or somewhere that suits.
func (s *seat) setScene() game.Move {
	if s.Turns == 0 {
		if premise := s.once(atPremise, nil, s.Lead); premise != nil {
			return premise
		}
		// A pack with places of its own, and nothing for this moment, opens on one of those.
		place := s.choose(atPlace, nil, s.Lead)
		if stock := s.choose(atStock, nil, s.Lead); stock != nil && (!stock.Scene.Spare || place == nil || place.Scene.Spare) {
			return s.frame(stock)
		}
	} else if s.Day.Number == 0 {
		if dawn := s.dawn(); dawn != nil {
			return dawn
		}
	}
	if s.Scene.Chosen {
		var place *story.Reading
		if scene := s.book.Scene(string(s.Scene.Source)); scene != nil {
			place, _ = s.teller().Read(scene, []int{int(s.Lead)})
		}
		return &lb.FrameScene{Head: s.told(place)}
	}
	store := s.Scene.Intent.Card
	place := s.choose(atPlace, func(r *story.Reading) bool { return store < lb.Food || store > lb.Clean || serves(r, store) }, s.Lead)
	if place == nil {
		return &lb.FrameScene{Place: plainPlace, Source: lb.Plain}
	}
	return s.frame(place)
}

func (s *seat) frame(place *story.Reading) game.Move {
	return &lb.FrameScene{Place: nameOf(place), Source: sourceOf(place), Head: s.told(place)}
}

// obstacles keeps those that are left, and adds some that suit the way of searching (LB-27, LB-28, LB-31).
func (s *seat) obstacles() game.Move {
	offer, _ := game.Find[*lb.SetObstacles](&s.Frame)
	set, wanted := &lb.SetObstacles{}, min(2, offer.Field("names").Max)
	if len(s.Search.Obstacles) > 0 {
		set.Names, wanted = offer.Is.Names, len(offer.Is.Names)
		for i := range set.Names {
			set.Sources = append(set.Sources, s.Search.Obstacles[i].Source)
		}
		if wanted == 1 {
			wanted = offer.Field("names").Max
		}
	}
	taken := func(name string) bool {
		return slices.ContainsFunc(set.Names, func(other game.Name) bool { return game.Same(other, name) })
	}
	for len(set.Names) < wanted {
		name, source := numbered(plainObstacle, taken), lb.Plain
		if r := s.obstacle(func(r *story.Reading) bool {
			return (len(r.Keys("ways")) == 0 || slices.Contains(r.Keys("ways"), string(s.Search.Way))) && !taken(string(nameOf(r)))
		}); r != nil {
			name, source = nameOf(r), sourceOf(r)
			before := set.Text
			set.Text = ""
			s.tell(&set.Head, r)
			set.Text = story.Passage(string(before), game.Sentence(string(name))+" "+string(set.Text)) // Its words may say only “it”.
		}
		set.Names, set.Sources = append(set.Names, name), append(set.Sources, source)
	}
	// Wheels and radios run on something: a resource of the group's own making, if it has one.
	for _, pick := range offer.Field("require").Picks {
		if id := pick.Value.(lb.ID); s.Card(id).Kind == lb.Resource && s.Search.Way != lb.Lookout {
			set.Require = []lb.ID{id}
		}
	}
	return set
}

// obstacle is one that passes a test. The others are passed by some sign of a stranger, so one about a missing friend comes first.
func (s *seat) obstacle(suits func(*story.Reading) bool) *story.Reading {
	own := s.choose(atObstacle, func(r *story.Reading) bool {
		return suits(r) && slices.ContainsFunc(r.Cast(), func(p *story.Person) bool { return p.Trait("sought").Number != 0 })
	}, s.Lead)
	if own != nil {
		return own
	}
	return s.choose(atObstacle, suits, s.Lead)
}

// woven makes one paragraph of several.
func woven(text game.Passage) game.Passage {
	return game.Passage(strings.ReplaceAll(string(text), "\n", " "))
}

// ending is one that suits the outcome, and then a coda for as many of the people as there is room for.
func (s *seat) ending() game.Move {
	plain, ok := game.Find[*lb.Epilogue](&s.Frame)
	people := s.world().People
	if !ok || len(people) == 0 {
		return plain.Move
	}
	who := s.Lead
	if who == 0 {
		who = lb.ID(people[0].Who)
	}
	if r := s.choose(atEnding, func(r *story.Reading) bool { return slices.Contains(r.Keys("outcome"), string(s.Ending.Outcome)) }, who); r != nil {
		return s.epilogue(r)
	}
	return plain.Move
}

func (s *seat) epilogue(ending *story.Reading) game.Move {
	end := &lb.Epilogue{Title: game.Name(clipped(ending.Key("title"), game.MaxName)), Head: s.told(ending)}
	for _, p := range s.world().People {
		// Vigil's codas know nothing of a part that someone has in another pack's story.
		member := s.book.Member(p.Key)
		coda := s.choose(atCoda, func(r *story.Reading) bool {
			return !r.Scene.Spare || member == nil || member.Spare || ending.Scene.Spare
		}, lb.ID(p.Who))
		if coda != nil && p.Trait("wary").Number == 0 && len(end.Scenes()) < game.MaxFrom && len(end.Text)+len(coda.Text()) < game.MaxPassage {
			before := end.Text
			end.Text = ""
			s.tell(&end.Head, coda)
			end.Text = story.Passage(string(before), string(woven(end.Text))) // Each person has one paragraph.
		}
	}
	end.Words, end.Text = end.Text, ""
	if end.Words == "" {
		end.Words = game.Passage(s.Ending.Outcome.Words())
	}
	return end
}
