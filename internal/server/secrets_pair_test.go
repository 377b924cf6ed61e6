package server_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"vigil/internal/game/gametest"
	"vigil/internal/server"
	"vigil/internal/server/servertest"
)

// The seats of a pair. A player's first character has the ID of their seat.
const (
	deathSeat = iota
	annSeat
	bobSeat
)

// world is one of two games, on a server of its own.
type world struct {
	server  *servertest.Server
	seats   [3]*servertest.Seat
	sockets [3]*servertest.Socket
	// pages are the sockets of the players' pages, with the evidence board open.
	pages [3]*servertest.Socket
	// views are as they stood after the last move, and read is how much of each log has been compared.
	views [3]seatView
	read  [3]int
}

type seatView struct {
	raw        string
	Over       bool
	Phase      string
	Screen     string
	Moves      []seatOffer
	SideMoves  []seatOffer `json:"side_moves"`
	Characters []struct {
		ID       int
		Alive    bool
		Injuries []object
	}
	Knows   []string
	Pattern struct{ Queue []int }
	Secrets struct {
		Plot struct{ Watches []struct{ Thing string } }
	}
}

type seatOffer struct {
	Label  string
	Move   object
	Fields []struct {
		Key   string
		Picks []struct{ Value any }
	}
}

func (v *seatView) offers() []seatOffer { return slices.Concat(v.Moves, v.SideMoves) }

func (o *seatOffer) picks(key string) []any {
	values := []any{}
	for _, field := range o.Fields {
		for _, pick := range field.Picks {
			if field.Key == key {
				values = append(values, pick.Value)
			}
		}
	}
	return values
}

const withBoard = "?sheet=table"

// newWorld seats Death and two players. The seed fixes every id, token and die.
func newWorld(t *testing.T, seed byte) *world {
	now := func() time.Time { return time.Date(2005, time.May, 13, 18, 40, 0, 0, time.UTC) }
	w := &world{server: servertest.StartWith(t, server.Config{Now: now})}
	stream := rand.NewChaCha8([32]byte{seed})
	w.server.Hall.Random = func(b []byte) { _, _ = stream.Read(b) } // It never fails.
	host := w.server.Open("final-destination", "Mort")
	w.seats = [3]*servertest.Seat{host, w.server.Join(host.Invite, "Ann"), w.server.Join(host.Invite, "Bob")}
	gifted := object{"hearing": 3, "smell": 3, "vision": 3, "dexterity": 3, "speed": 3, "strength": 3}
	w.seats[annSeat].Move(object{"type": "character", "scores": gifted, "keep": 2})
	w.seats[bobSeat].Play("character")
	for range 3 {
		host.Play("npc")
	}
	host.Play("begin")
	w.sockets[annSeat], w.sockets[bobSeat] = w.seats[annSeat].Socket(""), w.seats[bobSeat].Socket("")
	w.pages[annSeat], w.pages[bobSeat] = w.seats[annSeat].PageSocket(withBoard), w.seats[bobSeat].PageSocket(withBoard)
	w.look("sync-0")
	return w
}

// look fetches every seat's view, and gives what each player's sockets have been sent since the last look.
func (w *world) look(key string) (sent [3][]exhibit) {
	for i, seat := range w.seats {
		reply := seat.Call("GET", "/view", nil)
		w.views[i] = seatView{raw: string(reply.Body)}
		reply.Want(http.StatusOK, &w.views[i])
		if i != deathSeat {
			sent[i] = []exhibit{{"socket", strings.Join(w.sockets[i].Sync(key), "\n")}, {"live page", w.pages[i].SyncPage(key)}}
		}
	}
	return sent
}

// probes are moves whose refusals might give something away. Only act can ever be accepted.
var probes = []object{
	{"type": "kill", "who": 1}, {"type": "kill", "who": 2}, {"type": "sign", "who": 1}, {"type": "conceive", "victims": 2},
	{"type": "pattern", "by": "age"}, {"type": "stage", "to": "realisation"}, {"type": "gift", "who": 1, "becomes": "signs"},
	{"type": "spend-fate", "score": "signs"}, {"type": "spend-fate", "score": "premonitions"},
	{"type": "watch", "thing": "The moon"}, {"type": "act"},
}

