package finaldestination

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"vigil/internal/game"
)

// SetScene brings the attempt into the open: where it is, who is there, and what can be seen (FD-12, FD-14).
type SetScene struct {
	game.Head
	game.Describing
	Place   game.Name `json:"place"`
	Present []ID      `json:"present"`
}

var (
	errNeedsSign      = game.Conflict("needs_sign", "Signs come first: have someone other than the Intended roll.")
	errIntendedAbsent = game.Invalid("intended_absent", "The Intended must be there.")
	errNotThere       = game.Conflict("not_present", "Only someone who is there can do that.")
	errNaive          = game.Conflict("cannot_watch", "You have no reason yet to be watching for anything.")
	errWatching       = game.Conflict("already_watching", "That choice has been made.")
	errNoThing        = game.Invalid("unknown_thing", "There is nothing like that here to watch.")
	errBadSense       = game.Invalid("bad_sense", "A Sense is hearing, smell or vision.")
	errAlreadyThere   = game.Conflict("already_present", "They are already there.")
)

// Check is FD-13, FD-14 and FD-20.
func (m *SetScene) Check(s *State, seat game.Seat) *game.Refusal {
	switch refusal := s.plotting(seat, Between); {
	case refusal != nil:
		return refusal
	case s.needsSign():
		return errNeedsSign
	case slices.ContainsFunc(s.Attempt.Targets, func(id ID) bool { return !slices.Contains(m.Present, id) }):
		return errIntendedAbsent
	}
	return s.distinct(m.Present)
}

// sceneIdea sets the attempt where it was conceived, among those who are with the Intended (FD-27).
func (s *State) sceneIdea() *SetScene {
	a := &s.Attempt
	where := s.person(a.intended()).Where
	return &SetScene{
		Place:   game.Name(cmp.Or(a.Place, where, "Somewhere ordinary")),
		Present: s.ids(func(p *Person) bool { return game.Same(p.Where, where) || slices.Contains(a.Targets, p.ID) }),
	}
}

func (m *SetScene) Play(d *draft) {
	// Sorted, so that the order in which Death names them shows nothing.
	d.Emit(&SceneSet{Place: string(cmp.Or(m.Place, d.State.sceneIdea().Place)), Present: slices.Sorted(slices.Values(m.Present)), Picture: m.ScenePicture()})
}

// SceneSet opens an attempt.
type SceneSet struct {
	Place   string `json:"place"`
	Present []ID   `json:"present"`
	// Picture is that of the scene that was told with it. With none, one is found from the place's name.
	Picture game.Word `json:"picture,omitempty"`
}

func (e *SceneSet) Apply(s *State) {
	a := &s.Attempt
	a.Open, a.Place, a.Present, a.before = true, e.Place, e.Present, make([]Body, len(s.People))
	for i := range s.People {
		a.before[i] = s.People[i].Body
	}
	s.Fated = FatedSeen{}
	s.Picture = cmp.Or(e.Picture, game.Word(e.Place))
	s.enter(Watching)
}

func (e *SceneSet) Tell(s *State, story *game.Story) {
	story.Add(game.Everyone, game.Entry{Style: game.StyleHeading, Text: "Attempt " + strconv.Itoa(len(s.Past)+1) + " · " + e.Place, Picture: cmp.Or(string(e.Picture), e.Place)})
	text := s.list(e.Present) + game.Verb(len(e.Present), " is there, alone.", " are there.")
	if things := s.Attempt.things; len(things) > 0 {
		text += " In sight: " + game.Sentence(strings.Join(things, " · "))
	}
	story.Event(text)
}

// mayWatch is FD-15.
func (s *State) mayWatch(p *Person) *game.Refusal {
	switch a := &s.Attempt; {
	case !slices.Contains(a.Present, p.ID):
		return errNotThere
	case !p.Veteran && !p.SawSign || len(a.Rigged)+len(a.Decoys) == 0:
		return errNaive
	case a.watch(p.ID) != nil:
		return errWatching
	}
	return nil
}

func (a *Attempt) watch(who ID) *Watched {
	if i := slices.IndexFunc(a.Watches, func(w *Watched) bool { return w.Who == who }); i >= 0 {
		return a.Watches[i]
	}
	return nil
}

// Watch keeps an eye on one thing or, with none named, on everything (FD-15).
type Watch struct {
	game.Head
	hushed
	Who   ID        `json:"who,omitempty"`
	Thing game.Name `json:"thing"`
}

func (a *Attempt) thing(name game.Name) string {
	for _, things := range [][]string{a.Rigged, a.Decoys} {
		if i := slices.IndexFunc(things, func(thing string) bool { return game.Same(thing, name) }); i >= 0 {
			return things[i]
		}
	}
	return ""
}

// Check is FD-15.
func (m *Watch) Check(s *State, seat game.Seat) *game.Refusal {
	p, refusal := s.actor(seat, m.Who, Watching)
	if refusal == nil {
		refusal = s.mayWatch(p)
	}
	if refusal == nil && m.Thing != "" && s.Attempt.thing(m.Thing) == "" {
		return errNoThing
	}
	return refusal
}

