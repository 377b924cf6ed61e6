package bot

import (
	"slices"
	"strings"

	"vigil/internal/game"
	fd "vigil/internal/games/finaldestination"
	"vigil/internal/story"
)

// The moments, in the order of play.
const (
	atDisaster  = "disaster"
	atForeseen  = "foreseen"
	atTurn      = "turn"
	atMeanwhile = "meanwhile"
	atDue       = "due"
	atNewcomer  = "newcomer"
	atDig       = "dig"
	atVisit     = "visit"
	atLife      = "life"
	atRoutine   = "routine"
	atUpshot    = "upshot"
	atStranger  = "stranger"
	atAssistant = "assistant"
	atPlan      = "plan"
	atShelter   = "shelter"
	atOmen      = "omen"
	atAttempt   = "attempt"
	atBeat      = "beat"
	atUnaware   = "unaware"
	atRiposte   = "riposte"
	atForestall = "forestalled"
	atRuse      = "ruse"
	atBreak     = "break"
	atEcho      = "echo"
	atTally     = "tally"
	atEscape    = "escape"
	atMourning  = "mourning"
	atScar      = "scar"
	atVerdict   = "verdict"
	atGamble    = "gamble"
	atPayoff    = "payoff"
	atLull      = "lull"
	atTruth     = "truth"
	atCoda      = "coda"
	atSting     = "sting"
)

// The results of a way.
const passed, failed = "pass", "fail"

// The company that a choice can ask for.
const crowded, deserted = "all", "none"

var (
	stages  = strings.Fields("beginning realisation crescendo climax")
	kinds   = strings.Fields("fire water crushing falling cutting current choking impact")
	natures = strings.Fields("bargainer dodger saviour hermit avatar")
	stances = strings.Fields("sceptic seller fatalist believer")

	pictureKey = story.Key{Name: "picture", Max: game.MaxName, About: "A place, a light and a weather, such as “car-park night rain”"}
	kindKey    = story.Key{Name: "kind", Enum: kinds, About: "How it kills"}
	senseKey   = story.Key{Name: "sense", Enum: texts(fd.Senses), About: "The Sense that notices it"}
	harmKey    = story.Key{Name: "harm", List: true, Enum: game.Tags, About: "Tags of the wounds and deaths alone. A line leaves the scene out, and a veil hides only those"}
	bodyKeys   = []story.Key{
		{Name: "age", Required: true, Number: true, Max: 120, About: "In years"},
		{Name: "height", Required: true, Number: true, Max: 275, About: "In centimetres"},
		{Name: "occupation", Required: true, Max: game.MaxName, About: "Such as “lift engineer”"},
	}
	personKeys = slices.Concat(bodyKeys, []story.Key{
		{Name: "stance", Enum: stances, About: "How they take it all. It is secret, and has no effect on their belief"},
		{Name: "leads", Enum: []string{"never"}, About: "Never if they could not be the one who brings the others to an attempt’s place"},
		{Name: "works", Enum: []string{"alone"}, About: "Alone if they have no manager and no colleagues"},
		{Name: "tie", Max: game.MaxName, About: "The id of someone who was with them that day"},
		{Name: "bond", Max: game.MaxName, About: "What they are to that person, such as “sister”"},
		{Name: "intro", About: "How we first see them. It has no placeholders"},
		{Name: "scores", List: true, Number: true, Max: fd.MaxScore, About: "Hearing, Smell, Vision, Dexterity, Speed and Strength: 20 dots, with at least 9 in each three"},
	})
)

func texts(words []game.Word) (plain []string) {
	for _, word := range words {
		plain = append(plain, string(word))
	}
	return plain
}

func told(name, about string, given ...string) story.Moment {
	return story.Moment{Name: name, About: about, Given: given, Keys: []story.Key{pictureKey}}
}

func brief(name, about, role string, keys ...story.Key) story.Moment {
	return story.Moment{Name: name, About: about, Given: []string{role}, Keys: keys, Choices: story.NoChoices}
}

