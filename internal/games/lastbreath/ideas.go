package lastbreath

import (
	"slices"
	"strconv"

	"vigil/internal/game"
)

// Every move that needs a name has one ready, so that nobody is held up by a blank.

// Person is a name, and the gender and pronouns that go with it.
type Person struct {
	Name, Gender game.Name
	Pronouns     game.Pronouns
}

// People, Backgrounds and Hobbies fill in a character.
var (
	People = []Person{
		{"Marit", "woman", game.She}, {"Teo", "man", game.He}, {"Odile", "woman", game.She}, {"Idris", "man", game.He}, {"Wren", "non-binary", game.They},
		{"Consuelo", "woman", game.She}, {"Anselm", "man", game.He}, {"Noor", "woman", game.She}, {"Kwame", "man", game.He}, {"Sasha", "non-binary", game.They},
		{"Yuki", "woman", game.She}, {"Bogdan", "man", game.He}, {"Philippa", "woman", game.She}, {"Rafi", "man", game.He}, {"Ingrid", "woman", game.She},
		{"Tomasz", "man", game.He}, {"Ama", "woman", game.She}, {"Declan", "man", game.He}, {"Lark", "non-binary", game.They}, {"Priya", "woman", game.She},
	}
	Backgrounds = []game.Name{
		"paramedic", "roofer", "teacher", "bus driver", "line cook", "electrician", "farmhand", "pharmacist",
		"plumber", "night porter", "soldier", "mechanic", "vet", "postal worker", "librarian", "care worker",
	}
	Hobbies = []game.Name{
		"fishing", "chess", "gardening", "climbing", "baking", "ham radio", "sewing", "birdwatching",
		"boxing", "choir", "woodwork", "camping", "running", "lock picking", "home brewing",
	}
	// Losses and Keepsakes fill in a character's past.
	Losses = []Loss{
		{"Rosa", "sister"}, {"Daniel", "husband"}, {"Femi", "brother"}, {"Margaret", "mother"}, {"Jo", "best friend"}, {"Hana", "wife"},
		{"Walter", "father"}, {"Kit", "twin"}, {"Luis", "partner"}, {"Edie", "grandmother"}, {"Arun", "oldest friend"},
	}
	Keepsakes = []game.Name{
		"a door key", "a wristwatch", "a shopping list", "a green scarf", "a dead phone", "a cinema ticket", "a pair of glasses",
		"an unposted letter", "a ring on a bootlace",
	}
)

const loneCompanion = "Biscuit the dog"

var (
	resourceIdeas = []string{"Medicine", "Fuel", "Batteries", "Tools", "Seeds", "Blankets", "Bicycles", "Firewood"}
	obstacleIdeas = []string{"Blocked streets", "Failing light", "A false trail", "Fear of strangers", "Foul weather"}
	cardIdeas     = map[Kind][]string{
		NPC:    {"Mr Halloran", loneCompanion, "Sister Agathe", "The ferryman", "Juno", "Old Pereira", "A grey cat"},
		Object: {"Tin lunchbox", "Wedding ring", "Answering machine", "Fairground bear", "House keys", "Birthday card"},
		Crisis: {"Boiler fire", "Rising water", "Hailstorm", "Sagging roof", "Rats", "Gas leak", "Hard frost"},
	}
)

// unused picks an idea that names nothing on the table, and moves along the list as the game goes on.
func (s *State) unused(ideas []string) string {
	ideas = offered(s, ideas, "Something else")
	for n := 0; ; n++ {
		name := ideas[(int(s.nextID)+n)%len(ideas)]
		if lap := n / len(ideas); lap > 0 {
			name += " " + strconv.Itoa(lap+1)
		}
		if !s.taken(name) {
			return name
		}
	}
}

// ideaFor is a character for a seat. No two seats are offered the same name.
func (s *State) ideaFor(seat game.Seat) *MakeCharacter {
	if c := s.characterOf(seat); c != nil && c.Status != Lost {
		return &MakeCharacter{Name: game.Name(c.Name), Gender: game.Name(c.Gender), Background: game.Name(c.Background), Hobby: game.Name(c.Hobby), Identity: c.Identity, Past: c.Past}
	}
	const stride = 4
	backgrounds, hobbies, keepsakes := offered(s, Backgrounds, "clerk"), offered(s, Hobbies, "reading"), offered(s, Keepsakes, "a button")
	for n := int(seat) - 1 + stride*s.losses(seat); ; n += stride {
		person := People[n%len(People)]
		if lap := n / len(People); lap > 0 {
			person.Name += game.Name(" " + strconv.Itoa(lap+1))
		}
		if !s.taken(string(person.Name)) {
			return &MakeCharacter{
				Name: person.Name, Gender: person.Gender, Background: backgrounds[n%len(backgrounds)], Hobby: hobbies[n%len(hobbies)],
				Identity: Identity{Pronouns: person.Pronouns}, Past: Past{Lost: Losses[n%len(Losses)], Carries: keepsakes[n%len(keepsakes)]},
			}
		}
	}
}

// obstacleIdea keeps the obstacles that are left, or names two new ones, and divides the dice evenly.
func (s *State) obstacleIdea() *SetObstacles {
	idea := &SetObstacles{}
	least, _ := s.obstacleLimits()
	for _, o := range s.Search.Obstacles[:min(least, len(s.Search.Obstacles))] {
		idea.Names = append(idea.Names, game.Name(o.Name))
	}
	if len(idea.Names) == 0 {
		names := offered(s, obstacleIdeas, "Delay")
		for i := range min(2, len(names)) {
			idea.Names = append(idea.Names, game.Name(names[(s.Scene.Number+i)%len(names)]))
		}
	}
	idea.Names = slices.Clip(idea.Names)
	idea.Dice = evenly(s.obstacleDice(), len(idea.Names))
	return idea
}

const (
	outbreakWords = "It starts as a number on the news, and the number doubles every night. People go pale over " +
		"breakfast and are gone by noon. The buses stop, then the sirens, then the phones. On the ninth morning you " +
		"wake in a silent street, and understand that you are not going to fall ill."
	meetingWords = "For days you call out and nothing answers. Then, one evening, something does."
)
