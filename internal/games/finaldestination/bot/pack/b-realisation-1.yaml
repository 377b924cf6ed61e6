scenes:
  - id: b-car-wash
    at: attempt
    only: present > 2
    stage: realisation
    place: The all-night car wash
    called: the car wash
    picture: car-park night clear
    kind: choking
    tags: [vehicles]
    concept: "A free upgrade to the wash with extra foam."
    text: "The wreaths have left pollen all over the borrowed car, and {who} will not take it back like that. Everyone gets out to be safe. Pink neon hums over the conveyor, the lance and the drums of soap. The machine accepts a token for the Basic, and displays the word ULTIMATE."
    veiled: "{who} {wants|want} the funeral pollen cleaned off what {they} borrowed, so {they} stand about at night under the pink neon."
    harmless: [Mop, Stop cord, Stool]
    glimpses: ["a thin old woman on her head", "a red thread through a cave", "three legs with no body"]
  - id: b-car-wash-1
    at: beat
    of: b-car-wash
    holds: fast
    beat: 1
    thing: Conveyor
    glimpse: "a necklace drawn through a letterbox"
    sense: hearing
    start: "Under the floor, something takes up its slack one clank at a time."
    text: "A tow rope has slithered out of the boot. The conveyor picks up one end, and the other closes round {who.s} ankle and sets off for the slot where the chain goes under the floor."
    choices:
      - {
          id: anchor,
          label: "Take {who} under the arms and lean back",
          for: helper,
          skill: strength,
          pass: "{actor} {digs|dig} in against the kerb until the shoe comes off and goes on alone.",
          fail: "The floor is soaped. {actor} {slides|slide} along behind, holding on, no use at all.",
        }
      - {
          id: mop,
          label: "Feed the mop into the sprocket",
          skill: speed,
          thing: Mop,
          price: "The pump will have nowhere to send its pressure.",
          pass: "The chain eats a yard of handle and stalls. The pump behind it goes on straining.",
          fail: "{actor} {jabs|jab} it in head first, and the sprocket only wrings it out.",
        }
      - {
          id: knot,
          label: "Sit up and pick the knot",
          for: self,
          skill: dexterity,
          pass: "It is only a half hitch. {who} {gets|get} a thumb under it with a foot of floor to spare.",
          fail: "Wet rope tightens. {who} {breaks|break} a nail on it, and then another.",
        }
    harm: [gore]
    injury: wrenched knee
    score: speed
    wound: "The slot takes {who.s} leg as far as the shin, and turns it before the rope parts."
    death: "The slot is eight inches wide. The motor drops a note while it deals with {who}, and then picks up again."
  - id: b-car-wash-2
    at: beat
    of: b-car-wash
    beat: 2
    thing: Pressure lance
    glimpse: "a cobra rearing up to spit"
    text:
      - {
          when: way == "mop" and not failed,
          text: "With the chain stalled, the whole force of the pump goes to the lance.",
        }
      - {
          when: way != "mop" or failed,
          text: "The rope’s loose end flicks the lance out of its holster and jams the trigger.",
        }
      - "The lance stands up on its hose. A yard of steel pipe whips round the bay, taking tiles off the wall, and each circle is nearer to {who}."
    choices:
      - {
          id: wrestle,
          label: "Fall on the hose",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "It bucks {actor} about like a calf, but the nozzle stays on the floor and digs a hole there.",
          fail: "{actor} {lands|land} on it too far back, and the free end comes round to see.",
        }
      - {
          id: cord,
          label: "Run for the stop cord",
          skill: speed,
          thing: Stop cord,
          pass: "{actor} {goes|go} under one swing and over the next. The lance lies down.",
          fail: "{actor} {reaches|reach} the cord and {pulls|pull}. It comes away, all twenty feet of it.",
        }
      - {
          id: stool,
          label: "Hold the stool out like a lion tamer",
          for: self,
          skill: strength,
          pass: "The pipe tangles in the legs, and {who} {pins|pin} the lot against the wall.",
          fail: "The first blow takes the seat off, and leaves {who} holding a leg.",
        }
    injury: blurred eye
    score: vision
    wound: "The jet crosses {who.s} face, once. One eye sees nothing but pink."
    death: "The nozzle catches {who} behind the ear, and goes on to rinse the place."
  - id: b-car-wash-3
    at: beat
    of: b-car-wash
    beat: 3
    tags: [drowning, confinement]
    text: "Both shutters come down for the night. Everyone ducks out under one or the other, except {who}, who {who: has|have} stepped on a chamois. Then the machine delivers the Ultimate: a year’s foam, cherry scented, chest high and climbing."
    veiled: "The machine begins its Ultimate programme, and {who} {is|are} still in the bay."
    choices:
      - {
          id: lift,
          label: "Get both hands under the shutter",
          for: helper,
          skill: strength,
          pass: [{text: "{actor} {raises|raise} it a foot, and {who} {comes|come} out with the suds, on one side, whooping.", veiled: "{actor} {raises|raise} the shutter, and {who} {is|are} safe."}],
          fail: [{text: "It lifts an inch and settles back. Foam squeezes out over {actor.s} shoes.", veiled: "The shutter is too heavy for {actor}."}],
        }
      - {
          id: pin,
          label: "Feel through the slats for the release pin",
          skill: dexterity,
          pass: [{text: "{actor} {finds|find} the ring and {twists|twist}. The shutter rattles up and a pink wall leans out over the forecourt.", veiled: "{actor} {finds|find} the pin, and it is over."}],
          fail: [{text: "The ring is there, and soapy, and slides off {actor.s} finger every time.", veiled: "The pin slips away from {actor} every time."}],
        }
      - {
          id: climb,
          label: "Scramble up the side brush",
          for: self,
          skill: speed,
          pass: [{text: "{who} {gets|get} to the top, and {breathes|breathe} the three inches under the roof until the rinse.", veiled: "{who} {gets|get} to a safe place, and {who: waits|wait} for the programme to end."}],
          fail: [{text: "{who} {is|are} halfway up when the brush starts to turn.", veiled: "The brush is no help to {who}."}],
        }
    injury: soaped lungs
    score: strength
    wound: "The rinse comes just in time to uncover {who}. {who.they} {has|have} breathed a good deal of it."
    death: "It is too thin to swim in and too thick to breathe. When the shutters rise, {who} {is|are} lying very clean under a green light."

  - id: b-bowling
    at: attempt
    stage: realisation
    place: The bowling alley
    called: the bowling alley
    picture: bowling-alley night clear
    kind: crushing
    concept: "One left standing. Death picks up the spare."
    text: "{they} need somewhere to talk where {they} will not be overheard, and {who} {thinks|think} of league night. The carpet hides thirty years of cola in a pattern of planets. An old television hangs above the ball return. Lane thirteen is free, and its scoreboard has already filled in {their} names."
    harmless: [Bumper rail, Shoe rack, Claw machine]
    glimpses: ["a fence that sleeps in a ditch", "a crowd with no ankles", "a silver hand that never keeps anything"]
  - id: b-bowling-1
    at: beat
    of: b-bowling
    beat: 1
    thing: Ball return
    glimpse: "a throat bringing up a plum"
    sense: hearing
    start: "Nobody has bowled, but something is rumbling back under the lane, and gaining."
    text: "The belt of the ball return has jumped to its biggest pulley. The first ball comes out like a shell and goes through the bar. {who} {is|are} bending over the hole, tying a lace, and there are five more on the way."
    choices:
      - {
          id: collar,
          label: "Yank {who} upright by the collar",
          for: helper,
          skill: speed,
          pass: "{actor} {snatches|snatch}, and sixteen pounds of marbled green goes by under {who.s} chin.",
          fail: "{actor} {gets|get} there in hired shoes, and {goes|go} past.",
        }
      - {
          id: rack,
          label: "Tip the shoe rack over the hole",
          skill: strength,
          thing: Shoe rack,
          pass: "{actor} {brings|bring} it down. Five thuds, and it rains size nines.",
          fail: "The rack is screwed to the wall. {actor} {gets|get} an armful of shoes.",
        }
      - {
          id: flat,
          label: "Go over backwards",
          for: self,
          skill: speed,
          pass: "{who} {lands|land} among the planets and {watches|watch} them pass overhead, one after another.",
          fail: "{who} {starts|start} to, but {who: has|have} tied the lace to the other shoe.",
        }
    injury: cracked ribs
    score: strength
    wound: "It glances off {who.s} side with a sound like a strike."
    death: "The ball is a pink one, the lightest in the house. It makes no difference to {who}."
  - id: b-bowling-2
    at: beat
    of: b-bowling
    beat: 2
    thing: Television
    glimpse: "a square moon full of snow"
    text: "The last ball goes straight up and hits the bracket of the television. The set tips on to its face and starts down on its cable, still showing the snooker. A patch of green light gathers, smaller and brighter, round {who.s} feet."
    choices:
      - {
          id: shove,
          label: "Charge {who} out of the light",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {hits|hit} {who} amidships. Behind {them} the snooker ends with a bang.",
          fail: "{actor} {shoves|shove} {who} clear, and {actor: is|are} left standing in the green.",
        }
      - {
          id: winch,
          label: "Catch the winch handle as it spins",
          skill: dexterity,
          pass: "{actor} {takes|take} it in the palm, and {lets|let} the thing down the last yard like an egg.",
          fail: "It raps {actor.s} knuckles three times and leaps off its spindle.",
        }
      - {
          id: lane,
          label: "Dive down the lane",
          for: self,
          skill: speed,
          price: "The lane is freshly oiled.",
          pass: "{who} {goes|go} out along the oil, face down, and the crash is a long way behind.",
          fail: "{who} {chooses|choose} a direction, and the light gets there first.",
        }
    injury: ringing skull
    score: hearing
    wound: "It bursts on {who.s} shoulder and the side of {who.their} head. The music goes a long way off."
    death: "It is the old kind, and weighs as much as a man. Somewhere above {who}, a small crowd goes on applauding."
  - id: b-bowling-3
    at: beat
    of: b-bowling
    beat: 3
    text:
      - {
          when: way == "lane",
          text: "The lane has been oiled for the league, and the jolt has split the oiler and added a gallon more.",
        }
      - { when: way != "lane", text: "The loose bracket drops on the lane oiler, and splits it. A gallon spreads over the boards." }
      - "{who} {skids|skid} the whole length of thirteen, and {fetches|fetch} up among the pins. The scoreboard shows one standing. Half a ton of pinsetter starts down."
    choices:
      - {
          id: gutter,
          label: "Sprint up the gutter and grab an ankle",
          for: helper,
          skill: speed,
          pass: "The gutter is dry. {actor} {arrives|arrive} and {pulls|pull}, and the machine sets ten pins neatly where {who} {was|were}.",
          fail: "{actor} {puts|put} one foot on the boards, and {finishes|finish} the journey too late, sitting down.",
        }
      - {
          id: bumper,
          label: "Wrench up the bumper rail for a prop",
          skill: strength,
          thing: Bumper rail,
          pass: "{actor} {gets|get} it upright under the frame. It bends like a bow, and holds.",
          fail: "{actor} {stands|stand} it on the oil, and it squirts away down lane twelve.",
        }
      - {
          id: pit,
          label: "Wriggle through into the pit",
          for: self,
          skill: dexterity,
          pass: "{who} {drops|drop} behind the curtain with the dead wood, and {lies|lie} there being pelted.",
          fail: "{who} {gets|get} head and arms through. The sweep bar comes down and tidies {who.them} back.",
        }
    injury: crushed hand
    score: dexterity
    wound: "{who} {gets|get} everything out but one hand."
    death: "The machine comes down on {who}, tries twice more to get level, and rings for the mechanic. The scoreboard plays its little film of a turkey."

  - id: b-dentist
    at: attempt
    only: who.occupation != "dental nurse"
    stage: realisation
    place: The dentist’s surgery
    called: the dentist’s
    picture: hospital day clear
    kind: choking
    concept: "Open wide."
    text: "Weeks of grinding in the night have cracked one of {who.s} teeth, and nobody goes anywhere alone now. There is just room for company by the sink. The dentist is called to the telephone. That leaves the chair, the steriliser, the long arm of the X-ray, and a poster of a beach on the ceiling."
    harmless: [Lead apron, Foot pedal, Suction tube]
    glimpses: ["a grey bib for a giant", "a tongue on the floor", "a straw that is always thirsty"]
  - id: b-dentist-1
    at: beat
    of: b-dentist
    beat: 1
    thing: Steriliser
    glimpse: "a steel oven holding its breath"
    sense: smell
    start: "There is a smell of hot pennies, and of rubber giving up."
    text: "The needle on the steriliser has gone round past the red and is resting on its pin. Its door is creeping open against one bent catch. Behind the door are forty small sharp instruments, and {who} {is|are} in front of it, reading a leaflet."
    choices:
      - {
          id: down,
          label: "Pull {who} down behind the counter",
          for: helper,
          skill: speed,
          pass: "{actor} and {who} hit the lino. When {they} look up, the leaflet is pinned to the wall in six places.",
          fail: "{actor} {catches|catch} a hip on the counter, and {arrives|arrive} with the bang.",
        }
      - {
          id: apron,
          label: "Heave the lead apron over it",
          skill: strength,
          thing: Lead apron,
          pass: "{actor} {gets|get} it across the door. The apron jumps, and hangs there bristling.",
          fail: "It is heavier than it looks. {actor.s} throw covers the floor.",
        }
      - {
          id: valve,
          label: "Flick the release valve",
          for: self,
          skill: dexterity,
          pass: "{who} {tips|tip} it with the edge of the leaflet, and the room fills harmlessly with cloud.",
          fail: "It is too hot to hold. {who} {tries|try} with a sleeve, and the catch lets go.",
        }
    injury: scalded face
    score: smell
    wound: "The instruments miss. The steam does not, and for {who} the smell of cloves goes out."
    death: "The door comes off whole, and crosses the room with {who}. The little mirrors tinkle down afterwards."
  - id: b-dentist-2
    at: beat
    of: b-dentist
    beat: 2
    thing: X-ray arm
    glimpse: "a heron with one blind eye"
    text: "Steam has got into the spring of the X-ray arm. It unfolds from the wall, elbow by elbow, to a length that nobody knew it had, and draws back its head. {who} {is|are} wiping {who.their} eyes."
    choices:
      - {
          id: steer,
          label: "Spin {who} out of its reach",
          for: helper,
          skill: speed,
          pass: "{actor} {turns|turn} {who} like a dancing partner, and it puts its head through the certificates.",
          fail: "In the fog {actor} {seizes|seize} a white coat, on its hook.",
        }
      - {
          id: knob,
          label: "Screw down the knob at its elbow",
          skill: dexterity,
          pass: "Three quick turns from {actor}, and it stops, nodding, at the height of a temple.",
          fail: "{actor} {turns|turn} it the way that anyone would. It is a left-hand thread.",
        }
      - {
          id: catch,
          label: "Meet it with both hands",
          for: self,
          skill: strength,
          pass: "It drives {who} back across the room, and gives up an inch from the tiles.",
          fail: "{who} {braces|brace} for it at chest height. It comes in higher.",
        }
    injury: broken cheekbone
    score: vision
    wound: "It lays itself against {who.s} cheek, very hard, and one eye closes."
    death: "It strikes {who} once, and buzzes. The picture is perfectly clear, and the coroner uses it."
  - id: b-dentist-3
    at: beat
    of: b-dentist
    holds: fast
    beat: 3
    tags: [drowning]
    text: "The dentist’s stool has been set rolling in all this, and it takes {who} behind the knees, into the chair. The chair tips back until {who.their} head is lower than {who.their} feet. Off the tray above slides a full bowl of pink impression paste, the kind that sets in twenty seconds."
    veiled: "{who} {lands|land} in the dentist’s chair and upsets the tray, and there are twenty seconds to put it right."
    choices:
      - {
          id: scoop,
          label: "Hook it out of {who.s} mouth",
          for: helper,
          skill: dexterity,
          pass: [{text: "{actor} {gets|get} two fingers behind it and {draws|draw} it out whole: every tooth, perfect.", veiled: "{actor} {is|are} quick, and {who} {is|are} all right."}],
          fail: [{text: "{actor} {gets|get} hold of an edge, and the edge tears off like chewing gum.", veiled: "{actor} cannot get a proper hold."}],
        }
      - {
          id: pedal,
          label: "Get a foot to the pedal",
          skill: speed,
          thing: Foot pedal,
          pass: [{text: "{actor} {stamps|stamp}, and the chair sits up so smartly that the paste hits the far wall.", veiled: "{actor} {finds|find} the pedal, and the danger is past."}],
          fail: [{text: "There are four pedals. {actor} {finds|find} the one that goes further back.", veiled: "{actor} {treads|tread} on the wrong pedal."}],
        }
      - {
          id: roll,
          label: "Heave yourself over the armrest",
          for: self,
          skill: strength,
          pass: [{text: "{who} {lands|land} on all fours, and the jolt brings it out on the lino like a dropped blancmange.", veiled: "{who} {rolls|roll} out of the chair, none the worse."}],
          fail: [{text: "The chair is shaped to stop exactly that. {who} {sinks|sink} back into it.", veiled: "The armrest is too much for {who}."}],
        }
    injury: bruised windpipe
    score: strength
    wound: "The dentist comes back and gets it out with forceps. {who} cannot get a whole breath."
    death: "It is mint flavoured. {who} {lies|lie} looking at the beach, and the dentist, coming back, apologises for the wait."

  - id: b-garden-centre
    at: attempt
    only: not told("a-allotment") and not told("f-conservatory") and present > 2
    stage: realisation
    place: The garden centre
    called: the garden centre
    picture: garden day clear
    kind: impact
    harm: [gore]
    concept: "Love, in reconstituted stone."
    text: "Somebody has said that {they} ought to plant a tree for the people who did not get out, and {who} {has|have} come to choose it, with the others trailing behind. A robot mower patrols its square of turf. Beyond the glasshouse, a stone Venus stands on the top shelf, reduced to clear."
    harmless: [Compost sacks, Parasol, Hose reel]
    glimpses: ["fat black pillows", "a flower that opens all at once", "a green snake asleep on a wheel"]
  - id: b-garden-centre-1
    at: beat
    of: b-garden-centre
    beat: 1
    thing: Robot mower
    glimpse: "a tortoise with a secret"
    sense: vision
    start: "The mower reaches the edge of its turf, thinks, and carries on."
    text: "The mower noses into a bin of steel plant stakes and tips up on its back, still running. The stakes begin to slide into the blades. The first goes through a watering can at thirty yards. {who} {is|are} a little to the left of the can, and the mower is turning left."
    choices:
      - {
          id: barrow,
          label: "Bowl {who} into the bedding plants",
          for: helper,
          skill: speed,
          pass: "{actor} and {who} lie in the lobelias while the fence behind {them} grows a row of spines.",
          fail: "{actor} {sets|set} off through the trellis display, which turns out to be a maze.",
        }
      - {
          id: sack,
          label: "Drop a sack of compost on it",
          skill: strength,
          thing: Compost sacks,
          pass: "{actor} {lands|land} forty litres square on the blades. It chokes, and everything smells of woods.",
          fail: "The sack splits in {actor.s} arms, a yard short.",
        }
      - {
          id: lid,
          label: "Snatch up a dustbin lid",
          for: self,
          skill: dexterity,
          pass: "Three dents appear in it, from the other side. {who} {keeps|keep} it there until the bin is empty.",
          fail: "It is tied to the dustbin, to stop people from taking it.",
        }
    harm: [gore]
    injury: lamed leg
    score: speed
    wound: "A stake catches {who} above the knee. It has a label on it, for runner beans."
    death: "{who} {sits|sit} down against the fence with a puzzled look, and the last stake keeps {who.them} from falling over."
  - id: b-garden-centre-2
    at: beat
    of: b-garden-centre
    beat: 2
    thing: Glasshouse
    glimpse: "an ice house in a thaw"
    text: "One stake has gone up instead, and knocked the ridge out of the show glasshouse. The panes are sliding off the roof in order, like cards being dealt. {who} {has|have} taken shelter inside."
    choices:
      - {
          id: fetch,
          label: "Go in and bring {who} out",
          for: helper,
          skill: speed,
          odds: hard,
          risk: actor,
          pass: "{actor} {counts|count} the panes, {goes|go} in on the beat, and {comes|come} out on the next with {who}.",
          fail: "{actor} {throws|throw} {who} through the door, and it slides shut between {them}.",
        }
      - {
          id: parasol,
          label: "Thrust the big parasol in and open it",
          skill: dexterity,
          thing: Parasol,
          pass: "{actor} {finds|find} the catch. The panes skate off the canvas and smash in a ring.",
          fail: "It opens halfway, and {actor} {sees|see} the cable tie.",
        }
      - {
          id: staging,
          label: "Roll under the staging",
          for: self,
          skill: speed,
          pass: "{who} {lies|lie} beneath the tomatoes until the noise is over.",
          fail: "Under the staging is where they keep the pots.",
        }
    harm: [gore]
    injury: cut tendon
    score: dexterity
    wound: "{who} {puts|put} up a hand. Two of its fingers stop answering."
    death: "The big pane comes down edge first, with a sound like a wet finger on a wineglass. It does not break, and {who} {does|do} not move again."
  - id: b-garden-centre-3
    at: beat
    of: b-garden-centre
    beat: 3
    text: "The bare frame leans over and rests against the shelving. Twelve feet up, Venus begins to walk: a corner at a time, rocking, with her eyes modestly lowered to the spot where {who} {is|are} picking glass off {who.their} coat."
    choices:
      - {
          id: trolley,
          label: "Ram {who} with the flatbed trolley",
          for: helper,
          skill: strength,
          pass: "{actor} {scoops|scoop} {who} up with the shrubs. Venus goes into the paving to her waist.",
          fail: "The trolley has a bad wheel, and takes {actor} firmly off to the right.",
        }
      - {
          id: hose,
          label: "Throw a loop of hose round the statue",
          skill: dexterity,
          thing: Hose reel,
          pass: "{actor} {gets|get} her by the neck. She swings wide, and demolishes the gnomes.",
          fail: "{actor.s} loop is beautiful. She has no arms for it to catch on.",
        }
      - {
          id: in,
          label: "Jump in towards the shelves",
          for: self,
          skill: speed,
          pass: "It feels like the wrong way, and it is the right one. She goes over {who.s} head.",
          fail: "{who} {backs|back} away, looking up, exactly as far as she can reach.",
        }
    injury: broken collarbone
    score: strength
    wound: "She brushes {who} with one hip on the way down."
    death: "She takes {who} with her whole weight, and is not even chipped. The tree is planted after all, with one more name on the plaque."

  - id: b-hotel-kitchen
    at: attempt
    only: not told("g-bakery") and present > 2
    stage: realisation
    place: The hotel kitchen
    called: the hotel kitchen
    picture: kitchen night clear
    kind: choking
    tags: [confinement]
    concept: "The back way out."
    text: "There are reporters in the lobby, and a porter has told {who} that {they} can all get out through the kitchen. It is between sittings and there is nobody there. A stockpot the size of a dustbin mutters on the range. The dough mixer has been left on. The freezer door stands ajar."
    veiled: "To dodge the reporters in the lobby, {who} {leads|lead} the way out through the hotel’s empty kitchen."
    harmless: [Tray trolley, Salt tub, Ladle]
    glimpses: ["a ladder lying on its shelves", "a bucket of dry snow", "a question mark hung by its tail"]
  - id: b-hotel-kitchen-1
    at: beat
    of: b-hotel-kitchen
    holds: fast
    beat: 1
    thing: Dough mixer
    glimpse: "a crooked beckoning finger"
    sense: hearing
    start: "The mixer changes up a gear, and then up another."
    text: "The gangway is narrow, and the mixer’s guard has been tied back with string. Its hook reaches out, takes a turn of {who.s} coat, and begins to wind."
    choices:
      - {
          id: buttons,
          label: "Get {who} out of that coat",
          for: helper,
          skill: dexterity,
          pass: "{actor} {does|do} four buttons in a second. The coat goes round and round by itself, waving.",
          fail: "{actor} {manages|manage} three buttons. The fourth was sewn on to last.",
        }
      - {
          id: ladle,
          label: "Ram the ladle down the bowl",
          skill: speed,
          thing: Ladle,
          price: "Something will have to give.",
          pass: "{actor} {leans|lean} on it until a pin shears. The mixer hops off its feet and butts the range.",
          fail: "The hook takes the ladle out of {actor.s} hands and ties it in a knot.",
        }
      - {
          id: brace,
          label: "Put a foot on the bowl and pull",
          for: self,
          skill: strength,
          pass: "The seam goes, from hem to collar, and {who} {staggers|stagger} free in half a coat.",
          fail: "It is very good cloth.",
        }
    harm: [gore]
    injury: twisted arm
    score: dexterity
    wound: "It takes {who.s} arm round once before the sleeve tears."
    death: "It is geared for sixty pounds of dough, and does not notice {who} at all."
  - id: b-hotel-kitchen-2
    at: beat
    of: b-hotel-kitchen
    beat: 2
    thing: Stockpot
    glimpse: "a well with bones in it"
    text:
      - { when: way == "ladle" and not failed, text: "The blow has knocked a leg from under the range." }
      - {
          when: way != "ladle" or failed,
          text: "The mixer walks across the tiles and shoulders the range, and a leg folds.",
        }
      - "The stockpot slides to the edge and starts to bow. It holds twenty gallons, on the boil since morning, and {who} {is|are} in the dead end below it."
    choices:
      - {
          id: hoist,
          label: "Swing {who} up on to the counter",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {hoists|hoist}, and the stock goes by underneath, carrying an onion.",
          fail: "{actor} {gets|get} {who} up there, and there is no room for two.",
        }
      - {
          id: trolley,
          label: "Run the tray trolley under its lip",
          skill: speed,
          thing: Tray trolley,
          pass: "{actor} {slams|slam} it home. The pot leans on it like a drunk, and slops only a little.",
          fail: "{actor} {gets|get} it there with the brake on, and it stops a foot short.",
        }
      - {
          id: rail,
          label: "Hang from the pan rail",
          for: self,
          skill: strength,
          pass: "{who} {tucks|tuck} up both knees and {hangs|hang} among the colanders until it has drained.",
          fail: "The rail holds for a moment, and then hands {who} all its pans.",
        }
    injury: scalded legs
    score: speed
    wound: "It comes over {who.s} shoes and up to the knee."
    death: "The steam hides it. When the fans have cleared the room, somebody takes a tablecloth off the pile and lays it over {who}."
  - id: b-hotel-kitchen-3
    at: beat
    of: b-hotel-kitchen
    holds: fast
    beat: 3
    tags: [confinement]
    text: "The floor is all grease now. {who} {skates|skate} backwards across it into the freezer, among cartons of dry ice for a wedding, and the door clicks. The hot stock runs in underneath. Behind the porthole white fog rises past {who.their} waist, and {who.they} {starts|start} to yawn."
    veiled: "{who} {skids|skid} into the freezer, and {has|have} only moments before it is too late."
    choices:
      - {
          id: door,
          label: "Tear the door open",
          for: helper,
          skill: strength,
          pass: [{text: "{actor} {gets|get} a foot on the wall and {breaks|break} the seal. {who} {falls|fall} out on a carpet of cloud.", veiled: "{actor} {wrenches|wrench} the door wide, and {who} {tumbles|tumble} out."}],
          fail: [{text: "The handle comes off. {actor} {stands|stand} holding it, face to face with {who}.", veiled: "The handle comes away in {actor.s} hand."}],
        }
      - {
          id: hatch,
          label: "Work the vent plug out of the door",
          skill: dexterity,
          pass: [{text: "{actor} {pushes|push} and {twists|twist}, and it pops. It is a hole the size of a mouth, and it is enough.", veiled: "{actor} {works|work} the plug loose, and that makes all the difference."}],
          fail: [{text: "It is frozen in, and {actor.s} fingers stick to it.", veiled: "The plug will not turn for {actor}."}],
        }
      - {
          id: shelves,
          label: "Climb the shelves before you get sleepy",
          for: self,
          skill: speed,
          pass: [{text: "{who} {lies|lie} along the top with the ducks, above the fog, until a chef comes with a key.", veiled: "{who} {gets|get} to the top shelf, and {is|are} safe there until a chef comes."}],
          fail: [{text: "{who} {gets|get} a foot on the second shelf, and {who: decides|decide} to have a rest first.", veiled: "{who} {manages|manage} two shelves, and no more."}],
        }
    injury: frostbitten fingers
    score: dexterity
    wound: "A chef gets {who} out, blue and breathing. One hand had been lying in a carton."
    death: "{who} {rubs|rub} a clear place on the porthole, to say something, and then {who: sinks|sink} out of it. The clear place takes a minute to frost over."

  - id: b-ice-rink
    at: attempt
    only: present > 2 and not told("i-ice")
    stage: realisation
    place: The ice rink
    called: the ice rink
    picture: ice-rink night fog
    kind: cutting
    harm: [gore]
    concept: "The glass is there for your safety."
    text: "A man who saw it all happen drives the resurfacer here, and has agreed to talk after closing. He is late. {who} {leads|lead} the way across the ice in ordinary shoes, under the big scoreboard. Mist stands about in the corners. At the far end, a gate swings open."
    harmless: [Goal net, Plastic penguin, Rubber matting]
    glimpses: ["a web with a red frame", "a small waiter who never blinks", "a rolled black tongue"]
  - id: b-ice-rink-1
    at: beat
    of: b-ice-rink
    beat: 1
    thing: Resurfacer
    glimpse: "a whale that licks the floor"
    sense: smell
    start: "There is exhaust in the cold air, and no engine ought to be running."
    tags: [vehicles]
    text: "The resurfacer comes out with nobody in the seat, laying a perfect wet stripe. It has a screw along the front for eating ice. {who} {turns|turn} to run, and {runs|run}, and {stays|stay} in the same place."
    veiled: "Something comes out through the far gate, and {who} can get no grip on the ice."
    choices:
      - {
          id: curl,
          label: "Send {who} sliding like a curling stone",
          for: helper,
          skill: dexterity,
          pass: [{text: "{actor} {sets|set} a heel against the boards and {shoves|shove}. {who} {revolves|revolve} gently out of its path.", veiled: "{actor} {sends|send} {who} sliding to safety."}],
          fail: [{text: "{actor} {shoves|shove}, and it is {actor} who {actor: goes|go} backwards.", veiled: "{actor.s} shove does not move {who} at all."}],
        }
      - {
          id: net,
          label: "Push the goal into its jaws",
          skill: strength,
          thing: Goal net,
          pass: [{text: "It swallows the net from {actor.s} hands, gags on the frame, and slews off into the barrier.", veiled: "{actor} {gets|get} the goal in the way, and that is the end of it."}],
          fail: [{text: "{actor} {pushes|push}, and {learns|learn} that the goal is pegged.", veiled: "The goal will not move for {actor}."}],
        }
      - {
          id: keys,
          label: "Use your keys as ice picks",
          for: self,
          skill: dexterity,
          pass: [{text: "{who} {claws|claw} a yard sideways, and it polishes the place.", veiled: "{who} {gains|gain} a yard, and a yard is enough."}],
          fail: [{text: "The keys skitter off ahead, and it eats those first.", veiled: "The keys get away from {who}."}],
        }
    harm: [gore]
    injury: ruined ankle
    score: speed
    wound: "The screw takes the shoe off {who.s} foot, with a half turn."
    death: "It goes over {who} without a bump, and finishes the lap. Nobody can look at the stripe."
  - id: b-ice-rink-2
    at: beat
    of: b-ice-rink
    beat: 2
    thing: Scoreboard
    glimpse: "a square lantern counting backwards"
    text: "The machine ends up against the wall, nuzzling the scoreboard’s winch. Overhead, the hooter sounds and the clock lights up with five seconds to play. {who} {is|are} on hands and knees on the centre spot, directly underneath."
    choices:
      - {
          id: slide,
          label: "Slide in feet first and sweep {who} along",
          for: helper,
          skill: speed,
          odds: hard,
          risk: actor,
          pass: "{actor} {crosses|cross} the circle like a puck, and {they} are both at the blue line when it lands.",
          fail: "{actor} {knocks|knock} {who} clear, and {actor: stops|stop} dead on the spot, as a billiard ball does.",
        }
      - {
          id: mat,
          label: "Bowl the matting out across the circle",
          skill: dexterity,
          thing: Rubber matting,
          pass: "It unrolls from {actor.s} hand into a black road, and there are two seconds left to use it.",
          fail: "{actor.s} throw curves, and it lays a path to nowhere.",
        }
      - {
          id: penguin,
          label: "Get up on the penguin and scoot",
          for: self,
          skill: speed,
          pass: "{who} {leaves|leave} the circle behind a plastic penguin, without dignity, alive.",
          fail: "The penguin goes on alone.",
        }
    injury: burst eardrum
    score: hearing
    wound: "It lands beside {who.s} head with the hooter still going."
    death: "It comes down on the stroke of nought. When the powder settles there is no sign of {who}, and the board has given the visitors a goal."
  - id: b-ice-rink-3
    at: beat
    of: b-ice-rink
    beat: 3
    text: "The shock runs round the barrier, and its clips let go one after another. A sheet of glass eight feet long drops flat on the wet ice and sets off, with no sound at all. It is almost impossible to see. {who} {is|are} sitting up, getting {who.their} breath, as it mounts a ridge and lifts."
    choices:
      - {
          id: flatten,
          label: "Push {who.s} head down",
          for: helper,
          skill: speed,
          pass: "{actor} {lands|land} on top of {who}, and something cold takes the hood off {actor.s} coat.",
          fail: "{actor} {shouts|shout} while running, and so {who} {sits|sit} up straighter, to hear.",
        }
      - {
          id: shy,
          label: "Skim a piece of the wreckage at its corner",
          skill: dexterity,
          pass: "{actor} {hits|hit} it with a number seven. It spins away and bursts on the boards.",
          fail: "{actor} {aims|aim} at a gleam that is only water.",
        }
      - {
          id: lie,
          label: "Lie back, now",
          for: self,
          skill: speed,
          pass: "{who} {sees|see} the roof lights go by through it, slightly green.",
          fail: "{who} {looks|look} for it first.",
        }
    harm: [gore]
    injury: split brow
    score: vision
    wound: "It skims {who.s} forehead. One eyelid drops half shut."
    death: "It passes {who} without slowing, and goes on to the far end. For a moment everyone thinks that it missed."
