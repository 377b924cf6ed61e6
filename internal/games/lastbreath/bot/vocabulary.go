package bot

import (
	"fmt"
	"strings"

	lb "vigil/internal/games/lastbreath"
	"vigil/internal/story"
)

// The moments, in the order of a game. Those that answer news have the name of its kind.
const (
	atOpening   = "opening"
	atPast      = "past"
	atMeeting   = "meeting"
	atPremise   = "premise"
	atHome      = "home"
	atStock     = "stock"
	atDawn      = "dawn"
	atPlace     = "place"
	atTurn      = "turn"
	atApproach  = "approach"
	atBeside    = "beside"
	atOverruled = "overruled"
	atHaul      = "haul"
	atFetch     = "fetch"
	atErrand    = "errand"
	atCrisis    = "crisis"
	atThreat    = "threat"
	atObject    = "object"
	atEcho      = "echo"
	atArrival   = "arrival"
	atObstacle  = "obstacle"
	atEvening   = "evening"
	atClosing   = "closing"
	atEnding    = "ending"
	atCoda      = "coda"
	atLesson    = "lesson"
)

// The results of an approach.
const (
	well  = "well"
	badly = "badly"
)

var (
	pictures = strings.Fields(`high-street supermarket school church farm orchard allotments woods river reservoir pumping-station bridge coast
		harbour lighthouse railway motorway petrol-station hospital library houses flats warehouse garden-centre mill hilltop fireside kitchen`)
	weathers = strings.Fields("clear rain snow fog storm")
	animals  = strings.Fields("dog cat horse cow goat sheep pig hen goose crow donkey rabbit bird ferret " + otherAnimal)
	stores   = strings.Fields("food water shelter clean")
	ways     = strings.Fields("foot lookout vehicle radio")
	fates    = []string{string(lb.Dies), string(lb.Flees)}
	outcomes = []string{string(lb.Won), string(lb.OutOfTime), string(lb.Despair), string(lb.AllDead), string(lb.Stopped)}
	shifts   = strings.Fields("-3 -2 -1 +1 +2 +3")
)

const otherAnimal = "other"

// The kinds of animal that have each of these traits.
var (
	tiny      = strings.Fields("crow bird ferret " + otherAnimal)
	large     = strings.Fields("horse cow donkey")
	feathered = strings.Fields("hen goose crow bird")
)

// changes lists what an approach can gain, or with the signs the other way round, lose.
func changes(gain, loss string) []string {
	all := []string{"fight " + gain + "1", "pain " + loss + "1"}
	for _, store := range stores {
		for n := range 3 {
			all = append(all, fmt.Sprint(store, " ", gain, n+1))
		}
	}
	return all
}

func prose(name, about string) story.Key { return story.Key{Name: name, About: about, Prose: true} }

var (
	nameKey    = story.Key{Name: "name", Required: true, Max: 60, About: "What the table calls it"}
	pictureKey = story.Key{Name: "picture", Enum: pictures, About: "The picture of where it happens"}
	weatherKey = story.Key{Name: "weather", Enum: weathers, About: "The day’s weather. Left out, it is clear"}
	bringsKey  = story.Key{Name: "brings", List: true, Max: 60, About: "The ids of people who join the group as friends. They can be cast from the next scene on"}
	skillKey   = story.Key{Name: "skill", Enum: lb.Skills, About: "A background that is good for this adds 2 dice, and a hobby 1"}
	ownKey     = story.Key{Name: "own", Enum: []string{"true"}, About: "The trouble is who’s own. One result is told, and of them, whoever else rolls"}
	stepKeys   = []story.Key{pictureKey, bringsKey}
	dayKeys    = []story.Key{pictureKey, weatherKey, bringsKey}

	approachKeys = []story.Key{
		skillKey,
		{Name: "dice", Enum: shifts, About: "More dice for whoever takes it, or fewer"},
		{Name: "trouble", Enum: shifts, About: "More dice for the GM, or fewer"},
		{Name: "needs", Number: true, Max: lb.MaxNeed, About: "The successes that make it go well. Left out, 3, and more as Fight grows. It is not used against a crisis or a threat"},
		{Name: "gains", List: true, Enum: changes("+", "-"), About: "What it wins for certain"},
		{Name: "costs", List: true, Enum: changes("-", "+"), About: "What it loses for certain"},
		{Name: "risks", List: true, Enum: changes("-", "+"), About: "What it loses if it goes badly"},
		{Name: "excludes", Enum: []string{"true"}, About: "Once anyone does this, the scene’s other choices cannot be done, and are not told. Of two that exclude, the better roll is told"},
	}
	who     = []string{"who"}
	results = []string{well, badly}
)

