package finaldestination

import (
	"cmp"
	"slices"
	"strconv"

	"vigil/internal/game"
)

// rules gives the heading in the rules reference for each phase.
var rules = map[Phase]string{
	Lobby: "characters", Prologue: "the-first-vision", Saving: "the-first-vision", Between: "between-attempts",
	Watching: "noticing", Telling: "three-beats", Acting: "three-beats", Harming: "injury-and-death", Settling: "injury-and-death",
	Foreseeing: "when-time-turns-back", Breaking: "when-time-turns-back", Over: "the-end",
}

func (s *State) prompt(seat game.Seat, v *View) game.Prompt {
	p := game.Prompt{Yours: len(v.Moves) > 0, Rule: rules[s.Phase]}
	switch {
	case s.Phase == Over:
		p.Title, p.Detail = "Epilogue", "All that Death kept secret can be seen now."
	case seat == game.GM && p.Yours:
		p.Title, p.Detail = s.deathPrompt(v)
	case seat == game.GM && s.Phase != Lobby:
		p.Title, p.Detail = s.deathWaits()
	case p.Yours:
		p.Title, p.Detail = s.playerPrompt(v)
	default:
		p.Title, p.Detail = s.waiting(seat, v)
	}
	return p
}

func (s *State) playerPrompt(v *View) (title, detail string) {
	switch v.Moves[0].Move.(type) {
	case *MakeCharacter, *TakeOver:
		if s.Stage == Before {
			return "Who are you?", "An ordinary person, on an ordinary day."
		}
		if _, spare := v.Moves[0].Move.(*TakeOver); !spare {
			return "Who are you now?", "Make someone else who should have died."
		}
		return "Who are you now?", "Take over someone else who should have died, or make someone new."
	case *Begin:
		return "Ready when you are", "Begin once everyone who is coming has a seat."
	case *Save:
		return "You have seen it all", "It is about to happen, and nobody else knows. What do you do?"
	case *Choose:
		if at := slices.IndexFunc(s.Errands.Chosen, Errand.IsPlan); at >= 0 {
			return "Choose your day", s.name(s.Errands.Chosen[at].Who) + " has made today’s one plan."
		}
		if v.Theory.Next != 0 {
			return "Choose your day", "By your theory, " + s.name(v.Theory.Next) + " is next."
		}
		return "Choose your day", "One choice. If you have a theory, put it first."
	case *Rescue:
		return "Someone is about to die", ""
	case *Watch:
		return "Something is wrong here", "Pick one thing to watch. If it is part of this, you see it coming. If not, you need a 6."
	case *Act:
		if s.Attempt.beat().Who == v.Me {
			return "You are in danger", "Fail, and Death can hurt you, or kill you if it is your turn."
		}
		return s.name(s.Attempt.beat().Who) + " is in danger", ""
	default:
		return "You have seen this", "You know what comes next. You can change one thing, and it will work."
	}
}

// waiting never names whom it waits for where that would show who has learned something.
func (s *State) waiting(seat game.Seat, v *View) (title, detail string) {
	switch s.Phase {
	case Lobby:
		if uncast := s.uncast(); len(uncast) > 0 {
			return "Waiting for " + game.List(uncast), "Making a character takes a minute."
		}
		if len(s.ids(played)) == 0 {
			return "Waiting for players", "Send them the invitation. One to six can play."
		}
		return "Waiting for Death", "The story begins when Death is ready."
	case Prologue:
		return "An ordinary day", "Death is getting ready. Tell the others where you are going today."
	case Saving:
		return "Something is wrong with " + s.name(s.Vision.Seer), "Your character saw none of that, only the face of the one who did."
	case Between:
		if seat == game.Spectator {
			return "Life goes on", "Everyone is waiting to see who is next."
		}
		if v.Me == 0 {
			return "You can only watch", "It is too late in the story for anyone new."
		}
		return "Life goes on", "Compare notes, and try to work out the order."
	case Watching:
		return "Something is wrong here", "Keep your eyes open."
	case Acting:
		if me := s.characterOf(seat); me != nil && s.inReach(me.ID) && me.ID != s.Attempt.beat().Who {
			detail = cmp.Or(s.mayHelp(me), &game.Refusal{}).Detail
		}
		return s.name(s.Attempt.beat().Who) + " is in danger", detail
	case Harming:
		return s.name(s.Attempt.beat().Check.Who) + " failed", "Death is deciding who pays for it."
	case Foreseeing:
		return "It is happening again", ""
	case Breaking:
		return "The chain is broken", "But the first danger has not gone away."
	case Settling:
		return "Then, silence", "The dust is settling."
	default:
		return "It is not over", "Death is lining up the next thing."
	}
}

