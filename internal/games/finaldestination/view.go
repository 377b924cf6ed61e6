package finaldestination

import (
	"cmp"
	"slices"

	"vigil/internal/game"
)

// View is what a seat sees. It is built by adding what that seat may know: Pattern and Secrets are there
// only for Death, and for everyone in the Epilogue.
type View struct {
	game.Frame
	Phase Phase `json:"phase"`
	// Me is this seat's living character, or 0.
	Me         ID              `json:"me"`
	Characters []CharacterView `json:"characters"`
	Questions  []string        `json:"questions,omitempty"`
	Vision     *Vision         `json:"vision,omitempty"`
	Attempt    *AttemptView    `json:"attempt,omitempty"`
	Past       []PastView      `json:"past"`
	// Heard is what this seat was told in private.
	Heard   []Secret   `json:"heard"`
	Theory  TheoryView `json:"theory"`
	Errands Errands    `json:"errands,omitzero"`
	// Automated is true if the table began with no person as Death.
	Automated bool `json:"-"`
	// Knows lists the parts of the rules that this seat has come upon.
	Knows   []string     `json:"knows,omitempty"`
	Pattern *PatternView `json:"pattern,omitempty"`
	Secrets *Secrets     `json:"secrets,omitempty"`
	// Plots are the attempts that are over, and Signs every Signs roll. They come with Secrets, but apart, since they
	// change far less often.
	Plots   []PlotView `json:"plots,omitzero"`
	Signs   []SignView `json:"signs,omitzero"`
	Verdict string     `json:"verdict,omitempty"`
}

// CharacterView is one of the cast, living or dead.
type CharacterView struct {
	ID ID `json:"id"`
	// Name is in full. Called is what the story calls them.
	Name       string      `json:"name"`
	Called     string      `json:"called"`
	Alive      bool        `json:"alive"`
	Player     string      `json:"player,omitempty"`
	Seat       game.Seat   `json:"seat,omitempty"`
	Age        int         `json:"age"`
	Height     Height      `json:"height"`
	Occupation string      `json:"occupation"`
	Answers    []game.Name `json:"answers,omitempty"`
	Where      string      `json:"where,omitempty"`
	Scores     ScoresView  `json:"scores"`
	Lost       Scores      `json:"lost,omitzero"`
	Injuries   []Injury    `json:"injuries,omitempty"`
	Cursed     bool        `json:"cursed,omitempty"`
	// FirstSeat is the seat in which they began the story, or 0.
	FirstSeat int `json:"first_seat,omitempty"`
	// Kept and Fate are for their own player and Death.
	Kept int `json:"kept,omitempty"`
	Fate int `json:"fate,omitempty"`

	keys *nameKeys
}

// ScoresView has the hidden scores only for a seat that knows them (FD-8).
type ScoresView struct {
	Scores
	Signs        *int `json:"signs,omitempty"`
	Premonitions *int `json:"premonitions,omitempty"`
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
}

// TheoryView is the latest theory, and what Death has said of any.
type TheoryView struct {
	Words     string    `json:"words,omitempty"`
	Verdict   game.Word `json:"verdict,omitempty"`
	Confirmed Rule      `json:"confirmed,omitzero"`
	Refuted   []Rule    `json:"refuted,omitempty"`
	// Order is the living, as the confirmed rule would sort them.
	Order []ID `json:"order,omitempty"`
}

// Character finds one of the cast.
func (v *View) Character(id ID) *CharacterView {
	if id < 1 || int(id) > len(v.Characters) {
		return nil
	}
	return &v.Characters[id-1]
}

// Names lists what the story calls some people.
func (v *View) Names(ids []ID) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = v.Character(id).Called
	}
	return game.List(names)
}

// viewer has what everyone may see, and the latest views of Death and of a player.
type viewer struct {
	state         *State
	public        View
	death, player ownView
}

// ownView is a view, and the memory for the parts that are its seat's alone.
type ownView struct {
	View
	cast   []CharacterView
	hidden [][2]int
}

// Look builds what everyone may see.
func (s *State) Look(old game.Viewer) game.Viewer {
	w, _ := old.(*viewer)
	if w == nil {
		w = &viewer{}
	}
	w.state = s
	s.show(&w.public)
	return w
}

func (w *viewer) View(seat game.Seat) game.View   { return w.view(seat, false) }
func (w *viewer) Glance(seat game.Seat) game.View { return w.view(seat, true) }
func (w *viewer) Public() game.View               { return &w.public }

// view adds what a seat knows.
func (w *viewer) view(seat game.Seat, glance bool) game.View {
	v := &w.player
	if seat == game.GM {
		v = &w.death
	}
	old := v.Frame
	v.View = w.public
	v.Reuse(&old)
	w.state.add(v, seat, glance)
	return &v.View
}

func (s *State) show(v *View) {
	*v = View{
		Frame: game.Frame{Over: s.Phase == Over, Title: cmp.Or(s.Vision.Title, "An ordinary day")},
		Phase: s.Phase, Characters: game.Sized(v.Characters, len(s.People)), Questions: s.Questions, Errands: s.Errands, Automated: s.automated,
		Attempt: s.attemptView(), Past: s.shown.past, Heard: []Secret{},
		Theory: TheoryView{Words: s.Theory.Words, Verdict: s.Theory.Verdict, Confirmed: s.Theory.Confirmed, Refuted: s.Theory.Refuted},
	}
	for i := range s.People {
		v.Characters[i] = s.characterView(&s.People[i])
	}
	if s.Phase == Over {
		v.Verdict = s.verdict()
	}
}

