// Package format1 upgrades the records that Vigil stored in format 1. It works on their JSON, and knows nothing of
// today's events or of how they are told, so that no change to those can change what it does.
package format1

import (
	"bytes"
	"encoding/json"
	"slices"
)

type record struct {
	members map[string]any
	events  []event
}

type event struct {
	kind string
	// whole has the members "type" and "data".
	whole, data map[string]any
}

func read(body []byte) (r record, err error) {
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.UseNumber()
	err = decoder.Decode(&r.members)
	list, _ := r.members["events"].([]any)
	for _, item := range list {
		var e event
		e.whole, _ = item.(map[string]any)
		e.kind, _ = e.whole["type"].(string)
		e.data, _ = e.whole["data"].(map[string]any)
		if e.data != nil {
			r.events = append(r.events, e)
		}
	}
	return r, err
}

// edit has change see each event of a record, and writes the record again if it reports a change to any.
func edit(body *[]byte, change func(event) bool) error {
	r, err := read(*body)
	changed := false
	for _, e := range r.events {
		changed = change(e) || changed
	}
	if err == nil && changed {
		*body, err = json.Marshal(r.members)
	}
	return err
}

// Upgrade turns a table's records into format 2, in place. exported says that they come from an archive.
func Upgrade(bodies [][]byte, exported bool) error {
	err := edit(&bodies[0], func(e event) bool {
		if e.kind == "table.opened" {
			e.data["version"] = 2
		}
		return true
	})
	if err != nil || !slices.ContainsFunc(bodies, holds("table.struck")) {
		return err
	}
	return applyStrikes(bodies, exported)
}

func holds(kind string) func([]byte) bool {
	return func(body []byte) bool { return bytes.Contains(body, []byte(`"`+kind+`"`)) }
}
