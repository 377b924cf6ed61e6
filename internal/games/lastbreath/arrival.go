package lastbreath

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"vigil/internal/game"
)

const (
	startingFight = 5
	startingPain  = 1
)

func sit(d *draft, name string) {
	d.Emit(&game.Seated{Seat: d.Seat, Name: name})
	if c := d.State.characterOf(d.Seat); c != nil && c.Status == Away && d.State.Phase != Over {
		d.Emit(&StatusChanged{Who: c.ID, To: d.State.newcomer()})
	}
}

// newcomer is the status of someone who turns up now (LB-1).
func (s *State) newcomer() Status {
	if s.Phase == Lobby || s.Phase == Outbreak {
		return Here
	}
	return Arriving
}

func rise(d *draft) {
	d.Emit(&game.Rose{Seat: d.Seat})
	c := d.State.characterOf(d.Seat)
	switch {
	case c == nil || c.Status == Lost || d.State.Phase == Over:
	case c.Hand.Sacrifice && d.State.Phase == Spending: // With nothing left to spend, the stand runs its course.
		if holding(c) {
			d.Emit(&HandDropped{Who: c.ID})
		}
	default:
		refund(d, c.ID)
		d.Emit(&StatusChanged{Who: c.ID, To: Away})
	}
	if d.State.Phase != Over && d.State.AllStop() { // Those who are away have no vote (LB-1).
		d.Emit(&Ended{Outcome: Stopped})
	}
}

// MakeCharacter makes the seat's character, or rewrites it in the lobby. What is left blank is filled in.
type MakeCharacter struct {
	game.Head
	Name       game.Name `json:"name"`
	Gender     game.Name `json:"gender"`
	Background game.Name `json:"background"`
	Hobby      game.Name `json:"hobby"`
	Identity
	Past
	// Begin starts the game too, if this seat may start it.
	Begin bool `json:"begin,omitempty"`
}

var (
	errHasCharacter = game.Conflict("has_character", "You already have a character.")
	errNoSearchers  = game.Conflict("no_searchers", "Nobody is left who could search for a new character. Take over a friend of the group instead.")
	errNameTaken    = game.Conflict("name_taken", "Someone or something on the table already has that name. Pick another.")
)

// Check is LB-1 and LB-38.
func (m *MakeCharacter) Check(s *State, seat game.Seat) *game.Refusal {
	if seat == game.GM {
		return game.ErrPlayersOnly
	}
	own := s.characterOf(seat)
	switch {
	case own != nil && s.Phase != Lobby:
		return errHasCharacter
	case s.losses(seat) > 0 && !s.canStillSearch():
		return errNoSearchers
	case s.taken(string(m.Name)) && (own == nil || !game.Same(own.Name, m.Name)):
		return errNameTaken
	}
	return cmp.Or(m.Identity.check(), m.Past.check())
}

func (m *MakeCharacter) Play(d *draft) {
	s := d.State
	idea := s.ideaFor(d.Seat)
	made := &Created{Status: s.newcomer(), Sheet: Sheet{
		ID: s.nextID, Seat: d.Seat, Fight: startingFight, Pain: startingPain,
		Name: string(cmp.Or(m.Name, idea.Name)), Gender: string(cmp.Or(m.Gender, idea.Gender)),
		Background: string(cmp.Or(m.Background, idea.Background)), Hobby: string(cmp.Or(m.Hobby, idea.Hobby)),
		Identity: m.Identity, Past: m.or(idea.Past),
	}}
	if m.Name == "" {
		made.Pronouns = cmp.Or(made.Pronouns, idea.Pronouns)
	}
	made.Pronouns, made.Animal = cmp.Or(made.Pronouns, game.They), ""
	if own := s.characterOf(d.Seat); own != nil {
		made.ID = own.ID
	}
	if s.losses(d.Seat) > 0 {
		made.Status = Lost
		replace(d, made)
		return
	}
	d.Emit(made)
	if begin := (&Begin{}); m.Begin && begin.Check(s, d.Seat) == nil {
		begin.Play(d)
	}
}

