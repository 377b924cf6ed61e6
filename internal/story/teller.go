package story

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/expr-lang/expr/vm"

	"vigil/internal/game"
)

// Teller chooses and words scenes for one move of the GM's. It remembers what it tells, so that a second scene in the
// same move follows from the first.
type Teller struct {
	book   *Book
	world  World
	memory game.Memory
	rng    *rand.Rand

	dealt map[uint32]int
	// facts has the place of each in the memory. A fact never changes its place.
	facts map[factKey]int
	// exposure is nil until it is wanted.
	exposure  map[exposed]int
	direction direction
	machine   vm.VM
	slots     slots
	// searched counts the tries at a cast for the moment in hand.
	searched int
}

type factKey struct {
	name game.Word
	who  int
}

// Teller starts from what a table remembers, and from the numbers of the scenes that it has been told.
func (b *Book) Teller(world World, memory game.Memory, dealt []uint32, rng *rand.Rand) *Teller {
	t := &Teller{book: b, world: world, memory: memory, rng: rng, dealt: make(map[uint32]int, len(dealt)), facts: make(map[factKey]int, len(memory.Facts))}
	for _, number := range dealt {
		t.dealt[number]++
	}
	t.refresh()
	return t
}

func (t *Teller) refresh() {
	for at := len(t.facts); at < len(t.memory.Facts); at++ {
		t.facts[factKey{t.memory.Facts[at].Name, t.memory.Facts[at].Who}] = at
	}
	t.direction, t.exposure = t.direct(), nil
}

// Set changes one of the table's values for what is chosen next, such as the place that a move is about to open.
func (t *Teller) Set(name string, value Value) { t.world.Values[name] = value }

// Request asks for a scene.
type Request struct {
	At string
	// Given has who fills each role that the moment gives, in their order.
	Given []int
	// Suits, if it is set, has the last word on each scene.
	Suits func(*Reading) bool
	// Among, unless it is nil, has the only scenes to choose from. Again lets those that have been told be told once more.
	Among []*Scene
	Again bool
}

func (b *Book) candidates(request Request) []*Scene {
	if request.Among != nil {
		return request.Among
	}
	return b.byMoment[request.At]
}

// Reason says whether a scene can be told and, if not, why. The later a reason, the nearer the scene came.
type Reason int

// The reasons.
const (
	NoMoment Reason = iota
	AlreadyTold
	NotDue
	NoRoom
	Unmet
	NoCast
	Lined
	NoWords
	Unsuited
	Fits
)

func (r Reason) String() string {
	return [...]string{
		"its moment never came", "it had been told", "its thread never reached it", "there was no room for its thread", "its condition never held",
		"its cast could not be filled", "a line kept it out", "a placeholder had no words, or it had too few choices", "the game could not use it",
		"another scene always came first",
	}[r]
}

// Choose gives the scene that fits best, or nil. That is one whose time has come in a thread; then the most particular;
// then the one that these players have met least; and then chance decides.
func (t *Teller) Choose(request Request) *Reading {
	if best := t.Best(request, 1); len(best) > 0 {
		return best[0]
	}
	return nil
}

// Best gives up to some number of scenes that fit, the best first.
func (t *Teller) Best(request Request, most int) (best []*Reading) {
	scenes := t.book.candidates(request)
	t.book.Trial.observe(t, request)
	t.searched = 0
	var ranks []rank
	verdicts := make([]verdict, len(t.book.guards))
	for i := range shuffled(len(scenes), t.rng) {
		s := scenes[i]
		if !t.book.Trial.startsAt(s) && !t.mayHold(s, verdicts) {
			continue
		}
		rank, why := t.rank(s, request.Again)
		at := len(ranks)
		for at > 0 && slices.Compare(rank[:], ranks[at-1][:]) > 0 {
			at--
		}
		if why != Fits || at == most {
			continue
		}
		if reading, _ := t.read(s, request); reading != nil {
			best, ranks = slices.Insert(best, at, reading), slices.Insert(ranks, at, rank)
			best, ranks = best[:min(most, len(best))], ranks[:min(most, len(ranks))]
		}
	}
	return best
}

// shuffled gives the numbers below n in a random order.
func shuffled(n int, rng *rand.Rand) iter.Seq[int] { return slices.Values(rng.Perm(n)) }

// Read gives one scene, if it can be cast, whether or not it is its turn. It is for a person who is GM.
func (t *Teller) Read(s *Scene, given []int) (*Reading, Reason) {
	cast, why := t.cast(s, given, false)
	if why != Fits {
		return nil, why
	}
	return t.word(s, cast, nil)
}

func (t *Teller) read(s *Scene, request Request) (*Reading, Reason) {
	cast, why := t.cast(s, request.Given, !t.book.Trial.startsAt(s))
	if why != Fits {
		return nil, why
	}
	r, why := t.word(s, cast, request.Suits)
	if r != nil && s.Thread == nil && !s.must && r.lostItsChoice() {
		return nil, NoWords
	}
	return r, why
}

func (t *Teller) word(s *Scene, cast []*Person, suits func(*Reading) bool) (*Reading, Reason) {
	r := &Reading{Scene: s, teller: t, cast: cast}
	switch {
	case t.book.lined(s):
		return nil, Lined
	case !r.complete():
		return nil, NoWords
	case suits != nil && !suits(r):
		return nil, Unsuited
	}
	return r, Fits
}

// Again gives a scene as it was cast when it was last told, to tell how it turned out. It is nil if that scene is no
// longer in the pack, or has other roles now, or if a line has been drawn through it.
func (t *Teller) Again(id string) *Reading {
	s := t.book.byID[id]
	for told := range t.memory.Told() {
		if s == nil || string(told.Scene) != id || t.book.lined(s) {
			continue
		}
		r := &Reading{Scene: s, teller: t}
		for _, role := range s.roles {
			r.cast = append(r.cast, t.person(told.Who(game.Word(role.name))))
		}
		if slices.Contains(r.cast, nil) {
			return nil
		}
		return r
	}
	return nil
}

// Newcomer picks one of the pack's people who passes a test and is not yet in the story: the pack's own first, and then
// whoever these players have met least. It is nil if there is nobody.
func (t *Teller) Newcomer(among []*Member, suits func(*Member) bool) (best *Member) {
	wear := func(m *Member) []int { return []int{Is(m.Spare).Number, t.memory.Met[m.Number]} }
	for i := range shuffled(len(among), t.rng) {
		m := among[i]
		met := t.dealt[m.Number] > 0 || slices.ContainsFunc(t.world.People, func(p Person) bool { return p.Key == m.ID || game.Same(p.Name, m.Name) })
		if !met && (best == nil || slices.Compare(wear(m), wear(best)) < 0) && t.book.Allows(m) && (suits == nil || suits(m)) {
			best = m
		}
	}
	return best
}

// Add brings someone into the world for what is chosen next, since the move that is being made will bring them in.
func (t *Teller) Add(p Person) { t.world.People = game.With(t.world.People, p) }
