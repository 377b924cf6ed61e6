package lastbreath

import (
	"fmt"
	"strconv"

	"vigil/internal/dice"
	"vigil/internal/game"
)

// Pool is how a roll's dice were come by.
type Pool struct {
	// Flat dice come from a rule and not from a score.
	Flat        int `json:"flat,omitempty"`
	Fight       int `json:"fight,omitempty"`
	Pain        int `json:"pain,omitempty"`
	Attachments int `json:"attachments,omitempty"`
	// Time dulls a memory (LB-49).
	Time int `json:"time,omitempty"`
	// Highest is the second Fight score in a Search (LB-29).
	Highest int `json:"highest,omitempty"`
	// Training is the background or hobby that gives Trained dice, for an approach that calls on Skill (LB-14).
	Training string     `json:"training,omitempty"`
	Skill    game.Word  `json:"skill,omitempty"`
	Trained  int        `json:"trained,omitempty"`
	Bought   []Purchase `json:"bought,omitempty"`
	// Approach is what the approaches that were taken add, or take away (LB-46).
	Approach int `json:"approach,omitempty"`
}

// Purchase is one penny taken from a card for one die.
type Purchase struct {
	Card ID     `json:"card"`
	Name string `json:"name"`
}

// Size is the number of dice.
func (p Pool) Size() int {
	return p.Flat + p.Fight + p.Pain + p.Time + p.Attachments + p.Highest + p.Trained + len(p.Bought) + p.Approach
}

// String tells how the pool was made, such as "7 dice: Fight 4 + paramedic 2 + 1 from Water".
func (p Pool) String() string {
	text, joint := make([]byte, 0, 96), ": "
	add := func(label string, n int) {
		if n > 0 {
			text, joint = strconv.AppendInt(append(append(append(text, joint...), label...), ' '), int64(n), 10), " + "
		}
	}
	if p.Flat == p.Size() && p.Approach == 0 {
		return game.Dice(p.Flat)
	}
	text = append(text, game.Dice(p.Size())...)
	if p.Highest > 0 {
		add("lowest Fight", p.Fight)
		add("highest Fight", p.Highest)
	} else {
		add("Fight", p.Fight)
	}
	add("Pain", p.Pain)
	add("time gone by", p.Time)
	add("hard times", p.Flat)
	add("Attachments", p.Attachments)
	add(p.Training, p.Trained)
	if work := SkillWords[p.Skill]; work != "" && p.Trained > 0 {
		text = append(text, " for "+work...)
	}
	for i, bought := range p.Bought {
		if purchases(p.Bought[:i], bought.Card) == 0 {
			text, joint = append(text, joint+strconv.Itoa(purchases(p.Bought, bought.Card))+" from "+bought.Name...), " + "
		}
	}
	add("approach", p.Approach)
	if p.Approach < 0 {
		text = append(text, " − approach "+strconv.Itoa(-p.Approach)...)
	}
	return string(text)
}

func purchases(bought []Purchase, card ID) int {
	n := 0
	for _, b := range bought {
		if b.Card == card {
			n++
		}
	}
	return n
}

// RollKind says what a roll is for.
type RollKind string

// The kinds of roll.
const (
	ForSurvival    RollKind = "survival"
	ForMemory      RollKind = "memory"
	ForSearch      RollKind = "search"
	ForObstacle    RollKind = "obstacle"
	ForMeaning     RollKind = "meaning"
	ForSacrifice   RollKind = "sacrifice"
	ForReplacement RollKind = "replacement"
)

// Rolled is a pool falling. Each odd face is a success (LB-3).
type Rolled struct {
	// Who is the roller, or 0 for the GM.
	Who  ID        `json:"who,omitempty"`
	Kind RollKind  `json:"kind"`
	Pool Pool      `json:"pool"`
	Roll dice.Roll `json:"roll"`
	// Against is the character whose Pain the GM rolls.
	Against ID `json:"against,omitempty"`
}

// roll rolls a pool and gives its successes.
func roll(d *draft, e *Rolled) int {
	seat, purpose := game.GM, "The GM, for trouble"
	if c := d.State.character(e.Who); c != nil {
		seat, purpose = c.Seat, c.Name+", "+e.why(d.State)
	} else if e.Against != 0 {
		purpose = e.why(d.State)
	}
	e.Roll = d.Roll(seat, e.Pool.Size(), purpose)
	d.Emit(e)
	return e.Roll.Faces.Odd()
}

func (e *Rolled) Apply(s *State) {
	hand, successes := s.hand(e.Who), e.Roll.Faces.Odd()
	switch e.Kind {
	case ForSurvival, ForSacrifice:
		hand.Rolled, hand.shown, hand.Pennies = e, new(rolledView(e)), successes
		if e.Who != 0 && e.Kind == ForSurvival && successes == 0 {
			s.character(e.Who).Blanks++
		}
	case ForSearch:
		s.Search.Rolled = e
	case ForMeaning:
		s.Moment.Rolls = game.With(s.Moment.Rolls, e)
	default:
	}
}

// Shown is the roll as a seat sees it.
func (e *Rolled) Shown() *game.Roll {
	return &game.Roll{Kind: string(e.Kind), GM: e.Who == 0, Dice: e.Roll.Faces, Successes: e.Roll.Faces.Odd()}
}

// why says what the roll is for, in words that can follow "rolls".
func (e *Rolled) why(s *State) string {
	switch {
	case e.Against != 0:
		return s.nameOf(e.Against) + "’s Pain"
	case e.Kind == ForMemory:
		return "against the memory"
	case e.Kind == ForMeaning:
		return "for a reason to go on"
	case e.Kind == ForReplacement:
		return "for the will to live"
	case e.Who == 0:
		return "for trouble"
	case e.Kind == ForSacrifice:
		return "one last time"
	case e.Kind == ForSearch:
		return "for the Search"
	}
	return "to survive"
}

func (e *Rolled) Tell(s *State, story *game.Story) {
	shown := e.Shown()
	result := Pennies(shown.Successes)
	switch {
	case e.Against != 0 || e.Kind == ForMemory || e.Kind == ForMeaning:
		result = game.Count(shown.Successes, "success", "successes")
	case e.Kind == ForReplacement:
		result = "Fight " + strconv.Itoa(replacementFight(shown.Successes))
	}
	text := fmt.Sprintf("%s rolls %s (%s) and gets %s.", s.nameOf(e.Who), e.why(s), e.Pool, result)
	story.Add(game.Everyone, game.Entry{Style: game.StyleEvent, Text: text, Roll: shown})
}
