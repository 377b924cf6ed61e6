package ui

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"vigil/internal/game"
)

// Dock is "Your move": what to do now, or whom the table is waiting for. It has a control for each listed move that the
// game has not placed.
func Dock(frame *game.Frame, slots Slots) templ.Component {
	if frame.Choosing {
		slots = Slots{}
	}
	var moves []game.Offer
	for _, offer := range frame.Moves {
		if !slots.placed(offer) {
			moves = append(moves, offer)
		}
	}
	if at := slices.IndexFunc(frame.SideMoves, drops); at >= 0 && !slots.placed(frame.SideMoves[at]) {
		moves = append(moves, frame.SideMoves[at])
	}
	return dock(frame, slots, moves)
}

// placed reports whether a move has a control without the dock's adding one.
func (s Slots) placed(offer game.Offer) bool {
	return underPeople(offer) || s.Placed != nil && s.Placed(offer)
}

// aside reports whether a side move goes under More.
func (s Slots) aside(offer game.Offer) bool { return !s.placed(offer) && !drops(offer) }

// underPeople reports whether the People sheet has a move's control.
func underPeople(offer game.Offer) bool {
	kind := offer.Move.Common().Type
	return kind == game.StopMove || kind == game.CorrectMove
}

func drops(offer game.Offer) bool {
	_, is := offer.Move.(*game.DropChoices)
	return is
}

// formID names the form of one of some offers. It lasts for as long as the offer does, and so does what was typed for it.
func formID(place string, offers []game.Offer, at int) string {
	offer, twins := offers[at], 0
	for _, other := range offers[:at] {
		if other.Label == offer.Label {
			twins++
		}
	}
	meaning := offer.Label + strconv.Itoa(twins)
	if deed, ok := offer.Move.(*game.Do); ok {
		meaning += string(deed.Scene)
	}
	for _, field := range offer.Fields {
		if field.Kind == game.FieldSpread { // Its numbers go by the order of its parts.
			meaning += fmt.Sprint(field.Total, field.Picks)
		}
	}
	return place + "-" + offer.Move.Common().Type + "-" + strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(meaning))), 36)
}

// onlyCounts reports whether an offer's fields are all numbers, whose defaults its label gives.
func onlyCounts(offer game.Offer) bool {
	return !slices.ContainsFunc(offer.Fields, func(field game.Field) bool { return field.Kind != game.FieldNumber })
}

// figure finds the dice or the odds with which a hint opens.
var figure = regexp.MustCompile(`^\d+(%| dice\b| die\b)`)

// Maybe renders a slot, which may be empty.
func Maybe(slot templ.Component) templ.Component {
	if slot == nil {
		return templ.NopComponent
	}
	return slot
}

type askProps struct {
	game.Prompt
	more bool
}

var askPart = Part(ask)
