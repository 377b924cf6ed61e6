package finaldestination

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"vigil/internal/game"
)

// ID names a person. It counts arrivals from 1.
type ID int

// Sheet is a character as someone writes it (FD-5).
type Sheet struct {
	Name       game.Name `json:"name"`
	Age        int       `json:"age"`
	Height     Height    `json:"height"`
	Occupation game.Name `json:"occupation"`
	// Answers go with the questions that Death asks of everyone.
	Answers []game.Name `json:"answers,omitempty"`
	Scores  Scores      `json:"scores"`
	// Keep is how many dots are kept for later (FD-7).
	Keep int `json:"keep"`
	// Called is what the story calls them. Left out, it comes from their name.
	Called   game.Name     `json:"called,omitempty"`
	Pronouns game.Pronouns `json:"pronouns,omitempty"`
	// Key is their id in the pack, if they came from one.
	Key game.Word `json:"key,omitempty"`
}

// Person is someone outside the pattern.
type Person struct {
	ID ID
	Sheet
	Body
	// Seat is their player's, or Death's for an NPC.
	Seat game.Seat
	// Former is the seat of the player who left them (FD-5).
	Former game.Seat
	// Where is the place that they are between attempts (FD-27).
	Where        string
	Signs        int
	Premonitions int
	Fate         int
	// Gifted is true once Death has said what their kept dots became.
	Gifted bool
	// Seer is true if they began with a Premonition, and Foresaw once they have spent one (FD-30).
	Seer, Foresaw bool
	// SawSign and Veteran let them watch something (FD-15).
	SawSign, Veteran bool
	// Cursed fail every roll, and the Marked cannot be saved when next the Intended (FD-26).
	Cursed, Marked bool
	// Faced is true once they have been the Intended in the Climax (FD-32).
	Faced bool

	// called is what the story calls them.
	called string
	// sortedAs is their name without a title or a suffix.
	sortedAs game.Name
	titled   bool
	// hunted is the number of the latest attempt that reached them, or 0.
	hunted int
	// wavered is true once they have stopped believing, even if they have come round since.
	wavered bool
	place   place
}

// Body is what harm can change, and a rewind can restore.
type Body struct {
	Dead     bool
	Lost     Scores
	Injuries []Injury
	// Belief is nil for someone for whom Death keeps no number (FD-H2).
	Belief *int
}

// Injury is one of a person's wounds.
type Injury struct {
	Score Score  `json:"score"`
	Words string `json:"words,omitempty"`
	// Scene is the pack's beat that gave it.
	Scene game.Word `json:"-"`
}

// NPC reports whether nobody plays this person.
func (p *Person) NPC() bool { return p.Seat == game.GM }

// dots is a score as it stands now.
func (p *Person) dots(score Score) int {
	switch score {
	case Signs:
		return p.Signs
	case Premonitions:
		return p.Premonitions
	}
	return p.Scores.Of(score) - p.Lost.Of(score)
}

// keptBecame is the hidden score that someone's kept dots went to, if they kept any (FD-7).
func (p *Person) keptBecame() Score {
	switch {
	case p.Keep == 0:
		return ""
	case p.Seer:
		return Premonitions
	}
	return Signs
}

func (s *State) person(id ID) *Person {
	if id < 1 || int(id) > len(s.People) {
		return nil
	}
	return &s.People[id-1]
}

func (s *State) living(id ID) *Person {
	if p := s.person(id); p != nil && !p.Dead {
		return p
	}
	return nil
}

// cast is everyone alive, in order of arrival.
func (s *State) cast() iter.Seq[*Person] {
	return func(yield func(*Person) bool) {
		for i := range s.People {
			if !s.People[i].Dead && !yield(&s.People[i]) {
				return
			}
		}
	}
}

// ids lists those of the cast who pass a test.
func (s *State) ids(test func(*Person) bool) []ID {
	var ids []ID
	for p := range s.cast() {
		if !test(p) {
			continue
		}
		if ids == nil {
			ids = make([]ID, 0, len(s.People))
		}
		ids = append(ids, p.ID)
	}
	return slices.Clip(ids)
}

func anyone(*Person) bool   { return true }
func played(p *Person) bool { return !p.NPC() }

func (s *State) characterOf(seat game.Seat) *Person {
	for p := range s.cast() {
		if p.Seat == seat && seat != game.GM {
			return p
		}
	}
	return nil
}

func (s *State) name(id ID) string { return s.person(id).called }

func (s *State) names(ids []ID) []string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = s.name(id)
	}
	return names
}

func (s *State) list(ids []ID) string { return game.List(s.names(ids)) }

// distinct checks that ids name living people, each once.
func (s *State) distinct(ids []ID) *game.Refusal {
	for i, id := range ids {
		if s.living(id) == nil {
			return errNobody
		}
		if slices.Index(ids, id) < i {
			return errTwice
		}
	}
	return nil
}

var errTwice = game.Invalid("named_twice", "Name each person only once.")

// privy is Death and the player of a person.
func (s *State) privy(id ID) game.Audience { return game.Only(game.GM, s.person(id).Seat) }

// skillWords lists someone's Skills as they are now.
func (p *Person) skillWords() string {
	var words []string
	for _, skill := range Skills {
		words = append(words, Title(skill)+"\u00a0"+strconv.Itoa(p.dots(skill)))
	}
	return strings.Join(words, ", ")
}
