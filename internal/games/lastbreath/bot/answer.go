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
		s.tell(head, s.choose(atFetch, nil, s.Lead, news.Who))
		plain(s.Lead, news.Who)
	case lb.OfStand:
		if !news.Well && s.Character(news.Who) != nil { // The game will end with this death.
			s.teller().Set("outcome", story.Text(string(lb.AllDead)))
		}
		plain(news.Who)
	case lb.OfBurial:
		s.teller().Set("body", story.Text(lb.Within(news.Body)))
		plain(news.Who)
	case lb.OfFinding:
		plain(s.Lead, news.Who)
	case lb.OfJoin:
		plain(news.Who)
		s.tell(head, s.choose(atPast, nil, news.Who))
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
	owner := s.owner()
	slices.SortStableFunc(rollers, func(a, b *lb.CharacterView) int {
		return cmp.Or(a.Hand.Approach-b.Hand.Approach, story.Is(b.ID == owner).Number-story.Is(a.ID == owner).Number, b.Hand.Roll.Successes-a.Hand.Roll.Successes)
	})
	s.teller().Set("rescue", story.Is(slices.ContainsFunc(s.Scene.Approaches, func(a lb.Approach) bool {
		scene := s.book.Scene(string(a.Source))
		return scene != nil && scene.At.Name == atThreat
	})))
	var doer *lb.CharacterView
	decider := s.decider()
	overruled := func(c *lb.CharacterView) bool { return decider.Overrules(c.Hand.Approach) }
	for _, c := range game.Without(rollers, overruled) {
		approach := s.approachOf(c)
		s.teller().Set(well, story.Is(c.Hand.Well))
		s.teller().Set("skill", story.Text(s.keyOf(approach, "skill")))
		if doer != nil && doer.Hand.Approach == c.Hand.Approach {
			if c == s.helper(rollers, doer) {
				s.teller().Set("personal", story.Is(doer.ID == owner))
				s.tell(head, s.choose(atBeside, nil, c.ID, doer.ID))
			}
			continue
		}
		doer = c
		result := badly
		if c.Hand.Well {
			result = well
		}
		if r := s.again(approach.Source); r == nil || !r.With("who", int(cmp.Or(owner, c.ID))).Answer(head, string(approach.Choice), result) {
			s.tell(head, s.choose(atHaul, nil, c.ID))
		}
	}
	for _, c := range rollers {
		if overruled(c) {
			s.teller().Set(well, story.Is(c.Hand.Well))
			s.teller().Set("personal", story.Is(decider.Who == owner))
			s.tell(head, s.choose(atOverruled, nil, c.ID, decider.Who))
		}
	}
	if len(rollers) > 1 {
		head.Text = woven(head.Text)
	}
}

// helper is the one of those who shared a doer's approach whose deeds have been told least. A sentence for each would be a list.
func (s *seat) helper(rollers []*lb.CharacterView, doer *lb.CharacterView) *lb.CharacterView {
	told := map[int]int{}
	for t := range s.Story.Told() {
		if scene := s.book.Scene(string(t.Scene)); t.Result != "" || scene != nil && scene.At.Name == atBeside {
			told[t.Who("who")]++
		}
	}
	helpers := game.Without(rollers, func(c *lb.CharacterView) bool { return c == doer || c.Hand.Approach != doer.Hand.Approach })
	return slices.MinFunc(helpers, func(a, b *lb.CharacterView) int { return told[int(a.ID)] - told[int(b.ID)] })
}

// owner is the character whose own trouble this turn is about, or 0.
func (s *seat) owner() lb.ID {
	if len(s.Scene.Approaches) == 0 {
		return 0
	}
	return s.Scene.Approaches[0].Owner
}

// decider is the attempt that settles the turn for everyone, if one does.
func (s *seat) decider() lb.Attempt {
	var attempts []lb.Attempt
	for _, c := range s.group() {
		if c.Hand.Roll != nil && c.Hand.Approach > 0 {
			attempts = append(attempts, lb.Attempt{Who: c.ID, Approach: c.Hand.Approach, Successes: c.Hand.Roll.Successes})
		}
	}
	return lb.Decider(s.Scene.Approaches, attempts)
}

// approachOf is empty for a character who has a plan of their own.
func (s *seat) approachOf(c *lb.CharacterView) lb.Approach {
	if c.Hand.Approach == 0 {
		return lb.Approach{}
	}
	return s.Scene.Approaches[c.Hand.Approach-1]
}

func (s *seat) keyOf(a lb.Approach, key string) string {
	return s.written(&game.Telling{Scene: a.Source, Choice: a.Choice}, key)
}

// tried tells how each obstacle of a try turned out. Where there are several, each is named, since its words say only “it”.
func (s *seat) tried(head *game.Head, obstacles []*lb.ObstacleRolled) {
	for _, rolled := range obstacles {
		var own game.Head
		if r := s.again(rolled.Obstacle.Source); r != nil && rolled.Overcome {
			story.Narrate(&own, r.Key("passed"))
		} else {
			s.sequel(&own, r, "stays")
		}
		if own.Text != "" && len(obstacles) > 1 {
			own.Text = game.Passage(game.Sentence(rolled.Obstacle.Name)) + " " + own.Text
		}
		story.Narrate(head, string(own.Text))
		head.AddFrom(own.From()...)
	}
}
