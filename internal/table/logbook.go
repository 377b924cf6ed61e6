package table

import (
	"slices"

	"vigil/internal/game"
)

// logbook holds every entry once. Each member has their own list of places in it, which numbers their
// entries without gaps.
type logbook struct {
	// blocks has the entries, many to an allocation, which spares the collector.
	blocks [][]game.Entry
	length int32
	// public are the places of the entries that a newcomer starts with.
	public []int32
	// faces counts the faces of the rolls that everyone saw, and fortunes has the group's at each heading.
	faces    [6]int
	fortunes []fortune
	// automated is true while a bot's move is being told.
	automated bool
}

const blockSize = 32

func (l *logbook) entry(at int32) *game.Entry { return &l.blocks[at/blockSize][at%blockSize] }

// add gives the new entry's place.
func (l *logbook) add(entry game.Entry) int32 {
	at := l.length
	if at%blockSize == 0 {
		l.blocks = append(l.blocks, make([]game.Entry, blockSize))
	}
	*l.entry(at) = entry
	l.length++
	return at
}

// tell puts a game's event into words for those who may hear it, and applies it.
func (t *Table) tell(e game.Event) {
	t.story.Told = t.story.Told[:0]
	game.Record(t.state, e, &t.story)
	t.writeAll(t.story.Told)
}

func (t *Table) writeAll(all []game.Told) {
	for i := range all {
		told := &all[i]
		if told.Entry.Style == game.StyleHeading && told.To == game.Everyone {
			t.log.fortunes = append(t.log.fortunes, fortune{t.log.length, told.Fortune})
		}
		t.write(told.To, told.Entry)
		if told.Shared && told.To != game.Everyone {
			t.publish(t.log.length - 1)
		}
	}
}

func (t *Table) write(to game.Audience, entry game.Entry) {
	entry.Automated = t.log.automated
	markStruck(&entry)
	at := t.log.add(entry)
	if to == game.Everyone {
		t.publish(at)
	}
	for _, m := range t.members {
		if !m.removed && to.Has(m.seat) {
			m.entries, m.told = append(m.entries, at), t.clock.at
		}
	}
}

// publish gives an entry to the shared screen, the channel and anyone who joins later.
func (t *Table) publish(at int32) {
	t.log.public = append(t.log.public, at)
	t.spectator.entries = t.log.public
	t.log.count(t.log.entry(at).Roll)
}

// fortune is how the group was faring at a heading.
type fortune struct {
	at      int32
	figures []game.Fortune
}

// discount takes an entry whose move was taken back out of the charts.
func (l *logbook) discount(at int32) {
	entry := l.entry(at)
	if entry.Style == game.StyleHeading {
		l.fortunes = slices.DeleteFunc(l.fortunes, func(f fortune) bool { return f.at == at })
	}
	if entry.Roll != nil && !entry.Secret {
		for _, face := range entry.Roll.Dice {
			l.faces[face-1]--
		}
	}
}

func (l *logbook) count(roll *game.Roll) {
	for i := 0; roll != nil && i < len(roll.Dice); i++ {
		l.faces[roll.Dice[i]-1]++
	}
}

// amend changes an entry, which is then sent again to those who have it.
func (t *Table) amend(at int32, change func(*game.Entry)) {
	change(t.log.entry(at))
	for _, m := range game.With(t.members, t.spectator) {
		if n, has := slices.BinarySearch(m.entries, at); has {
			m.amended = append(m.amended, n+1)
		}
	}
}

// announce tells everyone of a change at the table.
func (t *Table) announce(text string) {
	t.write(game.Everyone, game.Entry{Style: game.StyleTable, Text: text})
}

// Entries counts the entries in a member's log.
func (m *Member) Entries() int { return len(m.entries) }

// Amended has the numbers of a member's entries that have changed, in the order that they did.
func (m *Member) Amended() []int { return slices.Clip(m.amended) }

// Entries gives at most limit of a member's entries after a number.
func (t *Table) Entries(m *Member, after, limit int) []game.Entry {
	return t.AppendEntries([]game.Entry{}, m, after, limit)
}

// AppendEntries is Entries that adds to a list.
func (t *Table) AppendEntries(entries []game.Entry, m *Member, after, limit int) []game.Entry {
	after = max(0, min(after, len(m.entries)))
	places := m.entries[after:min(after+limit, len(m.entries))]
	entries = slices.Grow(entries, len(places))
	for i, at := range places {
		entries = append(entries, *t.log.entry(at))
		entries[len(entries)-1].N = after + i + 1
	}
	return entries
}
