package finaldestination

import (
	"cmp"
	"slices"

	"vigil/internal/game"
)

// public is what everyone may see.
func (s *State) public() View {
	v := View{
		Frame: game.Frame{Known: &game.Known{Over: s.Phase == Over, Title: cmp.Or(s.Vision.Title, "An ordinary day")}},
		Public: &Public{
			Phase: s.Phase, Questions: s.Questions, Errands: s.Errands, Automated: s.automated, Past: s.shown.past, Board: s.Board, Gambled: s.Gambled,
			Alone: s.Present() == 1, Ready: len(s.Ready) > 0,
		},
		Characters: s.characters(), Attempt: s.attemptView(), Heard: []Secret{},
		Theory: &TheoryView{Words: s.Theory.Words, Verdict: s.Theory.Verdict, Confirmed: s.Theory.Confirmed, Refuted: s.Theory.Refuted, Agreed: s.Theory.Agreed, Stake: s.Theory.Stake, Tested: s.Theory.Tested},
	}
	v.Theory.Next = s.foretold(&v)
	if s.Phase == Over {
		v.Verdict = s.verdict()
	}
	return v
}

// pastView is made once, as an attempt ends.
func pastView(a *Attempt) PastView {
	view := PastView{Place: a.Place, Present: a.Present, Dead: a.Dead, Hurt: a.Hurt, Cast: len(a.before), Among: a.Among, Several: a.Among != nil && a.Reached > 0}
	if a.Among != nil && !view.Several && len(a.Dead) > 0 { // Only its victim can have died.
		view.Among = a.Dead
	}
	if a.Meant {
		view.Meant = a.Targets[:a.Reached+1]
	}
	return view
}

// hiddenRules are the parts of the rules that a player has to come upon.
var hiddenRules = []string{"signs", "premonitions", "rewind", "death"}

// own adds what a seat knows.
func (s *State) own(v *View, seat game.Seat, glance bool) {
	mind, all, me := s.knows(seat), seat == game.GM || s.Phase == Over, s.characterOf(seat)
	if s.Vision.Seer != 0 {
		v.Vision = new(s.visionView(mind, all))
	}
	if mind.Secrets != nil {
		v.Heard = mind.Secrets
	}
	if me != nil {
		v.Me = me.ID
	}
	if me != nil && s.Phase == Acting {
		v.Attempt = new(*v.Attempt)
		if options := s.options(me); len(s.Attempt.beat().Ways) > 0 {
			v.Attempt.Ways, v.Attempt.Unaided = options, s.unaided()
		} else if len(options) > 0 {
			v.Attempt.Chance = &options[0].ChanceView
		}
	}
	s.addHidden(v, seat, mind, all)
	if rule := s.Theory.Confirmed; rule.By != "" && (rule.By != ByVision || v.Vision.Order != nil) {
		v.Theory = new(*v.Theory)
		v.Theory.Order = s.order(rule)
	}
	rewound := len(s.Attempt.Seers) > 0 || s.shown.rewound
	for i, known := range []bool{mind.Signs, mind.Premonitions, rewound} {
		if known && !all {
			v.Knows = append(v.Knows, hiddenRules[i])
		}
	}
	if all {
		v.Knows = hiddenRules
		v.Pattern, v.Secrets, v.Plots, v.Signs = s.patternView(), s.secrets(), s.shown.plots, s.shown.signs
	}
	s.offer(seat, &v.Frame, glance)
	v.Prompt = s.prompt(seat, v)
}

func (s *State) visionView(mind Mind, all bool) Vision {
	view := Vision{Title: s.Vision.Title, Seer: s.Vision.Seer}
	if all || !s.Vision.Private || slices.ContainsFunc(mind.Secrets, func(secret Secret) bool { return secret.Kind == OfVision }) {
		view.Order = s.Vision.Order
	}
	if all {
		view.Stages = s.Vision.Stages
	}
	return view
}

func (s *State) attemptView() *AttemptView {
	a := &s.Attempt
	if !a.Open {
		return nil
	}
	view := &AttemptView{
		Number: len(s.Past) + 1, Place: a.Place, Things: a.things, Present: a.Present,
		Alert: append([]ID{}, s.ids(func(p *Person) bool { return a.alert(p.ID) })...), Beats: beatViews(a.Beats),
		Informed: a.Informed, Clear: a.Clear, NewCourse: a.NewCourse, Scene: a.Scene, Held: a.Held,
	}
	if len(a.Script) > 0 {
		view.Foreseen = beatViews(a.Script)
	}
	return view
}

func beatViews(beats []Beat) []BeatView {
	views := make([]BeatView, len(beats))
	for i, b := range beats {
		views[i] = BeatView{Words: string(b.Words), Who: b.Who, Skill: b.Skill, Helpless: b.Helpless, Wounds: b.Wounds, Ways: b.Ways, Scene: b.Scene, Veiled: b.Veiled, Defused: b.Defused}
		if b.Check != nil {
			views[i].Roller, views[i].Passed, views[i].Roll = b.Check.Who, b.Check.Passed, b.Check.shown()
			views[i].Way, views[i].Skill = b.Check.Way, cmp.Or(b.Check.Score, b.Skill) // A way has its own Skill.
		}
	}
	return views
}
