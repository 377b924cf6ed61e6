package ui

import (
	"cmp"
	"hash/fnv"
	"strconv"

	"github.com/a-h/templ"

	"vigil/internal/game"
)

// Action is what a button does, in a form that a Part's props can hold.
type Action struct {
	// move is JSON. confirm, if it is set, is asked first.
	move, confirm string
}

// ActionOf sends a listed move, after asking the offer's question if it has one.
func ActionOf(offer game.Offer) Action { return Action{JSON(offer.Move), offer.Confirm()} }

// Attributes go on the button. Its id follows from the move, so that an update can never leave the focus on a button that
// now does something else. place tells apart two buttons for one move.
func (a Action) Attributes(place string) templ.OrderedAttributes {
	hash := fnv.New32a()
	hash.Write([]byte(a.move))
	return append(templ.OrderedAttributes{
		{Key: "type", Value: "button"},
		{Key: "id", Value: place + "-" + strconv.FormatUint(uint64(hash.Sum32()), 36)},
		{Key: "data-move", Value: a.move},
	}, asks(a.confirm)...)
}

func asks(question string) templ.OrderedAttributes {
	if question == "" {
		return nil
	}
	return templ.OrderedAttributes{{Key: "data-confirm", Value: question}}
}

// Offers makes a button send a listed move.
func Offers(place string, offer game.Offer) templ.OrderedAttributes {
	return ActionOf(offer).Attributes(place)
}

// Commands makes a button send a move of the table's own. A game's moves go through Offers.
func Commands(place string, move game.Move) templ.OrderedAttributes {
	return Action{move: JSON(TableMove(move))}.Attributes(place)
}

type buttonProps struct {
	action       Action
	label, class string
}

// Button sends a listed move as it stands.
func Button(offer game.Offer, class string) templ.Component {
	return buttonPart(buttonProps{ActionOf(offer), offer.Label, class})
}

// choiceProps has an action, or else the id of the sheet that it opens.
type choiceProps struct {
	action                   Action
	opens                    string
	label, hint, risk, class string
	picture                  game.Word
	gain, icon               string
}

// Choice is a Button that also shows its odds, its price and where it leads.
func Choice(offer game.Offer, class string) templ.Component {
	return choicePart(choiceProps{ActionOf(offer), "", offer.Label, offer.Hint, offer.Risk(), class, offer.Picture(), "", ""})
}

// Gaining is a Choice whose hint opens with the name of what it gains, which is picked out under an icon.
func Gaining(offer game.Offer, gain, icon string) templ.Component {
	return choicePart(choiceProps{ActionOf(offer), "", offer.Label, offer.Hint, offer.Risk(), "", offer.Picture(), gain, icon})
}

// Grave is a Choice that cannot be undone, and so always asks first.
func Grave(offer game.Offer) templ.Component {
	offer.Ask(cmp.Or(offer.Confirm(), offer.Label+"? "+offer.Hint))
	return Choice(offer, "")
}

type openerProps struct{ id, class, icon, label string }

// Opener is the button for a Popup or a Dialog.
func Opener(id, class, icon, label string) templ.Component {
	return openerPart(openerProps{id, class, icon, label})
}

// Roll is a game.Roll in a form that a Part's props can hold. The zero value is no roll.
type Roll struct {
	Made      bool
	Successes int
	// faces has a digit for each die.
	faces string
	needs int8
}

// RollOf takes a roll, or nil.
func RollOf(roll *game.Roll) Roll {
	if roll == nil {
		return Roll{}
	}
	faces := make([]byte, len(roll.Dice))
	for i, face := range roll.Dice {
		faces[i] = '0' + byte(face)
	}
	return Roll{true, roll.Successes, string(faces), roll.Needs}
}

func (r Roll) hit(digit rune) bool { return (&game.Roll{Needs: r.needs}).Hit(int8(digit - '0')) }

type diceProps struct {
	id   string
	roll Roll
}

// Dice shows the roll, successes first. A new id makes the dice tumble.
func (r Roll) Dice(id string) templ.Component { return dicePart(diceProps{id, r}) }

// Dice is Roll.Dice for a roll in a view.
func Dice(id string, roll *game.Roll) templ.Component { return RollOf(roll).Dice(id) }

type headingProps struct{ title, aside string }

// Heading rules off a part of the table.
func Heading(title, aside string) templ.Component { return headingPart(headingProps{title, aside}) }

// wordsProps is a field that is typed in.
type wordsProps struct {
	key, label, given string
	passage           bool
}

// pickProps is one of a field's picks. value is JSON.
type pickProps struct {
	key, value, label string
	many, checked     bool
	// refill is the move, as JSON, that a form starts from with this pick, if that is not always the same.
	refill string
}

func pickOf(offer game.Offer, field game.Field, pick game.Pick, checked bool) pickProps {
	props := pickProps{key: field.Key, value: JSON(pick.Value), label: pick.Label, many: field.Kind == game.FieldMany, checked: checked}
	if field.Refill == nil {
		return props
	}
	move := offer.Move
	if !checked {
		move = field.Refill(pick)
	}
	if move != nil {
		props.refill = JSON(move)
	}
	return props
}

var (
	// Icon draws one of the symbols in icons.svg.
	Icon = Part(icon)
	// Invitation shows the three ways to join, or says why friends cannot.
	Invitation = Part(invitation)
	// Gathering is the lobby's call for friends, with a word on what the game deals in.
	Gathering = Part(gathering)

	buttonPart  = Part(button)
	choicePart  = Part(choice)
	openerPart  = Part(opener)
	dicePart    = Part(dice)
	headingPart = Part(heading)
	wordsPart   = Part(wordsField)
	pickPart    = Part(pickChip)
)
