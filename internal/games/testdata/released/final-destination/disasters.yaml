disasters:
  - name: "The 6:40 ferry"
    text: "The bridge is shut for painting, so everyone who has to be across the estuary by eight is on the boat. It smells of diesel and bacon, and there is one free table."
    tags: [drowning, vehicles]
    stages:
      - "A teacup travels the length of the table, unhurried, and does not come back."
      - "On the car deck, a lorryload of marble worktops noses out of its chocks. It knocks at the bow door like a polite visitor."
      - "The door gives. As the horizon climbs the windows, a recorded voice thanks everyone for choosing to sail."
    deaths:
      - {kind: fire, text: "The galley fryer empties itself down the corridor, alight, and finds {who} at the one door marked PULL, pushing.", tags: [fire]}
      - {kind: water, text: "Having inflated the lifejacket indoors, against all advice, {who} is held snugly to the saloon ceiling while the sea comes up.", tags: [drowning, confinement]}
      - {kind: crushing, text: "The fruit machine tears loose, flattens {who} against the purser’s hatch and pays out for the first time in years."}
      - {kind: falling, text: "With the ship on its side, the long passage to the gift shop is a lift shaft, and {who} steps briskly into it.", tags: [heights]}
      - {kind: cutting, text: "A mooring wire parts with a note like a harp and passes through the rail, the flagpole and {who}.", tags: [gore]}
      - {kind: current, text: "Ankle-deep in seawater, {who} reaches for the emergency telephone just as the generator gallantly restarts."}
      - {kind: choking, text: "The engine room’s extinguishers flood the wrong compartment with gas, and {who}, sheltering there, runs out of air in perfect safety from fire.", tags: [fire, confinement]}
      - {kind: impact, text: "A life raft launches itself across the deck, still in its canister, and reaches {who} well inside the advertised rescue time."}
    ways:
      - "I stand on the ramp and scream about the bow door until we are all put ashore."
      - "I tell the steward that this entire table has something very contagious."
      - "I snatch everyone’s car keys and run back down the gangway."
  - name: "The revolving restaurant"
    text: "A voucher for half-price lunch at the top of the old television tower expires today. Everyone who has been meaning to use it since March shares the same lift."
    tags: [heights]
    stages:
      - "The cathedral goes past the window. It goes past again before the bread arrives."
      - "Soup is climbing the sides of the bowls. A waiter goes to switch off the motor and returns, walking at a slant, with the switch."
      - "Bolts ping away beneath the carpet as the dining room begins to unscrew from the tower. The pianist, a professional, speeds up."
    deaths:
      - {kind: fire, text: "The crêpes Suzette leave their pan, complete one blazing lap of the room and settle on {who}, who is wearing the brandy.", tags: [fire]}
      - {kind: water, text: "The rooftop tank drains into the stalled lift, where {who} keeps pressing the button for the ground floor until it is underwater.", tags: [drowning, confinement, heights]}
      - {kind: crushing, text: "Gathering speed with its lid up, the grand piano closes the gap between {who} and a pillar on a fine low chord."}
      - {kind: falling, text: "After insisting on a window seat, {who} leaves with both the window and the seat.", tags: [heights]}
      - {kind: cutting, text: "The glass shelves of the dessert trolley are dealt across the room like cards, and {who} gets the whole hand.", tags: [gore]}
      - {kind: current, text: "Something to hold on to swings by at last, and {who} seizes the live end of the neon sign."}
      - {kind: choking, text: "One end of a tablecloth winds into the turntable; the other is tucked, very securely, round {who}’s collar."}
      - {kind: impact, text: "A whole Parmesan comes off the cheeseboard at ninety miles an hour and ends two years’ quiet maturing against {who}."}
    ways:
      - "I shout that I have seen a rat, and describe it until people fetch their coats."
      - "I herd everyone back into the lift and lean on the button."
      - "I announce that lunch is on me, anywhere at all, provided it has only one floor."
  - name: "The garden centre"
    text: "It is a wet bank holiday, and the county’s largest glasshouse has a café. Nobody in the queue came for anything in particular, and everybody is holding a fern."
    stages:
      - "One hailstone drops through a roof vent and lands on a scone. It is bigger than the scone."
      - "Ice packs the gutters and the iron ribs start to groan. Shorted by a drip, every demonstration mower in the place wakes up."
      - "The automatic doors lock to protect the orchids. Overhead, a crack sets out across two acres of glass."
    deaths:
      - {kind: fire, text: "A patio heater bows gravely to the barbecue gas, and {who} is hiding between them under a thatched parasol.", tags: [fire]}
      - {kind: water, text: "An upended hammock rolls {who} up tight and tips the parcel into the koi pond, where the fish assume it is feeding time.", tags: [drowning]}
      - {kind: crushing, text: "Three tonnes of compost slide off the top rack on to {who}, who had only wanted the small bag."}
      - {kind: falling, text: "The watering gantry carries {who} up and away from all danger, right to the end of its rail and a little further.", tags: [heights]}
      - {kind: cutting, text: "A single roof pane sails down, side to side like a leaf, and prunes {who} hard.", tags: [gore]}
      - {kind: current, text: "Wading for the exit, {who} blunders into four hundred metres of mains fairy lights, set to twinkle."}
      - {kind: choking, text: "The self-retracting hose takes a turn round {who}’s neck and performs exactly as it does in the advert."}
      - {kind: impact, text: "A mower hits a rake, the rake flings a concrete gnome, and the last thing {who} sees is how cheerful it looks."}
    ways:
      - "I seize the tannoy and report that every car outside is being towed."
      - "I drive a trolley through the fire exit and drag the queue after me."
      - "I drop stolen bulbs in everyone’s bags and call security to throw us out."
  - name: "The mountain cable car"
    text: "The cloud has lifted for the first time all week, and every guest house in the valley empties at once. The attendant counts heads into the big red cabin, loses count and shuts the door."
    tags: [heights, vehicles]
    stages:
      - "A spanner slides off the roof and falls past the window. It takes a very long time to stop being visible."
      - "The cabin halts above the reservoir. One strand of the cable curls back, then another, like string cheese."
      - "The brake lets go, and the valley station starts getting bigger. The commentary resumes, on the subject of marmots."
    deaths:
      - {kind: fire, text: "Sparks from the brake pour through the hatch and discover that {who} has freshly waxed that jacket.", tags: [fire]}
      - {kind: water, text: "Thrown clear, {who} lands miraculously unhurt in the reservoir, wearing a rucksack full of interesting rocks.", tags: [drowning]}
      - {kind: crushing, text: "At the valley station {who} crawls out of the wreck and rests in a nice square pit, to which the counterweight is returning."}
      - {kind: falling, text: "The glass floor costs extra, and {who}, having paid, is standing on it when it leaves.", tags: [heights]}
      - {kind: cutting, text: "A rack of newly sharpened skis bursts open, and {who} is the only gate on the course.", tags: [gore]}
      - {kind: current, text: "Waving a handkerchief on an aluminium walking pole, {who} succeeds in attracting the attention of the power line."}
      - {kind: choking, text: "The first jolt sends a barley sugar down the wrong way, and everyone takes {who} to be speechless with fright."}
      - {kind: impact, text: "Leaning out to see what has become of the other cabin, {who} finds out."}
    ways:
      - "I wedge myself in the door until the attendant orders our whole group off."
      - "I hit the big red stop button and sit on it."
      - "I claim to be the cable inspector and ask to see everyone outside."
  - name: "The late-night superstore"
    text: "The flat-pack warehouse stays open until ten on Thursdays. A few strangers, each in need of one small thing, have been following the same floor arrows for an hour."
    tags: [confinement, vehicles]
    stages:
      - "A small dowel rolls out from under the tallest rack. An assistant looks it over and decides it must be a spare."
      - "A forklift with a sandwich box on its pedal trundles into aisle nineteen. Aisle nineteen leans confidingly towards aisle twenty."
      - "The racks go over one after another, dragging down the lights and the sprinkler main. Every exit sign points to soft furnishings."
    deaths:
      - {kind: fire, text: "Nine thousand scented candles catch at once, and {who} goes up in a warm blend of fig and sandalwood.", tags: [fire]}
      - {kind: water, text: "The burst main fills the display shower in which {who} is sheltering, and the door seal lives up to its guarantee.", tags: [drowning, confinement]}
      - {kind: crushing, text: "A wall bed folds {who} away, freeing up a surprising amount of floor space."}
      - {kind: falling, text: "Faithful to the arrows, {who} follows them to where the mezzanine used to continue.", tags: [heights]}
      - {kind: cutting, text: "For an instant there are two of {who} in the toppling mirror, and then the same is true outside it.", tags: [gore]}
      - {kind: current, text: "Every tap in the show kitchens is a dummy, but the one {who} grabs has just been connected to the mains."}
      - {kind: choking, text: "The pallet wrapper mistakes {who} for an outgoing order and does an airtight job.", tags: [confinement]}
      - {kind: impact, text: "A boxed wardrobe toboggans the length of the warehouse and hits {who}, who is spared its assembly."}
    ways:
      - "I pull the fire alarm and do not stop shouting."
      - "I tell them I know a short cut to the tills, and lead them into the car park."
      - "I start a pillow fight so vicious that everyone near me is barred."
  - name: "The brewery open day"
    text: "The old brewery is two hundred years old, and the tour is free to anyone who will wear a hairnet. The three o’clock party consists mostly of people getting out of the rain."
    stages:
      - "The needle on the great vat creeps into the red. The guide taps it until it drops off, and seems reassured."
      - "A rivet crosses the room and rings the bell in the tasting bar. Foam is coming down the stairs, one step at a time."
      - "The hoops burst from the top down, playing a descending scale. Five storeys of Victorian machinery lurch into gear."
    deaths:
      - {kind: fire, text: "In the dark of the malt loft, thick with dust, {who} resourcefully tries the souvenir lighter.", tags: [fire]}
      - {kind: water, text: "A wave of best bitter sweeps {who} into the cellar and fills it to the top, a full measure for once.", tags: [drowning]}
      - {kind: crushing, text: "The great copper tips off its plinth and rolls over {who} at a stately walking pace."}
      - {kind: falling, text: "Backing away from the foam, {who} passes through five trapdoors, each of historical interest.", tags: [heights]}
      - {kind: cutting, text: "The bottling line shatters its entire afternoon’s work in the direction of {who}.", tags: [gore]}
      - {kind: current, text: "A cable drops across the brass foot rail just as {who}, giving up on escape, steps up to the bar."}
      - {kind: choking, text: "Keeping low, as one is taught to, {who} crawls into a knee-deep layer of fermentation gas and does not crawl out."}
      - {kind: impact, text: "A keg blows its valve, takes off, banks twice round the rafters and is delivered to {who}."}
    ways:
      - "I swear that the free samples are in the yard and nearly gone."
      - "I fake a collapse, and make sure it takes all of them to carry me out."
      - "I grab the guide’s umbrella and march the tour into the street."
