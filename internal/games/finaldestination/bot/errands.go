package bot

import (
	"cmp"
	"slices"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/story"
)

// The kinds of errand, besides the plans. Only tables from before belief have inspect.
const (
	visit       game.Word = "visit"
	investigate           = fd.Investigate
	oblige                = fd.Oblige
	inspect     game.Word = "inspect"
	consult               = fd.Consult
)

const (
	// rescueRate is how often ordinary life brings a character near a fated stranger.
	rescueRate = 0.6
	// mostVisits is how many people each player can choose among.
	mostVisits = 2
	// mostStrangers keeps a large group from rescuing a crowd for Death to spend its attempts on.
	mostStrangers = 2
	// firstLead is how many attempts it takes for anyone to suspect an order.
	firstLead = 2
)

// errands gives each player their one choice.
func (s *seat) errands() game.Move {
	if len(s.Past) == 0 || len(s.people(played)) == 0 {
		return nil
	}
	offer := &fd.OfferErrands{}
	// What is learned now would come too late for the Climax, and everyone will be at that.
	last := s.Secrets.Stage == fd.Climax
	for _, id := range s.people(played) {
		own := s.plans(id)
		if !last && !s.solved() && !s.dealt(s.ruledOut(s.Pattern.Rule.By)) && id == s.whoseTurn(0) && (len(s.Past) >= firstLead || s.book.Alone) {
			own = append(own, fd.Errand{Kind: investigate, Label: "Dig into the deaths", Where: "Digging", Price: "A record or a true clue for the board. You will be distracted, and need a 6 to notice anything."})
		}
		own = append(own, s.visits(id)...)
		own = append(own, s.life(id, offer.Errands))
		if !last && id == s.whoseTurn(1) && s.assistant(id) != nil {
			own = append(own, fd.Errand{Kind: consult, Label: "See the mortuary assistant", Where: "The mortuary", Price: "He knows more than anyone. You bring nobody along to help, and you will be late for what comes next unless it is for you."})
		}
		own = game.Without(own, s.linedErrand)
		if len(game.Without(own, fd.Errand.IsPlan)) < 2 { // Another player may take the one plan.
			own = append(own, game.Without(s.keepCompany(id), s.linedErrand)...)
		}
		for _, errand := range own {
			errand.Who = id
			offer.Errands = append(offer.Errands, errand)
		}
	}
	return offer
}

// life is the errand of ordinary life. In a group its scenes go to two players in turn, and only the first can have a
// choice to make, since several in a row are slow to read. The others have the same errand, and share a passage.
func (s *seat) life(who fd.ID, offered []fd.Errand) fd.Errand {
	life := fd.Errand{Kind: oblige, Label: "Keep to your usual week", Where: "Ordinary life", Price: "An omen for certain, yours or a friend’s, and perhaps a life to save. You bring nobody along to help."}
	if s.Secrets.Stage == fd.Climax {
		life.Price = "An omen for certain, yours or a friend’s."
	}
	players := len(s.people(played))
	first := who == s.whoseTurn(players-1)
	if !first && who != s.whoseTurn(1) && players > 2 {
		return life
	}
	suits := func(r *story.Reading) bool {
		taken := slices.ContainsFunc(offered, func(e fd.Errand) bool { return string(e.Scene) == r.Scene.ID })
		return !taken && (first || len(r.Scene.Choices) == 0)
	}
	if r := s.teller().Choose(story.Request{At: atLife, Given: ints(who), Suits: suits}); r != nil {
		life.Label, life.Scene = name(r.Key("errand")), game.Word(r.Scene.ID)
	}
	return life
}

func isRoutine(e fd.Errand) bool { return e.Kind == oblige && e.Scene == "" }

// routine answers all at once who chose ordinary life, and have no scene of it.
func (s *seat) routine() game.Move {
	if s.now(atRoutine) > 0 {
		return nil
	}
	var names []string
	eldest := 0
	for _, errand := range s.Errands.Chosen {
		if c := s.Character(errand.Who); isRoutine(errand) {
			names, eldest = append(names, c.Called), max(eldest, c.Age)
		}
	}
	if s.Alone {
		names = []string{"you"}
	}
	s.teller().Set("homebodies", story.Text(game.List(names)))
	s.teller().Set("several", story.Is(len(names) > 1))
	s.teller().Set("eldest", story.Count(eldest))
	return tell(s.choose(atRoutine))
}

// whoseTurn shares a lead among the players: each is given to one of them, and goes on to the next after an attempt.
func (s *seat) whoseTurn(lead int) fd.ID {
	players := s.people(played)
	return players[(len(s.Past)+lead)%len(players)]
}

// visits offers time with those who have yet to be convinced, the nearest to it first.
func (s *seat) visits(who fd.ID) (visits []fd.Errand) {
	friends := shuffled(s.rng(forErrand, int(who)), s.people(func(c *fd.CharacterView) bool { return npc(c) && !c.Believes }))
	slices.SortStableFunc(friends, func(a, b fd.ID) int { return beliefOf(s.Character(b)) - beliefOf(s.Character(a)) })
	for _, id := range friends[:min(mostVisits, len(friends))] {
		friend := s.Character(id).Called
		visits = append(visits, fd.Errand{
			Kind: visit, For: id, Label: name("Try to win " + friend + " over"), Where: name("With " + friend),
			Price: line("Only those who believe you will help. " + friend + " will be with you when it comes, and you learn nothing of the order."),
		})
	}
	return visits
}

