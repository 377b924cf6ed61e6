package finaldestination

import (
	"cmp"
	"slices"
	"strings"

	"vigil/internal/game"
)

// Begin leaves the lobby. Death then prepares the pattern and the First Vision.
type Begin struct{ game.Head }

var (
	errNoPlayers   = game.Conflict("no_characters", "Somebody must have a character first.")
	errNotAllReady = game.Conflict("not_ready", "Not everyone has a character yet.")
)

// Check lets Death start. With no person as Death, any player may, once all have characters.
func (*Begin) Check(s *State, seat game.Seat) *game.Refusal {
	switch {
	case seat != game.GM && !s.automated:
		return errDeathOnly
	case s.Phase != Lobby:
		return game.ErrNotNow
	case len(s.ids(played)) == 0:
		return errNoPlayers
	case seat != game.GM && len(s.uncast()) > 0:
		return errNotAllReady
	}
	return nil
}

func (*Begin) Play(d *draft) { d.Emit(&PhaseChanged{To: Prologue}) }

// Gift says what a character's two kept dots become (FD-7).
type Gift struct {
	game.Head
	hushed
	Who ID `json:"who"`
	// Becomes is signs or premonitions.
	Becomes Score `json:"becomes"`
}

var errNoGift = game.Conflict("no_gift", "Only two kept dots can become a Premonition, and only at a table that plays with them. Otherwise they are Signs.")

// Check is FD-7.
func (m *Gift) Check(s *State, seat game.Seat) *game.Refusal {
	switch p, refusal := s.living(m.Who), s.deathMay(seat, Prologue, Saving); {
	case refusal != nil:
		return refusal
	case p == nil:
		return errNobody
	case !s.giftable(p) || m.Becomes != Signs && m.Becomes != Premonitions:
		return errNoGift
	}
	return nil
}

func (s *State) giftable(p *Person) bool { return s.premonitions && p.Keep == MaxKept }

func (m *Gift) Play(d *draft) {
	if m.Becomes == Signs {
		d.Emit(&Gifted{Who: m.Who, Signs: 1 + MaxKept})
	} else {
		d.Emit(&Gifted{Who: m.Who, Signs: 1, Premonitions: 1})
	}
}

// Gifted sets a character's hidden scores.
type Gifted struct {
	Who          ID  `json:"who"`
	Signs        int `json:"signs"`
	Premonitions int `json:"premonitions"`
}

func (e *Gifted) Apply(s *State) {
	p := s.person(e.Who)
	p.Signs, p.Premonitions, p.Seer, p.Gifted = e.Signs, e.Premonitions, e.Premonitions > 0, true
}

func (e *Gifted) Tell(s *State, story *game.Story) {
	toDeath(story, s.name(e.Who)+"’s kept dots become "+map[bool]string{true: "a Premonition.", false: "Signs 3."}[e.Premonitions > 0])
}

// Vision is the disaster that opens the game (FD-11).
type Vision struct {
	Title string `json:"title"`
	Seer  ID     `json:"seer"`
	// Stages has one stage of the disaster on each line.
	Stages game.Prose `json:"stages,omitempty"`
	// Order is the order of death.
	Order   []ID `json:"order,omitempty"`
	Private bool `json:"private,omitempty"`
	// Ways are ways to save everyone, for a seer who would like to be given some.
	Ways []game.Prose `json:"ways,omitempty"`
}

// TellVision tells the First Vision to the table, or shows it to the seer alone (FD-11).
type TellVision struct {
	game.Head
	Title   game.Name    `json:"title"`
	Seer    ID           `json:"seer"`
	Stages  game.Passage `json:"stages"`
	Order   []ID         `json:"order"`
	Private bool         `json:"private"`
	Ways    []game.Line  `json:"ways,omitempty"`
}

const maxWays = 4

var (
	errNoPattern = game.Conflict("no_pattern", "Choose your pattern first.")
	errAllDie    = game.Invalid("bad_order", "The First Vision kills every player’s character, so its order must name them all.")
	errWays      = game.Invalid("bad_ways", "Offer at most four ways to save everyone, none of them blank.")
)

