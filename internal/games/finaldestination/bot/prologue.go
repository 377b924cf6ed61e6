package bot

import (
	"slices"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/story"
)

const (
	// fullCast is how many get out, and fewestNPCs how many of them nobody plays.
	fullCast, fewestNPCs = 7, 3
	// premonitionRate is how often two kept dots become a Premonition. A group shares it, or no death would stand.
	premonitionRate = 0.8
	// beforeVision carries the disaster's picture, which only narration can.
	beforeVision = "For a few minutes more, it is a day like any other."
	// bareVision describes nothing, for a table whose lines have left the pack with no disaster.
	bareVision = "Something goes terribly wrong."
)

func (s *seat) lobby() game.Move {
	if offer := s.readyMade(); offer != nil {
		return offer
	}
	if s.Automated && s.View.Automated {
		return nil // The players say when.
	}
	return s.first()
}

func (s *seat) readyMade() game.Move {
	offer := &fd.OfferCharacters{}
	for _, m := range s.book.Characters {
		if s.book.Allows(m) && len(offer.Characters) < fd.MaxCast {
			offer.Characters = append(offer.Characters, sheet(m))
		}
	}
	if s.Ready || len(offer.Characters) == 0 {
		return nil
	}
	return offer
}

func (s *seat) castShort() bool {
	return len(s.people(anyone)) < fullCast || len(s.people(npc)) < fewestNPCs
}

func (s *seat) prologue() game.Move {
	if s.castShort() {
		if survivor := s.survivor(); survivor != nil {
			return survivor
		}
	}
	if gift, ok := s.first().(*fd.Gift); ok {
		if s.rng(forGift, int(gift.Who)).Float64() >= premonitionRate/float64(1+len(s.people(played))/2) {
			gift.Becomes = fd.Signs
		}
		return gift
	}
	switch {
	case s.Pattern.Rule.By != "":
		vision := s.vision(s.disaster(), s.seer())
		vision.Text = beforeVision
		return vision
	case len(s.Board.Buried) == 0:
		return s.records()
	}
	_, rule := s.design()
	return &fd.ChoosePattern{Rule: rule}
}

// survivor brings in one of the pack's people: a ready-made character that nobody took, then anyone tied to one of the
// cast, and then someone whose stance is missing.
func (s *seat) survivor() game.Move {
	var ties, present []string
	for _, c := range s.Characters {
		if m := s.book.Member(string(c.Key)); m != nil && c.Alive {
			ties, present = append(ties, game.Fold(m.Key("tie"))), append(present, stance(m))
		}
	}
	// The last place goes to someone who came alone, or half of a pair would be left inside and never mourned.
	last := s.Phase == fd.Prologue && len(s.people(anyone))+1 >= fullCast && len(s.people(npc))+1 >= fewestNPCs
	fits := func(m *story.Member) bool { return !m.Spare && s.unknown(m.Name) && (!last || m.Key("tie") == "") }
	t := s.teller()
	m := t.Newcomer(s.book.Characters, nil)
	for _, suits := range []func(*story.Member) bool{
		func(m *story.Member) bool { return slices.Contains(ties, m.ID) && s.Phase == fd.Prologue },
		func(m *story.Member) bool { return fits(m) && !slices.Contains(present, stance(m)) },
		func(m *story.Member) bool { return last && fits(m) },
		func(m *story.Member) bool { return s.unknown(m.Name) },
	} {
		if m == nil {
			m = t.Newcomer(s.book.People, suits)
		}
	}
	switch {
	case m == nil && s.book.Alone && len(s.Characters) > 1:
		return nil
	case m == nil:
		return game.Offered[*fd.AddNPC](&s.Frame)
	}
	add := &fd.AddNPC{Head: from(m.Number), Sheet: sheet(m), Belief: new(s.firstBelief())}
	if s.Phase == fd.Prologue {
		add.Text = game.Passage(s.unveiled(m.Key("intro")))
	}
	return add
}

// firstBelief puts someone just short of believing, or just there. Everyone sees the number, so it owes nothing to
// their stance, which is a secret.
func (s *seat) firstBelief() int {
	return fd.Convinced - (len(s.Characters)+s.RNG(forCompany).IntN(2))%2
}

func from(ids ...uint32) game.Head { return game.Head{Sources: &game.Sources{From: ids}} }

func (s *seat) seer() fd.ID {
	listed, _ := game.Find[*fd.TellVision](&s.Frame)
	return listed.Is.Seer
}

func (s *seat) disaster() *story.Reading {
	return s.teller().Choose(story.Request{At: atDisaster, Given: ints(s.seer()), Again: true})
}

// vision tells a disaster, which may be nil, and a death for each of the cast.
func (s *seat) vision(disaster *story.Reading, seer fd.ID) *fd.TellVision {
	order, _ := s.design()
	vision := &fd.TellVision{Title: "An accident", Seer: seer, Order: order, Stages: bareVision}
	if disaster == nil {
		return vision
	}
	told := []string{disaster.Note(&vision.Head)}
	vision.Title, vision.Scenes()[0].Chooser = name(disaster.Key("title")), s.Character(vision.Seer).Seat
	for _, id := range order[:min(len(order), game.MaxFrom-2)] {
		for _, of := range []string{disaster.Scene.ID, ""} {
			if death := s.teller().Choose(story.Request{At: atForeseen, Given: ints(id), Among: s.of(atForeseen, of)}); death != nil {
				told = append(told, death.Note(&vision.Head))
				break
			}
		}
	}
	vision.Stages = story.Passage(told...)
	return vision
}

// save gets everyone out, once the seer has chosen how.
func (s *seat) save() game.Move {
	if telling, _ := s.past.Latest(atDisaster, nil); telling != nil && telling.Choice != "" {
		return &fd.Save{}
	}
	return s.first()
}
