scenes:
  - id: h-maze
    at: attempt
    sets: [in_summer]
    only: not in_winter
    stage: crescendo
    place: The hedge maze
    called: the hedge maze
    setting: private
    picture: garden dusk clear
    kind: fire
    tags: [fire]
    concept: "I have never needed to travel in a straight line."
    text: "An old book says that what follows you can only go straight, and that this is what mazes were for. {who} {has|have} the plan of this one. {they} reach the middle at closing time, in a dry wind. The gardeners have left a roller, a clipping tower, a weed burner, a water butt and some sacks by the statue."
    veiled: "An old book says that what follows can only go straight, so {who} {leads|lead} the way to the middle of a hedge maze at closing time."
    harmless: [Water butt, Sacks, Statue]
    glimpses: [a barrel with the sky in it, empty brown shirts, a pale lady pointing]
  - id: h-maze-1
    at: beat
    of: h-maze
    beat: 1
    tags: [fire]
    thing: "Roller"
    glimpse: "an iron drum beating itself"
    sense: "hearing"
    start: "Gravel is being crushed somewhere, slowly, with no footsteps."
    text: "The roller has been left on the mound with its handle up. The handle drops. It comes down into an alley exactly as wide as itself, and {who} {is|are} in that alley, with a dead end behind."
    veiled: "The garden roller is coming down a blind alley, and {who} {is|are} at the end of it."
    choices:
      - id: through
        label: "Pull {who} through the hedge"
        for: helper
        skill: strength
        pass: [{text: "{actor} {reaches|reach} in to the shoulders, and {who} {comes|come} out backwards, full of twigs.", veiled: "{actor} {pulls|pull} {who} through the hedge, twigs and all."}]
        fail: [{text: "There is an iron fence inside the hedge.", veiled: "{actor} {meets|meet} iron railings inside the hedge."}]
      - id: sacks
        label: "Fling the sacks under one side"
        skill: dexterity
        thing: Sacks
        price: "It will veer into the next alley."
        pass: [{text: "{actor} {lands|land} them well. The roller climbs, turns, and tears off through the yew.", veiled: "{actor.s} sacks turn the roller off through the yew."}]
        fail: [{text: "It irons them.", veiled: "The roller goes straight over {actor.s} sacks."}]
      - id: vault
        label: "Run at it, and vault"
        for: self
        skill: speed
        pass: [{text: "{who} {gets|get} one foot on the frame and {goes|go} over.", veiled: "{who} {clears|clear} the roller in one leap."}]
        fail: [{text: "The handle swings up as {who} {jumps|jump}.", veiled: "The handle spoils {who.s} leap."}]
    injury: crushed foot
    score: speed
    wound: "It stops against the hedge, on {who.s} foot."
    death: "{who} {reaches|reach} the dead end just before it does. The gravel behind it is beautifully level."
  - id: h-maze-2
    at: beat
    of: h-maze
    beat: 2
    tags: [fire]
    thing: "Clipping tower"
    glimpse: "a ladder looking over a wall"
    text:
      - {
          when: way == "sacks" and not failed,
          text: "In the next alley the roller takes a leg from under the clipping tower.",
        }
      - {
          when: way != "sacks" or failed,
          text: "The roller’s handle has hooked a rope, and the rope is tied to the clipping tower.",
        }
      - "The tower leans in over the hedge, with its load of boards and shears beginning to slide. {who} can see it coming, and can go only left or right."
    veiled: "The clipping tower is toppling over the hedge, shears and all, towards {who}."
    choices:
      - id: call
        label: "Run in and turn {who} round"
        for: helper
        skill: speed
        odds: hard
        risk: actor
        pass: [{text: "{actor} {spins|spin} {who} by the elbow, and {they} are round the corner when it lands.", veiled: "{actor} {steers|steer} {who} round the corner before it lands."}]
        fail: [{text: "{actor} {sends|send} {who} the right way, and {actor: meets|meet} a hedge.", veiled: "{who} {goes|go} the right way, and {actor} the wrong one."}]
      - id: statue
        label: "Push the statue under it"
        skill: strength
        thing: Statue
        price: "Whatever is on top will fly off."
        pass: [{text: "{actor} {rocks|rock} her off her plinth. She takes the tower on her shoulder, and its load goes over the hedge.", veiled: "{actor} {topples|topple} the statue, and it catches the tower."}]
        fail: [{text: "She is pinned to her plinth.", veiled: "The statue will not rock for {actor}."}]
      - id: rungs
        label: "Stand where the rungs are widest"
        for: self
        skill: dexterity
        pass: [{text: "It falls round {who} like a frame round a picture.", veiled: "The tower lands all round {who}, and touches nothing."}]
        fail: [{text: "A board comes down ahead of it.", veiled: "{who} {allows|allow} for the rungs, but not for the boards."}]
    harm: [gore]
    injury: split scalp
    score: vision
    wound: "A pole catches {who} above the ear, and the hedges double."
    death: "{who} {turns|turn} left. The plan, which is found afterwards, shows that right was the way."
  - id: h-maze-3
    at: beat
    of: h-maze
    beat: 3
    tags: [fire]
    text:
      - {
          when: way == "statue" and not failed,
          text: "A can of petrol was on top, and it comes down beside the weed burner.",
        }
      - {
          when: way != "statue" or failed,
          text: "The fall has knocked over the weed burner, and its pilot is still lit.",
        }
      - "Old yew is dead inside, and goes up like paper. The fire does not keep to the paths. {who} {has|have} fled, and turned twice, and come to a green wall with smoke leaking out of it."
    veiled: "The maze is no longer safe to be in, and {who} {has|have} run into a dead end."
    choices:
      - id: voice
        label: "Find {who}, and lead the way out"
        for: helper
        skill: speed
        pass: [{text: "{actor} {keeps|keep} one hand on the left-hand hedge until it is too hot to touch, and there is the gate.", veiled: "{actor} {finds|find} {who}, and then the gate."}]
        fail: [{text: "{actor} {gets|get} within a yard of {who}, in the wrong alley.", veiled: "{actor} {ends|end} up one hedge away from {who}."}]
      - id: butt
        label: "Send the water butt through the hedge"
        skill: strength
        thing: Water butt
        price: "The way out will be over embers."
        pass:
          [
            {
              when: actor != who,
              text: "{actor} {puts|put} everything behind it. It bursts a black, hissing doorway, and {who} {walks|walk} through on melting soles.",
              veiled: "{actor} {rams|ram} a gap in the hedge, and {who} {walks|walk} out by it.",
            },
            {
              when: actor == who,
              text: "{actor} {puts|put} everything behind it. It bursts a black, hissing doorway, and {who.they} {walks|walk} through on melting soles.",
              veiled: "{actor} {rams|ram} a gap in the hedge, and {walks|walk} out by it.",
            },
          ]
        fail: [{text: "It tips too soon, and waters the gravel.", veiled: "{actor} {spills|spill} the butt before it gets there."}]
      - id: roots
        label: "Worm out under the roots"
        for: self
        skill: dexterity
        tags: [confinement]
        pass: [{text: "There is a fox’s run, with cold air in it. {who} {follows|follow} it under five hedges to the lawn.", veiled: "{who} {finds|find} a way through to the lawn."}]
        fail: [{text: "The gap lets through a head and one arm.", veiled: "That way is no good to {who}."}]
    injury: burnt hands
    score: dexterity
    wound: "{who} {tears|tear} a way out through the burning hedge, by hand."
    death: "From the house it shows as a pattern, drawn in orange, with one small figure still trying the turnings. It is {who}."

  - id: h-grain-barn
    at: attempt
    stage: crescendo
    place: The grain barn
    called: the grain barn
    setting: wild
    picture: countryside day clear
    kind: choking
    tags: [confinement]
    concept: "A year’s bread, and it behaves like water."
    text: "A farmer has lent {them} his barn, and asked no questions. {who} {has|have} been round it twice and unplugged everything. There is a stack of great straw bales, a long grain screw, and a bin of wheat sunk in the floor. A pallet, a shovel and a rope lie by the door. It smells like a good place."
    veiled: "A farmer has lent {them} his barn, and {who} {has|have} been round twice to be sure that it is safe."
    harmless: [Pallet, Shovel, Rope]
    glimpses: [a raft with gaps in it, a silver spoon for a giant, a plait cut off]
  - id: h-grain-barn-1
    at: beat
    of: h-grain-barn
    beat: 1
    tags: [confinement]
    thing: "Bales"
    glimpse: "gold bricks in a leaning wall"
    sense: "vision"
    start: "The strings of the bottom bale are snapping, one by one."
    text: "Each bale weighs as much as a cow, and they are stacked six high. The bottom one has got damp. It bulges, and the column bows out over {who}. {who.they} {has|have} found a patch of sun to sit in."
    veiled: "A stack of huge bales is leaning out over the spot where {who} {sits|sit}."
    choices:
      - id: haul
        label: "Haul {who} into the doorway"
        for: helper
        skill: speed
        pass: [{text: "{actor} {does|do} not stop to explain. The patch of sun is now on top of a bale.", veiled: "{actor} {has|have} {who} in the doorway when the bales land."}]
        fail: [{text: "Loose straw slides away under {actor.s} feet.", veiled: "{actor} {skids|skid} on the straw, short of {who}."}]
      - id: pallet
        label: "Stand the pallet against the stack"
        skill: strength
        thing: Pallet
        price: "They will topple to one side."
        pass: [{text: "{actor} {kicks|kick} it in at a slant. The column twists on it, and falls along the wall.", veiled: "{actor.s} pallet sends the stack along the wall."}]
        fail: [{text: "It folds up like a deckchair.", veiled: "{actor.s} pallet crumples at once."}]
      - id: inward
        label: "Press in against the foot of the stack"
        for: self
        skill: dexterity
        pass: [{text: "They go over {who.s} head and land beyond.", veiled: "{who} {keeps|keep} close in, and the bales go over."}]
        fail: [{text: "The second bale comes straight down.", veiled: "One bale does not clear {who}."}]
    injury: wrenched neck
    score: strength
    wound: "One bounces, and folds {who} up against the wall."
    death: "It makes very little noise. {who} can be heard for a time, and nobody can lift it."
  - id: h-grain-barn-2
    at: beat
    of: h-grain-barn
    holds: fast
    beat: 2
    tags: [confinement]
    thing: "Grain screw"
    glimpse: "a corkscrew as long as a room"
    text:
      - {
          when: way == "pallet" and not failed,
          text: "Along the wall is the lever of the grain screw, which runs off its own engine.",
        }
      - {
          when: way != "pallet" or failed,
          text: "A bale rolls against the lever of the grain screw, which runs off its own engine.",
        }
      - "It starts to turn in its trough. It picks up a length of baler twine, and the other end is tangled in {who.s} coat."
    veiled: "The grain screw has started, and is winding in some twine that is caught in {who.s} coat."
    choices:
      - id: bite
        label: "Get in close and snap the twine"
        for: helper
        skill: dexterity
        odds: hard
        risk: actor
        pass: [{text: "{actor} {saws|saw} it through on the lip of the trough, with a foot to spare.", veiled: "{actor} {parts|part} the twine before it can draw {who} in."}]
        fail: [{text: "It parts, and the short end whips round {actor.s} cuff.", veiled: "The twine lets go of {who}, and catches {actor}."}]
      - id: shovel
        label: "Jam the shovel in the screw"
        skill: strength
        thing: Shovel
        price: "Something lower down will give."
        pass: [{text: "{actor} {stands|stand} on the handle. The blade curls up, and the screw stops with a bang.", veiled: "{actor.s} shovel stops the screw dead."}]
        fail: [{text: "The shovel is drawn in, and comes out as kindling.", veiled: "The screw chews up {actor.s} shovel."}]
      - id: coat
        label: "Get out of the coat"
        for: self
        skill: dexterity
        pass: [{text: "{who} {sheds|shed} it, and {watches|watch} it go up the pipe with its arms waving.", veiled: "{who} {slips|slip} out of the coat, and it goes on alone."}]
        fail: [{text: "The zip sticks an inch from the bottom.", veiled: "{who.s} zip jams."}]
    harm: [gore]
    injury: broken fingers
    score: dexterity
    wound: "The engine stalls with {who.s} hand one turn in."
    death: "The screw labours, and then runs freely again. It has taken {who} off {who.their} feet as if by the arm."
  - id: h-grain-barn-3
    at: beat
    of: h-grain-barn
    holds: fast
    beat: 3
    tags: [confinement, drowning]
    text:
      - { when: way == "shovel" and not failed, text: "The bang has sheared the gate at the bottom of the bin." }
      - { when: way != "shovel" or failed, text: "The screw has been emptying the bin from below." }
      - "The wheat still looks level. {who} {backs|back} on to it, away from the machinery, and a dimple opens. It is at the waist in four seconds, and at each breath out it takes up the room."
    veiled: "{who} {backs|back} on to the wheat in the bin, and it is not the firm footing that it looks."
    choices:
      - id: arms
        label: "Get both arms under {who}, and hold"
        for: helper
        skill: strength
        pass: [{text: "{actor} cannot lift, and {holds|hold} on anyway, until the bin has drained away from round {them}.", veiled: "{actor} {hangs|hang} on to {who} until it is over."}]
        fail: [{text: "It is like pulling at a gatepost.", veiled: "{actor} cannot move {who} at all."}]
      - id: rope
        label: "Whip the rope’s end round a beam"
        skill: dexterity
        thing: Rope
        price: "It will nearly pull an arm off."
        pass:
          [
            {
              when: actor != who,
              text: "{actor} {makes|make} it fast. {who} {comes|come} up by one wrist, howling, with wheat pouring from every pocket.",
              veiled: "{actor} {ties|tie} off the rope, and {who} {is|are} hauled clear.",
            },
            {
              when: actor == who,
              text: "{actor} {makes|make} it fast. {who.they} {comes|come} up by one wrist, howling, with wheat pouring from every pocket.",
              veiled: "{actor} {ties|tie} off the rope, and {climbs|climb} clear.",
            },
          ]
        fail: [{text: "The end drops back, and is drawn under.", veiled: "{actor.s} rope misses the beam."}]
      - id: shirt
        label: "Cover your face and feel for the rungs"
        for: self
        skill: strength
        pass: [{text: "{who} {goes|go} down with a shirt for a mask, {finds|find} iron, and {climbs|climb}.", veiled: "{who} {finds|find} the rungs, and {gets|get} out by them."}]
        fail: [{text: "The rungs are on the other wall.", veiled: "{who} {feels|feel} along the wrong wall."}]
    injury: crushed chest
    score: strength
    wound: "The flow stops with {who} buried to the chin. No breath is quite deep enough."
    death: "The dimple fills over {who}. A few grains run down to the middle, and then it is level."

  - id: h-dog-track
    at: attempt
    stage: crescendo
    place: The dog track
    called: the dog track
    picture: stadium night rain
    kind: current
    concept: "They want to know whether they have any luck left."
    text: "{who} {wants|want} to find out whether there is any luck left to be had, and {has|have} lost on eleven races running. Now the crowd has gone. {they} cut across the track to the exit, past the hare’s rail and the results board, a rubber mat, a rake and a bookmaker’s box. The floodlights are still on."
    harmless: [Rubber mat, Rake, Bookmaker’s box]
    glimpses: [a square of night, a comb for a beach, a pulpit for a short sermon]
  - id: h-dog-track-1
    at: beat
    of: h-dog-track
    holds: fast
    beat: 1
    thing: "Hare"
    glimpse: "a rag running for its life"
    sense: "hearing"
    start: "The rail has begun to sing, on the far side of the track."
    text: "Nobody is in the control room, but the hare is running. It is a bit of fur on a steel arm, at forty miles an hour. {who} {has|have} one leg over the rail, and a trouser hem caught on a bolt."
    choices:
      - id: lift
        label: "Lift {who} off the rail"
        for: helper
        skill: strength
        pass: "{actor} {tears|tear} {who} free. The hare goes by with a strip of cloth."
        fail: "The hem is very well sewn."
      - id: rake
        label: "Lay the rake along the rail"
        skill: dexterity
        thing: Rake
        price: "The hare will be thrown off it."
        pass: "{actor} {sets|set} it like a ramp. The hare runs up the handle and leaves the ground."
        fail: "The rail shakes it off."
      - id: rip
        label: "Throw yourself backwards"
        for: self
        skill: speed
        pass: "The cloth rips, and {who} {lands|land} in the sand among the paw marks."
        fail: "{who} {looks|look} the way that the dogs went. It is coming the other way."
    injury: broken shin
    score: speed
    wound: "The arm takes {who.s} leg from under, and goes round again."
    death: "{who} {is|are} thrown against the post, and the camera there takes its photograph."
  - id: h-dog-track-2
    at: beat
    of: h-dog-track
    beat: 2
    thing: "Results board"
    glimpse: "a wall of numbers bowing"
    text:
      - { when: way == "rake" and not failed, text: "The hare sails into the strut of the results board." }
      - {
          when: way != "rake" or failed,
          text: "At the bend the hare jumps its rail, into the strut of the results board.",
        }
      - "Thirty feet of iron and light bulbs start to come forward. It is showing a list, with the first few places filled in. {who} {is|are} underneath, and cannot help reading."
    choices:
      - id: run
        label: "Run {who} out from under it"
        for: helper
        skill: speed
        odds: hard
        risk: actor
        pass: "{actor} {takes|take} {who} along by the arm. Bulbs burst at {their} heels."
        fail: "{actor} {flings|fling} {who} ahead, and {actor: loses|lose} a stride by it."
      - id: box
        label: "Stand the box on end beneath it"
        skill: strength
        thing: Bookmaker’s box
        price: "The board will break its back."
        pass: "{actor} {plants|plant} it. The board snaps across it, and leaves a tent with room inside."
        fail: "It sinks in the wet sand."
      - id: tunnel
        label: "Dive into the starting traps"
        for: self
        skill: speed
        tags: [confinement]
        pass: [{text: "{who} {fits|fit}, just, in number four. The roof dents and holds.", veiled: "{who} {gets|get} under cover in time."}]
        fail: [{text: "The gates drop shut for the next race.", veiled: "There is no cover there for {who}."}]
    injury: cracked skull
    score: vision
    wound: "The top edge catches {who}, and all the lights grow haloes."
    death: "It comes down flat on {who}. Round the edges, the bulbs stay lit."
  - id: h-dog-track-3
    at: beat
    of: h-dog-track
    beat: 3
    text:
      - { when: way == "box" and not failed, text: "The broken board spills its main cable on the track." }
      - { when: way != "box" or failed, text: "The board has dragged a floodlight’s cable out of the ground." }
      - "The end lies in the wet sand, and the rain steams off in a ring. The ring is widening. Inside it, {who} {feels|feel} a fizzing in both shins that gets worse with the length of each step."
    choices:
      - id: switch
        label: "Run for the main switch"
        for: helper
        skill: speed
        price: "You will all be left in the dark."
        pass: "{actor} {finds|find} it behind the kennels. The whole ground goes black, and {who} can be heard breathing."
        fail: "There are six boxes, and it is in the sixth."
      - id: mat
        label: "Heave the rubber mat on to the sand"
        skill: strength
        thing: Rubber mat
        pass: "{actor} {gets|get} it down flat. It makes a dry path eight feet long, and seven are needed."
        fail: "It lands folded, with the wet side up."
      - id: shuffle
        label: "Shuffle out with your feet together"
        for: self
        skill: dexterity
        pass: "It takes {who} four minutes to go five yards, wanting all the time to run."
        fail: "{who} {manages|manage} four yards, and {runs|run}."
    injury: shaking hands
    score: dexterity
    wound: "A fuse goes somewhere. {who} {gets|get} up, with hands that will not keep still."
    death: "{who} {takes|take} one long stride, and {falls|fall}. In the kennels every dog starts up at once."

  - id: h-steam-railway
    at: attempt
    stage: crescendo
    place: The steam railway
    called: the steam railway
    picture: station day clear
    kind: fire
    tags: [vehicles, fire]
    concept: "They chose it because it goes so slowly."
    text: "The little railway has never lost a passenger, and does twelve miles an hour. {who} {has|have} tickets to the end of the line. At a halt {they} get down and wait by the engine, while the crew go in for tea. There is a water crane, a spare wagon, a porter’s barrow, a points lever and some sand buckets."
    veiled: "{who} {has|have} tickets for a little railway that has never lost a passenger, and {they} wait at a halt while the crew have tea."
    harmless: [Barrow, Points lever, Sand buckets]
    glimpses: [a chair for luggage, one oar stuck in the ground, three red hats full of desert]
  - id: h-steam-railway-1
    at: beat
    of: h-steam-railway
    beat: 1
    tags: [fire]
    thing: "Water crane"
    glimpse: "an elephant turning its head"
    sense: "vision"
    start: "The chain of the water crane has slipped off its hook."
    text: "The iron arm fills, grows heavy, and swings out across the platform at the height of a face. {who} {is|are} at the very edge, looking back along the line to see whether anything has followed."
    veiled: "An iron arm is swinging across the platform, and {who} {is|are} looking the other way."
    choices:
      - id: down
        label: "Pull {who} down by the coat tails"
        for: helper
        skill: speed
        pass: [{text: "{who} {sits|sit} abruptly on {actor}, and the arm goes over, streaming.", veiled: "{actor} {tugs|tug} {who} down, and the arm passes over."}]
        fail: [{text: "The wet hose knocks {actor} aside.", veiled: "The hose keeps {actor} from reaching {who}."}]
      - id: barrow
        label: "Upend the barrow in its way"
        skill: strength
        thing: Barrow
        price: "The barrow will go on the line."
        pass: [{text: "{actor} {stands|stand} it on its nose. The arm spends itself on that, and sweeps it off the platform.", veiled: "{actor.s} barrow takes the force of the arm."}]
        fail: [{text: "It runs away on its wheels.", veiled: "The barrow rolls away from {actor}."}]
      - id: duck
        label: "Duck at the shadow"
        for: self
        skill: dexterity
        pass: [{text: "{who} {sees|see} it slide along the flagstones, and {gets|get} nothing worse than a soaking.", veiled: "{who} {ducks|duck} in time, and {is|are} only splashed."}]
        fail: [{text: "{who} {turns|turn} to see what is casting it.", veiled: "{who} {looks|look} round instead of ducking."}]
    injury: burst eardrum
    score: hearing
    wound: "It takes {who} on the side of the head."
    death: "{who} {is|are} lying on the ballast, and the water goes on pouring down, very clean."
  - id: h-steam-railway-2
    at: beat
    of: h-steam-railway
    beat: 2
    tags: [fire, vehicles]
    thing: "Spare wagon"
    glimpse: "a shed creeping up behind"
    text:
      - { when: way == "barrow" and not failed, text: "The barrow knocks the block from under the spare wagon." }
      - { when: way != "barrow" or failed, text: "The rush of water floats the block from under the spare wagon." }
      - "It rolls down the siding towards the engine without a sound. {who} {has|have} taken the board crossing to get away, and stopped in the middle, between the two pairs of buffers."
    veiled: "Something heavy is coming without a sound, and {who} {has|have} stopped in its way."
    choices:
      - id: between
        label: "Go between the buffers for {who}"
        for: helper
        skill: speed
        odds: hard
        risk: actor
        pass: [{text: "{actor} {goes|go} through without stopping and {takes|take} {who} along. The iron meets behind.", veiled: "{actor} {carries|carry} {who} clear in time."}]
        fail: [{text: "{actor} {knocks|knock} {who} through, and {actor: trips|trip} on the coupling.", veiled: "{who} {gets|get} clear, but {actor} {stumbles|stumble}."}]
      - id: points
        label: "Throw the points"
        skill: strength
        thing: Points lever
        price: "It will strike the engine side on."
        pass: [{text: "{actor} {hangs|hang} on the lever until it goes over. The wagon swerves away from the crossing.", veiled: "{actor} {throws|throw} the lever, and it turns aside."}]
        fail: [{text: "The lever goes halfway, which is no way at all.", veiled: "{actor} can get the lever only half over."}]
      - id: sit
        label: "Drop below the buffers"
        for: self
        skill: dexterity
        pass: [{text: "They clash a foot above {who.s} head.", veiled: "{who} {ducks|duck}, and it misses."}]
        fail: [{text: "{who.s} heel is in the gap beside the rail.", veiled: "{who.s} heel catches."}]
    injury: broken ribs
    score: strength
    wound: "The springs give just enough. {who} {is|are} let go, and cannot shout."
    death: "{who} {says|say} that it does not hurt, and {asks|ask} for the wagon not to be moved just yet. The driver takes off his cap."
  - id: h-steam-railway-3
    at: beat
    of: h-steam-railway
    beat: 3
    tags: [fire, vehicles]
    text:
      - {
          when: way == "points" and not failed,
          text: "The wagon rakes the side of the cab, and tears off the blower pipe.",
        }
      - { when: way != "points" or failed, text: "The shock runs through the engine, and shuts the blower." }
      - "The chimney stops drawing. The fire, with nowhere to go, is panting at the firebox door. {who} {has|have} got up into the cab, to be off the rails, and the door is coming unlatched."
    veiled: "{who} {has|have} taken shelter in the cab, which is about to be the worst place to stand."
    choices:
      - id: off
        label: "Drag {who} off the footplate"
        for: helper
        skill: strength
        pass: [{text: "{actor} {falls|fall} backwards with an armful. A flame as long as a carriage goes over.", veiled: "{actor} {pulls|pull} {who} out of the cab with no time to lose."}]
        fail: [{text: "The little safety chain is across the doorway.", veiled: "A chain across the doorway holds {actor} up."}]
      - id: sand
        label: "Wedge the door with a sand bucket"
        skill: dexterity
        thing: Sand buckets
        price: "It will be very hot."
        pass: [{text: "{actor} {jams|jam} it under the latch. The flame comes round the edges, blisters the paint, and goes back in.", veiled: "{actor} {wedges|wedge} the little door, and it stays shut."}]
        fail: [{text: "The bucket has a round bottom, and rolls.", veiled: "{actor.s} bucket rolls out of place."}]
      - id: jump
        label: "Jump from the far side"
        for: self
        skill: speed
        pass: [{text: "{who} {lands|land} in nettles, with the cab windows shining orange above.", veiled: "{who} {jumps|jump} clear into the nettles."}]
        fail: [{text: "There is a wall on that side, six inches away.", veiled: "{who} {finds|find} a wall in the way."}]
    injury: burnt face
    score: vision
    wound: "{who} {gets|get} an arm over one eye."
    death: "It is one breath out, and then the engine simmers as before. {who.s} ticket is found on the platform, not even brown."

  - id: h-lifeboat
    at: attempt
    stage: crescendo
    place: The lifeboat house
    called: the lifeboat house
    picture: pier night storm
    kind: impact
    concept: "It is the only building in town that has ever taken anyone back from me."
    text: "The coxswain has brought four hundred people back alive, and {who} {wants|want} to ask her how it is done. Word comes to wait in the boathouse. {they} stand under the bows of the lifeboat, at the top of the slip, by the sea doors and a hanging anchor. There are fenders, an oar and a throwing line."
    harmless: [Fenders, Oar, Throwing line]
    glimpses: [fat white plums, a wing with one feather, a bag with a long story in it]
  - id: h-lifeboat-1
    at: beat
    of: h-lifeboat
    beat: 1
    thing: "Anchor"
    glimpse: "a black smile hung from a beam"
    sense: "hearing"
    start: "The ratchet of the hoist is clicking, with long gaps."
    text: "Each wave shakes the boathouse, and each shake lets the hoist slip a tooth. There are not many teeth. {who} {is|are} beneath the anchor, reading the boards where the names of the saved are painted."
    choices:
      - id: push
        label: "Push {who} along the wall"
        for: helper
        skill: speed
        pass: "{actor} {shoves|shove}. A fluke goes through the planks, and the sea shows in the hole."
        fail: "A wave hits, and {actor} {staggers|stagger} the other way."
      - id: oar
        label: "Fend the anchor off with the oar"
        skill: strength
        thing: Oar
        price: "It will swing towards the doors."
        pass: "{actor} {leans|lean} on it as the chain runs, and the anchor goes wide."
        fail: "The oar bends, and springs out of {actor.s} hands."
      - id: step
        label: "Jump at the sound of the chain"
        for: self
        skill: speed
        pass: "{who} {is|are} three names further on when it lands."
        fail: "The sea is too loud."
    injury: broken collarbone
    score: strength
    wound: "The stock clubs {who} to the floor."
    death: "{who} {drops|drop} at the foot of the boards, where there is space left for next year."
  - id: h-lifeboat-2
    at: beat
    of: h-lifeboat
    beat: 2
    thing: "Sea doors"
    glimpse: "a chest holding its breath"
    tags: [drowning]
    text:
      - { when: way == "oar" and not failed, text: "The anchor swings on, and breaks the bar of the sea doors." }
      - { when: way != "oar" or failed, text: "The anchor’s chain, running out, whips the bar off the sea doors." }
      - "They burst inwards. A wave walks up the slip into the house, turns round, and leaves, and {who} {is|are} going with it, down the greased timbers towards the piles."
    veiled: "The doors burst open, and {who} {is|are} knocked down the slip."
    choices:
      - id: chase
        label: "Go down the slip after {who}"
        for: helper
        skill: speed
        odds: hard
        risk: actor
        pass: [{text: "{actor} {gets|get} a collar in one hand and a ringbolt in the other.", veiled: "{actor} {gets|get} hold of {who}, and of something firm."}]
        fail: [{text: "{actor} {boosts|boost} {who} on to the steps, and the next wave is for {actor}.", veiled: "{who} {reaches|reach} the steps, but {actor} {is|are} left on the slip."}]
      - id: line
        label: "Loop the line over the boat’s hook"
        skill: dexterity
        thing: Throwing line
        price: "That hook is all that holds her."
        pass: [{text: "{actor} {makes|make} the cast. The line snaps tight, and the wave goes out alone.", veiled: "{actor.s} line catches, and holds."}]
        fail: [{text: "The wind hands it back.", veiled: "The wind spoils {actor.s} throw."}]
      - id: bolt
        label: "Catch hold of a ringbolt"
        for: self
        skill: strength
        pass: [{text: "{who} {hangs|hang} on while the sea drags at every button, and then {crawls|crawl} up.", veiled: "{who} {holds|hold} on until it is safe to move."}]
        fail: [{text: "It is bearded with weed, and slides through.", veiled: "{who} cannot grip the ringbolt."}]
    injury: torn knee
    score: speed
    wound: "The sea beats {who} once against a pile, and throws what it has done back up the slip."
    death: "The wave puts {who} through the ironwork under the slip. It is twelve yards from a lifeboat."
  - id: h-lifeboat-3
    at: beat
    of: h-lifeboat
    beat: 3
    tags: [vehicles]
    text:
      - { when: way == "line" and not failed, text: "The pull on the line has tripped the boat’s hook." }
      - { when: way != "line" or failed, text: "The wave has lifted the boat off her hook." }
      - "Thirty tons of lifeboat begin to launch, with nobody aboard. {who} {has|have} gone down the slip to drag the doors shut, and {is|are} standing in the groove made for the keel."
    veiled: "Thirty tons have begun to move down the slip, and {who} {is|are} standing in the way."
    choices:
      - id: steps
        label: "Swing {who} up on to the side steps"
        for: helper
        skill: strength
        pass: [{text: "{actor} {lifts|lift} with one arm. The orange wall goes by, and out to sea.", veiled: "{actor} {swings|swing} {who} on to the steps in time."}]
        fail: [{text: "The grease is on {actor.s} hands too.", veiled: "{actor.s} hands are too greasy."}]
      - id: fender
        label: "Roll a fender under the keel"
        skill: dexterity
        thing: Fenders
        price: "It will burst, and deafen everyone."
        pass: [{text: "{actor} {bowls|bowl} it true. She checks for a second, which is enough, and it goes off like a cannon.", veiled: "{actor.s} fender gains the one second needed."}]
        fail: [{text: "It bobs away on the wash.", veiled: "{actor.s} fender goes wide."}]
      - id: side
        label: "Drop off the side of the slip"
        for: self
        skill: speed
        pass: [{text: "{who} {hangs|hang} from a crossbeam while she thunders over.", veiled: "{who} {gets|get} off the side in time."}]
        fail: [{text: "{who} {runs|run}, as anyone would, straight down it.", veiled: "{who} {runs|run} the wrong way."}]
    injury: dislocated shoulder
    score: strength
    wound: "Her bow flings {who} against the doorpost."
    death: "She strikes {who} at twenty miles an hour, enters the water perfectly, and lies off, waiting for orders."

  - id: h-services
    at: attempt
    stage: crescendo
    place: The motorway services
    called: the motorway services
    picture: car-park night fog
    kind: cutting
    tags: [vehicles]
    harm: [gore]
    concept: "They think that it is harder to hit something that keeps moving."
    text: "For two days {they} have kept moving, and slept in turns. At four in the morning {who} {begs|beg} for ten minutes on solid ground. The car park is nearly empty: a transporter, a lorry loaded with steel sheet, a wheeled bin, a picnic table, a concrete bollard. Beyond the fence the motorway hisses."
    veiled: "{they} have kept moving for two days, and at four in the morning {who} {begs|beg} for a ten-minute stop."
    harmless: [Wheeled bin, Picnic table, Bollard]
    glimpses: [a green mouth on castors, a family’s bones in wood, a thumb out of the ground]
  - id: h-services-1
    at: beat
    of: h-services
    beat: 1
    tags: [vehicles]
    thing: "Transporter"
    glimpse: "cars going upstairs to bed"
    sense: "hearing"
    start: "A strap is unwinding on the transporter’s top deck."
    text: "The last car on the top deck is brand new, with paper on its seats. It rolls back a foot, and hangs by the front wheels. {who} {is|are} below, walking up and down to stay awake."
    veiled: "Something heavy is working loose above the spot where {who} {is|are} pacing."
    choices:
      - id: wake
        label: "Run {who} out from underneath"
        for: helper
        skill: speed
        pass: [{text: "{actor} {gets|get} there first. The car lands on its boot and stands there, with its alarm going.", veiled: "{actor} {rushes|rush} {who} away before it lands."}]
        fail: [{text: "After two days in a seat, {actor.s} legs will not do it.", veiled: "{actor.s} legs are too stiff to get there."}]
      - id: bin
        label: "Shove the big bin under it"
        skill: strength
        thing: Wheeled bin
        price: "The car will bounce, and roll on."
        pass:
          [
            {
              when: actor != who,
              text: "{actor} {rams|ram} it into place. The car lands on that, and bounds over {who.s} head.",
              veiled: "{actor.s} bin takes the blow, and {who} {is|are} spared.",
            },
            {
              when: actor == who,
              text: "{actor} {rams|ram} it into place. The car lands on that, and bounds over {who.their} head.",
              veiled: "{actor} {gets|get} the bin into place, and it takes the blow.",
            },
          ]
        fail: [{text: "One castor is locked.", veiled: "{actor} cannot get the bin rolling."}]
      - id: under
        label: "Roll under the transporter"
        for: self
        skill: dexterity
        pass: [{text: "{who} {lies|lie} among the axles, and glass skips in from all sides.", veiled: "{who} {rolls|roll} under cover in time."}]
        fail: [{text: "{who} {is|are} so tired that it seems to be happening to somebody else.", veiled: "{who} {is|are} too tired to move."}]
    injury: broken arm
    score: strength
    wound: "The bumper catches {who.s} lifted arm."
    death: "It has four miles on the clock. {who} {was|were} in the middle of a yawn."
    swapped: "It has four miles on the clock, and {who} {does|do} not add to them."
  - id: h-services-2
    at: beat
    of: h-services
    beat: 2
    tags: [vehicles]
    thing: "Steel lorry"
    glimpse: "a pack of cards about to be dealt"
    text:
      - {
          when: way == "bin" and not failed,
          text: "The car comes down on its wheels, and runs into the steel lorry’s tow bar.",
        }
      - { when: way != "bin" or failed, text: "A wheel comes off the car, and bowls into the steel lorry’s air line." }
      - "The trailer parts from its cab and begins to roll. It has the whole car park to choose from. {who} {has|have} stopped against the wall of the shut café, with both hands over {who.their} eyes."
    veiled: "A great weight is on the move, towards the café wall where {who} {stands|stand} with {who.their} eyes covered."
    choices:
      - id: brake
        label: "Run alongside and pull its brake"
        for: helper
        skill: dexterity
        odds: hard
        risk: actor
        pass: [{text: "{actor} {finds|find} the red knob between the moving wheels. It stops a yard short.", veiled: "{actor} {stops|stop} it a yard from {who}."}]
        fail: [{text: "{actor} {pulls|pull} it, and the trailer slews towards the one who did.", veiled: "{actor} {turns|turn} it away from {who}, and into {actor.their} own path."}]
      - id: bollard
        label: "Make for the concrete bollard"
        skill: speed
        thing: Bollard
        price: "The trailer will stop very suddenly."
        pass:
          [
            {
              when: actor != who,
              text: "{actor} {sees|see} that it is the only solid thing there. The trailer folds round it, with {who} crouched behind.",
              veiled: "{actor} {picks|pick} the bollard, and it shields {who}.",
            },
            {
              when: actor == who,
              text: "{actor} {sees|see} that it is the only solid thing there. The trailer folds round it, with {who.them} crouched behind.",
              veiled: "{actor} {crouches|crouch} behind the bollard, and it holds.",
            },
          ]
        fail: [{text: "It is six steps away, and there is time for four.", veiled: "The bollard is two steps too far for {actor}."}]
      - id: door
        label: "Force the café’s doors"
        for: self
        skill: strength
        pass: [{text: "{who} {gets|get} them a foot apart and {falls|fall} through, among the stacked chairs.", veiled: "{who} {prises|prise} the doors apart, and {tumbles|tumble} inside."}]
        fail: [{text: "They open at six.", veiled: "The doors stay shut against {who}."}]
    injury: crushed hip
    score: speed
    wound: "The corner of the trailer rolls {who} along the wall."
    death: "It parks. Behind {who}, inside the café, the lights come on for the morning."
  - id: h-services-3
    at: beat
    of: h-services
    beat: 3
    tags: [vehicles]
    text:
      - {
          when: way == "bollard" and not failed,
          text: "The trailer stopped dead at the bollard, but its load has not.",
        }
      - { when: way != "bollard" or failed, text: "The trailer has stopped, and the bands round its load have burst." }
      - "The top sheet slides off and skims away into the fog, waist high, making a noise like stage thunder. The next goes a little to the left. {who} {has|have} come out into the open, a little further to the left."
    veiled: "Sheets of steel are skimming out of the fog, and {who} {has|have} walked into the open."
    choices:
      - id: trip
        label: "Take {who.s} legs away"
        for: helper
        skill: speed
        pass: [{text: "{actor} {slides|slide} in along the tarmac. A lamp post just beyond sits down on its own stump.", veiled: "{actor} {trips|trip} {who}, and the steel goes over."}]
        fail: [{text: "{actor} cannot tell where {who} {is|are} until the fog is parted.", veiled: "{actor} cannot see {who} for the fog."}]
      - id: table
        label: "Heave the picnic table on its side"
        skill: strength
        thing: Picnic table
        price: "It will be splinters to the elbow."
        pass: [{text: "{actor} {gets|get} it over at the second heave. Three sheets go into the planks, and stay.", veiled: "{actor} {heaves|heave} the table over, and it stops the steel."}]
        fail: [{text: "It is chained, against theft.", veiled: "{actor} {finds|find} the table chained down."}]
      - id: kerb
        label: "Lie flat behind the kerb"
        for: self
        skill: dexterity
        pass: [{text: "{who} {feels|feel} five go over, each like a cold hand on the hair.", veiled: "{who} {stays|stay} flat until the last sheet has passed."}]
        fail: [{text: "{who} {lies|lie} flat until it is quiet, and {gets|get} up. There is one more.", veiled: "{who} {gets|get} up one sheet too soon."}]
    injury: gashed side
    score: strength
    harm: [gore]
    wound: "A corner opens {who.s} coat, and it is a moment before the blood comes."
    death: "It hardly slows. {who} {says|say} that it missed, and {is|are} believed for almost a second."

  - id: h-holiday-camp
    at: attempt
    only: not told("i-ballroom")
    stage: crescendo
    place: The old holiday camp
    called: the old holiday camp
    setting: private
    picture: church-hall dusk rain
    kind: falling
    concept: "People go back to where they were last happy. It saves me looking."
    text: "{who} {was|were} happy here once, for a week, and could think of nowhere else to go. The camp has been shut for years. {they} get into the ballroom, where a mirror ball still hangs and the organ stands on its lift. There are stacked chairs, a long curtain and a limbo pole. Rain drips on the dance floor."
    harmless: [Chairs, Curtain, Limbo pole]
    glimpses: [a spine of gold bones, a red dress for a house, a stick of rock two yards long]
  - id: h-holiday-camp-1
    at: beat
    of: h-holiday-camp
    beat: 1
    thing: "Mirror ball"
    glimpse: "a moon that has been broken and mended"
    sense: "vision"
    start: "Spots of light have begun to move across the walls."
    text: "The mirror ball is four feet across, and it is turning, which unscrews it. The lights go round the room just as they used to. {who} {has|have} walked out to the middle of the floor, and {is|are} standing in them."
    choices:
      - id: dance
        label: "Take {who} by the waist, and turn"
        for: helper
        skill: speed
        pass: "{actor} {whirls|whirl} {who} away. It bursts a yard off, and the room goes dim."
        fail: "{actor} {sees|see} {who.s} face, and for a moment {actor: has|have} not the heart."
      - id: pole
        label: "Knock it aside with the pole"
        skill: dexterity
        thing: Limbo pole
        price: "It will land on the stage."
        pass: "{actor} {meets|meet} it as it drops. It swings out on the last of its flex, and lets go."
        fail: "The pole is bamboo, and splits."
      - id: wake
        label: "Stop watching the lights, and move"
        for: self
        skill: speed
        pass: "{who} {notices|notice} that the lights are all sliding upwards, and {jumps|jump}."
        fail: "{who} {stays|stay} for one more turn."
    injury: dazzled eye
    score: vision
    wound: "It bursts at {who.s} feet, and one eye stays full of lights."
    death: "{who} {lies|lie} in the middle of the floor, glittering, where the winners used to be called out."
  - id: h-holiday-camp-2
    at: beat
    of: h-holiday-camp
    beat: 2
    thing: "Organ"
    glimpse: "a wedding cake with teeth"
    text:
      - {
          when: way == "pole" and not failed,
          text: "The ball crashes into the organ, and breaks the catch of its lift.",
        }
      - { when: way != "pole" or failed, text: "The crash shakes the catch out of the organ’s lift." }
      - "It used to rise through the stage, playing. Now it tips forward off its platform, three tons of cream and gold, with the damp air groaning in it. {who} {is|are} in the band pit below."
    choices:
      - id: pit
        label: "Jump down and throw {who} out"
        for: helper
        skill: strength
        odds: hard
        risk: actor
        pass: "{actor} {heaves|heave} {who} over the rail and {actor: rolls|roll} after. The last chord shakes the windows."
        fail: "{who} {is|are} over the rail. There is nobody to throw {actor}."
      - id: chairs
        label: "Topple the chairs into the pit"
        skill: strength
        thing: Chairs
        price: "It will skid out on to the floor."
        pass: "{actor} {brings|bring} down fifty. They crumple into a ramp, and the organ goes over the top."
        fail: "The stack sways, and rights itself."
      - id: hatch
        label: "Get through the bandsmen’s hatch"
        for: self
        skill: dexterity
        pass: "{who} {finds|find} the little bolt by feel, and {falls|fall} in among old music."
        fail: "It has been painted shut."
    injury: crushed hand
    score: dexterity
    wound: "The edge of the keyboard comes down on {who.s} hand."
    death: "It holds one low note over {who} until the air is gone from it."
  - id: h-holiday-camp-3
    at: beat
    of: h-holiday-camp
    beat: 3
    tags: [heights]
    text:
      - { when: way == "chairs" and not failed, text: "The organ slides out across the dance floor, and through it." }
      - {
          when: way != "chairs" or failed,
          text: "The weight of the organ has cracked the dance floor from end to end.",
        }
      - "The floor was laid over the old diving pool, and nobody filled that in. The maple goes down strip by strip, showing blue tiles a long way below. {who} {is|are} over the deep end."
    veiled: "The dance floor is breaking up, with {who} in the middle of it."
    choices:
      - id: reach
        label: "Reach from the edge for {who}"
        for: helper
        skill: strength
        pass: [{text: "{actor} {gets|get} a wrist, and for a moment {who} {is|are} walking on nothing.", veiled: "{actor} {catches|catch} {who} by the wrist."}]
        fail: [{text: "The strip that {actor} {is|are} kneeling on goes next.", veiled: "The boards break under {actor} too."}]
      - id: curtain
        label: "Swing the curtain out over the hole"
        skill: dexterity
        thing: Curtain
        price: "It will bring down years of filth."
        pass:
          [
            {
              when: actor != who,
              text: "{actor} {gives|give} it one good swing. {who} {rides|ride} it to the wall, and {lands|land} black with dust.",
              veiled: "{actor} {swings|swing} the curtain over, and it serves.",
            },
            {
              when: actor == who,
              text: "{actor} {gives|give} it one good swing. {who.they} {rides|ride} it to the wall, and {lands|land} black with dust.",
              veiled: "{actor} {swings|swing} the curtain over, and it serves.",
            },
          ]
        fail: [{text: "The velvet comes apart like wet bread.", veiled: "The curtain comes apart in {actor.s} hands."}]
      - id: joist
        label: "Run along the line of nails"
        for: self
        skill: speed
        pass: [{text: "There is a joist under it. {who} {reaches|reach} the carpet with the floor falling behind.", veiled: "{who} {follows|follow} the nails to the carpet."}]
        fail: [{text: "The nails stop halfway.", veiled: "The nails lead {who} only halfway."}]
    injury: broken heels
    score: speed
    wound: "{who} {lands|land} upright on the slope, and {slides|slide} down to the drain."
    death: "{who} {lies|lie} on the tiles, beside the figure 15. There used to be a man with a whistle."

  - id: h-airport
    at: attempt
    stage: crescendo
    place: The departure hall
    called: the departure hall
    picture: hall dawn clear
    kind: crushing
    concept: "They have no intention of flying. They only want to be somewhere that has been checked."
    text: "Everything past the barrier has been searched, and nothing sharp is allowed. {who} {has|have} bought the cheapest tickets, with no thought of using them. {they} have lived at Gate 40 for two days, between the moving walkway and a long train of trolleys. There is a queue tape, a steel litter bin and a hard suitcase that nobody claims."
    harmless: [Queue tape, Litter bin, Suitcase]
    glimpses: [a black ribbon pulled from a post, a silver drum, a shell with nobody in it]
  - id: h-airport-1
    at: beat
    of: h-airport
    beat: 1
    thing: "Trolleys"
    glimpse: "a steel caterpillar"
    sense: "hearing"
    start: "A great many small wheels have started to turn."
    text: "Sixty trolleys, nested together, have been left at the top of the ramp. They come down it as one animal. {who} {is|are} lying on the carpet at the bottom, against a pillar, wound up in a coat."
    choices:
      - id: ankles
        label: "Drag {who} away by the ankles"
        for: helper
        skill: strength
        pass: "{actor} {pulls|pull}, and {who} {looks|look} back to see the pillar hit."
        fail: "The carpet will not let anything slide."
      - id: tape
        label: "Hook the tape on the first trolley"
        skill: dexterity
        thing: Queue tape
        price: "The tail will swing wide."
        pass: "{actor} {clips|clip} it on in passing. The head of the train is tugged round the pillar."
        fail: "The tape runs out to its end, and snaps back."
      - id: up
        label: "Roll, coat and all"
        for: self
        skill: speed
        pass: "{who} {was|were} only half asleep, and {is|are} moving before knowing why."
        fail: "Two days on that floor have put one leg to sleep."
    injury: broken ribs
    score: strength
    wound: "The first trolley hits {who}, and fifty-nine lean on it."
    death: "The coat ends up over {who.s} face. Passengers step round, as they have for two days."
    swapped: "They take {who} to the pillar, all sixty. Somebody lays a coat there, and passengers step round."
  - id: h-airport-2
    at: beat
    of: h-airport
    beat: 2
    thing: "Moving walkway"
    glimpse: "a river with a rubber bank"
    text:
      - {
          when: way == "tape" and not failed,
          text: "The tail of the train lashes round, and rips the end plate off the walkway.",
        }
      - { when: way != "tape" or failed, text: "One trolley breaks away, and rips the end plate off the walkway." }
      - "There is a hole there now, with the rollers turning in it. {who} {has|have} stepped on to the walkway to be out of the way, and it is speeding up. A voice says to prepare to step off."
    choices:
      - id: side
        label: "Lean over the rail and lift {who}"
        for: helper
        skill: strength
        odds: hard
        risk: actor
        pass: "{actor} {takes|take} the weight, running sideways, and {they} land on the carpet."
        fail: "{who} {gets|get} over, but the handrail drags {actor} on to the belt instead."
      - id: case
        label: "Send the suitcase in first"
        skill: dexterity
        thing: Suitcase
        price: "Every alarm in the place will go."
        pass: "{actor} {skims|skim} it down the belt. The rollers take half of it, and choke."
        fail: "It is on wheels, and stays where it is."
      - id: back
        label: "Run back the way you came"
        for: self
        skill: speed
        pass: "{who} {gains|gain} a foot, and another, and {falls|fall} off the beginning."
        fail: "It can do this all day."
    harm: [gore]
    injury: torn foot
    score: speed
    wound: "It has {who.s} shoe, and some time passes before it stops."
    death: "The voice thanks {who}, in three languages. The belt comes round again quite clean."
  - id: h-airport-3
    at: beat
    of: h-airport
    holds: fast
    beat: 3
    tags: [confinement]
    text:
      - {
          when: way == "case" and not failed,
          text: "A burst suitcase is an emergency, and the building starts to seal itself.",
        }
      - { when: way != "case" or failed, text: "Somebody presses an alarm, and the building starts to seal itself." }
      - "A steel shutter as wide as the hall is coming down. It is made so that nothing can stop it. {who} {has|have} slipped on the sill, and {lies|lie} across the yellow line, with a bag strap caught in the track."
    veiled: "An alarm has set a steel shutter moving, and {who} {has|have} slipped in its path."
    choices:
      - id: strap
        label: "Get the strap off over {who.s} head"
        for: helper
        skill: dexterity
        price: "The bag stays on the other side."
        pass: [{text: "{actor} {works|work} it past an ear and {drags|drag} {who} through. The passport and the money are sealed off.", veiled: "{actor} {gets|get} {who} clear, without the bag."}]
        fail: [{text: "It has been worn crosswise, against thieves.", veiled: "{actor} cannot shift the strap."}]
      - id: bin
        label: "Roll the steel bin under it"
        skill: speed
        thing: Litter bin
        pass: [{text: "{actor} {boots|boot} it into the gap. It was built to hold a bomb, and it lasts five seconds. Four will do.", veiled: "{actor.s} bin holds it for long enough."}]
        fail: [{text: "It is struck on the rim, and squirts out.", veiled: "{actor.s} bin is knocked aside."}]
      - id: break
        label: "Break the strap"
        for: self
        skill: strength
        pass: [{text: "{who} {gets|get} both feet against the frame, and the buckle bursts.", veiled: "{who} {bursts|burst} the buckle in time."}]
        fail: [{text: "It has a lifetime guarantee.", veiled: "The strap is too strong for {who}."}]
    injury: crushed arm
    score: strength
    wound: "It closes on {who.s} arm, and the man with the key is in another terminal."
    death: "It comes down to the floor, and a light turns green. Later on, {who.s} name is called for the flight, twice."
