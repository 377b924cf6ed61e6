package lastbreath

import (
	"cmp"
	"time"

	"vigil/internal/game"
)

// Begin leaves the lobby and opens the story with the outbreak (LB-2).
type Begin struct{ game.Head }

var (
	errNobody       = game.Conflict("no_characters", "Somebody must make a character first.")
	errNotAllReady  = game.Conflict("not_ready", "Not everyone has made a character yet.")
	errNoSuchPerson = game.Invalid("unknown_character", "There is nobody like that with the group.")
	errAlreadyKnown = game.Conflict("already_attached", "You two are already each other’s Attachments.")
)

// Check lets the GM start. With no person as GM, any player may, once all have characters.
func (*Begin) Check(s *State, seat game.Seat) *game.Refusal {
	switch {
	case s.Phase != Lobby:
		return game.ErrNotNow
	case seat != game.GM && !s.automated:
		return errGMOnly
	case s.count(anyone) == 0:
		return errNobody
	case seat != game.GM && len(s.unready()) > 0:
		return errNotAllReady
	}
	return nil
}

// unready names the players who have yet to make a character.
func (s *State) unready() []string {
	var names []string
	for i, p := range s.Players {
		if !p.Away && s.characterOf(game.Seat(i+1)) == nil {
			names = append(names, p.Name)
		}
	}
	return names
}

func (*Begin) Play(d *draft) { d.Emit(&Began{At: d.Now, Storied: true, Share: goalShare}) }

// Began starts the game and its clock.
type Began struct {
	At time.Duration `json:"at"`
	// Storied is false for a game that began when Twelve Days was a race to fill the stores.
	Storied bool `json:"storied,omitempty"`
	// Share is what each player adds to the goal. It is 0 for a game that began when the goal was 5, and 5 more for each.
	Share int `json:"share,omitempty"`
}

func (e *Began) Apply(s *State) {
	s.began, s.Day.Race, s.share = e.At, !e.Storied, e.Share
	s.enter(Outbreak)
}

func (*Began) Tell(_ *State, story *game.Story) { story.Say(game.StyleHeading, "The outbreak") }

// Knew says that two characters knew each other before the plague, which attaches them at once (LB-2).
type Knew struct {
	game.Head
	Who ID `json:"who"`
}

// Check is LB-2.
func (m *Knew) Check(s *State, seat game.Seat) *game.Refusal {
	c, refusal := s.playerMay(seat, Outbreak)
	if refusal != nil {
		return refusal
	}
	if other := s.character(m.Who); other == nil || other == c || other.Status != Here {
		return errNoSuchPerson
	}
	if c.attachedTo(m.Who) {
		return errAlreadyKnown
	}
	return nil
}

func (m *Knew) Play(d *draft) {
	bond(d, d.State.characterOf(d.Seat), d.State.character(m.Who), false)
}

// Meet ends the outbreak: the survivors find each other, and take stock (LB-2, LB-13).
type Meet struct {
	game.Head
	// Name and Note are for the animal that a lone character meets in Twelve Days (LB-43).
	Name game.Name `json:"name,omitempty"`
	Note game.Line `json:"note,omitempty"`
	Identity
}

var errDays = game.Invalid("bad_days", "During the outbreak, Twelve Days can be cut to any length from 3 days to 12.")

// DaysSet gives Twelve Days another last day.
type DaysSet struct {
	Last int `json:"last"`
}

func (e *DaysSet) Apply(s *State) { s.Day.Last = e.Last }

func (*DaysSet) Tell(*State, *game.Story) {}

// Check is LB-2.
func (m *Meet) Check(s *State, seat game.Seat) *game.Refusal {
	if refusal := s.gmMay(seat, Outbreak); refusal != nil {
		return refusal
	}
	if s.count(anyone) == 0 {
		return errNobody
	}
	return cmp.Or(m.check(), s.roomFor(m.Name))
}

func (m *Meet) Play(d *draft) {
	s := d.State
	if s.alone() {
		friend := Card{ID: s.nextID, Name: string(m.Name), Note: string(m.Note), Kind: NPC, Identity: m.Identity}
		if m.Name == "" && s.avoids(loneCompanion) {
			friend.Name, friend.Identity = s.unused(cardIdeas[NPC]), Identity{Pronouns: game.They}
		} else if m.Name == "" {
			friend.Name, friend.Identity = s.unused([]string{loneCompanion}), Identity{Called: "Biscuit", Pronouns: game.He, Animal: "dog"}
		}
		companion(d, friend)
	}
	for c := range d.State.group() {
		welcome(d, c)
	}
	openSurvival(d, Intent{Text: "Take stock", Restock: true})
}
