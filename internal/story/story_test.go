package story

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"vigil/internal/game"
	"vigil/internal/pack"
)

var vocabulary = &Vocabulary{
	Moments: []Moment{{Name: "morning"}, {Name: "evening"}, {Name: "trouble", Given: []string{"who"}, Results: []string{"well", "badly"}, Choices: 1,
		Keys: []Key{{Name: "name", Required: true}}, ChoiceKeys: []Key{{Name: "skill", Enum: []string{"wits", "strength"}}}}},
	Values: []Term{{Name: "day", Kind: Number}, {Name: "water", Kind: Number, Changes: true}, {Name: "home", Kind: Words}, {Name: "season", Kind: Words, Enum: []string{"winter", "summer"}}},
	Traits: []Term{{Name: "age", Kind: Number}, {Name: "animal"}},
}

func read(yaml string, base *Book) (*Book, error) {
	source, err := pack.Open(fstest.MapFS{"p.yaml": {Data: []byte(yaml)}}, "p.yaml", "p.yaml")
	if err != nil {
		return nil, err
	}
	var content Source
	if err := source.Read(&content); err != nil {
		return nil, err
	}
	return Read(vocabulary, &content, nil, base)
}

// evening is a table with Ines, who plays, Sam, Mrs Patel and a dog.
type evening struct {
	testing.TB
	book   *Book
	world  World
	memory game.Memory
	dealt  []uint32
	rng    *rand.Rand
}

func open(tb testing.TB, yaml string) *evening {
	tb.Helper()
	book, err := read(yaml, nil)
	if err != nil {
		tb.Fatal(err)
	}
	age := func(n int) func(string) Value {
		return func(name string) Value { return map[string]Value{"age": Count(n)}[name] }
	}
	return &evening{TB: tb, book: book, rng: rand.New(rand.NewPCG(1, 2)), world: World{
		Tick: 1, TicksLeft: 11, Values: map[string]Value{"season": Text("winter"), "day": Count(1)},
		People: []Person{
			{Who: 1, Name: "Ines", Pronouns: game.She, Seat: 1, Traits: age(40)}, {Who: 2, Name: "Sam", Traits: age(20)},
			{Who: 3, Key: "patel", Name: "Mrs Anjali Patel", Called: "Mrs Patel", Pronouns: game.She, Traits: age(81)},
			{Who: 4, Name: "Captain", Pronouns: game.He, HarmTag: game.TagAnimalHarm, Traits: func(name string) Value { return Is(name == "animal") }},
		},
	}}
}

func (e *evening) teller() *Teller { return e.book.Teller(e.world, e.memory, e.dealt, e.rng) }

func (e *evening) keep(head game.Head) game.Head {
	e.dealt = append(e.dealt, head.From()...)
	for _, scene := range head.Scenes() {
		e.memory.Remember(&scene)
	}
	return head
}

func (e *evening) tell(at string, given ...int) (head game.Head) {
	if r := e.teller().Choose(Request{At: at, Given: given}); r != nil {
		r.Tell(&head)
	}
	return e.keep(head)
}

func (e *evening) hears(at, want string, given ...int) game.Head {
	e.Helper()
	head := e.tell(at, given...)
	if string(head.Text) != want {
		e.Fatalf("told %q, want %q", head.Text, want)
	}
	return head
}

func (e *evening) pick(head game.Head, n int) {
	e.memory.Open = nil
	e.memory.Remember(&game.Telling{Upshot: head.Scenes()[0].Deeds[n].Upshot})
}

func (e *evening) limit(lines, veils string) {
	e.book = e.book.Within(pack.ReadLimits(game.Limits{Lines: game.ReadLimits(lines), Veils: game.ReadLimits(veils)}))
}

func (e *evening) nextDay() {
	e.world.Tick++
	e.world.TicksLeft--
}

func TestTextAgreesWithItsPeople(t *testing.T) {
	const yaml = `scenes: [{id: a, at: trouble, name: x, again: true, text: "{who} {says|say} that {who.they} {is|are} fine. {who.s} hands give {who.them} away. “Sit, {who.called}.” {who.they} {who: does|do}, by {who.themself}.", choices: {label: x, well: x, badly: x}}]`
	e := open(t, yaml)
	e.hears("trouble", "Sam says that they are fine. Sam’s hands give them away. “Sit, Sam.” They do, by themself.", 2)
	e.hears("trouble", "Mrs Patel says that she is fine. Mrs Patel’s hands give her away. “Sit, Mrs Patel.” She does, by herself.", 3)
	e.world.People[0].You = true
	e.hears("trouble", "You say that you are fine. Your hands give you away. “Sit, Ines.” You do, by yourself.", 1)
}

