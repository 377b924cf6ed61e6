package bot

import (
	"cmp"
	"slices"
	"strings"

	"vigil/internal/dice"
	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
)

// player is a careful player, who goes only by their own view.
func (s *seat) player() game.Move {
	switch first := s.first().(type) {
	case *fd.MakeCharacter, *fd.TakeOver:
		return s.character()
	case *fd.Begin:
		if s.Automated && s.Company {
			return nil
		}
	case *fd.Save:
		return pick(s.rng(forVision, 0), s.Moves).Move
	case *fd.Choose:
		return cmp.Or(s.spendFate(), s.share(), s.theory(), s.errand())
	case *fd.Watch:
		return cmp.Or(s.share(), s.watch(), game.Move(first))
	case *fd.Act:
		return s.act(first)
	case *game.Do:
		return s.deed()
	case *fd.GetClear, *fd.BreakChain:
		if !s.timeToGo(s.Me) {
			return game.Offered[*fd.LetBe](&s.Frame)
		}
		return cmp.Or(game.Offered(&s.Frame, func(m *fd.GetClear) bool { return m.With == s.victim(s.Me) }), s.first())
	}
	return s.first()
}

// character takes over the survivor who is least hurt. At the start it keeps two dots, for what is not
// explained is seldom useless.
func (s *seat) character() game.Move {
	if heirs := game.All[*fd.TakeOver](&s.Frame); len(heirs) > 0 {
		return slices.MinFunc(heirs, func(a, b game.Listed[*fd.TakeOver]) int {
			return len(s.Character(a.Is.Who).Injuries) - len(s.Character(b.Is.Who).Injuries)
		}).Is
	}
	if s.Ready {
		return s.first()
	}
	made := &fd.MakeCharacter{Sheet: pick(s.RNG(len(s.Characters)), fd.Ideas)}
	if !s.unknown(string(made.Name)) {
		made = s.first().(*fd.MakeCharacter)
	}
	if s.Phase == fd.Lobby {
		made.Scores, made.Keep = fd.Scores{Hearing: 3, Smell: 3, Vision: 3, Dexterity: 3, Speed: 3, Strength: 3}, fd.MaxKept
	}
	return made
}

func (s *seat) spendFate() game.Move {
	if c := s.Character(s.Me); c.Scores.Premonitions != nil {
		return game.Offered(&s.Frame, func(m *fd.SpendFate) bool { return m.Score == fd.Premonitions })
	}
	return game.Offered[*fd.SpendFate](&s.Frame)
}

// share passes on an omen or a clue, if there is another player to hear it.
func (s *seat) share() game.Move {
	if len(s.people(played)) < 2 {
		return nil
	}
	return game.Offered(&s.Frame, func(m *fd.PassOn) bool { return m.To == 0 && s.Heard[m.Number-1].Kind != fd.OfSense })
}

// deed picks the choice that wins the most belief, or that brings help. A stand-in leaves the group's choices to the people in it.
func (s *seat) deed() game.Move {
	if s.ForAll && s.Automated && s.Company {
		return nil
	}
	worth := func(deed game.Listed[*game.Do]) int {
		choice := s.choice(deed.Is.Scene, deed.Is.Deed)
		if choice == nil {
			return 0
		}
		worth := map[string]int{crowded: 1, deserted: -1}[choice.Written("company")]
		for _, effect := range choice.Effects() {
			switch effect.What {
			case fd.OfBelief:
				worth += effect.By
			case fd.OfOthers:
				worth += effect.By * (len(s.people(npc)) - 1)
			}
		}
		return worth
	}
	deeds := shuffled(s.rng(forStory, len(s.Facts)), game.All[*game.Do](&s.Frame))
	return slices.MaxFunc(deeds, func(a, b game.Listed[*game.Do]) int { return worth(a) - worth(b) }).Is
}

// checked lists the rules that agree with all that has been seen, leaving out those that cannot be checked yet.
func (s *seat) checked() []fd.Suspect {
	return game.Without(s.Suspects(), func(suspect fd.Suspect) bool { return suspect.Next == 0 })
}

// theory stakes a rule once it is the only one left that can be checked.
func (s *seat) theory() game.Move {
	if s.solved() || s.Automated && s.Company || game.Offered[*fd.PutTheory](&s.Frame) == nil || len(s.Past) < 3 {
		return nil
	}
	if suspects := s.checked(); len(suspects) == 1 && suspects[0].Rule != s.Theory.Stake.Rule {
		return &fd.PutTheory{Rule: slices.Index(fd.AllRules, suspects[0].Rule) + 1}
	}
	return nil
}

