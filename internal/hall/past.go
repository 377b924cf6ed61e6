package hall

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"vigil/internal/table"
)

// The bounds of what is looked up when someone sits down.
const (
	// MaxEarlier is how many tokens of their earlier seats they can name.
	MaxEarlier = 16
	// Of the first foundTables that are theirs, the recentTables that were last played are read.
	foundTables  = 500
	recentTables = 16
	recallTime   = time.Second
)

// past gives what the recent tables of some tokens have dealt. It reads only the store, so it neither waits for a table
// nor takes one from another server. What cannot be read in time is left out, since a game is as sound without it.
func (h *Hall) past(ctx context.Context, tokens []string) table.Past {
	ctx, cancel := context.WithTimeout(ctx, recallTime)
	defer cancel()
	past := table.Past{}
	for _, id := range h.recent(ctx, tokens) {
		if bodies, err := h.store.Records(ctx, id); err == nil {
			past.Add(bodies)
		}
	}
	return past
}

func (h *Hall) recent(ctx context.Context, tokens []string) []string {
	played := map[string]time.Time{}
	for _, token := range tokens {
		ids, _ := h.store.Find(ctx, table.Hash(token))
		for _, id := range ids[:min(len(ids), foundTables-len(played))] {
			last, _ := h.store.Last(ctx, id)
			played[id], _ = table.TimeOf(last)
		}
	}
	ids := slices.SortedFunc(maps.Keys(played), func(a, b string) int { return cmp.Or(played[b].Compare(played[a]), cmp.Compare(a, b)) })
	return ids[:min(len(ids), recentTables)]
}
