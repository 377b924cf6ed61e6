package bot

import (
	"slices"
	"testing"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/story"
)

// openThreads are those of friends that have begun and not ended.
func openThreads(book *story.Book, v *lb.View) (open []*story.Thread) {
	for _, thread := range book.Threads {
		begun := func(at game.Thread) bool { return string(at.ID) == thread.ID && len(at.Next) > 0 }
		if thread.About() != "" && slices.ContainsFunc(v.Story.Threads, begun) {
			open = append(open, thread)
		}
	}
	return open
}

func TestAFriendsThreadIsNotTakenUpWithTheSuccessorOfWhoeverBeganIt(t *testing.T) {
	bot, broken := Kit.Embedded().Bot.(*Bot), 0
	for seed := range uint64(gametest.Games(40)) {
		p := begin(t, bot, 1+2*int(seed%2), seed)
		var thread *story.Thread
		p.overwhelm(func(*lb.View) bool {
			gm := p.view(game.GM)
			for _, open := range openThreads(bot.book, gm) {
				for told := range gm.Story.Told() {
					if string(told.Scene) == open.Scenes[0].ID && (told.Chooser == 1 || p.Seats == 1) {
						thread = open
					}
				}
			}
			return thread != nil
		})
		p.finish(func(move game.Move, view *lb.View) {
			if _, heir := move.(*lb.TakeOver); heir {
				broken++
			}
			for _, told := range move.Common().Scenes() {
				if thread != nil && len(view.Fallen) > 0 && bot.book.Scene(string(told.Scene)).Thread == thread {
					t.Errorf("seed %d goes on after %s has died: %s", seed, view.Fallen[0].Name, move.Common().Text)
				}
			}
		})
	}
	if broken == 0 {
		t.Error("no game had an heir")
	}
}

func TestEveryFriendsThreadHasACodaForWhenItIsLeftOpen(t *testing.T) {
	book := Kit.Embedded().Bot.(*Bot).book
	for _, thread := range book.Threads {
		if thread.About() != "" && book.Scene(thread.About()+"-coda-open") == nil {
			t.Errorf("%s has none", thread.ID)
		}
	}
}

func TestTheEndingSpeaksOfEachFriendsUnfinishedStory(t *testing.T) {
	bot, unfinished := Kit.Embedded().Bot.(*Bot), 0
	for seed := range uint64(gametest.Games(60)) {
		p := begin(t, bot, 1+int(seed%4), seed)
		if seed%2 == 0 {
			for v := p.view(1); v.Day.Number < 4+int(seed%7) && !v.Over; v = p.view(1) {
				p.step()
			}
			if !p.State.Over() {
				p.Do(game.GM, &game.Stop{})
			}
		}
		p.finish(func(move game.Move, view *lb.View) {
			if _, last := move.(*lb.Epilogue); !last {
				return
			}
			for _, thread := range openThreads(bot.book, view) {
				if !slices.ContainsFunc(view.Cards, func(c lb.CardView) bool { return c.Friend() && c.Doom == 0 && string(c.Source) == thread.About() }) {
					continue
				}
				unfinished++
				if !slices.ContainsFunc(move.Common().Scenes(), func(told game.Telling) bool { return string(told.Scene) == thread.About()+"-coda-open" }) {
					t.Errorf("seed %d passes over %s: %s", seed, thread.ID, move.(*lb.Epilogue).Words)
				}
			}
		})
	}
	if unfinished == 0 {
		t.Error("no game left a thread open")
	}
}

func TestTheEndingAccountsForEveryone(t *testing.T) {
	bot := Kit.Embedded().Bot.(*Bot)
	for seed := range uint64(gametest.Games(160)) {
		p := begin(t, bot, 1+int(seed%4), seed)
		if seed%3 == 0 {
			p.overwhelm(func(v *lb.View) bool { return v.Day.Number > 1+int(seed%7) })
		}
		p.finish(func(move game.Move, view *lb.View) {
			if _, last := move.(*lb.Epilogue); !last {
				return
			}
			for _, person := range bot.seat(view, game.Mind{}).world().People {
				own := func(told game.Telling) bool { return told.Who("who") == person.Who }
				if person.Trait("wary").Number == 0 && !slices.ContainsFunc(move.Common().Scenes()[1:], own) {
					t.Errorf("seed %d (%s) has no coda for %s: seat %d, absent %v, dead %v", seed, view.Ending.Outcome, person.Name, person.Seat, person.Absent, person.Dead)
				}
			}
		})
	}
}
