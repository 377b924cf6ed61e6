package story

import (
	"math"
	"slices"

	"vigil/internal/game"
)

// The director keeps this many threads open beside the main one: it looks for more below the first, and opens none at the second.
const (
	fewThreads  = 2
	manyThreads = 3
	// patience is how many ticks past its time a thread may wait before it no longer counts as open.
	patience = 3
)

// direction is what the director makes of the story so far.
type direction struct {
	// due has, for each scene that is next in a thread and whose time has come, how long that thread has waited.
	due     map[string]int
	threads map[string]*game.Thread
	open    int
	hasMain bool
	// afterPeak is true if the last scene that had a mood was a peak.
	afterPeak bool
}

func (t *Teller) direct() direction {
	d := direction{due: map[string]int{}, threads: map[string]*game.Thread{}}
	for told := range t.memory.Told() {
		if told.Mood != "" || told.Tick < t.world.Tick-1 {
			d.afterPeak = told.Mood == Peak
			break
		}
	}
	for i := range t.memory.Threads {
		at := &t.memory.Threads[i]
		d.threads[string(at.ID)] = at
		thread := t.book.threads[string(at.ID)]
		if thread == nil {
			continue
		}
		d.hasMain = d.hasMain || thread.Main
		waited, live := t.world.Tick-at.Tick, false
		for _, s := range t.Next(at) {
			closing := t.world.TicksLeft <= thread.left[s.ID]
			if waited >= s.wait || closing {
				d.due[s.ID] = waited
			}
			live = live || waited <= s.wait+patience
		}
		if live && !thread.Main && t.hasSubject(thread) {
			d.open++
		}
	}
	return d
}

// Next lists the scenes that may follow in a thread. It goes round any that a line keeps out.
func (t *Teller) Next(at *game.Thread) (next []*Scene) {
	var ids []string
	for _, id := range at.Next {
		ids = append(ids, string(id))
	}
	seen := map[*Scene]bool{}
	for i := 0; i < len(ids); i++ {
		s := t.book.byID[ids[i]]
		if s == nil || s.Thread == nil || seen[s] {
			continue
		}
		seen[s] = true
		if !t.book.lined(s) {
			next = append(next, s)
			continue
		}
		for _, way := range s.ways() {
			ids = append(ids, way.next...)
		}
	}
	return next
}

func (t *Teller) hasSubject(thread *Thread) bool {
	return thread.about == "" || t.value(&reference{name: traitHere, source: fromTrait, role: noRole, member: thread.about}, nil).Number != 0
}

// rank orders the scenes that could be told. Each of its parts counts only where those before it are equal.
type rank [7]int32

// rank gives a scene's place, the highest being best. It also says why, if the director will not have the scene at all.
func (t *Teller) rank(s *Scene, again bool) (rank, Reason) {
	d, told := &t.direction, t.dealt[s.Number]
	urgency, waited := 0, 0
	switch {
	case told > 0 && !s.again && !again:
		return rank{}, AlreadyTold
	case t.book.Trial.startsAt(s):
		return rank{0, math.MaxInt32}, Fits
	case s.Thread == nil:
	case d.threads[s.Thread.ID] != nil:
		var due bool
		waited, due = d.due[s.ID]
		if !due {
			return rank{}, NotDue
		}
		urgency = 2
	case !s.opens:
		return rank{}, NotDue
	case s.must:
	case s.Thread.Main && d.hasMain, !s.Thread.Main && (d.open >= manyThreads || t.world.TicksLeft < s.Thread.left[s.ID]):
		return rank{}, NoRoom
	case s.Thread.Main:
		urgency = 2
	case d.open < fewThreads:
		urgency = 1
	}
	if urgency == 2 && s.Thread.Main {
		urgency = 3
	}
	if s.must {
		urgency = 4
	}
	pace := 0
	if d.afterPeak {
		pace = [...]int{0, 1, -1}[slices.Index([]game.Word{"", Quiet, Peak}, s.mood)]
	}
	own := 1
	if s.Spare {
		own = 0
	}
	if s.Spare && urgency == 1 { // It must not push in before the pack's own scenes.
		urgency = 0
	}
	return rank{int32(-told), int32(urgency), int32(waited), int32(own), int32(pace), int32(s.particular), int32(-t.memory.Met[s.Number])}, Fits
}
