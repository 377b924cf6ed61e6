game: final-destination
title: "Borrowed time"
omens:
  - {text: "The television, which is unplugged, flicks through {glimpses}."}
  - {text: "As the bathroom mirror fogs, the clear patches make {glimpses}."}
  - {text: "Between the milk and the teabags, the receipt has printed {glimpses}."}
  - {text: "The barista was going for a swan, but the foam shows {glimpses}."}
  - {text: "Overnight, the damp on the ceiling has spread into {glimpses}."}
  - {text: "The fruit machine keeps the pound, and its reels clunk to a stop on {glimpses}."}
  - {text: "Before they go to roost, the starlings above the gasworks wheel into {glimpses}."}
  - {text: "Asked for one copy of a gas bill, the photocopier supplies {glimpses}."}
  - {text: "Up pops the toast, neatly scorched with {glimpses}.", tags: [fire]}
  - {text: "A website demands proof of humanity: select all squares containing {glimpses}."}
  - {text: "The photo booth delivers one decent likeness, followed by {glimpses}."}
  - {text: "In the dirt on a van’s window, from the inside, someone has drawn {glimpses}.", tags: [vehicles]}
  - {text: "Step nine of the bookcase instructions calls for {glimpses}."}
  - {text: "For one turn of the drum, somebody’s sheets in the launderette become {glimpses}."}
  - {text: "The jigsaw is meant to be Lake Como, yet the pieces make {glimpses}."}
  - {text: "A plumber bends to the sink, revealing tattoos of {glimpses}."}
  - {text: "Where the little suns should be, tomorrow’s weather map has {glimpses}."}
  - {text: "Passing headlights throw a pot plant’s shadow up the wall as {glimpses}.", tags: [vehicles]}
  - {text: "Snails have been at the patio all night, and have rendered in silver {glimpses}.", tags: [vermin]}
  - {text: "A phone chirps up with happy memories from next week: {glimpses}."}
  - {text: "The woman on the bus has lost her pattern and is knitting {glimpses}.", tags: [vehicles]}
  - {text: "Rain strips the billboard, layer by layer, to {glimpses}."}
  - {text: "At the optician’s, the bottom line of the chart is quite clearly {glimpses}."}
  - {text: "A teabag splits, and the dregs take the opportunity to depict {glimpses}."}
rescues:
  - {name: "Agnes Mulhern", age: 68, height: 155, occupation: "church organist", sense: hearing, text: "Above the traffic, {who} hears four screws squeak loose in turn. They belong to the giant spectacles over the optician’s, beneath which a stranger is hunting for a glove.", tags: [vehicles]}
  - {name: "Bilal Siddiqui", age: 37, height: 179, occupation: "burger van owner", sense: smell, text: "Under the onions, {who} smells gas. The owner of the van is on the ninth click of a reluctant lighter and feeling lucky.", tags: [fire, vehicles]}
  - {name: "Chiara Vitale", age: 28, height: 164, occupation: "estate agent", sense: vision, text: "A square shadow is growing on the pavement around someone taking a call. Only {who} looks up and sees the hot tub."}
  - {name: "Desmond Achterberg", age: 54, height: 188, occupation: "traffic warden", sense: hearing, text: "Slowly and flatly, {who} hears, an ice cream van is playing Greensleeves backwards. It is rolling downhill the same way, towards a warden busy with a ticket.", tags: [vehicles]}
  - {name: "Eun-ji Baek", age: 24, height: 160, occupation: "florist", sense: smell, text: "The lilies smell of hot plastic. Following the scent, {who} finds an extension lead sunk in the bucket for which the florist is rolling up a sleeve."}
  - {name: "Florian Wojcik", age: 46, height: 184, occupation: "window cleaner", sense: vision, text: "It dawns on {who} that the dog is tied to the ladder, that the ladder is three storeys long, and that here comes a squirrel.", tags: [animal-harm, heights]}
  - {name: "Gloria Ndlovu", age: 60, height: 168, occupation: "archivist", sense: hearing, text: "In the library basement {who} catches the purr of the rolling shelves closing by themselves. From between them comes contented humming.", tags: [confinement]}
  - {name: "Hemi Parata", age: 32, height: 191, occupation: "tree surgeon", sense: vision, text: "Something glints in the park, and {who} makes out a kite string looped through a chainsaw’s trigger. Its owner is eating lunch underneath, and the wind is getting up."}
  - {name: "Inés Carvajal", age: 43, height: 158, occupation: "caretaker", sense: smell, text: "A sharp whiff of swimming baths stops {who} in the corridor. Two bottles are dripping into one bucket, and the cupboard door is swinging shut behind the caretaker.", tags: [confinement]}
  - {name: "Jasper Threlfall", age: 20, height: 182, occupation: "busker", sense: hearing, text: "The manhole cover has begun to whistle like a kettle, {who} notices. The busker standing on it merely changes key."}
  - {name: "Leilani Kahale", age: 50, height: 172, occupation: "watercolourist", sense: vision, text: "From the bridge, {who} sees a narrowboat’s rope paying out along the towpath. Its last coil lies round the ankle of someone painting a peaceful scene.", tags: [drowning]}
  - {name: "Mehdi Benali", age: 72, height: 162, occupation: "retired tailor", sense: smell, text: "Paraffin, thinks {who}, sniffing. It has trickled from the ironmonger’s to a bench, where a pensioner is angling a magnifying glass over the racing page in full sun.", tags: [fire]}
  - {name: "Nadia Sokolova", age: 35, height: 177, occupation: "surveyor", sense: hearing, text: "A grape drops from a shopping bag into a crack in the car park, and four seconds later {who} hears it land. A surveyor is about to plant a tripod on the spot.", tags: [heights, vehicles]}
  - {name: "Tenzin Dorje", age: 26, height: 174, occupation: "hotel porter", sense: smell, text: "The smell of brake lining reaches {who} across the hotel lobby. The lift doors open on nothing at all, and a porter starts backing in with the luggage.", tags: [heights]}
