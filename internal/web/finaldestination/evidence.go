package finaldestination

import (
	"slices"
	"strconv"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/web/ui"
)

var (
	sorterPart  = ui.Part(sorter)
	suspectPart = ui.Part(suspect)
	pastPart    = ui.Part(pastItem)
)

// measures are what the board can be sorted by, in the order in which it shows them.
var measures = [...]struct {
	by    game.Word
	title string
}{
	{fd.ByAge, "Age"}, {fd.ByHeight, "Height"}, {fd.ByVision, "Foreseen"}, {fd.ByRow, "Seat"}, {fd.ByTicket, "Ticket"},
	{fd.ByBirthday, "Born"}, {fd.BySeat, "Player"}, {fd.ByGiven, "Name"}, {fd.BySurname, "Surname"},
}

// unknown stands for a fact that there is to be found.
const unknown = "?"

// fact is what the board says of someone by one measure, or "".
func (p *page) fact(c *fd.CharacterView, by game.Word) string {
	switch {
	case by == fd.ByAge:
		return strconv.Itoa(c.Age)
	case by == fd.ByHeight:
		return strconv.Itoa(int(c.Height))
	case by == fd.BySeat && c.FirstSeat > 0 && !p.Alone:
		return strconv.Itoa(c.FirstSeat)
	case by == fd.ByVision && p.Vision != nil && slices.Contains(p.Vision.Order, c.ID):
		return strconv.Itoa(slices.Index(p.Vision.Order, c.ID) + 1)
	case slices.Contains(p.Board.Found, by):
		return c.Records.Shown(by)
	case slices.Contains(p.Board.Buried, by):
		return unknown
	}
	return ""
}

// theory is one order of the board, for the script.
type theory struct {
	Words string  `json:"words"`
	Order []fd.ID `json:"order"`
	Next  fd.ID   `json:"next"`
	// Rule is its number in a move.
	Rule int `json:"rule"`
}

// sorterProps has the two theories that go by one measure, as JSON.
type sorterProps struct {
	by              game.Word
	title, theories string
}

// sorters has each measure by which this seat could put the cast in order.
func (p *page) sorters() (sorters []sorterProps) {
	if p.Vision == nil {
		return nil
	}
	for _, measure := range measures {
		if !p.Board.Has(fd.Rule{By: measure.by}) || measure.by == fd.ByVision && p.Vision.Order == nil {
			continue
		}
		var theories []theory
		for _, rule := range []fd.Rule{{By: measure.by}, {By: measure.by, Reverse: true}} {
			order := p.Sorted(rule, p.Vision.Order)
			theories = append(theories, theory{rule.String(), order, p.Foretell(order), slices.Index(fd.AllRules, rule) + 1})
		}
		sorters = append(sorters, sorterProps{measure.by, measure.title, ui.JSON(theories)})
	}
	return sorters
}

// standing is the number of the rule that the players hold to, or 0.
func (p *page) standing() int {
	if stake := p.Theory.Stake.Rule; stake.By != "" {
		return slices.Index(fd.AllRules, stake) + 1
	}
	return slices.Index(fd.AllRules, p.Theory.Confirmed) + 1
}

type suspectProps struct {
	speakerProps
	id    fd.ID
	name  string
	facts [len(measures)]string
	// struck are the attempts that were seen to be for them, and doubtful those that may have been.
	struck, doubtful, plan string
}

var planWords = map[game.Word]string{fd.Guard: "Guarded", fd.MakeSafe: "Room made safe", fd.Refuge: "In the refuge", fd.Bait: "Someone is bait"}

func (p *page) suspect(c *fd.CharacterView) suspectProps {
	props := suspectProps{speakerProps: p.speaker(c.ID), id: c.ID, name: c.Name}
	for i, measure := range measures {
		props.facts[i] = p.fact(c, measure.by)
		if props.facts[i] == "" && slices.ContainsFunc(p.Characters, func(other *fd.CharacterView) bool { return p.fact(other, measure.by) != "" }) {
			props.facts[i] = "–" // A newcomer keeps the column, so that the rows line up.
		}
	}
	note := func(numbers *string, attempt int) { *numbers += ui.When(*numbers != "", ", ") + strconv.Itoa(attempt) }
	for i, past := range p.Past {
		switch {
		case slices.Contains(past.Meant, c.ID), slices.Contains(past.Dead, c.ID), slices.Equal(past.Among, []fd.ID{c.ID}):
			note(&props.struck, i+1)
		case slices.Contains(past.Among, c.ID):
			note(&props.doubtful, i+1)
		}
	}
	for _, errand := range p.Errands.Chosen {
		if errand.IsPlan() && errand.For == c.ID {
			props.plan = planWords[errand.Kind]
		}
	}
	return props
}

type pastProps struct {
	number         int
	place, outcome string
}