func (m *Watch) Play(d *draft) {
	d.Emit(&Watched{Who: mover(d, m.Who).ID, Thing: d.State.Attempt.thing(m.Thing)})
}

// Watched is a choice of what to watch. The others learn of it when the Senses are rolled.
type Watched struct {
	Who   ID     `json:"who"`
	Thing string `json:"thing,omitempty"`
}

func (e *Watched) Apply(s *State) { s.Attempt.Watches = game.With(s.Attempt.Watches, e) }

func (*Watched) Tell(*State, *game.Story) {}

// RollSenses has everyone who is there roll one Sense at once (FD-14).
type RollSenses struct {
	game.Head
	Sense      Score `json:"sense"`
	Distracted []ID  `json:"distracted"`
	// Shows is what a pass reveals.
	Shows game.Line `json:"shows"`
}

// Check is FD-14.
func (m *RollSenses) Check(s *State, seat game.Seat) *game.Refusal {
	if refusal := s.deathMay(seat, Watching); refusal != nil {
		return refusal
	}
	if !slices.Contains(Senses, m.Sense) {
		return errBadSense
	}
	return s.distinct(m.Distracted)
}

func (m *RollSenses) Play(d *draft) {
	s := d.State
	a := &s.Attempt
	for _, id := range a.Present {
		p, sensed := s.person(id), &Sensed{Distracted: slices.Contains(m.Distracted, id)}
		if watch := a.watch(id); watch != nil {
			sensed.Thing = watch.Thing
		}
		if slices.Contains(a.Rigged, sensed.Thing) && p.dots(m.Sense) > 0 && !p.Cursed { // FD-15
			sensed.Check = Check{Who: id, Score: m.Sense, Passed: true, Why: Watchful}
		} else {
			sensed.Check = check(d, p, m.Sense, sensed.Distracted || sensed.Thing != "", false)
		}
		d.Emit(sensed)
		if sensed.Passed && !p.NPC() {
			confide(d, p, OfSense, cmp.Or(string(m.Shows), senseWords))
		}
	}
	d.Emit(&PhaseChanged{To: Telling})
}

// Sensed is one person's Sense roll.
type Sensed struct {
	Check
	Thing      string `json:"thing,omitempty"`
	Distracted bool   `json:"distracted,omitempty"`
	// Private is true for a roll between attempts (FD-29).
	Private bool `json:"private,omitempty"`
}

func (e *Sensed) Apply(s *State) {
	if !e.Private {
		s.Attempt.Senses = game.With(s.Attempt.Senses, e.Check)
	} else {
		s.shown.senses = game.With(s.shown.senses, SenseView{e.Who, e.Score, len(s.Past), e.Passed, e.shown()})
	}
}

func (e *Sensed) Tell(s *State, story *game.Story) {
	entry, to := game.Entry{Style: game.StyleEvent, Text: e.words(s), Roll: e.shown()}, game.Everyone
	switch {
	case e.Private:
		to = s.privy(e.Who)
	case e.Thing != "":
		entry.Text = "Watching: " + game.Sentence(e.Thing) + " " + entry.Text
	case e.Distracted:
		entry.Text = "Distracted, " + entry.Text
	}
	if e.Passed && played(s.person(e.Who)) {
		entry.Chip, entry.Tone = s.name(e.Who)+" sees it coming", game.Good
	}
	story.Add(to, entry)
	if e.Private && !e.Passed {
		narrate(story, to, "Something was about to happen to somebody, quite close by. A little later there is a siren, and then it is switched off.")
	}
}

// alert reports whether someone rolls normally when they help (FD-16, FD-25).
func (a *Attempt) alert(who ID) bool {
	return !a.NewCourse && slices.ContainsFunc(a.Senses, func(c Check) bool { return c.Who == who && c.Passed })
}

// Arrive brings a latecomer to the scene, with no Sense roll (FD-14). After a rewind the seer can then warn
// them (FD-23).
type Arrive struct {
	game.Head
	Who ID `json:"who"`
}

// Check is FD-14.
func (m *Arrive) Check(s *State, seat game.Seat) *game.Refusal {
	switch refusal := s.deathMay(seat, Telling, Acting, Foreseeing); {
	case refusal != nil:
		return refusal
	case s.living(m.Who) == nil:
		return errNobody
	case slices.Contains(s.Attempt.Present, m.Who):
		return errAlreadyThere
	}
	return nil
}

func (m *Arrive) Play(d *draft) { d.Emit(&Arrived{Who: m.Who}) }

// Arrived is a latecomer.
type Arrived struct {
	Who ID `json:"who"`
}

func (e *Arrived) Apply(s *State) { s.Attempt.Present = game.With(s.Attempt.Present, e.Who) }

func (e *Arrived) Tell(s *State, story *game.Story) {
	if text := s.name(e.Who) + " arrives, too late to have seen it start."; len(s.Players) > 1 {
		narrate(story, game.Everyone, text)
	} else { // The story calls a lone player “you”, and the rules do not.
		story.Change(text, s.name(e.Who)+" arrives", "")
	}
}
