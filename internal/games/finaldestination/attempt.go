package finaldestination

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"vigil/internal/game"
)

// Beats is how many Skill rolls an attempt has (FD-16).
const Beats = 3

const maxThings = 8

// Attempt is one try on the Intended's life.
type Attempt struct {
	Conceived
	// things are all that can be watched.
	things []string
	Stage  Stage
	// At is the place among the targets of the one who can die now. Reached is the furthest that Death has
	// really come (FD-20).
	At, Reached int
	Plans       [Beats]Danger
	Signed      bool
	// Open is true once the scene is set, and the players know that something is coming.
	Open    bool
	Present []ID
	Watches []*Watched
	Senses  []Check
	// Beats are those of this run. Script are those of the run before a rewind.
	Beats, Script []Beat
	// Held have passed up their chance in this beat.
	Held []ID
	Replay
	// Meant is true if the aftermath made plain whom it was meant for.
	Meant bool
	// Among are those whom it might have been meant for, if Death has narrowed that down.
	Among []ID
	// Dead and Hurt are its toll, once it is over.
	Dead, Hurt []ID

	// cast counts those who had come into the story when it was conceived.
	cast int
	// before is everyone's body as the scene was set.
	before []Body
	// since is when the chance to help began.
	since time.Duration
	// shouted is the number of the latest beat in which someone was shouted for.
	shouted int
}

func (a *Attempt) conceived() bool { return len(a.Targets) > 0 }

// intended is the only one who can die now (FD-2, FD-20).
func (a *Attempt) intended() ID { return a.Targets[a.At] }

// inOrder are what can be seen, in an order that does not show which are rigged.
func (e *Conceived) inOrder() []string {
	things := append(append([]string{}, e.Rigged...), e.Decoys...)
	slices.SortFunc(things, func(x, y string) int { return cmp.Compare(strings.ToLower(x), strings.ToLower(y)) })
	return things
}

// Conceive plans an attempt on the next in the pattern, in secret (FD-12).
type Conceive struct {
	game.Head
	hushed
	Concept game.Line `json:"concept"`
	Place   game.Name `json:"place"`
	// Rigged and Decoys are the things that can be seen there.
	Rigged []game.Name `json:"rigged"`
	Decoys []game.Name `json:"decoys"`
	// Victims is how many it aims at, in pattern order. Left out, it is 1 (FD-20).
	Victims int `json:"victims,omitempty"`
	Source
	// Edge is 1 if the players' gamble is sound, and -1 if it is a lie (FD-H6).
	Edge int `json:"edge,omitempty"`
}

// Source names the pack's scenes that an attempt is told from.
type Source struct {
	Scene game.Word `json:"scene,omitempty"`
	// Chain has a scene for each beat.
	Chain []game.Word `json:"chain,omitempty"`
}

var errEdge = game.Conflict("no_gamble", "An edge is 1 or -1, and only once the players have taken the gamble. A chain has up to three scenes.")

var (
	errConceived    = game.Conflict("already_conceived", "An attempt is already conceived, and its Intended is fixed.")
	errNotConceived = game.Conflict("not_conceived", "Conceive an attempt first.")
	errOneVictim    = game.Conflict("one_victim", "An attempt can aim at several people only from the Crescendo on.")
	errVictims      = game.Invalid("bad_victims", "An attempt aims at from one to three of the living.")
	errThings       = game.Invalid("bad_things", fmt.Sprintf("List at most %d things, each with a name of its own.", maxThings))
)

// Check is FD-12 and FD-20.
func (m *Conceive) Check(s *State, seat game.Seat) *game.Refusal {
	things := slices.Concat(m.Rigged, m.Decoys)
	switch refusal := s.deathMay(seat, Between); {
	case refusal != nil:
		return refusal
	case s.Attempt.conceived():
		return errConceived
	case m.Victims < 0 || max(1, m.Victims) > min(Beats, len(s.ids(anyone))):
		return errVictims
	case m.Victims > 1 && s.Stage < Crescendo:
		return errOneVictim
	case len(things) > maxThings:
		return errThings
	case m.Edge != 0 && (!s.Gambled || m.Edge != 1 && m.Edge != -1), len(m.Chain) > Beats:
		return errEdge
	}
	for i, thing := range things {
		if thing == "" || slices.ContainsFunc(things[:i], func(other game.Name) bool { return game.Same(other, thing) }) {
			return errThings
		}
	}
	return nil
}

func (m *Conceive) Play(d *draft) {
	fixHand(d)
	d.Emit(&Conceived{
		Targets: d.State.queue()[:max(1, m.Victims)], Concept: string(m.Concept), Place: string(m.Place),
		Rigged: plain(m.Rigged), Decoys: plain(m.Decoys), Source: m.Source, Edge: m.Edge,
	})
}

