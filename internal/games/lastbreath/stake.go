package lastbreath

import (
	"cmp"
	"slices"
	"strings"

	"vigil/internal/dice"
	"vigil/internal/game"
)

// The limits of an approach's stakes (LB-46).
const (
	// UsualNeed is how many successes make an approach go well, unless it says otherwise.
	UsualNeed = 3
	MaxNeed   = 6
	maxShift  = 3
	// MaxStakes is how many things it can change for certain, and how many it can risk.
	MaxStakes = 6
)

// Stakes are what an approach changes, besides whose training fits it (LB-46).
type Stakes struct {
	Price game.Line `json:"price,omitempty"`
	// Dice are added to the character's roll, and Trouble to the GM's. Either can be below 0.
	Dice    int `json:"dice,omitempty"`
	Trouble int `json:"trouble,omitempty"`
	// Sure comes with the roll, and Risks if it goes badly.
	Sure  []game.Effect `json:"sure,omitempty"`
	Risks []game.Effect `json:"risks,omitempty"`
	// It goes well with Needs successes or, if it is Against a crisis or the doom beside a friend, when that is gone.
	Needs   int `json:"needs,omitempty"`
	Against ID  `json:"against,omitempty"`
	// Excludes is true if taking it rules out the turn's other approaches. Owner is the character whose own trouble it meets.
	Excludes bool `json:"excludes,omitempty"`
	Owner    ID   `json:"owner,omitempty"`
}

var errStakes = game.Invalid("bad_approach", "An approach can add or take up to 3 dice, need up to 6 successes, and change a store by up to 5, or Fight or Pain by 1.")

func (k *Stakes) check(s *State) *game.Refusal {
	effects := slices.Concat(k.Sure, k.Risks)
	unsound := func(e game.Effect) bool {
		if StoreOf(e.What) != 0 {
			return !upTo(e.By, maxStoreChange)
		}
		return e.What != OnFight && e.What != OnPain || !upTo(e.By, 1)
	}
	switch {
	case !upTo(k.Dice, maxShift) || !upTo(k.Trouble, maxShift) || k.Needs < 0 || k.Needs > MaxNeed || len(effects) > 2*MaxStakes || slices.ContainsFunc(effects, unsound):
		return errStakes
	case k.Against != 0 && s.card(k.Against) == nil:
		return errUnknownCard
	case k.Owner != 0 && s.character(k.Owner) == nil:
		return errNoSuchPerson
	case !s.twelveDays() && (k.Dice != 0 || k.Trouble != 0 || len(effects) > 0):
		return errByTheBook
	}
	return nil
}

func upTo(n, most int) bool { return -most <= n && n <= most }

// Standing is how many pennies it takes to be rid of a card's danger: its doom, or all of a crisis.
func (c *Card) Standing() int {
	if c.Kind == Crisis {
		return c.Pennies
	}
	return c.Doom
}

// approachOf is the approach that a character has taken in this turn, or nil.
func (s *State) approachOf(c *Character) *Approach {
	if c.Hand.Approach == 0 {
		return nil
	}
	return &s.Scene.Approaches[c.Hand.Approach-1]
}

// shifted is a pool with an approach's dice. A roll keeps at least one.
func (p Pool) shifted(by int) Pool {
	p.Approach = max(by, min(0, 1-p.Size()))
	return p
}

// trouble is what the approaches that have been taken add to the GM's dice.
func (s *State) trouble() (extra int) {
	for c := range s.group() {
		if a := s.approachOf(c); a != nil {
			extra += a.Trouble
		}
	}
	return extra
}

func pay(d *draft, c *Character, effects []game.Effect) {
	for _, effect := range effects {
		effect.Who = int(c.ID)
		affect(d, effect)
	}
}

// goesWell judges an approach once the pennies are spent. Those who took the same one share its result.
func (s *State) goesWell(c *Character) bool {
	a := s.approachOf(c)
	if a != nil && a.Against != 0 {
		return s.card(a.Against) == nil || s.card(a.Against).Standing() == 0
	}
	return s.count(func(other *Character) bool {
		together := other == c || a != nil && other.Hand.Approach == c.Hand.Approach
		return together && other.Hand.Rolled != nil && other.Hand.Rolled.Roll.Faces.Odd() >= a.Need()
	}) > 0
}

// Need is how many successes make it go well. It is the usual number for a turn with no approach.
func (a *Approach) Need() int {
	if a == nil {
		return UsualNeed
	}
	return cmp.Or(a.Needs, UsualNeed)
}

// judgeApproaches is LB-46.
func judgeApproaches(d *draft) {
	s, judged := d.State, &TurnJudged{}
	for c := range s.group() {
		if c.Hand.Rolled != nil && s.goesWell(c) {
			judged.Well = append(judged.Well, c.ID)
		}
	}
	d.Emit(judged)
	for c := range s.group() {
		if a := s.approachOf(c); a != nil && s.carriesOut(c) && !c.Hand.Well {
			pay(d, c, a.Risks)
		}
	}
}

