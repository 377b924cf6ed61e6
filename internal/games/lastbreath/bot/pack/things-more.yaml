scenes:
  - id: day-found-pill-box
    at: object
    tags: illness
    only: setting != "open"
    name: Pill organiser
    veiled: "Somebody kept to a routine, as far as Thursday."
    text: "It has seven little doors. They are open as far as Thursday."
    memory: "{who} kept a chart for {who.lost}, with the times ruled in for a fortnight ahead. It had seemed unlucky to rule fewer."
  - id: day-found-bottle
    at: object
    only: setting != "open" and who.lost_kin != "child"
    name: Hot-water bottle
    text: "It has a knitted cover, and is still full, and as cold as a fish."
    memory: "{who.lost} used to put one in {who.s} bed without mentioning it. For a long time {who} thought that it was just a warm bed."
  - id: day-found-straw
    at: object
    only: setting != "open" and who.lost_kin != "child"
    name: Bendy straw
    tags: illness
    veiled: "It stands in a glass that somebody held for somebody else."
    text: "It stands in a glass, with a ring for every day that the water took to dry."
    memory: "“Little sips,” {who} kept saying. {who.lost}, who had always drunk tea scalding and in three goes, took little sips."
  - id: day-found-parcel
    at: object
    only: who.lost_kin != "child" and not told("start-all-clear")
    name: Undelivered parcel
    text: "It has been left in a safe place, behind a bin, and it has been safe."
    memory: "Something came for {who.lost} two days after. It was insoles. {who} signed for them."
  - id: day-found-ticket
    at: object
    name: Dry-cleaning ticket
    text: "One suit, ready Friday. Somebody has written *wedding!!* on the back."
    memory: "{who.lost} had one good outfit, and came downstairs in it sideways, shy, asking if it was too much. {who} said to hurry up."
  - id: day-found-scraper
    at: object
    only: who.lost_kin != "child"
    tags: vehicles
    name: Car sunshade
    veiled: "Somebody put it up neatly, for a little privacy."
    text: "It has been put up neatly behind the windscreen, from the inside, by someone who is still there."
    memory: "{who.lost} gave directions by saying “That was it” as the turning went by. {who} still {listens|listen} for it, just after every one."
  - id: day-found-trowel
    at: object
    name: Trowel
    text: "It is stuck upright at the end of half a row, to mark the place."
    memory: "{who.lost} put something in a pot, that last month, and would not say what. It was to be a surprise. {who} did not think to water it."
  - id: day-found-inhaler
    at: object
    only: not told("start-all-clear")
    tags: illness
    name: Blue inhaler
    veiled: "It belonged to one of five people who were here together."
    text: "There are four more near it, of different makes, with different people’s names on."
    memory: "{who} went to the neighbours for {who.lost}, door by door, asking for anything at all. One of them spoke through the letter box, and was very sorry."
  - id: day-found-bookmark
    at: object
    only: not told("day-object-book")
    name: Swollen paperback
    text: "It is a detective story. The corner is turned down eleven pages from the end."
    memory: "{who.lost} always read the last page first, so as not to worry, and {who} called it cheating."
  - id: day-found-peg
    at: object
    name: Peg bag
    text: "It is made like a little dress, and is going round and round on its hanger."
    memory: "At the first drops {who.lost} would shout “Washing!” and it was everybody out. {who} still {starts|start} up, when it rains."
  - id: day-found-plates
    at: object
    name: Learner plate
    text: "It has been torn in half, in triumph, and kept."
    memory: "{who.lost} once spent a whole Sunday teaching {who} something, and never sighed. {who} can remember the not sighing, and {who: has|have} lost what it was."
  - id: day-found-scores
    at: object
    only: setting != "open"
    name: Score pad
    text: "It has two columns, *Me* and *Him*, and goes back to 1998. Him is forty ahead."
    memory: "{who.lost} was a shocking loser, and went to bed over it. {who} could have let the last one go, and had the seven, and played it."
  - id: day-found-magnet
    at: object
    tags: children
    only: setting != "open"
    name: Fridge letters
    veiled: "They spell out a kind wish, with a letter missing."
    text: "They spell GET WEL MUM. The other L is on the floor."
    memory: "{who.lost} left notes on things, with no verbs in. {who} read each one once, and put it in the recycling."
  - id: day-found-teeth
    at: object
    only: setting != "open"
    name: Toothbrush mug
    text: "There are four brushes in it, leaning together at the top."
    memory: "{who.lost} talked while brushing, at length, walking about. {who} {was|were} the only person living who could understand it."
  - id: day-found-remote
    at: object
    only: setting != "open"
    name: Remote control
    text: "The back is held on with a hair band, and one button has worn blank."
    memory: "There were two episodes left. {who} had promised not to go on without {who.lost}, and watched one, and {was|were} going to act surprised."
  - id: day-found-collar
    at: object
    name: Lost-cat poster
    text: "It is from before. She is nervous, and answers to Pickle, and people are asked to check their sheds."
    memory: "{who.lost} always did check the shed, for any cat on any lamp post, and came back in looking let down."
  - id: day-found-lanyard
    at: object
    only: who.lost_kin != "child"
    name: Volunteer’s tabard
    text: "It has been folded, and left on a wall with a stone on it."
    memory: "{who.lost} took shopping round to people, the first week. {who} said not to, and {was|were} right, and {has|have} had that to keep."
  - id: day-found-chalk
    at: object
    only: who.lost_kin != "child"
    name: Hopscotch stone
    text: "It is flat and well chosen. Of the chalk there is only a 7, where something kept the rain off."
    memory: "{who.lost}, fully grown and carrying shopping, could not pass one without doing it. {who} used to walk on ahead, so as not to be connected."
  - id: day-found-deckchair
    at: object
    name: Folding chair
    text: "It has been carried a long way, and set up facing west. There is a rug over most of what is in it."
    memory: "{who.lost} asked to be moved nearer the window. {who} said tomorrow, after a good night’s sleep."
  - id: day-found-mints
    at: object
    name: Tube of mints
    text: "The foil has been twisted shut over the last two."
    memory: "{who.lost} could pass one along in the dark of a cinema without looking, straight into {who.s} hand. The hand has opened."
  - id: day-found-spirit
    at: object
    only: setting != "open" and who.lost_kin != "child"
    name: Half-built shelf
    text: "One bracket is up. The screws for the other are laid out in a saucer, in order."
    memory: "There is a drawer at home that {who.lost} was going to see to. {who} {has|have} the knack of it, a lift and a shove, and {does|do} it to every drawer in the world."
  - id: day-found-monitor
    at: object
    tags: children
    only: setting != "open"
    name: Baby monitor
    veiled: "Somebody was listening for another room, as hard as they could."
    text: "It is on the grown-ups’ side of things, with the volume turned as high as it goes."
    memory: "{who} learned to sleep with one ear off the pillow, for {who.lost}. Nobody has told the ear."
  - id: day-found-phrase
    at: object
    only: who.lost_kin != "child"
    name: Phrase book
    text: "It falls open at the restaurant. Someone has been practising *for two, please*, with the stress marked in pencil."
    memory: "{who.lost} spoke to foreigners in English with an accent, and was always understood. {who}, who had done the lessons, {was|were} not."
  - id: day-found-binoculars
    at: object
    tags: illness
    name: Binoculars
    veiled: "Somebody stood here for a long time, watching the road."
    text: "They are hanging from a post that faces the road. The ground in front of it is trodden hard."
    memory: "{who} watched for the ambulance for two days, and told {who.lost} each time that it was probably the next one."
  - id: day-found-bus-pass
    at: object
    name: Travel pass
    text: "The photograph is of someone trying not to laugh. It is good for three more years."
    memory: "{who.lost} shut both eyes for every camera. {who} used to complain that it looked like a picture of somebody dead."
  - id: day-found-balloon
    at: object
    only: who.lost_kin != "child" and not told("dawn2-balloon")
    name: Foil balloon
    text: "It has come down at last, and moves along the ground a little way when {who} {does|do}."
    memory: "{who.lost} once waited at a station with {who.s} name on a card, for a joke, after one night away."
  - id: day-found-sewing
    at: object
    tags: children
    only: setting != "open" and who.lost_kin != "child"
    name: Name tapes
    veiled: "Somebody was getting ready for a September, and had hardly begun."
    text: "There are six dozen, for a September. Five have been used."
    memory: "{who.lost} sewed a button on {who} once, while {who.they} stood in the thing, and leaned in to bite the thread."
  - id: day-found-freezer
    at: object
    only: setting != "open" and who.lost_kin != "child"
    name: Labelled tubs
    text: "They are in one handwriting, with how long to heat each for. The writing gets worse towards the front."
    memory: "On the second day {who.lost} got up and showed {who} where the stopcock was. {who} asked what on earth for."
  - id: day-found-stick
    at: object
    name: Walking stick
    text: "It is hooked over a rail. Whoever it was went on from here without it, or was carried."
    memory: "Going along the landing, {who.lost} took {who.s} arm, and said, “Well, this is nice,” as if it were a promenade."
  - id: day-found-earring
    at: object
    name: One earphone
    text: "The wire is wound round it tidily. The other has been cut off, to share."
    memory: "{who.lost} would say “Listen to this bit,” and then watch {who.s} face all through it, so that {who.they} never heard a note."
  - id: day-found-lottery
    at: object
    only: who.lost_kin != "child"
    name: Lottery slip
    text: "The numbers are all under thirty-two, so they are birthdays."
    memory: "{who} and {who.lost} had it all spent, down to the colour of the boat. There was once a real row over how much to give the cousins."
  - id: day-found-wellies
    at: object
    only: who.lost_kin != "child"
    tags: children
    name: Frog wellingtons
    veiled: "They have been stood side by side, ready for going out."
    text: "They are about five inches long, and have been stood side by side on the wrong feet."
    memory: "{who} {has|have} seen one picture of {who.lost} at that size, scowling on a beach, with all of it still to come and no idea how much that was."
  - id: day-found-cross
    at: object
    only: who.lost_kin != "child"
    tags: children
    name: Lolly-stick cross
    veiled: "Somebody made three small memorials here, with what was to hand."
    text: "It is for a hamster, and has his dates. Next to it are two much larger ones, made the same way by the same hand."
    memory: "{who.lost} once said, about funerals, “Just don’t let them play anything slow.” {who} {has|have} at least seen to that."
  - id: day-found-rota
    at: object
    only: setting != "open"
    name: Washing-up rota
    text: "There are five names. Towards the bottom, one of them is doing every night."
    memory: "It was {who.lost}’s turn, the evening that it started. {who} thought that the headache was convenient, and said so."
  - id: day-found-barrier
    at: object
    only: who.lost_kin != "child"
    tags: [children, vehicles]
    name: Child’s car seat
    veiled: "Somebody took care to set it down in the shade."
    text: "It has been unbuckled and lifted out, and set down in the shade."
    memory: "{who.lost} drove with one arm ready to fling across the passenger, as though that would do anything. {who} can feel just where it came."
  - id: day-found-sandwich
    at: object
    only: who.lost_kin != "child" and not told("day-object-lunchbox")
    name: Sandwich box
    text: "There is a note under the lid, still dry. It says that there is a yoghurt as well, and to eat it."
    memory: "{who.lost} never asked about feelings, only whether {who} had eaten. {who} took years to learn the language."
  - id: day-found-rosette
    at: object
    only: who.lost_kin != "child"
    name: Rosette
    text: "It is a third, for onions."
    memory: "{who.lost} won a raffle once, a basket of bath things, and brought it up for years as evidence of being lucky."
  - id: day-found-tape
    at: object
    name: Tape measure
    text: "It has been pulled out to six feet and locked, and left lying on the ground."
    memory: "{who} {knows|know} {who.lost}’s collar, shoe and hat, and will go on seeing things that would fit."
  - id: day-found-bell
    at: object
    name: Wind chimes
    text: "Somebody has tied the tubes together with a sock, so that somebody else could sleep."
    memory: "{who} went about in socks all that week, and learned which stairs to miss. {who.lost} said that it was like being nursed by a burglar."
  - id: day-found-keys
    at: object
    only: who.lost_kin != "child"
    name: Bunch of keys
    text: "There are fourteen, all labelled with other people’s house numbers, and which ones have a cat."
    memory: "{who.lost} could never find any, and patted each pocket in the same order, like a blessing. {who} {has|have} just done it."
  - id: day-found-camera
    at: object
    only: who.lost_kin != "child" and not told("day-object-strip")
    name: Disposable camera
    text: "It has three pictures left. The other twenty-four are in there, in the dark, all smiling."
    memory: "{who.lost} was always the one who took it. In every picture that {who} can think of, {who.lost} is what everyone is looking at."
  - id: day-found-cushion
    at: object
    only: setting != "open"
    name: Flattened cushion
    text: "It is in the one good chair, and has kept the shape. Everything on the table beside it is within one person’s reach."
    memory: "{who} never sat in {who.lost}’s place afterwards, not even when it was the only one without washing on it."
  - id: day-found-dye
    at: object
    only: setting != "open" and who.lost_kin != "child"
    name: Box of hair dye
    text: "It is Warm Chestnut, and was kept at the back, behind the towels."
    memory: "There was something that {who.lost} thought {who} did not know. {who} had been looking forward to never mentioning it for years yet."
  - id: day-found-stamp
    at: object
    tags: children
    only: setting != "open" and not told("start-past-door")
    name: Stack of envelopes
    veiled: "Somebody wrote ahead, for years to come, and none has been opened."
    text: "They are marked for birthdays, 6, 7, 8, up to 18. None has been opened."
    memory: "{who} went through the bedside drawer afterwards, in case {who.lost} had left anything. There was a mint, and a guarantee."
  - id: day-found-stone
    at: object
    name: Stone with a hole in it
    text: "It is on a loop of string, for luck, and has been taken off and hung on a nail."
    memory: "{who} {believes|believe} in nothing of the kind, and on the fourth night offered ten years to whoever might be listening. It was put up to twenty by morning."
  - id: day-found-sledge
    at: object
    name: Plastic sledge
    text: "It has been used on the bare road, for something heavy, and is worn right through."
    memory: "{who.lost} went down a hill on a tray once, against advice, and lay at the bottom so still that {who} ran. Then the shoulders began to shake."
  - id: day-found-visitor
    at: object
    tags: illness
    name: Visitor’s sticker
    veiled: "Somebody left it on a post, on the way home from seeing someone."
    text: "It says Ward 9, and has been pressed on to a post by somebody on the way home."
    memory: "There was a bed, for an hour, forty miles off. {who.lost} said, “I’d rather stop here with you,” and {who} let that settle it."
  - id: day-found-orange
    at: object
    only: who.lost_kin != "child"
    name: Orange peel
    text: "It was taken off in one piece, and has dried round nothing, in the shape of the orange."
    memory: "{who.lost} took off every thread of the white before handing a piece over. {who} did not mind the white, and never said."
  - id: day-found-timetable
    at: object
    name: Tide table
    text: "It runs to the end of the year. It is the only thing in print that is still right."
    memory: "{who.lost} went into the sea by inches, with both elbows up, reporting on it. {who} {was|were} always cold and ready to get out by the time that {who.lost} was in."
  - id: day-found-whistle
    at: object
    only: who.lost_kin != "child"
    name: Referee’s whistle
    text: "The pea has swollen. There are tooth marks, from a great many Saturdays."
    memory: "{who.lost} could call {who} across a playing field with two notes. Some bird has been doing something very like it all week."
