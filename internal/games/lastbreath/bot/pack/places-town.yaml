scenes:
  - id: cinema-first
    at: place
    secrets: setting = town
    site: cinema
    name: The Plaza cinema
    for: food
    picture: high-street
    promise: Popping corn comes in sacks, and keeps for years.
    risk: The store is behind the screen, and the last house never left.
    text: The projectionist kept it running for anyone who did not want to be at home. The board says ALL WELCOME, ALL NIGHT, and the titles are all comedies. When you push the padded door, a strip of grey falls down the aisle, across a great many shoes.
    choices:
      - label: Go down the aisle in the dark
        skill: stealth
        dice: "+2"
        risks: [pain +1, clean -1]
        well: "{who} {counts|count} the rows by their brass letters, from T to A, and {touches|touch} nothing else. Behind the screen are five sacks of maize and a drum of oil."
        badly: At row F somebody has left a leg out. {who} {goes|go} over it, into a lap, and all along the row the empty seats thump up.
      - label: Take the kiosk apart
        skill: machines
        dice: "-1"
        gains: food +2
        well: "{who} {unscrews|unscrew} the back of the popcorn machine, and its hopper is full. Under the counter are jars of frankfurters, which were never asked for."
        badly: The kiosk gave nearly everything away. {who} {gets|get} the hopper off, and {sweeps|sweep} up two bags of hard corn, listening all the time to the padded door.

  - id: gurdwara-first
    at: place
    secrets: setting = town
    site: gurdwara
    name: The gurdwara kitchen
    for: [food, clean]
    picture: kitchen
    promise: They fed a thousand a day, and asked nobody’s name.
    risk: The flour is up a ladder, over the big pans.
    text: The shoe racks at the gurdwara are nearly empty. They had stopped sitting people down, and were taking it round on bicycles. In the kitchen are pans that you could bathe in, all scoured and turned over but one. An old man is sitting on the floor beside it, with his sleeves rolled.
    choices:
      - label: Climb to the flour, and swing the sacks down
        skill: strength
        dice: "+2"
        risks: food -2
        well: "{who} {takes|take} each sack on the back of the neck, as the worn place on the ladder suggests. There is flour, and behind the flour there are lentils."
        badly: The third sack catches a hook, and opens over the others on the wet floor. {who} {stands|stand} there, white to the eyelashes, while it turns to paste.
      - label: Finish his pan, cook in it, and leave some out
        skill: food
        dice: "-1"
        gains: [food +1, clean +1]
        sets: gurdwara_cooked
        well: "{who} {covers|cover} him, and {scrubs|scrub} the half that he did not reach. The dal takes two hours. One bowl goes on the step, under a plate."
        badly: "{who} {gets|get} the pan clean, but {has|have} no idea of the quantities. It comes out as thick as mortar. Most goes into jars, and one bowl on to the step."

  - id: gurdwara-again
    at: place
    secrets: setting = town
    site: gurdwara
    name: The gurdwara kitchen
    for: food
    picture: kitchen
    when: gurdwara_cooked
    only: day > 5 and earlier != "the gurdwara kitchen" and (not who.heir or players > 1)
    promise: You left a bowl on the step.
    risk: Whoever ate it was not well.
    text: The bowl has been washed. There is a pair of trainers in the rack that was not there before, and in the hall a young man is lying on the carpet, with a tea towel over his hair. He has been dead about a day. He had got through a whole sack of onions for you, peeling.
    choices:
      - label: Cook what he got ready
        skill: food
        gains: food +3
        costs: pain +1
        well: "{who} {fries|fry} the young man’s onions slowly, and {makes|make} enough to fill every tin with a lid. They were very neatly done. He had done it for a living, somewhere."
        badly: "{who} {cooks|cook} all of it, and {lets|let} the bottom catch, through going back so often to the door of the hall. A day sooner would have done."
      - label: Wash him, and find out what he was called
        skill: medicine
        dice: "+1"
        trouble: "-1"
        sets: [turn_buried = gurdwara, turn_buried_from = the gurdwara kitchen]
        well: "{who} {warms|warm} the water first. His wallet says Lucian, and in his rucksack are eleven tins that he had carried here to put in the pot."
        badly: "{who} {washes|wash} him and {buries|bury} him by the flagpole. There is nothing in his pockets with a name on it, only a spoon."

  - id: chippy-first
    at: place
    only: not (arc == "road" and day > 6)
    secrets: setting = town
    site: chippy
    name: The Neptune Fish Bar
    for: food
    picture: high-street
    promise: Dried peas, batter flour, and dripping by the block.
    risk: The fat has been over the floor, and the stairs go down.
    text: The price list has been wiped, and somebody has written WHAT YOU LIKE. One of the fryers has split. Its fat has crossed the shop and gone down the cellar steps, and set there, smooth and white, with the print of one hand in it near the top.
    choices:
      - label: Cut footholds down to the cellar
        skill: strength
        dice: "+2"
        risks: [fight -1, clean -1]
        well: "{who} {treats|treat} it as a glacier, with a fish slice and a bucket of salt. At the bottom, past the owner, are peas enough for a year of Fridays."
        badly: The fourth foothold shears. {who} {takes|take} the rest of the flight exactly as the owner did, and {is|are} saved by landing on him.
      - label: Render the clean dripping, and pot it
        skill: food
        dice: "-1"
        gains: food +2
        well: "{who} {melts|melt} down the unopened blocks and {pours|pour} them into pickled-egg jars. The smell gets out into the street, and for a minute it is teatime in the whole town."
        badly: Most of the dripping has turned. {who} {pares|pare} each block to its heart, and {makes|make} up the weight with gherkins.

  - id: sweetshop-first
    at: place
    secrets: setting = town
    site: sweetshop
    name: Miss Lovell’s sweet shop
    for: food
    picture: high-street
    promise: Two hundred jars, and sugar does not go off.
    risk: She lived behind the bead curtain.
    text: The bell still rings over the door. The lower shelves are empty, and on the counter is a heap of buttons, marbles and foreign coins, which she had evidently begun to accept. The full jars are up by the ceiling. Her steps are in the back room, and so is she.
    choices:
      - label: Climb the shelves
        tags: heights
        skill: strength
        dice: "+2"
        risks: [food -1, fight -1]
        well:
          - text: "{who} {hangs|hang} from the cornice by one arm and {hands|hand} down barley sugar, mint cake and treacle toffee, seven pounds to the jar."
            veiled: "{who} {gets|get} the full jars, seven pounds to each."
        badly:
          - text: The top shelf comes away with {who} on it. Forty jars burst together, and there is no telling the glacier mints from the glass.
            veiled: "A shelf gives way, and {who} {loses|lose} forty jars at once."
      - label: Go through, and ask her for the steps
        skill: people
        dice: "-1"
        gains: food +2
        well: “Only borrowing them, Miss Lovell.” {who} {finds|find} that it helps to keep talking, and {weighs|weigh} everything out on her scales, and {leaves|leave} a button.
        badly: She had been making up paper bags, with a first name on each. {who} {reads|read} a few, and {takes|take} the bags, and {forgets|forget} about the steps.

  - id: halls-first
    at: place
    secrets: setting = town
    site: halls
    name: The student halls
    for: [food, water]
    picture: flats
    promise: Ninety kitchens, and every one has pasta.
    risk: They were told to stay in their rooms.
    tags: confinement
    veiled: "There is a kitchen on every corridor, and the porter’s lodge had parcels coming to the end."
    text: They spelled things in the windows with sticky notes. The top floor says SEND BEER, and the third says WE ARE STILL HERE, and the ground floor has got as far as MUM. The corridor doors were chained from outside, by somebody acting on advice.
    choices:
      - label: Break the chains, and do every floor
        skill: strength
        dice: "+2"
        risks: [pain +1, fight -1]
        sets: [turn_robbed = halls, turn_robbed_from = the student halls]
        well:
          - text: "{who} {twists|twist} off each padlock with a scaffold pole. Every cupboard has a name on it, and a bag of rice at the back that a parent put there."
            veiled: "{who} {does|do} every floor, and there is rice at the back of each cupboard."
        badly:
          - text: The chain drops, and the doors swing out by themselves, from the weight against them. {who} {gets|get} no further than that landing.
            veiled: "{who} {gets|get} no further than the first landing."
      - label: Find the parcels that never got past the lodge
        skill: wits
        dice: "-1"
        gains: food +2
        well:
          - text: "{who} {works|work} out where a porter would put what he was not allowed to deliver. The bicycle store is full of it. Nearly everyone was sent a cake."
            veiled: "{who} {finds|find} the parcels in the bicycle store. Nearly everyone was sent a cake."
        badly:
          - text: A tank has leaked into the lodge. {who} {saves|save} a dozen parcels, and {learns|learn} to open them from the bottom, where the letter is not.
            veiled: "The lodge is wet through, and {who} {saves|save} a dozen parcels."

  - id: terraces-first
    at: place
    secrets: setting = open
    site: terraces
    name: The football ground
    for: [food, water]
    picture: hilltop
    only: weather != "snow" and season != "winter" and arc != "road" and not told("start2-trench")
    promise: The kiosks were stocked for a cup tie.
    risk: The pitch was used for something else.
    text: You come up the steps and see the green, and your heart lifts, out of habit. It is very green. It has been dug in long strips from goal to goal, and turfed again by someone who knew how. The only kiosk with its shutter whole is at the far end, under the away stand.
    choices:
      - label: Go straight across the pitch
        skill: stealth
        dice: "+2"
        risks: clean -2
        well: "{who} {reads|read} the grass, and {keeps|keep} to the pale lines between the strips. The kiosk has beef tea, tinned hot dogs, and bottled water to the roof."
        badly:
          - text: Near the centre spot the turf tilts like a tray. {who} {goes|go} in to the hip, and {comes|come} out on hands and knees, with one boot.
            tags: gore
            veiled: "The pitch is too soft, and {who} {comes|come} back with one boot."
      - label: Go round, and free the turnstiles
        skill: machines
        dice: "-1"
        gains: [food +1, water +1]
        well: "{who} {knocks|knock} the pawl out of each turnstile, and {wheels|wheel} the stock through. The counter on the last one goes from nought to one."
        badly: The turnstiles will only go inwards. {who} {has|have} to post it all over the gate a packet at a time, past scarves tied there in both teams’ colours.

  - id: bingo-first
    at: place
    secrets: setting = town
    site: bingo
    name: The Rialto bingo hall
    for: [food, shelter]
    picture: high-street
    promise: The prizes were hampers, and nobody won them.
    risk: The ceiling is coming down in pieces.
    text: It was a picture palace once, and has plaster ladies holding up the roof. One of them is lying across table nineteen. The prizes are on the stage, under the worst of it, with ribbons on. Whenever a pigeon shifts up there, something patters down on the seats.
    choices:
      - label: Tiptoe up on to the stage
        skill: stealth
        dice: "+2"
        risks: [fight -1, food -1]
        well: "{who} {makes|make} five journeys without a sound. There are hams in tins, puddings in basins, and a star prize of two duvets."
        badly: "{who.s} elbow starts the machine, and ninety balls go bouncing down the steps. The second plaster lady leans out to look, and lands on the hampers."
      - label: Build a tunnel of tables to the canteen
        skill: building
        dice: "-1"
        gains: food +2
        well: "{who} {sets|set} thirty tables end to end, and {goes|go} along underneath with lumps bursting overhead. The canteen ran on tinned steak and marrowfat peas."
        badly: The tables run out short of the kitchen. {who} {reaches|reach} the tea counter, and {drags|drag} back sugar, dried milk and a cardigan that was keeping somebody’s place.

  - id: catering-first
    at: place
    secrets: setting = town
    site: catering
    name: The catering college
    for: [food, clean]
    picture: school
    promise: A teaching larder, with one of everything.
    risk: The labels were taken off for an exam.
    text: Twelve steel benches are laid out alike, with a number on each. The paper was Identification of Dry Goods. Along the wall stand sixty white tubs of white powder, and the technician, who was short of room, seems to have kept the oven cleaner on the same shelf.
    choices:
      - label: Sit the exam, with a wet finger
        skill: food
        dice: "+2"
        risks: [food -2, fight -1]
        well: Semolina. Cornflour. Dried egg. {who} {stops|stop} with the next an inch from the tongue, because the finger has begun to feel soapy, and {passes|pass} with fifty-nine.
        badly: "{who} {tips|tip} three kinds of flour into one sack, and then the sack grows warm. It has to be carried out on a shovel, with whatever it was standing on."
      - label: Hunt for the examiner’s answers
        skill: wits
        dice: "-1"
        gains: [food +1, clean +1]
        well: The answers are taped under the fish kettle, where no student would go. {who} {labels|label} every tub, and {takes|take} the soda too, separately.
        badly: "{who} {finds|find} page one of three, which gives rice flour and washing soda. The rest of the drawer is references, all written, all kind."

  - id: hampers-first
    at: place
    secrets: setting = town
    site: hampers
    name: The Christmas club
    for: food
    picture: houses
    promise: Mrs Oakes collected for the whole estate, and bought early.
    risk: It is all paid for, by other people.
    text: It was two pounds a week, in a red book. Her garage is stacked to the roof with boxes in holly paper, one for each house, and she has drawn a pencil line through them as she heard. Only one box has no line. It is for number 63, and it is at the very bottom.
    choices:
      - label: Pull boxes from wherever they will come
        skill: strength
        dice: "+2"
        risks: [food -1, pain +1]
        well: "{who} {draws|draw} them out like bricks and {holds|hold} up the rest with a shoulder. Each has a ham, a pudding and a tin of red salmon."
        badly: The stack comes down on {who}, and jars break all through it. Somewhere underneath, a card begins to play a carol, and cannot be found.
      - label: Take the crossed-out ones, and deliver number 63
        skill: people
        dice: "-1"
        gains: food +2
        sets: hampers_delivered
        well: "{who} {ticks|tick} off ten in the red book, and {carries|carry} the last box up the road. Nobody answers at 63. The step has been swept, though, so it is left there."
        badly: It takes until noon to dig down to the last box, and {who} can carry only a few of the others. At 63 the knocker is tied up in a sock. The box is left in the porch.

  - id: hampers-again
    at: place
    secrets: setting = town
    site: hampers
    name: Number 63
    for: [food, shelter]
    picture: houses
    when: hampers_delivered
    only: day > 5 and earlier != "the Christmas club" and (not who.heir or players > 1)
    promise: The box that you left has been taken in.
    risk: The curtains have been drawn since.
    text: There is a paper chain in the window. The key is in the door, on the outside, with a label that says FOR THE PERSON WHO BROUGHT IT. She had her Christmas, at the table, in the hat, and then went up to bed. She has laid a second place, and put a cracker by it.
    choices:
      - label: Sit down in the place that she laid
        skill: people
        dice: "-1"
        gains: [pain -1, food +1]
        well: "{who} {pulls|pull} the cracker with both hands, and {reads|read} the joke up the stairs. Under the plate is a note of where she kept things, and it is a long note."
        badly:
          - text: "{who} {eats|eat} the slice of pudding that was left under a bowl, and {thinks|think} of the last such dinner with {who.lost}. It is a long time before any cupboard is opened."
            when: who.lost != ""
          - text: "{who} {eats|eat} the slice of pudding that was left under a bowl, and {thinks|think} of the last such dinner, and who was at it. It is a long time before any cupboard is opened."
            when: who.lost == ""
      - label: Clear the house, as she meant you to
        skill: strength
        gains: [food +1, shelter +2]
        risks: pain +1
        well: Even the curtain rails have been loosened ready. {who} {takes|take} down everything that will roll, and {leaves|leave} only the paper chain.
        badly: "{who} {has|have} the tins and carpets out before noticing the chair by the letter box. She had been sitting there when you came, too frightened to speak."

  - id: pigeons-first
    at: place
    secrets: setting = open
    site: pigeons
    name: The pigeon loft in Alma Street
    for: food
    picture: houses
    only: not ivor.met and weather != "storm"
    promise: Racing birds eat better corn than people did.
    risk: They keep coming home.
    text: It is painted green and white, and is in better repair than the house. He took them forty miles off and let them go, according to the slate, so that they would learn to manage. They were back before he was. They sit along the roof in rows, looking at the kitchen door.
    choices:
      - label: Whistle them in, and drop the trap
        skill: outdoors
        excludes: true
        dice: "+1"
        gains: food +2
        costs: pain +1
        tags: animal-harm
        well:
          - text: "{who} {rattles|rattle} the corn tin from behind the door, and they pour in, glad. They are used to being picked up, and lie quite still in the hand."
            veiled: "They come to {who.s} call, and there is food for days."
        badly:
          - text: "{who} {drops|drop} the trap too soon, on six. The others go round and round the chimney the whole time that it takes."
            veiled: "{who} {is|are} too quick with the trap, and {gets|get} only six."
      - label: Share out his corn with them
        skill: outdoors
        dice: "-1"
        gains: food +1
        sets: pigeons_fed
        well: The bins hold maize, peas and barley, all fit for soup. {who} {fills|fill} a sack, and then the hoppers, and a blue hen walks up {who.their} arm.
        badly: "{who} {opens|open} the bin with the birds watching, and {is|are} lost to view. When they have finished there is a bucketful left, and the hoppers are full for a week."
      - label: Look in the kitchen that they are looking at
        skill: food
        dice: "+1"
        well: He ate as they did, out of sacks. {who} {finds|find} peas and barley in a dry bin, and {shuts|shut} the door quietly.
        badly: He had been giving them his own. {who} {finds|find} what was left, which is not much.

  - id: pigeons-again
    at: place
    secrets: setting = open
    site: pigeons
    name: The pigeon loft in Alma Street
    for: food
    picture: houses
    when: pigeons_fed
    only: day > 5 and not ivor.met and weather != "storm" and earlier != "the pigeon loft in Alma Street" and (not who.heir or players > 1)
    promise: The birds that you fed have begun to lay.
    risk: There is a stranger among them.
    text: One is red, and thin, and keeps apart. It has followed the others in from somewhere, and there is a twist of paper taped to its ring. You can read the outside without catching it. It says, in very small capitals, PLEASE.
    choices:
      - label: Coax the red one down, and read the rest
        skill: outdoors
        needs: 4
        gains: fight +1
        well: "{who} {has|have} the red one at last, with a hat. “Please say if anyone. Four of us, Kirkby.” {who.they} {writes|write} YES, and {throws|throw} it north, and {gathers|gather} eggs with shaking hands."
        badly: The red one will not be caught. {who} {gets|get} near enough to see a date on the paper, and then it is off over the roofs. The date was last week.
      - label: Go along the nest bowls
        skill: outdoors
        gains: food +2
        trouble: "+1"
        well: "{who} {slides|slide} two fingers under each hen, and {takes|take} one egg of the two. Thirty fill a cap, and there is another bin of barley behind the perches."
        badly: "{who} {is|are} beaten about the wrists by every hen in the loft, and {retreats|retreat} with a dozen eggs and the last of the peas. The din can be heard streets away."

  - id: palmhouse-first
    at: place
    only: season != "winter" and not told("glasshouses-first")
    secrets: setting = town
    site: palmhouse
    name: The palm house in the park
    for: [food, water]
    picture: garden-centre
    promise: There were bananas in there, and a tank for the lilies.
    risk: The panes have started to drop.
    text: Nobody has opened the vents, or pruned. The big palm has put its head through the dome, and every few minutes a sheet of glass lets go, a long way up, and comes down edge first. They stand about in the beds like labels. The fruit is in the middle.
    choices:
      - label: Run in between one pane and the next
        skill: stealth
        dice: "+2"
        risks: [fight -1, pain +1]
        well: "{who} {comes|come} out at a gallop with a whole stem of green bananas over one shoulder. Behind, something rings on the path."
        badly:
          text:
            - text: "{who} {hears|hear} it coming, and {stands|stand} still, having no idea which way to go. It takes the sleeve, and a strip of the hand."
              tags: gore
              veiled: "{who} {is|are} not quick enough, and {hurts|hurt} a hand."
          sets: who.turn_hurt
      - label: Dig the Useful Plants bed, by the door
        skill: food
        dice: "-1"
        gains: food +2
        well: Each plant has a little sign saying how many millions lived on it. {who} {forks|fork} up yams, sweet potatoes and a root of ginger like a foot.
        badly: Half the signs have been knocked over, and some of these need treating before they are safe. {who} {keeps|keep} to the sweet potatoes, which are thin and many.

  - id: gym-first
    at: place
    secrets: setting = town
    site: gym
    name: The Ironworks gym
    for: [food, water]
    picture: warehouse
    promise: Powdered protein, in tubs like dustbins.
    risk: One member barricaded himself in with it.
    text: He thought that he could be too fit to catch it. He has stacked every weight in the place against the office door, from inside, and kept up his chart on the glass, backwards, so that it could be read. The numbers go up for nineteen days. Then he starts recording the stairs.
    choices:
      - label: Shove the door, weights and all
        skill: strength
        dice: "+2"
        risks: [fight -1, pain +1]
        well: "{who} {gets|get} both feet on the wall, and half a ton goes grinding back. He looks about twenty. The tubs are all strawberry."
        badly: The door gives a few inches, and something in {who.s} back gives too. Through the gap is his telephone, propped up, facing where he lies.
      - label: Open the vending machines from behind
        skill: machines
        dice: "-1"
        gains: [food +1, water +1]
        well: "{who} {drills|drill} one lock, and {turns|turn} each spiral by hand. Flapjacks and blue drinks step off the edge, one after another."
        badly: The second machine falls on its face. {who} {empties|empty} the first, with the same stooped stranger doing it in every mirror.

  - id: daycare-first
    at: place
    secrets: setting = town
    site: daycare
    name: Little Acorns day nursery
    for: [food, clean]
    picture: school
    tags: children
    promise: Dried milk, rusks, and wipes by the crate.
    risk: It stayed open for the nurses’ children.
    veiled: "The main store is through a room with a notice on its door, asking you not to come in. The kitchen is open."
    text: The pegs are at the height of your hip, each with an animal over it. Most are bare. Five still have coats on. On the door of the sleep room a member of staff has taped a sheet of sugar paper, and written in her clearest hand, “They were not on their own. Please don’t come in.”
    choices:
      - label: Go through the sleep room to the main store
        skill: stealth
        excludes: true
        dice: "+3"
        costs: pain +1
        risks: fight -1
        well:
          - text: "{who} {goes|go} in as if on a night round, and {comes|come} out with twelve tins of milk, and {shuts|shut} the door softly. {who.they} will not be asked about it."
            veiled: "{who} {goes|go} through quietly, and {comes|come} back with twelve tins of milk."
        badly:
          - text: She is on the floor in the middle, where she could reach all five. {who} {is|are} some time in there, and {comes|come} out carrying one tin and a small sock.
            veiled: "{who} {is|are} some time in there, and {comes|come} out with one tin, and cannot speak."
      - label: Do as she asks, and make do with the kitchen
        skill: food
        dice: "-1"
        gains: [food +1, clean +1]
        well:
          - text: "{who} {kneels|kneel} at the low cupboards, and {packs|pack} porridge, raisins in tiny boxes, and wipes. Then {who.they} {presses|press} down a corner of the notice that had come unstuck."
            veiled: "{who} {leaves|leave} the door shut, and {packs|pack} porridge, raisins and wipes from the kitchen."
        badly:
          - text: The kitchen was nearly used up. {who} {finds|find} rusks and soap, and five beakers on the rack, washed ready for the morning.
            veiled: "{who} {finds|find} the kitchen nearly bare, but for some biscuits and soap."

  - id: petshop-first
    at: place
    only: not captain.met and not told("crisis2-python")
    secrets: setting = town
    site: petshop
    name: Paws and Claws
    for: [food, shelter]
    picture: supermarket
    promise: Millet, sunflower seed and peanuts, by the scoop.
    risk: The big heated tank is empty, and its lid is off.
    tags: [illness, vermin]
    veiled: "A parrot has stayed on, above the till. There are bins of seed in the shop, and sacks in the stockroom, which may not be safe."
    text: The cages were all opened. A grey parrot has stayed on, above the till, and as you come in it clears its chest, wetly, for a long time, in a man’s voice. Then it says, “I’m all right, Jean.” The sacks are in the stockroom, where a broad, smooth track goes in through the sawdust.
    choices:
      - label: Go into the stockroom, watching the floor
        skill: stealth
        dice: "+2"
        risks: [fight -1, food -1]
        well:
          - text: "{who} {spots|spot} the python behind the boiler, too cold to take an interest, and {steps|step} over it with sack after sack of peanuts."
            veiled: "{who} {treads|tread} carefully, and {brings|bring} out sack after sack of peanuts."
        badly:
          - text: "{who} {watches|watch} the floor with great care. It is on the shelf. The sack and the day’s lunch are both left where they fall."
            veiled: "{who} {gets|get} a fright, and {leaves|leave} both the sack and the day’s lunch."
      - label: Sift the bins in the shop, and bear the parrot
        skill: food
        dice: "-1"
        gains: food +2
        well:
          - text: "{who} {winnows|winnow} millet from one dog bowl to another, until there is a stone of clean porridge. The parrot does the telephone, and then Jean, answering it."
            veiled: "{who} {sifts|sift} a stone of clean millet, while the parrot talks."
        badly:
          - text: "{who} {scoops|scoop} seed, husks and all, as fast as possible. The parrot has got to the part where Jean is saying his name, and it has that perfectly."
            veiled: "{who} {scoops|scoop} seed, husks and all, to get away from what the parrot is saying."

  - id: rink-first
    at: place
    secrets: setting = town
    site: rink
    name: The ice rink
    for: water
    picture: warehouse
    promise: Sixty tons of ice, and it has all melted.
    risk: What kept it frozen was ammonia.
    text: It lies inside the barrier, a few inches deep, with the red and blue lines wavering under it. One end is screened off, where the council needed somewhere cold. The clean tank for the resurfacing machine is beyond the compressors, and even from here your eyes have begun to run.
    choices:
      - label: Go past the compressors with your eyes shut
        skill: stealth
        dice: "+2"
        risks: [fight -1, water -1]
        well: "{who} {learns|learn} the way from the doorway, eleven steps and then six, and {does|do} it blind, over and over. The tank is full, and softened."
        badly: "{who} {loses|lose} count, and {has|have} to look. It is like being slapped with nettles, and most of what was carried in goes on rinsing it out."
      - label: Shut the valve, prop the doors, and drain the machine
        skill: machines
        dice: "-1"
        gains: water +2
        sets: rink_aired
        well: "{who} {finds|find} the red wheel on the outside wall, and the hissing stops. The resurfacer is parked in the fresh air with its belly full."
        badly: The wheel takes both hands and most of the morning. {who} {wedges|wedge} the doors, and {gets|get} a few cans from the machine, tasting of skates.

  - id: rink-again
    at: place
    secrets: setting = town
    site: rink
    name: The ice rink
    for: [water, shelter]
    picture: warehouse
    when: rink_aired
    only: day > 4 and earlier != "the ice rink" and (not who.heir or players > 1)
    promise: You shut off the gas, and the air will have cleared.
    risk: The draught has blown the screens down.
    text: You can breathe, and you can see the whole rink. They are laid out from the goal to the blue line, in white bags, in alphabetical order. On the barrier hangs a clipboard. The tank is yours for the walking, and there is rubber matting all the way round.
    choices:
      - label: Look down the clipboard before you start
        skill: wits
        dice: "+1"
        gains: water +1
        risks: pain +1
        well: "{who} {finds|find} an old teacher, and a man who once sold {who.them} a bed. It is something to know where they are. The cans are filled with a steady hand."
        badly: Under U there are sixty, all called Unknown, with a few words each. “Green coat.” “Had been shopping.” {who} {reads|read} every one while a can overflows.
      - label: Put the screens back up, and then take the matting
        skill: building
        gains: [water +1, shelter +2]
        costs: clean -1
        well: "{who} {wades|wade} out and {lashes|lash} the screens to the goal, so that they will stay. The matting comes up in squares, and the cans ride home on it."
        badly: The screens fall twice, and {who} {has|have} to go in among the bags for them. After that the mats and a can or two are all that anyone could face.

  - id: brigade-first
    at: place
    secrets: setting = town
    site: brigade
    name: The fire station
    for: [water, shelter]
    picture: warehouse
    tags: [fire, vehicles]
    promise: An engine carries four hundred gallons.
    risk: The last one in was left over the inspection pit.
    veiled: "There is one full tank, but it is balanced on the edge of a pit. The drill tower may have water too."
    text: Three bays are empty. The fourth engine came back with its paint blistered, and was driven in crooked, so that one wheel hangs over the pit. Nine pairs of boots stand ready with the trousers pushed down round them. Someone has put a helmet on top of seven.
    choices:
      - label: Get underneath, and open the tank
        skill: water
        dice: "+2"
        risks: [fight -1, water -2]
        well:
          - text: "{who} {lets|let} it out slowly, so that the weight comes off the bad side first. The engine sighs and rises an inch, and every can is full."
            veiled: "{who} {drains|drain} the tank slowly, and every can is filled."
        badly:
          - text: As the water shifts, so does the engine. {who} {rolls|roll} clear, and it settles into the pit on top of the cans.
            veiled: "The weight shifts. {who} {rolls|roll} clear, but the cans are under it."
      - label: Haul up the drill tower’s hose, and drain that
        skill: strength
        dice: "-1"
        gains: water +2
        sets: [turn_rope = brigade, turn_rope_from = the fire station]
        well:
          - text: The tower has its own tank, for practice. {who} {drags|drag} a hose up and {lets|let} gravity do the rest, and {keeps|keep} the rescue line that was hanging there.
            veiled: "{who} {drains|drain} the tower’s tank, and {keeps|keep} a good rescue line."
        badly:
          - text: "{who} {meets|meet} the training dummy on the second landing, and {has|have} to sit down. There are a few cans in the hose, and a good line round the dummy’s chest."
            veiled: "{who} {gets|get} a fright from the training dummy, and then a few cans and a good line."

  - id: dentist-first
    at: place
    only: not told("start2-stock-surgery")
    secrets: setting = town
    site: dentist
    name: The dentist’s in Park Road
    for: [water, clean]
    picture: hospital
    promise: Distilled water for the steriliser, and mouthwash by the gallon.
    risk: People went on having toothache.
    tags: gore
    veiled: "The cupboard is behind the chair, and the chair is taken. In the passage there is a small steel still."
    text: The magazines are still in a fan. After the dentist died, somebody let himself in and tried to see to his own, with the mirror and a textbook, and he is still in the chair. The cupboard is behind his head. In the passage there is a small steel still, with a plug on it.
    choices:
      - label: Lean over him, and empty the cupboard
        skill: stealth
        dice: "+2"
        risks: [pain +1, clean -1]
        well:
          - text: "{who} {lowers|lower} the chair with the foot pedal, and {lays|lay} a bib over the man’s face. He had very nearly got the tooth out. There are eight sealed drums."
            veiled: "{who} {covers|cover} the man, and {gets|get} out eight sealed drums."
        badly:
          - text: "{who.s} knee finds the lever, and the chair sits him up. He has the pliers in his hand, and he is showing {who.them} where it hurt."
            veiled: "{who} {knocks|knock} the chair, and {has|have} a bad fright."
      - label: Rig the still to work without its plug
        skill: water
        dice: "-1"
        gains: [water +1, clean +1]
        well:
          - text: "{who} {stands|stand} the still over a row of night lights and {feeds|feed} it from the waiting-room fish tank. What drips out is the cleanest thing in the county."
            veiled: "{who} {gets|get} the still going, and what drips out is perfectly clean."
        badly:
          - text: The still manages a cupful an hour. {who} {tops|top} up from the little bottles on the chairs outside, and {takes|take} the pink mouthwash as well.
            veiled: "The still is slow, and {who} {tops|top} up with little bottles and mouthwash."

  - id: carwash-first
    at: place
    secrets: setting = town
    site: carwash
    name: The hand car wash
    for: [water, clean]
    picture: petrol-station
    tags: vehicles
    promise: They ran off rain tanks, to save on the meter.
    risk: Some of the tanks are wax.
    veiled: "Six tanks stand along the wall, all hosed together, and not all of them hold water. Eight men used to live behind them."
    text: Six cubes in steel cages stand along the wall, all hosed together. Behind them is a shipping container with eight mattresses in it, and a row of postcards of the same mountain. You must have gone past every week. You had not known that anybody lived here.
    choices:
      - label: Uncouple the hoses, and try each tank
        skill: water
        excludes: true
        dice: "+2"
        risks: water -2
        well:
          - text: "{who} {rubs|rub} a drop from each between finger and thumb. Four squeak, and those are rain. The other two will wash everything you own."
            veiled: "{who} {finds|find} four tanks of rain, and two of soap."
        badly:
          - text: "{who} {opens|open} the wrong tap first, and it runs back through all six, and into the cans. It is bright pink, and smells of cherries."
            veiled: "{who} {opens|open} the wrong tap, and soap runs into all six tanks and the cans."
      - label: Work out which one the men drank from
        skill: wits
        dice: "-1"
        gains: water +2
        well:
          - text: "{who} {looks|look} for where eight tired people would stand, and there is a mug on a string. That tank has been kept covered, with a clean shirt for a filter."
            veiled: "A mug on a string shows {who} which tank is good."
        badly:
          - text: "{who} {finds|find} their own drum at last, under the bunks, half full. Behind it are eight passports, in a locked cash box that was not theirs."
            veiled: "{who} {finds|find} the men’s own drum, half full, and their passports, which somebody else had locked away."

  - id: aquatics-first
    at: place
    only: season != "winter"
    secrets: setting = town
    site: aquatics
    name: The tropical fish shop
    for: water
    picture: high-street
    promise: They made their own pure water, and sold it by the drum.
    risk: Ninety tanks, on shelves that have been wet for weeks.
    text: The aisles are walls of dark green glass, and things hang in them. The chipboard has swollen, and the whole shop creaks like a ship. At the far end are the blue drums. In the window, where the daylight gets at the weed, one plain goldfish is going about its business.
    choices:
      - label: Carry the drums out down the aisle
        skill: stealth
        dice: "+2"
        risks: [clean -2, water -1]
        well: "{who} {goes|go} crabwise, hugging each drum, with an inch to spare on either side. Not one green surface so much as trembles."
        badly:
          text: A handle clips a corner. The tanks go one after another, all down the row, and {who} and the cans are washed out on to the pavement in what was in them.
          sets: aquatics_fell
      - label: Unplumb the filter by the door, and feed the goldfish
        skill: machines
        dice: "-1"
        gains: water +2
        sets: aquatics_fed
        well: "{who} {traces|trace} the thin blue pipe to a full header tank, and {taps|tap} it. The goldfish comes up for its pinch of flakes with a small, distinct kiss."
        badly: The fittings snap, and {who} {catches|catch} what {who.they} can in fish bags, knotted at the neck. The goldfish is given a holiday block, good for ten days.

  - id: aquatics-again
    at: place
    secrets: setting = town
    site: aquatics
    name: The tropical fish shop
    for: water
    picture: high-street
    when: aquatics_fed
    only: day > 5 and not aquatics_fell and season != "winter" and earlier != "the tropical fish shop" and (not who.heir or players > 1)
    promise: You have been wondering about the goldfish.
    risk: The shelves have come down since.
    tags: animal-harm
    veiled: "The shelves are down, and the blue drums have rolled to the front. The goldfish could do with a new home."
    text: It happened some night, with nobody to hear. The shop is a bank of gravel and glass, and the blue drums have rolled to the front. The window tank is standing, but it has a crack. There are two inches left, and the goldfish is lying over a little, so as to stay under.
    choices:
      - label: Give him the first drum, and carry him to the park pond
        skill: strength
        costs: water -1
        gains: [fight +1, pain -1]
        well:
          - text: "{who} {walks|walk} half a mile with a jug held out in front. He hangs a moment among the reeds, and then finds that there is no glass. The other drums are still there afterwards."
            veiled: "{who} {carries|carry} him to the pond, and the other drums are still there afterwards."
        badly:
          - text: "{who} {spills|spill} him on the park steps, and {scrabbles|scrabble}, and {gets|get} him in. He lies on his side. Then he does not, and the morning has gone on one fish."
            veiled: "{who} {gets|get} him to the pond, but it takes the whole morning."
      - label: Dig the drums out of the glass
        skill: strength
        gains: water +3
        risks: fight -1
        well:
          - text: "{who} {shovels|shovel} a path with a tank lid, and {rolls|roll} out seven drums with their seals unbroken."
            veiled: "{who} {clears|clear} a path, and {rolls|roll} out seven sealed drums."
        badly:
          text:
            - text: "{who} {frees|free} four drums, and {kneels|kneel} on something that was a corner. It is a slow walk back."
              veiled: "{who} {frees|free} four drums, and {gets|get} hurt doing it."
          sets: who.turn_hurt

  - id: renal-first
    at: place
    only: not told("start2-stars")
    secrets: setting = town
    site: renal
    name: The kidney unit
    for: [water, clean]
    picture: hospital
    tags: illness
    promise: It used more pure water than the rest of the town together.
    risk: None of them died of what everybody else did.
    veiled: "There is a tank of very pure water here, behind a door with a keypad, and a pipe from it runs round the wall."
    text: They came on their usual day, because there was nothing else to do. The power had been off since the Sunday. They are in their usual chairs, with their own cushions, and somebody has been round with the tea. The treatment plant is behind a door with a keypad.
    choices:
      - label: Look through the sister’s pockets for the code
        skill: wits
        dice: "+2"
        risks: [pain +1, fight -1]
        well:
          - text: "{who} {knows|know} where a nurse writes things, and {turns|turn} over this one’s wrist. The tank behind the door is as tall as the room, and sealed."
            veiled: "{who} {finds|find} the code, and the tank is full and sealed."
        badly:
          - text: The sister is by the first machine, with the hand crank still in her fist. She had kept one of them going for two days. {who} cannot get the fingers open.
            veiled: "{who} {finds|find} the sister, and cannot go on with it."
      - label: Cut into the pipe where it runs round the wall
        skill: water
        dice: "-1"
        gains: [water +1, clean +1]
        well:
          - text: "{who} {saws|saw} through at the lowest corner, and the whole loop empties itself into the cans. There are dressings in the trolley alongside."
            veiled: "{who} {drains|drain} the whole pipe into the cans, and {takes|take} some dressings too."
        badly:
          - text: The pipe runs behind the chairs, and {who} {has|have} to move a gentleman to get at it. It gives two cans, and a box of swabs from his table.
            veiled: "The pipe is hard to get at, and gives {who} two cans and a box of swabs."

  - id: waterbeds-first
    at: place
    secrets: setting = town
    site: waterbeds
    name: Dreamland Beds
    for: [water, shelter]
    picture: supermarket
    promise: Five waterbeds on display, at a hundred and fifty gallons each.
    risk: Something was put in them to stop them going green.
    text: There are forty beds in rows, under a banner about the rest of your life. People have been let in, or got in, and have chosen the ones that they could never afford. They have all kept their feet on the plastic strip. The waterbeds are on the mezzanine, and only one is taken.
    choices:
      - label: Slit one, and catch it at the edge of the mezzanine
        skill: water
        dice: "+2"
        risks: [water -1, shelter -2]
        well: "{who} {heaves|heave} up a corner and {aims|aim} it into a line of bins. It smells of nothing but vinyl, and will do once it has been boiled."
        badly: The slit runs from end to end. It goes over the rail in one piece, flattens the cans, and soaks all the bedding that {who} had put by.
      - label: Check the service cards, and siphon the newest
        skill: water
        dice: "-1"
        gains: water +2
        well: The end bed was filled on the last day of trading, and the bottle of additive is still taped to it, unopened. {who} {lies|lie} on it to keep up the pressure, sinking slowly.
        badly: The only undosed bed is the one that is taken. {who} {draws|draw} off a few cans, and the couple on it turn gradually towards each other.

  - id: pumproom-first
    at: place
    secrets: setting = town
    site: pumproom
    name: The Assembly Rooms spa
    for: [water, clean]
    picture: pumping-station
    promise: It comes up warm by itself, from a mile down.
    risk: With nobody to let it out, it has filled the basement.
    text: Steam is coming from the area railings. In the tea room the wallpaper has slid to the floor, and ferns have started along the piano. The marble fountain has stopped. You can hear the spring below, knocking about among the furniture, and the stairs go down into it.
    choices:
      - label: Swim down the passage, and open the overflow
        skill: water
        dice: "+2"
        risks: [fight -1, water -1]
        tags: drowning
        well:
          - text: It is like swimming in a bath, in the dark. {who} {finds|find} the wheel with a foot, and by noon the spout is standing clear and running sweet.
            veiled: "{who} {finds|find} the wheel, and by noon the spout is running sweet."
        badly:
          - text: "{who} {comes|come} up for air under a table, and then under another. By the time there is a gap, the cans have been let go."
            veiled: "{who} {comes|come} back badly frightened, and without the cans."
      - label: Lift the pavement, and tap it above the basement
        skill: building
        dice: "-1"
        gains: [water +1, clean +1]
        well: "{who} {follows|follow} the one warm flagstone to a lead pipe, and {lets|let} in a tap. It tastes of nails, but it is hot, and there is enough to wash in."
        badly: The old lead splits along its seam, and {who} {is|are} thoroughly washed. A can or two are caught before it finds a way back underground.
      - label: Catch the steam on the tea-room windows
        skill: wits
        dice: "+1"
        well: "{who} {leans|lean} the glass over the railings, with a trough along the foot. It runs steadily, and has left the taste behind."
        badly: The panes warm through, and stop running. {who} {collects|collect} it by the spoonful.

  - id: chemistry-first
    at: place
    secrets: setting = town
    site: chemistry
    name: The university chemistry block
    for: [water, clean]
    picture: school
    promise: Every bench has a carboy of pure water.
    risk: The fridges were keeping certain things calm.
    text: A note on the main door says, “I have made safe what I could. Do NOT go above the first floor. Do not slam this.” It is signed by a technician, with her extension. The ground floor has been picked nearly clean. Through the stairwell you can see full carboys, on the second.
    choices:
      - label: Go up, very gently
        skill: stealth
        dice: "+3"
        risks: [fight -1, water -2]
        well: "{who} {climbs|climb} in socks, past a fridge with crystals growing round its seal, and {carries|carry} down six carboys like sleeping cats."
        badly: A door closer does what it is for. There is a flat crack overhead, and {who} {is|are} sitting in the shrubbery, deaf, among pieces of can.
      - label: Stay below, and drain the safety showers
        skill: water
        dice: "-1"
        gains: water +2
        well: "{who} {reasons|reason} that a shower for emergencies cannot depend on the mains. Each has its own tank, and the technician’s initials on the tag, every Monday for sixteen years."
        badly: She had needed the first shower herself, it seems, and the second. {who} {gets|get} what is in the third, and the eyewash bottles.

  - id: salon-first
    at: place
    secrets: setting = town
    site: salon
    name: Maxine’s hair salon
    for: [water, clean]
    picture: high-street
    promise: Two big cylinders, and towels by the hundred.
    risk: The cylinders are over the dryers, on a lath ceiling.
    text: The appointment book goes on into the second week of it, and gets fuller. People wanted to look nice. On the last page Maxine has stopped putting times and started putting addresses, and her scissors are gone from their place. The mirrors have all been hung with gowns.
    choices:
      - label: Get into the loft, and bail the cylinders
        skill: water
        dice: "+2"
        risks: water -2
        well: "{who} {lays|lay} a shelf across the joists to kneel on, and {lowers|lower} forty gallons through the hatch in a tint bucket."
        badly: "{who} {puts|put} a knee between the joists. The cylinder follows it through the ceiling, and bursts over the cans."
      - label: Draw it off at the basins, and wash your hair
        skill: water
        dice: "-1"
        gains: [clean +1, pain -1]
        well: "{who} {lies|lie} back with {who.their} neck in the china notch, and {asks|ask} aloud about holidays. It runs long enough to fill the cans as well."
        badly:
          - text: The basin gives one jugful. {who} {uses|use} it all, and it is the same shampoo that {who.lost} had, and {who.they} {is|are} glad to have it about {who.them}.
            when: who.lost != ""
          - text: The basin gives one jugful. {who} {uses|use} it all, and it is the same shampoo that there used to be at home, and {who.they} {is|are} glad to have it about {who.them}.
            when: who.lost == ""

  - id: datahall-first
    at: place
    secrets: setting = town
    site: datahall
    name: The data centre
    for: water
    picture: warehouse
    only: day > 2
    promise: It was cooled with water, from tanks of its own.
    risk: It still has a little power, and spends it on the doors.
    text: It has no name and no windows. Everybody’s photographs are in there, and everything that they said to each other at the end. One green light is showing over the entrance, which is a glass tube that lets in one person at a time, and weighs them.
    choices:
      - label: Go in through the tube with a dead man’s pass
        skill: machines
        dice: "+2"
        risks: [fight -1, pain +1]
        tags: confinement
        well:
          - text: "{who} {carries|carry} bricks to make up his weight, and {is|are} welcomed as Graham. The tanks are just inside, and the way out is an ordinary bar."
            veiled: "The entrance takes {who} for Graham, and the tanks are just inside."
        badly:
          - text: The tube lets {who} in, thinks, and does not open on either side. It is three hours before the green light fades, and the lock with it.
            veiled: "The entrance does not believe {who}, and that takes three bad hours."
      - label: Climb the fence to the cooling towers
        skill: stealth
        dice: "-1"
        gains: water +2
        well:
          - text: "{who} {passes|pass} the towers, which are slimy, and {finds|find} the sealed tank that fed them. Through the wall is a last faint hum, with {who.lost} in it somewhere."
            when: who.lost != ""
          - text: "{who} {passes|pass} the towers, which are slimy, and {finds|find} the sealed tank that fed them. Through the wall is a last faint hum, with everybody in it somewhere."
            when: who.lost == ""
        badly: "{who} {fills|fill} a few cans from a valve behind the towers. Part way through, a hum that nobody had noticed runs down, and stops."
      - label: Follow the sprinkler main round the outside
        skill: water
        dice: "+1"
        well: The owners took no chances. {who} {finds|find} the test cock at the back, with forty tons behind it.
        badly: Every valve is chained but the smallest. {who} {stands|stand} over that one for hours.

  - id: wellhouse-first
    at: place
    secrets: setting = town
    site: wellhouse
    name: The kitchen extension in Conduit Lane
    for: water
    picture: kitchen
    promise: It was in the paper. They found a well, and put glass over it.
    risk: The glass was made to be danced on.
    text: The well is in the middle of the floor, between the island and the sofa, with ferns and a dead spotlight. You can see water at the bottom, round as a coin. The glass is starred all over, and beside it lie a frying pan, a golf club, and the man who had been using them.
    choices:
      - label: Carry on where he left off
        skill: strength
        excludes: true
        dice: "+2"
        risks: [water -1, fight -1]
        well: "{who} {tries|try} the edge, where he had kept to the middle, with a corner of the worktop. It goes at the ninth blow, and sags out like a wet blanket."
        badly:
          - text: It gives all at once, and the worktop, a can and very nearly {who} go down with it. The water is full of bright crumbs.
            tags: heights
            veiled: "The glass gives all at once. {who} {loses|lose} a can, and the water is spoiled."
      - label: Find how the builder meant it to open
        skill: building
        dice: "-1"
        gains: water +2
        sets: wellhouse_opened
        well: Under a strip of rubber are four small screws. {who} {lifts|lift} the glass out whole, and {lowers|lower} the kettle. The key for them was in the drawer, a yard from his hand.
        badly: "{who} {finds|find} four screws, and three will turn. The glass swivels far enough to let down a milk jug, a great many times."

  - id: wellhouse-again
    at: place
    secrets: setting = town
    site: wellhouse
    name: The kitchen extension in Conduit Lane
    for: water
    picture: kitchen
    when: wellhouse_opened
    only: day > 4 and earlier != "the kitchen extension in Conduit Lane" and (not who.heir or players > 1)
    promise: You got the glass open, and the well will have filled.
    risk: You did not close it again.
    tags: [animal-harm, drowning]
    veiled: "A young fox has got in, and cannot leave without help. The well is no use until it has."
    text: You hear it from the hall, a slow paddling, with rests. A young fox has come in by the cat flap, after the smell of water. It has found one brick that sticks out, and has its chin on that. It has worn its claws off. It looks up at the circle with your head in it.
    choices:
      - label: Let down the laundry basket, and wait
        skill: outdoors
        excludes: true
        needs: 4
        gains: fight +1
        risks: water -1
        well:
          - text: It takes the fox an hour to believe in the basket. {who} {draws|draw} it up, and it walks out through the lounge. Twenty buckets later the well is running clear.
            veiled: "{who} {gets|get} the fox on its way, and the well is soon running clear."
        badly:
          - text: The fox climbs the rope, and then {who}, and leaves by the window with a can clattering after it. It is alive. The well is soup for today.
            veiled: "The fox leaves by way of {who} and the window, and the well is no good today."
      - label: Leave the well, and find the spring that feeds it
        skill: water
        gains: water +2
        risks: pain +1
        well:
          - text: "{who} {lifts|lift} the decking on the uphill side, and there is the old stone conduit, running clean. From out here nothing can be heard but water."
            veiled: "{who} {finds|find} the old conduit under the decking, running clean."
        badly:
          - text: "{who} {digs|dig} down to a trickle, just under the kitchen window, and {has|have} to stay there while the cans fill, hearing the rests get longer."
            veiled: "{who} {digs|dig} down to a trickle, and it is a long, unhappy wait for the cans."

  - id: almshouses-first
    at: place
    only: arc != "road" and season != "winter"
    secrets: setting = town
    site: almshouses
    name: Alderman Fitch’s almshouses
    for: water
    picture: church
    promise: A lead cistern in the courtyard, dated 1711.
    risk: The gutters that fill it are choked.
    text: There are eight low doors round a square of grass. They had all seen rationing, and they managed beautifully. A jug stands outside each door with a line painted on it, and the last of them has washed up the other seven. The cistern is down to its sludge, but the roof is holding plenty.
    choices:
      - label: Go along the roof, and bail the valleys
        tags: heights
        skill: stealth
        dice: "+2"
        risks: [fight -1, water -1]
        well:
          - text: "{who} {straddles|straddle} the ridge, and {finds|find} a long, clear pond behind the chimneys, and {sends|send} it down by the bucket."
            veiled: "{who} {finds|find} plenty of clear water, and {bails|bail} it by the bucket."
        badly:
          - text: The stone slates are hung on sheep’s bones, and have had enough. {who} {arrives|arrive} on the grass with a good many of them, on top of a can.
            veiled: "The slates give way, and {who} {has|have} bruises and a flattened can."
      - label: Scour the cistern, and rod the downpipes into it
        skill: water
        dice: "-1"
        gains: water +2
        sets: almshouses_cleared
        well: "{who} {pokes|poke} upwards with a clothes prop, and down comes a jackdaw’s nest, and then everything behind it. From now on it will fill itself."
        badly: "{who} {clears|clear} three pipes of the four, and {takes|take} each one full in the face. There is enough for the cans, and the cistern is clean for next time."

  - id: almshouses-again
    at: place
    secrets: setting = town
    site: almshouses
    name: Alderman Fitch’s almshouses
    for: [water, food]
    picture: church
    when: almshouses_cleared
    only: day > 5 and weather != "storm" and earlier != "Alderman Fitch’s almshouses" and (not who.heir or players > 1)
    promise: You cleared the pipes, and every dew has gone into the cistern.
    risk: There is a ninth door that you did not notice.
    text: The water is up to the date that is cut in the cistern’s side. With the gutters quiet you can hear something tapping, and it is a luggage label, on the door of the warden’s cupboard. “To whoever sees to the gutters. We have been asking for two years. Key under the Alderman.”
    choices:
      - label: Tilt the Alderman’s statue, and get the key
        skill: strength
        gains: food +2
        risks: fight -1
        well: "{who} {rocks|rock} him back on his heels. In the cupboard is what eight old women did not eat so that the others could, each unknown to the rest."
        badly: The Alderman comes down on {who.s} foot, but off the key. The cupboard has eight small hoards of tins in it, and it is a long way to hop with them.
      - label: Fill their jugs to the line, and then your cans
        skill: water
        dice: "-1"
        gains: [water +2, pain -1]
        well: "{who} {goes|go} round the square, reading the name on each door aloud. It takes four pints in all. They had been living on that."
        badly: "{who} {fills|fill} the eight jugs, and then {sits|sit} on their bench for longer than was meant. The cans are done in a hurry."

  - id: custody-first
    at: place
    secrets: setting = town
    site: custody
    name: The police station
    for: [water, shelter]
    picture: flats
    only: day > 2
    promise: The cells have a tank of their own, and blankets that cannot be torn.
    risk: The doors lock when they shut.
    text: The front desk is papered with photographs of the missing, and then, further along, with notes from people saying where they will be. Downstairs the custody board has been wiped clean, except for cell four. Against that it says “Asleep, leave till morning.”
    choices:
      - label: Go down the cell passage to the tank
        skill: stealth
        dice: "+2"
        risks: [pain +1, fight -1]
        tags: confinement
        well:
          - text: "{who} {throws|throw} a blanket over the top of each door, so that none can close, and {runs|run} the tank dry. The hatch of number four is left as it is."
            veiled: "{who} {sees|see} to every door first, and {runs|run} the tank dry."
        badly:
          - text: A door drifts to behind {who}, and catches on a bootlace, by the width of the lace. It is number three. Someone next door has scratched right through the paint.
            veiled: "{who} {has|have} a bad moment with one of the doors, and cannot shake it off."
      - label: Get the sergeant’s keys, and try the yard store
        skill: stealth
        dice: "-1"
        gains: [water +1, shelter +1]
        sets: [turn_keys = custody, turn_keys_from = the police station]
        well: "{who} {unhooks|unhook} the ring from the sergeant’s belt without disturbing him. The store has bottled water and foil blankets, for an emergency."
        badly: The ring is on a chain, and the sergeant comes off his stool with it. {who} {snatches|snatch} one pack of bottles and a tent for covering pavements.
      - label: Go through lost property
        skill: wits
        dice: "+1"
        well: "{who} {finds|find} eleven years of umbrellas and flasks, and behind them the water that was kept for riots."
        badly: It is all in sealed bags, with numbers. {who} {opens|open} sixty, and most are telephones.

  - id: florist-first
    at: place
    secrets: setting = town
    site: florist
    name: The florist’s on the Parade
    for: water
    picture: garden-centre
    promise: She kept rainwater for the orchids, in a row of dustbins.
    risk: She was busier than she had ever been.
    text: The flowers ran out in the first week, and she went on with ivy, and then with crêpe paper. The orders are stacked to the ceiling, all wire frames, spelling DAD and NAN and OUR KEV. They have toppled across the way to the yard, and hooked into each other like a hedge.
    choices:
      - label: Force a way through the wire
        excludes: true
        skill: strength
        dice: "+2"
        risks: [fight -1, water -1]
        well: "{who} {goes|go} at it behind a table top, and it folds up. The bins in the yard have their lids tied on, and are full to the brim."
        badly:
          text: "{who} {gets|get} through, but coming back loaded {is|are} caught by a capital M, in the hand, and {spills|spill} the lot."
          sets: who.turn_hurt
      - label: Unhook them one by one, and stand them outside
        skill: stealth
        dice: "-1"
        gains: water +2
        well:
          - text: "{who} {reads|read} each card, and {sets|set} them along the Parade, facing the road. The way to the bins is clear by noon, and there were letters enough over for {who.lost}."
            when: who.lost != ""
          - text: "{who} {reads|read} each card, and {sets|set} them along the Parade, facing the road. The way to the bins is clear by noon, and there were letters enough over for one more name."
            when: who.lost == ""
        badly: There are far more than it looked. {who} {clears|clear} as far as the first bin, and {fills|fill} up there, with the whole pavement saying MUM.
