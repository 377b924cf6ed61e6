scenes:
  - id: g-archive
    at: attempt
    only: not told("a-library") and not told("i-inquest") and who.occupation != "archivist"
    stage: realisation
    place: The county archive
    called: the archive
    picture: library day rain
    kind: crushing
    tags: [confinement]
    concept: "Everyone who got out, filed under one heading."
    text: "{who} {has|have} asked for every inquest on someone who walked away from an accident and died within the year. The archivist says that there are too many to bring up, and takes {them} down. Past the book hoist and the map chest, the shelves stand shoulder to shoulder on rails."
    veiled: "{who} {has|have} asked to see the inquests on other people who walked away, and the archivist takes {them} to where they are kept."
    harmless: [Kick stool, Ledger, Linen tape]
    glimpses: ["a step that leads nowhere", "a brick full of names", "a white ribbon with no present"]
  - id: g-archive-1
    at: beat
    of: g-archive
    beat: 1
    thing: Book hoist
    glimpse: "a small room coming down a chimney"
    sense: hearing
    start: "Somewhere up the shaft a wire is parting, a strand at a time."
    text: "One page has slipped to the bottom of the hoist shaft. It has a surname on it that {who} {knows|know}. {who.they} {leans|lean} in after it to the waist, and two floors up the loaded hoist lets go."
    choices:
      - {
          id: belt,
          label: "Drag {who} out by the belt",
          for: helper,
          skill: strength,
          pass: "{actor} {hauls|haul}, and the hoist lands on the page.",
          fail: "{actor} {pulls|pull}, but a sleeve has caught on the runner.",
        }
      - {
          id: ledger,
          label: "Jam a ledger across the shaft",
          skill: dexterity,
          thing: Ledger,
          price: "It will burst, and fill the room with dust.",
          pass: "{actor} {wedges|wedge} it corner to corner. The dead of 1911 take the weight.",
          fail: "{actor} {gets|get} it across. Its spine has been rotten for years.",
        }
      - {
          id: back,
          label: "Let the page go and pull back",
          for: self,
          skill: speed,
          pass: "{who} {comes|come} out empty-handed, and {feels|feel} the draught of it go by.",
          fail: "The page is between two fingers. {who} {waits|wait} to get a third on it.",
        }
    injury: crushed wrist
    score: dexterity
    wound: "The hoist comes down on {who.s} wrist. Its little bell rings."
    death: "The hoist stops on {who}, a foot short of the bottom. Its little bell rings to say that something has arrived."
  - id: g-archive-2
    at: beat
    of: g-archive
    beat: 2
    thing: Map chest
    glimpse: "ten flat tongues put out"
    text:
      - {
          when: way == "ledger",
          text: "The burst ledger hangs in the air as brown dust, and it is hard to see the walls.",
        }
      - "The jolt has opened the top drawer of the map chest. The next rolls out under it, and the next. Six feet of steel begins to lean over {who}. {who.they} {is|are} kneeling to gather papers."
    choices:
      - {
          id: under,
          label: "Get a shoulder under it",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {holds|hold} up the whole county while {who} {crawls|crawl} clear.",
          fail: "{who} {gets|get} clear. {actor} cannot step out without letting it go.",
        }
      - {
          id: drawers,
          label: "Slam the drawers back in",
          skill: speed,
          price: "The chest will rock against the shelf controls.",
          pass: "{actor} {shuts|shut} them from the bottom up, and the chest thumps back on its heels.",
          fail: "{actor} {shuts|shut} one, and the air in the chest pushes out two.",
        }
      - {
          id: roll,
          label: "Roll under the table",
          for: self,
          skill: dexterity,
          pass: "The table cracks and holds. Maps slide down on both sides of {who}.",
          fail: "{who.s} knee is on the hem of {who.their} own coat.",
        }
    injury: broken ankle
    score: speed
    wound: "The lowest drawer takes {who} across the ankle, with all the others on top of it."
    death: "It goes over on {who} quite slowly. The archivist keeps saying that it was meant to be bolted to the wall."
  - id: g-archive-3
    tags: [confinement]
    at: beat
    of: g-archive
    beat: 3
    text:
      - {
          when: way == "drawers",
          text: "The chest has cracked the control box on the wall, and all its lights are on.",
        }
      - "{who} {has|have} backed into the one open aisle. A motor starts. There is a beam along the floor to tell the shelves that somebody is there, and a fallen map is reflecting it. The aisle is three feet wide, and then two."
    veiled: "The rolling shelves start to move, and {who} {is|are} in their way."
    choices:
      - {
          id: wheel,
          label: "Fight the handwheel",
          for: helper,
          skill: strength,
          price: "It will take the skin off your palms.",
          pass: [{text: "{actor} {holds|hold} it until the motor trips, and {has|have} to be unhooked from it.", veiled: "{actor} {holds|hold} the wheel until the motor gives up."}],
          fail: [{text: "The wheel turns through {actor.s} grip at its own pace, and takes the skin along.", veiled: "The wheel goes on turning in {actor.s} hands."}],
        }
      - {
          id: stool,
          label: "Kick the stool along the rail",
          skill: dexterity,
          thing: Kick stool,
          pass: [{text: "{actor} {sends|send} it into the gap. It flattens to eleven inches, which is enough.", veiled: "{actor.s} stool jams the shelves in time."}],
          fail: [{text: "{actor.s} kick sends it straight out at the far end.", veiled: "{actor} {kicks|kick} the stool too far."}],
        }
      - {
          id: side,
          label: "Turn sideways and run",
          for: self,
          skill: speed,
          pass: [{text: "{who} {comes|come} out of the end without buttons.", veiled: "{who} {gets|get} out at the end, just."}],
          fail: [{text: "{who} {gets|get} one arm out into the light.", veiled: "{who} {is|are} not quite quick enough."}],
        }
    injury: cracked breastbone
    score: strength
    wound: "The shelves stop at eight inches. {who} {is|are} there for an hour, taking very small breaths."
    death: "The shelves close on {who} until their rubber edges meet. The report will be kept two bays along."

  - id: g-solicitor
    at: attempt
    stage: realisation
    place: The solicitor’s office
    called: the solicitor’s
    picture: office dusk rain
    kind: falling
    tags: [heights]
    concept: "A will needs two witnesses."
    text: "{who} {is|are} making a will, and a will needs witnesses. It comes to half a page. The solicitor, who has the top floor of a very old house, goes to find the stamp. Rain taps on the skylight. In the corner stands an iron safe, and every board in the room slopes towards it."
    veiled: "{who} {is|are} making a will, with the others as witnesses, and the solicitor has gone to find the stamp."
    harmless: [Hatstand, Curtain, Deed box]
    glimpses: ["a thin stag in a corner", "a green gown with nobody in it", "a black tin of promises"]
  - id: g-solicitor-1
    at: beat
    of: g-solicitor
    beat: 1
    thing: Skylight
    glimpse: "a pond hung upside down"
    sense: vision
    start: "A drop lands on the will, and the date runs."
    text: "The gutter has been emptying on to the skylight all afternoon. A crack walks across the pane from corner to corner. Underneath it {who} {is|are} reading the page once more, to see who has been left out."
    choices:
      - {
          id: chair,
          label: "Wheel {who} away, chair and all",
          for: helper,
          skill: speed,
          pass: "{actor} {runs|run} the chair into the bookcase. The pane stands quivering in the blotter.",
          fail: "{actor} {pushes|push}, and a castor drops into a knothole.",
        }
      - {
          id: prop,
          label: "Prop the pane with the hatstand",
          skill: dexterity,
          thing: Hatstand,
          price: "The water will all run towards the safe.",
          pass: "{actor} {finds|find} the middle. The glass hinges down whole, and pours like a jug.",
          fail: "{actor} {sets|set} it an inch off the middle, and the pane tilts.",
        }
      - {
          id: desk,
          label: "Tip the desk up over you",
          for: self,
          skill: strength,
          pass: "{who} {crouches|crouch} behind the mahogany and {listens|listen} to the glass go into it.",
          fail: "There are forty years of files in the drawers. It does not stir.",
        }
    harm: [gore]
    injury: cut brow
    score: vision
    wound: "{who} {looks|look} up, which is the wrong thing to do. One eye will not open."
    death: "The pane comes down in one piece. Rain falls on {who} and on the will, which has not been signed."
  - id: g-solicitor-2
    at: beat
    of: g-solicitor
    beat: 2
    thing: Iron safe
    glimpse: "a black bull on tiny feet"
    text:
      - { when: way == "prop", text: "All that the hatstand turned aside has run into the safe’s corner." }
      - "A wet joist gives, out in the middle of the room, and the floor changes its slope. The safe has wheels. It starts across the boards towards the door, where {who} {is|are} tugging at the swollen frame."
    choices:
      - {
          id: pull,
          label: "Swing {who} away from the door",
          for: helper,
          skill: strength,
          pass: "{actor} {tears|tear} {who} off the handle. The safe goes out through the panels.",
          fail: "{actor} {pulls|pull}. {who} {has|have} not looked round, and {holds|hold} on.",
        }
      - {
          id: chock,
          label: "Slide a deed box under its wheel",
          skill: dexterity,
          thing: Deed box,
          price: "That will turn it towards the banisters.",
          pass: "{actor} {places|place} it well. The safe slews, and leaves by way of the partition.",
          fail: "The box folds flat, and turns the safe by only a few inches.",
        }
      - {
          id: sill,
          label: "Jump for the top of the bookcase",
          for: self,
          skill: speed,
          pass: "{who} {draws|draw} up both feet, and it passes underneath and takes the door with it.",
          fail: "{who} {gets|get} hold of a shelf, and the shelf slides out.",
        }
    injury: crushed foot
    score: speed
    wound: "One small iron wheel goes over {who.s} foot on its way out."
    death: "It holds {who} against the door for a moment, until the door gives."
  - id: g-solicitor-3
    tags: [heights]
    at: beat
    of: g-solicitor
    beat: 3
    text:
      - { when: way == "chock", text: "Every banister on the landing has been swept off." }
      - "The safe goes down the stairwell and takes the stairs with it. {who} {is|are} first out of the room, and {who: stops|stop} on a strip of carpet with nothing beneath it. The tacks begin to come out."
    veiled: "The safe has wrecked the landing, and {who} {has|have} run out on to what is left."
    choices:
      - {
          id: carpet,
          label: "Dive on the carpet",
          for: helper,
          skill: strength,
          pass: [{text: "{actor} {lies|lie} on the end of it, and {who} {climbs|climb} back up the pattern.", veiled: "{actor} {pins|pin} the carpet down, and {who} {scrambles|scramble} back."}],
          fail: [{text: "The carpet runs out from under {actor} like a tablecloth.", veiled: "The carpet slides out from beneath {actor}."}],
        }
      - {
          id: curtain,
          label: "Hook the curtain across the gap",
          skill: dexterity,
          thing: Curtain,
          pass: [{text: "{actor} {catches|catch} its hem with one finger and {draws|draw} it in. It bears the weight on three rings.", veiled: "{actor} {draws|draw} the curtain over, and it is just strong enough."}],
          fail: [{text: "{actor} {catches|catch} it, and the rings go off the pole one after another.", veiled: "The curtain comes off its pole in {actor.s} hand."}],
        }
      - {
          id: leap,
          label: "Drop your bag and jump back",
          for: self,
          skill: speed,
          price: "Everything in it goes down the well.",
          pass: [{text: "{who} {lands|land} across the threshold, and {counts|count} two before a dropped bag reaches the bottom.", veiled: "{who} {gets|get} back through the doorway, without the bag."}],
          fail: [{text: "{who} {lets|let} go of a bag and {pushes|push} off, and there is nothing to push against.", veiled: "{who} {tries|try} to jump back, and cannot."}],
        }
    injury: jarred spine
    score: strength
    wound: "One landing is left, a floor down. {who} {finds|find} it with the small of {who.their} back."
    death: "{who} {falls|fall} past three floors of other people’s offices, where they are just putting on their coats."

  - id: g-servers
    at: attempt
    only: present > 2 and who.occupation != "emergency call handler"
    stage: realisation
    place: The emergency call centre
    called: the call centre
    picture: office night clear
    kind: choking
    tags: [confinement]
    concept: "Your call is being recorded."
    text: "Every call made from {disaster} was recorded, and a night supervisor has agreed to let {who} hear them. The supervisor leaves {them} in the cold room where the machines are, among lifted floor tiles and a row of red gas cylinders. The first voice is very calm, and gives its name twice."
    veiled: "A night supervisor lets {who} hear the calls that were made from {disaster}, and leaves {them} alone with the machines."
    harmless: [Tile lifter, Headset, Keyboard]
    glimpses: ["two black mouths on one handle", "a band with one ear", "rows of lettered teeth"]
  - id: g-servers-1
    at: beat
    of: g-servers
    beat: 1
    thing: Floor tiles
    glimpse: "a chessboard with a square gone"
    sense: hearing
    start: "Under the voice on the recording, something in this room is creaking."
    text: "Too many tiles have been lifted, and the little legs beneath the rest are folding. A cabinet of machines dips one corner. {who} {stands|stand} below it with eyes shut, listening to somebody ask for her mother."
    choices:
      - {
          id: lead,
          label: "Pull {who} away by the sleeve",
          for: helper,
          skill: speed,
          pass: "{actor} {gets|get} {who} two steps off. The cabinet falls, and the voice stops in the middle of a word.",
          fail: "{actor} {tugs|tug}. {who} {lifts|lift} a hand, meaning just a moment.",
        }
      - {
          id: tile,
          label: "Drop a tile back in the gap",
          skill: dexterity,
          thing: Tile lifter,
          price: "It will pinch the cables underneath.",
          pass: "{actor} {stamps|stamp} it home. The floor locks, with the cabinet leaning like a gravestone.",
          fail: "It goes in crooked, on top of a cable, and the floor goes on folding.",
        }
      - {
          id: hold,
          label: "Put up your arms and turn it aside",
          for: self,
          skill: strength,
          pass: "{who} {walks|walk} it round on its corner and {lets|let} it fall in the aisle.",
          fail: "{who} {takes|take} the weight, and the tile underfoot tips.",
        }
    harm: [gore]
    injury: split ear
    score: hearing
    wound: "Its corner goes into the side of {who.s} head."
    death: "It takes {who} down through the floor. The recording plays on to its end."
  - id: g-servers-2
    at: beat
    of: g-servers
    beat: 2
    thing: Gas cylinders
    glimpse: "red guardsmen, and one fainting"
    text:
      - { when: way == "tile", text: "A pinched cable has set off an alarm, too loud to shout over." }
      - "The end cylinder has been jolted out of its bracket. It topples, knocks its own valve off, and spins on the spot, screaming. It slows with its blunt end towards {who}."
    choices:
      - {
          id: kick,
          label: "Kick it round",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {gets|get} a heel to it, and it leaves through the wall.",
          fail: "{actor} {turns|turn} it half a circle too far, and {actor: is|are} looking at the blunt end.",
        }
      - {
          id: door,
          label: "Swing a cabinet door into its path",
          skill: dexterity,
          price: "It will glance off towards the other cylinders.",
          pass: "{actor} {sets|set} the door at a slant. The cylinder skids along it and away.",
          fail: "{actor} {swings|swing} it too square, and it hardly turns the thing at all.",
        }
      - {
          id: hole,
          label: "Drop into the hole in the floor",
          for: self,
          skill: speed,
          pass: "{who} {lies|lie} among the cables, and frost falls on {who.them} as it goes over.",
          fail: "{who} {jumps|jump} in. The hole is only knee deep.",
        }
    harm: [gore]
    injury: shattered shin
    score: speed
    wound: "It takes one leg from under {who}, and the leg bends below the knee."
    death: "It crosses the room too quickly to be seen. {who} {is|are} on the far side too."
  - id: g-servers-3
    tags: [confinement]
    at: beat
    holds: fast
    of: g-servers
    beat: 3
    text:
      - { when: way == "door", text: "The glancing cylinder has sheared the pipe from all the rest." }
      - "A recorded woman asks everyone to leave, and counts down from ten. The door seals at four, with {who} behind it. The gas has no colour and no smell. Through the glass, {who} can be seen frowning at the handle, as if it were a hard sum."
    veiled: "The machine room has turned deadly, and everyone has left it but {who}."
    choices:
      - {
          id: glass,
          label: "Break the glass with an elbow",
          for: helper,
          skill: strength,
          price: "It is wired, and will tear your arm.",
          pass: [{text: "It takes {actor} five blows and most of a sleeve. {who} {breathes|breathe} at the hole.", veiled: "{actor} {breaks|break} through to {who} in time."}],
          fail: [{text: "The glass crazes, and tears {actor.s} sleeve, and hangs on its wires.", veiled: "The wired glass will not give way to {actor}."}],
        }
      - {
          id: keys,
          label: "Work the door’s catch from its panel",
          skill: dexterity,
          pass: [{text: "{actor} {gets|get} the cover off and {finds|find} the lever. The seal lets go with a sigh.", veiled: "{actor} {finds|find} the catch, and the door opens."}],
          fail: [{text: "The panel has four screws. {actor} {does|do} three.", veiled: "{actor} {is|are} one screw short of getting the panel off."}],
        }
      - {
          id: vent,
          label: "Hold your breath and get to the vent",
          for: self,
          skill: speed,
          pass: [{text: "{who} {gets|get} a hand in the flap before it shuts, and {sips|sip} the night through it.", veiled: "{who} {reaches|reach} the vent, and {holds|hold} out there."}],
          fail: [{text: "Halfway there, {who} {needs|need} just one breath.", veiled: "The vent is too far for {who}."}],
        }
    injury: shaking hands
    score: dexterity
    wound: "The supervisor comes with the key after three minutes. {who.s} hands will not keep still."
    death: "{who} {sits|sit} down against the glass, not frightened at all. Upstairs, forty people are trained for this, and all of them are on other calls."

  - id: g-insurer
    at: attempt
    only: present > 2 and not told("c-tower")
    stage: realisation
    place: The insurance company
    called: the insurer’s
    picture: office day clear
    kind: crushing
    concept: "According to our records, the policyholder has died."
    text: "{who} {has|have} had a letter of condolence about {who.themself}, and the others have had the same. The department that can put it right is upstairs. There is a revolving door, a brass eagle over the front desk, and one of those old open lifts that go round and round and never stop."
    harmless: [Umbrella, Rope stand, Doormat]
    glimpses: ["a bat asleep on a stick", "a plush snake between two posts", "a welcome worn away"]
  - id: g-insurer-1
    at: beat
    of: g-insurer
    beat: 1
    thing: Revolving door
    glimpse: "a glass cake cut in four"
    sense: vision
    start: "The door is turning with nobody in it, a little faster each time."
    tags: [confinement]
    text: "The door is meant to slow down when it sees a person. It does not see {who}. {who.they} {has|have} stepped inside. It has gone from a walk to a run, and the gap to the lobby comes round and shuts, comes round and shuts."
    veiled: "The revolving door is running wild, just as {who} {is|are} using it."
    choices:
      - {
          id: pluck,
          label: "Snatch {who} out as the gap passes",
          for: helper,
          skill: speed,
          pass: [{text: "{actor} {lets|let} it go by twice, and the third time {actor: gets|get} {who} by the lapels.", veiled: "{actor} {times|time} it well, and {who} {is|are} in the lobby."}],
          fail: [{text: "{actor} {gets|get} {who} exactly halfway out.", veiled: "{actor.s} timing is a little out."}],
        }
      - {
          id: mat,
          label: "Ruck the doormat under it",
          skill: dexterity,
          thing: Doormat,
          price: "The shock will go up through the wall.",
          pass: [{text: "{actor} {folds|fold} it with one foot. The door stops dead, and the whole front of the building hums.", veiled: "{actor} {stops|stop} the door dead with the mat."}],
          fail: [{text: "The door bangs over the mat and carries it round.", veiled: "{actor.s} mat does not stop it."}],
        }
      - {
          id: brace,
          label: "Set your back against the glass",
          for: self,
          skill: strength,
          pass: [{text: "{who} {slides|slide} a full turn on locked legs before something strips in the ceiling.", veiled: "{who} {slows|slow} the door until its motor gives up."}],
          fail: [{text: "{who.s} heels squeal on the marble, and bring {who.them} round to the edge.", veiled: "{who} cannot slow it."}],
        }
    injury: broken fingers
    score: dexterity
    wound: "The brass edge closes on {who.s} fingers, and opens, and goes on."
    death: "The brass edge meets the frame with {who} between them. The door backs off an inch, having noticed something at last."
  - id: g-insurer-2
    at: beat
    of: g-insurer
    beat: 2
    thing: Brass eagle
    glimpse: "a gold bird tired of hovering"
    text:
      - { when: way == "mat", text: "A crack has run from the door up the marble, and across the ceiling." }
      - "Shaken, the brass eagle drops one wing. {who} {is|are} at the desk below, asking for help, and the clerk is explaining that she can only speak to the next of kin."
    choices:
      - {
          id: over,
          label: "Bundle {who} over the desk",
          for: helper,
          skill: strength,
          pass: "{actor} {tips|tip} {who} in among the clerk’s feet. The beak goes through the visitors’ book.",
          fail: "{actor} {lifts|lift}, and {finds|find} that there is a glass screen.",
        }
      - {
          id: rope,
          label: "Whip the rope round its wing",
          skill: dexterity,
          thing: Rope stand,
          price: "It will swing towards the lift.",
          pass: "{actor} {hooks|hook} it as it tears loose, and it swoops away across the lobby.",
          fail: "The hook holds just long enough to set it swinging.",
        }
      - {
          id: run,
          label: "Run from the shadow",
          for: self,
          skill: speed,
          pass: "{who} {sees|see} wings spread on the desk, and {goes|go} without looking up.",
          fail: "{who} {runs|run} back the way that {who.they} came, into the rope.",
        }
    injury: broken nose
    score: smell
    wound: "The tip of a wing lays {who.s} nose flat."
    death: "It comes down on {who} with its talons out. The clerk looks at her screen, where nothing needs to be changed."
    swapped: "It comes down on {who} with its talons out. The clerk brings up another name on her screen, and nothing needs to be changed."
  - id: g-insurer-3
    at: beat
    of: g-insurer
    holds: fast
    beat: 3
    text:
      - {
          when: way == "rope",
          text: "The eagle has ended up against the lift, with the emergency button crushed behind it.",
        }
      - "{who} {steps|step} back over broken marble, {trips|trip}, and {lands|land} half inside a rising compartment. It carries {who.them} gently up, legs hanging out, towards the top of the doorway."
    choices:
      - {
          id: legs,
          label: "Jump for {who.s} legs and hang on",
          for: helper,
          skill: strength,
          price: "You will both land on the marble.",
          pass: "{who} {comes|come} out on top of {actor}, and both heads ring on the floor.",
          fail: "{actor} {hits|hit} the marble holding a shoe.",
        }
      - {
          id: flap,
          label: "Trip the safety flap with an umbrella",
          skill: dexterity,
          thing: Umbrella,
          pass: "{actor} {catches|catch} the hinge with the very tip. For the first time since the war, the lift stops.",
          fail: "{actor} {hits|hit} it twice. It has been painted shut.",
        }
      - {
          id: in,
          label: "Scramble all the way in",
          for: self,
          skill: speed,
          pass: "{who} {tucks|tuck} in both knees, {rides|ride} over the top in the dark, and {comes|come} down on the other side.",
          fail: "The floor has been polished by a century of clerks. There is nothing to pull on.",
        }
    harm: [gore]
    injury: crushed thigh
    score: speed
    wound: "The chain jumps a tooth and stalls, with {who.s} thigh in the gap."
    death: "The lift hardly slows for {who}. The date of death on the letter, somebody notices later, is today’s."

  - id: g-exchange
    at: attempt
    stage: realisation
    place: The telephone exchange
    called: the exchange
    picture: workshop night storm
    kind: current
    concept: "The caller withheld their number."
    text: "{who.s} telephone rings every night at the same minute, and there is nobody on it. An engineer has traced the line to a rack that was cut off years ago, and thinks that {they} should see. He goes for his torch. A ladder hangs on its rail above glass batteries as big as baths."
    harmless: [Broom, Rubber mat, Cable drum]
    glimpses: ["a thin man with a bristling chin", "a black ribbed tongue", "two wheels with no cart"]
  - id: g-exchange-1
    at: beat
    of: g-exchange
    beat: 1
    thing: Rolling ladder
    glimpse: "a staircase out for a walk"
    sense: hearing
    start: "In the dead rack, one relay clicks. It is dialling."
    text: "Thunder shakes the brake off the ladder. It comes down the long aisle on its rail, all iron, gathering speed. There is no room to let it by, and {who} {is|are} at the closed end, reading the labels."
    choices:
      - {
          id: chase,
          label: "Run it down from behind",
          for: helper,
          skill: speed,
          pass: "{actor} {catches|catch} a rung and {drags|drag} both feet. It stops against {who.s} coat.",
          fail: "{actor} {touches|touch} it, and that is a push.",
        }
      - {
          id: drum,
          label: "Heave the cable drum into the aisle",
          skill: strength,
          thing: Cable drum,
          price: "The ladder will jump its rail.",
          pass: "{actor} {topples|topple} it in the way, and the ladder vaults off sideways.",
          fail: "The ladder hits the drum, leaves its rail, and comes on end over end.",
        }
      - {
          id: rungs,
          label: "Step on to it as it comes",
          for: self,
          skill: dexterity,
          pass: "{who} {meets|meet} it with a foot and a hand, and {is|are} four rungs up when it hits the wall.",
          fail: "{who.s} foot goes between the rungs.",
        }
    injury: broken ribs
    score: strength
    wound: "It leaves the marks of three rungs across {who}."
    death: "It pins {who} to the end of the rack, under a label with {who.their} own number on it."
  - id: g-exchange-2
    at: beat
    of: g-exchange
    beat: 2
    thing: Glass batteries
    glimpse: "a row of tanks with grey books in them"
    text:
      - { when: way == "drum", text: "The derailed ladder has come to rest across the battery shelf." }
      - "One of the glass cases has a star in it. The star grows. Behind it are thirty gallons of acid, level with {who.s} face, for {who.they} {has|have} sat down on the floor to get {who.their} breath."
    choices:
      - {
          id: drag,
          label: "Go in under it and drag {who} off",
          for: helper,
          skill: speed,
          odds: hard,
          risk: actor,
          pass: "{actor} {gets|get} {who} round the end of the rack. Behind {them} the floor begins to fizz.",
          fail: "{actor} {slings|sling} {who} clear, and {actor: slips|slip} on the first of the drips.",
        }
      - {
          id: mat,
          label: "Pull up the mat and wrap the case",
          skill: strength,
          thing: Rubber mat,
          price: "It leaves bare floor by the main switch.",
          pass: "{actor} {hugs|hug} the rubber to the glass, and it all goes straight down.",
          fail: "{actor} {gets|get} the mat up, and it flops over at the top.",
        }
      - {
          id: coat,
          label: "Get your coat over your head",
          for: self,
          skill: dexterity,
          pass: "{who} {takes|take} it on the back, and {is|are} out of the coat before the coat is gone.",
          fail: "The zip sticks at {who.s} chin.",
        }
    harm: [gore]
    injury: clouded eye
    score: vision
    wound: "Only a splash reaches {who}. It is enough, and one eye clouds over."
    death: "{who} {breathes|breathe} in to shout just as the glass gives."
  - id: g-exchange-3
    at: beat
    of: g-exchange
    holds: fast
    beat: 3
    text:
      - { when: way == "mat", text: "Where the mat used to be, the concrete is shining wet." }
      - "Acid has reached the copper bars under the main switch, and lightning is walking up the valley, pole by pole. On the wall a test telephone starts to ring. {who} {has|have} picked it up before thinking, and cannot open {who.their} hand."
    choices:
      - {
          id: broom,
          label: "Lever {who} off with the broom",
          for: helper,
          skill: strength,
          thing: Broom,
          price: "It will cost a finger or two.",
          pass: "{actor} {gets|get} the handle inside the grip and {leans|lean}. The fingers give, and the receiver drops.",
          fail: "A finger cracks, and then the broom does.",
        }
      - {
          id: cord,
          label: "Kick the cord out of the wall",
          skill: dexterity,
          pass: "{actor} {hooks|hook} it with a heel. A second later the socket turns white.",
          fail: "{actor} {kicks|kick}, and the curly cord only stretches.",
        }
      - {
          id: fall,
          label: "Throw yourself backwards",
          for: self,
          skill: speed,
          pass: "{who.s} legs still answer. The telephone comes off the wall, and the flash finds nobody there.",
          fail: "There is a sound on the line like someone about to speak, and {who} {listens|listen}.",
        }
    injury: dead ear
    score: hearing
    wound: "It goes in at {who.s} ear and out at the heel. That ear is left with a dialling tone."
    death: "Every bell in the building rings once. {who} {stays|stay} upright for a moment with the receiver held close."
    swapped: "Every bell in the building rings once. {who} {stays|stay} upright for a moment, holding the receiver out to nobody."

  - id: g-lecture
    at: attempt
    stage: realisation
    place: The university lecture room
    called: the lecture room
    picture: office dusk rain
    kind: impact
    concept: "It always comes back to where it started."
    text: "A professor of statistics has promised {who} that it is all coincidence. The professor fills two of the sliding blackboards, checks her figure, and says that she needs some air. That leaves {them} with the physics department’s things: a vacuum jar on its pump, and an iron ball hung from the roof, hooked back against the wall."
    harmless: [Window pole, Lectern, Lab coat]
    glimpses: ["a crook for very tall sheep", "a one-legged preacher", "a ghost with pens in its pocket"]
  - id: g-lecture-1
    at: beat
    of: g-lecture
    beat: 1
    thing: Blackboards
    glimpse: "one night sliding down over another"
    sense: vision
    start: "Chalk dust is sifting from the top board, in a thin straight line."
    text: "The upper blackboard is slate, and its cord is down to a thread. {who} {has|have} bent across the chalk tray to read the professor’s last line, which is written very small."
    choices:
      - {
          id: hood,
          label: "Jerk {who} back from the board",
          for: helper,
          skill: speed,
          pass: "{actor} {pulls|pull}. The slate comes down and turns the chalk to powder.",
          fail: "{actor} {is|are} in the third row, and the seats tip up at every step.",
        }
      - {
          id: pole,
          label: "Stand the window pole in the runner",
          skill: dexterity,
          thing: Window pole,
          price: "The pole will snap and fly.",
          pass: "{actor} {slots|slot} it in. The board loses all its speed in breaking it.",
          fail: "{actor} {gets|get} it in aslant, and it snaps like a pencil.",
        }
      - {
          id: catch,
          label: "Get your hands under the board",
          for: self,
          skill: strength,
          pass: "{who} {stops|stop} it at the shoulder, {ducks|duck}, and {lets|let} go.",
          fail: "{who.s} hands are chalky, and it goes through them.",
        }
    injury: flattened knuckles
    score: dexterity
    wound: "{who} {gets|get} {who.their} head out, and {leaves|leave} one hand among the chalk."
    death: "It lands across the back of {who.s} neck. The last line is a nought, a point, and noughts to the edge of the slate."
  - id: g-lecture-2
    at: beat
    of: g-lecture
    beat: 2
    thing: Vacuum jar
    glimpse: "a glass bell with nothing to say"
    text:
      - { when: way == "pole", text: "Half of the window pole has landed on the pump’s switch." }
      - { when: way != "pole", text: "A corner of slate has landed on the pump’s switch." }
      - "The pump is drawing the air out of a jar as big as a barrel, and the jar has a new chip in it. It ticks. {who} {is|are} wedged between it and the wall."
    choices:
      - {
          id: bench,
          label: "Drag the bench away from {who}",
          for: helper,
          skill: strength,
          price: "It will knock against the iron ball.",
          pass: "{actor} {hauls|haul} it three yards. The jar vanishes with a thud, and glass patters on the seats.",
          fail: "{actor} {pulls|pull}, and only the far end swings out.",
        }
      - {
          id: tap,
          label: "Ease the air tap open",
          skill: dexterity,
          pass: "{actor} {turns|turn} it by a hair. The jar takes one long breath, and stops ticking.",
          fail: "{actor} {opens|open} it all at once.",
        }
      - {
          id: coat,
          label: "Throw the lab coat over it and duck",
          for: self,
          skill: speed,
          thing: Lab coat,
          pass: "The coat is sucked into a knot, and drops beside {who}, full of glass.",
          fail: "The coat is on its peg by the loop, and the loop is well sewn.",
        }
    harm: [gore]
    injury: burst eardrum
    score: hearing
    wound: "The bang is inside {who.s} head, and half of the room goes silent."
    death: "The jar goes inwards, and then out. {who} {feels|feel} for something at {who.their} collar, and {sits|sit} down."
  - id: g-lecture-3
    at: beat
    of: g-lecture
    beat: 3
    text:
      - { when: way == "bench", text: "The end of the bench has nudged the ball off its hook." }
      - { when: way != "bench", text: "The throb of the pump has walked the ball off its hook." }
      - "It sails away over the empty seats. Every year a lecturer stands with her nose where it started, to show that it cannot come back any further. {who} {is|are} a yard nearer than that, and looking the other way."
    choices:
      - {
          id: tackle,
          label: "Take {who} off the edge of the stage",
          for: helper,
          skill: speed,
          price: "It is a hard drop for two.",
          pass: "{actor} and {who} land winded on the front row, and watch it pass over, and pass again.",
          fail: "{actor} {goes|go} off the edge alone, and {lands|land} hard.",
        }
      - {
          id: lectern,
          label: "Shove the lectern into its path",
          skill: strength,
          thing: Lectern,
          pass: "{actor} {gets|get} it there. The ball goes through the oak, and wanders off in a circle.",
          fail: "{actor} {pushes|push} it to where the ball went out. It comes back a little to one side.",
        }
      - {
          id: sway,
          label: "Turn, and sway out of its line",
          for: self,
          skill: dexterity,
          pass: "It goes by so slowly that {who} can read the maker’s name.",
          fail: "Coming straight on, it does not seem to be moving at all.",
        }
    injury: smashed shoulder
    score: strength
    wound: "It lifts {who} by the shoulder and sets {who.them} down by the wall."
    death: "It meets {who} at about the pace of a man running. The professor, in the doorway, rubs out one figure on her hand."

  - id: g-town-clock
    at: attempt
    only: present > 2
    stage: realisation
    place: The town hall clock
    called: the town hall
    picture: workshop day fog
    kind: impact
    concept: "One stroke for each of the dead."
    text: "At noon the town hall bell is to be struck once for each person lost, and the mayor has told {who} that {they} might like to see it done. The keeper shows {them} the wheels, the stone weight and the hammer. He has set the count himself. He goes down to watch the crowd."
    harmless: [Oil can, Winding handle, Flag]
    glimpses: ["a tin bird with a long beak", "an iron elbow", "a country folded small"]
  - id: g-town-clock-1
    at: beat
    of: g-town-clock
    holds: fast
    beat: 1
    thing: Clock wheels
    glimpse: "brass suns biting each other"
    sense: hearing
    start: "The clock has dropped a tick, and then another."
    text: "A tooth drops out of the works, and the wheels begin to hurry. They have the end of the black sash that the mayor hung on {who}. It is good thick silk, and it is going in at an inch a second."
    choices:
      - {
          id: tear,
          label: "Tear the sash off {who}",
          for: helper,
          skill: strength,
          pass: "{actor} {rips|rip} it at the seam, and the clock draws it in and pleats it.",
          fail: "{actor} {pulls|pull}, and it only rides up to the throat.",
        }
      - {
          id: can,
          label: "Drop the oil can into the wheels",
          skill: dexterity,
          thing: Oil can,
          price: "Oil will go all over the boards.",
          pass: "{actor} {finds|find} the place where two wheels meet. They burst the can, and choke on it.",
          fail: "They flatten the can, and run the more sweetly for it.",
        }
      - {
          id: duck,
          label: "Duck out of the loop",
          for: self,
          skill: speed,
          pass: "{who} {drops|drop} to both knees with arms up, and it goes off overhead.",
          fail: "The mayor pinned it on as well.",
        }
    injury: bruised windpipe
    score: strength
    wound: "The silk parts at last. {who} cannot speak above a whisper, or get a whole breath."
    death: "The wheels bring {who} in close and hold {who.them} there. Outside, the minute hand shivers and goes on."
    swapped: "The sash has gone round {who.s} arm. The wheels bring {who.them} in close, and outside the minute hand shivers and goes on."
  - id: g-town-clock-2
    at: beat
    of: g-town-clock
    beat: 2
    thing: Stone weight
    glimpse: "a tombstone on a string"
    tags: [heights]
    text:
      - { when: way == "can", text: "Oil has spread to all four walls, and every step slides." }
      - "Something has shaken the catch off the great drum. It starts to unwind, and the weight comes down out of the rafters. {who} {is|are} on a patch of boards that are newer than the rest."
    veiled: "The clock’s stone weight has broken loose, and {who} {is|are} in its path."
    choices:
      - {
          id: handle,
          label: "Catch the winding handle",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          thing: Winding handle,
          pass: [{text: "It lifts {actor} off the floor, once, and stops.", veiled: "{actor} {catches|catch} the handle, and the weight stops."}],
          fail: [{text: "It flings {actor} across the room into {who}, and leaves the wrong one on the new boards.", veiled: "The handle throws {actor} into the place where {who} stood."}],
        }
      - {
          id: pawl,
          label: "Flick the catch back on",
          skill: dexterity,
          price: "The jerk will set off the strike early.",
          pass: [{text: "{actor} {times|time} it between two teeth. The whole tower grunts.", veiled: "{actor} {gets|get} the catch back on."}],
          fail: [{text: "The catch bites, jerks every lever in the room, and shears.", veiled: "The catch breaks off."}],
        }
      - {
          id: stair,
          label: "Jump for the ladder",
          for: self,
          skill: speed,
          pass: [{text: "{who} {hangs|hang} from a rung, and {sees|see} why those boards were new.", veiled: "{who} {reaches|reach} the ladder in time."}],
          fail: [{text: "{who.s} back foot goes from under {who.them}.", veiled: "{who} {slips|slip} on the way to the ladder."}],
        }
    injury: broken heel
    score: speed
    wound: "It catches {who.s} heel on its way through the floor."
    death: "It takes {who} through the new boards. In the square they think that it has begun, and take off their hats."
  - id: g-town-clock-3
    at: beat
    of: g-town-clock
    beat: 3
    text:
      - { when: way == "pawl", text: "It is two minutes short of noon, but the strike has been tripped." }
      - "The bell tolls for the dead, and the only way out is along the beam beside it. {who} {counts|count} the strokes, {waits|wait} for the last, and {starts|start} across. The hammer draws back for one more."
    choices:
      - {
          id: wire,
          label: "Hang on the hammer’s wire",
          for: helper,
          skill: strength,
          price: "The wire will cut to the bone.",
          tags: [gore],
          pass: [{text: "{actor} {keeps|keep} it cocked until {who} {is|are} over. The wire has to be lifted out of {actor.s} fingers.", veiled: "{actor} {holds|hold} the hammer back until {who} {is|are} past."}],
          fail: [{text: "The wire slides through {actor.s} fingers.", veiled: "{actor} cannot keep hold of the wire."}],
        }
      - {
          id: flag,
          label: "Foul the hammer with the flag",
          skill: dexterity,
          thing: Flag,
          pass: "{actor} {casts|cast} it over the pivot. The hammer winds itself up in it, and stops short.",
          fail: "{actor} {throws|throw}, and the draught through the slats takes it.",
        }
      - {
          id: on,
          label: "Keep going, faster",
          for: self,
          skill: speed,
          pass: "It falls behind {who}. Below, people look at their programmes and count again.",
          fail: "{who} {stops|stop}, because the count was right.",
        }
    injury: burst eardrum
    score: hearing
    wound: "It strikes the bell with {who.s} head an inch from the bronze."
    death: "The hammer finds {who} in front of the bell. The last stroke is duller than the others, and the crowd takes it for a mark of respect."

  - id: g-bank
    at: attempt
    stage: realisation
    place: The bank’s strongroom
    called: the bank
    picture: office day rain
    kind: water
    tags: [drowning, confinement]
    concept: "Nothing can get in."
    text: "{they} have each written a letter, to be opened if, and {who} {has|have} rented a box to keep them in. The strongroom is two floors below the street. A trolley of bagged coin waits on the ramp, by the steel gate. Behind the wall, the clerk says, you can sometimes hear the old brook."
    veiled: "{they} have each written a letter in case of the worst, and {who} {has|have} rented a box at the bank to keep them in."
    harmless: [Deposit box, Step ladder, Key ring]
    glimpses: ["a long drawer with no chest", "a letter A that folds", "a hoop of small teeth"]
  - id: g-bank-1
    at: beat
    of: g-bank
    beat: 1
    thing: Coin trolley
    glimpse: "a cartload of kings’ heads"
    sense: smell
    start: "There is a smell of ditches, in a room that has never been damp."
    text: "The ramp is sweating. With its brake still on, the trolley starts to slide, bringing half a ton of small change down towards {who}. {who.they} {is|are} licking an envelope."
    choices:
      - {
          id: aside,
          label: "Pull {who} behind the pillar",
          for: helper,
          skill: speed,
          pass: "{actor} {gets|get} {who} round it. The trolley hits the wall, and the envelope drifts down after.",
          fail: "{actor} {starts|start} down the wet ramp, and cannot stop either.",
        }
      - {
          id: tip,
          label: "Heave it over on its side",
          skill: strength,
          price: "There will be coins all over the floor.",
          pass: "{actor} {gets|get} under one corner. It goes over, and arrives as a wave of pennies.",
          fail: "{actor} {pulls|pull} off one bag, which bursts.",
        }
      - {
          id: climb,
          label: "Climb the wall of boxes",
          for: self,
          skill: dexterity,
          pass: "{who} {goes|go} up by the little handles, and it strikes beneath {who.their} shoes.",
          fail: "The first handle that {who} {tries|try} belongs to a box that is not locked.",
        }
    injury: broken hip
    score: speed
    wound: "Its corner catches {who} on the hip and spins {who.them} away."
    death: "It carries {who} to the wall. The letter is picked up afterwards, and delivered."
    swapped: "It carries {who} to the wall. Pennies go on rolling for a long time."
  - id: g-bank-2
    at: beat
    of: g-bank
    beat: 2
    thing: Steel gate
    glimpse: "a harp falling on its edge"
    text:
      - { when: way == "tip", text: "Coins roll under every foot." }
      - "The bank has felt the blow, and believes that it is being robbed. A bell starts. {who} {makes|make} for the ramp and {falls|fall} full length in the doorway, looking up at the points of the gate."
    choices:
      - {
          id: ankles,
          label: "Haul {who} back by the ankles",
          for: helper,
          skill: strength,
          pass: "{actor} {leans|lean} back, and the points go into their sockets just beyond {who.s} hair.",
          fail: "{actor} {heaves|heave}, and {who.s} belt snags in a socket.",
        }
      - {
          id: box,
          label: "Stand the deposit box under it",
          skill: dexterity,
          thing: Deposit box,
          price: "The letters are inside.",
          pass: "{actor} {sets|set} it on end. A point goes through the lid and all the letters, and stops.",
          fail: "The gate spits the box across the room, and it springs open.",
        }
      - {
          id: roll,
          label: "Roll clear",
          for: self,
          skill: speed,
          pass: "{who} {rolls|roll}, and {leaves|leave} a strip of coat nailed to the floor.",
          fail: "{who} {starts|start} one way, and then {thinks|think} of the other.",
        }
    harm: [gore]
    injury: pinned hand
    score: dexterity
    wound: "One point goes home through {who.s} hand."
    death: "It was made to close whatever might be in the way, and it closes on {who}."
  - id: g-bank-3
    tags: [drowning, confinement]
    at: beat
    holds: fast
    of: g-bank
    beat: 3
    text:
      - { when: way == "box", text: "The letters have spilled out of their ruined box, on to a floor that is suddenly wet." }
      - "A crack has opened in the wall, and lets in the brook. The clerk winds the gate up to get people out, and it drops again in front of {who}. The water is black and very cold, and it climbs the numbered boxes a row at a time."
    veiled: "The wall gives way, and {who} {is|are} on the wrong side of the gate, with little time."
    choices:
      - {
          id: lift,
          label: "Go under and lift the gate",
          for: helper,
          skill: strength,
          price: "You will swallow a good deal of the brook.",
          pass: [{text: "{actor} {raises|raise} it a foot. {who} {comes|come} through, and {they} lie retching on the ramp.", veiled: "{actor} {shifts|shift} the gate, and {who} {gets|get} through to the ramp."}],
          fail: [{text: "{actor} {comes|come} up choking, and {goes|go} down, and {comes|come} up again.", veiled: "{actor} {tries|try} the gate twice, and it does not move."}],
        }
      - {
          id: keys,
          label: "Find the right key on the clerk’s ring",
          skill: dexterity,
          thing: Key ring,
          pass: [{text: "{actor} {works|work} by touch, at arm’s length under the water. It is the seventh.", veiled: "The seventh key that {actor} {tries|try} is the right one."}],
          fail: [{text: "{actor.s} fingers are too cold to feel the ring slip off them.", veiled: "{actor} {loses|lose} hold of the keys."}],
        }
      - {
          id: steps,
          label: "Get up the ladder to the air shaft",
          for: self,
          skill: speed,
          thing: Step ladder,
          pass: [{text: "{who} {keeps|keep} {who.their} face in a square of air until the pumps come.", veiled: "{who} {gets|get} up the ladder, and {is|are} safe there until help comes."}],
          fail: [{text: "The ladder is wooden, and has floated away from the shaft.", veiled: "The ladder is not where {who} {needs|need} it."}],
        }
    injury: fouled lungs
    score: strength
    wound: "They cut the gate in time to pump {who} out on the ramp."
    death: "{who} {holds|hold} the bars, and somebody holds {who.their} hands, for a good while after there is any need."
