package game

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// The moves and events of the story, which are the same in every game.

// NewMoves lists a game's own moves, and those that every game has.
func NewMoves(own map[string]Move) *Catalog[Move] {
	maps.Copy(own, map[string]Move{
		StopMove: &Stop{}, TellMove: &Tell{}, deedMove: &Do{}, dropMove: &DropChoices{}, pictureMove: &ShowPicture{}, faceMove: &ChooseFace{},
	})
	return NewCatalog(own)
}

// TellMove is the type of a Tell.
const TellMove = "tell-scene"

const deedMove, dropMove = "deed", "drop-choices"

var (
	errGMOnly    = Forbidden("gm_only", "Only the GM can make that move.")
	errNoScene   = Invalid("bad_scene", "There is no scene in that.")
	errManyFacts = Conflict("too_many_facts", fmt.Sprintf("A story can have at most %d facts and threads, and a move %d scenes.", MaxFacts, MaxFrom))
	errChoosing  = Conflict("choice_open", "The story is waiting for a choice.")
	errNoDeed    = Conflict("no_choice", "You have no such choice to make.")
)

// checkScenes checks the scenes that come with a move.
func (b *Base) checkScenes(seat Seat, scenes []Telling) *Refusal {
	switch {
	case len(scenes) == 0:
		return nil
	case seat != GM:
		return errGMOnly
	case len(scenes) > MaxFrom || len(b.Memory.Facts)+len(b.Memory.Threads) > MaxFacts || len(b.Memory.Open) > MaxSeats:
		return errManyFacts
	}
	for i := range scenes {
		if refusal := scenes[i].check(len(b.Players)); refusal != nil {
			return refusal
		}
	}
	return nil
}

// Tell is the GM telling scenes, and making no other move.
type Tell struct {
	Head
	// Lesson is true if its words teach a rule, and are no part of the story.
	Lesson bool `json:"lesson,omitempty"`
}

func (m *Tell) check(seat Seat) *Refusal {
	if seat != GM {
		return errGMOnly
	}
	if len(m.Scenes()) == 0 {
		return errNoScene
	}
	return nil
}

// SceneTold is a scene being remembered. Its words are in the move's narration.
type SceneTold struct{ Telling }

func (e *SceneTold) record(s State, _ *Story) {
	b := s.Shared()
	b.Memory.Remember(&e.Telling)
	if len(e.Deeds) > 0 {
		b.steps++
	}
}

// choice is the first scene whose choices a seat may answer, or nil. Those of someone who has left fall to the others.
func (b *Base) choice(seat Seat) *Telling {
	for _, open := range b.Memory.Open {
		if seat != GM && !b.Player(seat).Away && (open.Chooser == seat || open.Chooser == GM || b.Player(open.Chooser).Away) {
			return open
		}
	}
	return nil
}

// Choosing reports whether the story is waiting for a choice. The game then waits too.
func Choosing(s State) bool { return len(s.Shared().Memory.Open) > 0 && !s.Over() }

