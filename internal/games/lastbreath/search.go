package lastbreath

import (
	"cmp"
	"fmt"
	"slices"

	"vigil/internal/dice"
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
	errNotMissing = game.Conflict("not_missing", "Nobody like that is missing.")
)

// Check is LB-5, LB-20 and LB-26.
func (m *OpenSearch) Check(s *State, seat game.Seat) *game.Refusal {
	_, refusal := s.searcher(seat, Between)
	switch {
	case refusal != nil:
		return refusal
	case s.mustRestock():
		return errMustRestock
	case m.Way != "" && wayWords(m.Way) == "":
		return errBadWay
	case m.For != 0 && !s.sought(m.For):
		return errNotMissing
	}
	return nil
}

// sought reports whether a Search can find this missing NPC or lost character (LB-21, LB-38).
func (s *State) sought(id ID) bool {
	c := s.character(id)
	return s.missing(id) != nil || c != nil && c.Status == Lost && !s.player(c.Seat).Away
}

// searcher gives the seat's character if they can take part in a Search (LB-5).
func (s *State) searcher(seat game.Seat, phases ...Phase) (*Character, *game.Refusal) {
	c, refusal := s.playerMay(seat, phases...)
	if refusal == nil && c.Fight == 0 {
		return nil, errNoFight
	}
	return c, refusal
}

func (m *OpenSearch) play(d *draft) {
	passHours(d)
	d.Emit(&SceneOpened{Kind: Searching})
	d.Emit(&SearchOpened{Way: cmp.Or(m.Way, OnFoot), For: m.For})
}

// SearchOpened says how the group searches, and for whom.
type SearchOpened struct {
	Way Way `json:"way"`
	For ID  `json:"for,omitempty"`
}

func (e *SearchOpened) apply(s *State) {
	s.Search = Search{Way: e.Way, For: e.For, Obstacles: s.Search.Obstacles, Tried: s.Search.Tried, mayAdd: true}
	s.enter(Obstacles)
}

func (e *SearchOpened) tell(s *State, story *game.Story) {
	story.Event("The group searches " + wayWords(e.Way) + " for " + s.quarry(e.For) + ".")
}

func (s *State) quarry(id ID) string {
	if id == 0 {
		return "other survivors"
	}
	return s.nameOf(id)
}

// Pledge offers one more penny from a card for this try. It is spent only if the dice are rolled (LB-29).
type Pledge struct {
	game.Head
	Card ID `json:"card"`
}

var (
	errNotTheirs  = game.Conflict("not_your_card", "Pennies for a Search come from the group’s own cards.")
	errNotPledged = game.Conflict("not_pledged", "No penny that can be taken back is pledged from that card.")
	errAgreed     = game.Conflict("already_agreed", "You have already agreed.")
	errNotAgreed  = game.Conflict("not_agreed", "Everyone in the Search must agree before the dice are rolled.")
)

// spare checks that a card of the players' has more pennies than are pledged from it.
func (s *State) spare(id ID, pledged []Purchase) *game.Refusal {
	switch card := s.card(id); {
	case card == nil:
		return errUnknownCard
	case !card.Players() || card.Absent:
		return errNotTheirs
	case card.Pennies <= purchases(pledged, id):
		return errCardEmpty
	}
	return nil
}

// Check is LB-29.
func (m *Pledge) Check(s *State, seat game.Seat) *game.Refusal {
	if _, refusal := s.searcher(seat, Agreeing); refusal != nil {
		return refusal
	}
	if s.searchPool().Size() >= dice.MaxPool {
		return errPoolFull
	}
	return s.spare(m.Card, s.Search.Pledged)
}

func (m *Pledge) play(d *draft) { d.Emit(&Pledged{Who: d.State.actor(d.Seat), Card: m.Card}) }

// Withdraw takes back a pledged penny that the GM did not require.
type Withdraw struct {
	game.Head
	Card ID `json:"card"`
}

// Check is LB-27.
func (m *Withdraw) Check(s *State, seat game.Seat) *game.Refusal {
	if _, refusal := s.searcher(seat, Agreeing); refusal != nil {
		return refusal
	}
	if n := purchases(s.Search.Pledged, m.Card); n == 0 || n == 1 && slices.Contains(s.Search.Required, m.Card) {
		return errNotPledged
	}
	return nil
}

func (m *Withdraw) play(d *draft) {
	d.Emit(&Pledged{Who: d.State.actor(d.Seat), Card: m.Card, Back: true})
}

// Pledged changes what the try would cost, so everyone must agree afresh.
type Pledged struct {
	Who  ID   `json:"who"`
	Card ID   `json:"card"`
	Back bool `json:"back,omitempty"`
}

func (e *Pledged) apply(s *State) {
	if pledged := s.Search.Pledged; e.Back {
		at := slices.IndexFunc(pledged, func(p Purchase) bool { return p.Card == e.Card })
		s.Search.Pledged = slices.Concat(pledged[:at], pledged[at+1:])
	} else {
		s.Search.Pledged = with(pledged, Purchase{e.Card, s.nameOf(e.Card)})
	}
	s.unsettle()
	s.step++
}

