package hall

import (
	"context"
	"time"

	"golang.org/x/time/rate"

	"vigil/internal/game"
	"vigil/internal/table"
)

// SetWord gives the seat a word by which it can be had again at another address.
func (s Seat) SetWord(ctx context.Context, word string) error {
	if err := table.CheckWord(word); err != nil {
		return err
	}
	if err := s.use(ctx, changing(func(r *room, _ *table.Member) error { return r.limitWords() })); err != nil {
		return err
	}
	hash, err := table.HashWord(s.Table, word)
	if err != nil {
		return err
	}
	return s.use(ctx, acting(func(r *room, m *table.Member) error { return r.table.SetWord(m, hash) }))
}

// Reclaim lets a token open the seat that has a name and a word.
func (h *Hall) Reclaim(ctx context.Context, id string, name game.Name, word, token string) error {
	if err := h.use(ctx, id, (*room).limitWords); err != nil {
		return err
	}
	hash, err := table.HashWord(id, word)
	if err != nil {
		return err
	}
	return h.use(ctx, id, func(r *room) error { return r.table.Reclaim(name, hash, table.Hash(token)) })
}

// wordTries is how many words a table takes at once. After those it takes one a minute, whoever sends them.
const wordTries = 20

var errManyWords = &game.Refusal{Class: game.ClassTooFast, Code: "too_many_guesses", Detail: "Too many words have been tried at this table. Try again in a minute."}

func (r *room) limitWords() error {
	if r.guesses == nil {
		r.guesses = rate.NewLimiter(rate.Every(time.Minute), wordTries)
	}
	if !r.guesses.AllowN(r.hall.Now(), 1) {
		return errManyWords
	}
	return nil
}
