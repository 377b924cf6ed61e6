package bot

import (
	"embed"
	"errors"
	"slices"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/pack"
)

//go:embed pack
var embedded embed.FS

// Kit makes Final Destination's bots from its packs.
var Kit = pack.NewKit(embedded, func(p *Pack, _ *Bot) (*Bot, error) { return &Bot{pack: p, whole: p}, nil })

// Pack is a story pack for Final Destination.
type Pack struct {
	pack.Header
	Disasters   []Disaster   `pack:"disasters,optional" about:"First Visions"`
	Attempts    []Attempt    `pack:"attempts,optional" about:"Places, and how they can kill"`
	Omens       []Omen       `pack:"omens,optional" about:"How a Sign shows its glimpses"`
	People      []Person     `pack:"people,optional" about:"Survivors who fill the cast"`
	Rescues     []Rescue     `pack:"rescues,optional" about:"Strangers who are fated to die"`
	Obligations []Obligation `pack:"obligations,optional" about:"Duties to family, work and friends"`
	Leads       []Lead       `pack:"leads,optional" about:"How a clue is found"`
	Echoes      []Echo       `pack:"echoes,optional" about:"For a death that is the one in the vision"`
	Assistants  []Assistant  `pack:"assistants,optional" about:"What the mortuary assistant says"`
}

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

// sheet gives the person one of the ready-made spreads of dots, always the same.
func (p *Person) sheet() fd.Sheet {
	return fd.Sheet{
		Name: game.Name(p.Name), Age: p.Age, Height: fd.Height(p.Height), Occupation: game.Name(p.Occupation),
		Scores: fd.Ideas[int(p.ID%uint32(len(fd.Ideas)))].Scores,
	}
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
