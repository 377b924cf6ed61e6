package lastbreath

import (
	"fmt"
	"strconv"

	"vigil/internal/game"
)

// rules gives the heading in the rules reference for each phase.
var rules = map[Phase]string{
	Lobby: "characters", Outbreak: "the-opening", Between: "choosing-a-scene",
	Planning: "planning-and-rolling", Rolling: "planning-and-rolling", Spending: "spending-pennies", Menacing: "the-gms-step",
	Obstacles: "search-scenes", Agreeing: "search-scenes", Dividing: "search-scenes", Weighing: "search-scenes", Finding: "search-scenes",
	Sharing: "meaning-scenes", Giving: "meaning-scenes", Reckoning: "twelve-days", Over: "the-end",
}

func (s *State) prompt(seat game.Seat, v *View) game.Prompt {
	p := game.Prompt{Yours: len(v.Moves) > 0, Rule: rules[s.Phase]}
	c := s.characterOf(seat)
	switch {
	case s.Phase == Over:
		p.Title, p.Detail = "The end", s.Ending.Outcome.Words()
	case !p.Yours:
		p.Title, p.Detail = s.waiting(c)
	case seat == game.GM:
		p.Title, p.Detail = s.gmPrompt()
	case s.bereft(seat):
		p.Title, p.Detail = "Carry on as someone else", "Take over a friend of the group."
		if !s.hasHeir() {
			p.Detail = "Make someone new for the others to find."
		} else if s.canStillSearch() {
			p.Detail = "Take over a friend of the group, or make someone new for the others to find."
		}
		p.Rule = "death-and-new-characters"
	case c == nil:
		p.Title, p.Detail = "Who were you?", "An ordinary person, who happens to be immune. A name, a job and a hobby are all you need."
	default:
		p.Title, p.Detail = s.playerPrompt(c, v)
	}
	return p
}

func (s *State) playerPrompt(c *Character, v *View) (title, detail string) {
	switch s.Phase {
	case Lobby:
		return "Ready when you are", "Begin once everyone who is coming has a seat."
	case Between:
		if s.twelveDays() && s.Day.Latest != "" {
			return "Evening is coming", "There is light enough for a Search, if you can spare the pennies. Then the day ends in company."
		}
		if len(s.Scene.Places) > 0 && !s.mustRestock() {
			return "Where today?", s.lesson(game.Sentence(s.goalWords()))
		}
		if s.twelveDays() && !s.mustRestock() {
			return "Day " + strconv.Itoa(s.Day.Number) + ": what do you need most?", game.Sentence(s.goalWords())
		}
		if s.mustRestock() {
			return "You have no " + s.storeNames(s.empty()), "Restocking comes before anything else. A whole turn without it costs everyone 1 Fight."
		}
		return "What do you do next?", "Talk it over. Whoever taps decides for the group."
	case Planning:
		return s.planPrompt(c)
	case Spending:
		return "Spend your " + held(c.Hand.Pennies), s.spendAdvice(s.pressing())
	case Agreeing:
		return "Is it worth the risk?", "Each penny that you offer from a card adds a die. Everyone must agree."
	case Dividing:
		return "Place your " + held(v.Search.Hand.Pennies), "An obstacle falls if the GM rolls fewer odd dice than the pennies on it."
	case Weighing:
		return "Not through yet", game.Count(len(s.Search.Obstacles), "obstacle is", "obstacles are") + " still in the way."
	case Giving:
		return s.nameOf(s.Moment.Who) + " needs you", "The roll fell short. Your successes can make up the difference."
	default:
		if c.Fight == 0 {
			return "Who do you turn to?", "You have no Fight left, so your partner rolls for you, against your Pain."
		}
		return "Who do you turn to?", "Say what passes between you. If your dice beat the Pain, it helps."
	}
}

func (s *State) planPrompt(c *Character) (title, detail string) {
	switch {
	case c.Overwhelmed():
		return "You are overwhelmed", "Your Pain is above your Fight. You can sit this out, or make a last stand."
	case s.Turns == 0:
		return "See what you have", "Everyone rolls five dice. Each odd face earns a penny, to fill Food, Water, Shelter and Clean."
	case s.wanting() != 0:
		return "What do you do?", "Fill " + s.storeNames(s.wanting()) + " this turn, or everyone loses 1 Fight."
	}
	if len(s.Scene.Approaches) > 0 {
		return "What do you do?", s.lesson("Each odd die earns a penny, and a roll with none costs 1 Fight. A card on the table can lend a die.")
	}
	return "What do you do?", "Use your job or hobby if it fits. A card on the table can lend a die. No odd face costs 1 Fight."
}

