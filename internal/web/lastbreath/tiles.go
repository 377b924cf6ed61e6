package lastbreath

import (
	"slices"
	"strconv"
	"strings"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/web/ui"
)

// tileProps is a card on which a roll can be spent.
type tileProps struct {
	// at is the card's place in the move.
	at     int
	emblem emblem
	name   string
	class  string
	// results and deeds have words for each number of pennies that the card has a use for, from none, between bars.
	// In a deed, @ stands for the name.
	results, deeds string
	// needs is how many pennies must go there to head off a loss.
	needs int
	// pays is the store to which the pennies of a card that has been seen to will go, or 0.
	pays lb.ID
}

// spendID lasts for as long as the hand is the same, so that another player's spending never empties the form.
func (p *page) spendID() string { return p.key("spend") + "-" + strconv.Itoa(p.me.Hand.Pennies) }

// shares are what a form starts with. Those for a card that has come since the roll go to the lowest store, since a form that
// a player has touched keeps its own numbers, and would then hold too many.
func (p *page) shares(spend *lb.Spend) []int {
	shares := slices.Clone(spend.Pennies)
	lowest := slices.MinFunc([]int{0, 1, 2}, func(a, b int) int { return p.Cards[a].Pennies + shares[a] - p.Cards[b].Pennies - shares[b] })
	for i := len(p.Slots); i < len(shares); i++ {
		shares[lowest], shares[i] = shares[lowest]+shares[i], 0
	}
	return shares
}

// tiles are the cards in four rows: what needs answering, the stores, what is safely the group's, and what has been seen to.
func (p *page) tiles(spend *lb.Spend) (rows [4][]tileProps) {
	var results, deeds []string
	for at, id := range spend.Cards {
		var slot lb.Slot
		if at < len(p.Slots) {
			slot = p.Slots[at]
		}
		if slot.ID != 0 && slot.ID != id {
			rows[3] = append(rows[3], p.seenTo(at, slot, p.Card(id)))
			continue
		}
		card := p.Card(id)
		tile, row := tileProps{at: at, emblem: p.emblemOf(card), name: card.Name, class: "wide", needs: card.Doom}, 0
		switch {
		case card.Kind == lb.Store:
			tile.class, tile.needs, row = "store", max(0, 1-card.Pennies), 1
		case card.Kind == lb.Crisis:
			tile.class, tile.needs = "wide blaze", card.Pennies
		case card.Players() && card.Doom == 0 && spend.Pennies[at] == 0:
			row = 2
		}
		results, deeds = results[:0], deeds[:0]
		for n := range p.useFor(card, slot) + 1 {
			result, deed := p.spent(card, n)
			results, deeds = append(results, result), append(deeds, ui.When(n > 0, deed))
		}
		tile.results, tile.deeds = strings.Join(results, "|"), strings.Join(deeds, "|")
		rows[row] = append(rows[row], tile)
	}
	return rows
}

// seenTo is a card that needs nothing more. It shows only while pennies lie on it, and says where those will go.
func (p *page) seenTo(at int, slot lb.Slot, store *lb.CardView) tileProps {
	tile := tileProps{at: at, emblem: emblem{sign: storeIcons[store.ID]}, name: slot.Name, class: "wide", pays: store.ID}
	for n := 1; n <= p.me.Hand.Pennies; n++ {
		tile.results += "|Seen to, so " + game.Verb(n, "this goes", "these go") + " to " + store.Name
		tile.deeds += "|" + strconv.Itoa(n) + " spare to " + store.Name
	}
	return tile
}

// useFor is the most pennies from this hand that can lie on a card. They may have been put there when it needed more.
func (p *page) useFor(card *lb.CardView, slot lb.Slot) int {
	switch card.Kind {
	case lb.Corpse:
		return 1
	case lb.Crisis:
		return min(p.me.Hand.Pennies, max(card.Needs(), slot.Needs))
	default:
		return p.me.Hand.Pennies
	}
}

// spent words how some pennies would leave a card, and what the player would have done.
func (p *page) spent(card *lb.CardView, n int) (result, deed string) {
	change := func(from, to string) string { return from + ui.When(n > 0, " → "+to) }
	pennies, doom := strconv.Itoa(card.Pennies), strconv.Itoa(card.Doom)
	switch {
	case card.Kind == lb.Store:
		result = change(pennies, strconv.Itoa(card.Pennies+n))
		if goal := p.goalFor(card.ID); goal > 0 {
			result += " of " + strconv.Itoa(goal)
		}
		return result, "+" + strconv.Itoa(n) + "\u00a0@"
	case card.Kind == lb.Corpse:
		return change("Unburied", "at rest"), "bury @"
	case card.Doom > n && p.Day.Number > 0:
		return change(doom+" doom", strconv.Itoa(card.Doom-n)), "help @"
	case card.Doom > 0 && n > card.Doom:
		return change(doom+" doom", "safe"), "save and add to @"
	case card.Doom > 0:
		return change(doom+" doom", "safe"), "save @"
	case card.Kind == lb.Crisis && n < card.Pennies:
		return change("Crisis, "+pennies, strconv.Itoa(card.Pennies-n)) + " left", "beat back @"
	case card.Kind == lb.Crisis && n > card.Pennies:
		spare := strconv.Itoa(n-card.Pennies) + " spare"
		return change("Crisis", "over, with "+spare), "end @, " + spare + " to the lowest store"
	case card.Kind == lb.Crisis:
		return change("Crisis", "over"), "end @"
	case card.Players():
		return change(lb.Pennies(card.Pennies), strconv.Itoa(card.Pennies+n)), "add to @"
	case card.Pennies > 0 && n <= card.Pennies:
		return change("The GM has "+pennies, strconv.Itoa(card.Pennies-n)), "work on @"
	case card.Claim > 0:
		return change(strconv.Itoa(card.Claim)+" claimed", strconv.Itoa(card.Claim+n-card.Pennies)), "add to @"
	case card.Kind == lb.NPC:
		return change("Wary", "won over"), "win over @"
	}
	return change("Unclaimed", "yours"), "claim @"
}

// otherSpending are the moves that spend a part of the hand, or none of it.
func (p *page) otherSpending() []game.Offer {
	return game.Without(p.Moves, func(offer game.Offer) bool {
		_, whole := offer.Move.(*lb.Spend)
		return whole
	})
}
