package bot

import (
	"cmp"
	"embed"

	"vigil/internal/game"
	"vigil/internal/pack"
	"vigil/internal/story"
)

//go:embed pack
var embedded embed.FS

// Kit makes Last Breath's bots from its packs.
var Kit = pack.NewKit(embedded, newBot)

// Pack is a story pack for Last Breath. Its lists of entries, but for the last three, are the first format of a story.
type Pack struct {
	pack.Header
	story.Source
	Openings    []Passage  `pack:"openings,optional" about:"Tellings of the outbreak"`
	Meetings    []Passage  `pack:"meetings,optional" about:"How two or more survivors find each other"`
	Places      []Place    `pack:"places,optional" about:"Where Survival Scenes are set"`
	Approaches  []Approach `pack:"approaches,optional" about:"Ways to go about a turn"`
	Crises      []Crisis   `pack:"crises,optional" about:"Dangers that are not people"`
	Objects     []Object   `pack:"objects,optional" about:"Things that stir a painful memory"`
	Echoes      []Echo     `pack:"echoes,optional" about:"What an object stirs in a second character"`
	Survivors   []Survivor `pack:"survivors,optional" about:"People and animals who lived"`
	Threats     []Threat   `pack:"threats,optional" about:"What a doom penny beside a friend looks like"`
	Obstacles   []Obstacle `pack:"obstacles,optional" about:"What stands in the way of a Search"`
	Questions   []Prompt   `pack:"questions,optional" about:"What opens a Meaning Scene"`
	Recalls     []Prompt   `pack:"recalls,optional" about:"Lines that come back to this table’s past"`
	Endings     []Ending   `pack:"endings,optional" about:"Last words"`
	Names       []Name     `pack:"names,optional" about:"Names for characters"`
	Backgrounds []Training `pack:"backgrounds,optional" about:"Jobs, and what they are good for"`
	Hobbies     []Training `pack:"hobbies,optional" about:"Pastimes, and what they are good for"`
}

// Passage is plain narration.
type Passage struct {
	pack.Entry
	Text pack.Text `pack:"text"`
}

// Place is the setting of a Survival Scene.
type Place struct {
	pack.Entry
	Name string    `pack:"name" max:"60"`
	For  []string  `pack:"for,optional" enum:"food water shelter clean" about:"The stores that it suits. Left out, all"`
	Text pack.Text `pack:"text" fill:"who"`
}

// Approach is a way to go about a turn.
type Approach struct {
	pack.Entry
	Text  string `pack:"text" max:"60" about:"An imperative, such as: Force the door"`
	Skill string `pack:"skill" enum:"medicine building machines outdoors food people wits strength stealth water"`
}

// Training is a background or a hobby.
type Training struct {
	pack.Entry
	Name   string   `pack:"name" max:"60"`
	Skills []string `pack:"skills" enum:"medicine building machines outdoors food people wits strength stealth water"`
	Also   []string `pack:"also,optional" max:"60" about:"Other words that a player might type for it"`
}

// Crisis is a danger.
type Crisis struct {
	pack.Entry
	Name    string    `pack:"name" max:"60"`
	Text    pack.Text `pack:"text" fill:"who" about:"As it begins"`
	Strikes pack.Text `pack:"strikes,optional" fill:"who store" about:"As it first takes from the stores"`
}

// Object is a thing that the dead left.
type Object struct {
	pack.Entry
	Name   string    `pack:"name" max:"60"`
	Text   pack.Text `pack:"text" fill:"who" about:"As it is found"`
	Memory pack.Text `pack:"memory" fill:"who" about:"What it calls up"`
}

// Echo is a memory that any object can stir.
type Echo struct {
	pack.Entry
	Text pack.Text `pack:"text" fill:"who object"`
}

// Survivor is a person or an animal.
type Survivor struct {
	pack.Entry
	Name   string    `pack:"name" max:"60"`
	Animal bool      `pack:"animal,optional"`
	Wants  string    `pack:"wants" max:"120" about:"Written on their card"`
	Text   pack.Text `pack:"text" fill:"who" about:"As they are met"`
	Later  pack.Text `pack:"later,optional" fill:"who" about:"Once they live with the group"`
	Missed pack.Text `pack:"missed,optional" fill:"who" about:"After they are lost"`
}

// Threat is the start of losing someone.
type Threat struct {
	pack.Entry
	Text pack.Text `pack:"text" fill:"friend who"`
	Fate string    `pack:"fate" enum:"dies flees"`
}

// Obstacle stands in the way of a Search.
type Obstacle struct {
	pack.Entry
	Name string    `pack:"name" max:"60"`
	Ways []string  `pack:"ways,optional" enum:"foot lookout vehicle radio" about:"The ways of searching that it suits. Left out, all"`
	Text pack.Text `pack:"text" fill:"who"`
}

// Prompt is narration that draws on the table's people and past.
type Prompt struct {
	pack.Entry
	Text pack.Text `pack:"text" fill:"who other friend lost earlier object"`
}

// Ending closes a game.
type Ending struct {
	pack.Entry
	Title   string    `pack:"title" max:"60"`
	Outcome string    `pack:"outcome" enum:"won time despair dead stopped"`
	Text    pack.Text `pack:"text" fill:"who other friend lost earlier object"`
}

// Name is one for a character.
type Name struct {
	pack.Entry
	Name     string `pack:"name" max:"60"`
	Gender   string `pack:"gender" max:"60"`
	Pronouns string `pack:"pronouns,optional" enum:"she he they" about:"Left out, she for a woman, he for a man, and else they"`
}

func (n Name) pronouns() game.Pronouns {
	return cmp.Or(game.Pronouns(n.Pronouns), map[string]game.Pronouns{"woman": game.She, "man": game.He}[game.Fold(n.Gender)], game.They)
}
