package lastbreath

import (
	"fmt"
	"iter"
	"slices"

	"vigil/internal/game"
)

// Character is a player's survivor (LB-1).
type Character struct {
	Sheet
	Status      Status
	Attachments []Attachment
	// Absent is true if the GM has left them out of this scene (LB-2).
	Absent bool
	Hand   Hand
	// Blanks counts the rolls with no success that will cost Fight when the turn ends (LB-4).
	Blanks int
	// Shaken is true if they lost Fight in the latest turn (LB-18).
	Shaken bool
	// Settled is true once they have agreed to a try at a Search, or had their Meaning turn.
	Settled bool
	// Stirred is true if a memory has been called up in them in this turn.
	Stirred bool
	// Last is the latest change to a score, or nil.
	Last *ScoreChanged

	// rememberedAt is the next ID at the time of their latest painful memory (LB-23).
	rememberedAt ID
	grieved      bool
	// met is true once they have been with the group.
	met bool
}

// Sheet is what a character starts with.
type Sheet struct {
	ID         ID        `json:"id"`
	Seat       game.Seat `json:"seat"`
	Name       string    `json:"name"`
	Gender     string    `json:"gender"`
	Background string    `json:"background"`
	Hobby      string    `json:"hobby"`
	Fight      int       `json:"fight"`
	Pain       int       `json:"pain"`
	Identity
	Past
}

// Status says where a character stands with the group.
type Status string

// The statuses of a character.
const (
	Here Status = "here"
	// Arriving characters meet the others between scenes (LB-1).
	Arriving Status = "arriving"
	// Lost characters must be found by a Search (LB-38).
	Lost Status = "lost"
	Away Status = "away"
	Dead Status = "dead"
)

// Attachment is someone who gives a character a reason to live.
type Attachment struct {
	ID   ID     `json:"id"`
	Name string `json:"name"`
	// Gone is "dies" or "flees" once they are lost.
	Gone Fate `json:"gone,omitempty"`
}

// Overwhelmed characters can only sacrifice themselves in Survival (LB-6).
func (c *Character) Overwhelmed() bool { return c.Pain > c.Fight }

// acts reports whether the character is in the scene with the will to take part (LB-5).
func (c *Character) acts() bool { return c.Status == Here && !c.Absent && c.Fight > 0 }

func (c *Character) attachedTo(id ID) bool {
	return slices.ContainsFunc(c.Attachments, func(a Attachment) bool { return a.ID == id })
}

func (s *State) character(id ID) *Character {
	for i := range s.Characters {
		if s.Characters[i].ID == id {
			return &s.Characters[i]
		}
	}
	return nil
}

func (s *State) characterOf(seat game.Seat) *Character {
	for i := range s.Characters {
		if s.Characters[i].Seat == seat {
			return &s.Characters[i]
		}
	}
	return nil
}

// group is the characters who count: those who are neither away nor still to be met (LB-1).
func (s *State) group() iter.Seq[*Character] {
	return func(yield func(*Character) bool) {
		for i := range s.Characters {
			if s.Characters[i].Status == Here && !yield(&s.Characters[i]) {
				return
			}
		}
	}
}

// count is how many of the group pass a test.
func (s *State) count(test func(*Character) bool) int {
	n := 0
	for c := range s.group() {
		if test(c) {
			n++
		}
	}
	return n
}

// names are those of the group who pass a test.
func (s *State) names(test func(*Character) bool) []string {
	var names []string
	for c := range s.group() {
		if test(c) {
			names = append(names, c.Name)
		}
	}
	return names
}

func anyone(*Character) bool { return true }

func (s *State) totalPain() int {
	pain := 0
	for c := range s.group() {
		pain += c.Pain
	}
	return pain
}

// present reports whether a character or a friendly NPC is in the scene (LB-2).
func (s *State) present(id ID) bool {
	if c := s.character(id); c != nil {
		return c.Status == Here && !c.Absent
	}
	card := s.card(id)
	return card != nil && card.Friend() && !card.Absent
}

// heart is the pool for a painful memory or a Meaning Scene (LB-17, LB-33).
func (s *State) heart(c *Character) Pool {
	pool := Pool{Fight: c.Fight}
	for _, a := range c.Attachments {
		if s.present(a.ID) {
			pool.Attachments++
		}
	}
	return pool
}

// Cause says why a score or a card changed.
type Cause string

// The causes of a change to Fight or Pain.
const (
	ByBlank   Cause = "blank"
	ByWant    Cause = "want"
	ByMemory  Cause = "memory"
	ByGrief   Cause = "grief"
	ByMeaning Cause = "meaning"
	ByCare    Cause = "care"
)

// ScoreChanged moves a character's Fight or Pain by one.
type ScoreChanged struct {
	Who   ID    `json:"who"`
	Fight int   `json:"fight,omitempty"`
	Pain  int   `json:"pain,omitempty"`
	Cause Cause `json:"cause"`
	// About names the object, the empty stores, the lost friend or the partner behind the change.
	About string `json:"about,omitempty"`
}

