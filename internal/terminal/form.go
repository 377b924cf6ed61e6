package terminal

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"vigil/internal/game"
)

// form asks for each open part of a move in turn.
type form struct {
	Fields []game.Field
	// Move is the form's own copy, so that cancelling leaves the listed move as it was.
	Move map[string]any
	at   int
}

func newForm(o offer) (*form, error) {
	f := &form{Fields: o.Fields}
	if err := json.Unmarshal(o.Move, &f.Move); err != nil {
		return nil, err
	}
	return f, nil
}

func (f *form) complete() bool { return f.at == len(f.Fields) }

// place finds a field in the move: its value, and how to change it.
func (f *form) place(key string) (value any, set func(any)) {
	value = f.Move
	for step := range strings.SplitSeq(key, ".") {
		switch parent := value.(type) {
		case map[string]any:
			value, set = parent[step], func(v any) { parent[step] = v }
		case []any:
			if i, _ := strconv.Atoi(step); i >= 0 && i < len(parent) {
				value, set = parent[i], func(v any) { parent[i] = v }
			}
		}
	}
	return value, set
}

// takes says what to type for a field.
func takes(field game.Field) string {
	switch field.Kind {
	case game.FieldFlag:
		return " (yes or no)"
	case game.FieldNumber:
		if field.Max > 0 {
			return fmt.Sprintf(" (%d to %d)", field.Min, field.Max)
		}
		return " (a number)"
	case game.FieldOne:
		return " (a number)"
	case game.FieldMany:
		return " (numbers with commas, or none)"
	case game.FieldOrder:
		return " (numbers in order, with commas)"
	case game.FieldLines:
		return " (with commas between)"
	case game.FieldSpread:
		return fmt.Sprintf(" (numbers that add up to %d, with commas)", field.Total)
	default:
		return ""
	}
}

func (f *form) question() (title string, choices []string) {
	field := f.Fields[f.at]
	for i, pick := range field.Picks {
		if field.Kind == game.FieldSpread { // Its picks are its parts, and are not chosen by number.
			choices = append(choices, Safe(pick.Label))
		} else {
			choices = append(choices, Safe(strconv.Itoa(i+1)+". "+pick.Label))
		}
	}
	value, _ := f.place(field.Key)
	return Safe(field.Label + takes(field) + "? Enter keeps " + cmp.Or(inWords(field, value), "it blank")), choices
}

// inWords gives a field's value as a player would say it.
func inWords(field game.Field, value any) string {
	if list, ok := value.([]any); ok {
		var words []string
		for _, item := range list {
			words = append(words, inWords(field, item))
		}
		return strings.Join(words, ", ")
	}
	switch field.Kind {
	case game.FieldFlag:
		if value == true {
			return "yes"
		}
		return "no"
	case game.FieldOne, game.FieldMany, game.FieldOrder:
		for _, pick := range field.Picks {
			if fmt.Sprint(pick.Value) == fmt.Sprint(value) {
				return pick.Label
			}
		}
		return ""
	case game.FieldNumber:
		if value == nil { // A move leaves out a number that is at its least.
			return strconv.Itoa(field.Min)
		}
	default:
	}
	if value == nil {
		return ""
	}
	return fmt.Sprint(value)
}

func (f *form) answer(line string) error {
	field := f.Fields[f.at]
	if line != "" {
		value, err := read(field, line)
		if err != nil {
			return err
		}
		_, set := f.place(field.Key)
		set(value)
	}
	f.at++
	return nil
}

func read(field game.Field, line string) (any, error) {
	switch field.Kind {
	case game.FieldName, game.FieldLine, game.FieldPassage:
		return line, nil
	case game.FieldFlag:
		yes := strings.HasPrefix("yes", strings.ToLower(line))
		if !yes && !strings.HasPrefix("no", strings.ToLower(line)) {
			return nil, errors.New("answer yes or no")
		}
		return yes, nil
	case game.FieldLines:
		return strings.Split(line, ","), nil
	case game.FieldMany:
		if strings.EqualFold(line, "none") {
			return []any{}, nil
		}
	default:
	}
	values := []any{}
	picks := field.Kind != game.FieldNumber && field.Kind != game.FieldSpread
	for part := range strings.FieldsFuncSeq(line, func(r rune) bool { return r == ',' || r == ' ' }) {
		n, err := strconv.Atoi(part)
		outside := field.Kind == game.FieldNumber && field.Max > 0 && (n < field.Min || n > field.Max)
		if err != nil || outside || picks && (n < 1 || n > len(field.Picks)) {
			return nil, fmt.Errorf("%s is not one of the numbers that this takes", game.Quote(part))
		}
		values = append(values, n)
		if picks {
			values[len(values)-1] = field.Picks[n-1].Value
		}
	}
	if field.Kind != game.FieldNumber && field.Kind != game.FieldOne {
		return values, nil
	}
	if len(values) != 1 {
		return nil, errors.New("this takes one number")
	}
	return values[0], nil
}
