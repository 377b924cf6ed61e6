package bot

import (
	"slices"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
)

// visionTries bounds the search for an order of death that leaves a rule worth choosing.
const visionTries = 12

// records gives everyone a seat, a ticket and a birthday that nobody else has.
func (s *seat) records() *fd.File {
	rng, file := s.RNG(forPattern, -1), &fd.File{}
	rows, tickets, days := rng.Perm(60), rng.Perm(900), rng.Perm(365)
	for i := range s.Characters {
		file.Records = append(file.Records, fd.Records{Row: 1 + rows[i], Ticket: 100 + tickets[i], Birthday: 1 + days[i]})
	}
	return file
}

// measures lists what the rule could go by at this table.
func (s *seat) measures() []game.Word {
	return slices.Concat([]game.Word{fd.ByAge, fd.ByHeight, fd.ByGiven, fd.BySurname, fd.ByVision, fd.BySeat}, s.Board.Found, s.Board.Buried)
}

// design picks the vision's order of death and a rule that will take some working out. That is never the players' own
// seats, which nobody in the story could know.
func (s *seat) design() (vision []fd.ID, rule fd.Rule) {
	best, measures := -1, s.measures()
	rules := game.Without(fd.AllRules, func(r fd.Rule) bool { return !slices.Contains(measures, r.By) })
	for try := range visionTries {
		deaths := shuffled(s.rng(forVision, try), s.people(anyone))
		orders := make(map[fd.Rule][]fd.ID, len(rules))
		for _, r := range rules {
			orders[r] = s.Sorted(r, deaths)
		}
		for _, r := range shuffled(s.rng(forPattern, try), rules) {
			if worth := mystery(orders, r); worth > best && r.By != fd.BySeat {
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
