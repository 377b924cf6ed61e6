package finaldestination

import (
	"vigil/internal/game"
)

// View is what a seat sees. It is built by adding what that seat may know: Pattern and Secrets are there
// only for Death, and for everyone in the Epilogue.
type View struct {
	game.Frame
	*Public
	// Me is this seat's living character, or 0.
	Me         ID               `json:"me"`
	Characters []*CharacterView `json:"characters"`
	Vision     *Vision          `json:"vision,omitempty"`
	Attempt    *AttemptView     `json:"attempt,omitempty"`
	// Heard is what this seat was told in private.
	Heard  []Secret    `json:"heard"`
	Theory *TheoryView `json:"theory"`
	// Knows lists the parts of the rules that this seat has come upon.
	Knows   []string     `json:"knows,omitempty"`
	Pattern *PatternView `json:"pattern,omitempty"`
	Secrets *Secrets     `json:"secrets,omitempty"`
	// Plots are the attempts that are over, and Signs every Signs roll. They come with Secrets, but apart, since they
	// change far less often.
	Plots []PlotView `json:"plots,omitzero"`
	Signs []SignView `json:"signs,omitzero"`
}

// Public is the part of a view that is the same for every seat.
type Public struct {
	Phase     Phase      `json:"phase"`
	Questions []string   `json:"questions,omitempty"`
	Past      []PastView `json:"past"`
	Errands   Errands    `json:"errands,omitzero"`
	Board     Board      `json:"board,omitzero"`
	// Gambled is true once the assistant's gamble has been taken.
	Gambled bool `json:"gambled,omitempty"`
	// Alone is true while there is one player.
	Alone bool `json:"-"`
	// Ready is true once ready-made characters are on offer.
	Ready bool `json:"-"`
	// Automated is true if the table began with no person as Death.
	Automated bool   `json:"-"`
	Verdict   string `json:"verdict,omitempty"`
}

// AttemptView is an attempt as those who are caught in it see it.
type AttemptView struct {
	Number  int      `json:"number"`
	Place   string   `json:"place"`
	Things  []string `json:"things"`
	Present []ID     `json:"present"`
	// Alert passed their Sense roll, and roll normally.
	Alert []ID       `json:"alert"`
	Beats []BeatView `json:"beats"`
	// Foreseen are the beats as they went before a rewind.
	Foreseen  []BeatView `json:"foreseen,omitempty"`
	Informed  []ID       `json:"informed,omitempty"`
	Clear     []ID       `json:"clear,omitempty"`
	NewCourse bool       `json:"new_course,omitempty"`
	// Chance is this seat's roll, if it can act now.
	Chance *ChanceView `json:"chance,omitempty"`
	// Held have passed up their chance in this beat.
	Held []ID `json:"-"`
	// Ways are this seat's, in a beat that has some.
	Ways []WayView `json:"ways,omitempty"`
	// Unaided is the roll that holding back leaves to the one in danger, in such a beat.
	Unaided *WayView `json:"-"`
	// Scene is the pack's scene that it is told from.
	Scene game.Word `json:"-"`
}

// ChanceView is the odds of a roll that has not been made.
type ChanceView struct {
	Dice      int     `json:"dice"`
	Difficult bool    `json:"difficult"`
	Chance    float64 `json:"chance"`
	Odds      string  `json:"odds"`
}

// BeatView is a beat without its secrets.
type BeatView struct {
	Words    string     `json:"words"`
	Who      ID         `json:"who"`
	Skill    Score      `json:"skill"`
	Helpless bool       `json:"helpless,omitempty"`
	Roller   ID         `json:"roller,omitempty"`
	Passed   bool       `json:"passed,omitempty"`
	Roll     *game.Roll `json:"roll,omitempty"`
	Wounds   []Wound    `json:"wounds,omitempty"`
	// Way is the one that was taken.
	Way game.Word `json:"way,omitempty"`
	// Ways, Scene, Veiled and Defused are as Death told them.
	Defused bool      `json:"-"`
	Ways    []Way     `json:"-"`
	Scene   game.Word `json:"-"`
	Veiled  bool      `json:"-"`
}

// PastView is what everyone saw of an attempt that is over.
type PastView struct {
	Place   string `json:"place"`
	Present []ID   `json:"present"`
	Dead    []ID   `json:"dead,omitempty"`
	Hurt    []ID   `json:"hurt,omitempty"`
	// Cast counts those who had come into the story by then.
	Cast int `json:"cast"`
	// Meant is whom it was for, if the aftermath made that plain.
	Meant []ID `json:"meant,omitempty"`
	// Among has those whom it might have been for, if Death narrowed that down. Several is then true if it reached more than one.
	Among   []ID `json:"among,omitempty"`
	Several bool `json:"several,omitempty"`
}

// TheoryView is the latest theory, and what Death has said of any.
type TheoryView struct {
	Words     string    `json:"words,omitempty"`
	Verdict   game.Word `json:"verdict,omitempty"`
	Confirmed Rule      `json:"confirmed,omitzero"`
	Refuted   []Rule    `json:"refuted,omitempty"`
	// Agreed are the theories in the players' own words that Death said yes to.
	Agreed []string `json:"agreed,omitempty"`
	// Order is the living, as the confirmed rule would sort them.
	Order []ID `json:"order,omitempty"`
	// Stake is the theory that the next attempts will test, and Tested what the last one did to it: holds, proved or broken.
	Stake  Stake     `json:"stake,omitzero"`
	Tested game.Word `json:"tested,omitempty"`
	// Next is whom the staked or proved theory puts next.
	Next ID `json:"next,omitempty"`
}

// Character finds one of the cast.
func (v *View) Character(id ID) *CharacterView {
	if id < 1 || int(id) > len(v.Characters) {
		return nil
	}
	return v.Characters[id-1]
}

// Names lists what the story calls some people.
func (v *View) Names(ids []ID) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = v.Character(id).Called
	}
	return game.List(names)
}
