package finaldestination

import (
	"cmp"
	"iter"
	"slices"

	"vigil/internal/game"
)

// Errand is one way for a character to spend the time between attempts (FD-27).
type Errand struct {
	Who   ID        `json:"who"`
	Kind  game.Word `json:"kind"`
	Label game.Name `json:"label"`
	// Price says what it brings and what it costs. It is for Death to make that true.
	Price game.Line `json:"price"`
	// Where it leaves them.
	Where game.Name `json:"where"`
	// For is whom a plan protects, or who is visited.
	For ID `json:"for,omitempty"`
	// Scene is the pack's scene that tells of it, if one has been chosen.
	Scene game.Word `json:"scene,omitempty"`
}

// The kinds of errand that the automated Death offers between most attempts.
const (
	Investigate game.Word = "investigate"
	Oblige      game.Word = "obligation"
	Consult     game.Word = "assistant"
)

// Distracts reports whether the automated Death has whoever chose it need a 6 to notice anything in the next attempt.
func (e Errand) Distracts() bool {
	return e.Kind == Investigate || e.Kind == Consult || e.Kind == Guard
}

// The kinds of errand that are plans (FD-H5).
const (
	Guard    game.Word = "guard"
	MakeSafe game.Word = "safe"
	Refuge   game.Word = "refuge"
	Bait     game.Word = "bait"
)

// Plans are those kinds.
var Plans = []game.Word{Guard, MakeSafe, Refuge, Bait}

// IsPlan reports whether an errand is one of them.
func (e Errand) IsPlan() bool { return slices.Contains(Plans, e.Kind) }

// Planned reports whether anyone has chosen a kind of plan for someone.
func (e *Errands) Planned(kind game.Word, ward ID) bool {
	return slices.ContainsFunc(e.Chosen, func(errand Errand) bool { return errand.Kind == kind && errand.For == ward })
}

// Errands is what Death has offered since the last attempt, and what has been chosen.
type Errands struct {
	Offered []Errand `json:"offered"`
	Chosen  []Errand `json:"chosen,omitempty"`
}

// of gives someone's errands, each with its number from 1.
func (e *Errands) of(who ID) iter.Seq2[int, *Errand] {
	return func(yield func(int, *Errand) bool) {
		for i, number := 0, 0; i < len(e.Offered); i++ {
			if e.Offered[i].Who == who {
				number++
				if !yield(number, &e.Offered[i]) {
					return
				}
			}
		}
	}
}

// numbered gives one of someone's errands, or nil.
func (e *Errands) numbered(who ID, number int) *Errand {
	for n, errand := range e.of(who) {
		if n == number {
			return errand
		}
	}
	return nil
}

// Numbered gives one of someone's errands, or the zero value.
func (e *Errands) Numbered(who ID, number int) Errand {
	return *cmp.Or(e.numbered(who, number), &Errand{})
}

// Choice is the errand that someone chose, or the zero value.
func (e *Errands) Choice(who ID) Errand {
	if i := slices.IndexFunc(e.Chosen, func(errand Errand) bool { return errand.Who == who }); i >= 0 {
		return e.Chosen[i]
	}
	return Errand{}
}

// undecided lists the players' characters who have an errand to choose.
func (s *State) undecided() []ID {
	return s.ids(func(p *Person) bool {
		return played(p) && s.Errands.numbered(p.ID, 1) != nil && s.Errands.Choice(p.ID).Who == 0
	})
}

// OfferErrands scatters the NPCs, and gives each player's character one choice.
type OfferErrands struct {
	game.Head
	Errands []Errand `json:"errands"`
	// Places say where NPCs are. Only Who and Where count.
	Places []Errand `json:"places,omitempty"`
}

const maxErrands = 64

var (
	errErrands   = game.Invalid("bad_errands", "Offer from 1 to 64 errands, each for someone living, with a label and a place.")
	errNoErrand  = game.Conflict("no_errand", "You have no such errand to choose.")
	errOnErrand  = game.Conflict("on_errand", "Your errand decides where you are until the next attempt.")
	errBadClue   = game.Invalid("bad_clue", "A clue needs words, and can rule out seat, given, surname, age, height, vision, row, ticket or birthday.")
	errOnePlan   = game.Conflict("one_plan", "The group can make one plan between attempts.")
	errOneChoice = game.Conflict("already_offered", "There is one choice between attempts.")
)

