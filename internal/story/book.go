package story

import (
	"hash/fnv"
	"slices"
	"strings"
	"sync"

	"vigil/internal/game"
	"vigil/internal/pack"
)

// Book is a pack's scenes, ready to be told. Nothing changes it once it has been read.
type Book struct {
	Vocabulary *Vocabulary
	Scenes     []*Scene
	Threads    []*Thread
	People     []*Member
	Characters []*Member
	// Notes are for a person who is GM.
	Notes []string
	// Facts has the kind of every fact that a scene sets: of the world, and of people.
	Facts, PersonFacts map[string]Kind
	// Alone is true for a scenario into which Vigil's own scenes are not mixed.
	Alone bool

	// Trial is set while a pack is being tried.
	Trial *Trial

	limits pack.Limits
	// linedScenes caches whether the limits keep each scene out, since finding that reads all its words.
	linedScenes *sync.Map
	names       *names
	byID        map[string]*Scene
	byMoment    map[string][]*Scene
	// guards has, once each, the scenes' guards that need no cast.
	guards  []guard
	members map[string]*Member
	threads map[string]*Thread
}

// Scene is a small piece of story.
type Scene struct {
	ID string
	// Number stands for it among what has been dealt, in this game and in others.
	Number uint32
	At     *Moment
	Thread *Thread
	// Spare is true for a scene of Vigil's own that stands behind a chosen pack's.
	Spare bool
	// File and Line say where it is written.
	File    string
	Line    int
	Choices []*Choice

	roles []role
	// when is what it is about, and only is where it suits.
	when, only *condition
	// guards are the places among its book's of those that the two have.
	guards []int32
	tags   []string
	veiled template
	outcome
	keys keys
	// by is the role whose player chooses, or -1.
	by int
	// wait is how many ticks after the thread's last scene it falls due.
	wait               int
	mood               game.Word
	must, again, opens bool
	// particular is 2 if it is about something that was remembered, 1 if about anything, and else 0.
	particular int
}

// The moods of a scene.
const (
	Peak  game.Word = "peak"
	Quiet game.Word = "quiet"
)

// role is a part in a scene.
type role struct {
	name string
	// given is true if the game fills it. member is the one person of the pack who can, if it is named after them.
	given  bool
	member string
	when   *condition
	// most picks whoever has the highest of a number, or the lowest if least is true.
	most  *reference
	least bool
	// harmed is true if the scene puts them in danger.
	harmed bool
}

// outcome is what a scene or a choice tells, and leaves behind.
type outcome struct {
	passages []passage
	sets     []change
	// next has the scenes that may follow in its thread. With none, and unless it ends, that is left as it was.
	next []string
	ends bool
}

// passage is a paragraph.
type passage struct {
	text, veiled template
	when         *condition
	tags         []string
}

// Choice is one way to meet a scene.
type Choice struct {
	ID string

	label, price template
	when         *condition
	tags         []string
	keys         keys
	// asks is the fact that the chooser's own words become.
	asks *change
	// outcome is for any result, and results adds to it for each.
	outcome
	results map[string]*outcome
}

// keys are the values of a game's own keys.
type keys map[string][]template

// Thread is a few scenes in order, about one person or one coming thing.
type Thread struct {
	ID, Title string
	// Main is true for a thread that gives a whole game its shape. A game has one.
	Main   bool
	Scenes []*Scene

	// about is the person of the pack without whom it cannot go on.
	about string
	// left has the fewest ticks from each scene to an end.
	left map[string]int
}

// About is the id of the person of the pack whose thread it is, or "".
func (t *Thread) About() string { return t.about }

// Member is a person of the pack, or a ready-made character.
type Member struct {
	ID, Name, Called string
	Pronouns         game.Pronouns
	Tags             []string
	// Is has traits of the author's own.
	Is []string
	// Spare is true for one of Vigil's own who stands behind a chosen pack's.
	Spare bool
	// Number stands for them among what has been dealt.
	Number uint32

	keys map[string][]string
}

// Key gives the value of one of the game's own keys, or "".
func (m *Member) Key(name string) string { return strings.Join(m.keys[name], " ") }

// Keys gives the values of a key that is a list.
func (m *Member) Keys(name string) []string { return m.keys[name] }

// Scene finds a scene by its id, or is nil.
func (b *Book) Scene(id string) *Scene { return b.byID[id] }

