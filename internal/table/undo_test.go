package table_test

import (
	"reflect"
	"strings"
	"testing"

	"vigil/internal/games/lastbreath"
)

func TestATakeBackSaysWhatItWouldUndo(t *testing.T) {
	r := newRoom(t)
	same(t, "at first", r.view(r.ann).Undo.String(), "")
	r.playTo("meet")
	r.do(r.gil, `{"type":"correct","target":1,"what":"pennies","value":4,"text":"A tin turns up."}`)
	r.do(r.gil, `{"type":"narrate","text":"The wind drops."}`)
	same(t, "for the GM", r.view(r.gil).Undo.String(), "Your move: A correction by the GM: Food has 4 pennies, not 0.")
	same(t, "for a player", r.view(r.ann).Undo.String(), "")
	r.playTo("plan")
	same(t, "for the GM", strings.HasPrefix(r.view(r.gil).Undo.String(), "Ann’s "), true)
}

func TestChartsLeaveOutWhatWasTakenBack(t *testing.T) {
	r := newRoom(t)
	charts := func() []any {
		c, err := r.gil.Chronicle(t.Context())
		same(t, "error", err, nil)
		return []any{r.view(r.gil).Dice.Faces, c.Lines}
	}
	r.playTo("begin")
	before := charts()
	r.playTo("roll")
	same(t, "they have changed", reflect.DeepEqual(charts(), before), false)
	for r.told(r.gil, "rolls to survive") > 0 && r.view(r.gil).Play.(*lastbreath.View).Phase != lastbreath.Outbreak {
		r.do(r.gil, `{"type":"undo"}`)
	}
	same(t, "charts", charts(), before)
}

func TestACarefulCorrectionThatWouldEndTheGameIsRefused(t *testing.T) {
	r := newRoom(t)
	r.playTo("meet")
	r.do(r.gil, `{"type":"correct","careful":true,"target":5,"what":"fight","value":0}`)
	r.refused(r.gil, `{"type":"correct","careful":true,"target":6,"what":"fight","value":0}`, "ends_game")
	same(t, "over", r.view(r.gil).Play.Common().Over, false)
	r.do(r.gil, `{"type":"correct","target":6,"what":"fight","value":0}`)
	same(t, "over", r.view(r.gil).Play.Common().Over, true)
}
