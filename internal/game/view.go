package game

// View is what one seat may see: a pointer to a struct of the game's own that embeds Frame.
type View interface {
	Common() *Frame
	// Cast is the people of the story, for its chronicle.
	Cast() []Portrait
	// People is everyone whom all seats know of, living or dead.
	People() []Person
}

// Viewer builds the views of one state, and what seats have in common only once.
type Viewer interface {
	// View is all that a seat may see. Nothing changes it once it is made.
	View(Seat) View
	// Glance is View for a bot. It may leave out what only a person needs: picks, and moves that no bot makes.
	Glance(Seat) View
}

// Comparable is an item of a list in a view that is built anew each time, and can say when it has come out the same.
type Comparable interface {
	// Equal is given a pointer to another of its type.
	Equal(other any) bool
}

// Portrait is someone in a chronicle. Only those who were lost have an epitaph.
type Portrait struct {
	// ID is their Person.ID.
	ID                   int
	Name, About, Epitaph string
}

// Fortune is one figure of how the group is faring.
type Fortune struct {
	Name  string
	Value int
}

// Frame is the part of a view that all games share.
type Frame struct {
	*Known
	Prompt Prompt `json:"prompt"`
	// Moves carry the game on. The first is a sensible one.
	Moves []Offer `json:"moves"`
	// SideMoves are also legal now, but the game never waits for them.
	SideMoves []Offer `json:"side_moves"`
	// ForAll is true if this seat's choice in the story would be made for the whole group.
	ForAll bool `json:"-"`
	// Story is all that the story remembers, and Dealt the pack entries that have been used. They are empty but for the GM.
	Story *Memory  `json:"story,omitzero"`
	Dealt []uint32 `json:"-"`
}

// Known is the part of a frame that is the same for every seat. A game gives Over and Title.
type Known struct {
	Over bool `json:"over"`
	// Title names the table after where its story has got to.
	Title string `json:"title"`
	// Choosing is true while the game waits for one of the story's choices.
	Choosing bool `json:"choosing,omitempty"`
	// Facts are what everyone knows the story to remember.
	Facts []Fact `json:"facts,omitempty"`
	// Picture is the latest that everyone was shown: a place, a light and a weather.
	Picture Word `json:"picture,omitempty"`
	// Faces has the faces that were chosen, by Person.ID.
	Faces map[int]int `json:"-"`
}

// Common gives the shared part of a view.
func (f *Frame) Common() *Frame { return f }

// Prompt tells a seat what to do, or what it is waiting for.
type Prompt struct {
	// Yours is true if the game is waiting for this seat.
	Yours  bool   `json:"yours"`
	Title  string `json:"title"`
	Detail string `json:"detail"`
	// Rule is the heading in the rules reference that covers this step.
	Rule string `json:"rule"`
}

// Offer is a move that can be sent as it stands.
type Offer struct {
	Label string `json:"label"`
	// Hint gives the cost, the stakes or the odds.
	Hint string `json:"hint,omitempty"`
	// Prospect is nil in most offers, which keeps a view's list small.
	*Prospect
	Move   Move    `json:"move"`
	Fields []Field `json:"fields,omitempty"`
}

// Prospect is what an offer may lead to.
type Prospect struct {
	Risk    string `json:"risk,omitempty"`
	Picture Word   `json:"picture,omitempty"`
	Confirm string `json:"confirm,omitempty"`
}

// Risk is what the offer may cost, where Hint has the gain.
func (o Offer) Risk() string { return orZero(o.Prospect).Risk }

// Picture is the place that the offer leads to.
func (o Offer) Picture() Word { return orZero(o.Prospect).Picture }

// Confirm, unless it is empty, is a question to ask first. It says what will happen that cannot be taken back.
func (o Offer) Confirm() string { return orZero(o.Prospect).Confirm }

// Field describes a part of a move that the sender may change.
type Field struct {
	// Key is the member of the move. A dot leads into an object or a list.
	Key   string    `json:"key"`
	Label string    `json:"label"`
	Kind  FieldKind `json:"kind" enum:"name,line,passage,number,flag,one,many,lines,spread,order"`
	// Min and Max bound a number, the length of a list, or each part of a spread.
	Min int `json:"min,omitempty"`
	Max int `json:"max,omitempty"`
	// Total is what the parts of a spread add up to.
	Total int `json:"total,omitempty"`
	// Picks are the values to choose among, or the parts of a spread.
	Picks []Pick `json:"picks,omitempty"`
	// Refill, if it is set, gives the whole move as it would have been filled in with another pick, or nil.
	Refill func(Pick) Move `json:"-"`
}

// FieldKind is the type of a field's value.
type FieldKind string

// The kinds of field.
const (
	FieldName    FieldKind = "name"
	FieldLine    FieldKind = "line"
	FieldPassage FieldKind = "passage"
	FieldNumber  FieldKind = "number"
	FieldFlag    FieldKind = "flag"
	FieldOne     FieldKind = "one"
	FieldMany    FieldKind = "many"
	FieldLines   FieldKind = "lines"
	FieldSpread  FieldKind = "spread"
	FieldOrder   FieldKind = "order"
)

// Pick is a value on offer: a number or a word.
type Pick struct {
	Value any    `json:"value"`
	Label string `json:"label"`
}

// Field finds one of the offer's fields.
func (o Offer) Field(key string) Field {
	for _, field := range o.Fields {
		if field.Key == key {
			return field
		}
	}
	return Field{}
}
