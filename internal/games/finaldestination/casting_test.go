package finaldestination

import (
	"encoding/json"
	"errors"
	"testing"

	"vigil/internal/game"
)

func TestFD5_SheetsQuestionsLatecomersAndLeavers(t *testing.T) {
	g := lobby(t, nil)
	g.death(&Ask{Questions: []game.Name{"Star sign"}})
	made := sheet("Agnes Young", 41, 166, 0)
	made.Answers = []game.Name{"Leo"}
	g.Do(agnes, &MakeCharacter{Sheet: made})
	g.is("answers", g.who(agnes).Answers, made.Answers)
	g.Refused(brian, &MakeCharacter{Sheet: made}, "name_taken")
	g.Refused(brian, &MakeCharacter{Sheet: sheet("Old Tom", 200, 170, 0)}, "bad_age")
	g.open(byVision).Do(dave, &game.Rise{})
	g.is("Dave is a living NPC", g.who(dave).Alive && g.who(dave).Seat == gm, true)
	g.attempt(brian).Refused(g.Join(), &MakeCharacter{}, "not_now")
	g.is("most players", Game.MaxPlayers, 6)
}

func TestFD5_HeightsAreReadAsPeopleTypeThem(t *testing.T) {
	read := func(typed any) (h Height, err error) {
		data, _ := json.Marshal(typed)
		err = json.Unmarshal(data, &h)
		return h, err
	}
	for _, typed := range []any{180, 1.8, "180", " 180 CM ", "1.80 m", "1,80", "1m80", `5'11"`, "5'11", "5 ft 11", "5’11”", "5′11″", "5'11''", "5 feet 11 inches", "71 in"} {
		if h, err := read(typed); h != 180 || err != nil {
			t.Errorf("%v is read as %v, %v", typed, h, err)
		}
	}
	for _, typed := range []any{"5.11", "5,11", "5 11", 70, 6, -180, "5'13", "18 m", "tall", "1 8", "1.5 11", "5'1 1", true} {
		h, err := read(typed)
		if refusal, ok := errors.AsType[*game.Refusal](err); !ok || refusal.Code != "bad_height" {
			t.Errorf("%v is read as %v, %v", typed, h, err)
		}
	}
}

func TestFD6_SixDotsOnEachGroupAndTwoOnEither(t *testing.T) {
	g := lobby(t, nil)
	for _, scores := range []Scores{{6, 4, 1, 3, 3, 3}, {3, 3, 3, 6, 4, 1}, {4, 3, 3, 4, 3, 3}} {
		g.Do(agnes, &MakeCharacter{Sheet: Sheet{Scores: scores}})
		g.is("scores", g.who(agnes).Scores.Scores, scores)
	}
	for _, scores := range []Scores{{7, 2, 2, 3, 3, 3}, {0, 5, 6, 3, 3, 3}, {2, 3, 3, 4, 4, 4}, {4, 4, 4, 2, 3, 3}, {3, 3, 3, 3, 3, 3}, {4, 4, 4, 3, 3, 3}} {
		g.Refused(agnes, &MakeCharacter{Sheet: Sheet{Scores: scores}}, "bad_dots")
	}
}

func (g *table) hidden(id ID, signs, premonitions int) {
	g.T.Helper()
	scores := g.who(id).Scores
	g.is("Signs and Premonitions", []int{*scores.Signs, *scores.Premonitions}, []int{signs, premonitions})
}

func TestFD7_KeptDotsBecomeSignsOrAPremonition(t *testing.T) {
	g := lobby(t, []ID{brian, cathy})
	g.Do(agnes, &MakeCharacter{Sheet: sheet("Agnes Young", 40, 165, 1)})
	g.open(byVision, cathy)
	g.hidden(dave, 1, 0)
	g.hidden(agnes, 2, 0)
	g.hidden(brian, 3, 0)
	g.hidden(cathy, 1, 1)
	g = lobby(t, []ID{brian}, "premonitions=off")
	g.death(&Begin{})
	g.Refused(gm, &Gift{Who: brian, Becomes: Premonitions}, "no_gift")
	g.hidden(brian, 3, 0)
}

func TestFD8_HiddenScoresAreLearnedByUseAndOutliveTheCharacter(t *testing.T) {
	g := begun(t, brian)
	g.roll(gm, &OfferFated{Who: brian, Roll: Signs}, "4")
	g.knows(brian, `"signs"`, false)
	g.roll(gm, &OfferFated{Who: brian, Roll: Signs}, "5")
	g.knows(brian, `"signs":1`, true)
	g.kill(brian).knows(brian, `"premonitions"`, false)
	g.death(&Aftermath{}, &Repeat{}, &Aftermath{})
	g.Do(brian, &MakeCharacter{})
	scores := g.view(brian).Character(newcomer).Scores
	g.is("the next sheet shows both", scores.Signs != nil && scores.Premonitions != nil, true)
	g.knows(agnes, `"signs"`, false)
}

