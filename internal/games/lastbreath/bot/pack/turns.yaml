scenes:
  - id: turn-rope
    at: turn
    when: turn_rope != ""
    only: place != turn_rope and turn_rope != "gone" and not told("turn-rope-loft") and not told("turn-rope-stream")
    text: A little way off, a hole has opened in the ground, and somebody’s whole store has slid into it, dry and in plain view. You would have had to leave it, but for the rope from {turn_rope_from}.
    choices:
      - label: Tie on, and go down
        skill: strength
        dice: "+3"
        risks: fight -1
        well: "{who} {goes|go} down turning slowly, like a joint on a string, and {sends|send} up one armful after another."
        badly:
          - text: The edge keeps coming away. {who} {hangs|hang} there with earth running down {who.their} collar, and {is|are} very glad of the knot.
            tags: heights
            veiled: "The edge will not hold, and {who} {is|are} very glad of the knot."
      - label: Cut it up, and knot a grab net
        excludes: true
        skill: building
        gains: [food +1, shelter +1]
        sets: turn_rope = gone
        well: That is the end of the rope. {who} {trawls|trawl} the hole from the top, and it comes up bulging.
        badly: "{who} {makes|make} the mesh too big. Of all that the rope might have done, it lands some tins and a groundsheet."

  - id: turn-cart
    at: turn
    when: turn_cart != ""
    only: place != turn_cart and arc != "road" and not told("turn-cart-passenger") and not told("turn-cart-range")
    text: With the wheels from {turn_cart_from}, you can think about things that you would have walked past. There is a full water butt here, for instance. But there is a steep hill to go down on the way home, and no brake.
    choices:
      - label: Load everything, and hang on behind
        excludes: true
        skill: strength
        dice: "+3"
        risks: water -2
        well: "{who} {comes|come} down the hill in enormous strides, making a noise that turns out to be a whoop, and nothing is spilt."
        badly: At the bend it goes straight on. {who} {follows|follow} the wet stripe down the road, picking things up.
      - label: Take half, with a log dragging behind
        skill: machines
        gains: water +2
        well: "{who} {hitches|hitch} the log to the axle, and the load goes down at the pace of a procession."
        badly: The log catches in every drain. {who} {gets|get} the water down, and there is no time for a second trip.

  - id: turn-keys
    at: turn
    when: turn_keys != ""
    only: place != turn_keys and setting != "open" and place != "start"
    text: A little way off is a brick hut, with a steel door that says PRIVATE. The keys from {turn_keys_from} have been carried about ever since, mostly for the noise, and one of them is the same make.
    choices:
      - label: File it until it turns
        excludes: true
        skill: machines
        dice: "+2"
        risks: fight -1
        well: A stroke, a try, a stroke. It goes round like a spoon in tea, and {who} {is|are} looking at shelves that nobody has touched.
        badly: It goes half round, and snaps. {who} {kicks|kick} the door for some time, and it is not really the door.
      - label: Try every one, patiently
        skill: wits
        dice: "-1"
        gains: [clean +1, food +1]
        well: The right key is the small brass one that looked like nothing. {who} {opens|open} a cleaner’s cupboard, where somebody also kept her lunches.
        badly: The very last key fits. {who} {has|have} a few minutes of daylight to snatch some bleach and a tin.

  - id: turn-dogs
    at: turn
    when: turn_dogs != ""
    only: place != turn_dogs
    text: The dogs have been behind you since {turn_dogs_from}, just in sight. Now they have come in and sat down, in a half circle, between you and the bags. Most still have their collars. They are much thinner.
    choices:
      - label: Walk at them, with a stick
        excludes: true
        skill: strength
        dice: "+2"
        risks: [fight -1, food -1]
        well: "{who} {says|say} “Home!” and it is dreadful how well it works. They go off in different directions, each to its own."
        badly:
          text: The big ones give way. It is a terrier that gets {who} by the hand, while the others get the bag.
          sets: who.turn_hurt
      - label: Feed them, and take off their collars
        skill: outdoors
        costs: food -1
        gains: pain -1
        trouble: "-2"
        well: "{who} {reads|read} out each name, and {undoes|undo} each buckle. They lie round the bags for the rest of the day, and nothing comes near."
        badly: Only an old collie will allow it. She is called Mrs Peel. {who} {works|work} on with her chin on one boot.

  - id: turn-buried
    at: turn
    when: turn_buried != ""
    only: (place != turn_buried and (not who.heir or players > 1)) and not told("turn-buried-pair")
    text: There is a man sitting against a post here, with his glasses pushed up on his head. Until that day at {turn_buried_from}, you would have stepped round him. It seems that you have given up stepping round.
    choices:
      - label: Give him the hour that it takes
        excludes: true
        skill: medicine
        dice: "-1"
        gains: [fight +1, clean +1]
        well: "{who} {knows|know} how, now, and it goes quickly. He had been sitting on a box of just what you came for."
        badly: The ground is all rubble. {who} {builds|build} it over him instead, and {puts|put} the glasses on the top.
      - label: Cover his face, and get on
        dice: "+2"
        risks: pain +1
        well: "{who} {uses|use} the man’s own coat, and {says|say} “Another day,” and {means|mean} it enough to work."
        badly: The coat will not stay. {who} {goes|go} back three times to straighten it, and {gets|get} nothing else done.

  - id: turn-robbed
    at: turn
    when: turn_robbed != ""
    only: place != turn_robbed and setting != "open" and place != "start" and not told("turn-robbed-book") and not told("turn-robbed-table")
    text: On a shelf here is a box, taped shut, and marked FOR DAVID WHEN HE COMES. It is heavy, and it clinks. What came out of {turn_robbed_from} was being kept for somebody too.
    choices:
      - label: Open it. David is not coming
        excludes: true
        skill: strength
        gains: food +2
        risks: pain +1
        well: "{who} {slits|slit} the tape. It is all his favourites, and he had good sense, and the letter can be left folded."
        badly: The letter is on top, face up, and it is only five words long. {who} {has|have} read it before deciding not to.
      - label: Put a tin of your own on the shelf for him
        skill: people
        costs: food -1
        gains: fight +1
        well: "{who} {leaves|leave} the box taped, where it can be seen from the door, and {goes|go} through the rest of the place with an easier step."
        badly: "{who} {puts|put} in the peaches, and {regrets|regret} them all afternoon, and would not take them back."

  - id: turn-sign
    at: turn
    when: turn_sign != ""
    only: place != turn_sign and day > 4 and (not who.heir or players > 1)
    text: Somebody has chalked on the sheltered side of a stone here, not long ago. “Got your message at {turn_sign_from}. Can’t stop, going to find my sister. Look under the slab. Good to know.”
    choices:
      - label: Get the slab up
        skill: strength
        dice: "+1"
        gains: food +1
        well: "{who} {walks|walk} it aside. It is half of all that somebody had, divided exactly, down to half a candle."
        badly: It takes most of the afternoon. Something has tunnelled in first, and left {who} the tins.
      - label: Run up the road, shouting
        skill: strength
        dice: "-1"
        gains: fight +1
        risks: pain +1
        well: From the rise {who} {sees|see} a speck, almost out of sight, pushing a bicycle. It stops. It lifts one arm. {who} {comes|come} back fit to carry anything.
        badly: The road is empty both ways. {who} {finds|find} one apple core, hardly brown, and {brings|bring} it back to show.

  - id: turn-lamp
    at: turn
    when: turn_lamp != ""
    only: place != turn_lamp and setting != "open" and place != "start"
    text: In an outbuilding there is a trapdoor, and under that, steps. The lamp from {turn_lamp_from} gives about a minute of light for a minute of winding, and you cannot wind it and carry.
    choices:
      - label: Go down, and work a minute at a time
        excludes: true
        skill: stealth
        dice: "+3"
        risks: pain +1
        well: "{who} {learns|learn} the room in each yellow minute, and {empties|empty} it in the dark between."
        badly: The light sinks, and {who} {winds|wind}, and when it comes up there is a face on the camp bed that had seemed to be a pillow.
      - label: Stand it on the top step, and take what it shows
        skill: wits
        dice: "-1"
        gains: water +2
        well: The beam just reaches a rack of bottled water. {who} {takes|take} that, and {lets|let} the rest of the dark keep what it has.
        badly: "{who} {hooks|hook} up one pack of bottles with a rake, and {lets|let} the trapdoor down very gently."

  - id: turn-map
    at: turn
    when: turn_map != ""
    only: place != turn_map
    text: Over a bite to eat you spread out the map from {turn_map_from}. There is a small pencil cross, ten minutes from where you are sitting, and no word to say why.
    choices:
      - label: Go and see
        dice: "+2"
        risks: fight -1
        well: It is a hut, with a tank and a shelf, kept up by somebody for no one in particular. {who} {makes|make} three trips.
        badly: It is a bench. {who} {has|have} come through half a mile of bramble for it, and it is, admittedly, a good bench.
      - label: Use it to find a shorter way home
        skill: wits
        trouble: "-2"
        gains: water +1
        well: "{who} {spots|spot} a footpath that saves two miles, and passes a trough. That is an hour more for working."
        badly: The footpath is there, and the trough, but not the footbridge. {who} {comes|come} back to say so.

  - id: turn-hurt
    at: turn
    cast: { sore: player and turn_hurt }
    tags: illness
    veiled: "The hand that {sore} hurt cannot be ignored any longer."
    text: The hand that {sore} hurt has been kept in a pocket, and not discussed. Now a handle slips out of it. It is tight and shiny, and a good deal bigger than the other.
    choices:
      - label: Stop, and clean it properly
        excludes: true
        skill: medicine
        dice: "-1"
        costs: clean -1
        gains: fight +1
        sets: not sore.turn_hurt
        well:
          - text: It takes boiled water, a needle, and some language. {who} {ties|tie} off the bandage, and the fingers bend.
            veiled: "{who} {sees|see} to it properly, and the fingers bend."
        badly:
          - text: "{who} {gets|get} it clean at the third attempt. By then the light is going, and nobody feels like lifting anything."
            veiled: "{who} {sees|see} to it in the end, but by then the light is going."
      - label: Rig a harness, so that nothing has to be gripped
        skill: building
        dice: "+1"
        risks: pain +1
        well:
          - text: "{who} {makes|make} it from two belts. It carries more than hands did, and the question can be put off again."
            veiled: "{who} {makes|make} a harness from two belts, and it carries more than hands did."
        badly:
          - text: The strap that {who} rigged slides down and closes on the sore place. It is some time before anyone can speak.
            veiled: "The strap that {who} rigged slips, and work stops for some time."

  - id: turn-rain
    at: turn
    only: weather in ["rain", "storm"]
    text: The rain comes on in earnest. Everything that you have found so far is outside in a heap, and good water is spouting off every edge on to the ground.
    choices:
      - label: Get the heap under cover
        excludes: true
        skill: strength
        dice: "+2"
        risks: [food -1, shelter -1]
        well: "{who} {does|do} it in six runs, and {stands|stand} steaming beside a dry pile."
        badly: The bottoms come out of the boxes, one after another, as {who} {lifts|lift} them.
      - label: Let it get wet, and set out everything hollow
        skill: water
        dice: "-1"
        gains: water +2
        well: Cans, a drawer, a hat. {who} {goes|go} up and down the row, and each plays a rising note.
        badly: The wind keeps knocking them over. {who} {ends|end} by standing under the best spout, holding one can at a time.

  - id: turn-cold
    at: turn
    only: season == "winter" or weather == "snow"
    text: By two o’clock you have stopped feeling your feet, and have twice put something down and not been able to think what it was for. There is a good hour’s work left.
    choices:
      - label: Work faster, to keep warm
        skill: strength
        dice: "+2"
        risks: fight -1
        well: "{who} {goes|go} at it until both ears sing, and the feeling comes back like pins."
        badly: "{who} {sweats|sweat}, and then the sweat cools. The buttons of the coat have become a puzzle."
      - label: Stop, and get something hot down
        skill: food
        costs: food -1
        gains: fight +1
        well: "{who} {makes|make} soup in a paint kettle. You can follow it all the way down, and the hour’s work takes forty minutes."
        badly: It is nearly dark before {who} can get the pan to boil. It is still the best thing that happens today.

  - id: turn-heat
    at: turn
    only: season == "summer" and setting == "town" and not (arc == "road" and day > 10) and weather == "clear"
    text: The afternoon stands still. Tar is coming up in blisters, and the town has begun to smell the way that it does when the sun gets on the bedrooms.
    choices:
      - label: Tie on a cloth, and keep going
        skill: medicine
        dice: "+2"
        risks: water -2
        well: "{who} {tucks|tuck} mint into the cloth, and {works|work} ten minutes in each quarter of an hour, by the watch."
        badly: "{who} {comes|come} to in the shade, having drunk a day’s water without tasting it."
      - label: Lie up, and finish in the cool
        skill: outdoors
        dice: "-1"
        gains: pain -1
        well: "{who} {sleeps|sleep} under a lime tree, and {dreams|dream} of nobody. The work is done by the light of a green sky, with bats in it."
        badly: "{who} {wakes|wake} with the sun gone and the pattern of grass on one arm, and it is hard to be sorry."

  - id: turn-phone
    at: turn
    only: day > 1
    text: Somewhere close by, a telephone starts to ring. It takes you a moment to understand that it is an alarm, on something with a very good battery. Somebody had to be somewhere at three.
    choices:
      - label: Find it, and stop it
        excludes: true
        skill: machines
        dice: "+1"
        gains: food +1
        risks: pain +1
        well: "{who} {tracks|track} it to a rucksack, packed for a long walk, and {presses|press} the button without reading the screen."
        badly: It is in a rucksack, with some tins. The screen says “Ring Mum”. {who} {holds|hold} it until it stops by itself.
      - label: Sing over it, and keep working
        skill: people
        trouble: "-1"
        well: "{who} {knows|know} one verse of a great many things, and by the time they run out, so has the phone."
        badly: Whatever {who} {sings|sing} turns into the ringtone. It goes off again every nine minutes.

  - id: turn-load
    at: turn
    only: day > 1
    text: What is worth having here is all the wrong shape for carrying. You lay it out on the ground in order of how much you want it. Whatever stays here overnight, the foxes will have.
    choices:
      - label: Take the lot, in one go
        excludes: true
        skill: strength
        dice: "+2"
        risks: fight -1
        well: "{who} {gets|get} under it and {straightens|straighten} up by stages. The trick is never to stop, or be spoken to."
        badly: Something goes in the small of {who.s} back, with a click. Most of the load stays where it lands.
      - label: Hang half from a branch, for later
        skill: outdoors
        dice: "-1"
        trouble: "-2"
        well: "{who} {slings|sling} it out of reach in a shower curtain, and it is all still there on the second trip."
        badly: "{who} had forgotten about crows."

  - id: turn-pantry
    at: turn
    only: setting != "open" and place != "start"
    text: Behind a door that you took for a cupboard are some shelves of tins. Water has been in, and every label is lying on the floor. A few of the tins are rounder than they should be.
    choices:
      - label: Take them all, and find out at supper
        excludes: true
        skill: food
        dice: "+2"
        risks: [food -1, clean -1]
        well: "{who} {sweeps|sweep} them into a sack. It will be a week of surprises, most of them peas."
        badly: One goes off in the sack, on {who.s} back, and gets into everything else.
      - label: Tap each one, and listen
        skill: food
        dice: "-1"
        gains: food +2
        well: Soup slops, beans thud, and the bad ones ring. {who} {marks|mark} each lid with a guess.
        badly: After forty they all sound alike. {who} {keeps|keep} the few that are plainly sardines.

  - id: turn-footsteps
    at: turn
    only: setting != "open" and place != "start"
    text: You have nearly got the measure of the place when you hear somebody walking about. Four steps, a pause, four steps. You had not known how much you would want it to be true.
    choices:
      - label: Call out, and go towards it
        excludes: true
        skill: people
        dice: "+2"
        risks: pain +1
        well: It is a roe deer, in a part that you had not found, standing among just what you need. {who} {holds|hold} the gate for her.
        badly:
          - text: It is a loose sheet of tin. {who} had called out a name, and it was {who.lost}’s.
            when: who.lost != ""
          - text: It is a loose sheet of tin. {who} had called out a name, and it was not one that could have answered.
            when: who.lost == ""
      - label: Keep still until you know
        skill: stealth
        trouble: "-2"
        well: "{who} {counts|count}, and it is too regular for legs. It is a relief, of a kind, and the work goes on."
        badly: "{who} {stands|stand} for half an hour with one foot off the ground. It stops, and you never do learn what it was."

  - id: turn-before
    at: turn
    only: setting != "open" and place != "start"
    text: Somebody has been here before you, and since. There is a neat camp in a corner, with a bedroll, a stove and a row of full bottles. There is dust on the pillow, but not much.
    choices:
      - label: Take it. They would have come back by now
        excludes: true
        gains: [water +1, shelter +1]
        risks: pain +1
        sets: turn_camp
        well: "{who} {finds|find} a diary of what they had searched and what they had not, which saves you hours."
        badly: "{who} {has|have} the bedroll tied before seeing the calendar. The last day crossed off is the day before yesterday."
      - label: Leave it, and search where they have not
        skill: outdoors
        dice: "+1"
        well: Their tracks show just where they gave up. {who} {begins|begin} there, and it is ten feet short of the best of it.
        badly: Whoever camped here was thorough. {who} {finds|find} their thumbprint in the dust of every empty shelf.

  - id: turn-camp-owner
    at: turn
    when: turn_camp
    only: day > 6 and (not who.heir or players > 1)
    text: There is a woman lying under the hedge here, in good boots, not long dead. She has no bedroll and no bottle. You know the handwriting on the back of her hand from the camp that you cleared.
    choices:
      - label: Look for what she died of
        skill: medicine
        dice: "+1"
        risks: pain +1
        well: It is her ankle, and it was never going to get her back there. {who} {breathes|breathe} out, and can go on with the day.
        badly: "{who} can find nothing wrong with her at all, except that her lips are cracked."
      - label: Fetch her bedroll, and bury her in it
        skill: strength
        dice: "-1"
        costs: shelter -1
        gains: fight +1
        well: "{who} {tucks|tuck} the bedroll in all round. On her hand she had written where to try next, and she was right."
        badly: Her bedroll is a long way off. {who} {gives|give} it the rest of the day, and {does|do} not grudge it.

  - id: turn-glass
    at: turn
    only: setting != "open" and place != "start"
    text: The last part that is worth having is behind a wired-glass door, and the frame has dropped. There is a gap at the top that might take a person who had been living as you have.
    choices:
      - label: Go over the top
        skill: stealth
        dice: "+2"
        risks: fight -1
        well: "{who} {breathes|breathe} out and {pours|pour} through. There are some advantages to the diet."
        badly:
          text: The top of the frame has one tooth left, exactly where {who} {puts|put} a hand.
          sets: who.turn_hurt
      - label: Take the door out, frame and all
        excludes: true
        skill: building
        dice: "-1"
        gains: shelter +2
        well: Eight screws. {who} {leans|lean} it outside to go home with you, and {strolls|stroll} in.
        badly: Seven screws come out. By the time {who} {has|have} beaten the eighth, you have a good door, and no time to go through it.

  - id: turn-dusk
    at: turn
    only: turn == 3 and day > 1
    text: The light has started to go, sooner than you had allowed for. There is one corner still to do. You have not got used to the dark, now that there are no lights in it.
    choices:
      - label: Stay, and finish
        excludes: true
        dice: "+2"
        risks: pain +1
        well: "{who} {does|do} the corner by feel. Going home, it turns out that a road is always a little paler than the night."
        badly: "{who} {looks|look} up and it is night, with not a light anywhere, and for a moment cannot think of one reason to go in any direction."
      - label: Pack well, and start back
        skill: wits
        dice: "-1"
        trouble: "-2"
        well: "{who} {puts|put} the heavy things at the bottom and a sock round whatever rattles. It all gets home."
        badly: "{who} {hurries|hurry} the knots, and things drop off along the way, like a trail left on purpose."

  - id: turn-pocket
    own: true
    at: turn
    only: who.carries != "" and day > 1 and not who.low and not who.eve_shelved
    text: "{who} {puts|put} a hand in a pocket, and then in all the others. Somewhere in the course of today {who.they} {has|have} put down {who.carries}, the one thing that cannot be replaced."
    choices:
      - label: Stop everything, and go back over the ground
        skill: wits
        dice: "-1"
        gains: pain -1
        well: "{who} {retraces|retrace} the day on hands and knees. There it is, on top of a crate that you had walked past twice, and the crate is full."
        badly: It takes until dusk. It had gone through into the lining, and {who} {feels|feel} it there at last, through the cloth.
      - label: Keep working, and hope that it turns up
        dice: "+2"
        risks: pain +1
        well: "{who} {shifts|shift} everything in the place, rather fast, and it is under the last thing."
        badly: "{who} can hardly see what is being lifted. It turns up at the bottom of a sack, on the way home, after hours of being gone for good."

  - id: turn-drip
    at: turn
    only: setting != "open" and place != "start" and season != "winter"
    text: In the quiet you notice a drip. It is coming through from somewhere overhead or uphill, steady and clear, and it has been going long enough to grow a fern.
    choices:
      - label: Follow it back, whatever is in the way
        skill: strength
        dice: "+2"
        risks: [clean -1, shelter -1]
        well: "{who} {opens|open} up a yard of boarding, and there is a whole dry store behind it that the pipe was put in to serve."
        badly: "{who} {pulls|pull} one board, and {gets|get} the rest of it all at once, black, over everything that you had stacked."
      - label: Put a can under it, and work round it
        skill: water
        dice: "-1"
        gains: water +2
        well: "{who} {runs|run} a string from the drip to the can, so that it fills in silence, and {changes|change} it on each trip past."
        badly: "{who} {keeps|keep} going back to look, which does not hurry it, or anything else."

  - id: turn-list
    at: turn
    only: day > 2 and setting != "open" and place != "start"
    text: Pinned up by the way in is a list, headed “If anyone comes”. It says where everything is. The last item is “Please wind the clock”, and the clock is a long way up.
    choices:
      - label: Go straight to what it lists
        skill: wits
        dice: "+1"
        well: It is all just where she says. {who} {ticks|tick} things off with her own pencil.
        badly: The damp has had the useful half of each line. {who} {looks|look} behind the blue, and under the second, and {gets|get} no further.
      - label: Wind the clock first
        skill: machines
        dice: "-1"
        gains: fight +1
        well: The clock takes forty turns. It strikes eleven, wrongly, across the whole empty parish, and {who} {works|work} to the tick of it.
        badly: "{who} {gets|get} the clock going, and then {stands|stand} on the ladder for a quarter of an hour, to hear it chime."

  - id: turn-supermarket
    at: turn
    when: place == "supermarket"
    text: Upstairs is the staff room. They had gone on coming in, unpaid, and making up boxes for the housebound. The last dozen are by the door, with a route drawn on the lid.
    choices:
      - label: Take the boxes
        gains: food +2
        risks: pain +1
        well: "{who} {carries|carry} them down in threes. Each has a bar of chocolate in it that was not on the order."
        badly: One is for a street that {who} walked along last week, where somebody had been tapping on a window. It had seemed to be a branch.
      - label: Get into the pharmacy cage
        skill: machines
        dice: "+1"
        trouble: "+1"
        well: "{who} {lifts|lift} the shutter off its runner, and {fills|fill} a basket with everything that ends in “-ine”."
        badly: The shutter falls with a crash that goes round the aisles twice. {who} {gets|get} an armful of corn plasters.

  - id: turn-reservoir
    at: turn
    when: place == "reservoir"
    text: With the water so low, the village that they moved to build it has come up again. There is a street, and a bridge, and at the end a pump with a stone trough. Those people all got out.
    choices:
      - label: Walk down the street, and try the pump
        skill: water
        dice: "+2"
        risks: [clean -1, water -1]
        well: It has been under for ninety years, and {who} {has|have} it going in ten minutes. The spring never knew the difference.
        badly: It brings up something like gravy, into a can that had been clean. {who} {loses|lose} a boot outside the post office.
      - label: Take slates from the fallen roofs
        skill: building
        dice: "-1"
        gains: shelter +2
        well: "{who} {rings|ring} each with a knuckle, and {stacks|stack} the true ones. They are going to be a roof again."
        badly: Most of the slates come apart like pastry. {who} {saves|save} a few dozen, and a door knocker.

  - id: turn-flats
    at: turn
    when: place == "flats"
    text: On the top landing is a door with no tea towel, and a row of milk bottles of water outside it. The neighbours were leaving one a day. The last six have not been taken in.
    choices:
      - label: Knock, and go in
        excludes: true
        skill: people
        dice: "+1"
        risks: pain +1
        well: She had simply left, by the look of it, with her good coat. {who} {finds|find} every pan and vase filled, and a note that says “Help yourselves, dears”.
        badly: She is on the mat, just inside, with her hand out. It was four feet. {who} {shuts|shut} the door again.
      - label: Take the six bottles, and tie on a tea towel
        dice: "-1"
        gains: water +2
        well: "{who} {uses|use} a handkerchief, and a good knot, and {goes|go} down without letting the bottles clink."
        badly: "{who} {drops|drop} one, and {listens|listen} to it go down nine flights. No door opens."

  - id: turn-hotel
    at: turn
    when: place == "hotel"
    text: In the ballroom they had pushed the mattresses together, so as not to be alone. Beyond them are the kitchens. The piano lid is up, and there is a request on the stand.
    choices:
      - label: Cross to the kitchens
        skill: food
        dice: "+2"
        risks: [clean -1, pain +1]
        well: "{who} {steps|step} in the gaps, and {finds|find} four hundred little pots of marmalade."
        badly: There are not enough gaps. {who} {gets|get} halfway, and {has|have} to come back the same way.
      - label: Play the request, and take the curtains
        skill: people
        dice: "-1"
        gains: [pain -1, shelter +1]
        well: The request is “Moon River”. {who} {picks|pick} it out with one finger, right to the end, and {unhooks|unhook} the brocade in the hush.
        badly: "{who} cannot find the third note, and {tries|try} them all. They are a patient audience. One curtain comes down."

  - id: turn-kennels
    at: turn
    when: place == "kennels"
    text: In the end run there is one who did not leave. The gate is wide open. She is lying on a man’s jumper, on top of the feed bin, and she shows you one tooth.
    choices:
      - label: Tip her off
        excludes: true
        skill: strength
        dice: "+2"
        risks: fight -1
        well: "{who} {tilts|tilt} the lid, and she slides down with the jumper, and lies on it where it falls. The bin is full."
        badly:
          text: She has more teeth than the one. {who} would have done the same.
          sets: who.turn_hurt
      - label: Move the jumper, very slowly, towards the gate
        skill: outdoors
        dice: "-1"
        gains: pain -1
        well:
          - text: She follows the jumper, an inch at a time. {who} {knows|know} just how she feels, and {tells|tell} her about {who.lost} while emptying the bin.
            when: who.lost != ""
          - text: She follows the jumper, an inch at a time. {who} {knows|know} just how she feels, and {tells|tell} her so while emptying the bin.
            when: who.lost == ""
        badly: She puts a paw on the jumper. {who} {sits|sit} down on the concrete instead, and {waits|wait} for people with her.

  - id: turn-bunker
    at: turn
    when: place == "bunker"
    text: In the shed there is a second binder, called NEIGHBOURS. Everyone who laughed at him is in it, with their allergies. He had put by a crate for each house, and they are under the floor.
    choices:
      - label: Have the floor up
        excludes: true
        skill: building
        dice: "+2"
        risks: fight -1
        well: "{who} {lifts|lift} the boards on twenty-two crates. The one for the man who wrote to the council has a bottle of whisky in it."
        badly: He built it to stop a blast. {who} {breaks|break} a spade on it, and then {sits|sit} down and {howls|howl}.
      - label: Follow his instructions, all fourteen steps
        skill: wits
        dice: "-1"
        gains: water +2
        well: Step fourteen is “Say please”. {who} {does|do}, and a counterweight drops, and the floor rises like a lid.
        badly: "{who} {goes|go} wrong at step nine, and only the water locker opens."

  - id: turn-woods
    at: turn
    when: place == "woods"
    text: In a clearing is a tent, and a line of washing gone green. Somebody thought that it would not find them here. They had built a smokehouse, and made a good job of it.
    choices:
      - label: Look inside the tent
        dice: "+2"
        risks: pain +1
        well: It is empty, and the boots are gone. {who} {takes|take} the stores, and {decides|decide} to believe the boots.
        badly: There are two sleeping bags, zipped into one. {who} {does|do} the flap up again, right to the bottom.
      - label: Take the smokehouse apart, and learn how it went
        skill: building
        dice: "-1"
        gains: [food +1, shelter +1]
        well: "{who} {numbers|number} the pieces with charcoal. There are six eels still hanging in it, as hard as walking sticks."
        badly: The smokehouse was all done with notches, and collapses at a touch. {who} {gathers|gather} up the poles and an eel.

  - id: turn-ownstreet
    at: turn
    when: place == "ownstreet"
    text: At the corner the post box is full to the slot. On the top, where a hand could reach, are the letters that people wrote in the last week, knowing quite well that there would be no collection.
    choices:
      - label: Deliver the ones for this street
        skill: people
        dice: "-1"
        gains: fight +1
        well: "{who} {puts|put} nine through nine doors, and at most of them {finds|find} something useful in the porch."
        badly: "{who} {gets|get} as far as one that is addressed to the house next door to the sender’s, and {has|have} to sit on the wall."
      - label: Go through the garages while there is light
        skill: wits
        dice: "+2"
        risks: pain +1
        well: "{who} {knows|know} who had tools and who only borrowed them, and {goes|go} straight to the right doors."
        badly: In the third is something that {who} lent, years ago, and had been sore about. It has a label on it, “Give back”.

  - id: turn-haul-first-piles
    at: haul
    when: day == 1
    text: "{who} {puts|put} it all in a row, and then in a different row. However it is arranged, it comes to a few days."

  - id: turn-haul-first-opener
    at: haul
    when: day == 1
    text: It is mostly what people take when they are not thinking. {who} {counts|count} three tin openers, a passport and a jar of capers, and {sets|set} aside the part that can be lived on.

  - id: turn-haul-first-envelope
    at: haul
    when: day == 1
    text: "{who} {does|do} the sum on an envelope, and {gets|get} an answer in days. It is strange to have a number again, after so long of its not mattering."

  - id: turn-haul-first-share
    at: haul
    when: day == 1
    text: Without thinking, {who} {has|have} counted out a share for {who.lost}. It goes back on the heap, and makes the heap look better, which is horrible.

  - id: turn-haul-first-good
    at: haul
    when: day == 1
    only: well
    text: There is more than {who} had feared. At the bottom of the last bag is a whole fruit cake, which {who.they} {does|do} not remember packing.

  - id: turn-haul-first-houses
    at: haul
    when: day == 1
    only: well
    text: "{who} {tries|try} the nearest few kitchens as well, knocking first. By afternoon the heap has to be walked round."

  - id: turn-haul-first-thin
    at: haul
    when: day == 1
    only: not well
    text: "{who} {shakes|shake} out each bag a second time, and {runs|run} a finger along the seams. That is all of it, then."

  - id: turn-haul-first-damp
    at: haul
    when: day == 1
    only: not well
    text: Half of it has got damp, and some was never food. {who} {eats|eat} a stock cube, slowly, and {thinks|think} about tomorrow.

  - id: turn-haul-straps
    at: haul
    only: well
    text: The straps cut in at every step, and {who} would not have them any slacker.

  - id: turn-haul-behind
    at: haul
    only: well
    text: The best of it is behind the thing that {who} nearly did not bother to move.

  - id: turn-haul-look
    at: haul
    only: well
    text: "{who} {turns|turn} round with both arms full, to say “Look at this” to {who.lost}. It is still a good find."

  - id: turn-haul-knack
    at: haul
    only: well
    text: "{who} {is|are} getting the knack of this, and can tell from a doorway, now, what sort of cupboards there will be."

  - id: turn-haul-rattle
    at: haul
    only: not well
    text: What {who} {has|have} to show for it slides about in the bottom of the bag.

  - id: turn-haul-twice
    at: haul
    only: not well
    text: "{who} {looks|look} in the same place for the third time, in case it has thought better of it."

  - id: turn-haul-spoiled
    at: haul
    only: not well
    text: There was plenty, a fortnight ago. {who} {picks|pick} out the little that has not spoiled.

  - id: turn-haul-hour
    at: haul
    only: not well
    text: "{who} {loses|lose} an hour somewhere, standing with an empty bag in one hand, and the work does not get done."

  - id: turn-start-street
    at: turn
    only: place == "start" and not told("turn-haul-first-houses")
    text: It is not enough, and all round you are houses with food in them. You have never in your life helped yourself from somebody else’s cupboard.
    choices:
      - label: Break a window, and get it over with
        skill: strength
        dice: "+2"
        risks: pain +1
        well: The noise is tremendous, and nobody minds. {who} {climbs|climb} in over the sink, and the second house is easier.
        badly: "{who} {has|have} one leg over the sill when {who.they} {sees|see} the slippers, and the feet in them."
      - label: Try only porches, sheds and back steps
        skill: stealth
        dice: "-1"
        gains: food +2
        well: People left shopping for each other, and much of it was never taken in. {who} {goes|go} round like a milkman in reverse.
        badly: "{who} {rings|ring} the bell at each, and {waits|wait}. It makes for a slow morning, and two bags."

  - id: turn-start-taps
    at: turn
    only: place == "start"
    text: The nearest tap gives a long breath and a spoonful of rust. It had not crossed your mind until now that water was something that people did.
    choices:
      - label: Drain the hot tanks in the lofts
        skill: water
        dice: "+2"
        risks: [water -1, clean -1]
        well: "{who} {finds|find} the little brass cock in one airing cupboard after another, behind the folded towels."
        badly: The first tank has a pigeon in it, which {who} {discovers|discover} after filling everything.
      - label: Go round the garden water butts
        skill: water
        dice: "-1"
        gains: water +2
        well: "{who} {strains|strain} what is in them through a clean shirt. It tastes of roof."
        badly: Most of the butts have been emptied by someone who had the same idea, and then stopped. {who} {tips|tip} the dregs together.

  - id: turn-start-night
    at: turn
    only: place == "start"
    text: You look up from the count, and suddenly understand that there will be a night, and that nothing is going to come on. Across the road is an army surplus shop with its grille down.
    choices:
      - label: Bend up the grille
        skill: strength
        dice: "+2"
        risks: fight -1
        well: "{who} {uses|use} a parking sign as a lever, and {undresses|undress} the family in the window."
        badly:
          text: It springs back on {who.s} fingers. Nobody is going to X-ray them.
          sets: who.turn_hurt
      - label: Take what is on the washing lines
        dice: "-1"
        gains: shelter +2
        well: The washing has been out for weeks. {who} {folds|fold} each blanket properly, and {puts|put} the pegs back on the line.
        badly: The washing is mostly sheets, a great many, from every house. {who} {knows|know} why, and {picks|pick} out the two blankets.

  - id: turn-start-bag
    at: turn
    only: place == "start"
    text: On a bench nearby is a suitcase with a coat folded on top. It has been there all morning. You have been keeping an eye on it for whoever it belongs to.
    choices:
      - label: Open it
        excludes: true
        gains: [food +1, shelter +1]
        risks: pain +1
        well: It was packed by someone sensible. {who} {says|say} thank you to the bench.
        badly: Under the biscuits and the jersey it is all photograph albums. {who} {looks|look} at one page.
      - label: Leave it a little longer, and try the kiosk
        dice: "+1"
        well: "{who} {has|have} the hatch off its runners in a minute. Nobody ever thought of looting flapjacks."
        badly: The kiosk has postcards, lottery slips and a freezer that {who} should not have opened.

  - id: turn-smoke
    at: turn
    only: day > 1 and not told("dawn2-smoke") and arc != "road" and arc != "winter" and not told("errand-smoke") and weather == "clear"
    text: You straighten your back, and there is smoke on the skyline, one thin upright line of it. It is how a chimney looks. It is also how a dung heap looks, or mist off a weir.
    choices:
      - label: Get up high, and take a bearing
        skill: outdoors
        dice: "-1"
        gains: fight +1
        well: "{who} {watches|watch} it stop, and start, and stop, the way that it does when somebody is putting on wood. It is thirty miles off. The work goes twice as fast."
        badly: By the time {who} {is|are} up there it has gone. Still, it was very straight.
      - label: Keep your head down, and your mind on the job
        dice: "+2"
        risks: pain +1
        well: "{who} {turns|turn} to face the other way, and {gets|get} through more in an hour than in all the morning."
        badly: "{who} {does|do} not look for two hours, and then {looks|look}, and the sky is clean. Now there will never be any knowing."

  - id: turn-lunch
    at: turn
    only: day > 1
    text: It is well past noon, and your hands have started to shake. Nobody has told you to stop for weeks now, and you keep forgetting that it has to come from you.
    choices:
      - label: Push on through it
        skill: strength
        dice: "+2"
        risks: fight -1
        well: The hunger goes away, as it does, and {who} {works|work} on in a clear, thin, ringing state until it is all done.
        badly: "{who} {stands|stand} up too fast, and the next thing is a close view of the ground, and no idea how long it has been there."
      - label: Sit down, and eat off something like a plate
        skill: food
        costs: food -1
        gains: pain -1
        trouble: "-1"
        well: "{who} {spreads|spread} a handkerchief, and {cuts|cut} things into slices. From sitting height, it is obvious where you should have been looking."
        badly:
          - text: "{who} {lays|lay} a place for {who.lost}, {notices|notice}, and {eats|eat} that too. It is a long lunch."
            when: who.lost != ""
          - text: "{who} {lays|lay} a place too many, {notices|notice}, and {eats|eat} that too. It is a long lunch."
            when: who.lost == ""

  - id: turn-fox
    at: turn
    only: day > 1 and not (arc == "road" and day > 10)
    text: A fox has come to watch. She sits six feet from your bags, in broad day, with the look of someone who has bought the place and is waiting for you to move out.
    choices:
      - label: Ignore her, and keep both hands working
        dice: "+2"
        risks: food -2
        well: "{who} {gets|get} a great deal done. She yawns, inspects a strap, and finds that you have nothing she cannot get better elsewhere."
        badly: There were two foxes. {who} {turns|turn} round in time to see the other one leaving with the heavy end of your supplies.
      - label: Follow her when she goes
        skill: stealth
        dice: "-1"
        gains: food +2
        well: The fox takes {who} through two hedges to a burst crate of tins, which she has been unable to open and is tired of looking at.
        badly: The fox leads {who} in a large circle, past a few dented tins, and back to the bags.

  - id: turn-boot
    at: turn
    only: day > 1 and not told("errand-boot")
    text: There is a flap and a cold feeling, and the sole of a boot has come away as far as the heel. A little way off lies somebody in a very good pair, of about the right size.
    choices:
      - label: Unlace them
        tags: gore
        excludes: true
        dice: "+2"
        risks: [pain +1, clean -1]
        well:
          - text: "{who} {does|do} it gently, telling the owner what comes next. They are already broken in, and the rest of the day is like walking downhill."
            veiled: "{who} {takes|take} them gently, and they fit."
        badly:
          - text: They are tied with a double bow, the way that {who.lost} did them. And they do not come off empty.
            veiled: "They make {who} think of {who.lost}, and cannot be worn after all."
            when: who.lost != ""
          - text: They are tied with a double bow, by somebody taking pains. And they do not come off empty.
            veiled: "{who} {wishes|wish} that they had been left alone."
            when: who.lost == ""
      - label: Stitch the old one with wire
        skill: building
        dice: "-1"
        trouble: "-2"
        well: "{who} {makes|make} the holes with a nail. It clicks at every other step, and will outlast the road."
        badly: The wire works through within the hour. {who} {finishes|finish} the job with string, and the day at a shuffle.

  - id: pump-log
    at: turn
    when: place == "pump"
    text: In the office the log is open on the desk. One man kept the town’s water on for nineteen days by himself, and the last entry says where he put the key to the chemical store.
    choices:
      - label: Go where he says
        excludes: true
        gains: clean +1
        risks: pain +1
        well: It is under the third flowerpot. {who} {finds|find} the drums labelled in the same hand, with the doses worked out for somebody who would not know.
        badly: The key is in his pocket, and he is in the chair behind the door. {who} {has|have} to move his hand to get it.
      - label: Force the store, and leave him be
        excludes: true
        skill: strength
        trouble: "+1"
        well: The hasp tears out at the second heave. {who} {signs|sign} the log before leaving.
        badly: The door holds, and the noise goes out over the fields. Some way off, a lot of dogs stop what they are doing.

  - id: day-haul-first
    at: haul
    when: day == 1
    text: "{who} {writes|write} the totals on the nearest wall with a wax crayon. They are small numbers, but they are the first for weeks that have not been about the dead."
