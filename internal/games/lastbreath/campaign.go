package lastbreath

import (
	"cmp"
	"slices"
	"strconv"

	"vigil/internal/game"
)

// The numbers of Twelve Days, Vigil's own campaign (LB-40 to LB-49).
const (
	Days        = 12
	MinDays     = 3
	TurnsPerDay = 3
	triesPerDay = 3
	// goalShare is how much of each store the goal asks for each player.
	goalShare = 30
)

// Difficulty is how hard Twelve Days presses.
type Difficulty string

// The difficulties.
const (
	Gentle   Difficulty = "gentle"
	Standard Difficulty = "standard"
	Grim     Difficulty = "grim"
)

// hardTimes is the GM's extra Survival dice on the first day, for one to four characters (LB-41).
var hardTimes = map[Difficulty][4]int{Gentle: {3, 7, 11, 15}, Standard: {4, 9, 13, 18}, Grim: {5, 10, 15, 20}}

// worstTimes is what those dice rise to by worstDay. Fight grows too, and a bad start should not end the story.
var worstTimes = map[Difficulty][4]int{Gentle: {11, 21, 30, 37}, Standard: {15, 29, 40, 48}, Grim: {18, 34, 46, 56}}

const worstDay = 7

// Day is how far Twelve Days has come. Its Number is 0 when the game is played by the book.
type Day struct {
	Number     int        `json:"number"`
	Difficulty Difficulty `json:"difficulty"`
	// Last is the day on which the game ends.
	Last int `json:"last"`
	// Race is true for a game that is won as soon as the stores are full. Otherwise Ready says, from the last night, whether they were.
	Race  bool `json:"race,omitempty"`
	Ready bool `json:"ready,omitempty"`
	// Latest is the kind of the day's latest scene.
	Latest SceneKind `json:"latest,omitempty"`
}

func (s *State) twelveDays() bool { return s.Day.Number > 0 }

func (s *State) extraDice() int {
	n := min(s.count(anyone), 4)
	if !s.twelveDays() || n == 0 {
		return 0
	}
	first, worst := hardTimes[s.Day.Difficulty][n-1], worstTimes[s.Day.Difficulty][n-1]
	if !s.storied() {
		return first
	}
	return first + (worst-first)*(min(s.Day.Number, worstDay)-1)/(worstDay-1)
}

// goal is the table's goal. That of Twelve Days grows with the players, not their living characters, so
// that a death never brings it nearer (LB-42).
func (s *State) goal() Goal { return s.goalWith(0) }

// goalWith is the goal once some more players are with the group.
func (s *State) goalWith(players int) Goal {
	if !s.twelveDays() {
		return s.Goal
	}
	for i, p := range s.Players {
		if c := s.characterOf(game.Seat(i + 1)); !p.Away && (s.Phase == Lobby || s.losses(game.Seat(i+1)) > 0 || c != nil && c.Status == Here) {
			players++
		}
	}
	players = max(1, players)
	if s.Phase != Lobby && s.share == 0 {
		return Goal{Kind: GoalStores, Size: (5 + 5*players) * s.Day.Last / Days}
	}
	return Goal{Kind: GoalStores, Size: players * cmp.Or(s.share, goalShare) * yield(s.Day.Last) / yield(Days)}
}

// yield is in proportion to what some days bring in. The later ones bring more, since Fight grows.
func yield(days int) int { return days * (days + 4) }

var (
	errDayOrder  = game.Conflict("day_order", "A day is one Survival Scene, then a Search if you like, then a Meaning Scene.")
	errFixedGoal = game.Conflict("fixed_goal", "Twelve Days has a goal of its own.")
)

// mayOpen checks that a kind of scene can come next: by the order of the day (LB-40), or by the book (LB-20).
func (s *State) mayOpen(kind SceneKind) *game.Refusal {
	switch {
	case s.twelveDays() && (kind == Survival && s.Day.Latest != "" || kind != Survival && s.Day.Latest != Survival):
		return errDayOrder
	case !s.twelveDays() && kind != Survival && s.mustRestock():
		return errMustRestock
	}
	return nil
}

