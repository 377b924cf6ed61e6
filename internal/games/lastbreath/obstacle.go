package lastbreath

import (
	"fmt"
	"slices"

	"vigil/internal/dice"
	"vigil/internal/game"
)

const (
	searchBaseDice = 5
	// MaxObstacles is how many obstacles a Search can have.
	MaxObstacles = 12
)

// Obstacle stands between the group and whoever they seek.
type Obstacle struct {
	Name string `json:"name"`
	Dice int    `json:"dice"`
	// Source is the id of its scene in the story pack.
	Source game.Word `json:"source,omitempty"`
}

// obstacleDice is LB-28.
func (s *State) obstacleDice() int { return searchBaseDice + s.totalPain() }

func (s *Search) strengths() []int {
	strengths := make([]int, len(s.Obstacles))
	for i, o := range s.Obstacles {
		strengths[i] = o.Dice
	}
	return strengths
}

// SetObstacles names the obstacles, divides the GM's dice among them, and says which cards the try
// requires a penny from (LB-27, LB-28, LB-31).
type SetObstacles struct {
	game.Head
	Names []game.Name `json:"names"`
	// Dice has a number for each name. Left out, the dice are divided evenly.
	Dice    []int `json:"dice,omitempty"`
	Require []ID  `json:"require,omitempty"`
	// Sources has, for as many of the names as come from the story pack, the id of each one's scene.
	Sources []game.Word `json:"sources,omitempty"`
}

var (
	errOnFoot       = game.Conflict("on_foot", "A Search on foot needs no resource.")
	errUnnamed      = game.Invalid("bad_obstacles", "Each obstacle needs a name of its own.")
	errKeepObstacle = game.Conflict("obstacles_stay", "The obstacles that are left must stay. One can be added when the group returns to a Search, and some dropped only if there are too few dice.")
	errTwice        = game.Invalid("bad_requirement", "Name each required card once.")
)

// obstacleLimits is the fewest and the most obstacles that this try can have.
func (s *State) obstacleLimits() (least, most int) {
	room := min(s.obstacleDice(), MaxObstacles)
	left := len(s.Search.Obstacles)
	if left == 0 {
		return 1, room
	}
	if s.Search.mayAdd {
		return min(left, room), min(left+1, room)
	}
	return min(left, room), min(left, room)
}

// Check is LB-27, LB-28 and LB-31.
func (m *SetObstacles) Check(s *State, seat game.Seat) *game.Refusal {
	if refusal := s.gmMay(seat, Obstacles); refusal != nil {
		return refusal
	}
	least, most := s.obstacleLimits()
	total, left := s.obstacleDice(), s.Search.Obstacles
	if len(m.Names) < least || len(m.Names) > most {
		if len(left) > 0 {
			return errKeepObstacle
		}
		return game.Invalid("bad_obstacles", fmt.Sprintf("Name from 1 to %d obstacles.", most))
	}
	kept := 0
	for i, name := range m.Names {
		if name == "" || slices.ContainsFunc(m.Names[:i], func(n game.Name) bool { return game.Same(n, name) }) {
			return errUnnamed
		}
		if slices.ContainsFunc(left, func(o Obstacle) bool { return game.Same(o.Name, name) }) {
			kept++
		}
	}
	if len(left) > 0 && kept < least {
		return errKeepObstacle
	}
	if m.Dice != nil && (len(m.Dice) != len(m.Names) || !game.Spreads(m.Dice, total, 1, total)) {
		return game.Invalid("bad_division", fmt.Sprintf("Divide exactly %s among the obstacles, at least one each.", game.Dice(total)))
	}
	return m.checkRequired(s)
}

func (m *SetObstacles) checkRequired(s *State) *game.Refusal {
	for i, id := range m.Require {
		if s.Search.Way == OnFoot {
			return errOnFoot
		}
		if refusal := s.spare(id, nil); refusal != nil {
			return refusal
		}
		if slices.Contains(m.Require[:i], id) {
			return errTwice
		}
	}
	return nil
}

// evenly divides a total into n parts, the larger ones first.
func evenly(total, n int) []int {
	parts := make([]int, n)
	for i := range total {
		parts[i%n]++
	}
	return parts
}

func (m *SetObstacles) Play(d *draft) {
	division := m.Dice
	if division == nil {
		division = evenly(d.State.obstacleDice(), len(m.Names))
	}
	set := &ObstaclesSet{Required: m.Require}
	for i, name := range m.Names {
		set.Obstacles = append(set.Obstacles, Obstacle{Name: string(name), Dice: division[i]})
		if i < len(m.Sources) {
			set.Obstacles[i].Source = m.Sources[i]
		}
	}
	d.Emit(set)
}