obligations:
  - {name: "Drive your mother to the chiropodist", text: "At eleven miles an hour, {who} gets there without one right turn. Mother says it is like being driven by a hearse.", tags: [vehicles]}
  - {name: "Carve the Sunday roast", text: "The family has bought an electric knife. They watch in silence as {who} takes the joint apart with two spoons."}
  - {name: "Help a friend move house", text: "There is a piano, and there are stairs. Of course {who} is given the bottom end."}
  - {name: "Give the wedding toast", text: "Forty champagne bottles are pointing at the top table, so {who} speaks movingly about love from underneath it."}
  - {name: "Attend your annual appraisal", text: "“Where do you see yourself in five years?” It is some time before {who} can stop laughing."}
  - {name: "Feed the neighbour’s cat", text: "The cat holds {who}’s gaze and pushes a marble, very slowly, towards the top of the stairs."}
  - {name: "Keep your dental appointment", text: "Tipped back beneath a lamp with one loose screw, {who} is told off for grinding."}
  - {name: "Clear your father’s gutters", text: "Dad promises to hold the ladder. At the top, {who} has an excellent view of him chatting two gardens away.", tags: [heights]}
  - {name: "Visit Gran", text: "Gran takes one look at {who} and then nods to the empty corner. “Not in my house,” she tells it, and pours."}
  - {name: "Make up the pub quiz team", text: "Seated between the dartboard and the open fire, {who} scores a worrying ten out of ten on famous last words.", tags: [fire]}
  - {name: "Cover a colleague’s shift", text: "The sign says 412 days without an accident. All evening {who} can hear the 4 working loose."}
  - {name: "Collect your sister from the airport", text: "She has brought back a ceremonial spear, and the only way it fits in the car is pointing at {who}.", tags: [violence, vehicles]}
  - {name: "Bake for the charity sale", text: "Unwilling to go near the oven, the whisk or the tin opener, {who} contributes a bowl of icing."}
  - {name: "Walk your uncle’s dog", text: "Eight metres of retractable lead, a canal and a spaniel: {who} has never seen a murder weapon look so pleased.", tags: [violence]}
  - {name: "Return the borrowed hedge trimmer", text: "It crosses the road wrapped in two duvets, with {who} following at the far end of a broom."}
  - {name: "Turn up to choir practice", text: "This term it is the Requiem. The conductor asks why the others cannot sing it with the conviction of {who}."}
  - {name: "Cook the anniversary dinner", text: "No candles, no bones, nothing hot. Over the hummus, {who} says several things that should have been said years ago."}
  - {name: "Sit the safety refresher", text: "Asked to circle five hazards in a cartoon office, {who} finds sixty-one and requests more paper."}
  - {name: "Water your brother’s allotment", text: "Every rake on the site is lying teeth up. It takes {who} until dusk to reach the courgettes."}
  - {name: "Wait in for the boiler engineer", text: "Some time between eight and six, they said. The boiler and {who} spend the day listening to each other."}
  - {name: "Take a friend through a break-up", text: "“It feels as if the universe is out to get me,” the friend sobs. With real heroism, {who} just passes the tissues."}
  - {name: "Get the cases down from the loft", text: "An aunt’s holiday will not wait. Joist by joist, {who} edges past everything heavy the family has ever inherited.", tags: [confinement]}
  - {name: "Show your face at the leaving do", text: "It has been moved to the axe-throwing place. From behind a pillar, {who} signs the card.", tags: [violence]}
  - {name: "Model for a friend’s art class", text: "For two hours {who} keeps still beneath a ticking ceiling fan. All twelve students draw a second figure."}
  - {name: "Go fishing with Grandad", text: "Thunder mutters as {who} is handed nine feet of wet carbon fibre. It is, even so, the best talk they have ever had."}
  - {name: "Finish the quarterly accounts", text: "Alone in the office with the shredder unplugged, {who} hunts a discrepancy until midnight and begins to see Death’s point of view."}
