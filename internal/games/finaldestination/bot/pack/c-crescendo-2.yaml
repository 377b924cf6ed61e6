scenes:
  - id: c-studio
    at: attempt
    only: present > 2
    stage: crescendo
    place: The breakfast show
    called: the television centre
    picture: studio dawn clear
    kind: current
    concept: They want to be believed. Give them four million witnesses.
    text: "If {they} say it on television, someone may ring in who has beaten it. {who} {has|have} been powdered and put in the middle of the sofa, behind a glass table and a jug of water. The cameras move about by themselves. There is a boom pole, a rubber cable mat and a wall of screens. “So,” says the presenter. “Cursed!”"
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
      - {
          id: block,
          label: Get between the lens and the face,
          for: helper,
          skill: speed,
          pass: "It finds {actor} instead, loses focus, and stops to think.",
          fail: "It cranes smoothly round {actor}, and keeps the shot.",
        }
      - {
          id: sofa,
          label: Tip the sofa over backwards,
          skill: strength,
          thing: Sofa,
          price: Everyone on it goes too.,
          pass: "{actor} {kicks|kick} off. The nation sees a row of soles, and the table passing over them.",
          fail: "It is bolted down, since an incident with a pony.",
        }
      - {
          id: mic,
          label: Tear off your microphone and run,
          for: self,
          skill: dexterity,
          pass: "{who} {leaves|leave} it on the cushion, and the camera goes in close on that.",
          fail: "The wire has been threaded through every garment.",
        }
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
    text: "The camera backs away, and winds its cable round the foot of the screens. Forty of them, showing one sunrise, tilt out from the wall. {who} {has|have} made for what looked like a window, and {is|are} standing with both palms against the sky."
    choices:
      - {
          id: fetch,
          label: "Run in under it for {who}",
          for: helper,
          skill: speed,
          odds: hard,
          risk: actor,
          pass: "{actor} and {who} slide out into the cookery corner as the sun goes down behind {them}.",
          fail: "{actor} {bowls|bowl} {who} clear, and {actor: is|are} lit very beautifully from above.",
        }
      - {
          id: boom,
          label: Flick the cable free with the boom pole,
          skill: dexterity,
          thing: Boom pole,
          pass: "{actor} {lifts|lift} the loop off. The wall hangs by its own wiring, and then comes down by inches.",
          fail: "The furry end comes off in the loop.",
        }
      - {
          id: edge,
          label: Run along it to the end,
          for: self,
          skill: speed,
          pass: "{who} {passes|pass} St Paul’s, and the river, and {is|are} out.",
          fail: "It is curved, to look longer than it is, and it is quite long.",
        }
    harm: [gore]
    injury: scarred eyes
    score: vision
    wound: "{who} {goes|go} through a screen, face first."
    death: "It lies face down on {who}, with morning leaking out round the edges."
  - id: c-studio-3
    at: beat
    of: c-studio
    holds: fast
    beat: 3
    text: "The supply for the screens has torn out of the wall, and is nosing about in what was in the jug. {who} {is|are} down on the wet floor, wearing an earpiece, whose wire runs into the same puddle. In the earpiece a calm voice says, “Coming to you in five. Four.”"
    choices:
      - {
          id: ear,
          label: "Pluck the wire off {who} with the pole",
          for: helper,
          skill: dexterity,
          thing: Boom pole,
          pass: "{actor} {hooks|hook} it away on *two*, and {who} {rolls|roll}. The gallery says later that nobody was speaking.",
          fail: "It has been taped on, at the neck, by a professional.",
        }
      - {
          id: mat,
          label: Slap the rubber mat down on the cable,
          skill: strength,
          thing: Rubber mat,
          pass: "{actor} {kneels|kneel} on it while it bucks. Then half the county’s kettles go off, and it lies still.",
          fail: "It comes out from under the other side.",
        }
      - {
          id: up,
          label: Get up on the newsreader’s desk,
          for: self,
          skill: speed,
          pass: "{who} {is|are} on top of the headlines, trailing a snapped wire, when the floor lights up.",
          fail: "The voice leaves out three and two.",
        }
    injury: dead ear
    score: hearing
    wound: "It goes in at {who.s} ear, and nothing else will go in after it."
    death: "Four million people see a card that apologises for the break. When the phones start, it is all about {who}, and none of them has beaten it."

  - id: c-crossing
    at: attempt
    only: present > 2
    stage: crescendo
    place: The level crossing
    called: the level crossing
    picture: station night fog
    kind: impact
    tags: [vehicles]
    concept: They are leaving town. There is one road.
    text: "{they} are getting out, tonight, in a borrowed van, at twenty miles an hour. {who} {has|have} the map. In the middle of the level crossing the engine stops, without fuss. There is a lineside phone, a grit bin and a jack in the back. Behind {them} a timber lorry draws up. The lights start to wink."
    veiled: "{they} are leaving town tonight, by a route that {who} chose, and get no further than the level crossing."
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
    text: "Everyone gets out, quite sensibly. The barrier’s counterweight has fallen off in the grass, so that there is nothing to slow it. It stands trembling at the top of its arc while {who} {walks|walk} under it, looking back at the van."
    veiled: "The barrier has lost its counterweight, and {who} {is|are} walking underneath."
    choices:
      - {
          id: hood,
          label: "Pull {who} back by the hood",
          for: helper,
          skill: speed,
          pass: [{text: "{actor} {pulls|pull}. It comes down across the toes of {who.s} shoes, with nothing to spare.", veiled: "{actor} {pulls|pull} {who} back, and it just misses."}],
          fail: [{text: "The hood is held on with poppers.", veiled: "The hood comes off, and {who} {walks|walk} on."}],
        }
      - {
          id: stub,
          label: Jump on the short end,
          skill: strength,
          pass: [{text: "{actor} {is|are} lifted off the ground, and it comes down like a wand.", veiled: "{actor.s} weight brings the barrier down gently."}],
          fail: [{text: "It is greased, and {actor} {slides|slide} off with black hands.", veiled: "{actor} cannot keep a grip on the greasy end."}],
        }
      - {
          id: on,
          label: "Go on, fast",
          for: self,
          skill: speed,
          pass: [{text: "It cracks on the road behind {who}, and bounces twice.", veiled: "{who} {is|are} through before it lands."}],
          fail: [{text: "{who} {hesitates|hesitate}, having always been told not to run here.", veiled: "{who} {pauses|pause} in exactly the wrong place."}],
        }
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
    veiled: "A load of logs has broken loose, and {who} {is|are} in their way."
    choices:
      - {
          id: ditch,
          label: "Take {who} into the ditch",
          for: helper,
          skill: speed,
          odds: hard,
          risk: actor,
          pass: [{text: "{actor} and {who} lie in the nettles while the logs bridge {them}.", veiled: "{actor} {gets|get} {who} into the ditch, and the logs pass over."}],
          fail: [{text: "{who} {reaches|reach} the ditch. {actor} {has|have} a bootlace round the barrier’s skirt.", veiled: "{who} {makes|make} it, but {actor} {is|are} caught in the road."}],
        }
      - {
          id: bin,
          label: Overturn the grit bin in front of them,
          skill: strength,
          thing: Grit bin,
          pass: [{text: "The first log ploughs into {actor.s} heap and slews, and the others pile up behind it.", veiled: "{actor.s} heap of grit turns the logs aside."}],
          fail: [{text: "It has not been filled since the cuts, and blows away.", veiled: "The bin that {actor} {tips|tip} over is empty."}],
        }
      - {
          id: through,
          label: Dive through the van and out the far door,
          for: self,
          skill: dexterity,
          pass: [{text: "{who} {leaves|leave} by the passenger side as a spruce gets in at the driver’s.", veiled: "{who} {gets|get} through and away, just ahead of the first log."}],
          fail: [{text: "The central locking, which has never worked, works.", veiled: "{who} {finds|find} the far door locked."}],
        }
    harm: [gore]
    injury: crushed leg
    score: speed
    wound: "It pins {who.s} leg to the wheel arch, and rolls off again."
    death: "It goes through {who} and most of the van. There is a strong, clean smell of Christmas."
  - id: c-crossing-3
    at: beat
    of: c-crossing
    holds: fast
    beat: 3
    tags: [vehicles, confinement]
    text: "One log has come to rest along the rails, with {who.s} foot beneath it, not crushed but perfectly held. Nothing can be seen in the fog. The rails have begun to make a small, sweet noise, like a finger on a glass."
    veiled: "A log has delayed {who} on the crossing, and time is running out."
    choices:
      - {
          id: jack,
          label: "Jack the log off {who.s} foot",
          for: helper,
          skill: strength,
          thing: Jack,
          pass: [{text: "{actor} {pumps|pump} fifteen times, not looking up. {they} are on the verge when the van is taken away.", veiled: "{actor} {raises|raise} the log, and both reach the verge."}],
          fail: [{text: "The jack goes up, and the ballast goes down by the same amount.", veiled: "{actor.s} jack only sinks into the stones."}],
        }
      - {
          id: phone,
          label: Stretch for the phone and tell the signaller,
          skill: speed,
          thing: Lineside phone,
          pass:
            [
              {
                when: actor != who,
                text: "{actor} {says|say} it in six words. There is a mile of screaming, and a buffer stops near enough for {who} to feel its warmth.",
                veiled: "{actor.s} call gets through in time to save {who}.",
              },
              {
                when: actor == who,
                text: "{actor} {says|say} it in six words. There is a mile of screaming, and a buffer stops near enough for {who.them} to feel its warmth.",
                veiled: "{actor} {makes|make} the call, and it is only just in time.",
              },
            ],
          fail: [{text: "{actor} {is|are} asked for the name of the crossing, and how that is spelt.", veiled: "The signaller has too many questions for {actor}."}],
        }
      - {
          id: lace,
          label: Unpick the lace,
          for: self,
          skill: dexterity,
          pass: [{text: "{who} {does|do} it properly, a hole at a time. The shoe is found in the next county.", veiled: "{who} {steps|step} out of the shoe and away."}],
          fail: [{text: "{who} {pulls|pull} the wrong end, and it is a knot.", veiled: "{who} {turns|turn} the bow into a knot."}],
        }
    injury: ruined hand
    score: dexterity
    wound: "The log is struck first, and flings {who} over the fence, on to one hand."
    death: "It has forty wagons, and {they} have to stand and wait for every one to pass before {they} can see that {who} {is|are} not on the other side."

  - id: c-scanner
    at: attempt
    stage: crescendo
    place: The scanner
    called: the hospital
    picture: hospital day clear
    kind: choking
    tags: [illness]
    concept: The magnet is never off.
    text: "A professor would like to see what is different about {their} brains, and {who} {thinks|think} that a hospital is at least handy. {they} have put {their} keys in a tray. The scanner thumps in its white room, with a plastic chair, a sliding bed and a red button. In the corridor, a porter has parked a cylinder and a floor polisher."
    veiled: "A professor wants to see what is different about {them}, and {who} {has|have} agreed to a visit to his white room."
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
    tags: [illness]
    text: "The door has not quite caught. The cylinder tips, rolls to the threshold, and lifts its nose like a dog. {who} {is|are} sitting on the end of the bed in a paper gown, with the magnet directly behind."
    veiled: "The magnet has begun to draw a steel cylinder in from the corridor, and {who} {is|are} in between."
    choices:
      - {
          id: door,
          label: Slam the door on it,
          for: helper,
          skill: speed,
          pass: [{text: "{actor} {gets|get} it shut. A dent the shape of a nose appears, and stays, and then the hinges go and it skids in along the floor.", veiled: "{actor} {slams|slam} the door, and that takes the force out of it."}],
          fail: [{text: "The door has a slow closer, and {actor} can only lean on it.", veiled: "The door will not be hurried by {actor}."}],
        }
      - {
          id: bed,
          label: Kick the bed’s release,
          skill: dexterity,
          thing: Sliding bed,
          pass: [{text: "The bed drops a foot. The cylinder goes over {who} and into the hole with a noise like a church.", veiled: "{actor.s} kick works, and the cylinder passes over {who}."}],
          fail: [{text: "The bed slides obediently inwards.", veiled: "{actor.s} kick only makes things worse."}],
        }
      - {
          id: roll,
          label: Roll off the side,
          for: self,
          skill: speed,
          pass: [{text: "{who} {hits|hit} the lino, and the gown does what it can.", veiled: "{who} {rolls|roll} clear in time."}],
          fail: [{text: "The professor has done up one strap already.", veiled: "{who} cannot move fast enough."}],
        }
    injury: broken shoulder
    score: strength
    wound: "It takes {who.s} shoulder in passing, at forty miles an hour."
    death: "It goes to the centre of the magnet, and takes {who} along. On the professor’s screen there is a very clear picture."
  - id: c-scanner-2
    at: beat
    of: c-scanner
    holds: fast
    beat: 2
    thing: Floor polisher
    glimpse: a dancer with one big foot
    tags: [confinement]
    text: "Now the door is wide. Pens come in, and scissors, and then the polisher, walking, with its flex behind it. The plug is still in the corridor wall. The flex draws tight across {who.s} chest, with the doorpost behind, and the polisher goes on leaning."
    veiled: "The magnet calls the polisher in next, and {who} {is|are} in the way of its flex."
    choices:
      - {
          id: haul,
          label: Haul the polisher back a step,
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: [{text: "{actor} {wins|win} four inches from the strongest thing in the county, and {who} {drops|drop} out.", veiled: "{actor} {hauls|haul} it back, and {who} {is|are} clear."}],
          fail: [{text: "{actor} {wins|win} the inches, and {who} {drops|drop} out. The flex snaps tight again, across {actor}.", veiled: "{who} {gets|get} clear, and the flex finds {actor} instead."}],
        }
      - {
          id: plug,
          label: Kick the plug out of the wall,
          skill: speed,
          price: The polisher will arrive all at once.,
          pass: [{text: "{actor} {connects|connect}. The flex whips away across the room.", veiled: "{actor} {kicks|kick} the plug out, and the flex is gone."}],
          fail: [{text: "It has been screwed in, so that nobody borrows the socket.", veiled: "The plug will not budge for {actor}."}],
        }
      - {
          id: out,
          label: Work your way down under the flex,
          for: self,
          skill: dexterity,
          pass: [{text: "It takes the skin off {who.s} chin, and twangs against the post.", veiled: "{who} {ducks|duck} away with a grazed chin."}],
          fail: [{text: "{who} {gets|get} as far as the armpits.", veiled: "{who} {is|are} not quick enough."}],
        }
    injury: cracked breastbone
    score: speed
    wound: "The flex parts at last. Every breath catches {who} like a stitch."
    death: "It tightens a little each time that {who} {breathes|breathe} out, and it does not take many."
  - id: c-scanner-3
    at: beat
    of: c-scanner
    holds: fast
    beat: 3
    tags: [confinement]
    text: "The polisher strikes, and the magnet gives up its helium. The vent has a nest in it. White cloud fills the room from the ceiling down, and the pressure slams what is left of the door, with {who} inside. Through the window {who.they} {is|are} calling for help in a tiny, comical voice."
    veiled: "The polisher strikes the magnet, and the white room is suddenly no place for {who} to be."
    choices:
      - {
          id: window,
          label: Put the chair through the window,
          for: helper,
          skill: strength,
          thing: Plastic chair,
          pass: [{text: "At {actor.s} third swing it bursts outwards, and {who} {comes|come} over the sill with frost for eyebrows.", veiled: "{actor} {breaks|break} the window, and {who} {is|are} safe."}],
          fail: [{text: "There is copper mesh in the glass. The chair comes back.", veiled: "The window is too strong for {actor}."}],
        }
      - {
          id: fan,
          label: Get the cover off the red button,
          skill: dexterity,
          thing: Red button,
          pass:
            [
              {
                when: actor != who,
                text: "{actor} {breaks|break} the seal. Fans start up in the roof, and the cloud lifts off {who} like a lid.", veiled: "{actor} {starts|start} the fans, and the danger lifts.",
              },
              {
                when: actor == who,
                text: "{actor} {breaks|break} the seal. Fans start up in the roof, and the cloud lifts off {who.them} like a lid.", veiled: "{actor} {starts|start} the fans, and the danger lifts.",
              },
            ],
          fail: [{text: "It has been taped over, because people kept pressing it.", veiled: "{actor} cannot get at the button."}],
        }
      - {
          id: floor,
          label: Put your mouth to the gap under the door,
          for: self,
          skill: speed,
          pass: [{text: "There is a quarter of an inch of corridor. {who} {lives|live} on it for six minutes.", veiled: "{who} {keeps|keep} low, and {who: lasts|last} until help comes."}],
          fail: [{text: "{who} {stays|stay} on two feet for one more shout.", veiled: "{who} {leaves|leave} it too late."}],
        }
    injury: frosted eyes
    score: vision
    wound: "The door gives in the end. The cold has left a mist on everything that {who} {looks|look} at."
    death: "The last thing that {who} {says|say} is somebody’s name, very high. Nobody who hears it can ever stand a balloon again."

  - id: c-tower
    at: attempt
    only: present > 2 and not told("g-insurer") and who.spared
    stage: crescendo
    place: The thirty-first floor
    called: the insurers’
    picture: office dusk storm
    kind: falling
    tags: [heights]
    concept: The insurers will see them now.
    text: "The insurers will pay out over {disaster}, but only to those who sign in person, and soon. {who} {has|have} held the rail of the lift with both hands, all the way up. The boardroom has a long table, a conference phone and full-length blinds. A steel sculpture ticks to and fro. Outside the glass hangs a window cleaner’s cradle, with nobody in it."
    veiled: "The insurers will pay for {disaster} only to those who sign in person, so {they} wait in the boardroom, where {who} cannot settle."
    harmless: [Long table, Conference phone, Blinds]
    glimpses: [a brown lake with chairs round it, a grey starfish listening, a ladder of white ribs]
  - id: c-tower-1
    at: beat
    of: c-tower
    tags: [heights]
    beat: 1
    thing: Steel sculpture
    glimpse: five silver plums in a row
    sense: hearing
    start: The sculpture’s tick is getting louder, and keeping time with the building.
    text: "The sculpture is five steel balls on wires, each as big as a pumpkin, and it is called *Consequence*. The building sways in the gale, and gives it a little more at every swing. The end ball is now passing just behind the chair that {who} {is|are} pushing back."
    veiled: "A great steel sculpture is swinging wider and wider, and {who} {is|are} pushing a chair back into its path."
    choices:
      - {
          id: spin,
          label: "Send {who.s} chair down the room",
          for: helper,
          skill: speed,
          pass: [{text: "{actor} {kicks|kick} it off on its castors. The ball takes the headrest of the next one.", veiled: "{actor} {sends|send} {who} rolling out of its reach."}],
          fail: [{text: "It only swivels, and {who} {comes|come} round to face it.", veiled: "The chair only spins, and {who} {stays|stay} in the way."}],
        }
      - {
          id: other,
          label: Catch the ball at the other end,
          skill: strength,
          pass: [{text: "{actor} {takes|take} it in the stomach and {holds|hold} on, and the near one never leaves.", veiled: "{actor} {stops|stop} the far ball, and the whole thing is still."}],
          fail: [{text: "{actor} {is|are} knocked away, having added to it.", veiled: "It throws {actor} off, and swings harder."}],
        }
      - {
          id: lever,
          label: Pull the lever under the seat,
          for: self,
          skill: dexterity,
          pass: [{text: "{who} {sinks|sink} six inches, with a sigh, and it is enough.", veiled: "{who.s} seat sinks, and the ball goes over."}],
          fail: [{text: "That one is for reclining.", veiled: "{who} {pulls|pull} the wrong lever."}],
        }
    injury: cracked skull
    score: hearing
    wound: "It clicks against {who.s} head, and everything sounds like the next room."
    death: "It meets {who}, and stops. At the far end another ball swings out, by exactly as much."
  - id: c-tower-2
    at: beat
    of: c-tower
    tags: [heights]
    beat: 2
    thing: Cradle
    glimpse: an empty bath in the sky
    text: "A wire parts, and one ball rolls to the window and stars it. As if it had been knocked for, the cradle swings away from the building, a long way, until it looks quite small. {who} {has|have} backed up against the glass, and a shadow is growing on the carpet in front."
    veiled: "Something heavy is swinging towards the window, and {who} {has|have} {who.their} back to it."
    choices:
      - {
          id: slide,
          label: "Slide down the table and collect {who}",
          for: helper,
          skill: speed,
          odds: hard,
          risk: actor,
          pass: [{text: "{actor} {goes|go} through nine copies of the settlement and {takes|take} {who} into the corner. The cradle comes in beside {them}.", veiled: "{actor} {sweeps|sweep} {who} into the corner before it arrives."}],
          fail: [{text: "{actor} {knocks|knock} {who} aside. The table is very well polished, and there is more sliding to do.", veiled: "{who} {is|are} knocked clear, but {actor} {slides|slide} on into its path."}],
        }
      - {
          id: table,
          label: Ram the table end-on at the window,
          skill: strength,
          thing: Long table,
          pass: [{text: "The cradle meets twenty feet of walnut, and {who} {is|are} underneath it.", veiled: "The table takes the blow that {who} would have had."}],
          fail: [{text: "It is in six sections, and {actor} {moves|move} one.", veiled: "The table comes apart as {actor} {pushes|push}."}],
        }
      - {
          id: faces,
          label: "Trust their faces, and run",
          for: self,
          skill: speed,
          pass: [{text: "{who} {does|do} not look round, and {is|are} at the door when the buckets arrive.", veiled: "{who} {runs|run} without a glance, and {reaches|reach} the door."}],
          fail: [{text: "{who} {looks|look} round.", veiled: "{who} {stops|stop} to see what it is."}],
        }
    injury: broken hip
    score: speed
    wound: "It bats {who} the length of the room."
    death: "It comes in, and goes out again with {who} lying in it, and rocks."
  - id: c-tower-3
    at: beat
    of: c-tower
    tags: [heights]
    beat: 3
    text: "There is no window now. Somebody opens the door to get help, and that gives the gale a way through. The papers go, and then the chairs, one by one, like people leaving a meeting. The carpet lifts and begins to pay out over the edge, with {who} on it."
    veiled: "The gale is emptying the room, and has begun on the carpet, with {who} on it."
    choices:
      - {
          id: door,
          label: Get the door shut,
          for: helper,
          skill: strength,
          pass: [{text: "{actor} {closes|close} it with both feet. The carpet lies down, with {who.s} shoes out over the city.", veiled: "{actor} {shuts|shut} the door, the wind dies, and {who} {is|are} safe."}],
          fail: [{text: "{actor} {gets|get} it to within an inch, and an inch is all that it needs.", veiled: "{actor} cannot close the last inch."}],
        }
      - {
          id: flex,
          label: Make a lifeline of the phone’s cable,
          skill: dexterity,
          thing: Conference phone,
          pass: [{text: "It goes twice round {who.s} wrist, and holds. A voice says that someone has joined the call.", veiled: "The cable holds {who} until the gust is over."}],
          fail: [{text: "It pulls out of the floor, with a little click.", veiled: "The cable comes loose in {actor.s} hand."}],
        }
      - {
          id: blinds,
          label: Grab the blinds as you go by,
          for: self,
          skill: strength,
          thing: Blinds,
          pass: [{text: "{who} {climbs|climb} back in by them, a slat at a time.", veiled: "{who} {catches|catch} the blinds, and they hold."}],
          fail: [{text: "They come down smoothly, to their full length, and then off.", veiled: "The blinds come away with {who}."}],
        }
    injury: torn shoulders
    score: strength
    wound: "{who} {lands|land} on a sill one floor down, and {holds|hold} it for fifty minutes."
    death: "{who} {goes|go} out among the papers. The papers are still coming down when {they} reach the street."

  - id: c-mill
    at: attempt
    only: present > 2 and not told("b-windmill")
    stage: crescendo
    place: The old mill
    called: the mill
    setting: private
    picture: workshop night clear
    kind: fire
    tags: [fire]
    concept: No gas, no wiring, and a great deal of flour.
    text:
      - "{who} {knows|know} of a watermill, run by volunteers, with no gas and no wiring. {they} let {themselves} in with sleeping bags. It smells of bread. There are the millstones, the great belt and the flour bin, and a sluice handle, a pile of sacks and a loading door. Under the floor, the wheel takes up its load."
      - { when: plan == "refuge", text: "It was the second place on the list of safe ones." }
    veiled: "{who} {knows|know} of an old watermill with no gas and no wiring, and {they} let {themselves} in for the night."
    harmless: [Sluice handle, Sacks, Loading door]
    glimpses: [a key for a river, pale pigs asleep, a door that opens on air]
  - id: c-mill-1
    at: beat
    of: c-mill
    holds: fast
    beat: 1
    thing: Great belt
    glimpse: a road with no end to it
    sense: hearing
    start: All through the building, wooden teeth are starting to chatter.
    text: "The river has come up, and lifted the gate by itself. What {who} took for a leather bench, and spread a sleeping bag on, and got into, moves off towards a pulley six feet across."
    choices:
      - {
          id: drag,
          label: "Drag {who} off, bag and all",
          for: helper,
          skill: strength,
          pass: "{actor} {lands|land} {who} on the boards like a salmon. The pillow goes round.",
          fail: "The bag is nylon, and there is nothing to get hold of.",
        }
      - {
          id: sack,
          label: Throw a sack in to run the belt off,
          skill: speed,
          thing: Sacks,
          price: It will burst.,
          pass: "{actor.s} sack goes in first. The belt climbs the rim and drops slack.",
          fail: "The sack goes round and comes back, flatter.",
        }
      - {
          id: zip,
          label: Find the zip,
          for: self,
          skill: dexterity,
          pass: "{who} {hatches|hatch} with a yard to spare.",
          fail: "It has worked round to the back.",
        }
    harm: [gore]
    injury: twisted leg
    score: speed
    wound: "It takes the bedding, and wrings it, with {who.s} foot in the folds."
    death: "The mill labours for a moment, and picks up again. Nobody unzips the bag. {they} know that it is {who}."
    swapped: "The belt takes {who} up to the pulley. The mill labours for a moment, and picks up again."
  - id: c-mill-2
    at: beat
    of: c-mill
    beat: 2
    thing: Millstones
    glimpse: two moons grinding their teeth
    text: "There is no grain between the stones, and nothing to hold them back. The top one has begun to wobble, and its iron band has sprung. It shrugs off its casing, gets up on its edge, and sets out across the floor for the ladder, which {who} {is|are} halfway down."
    choices:
      - {
          id: up,
          label: "Hoist {who} back up by the wrists",
          for: helper,
          skill: strength,
          pass: "{actor} {takes|take} the weight, and the ladder goes without a passenger.",
          fail: "Both of {them} have flour on {their} hands.",
        }
      - {
          id: sluice,
          label: Drop the sluice and jolt the floor,
          skill: speed,
          thing: Sluice handle,
          pass: "{actor} {knocks|knock} out the pin. The whole mill stumbles, and the stone veers off through the flour bin.",
          fail: "The gate comes down on a floating branch.",
        }
      - {
          id: swing,
          label: Swing round to the back of the ladder,
          for: self,
          skill: dexterity,
          pass: "{who} {hangs|hang} from a joist while it eats the rungs.",
          fail: "The volunteers have boarded in the back, for safety.",
        }
    injury: smashed elbow
    score: dexterity
    wound: "It takes the ladder away, and {who} {comes|come} down on one elbow."
    death: "It rolls over {who}, circles twice like a dropped plate, and lies down."
  - id: c-mill-3
    at: beat
    of: c-mill
    beat: 3
    tags: [fire]
    text: "The bin has split, and the air is solid white. It is very quiet and rather beautiful. Everyone else has found the way to the yard. {who} {is|are} still upstairs, turning round and round, and in the whiteness a dry bearing has started to glow like a cigar."
    veiled: "The others have reached the yard, but {who} {is|are} lost in the flour dust upstairs, with seconds to get out."
    choices:
      - {
          id: fetch,
          label: "Go back with a wet coat for {who}",
          for: helper,
          skill: speed,
          pass: [{text: "{actor} {finds|find} a hand and {runs|run}. {they} are on the footbridge when the roof goes up, in one piece, on a stalk of flame.", veiled: "{actor} {finds|find} {who}, and both are across the footbridge in time."}],
          fail: [{text: "{actor} {finds|find} a hand, and it is a glove on a nail.", veiled: "{actor} cannot find {who} in the whiteness."}],
        }
      - {
          id: door,
          label: Get the loading door open over the pond,
          skill: strength,
          thing: Loading door,
          pass:
            [
              {
                when: actor != who,
                text: "{actor} {bursts|burst} the hasp. {who} {is|are} blown out across the millpond, and {comes|come} up in a rain of toast.",
                veiled: "{actor} {breaks|break} the door open, and {who} {leaves|leave} by way of the pond.",
              },
              {
                when: actor == who,
                text: "{actor} {bursts|burst} the hasp. {who.they} {is|are} blown out across the millpond, and {comes|come} up in a rain of toast.",
                veiled: "{actor} {breaks|break} the door open, and {leaves|leave} by way of the pond.",
              },
            ],
          fail: [{text: "It has been painted shut, in a heritage colour.", veiled: "The loading door will not open for {actor}."}],
        }
      - {
          id: spit,
          label: Smother the bearing with your jumper,
          for: self,
          skill: dexterity,
          pass: [{text: "{who} {holds|hold} it there, smelling wool, for the twenty minutes that the flour takes to settle.", veiled: "{who} {keeps|keep} the bearing covered until the dust has settled."}],
          fail: [{text: "Taking it off makes one small, dry crackle.", veiled: "{who.s} jumper only makes things worse."}],
        }
    injury: seared nose
    score: smell
    wound: "The flash throws {who} down the chute, hairless. Everything smells of toast."
    death: "Every window shows gold at once, with {who} in one of them. All the next day the village smells of baking."

  - id: c-model-village
    at: attempt
    only: present > 2
    stage: crescendo
    place: The model village
    called: the model village
    picture: garden dusk clear
    kind: crushing
    concept: Show them each one first, at a ninth of the size.
    text: "Nothing in it is more than waist high, which is why {who} chose it for the meeting. It is the town, exactly, down to a model of this garden, with its flagpole, its well and its water tower. There is a rake, a picnic table and a turnstile. In the model of the garden stand some very small people. Somebody counts them."
    harmless: [Rake, Picnic table, Turnstile]
    glimpses: [a comb for a lawn, a wooden A with no word, an iron star that clicks]
  - id: c-model-village-1
    at: beat
    of: c-model-village
    beat: 1
    thing: Flagpole
    glimpse: a matchstick with a handkerchief
    sense: vision
    start: In the model, the flagpole has begun to tremble.
    text: "A leaf blows against the little flagpole, and it falls on one of the little people. {they} bend to see which. It has been painted in {who.s} coat. Behind {them}, something much larger creaks."
    choices:
      - {
          id: shove,
          label: "Shove {who} into the high street",
          for: helper,
          skill: speed,
          pass: "{actor} {shoves|shove}, and {who} {sits|sit} down on the post office. The pole takes the bank.",
          fail: "{actor} {trips|trip} over the town hall.",
        }
      - {
          id: rake,
          label: Catch the flying halyard with the rake,
          skill: dexterity,
          thing: Rake,
          pass: "{actor} {twirls|twirl} it round the tines and {pulls|pull}. The pole comes down a yard to the left.",
          fail: "{actor} {finds|find} the rake by treading on it.",
        }
      - {
          id: read,
          label: "See how it lies in the model, and go the other way",
          for: self,
          skill: speed,
          pass: "{who} {jumps|jump} the river without looking up. The model is accurate.",
          fail: "{who} {is|are} looking at it from the far side, and left is right.",
        }
    injury: broken collarbone
    score: strength
    wound: "It breaks over {who.s} shoulder. The small figure has lost an arm."
    death: "{who} {lies|lie} across three streets with one knee drawn up. Nobody needs to check the model, and everybody does."
    swapped: "{who} {lies|lie} across three streets with one knee drawn up. Somebody looks at the model, and the small coat has been repainted."
  - id: c-model-village-2
    at: beat
    of: c-model-village
    beat: 2
    thing: Wishing well
    glimpse: a thimble full of pennies
    tags: [heights]
    text: "The thump has shaken the model, and a second figure is missing. There is a hole beside the little well, no bigger than a thumb. {who} {has|have} backed well away from everything, on to a nice flat piece of lawn, and the lawn is beginning to dish."
    veiled: "A second little figure is missing, and {who} {has|have} picked a bad piece of lawn to stand on."
    choices:
      - {
          id: chain,
          label: "Crawl out on the turf to {who}",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: [{text: "{actor} {gets|get} both wrists as the grass goes down like a tablecloth, and {inches|inch} backwards.", veiled: "{actor} {brings|bring} {who} back to firm ground."}],
          fail: [{text: "{who} {scrambles|scramble} out over {actor.s} back, and that is the last straw for the turf.", veiled: "{who} {gets|get} clear, and now it is {actor} who {actor: is|are} in danger."}],
        }
      - {
          id: table,
          label: Throw the picnic table across it,
          skill: strength,
          thing: Picnic table,
          pass: [{text: "It just spans the hole. {who} {is|are} left hanging from the seat, listening to pennies land.", veiled: "{actor.s} table gives {who} something to hold."}],
          fail: [{text: "It spans the hole that there was a second ago.", veiled: "{actor.s} table is not long enough."}],
        }
      - {
          id: run,
          label: Run up the slope while there is one,
          for: self,
          skill: speed,
          pass: [{text: "{who} {runs|run} a long way to go two yards, and {grabs|grab} the church.", veiled: "{who} {makes|make} it to firm ground."}],
          fail: [{text: "The turf was laid in strips, and this one unrolls.", veiled: "The turf gives {who} no footing."}],
        }
    harm: [gore]
    injury: broken ankle
    score: speed
    wound: "{who} {stops|stop} on an old pipe, ten feet down, with one foot facing backwards."
    death: "The real well was always here, under some planks. It is a while before {they} hear {who} reach the end of it."
  - id: c-model-village-3
    at: beat
    of: c-model-village
    holds: fast
    beat: 3
    tags: [confinement]
    text: "The model cracks across, as if it had been stamped on. There is a silence. The hole has taken the ground from under one leg of the water tower, and its shadow, which is just the shape of a heel, slides over the garden to the exit. {who} {is|are} there, halfway through the turnstile."
    veiled: "The water tower is leaning towards the exit, just as {who} {gets|get} there."
    choices:
      - {
          id: over,
          label: "Heave {who} over the top of it",
          for: helper,
          skill: strength,
          pass: [{text: "{actor} and {who} roll into the lane. The tank comes down, and the whole town is washed out after {them}, a house at a time.", veiled: "{actor} {gets|get} {who} into the lane before it lands."}],
          fail: [{text: "There is a hoop over it, to stop people doing that.", veiled: "{actor} cannot get {who} over."}],
        }
      - {
          id: pawl,
          label: Knock the ratchet off the turnstile,
          skill: speed,
          thing: Turnstile,
          pass:
            [
              {
                when: actor != who,
                text: "It spins free at {actor.s} touch, and deals {who} into the lane like a card.", veiled: "{actor} {knocks|knock} the ratchet off, and the way is clear.",
              },
              {
                when: actor == who,
                text: "It spins free at {actor.s} touch, and deals {who.them} into the lane like a card.", veiled: "{actor} {knocks|knock} the ratchet off, and the way is clear.",
              },
            ],
          fail: [{text: "It goes one click, and shuts {who} in properly.", veiled: "The ratchet is too stiff for {actor}."}],
        }
      - {
          id: coin,
          label: Find a coin for the slot,
          for: self,
          skill: dexterity,
          pass: [{text: "There is one in the lining. {who} {has|have} never spent a better pound.", veiled: "{who} {finds|find} a pound, and {who: is|are} away."}],
          fail: [{text: "{who} threw the last one in the well.", veiled: "{who} {has|have} no coin left."}],
        }
    injury: crushed hand
    score: dexterity
    wound: "The cage of the turnstile takes most of it, and closes on {who.s} hand."
    death: "Forty tons come down on {who}, and twist a little. The dent in the model is the same shape."

  - id: c-first-aid
    at: attempt
    only: present > 2 and who.occupation != "night nurse"
    stage: crescendo
    place: The first-aid class
    called: the first-aid class
    picture: church-hall night rain
    kind: cutting
    concept: Follow the syllabus.
    text: "If {they} cannot stop it, {who} said, {they} can at least learn what to do afterwards. The class is in the old drill hall, under a big extractor fan. There is a rubber dummy, a stretcher, a box of bandages and a talking defibrillator. The instructor chalks up *Shock, Airway, Wounds*, and goes to see about the leak."
    harmless: [Dummy, Stretcher, Bandages]
    glimpses: [a sleeper with no legs, a bed with four handles, white snails in a box]
  - id: c-first-aid-1
    at: beat
    of: c-first-aid
    holds: fast
    beat: 1
    thing: Defibrillator
    glimpse: a lunchbox giving orders
    sense: hearing
    start: The training machine has a different voice from before. It is the real one.
    text: "{who} {is|are} being the casualty, with the pads on, eyes shut. The practice machine is still in its cupboard. A drip from the roof has got into this one, and it has heard something that it does not like. “Shock advised,” it says. “Stand clear.”"
    choices:
      - {
          id: rip,
          label: "Rip the pads off {who}",
          for: helper,
          skill: speed,
          pass: "{actor} {takes|take} one in each hand and {throws|throw}. They meet in the air with a crack.",
          fail: "It has been drummed in all evening, and {actor} {stands|stand} clear.",
        }
      - {
          id: dummy,
          label: Swap the lead for the dummy’s,
          skill: dexterity,
          thing: Dummy,
          pass: "{actor} {changes|change} the plug over. The dummy sits up, smoking slightly, and lies down again.",
          fail: "Both leads are grey.",
        }
      - {
          id: kick,
          label: Kick the machine off the table,
          for: self,
          skill: strength,
          pass: "It goes, and takes the pads and a good deal of {who.s} hair along.",
          fail: "It has rubber feet. “Do not touch the patient,” it says.",
        }
    injury: fluttering heart
    score: speed
    wound: "{who} {arches|arch} off the mat. The heart starts again, but not in step."
    death: "It stops {who.s} heart, listens, and says, “No shock advised.”"
    swapped: "{who} {has|have} a pad in each hand. It stops the heart, listens, and says, “No shock advised.”"
  - id: c-first-aid-2
    at: beat
    of: c-first-aid
    holds: fast
    beat: 2
    thing: Projector screen
    glimpse: a white blind snapping up
    tags: [suicide]
    text: "The jolt trips the motor of the projector screen, and it starts to roll itself up. {who} {has|have} been wearing a practice sling, knotted at the neck, and the hook at the bottom of the screen has found the knot. It is a very good knot. Everyone got a tick for it."
    veiled: "The projector screen starts up by itself, and {who} {is|are} standing much too near it."
    choices:
      - {
          id: shoulders,
          label: "Stand on a chair and lift {who} high",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: [{text: "{actor} {rises|rise} as fast as the screen does, until the hook slips out.", veiled: "{actor} {gets|get} {who} clear of it."}],
          fail: [{text: "It gives {who} the slack to get free. Then the chair folds, and the hook finds {actor.s} collar.", veiled: "{who} {gets|get} clear, and now it is {actor} who {actor: is|are} in danger."}],
        }
      - {
          id: stretcher,
          label: Jam the stretcher into the roller,
          skill: strength,
          thing: Stretcher,
          price: The roller will come off the wall.,
          pass:
            [
              {
                when: actor != who,
                text: "{actor} {drives|drive} a handle in, and the whole thing comes down, {who} first.", veiled: "{actor} {jams|jam} the roller, and it comes off the wall.",
              },
              {
                when: actor == who,
                text: "{actor} {drives|drive} a handle in, and the whole thing comes down, {who.them} first.", veiled: "{actor} {jams|jam} the roller, and it comes off the wall.",
              },
            ],
          fail: [{text: "It is the telescopic kind.", veiled: "The stretcher folds up in {actor.s} hands."}],
        }
      - {
          id: reef,
          label: Capsize the reef knot as you were shown,
          for: self,
          skill: dexterity,
          pass: [{text: "One tug on the short end, and {who} {drops|drop}, top of the class.", veiled: "{who} {remembers|remember} the lesson, and {who: is|are} safe."}],
          fail: [{text: "It turns out to be a granny.", veiled: "It does not go for {who} as it did in the lesson."}],
        }
    injury: wrenched neck
    score: strength
    wound: "The cloth tears at the ceiling, and {who} {comes|come} down stiff as a board."
    death: "The screen goes all the way up. {they} get {who} down, and do everything that {they} have been taught, perfectly."
  - id: c-first-aid-3
    at: beat
    of: c-first-aid
    beat: 3
    text:
      - { when: way == "stretcher" and not failed, text: "Falling, the roller takes the guard off the extractor." }
      - {
          when: way != "stretcher" or failed,
          text: "The roller’s spring lets go, and takes the guard off the extractor.",
        }
      - "The fan is four feet across, and walks out of the wall still turning. It lands on its rim, and comes down the hall throwing up parquet. It passes the third word on the board. {who} {is|are} between it and the door."
    choices:
      - {
          id: mat,
          label: "Pull the mat from under {who}",
          for: helper,
          skill: strength,
          pass: "{actor} {tugs|tug}, and {who} {goes|go} down in something like the recovery position. It hops over, and out into the rain.",
          fail: "The mat is non-slip.",
        }
      - {
          id: bandage,
          label: Bowl bandages into the blades,
          skill: dexterity,
          thing: Bandages,
          pass:
            [
              {
                when: actor != who,
                text: "{actor} {gets|get} five in. It arrives at {who.s} feet fully dressed, and falls over.",
              },
              {
                when: actor == who,
                text: "{actor} {gets|get} five in. It arrives at {who.their} feet fully dressed, and falls over.",
              },
            ],
          fail: "The hall fills with small white snow.",
        }
      - {
          id: bars,
          label: Go up the wall bars,
          for: self,
          skill: speed,
          pass: "{who} {is|are} on the ninth when it takes out the first eight.",
          fail: "They swing out from the wall, towards it.",
        }
    injury: gashed leg
    score: speed
    harm: [gore]
    wound: "It opens {who.s} thigh in passing. The dressing, when the instructor comes back, is the best that she has seen."
    death: "The instructor comes back with a bucket, and looks at {who}, and puts it down. “No,” she says to the ones who are unwrapping things. “Not for this.”"
