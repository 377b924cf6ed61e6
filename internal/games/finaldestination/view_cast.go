package finaldestination

import (
	"cmp"
	"slices"

	"vigil/internal/game"
)

// CharacterView is one of the cast, living or dead.
type CharacterView struct {
	*Particulars
	Answers  []game.Name `json:"answers,omitempty"`
	Injuries []Injury    `json:"injuries,omitempty"`
	Scores   ScoresView  `json:"scores"`
	// Records has those that are on the evidence board, or all for Death.
	Records Records `json:"records,omitzero"`
	// Kept and Fate are for their own player and Death.
	Kept int `json:"kept,omitempty"`
	Fate int `json:"fate,omitempty"`
	// Became is the hidden score that the kept dots went to. It is for Death, and for everyone in the Epilogue.
	Became Score `json:"became,omitempty"`
}

// Particulars are the same for every seat.
type Particulars struct {
	ID ID `json:"id"`
	// Name is in full. Called is what the story calls them.
	Name     string        `json:"name"`
	Called   string        `json:"called"`
	Pronouns game.Pronouns `json:"pronouns"`
	Key      game.Word     `json:"key,omitempty"`
	// Belief is an NPC's, if Death keeps a number for them. Only one who Believes will help.
	Belief   *int `json:"belief,omitempty"`
	Believes bool `json:"believes"`
	// Lapsed is true of someone who did believe, and no longer does.
	Lapsed     bool      `json:"-"`
	Alive      bool      `json:"alive"`
	Cursed     bool      `json:"cursed,omitempty"`
	Player     string    `json:"player,omitempty"`
	Seat       game.Seat `json:"seat,omitempty"`
	Age        int       `json:"age"`
	Height     Height    `json:"height"`
	Occupation string    `json:"occupation"`
	Where      string    `json:"where,omitempty"`
	Lost       Scores    `json:"lost,omitzero"`
	// FirstSeat is the seat in which they began the story, or 0.
	FirstSeat int `json:"first_seat,omitempty"`

	keys *nameKeys
}

// ScoresView has the hidden scores only for a seat that knows them (FD-8).
type ScoresView struct {
	Scores
	Signs        *int `json:"signs,omitempty"`
	Premonitions *int `json:"premonitions,omitempty"`
}

// Equal makes it a game.Comparable.
func (c *CharacterView) Equal(other any) bool {
	o := other.(*CharacterView)
	return c == o || *c.Particulars == *o.Particulars && slices.Equal(c.Answers, o.Answers) && slices.Equal(c.Injuries, o.Injuries) &&
		c.Scores.Scores == o.Scores.Scores && sameDots(c.Scores.Signs, o.Scores.Signs) && sameDots(c.Scores.Premonitions, o.Scores.Premonitions) &&
		c.Records == o.Records && c.Kept == o.Kept && c.Fate == o.Fate && c.Became == o.Became
}

func sameDots(a, b *int) bool { return a == b || a != nil && b != nil && *a == *b }

// characters is the cast as everyone sees it.
func (s *State) characters() []*CharacterView {
	cast := make([]*CharacterView, len(s.People))
	views, particulars := make([]CharacterView, len(cast)), make([]Particulars, len(cast))
	for i := range cast {
		p := &s.People[i]
		particulars[i] = Particulars{
			ID: p.ID, Name: string(p.Name), Called: p.called, Alive: !p.Dead, Seat: p.Seat, Age: p.Age, Height: p.Height,
			Occupation: string(p.Occupation), Where: p.Where, Lost: p.Lost, Cursed: p.Cursed, FirstSeat: p.place.seat, keys: p.place.nameKeys,
			Pronouns: cmp.Or(p.Pronouns, game.They), Key: p.Key, Belief: p.Belief, Believes: p.believes(), Lapsed: p.wavered && !p.believes(),
		}
		if !p.NPC() {
			particulars[i].Player, particulars[i].Belief = s.Player(p.Seat).Name, nil
		}
		views[i] = CharacterView{
			Particulars: &particulars[i], Answers: p.Answers, Injuries: p.Injuries,
			Scores: ScoresView{Scores: p.Scores.less(p.Lost)}, Records: p.place.records.only(s.Board.Found),
		}
		cast[i] = &views[i]
	}
	return cast
}

// addHidden adds the numbers that a seat knows to a copy of the cast.
func (s *State) addHidden(v *View, seat game.Seat, mind Mind, all bool) {
	own := false
	for i := range s.People {
		own = own || s.People[i].Seat == seat && s.People[i].Keep+s.People[i].Fate > 0
	}
	if !all && !own && !mind.Signs && !mind.Premonitions {
		return
	}
	v.Characters = slices.Clone(v.Characters)
	for i := range s.People {
		p := &s.People[i]
		if !all && p.Seat != seat {
			continue
		}
		c := new(*v.Characters[i])
		v.Characters[i], c.Kept, c.Fate = c, p.Keep, p.Fate
		if all {
			c.Became, c.Records = p.keptBecame(), p.place.records
		}
		if all || mind.Signs {
			c.Scores.Signs = new(p.Signs)
		}
		if all || mind.Premonitions {
			c.Scores.Premonitions = new(p.Premonitions)
		}
	}
}
