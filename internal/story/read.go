package story

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"vigil/internal/game"
	"vigil/internal/pack"
)

// Source is the part of a pack that this package reads. A game's pack embeds it.
type Source struct {
	Alone      bool        `pack:"alone,optional" about:"True keeps Vigil’s own scenes and people out of this story"`
	Notes      []pack.Node `pack:"notes,optional" about:"For a person who is GM"`
	People     []pack.Node `pack:"people,optional" about:"Those who can come into the story"`
	Characters []pack.Node `pack:"characters,optional" about:"Ready-made characters"`
	Scenes     []pack.Node `pack:"scenes,optional" about:"Pieces of story"`
	Threads    []pack.Node `pack:"threads,optional" about:"Scenes in order, about one person or one coming thing"`
}

// Entry is an entry in the format of Vigil's first packs, written out as a scene or a person.
type Entry struct {
	// Number is what stands for it among what has been dealt.
	Number uint32
	Node   pack.Node
	Person bool
}

// NewEntry takes keys and values in turn. A value is a string, a list of them, or a pack.Node. Empty ones are left out.
func NewEntry(number uint32, pairs ...any) Entry {
	return Entry{Number: number, Node: Mapping(pairs...)}
}

// Mapping makes a node as NewEntry does.
func Mapping(pairs ...any) pack.Node {
	n := pack.Node{IsMap: true}
	for i := 0; i < len(pairs); i += 2 {
		if value := nodeOf(reflect.ValueOf(pairs[i+1])); len(value.List()) > 0 {
			n.Pairs = append(n.Pairs, pack.Pair{Key: pairs[i].(string), Value: value})
		}
	}
	return n
}

func nodeOf(value reflect.Value) pack.Node {
	if n, ok := value.Interface().(pack.Node); ok {
		return n
	}
	if value.Kind() != reflect.Slice {
		return pack.Node{Text: fmt.Sprint(value)}
	}
	list := pack.Node{IsList: true}
	for _, item := range value.Seq2() {
		list.Items = append(list.Items, nodeOf(item))
	}
	return list
}

// The limits of a pack's story.
const (
	maxScenes   = 5000
	maxPeople   = 2000
	maxRoles    = 6
	maxPassages = 24
	maxFaults   = 50
	maxPassage  = 1500
	// maxConditions is the length of them all, since they are slow to compile.
	maxConditions = 400_000
)

// reader makes a book, and collects every fault on the way.
type reader struct {
	book   *Book
	names  *names
	faults []error
	strict bool
	// people has the ids of this pack's own.
	people map[string]bool
	// conditions counts their characters.
	conditions int
}

// Read checks a pack's story and makes it ready. Unless it is to stand alone, base is put behind it; base may be nil.
func Read(v *Vocabulary, source *Source, entries []Entry, base *Book) (*Book, error) {
	if source.Alone {
		base = nil
	}
	r := &reader{book: &Book{Vocabulary: v, Alone: source.Alone}, names: newNames(v, base), strict: true, people: map[string]bool{}}
	if everyone := slices.Concat(source.People, source.Characters); len(everyone) > maxPeople {
		return nil, everyone[maxPeople].Fault("a pack can have at most %d people and characters", maxPeople)
	}
	for _, note := range source.Notes {
		r.book.Notes = append(r.book.Notes, r.text(note, "notes", maxPassage))
	}
	for _, n := range source.People {
		r.book.People = append(r.book.People, r.member(n, v.PersonKeys))
	}
	for _, n := range source.Characters {
		r.book.Characters = append(r.book.Characters, r.member(n, v.CharacterKeys))
	}
	scenes := slices.Clone(source.Scenes)
	for _, thread := range source.Threads {
		steps, _ := thread.Get("scenes")
		scenes = append(scenes, steps.List()...)
	}
	for _, e := range entries {
		if e.Person {
			r.book.People = append(r.book.People, r.member(e.Node, v.PersonKeys))
			r.book.People[len(r.book.People)-1].Number = e.Number
		} else {
			scenes = append(scenes, e.Node)
		}
	}
	if len(scenes) > maxScenes+len(entries) {
		return nil, scenes[maxScenes].Fault("a pack can have at most %d scenes", maxScenes)
	}
	r.survey(scenes)
	for _, n := range source.Scenes {
		r.scene(n, nil)
	}
	for _, n := range source.Threads {
		r.thread(n)
	}
	r.strict = false
	for _, e := range entries {
		if !e.Person {
			r.scene(e.Node, nil).Number = e.Number
		}
	}
	if len(r.faults) > 0 {
		return nil, errors.Join(r.faults...)
	}
	r.book.Facts, r.book.PersonFacts = kindsOf(r.names.facts), kindsOf(r.names.personFacts)
	r.book.names = r.names
	r.book.index()
	if base != nil {
		r.book.backWith(base)
	}
	return r.book, nil
}