// ObstaclesSet lays out a try.
type ObstaclesSet struct {
	Obstacles []Obstacle `json:"obstacles"`
	Required  []ID       `json:"required,omitempty"`
}

func (e *ObstaclesSet) Apply(s *State) {
	search := &s.Search
	search.Obstacles, search.Required, search.mayAdd = e.Obstacles, e.Required, false
	search.Pledged, search.Rolled, search.Outcomes = nil, nil, nil
	for _, id := range e.Required {
		search.Pledged = append(search.Pledged, Purchase{id, s.nameOf(id)})
	}
	s.unsettle()
	s.enter(Agreeing)
}

func (e *ObstaclesSet) Tell(s *State, story *game.Story) {
	var obstacles, required []string
	for _, o := range e.Obstacles {
		obstacles = append(obstacles, o.Name+" ("+game.Dice(o.Dice)+")")
	}
	text := "In the way: " + game.List(obstacles) + "."
	for _, id := range e.Required {
		required = append(required, s.nameOf(id))
	}
	if len(required) > 0 {
		text += " It will take at least a penny from " + game.Sentence(game.List(required))
	}
	story.Event(text)
}

// faceObstacles rolls each obstacle against the pennies on it (LB-30).
func faceObstacles(d *draft, pennies []int) {
	s := d.State
	d.Emit(&SearchDivided{Pennies: pennies})
	var left []Obstacle
	for i, o := range s.Search.Obstacles {
		rolled := &ObstacleRolled{Obstacle: o, Pennies: pennies[i], Roll: d.Roll(game.GM, o.Dice, "The obstacle "+o.Name)}
		rolled.Overcome = rolled.Roll.Faces.Odd() < pennies[i] // A tie stays.
		d.Emit(rolled)
		if !rolled.Overcome {
			left = append(left, o)
		}
	}
	d.Emit(&TryEnded{Left: left})
	if len(left) == 0 {
		find(d)
	}
}

// SearchDivided is the group's placing of its pennies.
type SearchDivided struct {
	Pennies []int `json:"pennies"`
}

func (*SearchDivided) Apply(s *State) { s.Search.Pledged, s.Search.Required, s.Untold = nil, nil, nil }

func (*SearchDivided) Tell(*State, *game.Story) {}

// ObstacleRolled is the GM's roll for one obstacle.
type ObstacleRolled struct {
	Obstacle Obstacle  `json:"obstacle"`
	Pennies  int       `json:"pennies"`
	Roll     dice.Roll `json:"roll"`
	Overcome bool      `json:"overcome"`
}

func (e *ObstacleRolled) Apply(s *State) { s.Search.Outcomes = game.With(s.Search.Outcomes, e) }

func (e *ObstacleRolled) shown() *game.Roll {
	return (&Rolled{Kind: ForObstacle, Roll: e.Roll}).Shown()
}

func (e *ObstacleRolled) Tell(_ *State, story *game.Story) {
	shown, verdict, chip, tone := e.shown(), "It stays.", "Still in the way: ", game.Bad
	if e.Overcome {
		verdict, chip, tone = "It is overcome.", "Overcome: ", game.Good
	}
	text := fmt.Sprintf("The GM rolls for %s (%s) and gets %s against the group’s %s. %s", e.Obstacle.Name,
		game.Dice(e.Obstacle.Dice), game.Count(shown.Successes, "success", "successes"), Pennies(e.Pennies), verdict)
	story.Add(game.Everyone, game.Entry{Style: game.StyleEvent, Text: text, Roll: shown, Chip: chip + e.Obstacle.Name, Tone: tone})
}

// TryEnded leaves the obstacles that were not overcome.
type TryEnded struct {
	Left []Obstacle `json:"left"`
}

func (e *TryEnded) Apply(s *State) {
	s.Search.Obstacles, s.Search.Tried = e.Left, true
	s.Search.Tries++
	s.report(News{What: OfSearch, Well: len(e.Left) == 0, Obstacles: s.Search.Outcomes})
	s.enter(Weighing)
}

func (e *TryEnded) Tell(_ *State, story *game.Story) {
	if len(e.Left) == 0 {
		story.Change("Nothing is left in the way.", "The way is clear", game.Good)
	}
}
