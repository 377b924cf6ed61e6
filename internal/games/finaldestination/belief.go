package finaldestination

import (
	"strconv"
	"unicode"
	"unicode/utf8"

	"vigil/internal/game"
)

// An NPC's belief runs from 0 to MaxBelief. From Convinced up, they come when called and go in to help (FD-H2).
const (
	Convinced = 2
	MaxBelief = 3
)

// The numbers that a scene can change.
const (
	OfBelief game.Word = "belief"
	// OfOthers is the belief of everyone but the one who is named.
	OfOthers game.Word = "others"
	OfGamble game.Word = "gamble"
)

var (
	errDoubts    = game.Conflict("does_not_believe", "Only someone who believes will go in to help.")
	errBadBelief = game.Invalid("bad_belief", "Belief runs from 0 to "+strconv.Itoa(MaxBelief)+".")
)

// believes is true of a player's character, and of anyone for whom Death keeps no number.
func (p *Person) believes() bool { return played(p) || p.Belief == nil || *p.Belief >= Convinced }

// swayable reports whether someone's belief can move in a direction.
func (p *Person) swayable(by int) bool {
	return p.NPC() && p.Belief != nil && (by > 0 && *p.Belief < MaxBelief || by < 0 && *p.Belief > 0)
}

// onlookers are those who would think less of a player who held back.
func (s *State) onlookers() []ID {
	return s.ids(func(p *Person) bool { return s.inReach(p.ID) && p.swayable(-1) })
}

// sway changes the belief of those who pass a test.
func sway(d *draft, by int, test func(*Person) bool) {
	if who := d.State.ids(func(p *Person) bool { return test(p) && p.swayable(by) }); len(who) > 0 {
		d.Emit(&Swayed{Who: who, By: by})
	}
}

func only(id ID) func(*Person) bool { return func(p *Person) bool { return p.ID == id } }

// affect is FD-H2 and FD-H6. A change of belief that names nobody is everyone's.
func affect(d *draft, effect game.Effect) {
	switch {
	case effect.What == OfBelief && effect.Who == 0:
		sway(d, effect.By, anyone)
	case effect.What == OfBelief:
		sway(d, effect.By, only(ID(effect.Who)))
	case effect.What == OfOthers:
		if who := d.State.ids(func(p *Person) bool { return p.ID != ID(effect.Who) && p.swayable(effect.By) }); len(who) > 0 {
			d.Emit(&Swayed{Who: who, By: effect.By, Others: true})
		}
	case effect.What == OfGamble && effect.By > 0 && !d.State.Gambled:
		d.Emit(&Gambled{})
	}
}

// Swayed is people coming round, or falling away.
type Swayed struct {
	Who []ID `json:"who"`
	By  int  `json:"by"`
	// Others is true if they are the rest, after a choice that was about one person.
	Others bool `json:"others,omitempty"`
}

func (e *Swayed) after(p *Person) int { return min(MaxBelief, max(0, *p.Belief+e.By)) }

func (e *Swayed) Apply(s *State) {
	for _, id := range e.Who {
		p := s.person(id)
		p.wavered = p.wavered || p.believes() && e.after(p) < Convinced
		p.Belief = new(e.after(p))
	}
}

func (e *Swayed) Tell(s *State, story *game.Story) {
	var changes []string
	most := 0 // Belief has its bounds, so it may move less far than a scene says.
	for _, id := range e.Who {
		p := s.person(id)
		if by := e.after(p) - *p.Belief; by*e.By > most*e.By {
			most = by
		}
		change := p.called + " " + strconv.Itoa(e.after(p))
		if convinced := e.after(p) >= Convinced; convinced && !p.believes() {
			change += " (will help now)"
		} else if !convinced && p.believes() {
			change += " (will no longer help)"
		}
		changes = append(changes, change)
	}
	verb, tone := "rises", game.Good
	if e.By < 0 {
		verb, tone = "falls", game.Bad
	}
	subject := "Belief "
	if e.Others {
		subject = "Among the others, belief "
	}
	story.Change(subject+verb+": "+game.List(changes)+".", s.few(e.Who)+": belief "+signed(most), tone)
}

// Gambled is the players staking the last attempt on the assistant's word (FD-H6).
type Gambled struct{}

func (*Gambled) Apply(s *State) { s.Gambled = true }

func (*Gambled) Tell(_ *State, story *game.Story) {
	story.Change("You take the gamble. If it is sound, a 5 or 6 saves you, whatever you saw. If it is a lie, only a 6 will.", "Gamble taken", "")
}

// Shouted is a player calling on a believer to act.
type Shouted struct {
	Who ID `json:"who"`
	For ID `json:"for"`
	// Way is the label of what they are to do.
	Way game.Line `json:"way,omitempty"`
}

func (e *Shouted) Apply(s *State) {
	s.Attempt.shouted = len(s.Attempt.Beats)
	if e.Who != s.Attempt.beat().Who {
		s.tally.chances++
	}
}

func (e *Shouted) Tell(s *State, story *game.Story) {
	s.deed(story, e.Who, s.shout(e.Who, e.For, e.Way))
}

// shout names the way as well as the helper, since the words for its result take it as read.
func (s *State) shout(by, to ID, way game.Line) string {
	if way == "" {
		return "Shout for " + s.name(to)
	}
	if s.Attempt.beat().Who != by { // In a way's words, “your” is whoever acts, unless the one in danger reads it.
		return "Shout for " + s.name(to) + ": “" + string(way) + "”"
	}
	return "Shout for " + s.name(to) + " " + toDo(way)
}

// toDo turns a way's label, which is an imperative, into an infinitive.
func toDo(way game.Line) string {
	first, size := utf8.DecodeRuneInString(string(way))
	return "to " + string(unicode.ToLower(first)) + string(way[size:])
}
