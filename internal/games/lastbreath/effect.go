package lastbreath

import (
	"slices"
	"strings"

	"vigil/internal/game"
)

// What a scene can change, besides the four stores (LB-48).
const (
	OnFight game.Word = "fight"
	OnPain  game.Word = "pain"
	// OnComfort stands for whichever effect Sheet.Comfort gives.
	OnComfort game.Word = "comforted"
	OnLeave   game.Word = "leaves"
	OnDeath   game.Word = "dies"
)

// StoreWords name the four stores in an effect, in the order of their cards.
var StoreWords = []game.Word{"food", "water", "shelter", "clean"}

// maxStoreChange is the most by which a scene can change a store at once.
const maxStoreChange = 5

// ByStory is the cause of a change that a scene or an approach made.
const ByStory Cause = "story"

// StoreOf is the store that a word names, or 0.
func StoreOf(word game.Word) ID { return Food + ID(slices.Index(StoreWords, word)) }

// Comfort is what being comforted would do for a character now (LB-48).
func (s Sheet) Comfort() game.Effect {
	if s.Pain == 0 {
		return game.Effect{What: OnFight, Who: int(s.ID), By: 1}
	}
	return game.Effect{What: OnPain, Who: int(s.ID), By: -1}
}

// affect is LB-48.
func affect(d *draft, effect game.Effect) {
	s := d.State
	c, card, step := s.character(ID(effect.Who)), s.card(ID(effect.Who)), max(-1, min(effect.By, 1))
	switch store := s.card(StoreOf(effect.What)); {
	case !s.twelveDays() || s.Phase == Lobby || step == 0:
	case store != nil:
		spare := store.Pennies
		if s.Phase == Agreeing {
			spare -= purchases(s.Search.Pledged, store.ID)
		}
		if by := max(-spare, -maxStoreChange, min(effect.By, maxStoreChange)); by != 0 {
			d.Emit(&PenniesMoved{Card: store.ID, Delta: by, Cause: ByStory})
		}
	case c != nil && effect.What == OnComfort && step > 0:
		affect(d, c.Comfort())
	case c != nil && effect.What == OnFight && c.Fight+step >= 0:
		d.Emit(&ScoreChanged{Who: c.ID, Fight: step, Cause: ByStory})
	case c != nil && effect.What == OnPain && c.Pain+step >= 0:
		d.Emit(&ScoreChanged{Who: c.ID, Pain: step, Cause: ByStory})
	case card != nil && card.Friend() && step > 0 && (effect.What == OnLeave || effect.What == OnDeath):
		depart(d, *card, effect.What == OnDeath)
	}
}

func depart(d *draft, friend Card, dies bool) {
	if d.State.promised(friend.ID) {
		return
	}
	d.Emit(&Departed{Card: friend.ID, Dies: dies})
	if dies {
		d.Emit(&CardRemoved{Card: friend.ID, Cause: ByStory})
		grieve(d, friend.ID, friend.Name, Dies)
	} else {
		d.Emit(&WrittenOut{Card: friend.ID, Quiet: true})
	}
}

// Departed is a friend's going for good, in the course of the story.
type Departed struct {
	Card ID   `json:"card"`
	Dies bool `json:"dies,omitempty"`
}

func (e *Departed) Apply(s *State) {
	friend := s.card(e.Card).remains()
	if e.Dies {
		friend.Fate = Dies
	}
	s.Gone = game.With(s.Gone, friend)
}

func (e *Departed) Tell(s *State, story *game.Story) {
	if e.Dies {
		story.Say(game.StyleLoss, s.nameOf(e.Card)+" dies.")
	} else {
		story.Change(s.nameOf(e.Card)+" leaves the group.", s.nameOf(e.Card)+" leaves", game.Bad)
	}
}

// remains is an NPC's card without its pennies.
func (c *Card) remains() Card {
	return Card{ID: c.ID, Name: c.Name, Note: c.Note, Kind: NPC, Identity: c.Identity}
}

// EffectWords gives effects as in "Water +2, Fight −1".
func EffectWords(effects []game.Effect) string {
	words := make([]string, len(effects))
	for i, effect := range effects {
		words[i] = game.Capital(string(effect.What)) + " " + signed(effect.By)
	}
	return strings.Join(words, ", ")
}
