package finaldestination

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/a-h/templ"

	"vigil/internal/game"
	"vigil/internal/game/gametest"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/table"
	"vigil/internal/web/ui"
)

// Ann plays Dana, who has kept two dots, and Ben plays Ruben, who is the first Intended.
const dana, ruben = 1, 2

type stage struct{ *gametest.Table }

func lobby(t *testing.T) stage {
	s := stage{gametest.New(t, fd.Game, 2)}
	s.Do(dana, &fd.MakeCharacter{Sheet: fd.Sheet{Keep: 2, Scores: fd.Scores{Hearing: 3, Smell: 3, Vision: 3, Dexterity: 3, Speed: 3, Strength: 3}}})
	return s
}

func begun(t *testing.T) stage {
	s := lobby(t)
	s.Do(ruben, &fd.MakeCharacter{})
	s.death(&fd.Begin{}, &fd.Gift{Who: dana, Becomes: fd.Premonitions}, &fd.ChoosePattern{Rule: fd.Rule{By: fd.ByVision}},
		&fd.TellVision{Seer: ruben, Order: []fd.ID{ruben, dana}, Private: true}, &fd.Save{})
	return s
}

func (s stage) death(moves ...game.Move) {
	s.T.Helper()
	for _, move := range moves {
		s.Do(game.GM, move)
	}
}

// kill plays an attempt in which Ruben dies in the second beat.
func (s stage) kill() {
	s.death(&fd.Conceive{Concept: "A loose slate", Place: "The yard"}, &fd.GiveSign{Who: dana, Free: true},
		&fd.SetScene{Present: []fd.ID{dana, ruben}}, &fd.RollSenses{Sense: fd.Sight})
	s.Rig("666", "111")
	for _, words := range []game.Passage{"A gutter drops.", "The slate falls."} {
		if err := s.Try(game.GM, &fd.TellBeat{Danger: fd.Danger{Words: words, Who: ruben, Skill: fd.Speed, Barred: []fd.ID{dana}}}); err != nil {
			s.T.Fatal(err)
		}
	}
	s.death(&fd.Kill{Who: ruben})
}

func (s stage) html(seat game.Seat) string {
	view := &table.View{You: 1, Public: &table.Public{Seats: []table.SeatView{{ID: 1, GM: seat == game.GM}}}, Play: game.Look(s.State).View(seat)}
	r := fill(ui.Table{View: view})
	var html strings.Builder
	if err := templ.Join(ui.Maybe(r.Threats), ui.Dock(view.Play.Common(), r), ui.Maybe(r.Table), r.Party, r.Notes).Render(ui.WithCanvas(s.T.Context(), ui.Canvas{IsOpen: func(string) bool { return true }}), &html); err != nil {
		s.T.Fatal(err)
	}
	return html.String()
}

func (s stage) shows(seat game.Seat, passages ...string) {
	s.T.Helper()
	html := s.html(seat)
	for _, passage := range passages {
		if !strings.Contains(html, passage) {
			s.T.Errorf("seat %d's page lacks %q", seat, passage)
		}
	}
}

func (s stage) lacks(seat game.Seat, passages ...string) {
	s.T.Helper()
	html := s.html(seat)
	for _, passage := range passages {
		if strings.Contains(html, passage) {
			s.T.Errorf("seat %d's page has %q", seat, passage)
		}
	}
}

func TestAHalfMadeCharacterStaysInSightAsDeathGoesOn(t *testing.T) {
	s := lobby(t)
	for _, move := range []game.Move{
		&fd.AddNPC{}, &fd.Begin{}, &fd.ChoosePattern{Rule: fd.Rules[0]}, &fd.TellVision{Seer: dana, Order: []fd.ID{dana}}, &fd.Save{},
	} {
		s.death(move)
		s.shows(ruben, `<form id="character"`)
		s.lacks(ruben, `popovertarget="sheet"`)
	}
}

func TestAChangedQuestionGetsANewBox(t *testing.T) {
	s := lobby(t)
	var ids [][]string
	for _, question := range []game.Name{"Star sign", "Shoe size"} {
		s.death(&fd.Ask{Questions: []game.Name{question}})
		ids = append(ids, regexp.MustCompile(`id="character-(name|answers)[^"]*"`).FindAllString(s.html(ruben), -1))
	}
	if ids[0][0] != ids[1][0] || ids[0][1] == ids[1][1] {
		t.Errorf("only the answer's id should change: %v", ids)
	}
}

func TestAWoundIsNamedFirstAndShownUnfolded(t *testing.T) {
	s := begun(t)
	s.death(&fd.Conceive{}, &fd.GiveSign{Who: dana, Free: true}, &fd.SetScene{Present: []fd.ID{dana, ruben}}, &fd.RollSenses{Sense: fd.Sight})
	s.death(&fd.TellBeat{Danger: fd.Danger{Who: ruben, Skill: fd.Speed, Barred: []fd.ID{dana}, Helpless: true}})
	forms := regexp.MustCompile(`<form id="injure.*? name="([^"]+)"`).FindAllStringSubmatch(s.html(game.GM), -1)
	if len(forms) != 2 || forms[0][1] != "injury" || forms[1][1] != "injury" {
		t.Errorf("the forms begin %q", forms)
	}
	var told game.Story
	(&fd.Harmed{Wound: fd.Wound{Who: ruben, Score: fd.Speed, Words: "twisted knee"}, Lost: 1}).Tell(s.State.(*fd.State), &told)
	if chip := told.Told[0].Entry.Chip; !strings.Contains(chip, "twisted knee") {
		t.Errorf("the chip is %q", chip)
	}
}

