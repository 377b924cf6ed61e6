package finaldestination

import (
	"slices"

	"vigil/internal/game"
)

// LatestBeat is the latest beat of the attempt in play, or nil.
func (v *View) LatestBeat() *BeatView {
	if v.Attempt == nil || len(v.Attempt.Beats) == 0 {
		return nil
	}
	return &v.Attempt.Beats[len(v.Attempt.Beats)-1]
}

// BeatAt is the place of the beat in play, or of the one that comes next.
func (v *View) BeatAt() int {
	if v.Phase == Telling || v.Phase == Watching || v.Phase == Settling {
		return len(v.Attempt.Beats)
	}
	return len(v.Attempt.Beats) - 1
}

// Part is where someone stands in the attempt.
type Part int

// The parts.
const (
	NoPart Part = iota
	PartElsewhere
	PartClear
	PartInDanger
	PartRolled
	PartAlert
)

// PartOf says where someone stands in the attempt in play.
func (v *View) PartOf(id ID) Part {
	switch beat := v.LatestBeat(); {
	case v.Attempt == nil || !v.Character(id).Alive:
		return NoPart
	case !slices.Contains(v.Attempt.Present, id):
		return PartElsewhere
	case slices.Contains(v.Attempt.Clear, id):
		return PartClear
	case beat != nil && v.BeatAt() < len(v.Attempt.Beats) && beat.Who == id:
		return PartInDanger
	case beat != nil && v.Phase == Harming && beat.Roller == id:
		return PartRolled
	case slices.Contains(v.Attempt.Alert, id):
		return PartAlert
	}
	return NoPart
}

// Fresh reports whether a secret bears on what is happening now.
func (v *View) Fresh(secret Secret) bool {
	return secret.After == len(v.Past) && (v.Attempt == nil || secret.Kind == OfOmen || secret.Kind == OfSense)
}

// Groups are the living, by where they are. The place of those who have gone nowhere in particular is "".
func (v *View) Groups() (places []string, people [][]ID) {
	for _, c := range v.Characters {
		if !c.Alive {
			continue
		}
		at := slices.IndexFunc(places, func(place string) bool { return game.Same(place, c.Where) })
		if at < 0 {
			at, places, people = len(places), append(places, c.Where), append(people, nil)
		}
		people[at] = append(people[at], c.ID)
	}
	return places, people
}

// MaxAnswers is the most answers that a character can have, one to each of Death's questions.
const MaxAnswers = maxQuestions
