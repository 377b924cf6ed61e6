# A short scenario for Final Destination. Five ringers should have died when the tenor bell fell.
game: final-destination
title: The bell tower
alone: true # None of Vigil's own scenes or people are mixed in.
notes:
  - Edwin signed for a repair that was never done, and spent the money on his wife’s care. The ledger comes out first, then the invoice, then Edwin.
  - The ending rests on what the players did with his confession, and on whether they ever heard it.

# Ready-made characters. Any that no player takes join the cast.
characters:
  - {id: ruth, name: Ruth Calloway, pronouns: she, age: 34, height: 169, occupation: district nurse, stance: believer, scores: [4, 2, 3, 4, 4, 3]}
  - {id: sam, name: Sam Idowu, pronouns: they, age: 22, height: 181, occupation: roofer, stance: fatalist, scores: [3, 2, 4, 3, 4, 4]}
people:
  - {id: edwin, name: Edwin Thorne, pronouns: he, age: 71, height: 175, occupation: tower captain, stance: sceptic, intro: "Edwin has the key, as he has had for forty years."}
  - {id: joan, name: Joan Pell, pronouns: she, age: 63, height: 155, occupation: parish treasurer, stance: believer, tie: lewis, bond: aunt, intro: "Joan has brought the flask, and her nephew."}
  - {id: lewis, name: Lewis Marsh, pronouns: he, age: 28, height: 190, occupation: reporter, stance: seller, tie: joan, bond: nephew}

# The secret is a thread, so its steps can only come in order.
threads:
  - id: the-repair
    main: true
    scenes:
      - {id: ledger, at: meanwhile, cast: {you: player}, text: "In the vestry {you} {finds|find} the ledger. Nine thousand pounds went on new bell bolts last spring. The bolts in the rubble are a century old.", secrets: saw_ledger}
      - {id: invoice, at: meanwhile, cast: {you: player}, text: "The foundry never sent that invoice. {you} {holds|hold} it to the light, and {knows|know} the typewriter: it does the ringing rota.", next: [confession, letter]}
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
  - {id: floor, at: foreseen, of: practice, again: true, text: "It comes through another floor, and finds {who}."}
  - {id: outside, at: turn, when: stage == "beginning", picture: graveyard night clear, text: "They are among the graves when it falls. It rings once on each floor."}
  - {id: toll, at: mourning, again: true, picture: graveyard day rain, text: "There is no bell to toll for {lost}. Everyone hears it anyway."}
  - {id: hum, at: omen, again: true, text: "The hymn board has no numbers today, only {glimpses}."}

  # An attempt is a place and three beats. With so few, Death comes back to them.
  - {id: yard, at: attempt, stage: beginning, place: The churchyard, picture: graveyard dusk fog, text: "{who} {has|have} come to help clear the rubble.", harmless: [Yew tree], glimpses: [a green umbrella]}
  - {id: belfry, at: attempt, stage: climax, place: The tower, picture: hall night storm, harmless: [Clock], glimpses: [a face with no eyes], text: "At midnight the five bells that are left begin to ring by themselves. Someone has to go up and stop them, and nobody will go alone."}
  - id: yard-hoist
    at: beat
    of: yard
    beat: 1
    thing: Hoist
    glimpse: a fishing rod, bending
    sense: hearing
    start: The hoist is ticking backwards.
    text: "The hoist lets go of a pallet of stone above {who}."
    choices: &ways # An anchor lets other beats use the same ways.
      - {label: "Drag {who} clear", for: helper, skill: strength, pass: "{actor} {heaves|heave}, and it lands on the place where {who} {was|were}.", fail: "{actor.s} grip slips."}
      - {label: Catch the rope, skill: dexterity, pass: "{actor} {checks|check} it as a ringer would, just long enough.", fail: "The rope runs through {actor.s} hands."}
      - {label: Run, for: self, skill: speed, pass: "{who} {does|do} not look up, and that is what saves {who.them}.", fail: "{who} {looks|look} up."}
    injury: broken foot
    score: speed
    death: "The stone was cut for the tower. It does for {who}."
  - {id: yard-pole, at: beat, of: yard, beat: 2, thing: Scaffold, glimpse: a game of jackstraws, text: "The loose rope whips round a scaffold pole and plucks it out, over {who}.", choices: *ways, injury: ringing ears, score: hearing, death: "It strikes {who} once, on the hour."}
  - {id: yard-angel, at: beat, of: yard, beat: 3, text: "The scaffold leans on the marble angel, and the angel, trailing rope, leans on {who}.", choices: *ways, injury: cracked ribs, score: strength, death: "She comes down on {who} with her arms open."}
  - {id: belfry-weight, at: beat, of: belfry, beat: 1, thing: Clock weight, glimpse: a plumb line, text: "The clock weight drops down the stairwell at {who}.", choices: *ways, injury: broken hand, score: dexterity, death: "The clock stops, and so {who: does|do} {who}."}
  - {id: belfry-wheel, at: beat, of: belfry, beat: 2, thing: Bell wheel, glimpse: half a cartwheel, text: "A bell wheel shakes off its pins and bowls at {who}.", choices: *ways, injury: cracked ribs, score: strength, death: "It takes {who} with it through the louvres."}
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

  - {id: home, at: coda, again: true, text: "{who} never {rings|ring} again."}
  # Three endings.
  - {id: end-kept, at: sting, when: kept_secret, text: "The bells are rehung by Easter, on the old bolts. Six beginners have put their names down."}
  - {id: end-told, at: sting, when: told_parish, text: "The tower is taken down, stone by stone. On Thursdays, at half past seven, the village still stops to listen."}
  - {id: end-unknown, at: sting, text: "The inquest blames the weather. In a locked vestry, the typewriter starts on next month’s rota."}
