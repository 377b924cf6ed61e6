scenes:
  - id: dewpond-first
    at: place
    secrets: setting = open
    site: dewpond
    name: The dew pond on Barrow Down
    for: water
    picture: hilltop
    only: season != "winter" and arc != "river" and weather != "storm"
    promise: It fills from the sky, and nothing lies above it.
    risk: Hooves have cracked the lining.
    text: It is perfectly round, on the very top of the down, with no stream in or out. People walked up here at the end, for the view. They are sitting along the old earthwork in twos and threes, well back from the water, which was thoughtful. The pond has shrunk to the size of a room.
    choices:
      - label: Bail out all that is left
        skill: water
        dice: "+2"
        risks: [clean -1, water -1]
        excludes: true
        well: "{who} {skims|skim} the pond into the cans with a saucepan, down to the last clear inch, and {carries|carry} them off the hill two at a time."
        badly: "{who} {steps|step} in to reach the middle, and the boot goes through the lining. The pond leaves by the hole, and the full can that was standing at the edge rolls in after it."
      - label: Take one can, and tread new clay into the cracks
        skill: building
        dice: "-1"
        gains: water +1
        sets: dewpond_mended
        well: "{who} {treads|tread} clay and straw barefoot, round and round, working inwards. By the last circuit the edge of the water has stopped creeping away."
        badly: The clay is full of flints. {who} {stops|stop} the worst crack with it, and {limps|limp} off with one can, not at all sure that it will hold.

  - id: dewpond-again
    at: place
    secrets: setting = open
    site: dewpond
    name: The dew pond on Barrow Down
    for: water
    picture: hilltop
    when: dewpond_mended
    only: day > 5 and weather != "storm" and earlier != "the dew pond on Barrow Down" and (not who.heir or players > 1) and arc != "road"
    promise: The clay that you trod has had some nights to prove itself.
    risk: Everything on the downs will have found it.
    text: It is full to the brim, and your own bare footprints go round under the water, as sharp as the day that you made them. The mud outside is printed all over by hare, deer and fox. One other set of bare feet comes up from the far side, stands a while, and goes back.
    choices:
      - label: Fill everything, from a plank, without stirring it
        skill: water
        gains: water +3
        dice: "-1"
        well: "{who} {lies|lie} along the plank and {lets|let} each can fill at its own pace. When the last is stoppered, the level has not visibly moved."
        badly: The plank dips, and clouds one side of the pond. {who} {carries|carry} it round and {fills|fill} the cans from the other.
      - label: Fill one can, and follow the feet
        skill: outdoors
        dice: "+1"
        gains: water +1
        risks: pain +1
        well: "{who} {tracks|track} the feet to a shepherd’s hut. Nobody is in, but the bed is slept in, and a row of full bottles has been put on the step, under a drawing of the pond."
        badly:
          - text: "{who} {follows|follow} the prints for two miles, calling. {who.lost} used to turn one foot out like that. On the bare chalk they stop."
            when: who.lost != ""
          - text: "{who} {follows|follow} the prints for two miles, calling. Somebody at home used to turn one foot out like that. On the bare chalk they stop."
            when: who.lost == ""

  - id: windpump-first
    at: place
    only: arc != "storm" and weather != "fog" and not (arc == "river" and day > 4)
    secrets: setting = open
    site: windpump
    name: The wind pump on the levels
    for: water
    picture: mill
    promise: It draws from deep gravel, and needs nothing but air.
    risk: The brake has gone, and the wheel is running wild.
    text: You hear it shrieking from three fields off. The rod has snapped, so that it pumps nothing, and the steel wheel goes round too fast to see. One blade is standing in a gatepost. There is a header tank on the platform, directly under the rest.
    choices:
      - label: Climb to the header tank, under the blades
        tags: heights
        skill: stealth
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {lies|lie} flat on the platform, with the wheel parting {who.their} hair, and {feeds|feed} a hose over the edge of the tank."
            veiled: "{who} {gets|get} a hose into the tank."
        badly:
          text:
            - text: A bolt comes off the wheel and cracks across {who.s} knuckles. The hose goes snaking away downwind.
              veiled: "{who} {hurts|hurt} a hand, and the hose is lost."
          sets: who.turn_hurt
      - label: Haul the tail round, and splint the rod
        skill: machines
        dice: "-1"
        gains: water +1
        sets: windpump_running
        well: "{who} {drags|drag} on the tail chain until the wheel slows, and {binds|bind} the rod with fence wire. It gulps, and gulps again, and a cold rope of water falls into the trough."
        badly: The splint slips twice before it bites. {who} {gets|get} one rusty canful, and {leaves|leave} the thing nodding to itself, to see if it will clear.

  - id: windpump-again
    at: place
    secrets: setting = open
    site: windpump
    name: The wind pump on the levels
    for: [water, food]
    picture: mill
    when: windpump_running
    only: day > 5 and weather != "storm" and earlier != "the wind pump on the levels" and (not who.heir or players > 1)
    promise: You left it pumping.
    risk: You did not leave anything to make it stop.
    text:
      - The trough ran over, and then the ditch. The pump now stands in the middle of a shining mere, with its feet in its own reflection, and the mere is covered with duck. It looks as though it had always been here. According to the name of the farm, it had.
      - text: The duck have paddled the middle free of ice.
        when: season == "winter"
    choices:
      - label: Wade out to the spout
        skill: water
        gains: water +2
        dice: "+1"
        risks: clean -1
        well: "{who} {follows|follow} the tops of the fence posts out to the pump, and {floats|float} the full cans back on a string."
        badly: "{who} {forgets|forget} where the ditch was, and {finds|find} it. The cans are filled by someone with mud in both ears."
      - label: Make a funnel of hurdles, and walk the duck into it
        skill: outdoors
        gains: food +2
        dice: "-1"
        tags: animal-harm
        well:
          - text: "{who} {shows|show} a hat above the hurdles, and {hides|hide} it again, and the duck swim up the funnel to see what it was. Five is enough."
            veiled: "{who.s} funnel works, and there is duck for supper."
        badly:
          - text: The whole mere gets up at once, with a roar. {who} {is|are} left with two slow mallard, and {has|have} not seen so many living things together since it began.
            veiled: "Nearly all the duck fly off, and {who} {makes|make} do with two."
      - label: Climb up, and turn the tail out of the wind
        skill: machines
        dice: "+1"
        well: "{who} {hauls|haul} on the chain until the wheel idles, and the spout slows to something that a can will hold."
        badly: The chain has rusted through. {who} {holds|hold} the cans out from the ladder, and {catches|catch} about one splash in three.

  - id: aqueduct-first
    at: place
    secrets: setting = open
    site: aqueduct
    name: The aqueduct at Pont Isel
    for: water
    picture: bridge
    tags: heights
    promise: An iron trough of hill water, cut off at both ends.
    risk: There is a rail on one side only.
    veiled: "The trough is still full of clean water. It is deepest in the middle, at the end of an awkward walk, and there is a drain plug by the bank."
    text:
      - The canal has drained away, but someone dropped the stop planks first, and the trough is still full, a hundred and twenty feet above the valley. Nothing has got in to spoil it. Halfway along the towpath is a shopping trolley, the tartan kind, that was too heavy to take any further.
      - text: The water has a lid of ice, which breaks under a heel.
        when: season == "winter"
    choices:
      - label: Walk out to the middle, where it is deepest
        skill: water
        dice: "+2"
        risks: [water -1, pain +1]
        well:
          - text: "{who} {looks|look} only at the next rivet, and {dips|dip} the cans where the water is clear to the bottom. Birds go by underneath."
            veiled: "{who} {walks|walk} out steadily, and {fills|fill} the cans where the water is clearest."
        badly:
          - text: It is going well until {who} {has|have} to step round the trolley. A full can goes off the edge, and takes a very long time.
            veiled: "{who} {misses|miss} a step on the towpath, and a full can is lost."
      - label: Ease the drain plug from the bank
        skill: water
        dice: "-1"
        gains: water +2
        well:
          - text: "{who} {reads|read} the engineer’s plaque, and {finds|find} the lever where it says. A quarter turn sends a steady spout down the first pier, at the height of a can."
            veiled: "{who} {gives|give} the lever a quarter turn, and the cans fill one after another."
        badly:
          - text: The lever goes over all at once. {who} {holds|hold} the cans in the edge of a waterfall, and {manages|manage} to fill a few before it can be forced shut.
            veiled: "The lever goes over all at once, and {who} {catches|catch} only a few cans of it."

  - id: adit-first
    at: place
    secrets: setting = open
    site: adit
    name: The old lead level
    for: water
    picture: hilltop
    promise: A stream runs out of the hill, winter and summer.
    risk: Two waters meet inside, and one is not fit to drink.
    text: The arch is chest high, and breathes on you. Where the stream comes out, nothing grows for ten yards. The miners drank from a side passage, and cut a cup in the rock to show which. Someone has tied a strand of wool to the gate, and gone in. It has not been wound up.
    choices:
      - label: Follow the wool in, and feel for the cup
        skill: stealth
        dice: "+2"
        risks: [fight -1, pain +1]
        tags: confinement
        well:
          - text: "{who} {goes|go} in stooping, and {touches|touch} none of the props. The cup is on the left, worn smooth, and the water there tastes of nothing. The wool goes on to the right."
            veiled: "{who} {finds|find} the miners’ cup, and the water there is good."
        badly:
          - text: "{who} {follows|follow} the wool too faithfully, a long way past the cup. It ends in a cardigan. He had been unravelling it as he went."
            veiled: "{who} {misses|miss} the cup, and {finds|find} the man who brought the wool."
      - label: Search the hillside for where the good water sinks
        trouble: "+1"
        skill: water
        dice: "-1"
        gains: water +2
        well: "{who} {climbs|climb} until there is moss, and then cress, and then the sound of it. The beck goes down a hole just beyond, and can be caught before it does."
        badly: It is a long pull up the spoil heaps. {who} {finds|find} a seep with living things in it, and {fills|fill} the cans by the mugful.
      - label: Lead the drip from the arch into a can
        skill: building
        dice: "+1"
        well: What comes through the roof has never touched the ore. {who} {rigs|rig} a slate and a length of gutter, and it runs like a small tap.
        badly: The drip moves whenever {who} {has|have} got something under it.

  - id: bottling-first
    at: place
    secrets: setting = remote
    site: bottling
    name: The bottling plant at Glen Orrin
    for: [water, clean]
    picture: warehouse
    promise: The mountain on the label is real, and so is the spring.
    risk: Everybody else thought of it too.
    text: The queue begins two miles down the glen. They have brought kettles, and buckets, and a fish tank on a skateboard, and they have kept their places. The gate at the top is still locked. Behind it the pallets stand in the open, shrink-wrapped, as high as a house.
    choices:
      - label: Walk to the front, and climb the gate
        gains: water +1
        skill: strength
        dice: "+2"
        risks: pain +1
        well: "{who} {is|are} over the gate in two moves, and {drops|drop} cases back across it until the verge is blue with them."
        badly: The only foothold on the gate is the shoulder of the man who was first. {who} {uses|use} it, and it gives, and very little comes back over.
      - label: Find the gateman, and his keys
        skill: wits
        dice: "-1"
        gains: water +2
        sets: [turn_keys = bottling, turn_keys_from = the bottling plant at Glen Orrin]
        well: "{who} {guesses|guess} that the gateman could not have borne to watch, and {tries|try} the room with no window. The man is there, with the keys in one hand and a dead telephone in the other, still on hold. {who} {opens|open} both gates wide."
        badly: "{who} {finds|find} the keys pushed under the fence, within reach of the queue, a day or so too late. They open only the sample store, where the bottles are very small."

  - id: coolers-first
    at: place
    secrets: setting = remote
    site: coolers
    name: The power station
    for: [water, clean]
    picture: pumping-station
    promise: The boilers drank water purer than any tap’s.
    risk: The turbine hall is dark, and the floor has been taken up.
    text: The eight towers have stopped making clouds. Inside the nearest, a footstep comes back eleven times. The last shift never went home, and their camp beds are in the control room, in a ring. On the desk is a note of the exact minute when they left it to run by itself.
    choices:
      - label: Cross the turbine hall to the pure tank
        tags: heights
        skill: stealth
        dice: "+2"
        risks: [fight -1, water -1]
        well:
          - text: "{who} {slides|slide} one foot ahead of the other over the gratings, and {goes|go} round the places where there is none. The tank is as big as a church, and the tap turns with a finger."
            veiled: "{who} {reaches|reach} the pure tank, and the tap turns with a finger."
        badly:
          - text: "{who} {puts|put} a can down on a piece of floor that is not there, and very nearly {follows|follow} it. The rest of the way back is done on hands and knees."
            veiled: "{who} {loses|lose} a can in the dark, and {comes|come} back shaken."
      - label: Trace the pipe on their diagram, and tap it outside
        skill: machines
        dice: "-1"
        gains: [water +1, clean +1]
        well: Somebody has ringed one valve on the diagram and written “Drinkable, help yourselves.” {who} {finds|find} it in the yard, with a spanner tied on, and soap.
        badly: "{who} {traces|trace} the wrong blue line, and {ends|end} at the emergency shower. It is good for one canful and a very sudden wash."

  - id: steamline-first
    at: place
    secrets: setting = remote
    site: steamline
    name: The steam railway
    for: [water, shelter]
    picture: railway
    promise: A tank on legs, for engines, and an engine with a full tender.
    risk: The volunteers had a plan, and it is parked on a slope.
    text: They were going to take everyone to the coast. The engine is coaled and polished, with five carriages behind, and there are reservation slips in all the seats. A single wooden wedge is holding it on the gradient. In the booking office the tickets have been made out by hand, by name.
    choices:
      - label: Get between the wheels, and drain the tender
        tags: vehicles
        excludes: true
        skill: machines
        dice: "+2"
        risks: water -2
        well:
          - text: "{who} {lies|lie} on the sleepers and {opens|open} the cock a little at a time, with one eye on the wedge. It is soft, clean rainwater."
            veiled: "{who} {draws|draw} off soft, clean rainwater, a little at a time."
        badly:
          - text: As the tender lightens, the wedge drops out. {who} {rolls|roll} clear. The train goes off over the cans, quite gently, round the bend towards the coast.
            veiled: "The wedge drops out. {who} {is|are} unhurt, but the cans are lost."
      - label: Swing the water crane, and take the blankets from the seats
        skill: strength
        dice: "-1"
        gains: [water +1, shelter +1]
        well: "{who} {hangs|hang} on the chain, and the leather hose fills a churn in three seconds. There is a folded rug on every seat, with a barley sugar on top."
        badly: The crane comes round faster than expected, and most of the tank goes over {who}. One churn is saved, and there are rugs in the first carriage to get dry in.

  - id: ram-first
    at: place
    secrets: setting = open
    site: ram
    name: The knocking in Dingle Wood
    for: water
    picture: woods
    promise: Something down there is still pumping.
    risk: It sounds just like someone at a door.
    text: Knock, and a pause. Knock. It comes from under an iron lid among the ferns, and you have all but answered before you see the pipe. It is a ram, which uses the stream to lift the stream, and has needed nobody since 1911. Every so often it misses a beat.
    choices:
      - label: Break the pipe, and fill up here
        skill: strength
        dice: "+2"
        risks: pain +1
        excludes: true
        well: "{who} {cracks|crack} the joint with a stone, and the water comes in pulses, keeping time with the knock. It fills every can before it weakens."
        badly: "{who} {hits|hit} the pipe, and the knocking stops. One can is half full. It was the last thing in the county that was still doing its job, and the wood is horribly quiet."
      - label: Cut it a new washer from a boot tongue
        skill: machines
        dice: "-1"
        gains: water +2
        sets: ram_mended
        well: "{who} {trims|trim} the leather, {seats|seat} it, and {starts|start} the valve with a thumb. The beat steadies. The cans fill at the overflow, and the rest goes off uphill to somewhere."
        badly: It takes four washers, and most of the boot. {who} {fills|fill} the cans from the spill, and {leaves|leave} the ram limping, but sending something up the hill.

  - id: ram-again
    at: place
    secrets: setting = remote
    site: ram
    name: The house at the top of the pipe
    for: [water, clean]
    picture: houses
    when: ram_mended
    only: day > 4 and earlier != "the knocking in Dingle Wood" and (not who.heir or players > 1)
    promise: The ram that you mended is sending its water somewhere.
    risk: Whoever lived there was waiting for it.
    text: The pipe climbs through the wood to a cottage, where water is running out under the door. All the taps are full on, with a jug or a pan beneath each. The old man who lived here is halfway down the garden path, in slippers, pointing towards the stream. In his hand is a new leather washer.
    choices:
      - label: Turn off his taps, and draw from the cistern
        skill: water
        gains: water +3
        dice: "-1"
        well: "{who} {goes|go} from room to room until the house is quiet. The slate cistern is brimming, and so is every jug that he put out."
        badly: The kitchen tap comes off in {who.s} hand. The cans are filled from the jet, and the rest is stopped with a carrot.
      - label: Carry him in, wash him, and take the washer down
        skill: medicine
        gains: [clean +1, fight +1]
        dice: "-1"
        well: "{who} {washes|wash} him in his own water and {puts|put} him to bed. His washer fits exactly. With that in it, the ram should be good for thirty years."
        badly: He is past much washing. {who} {does|do} the hands and face, {scrubs|scrub} up at his sink, and {hangs|hang} the washer inside the iron lid, for whoever is next.

  - id: cordon-first
    at: place
    secrets: setting = open
    site: cordon
    name: The boundary stone at Ayle
    for: [water, food]
    picture: hilltop
    promise: Supplies were left here for a village that shut itself in.
    risk: There is a reason why they stopped collecting.
    text: Ayle had it first, and voted to let nobody out. The neighbours left things at this stone, and the village left thank-you notes in a jar of vinegar. The last three deliveries are still here. Below are the roofs, and the green, and a full bowser parked beside the pump.
    choices:
      - label: Go down to the bowser on the green
        skill: water
        dice: "+2"
        risks: clean -2
        well: "{who} {goes|go} down the middle of the street in gloves, touching nothing but the tap, and {leaves|leave} the gloves at the stone."
        badly: A door swings open as {who} {passes|pass} with the cans, and a long warm breath comes out of the house. Everything that {who.they} {is|are} wearing has to stay on that side.
      - label: Take the deliveries, and answer the last note
        skill: people
        dice: "-1"
        gains: [water +1, food +1]
        sets: cordon_answered
        well: The last note asks whether it worked. {who} {thinks|think} for a long time, {writes|write} “Some of us are alive”, and {loads|load} the bottles and the flour.
        badly: The last note asks whether it worked. {who} {writes|write} “Yes”, and {puts|put} it in the jar, and cannot look at the roofs while picking over the crates.

  - id: cordon-again
    at: place
    secrets: setting = open
    site: cordon
    name: The boundary stone at Ayle
    for: [water, clean]
    picture: hilltop
    when: cordon_answered
    only: day > 5 and earlier != "the boundary stone at Ayle" and (not who.heir or players > 1)
    promise: You left an answer in the jar.
    risk: Nobody down there could have read it.
    text: The bowser is at the stone. It has been pushed up half a mile of hill, a few feet at a time, with a brick behind the wheel; you can see each place where the brick was. There is a new note in the vinegar. “Thank you. That was all I was waiting for. I have wiped the tap.”
    choices:
      - label: Trust her, and fill every can
        excludes: true
        skill: water
        dice: "+1"
        gains: water +3
        costs: clean -1
        well: "{who} {opens|open} the tap, which smells of bleach, and it runs clear for as long as there is anything to put under it."
        badly: "{who} {fills|fill} the cans in a hurry, slopping a good deal. In the village one chimney is smoking, and by the last can it is not."
      - label: Scald the tap, and call down to her while the cans fill
        skill: water
        dice: "-1"
        gains: [water +2, pain -1]
        well: "{who} {shouts|shout} the news, such as it is, and who is left, and what was for supper. At an upstairs window, a long way down, someone lifts a hand."
        badly: The wind is the wrong way. {who} {goes|go} on calling until the cans run over, and it does some good to have said it.

  - id: distillery-first
    at: place
    only: weather != "storm"
    secrets: setting = remote
    site: distillery
    name: The distillery at Inverlair
    for: [water, clean]
    picture: warehouse
    promise: Its own spring, and spirit strong enough to clean anything.
    risk: The casks have been leaking into a shut warehouse.
    text: The blackbirds on the warehouse roof are walking oddly. You can feel the fumes on your eyes from across the yard. The spring is piped in behind the casks, and along the aisle lie several men who came here with a different idea. This year’s barrels are stencilled to be opened in eighteen years.
    choices:
      - label: Go through the warehouse to the spring tap
        skill: water
        dice: "+2"
        risks: [fight -1, water -1]
        well: "{who} {counts|count} sixty in and sixty out, and {rests|rest} between trips until {who.they} can say the months backwards. The water is as cold as a key."
        badly:
          - text: By the third trip {who} {feels|feel} better than at any time since it began, and {sits|sit} down among the men to tell them about {who.lost}. Getting out takes an hour, and the cans stay.
            when: who.lost != ""
          - text: By the third trip {who} {feels|feel} better than at any time since it began, and {sits|sit} down among the men to tell them all about it. Getting out takes an hour, and the cans stay.
            when: who.lost == ""
      - label: Draw off the cooling tubs, and a jar from the still
        skill: water
        dice: "-1"
        gains: [water +1, clean +1]
        well: "{who} {sees|see} that the tubs outside are fed from the same spring, and {picks|pick} the brass lock on the spirit safe. What is in there would sterilise a spade."
        badly: The tubs have a skin of leaves. {who} {strains|strain} one canful, and {wrings|wring} a jar of raw spirit from the bottom of the still.

  - id: showcave-first
    at: place
    secrets: setting = remote
    site: showcave
    name: The show cave
    for: water
    picture: hilltop
    tags: confinement
    promise: A lake that fell as rain before any of this.
    risk: Some people went down there to wait it out.
    veiled: "There is a lake at the bottom of two hundred steps, and a steady drip just inside the entrance."
    text: The turnstile is tied open. Two hundred steps go down past the Organ and the Witch’s Kitchen, and there are mattresses on every landing. They thought that the air would be cleaner. Far below, somebody seems to be talking in a low, reasonable voice. The guidebook says that this is the water.
    choices:
      - label: Go down to the lake, along the handrail
        skill: stealth
        dice: "+2"
        risks: [pain +1, fight -1]
        well:
          - text: "{who} {steps|step} between the mattresses by feel, and {sinks|sink} the cans in water so still that it is found only by the cold."
            veiled: "{who} {comes|come} back from the lake with every can full."
        badly:
          - text: The light fails at the lake. {who} {climbs|climb} two hundred steps in the dark, with one hand on the rail, and at about the ninetieth there is another hand on it.
            veiled: "The light fails, and {who} {is|are} a long time coming back, and badly shaken."
      - label: Rig the gift shop’s ponchos under the first drips
        trouble: "+1"
        skill: building
        dice: "-1"
        gains: water +2
        well:
          - text: "{who} {strings|string} thirty ponchos under the roof, each draining into the next, within sight of the daylight. By noon the last one is running like a tap."
            veiled: "{who} {strings|string} up thirty ponchos by the entrance, and by noon they run like a tap."
        badly:
          - text: The ponchos sag and dump by turns. {who} {stands|stand} holding up the worst corner while the cans fill, listening to the voice, which has begun to have words in it.
            veiled: "The ponchos sag, and {who} {has|have} to hold up a corner while the cans slowly fill."

  - id: castle-first
    at: place
    secrets: setting = remote
    site: castle
    name: The well at Harl Castle
    for: water
    picture: hilltop
    promise: It held out through two sieges.
    risk: It is two hundred feet to the water.
    text: The portcullis has been let down for the first time in centuries. Some families moved into the keep, with camping stoves, and kept everybody out, and it made no difference. The postern is ajar now. In the well house is a wooden wheel, twice your height, made for a donkey to walk in.
    choices:
      - label: Get into the wheel, and walk
        skill: strength
        dice: "+2"
        risks: fight -1
        well: "{who} {walks|walk} a quarter of a mile for each barrel, in the same place. They come up black and streaming, and the water makes your teeth ring."
        badly: "{who} {stumbles|stumble} with the barrel nearly at the top. It goes down again, and the wheel goes backwards, with {who} inside it like a sock."
      - label: Look for where they kept their own supply
        trouble: "+1"
        skill: people
        dice: "-1"
        gains: water +2
        well: "{who} {thinks|think} about who would have done the carrying, and {looks|look} at the foot of the stairs. There are twenty full bottles, and a chart of whose turn it was, with stars."
        badly: They had stopped trusting each other. {who} {finds|find} the water a bottle at a time, up chimneys and inside sleeping bags, each with a name on it and a line marking the level.

  - id: liner-first
    at: place
    secrets: setting = open
    site: liner
    name: The liner’s lifeboat
    for: [water, food]
    picture: coast
    only: arc != "voice" and not samira.met and not (arc == "storm" and day > 10)
    promise: Sealed water and rations for a hundred and fifty.
    risk: It is wedged in the rocks, and the hatch is shut from inside.
    text: The ship is still out there, white as a block of flats, swinging round her anchor. For a week or so she was lit up every night. This is the only boat that left her. It is orange, and roofed over, and each swell lifts it and lets it down on the reef with a sound like a cupboard closing.
    choices:
      - label: Go out between waves, and force the hatch
        tags: drowning
        skill: water
        dice: "+2"
        risks: [fight -1, clean -1]
        well:
          - text: "{who} {counts|count} the swells and {goes|go} on the seventh. There is only one man inside, in a cook’s jacket. He had not opened more than his share."
            veiled: "{who} {times|time} it well, and the stores have hardly been touched."
        badly:
          - text: The eighth wave is the big one. {who} {is|are} put through the hatch head first, into two feet of what has been washing about in there, and {gets|get} out with one armful.
            veiled: "{who} {times|time} it badly, and {comes|come} back filthy, with one armful."
      - label: Walk the tideline for what has spilled
        trouble: "+1"
        skill: outdoors
        dice: "-1"
        gains: water +2
        well: "{who} {works|work} out where the current would drop things, and there they are, in the next cove: hundreds of silver sachets of water, among the deckchairs."
        badly: "{who} {picks|pick} sachets out of two miles of weed, one by one. There are a great many evening shoes."

  - id: gauges-first
    at: place
    only: arc != "road"
    secrets: setting = remote
    site: gauges
    name: The weather station on Cold Law
    for: water
    picture: hilltop
    promise: The wettest place in the county, and the observer caught all of it.
    risk: Cloud comes down here in a minute.
    text:
      - She read the instruments at nine every morning for thirty-one years. The book is on the sill, and under Remarks she has put “No aircraft”, then “No lights in valley”, then “Observer unwell”. Her big tank is out on the moor, at the end of a line of white posts.
      - text: The gauges will have to be thawed on her stove.
        when: season == "winter"
    choices:
      - label: Follow the posts out to the big tank
        skill: outdoors
        dice: "+2"
        risks: [water -1, fight -1]
        well: The cloud drops, but {who} {has|have} taken a bearing, and {goes|go} from post to post with the cans until the hut comes back.
        badly: In the cloud {who} {makes|make} for the next white post, and it is a woman in a white anorak, sitting down. It is hours before there is another, and the cans are left somewhere on the way.
      - label: Take today’s readings, and empty the gauges
        skill: wits
        dice: "-1"
        gains: [water +1, fight +1]
        well: "{who} {measures|measure} each gauge before tipping it into the can, and {enters|enter} the figures under the last. For Remarks there is “New observer.”"
        badly: "{who} {pours|pour} the gauges into the can, and only then {thinks|think} of measuring. The entry says “Some rain”, but the page has a date on it again."

  - id: cressbeds-first
    at: place
    only: season != "winter"
    secrets: setting = open
    site: cressbeds
    name: The cress beds at Winterwell
    for: [water, food]
    picture: river
    tags: [animal-harm, vermin]
    promise: Water straight out of the chalk, with a salad growing in it.
    risk: Sheep have been dying in the top field.
    veiled: "The cress looks perfect, but it needs scalding, and the water is clean only where the boreholes come up."
    text: The beds go down the valley in shallow steps, green and ticking with water. It looks like the cleanest place on earth. Then you see the little pointed snails, on every stem, and the sheep along the top fence with their swollen jaws. The boreholes come up somewhere under all that leaf.
    choices:
      - label: Fill up at the outfall, and cut as you go
        skill: water
        dice: "+2"
        risks: [water -1, food -1]
        well:
          - text: "{who} {cuts|cut} only what stands clear of the water, and {scalds|scald} it, and {boils|boil} every can from the outfall on the packers’ stove."
            veiled: "{who} {scalds|scald} all the cress, and {boils|boil} every can."
        badly:
          - text: "{who} {packs|pack} the wet cress in with everything else. An hour later there are snails in the bread bag, and round the neck of every bottle."
            veiled: "{who} {packs|pack} the cress wet, and it taints everything else."
      - label: Feel barefoot for a borehole, and pipe it clear
        trouble: "+1"
        skill: water
        dice: "-1"
        gains: water +2
        well:
          - text: "{who} {wades|wade} about until one foot goes numb, and {pushes|push} a length of drainpipe down on the place. The water climbs it unaided, and has touched nothing for forty years."
            veiled: "{who} {finds|find} a borehole with one foot, and {pipes|pipe} up water that has touched nothing."
        badly:
          - text: The drainpipe is a poor fit. {who} {kneels|kneel} in the bed, holding the joint shut with both hands, for as long as the cans take.
            veiled: "The pipe fits badly, and {who} {has|have} to hold it together while the cans fill."

  - id: tanker-first
    at: place
    secrets: setting = open
    site: tanker
    name: The water tanker on Raven Bank
    for: water
    picture: motorway
    tags: [vehicles, heights]
    promise: Twenty tons of drinking water that never reached the town.
    risk: It is hanging over the edge of the road.
    veiled: "A great tank of water is balanced at the edge of the road, and each can that you draw will tip it a little."
    text: The driver had been at the wheel for three days, by his log. The cab has gone through the barrier and hangs over the valley, with him in it, and the weight of the water is all that keeps the back wheels on the road. The valve is at the back. Each can that you fill will tip the balance a little.
    choices:
      - label: Open the valve, and be quick
        skill: water
        dice: "+3"
        risks: [water -2, pain +1]
        excludes: true
        well:
          - text: "{who} {fills|fill} can after can with a palm flat on the tyre, and {shuts|shut} the valve at the moment when it begins to turn."
            veiled: "{who} {fills|fill} can after can, and {shuts|shut} the valve just in time."
        badly:
          - text: The wheels lift quite slowly. {who} {lets|let} go in time, but the cans are hooked to the hose. From the bottom of the valley the horn sounds, and goes on sounding.
            veiled: "The tank goes. {who} {lets|let} go in time, but the cans go with it."
      - label: Pile a wall on the back, stone for can
        trouble: "+1"
        skill: building
        dice: "-1"
        gains: water +2
        well:
          - text: "{who} {takes|take} down six yards of field wall and {stacks|stack} it along the bumper, a stone for every can drawn. The driver stays where he is, looking at the town."
            veiled: "{who} {puts|put} on a stone for every can drawn, and the balance holds."
        badly:
          - text: The stones keep sliding off. {who} {draws|draw} what the few that stay will pay for, and {stops|stop} at the first groan.
            veiled: "The stones will not stay on, and {who} {dares|dare} draw only a little."

  - id: lavender-first
    at: place
    secrets: setting = remote
    site: lavender
    name: The lavender farm
    for: [clean, water]
    picture: farm
    only: season != "winter" and weather != "storm"
    promise: They made their own soap, and had a still.
    risk: Word went round that it kept the thing off.
    text: It was only something that somebody said on the radio. They came from three counties, and stripped the rows to the wood, and lay down between them with bunches tied over their faces. It is the only such field that you have come to that smells lovely. The soap shed is on the other side.
    choices:
      - label: Walk up between the rows to the soap shed
        gains: clean +1
        dice: "+2"
        risks: pain +1
        well: "{who} {keeps|keep} to the ridge of one row, and {steps|step} long where it is needed. There are eight hundred bars on the racks, which would have done more good."
        badly: One man has tied his own bunch over his wife’s, and gone without. {who} {gets|get} to the shed, and {stands|stand} in it, and {comes|come} back with two bars.
      - label: Run the copper still on ditch water
        skill: water
        dice: "-1"
        gains: [water +1, clean +1]
        well: "{who} {feeds|feed} the still with old stalks, and the ditch comes out of the spout drop by drop, pure and faintly scented. There is a pint of oil left in the trap."
        badly: The still leaks at every seam. {who} {pastes|paste} them with mud, and {gets|get} one can and a little oil. Tea will taste of wardrobes for a week.

  - id: oysters-first
    at: place
    secrets: setting = open
    site: oysters
    name: The oyster sheds
    for: [water, clean]
    picture: harbour
    only: arc != "voice" and not samira.met and weather != "storm" and not (arc == "storm" and day > 10)
    promise: The purifying tanks were fed with fresh water, through filters.
    risk: The causeway is under the sea for half of the day.
    text: The sheds stand on an islet, at the end of a road made of weed. Halfway over is a white box on stilts, for people who have misjudged it. Somebody moved into that for good, and has hung curtains. The sea is a line on either hand, and you cannot tell which way it is going.
    choices:
      - label: Hurry over, and fill up at the tanks
        tags: drowning
        excludes: true
        skill: water
        dice: "+2"
        risks: water -2
        well:
          - text: "{who} {sees|see} that the weed is still lying seaward, and {makes|make} two trips, with full cans and a box of filter cartridges."
            veiled: "{who} {makes|make} two trips, with full cans and a box of filters."
        badly:
          - text: The two lines meet. {who} {lets|let} the cans go and {climbs|climb} to the white box, and {sits|sit} out the tide knee to knee with the person who hung the curtains.
            veiled: "{who} {misjudges|misjudge} the time, and it costs the cans and a long wait."
      - label: Work out the tide from the moon, and wait for it
        skill: wits
        dice: "-1"
        gains: water +2
        trouble: "-1"
        well: "{who} {counts|count} back to the last full moon, and {does|do} the sum in the sand. It leaves one safe hour, and the cans are filled and back with the road still dry."
        badly: "{who} {gets|get} two answers, and {trusts|trust} the more cautious. There is time for one trip, at a run."
