package bot

import (
	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
)

// Owed sees a story through for a person who is Death. A brought pack's own people are in the disaster. The seer gets
// the choices of a disaster that was dealt, and each way of a dealt beat is answered.
func (b *Bot) Owed(view game.View, mind game.Mind) game.Move {
	s := b.seat(view, mind)
	switch {
	case s.Choosing, s.Over:
	case s.Phase == fd.Lobby && s.Brought:
		return fd.Game.Typed(s.readyMade())
	case s.Phase == fd.Prologue && s.Brought && s.castShort():
		if add, ok := s.survivor().(*fd.AddNPC); ok && add.Key != "" && !s.book.Member(string(add.Key)).Spare {
			return fd.Game.Typed(add)
		}
	case s.Phase == fd.Saving:
		return fd.Game.Typed(s.waysOut())
	case s.Attempt != nil:
		return fd.Game.Typed(s.answer())
	}
	return nil
}

// Cue is the pack's own scene for the days between attempts, which Vigil's would otherwise come before.
func (b *Bot) Cue(view game.View, mind game.Mind) game.Move {
	move := b.Suggest(view, mind)
	if s := b.seat(view, mind); b.book.TellsOwn(move) || s.Choosing || s.Phase != fd.Between || s.Secrets.Plot != nil || s.Secrets.Stage == fd.Climax {
		return move
	}
	for _, scene := range []func(*seat) game.Move{(*seat).turn, (*seat).meanwhile, (*seat).due} {
		if own := scene(b.seat(view, mind)); b.book.TellsOwn(own) {
			return fd.Game.Typed(own)
		}
	}
	return move
}

// waysOut puts a disaster's choices to whoever Death has made the seer, and then gets everyone out. A disaster that
// has been given another title is Death's own.
func (s *seat) waysOut() game.Move {
	telling, scene := s.past.Latest(atDisaster, nil)
	seer := s.Character(s.Vision.Seer)
	switch {
	case scene == nil || npc(seer):
		return nil
	case telling.Choice != "":
		return &fd.Save{}
	case telling.Chooser != 0: // They have been put, and dropped.
		return nil
	}
	disaster, move := s.read(telling.Scene, seer.ID), &game.Tell{}
	if disaster == nil || len(scene.Choices) == 0 || !game.Same(name(disaster.Key("title")), s.Vision.Title) {
		return nil
	}
	disaster.Note(&move.Head)
	told := &move.Scenes()[0]
	told.Upshot, told.Chooser = game.Upshot{}, seer.Seat
	return move
}
