scenes:
  - id: h-salt-mine
    at: attempt
    stage: crescendo
    place: The salt mine
    called: the salt mine
    setting: private
    picture: cellar night clear
    kind: crushing
    tags: [confinement]
    concept: "They have put the whole weight of the county over their own heads."
    text: "There is no weather in a salt mine, and {who} {has|have} paid for a night in one. It is dry and very still. {they} unroll {their} bedding between a loaded wagon and the air door, near a timber prop, a steel bar and a lamp. Within ten minutes, somebody is snoring."
    veiled: "{who} {has|have} paid for a night where there is no weather, and {they} bed down on the salt."
    harmless: [Timber prop, Steel bar, Lamp]
    glimpses: [a tree that grew in the dark, a black line ruled on white, a small sun on a nail]
  - id: h-salt-mine-1
    at: beat
    of: h-salt-mine
    beat: 1
    tags: [confinement, vehicles]
    thing: "Wagon"
    glimpse: "a cradle heaped with sugar"
    sense: "hearing"
    start: "A wheel has turned once, and is turning again."
    text: "The floor slopes by an inch in a yard, too little to feel. The wagon has felt it. It comes out of the dark with four tons aboard, and {who} {has|have} bedded down between the rails, where the ground was smoothest."
    veiled: "Four tons of salt are on the move, and {who} {has|have} bedded down in the way."
    choices:
      - id: drag
        label: "Drag {who} clear, bedding and all"
        for: helper
        skill: strength
        pass: [{text: "{actor} {hauls|haul} on the foot of the bag. The wheels go over the dent in the pillow.", veiled: "{actor} {drags|drag} {who} off the track, still in the bag."}]
        fail: [{text: "The bag has caught on a rail spike.", veiled: "{actor} {pulls|pull}, but the bedding has snagged."}]
      - id: bar
        label: "Put the bar through its spokes"
        skill: dexterity
        thing: Steel bar
        price: "It will leave the rails."
        pass: [{text: "{actor} {thrusts|thrust} it home. The wagon rears, and goes off sideways, spilling salt.", veiled: "{actor.s} bar throws the whole load aside."}]
        fail: [{text: "The spokes snatch the bar and throw it down the tunnel.", veiled: "{actor.s} bar is flung away."}]
      - id: roll
        label: "Roll over the rail"
        for: self
        skill: speed
        pass: [{text: "{who} {goes|go} over it with both arms still zipped in, and {feels|feel} the iron hum.", veiled: "{who} {rolls|roll} clear, sleeping bag and all."}]
        fail: [{text: "{who} {sits|sit} up first, to see what the noise is.", veiled: "{who} {wastes|waste} the moment in sitting up."}]
    injury: crushed foot
    score: speed
    wound: "One wheel crosses {who.s} foot, taking its time."
    death: "It is going no faster than a walk. {who} {has|have} time to ask who is there."
    swapped: "It is going no faster than a walk. {who} {has|have} time to put out a hand, as if to a horse."
  - id: h-salt-mine-2
    at: beat
    of: h-salt-mine
    beat: 2
    tags: [confinement]
    thing: "Air door"
    glimpse: "a page turned by nobody"
    text:
      - { when: way == "bar" and not failed, text: "The derailed wagon bursts the catch of the air door." }
      - { when: way != "bar" or failed, text: "At the bottom of the slope the wagon bursts the catch of the air door." }
      - "All the wind that the fans send round the mine gets behind half a ton of steel. {who} {has|have} backed against the wall, just where the door has worn a mark."
    veiled: "The wind has got behind a huge steel door, and {who} {is|are} standing where it will slam."
    choices:
      - id: pull
        label: "Dart in and pull {who} out"
        for: helper
        skill: speed
        odds: hard
        risk: actor
        pass: [{text: "{actor} {is|are} in and out with a fistful of collar. The slam brings down salt like snow.", veiled: "{actor} {snatches|snatch} {who} away before the slam."}]
        fail: [{text: "{actor} {shoves|shove} {who} clear, and {actor: is|are} the one left standing on the mark.", veiled: "{actor} {gets|get} {who} out of its way, and {actor: is|are} left in it."}]
      - id: prop
        label: "Drop the prop behind the door"
        skill: strength
        thing: Timber prop
        price: "The roof was resting on that prop."
        pass: [{text: "{actor} {kicks|kick} it out and {lets|let} it fall. The door bites halfway through it, and stops.", veiled: "{actor} {knocks|knock} the prop into its path, and the door stops."}]
        fail: [{text: "The prop is bearing too much weight to shift.", veiled: "{actor} cannot budge the prop."}]
      - id: niche
        label: "Fold into the niche in the wall"
        for: self
        skill: dexterity
        pass: [{text: "It was cut for a lunch tin and a man’s knees. {who} {makes|make} it do.", veiled: "{who} {steps|step} into the niche, and the door misses."}]
        fail: [{text: "The niche is a shadow.", veiled: "There is no niche where {who} thought."}]
    injury: broken ribs
    score: strength
    wound: "The edge of the door catches {who} in the side, and rebounds."
    death: "The door opens as far as it has always opened. {who} {makes|make} no difference to it."
  - id: h-salt-mine-3
    at: beat
    of: h-salt-mine
    beat: 3
    tags: [confinement]
    text:
      - { when: way == "prop" and not failed, text: "Where the prop stood, the roof has begun to tick." }
      - { when: way != "prop" or failed, text: "The slam has woken the roof, and it ticks." }
      - "A slab as wide as a tennis court is letting go along one edge. It comes down slowly, like a lid. {who} {is|are} under the middle, already stooping."
    veiled: "A slab of salt is working loose, and {who} {needs|need} to be somewhere else at once."
    choices:
      - id: wrists
        label: "Haul {who} out by the wrists"
        for: helper
        skill: strength
        price: "It will take the skin off your elbows."
        pass: [{text: "{actor} {goes|go} backwards on raw elbows, pulling. The gap closes on an empty shoe.", veiled: "{actor} {pulls|pull} {who} clear, all but a shoe."}]
        fail: [{text: "Salt and sweat make soap. The wrists slide through.", veiled: "{actor} {loses|lose} hold of {who.s} wrists."}]
      - id: lamp
        label: "Skim the lamp at the nearest edge"
        skill: dexterity
        thing: Lamp
        pass: [{text: "{actor} {sends|send} it along the floor to mark the way out. It is three yards off, and that is just near enough.", veiled: "{actor.s} lamp shows the shortest way to safety."}]
        fail: [{text: "The lamp rolls over, and shines at the roof.", veiled: "{actor.s} lamp rolls over, and shows nothing."}]
      - id: crawl
        label: "Crawl while there is room"
        for: self
        skill: speed
        pass: [{text: "{who} {goes|go} on knees, then on elbows, then with one cheek to the floor, and {is|are} out.", veiled: "{who} {keeps|keep} moving, and {gets|get} clear."}]
        fail: [{text: "{who} {crawls|crawl} very fast, the long way.", veiled: "{who} {sets|set} off in the wrong direction."}]
    injury: crushed hand
    score: dexterity
    wound: "{who} {gets|get} out, all but the hand that was pushing."
    death: "Roof and floor meet so exactly that the rescue team asks to be shown where {who} {was|were}."

  - id: h-causeway
    at: attempt
    only: limping == 0
    stage: crescendo
    place: The causeway
    called: the causeway
    setting: wild
    picture: countryside dawn fog
    kind: water
    tags: [drowning]
    concept: "The tide table is right. It is last year’s."
    text: "Nobody has died on the island in eleven years. {who} {has|have} looked it up, and the tide as well. {they} set out across the sands on foot, following the marker poles, with a borrowed staff and a coil of line. Halfway over stand a refuge hut on stilts and a lifebelt. The fog takes both shores."
    veiled: "{who} {has|have} found an island where nobody has died for years, and {they} are halfway across the sands when the fog comes."
    harmless: [Staff, Line, Lifebelt]
    glimpses: [a third leg, a blue snail shell, a red and white mouth]
  - id: h-causeway-1
    at: beat
    of: h-causeway
    holds: fast
    beat: 1
    tags: [drowning, confinement]
    thing: "Sands"
    glimpse: "a road that shivers"
    sense: "vision"
    start: "The footprints behind are closing up, one after another."
    text: "The sand here is smoother than the rest. It takes {who} to the shins, and at the first struggle to the thighs. It is as cold as a cellar, and it has a grip."
    veiled: "{who} {steps|step} on a soft patch, and cannot step off it."
    choices:
      - id: heave
        label: "Lie flat and work {who} loose"
        for: helper
        skill: strength
        pass: [{text: "{actor} {digs|dig} with both arms, and the sand gives {who} up with a long kiss.", veiled: "{actor} {digs|dig} until {who} {comes|come} loose."}]
        fail: [{text: "Every armful runs straight back.", veiled: "The sand undoes all {actor.s} digging."}]
      - id: line
        label: "Rope a marker pole, and pull"
        skill: dexterity
        thing: Line
        price: "The pole will not stand it for long."
        pass: [{text: "{actor} {drops|drop} the loop over it. The line comes taut, and the sand lets go an inch at a time.", veiled: "{actor} {ropes|rope} the pole, and the sand slowly lets go."}]
        fail: [{text: "The loop falls short, and is swallowed too.", veiled: "{actor.s} throw falls short of the pole."}]
      - id: float
        label: "Lean back and spread your arms"
        for: self
        skill: strength
        pass: [{text: "It goes against every instinct. {who} {lies|lie} looking at the fog until both legs rise.", veiled: "{who} {keeps|keep} still, and both legs come free."}]
        fail: [{text: "{who} {lies|lie} back, and cannot help kicking.", veiled: "{who} cannot keep still."}]
    harm: [gore]
    injury: wrenched knee
    score: speed
    wound: "{who} {comes|come} out at last, with one knee turned the wrong way."
    death: "{who} {keeps|keep} one hand up for as long as it can be any use. Afterwards the sand is smooth again."
  - id: h-causeway-2
    at: beat
    of: h-causeway
    beat: 2
    tags: [drowning]
    thing: "Refuge hut"
    glimpse: "a heron with a house on its back"
    text:
      - { when: way == "line" and not failed, text: "The pole keels over, and its stay wire drags at the refuge hut." }
      - { when: way != "line" or failed, text: "The soft patch spreads as far as the refuge hut." }
      - "One stilt sinks. The hut was built to save anybody who could reach it, and {who} {has|have} reached the foot of its ladder when it starts to kneel."
    veiled: "The refuge hut is toppling, and {who} {has|have} just reached its ladder."
    choices:
      - id: tackle
        label: "Knock {who} off the ladder"
        for: helper
        skill: speed
        pass: [{text: "{actor} {hits|hit} {who} at a run. The hut comes down behind, and a visitors’ book slides out.", veiled: "{actor} {barges|barge} {who} clear, and the hut lands behind."}]
        fail: [{text: "It is like running in a dream, on that sand.", veiled: "{actor} cannot run fast enough on sand."}]
      - id: staff
        label: "Shore it up with the staff"
        skill: strength
        thing: Staff
        price: "It will slew into the channel."
        pass: [{text: "{actor} {drives|drive} it under the brace. The hut turns on it, and falls the other way.", veiled: "{actor.s} staff tips the hut the other way."}]
        fail: [{text: "The staff goes down into the sand, all six feet.", veiled: "{actor.s} staff finds nothing firm to stand on."}]
      - id: under
        label: "Run through between the stilts"
        for: self
        skill: speed
        pass: [{text: "{who} {goes|go} under it and out at the back as the floor comes down.", veiled: "{who} {dashes|dash} out at the back as it collapses."}]
        fail: [{text: "There is a cross-wire at the height of the chest.", veiled: "A wire between the stilts stops {who} short."}]
    injury: broken shoulder
    score: strength
    wound: "The corner of the hut drives {who} flat, and the soft sand is all that saves the rest."
    death: "It settles over {who} with its door swinging. A notice inside says to stay calm and wait."
  - id: h-causeway-3
    at: beat
    of: h-causeway
    holds: fast
    beat: 3
    tags: [drowning]
    text:
      - {
          when: way == "staff" and not failed,
          text: "The hut has dammed the channel, so the tide comes over the top all at once.",
        }
      - {
          when: way != "staff" or failed,
          text: "There is a sound like a long breath, from the wrong side. It is the tide.",
        }
      - "It is ankle deep, then waist deep, and it is going somewhere. {who} {is|are} lifted off the bottom and carried away into the white, calling quite steadily."
    veiled: "The tide is early, and {who} {is|are} parted from the shore in the fog."
    choices:
      - id: wade
        label: "Wade after the voice"
        for: helper
        skill: strength
        price: "Everything in your pockets will go."
        pass: [{text: "{actor} {finds|find} a sleeve, and {walks|walk} it back to the shingle. The sea has the keys and the photographs.", veiled: "{actor} {follows|follow} the voice, and {brings|bring} {who} to the shingle."}]
        fail: [{text: "The voice is on the left, and then behind.", veiled: "{actor} {loses|lose} the voice in the fog."}]
      - id: belt
        label: "Get the lifebelt as it floats by"
        skill: dexterity
        thing: Lifebelt
        pass:
          [
            {
              when: actor != who,
              text: "{actor} {steers|steer} it with two fingers. It grounds on the mainland, with {who} hanging on.",
              veiled: "{actor} {catches|catch} the lifebelt, and it brings {who} to land.",
            },
            {
              when: actor == who,
              text: "{actor} {steers|steer} it with two fingers. It grounds on the mainland, with {who.them} hanging on.",
              veiled: "{actor} {catches|catch} the lifebelt, and {reaches|reach} land with it.",
            },
          ]
        fail: [{text: "It spins away, just out of reach.", veiled: "The lifebelt passes just beyond {actor.s} fingers."}]
      - id: swim
        label: "Swim across the current"
        for: self
        skill: strength
        pass: [{text: "{who} {counts|count} two hundred strokes, and on the next one {touches|touch} weed.", veiled: "{who} {keeps|keep} at it, and {comes|come} ashore."}]
        fail: [{text: "{who} {swims|swim} well, straight out to sea.", veiled: "{who} {heads|head} the wrong way."}]
    injury: frozen hands
    score: dexterity
    wound: "A cockle boat finds {who} on a bank at noon. The feeling does not come back to the fingers."
    death: "The calling goes on for twenty minutes. {who} {reaches|reach} the island on the evening tide."

  - id: h-bothy
    at: attempt
    only: not in_summer and limping == 0
    sets: [in_winter]
    stage: crescendo
    place: The bothy
    called: the bothy
    setting: wild
    picture: countryside night snow
    kind: choking
    concept: "Give them good reasons to shut every gap."
    text: "It is nine miles from the nearest socket. {who} {has|have} begged the use of the shepherds’ hut, and snow has come up the track behind. There is a stove, a sleeping loft, a spade, a kettle and a heavy table. In the visitors’ book somebody has written that nothing ever happens here."
    harmless: [Spade, Kettle, Table]
    glimpses: [a playing card on a stick, a black hen on her nest, a four-legged beast asleep]
  - id: h-bothy-1
    at: beat
    of: h-bothy
    beat: 1
    thing: "Snow on the roof"
    glimpse: "a white quilt slipping off a bed"
    sense: "hearing"
    start: "The slates are creaking, from the ridge downwards."
    text: "The stove has warmed the roof from underneath. {who} {is|are} outside the door, filling a pan, when the whole white slope lets go, with the stone slates in it."
    choices:
      - id: inside
        label: "Snatch {who} in at the door"
        for: helper
        skill: speed
        pass: "{actor} {gets|get} a belt and {falls|fall} backwards. The doorway turns white to the lintel."
        fail: "The latch has frozen in the minute since it was shut."
      - id: spade
        label: "Hold the spade up as a shield"
        skill: strength
        thing: Spade
        price: "It will turn the slates at the wall."
        pass: "{actor} {locks|lock} both arms. Slate after slate rings off the blade and into the gable."
        fail: "The first slate takes the spade away."
      - id: wall
        label: "Press flat under the eaves"
        for: self
        skill: dexterity
        pass: "It goes past {who.s} face like a train."
        fail: "{who} {looks|look} up."
    harm: [confinement]
    injury: cracked skull
    score: hearing
    wound: "A slate finds {who} through the snow. All sounds come from a long way off."
    death: "It takes a quarter of an hour to dig down to {who}. The pan turns up first, full to the brim."
  - id: h-bothy-2
    at: beat
    of: h-bothy
    beat: 2
    thing: "Sleeping loft"
    glimpse: "a shelf with people on it"
    text:
      - {
          when: way == "spade" and not failed,
          text: "The slates have knocked a stone out of the gable, and the loft’s beam sat on it.",
        }
      - {
          when: way != "spade" or failed,
          text: "With the weight off, the roof springs, and draws the loft’s beam out of the wall.",
        }
      - "Somebody has wintered a ton of fence posts up there. {who} {is|are} directly below, on both knees, trying to get the stove to draw."
    choices:
      - id: shoulder
        label: "Get a shoulder under the beam"
        for: helper
        skill: strength
        odds: hard
        risk: actor
        pass: "{actor} {holds|hold} it for three seconds, and {needs|need} an hour to stop shaking. Three is enough."
        fail: "{actor} {holds|hold} it until {who} {is|are} clear, and then cannot get out from under."
      - id: table
        label: "Ram the table under the loft"
        skill: strength
        thing: Table
        price: "The posts will roll at the stove."
        pass: "{actor} {drives|drive} it across the flags. The beam lands on it, and the posts pour off one end."
        fail: "A leg catches between two flagstones."
      - id: hearth
        label: "Dive into the chimney corner"
        for: self
        skill: speed
        pass: "{who} {sits|sit} in the soot while the posts go by."
        fail: "{who.s} feet have gone to sleep."
    harm: [confinement]
    injury: wrenched back
    score: strength
    wound: "The beam comes to rest across {who.s} back, and has to be levered off."
    death: "The posts go on rolling for some time after {who} {has|have} stopped moving them."
  - id: h-bothy-3
    at: beat
    of: h-bothy
    holds: fast
    beat: 3
    tags: [confinement]
    text:
      - {
          when: way == "table" and not failed,
          text: "One post has nudged the stovepipe out of its collar. Nobody notices.",
        }
      - { when: way != "table" or failed, text: "Snow has capped the chimney. Nobody notices." }
      - "The gaps are stuffed with socks, and at last it is warm. Towards three in the morning {who} {is|are} lying by the stove with a headache, very pink cheeks, and a feeling that the worst is over."
    veiled: "Something is wrong with the stove, and {who} {is|are} lying too near it, and too sleepy to care."
    choices:
      - id: carry
        label: "Dig out the door and carry {who}"
        for: helper
        skill: strength
        pass: [{text: "{actor} {tunnels|tunnel} with bare hands, seeing double, and {lays|lay} {who} under the stars to breathe.", veiled: "{actor} {gets|get} {who} out under the stars."}]
        fail: [{text: "{actor} {gets|get} as far as the door, and cannot think what it is for.", veiled: "{actor} {is|are} too muddled to manage it."}]
      - id: kettle
        label: "Put the kettle through the skylight"
        skill: dexterity
        thing: Kettle
        price: "It will be a bitter night."
        pass: [{text: "{actor} {throws|throw}. The cold comes down like a plank, and there is no more sleep before dawn.", veiled: "{actor} {breaks|break} the skylight, and the cold wakes everyone."}]
        fail: [{text: "It strikes the frame, and seems too far away to fetch.", veiled: "{actor.s} throw hits the frame."}]
      - id: rise
        label: "Get your face to the keyhole"
        for: self
        skill: strength
        pass: [{text: "{who} {crosses|cross} four feet of floor, and {sips|sip} the wind until the room stops turning.", veiled: "{who} {reaches|reach} the draught, and the room steadies."}]
        fail: [{text: "{who} {dreams|dream} of doing so, in every detail.", veiled: "{who} only {dreams|dream} of moving."}]
    injury: clouded sight
    score: vision
    wound: "The stove goes out by itself. {who} {wakes|wake} with a grey patch in the middle of everything."
    death: "{who} {has|have} had so little sleep lately, and {lies|lie} in. By noon the stove has gone out."
    swapped: "{who} {sits|sit} down by the stove, only to get some breath back, and it is not there to be had."

  - id: h-sanctuary
    at: attempt
    stage: crescendo
    place: The pilgrims’ chapel
    called: the pilgrims’ chapel
    setting: wild
    picture: graveyard dusk rain
    kind: falling
    concept: "The right of sanctuary was never binding on me."
    text: "Whoever touched the ring on this door could not be taken for forty days. {who} {feels|feel} foolish, and {touches|touch} it. The door is locked. {they} wait for the key in the churchyard, below the stone cross on the gable, beside a tall tomb, a wooden bier, a sexton’s plank and a yew."
    harmless: [Bier, Plank, Yew]
    glimpses: [a bed with four handles, a bridge over nothing, an old woman in dark green]
  - id: h-sanctuary-1
    at: beat
    of: h-sanctuary
    beat: 1
    thing: "Stone cross"
    glimpse: "a grey bird with straight wings"
    sense: "vision"
    start: "A thread of rust is running down from the foot of the cross."
    text: "An iron pin has held the cross since 1840, swelling a little every winter. The stone splits with a click. {who} {is|are} up on the step, holding the ring, and {does|do} not want to let go."
    choices:
      - id: prise
        label: "Prise {who} off the ring"
        for: helper
        skill: strength
        pass: "{actor} {opens|open} the fingers one by one, and {pulls|pull}. The step breaks in half."
        fail: "{who} {has|have} never held anything so tightly."
      - id: bier
        label: "Run the bier up against the door"
        skill: dexterity
        thing: Bier
        price: "The cross will bounce off it."
        pass: "{actor} {rams|ram} it home, and there is just room beneath. The oak bends, and throws the cross over the path."
        fail: "One wheel sinks in the gravel."
      - id: leave
        label: "Let go, and jump"
        for: self
        skill: speed
        pass: "{who} {gives|give} up the forty days, and {lands|land} in the wet grass."
        fail: "{who} {lets|let} go, but the ring has a cuff."
    injury: broken wrist
    score: dexterity
    wound: "An arm of the cross strikes {who.s} hand from the ring."
    death: "{who} {is|are} taken on the step, in plain breach of the custom."
  - id: h-sanctuary-2
    at: beat
    of: h-sanctuary
    beat: 2
    thing: "Tall tomb"
    glimpse: "a stone table laid for nobody"
    tags: [confinement]
    text:
      - { when: way == "bier" and not failed, text: "Flung off the bier, the cross takes a corner from the tall tomb." }
      - {
          when: way != "bier" or failed,
          text: "The head of the cross bowls down the path and takes a corner from the tall tomb.",
        }
      - "Its lid begins to slide, with a stone bishop lying on it. {who} {has|have} stumbled into the gap between the tomb and the churchyard wall. The bishop has two fingers raised."
    veiled: "A great slab of carved stone is sliding towards {who}."
    choices:
      - id: wall
        label: "Hoist {who} over the wall"
        for: helper
        skill: strength
        pass: [{text: "{actor} {heaves|heave}, and the gap shuts under {who.s} heels.", veiled: "{actor} {gets|get} {who} over the wall in time."}]
        fail: [{text: "The coping comes away in {actor.s} hands.", veiled: "The top of the wall comes away in {actor.s} hands."}]
      - id: plank
        label: "Wedge the plank across the gap"
        skill: dexterity
        thing: Plank
        price: "The lid will drop on the turf."
        pass: [{text: "{actor} {knocks|knock} it tight. The lid rides up it, turns over, and falls flat on the grass.", veiled: "{actor.s} plank turns the stone over on to the grass."}]
        fail: [{text: "The plank is an inch too short.", veiled: "{actor.s} plank is too short."}]
      - id: low
        label: "Lie down along the footing"
        for: self
        skill: speed
        pass: [{text: "The lid leans on the wall above {who}, close enough to read the underside.", veiled: "{who} {keeps|keep} low, and the stone misses."}]
        fail: [{text: "Ivy has hold of {who.s} ankles.", veiled: "Ivy trips {who}."}]
    injury: crushed hip
    score: speed
    wound: "It pins {who} to the wall by one hip, and goes no further."
    death: "The bishop comes to rest with his forehead against {who.s} own, and stays so."
  - id: h-sanctuary-3
    at: beat
    of: h-sanctuary
    beat: 3
    tags: [heights, confinement]
    text:
      - { when: way == "plank" and not failed, text: "The ground booms where the lid fell. It is hollow." }
      - { when: way != "plank" or failed, text: "The rest of the tomb falls in, and the ground booms. It is hollow." }
      - "Here is the holy well that the pilgrims came for, boarded over and forgotten. A ring of turf sags, with {who} in the centre. A pebble goes through, and is a long time about it."
    veiled: "The ground of the churchyard is not sound, and {who} {is|are} on the worst of it."
    choices:
      - id: hand
        label: "Dive flat and catch {who}"
        for: helper
        skill: speed
        pass: [{text: "{actor} {gets|get} a forearm as the grass goes, and {who} {climbs|climb} out over {actor.s} back.", veiled: "{actor} {brings|bring} {who} back to firm ground."}]
        fail: [{text: "The edge crumbles, and {actor} {has|have} to scramble back.", veiled: "{actor} cannot get near enough."}]
      - id: yew
        label: "Drag a bough of the yew down"
        skill: strength
        thing: Yew
        price: "It will spring back hard."
        pass:
          [
            {
              when: actor != who,
              text: "{actor} {bends|bend} it to the ground. It whips up with {who} on it, scratched from brow to chin.",
              veiled: "{actor} {bends|bend} the bough within reach, and it serves.",
            },
            {
              when: actor == who,
              text: "{actor} {bends|bend} it to the ground. It whips up with {who.them} on it, scratched from brow to chin.",
              veiled: "{actor} {bends|bend} the bough within reach, and it serves.",
            },
          ]
        fail: [{text: "The bough is dead, and snaps.", veiled: "The bough snaps in {actor.s} hands."}]
      - id: stride
        label: "Step along the one sound board"
        for: self
        skill: dexterity
        pass: [{text: "{who} {feels|feel} it out through the turf, heel to toe, while the rest drops away.", veiled: "{who} {finds|find} the one safe way across."}]
        fail: [{text: "It was sound at that end.", veiled: "The board is not as sound as {who} hoped."}]
    injury: broken leg
    score: speed
    wound: "{who} {lodges|lodge} on an old pump rod, ten feet down, by one leg."
    death: "The well has been dry for centuries. The woman with the key arrives, and asks if {who} {has|have} gone on ahead."

  - id: h-winter-fair
    at: attempt
    only: present > 2 and not told("l-life-fair")
    stage: crescendo
    place: The shut fairground
    called: the shut fairground
    setting: private
    picture: fairground night fog
    kind: impact
    concept: "Everything here is built to come round again."
    text: "A fortune-teller has sent back {who.s} money with a note: *come and see me, and bring the others*. The fair is shut, and her booth is empty. {they} wait by the swingboats and the big wheel, among a mallet, a heap of tarpaulin and a stack of mats. Under its covers the roundabout plays one note."
    harmless: [Mallet, Tarpaulin, Mats]
    glimpses: [a judge’s hammer grown huge, a green sea folded up, a pile of brown toast]
  - id: h-winter-fair-1
    at: beat
    of: h-winter-fair
    beat: 1
    thing: "Swingboats"
    glimpse: "a ship on a dry wave"
    sense: "hearing"
    start: "Something is creaking in the fog, and each creak is longer."
    text: "There is no wind, but the end boat is swinging. It goes up out of sight and stays there so long that {who}, crossing to try the booth again, {walks|walk} into the groove that it has worn."
    choices:
      - id: duck
        label: "Pull {who} to the ground"
        for: helper
        skill: speed
        pass: "The iron keel parts {actor.s} hair, with {who} underneath."
        fail: "{actor} {looks|look} for it on the side where it went up."
      - id: sheet
        label: "Heave the tarpaulin over its arms"
        skill: strength
        thing: Tarpaulin
        price: "The boat will fling it somewhere."
        pass: "{actor} {throws|throw}. The boat comes down muffled, wallows, and stops short."
        fail: "It is full of rainwater, and will not lift."
      - id: time
        label: "Listen, and step between swings"
        for: self
        skill: dexterity
        pass: "{who} {waits|wait} for the creak, and {steps|step}. The fog tears open just behind."
        fail: "There are two boats going."
    injury: flattened nose
    score: smell
    wound: "The prow comes up under {who.s} nose."
    death: "The boat carries {who} up into the fog, and comes back empty."
  - id: h-winter-fair-2
    at: beat
    of: h-winter-fair
    holds: fast
    beat: 2
    thing: "Roundabout"
    glimpse: "horses running to where they started"
    text:
      - { when: way == "sheet" and not failed, text: "The tarpaulin sails off, and drags down the roundabout’s lever." }
      - {
          when: way != "sheet" or failed,
          text: "The boat’s chain whips loose, and knocks down the roundabout’s lever.",
        }
      - "The lamps come on and the organ plays a waltz. A loose lashing has taken a turn round {who.s} ankle, and the ride is winding it in, towards the gears under the platform."
    choices:
      - id: knot
        label: "Go along with {who} and untie it"
        for: helper
        skill: dexterity
        odds: hard
        risk: actor
        pass: "{actor} {picks|pick} at it, sliding on both knees, and it comes free at the skirt of the ride."
        fail: "It comes off one ankle, and whips round {actor.s} shin instead."
      - id: mallet
        label: "Knock the drive belt off with the mallet"
        skill: strength
        thing: Mallet
        price: "The engine will race."
        pass: "{actor} {swings|swing}. The belt leaps from its wheel, and the waltz sinks to a groan."
        fail: "The belt throws the mallet back."
      - id: shoe
        label: "Kick off the shoe"
        for: self
        skill: dexterity
        pass: "The shoe goes in under the horses, and {who} {hears|hear} it chewed."
        fail: "{who} {has|have} taken to double knots, for safety."
    harm: [gore]
    injury: twisted leg
    score: speed
    wound: "The rope parts, but not before it has turned {who.s} leg half round."
    death: "{who} {goes|go} in under the painted boards. The waltz slows for a bar, and picks up."
  - id: h-winter-fair-3
    at: beat
    of: h-winter-fair
    beat: 3
    text:
      - {
          when: way == "mallet" and not failed,
          text: "With no load on it the engine screams, and all its power goes to the big wheel.",
        }
      - { when: way != "mallet" or failed, text: "The same engine drives the big wheel, which has begun to turn." }
      - "It was left half dismantled. At the top a seat comes off its one pin, and then the next does. They land in a line, ten feet apart, and the line is coming down the alley where {who} {is|are}."
    choices:
      - id: booth
        label: "Run {who} through the side of a booth"
        for: helper
        skill: strength
        pass: "{actor} {uses|use} a shoulder. On the table inside, the cards are already laid out."
        fail: "The canvas is boarded behind."
      - id: mats
        label: "Topple the mats into a shelter"
        skill: speed
        thing: Mats
        price: "It will be a blow even so."
        pass:
          [
            {
              when: actor != who,
              text: "{actor} {brings|bring} the stack down. A seat buries itself in the matting, and {who} {crawls|crawl} out winded.",
            },
            {
              when: actor == who,
              text: "{actor} {brings|bring} the stack down. A seat buries itself in the matting, and {who.they} {crawls|crawl} out winded.",
            },
          ]
        fail: "The stack has been strapped for the road."
      - id: gap
        label: "Stand between two landings"
        for: self
        skill: dexterity
        pass: "{who} {paces|pace} out five feet and {shuts|shut} both eyes. One lands in front, and one behind."
        fail: "One seat hangs on a moment longer than the rest."
    injury: broken collarbone
    score: strength
    wound: "The footrest clips {who} on its way into the ground."
    death: "It lands upright where {who} {was|were} standing, and its safety bar drops shut."

  - id: h-chain-ferry
    at: attempt
    only: not told("a-ferry")
    stage: crescendo
    place: The chain ferry
    called: the chain ferry
    picture: ferry night rain
    kind: cutting
    tags: [vehicles]
    harm: [gore]
    concept: "It cannot get lost, sink or hurry. It has a chain."
    text: "Somebody’s grandmother held that bad luck cannot cross running water. It is four minutes to the other bank, and {who} {pays|pay} the fare. {they} stand on deck beside a lorry and the raised ramp, with a wheel chock, a boathook and a steel locker. The chain comes up dripping, link by link."
    veiled: "Bad luck is said not to cross running water, so {who} {pays|pay} the fare, and {they} start over the river."
    harmless: [Wheel chock, Boathook, Locker]
    glimpses: [a wedge of yellow cheese, a long finger beckoning, a tin chest with no treasure]
  - id: h-chain-ferry-1
    at: beat
    of: h-chain-ferry
    beat: 1
    tags: [vehicles]
    thing: "Lorry"
    glimpse: "a wall that breathes out"
    sense: "hearing"
    start: "The lorry’s brakes are letting out a long sigh."
    text: "The driver has gone to the rail to smoke. A wash lifts the bow, and his lorry starts back down the deck with its lights off. {who} {is|are} sheltering from the rain between its tail and the ramp."
    veiled: "Something heavy has begun to shift, and {who} {is|are} between it and the ramp."
    choices:
      - id: out
        label: "Snatch {who} out sideways"
        for: helper
        skill: speed
        pass: [{text: "{actor} {pulls|pull}, and the gap closes on an umbrella.", veiled: "{actor} {whisks|whisk} {who} out of the gap."}]
        fail: [{text: "The deck is wet with diesel, and {actor} {arrives|arrive} on both knees.", veiled: "{actor} {slips|slip} on the way to {who}."}]
      - id: chock
        label: "Kick the chock under a wheel"
        skill: dexterity
        thing: Wheel chock
        price: "The load will keep going."
        pass: [{text: "{actor} {places|place} it exactly. The lorry stops dead, and something heavy slides inside.", veiled: "{actor} {places|place} the chock well, and everything stops."}]
        fail: [{text: "The tyre spits it into the river.", veiled: "{actor.s} chock ends up in the river."}]
      - id: beneath
        label: "Drop between the wheels"
        for: self
        skill: speed
        pass: [{text: "{who} {lies|lie} in the wet, with the axle dripping overhead.", veiled: "{who} {lies|lie} flat, and {is|are} missed."}]
        fail: [{text: "There is a bar across the back, put there for safety.", veiled: "{who} {finds|find} that way barred."}]
    injury: cracked pelvis
    score: speed
    wound: "The bow drops and the lorry rolls off again. {who} {stays|stay} up by holding the ramp."
    death: "It touches the ramp quite softly. The driver does not turn round until {who.s} umbrella rolls past him."
    swapped: "It touches the ramp quite softly, with {who} between. The driver does not turn round until the shouting starts."
  - id: h-chain-ferry-2
    at: beat
    of: h-chain-ferry
    beat: 2
    tags: [vehicles, drowning]
    thing: "Ramp"
    glimpse: "a great tongue held up"
    text:
      - {
          when: way == "chock" and not failed,
          text: "A pallet bursts through the lorry’s doors and strikes the ramp’s catch.",
        }
      - { when: way != "chock" or failed, text: "The lorry’s weight has sprung the ramp’s catch." }
      - "{who} {has|have} a hand on the ramp when it falls open in midstream, and {goes|go} too. The river runs over the steel plates. It is drawing {who} down them, to where they dip beneath the hull."
    veiled: "The ramp falls open in midstream, and {who} {is|are} sliding down it."
    choices:
      - id: slide
        label: "Slide down and take {who.s} hand"
        for: helper
        skill: strength
        odds: hard
        risk: actor
        pass: [{text: "{actor} {hooks|hook} a foot in the rail and {holds|hold} on against the whole river.", veiled: "{actor} {takes|take} {who.s} hand, and {actor: keeps|keep} it."}]
        fail: [{text: "{actor} {swings|swing} {who} up to the deck, and {actor: goes|go} down in exchange.", veiled: "{who} {gets|get} back up, and {actor} {slides|slide} down instead."}]
      - id: hook
        label: "Catch the boathook in the rail"
        skill: dexterity
        thing: Boathook
        price: "It will end up in the chain wheel."
        pass: [{text: "{actor} {lodges|lodge} it, and it is a handrail for just long enough. Then it is twitched away.", veiled: "{actor} {lodges|lodge} the boathook, and it holds for long enough."}]
        fail: [{text: "The hook skates along the rail, and off.", veiled: "{actor.s} hook will not catch on the rail."}]
      - id: ribs
        label: "Climb the ribs of the ramp"
        for: self
        skill: strength
        pass: [{text: "{who} {goes|go} up by the fingertips, with the current pulling off both socks.", veiled: "{who} {claws|claw} a way back up the ramp."}]
        fail: [{text: "The ribs are worn as smooth as soap.", veiled: "The ramp gives {who} nothing to grip."}]
    injury: torn shoulder
    score: strength
    wound: "The deckhand gets {who} back by one arm, and something in it tears."
    death: "{who} {passes|pass} under the deck from end to end. It can be followed by the knocking."
  - id: h-chain-ferry-3
    at: beat
    of: h-chain-ferry
    beat: 3
    tags: [vehicles]
    text:
      - { when: way == "hook" and not failed, text: "The boathook goes into the chain wheel and jams it." }
      - { when: way != "hook" or failed, text: "The trailing ramp digs in, and the ferry stops." }
      - "The engine goes on pulling. The chain rises out of the river from bank to bank, wringing itself dry, and one link begins to open. {who} {is|are} standing in line with it, getting some breath back."
    veiled: "The great chain is about to snap, and {who} {is|are} in line with it."
    choices:
      - id: flat
        label: "Throw {who} flat"
        for: helper
        skill: speed
        pass: [{text: "{actor} {lands|land} on top. Something goes over, and the handrail is in two pieces.", veiled: "{actor} {has|have} {who} flat when it whips over."}]
        fail: [{text: "{actor} {shouts|shout}, and {who} {turns|turn} round to hear.", veiled: "{actor} only {calls|call} out, and {who} {stays|stay} upright."}]
      - id: locker
        label: "Tip the locker over for cover"
        skill: strength
        thing: Locker
        price: "Your ears will ring for a day."
        pass: [{text: "{actor} {overturns|overturn} it. The chain goes through the first side, with a noise like a bell, and stops in the second.", veiled: "{actor} {tips|tip} the locker over, and it stops the chain."}]
        fail: [{text: "It is welded down.", veiled: "{actor} {finds|find} the locker fixed in place."}]
      - id: stairs
        label: "Jump down the engine room steps"
        for: self
        skill: speed
        pass: [{text: "{who} {takes|take} all seven at once, and the top of the door follows.", veiled: "{who} {is|are} down the steps as it parts."}]
        fail: [{text: "The door says CREW ONLY, and is locked.", veiled: "{who} {finds|find} the door to the steps locked."}]
    injury: gashed thigh
    score: speed
    harm: [gore]
    wound: "Only the last link reaches {who}, and it lays the leg open."
    death: "Nobody sees it move. {who} {goes|go} on standing for a moment, and the ferry drifts back to the bank that it came from."

  - id: h-chairlift
    at: attempt
    only: limping == 0
    stage: crescendo
    place: The chairlift station
    called: the chairlift station
    setting: wild
    picture: cable-car day fog
    kind: falling
    tags: [heights]
    concept: "They have been so sensible, and come up on foot."
    text: "A man who outlived a whole climbing party lives on this mountain, and sees nobody. {they} have been all day coming up, with rests, since {who} will not ride. The track ends at the top of the idle chairlift, under its great wheel and its concrete counterweight. There is a safety net, a rescue sledge and a bundle of marker canes."
    veiled: "{who} would only go on foot, so {they} have walked all day to find a man who outlived his companions. The track ends among idle machinery."
    harmless: [Safety net, Sledge, Canes]
    glimpses: [an orange web, a boat for one lying down, a sheaf of striped corn]
  - id: h-chairlift-1
    at: beat
    of: h-chairlift
    beat: 1
    tags: [heights]
    thing: "Counterweight"
    glimpse: "a grey tooth on a thread"
    sense: "hearing"
    start: "Wires are parting somewhere, with small clear notes."
    text: "Twelve tons of concrete hang here to keep the cable tight, and it is the only place out of the wind. {who} {has|have} sat down beneath it to ease off one boot."
    veiled: "{who} {has|have} sat down to ease a boot, right under twelve tons of concrete."
    choices:
      - id: collar
        label: "Drag {who} out by the rucksack"
        for: helper
        skill: strength
        pass: [{text: "{actor} {heaves|heave}. The boot is still there, somewhere.", veiled: "{actor} {drags|drag} {who} out, and only the boot is lost."}]
        fail: [{text: "The rucksack comes by itself.", veiled: "{actor} {gets|get} the rucksack, without {who}."}]
      - id: sledge
        label: "Shove the steel sledge under it"
        skill: dexterity
        thing: Sledge
        price: "It will be shot out again."
        pass: [{text: "{actor} {runs|run} it in on edge. It holds for one second, which is enough, and goes off like a pip.", veiled: "{actor.s} sledge takes the weight for the one second needed."}]
        fail: [{text: "Its runners have rusted to the rack.", veiled: "The sledge is rusted fast, and {actor} cannot move it."}]
      - id: hop
        label: "Go now, with one boot"
        for: self
        skill: speed
        pass: [{text: "{who} {hops|hop}, {sprawls|sprawl}, and {is|are} bounced by the ground.", veiled: "{who} {hops|hop} clear as it lands."}]
        fail: [{text: "{who} {stops|stop} for the other boot.", veiled: "{who} {goes|go} back for the boot."}]
    injury: crushed toes
    score: speed
    wound: "It lands on the very end of {who.s} foot."
    death: "It fits its pit to the inch. There is nothing to show for {who} but a bootlace."
    swapped: "It fits its pit to the inch. There is nothing to show for {who} at all."
  - id: h-chairlift-2
    at: beat
    of: h-chairlift
    beat: 2
    tags: [heights]
    thing: "Great wheel"
    glimpse: "a halo made of iron"
    text:
      - { when: way == "sledge" and not failed, text: "The sledge smashes the brake off the great wheel." }
      - { when: way != "sledge" or failed, text: "The slack cable shakes the brake off the great wheel." }
      - "The lift starts to run backwards. Chairs come out of the fog faster and faster, and are flung out flat as they take the turn. {who} {is|are} on the boarding mark, inside the circle."
    veiled: "The great wheel is running wild and flinging its chairs about, with {who} in their path."
    choices:
      - id: crawl
        label: "Crawl under the chairs to {who}"
        for: helper
        skill: dexterity
        odds: hard
        risk: actor
        pass: [{text: "{actor} {brings|bring} {who} out by the hair, an inch below the footrests.", veiled: "{actor} {crawls|crawl} in and {brings|bring} {who} out beneath them."}]
        fail: [{text: "{who} {gets|get} out. {actor} {lifts|lift} {actor.their} head to make sure.", veiled: "{who} {gets|get} clear, but {actor} {looks|look} up too soon."}]
      - id: canes
        label: "Feed the canes into the wheel"
        skill: dexterity
        thing: Canes
        price: "It will stop with a terrible jerk."
        pass: [{text: "{actor} {posts|post} in the whole bundle. The cable rides up on them, jumps its groove, and locks.", veiled: "{actor.s} canes bring the wheel to a stop."}]
        fail: [{text: "They come out as matchsticks.", veiled: "The wheel makes splinters of {actor.s} canes."}]
      - id: post
        label: "Run inwards, to the post"
        for: self
        skill: speed
        pass: [{text: "{who} {hugs|hug} the greasy middle of it all until the last chair has gone.", veiled: "{who} {reaches|reach} the post, and {waits|wait} it out there."}]
        fail: [{text: "The chairs are closer together than they were.", veiled: "{who} can find no gap between the chairs."}]
    injury: broken arm
    score: strength
    wound: "A chair throws {who} against the ticket window."
    death: "The first chair knocks {who} into the way of the second. There are ninety."
  - id: h-chairlift-3
    at: beat
    of: h-chairlift
    beat: 3
    tags: [heights]
    text:
      - { when: way == "canes" and not failed, text: "The jerk tears the platform’s bolts out of the rock." }
      - { when: way != "canes" or failed, text: "The wheel leaves its post, and takes the platform’s bolts with it." }
      - "The decking tilts out over the valley. Just then the fog opens, and shows a farm, very small. {who} {is|are} sliding towards it on wet boards, feet first."
    veiled: "The decking has come loose, and {who} {is|are} sliding on the wet boards."
    choices:
      - id: dive
        label: "Dive, and catch {who} by the hood"
        for: helper
        skill: speed
        pass: [{text: "The stitches go one at a time, and {actor} {has|have} an arm by the last of them.", veiled: "{actor} {catches|catch} the hood, and then the rest of {who}."}]
        fail: [{text: "The hood is the kind that unbuttons.", veiled: "{actor} {is|are} left with only a hood."}]
      - id: net
        label: "Tear the net loose and spread it"
        skill: strength
        thing: Safety net
        price: "The mesh will bite your fingers."
        pass:
          [
            {
              when: actor != who,
              text: "{actor} {hangs|hang} on with fingers gone white and ridged. It bellies out over the drop, with {who} in it.",
              veiled: "{actor} {spreads|spread} the net, and it stops {who}.",
            },
            {
              when: actor == who,
              text: "{actor} {hangs|hang} on with fingers gone white and ridged. It bellies out over the drop, with {who.them} in it.",
              veiled: "{actor} {gets|get} the net loose, and it holds.",
            },
          ]
        fail: [{text: "Ten summers have rotted it.", veiled: "The net is rotten, and parts in {actor.s} hands."}]
      - id: crack
        label: "Jam your fingers between the boards"
        for: self
        skill: dexterity
        pass: [{text: "{who} {stops|stop} with both legs over the edge, and {climbs|climb} the floor like a ladder.", veiled: "{who} {finds|find} a crack to hold, and {works|work} back to firm ground."}]
        fail: [{text: "The boards were very well laid.", veiled: "{who.s} fingers can find no crack."}]
    injury: shattered ankle
    score: speed
    wound: "A pine, growing out of the rock, stops {who} after twenty feet."
    death: "The fog closes again behind {who}. Higher up the mountain, somebody who has been watching shuts a door."

  - id: h-underground
    at: attempt
    only: not told("a-escalator") and present > 2
    stage: crescendo
    place: The Underground
    called: the Underground
    picture: station night clear
    kind: current
    concept: "A crowd would have been some protection. I have sent it home."
    tags: [vehicles]
    text: "The idea was to stay in a crowd, riding round and round all day. But the crowd has thinned, and {who} {is|are} the first to notice that it has gone. {they} are put off the last train at a deep station, with an escalator, a cleaner’s machine, a wooden broom, a bench and an alarm handle."
    harmless: [Broom, Bench, Alarm handle]
    glimpses: [a thin man with a moustache, a row of empty laps, a red stirrup]
  - id: h-underground-1
    at: beat
    of: h-underground
    beat: 1
    thing: "Escalator"
    glimpse: "a waterfall with teeth"
    sense: "smell"
    start: "There is a smell of hot rubber from the stairs."
    text: "The escalator was going up. It stops, with {who} a third of the way to the top, and starts to come down, faster than it was ever meant to. At the bottom the steps are piling into one another."
    choices:
      - id: over
        label: "Pull {who} over the handrail"
        for: helper
        skill: strength
        pass: "{actor} {stands|stand} on the slope between the stairs and {lifts|lift} {who} off as the steps go by."
        fail: "The handrail whips {actor.s} feet away."
      - id: alarm
        label: "Get to the alarm handle"
        skill: speed
        thing: Alarm handle
        price: "It stops everything dead."
        pass: "{actor} {hits|hit} it with a flying hand. The stairs halt with a bang that is felt in the street."
        fail: "It is behind a new plastic cover."
      - id: climb
        label: "Run up faster than it comes down"
        for: self
        skill: strength
        pass: "{who} {runs|run} on the spot, sobbing, until the chain breaks and it is only a staircase."
        fail: "The top gets no nearer, and then gets further off."
    harm: [gore]
    injury: broken kneecap
    score: speed
    wound: "{who} {is|are} thrown out across the tiles, knees first."
    death: "{who} {arrives|arrive} at the bottom with the steps. A recorded voice asks everyone to hold the handrail."
  - id: h-underground-2
    at: beat
    of: h-underground
    beat: 2
    thing: "Cleaner’s machine"
    glimpse: "a fat snail leaving its trail"
    text:
      - { when: way == "alarm" and not failed, text: "The jolt shakes the cleaner’s machine off its charger." }
      - { when: way != "alarm" or failed, text: "A flying step strikes the cleaner’s machine." }
      - "It sets off along the platform, a quarter of a ton, with its brushes going and its tank split. {who} {has|have} gone to the far end, to be away from everything. There is only the tiled wall behind."
    choices:
      - id: turn
        label: "Bear down on its handle"
        for: helper
        skill: dexterity
        pass: "{actor} {leans|lean} until it veers, and it grinds itself to a halt along the posters."
        fail: "It tows {actor} through the suds."
      - id: bench
        label: "Swing the bench across its path"
        skill: strength
        thing: Bench
        price: "It will go over, tank and all."
        pass: "{actor} {drags|drag} one end round. The machine climbs it, and falls on its side."
        fail: "The bench is bolted down at the other end."
      - id: side
        label: "Wait, and step aside at the last"
        for: self
        skill: dexterity
        pass: "{who} {leaves|leave} it to butt the wall."
        fail: "It has a sensor, and turns the same way."
    harm: [confinement]
    injury: crushed shin
    score: speed
    wound: "It holds {who} to the wall by one leg until its battery fails."
    death: "It pushes {who} against the tiles, backs off a foot, and tries again, as it would with any stubborn mark."
  - id: h-underground-3
    at: beat
    of: h-underground
    beat: 3
    text:
      - { when: way == "bench" and not failed, text: "The whole tank empties across the platform." }
      - { when: way != "bench" or failed, text: "Soapy water has spread to the platform’s edge." }
      - "{who} {takes|take} one step, and {is|are} down on the track, unhurt, on hands and knees between the rails. No train is due. A sheet of water is coming over the edge, joining one rail to the next."
    choices:
      - id: lift
        label: "Lift {who} straight up by the coat"
        for: helper
        skill: strength
        pass: "{actor} {takes|take} two dry handfuls and {stands|stand}. Below, the water starts to spit."
        fail: "The coat rides up over {who.s} head, and comes off."
      - id: broom
        label: "Turn the water with the broom"
        skill: dexterity
        thing: Broom
        price: "All the lights will fuse."
        pass: "{actor} {steers|steer} it off down the track, where it finds the rail alone. It is a long climb out in the dark."
        fail: "It goes round the broom on both sides."
      - id: sleeper
        label: "Stand on one dry sleeper, and jump"
        for: self
        skill: speed
        pass: "{who} {rises|rise} without touching anything, and {gets|get} both elbows on the platform."
        fail: "{who} {puts|put} out a hand, for balance."
    injury: numb arm
    score: dexterity
    wound: "It throws {who} across the pit, with one arm dead to the shoulder."
    death: "The lamps dip all down the tunnel. The current is switched off for the night one minute after {who} {is|are} past caring."

  - id: h-beech-wood
    at: attempt
    only: limping == 0
    stage: crescendo
    place: The beech wood
    called: the beech wood
    setting: wild
    picture: countryside dawn clear
    kind: crushing
    concept: "The storm was last night. I only had to leave things as they fell."
    text: "Roads are out of the question now, so {who} {has|have} planned a way on foot, through the woods. Last night’s gale has left a great beech lying across the path, its roots in the air and a sapling bent beneath it. The foresters have gone, leaving a log stack, an iron hook, a strap and some wedges."
    harmless: [Iron hook, Strap, Wedges]
    glimpses: [a question mark in the grass, a long orange tongue, slices of a steel cake]
  - id: h-beech-wood-1
    at: beat
    of: h-beech-wood
    beat: 1
    thing: "Log stack"
    glimpse: "a wall of round faces"
    sense: "hearing"
    start: "The stake at the end of the log stack is groaning."
    text: "One stake holds forty trunks on the bank, and the rain has softened the ground round it. It lies down. {who} {is|are} on the path below, turning the map the right way up."
    choices:
      - id: oak
        label: "Run {who} behind the nearest oak"
        for: helper
        skill: speed
        pass: "The trunks divide at the oak and go by on both sides. {actor} can feel each one through the bark."
        fail: "There are brambles between here and there."
      - id: hook
        label: "Slew the first log with the hook"
        skill: strength
        thing: Iron hook
        price: "The rest will pile into the beech."
        pass: "{actor} {sinks|sink} the point and {hangs|hang} on. It swings across, and the others follow it aside."
        fail: "The bark comes off like a sleeve."
      - id: ditch
        label: "Drop into the ditch"
        for: self
        skill: dexterity
        pass: "{who} {lies|lie} in six inches of water, and the daylight flickers."
        fail: "The ditch is level with leaves, and much shallower than it looks."
    injury: broken ankle
    score: speed
    wound: "The last and smallest log rolls over {who.s} ankle."
    death: "The logs carry {who} down to the stream. After a little while the birds begin again."
  - id: h-beech-wood-2
    at: beat
    of: h-beech-wood
    beat: 2
    thing: "Sapling"
    glimpse: "a bow with no arrow"
    text:
      - { when: way == "hook" and not failed, text: "The logs thud into the fallen beech, and shift it a foot." }
      - { when: way != "hook" or failed, text: "One log runs on into the fallen beech, and shifts it an inch." }
      - "The ash sapling has been bent double under there all night, as thick as a thigh. Its tip is slipping out. {who} {is|are} leaning over it, looking for a way through."
    choices:
      - id: back
        label: "Step in and push {who} back"
        for: helper
        skill: speed
        odds: hard
        risk: actor
        pass: "It goes up between the two faces with a crack like ice."
        fail: "{actor} {pushes|push} {who} back, and {actor: is|are} left leaning over it."
      - id: strap
        label: "Lash the sapling to the trunk"
        skill: dexterity
        thing: Strap
        price: "It will wrench at the trunk instead."
        pass: "{actor} {gets|get} two turns on. The strap hums, and holds, and the beech groans."
        fail: "There is time for one turn."
      - id: sway
        label: "Throw your head back"
        for: self
        skill: speed
        pass: "Wet leaves slap {who.s} chin on their way to the sky."
        fail: "{who} {bends|bend} closer, to see what is creaking."
    injury: broken nose
    score: smell
    wound: "{who} {wakes|wake} some yards off, unable to smell the woods."
    death: "It stands up straight and shivers. It has broken {who.s} neck without losing a leaf."
  - id: h-beech-wood-3
    at: beat
    of: h-beech-wood
    beat: 3
    tags: [confinement]
    text:
      - { when: way == "strap" and not failed, text: "The wrench finishes a cut that the foresters began." }
      - { when: way != "strap" or failed, text: "The trunk settles, and parts at a cut that the foresters began." }
      - "Freed of the tree, the stump wants to stand up again. Its roots hold a wall of chalk twelve feet high. {who} {has|have} taken cover in the hole that the roots came out of, the one sheltered place in the wood."
    veiled: "The great stump is swinging upright again, and {who} {is|are} in its way."
    choices:
      - id: reach
        label: "Reach in and haul {who} out"
        for: helper
        skill: strength
        pass: [{text: "{actor} {pulls|pull} {who} up the side. The ground shuts with a puff of air.", veiled: "{actor} {hauls|haul} {who} clear in time."}]
        fail: [{text: "The side of the hole comes away under {actor}.", veiled: "{actor.s} footing gives way."}]
      - id: wedge
        label: "Jam wedges into the hinge of roots"
        skill: dexterity
        thing: Wedges
        price: "There will be a faceful of chalk."
        pass:
          [
            {
              when: actor != who,
              text: "{actor} {sets|set} three in a row. The wall hangs long enough, raining chalk, and {who} {comes|come} out white and blinking.",
              veiled: "{actor.s} wedges hold it for long enough.",
            },
            {
              when: actor == who,
              text: "{actor} {sets|set} three in a row. The wall hangs long enough, raining chalk, and {who.they} {comes|come} out white and blinking.",
              veiled: "{actor.s} wedges hold it for long enough.",
            },
          ]
        fail: [{text: "They sink into the clay like coins.", veiled: "{actor.s} wedges sink into the clay."}]
      - id: scramble
        label: "Scramble for the daylight"
        for: self
        skill: speed
        pass: [{text: "{who} {goes|go} up on all fours, with roots combing {who.their} back.", veiled: "{who} {scrambles|scramble} clear."}]
        fail: [{text: "It is wet clay, and {who} {slides|slide} back to the middle.", veiled: "{who} {slips|slip} on the wet clay."}]
    injury: crushed leg
    score: speed
    wound: "It closes on {who} below the knee, and the digging takes until noon."
    death: "The stump stands where it stood for two hundred years, with the moss unbroken round it. It is hard to make the police believe where {who} {is|are}."
