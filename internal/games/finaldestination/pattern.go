package finaldestination

import (
	"cmp"
	"slices"
	"sync"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"vigil/internal/game"
)

// Rule is a way to put the cast in order (FD-1).
type Rule struct {
	By      game.Word `json:"by" enum:"seat,given,surname,age,height,vision,row,ticket,birthday,hand"`
	Reverse bool      `json:"reverse,omitempty"`
}

// What a rule can go by.
const (
	BySeat    game.Word = "seat"
	ByGiven   game.Word = "given"
	BySurname game.Word = "surname"
	ByAge     game.Word = "age"
	ByHeight  game.Word = "height"
	ByVision  game.Word = "vision"
	ByHand    game.Word = "hand"
	// These go by records (FD-H3).
	ByRow      game.Word = "row"
	ByTicket   game.Word = "ticket"
	ByBirthday game.Word = "birthday"
)

var ruleWords = map[game.Word][2]string{
	ByAge:      {"Youngest to oldest", "Oldest to youngest"},
	ByHeight:   {"Shortest to tallest", "Tallest to shortest"},
	ByGiven:    {"Given names, A to Z", "Given names, Z to A"},
	BySurname:  {"Surnames, A to Z", "Surnames, Z to A"},
	ByVision:   {"The order of death in the vision", "The vision’s deaths, backwards"},
	BySeat:     {"Seat order, first to last", "Seat order, last to first"},
	ByRow:      {"Seat numbers on the day, low to high", "Seat numbers on the day, high to low"},
	ByTicket:   {"Ticket numbers, low to high", "Ticket numbers, high to low"},
	ByBirthday: {"Birthdays, January to December", "Birthdays, December to January"},
	ByHand:     {"A rule of Death’s own", "A rule of Death’s own"},
}

// Rules are the twelve that are on offer.
var Rules = []Rule{
	{ByVision, false}, {ByVision, true}, {ByAge, false}, {ByAge, true}, {ByHeight, false}, {ByHeight, true},
	{ByGiven, false}, {ByGiven, true}, {BySurname, false}, {BySurname, true}, {BySeat, false}, {BySeat, true},
}

// AllRules are the twelve, and then those that go by records (FD-H3).
var AllRules = slices.Concat(Rules, []Rule{{ByRow, false}, {ByRow, true}, {ByTicket, false}, {ByTicket, true}, {ByBirthday, false}, {ByBirthday, true}})

func (r Rule) String() string {
	if r.Reverse {
		return ruleWords[r.By][1]
	}
	return ruleWords[r.By][0]
}

// Pattern is Death's secret order, and how far along it Death has come.
type Pattern struct {
	Rule
	// Hand is the order under a rule of Death's own, and Words says what that rule is.
	Hand  []ID
	Words string
	// Last is the latest Intended. Their sort key, which stays even if they die, marks Death's place (FD-3).
	Last ID
	Laps int
}

// place is what a person is sorted by, besides their sheet. A rank of 0 is a newcomer's.
type place struct {
	*nameKeys
	seat, vision int
	records      Records
}

// nameKeys sort names as a reader expects.
type nameKeys struct{ given, surname, full string }

var collators = sync.Pool{New: func() any { return collate.New(language.Und, collate.IgnoreCase) }}

func keysOf(name game.Name) *nameKeys {
	collator := collators.Get().(*collate.Collator)
	defer collators.Put(collator)
	var buffer collate.Buffer
	key := func(text string) string { return string(collator.KeyFromString(&buffer, text)) }
	return &nameKeys{key(GivenName(string(name))), key(Surname(string(name))), key(string(name))}
}

// compare is FD-1 and FD-3.
func (s *State) compare(rule Rule, a, b *Person) int {
	var order int
	switch rule.By {
	case ByGiven:
		order = cmp.Compare(a.place.given, b.place.given)
	case BySurname:
		order = cmp.Compare(a.place.surname, b.place.surname)
	case ByAge:
		order = cmp.Compare(a.Age, b.Age)
	case ByHeight:
		order = cmp.Compare(a.Height, b.Height)
	default:
		x, y := s.rank(rule, a), s.rank(rule, b)
		if x == 0 || y == 0 { // Newcomers go last in either direction, as they came.
			return cmp.Or(cmp.Compare(y, x), cmp.Compare(a.ID, b.ID))
		}
		order = cmp.Compare(x, y)
	}
	if rule.Reverse {
		order = -order
	}
	return cmp.Or(order, cmp.Compare(a.place.full, b.place.full), cmp.Compare(a.ID, b.ID))
}

func (s *State) rank(rule Rule, p *Person) int {
	switch {
	case rule.By == ByHand:
		return slices.Index(s.Pattern.Hand, p.ID) + 1
	case rule.By == ByVision:
		return p.place.vision
	case slices.Contains(Kinds, rule.By):
		return *p.place.records.at(rule.By)
	case s.Stage == Before:
		return int(p.Seat)
	}
	return p.place.seat
}

// sorted puts people in the order of a rule, in place.
func (s *State) sorted(rule Rule, ids []ID) []ID {
	slices.SortFunc(ids, func(a, b ID) int { return s.compare(rule, s.person(a), s.person(b)) })
	return ids
}

