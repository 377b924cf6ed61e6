package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"strings"
)

// Move is something that a seat asks to do: a pointer to a struct that embeds Head.
type Move interface {
	Common() *Head
}

// Head is the part that all moves share.
type Head struct {
	Type string `json:"type"`
	// Step is the step at which the move was listed. A move without one is meant for now.
	Step int `json:"step,omitempty"`
	// Text is narration, which any move may carry.
	Text Passage `json:"text,omitempty"`
	// From names the entries of a story pack that the move uses.
	From []uint32 `json:"from,omitempty"`
}

// Common gives the shared part of a move.
func (h *Head) Common() *Head { return h }

// SecretMove marks a move whose narration reaches only the mover and the GM.
type SecretMove interface {
	Secret()
}

// Describing is embedded in a move whose narration describes what it brings in, and so is told after it.
type Describing struct{}

func (Describing) describes() {}

// The table sends these moves to tell a game who is there, and that time has passed. No seat can send them.
type (
	// Sit brings a player to a new seat, or back to the one they left.
	Sit struct {
		Head
		Name string
	}
	// Rise takes a player away from their seat.
	Rise struct{ Head }
	// TimeUp says that a ringing Timer has run out.
	TimeUp struct{ Head }
)

// ReadMove decodes a move whose type is in one of the catalogs.
func ReadMove(data []byte, catalogs ...*Catalog[Move]) (Move, error) {
	var head struct {
		Type string `json:"type"`
	}
	if err := json.Unmarshal(data, &head); err != nil {
		return nil, Unreadable(err)
	}
	name := strings.ToLower(strings.TrimSpace(head.Type))
	if name == "" {
		return nil, Invalid("bad_move", `A move needs a "type".`)
	}
	for _, catalog := range catalogs {
		if move, known := catalog.New(name); known {
			if err := ReadJSON(data, move); err != nil {
				return nil, err
			}
			move.Common().Type = name
			return move, nil
		}
	}
	return nil, Invalid("unknown_move", "There is no move called "+Quote(name)+" in this game.")
}

// ReadJSON decodes what a user sent, refusing fields that into does not have.
func ReadJSON(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return Unreadable(err)
	}
	if len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0 {
		return Invalid("bad_json", "That is not valid JSON: something follows the end of the object.")
	}
	return nil
}

// Unreadable turns an error from the JSON decoder into a refusal.
func Unreadable(err error) *Refusal {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return Invalid("bad_json", "That must be a JSON object.")
		}
		return Invalid("bad_field", Quote(strings.TrimPrefix(wrong.Field, "Head."))+" must be "+kindOf(wrong.Type)+".")
	}
	if field, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return Invalid("bad_field", "There is no field called "+Quote(strings.Trim(field, `"`))+" here.")
	}
	return Invalid("bad_json", "That is not valid JSON: "+err.Error()+".")
}

func kindOf(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Int:
		return "a whole number of ordinary size"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice, reflect.Array:
		return "a list"
	case reflect.Struct, reflect.Map:
		return "an object"
	default:
		return "text"
	}
}

// StopMove is the type of the side move, in any game, that asks to abandon it.
const StopMove = "stop"

// CorrectMove is the type of the GM's side move, in any game, that sets a number right.
const CorrectMove = "correct"
