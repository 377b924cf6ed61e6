package bot

import (
	"regexp"
	"slices"
	"testing"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
	lb "vigil/internal/games/lastbreath"
)

func TestTheRulesOfferNothingThatALineCovers(t *testing.T) {
	for tag, words := range map[string]string{
		"vehicles": `on wheels|Bicycles|bus driver|"(last-breath )?(houses|bridge|supermarket)\b`,
		"fire":     `Firewood|Boiler fire|fireside`,
		"vermin":   `Rats`,
	} {
		lined := regexp.MustCompile(words)
		for seed, campaign := range []string{"twelve-days", "book"} {
			p := begin(t, Kit.Embedded().Bot.Within(game.Limits{Lines: []string{tag}}), 2, uint64(seed), "campaign="+campaign)
			for range 200 {
				p.step()
				for seat := range game.Seat(3) {
					v := p.view(seat)
					if found := lined.Find(gametest.JSON(t, []any{v.Moves, v.SideMoves, v.Picture})); found != nil {
						t.Fatalf("under %s, seat %d is shown %s", tag, seat, found)
					}
				}
			}
		}
	}
}

func TestAWayOfSearchingGoesWithALineAndComesBackWhenThatIsLifted(t *testing.T) {
	free := Kit.Embedded().Bot
	p := begin(t, free, 1, 1)
	for game.Offered[*lb.OpenSearch](&p.view(1).Frame) == nil {
		p.step()
	}
	onWheels := func() bool {
		search, _ := game.Find[*lb.OpenSearch](&p.view(1).Frame)
		return slices.ContainsFunc(search.Field("way").Picks, func(way game.Pick) bool { return way.Value == lb.Driving })
	}
	p.bot = free.Within(game.Limits{Lines: []string{"vehicles"}})
	p.step()
	p.Refused(1, &lb.OpenSearch{Way: lb.Driving}, "avoided_way")
	under := onWheels()
	p.bot = free
	p.step()
	if under || !onWheels() {
		t.Errorf("it is offered under the line: %v, and afterwards: %v", under, onWheels())
	}
}

func TestEveryTaggedIdeaExists(t *testing.T) {
	for idea, tag := range ideaTags {
		if !slices.Contains(lb.Ideas(), idea) || !slices.Contains(game.Tags, tag) {
			t.Errorf("%s is tagged %s", idea, tag)
		}
	}
}
