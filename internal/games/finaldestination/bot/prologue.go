package bot

import (
	"slices"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/pack"
)

const (
	// fullCast is the size at which the order can be worked out, and a lone player has people to lose.
	fullCast = 5
	// premonitionRate is how often two kept dots become a Premonition.
	premonitionRate = 0.8
	// visionTries bounds the search for an order of death that leaves a rule worth choosing.
	visionTries = 40
)

func (s *seat) prologue() game.Move {
	if len(s.people(anyone)) < fullCast {
		if survivor := s.survivor(); survivor != nil {
			return survivor
		}
	}
	if gift, ok := s.first().(*fd.Gift); ok {
		if s.rng(forGift, int(gift.Who)).Float64() >= premonitionRate {
			gift.Becomes = fd.Signs
		}
		return gift
	}
	if s.Pattern.Rule.By == "" {
		_, rule := s.design()
		return &fd.ChoosePattern{Rule: rule}
	}
	return s.vision()
}

func (s *seat) survivor() game.Move {
	person := pack.Draw(s.pack.People, s.Dealt, s.RNG(len(s.Characters)), s.unknown)
	if person == nil {
		return game.Offered[*fd.AddNPC](&s.Frame)
	}
	return &fd.AddNPC{Head: game.Head{From: []uint32{person.ID}}, Sheet: person.sheet()}
}

// design picks the vision's order of death and a rule that will take some working out.
func (s *seat) design() (vision []fd.ID, rule fd.Rule) {
	best := -1
	for try := range visionTries {
		deaths := shuffled(s.rng(forVision, try), s.people(anyone))
		orders := make(map[fd.Rule][]fd.ID, len(fd.Rules))
		for _, r := range fd.Rules {
			orders[r] = s.Sorted(r, deaths)
		}
		for _, r := range shuffled(s.rng(forPattern, try), fd.Rules) {
			if worth := mystery(orders, r); worth > best {
				vision, rule, best = deaths, r, worth
			}
			if best == fullMystery {
				return vision, rule
			}
		}
	}
	return vision, rule
}

const fullMystery = 4

// mystery rates a rule. It is 0 if another gives the same order, for then it could never be singled out.
// It is highest if two others start with the same victim and one with the same two, so that each of the
// first attempts narrows the field without settling it.
func mystery(orders map[fd.Rule][]fd.ID, rule fd.Rule) int {
	own, one, two := orders[rule], 0, 0
	for other, order := range orders {
		switch {
		case other == rule || order[0] != own[0]:
		case slices.Equal(order, own):
			return 0
		case order[1] == own[1]:
			one, two = one+1, 1
		default:
			one++
		}
	}
	return 1 + min(one, 2) + two
}

func (s *seat) disaster() *Disaster {
	if used := pack.Used(s.pack.Disasters, s.Dealt); len(used) > 0 {
		return used[len(used)-1]
	}
	return pack.Draw(s.pack.Disasters, nil, s.RNG(forVision), nil)
}

// fated is how the vision killed whoever had a given place in its order.
func (s *seat) fated(place int) Death {
	deaths := shuffled(s.RNG(forVision, 0), s.disaster().Deaths)
	return deaths[place%len(deaths)]
}

func (s *seat) vision() *fd.TellVision {
	disaster := s.disaster()
	order, _ := s.design()
	told := []string{string(disaster.Text)}
	for _, stage := range disaster.Stages {
		told = append(told, string(stage))
	}
	for place, id := range order {
		told = append(told, s.fated(place).Text.Fill(s.who(id)))
	}
	listed, _ := game.Find[*fd.TellVision](&s.Frame)
	vision := &fd.TellVision{Title: game.Name(disaster.Name), Seer: listed.Is.Seer, Order: order}
	vision.From, vision.Stages = []uint32{disaster.ID}, pack.Passage(told...)
	for _, way := range disaster.Ways[:min(4, len(disaster.Ways))] {
		vision.Ways = append(vision.Ways, way.Line(nil))
	}
	return vision
}