func TestFD9_ALateCharacterKeepsNoDots(t *testing.T) {
	g := begun(t)
	seat := g.Join()
	g.Refused(seat, &MakeCharacter{Sheet: sheet("Abe Roy", 19, 170, 1)}, "bad_dots")
	g.Do(seat, &MakeCharacter{Sheet: sheet("Abe Roy", 19, 170, 0)})
	g.hidden(newcomer, 1, 0)
}

func TestFD11_TheSeerSavesEveryoneAtNoCost(t *testing.T) {
	for _, private := range []bool{false, true} {
		g := lobby(t, []ID{dave})
		g.death(&Begin{}, &ChoosePattern{Rule: byVision.Rule}, &Gift{Who: dave, Becomes: Premonitions})
		g.Refused(gm, &TellVision{Seer: dave, Order: []ID{dave}}, "bad_order")
		g.death(&TellVision{Seer: dave, Order: visionOrder, Stages: "The bridge falls.", Private: private})
		g.knows(dave, "The bridge falls.", true)
		g.knows(agnes, "The bridge falls.", !private)
		g.Refused(agnes, &Save{}, "not_the_seer")
		g.Do(dave, &Save{})
		g.harm(nil)
		g.hidden(dave, 1, 1)
		g.knows(dave, `"premonitions"`, false)
		g.is("fate", g.who(dave).Fate, 0)
	}
}

func TestFD27_WhoIsWithWhomDecidesWhoCanHelp(t *testing.T) {
	g := begun(t)
	g.Do(brian, &Go{Place: "The woods"})
	g.Do(cathy, &Go{With: brian})
	g.is("Cathy is at", g.who(cathy).Where, "The woods")
	g.attempt(brian, cathy).death(danger(brian))
	g.Refused(dave, &Act{}, "not_present")
	g.Refused(dave, &Go{With: brian}, "not_now")
}

func TestFD28_TheBereavedTakeOverAnNPCAsTheyStand(t *testing.T) {
	g := begun(t).attempt(brian, willy)
	g.injure(willy, Smell)
	g.alone(danger(brian), miss)
	g.death(&Kill{Who: brian}, &Aftermath{})
	g.Refused(cathy, &TakeOver{Who: willy}, "has_character")
	g.Refused(brian, &TakeOver{Who: cathy}, "not_an_npc")
	g.Do(brian, &TakeOver{Who: willy})
	g.is("character", g.view(brian).Me, ID(willy))
	g.harm(map[ID]Scores{willy: {Smell: 1}}, brian)
	g.next(cathy, willy)
}

func TestFD29_OnlySavingAStrangerEarnsFate(t *testing.T) {
	g := begun(t)
	g.roll(gm, &OfferFated{Who: dave, Roll: Sight}, miss)
	g.Refused(dave, &Rescue{Save: true}, "nobody_to_save")
	g.save(dave)
	g.is("cast", len(g.view(gm).Pattern.Queue), 7)
	g.attempt(brian, dave, willy).death(danger(willy))
	g.roll(dave, &Act{}, six)
	g.escape(brian)
	g.death(&Aftermath{})
	g.is("fate", g.who(dave).Fate, 1)
}

func TestFD30_FateRaisesUnhurtSensesAndProvenSigns(t *testing.T) {
	g := begun(t)
	g.Refused(dave, &SpendFate{Score: Hearing}, "not_enough_fate")
	g.attempt(brian, dave).injure(dave, Smell)
	g.escape(brian)
	g.death(&Aftermath{})
	for range 3 {
		g.save(dave)
	}
	g.Do(dave, &SpendFate{Score: Hearing})
	g.Do(dave, &SpendFate{Score: Hearing})
	g.is("Hearing", g.who(dave).Scores.Hearing, 6)
	for _, score := range []Score{Hearing, Smell, Speed, Signs, Premonitions, "luck"} {
		g.Refused(dave, &SpendFate{Score: score}, "cannot_raise")
	}
	g.roll(gm, &OfferFated{Who: dave, Roll: Signs}, "6")
	g.Do(dave, &SpendFate{Score: Signs})
	g.hidden(dave, 2, 0)
}

func TestFD30_TwoPointsBuyBackASpentPremonition(t *testing.T) {
	g := begun(t, dave)
	g.save(dave)
	g.Refused(dave, &SpendFate{Score: Premonitions}, "cannot_raise")
	g.kill(brian, dave).death(&Aftermath{}, &Repeat{}, &Aftermath{})
	g.Refused(dave, &SpendFate{Score: Premonitions}, "not_enough_fate")
	g.save(dave)
	g.Do(dave, &SpendFate{Score: Premonitions})
	g.hidden(dave, 1, 1)
	g.is("fate", g.who(dave).Fate, 0)
}