func TestTheOrderOfChoosing(t *testing.T) {
	e := open(t, `
scenes:
  - {id: met, at: morning, text: Met before}
  - {id: plain, at: morning, only: season == "winter", text: Plain}
  - {id: particular, at: morning, when: day < 5, text: Particular}
  - {id: remembers, at: morning, when: promised, text: Remembers}
  - {id: never, at: morning, when: season == "summer", text: Never}
threads:
  - id: t
    scenes:
      - {id: one, at: evening, text: One, sets: promised}
      - {id: two, at: morning, wait: 0, text: Two, ends: true}`)
	e.memory.Met = map[uint32]int{e.book.Scene("met").Number: 1}
	e.hears("evening", "One")
	for _, want := range []string{"Two", "Remembers", "Particular", "Plain", "Met before", ""} {
		e.hears("morning", want)
	}
}

func TestAChoiceIsPaidForLaterByThePersonItWasAbout(t *testing.T) {
	e := open(t, `
scenes:
  - {id: later, at: morning, cast: {friend: owed}, text: "{friend} has come for {friend.debt}."}
threads:
  - id: debt
    scenes:
      - id: ask
        at: evening
        cast: {friend: {when: not player, most: age}, you: player}
        by: you
        text: "{friend} asks."
        choices:
          - {label: Refuse, then: No., ends: true}
          - {label: "Promise {friend.them}", price: 2 Water, then: Yes., sets: [friend.owed, "friend.debt = {you.s} word", water -2], secrets: friend.trust +1}
      - {id: thanks, at: evening, wait: 2, cast: [friend], text: "{friend} says thank you.", ends: true}`)
	head := e.hears("evening", "Mrs Patel asks.")
	told := head.Scenes()[0]
	if told.Chooser != 1 || told.Deeds[1].Label != "Promise her" || !slices.Equal(told.Deeds[1].Effects, []game.Effect{{What: "water", By: -2}}) {
		t.Fatalf("%+v", told)
	}
	e.hears("morning", "")
	e.pick(head, 1)
	if trust := e.memory.Fact("trust", 3); trust.Number != 1 || !trust.Secret {
		t.Errorf("%+v", trust)
	}
	if because := e.hears("morning", "Mrs Patel has come for Ines’s word.").Sources.Scenes[0].Because; because != "Promise her" {
		t.Error(because)
	}
	e.nextDay()
	e.hears("evening", "")
	e.nextDay()
	e.hears("evening", "Mrs Patel says thank you.")
}

func TestTheDeadAndTheAbsentAreCastOnlyWhenAskedFor(t *testing.T) {
	e := open(t, `
people: [{id: patel, name: Mrs Anjali Patel, is: stubborn}]
scenes:
  - {id: orders, at: morning, again: true, cast: [patel], text: "{patel} gives orders."}
  - {id: grave, at: evening, cast: {lost: dead and stubborn}, text: "{lost.s} grave."}`)
	e.hears("morning", "Mrs Patel gives orders.")
	e.hears("evening", "")
	e.world.People[2].Absent = true
	e.hears("morning", "")
	e.world.People[2].Dead = true
	e.hears("morning", "")
	e.hears("evening", "Mrs Patel’s grave.")
}

func TestTheRulesSettleAChoiceAndTheSceneAnswersIt(t *testing.T) {
	e := open(t, `
scenes:
  - id: well
    at: trouble
    name: The well
    text: A hole.
    choices:
      - {id: rope, label: Go down, skill: strength, well: "{who} {comes|come} up.", badly: {text: The rope parts., sets: rope_lost}}`)
	if head := e.hears("trouble", "A hole.", 1); len(head.Scenes()[0].Deeds) > 0 {
		t.Error("it was put to the players as it stands")
	}
	var head game.Head
	again := e.teller().Again("well")
	again.With("who", 2).Answer(&head, "rope", "unwritten", "well")
	again.Answer(&head, "rope", "badly")
	e.keep(head)
	if head.Text != "Sam comes up.\nThe rope parts." || e.memory.Fact("rope_lost", 0).Because != "Go down" || again.Choices()[0].Key("skill") != "strength" {
		t.Errorf("%+v", head)
	}
}

func TestASceneIsPassedOverIfOnlyOneOfItsChoicesHasWords(t *testing.T) {
	e := open(t, `
scenes:
  - {id: a, at: morning, when: day > 0, text: A knock., choices: [{label: Open, then: Nobody.}, {label: Call, then: "You call {name}."}]}
  - {id: b, at: morning, text: Rain., choices: [{label: Wait, then: It stops.}, {label: Swim, when: day > 5, then: Wet.}]}
  - {id: c, at: evening, text: Named., sets: name = Jo}`)
	e.hears("morning", "Rain.")
	e.hears("evening", "Named.")
	e.hears("morning", "A knock.")
}

