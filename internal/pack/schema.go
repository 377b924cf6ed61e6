package pack

import (
	"encoding/json"
	"reflect"
	"strings"
)

type schema struct {
	Schema      string             `json:"$schema,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        string             `json:"type,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	MaxLength   int                `json:"maxLength,omitempty"`
	Minimum     int                `json:"minimum,omitempty"`
	Maximum     int                `json:"maximum,omitempty"`
	MinItems    int                `json:"minItems,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	Required    []string           `json:"required,omitempty"`
	Additional  *bool              `json:"additionalProperties,omitempty"`
}

// Schema is the JSON Schema of one of a pack's files, for editors.
func (k *Kit) Schema() ([]byte, error) {
	root := describe(k.shape, key{})
	// In a folder, only one file need name the game.
	root.Schema, root.Required = "https://json-schema.org/draft/2020-12/schema", nil
	return json.MarshalIndent(root, "", "  ")
}

func describe(t reflect.Type, k key) *schema {
	s := &schema{Description: k.about}
	if t == nodeType {
		return s
	}
	switch t.Kind() {
	case reflect.Struct:
		s.Type, s.Properties, s.Additional = "object", map[string]*schema{}, new(false)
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
