package bot

import (
	"cmp"
	"slices"
	"strings"

	"vigil/internal/dice"
	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/pack"
)

// player is a careful player, who goes only by their own view.
func (s *seat) player() game.Move {
	switch first := s.first().(type) {
	case *fd.MakeCharacter, *fd.TakeOver:
		return s.character()
	case *fd.Begin:
		if s.Mind.Automated && s.Company {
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
	case *fd.GetClear, *fd.BreakChain:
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
	person := pack.Draw(s.pack.People, nil, s.RNG(len(s.Characters)), s.unknown)
	if person == nil {
		return s.first()
	}
	made := &fd.MakeCharacter{Sheet: person.sheet()}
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

func (s *seat) theory() game.Move {
	if s.solved() || s.Mind.Automated && s.Company || game.Offered[*fd.PutTheory](&s.Frame) == nil {
		return nil
	}
	if suspects := s.Suspects(); len(suspects) > 0 && len(s.Past) > 1 {
		return &fd.PutTheory{Rule: slices.Index(fd.Rules, suspects[0].Rule) + 1}
	}
	return nil
}

// nextUp lists everyone who could be the next Intended, as far as this seat can tell.
func (s *seat) nextUp() (next []fd.ID) {
	for _, suspect := range s.Suspects() {
		if !slices.Contains(next, suspect.Next) {
			next = append(next, suspect.Next)
		}
	}
	return next
}

// errand keeps together when a player may be next. Otherwise it keeps out of the way, and uses the time.
func (s *seat) errand() game.Move {
	next, wanted := s.nextUp(), oblige
	switch {
	case len(next) == 0 || slices.ContainsFunc(next, func(id fd.ID) bool { return played(s.Character(id)) }):
		wanted = stay
	case len(next) > 1 || !s.solved():
		wanted = investigate
	}
	own := game.Without(s.Errands.Offered, func(e fd.Errand) bool { return e.Who != s.Me })
	return &fd.Choose{Errand: 1 + max(0, slices.IndexFunc(own, func(e fd.Errand) bool { return e.Kind == wanted }))}
}

// watch reads the omen as a sharp player would: it knows the pack's images, but not what is rigged.
func (s *seat) watch() game.Move {
	var shown []string
	for i := range s.pack.Attempts {
		entry := &s.pack.Attempts[i]
		if entry.Place != s.Attempt.Place {
			continue
		}
		for _, thing := range entry.Things {
			if slices.ContainsFunc(s.Heard, func(secret fd.Secret) bool {
				return secret.After == len(s.Past) && strings.Contains(strings.ToLower(string(secret.Text)), strings.ToLower(thing.Glimpse))
			}) {
				shown = append(shown, thing.Name)
			}
		}
	}
	if len(shown) == 0 {
		return nil
	}
	thing := pick(s.rng(forSign, 0), shown)
	return game.Offered(&s.Frame, func(m *fd.Watch) bool { return string(m.Thing) == thing })
}

// chance is that of someone's passing the beat in play, if they help.
func (s *seat) chance(id fd.ID) float64 {
	c, beat := s.Character(id), s.Attempt.Beats[len(s.Attempt.Beats)-1]
	if c.Cursed || id == beat.Who || slices.Contains(s.Attempt.Clear, id) || !c.Alive {
		return 0
	}
	return dice.Check(c.Scores.Of(beat.Skill), !slices.Contains(s.Attempt.Alert, id)).Float()
}

// nerve is how much worse a player's chance can be than someone else's, and they still go first.
const nerve = 0.1

// act helps unless somebody there has a clearly better chance. The Intended keeps their hands in their pockets, since a
// failed roll could kill them.
func (s *seat) act(act game.Move) game.Move {
	next := s.nextUp()
	hunted := func(id fd.ID) bool { return len(next) == 1 && next[0] == id }
	better := slices.ContainsFunc(s.Attempt.Present, func(id fd.ID) bool { return !hunted(id) && s.chance(id) > s.chance(s.Me)+nerve })
	if hunted(s.Me) || better || s.chance(s.Me) == 0 {
		return game.Offered[*fd.Hold](&s.Frame)
	}
	return act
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
