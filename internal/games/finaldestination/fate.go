package finaldestination

import (
	"cmp"
	"slices"
	"strconv"

	"vigil/internal/game"
)

// OfferFated gives a character a roll to notice a stranger who is about to die (FD-29).
type OfferFated struct {
	game.Head
	hushed
	Who ID `json:"who"`
	// Roll is signs, or a Sense.
	Roll Score `json:"roll"`
	// Sees is what a pass shows.
	Sees game.Passage `json:"sees"`
	Sheet
	Endings
}

// Endings are what is told if a fated stranger is saved, and if they are not.
type Endings struct {
	Saved game.Passage `json:"saved,omitempty"`
	Lost  game.Passage `json:"lost,omitempty"`
}

var (
	errFatedWaiting = game.Conflict("fated_waiting", "One fated stranger is still waiting to be saved.")
	errBadRoll      = game.Invalid("bad_sense", "The roll can be signs, hearing, smell or vision.")
	errNoFated      = game.Conflict("nobody_to_save", "You have noticed nobody who needs saving.")
)

// Check is FD-29.
func (m *OfferFated) Check(s *State, seat game.Seat) *game.Refusal {
	switch p, refusal := s.living(m.Who), s.deathMay(seat, Between); {
	case refusal != nil:
		return refusal
	case s.Fated.Who != 0:
		return errFatedWaiting
	case p == nil || p.NPC():
		return errNobody
	case m.Roll != Signs && !slices.Contains(Senses, m.Roll):
		return errBadRoll
	}
	return s.admit(m.complete(s.strangerIdea()), seat)
}

func (m *OfferFated) Play(d *draft) {
	p := d.State.person(m.Who)
	var passed bool
	if m.Roll == Signs {
		passed = rollSigns(d, p, false, false)
	} else {
		sensed := &Sensed{Check: check(d, p, m.Roll, false, true), Private: true}
		d.Emit(sensed)
		passed = sensed.Passed
	}
	if passed {
		d.Emit(&FatedSeen{Who: m.Who, Sees: cmp.Or(game.Prose(m.Sees), fatedWords), Stranger: m.complete(d.State.strangerIdea()), Endings: m.Endings})
	}
}

// FatedSeen is a character noticing a stranger's death on its way.
type FatedSeen struct {
	Who      ID         `json:"who"`
	Sees     game.Prose `json:"sees"`
	Stranger Sheet      `json:"stranger"`
	Endings
}

func (e *FatedSeen) Apply(s *State) { s.Fated = *e }

func (e *FatedSeen) Tell(s *State, story *game.Story) { narrate(story, s.privy(e.Who), string(e.Sees)) }

// Rescue saves the fated stranger, or looks away (FD-29).
type Rescue struct {
	game.Head
	Save bool `json:"save"`
}

// Check is FD-29. Death can only let the moment pass.
func (m *Rescue) Check(s *State, seat game.Seat) *game.Refusal {
	witness := s.living(s.Fated.Who)
	if witness == nil || witness.Seat != seat && (seat != game.GM || m.Save) {
		return errNoFated
	}
	if m.Save && len(s.ids(anyone)) >= MaxCast {
		return errCastFull
	}
	return nil
}

func (m *Rescue) Play(d *draft) {
	stranger := d.State.Fated.Stranger
	// A stranger is a secret, so nobody could be stopped from taking their name in the meantime.
	if d.State.taken(stranger.Name) {
		stranger.Name = d.State.strangerIdea().Name
	}
	d.Emit(&FatedEnded{Saved: m.Save, Lapsed: d.Seat == game.GM})
	if m.Save {
		made := d.State.create(stranger, game.GM)
		if d.State.automated { // It keeps a belief for every NPC, and this one has just been shown (FD-H2).
			made.Belief = new(MaxBelief)
		}
		d.Emit(made)
	}
}

// FatedEnded is the stranger's rescue, which earns a fate point, or their death.
type FatedEnded struct {
	game.Revealing
	Saved bool `json:"saved,omitempty"`
	// Lapsed is true if Death let the moment pass, and the witness made no choice.
	Lapsed bool `json:"lapsed,omitempty"`
}

