scenes:
  - id: allotments-first
    at: place
    secrets: setting = open
    site: allotments
    name: The railway allotments
    for: food
    picture: allotments
    only: season != "winter" and season != "spring"
    promise: Forty plots, and all of it still growing.
    risk: The dogs lie up in the sheds.
    text: The beans have climbed their canes and set off along the fence. The best plots are at the far end, where the grass has been flattened into round, warm hollows.
    choices:
      - label: Creep down to the far plots
        skill: stealth
        dice: "+2"
        risks: food -2
        well: "{who} {lifts|lift} potatoes by hand, one at a time, ten feet from a sleeping Alsatian with a tartan collar."
        badly:
          text: A cloche cracks under {who.s} knee. Seven heads come up. {who} {drops|drop} the sack to get over the gate, and the dogs watch which way home is.
          sets: [turn_dogs = allotments, turn_dogs_from = the railway allotments]
      - label: Dig the weedy plot by the gate, and sow it again
        skill: food
        dice: "-1"
        gains: food +2
        sets: allotments_sown
        well: Under the bindweed are onions the size of fists. {who} {takes|take} them, and {puts|put} in three rows of radish from a packet on a stick.
        badly: The plot by the gate is clay, and gives up one bucket of roots. {who} {scatters|scatter} radish seed over the mess, more as an apology than a crop.

  - id: allotments-again
    at: place
    secrets: setting = open
    site: allotments
    name: The railway allotments
    for: food
    picture: allotments
    when: allotments_sown
    only: day > 7 and weather != "storm" and earlier != "the railway allotments" and (not who.heir or players > 1) and arc != "road"
    promise: The rows that you sowed should be up.
    risk: The pigeons saw you sow them.
    text: There is a thin green line across the plot by the gate. It is the first thing you have seen that was begun afterwards. Eleven pigeons are walking along it.
    choices:
      - label: Net the rows, and eat only the thinnings
        skill: outdoors
        dice: "-1"
        gains: fight +1
        well: "{who} {pegs|peg} a lace curtain over the seedlings, and then {stays|stay} crouched there, with one peppery leaf on the tongue."
        badly: The net is mostly hole. {who} {saves|save} a yard of the row, and cannot stop going back to look at it.
      - label: Leave them as bait, and prop a riddle on a stick
        excludes: true
        skill: stealth
        gains: food +2
        risks: pain +1
        tags: animal-harm
        well:
          - text: "{who} {lies|lie} behind the water butt with the string. It is four pigeons, and quickly done."
            veiled: "{who} {waits|wait} behind the water butt, and there is enough for a pie."
        badly:
          - text: Two pigeons are caught. {who} {has|have} never had to do the next part, and {does|do} it badly, twice.
            veiled: "{who} {gets|get} a small supper, and no pleasure from it."
      - label: Fork over the plots that nobody lifted
        skill: strength
        dice: "+1"
        well: Under the weeds the potatoes have carried on regardless. {who} {turns|turn} them up in nests.
        badly: The rot has had weeks. {who} {digs|dig} three rows for half a bucket.

  - id: takeaway-first
    at: place
    secrets: setting = town
    site: takeaway
    name: The Golden Lotus
    for: food
    picture: high-street
    promise: Rice came here by the sack.
    risk: The family lived over the shop.
    text: In the window a solar-powered cat is still waving. The shelves behind the counter are bare, and a trail of spilt rice goes up the stairs, past four pairs of slippers.
    choices:
      - label: Follow the rice upstairs
        skill: food
        dice: "+2"
        risks: [pain +1, clean -1]
        sets: [turn_robbed = takeaway, turn_robbed_from = the Golden Lotus]
        well: They are all in the one bed. {who} {ties|tie} on a wet cloth, {looks|look} only at the carpet, and {slides|slide} three sacks out from under them.
        badly: The sacks are under the bed. As {who} {pulls|pull}, the mattress shifts, and an arm comes down and rests on {who.their} neck.
      - label: Find where a careful cook hid the reserve
        skill: food
        dice: "-1"
        gains: food +2
        well: The fish tank stands on something with a cloth over it. {who} {lifts|lift} the hem on eight drums of noodles.
        badly: "{who} {turns|turn} up a crate of water chestnuts and four hundred fortune cookies. The first says that a friend will call."

  - id: orchard-first
    at: place
    secrets: setting = open
    site: orchard
    name: The orchard at Pym’s
    for: food
    picture: orchard
    only: season in ["summer", "autumn"] and weather != "storm"
    promise: Fruit, dropping as you stand there.
    risk: What is sound is at the very top.
    text: You smell it from the lane, sweet and going over. A ladder stands in one of the trees, with a cardigan on the third rung. Its owner is a little way off, in the long grass.
    choices:
      - label: Take her ladder, and climb
        tags: heights
        excludes: true
        skill: outdoors
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {picks|pick} with both hands, head and shoulders out of the leaves. Up here it could be any year."
            veiled: "{who} {picks|pick} the best of the fruit, with both hands."
        badly:
          - text: The rung that she hung the cardigan on was the cracked one. That was why. {who} {lies|lie} winded among the windfalls.
            veiled: "{who} {gets|get} bruises, and no fruit."
      - label: Bury her first, and then gather what has fallen
        skill: strength
        dice: "-1"
        gains: pain -1
        sets: [turn_buried = orchard, turn_buried_from = the orchard at Pym’s]
        well: The ground has been kept forked between the rows. {who} {buttons|button} the cardigan on her, and afterwards {works|work} steadily, without having to look away from anything.
        badly: There are roots at every spit. {who} {gets|get} her covered, decently, and {has|have} strength left for half a basket.

  - id: depot-first
    at: place
    secrets: setting = town
    site: depot
    name: The parcel depot
    for: [food, shelter]
    picture: warehouse
    promise: Everything that people ordered when they first got frightened.
    risk: Forty thousand boxes, and no way to tell.
    text: The cages go back into the dark, row after row, all of it late. Near the door somebody has opened about two hundred, and then sat down.
    choices:
      - label: Slit them open as they come
        skill: strength
        dice: "+2"
        risks: pain +1
        well: Phone case, phone case, wig, twelve kilos of lentils. {who} {gets|get} a rhythm going, and {stops|stop} seeing the names.
        badly:
          - text: The ninetieth is a birthday present, with a card. It is from someone who writes just as {who.lost} did.
            when: who.lost != ""
          - text: The ninetieth is a birthday present, with a card. It is from someone who writes just as an old friend did.
            when: who.lost == ""
      - label: Read the manifests, and fetch a cage trolley
        skill: wits
        dice: "-1"
        gains: food +2
        sets: [turn_cart = depot, turn_cart_from = the parcel depot]
        well: "{who} {runs|run} a finger down the weights. Anything over ten kilos from a camping shop is in bay six, and wheels out like a dream."
        badly: Half the manifests are pulp. {who} {traces|trace} one case of corned beef, and {pushes|push} it out on a trolley built for fifty.

  - id: marquee-first
    at: place
    only: arc != "road" and season != "winter" and weather != "storm"
    secrets: setting = open
    site: marquee
    name: The wedding marquee
    for: [food, shelter]
    picture: hilltop
    promise: Sound canvas, and the caterers’ crates.
    risk: One pole is holding up all of it.
    text: It was postponed twice, according to the sign. Old rain has collected in the roof, and hangs over the top table in a grey belly the size of a pond. The crates are directly beneath.
    choices:
      - label: Go in under it, and drag the crates out
        excludes: true
        skill: stealth
        dice: "+2"
        risks: [food -1, shelter -1]
        well: "{who} {goes|go} between the gilt chairs without touching one. There are hams, and a fruit cake in three tiers, built to last until a christening."
        badly: "{who.s} heel finds a guy rope. The roof comes down with a sigh, splits, and washes a hundred and twenty place cards into the field."
      - label: Let it down properly, rope by rope
        skill: building
        dice: "-1"
        gains: shelter +2
        sets: [turn_rope = marquee, turn_rope_from = the wedding marquee]
        well: "{who} {eases|ease} it round like a sail, and it kneels. There is canvas enough to roof a street, and a hundred feet of good line."
        badly: It tears along the ridge. {who} {cuts|cut} out the two best panels, and {coils|coil} the rope, with wet confetti stuck to both arms.

  - id: foodbank-first
    at: place
    secrets: setting = town
    site: foodbank
    name: The Methodist food bank
    for: food
    picture: church
    promise: Tins, already sorted.
    risk: You will have to read the rota.
    text: They stayed open longer than the government. The rota on the door has been crossed out and filled in until it is the same name all the way down. Inside, thirty bags stand ready, each labelled with an address.
    choices:
      - label: Take all thirty
        excludes: true
        skill: strength
        dice: "+1"
        gains: food +1
        risks: pain +1
        sets: [turn_robbed = foodbank, turn_robbed_from = the Methodist food bank]
        well: "{who} {pulls|pull} off the labels first, and {leaves|leave} them in a pile. After that they are only bags."
        badly: One label says “Mr Ames, no teeth, likes a chat.” {who} {carries|carry} his custard as far as the porch, and can get no further for a while.
      - label: Take a share, and leave a note of where you live
        skill: people
        dice: "-1"
        trouble: "-2"
        sets: [foodbank_left, turn_sign = foodbank, turn_sign_from = the Methodist food bank]
        well: "{who} {signs|sign} the rota, under all those Doreens, and {finds|find} the volunteers’ own cupboard, which has no labels on it at all."
        badly: "{who} {spends|spend} most of the morning on the wording. It says “We are alive, come any time”, and there is hardly time to fill a rucksack."

  - id: foodbank-again
    at: place
    secrets: setting = town
    site: foodbank
    name: The Methodist food bank
    for: food
    picture: church
    when: foodbank_left
    only: day > 5 and earlier != "the Methodist food bank" and (not who.heir or players > 1)
    promise: You left most of it, and a note.
    risk: Somebody may have read it. Or nobody.
    text: Two of the bags have gone. Nothing is torn, and the door has been pulled to. Under your note, in pencil, is one small tick.
    choices:
      - label: Take what remains, and trust them to come to you
        excludes: true
        skill: food
        gains: food +3
        costs: pain +1
        well: "{who} {packs|pack} the lot, and {draws|draw} a map on the bare table, with an arrow, and the word SUPPER."
        badly: "{who} {clears|clear} the table, and all the way to the door cannot stop seeing someone come in and find it so."
      - label: Divide it again, and wait a while on the step
        skill: people
        dice: "-1"
        gains: fight +1
        well: Nobody comes. But behind the boot scraper {who} {finds|find} a box of eggs, which was not there last time, with a second tick on the lid.
        badly: "{who} {calls|call} hello at a bin bag, a gate and a magpie. Still, somebody in the world has a pencil."

  - id: sleeper-first
    at: place
    secrets: setting = open
    site: sleeper
    name: The stalled night train
    for: [food, water]
    picture: railway
    promise: A buffet, stocked for Inverness.
    risk: It is seventh of nine, and the blinds are down.
    tags: vehicles
    veiled: "A buffet stands in a cutting, fully stocked, and only the furthest door is open."
    text: It stands in a cutting, waiting for a signal. These were the people who thought that the north would be safer. Only the last door is open.
    choices:
      - label: Walk up through the carriages
        dice: "+2"
        risks: [pain +1, clean -1]
        well:
          - text: "{who} {breathes|breathe} through a scarf with toothpaste on it, and {counts|count} doors. The buffet has shortbread to the ceiling."
            veiled: "{who} {counts|count} doors to the buffet, which has shortbread to the ceiling."
        badly:
          - text: The cabin doors have all slid open with the slope. {who} {says|say} “Excuse me” in the first carriage, and cannot stop saying it.
            veiled: "It is a long walk past a great many people, and {who} cannot finish it."
      - label: Get in from the track, by the guard’s hatch
        skill: machines
        dice: "-1"
        gains: [food +1, water +1]
        sets: [turn_lamp = sleeper, turn_lamp_from = the stalled night train]
        well:
          - text: The hatch wants a square key, and {who} {files|file} one from a spoon. Inside are porridge pots, bottled water, and the guard’s wind-up lamp.
            veiled: "{who} {opens|open} the hatch on porridge, water and a wind-up lamp."
        badly:
          - text: The hatch opens five inches. {who} {fishes|fish} out what an arm can reach, which is oatcakes, tonic water and a wind-up lamp.
            veiled: "{who} {fishes|fish} out oatcakes, tonic water and a wind-up lamp."

  - id: bakery-first
    at: place
    secrets: setting = town
    site: bakery
    name: The biscuit works
    for: food
    picture: warehouse
    promise: The street still smells of ginger.
    risk: The line stopped with everything in it.
    text: A board at the gate says it has been 412 days since the last accident. The packed cartons are up on the overhead conveyor, where they were when the power went. The syrup tank has split, and the floor shines.
    choices:
      - label: Crank the conveyor round by hand
        skill: machines
        dice: "+1"
        risks: fight -1
        well: Carton after carton comes nodding round the bend and drops at {who.s} feet. It is like winning something.
        badly:
          text: The ratchet slips, and the handle comes back across {who.s} knuckles. Going out, {who.they} {turns|turn} the board to 0.
          sets: who.turn_hurt
      - label: Wade across to the broken-biscuit bins
        skill: strength
        gains: food +2
        costs: clean -1
        well: The syrup takes both boots off {who} in the first yard. The bins hold a hundredweight of halves of custard creams.
        badly: "{who} {goes|go} full length, slowly, and {comes|come} out with two bags of crumbs and a coat that stands up by itself."

  - id: supermarket-first
    at: place
    secrets: setting = town
    site: supermarket
    name: The big supermarket
    for: [food, clean]
    picture: supermarket
    promise: The shelves were stripped, but not the loading bay.
    risk: No windows, and the freezers have been off for weeks.
    text: The doors are wedged open with a basket. Daylight gets as far as the flowers. Beyond that it is an acre of black, and the smell leans on you like a hand.
    choices:
      - label: Go straight through, by touch
        skill: stealth
        dice: "+3"
        risks: [clean -2, pain +1]
        well: "{who} shopped here every week, and the feet remember. Left at Pasta, through the plastic curtain, and both palms land on a full pallet."
        badly: They had moved Pasta. {who} {walks|walk} into the meat counter, and it is some minutes before {who.they} can find which way is out.
      - label: Lever up the shutter at the back
        skill: strength
        dice: "-1"
        gains: food +2
        sets: [turn_cart = supermarket, turn_cart_from = the big supermarket]
        well: The back shutter goes up a foot, and then all at once. {who} {loads|load} a flatbed trolley with tinned tomatoes in full daylight.
        badly: The shutter jams at knee height. {who} {hooks|hook} out a low trolley, and on it one tray of chickpeas after another, and nothing else.

  - id: hives-first
    at: place
    secrets: setting = open
    site: hives
    name: The beekeeper’s field
    for: food
    picture: woods
    only: season != "winter" and weather != "storm" and not told("dawn2-bees") and not told("crisis-swarm")
    tags: vermin
    promise: Nine hives, and nobody has taken the honey.
    risk: There is only half a veil.
    veiled: "The keeper is gone, and there is honey here, to be taken quickly or politely."
    text: Somebody has tied a strip of black cloth to each hive, which is how bees are told of a death. So there were two people here, and then one. The noise is enormous and content.
    choices:
      - label: Lift the boxes off whole, and run
        excludes: true
        skill: strength
        dice: "+2"
        risks: [fight -1, food -1]
        well:
          - text: "{who} {covers|cover} two hundred yards with forty pounds of comb, and {gets|get} stung once, on the ear, as a formality."
            veiled: "{who} {gets|get} away with forty pounds of comb."
        badly:
          - text: They get in under the veil. {who} {lets|let} go of the box in the ditch, and by noon can see out of one eye.
            veiled: "{who} {drops|drop} the box in a ditch, and {is|are} sore for the rest of the day."
      - label: Go slowly, take one frame each, and tell them the rest
        skill: outdoors
        dice: "-1"
        gains: [food +1, pain -1]
        sets: hives_told
        well:
          - text: "{who} {knocks|knock} on each roof and {says|say} that {who.lost} is dead. They walk about on {who.their} wrists, and let the frames go."
            when: who.lost != ""
            veiled: "{who} {goes|go} slowly, and {speaks|speak} of {who.lost}, and the frames come away easily."
          - text: "{who} {knocks|knock} on each roof and {says|say} who is dead. They walk about on {who.their} wrists, and let the frames go."
            when: who.lost == ""
            veiled: "{who} {goes|go} slowly, naming the dead, and the frames come away easily."
        badly:
          - text: "{who} {tells|tell} the first hive about {who.lost}, and it takes so long, and is such a relief, that the others are never opened."
            when: who.lost != ""
            veiled: "{who} {begins|begin} to talk about {who.lost}, and it is such a relief that little honey is taken."
          - text: "{who} {tells|tell} the first hive about everybody, and it takes so long, and is such a relief, that the others are never opened."
            when: who.lost == ""
            veiled: "It does {who} so much good to talk that most of the honey stays where it is."

  - id: hives-again
    at: place
    secrets: setting = open
    site: hives
    name: The beekeeper’s field
    for: food
    picture: woods
    when: hives_told
    only: day > 5 and arc != "birth" and season in ["spring", "summer"] and weather != "storm" and earlier != "the beekeeper’s field" and (not who.heir or players > 1)
    tags: vermin
    promise: You were gentle, and they have gone on working.
    risk: One hive has gone quiet.
    veiled: "The ninth hive has been left empty, and its household is in the hawthorn, looking for a home."
    text: The ninth hive is empty. Its people are hanging from the hawthorn in one brown, breathing lump, making up their minds where to live.
    choices:
      - label: Shake the swarm into a box, and carry it home
        skill: outdoors
        needs: 4
        gains: fight +1
        well:
          - text: They drop with the weight of a cat. {who} {walks|walk} off with the box humming against {who.their} ribs, and a slab of comb on the lid.
            veiled: "{who} {carries|carry} the box home full, with a slab of comb on the lid."
        badly:
          - text: Half go in. The rest rise over the hedge like smoke, and {who} {stands|stand} waving, stupidly glad that something has plans.
            veiled: "{who} {gets|get} half of them, and {is|are} oddly glad to see the rest go."
      - label: Strip the hive that they left
        skill: food
        gains: food +2
        trouble: "+1"
        well:
          - text: "{who} {cuts|cut} out every frame, with nobody to object, and {strains|strain} it through a pillowcase."
            veiled: "{who} {takes|take} every frame, and {strains|strain} the honey through a pillowcase."
        badly:
          - text: Wasps have found it too. {who} {gets|get} two jars, and the rest is fought over.
            veiled: "Others have got there first, and {who} {manages|manage} two jars."

  - id: ponds-first
    at: place
    only: weather != "storm"
    secrets: setting = open
    site: ponds
    name: The trout farm
    for: [food, water]
    picture: river
    promise: Thousands of fish, in pens.
    risk: The pumps stopped, and most of the pens have turned.
    text: Five of the six ponds have gone green and still. The sixth is fed by the stream, and when you come to the edge the whole surface boils. They think that you are the man with the bucket.
    choices:
      - label: Get in with the drag net
        skill: water
        dice: "+2"
        risks: clean -2
        well: "{who} {walks|walk} the net to the corner, with trout thumping against both shins, and {throws|throw} them out on the bank in armfuls."
        badly:
          text: The bank between the ponds gives way under {who}, and the fifth comes in to join the sixth.
          sets: ponds_fouled
      - label: Feed them, and take a few with the hand net
        skill: food
        dice: "-1"
        gains: food +2
        sets: ponds_fed
        well: A scoop of pellets, a dip, a fish. {who} {has|have} a dozen split and salted by noon, and {leaves|leave} the hopper trickling.
        badly: Trout are quicker than they look. {who} {lands|land} four, and {tips|tip} in the rest of the pellets for next time.

  - id: ponds-again
    at: place
    secrets: setting = open
    site: ponds
    name: The trout farm
    for: food
    picture: river
    when: ponds_fed
    only: day > 4 and not ponds_fouled and weather != "storm" and earlier != "the trout farm" and (not who.heir or players > 1)
    promise: The fish that you fed will be fatter.
    risk: Something else has been fishing.
    text: There are wet, webbed prints all along the bank. In the middle of the sixth pond an otter lies on her back, eating your supper, and does not trouble to dive.
    choices:
      - label: Drain the pond, and take every one
        tags: animal-harm
        excludes: true
        skill: water
        gains: food +3
        costs: pain +1
        well:
          - text: "{who} {draws|draw} the sluice boards and {picks|pick} them off the mud. The otter watches from the outfall, and then goes away downstream."
            veiled: "{who} {takes|take} them all, and the otter goes away downstream."
        badly:
          - text: The boards stick halfway. {who} {fills|fill} the sacks, but many more are left flapping where nobody can reach.
            veiled: "{who} {fills|fill} the sacks, but much is wasted."
      - label: Take a share, and open the grille to the stream
        skill: machines
        dice: "+1"
        trouble: "-1"
        well: The bolts turn. {who} {nets|net} the stragglers as the rest pour out, and there will be trout in this valley for good.
        badly: "{who} {gets|get} the grille off before thinking to fill the bucket first. It is a fine sight, and soon over."

  - id: kennels-first
    at: place
    secrets: setting = remote
    site: kennels
    name: The boarding kennels
    for: [food, shelter]
    picture: farm
    promise: Sacks of meal, and a great many blankets.
    risk: Whoever opened the runs did not make the dogs leave.
    text: Every gate has been propped open with a brick. The dogs went, and found out what there was, and came back. About twenty are sitting in the yard, facing the drive, still expecting to be collected.
    choices:
      - label: Walk through them as though you worked here
        skill: people
        dice: "+2"
        risks: fight -1
        sets: [turn_dogs = kennels, turn_dogs_from = the boarding kennels]
        well: “Who’s this, then?” {who} {says|say}, in the voice, and they all but die of relief. The store is full of rice and tinned mince. Some of them follow to the gate, and beyond.
        badly:
          text: A spaniel is so glad that it starts a fight. {who} {comes|come} out with one sack and a bitten hand, and the pack comes on behind.
          sets: who.turn_hurt
      - label: Throw them a sack, and use the back way
        skill: stealth
        costs: food -1
        gains: shelter +2
        trouble: "-1"
        well: While they eat, {who} {passes|pass} out fleece after fleece through the laundry window. Each has a name tape.
        badly: The sack lasts forty seconds. {who} {leaves|leave} by the window with an armful of bedding and no dignity.

  - id: bunker-first
    at: place
    secrets: setting = town
    site: bunker
    name: Mr Tranter’s bunker
    for: [food, water]
    picture: houses
    tags: confinement
    promise: Everybody knew that he was ready for anything.
    risk: He was ready for visitors, too.
    veiled: "Mr Tranter spent twenty years laying in stores, and died on his lawn with the key in his hand."
    text: He was laughed at for twenty years. The hatch is under the rotary drier, and he is lying beside it on the lawn, with the key in his hand. He had come up to bring in the washing.
    choices:
      - label: Take the key, and go straight down
        excludes: true
        skill: stealth
        dice: "+2"
        risks: [fight -1, pain +1]
        sets: [turn_robbed = bunker, turn_robbed_from = Mr Tranter’s bunker]
        well:
          - text: "{who} {feels|feel} the fishing line on the fourth rung, and {steps|step} over it. Below are six years of dinners, in date order."
            veiled: "{who} {spots|spot} his tripwire, and beyond it are six years of dinners."
        badly:
          - text: The fourth rung is wired to the hatch, which drops. It takes {who} an hour in perfect darkness to find the release.
            veiled: "{who} {misses|miss} his tripwire, and it costs a very bad hour."
      - label: Bury him, and read the binder in his shed
        skill: wits
        dice: "-1"
        gains: food +2
        sets: [turn_buried = bunker, turn_buried_from = Mr Tranter’s bunker]
        well:
          - text: Page one begins “If you are reading this I was right.” {who} {says|say} so, over the grave, and then {follows|follow} the directions.
            veiled: "{who} {buries|bury} him, and {follows|follow} his directions to the stores."
        badly:
          - text: Most of the binder is in a code of his own. {who} {makes|make} out only the cache under the rockery, and {uses|use} the hole for Mr Tranter.
            veiled: "{who} {buries|bury} him, and can make out only enough of the binder to find one small cache."

  - id: prison-first
    at: place
    secrets: setting = town
    site: prison
    name: The prison kitchens
    for: [food, clean]
    picture: flats
    only: day > 3
    promise: Stores for nine hundred, and nobody could loot them.
    risk: Eleven gates.
    text: The first gate is open, and so is the second. Somebody went through the whole place with the keys, near the end, and let everyone go. Then the wind got in, and some of the gates have swung shut again.
    choices:
      - label: Go over the inner fence on a mattress
        skill: strength
        dice: "+2"
        risks: fight -1
        well: "{who} {rolls|roll} over the wire and {drops|drop} among the bins. There are oats in there by the ton, and all of it will pass through the bars."
        badly:
          text: The mattress slides. {who} {is|are} a long time getting unhooked, and one hand will not close afterwards.
          sets: who.turn_hurt
      - label: Look for the officer who had the keys
        skill: wits
        dice: "-1"
        gains: food +1
        sets: [turn_keys = prison, turn_keys_from = the prison kitchens]
        well: "{who} {tries|try} the old men’s wing, where some could not be let go. She stayed with them. The ring is on the blanket, and it opens everything."
        badly: "{who} {finds|find} the ring at last in the governor’s tray, with a note of resignation. There is time to try it on one cupboard."

  - id: woods-first
    at: place
    secrets: setting = open
    site: woods
    name: Hanger Wood
    for: food
    picture: woods
    only: season != "winter" and season != "spring" and weather != "storm" and arc != "road"
    promise: It fed people before there were shops.
    risk: You know about half of what grows there.
    text: It is the one place that sounds the same as it did. Under the beeches there are white caps by the hundred, and along the ditch, nettles. At the gate a walker has left a map in a plastic case.
    choices:
      - label: Fill the baskets with mushrooms
        skill: food
        dice: "+2"
        risks: food -2
        well: "{who} {turns|turn} over every one and {looks|look} at the gills. Nine are thrown a long way off. The rest smell of aniseed and breakfast."
        badly: At the bottom of the basket {who} {finds|find} one with a little white bag round its foot. It has touched everything, including lunch.
      - label: Take the map, and work along the ditches
        skill: outdoors
        dice: "-1"
        gains: food +2
        sets: [turn_map = woods, turn_map_from = Hanger Wood]
        well: The walker has marked it over thirty years. “Cress. Good cobnuts. Sat here with J.” {who} {finds|find} all three.
        badly: "{who} {has|have} the map upside down until noon, and {comes|come} back with a sack of nettles and forearms like a relief model."

  - id: carehome-first
    at: place
    secrets: setting = town
    site: carehome
    name: Fairlawns
    for: [food, clean]
    picture: hospital
    promise: A care home, with a month’s stores always in hand.
    risk: Nobody was moved out.
    text: The lounge chairs are in their horseshoe, facing the television. Everyone has a blanket over their knees, and everyone’s hair has been brushed. The pantry is on the far side of the room.
    choices:
      - label: Walk across, and do not look
        skill: stealth
        dice: "+2"
        risks: pain +1
        well: "{who} {follows|follow} the pattern in the carpet, there and back, eleven times. It is all rice pudding and tinned pears."
        badly: On the third trip {who} {catches|catch} the tea trolley, and {says|say} sorry, and {looks|look} up.
      - label: Draw up the blankets, and read out the names on the doors
        excludes: true
        skill: people
        dice: "-1"
        gains: [clean +1, pain -1]
        sets: [turn_buried = carehome, turn_buried_from = Fairlawns]
        well: There are twenty, and a carer called Blessing. When {who} {has|have} done, it is just a room, and the sluice and the pantry are just cupboards.
        badly: "{who} {gets|get} through all twenty names. After that there is no hurrying, and only a box of gloves comes away."

  - id: lorries-first
    at: place
    secrets: setting = open
    site: lorries
    name: The queue on the bypass
    for: [food, water]
    picture: motorway
    tags: vehicles
    promise: Three miles of lorries that never got through.
    risk: Most are sealed, and some were refrigerated.
    veiled: "There are sealed loads all along the bypass, and no telling from outside which are food."
    text: They kept in lane to the last. The checkpoint at the front is a trestle table and a cone. Every trailer has a picture of something delicious on it, which is no guide.
    choices:
      - label: Cut the seals, one after another
        excludes: true
        skill: strength
        dice: "+2"
        risks: clean -2
        well:
          - text: Sofas. Sofas. Cat litter. At the ninth {who} {swings|swing} the door on baked beans, to the roof.
            veiled: "The ninth load that {who} {opens|open} is baked beans, to the roof."
        badly:
          - text: The fourth was chicken. It has been waiting behind that door under some pressure, and {who} {is|are} standing in front.
            veiled: "The fourth load went bad long ago, and {who} {is|are} standing in front of it."
      - label: Climb into the cabs, and read the dockets
        skill: wits
        dice: "-1"
        gains: food +2
        sets: [turn_map = lorries, turn_map_from = the bypass]
        well:
          - text: "{who} {reaches|reach} past each driver with a murmur. The sixth has pasta, and a road atlas with every back lane pencilled in."
            veiled: "The dockets lead {who} to pasta, and to an atlas with the back lanes pencilled in."
        badly:
          - text: The dockets are all numbers. {who} {settles|settle} for the drivers’ own tins, and a road atlas with coffee on it.
            veiled: "{who} can make nothing of the dockets, and {settles|settle} for a few tins and an atlas."

  - id: clamp-first
    at: place
    secrets: setting = remote
    site: clamp
    name: The potato barn
    for: food
    picture: farm
    only: season in ["winter", "spring", "autumn"]
    promise: Two hundred tons, kept in the dark.
    risk: They have not been lying still.
    text: When you roll back the door, the whole heap has its arms out. The shoots are white and a yard long, and every one is pointing at the keyhole. The sound ones will be deep in.
    choices:
      - label: Climb the heap, and dig from the top
        skill: strength
        dice: "+2"
        risks: [clean -1, fight -1]
        well: Three feet down they are cold and hard as cobbles. {who} {bowls|bowl} them to the door until both arms give out.
        badly: The crust breaks, and {who} {goes|go} in to the waist in something warm.
      - label: Draw them from the hatch, into the barrow
        skill: strength
        dice: "-1"
        gains: food +2
        sets: [turn_cart = clamp, turn_cart_from = the potato barn]
        well: "{who} {frees|free} the slide with a brick. They come rumbling out as if they had been queuing, and the barrow has a good wheel."
        badly: The slide sticks at a hand’s width. {who} {picks|pick} them out singly, like raffle tickets, and half {fills|fill} the barrow.

  - id: estuary-first
    at: place
    only: arc != "voice" and not samira.met and weather != "storm" and not (arc == "storm" and day > 10)
    secrets: setting = open
    site: estuary
    name: The mussel beds
    for: food
    picture: coast
    promise: Supper, twice a day, for anyone who can bend.
    risk: The tide table ran out last month.
    text: The sea has gone out a mile and left the sky lying on the sand. The big beds are on the far scar. A line of withies marks the safe way, and some of them have fallen.
    choices:
      - label: Go out to the far scar
        tags: drowning
        skill: water
        dice: "+2"
        risks: food -2
        well:
          - text: "{who} {watches|watch} the oystercatchers, and {starts|start} back when they do, bent double under a streaming sack."
            veiled: "{who} {starts|start} back in good time, under a full sack."
        badly:
          - text: It comes in from behind, ankle deep and as fast as walking. {who} {lets|let} go of the sack, and then the packed lunch, and then the coat.
            veiled: "{who} {stays|stay} too long, and {gets|get} back with nothing, not even lunch."
      - label: Pick over the harbour wall, and the old pots
        skill: food
        dice: "-1"
        gains: food +2
        sets: [turn_rope = estuary, turn_rope_from = the mussel beds]
        well: "{who} {hauls|haul} a string of pots that has been fishing by itself all this time, and {keeps|keep} the crabs and the rope."
        badly: The pots hold weed. {who} {coils|coil} their rope, and {gathers|gather} winkles, which are a meal if you have a pin and all evening.

  - id: pub-first
    at: place
    secrets: setting = town
    site: pub
    name: The Drovers
    for: [food, water]
    picture: high-street
    promise: A cellar, and a landlady who bottled everything.
    risk: They had one last night, and nobody went home.
    text: The door is on the latch. They had pushed the tables together, and there are about thirty of them, with their coats on, and a guitar. Every tab on the slate has been rubbed out.
    choices:
      - label: Edge between the chairs to the cellar steps
        skill: stealth
        dice: "+2"
        risks: pain +1
        sets: [turn_robbed = pub, turn_robbed_from = the Drovers]
        well: "{who} {goes|go} through sideways, as on any Friday, and {comes|come} back with pickled eggs, chutney and a ham."
        badly: "{who.s} sleeve brushes the guitar. It is still nearly in tune, and it goes on for a long time."
      - label: Lift the drayman’s flap in the yard
        skill: strength
        dice: "-1"
        gains: [food +1, water +1]
        sets: [turn_cart = pub, turn_cart_from = the Drovers]
        well: "{who} {runs|run} crisps and bottled water up the ramp on the cellar barrow, and {chalks|chalk} the amount on the flap, as owing."
        badly: The flap is bolted below, and gives only at one corner. {who} {draws|draw} out what will fit, and {borrows|borrow} the yard barrow.
