package finaldestination

import (
	"slices"

	"vigil/internal/game"
)

// proofs is how many attempts in a row must bear a staked theory out (FD-H4).
const proofs = 2

// What an attempt can do to a staked theory.
const (
	Holds     game.Word = "holds"
	Proved    game.Word = "proved"
	Disproved game.Word = "broken"
)

// Stake is a theory that the next attempts will prove or break (FD-H4).
type Stake struct {
	Rule Rule `json:"rule"`
	// Held counts the attempts that have borne it out.
	Held int `json:"held"`
}

// testStake judges a staked theory by the attempt that is ending. Only the true rule is ever proved, since another could
// part from it once a newcomer joins.
func (s *State) testStake() game.Word {
	stake, a := s.Theory.Stake, &s.Attempt
	if stake.Rule.By == "" {
		return ""
	}
	// Those who have come since the attempt was conceived could not be its targets.
	order := game.Without(s.sorted(stake.Rule, s.everyone()), func(id ID) bool { return int(id) > a.cast || a.before[id-1].Dead })
	switch foretold := s.queueBy(stake.Rule, s.Pattern.Last, order); {
	case !slices.Equal(foretold[:a.Reached+1], a.Targets[:a.Reached+1]):
		return Disproved
	case stake.Held+1 >= proofs && stake.Rule == s.Pattern.Rule:
		return Proved
	}
	return Holds
}

// settleStake tells the result of a test, and sways the cast by it.
func settleStake(d *draft, result game.Word) {
	if result != "" {
		d.Emit(&StakeTested{Result: result})
	}
	switch result {
	case Proved:
		sway(d, 1, anyone)
	case Disproved:
		sway(d, -1, (*Person).believes)
	}
}

// StakeTested is what an attempt did to the staked theory.
type StakeTested struct {
	Result game.Word `json:"result"`
}

func (e *StakeTested) Apply(s *State) {
	t := &s.Theory
	t.Tested = e.Result
	switch e.Result {
	case Proved:
		t.Confirmed, t.Stake = t.Stake.Rule, Stake{}
	case Disproved:
		t.Refuted, t.Stake = game.With(t.Refuted, t.Stake.Rule), Stake{}
	default:
		t.Stake.Held++
	}
}

func (e *StakeTested) Tell(s *State, story *game.Story) {
	switch rule := game.Sentence(s.Theory.Stake.Rule.String()); e.Result {
	case Proved:
		story.Say(game.StyleShock, "Your theory is proved: "+rule)
	case Disproved:
		story.Say(game.StyleLoss, "Your theory is broken: "+rule)
	default:
		story.Change("Your theory holds, so far: "+rule, "Theory holds", game.Good)
	}
}

// foretold is whom the players' theory puts next, or 0. Until it is proved, that rests on what everyone has seen alone.
func (s *State) foretold(v *View) ID {
	switch t := &s.Theory; {
	case s.Phase == Over:
	case t.Stake.Rule.By != "" && (t.Stake.Rule.By != ByVision || !s.Vision.Private):
		next, _ := v.follow(s.sorted(t.Stake.Rule, s.everyone()), 0, -1, nil)
		return next
	case s.automated && t.Confirmed == s.Pattern.Rule && t.Confirmed.By != "" && s.Phase == Between:
		if queue := s.queue(); len(queue) > 0 {
			return queue[0]
		}
	}
	return 0
}
