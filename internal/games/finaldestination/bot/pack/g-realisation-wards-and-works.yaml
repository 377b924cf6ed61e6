scenes:
  - id: g-ward
    at: attempt
    only: present > 2 and alive > newcomers
    stage: realisation
    place: The night ward
    called: the ward
    picture: hospital night rain
    kind: fire
    tags: [illness, fire]
    concept: "Visiting hours are over."
    text: "A man who went in to help at {disaster} has been asking for the people who got out. By the time that {who} {finds|find} the right ward, the man’s bed has been stripped. The hoist still hangs over it. Nobody has turned off his oxygen, and down the corridor a cleaner is polishing the floor."
    veiled: "A man who helped at {disaster} has been asking for {them}, but by the time that {who} {finds|find} the room he is gone."
    harmless: [Drip stand, Blanket, Water jug]
    glimpses: ["a silver tree with one fruit", "a net of warm holes", "a clear belly with a blue hat"]
  - id: g-ward-1
    at: beat
    of: g-ward
    holds: fast
    beat: 1
    thing: Ceiling hoist
    glimpse: "a stork with an empty bundle"
    sense: hearing
    start: "A small motor is running, in a ward where everyone is asleep."
    tags: [illness, suicide]
    text: "{who} {sits|sit} down on the bare mattress, and on the handset of the hoist. A strap of the sling has settled under {who.their} chin. It rises as it was designed to, slowly, so as not to alarm."
    veiled: "A machine over the bed has started by accident, and it has caught {who}."
    choices:
      - {
          id: legs,
          label: "Take {who.s} weight from below",
          for: helper,
          skill: strength,
          pass: [{text: "{actor} {stands|stand} up under {who}, and the strap goes slack enough to slip.", veiled: "{actor} {gets|get} {who} free of it."}],
          fail: [{text: "{actor} {lifts|lift} as high as {actor.they} can. The hoist has another two feet.", veiled: "{actor} cannot do enough from there."}],
        }
      - {
          id: cord,
          label: "Hook the red cord with the drip stand",
          skill: dexterity,
          thing: Drip stand,
          price: "The bar will drop on the oxygen tap.",
          pass: [{text: "{actor} {snags|snag} it, and the hoist lets everything go at once.", veiled: "{actor} {hooks|hook} the cord, and the machine lets go."}],
          fail: [{text: "{actor} {snags|snag} it, but the release is slow to answer.", veiled: "{actor} {hooks|hook} the cord, but nothing happens yet."}],
        }
      - {
          id: rail,
          label: "Get a foot on the bed rail",
          for: self,
          skill: speed,
          pass: [{text: "{who} {steps|step} up faster than it can lift, and out of the loop.", veiled: "{who} {finds|find} a foothold, and {is|are} free."}],
          fail: [{text: "{who.s} toe finds the rail, and the bed rolls away.", veiled: "The bed rolls away from {who}."}],
        }
    injury: wrenched neck
    score: strength
    wound: "A clip gives. {who} {comes|come} down across the bed, unable to turn {who.their} head."
    death: "It lifts {who} to the top of its travel and switches itself off. Not one of the patients wakes."
  - id: g-ward-2
    at: beat
    of: g-ward
    beat: 2
    thing: Floor polisher
    glimpse: "a dancer with one round foot"
    text:
      - { when: way == "cord", text: "The bar has knocked the oxygen tap wide open, and the hiss is much louder." }
      - "The cleaner has let go of her machine to run for a nurse. It comes through the doors by itself, swinging its iron handle in wider and wider circles. {who} {is|are} in the corner by the sink."
    choices:
      - {
          id: handle,
          label: "Step in and catch the handle",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "It drags {actor} twice round before {actor.they} {finds|find} the trigger.",
          fail: "{actor} {turns|turn} it away from the corner, and {loses|lose} hold.",
        }
      - {
          id: flex,
          label: "Tread on its flex",
          skill: speed,
          price: "The flex will tear at the plug.",
          pass: "{actor} {stamps|stamp}. It reaches the end of its lead, and sighs, and stops.",
          fail: "The flex stretches under {actor.s} foot, showing copper, and slips free.",
        }
      - {
          id: sink,
          label: "Climb into the sink",
          for: self,
          skill: dexterity,
          pass: "{who} {crouches|crouch} between the taps while it beats the pipes to pieces.",
          fail: "{who} {puts|put} a hand on the soap.",
        }
    injury: cracked kneecap
    score: speed
    wound: "The handle comes round at the height of {who.s} knee."
    death: "The first swing brings {who} down to the level of the second."
  - id: g-ward-3
    tags: [fire, illness]
    at: beat
    holds: fast
    of: g-ward
    beat: 3
    text:
      - { when: way == "flex", text: "The torn plug is spitting in its socket." }
      - { when: way != "flex", text: "The polisher’s motor has begun to spit." }
      - "All this while the dead man’s oxygen has been soaking into the curtains, and into {who.s} clothes. One spark lands on a cuff. It does not smoulder. It is white straight away."
    veiled: "Something in the room has got into {who.s} coat, and there are only seconds to act."
    choices:
      - {
          id: strip,
          label: "Tear the coat off {who}",
          for: helper,
          skill: strength,
          price: "You will have to put your hands in it.",
          pass: [{text: "{actor} {splits|split} it down the back. It is ash before it lands.", veiled: "{actor} {rips|rip} the coat away, and {who} {is|are} unharmed."}],
          fail: [{text: "It comes away in burning handfuls, and there is more underneath.", veiled: "{actor} cannot get the coat off fast enough."}],
        }
      - {
          id: tap,
          label: "Shut off the oxygen, then use the jug",
          skill: dexterity,
          thing: Water jug,
          pass: [{text: "{actor} {does|do} it in the right order. The flame turns yellow, and a pint of water is enough.", veiled: "{actor} {does|do} both, in that order, and it is over."}],
          fail: [{text: "{actor} {throws|throw} the water first, and the flame burns on through it.", veiled: "{actor} {uses|use} the jug first, and it is no help."}],
        }
      - {
          id: shower,
          label: "Run for the shower room",
          for: self,
          skill: speed,
          pass: [{text: "{who} {sits|sit} under the cold spray on a plastic chair, steaming, and whole.", veiled: "{who} {gets|get} under the shower, and {is|are} all right."}],
          fail: [{text: "Running feeds it.", veiled: "Running is the worst thing that {who} could do."}],
        }
    injury: burnt arm
    score: dexterity
    wound: "A nurse brings {who} down with a wet blanket. It is too late for the arm."
    death: "It is over for {who} before the alarm begins. On the locker is a note that the man left for the survivors, and that burns too."

  - id: g-laundry
    at: attempt
    stage: realisation
    place: The hospital laundry
    called: the hospital laundry
    picture: launderette dawn fog
    kind: crushing
    tags: [illness]
    concept: "Unclaimed after thirty days."
    text: "The clothes from {disaster} have been washed, and nobody has been able to face collecting them. {who} said that {they} would. The things are on a rack at the far end, each in its own paper. Wet bags travel overhead on a rail, past the boiler pipe, to the long rollers that iron the sheets."
    veiled: "The clothes from {disaster} are washed and waiting at the far end of a great laundry, and {who} said that {they} would collect them."
    harmless: [Wooden paddle, Linen cart, Shears]
    glimpses: ["an oar far from the sea", "a canvas cot on wheels", "a steel beak on a string"]
  - id: g-laundry-1
    at: beat
    of: g-laundry
    beat: 1
    thing: Bag rail
    glimpse: "fat sleepers travelling by their heels"
    sense: vision
    start: "Overhead, one bag has stopped, and the others are piling up behind it."
    text: "{who} {has|have} unwrapped a yellow cardigan, with a name tape sewn in by hand. Directly above, nine bags of wet sheets are hanging from a length of rail that was made for two."
    choices:
      - {
          id: cart,
          label: "Run the linen cart into {who}",
          for: helper,
          skill: speed,
          thing: Linen cart,
          pass: "{actor} {scoops|scoop} {who} into the pillowcases. The floor jumps behind {them}.",
          fail: "{actor} {runs|run} a wheel into the drain, and the cart stops dead.",
        }
      - {
          id: points,
          label: "Haul the chain that switches the rail",
          skill: strength,
          price: "That line runs by the steam pipe.",
          pass: "{actor} {drags|drag} it over, and the bags trundle off down the other line.",
          fail: "{actor} {gets|get} two of them away, which leaves seven.",
        }
      - {
          id: rack,
          label: "Slip in under the rack",
          for: self,
          skill: dexterity,
          pass: "{who} {stands|stand} among the coats of the dead while the rack bends, and holds.",
          fail: "{who} {stops|stop} to put the cardigan somewhere clean.",
        }
    injury: compressed spine
    score: strength
    wound: "One bag lands on {who.s} shoulders. {who.they} {gets|get} up half an inch shorter."
    death: "The bags make very little noise. It takes four people to lift each one off {who}."
  - id: g-laundry-2
    at: beat
    of: g-laundry
    beat: 2
    thing: Steam pipe
    glimpse: "a bandaged arm along a wall"
    text:
      - { when: way == "points", text: "The bags on the other line strike the steam pipe, one after another." }
      - { when: way != "points", text: "The end of the rail has swung into the steam pipe." }
      - "There is a whistle, and nothing to see. A hanging sheet falls quietly into two pieces. {who} {is|are} walking towards the place, at the height where it was cut."
    choices:
      - {
          id: trip,
          label: "Trip {who} up",
          for: helper,
          skill: speed,
          pass: "{actor} {hooks|hook} an ankle, and {who} {goes|go} under it face first.",
          fail: "{actor} {shouts|shout} as {actor.they} {runs|run}, and {who} {turns|turn} round, still walking.",
        }
      - {
          id: valve,
          label: "Wind the valve shut",
          skill: strength,
          price: "The rollers will get all the steam.",
          pass: "{actor} {leans|lean} on the wheel until the whistle drops, and dies.",
          fail: "{actor} {gets|get} it half shut, and the jet is only thinner.",
        }
      - {
          id: paddle,
          label: "Feel ahead with the paddle",
          for: self,
          skill: dexterity,
          thing: Wooden paddle,
          pass: "The end of the paddle drops off. {who} {marks|mark} the spot, and {crawls|crawl}.",
          fail: "{who} {sweeps|sweep} it from side to side, a few inches too low.",
        }
    harm: [gore]
    injury: seared nose
    score: smell
    wound: "It crosses {who.s} face like a wire. Every smell turns to hot linen."
    death: "{who} {takes|take} one more step, and {looks|look} surprised. The whistle changes its note, and changes back."
  - id: g-laundry-3
    at: beat
    of: g-laundry
    holds: fast
    beat: 3
    tags: [confinement]
    text:
      - { when: way == "valve", text: "With the other pipe throttled, the ironer has doubled its speed." }
      - "In the fog a wet sheet wraps itself round {who}, arms and all. Its far corner is already in the rollers. It draws {who.them} up on to the feeding table, feet first, as neat as a body."
    veiled: "A wet sheet has caught {who}, and its other end is in the rollers."
    choices:
      - {
          id: shears,
          label: "Take the shears to the sheet",
          for: helper,
          skill: dexterity,
          thing: Shears,
          price: "Your knuckles will be on the hot steel.",
          pass: [{text: "{actor} {cuts|cut} the last inch with {actor.their} knuckles hissing, and the rag goes in alone.", veiled: "{actor} {cuts|cut} the sheet in time."}],
          fail: [{text: "The wet cloth folds between the blades, and {actor.s} knuckles blister for nothing.", veiled: "{actor.s} shears will not cut wet cloth."}],
        }
      - {
          id: bar,
          label: "Ram the safety bar",
          skill: strength,
          pass: [{text: "{actor} {hits|hit} it hard enough to snap the string that the night shift tied it back with.", veiled: "{actor} {hits|hit} the bar hard enough, and the rollers stop."}],
          fail: [{text: "{actor} {hits|hit} it. The night shift has tied it back with string.", veiled: "{actor} {hits|hit} the bar, but it has been tied back."}],
        }
      - {
          id: spin,
          label: "Roll, and unwind yourself",
          for: self,
          skill: speed,
          pass: [{text: "Three turns, and {who} {drops|drop} off the side of the table.", veiled: "{who} {rolls|roll} off the side of the table."}],
          fail: [{text: "{who} {rolls|roll} the way that tightens it.", veiled: "{who} {rolls|roll} the wrong way."}],
        }
    harm: [gore]
    injury: pressed foot
    score: speed
    wound: "The rollers stall at {who.s} instep, and have to be wound back by hand."
    death: "The rollers lift to let {who} through. At the far end, the machine folds the sheet in four."

  - id: g-therapy-pool
    at: attempt
    only: present > 2 and who.occupation != "physiotherapist"
    stage: realisation
    place: The physiotherapy wing
    called: the physiotherapy wing
    picture: pool day clear
    kind: water
    tags: [illness, drowning]
    concept: "Just let the water take your weight."
    text: "The doctors have run out of ideas, and have prescribed gentle exercise all round. {who} {signs|sign} everyone in. There is a rack of weights, a treadmill with a harness, and a small warm pool whose floor goes up and down for people who cannot manage steps. The therapist is running late."
    veiled: "{they} have all been told to take gentle exercise, so {who} {signs|sign} everyone in, and the instructor is late."
    harmless: [Crutch, Foam float, Wheelchair]
    glimpses: ["a leg that belongs to nobody", "a long pink worm", "a throne with two haloes"]
  - id: g-therapy-pool-1
    at: beat
    of: g-therapy-pool
    holds: fast
    beat: 1
    thing: Treadmill
    glimpse: "a road that eats itself"
    sense: hearing
    start: "Something beeps, and beeps again a little higher."
    text: "Damp has got into the buttons of the treadmill. {who} {is|are} buckled into its harness, walking, then trotting. The number keeps going up. The harness is there so that a patient cannot get off by accident."
    choices:
      - {
          id: buckle,
          label: "Undo {who.s} buckle on the run",
          for: helper,
          skill: dexterity,
          pass: "{actor} {pinches|pinch} it open, and {who} {shoots|shoot} off the back on to the mats.",
          fail: "It will not open with weight on it. {actor} {keeps|keep} pressing.",
        }
      - {
          id: crutch,
          label: "Drive a crutch into the roller",
          skill: strength,
          thing: Crutch,
          price: "It will be thrown across the room.",
          pass: "{actor} {leans|lean} on it until the belt splits, and the crutch is whipped away.",
          fail: "The roller plucks it out of {actor.s} hands.",
        }
      - {
          id: sides,
          label: "Match its pace and hop to the sides",
          for: self,
          skill: speed,
          pass: "{who} {runs|run} faster than ever before, and {lands|land} astride the blur.",
          fail: "One foot gets there.",
        }
    injury: torn hamstring
    score: speed
    wound: "{who} {trails|trail} on the belt until the fuse goes, with something snapped in the back of one leg."
    death: "{who} {goes|go} down, and the straps ride up. The screen offers congratulations on a personal best."
    swapped: "{who} {goes|go} down on the belt, tangled in the straps. The screen offers congratulations on a personal best."
  - id: g-therapy-pool-2
    at: beat
    of: g-therapy-pool
    beat: 2
    thing: Weight rack
    glimpse: "a family of iron bones"
    text:
      - { when: way == "crutch", text: "The flying crutch has knocked the pin from the weight rack." }
      - { when: way != "crutch", text: "The treadmill has shaken the pin from the weight rack." }
      - "Its top shelf tilts. The weights roll off the end in order, smallest first, on to the couch where {who} {has|have} just lain down."
    choices:
      - {
          id: shelf,
          label: "Hold up the end of the shelf",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {gets|get} it level, and the biggest rocks on the lip and stays.",
          fail: "{actor} {twists|twist} it away from the couch, and now it points at {actor.them}.",
        }
      - {
          id: couch,
          label: "Flip the couch’s brake and push off",
          skill: dexterity,
          price: "The couch will roll towards the pool.",
          pass: "{actor} {finds|find} the lever. The couch glides away, and the tiles break one by one.",
          fail: "{actor} {frees|free} three wheels, and it only swivels.",
        }
      - {
          id: off,
          label: "Get off the couch",
          for: self,
          skill: speed,
          pass: "{who} {takes|take} the smallest on the arm, and {is|are} gone before the next.",
          fail: "The paper sheet slides, and {who} {stays|stay} in the same place.",
        }
    injury: double vision
    score: vision
    wound: "It is only the third that hits {who}. Everything on that side goes double."
    death: "The last and largest hesitates at the edge for long enough that {who} {sees|see} the number on it."
  - id: g-therapy-pool-3
    tags: [illness, drowning]
    at: beat
    holds: fast
    of: g-therapy-pool
    beat: 3
    text:
      - { when: way == "couch" and not failed, text: "The couch drifts on across the tiles, and nudges {who} over the edge." }
      - { when: way != "couch" or failed, text: "A weight rolls under {who.s} foot at the edge of the pool." }
      - "The water is only waist deep. But the floor has started down, with {who.s} lace shut in the crack at its side. Chest deep. It goes to seven feet."
    veiled: "The moving floor has caught {who.s} shoelace, and it is not stopping."
    choices:
      - {
          id: dive,
          label: "Dive and break the lace",
          for: helper,
          skill: strength,
          price: "You will be down there a long time.",
          pass: [{text: "{actor} {stays|stay} under until it snaps, and {has|have} to be helped out too.", veiled: "{actor} {snaps|snap} the lace, and both get out."}],
          fail: [{text: "{actor} {stays|stay} under until the light goes spotty. It is a very good lace.", veiled: "The lace is too strong for {actor}."}],
        }
      - {
          id: float,
          label: "Use the hollow float as a snorkel",
          skill: dexterity,
          thing: Foam float,
          pass: [{text: "{actor} {holds|hold} it upright. For six minutes there is a sound of breathing from the top end.", veiled: "{actor} {holds|hold} the float steady, and it serves until help comes."}],
          fail: [{text: "{actor} {gets|get} it in place. This one is solid.", veiled: "{actor} {has|have} picked the wrong float."}],
        }
      - {
          id: shoe,
          label: "Get out of the shoe",
          for: self,
          skill: speed,
          pass: [{text: "{who} {kicks|kick} free with the water at {who.their} lip. The shoe goes on down.", veiled: "{who} {leaves|leave} the shoe behind, just in time."}],
          fail: [{text: "{who} {tugs|tug} at the heel, and the pull on the lace has drawn the shoe tight.", veiled: "The shoe is too tight for {who} to shed."}],
        }
    injury: waterlogged lungs
    score: strength
    wound: "The therapist arrives, and presses the button. {who} {rises|rise} out of the water, grey, and at last {coughs|cough}."
    death: "{who.s} fingertips stay above the surface. On the hour the floor comes up again by itself, and brings {who.them} with it."
    swapped: "The crack has {who} by the cuff. On the hour the floor comes up again by itself, and brings {who.them} with it."

  - id: g-mortuary
    at: attempt
    only: present > 2
    stage: realisation
    place: The city mortuary
    called: the mortuary
    picture: hospital night fog
    kind: choking
    tags: [confinement]
    concept: "They have kept a place."
    text: "One of the dead from {disaster} has still not been named, and {who} {has|have} agreed that {they} will look, in case it helps. The attendant folds back the sheet. None of {them} knows her. He goes to write that down, leaving the big lamp, the scissor lift, and a wall of steel doors, one of them ajar."
    veiled: "One of the dead from {disaster} is still unnamed, and {who} {has|have} agreed that {they} will look. Nobody knows her, and the attendant steps out."
    harmless: [Head block, Hose, Clipboard]
    glimpses: ["a pillow that gives no comfort", "a coil that weeps", "a flat face with one steel lip"]
  - id: g-mortuary-1
    at: beat
    of: g-mortuary
    beat: 1
    thing: Big lamp
    glimpse: "a sun with seven eyes"
    sense: vision
    start: "The shadows on the dead woman’s face are moving, so that she seems about to speak."
    text: "{who} {has|have} stayed to put the sheet back, since somebody should. Above, the lamp is turning on its stem. It has been swung the same way every day for twenty years, and it has come to the end of the thread."
    choices:
      - {
          id: away,
          label: "Draw {who} away from the table",
          for: helper,
          skill: speed,
          pass: "{actor} {takes|take} {who} by both elbows. The lamp bursts on the floor, and the sheet is not disturbed.",
          fail: "{actor} {hurries|hurry}, but cannot make {actor.themself} run in here.",
        }
      - {
          id: turn,
          label: "Spin the lamp back the other way",
          skill: dexterity,
          price: "It will wring its own wires off.",
          pass: "{actor} {catches|catch} the thread, and it climbs a turn, and goes out.",
          fail: "{actor} {crosses|cross} the thread. The light goes out, and the stem cracks.",
        }
      - {
          id: take,
          label: "Take the weight and tip it aside",
          for: self,
          skill: strength,
          pass: "{who} {steers|steer} it past, and past her too.",
          fail: "{who} could let it fall on her, and {finds|find} that {who.they} cannot.",
        }
    injury: dazzled eye
    score: vision
    wound: "A bulb bursts against {who.s} brow, and leaves a green spot that will not clear."
    death: "It lays {who} across the table, cheek to cheek with the stranger."
  - id: g-mortuary-2
    at: beat
    of: g-mortuary
    beat: 2
    thing: Scissor lift
    glimpse: "a row of kisses closing"
    text:
      - {
          when: way == "turn",
          text: "The wrung wires have taken the other lights too. There is only the green of the exit sign.",
        }
      - "A bolt from the lamp has nicked the hose of the scissor lift. {who} {slips|slip} in the oil, and {goes|go} in among its crossed legs to the shoulders. The platform starts to sink."
    choices:
      - {
          id: pump,
          label: "Pump the pedal faster than it leaks",
          for: helper,
          skill: speed,
          price: "Every stroke sprays more oil.",
          pass: "{actor} {keeps|keep} it level for nine seconds, and {who} {needs|need} eight.",
          fail: "{actor} {pumps|pump} until the pedal goes light.",
        }
      - {
          id: block,
          label: "Wedge the head block in the hinge",
          skill: dexterity,
          thing: Head block,
          pass: "{actor} {sets|set} it in the angle. The rubber bulges, and holds.",
          fail: "The block is oily, and pops out of {actor.s} fingers.",
        }
      - {
          id: push,
          label: "Arch your back and push out",
          for: self,
          skill: strength,
          pass: "{who} {gains|gain} an inch, and {slithers|slither} out backwards through it.",
          fail: "{who.s} hands slide away to either side.",
        }
    injury: nipped hand
    score: dexterity
    wound: "The legs close across two of {who.s} fingers."
    death: "It folds itself down on {who} with a long breath out."
  - id: g-mortuary-3
    tags: [confinement]
    at: beat
    holds: fast
    of: g-mortuary
    beat: 3
    text:
      - { when: way == "pump", text: "The sprayed oil has reached the wall of doors." }
      - "{who} {skids|skid}, and {sits|sit} back on an empty tray. It runs in on its rollers and the door swings to. The seal is new, the handle is outside, and the fan has begun to draw. There are thirty doors, and the knocking seems to come from all of them."
    veiled: "{who} {slips|slip}, and {is|are} suddenly nowhere to be seen, and there is not long to put that right."
    choices:
      - {
          id: all,
          label: "Open every door",
          for: helper,
          skill: speed,
          price: "You will see who is behind the others.",
          pass: [{text: "{actor} {sees|see} eleven faces that will not be forgotten. The twelfth belongs to {who}, and it gasps.", veiled: "At the twelfth try {actor} {finds|find} {who}, alive."}],
          fail: [{text: "{actor} {sees|see} face after face, and {has|have} begun at the wrong end.", veiled: "{actor} {starts|start} looking at the wrong end."}],
        }
      - {
          id: seal,
          label: "Work something thin through the seal",
          skill: dexterity,
          pass: [{text: "{actor} {slides|slide} a bank card along the rubber until it whistles. The latch is just above.", veiled: "{actor} {trips|trip} the latch with a bank card."}],
          fail: [{text: "{actor.s} card goes in an inch, and snaps in the cold.", veiled: "{actor.s} card snaps."}],
        }
      - {
          id: kick,
          label: "Brace your hands and kick",
          for: self,
          skill: strength,
          pass: [{text: "The fourth kick breaks the latch, and {who} {rolls|roll} out into the light.", veiled: "{who.s} fourth kick does it."}],
          fail: [{text: "Each kick only sends the tray further in.", veiled: "{who.s} kicking gets nowhere."}],
        }
    injury: frozen toes
    score: speed
    wound: "The attendant knows which one was empty. {who} {comes|come} out blue, and cannot feel either foot."
    death: "The knocking gets slower, and more polite. When the attendant finds {who}, he stands a while, and then writes a name on the door."

  - id: g-crematorium
    at: attempt
    only: present > 2
    stage: realisation
    place: The crematorium
    called: the crematorium
    picture: hall day fog
    kind: fire
    tags: [fire]
    concept: "There is a gap at half past two."
    text: "Nobody has come for one of the dead from {disaster}, and the council has booked ten minutes. {who} thought that someone should be there, so {they} are the whole congregation. Afterwards the chaplain hurries off. The organ pipes tick, the long curtain hangs half drawn, and the rollers behind it are still turning."
    veiled: "{who} thought that one of the dead from {disaster} should have some mourners, so {they} came, and now the chaplain has left."
    harmless: [Hymn book, Vase, Kneeler]
    glimpses: ["a small red brick that sings", "a throat full of lilies", "a cushion with two dents"]
  - id: g-crematorium-1
    at: beat
    of: g-crematorium
    beat: 1
    thing: Organ pipes
    glimpse: "a row of tall men with their mouths open"
    sense: hearing
    start: "The organ is holding one note, almost too low to hear. The music was a recording."
    text: "A low note shakes the organ’s tallest pipe out of its collar. It is sixteen feet of lead and tin, and it bows out over the front pew, where {who} {is|are} writing the only name in the book of mourners."
    choices:
      - {
          id: pew,
          label: "Drag {who} along the pew",
          for: helper,
          skill: strength,
          pass: "{actor} {slides|slide} {who} down the polished oak, and the pipe folds itself over the place.",
          fail: "{actor} {pulls|pull}, and there is an armrest.",
        }
      - {
          id: kneeler,
          label: "Knock its foot out with a kneeler",
          skill: dexterity,
          thing: Kneeler,
          price: "It will fall across the curtain rail.",
          pass: "{actor} {hits|hit} it low. It twists as it falls, and goes the other way, groaning.",
          fail: "{actor} {turns|turn} it by a foot, and it hits the rail on its way.",
        }
      - {
          id: floor,
          label: "Get down between the pews",
          for: self,
          skill: speed,
          pass: "It lands across the backs of two pews, and breathes dust on {who}.",
          fail: "{who} {finishes|finish} the surname first.",
        }
    injury: ringing ears
    score: hearing
    wound: "It strikes {who} over the ear, still sounding. The note stays."
    death: "The note stops when it reaches {who}. The pen rolls away under the pew."
  - id: g-crematorium-2
    at: beat
    of: g-crematorium
    holds: fast
    beat: 2
    thing: Long curtain
    glimpse: "a blue wave walking round a bed"
    tags: [confinement]
    text:
      - { when: way == "kneeler", text: "The rail is bent, and its cord hangs down in a long loop." }
      - "The curtain’s motor starts. The velvet comes round behind {who}, and turns {who.them} once, and again, with the cord winding on outside it. Soon there is only a shape, with a hollow where the mouth is."
    veiled: "The long curtain has started to move, and it is taking {who} along."
    choices:
      - {
          id: down,
          label: "Pull the whole curtain down",
          for: helper,
          skill: strength,
          price: "Nothing will hide the hatch.",
          pass: [{text: "{actor} {brings|bring} it off its hooks, and {digs|dig} until there is a face.", veiled: "{actor} {brings|bring} the curtain down, and {who} {is|are} all right."}],
          fail: [{text: "The hooks give way everywhere but over {who}.", veiled: "{actor} cannot get enough of it down."}],
        }
      - {
          id: pulley,
          label: "Shut a hymn book in the curtain’s pulley",
          skill: dexterity,
          thing: Hymn book,
          pass: [{text: "{actor} {gets|get} it in by the spine. The cord jumps off, and the velvet sags open.", veiled: "{actor.s} hymn book throws the cord off its pulley."}],
          fail: [{text: "The pulley takes the thin pages one at a time.", veiled: "The pulley shreds {actor.s} hymn book."}],
        }
      - {
          id: spin,
          label: "Turn with it, and faster",
          for: self,
          skill: speed,
          pass: [{text: "{who} {gains|gain} a turn on it, and then another, and {falls|fall} out at the edge.", veiled: "{who} {gets|get} ahead of it, and {is|are} clear."}],
          fail: [{text: "In the dark {who} cannot tell which way it is going.", veiled: "{who} {loses|lose} all sense of direction."}],
        }
    injury: crushed ribs
    score: strength
    wound: "The cord snaps, after two of {who.s} ribs have."
    death: "The hollow goes in and out for a while. Then the curtain finishes closing on {who}, as it does for everyone."
  - id: g-crematorium-3
    tags: [fire]
    at: beat
    of: g-crematorium
    beat: 3
    text:
      - { when: way == "down", text: "With the curtain down, everyone can see what mourners never do." }
      - "{who} {stumbles|stumble} over the hem and {lands|land} on the rollers. The hatch, told of a weight, opens. Beyond it is a short tiled room, and beyond that a second door is going up on an orange light."
    veiled: "{who} {trips|trip} on to the rollers, and they start towards the hatch."
    choices:
      - {
          id: after,
          label: "Go through the hatch after {who}",
          for: helper,
          skill: speed,
          price: "The heat will take your hair.",
          pass: [{text: "{actor} {rolls|roll} {who} off on to the tiles, and {actor: gets|get} up with both cuffs smoking.", veiled: "{actor} {goes|go} in and {rolls|roll} {who} off in time."}],
          fail: [{text: "The heat meets {actor} like a wall, and {actor.their} hair crisps.", veiled: "{actor} {is|are} driven back from the hatch."}],
        }
      - {
          id: vase,
          label: "Wedge the brass vase in the rollers",
          skill: dexterity,
          thing: Vase,
          pass: [{text: "{actor} {gets|get} its foot between two of them. They stop, and the lilies go on and flare.", veiled: "{actor} {jams|jam} the rollers, and they stop."}],
          fail: [{text: "{actor} {sets|set} it down on top of them, and it rides along too.", veiled: "The rollers simply carry {actor.s} vase along."}],
        }
      - {
          id: frame,
          label: "Brace yourself across the doorway",
          for: self,
          skill: strength,
          pass: [{text: "{who} {holds|hold} on to the frame until the door times out and comes down.", veiled: "{who} {clings|cling} to the frame until the machinery stops."}],
          fail: [{text: "{who} {takes|take} hold of the frame, and no hand could keep hold of it.", veiled: "{who} cannot keep hold of the frame."}],
        }
    harm: [confinement]
    injury: scorched airway
    score: smell
    wound: "The operator gets to his button. {who} {has|have} taken one breath of that air."
    death: "The door comes down behind {who}, and cannot be raised for ninety minutes. The next family is already waiting in the porch."

  - id: g-glazier
    at: attempt
    only: present > 2
    stage: realisation
    place: The glazier’s works
    called: the glazier’s
    picture: workshop day clear
    kind: cutting
    harm: [gore]
    concept: "Safety glass, ready on Friday."
    text: "{who} {wants|want} every pane at home changed for the kind that crumbles, and {has|have} brought the others to order theirs. It did not occur to anyone what the shop would be full of. Sheets lean in their rack, ten deep. A suction crane passes over the grinding wheel, and everyone is reflected many times."
    harmless: [Felt blanket, Putty tub, Trestle]
    glimpses: ["a grey field rolled up", "a pot of dough that never rises", "a horse with no head"]
  - id: g-glazier-1
    at: beat
    of: g-glazier
    beat: 1
    thing: Grinding wheel
    glimpse: "a wet moon spinning"
    sense: smell
    start: "There is a smell of hot stone. The trickle of water has stopped."
    text: "The grinding wheel has run dry, and a dark line has appeared in it, from the hub to the rim. {who} {is|are} exactly in line with it, holding a sample up to the light."
    choices:
      - {
          id: line,
          label: "Push {who} out of line",
          for: helper,
          skill: speed,
          pass: "{actor} {needs|need} only a foot, and {gets|get} it. Half the wheel goes through the price list.",
          fail: "{actor} {runs|run} at {who}, and it is a reflection.",
        }
      - {
          id: putty,
          label: "Ram the putty tub on to the wheel",
          skill: strength,
          thing: Putty tub,
          price: "Putty will fly everywhere.",
          pass: "{actor} {bears|bear} down. The wheel breaks inside it, with a gulp.",
          fail: "The wheel flings the putty at the roof, and the tub at {actor}.",
        }
      - {
          id: guard,
          label: "Flip its guard down",
          for: self,
          skill: dexterity,
          pass: "{who} {tips|tip} it with the sample. The guard bulges like a cheek.",
          fail: "It drops, and bounces up again.",
        }
    harm: [gore]
    injury: grit in the eye
    score: vision
    wound: "A sample pane takes the blow, and {who.s} eye takes some of the pane."
    death: "There is a neat hole in the sample. {who} {goes|go} on holding it up for a second or two."
    swapped: "There is a neat hole in {who.s} coat. {who.they} {stands|stand} looking at it for a second or two."
  - id: g-glazier-2
    at: beat
    of: g-glazier
    beat: 2
    thing: Glass rack
    glimpse: "a book with clear pages"
    text:
      - { when: way == "putty", text: "There is putty on every surface, even the crane’s rubber cups." }
      - "One chip of stone has got away, and cut the strap on the rack. The first sheet stands up straight, and the air behind it draws up the next. Two tons of shop window are turning over towards {who}."
    choices:
      - {
          id: hold,
          label: "Push them back before they tip",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {meets|meet} them at the balance, with both palms, and they think better of it.",
          fail: "{actor} {holds|hold} them while {who} {gets|get} out, and then {actor: is|are} holding them alone.",
        }
      - {
          id: trestle,
          label: "Kick the trestle under them",
          skill: dexterity,
          thing: Trestle,
          price: "They will break all over the floor.",
          pass: "{actor} {places|place} it. They snap across it, one after another, and leave a space.",
          fail: "It skids through, and clips only the corner.",
        }
      - {
          id: end,
          label: "Run for the end of the rack",
          for: self,
          skill: speed,
          pass: "The wind of their falling blows {who} the last yard.",
          fail: "It is hard to see where they end.",
        }
    harm: [gore]
    injury: cut heel
    score: speed
    wound: "The top edge comes down behind {who.s} ankle."
    death: "The sheets close over {who} with hardly a crack. {who.they} can be seen quite clearly, through all ten, a little green."
  - id: g-glazier-3
    at: beat
    of: g-glazier
    beat: 3
    text:
      - { when: way == "trestle", text: "The floor is ankle deep in splinters, and nobody can move quickly." }
      - "The crane has stopped over {who} with a sheet hanging from it, edge down. From there it is only a thin green line. One of its four cups lets go, with a kiss. Then another."
    choices:
      - {
          id: felt,
          label: "Bat it aside with the felt blanket",
          for: helper,
          skill: strength,
          thing: Felt blanket,
          price: "Felt will not altogether save your arms.",
          pass: "{actor} {hits|hit} it flat as it drops. It sails off and shatters, and the felt hangs in two pieces.",
          fail: "It goes through the felt, and is not turned at all.",
        }
      - {
          id: pendant,
          label: "Grab the crane’s control",
          skill: dexterity,
          pass: "{actor} {finds|find} the right arrow. The sheet moves a yard, and goes into the floor like a spade.",
          fail: "{actor} {presses|press} left. It is the crane’s left.",
        }
      - {
          id: step,
          label: "Step to one side of the line",
          for: self,
          skill: speed,
          pass: "It lands so close that {who.s} breath mists it.",
          fail: "{who} {steps|step} back, along the line.",
        }
    harm: [gore]
    injury: opened forearm
    score: dexterity
    wound: "It passes down {who.s} arm so cleanly that for a moment there is only a line."
    death: "{who} {says|say} that it missed. Nobody answers, and {who.they} {looks|look} down."

  - id: g-bakery
    at: attempt
    only: not told("b-hotel-kitchen") and present > 2 and who.occupation != "baker"
    stage: realisation
    place: The night bakery
    called: the bakery
    picture: kitchen night clear
    kind: choking
    concept: "The only light on at four in the morning."
    text: "None of {them} can sleep, and the baker has seen {who} go past so many nights that tonight he opens the door. It is warm. He leaves {them} a loaf and goes to load the trays. The big mixer thuds, racks stand ready by the oven, and the week’s flour hangs overhead in its steel funnel."
    harmless: [Bread paddle, Apron, Sieve]
    glimpses: ["a wooden tongue six feet long", "a white front with no back", "a drum that lets the rain through"]
  - id: g-bakery-1
    at: beat
    of: g-bakery
    holds: fast
    beat: 1
    thing: Dough mixer
    glimpse: "a hook dancing in a font"
    sense: hearing
    start: "The mixer’s thud has a rattle in it now. Its cage has swung open."
    text: "The warmth has got into {who.s} bones, and {who.they} {has|have} sunk on to a stool, too tired to be careful. {who.their} arm slides off {who.their} knee, over the rim of the bowl. The dough takes the sleeve very softly."
    choices:
      - {
          id: coat,
          label: "Pull {who} out of the coat",
          for: helper,
          skill: strength,
          pass: "{actor} {peels|peel} {who} out backwards, and the coat is kneaded in.",
          fail: "{actor} {pulls|pull} against twelve stone of dough.",
        }
      - {
          id: paddle,
          label: "Thrust the paddle through the hook",
          skill: dexterity,
          thing: Bread paddle,
          price: "The mixer will jump off its bolts.",
          pass: "{actor} {threads|thread} it. The hook stops, and the machine turns round it instead.",
          fail: "The paddle splinters, and the mixer hops and carries on.",
        }
      - {
          id: wake,
          label: "Snatch your arm back",
          for: self,
          skill: speed,
          pass: "{who} {lands|land} on the floor, with one bare arm.",
          fail: "It is warm in there. For one second too long, it is as if somebody were holding {who.s} hand.",
        }
    harm: [gore]
    injury: twisted arm
    score: strength
    wound: "The hook takes {who.s} arm round once before the belt slips."
    death: "It takes {who} in to the shoulders. The bowl goes on turning, a little more slowly."
  - id: g-bakery-2
    at: beat
    of: g-bakery
    beat: 2
    thing: Oven rack
    glimpse: "a block of flats for loaves"
    text:
      - { when: way == "paddle", text: "The loose mixer walks into the oven’s latch." }
      - { when: way != "paddle", text: "The shaking has lifted the oven’s latch." }
      - "The door swings wide, and a rack as tall as a wardrobe rolls out, with the air wobbling round it. The floor slopes to a drain. {who} {is|are} standing on the drain, with the wall behind."
    choices:
      - {
          id: turn,
          label: "Catch it with an apron and swing it",
          for: helper,
          skill: strength,
          thing: Apron,
          price: "It will hit the legs of the flour funnel.",
          pass: "{actor} {gets|get} the cloth round one post, and it wheels off, shedding loaves.",
          fail: "It has just begun to turn when the cloth browns and parts.",
        }
      - {
          id: wheel,
          label: "Skim a tin under its wheel",
          skill: dexterity,
          pass: "{actor} {slides|slide} it true. The rack stops near enough to dry the eyes.",
          fail: "The rack bumps over it, and all the trays slide forward.",
        }
      - {
          id: table,
          label: "Vault the table",
          for: self,
          skill: speed,
          pass: "{who} {goes|go} across in a cloud, and the paint blisters where {who.they} stood.",
          fail: "The table is floured. {who} {slides|slide} back off it.",
        }
    harm: [gore, fire]
    injury: seared palms
    score: dexterity
    wound: "{who} {stops|stop} it with both hands, and {leaves|leave} the prints on it."
    death: "It holds {who} against the wall, and there is no part of it that anyone can touch."
  - id: g-bakery-3
    at: beat
    of: g-bakery
    holds: fast
    beat: 3
    tags: [drowning, confinement]
    text:
      - { when: way == "turn", text: "The rack has buckled one leg of the funnel." }
      - { when: way != "turn", text: "Heat from the open oven has softened the collar of the funnel." }
      - "Its spout drops off. Three tons of flour come down without a sound into the corner where {who} {is|are} standing. It is at the knees, and the waist, and it packs as it rises."
    veiled: "The flour funnel gives way over the corner where {who} {is|are} standing."
    choices:
      - {
          id: dig,
          label: "Wade in and dig for {who}",
          for: helper,
          skill: strength,
          price: "You will be breathing it too.",
          pass: [{text: "{actor} {finds|find} a collar and {heaves|heave}. Two white figures crawl out, spitting paste.", veiled: "{actor} {gets|get} to {who}, and both come away white."}],
          fail: [{text: "It runs back as fast as {actor} can dig, and {actor.their} own throat is closing.", veiled: "{actor} can make no headway."}],
        }
      - {
          id: slide,
          label: "Knock the shutter across the spout",
          skill: speed,
          pass: [{text: "{actor} {reaches|reach} the lever, and the fall thins to a thread, at about chin height.", veiled: "{actor} {gets|get} the shutter across in time."}],
          fail: [{text: "{actor} {swings|swing} for the lever, in air as white as milk.", veiled: "{actor} cannot see the lever."}],
        }
      - {
          id: sieve,
          label: "Hold the sieve and a sleeve to your face",
          for: self,
          skill: dexterity,
          thing: Sieve,
          pass: [{text: "It keeps a bowlful of air. {who} {makes|make} it last until the shovel comes.", veiled: "{who} {holds|hold} out until help comes."}],
          fail: [{text: "It is a sieve, and the sleeve slips.", veiled: "The sieve is no help to {who}."}],
        }
    injury: clogged airways
    score: smell
    wound: "The baker digs {who} out and clears {who.their} mouth with a finger. Bread has no smell after that."
    death: "It settles in a smooth white hill, with {who} inside. It is getting light, and there is somebody at the shop door."

  - id: g-coat-factory
    at: attempt
    only: not told("a-launderette") and not told("f-dry-cleaner") and present > 2 and who.occupation != "vicar"
    stage: realisation
    place: The coat factory
    called: the coat factory
    picture: workshop dusk rain
    kind: cutting
    harm: [gore]
    concept: "Cut to measure."
    text: "There are more funerals to come, and {who} {has|have} nothing black. A forewoman who lost a sister at {disaster} has offered to fit all of {them}, after hours, for nothing. She takes the measurements and goes for buttons. Bolts of cloth are stacked above the steam press, and the long cutting table hums."
    harmless: [Dummy, Tape measure, Flat iron]
    glimpses: ["a chest with no head or heart", "a yellow snake that counts", "a small steel boat, face down"]
  - id: g-coat-factory-1
    at: beat
    of: g-coat-factory
    beat: 1
    thing: Cloth bolts
    glimpse: "a log pile made of night"
    sense: vision
    start: "A tongue of black cloth is lengthening from the top shelf."
    text: "One bolt is unrolling under its own weight, and it is the one that holds the rest. {who} {stands|stand} below in half a coat, full of pins, having been told not to move."
    choices:
      - {
          id: lift,
          label: "Lift {who} off the fitting box",
          for: helper,
          skill: strength,
          pass: "{actor} {swings|swing} {who} away, pins and all, and the box is stamped flat.",
          fail: "{actor} {gets|get} two handfuls of pins, and {lets|let} go.",
        }
      - {
          id: dummy,
          label: "Topple the dummy against the stack",
          skill: dexterity,
          thing: Dummy,
          price: "The bolts will roll towards the press.",
          pass: "{actor} {lodges|lodge} it at a slant, and they thunder down its back and away.",
          fail: "It turns the first two, and then its neck breaks.",
        }
      - {
          id: jump,
          label: "Jump, pins and all",
          for: self,
          skill: speed,
          pass: "{who} {lands|land} in the offcuts, pricked all over.",
          fail: "The hem is pinned to {who.s} trousers at both knees.",
        }
    injury: cricked neck
    score: strength
    wound: "One bolt lands end first on the back of {who.s} neck."
    death: "The bolts of cloth come down on {who} like timber. The last unrolls as it goes, and covers everything decently."
  - id: g-coat-factory-2
    at: beat
    of: g-coat-factory
    beat: 2
    thing: Steam press
    glimpse: "a padded jaw, breathing"
    text:
      - { when: way == "dummy", text: "The bolts that the dummy turned have piled up round the press, knee deep." }
      - "A bolt of cloth rolls behind {who}. {who.they} {goes|go} over it backwards on to the bed of the press. It rolls on, and comes to rest on the pedal."
    choices:
      - {
          id: jaw,
          label: "Get a shoulder under the lid",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {holds|hold} it open, with steam pouring down {actor.their} back, until {who} {is|are} out.",
          fail: "{actor} {shoves|shove} {who} out at the far side, and {actor: falls|fall} forward into the space.",
        }
      - {
          id: iron,
          label: "Stand the flat iron in the hinge",
          skill: dexterity,
          thing: Flat iron,
          price: "It will shoot out across the room.",
          pass: "{actor} {stands|stand} it on its heel. It holds for three seconds, and that is enough.",
          fail: "{actor} {sets|set} it in, and the hinge spits it out like a pip.",
        }
      - {
          id: slide,
          label: "Slide off the end",
          for: self,
          skill: speed,
          pass: "{who} {hits|hit} the floor. The tail of the coat gets a perfect crease.",
          fail: "The bed has suction, to keep things from sliding.",
        }
    harm: [gore]
    injury: scalded ear
    score: hearing
    wound: "The lid closes on the side of {who.s} head, and breathes out."
    death: "It stays shut on {who} for the time that it gives to heavy wool."
  - id: g-coat-factory-3
    at: beat
    of: g-coat-factory
    holds: fast
    beat: 3
    tags: [confinement]
    text:
      - { when: way == "iron", text: "The flying iron has hit the start button of the cutting table." }
      - { when: way != "iron", text: "Steam has woken the cutting table." }
      - "It draws in the loose cloth, and {who} with it, and sucks both flat under a sheet of plastic. The knife comes down the table on its bridge. It has been given {who.s} measurements."
    veiled: "The cutting table has started, and {who} {is|are} in the way of its work."
    choices:
      - {
          id: bridge,
          label: "Climb up and hold back the bridge",
          for: helper,
          skill: strength,
          price: "The knife will go through your shoe.",
          pass: [{text: "{actor} {stops|stop} it with a foot. The blade snaps in the sole, just short of the sock.", veiled: "{actor} {stops|stop} the machine with a foot."}],
          fail: [{text: "It nicks through {actor.s} shoe, and pushes {actor.them} along ahead of it.", veiled: "The machine is too strong for {actor}."}],
        }
      - {
          id: slit,
          label: "Rip the plastic with a pin",
          skill: dexterity,
          pass: [{text: "{actor} {opens|open} a yard of it. The table loses its grip, and the knife cuts out an empty coat.", veiled: "{actor.s} pin does it, and only the coat is spoiled."}],
          fail: [{text: "{actor} {makes|make} a small hole, and the table sucks it shut.", veiled: "{actor.s} pin makes no difference."}],
        }
      - {
          id: edge,
          label: "Squirm for the edge between strokes",
          for: self,
          skill: speed,
          pass: [{text: "{who} {drops|drop} off the side while it is busy with a pocket.", veiled: "{who} {gets|get} off the table in time."}],
          fail: [{text: "{who} {moves|move} three inches. It had been going to go round.", veiled: "{who} {moves|move} at the wrong moment."}],
        }
    harm: [gore]
    injury: shortened fingers
    score: dexterity
    wound: "It finishes the cuff where the pattern says, and {who.s} fingers are longer than that."
    death: "It does the back, two fronts and the sleeves, and does not slow down for {who}. The forewoman stands in the door with her box of buttons."