func TestAThreadsSceneSaysBecauseOnlyIfTheChoiceMattered(t *testing.T) {
	for next, want := range map[string]game.Line{"": "", ", next: three": "Go"} {
		e := open(t, `
threads:
  - id: t
    main: true
    scenes:
      - {id: one, at: morning, text: One., choices: [{label: Go, then: Gone.`+next+`}, {label: Stay, then: Here.}]}
      - {id: two, at: evening, text: Later.}
      - {id: three, at: evening, text: Later., ends: true}`)
		if step := e.hears("morning", "One.").Sources.Scenes[0].Deeds[0].Thread; step.Because != want {
			t.Errorf("with %q the thread goes on because of %q", next, step.Because)
		}
	}
}

func TestLinesAndVeilsWorkOnEachPassageChoiceAndRole(t *testing.T) {
	const yaml = `
scenes:
  - id: a
    at: morning
    text:
      - It is cold.
      - {text: The wound is open., tags: gore, veiled: It looks bad.}
      - {text: There are knives out., when: day > 0}
    choices: [{label: Light a fire, then: Warm.}, {label: Wait, then: Cold.}]
  - {id: b, at: evening, cast: {pet: animal}, harms: pet, text: "{pet} yelps.", veiled: "{pet} is hurt."}`
	e := open(t, yaml)
	e.limit("fire, knife, animal harm", "gore")
	if deeds := e.hears("morning", "It is cold.\nIt looks bad.").Sources.Scenes[0].Deeds; len(deeds) != 1 || deeds[0].Label != "Wait" {
		t.Errorf("%+v", deeds)
	}
	e.hears("evening", "")
	e = open(t, yaml)
	e.limit("gore", "animal harm")
	e.hears("morning", "")
	e.hears("evening", "Captain is hurt.")
}

func TestALineTakesAwayOnlyTheWaitingChoicesThatItCovers(t *testing.T) {
	const yaml = `scenes: [{id: a, at: morning, text: The rats are back., choices: [{id: burn, label: Light a fire, then: Warm.}, {id: wait, label: Wait, then: Cold.}]}]`
	for line, want := range map[string]game.Move{
		"gore":   nil,
		"fire":   &game.DropChoices{Dropped: game.Dropped{Scene: "a", Deeds: []game.Word{"burn"}}},
		"vermin": &game.DropChoices{Dropped: game.Dropped{Scene: "a"}},
	} {
		e := open(t, yaml)
		e.tell("morning")
		e.limit(line, "")
		if got := e.book.DropLined(&e.memory); !reflect.DeepEqual(got, want) {
			t.Errorf("a line on %s gives %+v", line, got)
		}
	}
}

func TestALinedChoiceIsNotRecalledAsACause(t *testing.T) {
	e := open(t, `scenes:
  - {id: a, at: morning, text: Cold., choices: [{label: Light a fire, then: Warm., sets: warm}, {label: Wait, then: Cold.}]}
  - {id: b, at: evening, when: warm, text: You sleep well.}`)
	e.pick(e.tell("morning"), 0)
	e.limit("fire", "")
	if head := e.hears("evening", "You sleep well."); head.Scenes()[0].Because != "" {
		t.Errorf("it was because of %q", head.Scenes()[0].Because)
	}
}

func TestAThreadGoesRoundALine(t *testing.T) {
	e := open(t, `threads: [{id: t, scenes: [{id: a, at: morning, text: One}, {id: b, at: morning, tags: fire, text: Two}, {id: c, at: morning, text: Three, ends: true}]}]`)
	e.hears("morning", "One")
	e.limit("fire", "")
	e.nextDay()
	e.hears("morning", "Three")
}

func TestTheDirectorKeepsThePace(t *testing.T) {
	yaml := "scenes:\n  - {id: peak, at: evening, mood: peak, when: day > 0, text: Peak}\n  - {id: peak2, at: morning, mood: peak, when: day > 0, text: Peak}\n  - {id: quiet, at: morning, mood: quiet, text: Quiet}\n" +
		"  - {id: danger, at: evening, again: true, cast: [victim], harms: victim, text: \"{victim}\"}"
	e := open(t, yaml)
	e.hears("evening", "Peak")
	e.hears("morning", "Quiet")
	victims := map[game.Passage]int{}
	for range 8 {
		victims[e.tell("evening").Text]++
	}
	if len(victims) != 4 || victims["Sam"] != 2 {
		t.Errorf("the danger fell on %v", victims)
	}

	yaml = "threads:\n"
	for i := range 30 {
		yaml += fmt.Sprintf("  - {id: t%d, scenes: [{id: a%[1]d, at: morning, text: A}, {id: b%[1]d, at: evening, wait: 3, text: B, ends: true}]}\n", i)
	}
	e = open(t, yaml)
	unfinished := func() int {
		return len(game.Without(e.memory.Threads, func(t game.Thread) bool { return len(t.Next) == 0 }))
	}
	for ; e.world.TicksLeft >= 0; e.nextDay() {
		e.tell("morning")
		if unfinished() > manyThreads {
			t.Fatalf("%d threads are open", unfinished())
		}
		e.tell("evening")
	}
	if unfinished() > 0 || len(e.memory.Threads) < 5 {
		t.Errorf("the game ends with %+v", e.memory.Threads)
	}
}

