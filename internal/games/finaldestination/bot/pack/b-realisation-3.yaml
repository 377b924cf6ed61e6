scenes:
  - id: b-saleroom
    at: attempt
    stage: realisation
    place: The auction rooms
    called: the auction rooms
    picture: shop day rain
    kind: cutting
    harm: [gore]
    concept: "Going, going."
    text: "Unclaimed property from {disaster} is being sold, and {who} cannot bear to think of strangers having it. They come early, for the viewing. It is lot 90, at the back, past a longcase clock and a stack of wardrobes. On the end wall, somebody’s collection of cavalry sabres is arranged like the sun."
    harmless: [Rolled carpet, Tin bath, Library steps]
    glimpses: ["a garden in a sausage", "a boat that keeps the water in", "a staircase to nothing"]
  - id: b-saleroom-1
    at: beat
    of: b-saleroom
    beat: 1
    thing: Wardrobes
    glimpse: "a street of narrow brown houses"
    sense: vision
    start: "A wardrobe door swings open, and the room in its mirror keeps on tilting."
    text: "They have been stacked two high, on a floor with worm in it. A foot goes through. The top wardrobe leans out with its doors wide, over {who}, who {who: has|have} just found a familiar umbrella."
    choices:
      - {id: out, label: "Snatch {who} out from the front of it", for: helper, skill: speed, pass: "{actor} {gets|get} {who} by the umbrella, and it lands with a boom and a smell of camphor.", fail: "{actor} {gets|get} the umbrella."}
      - {id: carpet, label: "Swing the carpet up as a prop", skill: strength, thing: Rolled carpet, pass: "{actor} {rams|ram} it into the angle. It buckles slowly, and lets the thing down by inches.", fail: "It droops in the middle, and {actor} with it."}
      - {id: inside, label: "Stand exactly where the open doors will fall", for: self, skill: dexterity, pass: "It drops over {who} like a cup over a coin, and {who.they} {who: comes|come} out through the plywood back.", fail: "{who} {judges|judge} it well, but one door swings shut on the way."}
    injury: cracked pelvis
    score: speed
    wound: "The cornice takes {who} across the hips."
    death: "It is mahogany, and was made to outlast its owners. All that shows of {who} is the umbrella."
  - id: b-saleroom-2
    at: beat
    of: b-saleroom
    beat: 2
    thing: Longcase clock
    glimpse: "a tall man swallowing a stone"
    text: "The floor bounces, and the longcase clock starts to strike and does not stop. Its line has jumped the pulley. The hood bursts off, and out comes a stone of lead on six feet of cord, whirling, paying out a little more each time towards {who}."
    choices:
      - {id: grab, label: "Step inside the circle and hug the clock", for: helper, skill: strength, odds: hard, risk: actor, pass: "{actor} {smothers|smother} it. The weight winds itself round them both and stops with a tap.", fail: "{actor} {steps|step} in, and it shortens its swing to suit."}
      - {id: bath, label: "Hold up the tin bath to catch it", skill: dexterity, thing: Tin bath, price: "It will fly off somewhere.", pass: "{actor} {fields|field} it with a clang. The cord snaps, and the weight sails off towards the end wall.", fail: "It takes the bath out of {actor.s} hands and comes round again."}
      - {id: time, label: "Go between one stroke and the next", for: self, skill: speed, pass: "{who} {goes|go} on the nineteenth, and it strikes twenty on a chest of drawers.", fail: "{who} {has|have} the rhythm exactly, until it strikes the half."}
    injury: broken jaw
    score: smell
    wound: "It catches {who} across the nose and jaw."
    death: "The clock strikes {who}, and stops. The time is given in evidence."
  - id: b-saleroom-3
    at: beat
    of: b-saleroom
    beat: 3
    text:
      - {when: way == "bath" and not failed, text: "The weight hits the boss in the middle of the sabres."}
      - {when: way != "bath" or failed, text: "The clock gives one last heave, the cord parts, and the weight hits the boss in the middle of the sabres."}
      - "The whole sun starts to turn on its bolt, and at the bottom of each turn it lets go of a ray. They are sticking in the floor in a row, a pace apart. {who} {is|are} wedged between two sideboards, four paces along."
    choices:
      - {id: shift, label: "Drag a sideboard away", for: helper, skill: strength, pass: "{actor} {shifts|shift} it a foot, with all its china, and {who} {spills|spill} out as the gap is filled.", fail: "{actor} {pulls|pull} on the handles, and {gets|get} two drawers."}
      - {id: steps, label: "Run the library steps into the wheel", skill: dexterity, thing: Library steps, pass: "{actor} {sets|set} them rolling true. The spokes bite on the top tread, and the last sabre hangs there, nodding.", fail: "{actor.s} push is a shade hard, and they pass through between two blades."}
      - {id: lever, label: "Press down on both sideboards and vault", for: self, skill: strength, pass: "{who} {comes|come} up out of the gap, and the blade stands quivering in a shoe.", fail: "They have been beautifully polished."}
    injury: stiff wrist
    score: dexterity
    wound: "It goes through {who.s} sleeve, and something in the wrist."
    death: "It was carried for thirty years and never once used. {who} {stays|stay} upright between the sideboards, with a lot number swinging from the hilt."

  - id: b-property-store
    at: attempt
    stage: realisation
    place: The police property store
    called: the property store
    picture: office night clear
    kind: crushing
    concept: "Room is made for one more exhibit."
    text: "A letter says that they may collect their belongings from {disaster}. The sergeant takes {who} and the rest down to the basement, and goes back up for the book. Seized bicycles hang from the ceiling. There is a pallet of confiscated party gas, and beyond it the rolling shelves, each with a wheel like a ship’s."
    harmless: [Riot shield, Stolen safe, Kick stool]
    glimpses: ["a window with a handle", "a square toad keeping a secret", "a mushroom that runs away"]
  - id: b-property-store-1
    at: beat
    of: b-property-store
    beat: 1
    thing: Bicycle rail
    glimpse: "thin deer hung by the heel"
    sense: hearing
    start: "Overhead, one wheel after another has started ticking round."
    text: "The rail has dropped at the far end. Sixty bicycles set off down it on their hooks, closing up into one thing made of pedals, with all its bells ringing. The rail stops above the counter, where {who} {is|are} filling in the form."
    choices:
      - {id: over, label: "Drag {who} over the counter", for: helper, skill: strength, pass: "{actor} {takes|take} two handfuls and {pulls|pull}. The form is never found.", fail: "The counter has a flap, and it comes up and hits {actor}."}
      - {id: shield, label: "Get the riot shield up and lean", skill: strength, thing: Riot shield, pass: "{actor} {goes|go} back a yard, and then another, and the heap stops growing.", fail: "{actor} {has|have} it upside down, and the first handlebar hooks it away."}
      - {id: against, label: "Run up the room, under them", for: self, skill: speed, pass: "{who} {goes|go} the way they are coming from, bent double, with saddles patting {who.their} back.", fail: "The pen is on a chain, and {who} {does|do} not think to let go of it."}
    injury: broken fingers
    score: dexterity
    wound: "{who.s} hand goes into the spokes."
    death: "It takes an hour to lift them all off {who}, because each one has to be signed for."
  - id: b-property-store-2
    at: beat
    of: b-property-store
    beat: 2
    thing: Gas cylinders
    glimpse: "whispering blue skittles"
    text: "A pedal has knocked the neck off one of the cylinders. It lies on the floor and spins, screaming, with frost growing on it. Then it steadies, as a compass does, on {who}."
    choices:
      - {id: kick, label: "Kick its nose round", for: helper, skill: speed, odds: hard, risk: actor, pass: "{actor} {connects|connect}, and it leaves by way of the wall, through a poster about locking things up.", fail: "{actor} {turns|turn} it from {who}, and it comes right round the circle."}
      - {id: stool, label: "Skim the kick stool across its path", skill: dexterity, thing: Kick stool, price: "It will hit something else.", pass: "{actor.s} shot clips it. It takes off, circles the light, and rams the wheel of the shelves.", fail: "The stool locks its castors, as it is meant to, halfway from {actor}."}
      - {id: hop, label: "Jump as it comes", for: self, skill: speed, pass: "It goes beneath {who} and takes the leg off a table.", fail: "The gas has made everything seem rather funny, and {who} {jumps|jump} a little late."}
    injury: shattered ankle
    score: speed
    wound: "It takes {who.s} ankle from under {who.them}, and the awful thing is that everybody laughs."
    death: "It carries {who} the length of the room. The others have all breathed the gas, and it is some time before they can stop laughing."
  - id: b-property-store-3
    at: beat
    of: b-property-store
    beat: 3
    text:
      - {when: way == "stool" and not failed, text: "The wheel spins, and the shelves begin to roll."}
      - {when: way != "stool" or failed, text: "On its last bounce it hits the wheel of the shelves, and they begin to roll."}
      - "They are geared so that one finger can move four tons. {who} {has|have} run in between two of them for cover, right to the end, and {is|are} next to a box with {who.their} own name on it."
    choices:
      - {id: wheel, label: "Hold the wheel", for: helper, skill: strength, pass: "It lifts {actor} on to tiptoe, and stops. {who} {comes|come} out sideways.", fail: "The spokes go through {actor.s} hands like a stick along railings."}
      - {id: safe, label: "Topple the safe on to the track", skill: strength, thing: Stolen safe, pass: "{actor} {rocks|rock} it twice and over it goes. The shelves close on it, and open it at last.", fail: "{actor} {drops|drop} it neatly between the rails, where it is in nobody’s way."}
      - {id: shelf, label: "Pull out your box and take its place", for: self, skill: dexterity, pass: "{who} {lies|lie} on the shelf with knees drawn up, correctly filed, as the gap shuts.", fail: "The box sticks. It has been tied to the shelf with pink tape."}
    injury: crushed chest
    score: strength
    wound: "A box of somebody’s silver jams them, with {who} able to breathe only in sips."
    death: "The shelves meet with a soft rubber kiss. The sergeant comes down with the book, counts heads, and asks where {who} {has|have} got to."

  - id: b-baths
    at: attempt
    stage: realisation
    place: The old swimming baths
    called: the baths
    picture: pool dusk clear
    kind: water
    tags: [drowning]
    concept: "A life-saving class."
    text: "They have signed up for life-saving, all together, because it is something to do. {who} {has|have} brought pyjamas, as instructed. The teacher is looking for her whistle. A lane rope is stretched tight as a cheese wire, the plant room door is open, and the pool cover waits on its roller at the deep end."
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
      - {id: dunk, label: "Push {who} in", for: helper, skill: speed, pass: "{actor} {plants|plant} a foot between the shoulders. The hook goes over the splash and into the plant room.", fail: "{actor} {runs|run}, where the notice says not to, and {finds|find} out why."}
      - {id: pawl, label: "Knock the pawl off with the brick", skill: dexterity, thing: Rubber brick, pass: "One tap from {actor}, and the handle spins off and goes ringing into the plant room.", fail: "The brick is rubber. It comes straight back past {actor.s} ear."}
      - {id: back, label: "Throw yourself back on the tiles", for: self, skill: speed, pass: "{who} {sees|see} red and white floats go over, very fast, like a train.", fail: "{who.s} heels are hooked under the gutter."}
    injury: whipped eye
    score: vision
    wound: "The last float catches {who} in the eye."
    death: "The hook crosses the baths and comes back. The echo lasts much longer than {who} {does|do}."
  - id: b-baths-2
    at: beat
    of: b-baths
    beat: 2
    thing: Chlorine drums
    glimpse: "two cousins who must never meet"
    text: "Something has holed two drums in the plant room, and their puddles have met. What comes out of the door is yellow-green and keeps low. It has rolled along the side as far as the changing cubicles, and {who} {has|have} just run into one and bolted it."
    choices:
      - {id: fetch, label: "Hold your breath and break the door", for: helper, skill: strength, odds: hard, risk: actor, pass: "{actor} {goes|go} through it at the second try, and {actor: brings|bring} {who} out under a wet towel.", fail: "The door gives, and {who} {is|are} out and away. {actor} {has|have} to breathe in."}
      - {id: skylight, label: "Hook the skylight open with the pole", skill: dexterity, thing: Rescue pole, price: "The frame is rotten, and will fall.", pass: "{actor} {gets|get} the ring first time. The cloud stands up and leaves, and the frame drops on a switch.", fail: "The pole is twelve feet long and {actor.s} eyes are streaming."}
      - {id: over, label: "Go over the tops of the cubicles", for: self, skill: strength, pass: "{who} {crosses|cross} six partitions with the stuff lapping below.", fail: "The coat hook will not take {who.s} weight."}
    injury: bleached nose
    score: smell
    wound: "{who} {takes|take} half a breath, and it is the last thing that {who.they} ever {who: smells|smell}."
    death: "The feet that show under the door stand on tiptoe for a while. The bolt is still across when they come for {who}."
  - id: b-baths-3
    at: beat
    of: b-baths
    beat: 3
    tags: [drowning]
    text:
      - {when: way == "skylight" and not failed, text: "It is the switch for the pool cover."}
      - {when: way != "skylight" or failed, text: "The fumes have eaten through the switch for the pool cover."}
      - "{who} {has|have} jumped in to rinse {who.their} eyes, and {is|are} underwater when the light turns blue. The cover runs the length of the bath and locks. A shape rises in it, with fingers."
    choices:
      - {id: roll, label: "Wind the roller back by hand", for: helper, skill: strength, pass: "{actor} {gains|gain} a slat at a time, until there is a gap with {who.s} mouth in it.", fail: "{actor} {gains|gain} a yard, and the motor takes it back."}
      - {id: dummy, label: "Work the dummy in under the edge", skill: dexterity, thing: Dummy, pass: "{actor} {wedges|wedge} it by the steps. It holds up a little tent of air, smiling.", fail: "It squirts out of {actor.s} hands and sinks, as it was made to."}
      - {id: gutter, label: "Swim for the gutter at the side", for: self, skill: speed, pass: "There is an inch of air along the overflow. {who} {sips|sip} it until somebody finds the key.", fail: "Every direction is the same blue, and {who} {swims|swim} the long way."}
    injury: water on the lungs
    score: strength
    wound: "They cut {who} out and do what they came to learn. It works, and costs three ribs."
    death: "The shape moves along a little way, and smooths out. {who} {is|are} drowned in four feet of water, in front of a life-saving class."

  - id: b-clearing
    at: attempt
    stage: realisation
    place: The house clearance
    called: the empty house
    picture: home day clear
    kind: falling
    concept: "She worked it out too, thirty years ago."
    text: "An old woman once walked away from something, as they did, and kept notes. She died on Sunday, and the landlord says that {who} and friends can have whatever they carry out. Newspapers are stacked to the ceiling. Every corner is padded. There is a stairlift, and a hatch to the loft."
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
    text: "She has marked every accident in thirty years with a slip of paper. {who} {sees|see} a slip with {disaster} written on it, in a stack that is far too old, and {pulls|pull}. Both walls of the passage lean in."
    choices:
      - {id: back, label: "Haul {who} back on to the doorstep", for: helper, skill: speed, pass: "{actor} and {who} go down the step together, and the nineties come out after them.", fail: "{actor} {wades|wade} in, but the floor is already sliding with colour supplements."}
      - {id: frame, label: "Jam the walking frame between the stacks", skill: strength, thing: Walking frame, pass: "{actor} {wedges|wedge} it overhead. It makes an arch, and the years pour round it.", fail: "It is the folding kind, and {actor} {has|have} a thumb on the catch."}
      - {id: replace, label: "Slide it back exactly where it was", for: self, skill: dexterity, pass: "{who} {eases|ease} it home. The walls stand, considering, and only the top yard comes down.", fail: "It will not go. There is something else in its place."}
    injury: bent back
    score: strength
    wound: "They dig {who} out in five minutes, folded nearly double."
    death: "It is three tons, and as quiet as snow. They find {who} under a week in March."
  - id: b-clearing-2
    at: beat
    of: b-clearing
    beat: 2
    thing: Stairlift
    glimpse: "a throne that climbs by itself"
    text: "A bundle has landed on the stairlift’s control, and broken something. The seat scoops up {who} from behind and starts upstairs, much faster than it should. The padding has come off the beam at the turn, which is level with a seated person’s forehead."
    choices:
      - {id: race, label: "Beat it up the stairs and pull {who} off", for: helper, skill: speed, odds: hard, risk: actor, pass: "{actor} {takes|take} them three at a time. The chair goes on alone, and loses its headrest.", fail: "{actor} {pulls|pull} {who} off, {actor: overbalances|overbalance}, and {actor: sits|sit} down in it."}
      - {id: key, label: "Snatch the key out of its arm", skill: dexterity, price: "The jolt will go through the whole house.", pass: "{actor} {gets|get} it by the tassel. The chair stops dead, and the house shudders up to the slates.", fail: "{actor} {gets|get} the tassel, and the key stays where it is."}
      - {id: slump, label: "Slide down in the seat", for: self, skill: speed, pass: "The beam takes some of {who.s} hair.", fail: "It has a lap belt, which has somehow done itself up."}
    injury: dented brow
    score: vision
    wound: "{who} {meets|meet} the beam with one eyebrow, and {sees|see} two of everything from then on."
    death: "The chair reaches the top, swivels politely, and offers {who} to the landing."
  - id: b-clearing-3
    at: beat
    of: b-clearing
    beat: 3
    text:
      - {when: way == "key" and not failed, text: "The shudder drops the loft hatch."}
      - {when: way != "key" or failed, text: "The blow drops the loft hatch."}
      - "Her notebooks are up there, in plain sight, and {who} {is|are} on the ladder before anyone can speak. It stands at the head of the stairwell. At the top rung, its feet begin to slide, and it leans out slowly over the banister and the tiles of the hall."
    choices:
      - {id: foot, label: "Throw your weight on the bottom rung", for: helper, skill: strength, pass: "{actor} {hangs|hang} on it until it sinks back. {who} {comes|come} down with one notebook. It is blank.", fail: "It lifts {actor} off the carpet like the light end of a seesaw."}
      - {id: line, label: "Whip the washing line round the newel", skill: dexterity, thing: Washing line, pass: "It runs past the ladder, and {actor} {gets|get} a hitch on both. Everything stops at a slant, dropping pegs.", fail: "{actor.s} knot holds. The line is thirty years old."}
      - {id: jump, label: "Jump for the landing", for: self, skill: speed, pass: "{who} {hits|hit} the banister with both arms over it, and the ladder goes down alone.", fail: "{who} {waits|wait} one moment, to get the notebook."}
    injury: broken hip
    score: speed
    wound: "{who} {lands|land} half on the newspapers and half on the tiles."
    death: "She had padded everything but the hall floor. The notebook comes down after {who}, and lies open at a list of names, all crossed out."

  - id: b-lock
    at: attempt
    stage: realisation
    place: The canal lock
    called: the lock
    picture: countryside dawn fog
    kind: impact
    concept: "The long way round, to avoid the road."
    text: "They have given up roads, and so {who} {is|are} leading them into town by the towpath. At the lock it crosses to the other side. The chamber has been drained for repair and is twelve feet of wet brick. Someone has left the iron handle on the paddle gear, and a new gate hangs from a hoist."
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
      - {id: topple, label: "Push {who} over while {who.they} {is|are} on one leg", for: helper, skill: speed, pass: "It takes {actor} one finger. The handle goes through a notice about the dangers of locks.", fail: "{who} {hops|hop}, and {hops|hop} again, and {stays|stay} up."}
      - {id: pawl, label: "Press the catch home", skill: dexterity, pass: "{actor} {gets|get} a thumb on it and {feels|feel} it seat. The strain goes off along the gate, groaning.", fail: "{actor} {touches|touch} it, and that is all that it was waiting for."}
      - {id: hold, label: "Grab the handle and wind it down", for: self, skill: strength, pass: "It fights for every tooth, but {who} {lets|let} it down to the stop.", fail: "It lifts {who} on to one toe, and wrenches free."}
    injury: smashed elbow
    score: strength
    wound: "It comes round once and finds {who.s} elbow."
    death: "The handle is found across two fields. {who} {is|are} found where {who.they} stood, with one shoe on."
  - id: b-lock-2
    at: beat
    of: b-lock
    beat: 2
    thing: Balance beam
    glimpse: "a piebald arm sweeping crumbs"
    text: "Water has got behind the old gate, and it starts to open by itself. Its beam is a whole oak tree, waist high, and it comes round over the cobbles at a walking pace. It is herding {who} backwards to the edge of the empty chamber."
    choices:
      - {id: heave, label: "Get your back against the beam", for: helper, skill: strength, odds: hard, risk: actor, pass: "{actor} {finds|find} the ridges that were laid for heels, and {stops|stop} it with a boot’s length left.", fail: "{who} {slips|slip} round the end while {actor} {holds|hold} it. Then there is nobody to hold it for {actor}."}
      - {id: bags, label: "Sling a sandbag into the hinge", skill: strength, thing: Sandbags, price: "The hoist is standing on that gate’s footing.", pass: "{actor} {lands|land} it in the angle. The gate chews, stops, and jars the leg of the hoist.", fail: "It bursts, and the hinge grinds up {actor.s} sand like pepper."}
      - {id: under, label: "Drop and let it pass over you", for: self, skill: speed, pass: "Tar and splinters go by above {who.s} nose.", fail: "{who} {leaves|leave} it one step too late, and there is no ground there to drop on."}
    injury: broken ankle
    score: speed
    wound: "It tips {who} in. There is a foot of mud at the bottom, with a brick in it."
    death: "It nudges {who} off the edge, quite gently. The sill at the bottom is stone."
  - id: b-lock-3
    at: beat
    of: b-lock
    beat: 3
    text:
      - {when: way == "bags" and not failed, text: "The hoist’s leg kicks out."}
      - {when: way != "bags" or failed, text: "The shudder of the old gate shakes a leg from under the hoist."}
      - "The new gate swings off into the fog on its chain, three tons of green oak, and there is time to hear a blackbird. {who} {is|are} halfway over the footbridge, which is one plank wide. Then the fog ahead grows a straight edge."
    choices:
      - {id: rope, label: "Throw {who} the rope and pull", for: helper, skill: dexterity, thing: Mooring rope, pass: "It falls across {who.s} arms, and {actor} {lands|land} {who.them} on the bank like a fish. The bridge goes to matchwood.", fail: "{actor} {throws|throw} well, but the other end is made fast, a yard too short."}
      - {id: guy, label: "Swing on the chain that trails from it", skill: strength, pass: "{actor} {gets|get} it as it rattles by, and {turns|turn} the gate edge on. It passes like a page.", fail: "It tows {actor} along the planks, and does not turn at all."}
      - {id: dash, label: "Run on, towards it", for: self, skill: speed, pass: "{who} {reaches|reach} the far bank as it goes through behind, and {keeps|keep} running for some way.", fail: "{who} {starts|start} forward, and then {thinks|think} better of it, and then {who: does|do} not."}
    injury: jarred spine
    score: dexterity
    wound: "A corner of it spins {who} on to the bank. {who.their} fingers tingle, and go on tingling."
    death: "It goes through the place without a sound, and when it swings back the bridge is empty. The blackbird has not stopped for {who}."
