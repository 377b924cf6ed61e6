package finaldestination

import (
	"slices"
	"strconv"

	"vigil/internal/game"
)

// OfferCharacters puts a scenario's ready-made characters among the lobby's moves.
type OfferCharacters struct {
	game.Head
	Characters []Sheet `json:"characters"`
}

var errReady = game.Invalid("bad_characters", "Offer from 1 to "+strconv.Itoa(MaxCast)+" characters, each with a name.")

// Check allows it in the lobby.
func (m *OfferCharacters) Check(s *State, seat game.Seat) *game.Refusal {
	if refusal := s.deathMay(seat, Lobby); refusal != nil {
		return refusal
	}
	if len(m.Characters) == 0 || len(m.Characters) > MaxCast || slices.ContainsFunc(m.Characters, func(c Sheet) bool { return c.Name == "" }) {
		return errReady
	}
	return nil
}

func (m *OfferCharacters) Play(d *draft) { d.Emit(&CharactersOffered{Characters: m.Characters}) }

// CharactersOffered is the ready-made characters.
type CharactersOffered struct {
	Characters []Sheet `json:"characters"`
}

func (e *CharactersOffered) Apply(s *State) { s.Ready = e.Characters }

func (*CharactersOffered) Tell(*State, *game.Story) {}

// ready lists the ready-made characters that nobody has taken.
func (m menu) ready() {
	for _, sheet := range m.State.Ready {
		if m.State.Phase == Lobby {
			m.Add(&MakeCharacter{Sheet: sheet}).As("Play "+string(sheet.Name), strconv.Itoa(sheet.Age)+", "+string(sheet.Occupation))
		}
	}
}
