package lastbreath

import (
	"cmp"
	"fmt"

	"vigil/internal/game"
)

// Search is the one Search that can be open at a time (LB-31).
type Search struct {
	Way Way
	// For is a missing NPC or a lost character, or 0 for anyone who may be out there.
	For       ID
	Obstacles []Obstacle
	// Tries counts the tries made in this scene. Tried is true once any has been made.
	Tries int
	Tried bool
	// Required are the cards that must give a penny. Pledged includes them.
	Required []ID
	Pledged  []Purchase
	Rolled   *Rolled
	// Outcomes are the obstacles' rolls in the latest try.
	Outcomes []*ObstacleRolled

	mayAdd bool
}

// Way is how the group searches.
type Way = game.Word

// The ways of searching.
const (
	OnFoot  Way = "foot"
	Driving Way = "vehicle"
	ByRadio Way = "radio"
	Lookout Way = "lookout"
)

// Ways lists the ways of searching, each with its words.
var Ways = []game.Pick{
	{Value: OnFoot, Label: "on foot"}, {Value: Lookout, Label: "from a high place"},
	{Value: Driving, Label: "on wheels"}, {Value: ByRadio, Label: "by radio or signal"},
}

func wayWords(way Way) string {
	for _, pick := range Ways {
		if pick.Value == way {
			return pick.Label
		}
	}
	return ""
}

// OpenSearch starts a Search for survivors, or returns to the one that was left (LB-26, LB-27).
type OpenSearch struct {
	game.Head
	Way Way `json:"way,omitempty"`
	For ID  `json:"for,omitempty"`
}

var (
	errBadWay     = game.Invalid("bad_way", "A Search goes by foot, lookout, vehicle or radio.")
	errAvoidedWay = game.Conflict("avoided_way", "This table leaves that way of searching out. Pick another.")
	errNotMissing = game.Conflict("not_missing", "Nobody like that is missing.")
)

// Check is LB-5, LB-20 and LB-26.
func (m *OpenSearch) Check(s *State, seat game.Seat) *game.Refusal {
	_, refusal := s.searcher(seat, Between)
	switch {
	case refusal != nil:
		return refusal
	case s.mayOpen(Searching) != nil:
		return s.mayOpen(Searching)
	case m.Way != "" && wayWords(m.Way) == "":
		return errBadWay
	case s.avoids(wayWords(m.Way)):
		return errAvoidedWay
	case m.For != 0 && !s.sought(m.For):
		return errNotMissing
	}
	return nil
}

// sought reports whether a Search can find this missing NPC or lost character (LB-21, LB-38).
func (s *State) sought(id ID) bool {
	c := s.character(id)
	return s.missing(id) != nil || c != nil && c.Status == Lost && !s.Player(c.Seat).Away
}

// searcher gives the seat's character if they can take part in a Search (LB-5).
func (s *State) searcher(seat game.Seat, phases ...Phase) (*Character, *game.Refusal) {
	c, refusal := s.playerMay(seat, phases...)
	if refusal == nil && c.Fight == 0 {
		return nil, errNoFight
	}
	return c, refusal
}

func (m *OpenSearch) Play(d *draft) {
	passHours(d)
	d.Emit(&SceneOpened{Kind: Searching})
	d.Emit(&SearchOpened{Way: cmp.Or(m.Way, OnFoot), For: m.For})
}

// SearchOpened says how the group searches, and for whom.
type SearchOpened struct {
	Way Way `json:"way"`
	For ID  `json:"for,omitempty"`
}

func (e *SearchOpened) Apply(s *State) {
	s.Search = Search{Way: e.Way, For: e.For, Obstacles: s.Search.Obstacles, Tried: s.Search.Tried, mayAdd: true}
	s.enter(Obstacles)
}

func (e *SearchOpened) Tell(s *State, story *game.Story) {
	story.Event("The group searches " + wayWords(e.Way) + " for " + game.Sentence(s.quarry(e.For)))
}

func (s *State) quarry(id ID) string {
	if id == 0 {
		return "other survivors"
	}
	return s.nameOf(id)
}