func (s *State) unsettle() {
	for i := range s.Characters {
		s.Characters[i].Settled = false
	}
}

func (e *Pledged) tell(s *State, story *game.Story) {
	verb := " offers a penny from "
	if e.Back {
		verb = " would rather keep a penny on "
	}
	story.Event(s.nameOf(e.Who) + verb + game.Sentence(s.nameOf(e.Card)))
}

// Agree accepts the pennies pledged, and leaves the rolling to someone else (LB-29).
type Agree struct{ game.Head }

// Check is LB-29.
func (*Agree) Check(s *State, seat game.Seat) *game.Refusal {
	c, refusal := s.searcher(seat, Agreeing)
	if refusal == nil && c.Settled {
		return errAgreed
	}
	return refusal
}

func (*Agree) play(d *draft) { d.Emit(&Agreed{Who: d.State.actor(d.Seat)}) }

// Agreed is one searcher's yes.
type Agreed struct {
	Who ID `json:"who"`
}

func (e *Agreed) apply(s *State) { s.character(e.Who).Settled = true }

func (*Agreed) tell(*State, *game.Story) {}

func undecided(c *Character) bool { return c.acts() && !c.Settled }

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

func (*RollSearch) play(d *draft) {
	s := d.State
	c, pool := s.characterOf(d.Seat), s.searchPool()
	for i := range s.Cards {
		if n := purchases(pool.Bought, s.Cards[i].ID); n > 0 {
			d.Emit(&PenniesMoved{Card: s.Cards[i].ID, Delta: -n, Cause: BySearch})
		}
	}
	switch pennies := roll(d, &Rolled{Who: c.ID, Kind: ForSearch, Pool: pool}); {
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

func (m *Divide) play(d *draft) { faceObstacles(d, m.Pennies) }

// TryAgain makes another try at the obstacles that are left (LB-31).
type TryAgain struct{ game.Head }

// Check is LB-31.
func (*TryAgain) Check(s *State, seat game.Seat) *game.Refusal {
	_, refusal := s.searcher(seat, Weighing)
	return refusal
}

func (*TryAgain) play(d *draft) { d.Emit(&PhaseChanged{To: Obstacles}) }

// LeaveSearch calls off a try at no cost, or leaves the Search for later (LB-29, LB-31).
type LeaveSearch struct{ game.Head }

// Check is LB-29 and LB-31.
func (*LeaveSearch) Check(s *State, seat game.Seat) *game.Refusal {
	_, refusal := s.searcher(seat, Agreeing, Weighing)
	return refusal
}

func (*LeaveSearch) play(d *draft) { closeSearch(d, PutOff) }

// closeSearch ends the scene. A Search that was never tried leaves no obstacles behind.
func closeSearch(d *draft, why Closing) {
	if !d.State.Search.Tried || len(d.State.Search.Obstacles) == 0 {
		d.Emit(&SearchClosed{})
	}
	d.Emit(&SceneClosed{Why: why})
}

func settleSearch(d *draft) {
	if !checkLoss(d) && d.State.Phase != Finding && d.State.count((*Character).acts) == 0 {
		closeSearch(d, NobodyAble)
	}
}

// SearchClosed forgets the open Search.
type SearchClosed struct{}

func (*SearchClosed) apply(s *State) { s.Search = Search{} }

func (*SearchClosed) tell(*State, *game.Story) {}

// find ends a Search whose obstacles are all gone (LB-32). The GM names a stranger.
func find(d *draft) {
	s := d.State
	switch id := s.Search.For; {
	case !s.sought(id):
		d.Emit(&PhaseChanged{To: Finding})
	case s.missing(id) != nil:
		arrive(d, *s.missing(id))
	default:
		welcome(d, s.character(id))
		closeSearch(d, Finished)
	}
}

// arrive puts a found NPC on the table: the GM's, unless nobody could win them over (LB-32).
func arrive(d *draft, npc Card) {
	s := d.State
	npc.GM = s.count(func(c *Character) bool { return c.Fight > 0 && !c.Overwhelmed() }) > 0
	d.Emit(&CardAdded{Card: npc, Cause: ByFinding})
	for i := range s.Characters {
		if c := &s.Characters[i]; c.attachedTo(npc.ID) {
			d.Emit(&Attached{Who: c.ID, To: npc.ID, Quiet: true})
		}
	}
	closeSearch(d, Finished)
}

// Reveal names the stranger whom the Search has found (LB-32).
type Reveal struct {
	game.Head
	Name game.Name `json:"name"`
	Note game.Line `json:"note,omitempty"`
}

// Check is LB-32.
func (m *Reveal) Check(s *State, seat game.Seat) *game.Refusal {
	refusal := s.gmMay(seat, Finding)
	if refusal == nil && s.taken(string(m.Name)) {
		return errNameTaken
	}
	return refusal
}

func (m *Reveal) play(d *draft) {
	name := cmp.Or(string(m.Name), d.State.unused(cardIdeas[NPC]))
	arrive(d, Card{ID: d.State.nextID, Name: name, Note: string(m.Note), Kind: NPC})
}
