package table

import (
	"encoding/json"
	"fmt"
	"slices"

	"vigil/internal/dice"
	"vigil/internal/game"
)

// With real dice, a move that needs a roll waits. Since deciding changes nothing, the table decides it
// again each time that faces come in, until it has them all.

// DiceCalled is a move that is waiting for someone to roll.
type DiceCalled struct {
	// Member made the move.
	Member int             `json:"member"`
	Move   json.RawMessage `json:"move"`
	// Given has the rolls so far. One with no faces was left to the server.
	Given []dice.Faces `json:"given,omitempty"`
	// Roller is the member who must now roll Count dice.
	Roller int `json:"roller"`
	Count  int `json:"count"`
	// For says what the roll is for.
	For string `json:"for,omitempty"`
}

func (e *DiceCalled) apply(t *Table) {
	t.call = e
	t.steps++
}

// DiceSettled ends the wait.
type DiceSettled struct{}

func (*DiceSettled) apply(t *Table) {
	t.call = nil
	t.steps++
}

// hands rolls with the faces that people have given, and notes the first roll that it still needs.
type hands struct {
	t     *Table
	cup   *dice.Cup
	given []dice.Faces
	used  int
	need  *DiceCalled
}

func (h *hands) Roll(r dice.Request) dice.Roll {
	roller := h.t.inSeat(game.Seat(r.Seat))
	if r.Hidden || r.Count == 0 || !roller.playing() {
		return h.cup.Roll(r)
	}
	count := min(r.Count, dice.MaxPool)
	if h.need == nil && h.used < len(h.given) && slices.Contains([]int{0, count}, len(h.given[h.used])) {
		h.used++
		if len(h.given[h.used-1]) > 0 {
			return dice.Roll{Faces: h.given[h.used-1]}
		}
	} else if h.need == nil {
		h.need = &DiceCalled{Given: h.given[:h.used], Roller: roller.id, Count: count, For: r.For}
	}
	return h.cup.Roll(r)
}

// decideByHand is decide for a table with real dice.
func (t *Table) decideByHand(r *record, m *Member, sent game.Move, given []dice.Faces) error {
	cup := t.cup
	roller := &hands{t: t, cup: &cup, given: given}
	outcome, err := game.Play(t.state, game.Turn{Seat: m.seat, Now: t.clock.now(t.env.Now()), Dice: roller}, sent)
	if err != nil {
		return err
	}
	if call := roller.need; call != nil {
		r.Play, call.Member = false, m.id
		r.add(call)
		call.Move, err = json.Marshal(sent)
		return err
	}
	r.add(outcome.Events...)
	r.Play, r.Real = true, roller.used > 0
	if cup.Used != t.cup.Used {
		r.Dice = &cup.Used
	}
	return nil
}

// Faces gives the roll that the table is waiting for. With no dice it leaves that roll to the server,
// which anyone may do for a roller who is not connected.
type Faces struct {
	game.Head
	Dice dice.Faces `json:"dice"`
}

var (
	errAwaitingDice = game.Conflict("awaiting_dice", "The table is waiting for someone to roll.")
	errNoCall       = game.Conflict("no_roll", "You have nothing to roll.")
)

func (m *Faces) decide(t *Table, by *Member, r *record) error {
	call := t.call
	switch {
	case t.clock.paused:
		return errPaused
	case call == nil || by.id != call.Roller && (len(m.Dice) > 0 || t.member(call.Roller).sockets > 0):
		return errNoCall
	case m.Step != 0 && m.Step != t.step(by):
		return errStale
	case len(m.Dice) > 0 && (len(m.Dice) != call.Count || slices.Min(m.Dice) < 1 || slices.Max(m.Dice) > 6):
		return game.Invalid("bad_faces", fmt.Sprintf("Give the faces of %s, each from 1 to 6.", game.Dice(call.Count)))
	}
	t.settle(r, m.Dice)
	return nil
}

// rollForAbsent has the server make the roll of someone who has left or has a stand-in.
func (t *Table) rollForAbsent() error {
	r := &record{By: t.call.Roller, Automated: true}
	t.settle(r, nil)
	return t.commit(r)
}

// settle decides the waiting move again, with one more roll.
func (t *Table) settle(r *record, faces dice.Faces) {
	call := t.call
	r.add(&DiceSettled{})
	settled := len(r.events)
	move, err := game.ReadMove(call.Move, t.game.Moves)
	if err == nil {
		err = t.decideByHand(r, t.member(call.Member), move, game.With(call.Given, faces))
	}
	if err != nil { // Someone has come or gone since, and the move can no longer be made.
		r.events = r.events[:settled]
	}
}

// Call is a roll that the table is waiting for.
type Call struct {
	// Seat is the number of whoever must roll.
	Seat  int `json:"seat"`
	Count int `json:"count"`
	// For says what the roll is for.
	For string `json:"for"`
}

// await replaces a seat's moves while the table waits for dice.
func (t *Table) await(v *View, m *Member) {
	frame, roller := v.Play.Common(), t.member(t.call.Roller)
	v.Call, frame.Moves, frame.SideMoves = &Call{roller.id, t.call.Count, t.call.For}, []game.Offer{}, []game.Offer{}
	frame.Prompt = game.Prompt{Title: "Waiting for " + roller.name, Detail: "They are rolling " + game.Dice(t.call.Count) + ".", Rule: frame.Prompt.Rule}
	if m == roller {
		frame.Prompt.Yours, frame.Prompt.Title, frame.Prompt.Detail = true, "Roll "+game.Dice(t.call.Count), "Then tap in each face."
		if t.call.For != "" {
			frame.Prompt.Detail = game.Sentence(t.call.For) + " " + frame.Prompt.Detail
		}
		frame.Moves = []game.Offer{{Label: "Let Vigil roll them", Move: &Faces{Head: game.Head{Type: "faces"}}}}
	}
}