leads:
  - {text: "For the price of a custard slice, the coroner’s clerk leaves {who} alone with the files."}
  - {text: "At three in the morning {who} reaches page ninety of a forum whose members have all stopped posting."}
  - {text: "Having run out of red string, {who} finishes the wall in dental floss and stands back."}
  - {text: "The library’s microfilm reader squeals through forty years of inquests while {who} takes notes."}
  - {text: "A retired detective lets {who} into the garage where the case that ended a career is kept."}
  - {text: "Posing as a cousin, {who} works a wake from the sausage rolls outwards."}
  - {text: "An insurance assessor meets {who} in the middle of an empty field and hands over a spreadsheet."}
  - {text: "Frame by frame, {who} goes through a tourist’s video of the minutes before it all happened."}
  - {text: "The obituaries editor, who never gets visitors, shows {who} everything that was cut for taste."}
  - {text: "With a salt cellar for each survivor, {who} restages events until the café wants its table back."}
  - {text: "A parcel reaches {who} eleven years late, holding the diary of someone who also got out in time."}
  - {text: "The psychic refunds {who} on sight, but agrees to answer one question through the letterbox."}
  - {text: "Told it is for a novel, a statistician checks the figures for {who}, then moves to a further chair."}
  - {text: "While the stonemason is at lunch, {who} leafs through the order book."}
  - {text: "On hold to the accident inquiry for two hours, {who} overhears a most useful crossed line."}
  - {text: "A paramedic coming off nights talks more freely than is wise, so long as {who} keeps buying chips."}
echoes:
  - {kind: fire, text: "The vision promised {who} to the flames, and they have simply kept the order warm.", tags: [fire]}
  - {kind: water, text: "It was water in the vision too; it has just had to go the long way round to reach {who}.", tags: [drowning]}
  - {kind: crushing, text: "The weight that was meant for {who} on that first day has finally been put down."}
  - {kind: falling, text: "In the vision {who} fell, and everything since turns out to have been the way down.", tags: [heights]}
  - {kind: cutting, text: "The vision drew a dotted line on {who}, and Death has cut neatly along it.", tags: [gore]}
  - {kind: current, text: "Electricity, exactly as foreseen: {who} was only ever a gap in a circuit."}
  - {kind: choking, text: "Every breath since the vision was a loan, and {who} ends just as it showed, one short."}
  - {kind: impact, text: "The blow that {who} missed in the vision has been redelivered, no signature required."}
assistants:
  - nature: bargainer
    lines:
      - "There is a design, and it has an order, like any schedule of payments. You are in arrears. I know the look; I used to shave it."
      - "Nothing is final until both parties agree. Have you thought about what you could bring to the table? Not this table."
      - "It will take a substitute, if the years come out about even. Never mind the photograph on my desk. We weren’t close."
      - "Stop your heart, have someone start it again, and the account is marked paid. Drawer six is the comfortable one, I found."
      - "Ask for terms, aloud, at the very last moment. And be specific. I forgot to mention being warm."
    tags: [suicide]
  - nature: dodger
    lines:
      - "There’s a design, and it goes in order. One step to your left, would you? Thanks, that light has been after an excuse all week."
      - "Make it miss and it moves on to the next in line. Duck. It does come round again, like that."
      - "Watch for the small thing that starts it: the drip, the draught, the rolling pencil. Pass me that pencil, actually. Quite quickly."
      - "Never do anything the same way twice, and it can’t set up in time. I came in through the laundry chute today."
      - "I believe it gives up if you last long enough. Four thousand and six days can’t be far off. Shall we finish this away from the shelf?"
  - nature: saviour
    lines:
      - "There is a design, and everyone has a place in the order. It’s only in pencil, though. Mind the Christmas cards, I get rather a lot."
      - "You are all so busy looking over your own shoulders. Try looking over a stranger’s."
      - "Everyone you pull off a kerb goes on to meet people they were never meant to meet. Think of the paperwork. This shoulder has never been right since the thirtieth."
      - "One won’t do it, and nor will two. Keep on until it is less trouble to start a clean sheet."
      - "You’ll know it has worked when you drop a knife and it simply lands. I took this job for the rest, you know. Nobody here needs catching."
  - nature: hermit
    lines:
      - "There is a design, with an order to it, and I have never believed in pushing in. Don’t tell me your names."
      - "It notices people who interfere. If you hear a scream, I recommend finishing your sandwich."
      - "Shove a friend out of the way and you have only shortened the queue. There were nine on our works outing. I have all their mugs."
      - "Get a bungalow and take out the doorbell. It does the sociable ones while it has the tools out."
      - "Last can be a very long time, if you keep your hands in your pockets. Going already? No, that’s best."
  - nature: avatar
    lines:
      - "There is a design, and there is an order, and a great deal of work went into it. People so seldom say."
      - "You might try staying together, all in one room. It would save somebody a lot of walking."
      - "They say a brand-new life cancels the debt. I love that one. I forget when I started it."
      - "Accept it, truly, and it may lose interest. You had a lovely near miss on the stairs, by the way. No, you didn’t mention it."
      - "Of course it can be beaten; go out and enjoy yourselves. Leave the coat. You’ll be back on Thursday."
