package gametest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"vigil/internal/dice"
	"vigil/internal/game"
)

// Suite plays seeded random games with every number of players and every option, while people come and
// go and send nonsense. It checks what must hold of any game.
func Suite(t *testing.T, g *game.Game, games, moves int) {
	games = Games(games)
	for players := 1; players <= g.MaxPlayers; players++ {
		t.Run(fmt.Sprint(players, " players"), func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(games) {
				r := NewRandom(t, g, players, seed)
				for n := range moves {
					if n%10 == int(seed%10) {
						r.holdViews()
						r.checkLegalAreListed()
					}
					if !r.checkedMove() {
						break
					}
				}
				r.checkHeld()
				r.checkReplay()
			}
		})
	}
}

// Games is how many games a test should play: all that it would like or, under -short, a tenth of them.
func Games(all int) int {
	if testing.Short() {
		return max(1, all/10)
	}
	return all
}

// Long leaves a test out under -short, since fewer games, or less of a pack, would not show what it checks.
func Long(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("-short leaves out the long runs.")
	}
}

// Random is a table whose seats choose their moves by chance.
type Random struct {
	*Table
	Rand *rand.Rand
	away []game.Seat
	// seen are moves that were listed at some time, for any seat.
	seen [][]byte
	// listed has a move for each type and label that any seat has been offered.
	listed map[string]game.Move
	held   []heldView
}

// NewRandom starts a game with random options.
func NewRandom(t testing.TB, g *game.Game, players int, seed uint64) *Random {
	random := rand.New(rand.NewPCG(seed, uint64(players)))
	options := []string{"gm=" + []string{"human", "auto"}[random.IntN(2)]}
	for _, o := range g.Options {
		options = append(options, o.Key+"="+o.Choices[random.IntN(len(o.Choices))].Value)
	}
	r := &Random{Table: New(t, g, players, options...), Rand: random, listed: map[string]game.Move{}}
	r.Cup.Seed = dice.SeedOf(random.Uint64())
	return r
}

// Choice is a move that a seat could make.
type Choice struct {
	Seat game.Seat
	game.Offer
}

// Choices lists every seat's main moves, and their side moves but for those that end the game at once.
func (r *Random) Choices() (main, side []Choice) {
	for seat := range game.Seat(r.Seats + 1) {
		frame := game.Look(r.State).View(seat).Common()
		for _, offer := range frame.Moves {
			main = append(main, Choice{seat, offer})
		}
		for _, offer := range frame.SideMoves {
			if offer.Move.Common().Type != game.StopMove {
				side = append(side, Choice{seat, offer})
			}
		}
	}
	return main, side
}

// Pick chooses the next move, mostly a main one. It reports false if the game is over.
func (r *Random) Pick() (Choice, bool) {
	main, side := r.Choices()
	switch over := game.Look(r.State).View(game.GM).Common().Over; {
	case over && len(main) > 0:
		r.T.Fatalf("the game is over, but %s is listed", main[0].Label)
	case over:
		return Choice{}, false
	case len(main) == 0:
		r.T.Fatalf("nobody can move, and the game is not over\n%s%s", r.Log(game.GM), JSON(r.T, game.Look(r.State).View(game.GM)))
	case len(side) > 0 && r.Rand.IntN(8) == 0:
		return side[r.Rand.IntN(len(side))], true
	}
	return main[r.Rand.IntN(len(main))], true
}

func (r *Random) checkedMove() bool {
	r.Now += time.Duration(r.Rand.IntN(60)) * time.Second
	if timer, running := r.State.Timer(); running && timer.Rings && timer.Until <= r.Now {
		r.Do(game.GM, &game.TimeUp{})
	}
	r.comeAndGo()
	choice, playing := r.Pick()
	if !playing {
		return false
	}
	r.checkListed()
	r.seen = append(r.seen, JSON(r.T, choice.Move))
	if !r.tryNonsense() {
		r.Do(choice.Seat, choice.Move)
	}
	return true
}

