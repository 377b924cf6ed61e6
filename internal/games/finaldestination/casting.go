package finaldestination

import (
	"cmp"
	"fmt"

	"vigil/internal/game"
)

// The dots of a new character (FD-6).
const (
	// GroupDots is the least that the three Senses, or the three Skills, add up to.
	GroupDots = 3 + 6
	// AllDots is what all six scores and the kept dots add up to.
	AllDots = 2*GroupDots + MaxKept
	MaxKept = 2
)

// Limits of a table.
const (
	MaxCast      = 24
	maxQuestions = 3
	maxAge       = 120
)

var (
	errHasCharacter = game.Conflict("has_character", "You already have a character.")
	errNameTaken    = game.Conflict("name_taken", "Someone in this story already has that name.")
	errBadAge       = game.Invalid("bad_age", fmt.Sprintf("An age runs from 1 to %d.", maxAge))
	errCastFull     = game.Conflict("cast_full", fmt.Sprintf("The cast is full: it holds at most %d people.", MaxCast))
	errTooLate      = game.Conflict("no_new_characters", "It is too late in the story for anyone new.")
	errAnswers      = game.Invalid("bad_answers", "There are more answers than questions.")
	errNotSpare     = game.Conflict("not_an_npc", "Somebody already plays that character.")
)

// CheckDots is FD-6, FD-7 and FD-9.
func (sheet *Sheet) CheckDots(mayKeep bool) *game.Refusal {
	bad := func(format string, args ...any) *game.Refusal {
		return game.Invalid("bad_dots", fmt.Sprintf(format, args...))
	}
	for _, score := range Faculties {
		if n := sheet.Scores.Of(score); n < 1 || n > MaxScore {
			return bad("%s must have from 1 to %d dots.", Title(score), MaxScore)
		}
	}
	senses, skills := sheet.Scores.sum(Senses), sheet.Scores.sum(Skills)
	switch left := AllDots - senses - skills - sheet.Keep; {
	case sheet.Keep < 0 || sheet.Keep > MaxKept:
		return bad("You can keep up to %d dots for later.", MaxKept)
	case sheet.Keep > 0 && !mayKeep:
		return bad("A character made after the start keeps no dots for later.")
	case senses < GroupDots:
		return bad("The three Senses need %s more between them.", game.Count(GroupDots-senses, "dot", "dots"))
	case skills < GroupDots:
		return bad("The three Skills need %s more between them.", game.Count(GroupDots-skills, "dot", "dots"))
	case left > 0:
		return bad("You have %s still to place.", game.Count(left, "dot", "dots"))
	case left < 0:
		return bad("That is %s too many.", game.Count(-left, "dot", "dots"))
	}
	return nil
}

// complete fills in what a sheet leaves blank.
func (sheet Sheet) complete(idea Sheet) Sheet {
	if sheet.Name == "" || sheet.Name == idea.Name {
		sheet.Called, sheet.Pronouns, sheet.Key = cmp.Or(sheet.Called, idea.Called), cmp.Or(sheet.Pronouns, idea.Pronouns), cmp.Or(sheet.Key, idea.Key)
	}
	sheet.Name, sheet.Occupation = cmp.Or(sheet.Name, idea.Name), cmp.Or(sheet.Occupation, idea.Occupation)
	sheet.Age, sheet.Height = cmp.Or(sheet.Age, idea.Age), cmp.Or(sheet.Height, idea.Height)
	if sheet.Scores == (Scores{}) && sheet.Keep == 0 {
		sheet.Scores = idea.Scores
	}
	return sheet
}

// starting reports whether a character that a seat makes now is there from the start (FD-9). A player who was in
// the lobby has until the First Vision ends to finish theirs.
func (s *State) starting(seat game.Seat) bool {
	return s.Phase == Lobby || s.Stage == Before && seat != game.GM && int(seat) <= s.starters
}

