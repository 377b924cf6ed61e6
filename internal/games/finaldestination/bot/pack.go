package bot

import (
	"embed"
	"errors"
	"slices"
	"strconv"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/pack"
	"vigil/internal/story"
)

//go:embed pack
var embedded embed.FS

// Kit makes Final Destination's bots from its packs.
var Kit = pack.NewKit(embedded, newBot)

// Pack is a story pack for Final Destination.
type Pack struct {
	pack.Header
	story.Source
	Disasters   []Disaster   `pack:"disasters,optional" about:"First Visions"`
	Attempts    []Attempt    `pack:"attempts,optional" about:"Places, and how they can kill"`
	Omens       []Omen       `pack:"omens,optional" about:"How a Sign shows its glimpses"`
	Rescues     []Rescue     `pack:"rescues,optional" about:"Strangers who are fated to die"`
	Obligations []Obligation `pack:"obligations,optional" about:"Duties to family, work and friends"`
	Leads       []Lead       `pack:"leads,optional" about:"How a clue is found"`
	Echoes      []Echo       `pack:"echoes,optional" about:"For a death that is the one in the vision"`
	Assistants  []Assistant  `pack:"assistants,optional" about:"What the mortuary assistant says"`
}

func newBot(content *Pack, base *Bot) (*Bot, error) {
	var behind *story.Book
	if base != nil {
		behind = base.book
	}
	source, entries := content.Source, content.entries()
	source.People = nil
	for _, n := range content.People {
		if _, named := n.Get("id"); named || !n.IsMap {
			source.People = append(source.People, n)
		} else {
			entries = append(entries, personEntry(n))
		}
	}
	book, err := story.Read(Vocabulary, &source, entries, behind)
	if err != nil {
		return nil, err
	}
	b := &Bot{book: book, parts: map[part][]*story.Scene{}}
	for _, scene := range book.Scenes {
		at := part{scene.At.Name, game.Fold(scene.Key("of"))}
		b.parts[at] = append(b.parts[at], scene)
		if thread := scene.Thread; thread != nil && thread.Main && thread.Scenes[0] == scene {
			b.main = append(b.main, game.Word(thread.ID))
		}
	}
	return b, errors.Join(b.checkScenes(), b.checkPeople(content))
}

// part names the scenes of one moment that belong to a disaster or an attempt, or to none.
type part struct{ at, of string }

// of lists them. The list is never nil, which would ask the teller for any scene at all.
func (b *Bot) of(at, whole string) []*story.Scene {
	if scenes := b.parts[part{at, whole}]; scenes != nil {
		return scenes
	}
	return []*story.Scene{}
}

// links lists an attempt's beats that have a number, or those that have none.
func (b *Bot) links(attempt string, number int) []*story.Scene {
	links := []*story.Scene{}
	for _, beat := range b.of(atBeat, attempt) {
		if whole(beat.Key("beat")) == number {
			links = append(links, beat)
		}
	}
	return links
}

// choice finds one of a scene's choices, or gives nil.
func (b *Bot) choice(scene, id game.Word) *story.Choice {
	if found := b.book.Scene(string(scene)); found != nil {
		if at := slices.IndexFunc(found.Choices, func(c *story.Choice) bool { return c.ID == string(id) }); at >= 0 {
			return found.Choices[at]
		}
	}
	return nil
}

// whole reads a number that the pack's reader has checked. One that was left out is 0.
func whole(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

// checkScenes finds a part that belongs to nothing, and an attempt that has too few beats.
func (b *Bot) checkScenes() error {
	var faults []error
	for _, scene := range b.book.Scenes {
		fault := func(cause string) {
			faults = append(faults, pack.Fault{File: scene.File, Line: scene.Line, Cause: cause})
		}
		of, wanted := game.Fold(scene.Key("of")), map[string]string{atBeat: atAttempt, atForeseen: atDisaster}[scene.At.Name]
		if owner := b.book.Scene(of); !scene.Spare && of != "" && (owner == nil || owner.At.Name != wanted) {
			fault("“of” names " + game.Quote(of) + ", and no scene at “" + wanted + "” has that id")
		}
		if scene.At.Name == atAttempt && b.chain(scene.ID, b.links(scene.ID, 0), nil) == nil {
			fault("this attempt needs three beats: scenes at “beat” with “of: " + scene.ID + "”, and “beat: 1”, 2 and 3")
		}
		if scene.At.Name == atStranger && !plausible(whole(scene.Key("age")), whole(scene.Key("height"))) {
			fault(implausible)
		}
	}
	return errors.Join(faults...)
}

const implausible = "an age is at least 1, and a height at least 50 centimetres"

func plausible(age, height int) bool { return age >= 1 && height >= 50 }

// checkPeople finds a sheet that the rules would refuse, and a tie to nobody.
func (b *Bot) checkPeople(content *Pack) error {
	var faults []error
	for _, n := range slices.Concat(content.People, content.Characters) {
		id, named := n.Get("id")
		if !named {
			id, _ = personEntry(n).Node.Get("id")
		}
		m := b.book.Member(game.Fold(id.Text))
		made := sheet(m)
		switch tie, dots := game.Fold(m.Key("tie")), made.CheckDots(false); {
		case !plausible(made.Age, int(made.Height)):
			faults = append(faults, n.Fault(implausible))
		case tie != "" && b.book.Member(tie) == nil:
			faults = append(faults, n.Fault("“tie” names %s, and nobody has that id", game.Quote(tie)))
		case len(m.Keys("scores"))%len(fd.Faculties) != 0:
			faults = append(faults, n.Fault("“scores” takes six numbers"))
		case dots != nil:
			faults = append(faults, n.Fault("“scores” cannot be played: %v", dots))
		}
	}
	return errors.Join(faults...)
}

// sheet gives someone with no scores of their own one of the ready-made spreads, always the same.
func sheet(m *story.Member) fd.Sheet {
	made := fd.Sheet{
		Name: game.Name(m.Name), Called: game.Name(m.Called), Pronouns: m.Pronouns, Key: game.Word(m.ID), Scores: spread(m.Number),
		Age: whole(m.Key("age")), Height: fd.Height(whole(m.Key("height"))), Occupation: game.Name(m.Key("occupation")),
	}
	if n := m.Keys("scores"); len(n) == len(fd.Faculties) {
		made.Scores = fd.Scores{Hearing: whole(n[0]), Smell: whole(n[1]), Vision: whole(n[2]), Dexterity: whole(n[3]), Speed: whole(n[4]), Strength: whole(n[5])}
	}
	return made
}

func spread(number uint32) fd.Scores { return fd.Ideas[number%uint32(len(fd.Ideas))].Scores }