// searchPool is LB-29.
func (s *State) searchPool() Pool {
	pool := Pool{Bought: s.Search.Pledged}
	for c := range s.group() {
		if c.acts() {
			pool.Highest = max(pool.Highest, c.Fight)
			pool.Fight = min(cmp.Or(pool.Fight, c.Fight), c.Fight)
		}
	}
	return pool
}

// RollSearch spends the pledged pennies and rolls for the group, once all the others agree (LB-29).
type RollSearch struct{ game.Head }

// Check is LB-29.
func (*RollSearch) Check(s *State, seat game.Seat) *game.Refusal {
	c, refusal := s.searcher(seat, Agreeing)
	if refusal == nil && s.count(func(other *Character) bool { return other != c && undecided(other) }) > 0 {
		return errNotAgreed
	}
	return refusal
}

func (*RollSearch) Play(d *draft) {
	s := d.State
	c, pool := s.characterOf(d.Seat), s.searchPool()
	for i := range s.Cards {
		if n := purchases(pool.Bought, s.Cards[i].ID); n > 0 {
			d.Emit(&PenniesMoved{Card: s.Cards[i].ID, Delta: -n, Cause: BySearch})
		}
	}
	pennies := roll(d, &Rolled{Who: c.ID, Kind: ForSearch, Pool: pool})
	switch {
	case pennies == 0:
		loseFight(d, c, ByBlank, "") // LB-4
		faceObstacles(d, make([]int, len(s.Search.Obstacles)))
	case len(s.Search.Obstacles) == 1:
		faceObstacles(d, []int{pennies})
	default:
		d.Emit(&PhaseChanged{To: Dividing})
	}
}

// Divide places the Search's pennies on the obstacles, in their order (LB-29).
type Divide struct {
	game.Head
	Pennies []int `json:"pennies"`
}

// Check is LB-29.
func (m *Divide) Check(s *State, seat game.Seat) *game.Refusal {
	if _, refusal := s.searcher(seat, Dividing); refusal != nil {
		return refusal
	}
	if held := s.Search.Rolled.Roll.Faces.Odd(); len(m.Pennies) != len(s.Search.Obstacles) || !game.Spreads(m.Pennies, held, 0, held) {
		return game.Invalid("bad_division", fmt.Sprintf("Share out exactly %s among the %d obstacles.", Pennies(held), len(s.Search.Obstacles)))
	}
	return nil
}

func (m *Divide) Play(d *draft) { faceObstacles(d, m.Pennies) }

// TryAgain makes another try at the obstacles that are left (LB-31).
type TryAgain struct{ game.Head }

// Check is LB-31.
func (*TryAgain) Check(s *State, seat game.Seat) *game.Refusal {
	_, refusal := s.searcher(seat, Weighing)
	return refusal
}

func (*TryAgain) Play(d *draft) { d.Emit(&PhaseChanged{To: Obstacles}) }

// LeaveSearch calls off a try at no cost, or leaves the Search for later (LB-29, LB-31).
type LeaveSearch struct{ game.Head }

// Check is LB-29 and LB-31.
func (*LeaveSearch) Check(s *State, seat game.Seat) *game.Refusal {
	_, refusal := s.searcher(seat, Agreeing, Weighing)
	return refusal
}

func (*LeaveSearch) Play(d *draft) { closeSearch(d, PutOff) }

// closeSearch ends the scene. A Search that was never tried leaves no obstacles behind.
func closeSearch(d *draft, why Closing) {
	if !d.State.Search.Tried || len(d.State.Search.Obstacles) == 0 {
		d.Emit(&SearchClosed{})
	}
	d.Emit(&SceneClosed{Why: why})
}

func settleSearch(d *draft) {
	switch s := d.State; {
	case checkLoss(d) || s.Phase == Finding:
	case s.count((*Character).acts) == 0:
		closeSearch(d, NobodyAble)
	case s.Phase == Weighing && s.twelveDays() && s.Search.Tries >= triesPerDay: // LB-40
		closeSearch(d, Nightfall)
	}
}

// SearchClosed forgets the open Search.
type SearchClosed struct{}

func (*SearchClosed) Apply(s *State) { s.Search = Search{} }

func (*SearchClosed) Tell(*State, *game.Story) {}