// keepCompany offers time with the believer who most needs it, so that a player with nobody to win over still has a choice.
func (s *seat) keepCompany(who fd.ID) []fd.Errand {
	friends := shuffled(s.rng(forErrand, int(who)), s.people(npc))
	if len(friends) == 0 {
		return nil
	}
	friend := s.Character(slices.MinFunc(friends, func(a, b fd.ID) int { return beliefOf(s.Character(a)) - beliefOf(s.Character(b)) }))
	return []fd.Errand{{
		Kind: visit, For: friend.ID, Label: name("Keep " + friend.Called + " company"), Where: name("With " + friend.Called),
		Price: line(friend.Called + " will be with you when it comes, and as sure of you as can be. You may get no omen."),
	}}
}

// plans are for whoever the players' theory puts next, and do nothing if that is wrong (FD-H5). Death is not taken in
// by the same kind twice running.
func (s *seat) plans(who fd.ID) (plans []fd.Errand) {
	ward := s.Character(s.Theory.Next)
	if ward == nil || !ward.Alive {
		return nil
	}
	add := func(kind game.Word, label, price string) {
		if !s.dealt(tried(kind, len(s.Past)-1)) {
			plans = append(plans, fd.Errand{Kind: kind, For: ward.ID, Label: name(label), Price: line(price), Where: name("With " + ward.Called)})
		}
	}
	if ward.ID == who {
		add(fd.Refuge, "Take refuge", "If it is your turn, a 5 or 6 saves you. All who believe come too, and share the danger.")
		add(fd.MakeSafe, "Make everything round you safe", "If it is your turn, the first danger to you comes to nothing. You face the rest as usual.")
		return plans
	}
	n := ward.Called
	add(fd.Guard, "Guard "+n+", day and night", "A 5 or 6 saves "+n+", whatever you saw. With no sleep you need a 6 to notice anything, and if it comes for another you are late.")
	safe := "The first danger to " + n + " comes to nothing, but not the rest."
	if npc(ward) {
		safe += " Nobody likes to be managed: it costs 1 belief."
	}
	add(fd.MakeSafe, "Make everything round "+n+" safe", safe)
	add(fd.Refuge, "Take "+n+" to a refuge", n+" needs only a 5 or 6 alone. All who believe come too, and share the danger.")
	add(fd.Bait, "Be the bait for "+n, "While it is after "+n+", its third danger comes for you, unless it has moved on. It cannot kill you out of turn, but it can take all of one score.")
	return plans
}

// tried is the mark of a kind of plan, made when some number of attempts had ended.
func tried(kind game.Word, attempts int) uint32 {
	return uint32(forPlan<<24 | attempts<<12 | slices.Index(fd.Plans, kind))
}

// replan takes back errands that nobody has chosen among, once a new theory has changed whom there can be plans for.
func (s *seat) replan() game.Move {
	ward := fd.ID(0)
	if at := slices.IndexFunc(s.Errands.Offered, fd.Errand.IsPlan); at >= 0 {
		ward = s.Errands.Offered[at].For
	}
	if s.Theory.Verdict != fd.Staked || len(s.Errands.Offered) == 0 || len(s.Errands.Chosen) > 0 || s.Secrets.Plot != nil || s.Theory.Next == ward || s.Theory.Next == 0 {
		return nil
	}
	// With every plan under a line, the new list would be the old one.
	if !slices.ContainsFunc(s.people(played), func(id fd.ID) bool { return len(game.Without(s.plans(id), s.linedErrand)) > 0 }) {
		return nil
	}
	return &fd.CallOff{}
}

func (s *seat) assistant(who fd.ID) *story.Reading {
	nature := s.nature()
	his := func(r *story.Reading) bool { return cmp.Or(r.Key("nature"), nature) == nature }
	return s.teller().Choose(story.Request{At: atAssistant, Given: ints(who), Suits: his})
}

// outcomes is the next move that comes of the errands, or nil. Each errand has up to three steps, and each is marked as it is taken.
func (s *seat) outcomes() game.Move {
	inOrder := slices.SortedStableFunc(slices.Values(s.Errands.Chosen), func(a, b fd.Errand) int { return s.lateness(a) - s.lateness(b) })
	for _, errand := range inOrder {
		for i, step := range []func(fd.Errand) game.Move{s.outcome, s.sequel, s.leave} {
			mark := s.mark([]int{forErrand, forNature, forCompany}[i], int(errand.Who))
			if s.dealt(mark) || npc(s.Character(errand.Who)) {
				continue
			}
			if move := step(errand); move != nil {
				move.Common().AddFrom(mark)
				return move
			}
		}
	}
	return nil
}

