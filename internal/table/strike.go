package table

import (
	"encoding/json"
	"slices"
	"sort"
	"strings"

	"vigil/internal/game"
)

// A strike rewrites the fields that held the words, in their own records, on disk and in memory. So nothing that is
// stored depends on how the log is worded, and the words are in no later export or backup.

// Strike removes the words of a passage or of talk. It is made during a pause, and nothing says by whom.
type Strike struct {
	game.Head
	// Entry is its number in the sender's log. Without one, it is the last passage of the story that they can see.
	Entry int `json:"entry,omitempty"`
}

var (
	errNotPaused = game.Conflict("not_paused", "Pause the table first.")
	errNoPassage = game.Conflict("no_passage", "There is no such passage to strike.")
)

const (
	struckWords = "[struck]"
	// telling is the length in bytes from which two lines are not the same by chance.
	telling = 20
)

// Strikable reports whether an entry is someone's words, of which some are left.
func Strikable(e game.Entry) bool { return e.Style.Spoken() && e.Text != struckWords }

func (m *Strike) decide(t *Table, by *Member, r *record) error {
	*r = record{}
	if !t.clock.paused {
		return errNotPaused
	}
	if t.rework >= maxRework {
		return errReworked
	}
	for i, at := range slices.Backward(by.entries) {
		e := t.log.entry(at)
		wanted := m.Entry == i+1 || m.Entry == 0 && e.Style.Narrative()
		if !wanted || !Strikable(*e) {
			continue
		}
		r.striking = t.passageAt(at, by)
		if r.striking != nil {
			r.add(&Struck{Readers: t.readers(at)})
			return nil
		}
	}
	return errNoPassage
}

// readers lists those who have a private entry.
func (t *Table) readers(at int32) (members []int) {
	for _, m := range t.members {
		if t.log.entry(at).Secret && m.has(at) {
			members = append(members, m.id)
		}
	}
	return members
}

func (m *Member) has(at int32) bool {
	_, has := slices.BinarySearch(m.entries, at)
	return has
}

// passage is the prose that an entry quotes.
type passage struct {
	record *record
	lines  []string
	// story is false for talk, notes and whispers. carried is true for prose that the rules pass from event to event.
	story, carried bool
	striker        *Member
}

// passageAt finds, in the record that caused an entry, the lines that it quotes. It is nil if there are none.
func (t *Table) passageAt(at int32, striker *Member) *passage {
	entry := t.log.entry(at)
	r := t.history[sort.Search(len(t.history), func(i int) bool { return t.history[i].to > at })]
	p := &passage{record: r, story: entry.Style.Narrative(), striker: striker}
	told := strings.Split(entry.Text, "\n")
	// An entry may put words of its own round a line. It then quotes the longest that it holds.
	quoted := make([]string, len(told))
	for _, e := range r.events {
		_, narration := e.(*game.Narrated)
		rewordLines(e, func(line string) string {
			for i := range told {
				if len(line) > len(quoted[i]) && strings.Contains(told[i], line) {
					quoted[i], p.carried = line, !narration
				}
			}
			return line
		})
	}
	p.lines = slices.DeleteFunc(quoted, func(line string) bool { return line == "" || line == struckWords })
	if len(p.lines) == 0 {
		return nil
	}
	return p
}

// rewordLines puts each line of an event's prose through change. Their number stays, and so does that of the entries.
func rewordLines(holder any, change func(line string) string) bool {
	return game.Reword(holder, func(text string) string {
		lines := strings.Split(text, "\n")
		for i := range lines {
			lines[i] = change(lines[i])
		}
		return strings.Join(lines, "\n")
	})
}

// covers reports whether a line of an event is the passage, or a copy of it: a beat that was prepared or replayed,
// an omen that was passed on, or a move that waited for dice. Words that are merely the same are left alone.
func (p *passage) covers(t *Table, r *record, e game.Event, line string) bool {
	if !slices.Contains(p.lines, line) {
		return false
	}
	if r == p.record || !p.story {
		return r == p.record
	}
	switch e.(type) {
	case *DiceCalled:
		waiting := t.call != nil && slices.Contains(r.events, game.Event(t.call))
		return !waiting || len(line) >= telling
	case event:
		return false
	case *game.Narrated:
		return len(line) >= telling
	}
	if len(line) >= telling {
		return true
	}
	for at := r.from; at < r.to; at++ {
		if !p.striker.has(at) && strings.Contains(t.log.entry(at).Text, line) {
			return false
		}
	}
	return p.carried
}

