// Package workshop helps an author to write a pack: it checks a draft, shows a scene as it would be read, plays trial
// games, and gives scenes to begin from. It keeps no draft.
package workshop

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"vigil/internal/game"
	"vigil/internal/games"
	"vigil/internal/pack"
	"vigil/internal/picture"
	"vigil/internal/story"
	"vigil/internal/trial"
)

// Checked is what a check found. A draft with faults has nothing else.
type Checked struct {
	Faults []pack.Fault `json:"faults"`
	// Facts are those that the draft's own scenes set: of the world, and of people.
	Facts       []Word `json:"facts"`
	PersonFacts []Word `json:"personFacts"`
	// Preview is nil if the draft has no scene of the id that was asked for.
	Preview *Preview `json:"preview"`
}

// Preview is a scene as a player would read it, and what it has to do with the rest.
type Preview struct {
	story.Sample
	// Picture is an address below the server's root, and Alt stands in its place.
	Picture string          `json:"picture"`
	Alt     string          `json:"alt"`
	Needs   []string        `json:"needs"`
	Sets    []story.Setting `json:"sets"`
}

// Check finds a draft's faults and, if it has none, previews one of its scenes with the cast that a seed picks.
func Check(draft, scene string, seed uint64) (checked Checked) {
	brought, err := games.Bring(strings.NewReader(draft))
	if bad, ok := errors.AsType[*games.BadPack](err); ok {
		slices.SortStableFunc(bad.Faults, func(a, b pack.Fault) int { return a.Line - b.Line })
		return Checked{Faults: bad.Faults}
	}
	book := brought.Bot.(story.Bot).Book()
	seen := map[story.Setting]bool{}
	for _, s := range book.Scenes {
		if s.Spare {
			continue
		}
		for _, set := range s.Sets() {
			list, kinds := &checked.Facts, book.Facts
			if set.Personal {
				list, kinds = &checked.PersonFacts, book.PersonFacts
			}
			fact := story.Setting{Name: set.Name, Personal: set.Personal}
			if _, isFact := kinds[set.Name]; isFact && !seen[fact] {
				*list, seen[fact] = append(*list, Word{Name: set.Name, About: "Set in " + s.ID}), true
			}
		}
	}
	if s := book.Scene(game.Fold(scene)); s != nil && !s.Spare {
		checked.Preview = preview(brought.Game, book, s, seed)
	}
	return checked
}

// preview speaks to a lone player for every other seed, so that an author sees both forms of each verb.
func preview(g *game.Game, book *story.Book, s *story.Scene, seed uint64) *Preview {
	var extras []*story.Member
	if book.Alone {
		extras = ownBook(g).People
	}
	sample := book.Sample(s, extras, seed%2 == 1, rand.New(rand.NewPCG(seed, 0))) //nolint:gosec // It picks a sample cast.
	shown := picture.Read(strings.Join([]string{g.ID, cmp.Or(s.Key("picture"), s.Opening()), s.Key("weather"), s.At.Name}, " "))
	shown.People = len(sample.Cast)
	return &Preview{sample, shown.Path(), shown.Alt(), s.Needs(), s.Sets()}
}

func ownBook(g *game.Game) *story.Book { return games.Kits[g].Embedded().Bot.(story.Bot).Book() }

// The limits of a trial.
const (
	trialGames = 200
	trialTime  = 2 * time.Second
)

// Try plays a draft until it has enough games or its time is up, and reports on those that it has.
func Try(ctx context.Context, draft string, seed uint64) (trial.Report, error) {
	brought, err := games.Bring(strings.NewReader(draft))
	if err != nil {
		return trial.Report{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, trialTime)
	defer cancel()
	return trial.Plan{Game: brought.Game, Bot: brought.Bot.(story.Bot), Seed: seed}.Count(ctx, trialGames)
}
