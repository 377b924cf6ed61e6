package finaldestination

import (
	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/web/ui"
)

var (
	topPart      = ui.Part(top)
	memberPart   = ui.Part(castMember)
	ownHeadPart  = ui.Part(ownHead)
	scoresPart   = ui.Part(sheet)
	hiddenPart   = ui.Part(hiddenScores)
	secretPart   = ui.Part(secretWords)
	placePart    = ui.Part(patternPlace)
	thingPart    = ui.Part(thingName)
	dotsPart     = ui.Part(dotGroups)
	openFormPart = ui.Part(formOpener)
)

type topProps struct {
	// stage is -1 for those who may not see it.
	stage int
}

type memberProps struct {
	ID                       fd.ID
	Name, Occupation, Player string
	Age, Fate                int
	Height                   fd.Height
	Alive, Cursed, you       bool
	part                     fd.Part
	who                      speakerProps
	scores                   scoresProps
	hidden                   hiddenProps
	injuries, kept           string
	answers                  [fd.MaxAnswers]answer
	answered                 int
}

type answer struct {
	question string
	text     game.Name
}

func (p *page) memberProps(c *fd.CharacterView) memberProps {
	props := memberProps{
		ID: c.ID, Name: c.Name, Occupation: c.Occupation, Player: c.Player, Age: c.Age, Fate: c.Fate, Height: c.Height,
		Alive: c.Alive, Cursed: c.Cursed, you: c.ID == p.Me, who: p.speaker(c.ID), part: p.PartOf(c.ID),
		scores: scoresProps{c.Scores.Scores, c.Lost, ""}, hidden: hiddenOf(c), answered: min(len(c.Answers), len(p.Questions)),
	}
	for i := range props.answered {
		props.answers[i] = answer{p.Questions[i], c.Answers[i]}
	}
	if c.Alive && len(c.Injuries) > 0 {
		props.injuries = injuries(c)
	}
	if c.Kept > 0 {
		props.kept = keptDotsWords(c)
	}
	return props
}

type ownProps struct {
	Name, Occupation string
	Age              int
}

type scoresProps struct {
	scores, lost fd.Scores
	using        fd.Score
}

// hiddenProps has -1 for a score that the seat does not know.
type hiddenProps struct{ signs, premonitions int }

func hiddenOf(c *fd.CharacterView) hiddenProps {
	known := func(score *int) int {
		if score == nil {
			return -1
		}
		return *score
	}
	return hiddenProps{known(c.Scores.Signs), known(c.Scores.Premonitions)}
}

type secretProps struct {
	Kind fd.SecretKind
	From string
	Text game.Prose
}

type placeProps struct {
	fd.PlaceView
	name  string
	alive bool
}

type thingProps struct {
	name   string
	rigged bool
}

type formOpenerProps struct{ id, label, hint string }

// scoresOf are the dots with which a character's form starts.
func scoresOf(offer game.Offer) fd.Scores { return offer.Value("scores").Interface().(fd.Scores) }

// latestSigns are the rolls for Signs that were made since the last attempt.
func (p *page) latestSigns() []fd.SignView {
	first := len(p.Signs)
	for first > 0 && p.Signs[first-1].After == len(p.Past) {
		first--
	}
	return p.Signs[first:]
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
		return beatAs{number: n + 1, told: &p.Attempt.Beats[n], foreseen: foreseen, now: n == p.BeatAt(), exposed: plot.Exposed[n]}
	}
	prepare, _ := game.Find(&p.Frame, func(m *fd.Prepare) bool { return m.Beat == n+1 })
	at := moment{attempts: p.moment.attempts, planned: plot.Plans[n].Who != 0}
	return beatAs{number: n + 1, foreseen: foreseen, plan: plot.Plans[n], prepare: prepare.Offer, moment: at}
}