// errand digs until the order is known, and then plans for whoever is next.
func (s *seat) errand() game.Move {
	wanted := []game.Word{investigate, visit, oblige}
	switch next := s.Theory.Next; {
	case next == s.Me && len(s.Character(s.Me).Injuries) > 0: // A refuge only eases a roll, which is worth less to the hurt.
		wanted = []game.Word{fd.MakeSafe, fd.Refuge, visit, oblige}
	case next == s.Me:
		wanted = []game.Word{fd.Refuge, fd.MakeSafe, visit, oblige}
	case next != 0 && len(s.Suspects()) > 1 && !s.solved():
		wanted = []game.Word{investigate, fd.Guard, fd.MakeSafe, visit, oblige}
	case next != 0 && len(s.Character(s.Me).Injuries) == 0: // A first injury costs the bait only one dot.
		wanted = []game.Word{fd.MakeSafe, fd.Bait, visit, oblige}
	case next != 0:
		wanted = []game.Word{fd.MakeSafe, fd.Guard, visit, oblige}
	case len(s.Suspects()) == 1:
		wanted = []game.Word{visit, oblige}
	}
	if s.planless {
		wanted = append(game.Without(wanted, func(kind game.Word) bool { return slices.Contains(fd.Plans, kind) }), visit, oblige)
	}
	own := game.Without(s.Errands.Offered, func(e fd.Errand) bool { return e.Who != s.Me })
	needless := func(e fd.Errand) bool {
		return e.Kind == visit && (s.Errands.Planned(visit, e.For) || s.Character(e.For).Believes)
	}
	for _, kind := range wanted {
		if choice := game.Offered(&s.Frame, func(m *fd.Choose) bool { return own[m.Errand-1].Kind == kind && !needless(own[m.Errand-1]) }); choice != nil {
			return choice
		}
	}
	return s.first()
}

// watch reads the omen as a sharp player would: it knows the pack's images, but not what is rigged.
func (s *seat) watch() game.Move {
	var shown []string
	for _, thing := range s.sights(s.book.Scene(string(s.Attempt.Scene))) {
		if thing.glimpse != "" && slices.ContainsFunc(s.Heard, func(secret fd.Secret) bool {
			return secret.After == len(s.Past) && strings.Contains(strings.ToLower(string(secret.Text)), strings.ToLower(thing.glimpse))
		}) {
			shown = append(shown, thing.name)
		}
	}
	if len(shown) == 0 {
		return nil
	}
	thing := pick(s.rng(forSign, 0), shown)
	return game.Offered(&s.Frame, func(m *fd.Watch) bool { return string(m.Thing) == thing })
}

// chance is the best that someone has of passing the beat in play by helping, as far as anyone can see.
func (s *seat) chance(id fd.ID) (best float64) {
	c, beat := s.Character(id), s.Attempt.Beats[len(s.Attempt.Beats)-1]
	if c.Cursed || id == beat.Who || slices.Contains(s.Attempt.Clear, id) || !c.Alive || !c.Believes {
		return 0
	}
	ways := beat.Ways
	if len(ways) == 0 {
		ways = []fd.Way{{Skill: beat.Skill}}
	}
	for _, way := range ways {
		if way.For != fd.ForSelf {
			best = max(best, dice.Check(c.Scores.Of(way.Skill), way.Hard || !slices.Contains(s.Attempt.Alert, id)).Float())
		}
	}
	return best
}

// nerve is how much worse a player's chance can be than someone else's, and they still go first.
const nerve = 0.1

// act takes the way with the best odds, unless another player has clearly better. The Intended keeps their hands in
// their pockets, since a failed roll could kill them.
func (s *seat) act(act game.Move) game.Move {
	next, suspects, danger := s.Theory.Next, s.checked(), s.Attempt.Beats[len(s.Attempt.Beats)-1].Who
	if next == 0 && len(suspects) == 1 {
		next = suspects[0].Next
	}
	better := slices.ContainsFunc(s.Attempt.Present, func(id fd.ID) bool {
		// The automated Death leaves a beat with ways to one player.
		free := len(s.Attempt.Ways) == 0 || played(s.Character(id)) && !s.View.Automated
		return id != next && free && s.chance(id) > s.chance(s.Me)+nerve
	})
	worth := func(way fd.WayView) float64 {
		switch {
		case way.Roller != s.Me:
			return way.Chance - 2*nerve
		case danger != s.Me && (next == s.Me || better):
			return -1
		}
		return way.Chance
	}
	if len(s.Attempt.Ways) == 0 {
		if next == s.Me || better || s.chance(s.Me) == 0 {
			return game.Offered[*fd.Hold](&s.Frame)
		}
		return act
	}
	best := slices.MaxFunc(s.Attempt.Ways, func(a, b fd.WayView) int { return cmp.Compare(worth(a), worth(b)) })
	if danger != s.Me && (worth(best) < 0 || better) {
		return game.Offered[*fd.Hold](&s.Frame)
	}
	return game.Offered(&s.Frame, func(m *fd.Act) bool { return m.Way == best.ID && cmp.Or(m.Call, s.Me) == best.Roller })
}

// timeToGo reports whether a seer should get clear in this beat: it is the first that harmed them or their victim, or
// no later one did.
func (s *seat) timeToGo(seer fd.ID) bool {
	victim := s.victim(seer)
	harms := func(beat fd.BeatView) bool {
		return slices.ContainsFunc(beat.Wounds, func(w fd.Wound) bool { return w.Who == seer || w.Who == victim })
	}
	return slices.IndexFunc(s.Attempt.Foreseen[min(len(s.Attempt.Beats)-1, len(s.Attempt.Foreseen)):], harms) < 1
}

// victim is whom a seer should take clear with them: whoever the vision killed, or else hurt. It is 0 if
// that is only the seer.
func (s *seat) victim(seer fd.ID) (victim fd.ID) {
	for _, beat := range s.Attempt.Foreseen {
		for _, wound := range beat.Wounds {
			if wound.Who != seer && !slices.Contains(s.Attempt.Clear, wound.Who) && (victim == 0 || wound.Score == "") {
				victim = wound.Who
			}
		}
	}
	return victim
}
