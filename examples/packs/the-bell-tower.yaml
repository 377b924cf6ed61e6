# A short scenario for Final Destination. Six ringers should have died when the tenor bell fell.
game: final-destination
title: The bell tower
alone: true # None of Vigil's own scenes or people are mixed in.
notes:
  - Edwin signed for a repair that was never done, and spent the money on his wife’s care. The ledger comes out first, then the invoice, then Edwin.
  - The ending rests on what the players did with his confession, and on whether they ever heard it.

# Ready-made characters. Any that no player takes join the cast.
characters:
  - {id: ruth, name: Ruth Calloway, pronouns: she, age: 34, height: 169, occupation: district nurse, stance: believer, is: [nurse], scores: [4, 2, 3, 4, 4, 3]}
  - {id: sam, name: Sam Idowu, pronouns: they, age: 22, height: 181, occupation: roofer, stance: fatalist, is: [roofer], scores: [3, 2, 4, 3, 4, 4]}
people:
  - {id: edwin, name: Edwin Thorne, pronouns: he, age: 71, height: 175, occupation: tower captain, stance: sceptic, is: [captain], intro: "Edwin has the key, as he has had for forty years."}
  - {id: joan, name: Joan Pell, pronouns: she, age: 63, height: 155, occupation: parish treasurer, stance: believer, is: [treasurer], tie: lewis, bond: aunt, intro: "Joan has brought the flask, and her nephew."}
  - {id: lewis, name: Lewis Marsh, pronouns: he, age: 28, height: 190, occupation: reporter, stance: seller, is: [reporter], tie: joan, bond: nephew, intro: "Lewis is here for four hundred words on dying crafts."}
  - {id: avril, name: Avril Dunnock, pronouns: she, age: 49, height: 162, occupation: publican, stance: fatalist, is: [publican], intro: "Avril has left the Six Bells in the care of its customers."}

# The secret is a thread, so its steps can only come in order.
threads:
  - id: the-repair
    main: true
    scenes:
      - {id: ledger, at: meanwhile, cast: {you: player}, text: "In the vestry {you} {finds|find} the ledger. Nine thousand pounds went on new bell bolts last spring. The bolts in the rubble are a century old.", secrets: saw_ledger}
      - {id: invoice, at: meanwhile, wait: 2, cast: {reader: player}, text: "The foundry never sent that invoice. {reader} {holds|hold} it to the light, and {knows|know} the typewriter: it does the ringing rota.", next: [confession, letter]}
      - id: confession
        at: meanwhile
        cast: {edwin: here}
        text: "“The home was nine hundred a week,” says Edwin. “I thought that the bolts would see her out. They did.”"
        choices:
          # This choice is paid for in the Climax, and in the ending.
          - {label: Keep his secret, price: Edwin will believe you. The tower will not be inspected., then: "He nods for a long time. The tower stays as it is.", sets: [kept_secret, edwin.belief +3]}
          - {label: Tell the parish, price: The tower will be shored up. Edwin will never help you., then: "The props go in on Monday. Nobody sits in Edwin’s pew.", sets: [told_parish, edwin.belief -3]}
        ends: true
      - {id: letter, at: meanwhile, when: edwin.dead, text: "In Edwin’s desk is a letter to the bishop, begun eleven times. It never gets past “It was I who”.", ends: true}

