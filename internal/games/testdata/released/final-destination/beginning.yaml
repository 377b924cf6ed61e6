attempts:
  - place: "The launderette"
    stage: beginning
    kind: water
    concept: "Four inches of water is plenty, if nothing lets it drain."
    text: "The launderette is three steps down from the street and smells of other people’s Sundays. Every machine says four minutes, and has done for some time."
    things:
      - name: "Tumble dryer"
        glimpse: "a grey fleece with a glowing heart"
        sense: smell
        start: "Something behind the warm cotton smells of toast."
        skill: speed
        danger: "A forgotten lighter goes round with a load of chip-shop aprons, clicking at every turn, and finally catches as {who} leans in to open the door."
        injury: "scorched nostrils"
        score: smell
        death: "The aprons exhale nine years of frying, and {who} is breathing in."
        tags: [fire]
      - name: "Soap dispenser"
        glimpse: "a blue tongue creeping over a chessboard"
        sense: vision
        start: "A thread of detergent is finding its way between the floor tiles."
        skill: dexterity
        danger: "A bent coin jams the dispenser open, laying a clear, fragrant slick just where {who} is stepping backwards with a full basket."
        injury: "twisted ankle"
        score: speed
        death: "The corner of the bench meets {who} behind the ear, in a cloud of Alpine Meadow."
      - name: "Stacked washer"
        glimpse: "a fat dancer edging off a stage"
        sense: hearing
        start: "One spin cycle has developed a limp."
        skill: strength
        danger: "A sodden bath mat throws the top washer off balance, and it walks to the edge of its plinth while {who} kneels below for a sock."
        injury: "wrenched back"
        score: strength
        death: "The washer lands on {who} and goes on to rinse."
      - name: "Steam press"
        glimpse: "a flat pair of jaws, sighing"
        sense: hearing
        start: "A valve begins to whistle through its teeth."
        skill: dexterity
        danger: "A wire hanger drops across the press’s release lever; the pressure climbs, and the perished hose swings round to face {who}."
        injury: "steam-blurred eyes"
        score: vision
        death: "One long breath of steam leaves {who} dead and entirely without creases."
      - name: "Drying line"
        glimpse: "a row of flags of surrender"
        sense: vision
        start: "The sheets overhead are sliding gently to the left."
        skill: strength
        danger: "The extractor fan gets hold of a pillowcase and reels in the line behind it, lifting a slack loop from the floor to {who}’s collar."
        injury: "rope-burnt fingers"
        score: dexterity
        death: "The fan hangs {who} out with the whites."
        tags: [suicide]
    finale:
      skill: strength
      danger: "Every machine drains at once, and a single sock seals the floor grate. As the water rises, a trolley clips {who} behind the knees and tips a soaked king-size duvet on top."
      injury: "waterlogged ears"
      score: hearing
      death: "Pinned under fifteen togs, {who} drowns in four inches of warm rinse. The sock’s partner is never found."
      tags: [drowning]
  - place: "The hardware shop"
    stage: beginning
    kind: cutting
    concept: "Everything here is guaranteed for a lifetime. Define lifetime."
    text: "The shop sells screws singly and has stock to the ceiling that predates the metric system. The owner has gone into the back to look for something, and may be some time."
    things:
      - name: "Paint shaker"
        glimpse: "a cocktail mixed by a furious barman"
        sense: hearing
        start: "A steady rattle behind the counter acquires a clank."
        skill: speed
        danger: "The shaker’s clamp unwinds a quarter-turn a second, until five litres of gloss are held by habit alone and pointed at {who}."
        injury: "paint in the eyes"
        score: vision
        death: "The tin catches {who} on the temple; the shade is Quiet Repose."
      - name: "Key cutter"
        glimpse: "a tiny golden mountain range"
        sense: hearing
        start: "A grinding wheel spins up with nobody at it."
        skill: dexterity
        danger: "A tape measure snaps home and flicks the key cutter on, and its spindle takes up the trailing end of {who}’s coat."
        injury: "skinned knuckles"
        score: dexterity
        death: "The machine winds {who} in by the collar until there is no room left for breath."
        tags: [gore]
      - name: "Drain cleaner"
        glimpse: "a skull drooling on a high shelf"
        sense: smell
        start: "There is a sudden sharp whiff of swimming baths."
        skill: speed
        danger: "A shelf peg gives, laying a bottle of drain cleaner on its side above a split tub of bleach, at the dead end where {who} is comparing hinges."
        injury: "seared sinuses"
        score: smell
        death: "Two deep breaths clear {who} of all blockages, permanently."
      - name: "Cement sacks"
        glimpse: "grey pillows on an unmade bed"
        sense: vision
        start: "Fine dust is trickling from the bottom of a stack."
        skill: strength
        danger: "A protruding nail has been emptying the lowest sack since Tuesday, and the eleven above it now bow politely towards {who}."
        injury: "crushed foot"
        score: speed
        death: "The stack settles on {who}, and the leaking roof makes it permanent."
      - name: "Garden fork"
        glimpse: "four long fingers pointing upwards"
        sense: vision
        start: "A long handle slides down the wall and out of sight."
        skill: dexterity
        danger: "A drawer of ball bearings sags open and empties under {who}’s heels, just as a fork wedges itself behind, business end up."
        injury: "punctured shoulder"
        score: strength
        death: "The fork goes through {who} as easily as the label promised."
        tags: [gore]
    finale:
      skill: speed
      danger: "The shop door slams, the bell drops off its spring, and it knocks the chock from the overhead glass rack. A six-foot pane slides out, level and almost invisible, towards {who}."
      injury: "sliced forearm"
      score: strength
      death: "The pane passes through {who} with a small, clean chime. A sign on the rack says GLASS CUT WHILE U WAIT."
      tags: [gore]
  - place: "The shared kitchen"
    stage: beginning
    kind: fire
    concept: "It was somebody else’s turn to clean the grease filter."
    text: "Seven adults share this kitchen and communicate chiefly by sticky note. The cleaning rota ends in March, and the smoke alarm is wearing a shower cap."
    things:
      - name: "Pressure cooker"
        glimpse: "a little steel hat, trembling"
        sense: hearing
        start: "The hissing on the back ring stops, which is worse."
        skill: speed
        danger: "One lentil lodges in the valve of somebody’s dhal, and the lid strains round, notch by notch, as {who} comes over to turn it down."
        injury: "ringing ears"
        score: hearing
        death: "The lid reaches the ceiling by way of {who}."
      - name: "Toaster"
        glimpse: "two red slots like narrowed eyes"
        sense: smell
        start: "A very old crumpet is beginning to burn."
        skill: dexterity
        danger: "A fork slides off the washing-up into the toaster and rests its handle on the wet draining board, where {who} is about to put a hand."
        injury: "numb fingers"
        score: dexterity
        death: "The current holds {who} upright for a medium brown, then pops."
        tags: [fire]
      - name: "Fridge-freezer"
        glimpse: "a white monolith in yellow feathers"
        sense: vision
        start: "The notes on the tallest door are hanging away from it."
        skill: strength
        danger: "Meltwater softens the beer mat under the fridge’s short leg, and all six feet of it follow the door when {who} pulls for the milk."
        injury: "cracked ribs"
        score: strength
        death: "It flattens {who} beneath a note reading PLEASE RESPECT OTHER PEOPLE’S SPACE."
      - name: "Dishwasher"
        glimpse: "a dropped jaw full of silver teeth"
        sense: hearing
        start: "A latch clicks at knee height, and a rack rolls out."
        skill: dexterity
        danger: "The dishwasher lowers its door behind {who}, who is backing away from a spill, and presents the carving knives someone always loads point up."
        injury: "gashed calf"
        score: speed
        death: "The knives receive {who}, and will all have to go through again."
        tags: [gore]
      - name: "Home brew"
        glimpse: "bubbles rising in a brown cathedral"
        sense: smell
        start: "A sour, yeasty smell drifts down from the cupboard tops."
        skill: speed
        danger: "The heating comes on beside twelve forgotten bottles of ginger beer; the first bursts, and rolls the other eleven round to face {who}."
        injury: "glass-scratched eye"
        score: vision
        death: "The neck of the ninth bottle finds {who}’s neck."
        tags: [gore]
    finale:
      skill: strength
      danger: "A tea towel slips onto the hob and passes the flame up to four years of grease in the hood. The ironing board topples, wedging the only door, and the burning filter sags over {who}."
      injury: "smoke-scoured nose"
      score: smell
      death: "The kitchen goes up in ninety seconds, and {who} with it. The landlord keeps the deposit."
      tags: [fire, confinement]
  - place: "The multi-storey car park"
    stage: beginning
    kind: falling
    concept: "Level six, by the quickest route."
    text: "Level six is all low concrete, wet tyre marks and arrows that disagree. Somewhere below, a car alarm has been going so long that it counts as silence."
    tags: [vehicles]
    things:
      - name: "Parked estate car"
        glimpse: "a sleepwalker coming down a hill"
        sense: hearing
        start: "Tyres are crackling over grit, with no engine to explain it."
        skill: speed
        danger: "Cooling brakes loosen their hold on an estate car at the top of the ramp, and it rolls, gathering confidence, at {who}’s back."
        injury: "clipped hip"
        score: speed
        death: "The car parks {who} against a pillar, neatly within the lines."
        tags: [vehicles]
      - name: "Height bar"
        glimpse: "a black and yellow trapeze"
        sense: vision
        start: "The clearance sign is swinging from one chain more than the other."
        skill: dexterity
        danger: "A roof box nudges the height bar on its way out; a rusted link opens, and the steel tube scythes down the walkway towards {who}."
        injury: "cauliflower ear"
        score: hearing
        death: "The bar reduces {who} to well under the maximum headroom."
      - name: "Lift doors"
        glimpse: "two steel curtains that will not part"
        sense: hearing
        start: "The lift chimes again and again without arriving anywhere."
        skill: strength
        danger: "A dropped ticket blinds the lift’s sensor, so the doors close on {who}’s coat just as somebody on the ground floor presses the button."
        injury: "dislocated shoulder"
        score: strength
        death: "The lift goes down six floors, and the coat, which is very well made, throttles {who}."
      - name: "Pay machine"
        glimpse: "a beggar swallowing sparks"
        sense: smell
        start: "Hot plastic cuts through the smell of damp concrete."
        skill: dexterity
        danger: "Rain creeps down a conduit into the pay machine, which spits a coin into its live steel tray just as {who} reaches for the change."
        injury: "burnt fingertips"
        score: dexterity
        death: "The machine charges {who} the full daily rate, at 240 volts."
      - name: "Fuel leak"
        glimpse: "a rainbow crawling on its belly"
        sense: smell
        start: "The air by the drain is sweet with petrol."
        skill: speed
        danger: "A van’s split tank drains along the gutter and rings {who}’s feet, while a cigarette end from level seven bounces down the ramp."
        injury: "singed eyes"
        score: vision
        death: "The flame follows the one-way system all the way to {who}."
        tags: [fire, vehicles]
    finale:
      skill: strength
      danger: "A gust sends an abandoned trolley down the ramp into {who}, who staggers against the edge railing. Three of its four bolts are on order, and it swings out over the street like a gate."
      injury: "torn shoulder"
      score: strength
      death: "Six levels go past {who} in descending order. At the entrance, the sign thinks for a moment and changes from FULL to SPACES."
      tags: [heights]
  - place: "The allotment"
    stage: beginning
    kind: choking
    concept: "The greenhouse is due a fumigation. One pest remains."
    text: "Forty plots lie steaming after rain, divided by string and old grudges. The show is on Saturday, and the marrows have been tucked in under blankets."
    things:
      - name: "Rotavator"
        glimpse: "an iron mole, turning in its sleep"
        sense: hearing
        start: "An idling engine two plots over drops into gear."
        skill: speed
        danger: "A bean pole falls across the rotavator’s clutch, and it sets off through the leeks, dead straight, for the mud in which {who} has just lost a boot."
        injury: "gashed shin"
        score: speed
        death: "The rotavator digs {who} in, to the lasting benefit of the soil."
        tags: [gore]
      - name: "Water butt"
        glimpse: "a green belly on thin legs"
        sense: vision
        start: "A tower of bricks under the gutter is leaning out of true."
        skill: strength
        danger: "Last night’s rain has filled the butt to a quarter of a ton, and its bottom brick turns to paste as {who} crouches at the tap."
        injury: "strained back"
        score: strength
        death: "The butt rolls over {who} and waters the lettuces."
      - name: "Compost heap"
        glimpse: "a dark cake steaming from within"
        sense: smell
        start: "The sweet smell of rot has turned smoky."
        skill: speed
        danger: "The heap, smouldering inside for a week, slumps against a can of paraffin, whose sides begin to swell as {who} wheels a barrow past."
        injury: "scorched nose"
        score: smell
        death: "The can goes off, and {who} is spread evenly over six plots."
        tags: [gore, fire]
      - name: "Bamboo canes"
        glimpse: "a bundle of bows with no archer"
        sense: vision
        start: "The runner beans are bending against the wind."
        skill: dexterity
        danger: "A snagged hosepipe draws back a row of canes until the longest splits to a point, and the twine holding it frays as {who} stoops for a label."
        injury: "poked eye"
        score: vision
        death: "The cane stakes {who} upright, as recommended for taller varieties."
        tags: [gore]
      - name: "Shed roof"
        glimpse: "a rusty wave about to break"
        sense: hearing
        start: "Corrugated iron is flapping somewhere, a little louder each time."
        skill: dexterity
        danger: "The pumpkin weighting the shed roof rolls off, and a sheet of iron lifts on the breeze and skims over the brassicas towards {who}."
        injury: "nicked ear"
        score: hearing
        death: "The sheet deadheads {who} just above a healthy pair of shoulders."
        tags: [gore]
    finale:
      skill: dexterity
      danger: "A cloudburst drives {who} into the greenhouse, where the heater has just lit a whole box of sulphur candles. The vents close for the cold, and the latch drops outside, a finger’s length from a gap."
      injury: "sulphur-burnt sinuses"
      score: smell
      death: "The yellow smoke sees off the mildew, the blight and {who}. The tomatoes take first prize."
      tags: [confinement]
  - place: "The barber’s"
    stage: beginning
    kind: current
    concept: "A little off the top, and a path to earth."
    text: "The barber’s has three red chairs, one radio and photographs of haircuts nobody has asked for since 1988. The barber has popped next door for change."
    things:
      - name: "Cut-throat razor"
        glimpse: "a silver swallow opening one wing"
        sense: vision
        start: "Something bright is inching along the shelf in time with the radio."
        skill: dexterity
        danger: "The bass walks an open razor off the shelf and onto the desk fan, whose head is just turning to look at {who}."
        injury: "slit palm"
        score: dexterity
        death: "The razor gives {who} the closest shave the shop has ever offered."
        tags: [gore]
      - name: "Hydraulic chair"
        glimpse: "a throne slowly kneeling"
        sense: hearing
        start: "One of the chairs lets out a long, oily sigh."
        skill: strength
        danger: "A coin rolls under the raised chair and {who} goes after it, as a falling broom lands squarely on the release pedal."
        injury: "pinched neck"
        score: strength
        death: "Two hundredweight of chrome and leatherette reclines on {who}."
      - name: "Hair tonic"
        glimpse: "a green genie leaving its bottle"
        sense: smell
        start: "The smell of bay rum is suddenly overpowering."
        skill: speed
        danger: "A toppled bottle of tonic runs the length of the counter, soaking {who}’s sleeve on its way to the lit singeing taper."
        injury: "singed nostrils"
        score: smell
        death: "With a soft blue thump, {who} goes up, smelling wonderful."
        tags: [fire]
      - name: "Wall mirror"
        glimpse: "a twin leaning in to whisper"
        sense: vision
        start: "The reflected room tilts slightly towards the floor."
        skill: strength
        danger: "Thirty years of hot-towel steam finish off the last screw, and nine feet of plate mirror tips out from the wall above {who}."
        injury: "splinter in the eye"
        score: vision
        death: "For a moment {who} can see the back and both sides, and then the glass arrives."
        tags: [gore]
      - name: "Striped pole"
        glimpse: "a red ribbon climbing for ever"
        sense: hearing
        start: "The little motor by the door begins to labour."
        skill: speed
        danger: "A cape blows off its hook into the pole’s gears and wrenches it from the bracket, so that it swings in on its cable at {who}."
        injury: "thick ear"
        score: hearing
        death: "The pole brains {who} and carries on advertising."
    finale:
      skill: dexterity
      danger: "A plug of clippings blocks the basin, which overflows across the lino and around {who}. The clippers buzz themselves to the edge of the counter; their fuse was replaced long ago with a hairpin."
      injury: "twitching hand"
      score: dexterity
      death: "The clippers drop, and the whole parade dims. Every hair on {who} stands on end, in a perfect flat-top."
  - place: "The supermarket aisle"
    stage: beginning
    kind: impact
    concept: "An unexpected item in the bagging area."
    text: "It is twenty minutes to closing, and aisle nine has been rearranged again. A saxophone version of something plays over the hum of the chillers."
    things:
      - name: "Olive oil"
        glimpse: "a golden pond in a grove"
        sense: smell
        start: "There is a peppery, Mediterranean smell at ankle level."
        skill: dexterity
        danger: "A cracked bottle empties itself from under the shelving, and {who}, stepping round the wet-floor sign, finds the only part that is wet."
        injury: "sprained wrist"
        score: dexterity
        death: "The floor breaks {who}’s neck, and a cleaner is called to aisle nine."
      - name: "Floor polisher"
        glimpse: "a round beast waltzing alone"
        sense: hearing
        start: "A whirring is coming nearer, with no footsteps behind it."
        skill: speed
        danger: "A dropped baguette wedges the polisher’s trigger, and it circles {who} twice, paying out flex, before making for the far end of the shop."
        injury: "flex-burnt ankle"
        score: speed
        death: "The flex draws tight, and {who} is towed, lifeless, over a beautiful shine."
      - name: "Tinned tomatoes"
        glimpse: "a red pyramid missing one stone"
        sense: vision
        start: "The display at the aisle’s end has developed a waist."
        skill: strength
        danger: "One blown tin pops its seam at the bottom of the promotion, and nine hundred others lean out over {who}."
        injury: "bruised shoulders"
        score: strength
        death: "The tins bury {who}, three for the price of two."
        tags: [confinement]
      - name: "Chest freezer"
        glimpse: "a glass coffin full of snow"
        sense: smell
        start: "A fishy, electrical smell is rising from the frozen peas."
        skill: strength
        danger: "The freezer thaws into its own wiring, and its steel rim goes live just as a stray basket trips {who} headlong towards it."
        injury: "jangled nerves"
        score: dexterity
        death: "The shock tips {who} inside, where the lid slides shut and the cooling resumes."
        tags: [confinement]
      - name: "Prosecco"
        glimpse: "a wedding toast, taking aim"
        sense: hearing
        start: "Little wire cages are creaking, one after another."
        skill: speed
        danger: "A case of prosecco, left against the rotisserie since noon, splits its cardboard and levels six hot bottles at {who}."
        injury: "corked eye"
        score: vision
        death: "The first cork makes {who} gasp, and the second goes in."
        tags: [gore]
    finale:
      skill: speed
      danger: "The automatic doors open for nobody, and forty nested trolleys roll in off the sloping forecourt. They enter aisle nine at a gallop, with {who} at the other end and shelves on both sides."
      injury: "battered knee"
      score: speed
      death: "For once, every wheel runs straight. The trolleys deliver {who} to the self-checkout, which asks everyone to wait for assistance."
  - place: "The bus depot"
    stage: beginning
    kind: crushing
    concept: "Wait ages for one, and then two come at once."
    text: "Lost property is at the back of the depot, along a painted walkway between rows of sleeping double-deckers. The hatch is shut, and a card promises five minutes."
    tags: [vehicles]
    things:
      - name: "Inspection pit"
        glimpse: "a long grave with electric light"
        sense: vision
        start: "A safety chain slithers off its post and into the floor."
        skill: dexterity
        danger: "A draught lays an advertising banner smoothly across the open pit, exactly where the walkway appears to lead {who}."
        injury: "cracked kneecap"
        score: speed
        death: "Seven feet down, {who} terminates here."
        tags: [heights]
      - name: "Tyre inflator"
        glimpse: "a black ring holding its breath"
        sense: hearing
        start: "A compressor that should have cut out keeps chugging."
        skill: speed
        danger: "A dropped spanner holds the air line open, and a tyre swells past its rating with its steel locking ring aimed at {who}."
        injury: "burst eardrum"
        score: hearing
        death: "The ring goes through {who} without stopping, like the express."
        tags: [gore, vehicles]
      - name: "Bus wash"
        glimpse: "two shaggy blue giants embracing"
        sense: hearing
        start: "Wet bristles begin to slap at nothing."
        skill: strength
        danger: "A pigeon breaks the sensor beam, and the wash, believing {who} to be a number 38, hooks a sleeve and closes in."
        injury: "detergent in the eyes"
        score: vision
        death: "The brushes wring the life from {who}, then apply wax."
        tags: [vehicles]
      - name: "Battery charger"
        glimpse: "a red crab and a black crab kissing"
        sense: smell
        start: "A smell of bad eggs spreads from the workbench."
        skill: dexterity
        danger: "A rack of batteries has been boiling off gas all day, and one clamp is slipping towards the other as {who} squeezes past."
        injury: "acid-stung nose"
        score: smell
        death: "One spark, and {who} departs ahead of schedule."
        tags: [fire]
      - name: "Roller shutter"
        glimpse: "a ribbed eyelid, growing heavy"
        sense: vision
        start: "The strip of daylight on the floor narrows by an inch."
        skill: strength
        danger: "A lost umbrella topples into the shutter’s chain and levers it off the sprocket, while {who} stands beneath, reading the safety notice."
        injury: "jarred spine"
        score: strength
        death: "Half a ton of shutter closes the depot, and {who}, for the night."
    finale:
      skill: speed
      danger: "At opposite ends of the dished floor, two badly parked buses sigh and begin to roll. They are making for the drain in the middle, where {who} has caught a heel."
      injury: "squeezed ribs"
      score: strength
      death: "The buses meet at walking pace, with {who} between them. Both blinds turn over to SORRY, NOT IN SERVICE."
      tags: [vehicles]
  - place: "The public library"
    stage: beginning
    kind: crushing
    concept: "Long overdue, and no further renewals."
    text: "Rain ticks on the skylight of a library that now opens three days a week. The radiators are on, the reserve stacks are unlocked, and somebody is asleep behind a newspaper."
    things:
      - name: "Rolling ladder"
        glimpse: "a railway that runs up a wall"
        sense: hearing
        start: "Small brass wheels are trundling along a rail."
        skill: speed
        danger: "A returns trolley nudges the oak ladder, which gathers pace through the whole of History and leaves its rail at the corner where {who} is browsing."
        injury: "bruised hip"
        score: speed
        death: "The ladder strikes {who} dead and shelves the remains under Biography."
      - name: "Founder’s bust"
        glimpse: "a pale old man beginning to nod"
        sense: vision
        start: "The marble alderman on the gallery is facing a new way."
        skill: dexterity
        danger: "Each thump of the date stamp shifts the founder a hair along the gallery, and someone is borrowing twelve books while {who} stands below."
        injury: "broken collarbone"
        score: strength
        death: "The founder makes one more lasting impression, on {who}."
      - name: "Microfilm reader"
        glimpse: "yesterday’s news, spinning in a lantern"
        sense: smell
        start: "Hot dust and vinegar drift from the local history corner."
        skill: dexterity
        danger: "A drip from the skylight misses its bucket and runs into the old reader, whose steel crank {who} is about to brush against."
        injury: "flash-dazzled eyes"
        score: vision
        death: "The current stops {who}’s heart, and the screen comes to rest on the obituaries."
      - name: "Iron radiator"
        glimpse: "a hot ribcage with someone knocking"
        sense: hearing
        start: "The pipes are banging, in defiance of the signs."
        skill: speed
        danger: "An airlock hammers along the heating and loosens a valve painted over in 1961, just level with the seat {who} has chosen."
        injury: "scalded ear"
        score: hearing
        death: "The steam finishes {who} with a long, stern shush."
      - name: "Card catalogue"
        glimpse: "a hundred wooden tongues sticking out"
        sense: vision
        start: "One small drawer slides open, then the one beside it."
        skill: strength
        danger: "A floorboard sinks, the catalogue’s drawers glide out from A to Z, and their weight brings the whole cabinet over towards {who}."
        injury: "trapped fingers"
        score: dexterity
        death: "The cabinet comes down on {who}, somewhere between DEATH and DEBT."
    finale:
      skill: strength
      danger: "The way out leads through the mobile shelving, where a fallen atlas is holding down the CLOSE button. Six tons of books nobody has asked for glide in on either side of {who}."
      injury: "compressed shoulders"
      score: strength
      death: "The shelves meet with barely a sound, pressing {who} like a flower. The next request for that bay comes in eleven weeks."
      tags: [confinement]
