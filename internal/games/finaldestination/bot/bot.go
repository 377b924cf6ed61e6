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
)

// Bot plays with one pack.
type Bot struct {
	// pack is what the limits leave of whole, and all that may be told.
	pack, whole *Pack
	// hidden has the injuries that the limits do not let it name.
	hidden map[string]bool
}

// seat is the bot in one seat, at one moment.
type seat struct {
	*fd.View
	game.Mind
	*Bot
}

// Suggest gives what a good player or Death would do now, or nil.
func (b *Bot) Suggest(view game.View, mind game.Mind) game.Move {
	s := &seat{view.(*fd.View), mind, b}
	if s.Over {
		return nil
	}
	return fd.Game.Suggestion(view, mind, s.asDeath, s.player)
}

func (s *seat) asDeath() game.Move {
	if move := s.keepToLimits(); move != nil {
		return move
	}
	return s.death()
}

// Deals fills in Death's next move from the pack, to be sent as it is or edited: a disaster, an attempt,
// and then each step of an attempt that was dealt.
func (b *Bot) Deals(view game.View, mind game.Mind) []game.Offer {
	s := &seat{view.(*fd.View), mind, b}
	var offers []game.Offer
	for _, offer := range s.Moves {
		var move game.Move
		var label string
		switch offer.Move.(type) {
		case *fd.TellVision:
			vision := s.vision()
			move, label = vision, "Deal a disaster"
			offer.Fields = slices.Clone(offer.Fields)
			order := &offer.Fields[slices.IndexFunc(offer.Fields, func(f game.Field) bool { return f.Kind == game.FieldOrder })]
			order.Picks = slices.SortedFunc(slices.Values(order.Picks), func(a, b game.Pick) int {
				return slices.Index(vision.Order, a.Value.(fd.ID)) - slices.Index(vision.Order, b.Value.(fd.ID))
			})
		case *fd.Conceive:
			move, label = s.conceive(), "Deal an attempt"
		case *fd.GiveSign, *fd.SetScene, *fd.RollSenses, *fd.TellBeat:
			if entry := s.entry(); entry != nil {
				move, label = s.step(entry, offer.Move), "Use the pack’s words"
			}
		}
		if move != nil {
			head := fd.Game.Typed(move).Common()
			head.From = append(head.From, s.mark(forDeal, 0))
			offers = append(offers, game.Offer{Label: label, Confirm: offer.Confirm, Move: move, Fields: offer.Fields})
		}
	}
	return offers
}

// Ideas fill in a character.
func (b *Bot) Ideas() [][]map[string]string {
	var people []map[string]string
	for _, p := range b.pack.People {
		people = append(people, map[string]string{"name": p.Name, "age": strconv.Itoa(p.Age), "height": fd.Height(p.Height).String(), "occupation": p.Occupation})
	}
	if len(people) == 0 {
		return nil
	}
	return [][]map[string]string{people}
}

// Observe notes whether a player could single out the rule: just after the first attempt, and before the Climax.
func (*Bot) Observe(player, death game.View, figures map[string]float64) {
	v, plots := player.(*fd.View), death.(*fd.View).Plots
	if v.Phase != fd.Between || len(plots) == 0 || plots[len(plots)-1].Stage == fd.Climax {
		return
	}
	suspects := v.Suspects()
	solved := game.Figure(len(suspects) == 1 && suspects[0].Rule == death.(*fd.View).Pattern.Rule)
	if _, seen := figures["solvable_after_first"]; !seen {
		figures["solvable_after_first"] = solved
	}
	figures["solvable_before_climax"] = solved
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
		if c := &s.Characters[i]; c.Alive && test(c) {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

func anyone(*fd.CharacterView) bool   { return true }
func played(c *fd.CharacterView) bool { return c.Seat != game.GM }
func npc(c *fd.CharacterView) bool    { return c.Seat == game.GM }

func (s *seat) who(id fd.ID) pack.Words {
	return func(string) string { return s.Character(id).Called }
}

// unknown reports whether nobody in the story shares a given name or a surname with someone.
func (s *seat) unknown(p *Person) bool {
	return !slices.ContainsFunc(s.Characters, func(c fd.CharacterView) bool {
		return game.Same(fd.GivenName(c.Name), fd.GivenName(p.Name)) || game.Same(fd.Surname(c.Name), fd.Surname(p.Name))
	})
}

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
		if s.Mind.Automated && s.View.Automated {
			return nil // The players say when.
		}
		return s.first()
	case fd.Prologue:
		return s.prologue()
	case fd.Between:
		return s.interlude()
	default:
	}
	if entry := s.entry(); entry != nil && len(s.Moves) > 0 {
		return cmp.Or(s.attempt(entry), s.first())
	}
	return s.first()
}
