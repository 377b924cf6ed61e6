scenes:
  - id: f-burst-main
    at: attempt
    only: present > 2 and not told("a-underpass")
    stage: beginning
    place: The burst main
    called: the burst main
    picture: street dawn clear
    kind: water
    tags: [drowning]
    concept: It has not rained for a week, and the gutter is running.
    harmless: [Road barrier, Wheelie bin, Iron railings]
    glimpses: [a red and white hurdle, a fat sentry with a flat cap, a row of black spears]
    text: "{they} have sat up all night, and {who} {is|are} walking everyone down the hill to find breakfast. It has not rained, but the gutter is running. A barrier stands round an iron cover in the road. There are bins out along the railings, and a high garden wall with a damp patch on it."
    veiled: "After a sleepless night, {who} {is|are} walking everyone down the hill in search of breakfast."
  - id: f-burst-main-1
    at: beat
    of: f-burst-main
    beat: 1
    thing: Iron cover
    glimpse: a black coin about to be tossed
    sense: hearing
    start: The iron cover is chattering in its frame, like a lid on a pan.
    text: "The main under the hill is a yard across, and it has just split. The pavement swells. Thin jets stand up all round the edge of the iron cover, and {who}, stepping off the kerb to keep dry, {has|have} one foot on it."
    choices:
      - {
          id: arm,
          label: "Swing {who} back on to the kerb",
          for: helper,
          skill: strength,
          pass: "{actor} {swings|swing}. The cover goes up past the bedroom windows.",
          fail: "{actor} {pulls|pull} one way, and {who} {is|are} already going the other.",
        }
      - {
          id: barrier,
          label: Throw the barrier across the cover,
          skill: dexterity,
          thing: Road barrier,
          price: Nothing will be left to mark the hole.,
          pass:
            [
              {
                when: actor != who,
                text: "{actor} {slams|slam} it down on one rim. The cover flips away from {who}, and carries the barrier off over the gardens.",
              },
              {
                when: actor == who,
                text: "{actor} {slams|slam} it down on one rim. The cover flips away from {who.them}, and carries the barrier off over the gardens.",
              },
            ],
          fail: "It is hollow plastic, and folds in {actor.s} hands.",
        }
      - {
          id: on,
          label: Keep going without a stop,
          for: self,
          skill: speed,
          pass: "{who} {is|are} two strides beyond it when it blows.",
          fail: "{who} {looks|look} down to see what is tickling.",
        }
    injury: shattered shin
    score: speed
    wound: "The rim catches {who.s} shin on its way up."
    death: "It lifts {who} as high as the gutters. The two of them come down separately."
  - id: f-burst-main-2
    at: beat
    of: f-burst-main
    beat: 2
    thing: Garden wall
    glimpse: a red apron with a belly behind it
    text: "The water comes down on the garden wall like a pillar falling. There are ten feet of soil behind that wall, and it is turning to soup. The bricks bulge, and spit out their mortar, course by course, along the stretch where {who} {is|are} sheltering."
    choices:
      - {
          id: fetch,
          label: "Run in and fetch {who} out",
          for: helper,
          skill: speed,
          odds: hard,
          risk: actor,
          pass: "{actor} {goes|go} in bent double, and {they} come out with bricks bouncing at {their} heels.",
          fail: "{actor} {throws|throw} {who} clear, and {actor: slips|slip} doing it.",
        }
      - {
          id: bin,
          label: Jam a wheelie bin against the bulge,
          skill: strength,
          thing: Wheelie bin,
          price: The rubble will dam the gutter.,
          pass: "{actor} {rams|ram} it home. It buys three seconds, and then the whole heap slides across the gutter.",
          fail: "The bin is empty, and skates out of {actor.s} grip.",
        }
      - {
          id: pier,
          label: Press yourself against the gatepost,
          for: self,
          skill: dexterity,
          pass: "The wall goes out on both sides of {who}, and the gatepost stands.",
          fail: "{who} cannot see for spray, and {chooses|choose} a drainpipe.",
        }
    harm: [confinement]
    injury: crushed hand
    score: dexterity
    wound: "{who} {scrambles|scramble} out of the heap, nursing the hand that was under the coping."
    death: "The wall lies down over {who}, and the garden follows it, with a bird table still upright on top."
  - id: f-burst-main-3
    at: beat
    of: f-burst-main
    beat: 3
    tags: [drowning, confinement]
    text: "The rubble turns the whole torrent across the pavement and down the steps of a basement flat. It takes {who.s} legs with it. At the bottom is a brick pit, eight feet deep, with a locked door. It is filling like a sink, and the steps are a waterfall."
    veiled: "{who} {is|are} swept down some basement steps, and must be got out quickly."
    choices:
      - {
          id: reach,
          label: "Hang from the railings and reach {who}",
          for: helper,
          skill: strength,
          thing: Iron railings,
          pass: [{text: "{actor} {hooks|hook} a knee through the bars, and {brings|bring} {who} up the wall by the hair and collar.", veiled: "{actor} {reaches|reach} down and {drags|drag} {who} up to the pavement."}],
          fail: [{text: "{actor} {touches|touch} fingers, twice, as they go round.", veiled: "{actor} can touch {who.s} fingers, and no more."}],
        }
      - {
          id: window,
          label: Break the basement window,
          skill: dexterity,
          price: Somebody’s home will take the water.,
          pass:
            [
              {
                when: actor != who,
                text: "{actor} {finds|find} a brick, and the pane. The pit empties into a stranger’s sitting room, and leaves {who} on the sill.",
                veiled: "{actor} {breaks|break} the pane, and that saves {who}.",
              },
              {
                when: actor == who,
                text: "{actor} {finds|find} a brick, and the pane. The pit empties into a stranger’s sitting room, and leaves {who.them} on the sill.",
                veiled: "{actor} {breaks|break} the pane, and {ends|end} up safe on the sill.",
              },
            ],
          fail: [{text: "{actor.s} brick hits the bars in front of the glass.", veiled: "There are bars between {actor} and the glass."}],
        }
      - {
          id: ride,
          label: Let it lift you and grab at the top,
          for: self,
          skill: speed,
          pass: [{text: "{who} {takes|take} one breath, {rises|rise} with the rubbish, and {catches|catch} a railing.", veiled: "{who} {waits|wait} for the moment, and {seizes|seize} a railing."}],
          fail: [{text: "The fall of water holds {who} down in the corner.", veiled: "{who} cannot get out of the corner."}],
        }
    injury: grit in the eyes
    score: vision
    wound: "The door bursts at last, and {who} {is|are} washed along a hallway, face down in the silt."
    death: "It fills to the level of the pavement, and goes smooth. It is noon before the water is turned off and {who} can be reached."

  - id: f-market
    at: attempt
    stage: beginning
    place: The street market
    called: the market
    picture: street dusk rain
    kind: impact
    concept: One stall has stood empty since that day.
    harmless: [Orange box, Sack of onions, Roll of false grass]
    glimpses: [a slatted cradle from Spain, a red net full of small heads, a lawn under somebody’s arm]
    text: "The fruit seller had a ticket for {disaster}, and {who} {wants|want} to leave something on his pitch. The market is packing up in the rain. His awning sags over his scales, some boxes, onions and a roll of false grass. Uphill, a loaded barrow waits to be put away. The street ends at a chain, slung between two iron posts."
  - id: f-market-1
    at: beat
    of: f-market
    beat: 1
    thing: Awning
    glimpse: a striped belly, nearly due
    sense: vision
    start: Every awning in the street is dripping, except one.
    text: "Nobody has tipped the water off his awning since he died. There is a bathful up there, and the steel crossbar has bent under it like a bow. The clip at one end is opening. {who} {is|are} just beneath, tying a card to the frame."
    choices:
      - {
          id: out,
          label: "Pull {who} out from under",
          for: helper,
          skill: speed,
          pass: "{actor} {pulls|pull}. The bar whips through the card, and the water comes down after it.",
          fail: "{actor} {pulls|pull}, and the string is round a finger.",
        }
      - {
          id: lift,
          label: Climb on a box and tip the water off,
          skill: strength,
          thing: Orange box,
          price: It will all go up the street.,
          pass: "{actor} {heaves|heave} with both hands, and it goes over the uphill side in one lump.",
          fail: "The box is made for oranges, and {actor} {goes|go} through it.",
        }
      - {
          id: trestle,
          label: Drop under the trestle,
          for: self,
          skill: dexterity,
          pass: "The bar splits the boards above {who}. His flask is still down there.",
          fail: "{who} {stays|stay} to finish the bow.",
        }
    injury: broken nose
    score: smell
    wound: "The end of the bar comes round into {who.s} face."
    death: "It catches {who} on the temple. The water follows, and washes the ink off the card."
  - id: f-market-2
    at: beat
    of: f-market
    beat: 2
    thing: Loaded barrow
    glimpse: a green cart going home alone
    text:
      - {
          when: way == "lift" and not failed,
          text: "The water that was tipped uphill has floated the wedge out from under the barrow.",
        }
      - {
          when: way != "lift" or failed,
          text: "The stall collapses, and its guy rope plucks the wedge from under the barrow.",
        }
      - "It has iron wheels, and half a ton of potatoes on it. It comes down between the stalls with its handles out in front, and {who} {is|are} in the gap."
    choices:
      - {
          id: handle,
          label: "Catch a handle and turn it from {who}",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {runs|run} beside it, leaning, and it misses by the width of a hand.",
          fail: "It swerves from {who}, and the other handle comes round at {actor}.",
        }
      - {
          id: onions,
          label: Sling the onions under a wheel,
          skill: speed,
          thing: Sack of onions,
          price: That will turn it but not stop it.,
          pass: "{actor} {slings|sling} them. It lurches, takes the legs off a stall, and goes on down the hill.",
          fail: "It goes through {actor.s} onions without a bump.",
        }
      - {
          id: stall,
          label: Roll across the nearest stall,
          for: self,
          skill: dexterity,
          pass: "{who} {goes|go} over it, and {lands|land} in the gutter among the cabbage leaves.",
          fail: "{who} {treads|tread} on a plum.",
        }
    injury: cracked hip
    score: speed
    wound: "The hub catches {who} on the hip, and spins {who.them} into the boxes."
    death: "It takes {who} along with it for twenty yards. Potatoes go on rolling down the street for some time."
  - id: f-market-3
    at: beat
    of: f-market
    beat: 3
    text: "At the bottom the barrow runs into the chain, and the chain holds. It is one of the posts that gives, rising out of the pavement like a tooth. It swings out on the end of the chain, knee high and climbing, in a circle that has {who} on its edge."
    choices:
      - {
          id: inside,
          label: "Drag {who} out of the circle",
          for: helper,
          skill: speed,
          pass: "{actor} {drags|drag}. It goes by with a low note, and winds itself up round the other post.",
          fail: "{actor} {judges|judge} the circle well, and then a kink comes out of the chain.",
        }
      - {
          id: grass,
          label: Throw the false grass over the chain,
          skill: strength,
          thing: Roll of false grass,
          price: It will end up in somebody’s window.,
          pass: "{actor} {hurls|hurl} it. The chain fouls and snaps, and the post goes in at the chemist’s window.",
          fail: "It unrolls in the air, and {actor} {has|have} only hidden what is coming.",
        }
      - {
          id: flat,
          label: Lie flat on the cobbles,
          for: self,
          skill: dexterity,
          pass: "{who} {feels|feel} it pluck at the back of {who.their} coat.",
          fail: "{who} {is|are} on hands and knees, which is just the height.",
        }
    injury: shattered elbow
    score: strength
    wound: "It meets {who.s} elbow, and hardly notices."
    death: "It sounds like a mallet on a stake. All down the street the traders stop folding, and one comes over with a clean tarpaulin for {who}."

  - id: f-back-lane
    at: attempt
    only: present > 2
    stage: beginning
    place: The back lane
    called: the back lane
    setting: private
    picture: street night storm
    kind: current
    concept: A short cut, to avoid the reporters at the front.
    harmless: [Wooden pallet, Plastic crate, Yard broom]
    glimpses: [a raft with gaps in it, a blue cage for milk, a hedgehog up a pole]
    text: "There are reporters at the front, so {who} {leads|lead} everyone out by the back lane. It is cobbled, and runs with rain. A pallet, a crate and a broom lean by the bins. A tin roof is flapping on somebody’s outhouse, and at the far end a wooden pole, held up by one wire stay, carries the supply for the street."
  - id: f-back-lane-1
    at: beat
    of: f-back-lane
    beat: 1
    thing: Tin roof
    glimpse: a rusty wing trying itself
    sense: hearing
    start: Nails are dropping on the cobbles, one to each gust.
    text: "The last nail goes. Eight feet of corrugated iron rises off the outhouse, hangs, and drops into the lane, where the wind is funnelled. It comes along flat, at the height of a collar. {who} {is|are} holding an umbrella, and can see only feet."
    choices:
      - {
          id: trip,
          label: "Kick {who.s} legs away",
          for: helper,
          skill: speed,
          pass: "{actor} {kicks|kick}, and {who} {lands|land} in the wet, holding a handle with no umbrella on it.",
          fail: "{actor} {kicks|kick}, and {who} {keeps|keep} upright with some difficulty.",
        }
      - {
          id: pallet,
          label: Stand the pallet up in its way,
          skill: strength,
          thing: Wooden pallet,
          price: The pallet will be firewood.,
          pass: "{actor} {gets|get} it up. The iron goes through five slats, and cartwheels away over the sixth.",
          fail: "It is slimy, and slides down through {actor.s} arms.",
        }
      - {
          id: gate,
          label: Fall through the nearest gate,
          for: self,
          skill: dexterity,
          pass: "{who} {finds|find} the latch of a gate first time, and {falls|fall} through.",
          fail: "{who} {tries|try} the one gate in the lane that is bolted.",
        }
    harm: [gore]
    injury: laid-open cheek
    score: smell
    wound: "A corner goes across {who.s} face, and the rain is suddenly warm."
    death: "The umbrella blows on down the lane. {who} {takes|take} one more step after it."
    swapped: "It goes by {who} with a noise like a sheet being shaken. The umbrella blows on down the lane."
  - id: f-back-lane-2
    at: beat
    of: f-back-lane
    beat: 2
    thing: Wire stay
    glimpse: one harp string, tuned too high
    text: "The iron fetches up against the stay, and the wind works it back and forth like a saw. The strands part one at a time, each on a higher note. It is anchored in the cobbles beside {who}, and there is a ton of pull in it."
    choices:
      - {
          id: sheet,
          label: "Drag the iron off while {who} {gets|get} clear",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {holds|hold} it off the last strand until {who} {is|are} out of its reach, and then {actor: lets|let} go and {actor: runs|run}.",
          fail: "{who} {is|are} clear. {actor} {is|are} leaning right over it when it goes.",
        }
      - {
          id: broom,
          label: Poke the anchor pin out with the broom,
          skill: dexterity,
          thing: Yard broom,
          price: Nothing will be holding the pole.,
          pass: "{actor} {knocks|knock} it out, and the whole stay leaps harmlessly straight up.",
          fail: "{actor} {jabs|jab}, and the pin has rusted in.",
        }
      - {
          id: bins,
          label: Get down between the bins,
          for: self,
          skill: speed,
          pass: "It takes the lids off both, above {who.s} head.",
          fail: "{who} {runs|run}, and it has a longer reach than it looked.",
        }
    harm: [gore]
    injury: whipped eye
    score: vision
    wound: "The frayed end flicks {who} across the eyes."
    death: "There is a crack, and a line appears across the wall on either side of {who}."
  - id: f-back-lane-3
    at: beat
    of: f-back-lane
    beat: 3
    text: "Without its stay the pole leans, and lays its cables down along the lane. They do not spark. They lie in the wet, and a little steam comes off them. {who} {feels|feel} a prickling in both legs, worse the further apart they are, and {is|are} about to run."
    choices:
      - {
          id: wall,
          label: "Lift {who} straight up on to the wall",
          for: helper,
          skill: strength,
          pass: "{actor} {lies|lie} along the coping and {gets|get} both of those feet off the ground together.",
          fail: "{actor} {lifts|lift}, and one toe trails.",
        }
      - {
          id: crate,
          label: Skid the plastic crate over to stand on,
          skill: speed,
          thing: Plastic crate,
          price: It will be an hour before the power is off.,
          pass:
            [
              {
                when: actor != who,
                text: "{actor} {places|place} it exactly. {who} {stands|stand} on it for an hour in the rain, until the street goes dark.",
              },
              {
                when: actor == who,
                text: "{actor} {places|place} it exactly. {who.they} {stands|stand} on it for an hour in the rain, until the street goes dark.",
              },
            ],
          fail: "{actor} {skids|skid} it, and it stops one long stride away.",
        }
      - {
          id: shuffle,
          label: Shuffle out with your feet together,
          for: self,
          skill: dexterity,
          pass: "{who} {covers|cover} ten yards an inch at a time, and the prickling fades.",
          fail: "{who} {shuffles|shuffle} into a missing cobble, and {puts|put} out a foot.",
        }
    injury: damaged nerves
    score: dexterity
    wound: "It goes up one leg and down the other, and throws {who} into the bins."
    death: "{who} {drops|drop} in mid-stride. Nobody can go near until morning, and the reporters have come round to the back."

  - id: f-lock-up
    at: attempt
    stage: beginning
    place: The lock-up
    called: the lock-up
    setting: private
    picture: workshop dusk rain
    kind: crushing
    concept: Somewhere to keep what people have left at the railings.
    harmless: [Toolbox, Stack of chairs, Snow shovel]
    glimpses: [a red house with a handle on its roof, six laps sitting on each other, a wide flat tongue]
    text: "The cards and soft toys left for the dead are getting wet, and {who} {has|have} borrowed a garage to keep them in. {they} carry the boxes down between a stack of chairs and a tall steel rack. A toolbox and a shovel lie by the entrance. Overhead, the door rests on one enormous spring."
  - id: f-lock-up-1
    at: beat
    of: f-lock-up
    beat: 1
    thing: Steel rack
    glimpse: a grey ladder for tins, curtseying
    sense: vision
    start: A marble is rolling along the top shelf, which ought to be level.
    text: "One foot of the rack has rusted to lace, and the last box was one too many. It begins to kneel. The top shelf is where the owner keeps his spare paving slabs, and {who} {is|are} underneath, reading one of the cards."
    choices:
      - {
          id: hood,
          label: "Yank {who} back by the collar",
          for: helper,
          skill: speed,
          price: The boxes will be under it.,
          pass: "{actor} {yanks|yank}. The slabs come down on the boxes, and something in one of them plays a lullaby.",
          fail: "{actor} {has|have} an armful of flowers, and {looks|look} for somewhere to put them.",
        }
      - {
          id: chairs,
          label: Shove the chairs in to prop it,
          skill: strength,
          thing: Stack of chairs,
          pass: "{actor} {shoves|shove}. The rack twists on them, and throws its load at the doorpost.",
          fail: "{actor} {shoves|shove}, and only the top chair goes.",
        }
      - {
          id: shelf,
          label: Roll into the bottom shelf,
          for: self,
          skill: dexterity,
          pass: "It all goes over the top of {who}.",
          fail: "The bottom shelf is full of paint, as {who} {finds|find}.",
        }
    injury: broken wrist
    score: dexterity
    wound: "{who} {puts|put} up a hand, and it turns one slab aside."
    death: "The slabs land on {who} in the order that they were stacked. The card says *Why these?*"
    swapped: "The slabs land on {who} in the order that they were stacked."
  - id: f-lock-up-2
    at: beat
    of: f-lock-up
    beat: 2
    thing: Door spring
    glimpse: a black curl wound too tight
    text: "The rack’s corner has struck the bracket that holds the spring. Two of its three bolts are on the floor. The spring was wound thirty turns by a man with two iron bars, and the winding cone is pointing down at {who}."
    choices:
      - {
          id: floor,
          label: "Bear {who} to the floor",
          for: helper,
          skill: speed,
          odds: hard,
          risk: actor,
          pass: "{actor} {lands|land} on top, and the cone goes through the back wall.",
          fail: "{who} {goes|go} down. {actor} {is|are} still on the way.",
        }
      - {
          id: driver,
          label: Jam a screwdriver through the bracket,
          skill: dexterity,
          thing: Toolbox,
          price: The spring will unwind instead.,
          pass: [{text: "{actor} {stabs|stab} it through the bolt hole. The bracket holds, and the spring screams itself slack.", veiled: "{actor} {pins|pin} the bracket with the screwdriver, and the spring runs down harmlessly."}],
          fail: "{actor} {opens|open} the toolbox, and it is all sandpaper.",
        }
      - {
          id: blade,
          label: Put the shovel in front of your head,
          for: self,
          skill: strength,
          thing: Snow shovel,
          pass: "The blade wraps itself round {who.s} knuckles, and nothing comes through.",
          fail: "{who} {lifts|lift} it, and the handle catches in the chairs.",
        }
    injury: broken jaw
    score: smell
    wound: "It goes off like a shot, and {who.s} teeth no longer meet."
    death: "Dust jumps from every wall. It takes a moment to notice that {who} {has|have} been hit at all."
  - id: f-lock-up-3
    at: beat
    of: f-lock-up
    beat: 3
    text: "The spring was all that made the door light. It is oak and steel, three hundredweight, and it has begun to roll forward on its runners. {who} {has|have} made for the daylight, and slipped on wet cellophane, and {is|are} lying across the sill."
    choices:
      - {
          id: drag,
          label: "Drag {who} out by the arms",
          for: helper,
          skill: strength,
          pass: "{actor} {drags|drag}. The door takes the heel off a shoe, and the puddles jump all down the row.",
          fail: "{actor} {drags|drag}, and {actor.their} own feet go.",
        }
      - {
          id: box,
          label: Kick the toolbox on to the sill,
          skill: speed,
          thing: Toolbox,
          pass: "{actor} {kicks|kick} it under. It bursts, spraying spanners, and holds the door a foot off the ground.",
          fail: "{actor} {kicks|kick}, and it is too full of spanners to slide.",
        }
      - {
          id: curl,
          label: Roll back inside,
          for: self,
          skill: dexterity,
          price: You will be shut in until someone comes.,
          tags: [confinement],
          pass: [{text: "{who} {rolls|roll}, and {spends|spend} two hours in the dark with the toys before it can be lifted.", veiled: "{who} {rolls|roll} clear of the door, and help comes in the end."}],
          fail: [{text: "{who} {starts|start} to go in, and then to go out.", veiled: "{who} cannot decide which way to go."}],
        }
    injury: crushed thigh
    score: speed
    wound: "It comes down on {who.s} leg, and bounces off it."
    death: "The whole row of doors booms. From outside, {who} {seems|seem} only to be looking for something underneath."
