package terminal

import (
	"fmt"
	"strconv"
	"strings"

	"vigil/internal/game"
)

// form asks for each open part of a move in turn.
type form struct {
	offer
	at int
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

var fieldHelp = map[game.FieldKind]string{
	game.FieldFlag: " (yes or no)", game.FieldOne: " (a number)", game.FieldMany: " (numbers, with commas)", game.FieldOrder: " (numbers in order, with commas)",
	game.FieldLines: " (with commas between)", game.FieldSpread: " (numbers, with commas)",
}

func (f *form) question() (title string, choices []string) {
	field := f.Fields[f.at]
	value, _ := f.place(field.Key)
	now := fmt.Sprint(value)
	for i, pick := range field.Picks {
		if choices = append(choices, Safe(strconv.Itoa(i+1)+". "+pick.Label)); field.Kind == game.FieldOne && fmt.Sprint(pick.Value) == fmt.Sprint(value) {
			now = pick.Label
		}
	}
	if value == nil || now == "" {
		now = "it blank"
	}
	return Safe(field.Label + fieldHelp[field.Kind] + "? Enter keeps " + now), choices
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
		return strings.HasPrefix(strings.ToLower(line), "y"), nil
	case game.FieldLines:
		return strings.Split(line, ","), nil
	default:
	}
	values := []any{}
	picks := field.Kind != game.FieldNumber && field.Kind != game.FieldSpread
	for part := range strings.FieldsFuncSeq(line, func(r rune) bool { return r == ',' || r == ' ' }) {
		n, err := strconv.Atoi(part)
		if err != nil || picks && (n < 1 || n > len(field.Picks)) {
			return nil, fmt.Errorf("%s is not one of the numbers that this takes", game.Quote(part))
		}
		if values = append(values, n); picks {
			values[len(values)-1] = field.Picks[n-1].Value
		}
	}
	if (field.Kind == game.FieldNumber || field.Kind == game.FieldOne) && len(values) > 0 {
		return values[0], nil
	}
	return values, nil
}