// pastView is made once, as an attempt ends.
func pastView(a *Attempt) PastView {
	view := PastView{Place: a.Place, Present: a.Present, Dead: a.Dead, Hurt: a.Hurt, Cast: len(a.before)}
	if a.Meant {
		view.Meant = a.Targets[:a.Reached+1]
	}
	return view
}

func (s *State) add(v *ownView, seat game.Seat, glance bool) {
	mind, all, me := s.knows(seat), seat == game.GM || s.Phase == Over, s.characterOf(seat)
	if v.Vision = s.visionView(mind, all); mind.Secrets != nil {
		v.Heard = mind.Secrets
	}
	if me != nil {
		v.Me = me.ID
	}
	if me != nil && s.Phase == Acting && s.mayHelp(me) == nil {
		v.Attempt = new(*v.Attempt)
		v.Attempt.Chance = s.chance(me, !s.Attempt.alert(me.ID))
	}
	s.addHidden(v, seat, mind, all)
	if rule := s.Theory.Confirmed; rule.By != "" && (rule.By != ByVision || v.Vision.Order != nil) {
		v.Theory.Order = s.order(rule)
	}
	rewound := len(s.Attempt.Seers) > 0
	for i := range s.Past {
		rewound = rewound || len(s.Past[i].Seers) > 0
	}
	for i, known := range []bool{mind.Signs, mind.Premonitions, rewound, false} {
		if known || all {
			v.Knows = append(slices.Grow(v.Knows, 4-i), []string{"signs", "premonitions", "rewind", "death"}[i])
		}
	}
	if all {
		v.Pattern, v.Secrets, v.Plots, v.Signs = s.patternView(), s.secrets(), s.shown.plots, s.shown.signs
	}
	if seat == game.GM {
		v.Dealt = s.Dealt
	}
	s.offer(seat, &v.Frame, glance)
	v.Prompt = s.prompt(seat, &v.View)
}

func (s *State) characterView(p *Person) CharacterView {
	c := CharacterView{
		ID: p.ID, Name: string(p.Name), Called: p.called, Alive: !p.Dead, Seat: p.Seat, Age: p.Age, Height: p.Height,
		Occupation: string(p.Occupation), Answers: p.Answers, Where: p.Where, Lost: p.Lost, Injuries: p.Injuries, Cursed: p.Cursed, FirstSeat: p.place.seat,
		Scores: ScoresView{Scores: p.Scores.less(p.Lost)}, keys: p.place.nameKeys,
	}
	if !p.NPC() {
		c.Player = s.Player(p.Seat).Name
	}
	return c
}

// addHidden adds the numbers that a seat knows to a copy of the cast.
func (s *State) addHidden(v *ownView, seat game.Seat, mind Mind, all bool) {
	own := false
	for i := range s.People {
		own = own || s.People[i].Seat == seat && s.People[i].Keep+s.People[i].Fate > 0
	}
	if !all && !own && !mind.Signs && !mind.Premonitions {
		return
	}
	v.cast, v.hidden = game.Sized(v.cast, len(s.People)), game.Sized(v.hidden, len(s.People))
	copy(v.cast, v.Characters)
	v.Characters = v.cast
	for i := range s.People {
		p, c, hidden := &s.People[i], &v.cast[i], v.hidden
		if !all && p.Seat != seat {
			continue
		}
		c.Kept, c.Fate, hidden[i] = p.Keep, p.Fate, [2]int{p.Signs, p.Premonitions}
		if all || mind.Signs {
			c.Scores.Signs = &hidden[i][0]
		}
		if all || mind.Premonitions {
			c.Scores.Premonitions = &hidden[i][1]
		}
	}
}

func (s *State) visionView(mind Mind, all bool) *Vision {
	if s.Vision.Seer == 0 {
		return nil
	}
	view := &Vision{Title: s.Vision.Title, Seer: s.Vision.Seer}
	if all || !s.Vision.Private || slices.ContainsFunc(mind.Secrets, func(secret Secret) bool { return secret.Kind == OfVision }) {
		view.Order = s.Vision.Order
	}
	if all {
		view.Stages = s.Vision.Stages
	}
	return view
}

func (s *State) attemptView() *AttemptView {
	a := &s.Attempt
	if !a.Open {
		return nil
	}
	view := &AttemptView{
		Number: len(s.Past) + 1, Place: a.Place, Things: a.things, Present: a.Present,
		Alert: append([]ID{}, s.ids(func(p *Person) bool { return a.alert(p.ID) })...), Beats: beatViews(a.Beats),
		Informed: a.Informed, Clear: a.Clear, NewCourse: a.NewCourse,
	}
	if len(a.Script) > 0 {
		view.Foreseen = beatViews(a.Script)
	}
	return view
}

func beatViews(beats []Beat) []BeatView {
	views := make([]BeatView, len(beats))
	for i, b := range beats {
		views[i] = BeatView{Words: string(b.Words), Who: b.Who, Skill: b.Skill, Helpless: b.Helpless, Wounds: b.Wounds}
		if b.Check != nil {
			views[i].Roller, views[i].Passed, views[i].Roll = b.Check.Who, b.Check.Passed, b.Check.shown()
		}
	}
	return views
}
