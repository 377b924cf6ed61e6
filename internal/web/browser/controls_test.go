package browser

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"vigil/internal/game"
	"vigil/internal/games"
	fd "vigil/internal/games/finaldestination"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/table"
)

// A tour plays this many tables of a game, each for at most this many moves.
const tourTables, tourMoves = 8, 250

// formless are rare moves that have no fields or are never listed, and that a tour need not come to.
// The exception is a deed of Final Destination, which can ask for an answer. It is tried if a tour meets one,
// as is the dawn of Last Breath, which only a table with a pack of its own is offered.
var formless = map[string][]string{
	"last-breath": {
		"approaches", "avoid", "dawn", "break-off", "cancel-doom", "choose-face", "show-picture", "clear", "drop-choices", "give", "judge", "memory", "rest", "reword",
		"sit-out", "tell-scene", "try-again", "withdraw", "write-out", "answer", "characters", "conclude", "introduce", "places",
	},
	"final-destination": {
		"break", "call-off", "characters", "file", "choose", "choose-face", "show-picture", "clear", "deed", "drop-choices", "errands", "let-be", "meanwhile", "meddle", "next-victim", "repeat",
		"reroll", "spare", "spend-fate", "take-over", "tell-scene", "veil-beat", "veil-injury", "warn",
	},
}

// tour plays a game through the hall. Whenever a seat is offered a field that has not been tried, it opens that
// seat's page, and there chooses something other than the default.
type tour struct {
	*user
	game   *game.Game
	random *rand.Rand
	// tried has each field that was listed, and whether it has been tried. absent counts the pages that lacked it.
	tried  map[string]bool
	absent map[string]int
	// listed and played have types of move. seen has the sheets and the table's own forms that each role has used.
	listed, played, seen map[string]bool
}

// Each tour is a test of its own, so that it starts at once and does not queue behind the short tests. WebKit's is the
// slowest, and is taken in two halves.
func TestEveryControlOfFinalDestinationInWebKit(t *testing.T) { tourIn(t, webKitByMouse, fd.Game) }
func TestEveryControlOfLastBreathInWebKit(t *testing.T)       { tourIn(t, webKitByMouse, lb.Game) }
func TestEveryControlInFirefoxByMouse(t *testing.T)           { tourIn(t, firefoxByMouse, games.All...) }
func TestEveryControlInChromiumByTouch(t *testing.T)          { tourIn(t, chromiumByTouch, games.All...) }

func TestEveryControlWithTheOtherPointer(t *testing.T) {
	if os.Getenv("EVERY_POINTER") == "" {
		t.Skip("Set EVERY_POINTER=1 for these two tours, which CI has no time for.")
	}
	t.Parallel()
	for _, setup := range []setup{firefoxByTouch, chromiumByMouse} {
		t.Run(setup.name, func(t *testing.T) { tourIn(t, setup, games.All...) })
	}
}

// tourIn checks that every control of every form sends what was chosen. The forms of no game go with the first.
func tourIn(t *testing.T, setup setup, toured ...*game.Game) {
	t.Parallel()
	u := newUser(t, setup)
	u.undecorated = true
	for _, g := range toured {
		tour := &tour{user: u, game: g, tried: map[string]bool{}, absent: map[string]int{}, listed: map[string]bool{}, played: map[string]bool{}, seen: map[string]bool{}}
		u.trySiteForms(g)
		for n := range tourTables {
			tour.playTable(n)
		}
		tour.account()
	}
	if toured[0] == games.All[0] {
		u.tryDicePad()
		u.tryOdds()
		u.tryLockedServer()
	}
}

func (t *tour) account() {
	for _, name := range slices.Sorted(maps.Keys(t.tried)) {
		if !t.tried[name] {
			t.t.Errorf("%s: %s was never changed on a page, and %d pages lacked it", t.game.ID, name, t.absent[name])
		}
	}
	for _, kind := range t.game.Moves.Names() {
		if !t.listed[kind] && !slices.Contains(formless[t.game.ID], kind) {
			t.t.Errorf("%s: the tour never came to a %s move, so it cannot tell whether that has a form", t.game.ID, kind)
		}
	}
	t.t.Logf("%s: %d fields of listed moves, and %d sheets and other forms", t.game.ID, len(t.tried), len(t.seen))
}

