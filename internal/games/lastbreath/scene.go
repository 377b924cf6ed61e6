package lastbreath

import (
	"cmp"
	"strconv"
	"strings"

	"vigil/internal/game"
)

// SceneKind is one of the three sorts of scene.
type SceneKind string

// The kinds of scene.
const (
	Survival  SceneKind = "survival"
	Searching SceneKind = "search"
	Meaning   SceneKind = "meaning"
)

// Title is the kind's name as the rules give it.
func (k SceneKind) Title() string { return game.Capital(string(k)) + " Scene" }

// Scene is the scene in play. Between scenes it keeps only its number and place.
type Scene struct {
	Number int       `json:"number"`
	Kind   SceneKind `json:"kind,omitempty"`
	// Place is where the GM last set a scene.
	Place string `json:"place,omitempty"`
	// Source is the id of the place's scene in the story pack.
	Source game.Word `json:"source,omitempty"`
	// Chosen is true if the group picked the place for this scene.
	Chosen bool   `json:"chosen,omitempty"`
	Framed bool   `json:"framed,omitempty"`
	Intent Intent `json:"intent,omitzero"`
	// Turn counts this scene's Survival turns, from 1.
	Turn int `json:"turn,omitempty"`

	// Dawning is true while the players wait for the GM to tell the morning, and Dawned once that wait is over.
	Dawning bool `json:"dawning,omitempty"`
	Dawned  bool `json:"-"`
	// Places are the GM's offer for this morning.
	Places []Destination `json:"places,omitempty"`
	// Approaches are the GM's offer for this turn.
	Approaches []Approach `json:"approaches,omitempty"`

	rolled       bool
	emptyAtStart emptyStores
}

// opening reports whether the scene has yet to finish a turn, before which it cannot change course.
func (s *Scene) opening() bool { return s.Turn < 2 }

func welcomeArrivals(d *draft) {
	for i := range d.State.Characters {
		if c := &d.State.Characters[i]; c.Status == Arriving {
			welcome(d, c)
		}
	}
}

func settleBetween(d *draft) {
	welcomeArrivals(d)
	if !checkEnd(d) {
		settleDay(d)
	}
}

// canSurvive reports whether anyone in the scene can make an ordinary Survival roll (LB-5, LB-6).
func (s *State) canSurvive() bool {
	return s.count(func(c *Character) bool { return c.acts() && !c.Overwhelmed() }) > 0
}

// mustRestock is LB-20.
func (s *State) mustRestock() bool { return s.empty() != 0 && s.canSurvive() }

var errMustRestock = game.Conflict("must_restock", "One of your four stores is empty, so this scene must be about filling it.")

// SceneOpened starts a scene.
type SceneOpened struct {
	Kind   SceneKind `json:"kind"`
	Intent Intent    `json:"intent,omitzero"`
}

func (e *SceneOpened) Apply(s *State) {
	s.Scene = Scene{Number: s.Scene.Number + 1, Kind: e.Kind, Place: s.Scene.Place, Source: s.Scene.Source, Intent: e.Intent}
	s.Moment, s.Day.Latest = Moment{}, e.Kind
	for i := range s.Characters {
		s.Characters[i].Settled, s.Characters[i].Shaken = false, false
	}
}

func (e *SceneOpened) Tell(s *State, story *game.Story) {
	if names := s.names(anyone); s.Scene.Number == 0 && len(names) > 1 {
		story.Event(game.List(names) + " have found each other. Each takes " + game.Verb(len(names)-1, "the other as an Attachment.", "the others as Attachments."))
	}
	heading := "Scene " + strconv.Itoa(s.Scene.Number+1) + " · " + game.Capital(string(e.Kind))
	if s.twelveDays() {
		heading = game.Capital(string(e.Kind))
	}
	if e.Intent.Text != "" {
		heading += " · " + e.Intent.Text
	}
	story.Say(s.headingStyle(), heading)
}

// SceneClosed ends a scene, and says why.
type SceneClosed struct {
	Why Closing `json:"why"`
}

// Closing is the reason that a scene ended.
type Closing string

// The reasons.
const (
	Finished   Closing = "finished"
	RanOut     Closing = "ran-out"
	NobodyAble Closing = "nobody-able"
	BrokenOff  Closing = "broken-off"
	PutOff     Closing = "put-off"
	Nightfall  Closing = "nightfall"
)

func (e *SceneClosed) Apply(s *State) {
	if e.Why == NobodyAble && s.Scene.Chosen && s.count(func(c *Character) bool { return c.Hand.SitsOut }) > 0 && s.Scene.Turn == 1 {
		s.report(News{What: OfIdle, Who: s.lead()})
	}
	s.Scene = Scene{Number: s.Scene.Number, Place: s.Scene.Place, Source: s.Scene.Source}
	s.GM = Hand{}
	for i := range s.Characters {
		c := &s.Characters[i]
		c.Absent, c.Hand = false, Hand{}
	}
	for i := range s.Cards {
		s.Cards[i].Absent = false
	}
	s.enter(Between)
}

func (e *SceneClosed) Tell(s *State, story *game.Story) {
	switch e.Why {
	case RanOut:
		story.Say(game.StyleLoss, "The group has run out of "+s.storeNames(s.empty())+". The scene ends: restocking comes first.")
	case NobodyAble:
		story.Event("Nobody is able to go on. The scene ends.")
	case BrokenOff:
		story.Event("It is too much. The group stops, to look after its own.")
	case Nightfall:
		story.Event("The light is going. That is all for today.")
	case PutOff:
		story.Event("The Search is left for another time.")
	default:
		if s.twelveDays() && s.Scene.Kind == Survival && s.Turns > 1 && s.Scene.Turn < TurnsPerDay {
			story.Change("What you came for is done, and no trouble is left. The day’s work ends early.", "Done early", "")
		} else {
			story.Event("The scene ends.")
		}
	}
}

