scenes:
  - id: timberyard-first
    at: place
    secrets: setting = town
    site: timberyard
    name: The builders’ merchant
    for: shelter
    picture: warehouse
    promise: Timber, felt, nails, everything.
    risk: The racking has begun to lean.
    text: The dry boards are on the top tier, and the whole rack is out of true by about a hand. Every so often it makes a small remark. In the yard is an order that was never collected, under a sheet.
    choices:
      - label: Climb up, and slide the boards off
        skill: strength
        dice: "+2"
        risks: [fight -1, shelter -1]
        well: "{who} {takes|take} them from the leaning side first, and the rack stands a little straighter for each."
        badly:
          text:
            - text: It goes like a slow wave, bay after bay. {who} {rides|ride} it down, and {leaves|leave} a thumbnail in it somewhere.
              tags: [heights, gore]
              veiled: "The whole rack goes over, and {who} {hurts|hurt} a hand."
          sets: [who.turn_hurt, timberyard_fell]
      - label: Take the order in the yard, trolley and all
        skill: strength
        dice: "-1"
        gains: shelter +2
        sets: [turn_cart = timberyard, turn_cart_from = the builders’ merchant]
        well: The order in the yard was to be a Mr Dunn’s extension. {who} {gets|get} it rolling, and it is all there, down to the hinges.
        badly: The sheet had a hole in it. {who} {throws|throw} off everything that has swollen, and {wheels|wheel} away the rest.

  - id: timberyard-again
    at: place
    only: not who.heir or players > 1
    secrets: setting = town
    site: timberyard
    name: The builders’ merchant
    for: shelter
    picture: warehouse
    when: timberyard_fell
    promise: Everything is at ground level now.
    risk: You saw to that.
    text: It looks like a game of spillikins. But the falling rack has opened the wall of the locked store, and inside you can see rolls of lead, and a stove still in its crate.
    choices:
      - label: Draw the boards out one by one, from the top
        skill: stealth
        dice: "-1"
        gains: shelter +2
        well: "{who} {walks|walk} round the heap twice before touching it. Forty boards come out, and nothing else so much as creaks."
        badly: The ninth board was holding up the rest. {who} {steps|step} back smartly, with eight.
      - label: Tunnel through to the stove
        tags: confinement
        skill: strength
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {comes|come} out backwards, an inch at a time, embracing it."
            veiled: "{who} {gets|get} the stove out."
        badly:
          - text: The heap settles on {who.s} legs, quite gently, and keeps them until the afternoon.
            veiled: "The heap shifts, and it costs {who} until the afternoon."

  - id: theatre-first
    at: place
    secrets: setting = town
    site: theatre
    name: The Regal Theatre
    for: shelter
    picture: high-street
    promise: Velvet by the acre, and thick as a mattress.
    risk: It hangs from ropes that nobody has checked.
    text: One bulb on a stand has been left in the middle of the stage, as is the custom, so that the place is never dark. It is dark. The great curtain goes up out of sight, and there are forty ropes, none labelled.
    choices:
      - label: Cut ropes until the curtain comes down
        skill: strength
        dice: "+2"
        risks: fight -1
        sets: [turn_rope = theatre, turn_rope_from = the Regal Theatre]
        well: At the third cut it falls, for what seems a full minute, with a sound like applause. {who} {bows|bow}, and {coils|coil} the rope.
        badly: The second brings down a forest, and the third a sandbag, which gets {who} on the shoulder. There is no shortage of rope.
      - label: Feel your way down to Wardrobe
        skill: stealth
        dice: "-1"
        gains: shelter +2
        sets: [turn_lamp = theatre, turn_lamp_from = the Regal Theatre]
        well: "{who} {finds|find} the prompter’s wind-up lamp, and by it thirty greatcoats, from a play about Russia."
        badly: By the prompter’s wind-up lamp, {who} {meets|meet} a row of wigs on blocks, and {leaves|leave} at speed with both halves of a horse. It is very warm.

  - id: caravans-first
    only: not samira.met
    at: place
    secrets: setting = remote
    site: caravans
    name: The caravan park
    for: [shelter, water]
    picture: coast
    promise: Awnings, bedding, and a water barrel at every door.
    risk: People came here to wait it out.
    text: They parked well apart, and marked out the distance in pebbles. Between two of the caravans runs a string with a basket on it. The basket is halfway across.
    choices:
      - label: Go from door to door
        skill: wits
        dice: "+2"
        risks: pain +1
        sets: [turn_robbed = caravans, turn_robbed_from = the caravan park]
        well: "{who} {knocks|knock} at each, and {waits|wait}, and {says|say} what is being taken. There are six duvets still in their bags, and most of the barrels are full."
        badly: "{who} {makes|make} the mistake of winding in the basket. It has two boiled sweets in it, and a note that says “Are you there?”"
      - label: Unbolt the awnings, and stay outside
        skill: machines
        dice: "-1"
        gains: shelter +2
        well: The awnings slide out of their rails like letters from envelopes. {who} {rolls|roll} six, and never {sees|see} through a window.
        badly: The bolts are furred with rust. {who} {gets|get} two awnings, both with a pattern of pineapples.

  - id: showhome-first
    at: place
    secrets: setting = town
    site: showhome
    name: The show home
    for: shelter
    picture: houses
    promise: New doors, new glass, and nobody ever lived there.
    risk: The rest of the estate is trenches.
    text: The table is laid for four, with plaster bread. The photographs are of people who came with the frames. It is the only house in the county where nobody is missing, and it is hard to begin pulling it apart.
    choices:
      - label: Strip the half-built houses instead
        skill: building
        dice: "+2"
        risks: [fight -1, shelter -1]
        sets: showhome_spared
        well: "{who} {crosses|cross} the footings on a plank, and {comes|come} back with insulation in bales, light as loaves."
        badly: The plank turns over. {who} and a stack of roofing sheets go into the main drain, and the roofing sheets stay there.
      - label: Have the doors off, and the carpets up
        secrets: showhome_stripped
        skill: strength
        dice: "-1"
        gains: shelter +2
        well: The whole house is held on with staples. In two hours {who} {has|have} it stacked on the lawn, and it was never a home at all.
        badly: The doors are cardboard inside. {who} {puts|put} a foot through one, and {settles|settle} for the carpet, which is called Oatmeal.

  - id: showhome-again
    at: place
    secrets: setting = town
    site: showhome
    name: The show home
    for: shelter
    picture: houses
    when: showhome_spared
    only: day > 5 and not showhome_stripped and earlier != "the show home" and (not who.heir or players > 1)
    promise: You left it whole.
    risk: It would be easy to stay there.
    text: You wipe your feet. It is all just as it was, the four plates and the folded towels, and the light lying on the stairs. It could be any afternoon, with everyone about to come in.
    choices:
      - label: Have an hour on the sofa first
        dice: "-1"
        gains: [pain -1, fight +1]
        well:
          - text: "{who} {shuts|shut} both eyes, and {lets|let} {who.lost} be in the kitchen for a while. Then {who.they} {gets|get} up, and {takes|take} down the curtains."
            when: who.lost != ""
          - text: "{who} {shuts|shut} both eyes, and {lets|let} somebody be in the kitchen for a while. Then {who.they} {gets|get} up, and {takes|take} down the curtains."
            when: who.lost == ""
        badly: The hour is four hours. {who} {wakes|wake} with a cushion’s pattern on one cheek, rested, and with only the cushion to show.
      - label: Take the windows out, before you get fond
        excludes: true
        skill: building
        gains: shelter +3
        costs: pain +1
        well: "{who} {lifts|lift} out six sealed panes. By the time they are loaded, grit has blown in across the table."
        badly: Four come out whole. The fifth breaks over the plaster bread, and {who} {is|are} ashamed, as if someone would have to be told.

  - id: coalyard-first
    at: place
    secrets: setting = open
    site: coalyard
    name: The coal yard
    for: shelter
    picture: railway
    only: season != "summer"
    tags: fire
    promise: Enough to keep a room warm for years.
    risk: The big heap is steaming.
    veiled: "The big heap has all the coal that you could want, but it is not safe. There is spillage round the edges of the yard."
    text: The big heap of coal is warm to the hand, and no frost or dew will lie on it. Something has been going on in the middle for weeks. Round the edges of the yard, a century of spillage is trodden into the ground.
    choices:
      - label: Shovel from the big heap
        skill: strength
        dice: "+3"
        risks: [fight -1, shelter -2]
        well:
          - text: "{who} {keeps|keep} to the skirt of it, and {fills|fill} twenty sacks with boot soles going soft."
            veiled: "{who} {keeps|keep} to the skirt of the heap, and {fills|fill} twenty sacks."
        badly:
          text:
            - text: The shovel breaks through to a red cave. {who} {gets|get} clear, without eyebrows, and the sacks already filled go up one after another.
              veiled: "The heap gives way. {who} {gets|get} clear, but the filled sacks are lost."
          sets: who.turn_hurt
      - label: Riddle the spillage, and borrow the sack barrow
        skill: outdoors
        dice: "-1"
        gains: shelter +2
        sets: [turn_cart = coalyard, turn_cart_from = the coal yard]
        well:
          - text: Riddling coal is like lifting potatoes. {who} {works|work} down the old siding, and the barrow is soon squeaking under the weight.
            veiled: "{who} {riddles|riddle} out a good barrowload along the old siding."
        badly:
          - text: Half of the spillage is stones painted black by association. {who} {barrows|barrow} off three sacks of the other half.
            veiled: "Half of it is stones, and {who} {wheels|wheel} away three sacks."

  - id: boatyard-first
    only: not samira.met
    at: place
    secrets: setting = remote
    site: boatyard
    name: The boatyard
    for: shelter
    picture: harbour
    promise: Everything there was made to keep weather out.
    risk: The boats are standing on rotten props.
    text: Halyards tap against the masts like people wanting to make a speech. The yachts stand on stilts with their covers on. In the shed is a wooden dinghy, finished all but the last three planks.
    choices:
      - label: Climb the yachts for their covers and lines
        skill: strength
        dice: "+2"
        risks: fight -1
        sets: [turn_rope = boatyard, turn_rope_from = the boatyard]
        well: "{who} {steps|step} aboard each on the centre line, as if it were afloat. Five covers come down, and a coil of rope like silk."
        badly: The Second Wind falls on the Overdraft. {who} {is|are} between them, and {comes|come} out grey, holding a rope.
      - label: Break up the dinghy for its larch
        excludes: true
        skill: strength
        gains: shelter +3
        costs: pain +1
        sets: boatyard_broken
        well: The pencil marks are still on it. {who} {draws|draw} six hundred copper nails, and every plank comes away sweet.
        badly: The dinghy was too well made to come apart. {who} {has|have} to use the sledge, and it sounds like a cello.
      - label: Take the offcuts, and leave the dinghy
        dice: "-1"
        gains: shelter +1
        sets: boatyard_spared
        well: The boatbuilder kept every offcut longer than a hand. {who} {bundles|bundle} them, and {looks|look} for some time at the gap in the boat’s side.
        badly: It is mostly shavings. {who} {fills|fill} a sack, and {notices|notice} that the last three planks are there, already cut.

  - id: boatyard-again
    at: place
    secrets: setting = remote
    site: boatyard
    name: The boatyard
    for: [shelter, food]
    picture: harbour
    when: boatyard_spared
    only: not boatyard_broken and day > 4 and earlier != "the boatyard" and weather != "storm"
    promise: The dinghy wants only three planks.
    risk: It is a day’s work, on something that is not a roof.
    text: His apron is on the nail. The three planks are numbered, and on the last he has written “Nearly there, you old cow.” Out in the channel, a loaded barge is swinging at her mooring where nobody can get at her.
    choices:
      - label: Finish her, and row out
        excludes: true
        skill: building
        needs: 4
        gains: fight +1
        well: She takes in a cupful, and then no more. {who} {rows|row} back from the barge up to the knees in tarpaulins and tins.
        badly: She floats for two hundred yards. {who} {wades|wade} ashore, towing her, and {is|are} surprised to hear who is laughing.
      - label: Wait for low water, and walk out on boards
        skill: water
        dice: "+1"
        gains: shelter +1
        risks: clean -1
        well: "{who} {lays|lay} a board, and {picks|pick} up the last, and {lays|lay} it again. The barge’s hatch covers come back the same way."
        badly: The tide is early. {who} {comes|come} in on one hatch cover, black to the armpits.

  - id: charityshop-first
    at: place
    secrets: setting = town
    site: charityshop
    name: The hospice shop
    for: [shelter, clean]
    picture: high-street
    promise: Coats and blankets, washed and sized.
    risk: It is all what somebody left.
    text: The doorway is heaped with black bags. For the first weeks, people were still clearing out the wardrobes of their dead, and bringing it here. Behind the heap, the shop is locked and tidy.
    choices:
      - label: Open the bags in the doorway
        skill: medicine
        dice: "+2"
        risks: [clean -1, pain +1]
        well: "{who} {sorts|sort} with a stick, wool to the left, and {hangs|hang} it all under the awning to air. There are eleven good overcoats."
        badly:
          - text: In the fifth bag is a jumper like one that {who.lost} had. It is not the same. {who} {checks|check} the cuff, and {checks|check} it again.
            when: who.lost != ""
          - text: In the fifth bag is a jumper like one that used to hang over a chair at home. It is not the same. {who} {checks|check} the cuff, and {checks|check} it again.
            when: who.lost == ""
      - label: Work the lock, and shop properly
        skill: machines
        dice: "-1"
        gains: shelter +2
        sets: [turn_sign = charityshop, turn_sign_from = the hospice shop]
        well: A loyalty card does it. {who} {chooses|choose} blankets knitted in squares, and {puts|put} a notice in the window to say who is left, and where.
        badly: The card snaps, and it has to be the fanlight. {who} {fishes|fish} out an eiderdown, and {chalks|chalk} an apology on the door, with your address.

  - id: carpets-first
    at: place
    only: arc != "road"
    secrets: setting = town
    site: carpets
    name: The carpet warehouse
    for: shelter
    picture: warehouse
    promise: Underlay keeps out any draught.
    risk: The roof is holding a lake.
    text: The sale must end Sunday. The rolls hang on their rack like the pipes of an organ, and above them the ceiling tiles are brown and bulging. A drip falls, somewhere, on to something soft.
    choices:
      - label: Pull down a whole roll
        skill: strength
        dice: "+2"
        risks: shelter -2
        well: It comes off the rack like a felled tree. {who} {kicks|kick} it the length of the shop and out of the doors.
        badly: The rack was holding up the ceiling. Everything that {who} had stacked by the door is now a sponge, and weighs as much as a horse.
      - label: Let the water off first, into something
        skill: water
        dice: "-1"
        gains: [water +1, shelter +1]
        well: "{who} {pricks|prick} the worst tile with a pole, over a row of bins, and then {cuts|cut} underlay at leisure."
        badly: The water comes through somewhere else. {who} {catches|catch} a binful, and {rescues|rescue} the books of samples, which can be sewn together.

  - id: fieldcamp-first
    at: place
    secrets: setting = open
    site: fieldcamp
    name: The army camp on the racecourse
    for: [shelter, clean]
    picture: hilltop
    only: day > 2
    promise: Tents, cots and stoves, by the hundred.
    risk: The wire is still up.
    text: They built it for five thousand, and it opened on the day that there was nobody left to staff it. Not one bed has been slept in. A speaker on a pole, with its own solar panel, asks you to have your documents ready.
    choices:
      - label: Go under the wire
        skill: stealth
        dice: "+2"
        risks: fight -1
        well: "{who} {goes|go} through on {who.their} back, lifting each coil with a stick, and {posts|post} cots out through the gap."
        badly:
          text:
            - text: It is the kind that tightens. {who} {lies|lie} there being thanked for {who.their} patience, and {leaves|leave} some of one palm behind.
              tags: [gore, confinement]
              veiled: "The wire gets the better of {who}, and of one hand in particular."
          sets: who.turn_hurt
      - label: Go in by the gate, and make the speaker say something else
        skill: people
        dice: "-1"
        gains: shelter +2
        sets: [turn_sign = fieldcamp, turn_sign_from = the army camp on the racecourse]
        well: "{who} {records|record} where you live, and that there is soup. It booms out over the downs all the while the tents are being loaded."
        badly: "{who} {gets|get} one tent, and the speaker now gives your address, followed by “Is it on? I don’t think it’s”, every two minutes."

  - id: museum-first
    at: place
    secrets: setting = town
    site: museum
    name: The town museum
    for: [shelter, food]
    picture: library
    promise: Tools that never needed a plug.
    risk: They are behind glass, and the shutters came down.
    text: Room 2 is How We Used To Live. There is a two-man saw, a mangle, a butter churn and a thatcher’s kit, and a wax woman who has been about to make bread since 1974. You look at her with new respect.
    choices:
      - label: Smash the cases
        excludes: true
        skill: strength
        dice: "+2"
        risks: fight -1
        sets: [turn_dogs = museum, turn_dogs_from = the town museum]
        well: "{who} {uses|use} a Saxon quern. An alarm with its own battery howls for an hour, and is answered from the edge of town, but the saw is still sharp."
        badly:
          text:
            - text: The glass comes down in one sheet, across {who.s} wrist. The alarm starts, and a long way off so do the dogs.
              tags: gore
              veiled: "{who} {hurts|hurt} a hand. The alarm starts, and a long way off so do the dogs."
          sets: who.turn_hurt
      - label: Find the curator’s keys, and read the labels
        skill: wits
        dice: "-1"
        gains: shelter +2
        sets: [turn_keys = museum, turn_keys_from = the town museum]
        well: The ring has a key for half the town. {who} {copies|copy} out how to lay a hedge and hang a door, and {signs|sign} for each tool as a loan.
        badly: The ring has sixty keys, and {who} {reaches|reach} the right one at fifty-eight. There is time for the saw, and none for learning which way up.

  - id: lighthouse-first
    at: place
    secrets: setting = remote
    site: lighthouse
    name: The coastguard lookout
    for: [shelter, water]
    picture: lighthouse
    only: day > 3 and arc != "voice" and not samira.met and not (arc == "storm" and day > 10)
    tags: heights
    promise: Oilskins, storm shutters, and a rain tank.
    risk: The path has been going into the sea for years.
    veiled: "The store is out on the point, and part of the path to it has gone. The watch room is easier, and has a signal lamp."
    text: It looks out over thirty miles of water, with nothing on it. The log lists each ship as it stopped answering. The store is out on the point, past a place where the handrail carries on and the path does not.
    choices:
      - label: Go across by the handrail
        excludes: true
        skill: stealth
        dice: "+2"
        risks: [shelter -1, fight -1]
        well:
          - text: "{who} {goes|go} hand over hand, with gulls underneath, and {sends|send} the shutters back along the rail on a loop."
            veiled: "{who} {gets|get} across, and {sends|send} the shutters back along the rail."
        badly:
          - text: A post draws out like a tooth. {who} {gets|get} back, but the load goes turning over and over, for a surprisingly long time.
            veiled: "{who} {gets|get} back safely, but without the load."
      - label: Strip the watch room, and leave the lamp flashing
        skill: machines
        dice: "-1"
        gains: shelter +2
        sets: [turn_sign = lighthouse, turn_sign_from = the coastguard lookout]
        well:
          - text: "{who} {takes|take} the bunks and oilskins, {drains|drain} the rain tank, {paints|paint} your address on the door, and {wires|wire} the signal lamp to the little windmill."
            veiled: "{who} {takes|take} bunks, oilskins and rainwater, and {leaves|leave} the lamp flashing over your address."
        badly:
          - text: The lamp will only do one long blink a minute. {who} {chalks|chalk} directions under it, and {carries|carry} off the bunk.
            veiled: "{who} {carries|carry} off one bunk, and {leaves|leave} directions under a lamp that barely blinks."

  - id: stables-first
    at: place
    secrets: setting = remote
    site: stables
    name: The riding stables
    for: [shelter, food]
    picture: farm
    promise: Rugs, straw, and bins of oats.
    risk: The loft floor is mostly trust.
    text: The doors were opened in time. A row of small velvet hats hangs in the tack room, and out on the hill some shapes lift their heads and do not come down. The dry straw is all overhead.
    choices:
      - label: Go up, and throw the bales down
        skill: strength
        dice: "+2"
        risks: fight -1
        well: "{who} {keeps|keep} over the beams, and bale after bale goes down through the dusty light."
        badly:
          - text: "{who} {arrives|arrive} in Bramble’s stall by way of the ceiling, a little ahead of the bale."
            tags: heights
            veiled: "The loft is not to be trusted, and {who} {has|have} one bale and some bruises."
      - label: Take the rugs and lunge lines, and leave out some oats
        skill: outdoors
        dice: "-1"
        gains: shelter +2
        sets: [turn_rope = stables, turn_rope_from = the riding stables, stables_oats]
        well: The rugs are quilted, and made for standing in sleet. When {who} {looks|look} back from the lane, a grey pony is in the yard.
        badly: Most of the tack has been chewed. {who} {finds|find} three whole rugs and a long line, and everything will smell of horse for months.

  - id: launderette-first
    at: place
    only: not told("start-stock-laundrette")
    secrets: setting = town
    site: launderette
    name: The Bridge Street launderette
    for: clean
    picture: high-street
    promise: Soap, by the sack.
    risk: The back room is bolted on the inside.
    text: One load is still in the drum, with a basket waiting under it. The smell of soap comes round the edges of the back door so strongly that your eyes sting. There is a chair-leg’s shadow in the gap beneath.
    choices:
      - label: Break in the back door
        skill: strength
        dice: "+2"
        risks: pain +1
        well: She had made a bed among the sacks, where it was clean. {who} {takes|take} the ones that she is not using.
        badly: The door opens a foot, and stops against something that gives. {who} {has|have} already shoved twice.
      - label: Empty the dispensers, and the machines’ own tanks
        skill: water
        dice: "-1"
        gains: [clean +1, water +1]
        well: "{who} {tips|tip} the coins out on the floor to get at the powder. Each machine has a last rinse in it, too."
        badly: The powder has set like cement. {who} {chips|chip} out a lump, and {drains|drain} one machine, and {finds|find} that {who.they} {has|have} folded the load.

  - id: hospital-first
    at: place
    secrets: setting = town
    site: hospital
    name: The cottage hospital
    for: clean
    picture: hospital
    tags: illness
    promise: Whatever is left will be here.
    risk: So is everybody.
    veiled: "There is a locked store at the end of the corridor, and there are deliveries outside that were never brought in."
    text: The camp beds reach out on to the lawn in straight rows, each blanket drawn up. Whoever was last kept the store cupboard locked and the floor mopped. The mop is standing halfway down the corridor.
    choices:
      - label: Go in as far as the store
        skill: stealth
        dice: "+2"
        gains: clean +1
        risks: [pain +1, fight -1]
        sets: [turn_keys = hospital, turn_keys_from = the cottage hospital]
        well:
          - text: She is just round the corner, with the keys pinned to her. {who} {unpins|unpin} them, and before leaving, {finishes|finish} the corridor.
            veiled: "{who} {finds|find} the keys just round the corner, and the store is yours."
        badly:
          - text: "{who} {gets|get} the keys and one carton. It is the smell, which is the smell of the last night with {who.lost}, and it comes home in the hair."
            when: who.lost != ""
            veiled: "{who} {gets|get} the keys and one carton, and {comes|come} out thinking of {who.lost}."
          - text: "{who} {gets|get} the keys and one carton. It is the smell, which is the smell of the last night at home, and it comes home in the hair."
            when: who.lost == ""
            veiled: "{who} {gets|get} the keys and one carton, and cannot stay for more."
      - label: Go through the deliveries that were never brought in
        skill: wits
        dice: "-1"
        gains: clean +2
        well:
          - text: The deliveries are behind the bins, signed for by nobody. {who} {opens|open} enough bleach and gloves to have made a difference.
            veiled: "{who} {finds|find} bleach and gloves in plenty, behind the bins."
        badly:
          - text: One pallet is all leaflets. Under it {who} {finds|find} a case of hand gel.
            veiled: "Under a pallet of leaflets, {who} {finds|find} one case of hand gel."

  - id: hotel-first
    at: place
    secrets: setting = town
    site: hotel
    name: The Station Hotel
    for: [clean, shelter]
    picture: railway
    promise: Two hundred beds’ worth of linen, and tiny soaps.
    risk: Every door asks not to be disturbed.
    text: The register is full. In the last week the manager stopped charging, and under “Purpose of visit” people began to put the truth. A trolley stands at the end of the first-floor corridor.
    choices:
      - label: Do the rooms
        skill: wits
        dice: "+2"
        risks: pain +1
        sets: [turn_robbed = hotel, turn_robbed_from = the Station Hotel]
        well: "{who} {opens|open} each door only as far as the wardrobe, where the spare blanket is, and {closes|close} it with the handle held down."
        badly: In 114 they had dressed for dinner. {who} {stands|stand} holding their blanket, with the feeling of having walked in at the wrong moment.
      - label: Take the trolley, and the pass keys on it
        skill: wits
        dice: "-1"
        gains: [clean +1, shelter +1]
        sets: [turn_keys = hotel, turn_keys_from = the Station Hotel]
        well: "{who} {thinks|think} where a tired chambermaid would keep the good towels, and there they are, with her shoes."
        badly: The linen room was cleared for stretchers. {who} {comes|come} away with the keys, a bedspread, and ninety soaps like dominoes.

  - id: vets-first
    at: place
    secrets: setting = town
    site: vets
    name: The vet’s surgery
    for: [clean, food]
    picture: houses
    promise: Everything a doctor has, and nobody thought to loot it.
    risk: The drugs cupboard is a safe.
    text: A notice says that she has gone round to let out everybody’s pets, and will be back by four. The list is on the desk, with two hundred addresses. About half are ticked.
    choices:
      - label: Drill the safe
        skill: machines
        dice: "+2"
        risks: [clean -1, fight -1]
        well: "{who} {goes|go} through the hinge with a bone drill. The doses are all by weight, and a person comes to about two Labradors."
        badly: The bit skids through, and into the bottles. {who} {stands|stand} in a puddle of everything that you came for.
      - label: Take the scrub from the sink, and the list
        skill: medicine
        dice: "-1"
        gains: clean +2
        sets: vets_list
        well: "{who} {packs|pack} iodine, sutures and gauze, and then, after a moment, {folds|fold} the list into a pocket."
        badly: There is one tub of scrub. {who} {spends|spend} too long reading the names that have no tick, and cannot leave the list behind.

  - id: avenue-list
    at: place
    secrets: setting = town
    site: avenue
    name: The rest of the vet’s list
    for: [food, water]
    picture: houses
    when: vets_list
    promise: Ninety houses, with their cupboards untouched.
    risk: She did not get to them, and you are weeks late.
    tags: animal-harm
    veiled: "The ticks stop at 14 Larch Avenue, where her bicycle is leaning on the hedge."
    text: The ticks stop at 14 Larch Avenue, where her bicycle is leaning on the hedge. Number 16 has a sticker in the window, asking that in an emergency someone save Pickle.
    choices:
      - label: Go on from where she stopped
        skill: people
        gains: food +2
        risks: pain +1
        well:
          - text: It is mostly as you feared. But at number 40 {who} {opens|open} the door, and a tortoise puts its head out of a box, in its own time. Every larder is full.
            veiled: "{who} {goes|go} from house to house, and every larder is full."
        badly:
          - text: "{who} {does|do} twelve houses, and {ticks|tick} each one, and {brings|bring} out the tins. They had all waited just inside the front door."
            veiled: "{who} {does|do} twelve houses, and {brings|bring} out the tins, and cannot face more."
      - label: Find her, and bury her with the list
        excludes: true
        skill: strength
        dice: "-1"
        gains: pain -1
        sets: [turn_buried = avenue, turn_buried_from = Larch Avenue]
        well:
          - text: The vet is on the stairs of number 14, with the cat flap unscrewed beside her. {who} {ticks|tick} it for her. Her panniers are full of food and water.
            veiled: "{who} {finds|find} her at number 14, and {buries|bury} her. Her panniers are full of food and water."
        badly:
          - text: The garden is paved, and {who} {has|have} to lift slabs. She goes under the bird table, with the biro.
            veiled: "{who} {has|have} to lift slabs, and she goes under the bird table."

  - id: garage-first
    at: place
    secrets: setting = town
    site: garage
    name: The all-night garage
    for: [food, water, clean]
    picture: petrol-station
    tags: fire
    promise: A little of everything.
    risk: The forecourt reeks, and the shutter is steel.
    veiled: "There is food behind the night hatch, but something has been seeping, and the forecourt is not safe."
    text: NO FUEL, says the sign, and under that NO FUEL REALLY. But something has been seeping, and the air over the drains wobbles. Through the night hatch you can see crisps.
    choices:
      - label: Take a chisel to the shutter
        excludes: true
        skill: building
        dice: "+2"
        risks: [fight -1, food -1]
        well:
          - text: "{who} {wraps|wrap} the chisel in a wet sock, so that it cannot spark, and {peels|peel} the corner up like a sardine tin."
            veiled: "{who} {eases|ease} up a corner of the shutter, very gently, and the shop is yours."
        badly:
          - text: There is one spark. The drains spit out their lids all down the road, and {who} {sits|sit} up in the hedge opposite, with the shopping raining down.
            veiled: "The chisel slips, and {who} {ends|end} up in the hedge opposite, with the shopping all over the road."
      - label: Fish through the night hatch
        skill: stealth
        dice: "-1"
        gains: [food +1, water +1]
        sets: [turn_map = garage, turn_map_from = the all-night garage]
        well:
          - text: With a squeegee and some tape, {who} {lands|land} the whole of the nearest aisle, and a local map from the rack.
            veiled: "{who} {hooks|hook} out the whole of the nearest aisle, and a local map."
        badly:
          - text: "{who} can reach the mints, the bottled water and the maps. The pork pies look on."
            veiled: "Only mints, bottled water and maps are within {who.s} reach."

  - id: ownstreet-first
    at: place
    secrets: setting = town
    site: ownstreet
    name: The street where you lived
    for: [food, shelter]
    picture: houses
    only: day > 4 and players == 1 and not told("river-street") and not told("road-house") and not who.buried_lost and not who.heir
    promise: You know what is in every cupboard.
    risk: You know what is upstairs.
    text: It is your street, and it has got smaller. There is grass in the gutter. At the house, the bedroom curtains are as {who.they} left them, and {who.lost} is still the only thing that anyone could think about here.
    choices:
      - label: Go in at that door
        excludes: true
        dice: "+3"
        risks: [pain +1, fight -1]
        well: "{who} {calls|call} out “Only me,” and {goes|go} through the kitchen without having to look for anything. It turns out to be a house."
        badly: "{who} {gets|get} as far as the hall. It is the coats that do it, hanging there in the shapes of people."
      - label: Do the neighbours’, and keep your back to it
        dice: "-1"
        gains: [food +1, shelter +1]
        sets: [turn_keys = ownstreet, turn_keys_from = the old street]
        well: Number nine held everybody’s spare keys. {who} {works|work} down the odd side with the whole jangling ring, and never once {crosses|cross} the road.
        badly: "{who} {finds|find} the street’s spare keys at number nine, and some soup and a quilt. Every window on this side reflects the other."

  - id: stables-again
    at: place
    secrets: setting = remote
    site: stables
    name: The riding stables
    for: [shelter, water]
    picture: farm
    when: stables_oats
    only: day > 5 and earlier != "the riding stables" and weather != "storm" and (not who.heir or players > 1)
    promise: The oats that you left have been eaten.
    risk: She has had weeks of doing as she likes.
    text: The grey pony is standing in her own stall with the door open, as though it were her idea. In the barn is a flat cart, and there is more here than you could ever carry.
    choices:
      - label: Ask her to pull one load
        excludes: true
        skill: outdoors
        dice: "+2"
        risks: shelter -1
        well: She backs into the shafts with a sigh. {who} {leads|lead} her home and back under a hill of straw and water tubs, and at the gate she returns to her own affairs.
        badly: She goes well as far as the ford, and there remembers something. {who} {collects|collect} the load from a mile of hedge.
      - label: Pull it yourself, and just brush her
        skill: strength
        dice: "-1"
        gains: [shelter +1, pain -1]
        well: "{who} {gets|get} the burrs out of her mane, and she rests her whole heavy head on {who.s} shoulder. The cart seems light afterwards."
        badly: "{who} {brushes|brush} until she shines, and then cannot shift the cart. One bale goes home, on foot."

  - id: bookvan-first
    at: place
    only: arc != "road"
    secrets: setting = open
    site: bookvan
    name: The mobile library
    for: [shelter, clean]
    picture: library
    tags: vehicles
    promise: A dry, lined van, and books on how to do things.
    risk: It is on its side in a beet field.
    veiled: "The library is lying on its side, with all its books in one heap, and the only way in is from the top."
    text: The driver kept to the round until the very end, leaving books on doorsteps. Everything from A to M has fallen on everything from N to Z, and the only door is now the roof.
    choices:
      - label: Drop in, and dig for the manuals
        skill: wits
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {goes|go} down through Romance to the six hundreds. There is one on roofs, one on drains, and one called “Where There Is No Plumber”."
            veiled: "{who} {digs|dig} out manuals on roofs, drains and plumbing."
        badly:
          - text: The reserved shelf is on top. {who} {reads|read} the slips before thinking, and one has been put by for somebody called {who.lost}.
            when: who.lost != ""
            veiled: "{who} {finds|find} a book put by for somebody called {who.lost}, and {gets|get} no further."
          - text: The reserved shelf is on top. {who} {reads|read} the slips before thinking, and one has been put by for somebody from the old street.
            when: who.lost == ""
            veiled: "{who} {finds|find} a book put by for an old neighbour, and {gets|get} no further."
      - label: Unrivet the panels, and take the driver’s map
        skill: building
        dice: "-1"
        gains: shelter +2
        sets: [turn_map = bookvan, turn_map_from = the mobile library]
        well:
          - text: The side comes off in one sheet, with READ written on it in letters a yard high. {who} {folds|fold} the map, which shows every farm gate.
            veiled: "{who} {gets|get} a whole side off in one sheet, and a map that shows every farm gate."
        badly:
          - text: "{who} {gets|get} one panel off, and the map, and then two hours have gone and {who.they} {is|are} on page ninety of something."
            veiled: "{who} {gets|get} one panel and the map, and {loses|lose} two hours to a book."