func loseFight(d *draft, c *Character, cause Cause, about string) {
	if c.Fight > 0 { // LB-1
		d.Emit(&ScoreChanged{Who: c.ID, Fight: -1, Cause: cause, About: about})
	}
}

func (e *ScoreChanged) Apply(s *State) {
	c := s.character(e.Who)
	wasLow := c.Low()
	c.Fight += e.Fight
	c.Pain += e.Pain
	if c.Low() && !wasLow {
		s.report(News{What: OfLow, Who: c.ID})
	} else if wasLow && !c.Low() {
		s.report(News{What: OfRally, Who: c.ID})
	}
	c.Shaken = c.Shaken || e.Fight < 0
	c.Last = e
}

// Why gives the reason for the change in a few words.
func (e *ScoreChanged) Why() string {
	switch e.Cause {
	case ByBlank:
		return "no odd dice"
	case ByWant:
		return "a whole turn without " + e.About
	case ByMemory:
		return "a memory stirred by " + e.About
	case ByCare:
		return "a night with " + e.About + " close by"
	case ByStory:
		return "a turn of the story"
	case ByGrief:
		return "the loss of " + e.About
	default:
		return "a moment with " + e.About
	}
}

func (e *ScoreChanged) Tell(s *State, story *game.Story) {
	c := s.character(e.Who)
	score, from, by := "Fight", c.Fight, e.Fight
	if e.Pain != 0 {
		score, from, by = "Pain", c.Pain, e.Pain
	}
	text := fmt.Sprintf("%s’s %s goes from %d to %d: %s", c.Name, score, from, from+by, game.Sentence(e.Why()))
	after := Character{Sheet: Sheet{Fight: c.Fight + e.Fight, Pain: c.Pain + e.Pain}}
	switch {
	case after.Fight == 0 && c.Fight > 0:
		text += " " + c.Name + " can do nothing now without help."
	case after.Overwhelmed() && !c.Overwhelmed():
		text += " " + c.Name + " is overwhelmed."
	case c.Overwhelmed() && !after.Overwhelmed():
		text += " " + c.Name + " can face the day again."
	}
	chip := score + " " + signed(by)
	if len(s.Characters) > 1 {
		chip = c.Name + ": " + chip
	}
	switch {
	case e.Fight >= 0 && e.Pain <= 0:
		story.Change(text, chip, game.Good)
	case after.Fight == 0 || after.Overwhelmed():
		story.Say(game.StyleLoss, text)
	case e.Cause == ByStory: // The passage beside it says why.
		setback(story, text, chip)
	default:
		setback(story, text, chip+", "+e.Why())
	}
}

// Attached gives a character an Attachment, or gives back one who was missing.
type Attached struct {
	Who ID `json:"who"`
	To  ID `json:"to"`
	// Quiet is true where another entry tells of it.
	Quiet bool `json:"quiet,omitempty"`
}

func (e *Attached) Apply(s *State) {
	c := s.character(e.Who)
	others := game.Without(c.Attachments, func(a Attachment) bool { return a.ID == e.To })
	c.Attachments = game.With(others, Attachment{ID: e.To, Name: s.nameOf(e.To)})
}

func (e *Attached) Tell(s *State, story *game.Story) {
	if !e.Quiet {
		chip := "Attached to " + s.nameOf(e.To)
		if len(s.Characters) > 1 {
			chip = s.nameOf(e.Who) + ": attached to " + s.nameOf(e.To)
		}
		story.Change(s.nameOf(e.Who)+" takes "+s.nameOf(e.To)+" as an Attachment.", chip, game.Good)
	}
}

// Bereaved marks one of a character's Attachments as dead or missing.
type Bereaved struct {
	Who  ID   `json:"who"`
	Of   ID   `json:"of"`
	Fate Fate `json:"fate"`
}

func (e *Bereaved) Apply(s *State) {
	c := s.character(e.Who)
	c.Attachments, c.grieved = slices.Clone(c.Attachments), true
	for i := range c.Attachments {
		if c.Attachments[i].ID == e.Of {
			c.Attachments[i].Gone = e.Fate
		}
	}
}

func (*Bereaved) Tell(*State, *game.Story) {}

// grieve costs 1 Pain to each of the group who was attached to someone now lost (LB-21, LB-37). Those
// who are away only cross out the name.
func grieve(d *draft, lost ID, name string, fate Fate) {
	for i := range d.State.Characters {
		c := &d.State.Characters[i]
		if !c.attachedTo(lost) {
			continue
		}
		d.Emit(&Bereaved{Who: c.ID, Of: lost, Fate: fate})
		if c.Status == Here {
			d.Emit(&ScoreChanged{Who: c.ID, Pain: 1, Cause: ByGrief, About: name})
		}
	}
}