// TurnJudged says for whom the turn went well.
type TurnJudged struct {
	Well []ID `json:"well,omitempty"`
}

func (e *TurnJudged) Apply(s *State) {
	for _, id := range e.Well {
		s.hand(id).Well = true
	}
	s.report(News{What: OfTurn})
	if s.Scene.Turn == 1 { // Later turns are about whatever came up, and not the place.
		s.noteVisit(func(v *Visit) { v.Well = len(e.Well) > 0 })
	}
	for i := range s.Cards {
		if card := &s.Cards[i]; card.Threat != "" && card.Doom == 0 {
			s.report(News{What: OfRescue, Who: card.ID, Source: card.Threat, Well: true})
			card.Threat = ""
		}
	}
}

func (*TurnJudged) Tell(*State, *game.Story) {}

// WellOdds is the chance that a pool has at least some number of successes.
func WellOdds(pool, needs int) float64 { return 1 - dice.Fewer(pool, needs).Float() }

// approachGain gives an approach's dice, and what it changes for certain.
func (s *State) approachGain(c *Character, a *Approach, pool Pool) string {
	parts := []string{game.Dice(pool.Size())}
	if work := SkillWords[a.Skill]; work != "" {
		parts[0] += " for " + work
	}
	if pool.Trained > 0 {
		parts[0] += ", with " + signed(pool.Trained) + " from " + pool.Training
	}
	if card := s.card(a.Against); card != nil && s.count((*Character).acts) > 1 {
		parts = append(parts, "It takes "+Pennies(card.Standing())+" between you")
	} else if card != nil {
		parts = append(parts, "It takes "+Pennies(card.Standing()))
	}
	if a.Trouble != 0 {
		parts = append(parts, "The GM’s dice "+signed(a.Trouble))
	}
	if sure := game.Without(a.Sure, func(e game.Effect) bool { return s.idle(c, e) }); len(sure) > 0 {
		parts = append(parts, s.certainty(c, a)+": "+s.stakeWords(sure))
	}
	return sentences(parts...)
}

// stakeWords tells a group that the stores gain or pay once for each of them who takes an approach.
func (s *State) stakeWords(effects []game.Effect) string {
	if s.count((*Character).acts) > 1 && slices.ContainsFunc(effects, func(e game.Effect) bool { return StoreOf(e.What) != 0 }) {
		return EffectWords(effects) + " per person"
	}
	return EffectWords(effects)
}

// certainty says how sure a character can be of what an approach changes, since another's may overrule it (LB-46).
func (s *State) certainty(c *Character, a *Approach) string {
	rival := func(other Approach) bool { return other.Words != a.Words && (other.Excludes || other.Owner != 0) }
	if a.Owner != c.ID && s.count((*Character).acts) > 1 && slices.ContainsFunc(s.Scene.Approaches, rival) {
		return "Unless you are overruled"
	}
	return "For certain"
}

// approachRisk gives an approach's odds of going badly, what that costs, and its price.
func (s *State) approachRisk(a *Approach, pool Pool) string {
	var losses []string
	chance, need, card := "If it goes badly", a.Need(), s.card(a.Against)
	if card != nil {
		need, losses = card.Standing(), []string{card.atStake()}
	}
	if len(a.Risks) > 0 {
		losses = append(losses, s.stakeWords(a.Risks))
	}
	switch odds := dice.Fewer(pool.Size(), need).Percent() + " to go badly"; {
	case s.count((*Character).acts) == 1:
		chance = game.Capital(odds)
	case card == nil: // Another's roll at the same approach can save it. Against a card, everyone's pennies count.
		chance = "Alone, " + odds
	}
	var badly, blank string
	if len(losses) > 0 {
		badly = chance + ": " + strings.Join(losses, ", and ")
	}
	if a.Choice == "" {
		blank = blankRisk(pool)
	}
	return sentences(badly, blank, string(a.Price))
}

// atStake is what follows if a card's danger is not met in this turn.
func (c *Card) atStake() string {
	if c.Kind == Crisis {
		return "it grows, and strikes the stores"
	}
	return c.Name + " is lost"
}

// idle reports whether an effect would take from what is at 0 already.
func (s *State) idle(c *Character, e game.Effect) bool {
	if store := StoreOf(e.What); store != 0 {
		return e.By < 0 && s.card(store).Pennies == 0
	}
	return e.By < 0 && e.What == OnPain && c.Pain == 0
}

// sentences joins those that are not empty.
func sentences(parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, game.Sentence(part))
		}
	}
	return strings.Join(kept, " ")
}
