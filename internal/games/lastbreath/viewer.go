package lastbreath

import (
	"cmp"
	"slices"
	"strconv"

	"vigil/internal/dice"
	"vigil/internal/game"
)

// own adds a seat's moves and prompt.
func (s *State) own(v *View, seat game.Seat, glance bool) {
	for i := range s.Characters {
		if s.Characters[i].Seat == seat {
			v.Me = s.Characters[i].ID
		}
	}
	if seat == game.GM {
		v.Untold = s.Untold
	}
	s.list(seat, &v.Frame, glance)
	v.Prompt = s.prompt(seat, v)
}

// public is what everyone sees.
func (s *State) public() View {
	v := &Public{
		Phase:      s.Phase,
		Scene:      s.Scene,
		Turns:      s.Turns,
		Automated:  s.automated,
		Goal:       GoalView{s.goal(), s.goalWords(), s.progress()},
		Characters: make([]CharacterView, len(s.Characters)),
		Fallen:     make([]Sheet, len(s.Fallen)),
		Cards:      make([]CardView, len(s.Cards)),
		Missing:    append([]Card{}, s.Missing...),
		GM:         s.handView(&s.GM, s.gmPool()),
		Search:     s.searchView(),
		Moment:     s.momentView(),
		Gone:       s.Gone,
		Lead:       s.lead(),
		NextID:     s.nextID,
		ReadyMade:  s.ReadyMade,
		Avoided:    s.Avoided,
	}
	for i := range s.Characters {
		v.Characters[i] = s.characterView(&s.Characters[i])
	}
	for i := range s.Fallen {
		v.Fallen[i] = s.Fallen[i].Sheet
	}
	for i := range s.Cards {
		v.Cards[i] = s.cardView(&s.Cards[i])
	}
	if s.twelveDays() {
		v.Day, v.Visits, v.Neediest = s.Day, s.Visits, s.lowestStore()
	}
	if s.Phase == Spending {
		v.Order, v.Slots = s.order(), s.Slots
	}
	if s.turnClock && s.Phase != Reckoning {
		v.TurnsLeft = max(1, (s.hours+1)*turnsPerHour-s.Turns)
	}
	if s.Phase == Over {
		v.Ending = new(s.Ending)
	}
	return View{Frame: game.Frame{Known: &game.Known{Over: s.Phase == Over, Title: cmp.Or(s.Ending.Title, s.Scene.Place, s.Scene.Intent.Text, "After the plague")}}, Public: v}
}

func (s *State) handView(hand *Hand, planned Pool) HandView {
	if hand.Rolled != nil {
		view := *hand.shown
		view.Pennies, view.Approach, view.Well = hand.Pennies, hand.Approach, hand.Well
		return view
	}
	if s.Phase == Planning || s.Phase == Rolling {
		return HandView{Pool: planned.String(), Dice: planned.Size(), Bonus: hand.Bonus, Approach: hand.Approach}
	}
	return HandView{}
}

func rolledView(r *Rolled) HandView {
	return HandView{Pool: r.Pool.String(), Dice: len(r.Roll.Faces), Roll: r.Shown(), Pennies: r.Roll.Faces.Odd()}
}

func (s *State) characterView(c *Character) CharacterView {
	view := CharacterView{
		Sheet: &c.Sheet, Player: s.Player(c.Seat).Name, Status: c.Status, Absent: c.Absent,
		Overwhelmed: c.Overwhelmed(), Attachments: c.Attachments, Stirred: c.Stirred,
	}
	if view.Attachments == nil {
		view.Attachments = []Attachment{}
	}
	if c.Hand.Rolled != nil || c.acts() && !c.Hand.SitsOut {
		view.Hand = s.handView(&c.Hand, s.pool(c, c.Hand.Bonus))
	}
	view.Hand.Sacrifice = c.Hand.Sacrifice
	view.Doing, view.Trouble = s.doing(c)
	if last := c.Last; last != nil && last.Fight != 0 {
		view.Change = signed(last.Fight) + " Fight: " + last.Why()
	} else if last != nil && last.Pain != 0 {
		view.Change = signed(last.Pain) + " Pain: " + last.Why()
	}
	return view
}

func signed(n int) string {
	if n < 0 {
		return "−" + strconv.Itoa(-n)
	}
	return "+" + strconv.Itoa(n)
}