// settleDay moves on from a scene that nobody can play, and ends the day after its last (LB-40).
func settleDay(d *draft) {
	s := d.State
	switch talk := s.count(s.canShare) > 0; {
	case !s.twelveDays() || s.count(anyone) == 0 || s.awaitsAnswer():
	case s.Day.Latest == "":
		if s.count((*Character).acts) == 0 {
			tend(d)
		}
	case s.Day.Latest == Searching && talk:
		openMeaning(d)
	case s.Day.Latest != Survival:
		endDay(d)
	}
}

func endDay(d *draft) {
	switch s := d.State; {
	case s.Day.Number < s.Day.Last:
		d.Emit(&DayBegan{})
		tend(d)
	case s.storied():
		d.Emit(&Reckoned{Ready: s.progress() >= s.goal().Size})
	default:
		d.Emit(&Ended{Outcome: OutOfTime})
	}
}

// Rest ends a day on which there is nobody to share a moment with (LB-40).
type Rest struct{ game.Head }

// Check is LB-40.
func (*Rest) Check(s *State, seat game.Seat) *game.Refusal {
	_, refusal := s.playerMay(seat, Between)
	if refusal == nil && (!s.twelveDays() || s.Day.Latest != Survival || s.count(s.canShare) > 0) {
		return errDayOrder
	}
	return refusal
}

func (*Rest) Play(d *draft) { endDay(d) }

// DayBegan is a new morning.
type DayBegan struct{}

func (*DayBegan) Apply(s *State) {
	s.Day.Number, s.Day.Latest = s.Day.Number+1, ""
	s.step++
}

func (*DayBegan) Tell(s *State, story *game.Story) {
	story.Say(game.StyleHeading, "Day "+strconv.Itoa(s.Day.Number+1)+" of "+strconv.Itoa(s.Day.Last))
}

// alone reports whether one character faces Twelve Days by themselves (LB-43).
func (s *State) alone() bool { return s.twelveDays() && s.count(anyone) == 1 }

// companion attaches a lone character to a friend who is there already, or else to a new one (LB-43).
func companion(d *draft, friend Card) {
	s := d.State
	if at := slices.IndexFunc(s.Cards, func(c Card) bool { return c.Friend() }); at >= 0 {
		friend = s.Cards[at]
	} else {
		d.Emit(&CardAdded{Card: friend, Cause: ByFinding})
	}
	for c := range s.group() {
		d.Emit(&Attached{Who: c.ID, To: friend.ID})
	}
}

// Result is how the game came out.
func (s *State) Result() game.Result {
	bereaved := false
	for _, characters := range [][]Character{s.Characters, s.Fallen} {
		for i := range characters {
			bereaved = bereaved || characters[i].grieved
		}
	}
	figures := map[string]float64{
		"over_before_day_6":  game.Figure(s.twelveDays() && s.Day.Number < 6),
		"lost_an_attachment": game.Figure(bereaved), "characters_lost": float64(len(s.Fallen)), "turns": float64(s.Turns),
	}
	if s.storied() {
		stored, goal := s.progress(), s.goal().Size
		figures["ended_near_the_goal"] = game.Figure(4*stored >= 3*goal && 4*stored <= 5*goal)
		figures["ended_half_over_the_goal"] = game.Figure(2*stored >= 3*goal)
	}
	return game.Result{Won: s.Ending.Outcome == Won, Ending: string(s.Ending.Outcome), Figures: figures}
}

func (s *State) goalWords() string {
	if s.twelveDays() && s.Phase == Lobby { // The opening says how long the story is.
		return "Fill the stores before the last night"
	}
	if s.storied() {
		return s.goal().String() + " by the end of day " + strconv.Itoa(s.Day.Last)
	}
	if s.twelveDays() {
		return s.goal().String() + " within twelve days"
	}
	return s.Goal.String()
}
