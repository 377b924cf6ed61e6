scenes:
  - id: coppice-first
    at: place
    secrets: setting = open
    site: coppice
    name: The charcoal camp in Spring Copse
    for: shelter
    picture: woods
    promise: Hurdles, poles and sacks of charcoal.
    risk: The ground round the kiln is hollow, and still hot.
    text: A man lived here by choice, under a tarpaulin, and may have been the last in the county to hear. His calendar is crossed off three weeks further than anyone’s. Then there is a shopping list, with “Ask why no church bells” at the bottom. The sacks are stacked beyond the kiln, across a patch of grey, smooth earth.
    choices:
      - label: Cross by the kiln, and carry out the charcoal
        skill: stealth
        dice: "+2"
        risks: fight -1
        tags: fire
        well:
          - text: "{who} {tests|test} each step with a green stick, and {goes|go} round wherever it comes up smoking. Twelve sacks weigh hardly more than one of coal."
            veiled: "{who} {tests|test} every step, and {carries|carry} out twelve sacks."
        badly:
          text:
            - text: The crust gives, over roots that have been burning underground for weeks. {who} {goes|go} down on one hand, and {spends|spend} the next hour with it in his bucket.
              veiled: "The ground gives, and {who} {spends|spend} an hour nursing one hand."
          sets: who.turn_hurt
      - label: Finish the hurdle in his frame, and take the stack
        trouble: "+1"
        skill: building
        dice: "-1"
        gains: shelter +2
        well: "{who} {copies|copy} the woodman’s twist at the end of each row, and by the top it is hard to say where he left off. With the stack behind it, that is a wall."
        badly: Hazel has opinions. {who.s} half of the hurdle springs apart on the way to the gate, but the four that he made are as tight as baskets.
      - label: Take down his tarpaulin
        skill: outdoors
        dice: "+1"
        well: "{who} {undoes|undo} eleven knots, each of a different kind and each the right one. It folds as small as a tablecloth."
        badly: The tarpaulin has grown into the hazel at every corner. {who} {gets|get} it down in three pieces.

  - id: fleeces-first
    at: place
    secrets: setting = remote
    site: fleeces
    name: The shearing shed at High Intake
    for: shelter
    picture: farm
    only: season != "winter"
    tags: animal-harm
    promise: Two years’ wool, that was never worth selling.
    risk: The flock has come down, and is waiting.
    veiled: "Great sacks of wool hang from the rafters, and outside there are sixty sheep that could do with shearing."
    text: The wool sacks are slung from the rafters, each as big as a bed. Outside, sixty sheep have put themselves in the pen. They are so overgrown that some cannot see, and brambles have sewn two of them together. A collie lies across the gateway, where she was told to stay. She has been dead for some time.
    choices:
      - label: Climb up, and cut down the wool sacks
        skill: strength
        dice: "+2"
        risks: clean -2
        well:
          - text: "{who} {swings|swing} each sack out over the floor before cutting, and {rolls|roll} them to the door. It is enough to line a house."
            veiled: "{who} {rolls|roll} enough wool to the door to line a house."
        badly:
          - text: The roof has dripped into the biggest. It bursts over {who}, black and warm, and smelling like a drain.
            veiled: "The biggest sack has rotted, and it bursts over {who}."
      - label: Find the hand shears, and do what you can for the flock
        skill: medicine
        dice: "-1"
        gains: [shelter +1, pain -1]
        sets: fleeces_shorn
        well:
          - text: "{who} {clips|clip} round eyes and tails, and {takes|take} the worst of the weight off the oldest. Each one stands a moment, and then jumps straight up in the air."
            veiled: "{who} {clips|clip} as many as can be managed, and they go off skipping."
        badly:
          - text: "{who} {hacks|hack} the two friends apart, and {clears|clear} as many faces as will keep still. It makes one sack of rags, but they can all see the gate."
            veiled: "{who} {does|do} a rough job, which helps the sheep, and makes one sack of scraps."

  - id: fleeces-again
    at: place
    secrets: setting = remote
    site: fleeces
    name: The shearing shed at High Intake
    for: [shelter, water]
    picture: farm
    when: fleeces_shorn
    only: day > 5 and earlier != "the shearing shed at High Intake" and (not who.heir or players > 1)
    promise: The sheep that you clipped can find their way about again.
    risk: They think that you are the shepherd now.
    text: The old one with your scissor marks on her face is standing in the road. When she has been seen she turns and walks up the fell, and stops, and looks round. The rest are up there by a stone hut that is on no map, grazing in a ring round something in a waxed coat.
    choices:
      - label: Follow her up, and see to the shepherd
        excludes: true
        skill: outdoors
        dice: "-1"
        gains: [shelter +2, water +1]
        sets: [turn_buried = fleeces, turn_buried_from = the shearing shed at High Intake]
        well: "{who} {climbs|climb} after her, and {walls|wall} him in where he lies, with a wisp of wool in his hand. His hut has a stove, a stack of felt, and a spring at the door."
        badly: She takes a way that suits sheep. {who} {arrives|arrive} late, {covers|cover} him with what stones are loose, and {brings|bring} down his bedding and a can from his spring.
      - label: Stay below, and tread the clippings into felt
        skill: building
        dice: "+1"
        gains: shelter +1
        risks: pain +1
        well: "{who} {wets|wet} the wool, {rolls|roll} it round a gatepost and {kicks|kick} it up and down the yard. It comes out as a grey slab that no wind could get through."
        badly: The felt comes out in one small, lumpy mat. Whenever {who} {looks|look} up from it she is still on the skyline, waiting to be followed.

  - id: reeds-first
    at: place
    only: weather != "storm" and not (arc == "river" and day > 4)
    secrets: setting = open
    site: reeds
    name: The reed beds at Hickle
    for: shelter
    picture: river
    promise: A thatcher’s whole winter of cutting, tied and stacked.
    risk: The reeds are ten feet high, and all the dykes look alike.
    text:
      - The near stack is by the staithe, and has been rained into. The good one is somewhere out in the marsh, and there is a punt. People came here to hide from it, in boats, up the narrow channels. When the wind drops you can hear their mugs and pans knocking, on all sides.
      - text: The tide has kept the channels from freezing over.
        when: season == "winter"
    choices:
      - label: Pole out to the far stack
        skill: water
        dice: "+2"
        risks: [pain +1, fight -1]
        well: "{who} {knots|knot} a reed at every turning, and {comes|come} back along the knots, standing on a raft of gold bundles."
        badly: "{who} {passes|pass} a blue cruiser with a hand trailing from it. Twenty minutes later there is another, and then another, and it is the same hand."
      - label: Pull the dry heart out of the near stack
        trouble: "+1"
        skill: building
        dice: "-1"
        gains: shelter +2
        well: Only the outside has rotted. {who} {draws|draw} the inner bundles and {dresses|dress} their ends with the thatcher’s bat, which has been worn to fit a left hand.
        badly: The wet has gone deeper than it looked. {who} {sorts|sort} it almost reed by reed, and {ties|tie} up enough to patch a roof.

  - id: incline-first
    at: place
    secrets: setting = open
    site: incline
    name: The slate incline
    for: shelter
    picture: hilltop
    promise: Ten thousand roofing slates, trimmed and ready.
    risk: They are at the top, on a wagon, on a cable.
    text: The whole mountain is grey and clinks. A loaded wagon stands at the head of the rails, held by a drum with a wooden brake. Down here, someone has been cutting names on the spoiled slates and standing them in rows. The early ones have dates and a border of ivy. The later ones have initials.
    choices:
      - label: Climb to the drum, and let the wagon down
        skill: machines
        dice: "+2"
        risks: shelter -2
        well: "{who} {leans|lean} on the brake until it smokes, and two tons of slate come down the mountain at a walk and kiss the buffer."
        badly: The brake comes away in {who.s} hands. The wagon arrives at the bottom as gravel, by way of the place where the tarpaulins and tools were put down.
      - label: Take his blank slates, and cut one name before you go
        skill: building
        dice: "-1"
        gains: [shelter +1, pain -1]
        well:
          - text: "{who} {picks|pick} up the mason’s chisel, and {cuts|cut} {who.lost} on a good blue slate, and {stands|stand} it at the end of the row. The rest of his blanks will keep out rain."
            when: who.lost != ""
          - text: "{who} {picks|pick} up the mason’s chisel, and {cuts|cut} a name on a good blue slate, and {stands|stand} it at the end of the row. The rest of his blanks will keep out rain."
            when: who.lost == ""
        badly:
          - text: The first two slates split. On the third {who} {gets|get} as far as the initial of {who.lost}, and {understands|understand} about the later ones. The spoiled pieces will still cover a hole.
            when: who.lost != ""
          - text: The first two slates split. On the third {who} {gets|get} as far as one initial, and {understands|understand} about the later ones. The spoiled pieces will still cover a hole.
            when: who.lost == ""

  - id: brickworks-first
    at: place
    secrets: setting = remote
    site: brickworks
    name: The brickworks
    for: shelter
    picture: warehouse
    promise: Bricks, lime, and the quilts that they wrapped the kiln doors in.
    risk: The kiln was taken over by the council.
    text: The tall chimney was the last in the district to stop smoking, and you remember being glad to see it. The kiln is a ring of sixteen chambers. Twelve are bricked up, with a number and a date on each. In the yard is a neat heap of spectacles, and another of keys.
    choices:
      - label: Clear out the four open chambers
        skill: strength
        dice: "+2"
        risks: [pain +1, clean -1]
        well: "{who} {barrows|barrow} out boards, quilting and dry lime, and {keeps|keep} to the side away from the wall, which is still faintly warm."
        badly: The fifteenth chamber had been loaded, and not lit. {who} {has|have} taken several blankets off the stack before seeing what they were wrapped round.
      - label: Look up one name in the clerk’s book, and load from the yard
        skill: wits
        dice: "-1"
        gains: shelter +2
        sets: [turn_cart = brickworks, turn_cart_from = the brickworks]
        well: "{who} {finds|find} a neighbour, in chamber nine, spelt correctly. Somebody took trouble. There are bricks in the yard from before, and a long barrow to wheel them on."
        badly: The book is in order of arrival, and {who} {loses|lose} the morning in it. There is time to fill one brick barrow from the nearest stack.

  - id: scrapyard-first
    at: place
    secrets: setting = open
    site: scrapyard
    name: The breaker’s yard
    for: shelter
    picture: motorway
    tags: vehicles
    promise: Glass, seats and sheet steel, stacked six high.
    risk: The crane stopped with something in its grab.
    veiled: "The best panels lie under the crane, which is slowly losing hold of its load. There is glass and webbing along the fence."
    text: It is restful to see cars that were wrecked one at a time, for ordinary reasons. The stacks lean together over narrow lanes. Above the best of them a minibus hangs from the crane, turning a little, and each time that it turns, the grab is holding slightly less of it.
    choices:
      - label: Work under the crane, where the good panels are
        skill: strength
        dice: "+2"
        risks: [fight -1, shelter -1]
        well:
          - text: "{who} {wrenches|wrench} off nine bonnets, and {drags|drag} them clear. Laid like tiles they will make a roof, in several colours."
            veiled: "{who} {drags|drag} nine panels clear, enough for a roof."
        badly:
          - text: A trickle of glass is all the warning. {who} {dives|dive} under a chassis, and the minibus lands on the morning’s work and the tool bag.
            veiled: "The crane lets go. {who} {dives|dive} clear, but the morning’s work and the tool bag are under it."
      - label: Cut out windscreens and belts along the fence
        trouble: "+1"
        skill: building
        dice: "-1"
        gains: shelter +2
        sets: [turn_rope = scrapyard, turn_rope_from = the breaker’s yard]
        well:
          - text: "{who} {saws|saw} round each windscreen with a guitar string, and {knots|knot} thirty seat belts into a rope. In one glovebox is a bag of travel sweets, for a long journey."
            veiled: "{who} {comes|come} away with good glass, a rope of knotted belts and a bag of sweets."
        badly:
          - text: Three windscreens craze at the last inch. {who} {gets|get} one out whole, and {ties|tie} it up with a long rope of seat belts.
            veiled: "{who} {gets|get} one pane out whole, and a long rope of belts to tie it with."

  - id: containers-first
    at: place
    secrets: setting = open
    site: containers
    name: The containers on Marram Beach
    for: [shelter, clean]
    picture: coast
    only: arc != "voice" and not samira.met and not (arc == "storm" and day > 10)
    promise: A ship has shed her load along two miles of sand.
    risk: One of the boxes has holes drilled in it.
    tags: confinement
    veiled: "A ship’s cargo lies all along the sand, and the dunes are drifted with pillows. Not every box should be opened."
    text: They lie at all angles, like a giant’s toys. One has burst, and the dunes are drifted with pillows. Most are still sealed. The red one by the stream has a row of small holes along the top, made from the inside, with a bit of shirt pushed through one of them.
    choices:
      - label: Break the seals, and take your chance
        skill: strength
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {beats|beat} the bars open on garden gnomes, then printer ink, then four hundred two-man tents."
            veiled: "{who} {opens|open} box after box, and one is full of tents."
        badly:
          - text: The blue one had no holes to give warning. They had paid to be taken somewhere that had not got it yet. {who} {shuts|shut} the door again, and {does|do} up both bars.
            veiled: "{who} {opens|open} the wrong one, and {comes|come} away."
      - label: Read the hazard plates and numbers first
        skill: wits
        dice: "-1"
        gains: [shelter +1, clean +1]
        well:
          - text: "{who} {picks|pick} a box with a mild irritant diamond, and it is washing powder. The dry pillows are on top of the dunes. {who} {knocks|knock} on the red one in passing, and {waits|wait}, to be sure."
            veiled: "{who} {picks|pick} out a box of washing powder, and {gathers|gather} dry pillows."
        badly:
          - text: The codes mean less than {who} had hoped. The box that is finally chosen holds bath mats, and the sea has been at all but a dozen.
            veiled: "The codes are little help, and {who} {gets|get} a dozen bath mats."

  - id: gliders-first
    at: place
    only: arc != "storm" and weather != "fog"
    secrets: setting = remote
    site: gliders
    name: The gliding club
    for: shelter
    picture: hilltop
    promise: A hangar full of things that are light, strong and waterproof.
    risk: The hangar doors are off their runners, and it is always windy here.
    text: The board shows one glider still out. Somebody winched a friend into the air near the end, and the column for the time of landing is blank. The winch driver is in his seat, with his head tipped back. Behind him the great doors boom and lean, boom and lean.
    choices:
      - label: Slip between the doors, and bring out a pair of wings
        skill: stealth
        dice: "+2"
        risks: shelter -2
        well: "{who} {waits|wait} for a lull and {walks|walk} a wing out edgeways, and then its fellow. Each is twenty feet of perfect roof, and weighs as much as a ladder."
        badly: A gust gets under the wing. It takes off with {who.s} bundle of sheeting tied to it, climbs beautifully, and is last seen over the next parish.
      - label: Unpack the parachutes in the clubhouse
        trouble: "+1"
        skill: outdoors
        dice: "-1"
        gains: shelter +2
        sets: [turn_rope = gliders, turn_rope_from = the gliding club]
        well:
          - "{who} {opens|open} six parachutes indoors, and {chains|chain} the cords so that they will not tangle."
          - {text: "There are six pegs, and none was empty. The pilot went up without one.", when: day > 0, tags: suicide, veiled: "The pegs are left bare."}
        badly: The first parachute fills the clubhouse, and {who} {is|are} some time finding the edge. One canopy and its cords are got into a bag.

  - id: bothy-first
    at: place
    secrets: setting = remote
    site: bothy
    name: The bothy at Corrie Dubh
    for: [shelter, food]
    picture: hilltop
    promise: Walkers always left something for the next person.
    risk: It is five miles in, and the last of them knew that there might not be one.
    text: "It is one room with a tin roof. The rule is on the door: leave it as you would hope to find it. Kindling is laid in the stove, with a match sticking out of the box for cold fingers. In the book, people have written which way they were going, and that they would go outside when the time came. They all did."
    choices:
      - label: Strip it, stove, roof and all
        skill: building
        dice: "+2"
        gains: shelter +1
        risks: pain +1
        excludes: true
        sets: [turn_robbed = bothy, turn_robbed_from = the bothy at Corrie Dubh]
        well: "{who} {draws|draw} the nails and {lashes|lash} the tin into a sledge, with the stove on top. What is left is four walls, like all the others in the glen."
        badly: The roof is half off when the wind gets in, and starts tearing pages from the book. {who} {drags|drag} away two sheets of tin, and {keeps|keep} looking back at the hole.
      - label: Take the spare gear, cut more wood, and sign the book
        skill: outdoors
        dice: "-1"
        gains: shelter +1
        trouble: "-1"
        sets: bothy_kept
        well: "{who} {takes|take} the sleeping bags that their owners left folded, {stacks|stack} bog pine to the sill, and {puts|put} in the book that there are people down the valley."
        badly: The only wood is a mile off, and green. {who} {leaves|leave} an armful to dry, {signs|sign} the book, and {comes|come} away with one sleeping bag.

  - id: bothy-again
    at: place
    secrets: setting = remote
    site: bothy
    name: The bothy at Corrie Dubh
    for: [shelter, food]
    picture: hilltop
    when: bothy_kept
    only: day > 6 and earlier != "the bothy at Corrie Dubh" and (not who.heir or players > 1)
    promise: You left it fit for the next person.
    risk: It is a long way to go to find that there was none.
    text: Your wood has been used, and replaced. Under your name in the book is a new entry. “Two of us, from the north. Would have died on Tuesday but for this. Going on to the coast. Have left the big tent up at the pass, as there is no longer any need for so much room.”
    choices:
      - label: Climb to the pass for the tent
        skill: outdoors
        dice: "+1"
        gains: shelter +2
        risks: pain +1
        well: "{who} {finds|find} the tent struck and bagged, under a stone. It is a fine one, made for the Arctic. From the pass two lines of footprints go down the other side."
        badly:
          - "The tent is still pitched, beside three new cairns. {who} {takes|take} it down."
          - { text: "One cairn is short, and there are crayons to shake out.", when: day > 0, tags: children, veiled: There are things to shake out of it. }
      - label: Take what they left on the shelf, and lay the stove again
        skill: food
        dice: "-1"
        gains: [food +2, fight +1]
        well: They have left oatmeal and a smoked haunch. {who} {packs|pack} it, {lays|lay} the kindling, and {pulls|pull} one match halfway out of the box.
        badly: On the shelf is a bag of oatmeal, which must have been half of what they had. {who} {reads|read} the entry four times, and {remembers|remember} the kindling only at the door.

  - id: peats-first
    at: place
    only: arc != "road"
    secrets: setting = open
    site: peats
    name: The peat banks
    for: shelter
    picture: hilltop
    promise: A whole township’s fuel, cut and dried.
    risk: The dry stacks are under a face that is on the move.
    text: Each family had its bank, and each has left its spade standing in it. The near peats are still lying where they were thrown. Further in, the face has slumped, and uncovered a man the colour of a saddle, with a plaited cord round his wrist. He has been dead two thousand years, and looks much better than most.
    choices:
      - label: Carry out the dry stacks from under the face
        tags: confinement
        skill: strength
        dice: "+2"
        risks: [clean -1, fight -1]
        well:
          - text: "{who} {goes|go} to and fro with a creel, at a trot, while the face bulges and weeps. The peats are as hard as hooves."
            veiled: "{who} {trots|trot} to and fro with a creel, and the peats are good and hard."
        badly:
          - text: The bank comes forward like porridge, and takes {who} to the thighs. It is a slow business getting out, cheek to cheek with the brown man, who did not.
            veiled: "The bank slips, and {who} {loses|lose} the morning to it."
      - label: Pick over the near peats, and cover him up again
        skill: outdoors
        dice: "-1"
        gains: [shelter +1, pain -1]
        well: "{who} {sorts|sort} the dry from the wet by weight, and {lays|lay} the wet ones over the bog man’s face. His people must have thought that it was the end of the world, too."
        badly: Hardly one peat in ten is dry. {who} {fills|fill} a sack, and {tucks|tuck} the rest round him, and it is a comfort to do it for someone whom nobody is missing.

  - id: services-first
    at: place
    secrets: setting = remote
    site: services
    name: The services at Junction 9
    for: [shelter, clean]
    picture: petrol-station
    tags: vehicles
    promise: A lodge with eighty beds, and a shop full of travel rugs.
    risk: The way across is a glass bridge, and people lived in it.
    veiled: "The lodge and its bedding are across a footbridge papered with messages. On this side there are only the shop and the showers."
    text: Northbound and southbound were both stopped here, each fleeing to where the other had come from. They met on the footbridge and told each other. The glass is papered from end to end with messages, and the lodge is on the far side. On this side there are only the shop and the showers.
    choices:
      - label: Cross the bridge to the lodge
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {goes|go} through the bridge as one does through a ward, nodding to left and right, and {comes|come} back under a heap of clean duvets."
            veiled: "{who} {crosses|cross} without stopping, and {comes|come} back under a heap of clean duvets."
        badly:
          - text: "{who} {makes|make} the mistake of reading one message, and then {has|have} to read them all, in case. There are three for someone called {who.lost}. None is the right one."
            when: who.lost != ""
            veiled: "{who} {reads|read} every message, in case one is about {who.lost}, and none is."
          - text: "{who} {makes|make} the mistake of reading one message, and then {has|have} to read them all, in case. There are three for someone of the right name. None is the right one."
            when: who.lost == ""
            veiled: "{who} {stops|stop} to read one message, and then {has|have} to read them all."
      - label: Take down the ceiling quilt, and raid the showers
        skill: building
        dice: "-1"
        gains: [shelter +1, clean +1]
        well:
          - text: The shop is bare, but nobody looked up. {who} {lifts|lift} the tiles and {rolls|roll} up yards of silver quilting, and {unscrews|unscrew} every soap dispenser in the showers.
            veiled: "{who} {rolls|roll} up yards of quilting from the ceiling, and {takes|take} all the soap."
        badly:
          - text: The quilting comes down in itchy handfuls. {who} {bags|bag} what will hold together, and {needs|need} a good part of the shower soap at once.
            veiled: "{who} {gets|get} some itchy handfuls of quilting, and {needs|need} much of the soap at once."

  - id: solar-first
    at: place
    secrets: setting = open
    site: solar
    name: The solar farm
    for: [shelter, water]
    picture: hilltop
    tags: animal-harm
    promise: Forty acres of toughened glass, each sheet the size of a door.
    risk: Nobody has told the panels.
    veiled: "The panels would make a roof, but the rows are still live. There are spares by the gate, and rain in the drain."
    text: The panels are all still facing south, making power for a town that has no use for it. It has to go somewhere. The fence hums, and there is a strip along the third row where the ground is black and a line of dead crows leads up to a cable. Whatever falls on the glass runs down into a gravel drain.
    choices:
      - label: Unbolt panels from the live rows
        skill: machines
        dice: "+2"
        risks: [fight -1, pain +1]
        well:
          - text: "{who} {throws|throw} a coat over each panel to put it to sleep, and only then {pulls|pull} its plug. Six of them make a lean-to that will see out the century."
            veiled: "{who} {unplugs|unplug} six panels safely, and they will make a fine lean-to."
        badly:
          - text: The coat slips. {who} {wakes|wake} some yards away, with a taste of coins, having just been talking to {who.lost}, and it is a moment before that stops being true.
            when: who.lost != ""
            veiled: "{who} {gets|get} a shock, and {wakes|wake} some yards away, thinking of {who.lost}."
          - text: The coat slips. {who} {wakes|wake} some yards away, with a taste of coins, having just been talking to somebody at home, and it is a moment before that stops being true.
            when: who.lost == ""
            veiled: "A shock throws {who} some yards, and for a moment it is like being at home."
      - label: Dig out the spares by the gate, and bail the drain sump
        skill: strength
        dice: "-1"
        gains: [shelter +1, water +1]
        well:
          - text: The spares are under a ton of bramble. {who} {hacks|hack} through to them, and {lifts|lift} the lid of the sump on rain that has touched nothing but glass.
            veiled: "{who} {digs|dig} out the spares, and {finds|find} the sump full of clean rain."
        badly:
          - text: All but one of the spares were put there for being cracked. {who} {drags|drag} that one out, and {gets|get} a canful from the sump.
            veiled: "{who} {gets|get} one sound panel, and a canful from the sump."

  - id: papermill-first
    at: place
    only: not told("gazette-first")
    secrets: setting = remote
    site: papermill
    name: The paper mill
    for: [shelter, clean]
    picture: mill
    promise: Felt by the acre, and paper to stuff any wall.
    risk: The reels weigh three tons, and the damp is swelling them.
    text: "The reels are stacked on end to the roof, and the bottom ones have been drinking from the floor. They lean like old chimneys. The last order is on the dock, printed and ready to go: two million copies of a leaflet called Getting Back to Normal."
    choices:
      - label: Go in among the reels, for the machine felts
        skill: stealth
        dice: "+2"
        risks: [fight -1, shelter -1]
        well: "{who} {goes|go} between the stacks without brushing one, and {cuts|cut} the wool felt off the rollers. It is as thick as a thumb and as wide as a road."
        badly: A reel comes down behind {who} and unrolls the length of the shed, flattening the felt, the tools and a steel desk. It misses by about the thickness of a leaflet.
      - label: Bale the leaflets, and look for the bleach
        skill: wits
        dice: "-1"
        gains: [shelter +1, clean +1]
        well: "{who} {reasons|reason} that white paper needs bleach, and {follows|follow} the yellow pipe to it. The leaflets, crumpled, will fill a wall. Page two says that it is natural to feel tired."
        badly: "{who} {finds|find} one jar of bleach in the laboratory, and {ties|tie} up a bale of leaflets, and {wastes|waste} a good hour reading about when the swimming pools will reopen."

  - id: saltbarn-first
    at: place
    secrets: setting = remote
    site: saltbarn
    name: The roads depot
    for: [clean, shelter]
    picture: warehouse
    promise: A barn of salt, which scours and keeps, and the sheets that covered it.
    risk: It has been dug from underneath.
    text: The heap is pink, and as high as a house. People have been mining it with saucepans, and have made a cave, with a glittering overhang. Somebody has also been using it to keep his wife. She is laid in a niche, perfectly herself, with a kitchen chair drawn up alongside.
    choices:
      - label: Dig the clean salt from the back of the cave
        tags: [confinement, drowning]
        excludes: true
        skill: strength
        dice: "+2"
        risks: [fight -1, pain +1]
        well:
          - text: "{who} {shovels|shovel} from the floor and never from the sides, and {drags|drag} out six sacks without disturbing a grain of her."
            veiled: "{who} {digs|dig} with care, and {drags|drag} out six sacks."
        badly:
          - text: The overhang lets go with a hiss. {who} {swims|swim} out, blind and stinging. When the dust clears there is no niche, and only the back of the chair.
            veiled: "The heap shifts, and {who} {comes|come} away stinging and empty-handed."
      - label: Unlace the sheets from the outside of the heap
        skill: building
        dice: "-1"
        gains: shelter +2
        sets: [turn_lamp = saltbarn, turn_lamp_from = the roads depot]
        well: "{who} {takes|take} the sheets from the far side, and {leaves|leave} the one that keeps the drip off her. In the road gang’s hut there is a wind-up lamp, and a second chair."
        badly: The sheets are stiff as boards, and crack at the folds. {who} {saves|save} one, and {takes|take} a wind-up lamp from the hut, where the bed has not been slept in for weeks.