// Check is FD-11.
func (m *TellVision) Check(s *State, seat game.Seat) *game.Refusal {
	switch refusal := s.deathMay(seat, Prologue); {
	case refusal != nil:
		return refusal
	case s.Pattern.By == "":
		return errNoPattern
	case s.living(m.Seer) == nil:
		return errNobody
	case len(s.ids(func(p *Person) bool { return played(p) && !slices.Contains(m.Order, p.ID) })) > 0:
		return errAllDie
	case len(m.Ways) > maxWays || slices.Contains(m.Ways, ""):
		return errWays
	}
	return s.distinct(m.Order)
}

// Aloud is true of a vision that the whole table hears.
func (m *TellVision) Aloud() bool { return !m.Private }

// Hearer is the seer's player.
func (m *TellVision) Hearer(s game.State) game.Seat { return playerOf(s, m.Seer) }

func (m *TellVision) Play(d *draft) {
	var ways []game.Prose
	for _, way := range m.Ways {
		ways = append(ways, game.Prose(way))
	}
	var picture game.Word
	if scenes := m.Scenes(); len(scenes) > 0 { // The first is the disaster, and the rest are deaths within it.
		picture = scenes[0].Picture
	}
	d.Emit(&VisionTold{Picture: picture, Vision: Vision{
		Title: cmp.Or(string(m.Title), "The accident"), Seer: m.Seer, Stages: cmp.Or(game.Prose(m.Stages), visionWords),
		Order: m.Order, Private: m.Private, Ways: ways,
	}})
	if seer := d.State.person(m.Seer); m.Private && !seer.NPC() {
		words := d.State.Vision.Stages + "\n" + game.Prose(d.State.deathOrder(m.Order))
		d.Emit(&Heard{Seat: seer.Seat, Secret: Secret{Kind: OfVision, Text: words}, Quiet: true})
	}
}

func (s *State) deathOrder(order []ID) string {
	return "They die in this order: " + game.Sentence(strings.Join(s.names(order), ", "))
}

// VisionTold is the First Vision.
type VisionTold struct {
	Vision
	// Picture is that of the pack's disaster, if it was told from one.
	Picture game.Word `json:"picture,omitempty"`
}

func (e *VisionTold) Apply(s *State) {
	s.Vision, s.Picture = e.Vision, cmp.Or(e.Picture, s.Picture)
	for i, id := range e.Order {
		s.person(id).place.vision = i + 1
	}
	s.enter(Saving)
}

func (e *VisionTold) Tell(s *State, story *game.Story) {
	to, seer := game.Everyone, s.name(e.Seer)
	if e.Private {
		to = s.privy(e.Seer)
	}
	story.Add(game.Everyone, game.Entry{Style: game.StyleHeading, Text: e.Title, Picture: string(e.Picture)})
	for stage := range strings.SplitSeq(string(e.Stages), "\n") {
		narrate(story, to, stage)
	}
	story.Add(to, game.Entry{Style: game.StyleLoss, Text: s.deathOrder(e.Order)})
	if e.Private {
		story.Say(game.StyleShock, seer+" has gone white, and is staring at nothing.")
	} else {
		story.Say(game.StyleShock, "And "+seer+" blinks. None of it has happened. Not yet.")
	}
}

// Save is the seer getting everyone out, or Death doing it for a seer who freezes (FD-11).
type Save struct{ game.Head }

var errNotSeer = game.Conflict("not_the_seer", "You saw nothing. Only the one who did can act on it.")

// Check is FD-11.
func (*Save) Check(s *State, seat game.Seat) *game.Refusal {
	if s.Phase != Saving {
		return game.ErrNotNow
	}
	if seat != game.GM && s.person(s.Vision.Seer).Seat != seat {
		return errNotSeer
	}
	return nil
}

func (*Save) Play(d *draft) {
	d.Emit(&Saved{})
	fixHand(d)
}

// Saved ends the First Vision, and locks the pattern.
type Saved struct{}

func (*Saved) Apply(s *State) {
	for p := range s.cast() {
		p.place.seat = int(p.Seat)
	}
	s.Stage = Beginning
	s.enter(Between)
}

func (*Saved) Tell(s *State, story *game.Story) {
	cast := s.ids(anyone)
	style := game.StyleShock
	if s.automated { // Its scenes tell of it.
		style = game.StyleEvent
	}
	story.Say(style, "It happens just as "+s.name(s.Vision.Seer)+" saw it, but without "+game.Sentence(s.list(cast)))
}
