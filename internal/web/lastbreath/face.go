// Package lastbreath is the pages of Last Breath.
package lastbreath

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"vigil/docs"
	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/table"
	"vigil/internal/web/ui"
)

// Face is how Last Breath looks.
var Face = &ui.Face{
	Game:    lb.Game,
	Byline:  "A game by John Laviolette",
	Pitch:   "The plague took nearly everyone. Count your tins, hold on to each other, and find a reason to get up tomorrow.",
	Mood:    "Slow, tender, bleak",
	Emblem:  stack(4),
	Rules:   func(game.View) string { return docs.LastBreath },
	Summary: summary,
	Printed: printed(),
	Ideas:   ideas,
	Fill:    fill,
}

// ideas also leave out those whom a character has lost, so that no two mourn the same name.
func ideas(view *table.View) [][]map[string]string {
	var lost []string
	for _, c := range view.Play.(*lb.View).Characters {
		lost = append(lost, string(c.Lost.Name))
	}
	return ui.Unused(view, lost...)
}

// page is a view on its way to being painted.
type page struct {
	*lb.View
	// me is the seat's character, or nil.
	me        *lb.CharacterView
	gm, alone bool
	door      ui.Door
	table     ui.Table
}

func fill(t ui.Table) ui.Slots {
	view := t.Play.(*lb.View)
	p := &page{View: view, me: view.Character(view.Me), gm: t.Me().GM, alone: t.Alone(), door: t.Door(), table: t}
	s := ui.Slots{
		Label: p.label(), Title: p.title(), Clock: p.clock(),
		Place: p.Scene.Place, Present: p.present, Party: party(p), Placed: func(game.Offer) bool { return true },
	}
	switch {
	case p.Over:
		s.Controls = ending(p)
	case p.casting():
		s.Controls = casting(p)
	case p.Phase == lb.Lobby:
		s.Controls = lobby(p)
	case p.Phase == lb.Outbreak:
		s.Controls = outbreak(p)
	default:
		s.Strip, s.Table, s.Controls = p.strip(), board(p), front(p)
		if !p.gm {
			s.Placed, s.After = placed, lending(p)
		}
		tiled := game.Offered[*lb.Spend](&p.Frame) != nil && !p.Choosing // The threats are then among the tiles.
		if perils := p.perils(); len(perils) > 0 && !tiled {
			s.Threats = threats(perils)
		}
		if p.morning() && !p.Choosing {
			s.Overlay = valley(p)
		}
	}
	return s
}

// placed reports whether playerActions has a control for a move.
func placed(offer game.Offer) bool {
	switch m := offer.Move.(type) {
	case *lb.OpenSurvival:
		return m.Place > 0
	case *lb.Plan, *lb.SitOut, *lb.Sacrifice, *lb.Divide, *lb.TakeOver,
		*lb.Spend, *lb.Place, *lb.CancelDoom, *lb.ClearCorpse, *lb.MakeFact, *lb.Done, *lb.Buy, *lb.Pledge, *lb.Share:
		return true
	}
	return false
}

// morning reports whether the group has places to choose among.
func (p *page) morning() bool { return p.Phase == lb.Between && len(p.Scene.Places) > 0 }

// present reports whether someone is with the group.
func (p *page) present(person game.Person) bool {
	if c := p.Character(lb.ID(person.ID)); c != nil {
		return c.Status == lb.Here
	}
	card := p.Card(lb.ID(person.ID))
	return card != nil && card.Friend()
}

// filling reports whether the seat has a form to fill in on the Search's obstacles, which then lie in "Your move".
func (p *page) filling() bool {
	return game.Offered[*lb.SetObstacles](&p.Frame) != nil || game.Offered[*lb.Divide](&p.Frame) != nil
}

// casting reports whether the game is waiting for this seat to have a character.
func (p *page) casting() bool {
	for _, offer := range p.Moves {
		switch offer.Move.(type) {
		case *lb.MakeCharacter, *lb.TakeOver:
			return true
		}
	}
	return false
}

