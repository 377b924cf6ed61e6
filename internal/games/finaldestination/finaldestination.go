// Package finaldestination holds the rules of the unofficial Final Destination game by Ben Wright. The
// numbers FD-1 and so on refer to docs/final-destination.md.
package finaldestination

import "vigil/internal/game"

// Game is Final Destination.
var Game = &game.Game{
	ID:         "final-destination",
	Title:      "Final Destination",
	Author:     "Ben Wright",
	Secretive:  true,
	GM:         death,
	MaxPlayers: 6,
	Options:    options,
	Orders:     orders,
	Moves:      moves,
	Events:     events,
	Start:      start,
	View:       &View{},
}

const death = "Death"

var options = []game.Option{
	{Key: "countdown", Label: "Time to act", Default: "off", Slow: "off", Choices: []game.Choice{
		{Value: "off", Label: "No countdown", Help: "A danger waits until someone acts or all hold back."},
		{Value: "20", Label: "20 seconds", Help: "Then the one in danger is on their own."},
		{Value: "10", Label: "10 seconds", Help: "For groups who like to panic."},
	}},
	{Key: "premonitions", Label: "The full rules", Default: "on", Choices: []game.Choice{
		{Value: "on", Label: "Everything", Help: "The game as its author wrote it."},
		{Value: "off", Label: "A little simpler", Help: "Leaves out the most involved of Death’s secrets."},
	}},
}

var moves = game.NewMoves(map[string]game.Move{
	"character": &MakeCharacter{}, "take-over": &TakeOver{}, "npc": &AddNPC{}, "ask": &Ask{}, "begin": &Begin{},
	"pattern": &ChoosePattern{}, "rank": &Rank{}, "gift": &Gift{}, "vision": &TellVision{}, "save": &Save{},
	"go": &Go{}, "tell": &PassOn{}, "theory": &PutTheory{}, "answer": &Answer{}, "spend-fate": &SpendFate{},
	"fated": &OfferFated{}, "rescue": &Rescue{}, "assistant": &Assistant{}, "stage": &Advance{},
	"errands": &OfferErrands{}, "choose": &Choose{}, "clue": &GiveClue{}, "meanwhile": &Narrate{},
	"conceive": &Conceive{}, "adapt": &Adapt{}, "prepare": &Prepare{}, "sign": &GiveSign{}, "scene": &SetScene{},
	"watch": &Watch{}, "senses": &RollSenses{}, "arrive": &Arrive{},
	"beat": &TellBeat{}, "act": &Act{}, "hold": &Hold{}, "time": &CallTime{}, "next-victim": &NextVictim{},
	"kill": &Kill{}, "injure": &Injure{}, "injure-group": &InjureGroup{}, "aftermath": &Aftermath{},
	"warn": &Warn{}, "clear": &GetClear{}, "break": &BreakChain{}, "let-be": &LetBe{}, "meddle": &Meddle{},
	"repeat": &Repeat{}, "reroll": &Reroll{}, "spare": &Spare{},
	"file": &File{}, "uncover": &Uncover{}, "characters": &OfferCharacters{},
	"correct":  &Correct{},
	"call-off": &CallOff{}, "veil-beat": &VeilBeat{}, "veil-injury": &VeilInjury{},
})

var events = game.NewCatalog(map[string]game.Event{
	"created": &Created{}, "played": &Played{}, "asked": &Asked{}, "phase-changed": &PhaseChanged{},
	"pattern-chosen": &PatternChosen{}, "ranked": &Ranked{}, "gifted": &Gifted{}, "vision-told": &VisionTold{}, "saved": &Saved{},
	"went": &Went{}, "heard": &Heard{}, "passed-on": &PassedOn{}, "theory-put": &TheoryPut{}, "answered": &Answered{},
	"fate-spent": &FateSpent{}, "fated-seen": &FatedSeen{}, "fated-ended": &FatedEnded{}, "assistant-met": &AssistantMet{},
	"errands-offered": &ErrandsOffered{}, "errand-chosen": &ErrandChosen{},
	"advanced": &Advanced{}, "conceived": &Conceived{}, "adapted": &Adapted{}, "prepared": &Prepared{},
	"sign-rolled": &SignRolled{}, "scene-set": &SceneSet{}, "watched": &Watched{}, "sensed": &Sensed{}, "arrived": &Arrived{},
	"beat-told": &BeatTold{}, "held": &Held{}, "beat-rolled": &BeatRolled{}, "victim-passed": &VictimPassed{},
	"harmed": &Harmed{}, "beat-ended": &BeatEnded{}, "concluded": &Concluded{},
	"rewound": &Rewound{}, "warned": &Warned{}, "cleared": &Cleared{}, "meddled": &Meddled{}, "beat-recalled": &BeatRecalled{},
	"filed": &Filed{}, "uncovered": &Uncovered{}, "characters-offered": &CharactersOffered{},
	"shouted": &Shouted{}, "swayed": &Swayed{}, "gambled": &Gambled{}, "stake-tested": &StakeTested{},
	"corrected": &Corrected{}, "ended": &Ended{},
	"called-off": &CalledOff{}, "beat-veiled": &BeatVeiled{}, "injury-veiled": &InjuryVeiled{},
})

type draft = game.Draft[*State]

var engine = &game.Rules[*State, View]{
	Sit: sit, Rise: rise, TimeUp: rollAlone, Abandon: end, Affect: affect, Settle: settle,
	Public: (*State).public, Own: (*State).own,
}

// Engine gives the rules.
func (*State) Engine() game.Engine { return engine }

// Begun reports whether the story has started.
func (s *State) Begun() bool { return s.Phase != Lobby }

// BetweenScenes is true until the First Vision, and whenever Death has no attempt in mind.
func (s *State) BetweenScenes() bool {
	return s.Phase == Lobby || s.Phase == Prologue || s.Phase == Between && !s.Attempt.conceived()
}

// hushed makes a move a game.SecretMove whose narration is always private. The others have an Aloud of their own.
type hushed struct{}

// Aloud is false: the narration stays between the mover and Death.
func (hushed) Aloud() bool { return false }

// playerOf is the seat that plays someone. It is Death's for an NPC, and for nobody.
func playerOf(s game.State, id ID) game.Seat {
	if p := s.(*State).living(id); p != nil {
		return p.Seat
	}
	return game.GM
}

// settle carries the game on if it is waiting for nobody.
func settle(d *draft) {
	switch s := d.State; {
	case s.Phase == Over:
	case s.AllStop(), s.Phase == Between && s.climaxOver() && !s.lingers:
		end(d)
	case s.Phase == Acting && !s.anyHelper() && !s.mayStruggle(s.person(s.Attempt.beat().Who)):
		rollAlone(d)
	}
}

// Step counts the changes of phase, all of which are public.
func (s *State) Step() int { return s.step }

// Voice is the name under which a seat narrates.
func (s *State) Voice(seat game.Seat) string {
	if seat == game.GM {
		return death
	}
	if p := s.characterOf(seat); p != nil {
		return s.name(p.ID)
	}
	return s.Player(seat).Name
}
