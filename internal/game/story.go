package game

import "vigil/internal/dice"

// Entry is one item in a seat's log.
type Entry struct {
	// N counts this seat's entries from 1, with no gaps.
	N     int   `json:"n"`
	Style Style `json:"style" enum:"heading,gm,story,event,loss,shock,table,talk,note,whisper"`
	// By is who speaks, in an entry that is someone's words.
	By   string `json:"by,omitempty"`
	Text string `json:"text"`
	Roll *Roll  `json:"roll,omitempty"`
	// Picture names the place that a passage opens on, and Because the earlier choice that led to it.
	Picture string `json:"picture,omitempty"`
	Because string `json:"because,omitempty"`
	// Speaker is the Person.ID of whoever a passage is about, or 0.
	Speaker int `json:"speaker,omitempty"`
	// Chip says in two or three words what an event changed, and Tone whether that is good news.
	Chip string `json:"chip,omitempty"`
	Tone Tone   `json:"tone,omitempty" enum:"good,bad"`
	// Deed marks the words of a choice that was made.
	Deed bool `json:"deed,omitempty"`
	// Lesson marks words that teach a rule, which a recap and a chronicle leave out.
	Lesson bool `json:"lesson,omitempty"`
	// Secret marks an entry that not every seat has.
	Secret bool `json:"secret,omitempty"`
	// Struck marks an entry whose move was taken back, or whose words were removed.
	Struck bool `json:"struck,omitempty"`
	// SetsAside marks an entry that unsays its scene, which a chronicle then leaves out.
	SetsAside bool `json:"-"`
	// Automated marks an entry that a bot's move caused.
	Automated bool `json:"automated,omitempty"`
}

// BookKeeping reports whether an entry belongs to the rules' working, which the story can be read without.
func (e Entry) BookKeeping() bool {
	return e.Style == StyleEvent || e.Style == StyleLoss && e.Chip != ""
}

// Tone says how a change bears on the players. The zero value is neither way.
type Tone string

// The tones.
const (
	Good Tone = "good"
	Bad  Tone = "bad"
)

// Style says what sort of entry it is.
type Style string

// The styles of entry.
const (
	StyleHeading Style = "heading"
	StyleGM      Style = "gm"
	StyleStory   Style = "story"
	StyleEvent   Style = "event"
	StyleLoss    Style = "loss"
	StyleShock   Style = "shock"
	StyleTable   Style = "table"
	StyleTalk    Style = "talk"
	StyleNote    Style = "note"
	StyleWhisper Style = "whisper"
)

// Narrative reports whether entries of this style are passages of the story.
func (s Style) Narrative() bool { return s == StyleGM || s == StyleStory }

// Spoken reports whether entries of this style are someone's own words.
func (s Style) Spoken() bool {
	return s.Narrative() || s == StyleTalk || s == StyleNote || s == StyleWhisper
}

// Roll is dice as a seat sees them.
type Roll struct {
	Kind      string     `json:"kind"`
	GM        bool       `json:"gm"`
	Dice      dice.Faces `json:"dice"`
	Successes int        `json:"successes"`
	Difficult bool       `json:"difficult"`
	// Needs is the lowest face that is a success, or 0 if the odd faces are.
	Needs int8 `json:"needs,omitempty"`
}

// Hit reports whether a face is a success in this roll.
func (r *Roll) Hit(face int8) bool {
	if r.Needs == 0 {
		return face%2 == 1
	}
	return face >= r.Needs
}

// Audience is a set of seats.
type Audience uint64

// Everyone is every seat, including those that will be taken later.
const Everyone = ^Audience(0)

// Only is an audience of the given seats.
func Only(seats ...Seat) Audience {
	var a Audience
	for _, seat := range seats {
		a |= 1 << seat
	}
	return a
}

// Has reports whether a seat is in the audience.
func (a Audience) Has(seat Seat) bool { return a&(1<<seat) != 0 }

// Story collects entries as events are told.
type Story struct {
	Told []Told
}

// Told is an entry and who it is for.
type Told struct {
	To    Audience
	Entry Entry
	// Shared is true if it is public, though the seats that it is not for have had its words already.
	Shared bool
	// Fortune, for a heading, is how the group was faring then.
	Fortune []Fortune
}

// Add tells an entry to an audience.
func (s *Story) Add(to Audience, e Entry) {
	e.Secret = to != Everyone
	s.Told = append(s.Told, Told{To: to, Entry: e})
}

// Share tells the rest what some seats have had already, so that it is a secret no longer.
func (s *Story) Share(had Audience, e Entry) {
	s.Told = append(s.Told, Told{To: Everyone &^ had, Entry: e, Shared: true})
}

// Say tells everyone.
func (s *Story) Say(style Style, text string) { s.Add(Everyone, Entry{Style: style, Text: text}) }

// Event tells everyone what the rules did.
func (s *Story) Event(text string) { s.Say(StyleEvent, text) }

// Change tells everyone what the rules did, with a chip for it.
func (s *Story) Change(text, chip string, tone Tone) {
	s.Add(Everyone, Entry{Style: StyleEvent, Text: text, Chip: chip, Tone: tone})
}

// Narrated is words that a seat adds to the story.
type Narrated struct {
	Seat    Seat  `json:"seat"`
	Text    Prose `json:"text"`
	Secret  bool  `json:"secret,omitempty"`
	Picture Word  `json:"picture,omitempty"`
	Because Line  `json:"because,omitempty"`
	Speaker int   `json:"speaker,omitempty"`
	Lesson  bool  `json:"lesson,omitempty"`
	// Hearer is a player who reads it although it is secret.
	Hearer Seat `json:"hearer,omitempty"`
}

func (n *Narrated) record(s State, story *Story) {
	if n.Picture != "" && !n.Secret {
		s.Shared().Picture = n.Picture
	}
	if story == nil {
		return
	}
	to, style := Everyone, StyleStory
	if n.Secret {
		to = Only(GM, n.Seat, n.Hearer)
	}
	if n.Seat == GM {
		style = StyleGM
	}
	story.Add(to, Entry{Style: style, By: s.Voice(n.Seat), Text: string(n.Text), Picture: string(n.Picture), Because: string(n.Because), Speaker: n.Speaker, Lesson: n.Lesson})
}
