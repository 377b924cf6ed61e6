scenes:
  - id: crisis-guard-dog
    at: crisis
    only: setting == "town"
    name: The guard dog
    text: "An Alsatian in a security firm’s harness has come out of a yard, all ribs, and lain down across your bags. Nobody has relieved him in five weeks. He shows you one tooth."
    strikes: He has begun on your stores, without taking his eyes off you. When he has eaten he backs off into his yard.
    choices:
      - label: Walk up like the day shift
        excludes: true
        skill: people
        dice: "+2"
        risks: fight -1
        well: "{who} {jingles|jingle} some keys, and {says|say}, “All right, son, off you go.” He gets up stiffly, and goes a few yards, and sleeps."
        badly:
          - text: "{who} {gets|get} the walk right and the voice wrong. He takes hold of the forearm, just as he was taught."
            tags: violence
            veiled: "He is not fooled, and {who} {has|have} the worst of it."
      - label: Get upwind, and give him something else to see to
        excludes: true
        skill: outdoors
        dice: "+1"
        well: "{who} {rattles|rattle} the far end of his fence. He has to go. He looks back at the bags all the way."
        badly: "{who} {rattles|rattle} the fence. He looks, and makes a note of it, and stays where he is."
  - id: crisis-bait
    at: crisis
    only: day > 1
    tags: [vermin, illness, animal-harm]
    name: Blue grain
    veiled: "One of this morning’s sacks is not safe to eat from, and it has been in with all the others."
    text: "There are blue grains in the seam of a sack that you picked up this morning, and a mouse lying beside it with its hands folded. That sack has been in with all the others."
    strikes: You find blue in your stores, and then you start seeing it everywhere. You throw out all that you doubt, and the sack after it.
    choices:
      - label: Find out what it is, and wash down everything that it touched
        skill: medicine
        dice: "-1"
        gains: clean +2
        well:
          - text: "{who} {knows|know} the dye, and that it does not go through tin. Everything is scrubbed, and only the one sack is buried."
            veiled: "{who} {washes|wash} everything down, and only the one sack is lost."
        badly:
          - text: "{who} {scrubs|scrub} until the bags are cleaner than when they were new, and still cannot swear to what is in them."
            veiled: "The bags come up spotless, but {who} cannot swear to what is in them."
      - label: Pick it out by hand
        skill: stealth
        dice: "+2"
        risks: [fight -1, food -1]
        well:
          - text: "{who} {goes|go} through it on a white cloth, a spoonful at a time, and {ends|end} with an eggcup of blue."
            veiled: "{who} {sorts|sort} it a spoonful at a time, until what is left can be trusted."
        badly:
          - text: "Halfway through, {who} {licks|lick} a finger to pick up a crumb. The salt water works, at length, and the sorted heap is thrown out with the rest."
            veiled: "{who} {makes|make} one slip, halfway through, and the sorted heap is thrown out with the rest."
  - id: crisis-drift
    at: crisis
    only: season == "winter" and day > 1
    name: Blowing snow
    text: "No snow is falling. The wind is lifting it off the hills and putting it down here, and where you left the bags there is a smooth, beautiful curve."
    strikes: Some of your stores will turn up in March. The wind drops, and you dig out the rest.
    choices:
      - label: Dig faster than it fills
        skill: strength
        dice: "+2"
        risks: fight -1
        well: "{who} {goes|go} in with a tea tray, and {has|have} the last strap in hand as the trench closes."
        badly: "{who} {digs|dig} until the sweat freezes, and {has|have} to stop. In ten minutes there is no sign that anyone tried."
      - label: Put up a fence to windward
        skill: building
        dice: "-1"
        gains: shelter +2
        well: "{who} {stands|stand} some boards in a row, with gaps. The snow drops behind them, and the wind uncovers the bags by itself."
        badly: "{who} {finds|find} good boards, worth taking home, and {sets|set} them just where they send the drift on top of the bags."
  - id: crisis-tyres
    at: crisis
    only: weather != "storm"
    tags: [fire, vehicles]
    name: Burning tyres
    veiled: "The wind comes round, and brings foul air that will spoil whatever it reaches."
    text: "A dump has been smouldering somewhere since the last week, and today the wind comes round. The smoke keeps low, and leaves grease on whatever it touches."
    strikes: There is a black skin on your stores, and it has got under the lids. Then the wind falters, and the smoke lifts.
    choices:
      - label: Carry everything out across the wind
        skill: strength
        dice: "+2"
        risks: [fight -1, clean -1]
        well:
          - text: "{who} {does|do} it in five trips, one breath to a trip, and {lies|lie} in the clean air looking at the heap."
            veiled: "{who} {gets|get} everything out to clean air, in five trips."
        badly:
          - text: "On the third trip {who} {has|have} to breathe. {who.they} {comes|come} out on all fours, black to the gums."
            veiled: "The third trip is one too many, and {who} {comes|come} out on all fours."
      - label: Seal it all under wet cloth
        skill: building
        costs: water -1
        dice: "+3"
        well:
          - text: "{who} {soaks|soak} every rag, and {does|do} faces first and then food. The cloths come off like tar paper, and underneath is clean."
            veiled: "{who} {covers|cover} everything in time, and underneath it stays clean."
        badly:
          - text: "{who} {wets|wet} the cloths and {tucks|tuck} them in. The smoke outlasts the wet."
            veiled: "{who} {tucks|tuck} the cloths in, but they dry out too soon."
  - id: crisis-lice
    at: crisis
    tags: [fire, vermin]
    only: day > 3
    name: Lodgers
    veiled: "The blankets that you were so pleased with are not clean, and it will spread to everything else."
    text: "The blankets that you were so pleased with have something walking along the hem. They have been without anybody for weeks, and they are very glad to see you."
    strikes: Armful by armful, your stores are being left in ditches. A mile after the last, nothing itches.
    choices:
      - label: Boil, comb, and run a flame down the seams
        skill: medicine
        dice: "-1"
        gains: clean +2
        well:
          - text: "{who} {takes|take} a candle along every seam, and it crackles. By the second time round it has stopped crackling."
            veiled: "{who} {goes|go} along every seam twice, and the blankets are fit to sleep in."
        badly:
          - text: "{who} {gets|get} skin and blankets cleaner than they have been since it began. The eggs were in the bag straps."
            veiled: "{who} {gets|get} the blankets clean, but {forgets|forget} the straps of the bags."
      - label: Rig a tent, and smoke them out
        skill: building
        dice: "+2"
        risks: shelter -3
        well:
          - text: "{who} {hangs|hang} the bedding in a tarpaulin over a green fire. You will smell like kippers, and be alone in your clothes."
            veiled: "{who} {hangs|hang} the bedding in a tent until it is fit to use."
        badly:
          - text: "The fire under {who.s} tent is not as green as it looked. It does kill the lice, along with the blankets and the tarpaulin."
            veiled: "{who.s} cure works, and costs the blankets and the tarpaulin."
  - id: crisis-upstream
    at: crisis
    only: day > 1
    tags: drowning
    name: The coat upstream
    veiled: "The stream where you filled some of the cans was not clean after all, and the cans are all alike."
    text: "You filled some cans on the way here, where it ran clear over stones. From this side you can see round the bend, and the coat, and that the coat is not empty. The cans are all alike."
    strikes: You pour away what might have been perfectly good. What is left was filled somewhere else.
    choices:
      - label: Treat every can as bad
        skill: water
        dice: "-1"
        gains: clean +2
        well:
          - text: "{who} {boils|boil} them in turn, and {scalds|scald} the caps and the funnel. Then {who.they} {goes|go} and {gets|get} the man out of the water."
            veiled: "{who} {boils|boil} every can in turn, and then {goes|go} and put the stream right."
        badly:
          - text: "{who} {scalds|scald} every cap and cup that you own, and the fuel gives out with half the cans still to do."
            veiled: "{who} {scalds|scald} every cap and cup, but the fuel gives out with half the cans to do."
      - label: Tell them apart by smell
        skill: food
        dice: "+2"
        risks: water -3
        well:
          - text: "{who} {warms|warm} a capful of each in one palm. Three have a sweetness, a long way back."
            veiled: "{who} {finds|find} the three bad cans by nose."
        badly:
          - text: "After the fourth, {who} can smell it in all of them, and on {who.their} own hands. They all go on the ground."
            veiled: "{who} cannot tell one from another, and they are all poured away."
  - id: crisis-bins
    at: crisis
    tags: illness
    only: season != "winter" and setting == "town" and day > 1
    name: The yellow bags
    veiled: "A fence has given way, and hundreds of bags of foul rubbish are sliding towards your things."
    text: "They were stacked behind a fence for a collection, hundreds of them, from the sickrooms. The fence has gone over. They are coming down the slope towards your things, splitting as they come."
    strikes: One fetches up against your stores, and opens. The rest roll by, and lodge at the bottom of the hill.
    choices:
      - label: Wade in and turn them aside
        skill: strength
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {knows|know} to take them by the knot, and {swings|swing} them off to the side, one after another, not reading the labels."
            veiled: "{who} {swings|swing} them aside by the knots, one after another."
        badly:
          - text: One comes apart in {who.s} hands. It is only tissues, and a beaker with a spout, the same as {who.lost} had.
            when: who.lost != ""
            veiled: "One bag splits, and something in it makes {who} think of {who.lost}."
          - text: One comes apart in {who.s} hands. It is only tissues, and a beaker with a spout, like the one in every house.
            when: who.lost == ""
            veiled: "One bag splits, and what is in it stops {who} where {who.they} {stands|stand}."
      - label: Get the food up high, and wipe down every tin
        skill: food
        dice: "-1"
        gains: clean +2
        well:
          - text: "{who} {has|have} it all on top of a wall, and gone over with vinegar, before the first one arrives."
            veiled: "{who} {has|have} it all wiped and up on a wall in time."
        badly:
          - text: "What {who} {gets|get} on to the wall is spotless. There was more than would go on the wall."
            veiled: "{who} {saves|save} as much as the wall will hold, which is not all."
  - id: crisis-battery
    at: crisis
    only: day > 1 and not voice_sparked
    tags: fire
    name: The swollen battery
    veiled: "The big battery has gone wrong in its bag, and the other bags are right beside it."
    text: "One of the bags is hissing. It is the big battery that you kept in case it had something left, and it has. A thin pink flame comes out through the canvas, towards the rest."
    strikes: The fire goes from bag to bag of your stores. It burns until the battery has nothing left, this time for certain.
    choices:
      - label: Put it under water
        excludes: true
        skill: water
        costs: water -2
        dice: "+3"
        well:
          - text: "{who} {drops|drop} it in a bucket, and {keeps|keep} pouring. It burns under the water for a while, and then sulks."
            veiled: "{who} {keeps|keep} the battery in a bucket until it gives up."
        badly:
          - text: "{who} {empties|empty} two cans on it, and it goes out. It waits until {who.they} {has|have} turned away."
            veiled: "{who} {spends|spend} two cans on the battery, and it only waits."
      - label: Swing the bag as far as it will go
        excludes: true
        skill: strength
        dice: "+1"
        risks: fight -1
        well:
          - text: "{who} {takes|take} one turn, like a hammer thrower. It goes off at the top of the arc, with colours."
            veiled: "{who} {sends|send} the bag a long way off, where it can do no harm."
        badly:
          - text: "The strap burns through on the backswing. {who} {gets|get} some of it down the neck, and the rest lands among the bags."
            veiled: "The strap parts too soon. {who} {is|are} hurt, and the battery lands among the bags."
  - id: crisis-squall
    at: crisis
    only: season != "winter" and arc != "road" and arc != "harvest" and weather != "storm" and arc != "storm" and day != days and day > 1
    name: The line squall
    text: "There is a black bar across the west, ruled straight, and the birds have stopped. You have just spread everything out to sort it."
    strikes: You watch some of your stores go by at head height. In ten minutes it is over, and the birds start again.
    choices:
      - label: Throw it all in a heap, and lie on it
        skill: strength
        dice: "+2"
        risks: fight -1
        well: "{who} {spreads|spread} out on top like a starfish, with a corner in each fist. It lasts six minutes, and nothing gets away."
        badly: "The sheet fills, with {who} holding it, and sets {who.them} down some way off, on one hip."
      - label: Peg the sheet so that the wind presses it down
        skill: wits
        dice: "-1"
        gains: water +2
        well: "{who} {puts|put} the low edge to the west, and a can at the corner. The harder it blows the tighter it sits, and the can fills."
        badly: "{who.s} sheet sends a fine stream into the can. Then the wind goes round to the open side."
  - id: crisis-manhole
    at: crisis
    only: day > 2 and setting == "town" and not told("crisis-drains") and not told("crisis-main") and arc != "road"
    name: The rising street
    text: "A manhole cover is chattering in its seat. The pumps under the town stopped weeks ago, and it has all been waiting. Your bags are at the lowest point of the road."
    strikes: A grey tide reaches your stores, with bits of paper in it. It stands there a while, and then sinks back down the hole.
    choices:
      - label: Find the next cover down, and let it out there
        excludes: true
        skill: water
        dice: "+2"
        risks: clean -3
        well: "{who} {paces|pace} out the fall, and {levers|lever} up a lid in the next street. There is a long swallow, and the chattering stops."
        badly: "{who} {is|are} bending over the second cover when it turns out to be under more pressure than the first."
      - label: Build a kerb of sandbags
        skill: building
        dice: "-1"
        gains: clean +2
        well: "{who} {lays|lay} them like bricks, and it all goes by on the other side. Behind the last bag was a carton of hand gel."
        badly: "{who} {turns|turn} up a carton of hand gel among the sandbags, which is as well, since the wall is two bags short."
  - id: crisis-tannoy
    at: crisis
    only: day > 3 and setting == "town" and not told("crisis-alarm") and not (weather in ["rain", "snow", "fog", "storm"]) and not (arc == "road" and day > 10)
    name: The announcement
    text: "The sun has reached a panel somewhere, and a loudspeaker clears its throat. It says that help is on its way, and that you should return to your homes. It says so every minute. Dogs are starting to arrive, as they did when it meant a food delivery."
    strikes: The dogs have found your stores, and take them for the delivery. A cloud comes over, the voice slurs and stops, and they go home.
    choices:
      - label: Climb the pole, and pull the wire
        excludes: true
        skill: strength
        dice: "+2"
        risks: pain +1
        well: "{who} {shins|shin} up and {stops|stop} it at “help is”. The dogs stand about, and drift off in ones."
        badly:
          - text: The wire is armoured. {who} {hangs|hang} there with one ear against the voice that {who.lost} kept asking to have the window open for.
            when: who.lost != ""
          - text: The wire is armoured. {who} {hangs|hang} there with one ear against the voice that people kept asking to have the window open for.
            when: who.lost == ""
      - label: Work out where the panel is, and shade it
        excludes: true
        skill: wits
        dice: "+1"
        well: "{who} {looks|look} for what the sun has only just touched, and {puts|put} a coat over it. The voice slows, deepens and goes to sleep."
        badly: "{who} {finds|find} the panel, and {covers|cover} it. There is a battery as well, for emergencies."
  - id: crisis-goods-lift
    at: crisis
    only: setting == "town" and day > 1
    name: The goods lift
    text: "You have stacked the bags on a steel plate in the pavement, out of the dirt. It gives a click, and begins to sink, very smoothly, into somebody’s cellar."
    strikes: The edge of the shaft shears through your stores. Then the plate reaches the bottom, and that is the last thing it ever does.
    choices:
      - label: Jam the ram
        excludes: true
        skill: machines
        dice: "+2"
        risks: fight -1
        well: "{who} {gets|get} an arm down the gap and {finds|find} the valve. It stops at knee depth, with a sigh."
        badly: "{who} {puts|put} a bar in the works, and the works hand it back, across the jaw."
      - label: Ride down with it, and find the stairs
        excludes: true
        skill: wits
        dice: "-1"
        gains: food +2
        well: "{who} {descends|descend}, upright, like an organist. Five minutes later a door opens, and there are the bags, and a catering tin of beans."
        badly: "{who} {finds|find} a catering tin of beans, and the stairs, which are just too narrow for the bags."
  - id: crisis-weevils
    at: crisis
    tags: vermin
    only: day > 2
    name: The weevils
    veiled: "The oats are spoiling, and the rest of the dry food will be next."
    text: "It is only a slight, general shrug, when the bag is opened. They are in the oats as well, and a file of them is setting off for the rest."
    strikes: You open more of your stores, and they are there before you. Whatever moves is tipped out for the birds, and the rest is still.
    choices:
      - label: Sieve it, and toast what is left
        skill: food
        dice: "-1"
        gains: food +2
        well:
          - text: "{who} {does|do} it a panful at a time, and in the same pan {saves|save} a sack that you had given up on. It tastes of nuts."
            veiled: "{who} {rescues|rescue} it a panful at a time, with a sack that you had given up on."
        badly:
          - text: "{who} {saves|save} a sack that you had given up on. While that is toasting, the weevils move into the next."
            veiled: "{who} {saves|save} one sack, and meanwhile the next is spoiled."
      - label: Spread it in the light, and let them walk off
        skill: wits
        dice: "+2"
        risks: food -3
        well:
          - text: "{who} {rakes|rake} the meal thin on a sheet. They hate the day, and in an hour the last has gone over the hem."
            veiled: "{who} {rakes|rake} the meal thin on a sheet, and in an hour it is fit to keep."
        badly:
          - text: "{who} {spreads|spread} it all out on a sheet, and the weevils leave, as planned. Then the starlings come."
            veiled: "{who.s} plan works, until the starlings see the sheet."
  - id: crisis-swarm
    at: crisis
    tags: vermin
    only: season != "autumn" and season != "winter" and setting == "town" and weather != "storm" and day > 1 and arc != "birth" and not told("dawn2-bees") and not told("hives-first")
    name: The swarm
    veiled: "Something has settled on your biggest bag, and nothing can be moved until it leaves."
    text: "Somebody’s bees have given up waiting for him. They come down the street like a brown scarf, and settle on the handle of your biggest bag, about twenty thousand of them."
    strikes: They are moving into your stores, and have started on the comb. You take what they are not on, and leave them the bag.
    choices:
      - label: Ease them into a box
        excludes: true
        skill: stealth
        dice: "-1"
        gains: fight +1
        well:
          - text: "{who} {slides|slide} a bare hand into the middle, where it is as warm as a person, and the whole weight comes away. It is steadying to be so trusted."
            veiled: "{who} {moves|move} it all into a box, bare-handed, and {is|are} steadier for it."
        badly:
          - text: "{who} {stands|stand} wrist deep in bees, unstung, and calmer than for weeks. They pour out of the box and back on to the bag."
            veiled: "It leaves {who} strangely calm, and the bag no freer."
      - label: Tell them, as you are supposed to
        excludes: true
        skill: outdoors
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {knocks|knock} with a key, and {tells|tell} them that their keeper is dead, with some smoking grass to back it up. They lift, and go."
            veiled: "{who} {breaks|break} the news in the old way, and the bag is yours again."
        badly:
          - text: You have to tell the bees who has died. {who} {starts|start} with {who.lost}, and {gets|get} no further.
            when: who.lost != ""
            veiled: "{who} {begins|begin} the news with {who.lost}, and cannot go on."
          - text: You have to tell the bees who has died. {who} {starts|start} with the latest, and {gets|get} no further.
            when: who.lost == ""
            veiled: "{who} {begins|begin} on the names of the dead, and cannot go on."
  - id: crisis-scaffold
    at: crisis
    tags: heights
    only: setting == "town"
    name: The scaffolding
    veiled: "The scaffolding beside your bags is coming apart, a clip at a time."
    text: "It went up for a fortnight’s job, and nobody has tightened it since. A clip drops beside your bags, from four floors up, and rings. Then another."
    strikes: A pole comes down end first, through your stores and into the road. After that it is quiet up there.
    choices:
      - label: Creep in and draw the bags out
        skill: stealth
        dice: "+2"
        risks: [water -2, shelter -1]
        well:
          - text: "{who} {goes|go} between the uprights sideways, touching nothing, and {slides|slide} each bag out along the ground."
            veiled: "{who} {slides|slide} every bag out without touching a pole."
        badly:
          - text: "A strap catches on a foot of it. {who} {gets|get} clear, and a floor of planks comes down on the cans and the bedding."
            veiled: "{who} {gets|get} clear, but the planks land on the cans and the bedding."
      - label: Go up with a spanner
        skill: machines
        dice: "-1"
        gains: shelter +2
        well:
          - text: "{who} {does|do} up nineteen clips, and it stops swaying. There is a roll of new sheeting at the top, beside a flask."
            veiled: "{who} {makes|make} it all tight, and {brings|bring} back a roll of new sheeting."
        badly:
          - text: "{who} {throws|throw} down a roll of new sheeting. But each clip that {who.they} {tightens|tighten} lets go another, further along."
            veiled: "{who} {gets|get} a roll of sheeting, but the clips loosen as fast as they are done up."
