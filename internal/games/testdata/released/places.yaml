places:
  - name: "The school on Alder Road"
    for: [food]
    text: "Every chair is up on its table. Beyond the hall is a kitchen that fed three hundred, where the menu still promises crumble."
    tags: [children]
  - name: "The railway allotments"
    for: [food]
    text: "The beans have climbed their canes and set off along the fence. On each shed hangs a padlock, and under a flowerpot near each shed, probably, a key."
  - name: "The Golden Lotus takeaway"
    for: [food]
    text: "Rice came here by the sack. In the window a solar-powered cat is still waving."
  - name: "The orchard at Pym’s Farm"
    for: [food]
    text: "You smell it from the lane, sweet and going over. A ladder stands in one of the trees, with a cardigan on the third rung."
  - name: "The parcel depot"
    for: [food, shelter]
    text: "Forty thousand boxes, all of them late. Some must hold what people ordered when they first got frightened."
  - name: "The wedding marquee"
    for: [food, shelter]
    text: "It was postponed twice, according to the sign. The canvas is sound, the caterers’ crates are stacked at the back, and somebody took great pains over the seating plan."
  - name: "The Methodist food bank"
    for: [food]
    text: "They stayed open longer than the government. The rota on the door has been crossed out and filled in until it is the same name all the way down."
  - name: "The stalled sleeper train"
    for: [food]
    text: "It stands in a cutting with its blinds drawn, waiting for a signal. The buffet car is seventh of nine."
    tags: [vehicles]
  - name: "The biscuit works"
    for: [food]
    text: "The whole street still smells faintly of ginger. A board at the gate says it has been 412 days since the last accident."
  - name: "The flour mill"
    for: [food]
    text: "White dust lies over the yard, stitched with very small footprints. You are late to this idea, but the top bins are steel."
    tags: [vermin]
  - name: "The flats at Corunna Court"
    for: [food, water]
    text: "Sixty kitchens, one above another. People filled their baths when they were told to, and tied a tea towel to the door handle when they no longer needed calling on."
    tags: [illness]
  - name: "The reservoir at High Scar"
    for: [water]
    text: "A mile of water lies there with the sky in it. The valve tower is at the end of a gated footbridge, and a heron has been left in charge."
  - name: "The Lady Well"
    for: [water]
    text: "It comes out of the hill as thick as a wrist, somewhere under the brambles. People remembered it towards the end, and the hawthorn is heavy with their ribbons."
  - name: "The Three Tuns brewery"
    for: [water]
    text: "The borehole was their great boast; it is on all the beer mats. Now you need only find where they kept it."
  - name: "The insurance offices"
    for: [water]
    text: "Eleven floors, with a cooler on every one. Nobody here saw it coming, and it was their job."
  - name: "The Victorian pumping station"
    for: [water]
    text: "Volunteers used to run the engine on bank holidays. The brass is just starting to dull, and far below the floor something drips into a great depth."
  - name: "The garden centre"
    for: [water, food]
    text: "Everything in a pot has died in alphabetical order. Behind the glasshouses stand the rain tanks, and the seed racks are somewhere past the gnomes."
  - name: "The lock-keeper’s cottage"
    for: [water]
    text: "A narrowboat nudges the gates, backs off and tries again. There is an iron pump in the garden, painted so many times that the handle has set."
  - name: "The fire station"
    for: [water]
    text: "The doors are up and one engine never went out. Along the wall, boots wait with the trousers already round them."
    tags: [fire, vehicles]
  - name: "The dairy at Nether Fold"
    for: [water]
    text: "Someone opened every gate before going indoors for the last time. The cows watch from the hill as you follow the blue pipe towards its spring."
  - name: "The marathon lorry"
    for: [water]
    text: "It is parked behind barriers for a race that nobody ran. Through a slit in the side you can make out pallets of little bottles, and a great many medals."
    tags: [vehicles]
  - name: "The golf club"
    for: [water]
    text: "The greens are shin deep and much improved. A tank the size of a bungalow lies behind the ninth, for members only."
  - name: "The builders’ merchant"
    for: [shelter]
    text: "Timber, felt and sand sit in their bays, enough for a street nobody needs. A pencil hangs from the counter on a string."
  - name: "The Regal Theatre"
    for: [shelter]
    text: "Your footsteps carry beautifully. The curtain is half a ton of lined velvet, and no draught has got past it since 1926."
  - name: "The caravan park"
    for: [shelter]
    text: "They all have names, like Dunroamin and Our Turn. Each has a gas bottle chained at its hip and a view of the next one."
  - name: "The charity shop"
    for: [shelter]
    text: "The bags kept coming for a while, as people cleared out wardrobes, and they are piled to the top of the door. Many of the coats have notes pinned on, saying whose they were."
  - name: "The show home"
    for: [shelter]
    text: "It is the only finished house on the estate, and the only one you know of where nobody died. The fruit is wax, but the wood stove looks real."
  - name: "The scout hut"
    for: [shelter]
    text: "Tents hang from the rafters, put away properly dry. On a board by the door twelve knots are tied and labelled, as if for you."
    tags: [children]
  - name: "The coal yard"
    for: [shelter]
    text: "It was going out of business for thirty years and never quite got there. Black heaps lean on the railway wall, with willowherb on their summits."
  - name: "The carpet warehouse"
    for: [shelter]
    text: "EVERYTHING MUST GO, says the window. Inside, among the rolls of wool and underlay, it is several degrees warmer."
  - name: "The boatyard"
    for: [shelter]
    text: "Halyards tap against the masts like people wanting to make a speech. Everything in these sheds was made to keep weather out."
  - name: "The Bridge Street launderette"
    for: [clean]
    text: "One load is still in the drum, with a basket waiting under it. The back room smells so strongly of soap that your eyes sting with gratitude."
  - name: "The cottage hospital"
    for: [clean]
    text: "The camp beds reach out into the car park, in straight rows, each blanket drawn up. Whoever was last kept the store cupboard locked and the floor mopped."
    tags: [illness, vehicles]
  - name: "The dental surgery"
    for: [clean]
    text: "Even now you find you do not want to go in. There will be gloves and disinfectant, past the fish tank and the magazines."
  - name: "The Station Hotel"
    for: [clean, shelter]
    text: "A trolley stands in the corridor, loaded with tiny soaps. All the way down, the doors ask not to be disturbed."
  - name: "The municipal baths"
    for: [clean, water]
    text: "Light wobbles on the ceiling, and a float is making its slow way round the deep end. The chlorine is kept downstairs, in drums."
