scenes:
  - id: crisis2-whirlwind
    at: crisis
    name: The whirlwind
    only: season != "winter" and day > 1 and weather != "fog" and arc != "road" and (arc != "storm" or day > 10)
    text: A grey finger has come down out of the cloud, a mile off, and is feeling along the ground. There are whole branches going round in it. It does not seem to be moving left or right. It is only getting wider.
    strikes: It passes, and for a long time afterwards bits of your stores come down. The finger draws back up into the cloud.
    choices:
      - label: Chain the load to something with roots
        excludes: true
        skill: building
        dice: "+2"
        risks: shelter -3
        well: "{who} {gets|get} three turns round a stump. The bags stand straight out on the chain, and then drop, all present."
        badly: "{who.s} chain holds. It is still there afterwards, with the eyelets of the tarpaulin on it."
      - label: Go across its path, and glean behind it
        skill: outdoors
        dice: "-1"
        gains: shelter +2
        well: "{who} {leads|lead} off at right angles, and it goes by like a train. It has left most of a shed in the next field."
        badly: "{who} {picks|pick} up some good planks where it has been. Then it stops, and wanders back."
  - id: crisis2-soil
    at: crisis
    name: Blowing soil
    only: weather == "clear" and season != "winter" and setting != "town" and arc != "river" and day > 1 and not (arc == "road" and day > 10) and arc != "storm"
    text: Somebody ploughed four hundred acres, and died before sowing them. Now they are getting up. The sun turns brown and goes out, and there is grit between your teeth with your mouth shut.
    strikes: You open your stores, and there is a layer of field all the way through. The wind drops, and the rest of it comes down in the next parish.
    choices:
      - label: Wrap each bundle in a damp shirt
        skill: water
        costs: water -1
        dice: "+3"
        well: "{who} {wrings|wring} out the shirts and {knots|knot} them tight. They come off as stiff as flowerpots, with everything clean inside."
        badly: "{who.s} wet shirts dry in a minute, and after that they are only sieves."
      - label: Follow a fence out of it, blind
        excludes: true
        skill: outdoors
        dice: "+2"
        risks: fight -1
        well: "{who} {goes|go} from post to post with the load, counting, and at ninety there is a sky again."
        badly: The fence that {who} {follows|follow} goes round four sides of the same field. {who.they} cannot open either eye for an hour.
  - id: crisis2-dam
    at: crisis
    name: The farm dam
    only: place != "start" and setting != "town" and season != "winter" and arc != "road"
    text: There is a pond above here, held up by a bank, and its overflow used to be raked every Friday. Water is coming through the bank in a jet as thick as a wrist. While you look, it is as thick as a leg.
    strikes: A slab of the bank gives, and a foot of pond goes through your stores. It is a small pond, and soon it has all gone by.
    choices:
      - label: Start a siphon over the top
        skill: water
        dice: "-1"
        gains: water +2
        well: "{who} {sucks|suck} on a length of hose until it runs. The pond drops a hand’s breadth, into your cans among other places, and the jet droops."
        badly: "{who.s} siphon fills the cans nicely. It would empty the pond in about a month."
      - label: Wade in and clear the overflow
        skill: strength
        dice: "+2"
        risks: [fight -1, clean -1]
        well: "{who} {drags|drag} out a hurdle and a wall of reeds, and the pond goes roaring down the way that it was meant to."
        badly:
          - text: The plug of reeds comes free all at once, and {who} {goes|go} down the spillway with it, over every step.
            tags: drowning
            veiled: "The overflow clears too suddenly, and {who} {is|are} hurt."
  - id: crisis2-foam
    at: crisis
    only: weather != "storm"
    name: Foam
    text: It is coming up out of a ditch, white and shoulder high, with no sound but a faint ticking. Pieces break off and bowl towards your things. Where one has rested on the ground, there is a bleached patch.
    strikes: A drift of it settles on your stores, and sinks in. The rest sinks back into the ditch, ticking.
    choices:
      - label: Kill it with cooking oil
        skill: food
        costs: food -1
        dice: "+3"
        well: It works for jam. {who} {flicks|flick} oil along the front of it, and the whole bank shrinks with a long hiss.
        badly: "{who} {uses|use} up the bottle on the first ten yards. There is half a mile behind that."
      - label: Go in and find the drum that is leaking
        tags: drowning
        skill: machines
        dice: "+2"
        risks: clean -2
        well:
          - text: "{who} {walks|walk} into the white with one arm out, and {finds|find} a tap. It needs a quarter turn."
            veiled: "{who} {finds|find} the tap, and {turns|turn} it off."
        badly:
          - text: "{who} {comes|come} out without having found anything, in clothes that are starting to fall into holes."
            veiled: "{who} {finds|find} nothing, and {ruins|ruin} a set of clothes."
  - id: crisis2-warm-ground
    at: crisis
    name: Warm ground
    only: place != "start" and arc != "river" and weather != "storm"
    tags: fire
    veiled: "The dry ground where you put the bags is hollow underneath, and will not hold them for long."
    text: You chose this spot for the bags because it was so dry. It is also warm. A thread of smoke is standing up out of the ground, and then several, and when you stamp it sounds hollow. Something has been burning under here for weeks.
    strikes: The crust drops, and your stores begin sliding into a red hole. You snatch the rest, and do not stop until the ground is cold.
    choices:
      - label: Cross on your stomach, and draw the bags off
        excludes: true
        skill: stealth
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {slides|slide} out on a plank and back again, five times. The underside of the plank is charcoal."
            veiled: "{who} {fetches|fetch} every bag off along a plank."
        badly:
          - text: "{who.s} elbow goes through. There is no pain at first, and then there is nothing else."
            veiled: "The ground gives, and {who} {hurts|hurt} an arm."
      - label: Trench round it, down to the wet
        skill: water
        dice: "-1"
        gains: water +2
        well:
          - text: "{who} {digs|dig} until the spade sucks. The trench fills from below, sweet enough to bottle, and the smoke stops at its edge."
            veiled: "{who.s} trench keeps the bags safe, and fills with good water."
        badly:
          - text: "{who} {strikes|strike} good water, and {fills|fill} a can. The fire goes by underneath the trench."
            veiled: "{who} {strikes|strike} a canful of good water, but the trench does not save the bags."
  - id: crisis2-sleet
    at: crisis
    name: Sleet
    only: season != "summer" and last_day != "boat"
    tags: illness
    veiled: "The sleet is getting into every bag, and it is hard to care about the covers."
    text: It comes sideways, neither one thing nor the other, and finds the neck of every bag. You have been shivering for an hour. Now you have stopped, and feel rather comfortable, and it seems a pity to bother with the covers.
    strikes: Your stores lie open, filling with grey slush, and you watch with mild interest. Then it slackens, and the shivering comes back, and you are thankful for it.
    choices:
      - label: Know this for what it is, and get sugar down
        skill: medicine
        costs: food -1
        dice: "+3"
        well:
          - text: "{who} {spoons|spoon} golden syrup out of the tin until the shivering comes back. It hurts, and the covers get tied."
            veiled: "The syrup puts heart into {who}, and the covers get tied."
        badly:
          - text: "{who} {knows|know} just what is needed, and {gets|get} most of the syrup on the ground, with fingers like somebody else’s."
            veiled: "{who} {spills|spill} most of the syrup."
      - label: Run the load to cover, and get warm that way
        excludes: true
        skill: strength
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {makes|make} six trips at a trot, swearing, and {steams|steam} like a horse at the end of them."
            veiled: "{who} {gets|get} it all under cover, and {is|are} warm by the end."
        badly:
          - text: On the second trip {who} {sits|sit} down for a moment. It is the hardest thing in the world to get up again.
            veiled: "{who} {gets|get} no further than the second trip."
  - id: crisis2-eclipse
    at: crisis
    name: Dark at noon
    only: weather == "clear" and day > 2 and not (arc == "road" and day > 10)
    text: The light goes thin and brown, and the birds go to bed. It would have been on the news for weeks. There is a bite out of the sun, your things are spread over half an acre, and all round you the animals that work at night are getting up.
    strikes: When the day comes back, there are tracks all through your stores. A blackbird starts the morning over again.
    choices:
      - label: Work out how long it will last, and pack to the minute
        skill: wits
        dice: "+1"
        well: "{who} {makes|make} a pinhole in a card, and {reads|read} off the time in hand. The last strap is done as the stars come out."
        badly: "{who} {allows|allow} twenty minutes for the packing, and there are four."
      - label: Stand over the heap, and talk all through it
        skill: people
        dice: "+2"
        risks: pain +1
        well: "{who} {gives|give} the commentary, loudly, as the man on the television would have. The eyes keep to the edge of the dark."
        badly:
          - text: "{who} {begins|begin} well. Then the ring comes out, and it is the finest thing that {who.they} ever saw, and {who.lost} has missed it by so little."
            when: who.lost != ""
          - text: "{who} {begins|begin} well. Then the ring comes out, and it is the finest thing that {who.they} ever saw, and everybody has missed it by so little."
            when: who.lost == ""
  - id: crisis2-tremor
    at: crisis
    name: The old workings
    text: There is a thud, a long way under your feet, and the water shivers in the cans. They used to pump the old mines round here, day and night. A crack runs across the ground as if it were being drawn, and passes between your bags.
    strikes: The crack opens by a foot, takes some of your stores, and goes no further. The water in the cans stops shivering.
    choices:
      - label: Bridge it, and bring everything to one side
        skill: building
        dice: "-1"
        gains: shelter +2
        well: "{who} {lays|lay} fence panels over it and {slides|slide} the bags across. The far side drops a yard. You keep the panels."
        badly: "{who} {fetches|fetch} some sound fence panels, and {moves|move} it all over. That turns out to be the side that is going down."
      - label: Jump it, and throw things back
        tags: heights
        excludes: true
        skill: strength
        dice: "+2"
        risks: [water -2, food -1]
        well:
          - text: "{who} {pitches|pitch} every bag across, and {follows|follow} them, over a gap that has doubled meanwhile."
            veiled: "{who} {gets|get} every bag to the safe side."
        badly:
          - text: "{who.s} last two throws fall short. You hear the cans going down, knocking, for a good while."
            veiled: "{who.s} last two throws are short, and those cans are gone."
  - id: crisis2-bloom
    at: crisis
    name: Green water
    only: season != "winter" and day > 1 and weather != "storm"
    tags: [illness, animal-harm]
    veiled: "The water in one can has turned bad, and you have been topping up the others from it."
    text: The can that has been standing in the light has a skin on it like spilt paint, blue-green. A blackbird drank from its lid this morning, and is still there. You have been topping up the others from it.
    strikes: You find the same green thread in more of your stores, and out they go. So does the can that began it.
    choices:
      - label: Tip the worst, and scour the rest with sand
        skill: water
        dice: "-1"
        gains: clean +2
        well:
          - text: "{who} {shakes|shake} sand in each can until it squeaks, and {wraps|wrap} them in black plastic against the light."
            veiled: "{who} {scours|scour} every can, and {wraps|wrap} them against the light."
        badly:
          - text: "{who} {leaves|leave} the cans spotless, as far as a hand can reach. It is living in the hollow handles."
            veiled: "{who} {scours|scour} the cans, but cannot reach inside the handles."
      - label: Try a drop of each on your lip
        skill: medicine
        dice: "+2"
        risks: [fight -1, water -1]
        well:
          - text: Two of the cans make {who.s} lip go numb. The others are only water.
            veiled: "{who} {picks|pick} out the two bad cans, and the others are sound."
        badly:
          - text: By the fifth can {who} cannot feel {who.their} tongue, or tell which it was, and the last one gets knocked over.
            veiled: "{who} {loses|lose} track of which can is which, and the last gets knocked over."
  - id: crisis2-moss
    at: crisis
    name: The green place
    only: place != "start" and setting != "town" and season != "winter" and arc != "road"
    text: It was the one level, open spot, as smooth as a bowling green, so you put everything there. The bags are shorter than they were. When you take a step towards them, the whole lawn ripples to its far edge.
    strikes: The moss closes over some of your stores, and is perfectly smooth again. You crawl off with the rest.
    choices:
      - label: Lay a road of brushwood
        skill: outdoors
        dice: "-1"
        gains: shelter +2
        well: "{who} {throws|throw} down armful after armful, and {walks|walk} out on it. Each bag comes up with a kiss. There are poles left over."
        badly: "{who} {cuts|cut} more poles than the job needs, and the bags have not waited."
      - label: Go straight in and heave
        tags: drowning
        excludes: true
        skill: strength
        dice: "+2"
        risks: clean -3
        well:
          - text: "{who} {finds|find} a bottom at thigh depth, and {hands|hand} the bags out backwards overhead."
            veiled: "{who} {brings|bring} every bag back to firm ground."
        badly:
          - text: "{who} {goes|go} in to the armpits, and {gets|get} out only by standing on the bag with the soap and towels."
            veiled: "{who} {comes|come} back filthy, without the soap and towels."
  - id: crisis2-polythene
    at: crisis
    only: arc != "storm" and not told("threat2-sheet")
    name: Loose polythene
    text: An acre of polythene has come off some strawberry farm, and has been crossing the county for days, gathering wire and sticks. It rears over you, grey and breathing. Then it lies down on your things and starts to drag.
    strikes: It moves on, with some of your stores rolled up in it. A hedge gets hold of it, and it lies down.
    choices:
      - label: Stake one edge, and cut it up as it comes
        skill: building
        dice: "-1"
        gains: shelter +2
        well: "{who} {pins|pin} it and {slits|slit} it, and the life goes out of it a strip at a time. It folds into a very good roof."
        badly: "{who} {gets|get} one fine sheet off it. The rest does not notice."
      - label: Crawl under, and bring the bags out
        tags: confinement
        excludes: true
        skill: stealth
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {moves|move} when it lifts and {lies|lie} still when it drops, and {backs|back} out with every strap in one fist."
            veiled: "{who} {comes|come} back with every bag."
        badly:
          - text: It comes down over {who.s} face, and fits. {who.they} {has|have} to bite a hole to breathe through.
            veiled: "{who} {has|have} a bad fright, and {comes|come} back without the bags."
  - id: crisis2-bales
    at: crisis
    name: The bales
    only: setting != "town" and place != "start" and not (place in ["containers", "estuary", "liner", "oysters", "trawler", "smokehouse", "boatyard", "lighthouse", "adit", "airdrop", "incline", "peats", "bothy", "gauges"])
    text: They were stacked three high at the top of the slope, and the bottom row has rotted. The first one sets off quite gently. It weighs as much as a piano, and by the second bounce it is clearing hedges. There are thirty more.
    strikes: One goes over your stores, and leaves them as flat as a page. The others go wide, and lie about at the bottom like cattle.
    choices:
      - label: Get above them, and chock the stack
        excludes: true
        skill: building
        dice: "+2"
        risks: fight -1
        well: "{who} {rams|ram} a gatepost under the next in line. The whole stack leans on it, and settles."
        badly: "{who} {has|have} the chock half in when the top row comes over. One catches {who.them} a glancing blow, like a door."
      - label: Watch where they run, and shift the load aside
        skill: wits
        dice: "+1"
        well: They all follow the same slight hollow. {who} {moves|move} everything eight feet, and they go by like cattle to milking.
        badly: "{who} {picks|pick} the one spot that none has crossed. The next bale is lopsided."
  - id: crisis2-ochre
    at: crisis
    only: arc != "road"
    name: Orange water
    text: A patch of ground bulges, and begins to run bright orange. It smells of old coins. Everything that it touches stays that colour, and it is spreading along the ruts towards the place where you have put the cans.
    strikes: It has soaked up into your stores, and turned them the colour of rust. The bulge sinks, and the flow thins to a stain.
    choices:
      - label: Run it through a bed of chalk and rushes
        skill: water
        dice: "-1"
        gains: clean +2
        well: "{who} {leads|lead} it off through three little ponds. By the third it is clear, and good enough to wash in."
        badly: "{who.s} ponds clear a few bucketfuls for washing. Then they clog, and it takes the old way."
      - label: Cap it with the heaviest thing in reach
        excludes: true
        skill: strength
        dice: "+2"
        risks: water -3
        well: "{who} {walks|walk} a paving slab over, corner by corner, and {lets|let} it fall. There is a hiccup, and no more."
        badly: "{who} {drops|drop} a slab on it, and it comes up instead between the cans, and in at their lids."
  - id: crisis2-icicles
    at: crisis
    name: The thaw
    only: season == "winter" and day > 1 and not (weather in ["rain", "fog", "storm"]) and day != days
    text: For one hour the sun has some warmth in it. You had left the bags under an overhang, for the shelter, and had not looked up. The icicles there are as long as oars, and every one has begun to drip.
    strikes: One lets go, and stands quivering in your stores. The rest come down together, and the overhang is bare.
    choices:
      - label: Knock them down outwards, and keep the ice
        excludes: true
        skill: water
        dice: "-1"
        gains: water +2
        well: "{who} {taps|tap} each at the root with a pole, so that it topples clear. They stack like logs, and will melt clean."
        badly: "{who} {brings|bring} down an armful of clean ice. The tapping has loosened the whole row."
      - label: Slip in underneath, without a sound
        skill: stealth
        dice: "+2"
        risks: fight -1
        well: "{who} {eases|ease} out the last bag, with the drips going down {who.their} neck. Behind {who.them} the row comes down like a portcullis."
        badly: A buckle clinks. One as thick as an arm takes {who} on the collarbone.
  - id: crisis2-hogweed
    at: crisis
    name: Giant hogweed
    only: season == "summer" and day > 1 and not (weather in ["rain", "fog", "storm"])
    tags: gore
    veiled: "The bags have sap on them from some tall white flowers, and are not safe to carry."
    text: You pushed through a stand of tall white flowers to get here, and the broken stems wept over the bags. That was an hour ago, and the light has been working on it. Now there are blisters coming up, the size of eggs, wherever a strap has touched.
    strikes: More of your stores have the sap on them, and cannot be picked up. You leave them among the stems, and carry the rest out in your sleeves.
    choices:
      - label: Get into the shade, and wash everything
        skill: medicine
        costs: water -1
        dice: "+3"
        well:
          - text: It is the light that sets it off. {who} {sluices|sluice} skin and straps under a blanket, and no new blisters come.
            veiled: "{who} {washes|wash} it all off, in the shade."
        badly:
          - text: "{who} {washes|wash} it all with care, and only {spreads|spread} it thinner."
            veiled: "{who.s} washing only spreads it."
      - label: Cut off the straps, and rig new ones
        skill: building
        dice: "+2"
        risks: shelter -2
        well:
          - text: "{who} {works|work} with bread bags on both hands, and {makes|make} a better harness out of the hem of the tarpaulin."
            veiled: "{who} {makes|make} a better harness out of the tarpaulin."
        badly:
          - text: "{who} {cuts|cut} up the tarpaulin for new straps, using the same knife."
            veiled: "{who} {spoils|spoil} the tarpaulin, and the new straps are no safer."
  - id: crisis2-mizzle
    at: crisis
    name: Small rain
    only: season != "summer" and weather != "snow" and weather != "storm" and day != days and day > 1 and season != "winter"
    text: It is hardly rain at all. It hangs in the air, and goes upwards as readily as down, and has got under every cover that you have. The matches have turned to paste. The cardboard is going soft, one box after another.
    strikes: You pick up box after box of your stores, and the bottoms stay where they were. It leaves off without your noticing when.
    choices:
      - label: Wax every seam with candle ends
        skill: building
        dice: "-1"
        gains: shelter +2
        well: "{who} {rubs|rub} wax into the covers until the wet stands on them in beads. They will turn far worse than this now."
        badly: "{who} {makes|make} the covers properly waterproof, with the damp inside them."
      - label: Bed it all in your rice and salt
        skill: food
        dice: "+2"
        risks: food -3
        well: "{who} {packs|pack} the things that matter in dry rice, and by the time the air clears they rattle again."
        badly: The rice takes up the wet, as {who} said that it would, and goes on taking it, and bursts its bags.
  - id: crisis2-pylon
    at: crisis
    only: day > 1 and weather != "fog"
    name: The pylon
    text: One of the great pylons has gone down on its knees, over towards the skyline. Its cables are pulling on the next, and that one bows, and pulls on the next. You follow the line with your eye. It passes directly over your things.
    strikes: A cable as thick as a wrist comes down across your stores, and saws. Then the next pylon holds, and the line hangs quiet.
    choices:
      - label: Knock out the shackle, and break the chain
        excludes: true
        skill: machines
        dice: "+2"
        risks: fight -1
        well: "{who} {drives|drive} out one pin at the nearest mast. The cables go whipping away out of sight, and the rest of the line stands."
        badly: The pin is under forty tons of pull. {who.s} hammer comes back faster than it went.
      - label: Count the falls, and carry what there is time for
        skill: wits
        costs: shelter -1
        dice: "+3"
        well: They go every fifty seconds. {who} {leaves|leave} the poles, {takes|take} all the rest, and {has|have} eight seconds over.
        badly: "{who} {leaves|leave} the poles to save time. The far pylons go down three at a time."
  - id: crisis2-satellite
    at: crisis
    only: weather == "clear" and day > 1 and not (arc == "road" and day > 10)
    name: The falling satellite
    tags: fire
    veiled: "Pieces of an old satellite are coming down all round you, and the bags are in the open."
    text: A star crosses the daytime sky, slowly, shedding smaller ones. There has been nobody to keep them up there. A minute later comes the bang, and then hot scraps begin pattering all round you, and wherever one lands there is a little flame.
    strikes: A piece with a serial number on it melts its way down through your stores. The pattering thins, and stops, and the little flames go out.
    choices:
      - label: Douse each piece as it lands
        skill: water
        costs: water -1
        dice: "+2"
        well:
          - text: "{who} {goes|go} about with a can and a cup, and {puts|put} out thirty-one small fires. One was part of a camera."
            veiled: "{who} {gets|get} to all thirty-one pieces before they do any harm."
        badly:
          - text: "{who} {pours|pour} water on a white one, and it spits, and burns the brighter for it."
            veiled: "{who} {pours|pour} water on one piece, and it is the wrong thing to do."
      - label: Drag the biggest piece over the bags
        skill: strength
        dice: "-1"
        gains: shelter +2
        well:
          - text: The biggest piece is a curved panel, made for worse than this. {who} {props|prop} it over everything, and the scraps skip off. It comes away with you.
            veiled: "{who} {props|prop} a curved panel over everything, and afterwards it comes home with you."
        badly:
          - text: "{who} {gets|get} a panel that will roof anything, but it is ten minutes before it is cool enough to move."
            veiled: "{who} {gets|get} a fine panel for a roof, ten minutes too late for the bags."
  - id: crisis2-bourne
    at: crisis
    name: The spring under the floor
    only: day > 2 and season != "summer" and arc != "winter" and arc != "road" and not (home in ["the mill", "the lock-keeper’s house"])
    text: An old map, picked up for kindling, shows a stream where there is no stream. The waterworks must have been drinking it for a century. Now the ditches here are all running, and on the map the blue line goes straight through {home}.
    strikes: It has come up through the floor, quite clear, and is running through your stores. It finds its own way out under the step, and keeps to that.
    choices:
      - label: Go back and give it a channel
        skill: water
        dice: "-1"
        gains: water +2
        well: "{who} {lifts|lift} a line of floor and {lets|let} it through. You now have running water, in at the back and out at the front."
        badly: "{who} {digs|dig} a channel, and {fills|fill} every jug from it. The stream remembers a different way."
      - label: Go back and get everything up on trestles
        skill: building
        dice: "+2"
        risks: shelter -3
        well: "{who} {knocks|knock} up a staging out of the beds, and the stream goes by beneath it."
        badly: "{who} {knocks|knock} up some trestles out of pallets. Their legs sink into the wet floor, one side first."
  - id: crisis2-slurry
    at: crisis
    name: The lagoon
    only: place != "start" and setting != "town" and not (place in ["containers", "estuary", "liner", "oysters", "trawler", "smokehouse", "boatyard", "lighthouse", "adit", "airdrop", "incline", "peats", "bothy", "gauges"]) and season != "winter"
    text: The smell comes first. Somewhere uphill a dairy’s slurry store has been filling since the last milking, and its wall has just let go. It is coming down the track at a walk, knee deep, with a crust on it and a bucket riding on the crust.
    strikes: It folds itself over your stores. The rest goes by, with the bucket, and the track drains.
    choices:
      - label: Hang a gate across, and turn it down the field
        excludes: true
        skill: building
        dice: "+2"
        risks: clean -3
        well: "{who} {wedges|wedge} the gate at a slant and {backs|back} it with tin. The whole brown procession turns left."
        badly:
          - text: "{who} {is|are} behind the gate, holding it, when it comes over the top bar."
            tags: drowning
            veiled: "The gate does not turn it, and {who} will need a wash."
      - label: Hoist the load into a tree
        skill: machines
        dice: "-1"
        gains: shelter +2
        well: "{who} {finds|find} a block and sixty yards of good rope, and the bags swing overhead while it goes by."
        badly: "{who} {finds|find} a block and a fine long rope, and {has|have} half the load in the air when the time is up."
  - id: crisis2-clay
    at: crisis
    name: Clay
    only: place != "start" and season != "summer" and setting != "town" and season != "winter"
    text: The short way crosses a field that looked firm. By the middle each boot weighs a stone, and the load has to be put down at every tenth step, and is harder each time to pull up. The far gate has not come any nearer.
    strikes: You have to leave some of your stores standing in the field, like a small grave. Without them, you reach the gate.
    choices:
      - label: Make a sledge out of a feed trough
        excludes: true
        skill: building
        dice: "-1"
        gains: shelter +2
        well: "{who} {unbolts|unbolt} its legs, and it glides. On the far side it turns over and becomes a length of guttering."
        badly: "{who} {gets|get} a good sheet of zinc out of it. As a sledge it simply ploughs."
      - label: Call the step, and do not let it stop
        skill: people
        dice: "+2"
        risks: fight -1
        well: "{who} {counts|count} aloud, in a voice that will not hear of anything else, and at nine hundred there is the gate."
        badly: "{who.s} voice gives out at three hundred. {who.they} {stands|stand} in the middle of all that brown, with no wish to be anywhere."
  - id: crisis2-quarry
    at: crisis
    name: The quarry
    only: place != "start" and setting != "town" and place != "quarry"
    text: There is a quarry over the hill. They had drilled and charged the whole face, on the last day that anyone went to work. It has been sweating ever since. One hole goes off by itself, and after a pause stones start arriving. There were sixty holes.
    strikes: A rock the size of a loaf drops out of the sky on to your stores. The rest of the face goes in one long roll, and there is no more to come.
    choices:
      - label: Find the shot wire, and have it all over at once
        excludes: true
        skill: machines
        dice: "+2"
        risks: fight -1
        well: "{who} {stows|stow} the bags under a bank, and {touches|touch} two wires to a torch battery. The hill shrugs, once, and is finished."
        badly: "{who} {is|are} still following the wire when the next hole goes. For the rest of the day the world has no sound in it."
      - label: Find where nothing is landing
        skill: outdoors
        dice: "+1"
        well: "{who} {notices|notice} a strip where the moss is unmarked, close in under a bank, and {gets|get} everything into it."
        badly: "{who} {moves|move} it all to a place with no stones on it. That is because those holes have not gone off yet."
