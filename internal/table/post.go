package table

import (
	"hash/crc32"
	"slices"
	"time"

	"vigil/internal/game"
	"vigil/internal/notice"
)

// What a channel is sent, and when, rests only on what the shared screen sees, so it can betray no hidden move.

// Post is the next thing that a table's channel should be sent.
type Post struct {
	To notice.Webhook
	notice.Message

	// opened is that of the channel that it is for.
	opened int
	// sent is the event that says that it has been.
	sent game.Event
}

// NextPost gives what is due, or else nil and when something may be. base starts links that others can open, or is "".
func (t *Table) NextPost(base string) (*Post, time.Time) {
	c := t.channel
	if c == nil {
		return nil, time.Time{}
	}
	var link string
	if base != "" {
		link = base + WayBack(t.id)
	}
	// In a pause words can only be taken away, since someone may be about to strike them.
	post, next := t.correction(), time.Time{}
	if post == nil && !t.clock.paused {
		post, next = t.news(link)
	}
	if post != nil {
		post.To, post.opened = c.hook, c.opened
	}
	return post, next
}

func (t *Table) news(link string) (*Post, time.Time) {
	if c := t.channel; !c.greeted || link != "" && link != c.link && !t.Over() {
		words := "Vigil will tell the story of this game of " + t.game.Title + " here."
		if c.greeted {
			words = "The table has moved to a new address."
		}
		return &Post{Message: notice.Message{Content: withLink(words, link)}, sent: &Greeted{link}}, time.Time{}
	}
	still := t.moved.Add(Patience)
	if t.slow() {
		still = t.moved.Add(visit)
	}
	if post := t.storyPost(t.Over() || !still.After(t.env.Now())); post != nil || t.Over() {
		return post, time.Time{}
	}
	if still.After(t.env.Now()) {
		return nil, still
	}
	return t.ping(link), time.Time{}
}

func withLink(words, link string) string {
	if link == "" {
		return words
	}
	return words + " <" + link + ">"
}

// Posted records a Post that Discord took under an id, or refused for good.
func (t *Table) Posted(p *Post, id string) error {
	if !t.stillGoes(p) {
		return nil
	}
	if posted, ok := p.sent.(*Posted); ok && p.ID == "" {
		posted.Message = id
	} else if ok {
		t.channel.recheck() // More may have been struck while it was on its way.
	}
	return t.commit(&record{events: []game.Event{p.sent}})
}

// DropChannel forgets a webhook that Discord no longer knows.
func (t *Table) DropChannel(p *Post) error {
	if !t.stillGoes(p) {
		return nil
	}
	return t.commit(&record{events: []game.Event{&ChannelSet{Gone: true}}})
}

func (t *Table) stillGoes(p *Post) bool { return t.channel != nil && t.channel.opened == p.opened }

// publicEntries are those of some records that everyone can read.
func (t *Table) publicEntries(from, to int) (entries []game.Entry) {
	first, _ := slices.BinarySearch(t.log.public, t.history[from].from)
	end, _ := slices.BinarySearch(t.log.public, t.history[to-1].to)
	for _, at := range t.log.public[first:end] {
		entries = append(entries, *t.log.entry(at))
	}
	return entries
}

// part is one of the messages that tell some records. It has no words if they do not need so many.
func (t *Table) part(p Posted) *Post {
	var words string
	if messages := notice.Story(t.publicEntries(p.From, p.To)); p.Part < len(messages) {
		words = messages[p.Part]
	}
	p.Sum = crc32.ChecksumIEEE([]byte(words))
	return &Post{Message: notice.Message{ID: p.Message, Content: words}, sent: &p}
}

// correction finds a message that has words which have since been struck or taken back.
func (t *Table) correction() *Post {
	for c := t.channel; c.checked < len(c.told); c.checked++ {
		was := c.told[c.checked]
		if post := t.part(was); was.Message != "" && was.Sum != 0 && post.sent.(*Posted).Sum != was.Sum {
			return post
		}
	}
	return nil
}

// storyPost gives the next message of a scene that is over or, if all is wanted, of one in play.
func (t *Table) storyPost(all bool) *Post {
	c := t.channel
	if len(c.told) > 0 {
		last := c.told[len(c.told)-1]
		if post := t.part(Posted{From: last.From, To: last.To, Part: last.Part + 1}); post.Content != "" {
			return post
		}
	}
	told := false
	for at := c.next; at < len(t.history); at++ {
		entries := t.publicEntries(at, at+1)
		if told && slices.ContainsFunc(entries, func(e game.Entry) bool { return e.Style == game.StyleHeading }) {
			return t.part(Posted{From: c.next, To: at})
		}
		told = told || slices.ContainsFunc(entries, func(e game.Entry) bool { return e.Style != game.StyleHeading && notice.Tells(e) })
	}
	if !told || !all {
		return nil
	}
	return t.part(Posted{From: c.next, To: len(t.history)})
}

// ping names those whom the table waits for, once for each wait.
func (t *Table) ping(link string) *Post {
	waiting := t.Viewer().public.Waiting
	if waiting == nil || !t.state.Begun() {
		return nil
	}
	post, pinged := &Post{}, &Pinged{Step: t.step(t.spectator)}
	var names []string
	for _, id := range waiting.Seats {
		m := t.member(id)
		name := notice.Plain(m.name)
		if m.pinged != pinged.Step && (m.mention != "" || t.slow()) {
			pinged.Members = append(pinged.Members, id)
		}
		if m.pinged != pinged.Step && m.mention != "" {
			name, post.Ping = name+" (<@"+m.mention+">)", append(post.Ping, m.mention)
		}
		names = append(names, name)
	}
	if len(pinged.Members) == 0 {
		return nil
	}
	list := game.List(names)
	if waiting.Unsure {
		list = game.Either(names)
	}
	post.Content, post.sent = withLink("The table is waiting for "+list+".", link), pinged
	post.Ping = slices.Compact(slices.Sorted(slices.Values(post.Ping))) // Discord refuses an id that is there twice.
	return post
}