// TellsOwn reports whether a move, which may be nil, tells one of the pack's own scenes and not one of Vigil's.
func (b *Book) TellsOwn(move game.Move) bool {
	return move != nil && len(move.Common().Scenes()) > 0 && !b.Scene(string(move.Common().Scenes()[0].Scene)).Spare
}

// Member finds a person of the pack, or a ready-made character, by their id. It is nil if there is none.
func (b *Book) Member(id string) *Member { return b.members[id] }

// Within is the same book, kept to a table's lines and veils.
func (b *Book) Within(limits pack.Limits) *Book {
	limited := *b
	limited.limits, limited.linedScenes = limits, &sync.Map{}
	return &limited
}

// Allows reports whether no line keeps a person of the pack out of the story, by their tags or by anything that is said of them.
func (b *Book) Allows(m *Member) bool {
	lines := b.limits.Lines
	if !lines.Any() {
		return true
	}
	for name := range m.keys {
		if lines.In(pack.Text(m.Key(name))) {
			return false
		}
	}
	return !lines.Tagged(m.Tags...) && !lines.In(pack.Text(m.Name))
}

func (b *Book) index() {
	b.byID, b.byMoment, b.members, b.threads = map[string]*Scene{}, map[string][]*Scene{}, map[string]*Member{}, map[string]*Thread{}
	for _, s := range b.Scenes {
		b.byID[s.ID], b.byMoment[s.At.Name] = s, append(b.byMoment[s.At.Name], s)
	}
	b.indexGuards()
	for _, m := range slices.Concat(b.People, b.Characters) {
		b.members[m.ID] = m
	}
	for _, t := range b.Threads {
		b.threads[t.ID] = t
	}
}

// backWith puts another book's scenes behind this one's. Where both have an id, this book's stands.
func (b *Book) backWith(base *Book) {
	for _, s := range base.Scenes {
		if b.byID[s.ID] == nil && (s.Thread == nil || b.threads[s.Thread.ID] == nil) {
			spare := *s
			spare.Spare = true
			b.Scenes = append(b.Scenes, &spare)
		}
	}
	for _, t := range base.Threads {
		if b.threads[t.ID] == nil {
			b.Threads = append(b.Threads, t)
		}
	}
	b.People, b.Characters = b.withSpares(b.People, base.People), b.withSpares(b.Characters, base.Characters)
	b.index()
}

func (b *Book) withSpares(own, others []*Member) []*Member {
	for _, m := range others {
		if b.members[m.ID] == nil {
			spare := *m
			spare.Spare = true
			own = append(own, &spare)
		}
	}
	return own
}

func numberOf(id string) uint32 {
	sum := fnv.New32a()
	sum.Write([]byte(id))
	return sum.Sum32()
}

// Key gives one of the game's own keys as it is written, or "". It is for a value that has no placeholders.
func (s *Scene) Key(name string) string { return s.keys.written(name) }

// Keys is Key for a key that is a list.
func (s *Scene) Keys(name string) (texts []string) {
	for _, t := range s.keys[name] {
		texts = append(texts, t.source)
	}
	return texts
}

// Must reports whether the scene goes before all others once its conditions hold.
func (s *Scene) Must() bool { return s.must }

// Loose reports whether the story can do without the scene: it is in no thread, need not be told, and follows from nothing.
func (s *Scene) Loose() bool { return s.Thread == nil && !s.must && s.particular < 2 }

// Answers reports whether one of the scene's choices has words for how it turns out.
func (s *Scene) Answers(choice string) bool {
	return slices.ContainsFunc(s.Choices, func(c *Choice) bool { return c.ID == choice && len(c.results) > 0 })
}

// Written gives one of the game's own keys as it is written, or "".
func (c *Choice) Written(name string) string { return c.keys.written(name) }

func (k keys) written(name string) string {
	if one := k[name]; len(one) == 1 {
		return one[0].source
	}
	var texts []string
	for _, t := range k[name] {
		texts = append(texts, t.source)
	}
	return strings.Join(texts, " ")
}

// Effects lists what the choice does to the game's own numbers, whatever its result.
func (c *Choice) Effects() (effects []game.Effect) {
	for _, change := range c.sets {
		if change.source != fromFact {
			effects = append(effects, game.Effect{What: game.Word(change.name), By: change.number})
		}
	}
	return effects
}
