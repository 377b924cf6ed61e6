package bot

import (
	"slices"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/story"
)

// Deals fills in Death's next move from the pack, to be sent as it is or edited: a disaster, an attempt,
// and then each step of an attempt that was dealt.
func (b *Bot) Deals(view game.View, mind game.Mind) (offers []game.Prepared) {
	for _, offer := range view.Common().Moves {
		s, listed := b.seat(view, mind), offer.Move
		if move := s.finish(&offer); move != nil {
			offer.Move = fd.Game.Typed(move)
			offers = append(offers, game.Prepared{Offer: offer, Replaces: listed})
		} else if move, label := s.deal(&offer); move != nil {
			offer.Label, offer.Move = label, s.asDeal(move)
			offers = append(offers, game.Prepared{Offer: offer})
		}
	}
	return offers
}

var narration = game.Field{Key: "text", Label: "Narration", Kind: game.FieldPassage}

// finish gives a listed move the words that end what the pack began: a dealt beat's wound or death, and a brought
// pack's last scenes. It gives nil for any other.
func (s *seat) finish(offer *game.Offer) game.Move {
	var beat *story.Reading
	if told := s.LatestBeat(); told != nil && told.Scene != "" && s.Phase == fd.Harming {
		beat = s.teller().Again(string(told.Scene))
	}
	var move game.Move
	switch listed := offer.Move.(type) {
	case *fd.Injure:
		if beat != nil {
			move = s.wound(new(*listed), beat)
		}
	case *fd.Kill:
		if beat != nil {
			move = s.kill(new(*listed), beat)
		}
	case *fd.Aftermath:
		if s.Brought && s.Secrets.Stage == fd.Climax {
			return &fd.Aftermath{Plain: listed.Plain, Linger: true}
		}
	case *fd.Advance:
		if s.Brought && listed.To == fd.Epilogue.Word() {
			move = new(*listed)
			narrate(move.Common(), s.choose(atSting))
		}
	}
	if move != nil {
		offer.Fields = game.With(offer.Fields, narration)
	}
	return move
}

// deal fills in one listed move, or gives nil. Its form shows whatever would be told.
func (s *seat) deal(offer *game.Offer) (move game.Move, label string) {
	switch offer.Move.(type) {
	case *fd.TellVision:
		disaster := s.disaster()
		vision := s.openVision(disaster, s.seer())
		s.refill(offer, "seer", func(s *seat, seer fd.ID) game.Move {
			if disaster == nil {
				return nil
			}
			return s.openVision(s.read(game.Word(disaster.Scene.ID), seer), seer)
		})
		order := &offer.Fields[slices.IndexFunc(offer.Fields, func(f game.Field) bool { return f.Kind == game.FieldOrder })]
		order.Picks = slices.SortedFunc(slices.Values(order.Picks), func(a, b game.Pick) int {
			return slices.Index(vision.Order, a.Value.(fd.ID)) - slices.Index(vision.Order, b.Value.(fd.ID))
		})
		offer.Hint = "The last lines are the deaths. If you change the order, move them to match."
		return vision, "Deal a disaster"
	case *fd.Conceive:
		return s.conceive(), "Deal an attempt"
	}
	if s.Secrets == nil || s.Secrets.Plot == nil || s.source() == nil {
		return nil, ""
	}
	switch listed := offer.Move.(type) {
	case *fd.GiveSign:
		move = s.sign(s.bystanders(anyone), false)
	case *fd.SetScene:
		move, offer.Fields = s.scene(listed.Present), game.With(offer.Fields, narration)
	case *fd.RollSenses:
		move = s.senses()
	case *fd.TellBeat:
		beat := s.beat().(*fd.TellBeat)
		move = beat
		s.refill(offer, "who", func(s *seat, who fd.ID) game.Move {
			if r := s.read(beat.Scene, who, who); r != nil {
				return s.worded(&fd.TellBeat{Danger: fd.Danger{Who: who}}, r)
			}
			return nil
		})
		if len(beat.Ways) > 0 {
			var labels []string
			for _, way := range beat.Ways {
				labels = append(labels, game.Quote(string(way.Label))+" ("+fd.Title(way.Skill)+")")
			}
			offer.Hint = "With " + s.Character(beat.Who).Called + " in danger, the pack’s ways to act are " + game.List(labels) + ". Pick another, and they follow."
			offer.Fields = game.With(offer.Fields, game.Field{Key: "own", Label: "My own beat: drop those ways, and use the one Skill", Kind: game.FieldFlag})
		}
	}
	return move, "Use the pack’s words"
}