// passage is a moment at which the game cannot stop for a choice.
func passage[N ~string](name N, given []string, about string, keys ...story.Key) story.Moment {
	return story.Moment{Name: string(name), About: about, Given: given, Keys: keys, Choices: story.NoChoices}
}

// dilemma is a moment whose choices are put to the players, with no dice.
func dilemma[N ~string](name N, given []string, about string, keys ...story.Key) story.Moment {
	return story.Moment{Name: string(name), About: about, Given: given, Keys: keys, ChoiceKeys: stepKeys}
}

// trial is a moment whose choices are a turn's approaches.
func trial(name string, given []string, about string, keys ...story.Key) story.Moment {
	return story.Moment{Name: name, About: about, Given: given, Keys: keys, ChoiceKeys: approachKeys, Results: results}
}

// Vocabulary is what Last Breath's scenes can speak of.
var Vocabulary = &story.Vocabulary{
	Moments: []story.Moment{
		passage(atOpening, who, "The outbreak, told to everyone as “you”. It is the first thing that is read",
			pictureKey, bringsKey, story.Key{Name: "days", Number: true, Max: lb.Days, About: "How many days the story lasts, from 3. Left out, 12"}),
		passage(atPast, who, "Once for each character, as they meet the others: whom they lost, and what they carry"),
		passage(atMeeting, who, "How the survivors find each other. Someone who is quite alone gets a companion’s arrival instead", pictureKey),
		passage(atPremise, who, "Day 1: the season, and the first sign of what is coming. A main thread starts here", dayKeys...),
		passage(atStock, who, "Day 1, before the first roll: seeing what there is. Its name says where", nameKey, pictureKey),
		dilemma(atHome, who, "Day 1, as the light goes: the group picks where to live. The chosen picture is that of every dawn", stepKeys...),
		dilemma(atDawn, who, "Each morning after the first, at home: a step of a thread, or the weather and the mood", dayKeys...),
		trial(atPlace, who, "Somewhere to spend the day. Its text is the arrival, and its choices are the first turn’s approaches", nameKey, pictureKey,
			story.Key{Name: "promise", Max: 120, About: "Why to go, shown in the morning"}, story.Key{Name: "risk", Max: 120, About: "Why not to"},
			story.Key{Name: "for", List: true, Enum: stores, About: "The stores that it suits. Left out, all"},
			story.Key{Name: "site", Max: 60, About: "An id that all the visits to one place share. Left out, the scene’s own"}),
		trial(atTurn, who, "A later turn of the day, with no new crisis or threat to meet. Its choices are that turn’s approaches", pictureKey, ownKey),
		{Name: atApproach, About: "One approach that suits any turn, for a scene that has none", Keys: []story.Key{nameKey, skillKey}, Choices: story.NoChoices, Wordless: true},
		passage(atBeside, []string{"who", "other"}, "One sentence on what who did, having taken the same approach as other. It follows that approach’s result"),
		passage(atOverruled, []string{"who", "other"}, "One sentence on what who did instead, since other’s approach excluded theirs. It went well if their own would have"),
		passage(atHaul, who, "How a turn went, once the pennies are spent, if its approach has no words for that"),
		trial(atCrisis, who, "A danger to the stores begins, about once a day. Its choices are the next turn’s approaches, and go well if it is beaten", nameKey, ownKey,
			prose("strikes", "As it first takes from a store")),
		trial(atThreat, []string{"who", "friend"}, "A friend is in danger. Its choices are the next turn’s approaches, and go well if the friend is saved",
			story.Key{Name: "fate", Required: true, Enum: fates, About: "What will become of the friend"},
			prose("saved", "After the approaches, if the friend is saved"), prose("lost", "As the turn ends, if not")),
		passage(lb.OfRescue, []string{"friend"}, "A friend has been saved from a threat that has no words for that"),
		dilemma(lb.OfLoss, []string{"gone"}, "A friend has just died or fled: how the others take it"),
		passage(atObject, who, "Something that the dead left is found", nameKey, prose("memory", "What it calls up in who, before the dice say whether that hurts")),
		passage(atEcho, who, "What an object calls up in a second character"),
		passage(lb.OfMemory, who, "A memory has been rolled for. It went well if it cost no Fight"),
		passage(atErrand, who, "One sentence that takes who away from the day’s place, to wherever a stranger is about to be met"),
		passage(atArrival, []string{"who", "stranger"}, "One of the people is met: by chance, by a Search, or as a lone character’s companion"),
		passage(atFetch, []string{"who", "friend"}, "One sentence that takes who back to where friend was met, before the welcome"),
		dilemma(lb.OfWelcome, []string{"who", "friend"}, "A wary survivor has been won over, and comes home with the group"),
		passage(atObstacle, who, "Something stands in the way of a Search", nameKey, story.Key{Name: "ways", List: true, Enum: ways, About: "The ways of searching that it suits. Left out, all"},
			prose("passed", "When it is overcome"), prose("stays", "The first time that it is not")),
		passage(lb.OfSearch, who, "A try at a Search is over, and its obstacles have no words for that. It went well if none is left"),
		passage(lb.OfFinding, []string{"who", "friend"}, "A Search has found a friend who fled. It went well if they come home at once, and need not be won over again"),
		dilemma(atEvening, who, "Each evening, at home, before the moments are shared: a step of a thread, or a question", stepKeys...),
		dilemma(lb.OfMoment, []string{"who", "partner"}, "What passed between a character and their partner in a Meaning Scene. It went well if it helped"),
		dilemma(lb.OfLow, who, "A character has just been overwhelmed, or lost the last of their Fight"),
		passage(lb.OfRally, who, "A character who was low can face the day again"),
		passage(lb.OfIdle, who, "They have come to the day’s place, and nobody was able to work there"),
		passage(lb.OfStand, who, "How a character dies in a last stand, just before the table is told so. It must fit any place and any danger"),
		passage(lb.OfBurial, who, "Who has buried the {body}, with a penny. It must fit any place, and an animal"),
		passage(lb.OfHeir, who, "A friend has become a player’s character"),
		passage(lb.OfJoin, who, "A new character meets the group, at any hour, and then their past is told. It went well if a Search found them"),
		passage(lb.OfReturn, who, "A character whose player was away is back, at any hour"),
		dilemma(atClosing, who, "The last night: the hardest choice. The game is won if the group is ready, so let that decide what can be chosen", pictureKey),
		passage(atEnding, who, "The last words", story.Key{Name: "title", Required: true, Max: 60, About: "The story’s title"}, pictureKey,
			story.Key{Name: "outcome", Required: true, List: true, Enum: outcomes, About: "The ends that it suits"}),
		passage(atCoda, who, "After the ending, a sentence or two for each character and friend, living or not"),
		passage(atLesson, nil, "A rule, told as it first matters to players who have not met this scene",
			story.Key{Name: "rule", Required: true, Enum: lessonNames(), About: "The rule that it teaches"}),
	},
	Values: append([]story.Term{
		number("day", "The day or, by the book, the number of the scene"), number("days", "How many days the story lasts, or 0 by the book"),
		number("turn", "The turn of this Survival Scene"), number("players", "How many characters are with the group"), number("friends", "How many friends are"),
		changing("food", "The pennies on Food"), changing("water", "On Water"), changing("shelter", "On Shelter"), changing("clean", "On Clean"),
		number("stores", "The least of Food, Water and Shelter"), number("goal", "What each of those must reach"), {Name: "ready", About: "They all have"},
		words("store", "The store that is lowest or, as a crisis strikes, that it takes from", stores...),
		words("weather", "Today’s", weathers...), words("place", "The site of today’s place, or “start” while taking stock"),
		words("earlier", "The name of a place from an earlier day"), words("object", "The object in question, or else the latest, as in “the spare key”"),
		words("body", "The corpse that has been buried, as in “Ann’s body”"),
		{Name: well, About: "What is being answered went well"}, words("skill", "That of the approach that is being answered", lb.Skills...),
		{Name: "rescue", About: "The approaches that are being answered were to save a friend"},
		{Name: "personal", About: "The trouble that is being answered was other’s own"},
		words("way", "How the group is searching", ways...), words("outcome", "How the game ended", outcomes...),
	}, story.OwnTerms...),
	Traits: []story.Term{
		words("id", "Their id in the pack"), number("age", "0 if it is not known"), {Name: "human", About: "Known to be a person"},
		{Name: "survivor", About: "A person who is no player’s character"}, {Name: "animal", About: "An animal that is no player’s character"}, words("kind", "Of animal", animals...),
		{Name: "tiny", About: "An animal that would go in a coat pocket: " + strings.Join(tiny, ", ")},
		{Name: "large", About: "An animal that nobody could lift: " + strings.Join(large, ", ")},
		{Name: "feathered", About: "A bird of any size: " + strings.Join(feathered, ", ")},
		{Name: "child", About: "A person under 16"}, {Name: "wary", About: "Met and not yet won over, and so absent"},
		{Name: "doomed", About: "In danger now, and so absent"}, {Name: "fled", About: "Ran away, and could be found"},
		{Name: "new", About: "Met in the last four days, and so has no habits with the group"},
		{Name: "sought", About: "Ran away, and is being searched for now"},
		words("began_with", "The name of a character who made a choice in this friend’s thread, and has died. That thread goes no further"),
		{Name: "loved", About: "Someone’s Attachment"}, {Name: "lead", About: "The character on whom the story opens today"},
		changing("fight", "A character’s. A scene can change it by 1"), changing("pain", "The same"), {Name: "low", About: "Overwhelmed, or with no Fight"},
		changing("comforted", "Add 1, and a character loses 1 Pain or, if they have none, gains 1 Fight"), words("comfort", "Which of those it would be, as in “Pain −1”"),
		words("background", "A character’s job"), words("hobby", "Their pastime"), words("good_at", "The first skill of their job", lb.Skills...),
		words("lost", "The name of whom they lost. It is always one person: of several, each has a day in turn"),
		words("lost_all", "All whom they lost, as in “Tom and Anna”"), {Name: "lost_several", About: "That is more than one person"},
		words("lost_was", "What that person was to them, as in “sister”"), words("lost_kin", "Their generation, if it is not the character’s own", kinChild, kinElder),
		words("carries", "As in “a door key”, or “the door key” once their past has been told"),
		changing("leaves", "Add 1, and a friend goes for good, at no cost"), changing("dies", "Add 1, and a friend dies, which costs Pain"),
	},
	PersonKeys: []story.Key{
		{Name: "wants", Max: 120, About: "Written on their card"}, ageKey, {Name: "animal", Enum: animals, About: "The kind, if they are one"},
		{Name: "job", Max: 60, About: "Their background, should a player take them over"},
		{Name: "held", Enum: []string{"true"}, About: "They come only when a scene brings them"},
	},
	CharacterKeys: []story.Key{
		{Name: "background", Required: true, Max: 60, About: "Their job"}, {Name: "hobby", Required: true, Max: 60, About: "Their pastime"},
		{Name: "about", Max: 200, About: "Shown to whoever is choosing"}, ageKey, {Name: "good_at", Enum: lb.Skills, About: "The skill of an unusual job"},
		{Name: "lost", Max: 60, About: "The name of whom they lost"}, {Name: "lost_was", Max: 60, About: "What that person was to them"},
		{Name: "carries", Max: 60, About: "With its article, as in “a door key”"},
	},
}

var ageKey = story.Key{Name: "age", Number: true, Max: lb.MaxAge, About: "In years"}

func number(name, about string) story.Term {
	return story.Term{Name: name, About: about, Kind: story.Number}
}

func changing(name, about string) story.Term {
	return story.Term{Name: name, About: about, Kind: story.Number, Changes: true}
}

func words(name, about string, enum ...string) story.Term {
	return story.Term{Name: name, About: about, Kind: story.Words, Enum: enum}
}
