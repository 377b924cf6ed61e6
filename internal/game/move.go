package game

import (
	"cmp"
	"slices"
)

// Move is something that a seat asks to do: a pointer to a struct that embeds Head.
type Move interface {
	Common() *Head
}

// Head is the part that all moves share.
type Head struct {
	Type string `json:"type"`
	// Step is the step at which the move was listed. A move without one is meant for now.
	Step int `json:"step,omitempty"`
	// Text is narration, which any move may carry.
	Text Passage `json:"text,omitempty"`
	// Careful has the move refused if it would end the game, so that its sender can be asked first.
	Careful bool `json:"careful,omitempty"`
	// Sources is nil in most of the dozens of moves that each view lists, which keeps them small.
	*Sources
}

// Sources are what a GM's move takes from a story pack.
type Sources struct {
	Scenes []Telling `json:"scenes,omitempty"`
	From   []uint32  `json:"from,omitempty"`
}

// Scenes are those that the move tells, for the story to remember.
func (h *Head) Scenes() []Telling { return orZero(h.Sources).Scenes }

// From names the entries of a story pack that the move uses.
func (h *Head) From() []uint32 { return orZero(h.Sources).From }

// AddScenes has the move tell more scenes. Like AddFrom, it leaves a copy of the move as it was.
func (h *Head) AddScenes(scenes ...Telling) {
	h.Sources = &Sources{slices.Concat(h.Scenes(), scenes), h.From()}
}

// AddFrom has the move use more entries.
func (h *Head) AddFrom(entries ...uint32) {
	h.Sources = &Sources{h.Scenes(), slices.Concat(h.From(), entries)}
}

func orZero[T any](p *T) (value T) {
	if p != nil {
		return *p
	}
	return value
}

// Common gives the shared part of a move.
func (h *Head) Common() *Head { return h }

// ScenePicture is the picture of the last of its scenes that has one, or "".
func (h *Head) ScenePicture() (picture Word) {
	for _, scene := range h.Scenes() {
		picture = cmp.Or(scene.Picture, picture)
	}
	return picture
}

// SecretMove is a move that the other seats may not know was made.
type SecretMove interface {
	// Aloud reports whether its narration reaches everyone all the same.
	Aloud() bool
}

// NarratesPrivately reports whether a move's narration reaches only the mover, the GM and any hearer.
func NarratesPrivately(m Move) bool {
	secret, ok := m.(SecretMove)
	return ok && !secret.Aloud()
}

// Addressed is a SecretMove that is meant for one player, who reads its narration too.
type Addressed interface {
	// Hearer is that player's seat, or the GM's if it is meant for none.
	Hearer(State) Seat
}

// Describing is embedded in a move whose narration describes what it brings in, and so is told after it.
type Describing struct{}

func (Describing) describes() {}

// The table sends these moves to tell a game who is there, and that time has passed. No seat can send them.
type (
	// Sit brings a player to a new seat, or back to the one they left.
	Sit struct {
		Head
		Name string
	}
	// Rise takes a player away from their seat.
	Rise struct{ Head }
	// TimeUp says that a ringing Timer has run out.
	TimeUp struct{ Head }
)

// StopMove is the type of the side move, in any game, that asks to abandon it.
const StopMove = "stop"

// CorrectMove is the type of the GM's side move, in any game, that sets a number right.
const CorrectMove = "correct"
