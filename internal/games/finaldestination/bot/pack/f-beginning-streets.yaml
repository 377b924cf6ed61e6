scenes:
  - id: f-burst-main
    at: attempt
    stage: beginning
    place: The burst main
    called: the street where the main burst
    picture: street dawn clear
    kind: water
    tags: [drowning]
    concept: It has not rained for a week, and the gutter is running.
    harmless: [Road barrier, Wheelie bin, Iron railings]
    glimpses: [a red and white hurdle, a fat sentry with a flat cap, a row of black spears]
    text: "{they} have sat up all night, and {who} {is|are} walking everyone down the hill to find breakfast. It has not rained, but the gutter is running. A barrier stands round an iron cover in the road. There are bins out along the railings, and a high garden wall with a damp patch on it."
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
      - {id: arm, label: "Swing {who} back on to the kerb", for: helper, skill: strength, pass: "{actor} {swings|swing}. The cover goes up past the bedroom windows.", fail: "{actor} {pulls|pull} one way, and {who} {is|are} already going the other."}
      - {id: barrier, label: Use the barrier to lever clear, skill: dexterity, thing: Road barrier, price: Nothing will be left to mark the hole., pass: "{actor} {gets|get} it braced in time. The cover misses {who}, and carries the barrier off over the gardens.", fail: "It is hollow plastic, and folds in {actor.s} hands."}
      - {id: on, label: Keep going and do not stop, for: self, skill: speed, pass: "{who} {is|are} two strides beyond it when it blows.", fail: "{who} {looks|look} down to see what is tickling."}
    injury: shattered shin
    score: speed
    wound: "The rim catches {who.s} shin on its way up."
    death: "It lifts {who} as high as the gutters. The two of them come down separately."
  - id: f-burst-main-2
    at: beat
    of: f-burst-main
    beat: 2
    thing: Garden wall
    glimpse: a red cliff with a belly
    text: "The water comes down on the garden wall like a pillar falling. There are ten feet of soil behind that wall, and it is turning to soup. The bricks bulge, and spit out their mortar, course by course, along the stretch where {who} {is|are} sheltering."
    choices:
      - {id: fetch, label: "Run in and fetch {who} out", for: helper, skill: speed, odds: hard, risk: actor, pass: "{actor} {goes|go} in bent double, and {they} come out with bricks bouncing at {their} heels.", fail: "{actor} {throws|throw} {who} clear, and {slips|slip} doing it."}
      - {id: bin, label: Jam a wheelie bin against the bulge, skill: strength, thing: Wheelie bin, price: The rubble will dam the gutter., pass: "{actor} {rams|ram} it home. It buys three seconds, and then the whole heap slides across the gutter.", fail: "The bin is empty, and skates out of {actor.s} grip."}
      - {id: pier, label: Press yourself against the gatepost, for: self, skill: dexterity, pass: "The wall goes out on both sides of {who}, and the gatepost stands.", fail: "{who} cannot see for spray, and {chooses|choose} a drainpipe."}
    injury: crushed hand
    score: dexterity
    wound: "{who} {is|are} dug out quickly, all but one hand, which is under the coping."
    death: "The wall lies down over {who}, and the garden follows it, with a bird table still upright on top."
  - id: f-burst-main-3
    at: beat
    of: f-burst-main
    beat: 3
    tags: [drowning]
    text: "The rubble turns the whole torrent across the pavement and down the steps of a basement flat. It takes {who.s} legs with it. At the bottom is a brick pit, eight feet deep, with a locked door. It is filling like a sink, and the steps are a waterfall."
    choices:
      - {id: reach, label: "Hang from the railings and reach {who}", for: helper, skill: strength, thing: Iron railings, pass: "{actor} {hooks|hook} a knee through the bars, and {brings|bring} {who} up the wall by the hair and collar.", fail: "{actor} {touches|touch} fingers, twice, as they go round."}
      - {id: window, label: Break the basement window, skill: dexterity, price: Somebody’s home will take the water., pass: "{actor} {finds|find} a brick, and the pane. The pit empties into a stranger’s sitting room, and leaves {who} on the sill.", fail: "{actor.s} brick hits the bars in front of the glass."}
      - {id: ride, label: Let it lift you and grab at the top, for: self, skill: speed, pass: "{who} {takes|take} one breath, {rises|rise} with the rubbish, and {catches|catch} a railing.", fail: "The fall of water holds {who} down in the corner."}
    injury: grit in the eyes
    score: vision
    wound: "The door bursts at last, and {who} {is|are} washed along a hallway, face down in the silt."
    death: "It fills to the level of the pavement, and goes smooth. It is noon before the water is turned off and {who} can be reached."

  - id: f-scaffold
    at: attempt
    stage: beginning
    place: The scaffolded terrace
    called: the terrace
    picture: street day storm
    kind: impact
    concept: The roofers have gone in out of the wind.
    harmless: [Skip, Old mattress, Sheet of plywood]
    glimpses: [a yellow ship aground, a striped slab of sleep, a blank page as tall as a door]
    text: "{who} {is|are} taking the others from door to door with a card for the families. Half the terrace is under scaffolding, and the roofers have gone in out of the wind. A bucket hangs from a pulley. A rubble chute sways over a skip, where someone has dumped a mattress and a sheet of plywood."
  - id: f-scaffold-1
    at: beat
    of: f-scaffold
    beat: 1
    thing: Pulley bucket
    glimpse: a black bell with no tongue
    sense: vision
    start: A knot on the lowest pole is getting smaller.
    text: "The bucket has been left at the top, full of wet mortar, and the wind has worried its hitch undone. The pulley begins to whirr. {who} {has|have} just rung at number nine, and {is|are} waiting on the step."
    choices:
      - {id: step, label: "Barge {who} off the step", for: helper, skill: speed, pass: "{actor} {barges|barge}. The step cracks from side to side.", fail: "The gate opens outwards, and {actor} {is|are} pushing it."}
      - {id: rope, label: Grab the running rope, skill: strength, price: It will wrench the whole scaffold., pass: "{actor} {is|are} lifted on to tiptoe. The bucket stops a foot short, and every pole in the street rings.", fail: "It runs through {actor.s} hands, and the knot at the end jerks the whole scaffold."}
      - {id: porch, label: Press into the doorway, for: self, skill: dexterity, pass: "It brushes {who.s} back, and fills both shoes with mortar.", fail: "{who} {steps|step} back to see whether anyone is at the window."}
    injury: broken shoulder
    score: strength
    wound: "It lands on {who.s} shoulder, and the card blows away down the street."
    death: "The door of number nine opens, and the woman there looks out at the level where {who.s} face was."
  - id: f-scaffold-2
    at: beat
    of: f-scaffold
    beat: 2
    thing: Rubble chute
    glimpse: a yellow throat, swallowing
    text: "The jolt has tipped a stack of slates into the top of the chute, and snapped the chain at the bottom. Its mouth swings out of the skip and along the pavement, and stops, facing {who}. The noise inside is on its way down."
    choices:
      - {id: hug, label: "Wrestle its mouth away from {who}", for: helper, skill: strength, odds: hard, risk: actor, pass: "{actor} {gets|get} both arms round it, and it empties itself at the scaffold’s feet.", fail: "It bucks away from {who}, and round into {actor.s} chest."}
      - {id: mattress, label: Stop its mouth with the mattress, skill: speed, thing: Old mattress, price: The scaffold will take all that weight., pass: "{actor} {flops|flop} it across. Corners of slate prick through, and the choked chute drags on the poles above.", fail: "It is heavy with rain, and {actor} {has|have} it only half out of the skip."}
      - {id: skip, label: Roll in behind the skip, for: self, skill: dexterity, thing: Skip, pass: "{who} {lies|lie} listening to them shatter on the steel.", fail: "{who} {goes|go} left, and the wind takes the chute left."}
    harm: [gore]
    injury: cut legs
    score: speed
    wound: "They come out flat and spinning, at the height of {who.s} shins."
    death: "It lasts about four seconds. {who} {is|are} standing for the first two."
  - id: f-scaffold-3
    at: beat
    of: f-scaffold
    beat: 3
    text: "The top deck dips at one end. There is a bundle of spare poles on it, each twenty feet long, and they slide off endways, one after another. The first goes into the tarmac and stays standing. The second is nearer. {who} {has|have} run out into the middle of the road, where they are landing."
    choices:
      - {id: in, label: "Pull {who} back in under the scaffold", for: helper, skill: speed, price: You must cross where they are falling., pass: "{actor} {goes|go} out between two, and {comes|come} back with {who} between two more.", fail: "{actor} {starts|start} out, and one comes down across the way."}
      - {id: ply, label: Slant the plywood to turn them, skill: strength, thing: Sheet of plywood, pass: "{actor} {holds|hold} it like a roof. A pole skids off it, and goes ringing down the hill.", fail: "The wind has the sheet out of {actor.s} hands."}
      - {id: look, label: Look up and step between them, for: self, skill: dexterity, pass: "When it stops, {who} {is|are} standing in a small steel wood.", fail: "End on, a pole is only a dot, and {who} {has|have} rain in both eyes."}
    injury: fractured skull
    score: hearing
    wound: "One bounces, and its far end comes round behind {who.s} ear."
    death: "Eleven of them ring when they land. The one that meets {who} does not."

  - id: f-back-lane
    at: attempt
    stage: beginning
    place: The back lane
    called: the back lane
    picture: street night storm
    kind: current
    concept: A short cut, to avoid the reporters at the front.
    harmless: [Wooden pallet, Plastic crate, Yard broom]
    glimpses: [a raft with gaps in it, a blue cage for milk, a moustache on a stick]
    text: "There are reporters at the front, so {who} {leads|lead} everyone out by the back lane. It is cobbled, and runs with rain. A pallet, a crate and a broom lean by the bins. A tin roof is flapping on somebody’s outhouse, and at the far end a wooden pole, held up by one wire stay, carries the supply for the street."
  - id: f-back-lane-1
    at: beat
    of: f-back-lane
    beat: 1
    thing: Tin roof
    glimpse: a rusty wing trying itself
    sense: hearing
    start: Nails are dropping on the cobbles, one to each gust.
    text: "The last nail goes. Eight feet of corrugated iron rises off the outhouse, hangs, and drops into the lane, where the wind is funnelled. It comes along flat, at the height of the walls’ shoulders. {who} {is|are} holding an umbrella, and can see only feet."
    choices:
      - {id: trip, label: "Kick {who.s} legs away", for: helper, skill: speed, pass: "{actor} {kicks|kick}, and {who} {lands|land} in the wet, holding a handle with no umbrella on it.", fail: "{actor} {kicks|kick}, and {who} {keeps|keep} upright with some difficulty."}
      - {id: pallet, label: Stand the pallet up in its way, skill: strength, thing: Wooden pallet, price: The pallet will be firewood., pass: "{actor} {gets|get} it up. The iron goes through five slats, and cartwheels away over the sixth.", fail: "It is slimy, and slides down through {actor.s} arms."}
      - {id: gate, label: Fall through the nearest gate, for: self, skill: dexterity, pass: "{who} {finds|find} the latch first time.", fail: "{who} {tries|try} the one gate in the lane that is bolted."}
    harm: [gore]
    injury: laid-open cheek
    score: smell
    wound: "A corner goes across {who.s} face, and the rain is suddenly warm."
    death: "The umbrella blows on down the lane. {who} {takes|take} one more step after it."
  - id: f-back-lane-2
    at: beat
    of: f-back-lane
    beat: 2
    thing: Wire stay
    glimpse: one harp string, tuned too high
    text: "The iron fetches up against the stay, and the wind works it back and forth like a saw. The strands part one at a time, each on a higher note. It is anchored in the cobbles beside {who}, and there is a ton of pull in it."
    choices:
      - {id: sheet, label: "Drag the iron off while {who} gets clear", for: helper, skill: strength, odds: hard, risk: actor, pass: "{actor} {holds|hold} it off the last strand until the lane is clear, and then {lets|let} go and {runs|run}.", fail: "{who} {is|are} clear. {actor} {is|are} leaning right over it when it goes."}
      - {id: broom, label: Poke the anchor pin out with the broom, skill: dexterity, thing: Yard broom, price: Nothing will be holding the pole., pass: "{actor} {knocks|knock} it out, and the whole stay leaps harmlessly straight up.", fail: "{actor} {jabs|jab}, and the head comes off the broom."}
      - {id: bins, label: Get down between the bins, for: self, skill: speed, pass: "It takes the lids off both, above {who.s} head.", fail: "{who} {runs|run}, and it has a longer reach than it looked."}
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
      - {id: wall, label: "Lift {who} straight up on to the wall", for: helper, skill: strength, pass: "{actor} {lies|lie} along the coping and {gets|get} both of those feet off the ground together.", fail: "{actor} {lifts|lift}, and one toe trails."}
      - {id: crate, label: Skid the plastic crate over to stand on, skill: speed, thing: Plastic crate, price: It will be an hour before the power is off., pass: "{actor} {places|place} it exactly. {who} {stands|stand} on it for an hour in the rain, until the street goes dark.", fail: "{actor} {skids|skid} it, and it stops one long stride away."}
      - {id: shuffle, label: Shuffle out with your feet together, for: self, skill: dexterity, pass: "{who} {covers|cover} ten yards an inch at a time, and the prickling fades.", fail: "{who} {shuffles|shuffle} into a missing cobble, and {puts|put} out a foot."}
    injury: damaged nerves
    score: dexterity
    wound: "It goes up one leg and down the other, and throws {who} into the bins."
    death: "{who} {drops|drop} in mid-stride. Nobody can go near until morning, and the reporters have come round to the back."

  - id: f-lock-up
    at: attempt
    stage: beginning
    place: The lock-up
    called: the lock-up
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
      - {id: hood, label: "Yank {who} back by the collar", for: helper, skill: speed, price: The boxes will be under it., pass: "{actor} {yanks|yank}. The slabs come down on the boxes, and something in one of them plays a lullaby.", fail: "{actor} {has|have} an armful of flowers, and {looks|look} for somewhere to put them."}
      - {id: chairs, label: Shove the chairs in to prop it, skill: strength, thing: Stack of chairs, pass: "{actor} {shoves|shove}. The rack twists on them, and throws its load at the doorpost.", fail: "{actor} {shoves|shove}, and only the top chair goes."}
      - {id: shelf, label: Roll into the bottom shelf, for: self, skill: dexterity, pass: "It all goes over the top of {who}.", fail: "The bottom shelf is full of paint, as {who} {finds|find}."}
    injury: broken wrist
    score: dexterity
    wound: "{who} {puts|put} up a hand, and it turns one slab aside."
    death: "They land on {who} in the order that they were stacked. The card says *Taken too soon*, from nobody who knew them."
  - id: f-lock-up-2
    at: beat
    of: f-lock-up
    beat: 2
    thing: Door spring
    glimpse: a black curl wound too tight
    text: "The rack’s corner has struck the bracket that holds the spring. Two of its three bolts are on the floor. The spring was wound thirty turns by a man with two iron bars, and the winding cone is pointing down at {who}."
    choices:
      - {id: floor, label: "Bear {who} to the floor", for: helper, skill: speed, odds: hard, risk: actor, pass: "{actor} {lands|land} on top, and the cone goes through the back wall.", fail: "{who} {goes|go} down. {actor} {is|are} still on the way."}
      - {id: driver, label: Jam a screwdriver through the bracket, skill: dexterity, thing: Toolbox, price: The spring will unwind instead., pass: "{actor} {stabs|stab} it through the bolt hole. The bracket holds, and the spring screams itself slack.", fail: "{actor} {opens|open} the toolbox, and it is all sandpaper."}
      - {id: blade, label: Put the shovel in front of your head, for: self, skill: strength, thing: Snow shovel, pass: "The blade wraps itself round {who.s} knuckles, and nothing comes through.", fail: "{who} {lifts|lift} it, and the handle catches in the chairs."}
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
      - {id: drag, label: "Drag {who} out by the arms", for: helper, skill: strength, pass: "{actor} {drags|drag}. The door takes the heel off a shoe, and the puddles jump all down the row.", fail: "{actor} {drags|drag}, and {actor.their} own feet go."}
      - {id: box, label: Kick the toolbox on to the sill, skill: speed, thing: Toolbox, pass: "{actor} {kicks|kick} it under. It is crushed to half its height, and that half is enough.", fail: "{actor} {kicks|kick} it right across the sill and out the other side."}
      - {id: curl, label: Roll back inside, for: self, skill: dexterity, price: You will be shut in until someone comes., pass: "{who} {rolls|roll}, and {spends|spend} two hours in the dark with the toys before it can be lifted.", fail: "{who} {starts|start} to go in, and then to go out."}
    injury: crushed thigh
    score: speed
    wound: "It comes down on {who.s} leg, and it takes three neighbours to lift it."
    death: "It closes almost all the way. From outside, {who} {seems|seem} only to be looking for something underneath."
