package web

import (
	"encoding/hex"
	"net/http"

	"vigil/internal/game"
	"vigil/internal/web/ui"
)

// gameRegions has a game paint its regions. While the story waits for a choice, one panel that is the same in every game
// stands where the game's own moves would be.
func gameRegions(t ui.Table) ui.Regions {
	own, frame := faceOf(t.Game).Regions(t), t.Play.Common()
	if !frame.Choosing {
		return own
	}
	offers := frame.Moves
	if drop, ok := game.Find[*game.DropChoices](frame); ok {
		offers = game.With(offers, drop.Offer)
	}
	if own.Front != nil {
		own.Front = storyChoices(frame.Prompt, offers, "docked")
	} else {
		own.Board = storyChoices(frame.Prompt, offers, "")
	}
	return own
}

// formID lasts for as long as one choice is open, and so does what was typed for it.
func formID(offer game.Offer) string {
	deed := offer.Move.(*game.Do)
	return "deed-" + hex.EncodeToString([]byte(deed.Scene+" "+deed.Deed))
}

// tellsScenes reports whether a seat is offered the pack's scenes.
func tellsScenes(t ui.Table) bool { return t.Me().GM && !t.Me().Away && !t.Play.Common().Over }

func (p *pages) scenes(w http.ResponseWriter, r *http.Request) error {
	found, err := p.seat(r).Scenes(r.Context(), r.URL.Query().Get("q"))
	if err != nil {
		return err
	}
	return render(w, r, http.StatusOK, sceneList(found))
}
