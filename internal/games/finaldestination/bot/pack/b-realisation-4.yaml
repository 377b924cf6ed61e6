scenes:
  - id: b-mason
    at: attempt
    only: not told("d-dig-mason") and alive > newcomers and who.occupation != "letter cutter"
    stage: realisation
    place: The stonemason’s yard
    called: the stonemason’s
    picture: graveyard day clear
    kind: crushing
    concept: "One has been left blank."
    text: "There is to be a memorial for {disaster}, and the mason has been given an early list, with the survivors still on it. {who} {has|have} suggested calling in, to put him right. The mason is at lunch. A wire saw runs by itself, beside the sandblaster. The slab hangs ready in its slings."
    harmless: [Rollers, Crowbar, Slate offcut]
    glimpses: ["three wooden rolling pins", "an iron tick against a sum", "a page with nothing written"]
  - id: b-mason-1
    at: beat
    of: b-mason
    beat: 1
    thing: Wire saw
    glimpse: "a harp with one string"
    sense: hearing
    start: "The saw’s note is going sharp, a quarter tone at a time."
    text: "The water that cools the saw has dwindled to a drip. Thirty feet of diamond wire is running dry, and a strand has started to unlay. When it goes it will go along the line of the wheels, where {who} {is|are} reading somebody’s dates."
    choices:
      - {
          id: behind,
          label: "Pull {who} behind an angel",
          for: helper,
          skill: speed,
          pass: "{actor} {gets|get} {who} there. There is a crack, and the angel’s head lands between {their} feet.",
          fail: "{actor} {has|have} to go round a kerb set and two urns, and it is too far.",
        }
      - {
          id: tap,
          label: "Get the kink out of the water hose",
          skill: dexterity,
          pass: "{actor} {shakes|shake} it loose. The wire steams, sags, and drops off its wheel across the air line.",
          fail: "{actor} {straightens|straighten} one kink, and it runs along the hose and makes another.",
        }
      - {
          id: slate,
          label: "Heave up the slate in front of you",
          for: self,
          skill: strength,
          thing: Slate offcut,
          pass: "The wire scores it from corner to corner, and {who} {sets|set} down two triangles.",
          fail: "{who} {gets|get} it as high as the waist.",
        }
    harm: [gore]
    injury: lashed arm
    score: strength
    wound: "The tail of it wraps {who.s} arm, and unwraps."
    death: "It is too quick to see. {who} {puts|put} out a hand to the headstone, and {kneels|kneel}, like any other visitor."
  - id: b-mason-2
    at: beat
    of: b-mason
    beat: 2
    thing: Sandblaster
    glimpse: "a desert coming through a keyhole"
    text: "The wire has nicked the sandblaster’s valve. The nozzle rolls over on the bench and starts to write along the shed wall, an inch deep, in a flowing hand. {who} {is|are} in the corner at the end of the line."
    choices:
      - {
          id: bench,
          label: "Walk in and turn the bench over",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {gets|get} under it and {lifts|lift}, and the jet goes off to engrave the sky.",
          fail: "The nozzle rolls down the bench, away from {who} and towards {actor}.",
        }
      - {
          id: crimp,
          label: "Fold its hose double",
          skill: dexterity,
          price: "It will burst somewhere else.",
          pass: "{actor} {gets|get} a bend in it and {kneels|kneel} on that. The far end bursts, up by the hoist.",
          fail: "It is as stiff as a leg, and springs out of {actor.s} arms.",
        }
      - {
          id: limbo,
          label: "Duck under the jet as it comes",
          for: self,
          skill: speed,
          pass: "{who} {goes|go} beneath it with both eyes shut, and {comes|come} out grey.",
          fail: "It drops to dot an i.",
        }
    harm: [gore]
    injury: gritted eyes
    score: vision
    wound: "It passes over {who.s} face in a tenth of a second. It leaves everything frosted."
    death: "It is made for granite. The shape of {who} is left on the wall, smooth, with the writing all round it."
  - id: b-mason-3
    at: beat
    of: b-mason
    beat: 3
    text:
      - { when: way == "crimp" and not failed, text: "The burst hose sprays grit over the slings." }
      - { when: way != "crimp" or failed, text: "The last of the grit has gone into the slings." }
      - {
          when: who.spared,
          text: "One parts. The memorial swings down, lands on its foot, and stands for a moment, nine feet high. Then it starts to come forward. {who} {is|are} so placed as to be able to read {who.their} own name getting larger.",
        }
      - {
          when: not who.spared,
          text: "One parts. The memorial swings down, lands on its foot, and stands for a moment, nine feet high. Then it starts to come forward. {who} {is|are} so placed as to be able to read the last name getting larger. It is a stranger’s, and there is room under it.",
        }
    choices:
      - {
          id: across,
          label: "Take {who} out sideways",
          for: helper,
          skill: speed,
          pass: "{actor} {comes|come} in from the flank, and the wind of it blows {them} both across the yard.",
          fail: "{actor} {pulls|pull} left while {who} {goes|go} right, and {they} stay where {they} are.",
        }
      - {
          id: rollers,
          label: "Kick the rollers under its foot",
          skill: dexterity,
          thing: Rollers,
          pass: "{actor} {sends|send} them in. Its foot shoots backwards, and it falls short, face down.",
          fail: "{actor} {gets|get} one under, which only improves its aim.",
        }
      - {
          id: bar,
          label: "Stand the crowbar up and crouch beside it",
          for: self,
          skill: strength,
          pass: "The bar goes a foot into the ground, and stops. So does the stone, on {who.s} hair.",
          fail: "{who} {plants|plant} it on the one paved spot, and it skids.",
        }
    injury: crushed heel
    score: speed
    wound: "The top edge lands on {who.s} heel."
    death: "It takes four men and the hoist to lift it off {who}. The mason looks at his list, and says that he will not charge for any corrections."

  - id: b-baths
    at: attempt
    only: not told("f-covered-pool")
    stage: realisation
    place: The old swimming baths
    called: the baths
    picture: pool dusk clear
    kind: water
    tags: [drowning]
    concept: "A life-saving class."
    text: "{they} have signed up for life-saving, because it is something to do. {who} {has|have} brought pyjamas, as instructed. The teacher is looking for her whistle. A lane rope is stretched tight as a cheese wire, the plant room door is open, and the pool cover waits on its roller at the deep end."
    veiled: "{they} have signed up for a class at the old baths, and {who} {is|are} ready, but the teacher cannot find her whistle."
    harmless: [Rescue pole, Rubber brick, Dummy]
    glimpses: ["a fishing rod for people", "a black loaf that will not float", "an orange man with no legs"]
  - id: b-baths-1
    at: beat
    of: b-baths
    beat: 1
    thing: Lane rope
    glimpse: "a tight string of sweets"
    sense: hearing
    start: "A ratchet is clicking, and the floats on the lane rope have begun to creak."
    text: "The tensioner has caught in the filter’s drive and is winding itself up. The rope has risen clear out of the water. Its steel hook is straightening, at the near end, where {who} {is|are} sitting on the side with both feet in."
    choices:
      - {
          id: dunk,
          label: "Push {who} in",
          for: helper,
          skill: speed,
          pass: "{actor} {plants|plant} a foot between the shoulders. The hook goes over the splash and into the plant room.",
          fail: "{actor} {runs|run}, where the notice says not to, and {finds|find} out why.",
        }
      - {
          id: pawl,
          label: "Knock the pawl off with the brick",
          skill: dexterity,
          thing: Rubber brick,
          pass: "One tap from {actor}, and the handle spins off and goes ringing into the plant room.",
          fail: "The brick is rubber. It comes straight back past {actor.s} ear.",
        }
      - {
          id: back,
          label: "Throw yourself back on the tiles",
          for: self,
          skill: speed,
          pass: "{who} {sees|see} red and white floats go over, very fast, like a train.",
          fail: "{who.s} heels are hooked under the gutter.",
        }
    harm: [gore]
    injury: whipped eye
    score: vision
    wound: "The last float catches {who} in the eye."
    death: "The hook crosses the baths and comes back. The echo lasts much longer than {who} {does|do}."
  - id: b-baths-2
    at: beat
    of: b-baths
    holds: fast
    beat: 2
    thing: Chlorine drums
    glimpse: "two cousins who must never meet"
    tags: [confinement]
    text: "Something has holed two drums in the plant room, and their puddles have met. What comes out of the door is yellow-green and keeps low. It has rolled along the side as far as the changing cubicles, and {who} {has|have} just got into one and bolted it."
    veiled: "Something poisonous is drifting out of the plant room, and it will reach {who} first."
    choices:
      - {
          id: fetch,
          label: "Take a deep breath and break the door",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: [{text: "{actor} {goes|go} through it at the second try, and {actor: brings|bring} {who} out under a wet towel.", veiled: "{actor} {brings|bring} {who} away under a wet towel."}],
          fail: [{text: "The door gives, and {who} {is|are} out and away. {actor} {has|have} to breathe in.", veiled: "{who} {gets|get} away, and it reaches {actor} instead."}],
        }
      - {
          id: skylight,
          label: "Hook the skylight open with the pole",
          skill: dexterity,
          thing: Rescue pole,
          price: "The frame is rotten, and will fall.",
          pass: [{text: "{actor} {gets|get} the ring first time. The cloud stands up and leaves, and the frame drops on a switch.", veiled: "{actor} {opens|open} the skylight and the air clears, but the frame drops on a switch."}],
          fail: [{text: "The pole is twelve feet long and {actor.s} eyes are streaming.", veiled: "{actor} cannot see to aim the pole."}],
        }
      - {
          id: over,
          label: "Go over the tops of the cubicles",
          for: self,
          skill: strength,
          pass: [{text: "{who} {crosses|cross} six partitions with the stuff lapping below.", veiled: "{who} {gets|get} clear ahead of it."}],
          fail: [{text: "The coat hook will not take {who.s} weight.", veiled: "The coat hook is no help to {who}."}],
        }
    injury: bleached nose
    score: smell
    wound: "{who} {takes|take} half a breath, and it scours the inside of {who.their} head like a pan."
    death: "The feet that show under the door stand on tiptoe for a while. The bolt is still across when {they} come for {who}."
    swapped: "The door hangs open. {who} {sits|sit} down on the little bench inside, and the cloud closes over {who.them}."
  - id: b-baths-3
    at: beat
    of: b-baths
    holds: fast
    beat: 3
    tags: [drowning, confinement]
    text:
      - { when: way == "skylight" and not failed, text: "It is the switch for the pool cover." }
      - { when: way != "skylight" or failed, text: "The fumes have eaten through the switch for the pool cover." }
      - "{who} {has|have} slid in to rinse {who.their} eyes, and {is|are} underwater when the light turns blue. The cover runs the length of the bath and locks. A shape rises in it, with fingers."
    veiled: "The pool cover starts by itself, and {who} {is|are} on the wrong side of it."
    choices:
      - {
          id: roll,
          label: "Wind the roller back by hand",
          for: helper,
          skill: strength,
          pass: [{text: "{actor} {gains|gain} a slat at a time, until there is a gap with {who.s} mouth in it.", veiled: "{actor} {winds|wind} it back far enough to reach {who}."}],
          fail: [{text: "{actor} {gains|gain} a yard, and the motor takes it back.", veiled: "The motor is stronger than {actor}."}],
        }
      - {
          id: dummy,
          label: "Work the dummy in under the edge",
          skill: dexterity,
          thing: Dummy,
          pass: [{text: "{actor} {wedges|wedge} it by the steps. It holds up a little tent of air, smiling.", veiled: "{actor} {wedges|wedge} the dummy in, and it buys enough time."}],
          fail: [{text: "It squirts out of {actor.s} hands and sinks, as it was made to.", veiled: "The dummy gets away from {actor}."}],
        }
      - {
          id: gutter,
          label: "Swim for the gutter at the side",
          for: self,
          skill: speed,
          pass: [{text: "There is an inch of air along the overflow. {who} {sips|sip} it until somebody finds the key.", veiled: "{who} {reaches|reach} the side, and {lasts|last} there until the key is found."}],
          fail: [{text: "Every direction is the same blue, and {who} {swims|swim} the long way.", veiled: "{who} {loses|lose} all sense of where the side is."}],
        }
    injury: water on the lungs
    score: strength
    wound: "The teacher cuts {who} out, and gives the first lesson. It works, and costs three ribs."
    death: "The shape moves along a little way, and smooths out. {who} {is|are} drowned in four feet of water, under a poster that shows what to do."

  - id: b-clearing
    at: attempt
    only: not told("f-stairlift") and alive > newcomers
    stage: realisation
    place: The house clearance
    called: the empty house
    setting: private
    picture: home day clear
    kind: falling
    concept: "She worked it out too, thirty years ago."
    text: "An old woman once walked away from something, as {they} did, and kept notes. She died on Sunday, and the landlord has told {who} that {they} can have whatever {they} can carry out. Newspapers are stacked to the ceiling. Every corner is padded. There is a stairlift, and a hatch to the loft."
    harmless: [Eiderdown, Walking frame, Washing line]
    glimpses: ["a quilted pink field", "a fence for one", "a row of wooden birds"]
  - id: b-clearing-1
    at: beat
    of: b-clearing
    beat: 1
    thing: Newspapers
    glimpse: "a canyon made of yesterdays"
    sense: hearing
    start: "All down the hall there is a whisper, like pages being turned."
    tags: [confinement]
    text: "The old woman marked every accident in thirty years with a slip of paper. {who} {sees|see} a slip with {disaster} written on it, in a stack that is far too old, and {pulls|pull}. Both walls of the passage lean in."
    veiled: "{who} {pulls|pull} one newspaper from the stacks in the hall, and it is the wrong one to pull."
    choices:
      - {
          id: back,
          label: "Haul {who} back on to the doorstep",
          for: helper,
          skill: speed,
          pass: [{text: "{actor} and {who} go down the step together, and the nineties come out after {them}.", veiled: "{actor} {gets|get} {who} back to the doorstep."}],
          fail: [{text: "{actor} {wades|wade} in, but the floor is already sliding with colour supplements.", veiled: "{actor} cannot reach {who} in time."}],
        }
      - {
          id: frame,
          label: "Jam the walking frame between the stacks",
          skill: strength,
          thing: Walking frame,
          pass: [{text: "{actor} {wedges|wedge} it overhead. It makes an arch, and the years pour round it.", veiled: "{actor} {sets|set} the frame in place, and it holds."}],
          fail: [{text: "It is the folding kind, and {actor} {has|have} a thumb on the catch.", veiled: "The frame folds in {actor.s} hands."}],
        }
      - {
          id: replace,
          label: "Slide it back exactly where it was",
          for: self,
          skill: dexterity,
          pass: [{text: "{who} {eases|ease} it home. The walls stand, considering, and only the top yard comes down.", veiled: "{who} {puts|put} it back, and little comes of it."}],
          fail: [{text: "It will not go. There is something else in its place.", veiled: "It will not go back for {who}."}],
        }
    injury: bent back
    score: strength
    wound: "{who} {is|are} dug out of it folded nearly double."
    death: "It is three tons, and as quiet as snow. {they} find {who} under a week in March."
  - id: b-clearing-2
    at: beat
    of: b-clearing
    holds: fast
    beat: 2
    thing: Stairlift
    glimpse: "a throne that climbs by itself"
    text: "A bundle has landed on the stairlift’s control, and broken something. The seat scoops {who} up from behind and starts upstairs, much faster than it should. The padding has come off the beam at the turn, which is level with a seated person’s forehead."
    choices:
      - {
          id: race,
          label: "Beat it up the stairs and pull {who} off",
          for: helper,
          skill: speed,
          odds: hard,
          risk: actor,
          pass: "{actor} {takes|take} them three at a time. The chair goes on alone, and loses its headrest.",
          fail: "{actor} {pulls|pull} {who} off, {actor: overbalances|overbalance}, and {actor: sits|sit} down in it.",
        }
      - {
          id: key,
          label: "Snatch the key out of its arm",
          skill: dexterity,
          price: "The jolt will go through the whole house.",
          pass: "{actor} {gets|get} it by the tassel. The chair stops dead, and the house shudders up to the slates.",
          fail: "{actor} {gets|get} the tassel, and the key stays where it is.",
        }
      - {
          id: slump,
          label: "Slide down in the seat",
          for: self,
          skill: speed,
          pass: "The beam takes some of {who.s} hair.",
          fail: "It has a lap belt, which has somehow done itself up.",
        }
    injury: dented brow
    score: vision
    wound: "{who} {meets|meet} the beam with one eyebrow, and {sees|see} two of everything."
    death: "The chair reaches the top, swivels politely, and offers {who} to the landing."
  - id: b-clearing-3
    at: beat
    of: b-clearing
    beat: 3
    tags: [heights]
    text:
      - { when: way == "key" and not failed, text: "The shudder drops the loft hatch." }
      - { when: way != "key" or failed, text: "The blow drops the loft hatch." }
      - "The old woman’s notebooks are up there, in plain sight, and {who} {is|are} on the ladder, and will not be told. It stands at the head of the stairwell. At the top rung, its feet begin to slide, and it leans out slowly over the banister and the tiles of the hall."
    veiled: "{who} {goes|go} after the old woman’s notebooks, and the ladder is not to be trusted."
    choices:
      - {
          id: foot,
          label: "Jump on the bottom rung",
          for: helper,
          skill: strength,
          pass: [{text: "{actor} {hangs|hang} on it until it sinks back. {who} {comes|come} down with one notebook. It is blank.", veiled: "{actor} {steadies|steady} the ladder. The one notebook that {who} {has|have} saved is blank."}],
          fail: [{text: "It lifts {actor} off the carpet like the light end of a seesaw.", veiled: "{actor} {is|are} not heavy enough to steady it."}],
        }
      - {
          id: line,
          label: "Whip the washing line round the newel",
          skill: dexterity,
          thing: Washing line,
          pass: [{text: "It runs past the ladder, and {actor} {gets|get} a hitch on both. Everything stops at a slant, dropping pegs.", veiled: "{actor} {ties|tie} the ladder off, and it holds."}],
          fail: [{text: "{actor.s} knot holds. The line is thirty years old.", veiled: "The line is too old to hold for {actor}."}],
        }
      - {
          id: jump,
          label: "Jump for the landing",
          for: self,
          skill: speed,
          pass: [{text: "{who} {hits|hit} the banister with both arms over it, and the ladder goes down alone.", veiled: "{who} {reaches|reach} the landing safely."}],
          fail: [{text: "{who} {waits|wait} one moment, to get the notebook.", veiled: "{who} {waits|wait} a moment too long."}],
        }
    injury: broken hip
    score: speed
    wound: "{who} {lands|land} half on the newspapers and half on the tiles."
    death: "The old woman had padded everything but the hall floor. The notebook comes down after {who}, and lies open at a list of names, all crossed out."
    swapped: "{who} {goes|go} over the banister with the ladder. The old woman had padded everything but the hall floor."

  - id: b-lock
    at: attempt
    only: present > 2
    stage: realisation
    place: The canal lock
    called: the canal lock
    picture: countryside dawn fog
    kind: impact
    concept: "The long way round, to avoid the road."
    text: "{they} have given up roads, and so {who} {is|are} leading everyone into town by the towpath. At the lock it crosses to the other side. The chamber has been drained for repair and is twelve feet of wet brick. Someone has left the iron handle on the paddle gear, and a new gate hangs from a hoist."
    harmless: [Sandbags, Mooring rope, Wheelbarrow]
    glimpses: ["a litter of hessian piglets", "a plait cut off a giant", "a one-legged pelican"]
  - id: b-lock-1
    at: beat
    of: b-lock
    beat: 1
    thing: Paddle gear
    glimpse: "a grinning iron comb"
    sense: hearing
    start: "A small iron catch is chattering against its teeth."
    text: "The whole weight of the canal is on one worn catch. When it slips, the handle will spin up in a second and leave the spindle like a thrown hammer. {who} {has|have} stopped beside it, to get a stone out of a shoe."
    choices:
      - {
          id: topple,
          label: "Push {who} over while {who.they} {is|are} on one leg",
          for: helper,
          skill: speed,
          pass: "It takes {actor} one finger. The handle goes through a notice about the dangers of locks.",
          fail: "{who} {hops|hop}, and {hops|hop} again, and {stays|stay} up.",
        }
      - {
          id: pawl,
          label: "Press the catch home",
          skill: dexterity,
          pass: "{actor} {gets|get} a thumb on it and {feels|feel} it seat. The strain goes off along the gate, groaning.",
          fail: "{actor} {touches|touch} it, and that is all that it was waiting for.",
        }
      - {
          id: hold,
          label: "Grab the handle and wind it down",
          for: self,
          skill: strength,
          pass: "It fights for every tooth, but {who} {lets|let} it down to the stop.",
          fail: "It lifts {who} on to one toe, and wrenches free.",
        }
    injury: smashed elbow
    score: strength
    wound: "It comes round once and finds {who.s} elbow."
    death: "The handle is found across two fields. {who} {is|are} found where {who.they} stood, with one shoe on."
    swapped: "The handle is found across two fields. {who} {is|are} found where {who.they} stood."
  - id: b-lock-2
    at: beat
    of: b-lock
    beat: 2
    thing: Balance beam
    glimpse: "a piebald arm sweeping crumbs"
    tags: [heights]
    text: "Water has got behind the old gate, and it starts to open by itself. Its beam is a whole oak tree, waist high, and it comes round over the cobbles at a walking pace. It is herding {who} backwards to the edge of the empty chamber."
    veiled: "The old gate opens by itself, and its great beam comes round at {who}."
    choices:
      - {
          id: heave,
          label: "Brace against the beam",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: [{text: "{actor} {finds|find} the ridges that were laid for heels, and {stops|stop} it with a boot’s length left.", veiled: "{actor} {stops|stop} the beam in time."}],
          fail: [{text: "{who} {slips|slip} round the end while {actor} {holds|hold} it. Then there is nobody to hold it for {actor}.", veiled: "{who} {gets|get} clear, and that leaves {actor} in its way."}],
        }
      - {
          id: bags,
          label: "Sling a sandbag into the hinge",
          skill: strength,
          thing: Sandbags,
          price: "The hoist is standing on that gate’s footing.",
          pass: [{text: "{actor} {lands|land} it in the angle. The gate chews, stops, and jars the leg of the hoist.", veiled: "{actor.s} sandbag stops the gate, and the jolt shakes the hoist."}],
          fail: [{text: "It bursts, and the hinge grinds up {actor.s} sand like pepper.", veiled: "{actor.s} sandbag bursts, and the beam comes on."}],
        }
      - {
          id: under,
          label: "Drop and let it pass over you",
          for: self,
          skill: speed,
          pass: [{text: "Tar and splinters go by above {who.s} nose.", veiled: "The beam passes harmlessly over {who}."}],
          fail: [{text: "{who} {leaves|leave} it one step too late, and there is no ground there to drop on.", veiled: "{who} {leaves|leave} it one step too late."}],
        }
    injury: broken ankle
    score: speed
    wound: "It tips {who} in, as far as a rung of the ladder, which catches one ankle. It is a slow climb out."
    death: "It nudges {who} off the edge, quite gently. The sill at the bottom is stone."
  - id: b-lock-3
    at: beat
    of: b-lock
    beat: 3
    text:
      - { when: way == "bags" and not failed, text: "The hoist’s leg kicks out." }
      - { when: way != "bags" or failed, text: "The shudder of the old gate shakes a leg from under the hoist." }
      - "The new gate swings off into the fog on its chain, three tons of green oak, and there is time to hear a blackbird. {who} {is|are} halfway over the footbridge, which is one plank wide. Then the fog ahead grows a straight edge."
    choices:
      - {
          id: rope,
          label: "Throw {who} the rope and pull",
          for: helper,
          skill: dexterity,
          thing: Mooring rope,
          pass: "It falls across {who.s} arms, and {actor} {lands|land} {who.them} on the bank like a fish. The bridge goes to matchwood.",
          fail: "{actor} {throws|throw} well, but the other end is made fast, a yard too short.",
        }
      - {
          id: guy,
          label: "Swing on the chain that trails from it",
          skill: strength,
          pass: "{actor} {gets|get} it as it rattles by, and {turns|turn} the gate edge on. It goes by without touching.",
          fail: "It tows {actor} along the planks, and does not turn at all.",
        }
      - {
          id: dash,
          label: "Run on, towards it",
          for: self,
          skill: speed,
          pass: "{who} {reaches|reach} the far bank as it goes through behind, and {keeps|keep} running for some way.",
          fail: "{who} {starts|start} forward, and then {thinks|think} better of it, and then {who: does|do} not.",
        }
    injury: jarred spine
    score: dexterity
    wound: "A corner of it spins {who} on to the bank. {who.their} fingers tingle, and go on tingling."
    death: "It goes through the place without a sound, and when it swings back the bridge is empty. The blackbird has not stopped for {who}."