// admit checks a seat's completed sheet for someone new, or for the rewriting of its own character.
func (s *State) admit(sheet Sheet, seat game.Seat) *game.Refusal {
	own := s.characterOf(seat)
	switch {
	case s.Stage >= Climax: // FD-32
		return errTooLate
	case own == nil && len(s.ids(anyone)) >= MaxCast:
		return errCastFull
	case s.taken(sheet.Name) && (own == nil || !game.Same(own.Name, sheet.Name)):
		return errNameTaken
	case sheet.Age < 1 || sheet.Age > maxAge:
		return errBadAge
	case len(sheet.Answers) > len(s.Questions):
		return errAnswers
	}
	return sheet.CheckDots(s.starting(seat))
}

func (s *State) taken(name game.Name) bool {
	for i := range s.People {
		if game.Same(s.People[i].Name, name) {
			return true
		}
	}
	return false
}

// MakeCharacter makes the seat's character, or rewrites it in the lobby (FD-5 to FD-9, FD-28).
type MakeCharacter struct {
	game.Head
	Sheet
	// Begin starts the game too, if this seat may start it.
	Begin bool `json:"begin,omitempty"`
}

// needsCharacter checks that a player may get a character now: before the story, or between attempts.
func (s *State) needsCharacter(seat game.Seat) *game.Refusal {
	switch {
	case seat == game.GM:
		return game.ErrPlayersOnly
	case !s.starting(seat) && s.Phase != Between:
		return game.ErrNotNow
	case s.Phase != Lobby && s.characterOf(seat) != nil:
		return errHasCharacter
	case s.Stage >= Climax:
		return errTooLate
	}
	return nil
}

// Check is FD-5 to FD-9.
func (m *MakeCharacter) Check(s *State, seat game.Seat) *game.Refusal {
	if refusal := s.needsCharacter(seat); refusal != nil {
		return refusal
	}
	return s.admit(m.complete(s.ideaFor(seat)), seat)
}

func (m *MakeCharacter) Play(d *draft) {
	s := d.State
	made := s.create(m.complete(s.ideaFor(d.Seat)), d.Seat)
	if own := s.characterOf(d.Seat); own != nil {
		made.ID = own.ID
	}
	d.Emit(made)
	if begin := (&Begin{}); m.Begin && begin.Check(s, d.Seat) == nil {
		begin.Play(d)
	}
}

// create is FD-7 and FD-9. Two kept dots are Signs unless Death makes them a Premonition.
func (s *State) create(sheet Sheet, seat game.Seat) *Created {
	made := &Created{ID: ID(len(s.People) + 1), Sheet: sheet, Seat: seat, Signs: 1 + sheet.Keep}
	if name, titled := bare(sheet.Name); name != sheet.Name {
		made.SortedAs, made.Titled = name, titled
	}
	return made
}

// AddNPC adds someone to the cast: a ready-made character, a spare survivor, or a person who has slipped
// outside the pattern by accident (FD-11, FD-29).
type AddNPC struct {
	game.Head
	Sheet
	// Belief is from 0 to 3. Left out, they always help (FD-H2).
	Belief *int `json:"belief,omitempty"`
}

// Check is FD-29.
func (m *AddNPC) Check(s *State, seat game.Seat) *game.Refusal {
	if refusal := s.deathMay(seat, Lobby, Prologue, Between); refusal != nil {
		return refusal
	}
	if m.Belief != nil && (*m.Belief < 0 || *m.Belief > MaxBelief) {
		return errBadBelief
	}
	return s.admit(m.complete(s.ideaFor(seat)), seat)
}

func (m *AddNPC) Play(d *draft) {
	made := d.State.create(m.complete(d.State.ideaFor(d.Seat)), game.GM)
	made.Belief = m.Belief
	d.Emit(made)
}

// Created brings someone into the cast, or rewrites them.
type Created struct {
	game.Revealing
	ID     ID        `json:"id"`
	Sheet  Sheet     `json:"sheet"`
	Seat   game.Seat `json:"seat"`
	Signs  int       `json:"signs"`
	Belief *int      `json:"belief,omitempty"`
	// SortedAs is the name without its title or suffix, if it has either. It is stored, so that a table's order never changes.
	SortedAs game.Name `json:"sorted_as,omitempty"`
	Titled   bool      `json:"titled,omitempty"`
}