// removeFrom gives a record's body without the passage, or nil if it was not there. The record stays as it is.
func (p *passage) removeFrom(t *Table, r *record) ([]byte, error) {
	found := false
	err := p.eachCopy(t, r, r.events, func(line string) string {
		found = true
		return line
	})
	if !found || err != nil {
		return nil, err
	}
	body, err := t.encode(r)
	if err != nil {
		return nil, err
	}
	copied, err := t.decode(body)
	if err != nil {
		return nil, err
	}
	if err := p.eachCopy(t, r, copied.events, func(string) string { return struckWords }); err != nil {
		return nil, err
	}
	return t.encode(copied)
}

// eachCopy puts through change each line that the passage covers in some events, which are a record's or copies of them.
func (p *passage) eachCopy(t *Table, r *record, events []game.Event, change func(string) string) (err error) {
	for _, e := range events {
		covered := func(line string) string {
			if p.covers(t, r, e, line) {
				return change(line)
			}
			return line
		}
		call, isCall := e.(*DiceCalled)
		if !isCall {
			rewordLines(e, covered)
			continue
		}
		move, unread := game.ReadMove(call.Move, t.game.Moves)
		if unread == nil && rewordLines(move, covered) {
			call.Move, err = json.Marshal(move)
		}
	}
	return err
}

// commitStrike stores a strike together with the records that it rewrites.
func (t *Table) commitStrike(r *record) error {
	bodies, rewritten := map[int][]byte{}, map[int]*record{}
	for i, past := range t.history {
		body, err := r.striking.removeFrom(t, past)
		if body != nil {
			bodies[i+1] = body
			rewritten[i], err = t.decode(body)
		}
		if err != nil {
			return err
		}
	}
	r.striking = nil
	if err := t.commitWith(r, bodies); err != nil {
		return err
	}
	for i, past := range rewritten {
		t.history[i] = past
	}
	t.retell()
	return nil
}

// retell words the log and makes the state again from records that have been rewritten, as a restart would.
func (t *Table) retell() {
	fresh := blank(t.id, t.env)
	fresh.start(t.game, t.history[0].events[0].(*Opened))
	for _, r := range t.history {
		r.undone = false
		fresh.apply(r)
	}
	old := t.log
	t.log, t.state, t.checkpoints, t.call, t.size = fresh.log, fresh.state, fresh.checkpoints, fresh.call, fresh.size
	fresh.members = append(fresh.members, fresh.spectator)
	for i, m := range game.With(t.members, t.spectator) {
		had := m.entries
		m.entries, m.sealed = fresh.members[i].entries, fresh.members[i].sealed
		for n := range min(len(had), len(m.entries)) {
			if old.entry(had[n]).Text != t.log.entry(m.entries[n]).Text {
				m.amended = append(m.amended, n+1)
			}
		}
	}
	t.revision++
}

// Struck tells of a strike.
type Struck struct {
	// Readers are the members who could read a private passage. Nobody else learns of it.
	Readers []int `json:"readers,omitempty"`
}

func (e *Struck) apply(t *Table) {
	t.rework += len(t.history) + t.size/strikeBytes
	t.channel.recheck()
	to := game.Everyone
	if len(e.Readers) > 0 {
		to = 0
	}
	for _, id := range e.Readers {
		to |= game.Only(t.member(id).seat)
	}
	t.write(to, game.Entry{Style: game.StyleTable, Text: "A passage has been struck from the story.", Secret: to != game.Everyone})
}

// markStruck flags an entry whose words have been removed, and gives them as one mark however many lines they had.
func markStruck(entry *game.Entry) {
	if !entry.Style.Spoken() || !strings.HasSuffix(entry.Text, struckWords) {
		return
	}
	if !slices.ContainsFunc(strings.Split(entry.Text, "\n"), func(line string) bool { return !strings.HasSuffix(line, struckWords) }) {
		entry.Text, entry.Struck = struckWords, true
	}
}
