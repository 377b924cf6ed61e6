package pack

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
)

// Schema is a part of a JSON Schema.
type Schema struct {
	Ref         string             `json:"$ref,omitempty"`
	Dialect     string             `json:"$schema,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        string             `json:"type,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	MaxLength   int                `json:"maxLength,omitempty"`
	Minimum     int                `json:"minimum,omitempty"`
	Maximum     int                `json:"maximum,omitempty"`
	MinItems    int                `json:"minItems,omitempty"`
	Items       *Schema            `json:"items,omitempty"`
	Properties  map[string]*Schema `json:"properties,omitempty"`
	Required    []string           `json:"required,omitempty"`
	Additional  *bool              `json:"additionalProperties,omitempty"`
	AnyOf       []*Schema          `json:"anyOf,omitempty"`
	Defs        map[string]*Schema `json:"$defs,omitempty"`
}

// Has reports whether another schema is this one, or one of its alternatives, whatever their descriptions.
func (s *Schema) Has(other *Schema) bool {
	a, b := *s, *other
	a.Description, b.Description = "", ""
	return reflect.DeepEqual(a, b) || slices.ContainsFunc(s.AnyOf, func(one *Schema) bool { return one.Has(other) })
}

// Schema is the JSON Schema of one of a pack's files, for editors. defs describes the items of each list of nodes, under
// that list's key.
func (k *Kit) Schema(defs map[string]*Schema) ([]byte, error) {
	root := describe(k.shape, key{})
	root.Defs = defs
	// In a folder, only one file need name the game.
	root.Dialect, root.Required = "https://json-schema.org/draft/2020-12/schema", nil
	return json.MarshalIndent(root, "", "  ")
}

func describe(t reflect.Type, k key) *Schema {
	s := &Schema{Description: k.about}
	if t == nodeType {
		s.Ref = "#/$defs/" + k.name
		return s
	}
	switch t.Kind() {
	case reflect.Struct:
		s.Type, s.Properties, s.Additional = "object", map[string]*Schema{}, new(false)
		for _, member := range keysOf(t) {
			s.Properties[member.name] = describe(member.kind, member)
			if !member.optional {
				s.Required = append(s.Required, member.name)
			}
		}
	case reflect.Slice:
		k.about = ""
		s.Type, s.MinItems, s.Items = "array", k.min, describe(t.Elem(), k)
	case reflect.Bool:
		s.Type = "boolean"
	case reflect.Int:
		s.Type, s.Minimum, s.Maximum = "integer", k.min, k.max
	default:
		s.Type, s.Enum = "string", k.enum
		if len(k.enum) == 0 {
			s.MaxLength = k.limit()
		}
		if len(k.fill) > 0 {
			s.Description = strings.TrimPrefix(s.Description+". May use {"+strings.Join(k.fill, "}, {")+"}", ". ")
		}
	}
	return s
}
