package game

import (
	"fmt"

	"github.com/goccy/go-json"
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

// Write prepares events for keeping.
func (c Codec) Write(events []Event) ([]Stored, error) {
	stored := make([]Stored, len(events))
	for i, event := range events {
		for _, catalog := range c {
			if stored[i].Type = catalog.Name(event); stored[i].Type != "" {
				break
			}
		}
		if stored[i].Type == "" {
			return nil, fmt.Errorf("event %T is in no catalog", event)
		}
		var err error
		if stored[i].Data, err = json.Marshal(event); err != nil {
			return nil, err
		}
	}
	return stored, nil
}

// Read is the reverse of Write.
func (c Codec) Read(stored []Stored) ([]Event, error) {
	events := make([]Event, len(stored))
	for i, s := range stored {
		known := false
		for _, catalog := range c {
			if events[i], known = catalog.New(s.Type); known {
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
