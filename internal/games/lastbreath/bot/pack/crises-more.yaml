scenes:
  - id: crisis-chimney
    at: crisis
    only: setting == "town" and day > 1
    name: The chimney stack
    text: "A jackdaw lands on a chimney across the way, and the whole stack nods. Your things are on the pavement under it."
    strikes: A chimney pot goes through your stores like a shell. The rest comes down in the road, and the jackdaw looks for somewhere else.
    choices:
      - label: Pull it down the other way
        excludes: true
        skill: building
        dice: "-1"
        gains: shelter +2
        well: "{who} {gets|get} a loop over it and {walks|walk} backwards. It lands in a garden, already sorted into bricks."
        badly: "{who} {brings|bring} down the top half, which is useful. The bottom half was what leaned."
      - label: Snatch the bags from under it
        skill: stealth
        dice: "+2"
        risks: fight -1
        well: "{who} {lifts|lift} them one by one, with an eye on the jackdaw."
        badly: "The jackdaw pushes off. {who} {wakes|wake} with a mouthful of soot."
  - id: crisis-sheep
    at: crisis
    only: setting != "town" and day > 1 and arc != "winter" and not fly
    name: Feral sheep
    text: "They have not been shorn, and can hardly see. Three hundred of them are following the one in front, and the one in front is following you."
    strikes: They walk over your stores, and it takes a quarter of an hour. Then the one in front finds something else to follow.
    choices:
      - label: Throw the leader, and shear her
        excludes: true
        skill: outdoors
        dice: "-1"
        gains: shelter +2
        well: "{who} {does|do} it with kitchen scissors. She goes off half the size, and the rest go after the stranger."
        badly: "{who} {gets|get} the fleece, and the second in line takes over."
      - label: Bark
        skill: outdoors
        dice: "+2"
        risks: clean -2
        well: "{who} {drops|drop} on all fours and {gives|give} them a collie. They turn like one animal."
        badly: "The sheep have been longing for a dog to tell them what to do. They close round {who}, reeking."
  - id: crisis-shutter
    at: crisis
    only: setting == "town" and day > 1
    name: The shutter
    tags: confinement
    veiled: "A shutter has come down between you and the bags, and the crows are arriving."
    text: "You are inside a shop, with the bags outside, when a spring lets go and the steel shutter drops. Through the slots you can see crows arriving."
    strikes: You watch through a slot while they open your stores. By the time that you have worked a slat loose, they have finished and gone.
    choices:
      - label: Wind it up by the gear
        excludes: true
        skill: machines
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {finds|find} the socket, and a spoon that fits it. It rises an inch a minute."
            veiled: "{who} {winds|wind} the shutter up with a spoon."
        badly:
          - text: "It gets to knee height and drops again, on {who.s} hand."
            veiled: "The shutter slips, and {who} {hurts|hurt} a hand."
      - label: Look for a back way
        skill: wits
        dice: "-1"
        gains: food +2
        well:
          - text: "There is a stockroom that nobody knew about. {who} {comes|come} round by the alley with both arms full."
            veiled: "{who} {comes|come} round by the alley, with both arms full of food."
        badly:
          - text: "{who} {finds|find} a case of soup, and behind it a door that has been bricked up."
            veiled: "{who} {finds|find} a case of soup, and {is|are} no nearer the bags."
  - id: crisis-cable
    at: crisis
    only: setting == "town" and not told("threat2-panels") and arc != "road" and day > 1 and arc != "winter" and weather != "snow"
    name: The live cable
    text: "A roof full of solar panels is still doing its best. The cable has come down into the puddle that your bags are standing in, and the puddle is humming."
    strikes: Steam is coming out of your stores. Then something on the roof goes bang, and the puddle is only a puddle.
    choices:
      - label: Throw a carpet over the panels
        skill: wits
        costs: shelter -1
        dice: "+3"
        well: "{who} {gives|give} the house its own small night, and the humming stops."
        badly: "{who} {covers|cover} five panels. There are twelve."
      - label: Flick it out with a broom
        excludes: true
        skill: stealth
        dice: "+2"
        risks: fight -1
        well: "{who} {hangs|hang} it on the hedge, where it spits at a leaf."
        badly: "The broom is damp. {who} {is|are} thrown across the pavement, tasting coins."
  - id: crisis-petrol
    at: crisis
    only: setting == "town" and weather != "storm" and day > 1
    name: Fumes
    text: "Somewhere up the street a petrol tank has been leaking for weeks, and now it is in the gutter, pink and shimmering. Your head has begun to feel large and cheerful."
    strikes: The stink has got right through your stores. The tank runs dry at last, and your head comes back to its size, aching.
    choices:
      - label: Dam the gutter with earth
        skill: strength
        dice: "+2"
        risks: clean -2
        well: "{who} {empties|empty} six hanging baskets across it, and it turns off down a grid."
        badly: "{who} {kneels|kneel} in it, giggling, patting a dam that has already gone."
      - label: Get upwind, and bring things out in turns
        skill: medicine
        dice: "+1"
        well: "{who} {allows|allow} forty seconds a trip, and {makes|make} sure of it by reciting a postcode."
        badly: "{who} {comes|come} out proudly for the third time with the same empty box."
  - id: crisis-tank
    at: crisis
    name: The water butt
    only: day > 2 and season != "winter" and weather != "storm" and weather != "rain"
    text: "You filled the big butt at {home} to the brim last night. It is only now, miles away, that {who} {remembers|remember} rinsing a cup at its tap, and not the turning off."
    strikes: It has run all day, across the floor and into the stores. At least there is no more to come.
    choices:
      - label: Run
        skill: strength
        dice: "+2"
        risks: water -3
        well: "{who} {does|do} it in half an hour. It was only a dribble."
        badly: "{who} {arrives|arrive} in time for the last cupful, and {turns|turn} the tap off very tightly."
      - label: Go back by the brook, with every can
        excludes: true
        skill: water
        dice: "-1"
        gains: water +2
        well: "The tap has blocked itself with a leaf. {who} {tops|top} up the butt and {keeps|keep} the leaf."
        badly: "{who} {brings|bring} two full cans home, and {wades|wade} in with them."
  - id: crisis-flour
    at: crisis
    name: Damp in the flour
    only: day > 2
    text: "The sack is warm. You put an arm in to the elbow, and in the middle it is as hot as a body, and has begun to knit."
    strikes: Whatever is growing in the sack has crossed over to the stores. All that is warm goes on the midden, and it spreads no further.
    choices:
      - label: Bake all that is sound, now
        excludes: true
        skill: food
        dice: "-1"
        gains: food +2
        well: "{who} {turns|turn} out sixty flat biscuits on a dustbin lid. They will outlast everybody."
        badly: "{who} {saves|save} a batch from the edges. The spores have been up in the air the whole time."
      - label: Sieve it, and spread it to dry
        skill: food
        dice: "+2"
        risks: food -3
        well: "{who} {lifts|lift} out the bad heart whole, like a cabbage."
        badly: "{who} {has|have} it all laid out thin on a sheet when the wind gets up."
  - id: crisis-ford
    at: crisis
    name: The ford
    only: season != "summer" and place != "start" and arc != "road" and setting != "town" and arc != "winter"
    text: "It was over your ankles this morning. Now the depth post says three, and home is on the other side."
    strikes: Bundles lift off the top of the load, turn round once, and set out for the sea. You reach the other side with what did not.
    choices:
      - label: Wade it with the load on your head
        tags: drowning
        excludes: true
        skill: water
        dice: "+2"
        risks: [food -2, clean -1]
        well:
          - text: "{who} {goes|go} crabwise, facing upstream, and never {lifts|lift} a foot until the other is sure."
            veiled: "{who} {brings|bring} the load safely across."
        badly:
          - text: "A stone rolls. {who} {keeps|keep} hold of the handle, and the handle is all."
            veiled: "{who} {gets|get} across, and the load does not."
      - label: Make a raft of a gate and some drums
        skill: building
        dice: "-1"
        gains: shelter +2
        well: "{who} {swings|swing} it across on a rope, dry as a tea tray. The gate comes home too."
        badly: "It floats well, and will make a good door. {who} had not allowed for its floating upside down."
  - id: crisis-asleep
    own: true
    at: crisis
    name: The lost sleep
    only: day > 4 and not who.low and season != "winter"
    text: "{who} {has|have} been running up a debt of sleep since losing {who.lost}, and no one night could pay it. Today it is being called in. The road keeps skipping, like a scratched record."
    strikes: You find that you have put down some of the stores, somewhere, in a dream. But the debt is paid, and the road holds still.
    choices:
      - label: Lie down here, for one hour
        skill: medicine
        dice: "-1"
        gains: fight +1
        well: "{who} {ties|tie} the bags to one ankle and {goes|go} out like a match. It is the best bed that there ever was, that verge."
        badly: "{who} {wakes|wake} wonderfully rested, with two hours gone and the bags open."
      - label: Put a stone in your shoe
        skill: wits
        dice: "+2"
        risks: pain +1
        well: "{who} {picks|pick} a sharp one, and {is|are} present for every step."
        badly: "{who} {sleeps|sleep} walking, and {who.lost} comes along for a mile, and then there is the waking up."
  - id: crisis-hoarding
    at: crisis
    only: setting == "town" and day > 1 and (arc != "storm" or day > 10)
    name: The hoarding
    text: "The hoarding that has promised luxury apartments for three years lies down across the lane behind you, and a second panel is lifting. Your things are between them."
    strikes: Forty square feet of smiling couple comes down on your stores. That was the last panel.
    choices:
      - label: Unbolt it before it goes
        excludes: true
        skill: machines
        dice: "-1"
        gains: shelter +2
        well: "{who} {lowers|lower} it like a drawbridge. It is marine ply, and will keep the rain off, faces inward."
        badly: "{who} {frees|free} one good sheet, and that lets the wind in behind the next."
      - label: Put your back against it
        skill: strength
        dice: "+2"
        risks: fight -1
        well: "{who} {holds|hold} up the whole development until the gust has passed."
        badly:
          - text: "It presses {who} slowly into the ground, like a flower in a book."
            tags: confinement
            veiled: "The panel is too much for {who}."
  - id: crisis-deer
    at: crisis
    only: setting == "town"
    name: Deer in the precinct
    tags: animal-harm
    veiled: "A stag is coming down the street with a hammock in tow, and your things are in his way."
    text: "A stag has got a hammock wound into his antlers, with one of the poles. He has had it for days. He comes round the corner sideways, clearing both pavements."
    strikes: He hooks your stores in passing, and wears them away. Then he blunders off round the corner.
    choices:
      - label: Creep in, and cut him loose
        excludes: true
        skill: stealth
        dice: "-1"
        gains: fight +1
        well:
          - text: "{who} {parts|part} the last cord. He lifts his head, and goes on lifting it, amazed."
            veiled: "{who} {relieves|relieve} him of the hammock, and off he goes."
        badly:
          - text: "{who} {gets|get} near enough to feel the heat of him, and would not have missed it. The knife does not reach."
            veiled: "{who} {gets|get} wonderfully close, but not close enough."
      - label: Let him tangle on a lamp post
        skill: outdoors
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {walks|walk} him twice round it. He gives one wrench, and leaves the hammock there, with an antler."
            veiled: "{who} {leads|lead} him round the post, and he leaves the hammock there."
        badly:
          - text: "{who} {drives|drive} him at it too fast. He goes on, afterwards, with his neck held wrong."
            veiled: "It goes wrong, and {who} {is|are} sorry to have tried."
  - id: crisis-cold-store
    at: crisis
    name: The cold store
    only: season != "winter" and setting == "town" and day > 1
    tags: gore
    veiled: "Something foul is spreading from the depot, towards you and the load."
    text: "The doors of the meat depot have been bulging since the power went. As you pass, one of them opens, and the contents start across the yard."
    strikes: It reaches some of your stores. You will never get the smell out, and do not try. The rest finds a drain.
    choices:
      - label: Outrun it with the load
        excludes: true
        skill: strength
        dice: "+2"
        risks: clean -3
        well:
          - text: "{who} {does|do} two hundred yards without breathing in."
            veiled: "{who} {gets|get} the load well clear."
        badly:
          - text: "{who} {slips|slip}. It is as bad as it could be."
            veiled: "{who} {slips|slip}, and will need a great deal of soap."
      - label: Split the builder’s lime across its path
        skill: medicine
        dice: "-1"
        gains: clean +2
        well:
          - text: "{who} {lays|lay} a white wall a foot high, and {keeps|keep} a bag back for the privy."
            veiled: "{who.s} lime stops it, with a bag to spare."
        badly:
          - text: "There is lime to spare for home. {who} only {has|have} time to lay half the line."
            veiled: "{who} {has|have} lime to spare, and no time to lay it."
  - id: crisis-ice
    at: crisis
    name: Freezing rain
    only: season == "winter" and turn_cart != "" and arc != "road"
    text: "It falls as water and arrives as glass. In five minutes every twig has a sleeve, and the cart has begun to go down the hill by itself, quite slowly."
    strikes: The cart meets a wall, and your load goes on without it. You gather what is not broken, and by then it has stopped.
    choices:
      - label: Sit down, and go after it
        excludes: true
        dice: "+2"
        risks: fight -1
        well: "{who} {overtakes|overtake} it on a tray, and {steers|steer} it into a hedge."
        badly: "{who} {passes|pass} the cart at some speed, and {is|are} first to the wall."
      - label: Pull socks on over your boots
        excludes: true
        dice: "+1"
        well: "It is an old postman’s trick. {who} {strolls|stroll} down and {takes|take} it by the handle."
        badly: "It works very well. {who} {has|have} one sock on when the cart turns the corner."
  - id: crisis-ash
    at: crisis
    only: weather != "storm" and arc != "river" and not told("dawn2-ash") and arc != "road"
    name: Ash fall
    tags: fire
    veiled: "The wind is bringing a grey dust from the city, and it must be kept out of the stores."
    text: "Some city has been smoking for a month, and today the wind is from there. It comes down soft and grey. On one flake you can read part of a gas bill."
    strikes: There is a grey skin on the stores, and you know what is in it. Then the wind shifts, and it thins.
    choices:
      - label: Tape every lid and seam
        excludes: true
        skill: building
        dice: "-1"
        gains: clean +2
        well:
          - text: "{who} {goes|go} round each can twice, and {wipes|wipe} it, and {does|do} not look at the cloth."
            veiled: "{who} {seals|seal} every can, and {wipes|wipe} it clean."
        badly:
          - text: "{who} {seals|seal} half of it beautifully, and then {loses|lose} the end of the tape."
            veiled: "{who} {seals|seal} half, and {loses|lose} the end of the tape."
      - label: Sheet it over, and walk through
        skill: outdoors
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {finds|find} the edge of it in a mile, as sharp as the edge of a shower."
            veiled: "{who} {brings|bring} the load out into clean air."
        badly:
          - text: "A flake lands on {who.s} sleeve with half a face on it, from a wedding."
            veiled: "Something on the wind stops {who} short."
  - id: crisis-floor
    at: crisis
    only: setting == "town" and place != "start"
    name: The soft floor
    tags: heights
    veiled: "You have set the load down in a house to sort it, and the floor is not sound."
    text: "You take the day’s load into a house close by, to sort it. The carpet is holding hands with itself over nothing, and you are in the middle before it begins to dish."
    strikes: The carpet gulps, and your stores start going down through the floor. You get to the doorway with the rest, and shut the door on the hole.
    choices:
      - label: Lie flat, and roll things to the wall
        skill: stealth
        dice: "+2"
        risks: [water -2, shelter -1]
        well:
          - text: "{who} {bowls|bowl} them to the skirting, tin by tin, and {follows|follow} last, the same way."
            veiled: "{who} {rolls|roll} everything safely to the wall."
        badly:
          - text: "The tacks let go along one side, like a zip, and {who} {saves|save} only {who.themself}."
            veiled: "{who} {gets|get} clear, but the load does not."
      - label: Slide the wardrobe doors across
        skill: strength
        dice: "-1"
        gains: shelter +2
        well:
          - text: "{who} {finds|find} two joists with some life in them, and {lays|lay} a road. You take the road with you."
            veiled: "{who} {lays|lay} a road of doors, and you take it with you after."
        badly:
          - text: "The doors are solid, and worth having. {who} cannot find anything to rest them on."
            veiled: "{who} {gets|get} some good doors, but they are no help here."
  - id: crisis-kettles
    own: true
    at: crisis
    name: The overload
    only: day > 3 and not who.low and turn_cart != "" and arc != "road"
    text: "{who} cannot leave anything. There are four kettles on the cart, and a box of other people’s photographs, because somebody should. The axle has started to smile."
    strikes: To keep the cart moving, things have to come off, and not the kettles. After that it can be got along.
    choices:
      - label: Put the photographs back on their mantelpieces
        skill: people
        dice: "-1"
        gains: pain -1
        well: "{who} {remembers|remember} which house was which. They look better at home."
        badly: "{who} {takes|take} them round, and {feels|feel} easier, and {comes|come} back with a clock."
      - label: Splint the axle, and take it all
        skill: machines
        dice: "+2"
        risks: shelter -3
        well: "{who} {binds|bind} a crowbar along it. Everybody is coming."
        badly: "{who.s} splint holds, and so it is the bed of the cart that goes, with all the timber on it."
  - id: crisis-slates
    at: crisis
    name: The rising wind
    only: arc != "storm" and setting == "town" and day > 1 and weather != "fog"
    text: The wind goes round to the north and finds its voice. From here you can see the roof of {home}, and one corner of it is lifting and settling like a lid on a pan.
    strikes: You find some of your stores in a hedge, a quarter of a mile off, and never find the rest. The wind eases as if that were all it had come for.
    choices:
      - label: Run back and rope it down
        tags: heights
        excludes: true
        skill: strength
        dice: "+1"
        risks: fight -1
        well:
          - text: "{who} {lies|lie} across the corner, with the rope between {who.their} teeth, and {gets|get} a turn round the drainpipe between gusts. It hums, and holds."
            veiled: "{who} {gets|get} a rope on the corner, and it holds."
        badly:
          - text: The rope goes through {who.s} hands, and takes the skin of both palms with it. The corner stands straight up.
            tags: gore
            veiled: "The rope gets away from {who}, and hurts both hands."
      - label: Let it go, and get the stores under cover
        costs: shelter -1
        dice: "+2"
        well: "{who} {has|have} the last sack in the passage when the corner leaves. It lets in the sky, and there is nothing under it to spoil."
        badly: "{who} {is|are} halfway across the floor with an armful when one corner of the room becomes a yard."