func (s *State) order(rule Rule) []ID { return s.sorted(rule, s.ids(anyone)) }

// everyone is all who have been outside the pattern, the dead too.
func (s *State) everyone() []ID {
	ids := make([]ID, len(s.People))
	for i := range ids {
		ids[i] = ID(i + 1)
	}
	return ids
}

// queue is the cast from the next Intended on, round the loop (FD-2, FD-3).
func (s *State) queue() []ID { return s.queueAfter(s.Pattern.Last, s.order(s.Pattern.Rule)) }

// wraps reports whether Death begins a new lap in going from one Intended, who may be nobody, to another.
func (s *State) wraps(from, to ID) bool {
	return from != 0 && s.compare(s.Pattern.Rule, s.person(to), s.person(from)) <= 0
}

// queueAfter turns an order round its loop, to start just behind someone who may be dead, or nobody.
func (s *State) queueAfter(id ID, order []ID) []ID { return s.queueBy(s.Pattern.Rule, id, order) }

func (s *State) queueBy(rule Rule, id ID, order []ID) []ID {
	last := s.person(id)
	if last == nil {
		return order
	}
	next := max(0, slices.IndexFunc(order, func(id ID) bool { return s.compare(rule, s.person(id), last) > 0 }))
	return slices.Concat(order[next:], order[:next])
}

// ChoosePattern picks the rule, until the First Vision ends (FD-1).
type ChoosePattern struct {
	game.Head
	hushed
	Rule
	// Order and Words go with a rule of Death's own. Anyone left out goes last.
	Order []ID      `json:"order,omitempty"`
	Words game.Line `json:"words,omitempty"`
}

var (
	errBadRule = game.Invalid("bad_rule", "A rule goes by seat, given, surname, age, height or vision, or by a record: row, ticket or birthday. Death’s own goes by hand.")
	errLocked  = game.Conflict("pattern_locked", "The pattern was locked when the First Vision ended.")
	errPlaced  = game.Conflict("already_placed", "Only a newcomer, under a rule of your own, can be placed by hand.")
)

// Check is FD-1.
func (m *ChoosePattern) Check(s *State, seat game.Seat) *game.Refusal {
	switch {
	case seat != game.GM:
		return errDeathOnly
	case s.Stage != Before:
		return errLocked
	case s.Phase == Lobby:
		return game.ErrNotNow
	case m.String() == "":
		return errBadRule
	case slices.Contains(Kinds, m.By) && len(s.Board.Buried) == 0:
		return errNoRecords
	}
	return s.distinct(m.Order)
}

func (m *ChoosePattern) Play(d *draft) {
	chosen := &PatternChosen{Rule: m.Rule}
	if m.By == ByHand {
		chosen.Reverse, chosen.Hand, chosen.Words = false, m.Order, string(m.Words)
	}
	d.Emit(chosen)
}

// PatternChosen sets the rule.
type PatternChosen struct {
	Rule
	Hand  []ID   `json:"hand,omitempty"`
	Words string `json:"words,omitempty"`
}

func (e *PatternChosen) Apply(s *State) {
	s.Pattern = Pattern{Rule: e.Rule, Hand: e.Hand, Words: e.Words}
}

func (e *PatternChosen) Tell(_ *State, story *game.Story) {
	toDeath(story, "Your pattern: "+game.Sentence(cmp.Or(e.Words, e.String())))
}

// Rank places a newcomer under a rule of Death's own (FD-1, FD-3).
type Rank struct {
	game.Head
	hushed
	Who ID `json:"who"`
	// After is whom they follow, or 0 to go first.
	After ID `json:"after"`
}

// Check allows it once for each newcomer, while no attempt is conceived.
func (m *Rank) Check(s *State, seat game.Seat) *game.Refusal {
	switch refusal := s.deathMay(seat, Between); {
	case refusal != nil:
		return refusal
	case s.Attempt.conceived():
		return errConceived
	case s.living(m.Who) == nil || m.After != 0 && !slices.Contains(s.Pattern.Hand, m.After):
		return errNobody
	case s.Pattern.By != ByHand || slices.Contains(s.Pattern.Hand, m.Who):
		return errPlaced
	}
	return nil
}

func (m *Rank) Play(d *draft) {
	hand := d.State.Pattern.Hand
	d.Emit(&Ranked{Hand: slices.Insert(slices.Clone(hand), slices.Index(hand, m.After)+1, m.Who)})
}

// fixHand gives everyone not yet placed by hand the last places, for good.
func fixHand(d *draft) {
	if s := d.State; s.Pattern.By == ByHand && len(s.Pattern.Hand) < len(s.People) {
		d.Emit(&Ranked{Hand: s.sorted(s.Pattern.Rule, s.everyone())})
	}
}

// Ranked changes an order that is kept by hand.
type Ranked struct {
	Hand []ID `json:"hand"`
}

func (e *Ranked) Apply(s *State) { s.Pattern.Hand = e.Hand }

func (*Ranked) Tell(*State, *game.Story) {}