// exhibit is one thing that a player was sent.
type exhibit struct{ what, bytes string }

// evidence is everything that a player can get from the server, short of changing the game.
func (w *world) evidence(player int, sent []exhibit) []exhibit {
	seat, view := w.seats[player], &w.views[player]
	var log struct{ Entries []struct{} }
	reply := seat.Call("GET", "/log?after="+strconv.Itoa(w.read[player]), nil)
	reply.Want(http.StatusOK, &log)
	w.read[player] += len(log.Entries)
	all := append([]exhibit{{"view", view.raw}, {"log", string(reply.Body)}}, sent...)
	for _, page := range []struct{ what, path string }{{"page", withBoard}, {"rules", "/rules"}, {"chronicle", "/chronicle?detail=all"}, {"shared screen", "~" + view.Screen}} {
		reply := w.server.Request("GET", "/t/"+seat.Table+page.path, nil, "Host", "localhost", "Cookie", "vigil="+seat.Token)
		reply.Want(http.StatusOK, nil)
		all = append(all, exhibit{page.what, string(reply.Body)})
	}
	for _, probe := range probes {
		legal := func(o seatOffer) bool { return o.Move["type"] == probe["type"] && o.Move["score"] == probe["score"] }
		if probe["type"] == "watch" || !slices.ContainsFunc(view.offers(), legal) {
			reply := seat.Try(probe)
			all = append(all, exhibit{fmt.Sprint("refusal of ", probe), fmt.Sprint(reply.Status, string(reply.Body))})
		}
	}
	return all
}

// pair plays two games in step, which differ only in a secret.
type pair struct {
	secret *secret
	random *rand.Rand
	worlds [2]*world
	// watching are the players from whom the secret must still be kept.
	watching []int
	diverged bool
	steps    int
	// last is the latest move, and before is Death's view of the first game just ahead of it.
	last   object
	mover  int
	before seatView
	// compared counts, for each player, the steps that were compared once the games had diverged.
	compared [3]int
	leaks    []string
}

// playPair goes on until the secret is out, something leaks, or enough has been compared.
func playPair(t *testing.T, s *secret, seed byte, enough int) *pair {
	p := &pair{
		secret: s, random: rand.New(rand.NewPCG(uint64(seed), 0)), watching: slices.Clone(s.keptFrom),
		worlds: [2]*world{newWorld(t, seed), newWorld(t, seed)},
	}
	p.both(deathSeat, object{"type": "gift", "who": annSeat, "becomes": "premonitions"})
	p.both(deathSeat, object{"type": "pattern", "by": "age"})
	const maxSteps = 120
	for len(p.watching) > 0 && p.leaks == nil && slices.Max(p.compared[:]) < enough && p.steps < maxSteps {
		seat, move := p.choose(t)
		if s.aside != nil {
			if seat, moves := s.aside(p, move); moves[1] != nil {
				p.step(seat, moves)
			}
		}
		if p.random.IntN(5) == 0 && p.takeBack() {
			continue
		}
		p.both(seat, move)
	}
	return p
}

// takeBack has each player who is kept from the secret try to take a move back, and reports whether one did.
// The answer must be the same in both games.
func (p *pair) takeBack() bool {
	for _, player := range p.watching {
		a, b := p.worlds[0].seats[player].Try(undo), p.worlds[1].seats[player].Try(undo)
		if a.Status != b.Status || string(a.Body) != string(b.Body) {
			p.leaks = append(p.leaks, fmt.Sprintf("take-back of seat %d: %s", player, gametest.Contrast(string(a.Body), string(b.Body))))
		}
		if a.Status == http.StatusOK || b.Status == http.StatusOK {
			p.step(player, [2]object{})
			return true
		}
	}
	return false
}