func with(m story.Moment, keys ...story.Key) story.Moment {
	m.Keys = slices.Concat(m.Keys, keys)
	return m
}

// Vocabulary is what Final Destination's scenes can speak of.
var Vocabulary = &story.Vocabulary{
	Moments: []story.Moment{
		with(told(atDisaster, "The First Vision, up to the first death. Its choices are the seer’s ways to get everyone out, and all of them work", "seer"),
			story.Key{Name: "title", Required: true, Max: game.MaxName, About: "Such as “The 6:40 ferry”"},
			story.Key{Name: "called", Max: game.MaxName, About: "What people call it afterwards, such as “the ferry”"}),
		brief(atForeseen, "One death in the First Vision. A disaster needs one for each of the cast, told in any order", "who",
			story.Key{Name: "of", Max: game.MaxName, About: "The id of its disaster. Without one it fits any"}, kindKey),
		told(atTurn, "A stage begins. At the beginning, the disaster happens without them"),
		told(atMeanwhile, "Once or twice between attempts: an argument, the police, a step in someone’s thread"),
		{
			Name: atDue, Given: []string{"who"}, Keys: []story.Key{pictureKey},
			About:      "Between attempts, once the order is proved: who is next, and everyone knows it",
			ChoiceKeys: []story.Key{{Name: "company", Enum: []string{crowded, deserted}, About: "Which NPCs come to the next attempt unbidden: all who believe, or none"}},
		},
		told(atNewcomer, "Someone has joined the order since the First Vision: how, or how they take it", "who"),
		told(atDig, "The errand of digging. The game adds what is found: the kind of record in “record”, or else a clue", "you"),
		{
			Name: atVisit, Given: []string{"you", "friend"}, Keys: []story.Key{pictureKey},
			About:      "The errand of winning someone over, or of keeping a believer company. Its choices should change friend.belief",
			ChoiceKeys: []story.Key{{Name: "leaves", Enum: []string{"shaken"}, About: "Shaken has friend distracted at the next attempt"}},
		},
		with(told(atLife, "The errand of ordinary life. Give it an “only” that suits it to the person", "you"),
			story.Key{Name: "errand", Required: true, Max: game.MaxName, About: "The words on the button, an imperative"}),
		{Name: atRoutine, Choices: story.NoChoices, Keys: []story.Key{pictureKey}, About: "In a group, one passage for the {homebodies}, who chose ordinary life when its scene was another player’s"},
		brief(atUpshot, "After an attempt, what came of a choice that you made in ordinary life. Its “when” should rest on that choice’s fact", "you", pictureKey),
		brief(atStranger, "After ordinary life, someone is about to die, and can be saved into the cast or left. The text is what a Sense roll shows", "you",
			slices.Concat(bodyKeys, []story.Key{
				{Name: "name", Required: true, Max: game.MaxName, About: "In full"}, {Name: "pronouns", Enum: []string{"she", "he", "they"}, About: "Theirs"}, senseKey,
				{Name: "saved", Prose: true, About: "Told if they are saved"}, {Name: "lost", Prose: true, About: "Told if they are left to die"},
			})...),
		brief(atAssistant, "The errand of seeing the mortuary assistant. The text is his own words alone. The game adds a true clue", "you",
			story.Key{Name: "nature", Enum: natures, About: "What he must really be to say this"}),
		with(told(atPlan, "The errand of a plan, named in “plan”, for whoever the theory puts next. With safe and refuge, ward may be you", "you", "ward"),
			story.Key{Name: "until", Prose: true, About: "How a refuge comes to be left. It is told after the time spent there"}),
		told(atShelter, "The time spent in a refuge, with all who believe. It must fit any refuge. Ward may be you", "you", "ward"),
		brief(atOmen, "How a Sign shows {glimpses}, in one sentence of up to 130 characters. It is passed on word for word, so it should name nobody", "who"),
		brief(atAttempt, "A place, just before it turns on them. Who is one of those there, and may not be the one it is for", "who", pictureKey, kindKey, harmKey,
			story.Key{Name: "place", Required: true, Max: game.MaxName, About: "Its heading, such as “The multi-storey”"},
			story.Key{Name: "called", Max: game.MaxName, About: "The same in mid-sentence, such as “the multi-storey”"},
			story.Key{Name: "setting", Enum: settings, About: "A private place has no staff or crowd, and a wild one no street. Left out, it is public"},
			story.Key{Name: "stage", Required: true, Enum: stages, About: "The stage that it suits"},
			story.Key{Name: "concept", Max: game.MaxLine, About: "A line for Death’s eyes"},
			story.Key{Name: "harmless", List: true, Max: game.MaxName, About: "Things in sight that are not rigged. The beats add those that are"},
			story.Key{Name: "glimpses", List: true, Max: 55, About: "An oblique image of each harmless thing, in the same order"}),
		{
			Name: atBeat, Given: []string{"who", "actor"}, Results: []string{passed, failed}, Choices: 1,
			About: "One link of an attempt’s chain, with who in danger. Its choices are the ways, and actor is whoever took one. A failure stops short of the harm",
			Keys: []story.Key{
				{Name: "of", Max: game.MaxName, About: "The id of its attempt. Without one it fits any place, after a chain is broken"},
				{Name: "beat", Number: true, Max: fd.Beats, About: "1, 2 or 3. Without a number it can come anywhere in its attempt"},
				{Name: "thing", Max: game.MaxName, About: "The rigged thing that can be watched"},
				{Name: "glimpse", Max: 55, About: "An oblique image of that thing, for an omen"}, senseKey,
				{Name: "start", Max: game.MaxLine, About: "In a first beat, what a Sense roll shows"},
				{Name: "holds", Enum: []string{"fast"}, About: "Fast if who is caught or shut in, so that nobody else could blunder into their place"},
				{Name: "injury", Required: true, Max: game.MaxName, About: "The wound’s name on a sheet"},
				{Name: "score", Required: true, Enum: texts(fd.Faculties), About: "What the injury costs"},
				{Name: "wound", About: "How who is hurt, after any failure. Who is then whoever Death hurts"},
				{Name: "death", Required: true, About: "How who dies, after any failure. Who is then whoever Death kills"},
				{Name: "swapped", About: "How who dies in another’s place, if the death names something that only the other had or did"}, harmKey,
			},
			ChoiceKeys: []story.Key{
				{Name: "skill", Required: true, Enum: texts(fd.Skills), About: "The Skill that it takes"},
				{Name: "for", Enum: texts([]game.Word{fd.ForHelper, fd.ForSelf}), About: "Left out, it is open to helpers and to the one in danger"},
				{Name: "thing", Max: game.MaxName, About: "Whoever watched this thing needs only a 5 or 6"},
				{Name: "odds", Enum: []string{"hard"}, About: "Hard needs a 6, even from someone who saw it coming"},
				{Name: "risk", Enum: []string{"actor"}, About: "If it fails, the helper is harmed and the one in danger is not"},
			},
		},
		{Name: atUnaware, Choices: story.NoChoices, About: "Before the first beat, one sentence for the {unaware}, who failed their Sense roll. It must fit any place"},
		{Name: atRiposte, Given: []string{"you", "ward"}, Choices: story.NoChoices, About: "Before the first beat, Death answers the “plan” that you made for its victim. It must fit any place. Ward may be you"},
		brief(atForestall, "After a beat that needed no roll, because things were made safe for who. The accident still runs on, and it must fit any", "who"),
		{Name: atRuse, Given: []string{"who", "decoy"}, Choices: story.NoChoices, About: "Before a death, in a beat that seemed to be after decoy: how who comes to be in their place. It must fit any beat"},
		brief(atBreak, "After who has broken the chain in a replay, and before any harm that it still does. It must fit any beat", "who"),
		brief(atEcho, "After a last beat kills someone just as the vision did", "who", kindKey),
		{Name: atTally, Choices: story.NoChoices, About: "After an attempt that reached more than one victim. It says so and, once the order is proved, names the {sought}, who may be dead"},
		told(atEscape, "After an attempt that killed nobody. Who was hurt in it, or else is known to have been its victim, or else was the last in danger", "who"),
		told(atMourning, "After an attempt that killed: the news, the funeral, the blame. Lost is dead. After the Climax only one with no choices is told", "lost"),
		brief(atScar, "Between attempts, once for each person who was hurt some time ago: how they live with {who.injury}, which could be any injury", "who", pictureKey),
		told(atVerdict, "After an attempt has proved or broken the players’ theory, as “theory” says"),
		told(atGamble, "Before the Climax’s one attempt: the assistant’s way out. The choice that takes it sets “gamble +1”"),
		{Name: atPayoff, Choices: story.NoChoices, About: "As the Climax’s chain starts, if the gamble was taken: it shows whether he was “honest”"},
		{Name: atLull, Choices: story.NoChoices, Keys: []story.Key{pictureKey}, About: "The minutes after the Climax, if anyone is left. It must fit any place"},
		{Name: atTruth, Choices: story.NoChoices, About: "Before the codas, if a gamble was offered: whether it was honest. It must fit any gamble, taken or not"},
		brief(atCoda, "After the Climax, for each survivor: where it leaves them", "who", pictureKey),
		{Name: atSting, Choices: story.NoChoices, Keys: []story.Key{pictureKey}, About: "The last words, before Death shows its hand"},
	},
	Values: append([]story.Term{
		{Name: "stage", Kind: story.Words, Enum: stages, About: "How far the story has come"},
		{Name: "attempts", Kind: story.Number, About: "How many are over"},
		{Name: "deaths", Kind: story.Number, About: "How many of the cast have died"},
		{Name: "killed", Kind: story.Number, About: "How many died in the latest attempt"},
		{Name: "alive", Kind: story.Number, About: "How many of the cast are left"},
		{Name: "newcomers", Kind: story.Number, About: "How many of the living were not at the disaster"},
		{Name: "limping", Kind: story.Number, About: "How many of the living are lame"},
		{Name: "present", Kind: story.Number, About: "In an attempt, how many of the cast are there"},
		{Name: "believers", Kind: story.Number, About: "How many living NPCs believe"},
		{Name: "belief", Kind: story.Number, Changes: true, About: "The sum of the NPCs’ belief. Adding to it adds to each one’s"},
		{Name: "disaster", Kind: story.Words, About: "What it is called, such as “the ferry”"},
		{Name: "place", Kind: story.Words, About: "What the latest attempt’s place is called"},
		{Name: "setting", Kind: story.Words, Enum: settings, About: "What kind of place that is"},
		{Name: "they", Kind: story.Words, About: "The survivors together, in a way’s result the two in it, and in a death the others there: “you” if someone playing alone is one, or else “they”"},
		{Name: "them", Kind: story.Words, About: "The same, as “you” or “them”"},
		{Name: "their", Kind: story.Words, About: "The same, as “your” or “their”"},
		{Name: "themselves", Kind: story.Words, About: "The same, as “yourselves” or “themselves”"},
		{Name: "theory", Kind: story.Words, Enum: strings.Fields("none staked proved broken"), About: "It is broken only just after the attempt that broke it"},
		{Name: "callers", Kind: story.Number, About: "In a visit, how many players have been to see that friend since the last attempt, counting you"},
		{Name: "record", Kind: story.Words, Enum: append(texts(fd.Kinds), "none"), About: "In a dig, what is found. A row is a seat number on the day"},
		{Name: "plan", Kind: story.Words, Enum: append(texts(fd.Plans), "none"), About: "In a plan, its kind. In an attempt, the one that was made for its victim"},
		{Name: "failed", About: "In a beat, whether the one before was failed"},
		{Name: "way", Kind: story.Words, About: "In a beat, the id of the way that was taken in the one before"},
		{Name: "shielded", About: "In a ruse, whether who had already taken the danger on themself, by a way with a risk"},
		{Name: "held", About: "In a ruse, whether decoy is caught or shut in"},
		{Name: "stood", About: "In a ruse, whether who chose to hold back"},
		{Name: "sense", Kind: story.Words, Enum: texts(fd.Senses), About: "For the unaware, the Sense that was rolled"},
		{Name: "numb", Kind: story.Words, Enum: append(texts(fd.Senses), "none"), About: "The Sense that was rolled, if all of the unaware have lost it"},
		{Name: "glimpses", Kind: story.Words, About: "In an omen, the images"},
		{Name: "unaware", Kind: story.Words, About: "The players’ characters who noticed nothing, such as “you” or “Ann and Ben”"},
		{Name: "sought", Kind: story.Words, About: "In a tally, once the order is proved, those whose turn it was, such as “Ann and then you”"},
		{Name: "homebodies", Kind: story.Words, About: "In a routine, those who keep to it, such as “Ann” or “Ann and Ben”"},
		{Name: "several", About: "In a routine, whether they are more than one. They share no home and no work"},
		{Name: "eldest", Kind: story.Number, About: "In a routine, the age of the eldest of them"},
		{Name: "nature", Kind: story.Words, Enum: natures, About: "What the assistant really is. It is secret"},
		{Name: "honest", About: "Whether his way out is sound. It is secret"},
		{Name: "visits", Kind: story.Number, About: "How often he has been seen before"},
		{Name: "gamble", Kind: story.Number, Changes: true, About: "1 once the gamble has been taken"},
	}, story.OwnTerms...),
	Traits: []story.Term{
		{Name: "age", Kind: story.Number, About: "In years"},
		{Name: "occupation", Kind: story.Words, About: "As their sheet has it"},
		{Name: "seer", About: "Had the First Vision"},
		{Name: "spared", About: "Died in the First Vision, as those who came into the story later did not"},
		{Name: "stance", Kind: story.Words, Enum: stances, About: "An NPC’s. It is secret"},
		{Name: "belief", Kind: story.Number, Changes: true, About: "From 0 to 3. A player’s character has 3"},
		{Name: "others", Kind: story.Number, Changes: true, About: "The sum of the other NPCs’ belief. Adding to it adds to each one’s but this person’s"},
		{Name: "rescuer", Kind: story.Number, About: "Who saved them when they were a stranger, as in “you == who.rescuer”. It is 0 for anyone else"},
		{Name: "contact", Kind: story.Number, About: "How many roles they have had in the main thread, and one more for the seer. The most keeps that thread with one person while they live"},
		{Name: "believes", About: "Has a belief of 2 or more, and so will come and help"},
		{Name: "lapsed", About: "Did believe, and has been worn down. They know that it is real, and will not come"},
		{Name: "doubts", About: "Has never yet believed"},
		{Name: "tie", Kind: story.Number, About: "Whom they are tied to, as in “tie == lost”"},
		{Name: "bereaved", About: "That person has died"},
		{Name: "bond", Kind: story.Words, About: "What they are to that person"},
		{Name: "injuries", Kind: story.Number, About: "How many they have"},
		{Name: "injury", Kind: story.Words, About: "The name of their latest"},
		{Name: "retired", About: "Their occupation starts with that word"},
		{Name: "employed", About: "Is not retired, and does not work alone"},
		{Name: "hampered", About: "Their latest injury cost a Skill, and so shows in how they move"},
		{Name: "lame", About: "Has had a wound to their Speed, whatever it cost in the end"},
		{Name: "next", About: "The players’ theory, staked or proved, puts them next"},
		{Name: "wounded", About: "Was hurt in the latest attempt"},
		{Name: "bystander", About: "The order is proved, and shows that the latest attempt was not for them"},
		{Name: "warded", About: "A plan was made for them before the latest attempt"},
		{Name: "witness", About: "Was at the latest attempt"},
		{Name: "attended", Kind: story.Number, About: "How many attempts they have been at"},
	},
	PersonKeys: personKeys, CharacterKeys: personKeys,
}
