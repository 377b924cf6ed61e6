package bot

import (
	"slices"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/pack"
	"vigil/internal/story"
)

// Within is the bot with only as much of its pack as a table's limits allow.
func (b *Bot) Within(set game.Limits) game.Bot {
	limited := *b
	limited.limits = pack.ReadLimits(set)
	limited.book = b.book.Within(limited.limits)
	return &limited
}

// allowed reports whether no line keeps out an attempt or a beat, or the harm that it does.
func (b *Bot) allowed(scene *story.Scene) bool {
	return !b.limits.Lines.Any() || !b.book.Lined(scene.ID) && !b.limits.Lines.Tagged(scene.Keys("harm")...)
}

// unveiled is a text, or "" if it names something that is veiled or lined.
func (b *Bot) unveiled(text string) string {
	if b.limits.Veils.In(pack.Text(text)) || b.limits.Lines.In(pack.Text(text)) {
		return ""
	}
	return text
}

// harmVeiled reports whether a beat's wounds are off screen. Harm from a danger that was not told is not told either.
func (b *Bot) harmVeiled(beat *story.Reading) bool {
	return beat.Veiled() || b.limits.Veils.Tagged(beat.Keys("harm")...)
}

// keepToLimits takes away one thing in play that a line or a veil has since covered, or gives nil.
func (s *seat) keepToLimits() game.Move {
	vision := s.Phase == fd.Saving && s.linedVision()
	switch {
	case !s.limits.Lines.Any() && !s.limits.Veils.Any():
		return nil
	case s.Choosing && vision:
		return &game.DropChoices{}
	}
	if drop := s.book.DropLined(s.Story); s.Choosing && drop != nil {
		return drop
	}
	if vision || s.linedAttempt() || s.linedErrands() {
		return &fd.CallOff{}
	}
	return firstOf(s.veilBeat, s.veilInjury, s.changePicture)
}

// linedVision reports whether the First Vision has a disaster or a death that is now left out.
func (s *seat) linedVision() bool {
	if s.limits.Lines.In(pack.Text(s.Vision.Stages)) && s.Vision.Stages != bareVision {
		return true
	}
	for telling := range s.Story.Told() {
		scene := s.book.Scene(string(telling.Scene))
		if scene != nil && s.book.Lined(scene.ID) {
			return s.Vision.Stages != bareVision
		}
		if scene != nil && scene.At.Name == atDisaster && telling.Choice == "" {
			break
		}
	}
	return false
}

// linedAttempt reports whether the attempt's place, something in sight, a beat or a way on offer is now left out.
func (s *seat) linedAttempt() bool {
	plot := s.Secrets.Plot
	if plot == nil || !s.limits.Lines.Any() {
		return false
	}
	if s.source() == nil { // It is from before scenes, or Death's own, and has only its words to go by.
		return slices.ContainsFunc(slices.Concat(plot.Rigged, plot.Decoys), func(thing string) bool { return s.limits.Lines.In(pack.Text(thing), pack.Text(plot.Place)) })
	}
	used := append([]game.Word{plot.Scene}, plot.Chain...)
	if s.Attempt != nil {
		// A line on a passage with a condition leaves its scene in, but a replay would give that passage word for word.
		if slices.ContainsFunc(s.Attempt.Foreseen, func(beat fd.BeatView) bool { return s.limits.Lines.In(pack.Text(beat.Words)) }) {
			return true
		}
		for _, beat := range slices.Concat(s.Attempt.Beats, s.Attempt.Foreseen) {
			used = append(used, beat.Scene)
		}
	}
	lined := func(id game.Word) bool {
		scene := s.book.Scene(string(id))
		return scene != nil && !s.allowed(scene)
	}
	return slices.ContainsFunc(used, lined) || len(s.sights(s.source())) < len(plot.Rigged)+len(plot.Decoys) || s.Phase == fd.Acting && s.linedWay()
}

func (s *seat) linedWay() bool {
	beat := s.Attempt.Beats[len(s.Attempt.Beats)-1]
	return slices.ContainsFunc(beat.Ways, func(way fd.Way) bool { return s.book.LinedChoice(string(beat.Scene), string(way.ID)) })
}

// linedErrands reports whether a player has yet to choose, and an errand on offer is now left out.
func (s *seat) linedErrands() bool {
	return s.Secrets.Plot == nil && slices.ContainsFunc(s.Errands.Offered, func(e fd.Errand) bool {
		return s.Errands.Choice(e.Who).Who == 0 && s.linedErrand(e)
	})
}

// linedErrand reports whether a line covers an errand's scene, or else its label. The usual week is always left to choose.
func (b *Bot) linedErrand(e fd.Errand) bool {
	return b.book.Lined(string(e.Scene)) || e.Kind != oblige && b.limits.Lines.In(pack.Text(e.Label))
}

// veilBeat hides a beat that was told before its veil was drawn, or its wounds.
func (s *seat) veilBeat() game.Move {
	if s.Attempt == nil {
		return nil
	}
	for _, run := range [][]fd.BeatView{s.Attempt.Beats, s.Attempt.Foreseen} {
		for i, told := range run {
			r := s.teller().Again(string(told.Scene))
			danger := !told.Veiled && (r != nil && r.Veiled() || r == nil && s.limits.Veils.In(pack.Text(told.Words)))
			if danger || slices.ContainsFunc(told.Wounds, func(w fd.Wound) bool { return s.hidden(w.Words, told.Scene) }) {
				return &fd.VeilBeat{Beat: i + 1, Danger: danger}
			}
		}
	}
	return nil
}

// hidden reports whether the limits do not let an injury from some beat be named.
func (s *seat) hidden(injury string, beat game.Word) bool {
	if injury == "" {
		return false
	}
	r := s.teller().Again(string(beat))
	scene := s.book.Scene(string(beat))
	return s.unveiled(injury) == "" || scene != nil && !s.allowed(scene) || r != nil && s.harmVeiled(r)
}

func (s *seat) veilInjury() game.Move {
	for i := range s.Characters {
		c := s.Characters[i]
		if at := slices.IndexFunc(c.Injuries, func(injury fd.Injury) bool { return s.hidden(injury.Words, injury.Scene) }); at >= 0 {
			return &fd.VeilInjury{Who: c.ID, Injury: at + 1}
		}
	}
	return nil
}

func (b *Bot) showable(picture game.Word) game.Word {
	return game.Word(b.limits.Picture(fd.Game.ID, string(picture)))
}

// changePicture takes down a picture that a limit has since covered, or gives nil. A person who is Death picks their own.
func (s *seat) changePicture() game.Move {
	shown := game.NewShowPicture(s.showable(s.Picture))
	if shown.Picture == s.Picture || !s.View.Automated {
		return nil
	}
	return shown
}
