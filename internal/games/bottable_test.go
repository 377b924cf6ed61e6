package games

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"vigil/internal/dice"
	"vigil/internal/game"
	"vigil/internal/game/gametest"
	fd "vigil/internal/games/finaldestination"
	lb "vigil/internal/games/lastbreath"
)

// botTable is a game that bots play, at which limits can be drawn between any two moves.
type botTable struct {
	*gametest.Table
	bot  game.Bot
	seed uint64
	// heard has what has been told to anyone, or offered to a player, since the latest limits.
	heard []string
}

func newBotTable(t *testing.T, g *game.Game, players int, seed uint64) *botTable {
	table := gametest.New(t, g, players, "gm=auto")
	table.Cup.Seed = dice.SeedOf(seed)
	return &botTable{Table: table, bot: Kits[g].Embedded().Bot, seed: seed}
}

func (b *botTable) line(what ...string) { b.bot, b.heard = b.bot.Within(game.Limits{Lines: what}), nil }
func (b *botTable) veil(what ...string) { b.bot, b.heard = b.bot.Within(game.Limits{Veils: what}), nil }

func (b *botTable) view(seat game.Seat) game.View { return game.Look(b.State).View(seat) }
func (b *botTable) lb() *lb.View                  { return b.view(1).(*lb.View) }
func (b *botTable) fd() *fd.View                  { return b.view(1).(*fd.View) }

// step makes the GM's move if it has one, as a table does, or else a player's. It reports false if nobody has any.
func (b *botTable) step() bool {
	b.T.Helper()
	viewer := game.Look(b.State)
	for seat := range game.Seat(b.Seats + 1) {
		view := viewer.Glance(seat)
		move := b.bot.Suggest(view, game.Mind{Seat: seat, Seed: b.seed, Automated: true})
		if move == nil {
			continue
		}
		if frame := view.Common(); seat != game.GM {
			b.heard = append(b.heard, frame.Prompt.Title, frame.Prompt.Detail)
			for _, offer := range slices.Concat(frame.Moves, frame.SideMoves) {
				b.heard = append(b.heard, offer.Label, offer.Hint)
			}
		}
		from := len(b.Story.Told)
		b.Do(seat, move)
		for _, told := range b.Story.Told[from:] {
			b.heard = append(b.heard, told.Entry.Text)
		}
		return true
	}
	return false
}

// until plays on until something holds, and reports false if the game ends first.
func (b *botTable) until(holds func() bool) bool {
	b.T.Helper()
	for moves := 0; !holds(); moves++ {
		if moves > 5000 {
			b.T.Fatalf("the game does not end:\n%s", strings.Join(b.heard[max(0, len(b.heard)-40):], "\n"))
		}
		if !b.step() {
			return false
		}
	}
	return true
}

func (b *botTable) finish() {
	b.T.Helper()
	b.until(func() bool { return false })
	if !b.State.Over() {
		b.T.Fatalf("nobody has a move:\n%s", b.Log(game.GM))
	}
}

func (b *botTable) never(words *regexp.Regexp) {
	b.T.Helper()
	if at := slices.IndexFunc(b.heard, words.MatchString); at >= 0 {
		b.T.Errorf("seed %d has %q in: %s", b.seed, words.FindString(b.heard[at]), b.heard[at])
	}
}

func (b *botTable) count(words string) int { return strings.Count(strings.Join(b.heard, "\n"), words) }

// reach plays solo games until something holds in one.
func reach(t *testing.T, g *game.Game, holds func(*botTable) bool) *botTable {
	t.Helper()
	for seed := range uint64(gametest.Games(200)) {
		if b := newBotTable(t, g, 1, seed); b.until(func() bool { return holds(b) }) {
			return b
		}
	}
	gametest.Long(t)
	t.Fatal("no game got there")
	return nil
}
