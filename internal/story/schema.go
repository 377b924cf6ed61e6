package story

import (
	"slices"

	"vigil/internal/game"
	"vigil/internal/pack"
)

// Schema describes a Source to an editor: what each of its lists holds, by that list's key, and what those refer to. It
// lets a scene have the keys of any moment, which Read does not.
func (v *Vocabulary) Schema() map[string]*pack.Schema {
	scene, choice := object(SceneKeys, "id", "at"), object(ChoiceKeys, "label")
	at := Key{Name: "at", About: about["at"]}
	for _, m := range v.Moments {
		at.Enum = append(at.Enum, m.Name)
		addKeys(scene, m.Keys)
		addKeys(choice, m.ChoiceKeys)
		for _, result := range m.Results {
			choice.Properties[result] = &pack.Schema{Description: "What comes of it with this result", AnyOf: []*pack.Schema{ref("text"), ref("result")}}
		}
	}
	scene.Properties["at"] = at.schema()
	thread := object(ThreadKeys, "id", "scenes")
	person, character := object(MemberKeys, "name"), object(MemberKeys, "id", "name")
	addKeys(person, v.PersonKeys)
	addKeys(character, v.CharacterKeys)
	passage := object(PassageKeys, "text")
	passage.Properties["text"] = Key{Max: maxPassage}.schema()
	return map[string]*pack.Schema{
		"notes": passage.Properties["text"], "people": person, "characters": character, "scenes": scene, "threads": thread,
		"choice": choice, "result": object(game.With(outcomeKeys, "text"), "text"),
		"text": oneOrMore(&pack.Schema{AnyOf: []*pack.Schema{passage.Properties["text"], passage}}),
	}
}

var about = map[string]string{
	"id": "Its name for good", "at": "The moment that it can fill", "cast": "Its roles, each with a condition",
	"when": "A condition that it is about", "only": "A condition that only says where it suits", "text": "A passage, or a list of them",
	"choices": "What the players can do", "by": "The role whose player chooses", "harms": "Roles that it puts in danger",
	"tags": "Content that some tables would rather not meet", "veiled": "The sentence that is told under a veil",
	"mood": "A peak is followed by a quiet scene", "must": "True puts it before all others", "again": "True lets it be told again",
	"wait": "How many days or attempts after the thread’s last scene it falls due", "opens": "True lets its thread start here",
	"sets": "Facts that it leaves behind", "secrets": "Facts that only the GM knows", "next": "The scenes that may follow in its thread",
	"ends": "True closes its thread", "label": "The deed", "price": "What it costs or risks", "then": "What comes of it",
	"asks": "A fact that takes a few words of the chooser’s own", "title": "What the thread is called", "main": "True if it gives a whole game its shape",
	"about": "The id of the person whom it needs", "scenes": "Its scenes, in order", "name": "Their whole name", "called": "What they are called",
	"pronouns": "How they are spoken of", "is": "Traits of your own",
}

func ref(name string) *pack.Schema { return &pack.Schema{Ref: "#/$defs/" + name} }

// oneOrMore is a list, whose brackets one item does not need.
func oneOrMore(item *pack.Schema) *pack.Schema {
	return &pack.Schema{AnyOf: []*pack.Schema{item, {Type: "array", Items: item}}}
}

func object(keys []string, required ...string) *pack.Schema {
	s := &pack.Schema{Type: "object", Properties: map[string]*pack.Schema{}, Required: required, Additional: new(false)}
	for _, key := range keys {
		s.Properties[key] = common(key)
		s.Properties[key].Description = about[key]
	}
	return s
}

func common(key string) *pack.Schema {
	switch key {
	case "text", "then":
		return ref("text")
	case "choices":
		return oneOrMore(ref("choice"))
	case "scenes":
		return oneOrMore(ref("scenes"))
	case "cast":
		return &pack.Schema{}
	case "must", "again", "opens", "ends", "main":
		return &pack.Schema{Type: "boolean"}
	case "wait":
		return waitKey.schema()
	case "mood":
		return moodKey.schema()
	case "tags":
		return tagsKey.schema()
	case "pronouns":
		return pronounsKey.schema()
	}
	return Key{List: slices.Contains([]string{"sets", "secrets", "next", "harms", "is"}, key)}.schema()
}

// addKeys adds a game's own keys. Where moments give one name different forms, any of them will do.
func addKeys(to *pack.Schema, keys []Key) {
	for _, key := range keys {
		switch before, own := to.Properties[key.Name], key.schema(); {
		case before == nil:
			to.Properties[key.Name] = own
		case !before.Has(own):
			to.Properties[key.Name] = &pack.Schema{Description: before.Description, AnyOf: []*pack.Schema{before, own}}
		}
	}
}

func (k Key) schema() *pack.Schema {
	s := &pack.Schema{Type: "string", Enum: k.Enum, MaxLength: k.Max}
	if k.Number {
		s = &pack.Schema{Type: "integer", Maximum: k.Max}
	}
	if k.List {
		s = oneOrMore(s)
	}
	s.Description = k.About
	return s
}
