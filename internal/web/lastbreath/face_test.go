package lastbreath

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/a-h/templ"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/table"
	"vigil/internal/web/ui"
)

const (
	gm game.Seat = iota
	ann
	ben
)

// screen is the HTML of a seat's table, and of what lies in front of it.
func screen(tb *gametest.Table, seat game.Seat) string {
	tb.T.Helper()
	view := game.Look(tb.State).View(seat)
	r := fill(ui.Table{View: &table.View{Play: view, Public: &table.Public{Seats: []table.SeatView{{GM: seat == gm}}}}})
	var out strings.Builder
	for _, region := range []templ.Component{r.Table, ui.Dock(view.Common(), r)} {
		if region == nil {
			continue
		}
		if err := region.Render(ui.WithCanvas(tb.T.Context(), ui.Canvas{IsOpen: func(string) bool { return true }}), &out); err != nil {
			tb.T.Fatal(err)
		}
	}
	return html.UnescapeString(out.String())
}

func wantOn(tb *gametest.Table, seat game.Seat, pattern string, wanted bool) {
	tb.T.Helper()
	if shown := screen(tb, seat); regexp.MustCompile(pattern).MatchString(shown) != wanted {
		tb.T.Errorf("seat %d: want %v for %s in\n%s", seat, wanted, pattern, shown)
	}
}

// firstTurn is a game whose first turn is about to be planned.
func firstTurn(t *testing.T, names ...game.Name) (*gametest.Table, *lb.State) {
	t.Helper()
	tb := gametest.New(t, lb.Game, len(names))
	for i, name := range names {
		tb.Do(game.Seat(i+1), &lb.MakeCharacter{Name: name})
	}
	tb.Do(gm, &lb.Begin{})
	tb.Do(gm, &lb.Meet{})
	return tb, tb.State.(*lb.State)
}

// lastStand has Ann's character die, and plays on to the GM's step. Ben's sits the turn out or rolls nothing odd.
func lastStand(tb *gametest.Table, s *lb.State) {
	tb.T.Helper()
	tb.Do(gm, &lb.Correct{Target: s.Characters[0].ID, What: "pain", Value: 6})
	tb.Do(ann, &lb.Sacrifice{})
	tb.Do(ben, &lb.Plan{})
	tb.Rig("22222222222", "22222", "22222")
	tb.Do(gm, &lb.RollTurn{})
}

func TestTheGMIsNotSpokenToAsAPlayer(t *testing.T) {
	tb, s := firstTurn(t, "Ann")
	s.Cards = append(s.Cards,
		lb.Card{ID: 20, Name: "Fire", Kind: lb.Crisis, GM: true, Pennies: 1},
		lb.Card{ID: 21, Name: "Tom", Kind: lb.NPC, GM: true, Claim: 1},
		lb.Card{ID: 22, Name: "Fuel", Kind: lb.Resource, Pennies: 1})
	wantOn(tb, ann, `(?s)Against you.*With you.*Keeping you alive`, true)
	wantOn(tb, gm, `(?s)Keeping them alive.*Against them.*With them`, true)
	wantOn(tb, gm, `(?i)(against|with|keeping) you|your stores|yours[ <]`, false)
}

func TestADoomedObjectIsClaimedAndNotWonOver(t *testing.T) {
	tb, s := firstTurn(t, "Ann")
	s.Cards = append(s.Cards, lb.Card{ID: 20, Name: "Photograph", Kind: lb.Object, GM: true, Doom: 1})
	tb.Do(ann, &lb.Plan{})
	tb.Rig("11111", "22222")
	tb.Do(gm, &lb.RollTurn{})
	wantOn(tb, ann, "Claim it", true)
	wantOn(tb, ann, "Win over", false)
}

func TestSomeoneNeverFoundIsNotStillHere(t *testing.T) {
	tb, s := firstTurn(t, "Tom", "Bea")
	lastStand(tb, s)
	tb.Do(ann, &lb.MakeCharacter{Name: "Newbie"})
	tb.Do(gm, &lb.Correct{Target: s.Characters[0].ID, What: "pain", Value: 6})
	tb.Do(gm, &lb.EndTurn{})
	tb.Do(ben, &lb.Sacrifice{})
	tb.Do(gm, &lb.RollTurn{})
	tb.Do(ben, &lb.Done{})
	wantOn(tb, ann, `(?s)Nobody is left.*Remembered</p><h3>Tom and Bea<.*Never found</p><h3>Newbie<`, true)
	wantOn(tb, ann, "Still here", false)
}

func TestTwoOfOneNameAreBothRemembered(t *testing.T) {
	tb, s := firstTurn(t, "Tom", "Bea")
	lastStand(tb, s)
	s.Characters[0].Attachments = game.With(s.Characters[0].Attachments, lb.Attachment{ID: 20, Name: "Tom", Gone: lb.Dies})
	tb.Do(gm, &game.Stop{})
	wantOn(tb, ben, `Remembered</p><h3>Tom and Tom<`, true)
}

func TestASpendFormOutlastsAnotherPlayersSpending(t *testing.T) {
	tb, s := firstTurn(t, "Tom", "Bea")
	s.Cards = append(s.Cards, lb.Card{ID: 20, Name: "Fire", Kind: lb.Crisis, GM: true, Pennies: 2})
	tb.Do(ann, &lb.Plan{})
	tb.Do(ben, &lb.Plan{})
	tb.Rig("11122", "11122", "22222")
	tb.Do(gm, &lb.RollTurn{})
	form := regexp.MustCompile(`<form id="spend[^"]*"`).FindString(screen(tb, ben))
	tb.Do(ann, &lb.Place{Card: 20})
	wantOn(tb, ben, "over, with 1 spare", true)
	tb.Do(ann, &lb.Place{Card: 20})
	wantOn(tb, ben, `(?s)`+form+`.*data-tile="4" data-results="\|Seen to, so this goes to Food[^>]*data-pays="0"`, true)
}

func TestAfterADeathOnlyWhatCanBeDoneIsSpokenOf(t *testing.T) {
	tb, s := firstTurn(t, "Tom", "Bea")
	lastStand(tb, s)
	wantOn(tb, ann, "Take over a friend", false)
	s.Cards = append(s.Cards, lb.Card{ID: 20, Name: "Juno", Kind: lb.NPC})
	wantOn(tb, ann, "(?s)Play on as Juno.*Or make someone new", true)
	s.Characters[0].Fight = 0
	wantOn(tb, ann, "make someone new", false)
}