func (e *Created) Apply(s *State) {
	made := Person{ID: e.ID, Sheet: e.Sheet, Seat: e.Seat, Signs: e.Signs, sortedAs: cmp.Or(e.SortedAs, e.Sheet.Name), titled: e.Titled}
	made.Belief, made.place.nameKeys = e.Belief, keysOf(made.sortedAs)
	if own := s.person(e.ID); own != nil {
		*own = made
	} else {
		s.People = append(s.People, made)
	}
	s.nameAll()
}

func (e *Created) Tell(s *State, story *game.Story) {
	who := fmt.Sprintf("%s, %d, %s", e.Sheet.Name, e.Sheet.Age, e.Sheet.Occupation)
	switch {
	case e.Seat != game.GM:
		plays := s.Player(e.Seat).Name + " plays "
		story.Change(plays+game.Sentence(who), plays+string(e.Sheet.Name), "")
	case s.Phase == Between:
		story.Change("Someone else should be dead, and is not: "+game.Sentence(who), string(e.Sheet.Name)+" is hunted too", game.Bad)
	default:
		story.Event("Also there that day: " + game.Sentence(who))
	}
}

// TakeOver makes an NPC a player's character, with their details, place and injuries (FD-28).
type TakeOver struct {
	game.Head
	Who ID `json:"who"`
}

// Check is FD-28.
func (m *TakeOver) Check(s *State, seat game.Seat) *game.Refusal {
	switch p, refusal := s.living(m.Who), s.needsCharacter(seat); {
	case refusal != nil:
		return refusal
	case s.Phase == Prologue || s.Phase == Saving:
		return game.ErrNotNow
	case s.characterOf(seat) != nil:
		return errHasCharacter
	case p == nil:
		return errNobody
	case !p.NPC():
		return errNotSpare
	}
	return nil
}

func (m *TakeOver) Play(d *draft) { d.Emit(&Played{Who: m.Who, Seat: d.Seat}) }

// Played gives a person to a seat. Given to Death's, they are an NPC.
type Played struct {
	game.Revealing
	Who  ID        `json:"who"`
	Seat game.Seat `json:"seat"`
}

func (e *Played) Apply(s *State) {
	p := s.person(e.Who)
	p.Former, p.Seat = p.Seat, e.Seat
}

func (e *Played) Tell(s *State, story *game.Story) {
	if name := string(s.person(e.Who).Name); e.Seat == game.GM {
		story.Event(name + " stays in the story, with nobody to play them.")
	} else {
		plays := s.Player(e.Seat).Name + " plays " + name
		story.Change(game.Sentence(plays), plays, "")
		if len(s.Players) == 1 && s.knows(e.Seat).Losses > 0 { // The story's “you” is now somebody else.
			story.Say(game.StyleStory, "From here on, you are "+game.Sentence(name))
		}
	}
}

// sit gives a returning player the character that they left, if nobody else has taken it.
func sit(d *draft, name string) {
	d.Emit(&game.Seated{Seat: d.Seat, Name: name})
	left := d.State.ids(func(p *Person) bool { return p.NPC() && p.Former == d.Seat })
	if len(left) > 0 && d.State.characterOf(d.Seat) == nil && d.State.Phase != Over {
		d.Emit(&Played{Who: left[0], Seat: d.Seat})
	}
}

// rise is FD-5.
func rise(d *draft) {
	d.Emit(&game.Rose{Seat: d.Seat})
	if p := d.State.characterOf(d.Seat); p != nil && d.State.Phase != Over {
		d.Emit(&Played{Who: p.ID, Seat: game.GM})
	}
}

// uncast names the players who have no character.
func (s *State) uncast() []string {
	var names []string
	for i, p := range s.Players {
		if !p.Away && s.characterOf(game.Seat(i+1)) == nil {
			names = append(names, p.Name)
		}
	}
	return names
}
