scenes:
  - id: reservoir-first
    at: place
    only: arc != "river" and weather != "storm"
    secrets: setting = open
    site: reservoir
    name: The reservoir at High Scar
    for: water
    picture: reservoir
    promise: A mile of water, above everything that died.
    risk: It is five miles, all uphill.
    text:
      - It lies there, the colour of the sky. The valve tower is at the end of a gated footbridge, and a heron has been left in charge. The level has dropped, and between you and the edge is forty yards of crusted grey mud.
      - text: The frost has hardened only the top inch.
        when: season == "winter"
    choices:
      - label: Cross the mud with the cans
        skill: strength
        dice: "+2"
        risks: water -2
        well: "{who} {follows|follow} the top of an old field wall, just under the crust, and {fills|fill} up where it is deep and brown as tea."
        badly:
          - text: Going out is easy. Coming back, loaded, {who} {sinks|sink} to the thighs, and must choose between the cans and the legs.
            tags: confinement
            veiled: "The mud will not bear a load, and {who} {has|have} to leave the cans."
      - label: Get into the tower, and open the town main
        skill: machines
        dice: "-1"
        gains: water +2
        sets: reservoir_opened
        well: The town main takes ninety turns of the wheel. At the sixtieth {who} {feels|feel} it through the floor, setting off for town by itself.
        badly: The wheel gives eleven turns and seizes. {who} {fills|fill} up from the leak round the spindle. Something, at least, has gone down the pipe.

  - id: fountain-main
    at: place
    only: not who.heir or players > 1
    secrets: setting = open
    site: fountain
    name: The market fountain
    for: water
    picture: high-street
    when: reservoir_opened
    promise: The main that you opened has to come out somewhere.
    risk: It is coming out everywhere.
    text: You hear it two streets away. Every tap that was left on in hope is running, and water is coming down the steps of the bank. In the square, the stone dolphin has cleared its throat.
    choices:
      - label: Go from door to door, turning off taps
        skill: water
        dice: "-1"
        gains: water +3
        well: With each one that {who} {shuts|shut}, the dolphin spits a little higher. By noon it is hitting the war memorial.
        badly: Most have a glass standing under them, by a bed. {who} {does|do} one street, which is enough to fill the cans.
      - label: Get under it with a bar of soap
        skill: water
        gains: [clean +1, fight +1]
        trouble: "+1"
        well: "{who} {stands|stand} in the basin, in the middle of the market place, without a stitch on, roaring. The cans fill themselves."
        badly: The water is so cold that {who} can only bark. The cans float off down Sheep Street, and it is worth it.

  - id: spring-first
    at: place
    secrets: setting = open
    site: spring
    name: The Lady Well
    for: water
    picture: woods
    promise: It has not failed in eight hundred years.
    risk: People went there to be cured.
    text: It comes out of the hill as thick as a wrist. The thorn above it is tied all over with rags, hundreds, still bright. Those who tied them are lying round the pool, and one is in it.
    choices:
      - label: Climb above them, to where it leaves the rock
        skill: water
        dice: "+1"
        risks: fight -1
        well: "{who} {wedges|wedge} a boot in the thorn and {holds|hold} each can to the stone. It has touched nothing since it was rain."
        badly:
          text: The moss comes off like a rug. {who} {lands|land} on one hand, among the pilgrims.
          sets: who.turn_hurt
      - label: Lift him out, and let the pool run clear
        excludes: true
        skill: medicine
        costs: clean -1
        gains: water +2
        sets: [spring_cleared, turn_buried = spring, turn_buried_from = the Lady Well]
        well: "{who} {lays|lay} him with the rest, under bracken and stones, and {scours|scour} the basin with sand. In an hour there are pins and pennies shining at the bottom."
        badly:
          - text: He has to be lifted more than once. {who} {covers|cover} him with stones, and {fills|fill} the cans from the lip, where it is running clear.
            tags: gore
            veiled: "It is a hard job. {who} {covers|cover} him with stones, and {fills|fill} the cans from the lip."

  - id: spring-again
    at: place
    secrets: setting = open
    site: spring
    name: The Lady Well
    for: water
    picture: woods
    when: spring_cleared
    only: day > 4 and weather != "storm" and earlier != "the Lady Well" and (not who.heir or players > 1)
    promise: You cleaned it, and it has had time to settle.
    risk: There is a bare twig on the thorn.
    text: Deer have been drinking here. The stones that you piled have not been moved, and the pool is so clear that it looks empty. The rags lift and drop.
    choices:
      - label: Tie on a rag, and fill the cans slowly
        skill: water
        dice: "-1"
        gains: pain -1
        well:
          - text: "{who} {tears|tear} a strip from a shirt, for {who.lost}. It is too late to ask for anything, so it is only a strip of shirt, and the cans come up brimming."
            when: who.lost != ""
          - text: "{who} {tears|tear} a strip from a shirt, for the latest of the dead. It is too late to ask for anything, so it is only a strip of shirt, and the cans come up brimming."
            when: who.lost == ""
        badly: "{who} cannot get the knot to hold, and then cannot see it. Not much water is drawn, but some is shed."
      - label: Lead it down to the lane in guttering
        skill: building
        costs: shelter -1
        gains: water +3
        well: "{who} {props|prop} nine lengths on forked sticks. It arrives at the stile a moment after {who.they} {does|do}."
        badly: Every joint drips. What reaches the lane is thin as a bootlace, and {who} {sits|sit} by it until the cans are full.

  - id: brewery-first
    at: place
    only: not told("threat-cellar")
    secrets: setting = town
    site: brewery
    name: The Three Tuns brewery
    for: water
    picture: warehouse
    promise: It has its own borehole.
    risk: The vats have been working with nobody to air the place.
    tags: animal-harm
    veiled: "The tap from the borehole is in the cellar, and the air down there is bad."
    text: The tap from the borehole is in the cellar. On the fourth step down lies a cat, and on the sixth a man who went to see about the cat. There is no smell at all.
    choices:
      - label: Hold your breath, and run for the tap
        tags: confinement
        skill: strength
        dice: "+3"
        risks: [fight -1, water -2]
        well:
          - text: Forty seconds down, forty back. {who} {does|do} it nine times, with sparkles at the edges of things, and never once {breathes|breathe} in.
            veiled: "{who} {makes|make} nine quick trips, and {fills|fill} every can."
        badly:
          - text: On the third trip {who} {gasps|gasp}. It is like being hit with a plank. {who.they} {wakes|wake} on the top step, and the cans are still down there.
            veiled: "The third trip goes wrong, and {who} {has|have} to leave the cans."
      - label: Open the hatches, and drain the tank in the loft
        skill: water
        dice: "-1"
        gains: water +2
        sets: brewery_aired
        well:
          - text: "{who} {knows|know} that brewers let things run downhill, and {climbs|climb}. The top tank is full of plain water that was going to be mild."
            veiled: "{who} {finds|find} the top tank full of plain water."
        badly:
          - text: The loft tank is down to its last foot. {who} {bails|bail} it with a tankard, and {props|prop} the cellar hatches wide before leaving.
            veiled: "{who} {bails|bail} the last foot from the tank, and {props|prop} the cellar hatches wide."

  - id: brewery-again
    at: place
    secrets: setting = town
    site: brewery
    name: The Three Tuns brewery
    for: [water, food]
    picture: warehouse
    when: brewery_aired
    only: day > 4 and weather != "storm" and earlier != "the Three Tuns brewery" and (not who.heir or players > 1) and not shaz.player and not tilly.player
    promise: The cellar has had days to air.
    risk: The man is still on the stairs.
    tags: animal-harm
    veiled: "The cellar has aired. Past the man on the stairs are the tap, some barley, and a great deal of beer."
    text: A wren is going in and out of the hatch that you opened, and seems none the worse. Past the sixth step you can see the brass tap, and sacks of barley, and a great deal of beer.
    choices:
      - label: Carry him up, and then fill the casks
        excludes: true
        skill: medicine
        gains: water +2
        costs: clean -1
        sets: [turn_buried = brewery, turn_buried_from = the Three Tuns brewery]
        well:
          - text: "{who} {puts|put} him in the hop garden, with the cat. Then it is only a matter of turning a tap, and rolling barrels up a plank."
            veiled: "{who} {buries|bury} him in the hop garden, and {rolls|roll} up barrel after barrel."
        badly:
          - text: He is a big man, and the stairs turn. When that is done, {who} can manage one firkin.
            veiled: "When he has been carried up, {who} can manage one firkin."
      - label: Step over him, and try the beer
        skill: food
        dice: "+1"
        gains: pain -1
        risks: water -1
        well:
          - text: "{who} {has|have} exactly one pint, sitting on the barley, and then {works|work} like two people."
            veiled: "{who} {has|have} one pint, and then {works|work} like two people."
        badly:
          - text: "{who} {has|have} one for {who.lost}, and one for the man, and one for the cat. Somebody leaves a bung out."
            veiled: "{who} {has|have} one for {who.lost}, and several more. Somebody leaves a bung out."
            when: who.lost != ""
          - text: "{who} {has|have} one for absent friends, and one for the man, and one for the cat. Somebody leaves a bung out."
            veiled: "{who} {has|have} one for absent friends, and several more. Somebody leaves a bung out."
            when: who.lost == ""

  - id: flats-first
    at: place
    secrets: setting = town
    site: flats
    name: The flats at Corunna Court
    for: [water, food]
    picture: flats
    promise: Sixty baths, filled when the radio said to.
    risk: A tea towel on the handle means that someone is in.
    text: They had a system. You tied a tea towel to your door when you no longer needed calling on. On the ground floor it is every door, and the caretaker’s stands ajar.
    choices:
      - label: Put a shoulder to the nearest
        skill: strength
        dice: "+2"
        risks: [pain +1, clean -1]
        sets: [turn_robbed = flats, turn_robbed_from = the flats at Corunna Court]
        well: The chain pops. {who} {keeps|keep} the bedroom door shut, and {finds|find} the bath full to the overflow, under cling film.
        badly:
          - text: This one had gone to lie in the bath, at the end, for the coolness. {who} {has|have} the jug in before seeing.
            tags: drowning
            veiled: "Somebody is at home in this one, and {who} {finds|find} it out too late."
      - label: Borrow the caretaker’s keys, and look for bare handles
        skill: wits
        dice: "-1"
        gains: water +2
        sets: [turn_keys = flats, turn_keys_from = the flats at Corunna Court]
        well: The caretaker’s book says who was away. {who} {lets|let} {who.themself} into number 41, where a neighbour filled the bath in case they came back.
        badly: It is eight floors to a bare handle. {who} {brings|bring} down two cans, and the keys, with knees like string.

  - id: offices-first
    at: place
    secrets: setting = town
    site: offices
    name: The insurance offices
    for: water
    picture: flats
    promise: A water cooler on every floor, and spares.
    risk: The spares are at the top.
    text: They were sent home early on, so there is nobody here at all. It is the most restful place you have been. On the ninth floor stand thirty blue bottles, each the weight of a calf.
    choices:
      - label: Lower them down the lift shaft on the window cleaner’s rope
        skill: building
        dice: "+2"
        risks: water -2
        sets: [turn_rope = offices, turn_rope_from = the insurance offices]
        well: "{who} {takes|take} a turn round a filing cabinet, and they go down one by one, glugging. The rope is too good to leave."
        badly: The third slips its knot, and lands on the first two. {who} {coils|coil} up the rope, listening to it drain.
      - label: Carry them, one at a time
        skill: strength
        dice: "-1"
        gains: water +2
        well: A hundred and sixty stairs. {who} {gets|get} to know the motto on each landing, and by the last trip {is|are} answering back.
        badly: After two bottles {who.s} legs resign. {who} {sits|sit} at the desk of someone in Claims, and {waters|water} her fern.

  - id: dairy-first
    at: place
    secrets: setting = remote
    site: dairy
    name: The dairy at Nether Fold
    for: [water, clean]
    picture: farm
    promise: A steel tanker of rinsing water, and drums of steriliser.
    risk: Nobody let the bull out, so he did it himself.
    text: The herd has gone off over the hill. The bull has stayed, in the yard, between you and the parlour, with part of a gate round his neck. It has done nothing for his temper.
    choices:
      - label: Slip along the wall while he is facing away
        skill: stealth
        dice: "+2"
        risks: [water -1, fight -1]
        well: "{who} {moves|move} when he chews and {stops|stop} when he stops. Eight cans go out through the calf door."
        badly: He is not facing away. {who} {goes|go} over the midden wall head first, and {hears|hear} the cans being killed.
      - label: Talk to him, and lift the gate off
        excludes: true
        skill: outdoors
        needs: 4
        trouble: "-2"
        sets: dairy_freed
        well: It takes an hour to walk ten yards. The bull lowers his head, and {who} {draws|draw} the gate off like a jumper. After that the yard is yours.
        badly: "{who} {has|have} one bar in hand when he backs away, and it comes off with a noise like a dropped piano. He leaves through the hedge, and you hear him complaining across three fields."

  - id: dairy-again
    at: place
    secrets: setting = remote
    site: dairy
    name: The dairy at Nether Fold
    for: [food, water]
    picture: farm
    when: dairy_freed
    only: day > 4 and earlier != "the dairy at Nether Fold" and not told("crisis2-cow")
    promise: With the gate off his neck, he went and fetched the herd.
    risk: They have got out of the habit of people.
    text: The cows are standing at the parlour door at the proper time, all that are left, with calves at foot. The bull is lying by the trough. He looks at you, and goes on chewing.
    choices:
      - label: Find the quietest, and milk her
        skill: outdoors
        dice: "-1"
        gains: food +2
        well: "{who} {leans|lean} a forehead into her side. It is like leaning on a warm wall, and the pail rings and then purrs."
        badly: She puts her foot in the first pail. {who} {gets|get} the second away, with some hairs in it.
      - label: Follow them, to see where they drink
        skill: outdoors
        dice: "+1"
        gains: water +1
        trouble: "+1"
        well: The cows lead {who} in single file to a stone trough under an ash, with a spring in it that is on no map.
        badly: The cows go three miles, and drink from a ditch. {who} {fills|fill} a can upstream of them.

  - id: baths-first
    at: place
    secrets: setting = town
    site: baths
    name: The municipal baths
    for: [clean, water]
    picture: high-street
    promise: Half a million litres, and chlorine by the drum.
    risk: Something has leaked in the plant room.
    text: Light wobbles on the ceiling, and a float is making its slow way round the deep end. From under the plant-room door comes a thread of yellowish air that has turned the handle green.
    choices:
      - label: Wet a towel, and go in for the drums
        tags: illness
        skill: medicine
        dice: "+2"
        gains: clean +1
        risks: [fight -1, pain +1]
        well:
          - text: "{who} {stays|stay} high, where the air is, and {walks|walk} two sealed drums out on their rims."
            veiled: "{who} {walks|walk} two sealed drums out on their rims."
        badly:
          - text: "{who} {gets|get} one drum and one breath. For an hour afterwards it is like listening to {who.lost} again, from the inside."
            veiled: "{who} {gets|get} one drum, and a bad hour of thinking about {who.lost}."
            when: who.lost != ""
          - text: "{who} {gets|get} one drum and one breath. For an hour afterwards every breath has a saw in it."
            veiled: "{who} {gets|get} one drum, and a bad hour with it."
            when: who.lost == ""
      - label: Dip from the pool, and strain it through the sand filter
        skill: water
        dice: "-1"
        gains: water +2
        well: "{who} {rigs|rig} a bucket of sand over a bucket of charcoal. It tastes of Saturday mornings, but it will do."
        badly: The sand filter works at a drip. {who} {sits|sit} on the lifeguard’s chair, guarding two cans until they are full.

  - id: canal-first
    at: place
    only: arc != "river"
    secrets: setting = open
    site: canal
    name: The narrowboats at Tanner’s Cut
    for: [water, shelter]
    picture: river
    promise: Every boat has a tank.
    risk: The pound is draining, and they are hanging by their ropes.
    text:
      - A gate has failed somewhere below. Nine boats lie tilted against the bank with their flowerpots sliding off, and the mooring lines are so tight that they tick.
      - text: The ice has gone down with the water, in plates.
        when: season == "winter"
    choices:
      - label: Go aboard, and pump out the tanks
        excludes: true
        skill: water
        dice: "+2"
        risks: [water -1, fight -1]
        well: "{who} {works|work} along the slope of one galley after another, and {is|are} off the Kingfisher a full minute before her rope goes."
        badly: The line parts while {who} {is|are} below. The boat lies down, and the stove, the crockery and the cans all arrive together.
      - label: Ease each one down on to the mud first
        skill: building
        dice: "-1"
        gains: [water +1, shelter +1]
        sets: [turn_rope = canal, turn_rope_from = the narrowboats at Tanner’s Cut]
        well: "{who} {pays|pay} out line until all nine sit level, like hens. Then there are tanks, tarpaulins, and no further use for the rope."
        badly: Two boats go down gently and seven do not. {who} {salvages|salvage} a tank, a hatch cover and a heap of line.

  - id: marathon-first
    at: place
    secrets: setting = open
    site: marathon
    name: The marathon route
    for: water
    picture: bridge
    promise: They had set out the drinks before it was called off.
    risk: The best table is on the bridge, and a barge has hit it.
    text: The barriers are up, and the banner says YOU’VE GOT THIS. At mile nine there are pallets of little bottles, out on the middle span, which has a step in it that was not there before.
    choices:
      - label: Run out and back, a case at a time
        skill: strength
        dice: "+2"
        risks: water -2
        well: "{who} {does|do} thirty lengths, with the deck nodding underfoot, and on the last one {goes|go} through the tape."
        badly:
          - text: The span drops another foot. {who} {makes|make} the bank, and {watches|watch} the pallets slide off, and the cans that were left beside them.
            tags: heights
            veiled: "{who} {gets|get} back to the bank, but the pallets and the cans are lost."
      - label: Glean the early miles with the marshals’ handcart
        skill: outdoors
        dice: "-1"
        gains: water +2
        sets: [turn_cart = marathon, turn_cart_from = the marathon route]
        well: The bottles have blown into every hedge from the start to mile four. {who} {picks|pick} them like fruit, and the cart runs sweetly.
        badly: Foxes have bitten most, for fun. {who} {pushes|push} the cart six miles for what would go in a wardrobe drawer.

  - id: golf-first
    at: place
    only: not told("road-break")
    secrets: setting = remote
    site: golf
    name: The golf club
    for: [water, food]
    picture: hilltop
    promise: The greens had a tank as big as a house.
    risk: Some of it was dosed with weedkiller.
    text: The fairways have gone back to being fields. Behind the eighteenth are two black tanks, and the labels have washed off both. In the clubhouse the captain’s board has been brought up to date in biro.
    choices:
      - label: Taste a drop from each
        skill: water
        dice: "+2"
        risks: [water -2, fight -1]
        well: "{who} {looks|look} first at what has grown under the two taps, and {needs|need} to taste only one."
        badly: Both samples taste of tank. {who} {chooses|choose} the left, and {tops|top} up half your cans before the lips go numb.
      - label: Find the greenkeeper’s diary, and his buggy
        skill: wits
        dice: "-1"
        gains: water +2
        sets: [turn_cart = golf, turn_cart_from = the golf club]
        well: The diary says, “Left one dosed, right one sweet, Major Ellis a pig.” {who} {fills|fill} up from the right, and {tows|tow} it off on the buggy’s trailer.
        badly: The diary is all about moles. {who} {plays|play} safe with the soda water from the bar, and {wheels|wheel} it off on the trailer.

  - id: quarry-first
    at: place
    secrets: setting = open
    site: quarry
    name: The quarry pool
    for: water
    picture: reservoir
    tags: heights
    promise: Deep, cold, and nothing drains into it.
    risk: It is a long way below the rim.
    veiled: "There is plenty of water in the quarry. The quick way to it is by the club’s ropes, and the slow way by a road that has half slid."
    text: The water is a green that you have only seen in bottles. The climbing club’s ropes still hang down the face. The old haul road goes round the other way, and half of it has slid.
    choices:
      - label: Go down the club’s ropes, and haul the cans up
        skill: strength
        dice: "+2"
        risks: fight -1
        sets: [turn_rope = quarry, turn_rope_from = the quarry pool]
        well:
          - text: "{who} {walks|walk} backwards off the edge, and it is the first fright for weeks that has been any fun. The best rope comes home too."
            veiled: "{who} {fetches|fetch} the water, and rather {enjoys|enjoy} it, and {brings|bring} the best rope home."
        badly:
          text:
            - text: The rope is sound, but {who.s} grip is not. Twenty feet of it go through one hand. {who.they} {keeps|keep} it, having paid for it.
              veiled: "{who} {hurts|hurt} a hand on the rope, and {keeps|keep} the rope."
          sets: who.turn_hurt
      - label: Dig out the haul road
        skill: strength
        dice: "-1"
        gains: water +2
        trouble: "+1"
        well:
          - text: "{who} {cuts|cut} a shelf two boots wide across the slip, and after that it is a stroll."
            veiled: "{who} {digs|dig} a path across the slip, and the rest is easy carrying."
        badly:
          - text: The road slides again behind every trip. {who} {brings|bring} up two loads, and {digs|dig} the same path for each.
            veiled: "{who} {has|have} to dig the path afresh for each of two loads."

  - id: cemetery-first
    at: place
    secrets: setting = open
    site: cemetery
    name: The cemetery standpipe
    for: water
    picture: church
    promise: It runs off its own spring, for the flowers.
    risk: It is where they brought everyone, while they still did.
    text: The graves go on in order, and then there is a trench, and then a yellow digger with the door open. The tap is at the bottom of the slope. The spring that feeds it is at the top, beyond all that.
    choices:
      - label: Use the tap, and boil it twice
        skill: water
        dice: "+2"
        risks: clean -2
        well: "{who} {traces|trace} the pipe first, and it is sound iron all the way. There is even a rack of watering cans."
        badly: It runs clear for three cans. The fourth is cloudy, and {who} {has|have} been rinsing everything in it.
      - label: Walk up past the trench, reading the markers
        skill: people
        dice: "-1"
        gains: water +2
        risks: pain +1
        sets: cemetery_read
        well: The markers are lolly sticks, in marker pen. {who} {reads|read} them all, and {comes|come} to the spring feeling accompanied. There are some blank ones in a jar.
        badly:
          - text: "{who} {knows|know} eleven of them. The cans get filled, somehow. There are blank sticks in a jar, and none says {who.lost}."
            when: who.lost != ""
          - text: "{who} {knows|know} eleven of them. The cans get filled, somehow. There are blank sticks in a jar, and more names than sticks."
            when: who.lost == ""

  - id: cemetery-again
    at: place
    secrets: setting = open
    site: cemetery
    name: The cemetery standpipe
    for: water
    picture: church
    when: cemetery_read
    only: day > 5 and earlier != "the cemetery standpipe" and (not who.heir or players > 1)
    promise: You know the way to the spring now.
    risk: There were blank markers in that jar.
    text: The weather has been at the names. Another few weeks, and it will be a field of little sticks. The marker pen is hanging by its string from the digger’s door.
    choices:
      - label: Ink them in again, and add your own
        skill: people
        dice: "-1"
        gains: [pain -1, fight +1]
        well:
          - text: "{who} {does|do} all four hundred, and then one more, at the top, by the water. It says {who.lost}. The cans have been filling all the while."
            when: who.lost != ""
          - text: "{who} {does|do} all four hundred, and then one more, at the top, by the water. It is the one that was missing. The cans have been filling all the while."
            when: who.lost == ""
        badly:
          - text: The pen gives out in the third row. {who} {scratches|scratch} {who.lost} on a slate with a nail, which will last longer anyway.
            when: who.lost != ""
          - text: The pen gives out in the third row. {who} {scratches|scratch} one name on a slate with a nail, which will last longer anyway.
            when: who.lost == ""
      - label: Start the digger, close the trench, and keep the spring clean
        tags: vehicles
        excludes: true
        skill: machines
        gains: [water +2, clean +1]
        trouble: "+2"
        well:
          - text: It catches at the third try. {who} {draws|draw} the earth over them in long, level strokes, like making a bed.
            veiled: "{who} {closes|close} the whole trench, and {leaves|leave} it level."
        badly:
          - text: The diesel lasts for the upper half, which is the half that matters. The noise hangs about {who} for hours.
            veiled: "{who} {closes|close} the half that matters, with a great deal of noise."

  - id: station-first
    at: place
    secrets: setting = town
    site: station
    name: The ambulance station
    for: [water, clean]
    picture: hospital
    tags: [illness, vehicles]
    promise: A wash-down tank, and whatever they had left.
    risk: They brought it all back here on their clothes.
    veiled: "The stores here are untouched, but the way to them is through the mess room, where the last shift is."
    text: One ambulance is in, very clean. The whiteboard has the calls that were still waiting, and somebody has gone on numbering them down the wall. The stores are through the mess room, where the last shift is.
    choices:
      - label: Go through the mess room
        dice: "+2"
        risks: [clean -1, pain +1]
        well:
          - text: "{who} {gowns|gown} up from their own dispenser, in the order on the poster. There is saline by the crate, and it is only salt water."
            veiled: "{who} {goes|go} through with care, and {comes|come} back with clean water by the crate."
        badly:
          - text: "{who} {looks|look} at the wall while passing. Number 2,206 is an address that {who.they} rang from, about {who.lost}."
            when: who.lost != ""
            veiled: "Something on the wall makes {who} think of {who.lost}, and it is hard to go on."
          - text: "{who} {looks|look} at the wall while passing. Number 2,206 is an address that {who.they} rang from, four times."
            when: who.lost == ""
            veiled: "{who} {sees|see} an address on the wall, and {knows|know} it too well."
      - label: Tap the wash-down tank from outside
        skill: water
        dice: "-1"
        gains: water +2
        sets: [turn_lamp = station, turn_lamp_from = the ambulance station]
        well:
          - text: "{who} {finds|find} the drain cock behind a bush. On the hook above it is a hand lamp with a crank, left for whoever was next."
            veiled: "{who} {gets|get} the tank running, and {finds|find} a crank lamp on the hook above."
        badly:
          - text: The cock shears, and {who} {catches|catch} what can be caught. There is a crank lamp on the hook, by which to see the rest go.
            veiled: "The tap breaks, and {who} {saves|save} a little of the water, and a crank lamp."

  - id: icehouse-first
    at: place
    secrets: setting = open
    site: icehouse
    name: The ice house at the Hall
    for: [water, food]
    picture: woods
    only: season in ["winter", "spring"] and arc != "winter"
    promise: The family had gone back to using it.
    risk: It is shaped like an egg, and as easy to climb out of.
    text: It is a brick door in a bank of yews. Inside, the cold comes up and takes you by the face. Fifteen feet down are blocks of lake ice in straw, and a side of venison, laid in by someone who had read the old housekeeper’s book.
    choices:
      - label: Slide down, and pass it all up
        skill: strength
        dice: "+2"
        risks: fight -1
        well: "{who} {cuts|cut} steps first, and then {heaves|heave} up block after block, each with a leaf in it from last year."
        badly:
          - text: The walls lean in, and are glazed. {who} {is|are} down there until the shivering stops, which is the wrong sign, before finding the iron rung.
            tags: confinement
            veiled: "It takes {who} far too long, and the cold gets into the bones."
      - label: Catch the melt where the drain comes out
        skill: water
        dice: "-1"
        gains: water +2
        well: "{who} {finds|find} the pipe by the one green patch on the bank. It runs like a cold wire, all morning."
        badly: The drain is half roots. {who} {rods|rod} it with a yew branch, and {gets|get} two cans, faintly flavoured with deer.

  - id: tower-first
    at: place
    secrets: setting = open
    site: tower
    name: The water tower
    for: water
    picture: hilltop
    tags: heights
    promise: It was filled on the last night that there was power.
    risk: The ladder starts twelve feet up.
    veiled: "The tank can be reached by its ladder, or by a valve that is chained. Somebody has hung out a sheet that says ANYONE?"
    text: It stands over the estate like something that has walked there. The outlet valve is chained. On the gallery, a long way up, somebody has hung a sheet that says ANYONE?
    choices:
      - label: Climb, and let cans down from the hatch
        skill: strength
        dice: "+2"
        risks: [water -1, pain +1]
        well:
          - text: There is a deckchair up there, and nobody in it. {who} {dips|dip} and {lowers|lower} for two hours, and {sees|see} nothing move in any street.
            veiled: "{who} {fills|fill} the cans from the hatch, and {finds|find} nobody there."
        badly:
          - text: She is in the deckchair, with binoculars, facing the road that you came by. It cannot have been a week. {who} {drops|drop} the cans.
            veiled: "{who} {finds|find} whoever hung the sheet, about a week too late, and {drops|drop} the cans."
      - label: Saw through the chain, and paint an answer
        skill: machines
        dice: "-1"
        gains: water +2
        sets: [turn_sign = tower, turn_sign_from = the water tower]
        well:
          - text: The valve opens with a groan. While the cans fill, {who} {paints|paint} YES on the nearest leg, and where.
            veiled: "{who} {gets|get} the valve open, and {paints|paint} YES, and where, while the cans fill."
        badly:
          - text: The blade snaps, and the valve will turn only by the slack of the chain. While it dribbles, {who} {chalks|chalk} YES, and your address.
            veiled: "The valve gives only a dribble, and {who} {has|have} time to chalk YES and your address."

  - id: pump-first
    at: place
    secrets: setting = remote
    site: pump
    name: The pumping station
    for: water
    picture: pumping-station
    promise: A tank of treated water, if it has held.
    risk: The floor was condemned before any of this.
    text: It was built like a chapel, by people who felt that way about drains. The tank is at the far end, across thirty feet of boards, and through the gaps you can hear something dripping a long way down.
    choices:
      - label: Walk the boards with a can in each hand
        tags: heights
        skill: stealth
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {keeps|keep} to the line of the nails, where the joists are. Six crossings, and the water is so cold and clean that it tastes of nothing."
            veiled: "{who} {makes|make} six trips, and the water is cold and clean."
        badly:
          text:
            - text: A board goes, and then its neighbour. {who} {hangs|hang} by the armpits and {listens|listen} to the cans arriving at the bottom.
              veiled: "The floor is worse than it looked. {who} {gets|get} back, without the cans."
          sets: pump_floor_gone
      - label: Coax the old hand pump by the door
        skill: machines
        dice: "-1"
        gains: water +2
        well: "{who} {primes|prime} the hand pump with the last of a flask, which feels like betting. It barks, spits rust, and then runs like a tap."
        badly: The hand pump gives two cans, a cupful at a time, and then the handle comes away. {who} {lays|lay} it on the step, where somebody might see to it.

  - id: pump-again
    at: place
    only: not who.heir or players > 1
    secrets: setting = remote
    site: pump
    when: pump_floor_gone
    name: The pumping station
    for: water
    picture: pumping-station
    promise: The tank is still full.
    risk: You broke the only way to it.
    text: The hole is as you left it, with a strip of somebody’s coat on the edge. Beyond it the tank sweats in the gloom.
    choices:
      - label: Bridge the hole with the doors
        tags: heights
        excludes: true
        skill: building
        costs: shelter -1
        gains: water +3
        well:
          - text: They are oak, and were meant to outlast the parish. {who} {walks|walk} over the drop on the word ENGINEERS.
            veiled: "The doors hold, and {who} {fills|fill} every can."
        badly:
          - text: The doors bear one crossing, and slide. {who} {comes|come} back along the wall with a single full can.
            veiled: "The doors serve for one trip, and {who} {has|have} a single full can."
      - label: Lob a hose across, and siphon it
        skill: water
        trouble: "-2"
        well: The ninth throw drops in. {who} {gets|get} a mouthful of rubber, and then {has|have} only to stand there changing cans.
        badly: The hose is a yard short, however it is thrown. {who} {spends|spend} the morning proving it.
