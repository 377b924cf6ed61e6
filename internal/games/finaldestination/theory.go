package finaldestination

import (
	"slices"

	"vigil/internal/game"
)

// Theory is the players' latest guess at the rule (FD-4).
type Theory struct {
	TheoryPut
	// Open is true from when it is put until the next attempt ends.
	Open    bool
	Verdict game.Word
	// Confirmed is the rule that Death last said yes to, and Refuted those that Death said no to.
	Confirmed Rule
	Refuted   []Rule
	// Agreed are the theories in the players' own words that Death said yes to.
	Agreed []string
	Stake  Stake
	// Tested is what the last attempt did to the stake.
	Tested game.Word
}

// PutTheory puts the players' one theory between attempts: a rule on offer, or their own words (FD-4).
type PutTheory struct {
	game.Head
	Rule  int       `json:"rule,omitempty"`
	Words game.Line `json:"words,omitempty"`
}

var (
	errOneTheory = game.Conflict("one_theory", "The group can put one theory between attempts.")
	errBadTheory = game.Invalid("bad_theory", "Pick one of the rules on offer by its number, or put the theory into words.")
	errNotFound  = game.Invalid("bad_theory", "That theory goes by a record that is not on the evidence board.")
	errNoReader  = game.Conflict("bad_theory", "Only a person playing Death can weigh a theory in your own words. Pick one of the rules on offer.")
	errNoTheory  = game.Conflict("no_theory", "No theory is waiting for an answer.")
	errVerdict   = game.Invalid("bad_verdict", "The answer can be yes, no or silence. A rule on offer can also be staked.")
)

// Check is FD-4.
func (m *PutTheory) Check(s *State, seat game.Seat) *game.Refusal {
	switch {
	case seat == game.GM:
		return game.ErrPlayersOnly
	case s.Phase != Between:
		return game.ErrNotNow
	case s.Theory.Open:
		return errOneTheory
	case s.automated && m.Words != "":
		return errNoReader
	case m.Rule < 0 || m.Rule > len(AllRules) || m.Rule == 0 && m.Words == "":
		return errBadTheory
	case m.Words == "" && !s.Board.Has(AllRules[m.Rule-1]):
		return errNotFound
	}
	return nil
}

func (m *PutTheory) Play(d *draft) {
	put := &TheoryPut{Seat: d.Seat, Words: string(m.Words)}
	if m.Words == "" {
		put.Rule = AllRules[m.Rule-1]
		put.Words = put.Rule.String()
	}
	d.Emit(put)
}

// TheoryPut is a guess.
type TheoryPut struct {
	Seat  game.Seat `json:"seat"`
	Rule  Rule      `json:"rule,omitzero"`
	Words string    `json:"words"`
}

func (e *TheoryPut) Apply(s *State) {
	s.Theory.TheoryPut, s.Theory.Open, s.Theory.Verdict = *e, true, ""
}

func (e *TheoryPut) Tell(s *State, story *game.Story) {
	chip := "A theory"
	if e.Rule.By != "" {
		chip = "Theory: " + e.Words
	}
	story.Change(s.Voice(e.Seat)+" has a theory about the order: "+game.Sentence(e.Words), chip, "")
}

// fits reports whether a rule orders the whole cast as the true one does (FD-4).
func (s *State) fits(rule Rule) bool {
	return rule.By != "" && slices.Equal(s.sorted(rule, s.everyone()), s.sorted(s.Pattern.Rule, s.everyone()))
}

// The answers to a theory.
const (
	Yes     game.Word = "yes"
	No      game.Word = "no"
	Silence game.Word = "silence"
	// Staked leaves it to the next attempts (FD-H4).
	Staked game.Word = "staked"
)

// Answer is what Death makes of the theory, true or not (FD-4).
type Answer struct {
	game.Head
	Verdict game.Word `json:"verdict" enum:"yes,no,silence,staked"`
}

// Check is FD-4.
func (m *Answer) Check(s *State, seat game.Seat) *game.Refusal {
	switch refusal := s.deathMay(seat, Between); {
	case refusal != nil:
		return refusal
	case !s.Theory.Open || s.Theory.Verdict != "":
		return errNoTheory
	case m.Verdict != Yes && m.Verdict != No && m.Verdict != Silence && (m.Verdict != Staked || s.Theory.Rule.By == ""):
		return errVerdict
	}
	return nil
}

func (m *Answer) Play(d *draft) { d.Emit(&Answered{Verdict: m.Verdict}) }

// Answered is Death's word on a theory.
type Answered struct {
	Verdict game.Word `json:"verdict"`
}

func (e *Answered) Apply(s *State) {
	t := &s.Theory
	t.Verdict = e.Verdict
	switch listed := t.Rule.By != ""; {
	case e.Verdict == Staked && t.Stake.Rule != t.Rule:
		t.Stake = Stake{Rule: t.Rule}
	case e.Verdict == Yes && listed:
		t.Confirmed = t.Rule
	case e.Verdict == Yes:
		t.Agreed = game.With(t.Agreed, t.Words)
	case e.Verdict == No && listed:
		t.Refuted = game.With(t.Refuted, t.Rule)
	}
}

func (e *Answered) Tell(_ *State, story *game.Story) {
	switch e.Verdict {
	case Yes:
		story.Say(game.StyleShock, "It fits. That is the order.")
	case Staked:
		story.Change("It is staked. If it is the true rule, two attempts in a row will prove it. One can break it, and then those who believe you will doubt.", "Staked", "")
	case No:
		story.Change("It does not fit. Something else decides the order.", "It does not fit", game.Bad)
	default:
		story.Change("There is no telling whether it is right.", "No answer", "")
	}
}