// both makes a move in both games, varied in the second if it carries the secret.
func (p *pair) both(seat int, move object) {
	other := maps.Clone(move)
	if p.secret.vary != nil {
		p.secret.vary(p, other)
	}
	p.step(seat, [2]object{move, other})
}

// step makes each game's move, if it has one, and compares what the players can then get.
func (p *pair) step(seat int, moves [2]object) {
	p.steps++
	p.last, p.mover, p.before = moves[1], seat, p.worlds[0].views[deathSeat]
	p.diverged = p.diverged || fmt.Sprint(moves[0]) != fmt.Sprint(moves[1])
	var sent [2][3][]exhibit
	for i, w := range p.worlds {
		if moves[i] != nil {
			w.seats[seat].Move(moves[i])
		}
		sent[i] = w.look("sync-" + strconv.Itoa(p.steps))
	}
	p.watching = slices.DeleteFunc(p.watching, func(player int) bool {
		over := p.either(deathSeat, func(v *seatView) bool { return v.Over })
		return over || p.diverged && p.secret.revealed != nil && p.secret.revealed(p, player)
	})
	if !p.diverged || p.leaks != nil {
		return
	}
	for _, player := range p.watching {
		p.compared[player]++
		a, b := p.worlds[0].evidence(player, sent[0][player]), p.worlds[1].evidence(player, sent[1][player])
		for i := range min(len(a), len(b)) { // The lengths differ only if the views do.
			if a[i] != b[i] {
				p.leaks = append(p.leaks, fmt.Sprintf("%s of seat %d, after %v: %s", a[i].what, player, p.last, gametest.Contrast(a[i].bytes, b[i].bytes)))
			}
		}
	}
}

func (p *pair) either(seat int, holds func(*seatView) bool) bool {
	return holds(&p.worlds[0].views[seat]) || holds(&p.worlds[1].views[seat])
}

// choose picks at random among the moves that both games list, mostly those that carry the game on.
func (p *pair) choose(t *testing.T) (int, object) {
	type choice struct {
		seat int
		move object
	}
	var main, side []choice
	for seat := range p.worlds[0].views {
		view, twins := &p.worlds[0].views[seat], p.worlds[1].views[seat].offers()
		for i, offer := range view.offers() {
			twin := slices.IndexFunc(twins, func(o seatOffer) bool { return o.Label == offer.Label })
			if twin < 0 {
				continue
			}
			switch move := p.fill(&offer, &twins[twin]); {
			case move == nil:
			case i < len(view.Moves):
				main = append(main, choice{seat, move})
			default:
				side = append(side, choice{seat, move})
			}
		}
	}
	if len(side) > 0 && p.random.IntN(6) == 0 {
		main = side
	}
	if len(main) == 0 {
		t.Fatalf("the games have no move in common after %v", p.last)
	}
	chosen := main[p.random.IntN(len(main))]
	return chosen.seat, chosen.move
}

// fill makes a listed move fit both games, for Death's suggestions follow Death's secrets. It gives nil for
// a move that would end the game or meddle with the secret.
func (p *pair) fill(offer, twin *seatOffer) object {
	move := maps.Clone(offer.Move)
	delete(move, "step")
	pick := func(key string) any {
		common := slices.DeleteFunc(offer.picks(key), func(v any) bool { return !slices.Contains(twin.picks(key), v) })
		return common[p.random.IntN(len(common))]
	}
	switch move["type"] {
	case "stop", "stage", "pattern", "gift", "meddle", "prepare", "correct":
		return nil
	case "fated":
		if p.secret.noHiddenDice {
			return nil
		}
	case "vision":
		move["seer"], move["private"] = bobSeat, true
	case "sign":
		move["who"], move["free"] = pick("who"), p.secret.noHiddenDice || p.random.IntN(3) == 0
	case "scene":
		move["place"], move["present"] = "The yard", offer.picks("present")
	case "beat":
		return object{"type": "beat", "words": "It falls.", "who": pick("who"), "skill": pick("skill")}
	case "aftermath":
		move["plain"] = false
	}
	return move
}
