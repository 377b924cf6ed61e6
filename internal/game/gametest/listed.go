package gametest

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"vigil/internal/game"
)

// remember keeps the latest move that was listed under each type and label.
func (r *Random) remember(choices []Choice) {
	for _, choice := range choices {
		r.listed[choice.Move.Common().Type+" "+choice.Label] = choice.Move
	}
}

// checkLegalAreListed tries, from every seat, the moves that were ever listed and an empty one of each type.
func (r *Random) checkLegalAreListed() {
	candidates := append(emptyMoves(r.Game), slices.Collect(maps.Values(r.listed))...)
	viewer := game.Look(r.State)
	for seat := range game.Seat(r.Seats + 1) {
		frame := viewer.View(seat).Common()
		offers := slices.Concat(frame.Moves, frame.SideMoves)
		for _, move := range candidates {
			if _, err := r.decide(seat, move); err != nil {
				continue
			}
			if unlisted, ok := move.(game.Unlisted); ok && unlisted.WhyUnlisted(r.State, seat) != "" {
				continue
			}
			if !slices.ContainsFunc(offers, func(offer game.Offer) bool { return r.covers(seat, offer, move) }) {
				r.T.Fatalf("seat %d may send %s, but is not offered it at %q", seat, JSON(r.T, move), frame.Prompt.Title)
			}
		}
	}
}

func emptyMoves(g *game.Game) []game.Move {
	var moves []game.Move
	for _, name := range g.Moves.Names() {
		move, _ := g.Moves.New(name)
		moves = append(moves, g.Typed(move))
	}
	return moves
}

// covers reports whether filling in an offer's fields gives a move, or one with the very same effects.
func (t *Table) covers(seat game.Seat, offer game.Offer, move game.Move) bool {
	if offer.Move.Common().Type != move.Common().Type {
		return false
	}
	filled, wanted := t.members(offer.Move), t.members(move)
	// Any move may carry narration.
	for _, field := range append([]game.Field{{Key: "text"}}, offer.Fields...) {
		key, _, _ := strings.Cut(field.Key, ".")
		delete(filled, key)
		if value, has := wanted[key]; has {
			filled[key] = value
		}
	}
	data := JSON(t.T, filled)
	if bytes.Equal(data, JSON(t.T, wanted)) {
		return true
	}
	other, err := game.ReadMove(data, t.Game.Moves)
	if err != nil {
		return false
	}
	got, err := t.decide(seat, other)
	want, _ := t.decide(seat, move)
	return err == nil && reflect.DeepEqual(got, want)
}

func (t *Table) members(move game.Move) map[string]json.RawMessage {
	var members map[string]json.RawMessage
	if err := json.Unmarshal(JSON(t.T, move), &members); err != nil {
		t.T.Fatal(err)
	}
	return members
}

// decide gives what a move would cause, and leaves the game and its dice as they are.
func (t *Table) decide(seat game.Seat, move game.Move) ([]game.Event, error) {
	cup := t.Cup
	outcome, err := game.Play(t.State, game.Turn{Seat: seat, Now: t.Now, Dice: &cup}, move)
	return outcome.Events, err
}