scenes:
  - id: practice
    at: disaster
    title: Practice night
    called: the tower
    picture: hall night clear
    text: "On Thursdays they ring from half past seven. Tonight the tenor is a hair late, and then later. Dust comes down the rope into {seer.s} eyes. Overhead, a ton of bronze steps out of its frame."
    choices:
      - {label: Shout “Stand!” and run for the stairs, then: "Ringers obey that word before they think."}
      - {label: Pretend to faint, price: They will put it all down to nerves., then: "It takes all of them to carry {seer} down.", sets: belief -1}
  - {id: seen-rope, at: foreseen, of: practice, text: "{who} {has|have} been taught never to let go of the rope, and {goes|go} up with it."}
  - {id: seen-beam, at: foreseen, of: practice, text: "An oak beam comes through the ceiling end first, where {who} {is|are} standing."}
  - {id: seen-stair, at: foreseen, of: practice, text: "{who} {reaches|reach} the stair, and it unwinds underfoot."}
  - {id: seen-clock, at: foreseen, of: practice, text: "The clock bursts its case, and its long hand finds {who}."}
  - {id: seen-mouth, at: foreseen, of: practice, text: "The bell comes down over {who} like a snuffer."}
  - {id: seen-door, at: foreseen, of: practice, text: "{who} {gets|get} all the way to the west door. It opens inwards."}
  - {id: outside, at: turn, when: stage == "beginning", picture: graveyard night clear, text: "They are among the graves when it falls. It rings once on each floor. Edwin is the only one who does not turn round to look."}
  - {id: method, at: turn, when: stage == "realisation", text: "Any ringer would know it by now. Each in turn, nobody twice, and then round again: something is ringing them."}
  - {id: thursday, at: turn, when: stage == "climax", picture: graveyard night storm, text: "It is Thursday. Nobody has arranged to meet, and at dusk everyone who is left is standing at the lychgate."}

  # An attempt is a place and three beats. When only the Climax is left, Death goes to it.
  - {id: yard, at: attempt, stage: beginning, place: The churchyard, called: the churchyard, picture: graveyard dusk fog, harmless: [Yew tree], glimpses: [a green umbrella], text: "{who} {has|have} asked for help to clear the rubble before Sunday. The masons have gone home, and left their hoist and their scaffold standing among the graves."}
  - id: yard-hoist
    at: beat
    of: yard
    beat: 1
    thing: Hoist
    glimpse: a fishing rod, bending
    sense: hearing
    start: The hoist is ticking backwards.
    text: "The hoist lets go of a pallet of stone above {who}."
    choices: # One way is for a helper, one for whoever is in danger, and one for either.
      - {label: "Drag {who} under the yew", for: helper, skill: strength, thing: Yew tree, pass: "{actor} {heaves|heave}, and nine hundred years of yew take the blow.", fail: "{actor.s} grip slips."}
      - {label: Run, for: self, skill: speed, pass: "{who} {does|do} not look up, and that is what saves {who.them}.", fail: "{who} {looks|look} up."}
      - {label: Catch the rope, skill: dexterity, pass: "{actor} {checks|check} it as a ringer would, just long enough.", fail: "The rope runs through {actor.s} hands."}
    injury: broken foot
    score: speed
    wound: "One block bounces, and settles on {who.s} foot."
    death: "The stone was cut for the tower. It does for {who}."
  - id: yard-pole
    at: beat
    of: yard
    beat: 2
    thing: Scaffold
    glimpse: a game of jackstraws
    text: "The loose rope whips round a scaffold pole and plucks it out. It comes down end over end at {who}."
    choices:
      - {label: Turn it with a shovel, for: helper, skill: dexterity, pass: "{actor} {gets|get} the blade to it, and it goes singing into the nettles.", fail: "{actor} {swings|swing} a stroke early."}
      - {label: Get down behind a headstone, skill: speed, pass: "It takes the top off a Victorian curate, and leaves {who} whole.", fail: "The nearest stone is a flat one."}
    injury: ringing ears
    score: hearing
    wound: "It clips {who} behind the ear, and the note stays."
    death: "It strikes {who} once, on the hour."
  - id: yard-angel
    at: beat
    of: yard
    beat: 3
    text: "Short of a leg, the scaffold leans on the marble angel. The angel leans on {who}."
    choices:
      - {label: Put a shoulder to her, skill: strength, pass: "{actor} {turns|turn} her by a few inches, and she lies down in the grass.", fail: "She weighs as much as a horse."}
      - {label: Dive under her wing, for: self, skill: speed, pass: "{who} {crawls|crawl} out from beneath it, white with marble.", fail: "{who} {picks|pick} the wing that breaks."}
    injury: cracked ribs
    score: strength
    wound: "Her hand comes to rest on {who.s} chest, and it takes a crowbar to lift it."
    death: "She comes down on {who} with her arms open."

  - {id: cellar, at: attempt, stage: beginning, place: The cellar of the Six Bells, called: the cellar, picture: bar night rain, harmless: [Mallet], glimpses: [a judge’s gavel], text: "The band has always gone to the pub afterwards, and {who} {thinks|think} that they should keep it up. The bar is full of people who want to hear about it, so they take their glasses down among the kegs and the gas bottles."}
  - id: cellar-keg
    at: beat
    of: cellar
    beat: 1
    thing: Keg rack
    glimpse: silver pigs in a row
    sense: vision
    start: The chock under the top keg is creeping out.
    text: "The top keg leaves the rack and comes down the ramp, eleven gallons of it, at {who}."
    choices:
      - {label: Throw the mallet under it, for: helper, skill: dexterity, thing: Mallet, pass: "{actor} {bowls|bowl} it true. The keg hops, and goes by at hip height.", fail: "The keg spits the mallet back."}
      - {label: Make for the steps, skill: speed, pass: "{actor} {finds|find} the bottom step, and it thunders past {who.s} heels.", fail: "The floor has not been dry since the war."}
    injury: smashed knee
    score: speed
    wound: "It takes {who.s} leg from the side."
    death: "It carries {who} to the end wall, and rocks a little, and is still."
  - id: cellar-gas
    at: beat
    of: cellar
    beat: 2
    thing: Gas bottle
    glimpse: a black skittle, hissing
    text: "The keg has cracked the neck of a gas bottle. It falls over, screaming, and swings round until it points at {who}."
    choices:
      - {label: Kneel on it, for: helper, skill: strength, odds: hard, risk: actor, pass: "{actor} {rides|ride} it until it is only sighing.", fail: "It turns under {actor} like a dog."}
      - {label: Spin the valve shut, skill: dexterity, pass: "{actor} {leaves|leave} some skin on the frost, and the scream sinks to a whisper.", fail: "The valve comes off in {actor.s} hand."}
    injury: broken wrist
    score: dexterity
    wound: "It goes off across the floor, by way of {who.s} wrist."
    death: "It crosses the cellar faster than anyone can see. {who} {is|are} still holding a glass."
  - id: cellar-hatch
    at: beat
    of: cellar
    beat: 3
    text: "The gas is knee deep and rising, and the door has swung to. {who} {is|are} last up the delivery ramp, and halfway through the iron hatch when its stay folds."
    choices:
      - {label: Hold up the hatch, for: helper, skill: strength, pass: "{actor} {stands|stand} bent under it, as the draymen do, until {who} {is|are} out in the rain.", fail: "{actor} {has|have} no breath to lift with."}
      - {label: Kick for the pavement, for: self, skill: speed, pass: "It slams on {who.s} bootlace.", fail: "The ramp was made for sliding down."}
    injury: wrenched back
    score: strength
    wound: "It catches {who} across the back, and bounces."
    death: "It knocks {who} back down, and shuts. By the time that it is raised, the cellar is full to the top."

  - {id: fete, at: attempt, stage: beginning, place: The Tower Fund fête, called: the fête, picture: countryside day storm, harmless: [Tea urn], glimpses: [a fat silver bishop], text: "{who} {has|have} promised that the band will play handbells, between the dog show and the raffle. The marquee is breathing in and out on its ropes. Behind it, a generator keeps the tea hot."}
  - id: fete-peg
    at: beat
    of: fete
    beat: 1
    thing: Guy rope
    glimpse: a bow, drawn
    sense: vision
    start: With each gust, an iron peg rises another inch.
    text: "A yard of iron peg jumps out of the lawn, and comes round on its rope at {who}."
    choices:
      - {label: Hold up the lid of the urn, skill: dexterity, thing: Tea urn, pass: "{actor} {takes|take} it dead centre. It is very nearly a G.", fail: "The lid is too hot to hold."}
      - {label: Drop the bells and duck, for: self, skill: speed, pass: "It passes over {who}, and clears the jam stall.", fail: "{who} {stops|stop} to put them down properly."}
    injury: split eyebrow
    score: vision
    wound: "It lays {who.s} eyebrow open, and that eye closes."
    death: "The tune goes on for a bar and a half, with {who.s} notes missing."
  - id: fete-cable
    at: beat
    of: fete
    beat: 2
    thing: Generator
    glimpse: a red dog, growling on a lead
    text: "That corner of the roof sags and empties itself. The generator’s cable, dragged bare, is sliding over the wet grass towards {who}."
    choices:
      - {label: "Hoist {who} on to a trestle", for: helper, skill: strength, pass: "{actor} {lands|land} {who} among the sponges, and the grass fizzes below.", fail: "The trestle folds."}
      - {label: Run for the stop button, skill: speed, pass: "{actor} {hits|hit} it, and the loudspeaker dies in the middle of a number.", fail: "The raffle queue is in the way."}
    injury: numb fingers
    score: dexterity
    wound: "{who} {wakes|wake} under the bunting, and cannot feel either hand."
    death: "The bells in {who.s} hands ring very fast, and then not at all."
  - id: fete-pole
    at: beat
    of: fete
    beat: 3
    text: "The wind gets in underneath. The whole marquee stands up, and swings its king pole at {who}."
    choices:
      - {label: Hang on the last rope, skill: strength, pass: "{actor} {goes|go} up six feet and {comes|come} down, as at any practice. The pole falls short.", fail: "It ploughs the lawn with {actor}."}
      - {label: Roll into the ha-ha, for: self, skill: speed, pass: "{who} {lies|lie} in the ditch and {watches|watch} it all sail over.", fail: "{who} {runs|run} into a wall of wet canvas."}
    injury: broken collarbone
    score: strength
    wound: "The pole knights {who} on one shoulder."
    death: "The canvas settles over the lawn. There is one shape under it, and that is {who}."

  - {id: foundry, at: attempt, stage: realisation, place: The foundry, called: the foundry, picture: factory day clear, harmless: [Sand heap], glimpses: [a small desert], text: "The tenor is to be broken up and cast again, and {who} {says|say} that somebody should be with it. It hangs from a crane, cracked from lip to crown. Beside it a lathe is tuning some other village’s bell."}
  - id: foundry-lathe
    at: beat
    of: foundry
    beat: 1
    thing: Lathe
    glimpse: an apple, peeled in one
    sense: hearing
    start: The lathe has found the tenor’s note, and the tenor is answering.
    text: "A bright ribbon of bronze feeds out of the lathe, loops round {who.s} sleeve, and starts to wind back in."
    choices:
      - {label: "Tear the coat off {who}", for: helper, skill: strength, pass: "{actor} {splits|split} it down the seam, and the lathe eats it.", fail: "It is a very well made coat."}
      - {label: Stamp on the brake, skill: speed, pass: "{actor} {gets|get} a heel to the bar. The note slides down an octave and stops.", fail: "That pedal is the other one."}
    injury: torn hand
    score: dexterity
    wound: "The sleeve gives way at last, after {who.s} hand has."
    death: "It takes {who} round once. The foreman turns everyone to face the wall."
  - id: foundry-crane
    at: beat
    of: foundry
    beat: 2
    thing: Crane
    glimpse: a heron with a fish
    text: "In the scramble somebody treads on the crane’s control. The tenor sets off down the shop at head height, after {who}."
    choices:
      - {label: Find the button that stops it, for: helper, skill: dexterity, pass: "{actor} {picks|pick} the one that is worn smooth. The bell halts, and nods.", fail: "{actor} {finds|find} the second speed."}
      - {label: Go headlong into the sand, skill: speed, thing: Sand heap, pass: "Its lip ploughs the heap, a hand above {who}.", fail: "The crane changes rails, and gets there first."}
    injury: deaf ear
    score: hearing
    wound: "It speaks once, against the side of {who.s} head."
    death: "It missed {who} in the tower, and has come sixty miles to put that right."
  - id: foundry-crack
    at: beat
    of: foundry
    beat: 3
    text: "The crack runs the last inch. Half of the bell drops off the hook and comes on, rocking on its rim. {who} {has|have} the casting pit behind {who.them}."
    choices:
      - {label: Tip it over with a bar, skill: strength, pass: "{actor} {throws|throw} it on its back. The words round its lip are I CALL THE LIVING.", fail: "The bar springs out of {actor.s} hands."}
      - {label: Walk the plank across the pit, for: self, skill: dexterity, pass: "{who} {is|are} over in four steps, and the bell goes in alone.", fail: "The plank turns."}
    injury: broken ankle
    score: speed
    wound: "{who} {lands|land} in the pit on one foot. The bell stops at the edge, and looks in."
    death: "{who} {goes|go} into the pit, and the bell goes in afterwards."

  - {id: belfry, at: attempt, stage: climax, place: The tower, picture: hall night storm, harmless: [Clock], glimpses: [a face with no eyes], text: "At half past seven the five bells that are left begin to ring by themselves. They will have the tower down on the almshouses. Someone has to climb past the clock weight and stop the wheels, and nobody will go alone."}
  - id: belfry-weight
    at: beat
    of: belfry
    beat: 1
    thing: Clock weight
    glimpse: a plumb line
    sense: smell
    start: There is a smell of hot wire from the clock room.
    text: "The clock weight parts from its wire, and drops down the stairwell at {who}."
    choices:
      # Only those who kept the secret have been given Edwin’s key.
      - {label: Unlock the clock room with Edwin’s key, when: kept_secret, skill: dexterity, thing: Clock, pass: "{actor} {turns|turn} it first time, and they all fall in at the door.", fail: "There is a knack to it, which he never passed on."}
      - {label: Squeeze into the window slit, skill: speed, pass: "It goes by, and takes a button from {who}.", fail: "The next window is half a turn away."}
    injury: broken hand
    score: dexterity
    wound: "{who} {has|have} left one hand on the rail."
    death: "The clock stops, and so {who: does|do} {who}."
  - id: belfry-wheel
    at: beat
    of: belfry
    beat: 2
    thing: Bell wheel
    glimpse: half a cartwheel
    text: "In the bell chamber the noise is a solid thing. The treble’s wheel shakes off its pins, and bowls along the frame at {who}."
    choices:
      - {label: Put a stay through its spokes, skill: dexterity, pass: "{actor} {times|time} it by the backstroke. It flies into kindling.", fail: "It snaps the stay like celery."}
      - {label: Hang from the beam, for: self, skill: strength, pass: "{who} {lifts|lift} both feet, and it goes out through the louvres.", fail: "The beam is slick with pigeon."}
    injury: bruised hip
    score: speed
    wound: "It runs {who} down, and carries on into the night."
    death: "It takes {who} with it through the louvres."
  - id: belfry-frame
    at: beat
    of: belfry
    beat: 3
    text: "Then the whole frame gives, with {who} beneath it."
    choices:
      # Only those who told the parish have the props.
      - {label: Kick the last prop home, when: told_parish, skill: speed, pass: "The new timber groans, and holds.", fail: "It is an inch too short."}
      - {label: Hold the old bolt in by hand, skill: strength, odds: hard, pass: "{actor} {holds|hold} a century of rust together until the bells run down.", fail: "It crumbles like cake."}
    injury: crushed arm
    score: strength
    death: "All five come down together on {who}. It is the best chord that they ever struck."

  # A beat with no “of” is for when a seer breaks the chain.
  - {id: loose-clapper, at: beat, text: "The tenor’s clapper was never found. It comes down now, from nowhere that it could have been, at {who}.", choices: [{label: Move on the count, skill: speed, pass: "{actor} {counts|count} it in, and it buries itself beside {who}.", fail: "It is a hair late, as it was on the night."}], injury: broken toes, score: speed, death: "{who} {is|are} the last thing that it strikes."}
  - {id: loose-rope, at: beat, text: "A length of bell rope, which nobody brought, draws tight round {who.s} ankle.", choices: [{label: Throw off the hitch, skill: dexterity, pass: "{actor} {knows|know} that knot. The rope whips away empty.", fail: "It has been spliced."}], injury: wrenched hip, score: strength, death: "{who} {goes|go} up as smoothly as a sally, and {comes|come} down."}

  - {id: omen-board, at: omen, text: "The hymn board has no numbers today, only {glimpses}."}
  - {id: omen-kneeler, at: omen, text: "Somebody has unpicked a kneeler, and worked it again with {glimpses}."}
  - {id: omen-window, at: omen, text: "The east window throws its colours on the floor, and they make {glimpses}."}
  - {id: omen-magazine, at: omen, text: "Under Forthcoming Events, the parish magazine lists {glimpses}."}
  - {id: omen-rubbing, at: omen, text: "A visitor’s brass rubbing should be a knight, and comes out as {glimpses}."}
  - {id: omen-rooks, at: omen, text: "The rooks, who have nowhere to roost now, wheel into {glimpses}."}
  - {id: omen-lichen, at: omen, text: "Overnight, the lichen on the war memorial has grown into {glimpses}."}
  - {id: omen-font, at: omen, text: "The water in the font shivers, and shows {glimpses}."}
  - {id: omen-dust, at: omen, text: "Dust from the tower is still settling. On one sill it has drawn {glimpses}."}
  - {id: omen-sign, at: omen, text: "The pub sign swings out with six bells on it, and back with {glimpses}."}

  - {id: dig-row, at: dig, when: record == "row", text: "Every ringer has a numbered stall in the chancel. {you} {lifts|lift} the dust sheets and {reads|read} them off."}
  - {id: dig-ticket, at: dig, when: record == "ticket", text: "Joan sold everyone a raffle ticket that night. {you} {finds|find} the stubs in her flask bag, gritty with mortar."}
  - {id: dig-birthday, at: dig, when: record == "birthday", text: "The band rings for each member’s birthday, so {you} {has|have} only to dig the tower diary out of the skip."}
  - {id: dig-boards, at: dig, when: record == "none", text: "A peal board of 1887 names six ringers. {you} {finds|find} all six in the churchyard, dead in the same month, and {copies|copy} the dates."}
  - {id: visit-line, at: visit, text: "{you} {draws|draw} it for {friend} as a method, with a blue line through the names. {friend} follows it with a finger, twice.", sets: friend.belief +2}
  - {id: visit-half, at: visit, text: "{you} {is|are} in {friend.s} kitchen at half past seven, when every glass on the shelf begins to hum.", sets: friend.belief +2}
  - {id: visit-spot, at: visit, text: "{you} {takes|take} {friend} under the tape, to see the place where {friend.they} always stood. There is no floor there.", sets: friend.belief +2}
  - {id: life-flowers, at: life, errand: Take your turn on the flower rota, text: "The church is shut, so {you} {does|do} the flowers in the bus shelter. By noon people are lowering their voices in it."}
  - {id: life-alms, at: life, errand: Call at the almshouses, text: "Miss Orme has set her clock by the bells for ninety years. She tells {you} that she still can."}
  - {id: life-work, at: life, errand: Go back to work, text: "{you} {gets|get} through a whole day, and only at the end of it {notices|notice} having counted everything in sixes."}

  - {id: escape-stand, at: escape, text: "“Stand,” says somebody, when it is over. {who} {laughs|laugh} until it turns into something else."}
  - {id: escape-dust, at: escape, text: "That night {who} {combs|comb} out a quantity of grit. It is the yellow mortar of the tower."}
  - {id: escape-vicar, at: escape, text: "The vicar tells {who} that to be spared twice is a great mercy. He says it from the far side of the lane."}
  - {id: escape-hum, at: escape, text: "A big bell hums for a minute after it is struck. {who} can feel this one until morning."}
  # “is” gave each of the cast a trait, so that each can have a mourning and a coda.
  - {id: mourn-edwin, at: mourning, when: lost.captain, picture: graveyard day rain, text: "They put Edwin in beside his wife. The turf had only just taken."}
  - {id: mourn-joan, at: mourning, when: lost.treasurer, picture: graveyard day rain, text: "Joan had costed her own funeral, and it comes in four pounds under. Nobody can face washing the flask."}
  - {id: mourn-lewis, at: mourning, when: lost.reporter, picture: graveyard day rain, text: "The paper gives Lewis the front page at last, and spells Marsh with an e."}
  - {id: mourn-avril, at: mourning, when: lost.publican, picture: bar night rain, text: "At the Six Bells nobody calls time. They sit on until it is light, and leave the right money by Avril’s till."}
  - {id: mourn-ruth, at: mourning, when: lost.nurse, picture: street day rain, text: "All along Ruth’s round, old people have left their doors on the latch for her."}
  - {id: mourn-sam, at: mourning, when: lost.roofer, picture: street day rain, text: "It rains on the day of Sam’s funeral, and not one roof in the village lets it in."}
  - {id: toll, at: mourning, picture: graveyard day rain, text: "There is no bell to toll for {lost}. Everyone hears it anyway."}
  - {id: coda-edwin, at: coda, when: who.captain, text: "Edwin sells his house, and nine thousand pounds reaches the Tower Fund in a shoebox."}
  - {id: coda-joan, at: coda, when: who.treasurer, text: "Joan goes back through forty years of accounts, and asks to see every bolt."}
  - {id: coda-lewis, at: coda, when: who.reporter, text: "Lewis has the story of his life. He files four hundred words on dying crafts."}
  - {id: coda-avril, at: coda, when: who.publican, text: "Avril has the pub sign repainted, with one bell for each who lived. The brewery is not told."}
  - {id: coda-ruth, at: coda, when: who.nurse, text: "{who} {goes|go} back on the round, and {takes|take} each pulse for a little longer than it needs."}
  - {id: coda-sam, at: coda, when: who.roofer, text: "{who} {takes|take} only bungalows now, and still {clips|clip} on."}
  - {id: home, at: coda, text: "{who} never {rings|ring} again."}
  - {id: away, at: coda, text: "{who} {moves|move} to a new town, having first made sure that its church has no tower."}
  # Three endings.
  - {id: end-kept, at: sting, when: kept_secret, text: "The bells are rehung by Easter, on the old bolts. Six beginners have put their names down."}
  - {id: end-told, at: sting, when: told_parish, text: "The tower is taken down, stone by stone. On Thursdays, at half past seven, the village still stops to listen."}
  - {id: end-unknown, at: sting, text: "The inquest blames the weather. In a locked vestry, the typewriter starts on next month’s rota."}