// seats opens the nth table, with the nth choice for each option. Its host is a player.
func (t *tour) seats(n int) []*player {
	t.reseed(uint64(slices.Index(games.All, t.game)*tourTables + n))
	t.random = rand.New(rand.NewPCG(uint64(n), 0))
	options := map[string]string{}
	for _, option := range t.game.Options {
		options[option.Key] = option.Choices[n%len(option.Choices)].Value
	}
	delete(options, "dice") // Real dice hold up each move: tryDicePad has them.
	gm, code := t.openTable(table.Plan{Game: game.Word(t.game.ID), Name: "Gale", Options: options}, "GM")
	seats := []*player{t.seatPlayer(code, "Ann", "player"), t.seatPlayer(code, "Ben", "host"), t.seatPlayer(code, "Cy", "player"), gm}
	gm.do(object{"type": "hand-over", "role": "host", "seat": seats[1].view().You})
	return seats
}

func (t *tour) playTable(n int) {
	seats := t.seats(n)
	if n == 0 {
		for _, p := range []*player{seats[1], seats[3], seats[0]} {
			t.tryTableForms(p)
		}
		t.tryComposer()
	}
	idle := 0
	for range tourMoves {
		if slices.ContainsFunc(seats, t.tryNewForm) {
			idle = 0
			continue
		}
		idle++
		if idle > 3 {
			t.leave()
		}
		if seats[0].over() {
			return
		}
		if !t.listed["take-over"] {
			courtDeath(seats[0], seats[3])
		}
		t.playOn(seats)
	}
	t.end(seats)
}

// end stops a long game, since its ending has forms too.
func (t *tour) end(seats []*player) {
	for _, p := range seats {
		if at := slices.IndexFunc(p.offers(), func(o offer) bool { return o.Move["type"] == game.StopMove }); at >= 0 {
			p.do(p.offers()[at].Move)
		}
	}
	for slices.ContainsFunc(seats, t.tryNewForm) {
	}
}

// courtDeath has a character of Last Breath give their life while there is a friend to play on as, which sound
// play seldom comes to.
func courtDeath(p, gm *player) {
	v, ok := p.view().Play.(*lb.View)
	if !ok || !slices.ContainsFunc(v.Cards, func(c lb.CardView) bool { return c.Friend() }) {
		return
	}
	if despair := (object{"type": "correct", "target": v.Me, "what": "pain", "value": 9}); v.Phase == lb.Between && gm.may(despair) {
		gm.do(despair)
	}
	if sacrifice := (object{"type": "sacrifice"}); p.may(sacrifice) {
		p.do(sacrifice)
	}
}

// playOn makes a move through the hall: a kind that has not been made yet, any listed move, or mostly a sound one.
func (t *tour) playOn(seats []*player) {
	start := t.random.IntN(len(seats))
	for i := range seats {
		p := seats[(start+i)%len(seats)]
		offers := game.Without(p.offers(), func(o offer) bool { return o.Move["type"] == game.StopMove })
		novel := slices.IndexFunc(offers, func(o offer) bool { return !t.played[variant(o)] })
		switch luck := t.random.IntN(10); {
		case novel >= 0 && luck < 3:
			t.played[variant(offers[novel])] = true
			p.do(offers[novel].Move)
		case len(offers) > 0 && luck == 3:
			p.do(offers[t.random.IntN(len(offers))].Move)
		case p.advised() != nil:
			p.do(p.advised())
		default:
			continue
		}
		return
	}
}

var (
	keyword = regexp.MustCompile(`^[a-z-]+$`)
	number  = regexp.MustCompile(`\d+`)
)

// variant tells apart the forms that one type of move can have, by the keywords that are not the sender's to change.
func variant(o offer) string {
	words := []string{o.Move["type"].(string)}
	for _, key := range slices.Sorted(maps.Keys(o.Move)) {
		word, _ := o.Move[key].(string)
		if key != "type" && keyword.MatchString(word) && !slices.ContainsFunc(o.Fields, func(f game.Field) bool { return f.Key == key }) {
			words = append(words, key+"="+word)
		}
	}
	return strings.Join(words, " ")
}