// key makes an id that lasts for one turn or try, so that a form starts afresh in the next.
func (p *page) key(name string) string {
	tries := 0
	if p.Search != nil {
		tries = p.Search.Tries
	}
	return name + "-" + strconv.Itoa(p.Scene.Number) + "-" + strconv.Itoa(p.Scene.Turn) + "-" + strconv.Itoa(tries)
}

// label says what sort of scene this is, and title what it is about.
func (p *page) label() string {
	switch {
	case p.Over, p.Phase == lb.Lobby, p.Phase == lb.Outbreak:
		return lb.Game.Title
	case p.Day.Number > 0 && p.Scene.Kind == lb.Survival:
		return fmt.Sprintf("Day %d of %d · turn %d of %d", p.Day.Number, p.Day.Last, p.Scene.Turn, lb.TurnsPerDay)
	case p.Day.Number > 0:
		coming := p.fact(lb.FactComing)
		return fmt.Sprintf("Day %d of %d", p.Day.Number, p.Day.Last) + ui.When(coming != "", " · "+coming)
	case p.Scene.Kind == "":
		return "Between scenes"
	case p.Scene.Kind == lb.Survival:
		return "Survival · turn " + strconv.Itoa(p.Scene.Turn)
	}
	return p.Scene.Kind.Title()
}

// fact is the words of one that everyone knows, or nothing.
func (p *page) fact(name game.Word) string {
	return string((&game.Memory{Facts: p.Facts}).Fact(name, 0).Text)
}

func (p *page) title() string {
	switch {
	case p.Over:
		return "The end"
	case p.Phase == lb.Lobby:
		return "Before it begins"
	case p.Phase == lb.Outbreak:
		return "The outbreak"
	case p.Scene.Kind == lb.Searching:
		return "The search"
	case p.Day.Number > 0 && p.Day.Latest == "":
		return "Morning"
	case p.Phase == lb.Reckoning:
		return "The last night"
	case p.Day.Number > 0 && p.Scene.Kind != lb.Survival:
		return "Evening" + ui.When(p.Scene.Kind == lb.Meaning && p.fact(lb.FactHome) != "", ", at home")
	case p.Scene.Kind == lb.Meaning:
		return "A reason to go on"
	}
	return cmp.Or(p.Scene.Place, p.Scene.Intent.Text, "Catch your breath")
}

var (
	stepsOf = map[lb.SceneKind][]string{
		lb.Survival:  {"Plan", "Roll", "Spend", "GM", "Turn ends"},
		lb.Searching: {"Obstacles", "Agree", "Place", "Outcome"},
	}
	stepOf = map[lb.Phase]int{lb.Rolling: 1, lb.Spending: 2, lb.Menacing: 3, lb.Agreeing: 1, lb.Dividing: 2, lb.Weighing: 3, lb.Finding: 3}
)

func (p *page) cards(test func(*lb.CardView) bool) []*lb.CardView {
	cards := make([]*lb.CardView, 0, len(p.Cards))
	for i := range p.Cards {
		if test(&p.Cards[i]) {
			cards = append(cards, &p.Cards[i])
		}
	}
	return cards
}

func against(c *lb.CardView) bool { return !c.Players() }
func isStore(c *lb.CardView) bool { return c.Kind == lb.Store }
func ours(c *lb.CardView) bool    { return c.Players() && c.Kind != lb.Store }

// doomedFirst puts those in danger where they are in sight on a crowded table.
func doomedFirst(cards []*lb.CardView) []*lb.CardView {
	slices.SortStableFunc(cards, func(a, b *lb.CardView) int { return min(b.Doom, 1) - min(a.Doom, 1) })
	return cards
}

// hand is the dice and pennies that the tray shows, and whose they are.
func (p *page) hand() (lb.HandView, string) {
	switch {
	case p.Scene.Kind == lb.Searching:
		return p.Search.Hand, "The Search"
	case p.gm:
		return p.GM, "Your roll"
	case p.me != nil:
		return p.me.Hand, "Your roll"
	}
	return lb.HandView{}, ""
}

// whom is the players, as this seat would call them.
func (p *page) whom() string {
	if p.gm {
		return "them"
	}
	return "you"
}
