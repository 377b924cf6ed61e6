package bot

import (
	"errors"
	"slices"

	"vigil/internal/game"
	"vigil/internal/pack"
)

// These are the entries of Vigil's first format for packs. entries.go turns them into scenes and people.

// Disaster is a First Vision.
type Disaster struct {
	pack.Entry
	Name   string      `pack:"name" max:"60"`
	Text   pack.Text   `pack:"text" max:"500" about:"The ordinary day"`
	Stages []pack.Text `pack:"stages" max:"400" about:"The disaster building"`
	Deaths []Death     `pack:"deaths" min:"6" max:"12" about:"Told in any order"`
	Ways   []pack.Text `pack:"ways" max:"200" about:"How the seer might get everyone out. The first four are offered"`
}

// Death is one in a First Vision.
type Death struct {
	pack.Entry
	Text pack.Text `pack:"text" fill:"who" max:"300"`
	Kind string    `pack:"kind" enum:"fire water crushing falling cutting current choking impact"`
}

// Attempt is a place and the things in it. Each game rigs a different two.
type Attempt struct {
	pack.Entry
	Place   string    `pack:"place" max:"60"`
	Stage   string    `pack:"stage" enum:"beginning realisation crescendo climax"`
	Kind    string    `pack:"kind" enum:"fire water crushing falling cutting current choking impact" about:"How the finale kills"`
	Concept string    `pack:"concept" max:"300"`
	Text    pack.Text `pack:"text" about:"The ordinary scene"`
	Things  []Thing   `pack:"things" min:"4" max:"8"`
	Finale  Beat      `pack:"finale" about:"The third beat"`
}

// Check finds two things with one name.
func (a *Attempt) Check() error {
	for i, thing := range a.Things {
		if slices.ContainsFunc(a.Things[:i], func(other Thing) bool { return game.Same(other.Name, thing.Name) }) {
			return errors.New("two of this attempt’s things are called " + game.Quote(thing.Name))
		}
	}
	return nil
}

// Thing can be watched, and can be a beat.
type Thing struct {
	Name    string `pack:"name" max:"60"`
	Glimpse string `pack:"glimpse" max:"55" about:"An oblique image of it, for an omen"`
	Sense   string `pack:"sense" enum:"hearing smell vision"`
	Start   string `pack:"start" max:"300" about:"What a Sense roll shows"`
	Beat
}

// Beat is a danger, and the harm that fits it.
type Beat struct {
	Tags   pack.Tags `pack:"tags,optional" about:"Content of this beat alone"`
	Skill  string    `pack:"skill" enum:"dexterity speed strength"`
	Danger pack.Text `pack:"danger" fill:"who" max:"280"`
	Injury string    `pack:"injury" max:"60"`
	Score  string    `pack:"score" enum:"hearing smell vision dexterity speed strength" about:"What the injury costs"`
	Death  pack.Text `pack:"death" fill:"who" max:"600"`
}

// Omen is the frame of a Sign.
type Omen struct {
	pack.Entry
	Text pack.Text `pack:"text" fill:"glimpses" max:"150"`
}

// Check makes sure that the omen shows something.
func (o *Omen) Check() error {
	if !o.Text.Uses("glimpses") {
		return errors.New("an omen must use {glimpses}")
	}
	return nil
}

// Person is someone for the cast.
type Person struct {
	pack.Entry
	Name       string `pack:"name" max:"60"`
	Age        int    `pack:"age" min:"1" max:"120"`
	Height     int    `pack:"height" min:"50" max:"275" about:"In centimetres"`
	Occupation string `pack:"occupation" max:"60"`
}

// Rescue is a fated stranger.
type Rescue struct {
	Person
	Sense string    `pack:"sense" enum:"hearing smell vision"`
	Text  pack.Text `pack:"text" fill:"who" max:"280"`
}

// Obligation is a duty.
type Obligation struct {
	pack.Entry
	Name string    `pack:"name" max:"60" about:"An imperative"`
	Text pack.Text `pack:"text" fill:"who"`
}

// Lead comes before a clue.
type Lead struct {
	pack.Entry
	Text pack.Text `pack:"text" fill:"who"`
}

// Echo remarks on a death that the vision foretold.
type Echo struct {
	pack.Entry
	Text pack.Text `pack:"text" fill:"who"`
	Kind string    `pack:"kind" enum:"fire water crushing falling cutting current choking impact"`
}

// Assistant is the mortuary assistant in one of his natures.
type Assistant struct {
	pack.Entry
	Nature string      `pack:"nature" enum:"bargainer dodger saviour hermit avatar"`
	Lines  []pack.Text `pack:"lines" about:"One for each visit"`
}
