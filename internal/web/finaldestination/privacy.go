package finaldestination

import (
	"slices"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
)

// formPrivacy says who will not read the narration that goes with one of Death's forms. It is empty if everyone will.
func formPrivacy(move game.Move) string {
	switch move.(type) {
	case *fd.TellVision:
		return "If you show it to the seer alone, no other player reads the narration in your story box."
	case *fd.GiveClue:
		return "Only the player whom you tell reads the narration in your story box."
	case *fd.Assistant:
		return "If he speaks to one player, no other reads the narration in your story box."
	}
	if game.NarratesPrivately(move) {
		return "The narration in your story box goes with this move, and no player reads it."
	}
	return ""
}

// buttonPrivacy is formPrivacy for the offers that are sent with one press, by Death or by a player.
func buttonPrivacy(lists ...[]game.Offer) string {
	var private []game.Offer
	for _, offers := range lists {
		for _, offer := range offers {
			if len(offer.Fields) == 0 && game.NarratesPrivately(offer.Move) {
				private = append(private, offer)
			}
		}
	}
	var labels []string
	for _, offer := range private {
		label := "“" + offer.Label + "”"
		switch offer.Move.(type) {
		case *fd.PassOn:
			continue // Its buttons take no narration.
		case *fd.Watch:
			label = "a choice of what to watch"
		case *fd.Gift:
			label = "a choice for kept dots"
		case *fd.ChoosePattern:
			label = "a choice of pattern"
		}
		if !slices.Contains(labels, label) {
			labels = append(labels, label)
		}
	}
	if len(labels) == 0 {
		return ""
	}
	return "Only Death reads narration that goes with " + game.Either(labels) + "."
}
