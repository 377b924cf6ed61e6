package story

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"vigil/internal/game"
)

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

// Find gives the scene whose id an author has typed.
func (b *Book) Find(id string) (*Scene, error) {
	if s := b.byID[game.Fold(id)]; s != nil {
		return s, nil
	}
	return nil, fmt.Errorf("there is no scene %s%s", game.Quote(id), mend(game.Fold(id), keysOf(b.byID)))
}

// Show gives a fact's value as an author would write it.
func (b *Book) Show(fact game.Fact) string {
	kinds := b.Facts
	if fact.Who != 0 {
		kinds = b.PersonFacts
	}
	switch kinds[string(fact.Name)] {
	case Number:
		return strconv.Itoa(fact.Number)
	case Words:
		return string(fact.Text)
	default:
		return strconv.FormatBool(fact.Number != 0)
	}
}

// Title is a scene's name or title or, if it has none that stands without a cast, its id.
func (s *Scene) Title() string {
	if title := cmp.Or(s.Key("name"), s.Key("title")); title != "" && !strings.Contains(title, "{") {
		return title
	}
	return s.ID
}

// Opening is a scene's name or else its first passage, as it is written. It tells an author which one an entry is.
func (s *Scene) Opening() string {
	if name := s.Key("name"); name != "" || len(s.passages) == 0 {
		return name
	}
	return s.passages[0].text.source
}