func kindsOf(terms map[string]Term) map[string]Kind {
	kinds := map[string]Kind{}
	for name, term := range terms {
		kinds[name] = term.Kind
	}
	return kinds
}

func newNames(v *Vocabulary, base *Book) *names {
	if base != nil {
		n := base.names
		return &names{n.values, maps.Clone(n.traits), maps.Clone(n.facts), maps.Clone(n.personFacts), maps.Clone(n.members), maps.Clone(n.scenes)}
	}
	n := &names{map[string]Term{}, map[string]Term{}, map[string]Term{}, map[string]Term{}, map[string]bool{}, map[string]bool{}}
	for _, term := range v.Values {
		n.values[term.Name] = term
	}
	for _, term := range slices.Concat(commonTraits, v.Traits) {
		n.traits[term.Name] = term
	}
	return n
}

// survey learns every scene's id and every fact that is set, since any scene may speak of any of them.
func (r *reader) survey(scenes []pack.Node) {
	ids := map[string]bool{}
	for _, scene := range scenes {
		id, _ := scene.Get("id")
		folded := game.Fold(id.Text)
		if ids[folded] && folded != "" {
			r.fault(id, "another scene has the id %s", game.Quote(folded))
		}
		ids[folded], r.names.scenes[folded] = true, true
		r.surveyFacts(scene)
	}
	if len(r.names.facts)+len(r.names.personFacts) > game.MaxFacts {
		r.fault(scenes[0], "a pack can have at most %d facts", game.MaxFacts)
	}
}

func (r *reader) surveyFacts(n pack.Node) {
	for _, item := range n.Items {
		r.surveyFacts(item)
	}
	for _, pair := range n.Pairs {
		if pair.Key != "sets" && pair.Key != "secrets" && pair.Key != "asks" {
			r.surveyFacts(pair.Value)
			continue
		}
		for _, item := range pair.Value.List() {
			s, err := readSetting(item.Text)
			if pair.Key == "asks" {
				s.kind = Words
			}
			if err == nil {
				err = r.names.declare(s)
			}
			r.check(item, pair.Key, err)
		}
	}
}

func (r *reader) fault(n pack.Node, format string, args ...any) {
	if len(r.faults) < maxFaults {
		r.faults = append(r.faults, n.Fault(format, args...))
	}
}

// check reports an error in the value of a key, if there is one.
func (r *reader) check(n pack.Node, key string, err error) {
	if err != nil {
		r.fault(n, "%s %v", game.Quote(key), err)
	}
}

// full is true once no more faults will be reported, so that looking for likely mends is a waste.
func (r *reader) full() bool { return len(r.faults) >= maxFaults }

// only refuses any key of a mapping but those listed.
func (r *reader) only(n pack.Node, known []string, own []Key) {
	for _, key := range own {
		known = game.With(known, key.Name)
	}
	if !n.IsMap {
		r.fault(n, "expected keys and values here, such as “%s: …”", known[0])
	}
	for _, pair := range n.Pairs {
		if !r.full() && !slices.Contains(known, pair.Key) {
			r.fault(pair.Value, "unknown key %s%s", game.Quote(pair.Key), cmp.Or(mend(pair.Key, known), ": here it can be "+game.Either(known)))
		}
	}
}

func (r *reader) text(n pack.Node, key string, most int) string {
	if n.IsList || n.IsMap {
		r.fault(n, "%s must be plain text; put it in quotes if it starts with a placeholder or holds a colon", game.Quote(key))
	} else if length := utf8.RuneCountInString(n.Text); length > most && r.strict { // A released pack's entry was measured before its placeholders grew.
		r.fault(n, "%s has %d characters, and %d is the most", game.Quote(key), length, most)
	}
	return n.Text
}

func (r *reader) optional(from pack.Node, key string, most int) string {
	n, _ := from.Get(key)
	return r.text(n, key, most)
}

