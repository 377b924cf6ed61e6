// Package lastbreath holds the rules of Last Breath, a game by John Laviolette. The numbers LB-1 and so
// on refer to docs/last-breath.md.
package lastbreath

import "vigil/internal/game"

// Game is Last Breath.
var Game = &game.Game{
	ID:         "last-breath",
	Title:      "Last Breath",
	Author:     "John Laviolette",
	GM:         "The GM",
	MaxPlayers: 4,
	Options:    options,
	Moves:      moves,
	Events:     events,
	Start:      start,
	View:       &View{},
}

var options = []game.Option{
	{Key: "campaign", Label: "Campaign", Default: "book", AutomatedDefault: "twelve-days", Choices: []game.Choice{
		{Value: "book", Label: "By the book", Help: "The author’s rules. Scenes in any order, for as long as you like."},
		{Value: "twelve-days", Label: "Twelve Days", Help: "Vigil’s house rules: fill the stores in twelve days. You can lose."},
	}},
	{Key: "difficulty", Label: "Difficulty of Twelve Days", Default: "standard", Choices: []game.Choice{
		{Value: "gentle", Label: "Gentle", Help: "Careful players mostly win."},
		{Value: "standard", Label: "Standard", Help: "About an even chance."},
		{Value: "grim", Label: "Grim", Help: "Most groups do not make it."},
	}},
	{Key: "clock", Label: "What makes an hour", Default: "real", AutomatedDefault: "turns", Choices: []game.Choice{
		{Value: "real", Label: "Real time", Help: "Food and Water each lose a penny for every hour of play."},
		{Value: "turns", Label: "Ten turns", Help: "Ten Survival turns make an hour. Right for slow play."},
	}},
	{Key: "memory", Label: "Painful memories", Default: "printed", Choices: []game.Choice{
		{Value: "printed", Label: "As printed", Help: "The more you have to live for, the more they hurt."},
		{Value: "resist", Label: "Resisted", Help: "You lose Fight unless you beat your Pain."},
	}},
}

var moves = game.NewCatalog(map[string]game.Move{
	"character": &MakeCharacter{}, "goal": &SetGoal{}, "begin": &Begin{}, "knew": &Knew{}, "meet": &Meet{},
	"survival": &OpenSurvival{}, "search": &OpenSearch{}, "meaning": &OpenMeaning{}, "move-on": &MoveOn{},
	"rest": &Rest{}, "approaches": &OfferApproaches{}, "frame": &FrameScene{}, "presence": &SetPresence{},
	"seek": &Seek{}, "buy": &Buy{}, "plan": &Plan{}, "sacrifice": &Sacrifice{}, "sit-out": &SitOut{},
	"deny": &Deny{}, "roll": &RollTurn{},
	"intent": &ChangeIntent{}, "give-up": &GiveUp{}, "break-off": &BreakOff{},
	"place": &Place{}, "cancel-doom": &CancelDoom{}, "fact": &MakeFact{}, "clear": &ClearCorpse{}, "done": &Done{},
	"attack": &Attack{}, "bring": &Bring{}, "strengthen": &Strengthen{}, "doom": &Doom{}, "memory": &Memory{},
	"end-turn":  &EndTurn{},
	"obstacles": &SetObstacles{}, "pledge": &Pledge{}, "withdraw": &Withdraw{}, "agree": &Agree{},
	"search-roll": &RollSearch{}, "divide": &Divide{}, "try-again": &TryAgain{}, "leave-search": &LeaveSearch{},
	"reveal": &Reveal{},
	"share":  &Share{}, "give": &Give{}, "pass": &Pass{},
	"correct": &Correct{}, "take-over": &TakeOver{}, "stop": &Stop{}, "judge": &Judge{}, "epilogue": &Epilogue{},
	"write-out": &WriteOut{}, "reword": &Reword{},
})

