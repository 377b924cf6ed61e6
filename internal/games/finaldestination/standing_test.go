package finaldestination

import "testing"

func (g *table) stands(want map[ID]string) {
	g.T.Helper()
	for _, place := range g.view(gm).Pattern.Places {
		if status, named := want[place.Who]; named {
			g.is(g.s.name(place.Who), place.Status, status)
		}
	}
}

func TestThePatternIsRightBetweenAKillAndItsAftermath(t *testing.T) {
	g := begun(t).kill(brian)
	g.stands(map[ID]string{brian: "Dead · attempt 1", cathy: "Next in line", willy: "Waiting"})
	g.death(&Aftermath{})
	g.stands(map[ID]string{brian: "Dead · attempt 1", cathy: IsIntended, willy: "Next in line"})
}

func TestALapBeginsWithItsFirstIntended(t *testing.T) {
	g := begun(t)
	for _, id := range visionOrder {
		g.is("lap", g.view(gm).Pattern.Lap, 1)
		g.survive(id)
	}
	g.is("lap before the attempt", g.view(gm).Pattern.Lap, 2)
	g.kill(brian)
	g.is("lap in the attempt", g.view(gm).Pattern.Lap, 2)
	g.stands(map[ID]string{brian: "Dead · attempt 7", cathy: "Next in line", willy: "Skipped · attempt 3"})
	g.death(&Aftermath{})
	g.is("lap after it", g.view(gm).Pattern.Lap, 2)
}

func TestThePatternFollowsAnAttemptOnSeveral(t *testing.T) {
	g := begun(t)
	g.death(&Advance{To: "crescendo"})
	g.scene(3, brian, cathy, willy)
	g.roll(gm, &RollSenses{Sense: Sight}, five, five, five)
	g.death(&NextVictim{})
	g.stands(map[ID]string{brian: "Skipped · attempt 1", cathy: IsIntended, willy: "Also in this attempt", samantha: "Next in line"})
	g.escape(cathy)
	g.stands(map[ID]string{willy: "Next in line", samantha: "Waiting"})
}