func (r *reader) required(from pack.Node, key string, most int) string {
	if n, _ := from.Get(key); from.IsMap && len(n.List()) == 0 {
		r.fault(from, "this has no %s", game.Quote(key))
	}
	return r.optional(from, key, most)
}

// Ids and names are stored as a game.Word, and so are no longer than one.
var (
	idForm   = regexp.MustCompile(`^[\pL\d][\pL\d_.-]{0,59}$`)
	nameForm = regexp.MustCompile(`^[a-z]\w{0,59}$`)
)

func (r *reader) id(from pack.Node, form *regexp.Regexp) string {
	id := game.Fold(r.required(from, "id", game.MaxName))
	if id != "" && !form.MatchString(id) {
		r.fault(from, "the id %s should be one word, such as “old_well”", game.Quote(id))
	}
	return id
}

func (r *reader) flag(from pack.Node, key string) bool {
	text := game.Fold(r.optional(from, key, game.MaxName))
	if !slices.Contains([]string{"", "true", "yes", "false", "no"}, text) {
		n, _ := from.Get(key)
		r.fault(n, "%s must be true or false", game.Quote(key))
	}
	return text == "true" || text == "yes"
}

// words reads a key's values, and checks them against its description.
func (r *reader) words(from pack.Node, key Key) (words []string) {
	n, _ := from.Get(key.Name)
	if key.Required && len(n.List()) == 0 && from.IsMap {
		about := key.About
		if len(key.Enum) > 0 {
			about += ": " + game.Either(key.Enum)
		}
		r.fault(from, "this has no %s. %s", game.Quote(key.Name), about)
	}
	if len(n.List()) > 1 && !key.List || len(n.List()) > maxPassages {
		r.fault(n, "%s has too many values", game.Quote(key.Name))
	}
	for _, item := range n.List() {
		text := item.Text
		switch number, err := strconv.Atoi(text); {
		case key.Number && (err != nil || number < 0 || number > key.Max):
			r.fault(item, "%s must be a whole number from 0 to %d", game.Quote(key.Name), key.Max)
		case key.Number:
		case len(key.Enum) > 0:
			text = game.Fold(r.text(item, key.Name, maxPassage))
			if !slices.Contains(key.Enum, text) {
				r.fault(item, "%s cannot be %s%s", game.Quote(key.Name), game.Quote(text), cmp.Or(mend(text, key.Enum), ": it can be "+game.Either(key.Enum)))
			}
		default:
			r.text(item, key.Name, cmp.Or(key.Max, maxPassage))
		}
		words = append(words, text)
	}
	return words
}

func (r *reader) word(from pack.Node, key Key) string { return strings.Join(r.words(from, key), "") }

var (
	tagsKey     = Key{Name: "tags", List: true, Enum: game.Tags}
	pronounsKey = Key{Name: "pronouns", Enum: []string{string(game.She), string(game.He), string(game.They), string(game.It)}}
)

// MemberKeys are those of a person or a ready-made character, besides the game's own.
var MemberKeys = []string{"id", "name", "called", "pronouns", "is", "tags"}

func (r *reader) member(n pack.Node, own []Key) *Member {
	r.only(n, MemberKeys, own)
	m := &Member{
		ID: r.id(n, nameForm), Name: r.required(n, "name", game.MaxName), Called: r.optional(n, "called", game.MaxName),
		Pronouns: game.Pronouns(r.word(n, pronounsKey)), Tags: r.words(n, tagsKey), keys: map[string][]string{},
	}
	m.Number = numberOf("person " + m.ID)
	if r.people[m.ID] {
		r.fault(n, "someone else has the id %s", game.Quote(m.ID))
	}
	r.people[m.ID], r.names.members[m.ID] = true, true
	for _, trait := range r.words(n, Key{Name: "is", List: true, Max: game.MaxName}) {
		trait = game.Fold(trait)
		if term, known := r.names.traits[trait]; !nameForm.MatchString(trait) || known && term.Kind != Flag {
			r.fault(n, "“is” takes single words of your own, such as “stubborn”, not %s", game.Quote(trait))
		} else if !known {
			r.names.traits[trait] = Term{Name: trait}
		}
		m.Is = append(m.Is, trait)
	}
	for _, key := range own {
		m.keys[key.Name] = r.words(n, key)
	}
	return m
}