approaches:
  - {text: "Judge what is still safe to use", skill: medicine}
  - {text: "Mask up and go where the sick lay", skill: medicine, tags: [illness]}
  - {text: "Track down the first-aid kit", skill: medicine}
  - {text: "Read the warnings on the labels", skill: medicine}
  - {text: "Move the dead safely and decently", skill: medicine}
  - {text: "Check for mould and taint", skill: medicine}
  - {text: "Bind your hands against cuts", skill: medicine}
  - {text: "Take a door off its hinges", skill: building}
  - {text: "Prop up whatever is sagging", skill: building}
  - {text: "Knock together a ladder", skill: building, tags: [heights]}
  - {text: "Lay planks over the bad footing", skill: building}
  - {text: "Rig a hoist from what is lying about", skill: building}
  - {text: "Find the weak spot in the wall", skill: building}
  - {text: "Dismantle it piece by piece", skill: building}
  - {text: "Coax a generator into life", skill: machines}
  - {text: "Drill out the lock", skill: machines}
  - {text: "Get an abandoned van running", skill: machines, tags: [vehicles]}
  - {text: "Borrow power from a car battery", skill: machines, tags: [vehicles]}
  - {text: "Free the seized mechanism", skill: machines}
  - {text: "Jack the obstruction clear", skill: machines}
  - {text: "Mend a trolley to carry the load", skill: machines}
  - {text: "Follow the animal tracks in", skill: outdoors}
  - {text: "Work round by the overgrown side", skill: outdoors}
  - {text: "Climb a tree for a better look", skill: outdoors, tags: [heights]}
  - {text: "Time it between the showers", skill: outdoors}
  - {text: "Cut a path through the brambles", skill: outdoors}
  - {text: "Walk the boundary for a gap", skill: outdoors}
  - {text: "Rope up and go over the top", skill: outdoors, tags: [heights]}
  - {text: "Sort the sound from the spoiled", skill: food}
  - {text: "Find where the tea things were kept", skill: food}
  - {text: "Follow your nose", skill: food}
  - {text: "Think like a quartermaster", skill: food}
  - {text: "Look behind the old stock", skill: food}
  - {text: "Pack it so that it will keep", skill: food}
  - {text: "Cook something hot, then set to work", skill: food}
  - {text: "Guess where they hid the spare key", skill: people}
  - {text: "Read the notes they left each other", skill: people}
  - {text: "Call out first, and ask permission", skill: people}
  - {text: "Sing to keep the work moving", skill: people}
  - {text: "Recall what a regular once told you", skill: people}
  - {text: "Work out who was in charge here", skill: people}
  - {text: "Talk yourself over the threshold", skill: people}
  - {text: "Go through the paperwork", skill: wits}
  - {text: "Sketch a plan and search by squares", skill: wits}
  - {text: "Work out the combination", skill: wits}
  - {text: "Look where nobody else would have", skill: wits}
  - {text: "Sit down and think it through", skill: wits}
  - {text: "Notice what has been moved", skill: wits}
  - {text: "Pace it out for hidden space", skill: wits}
  - {text: "Force the nearest door", skill: strength}
  - {text: "Heave the wreckage aside", skill: strength}
  - {text: "Carry it all out on your back", skill: strength}
  - {text: "Put a crowbar to it", skill: strength}
  - {text: "Dig down to it", skill: strength}
  - {text: "Haul yourself up and over", skill: strength}
  - {text: "Drag the whole lot into daylight", skill: strength}
  - {text: "Squeeze in through a gap", skill: stealth, tags: [confinement]}
  - {text: "Slip past the stray dogs", skill: stealth}
  - {text: "Tread lightly and disturb nothing", skill: stealth}
  - {text: "Feel your way through the dark part", skill: stealth}
  - {text: "Keep still and listen first", skill: stealth}
  - {text: "Ease a latch with a knife", skill: stealth}
  - {text: "Crawl in underneath", skill: stealth, tags: [confinement]}
  - {text: "Trace the pipes to their source", skill: water}
  - {text: "Wade in by the flooded side", skill: water, tags: [drowning]}
  - {text: "Find the stopcock", skill: water}
  - {text: "Bail out the lowest part", skill: water}
  - {text: "Follow the drains in", skill: water}
  - {text: "Siphon off what has collected", skill: water}
  - {text: "Float the load home by the stream", skill: water}
