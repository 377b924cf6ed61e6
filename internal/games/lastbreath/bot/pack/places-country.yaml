scenes:
  - id: glasshouses-first
    at: place
    secrets: setting = remote
    site: glasshouses
    name: The glasshouses on the flats
    for: food
    picture: garden-centre
    only: season in ["summer", "autumn"] and not told("palmhouse-first")
    promise: Nine acres of tomatoes, under glass.
    risk: The vines are pulling the roof in.
    text: The plants have reached the ridge, and are pressed against the panes like faces. Every few minutes a sheet of glass lets go, somewhere in the green. Behind the boiler are the pickers’ cabins. They had come for the season, and the flights home were stopped.
    choices:
      - label: Ride the picking trolley down the middle rows
        skill: machines
        dice: "+2"
        risks: [fight -1, food -1]
        well: "{who} {scoots|scoot} the trolley along the heating pipes, head down, and {comes|come} out at the far end behind six crates of ripe red fruit."
        badly: The trolley snags a wire, and a whole bay comes down. {who} {lies|lie} under the crates until the ringing stops. Nothing in them can be eaten now.
      - label: Knock at the cabins, and see what the pickers put by
        skill: people
        dice: "-1"
        gains: food +2
        well: "{who} {knocks|knock} at every cabin before going in. They had bottled all that they could, the way their mothers did. Each has left a stamped letter on the pillow, and {who} {takes|take} those too."
        badly: There are jars of peppers in the first cabin, and {who} {carries|carry} them out. In the second a suitcase is packed, and a man is sitting beside it in his best shirt. The rest stay shut.

  - id: silo-first
    at: place
    only: arc != "harvest"
    secrets: setting = remote
    site: silo
    name: The grain store at Cold Ash
    for: food
    picture: farm
    tags: [confinement, drowning]
    promise: Four hundred tons of milling wheat.
    risk: The surface is only a crust.
    veiled: "The bin is full of good wheat, but it is not safe to stand on."
    text: From the inspection hatch the wheat looks as firm as a beach. A rope is tied to the rail and runs down into the middle of it, quite taut. There is a cap lying beside the place where it goes in.
    choices:
      - label: Lie on a ladder, and scoop from the top
        skill: stealth
        dice: "+2"
        risks: [fight -1, pain +1]
        well:
          - text: "{who} {inches|inch} out along the rungs and {fills|fill} bucket after bucket, hardly breathing. Underneath, something trickles, and stops."
            veiled: "{who} {keeps|keep} to the ladder, and {fills|fill} bucket after bucket."
        badly:
          - text: The crust opens, and the ladder tips. The wheat has {who} to the ribs, tighter at every breath, and the only thing to climb is the other man’s rope.
            veiled: "The ladder tips, and {who} {is|are} lucky to get back to the rail."
      - label: Strip the auger, and turn it by hand
        skill: machines
        dice: "-1"
        gains: food +2
        well:
          - text: "{who} {gets|get} the motor off and a bar through the shaft. Clean wheat comes out of the spout, a cupful to the turn. Overhead, the rope creaks."
            veiled: "{who} {gets|get} the auger turning, and clean wheat comes out by the cupful."
        badly:
          - text: "{who} {winds|wind} two sacks out of the auger. Then it meets something that is not wheat, and {who.they} {does|do} not force it."
            veiled: "{who} {winds|wind} out two sacks before the auger jams."
      - label: Sweep out the drier
        skill: food
        trouble: "-2"
        well:
          - text: There is a hundredweight lodged in the corners of the drier. {who} {winnows|winnow} it from a dustpan in the doorway, well away from the bin.
            veiled: "{who} {finds|find} a hundredweight in the corners of the drier."
        badly:
          - text: "{who} {sweeps|sweep} the drier from end to end. Most of the heap is husk, and goes off across the yard in the first draught."
            veiled: "Most of what {who} {sweeps|sweep} up is husk."

  - id: keeper-first
    at: place
    only: weather != "storm"
    secrets: setting = remote
    site: keeper
    name: The gamekeeper’s cottage
    for: food
    picture: woods
    promise: He reared two thousand pheasants, and nobody came to shoot.
    risk: He did not want anyone in his wood.
    text:
      - "The birds come running down the ride to meet you."
      - {text: "On the fence he has hung what he caught, in order of size, and the last thing in the row is a walking boot.", when: day > 0, tags: animal-harm, veiled: "He did not care for visitors."}
      - "His whistle is on a nail by the door. The feed store is through the trees."
    choices:
      - label: Go through the trees to the feed store
        tags: [confinement, violence]
        skill: outdoors
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {looks|look} for where the ground lies too neatly, and {springs|spring} three iron things with a pole. The store is stacked with maize."
            veiled: "{who} {picks|pick} a safe way through, and the store is stacked with maize."
        badly:
          text:
            - text: It is an antique, from over somebody’s bar, and rust has taken most of the force out of it. {who} {is|are} half an hour getting an arm free, with the pheasants standing round.
              veiled: "The keeper left a surprise, and {who} {comes|come} back with a bad arm."
          sets: who.turn_hurt
      - label: Blow his whistle, and catch what comes
        skill: outdoors
        gains: food +3
        costs: pain +1
        tags: animal-harm
        well:
          - text: "{who} {blows|blow} two notes, and they pour into the pen. It is a dozen brace, plucked and hung. The others wait politely for their turn."
            veiled: "The whistle works, and {who} {comes|come} away with plenty for the pot."
        badly:
          - text: They come to the whistle so gladly that {who} {has|have} to do it with both eyes shut. There is a sackful. The rest follow the sack as far as the lane.
            veiled: "{who} {gets|get} a sackful, and {feels|feel} wretched about it."
      - label: Try the larder behind his cottage
        skill: food
        dice: "+1"
        well: The larder is slate, and cold, and he labelled everything. {who} {takes|take} the jars, and the bag of oats behind the door.
        badly: Most of what is in the larder has hung too long. {who} {backs|back} out with what was in jars.

  - id: smokehouse-first
    at: place
    secrets: setting = remote
    site: smokehouse
    name: The smokehouse at Skail
    for: food
    picture: harbour
    only: arc != "voice" and not samira.met and not (arc == "storm" and day > 10)
    promise: Kippers keep, and the rafters are full.
    risk: The beams are slick with a century of tar.
    text: It is a black shed on a shingle spit, and you can taste it from the road. The last cure is still up there, tier above tier, like rows of brass keys. Below stand barrels of herring in brine, which will not last much longer as they are.
    choices:
      - label: Straddle the beams, and hand down the rods
        tags: heights
        skill: strength
        dice: "+2"
        risks: [clean -1, fight -1]
        well:
          - text: "{who} {goes|go} up with a foot on either wall, as the women here always did, and {passes|pass} down kippers by the yard."
            veiled: "{who} {brings|bring} out kippers by the yard."
        badly:
          - text: The tar is like soap. {who} {comes|come} down through three tiers of kippers, and {lands|land} in the ash with most of them underneath.
            veiled: "{who} {ends|end} up sore and sooty, and most of the kippers are spoiled."
      - label: Take the low rods, and hang the brined fish to smoke
        skill: food
        dice: "-1"
        gains: food +1
        sets: smokehouse_lit
        tags: fire
        well:
          - text: "{who} {threads|thread} four hundred herring, and {banks|bank} oak dust over a coal. Smoke begins to leak from the slates. It is the only working chimney on this coast."
            veiled: "{who} {hangs|hang} four hundred herring to cure, and the shed is at work again."
        badly:
          - text: The oak dust takes a whole box of matches. {who} {gets|get} it smouldering under the herring at last, and there is time to unhook only one rod of the old cure.
            veiled: "It takes {who} so long to start the new cure that only one rod of the old comes home."
      - label: Roll out a barrel, and salt it down again
        skill: wits
        dice: "+1"
        well: "{who} {floats|float} a potato in the brine, and {adds|add} salt until it rides high. That barrel will see the year out."
        badly: The top layers have turned. {who} {goes|go} in to the shoulder for the few that have not.

  - id: smokehouse-again
    at: place
    secrets: setting = remote
    site: smokehouse
    name: The smokehouse at Skail
    for: food
    picture: harbour
    when: smokehouse_lit
    only: day > 5 and earlier != "the smokehouse at Skail" and (not who.heir or players > 1) and not samira.met and not (arc == "storm" and day > 10)
    promise: The herring that you hung should be cured by now.
    risk: That smoke could be seen a long way out.
    text: A small yacht is lying on the shingle, with her sail still up. Someone saw your smoke from the sea, and steered for it. The marks of hands and knees go up the beach to the shed. He is just inside the door, where it was warm, and he has been dead about a day.
    choices:
      - label: Bury him above the tide, and then take down the cure
        skill: strength
        gains: [food +2, pain -1]
        dice: "-1"
        excludes: true
        sets: [turn_buried = smokehouse, turn_buried_from = the smokehouse at Skail]
        well: "{who} {digs|dig} where the sea kale starts, and {sets|set} his tiller at the head. He had eaten two of the herring, and put the bones together tidily. They are very good."
        badly: Shingle runs back as fast as it is dug. {who} {heaps|heap} it over him instead, and {packs|pack} the fish in silence. He did at least get indoors.
      - label: Go aboard, and see what he had left
        skill: wits
        dice: "+2"
        gains: food +1
        risks: pain +1
        well: "{who} {lifts|lift} the yacht’s floorboards on forty tins, varnished against the damp. He had run out of nothing but people."
        badly: There are tins in the bilge, and the log is on the table. {who} {means|mean} not to read it. The last entry is one word, “Smoke!”, underlined twice.

  - id: eels-first
    at: place
    secrets: setting = open
    site: eels
    name: The eel weir
    for: [food, water]
    picture: river
    only: season != "winter" and not (arc == "river" and day > 4)
    tags: drowning
    promise: The traps have been fishing since before the Normans.
    risk: The river has been bringing other things down.
    veiled: "The weir is thick with eels, but it is a grim place to work. A side stream comes in clear, and there are new traps on the bank."
    text: "Everything from upstream has fetched up against the stakes: branches, a garden bench, several people. The water under them is thick with eels, fatter than you have ever seen. On the bank is a stack of new willow traps, and a side stream comes in clear from the meadows."
    choices:
      - label: Wade out, and lift the traps at the weir
        skill: water
        dice: "+2"
        risks: [clean -1, pain +1]
        well:
          - text: "{who} {feels|feel} along the stakes with one foot, and {drags|drag} three traps ashore, each as heavy as a wet dog. It is best not to think what made them so."
            veiled: "{who} {drags|drag} three full traps ashore."
        badly:
          - text: As {who} {lifts|lift} the trap, the whole raft turns slowly round, and a woman in a dressing gown comes to rest against {who.their} chest.
            veiled: "{who} {lifts|lift} one trap, and {comes|come} back to the bank badly shaken."
      - label: Set new traps in the side stream
        skill: outdoors
        dice: "-1"
        gains: [water +1, food +1]
        sets: eels_set
        well:
          - text: "{who} {pegs|peg} six traps into the side stream, mouths downhill, and {fills|fill} the cans above them. There are crayfish under every stone that is moved."
            veiled: "{who} {sets|set} six traps in the side stream, and {comes|come} away with clean water and crayfish."
        badly:
          - text: The traps keep bobbing up. {who} {weights|weight} them with bricks, and {comes|come} away with a can of stream water and a hatful of crayfish.
            veiled: "The traps will not stay put, and {who} {settles|settle} for a can of water and a hatful of crayfish."

  - id: eels-again
    at: place
    secrets: setting = open
    site: eels
    name: The eel weir
    for: food
    picture: river
    when: eels_set
    only: day > 5 and arc != "road" and earlier != "the eel weir" and (not who.heir or players > 1)
    promise: Your traps in the side stream have had some dark nights.
    risk: The weir was holding back a great deal.
    text: The weir has gone, and taken all its people on to the sea. The river sounds quite different. Your six pegs are still there, with the cords humming, and the meadow round them is moving. The eels are leaving overland, through the wet grass, hundreds of them, all one way.
    choices:
      - label: Run them down in the meadow with a sack
        skill: strength
        dice: "+2"
        risks: clean -2
        well: "{who} {rubs|rub} both hands in grit and {goes|go} through the grass bent double, throwing eels into the sack until it walks by itself."
        badly: "{who} {dives|dive} on eel after eel, and {gets|get} up each time with nothing but slime. They go on through the hedge without altering course."
      - label: Lift your traps, and let the rest go by
        skill: water
        dice: "-1"
        gains: food +3
        well: All six traps are solid. {who} {hauls|haul} them out, and then {stands|stand} still while the others pass over both boots. They have a long way to go, and no idea that anything has happened.
        badly: Two cords have parted, but {who} {lands|land} the other four traps full. By the time that they are emptied the meadow is only grass.

  - id: cheeses-first
    at: place
    secrets: setting = remote
    site: cheeses
    name: The cheese store at Ravock
    for: food
    picture: farm
    promise: Cheddars the size of drums, cut into a cool hill.
    risk: Nobody has been turning them.
    text: The shelves go back into the rock. Each cheese has its date chalked on the cloth, and you can walk along them to the last ordinary day. The cheesemaker kept on for nine days after that. Those are smaller, and then smaller, and the last would fit in your hand.
    choices:
      - label: Roll the big ones down to the lane
        skill: strength
        dice: "+2"
        risks: food -2
        well: "{who} {walks|walk} three old cheddars down the track, one at a time, backwards, with a shoulder against each."
        badly: The second cheddar gets away from {who} at the bend. It overtakes the first, goes through the bags at the bottom, and bursts in the beck with everything that it has collected.
      - label: Turn and brush every one, and take what is ripe
        skill: food
        dice: "-1"
        gains: food +2
        sets: cheeses_turned
        well: It takes {who} all morning to turn the cheeses, and the work has a slap and a swing to it. A tap with the knuckle tells which are ready. The little one goes back on the shelf.
        badly: "{who} {turns|turn} the lot, sneezing, and {finds|find} that a good many have gone to brown dust inside. One sound cheddar comes away. The young ones may do yet."

  - id: cheeses-again
    at: place
    secrets: setting = remote
    site: cheeses
    name: The cheese store at Ravock
    for: food
    picture: farm
    when: cheeses_turned
    only: day > 6 and earlier != "the cheese store at Ravock" and (not who.heir or players > 1)
    promise: The cheeses that you turned have kept.
    risk: You never went to the very back.
    text: The cheeses are dry and sweet, all along the shelves. With the mould brushed off you can see that their maker wrote on the undersides, a line to a cheese. “Emlyn bad in the night.” “Milked alone.” It goes on towards the back, where there is a chair that you had taken for a heap of cloths.
    choices:
      - label: Read to the end, and take the smallest
        skill: people
        dice: "-1"
        gains: [food +2, fight +1]
        well: "{who} {reads|read} every cheese. Under the last she has put “Best at a year. Somebody wait for it.” {who} {loads|load} two big ones, and {carries|carry} the little one in a pocket."
        badly: The chalk gives out before the shelf does. {who} {tells|tell} the chair that they have come on beautifully, and {takes|take} the little one, and a big one to eat.
      - label: Cut and wax all that can be carried
        skill: food
        dice: "+2"
        risks: pain +1
        well: "{who} {draws|draw} the wire through one after another, and {dips|dip} the quarters in the dairy’s red wax. They stack like bricks."
        badly: The wire goes through the middle of a sentence. {who} {waxes|wax} the halves, and all the way down the hill one of them says “miss him so”.

  - id: airdrop-first
    at: place
    only: arc != "road"
    secrets: setting = open
    site: airdrop
    name: The airdrop on Sallow Moss
    for: [food, clean]
    picture: hilltop
    promise: A pallet of relief stores, never opened.
    risk: It came down a mile from anything solid.
    text:
      - The orange parachute fills and sinks, fills and sinks, out in the middle of the bog. The whole village must have seen it fall. They laid a path towards it, of doors, and you can read the house numbers as you go. The doors stop sixty yards short.
      - text: The frost has put a crust on the rest, but not one that would bear.
        when: season == "winter"
    choices:
      - label: Go on from the last door, tussock by tussock
        tags: drowning
        skill: outdoors
        dice: "+2"
        risks: clean -2
        well:
          - text: "{who} {keeps|keep} to the heather and off the bright green, and {reaches|reach} the pallet. It is rice, oil and soap, the gift of a country that you had always thought of as poor."
            veiled: "{who} {reaches|reach} the pallet, and it is rice, oil and soap."
        badly:
          - text: The third tussock is afloat. {who} {goes|go} in to the armpits, and in kicking free {treads|tread} on something with buttons.
            veiled: "{who} {has|have} to turn back, filthy from head to foot."
      - label: Take up the doors behind you, and lay them in front
        trouble: "+1"
        skill: building
        dice: "-1"
        gains: food +2
        needs: 2
        well: "{who} {carries|carry} number 4 to the end, and {goes|go} back for number 6. It needed only somebody who was well enough to think of it. The sacks are dry."
        badly: The doors sink a little more with each move. {who} {gets|get} near enough to hook two sacks off the corner, and {leaves|leave} the path twenty yards longer.

  - id: sugarworks-first
    at: place
    secrets: setting = remote
    site: sugarworks
    name: The sugar factory
    for: food
    picture: warehouse
    promise: Sugar never goes off.
    risk: The dust in the packing hall needs only a spark.
    tags: fire
    veiled: "Sugar lies over everything. The packing hall is full, but it is not safe, and there is more on the loading dock."
    text: White dust lies over everything, and hangs in the light without coming down. Your lips are sweet before you are through the gate. Signs forbid nailed boots, steel tools and nylon. The twin of this packing hall stood across the yard, and is now spread over several fields.
    choices:
      - label: Go into the packing hall in your socks
        skill: stealth
        dice: "+2"
        risks: [fight -1, food -1]
        well:
          - text: "{who} {leaves|leave} every buckle and key on the step, and {slides|slide} out bag after bag, lifting each clear of the floor as if it were asleep."
            veiled: "{who} {slides|slide} out bag after bag, very gently."
        badly:
          - text: A blue thread of static jumps from {who.s} finger to the rail. Nothing happens. {who} {drops|drop} everything, {walks|walk} out, and will not go near the door again.
            veiled: "{who} {has|have} a fright, and {leaves|leave} everything behind."
      - label: Hose down the loading dock, and chip at what has set
        skill: water
        costs: water -1
        gains: food +3
        dice: "-1"
        well:
          - text: "{who} {wets|wet} the dock until the air is clear. The damp has turned a whole pallet to stone, and it comes away under a mallet in lumps like marble."
            veiled: "{who} {wets|wet} the dock, and {chips|chip} a whole pallet into lumps."
        badly:
          - text: It takes a can of your own to lay the dust. {who} {knocks|knock} off a sackful of grey lumps, with the paper still in them.
            veiled: "It takes a can of your own, and {who} {gets|get} one sack of grey lumps."

  - id: honesty-first
    at: place
    secrets: setting = open
    site: honesty
    name: The honesty stall at Pound Lane
    for: food
    picture: allotments
    promise: They say that there is still something on it every morning.
    risk: Somebody must be putting it there.
    text: It is a shelf with a little roof, at the end of a long, overgrown drive. There are six eggs on it, and a jar of beetroot, and the eggs are warm. The card says PLEASE DO NOT COME UP TO THE HOUSE. Something pale moves back from an upstairs window.
    choices:
      - label: Go up behind the hedge, to where the stores must be
        skill: stealth
        dice: "+2"
        risks: pain +1
        excludes: true
        sets: [turn_robbed = honesty, turn_robbed_from = the honesty stall at Pound Lane]
        well: "{who} {finds|find} the store loft, and {fills|fill} two sacks without a sound. In the house somebody is laying a table, one fork, one knife."
        badly: "{who} {is|are} coming out of the shed with a sack when an old voice says, through the door, “I did ask.” A bolt goes across, and then another."
      - label: Take what is on the shelf, and pay in soap
        skill: people
        costs: clean -1
        gains: food +2
        trouble: "-1"
        sets: honesty_paid
        well: "{who} {puts|put} soap in the money box, and {bows|bow} to the window. After a time a basket comes bumping down the drive on a washing line, with a loaf in it."
        badly: "{who} {leaves|leave} the soap, and {calls|call} out a name and some good wishes. The curtain does not move. The eggs are still warm at the end of the lane."

  - id: honesty-again
    at: place
    secrets: setting = remote
    site: honesty
    name: The honesty stall at Pound Lane
    for: food
    picture: allotments
    when: honesty_paid
    only: day > 6 and earlier != "the honesty stall at Pound Lane" and (not who.heir or players > 1)
    promise: You paid last time, and are a customer.
    risk: There has been no smoke from that chimney for two days.
    text: The shelf is bare. The card has been turned over, and on the back, in much worse writing, it says YOU MAY COME UP NOW. The front door is open. Everything in the larder has been carried to the hall and labelled, and on the stairs is the wrapper from your soap, smoothed flat.
    choices:
      - label: Go upstairs to her first
        excludes: true
        skill: people
        dice: "-1"
        gains: [food +2, pain -1]
        well: She had washed, and done her hair. There is little left for {who} to do but close her eyes and learn her name, which is on the pill box. The jars in the hall feel like a present after that.
        badly: "{who} {feels|feel} for a pulse for much longer than there is any need to, and then {draws|draw} the curtain that she used to stand behind. One box of jars is enough for today."
      - label: Load what she has put ready
        skill: strength
        dice: "+1"
        gains: food +2
        risks: pain +1
        well: She has packed it so that no box is too heavy. {who} {has|have} it all down the drive by noon, and {shuts|shut} the gate.
        badly: "{who} {is|are} lifting the last box when the label comes into view. It says “For the nice one who paid.” It would have been thirteen stairs."

  - id: mushrooms-first
    at: place
    secrets: setting = remote
    site: mushrooms
    name: The mushroom tunnel
    for: food
    picture: railway
    promise: A mile of old railway tunnel, cropping by itself.
    risk: They have not kept to their trays.
    text:
      - "The air that comes out is warm, and smells like a cellar. They have gone up the walls and met overhead, in shelves and frills, faintly shining."
      - {text: "A little way in is a coat on a stool, with a very fine crop growing from the collar and cuffs.", when: day > 0, tags: gore, veiled: "The grower never left."}
    choices:
      - label: Go deep, to where they are thickest
        tags: gore
        skill: food
        dice: "+2"
        risks: [clean -1, pain +1]
        well:
          - text: "{who} {cuts|cut} only from the trays, and only those that match the picture on the boxes. It is forty pounds of oyster mushrooms, cold and firm as ears."
            veiled: "{who} {cuts|cut} forty pounds of good mushrooms from the trays."
        badly:
          - text: "{who} {cuts|cut} a good clump from low on the wall, and there is a wedding ring in the middle of it."
            veiled: "{who} {cuts|cut} from the wrong place, and {loses|lose} all appetite."
      - label: Mask up, and clear the drying room at the mouth
        skill: medicine
        dice: "-1"
        gains: [food +1, clean +1]
        well: "{who} {fits|fit} a grower’s mask and {tests|test} the seal before opening anything. There are cartons of dried caps, light as paper, and a drum of disinfectant."
        badly: The mask fogs, and {who} {works|work} by feel, coming out with one carton and the hand gel. It is a long time before {who.they} {trusts|trust} a deep breath.

  - id: trawler-first
    at: place
    secrets: setting = remote
    site: trawler
    name: The trawler on the sands
    for: [food, shelter]
    picture: coast
    only: arc != "voice" and not samira.met and not (arc == "storm" and day > 10)
    promise: She was victualled for six weeks.
    risk: She rolls over a little with every tide.
    text: The harbour would not let them in. They anchored off, flying the yellow flag, within sight of their own front doors, until the cable wore through. Now she lies on her side with her nets spilled out. The galley is on the side that is underneath.
    choices:
      - label: Climb down through her to the galley
        tags: [confinement, drowning]
        skill: water
        dice: "+2"
        risks: [fight -1, food -1]
        well:
          - text: "{who} {walks|walk} along the walls, listening for the tide in her plates, and {sends|send} up tins in a sea boot until the note changes."
            veiled: "{who} {sends|send} up tins from the galley, and {leaves|leave} in good time."
        badly:
          - text: She shifts. The galley door becomes a hatch, with the sea coming through it, and {who} {leaves|leave} by a porthole with nothing, not even the bag.
            veiled: "She shifts, and {who} {comes|come} away with nothing, not even the bag."
      - label: Cut out the nets and hatch covers
        skill: building
        dice: "-1"
        gains: shelter +2
        sets: [turn_rope = trawler, turn_rope_from = the trawler on the sands]
        well: "{who} {unlaces|unlace} the hatch covers and {coils|coil} down a warp. A pair of binoculars is lashed to the rail above, still trained on one pink house."
        badly: The net is half buried, and blunts the knife. {who} {frees|free} one tarpaulin and some rope, with the empty wheelhouse looking down.

  - id: airliner-first
    at: place
    secrets: setting = remote
    site: airliner
    name: The airliner at Fenby Field
    for: [food, water]
    picture: motorway
    promise: Three hundred meals, and a trolley of little bottles.
    risk: Nobody ever brought the steps.
    tags: [confinement, vehicles]
    veiled: "Three hundred meals are waiting at the far end of the field, and so is a great deal of luggage."
    text: It was sent here from somewhere bigger, and told to wait at the end of the runway. A ring of cones goes all the way round. The doors are still shut. At one window after another the blind is up, and somebody is looking to see what the delay is.
    choices:
      - label: Climb a wing, and open the exit
        skill: stealth
        dice: "+2"
        risks: [pain +1, clean -1]
        well:
          - text: "{who} {pulls|pull} the handle, and {lets|let} it air for an hour before going down the aisle. The crew had rationed everything, and it outlasted them."
            veiled: "{who} {finds|find} the crew’s rations, with plenty left."
        badly:
          - text: "{who} {opens|open} the exit too soon and too close. They all have their belts fastened. The man in the nearest seat is holding his passport."
            veiled: "{who} {goes|go} in too soon, and {wishes|wish} it unseen."
      - label: Crank open the hold
        skill: machines
        dice: "-1"
        gains: food +2
        well:
          - text: "The hold has a socket for a hand crank, and {who} {finds|find} a thing that fits. The cases are full of what people bring home: olive oil, sausage, nougat in the shape of a donkey."
            veiled: "The cases give {who} olive oil, sausage and nougat."
        badly:
          - text: The hold door drops a foot and sticks. {who} {drags|drag} out four cases, and {goes|go} through a great many swimming things for some honey and a salami.
            veiled: "{who} {gets|get} at four cases, for some honey and a salami."

  - id: safari-first
    at: place
    secrets: setting = remote
    site: safari
    name: The safari park
    for: [food, clean]
    picture: woods
    only: season != "winter" and weather != "storm"
    promise: The keepers’ kitchen bought by the ton.
    risk: Nobody knows what was done about the lions.
    text: A giraffe is eating the top of the ticket office. Beyond it, both gates of the big enclosure stand open, and the sign asks you not to stop for any reason. The feed store is four hundred yards off, across long grass. All the antelope are looking the same way.
    choices:
      - label: Cross the long grass to the feed store
        skill: outdoors
        dice: "+3"
        risks: [food -2, fight -1]
        well: "{who} {keeps|keep} the antelope on the upwind side, and {moves|move} only while they graze. The store has oats, raisins and peanuts in sacks, and the way back is just as long."
        badly: Halfway back, the grass to the left stops moving with the wind. {who} {puts|put} down everything that smells of food, and {walks|walk} backwards for a quarter of a mile.
      - label: Keep to the monkeys’ caged walkway
        skill: stealth
        dice: "-1"
        gains: [food +1, clean +1]
        well: "{who} {works|work} out from the visitors’ map that the cages join up, and {gets|get} to the ape kitchen without once being outside one. Something heavy keeps pace along the roof."
        badly: The walkway ends at a padlock. {who} {makes|make} do with a tub of monkey nuts and the keepers’ boot wash. On the path outside is a footprint like a dinner plate, with its edges still crumbling.

  - id: cannery-first
    at: place
    only: not told("polishclub-first")
    secrets: setting = remote
    site: cannery
    name: The pea cannery
    for: food
    picture: warehouse
    promise: A wall of tins, straight off the line.
    risk: The boiler failed partway through the cooking.
    text: They had not got as far as the labels. The tins stand in bright walls, all alike, with a code on each lid. Some were cooked long enough and some were not. Now and then one of them goes off with a noise like a knuckle.
    choices:
      - label: Take from the nearest stack, and go by the look
        skill: strength
        dice: "+2"
        risks: food -2
        well: "{who} {presses|press} each lid with a thumb, and {shoulders|shoulder} out case after case of the flat, silent ones."
        badly: By the gate, the tins on {who.s} back have begun to tick. One sprays the rest of the load, and there is no knowing what it reached.
      - label: Match the codes to the cooker’s chart
        trouble: "+1"
        skill: wits
        dice: "-1"
        gains: food +2
        well: The pen on the chart drops at eight minutes past two. {who} {finds|find} the tins from before that, and {sees|see} that a foreman has been here first, chalking crosses on the bad ones, as high as he could still reach.
        badly: The chart has run in the damp. {who} can vouch for only one batch, and {takes|take} that, and it is marrowfats.