// fieldName is the same for every player, since the rules list the same moves for one who is host.
func fieldName(p *player, o offer, field game.Field) string {
	side := strings.Replace(p.role, "host", "player", 1)
	return fmt.Sprintf("%s: %s: %s", side, variant(o), number.ReplaceAllString(field.Key, "N"))
}

// mostAbsences is how often a field is looked for. A page need not have its control at every step.
const mostAbsences = 25

// tryNewForm fills in a form that has an untried field, if the seat has one, and says whether it did.
func (t *tour) tryNewForm(p *player) bool {
	lacking := map[string]bool{}
	for _, o := range p.offers() {
		t.listed[o.Move["type"].(string)] = true
		var untried []game.Field
		for _, field := range o.Fields {
			name := fieldName(p, o, field)
			if !t.tried[name] && t.absent[name] < mostAbsences {
				t.tried[name] = false
				untried = append(untried, field)
			}
		}
		wanted := vary(o, untried, p.may)
		changed := differing(o.Fields, o.Move, wanted)
		if len(changed) == 0 {
			continue
		}
		t.sit(p)
		t.openNewSheets(p)
		err := t.choose(o, wanted)
		if errors.Is(err, errNotShown) {
			changed, err = t.chooseByButton(o, changed)
		}
		if errors.Is(err, errNotShown) {
			for _, field := range changed {
				lacking[fieldName(p, o, field)] = true
			}
			continue
		}
		for _, field := range changed {
			t.tried[fieldName(p, o, field)] = true
		}
		t.report(p, o.Label, err)
		return true
	}
	for name := range lacking {
		t.absent[name]++
	}
	return false
}

// chooseByButton is for fields that have no form. It gives those that it tried.
func (t *tour) chooseByButton(o offer, fields []game.Field) ([]game.Field, error) {
	for _, move := range must(ask[[]object](t.user, `controls.sending("button", $, $).map((b) => JSON.parse(b.dataset.move))`, o.Move, o.open()))(t.t) {
		if changed := differing(fields, o.Move, move); len(changed) > 0 {
			return changed, t.choose(o, move)
		}
	}
	// The GM lays pennies on a card one press at a time, so the count has no control of its own.
	if o.Move["type"] == "strengthen" {
		return fields, t.choose(o, o.Move)
	}
	return fields, errNotShown
}

// report notes a fault, and has the tour go on from a fresh page.
func (t *tour) report(p *player, what string, err error) {
	if err != nil {
		t.t.Errorf("%s, as %s, %q: %v", t.game.ID, p.role, what, err)
		t.leave()
		t.sit(p)
	}
}

func (t *tour) first(p *player, what string) bool {
	name := p.role + ": " + number.ReplaceAllString(what, "")
	was := t.seen[name]
	t.seen[name] = true
	return !was
}

// openNewSheets opens each sheet that the role has not had, which must stay open when its title is pressed.
func (t *tour) openNewSheets(p *player) {
	for _, id := range must(ask[[]string](t.user, "controls.sheets()"))(t.t) {
		if !t.first(p, id) {
			continue
		}
		err := t.press("", `driver.css($)`, "#"+id+" > .head h2")
		if err == nil && !must(ask[bool](t.user, "driver.shown(document.getElementById($))", id))(t.t) {
			err = errors.New("a press on its title closed it")
		}
		t.report(p, id, err)
	}
}

// tryTableForms tries the forms that are the table's and not the game's. Their fields are read off the page,
// and are changed one at a time, since they can be alternatives.
func (t *tour) tryTableForms(p *player) {
	t.sit(p)
	t.openNewSheets(p)
	forms := must(ask[[]offer](t.user, "controls.unlisted($)", table.Moves.Names()))(t.t)
	if len(forms) == 0 {
		t.t.Errorf("%s has none of the table's forms", p.role)
	}
	for _, o := range forms {
		for _, field := range o.Fields {
			if name := variant(o) + " " + field.Key; t.first(p, name) {
				t.report(p, name, t.choose(o, t.unlike(o, field)))
			}
		}
	}
}

// unlike gives each role another value, so that a line is not one that has been drawn already.
func (t *tour) unlike(o offer, field game.Field) object {
	values := others(o.Move, field)
	return with(o.Move, field.Key, values[len(t.seen)%len(values)])
}
