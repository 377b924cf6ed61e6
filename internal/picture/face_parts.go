package picture

// A facePart is one choice in one slot of a face. Its drawings are files in faces/.
type facePart struct {
	name    string   // what DealFace asks for it by
	outline string   // a drawing that catches the light along its edge
	drawing string   // a drawing laid over the outlines
	colours []string // pairs of a placeholder in the drawings and its colour
	small   bool     // a child sits lower in the frame
}

// faceKinds lists each kind's slots. Stored faces index these lists: append to them, and never reorder them.
var faceKinds = map[string][][]facePart{
	personKind: {backdrops, skins, hairColours, noses, jaws, ages, collars, beards, hairs, hats, glasses, earrings},
	"dog":      {backdrops, animalShapes("dog", "prick-dog", "terrier"), {tanFur, blackFur, whiteFur, brownFur, greyFur, gingerFur}},
	"cat":      {backdrops, animalShapes("cat"), {blackFur, gingerFur, greyFur, brownFur}},
	"horse":    {backdrops, animalShapes("horse"), {brownFur, tanFur, greyFur, blackFur}},
	"cow":      {backdrops, animalShapes("cow"), {piedFur, brownFur, tanFur}},
	"goat":     {backdrops, animalShapes("goat"), {whiteFur, brownFur, greyFur}},
	"sheep":    {backdrops, animalShapes("sheep"), {piedFur, whiteFur}},
	"pig":      {backdrops, animalShapes("pig"), {pinkFur, gingerFur}},
	"hen":      {backdrops, animalShapes("hen"), {gingerFur, whiteFur, greyFur}},
	"goose":    {backdrops, animalShapes("goose"), {whiteFur, greyFur}},
	"crow":     {backdrops, animalShapes("crow"), {crowBlack}},
	"bird":     {backdrops, animalShapes("bird"), {greyFur}},
	"donkey":   {backdrops, animalShapes("donkey"), {greyFur, brownFur}},
	"rabbit":   {backdrops, animalShapes("rabbit"), {tanFur, greyFur, whiteFur, brownFur}},
	"ferret":   {backdrops, animalShapes("ferret"), {brownFur, tanFur}},
	otherKind:  {backdrops, outlines("paw"), {blackFur}},
}

var (
	backdrops = []facePart{
		backdrop("#e0ae5c", "#8f6128", "#2c4147", "#6b3a26"),
		backdrop("#5f8884", "#264043", "#5a3b29", "#6d604a"),
		backdrop("#a06253", "#542c29", "#2f3850", "#3f5a5c"),
		backdrop("#8a945f", "#3e472b", "#2d394a", "#7a3540"),
		backdrop("#717f9e", "#30384f", "#5c3434", "#b86f24"),
		backdrop("#94749a", "#43304c", "#33493c", "#2f4a6b"),
	}
	skins = []facePart{
		skinTone("#f3d5bb", "#ad7a5c"), skinTone("#eec7a4", "#a4704f"), skinTone("#e2b487", "#996540"),
		skinTone("#c98f60", "#7d4c2b"), skinTone("#a56b42", "#5c351c"), skinTone("#875334", "#432412"),
		skinTone("#6a4029", "#2e190e"),
	}
	hairColours = []facePart{
		hairColour("dark", "#231712", "#654a36"), hairColour("brown", "#4f3320", "#8a6540"),
		hairColour("red", "#8c4420", "#4d2411"), hairColour("fair", "#b98c40", "#6d4d1e"),
		hairColour("grey", "#b3ada2", "#625b52"), hairColour("white", "#e9e2d2", "#948a78"),
	}
	noses = outlines("nose-straight", "nose-hooked", "nose-snub", "nose-broad", "nose-round")
	jaws  = outlines("jaw-fine", "jaw-full", "jaw-square", "jaw-soft", "jaw-old")
	ages  = []facePart{
		{name: "adult", outline: "skull", drawing: "features"},
		{name: "child", outline: "skull", drawing: "features", small: true},
		{name: "old", outline: "skull", drawing: "features-lined"},
	}
	collars = drawings("coat", "jumper", "muffler", "shirt", "hood")
	beards  = drawings("", "beard", "moustache", "stubble")
	hairs   = drawings("", "crop", "bun", "topknot", "afro", "bob", "ponytail", "locs", "fringe", "long", "waves",
		"braid", "parting", "buzz", "curls", "nape")
	hats     = drawings("", "flat-cap", "beanie", "turban", "headscarf", "peaked-cap")
	glasses  = drawings("", "round-glasses", "square-glasses")
	earrings = drawings("", "earring", "stud")

	tanFur    = fur("#b98549", "#4d2c14", "#33211a", "#654a36")
	blackFur  = fur("#28201c", "#a58563", "#54483f", "#1d1410")
	whiteFur  = fur("#e6dcc6", "#7d6c52", "#b79a68", "#6d4d1e")
	piedFur   = fur("#e6dcc6", "#7d6c52", "#2b211c", "#94806a")
	brownFur  = fur("#7d4c2b", "#2e190e", "#33211a", "#7a5c42")
	greyFur   = fur("#99938b", "#45403a", "#4d4842", "#b3ada2")
	gingerFur = fur("#c4732f", "#6b3414", "#8c4420", "#4d2411")
	pinkFur   = fur("#e8b5a0", "#9a5f4e", "#cf8f7e", "#9a5f4e")
	crowBlack = fur("#191a22", "#69718c", "#30333f", "#69718c")
)

func backdrop(halo, ground, cloth, hat string) facePart {
	return facePart{colours: []string{"{halo}", halo, "{ground}", ground, "{cloth}", cloth, "{hat}", hat}}
}

func skinTone(skin, cut string) facePart {
	return facePart{colours: []string{"{skin}", skin, "{cut}", cut}}
}

func hairColour(name, hair, strand string) facePart {
	return facePart{name: name, colours: []string{"{hair}", hair, "{strand}", strand}}
}

func fur(skin, cut, hair, strand string) facePart {
	return facePart{colours: []string{"{skin}", skin, "{cut}", cut, "{hair}", hair, "{strand}", strand}}
}

func outlines(names ...string) (slot []facePart) {
	for _, name := range names {
		slot = append(slot, facePart{name: name, outline: name})
	}
	return slot
}

// drawings makes a slot in which "" stands for wearing nothing.
func drawings(names ...string) (slot []facePart) {
	for _, name := range names {
		slot = append(slot, facePart{name: name, drawing: name})
	}
	return slot
}

func animalShapes(names ...string) (slot []facePart) {
	for _, name := range names {
		slot = append(slot, facePart{outline: name + "-head", drawing: name + "-marks"})
	}
	return slot
}