var events = game.NewCatalog(map[string]game.Event{
	"created": &Created{}, "status-changed": &StatusChanged{},
	"attached": &Attached{}, "bereaved": &Bereaved{}, "score-changed": &ScoreChanged{},
	"goal-set": &GoalSet{}, "began": &Began{}, "phase-changed": &PhaseChanged{},
	"scene-opened": &SceneOpened{}, "scene-framed": &SceneFramed{}, "scene-closed": &SceneClosed{},
	"presence-set": &PresenceSet{}, "intent-set": &IntentSet{}, "moved-on": &MovedOn{}, "hour-passed": &HourPassed{},
	"day-began": &DayBegan{}, "approaches-offered": &ApproachesOffered{},
	"turn-began": &TurnBegan{}, "planned": &Planned{}, "plan-dropped": &PlanDropped{},
	"denied": &Denied{}, "turn-rolled": &TurnRolled{},
	"rolled": &Rolled{}, "hand-dropped": &HandDropped{}, "remembered": &Remembered{},
	"card-added": &CardAdded{}, "card-removed": &CardRemoved{}, "card-turned": &CardTurned{},
	"pennies-moved": &PenniesMoved{}, "doom-changed": &DoomChanged{},
	"search-opened": &SearchOpened{}, "obstacles-set": &ObstaclesSet{}, "pledged": &Pledged{}, "agreed": &Agreed{},
	"search-divided": &SearchDivided{}, "obstacle-rolled": &ObstacleRolled{}, "try-ended": &TryEnded{},
	"search-closed": &SearchClosed{},
	"moment-began":  &MomentBegan{}, "moment-ended": &MomentEnded{},
	"corrected": &Corrected{}, "ended": &Ended{}, "epilogue-told": &EpilogueTold{},
	"written-out": &WrittenOut{}, "reworded": &Reworded{},
})

type draft = game.Draft[*State]

var drafts game.Drafts[*State]

// move is one of this game's moves. play is called only after Check has passed.
type move interface {
	game.Checked[*State]
	play(*draft)
}

type event interface {
	apply(*State)
	tell(*State, *game.Story)
}

// Decide gives the events that a move causes, or a refusal.
func (s *State) Decide(turn game.Turn, m game.Move) ([]game.Event, error) {
	var play func(*draft)
	switch m := m.(type) {
	case *game.Sit:
		play = func(d *draft) { sit(d, m.Name) }
	case *game.Rise:
		play = rise
	case move:
		if refusal := s.check(turn.Seat, m); refusal != nil {
			return nil, refusal
		}
		play = m.play
	default:
		return nil, game.ErrNotNow
	}
	return drafts.Decide(turn, func(d *draft) {
		d.State = s.copyTo(d.State)
		play(d)
		settle(d)
	}), nil
}

func (s *State) check(seat game.Seat, m move) *game.Refusal {
	if _, closing := m.(*Epilogue); s.Phase == Over && !closing {
		return game.ErrOver
	}
	if seat != game.GM && s.Player(seat).Away {
		return game.ErrAway
	}
	return m.Check(s, seat)
}

// settle carries the game on for as long as it is waiting for nobody.
func settle(d *draft) {
	for step := -1; step != d.State.step && d.State.Phase != Over; {
		step = d.State.step
		switch d.State.Phase {
		case Lobby, Outbreak:
		case Planning, Rolling:
			settlePlans(d)
		case Spending:
			settleSpending(d)
		case Menacing:
			checkLoss(d)
		case Obstacles, Agreeing, Dividing, Weighing, Finding:
			settleSearch(d)
		case Sharing, Giving:
			settleMeaning(d)
		default:
			settleBetween(d)
		}
	}
}

// Apply records an event.
func (s *State) Apply(e game.Event) { e.(event).apply(s) }

// Tell puts an event into words.
func (s *State) Tell(e game.Event, story *game.Story) { e.(event).tell(s, story) }

// Step counts the changes of phase.
func (s *State) Step() int { return s.step }

// Voice is the name under which a seat narrates.
func (s *State) Voice(seat game.Seat) string {
	if seat == game.GM {
		return theGM
	}
	if c := s.characterOf(seat); c != nil {
		return c.Name
	}
	return s.Player(seat).Name
}

const theGM = "The GM"
