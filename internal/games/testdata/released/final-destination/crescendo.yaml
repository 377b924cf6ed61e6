attempts:
  - place: "The theatre’s backstage"
    stage: crescendo
    kind: falling
    concept: "Every cue is called on time. None of them is in the script."
    text: "Behind the scenery of a long-running whodunnit, forty ropes rise into the dark and everything is labelled in white tape. The cast are at supper, but the cue lights have just gone to standby."
    things:
      - name: "Sandbag"
        glimpse: "an hourglass hanging from a gallows"
        sense: hearing
        start: "A fine, dry trickle patters on the boards."
        skill: speed
        danger: "A nail opens one sandbag, which lightens, rises and nudges its much larger neighbour off the hook, directly above the taped cross where {who} has paused."
        injury: "broken foot"
        score: speed
        death: "{who} hits the mark, and so does the sandbag."
        tags: [suicide]
      - name: "Follow spot"
        glimpse: "a full moon that will not look away"
        sense: smell
        start: "There is a smell of dust toasting on a hot lens."
        skill: dexterity
        danger: "The follow spot droops, finds a shaving mirror and narrows to a smoking dot on the gauze in which {who} has just become thoroughly tangled."
        injury: "scorched retinas"
        score: vision
        death: "{who} gives a brief but incandescent performance."
        tags: [gore, fire]
      - name: "Thunder sheet"
        glimpse: "a storm pressed perfectly flat"
        sense: hearing
        start: "Something tinny rumbles in the wings."
        skill: speed
        danger: "A draught shivers the thunder sheet off one of its chains, and eight feet of steel swing edge first down the passage behind {who}."
        injury: "ringing ears"
        score: hearing
        death: "The thunder reaches {who} without troubling with lightning."
      - name: "Revolve"
        glimpse: "a doll’s house on a record player"
        sense: vision
        start: "The drawing room is sliding gently to the left."
        skill: strength
        danger: "A toppled cane starts the revolve, which takes {who} by the coat and carries on towards the three-inch gap between the library and the real wall."
        injury: "cracked ribs"
        score: strength
        death: "Act Two will open, for once, with {who} as the body in the library."
      - name: "Prop revolver"
        glimpse: "six nests, and an egg in only one"
        sense: vision
        start: "On the props table, something turns slowly out of its chalk outline."
        skill: dexterity
        danger: "A hatpin rolls down the barrel of the blank-firing revolver, a costume snags the trigger, and the rail it hangs from starts trundling away from {who}."
        injury: "pierced hand"
        score: dexterity
        death: "The gun, having been shown earlier, goes off at {who}."
        tags: [gore, violence]
    finale:
      skill: strength
      danger: "Every brake on the fly rail lets go. As three acts of scenery come down, a loop of rope whisks {who} sixty feet up by the wrist and starts to unravel, while each trapdoor below opens in turn."
      injury: "dislocated shoulder"
      score: strength
      death: "{who} drops through a painted heaven, the stage and two basements. The curtain falls, rises in case there is to be a bow, and falls again."

      tags: [heights]
  - place: "The brewery tour"
    stage: crescendo
    kind: choking
    concept: "Nine trillion yeast cells, all breathing out at once."
    text: "The Victorian brewery runs on gravity, with the grain going in at the top and the gift shop at the bottom. The guide has gone ahead to pour the samples, saying that it is impossible to get lost."
    things:
      - name: "Barrel ramp"
        glimpse: "stout men in belts running downstairs"
        sense: hearing
        start: "Overhead, something oaken turns over once."
        skill: speed
        danger: "The brewery cat stretches against a chock, and twelve full barrels set off down the ramp, in order of age, towards {who}."
        injury: "crushed ankle"
        score: speed
        death: "{who} could have handled one, but twelve is too many for anybody."
      - name: "Copper kettle"
        glimpse: "a giant penny, sweating"
        sense: smell
        start: "The smell of warm toffee turns sharply to burnt."
        skill: strength
        danger: "A tour leaflet seals the vent of the great copper, and its hatch creeps open on nine hundred boiling gallons, level with {who}’s chest."
        injury: "steam-scalded nose"
        score: smell
        death: "{who} is brought to the boil by traditional methods."
      - name: "Malt mill"
        glimpse: "two rolling pins sharing a harvest"
        sense: vision
        start: "A few husks drift down from a machine marked as retired."
        skill: dexterity
        danger: "A dripping pipe shrinks the old drive belt until it grips, and the malt mill helps itself to the visitor’s lanyard around {who}’s neck."
        injury: "mangled fingers"
        score: dexterity
        death: "{who} sees a part of the process not usually included in the tour."
        tags: [gore]
      - name: "Bottling line"
        glimpse: "green soldiers losing their crowns"
        sense: hearing
        start: "A steady clinking stops, and a ticking takes over."
        skill: speed
        danger: "One crooked label jams six hundred bottles of lively ale against a steam pipe, and they begin bursting in sequence along the rail towards {who}."
        injury: "glass-scratched eye"
        score: vision
        death: "The last round is on {who}."
        tags: [gore]
      - name: "Hop sacks"
        glimpse: "bitter flowers sewn into pillows"
        sense: smell
        start: "A green, drowsy scent rolls down from the loft."
        skill: strength
        danger: "The hoist hook, swinging home, unpicks a single strap, and a wall of hundredweight hop sacks leans companionably on {who}."
        injury: "wrenched back"
        score: strength
        death: "{who} comes to a bitter end, with notes of citrus."
    finale:
      skill: dexterity
      danger: "The fans stop, the cellar steps turn slick with foam, and {who} slides to the bottom as the gate latches. Five floors of vats exhale downwards; the tasting candles go out one by one, lowest first."
      injury: "gas-seared sinuses"
      score: smell
      death: "{who} takes a deep, calming breath of what makes the beer fizzy. Upstairs, unprompted, the bell rings for time."

      tags: [confinement]
  - place: "The natural history museum"
    stage: crescendo
    kind: cutting
    concept: "A retrospective of my early work, with one new acquisition."
    text: "It is late opening at the museum, with warm wine served beneath the tyrannosaur. Eighty million specimens are kept here, and all of them have met the same collector."
    things:
      - name: "Meteorite"
        glimpse: "a wish arriving very late"
        sense: hearing
        start: "A plinth creaks on the landing."
        skill: speed
        danger: "A floor polisher nuzzles a plinth until half a tonne of meteorite resumes its journey, taking the main staircase three steps at a time towards {who}."
        injury: "shattered toes"
        score: speed
        death: "After four billion years, the meteorite reaches {who}."
      - name: "Narwhal tusk"
        glimpse: "a unicorn under the ice"
        sense: vision
        start: "A long spiral shadow swings round like a compass needle."
        skill: dexterity
        danger: "A stray gala balloon lifts the narwhal tusk off its catch, and it slides down a banner wire towards {who}, whose sleeve is caught in the interactive display."
        injury: "skewered palm"
        score: dexterity
        death: "{who} is pinned to the wall, just above a blank label."
        tags: [gore]
      - name: "Squid tank"
        glimpse: "ten long fingers in a pickle jar"
        sense: smell
        start: "A sharp reek of preservative creeps along the floor."
        skill: speed
        danger: "A dropped audio guide stars the giant squid’s tank, and the glass bows outwards with four tonnes of formalin behind it and {who} in front."
        injury: "fume-burnt nostrils"
        score: smell
        death: "{who} dies at once, but will keep indefinitely."
        tags: [animal-harm]
      - name: "Stuffed bear"
        glimpse: "a fur coat asking for a hug"
        sense: smell
        start: "There is a sudden puff of mothballs and old sawdust."
        skill: strength
        danger: "A century of moths finish the left ankle, and the stuffed bear, built around an iron girder, topples on to {who} with its arms wide."
        injury: "cracked collarbone"
        score: strength
        death: "{who} is killed by a bear that was shot in 1908."
        tags: [animal-harm, vermin]
      - name: "Rolling shelves"
        glimpse: "an accordion full of beetles"
        sense: hearing
        start: "Thousands of tiny pins rattle in their drawers."
        skill: strength
        danger: "A cleaner’s flex winds itself around the crank of the rolling shelves, and the entire insect collection closes in on {who} from both sides."
        injury: "battered ear"
        score: hearing
        death: "{who} is pressed and filed between weevils and woodworm."
        tags: [confinement, vermin]
    finale:
      skill: speed
      danger: "The earthquake simulator finds the building’s natural frequency. Cables part along the tyrannosaur from tail to neck, and it stoops, with sixty freshly restored steel teeth, over {who}."
      injury: "bitten calf"
      score: speed
      death: "The jaws shear shut on {who}, settling a long academic argument about whether it hunted live prey."

      tags: [gore]
  - place: "The cathedral’s bell tower"
    stage: crescendo
    kind: impact
    concept: "No need to send to ask. It is addressed by name."
    text: "Three hundred and twelve steps lead up to the belfry, on what ought to be the safest ground in the city. The bells have been left mouth upwards for evensong, balanced so finely that a notice asks visitors not to sneeze."
    tags: [heights]
    things:
      - name: "Bell rope"
        glimpse: "a striped caterpillar leaping to heaven"
        sense: vision
        start: "A woolly handgrip twitches with nobody near it."
        skill: dexterity
        danger: "A hymn book slides off a beam and tips the treble, just as the tail of its rope settles in a neat half hitch around {who}."
        injury: "rope-burnt hands"
        score: dexterity
        death: "{who} ascends, as far as the ceiling."
        tags: [suicide]
      - name: "Clock gears"
        glimpse: "a brass mouth chewing the minutes"
        sense: hearing
        start: "The slow tick behind the wall breaks into a trot."
        skill: strength
        danger: "A feather fouls the escapement, the great clock runs through Thursday in four seconds, and its largest wheel catches {who} by the hem."
        injury: "torn shoulder"
        score: strength
        death: "{who} is late, and from now on so is the clock."
      - name: "Gargoyle"
        glimpse: "an ugly face spitting out the rain"
        sense: hearing
        start: "Stone grinds on stone outside the louvres."
        skill: speed
        danger: "A blocked gutter floats out the last of the mortar, and a gargoyle rolls backwards through the louvres and down the spiral stair behind {who}."
        injury: "smashed knee"
        score: speed
        death: "The gargoyle lands on {who}, and its expression finally makes sense."
      - name: "Roofer’s lead pot"
        glimpse: "silver soup coming to the boil"
        sense: smell
        start: "A hot, metallic tang sinks through the boards."
        skill: speed
        danger: "A jackdaw lands on the gas tap, the roofer’s pot boils over, and molten lead hurries along a medieval groove to the knothole above {who}."
        injury: "spattered eyelid"
        score: vision
        death: "{who} becomes the cathedral’s most lifelike effigy."
        tags: [gore]
      - name: "Rotten boards"
        glimpse: "a wafer softening on a tongue"
        sense: smell
        start: "Each footstep releases a smell of mushrooms."
        skill: strength
        danger: "The appeal fund’s collecting box takes one coin too many for the rotten boards, which tilt like a shovel and offer {who} to the nave."
        injury: "wrenched elbow"
        score: strength
        death: "{who} arrives in the front pew, early for the funeral."
        tags: [heights]
    finale:
      skill: speed
      danger: "The organ sticks on its lowest note and the tower begins to sway. One after another the bells swing out across the catwalk, herding {who} towards the nine-tonne tenor, which is just coming off the balance."
      injury: "burst eardrum"
      score: hearing
      death: "The tenor meets {who} at the bottom of its swing. Eleven miles away, a retired bell-ringer looks up and remarks that it sounds a little flat."

      tags: [heights]
  - place: "The flat-pack warehouse"
    stage: crescendo
    kind: crushing
    concept: "There is always one screw left over. This is what it was for."
    text: "Arrows on the floor lead through forty bedrooms in which nobody has ever slept, and out into a canyon of brown boxes. At the foot of aisle thirteen lies one small, spare screw."
    things:
      - name: "Display wardrobe"
        glimpse: "an upright coffin with room for shirts"
        sense: vision
        start: "A pair of tall doors drifts open, then every drawer."
        skill: strength
        danger: "A tape measure snaps home and plucks out one dowel, and the display wardrobe, which must be fixed to a wall, demonstrates why to {who}."
        injury: "strained back"
        score: strength
        death: "{who} is put away with surprisingly little wasted space."
        tags: [confinement]
      - name: "Mattress roll"
        glimpse: "a white snail holding its breath"
        sense: hearing
        start: "Tight plastic squeaks, and something starts to inhale."
        skill: speed
        danger: "A tiny free pencil punctures a vacuum-packed mattress, and two thousand springs remember their shape beside {who} and the mezzanine rail."
        injury: "twisted ankle"
        score: speed
        death: "{who} lands six inches from the mattress."
        tags: [heights]
      - name: "Pallet wrapper"
        glimpse: "a spider turning its supper"
        sense: hearing
        start: "Film peels from a roll with a long, thin shriek."
        skill: dexterity
        danger: "A runaway trolley bumps {who} on to the pallet wrapper’s turntable, then rolls on to press Start; the film works upwards from the knees."
        injury: "numbed fingers"
        score: dexterity
        death: "{who} cannot be returned once the packaging has been opened."
        tags: [confinement, vermin]
      - name: "Scented candles"
        glimpse: "a pudding with a thousand wicks"
        sense: smell
        start: "The smell of vanilla becomes overwhelming."
        skill: speed
        danger: "A desk lamp nods into a pallet of scented candles, and a burning tide of wax follows the one-way system towards {who}."
        injury: "smoke-dulled nose"
        score: smell
        death: "{who} burns for up to forty hours."
        tags: [fire]
      - name: "Chair tester"
        glimpse: "a ghost sitting down again and again"
        sense: vision
        start: "The counter on a glass case rolls up to 999,999."
        skill: strength
        danger: "The armchair in the testing case finally gives way, and the piston, still needing something to test, walks its rig across the floor and corners {who}."
        injury: "fractured eye socket"
        score: vision
        death: "{who} is not guaranteed for ten years."
        tags: [gore]
    finale:
      skill: dexterity
      danger: "Rack A leans into slot B. Thirty aisles fold inwards in numbered order, leaving {who} one way out: a service hatch, held shut by four bolts and supplied with an Allen key."
      injury: "flattened thumb"
      score: dexterity
      death: "The warehouse packs itself flat around {who}. As the diagram advises, it takes two people to lift the result."

      tags: [confinement]
  - place: "The wedding marquee"
    stage: crescendo
    kind: current
    concept: "They mention me in the vows. It would be rude not to come."
    text: "The evening reception, adults only, is under way in a marquee the size of a parish church. Rain drums on the canvas, and absolutely everything is plugged into the same extension lead."
    things:
      - name: "Ice swan"
        glimpse: "a white bird weeping itself thin"
        sense: vision
        start: "The centrepiece is slowly turning its head."
        skill: speed
        danger: "A plate warmer frees the ice swan from its base, and it toboggans down sixty feet of buffet, its beak melted to a needle, towards {who}."
        injury: "gashed thigh"
        score: speed
        death: "The swan runs {who} through, and by morning has left no evidence."
        tags: [gore]
      - name: "Hog roast"
        glimpse: "an apple going round in a grin"
        sense: smell
        start: "Under the smell of crackling there is a thread of gas."
        skill: strength
        danger: "The spit winds in a tablecloth, then its own gas hose, and the whole blazing hog roast hauls itself over and pins {who} against the bar."
        injury: "singed nostrils"
        score: smell
        death: "{who}, who had asked for the vegetarian option, gets the pork."
        tags: [animal-harm, fire]
      - name: "Bunting"
        glimpse: "a row of pastel teeth on a string"
        sense: hearing
        start: "Little flags snap taut, one after another."
        skill: dexterity
        danger: "The wedding car pulls away with the bunting caught among its tin cans, and the other end drops in a tidy loop over {who}."
        injury: "cord-cut fingers"
        score: dexterity
        death: "{who} is the second to tie the knot today, and the first to be parted."
        tags: [suicide, vehicles]
      - name: "Champagne"
        glimpse: "mushrooms straining at wire cages"
        sense: hearing
        start: "There is a pop, and no cheer."
        skill: speed
        danger: "One cork knocks a heater against the champagne, and a jeroboam topples, loses its neck and leaves the table like a torpedo, bound for {who}."
        injury: "black eye"
        score: vision
        death: "{who} is launched, like a ship, and sinks."
      - name: "Confetti cannon"
        glimpse: "a blizzard waiting in a drainpipe"
        sense: vision
        start: "A single paper heart flutters down ahead of its cue."
        skill: strength
        danger: "A waiter’s tray empties ninety cake forks into the confetti cannon, which sags on its heavy stand to face {who} as the chorus approaches."
        injury: "deafened ear"
        score: hearing
        death: "{who} receives a complete set of cutlery."
        tags: [gore]
    finale:
      skill: dexterity
      danger: "The roof splits and dumps an evening’s rain on the dance floor, marooning {who} on one wobbling gilt chair. The generator surges, and half a mile of fairy lights begins a slow descent."
      injury: "current-burnt hand"
      score: dexterity
      death: "{who} completes the circuit and takes the first dance. It lasts as long as the diesel, and the photographer does not need the flash."

  - place: "The aquarium"
    stage: crescendo
    kind: water
    concept: "The same exhibit, with the wet and dry sides exchanged."
    text: "After hours, the aquarium is all blue light and soothing music. A sign in the underwater tunnel gives the weight of the sea overhead, under the heading Fun Fact."
    tags: [drowning]
    things:
      - name: "Electric eel"
        glimpse: "a wet stocking full of lightning"
        sense: hearing
        start: "The loudspeaker on a murky tank clicks faster and faster."
        skill: speed
        danger: "A snail blocks the overflow, the lid floats off, and six feet of affronted electric eel pour towards the puddle in which {who} is standing."
        injury: "spasming leg"
        score: speed
        death: "The educational meter gives {who} its highest ever reading."
      - name: "Blue-ringed octopus"
        glimpse: "eight fingers wearing sapphires"
        sense: vision
        start: "A small tank is empty, and wet prints lead up the wall."
        skill: dexterity
        danger: "Having spent a year studying the latch, the blue-ringed octopus crosses the ceiling, meets the air conditioning and drops inside {who}’s collar."
        injury: "deadened fingertips"
        score: dexterity
        death: "{who} has four motionless minutes in which to read about the venom."
      - name: "Wave machine"
        glimpse: "a great hand rocking a bath"
        sense: hearing
        start: "The surf in the rock pool loses its rhythm."
        skill: strength
        danger: "A crab walks the dial round to Atlantic, and the backwash drags {who} over the rail towards the wave machine’s steel paddle."
        injury: "waterlogged ear"
        score: hearing
        death: "{who} undergoes ten thousand years of coastal erosion."
        tags: [drowning]
      - name: "Frozen bait"
        glimpse: "a shoal asleep inside a brick"
        sense: smell
        start: "Something drips from above, smelling powerfully of herring."
        skill: speed
        danger: "A heat lamp thaws one corner of a week’s frozen herring, and the block slips its sling and skates off the feeding gantry above {who}."
        injury: "broken nose"
        score: smell
        death: "{who} is outnumbered by herring, four thousand to one."
        tags: [animal-harm]
      - name: "Diving suit"
        glimpse: "a brass head with nobody home"
        sense: vision
        start: "An antique exhibit is slowly raising its arms."
        skill: strength
        danger: "A split air line inflates the antique diving suit, which snaps its stand, takes one lead-booted step and bears {who} to the floor, still swelling."
        injury: "bruised ribs"
        score: strength
        death: "{who} succumbs to the pressure at a depth of no feet."
    finale:
      skill: strength
      danger: "Every pump reverses, and a crack strolls the length of the tunnel. The flood doors grind downwards while the moving walkway carries {who} gently back from the last of the gap."
      injury: "torn bicep"
      score: strength
      death: "The tunnel fills to the roof with {who} inside. The fish gather along the glass, watch for a minute or so, and move on to the next thing."

      tags: [drowning, confinement]
  - place: "The health and safety exhibition"
    stage: crescendo
    kind: fire
    concept: "A visit to the competition. Everything works as designed."
    text: "Two hundred stands of helmets, harnesses and non-slip matting make this the safest room in the country. Over the entrance, a board counting the days since the last accident has begun to flicker."
    things:
      - name: "Extinguisher"
        glimpse: "a red penguin learning to fly"
        sense: hearing
        start: "A pin tinkles on the floor, followed by a hiss."
        skill: speed
        danger: "A wet floor sign trips a steward, whose clipboard shears the valve off an extinguisher; it takes the marked pedestrian route towards {who}."
        injury: "powder-stung eyes"
        score: vision
        death: "{who} is extinguished."
      - name: "Safety harness"
        glimpse: "a puppet held far too lovingly"
        sense: vision
        start: "A yellow strap is creeping across the carpet."
        skill: dexterity
        danger: "A demonstration dummy falls off its tower, and the spare harness on the same line snaps shut around {who}, tightening with every tamper-proof click."
        injury: "pinched wrist"
        score: dexterity
        death: "{who} is held perfectly secure until well after breathing stops."
      - name: "Defibrillator"
        glimpse: "two flat irons pressing a valentine"
        sense: hearing
        start: "A calm recorded voice asks everyone to stand clear."
        skill: dexterity
        danger: "A fan peels two adhesive pads off a mannequin and slaps them on to {who}, while spilt eyewash persuades the defibrillator to charge to maximum."
        injury: "trembling hands"
        score: dexterity
        death: "The machine stops {who}’s heart, then reports a low battery."
      - name: "Rescue cushion"
        glimpse: "a loaf rising to fill the oven"
        sense: smell
        start: "There is a gust of warm new rubber."
        skill: strength
        danger: "A free pen rolls into the switch, and a rescue cushion meant for a six-storey fall inflates inside a booth meant for a salesman and {who}."
        injury: "compressed ribs"
        score: strength
        death: "{who} is smothered without a single bruise."
        tags: [confinement]
      - name: "Safety ladder"
        glimpse: "a railway line leaning on a cloud"
        sense: vision
        start: "A rubber foot lifts very slightly off the floor."
        skill: speed
        danger: "A complimentary stress ball wedges under the world’s most stable ladder, which shoots out all three extensions and scythes down on {who}."
        injury: "fractured shin"
        score: speed
        death: "The ladder maintains three points of contact with {who}."
    finale:
      skill: strength
      danger: "The sprinklers, plumbed in error to the hand sanitiser tank, mist the hall with alcohol. Every fire door closes correctly, the last in front of {who}, and the chip pan demonstration starts on its timer."
      injury: "burnt shoulder"
      score: strength
      death: "{who} goes up in a clean blue flame, free of 99.9 per cent of germs. Over the entrance, the board clicks round to zero."
      tags: [fire, confinement]
