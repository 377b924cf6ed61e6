attempts:
  - place: "The all-night car wash"
    stage: realisation
    kind: choking
    concept: "A free upgrade to the wash with extra foam."
    text: "Pink neon hums over a wet forecourt, and the attendant’s stool is occupied by a sandwich. The machine has accepted a token for the Basic and is displaying the word ULTIMATE."
    tags: [vehicles]
    things:
      - name: "Conveyor chain"
        glimpse: "a necklace drawn through a letterbox"
        sense: hearing
        start: "Under the floor, something takes up its slack one clank at a time."
        skill: strength
        danger: "A moth trips the entry beam, the conveyor collects a dropped tow rope, and the rope collects {who} by the ankle and sets off for the drive sprocket."
        injury: "wrenched knee"
        score: speed
        death: "{who} goes under the floor at the far end and comes round again every ninety seconds."
        tags: [gore, vermin]
      - name: "Side brush"
        glimpse: "a shaggy blue dancer, whirling"
        sense: vision
        start: "One tall brush is turning, although there is no car in front of it."
        skill: speed
        danger: "A snapped aerial lodges in the side brush, winds in a length of bunting and tows the steel OPEN sign through the bay in widening circles, the next of which includes {who}."
        injury: "cracked ribs"
        score: strength
        death: "The sign catches {who} behind the ear and lands showing CLOSED."
        tags: [vehicles]
      - name: "Pressure lance"
        glimpse: "a cobra rearing up to spit"
        sense: hearing
        start: "A pump kicks in, and a thin hiss climbs in pitch."
        skill: dexterity
        danger: "A rolling air freshener wedges the lance’s trigger open; the hose thrashes out of its holster, loops a bollard and levels the steel nozzle at {who}."
        injury: "grit-blasted eye"
        score: vision
        death: "The coupling bursts, and the lance pins {who} to the price list."
        tags: [gore]
      - name: "Wheel cleaner"
        glimpse: "lemonade eating through its glass"
        sense: smell
        start: "A sour, stinging reek cuts through the cherry soap."
        skill: speed
        danger: "A mop slides down the wall and knocks the tap off the acid drum, which drains into the bleach bucket, just as a fan wakes up and points the result at {who}."
        injury: "scoured sinuses"
        score: smell
        death: "{who} takes one deep breath in order to complain about the smell."
      - name: "Dryer gantry"
        glimpse: "a doorway walking into a gale"
        sense: vision
        start: "The dryer’s arch creeps past the yellow line where it always stops."
        skill: strength
        danger: "A wet receipt blinds the limit sensor, the end stop sheds its only bolt, and the dryer gantry rolls on, roaring, towards {who} and the back wall."
        injury: "burst eardrum"
        score: hearing
        death: "{who} is left very flat and completely dry."
    finale:
      skill: dexterity
      danger: "The frost alarm drops both shutters, a chamois plugs the drain, and a year’s foam concentrate empties into the pump. The suds close over {who}, who must work the shutter’s release pin by touch."
      injury: "torn fingertips"
      score: dexterity
      death: "{who} smothers in nine feet of cherry-scented foam. The machine rinses, waxes and shows a green light, and the undertaker finds nothing left to do."

      tags: [confinement]
  - place: "The bowling alley"
    stage: realisation
    kind: crushing
    concept: "One left standing. Death picks up the spare."
    text: "It is league night, and the carpet is hiding thirty years of cola in a pattern of planets. Lane thirteen is free, and its scoreboard has already filled in the names."
    things:
      - name: "Ball return"
        glimpse: "a hen straining over a black egg"
        sense: hearing
        start: "A rumble under the floor keeps getting faster without arriving."
        skill: speed
        danger: "A lost wristband jams the ball return, six balls queue behind it, and the motor winds itself to a scream before the hood flips up, facing {who}."
        injury: "broken toes"
        score: speed
        death: "{who} ducks five of them."
      - name: "Mirror ball"
        glimpse: "a scaly silver moon, setting"
        sense: vision
        start: "The spots of light on the walls have begun to lurch."
        skill: speed
        danger: "A stray balloon winds its ribbon into the mirror ball’s motor, which unscrews itself to the disco beat and swings down on its flex towards {who}."
        injury: "glass in the eye"
        score: vision
        death: "It meets {who} on the key change."
        tags: [gore]
      - name: "Shoe spray"
        glimpse: "a dragon asleep in a clown’s boot"
        sense: smell
        start: "There is a smell of warm disinfectant and warmer feet."
        skill: dexterity
        danger: "A slammed till topples a size twelve, which nudges the shoe spray onto the hot-dog rollers, where the can turns, swells and rolls off into the hood of {who}’s coat."
        injury: "ringing ears"
        score: hearing
        death: "The blast lifts {who} clean out of the hired shoes, which are re-let within the hour."
        tags: [fire]
      - name: "Lane oiler"
        glimpse: "a square snail and its shining trail"
        sense: smell
        start: "A whiff of mineral oil drifts up from the wrong side of the foul line."
        skill: strength
        danger: "The oiling machine answers somebody’s car key, leaves its lane, greases the steps and backs round {who}, drawing its cable tight at shin height."
        injury: "jarred spine"
        score: strength
        death: "{who} lands head first and slides the full sixty feet, with a slight hook."
        tags: [vehicles]
      - name: "Claw machine"
        glimpse: "three thin fingers that never hold on"
        sense: vision
        start: "In the arcade corner, a claw is moving with no coin in the slot."
        skill: strength
        danger: "The claw grips something for the first time in its life: its own frame. It hauls, the beer mat under one leg shoots out, and the whole glass cabinet leans over {who}."
        injury: "gashed palms"
        score: dexterity
        death: "{who} is found beneath it, having won everything."
        tags: [gore]
    finale:
      skill: strength
      danger: "The bumpers spring up and trip {who} onto the lane, where a snapped drive belt snares one foot and reels it in among the pins. Overhead, the pinsetter detects something still standing."
      injury: "crushed forearm"
      score: strength
      death: "The pinsetter comes down on {who}, rises, thinks, and comes down again. On every screen in the building a cartoon skittle in sunglasses announces a SPARE."

      tags: [gore]
  - place: "The dentist’s surgery"
    stage: realisation
    kind: current
    concept: "One old filling completes the circuit."
    text: "The surgery is running forty minutes late, and the radio is playing something with panpipes. The dentist has stepped out for just a moment, leaving every door open and everything switched on."
    things:
      - name: "Autoclave"
        glimpse: "a kettle kept in a safe"
        sense: hearing
        start: "Something in the sterilising corner starts to whistle through its teeth."
        skill: speed
        danger: "A blob of denture glue drips from a shelf and sets in the autoclave’s valve; the pressure walks it along the counter until its door, and forty probes, face {who}."
        injury: "scalded arm"
        score: strength
        death: "{who} receives the entire tray, perfectly sterile."
        tags: [gore]
      - name: "Dental floss"
        glimpse: "a spider spinning in peppermint"
        sense: smell
        start: "A thread of hot mint and singed wax hangs in the air."
        skill: dexterity
        danger: "The trade-size floss rolls off a cabinet, pays out over a coat hook and feeds itself to the ceiling fan, which plaits it and drops a loop over {who}."
        injury: "sliced fingers"
        score: dexterity
        death: "{who} discovers that it really is shred-resistant."
        tags: [gore, fire, suicide, vermin]
      - name: "X-ray arm"
        glimpse: "a one-eyed heron stretching its neck"
        sense: vision
        start: "The X-ray head is drifting away from the wall, a joint at a time."
        skill: strength
        danger: "A passing bus shakes the pin from the X-ray arm, a lead apron drops onto it from its peg, and the whole weighted limb comes round to press {who} against the door frame by the throat."
        injury: "blackened eye"
        score: vision
        death: "It breaks {who}’s neck and takes an excellent picture of the fracture."
        tags: [gore, vehicles]
      - name: "Oxygen cylinder"
        glimpse: "a held breath shaped like a torpedo"
        sense: hearing
        start: "A little chain slithers through a bracket and chinks on the floor."
        skill: speed
        danger: "Clockwork teeth chatter off the desk and unhook the oxygen cylinder, which topples, loses its valve on the pedal bin and leaves in the direction of {who}."
        injury: "burst eardrum"
        score: hearing
        death: "{who} goes through to the next room without waiting to be called."
      - name: "Fish tank"
        glimpse: "a tiny castle under a rising tide"
        sense: vision
        start: "The water in the aquarium is no longer level with its lid."
        skill: strength
        danger: "Eleven years of magazines slide off the table and kick a leg from under the aquarium, which bows forward with eighty gallons of calming influence over {who}."
        injury: "gashed calf"
        score: speed
        death: "The front pane finishes {who}; the fish all land in the sink."
        tags: [gore, animal-harm]
    finale:
      skill: dexterity
      danger: "A stool takes {who} behind the knees. The chair reclines through its own mains lead, the spittoon overflows, and the live steel lamp descends, with the cut-off cord dangling just beyond it."
      injury: "burnt hand"
      score: dexterity
      death: "The current finds {who} by way of a filling that should have been replaced years ago. The dentist returns, looks at the jaw and says that is quite wide enough, thank you."

  - place: "The garden centre"
    stage: realisation
    kind: cutting
    concept: "The glasshouse does a little deadheading."
    text: "The only way to the exit leads past every single thing for sale. Under the great Victorian glasshouse the air is warm and damp, and four hundred gnomes are facing the same way."
    things:
      - name: "Robot mower"
        glimpse: "a tortoise with a mouthful of razors"
        sense: smell
        start: "There is a smell of cut grass, although the display lawn is plastic."
        skill: speed
        danger: "A slug shorts the boundary wire, and the robot mower, free at last, crosses the turf stacks, climbs a fallen trellis and takes off at {who} with its underside showing."
        injury: "slashed ankle"
        score: speed
        death: "It takes {who} down to the recommended summer height and returns to its dock."
        tags: [gore, animal-harm, vermin]
      - name: "Stone Venus"
        glimpse: "a pale lady starting to curtsey"
        sense: vision
        start: "A statue that was admiring the ferns is now looking at the floor."
        skill: strength
        danger: "A dripping basket softens the soil under one corner of a plinth, a fat pigeon lands on the same side, and half a ton of reduced Venus inclines towards {who}."
        injury: "cracked collarbone"
        score: strength
        death: "{who} dies in the embrace of a goddess with no arms."
      - name: "Hose reel"
        glimpse: "a green python going home to bed"
        sense: hearing
        start: "A ratchet lets go somewhere, click by quickening click."
        skill: dexterity
        danger: "A runaway trolley draws out fifty metres of self-winding hose, carries it over a pergola, circles {who} twice and knocks off the catch."
        injury: "friction-burnt hands"
        score: dexterity
        death: "{who} is hoisted among the hanging baskets, and watered with them until Tuesday."
        tags: [suicide]
      - name: "Patio heater"
        glimpse: "a steel toadstool, blushing"
        sense: smell
        start: "Something eggy is creeping in under the lavender."
        skill: speed
        danger: "Falling shears nick the patio heater’s pipe, gas fills a display gazebo, and a gazing ball focuses the only sunbeam of the day on the doormat beneath {who}."
        injury: "singed nostrils"
        score: smell
        death: "{who} and the gazebo both go up in seconds, as promised on the box."
        tags: [fire]
      - name: "Bamboo canes"
        glimpse: "a panda’s dinner in an archer’s quiver"
        sense: hearing
        start: "Dry sticks rattle together, and something elastic creaks."
        skill: dexterity
        danger: "An automatic door snags a roll of bird netting and draws it back a little further with each customer, until a bundle of canes slides into the pocket, pointing at {who}."
        injury: "poked eye"
        score: vision
        death: "{who} is staked at three points and remains admirably upright."
        tags: [gore]
    finale:
      skill: speed
      danger: "A cactus topples against the thermostat, and the roof vents wind open far past their stops. The panes slide out and drop edge first, row by row, along the one-way route behind {who}."
      injury: "sliced shoulder"
      score: strength
      death: "The last pane catches {who} at the collar, cleanly and at a slight angle, just as the leaflet advises for roses."

      tags: [gore]
  - place: "The hotel kitchen"
    stage: realisation
    kind: fire
    concept: "Two hundred baked Alaskas and one flambé too many."
    text: "The short cut to the lobby turns out to run through the kitchen. Every chef is upstairs being applauded, and two hundred baked Alaskas stand waiting for their brandy."
    tags: [fire]
    things:
      - name: "Knife rack"
        glimpse: "a row of silver bats letting go"
        sense: vision
        start: "The knives on the wall have all tilted a few degrees."
        skill: speed
        danger: "Steam unglues the magnetic rack, which drops its knives onto a tray overhanging the counter; a ham rolls off the shelf towards the other end, and {who} is in range."
        injury: "skewered foot"
        score: speed
        death: "{who} takes the full set, working from the outside in."
        tags: [gore]
      - name: "Dough mixer"
        glimpse: "a pirate’s hook stirring a cloud"
        sense: hearing
        start: "A slow, wet thump changes up a gear."
        skill: strength
        danger: "A champagne cork hits the mixer’s start button, the hook catches a banqueting cloth, and the far end of the cloth, flapping off its trolley, wraps {who} to the elbows."
        injury: "dislocated shoulder"
        score: strength
        death: "{who} is kneaded for ten minutes and left to rest."
      - name: "Stockpot"
        glimpse: "old bones in a hot bath"
        sense: smell
        start: "The air thickens with the smell of catching gravy."
        skill: dexterity
        danger: "An escaped lobster falls on the tilt lever, and sixty gallons of boiling stock begin to tip towards {who}, whose sleeve has just found a meat hook."
        injury: "scalded wrists"
        score: dexterity
        death: "{who} is poached where they stand; the lobster makes it to the lift."
        tags: [animal-harm]
      - name: "Blast freezer"
        glimpse: "a wardrobe full of January"
        sense: vision
        start: "White mist is spreading across the tiles from an unlatched door."
        skill: strength
        danger: "A pat of butter, a sloping floor and a loaded plate trolley combine to post {who} into the blast freezer, whose door swings to as its inside handle drops off."
        injury: "frostbitten nose"
        score: smell
        death: "{who} is found on Monday and, being unlabelled, fails the hygiene inspection."
        tags: [confinement]
      - name: "Dumb waiter"
        glimpse: "a silent butler’s falling jaw"
        sense: hearing
        start: "A small bell rings inside the wall, five floors up, then four."
        skill: speed
        danger: "A swinging door bumps {who} onto a spill of peas and head first through the service hatch, just as the penthouse sends back a cast-iron fondue set."
        injury: "cauliflower ear"
        score: hearing
        death: "The dumb waiter arrives on {who} with a discreet ping."
        tags: [confinement]
    finale:
      skill: dexterity
      danger: "The extractor reverses and fills the room with icing sugar, the brandy cask splits, and a blowtorch rolls off the pass, clicking. Only {who} is near enough to catch it."
      injury: "burnt hand"
      score: dexterity
      death: "{who} goes up in a soft blue flame eleven feet tall. All two hundred meringues are browned to perfection, and the chef is called back for a second bow."

      tags: [fire]
  - place: "The ice rink"
    stage: realisation
    kind: impact
    concept: "A triple Axel, with no lessons and no landing."
    text: "The adults-only late session is down to its last ten minutes. A waltz wobbles out over the scratched ice, and a notice says that everyone skates at their own risk."
    things:
      - name: "Resurfacer"
        glimpse: "a fat beast licking a mirror clean"
        sense: smell
        start: "Exhaust fumes seep out from behind the big doors."
        skill: speed
        danger: "A flask rolls off the seat onto the resurfacer’s pedal, a scarf ties off the wheel, and it trundles out alone in a tightening spiral centred on {who}."
        injury: "twisted ankle"
        score: speed
        death: "It passes over {who} and leaves a beautiful finish."
        tags: [vehicles]
      - name: "Skate grinder"
        glimpse: "a stone wheel spitting stars"
        sense: hearing
        start: "A shriek of steel comes from the empty hire booth."
        skill: dexterity
        danger: "A lace dangles into the grinder, which reels in the skate, hones it as never before and slings it along the handrail at {who}, who has only a café tray to parry with."
        injury: "slashed knuckles"
        score: dexterity
        death: "{who} is killed by a left size nine, having asked for an eight."
        tags: [gore]
      - name: "Coolant pipe"
        glimpse: "a frosted vein full of smelling salts"
        sense: smell
        start: "A needle of ammonia goes straight up the nose."
        skill: strength
        danger: "A plastic penguin glides into a gate, the gate shears a coolant valve, and the rebound shuts {who} in the penalty box with the leak and a frozen latch."
        injury: "burnt sinuses"
        score: smell
        death: "{who} serves a little under the full two minutes."
        tags: [confinement]
      - name: "Scoreboard"
        glimpse: "red numbers growing larger"
        sense: vision
        start: "The dark scoreboard lights up with HOME 1, VISITORS 0."
        skill: speed
        danger: "An icicle drops into the hoist controls, the winch spins free, and the scoreboard descends, sounding its hooter, on the spot where {who} has just fallen over."
        injury: "deafened ear"
        score: hearing
        death: "It lands on {who} and adds one to the home side."
      - name: "Barrier glass"
        glimpse: "a line of invisible dominoes"
        sense: vision
        start: "A ripple runs through the reflections around the rink."
        skill: strength
        danger: "A puck lost in the rafters since spring drops on the one clamp holding the barrier, and the panels topple each other round the rink until the last and largest reaches {who}."
        injury: "strained back"
        score: strength
        death: "{who} is mounted between glass and ice like something for a microscope."
    finale:
      skill: dexterity
      danger: "The ice show’s flying rig starts its rehearsal cue, dips a hook through a belt loop and whirls {who} round the rink, faster each lap. One buckle stands between a long skid and a short flight."
      injury: "sprained wrist"
      score: dexterity
      death: "{who} leaves the ice at seventy miles an hour, completes five clean rotations and meets the judges’ box. Three scorecards fall out, all sixes."

  - place: "The print works"
    stage: realisation
    kind: crushing
    concept: "The obituary makes the first edition."
    text: "The collections counter is at the far end of the press hall, along a painted walkway. Tomorrow’s paper is ready to run, apart from one small gap on the announcements page."
    things:
      - name: "Paper reel"
        glimpse: "a white road rolled up and restless"
        sense: hearing
        start: "A wooden chock skitters across the concrete."
        skill: speed
        danger: "A tea trolley taps a broom, the broom flicks out a chock, and nine miles of newsprint on a one-ton reel start down the ramp behind {who}."
        injury: "flattened foot"
        score: speed
        death: "{who} is all over the paper."
      - name: "Guillotine"
        glimpse: "a French queen’s last haircut"
        sense: vision
        start: "Two green safety lights come on with no hands near them."
        skill: dexterity
        danger: "Two falling directories land on the guillotine’s two safety buttons, just as a drift of glossy flyers slides {who} across its table and a visitor’s lanyard snags in the clamp."
        injury: "trimmed fingertip"
        score: dexterity
        death: "{who} is reduced to a standard size."
        tags: [gore, violence]
      - name: "Solvent rags"
        glimpse: "a nest of dirty laundry hatching"
        sense: smell
        start: "A sweet, oily smoulder leaks from a lidded bin."
        skill: speed
        danger: "A bin of rags lights itself, blows its lid into a drum of press wash and sends a burning stream along the painted walkway, keeping strictly within the lines, after {who}."
        injury: "smoke-seared nose"
        score: smell
        death: "{who} burns in a rather lovely range of process colours."
        tags: [fire]
      - name: "Ink tank"
        glimpse: "a squid swelling in a bottle"
        sense: vision
        start: "A single magenta drop lands on the floor, then a bigger one."
        skill: strength
        danger: "A paper clip bridges the pump switch, the overhead tank bursts its seam, and two tons of ink sweep {who} into the inspection pit, where it sets about like treacle."
        injury: "ink-stung eyes"
        score: vision
        death: "{who} goes under, and the printer reports that it is low on magenta."
        tags: [drowning]
      - name: "Strapping machine"
        glimpse: "a parcel hugged far too hard"
        sense: hearing
        start: "Something zips, snaps and zips again around nothing at all."
        skill: strength
        danger: "A pallet truck rolls off by itself and shunts {who} through the arch of the strapper, whose sensor, smeared by a fly, sees a loose bundle in need of maximum tension."
        injury: "cracked ribs"
        score: strength
        death: "{who} is delivered, tightly bound, to a newsagent in Kettering."
        tags: [vermin, vehicles]
    finale:
      skill: strength
      danger: "The press starts early, the web snaps, and a loose white mile of it lashes round {who} and is taken up again. There is one handrail to hold between here and the rollers."
      injury: "torn shoulder"
      score: strength
      death: "{who} goes through the press in four seconds. The gap on the announcements page comes out filled in forty thousand copies, with the surname spelt wrong."

      tags: [gore]
  - place: "The recycling centre"
    stage: realisation
    kind: falling
    concept: "Everything ends up in the correct skip."
    text: "A steel gantry runs high above twelve numbered skips and one very deep bunker. The attendant, who has views about cardboard, is busy with somebody’s pizza box."
    things:
      - name: "Scrap magnet"
        glimpse: "a black halo that spoons adore"
        sense: vision
        start: "Every key and zip lifts slightly and points the same way."
        skill: speed
        danger: "A gull lands on the crane’s joystick, swings the magnet over {who} with a cooker attached, and sidles along the console towards a chip lying on the off switch."
        injury: "crushed toes"
        score: speed
        death: "The cooker lands on {who}, and its timer goes."
      - name: "Battery bin"
        glimpse: "a hundred little hearts, swelling"
        sense: smell
        start: "There is a smell of pear drops and hot plastic."
        skill: dexterity
        danger: "A thrown umbrella spears a laptop in the battery bin, which goes off cell by cell through a length of drainpipe and lodges the biggest, fizzing, in {who}’s pocket."
        injury: "blistered fingers"
        score: dexterity
        death: "{who} is put out three times, and keeps relighting."
        tags: [fire]
      - name: "Bottle bank"
        glimpse: "a green bell full of old toasts"
        sense: hearing
        start: "A great many bottles clink, somewhere overhead."
        skill: speed
        danger: "A wasp enters the lorry cab, the driver swats the wrong lever, and the hoisted bottle bank opens its floor and shows {who} the whole town’s Christmas."
        injury: "scratched cornea"
        score: vision
        death: "{who} is buried in green, brown and clear, which are not supposed to be mixed."
        tags: [gore, vermin, vehicles]
      - name: "Old mattress"
        glimpse: "a bad night’s sleep, coiled to strike"
        sense: hearing
        start: "Springs groan, and baling twine pings strand by strand."
        skill: strength
        danger: "A saw blade rolls across the yard and nicks the twine on a folded mattress, which springs open and bats {who} between the closing jaws of the cardboard baler."
        injury: "wrenched back"
        score: strength
        death: "{who} is flattened before disposal, as the sign requests."
        tags: [confinement]
      - name: "Dead fridge"
        glimpse: "a white coffin covered in postcards"
        sense: smell
        start: "A breath of ancient milk comes down from the top of the stack."
        skill: strength
        danger: "A discarded treadmill finds one last minute of life and walks a fridge off the stack, door open, to drop neatly over {who} and roll onto its latch."
        injury: "broken nose"
        score: smell
        death: "{who} runs out of air, having established that the light does go off."
        tags: [confinement]
    finale:
      skill: strength
      danger: "A departing skip lorry hooks the gantry and unzips its bolts. The walkway rears up, slides {who} past all twelve skips and ends above the empty bunker, with a string of dead fairy lights to hang on to."
      injury: "dislocated elbow"
      score: strength
      death: "{who} falls fifty feet and misses a sofa, a trampoline and a bale of duvets. The attendant looks over the edge and says that can’t go in there."

      tags: [heights, vehicles]
  - place: "The boatyard"
    stage: realisation
    kind: water
    concept: "Lost at sea without ever boarding a boat."
    text: "The coast path cuts through a yard of boats wintering on stilts. Halyards tick against masts, a spring tide is climbing the slipway, and a yacht called Second Chance is being sold for parts."
    things:
      - name: "Hull props"
        glimpse: "a whale on crutches"
        sense: hearing
        start: "A wooden wedge squeaks out of its place and drops."
        skill: speed
        danger: "A tarpaulin dumps a month of rain into a wheelbarrow, which rolls down the row kicking out props, until eleven tons of ketch has nothing to lean on but {who}."
        injury: "crushed ankle"
        score: speed
        death: "{who} becomes the only person ever run down by a ketch on dry land."
      - name: "Distress flares"
        glimpse: "a red carnation opening at night"
        sense: smell
        start: "A whiff of struck matches comes from an old locker."
        skill: dexterity
        danger: "The yard cat pounces on a dangling cord, pulling the pin on a flare that expired in 1994; it skips off two hulls and lands, spitting, between {who} and the petrol cans."
        injury: "flash-burnt eyes"
        score: vision
        death: "{who} is seen from eleven miles out, and the lifeboat is launched."
        tags: [fire]
      - name: "Life raft"
        glimpse: "an orange pufferfish in a suitcase"
        sense: hearing
        start: "A white canister gives a small, polite hiss."
        skill: strength
        danger: "A gutter drips on a life raft’s trigger just as {who} edges between it and the shed wall, and it begins making room for twelve."
        injury: "squeezed ribs"
        score: strength
        death: "{who} is smothered by equipment that works perfectly."
        tags: [confinement]
      - name: "Outboard motor"
        glimpse: "a steel clover spinning"
        sense: smell
        start: "Blue two-stroke smoke taints the salt air."
        skill: dexterity
        danger: "A falling oar yanks the starter cord of an outboard, which walks its trestle across the yard propeller first, its kill cord whipping just within reach of {who}."
        injury: "gashed hand"
        score: dexterity
        death: "It goes through {who} at about four knots."
        tags: [gore]
      - name: "Swinging boom"
        glimpse: "a giant’s bat drawn back for a six"
        sense: vision
        start: "A furled sail is quietly shaking itself loose."
        skill: speed
        danger: "A crow unpicks one knot, a sail fills with the only gust of the day, and a dinghy on a trailer performs a flawless gybe at the exact height of {who}."
        injury: "ringing skull"
        score: hearing
        death: "{who} learns why it is called a boom."
    finale:
      skill: dexterity
      danger: "The winch drops its pawl and Second Chance launches herself, trailing a mooring line that has fallen into a perfect bowline around one leg. {who} has the length of the slipway to undo it."
      injury: "rope-flayed palms"
      score: dexterity
      death: "The yacht tows {who} under, sails out forty yards and sinks on top. A lifebelt, shaken from its post, rolls down the slip and marks the spot."
      tags: [gore, drowning]