// openVision is a vision without its choices, since Death has yet to settle who the seer is.
func (s *seat) openVision(disaster *story.Reading, seer fd.ID) *fd.TellVision {
	vision := s.vision(disaster, seer)
	for i := range vision.Scenes() {
		vision.Scenes()[i].Deeds, vision.Scenes()[i].Chooser = nil, 0
	}
	return vision
}

// refill has a dealt move worded afresh for whoever is picked in one of its fields, of which the offer gets a copy.
func (s *seat) refill(offer *game.Offer, key string, about func(*seat, fd.ID) game.Move) {
	offer.Fields = slices.Clone(offer.Fields)
	field := &offer.Fields[slices.IndexFunc(offer.Fields, func(f game.Field) bool { return f.Key == key })]
	field.Refill = func(pick game.Pick) game.Move {
		if move := about(s.seat(s.View, s.Mind), pick.Value.(fd.ID)); move != nil {
			return s.asDeal(move)
		}
		return nil
	}
}

// asDeal marks a move as having come from the pack.
func (s *seat) asDeal(move game.Move) game.Move {
	move.Common().AddFrom(s.mark(forDeal, 0))
	return fd.Game.Typed(move)
}

// Scenes lists every scene that a person who is Death could tell now, the best of each moment first.
func (b *Bot) Scenes(view game.View, mind game.Mind) (offers []game.Offer) {
	// Each move is made by a seat of its own, since a teller remembers what it has told.
	fresh := func() *seat { return b.seat(view, mind) }
	add := func(label, hint string, move game.Move) {
		if move != nil {
			offers = append(offers, game.Offer{Label: label, Hint: hint, Move: fd.Game.Typed(move)})
		}
	}
	s, all := fresh(), len(b.book.Scenes)
	switch {
	case s.Over || mind.Seat != game.GM || s.Choosing:
	case s.Phase == fd.Lobby:
		add("Offer the ready-made characters", "", s.readyMade())
	case s.Phase == fd.Prologue && s.Pattern.Rule.By == "":
		add("Bring in one of the pack’s people", "", s.survivor())
		add("Give everyone records", "A seat, a ticket and a birthday, which the pattern can go by.", s.records())
	case s.Phase == fd.Prologue:
		for _, r := range s.teller().Best(story.Request{At: atDisaster, Given: ints(s.seer()), Again: true}, all) {
			own := fresh()
			add(r.Key("title"), r.Text(), own.vision(own.read(game.Word(r.Scene.ID), s.seer()), s.seer()))
		}
	case s.Phase == fd.Between:
		if game.Offered[*fd.Conceive](&s.Frame) != nil {
			for _, r := range s.places(all) {
				add(r.Key("place"), r.Text(), s.plot(r))
			}
		}
		for _, request := range s.requests() {
			for _, r := range s.teller().Best(request, all) {
				own, _ := fresh().teller().Read(r.Scene, request.Given)
				add(r.Scene.ID, r.Text(), tell(own))
			}
		}
	}
	return offers
}

// requests asks for each moment between attempts that needs no move of the game's own.
func (s *seat) requests() []story.Request {
	requests := []story.Request{{At: atMeanwhile}, {At: atTurn}, {At: atVerdict}}
	at, about := s.toll()
	for _, id := range about {
		requests = append(requests, story.Request{At: at, Given: ints(id)})
	}
	for _, you := range s.people(played) {
		requests = append(requests, story.Request{At: atLife, Given: ints(you)}, story.Request{At: atDig, Given: ints(you)})
		for _, errand := range s.visits(you) {
			requests = append(requests, story.Request{At: atVisit, Given: ints(you, errand.For)})
		}
	}
	if s.Secrets.Stage == fd.Climax {
		requests = append(requests, story.Request{At: atGamble}, story.Request{At: atSting})
		for _, id := range s.people(anyone) {
			requests = append(requests, story.Request{At: atCoda, Given: ints(id)})
		}
	}
	return requests
}

// Teller is the one for Death's next move.
func (b *Bot) Teller(view game.View, mind game.Mind) *story.Teller {
	return b.seat(view, mind).teller()
}

// Introduce adds someone to the cast (FD-29). The rules fill in the rest of their sheet.
func (*Bot) Introduce(_ game.View, who game.Name, about game.Line) (game.Move, error) {
	return fd.Game.Typed(&fd.AddNPC{Sheet: fd.Sheet{Name: who, Occupation: name(string(about)), Pronouns: game.They}}), nil
}
