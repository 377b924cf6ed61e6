package bot

import (
	"cmp"
	"slices"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
	"vigil/internal/story"
)

// answer tells what came of the oldest news, with no words if no scene fits it.
func (s *seat) answer() game.Move {
	if len(s.Untold) == 0 {
		return nil
	}
	news, answer := s.Untold[0], &lb.Answer{}
	head := &answer.Head
	s.teller().Set(well, story.Is(news.Well))
	plain := func(given ...lb.ID) { s.tell(head, s.choose(string(news.What), nil, given...)) }
	switch news.What {
	case lb.OfTurn:
		s.deeds(head)
	case lb.OfRescue:
		s.sequel(head, s.again(news.Source), "saved")
		if head.Text == "" {
			plain(news.Who)
		}
	case lb.OfLoss:
		s.sequel(head, s.again(news.Source), "lost")
		plain(news.Who)
	case lb.OfSearch:
		s.tried(head, news.Obstacles)
		if head.Text == "" {
			plain(s.Lead)
		}
	case lb.OfMemory:
		if object := s.Card(news.Other); object != nil {
			s.teller().Set("object", story.Text(the(object.Name)))
		}
		plain(news.Who)
	case lb.OfWelcome:
		plain(s.Lead, news.Who)
	case lb.OfMoment:
		plain(news.Who, news.Other)
	default:
		plain(news.Who)
	}
	return answer
}

// deeds weaves one passage from the turn. Each approach is answered once, for whoever rolled best at it.
func (s *seat) deeds(head *game.Head) {
	rollers := game.Without(s.group(), func(c *lb.CharacterView) bool { return c.Hand.Roll == nil })
	slices.SortStableFunc(rollers, func(a, b *lb.CharacterView) int {
		return cmp.Or(a.Hand.Approach-b.Hand.Approach, b.Hand.Roll.Successes-a.Hand.Roll.Successes)
	})
	var doer *lb.CharacterView
	for _, c := range rollers {
		var approach lb.Approach
		if c.Hand.Approach > 0 {
			approach = s.Scene.Approaches[c.Hand.Approach-1]
		}
		s.teller().Set(well, story.Is(c.Hand.Well))
		s.teller().Set("skill", story.Text(s.skillOf(approach)))
		if doer != nil && doer.Hand.Approach == c.Hand.Approach {
			s.tell(head, s.choose(atBeside, nil, c.ID, doer.ID))
			continue
		}
		doer = c
		result := badly
		if c.Hand.Well {
			result = well
		}
		if r := s.again(approach.Source); r == nil || !r.With("who", int(c.ID)).Answer(head, string(approach.Choice), result) {
			s.tell(head, s.choose(atHaul, nil, c.ID))
		}
	}
	if len(rollers) > 1 {
		head.Text = woven(head.Text)
	}
}

func (s *seat) skillOf(a lb.Approach) string {
	return s.written(&game.Telling{Scene: a.Source, Choice: a.Choice}, "skill")
}

// tried tells how each obstacle of a try turned out.
func (s *seat) tried(head *game.Head, obstacles []*lb.ObstacleRolled) {
	for _, rolled := range obstacles {
		if r := s.again(rolled.Obstacle.Source); r != nil && rolled.Overcome {
			story.Narrate(head, r.Key("passed"))
		} else {
			s.sequel(head, r, "stays")
		}
	}
	head.Text = woven(head.Text)
}
