scenes:
  - id: f-butcher
    at: attempt
    stage: beginning
    place: The butcher’s
    called: the butcher’s
    picture: shop day clear
    kind: cutting
    tags: [animal-harm]
    concept: Ham for a funeral tea.
    harmless: [Chopping block, Sack of sawdust, Steel tray]
    glimpses: [a tree stump worn into a valley, a bag of yellow snow, a mirror with parsley on it]
    text: "{they} have offered to do the food for one of the funerals, and {who} {has|have} the list. The butcher says to come through to the back and choose, and then goes out to a delivery. Sides of beef hang from a rail. Past the block and the sawdust are a drum of lard and a bandsaw, left running."
    veiled: "{they} have offered to do the food for a funeral, and {who} {has|have} the list. The shopkeeper leaves {them} in his back room."
  - id: f-butcher-1
    at: beat
    of: f-butcher
    beat: 1
    thing: Meat rail
    glimpse: red overcoats leaving in a queue
    sense: hearing
    start: Small wheels are turning overhead, and picking up speed.
    tags: [animal-harm]
    text: "The rail slopes in from the yard, and outside they have just hung on one side too many. The whole row starts to roll. In front of it runs an empty double hook, at the height of {who.s} face."
    veiled: "A loaded rail has begun to run, and {who} {is|are} in the way of its first hook."
    choices:
      - {
          id: bend,
          label: "Push {who.s} head down",
          for: helper,
          skill: speed,
          pass: [{text: "{actor} {pushes|push}. The hook goes over, and the beef shoulders past on its way to the corner.", veiled: "{actor} {gets|get} {who} down, and it all goes by."}],
          fail: [{text: "{actor} {is|are} on the other side of the beef.", veiled: "{actor} cannot get across to {who}."}],
        }
      - {
          id: points,
          label: Throw the lever that switches the rail,
          skill: dexterity,
          price: It will all go into the corner.,
          pass: [{text: "{actor} {throws|throw} it, and half a ton swings off down the siding, into the corner.", veiled: "{actor} {sends|send} the whole load off into the corner."}],
          fail: [{text: "The lever is greasy, and {actor.s} hand shoots off the end.", veiled: "The lever slips out of {actor.s} hand."}],
        }
      - {
          id: tray,
          label: Meet the hook with a steel tray,
          for: self,
          skill: strength,
          thing: Steel tray,
          pass: [{text: "The point comes through the tray and stops, and {who} {is|are} shoved aside with it.", veiled: "The tray takes the hook, and {who} {is|are} only shoved aside."}],
          fail: [{text: "{who} {raises|raise} the tray, and the hook goes under the rim.", veiled: "{who} {holds|hold} the tray too high."}],
        }
    harm: [gore]
    injury: hooked shoulder
    score: strength
    wound: "It takes {who} by the shoulder, and carries {who.them} a yard before the coat tears."
    death: "The row slows, and closes up, and goes on round the corner with {who} at the head of it."
  - id: f-butcher-2
    at: beat
    of: f-butcher
    beat: 2
    thing: Lard drum
    glimpse: a white pond in a barrel, shivering
    tags: [animal-harm]
    text: "In the corner the beef hits the drum, where the week’s fat is rendering on a gas ring. It tilts on its stand, rights itself, and tilts further as the next side arrives. {who} {is|are} backed against the tiles below the lip."
    veiled: "A drum of something very hot is tipping over, with {who} just below it."
    choices:
      - {
          id: block,
          label: "Hoist {who} on to the block",
          for: helper,
          skill: strength,
          thing: Chopping block,
          pass: [{text: "{actor} {gets|get} {who} up, and {actor: follows|follow}. It goes by underneath, crackling.", veiled: "{actor} {gets|get} {who} up on the block in time."}],
          fail: [{text: "{actor} {lifts|lift}, and the next side of beef knocks {them} apart.", veiled: "{actor} {is|are} knocked away from {who}."}],
        }
      - {
          id: sack,
          label: Throw the sawdust down as a dam,
          skill: speed,
          thing: Sack of sawdust,
          price: It will spread over the rest of the floor.,
          pass: [{text: "{actor} {dumps|dump} the sack. The fat parts round it, and takes the whole of the rest of the room.", veiled: "{actor.s} sawdust turns it aside, over the rest of the floor."}],
          fail: [{text: "{actor} {grabs|grab} the sack by the bottom, and it empties where it stood.", veiled: "{actor} {spills|spill} the sawdust in the wrong place."}],
        }
      - {
          id: hang,
          label: Hang from the rail with your knees up,
          for: self,
          skill: dexterity,
          pass: [{text: "{who} {hangs|hang} among the beef until it has spread out thin.", veiled: "{who} {keeps|keep} both feet up until it has passed."}],
          fail: [{text: "{who} {jumps|jump}, and {catches|catch} a roller, which rolls.", veiled: "{who} cannot get a grip on the rail."}],
        }
    harm: [gore]
    injury: scalded feet
    score: speed
    wound: "It comes in over the tops of {who.s} shoes."
    death: "All twenty gallons go over {who}. The butcher hears it from the yard, over the noise of the street."
  - id: f-butcher-3
    at: beat
    of: f-butcher
    beat: 3
    text: "The floor is now slicker than ice, and it slopes to a drain beneath the bandsaw. {who} {takes|take} one careful step, and {begins|begin} to travel, upright, with both arms out in front. The guard is up. The blade moves so fast that it seems to be standing still."
    choices:
      - {
          id: apron,
          label: "Throw {who} the end of an apron",
          for: helper,
          skill: dexterity,
          pass: "{actor} {holds|hold} one string and the door frame. {who} {swings|swing} round short of the table.",
          fail: "{actor.s} throw is good. The saw takes the apron out of the air.",
        }
      - {
          id: stop,
          label: Hurl a weight at the stop button,
          skill: strength,
          pass: "{actor} {hits|hit} it with two pounds of brass. The teeth come into view, and stop against a sleeve.",
          fail: "{actor} {hits|hit} it. It is an old machine, and takes a long time to run down.",
        }
      - {
          id: fall,
          label: Fall over on purpose,
          for: self,
          skill: speed,
          price: The fat is still hot.,
          pass: "{who} {goes|go} under the table on {who.their} back, and {comes|come} out pink.",
          fail: "{who} {tries|try} to fall, and {who.their} body will keep saving itself.",
        }
    harm: [gore]
    injury: two lost fingers
    score: dexterity
    wound: "{who} {pushes|push} off from the table, and {does|do} not feel it until afterwards."
    death: "It is made for bone, and its note hardly drops for {who}. In the shop, somebody is ringing for service."

  - id: f-clock-mender
    at: attempt
    stage: beginning
    place: The clock mender’s
    called: the clock mender’s
    picture: workshop day rain
    kind: impact
    concept: All their watches stopped at the same minute.
    harmless: [Oak stool, Felt cloth, Crowbar]
    glimpses: [a three-legged calf, a small green lawn with screws on it, an iron finger with a split nail]
    text: "{who.s} watch stopped at the very minute when it should all have been over, and it turns out not to be the only one. The mender takes the watches upstairs to his glass. He leaves {them} a stool, among two hundred clocks. A longcase leans by the door, and a church’s movement is on test in the middle of the floor, beside its crate and a crowbar. It is nearly noon."
  - id: f-clock-mender-1
    at: beat
    of: f-clock-mender
    beat: 1
    thing: Mainspring
    glimpse: a blue snail holding itself in
    sense: hearing
    start: One tick in the room is getting faster.
    text: "On the bench a mainspring lies wound in its clamp, four yards of blue steel in the space of a biscuit. All the clocks begin to strike, and the shaking walks the clamp’s screw round. {who} {has|have} bent down to admire it."
    choices:
      - {
          id: back,
          label: "Pull {who} away from the bench",
          for: helper,
          skill: speed,
          pass: "{actor} {pulls|pull}. It opens to the width of the shop, and lashes the foot of the longcase.",
          fail: "{actor} {says|say} to get back, and two hundred clocks are saying twelve.",
        }
      - {
          id: felt,
          label: Smother it with the felt cloth,
          skill: dexterity,
          thing: Felt cloth,
          price: A month of his work is laid out on it.,
          pass: "{actor} {whips|whip} it over, scattering tiny wheels. The bundle leaps off the bench and thrashes against the longcase.",
          fail: "{actor} {pulls|pull} the cloth, and the clamp was standing on it.",
        }
      - {
          id: arm,
          label: Throw an arm across your face,
          for: self,
          skill: speed,
          pass: "It takes {who.s} sleeve off in one long peel.",
          fail: "{who} {has|have} both hands behind {who.their} back, so as not to touch anything.",
        }
    harm: [gore]
    injury: cut eyelid
    score: vision
    wound: "The tip draws a fine line from {who.s} chin to the hair."
    death: "It whips once round {who.s} neck. {who.they} {straightens|straighten} up, and {says|say} something that is lost in the chimes."
  - id: f-clock-mender-2
    at: beat
    of: f-clock-mender
    beat: 2
    thing: Longcase clock
    glimpse: a tall man with a moon in his forehead
    text: "The spring has whipped the wedge out from under the longcase. It was wound this morning, so all its lead is at the top. It bows from the wall, still striking, with a brass spike on its hood, towards {who}."
    choices:
      - {
          id: catch,
          label: "Catch it before it reaches {who}",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {waltzes|waltz} it a quarter turn, and {lets|let} it fall on the church’s movement.",
          fail: "{actor} {stops|stop} the case short of {who}. The weights come on through the door.",
        }
      - {
          id: stool,
          label: Kick the stool under it,
          skill: speed,
          thing: Oak stool,
          price: It will roll into the big movement.,
          pass: "{actor} {kicks|kick}. It comes down across the stool, and rolls into the church’s movement.",
          fail: "{actor} {kicks|kick}, and the stool goes round in a circle.",
        }
      - {
          id: side,
          label: Turn sideways between the shelves,
          for: self,
          skill: dexterity,
          pass: "The painted moon goes by an inch from {who.s} nose.",
          fail: "{who} {backs|back} away, by a little less than its height.",
        }
    injury: ringing head
    score: hearing
    wound: "The hood comes down over {who.s} head, with the bell inside it."
    death: "It lies on {who}, face to face, and finishes striking."
  - id: f-clock-mender-3
    at: beat
    of: f-clock-mender
    beat: 3
    text: "The longcase has knocked the ratchet off the church’s movement. A quarter of a ton starts down through a trap in the floor, and drives the barrel backwards, with the crank still in. The handle blurs. It is working off its square, and {who} {is|are} in line with it."
    choices:
      - {
          id: flat,
          label: "Tackle {who} behind the counter",
          for: helper,
          skill: speed,
          price: The counter is made of glass.,
          pass: "{they} go down in a shower of glass and watch straps. The crank is found next door.",
          fail: "{actor} {treads|tread} on a carriage clock.",
        }
      - {
          id: jam,
          label: Drive the crowbar into the wheels,
          skill: strength,
          thing: Crowbar,
          pass: "{actor} {leans|lean} on it. Teeth fly, the barrel groans to a stop, and the crank drops on the floor.",
          fail: "The wheels take it from {actor}, and hand it back bent.",
        }
      - {
          id: line,
          label: Get round to the end of the axle,
          for: self,
          skill: dexterity,
          pass: "{who} {edges|edge} out of its circle, and it leaves through the ceiling.",
          fail: "{who} {waits|wait} for a gap, as if it were a skipping rope.",
        }
    injury: stove-in ribs
    score: strength
    wound: "It comes off the floor first, and has lost enough by the time that it reaches {who}."
    death: "It hits {who} over the heart. The mender calls down that he can find nothing wrong, and that one of them has just started again."

  - id: f-dry-cleaner
    at: attempt
    only: not told("a-launderette") and not told("g-coat-factory") and present > 2
    stage: beginning
    place: The dry cleaner’s
    called: the dry cleaner’s
    picture: launderette day rain
    kind: choking
    concept: Everybody needs something black by Thursday.
    harmless: [Hooked pole, Laundry hamper, Tailor’s shears]
    glimpses: [a long finger beckoning, a wicker boat full of sleeves, a steel stork asleep]
    text: "Everyone needs something black by Thursday, and {who} {has|have} the tickets. The owner cannot find the order, and says to come round and look while she tries upstairs. A thousand garments hang in plastic from a moving rail. Beyond the hamper and the mending table, with its shears and pole, a steam press stands open beside the solvent machine."
  - id: f-dry-cleaner-1
    at: beat
    of: f-dry-cleaner
    beat: 1
    thing: Steam press
    glimpse: a padded mouth, yawning
    sense: vision
    start: A heap of wet curtains is sliding, fold by fold, towards a pedal.
    text: "{who} {has|have} seen something black behind the press, and {is|are} lying across its bed to read the ticket. The curtains flop on to the pedal. With a sigh, the top half starts to come down."
    choices:
      - {
          id: belt,
          label: "Pull {who} off the press",
          for: helper,
          skill: speed,
          pass: "{actor} {pulls|pull}. It shuts on a coat hanger, and jams, and the steam backs up in the pipe.",
          fail: "{actor} {has|have} to get through a row of wedding dresses.",
        }
      - {
          id: pole,
          label: Stand the pole in its jaws,
          skill: dexterity,
          thing: Hooked pole,
          price: The steam will have nowhere to go.,
          pass: "{actor} {wedges|wedge} it upright. The press strains, and the pipe behind it begins to knock.",
          fail: "{actor} {sets|set} it a little crooked, and it shoots across the shop.",
        }
      - {
          id: push,
          label: Brace your back against the lid,
          for: self,
          skill: strength,
          pass: "{who} {holds|hold} it for one breath, and {slithers|slither} out with a shiny coat.",
          fail: "{who} {pushes|push}, and it has eighty pounds of air behind it.",
        }
    harm: [gore]
    injury: pressed hand
    score: dexterity
    wound: "It closes on {who.s} hand, and gives it the full five seconds."
    death: "It closes on {who} to the shoulders. Then it does what it does next, and steam comes out all round the edge."
  - id: f-dry-cleaner-2
    at: beat
    of: f-dry-cleaner
    beat: 2
    thing: Solvent machine
    glimpse: a round window weeping sugar
    text: "The steam pipe kicks off its bracket, and breaks the sight glass on the machine. Something clear runs out over the floor, smelling sweet. The fumes lie low, below the level of the counter. {who} {has|have} knelt to pick up the tickets, and {is|are} taking a long time about it."
    choices:
      - {
          id: wade,
          label: "Wade in and stand {who} up",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {does|do} it on one breath, and {slaps|slap} {who} until there is an answer.",
          fail: "{actor} {heaves|heave} {who} on to the hamper, and the effort makes {actor.them} breathe in.",
        }
      - {
          id: fan,
          label: Lunge for the switches on the wall,
          skill: speed,
          price: One is the fan. One is the rail.,
          pass: "{actor} {hits|hit} them all. The fan roars, and the air clears.",
          fail: "{actor} {hits|hit} every one but the fan.",
        }
      - {
          id: hamper,
          label: Climb up the side of the hamper,
          for: self,
          skill: dexterity,
          thing: Laundry hamper,
          pass: "{who} {goes|go} up the wicker a finger at a time, into air that tastes of nothing.",
          fail: "{who} {decides|decide} to, and {feels|feel} that there is no hurry.",
        }
    injury: ruined sense of smell
    score: smell
    wound: "{who} {comes|come} round on the counter. Everything smells sweet."
    death: "{who} {puts|put} the tickets in order, and {lies|lie} down beside them."
    swapped: "It is very sweet down there. {who} {forgets|forget} what the hurry was, and {lies|lie} down among the tickets."
  - id: f-dry-cleaner-3
    at: beat
    of: f-dry-cleaner
    holds: fast
    beat: 3
    tags: [confinement]
    text:
      - { when: way == "fan", text: "One of those switches was the rail." }
      - { when: way != "fan", text: "The wet reaches the rail’s foot switch." }
      - "All the clothes in the shop set off together. They crowd {who} against the roll of bagging film, and turn {who.them} round, and round again. It is very thin, and it clings. It goes in and out of {who.their} mouth."
    veiled: "The moving rail has swept {who} in among the clothes, and there is little time."
    choices:
      - {
          id: finger,
          label: "Fight through and tear it off {who}",
          for: helper,
          skill: strength,
          pass: [{text: "{actor} {gets|get} a thumb through, between the teeth, and {hears|hear} the air go in.", veiled: "{actor} {gets|get} through to {who} in time."}],
          fail: [{text: "There are a thousand shapes in plastic, and {actor} {tears|tear} open the wrong one.", veiled: "{actor} cannot tell which of the shapes is {who}."}],
        }
      - {
          id: shears,
          label: Slit the film with the shears,
          skill: dexterity,
          thing: Tailor’s shears,
          price: You will be cutting close to a face.,
          pass: [{text: "{actor} {opens|open} it from ear to ear, and {takes|take} only some hair.", veiled: "{actor.s} shears do the job."}],
          fail: [{text: "The shears are on a string, which stops {actor} a foot short.", veiled: "The shears are tied to the table, and will not reach."}],
        }
      - {
          id: turn,
          label: Spin the other way,
          for: self,
          skill: speed,
          pass: [{text: "{who} {unwinds|unwind}, four turns, and {falls|fall} out among the overcoats.", veiled: "{who} {turns|turn} the right way, and it is over."}],
          fail: [{text: "{who} no longer {knows|know} which way that is.", veiled: "{who} cannot tell which way to turn."}],
        }
    injury: short breath
    score: speed
    wound: "The roll runs out. {who} {is|are} unwrapped blue, and it is a long minute before the chest moves."
    death: "The rail stops. The owner comes down to say that she has found them, and walks past {who} twice."

  - id: f-carpet-shop
    at: attempt
    only: present > 2 and who.occupation != "carpet fitter"
    stage: beginning
    place: The carpet shop
    called: the carpet shop
    picture: shop dusk rain
    kind: crushing
    concept: The nearest open door, in a downpour. Everything in it is soft.
    harmless: [Sample book, Sack barrow, Cardboard tube]
    glimpses: [a book with furry pages, a porter with two round feet, a telescope with nothing in it]
    text: "The rain comes on so hard that {who} {steers|steer} everyone through the nearest door. It is a carpet shop, and very quiet. The owner is asleep over a sample book. Rolls of vinyl stand on end, beside a barrow and some empty tubes. Gripper rods are racked on a shelf, and the back wall is a motorised stand of carpets, ten high."
  - id: f-carpet-shop-1
    at: beat
    of: f-carpet-shop
    beat: 1
    thing: Vinyl rolls
    glimpse: a row of pillars with no roof
    sense: hearing
    start: A strap is ticking through its buckle.
    text: "The wind from the door has leaned on the first roll of vinyl, and that has leaned on the next. Each is twelve feet tall and as heavy as two men. The strap lets go. {who} {is|are} at the end of the row, wringing out a hat."
    choices:
      - {
          id: rugs,
          label: "Throw {who} on to the pile of rugs",
          for: helper,
          skill: strength,
          pass: "{actor} {throws|throw}. The last roll comes down alongside, and clips a shelf on the way.",
          fail: "{actor.s} wet hands slide off a wet coat.",
        }
      - {
          id: barrow,
          label: Run the barrow into the row,
          skill: speed,
          thing: Sack barrow,
          price: The rest will go into the shelves.,
          pass: "{actor} {knocks|knock} one out of line, and the rest go sideways into the shelves.",
          fail: "{actor} {arrives|arrive} one roll late.",
        }
      - {
          id: gap,
          label: Step in where the first one stood,
          for: self,
          skill: dexterity,
          pass: "{who} {slips|slip} round behind them as they go.",
          fail: "They make no noise on the carpet, and {who} {looks|look} round too late.",
        }
    injury: wrenched neck
    score: strength
    wound: "It lands across {who.s} shoulders, and rolls off."
    death: "It drives {who} down like a peg. The owner does not wake."
  - id: f-carpet-shop-2
    at: beat
    of: f-carpet-shop
    beat: 2
    thing: Gripper rods
    glimpse: a bundle of thin jaws
    text: "One roll has come down on the end of the shelf of gripper rods, and bent the whole bundle like a bow. They are five feet long, and set with tacks from end to end. The tape round them is splitting, and they are aimed at {who}."
    choices:
      - {
          id: hold,
          label: "Hold the bundle until {who} can move",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {clamps|clamp} it in a doormat, and {lets|let} it off at the back wall.",
          fail: "{who} {gets|get} away. The bundle bursts in {actor.s} arms.",
        }
      - {
          id: tube,
          label: Slide a cardboard tube over the ends,
          skill: dexterity,
          thing: Cardboard tube,
          price: They will all go one way.,
          pass: "{actor} {sleeves|sleeve} them and {turns|turn} the tube. They go into the back wall in a single flight.",
          fail: "{actor} {gets|get} it over about half.",
        }
      - {
          id: book,
          label: Hide behind the sample book,
          for: self,
          skill: speed,
          thing: Sample book,
          pass: "They get as far as the beiges, and {who} {is|are} behind the browns.",
          fail: "{who} {snatches|snatch} it up, and it is chained to the desk.",
        }
    harm: [gore]
    injury: raked face
    score: vision
    wound: "Three of them go past {who.s} face, touching it all the way."
    death: "Most of them miss. {who} {holds|hold} the one that did not in both hands, and {knows|know} better than to pull, and it makes no difference."
  - id: f-carpet-shop-3
    at: beat
    of: f-carpet-shop
    beat: 3
    text: "A rod is standing in the control box of the stand. The carpets begin to go round, up the back and down the front, with a hand’s breadth between the lowest and the floor. A loose end of twist pile is being wound in, and {who} {has|have} fallen on it."
    choices:
      - {
          id: off,
          label: "Roll {who} off the carpet",
          for: helper,
          skill: speed,
          pass: "{actor} {bowls|bowl} {who} over the edge, and the last yard whips in without anyone on it.",
          fail: "{actor} {runs|run} up the carpet, and {stays|stay} in the same place.",
        }
      - {
          id: chain,
          label: Throw the barrow into the chain,
          skill: strength,
          thing: Sack barrow,
          price: It will wreck the man’s shop.,
          pass: "{actor} {heaves|heave} it in. The chain snaps, and the man wakes to find his whole stock on the floor.",
          fail: "The barrow goes in ahead, and {actor} {sees|see} what the gap does to it.",
        }
      - {
          id: coat,
          label: Wriggle out of your coat,
          for: self,
          skill: dexterity,
          pass: "{who} {watches|watch} it go under, and come over the top quite flat.",
          fail: "{who} buttoned it to the neck, for the rain.",
        }
    harm: [gore, confinement]
    injury: crushed legs
    score: speed
    wound: "It takes {who} in as far as the knees before the motor stalls."
    death: "The stand labours, and then runs freely. One roll is thicker than it was, and there is no other sign of {who}."
