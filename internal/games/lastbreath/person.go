package lastbreath

import (
	"cmp"
	"slices"

	"vigil/internal/game"
)

// Identity is how the story knows a character, or a card, and speaks of them.
type Identity struct {
	// Source is the id of whoever or whatever it is in the story pack.
	Source   game.Word     `json:"source,omitempty"`
	Called   game.Name     `json:"called,omitempty"`
	Pronouns game.Pronouns `json:"pronouns,omitempty"`
	Age      int           `json:"age,omitempty"`
	// Job is what a survivor did, which is their background if a player takes them over.
	Job game.Name `json:"job,omitempty"`
	// Animal is the kind of animal, or empty for a person.
	Animal game.Word `json:"animal,omitempty"`
}

// Plain is the source of what the GM made up with no pack, in words that no line can take away.
const Plain game.Word = "-"

// MaxAge is the oldest that anyone can be.
const MaxAge = 120

var errAge = game.Invalid("bad_age", "An age runs from 1 to 120.")

func (i Identity) check() *game.Refusal {
	if i.Age < 0 || i.Age > MaxAge {
		return errAge
	}
	return nil
}

// Past is what a character brings from before the plague.
type Past struct {
	Lost    Loss      `json:"lost,omitzero"`
	Carries game.Name `json:"carries,omitempty"`
	// GoodAt is the skill of a background that the story pack does not know.
	GoodAt game.Word `json:"good_at,omitempty"`
}

// Loss is someone whom the plague took, and what they were to the character.
type Loss struct {
	Name game.Name `json:"name"`
	Was  game.Name `json:"was"`
}

// Skills are what a background or a hobby can be good for.
var Skills = []string{"medicine", "building", "machines", "outdoors", "food", "people", "wits", "strength", "stealth", "water"}

// SkillWords say what sort of work each skill is, so that a player can see why their training fits an approach.
var SkillWords = map[game.Word]string{
	"medicine": "care of the body", "building": "making and mending", "machines": "machinery", "outdoors": "land and beasts", "food": "knowing food",
	"people": "a way with people", "wits": "working things out", "strength": "heavy work", "stealth": "a light touch", "water": "knowing water",
}

var errSkill = game.Invalid("bad_skill", "A background can be good for "+game.Either(Skills)+".")

func (p Past) check() *game.Refusal { return checkSkill(p.GoodAt) }

func checkSkill(skill game.Word) *game.Refusal {
	if skill != "" && !slices.Contains(Skills, string(skill)) {
		return errSkill
	}
	return nil
}

// or fills in what was left blank. Half of a loss is never made up, since it might not fit the other half.
func (p Past) or(idea Past) Past {
	return Past{Lost: cmp.Or(p.Lost, idea.Lost), Carries: cmp.Or(p.Carries, idea.Carries), GoodAt: p.GoodAt}
}

// ReadyMade is a character whom the GM has prepared.
type ReadyMade struct {
	Name       game.Name `json:"name"`
	Background game.Name `json:"background"`
	Hobby      game.Name `json:"hobby"`
	About      game.Line `json:"about,omitempty"`
	Identity
	Past
}

// MaxReadyMade is how many characters the GM can offer.
const MaxReadyMade = 12

// OfferCharacters gives the players ready-made characters to pick from.
type OfferCharacters struct {
	game.Head
	Characters []ReadyMade `json:"characters"`
}

var errReadyMade = game.Invalid("bad_characters", "Offer from 1 to 12 characters, each with a name.")

// Check allows it in the lobby.
func (m *OfferCharacters) Check(s *State, seat game.Seat) *game.Refusal {
	refusal := s.gmMay(seat, Lobby)
	if len(m.Characters) == 0 || len(m.Characters) > MaxReadyMade || slices.ContainsFunc(m.Characters, func(c ReadyMade) bool { return c.Name == "" }) {
		return cmp.Or(refusal, errReadyMade)
	}
	for _, c := range m.Characters {
		refusal = cmp.Or(refusal, c.Identity.check(), c.Past.check())
	}
	return refusal
}

func (m *OfferCharacters) Play(d *draft) { d.Emit(&CharactersOffered{Characters: m.Characters}) }

// CharactersOffered is the GM's ready-made characters.
type CharactersOffered struct {
	Characters []ReadyMade `json:"characters"`
}

func (e *CharactersOffered) Apply(s *State) { s.ReadyMade = e.Characters }

func (*CharactersOffered) Tell(*State, *game.Story) {}

// Introduce brings a friend into the group because the story says so (LB-48).
type Introduce struct {
	game.Head
	Name game.Name `json:"name"`
	Note game.Line `json:"note,omitempty"`
	Identity
}

var (
	errByTheBook = game.Conflict("by_the_book", "That is a house rule of Twelve Days, and this table plays by the book.")
	errNameless  = game.Invalid("no_name", "Give them a name.")
)

// Check is LB-48.
func (m *Introduce) Check(s *State, seat game.Seat) *game.Refusal {
	switch {
	case seat != game.GM:
		return errGMOnly
	case !s.twelveDays():
		return errByTheBook
	case s.Phase == Lobby:
		return game.ErrNotNow
	case m.Name == "":
		return errNameless
	}
	return cmp.Or(m.check(), s.roomFor(m.Name))
}

func (m *Introduce) Play(d *draft) {
	d.Emit(&CardAdded{Cause: ByStory, Card: Card{ID: d.State.nextID, Name: string(m.Name), Note: string(m.Note), Kind: NPC, Identity: m.Identity}})
}
