scenes:
  - id: c-studio
    at: attempt
    stage: crescendo
    place: The breakfast show
    called: the studio
    picture: theatre dawn clear
    kind: current
    concept: They want to be believed. Give them four million witnesses.
    text: "If they say it on television, someone may ring in who has beaten it. {who} {has|have} been powdered and put on the sofa with the rest, behind a glass table and a jug of water. The cameras move about by themselves. There is a boom pole, a rubber cable mat and a wall of screens. “So,” says the presenter. “Cursed!”"
    harmless: [Sofa, Boom pole, Rubber mat]
    glimpses: [a red grin with people in it, a grey kitten on a rod, a black tongue lying flat]
  - id: c-studio-1
    at: beat
    of: c-studio
    beat: 1
    thing: Robot camera
    glimpse: a one-eyed thing on castors
    sense: vision
    start: Camera three has left its mark, and its red light is on.
    text: "Camera three wants a close-up. It weighs as much as a piano, and it comes across the floor with its hood out, pushing the glass table ahead of it at the level of the knees and then of the throat. On every monitor {who.s} face is getting larger."
    choices:
      - {id: block, label: Get between the lens and the face, for: helper, skill: speed, pass: "It finds {actor} instead, loses focus, and stops to think.", fail: "It cranes smoothly round {actor}, and keeps the shot."}
      - {id: sofa, label: Tip the sofa over backwards, skill: strength, thing: Sofa, price: Everyone on it goes too., pass: "{actor} {kicks|kick} off. The nation sees a row of soles, and the table passing over them.", fail: "It is bolted down, since an incident with a pony."}
      - {id: mic, label: Tear off your microphone and run, for: self, skill: dexterity, pass: "{who} {leaves|leave} it on the cushion, and the camera goes in close on that.", fail: "The wire has been threaded through every garment."}
    injury: cracked kneecap
    score: speed
    wound: "The table tips, and pins {who} by the knee. It goes out live."
    death: "The director cuts to the weather, but the weather has no sound of its own, and everyone hears {who}."
  - id: c-studio-2
    at: beat
    of: c-studio
    beat: 2
    thing: Wall of screens
    glimpse: a sunrise cut into squares
    text: "The camera backs away, and winds its cable round the foot of the screens. Forty of them, showing one sunrise, tilt out from the wall. {who} {has|have} run for what looked like a window, and {is|are} standing with both palms against the sky."
    choices:
      - {id: fetch, label: "Run in under it for {who}", for: helper, skill: speed, odds: hard, risk: actor, pass: "{actor} and {who} slide out into the cookery corner as the sun goes down behind them.", fail: "{actor} {bowls|bowl} {who} clear, and {actor: is|are} lit very beautifully from above."}
      - {id: boom, label: Flick the cable free with the boom pole, skill: dexterity, thing: Boom pole, pass: "{actor} {lifts|lift} the loop off. The wall hangs by its own wiring, and then comes down by inches.", fail: "The furry end comes off in the loop."}
      - {id: edge, label: Run along it to the end, for: self, skill: speed, pass: "{who} {passes|pass} St Paul’s, and the river, and {is|are} out.", fail: "It is curved, to look longer than it is, and it is quite long."}
    injury: scarred eyes
    score: vision
    wound: "{who} {goes|go} through a screen, and {is|are} a long time having it picked out."
    death: "It lies face down on {who}, with morning leaking out round the edges."
  - id: c-studio-3
    at: beat
    of: c-studio
    beat: 3
    text: "The supply for the screens has torn out of the wall, and is nosing about in what was in the jug. {who} {is|are} down on the wet floor, wearing an earpiece, whose wire runs into the same puddle. In the earpiece a calm voice says, “Coming to you in five. Four.”"
    choices:
      - {id: ear, label: "Pluck the wire off {who} with the pole", for: helper, skill: dexterity, thing: Boom pole, pass: "{actor} {hooks|hook} it away on *two*, and {who} {rolls|roll}. The gallery says later that nobody was speaking.", fail: "It has been taped on, at the neck, by a professional."}
      - {id: mat, label: Slap the rubber mat down on the cable, skill: strength, thing: Rubber mat, pass: "{actor} {kneels|kneel} on it while it bucks. Then half the county’s kettles go off, and it lies still.", fail: "It comes out from under the other side."}
      - {id: up, label: Get up on the newsreader’s desk, for: self, skill: speed, pass: "{who} {is|are} on top of the headlines, trailing a snapped wire, when the floor lights up.", fail: "The voice leaves out three and two."}
    injury: dead ear
    score: hearing
    wound: "It goes in at {who.s} ear, and nothing else ever does."
    death: "Four million people see a card that apologises for the break. When the phones start, it is all about {who}, and none of them has beaten it."

  - id: c-crossing
    at: attempt
    stage: crescendo
    place: The level crossing
    called: the crossing
    picture: station night fog
    kind: impact
    tags: [vehicles]
    concept: They are leaving town. There is one road.
    text: "They are getting out, tonight, in a borrowed van, at twenty miles an hour. {who} {has|have} the map. In the middle of the level crossing the engine stops, without fuss. There is a lineside phone, a grit bin and a jack in the back. Behind them a timber lorry draws up. The lights start to wink."
    harmless: [Lineside phone, Grit bin, Jack]
    glimpses: [a yellow box with a voice in it, a chest of brown sugar, an iron knee]
  - id: c-crossing-1
    at: beat
    of: c-crossing
    beat: 1
    tags: [vehicles]
    thing: Barrier
    glimpse: a barber’s pole lying down
    sense: hearing
    start: The barrier’s motor is running, and something has dropped out of it.
    text: "Everyone gets out, quite sensibly. The barrier’s counterweight has fallen off in the grass, so that there is nothing to slow it. It stands trembling at the top of its arc while {who} {walks|walk} under it, folding the map."
    choices:
      - {id: hood, label: "Pull {who} back by the hood", for: helper, skill: speed, pass: "{actor} {pulls|pull}. It takes the map out of {who.s} hands and the county in half.", fail: "The hood is held on with poppers."}
      - {id: stub, label: Throw your weight on the short end, skill: strength, pass: "{actor} {is|are} lifted off the ground, and it comes down like a wand.", fail: "It is greased, and {actor} {slides|slide} off with black hands."}
      - {id: on, label: "Go on, fast", for: self, skill: speed, pass: "It cracks on the road behind {who}, and bounces twice.", fail: "{who} {hesitates|hesitate}, having always been told not to run here."}
    injury: broken arm
    score: strength
    wound: "{who} {gets|get} an arm up, and it breaks the arm."
    death: "It strikes {who} once, and settles into its rest with the little lamps swinging."
  - id: c-crossing-2
    at: beat
    of: c-crossing
    beat: 2
    tags: [vehicles]
    thing: Timber lorry
    glimpse: a forest lying on its side
    text: "The tip of the barrier has whipped off and cut a strap on the lorry. The driver is on his phone. The top log slides forward over his cab, dips, and comes down the road end first, with the rest jostling after. {who} {is|are} between them and the van."
    choices:
      - {id: ditch, label: "Take {who} into the ditch", for: helper, skill: speed, odds: hard, risk: actor, pass: "{actor} and {who} lie in the nettles while the logs bridge them.", fail: "{who} {reaches|reach} the ditch. {actor} {has|have} a bootlace round the barrier’s skirt."}
      - {id: bin, label: Overturn the grit bin in front of them, skill: strength, thing: Grit bin, pass: "The first log ploughs into {actor.s} heap and slews, and the others pile up behind it.", fail: "It has not been filled since the cuts, and blows away."}
      - {id: through, label: Dive through the van and out the far door, for: self, skill: dexterity, pass: "{who} {leaves|leave} by the passenger side as a spruce gets in at the driver’s.", fail: "The central locking, which has never worked, works."}
    injury: crushed leg
    score: speed
    wound: "It pins {who.s} leg to the wheel arch, and rolls off again."
    death: "It goes through {who} and most of the van. There is a strong, clean smell of Christmas."
  - id: c-crossing-3
    at: beat
    of: c-crossing
    beat: 3
    tags: [vehicles]
    text: "One log has come to rest along the rails, with {who.s} foot beneath it, unhurt and perfectly held. Nothing can be seen in the fog. The rails have begun to make a small, sweet noise, like a finger on a glass."
    choices:
      - {id: jack, label: "Jack the log off {who.s} foot", for: helper, skill: strength, thing: Jack, pass: "{actor} {pumps|pump} eleven times, not looking up. They are on the verge when the van is taken away.", fail: "The jack goes up, and the ballast goes down by the same amount."}
      - {id: phone, label: Stretch for the phone and tell the signaller, skill: speed, thing: Lineside phone, pass: "{actor} {says|say} it in six words. There is a mile of screaming, and a buffer stops near enough for {who} to feel its warmth.", fail: "{actor} {is|are} asked for the name of the crossing, and how that is spelt."}
      - {id: lace, label: Unpick the lace, for: self, skill: dexterity, pass: "{who} {does|do} it properly, a hole at a time. The shoe is found in the next county.", fail: "{who} {pulls|pull} the wrong end, and it is a knot."}
    injury: ruined hand
    score: dexterity
    wound: "The log is struck first, and flings {who} over the fence, on to one hand."
    death: "It has forty wagons, and the others have to stand and wait for all of them to pass before they can see that {who} {is|are} not on the other side."

  - id: c-scanner
    at: attempt
    stage: crescendo
    place: The scanner
    called: the hospital
    picture: hospital day clear
    kind: choking
    tags: [illness]
    concept: The magnet is never off.
    text: "A professor would like to see what is different about their brains, and {who} {thinks|think} that a hospital is at least handy. They have put their keys in a tray. The scanner thumps in its white room, with a plastic chair, a sliding bed and a red button. In the corridor, a porter has parked a cylinder and a floor polisher."
    harmless: [Plastic chair, Sliding bed, Red button]
    glimpses: [an orange shell on four legs, a tongue for a white mouth, a cherry under glass]
  - id: c-scanner-1
    at: beat
    of: c-scanner
    beat: 1
    thing: Cylinder
    glimpse: a skittle leaning to listen
    sense: vision
    start: The cylinder in the corridor is standing at a slight angle.
    text: "The door has not quite caught. The cylinder tips, rolls to the threshold, and lifts its nose like a dog. {who} {is|are} sitting on the end of the bed in a paper gown, with the magnet directly behind."
    choices:
      - {id: door, label: Slam the door on it, for: helper, skill: speed, pass: "{actor} {gets|get} it shut. A dent the shape of a nose appears, and stays, and then the hinges go and it skids in along the floor.", fail: "The door has a slow closer, and {actor} can only lean on it."}
      - {id: bed, label: Kick the bed’s release, skill: dexterity, thing: Sliding bed, pass: "The bed drops a foot. The cylinder goes over {who} and into the hole with a noise like a church.", fail: "The bed slides obediently inwards."}
      - {id: roll, label: Roll off the side, for: self, skill: speed, pass: "{who} {hits|hit} the lino, without dignity, alive.", fail: "The professor has done up one strap already."}
    injury: broken shoulder
    score: strength
    wound: "It takes {who.s} shoulder in passing, at forty miles an hour."
    death: "It goes to the centre of the magnet, and takes {who} along. On the professor’s screen there is a very clear picture."
  - id: c-scanner-2
    at: beat
    of: c-scanner
    beat: 2
    thing: Floor polisher
    glimpse: a dancer with one big foot
    text: "Now the door is wide. Pens come in, and scissors, and then the polisher, walking, with its flex behind it. The plug is still in the corridor wall. The flex draws tight across {who.s} chest, with the doorpost behind, and the polisher goes on leaning."
    choices:
      - {id: haul, label: Haul the polisher back a step, for: helper, skill: strength, odds: hard, risk: actor, pass: "{actor} {wins|win} four inches from the strongest thing in the county, and {who} {drops|drop} out.", fail: "{actor} {wins|win} the inches, and then {goes|go} where the polisher goes."}
      - {id: plug, label: Kick the plug out of the wall, skill: speed, price: The polisher will arrive all at once., pass: "{actor} {connects|connect}. The flex whips away across the room.", fail: "It is a hospital plug, and is screwed in."}
      - {id: out, label: Breathe right out and slide down, for: self, skill: dexterity, pass: "It takes the skin off {who.s} chin, and twangs against the post.", fail: "{who} {breathes|breathe} out, and it takes up the slack."}
    injury: cracked breastbone
    score: speed
    wound: "The flex parts at last. {who} will not be running anywhere for a while."
    death: "It tightens a little each time that {who} {breathes|breathe} out, and it does not take many."
  - id: c-scanner-3
    at: beat
    of: c-scanner
    beat: 3
    text: "The polisher strikes, and the magnet gives up its helium. The vent has a nest in it. White cloud fills the room from the ceiling down, and the pressure slams what is left of the door, with {who} inside. Through the window {who.they} {is|are} calling for help in a tiny, comical voice."
    choices:
      - {id: window, label: Put the chair through the window, for: helper, skill: strength, thing: Plastic chair, pass: "At {actor.s} third swing it bursts outwards, and {who} {comes|come} over the sill with frost for eyebrows.", fail: "There is copper mesh in the glass. The chair comes back."}
      - {id: fan, label: Get the cover off the red button, skill: dexterity, thing: Red button, pass: "{actor} {breaks|break} the seal. Fans start up in the roof, and the cloud lifts off {who} like a lid.", fail: "It has been taped over, because people kept pressing it."}
      - {id: floor, label: Put your mouth to the gap under the door, for: self, skill: speed, pass: "There is a quarter of an inch of corridor. {who} {lives|live} on it for six minutes.", fail: "{who} {stays|stay} on two feet for one more shout."}
    injury: frosted eyes
    score: vision
    wound: "The door gives in the end. The cold has left a mist on everything that {who} {looks|look} at."
    death: "The last thing that {who} {says|say} is somebody’s name, very high. Nobody who hears it can ever stand a balloon again."

  - id: c-mason
    at: attempt
    stage: crescendo
    place: The mason’s yard
    called: the mason’s yard
    picture: graveyard day fog
    kind: crushing
    concept: Let them check the spelling.
    text: "The mason has rung about the memorial for {disaster}: he has been sent two lists, and would someone come and say which? {who} {brings|bring} the others. He is at lunch. Blank headstones stand in rows, with an angel, a barrow, a crowbar and some wooden rollers. The great slab hangs in its slings, face to the wall."
    harmless: [Barrow, Crowbar, Rollers]
    glimpses: [a tin bath with one wheel, an iron finger beckoning, rolling pins for a giant]
  - id: c-mason-1
    at: beat
    of: c-mason
    beat: 1
    thing: Headstones
    glimpse: dominoes with no spots
    sense: hearing
    start: At the far end of the row, stone has knocked on stone.
    text: "Frost has lifted the first stone in the row. It leans on the second. They are graded by price, so each is a little bigger than the last, and at the dear end {who} {has|have} crouched between two of them to pick up a glove."
    choices:
      - {id: collar, label: "Lift {who} out by the collar", for: helper, skill: strength, pass: "{actor} {lifts|lift}. The two stones meet on the glove.", fail: "{who} {says|say} “Just a second,” and {reaches|reach} further in."}
      - {id: barrow, label: Run the barrow into the row, skill: speed, thing: Barrow, pass: "{actor} {parks|park} it two stones ahead. It is flattened slowly, and the row goes over sideways.", fail: "{actor} {arrives|arrive} one stone behind, and then one stone behind again."}
      - {id: back, label: Fall over backwards, for: self, skill: speed, pass: "{who} {sits|sit} in the green chippings, with both knees drawn up, as it closes.", fail: "{who} {stands|stand} up instead."}
    injury: flattened hand
    score: dexterity
    wound: "{who} had just got hold of the glove."
    death: "It is black granite, polished on one face, and it costs the family nothing in the end. The mason says that {who} had as good as chosen it."
  - id: c-mason-2
    at: beat
    of: c-mason
    beat: 2
    thing: Angel
    glimpse: a white finger pointing up
    text: "The last stone jars the angel’s plinth. She has been pointing to heaven for a customer who never paid. She turns a little on her base, as if someone had spoken, and then comes down finger first at {who}."
    choices:
      - {id: wing, label: Catch her by a wing and swing her, for: helper, skill: strength, odds: hard, risk: actor, pass: "{actor} {waltzes|waltz} her a quarter turn. She sticks in the ground to the elbow.", fail: "She turns from {who}, and takes {actor} in her arms."}
      - {id: rollers, label: Kick a roller under her base, skill: dexterity, thing: Rollers, price: She will travel., pass: "Her feet shoot away, and she crosses the yard on her back, pointing at the wall.", fail: "The roller goes under {who}."}
      - {id: close, label: "Step in close, under the arm", for: self, skill: speed, pass: "She lands on her finger and both wing tips, with {who} lying untouched beneath, looking into her face.", fail: "Every instinct says to back away, and {who} {backs|back} to just the right distance."}
    injury: broken cheekbone
    score: vision
    wound: "A marble feather catches {who} under the eye."
    death: "She bends over {who} with a look of great tenderness. It takes four men to make her let go."
  - id: c-mason-3
    at: beat
    of: c-mason
    beat: 3
    text:
      - {when: way == "rollers" and not failed, text: "The angel fetches up against the leg of the hoist."}
      - {when: way != "rollers" or failed, text: "The angel’s head rolls off, and fetches up against the brake of the hoist."}
      - "The great slab swings round to face them. He has used the longer list. It runs along its beam, sinking as it comes, until it has {who} against the wall, and near enough to read."
    choices:
      - {id: chain, label: Haul on the hoist’s chain, for: helper, skill: strength, pass: "{actor} {hauls|haul} yards of it for each inch. The slab rides up the wall over {who.s} head, and cracks across the names.", fail: "It is a loop, and {actor} {has|have} the side that lowers."}
      - {id: bar, label: Set the crowbar between slab and wall, skill: dexterity, thing: Crowbar, pass: "{actor} {gets|get} it square. It bends like a bow, and holds, and has chipped out one name.", fail: "It is a hair off square, and goes over the roof."}
      - {id: under, label: Go out underneath, for: self, skill: speed, pass: "There are ten inches, and then eight, and by six {who} {is|are} through.", fail: "{who} {has|have} found the place in the list, and cannot help checking it."}
    injury: crushed chest
    score: strength
    wound: "A sling snags. For a month {who} {has|have} part of the alphabet, backwards, across the ribs."
    death: "It closes on {who} without a bump. The spelling is right."

  - id: c-tower
    at: attempt
    stage: crescendo
    place: The thirty-first floor
    called: the tower
    picture: office dusk storm
    kind: falling
    tags: [heights]
    concept: The insurers will see them now.
    text: "The insurers will settle for {disaster}, if everyone signs in person while they still can. {who} {has|have} made them all walk up. The boardroom has a long table, a conference phone and full-length blinds. A steel sculpture ticks to and fro. Outside the glass hangs a window cleaner’s cradle, with nobody in it."
    harmless: [Long table, Conference phone, Blinds]
    glimpses: [a brown lake with chairs round it, a grey starfish listening, a ladder of white ribs]
  - id: c-tower-1
    at: beat
    of: c-tower
    beat: 1
    thing: Steel sculpture
    glimpse: five silver plums in a row
    sense: hearing
    start: The sculpture’s tick is getting louder, and keeping time with the building.
    text: "It is five steel balls on wires, each as big as a pumpkin, and it is called *Consequence*. The tower sways in the gale, and gives it a little more at every swing. The end ball is now passing just behind the chair that {who} {is|are} pushing back."
    choices:
      - {id: spin, label: "Send {who.s} chair down the room", for: helper, skill: speed, pass: "{actor} {kicks|kick} it off on its castors. The ball takes the headrest of the next one.", fail: "It only swivels, and {who} {comes|come} round to face it."}
      - {id: other, label: Catch the ball at the other end, skill: strength, pass: "{actor} {takes|take} it in the stomach and {holds|hold} on, and the near one never leaves.", fail: "{actor} {is|are} knocked away, having added to it."}
      - {id: lever, label: Pull the lever under the seat, for: self, skill: dexterity, pass: "{who} {sinks|sink} six inches, with a sigh, and it is enough.", fail: "That one is for reclining."}
    injury: cracked skull
    score: hearing
    wound: "It clicks against {who.s} head, and everything afterwards sounds like the next room."
    death: "It meets {who}, and stops. At the far end another ball swings out, by exactly as much."
  - id: c-tower-2
    at: beat
    of: c-tower
    beat: 2
    thing: Cradle
    glimpse: an empty pram in the sky
    text: "A wire parts, and one ball rolls to the window and stars it. As if it had been knocked for, the cradle swings away from the building, a long way, until it looks quite small. {who} {has|have} backed up against the glass, and can see everyone’s faces change."
    choices:
      - {id: slide, label: "Slide down the table and collect {who}", for: helper, skill: speed, odds: hard, risk: actor, pass: "{actor} {goes|go} through nine copies of the settlement and {takes|take} {who} into the corner. The cradle comes in beside them.", fail: "{actor} {knocks|knock} {who} aside. The table is very well polished, and there is more sliding to do."}
      - {id: table, label: Ram the table end-on at the window, skill: strength, thing: Long table, pass: "The cradle meets twenty feet of walnut, and {who} {is|are} underneath it.", fail: "It is in six sections, and {actor} {moves|move} one."}
      - {id: faces, label: "Trust their faces, and run", for: self, skill: speed, pass: "{who} {does|do} not look round, and {is|are} at the door when the buckets arrive.", fail: "{who} {looks|look} round."}
    injury: broken hip
    score: speed
    wound: "It bats {who} the length of the room."
    death: "It comes in, and goes out again with {who} lying in it, and rocks."
  - id: c-tower-3
    at: beat
    of: c-tower
    beat: 3
    text: "There is no window now. Somebody opens the door to get help, and that gives the gale a way through. The papers go, and then the chairs, one by one, like people leaving a meeting. The carpet lifts and begins to pay out over the edge, with {who} on it."
    choices:
      - {id: door, label: Get the door shut, for: helper, skill: strength, pass: "{actor} {closes|close} it with both feet. The carpet lies down, with {who.s} shoes out over the city.", fail: "{actor} {gets|get} it to within an inch, and an inch is all that it needs."}
      - {id: flex, label: Make a lifeline of the phone’s cable, skill: dexterity, thing: Conference phone, pass: "It goes twice round {who.s} wrist, and holds. A voice says that someone has joined the call.", fail: "It pulls out of the floor, with a little click."}
      - {id: blinds, label: Grab the blinds as you go by, for: self, skill: strength, thing: Blinds, pass: "{who} {climbs|climb} back in by them, a slat at a time.", fail: "They come down smoothly, to their full length, and then off."}
    injury: torn shoulders
    score: strength
    wound: "{who} {lands|land} on a ledge one floor down, and {holds|hold} it for fifty minutes."
    death: "{who} {goes|go} out among the papers. The papers are still coming down when the others reach the street."

  - id: c-mill
    at: attempt
    stage: crescendo
    place: The old mill
    called: the mill
    picture: factory night clear
    kind: fire
    tags: [fire]
    concept: No gas, no wiring, and a great deal of flour.
    text:
      - "{who} {knows|know} of a watermill, run by volunteers, with no gas and no wiring. They let themselves in with sleeping bags. It smells of bread. There are the millstones, the great belt and the flour bin, and a sluice handle, a pile of sacks and a loading door. Under the floor, the wheel takes up its load."
      - {when: plan == "refuge", text: "It was the second place on the list of safe ones."}
    harmless: [Sluice handle, Sacks, Loading door]
    glimpses: [a key for a river, pale pigs asleep, a door that opens on air]
  - id: c-mill-1
    at: beat
    of: c-mill
    beat: 1
    thing: Great belt
    glimpse: a road with no end to it
    sense: hearing
    start: All through the building, wooden teeth are starting to chatter.
    text: "The river has come up, and lifted the gate by itself. What {who} took for a leather bench, and spread a sleeping bag on, and got into, moves off towards a pulley six feet across."
    choices:
      - {id: drag, label: "Drag {who} off, bag and all", for: helper, skill: strength, pass: "{actor} {lands|land} {who} on the boards like a salmon. The pillow goes round.", fail: "The bag is nylon, and there is nothing to get hold of."}
      - {id: sack, label: Throw a sack in to run the belt off, skill: strength, thing: Sacks, price: It will burst., pass: "{actor.s} sack goes in first. The belt climbs the rim and drops slack.", fail: "The sack goes round and comes back, flatter."}
      - {id: zip, label: Find the zip, for: self, skill: dexterity, pass: "{who} {hatches|hatch} with a yard to spare.", fail: "It has worked round to the back."}
    injury: twisted leg
    score: speed
    wound: "It takes the foot of the bag, and wrings it, with some of {who} inside."
    death: "The mill labours for a moment, and picks up again. The others do not unzip the bag. They know that it is {who}."
  - id: c-mill-2
    at: beat
    of: c-mill
    beat: 2
    thing: Millstones
    glimpse: two moons grinding their teeth
    text: "There is no grain between the stones, and nothing to hold them back. The top one has begun to wobble, and its iron band has sprung. It shrugs off its casing, gets up on its edge, and sets out across the floor for the ladder, which {who} {is|are} halfway down."
    choices:
      - {id: up, label: "Hoist {who} back up by the wrists", for: helper, skill: strength, pass: "{actor} {takes|take} the weight, and the ladder is gone from under it.", fail: "Both of them have flour on their hands."}
      - {id: sluice, label: Drop the sluice and jolt the floor, skill: speed, thing: Sluice handle, pass: "{actor} {knocks|knock} out the pin. The whole mill stumbles, and the stone veers off through the flour bin.", fail: "The gate comes down on a floating branch."}
      - {id: swing, label: Swing round to the back of the ladder, for: self, skill: dexterity, pass: "{who} {hangs|hang} from a joist while it eats the rungs.", fail: "The volunteers have boarded in the back, for safety."}
    injury: smashed elbow
    score: dexterity
    wound: "It takes the ladder away, and {who} {comes|come} down on one elbow."
    death: "It rolls over {who}, circles twice like a dropped plate, and lies down."
  - id: c-mill-3
    at: beat
    of: c-mill
    beat: 3
    tags: [fire]
    text: "The bin has split, and the air is solid white. It is very quiet and rather beautiful. The others have groped their way to the yard. {who} {is|are} still upstairs, turning round and round, and in the whiteness a dry bearing has started to glow like a cigar."
    choices:
      - {id: fetch, label: "Go back with a wet coat for {who}", for: helper, skill: speed, pass: "{actor} {finds|find} a hand and {runs|run}. They are on the footbridge when the roof goes up, in one piece, on a stalk of flame.", fail: "{actor} {finds|find} a hand, and it is a glove on a nail."}
      - {id: door, label: Get the loading door open over the pond, skill: strength, thing: Loading door, pass: "{actor} {bursts|burst} the hasp. {who} {is|are} blown out across the millpond, and {comes|come} up in a rain of toast.", fail: "It has been painted shut, in a heritage colour."}
      - {id: spit, label: Smother the bearing with your jumper, for: self, skill: dexterity, pass: "{who} {holds|hold} it there, smelling wool, for the twenty minutes that the flour takes to settle.", fail: "Taking it off makes one small, dry crackle."}
    injury: seared nose
    score: smell
    wound: "The flash throws {who} down the chute, hairless. Everything smells of toast for good."
    death: "Every window shows gold at once, with {who} in one of them. All the next day the village smells of baking."

  - id: c-medium
    at: attempt
    stage: crescendo
    place: The medium’s front room
    called: the medium’s
    picture: home night clear
    kind: cutting
    concept: She has been pretending for forty years. Answer her.
    text: "They have tried everything else, so {who} {has|have} paid Mrs Oake thirty pounds. She seats them under the ceiling fan, between an upright piano and a tall mirror, and moves the tea tray, the footstool and the tablecloth’s fringe just so. “Is there anybody there?” Something knocks. Mrs Oake looks under the table at her own foot, and leaves the house."
    harmless: [Tea tray, Footstool, Tablecloth]
    glimpses: [a silver pond with handles, a fat dog with no head, a red skirt with bobbles]
  - id: c-medium-1
    at: beat
    of: c-medium
    beat: 1
    thing: Piano
    glimpse: a brown horse showing its teeth
    sense: hearing
    start: The knocking is a joist, giving way under the piano.
    text: "She has cut so many holes in this floor, for wires, that there is little left. It knocks once for yes. The boards tilt, and the piano comes out from the wall, playing a low chord. {who} {is|are} in its way, with a hand held firmly on either side."
    choices:
      - {id: pull, label: "Keep hold, and pull {who} across the table", for: helper, skill: strength, pass: "{actor} {pulls|pull}, without breaking the circle. The piano has the chair.", fail: "The neighbour on the other side has had the same idea."}
      - {id: stool, label: Hook the footstool under its castors, skill: dexterity, thing: Footstool, pass: "It trips on {actor.s} stool, and kneels down, with every note at once.", fail: "The stool is on one of her wires, and rises into the air."}
      - {id: under, label: Slide under the table, for: self, skill: speed, pass: "{who} {finds|find} a tambourine down there, and a yard of muslin, and safety.", fail: "Nobody will let go."}
    injury: broken ribs
    score: strength
    wound: "It pins {who} to the table’s edge, and holds the chord."
    death: "The two who have {who.s} hands feel them squeeze, and then feel them stop."
  - id: c-medium-2
    at: beat
    of: c-medium
    beat: 2
    thing: Ceiling fan
    glimpse: a daisy losing its petals
    text: "The piano has snagged the fishing line that works the spirits. It runs up to the fan, which starts to reel it in. A trumpet flies past, and a glove. The next loop is lying on {who.s} shoulders, too fine to see, and it closes and lifts."
    choices:
      - {id: blades, label: Get on the table and stop the fan by hand, for: helper, skill: strength, odds: hard, risk: actor, pass: "{actor} {jams|jam} a forearm against the hub, and it grinds to a halt, and unwinds.", fail: "The line snaps. The fan, set free, comes round at {actor}."}
      - {id: cloth, label: Fling the tablecloth into the fan, skill: speed, thing: Tablecloth, price: The fan will not stay up., pass: "It whirls there like the best ghost that she ever had, and the motor stalls.", fail: "{actor} {whips|whip} it out so cleanly that it is on the floor before it can be thrown."}
      - {id: turn, label: Spin the same way as the fan, for: self, skill: dexterity, pass: "Three turns on tiptoe, and it is slack enough for {who} to duck out.", fail: "From underneath, it is hard to say which way that is."}
    injury: bruised throat
    score: speed
    wound: "The line breaks at last. {who} never {gets|get} quite enough air for stairs."
    death: "{who} {rises|rise} a few inches from the carpet, and {turns|turn}. It is the only real levitation that the room has seen."
  - id: c-medium-3
    at: beat
    of: c-medium
    beat: 3
    text: "The fan comes down and clips the mirror. In it, for a moment, everyone from {disaster} is sitting round the table, the whole number. Then a crack runs from corner to corner, and the top half slides out of the frame, edge first. {who} {is|are} on the floor below it, looking at them."
    choices:
      - {id: heels, label: "Drag {who} away by the heels", for: helper, skill: speed, pass: "{actor} {drags|drag}, rug and all. It stands quivering in the boards, with some hair on either side.", fail: "The rug comes, without {who}."}
      - {id: tray, label: Get the tea tray in the way, skill: dexterity, thing: Tea tray, pass: "It bursts on the tray in {actor.s} hands, and comes down as harmless as sugar.", fail: "{actor} {spends|spend} half a second on not spilling the pot."}
      - {id: look, label: "Stop looking, and roll", for: self, skill: speed, pass: "{who} {shuts|shut} both eyes on them, and it is like leaving a party. It lands an inch behind.", fail: "One of them has pulled out a chair."}
    injury: gashed wrist
    score: dexterity
    harm: [gore]
    wound: "It goes through {who.s} watch strap and some way further."
    death: "It hardly makes a sound. In the half that is left in the frame, {who} {sits|sit} down with the others."