func TestAFormWhoseWordsAreAboutSomeoneNamesBothFields(t *testing.T) {
	s := lobby(t)
	s.death(&fd.Begin{}, &fd.Gift{Who: dana, Becomes: fd.Signs}, &fd.ChoosePattern{Rule: fd.Rules[0]})
	s.shows(game.GM, `data-subject="seer" data-wording="stages"`, `name="seer"`, `name="stages"`)
	s = begun(t)
	s.death(&fd.Conceive{})
	s.shows(game.GM, `data-subject="who" data-wording="words"`, `name="who"`, `name="words"`)
}

func TestDeathsButtonsAskFirst(t *testing.T) {
	lobby(t).shows(game.GM, `data-confirm="Ben has no character yet.`)
	begun(t).shows(game.GM, `data-confirm="Move on to the Climax?`, `data-confirm="Move on to the Epilogue?`)
}

func TestThePageSaysWhenNarrationStaysPrivate(t *testing.T) {
	s := begun(t)
	s.shows(game.GM, "goes with this move, and no player reads it")
	s.lacks(dana, `class="privacy"`)
	s.death(&fd.Conceive{Rigged: []game.Name{"A slate"}}, &fd.GiveSign{Who: dana, Free: true}, &fd.SetScene{Present: []fd.ID{dana, ruben}})
	s.shows(dana, "Only Death reads narration that goes with a choice of what to watch.")
}

func TestDeathSeesWhatASceneDependsOn(t *testing.T) {
	s := begun(t)
	s.death(&fd.Correct{Who: dana, What: "fate", Value: 1}, &fd.Go{Who: dana, Place: "The pier"}, &fd.Conceive{})
	s.shows(game.GM, "1 fate point", "2 dots kept became a Premonition", "171 cm", "<b>The pier</b><small>Dana</small>")
	s.lacks(ruben, "fate point", "kept")
	s.lacks(dana, "became")
}

func TestRewritingStartsFromWhatDeathWrote(t *testing.T) {
	s := begun(t)
	s.death(&fd.Conceive{Concept: "A loose slate"}, &fd.Prepare{Beat: 1, Danger: fd.Danger{Words: "A gutter drops.", Who: ruben, Skill: fd.Speed}})
	s.shows(game.GM, `name="words">A gutter drops.<`, `name="concept" value="A loose slate"`)
	s.lacks(game.GM, `value="One accident`, `>One accident sets off another.</textarea`)
}

func TestAReplayShowsWhatWasForeseenAndInvitesNoPlanForIt(t *testing.T) {
	s := begun(t)
	s.kill()
	s.lacks(game.GM, "Plan it now")
	s.death(&fd.Aftermath{})
	s.shows(game.GM, "Foreseen: Ruben passes Speed.", "The slate falls.", "Foreseen: Ruben fails Speed. Ruben dies.", "Prepare beat 3")
	s.lacks(game.GM, "Prepare beat 2")
	s.Refused(game.GM, &fd.Prepare{Beat: 2, Danger: fd.Danger{Who: ruben, Skill: fd.Speed}}, "beat_told")
}

func TestTheNotebookKeepsEveryConfirmedOrder(t *testing.T) {
	s := begun(t)
	s.Do(dana, &fd.PutTheory{Rule: 1})
	s.death(&fd.Answer{Verdict: fd.Yes})
	s.shows(dana, "The order of death in the vision</b>") // She never saw the vision, so she has the rule but no names.
	s.kill()
	s.death(&fd.Aftermath{}, &fd.Repeat{}, &fd.Repeat{}, &fd.Aftermath{})
	s.Do(dana, &fd.PutTheory{Words: "Whoever fell first"})
	s.death(&fd.Answer{Verdict: fd.Yes})
	s.shows(dana, "The order of death in the vision</b>", "Whoever fell first")
}

func TestTheEpilogueShowsEverySecret(t *testing.T) {
	s := begun(t)
	s.Rig("123")
	s.death(&fd.OfferFated{Who: dana, Roll: fd.Smell})
	s.kill()
	s.death(&fd.Aftermath{}, &fd.Repeat{}, &fd.Repeat{}, &game.Stop{})
	s.shows(ruben, "Ruben Sayle</bdi></b> ended with Signs 1 and Premonitions 0.", "2 dots kept became a Premonition",
		"Dana spent a Premonition", "Dana missed a fated stranger, on Smell.", "1. The yard: meant for Ruben.", "Cut short.", "A loose slate")
	if log := s.Log(dana); !strings.Contains(log, "Attempt 1 was cut short. It was meant for Ruben.") {
		t.Errorf("the story lacks the last attempt:\n%s", log)
	}
	cast := game.Look(s.State).View(dana).Cast()
	if !slices.ContainsFunc(cast, func(p game.Portrait) bool { return strings.Contains(p.Epitaph, "The yard") }) {
		t.Errorf("Ruben has no epitaph: %v", cast)
	}
}
