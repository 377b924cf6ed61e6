package game

import (
	"fmt"
	"slices"
)

// Telling is a scene as a GM's move tells it. It holds all that the story must remember, so that no later change to a
// pack can change a table. People are known by their number in the game.
type Telling struct {
	Scene Word `json:"scene"`
	// Choice and Result are set if it tells how one of the scene's choices turned out.
	Choice Word `json:"choice,omitempty"`
	Result Word `json:"result,omitempty"`
	// Tick is the game's own measure of time, such as the day.
	Tick int       `json:"tick,omitempty"`
	Mood Word      `json:"mood,omitempty"`
	Cast []Casting `json:"cast,omitempty"`
	// Because is the earlier choice that led to it.
	Because Line `json:"because,omitempty"`
	Picture Word `json:"picture,omitempty"`
	// Speaker is whose face goes beside its words.
	Speaker int `json:"speaker,omitempty"`
	Upshot
	// Deeds are put to Chooser, or to any player if that is 0. The game waits for one to be picked.
	Deeds   []Deed `json:"deeds,omitempty"`
	Chooser Seat   `json:"chooser,omitempty"`
}

// Casting is who filled a role.
type Casting struct {
	Role Word `json:"role"`
	Who  int  `json:"who"`
	// Harmed is true if the scene put them in danger.
	Harmed bool `json:"harmed,omitempty"`
}

// Who is whoever filled a role, or 0.
func (t *Telling) Who(role Word) int {
	for _, c := range t.Cast {
		if c.Role == role {
			return c.Who
		}
	}
	return 0
}

// Upshot is what a scene or a choice leaves behind.
type Upshot struct {
	Sets    []FactChange `json:"sets,omitempty"`
	Effects []Effect     `json:"effects,omitempty"`
	Thread  *Thread      `json:"thread,omitempty"`
}

// Fact is something that the story remembers of the world or, with Who, of a person. One that is true or false is a
// number that is not 0, or is.
type Fact struct {
	Name   Word `json:"name"`
	Who    int  `json:"who,omitempty"`
	Number int  `json:"number,omitempty"`
	Text   Line `json:"text,omitempty"`
	// Secret facts are known to the GM alone.
	Secret bool `json:"secret,omitempty"`
	// Because is the choice that set it.
	Because Line `json:"because,omitempty"`
}

// FactChange sets a fact, or adds to its number.
type FactChange struct {
	Fact
	Add bool `json:"add,omitempty"`
}

// Effect changes one of the game's own numbers, under a house rule of that game.
type Effect struct {
	What Word `json:"what"`
	Who  int  `json:"who,omitempty"`
	By   int  `json:"by"`
}

// Thread is how far a run of scenes has got.
type Thread struct {
	ID Word `json:"id"`
	// Next has the scenes that may follow. A thread with none is closed.
	Next []Word `json:"next,omitempty"`
	// Tick is when it last moved, and Because the choice that sent it this way and not another.
	Tick    int  `json:"tick,omitempty"`
	Because Line `json:"because,omitempty"`
	// Cast keeps its people from scene to scene.
	Cast []Casting `json:"cast,omitempty"`
}

// Deed is a choice that needs no dice. Its answer is kept from the players until it is picked.
type Deed struct {
	ID    Word `json:"id"`
	Label Line `json:"label"`
	Price Line `json:"price,omitempty"`
	// Asks is a fact that the chooser's own few words become.
	Asks   *Fact   `json:"asks,omitempty"`
	Answer Passage `json:"answer"`
	Upshot
}

// The limits of a telling. A table can have MaxFacts, and as many threads.
const (
	MaxFacts   = 2000
	MaxDeeds   = 6
	MaxChanges = 24
	// MaxChange is the most by which a number can be set or changed at once.
	MaxChange = 9999
)

var errBadTelling = Invalid("bad_scene", fmt.Sprintf("A scene needs an id, and can have %d choices, each with an id and a label, and %d roles or changes of up to %d.", MaxDeeds, MaxChanges, MaxChange))

func (t *Telling) check(players int) *Refusal {
	sound := t.Scene != "" && len(t.Deeds) <= MaxDeeds && t.Chooser >= 0 && int(t.Chooser) <= players && small(t.Tick) && soundCast(t.Cast) && t.sound()
	for i, deed := range t.Deeds {
		twice := slices.ContainsFunc(t.Deeds[:i], func(other Deed) bool { return other.ID == deed.ID })
		sound = sound && deed.ID != "" && deed.Label != "" && !twice && deed.sound() && (deed.Asks == nil || deed.Asks.sound())
	}
	if !sound {
		return errBadTelling
	}
	return nil
}

func small(n int) bool { return -MaxChange <= n && n <= MaxChange }

func soundCast(cast []Casting) bool {
	return len(cast) <= MaxChanges && !slices.ContainsFunc(cast, func(c Casting) bool { return !small(c.Who) })
}

func (f *Fact) sound() bool { return f.Name != "" && small(f.Number) && small(f.Who) }

func (u *Upshot) sound() bool {
	return len(u.Sets) <= MaxChanges && len(u.Effects) <= MaxChanges &&
		(u.Thread == nil || len(u.Thread.Next) <= MaxChanges && small(u.Thread.Tick) && soundCast(u.Thread.Cast)) &&
		!slices.ContainsFunc(u.Sets, func(c FactChange) bool { return !c.sound() }) &&
		!slices.ContainsFunc(u.Effects, func(e Effect) bool { return !small(e.By) || !small(e.Who) })
}

func (u *Upshot) secret() bool {
	return slices.ContainsFunc(u.Sets, func(c FactChange) bool { return c.Secret })
}