// comeAndGo now and then has a player leave, come back or arrive. One always stays.
func (r *Random) comeAndGo() {
	if r.Rand.IntN(60) != 0 {
		return
	}
	present := r.Seats - len(r.away)
	seat := game.Seat(1 + r.Rand.IntN(r.Seats+1))
	switch at := slices.Index(r.away, seat); {
	case at < 0 && int(seat) <= r.Seats:
		if present > 1 {
			r.Do(seat, &game.Rise{})
			r.away = append(r.away, seat)
		}
	case present == r.Game.MaxPlayers:
	case at >= 0:
		r.Do(seat, &game.Sit{Name: Players[int(seat-1)%len(Players)]})
		r.away = slices.Delete(r.away, at, at+1)
	case r.Seats < len(Players):
		r.Join()
	}
}

// checkListed decides every listed move without applying it.
func (r *Random) checkListed() {
	main, side := r.Choices()
	choices := slices.Concat(main, side)
	r.remember(choices)
	for _, choice := range choices {
		if _, err := r.decide(choice.Seat, choice.Move); err != nil || choice.Label == "" {
			r.T.Fatalf("seat %d is offered %q, %s, which gives %v", choice.Seat, choice.Label, JSON(r.T, choice.Move), err)
		}
	}
	for seat := range game.Seat(r.Seats + 1) {
		if frame := game.Look(r.State).View(seat).Common(); frame.Prompt.Title == "" || frame.Prompt.Yours != (len(frame.Moves) > 0) {
			r.T.Fatalf("seat %d has %d moves and the prompt %+v", seat, len(frame.Moves), frame.Prompt)
		}
	}
}

var number = regexp.MustCompile(`[:,\[]\d+`)

// tryNonsense sends an old move from any seat, perhaps with other numbers in it. It reports whether the
// move happened to be legal.
func (r *Random) tryNonsense() bool {
	data := number.ReplaceAllFunc(r.seen[r.Rand.IntN(len(r.seen))], func(found []byte) []byte {
		if r.Rand.IntN(3) > 0 {
			return found
		}
		return strconv.AppendInt([]byte{found[0]}, []int64{-1, 0, 1, 2, 3, 5, 7, 9, 1 << 62}[r.Rand.IntN(9)], 10)
	})
	move, err := game.ReadMove(data, r.Game.Moves)
	seat := game.Seat(r.Rand.IntN(r.Seats + 1))
	events, used := len(r.Events), r.Cup.Used
	if err == nil {
		err = r.Try(seat, move)
	}
	if err == nil {
		return true
	}
	if refusal, ok := errors.AsType[*game.Refusal](err); !ok || refusal.Code == "" || refusal.Detail == "" {
		r.T.Fatalf("seat %d: %s gave %#v, which is no refusal", seat, data, err)
	}
	if len(r.Events) != events || r.Cup.Used != used {
		r.T.Fatalf("seat %d: %s was refused, but left events or rolled dice", seat, data)
	}
	return false
}

// checkReplay stores and reads the events, and applies them to a new game. Since that game decides
// nothing, its being the same also shows that deciding, refusing and viewing changed nothing.
func (r *Random) checkReplay() {
	named, err := r.Game.Codec().Name(r.Events)
	if err != nil {
		r.T.Fatal(err)
	}
	var stored []game.Stored
	if data, err := json.Marshal(named); err != nil || json.Unmarshal(data, &stored) != nil {
		r.T.Fatalf("%s: %v", data, err)
	}
	events, err := r.Game.Codec().Read(stored)
	if err != nil {
		r.T.Fatal(err)
	}
	twin, story := r.Game.Start(r.Setup), game.Story{}
	for _, event := range events {
		game.Record(twin, event, &story)
	}
	if !reflect.DeepEqual(story, r.Story) {
		r.T.Fatal("the replay tells another story")
	}
	for seat := range game.Seat(r.Seats + 1) {
		if a, b := JSON(r.T, game.Look(r.State).View(seat)), JSON(r.T, game.Look(twin).View(seat)); !bytes.Equal(a, b) {
			r.T.Fatalf("seat %d sees\n%s\nbut after a replay\n%s", seat, a, b)
		}
	}
	direct := r.Game.Start(r.Setup)
	for _, event := range r.Events {
		game.Record(direct, event, nil)
	}
	if !reflect.DeepEqual(direct, r.State) {
		r.T.Fatalf("the state is\n%+v\nbut its events give\n%+v", r.State, direct)
	}
}
