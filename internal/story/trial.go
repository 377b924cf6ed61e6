package story

import "math/rand/v2"

// Trial watches a book while its author tries it. A nil one does nothing. It is for one game at a time.
type Trial struct {
	// Start is the id of a scene that is told as soon as its moment comes and it can be cast, whatever its conditions.
	Start string
	// Nearest has, for each scene whose moment has come, how near it has been to being told.
	Nearest map[string]Reason
}

// Tried is the same book, watched by a trial.
func (b *Book) Tried(trial *Trial) *Book {
	watched := *b
	watched.Trial = trial
	return &watched
}

func (tr *Trial) startsAt(s *Scene) bool { return tr != nil && tr.Start == s.ID }

func (tr *Trial) observe(t *Teller, request Request) {
	if tr == nil || tr.Nearest == nil {
		return
	}
	// It must not change what chance picks.
	defer func(rng *rand.Rand) { t.rng = rng }(t.rng)
	t.rng, t.searched = rand.New(rand.NewPCG(0, 0)), 0
	for _, s := range t.book.candidates(request) {
		if tr.Nearest[s.ID] == Fits {
			continue
		}
		_, why := t.rank(s, request.Again)
		if why == Fits {
			_, why = t.read(s, request)
		}
		tr.Nearest[s.ID] = max(tr.Nearest[s.ID], why)
	}
}
