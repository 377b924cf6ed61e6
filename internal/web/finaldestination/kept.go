package finaldestination

import (
	"slices"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/web/ui"
)

var (
	keptTop                              = ui.Keep2(top)
	keptMember                           = ui.Keep3(castMember)
	keptSheet                            = ui.Keep2(ownSheet)
	keptScores                           = ui.Keep3(sheet)
	keptOmen                             = ui.Keep3(omen)
	keptNotebook, keptSecrets, keptSteps = ui.Keep(notebook), ui.Keep(secrets), ui.Keep(steps)
	keptPrompt                           = ui.Keep(promptAlone)
	keptPanel                            = ui.Keep(playerPanel)
	keptBeat                             = ui.Keep2(beatCard)
	keptForm                             = ui.Keep2(deathForm)
	keptOffer                            = ui.Keep3(deathOffer)
	keptDots                             = ui.Keep(dotGroups)
	keptEpilogue                         = ui.Keep(epilogue)
)

// scoresOf are the dots with which a character's form starts.
func scoresOf(offer game.Offer) fd.Scores { return offer.Value("scores").Interface().(fd.Scores) }

// roll is the cast as the notebook has it. That seldom changes, so what is rendered from it can be kept.
type roll []name

type name struct {
	ID             fd.ID
	Name, Called   string
	Alive          bool
	Age, FirstSeat int
	Height         fd.Height
}

func rollOf(cast []fd.CharacterView) roll {
	names := make(roll, len(cast))
	for i := range cast {
		c := &cast[i]
		names[i] = name{c.ID, c.Name, c.Called, c.Alive, c.Age, c.FirstSeat, c.Height}
	}
	return names
}

func (r roll) of(id fd.ID) *name      { return &r[id-1] }
func (r roll) called(id fd.ID) string { return r.of(id).Called }

func (r roll) names(ids []fd.ID) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = r.called(id)
	}
	return game.List(names)
}

// book is all that the notebook shows.
type book struct {
	roll
	Past   []fd.PastView
	Theory fd.TheoryView
	Vision *fd.Vision
}

// scheme is the pattern and the props.
type scheme struct {
	roll
	Over           bool
	Pattern        *fd.PatternView
	Rigged, Decoys []string
	Watches        []*fd.Watched
}

func (p *page) scheme() scheme {
	s := scheme{roll: p.cast, Over: p.Over, Pattern: p.Pattern}
	if plot := p.Secrets.Plot; plot != nil {
		s.Rigged, s.Decoys, s.Watches = plot.Rigged, plot.Decoys, plot.Watches
	}
	return s
}

// idle reports whether a player has no moves but those that are made outside their panel.
func (p *page) idle() bool {
	return len(p.Moves) == 0 && !slices.ContainsFunc(p.SideMoves, func(offer game.Offer) bool {
		switch offer.Move.(type) {
		case *fd.PassOn, *game.Stop:
			return false
		}
		return true
	})
}

// panel is as much of the page as a player's moves need.
func (p *page) panel() *page {
	part := &page{View: &fd.View{Frame: p.Frame, Phase: p.Phase}, alone: p.alone, moment: p.moment}
	if part.me = p.me; p.Phase == fd.Between || p.Phase == fd.Acting && p.Attempt.Chance != nil {
		part.Characters, part.Attempt, part.clock = p.Characters, p.Attempt, p.clock
	}
	return part
}

// standing is someone's place on the screen: whether they are the seat's own, and their part in the attempt.
type standing struct {
	you  bool
	role string
}

// progress is how far an attempt has got, from Death's side.
type progress struct {
	roll
	Phase   fd.Phase
	Concept string
	Signs   []fd.SignView
	Alert   []fd.ID
	beat    int
}

func (p *page) progress() progress {
	at := progress{roll: p.cast, Phase: p.Phase, Concept: p.Secrets.Plot.Concept}
	for i := len(p.Signs) - 1; i >= 0 && p.Signs[i].After == len(p.Past); i-- {
		at.Signs = p.Signs[i:]
	}
	if p.Attempt != nil {
		at.Alert, at.beat = p.Attempt.Alert, p.beatAt()
	}
	return at
}

// beatAs is one of the three beats, as its card shows it.
type beatAs struct {
	number int
	told   *fd.BeatView
	// foreseen is the beat as it went before a rewind.
	foreseen *fd.BeatView
	now      bool
	plan     fd.Danger
	exposed  []fd.ID
	prepare  game.Offer
	moment   moment
}

func (p *page) beatAs(n int) beatAs {
	plot := p.Secrets.Plot
	var foreseen *fd.BeatView
	if p.Attempt != nil && n < len(p.Attempt.Foreseen) {
		foreseen = &p.Attempt.Foreseen[n]
	}
	if p.Attempt != nil && n < len(p.Attempt.Beats) {
		return beatAs{number: n + 1, told: &p.Attempt.Beats[n], foreseen: foreseen, now: n == p.beatAt(), exposed: plot.Exposed[n]}
	}
	prepare, _ := game.Find(&p.Frame, func(m *fd.Prepare) bool { return m.Beat == n+1 })
	at := moment{attempts: p.moment.attempts, planned: plot.Plans[n].Who != 0}
	return beatAs{number: n + 1, foreseen: foreseen, plan: plot.Plans[n], prepare: prepare.Offer, moment: at}
}