var elsewhere = map[Status]string{Arriving: "Joins between scenes", Lost: "Must be found by a Search", Away: "Away"}

// doing says where a character stands, and whether that is bad news.
func (s *State) doing(c *Character) (string, bool) {
	switch {
	case s.Phase == Over || s.Phase == Lobby && c.Status == Here:
		return "", false
	case c.Status != Here:
		return elsewhere[c.Status], c.Status == Lost
	case c.Absent:
		return "Not in this scene", false
	case c.Fight == 0:
		return "No Fight left: needs help in a Meaning Scene", true
	case c.Hand.Sacrifice:
		return "Making a last stand", true
	case c.Blanks > 0 && s.Scene.Kind == Survival:
		return "No odd dice: will lose " + strconv.Itoa(c.Blanks) + " Fight", true
	case c.Hand.Pennies > 0:
		return Pennies(c.Hand.Pennies) + " to spend", false
	case c.Overwhelmed():
		return "Overwhelmed: Pain is above Fight", true
	case c.Hand.Ready && c.Hand.Rolled == nil:
		return "Ready with " + s.pool(c, c.Hand.Bonus).String(), false
	case s.Phase == Agreeing && c.Settled:
		return "Agrees", false
	case s.Scene.Kind == Meaning && c.Settled:
		return "Has had their moment", false
	}
	return "", false
}

func (s *State) cardView(card *Card) CardView {
	view := CardView{Card: card, Stirred: card.stirred}
	if s.Scene.Kind == Survival {
		view.Due = s.due(card)
		view.Wanting = card.Kind == Store && s.wanting()&(1<<(card.ID-Food)) != 0
	}
	if s.Phase == Agreeing {
		view.Pledged = purchases(s.Search.Pledged, card.ID)
	}
	if card.last != nil && card.last.Delta != 0 {
		view.Change = signed(card.last.Delta) + " " + card.last.why(s)
	}
	return view
}

func (s *State) searchView() *SearchView {
	search := &s.Search
	if s.Scene.Kind != Searching && len(search.Obstacles) == 0 {
		return nil
	}
	view := &SearchView{Way: search.Way, For: s.quarry(search.For), Tries: search.Tries, GMDice: s.obstacleDice(), Obstacles: []ObstacleView{}}
	if search.Rolled != nil && s.Phase != Obstacles {
		view.Hand = rolledView(search.Rolled)
	}
	if s.Phase == Weighing || s.Phase == Finding {
		for _, o := range search.Outcomes {
			view.Obstacles = append(view.Obstacles, ObstacleView{Obstacle: o.Obstacle, Pennies: o.Pennies, Roll: o.shown(), Overcome: o.Overcome})
		}
		return view
	}
	for _, o := range search.Obstacles {
		view.Obstacles = append(view.Obstacles, ObstacleView{Obstacle: o})
	}
	switch s.Phase {
	case Agreeing:
		pool := s.searchPool()
		chance := dice.Search(pool.Size(), search.strengths()).Chance
		view.Hand, view.Chance, view.Odds = HandView{Pool: pool.String(), Dice: pool.Size()}, chance.Float(), chance.Percent()
	case Dividing:
		best := s.bestPlacing()
		view.Chance, view.Odds = best.Chance.Float(), best.Chance.Percent()
		for i := range view.Obstacles {
			o := &view.Obstacles[i]
			o.Pennies = best.Pennies[i]
			for pennies := range view.Hand.Pennies + 1 {
				o.Odds = append(o.Odds, dice.Fewer(o.Dice, pennies).Percent())
			}
		}
	default:
	}
	return view
}

func (s *State) bestPlacing() dice.Placing {
	pennies := s.Search.Rolled.Roll.Faces.Odd()
	best := dice.Search(pennies, s.Search.strengths()).Best[pennies]
	best.Pennies = slices.Clone(best.Pennies)
	return best
}

func (s *State) momentView() *MomentView {
	if s.Moment.Who == 0 {
		return nil
	}
	view := &MomentView{Who: s.nameOf(s.Moment.Who), Partner: s.nameOf(s.Moment.Partner)}
	for _, rolled := range s.Moment.Rolls {
		view.Rolls = append(view.Rolls, NamedRoll{s.nameOf(rolled.Who), rolledView(rolled)})
	}
	return view
}