func (s *State) spendAdvice(card *Card) string {
	inHand := 0
	for c := range s.group() {
		inHand += c.Hand.Pennies
	}
	switch {
	case card.Doom > inHand:
		return fmt.Sprintf("It would take %s to save %s, and there %s only %d.", Pennies(card.Doom), card.Name, game.Verb(inHand, "is", "are"), inHand)
	case card.Doom > 0:
		return game.Capital(Pennies(card.Doom)) + " would save " + game.Sentence(card.Name)
	case card.Kind == Store && card.Pennies == 0 && s.wanting() != 0:
		return card.Name + " is empty. Leave it so, and everyone loses 1 Fight."
	case card.Kind == Store && card.Pennies == 0:
		return card.Name + " is empty. Each of the four stores needs at least one penny."
	case card.Kind == Corpse:
		return "The dead will cost you Clean unless you bury them."
	case card.GM:
		return s.lesson("The scene goes on while the GM holds a card.")
	}
	return s.lesson("Put them on any card, and say what you do.")
}

// lessonDays is how long Twelve Days goes on explaining an ordinary move.
const lessonDays = 2

func (s *State) lesson(advice string) string {
	if s.Day.Number > lessonDays {
		return ""
	}
	return advice
}

func (s *State) gmPrompt() (title, detail string) {
	switch s.Phase {
	case Lobby:
		return "Everyone is ready", "Begin now, or wait for more friends. They can also join later."
	case Outbreak:
		if s.Scene.Framed {
			return "Bring them together", "Let each player tell their worst night. Then the survivors meet."
		}
		return "Tell the outbreak", "No dice yet. Use these words or your own."
	case Rolling:
		return "Call for the roll", "Deny any bonus that does not fit. A penny from one of your cards adds a die."
	case Menacing:
		if s.GM.Pennies == 0 && !s.holds(func(c *Card) bool { return c.GM && c.Pennies > 0 }) {
			return "End the turn", "You have no pennies left. Say what came of it first, if you like."
		}
		if s.GM.Pennies == 0 {
			return "Strike, or end the turn", "Your hand is empty, but pennies on your cards can still attack or stir memories."
		}
		return "Spend your " + held(s.GM.Pennies), "Keep life just grim enough. Bring in something new, or touch a card to use it."
	case Between:
		if s.Scene.Dawning {
			return "Tell the morning", "The players are waiting. Today’s places are offered once you have."
		}
		return "Say what came of it", "The day goes on once you have."
	case Spending:
		return "Tell the last stand", "The death follows your words."
	case Reckoning:
		return "The last night", "The stores have been counted. Put one hard choice to them, and then end the story."
	case Obstacles:
		return "What stands in their way?", "Divide " + game.Dice(s.obstacleDice()) + " among the obstacles. The players see the division."
	default:
		return "Who do they find?", "Name a person or an animal who has lived through it."
	}
}

// waiting says whose move it is.
func (s *State) waiting(c *Character) (title, detail string) {
	who := func(test func(*Character) bool) string { return "Waiting for " + game.List(s.names(test)) }
	if c != nil && c.Status != Here {
		detail, _ = s.doing(c)
		return c.Name + " is not with the others", detail + "."
	}
	switch s.Phase {
	case Lobby:
		if unready := s.unready(); len(unready) > 0 {
			return "Waiting for " + game.List(unready), "Making a character takes a moment."
		}
		if s.count(anyone) == 0 {
			return "Waiting for players", "Send them the invitation. One to four can play."
		}
		return "Waiting for the GM", "The story begins when they are ready."
	case Outbreak:
		return "The world is ending", "Add to the story: where were you, and whom did you lose?"
	case Between:
		if s.Scene.Dawning {
			return "The day is breaking", "The GM is about to tell the morning. Then you choose where to go."
		}
		return "Between scenes", "The players are choosing what to do next."
	case Planning:
		return who(unplanned), "Everyone says what they do, and then all roll together."
	case Rolling:
		return "Waiting for the GM", "The GM looks over the plans and calls for the roll."
	case Spending:
		if s.awaitsStand() {
			return "A last stand", "The GM is about to tell it."
		}
		return who(holding), "The players spend their pennies first, and then the GM."
	case Menacing:
		return "The GM’s turn", "The GM has " + Pennies(s.GM.Pennies) + " in hand."
	case Obstacles:
		return "Waiting for the GM", "The GM is laying out what stands in the way."
	case Agreeing:
		if s.count(undecided) > 0 {
			return who(undecided), "Everyone in the Search must agree on what to spend."
		}
		return "Everyone agrees", "One of the searchers must roll."
	case Dividing, Weighing:
		return "The searchers are deciding", "Any of them can make the next move."
	case Reckoning:
		return "The last night", "The GM is bringing the story to its close."
	case Finding:
		return "Someone is there", "The GM is about to say who."
	case Giving:
		return "Waiting for " + s.nameOf(s.Moment.Partner), "They can share their successes with " + game.Sentence(s.nameOf(s.Moment.Who))
	default:
		return who(s.waitsForMoment), "Each character has one turn to share a moment with someone."
	}
}

// held is Pennies for after "your".
func held(pennies int) string { return game.Verb(pennies, "penny", Pennies(pennies)) }
