package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/tidwall/gjson"
)

// ReadMessage takes apart what a client sends over a socket. move is nil if there is none.
func ReadMessage(data []byte) (key string, move []byte, err error) {
	message, err := object(data)
	if !message.IsObject() {
		return "", nil, err
	}
	for name, value := range message.ForEach {
		switch {
		case strings.EqualFold(name.Str, "move"):
			move = data[value.Index:][:len(value.Raw)]
		case !strings.EqualFold(name.Str, "key"):
			err = noField(name.Str)
		case value.Type == gjson.String || value.Type == gjson.Null:
			key = value.Str
		default:
			err = mustBe("key", "text")
		}
	}
	return key, move, err
}

func object(data []byte) (gjson.Result, error) {
	if !json.Valid(data) {
		return gjson.Result{}, Unreadable(json.Unmarshal(data, new(struct{})))
	}
	if value := gjson.ParseBytes(data); value.IsObject() || value.Type == gjson.Null {
		return value, nil
	}
	return gjson.Result{}, errNoObject
}

// ReadMove decodes a move whose type is in one of the catalogs.
func ReadMove(data []byte, catalogs ...*Catalog[Move]) (Move, error) {
	var kind gjson.Result
	for name, value := range gjson.ParseBytes(data).ForEach {
		if strings.EqualFold(name.Str, "type") {
			kind = value
		}
	}
	name := strings.ToLower(strings.TrimSpace(kind.Str))
	for _, catalog := range catalogs {
		if move, known := catalog.New(name); known {
			if err := ReadJSON(data, move); err != nil {
				return nil, err
			}
			move.Common().Type = catalog.Name(move)
			return move, nil
		}
	}
	switch _, err := object(data); {
	case err != nil:
		return nil, err
	case kind.Type != gjson.String && kind.Type != gjson.Null:
		return nil, mustBe("type", "text")
	case name == "":
		return nil, Invalid("bad_move", `A move needs a "type".`)
	}
	return nil, Invalid("unknown_move", "There is no move called "+Quote(name)+" in this game.")
}

// ReadJSON decodes what a user sent, refusing fields that into does not have.
func ReadJSON(data []byte, into any) error {
	d := decoders.Get().(*decoder)
	data = bytes.TrimRightFunc(data, unicode.IsSpace)
	d.source.Reset(data)
	before := d.InputOffset()
	if err := d.Decode(into); err != nil {
		return Unreadable(err)
	}
	if int(d.InputOffset()-before) < len(data) {
		return Invalid("bad_json", "That is not valid JSON: something follows the end of the object.")
	}
	if len(data) <= usualMove {
		d.source.Reset(nil)
		decoders.Put(d)
	}
	return nil
}

// decoder is used again once it has read all of a text that is no longer than usualMove, and so holds nothing of it.
type decoder struct {
	*json.Decoder
	source bytes.Reader
}

const usualMove = 4 << 10

var decoders = sync.Pool{New: func() any {
	d := &decoder{}
	d.Decoder = json.NewDecoder(&d.source)
	d.DisallowUnknownFields()
	return d
}}

// embedded finds the names of embedded structs in the path of a field. A member's name has no capital.
var embedded = regexp.MustCompile(`\b[A-Z]\w*\.`)

var errNoObject = Invalid("bad_json", "That must be a JSON object.")

func mustBe(field, kind string) *Refusal {
	return Invalid("bad_field", Quote(field)+" must be "+kind+".")
}

func noField(name string) *Refusal {
	return Invalid("bad_field", "There is no field called "+Quote(name)+" here.")
}

// Unreadable turns an error from the JSON decoder into a refusal.
func Unreadable(err error) *Refusal {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return errNoObject
		}
		return mustBe(embedded.ReplaceAllString(wrong.Field, ""), kindOf(wrong.Type))
	}
	if field, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return noField(strings.Trim(field, `"`))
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
