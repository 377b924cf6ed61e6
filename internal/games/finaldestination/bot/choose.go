package bot

import (
	"cmp"
	"slices"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/story"
)

func ints(ids ...fd.ID) (numbers []int) {
	for _, id := range ids {
		numbers = append(numbers, int(id))
	}
	return numbers
}

func (s *seat) choose(at string, given ...fd.ID) *story.Reading {
	return s.teller().Choose(story.Request{At: at, Given: ints(given...)})
}

// isNew reports whether these players have met a scene in none of their earlier games.
func (s *seat) isNew(scene *story.Scene) bool { return s.Story.Met[scene.Number] == 0 }

// chooseSpread passes over a scene that hogs, if there is any other.
func (s *seat) chooseSpread(at string) *story.Reading {
	if r := s.teller().Choose(story.Request{At: at, Suits: func(r *story.Reading) bool { return !s.hogs(r) }}); r != nil {
		return r
	}
	return s.choose(at)
}

// chooseNew puts a new scene before one that fits more closely. It never holds up a main thread, or one that has begun.
func (s *seat) chooseNew(at string, given ...fd.ID) *story.Reading {
	fits := func(r *story.Reading) bool { return s.acquainted(r) && !s.hogs(r) }
	best := s.teller().Choose(story.Request{At: at, Given: ints(given...), Suits: fits})
	suits := func(r *story.Reading) bool {
		thread := r.Scene.Thread
		return s.isNew(r.Scene) || thread != nil && (thread.Main || thread.Scenes[0] != r.Scene)
	}
	if best == nil || suits(best) || s.book.Alone {
		return best
	}
	alike := func(r *story.Reading) bool { return suits(r) && r.Scene.Spare == best.Scene.Spare && fits(r) }
	return cmp.Or(s.teller().Choose(story.Request{At: at, Given: ints(given...), Suits: alike}), best)
}

// hogs reports whether a scene that could be about anyone would be about an NPC who has just had one.
func (s *seat) hogs(r *story.Reading) bool {
	if !slices.Contains([]string{atMeanwhile, atTurn, atVerdict}, r.Scene.At.Name) || r.Scene.Thread != nil || r.Scene.Must() {
		return false
	}
	for _, at := range []string{atMeanwhile, atTurn, atVerdict, atEscape} {
		if last, _ := s.past.Since(len(s.Past), at, func(t *game.Telling) bool { return t.Tick == len(s.Past) }); last != nil {
			return slices.ContainsFunc(r.Cast(), func(p *story.Person) bool {
				c := s.Character(fd.ID(p.Who))
				return npc(c) && slices.ContainsFunc(last.Cast, func(role game.Casting) bool { return role.Who == p.Who })
			})
		}
	}
	return false
}

// acquainted reports whether all in a scene's cast had come into the story before the last attempt, and before any of
// them died.
func (s *seat) acquainted(r *story.Reading) bool {
	cast := r.Cast()
	if n := len(s.Past); n > 0 && slices.ContainsFunc(cast, func(p *story.Person) bool { return p.Who > s.Past[n-1].Cast }) {
		return false
	}
	return s.knewTheDead(r)
}

// knewTheDead reports whether all in a scene's cast had come into the story before any of them died.
func (s *seat) knewTheDead(r *story.Reading) bool {
	cast := r.Cast()
	return !slices.ContainsFunc(s.Past, func(past fd.PastView) bool {
		return slices.ContainsFunc(cast, func(p *story.Person) bool { return p.Who > past.Cast }) &&
			slices.ContainsFunc(cast, func(p *story.Person) bool { return slices.Contains(past.Dead, fd.ID(p.Who)) })
	})
}

// read casts a scene that was chosen earlier. It is nil if that can no longer be told.
func (s *seat) read(id game.Word, given ...fd.ID) (r *story.Reading) {
	if scene := s.book.Scene(string(id)); scene != nil {
		r, _ = s.teller().Read(scene, ints(given...))
	}
	return r
}

// tell is a move that only tells a scene, or nil if there is none.
func tell(r *story.Reading) game.Move {
	if r == nil {
		return nil
	}
	move := &game.Tell{}
	r.Tell(&move.Head)
	return move
}

// narrate adds a scene to a move, if there is one.
func narrate(head *game.Head, r *story.Reading) {
	if r != nil {
		r.Tell(head)
	}
}
