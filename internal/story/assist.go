package story

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"vigil/internal/game"
)

// Ranked is a scene that a person who is GM could tell.
type Ranked struct {
	game.Offer
	Scene *Scene
	// Timely is true if its moment suits this point of the game, and Fits if the automated GM would think of it.
	Timely, Fits bool
	// Place is its own among the scenes of its moment.
	Place int
}

// BestFirst has those that fit before the rest, then the timely, and then the pack's own. The moments take turns.
func BestFirst(found []Ranked) []game.Offer {
	rank := func(r Ranked) []int {
		return []int{Is(!r.Fits).Number, Is(!r.Timely).Number, Is(r.Scene.Spare).Number, r.Place}
	}
	slices.SortStableFunc(found, func(a, b Ranked) int { return slices.Compare(rank(a), rank(b)) })
	offers := make([]game.Offer, len(found))
	for i, r := range found {
		offers[i] = r.Offer
	}
	return offers
}

// Known is a fact as a person who is GM reads it.
type Known struct {
	Name string `json:"name"`
	// Who is the number of the person whom it is about, or 0.
	Who     int       `json:"who,omitempty"`
	Value   string    `json:"value"`
	Secret  bool      `json:"secret,omitempty"`
	Because game.Line `json:"because,omitempty"`
}

// Known lists what the story remembers, the latest first, less the GM's own threads.
func (b *Book) Known(memory *game.Memory) []Known {
	known := []Known{}
	for _, fact := range slices.Backward(memory.Facts) {
		switch name := string(fact.Name); {
		case strings.HasPrefix(name, ownFact), strings.HasPrefix(name, ownSecret):
			known = append(known, Known{Name: string(fact.Text), Value: "true", Secret: fact.Secret})
		case !strings.HasPrefix(name, ownThread) && name != threadsTied && name != factsRecalled:
			known = append(known, Known{name, fact.Who, b.Show(fact), fact.Secret, fact.Because})
		}
	}
	return known
}

// OpenThread is a thread that has begun and not ended.
type OpenThread struct {
	Title string `json:"title"`
	// Next has the ids of the scenes that may follow, and Due is true once the time has come for one.
	Next []string `json:"next"`
	Due  bool     `json:"due"`
}

// OpenThreads lists the pack's, and then the GM's own.
func (t *Teller) OpenThreads() []OpenThread {
	open := []OpenThread{}
	for i := range t.memory.Threads {
		at := &t.memory.Threads[i]
		thread, next := t.book.threads[string(at.ID)], t.Next(at)
		if thread == nil || len(next) == 0 || !t.hasSubject(thread) {
			continue
		}
		listed := OpenThread{Title: cmp.Or(thread.Title, thread.ID)}
		for _, s := range next {
			_, due := t.direction.due[s.ID]
			listed.Next, listed.Due = append(listed.Next, s.ID), listed.Due || due
		}
		open = append(open, listed)
	}
	for _, words := range waiting(&t.memory, ownThread, threadsTied) {
		open = append(open, OpenThread{Title: words, Next: []string{}, Due: true})
	}
	return open
}

// What a GM makes up at the table is kept as numbered facts, whose names no pack can write. A pack's scenes count off
// those that they have taken up.
const (
	ownFact, ownSecret, ownThread = "fact #", "secret #", "thread #"
	factsRecalled                 = "givens_recalled"
	threadsTied                   = "loose_ends_tied"
)

// OwnTerms are the values by which scenes take up what a GM has made up.
var OwnTerms = []Term{
	{Name: "loose_end", Kind: Words, About: "The oldest thread that a person who was GM made up, and left open. Set “" + threadsTied + " +1” to close it"},
	{Name: "given", Kind: Words, About: "The oldest fact that they made up in the open, and that has not been recalled. Set “" + factsRecalled + " +1” once it is"},
}

// AddOwn adds the values of OwnTerms.
func AddOwn(values map[string]Value, memory *game.Memory) {
	first := func(all []string) Value { return Text(cmp.Or(all...)) }
	values["loose_end"], values["given"] = first(waiting(memory, ownThread, threadsTied)), first(waiting(memory, ownFact, factsRecalled))
}

// waiting gives the words of the GM's own facts of one sort, less those that have been counted off.
func waiting(memory *game.Memory, sort string, counter game.Word) (words []string) {
	for _, fact := range memory.Facts {
		if strings.HasPrefix(string(fact.Name), sort) {
			words = append(words, string(fact.Text))
		}
	}
	return words[max(0, min(len(words), memory.Fact(counter, 0).Number)):]
}

const improvised game.Word = "improvised"

// OwnThread is a move that opens a thread in a GM's own words.
func OwnThread(memory *game.Memory, words game.Line) game.Move {
	return telling(ownWords(memory, ownThread, words))
}

// OwnFact is a move that sets a fact. Words that name one of the pack's, as a scene's “sets” would, set that one.
func (b *Book) OwnFact(memory *game.Memory, words game.Line, secret bool) game.Move {
	change, known := b.packFact(string(words))
	if !known && secret {
		change = ownWords(memory, ownSecret, words)
	} else if !known {
		change = ownWords(memory, ownFact, words)
	}
	change.Secret = secret
	return telling(change)
}

func (b *Book) packFact(words string) (change game.FactChange, known bool) {
	name, value, _ := strings.Cut(strings.TrimRight(words, "."), "=")
	parts := strings.Fields(game.Fold(name))
	change.Number, value = 1, strings.TrimSpace(value)
	if len(parts) > 1 && parts[0] == "not" {
		parts, change.Number = parts[1:], 0
	}
	if n, err := strconv.Atoi(cmp.Or(value, lastOf(parts))); err == nil && value != "" {
		change.Number = n
	} else if err == nil && len(parts) > 1 {
		parts, change.Number, change.Add = parts[:len(parts)-1], n, true
	}
	change.Name = game.Word(strings.Join(parts, "_"))
	kind, known := b.Facts[string(change.Name)]
	if kind == Words {
		change.Number, change.Text, change.Add = 0, game.Line(value), false
	}
	return change, known
}

func lastOf(parts []string) string { return strings.Join(parts[max(0, len(parts)-1):], "") }

func ownWords(memory *game.Memory, sort string, words game.Line) game.FactChange {
	// Each sort is numbered by itself, so that no name tells how many secrets there are.
	earlier := game.Without(memory.Facts, func(fact game.Fact) bool { return !strings.HasPrefix(string(fact.Name), sort) })
	name := game.Word(sort + strconv.Itoa(len(earlier)+1))
	return game.FactChange{Fact: game.Fact{Name: name, Text: game.Line(strings.TrimRight(string(words), "."))}}
}

func telling(change game.FactChange) game.Move {
	return &game.Tell{Head: game.Head{Type: game.TellMove, Sources: &game.Sources{Scenes: []game.Telling{{Scene: improvised, Upshot: game.Upshot{Sets: []game.FactChange{change}}}}}}}
}
