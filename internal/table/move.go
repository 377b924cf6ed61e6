package table

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"

	"vigil/internal/game"
)

// MaxKey is the longest idempotency key, in bytes.
const MaxKey = 200

var (
	errLongKey   = game.Invalid("bad_key", fmt.Sprintf("An idempotency key can have at most %d bytes.", MaxKey))
	errKeyReused = game.Invalid("key_reused", "That idempotency key was used for a different move.")
	errStale     = game.Conflict("stale_move", "The game has moved on since that was offered, so nothing was done.")
	errEndsGame  = game.Conflict("ends_game", "That would end the game, and could not be taken back.")
	errPaused    = game.Conflict("paused", "The table is paused.")
)

// Send makes a move, given as JSON. If key is not empty, sending the move again under it does nothing more.
func (t *Table) Send(m *Member, key string, data []byte) error {
	if len(key) > MaxKey {
		return errLongKey
	}
	move, err := game.ReadMove(data, Moves, t.game.Moves)
	if err != nil {
		return err
	}
	r := &record{By: m.id}
	if key != "" {
		tidy, err := json.Marshal(move)
		if err != nil {
			return err
		}
		r.Key, r.Digest = digestOf([]byte(key)), digestOf(tidy)
	}
	if before, sent := m.sent[r.Key]; sent {
		if before != r.Digest {
			return errKeyReused
		}
		return nil
	}
	return t.move(r, m, move)
}

// digest is a hash in base 64, or is zero. A table keeps two for each move, and the collector need not look at an array.
type digest [16]byte

func digestOf(data []byte) (d digest) {
	sum := sha256.Sum256(data)
	base64.RawURLEncoding.Encode(d[:], sum[:12])
	return d
}

func (d *digest) MarshalText() ([]byte, error) { return d[:], nil }

func (d *digest) UnmarshalText(text []byte) error {
	copy(d[:], text)
	return nil
}

func (m *Member) remember(key, move digest) {
	if key == (digest{}) {
		return
	}
	if m.sent == nil {
		m.sent = map[digest]digest{}
	}
	m.sent[key] = move
}

// move is a move of the table's own. It adds to the record what it would cause.
type move interface {
	game.Move
	decide(t *Table, by *Member, r *record) error
}

// Moves are open to seats in every game.
var Moves = game.NewCatalog(map[string]game.Move{
	"say": &Say{}, "note": &Note{}, "narrate": &Narrate{}, "pause": &Pause{}, "resume": &Resume{},
	"leave": &Leave{}, "return": &Return{}, "remove": &Remove{}, "door": &SetDoor{}, "new-invite": &NewInvite{},
	"hand-over": &HandOver{}, "claim": &Claim{}, "stand-in": &StandIn{},
	"whisper": &Whisper{}, "undo": &Undo{}, "strike": &Strike{}, "limit": &SetLimit{}, "lift": &Lift{}, "faces": &Faces{},
	game.DealMove: &game.Deal{}, "improvise": &Improvise{}, "mark-scene": &MarkScene{},
	"deadline": &SetDeadline{}, "orders": &LeaveOrders{}, "subscribe": &Subscribe{}, "discord": &SetChannel{}, "mention": &SetMention{},
})

func (t *Table) move(r *record, m *Member, sent game.Move) error {
	key, sum := r.Key, r.Digest
	var err error
	switch sent := sent.(type) {
	case move:
		err = sent.decide(t, m, r)
	case *game.Deal:
		err = t.deal(r, m, sent)
	default:
		err = t.play(r, m, sent)
	}
	switch {
	case err != nil || len(r.events) == 0:
	case r.striking != nil:
		err = t.commitStrike(r)
	default:
		err = t.commit(r)
	}
	if err == nil {
		m.remember(key, sum) // A move that is stored without its sender is remembered only here.
	}
	return err
}

// play decides a move of the game.
func (t *Table) play(r *record, m *Member, sent game.Move) error {
	if t.clock.paused {
		return errPaused
	}
	if m.away {
		return game.ErrAway
	}
	if t.call != nil {
		return errAwaitingDice
	}
	_, r.Hidden = sent.(game.SecretMove)
	r.Play = true
	decide := func() error { return t.decide(r, m.seat, sent) }
	if t.setup.Options["dice"] == "real" {
		decide = func() error { return t.decideByHand(r, m, sent, nil) }
	}
	// The game's own reason for refusing a late move says more than that it is late.
	if err := decide(); err != nil {
		return err
	}
	if step := sent.Common().Step; step != 0 && step != t.step(m) {
		return errStale
	}
	// A refusal must not tell anyone how the dice would fall, or a player anything that is secret.
	if sent.Common().Careful && r.Dice == nil && (m.seat == game.GM || !t.game.Secretive) && t.wouldEnd(r) {
		return errEndsGame
	}
	return nil
}

func (t *Table) wouldEnd(r *record) bool {
	state := t.state.Copy()
	for _, e := range r.events {
		if _, own := e.(event); !own {
			game.Record(state, e, nil)
		}
	}
	return state.Over() && !t.Over()
}

// decide asks the game what a move causes, and adds that to the record. No die is used up until the
// record is committed.
func (t *Table) decide(r *record, seat game.Seat, sent game.Move) error {
	cup := t.cup
	t.story.Told = t.story.Told[:0]
	outcome, err := game.Play(t.state, game.Turn{Seat: seat, Now: t.clock.now(t.env.Now()), Dice: &cup, Story: &t.story}, sent)
	if r.Play && r.events == nil {
		r.events, r.decided = outcome.Events, &decided{outcome.State, t.story.Told}
		t.story.Told = nil // It is the record's until that is applied.
	} else {
		r.add(outcome.Events...)
	}
	if cup.Used != t.cup.Used {
		r.Dice = &cup.Used
	}
	return err
}