// Check allows it once between attempts.
func (m *OfferErrands) Check(s *State, seat game.Seat) *game.Refusal {
	bad := func(e Errand) bool {
		return s.living(e.Who) == nil || e.Where == "" || e.For != 0 && s.living(e.For) == nil
	}
	switch refusal := s.deathMay(seat, Between); {
	case refusal != nil:
		return refusal
	case len(s.Errands.Offered) > 0:
		return errOneChoice
	case len(m.Errands) == 0 || max(len(m.Errands), len(m.Places)) > maxErrands || slices.ContainsFunc(m.Places, bad),
		slices.ContainsFunc(m.Errands, func(e Errand) bool { return bad(e) || e.Label == "" }):
		return errErrands
	}
	return nil
}

func (m *OfferErrands) Play(d *draft) { d.Emit(&ErrandsOffered{Errands: m.Errands, Places: m.Places}) }

// ErrandsOffered opens the choice.
type ErrandsOffered struct {
	Errands []Errand `json:"errands"`
	Places  []Errand `json:"places,omitempty"`
}

func (e *ErrandsOffered) Apply(s *State) {
	s.Errands = Errands{Offered: e.Errands}
	for _, place := range e.Places {
		s.person(place.Who).Where = string(place.Where)
	}
}

func (*ErrandsOffered) Tell(*State, *game.Story) {}

// Choose picks one of the character's errands, by its number from 1.
type Choose struct {
	game.Head
	Errand int `json:"errand"`
}

// Check allows one choice.
func (m *Choose) Check(s *State, seat game.Seat) *game.Refusal {
	p, refusal := s.actor(seat, 0, Between)
	if refusal == nil && (s.Errands.numbered(p.ID, m.Errand) == nil || s.Errands.Choice(p.ID).Who != 0) {
		return errNoErrand
	}
	if refusal == nil && s.Errands.numbered(p.ID, m.Errand).IsPlan() && slices.ContainsFunc(s.Errands.Chosen, Errand.IsPlan) {
		return errOnePlan
	}
	return refusal
}

func (m *Choose) Play(d *draft) {
	errand := *d.State.Errands.numbered(mover(d, 0).ID, m.Errand)
	d.Emit(&ErrandChosen{errand})
	if errand.Kind == MakeSafe {
		sway(d, -1, only(errand.For))
	}
}

// ErrandChosen sends someone on their way.
type ErrandChosen struct{ Errand }

func (e *ErrandChosen) Apply(s *State) {
	if e.IsPlan() {
		s.tally.plans++
	}
	s.Errands.Chosen, s.person(e.Who).Where = game.With(s.Errands.Chosen, e.Errand), string(e.Where)
}

func (e *ErrandChosen) Tell(s *State, story *game.Story) {
	s.deed(story, e.Who, string(e.Label))
}

// GiveClue tells one character something about the pattern (FD-4).
type GiveClue struct {
	game.Head
	hushed
	To    ID           `json:"to"`
	Words game.Passage `json:"words"`
	// RulesOut has what the words say that the order does not go by.
	RulesOut []game.Word `json:"rules_out,omitempty"`
}

// Check allows it between attempts.
func (m *GiveClue) Check(s *State, seat game.Seat) *game.Refusal {
	switch refusal := s.deathMay(seat, Between); {
	case refusal != nil:
		return refusal
	case s.living(m.To) == nil:
		return errNobody
	case m.Words == "" || len(m.RulesOut) > len(Rules) || slices.ContainsFunc(m.RulesOut, func(by game.Word) bool { return Rule{By: by}.String() == "" }):
		return errBadClue
	}
	return nil
}

// Hearer is the player who is told.
func (m *GiveClue) Hearer(s game.State) game.Seat { return playerOf(s, m.To) }

func (m *GiveClue) Play(d *draft) {
	confide(d, d.State.person(m.To), OfClue, string(m.Words), m.RulesOut...)
}

// Narrate is Death telling what comes of an errand, which changes nothing.
type Narrate struct {
	game.Head
	game.ForAutomatedGM
}

// Check allows it between attempts.
func (*Narrate) Check(s *State, seat game.Seat) *game.Refusal { return s.deathMay(seat, Between) }

func (*Narrate) Play(*draft) {}
