scenes:
  - id: day-object-glasses
    at: object
    only: setting != "open"
    name: Reading glasses
    text: "They are folded on the arm of a chair, with one hinge mended in fuse wire."
    memory: "{who.lost} had a way of looking up from something, slowly, still half in it. {who} used to interrupt just to see it."
  - id: day-object-list
    at: object
    secrets: who.last_words
    only: not who.last_words and who.carries != "the shopping list"
    name: Shopping list
    text: "Milk, bin bags, something for Thursday. {who} {reads|read} it twice."
    memory: "The last thing that {who.lost} asked for was so small that {who} said “In a minute.”"
  - id: day-object-doorframe
    at: object
    only: setting != "open"
    name: Pencilled door frame
    veiled: "A family kept count of its years here, in pencil."
    text: "The marks go up it in ones and twos, with dates, and stop at about the level of the light switch."
    memory: "{who} {knows|know} exactly where {who.lost} came up to, and {has|have} put out a hand, flat, at that height."
    tags: children
  - id: day-object-jigsaw
    at: object
    only: setting != "open"
    name: Unfinished jigsaw
    text: "It is a harbour. They had done the boats, and were putting off the sky."
    memory: "There was a wet holiday when {who} and {who.lost} did nothing at all for six days. {who} complained about it at the time."
  - id: day-object-coat
    at: object
    only: setting != "open"
    name: Coat on a hook
    text: "It has kept the bend of somebody’s elbows. {who} {brushes|brush} against it in passing."
    memory: "It is the same washing powder. With no warning at all, {who} {has|have} {who.their} face in {who.lost}’s shoulder."
  - id: day-object-calendar
    at: object
    only: setting != "open" and not who.birthday and not told("crisis2-birthday")
    name: Wall calendar
    text: "The squares are full for another two months. Somebody had the dentist today."
    memory: "{who} {counts|count} forward without meaning to. It is not long until {who.lost}’s birthday, and the present is already bought."
  - id: day-object-mugs
    at: object
    only: setting != "open" and who.lost_kin != "child"
    name: Two mugs
    text: "They stand by a kettle, with a dry teabag in each."
    memory: "{who} still {knows|know} how {who.lost} took it. There is nothing to be done with the knowledge, and it will not go."
  - id: day-object-machine
    at: object
    only: setting != "open"
    name: Answering machine
    text: "It has a battery, and a red 1. {who} {has|have} pressed it before thinking. Somebody is just ringing to say that they got back all right."
    memory: "{who} {tries|try} to hear {who.lost} say hello, and {gets|get} the words with no voice in them."
  - id: day-object-boots
    at: object
    only: setting != "open"
    name: Muddy boots
    text: "They are on a sheet of newspaper, where they were told to go."
    memory: "{who.lost} came down harder on the left foot. {who} could pick it out from a whole platform of people."
  - id: day-object-knitting
    at: object
    only: setting != "open"
    name: Unfinished jumper
    text: "The needles are stuck through the ball. It has a back, a front and one arm."
    memory: "{who.lost} was in the middle of so many things. {who} had always taken that as a kind of guarantee."
  - id: day-object-strip
    at: object
    only: not told("day-found-camera") and not told("day-recall-photographs")
    name: Strip of photographs
    text: "Two people in a booth: solemn, solemn, cracking, gone."
    memory: "All of {who.s} pictures of {who.lost} are in a phone. They are perfectly safe in there, for ever."
  - id: day-object-key
    at: object
    only: who.lost_kin != "child" and setting != "open"
    name: Spare key
    text: "It is under a stone frog, with a label that says WE’RE ROUND THE BACK."
    memory: "{who.lost} never bothered with hello. There would be the door, and then the middle of a sentence."
  - id: day-object-tray
    at: object
    only: setting != "open"
    name: Bedside tray
    tags: illness
    veiled: "Somebody took trouble over a breakfast."
    text: "Toast, cut small, with one corner gone. A flower in an egg cup."
    memory: "{who} carried one like it up to {who.lost}, and down again, and up, and kept making the pieces smaller."
  - id: day-object-crossword
    at: object
    only: who.lost_kin != "child" and not told("eve2-crossword")
    name: Crossword
    text: "It is all done but nine down, and {who} can see what nine down is."
    memory: "{who} {turns|turn} to say it to {who.lost}. The breath is actually drawn."
  - id: day-object-lead
    at: object
    only: setting != "open" and who.lost_kin != "child"
    name: Dog lead
    text: "It hangs by a back door, which has been propped open with a sack of biscuit, slit down the side."
    memory: "Near the end {who.lost} was worrying about who would see to things. {who} said that it was all seen to."
  - id: day-object-card
    at: object
    only: not who.quarrelled and not told("eve2-quarrel")
    name: Unposted card
    text: "It is stamped. Inside it says *Sorry about the weekend. You were right.*"
    memory: "There was a quarrel with {who.lost} that {who} had been going to end, as soon as it had been properly won."
  - id: day-object-suitcase
    at: object
    only: setting != "open" and who.lost_kin != "child"
    name: Packed suitcase
    text: "It stands in a hall, with a sun hat on top."
    memory: "{who.lost} wanted to leave, in the first week. {who} said that it would be better to wait and see."
  - id: day-object-comb
    at: object
    secrets: who.saw_end
    only: not who.missed_end
    name: Comb
    text: "There are three grey hairs in it, and one brown."
    memory: "Afterwards, {who} tidied {who.lost}’s hair, and got the parting on the wrong side, and had to do it again."
  - id: day-object-watch
    at: object
    secrets: who.saw_end
    only: setting != "open" and not who.missed_end and who.carries != "the wristwatch"
    name: Wristwatch
    text: "It is in a saucer, still going. It has not been told about the clocks changing."
    memory: "It was ten past four. {who} looked, because it seemed that someone would be asking what time {who.lost} died."
  - id: day-object-seeds
    at: object
    only: setting != "open"
    name: Tray of seedlings
    text: "They came up, and leaned to the window, and waited to be watered. Each has a lolly stick with its name."
    memory: "{who.lost} used to say “next year” as if it were a room in the house."
  - id: day-object-mixtape
    at: object
    name: Home-made tape
    text: "The songs are listed in three colours of biro. It is called FOR THE JOURNEY."
    memory: "{who.lost} had one line of one song wrong, always. {who} cannot now remember what the right words were."
  - id: day-object-plaster
    at: object
    only: setting != "open"
    name: Plaster cast
    text: "It was cut off and kept, for the signatures. There must be forty."
    memory: "{who} {starts|start} listing who would have come to {who.lost}’s funeral, and {gets|get} to the end with nobody left to carry."
  - id: day-object-lunchbox
    at: object
    only: who.lost_kin != "child" and not told("day-found-sandwich")
    name: Lunch box
    text: "There is a note inside the lid. It says *Eat the apple.*"
    memory: "{who.lost} never said the big thing, that {who} can recall. It was all “Have you got a coat?”"
  - id: day-object-chess
    at: object
    only: setting != "open"
    name: Chess game
    text: "White is about to lose a bishop, and has had a long time to think."
    memory: "{who} found out years late that {who.lost} knew perfectly well who was letting whom win."
  - id: day-object-lights
    at: object
    only: setting != "open" and who.lost_kin != "child"
    name: Box of fairy lights
    text: "They have been wound round a piece of card, by someone being kind to themselves in advance."
    memory: "{who.lost} wanted them left up, last time, just for another week. {who} said that they would only have to come down."
  - id: day-object-recipe
    at: object
    only: setting != "open" and who.lost_kin != "child"
    name: Recipe card
    text: "It is translucent with butter. Half of the quantities say *enough*."
    memory: "{who} had always meant to stand next to {who.lost} one day, and watch properly."
  - id: day-object-tickets
    at: object
    only: setting != "open"
    name: Pair of tickets
    text: "They are under a magnet. Row F, for a night last week."
    memory: "{who.lost} laughed a beat after everyone else, and for longer. {who} used to slide down in the seat."
  - id: day-object-bell
    at: object
    secrets: who.missed_end
    only: setting != "open" and not who.missed_end and not who.saw_end
    name: Little brass bell
    text: "It is on a bedside table, within reach. {who} {holds|hold} the clapper while moving it."
    memory: "{who} slept for three hours, on the last night, in a chair downstairs. There is no way to know whether {who.lost} called."
  - id: day-object-umbrella
    at: object
    name: Broken umbrella
    text: "Two ribs have gone, and it has been kept anyway."
    memory: "{who.lost} always held it too far over, and arrived with one wet shoulder, and denied it."
  - id: day-object-book
    at: object
    secrets: who.saw_end
    only: not who.missed_end and not told("day-found-bookmark")
    name: Library book
    text: "A receipt marks the place, seven pages from the end."
    memory: "{who} read aloud to {who.lost} that week, and went on to the end of the chapter, though there was no need."
  - id: day-object-stone
    at: object
    only: setting != "open"
    name: Painted stone
    text: "It is holding a door open. It may be a ladybird."
    memory: "{who.lost} once gave {who} something truly hideous. It went in a drawer, and {who} could walk to that drawer now, blindfold."
  - id: day-object-sign
    at: object
    only: setting != "open"
    name: Bedsheet sign
    text: "It hangs from an upstairs window. It said 3 ALIVE, and then 2, and the 1 has not been crossed out."
    memory: "{who} went on saying “we” for nine days after {who.lost}."
  - id: day-object-slippers
    at: object
    only: setting != "open" and who.lost_kin != "child"
    name: Slippers
    text: "One is on the stairs, and one is three steps further up."
    memory: "{who} had not known that {who.lost} could be lifted so easily."
  - id: day-object-diary
    at: object
    name: Five-year diary
    text: "Each day has four lines. Most of them are about the weather, and whether Jean rang."
    memory: "{who} {tries|try} to get back one whole ordinary Tuesday with {who.lost}. There must have been hundreds."
  - id: day-object-ring
    at: object
    only: setting != "open"
    name: Ring by a sink
    text: "It was taken off for the washing-up, which is done."
    memory: "{who} {remembers|remember} {who.lost}’s hands better than the face: the nails, the one crooked finger."
  - id: day-object-bike
    at: object
    secrets: [who.saw_end, who.last_words]
    only: not who.missed_end and not who.last_words
    name: Bicycle with stabilisers
    veiled: "Somebody had nearly learned to ride it."
    text: "One has been raised an inch, in secret, by a parent with a spanner."
    memory: "{who.lost} said “I’m all right, you can let go,” and {who} had thought that it was about the cup."
    tags: children
  - id: day-object-map
    at: object
    name: Walker’s map
    text: "It has worn through at the folds. One hilltop has a biro heart on it."
    memory: "There is a place that only {who} and {who.lost} had a name for. It is back to being a lay-by."
  - id: day-object-scales
    at: object
    only: setting != "open"
    name: Jar of coins
    text: "The label says ROOF, crossed out, and then VENICE."
    memory: "{who} once told {who.lost} that there was not the money. {who.they} {remembers|remember} the sum."
  - id: day-object-blanket
    at: object
    only: setting != "open" and season != "summer"
    name: Crocheted blanket
    text: "It has been tucked in round a shape on a sofa, very carefully, by someone who then went and sat in the other chair."
    memory: "{who} left the heating on for {who.lost}. It seemed important."
  - id: day-object-harmonica
    at: object
    name: Harmonica
    text: "{who} {picks|pick} it up, and a stir of air gets half a chord out of it."
    memory: "{who.lost} made a small noise when concentrating, through the teeth. {who} asked more than once for it to stop."
  - id: day-echo-had-one
    at: echo
    text: "{who.lost} would have had a dozen questions about {object}. {who} had been getting along quite well until thinking that."
  - id: day-echo-nothing-like
    at: echo
    text: "There is nothing about {object} that has to do with {who.lost}. {who} {hunts|hunt} for the connection, and by then it is too late."
  - id: day-echo-straightens
    at: echo
    only: not (object in ["the memorial bench", "the pencilled door frame", "the carved initials", "the rope swing", "the kite", "the paint samples", "the bedsheet sign"])
    text: "When nobody is looking, {who} {sets|set} {object} straight, as {who.lost} would have had to."
  - id: day-echo-would-say
    at: echo
    text: "{who} {knows|know} just what {who.lost} would have said about {object}, and it would have been slightly unkind, and very funny."
  - id: day-echo-seeing-face
    at: echo
    text: "It is less {object} than the faces that were made at the finding. {who} wore such a face, on the landing outside {who.lost}’s door."
  - id: day-echo-own-house
    at: echo
    text: "Some day a stranger will go through {who.s} house like this, and stop at something of {who.lost}’s, and not know what it was for."
  - id: day-echo-pockets
    at: echo
    only: not (object in ["the memorial bench", "the pencilled door frame", "the carved initials", "the rope swing", "the kite", "the paint samples", "the bedsheet sign"])
    text: "{who} {has|have} half a mind to take {object} home, to show {who.lost}. The other half arrives a second later."
  - id: day-echo-only-thing
    at: echo
    only: not road_trunk
    text: "What {who} chose to bring away was {who.carries}. Seeing {object}, {who.they} {thinks|think} of what should have been taken instead."
  - id: day-echo-not-look
    at: echo
    text: "{who} {takes|take} great care not to look at {object}, and so {who: knows|know} at every moment exactly where not to look."
  - id: day-echo-dust
    at: echo
    only: not who.buried_lost and not river_buried and not (object in ["the memorial bench", "the pencilled door frame", "the carved initials", "the rope swing", "the kite", "the paint samples", "the bedsheet sign"])
    text: "{who} {draws|draw} a finger through the dust on {object}. It will be as thick as this on {who.lost} by now."
  - id: day-echo-shop
    at: echo
    only: not (object in ["the memorial bench", "the pencilled door frame", "the carved initials", "the rope swing", "the kite", "the paint samples", "the bedsheet sign"])
    text: "{who} once stood in a shop for twenty minutes with {who.lost}, near something very like {object}, wanting to go home."
  - id: day-echo-nobody-came
    at: echo
    only: not (object in ["the memorial bench", "the pencilled door frame", "the carved initials", "the rope swing", "the kite", "the paint samples", "the bedsheet sign"])
    text: "Nobody came back for {object}. {who} said, “I’ll come back,” too."
  - id: day-echo-envy
    at: echo
    tags: suicide
    veiled: "The sight of {object} brings {who} very low for a moment."
    text: "Whoever left {object} did not have to be the one left over. For a moment {who} {envies|envy} them so much that it is hard to see."
  - id: day-echo-dream
    at: echo
    text: "{who} took {object} very well, at first. The sight has been working its way in ever since, like a splinter, and has just reached {who.lost}."
  - id: day-echo-says-name
    at: echo
    text: "“Look,” says {who.called}, of {object}, and puts a name on the end of it. It is not the name of anyone here."
  - id: day-echo-weight
    at: echo
    only: not (object in ["the memorial bench", "the pencilled door frame", "the carved initials", "the rope swing", "the kite", "the paint samples", "the bedsheet sign"])
    text: "{who} {is|are} asked to move {object}, and {who: stands|stand} there. The last thing that {who.they} moved for someone was a pillow."
  - id: day-echo-light
    at: echo
    text: "The light lies across {object} as it did across {who.lost}’s floor, at about this time, on the last afternoon."
  - id: day-echo-forgot
    at: echo
    text: "{who} {asks|ask} what all the fuss is about, it is only {object}, and {who.their} voice goes on the last word."
  - id: day-echo-two-griefs
    at: echo
    text: "{who} had been holding up the other end of someone else’s sorrow over {object}, and {finds|find} that {who.their} own is tied to it."
  - id: day-echo-cared
    at: echo
    text: "Somebody took trouble over {object}. {who} {wonders|wonder} whether {who.they} took enough."
  - id: day-echo-first-met
    at: echo
    text: "From {object}, by some back road, comes the very first sight that {who} can remember of {who.lost}."
  - id: day-echo-joke
    at: echo
    text: "{who} {starts|start} to make a joke about {object}, and halfway through {who: recognises|recognise} it as one of {who.lost}’s."
  - id: day-echo-covers
    at: echo
    only: not (object in ["the memorial bench", "the pencilled door frame", "the carved initials", "the rope swing", "the kite", "the paint samples", "the bedsheet sign"]) and not told("start-past-door")
    text: "{who} {drops|drop} a cloth over {object}. That is a mistake. It is the same movement as with the sheet."
  - id: day-echo-checks
    at: echo
    only: not who.eve_shelved
    text: "One glance at {object}, and {who} {is|are} patting every pocket for {who.carries}, in a sweat."
  - id: day-memory-outside
    at: memory
    only: not well and setting != "open"
    text: "{who} {goes|go} outside to see about something, and {is|are} still there twenty minutes later, facing a fence."
  - id: day-memory-again
    at: memory
    only: not well
    text: "It is as if {who} had just been told. All the weeks of getting used to it turn out not to have been saved."
  - id: day-memory-face
    at: memory
    only: not well
    tags: illness
    veiled: "{who} {reaches|reach} for {who.lost}’s face, and cannot get the right one."
    text: "{who} {reaches|reach} for {who.lost}’s face, and can get only the ill one, with the mouth open."
  - id: day-memory-works
    at: memory
    only: not well
    text: "{who} {goes|go} on working, faster and faster, putting things into a bag that has no bottom in it."
  - id: day-memory-noise
    at: memory
    only: not well
    text: "There is a thin, high noise. It takes {who} a moment to find out who is making it."
  - id: day-memory-angry
    at: memory
    only: not well
    text: "{who} {is|are} suddenly furious with {who.lost}, who did not try, who just lay there. Then that goes, and what is under it is worse."
  - id: day-memory-grips
    at: memory
    only: not well and not who.eve_shelved
    text: "{who} {holds|hold} on to {who.carries} so hard that {who.their} hand aches for an hour."
  - id: day-memory-if
    at: memory
    only: not well
    text: "If the doctor had been rung a day sooner. If the window had been shut. {who} {goes|go} round it again, like a tongue round a tooth."
  - id: day-memory-why
    at: memory
    only: not well
    text: "Same house, same air, same spoon. {who} {asks|ask} aloud what was so special about {who.them}, and nothing in sight has any idea."
  - id: day-memory-years
    at: memory
    only: not well and who.age < 55
    text: "{who} {works|work} out how long {who.they} might live. It could be forty years, and {who.lost} will be dead for all of them."
  - id: day-memory-speech
    at: memory
    only: not well
    text: "For the next hour {who} {answers|answer} everything with “Yes, in a second.”"
  - id: day-memory-smash
    at: memory
    only: not well and setting != "open"
    text: "{who} {breaks|break} whatever will break, one thing at a time, left to right. It does not touch it."
  - id: day-memory-cold
    at: memory
    secrets: who.saw_end
    only: not well and not who.missed_end
    text: "The warmth goes out of {who.s} hands. They are the temperature that {who.lost}’s were, and {who.they} cannot stop feeling one with the other."
  - id: day-memory-sorry
    at: memory
    only: not well
    text: "“Sorry,” {who} {says|say}, to nobody present. “Sorry. Sorry.” It keeps time with the walking, all the way down the road."
  - id: day-memory-turn-back
    at: memory
    only: not well
    text: "{who} {has|have} gone fifty yards towards the old house before there is any thought involved. Turning round is like leaving {who.lost} twice."
  - id: day-memory-last-words
    at: memory
    secrets: [who.saw_end, who.last_words]
    only: not well and not who.missed_end and not who.last_words
    text: "{who} cannot get the last thing that {who.lost} said. It was mumbled, and {who.they} said “What?”, and that was the conversation."
  - id: day-memory-laugh
    at: memory
    only: not well
    text: "It starts as a laugh. {who} {feels|feel} it turn over, and can do nothing."
  - id: day-memory-only-one
    at: memory
    only: not well and players == 1 and day < 3
    text: "Nobody else alive knows that {who.lost} ever happened. {who} {feels|feel} the whole weight of that come on to one thin place."
  - id: day-memory-hunger
    at: memory
    only: not well
    text: "At the next rest {who} {looks|look} at the food, and cannot think what it has to do with {who.them}."
  - id: day-memory-listening
    at: memory
    only: not well and setting != "open"
    text: "{who} {asks|ask} for quiet, and {stands|stand} with one hand up, listening for breathing from upstairs."
  - id: day-memory-smell-gone
    at: memory
    only: not well and not who.eve_shelved
    text: "{who} {puts|put} {who.carries} to {who.their} nose. The only smell left is {who.their} own."
  - id: day-memory-relief
    at: memory
    secrets: who.saw_end
    only: not well and not who.missed_end
    text: "What comes back is the relief. When {who.lost} stopped, {who} thought, *now I can sleep*, and did."
  - id: day-memory-wall
    at: memory
    only: not well and setting != "open"
    text: "{who} {leans|lean} {who.their} forehead on the wall. There is a crack in it like a river, which {who.they} will know for life."
  - id: day-memory-promise
    at: memory
    only: not well
    text: "“You’re not going to die,” {who} had said, and {who.lost} had believed it, and settled down."
  - id: day-memory-small
    at: memory
    only: not well and setting != "open"
    text: "{who} {gets|get} down between a cupboard and a corner, where there is only room for one, and {stays|stay} until the light has moved."
  - id: day-memory-smiles
    at: memory
    only: well
    text: "{who} {finds|find} that {who.they} {is|are} smiling. It pulls, like new skin."
  - id: day-memory-nods
    at: memory
    only: well
    text: "It goes through {who} like a train through a small station. Then the rails tick, and there is birdsong."
  - id: day-memory-new
    at: memory
    only: well
    text: "With it comes something that {who} had lost entirely: {who.lost}, sneezing five times running. It is like finding money in a coat."
  - id: day-memory-later
    at: memory
    only: well
    text: "“Not now,” {who} {tells|tell} {who.lost}, quite kindly. “I’ll think about you tonight.”"
  - id: day-memory-sleeve
    at: memory
    only: well
    text: "{who} {cries|cry} for about a minute, without putting anything down, and {uses|use} a sleeve."
  - id: day-memory-advice
    at: memory
    only: well and setting != "open" and who.lost_kin != "child"
    text: "{who.lost} would have said to stop mooning and look on top of the cupboard. {who} {looks|look} on top of the cupboard."
  - id: day-memory-well-face
    at: memory
    only: well
    text: "For once it is the well face that comes, with colour in it. {who} {keeps|keep} very still, as for a deer."
  - id: day-memory-touch
    at: memory
    only: well and not who.eve_shelved
    text: "{who} {touches|touch} {who.carries}, once, as you might a light switch on the way out of a room."
  - id: day-memory-numb
    at: memory
    only: well
    text: "{who} {waits|wait} for it to hurt. Today the line is down, and {who.they} {gets|get} on while it lasts."
  - id: day-memory-faults
    at: memory
    only: well
    text: "{who.lost} could be a real pain, actually. {who} {is|are} glad to have that back."
  - id: day-memory-aloud
    at: memory
    only: well
    text: "{who} {says|say} “{who.lost},” to see if it can be done at an ordinary volume. It can."
  - id: day-memory-lucky
    at: memory
    only: well
    text: "It did happen, though, all of it, for years. {who} cannot see how anything can get at that."
  - id: day-memory-hums
    at: memory
    only: well
    text: "{who} {carries|carry} on, and some time afterwards {is|are} heard humming something that {who.lost} used to."
  - id: day-object-apron
    at: object
    only: setting != "open"
    name: Apron
    text: "It is still tied, having been lifted off over the head, for a minute."
    memory: "{who.lost} used to back up to {who} without a word, to have things done up or undone."
  - id: day-object-radio
    at: object
    only: setting != "open" and who.lost_kin != "child"
    name: Kitchen radio
    text: "The dial has a dot of nail varnish on it, at the one station."
    memory: "{who.lost} argued with the radio. {who} would give a great deal to hear the other side of it now, even."
  - id: day-object-bench
    at: object
    only: setting != "town"
    name: Memorial bench
    text: "It is for somebody who loved this view, and died in good time, with a plaque."
    memory: "{who} {starts|start} composing one for {who.lost}, and cannot get past the dates."
  - id: day-object-glove
    at: object
    only: who.lost_kin != "elder"
    name: One glove
    text: "Someone has put it on a railing, where its owner would see it."
    memory: "{who.lost}’s hands were always cold, and were always put, without warning, on {who.s} neck."
  - id: day-object-cake
    at: object
    only: setting != "open"
    name: Birthday candles
    text: "They have been washed, to use again. There is a 4 and a 0."
    memory: "{who} {works|work} out the year in which {who.they} will have had longer without {who.lost} than with."
  - id: day-object-pillow
    at: object
    secrets: who.saw_end
    only: setting != "open" and not who.missed_end
    name: Dented pillow
    tags: illness
    veiled: "The other one on the bed is smooth."
    text: "The other one on the bed is smooth."
    memory: "{who} turned {who.lost}’s pillow to the cool side every hour. It was the whole of the treatment."
  - id: day-object-badge
    at: object
    name: Name badge
    text: "It says that Yvonne is happy to help."
    memory: "There was a whole daytime {who.lost}, known to other people, whom {who} never met and now cannot ask about."
  - id: day-object-postcard
    at: object
    only: who.lost_kin != "child"
    name: Postcard
    text: "The weather is mixed, and they will be back before this arrives."
    memory: "{who.lost} always rang on getting there. Some part of {who} is still waiting up."
  - id: day-object-tin
    at: object
    only: setting != "open"
    name: Button tin
    text: "It says shortbread. {who} {is|are} fooled, as everyone always was."
    memory: "{who.lost} kept things that might come in. {who} threw a lot of them out once, as a surprise."
  - id: day-object-trophy
    at: object
    only: setting != "open"
    name: Small trophy
    text: "It is for Most Improved, and has been dusted for twenty years."
    memory: "{who} {was|were} proud of {who.lost}, and told all sorts of people so, and {is|are} trying to think whether {who.lost} was one."
  - id: day-object-soap
    at: object
    secrets: who.saw_end
    only: setting != "open" and not who.missed_end
    name: Sliver of soap
    text: "It has been pressed on to the back of the new bar, so as not to waste it."
    memory: "{who} washed {who.lost} afterwards, and tested the water first with an elbow."
  - id: day-object-swing
    at: object
    name: Rope swing
    text: "The ground under it is worn to a dish, and has just begun to grass over."
    memory: "There was one afternoon when {who.lost} shrieked with joy, like a gull. {who} cannot think what it was about."
  - id: day-object-note
    at: object
    secrets: who.missed_end
    only: not who.missed_end and not who.saw_end and setting != "open"
    name: Note on a door
    text: "BACK IN 10 MINS. The tape has gone yellow."
    memory: "{who} only went down to fill the jug. {who.lost} had been waiting, perhaps, to be left alone to do it."
  - id: day-object-flask
    at: object
    name: Tartan flask
    text: "It is on a wall, with the cup poured."
    memory: "{who} and {who.lost} once ate a whole picnic in the rain, out of spite, and agreed that it was the best."
  - id: day-object-globe
    at: object
    only: setting != "open"
    name: Snow globe
    text: "{who} {has|have} shaken it before thinking. There is a little town, with nobody in the streets."
    memory: "It snowed, one night, and {who.lost} woke {who} up to see. {who} said that it would still be there in the morning."
  - id: day-object-hearing
    at: object
    secrets: who.saw_end
    only: setting != "open" and not who.missed_end
    name: Hearing aid
    text: "It is whistling, very faintly, in a dish."
    memory: "They say that hearing goes last. {who} spent that time telling {who.lost} about the bins."
  - id: day-object-paint
    at: object
    only: setting != "open" and who.lost_kin != "child"
    name: Paint samples
    text: "Five squares of nearly the same yellow have been tried on a wall. One has a tick."
    memory: "{who.lost} asked which, about something, only a week before. {who} said, “I don’t mind,” without looking up."
  - id: day-object-address
    at: object
    only: who.lost_kin != "child"
    name: Address book
    text: "People have been crossed out neatly, with a ruler, as far as the letter H."
    memory: "{who} still {has|have} {who.lost}’s number by heart, and {feels|feel} it go through, thumb by thumb."
  - id: day-object-feeder
    at: object
    only: who.lost_kin != "child" and weather != "storm" and not told("dawn2-robin")
    name: Bird feeder
    text: "It is empty. A blue tit keeps coming to check."
    memory: "{who.lost} did a dozen small things every day that {who} thought just happened."
  - id: day-object-torch
    at: object
    only: setting != "open" and not who.left_light
    name: Torch under a blanket
    text: "It was left switched on, beside an open book."
    memory: "{who.lost} did not like the dark, and never said so. {who} drew the curtains before leaving, and {has|have} only now thought."
  - id: day-object-timer
    at: object
    only: setting != "open"
    name: Kitchen timer
    text: It is shaped like a lemon, and when {who} {picks|pick} it up it ticks through the four seconds that it had left.
    memory: "{who.lost} could never hear one go off without calling out “That’s me,” from wherever in the house. {who} {is|are} waiting for it."
  - id: day-echo-pocket
    at: echo
    only: not who.eve_shelved
    text: "{who} {looks|look} at {object} for too long, and one hand goes to the pocket that has {who.carries} in it."
  - id: day-memory-cuts
    at: memory
    only: not well and setting != "open"
    text: "{who} {sits|sit} down on the floor. It is not a decision. For a while the only thing in the world is the exact way that {who.lost} came into a room."
  - id: day-memory-passes
    at: memory
    only: well
    text: "{who} {lets|let} it come, and it turns out to be bearable: only {who.lost}, on an ordinary day, looking for something."
  - id: day-memory-count
    at: memory
    only: not well
    text: "{who} {counts|count} the days since {who.lost}, and {gets|get} two different answers. So that is going too."
  - id: day-memory-legs
    at: memory
    only: not well
    text: "{who} {finds|find} that {who.they} {is|are} kneeling. {who.they} {pretends|pretend} to have dropped something."
  - id: day-memory-bargain
    at: memory
    only: not well
    text: "{who} would give the whole load, and both boots, for five minutes of {who.lost} in a bad mood."
  - id: day-memory-sick
    at: memory
    only: not well
    tags: illness
    veiled: "It takes {who} badly, and work stops for a while."
    text: "It goes to the stomach. {who} {loses|lose} a breakfast that took an hour to find."
  - id: day-memory-behind
    at: memory
    only: not well
    text: "For the rest of the day {who.lost} is just behind, on the left, about to speak. {who} {gets|get} a stiff neck from not turning round."
  - id: day-memory-owed
    at: memory
    only: not well
    text: "{who} {thinks|think} of the answer to something that {who.lost} asked, years ago. It would have been so easy to say."
  - id: day-memory-ordinary
    at: memory
    only: not well and not told("eve2-ordinary")
    text: "The last ordinary day was a Wednesday. {who} spent most of it wishing that it was Friday."
  - id: day-memory-hand
    at: memory
    only: not well
    text: "{who.s} hand has gone out sideways, as at a kerb, to stop somebody from crossing. It stays there."
  - id: day-memory-name
    at: memory
    only: not well
    text: "{who} {says|say} “{who.lost}?” quite softly, in case it is only that nobody has asked."
  - id: day-memory-heavy
    at: memory
    only: not well
    text: "Nothing shows. But everything that {who} {picks|pick} up afterwards weighs a little more than it should."
  - id: day-memory-bite
    at: memory
    only: not well
    text: "{who} {bites|bite} on a cuff until it is over. It stays wet for the rest of the morning."
  - id: day-memory-news
    at: memory
    only: not well
    text: "{who} {has|have} been saving things up to tell {who.lost}, and only now {notices|notice} how long the list is."
  - id: day-memory-cold-out
    at: memory
    only: not well and season != "summer"
    text: "It will be cold tonight, where {who.lost} is. {who} {knows|know} that this is not a thought, and cannot stop having it."
  - id: day-memory-thief
    at: memory
    only: not well
    text: "{who} {feels|feel} all at once like a burglar, breathing other people’s air, and {takes|take} it in small sips."
  - id: day-object-ball
    at: object
    name: Tennis ball
    only: setting != "town"
    text: "It is bald, and has been left exactly in the middle of the path, for somebody to throw."
    memory: "{who.lost} could not throw at all, and never once let that stand in the way."
  - id: day-object-initials
    at: object
    name: Carved initials
    only: setting != "town" and who.lost_kin == ""
    text: "They are cut into a rail, two pairs, with last year’s date and a good deal of confidence."
    memory: "{who} had thought that there were about thirty more years of {who.lost}, and had been spending them accordingly."
  - id: day-object-rucksack
    at: object
    name: Rucksack
    only: setting != "town" and who.lost_kin != "child"
    text: "It has been set down against a post, with the straps done up, by someone who was only going to rest."
    memory: "{who.lost} always said “Are we nearly there?” in a silly voice. Near the end it was said in the ordinary one."
  - id: day-object-flowers
    at: object
    name: Flowers in cellophane
    only: setting != "town"
    text: "They are tied to a post, from when there was still one death at a time."
    memory: "{who} never put any by {who.lost}. There would have been something in the garden, and it did not cross {who.their} mind."
  - id: day-object-hat
    at: object
    name: Woollen hat
    only: setting != "town"
    text: "It has been hung on a nail, and has a bobble that somebody made round two circles of card."
    memory: "{who} could find {who.lost} in any crowd by the top of the head, and {is|are} still looking, at about that height."
  - id: day-object-kite
    at: object
    name: Kite
    only: setting != "town"
    text: "It has been up in a tree for weeks, and still lifts hopefully at every gust."
    memory: "{who.lost} would stop dead in the street to look at the sky. {who} generally walked on, and waited at the corner."