// taken reports whether a character or a card has a name, so that the story never has two of anything.
func (s *State) taken(name string) bool {
	for i := range s.Characters {
		if game.Same(s.Characters[i].Name, name) {
			return true
		}
	}
	return named(s.Cards, name) != nil || named(s.Missing, name) != nil
}

// Created brings a character into the game, in place of any that the seat had.
type Created struct {
	Sheet
	Status Status `json:"status"`
}

func (e *Created) Apply(s *State) {
	s.nextID = max(s.nextID, e.ID+1)
	made := Character{Sheet: e.Sheet, Status: e.Status, met: e.Status == Here}
	if e.Status == Here && s.losses(e.Seat) > 0 {
		s.report(News{What: OfHeir, Who: e.ID})
	}
	if own := s.characterOf(e.Seat); own != nil {
		*own = made
	} else {
		s.Characters = append(s.Characters, made)
	}
}

func (e *Created) Tell(s *State, story *game.Story) {
	text := fmt.Sprintf("%s plays %s (%s; %s).", s.Player(e.Seat).Name, e.Name, e.Background, e.Hobby)
	if e.Status == Lost {
		text += " " + e.Name + " is out there somewhere, and can be found only by a Search."
	}
	story.Event(text)
}

// StatusChanged moves a character into or out of the group.
type StatusChanged struct {
	Who ID     `json:"who"`
	To  Status `json:"to"`
}

func (e *StatusChanged) Apply(s *State) {
	c := s.character(e.Who)
	switch {
	case e.To != Here || s.newcomer() == Here: // The opening tells how the first of them meet.
	case c.met:
		s.report(News{What: OfReturn, Who: e.Who})
	default:
		s.report(News{What: OfJoin, Who: e.Who, Well: c.Status == Lost})
	}
	if e.To == Dead && !c.Hand.stood {
		s.report(News{What: OfStand, Who: e.Who})
	}
	c.Status, c.Hand, c.Blanks, c.met = e.To, Hand{}, 0, c.met || e.To == Here
	if e.To == Dead {
		s.Fallen = game.With(s.Fallen, *c)
		s.Characters = slices.DeleteFunc(s.Characters, func(c Character) bool { return c.ID == e.Who })
	}
}

func (e *StatusChanged) Tell(s *State, story *game.Story) {
	switch name := s.nameOf(e.Who); e.To {
	case Here:
		if goal := s.goalWith(1); goal != s.goal() && s.Phase != Lobby && s.losses(s.character(e.Who).Seat) == 0 {
			size := strconv.Itoa(goal.Size)
			story.Change(name+" is with the group now, so each store must reach "+size+".", "One more to feed: stores need "+size, "")
		} else {
			story.Event(name + " is with the group now.")
		}
	case Arriving:
		story.Event(name + " will catch up with the others between scenes.")
	case Dead:
		if len(s.Characters) == 1 && !s.hasHeir() {
			story.Say(game.StyleShock, name+" dies, and there is nobody to take over.")
		} else {
			story.Say(game.StyleShock, name+" dies, so that the others can go on.")
		}
	default:
		story.Event(name + " goes off alone for a while.")
	}
}

// welcome brings a character into the group, where they and the others take each other as Attachments at
// no cost (LB-2).
func welcome(d *draft, c *Character) {
	if c.Status != Here {
		d.Emit(&StatusChanged{Who: c.ID, To: Here})
	}
	for other := range d.State.group() {
		if other.ID != c.ID {
			bond(d, c, other, true)
		}
	}
}

func bond(d *draft, a, b *Character, quiet bool) {
	for _, pair := range [][2]*Character{{a, b}, {b, a}} {
		if !pair[0].attachedTo(pair[1].ID) {
			d.Emit(&Attached{Who: pair[0].ID, To: pair[1].ID, Quiet: quiet})
		}
	}
}
