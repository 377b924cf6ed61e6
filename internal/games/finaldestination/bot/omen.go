package bot

import (
	"cmp"
	"slices"
	"strings"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/story"
)

func (s *seat) bystanders(test func(*fd.CharacterView) bool) []fd.ID {
	return s.people(func(c *fd.CharacterView) bool { return test(c) && !slices.Contains(s.Secrets.Plot.Targets, c.ID) })
}

// sign shows two rigged things and one that is harmless, in images. NPCs get Signs too, so that an omen
// from one of them does not mark a lone player as the Intended (FD-13).
func (s *seat) sign(among []fd.ID, free bool) game.Move {
	rng := s.rng(forSign, 0)
	sign := &fd.GiveSign{Who: pick(rng, among), Free: free}
	if players := game.Without(among, func(id fd.ID) bool { return npc(s.Character(id)) }); len(players) > 0 && rng.IntN(3) > 0 {
		sign.Who = slices.MinFunc(shuffled(rng, players), func(a, b fd.ID) int { return s.omensSeen(a) - s.omensSeen(b) })
	}
	var glimpses []string
	room := map[bool]int{true: 2, false: 1}
	for _, thing := range shuffled(rng, s.sights(s.source())) {
		if rigged := slices.Contains(s.Secrets.Plot.Rigged, thing.name); thing.glimpse != "" && room[rigged] > 0 {
			glimpses = append(glimpses, cmp.Or(s.unveiled(thing.glimpse), "something best left unseen"))
			room[rigged]--
		}
	}
	if len(glimpses) == 0 {
		return sign
	}
	list := listGlimpses(shuffled(rng, glimpses))
	s.teller().Set("glimpses", story.Text(list))
	sign.Omen = line("There is a glimpse of " + list + ".")
	if omen := s.omen(sign.Who); omen != nil && !omen.Veiled() {
		sign.Omen = line(omen.Note(&sign.Head))
	}
	return sign
}

// omen is a new one, unless the last was missed and so is still unseen.
func (s *seat) omen(who fd.ID) *story.Reading {
	if last, _ := s.past.Latest(atOmen, nil); last != nil && len(s.Signs) > 0 && !s.Signs[len(s.Signs)-1].Passed {
		return s.read(last.Scene, who)
	}
	return s.choose(atOmen, who)
}

func (s *seat) omensSeen(who fd.ID) int {
	return len(game.Without(s.Signs, func(sign fd.SignView) bool { return sign.Who != who || !sign.Passed }))
}

// listGlimpses closes a glimpse's own aside with a comma, or it would run into the next.
func listGlimpses(glimpses []string) string {
	if n := len(glimpses); n > 1 && strings.Contains(glimpses[n-2], ",") {
		return strings.Join(glimpses[:n-1], ", ") + ", and " + glimpses[n-1]
	}
	return game.List(glimpses)
}

// secondSign gives an omen after all, if the first was missed: always to a group that has earned one, and to any other
// more often than not. It goes to someone else where it can, or the roll that missed would have meant nothing.
func (s *seat) secondSign() game.Move {
	seen := slices.ContainsFunc(s.Signs, func(sign fd.SignView) bool { return sign.After == len(s.Past) && sign.Passed })
	among := s.bystanders(func(c *fd.CharacterView) bool { return !c.Cursed })
	earned := s.solved() || slices.ContainsFunc(s.Errands.Chosen, func(e fd.Errand) bool { return e.Kind == oblige || e.Kind == inspect })
	if seen || len(among) == 0 || !earned && s.rng(forSign, 1).IntN(5) < 2 {
		return nil
	}
	if n := len(s.Signs); n > 0 && len(among) > 1 {
		among = game.Without(among, func(id fd.ID) bool { return id == s.Signs[n-1].Who })
	}
	return s.sign(among, true)
}

// promisedSign gives an omen to a player who chose ordinary life, or to an NPC, who tells everyone.
func (s *seat) promisedSign() game.Move {
	for _, errand := range s.Errands.Chosen {
		reaches := func(c *fd.CharacterView) bool { return npc(c) || c.ID == errand.Who }
		kept := slices.ContainsFunc(s.Signs, func(sign fd.SignView) bool {
			return sign.After == len(s.Past) && sign.Passed && reaches(s.Character(sign.Who))
		})
		among := s.bystanders(func(c *fd.CharacterView) bool { return reaches(c) && !c.Cursed })
		if errand.Kind == oblige && !kept && len(among) > 0 {
			return s.sign(among, true)
		}
	}
	return nil
}
