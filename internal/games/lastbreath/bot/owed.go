package bot

import (
	"slices"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
)

// Owed sees a scene through for a person who has told it: its people join, its approaches are offered, and what came
// of them is told. Whatever the GM made up is left to them. Before that, it offers the pack's ready-made characters,
// and afterwards it tells a brought pack's ending.
func (b *Bot) Owed(view game.View, mind game.Mind) game.Move {
	s := b.seat(view, mind)
	switch {
	case s.Over && s.Brought:
		return typed(s.ownEnding())
	case s.Choosing, s.Over:
		return nil
	case s.Phase == lb.Lobby && len(s.ReadyMade) == 0 && len(s.readyMade()) > 0:
		return typed(&lb.OfferCharacters{Characters: s.readyMade()})
	}
	return typed(firstOf(s.owedAnswer, s.bring, s.owedApproaches))
}

// Cue is what the story is waiting for, whatever news is still unanswered.
func (b *Bot) Cue(view game.View, mind game.Mind) game.Move {
	if s := b.seat(view, mind); !s.Choosing {
		return typed(s.carryOn())
	}
	return nil
}

// ownEnding is nil where the pack leaves the ending to Vigil, since the GM would rather tell their own.
func (s *seat) ownEnding() game.Move {
	ending := s.ending()
	if ending == nil || len(ending.Common().Scenes) == 0 || s.book.Scene(string(ending.Common().Scenes[0].Scene)).Spare {
		return nil
	}
	return ending
}

func (s *seat) owedAnswer() game.Move {
	written := func(news lb.News) bool {
		return news.Source != "" || news.What == lb.OfTurn && slices.ContainsFunc(s.Scene.Approaches, func(a lb.Approach) bool { return a.Source != "" })
	}
	switch at := slices.IndexFunc(s.Untold, written); {
	case at < 0:
		return nil
	case at > 0: // News is answered in order, so what lies before it passes without a word.
		return &lb.Answer{}
	}
	return s.answer()
}

func (s *seat) owedApproaches() game.Move {
	if s.Phase != lb.Planning || s.Turns == 0 || len(s.Scene.Approaches) > 0 {
		return nil
	}
	if offer := s.waysToMeet(); len(offer.Approaches) > 0 {
		return offer
	}
	return nil
}
