package game

import (
	"slices"
	"time"
)

// DeadlineOption turns slow play on, and says how long each wait may last.
var DeadlineOption = Option{Key: "deadline", Label: "Time for each move", Default: "off", Choices: []Choice{
	{Value: "off", Label: "We play together", Help: "Everyone is here at once, and nothing is timed."},
	{Value: "1h", Label: "An hour", Help: "For a day on which you all look in now and then."},
	{Value: "8h", Label: "Eight hours", Help: "For two or three visits a day."},
	{Value: "1d", Label: "A day", Help: "A move a day. A game takes two or three weeks with standing orders, and twice that without."},
	{Value: "3d", Label: "Three days", Help: "Nobody is hurried over a weekend."},
	{Value: "7d", Label: "A week", Help: "As slow as letters."},
}}

const day = 24 * time.Hour

var deadlines = map[string]time.Duration{"1h": time.Hour, "8h": 8 * time.Hour, "1d": day, "3d": 3 * day, "7d": 7 * day}

// Deadline is the length that a value of DeadlineOption stands for, or 0.
func Deadline(value string) time.Duration { return deadlines[value] }

// DeadlineWords names a value of DeadlineOption in mid-sentence.
func DeadlineWords(value string) string {
	return Fold(DeadlineOption.Choices[slices.IndexFunc(DeadlineOption.Choices, func(c Choice) bool { return c.Value == value })].Label)
}

// Slow reports whether the players are not expected to be there together.
func (s Setup) Slow() bool { return Deadline(s.Options[DeadlineOption.Key]) > 0 }

// Order is a standing order that a player can leave in slow play.
type Order struct {
	Key   Word   `json:"key"`
	Label string `json:"label"`
	// Covers reports whether it answers what a player with moves is being asked. The advice is then played for them.
	Covers func(View) bool `json:"-"`
}

// Covering finds the first of a game's orders that is wanted, and covers a player's view.
func (g *Game) Covering(view View, wanted func(Word) bool) (Order, bool) {
	if frame := view.Common(); len(frame.Moves) == 0 || frame.Choosing { // The story's own choices are never left to one.
		return Order{}, false
	}
	for _, order := range g.Orders {
		if wanted(order.Key) && order.Covers(view) {
			return order, true
		}
	}
	return Order{}, false
}

// OrderKeys names all of a game's orders.
func (g *Game) OrderKeys() (keys []Word) {
	for _, order := range g.Orders {
		keys = append(keys, order.Key)
	}
	return keys
}

// CheckOrders refuses a key that is none of them.
func (g *Game) CheckOrders(keys []Word) error {
	var known []string
	for _, key := range g.OrderKeys() {
		known = append(known, string(key))
	}
	for _, key := range keys {
		if !slices.Contains(known, string(key)) {
			return Invalid("unknown_order", g.Title+" has no standing order called "+Quote(string(key))+". It has "+List(known)+".")
		}
	}
	return nil
}
