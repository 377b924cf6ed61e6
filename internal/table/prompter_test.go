package table_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	"vigil/internal/games"
	fd "vigil/internal/games/finaldestination"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/hall"
	. "vigil/internal/table"
)

func roomWith(t *testing.T, file string) *room {
	t.Helper()
	text, err := os.ReadFile("testdata/" + file)
	same(t, "error", err, nil)
	brought, err := games.Bring(strings.NewReader(string(text)))
	same(t, "error", err, nil)
	r, random := emptyRoom(t), rand.NewChaCha8([32]byte{1})
	r.hall.Random = func(b []byte) { _, _ = random.Read(b) }
	r.gil, r.invite, err = r.hall.Open(Plan{Game: game.Word(brought.Game.ID), Name: "Gil", Brought: brought}, r.hall.NewToken())
	same(t, "error", err, nil)
	r.ann, r.ben = r.join("Ann"), r.join("Ben")
	return r
}

// playUntil makes first listed moves until the GM's first passes a test, or the game is over.
func (r *room) playUntil(test func(game.Offer) bool) (offer game.Offer) {
	r.Helper()
	for range 2000 {
		if r.view(r.gil).Play.Common().Over {
			return offer
		}
		seats := []hall.Seat{r.ann, r.ben, r.gil}
		at := slices.IndexFunc(seats, func(s hall.Seat) bool { return len(r.view(s).Play.Common().Moves) > 0 })
		if at < 0 {
			r.Fatalf("nobody has a move: %+v, %+v", r.view(r.gil).Play.Common().Prompt, r.view(r.ann).Play.Common().Prompt)
		}
		seat := seats[at]
		first := r.view(seat).Play.Common().Moves[0]
		if seat == r.gil && test(first) {
			return first
		}
		r.make(seat, first.Move)
	}
	r.Fatal("the game did not get there")
	return offer
}

func is[M game.Move](offer game.Offer) bool { _, ok := offer.Move.(M); return ok }

func TestAPersonWhoIsDeathGetsAllOfTheirOwnStory(t *testing.T) {
	r := roomWith(t, "cable-car.yaml")
	vision := r.playUntil(is[*fd.TellVision]).Move.(*fd.TellVision)
	same(t, "the pack's people are introduced", r.told(r.ann, "grease on his cuff"), 1)
	vision.Seer = r.view(r.ben).Play.(*fd.View).Me
	r.make(r.gil, vision)
	ways := r.view(r.ben).Play.Common().Moves
	same(t, "the price of the seer's second way", ways[1].Hint, "Nobody will trust you.")
	r.make(r.ben, ways[1].Move)
	same(t, "its answer", r.told(r.ann, "The platform empties."), 1)

	found, err := r.gil.Scenes(t.Context(), "inspection log")
	same(t, "error", err, nil)
	same(t, "scenes that need Ivo", len(found.Scenes), 1)
	scene := r.playUntil(is[*fd.SetScene])
	same(t, "the narration can be seen", scene.Field("text").Kind, game.FieldPassage)
	r.playUntil(func(o game.Offer) bool { return is[*fd.Aftermath](o) })
	answers := 0
	for _, words := range []string{"smothers it", "The coat catches", "Over it goes", "bolted down"} {
		answers += r.told(r.ann, words)
	}
	same(t, "answers to the first beat", answers, 1)

	r.playUntil(func(game.Offer) bool { return false })
	same(t, "stings", r.told(r.ann, "starts to hum"), 1)
}

func TestADealtWoundOrDeathHasThePacksWords(t *testing.T) {
	r := roomWith(t, "cable-car.yaml")
	r.playUntil(func(game.Offer) bool { return r.view(r.gil).Play.(*fd.View).Phase == fd.Harming })
	same(t, "phase", r.view(r.gil).Play.(*fd.View).Phase, fd.Harming)
	for _, offer := range r.view(r.gil).Play.Common().Moves {
		switch move := offer.Move.(type) {
		case *fd.Injure:
			same(t, "the injury has a name", move.Injury != "", true)
		case *fd.Kill:
			same(t, "the death has words", move.Text != "", true)
		}
	}
}

func TestWhatDeathWritesOverLeavesNothingOfThePack(t *testing.T) {
	r := roomWith(t, "cable-car.yaml")
	plot := r.playUntil(is[*fd.Conceive]).Move.(*fd.Conceive)
	plot.Place, plot.Rigged = "The wheelhouse", []game.Name{"Bull wheel"}
	r.make(r.gil, plot)
	r.playUntil(is[*fd.TellBeat])
	same(t, "a cue", strings.Contains(r.view(r.gil).Play.Common().Prompt.Detail, "Your story has"), false)
	r.playUntil(is[*fd.Aftermath])
	same(t, "the pack's words", r.told(r.ann, "hut")+r.told(r.ann, "flame"), 0)

	beat := r.playUntil(is[*fd.TellBeat]).Move.(*fd.TellBeat)
	same(t, "the pack's ways", len(beat.Ways), 2)
	found, err := r.gil.Scenes(t.Context(), "")
	same(t, "error", err, nil)
	same(t, "its words under Scenes", found.Scenes[0].Hint, string(beat.Words))
	beat.Words, beat.Own = "The bull wheel jumps its bearing.", true
	r.make(r.gil, beat)
	same(t, "ways left", len(r.view(r.gil).Play.(*fd.View).LatestBeat().Ways), 0)
}

func TestALineTakesAwayWhatAPersonDealt(t *testing.T) {
	r := roomWith(t, "lock-nine.yaml")
	r.playUntil(is[*lb.Bring])
	r.do(r.gil, `{"type": "deal", "what": "crisis"}`)
	rats := func() bool {
		return slices.ContainsFunc(r.view(r.ann).Play.(*lb.View).Cards, func(c lb.CardView) bool { return c.Name == "Rats in the larder" })
	}
	same(t, "rats before the line", rats(), true)
	r.do(r.ann, `{"type": "limit", "kind": "line", "tags": ["fire", "vermin"]}`)
	same(t, "lines", r.view(r.ben).Limits.Lines, []string{"fire", "vermin"})
	same(t, "rats after it", rats(), false)
	found, err := r.gil.Scenes(t.Context(), "#rats")
	same(t, "error", err, nil)
	same(t, "scenes that are said to be lined", found.Lined, []string{"rats"})
}

func TestAPersonsOwnPlacesAndEndingAreTold(t *testing.T) {
	r := roomWith(t, "lock-nine.yaml")
	same(t, "the title for the GM", r.view(r.gil).Scenario, "Lock Nine")
	same(t, "the title for a player", r.view(r.ann).Scenario, "")
	r.playUntil(func(game.Offer) bool { return false })
	same(t, "days at the pack's place", r.told(r.ann, "The Marigold lies") > 0, true)
	same(t, "endings", r.told(r.ann, "the barge is gone"), 1)
}
