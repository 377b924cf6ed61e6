package table

import (
	"vigil/internal/game"
	"vigil/internal/notice"
)

// channel is the Discord channel that a table's story goes to.
type channel struct {
	hook notice.Webhook
	// opened is the place in history of the record that set it.
	opened int
	// greeted is true once it has had the table's address, which was link.
	greeted bool
	link    string
	// told is the messages that have the story so far. The first checked of them are known to say what the log does.
	told    []Posted
	checked int
	// next is the first record that none of them tells.
	next int
}

// SetChannel is the host sending the story to a Discord webhook or, with none, stopping that.
type SetChannel struct {
	game.Head
	Webhook string `json:"webhook,omitempty"`
}

func (m *SetChannel) decide(t *Table, by *Member, r *record) error {
	if by.id != t.host {
		return errHostOnly
	}
	if game.Tidy(m.Webhook) == "" {
		if t.channel != nil {
			r.add(&ChannelSet{})
		}
		return nil
	}
	hook, err := notice.ReadWebhook(m.Webhook)
	if t.channel == nil || t.channel.hook != hook {
		r.add(&ChannelSet{Webhook: hook})
	}
	return err
}

// ChannelSet replaces the channel, or takes it away.
type ChannelSet struct {
	Webhook notice.Webhook `json:"webhook,omitzero"`
	// Gone is true if that is because Discord no longer knows it.
	Gone bool `json:"gone,omitempty"`
}

func (e *ChannelSet) apply(t *Table) {
	t.channel = nil
	switch {
	case e.Gone:
		t.announce("Discord no longer knows this table’s webhook, so nothing more is posted there.")
	case e.Webhook.ID == "":
		t.announce("The host stops posting the story to Discord.")
	default:
		// What was said before, was said with no thought of a wider audience.
		t.channel = &channel{hook: e.Webhook, opened: len(t.history), next: len(t.history)}
		t.announce("From now on the host has the story posted to a Discord channel. Table talk and secrets are left out.")
	}
}

// recheck follows a strike or a take-back.
func (c *channel) recheck() {
	if c != nil {
		c.checked = 0
	}
}

// SetMention has the channel ping a Discord user when the table waits for the sender or, with none, stops that.
type SetMention struct {
	game.Head
	User game.Name `json:"user,omitempty"`
}

func (m *SetMention) decide(_ *Table, by *Member, r *record) (err error) {
	set := &MentionSet{Member: by.id}
	if m.User != "" {
		set.User, err = notice.ReadUser(string(m.User))
	}
	if set.User != by.mention {
		r.add(set)
	}
	return err
}

// MentionSet is a member's Discord id from now on.
type MentionSet struct {
	Member int    `json:"member"`
	User   string `json:"user,omitempty"`
}

func (e *MentionSet) apply(t *Table) { t.member(e.Member).mention = e.User }

// Greeted notes that the channel has been told where the table is.
type Greeted struct {
	Link string `json:"link,omitempty"`
}

func (e *Greeted) apply(t *Table) { t.channel.greeted, t.channel.link = true, e.Link }

// Posted is one of the messages that tell the records From up to To, as it now stands in the channel.
type Posted struct {
	// Message is its id, or "" if Discord would not take it.
	Message string `json:"message,omitempty"`
	From    int    `json:"from"`
	To      int    `json:"to"`
	Part    int    `json:"part,omitempty"`
	// Sum is a checksum of its words.
	Sum uint32 `json:"sum,omitempty"`
}

func (e *Posted) apply(t *Table) {
	c := t.channel
	for i, earlier := range c.told {
		if earlier.From == e.From && earlier.Part == e.Part {
			c.told[i] = *e
			return
		}
	}
	c.told, c.next = append(c.told, *e), e.To
}

// Pinged notes that the channel has been told that the table waits for some members, at one of its steps.
type Pinged struct {
	Members []int `json:"members"`
	Step    int   `json:"step"`
}

func (e *Pinged) apply(t *Table) {
	for _, id := range e.Members {
		t.member(id).pinged = e.Step
	}
}
