package finaldestination

import (
	"cmp"
	"strings"

	"vigil/internal/game"
)

// Natures are what the mortuary assistant may really be (FD-31).
var Natures = []game.Pick{
	{Value: game.Word("bargainer"), Label: "He escaped once, and bargained his way back in"},
	{Value: game.Word("dodger"), Label: "He is hunted daily, and has become very good at it"},
	{Value: game.Word("saviour"), Label: "He saved so many that the pattern was redrawn"},
	{Value: game.Word("hermit"), Label: "He saves nobody, and so stays at the foot of the list"},
	{Value: game.Word("avatar"), Label: "He is Death, who likes an informed victim"},
}

func natureWords(nature game.Word) string {
	for _, pick := range Natures {
		if pick.Value == nature {
			return pick.Label
		}
	}
	return ""
}

// Assistant has the mortuary assistant speak, to one character or to all. He gives only information (FD-31).
type Assistant struct {
	game.Head
	Nature game.Word `json:"nature"`
	// Truth is a nature of Death's own invention, which takes the place of one on offer.
	Truth game.Line    `json:"truth,omitempty"`
	Says  game.Passage `json:"says"`
	To    ID           `json:"to,omitempty"`
}

var errNature = game.Invalid("bad_nature", "His nature is bargainer, dodger, saviour, hermit or avatar, unless you put the truth in your own words.")

// Check is FD-31.
func (m *Assistant) Check(s *State, seat game.Seat) *game.Refusal {
	switch refusal := s.deathMay(seat, Between); {
	case refusal != nil:
		return refusal
	case natureWords(m.Nature) == "" && (m.Nature != "" || m.Truth == ""):
		return errNature
	case m.To != 0 && s.living(m.To) == nil:
		return errNobody
	}
	return nil
}

const assistantWords = "There is a design, and you have stepped out of it. It will want you back, and in the proper order."

// Aloud is true when he speaks to everyone.
func (m *Assistant) Aloud() bool { return m.To == 0 }

// Hearer is the player who is told.
func (m *Assistant) Hearer(s game.State) game.Seat { return playerOf(s, m.To) }

func (m *Assistant) Play(d *draft) {
	met, says := &AssistantMet{Nature: m.Nature, Truth: string(m.Truth)}, cmp.Or(string(m.Says), assistantWords)
	if m.To == 0 {
		met.Says, met.Picture = game.Prose(says), m.ScenePicture()
	}
	d.Emit(met)
	if m.To != 0 {
		confide(d, d.State.person(m.To), OfClue, "The mortuary assistant: "+says)
	}
}

// AssistantMet is the mortuary assistant's appearance.
type AssistantMet struct {
	Nature game.Word `json:"nature"`
	Truth  string    `json:"truth,omitempty"`
	// Says is what he tells everyone.
	Says game.Prose `json:"says,omitempty"`
	// Picture is that of the scene that was told with it.
	Picture game.Word `json:"picture,omitempty"`
}

func (e *AssistantMet) Apply(s *State) {
	s.Nature, s.Truth, s.Picture = e.Nature, e.Truth, cmp.Or(e.Picture, s.Picture)
}

// assistantIs says what he really is, with no full stop, or nothing if he has not appeared.
func (s *State) assistantIs() string {
	return cmp.Or(strings.TrimRight(s.Truth, "."), natureWords(s.Nature))
}

func (e *AssistantMet) Tell(_ *State, story *game.Story) {
	if e.Says != "" {
		story.Add(game.Everyone, game.Entry{Style: game.StyleStory, By: "The mortuary assistant", Text: string(e.Says), Picture: string(e.Picture)})
	}
}