// Conceived is Death's plan.
type Conceived struct {
	Targets []ID     `json:"targets"`
	Concept string   `json:"concept"`
	Place   string   `json:"place"`
	Rigged  []string `json:"rigged"`
	Decoys  []string `json:"decoys"`
	Source
	Edge int `json:"edge,omitempty"`
}

func (e *Conceived) Apply(s *State) {
	s.Attempt = Attempt{Conceived: *e, Stage: s.Stage, things: e.inOrder(), cast: len(s.People)}
}

func (e *Conceived) Tell(s *State, story *game.Story) {
	toDeath(story, "You conceive an attempt on "+game.Sentence(s.list(e.Targets))+" "+game.Sentence(cmp.Or(e.Concept, "The rest will come to you")))
}

// plotting checks that Death has conceived an attempt, and that the game is in one of the phases.
func (s *State) plotting(seat game.Seat, phases ...Phase) *game.Refusal {
	refusal := s.deathMay(seat, phases...)
	if refusal == nil && !s.Attempt.conceived() {
		return errNotConceived
	}
	return refusal
}

var attemptPhases = []Phase{Between, Watching, Telling, Acting, Harming, Foreseeing, Breaking}

// Adapt rewrites the concept as events turn out (FD-12).
type Adapt struct {
	game.Head
	hushed
	Concept game.Line `json:"concept"`
}

// Check is FD-12.
func (*Adapt) Check(s *State, seat game.Seat) *game.Refusal {
	return s.plotting(seat, attemptPhases...)
}

func (m *Adapt) Play(d *draft) { d.Emit(&Adapted{Concept: string(m.Concept)}) }

// Adapted is a new concept.
type Adapted struct {
	Concept string `json:"concept"`
}

func (e *Adapted) Apply(s *State) { s.Attempt.Concept = e.Concept }

func (*Adapted) Tell(*State, *game.Story) {}

// GiveSign has a character other than the Intended roll Signs for an omen (FD-13).
type GiveSign struct {
	game.Head
	hushed
	Who  ID        `json:"who"`
	Omen game.Line `json:"omen"`
	// Free passes without a roll.
	Free bool `json:"free"`
}

var errSignToIntended = game.Conflict("is_intended", "A Sign goes to someone other than the Intended.")

// Check is FD-13.
func (m *GiveSign) Check(s *State, seat game.Seat) *game.Refusal {
	switch refusal := s.plotting(seat, Between); {
	case refusal != nil:
		return refusal
	case s.living(m.Who) == nil:
		return errNobody
	case slices.Contains(s.Attempt.Targets, m.Who):
		return errSignToIntended
	}
	return nil
}

func (m *GiveSign) Play(d *draft) {
	p := d.State.person(m.Who)
	if rollSigns(d, p, m.Free, true) {
		confide(d, p, OfOmen, cmp.Or(string(m.Omen), omenWords))
	}
}

func rollSigns(d *draft, p *Person, free, forAttempt bool) bool {
	rolled := &SignRolled{Check: Check{Who: p.ID, Score: Signs, Passed: true, Why: Given}, ForAttempt: forAttempt, After: len(d.State.Past)}
	if !free || p.Cursed {
		rolled.Check = check(d, p, Signs, false, true)
	}
	d.Emit(rolled)
	return rolled.Passed
}

// SignRolled is a Signs roll. A player who does not know the score learns of it only by passing (FD-8).
type SignRolled struct {
	Check
	ForAttempt bool `json:"for_attempt,omitempty"`
	// After counts the attempts that had ended.
	After int `json:"after"`
}

func (e *SignRolled) Apply(s *State) {
	s.shown.signs = game.With(s.shown.signs, SignView{e.Who, e.After, e.Passed, e.shown()})
	s.Attempt.Signed = s.Attempt.Signed || e.ForAttempt
	if p := s.person(e.Who); e.Passed {
		p.SawSign = true
		if !p.NPC() {
			s.mind(p.Seat).Signs = true
		}
	}
}

func (e *SignRolled) Tell(s *State, story *game.Story) {
	p := s.person(e.Who)
	known := s.knows(p.Seat).Signs
	if !known && !e.Passed || p.NPC() {
		e.tell(s, story, game.Only(game.GM))
		return
	}
	if !known {
		text := "There is a score on your sheet that you never knew about. You have Signs " + strconv.Itoa(p.Signs) + "."
		story.Add(game.Only(p.Seat), game.Entry{Style: game.StyleShock, Text: text})
	}
	e.tell(s, story, s.privy(e.Who))
}

// needsSign reports whether the attempt still owes someone a Sign (FD-13).
func (s *State) needsSign() bool {
	return !s.Attempt.Signed && len(s.ids(anyone)) > len(s.Attempt.Targets)
}
