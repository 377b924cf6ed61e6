package table

import (
	"context"
	"errors"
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

func (t *table) clockView() *Clock {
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

// retryDelay is how soon a timer rings again if its move could not be stored.
const retryDelay = time.Second

// arm sets the table's timer to ring when the game's does.
func (t *table) arm() {
	if t.timer != nil {
		t.timer.Stop()
		t.timer = nil
	}
	if timer, running := t.state.Timer(); running && timer.Rings && !t.clock.paused && t.call == nil {
		t.timer = time.AfterFunc(timer.Until-t.clock.now(t.hall.Now()), t.ring)
	}
}

func (t *table) ring() {
	// The only failures are those of the store, which commit has logged.
	_ = t.hall.use(context.Background(), t.id, func(t *table) error {
		timer, running := t.state.Timer()
		if !running || !timer.Rings || t.clock.paused || t.call != nil || t.clock.now(t.hall.Now()) < timer.Until {
			t.arm()
			return nil
		}
		t.timer = nil
		r := &record{Play: true, Automated: true}
		err := t.decide(r, game.GM, &game.TimeUp{})
		if err == nil {
			err = t.commit(r)
		}
		if err == nil {
			t.drive()
		}
		if errors.Is(err, errUnavailable) && !t.dropped {
			t.timer = time.AfterFunc(retryDelay, t.ring)
		}
		return err
	})
}
