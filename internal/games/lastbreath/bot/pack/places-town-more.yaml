scenes:
  - id: outfitters-first
    at: place
    secrets: setting = town
    site: outfitters
    name: The camping shop
    for: shelter
    picture: high-street
    promise: It was looted, but in a hurry.
    risk: The only tent left is pitched, and zipped from inside.
    text: They took everything for the hills, and left the hangers. On a square of plastic grass in the window stands the expedition tent, good to forty below, with two dummies cooking outside it. There are three pairs of boots at the door, and only two dummies.
    choices:
      - label: Unzip it, and turn him out
        tags: gore
        skill: medicine
        dice: "+2"
        risks: clean -2
        sets: [turn_robbed = outfitters, turn_robbed_from = the camping shop]
        well:
          - text: "{who} {draws|draw} him out by the foot of his sleeping bag, which has kept everything in, as advertised. The tent needs only airing."
            veiled: "{who} {moves|move} him, and the tent needs only airing."
        badly:
          - text: He had not used the bag. {who} {finds|find} this out with both knees, and the tent will never be any good to anyone.
            veiled: "{who} {finds|find} that the tent is past saving."
      - label: Mend what is in the returns bin
        skill: building
        dice: "-1"
        gains: shelter +2
        well: Each return has a ticket saying what is wrong. {who} {takes|take} the poles from one and the zip from another, and {ends|end} with two sound tents and a down jacket.
        badly: The customers were right. {who} {tapes|tape} three flysheets into one, and {undresses|undress} the dummies, keeping {who.their} back to the zip.

  - id: flatpack-first
    at: place
    secrets: setting = town
    site: flatpack
    name: The furniture superstore
    for: shelter
    picture: warehouse
    promise: Duvets, rugs and boards, all packed to be carried.
    risk: There is one way through, and it is a mile long.
    text: The arrows on the floor were made of light. Past the first bend it is perfectly black, and goes on through sixty little living rooms, with the books glued in. People came here when they could not stay at home. From somewhere near Bedrooms you can hear a clock.
    choices:
      - label: Follow the route, with one hand on the wall
        skill: stealth
        dice: "+3"
        risks: [pain +1, fight -1]
        well: "{who} {feels|feel} the way through kitchen after kitchen, and {comes|come} out at the tills with a bale of duvets, rolled as tight as logs."
        badly: The wall brings {who} round to the same sofa three times. The third time, {who.they} {puts|put} out a hand and {learns|learn} that a family is sitting on it.
      - label: Find the staff short cut on the plan by the door
        skill: wits
        dice: "-1"
        gains: shelter +2
        sets: [turn_cart = flatpack, turn_cart_from = the furniture superstore]
        well: "{who} {spots|spot} a door that the plan is trying not to mention. It is ten steps to the warehouse, which has skylights, and trolleys."
        badly: The short cut comes out in Bargain Corner. {who} {loads|load} a trolley with wardrobe doors, no two alike, and one rug.

  - id: undertaker-first
    at: place
    secrets: setting = town
    site: undertaker
    name: Pargeter and Daughter
    for: [shelter, clean]
    picture: church
    promise: Seasoned oak and elm, planed, in six-foot lengths.
    risk: You know what it was cut for.
    text: They gave up the handles first, and then the varnish, and then the lids. The daughter’s writing takes over in the daybook on the ninth. One good box is left on the trestles, with her father’s name on it, and he is on the couch beside it. She could not lift him by herself.
    choices:
      - label: Knock the last box apart, and take it with the rest
        skill: building
        excludes: true
        gains: shelter +3
        costs: pain +1
        well: It is dovetailed, and comes apart without a nail to draw. {who} {stacks|stack} it with the boards from the rack, name downwards.
        badly: She had glued it as well. {who} {has|have} to stand in it and kick, and {leaves|leave} with a great deal of timber, not looking at the couch.
      - label: Lift him in, and take only what is on the rack
        skill: medicine
        dice: "-1"
        gains: [shelter +1, clean +1]
        sets: undertaker_lifted
        well: Mr Pargeter weighs less than she must have thought. {who} {settles|settle} him, and {writes|write} it in the daybook. The rack has elm, and the back room has soap by the gallon.
        badly: "{who} {gets|get} him in at the third attempt, and {enters|enter} it in the daybook. There is strength left for two planks and a can of disinfectant."

  - id: undertaker-again
    at: place
    secrets: setting = town
    site: undertaker
    name: Pargeter and Daughter
    for: shelter
    picture: church
    when: undertaker_lifted
    only: day > 5 and earlier != "Pargeter and Daughter" and (not who.heir or players > 1)
    promise: You wrote in the daybook, and left it open.
    risk: The yard gate, which was shut, is not.
    text: "The lid has been screwed down. Under your entry is another, very shaky: “With thanks. No charge for anything in the loft.” She must have been upstairs the whole time, too weak to call. She is in the yard now, in her black coat, at the edge of a hole that is about a foot deep."
    choices:
      - label: Finish the digging, wide enough for two
        skill: strength
        dice: "-1"
        gains: [pain -1, fight +1]
        sets: [turn_buried = undertaker, turn_buried_from = Pargeter and Daughter]
        well: "{who} {keeps|keep} to her string, and {squares|square} the corners as she had begun to. Afterwards it feels all right to go up to the loft, which is full of felt and dry boards."
        badly: There is a drain in the way, and it takes {who} all morning. They are both in, and decently. The loft will have to be an armful.
      - label: Rig her hoist, and clear the loft
        skill: machines
        gains: shelter +3
        trouble: "+1"
        well: "{who} {threads|thread} the lowering straps over the beam, and a ton of elm comes down as slowly and levelly as it was always going to."
        badly: A strap slips, and the boards go down into the yard with a noise that empties every tree in the street. {who} {gathers|gather} them up, one at a time.

  - id: woolshop-first
    at: place
    secrets: setting = town
    site: woolshop
    name: The wool shop
    for: shelter
    picture: high-street
    promise: Wool to the ceiling, and a circle who knitted blankets.
    risk: The damp has got into the back.
    text: Six chairs are drawn up round the table. They were doing a square for everyone in the town who went, with the initials, and sewing them together. It goes off the table, across the floor, and up the stairs. The last square is on the needles, and has no initials yet.
    choices:
      - label: Cut it into blankets
        skill: building
        excludes: true
        dice: "+1"
        gains: shelter +2
        risks: pain +1
        well: "{who} {hauls|haul} it down the stairs hand over hand, and {shears|shear} it along the seams, so that nobody is cut in half. It makes fourteen."
        badly: It runs as soon as it is cut. {who} {gets|get} five blankets, and {stands|stand} ankle deep in crinkled wool that a minute ago was people’s names.
      - label: Leave it whole, and dry out the stock
        skill: wits
        dice: "-1"
        gains: shelter +1
        sets: woolshop_spared
        well: "{who} {sorts|sort} the real wool from the rest by the smell of sheep, and {stuffs|stuff} it into pillowcases. It will stop any draught in the world."
        badly: Most of the stock has felted on the shelf. {who} {bags|bag} what is dry, and {moves|move} the great blanket out from under the drip.

  - id: woolshop-again
    at: place
    secrets: setting = town
    site: woolshop
    name: The wool shop
    for: shelter
    picture: high-street
    when: woolshop_spared
    only: day > 5 and earlier != "the wool shop" and (not who.heir or players > 1)
    promise: You left their blanket whole, and never saw the top of the stairs.
    risk: The last square is still on the needles.
    text: You follow it up this time, keeping to the edge. It crosses the landing and goes in at the bedroom, and the first squares that they made are spread over the six of them, side by side. Round the walls, in clear bags, is everything that they had ever knitted and been too shy to sell.
    choices:
      - label: Finish the last square
        skill: building
        dice: "-1"
        gains: [pain -1, shelter +1]
        well:
          - text: There is a chart for the alphabet. {who} {does|do} the whole of {who.lost}, since there is room, and {sews|sew} it on, and {comes|come} away in somebody’s best jersey with more under each arm.
            when: who.lost != ""
          - text: There is a chart for the alphabet. {who} {does|do} a whole name, since there is room, and {sews|sew} it on, and {comes|come} away in somebody’s best jersey with more under each arm.
            when: who.lost == ""
        badly:
          - text: It comes out the shape of a kite, and only {who} could tell that it says {who.lost}. It is sewn on with the rest. There is just time to take a shawl.
            when: who.lost != ""
          - text: It comes out the shape of a kite, and only {who} could tell whose name it is. It is sewn on with the rest. There is just time to take a shawl.
            when: who.lost == ""
      - label: Lower the bags from the window
        skill: building
        gains: shelter +3
        risks: clean -1
        well: "{who} {plaits|plait} a line from four colours of double knitting, and thirty years of jerseys go down into the street without a bump."
        badly: The line stretches, and goes on stretching. Every bag lands in the gutter, and {who} {has|have} to wring them out, but wool is warm even so.

  - id: studio-first
    at: place
    secrets: setting = town
    site: studio
    name: The recording studio
    for: shelter
    picture: flats
    promise: The walls are a foot thick with quilting.
    risk: Nobody outside would hear you.
    text: It is under a tile shop. When the door closes, the silence presses on your ears like thumbs. A list is taped to the glass, of people who came in to record something for whoever was left, ten minutes each. The tapes are in a shoebox. The best of the quilting is in the booth.
    choices:
      - label: Strip the booth from inside
        skill: strength
        dice: "+2"
        risks: [fight -1, pain +1]
        tags: confinement
        well:
          - text: "{who} {jams|jam} a drum stool in the door, and {tears|tear} down slab after slab of rock wool, and the room slowly gets its echo back."
            veiled: "{who} {wedges|wedge} the door, and {tears|tear} down slab after slab of good wool."
        badly:
          - text: The booth door sucks shut, and its seal has swollen. {who} {shouts|shout} for most of an hour before it gives, and it sounds like someone murmuring in another house.
            veiled: "The door gives trouble, and {who} {loses|lose} a very bad hour to it."
      - label: Unscrew the panels in the passage, and play a tape
        skill: machines
        dice: "-1"
        gains: shelter +2
        well: "{who} {gets|get} a cassette player going, and {works|work} to the voice of a man explaining how to work his boiler. The panels come off in twelve neat squares."
        badly: The batteries are low. A woman starts to say who she is, slower and slower, and {who} {takes|take} the four panels that are loose and {goes|go}.
      - label: Roll up the drummer’s carpets
        skill: building
        dice: "+1"
        well: There are five carpets, one on top of another. {who} {gets|get} them up the stairs, with the felt that was under them.
        badly: The carpets were glued. {who} {brings|bring} away a number of strips.

  - id: gazette-first
    at: place
    only: not told("papermill-first")
    secrets: setting = town
    site: gazette
    name: The Gazette’s print room
    for: [shelter, clean]
    picture: warehouse
    promise: Aluminium plates for a roof, and paper to line the walls.
    risk: The reels weigh a ton, and are held by wedges.
    text: The last edition is one sheet. It has the water advice, the dead as far as H, and an apology for the absence of the crossword. The reels stand in a rank at the top of the loading ramp. In the lobby is the founder’s iron hand press, with a rope round it and a tray of type.
    choices:
      - label: Knock out a wedge, and steer a reel to the door
        skill: strength
        dice: "+2"
        risks: shelter -2
        well: "{who} {walks|walk} it down with a crowbar, a hand’s breadth at a time. It is six miles of clean, dry paper, and ten layers are as good as a quilt."
        badly: All the reels go. {who} {gets|get} behind a pillar, and {watches|watch} them pass over everything that had been gathered, and away down Corn Street, unrolling.
      - label: Take the plates, and print a notice on the old press
        skill: machines
        dice: "-1"
        gains: shelter +2
        sets: gazette_printed
        well: "{who} {bundles|bundle} two hundred plates, light as slates, and {pulls|pull} fifty copies of WHO IS LEFT? SIGN HERE. One is pasted to the front door, with a pencil."
        badly: The plates are sharp, and {who} can carry only so many. The notice comes out as WHO IS LEFT, with no question mark to be found, and goes up on the door with a pencil.

  - id: gazette-again
    at: place
    secrets: setting = town
    site: gazette
    name: The Gazette’s print room
    for: [shelter, food]
    picture: warehouse
    when: gazette_printed
    only: day > 6 and earlier != "the Gazette’s print room" and (not who.heir or players > 1)
    promise: Your notice has been on the door for days.
    risk: The pencil has been used.
    text: There are three names, in three hands, on three different days. The second has come back and put a line through the first. The third has put a line through the second, and under her own has written, “Sleeping in the editor’s office, do knock.” You knock.
    choices:
      - label: Go in to her
        skill: people
        dice: "+1"
        gains: food +1
        risks: pain +1
        sets: [turn_buried = gazette, turn_buried_from = the Gazette’s print room]
        well: It was in her sleep, and not long ago. {who} {buries|bury} her behind the bicycle shed, and {draws|draw} the third line. She had brought all three people’s stores together, and listed them.
        badly: She is still warm. {who} {works|work} on her chest for far longer than makes sense, and then {digs|dig}. There was a tin open on the desk, and two forks.
      - label: Take the shelter that they built in the yard
        skill: building
        gains: shelter +3
        trouble: "+1"
        well: The three had roofed a lean-to with your spare plates, each going on from the last. {who} {numbers|number} the pieces, and it comes down as good as new.
        badly: "{who} {pulls|pull} the wrong prop, and the lean-to comes down like a tray of cutlery. It is all there, bent, with front pages on the underside."

  - id: townhall-first
    at: place
    secrets: setting = town
    site: townhall
    name: The town hall
    for: [shelter, water]
    picture: library
    promise: The emergency plan mentions two hundred camp beds.
    risk: It does not say where.
    text: The committee is still in session. They have a map with pins in it, and when the pins ran out they used the little flags from the twinning. The clerk’s minutes are open at the last item, which is that the chair thanked everyone. Under the building are four floors of cellars.
    choices:
      - label: Search the cellars, door by door
        skill: wits
        dice: "+2"
        risks: [fight -1, clean -1]
        well: "{who} {ties|tie} red tape to the banister and {pays|pay} it out. The beds are behind the ballot boxes, in greased paper, with a blanket apiece."
        badly:
          - text: The tape runs out, and {who} {goes|go} on a little further. It is two hours among the rate books, knee deep in something, before a hand meets it again.
            tags: confinement
            veiled: "The search takes {who} two bad hours, and turns up nothing."
      - label: Read back through the minutes
        skill: wits
        dice: "-1"
        gains: shelter +2
        sets: [turn_map = townhall, turn_map_from = the town hall]
        well: "{who} {finds|find} the answer under Matters Arising. The beds were moved to the mayor’s garage. The map comes too, with the pins taken out, as full of holes as lace."
        badly: The beds were sold four years ago, on the motion of the man by the window. {who} {takes|take} the map, and the aldermen’s robes, which are lined with fur.

  - id: ironmonger-first
    at: place
    secrets: setting = town
    site: ironmonger
    name: Blakey’s the ironmonger
    for: [shelter, clean]
    picture: high-street
    promise: He had everything, and knew where it was.
    risk: Nobody else did.
    text: There are eleven hundred small drawers, with nothing written on any. Buckets, lamps and tin baths hang from the ceiling as thick as bats. Mr Blakey is behind the counter in his brown coat, and in front of him is a paper bag with six screws in it, and the price, waiting for somebody.
    choices:
      - label: Ride the ladder along, and pull down what you can see
        skill: strength
        dice: "+2"
        risks: [fight -1, shelter -1]
        well: "{who} {kicks|kick} off from the counter and {goes|go} the length of the shop, unhooking stove pipe, felt and a bow saw."
        badly: It was all hung from the same wire. {who} {lies|lie} under the baths until the last lid has stopped spinning, and what had been picked out is flat.
      - label: Stand where he stood, and think of the job
        skill: wits
        dice: "-1"
        gains: shelter +2
        sets: [turn_lamp = ironmonger, turn_lamp_from = Blakey’s the ironmonger]
        well: "{who} {thinks|think} “roof”, and {puts|put} out a hand, and there are the clout nails. Everything is where the arm expects, down to a wind-up lamp by the knee."
        badly: Mr Blakey was left-handed. {who} {opens|open} ninety drawers of cup hooks before coming to putty, nails and a wind-up lamp.

  - id: selfstore-first
    at: place
    secrets: setting = town
    site: selfstore
    name: The self-storage
    for: shelter
    picture: warehouse
    promise: Four hundred lockers of other people’s spare bedding.
    risk: One of the padlocks is on the inside.
    text: The corridors are yellow, and all the same, and ring when you walk. Everything here was put by until things were more settled. Halfway down the second aisle an extension lead runs under a shutter, and there is a doormat. Each time you stop, the building goes on ticking for a little longer than it should.
    choices:
      - label: Crop the padlocks, all down one side
        skill: strength
        dice: "+2"
        risks: [pain +1, fight -1]
        sets: [turn_robbed = selfstore, turn_robbed_from = the self-storage]
        well: "{who} {gets|get} it down to one squeeze and a heave. Skis, a divorce, a drum kit, and then the whole of somebody’s mother’s house, with the eiderdowns on top."
        badly: The ninth shutter rattles up on a room with a camp bed, a calendar and a man in a tie, sitting down. He had been going to work from here. {who} {drops|drop} the cutters.
      - label: Sniff along the shutters for camphor
        skill: wits
        dice: "-1"
        gains: shelter +2
        well: "{who} {goes|go} along on hands and knees, and {needs|need} to open only one. It is a removal firm’s, and is stacked to the mesh with grey blankets."
        badly: Camphor is not the only thing to be smelt under those doors. {who} {settles|settle} for the first likely one, which has two carpets and a wedding dress.

  - id: dojo-first
    at: place
    secrets: setting = town
    site: dojo
    name: The judo club
    for: shelter
    picture: school
    promise: Sixty mats, and nothing is warmer to sleep on.
    risk: It is up three flights, over a shop that has fallen in.
    text: The shoes are in a row at the edge of the mat. It was used as a ward, by the look of the buckets, and afterwards somebody carried everyone down, and came back, and swept. He is kneeling at the far end, facing the door. The floor between you dips like a hammock.
    choices:
      - label: Cross the floor, and throw the mats from the window
        skill: strength
        dice: "+2"
        risks: [fight -1, shelter -1]
        well: "{who} {takes|take} each mat by the corner, {turns|turn} a hip, and {sends|send} it sailing into the street. They land with a slap that he would have liked."
        badly:
          - text: The floor goes, and {who} with it, on a mat, into the ruins of the shop. It is a perfect breakfall, but everything else is under the rubble.
            tags: heights
            veiled: "The floor will not bear it. {who} {is|are} only shaken, but the load is lost."
      - label: Take off your boots, and work round by the wall
        skill: stealth
        dice: "-1"
        gains: shelter +2
        well: "{who} {slides|slide} each foot along the skirting, and {draws|draw} out the whole outer ring of mats. At the door, feeling watched, {who.they} {bows|bow}."
        badly: A joist cracks at the first corner. {who} {backs|back} out with four mats and an armful of the thick white jackets, in descending sizes.

  - id: hoarder-first
    at: place
    secrets: setting = town
    site: hoarder
    name: The house with the newspapers
    for: [shelter, food]
    picture: houses
    promise: She never threw anything away, and the council had given up.
    risk: You get about it by tunnels.
    text: The front door opens nine inches. Beyond it forty years are stacked to the ceiling, with a slot down the middle, polished by her shoulders. It is bone dry and very warm. The neighbours used to complain. She outlived them all by a month, to judge by the milk bottles, and may not have noticed.
    choices:
      - label: Go in along her tunnel
        skill: stealth
        dice: "+2"
        risks: [fight -1, pain +1]
        tags: confinement
        well:
          - text: "{who} {breathes|breathe} out, and {goes|go} in sideways. At the heart of it is one clear room, kept for a son, and eleven new quilts that she bought for his bed."
            veiled: "{who} {reaches|reach} the one clear room, and there are eleven new quilts in it."
        badly:
          - text: The nineties come down behind {who}, and then on top. It is an hour’s digging, with print against the teeth, and part of what is in the way is her.
            veiled: "The stacks give way, and {who} {is|are} a bad hour in getting back."
      - label: Unpack it from the front, and shore as you go
        skill: building
        dice: "-1"
        gains: shelter +2
        well: "{who} {takes|take} out the hall in courses, like a wall. It yields nine umbrellas, a roll of lino, and thirty coats with the tickets on."
        badly: For each armful that {who} {draws|draw} out, the house puts another in its place. By noon the lawn is covered, and there are some good curtains in it.
      - label: Try the lean-to, where the overflow went
        skill: wits
        dice: "+1"
        well: "{who} {reasons|reason} that the newest things will be furthest out. Those are still in their wrappers, and a good many are blankets."
        badly: The lean-to is margarine tubs, washed, to the roof. {who} {finds|find} one rug behind them.

  - id: growhouse-first
    at: place
    secrets: setting = town
    site: growhouse
    name: The house with the warm roof
    for: [shelter, water]
    picture: houses
    promise: Frost never lay on it. It must be wonderfully insulated.
    risk: Whoever ran it did not want callers.
    tags: confinement
    veiled: "Every room is lined with foil and foam, and there are water barrels. The stairs have been set with nails, but the kitchen has not."
    text: The net curtains are stapled to boards. Inside, every room is lined with silver and full of tall brown plants, and there are water barrels on the landing. Nails have been driven up through the stair carpet. The gardener’s mattress is in the kitchen, and the bolts on that door are on the outside.
    choices:
      - label: Pick your way upstairs for the thick boards
        skill: stealth
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {climbs|climb} by the banisters, and {slides|slide} down sheet after sheet of foam, four inches thick and no weight at all."
            veiled: "{who} {gets|get} past the nails, and {sends|send} down sheet after sheet of foam."
        badly:
          text:
            - text: "{who} {misses|miss} every nail on the stairs. The ones on the windowsill are under the silver, where a person would lean."
              veiled: "{who} {misses|miss} every nail but the last, and {hurts|hurt} a hand."
          sets: who.turn_hurt
      - label: Draw the bolts, and take what is downstairs
        skill: people
        dice: "-1"
        gains: [shelter +1, water +1]
        well:
          - text: The kitchen is empty, and the window has been worked out of its frame with a spoon. {who} {laughs|laugh} aloud, and {rolls|roll} up the foil, and {taps|tap} the gardener’s barrel.
            veiled: "The gardener is long gone. {who} {rolls|roll} up the foil, and {taps|tap} his barrel."
        badly:
          - text: "{who} {knocks|knock} first, and {says|say} that it is all right now. The gardener had been growing one tomato among the rest, for himself. The foil and a can of his water come away."
            veiled: "{who} {comes|come} away quietly, with the foil and a can of water."

  - id: pawnshop-first
    at: place
    secrets: setting = town
    site: pawnshop
    name: The pawnbroker’s
    for: shelter
    picture: high-street
    promise: Every tradesman in town had left his tools there.
    risk: It was built to keep out people like you.
    text: The window is still full of rings. Nobody has troubled to break it. Behind the counter is a steel cage, and in the cage are saws, planes and a little stove, each with a ticket. On the spike are the last day’s pledges, and they are all for the same thing, which is the price of a fare north.
    choices:
      - label: Jack the cage off its bolts
        skill: machines
        dice: "+2"
        risks: [fight -1, shelter -1]
        well: "{who} {borrows|borrow} a jack from the window, and the cage stands up on one leg. There is a joiner’s whole chest in there, with three generations of initials."
        badly:
          text: The jack spits out sideways. The cage comes down on the stove, and on the end of one of {who.s} fingers.
          sets: who.turn_hurt
      - label: Think where a frightened man would keep the key
        skill: people
        dice: "-1"
        gains: shelter +2
        well:
          - text: "{who} {sits|sit} on the pawnbroker’s stool, and {notices|notice} the one trumpet with no ticket. The key is in the bell. {who.they} {writes|write} out a pledge for the tools, and {does|do} not leave {who.carries}."
            when: who.carries != ""
          - text: "{who} {sits|sit} on the pawnbroker’s stool, and {notices|notice} the one trumpet with no ticket. The key is in the bell. {who.they} {writes|write} out a pledge for the tools, and {leaves|leave} it on the spike."
            when: who.carries == ""
        badly: The key is nowhere that {who} would have put it. Outside the cage there is only the rail of fur coats, and they are very warm.

  - id: tailor-first
    at: place
    secrets: setting = town
    site: tailor
    name: Lewin’s, bespoke tailor
    for: [shelter, clean]
    picture: high-street
    promise: Bolts of tweed, close enough to turn rain.
    risk: His last customers were all past caring.
    tags: illness
    veiled: "The good cloth is under a pile of other people’s clothes, which you would rather not touch."
    text: The rail is all dark suits, tacked in white thread. Families brought him what they had, to be taken in, because people lost so much weight at the end and it was the last time that they would be seen. The clothes came straight from the bedrooms. He has piled them on top of the good cloth.
    choices:
      - label: Mask up, and dig down to the tweed
        skill: medicine
        dice: "+2"
        risks: clean -2
        well:
          - text: "{who} {lifts|lift} each garment off with the window pole, and {touches|touch} nothing until the pile is in the yard. Underneath are nine bolts, still in their paper."
            veiled: "{who} {shifts|shift} the pile with a pole, and there are nine bolts under it."
        badly:
          - text: The pile slides, and {who} {catches|catch} it, without thinking, in both arms. A collar lies against {who.their} mouth. Everything will have to be boiled.
            veiled: "The pile slides on to {who}, and everything will have to be boiled."
      - label: Boil the linings and canvas in his pressing copper
        skill: water
        dice: "-1"
        gains: [shelter +1, clean +1]
        well:
          - text: "{who} {fills|fill} the copper from the butt, and {stirs|stir} with a yardstick. Forty yards of horsehair canvas come out clean, and so thick that they stand up."
            veiled: "{who} {boils|boil} forty yards of canvas clean."
        badly:
          - text: The canvas shrinks by a third. {who} {wrings|wring} out what there is, and {finds|find} pinned to the last piece a set of measurements, altered downwards four times.
            veiled: "The canvas shrinks by a third, and {who} {wrings|wring} out what there is."

  - id: polishclub-first
    at: place
    only: not told("cannery-first")
    secrets: setting = town
    site: polishclub
    name: The Polish club
    for: food
    picture: kitchen
    promise: The old ladies put up cabbage every year, by the barrel.
    risk: Some of the jars have begun to bulge.
    text: They had all been hungry once, and had never believed that it was over. Under the stage, where the chairs should be, are shelves going back out of sight, with beetroot, cucumbers and pork in its own fat. The newest labels are in a young person’s writing, with the spelling corrected. A lid pings in the dark.
    choices:
      - label: Take the pork, and judge each jar by its lid
        skill: food
        dice: "+2"
        risks: [food -2, fight -1]
        well: "{who} {presses|press} every lid with a thumb, and {puts|put} back any that answers, however good it looks. Thirty are silent. The bad kind has no smell."
        badly:
          - text: One jar goes off in the sack, over all the rest. {who} {has|have} licked a finger before remembering, and {spends|spend} the next hour checking that both eyelids still work.
            tags: illness
            veiled: "One jar spoils all the rest, and gives {who} an anxious hour."
      - label: Skim the cabbage barrel, and pack it into pails
        skill: food
        dice: "-1"
        gains: food +2
        well: "{who} {lifts|lift} off the stone, the plate and a grey skin, and underneath it is as crisp as the day it was trodden. The stone has a village painted on it, and is put back."
        badly: The top half has gone to slime. {who} {reaches|reach} in to the shoulder for the rest, beneath a row of photographs of women who would have done it better.