func (e *FatedEnded) Apply(s *State) {
	if e.Saved {
		s.person(s.Fated.Who).Fate++
	}
	s.Fated = FatedSeen{}
}

func (e *FatedEnded) Tell(s *State, story *game.Story) {
	if e.Saved && s.Fated.Saved != "" {
		if s.automated { // Its words for a rescue take the danger as read, and only the witness has read it.
			story.Share(s.privy(s.Fated.Who), game.Entry{Style: game.StyleGM, By: death, Text: string(s.Fated.Sees)})
		}
		narrate(story, game.Everyone, string(s.Fated.Saved))
	}
	switch who := s.Fated.Who; {
	case !e.Saved && !e.Lapsed && s.Fated.Lost != "":
		narrate(story, s.privy(who), string(s.Fated.Lost))
	case e.Saved:
		story.Change(s.name(who)+" saves a life, and earns a fate point.", s.name(who)+": fate +1", game.Good)
	case e.Lapsed:
		story.Add(s.privy(who), game.Entry{Style: game.StyleLoss, Text: "The moment passes before " + s.name(who) + " can act. It is on the evening news."})
	default:
		story.Add(s.privy(who), game.Entry{Style: game.StyleLoss, Text: s.name(who) + " looks away. It is on the evening news."})
	}
}

// SpendFate raises a score with fate points (FD-30).
type SpendFate struct {
	game.Head
	Score Score `json:"score"`
}

var (
	// errCannotRaise is also the answer for a score that the player has not learned of, or that does not exist.
	errCannotRaise = game.Conflict("cannot_raise", "Fate cannot raise that. It raises a Sense that was never injured, up to 6. Skills never rise.")
	errNoFate      = game.Conflict("not_enough_fate", "You do not have the fate points for that.")
)

func fateCost(score Score) int {
	if score == Premonitions {
		return 2
	}
	return 1
}

// Check is FD-30.
func (m *SpendFate) Check(s *State, seat game.Seat) *game.Refusal {
	if seat == game.GM {
		return game.ErrPlayersOnly
	}
	p, refusal := s.actor(seat, 0, Between)
	if refusal != nil {
		return refusal
	}
	mind := s.knows(seat)
	rises := slices.Contains(Senses, m.Score) && p.Lost.Of(m.Score) == 0 ||
		m.Score == Signs && p.SawSign && mind.Signs || m.Score == Premonitions && p.Seer && p.Foresaw && mind.Premonitions
	if !rises || p.dots(m.Score) >= MaxScore {
		return errCannotRaise
	}
	if p.Fate < fateCost(m.Score) {
		return errNoFate
	}
	return nil
}

// Aloud is true for a Sense, which everyone sees rise.
func (m *SpendFate) Aloud() bool { return slices.Contains(Senses, m.Score) }

func (m *SpendFate) Play(d *draft) {
	d.Emit(&FateSpent{Who: mover(d, 0).ID, Score: m.Score, Cost: fateCost(m.Score)})
}

// FateSpent raises a score by one.
type FateSpent struct {
	Who   ID    `json:"who"`
	Score Score `json:"score"`
	Cost  int   `json:"cost"`
}

func (e *FateSpent) Apply(s *State) {
	p := s.person(e.Who)
	p.Fate -= e.Cost
	switch e.Score {
	case Signs:
		p.Signs++
	case Premonitions:
		p.Premonitions++
	default:
		*p.Scores.at(e.Score)++
	}
}

func (e *FateSpent) Tell(s *State, story *game.Story) {
	to := s.privy(e.Who)
	if slices.Contains(Senses, e.Score) {
		to = game.Everyone
	}
	text := s.name(e.Who) + " spends fate: " + Title(e.Score) + " rises to " + strconv.Itoa(s.person(e.Who).dots(e.Score)+1) + "."
	story.Add(to, game.Entry{Style: game.StyleEvent, Text: text, Chip: s.name(e.Who) + ": " + Title(e.Score) + " +1", Tone: game.Good})
}
