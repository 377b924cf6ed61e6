attempts:
  - place: "The mattress showroom"
    stage: climax
    kind: crushing
    concept: "Give them somewhere soft to land. Then land it on them."
    text: "Half an acre of padding lies under a banner that says EVERYTHING MUST GO. The salesman has been asked to point out anything sharp and, after some thought, has handed over his pen."
    things:
      - name: "Vacuum-packed double"
        glimpse: "a Swiss roll taking a deep breath"
        sense: hearing
        start: "Something tightly wrapped begins to inhale."
        skill: speed
        danger: "A price tag nicks the wrapper, and a mattress that has spent two years rolled up in a tube resumes its full size in the narrow gap between {who} and a pillar."
        injury: "cracked ribs"
        score: strength
        death: "It breaks {who}’s neck while supporting the lower back."
      - name: "Memory foam"
        glimpse: "a handprint that will not fade"
        sense: smell
        start: "A warm, chemical sweetness rises from the bed in the window."
        skill: strength
        danger: "The sun has been softening the display slab since breakfast, and when {who} trips over the shoe mat and lands face down, it closes gently over both ears."
        injury: "muffled ear"
        score: hearing
        death: "The foam smothers {who}, and will always remember them."
      - name: "Pocket spring"
        glimpse: "a pig’s tail made of silver"
        sense: hearing
        start: "The cutaway model plays a single rising note."
        skill: dexterity
        danger: "Compressed by eleven years of customers saying “ooh”, one coil works round in its stitching until the cut end is pointing at {who}."
        injury: "scratched eye"
        score: vision
        death: "It passes through {who} without disturbing the other side of the bed."
        tags: [gore]
      - name: "Goose-down pillows"
        glimpse: "snow falling indoors"
        sense: vision
        start: "One white feather drifts out of the air vent."
        skill: speed
        danger: "A trolley tips forty pillows into the stockroom fan, and the ducting delivers the filling to the alcove where {who} is just beginning a yawn."
        injury: "clogged sinuses"
        score: smell
        death: "{who} is filled to a rating of thirteen and a half tog."
      - name: "Ottoman bed"
        glimpse: "a velvet oyster, wide open"
        sense: vision
        start: "Oil beads on the strut of a raised bed base."
        skill: strength
        danger: "A bolster rolls behind the knees of {who}, who sits down in the generous storage compartment just as both gas struts reach the end of their warranty."
        injury: "flattened fingers"
        score: dexterity
        death: "The lid comes down, and {who} is put away for the winter."
        tags: [confinement]
    finale:
      skill: speed
      danger: "The commotion rocks one upright single, which leans on a double, which leans on a king. The display goes over in ascending order of price, towards the loaded stock rack and {who} beneath it."
      injury: "trapped ankle"
      score: speed
      death: "Twenty mattresses settle on {who} in a perfect stack. The firefighter who climbs on top says it is odd, but there is definitely something under there."

      tags: [confinement]
  - place: "The empty field"
    stage: climax
    kind: impact
    concept: "Nothing here to work with. Order in."
    text: "It is sixty acres of short grass, chosen from a map for having nothing on it. Trouble could be seen coming from a mile off in any direction, and the afternoon is very clear."
    things:
      - name: "Hay bale"
        glimpse: "a golden coin rolling on its edge"
        sense: vision
        start: "A dot on the far hillside is slightly larger than it was."
        skill: speed
        danger: "Two farms away a rabbit undermines a chock, and half a tonne of hay sets off through three open gates towards {who}."
        injury: "twisted knee"
        score: speed
        death: "It rolls over {who} and on into the next parish, smelling of summer."
      - name: "Lost kite"
        glimpse: "a diamond wearing a row of bow ties"
        sense: hearing
        start: "Fabric flutters, a long way up."
        skill: dexterity
        danger: "A kite that left the coast on Tuesday trails its line across the grass, lays two loose turns about {who}’s collar, and finds a thermal."
        injury: "line-burnt fingers"
        score: dexterity
        death: "{who} is hanged from a clear blue sky."
        tags: [suicide]
      - name: "Soft ground"
        glimpse: "a spoon sinking into green custard"
        sense: smell
        start: "A breath of bad eggs comes up through the clover."
        skill: strength
        danger: "A mole breaches a Victorian land drain, and the exact spot that {who} paced out as the furthest from everything turns to soup."
        injury: "wrenched hip"
        score: speed
        death: "{who} goes under, and will be of great interest in two thousand years."
        tags: [drowning, confinement]
      - name: "Puffballs"
        glimpse: "bald heads quietly smoking"
        sense: smell
        start: "The breeze turns musty, like a cellar full of old books."
        skill: speed
        danger: "Nine hailstones fall from the only cloud, one on each ripe puffball in the ring where {who} has stopped for a lungful of country air."
        injury: "spore-blocked nose"
        score: smell
        death: "{who} stops breathing in a small brown fog, entirely of natural causes."
      - name: "Stray ewe"
        glimpse: "a small cloud with four legs in the air"
        sense: hearing
        start: "There is a bleat, in a field with no sheep."
        skill: strength
        danger: "A rain-sodden ewe comes through the hedge, knocks {who} flat, rolls on top and discovers, as sheep do, that getting up again is impossible."
        injury: "bruised breastbone"
        score: strength
        death: "{who} counts one sheep and does not wake up."
        tags: [animal-harm]
    finale:
      skill: speed
      danger: "Nine miles up, a weather balloon bursts and drops its instruments. Mission rules require an empty field, and the computer, having consulted the same map, steers for {who}."
      injury: "ringing ears"
      score: hearing
      death: "The box strikes {who} at two hundred miles an hour. Its parachute then opens, and settles respectfully over the face."

  - place: "The meditation retreat"
    stage: climax
    kind: impact
    concept: "They have come to learn to let go. So have the fixings."
    text: "Shoes, phones and keys are left in a basket at the gate. Beyond it lie a paper-walled hall, a bell of great age, and a rule of silence that makes no exception for warnings."
    things:
      - name: "Singing bowl"
        glimpse: "an empty dinner dish holding a note"
        sense: hearing
        start: "A hum that should have faded is getting louder."
        skill: speed
        danger: "A draught keeps the tassel of a blind circling the rim of the bowl until it finds the natural pitch of the skylight over {who}."
        injury: "perforated eardrum"
        score: hearing
        death: "The light comes down and enters {who} through the crown, much as the leaflet promised."
        tags: [gore]
      - name: "Incense"
        glimpse: "a thin grey finger dropping its tip"
        sense: smell
        start: "The sandalwood develops a note of hot cotton."
        skill: dexterity
        danger: "A crumb of glowing ash lands on {who}’s borrowed robe, which has mopped up years of massage oil and is tied with an endless knot."
        injury: "singed nostrils"
        score: smell
        death: "{who} is briefly the most radiant person on the course."
        tags: [fire]
      - name: "Yoga hammock"
        glimpse: "a purple chrysalis, slowly turning"
        sense: vision
        start: "A loop of silk begins to twist with nobody in it."
        skill: strength
        danger: "{who} backs politely out of a moth’s way and into the sling, whose sandbag slips off its shelf and starts taking up the slack."
        injury: "overstretched spine"
        score: strength
        death: "{who} achieves a pose previously thought to be symbolic."
        tags: [vermin]
      - name: "Sand garden"
        glimpse: "a beach with neatly combed hair"
        sense: vision
        start: "The raked lines are bending towards one point."
        skill: strength
        danger: "The boards beneath the raised garden part, and nine tonnes of contemplative sand start draining into the cellar with {who} at the centre."
        injury: "gritted eyes"
        score: vision
        death: "{who} is buried in seconds, and a novice rakes the place smooth."
        tags: [confinement]
      - name: "Bamboo fountain"
        glimpse: "a green flute nodding as it drinks"
        sense: hearing
        start: "The peaceful wooden knock misses a beat."
        skill: dexterity
        danger: "A snail jams the pivot, the overflow slicks the step, and {who} skids towards a spout that some craftsman has cut on a beautiful slant."
        injury: "pierced palm"
        score: dexterity
        death: "{who} becomes one with the water feature."
        tags: [gore]
    finale:
      skill: dexterity
      danger: "The hall sighs and tilts an inch. The cedar log that strikes the great bell slips its tether and swings down the length of the room, and {who} is standing just in front of the bell."
      injury: "shattered elbow"
      score: dexterity
      death: "The log finds {who} entirely present in the moment. The note lasts four minutes, and across the valley several people feel a lot better."

  - place: "The bubble-wrap depot"
    stage: climax
    kind: falling
    concept: "Pad every square foot but one."
    text: "Eleven million cushions of air are stacked from the floor to the roof. The board by the door says that there has not been an accident in 9,999 days, and somebody has bought a cake."
    things:
      - name: "Jumbo roll"
        glimpse: "a wheel of frogspawn"
        sense: hearing
        start: "Something goes pop, then pop, then pop-pop-pop."
        skill: strength
        danger: "A roll the height of a door topples off its pallet, picks up {who} by a static-charged sleeve and carries on down the ramp, adding a layer with each turn."
        injury: "popped eardrum"
        score: hearing
        death: "{who} suffocates at the bottom of the ramp, in mint condition."
        tags: [confinement]
      - name: "Packing peanuts"
        glimpse: "a blizzard of pale cheese puffs"
        sense: vision
        start: "A single foam squiggle drops from the ceiling."
        skill: speed
        danger: "A pigeon lands on the hopper’s pull-cord, and a month’s supply of loose fill starts for the packing pit that {who} is crossing."
        injury: "foam up the nose"
        score: smell
        death: "{who} breathes in, and the contents settle in transit."
        tags: [confinement]
      - name: "Parcel tape"
        glimpse: "a long brown tongue saying FRAGILE"
        sense: hearing
        start: "A sticky screech comes from the next aisle."
        skill: dexterity
        danger: "A runaway trolley draws thirty feet of tape across {who}’s face, meets a bollard and begins to orbit."
        injury: "stripped eyelids"
        score: vision
        death: "{who} is sealed for freshness."
        tags: [gore]
      - name: "Expanding foam"
        glimpse: "a loaf rising out of its tin"
        sense: smell
        start: "There is a warm whiff of new trainers."
        skill: speed
        danger: "Two drums marked A and B, kept carefully apart for years, spring leaks that meet between {who}’s feet."
        injury: "blistered shins"
        score: speed
        death: "It sets around {who} in nine seconds, leaving no room to rattle."
        tags: [confinement]
      - name: "Cargo airbag"
        glimpse: "a paper cheek, puffing out"
        sense: vision
        start: "The creases are vanishing from a big flat sack."
        skill: strength
        danger: "A dropped clipboard wedges the air line open, and a bag designed to hold nine tonnes of freight still swells between {who} and the way out of a container."
        injury: "squeezed ribs"
        score: strength
        death: "{who} is prevented from moving, permanently."
        tags: [confinement]
    finale:
      skill: dexterity
      danger: "The stacks slump in one soft, crackling wave that carries {who} up the gantry stairs and over the rail, forty feet above a floor now almost entirely covered in padding."
      injury: "dislocated shoulder"
      score: strength
      death: "{who} lands on the one bare square of concrete, which is kept clear for safety. A moment later, a single bubble pops."

      tags: [heights]
  - place: "The wool shop"
    stage: climax
    kind: choking
    concept: "The Fates always did this sort of thing with yarn."
    text: "The walls are padded to the ceiling with merino, arranged by shade. On request, the owner has locked the needles in a box and gone to post the box."
    things:
      - name: "Yarn swift"
        glimpse: "an umbrella’s skeleton, waltzing"
        sense: hearing
        start: "Wooden slats begin to tick round on the counter."
        skill: speed
        danger: "A loose end, shut in the door of a departing bus, spins the skein holder up to thirty miles an hour, and its clamp unscrews in the direction of {who}."
        injury: "splinter in the eyelid"
        score: vision
        death: "It crosses the shop like a helicopter and casts {who} off at the neck."
        tags: [gore, vehicles]
      - name: "Mohair"
        glimpse: "a goat with an orange halo"
        sense: smell
        start: "There is a faint smell of singed hair."
        skill: speed
        danger: "A pair of reading glasses focuses the sun on forty years of drifted fluff, which runs along the skirting like a fuse to the basket that {who} is standing in."
        injury: "scorched calves"
        score: speed
        death: "{who} goes up in one soft woof, despite the label saying cool wash only."
        tags: [fire]
      - name: "Button jars"
        glimpse: "a thousand tiny faces with four eyes"
        sense: hearing
        start: "Something small and round rolls the length of a shelf."
        skill: dexterity
        danger: "One jar nudges the next, and nine thousand buttons spread out under {who} just as the cellar door drifts open."
        injury: "sprained wrist"
        score: dexterity
        death: "{who} takes the first stair, slips one, and takes twelve together."
        tags: [heights]
      - name: "Sack of fleece"
        glimpse: "a fat grey raincloud in a hairnet"
        sense: smell
        start: "The smell of wet sheep comes down from above."
        skill: strength
        danger: "Raw fleece has been quietly drinking a leak in the loft since March, and now lowers itself through the ceiling on to {who}’s raised arms."
        injury: "buckled shoulder"
        score: strength
        death: "Under heat, moisture and pressure, {who} is felted."
      - name: "Dye bath"
        glimpse: "a midnight-blue moon in a copper ring"
        sense: vision
        start: "A thread of indigo creeps across the floor."
        skill: strength
        danger: "A draught excluder trips {who} head first into the cold dye tub, and the drying rack lets thirty wet hanks down on top."
        injury: "dye-stung eyes"
        score: vision
        death: "{who} drowns, and takes the colour beautifully."
        tags: [drowning]
    finale:
      skill: dexterity
      danger: "The shelves give way and pour out the charity scarf, ninety yards long and nine years in the making. The middle drops twice round {who}; the ends catch in the shop’s iron shutter, which starts to fall."
      injury: "wool-burnt fingers"
      score: dexterity
      death: "It draws snug about {who}’s throat and does not drop a stitch. The pathologist, who knits, remarks on the evenness of the tension."

  - place: "The stripped cottage"
    stage: climax
    kind: current
    concept: "They have had the power cut off. Bring some."
    text: "The furniture is on the lawn, the fuses are down the well and every corner has been taped over with foam. There is nothing left to do but sit on the floor and listen to the rain."
    things:
      - name: "Draught tape"
        glimpse: "a canary with its beak bandaged"
        sense: smell
        start: "The air grows stale, with a trace of old coal."
        skill: strength
        danger: "A forgotten mine exhales through the pantry floor, and the door swings shut on {who}, bedding firmly into its excellent new seal."
        injury: "deadened sense of smell"
        score: smell
        death: "{who} nods off for good, quite free from draughts."
        tags: [confinement]
      - name: "Wallpaper"
        glimpse: "a bed of roses bowing from the waist"
        sense: vision
        start: "A corner of the floral pattern curls away from the ceiling."
        skill: dexterity
        danger: "With the heating off, damp revives the paste under eleven layers of paper, and a century of decorating comes down on {who} in one wet sheet."
        injury: "paste in the eyes"
        score: vision
        death: "It clings to {who}’s face without a single air bubble."
      - name: "Bare floorboard"
        glimpse: "a see-saw with a missing tooth"
        sense: hearing
        start: "One end of the room creaks when the other is walked on."
        skill: speed
        danger: "Every nail has been pulled as a precaution, so when a lump of chimney drops on one end of the long board, nothing holds down the end under {who}."
        injury: "jarred ankles"
        score: speed
        death: "{who} meets the cottage’s best original beam."
      - name: "Thatch"
        glimpse: "a blond wig slipping over one eye"
        sense: hearing
        start: "Something enormous rustles overhead."
        skill: speed
        danger: "Relieved of its dangerous wire netting, four tonnes of wet straw sag through the rafters towards the patch of floor that {who} has chosen."
        injury: "cricked neck"
        score: strength
        death: "Finding {who} takes two days, and everybody avoids the obvious comparison."
      - name: "Corner guard"
        glimpse: "a marshmallow with a right angle"
        sense: vision
        start: "A little foam pad on the mantelpiece is starting to bulge."
        skill: dexterity
        danger: "A gust down the flue puffs soot at {who}, who draws a huge breath to sneeze just as the safety pad pings off the mantelpiece."
        injury: "bitten knuckles"
        score: dexterity
        death: "It lodges in {who}’s windpipe, protecting it from knocks."
    finale:
      skill: speed
      danger: "A mile uphill, the engineer who cut the supply has left the cable slack. The wind drops it on a fence, the fence runs to the stream, and the stream is coming under the door towards {who}."
      injury: "numb, twitching hand"
      score: dexterity
      death: "Eleven thousand volts pass through {who}, and out on the lawn the standard lamp comes on. The estate is later billed for the units."

  - place: "The tea room"
    stage: climax
    kind: fire
    concept: "A light dusting of icing sugar, to finish."
    text: "Nothing has happened here since 1953, and that was a change of curtains. The tea has been ordered lukewarm, and the scones arrive with a spoon."
    things:
      - name: "Tea cosy"
        glimpse: "a bobble hat, sweating"
        sense: smell
        start: "Something behind the counter smells like a jumper being ironed."
        skill: speed
        danger: "A cosy slides off its hook and snugly over the safety valve of the urn, which thinks it over for a minute and then aims its lid at {who}."
        injury: "steamed sinuses"
        score: smell
        death: "{who} receives nine gallons at the boil and is left to stand."
      - name: "Cake trolley"
        glimpse: "a three-storey carriage with no horse"
        sense: hearing
        start: "A castor squeaks, apologetically."
        skill: strength
        danger: "A pat of butter releases the brake, and the trolley comes down the sloping Tudor floor with five tiers of wedding fruitcake, lined up on {who} and the wall."
        injury: "crushed kneecap"
        score: speed
        death: "It proves too heavy for {who}, even in the afternoon."
      - name: "Lace tablecloth"
        glimpse: "a cobweb sliding off a shelf"
        sense: vision
        start: "All the crockery on one table moves an inch to the left."
        skill: dexterity
        danger: "Tucked into {who}’s collar in mistake for a napkin, the cloth feeds its far corner into the hatch of the descending dumb waiter."
        injury: "torn fingernails"
        score: dexterity
        death: "It throttles {who}, and leaves every cup standing."
      - name: "Yesterday’s scone"
        glimpse: "a pebble with currants for eyes"
        sense: hearing
        start: "Something lands on a plate with a distinct clank."
        skill: strength
        danger: "The cuckoo clock goes off just as {who} swallows, and the scone, having absorbed all available moisture, stops halfway and sets."
        injury: "heaved ribs"
        score: strength
        death: "{who} chokes quietly, not wishing to make a fuss."
      - name: "Souvenir plates"
        glimpse: "a row of crowned heads, nodding"
        sense: vision
        start: "A coronation starts to roll along the picture rail."
        skill: speed
        danger: "A slammed till sends sixty years of royal china down the rail in order of succession, each splitting on the bracket and flying edge first at {who}."
        injury: "sliced ear"
        score: hearing
        death: "{who} survives two jubilees, but not the wedding."
        tags: [gore]
    finale:
      skill: speed
      danger: "Upstairs, six sacks of icing sugar split and sift through the boards until the air is white. At the table between {who} and the door, a trick birthday candle relights itself."
      injury: "flash-dazzled eyes"
      score: vision
      death: "The room goes up with a smell that people three villages away describe as heavenly. {who} is found under a glaze that cracks when tapped with a spoon."

      tags: [fire]
  - place: "The flotation spa"
    stage: climax
    kind: water
    concept: "It is impossible to sink. It is possible to run out of up."
    text: "The water is ten inches deep, as warm as toast and too salty to sink in. A notice in a soothing typeface explains that drowning here would be against the laws of physics."
    tags: [drowning, confinement]
    things:
      - name: "Pod lid"
        glimpse: "a great white egg mending itself"
        sense: vision
        start: "A crust of crystals is growing along a hinge."
        skill: strength
        danger: "A falling robe pulls the lid down over {who}, the air hole takes an earplug, and the brine dries round the rim like mortar."
        injury: "strained back"
        score: strength
        death: "{who} runs out of air with fifty minutes still paid for."
        tags: [confinement]
      - name: "Whale song"
        glimpse: "a blue giant clearing its throat"
        sense: hearing
        start: "The humpback on the sound system comes a good deal closer."
        skill: speed
        danger: "A drip bridges the volume control, and one enormous note of longing walks the bass speaker off its shelf above {who}."
        injury: "burst eardrum"
        score: hearing
        death: "{who} is the county’s first whale fatality."
      - name: "Lavender oil"
        glimpse: "a purple meadow turned to ice"
        sense: smell
        start: "The air becomes overwhelmingly calming."
        skill: dexterity
        danger: "The refill drum weeps five litres down the corridor, and {who}, in complimentary slippers, sets off along it towards the frosted glass door."
        injury: "broken nose"
        score: smell
        death: "{who} passes through the door marked Release."
      - name: "Epsom salts"
        glimpse: "a white dune behind a paper dam"
        sense: hearing
        start: "A dry, steady trickle comes from the store cupboard."
        skill: speed
        danger: "Steam softens the bottom sack on the pallet, and the forty above it, which the damp has fused into one boulder, lean out over {who}."
        injury: "crushed toes"
        score: speed
        death: "{who} is relieved of all aches and pains."
      - name: "Neck pillow"
        glimpse: "a horseshoe putting on weight"
        sense: vision
        start: "A little inflatable is looking unusually smooth."
        skill: dexterity
        danger: "The bubble hose slips its clip and docks with the valve of the pillow that {who} is wearing, which is guaranteed never to burst."
        injury: "bloodshot eyes"
        score: vision
        death: "It closes {who}’s throat, and the guarantee holds."
    finale:
      skill: strength
      danger: "The reserve tanks let go together and the suite begins to fill. The only way out is a door, now four feet under, and {who} is bobbing towards the ceiling, quite unable to dive."
      injury: "salt-scalded eyes"
      score: vision
      death: "{who} drowns pressed against the little fibre-optic stars, without at any point sinking. The notice is allowed to stay up."

      tags: [drowning]
  - place: "The bank vault"
    stage: climax
    kind: crushing
    concept: "Nothing can get in. Be there already."
    text: "The walls are a yard thick and rated against floods, drills and a modest war. The manager, who has been told that it is for a sponsored silence, sets the time lock for Monday."
    tags: [confinement]
    things:
      - name: "Banknotes"
        glimpse: "one royal face, repeated to the sky"
        sense: hearing
        start: "Paper bands begin to snap, one after another."
        skill: strength
        danger: "Damp swells the bottom bundle on a pallet, and eleven million pounds in used tenners tips forward and folds {who} to the floor."
        injury: "compressed spine"
        score: strength
        death: "{who} dies in the money."
      - name: "Dye pack"
        glimpse: "a wallet blushing scarlet"
        sense: smell
        start: "A sharp, peppery smell leaks from a canvas bag."
        skill: speed
        danger: "A flat battery persuades a crate of security packs that they have all been stolen, and they start to fizz under {who}’s seat."
        injury: "red-stained eyes"
        score: vision
        death: "{who} chokes on the smoke and ends up heavily in the red."
      - name: "String of pearls"
        glimpse: "a line of tiny moons escaping"
        sense: hearing
        start: "Something patters out of box 114."
        skill: dexterity
        danger: "A silk thread that has held since 1926 retires, sending a dowager’s pearls under {who}’s heels, whose head is level with an open steel drawer."
        injury: "cracked wrist"
        score: dexterity
        death: "{who} is deposited, and the drawer slides shut."
      - name: "Old film reels"
        glimpse: "a silent actress, sweating"
        sense: smell
        start: "A smell of mothballs and old socks seeps from a keyhole."
        skill: speed
        danger: "A collector’s lost nitrate comedy, warmed for the first time by somebody leaning on its box, ignites and turns the keyhole behind {who} into a blowtorch."
        injury: "smoke-seared nose"
        score: smell
        death: "It runs for eleven minutes, and {who} is in most of them."
        tags: [fire]
      - name: "Pen on a chain"
        glimpse: "a small dog at the end of a beaded lead"
        sense: vision
        start: "A line of little steel beads lifts off the table."
        skill: dexterity
        danger: "The chain snags {who}’s lanyard and drops its pen into the air pump, which begins to wind in the one item the bank has never let go of."
        injury: "torn ear"
        score: hearing
        death: "It strangles {who}, and still does not write."
    finale:
      skill: speed
      danger: "The vault concludes that it is being robbed and protects the valuables. Two banks of steel shelving roll together to be locked, with {who} halfway down the aisle between them."
      injury: "mangled foot"
      score: speed
      death: "The aisle closes to a quarter of an inch. On Monday the bank confirms that {who} is held across several accounts, and the family will need two forms of identification."

      tags: [gore]
  - place: "The greetings card shop"
    stage: climax
    kind: cutting
    concept: "It is only a paper cut. There are nine thousand in stock."
    text: "Everything on sale weighs less than an ounce and means well. It is a quiet afternoon, and the assistant is restocking With Sympathy on a hunch."
    tags: [gore]
    things:
      - name: "Helium cylinder"
        glimpse: "a steel soprano hitting a high note"
        sense: hearing
        start: "The assistant’s humming goes up an octave."
        skill: speed
        danger: "A balloon tugs the pin from its bracket, and the cylinder topples, knocks off its own valve and sets off along the carpet towards {who}."
        injury: "fractured shin"
        score: speed
        death: "It takes {who} through the back wall, with last words that nobody can take seriously."
      - name: "Giant teddy"
        glimpse: "a pair of furry arms, wide open"
        sense: vision
        start: "Two glass eyes on the top shelf tilt downwards."
        skill: strength
        danger: "A six-foot bear, weighted with sand to deter thieves, slides off its shelf and carries {who} to the floor in its embrace."
        injury: "hugged ribs"
        score: strength
        death: "It smothers {who}, saying “best friends for ever” at each struggle."
      - name: "Curling ribbon"
        glimpse: "a pink ringlet pulled straight"
        sense: vision
        start: "A spool on the wrapping desk is paying out by itself."
        skill: dexterity
        danger: "The ceiling fan picks up a loose end, passes it once under {who}’s chin and once over a beam, and starts on the bow."
        injury: "sliced fingertips"
        score: dexterity
        death: "{who} is strangled, and gift-wrapped at no extra charge."
        tags: [gore, suicide]
      - name: "Musical cards"
        glimpse: "a folded mouth that knows one song"
        sense: smell
        start: "A hot, metallic smell accompanies a very faint tune."
        skill: speed
        danger: "A curl of foil shorts one tiny battery, and a carton of five hundred catches light in a round, on the shelf above the tissue paper and {who}."
        injury: "blistered ear"
        score: hearing
        death: "{who} burns to a slowing chorus of “Happy Birthday”."
        tags: [fire]
      - name: "Glitter"
        glimpse: "a galaxy pouring from a spout"
        sense: hearing
        start: "A fine, dry hiss starts up above the craft corner."
        skill: dexterity
        danger: "A mouse opens the trade sack, and ten kilos of Festive Silver pour through the desk fan towards {who}, who has one second to get something over nose and mouth."
        injury: "glitter-scratched eyes"
        score: vision
        death: "It fills {who}’s lungs, and the coroner is still finding it at Easter."
        tags: [gore, vermin]
    finale:
      skill: strength
      danger: "Front and back doors blow open together, and the gale spins every carousel to a scream. Nine thousand crisp new cards start leaving their slots edge first, and the only cover for {who} is a table bolted flat to the wall."
      injury: "two hundred paper cuts"
      score: dexterity
      death: "{who} gets through Birthdays, Anniversaries and most of Get Well Soon. The one that finds the artery says Sorry You’re Leaving."
      tags: [gore]