// lateness puts errands in the order of their telling. The two kinds of ordinary life are kept apart. A plan lasts until
// the attempt, so it waits for its ward's own errand, and a refuge waits for everyone's.
func (s *seat) lateness(errand fd.Errand) int {
	switch {
	case errand.Kind == fd.Refuge, s.awaitsWard(errand):
		return 4
	case isRoutine(errand):
		return 3
	case errand.IsPlan():
		return 2
	case errand.Kind == oblige:
		return 0
	}
	return 1
}

// awaitsWard reports whether a plan is for another player, who has chosen to be elsewhere first.
func (s *seat) awaitsWard(errand fd.Errand) bool {
	return errand.IsPlan() && errand.For != errand.Who && s.Errands.Choice(errand.For).Who != 0
}

func (s *seat) outcome(errand fd.Errand) game.Move {
	switch who := errand.Who; errand.Kind {
	case investigate:
		return s.dig(who)
	case consult:
		r := s.assistant(who)
		if r == nil {
			return nil
		}
		move := &fd.Assistant{Nature: game.Word(s.nature())}
		move.Says = story.Passage(r.Note(&move.Head))
		move.Scenes()[0].Picture = "hospital night clear"
		return move
	case oblige:
		if isRoutine(errand) {
			return s.routine()
		}
		life := tell(s.read(errand.Scene, who))
		if life != nil {
			s.recall(life.Common(), errand)
		}
		return life
	case visit:
		callers := game.Without(s.Errands.Chosen, func(e fd.Errand) bool { return e.Kind != visit || e.For != errand.For })
		s.teller().Set("callers", story.Count(1+slices.Index(callers, errand)))
		// With no scene for it, the time spent together still counts.
		scene := s.teller().Choose(story.Request{At: atVisit, Given: ints(who, errand.For), Suits: s.knewTheDead})
		return cmp.Or(tell(scene), game.Move(&game.Tell{Head: game.Head{Sources: &game.Sources{Scenes: []game.Telling{{
			Scene: atVisit, Tick: len(s.Past), Upshot: game.Upshot{Effects: []game.Effect{{What: fd.OfBelief, Who: int(errand.For), By: 1}}},
		}}}}}))
	case fd.Guard, fd.MakeSafe, fd.Refuge, fd.Bait:
		s.teller().Set("plan", story.Text(string(errand.Kind)))
		move := &fd.Narrate{Head: from(tried(errand.Kind, len(s.Past)))}
		if errand.Kind == fd.Guard && s.awaitsWard(errand) {
			story.Narrate(&move.Head, "For the rest of the week, "+s.Character(errand.For).Called+" goes nowhere alone.")
		}
		narrate(&move.Head, s.choose(atPlan, who, errand.For))
		s.recall(&move.Head, errand)
		return move
	}
	return nil
}

// recall names the errand that a scene answers. Its words lean on the label, and in a group other choices come between.
func (s *seat) recall(head *game.Head, errand fd.Errand) {
	if len(s.Errands.Chosen) > 1 && len(head.Scenes()) > 0 {
		head.Scenes()[0].Because = game.Line(errand.Label)
	}
}

func (s *seat) sequel(errand fd.Errand) game.Move {
	switch {
	case errand.Kind == fd.Refuge:
		return tell(s.choose(atShelter, errand.Who, errand.For))
	case errand.Kind == consult && !s.solved() && !s.dealt(s.namedTo(errand.Who)):
		return s.clue(errand.Who, 3)
	case errand.Kind == oblige && s.rng(forErrand, int(errand.Who)).Float64() < rescueRate && game.Offered[*fd.OfferFated](&s.Frame) != nil:
		return s.stranger(errand.Who)
	}
	return nil
}

// leave brings everyone out of a refuge.
func (s *seat) leave(errand fd.Errand) game.Move {
	told, _ := s.past.Since(len(s.Past), atPlan, func(t *game.Telling) bool { return t.Tick == len(s.Past) && t.Who("you") == int(errand.Who) })
	if told == nil {
		return nil
	}
	r := s.teller().Again(string(told.Scene))
	if r == nil || r.Key("until") == "" {
		return nil
	}
	return &fd.Narrate{Head: game.Head{Text: story.Passage(r.Key("until"))}}
}

func (s *seat) stranger(who fd.ID) game.Move {
	if s.now(atStranger) > 0 || s.count(atStranger, 0) >= mostStrangers {
		return nil
	}
	r := s.teller().Choose(story.Request{At: atStranger, Given: ints(who), Suits: func(r *story.Reading) bool { return s.unknown(r.Key("name")) && !r.Veiled() }})
	if r == nil {
		return nil
	}
	move := &fd.OfferFated{Who: who, Roll: cmp.Or(fd.Score(r.Key("sense")), fd.Sight), Sheet: fd.Sheet{
		Name: name(r.Key("name")), Pronouns: game.Pronouns(r.Key("pronouns")), Age: whole(r.Key("age")), Height: fd.Height(whole(r.Key("height"))),
		Occupation: name(r.Key("occupation")), Scores: spread(r.Scene.Number),
	}}
	move.Saved, move.Lost, move.Sees = story.Passage(r.Key("saved")), story.Passage(r.Key("lost")), story.Passage(r.Note(&move.Head))
	return move
}
