scenes:
  - id: i-casualty
    at: attempt
    stage: climax
    place: The casualty department
    called: the casualty department
    picture: hospital night storm
    kind: crushing
    tags: [illness]
    concept: They have come to where they can be brought back. Use the things that do it.
    text:
      - "“If it has to happen,” {who} said, “let it happen ten feet from a doctor.” So {they} sit in Casualty with nothing wrong that it can treat, among the oxygen cylinders, by a trolley, a drip stand and a pile of blankets. At three every pager goes off, and all the staff run to another building."
    veiled: "{who} {wants|want} help close by when it comes, so {they} sit up in a waiting room, until at three all the staff are called away."
    harmless: [Trolley, Drip stand, Blankets]
    glimpses: [a narrow bed that wanders, a thin man holding up a tear, a stack of sleep full of holes]
  - id: i-casualty-1
    at: beat
    of: i-casualty
    beat: 1
    thing: Oxygen cylinders
    glimpse: black bottles with white shoulders
    sense: hearing
    start: Something in the corridor is breathing out, and has not breathed in.
    text:
      - "The tallest cylinder leans out of its rack and breaks its neck on the floor. It lies spinning, faster and faster, frost growing down its side. Then it stops, pointing along the corridor to where {who} {has|have} gone to look for a nurse."
    choices:
      - id: door
        label: "Pull {who} into a side room"
        skill: speed
        for: helper
        pass: "{actor} and {who} fall in among the mops. It goes past the doorway too quickly to be seen."
        fail: "The side room has a keypad. {actor} {tries|try} four numbers."
      - id: trolley
        label: "Ram the trolley across its path"
        skill: strength
        thing: Trolley
        price: "It will glance up into the ceiling."
        pass: "{actor} {sends|send} it over broadside. The cylinder climbs the folding legs like a ramp."
        fail: "The trolley has one bad wheel, and turns in to the wall."
      - id: rail
        label: "Get up on the handrail"
        skill: dexterity
        for: self
        pass: "{who} {hangs|hang} there with both knees drawn up, and the cold goes by underneath."
        fail: "The rail has just been wiped down, and is still wet."
    injury: broken shin
    score: speed
    wound: "It clips one leg from under {who}. {who.they} {lies|lie} beneath a sign that says how long the wait is."
    death: "It carries {who} through two sets of swing doors, which go on opening and shutting for some time."
  - id: i-casualty-2
    at: beat
    of: i-casualty
    beat: 2
    thing: Resuscitation cart
    glimpse: two flat hands rubbing together
    tags: [illness]
    text:
      - {
          when: 'way == "trolley" and not failed',
          text: "The cylinder rips along the ceiling, and a bag of saline the size of a pillow drops from the store above, and then forty more.",
        }
      - {
          when: 'way != "trolley" or failed',
          text: "The cylinder ends in the store cupboard, and saline comes out under the door in a sheet.",
        }
      - "The red resuscitation cart rolls into the wet and tips its paddles on the floor. A rising whine begins. {who} {is|are} in to the laces. “Stand clear,” says the machine, in a calm woman’s voice."
    veiled: "The floor is wet, a live machine has tipped into it, and {who} {is|are} standing there too."
    choices:
      - id: lift
        label: "Wade in and lift {who} on to the desk"
        skill: strength
        for: helper
        odds: hard
        risk: actor
        pass: [{text: "{actor} {gets|get} two pairs of feet off the floor. All the water flinches.", veiled: "{actor} {gets|get} {who} on to the desk, and nobody is hurt."}]
        fail: [{text: "{who} {is|are} on the desk. {actor} {has|have} one knee up when the whine stops.", veiled: "{who} {is|are} safe, but {actor} {is|are} not up yet."}]
      - id: hook
        label: "Hook the paddles out with the drip stand"
        skill: dexterity
        thing: Drip stand
        price: "It will fuse the lights."
        pass: [{text: "{actor} {holds|hold} it by the rubber wheel, and {swings|swing} them dripping against a socket.", veiled: "{actor} {hooks|hook} it out of the wet."}]
        fail: [{text: "One paddle comes up. The other slides off the hook.", veiled: "{actor} {gets|get} only half of it out."}]
      - id: chairs
        label: "Run for the row of chairs"
        skill: speed
        for: self
        pass: [{text: "{who} {crouches|crouch} on the plastic. “No pulse found,” says the machine, and sounds ready to wait.", veiled: "{who} {reaches|reach} the chairs in time."}]
        fail: [{text: "{who} {runs|run}, and the wet runs ahead.", veiled: "The wet is quicker than {who}."}]
    injury: numb hand
    score: dexterity
    wound: "{who.s} heart stops, and thinks, and goes on. The feeling does not come back to one hand."
    death: "{who} {drops|drop}. The machine advises compressions, and counts the time for them, and goes on counting long after there is any need."
  - id: i-casualty-3
    at: beat
    of: i-casualty
    holds: fast
    beat: 3
    tags: [confinement]
    text:
      - {
          when: 'way == "hook" and not failed',
          text: "Every light on the floor goes out, and the emergency lamps come up green.",
        }
      - {
          when: 'way != "hook" or failed',
          text: "The lights sink to green, and the building changes over to its generator.",
        }
      - "The bed lift opens with a chime. It is the one way out that is dry, and {who} {is|are} halfway in when the doors close on {who.their} coat and hold. It begins to creep down. The only button lit is the one for the mortuary."
      - {
          when: "gamble > 0 and not honest",
          text: "From the bottom of the shaft comes the sound of a man whistling, and getting a table ready.",
        }
    veiled: "The lift has caught {who.s} coat, and it has begun to move."
    choices:
      - id: doors
        label: "Force the doors and drag {who} out"
        skill: strength
        for: helper
        pass: [{text: "{actor} {gains|gain} nine inches, and {who} {comes|come} through them. The lift goes down empty, and someone below is heard to sigh.", veiled: "{actor} {gets|get} {who} clear, and the lift goes on empty."}]
        fail: [{text: "{actor} {gets|get} eight fingers into the gap. The doors were made to close on a bed.", veiled: "The doors are too strong for {actor}."}]
      - id: wad
        label: "Stuff the gap with blankets"
        skill: speed
        thing: Blankets
        price: "Nobody will be let out until morning."
        pass:
          [
            {
              when: actor != who,
              text: "{actor} {feeds|feed} them in until the motor stalls. The firemen come at seven, and find {who} still wedged there, and warm.",
              veiled: "{actor} {stalls|stall} the motor, and help comes in the morning.",
            },
            {
              when: actor == who,
              text: "{actor} {feeds|feed} them in until the motor stalls. The firemen come at seven, and find {who.them} still wedged there, and warm.",
              veiled: "{actor} {stalls|stall} the motor, and help comes in the morning.",
            },
          ]
        fail: [{text: "The lift takes them one at a time, as fast as they are offered.", veiled: "{actor.s} blankets do not stop it."}]
      - id: coat
        label: "Get out of the coat"
        skill: dexterity
        for: self
        pass: [{text: "{who} {undoes|undo} five buttons, and {watches|watch} the sleeves go down, waving.", veiled: "{who} {leaves|leave} the coat to it."}]
        fail: [{text: "{who} {undoes|undo} four buttons. There are five.", veiled: "{who} {is|are} one button short."}]
    harm: [gore]
    injury: crushed ribs
    score: strength
    wound: "The top of the doorway folds {who} double before the brake bites."
    death: "The top of the doorway comes down, in no hurry. When the doctors get back they are, as promised, ten feet from {who}."

  - id: i-bare-house
    at: attempt
    stage: climax
    place: The emptied house
    called: the empty house
    setting: private
    picture: home night storm
    kind: falling
    concept: They have taken out everything that could hurt them. That leaves the house.
    text:
      - "It has taken all day. The knives, the glass and the furniture are on the lawn, and the gas and the mains are off. {who} {locks|lock} the door on a borrowed house with nothing in it but a mattress, a roll of carpet and a torch. {they} sit under the chimney breast, by the sash window. With the weight gone, the house begins to move."
    harmless: [Mattress, Roll of carpet, Torch]
    glimpses: [a striped raft with no sea, a garden rolled up for the night, a small moon getting yellower]
  - id: i-bare-house-1
    at: beat
    of: i-bare-house
    beat: 1
    thing: Chimney breast
    glimpse: a black throat clearing
    sense: smell
    start: There is a smell of soot, from a grate that has been cold for thirty years.
    text:
      - "The bookcase, it turns out, had been holding up the wall. A crack climbs the chimney breast, opening the wallpaper on older wallpaper, and the whole stack of brick begins to kneel. {who} {is|are} slumped against it, worn out by the day."
    choices:
      - id: ankles
        label: "Drag {who} away by the ankles"
        skill: speed
        for: helper
        pass: "{who} {arrives|arrive} in the middle of the floor, with {actor} still pulling, and {who: sees|see} the place fill up with bricks."
        fail: "{actor} {goes|go} over backwards, holding a shoe."
      - id: mattress
        label: "Stand the mattress against the wall"
        skill: strength
        thing: Mattress
        price: "The bricks will spill towards the door."
        pass: "{actor} {gets|get} a shoulder behind it. It bellies, and pours the whole load off to one side."
        fail: "It folds in the middle, as it did on the stairs."
      - id: wake
        label: "Roll away from the wall"
        skill: speed
        for: self
        pass: "{who} {goes|go} over and over, and {finishes|finish} under the far wall."
        fail: "{who} {is|are} so tired that for one second it seems easier to stay."
    harm: [confinement]
    injury: broken shoulder
    score: strength
    wound: "The mantelpiece comes down on {who.s} shoulder, and keeps off the rest."
    death: "When the soot has settled there is a slope of bricks, with {who.s} hand lying open at the foot of it, as if in sleep."
    swapped: "When the soot has settled there is a slope of bricks, with {who.s} hand at the foot of it, still held out."
  - id: i-bare-house-2
    at: beat
    of: i-bare-house
    beat: 2
    thing: Sash window
    glimpse: a square eyelid on two strings
    tags: [confinement]
    text:
      - { when: 'way == "mattress" and not failed', text: "The bricks have run across the door, chest high." }
      - {
          when: 'way != "mattress" or failed',
          text: "The doorframe has gone out of square, and the door will never open again.",
        }
      - "That leaves the window, from which {they} took the glass this afternoon. {who} {has|have} thrown up the oak sash and put {who.their} head out to shout for help. Inside the wall, an iron weight drops off its cord. The other cord is a hundred years old."
    veiled: "{who} {has|have} leaned out to call for help, and the window’s last cord is going."
    choices:
      - id: hold
        label: "Get both hands under the sash"
        skill: strength
        for: helper
        pass: [{text: "The whole wall is bearing on it, and {actor} {holds|hold} it for the one second that {who} {needs|need}.", veiled: "{actor} {holds|hold} the sash for the one second needed."}]
        fail: [{text: "{actor} {takes|take} the weight of a window, and then the weight of the wall above it.", veiled: "The sash is too heavy for {actor}."}]
      - id: torch
        label: "Stand the torch in the frame"
        skill: dexterity
        thing: Torch
        price: "It is the only light."
        pass:
          [
            {
              when: actor != who,
              text: "{actor} {sets|set} it upright. The sash drives it down to half its length, and stops on {who.s} collar.",
              veiled: "{actor.s} torch stops the sash, and is ruined.",
            },
            {
              when: actor == who,
              text: "{actor} {sets|set} it upright. The sash drives it down to half its length, and stops on {who.their} collar.",
              veiled: "{actor.s} torch stops the sash, and is ruined.",
            },
          ]
        fail: [{text: "It is round, and the sill slopes.", veiled: "{actor.s} torch rolls off the sill."}]
      - id: back
        label: "Pull your head in"
        skill: speed
        for: self
        pass: [{text: "{who} {sits|sit} down hard. The sash splits the sill from end to end.", veiled: "{who} {pulls|pull} back in time."}]
        fail: [{text: "{who.s} hood has caught on the catch.", veiled: "{who.s} hood catches."}]
    harm: [gore]
    injury: crushed fingers
    score: dexterity
    wound: "{who} {gets|get} everything back inside but one hand."
    death: "It shuts. Across the road a neighbour looks out, sees {who} apparently admiring the night, and draws her curtain."
    swapped: "It shuts on {who}. Across the road a neighbour looks out, sees somebody apparently admiring the night, and draws her curtain."
  - id: i-bare-house-3
    at: beat
    of: i-bare-house
    beat: 3
    tags: [heights]
    text:
      - { when: 'way == "torch" and not failed', text: "It is perfectly dark now." }
      - {
          when: 'way != "torch" or failed',
          text: "The torch rolls away across a floor that was level at teatime, and goes out.",
        }
      - "The joists are drawing out of the wall, one by one, like teeth. Cold comes up between the boards, and a dropped nail takes a long time to land: the house was built over a shaft. Only the bay is holding. {who} {is|are} on the far side of the room."
      - {
          when: "gamble > 0 and honest",
          text: "The boards are letting go in the wrong order, as if it were not sure where anyone is.",
        }
    veiled: "The floor is going, and {who} {is|are} across the room from the only sound part."
    choices:
      - id: reach
        label: "Lie out on the boards and reach"
        skill: strength
        for: helper
        pass: [{text: "{actor} {has|have} {who} by the wrist when the room goes. At dawn the bay is still standing, with no house behind it.", veiled: "{actor} {brings|bring} {who} into the bay, which is still standing at dawn."}]
        fail: [{text: "{their} fingertips meet, and {actor} {feels|feel} each one leave.", veiled: "{actor} cannot quite reach {who}."}]
      - id: carpet
        label: "Bowl the carpet out as a bridge"
        skill: dexterity
        thing: Roll of carpet
        price: "It will bear one crossing, and then go."
        pass:
          [
            {
              when: actor != who,
              text: "{actor} {sends|send} it unrolling. {who} {crawls|crawl} over the roses, and the carpet slides away behind and is not heard to land.",
              veiled: "{actor.s} carpet makes a way across, for just long enough.",
            },
            {
              when: actor == who,
              text: "{actor} {sends|send} it unrolling. {who.they} {crawls|crawl} over the roses, and the carpet slides away behind and is not heard to land.",
              veiled: "{actor.s} carpet makes a way across, for just long enough.",
            },
          ]
        fail: [{text: "It unrolls beautifully, and is a yard short.", veiled: "{actor.s} carpet is a yard short."}]
      - id: skirting
        label: "Run round by the skirting board"
        skill: speed
        for: self
        pass: [{text: "{who} {takes|take} each board as it is leaving, and {arrives|arrive} in the bay on both knees.", veiled: "{who} {gets|get} round to the bay in time."}]
        fail: [{text: "{who} {goes|go} the way that was clear of furniture, and {steps|step} round a sofa that is on the lawn.", veiled: "{who} {takes|take} one step too many."}]
    injury: broken hip
    score: speed
    wound: "{who} {lands|land} across an old pit prop, twelve feet down, and {stays|stay} very still until the ladders come."
    death: "The floor tilts like a tray, and {who} {goes|go} without a word. In the morning all the knives are lying on the grass, where they can do no harm."

  - id: i-last-train
    at: attempt
    sets: [in_winter]
    only: not in_summer
    stage: climax
    place: The last train out
    called: the station
    picture: station night snow
    kind: impact
    tags: [vehicles]
    concept: They think that it lives in this town. Let them get as far as the platform.
    text:
      - "Perhaps it only knows this town. {who} {has|have} bought singles to the end of the line, and {they} wait in the snow with one bag each, between a luggage barrow, a bin of grit and the emergency telephone. The glass canopy creaks. The signal gantry hums. The board says that the train is on time, and then it says nothing at all."
    veiled: "Perhaps it only knows this town, so {who} {has|have} bought tickets out, and {they} wait in the snow with a bag each."
    harmless: [Luggage barrow, Grit bin, Telephone]
    glimpses: [a cart for what is left behind, a yellow chest of brown sugar, a grey ear in a box]
  - id: i-last-train-1
    at: beat
    of: i-last-train
    beat: 1
    thing: Glass canopy
    glimpse: a white quilt on a glass bed
    sense: hearing
    start: Overhead the putty is ticking, pane by pane, from the far end.
    harm: [gore]
    text:
      - "A foot of snow has settled on the canopy. The end pane slides out and stands upright in the platform, and then the next, and the next, at a walking pace. {who} {is|are} under the last one, leaving a message for someone to say where the spare key is."
    choices:
      - id: tackle
        label: "Outrun the glass to {who}"
        skill: speed
        for: helper
        pass: "{actor} {stays|stay} one pane ahead the whole way, and {takes|take} {who} out into the open snow."
        fail: "{actor} {is|are} gaining until it starts to drop them two at a time."
      - id: barrow
        label: "Tip the barrow up as a roof"
        skill: strength
        thing: Luggage barrow
        price: "It will roll away down the platform."
        pass: "{actor} {heaves|heave} it up on end. The pane bursts on the planks."
        fail: "Its wheels are frozen to the ground."
      - id: pillar
        label: "Flatten yourself against a pillar"
        skill: dexterity
        for: self
        pass: "The glass lands along {who.s} toecaps, and shows {who.them} a face with its eyes shut."
        fail: "{who} {reaches|reach} the pillar, and the pane comes down slantwise."
    injury: cut tendon
    score: dexterity
    wound: "One corner of it opens {who.s} wrist."
    death: "{who} {stops|stop} in the middle of a word. The message runs on for three more minutes, and it is all snow falling."
    swapped: "The last pane finds {who}. A telephone lies in the snow, still leaving its message, and it is all snow falling."
  - id: i-last-train-2
    at: beat
    of: i-last-train
    beat: 2
    thing: Signal gantry
    glimpse: an iron bough with one red berry
    text:
      - {
          when: 'way == "barrow" and not failed',
          text: "The barrow drops back on its wheels, runs down the ramp and strikes the leg of the gantry.",
        }
      - {
          when: 'way != "barrow" or failed',
          text: "The last of the snow comes off in one slab, and takes the stay from the gantry.",
        }
      - "The gantry bows across the tracks, and brings the overhead wire with it. The broken end lands on the platform and comes along it in hops, melting a black footprint each time. {who} {is|are} backed against the fence."
    choices:
      - id: over
        label: "Throw {who} over the fence"
        skill: strength
        for: helper
        odds: hard
        risk: actor
        pass: "{who} {goes|go} over into the brambles, and {actor} {follows|follow} with both heels smoking."
        fail: "{who} {is|are} over. There is nobody to do the same for {actor}."
      - id: grit
        label: "Turn the grit bin over on it"
        skill: strength
        thing: Grit bin
        price: "The short will set every signal to green."
        pass: "{actor} {buries|bury} it under four hundredweight. The heap glows, and turns to glass."
        fail: "The lid comes open, and there is nothing in it but crisp packets."
      - id: hop
        label: "Count its hops, and go under one"
        skill: dexterity
        for: self
        pass: "{who} {goes|go} on the third, with every hair standing."
        fail: "It has kept perfect time until now."
    injury: dazzled eye
    score: vision
    wound: "It strikes the fence beside {who.s} face. The white does not fade."
    death: "It touches {who} once on the chest, lightly, like someone picking a team. The snow melts for six feet round."
  - id: i-last-train-3
    at: beat
    of: i-last-train
    holds: fast
    beat: 3
    tags: [vehicles]
    text:
      - { when: 'way == "grit" and not failed', text: "All down the valley the signals turn green." }
      - { when: 'way != "grit" or failed', text: "The platform edge, cracked by the heat, lets go." }
      - "In the scramble {who} {has|have} gone down between the rails, and the points have closed on one heel. The rails begin to sing. It is not the train that {they} have tickets for. It is a diesel with a snowplough, and it is not due to stop anywhere."
      - {
          when: "gamble > 0 and honest",
          text: "Its lamp swings from side to side, like someone who has come into a room and forgotten why.",
        }
    veiled: "{who} {has|have} one heel caught, in the worst of places, and something is coming."
    choices:
      - id: haul
        label: "Jump down and haul {who} clear"
        skill: strength
        for: helper
        pass: [{text: "{actor} and {who} lie under the lip of the platform while it buries {them} in snow. It is some time before {they} want digging out.", veiled: "{actor} {gets|get} {who} clear, and it passes."}]
        fail: [{text: "{actor} {pulls|pull} until something tears, and it is only the sleeve.", veiled: "{actor} {pulls|pull}, and only a sleeve gives."}]
      - id: phone
        label: "Get the signalman to throw the points"
        skill: speed
        thing: Telephone
        price: "It will wreck the line. Nobody leaves town."
        pass: [{text: "{actor} {screams|scream} at the dangling receiver. The blades part, and the plough goes into the siding and lies down. There will be no trains for a month.", veiled: "{actor} {gets|get} through to the signalman, who acts in time."}]
        fail: [{text: "It rings. Somewhere a man puts down his mug, and looks for a coaster.", veiled: "Nobody answers {actor} in time."}]
      - id: lace
        label: "Unlace the shoe without looking up"
        skill: dexterity
        for: self
        pass: [{text: "{who} {does|do} it by the growing light, and {rolls|roll}. The shoe goes to the end of the line.", veiled: "{who} {leaves|leave} the shoe, and {is|are} clear."}]
        fail: [{text: "{who} {looks|look} up.", veiled: "{who} {loses|lose} a moment in looking."}]
    injury: ruined foot
    score: speed
    wound: "The wave of snow throws {who} clear, all but the heel."
    death: "It goes through in a white wave, and the driver feels nothing. Four minutes later the right train draws in, warm and lit, and opens its doors beside {who.s} bag."

  - id: i-bunker
    at: attempt
    stage: climax
    place: The council’s bunker
    called: the bunker
    setting: private
    picture: cellar night clear
    kind: choking
    tags: [confinement]
    concept: It was built to keep out the end of the world. Be inside already.
    text:
      - "Under the county offices is a room that was built to outlast everyone, and {who} {has|have} borrowed the key. Thirty steps down, {they} find bunks, a crowbar, a hand-cranked fan and shelves of tinned meat, stacked to the roof. The blast door is standing open. On the wall is a board for chalking up the living, and it has been filled in."
    veiled: "{who} {has|have} borrowed the key to a council shelter that was built to outlast everyone, and {they} let {themselves} in."
    harmless: [Bunks, Crowbar, Hand fan]
    glimpses: [iron shelves for people, a black question mark, a snail with a handle]
  - id: i-bunker-1
    at: beat
    of: i-bunker
    beat: 1
    thing: Blast door
    glimpse: a slow grey page turning
    sense: vision
    start: The line of light on the steps is thinner than it was.
    tags: [confinement]
    text:
      - "The door weighs three tons, and was hung so well that a finger can move it. Something has. It comes round without a sound, and {who} {is|are} on the sill with {who.their} back to it, taking a last look at the sky."
    veiled: "Three tons of door have begun to swing, and {who} {is|are} looking the other way."
    choices:
      - id: in
        label: "Snatch {who} in off the sill"
        skill: speed
        for: helper
        pass: [{text: "{actor} {gets|get} a fistful of belt. The door closes so softly that everyone’s ears pop.", veiled: "{actor} {snatches|snatch} {who} out of its path."}]
        fail: [{text: "{actor} {shouts|shout} while running, and {who} {turns|turn} round to ask what.", veiled: "{actor.s} shout only makes {who} turn round."}]
      - id: bar
        label: "Jam the crowbar in the hinge"
        skill: strength
        thing: Crowbar
        price: "It will shoot out across the room."
        pass:
          [
            {
              when: actor != who,
              text: "{actor} {rams|ram} it home. It bends for as long as it takes {who} to fall inside.",
              veiled: "{actor.s} crowbar slows it for long enough.",
            },
            {
              when: actor == who,
              text: "{actor} {rams|ram} it home. It bends for as long as it takes {who.them} to fall inside.",
              veiled: "{actor.s} crowbar slows it for long enough.",
            },
          ]
        fail: [{text: "The hinge takes the end off it like a biscuit.", veiled: "The hinge snaps {actor.s} crowbar."}]
      - id: dive
        label: "Dive back inside"
        skill: speed
        for: self
        pass: [{text: "{who} {lands|land} on the concrete, and behind {who.them} the bolts slide over by themselves.", veiled: "{who} {dives|dive} clear of it."}]
        fail: [{text: "Out is nearer, and in was the plan. {who} {tries|try} to decide.", veiled: "{who} cannot decide which way to go."}]
    harm: [gore]
    injury: crushed hand
    score: dexterity
    wound: "It shuts on the edge of {who.s} hand, and the bolts go home regardless."
    death: "It was made to close whatever was in the way. The seal round {who} is perfect."
  - id: i-bunker-2
    at: beat
    of: i-bunker
    beat: 2
    thing: Shelves
    glimpse: ten thousand dinners for nobody
    tags: [confinement]
    text:
      - {
          when: 'way == "bar" and not failed',
          text: "The crowbar springs out of the hinge, crosses the room and cuts the leg from the first shelf.",
        }
      - {
          when: 'way != "bar" or failed',
          text: "The floor sinks a little under the shut door, and the first shelf buckles.",
        }
      - "Food for two hundred people for a year leans on the next rack, which leans on the next. The tins are swollen with age, and burst as they land. {who} {has|have} gone down the last aisle to look for another way out, and it ends in a wall."
    veiled: "The racks of tins are toppling one after another, towards {who}."
    choices:
      - id: brace
        label: "Brace against the last rack"
        skill: strength
        for: helper
        odds: hard
        risk: actor
        pass: [{text: "{actor} {holds|hold} it, knees shaking, while {who} {crawls|crawl} out between {actor.their} feet.", veiled: "{actor} {holds|hold} the rack until {who} {is|are} clear."}]
        fail: [{text: "{who} {gets|get} out. {actor} cannot let go, and cannot go on holding.", veiled: "{who} {gets|get} clear, but {actor} {is|are} left with the weight."}]
      - id: bunk
        label: "Swing a bunk across the aisle"
        skill: dexterity
        thing: Bunks
        price: "Its end will smash the air duct."
        pass:
          [
            {
              when: actor != who,
              text: "{actor} {walks|walk} a bunk round on one leg. The rack lands on the top rail, with {who} in the lower berth.",
              veiled: "{actor} {swings|swing} a bunk round, and it takes the rack.",
            },
            {
              when: actor == who,
              text: "{actor} {walks|walk} a bunk round on one leg. The rack lands on the top rail, with {who.them} in the lower berth.",
              veiled: "{actor} {swings|swing} a bunk round, and it takes the rack.",
            },
          ]
        fail: [{text: "It is bolted down, against earthquakes.", veiled: "{actor} {finds|find} the bunks bolted down."}]
      - id: climb
        label: "Climb the rack as it falls"
        skill: speed
        for: self
        pass: [{text: "{who} {goes|go} up it like a down escalator, and {ends|end} on top, against the ceiling.", veiled: "{who} {gets|get} on top of it as it goes."}]
        fail: [{text: "The shelf that {who} {trusts|trust} is rust with paint on it.", veiled: "A rusty shelf gives way under {who}."}]
    injury: broken nose
    score: smell
    wound: "A seven-pound tin meets {who} full in the face."
    death: "The noise goes on for a long time. One tin rolls out from where {who} {is|are}, all the way to the door."
  - id: i-bunker-3
    at: beat
    of: i-bunker
    holds: fast
    beat: 3
    tags: [confinement]
    text:
      - {
          when: 'way == "bunk" and not failed',
          text: "The end of the bunk has gone through the air duct. It hangs in two pieces, and nothing is coming out of either.",
        }
      - { when: 'way != "bunk" or failed', text: "The last rack has folded the air duct flat." }
      - "Behind the wall, the old batteries have split. Whatever they give off is heavy, and is filling the room from the floor up. There is an escape hatch, at the top of a ladder. {who} {has|have} sat down at the foot of it, and {says|say} drowsily that there was never anything to be afraid of."
    veiled: "The old batteries are leaking, and {who} {has|have} grown too drowsy to care."
    choices:
      - id: carry
        label: "Carry {who} up the ladder"
        skill: strength
        odds: hard
        for: helper
        pass: [{text: "{actor} {does|do} it on one breath. The hatch opens in a flower bed, and {who} {lies|lie} gasping in the council’s wallflowers, frightened again.", veiled: "{actor} {carries|carry} {who} up to the flower beds."}]
        fail: [{text: "On the fifth rung {actor} {has|have} to breathe, and {who} {slides|slide} gently back down.", veiled: "{actor} cannot get {who} up the ladder."}]
      - id: fan
        label: "Crank the fan"
        skill: strength
        thing: Hand fan
        price: "It must be turned until morning."
        pass: [{text: "{actor} {turns|turn} it, and a thread of night air comes in. It will be morning before the room is fit to breathe.", veiled: "{actor} {keeps|keep} the fan turning until morning."}]
        fail: [{text: "The handle goes round very easily. The belt perished years ago.", veiled: "{actor} {turns|turn} the handle, but the fan is broken."}]
      - id: rungs
        label: "Get up, though you do not want to"
        skill: dexterity
        for: self
        pass: [{text: "{who} {gives|give} each rung the name of someone who would mind. There are just enough.", veiled: "{who} {climbs|climb} to safety, a rung at a time."}]
        fail: [{text: "{who} will, in a moment.", veiled: "{who} {puts|put} it off a little longer."}]
    injury: scarred lungs
    score: strength
    wound: "{who} {comes|come} round under the open hatch, and cannot get to the bottom of a breath."
    death: "{who} {asks|ask} for the light to be left on. It is the gentlest that it has been with anyone."

  - id: i-plots
    at: attempt
    stage: climax
    place: The spare graves
    called: the cemetery
    setting: private
    picture: graveyard night rain
    kind: crushing
    tags: [confinement]
    concept: The council dug from the first list. Hate to see work wasted.
    text:
      - "The council dug the graves for {disaster} from the first list, and the spare ones are still open. Nobody knows who has been keeping the number up to date. {who} {thinks|think} that if they were filled in, it might be over. So {they} have found the side gate open, and brought a spade. There are planks, a set of lowering straps, a stone angel and a parked digger. Each hole has a name on a peg."
    veiled: "The cemetery still has places marked out for {them}, and {who} {thinks|think} that doing away with those might end it."
    harmless: [Spade, Planks, Straps]
    glimpses: [a steel tongue worn bright, a bridge over six feet of nothing, two green ribbons for a heavy gift]
  - id: i-plots-1
    at: beat
    of: i-plots
    beat: 1
    thing: Stone angel
    glimpse: a woman with moss in her eyes
    sense: vision
    start: The angel was pointing at the sky a minute ago. She is pointing at the trees.
    text:
      - "So much digging has left the angel standing on a crust. Rain runs in under her plinth, and she turns a little, as if she had heard her name. {who} {is|are} kneeling below her, working a peg out of the ground."
    choices:
      - id: collar
        label: "Take {who} by the collar"
        skill: speed
        for: helper
        pass: "{actor} {pulls|pull}, and the stone finger goes into the turf up to the elbow, through the peg."
        fail: "{actor} {has|have} an open grave to get round."
      - id: plank
        label: "Prop her with a plank"
        skill: strength
        thing: Planks
        price: "She will fall towards the digger."
        pass: "{actor} {plants|plant} it under her chin. She hangs there, and then rolls off it sideways."
        fail: "The plank sinks into the wet ground as if it were being posted."
      - id: leave
        label: "Leave the peg and roll"
        skill: speed
        for: self
        pass: "{who} {lies|lie} on the grass with a wing on either side."
        fail: "{who} {has|have} just read the peg, and cannot seem to let go of it."
    injury: broken collarbone
    score: strength
    wound: "The edge of a wing beats {who} flat in the clay."
    death: "She comes down with her arms out, and covers {who} entirely. From the path it looks like comfort."
  - id: i-plots-2
    at: beat
    of: i-plots
    beat: 2
    thing: Digger
    glimpse: a yellow swan asleep
    tags: [vehicles]
    text:
      - {
          when: 'way == "plank" and not failed',
          text: "The angel goes through the side of the digger’s cab, and lies across the levers.",
        }
      - {
          when: 'way != "plank" or failed',
          text: "The angel’s head bounds down the slope, and in at the door of the digger’s cab.",
        }
      - "The engine catches. The arm unfolds, with clay still on its teeth, and begins to sweep round at the height of the headstones, taking off one cross after another. {who} {is|are} caught in its lamp with an open grave behind."
    veiled: "A steel arm has begun to sweep across the cemetery, and {who} {is|are} in its path."
    choices:
      - id: cab
        label: "Climb into the cab for the key"
        skill: dexterity
        for: helper
        odds: hard
        risk: actor
        pass: [{text: "{actor} {turns|turn} it. The bucket stops against {who.s} coat, and drips.", veiled: "{actor} {turns|turn} the key, and it stops."}]
        fail: [{text: "{actor} {knocks|knock} a lever. The arm leaves {who}, and comes back towards the cab door.", veiled: "It leaves {who}, and comes round at {actor}."}]
      - id: hose
        label: "Chop its hose with the spade"
        skill: strength
        thing: Spade
        price: "The bucket will drop on the spoil heap."
        pass: [{text: "{actor} {swings|swing}, and oil fans across the lamp. The arm goes slack in mid-air.", veiled: "{actor} {cuts|cut} the hose, and the arm goes slack."}]
        fail: [{text: "The spade bounces off, and spins away into the dark.", veiled: "{actor.s} spade bounces off."}]
      - id: duck
        label: "Drop behind a granite tomb"
        skill: speed
        for: self
        pass: [{text: "The bucket rings on somebody’s beloved father, and lifts over.", veiled: "{who} {gets|get} behind the granite, and it passes over."}]
        fail: [{text: "{who} {chooses|choose} the biggest. It is hollow, and an inch thick.", veiled: "{who.s} cover is not as solid as it looks."}]
    injury: cracked skull
    score: hearing
    wound: "The back of the bucket knocks {who} along the row, and one ear fills with a noise like the sea."
    death: "It lifts {who} off the grass, and opens over one of the holes. It does not need a second try to find the right one."
  - id: i-plots-3
    at: beat
    of: i-plots
    beat: 3
    tags: [confinement]
    text:
      - {
          when: 'way == "hose" and not failed',
          text: "The dead bucket falls on the spoil heap, and the heap starts to slide.",
        }
      - {
          when: 'way != "hose" or failed',
          text: "The digger shudders and stalls, and its shaking has set the spoil heap moving.",
        }
      - "The edge gives way, and {who} {lands|land} on {who.their} back, six feet down. There is an inch to spare at the head and an inch at the feet. Above, all the earth that came out is coming quietly back."
      - {
          when: "gamble > 0 and honest",
          text: "It has made a start on the grave next door. For once, it has misread a name.",
        }
    veiled: "The wet ground gives way, and {who} {needs|need} help at once."
    choices:
      - id: hand
        label: "Lie on the edge and pull {who} up"
        skill: strength
        for: helper
        pass: [{text: "{actor} {draws|draw} {who} out as it closes. It goes on until the grave is level, with nobody in it, and the rain begins to smooth it over.", veiled: "{actor} {pulls|pull} {who} back on to the grass."}]
        fail: [{text: "Both hands are thick with clay, and one slides out of the other.", veiled: "{actor.s} hand is too slippery."}]
      - id: straps
        label: "Loop a strap over a headstone"
        skill: dexterity
        thing: Straps
        price: "The clay will keep both shoes."
        pass:
          [
            {
              when: actor != who,
              text: "{actor} {makes|make} the throw. {who} {comes|come} up the way that nobody does, barefoot. It has had to be content with the shoes.",
              veiled: "{actor.s} strap holds, and only the shoes are lost.",
            },
            {
              when: actor == who,
              text: "{actor} {makes|make} the throw. {who.they} {comes|come} up the way that nobody does, barefoot. It has had to be content with the shoes.",
              veiled: "{actor.s} strap holds, and only the shoes are lost.",
            },
          ]
        fail: [{text: "The loop settles over the peg, and the peg comes out.", veiled: "{actor.s} loop catches nothing firm."}]
      - id: tread
        label: "Stand, and tread it down as it comes"
        skill: speed
        for: self
        pass: [{text: "{who} {climbs|climb} the earth as fast as it falls, and {is|are} left at last on top of a neat mound, breathing.", veiled: "{who} {keeps|keep} moving until it is over."}]
        fail: [{text: "{who} {gets|get} as far as sitting up.", veiled: "{who} {is|are} not quick enough."}]
    injury: crushed chest
    score: strength
    wound: "It stops at {who.s} chin. The digging out is done by hand, and takes until it is light."
    death: "It takes about as long as a prayer. Then there is one spare grave the fewer, filled and tidy, with {who.s} name already on the peg."
