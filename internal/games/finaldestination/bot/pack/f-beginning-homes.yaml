scenes:
  - id: f-loft
    at: attempt
    stage: beginning
    place: The loft
    called: the loft
    setting: private
    picture: home day rain
    kind: falling
    tags: [heights]
    concept: A box of photographs, and a floor that is only a ceiling.
    harmless: [Rolled rug, Cabin trunk, Loose plank]
    glimpses: [a long red tongue tied with string, a brown door to nowhere lying down, a bridge over yellow wool]
    text: "A man whose wife had a ticket for {disaster} wants a photograph for her funeral, and cannot manage the loft. {who} {has|have} said that {they} will look. A sprung ladder goes up through the hatch. Beyond it are a trunk, a rug, a plank across the joists, and an iron water tank, dripping in the dark."
    veiled: "A widower needs a photograph from his loft for the funeral, and {who} {has|have} promised that {they} will find it."
  - id: f-loft-1
    at: beat
    of: f-loft
    beat: 1
    thing: Loft ladder
    glimpse: a silver leg folding at the wrong knee
    sense: hearing
    start: A spring is creaking, though nobody is on the ladder.
    text: "The ladder’s spring is as long as a forearm, and it is unhooking itself from a bent nail. {who} {is|are} kneeling at the hatch with an album, looking straight down the length of it."
    choices:
      - {
          id: collar,
          label: "Drag {who} back from the hatch",
          for: helper,
          skill: speed,
          price: The album will be lost.,
          pass: "{actor} {drags|drag}. The spring goes through the album, and forty years of holidays flutter down to the landing.",
          fail: "{actor} {starts|start} up, and {meets|meet} a rafter.",
        }
      - {
          id: rug,
          label: Throw the rug over the spring,
          skill: strength,
          thing: Rolled rug,
          pass: "{actor} {heaves|heave} it across. The spring tears out through the side of it, well wide.",
          fail: "The rug is still tied, and rolls off the way {actor} threw it.",
        }
      - {
          id: flat,
          label: Drop flat along the joists,
          for: self,
          skill: dexterity,
          pass: "It parts {who.s} hair.",
          fail: "{who} {stops|stop} to put the album somewhere safe.",
        }
    harm: [gore]
    injury: split eyebrow
    score: vision
    wound: "The hook lays {who.s} eyebrow open, and the eye beneath it closes."
    death: "It takes {who} under the jaw. Downstairs, the man calls up to ask whether that was the one of her at Whitby."
  - id: f-loft-2
    at: beat
    of: f-loft
    beat: 2
    thing: Water tank
    glimpse: an iron cow in the dark, dribbling
    tags: [confinement]
    text: "The spring ends its flight in one of the props under the tank. The prop has been wet for thirty years, and it folds like cake. Fifty gallons begin to lean towards the eaves, where {who} {has|have} no room to stand up."
    veiled: "The water tank is tipping over, and {who} {is|are} on the wrong side of it."
    choices:
      - {
          id: ankles,
          label: "Haul {who} out by the ankles",
          for: helper,
          skill: speed,
          pass: [{text: "{actor} {hauls|haul}, joist after joist. The tank lies down in the place that is left.", veiled: "{actor} {gets|get} {who} clear before the tank lands."}],
          fail: [{text: "{actor} {hauls|haul}, and a roofing nail has hold of the jumper.", veiled: "{actor} {pulls|pull}, but something has snagged."}],
        }
      - {
          id: trunk,
          label: Ram the trunk under the tank,
          skill: strength,
          thing: Cabin trunk,
          price: All the water will come out one side.,
          pass: [{text: "{actor} {gets|get} it there. The tank stops on the lid, tilted, and pours.", veiled: "{actor} {stops|stop} the tank with the trunk, and it spills."}],
          fail: [{text: "{actor} {gets|get} it there. It is empty, and the tank goes through it, pouring.", veiled: "The trunk is too flimsy to stop it."}],
        }
      - {
          id: eaves,
          label: Crawl along under the slates,
          for: self,
          skill: speed,
          pass: [{text: "{who} {comes|come} out by the chimney, with both knees raw.", veiled: "{who} {gets|get} round to the chimney, and {is|are} safe."}],
          fail: [{text: "{who} {crawls|crawl} two yards, and there is the party wall.", veiled: "{who} {picks|pick} the wrong direction."}],
        }
    injury: cracked ribs
    score: strength
    wound: "The rim presses {who} into the lagging until enough has run out to lift it."
    death: "It settles on {who.s} chest. The ballcock has dropped, and the tank goes on trying to fill."
  - id: f-loft-3
    at: beat
    of: f-loft
    holds: fast
    beat: 3
    tags: [heights]
    text:
      - {
          when: way == "trunk",
          text: "The trunk has sent all the water one way, to the part of the ceiling over the stairs.",
        }
      - { when: way != "trunk", text: "The water finds the lowest part of the ceiling, which is over the stairs." }
      - "The plaster drops out in one piece. {who} {is|are} left on a single joist, with the hall tiles two floors below, and the joist is leaving the wall."
    veiled: "The soaked floor of the loft is giving way, and {who} {is|are} on the last sound piece."
    choices:
      - {
          id: arm,
          label: "Lie across the beam and reach for {who}",
          for: helper,
          skill: strength,
          price: It will be a long time to hold on.,
          pass: [{text: "{actor} {has|have} a wrist when the joist goes, and still {has|have} it when a neighbour brings a ladder.", veiled: "{actor} {keeps|keep} hold of {who} until a neighbour comes."}],
          fail: [{text: "{actor} {has|have} a wrist, and it is wet.", veiled: "{actor.s} grip on {who} begins to slip."}],
        }
      - {
          id: plank,
          label: Slide the plank across the hole,
          skill: dexterity,
          thing: Loose plank,
          pass: [{text: "{actor} {lodges|lodge} it with an inch to spare at each end. It bows, and it bears.", veiled: "{actor} {lays|lay} the plank, and it makes a way back."}],
          fail: [{text: "{actor} {feeds|feed} it out. It is short, and takes some time to reach the hall.", veiled: "{actor.s} plank is too short."}],
        }
      - {
          id: rafter,
          label: Jump for a rafter,
          for: self,
          skill: speed,
          pass: [{text: "{who} {goes|go} along it hand over hand, not looking down.", veiled: "{who} {catches|catch} a rafter, and {follows|follow} it to safety."}],
          fail: [{text: "{who} {pushes|push} off, and the joist gives way instead of pushing back.", veiled: "{who} {has|have} nothing firm to jump from."}],
        }
    injury: broken ankle
    score: speed
    wound: "{who} {hits|hit} the banister, and {is|are} thrown on to the stairs."
    death: "{who} {falls|fall} past the landing without touching it. The man is standing in the hall with a tray of tea."

  - id: f-conservatory
    at: attempt
    only: not told("a-allotment") and not told("b-garden-centre") and who.spared
    stage: beginning
    place: The conservatory
    called: the conservatory
    setting: private
    picture: home dusk storm
    kind: cutting
    concept: A visit of condolence, under old glass, in a rising wind.
    harmless: [Cane sofa, Marble table, Window pole]
    glimpses: [a basket big enough to sleep in, a cold white mushroom, a shepherd’s crook with a brass beak]
    text: "A woman has written to ask whether anyone noticed her son that day, and {who} could not say no. The woman puts {them} in the conservatory, on the cane sofa, and goes to find her glasses. The wind is getting up. The garden door will not stay shut, and an aerial is sawing at the chimney."
  - id: f-conservatory-1
    at: beat
    of: f-conservatory
    beat: 1
    thing: Garden door
    glimpse: a clear page turning by itself
    sense: vision
    start: The ferns all lean the same way, towards the house.
    text: "Somewhere in the house a window is opened, and the draught turns round. The garden door is iron, and weighs as much as a man. {who} {has|have} leaned out through the frame to unhook it, and it has unhooked itself."
    choices:
      - {
          id: belt,
          label: "Pull {who} in by the belt",
          for: helper,
          skill: speed,
          pass: "{actor} {pulls|pull}. The door shuts so hard that putty falls all round the room.",
          fail: "{actor} {is|are} still getting out of the sofa.",
        }
      - {
          id: pole,
          label: Put the window pole in the hinge,
          skill: dexterity,
          thing: Window pole,
          price: The pole will not survive it.,
          pass: "{actor} {threads|thread} the pole into the hinge. The door bites it in two, and slows just enough before it hits the frame.",
          fail: "{actor} {jabs|jab} at the hinge, and the hook catches in the vine.",
        }
      - {
          id: out,
          label: Throw yourself out on to the lawn,
          for: self,
          skill: speed,
          pass: "{who} {lands|land} on the grass, and {comes|come} back in by the kitchen, shaking.",
          fail: "There is a step, which {who} had forgotten.",
        }
    harm: [gore]
    injury: broken fingers
    score: dexterity
    wound: "{who} {gets|get} everything clear but one hand."
    death: "The door closes on {who.s} neck, rebounds, and closes again."
  - id: f-conservatory-2
    at: beat
    of: f-conservatory
    beat: 2
    thing: Aerial
    glimpse: a fish’s bones against the clouds
    text: "The slam goes up through the house. The aerial comes off the chimney with six bricks still strapped to it, and starts down the slates. Through the glass roof it can be seen the whole way, getting larger, directly over {who}."
    choices:
      - {
          id: shove,
          label: "Shove {who} against the house wall",
          for: helper,
          skill: speed,
          odds: hard,
          risk: actor,
          pass: "{actor} {gets|get} both of {them} flat to the brick. It comes through, and buries a foot of itself in the floor.",
          fail: "{who} {reaches|reach} the wall. {actor} {is|are} left on the very spot.",
        }
      - {
          id: sofa,
          label: Turn the sofa over for a roof,
          skill: strength,
          thing: Cane sofa,
          price: There will be nowhere else to shelter.,
          pass: "{actor} {throws|throw} it over. The bricks smash it to kindling, and get no further.",
          fail: "{actor} {lifts|lift} one end, and it comes apart at the arm.",
        }
      - {
          id: watch,
          label: Watch it and step aside at the last,
          for: self,
          skill: dexterity,
          pass: "{who} {waits|wait} until it has bounced off the gutter, and {goes|go} the other way.",
          fail: "{who} {moves|move} too soon. It hits the gutter, and moves too.",
        }
    harm: [gore]
    injury: concussion
    score: hearing
    wound: "One brick comes loose from the rest and finds {who}. Everything sounds a long way off."
    death: "The bricks drive the mast down like a nail. {who} {is|are} still looking up."
  - id: f-conservatory-3
    at: beat
    of: f-conservatory
    beat: 3
    text:
      - { when: way == "sofa", text: "The sofa is in pieces." }
      - "The broken roof bar sags, and the panes above the hole begin to slide. They were put in before there was safety glass, and each is a yard long. They come off the edge one at a time, upright, in a row that is working towards {who}."
    choices:
      - {
          id: count,
          label: "Run {who} through between two panes",
          for: helper,
          skill: speed,
          pass: "{actor} {counts|count} two, and {goes|go} on the third. The next one bursts on the tiles behind {them}.",
          fail: "{actor} {has|have} the rhythm, and then two come together.",
        }
      - {
          id: table,
          label: Drag the marble table over for cover,
          skill: strength,
          thing: Marble table,
          price: Her son’s picture is standing on it.,
          pass:
            [
              {
                when: actor != who,
                text: "{actor} {drags|drag} it across, and {who} {fits|fit} beneath. Eleven panes break on top, and then there are no more.",
              },
              {
                when: actor == who,
                text: "{actor} {drags|drag} it across, and {who.they} {fits|fit} beneath. Eleven panes break on top, and then there are no more.",
              },
            ],
          fail: "{actor} {drags|drag}, and the top comes off its stand.",
        }
      - {
          id: still,
          label: Stand straight under an iron rib,
          for: self,
          skill: dexterity,
          pass: "They go by in front and behind. {who} {does|do} not breathe in until it is quiet.",
          fail: "The rib is three inches wide, and {who} {flinches|flinch}.",
        }
    harm: [gore]
    injury: severed tendon
    score: strength
    wound: "A pane goes down the back of {who.s} arm, and the arm stops answering."
    death: "The pane that finds {who} is the only one that does not break. The woman comes back with her glasses on."

  - id: f-power-cut
    at: attempt
    only: not told("a-kitchen") and present > 2
    stage: beginning
    place: The power cut
    called: the dark house
    setting: private
    picture: kitchen night storm
    kind: fire
    tags: [fire]
    concept: Nobody wanted to be alone tonight, and then the lights went.
    harmless: [Washing-up bowl, Wool blanket, Bread board]
    glimpses: [a grey moon with spoons in it, a tartan field folded small, a wooden shield covered in crumbs]
    text: "None of {them} has been sleeping, so {they} are sitting up together in a borrowed kitchen when the whole street goes dark. {who} {finds|find} one candle, and a camping stove under the sink. A blanket is fetched. A pressure cooker of soup goes on the stove, below a dresser full of somebody’s best plates."
    veiled: "{they} are sitting up together in a borrowed kitchen when the power fails, and {who} {sees|see} about some soup."
  - id: f-power-cut-1
    at: beat
    of: f-power-cut
    beat: 1
    thing: Pressure cooker
    glimpse: a steel head holding its breath
    sense: hearing
    start: The cooker has been hissing for ten minutes, and now it has stopped.
    text: "A grain of barley has lodged in the valve. By one candle nobody can see that the lid has begun to dome. {who} {bends|bend} over it to find out why it has gone so quiet."
    choices:
      - {
          id: down,
          label: "Pull {who} down behind the table",
          for: helper,
          skill: speed,
          pass: "{actor} {pulls|pull}, chair and all. The lid crosses the room at the height of a face.",
          fail: "{actor} {reaches|reach} for a shape, and it is a coat on a chair.",
        }
      - {
          id: bowl,
          label: Empty the washing-up over it,
          skill: strength,
          thing: Washing-up bowl,
          price: That is all the water to hand.,
          pass: "{actor} {drenches|drench} it. It groans, and holds just long enough for everyone to get back.",
          fail: "{actor} {throws|throw} the whole bowlful at where the sound used to be.",
        }
      - {
          id: board,
          label: Get the bread board before your face,
          for: self,
          skill: dexterity,
          thing: Bread board,
          pass: "The lid splits the board in {who.s} hands and glances away.",
          fail: "{who} {feels|feel} along the counter, and {finds|find} the bread.",
        }
    harm: [gore]
    injury: scalded eyelids
    score: vision
    wound: "The lid misses {who}. The steam does not."
    death: "There is a thud that is felt next door. When the candle steadies, {who} {is|are} sitting against the far wall, and {does|do} not answer."
  - id: f-power-cut-2
    at: beat
    of: f-power-cut
    beat: 2
    thing: Dresser
    glimpse: thirty white faces bowing together
    text: "The lid has buried itself in the plaster, just where the dresser is screwed to the wall. One plate rolls off, then three. Seven feet of oak is coming forward out of the dark, and {who} {is|are} between it and the table."
    choices:
      - {
          id: back,
          label: "Get in between, and hold it off {who}",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {takes|take} the weight, with plates breaking on either side, and {slides|slide} out last.",
          fail: "{who} {gets|get} clear. {actor.s} heels start to slide in the soup.",
        }
      - {
          id: table,
          label: Kick the table in to catch it,
          skill: strength,
          price: The candle is on the table.,
          pass: "{actor} {kicks|kick}. The dresser stops on the table’s edge, and the candle rolls off.",
          fail: "{actor} {kicks|kick}, and only the candle moves.",
        }
      - {
          id: under,
          label: Dive under the table,
          for: self,
          skill: speed,
          pass: "{who} {lies|lie} there while the whole service comes down.",
          fail: "{who} {dives|dive}, and there is a chair in the way.",
        }
    injury: crushed shoulder
    score: strength
    wound: "The cornice catches {who} on the shoulder, and drives {who.them} to the floor."
    death: "It folds {who} backwards over the table. One saucer goes round and round on the tiles."
  - id: f-power-cut-3
    at: beat
    of: f-power-cut
    holds: fast
    beat: 3
    tags: [fire]
    text:
      - { when: way == "table", text: "The candle that rolled off the table is lying by the skirting, still alight." }
      - { when: way != "table", text: "The candle has been knocked to the floor, and is still alight." }
      - "The stove is on its side, with its canister cracked and furred with frost. The gas has soaked into {who.s} clothes, and the rest is creeping over the tiles towards the flame."
    veiled: "The camping stove is leaking, {who} {is|are} nearest, and in a moment it will be too late."
    choices:
      - {
          id: yard,
          label: "Rush {who} out of the back door",
          for: helper,
          skill: speed,
          price: The kitchen will be left to burn.,
          pass: [{text: "{actor} {gets|get} the door open, and {they} are out in the rain when the window turns orange.", veiled: "{actor} {bundles|bundle} {who} out into the rain in time."}],
          fail: [{text: "The door is bolted at the top, and {actor} {is|are} feeling at the bottom.", veiled: "{actor} cannot find the bolt of the back door."}],
        }
      - {
          id: blanket,
          label: Drop the blanket on the candle,
          skill: dexterity,
          thing: Wool blanket,
          pass: [{text: "{actor} {lays|lay} it down square. In the perfect dark the canister hisses itself empty.", veiled: "{actor} {drops|drop} the blanket squarely, and the danger hisses away."}],
          fail: [{text: "{actor} {flings|fling} it, and the draught carries the gas the last foot.", veiled: "{actor.s} blanket only hurries things on."}],
        }
      - {
          id: coat,
          label: Get out of your jumper,
          for: self,
          skill: speed,
          pass: [{text: "{who} {throws|throw} it from the doorway, and it lights in the air.", veiled: "{who} {is|are} out of the jumper and the room just in time."}],
          fail: [{text: "{who} {has|have} it half over {who.their} head.", veiled: "{who} {gets|get} tangled in the jumper."}],
        }
    injury: burnt hands
    score: dexterity
    wound: "A blue sheet runs up {who}, and {who.they} {beats|beat} it out bare-handed."
    death: "For a moment the whole kitchen can be seen quite clearly, and the light is coming from {who}."

  - id: f-stairlift
    at: attempt
    only: not told("b-clearing")
    stage: beginning
    place: The house with the stairlift
    called: the house with the stairlift
    setting: private
    picture: home day clear
    kind: choking
    concept: Every aid in the house was put there to keep somebody safe.
    harmless: [Walking frame, Sewing basket, Bolster]
    glimpses: [a thin grey animal with no head, a nest with a steel bird in it, a long white sleeper]
    text: "One of the dead from {disaster} was an old man with no family, and {who} {has|have} agreed to choose a suit for him. It did not seem a thing to do alone. His electric bed is in the front room, with a hoist on a ceiling track. His frame and his late wife’s sewing basket are by the stairlift."
  - id: f-stairlift-1
    at: beat
    of: f-stairlift
    holds: fast
    beat: 1
    thing: Electric bed
    glimpse: a white book closing
    sense: hearing
    start: A small motor has started, somewhere under the suits.
    text: "The suits have been piled on the bed, on top of its handset. {who} {has|have} reached in under the raised frame for a pair of black shoes, as far as the shoulders. The bed is lowering itself, and it is built to move twenty stone."
    choices:
      - {
          id: legs,
          label: "Pull {who} out by the legs",
          for: helper,
          skill: strength,
          pass: "{actor} {pulls|pull}. The frame comes down on the shoes, and flattens them.",
          fail: "{actor} {pulls|pull}, and the carpet comes too, and rucks, and jams.",
        }
      - {
          id: handset,
          label: Dig out the handset and press everything,
          skill: dexterity,
          price: It works more than the bed.,
          pass: "{actor} {mashes|mash} every button, and the bed stops.",
          fail: "{actor} {mashes|mash} every button, and the bed keeps coming.",
        }
      - {
          id: bolster,
          label: Stuff the bolster into the works,
          for: self,
          skill: speed,
          thing: Bolster,
          pass: "The steel chews feathers, and {who} {backs|back} out through them.",
          fail: "{who} {gropes|grope} overhead for it, and {pulls|pull} down a waistcoat.",
        }
    harm: [confinement]
    injury: crushed arm
    score: strength
    wound: "It closes on {who.s} arm, and hums there until it is levered off."
    death: "It takes eleven seconds to reach its lowest setting, and {who} {does|do} not slow it at all."
    swapped: "It takes eleven seconds to reach its lowest setting, with {who} underneath, and is not slowed at all."
  - id: f-stairlift-2
    at: beat
    of: f-stairlift
    beat: 2
    thing: Ceiling hoist
    glimpse: a coat hanger flying down a road
    text:
      - { when: way == "handset", text: "The handset has stuck, on the button for the hoist." }
      - {
          when: way != "handset",
          text: "The handset has slipped into the hinge, which presses the button for the hoist.",
        }
      - "It sets off along its track with its steel bar swinging, hits the end stop, and takes the stop with it. {who} {is|are} in the doorway, holding two ties."
    choices:
      - {
          id: hall,
          label: "Knock {who} into the hall",
          for: helper,
          skill: speed,
          pass: "{actor} {charges|charge}. The motor drops off its rail behind {them}, and goes through a floorboard.",
          fail: "{actor} {catches|catch} a foot in the walking frame.",
        }
      - {
          id: frame,
          label: Fend it off with the walking frame,
          skill: strength,
          thing: Walking frame,
          price: It will be sent into the hall.,
          pass: "{actor} {meets|meet} it with all four legs, and it crashes away towards the stairs.",
          fail: "It takes the frame out of {actor.s} hands, and keeps coming.",
        }
      - {
          id: duck,
          label: Duck under the bar,
          for: self,
          skill: dexterity,
          pass: "{who} {ducks|duck} it going, and {stays|stay} down for it coming back.",
          fail: "{who} {ducks|duck} the bar, and {straightens|straighten} up in time for the motor.",
        }
    injury: broken nose
    score: smell
    wound: "The end of the bar catches {who} full across the face."
    death: "The motor is the size of a loaf, and solid. {who} {goes|go} down with a tie in each hand."
    swapped: "The motor is the size of a loaf, and solid. {who} {goes|go} down in the doorway, among the ties."
  - id: f-stairlift-3
    at: beat
    of: f-stairlift
    holds: fast
    beat: 3
    tags: [suicide]
    text: "The hoist’s sling has been flung over {who.s} head, and its strap has fallen across the stairlift, and round the lever on the arm. The empty chair beeps twice. It starts up the stairs at the pace that the old man liked, taking in the slack."
    veiled: "The stairlift has started by itself, and {who} {is|are} tangled up with it."
    choices:
      - {
          id: carry,
          label: "Lift {who} and climb beside the chair",
          for: helper,
          skill: strength,
          price: There are fourteen stairs.,
          pass: [{text: "{actor} {keeps|keep} an inch of slack for all fourteen. At the top the chair stops, and {actor} cannot stand.", veiled: "{actor} {keeps|keep} pace with the chair until it stops."}],
          fail: [{text: "{actor} {manages|manage} nine stairs.", veiled: "{actor} cannot manage all the stairs."}],
        }
      - {
          id: shears,
          label: Cut the strap with the sewing scissors,
          skill: dexterity,
          thing: Sewing basket,
          pass: [{text: "{actor} {saws|saw} through it thread by thread. The chair goes on up alone.", veiled: "{actor} {cuts|cut} the strap, and the chair goes on alone."}],
          fail: [{text: "{actor} {tips|tip} out the basket. There are only buttons, hundreds of them.", veiled: "{actor} can find no scissors in the basket."}],
        }
      - {
          id: key,
          label: Catch the chair and turn its key,
          for: self,
          skill: speed,
          pass: [{text: "{who} {scrambles|scramble} after it on hands and knees, and the beeping stops.", veiled: "{who} {reaches|reach} the key, and the chair stops."}],
          fail: [{text: "The strap has gone round the newel post, and {who} cannot follow.", veiled: "{who} cannot get to the chair."}],
        }
    injury: bruised windpipe
    score: speed
    wound: "The stitching gives when {who} {has|have} already stopped kicking. Breath comes back in threads."
    death: "The chair reaches the landing and turns, to make it easy to get off. {who} {is|are} halfway up the stairs, and quite still."

  - id: f-common-stair
    at: attempt
    only: alive > newcomers
    stage: beginning
    place: The common stair
    called: the common stair
    setting: private
    picture: home night rain
    kind: falling
    tags: [heights]
    concept: Five flights, and a light on a timer.
    harmless: [Bicycle, Doormat, Washing line]
    glimpses:
      [a pair of spectacles chained to a fence, a flat hedgehog saying welcome, a white thread with wooden birds]
    text: "Somebody on the top floor has a bag that was handed in after {disaster}, and {who} {thinks|think} that it belongs to one of {them}. The stair is stone, and winds round an open well. There is a bicycle, a washing line, and a cooker left out for collection. Rain drums on the skylight. The light is on a timer."
    veiled: "{who} {thinks|think} that a bag handed in after {disaster} belongs to one of {them}, and {they} have come to a block of flats to ask."
  - id: f-common-stair-1
    at: beat
    of: f-common-stair
    beat: 1
    thing: Old cooker
    glimpse: four black eyes at the top of a hill
    sense: hearing
    start: Overhead, a castor squeaks, stops, and squeaks again.
    text: "A door bangs above, and the cooker rolls to the edge of its landing. Then the timer runs out. In the dark it can be heard taking the steps one at a time, and then two at a time. {who} {is|are} halfway up that flight."
    choices:
      - {
          id: door,
          label: "Pull {who} down into a doorway",
          for: helper,
          skill: speed,
          pass: "{actor} {finds|find} a sleeve, and a doorway. Something goes by that smells of old fat.",
          fail: "{actor} {finds|find} the doorway, and {has|have} nobody’s sleeve.",
        }
      - {
          id: bike,
          label: Throw the bicycle across the steps,
          skill: strength,
          thing: Bicycle,
          price: It will turn the cooker into the railings.,
          pass: "{actor} {throws|throw} it at the noise. There is a shriek of spokes, and the noise swerves.",
          fail: "{actor} {throws|throw} it to the end of its chain.",
        }
      - {
          id: wall,
          label: Flatten yourself to the wall,
          for: self,
          skill: dexterity,
          pass: "It takes a button off {who.s} coat.",
          fail: "{who} {chooses|choose} the wall side, and so does the cooker.",
        }
    injury: smashed knee
    score: speed
    wound: "A corner of it meets {who.s} knee, and goes on down."
    death: "Somebody finds the switch. {who} and the cooker are together on the landing below."
  - id: f-common-stair-2
    at: beat
    of: f-common-stair
    beat: 2
    thing: Skylight
    glimpse: a square of night coming closer
    text: "The cooker has hit the railings, and they are one piece of iron from the cellar to the roof. The top of it is bedded in the skylight’s frame. The light comes on again, and shows wired glass peeling inward, a whole sheet, above {who}."
    choices:
      - {
          id: cover,
          label: "Bundle {who} under the next flight",
          for: helper,
          skill: speed,
          odds: hard,
          risk: actor,
          pass: "{actor} {gets|get} stone over both {their} heads, and the sheet bursts on the steps.",
          fail: "{who} {gets|get} under. {actor} {is|are} still a step out in the open.",
        }
      - {
          id: mat,
          label: Hold the doormat up as a shield,
          skill: strength,
          thing: Doormat,
          price: The steps will be covered in glass.,
          pass: "{actor} {locks|lock} both elbows. It breaks over the mat, and pours away down the stairs.",
          fail: "The mat is sodden, and droops over {actor.s} hands.",
        }
      - {
          id: run,
          label: Run up to meet it and get past,
          for: self,
          skill: speed,
          pass: "{who} {is|are} above it by the time that it lands.",
          fail: "It sails like a leaf, from side to side, and {who} {guesses|guess} wrong.",
        }
    harm: [gore]
    injury: torn scalp
    score: vision
    wound: "It breaks over {who.s} head, and the wire drags down through the hair."
    death: "It arrives edge first. {who} {sits|sit} down on the step, and the rain comes in on {who.them}."
  - id: f-common-stair-3
    at: beat
    of: f-common-stair
    beat: 3
    tags: [heights]
    text: "The steps are all rain and broken glass. {who} {does|do} what anyone would, and {takes|take} a good hold of the banister. Nothing is holding it now at either end. Ten feet of it swings out over the well, like a gate."
    veiled: "{who} {takes|take} a good hold of the banister, and it is no longer fixed to anything."
    choices:
      - {
          id: rail,
          label: "Haul the railing back with {who} on it",
          for: helper,
          skill: strength,
          price: You will be kneeling in the glass.,
          pass: [{text: "{actor} {kneels|kneel} in the glass and {brings|bring} it in, bar by bar.", veiled: "{actor} {pulls|pull} the railing in, and {who} with it."}],
          fail: [{text: "{actor} {pulls|pull}, and one bar comes out by itself.", veiled: "{actor} {is|are} left holding a single bar."}],
        }
      - {
          id: line,
          label: Get a turn of the washing line round it,
          skill: dexterity,
          thing: Washing line,
          pass: [{text: "{actor} {makes|make} it fast. The railing stops, creaking, one long step from the landing.", veiled: "{actor} {ties|tie} the railing off, within a step of safety."}],
          fail: [{text: "{actor.s} knot is good. The line is older than the knot deserves.", veiled: "{actor.s} knot holds, but the line does not."}],
        }
      - {
          id: drop,
          label: Swing for the landing below,
          for: self,
          skill: speed,
          pass: [{text: "{who} {lets|let} go at the right moment, and {lands|land} against somebody’s door.", veiled: "{who} {times|time} it well, and {ends|end} up on somebody’s doormat."}],
          fail: [{text: "{who.s} hands will not open until it is too late.", veiled: "{who} {misses|miss} the moment to let go."}],
        }
    injury: jarred spine
    score: strength
    wound: "{who} {drops|drop} one floor, and {lands|land} across the rail there."
    death: "{who} {goes|go} down the middle, past every landing. The timer runs out just before the sound."
