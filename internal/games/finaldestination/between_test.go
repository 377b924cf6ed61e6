package finaldestination

import (
	"testing"

	"vigil/internal/dice"
	"vigil/internal/game"
)

func TestAnAnswerStaysWithItsQuestion(t *testing.T) {
	g := lobby(t, nil)
	g.death(&Ask{Questions: []game.Name{"Star sign", "Home town"}})
	made := sheet("Agnes Young", 41, 166, 0)
	made.Answers = []game.Name{"Leo", "Hull"}
	g.Do(agnes, &MakeCharacter{Sheet: made})
	g.death(&Ask{Questions: []game.Name{"Home town", "Shoe size"}})
	g.is("answers", g.who(agnes).Answers, []game.Name{"Hull", ""})
	game.Record(g.s, &Asked{Questions: []string{"Pet"}}, nil)
	g.is("answers after an older table's event", g.who(agnes).Answers, []game.Name{"Hull", ""})
}

func TestNoTwoPeopleAreOfferedOneName(t *testing.T) {
	g := begun(t)
	seats := []game.Seat{g.Join(), g.Join()}
	for range 15 {
		frame := &g.view(gm).Frame
		npc, _ := game.Find[*AddNPC](frame)
		stranger, _ := game.Find[*OfferFated](frame)
		names := map[game.Name]bool{npc.Is.Name: true, stranger.Is.Name: true}
		for _, seat := range seats {
			own, _ := game.Find[*MakeCharacter](&g.view(seat).Frame)
			names[own.Is.Name] = true
		}
		g.is("different names", len(names), 4)
		g.death(npc.Is)
	}
}

func TestAStrangerWhoseNameWasTakenCanStillBeSaved(t *testing.T) {
	g := begun(t)
	g.roll(gm, &OfferFated{Who: agnes, Roll: Sight, Sheet: Sheet{Name: "Abe Roy", Age: 77}}, five)
	g.death(&AddNPC{Sheet: Sheet{Name: "Abe Roy"}})
	g.Do(agnes, &Rescue{Save: true})
	saved := g.who(newcomer + 1)
	g.is("the stranger, under another name", saved.Age == 77 && saved.Name != "Abe Roy", true)
}

func TestAMomentThatDeathLetsPassIsNotThePlayersChoice(t *testing.T) {
	g := begun(t)
	g.roll(gm, &OfferFated{Who: agnes, Roll: Sight}, five)
	g.death(&Rescue{})
	g.knows(agnes, "The moment passes before Agnes can act.", true)
	g.knows(agnes, "looks away", false)
}

type requests []dice.Request

func (r *requests) Roll(request dice.Request) dice.Roll {
	*r = append(*r, request)
	return dice.Roll{Faces: dice.Faces{1, 2, 4}}
}

func TestAnOpenRollSaysWhatItIsFor(t *testing.T) {
	g := begun(t)
	g.scene(1, agnes, brian)
	var asked requests
	_, err := game.Play(g.s, game.Turn{Dice: &asked}, &RollSenses{Sense: Sight, Distracted: []ID{brian}})
	g.is("error", err, nil)
	g.is("purposes", []string{asked[0].For, asked[1].For}, []string{"Agnes’s Vision, needing a 5 or 6", "Brian’s Vision, needing a 6"})
}
