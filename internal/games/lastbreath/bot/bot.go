// Package bot plays Last Breath from a seat's view: as the GM, with a story pack, or as a careful player.
package bot

import (
	"errors"
	"slices"
	"strings"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/pack"
	"vigil/internal/story"
)

// Bot plays with one pack.
type Bot struct {
	book *story.Book
	// pack has the names, backgrounds and hobbies.
	pack *Pack
	// lessons has the scenes that teach each rule.
	lessons map[string][]*story.Scene
	limits  pack.Limits
	// avoided are the rules' own ideas that those lines cover.
	avoided []game.Name
}

func newBot(p *Pack, base *Bot) (*Bot, error) {
	var behind *story.Book
	if base != nil {
		behind = base.book
	}
	book, err := story.Read(Vocabulary, &p.Source, p.entries(), behind)
	if err != nil {
		return nil, err
	}
	b := &Bot{book: book, pack: p, lessons: map[string][]*story.Scene{}}
	var faults []error
	for _, scene := range book.Scenes {
		if rule := scene.Key("rule"); rule != "" {
			b.lessons[rule] = append(b.lessons[rule], scene)
		}
		brought := scene.Key("brings")
		for _, choice := range scene.Choices {
			brought += " " + choice.Written("brings")
		}
		for id := range strings.FieldsSeq(game.Fold(brought)) {
			if !slices.Contains(book.People, book.Member(id)) {
				faults = append(faults, pack.Fault{File: scene.File, Line: scene.Line, Cause: "“brings” names " + game.Quote(id) + ", and none of the people has that id"})
			}
		}
	}
	return b, errors.Join(faults...)
}

// Book is the pack's story.
func (b *Bot) Book() *story.Book { return b.book }

// Tried is the same bot, watched by a trial.
func (b *Bot) Tried(trial *story.Trial) game.Bot {
	watched := *b
	watched.book = b.book.Tried(trial)
	return &watched
}

// seat is the bot in one seat, making one move.
type seat struct {
	*lb.View
	game.Mind
	*Bot
	// telling is nil until a scene is wanted.
	telling *story.Teller
	past    story.Past
	mourned map[lb.ID]mourning
	// confidants is nil until beganWith has needed it.
	confidants map[string]*lb.Sheet
}

func (b *Bot) seat(view game.View, mind game.Mind) *seat {
	v := view.(*lb.View)
	return &seat{View: v, Mind: mind, Bot: b, past: b.book.Past(v.Story)}
}

// Suggest gives what a good player or GM would do now, or nil.
func (b *Bot) Suggest(view game.View, mind game.Mind) game.Move {
	switch s := b.seat(view, mind); {
	case mind.Seat == game.GM:
		return typed(s.gm())
	case len(s.Moves) > 0:
		return typed(s.player())
	}
	return nil
}

func typed(move game.Move) game.Move {
	if move != nil {
		move.Common().Type = lb.Game.Moves.Name(move)
	}
	return move
}

// free reports whether nothing on the table has a name, and nobody who has been lost had it.
func (s *seat) free(name string) bool {
	has := func(c lb.Card) bool { return game.Same(c.Name, name) }
	return !slices.ContainsFunc(s.Cards, func(c lb.CardView) bool { return has(*c.Card) }) &&
		!slices.ContainsFunc(s.sheets(), func(c *lb.Sheet) bool { return game.Same(c.Name, name) || namesake(name, c.Lost) }) &&
		!slices.ContainsFunc(s.Missing, has) && !slices.ContainsFunc(s.Gone, has)
}

// namesake reports whether a name, or its first word, is that of someone who was lost.
func namesake(name string, lost lb.Loss) bool {
	first, _, _ := strings.Cut(name, " ")
	return game.Same(string(lost.Name), name) || game.Same(string(lost.Name), first)
}

// sheets are those of every character, the fallen first.
func (s *seat) sheets() []*lb.Sheet {
	sheets := make([]*lb.Sheet, 0, len(s.Fallen)+len(s.Characters))
	for i := range s.Fallen {
		sheets = append(sheets, &s.Fallen[i])
	}
	for i := range s.Characters {
		sheets = append(sheets, s.Characters[i].Sheet)
	}
	return sheets
}

func (s *seat) group() []*lb.CharacterView {
	var group []*lb.CharacterView
	for i := range s.Characters {
		if s.Characters[i].Status == lb.Here {
			group = append(group, &s.Characters[i])
		}
	}
	return group
}

func (s *seat) cards(test func(*lb.CardView) bool) []*lb.CardView {
	var cards []*lb.CardView
	for i := range s.Cards {
		if test(&s.Cards[i]) {
			cards = append(cards, &s.Cards[i])
		}
	}
	return cards
}

func (s *seat) friends() []*lb.CardView {
	return s.cards(func(c *lb.CardView) bool { return c.Friend() })
}

func loves(c *lb.CharacterView, id lb.ID) bool {
	return slices.ContainsFunc(c.Attachments, func(a lb.Attachment) bool { return a.ID == id })
}

func (s *seat) loved(id lb.ID) bool {
	return slices.ContainsFunc(s.Characters, func(c lb.CharacterView) bool { return c.Status == lb.Here && loves(&c, id) })
}

// neediest is the one of Food, Water and Shelter with the fewest pennies, of those with at least least.
func (s *seat) neediest(least int) *lb.CardView {
	var lowest *lb.CardView
	for id := lb.Food; id <= lb.Shelter; id++ {
		if card := s.Card(id); card.Pennies >= least && (lowest == nil || card.Pennies < lowest.Pennies) {
			lowest = card
		}
	}
	return lowest
}
