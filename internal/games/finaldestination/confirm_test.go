package finaldestination

import (
	"strings"
	"testing"

	"vigil/internal/game"
)

func TestDeathIsAskedBeforeTheClimaxAndTheEpilogue(t *testing.T) {
	g := begun(t)
	g.Join()
	asked := map[game.Word]string{}
	for _, offer := range game.All[*Advance](&g.view(gm).Frame) {
		asked[offer.Is.To] = offer.Confirm()
	}
	g.is("earlier stages", asked["realisation"]+asked["crescendo"], "")
	g.is("the Climax", strings.Contains(asked["climax"], "Eve has no character yet. From then on nobody gets a new character"), true)
	g.is("the Epilogue", strings.Contains(asked["epilogue"], "ends the game"), true)
}

func TestDeathIsAskedBeforeLeavingAPlayerBehind(t *testing.T) {
	g := lobby(t, nil)
	begin, _ := game.Find[*Begin](&g.view(gm).Frame)
	g.is("with everyone ready", begin.Confirm(), "")
	g.Join()
	begin, _ = game.Find[*Begin](&g.view(gm).Frame)
	g.is("beginning", strings.HasPrefix(begin.Confirm(), "Eve has no character yet."), true)
	g.death(&Begin{}, &ChoosePattern{Rule: byVision.Rule})
	vision, _ := game.Find[*TellVision](&g.view(gm).Frame)
	g.is("the vision", strings.HasPrefix(vision.Confirm(), "Eve has no character yet."), true)
}

func TestAPlayerFromTheLobbyFinishesTheirCharacterAfterDeathBegins(t *testing.T) {
	g := lobby(t, nil)
	slow, slower := g.Join(), g.Join()
	g.death(&Begin{}, &ChoosePattern{Rule: byVision.Rule})
	g.Refused(g.Join(), &MakeCharacter{}, "not_now")
	g.Refused(agnes, &MakeCharacter{}, "has_character")
	g.Refused(slow, &TakeOver{Who: willy}, "not_now")
	g.Do(slow, &MakeCharacter{Sheet: sheet("Abe Roy", 19, 170, 2)})
	g.death(&Gift{Who: newcomer, Becomes: Premonitions}, &TellVision{Seer: dave, Order: game.With(visionOrder, newcomer)})
	g.Do(slower, &MakeCharacter{Sheet: sheet("Ida Lee", 33, 160, 1)})
	g.death(&Save{})
	g.next(brian, cathy, willy, samantha, agnes, dave, newcomer, newcomer+1)
}
