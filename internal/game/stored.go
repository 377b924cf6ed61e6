package game

import (
	"encoding/json"
	"fmt"
)

// Stored is an event as it is kept.
type Stored struct {
	Type string          `json:"type"`
	Data json.RawMessage `json:"data"`
}

// Codec writes and reads the events of several catalogs.
type Codec []*Catalog[Event]

// Codec handles the game's events, narration, and the events of any other catalogs.
func (g *Game) Codec(others ...*Catalog[Event]) Codec {
	return append(Codec{g.Events, sharedEvents}, others...)
}

// Named is an event that is encoded as a Stored is.
type Named struct {
	Type string `json:"type"`
	Data Event  `json:"data"`
}

// Name prepares events for keeping.
func (c Codec) Name(events []Event) ([]Named, error) {
	named := make([]Named, len(events))
	for i, event := range events {
		for _, catalog := range c {
			named[i] = (Named{catalog.Name(event), event})
			if named[i].Type != "" {
				break
			}
		}
		if named[i].Type == "" {
			return nil, fmt.Errorf("event %T is in no catalog", event)
		}
	}
	return named, nil
}

// Read gives the events that were kept.
func (c Codec) Read(stored []Stored) ([]Event, error) {
	events := make([]Event, len(stored))
	for i, s := range stored {
		known := false
		for _, catalog := range c {
			events[i], known = catalog.New(s.Type)
			if known {
				break
			}
		}
		if !known {
			return nil, fmt.Errorf("unknown event %s", Quote(s.Type))
		}
		if err := json.Unmarshal(s.Data, events[i]); err != nil {
			return nil, fmt.Errorf("event %s: %w", Quote(s.Type), err)
		}
	}
	return events, nil
}
