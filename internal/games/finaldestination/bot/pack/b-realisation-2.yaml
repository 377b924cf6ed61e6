scenes:
  - id: b-print-works
    at: attempt
    only: present > 2
    stage: realisation
    place: The print works
    called: the print works
    picture: workshop night clear
    kind: crushing
    concept: "Tomorrow’s paper has it already."
    text: "The local paper has forty photographs of {disaster} that it never used, and the night foreman tells {who} that {they} may look, but not touch. The foreman goes to find them. Reels of newsprint stand on a ramp like millstones. The strapping machine clicks. Upstairs, a bell rings for the run."
    harmless: [Chock, Ink drum, Red button]
    glimpses: ["a slice of wooden cheese", "a barrel of midnight", "a toadstool growing from a wall"]
  - id: b-print-works-1
    at: beat
    of: b-print-works
    beat: 1
    thing: Paper reel
    glimpse: "a white road on a spool"
    sense: vision
    start: "The top reel has a label on its end, and the label is slowly going round."
    text: "A ton of newsprint comes down the ramp, unrolling a white carpet behind it. It fills the aisle from side to side. {who} {is|are} in the aisle, holding a proof up to the light."
    choices:
      - {
          id: up,
          label: "Haul {who} up on to the bundles",
          for: helper,
          skill: strength,
          pass: "{actor} {gets|get} a wrist and {heaves|heave}. It takes the proof out of {who.s} other hand.",
          fail: "The bundle under {actor} slides out of the stack, and {they} both start again.",
        }
      - {
          id: chock,
          label: "Kick the chock into its path",
          skill: dexterity,
          thing: Chock,
          pass: "{actor} {places|place} it to the inch. The reel climbs it, thinks, and falls over on the strapping machine.",
          fail: "{actor.s} kick sends it in sideways, and the reel flattens it.",
        }
      - {
          id: run,
          label: "Outrun it to the end of the aisle",
          for: self,
          skill: speed,
          pass: "{who} {turns|turn} the corner with the paper tapping at {who.their} heels.",
          fail: "The aisle is longer than it looked, and slopes.",
        }
    injury: flattened foot
    score: speed
    wound: "It goes over the edge of {who.s} foot and prints it, all the way down the room."
    death: "It hardly makes a noise. Then it lays forty feet of clean paper over {who}."
  - id: b-print-works-2
    at: beat
    of: b-print-works
    holds: fast
    beat: 2
    thing: Strapping machine
    glimpse: "a hoop that hugs"
    tags: [confinement]
    text: "Jolted, the strapping machine wakes and looks for a bundle. {who} {has|have} backed into its arch. A blue band whips round {who.their} chest and welds itself shut, then a second, and the dial that sets the tension begins to creep."
    veiled: "The strapping machine wakes, and mistakes {who} for its next job."
    choices:
      - {
          id: cut,
          label: "Saw through the bands with a key",
          for: helper,
          skill: dexterity,
          pass: [{text: "They part with two cracks, and {who} {takes|take} a breath that {actor} can hear across the room.", veiled: "{actor.s} key does the trick, and {who} {steps|step} away."}],
          fail: [{text: "{actor} {gets|get} through one. The machine adds two more.", veiled: "The machine is quicker than {actor}."}],
        }
      - {
          id: plug,
          label: "Rip its cable out of the floor",
          skill: strength,
          price: "It shares a circuit with the guards on the press.",
          pass: [{text: "{actor} {hooks|hook} it and {heaves|heave}. The dial drops back, and so does the safety gate on the press.", veiled: "{actor} {stops|stop} the machine, and the safety gate on the press stops with it."}],
          fail: [{text: "It is armoured cable. {actor} only {drags|drag} the machine a little nearer.", veiled: "The cable is too tough for {actor}."}],
        }
      - {
          id: slip,
          label: "Breathe right out and slide down",
          for: self,
          skill: dexterity,
          pass: [{text: "{who} {drops|drop} out of the bottom, and it ties up an empty jacket very small.", veiled: "{who} {gets|get} away, without a jacket."}],
          fail: [{text: "{who} {breathes|breathe} out, and it takes up the slack.", veiled: "It does {who} no good."}],
        }
    injury: stove ribs
    score: strength
    wound: "Something in {who.s} side snaps before the bands do."
    death: "It stops when the parcel is firm. Then it sticks a label on {who}, for the station bookstall."
  - id: b-print-works-3
    at: beat
    of: b-print-works
    beat: 3
    text:
      - { when: way == "plug" and not failed, text: "With its gate dead, the press sees no reason to wait." }
      - { when: way != "plug" or failed, text: "The bell rings again, and the press starts." }
      - "It has found the end of the spilt paper, and is drawing it in at twenty miles an hour. {who} {is|are} standing on that paper, and then sitting on it, with the rollers coming up like a weir."
    choices:
      - {
          id: tear,
          label: "Put a heel through the paper",
          for: helper,
          skill: strength,
          pass: "{actor} {stamps|stamp}, the tear runs across, and {who} {coasts|coast} to a halt with both soles against the warm steel.",
          fail: "{actor} {stamps|stamp}, and {is|are} thrown aside like a crumb from a tablecloth.",
        }
      - {
          id: button,
          label: "Lunge for the red button",
          skill: speed,
          thing: Red button,
          pass: "{actor} {slaps|slap} it in passing. The rollers take a long time to stop, and have just enough.",
          fail: "{actor.s} fingers brush the collar of it.",
        }
      - {
          id: pipe,
          label: "Catch the pipe as you go under it",
          for: self,
          skill: dexterity,
          pass: "{who} {hangs|hang} there while tomorrow’s news goes by below.",
          fail: "Everything here has a film of ink on it, and so has the pipe.",
        }
    harm: [gore]
    injury: pressed fingers
    score: dexterity
    wound: "The paper breaks with the tips of {who.s} fingers already in."
    death: "The press stops itself, afterwards. Sixty copies have been printed, and {who.s} name is in them, spelt correctly."

  - id: b-tip
    at: attempt
    stage: realisation
    place: The recycling centre
    called: the tip
    picture: building-site day clear
    kind: crushing
    tags: [fire]
    concept: "Everything sharp that they own, in one place."
    text: "{they} have been through {their} homes for anything with a blade or a flex, and {who} {has|have} organised a trip to get rid of it. So it is all here together, in boxes, in {their} arms. A crane dangles its magnet over the scrap. There is a cage for batteries, and a green compactor for everything else."
    veiled: "{who} {has|have} organised a trip to throw out everything sharp or electrical, so here {they} stand with all of it in {their} arms."
    harmless: [Old mattress, Sand bucket, Bedstead]
    glimpses: ["a stained cloud with buttons", "a red pail with no seaside", "a gate for a dream"]
  - id: b-tip-1
    at: beat
    of: b-tip
    beat: 1
    thing: Battery cage
    glimpse: "a box of sleeping bees"
    sense: smell
    start: "Something smells of pear drops, sweet and hot."
    tags: [fire]
    text: "Deep in the battery cage, two terminals touch. It hisses, swells, and begins to throw out burning cells like a firework. They are landing among the old gas bottles, and round {who}. {who.they} {was|were} looking for where to put a kettle."
    veiled: "Something has gone badly wrong in the battery cage, and {who} {is|are} close by, among the old gas bottles."
    choices:
      - {
          id: march,
          label: "Run {who} out from among the bottles",
          for: helper,
          skill: speed,
          pass: [{text: "{actor} {takes|take} an elbow and {actor: does|do} not stop until the gate. One bottle goes over the fence behind {them}.", veiled: "{actor} {hurries|hurry} {who} all the way to the gate."}],
          fail: [{text: "{actor} {dodges|dodge} one spark and then another, and {loses|lose} the second that there was.", veiled: "{actor} {loses|lose} a second on the way to {who}."}],
        }
      - {
          id: sand,
          label: "Pitch the sand bucket over the cage",
          skill: dexterity,
          thing: Sand bucket,
          pass: [{text: "{actor} {lays|lay} it right on the heart of the thing, which sulks and goes out.", veiled: "{actor.s} sand lands squarely, and the cage goes quiet."}],
          fail: [{text: "The sand has set. It leaves {actor.s} bucket in one piece and bounces off.", veiled: "The sand has set hard, and {actor.s} throw does nothing."}],
        }
      - {
          id: skip,
          label: "Haul yourself into the rubble skip",
          for: self,
          skill: strength,
          pass: [{text: "{who} {drops|drop} behind half an inch of steel, and it rings like a gong.", veiled: "{who} {gets|get} behind the steel side of the skip in time."}],
          fail: [{text: "The side is chin high, and {who} {is|are} still holding the kettle.", veiled: "The skip is too much for {who}, with a kettle in one hand."}],
        }
    injury: seared nose
    score: smell
    wound: "A sheet of flame takes {who.s} eyebrows, and leaves nothing to smell but itself."
    death: "The bottles go up together. The kettle is found in the next street, and is how they are sure about {who}."
    swapped: "The bottles go up together, with {who} among them. A kettle is found in the next street."
  - id: b-tip-2
    at: beat
    of: b-tip
    beat: 2
    thing: Scrap magnet
    glimpse: "a black plate that calls the spoons"
    text: "The crane driver has run for it, and left the magnet on. It swings across the yard, and every knife that {they} brought rises out of its box and hangs from it, points down. It comes to rest over {who}. The generator begins to stutter."
    choices:
      - {
          id: snatch,
          label: "Dash under it and bring {who} out",
          for: helper,
          skill: speed,
          odds: hard,
          risk: actor,
          pass: "{actor} and {who} are one stride clear when the whole drawer comes down.",
          fail: "{actor} {flings|fling} {who} out of the circle, and the magnet takes hold of {actor.s} watch.",
        }
      - {
          id: mattress,
          label: "Throw the mattress up for a roof",
          skill: strength,
          thing: Old mattress,
          pass: "{actor} {gets|get} it overhead. A bread knife comes through as far as the maker’s name.",
          fail: "It has been out in the rain for months, and {actor} can lift only one corner.",
        }
      - {
          id: shadow,
          label: "Get out of its shadow",
          for: self,
          skill: speed,
          pass: "{who} {jumps|jump}, and {looks|look} back at a neat round bed of handles.",
          fail: "{who} {goes|go} left, and so does the jib.",
        }
    harm: [gore]
    injury: pinned hand
    score: dexterity
    wound: "Only the potato peeler finds {who}, through the back of the hand."
    death: "The generator stops. {they} had been so thorough, and {who} had brought the most."
    swapped: "The generator stops. The magnet has been a long time collecting, and {who} {gets|get} all of it."
  - id: b-tip-3
    at: beat
    of: b-tip
    holds: fast
    beat: 3
    tags: [confinement]
    text: "Let go, the magnet swings back and takes away the railing of the platform. {who} {goes|go} with it, down six feet into the compactor, on to a heap of split bags. A sensor notes that there is a load. The end wall starts to move."
    veiled: "The magnet swings back, and knocks {who} into the way of the compactor."
    choices:
      - {
          id: reach,
          label: "Lie on the edge and reach down",
          for: helper,
          skill: speed,
          pass: [{text: "{actor} {gets|get} both wrists. {who} {comes|come} up the side as the walls meet, less one shoe.", veiled: "{actor} {gets|get} {who} clear, less one shoe."}],
          fail: [{text: "{their} fingers hook, but each time {who} {pushes|push} upward the bags sink.", veiled: "{actor} cannot keep hold of {who}."}],
        }
      - {
          id: bed,
          label: "Jam the bedstead across the ram",
          skill: strength,
          thing: Bedstead,
          pass: [{text: "{actor} {drops|drop} it in lengthways. It is Victorian, and the compactor blows a hose.", veiled: "{actor.s} bedstead is too much for the machine."}],
          fail: [{text: "{actor} {gets|get} it in crooked, and it folds up like a deckchair.", veiled: "{actor.s} bedstead goes in crooked, and is no use."}],
        }
      - {
          id: ride,
          label: "Run up the heap as it rises",
          for: self,
          skill: speed,
          pass: [{text: "The rubbish climbs as it is squeezed, and {who} {steps|step} off the top like someone leaving an escalator.", veiled: "{who} {scrambles|scramble} up the heap and away."}],
          fail: [{text: "{who.s} leg goes into a bag, up to the thigh.", veiled: "The heap gives {who} no footing."}],
        }
    injury: crushed hip
    score: speed
    wound: "The ram comes to the end of its stroke with {who.s} hip in the last few inches."
    death: "The cycle takes forty seconds and cannot be interrupted. {they} can hear {who} for about ten."

  - id: b-boatyard
    at: attempt
    only: not told("a-ferry")
    stage: realisation
    place: The boatyard
    called: the boatyard
    picture: workshop dusk fog
    kind: water
    tags: [drowning]
    concept: "A launch, on the evening tide."
    text: "The idea is that it might not be able to follow {them} over water. {who} {has|have} found a boat for sale, and today is the viewing. The boat stands on props at the head of the slip, with her boom lashed and her anchor chain flaked out on the ground. The tide is nearly full."
    veiled: "{who} {has|have} found a boat for sale that might be a way to escape, and today {they} have come to view it."
    harmless: [Oil drum, Boathook, Lifebuoy]
    glimpses: ["a fat man with a rusty belt", "a long finger with one nail", "a striped nought"]
  - id: b-boatyard-1
    at: beat
    of: b-boatyard
    beat: 1
    thing: Hull props
    glimpse: "a cow on stilts"
    sense: hearing
    start: "A wedge drops out of somewhere, and rings on the concrete."
    text: "The props are kicking out along one side, from the stern forward, like a chorus line. Six tons of boat begins to lean. {who} {is|are} underneath, tapping the planks and saying that the hull seems sound."
    choices:
      - {
          id: heels,
          label: "Drag {who} out by the heels",
          for: helper,
          skill: speed,
          pass: "{actor} {runs|run} backwards with a foot in each hand, and the boat lies down where the head was.",
          fail: "{actor} {gets|get} one foot, and {who}, not knowing whose hand it is, {who: kicks|kick}.",
        }
      - {
          id: drum,
          label: "Roll the oil drum under the bilge",
          skill: strength,
          thing: Oil drum,
          pass: "{actor} {gets|get} it there. It groans down to half its height, and leaves a gap to roll out of.",
          fail: "It is full. {actor} {moves|move} it four inches.",
        }
      - {
          id: keel,
          label: "Roll in tight against the keel",
          for: self,
          skill: speed,
          pass: "She comes down all round {who}, and leaves a space the shape of a person.",
          fail: "{who} {rolls|roll}, and {meets|meet} the last prop.",
        }
    injury: crushed shoulder
    score: strength
    wound: "The hull pins {who} by one shoulder, then shifts and lets go."
    death: "She settles on {who} with a long creak, like someone getting into bed."
  - id: b-boatyard-2
    at: beat
    of: b-boatyard
    beat: 2
    thing: Boom
    glimpse: "a long arm clearing a table"
    text: "The jolt snaps the lashing, and the boom comes round over the side: fourteen feet of spruce with an iron cap. It passes over every head, and {who} {straightens|straighten} up, and {who: says|say} that it could have been worse. It has reached the end of its rope, and is coming back."
    choices:
      - {
          id: duck,
          label: "Kick {who.s} knees from behind",
          for: helper,
          skill: speed,
          pass: "{who} {folds|fold} up in mid-sentence, and {actor} {feels|feel} it go over {them} both.",
          fail: "{actor} {kicks|kick}, and {who} {turns|turn} round to ask why.",
        }
      - {
          id: cleat,
          label: "Whip its rope round a cleat",
          skill: dexterity,
          price: "The boat will take the strain.",
          pass: "{actor} {gets|get} two turns on. It stops dead, and the jerk starts the whole boat down the slip.",
          fail: "The rope runs through {actor.s} hands too hot to hold.",
        }
      - {
          id: drop,
          label: "Stop talking, and drop",
          for: self,
          skill: speed,
          pass: "{who} {hears|hear} the rope creak, and {is|are} flat before it arrives.",
          fail: "{who} {looks|look} over the wrong shoulder.",
        }
    injury: cracked skull
    score: hearing
    wound: "The iron cap rings on {who.s} head, and one ear goes on hearing it."
    death: "It is a sound like a good shot at cricket. {who} {has|have} not quite finished the sentence."
    swapped: "It is a sound like a good shot at cricket. {who} had not finished shouting the warning."
  - id: b-boatyard-3
    at: beat
    of: b-boatyard
    holds: fast
    beat: 3
    tags: [drowning]
    text:
      - { when: way == "cleat" and not failed, text: "The boat gathers way." }
      - { when: way != "cleat" or failed, text: "The swing of it starts the boat down the slip." }
      - "She goes in on her side and fills at once. The anchor chain runs out after her, and its last coil takes {who} round the shin, down the weed and under. It is only seven feet deep. One hand stays above the surface."
    veiled: "The boat runs down the slip, and her anchor chain takes {who} along by the leg."
    choices:
      - {
          id: dive,
          label: "Go in and lift the chain",
          for: helper,
          skill: strength,
          pass: [{text: "{actor} {stands|stand} on the bottom and {raises|raise} a yard of slack, and {who} {goes|go} up like a cork.", veiled: "{actor} {lifts|lift} the chain, and {who} {comes|come} free."}],
          fail: [{text: "{actor} {finds|find} the chain in the dark, and {hauls|haul} on the wrong side of the loop.", veiled: "{actor} {finds|find} the chain, but {pulls|pull} the wrong part of it."}],
        }
      - {
          id: hook,
          label: "Twist the boathook into the loop",
          skill: speed,
          thing: Boathook,
          pass: [{text: "The boathook has floated within reach. {actor} {gives|give} it one turn, the links fall open, and there is air.", veiled: "One twist from {actor}, and the chain lets go."}],
          fail: [{text: "{actor} {hooks|hook} something and {pulls|pull}, and it is weed.", veiled: "{actor.s} hook misses the loop."}],
        }
      - {
          id: boot,
          label: "Go down to it and unlace your shoe",
          for: self,
          skill: dexterity,
          pass: [{text: "It takes all that {who} {has|have} to swim the wrong way. The foot slides out.", veiled: "{who} {gets|get} the lace undone, and the foot out."}],
          fail: [{text: "The cold has got to {who.s} fingers, and it is a double bow.", veiled: "The knot is too much for {who.s} cold fingers."}],
        }
    injury: salt lungs
    score: speed
    wound: "The wreck rolls, and the chain lets {who} up at last. There is hardly room left for air."
    death: "The hand opens and closes for a while. Then the tide makes its last four inches, and covers all of {who}."

  - id: b-seance
    at: attempt
    only: present > 2
    stage: realisation
    place: The spiritualist hall
    called: the spiritualist hall
    picture: church-hall night rain
    kind: current
    concept: "Somebody does come through."
    text: "{they} have tried everything sensible. So {who} {has|have} paid for a private sitting, in a tin hall with a leaking roof, and {they} wait round the table while the medium changes her shoes. There is a harmonium on the platform, an urn, and a ceiling fan. Something knocks, once."
    harmless: [Velvet curtain, Hymn books, Window pole]
    glimpses: ["a plum-coloured waterfall", "a wall of little black bricks", "a shepherd’s crook of brass"]
  - id: b-seance-1
    at: beat
    of: b-seance
    beat: 1
    thing: Ceiling fan
    glimpse: "a daisy losing its petals"
    sense: hearing
    start: "The knocking is overhead, once in every turn, and it is getting quicker."
    text: "Rain has got into the fan, and it is racing. One tin blade has worked out to its last rivet, and points at each of the circle in turn, as if choosing. It is going to leave when it comes to {who}. {who.their} hands are flat on the table, as instructed."
    choices:
      - {
          id: tip,
          label: "Tip {who.s} chair over",
          for: helper,
          skill: strength,
          pass: "{actor} {heaves|heave}, and the blade takes the top rail off the chair behind.",
          fail: "{actor} {heaves|heave}, but the chairs are battened together in fours.",
        }
      - {
          id: pole,
          label: "Put the window pole into the blades",
          skill: dexterity,
          thing: Window pole,
          pass: "{actor} {threads|thread} it in. The fan winds itself to a stop, and spits the pole at the platform.",
          fail: "{actor} {pokes|poke} it, which only loosens the rivet.",
        }
      - {
          id: under,
          label: "Break the circle and get under the table",
          for: self,
          skill: speed,
          pass: "{who} {arrives|arrive} beneath it, and {finds|find} the pedal that makes the knocks. Nobody is near it.",
          fail: "Frightened people grip hard. {who} {gets|get} one hand back.",
        }
    harm: [gore]
    injury: torn ear
    score: hearing
    wound: "One blade finds the side of {who.s} head."
    death: "The rivet goes. The people on either side feel {who.s} hands tighten, and then stop."
    swapped: "The rivet goes, and the blade crosses the table to {who}. Something knocks, once."
  - id: b-seance-2
    at: beat
    of: b-seance
    beat: 2
    thing: Harmonium
    glimpse: "a brown cow with yellow teeth"
    text: "Something clatters across the platform and knocks the brake off the harmonium. The boards slope. It comes forward with its bellows filling, holding one long chord, towards the four-foot drop and {who}. {who.they} {is|are} crouching at the bottom."
    choices:
      - {
          id: shoulder,
          label: "Put a shoulder to it",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {stops|stop} it with two castors over the edge. The chord dies away.",
          fail: "{actor} {turns|turn} it aside from {who}, and {actor: goes|go} over the edge in front of it.",
        }
      - {
          id: books,
          label: "Sweep the hymn books under its castors",
          skill: dexterity,
          thing: Hymn books,
          price: "It will go towards the urn.",
          pass: "{actor} {sends|send} the whole pile. It mounts them, slews, and goes off the side into the urn.",
          fail: "It takes {actor.s} hymn books as a ramp.",
        }
      - {
          id: crawl,
          label: "Scuttle along the foot of the platform",
          for: self,
          skill: speed,
          pass: "It lands behind {who} with every note at once.",
          fail: "{who.s} knee is on the hem of {who.their} own coat.",
        }
    injury: broken shin
    score: speed
    wound: "The pedals come down across {who.s} leg."
    death: "It comes down keys first on {who}, and goes on breathing out for nearly a minute."
  - id: b-seance-3
    at: beat
    of: b-seance
    holds: fast
    beat: 3
    text:
      - { when: way == "books" and not failed, text: "The urn goes over, as it was bound to." }
      - { when: way != "books" or failed, text: "The crash brings the urn off its trestle." }
      - "Its lead is dragged across the tin wall and stripped, and the whole building starts to hum. {who} {has|have} had enough, and {who: has|have} got as far as the door, and taken hold of the handle, and cannot let go."
    choices:
      - {
          id: curtain,
          label: "Get the curtain round {who} and pull",
          for: helper,
          skill: strength,
          thing: Velvet curtain,
          pass: "The velvet is dry. {actor} {throws|throw} it like a net and {falls|fall} backwards, and {who} {comes|come} unstuck.",
          fail: "{actor} {pulls|pull}, and the curtain brings its brass rail with it and must be dropped.",
        }
      - {
          id: meter,
          label: "Kick the key out of the slot meter",
          skill: dexterity,
          pass: "It is by the door, at the height of a knee. {actor} {catches|catch} it cleanly, and the hall goes dark.",
          fail: "{actor} {kicks|kick} it, and a coin that was stuck drops in.",
        }
      - {
          id: sag,
          label: "Let your legs go, and fall off it",
          for: self,
          skill: strength,
          pass: "{who.s} own weight peels the fingers away, one by one.",
          fail: "{who} {gives|give} the order, and nothing below the neck is listening.",
        }
    injury: clawed hand
    score: dexterity
    wound: "The fuse goes at last. The pattern of the handle stays in {who.s} palm."
    death: "Every bulb in the hall grows very bright round {who}. The medium comes out in her slippers, and says that she is getting someone."

  - id: b-radio
    at: attempt
    only: present > 2
    stage: realisation
    place: The radio station
    called: the radio station
    picture: studio night storm
    kind: current
    concept: "Dead air."
    text: "There may have been others, some other year, who got out of something. {who} {has|have} talked the local station into ten minutes after midnight, to ask. The presenter sits {them} in the old studio, between the record shelves and the big glass, and goes round to the other side. Thunder crackles in the headphones."
    harmless: [Swivel chair, Mute switch, Rubber mat]
    glimpses: ["a starfish on wheels", "a little door marked hush", "a ribbed black lawn"]
  - id: b-radio-1
    at: beat
    of: b-radio
    beat: 1
    thing: Record shelves
    glimpse: "a wall of thin black slates"
    sense: vision
    start: "One record slides out of the top shelf, and then its neighbour."
    text: "The thunder has found the note of the shelving. Nine thousand records that nobody has played in thirty years are easing away from the wall, in alphabetical order, above {who}. {who.they} {has|have} headphones on and {is|are} saying hello for the level."
    choices:
      - {
          id: wheel,
          label: "Send {who} across the room, chair and all",
          for: helper,
          skill: speed,
          thing: Swivel chair,
          pass: "{actor} {shoves|shove}, the headphones pop off, and everything from Abba to Mahler lands on the carpet.",
          fail: "{actor} {shoves|shove}, and the headphone lead brings {who} back.",
        }
      - {
          id: prop,
          label: "Brace against the upright",
          skill: strength,
          pass: "{actor} {holds|hold} it while it sheds, a shelf at a time, until it is light enough to let go.",
          fail: "{actor} {holds|hold} the bottom half perfectly.",
        }
      - {
          id: desk,
          label: "Slide off the chair and under the desk",
          for: self,
          skill: speed,
          pass: "The desk was built for the wireless, out of oak. {who} {listens|listen} to it earn its keep.",
          fail: "{who} {goes|go} down as far as the armrests.",
        }
    injury: wrenched neck
    score: strength
    wound: "The boxed operas land on the back of {who.s} neck."
    death: "It goes out live: a long slither, and {who} saying “Oh, hang on.” Several people ring in."
    swapped: "It goes out live: a long slither, and {who} calling somebody’s name. Several people ring in."
  - id: b-radio-2
    at: beat
    of: b-radio
    beat: 2
    thing: Studio glass
    glimpse: "a pond stood on its side"
    text: "A microphone has been knocked against a loudspeaker. The howl climbs until it is felt in the teeth, and the big window starts to ripple. It is three sheets thick. {who} {is|are} right up against it, banging for the presenter."
    choices:
      - {
          id: peel,
          label: "Get {who} away from the glass",
          for: helper,
          skill: speed,
          odds: hard,
          risk: actor,
          pass: "{actor} {drags|drag} {who} down by the belt, and it goes over {them} like a breaking wave.",
          fail: "{actor} {swings|swing} {who} away, and the swing leaves {actor} with {actor.their} back against it.",
        }
      - {
          id: mute,
          label: "Find the switch that kills the microphone",
          skill: dexterity,
          thing: Mute switch,
          pass: "{actor} {tries|try} the worn one. The silence is like being dropped, and the window only cracks.",
          fail: "{actor} {pushes|push} the nearest fader, and it is the wrong way up.",
        }
      - {
          id: corner,
          label: "Get into the corner with your coat over your head",
          for: self,
          skill: speed,
          pass: "{who} {hears|hear} it go, and {who: shakes|shake} a good deal of it out of the coat.",
          fail: "The noise has done something to {who.s} balance, and the corner keeps moving.",
        }
    harm: [gore]
    injury: deafened ear
    score: hearing
    wound: "The glass falls the other way. It is the note that does the harm, and {who} cannot stop hearing it."
    death: "The window comes in as three great blades. On the far side, the presenter watches {who} with one finger still raised for quiet."
  - id: b-radio-3
    at: beat
    of: b-radio
    beat: 3
    text: "A cable has been brought down with all this, the fat one that goes up to the mast. It is lying in a loop across {who.s} lap. Everyone has been counting between the flash and the thunder, and the last count was one. Now {who.s} hair begins to lift."
    choices:
      - {
          id: flick,
          label: "Flick it off with the rubber mat",
          for: helper,
          skill: dexterity,
          thing: Rubber mat,
          pass: "{actor} {scoops|scoop} it up and {throws|throw}. The room goes white, and there is a glass puddle in the carpet.",
          fail: "It is heavier than a cable should be, and rolls off the mat, back where it was.",
        }
      - {
          id: earth,
          label: "Drag its end against the radiator",
          skill: strength,
          pass: "{actor} {jams|jam} it between the ribs. The stroke goes to earth, and every pipe in the building sings.",
          fail: "It comes to within a hand’s breadth, and {actor} can get no more.",
        }
      - {
          id: out,
          label: "Kick out from under it",
          for: self,
          skill: speed,
          pass: "{who} {is|are} in mid-air, touching nothing, at the moment when it matters.",
          fail: "{who} {throws|throw} off one loop, and there were two.",
        }
    injury: spot before the eyes
    score: vision
    wound: "Most of it goes by. It leaves a fern printed on {who.s} neck, and a white spot in the middle of everything."
    death: "For an instant {who} {is|are} heard on every set in the county, including those that are switched off."

  - id: b-saleroom
    at: attempt
    only: who.occupation != "auctioneer"
    stage: realisation
    place: The auction rooms
    called: the auction rooms
    picture: shop day rain
    kind: cutting
    harm: [gore]
    concept: "Going, going."
    text: "Unclaimed property from {disaster} is being sold, and {who} cannot bear to think of strangers having it. {they} come early, for the viewing. It is lot 90, at the back, past a longcase clock and a stack of wardrobes. On the end wall, somebody’s collection of cavalry sabres is arranged like the sun."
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
    text:
      [
        {
          when: who.spared,
          text: "The wardrobes have been stacked two high, on a floor with worm in it. A foot goes through. The top wardrobe leans out with its doors wide, over {who}. {who.they} {has|have} just found a familiar umbrella.",
        },
        {
          when: not who.spared,
          text: "The wardrobes have been stacked two high, on a floor with worm in it. A foot goes through. The top wardrobe leans out with its doors wide, over {who}. {who.they} {has|have} just stopped to read the name on an umbrella.",
        },
      ]
    choices:
      - {
          id: out,
          label: "Snatch {who} out from the front of it",
          for: helper,
          skill: speed,
          pass: "{actor} {gets|get} {who} by the umbrella, and it lands with a boom and a smell of camphor.",
          fail: "{actor} {gets|get} the umbrella.",
        }
      - {
          id: carpet,
          label: "Swing the carpet up as a prop",
          skill: strength,
          thing: Rolled carpet,
          pass: "{actor} {rams|ram} it into the angle. It buckles slowly, and lets the thing down by inches.",
          fail: "It droops in the middle, and {actor} with it.",
        }
      - {
          id: inside,
          label: "Stand exactly where the open doors will fall",
          for: self,
          skill: dexterity,
          pass: "It drops over {who} like a cup over a coin, and {who.they} {who: comes|come} out through the plywood back.",
          fail: "{who} {judges|judge} it well, but one door swings shut on the way.",
        }
    injury: cracked pelvis
    score: speed
    wound: "The cornice takes {who} across the hips."
    death: "It is mahogany, and was made to outlast its owners. All that shows of {who} is the umbrella."
    swapped: "It is mahogany, and was made to outlast its owners. Nothing shows of {who} at all."
  - id: b-saleroom-2
    at: beat
    of: b-saleroom
    beat: 2
    thing: Longcase clock
    glimpse: "a tall man swallowing a stone"
    text: "The floor bounces, and the longcase clock starts to strike and does not stop. Its line has jumped the pulley. The hood bursts off, and out comes a stone of lead on six feet of cord, whirling, paying out a little more each time towards {who}."
    choices:
      - {
          id: grab,
          label: "Step inside the circle and hug the clock",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {smothers|smother} it. The weight winds itself round clock and all, and stops with a tap.",
          fail: "{actor} {steps|step} in, and it shortens its swing to suit.",
        }
      - {
          id: bath,
          label: "Hold up the tin bath to catch it",
          skill: dexterity,
          thing: Tin bath,
          price: "It will fly off somewhere.",
          pass: "{actor} {fields|field} it with a clang. The cord snaps, and the weight sails off towards the end wall.",
          fail: "It takes the bath out of {actor.s} hands and comes round again.",
        }
      - {
          id: time,
          label: "Go between one stroke and the next",
          for: self,
          skill: speed,
          pass: "{who} {goes|go} on the nineteenth, and it strikes twenty on a chest of drawers.",
          fail: "{who} {has|have} the rhythm exactly, until it strikes the half.",
        }
    injury: broken jaw
    score: smell
    wound: "It catches {who} across the nose and jaw."
    death: "The clock strikes {who}, and stops. The time is given in evidence."
  - id: b-saleroom-3
    at: beat
    of: b-saleroom
    beat: 3
    tags: [confinement]
    text:
      - { when: way == "bath" and not failed, text: "The weight hits the boss in the middle of the sabres." }
      - {
          when: way != "bath" or failed,
          text: "The clock gives one last heave, the cord parts, and the weight hits the boss in the middle of the sabres.",
        }
      - "The whole sun starts to turn on its bolt, and at the bottom of each turn it lets go of a ray. They are sticking in the floor in a row, a pace apart. {who} {is|are} wedged between two sideboards, four paces along."
    veiled: "The sabres are dropping off the wall one by one, and each lands a pace nearer to {who}."
    choices:
      - {
          id: shift,
          label: "Drag a sideboard away",
          for: helper,
          skill: strength,
          pass: [{text: "{actor} {shifts|shift} it a foot, with all its china, and {who} {spills|spill} out as the gap is filled.", veiled: "{actor} {shifts|shift} a sideboard, and {who} {is|are} clear in time."}],
          fail: [{text: "{actor} {pulls|pull} on the handles, and {gets|get} two drawers.", veiled: "{actor} {comes|come} away with two drawers."}],
        }
      - {
          id: steps,
          label: "Run the library steps into the wheel",
          skill: dexterity,
          thing: Library steps,
          pass: [{text: "{actor} {sets|set} them rolling true. The spokes bite on the top tread, and the last sabre hangs there, nodding.", veiled: "{actor.s} aim is true, and the last sabre stays where it is."}],
          fail: [{text: "{actor.s} push is a shade hard, and they pass through between two blades.", veiled: "{actor} {pushes|push} the steps a shade too hard."}],
        }
      - {
          id: lever,
          label: "Press down on both sideboards and vault",
          for: self,
          skill: strength,
          pass: [{text: "{who} {comes|come} up out of the gap, and the blade has to make do with a shoe.", veiled: "{who} {vaults|vault} clear, and {who: loses|lose} only a shoe."}],
          fail: [{text: "They have been beautifully polished.", veiled: "{who.s} hands slip on the polish."}],
        }
    harm: [gore]
    injury: stiff wrist
    score: dexterity
    wound: "It goes through {who.s} sleeve, and something in the wrist."
    death: "It was carried for thirty years and never once used. {who} {stays|stay} upright between the sideboards, with a lot number swinging from the hilt."
