package bot

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/pack"
	"vigil/internal/story"
)

// entries writes out the pack's own entries of the first format as scenes.
func (p *Pack) entries() (entries []story.Entry) {
	add := func(e pack.Entry, scenes ...story.Entry) {
		if !e.Spare {
			entries = append(entries, scenes...)
		}
	}
	for _, d := range p.Disasters {
		add(d.Entry, d.scenes()...)
	}
	for _, a := range p.Attempts {
		add(a.Entry, a.scenes()...)
	}
	for _, o := range p.Omens {
		add(o.Entry, scene(o.ID, atOmen, "tags", o.Tags, "text", o.Text, "veiled", "There is a glimpse of {glimpses}."))
	}
	for _, r := range p.Rescues {
		add(r.Entry, scene(r.ID, atStranger, "tags", r.Tags, "text", named(r.Text, "you"), "sense", r.Sense,
			"name", literal(r.Name), "age", r.Age, "height", r.Height, "occupation", literal(r.Occupation)))
	}
	for _, o := range p.Obligations {
		add(o.Entry, scene(o.ID, atLife, "tags", o.Tags, "errand", literal(o.Name), "text", named(o.Text, "you")))
	}
	for _, l := range p.Leads {
		add(l.Entry, scene(l.ID, atDig, "tags", l.Tags, "text", named(l.Text, "you")))
	}
	for _, e := range p.Echoes {
		add(e.Entry, scene(e.ID, atEcho, "tags", e.Tags, "kind", e.Kind, "text", named(e.Text, "who")))
	}
	for _, a := range p.Assistants {
		for i, line := range a.Lines {
			add(a.Entry, scene(a.ID+uint32(i), atAssistant, "tags", a.Tags, "nature", a.Nature, "only", fmt.Sprint("visits == ", i), "text", line))
		}
	}
	return entries
}

// personEntry gives an id to someone who has none, as nobody had in the first format.
func personEntry(n pack.Node) story.Entry {
	name, _ := n.Get("name")
	sum := fnv.New32a()
	sum.Write([]byte("people/" + strings.ToLower(name.Text)))
	n.Pairs = game.With(n.Pairs, pack.Pair{Key: "id", Value: pack.Node{Text: fmt.Sprint("person_", sum.Sum32())}})
	return story.Entry{Number: sum.Sum32(), Node: n, Person: true}
}

func entryID(number uint32) string { return fmt.Sprint("entry-", number) }

func scene(number uint32, at string, pairs ...any) story.Entry {
	return story.NewEntry(number, append([]any{"id", entryID(number), "at", at}, pairs...)...)
}

// named keeps {who} a name, since the first format's verbs have no form for “you”.
func named(text pack.Text, role string) string {
	return strings.ReplaceAll(string(text), "{who}", "{"+role+".called}")
}

// literal keeps a name's braces from being read as a placeholder.
var literal = strings.NewReplacer("{", "(", "}", ")").Replace

func (d *Disaster) scenes() []story.Entry {
	text := []pack.Node{story.Mapping("text", d.Text)}
	for _, stage := range d.Stages {
		text = append(text, story.Mapping("text", stage, "tags", d.Tags))
	}
	var ways []pack.Node
	for _, way := range d.Ways[:min(4, len(d.Ways))] {
		ways = append(ways, story.Mapping("label", way, "then", "Nobody believes a word of it, but it gets everyone out."))
	}
	scenes := []story.Entry{scene(d.ID, atDisaster, "title", literal(d.Name), "text", text, "choices", ways)}
	// Where no death has a tag, the disaster's own may be there for any of them.
	unplaced := d.Tags
	if slices.ContainsFunc(d.Deaths, func(death Death) bool { return len(death.Tags) > 0 }) {
		unplaced = nil
	}
	for _, death := range d.Deaths {
		scenes = append(scenes, scene(death.ID, atForeseen, "of", entryID(d.ID), "kind", death.Kind, "tags", slices.Concat(death.Tags, unplaced),
			"text", named(death.Text, "who"), "veiled", "What happens to {who.called} happens off screen."))
	}
	return scenes
}

// scenes makes each thing a beat with no number, so that each game rigs a different two.
func (a *Attempt) scenes() []story.Entry {
	// Where no beat has a tag, the attempt's own may be there for any of them. Its words show which thing is meant,
	// but a finale or a wound can be about a subject and never name it.
	unplaced := a.Tags
	if len(a.Finale.Tags) > 0 || slices.ContainsFunc(a.Things, func(t Thing) bool { return len(t.Tags) > 0 }) {
		unplaced = nil
	}
	scenes := []story.Entry{
		scene(a.ID, atAttempt, "place", literal(a.Place), "stage", a.Stage, "kind", a.Kind, "concept", literal(a.Concept), "harm", a.Tags, "text", a.Text),
		a.Finale.scene(a.ID, 0, slices.Concat(a.Finale.Tags, unplaced), nil, "beat", fd.Beats),
	}
	for i, t := range a.Things {
		hidden := game.Without(unplaced, func(tag string) bool { return tag == game.TagGore })
		scenes = append(scenes, t.scene(a.ID, i+1, t.Tags, hidden, "thing", literal(t.Name), "glimpse", literal(t.Glimpse), "sense", t.Sense, "start", literal(t.Start)))
	}
	return scenes
}

// scene keeps gore to the harm, so that the danger which leads up to it can be told under a veil.
func (b *Beat) scene(attempt uint32, n int, tags, harm pack.Tags, pairs ...any) story.Entry {
	ways := []pack.Node{
		story.Mapping("id", "help", "label", "Go in after {who}", "for", fd.ForHelper, "skill", b.Skill),
		story.Mapping("id", "escape", "label", "Save yourself", "for", fd.ForSelf, "skill", b.Skill),
	}
	return scene(attempt+1+uint32(n), atBeat, append(pairs,
		"of", entryID(attempt), "tags", game.Without(tags, func(tag string) bool { return tag == game.TagGore }), "harm", slices.Concat(tags, harm),
		"text", named(b.Danger, "who"), "veiled", fd.VeiledDanger, "injury", literal(b.Injury), "score", b.Score, "death", named(b.Death, "who"), "choices", ways)...)
}
