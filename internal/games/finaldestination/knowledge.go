package finaldestination

import (
	"slices"

	"vigil/internal/game"
)

// Mind is what a player has learned. It outlives their characters (FD-8).
type Mind struct {
	Signs, Premonitions bool
	// Secrets are numbered by their place here, so that no number tells of anyone else's.
	Secrets []Secret
	// Losses counts their characters who have died for good (FD-33).
	Losses int
}

// Secret is something that a player was told in private.
type Secret struct {
	Kind SecretKind `json:"kind" enum:"vision,omen,sense,clue"`
	Text game.Prose `json:"text"`
	// RulesOut has what a clue says that the order does not go by.
	RulesOut []game.Word `json:"rules_out,omitempty"`
	// From names whoever passed it on.
	From string `json:"from,omitempty"`
	// After counts the attempts that had ended when it was learned.
	After int `json:"after"`
	// Shared is true once everyone has been told.
	Shared bool `json:"shared,omitempty"`
}

// SecretKind is a sort of secret.
type SecretKind string

// The kinds of secret.
const (
	OfVision SecretKind = "vision"
	OfOmen   SecretKind = "omen"
	OfSense  SecretKind = "sense"
	OfClue   SecretKind = "clue"
)

// knows gives a seat's mind for reading.
func (s *State) knows(seat game.Seat) Mind {
	if seat < 1 || int(seat) > len(s.Minds) {
		return Mind{}
	}
	return s.Minds[seat-1]
}

// mind gives a player's mind for changing.
func (s *State) mind(seat game.Seat) *Mind {
	for len(s.Minds) < int(seat) {
		s.Minds = append(s.Minds, Mind{})
	}
	return &s.Minds[seat-1]
}

// confide gives a person a secret. An NPC tells everyone what they saw (FD-13).
func confide(d *draft, p *Person, kind SecretKind, text string, rulesOut ...game.Word) {
	secret := Secret{Kind: kind, Text: game.Prose(text), RulesOut: rulesOut, After: len(d.State.Past)}
	if !p.NPC() {
		d.Emit(&Heard{Seat: p.Seat, Secret: secret})
		return
	}
	secret.From, secret.Shared = d.State.name(p.ID), true
	d.Emit(&PassedOn{Secret: secret})
}

// Heard gives one player a secret.
type Heard struct {
	Seat   game.Seat `json:"seat"`
	Secret Secret    `json:"secret"`
	// Quiet is true where other entries tell of it.
	Quiet bool `json:"quiet,omitempty"`
}

func (e *Heard) Apply(s *State) {
	mind := s.mind(e.Seat)
	mind.Secrets = game.With(mind.Secrets, e.Secret)
}

func (e *Heard) Tell(s *State, story *game.Story) {
	if !e.Quiet {
		story.Add(game.Only(game.GM, e.Seat), game.Entry{Style: game.StyleGM, By: "To " + s.Voice(e.Seat), Text: string(e.Secret.Text)})
	}
}

// PassOn tells one of the seat's secrets to another character, or to everyone (FD-13).
type PassOn struct {
	game.Head
	// Number counts the seat's own secrets from 1.
	Number int `json:"secret"`
	To     ID  `json:"to,omitempty"`
}

var errNoSecret = game.Invalid("unknown_secret", "You have nothing like that to pass on.")

// Check is FD-13.
func (m *PassOn) Check(s *State, seat game.Seat) *game.Refusal {
	secrets := s.knows(seat).Secrets
	switch to := s.living(m.To); {
	case seat == game.GM:
		return game.ErrPlayersOnly
	case s.characterOf(seat) == nil:
		return errNoCharacter
	case m.Number < 1 || m.Number > len(secrets) || secrets[m.Number-1].Shared:
		return errNoSecret
	case m.To != 0 && (to == nil || to.NPC() || to.Seat == seat):
		return errNobody
	}
	return nil
}

// Aloud is true when everyone is told.
func (m *PassOn) Aloud() bool { return m.To == 0 }

// Hearer is the player who is told.
func (m *PassOn) Hearer(s game.State) game.Seat { return playerOf(s, m.To) }

func (m *PassOn) Play(d *draft) {
	s := d.State
	passed := &PassedOn{By: d.Seat, Secret: s.knows(d.Seat).Secrets[m.Number-1]}
	passed.Secret.From, passed.Secret.Shared = s.name(s.characterOf(d.Seat).ID), m.To == 0
	if m.To != 0 {
		passed.To = s.person(m.To).Seat
	}
	d.Emit(passed)
}

// PassedOn is a secret being told to one player or, if it is shared, to all.
type PassedOn struct {
	game.Revealing
	By     game.Seat `json:"by,omitempty"`
	To     game.Seat `json:"to,omitempty"`
	Secret Secret    `json:"secret"`
}

func (e *PassedOn) Apply(s *State) {
	for seat := game.Seat(1); int(seat) <= len(s.Players); seat++ {
		if !e.Secret.Shared && seat != e.To {
			continue
		}
		mind := s.mind(seat)
		at := slices.IndexFunc(mind.Secrets, func(known Secret) bool { return known.Text == e.Secret.Text && known.After == e.Secret.After })
		if at < 0 {
			mind.Secrets = game.With(mind.Secrets, e.Secret)
		} else if e.Secret.Shared {
			mind.Secrets = slices.Clone(mind.Secrets)
			mind.Secrets[at].Shared = true
		}
	}
}

func (e *PassedOn) Tell(s *State, story *game.Story) {
	to, whom := game.Everyone, "the others"
	if !e.Secret.Shared {
		to, whom = game.Only(game.GM, e.By, e.To), s.Voice(e.To)
	}
	// An omen is long, and whoever passes it on has only just read it.
	if e.By != game.GM && e.Secret.Kind == OfOmen {
		to &^= game.Only(e.By)
		story.Add(game.Only(e.By), game.Entry{Style: game.StyleStory, Text: e.Secret.From + " tells " + whom + " of the omen."})
	}
	story.Add(to, game.Entry{Style: game.StyleStory, By: e.Secret.From + " tells " + whom, Text: string(e.Secret.Text)})
}
