package ui

import (
	"context"
	"strings"
	"testing"

	"github.com/a-h/templ"

	"vigil/internal/game"
)

type guess struct {
	game.Head
	Who   int    `json:"who"`
	Order []int  `json:"order"`
	Words string `json:"words"`
	Aloud bool   `json:"aloud"`
}

func TestAChoiceIsNamedByItsLabel(t *testing.T) {
	offer := game.Offer{Move: &guess{Who: 2, Order: []int{2, 1}, Aloud: true}}
	picks := []game.Pick{{Value: 1, Label: "Ann"}, {Value: 2, Label: "Ben"}}
	for want, field := range map[string]game.Field{
		"Ben":          {Key: "who", Kind: game.FieldOne, Picks: picks},
		"Ben, Ann":     {Key: "order", Kind: game.FieldOrder, Picks: picks},
		"Ann 2, Ben 1": {Key: "order", Kind: game.FieldSpread, Picks: picks},
		"Yes":          {Key: "aloud", Kind: game.FieldFlag},
		"":             {Key: "words", Kind: game.FieldLine},
	} {
		if got := Chosen(offer, field); got != want {
			t.Errorf("a field of kind %s says %q, not %q", field.Kind, got, want)
		}
	}
}

func TestEveryWayOfSendingAnOfferAsksItsQuestion(t *testing.T) {
	offer := game.Offer{Label: "Guess", Prospect: &game.Prospect{Confirm: "Sure?"}, Move: &guess{}}
	for name, part := range map[string]templ.Component{
		"Button": Button(offer, ""), "Choice": Choice(offer, ""), "Grave": Grave(offer), "Form": Form("f", offer), "Fill": Fill("f", offer),
	} {
		var html strings.Builder
		if err := part.Render(WithRoot(context.Background(), ""), &html); err != nil || !strings.Contains(html.String(), `data-confirm="Sure?"`) {
			t.Errorf("%s gives %s, %v", name, html.String(), err)
		}
	}
}
