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
	Orders:     orders,
	Moves:      moves,
	Events:     events,
	Start:      start,
	View:       &View{Public: &Public{}},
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
	{Key: "clock", Label: "What makes an hour", Default: "real", AutomatedDefault: "turns", Slow: "turns", Choices: []game.Choice{
		{Value: "real", Label: "Real time", Help: "Food and Water each lose a penny for every hour of play."},
		{Value: "turns", Label: "Ten turns", Help: "Ten Survival turns make an hour. Right for slow play."},
	}},
	{Key: "memory", Label: "Painful memories", Default: "printed", Choices: []game.Choice{
		{Value: "printed", Label: "As printed", Help: "The more you have to live for, the more they hurt."},
		{Value: "resist", Label: "Resisted", Help: "You lose Fight unless you beat your Pain."},
	}},
}

var moves = game.NewMoves(map[string]game.Move{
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
	"correct": &Correct{}, "take-over": &TakeOver{}, "judge": &Judge{}, "epilogue": &Epilogue{},
	"write-out": &WriteOut{}, "reword": &Reword{},
	"characters": &OfferCharacters{}, "introduce": &Introduce{}, "places": &OfferPlaces{}, "spend": &Spend{}, "answer": &Answer{},
	"conclude": &Conclude{}, "dawn": &Dawn{}, "avoid": &Avoid{},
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
	"characters-offered": &CharactersOffered{}, "places-offered": &PlacesOffered{}, "set-out": &SetOut{}, "turn-judged": &TurnJudged{},
	"answered": &Answered{}, "departed": &Departed{}, "days-set": &DaysSet{}, "reckoned": &Reckoned{},
	"stand-made": &StandMade{}, "dawn-changed": &DawnChanged{}, "ideas-avoided": &IdeasAvoided{},
})

type draft = game.Draft[*State]

var engine = &game.Rules[*State, View]{
	Sit: sit, Rise: rise, Abandon: func(d *draft) { d.Emit(&Ended{Outcome: Stopped}) }, Affect: affect, Settle: settle,
	Public: (*State).public, Own: (*State).own,
}

// Engine gives the rules.
func (*State) Engine() game.Engine { return engine }

// Begun reports whether the story has started.
func (s *State) Begun() bool { return s.Phase != Lobby }

// settle carries the game on for as long as it is waiting for nobody.
func settle(d *draft) {
	for step := -1; step != d.State.step && d.State.Phase != Over; {
		step = d.State.step
		switch d.State.Phase {
		case Lobby, Outbreak, Reckoning:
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

// BetweenScenes is true before the first scene too.
func (s *State) BetweenScenes() bool {
	return s.Phase == Lobby || s.Phase == Outbreak || s.Phase == Between
}
