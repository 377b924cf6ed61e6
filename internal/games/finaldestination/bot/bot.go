// Package bot plays Final Destination from a seat's view: as Death, with a story pack, or as a careful player.
package bot

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/pack"
	"vigil/internal/story"
)

// Bot plays with one pack.
type Bot struct {
	book  *story.Book
	parts map[part][]*story.Scene
	// main has the ids of the threads that could be a game's main one.
	main   []game.Word
	limits pack.Limits
	// planless is true of a player who never makes a plan.
	planless bool
}

// seat is the bot in one seat, at one moment.
type seat struct {
	*fd.View
	game.Mind
	*Bot
	// story is nil until it is wanted.
	story *story.Teller
	past  story.Past
}

func (b *Bot) seat(view game.View, mind game.Mind) *seat {
	v := view.(*fd.View)
	return &seat{View: v, Mind: mind, Bot: b, past: b.book.Past(v.Story)}
}

// Book is the pack's scenes.
func (b *Bot) Book() *story.Book { return b.book }

// Tried is the same bot, watched by a trial.
func (b *Bot) Tried(trial *story.Trial) game.Bot {
	watched := *b
	watched.book = b.book.Tried(trial)
	return &watched
}

// Suggest gives what a good player or Death would do now, or nil.
func (b *Bot) Suggest(view game.View, mind game.Mind) game.Move {
	s := b.seat(view, mind)
	if s.Over {
		return nil
	}
	return fd.Game.Suggestion(view, mind, s.asDeath, s.player)
}

func (s *seat) asDeath() game.Move {
	if move := s.keepToLimits(); move != nil || s.Choosing {
		return move
	}
	move := s.death()
	if move == nil {
		return nil
	}
	s.nameSpeaker(move.Common())
	scenes := move.Common().Scenes()
	for i := range scenes {
		scenes[i].Picture = s.showable(scenes[i].Picture)
	}
	return move
}

// Ideas fill in a character. A pack with people of its own has other plans for them.
func (b *Bot) Ideas() [][]map[string]string {
	var people []map[string]string
	mixed := slices.ContainsFunc(b.book.People, func(p *story.Member) bool { return p.Spare })
	for _, p := range b.book.People {
		if made := sheet(p); b.book.Allows(p) && (p.Spare || !mixed && !b.book.Alone) {
			people = append(people, map[string]string{
				"name": p.Name, "pronouns": string(cmp.Or(p.Pronouns, game.They)), "age": strconv.Itoa(made.Age), "height": made.Height.String(), "occupation": p.Key("occupation"),
			})
		}
	}
	if len(people) == 0 {
		return nil
	}
	return [][]map[string]string{people}
}

// The occasions for a random choice or a mark.
const (
	forVision = iota
	forPattern
	forGift
	forNature
	forErrand
	forPlace
	forRigging
	forSign
	forBeat
	forHarm
	forDeal
	forStory
	forCompany
	forPlan
)

// rng is the same throughout one attempt and the time before it.
func (s *seat) rng(occasion, n int) *rand.Rand { return s.RNG(occasion, len(s.Past), n) }

// mark is dealt like an entry, to remember that something has been done since the last attempt.
func (s *seat) mark(occasion, n int) uint32 { return uint32(occasion<<24 | len(s.Past)<<12 | n) }

func (s *seat) dealt(id uint32) bool { return slices.Contains(s.Dealt, id) }

// people lists those of the living who pass a test.
func (s *seat) people(test func(*fd.CharacterView) bool) []fd.ID {
	var ids []fd.ID
	for i := range s.Characters {
		if c := s.Characters[i]; c.Alive && test(c) {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

func anyone(*fd.CharacterView) bool   { return true }
func played(c *fd.CharacterView) bool { return c.Seat != game.GM }
func npc(c *fd.CharacterView) bool    { return c.Seat == game.GM }

func (s *seat) first() game.Move {
	if len(s.Moves) == 0 {
		return nil
	}
	return s.Moves[0].Move
}

func pick[T any](rng *rand.Rand, list []T) T { return list[rng.IntN(len(list))] }

func shuffled[T any](rng *rand.Rand, list []T) []T {
	list = slices.Clone(list)
	rng.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}

func (s *seat) death() game.Move {
	switch s.Phase {
	case fd.Lobby:
		return s.lobby()
	case fd.Prologue:
		return s.prologue()
	case fd.Saving:
		return s.save()
	case fd.Between:
		return s.interlude()
	default:
		return s.attempt()
	}
}

// firstOf makes each move in turn until one is not nil. The later ones are never made, since making one tells its scenes.
func firstOf(makers ...func() game.Move) game.Move {
	for _, maker := range makers {
		if move := maker(); move != nil {
			return move
		}
	}
	return nil
}

// fit cuts a text to a number of characters, which long names could pass.
func fit[T ~string](text string, most int) T {
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most-1]) + "…"
	}
	return T(text)
}

func name(text string) game.Name { return fit[game.Name](text, game.MaxName) }
func line(text string) game.Line { return fit[game.Line](text, game.MaxLine) }
