scenes:
  - id: f-bonfire
    at: attempt
    only: who.spared
    stage: beginning
    place: The back-garden bonfire
    called: the bonfire
    setting: private
    picture: garden dusk clear
    kind: fire
    tags: [fire]
    concept: They are burning the clothes that they wore that day.
    harmless: [Dustbin lid, Water butt, Garden rake]
    glimpses: [a dented silver sun, a fat green monk by the wall, a long hand with twelve fingers]
    text: "Nobody has been able to wear the clothes from that day, and the dustbin does not seem enough. {who} {has|have} suggested a bonfire. It is built at the end of a narrow garden, between the water butt and a tarred shed, on a heap that the last tenant left. An old door leans on top. It catches at the first match."
    veiled: "Nobody can wear the clothes from that day, so, as {who} suggested, {they} meet in a back garden to be rid of the lot."
  - id: f-bonfire-1
    at: beat
    of: f-bonfire
    beat: 1
    thing: Rubbish heap
    glimpse: a tin egg in a red nest
    sense: smell
    start: Under the woodsmoke there is something sweet, like hairspray.
    text: "The heap settles, and shows what the last tenant put at the bottom. It is a spray can, swollen at both ends, lying in the embers like a shell in a breech. {who} {has|have} stepped up to put a coat on the flames."
    veiled: "An old spray can in the heap is about to burst, just as {who} {steps|step} up with a coat."
    tags: [fire]
    choices:
      - {
          id: down,
          label: "Throw {who} down on the grass",
          for: helper,
          skill: speed,
          pass: [{text: "{actor} {brings|bring} {who} down. It goes over with a howl, and hits the shed.", veiled: "{actor} {flattens|flatten} {who}, and the can hits the shed."}],
          fail: [{text: "{actor} {shouts|shout} first, and {who} {turns|turn} round to ask what.", veiled: "{actor.s} shout only makes {who} turn round."}],
        }
      - {
          id: rake,
          label: Flick it away with the rake,
          skill: dexterity,
          thing: Garden rake,
          price: It will go off somewhere else.,
          pass: [{text: "{actor} {hooks|hook} it out sideways. It spins across the path, and bursts under the shed.", veiled: "{actor} {rakes|rake} the can away, and it bursts under the shed."}],
          fail: [{text: "{actor} {prods|prod}, and only {improves|improve} its aim.", veiled: "{actor.s} rake leaves it pointing the worst way."}],
        }
      - {
          id: lid,
          label: Get behind the dustbin lid,
          for: self,
          skill: strength,
          thing: Dustbin lid,
          pass: [{text: "It punches the lid inside out, and {who} {keeps|keep} hold.", veiled: "{who} {gets|get} the lid up, and it takes the blow."}],
          fail: [{text: "{who} {has|have} both arms full of coat.", veiled: "{who} {has|have} no hand free for the lid."}],
        }
    injury: burst eardrum
    score: hearing
    wound: "It bursts beside {who.s} head, and the garden goes silent on that side."
    death: "It takes {who} in the throat. The coat lands on the fire after all."
    swapped: "It takes {who} in the throat. The fire settles, and goes on with the clothes."
  - id: f-bonfire-2
    at: beat
    of: f-bonfire
    beat: 2
    tags: [fire]
    thing: Old door
    glimpse: a way in, opening on orange
    text: "The bang has kicked the middle out of the heap. The old door stands up on end, with nine coats of paint alight, and walks a step on its corners. {who} {has|have} the fence behind {who.them}, and it is falling that way."
    veiled: "The old door is toppling off the heap, and {who} {is|are} between it and the fence."
    choices:
      - {
          id: shoulder,
          label: "Shoulder it aside before it reaches {who}",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: [{text: "{actor} {hits|hit} it once, and it goes over against the shed.", veiled: "{actor} {knocks|knock} the door away towards the shed."}],
          fail: [{text: "It turns on its corner, away from {who}, and on to {actor}.", veiled: "The door misses {who}, and swings round at {actor}."}],
        }
      - {
          id: butt,
          label: Tip the water butt at its foot,
          skill: strength,
          thing: Water butt,
          price: There is no other water.,
          pass: [{text: "{actor} {rocks|rock} it over. The wave takes the door’s feet away, and it falls towards the shed.", veiled: "{actor} {empties|empty} the butt, and the door goes over towards the shed."}],
          fail: [{text: "{actor} {rocks|rock} it over, and it all runs away down the path.", veiled: "{actor} {tips|tip} the butt the wrong way."}],
        }
      - {
          id: fence,
          label: Go over the fence,
          for: self,
          skill: speed,
          pass: [{text: "{who} {rolls|roll} over the top, and the door slides down the other side.", veiled: "{who} {is|are} over the fence before it lands."}],
          fail: [{text: "{who} {gets|get} a knee up, and the trellis comes away.", veiled: "The trellis gives way under {who}."}],
        }
    harm: [gore]
    injury: blistered arms
    score: strength
    wound: "{who} {holds|hold} it off with both forearms, and the paint sticks."
    death: "It shuts on {who}. The handle is too hot for anyone to hold."
  - id: f-bonfire-3
    at: beat
    of: f-bonfire
    beat: 3
    tags: [fire]
    text:
      - { when: way == "butt", text: "The butt is empty when the shed catches." }
      - { when: way != "butt", text: "The shed catches all at once." }
      - "The mower’s petrol is in there, in a plastic can that is going soft. The only way back to the house is the path, a yard wide, past the shed door. {who} {is|are} on the wrong side of it."
    veiled: "The shed is about to go, and {who.s} only path to the house runs right past it."
    choices:
      - {
          id: fetch,
          label: "Go in and bring {who} out at a run",
          for: helper,
          skill: speed,
          price: You will pass the shed twice.,
          pass: [{text: "{actor} {passes|pass} it twice, and the second time it blows out across the path a step behind {them}.", veiled: "{actor} {fetches|fetch} {who} back along the path, with one step in hand."}],
          fail: [{text: "{actor} {gets|get} as far as the heat, and {actor.their} legs refuse.", veiled: "{actor} cannot get near enough to {who}."}],
        }
      - {
          id: panel,
          label: Break through the back fence,
          skill: strength,
          pass: [{text: "{actor} {puts|put} a panel flat. From next door’s cabbages the shed can be seen lifting its roof.", veiled: "{actor} {flattens|flatten} a panel, and there is a way out next door."}],
          fail: [{text: "{actor} {breaks|break} a board, and there is a wall behind it.", veiled: "Behind the fence {actor} {finds|find} a wall."}],
        }
      - {
          id: low,
          label: Crawl past below the window,
          for: self,
          skill: dexterity,
          pass: [{text: "It goes out over {who.s} back, and sets light to the pear tree.", veiled: "{who} {keeps|keep} low, and {gets|get} by."}],
          fail: [{text: "{who} {is|are} level with the door when it opens.", veiled: "{who} {is|are} only halfway past when time runs out."}],
        }
    injury: seared lungs
    score: speed
    wound: "{who} {comes|come} through it, having taken one breath on the way."
    death: "The path fills from fence to fence. {who} can be seen in it, still walking towards the house, and then cannot."

  - id: f-covered-pool
    at: attempt
    only: not told("b-baths")
    stage: beginning
    place: The covered pool
    called: the house with the pool
    setting: private
    picture: garden dusk fog
    kind: water
    tags: [drowning]
    concept: A quiet house, lent out of kindness. The leaves hide the edge.
    harmless: [Leaf net, Sun lounger, Pruning saw]
    glimpses: [a long spoon full of holes, a white patient with no one on it, a curved grin on a nail]
    text: "A well-wisher has lent {them} a house where the reporters will not look, and {who} {wants|want} some air. The garden goes down in terraces. At the top is a stone roller, and halfway down an urn on a pillar. Below, past a lounger and a rack of tools, lies a very flat lawn of dead leaves."
    veiled: "A well-wisher has lent {them} a house away from the reporters, and {who} {leads|lead} the way into its terraced garden."
  - id: f-covered-pool-1
    at: beat
    of: f-covered-pool
    beat: 1
    thing: Stone roller
    glimpse: a grey drum with its arms up
    sense: hearing
    start: Gravel is crunching on the top path, slowly, with no footsteps in it.
    text: "The half brick that chocked the roller has sunk into the wet ground. The roller comes out of the fog with its handle nodding. The path runs between two yew hedges, which it brushes on both sides, and {who} {is|are} between them."
    choices:
      - {
          id: hedge,
          label: "Drag {who} through the hedge",
          for: helper,
          skill: strength,
          pass: "{actor} {drags|drag}, and the yew gives. The path behind is left perfectly smooth.",
          fail: "{actor} {drags|drag}, and there is wire in the hedge.",
        }
      - {
          id: lounger,
          label: Throw the lounger in its way,
          skill: speed,
          thing: Sun lounger,
          price: It will be turned towards the urn.,
          pass: "{actor} {slings|sling} it. The roller climbs it on one side, and veers off through the yew.",
          fail: "{actor} {slings|sling} it, and it folds itself up in the air.",
        }
      - {
          id: vault,
          label: Vault it as it comes,
          for: self,
          skill: dexterity,
          pass: "{who} {puts|put} a hand on the frame, and it passes underneath.",
          fail: "{who} {clears|clear} the stone, and not the handle.",
        }
    injury: broken foot
    score: speed
    wound: "It presses {who.s} foot into the gravel, and leaves the shape there."
    death: "It rises a little as it goes over {who}, and comes down again."
  - id: f-covered-pool-2
    at: beat
    of: f-covered-pool
    beat: 2
    thing: Stone urn
    glimpse: a cup too big to drink from
    text: "The roller ends against the pillar. The urn on top, full of wet earth, starts to go round on its rim like a dropped coin, each turn wider than the last. {who} {has|have} stumbled down the steps to the terrace underneath."
    choices:
      - {
          id: push,
          label: "Lean out and push it wide of {who}",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {catches|catch} it on the outward turn, and it bounds off into the fog.",
          fail: "It goes wide of {who}, and takes {actor} over the wall with it.",
        }
      - {
          id: net,
          label: Topple it early with the leaf net,
          skill: dexterity,
          thing: Leaf net,
          pass: "{actor} {tips|tip} it while it leans the other way. It bounds off into the fog.",
          fail: "{actor} {nets|net} it neatly, and the pole bends double.",
        }
      - {
          id: leap,
          label: Jump down towards the lawn,
          for: self,
          skill: speed,
          price: You cannot see what is down there.,
          pass: "{who} {lands|land} on a narrow stone kerb, and the urn goes by. The lawn ripples.",
          fail: "{who} {waits|wait} to see which way it will fall.",
        }
    injury: broken collarbone
    score: strength
    wound: "It clips {who} in passing, and the arm on that side drops."
    death: "{who} {is|are} found under a heap of good black earth, with the bulbs still in it."
  - id: f-covered-pool-3
    at: beat
    of: f-covered-pool
    holds: fast
    beat: 3
    tags: [drowning, confinement]
    text: "The urn lands on the lawn, and the lawn swallows it. It is a pool cover. As the urn sinks it draws the sheet in from the sides, and a loop of the cord has {who} by the ankle. The plastic closes overhead like the neck of a bag."
    veiled: "The lawn is really a pool cover, and its cord has {who} by the ankle."
    choices:
      - {
          id: dive,
          label: "Go in after {who}",
          for: helper,
          skill: strength,
          price: The water is black and very cold.,
          pass: [{text: "{actor} {finds|find} the opening by touch, and {tears|tear} it wider. {they} come up too cold to speak.", veiled: "{actor} {tears|tear} a way through, and {brings|bring} {who} out."}],
          fail: [{text: "{actor} can feel a face through the plastic, and cannot find an edge.", veiled: "{actor} can find no way through the sheet to {who}."}],
        }
      - {
          id: saw,
          label: Snatch the pruning saw and cut the sheet,
          skill: dexterity,
          thing: Pruning saw,
          pass:
            [
              {
                when: actor != who,
                text: "{actor} {rips|rip} a yard of it open, and {who} {comes|come} out through the slit.",
                veiled: "{actor} {saws|saw} the sheet open, and {who} {is|are} free.",
              },
              {
                when: actor == who,
                text: "{actor} {rips|rip} a yard of it open, and {who.they} {comes|come} out through the slit.",
                veiled: "{actor} {saws|saw} a way out of the sheet.",
              },
            ],
          fail: [{text: "The sheet only stretches in front of {actor.s} blade.", veiled: "{actor.s} saw will not bite on the plastic."}],
        }
      - {
          id: shoe,
          label: Kick off the shoe and the cord with it,
          for: self,
          skill: speed,
          pass: [{text: "{who} {slips|slip} out of the top just as it draws shut.", veiled: "{who} {sheds|shed} shoe and cord together, and {gets|get} clear."}],
          fail: [{text: "The cord has bitten in above the shoe, and {who} {kicks|kick} for nothing.", veiled: "{who} {kicks|kick}, but the cord stays on."}],
        }
    injury: water on the lungs
    score: speed
    wound: "The urn rolls free at last, and {who} {is|are} got to the side, grey, and bringing up leaves."
    death: "A shape pushes up under the sheet, in one place and then in another. Then the leaves drift back over {who}."

  - id: f-widows-lawn
    at: attempt
    sets: [in_summer]
    only: present > 2 and not in_winter
    stage: beginning
    place: The widow’s lawn
    called: the widow’s garden
    setting: private
    picture: garden day clear
    kind: current
    concept: He was going to do it at the weekend.
    harmless: [Wheelbarrow, Clothes prop, Rubber kneeler]
    glimpses: [a tin boat with one wheel, a thin man holding up shirts, a green cushion for praying]
    text: "Her husband was going to do the garden at the weekend, but he had a ticket for {disaster}. {who} {has|have} brought the others to do it for her. The widow watches from the kitchen. His things are all where he left them: mower, stepladder, hedge trimmer, barrow, kneeler. One long orange lead runs under the clothes prop and past the pond."
  - id: f-widows-lawn-1
    at: beat
    of: f-widows-lawn
    beat: 1
    thing: Mower
    glimpse: an orange crab eating its way home
    sense: vision
    start: Something bright is lying in the long grass, just ahead of the mower.
    text: "He had tied the mower’s switch down with string, to save his wrist. Left for a moment on the bank, it slides off by itself towards an iron tent peg in the grass. {who} {is|are} kneeling at the border, level with the chute."
    choices:
      - {
          id: roses,
          label: "Push {who} into the roses",
          for: helper,
          skill: speed,
          price: They were his roses.,
          pass: "{actor} {pushes|push}, and three bushes are flattened. The peg goes by and hits the stepladder.",
          fail: "{actor} {calls|call} out, and the mower is louder.",
        }
      - {
          id: barrow,
          label: Tip the barrow over in between,
          skill: strength,
          thing: Wheelbarrow,
          pass: "{actor} {throws|throw} it on its side. The peg leaves a dent as deep as a thumb, and sings away.",
          fail: "It is full of wet turf, and {actor} only {gets|get} it on to one leg.",
        }
      - {
          id: flat,
          label: Put your face in the soil,
          for: self,
          skill: dexterity,
          pass: "{who} {hears|hear} it go over, like cloth tearing.",
          fail: "{who} {sits|sit} up to see what the rattle is.",
        }
    injury: cracked cheekbone
    score: vision
    wound: "It hits {who} flat side on, just under the eye."
    death: "There is a clank, no louder than a gate. {who}, on both knees, slowly {leans|lean} into the lavender."
    swapped: "There is a clank, no louder than a gate. {who} slowly {leans|lean} into the lavender."
  - id: f-widows-lawn-2
    at: beat
    of: f-widows-lawn
    beat: 2
    thing: Hedge trimmer
    glimpse: a long fish with its teeth outside
    text: "The mower runs on into the stepladder. The trimmer was on the top step, and he had tied that switch down too. It drops to the end of its lead, which is over the washing line, and swings across the garden, chattering, towards {who}."
    choices:
      - {
          id: lead,
          label: "Catch its lead before it reaches {who}",
          for: helper,
          skill: dexterity,
          odds: hard,
          risk: actor,
          pass: "{actor} {snatches|snatch} the lead a foot above the teeth, and {slings|sling} the thing away.",
          fail: "{actor} {catches|catch} the lead too high, and the rest of it whips round.",
        }
      - {
          id: prop,
          label: Knock the clothes prop away,
          skill: speed,
          thing: Clothes prop,
          price: Everything on the line will come down.,
          pass: "{actor} {kicks|kick} it out. The line drops, and the trimmer ploughs into the lawn under a heap of his shirts.",
          fail: "{actor} {kicks|kick}, and the prop only digs in.",
        }
      - {
          id: sheet,
          label: Pull a wet sheet down over it,
          for: self,
          skill: strength,
          pass: "It eats half the sheet, and chokes an inch from {who.s} hands.",
          fail: "The widow pegs things very firmly, and {who} {is|are} still tugging.",
        }
    harm: [gore]
    injury: torn forearm
    score: dexterity
    wound: "It runs up {who.s} sleeve from the wrist to the elbow."
    death: "It meets {who} just above the collar. The washing is between it and the kitchen window, which is a mercy."
  - id: f-widows-lawn-3
    at: beat
    of: f-widows-lawn
    beat: 3
    text: "The trimmer has bitten through the orange lead, and he had mended the fuse with a nail. The live end is sliding over the rim of the pond, drawn by its own weight. {who} {has|have} stepped back into the water, up to the knees, and the liner is like soap."
    choices:
      - {
          id: lift,
          label: "Heave {who} out of the pond",
          for: helper,
          skill: strength,
          pass: "{actor} {heaves|heave}, and both feet are clear when the water starts to fizz.",
          fail: "{actor} {gets|get} one leg out, and {has|have} to let go.",
        }
      - {
          id: kneeler,
          label: Trap the lead under the rubber kneeler,
          skill: dexterity,
          thing: Rubber kneeler,
          price: It must be held until she finds the switch.,
          pass: "{actor} {pins|pin} it to the rim, and {holds|hold} it, buzzing, for the four minutes that she takes to find the switch.",
          fail: "{actor} {slaps|slap} it down, and the lead slides on underneath.",
        }
      - {
          id: roll,
          label: Throw yourself on to the rockery,
          for: self,
          skill: speed,
          pass: "{who} {lands|land} among the alpines with both heels in the air.",
          fail: "{who} {pushes|push} off, and {sits|sit} down in it.",
        }
    injury: trembling legs
    score: speed
    wound: "{who.s} own legs throw {who.them} out on to the grass, and go on jumping."
    death: "{who} {makes|make} no sound at all. The woman is tapping on the window, to ask who would like tea."