// Choosers lists the seats that have one of the story's choices to make.
func Choosers(s State) (seats []Seat) {
	for seat := Seat(1); int(seat) <= len(s.Shared().Players) && Choosing(s); seat++ {
		if s.Shared().choice(seat) != nil {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Do picks one of a scene's choices.
type Do struct {
	Head
	Scene Word `json:"scene"`
	Deed  Word `json:"deed"`
	// Answer is the chooser's own few words, if the choice asks for some.
	Answer Line `json:"answer,omitempty"`
}

func (m *Do) deed(b *Base, seat Seat) (*Telling, *Deed) {
	open := b.choice(seat)
	for i := 0; open != nil && open.Scene == m.Scene && i < len(open.Deeds); i++ {
		if open.Deeds[i].ID == m.Deed {
			return open, &open.Deeds[i]
		}
	}
	return nil, nil
}

func (r *Rules[S, V]) do(d *Draft[S], m *Do) {
	b := d.State.Shared()
	open, deed := m.deed(b, d.Seat)
	done := &DeedDone{
		Seat: d.Seat, Open: slices.Index(b.Memory.Open, open), Label: deed.Label, Answer: Prose(deed.Answer),
		Telling: Telling{Scene: open.Scene, Choice: deed.ID, Tick: open.Tick, Cast: open.Cast, Upshot: deed.Upshot},
	}
	if deed.Asks != nil && m.Answer != "" {
		fact := *deed.Asks
		fact.Text, done.Said = Line(strings.TrimRight(string(m.Answer), ".")), m.Answer
		done.Telling.Sets = With(deed.Sets, FactChange{Fact: fact})
	}
	d.Emit(done)
	r.affect(d, deed.Effects)
}

func (r *Rules[S, V]) affect(d *Draft[S], effects []Effect) {
	for _, effect := range effects {
		if r.Affect != nil && !d.State.Over() {
			r.Affect(d, effect)
		}
	}
}

// DeedDone is a choice, and what came of it.
type DeedDone struct {
	Revealing
	Seat Seat `json:"seat"`
	// Open is the scene's place among those that were waiting.
	Open    int     `json:"open"`
	Label   Line    `json:"label"`
	Said    Line    `json:"said,omitempty"`
	Answer  Prose   `json:"answer"`
	Telling Telling `json:"telling"`
}

func (e *DeedDone) record(s State, story *Story) {
	b := s.Shared()
	b.Memory.Open = slices.Delete(slices.Clone(b.Memory.Open), e.Open, e.Open+1)
	b.Memory.Remember(&e.Telling)
	if len(b.Memory.Open) == 0 { // Until then the others' own choices are still good.
		b.steps++
	}
	if story == nil {
		return
	}
	story.Add(Everyone, Entry{Style: StyleStory, By: s.Voice(e.Seat), Text: string(e.Label), Deed: true})
	if e.Said != "" {
		story.Add(Everyone, Entry{Style: StyleStory, By: s.Voice(e.Seat), Text: string(e.Said)})
	}
	if e.Answer != "" {
		story.Add(Everyone, Entry{Style: StyleGM, By: s.Voice(GM), Text: string(e.Answer)})
	}
}

// offerChoices puts the story's choices in the place of the game's moves.
func offerChoices(s State, frame *Frame, seat Seat) {
	b := s.Shared()
	var names []string
	for _, chooser := range Choosers(s) {
		names = append(names, s.Voice(chooser))
	}
	frame.Prompt = Prompt{Title: "Waiting for " + cmp.Or(Either(names), "a player"), Detail: "The story has a choice for them, and then it goes on for everyone.", Rule: frame.Prompt.Rule}
	if seat == GM {
		drop := Offer{Label: "Go on without their choice", Move: &DropChoices{Head: Head{Type: dropMove}}}
		frame.Moves, frame.SideMoves = []Offer{}, slices.Concat([]Offer{drop}, frame.Moves, frame.SideMoves)
		return
	}
	frame.Moves = []Offer{}
	frame.SideMoves = slices.DeleteFunc(frame.SideMoves, func(o Offer) bool { return o.Move.Common().Type != StopMove })
	open := b.choice(seat)
	if open == nil {
		if first := b.Memory.Open[0]; first.Chooser == 0 { // Every player has these, so the shared screen may show them.
			frame.Prompt.Detail = Sentence("They can choose " + first.deedWords())
		}
		return
	}
	frame.Prompt.Yours, frame.Prompt.Title, frame.Prompt.Detail = true, "What do you do?", ""
	if open.Chooser != seat && len(names) > 1 {
		frame.Prompt.Detail = "One of you chooses for all."
	}
	for _, deed := range open.Deeds {
		offer := Offer{Label: string(deed.Label), Hint: string(deed.Price), Move: &Do{Head: Head{Type: deedMove}, Scene: open.Scene, Deed: deed.ID}}
		if deed.Asks != nil {
			offer.Fields = []Field{{Key: "answer", Label: "In a few words", Kind: FieldLine}}
		}
		frame.Moves = append(frame.Moves, offer)
	}
	frame.ForAll = open.Chooser != seat
}

func (t *Telling) deedWords() string {
	var labels []string
	for _, deed := range t.Deeds {
		labels = append(labels, "“"+string(deed.Label)+"”")
	}
	return Either(labels)
}

// Met has what someone who sits down was told in their earlier games.
type Met struct {
	Entries []uint32 `json:"entries"`
}

func (e *Met) record(s State, _ *Story) {
	met := map[uint32]int{}
	maps.Copy(met, s.Shared().Memory.Met)
	for _, number := range e.Entries {
		met[number]++
	}
	s.Shared().Memory.Met = met
}
