package web

import (
	"slices"
	"testing"

	"vigil/internal/games/lastbreath"
	"vigil/internal/web/ui"
)

func TestASurpriseNamesNobodyWhoIsAtTheTableOrMournedThere(t *testing.T) {
	seats, _ := seated(t, lastbreath.Game)
	names := func(key string) (found []string) {
		view, err := seats[2].View(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		for _, idea := range slices.Concat(faceOf(view.Game).Ideas(view)...) {
			if idea[key] != "" {
				found = append(found, idea[key])
			}
		}
		return found
	}
	living, lost := names("name"), names("lost.name")
	move := ui.JSON(map[string]any{
		"type": "character", "name": living[0], "background": "nurse", "hobby": "chess", "lost": map[string]string{"name": lost[0], "was": "cousin"},
	})
	if err := seats[1].Send(t.Context(), "", []byte(move)); err != nil {
		t.Fatal(err)
	}
	if got := names("name"); !slices.Equal(got, living[1:]) {
		t.Errorf("with %s at the table, the names are %v", living[0], got)
	}
	if got := names("lost.name"); !slices.Equal(got, lost[1:]) {
		t.Errorf("with %s mourned, the lost are %v", lost[0], got)
	}
}
