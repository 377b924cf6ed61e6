package table

import (
	"time"

	"vigil/internal/game"
)

// quietLimit is how long the table stays in play after the last move or word.
const quietLimit = 10 * time.Minute

// clock measures time in play: time that is not paused, and not long after a move or a word.
type clock struct {
	// at is the time of the record being applied, or of the latest.
	at time.Time
	// played is the time in play up to stirred.
	played  time.Duration
	stirred time.Time
	paused  bool
}

func (c *clock) now(at time.Time) time.Duration {
	if c.paused || c.stirred.IsZero() {
		return c.played
	}
	return c.played + max(0, min(at.Sub(c.stirred), quietLimit))
}

func (c *clock) stir() {
	if !c.paused {
		c.played, c.stirred = c.now(c.at), c.at
	}
}

// Clock is a game's timer on the wall clock, in Unix milliseconds. The time left at any moment is EndsAt
// less that moment or StopsAt, whichever is earlier.
type Clock struct {
	EndsAt  int64 `json:"ends_at"`
	StopsAt int64 `json:"stops_at"`
	Length  int64 `json:"length_ms"`
}

func (t *Table) clockView() *Clock {
	timer, running := t.state.Timer()
	if !running {
		return nil
	}
	c := &t.clock
	ends, stops := c.stirred.Add(timer.Until-c.played), c.stirred.Add(quietLimit)
	if c.paused {
		stops = c.stirred
	} else if timer.Rings {
		stops = ends // The other value would show when a hidden move was made.
	}
	return &Clock{ends.UnixMilli(), stops.UnixMilli(), (timer.Until - timer.From).Milliseconds()}
}

// NextRing says how long it is until the game's timer runs out, if one is running that must then ring.
func (t *Table) NextRing() (time.Duration, bool) {
	timer, running := t.state.Timer()
	return timer.Until - t.clock.now(t.env.Now()), running && timer.Rings && !t.clock.paused && t.call == nil
}

// Ring tells the game that its timer has run out, if it has.
func (t *Table) Ring() error {
	if left, rings := t.NextRing(); !rings || left > 0 {
		return nil
	}
	r := &record{Play: true, Automated: true}
	if err := t.decide(r, game.GM, &game.TimeUp{}); err != nil {
		return err
	}
	return t.commit(r)
}
