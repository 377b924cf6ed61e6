package lastbreath

import (
	"cmp"

	"vigil/internal/game"
)

var (
	errBadKind    = game.Invalid("bad_kind", "The GM can bring in an npc, an object or a crisis.")
	errBadFate    = game.Invalid("bad_fate", "A doomed survivor either dies or flees.")
	errTooFresh   = game.Conflict("card_too_new", "A card that arrived in this step cannot attack until the next turn.")
	errBadTarget  = game.Conflict("bad_target", "An attack takes a penny from one of the players’ cards.")
	errCleanSafe  = game.Conflict("clean_is_safe", "Clean cannot be attacked. Only corpses lower it.")
	errBadSource  = game.Conflict("bad_source", "Only a hostile survivor can spend another card’s pennies, and only an object’s.")
	errStoreStays = game.Conflict("store_stays", "Food, Water, Shelter and Clean cannot be removed from play.")
	errNotEmpty   = game.Conflict("card_not_empty", "A doom penny can only go beside a card with no pennies on it.")
	errDoomed     = game.Conflict("already_doomed", "That card can take no more doom pennies.")
	errOtherFate  = game.Conflict("other_fate", "The first doom penny decided whether they die or flee. The rest of the pile must say the same.")
)

// gmCard gives one of the GM's cards, during the GM's step.
func (s *State) gmCard(seat game.Seat, id ID) (*Card, *game.Refusal) {
	if refusal := s.gmMay(seat, Menacing); refusal != nil {
		return nil, refusal
	}
	switch card := s.card(id); {
	case card == nil:
		return nil, errUnknownCard
	case !card.GM:
		return nil, errNotGMs
	default:
		return card, nil
	}
}

// Bring spends a GM's penny on a new NPC, object or crisis (LB-10).
type Bring struct {
	game.Head
	game.Describing
	Kind game.Word `json:"kind"`
	Name game.Name `json:"name"`
	Note game.Line `json:"note,omitempty"`
	Identity
}

// Check is LB-10.
func (m *Bring) Check(s *State, seat game.Seat) *game.Refusal {
	if refusal := s.gmMay(seat, Menacing); refusal != nil {
		return refusal
	}
	if cardIdeas[Kind(m.Kind)] == nil {
		return errBadKind
	}
	return cmp.Or(s.GM.afford(nil), m.check(), s.roomFor(m.Name))
}

func (m *Bring) Play(d *draft) {
	card := Card{Name: string(m.Name), Note: string(m.Note), Kind: Kind(m.Kind), GM: true, Identity: m.Identity}
	if card.Name == "" {
		card.Name = d.State.unused(cardIdeas[card.Kind])
	}
	if card.Kind == Crisis {
		card.Pennies = 1
	}
	addCard(d, card, 0)
}

// Strengthen adds the GM's pennies to one of the GM's cards (LB-10).
type Strengthen struct {
	game.Head
	Card  ID   `json:"card"`
	Count *int `json:"count,omitempty"`
}

// Check is LB-10.
func (m *Strengthen) Check(s *State, seat game.Seat) *game.Refusal {
	_, refusal := s.gmCard(seat, m.Card)
	return cmp.Or(refusal, s.GM.afford(m.Count))
}

func (m *Strengthen) Play(d *draft) {
	fund(d, &PenniesMoved{Card: m.Card, Delta: amount(m.Count), Cause: BySpending})
}

// Doom lays a GM's penny beside an empty card (LB-11).
type Doom struct {
	game.Head
	Card ID `json:"card"`
	// Fate is for an NPC: dies, which is the default, or flees. A pile keeps the fate of its first penny.
	Fate game.Word `json:"fate,omitempty"`
	// Count can be more than 1 where doom pennies stack (LB-44).
	Count *int `json:"count,omitempty"`
	// Threat is the id of the scene that tells of it.
	Threat game.Word `json:"threat,omitempty"`
}

// Check is LB-7 and LB-11.
func (m *Doom) Check(s *State, seat game.Seat) *game.Refusal {
	if refusal := cmp.Or(s.gmMay(seat, Menacing), s.GM.afford(m.Count)); refusal != nil {
		return refusal
	}
	switch card := s.card(m.Card); {
	case card == nil:
		return errUnknownCard
	case card.Kind == Store:
		return errStoreStays
	case card.Kind == Corpse:
		return errIsCorpse
	case !card.Empty():
		return errNotEmpty
	case card.Doom > 0 && (!s.twelveDays() || s.due(card)): // LB-44: a pile is laid in one step, so all of it can be answered.
		return errDoomed
	case amount(m.Count) > 1 && !s.twelveDays():
		return errDoomed
	case m.Fate != "" && Fate(m.Fate) != Dies && Fate(m.Fate) != Flees:
		return errBadFate
	case m.Fate != "" && card.Kind == NPC && card.Doom > 0 && Fate(m.Fate) != card.Fate:
		return errOtherFate
	}
	return nil
}

func (m *Doom) Play(d *draft) {
	doom := &DoomChanged{Card: m.Card, Delta: amount(m.Count), Threat: m.Threat}
	if card := d.State.card(m.Card); card.Kind == NPC && card.Doom == 0 {
		doom.Fate = cmp.Or(Fate(m.Fate), Dies)
	}
	d.Emit(doom)
}

// Attack spends a penny from a card of the GM's to take a penny from one of the players' (LB-12).
type Attack struct {
	game.Head
	Card   ID `json:"card"`
	Target ID `json:"target"`
	// Using is an object whose penny a hostile NPC spends in place of their own.
	Using ID `json:"using,omitempty"`
	// Count makes the same attack several times.
	Count *int `json:"count,omitempty"`
}

// Check is LB-12.
func (m *Attack) Check(s *State, seat game.Seat) *game.Refusal {
	attacker, refusal := s.gmCard(seat, m.Card)
	if refusal != nil {
		return refusal
	}
	source, target := s.card(cmp.Or(m.Using, m.Card)), s.card(m.Target)
	switch {
	case s.fresh(attacker):
		return errTooFresh
	case source == nil || target == nil:
		return errUnknownCard
	case source != attacker && (attacker.Kind != NPC || source.Kind != Object || !source.GM):
		return errBadSource
	case !target.Players():
		return errBadTarget
	case target.ID == Clean:
		return errCleanSafe
	case amount(m.Count) < 1:
		return errBadCount
	case min(source.Pennies, target.Pennies) < amount(m.Count):
		return errCardEmpty
	}
	return nil
}

func (m *Attack) Play(d *draft) {
	d.Emit(&PenniesMoved{Card: m.Target, Delta: -amount(m.Count), Cause: ByAttack, By: m.Card})
	drain(d, &PenniesMoved{Card: cmp.Or(m.Using, m.Card), Delta: -amount(m.Count), Cause: ByEffort})
}

// fresh reports whether a card came into play in this turn, and so cannot attack yet.
func (s *State) fresh(card *Card) bool { return card.arrived == s.Turns }
