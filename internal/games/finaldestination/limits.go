package finaldestination

import (
	"slices"

	"vigil/internal/game"
)

// These moves let Death keep to a line or a veil that is drawn in mid-scene.

// VeiledDanger stands for the words of a beat that is veiled.
const VeiledDanger = "The danger stays off screen."

var (
	errNothingOn = game.Conflict("nothing_to_call_off", "There is no First Vision, attempt or choice of errands to call off.")
	errNoBeat    = game.Invalid("unknown_beat", "This attempt has had no beat with that number.")
	errNoInjury  = game.Invalid("unknown_injury", "Nobody has an injury with that number.")
)

// CallOff takes back the First Vision that has yet to come true, the attempt in play with all its harm, or
// else the errands on offer. The pattern stays where it was.
type CallOff struct {
	game.Head
	game.ForAutomatedGM
}

// Check allows it whenever there is one.
func (*CallOff) Check(s *State, seat game.Seat) *game.Refusal {
	switch {
	case seat != game.GM:
		return errDeathOnly
	case s.Phase != Saving && !s.Attempt.conceived() && len(s.Errands.Offered) == 0:
		return errNothingOn
	}
	return nil
}

func (*CallOff) Play(d *draft) { d.Emit(&CalledOff{}) }

// CalledOff is Death starting again.
type CalledOff struct{ game.Revealing }

func (*CalledOff) Apply(s *State) {
	switch {
	case s.Phase == Saving:
		for _, id := range s.Vision.Order {
			s.person(id).place.vision = 0
		}
		s.Vision = Vision{}
		s.enter(Prologue)
	case s.Attempt.Open:
		s.undoHarm()
		s.Attempt = Attempt{}
		s.enter(Between)
	case s.Attempt.conceived():
		s.Attempt = Attempt{} // The step stays, since no player has seen it.
	default:
		s.Errands = Errands{}
		s.enter(Between)
	}
}

func (*CalledOff) Tell(s *State, story *game.Story) {
	switch {
	case s.Phase == Saving || s.Attempt.Open:
		story.Add(game.Everyone, game.Entry{Style: game.StyleLoss, Text: "That scene is set aside. None of it happened, and the story goes another way.", SetsAside: true})
	case s.Attempt.conceived():
		toDeath(story, "You call the attempt off.")
	case s.Theory.Verdict == Staked && s.Theory.Stake.Held == 0:
		story.Event("The theory says who is next, so there are plans to be made.")
	default:
		story.Event("Plans change. There are other things to do.")
	}
}

// VeilBeat drops the names of a beat's wounds, so that a replay does not tell them.
type VeilBeat struct {
	game.Head
	// Beat counts from 1.
	Beat int `json:"beat"`
	// Danger drops the words of the beat itself too.
	Danger bool `json:"danger,omitempty"`
}

// Check allows it for a beat that has been told or foreseen.
func (m *VeilBeat) Check(s *State, seat game.Seat) *game.Refusal {
	switch {
	case seat != game.GM:
		return errDeathOnly
	case m.Beat < 1 || m.Beat > max(len(s.Attempt.Beats), len(s.Attempt.Script)):
		return errNoBeat
	}
	return nil
}

func (m *VeilBeat) Play(d *draft) { d.Emit(&BeatVeiled{Beat: m.Beat, Danger: m.Danger}) }

// BeatVeiled is a beat going off screen, in this run and in the one before.
type BeatVeiled struct {
	Beat   int  `json:"beat"`
	Danger bool `json:"danger,omitempty"`
}

func (e *BeatVeiled) Apply(s *State) {
	s.Attempt.Beats, s.Attempt.Script = e.veil(s.Attempt.Beats), e.veil(s.Attempt.Script)
}

func (e *BeatVeiled) veil(beats []Beat) []Beat {
	if e.Beat > len(beats) {
		return beats
	}
	beats = slices.Clone(beats)
	beat := &beats[e.Beat-1]
	if e.Danger {
		beat.Words, beat.Veiled = VeiledDanger, true
	}
	beat.Wounds = slices.Clone(beat.Wounds)
	for i := range beat.Wounds {
		beat.Wounds[i].Words = ""
	}
	return beats
}

func (*BeatVeiled) Tell(*State, *game.Story) {}

// VeilInjury takes an injury's name off a sheet. What it cost stays.
type VeilInjury struct {
	game.Head
	Who ID `json:"who"`
	// Injury counts from 1.
	Injury int `json:"injury"`
}

// Check allows it for the living and the dead.
func (m *VeilInjury) Check(s *State, seat game.Seat) *game.Refusal {
	switch p := s.person(m.Who); {
	case seat != game.GM:
		return errDeathOnly
	case p == nil || m.Injury < 1 || m.Injury > len(p.Injuries):
		return errNoInjury
	}
	return nil
}

func (m *VeilInjury) Play(d *draft) { d.Emit(&InjuryVeiled{Who: m.Who, Injury: m.Injury}) }

// InjuryVeiled is an injury losing its name.
type InjuryVeiled struct {
	Who    ID  `json:"who"`
	Injury int `json:"injury"`
}

func (e *InjuryVeiled) Apply(s *State) {
	p := s.person(e.Who)
	p.Injuries = slices.Clone(p.Injuries)
	p.Injuries[e.Injury-1].Words = ""
}

func (*InjuryVeiled) Tell(*State, *game.Story) {}
