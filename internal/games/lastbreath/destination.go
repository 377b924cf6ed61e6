package lastbreath

import (
	"cmp"
	"slices"

	"vigil/internal/game"
)

// MaxDestinations is how many places a morning can offer.
const MaxDestinations = 3

// Destination is somewhere that the group could spend the day (LB-45).
type Destination struct {
	Source  game.Word `json:"source,omitempty"`
	Name    game.Name `json:"name"`
	Promise game.Line `json:"promise,omitempty"`
	Risk    game.Line `json:"risk,omitempty"`
	// Picture is what it looks like. Left out, one is fitted to its name.
	Picture game.Word `json:"picture,omitempty"`
	// Store is the one that it is good for, or 0 for whichever is lowest.
	Store ID `json:"store,omitempty"`
}

// OfferPlaces gives the players places to choose among, instead of any that were on offer.
type OfferPlaces struct {
	game.Head
	Places []Destination `json:"places"`
}

var errPlaces = game.Invalid("bad_place", "A morning has from one to three places, each with a name and at most one store, and the group picks one by its number.")

// Check is LB-45.
func (m *OfferPlaces) Check(s *State, seat game.Seat) *game.Refusal {
	unsound := func(p Destination) bool { return p.Name == "" || p.Store < 0 || p.Store > Clean }
	switch refusal := s.gmMay(seat, Between); {
	case refusal != nil:
		return refusal
	case !s.twelveDays():
		return errByTheBook
	case len(m.Places) == 0 || len(m.Places) > MaxDestinations || slices.ContainsFunc(m.Places, unsound):
		return errPlaces
	}
	return s.mayOpen(Survival)
}

func (m *OfferPlaces) Play(d *draft) { d.Emit(&PlacesOffered{Places: m.Places}) }

// PlacesOffered is the GM's offer for this morning.
type PlacesOffered struct {
	Places []Destination `json:"places"`
}

func (e *PlacesOffered) Apply(s *State) {
	if len(s.Scene.Places) > 0 { // A number would now pick another place.
		s.step++
	}
	s.Scene.Places, s.Scene.Dawning = e.Places, false
}

func (*PlacesOffered) Tell(*State, *game.Story) {}

// aimAt is what the group goes to a place for. An empty store comes first (LB-20).
func (s *State) aimAt(place Destination) Aim {
	if s.mustRestock() && (place.Store == 0 || s.card(place.Store).Pennies > 0) {
		return Aim{Card: s.lowestStore()}
	}
	return Aim{Card: cmp.Or(place.Store, s.lowestStore())}
}

// SetOut is the group's going to a place, which the GM has yet to describe.
type SetOut struct {
	Place   string    `json:"place"`
	Source  game.Word `json:"source,omitempty"`
	Picture game.Word `json:"picture,omitempty"`
}

func (e *SetOut) Apply(s *State) {
	s.Scene.Place, s.Scene.Source, s.Scene.Chosen = e.Place, e.Source, true
	s.Visits = game.With(s.Visits, Visit{Place: e.Place, Picture: e.Picture, Day: s.Day.Number})
}

// Visit is a day that the group spent at a place of its choosing.
type Visit struct {
	Place   string
	Picture game.Word
	Day     int
	// Met is whoever was won over there, and Lost whoever died or fled.
	Met, Lost ID
	// Well is true if its latest turn went well for anyone.
	Well bool
}

// noteVisit changes the visit that is under way, if one is. Copies of a state share its visits.
func (s *State) noteVisit(change func(*Visit)) {
	if s.Scene.Chosen {
		s.Visits = slices.Clone(s.Visits)
		change(&s.Visits[len(s.Visits)-1])
	}
}

func (e *SetOut) Tell(_ *State, story *game.Story) { story.Event("Where: " + game.Sentence(e.Place)) }

func (m menu) destinations() {
	for i, place := range m.State.Scene.Places {
		if offer := m.Add(&OpenSurvival{Place: i + 1}); offer != nil {
			store := m.State.card(cmp.Or(place.Store, m.State.lowestStore()))
			offer.As(string(place.Name), sentences(store.Name, string(place.Promise)))
			offer.Prospect = &game.Prospect{Risk: sentences(string(place.Risk)), Picture: "last-breath " + cmp.Or(place.Picture, game.Word(place.Name))}
		}
	}
}

// lead is the character on whom the story opens today. It passes round the group (LB-45).
func (s *State) lead() ID {
	group := make([]ID, 0, 8)
	for c := range s.group() {
		group = append(group, c.ID)
	}
	if len(group) == 0 {
		return 0
	}
	return group[max(0, cmp.Or(s.Day.Number, s.Scene.Number)-1)%len(group)]
}

// The pages show these facts of the story, if a pack sets them.
const (
	// FactComing says in a few words what is on its way, and FactLastDay in one.
	FactComing  game.Word = "coming"
	FactLastDay game.Word = "last_day"
	FactHome    game.Word = "home"
)
