package finaldestination

import (
	"cmp"
	"slices"
	"strings"

	"vigil/internal/game"
)

// Go moves someone between attempts: to a place, or to wherever another is. Death can move anyone (FD-27).
type Go struct {
	game.Head
	Who   ID        `json:"who,omitempty"`
	Place game.Name `json:"place,omitempty"`
	With  ID        `json:"with,omitempty"`
}

var errNowhere = game.Invalid("bad_place", "Name a place, or someone to be with.")

func (m *Go) traveller(s *State, seat game.Seat) (*Person, *game.Refusal) {
	if p := s.living(m.Who); seat == game.GM && p != nil {
		seat = p.Seat
	}
	return s.actor(seat, m.Who, Between)
}

func (m *Go) destination(s *State) string {
	if m.With != 0 {
		return s.person(m.With).Where
	}
	return string(m.Place)
}

// Check is FD-27.
func (m *Go) Check(s *State, seat game.Seat) *game.Refusal {
	switch p, refusal := m.traveller(s, seat); {
	case refusal != nil:
		return refusal
	case seat != game.GM && s.Errands.numbered(p.ID, 1) != nil:
		return errOnErrand
	case m.With != 0 && s.living(m.With) == nil:
		return errNobody
	case m.With == 0 && m.Place == "":
		return errNowhere
	case game.Same(p.Where, m.destination(s)):
		return game.ErrNoChange
	}
	return nil
}

func (m *Go) Play(d *draft) {
	p, _ := m.traveller(d.State, d.Seat)
	d.Emit(&Went{Who: p.ID, Where: m.destination(d.State)})
}

// Went is someone going somewhere.
type Went struct {
	Who   ID     `json:"who"`
	Where string `json:"where"`
}

func (e *Went) Apply(s *State) { s.person(e.Who).Where = e.Where }

func (e *Went) Tell(s *State, story *game.Story) {
	if there := s.ids(func(p *Person) bool { return p.ID != e.Who && game.Same(p.Where, e.Where) }); len(there) > 0 {
		story.Event(s.name(e.Who) + " joins " + game.Sentence(s.list(there)))
	} else {
		story.Event(s.name(e.Who) + " is alone now: " + game.Sentence(e.Where))
	}
}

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
	case m.Words == "" && !s.Board.has(AllRules[m.Rule-1]):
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
	story.Event(s.Voice(e.Seat) + " has a theory about the order: " + game.Sentence(e.Words))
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
		story.Event("It is staked. Two attempts in a row can prove it. One can break it, and then those who believe you will doubt.")
	case No:
		story.Event("It does not fit. Something else decides the order.")
	default:
		story.Event("There is no telling whether it is right.")
	}
}

// Natures are what the mortuary assistant may really be (FD-31).
var Natures = []game.Pick{
	{Value: game.Word("bargainer"), Label: "He escaped once, and bargained his way back in"},
	{Value: game.Word("dodger"), Label: "He is hunted daily, and has become very good at it"},
	{Value: game.Word("saviour"), Label: "He saved so many that the pattern was redrawn"},
	{Value: game.Word("hermit"), Label: "He saves nobody, and so stays at the foot of the list"},
	{Value: game.Word("avatar"), Label: "He is Death, who likes an informed victim"},
}

func natureWords(nature game.Word) string {
	for _, pick := range Natures {
		if pick.Value == nature {
			return pick.Label
		}
	}
	return ""
}

// Assistant has the mortuary assistant speak, to one character or to all. He gives only information (FD-31).
type Assistant struct {
	game.Head
	Nature game.Word `json:"nature"`
	// Truth is a nature of Death's own invention, which takes the place of one on offer.
	Truth game.Line    `json:"truth,omitempty"`
	Says  game.Passage `json:"says"`
	To    ID           `json:"to,omitempty"`
}

var errNature = game.Invalid("bad_nature", "His nature is bargainer, dodger, saviour, hermit or avatar, unless you put the truth in your own words.")

// Check is FD-31.
func (m *Assistant) Check(s *State, seat game.Seat) *game.Refusal {
	switch refusal := s.deathMay(seat, Between); {
	case refusal != nil:
		return refusal
	case natureWords(m.Nature) == "" && (m.Nature != "" || m.Truth == ""):
		return errNature
	case m.To != 0 && s.living(m.To) == nil:
		return errNobody
	}
	return nil
}

const assistantWords = "There is a design, and you have stepped out of it. It will want you back, and in the proper order."

// Aloud is true when he speaks to everyone.
func (m *Assistant) Aloud() bool { return m.To == 0 }

func (m *Assistant) Play(d *draft) {
	met, says := &AssistantMet{Nature: m.Nature, Truth: string(m.Truth)}, cmp.Or(string(m.Says), assistantWords)
	if m.To == 0 {
		met.Says = game.Prose(says)
	}
	d.Emit(met)
	if m.To != 0 {
		confide(d, d.State.person(m.To), OfClue, "The mortuary assistant: "+says)
	}
}

// AssistantMet is the mortuary assistant's appearance.
type AssistantMet struct {
	Nature game.Word `json:"nature"`
	Truth  string    `json:"truth,omitempty"`
	// Says is what he tells everyone.
	Says game.Prose `json:"says,omitempty"`
}

func (e *AssistantMet) Apply(s *State) { s.Nature, s.Truth = e.Nature, e.Truth }

// assistantIs says what he really is, with no full stop, or nothing if he has not appeared.
func (s *State) assistantIs() string {
	return cmp.Or(strings.TrimRight(s.Truth, "."), natureWords(s.Nature))
}

func (e *AssistantMet) Tell(_ *State, story *game.Story) {
	if e.Says != "" {
		story.Add(game.Everyone, game.Entry{Style: game.StyleGM, By: "The mortuary assistant", Text: string(e.Says)})
	}
}
