package finaldestination

import (
	"cmp"
	"slices"
	"strconv"

	"vigil/internal/game"
)

// hunt is how far along the pattern Death is, counting the attempt in play.
type hunt struct {
	// reached ends with the Intended. Any before them have been dealt with in this attempt.
	reached []ID
	// ahead are the attempt's other victims, whom it can still reach.
	ahead []ID
	// next is whom the following attempt will be for.
	next ID
}

func (s *State) hunt(living []ID) hunt {
	var h hunt
	switch a := &s.Attempt; {
	case a.conceived() && s.Phase == Settling:
		h.reached = a.Targets[:a.At+1]
	case a.conceived():
		h.reached, h.ahead = a.Targets[:a.At+1], a.Targets[a.At+1:]
	case len(living) == 0:
		return h
	default:
		h.reached = s.queueAfter(s.Pattern.Last, living)[:1]
	}
	last := h.intended()
	if len(h.ahead) > 0 {
		last = h.ahead[len(h.ahead)-1]
	}
	if len(living) > 0 {
		h.next = s.queueAfter(last, living)[0]
	}
	return h
}

func (h hunt) intended() ID {
	if len(h.reached) == 0 {
		return 0
	}
	return h.reached[len(h.reached)-1]
}

// lap is the Intended's, from 1. A game that is over has not begun the lap of an attempt that was never conceived.
func (s *State) lap(h hunt) int {
	lap, last := s.Pattern.Laps+1, s.Pattern.Last
	if s.Phase == Over && !s.Attempt.conceived() {
		return lap
	}
	for _, id := range h.reached {
		if s.wraps(last, id) {
			lap++
		}
		last = id
	}
	return lap
}

func (s *State) patternView() *PatternView {
	view := &PatternView{Order: []string{}, Rule: s.Pattern.Rule, Words: s.ruleWords(), Lap: 1}
	if s.Pattern.By == "" {
		return view
	}
	everyone := s.sorted(s.Pattern.Rule, s.everyone())
	living := game.Without(everyone, func(id ID) bool { return s.person(id).Dead })
	h := s.hunt(living)
	view.Queue, view.Places, view.Lap = s.queueAfter(s.Pattern.Last, living), make([]PlaceView, 0, len(s.People)), s.lap(h)
	if p := s.person(h.intended()); p != nil {
		view.Intended = string(p.Name)
	}
	for _, id := range everyone {
		p := s.person(id)
		if !p.Dead {
			view.Order = append(view.Order, string(p.Name))
		}
		intended := !p.Dead && s.Phase != Over && id == h.intended()
		view.Places = append(view.Places, PlaceView{Who: id, Key: s.key(p), Status: s.standing(p, h), Intended: intended})
	}
	return view
}

func (s *State) key(p *Person) string {
	switch s.Pattern.By {
	case ByAge:
		return strconv.Itoa(p.Age)
	case ByHeight:
		return strconv.Itoa(int(p.Height))
	case ByGiven, BySurname:
		return ""
	case ByBirthday:
		return cmp.Or(p.place.records.Shown(ByBirthday), "new")
	}
	if rank := s.rank(s.Pattern.Rule, p); rank > 0 {
		return strconv.Itoa(rank)
	}
	return "new"
}

// IsIntended is the status of the Intended in the pattern.
const IsIntended = "The Intended"

func (s *State) standing(p *Person, h hunt) string {
	latest := p.hunted
	if slices.Contains(h.reached, p.ID) {
		latest = len(s.Past) + 1
	}
	switch {
	case p.Dead && latest == 0:
		return "Dead"
	case p.Dead:
		return "Dead · attempt " + strconv.Itoa(latest)
	case s.Phase == Over:
		return "Left for later"
	case p.ID == h.intended():
		return IsIntended
	case slices.Contains(h.ahead, p.ID):
		return "Also in this attempt"
	case p.ID == h.next:
		return "Next in line"
	case latest > 0:
		return "Skipped · attempt " + strconv.Itoa(latest)
	}
	return "Waiting"
}