func (s *State) deathWaits() (title, detail string) {
	switch {
	case s.Phase == Saving:
		return "Waiting for " + s.name(s.Vision.Seer), "They must get everyone out. You can act for them if they freeze."
	case s.Phase != Between:
		return "Waiting for " + s.list(s.deciding()), "You need not wait for ever."
	case len(s.undecided()) > 0:
		return "Waiting for " + s.list(s.undecided()), "They are choosing how to spend the day."
	case s.Fated.Who != 0:
		return "Waiting for " + s.name(s.Fated.Who), "Will they save the stranger?"
	}
	return "Waiting for " + game.List(s.uncast()), "They need a character. You can go on without them."
}

func (s *State) deathPrompt(v *View) (title, detail string) {
	a := &s.Attempt
	switch v.Moves[0].Move.(type) {
	case *Begin:
		return "Everyone is ready", "Begin now, or wait for more. They can also join between attempts."
	case *Gift:
		return "What do kept dots become?", "The player will not know until it matters."
	case *ChoosePattern:
		return "Choose your pattern", "A rule that puts everyone in order. The players must be able to work it out."
	case *TellVision:
		return "Show them how they die", "A disaster, in stages, that kills them all. One of them sees it coming."
	case *Save:
		return "Get them out", "Nobody plays the seer, so it falls to you."
	case *Answer:
		return "They have a theory", game.Sentence(s.Theory.Words) + map[bool]string{true: " It orders the cast rightly."}[v.Secrets.Fits]
	case *Rescue:
		return "Nobody is left to save the stranger", "Let the moment pass."
	case *Advance, *Conceive:
		if s.climaxOver() {
			return "It is almost over", "Say what becomes of those who are left, and then move on to the Epilogue."
		}
		if len(v.Pattern.Queue) == 0 {
			return "Nobody is left", "Add a survivor, wait for a player, or bring the story to its end."
		}
		return s.name(v.Pattern.Queue[0]) + " is next", "Think how they die. A loose idea is enough, and nobody sees it."
	case *GiveSign:
		return "Give a Sign", "Something vague, to anyone but the Intended. A failed roll leaves no trace."
	case *SetScene:
		return "Set the scene", "From here on the players know that something is coming."
	case *RollSenses:
		return "Who notices?", "Those who pass roll normally when they help. The rest need a 6."
	case *TellBeat:
		return "Beat " + strconv.Itoa(len(a.Beats)+1) + " of 3", "Say what happens, who is in danger, and what would save them."
	case *Act, *CallTime:
		return "No player will help " + s.name(a.beat().Who), "Have someone else act, or leave them to roll alone."
	case *Spare:
		return "The chain is broken", "You may let the danger that they ignored land as an injury."
	case *Repeat:
		return "Nobody changes anything more", "The beat runs as it did, unless you rule that it differs."
	case *Aftermath:
		if v.Secrets.Seer != 0 {
			return "Let it sink in", "When you go on, it will turn out to be " + s.name(v.Secrets.Seer) + "’s premonition."
		}
		return "Count the cost", "The attempt is over. Let them see what it took."
	default:
		return s.name(a.beat().Check.Who) + " failed. Who pays for it?", "Choose one consequence."
	}
}
