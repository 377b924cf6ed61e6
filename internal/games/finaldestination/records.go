package finaldestination

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"vigil/internal/game"
)

// Records are the facts about someone that must be dug up (FD-H3). One that is 0 is missing, or has not been found.
type Records struct {
	// Row is the number of their seat on the day.
	Row    int `json:"row,omitempty"`
	Ticket int `json:"ticket,omitempty"`
	// Birthday is a day of the year, from 1 to 365.
	Birthday int `json:"birthday,omitempty"`
}

// Kinds are the measures that go by a record.
var Kinds = []game.Word{ByRow, ByTicket, ByBirthday}

var kindWords = map[game.Word]string{ByRow: "seat numbers", ByTicket: "ticket numbers", ByBirthday: "birthdays"}

func (r *Records) at(kind game.Word) *int {
	return [...]*int{&r.Row, &r.Ticket, &r.Birthday}[slices.Index(Kinds, kind)]
}

// Shown gives one record as the evidence board has it, or "".
func (r Records) Shown(kind game.Word) string {
	switch n := *r.at(kind); {
	case n == 0:
		return ""
	case kind == ByBirthday:
		return time.Date(2001, time.January, n, 0, 0, 0, 0, time.UTC).Format("2 Jan")
	default:
		return strconv.Itoa(n)
	}
}

// only keeps some kinds of record.
func (r Records) only(kinds []game.Word) (kept Records) {
	for _, kind := range kinds {
		*kept.at(kind) = *r.at(kind)
	}
	return kept
}

// Board says which kinds of record the players have found, and which are still to be dug up.
type Board struct {
	Found  []game.Word `json:"found,omitempty"`
	Buried []game.Word `json:"buried,omitempty"`
}

// Has reports whether the players could put the cast in a rule's order.
func (b Board) Has(rule Rule) bool {
	return !slices.Contains(Kinds, rule.By) || slices.Contains(b.Found, rule.By)
}

// File gives the cast their records, which Death alone sees until they are uncovered (FD-H3).
type File struct {
	game.Head
	// Records has one entry for each person, in order of arrival.
	Records []Records `json:"records"`
}

var (
	errRecords   = game.Invalid("bad_records", "Give each person a seat and a ticket from 1 to 9999, and a birthday from 1 to 365.")
	errNoRecords = game.Conflict("no_records", "Give everyone their records before you choose a rule that goes by one.")
	errNotBuried = game.Conflict("not_buried", "There is no such record left to find. The kinds are row, ticket and birthday.")
)

// Check allows it until the First Vision is told.
func (m *File) Check(s *State, seat game.Seat) *game.Refusal {
	bad := func(r Records) bool {
		return min(r.Row, r.Ticket, r.Birthday) < 1 || max(r.Row, r.Ticket) > 9999 || r.Birthday > 365
	}
	refusal := s.deathMay(seat, Prologue)
	if refusal == nil && (len(m.Records) != len(s.People) || slices.ContainsFunc(m.Records, bad)) {
		return errRecords
	}
	return refusal
}

func (m *File) Play(d *draft) { d.Emit(&Filed{Records: m.Records}) }

// Filed is everyone's records.
type Filed struct {
	Records []Records `json:"records"`
}

func (e *Filed) Apply(s *State) {
	for i, records := range e.Records {
		s.People[i].place.records = records
	}
	s.Board.Buried = Kinds
}

func (*Filed) Tell(_ *State, story *game.Story) {
	toDeath(story, "Everyone has a seat, a ticket and a birthday, for the players to dig up.")
}

// Uncover puts one kind of record on the evidence board (FD-H3).
type Uncover struct {
	game.Head
	Kind game.Word `json:"kind" enum:"row,ticket,birthday"`
}

// Check allows it between attempts.
func (m *Uncover) Check(s *State, seat game.Seat) *game.Refusal {
	refusal := s.deathMay(seat, Between)
	if refusal == nil && !slices.Contains(s.Board.Buried, m.Kind) {
		return errNotBuried
	}
	return refusal
}

func (m *Uncover) Play(d *draft) { d.Emit(&Uncovered{Kind: m.Kind}) }

// Uncovered is a find.
type Uncovered struct {
	game.Revealing
	Kind game.Word `json:"kind"`
}

func (e *Uncovered) Apply(s *State) {
	s.Board = Board{game.With(s.Board.Found, e.Kind), game.Without(s.Board.Buried, func(kind game.Word) bool { return kind == e.Kind })}
}

func (e *Uncovered) Tell(s *State, story *game.Story) {
	var found []string
	for i := range s.People {
		if p := &s.People[i]; p.place.records.Shown(e.Kind) != "" {
			found = append(found, p.called+" "+p.place.records.Shown(e.Kind))
		}
	}
	story.Change("The "+kindWords[e.Kind]+" go on the board: "+strings.Join(found, ", ")+".", "Evidence: "+kindWords[e.Kind], game.Good)
}