// FrameScene lets the GM say where a scene is set, and describe it in the narration.
type FrameScene struct {
	game.Head
	Place game.Name `json:"place"`
	// Source is the id of the place's scene in the story pack.
	Source game.Word `json:"source,omitempty"`
	// Days makes Twelve Days shorter, and its goal smaller to match (LB-42).
	Days int `json:"days,omitempty"`
}

// Check allows it during any scene, and during the outbreak.
func (m *FrameScene) Check(s *State, seat game.Seat) *game.Refusal {
	if seat != game.GM {
		return errGMOnly
	}
	if s.Scene.Kind == "" && s.Phase != Outbreak {
		return game.ErrNotNow
	}
	if m.Days != 0 && (m.Days < MinDays || m.Days > Days || s.Phase != Outbreak) {
		return errDays
	}
	return nil
}

func (m *FrameScene) Play(d *draft) {
	if m.Days != 0 && d.State.storied() {
		d.Emit(&DaysSet{Last: m.Days})
	}
	d.Emit(&SceneFramed{Place: cmp.Or(string(m.Place), d.State.Scene.Place), Source: m.Source, Quiet: strings.Contains(string(m.Text), string(m.Place))})
}

// SceneFramed sets the scene somewhere.
type SceneFramed struct {
	Place  string    `json:"place"`
	Source game.Word `json:"source,omitempty"`
	// Quiet is true if the narration names the place.
	Quiet bool `json:"quiet,omitempty"`
}

func (e *SceneFramed) Apply(s *State) {
	if e.Place != s.Scene.Place || e.Source != "" {
		s.Scene.Source = e.Source
	}
	s.Scene.Place, s.Scene.Framed = e.Place, true
}

func (e *SceneFramed) Tell(s *State, story *game.Story) {
	if e.Place != s.Scene.Place && !e.Quiet {
		story.Event("Where: " + game.Sentence(e.Place))
	}
}

// SetPresence lets the GM leave a character or a friendly NPC out of a scene, or bring them back (LB-2).
type SetPresence struct {
	game.Head
	Who     ID   `json:"who"`
	Present bool `json:"present"`
}

// Check allows it whenever no dice are waiting to be used.
func (s *State) maySetPresence(seat game.Seat) *game.Refusal {
	return s.gmMay(seat, Planning, Rolling, Obstacles, Sharing)
}

func (m *SetPresence) Check(s *State, seat game.Seat) *game.Refusal {
	if refusal := s.maySetPresence(seat); refusal != nil {
		return refusal
	}
	c, card := s.character(m.Who), s.card(m.Who)
	if (c == nil || c.Status != Here) && (card == nil || !card.Friend()) {
		return errNoSuchPerson
	}
	if s.present(m.Who) == m.Present {
		return game.ErrNoChange
	}
	return nil
}

func (m *SetPresence) Play(d *draft) {
	if c := d.State.character(m.Who); c != nil {
		refund(d, c.ID)
	}
	d.Emit(&PresenceSet{Who: m.Who, Present: m.Present})
}

// PresenceSet puts someone in or out of the scene.
type PresenceSet struct {
	Who     ID   `json:"who"`
	Present bool `json:"present"`
}

func (e *PresenceSet) Apply(s *State) {
	if c := s.character(e.Who); c != nil {
		c.Absent, c.Hand = !e.Present, Hand{}
	} else {
		s.card(e.Who).Absent = !e.Present
	}
}

func (e *PresenceSet) Tell(s *State, story *game.Story) {
	if e.Present {
		story.Event(s.nameOf(e.Who) + " is in the scene again.")
	} else {
		story.Event(s.nameOf(e.Who) + " is somewhere else for this scene.")
	}
}

// MoveOn takes the group somewhere new, away from its dead and its shelter (LB-25).
type MoveOn struct{ game.Head }

var errNothingToLeave = game.Conflict("nothing_to_leave", "The group has no Shelter to give up and no dead to leave behind.")

// Check is LB-25.
func (*MoveOn) Check(s *State, seat game.Seat) *game.Refusal {
	if _, refusal := s.playerMay(seat, Between); refusal != nil {
		return refusal
	}
	if s.card(Shelter).Pennies == 0 && !s.holds(isCorpse) {
		return errNothingToLeave
	}
	return nil
}

func isCorpse(c *Card) bool { return c.Kind == Corpse }

func (*MoveOn) Play(d *draft) {
	d.Emit(&MovedOn{})
	for _, card := range game.Without(d.State.Cards, func(c Card) bool { return c.Kind != Corpse }) {
		d.Emit(&CardRemoved{Card: card.ID, Cause: ByMoving})
	}
	if n := d.State.card(Shelter).Pennies; n > 0 {
		d.Emit(&PenniesMoved{Card: Shelter, Delta: -n, Cause: ByMoving})
	}
}

// MovedOn is the group leaving a place.
type MovedOn struct{}

func (*MovedOn) Apply(s *State) {
	s.Scene.Place, s.Scene.Source = "", ""
	s.step++
}

func (*MovedOn) Tell(s *State, story *game.Story) {
	if s.holds(isCorpse) {
		story.Event("The group moves on, and leaves its dead behind.")
	} else {
		story.Event("The group moves on.")
	}
}