func TestAPacksOwnScenesComeFirstUnlessItStandsAlone(t *testing.T) {
	base := open(t, `scenes: [{id: vigils, at: morning, when: day > 0, text: Vigil’s, sets: known}]`).book
	for yaml, second := range map[string]string{"": "Vigil’s", "alone: true\n": ""} {
		e := open(t, "")
		var err error
		e.book, err = read(yaml+`scenes: [{id: own, at: morning, text: Own}]`, base)
		if err != nil {
			t.Fatal(err)
		}
		e.hears("morning", "Own")
		e.hears("morning", second)
	}
}

func TestFaultsHaveTheirLineAndALikelyMend(t *testing.T) {
	const scene = "scenes:\n  - {id: s, at: evening, text: x, sets: [promised, route = river, trust +1]}\n  - id: a\n    at: morning\n"
	for yaml, want := range map[string]string{
		scene + "    text: x\n    when: promiced":                                            `p.yaml:6: “when” uses “promiced”, a fact that nothing sets: did you mean “promised”?`,
		scene + "    text: Hello {friend}":                                                   `p.yaml:5: “text” uses the role “friend”, which the cast lacks: add it under “cast”`,
		scene + "    text: x\n    when: trust and day":                                       `“trust” is a number and “day” is a number`,
		scene + "    text: x\n    when: day = 3":                                             `write == to ask`,
		scene + "    text: x\n    when: route == \"rivre\"":                                  `which it never is: did you mean “river”?`,
		scene + "    text: x\n    when: age > 3":                                             `put their role before it`,
		scene + "    text: x\n    when: all(1..9, true)":                                     `cannot use`,
		scene + "    text: x\n    when: home matches \"a\"":                                  `cannot use`,
		scene + "    text: x\n    when: told(\"z\")":                                         `names the scene “z”`,
		scene + "    text: x\n    sets: promised +1":                                         `makes “promised” a number, and elsewhere it is true or false`,
		scene + "    text: x\n    sets: day +1":                                              `the game’s own`,
		scene + "    text: It is a {home}":                                                   `write round it`,
		scene + "    txt: x":                                                                 `p.yaml:5: unknown key “txt”: did you mean “text”?`,
		scene + "    text: x\n    choices:\n      - label: Go":                               `p.yaml:7: this choice has no outcome: add “then”`,
		"threads:\n  - id: t\n    scenes:\n      - {id: a, at: morning, text: x}":            `p.yaml:4: the thread “t” has no end after this scene: add “ends: true”`,
		"threads:\n  - id: t\n    scenes:\n      - {id: a, at: morning, text: x, next: a}":   `has no end`,
		"threads:\n  - id: t\n    scenes:\n      - {id: ab, at: morning, text: x, next: ac}": `did you mean “ab”?`,
	} {
		if _, err := read(yaml, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngave %v\nwant %s", yaml, err, want)
		}
	}
}

// BenchmarkChoose has 2,000 scenes at one moment, with the mix of conditions that a large pack has.
func BenchmarkChoose(b *testing.B) {
	conditions := []string{"fact%d", "fact%d and day > 3", `season == "summer" and not fact%d`, "day > 6 or fact%d", "day < %d"}
	var yaml strings.Builder
	yaml.WriteString("scenes:\n")
	for i := range 2000 {
		fmt.Fprintf(&yaml, "  - {id: s%d, at: morning, sets: fact%d, cast: {friend: not player and age > %d}, when: '%s', text: '{friend} waits.'}\n", i, i%200, i%90, fmt.Sprintf(conditions[i%5], i/5%200))
	}
	e := open(b, yaml.String())
	for range 60 {
		e.tell("morning")
	}
	for b.Loop() {
		if e.teller().Choose(Request{At: "morning"}) == nil {
			b.Fatal("no scene fits")
		}
	}
}

func TestAWordWithACurledApostropheCanBeCompared(t *testing.T) {
	e := open(t, `
scenes:
  - {id: a, at: evening, text: One, sets: house = The Keeper’s}
  - id: b
    at: morning
    when: house == "the keeper’s" and house in ["THE KEEPER'S"]
    text: "{house}"`)
	e.hears("evening", "One")
	e.hears("morning", "The Keeper’s")
}
