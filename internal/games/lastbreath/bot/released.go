package bot

import (
	"fmt"
	"strings"

	"vigil/internal/pack"
	"vigil/internal/story"
)

// Entries in the first format were written for names, in the third person, so none of them says “you” for a role.
var namedRoles = strings.NewReplacer("{who}", "{who.called}", "{other}", "{other.called}", "{friend}", "{friend.called}", "{lost}", "{gone.called}")

const isGone = "(dead or absent and fled)"

// released collects a pack's own entries in the first format, as scenes and people.
type released []story.Entry

func entryID(number uint32) string { return fmt.Sprint("entry_", number) }

// scene adds one. pairs are its other keys and their values.
func (r *released) scene(e pack.Entry, at string, text pack.Text, pairs ...any) {
	if !e.Spare && (text != "" || at == atApproach) {
		common := []any{"id", entryID(e.ID), "at", at, "tags", e.Tags, "text", named(text), "veiled", named(text.OffScreen())}
		*r = append(*r, story.NewEntry(e.ID, append(common, pairs...)...))
	}
}

func named(text pack.Text) string { return namedRoles.Replace(string(text)) }

// castOf has a role for each person whom a text names. gone is the condition for someone who was lost.
func castOf(text pack.Text, gone string) pack.Node {
	var pairs []any
	for _, role := range [][3]string{{"other", "other", "player"}, {"friend", "friend", "not player"}, {"lost", "gone", gone}} {
		if text.Uses(role[0]) {
			pairs = append(pairs, role[1], role[2])
		}
	}
	if len(pairs) == 0 {
		return pack.Node{}
	}
	return story.Mapping(pairs...)
}

func (p *Pack) entries() []story.Entry {
	var r released
	for _, e := range p.Openings {
		r.scene(e.Entry, atOpening, e.Text)
	}
	for _, e := range p.Meetings {
		r.scene(e.Entry, atMeeting, e.Text, "only", "players > 1")
	}
	for _, e := range p.Places {
		r.scene(e.Entry, atPlace, e.Text, "name", e.Name, "for", e.For)
	}
	for _, e := range p.Approaches {
		r.scene(e.Entry, atApproach, "", "name", e.Text, "skill", e.Skill, "again", true)
	}
	for _, e := range p.Crises {
		r.scene(e.Entry, atCrisis, e.Text, "name", e.Name, "strikes", named(e.Strikes))
	}
	for _, e := range p.Objects {
		r.scene(e.Entry, atObject, e.Text, "name", e.Name, "memory", named(e.Memory))
	}
	for _, e := range p.Echoes {
		r.scene(e.Entry, atEcho, e.Text)
	}
	for _, e := range p.Survivors {
		r.survivor(e)
	}
	for _, e := range p.Threats {
		r.scene(e.Entry, atThreat, e.Text, "fate", e.Fate, "harms", "friend")
	}
	for _, e := range p.Obstacles {
		r.scene(e.Entry, atObstacle, e.Text, "name", e.Name, "ways", e.Ways)
	}
	for _, e := range p.Questions {
		if e.Text.Uses("lost") { // Each loss is spoken of once, and before anything else.
			r.scene(e.Entry, atEvening, e.Text, "cast", castOf(e.Text, isGone+" and not mourned"), "secrets", "gone.mourned")
		} else {
			r.scene(e.Entry, atEvening, e.Text, "cast", castOf(e.Text, ""))
		}
	}
	for _, e := range p.Recalls {
		r.scene(e.Entry, atDawn, e.Text, "cast", castOf(e.Text, isGone), "only", "day > 2")
	}
	for _, e := range p.Endings {
		about := ""
		if e.Text.Uses("lost") || e.Text.Uses("friend") { // One that draws on what happened comes first.
			about = "day >= 0"
		}
		r.scene(e.Entry, atEnding, e.Text, "title", e.Title, "outcome", e.Outcome, "cast", castOf(e.Text, isGone), "when", about)
	}
	return r
}

// survivor adds a person, their arrival, and a dawn for each of their further texts. Those have the next two numbers.
func (r *released) survivor(e Survivor) {
	if e.Spare {
		return
	}
	id, kind := entryID(e.ID), ""
	if e.Animal {
		kind = otherAnimal
	}
	person := story.NewEntry(e.ID, "id", id, "name", e.Name, "tags", e.Tags, "wants", e.Wants, "animal", kind)
	person.Person = true
	*r = append(*r, person)
	r.scene(e.Entry, atArrival, e.Text, "when", fmt.Sprintf("stranger.id == %q", id))
	r.scene(pack.Entry{ID: e.ID + 1, Tags: e.Tags}, atDawn, e.Later, "cast", story.Mapping(id, "loved"), "only", "day > 2")
	r.scene(pack.Entry{ID: e.ID + 2, Tags: e.Tags}, atDawn, e.Missed, "cast", story.Mapping(id, isGone), "must", true)
}
