package bot

import (
	"cmp"
	"slices"

	"vigil/internal/game"
	lb "vigil/internal/games/lastbreath"
)

// Owed sees a story through for a person who is GM. A scene's people join, its approaches are offered, and what came of
// them is told. A brought pack's characters, places and ending come in their time. What a line covers is taken away.
// Anything else that the GM made up is left to them.
func (b *Bot) Owed(view game.View, mind game.Mind) game.Move {
	s := b.seat(view, mind)
	switch {
	case s.Over && s.Brought:
		return typed(s.ownEnding())
	case s.Choosing, s.Over:
		return nil
	case s.Brought && s.morning() && !s.book.TellsOwn(b.seat(view, mind).dawn()):
		return typed(firstOf(s.keepToLines, s.owedAnswer, s.bring, s.ownPlaces, s.endWait))
	case s.Brought && s.morning() && !s.Scene.Dawning && b.seat(view, mind).ownPlaces() != nil:
		return typed(cmp.Or[game.Move](firstOf(s.keepToLines, s.owedAnswer, s.bring), &lb.Dawn{Await: true}))
	case s.Phase == lb.Lobby && len(s.ReadyMade) == 0 && len(s.readyMade()) > 0:
		return typed(&lb.OfferCharacters{Characters: s.readyMade()})
	}
	return typed(firstOf(s.keepToLines, s.owedAnswer, s.bring, s.owedPlace, s.owedApproaches))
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
	if ending := s.ending(); s.book.TellsOwn(ending) {
		return ending
	}
	return nil
}

// ownPlaces is the morning's offer, if one of the pack's own places is in it.
func (s *seat) ownPlaces() game.Move {
	own := func(to lb.Destination) bool {
		scene := s.book.Scene(string(to.Source))
		return scene != nil && !scene.Spare
	}
	if offer, ok := s.places().(*lb.OfferPlaces); ok && slices.ContainsFunc(offer.Places, own) {
		return offer
	}
	return nil
}

// endWait lets the players set out, if they are waiting for a morning that has nothing more to tell.
func (s *seat) endWait() game.Move {
	if !s.Scene.Dawning {
		return nil
	}
	return &lb.Dawn{}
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

// owedPlace tells the place that the players have picked, before anyone can roll without its approaches.
func (s *seat) owedPlace() game.Move {
	if s.Phase != lb.Planning || !s.Scene.Chosen || s.Scene.Framed || s.book.Scene(string(s.Scene.Source)) == nil {
		return nil
	}
	return s.setScene()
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
