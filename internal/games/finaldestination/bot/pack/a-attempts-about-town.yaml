scenes:
  - {
      id: a-allotment,
      at: attempt, sets: [in_summer],
      only: not told("f-conservatory") and not told("b-garden-centre") and present > 2 and not in_winter,
      stage: beginning,
      place: The allotment,
      called: the allotment,
      setting: private,
      picture: garden day,
      kind: cutting,
      concept: "Fresh air, and something to do with their hands.",
      harmless: [Spade, Wheelbarrow, Bean netting],
      glimpses: [a playing card stuck in the ground, a one-legged cradle, a green veil],
      text: "Everyone has been told to get some fresh air, and {who} {knows|know} of a plot that needs digging. It is a bright, still morning. A neighbour has left his rotavator ticking over while he finds his flask. The water tank stands on its sleepers, and the greenhouse door is open.",
    }
  - id: a-allotment-1
    at: beat
    of: a-allotment
    beat: 1
    thing: Rotavator
    glimpse: a red dog digging by itself
    sense: hearing
    start: The engine behind the beans has dropped a tone, as if it had taken up work.
    text: "The twine that held the rotavator’s clutch has frayed through. It comes out of the bean row with nobody behind it. {who} {has|have} one boot sunk to the shin in the new trench."
    choices:
      - {
          id: lift,
          label: "Lift {who} out of the boot",
          for: helper,
          skill: strength,
          pass: "{actor} {heaves|heave}, and the machine eats the boot and goes on.",
          fail: "{actor} {heaves|heave}. It is very well laced.",
        }
      - {
          id: net,
          label: Throw the netting into its tines,
          skill: dexterity,
          thing: Bean netting,
          pass: "It winds up {actor.s} net on one side, and veers off across the leeks.",
          fail:
            [
              { when: actor != who, text: "It takes {actor.s} net, and the far end is round {who}." },
              { when: actor == who, text: "It takes {actor.s} net, and the far end is round {who.them}." },
            ],
        }
      - {
          id: lace,
          label: Rip the lace undone,
          for: self,
          skill: speed,
          pass: "{who} {hops|hop} away in a sock.",
          fail: "It is a double knot, and wet.",
        }
    harm: [gore]
    injury: torn calf
    score: speed
    wound: "One tine goes down the back of {who.s} leg."
    death: "It climbs over {who}, labouring a little, and finds the soil again on the other side."
  - id: a-allotment-2
    at: beat
    of: a-allotment
    beat: 2
    thing: Water tank
    glimpse: a square pond on stilts
    text: "The rotavator stalls at last, having dug away the ground under one stack of sleepers. A ton of rainwater shifts in the tank above. {who} {has|have} gone over to switch the engine off."
    choices:
      - {
          id: away,
          label: "Drag {who} off the machine",
          for: helper,
          skill: speed,
          pass: "{actor} and {who} are knocked flat by the water, and missed by the tank.",
          fail: "{actor} {is|are} running through dug earth, as in a dream.",
        }
      - {
          id: spade,
          label: Prop the corner with the spade,
          skill: strength,
          thing: Spade,
          pass: "{actor} {stamps|stamp} it upright. It holds for a count of three, which is plenty.",
          fail: "{actor.s} spade sinks into the ground up to its handle.",
        }
      - {
          id: trench,
          label: Drop into the trench,
          for: self,
          skill: dexterity,
          pass: "The tank bridges it, a few inches above {who}, and rolls on.",
          fail: "The trench has not got that far yet.",
        }
    injury: crushed shoulder
    score: strength
    wound: "The corner of the tank presses {who} into the bed, and rolls off."
    death: "The ground is soft, and {who} {goes|go} a long way into it."
  - id: a-allotment-3
    at: beat
    of: a-allotment
    beat: 3
    text: "The wave goes through the greenhouse and takes its footings. {who} {has|have} been washed in at the door, and {lies|lie} among the pots. The roof panes are held by nothing but moss. They start to slide, from the far end."
    choices:
      - {
          id: ankles,
          label: "Pull {who} out by the ankles",
          for: helper,
          skill: speed,
          pass: "{actor} {runs|run} backwards, with the glass chopping down just behind {who.s} hair.",
          fail: "{actor} {gets|get} {who} halfway over the sill.",
        }
      - {
          id: barrow,
          label: Turn the wheelbarrow over for a roof,
          skill: strength,
          thing: Wheelbarrow,
          pass: "{actor} {claps|clap} it down. It is like being inside a bell, and then it is quiet.",
          fail: "{actor} {wrenches|wrench} at it. It is full of wet compost.",
        }
      - {
          id: staging,
          label: Roll under the staging,
          for: self,
          skill: dexterity,
          pass: "Points of glass come through the slats, and stop, all round {who.s} face.",
          fail: "{who} {rolls|roll}, into a sack of grit.",
        }
    harm: [gore]
    injury: cut hand
    score: dexterity
    wound: "A pane goes through {who.s} palm, and stands up in the soil."
    death: "The last pane drops without turning over. A robin comes down beside {who}, to see what has been dug up."

  - {
      id: a-depot,
      at: attempt, only: who.spared,
      stage: beginning,
      place: The bus depot,
      called: the depot,
      picture: workshop dusk,
      kind: crushing,
      tags: [vehicles],
      concept: "Their belongings are ready for collection.",
      harmless: [Wheel chock, Air line, Oil drum],
      glimpses: [a wedge of yellow cheese, a coiled blue vein, a drum that nobody beats],
      text: "What was recovered from {disaster} has been laid out on tables at the bus depot, and {who} {has|have} the letter that says {they} may collect it. The way lies through the workshop, between painted lines. A tyre is filling by itself. A double-decker stands over the pit, facing the roller shutter.",
      veiled: "{who} {has|have} a letter saying that {they} may collect what was recovered from {disaster}, and the way lies through a workshop.",
    }
  - id: a-depot-1
    at: beat
    of: a-depot
    beat: 1
    tags: [vehicles]
    thing: Spare tyre
    glimpse: a black ring holding its breath
    sense: hearing
    start: There is a small, quick popping, like a zip.
    text: "The gauge has stuck, and the fitter is at his tea. The cords in the tyre wall are parting one by one. {who} {has|have} stopped beside it to get a stone out of a shoe."
    veiled: "Something in the workshop is about to burst, and {who} {has|have} stopped right beside it."
    choices:
      - {
          id: down,
          label: "Tackle {who} over the painted line",
          for: helper,
          skill: speed,
          pass: [{text: "{actor} {brings|bring} {who} down. The rim crosses the workshop, and the pigeons leave the roof.", veiled: "{actor} {gets|get} {who} over the line before the bang."}],
          fail: [{text: "{actor} {trips|trip} on the air line, a yard short.", veiled: "{actor} {trips|trip}, a yard short of {who}."}],
        }
      - {
          id: line,
          label: Kink the air line,
          skill: strength,
          thing: Air line,
          pass: [{text: "{actor} {doubles|double} it over, and that buys five paces before the bang.", veiled: "{actor} {chokes|choke} off the air, and {wins|win} five paces."}],
          fail: [{text: "It straightens in {actor.s} fists, as hard as a bar.", veiled: "The line is too stiff for {actor} to bend."}],
        }
      - {
          id: drum,
          label: Get behind the oil drum,
          for: self,
          skill: speed,
          thing: Oil drum,
          pass: [{text: "The drum caves in, and {who} {is|are} left holding half a letter.", veiled: "The drum takes the blast in {who.s} place."}],
          fail: [{text: "{who} {looks|look} about for where the noise is coming from.", veiled: "{who} {is|are} still in the open, looking about."}],
        }
    harm: [gore]
    injury: blasted eardrum
    score: hearing
    wound: "The air alone throws {who} ten feet."
    death: "The steel rim leaves a clean circle on the far wall. It has been through {who} to get there."
  - id: a-depot-2
    at: beat
    of: a-depot
    beat: 2
    tags: [vehicles]
    thing: Double-decker
    glimpse: a red house taking a step
    text: "The rim has clipped a valve under the double-decker, and its brakes sigh. {who} {has|have} staggered into the pit, and {is|are} climbing out across the track of the front wheel."
    veiled: "{who} {has|have} stumbled into the pit, and {is|are} climbing out into the path of something worse."
    choices:
      - {
          id: hoist,
          label: "Stand in front of it and hoist {who} out",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: [{text: "{actor} {swings|swing} {who} clear, and the mirror brushes {them} both.", veiled: "{actor} {lifts|lift} {who} out, with an inch to spare."}],
          fail: [{text: "{who} {drops|drop} safely back into the pit. {actor} {is|are} still in front of the bus.", veiled: "{who} {slips|slip} back to safety, and that leaves {actor} in the way."}],
        }
      - {
          id: chock,
          label: Kick the chock under the wheel,
          skill: dexterity,
          thing: Wheel chock,
          pass:
            [
              {
                when: actor != who,
                text: "The bus climbs {actor.s} chock, hangs there while {who} {gets|get} clear, and comes down on the other side.",
                veiled: "{actor.s} chock holds just long enough for {who} to get clear.",
              },
              {
                when: actor == who,
                text: "The bus climbs {actor.s} chock, hangs there while {who.they} {gets|get} clear, and comes down on the other side.",
                veiled: "{actor.s} chock buys a moment, and a moment will do.",
              },
            ],
          fail: [{text: "It squirts out from under the tyre, past {actor.s} ankle.", veiled: "The chock shoots out again, past {actor}."}],
        }
      - {
          id: drop,
          label: Let go and fall back in,
          for: self,
          skill: speed,
          pass: [{text: "{who} {lies|lie} in the sump oil, and {watches|watch} twelve tons go over.", veiled: "{who} {lies|lie} low in the pit until it is over."}],
          fail: [{text: "{who.s} coat has caught on the grating.", veiled: "{who.s} coat snags, and will not come free."}],
        }
    injury: flattened fingers
    score: dexterity
    wound: "{who} {gets|get} everything out of the way but one hand."
    death: "The bus hardly rises. Its blind says NOT IN SERVICE, and it rolls on away from {who}."
  - id: a-depot-3
    at: beat
    of: a-depot
    beat: 3
    tags: [vehicles]
    text: "The bus noses into the doorpost and stops. High up, the chain jumps off the shutter’s drum. {who} {wants|want} only to be outside, and {is|are} walking towards the daylight as it begins to get shorter."
    veiled: "The great shutter has slipped its chain, and {who} {is|are} about to walk under it."
    choices:
      - {
          id: shove,
          label: "Shove {who} through",
          for: helper,
          skill: speed,
          pass: [{text: "The shutter comes down between {them}. After a moment {actor} {hears|hear} someone knock on it.", veiled: "{actor} {pushes|push} {who} out into the daylight just ahead of it."}],
          fail: [{text: "{actor.s} shove puts {who} on hands and knees, on the line.", veiled: "{actor.s} push leaves {who} right beneath the shutter."}],
        }
      - {
          id: drum,
          label: Roll the oil drum under it,
          skill: strength,
          thing: Oil drum,
          pass: [{text: "{actor.s} drum is squashed to half its height, and half is enough.", veiled: "{actor.s} drum stops the shutter short of the floor."}],
          fail: [{text: "{actor} {rolls|roll} it too hard, and it goes out into the yard.", veiled: "{actor} {sends|send} the drum clean through and out the other side."}],
        }
      - {
          id: halt,
          label: Stop dead,
          for: self,
          skill: dexterity,
          pass: [{text: "It takes the toe off {who.s} shoe.", veiled: "{who} {pulls|pull} up, and it lands a toe’s length ahead."}],
          fail: [{text: "{who.s} soles are black with oil.", veiled: "{who} cannot stop on the oily floor."}],
        }
    injury: broken leg
    score: speed
    wound: "It lands across {who.s} thigh, and bounces."
    death: "It shuts almost all the way, with {who} on the line. The bags on the tables go uncollected."

  - {
      id: a-scaffold,
      at: attempt,
      only: present > 2,
      stage: beginning,
      place: Outside the coroner’s court,
      called: the coroner’s court,
      picture: building-site day,
      kind: impact,
      concept: "The inquest is opened and adjourned.",
      harmless: [Skip, Plywood sheet, Tied-off rope],
      glimpses: [a yellow boat aground, a door with no house, a plait hanging from a tower],
      text: "The inquest is opened and adjourned in seven minutes. Afterwards nobody knows how to say goodbye, and {who} {keeps|keep} everyone talking on the pavement. The court is being reroofed. There is a rubble chute down the front of the scaffolding, a hoist, and a wind getting into the sheeting.",
    }
  - id: a-scaffold-1
    at: beat
    of: a-scaffold
    beat: 1
    thing: Rubble chute
    glimpse: a throat made of buckets
    sense: hearing
    start: Something heavy has started down the chute, a long way up.
    text: "A gust lifts the bottom of the chute out of the skip, and lays it along the hoarding. Its mouth is a yard from {who.s} back. A barrowload of chimney is on the way."
    choices:
      - {
          id: lapel,
          label: "Pull {who} clear",
          for: helper,
          skill: speed,
          pass: "It looks like an embrace. Over {who.s} shoulder {actor} {watches|watch} the bricks go by.",
          fail: "{actor} {reaches|reach} out, and {who} {shakes|shake} the hand.",
        }
      - {
          id: ply,
          label: Swing the plywood across its mouth,
          skill: strength,
          thing: Plywood sheet,
          pass: "It drives {actor} back three steps, and the bricks spray off along the wall.",
          fail: "The wind gets the plywood, and turns {actor} round with it.",
        }
      - {
          id: kerb,
          label: Jump for the gutter,
          for: self,
          skill: speed,
          pass: "{who} {jumps|jump}, and {is|are} hit by nothing but soot.",
          fail: "{who} {steps|step} back, to let whatever it is go past.",
        }
    injury: cracked spine
    score: strength
    wound: "Half a brick takes {who} just above the belt."
    death: "{who} {is|are} in the middle of a sentence. The others will disagree about how it was going to end."
    swapped: "{who} {has|have} time to turn round, and no more. The dust takes a long while to settle."
  - id: a-scaffold-2
    at: beat
    of: a-scaffold
    beat: 2
    thing: Slate hoist
    glimpse: a grey pack of cards, being dealt
    text: "The bricks have knocked the pawl off the hoist. Its cradle tilts, four floors up, and roofing slates begin to leave it one at a time. They come down edgeways, and stick in the tarmac in a line that leads to {who}."
    choices:
      - {
          id: porch,
          label: "Rush {who} into the porch",
          for: helper,
          skill: speed,
          pass: "{actor} {makes|make} it with {who} under one arm. The last slate takes off the door knocker.",
          fail: "{actor} {pulls|pull} one way and {who} the other.",
        }
      - {
          id: rope,
          label: Level the cradle with the rope,
          skill: strength,
          thing: Tied-off rope,
          pass: "{actor} {hangs|hang} on it. The slates stop, and the cradle swings in against the poles.",
          fail: "It is the wrong rope. {actor} {brings|bring} down a bucket.",
        }
      - {
          id: skip,
          label: Tuck in under the lip of the skip,
          for: self,
          skill: dexterity,
          thing: Skip,
          pass: "They burst on the steel above {who}, like plates.",
          fail: "{who} {looks|look} up to judge them, and edge on they cannot be seen.",
        }
    harm: [gore]
    injury: split ear
    score: hearing
    wound: "One goes by so close that it takes a piece of {who.s} ear."
    death: "It makes no more noise than a spade going into turf. {who} {stays|stay} standing for a moment."
  - id: a-scaffold-3
    at: beat
    of: a-scaffold
    beat: 3
    text: "It seems to be over. Then the cradle taps a coupling, and a twenty-foot pole slides out of the top lift. It hits the road on end, and bounces, ringing, higher than a house. {who} {is|are} out in the road, getting {who.their} breath."
    choices:
      - {
          id: watch,
          label: "Watch it turn, and steer {who} by the shoulders",
          for: helper,
          skill: dexterity,
          pass: "{actor} {moves|move} {who} one step to the left. It goes through a drain cover, and stands there.",
          fail: "{actor} {judges|judge} it exactly, and it clips a lamp post.",
        }
      - {
          id: ply,
          label: Get the plywood up at a slant,
          skill: strength,
          thing: Plywood sheet,
          pass: "It skids off {actor.s} board, and away down the street like a dropped tray.",
          fail: "{actor} {holds|hold} it square, and it is no more use than paper.",
        }
      - {
          id: run,
          label: "Run without looking",
          for: self,
          skill: speed,
          pass: "{who} {is|are} outside the bank before the ringing stops.",
          fail: "{who} {looks|look}.",
        }
    injury: shattered elbow
    score: dexterity
    wound: "It comes down flat, and the end of it finds {who.s} elbow."
    death: "The coroner hears it from her room. Before the week is out she will be opening and adjourning one on {who}."

  - {
      id: a-escalator,
      at: attempt,
      only: not told("h-underground"),
      stage: beginning,
      place: The long escalator,
      called: the escalator,
      picture: station day,
      kind: choking,
      concept: "They have agreed to travel together.",
      harmless: [Stop button, Umbrella, Advert frame],
      glimpses: [a red eye at ankle height, a folded bat, a smile behind glass],
      text: "It was {who} who said that {they} would have to go down there again some time, and had better do it together. The escalator is the longest on the line. A man at the top is struggling with a trunk. The steps come out of the floor, and each one knocks as it passes the same place.",
    }
  - id: a-escalator-1
    at: beat
    of: a-escalator
    beat: 1
    thing: Cabin trunk
    glimpse: a brass-cornered box, turning somersaults
    sense: hearing
    start: Far above, a man says, “Oh, no. Sorry.”
    text: "The trunk has left its handle in the man’s hand. It takes the steps two at a time, and then six. {who} {is|are} standing on the right, as the notice asks."
    choices:
      - {
          id: left,
          label: "Haul {who} over to the left",
          for: helper,
          skill: strength,
          pass: "{actor} {hauls|haul}, and it goes by end over end, shedding books.",
          fail: "{actor} {hauls|haul}, and the trunk changes sides too.",
        }
      - {
          id: brolly,
          label: Turn it with a furled umbrella,
          skill: dexterity,
          thing: Umbrella,
          pass: "{actor} {catches|catch} one corner, and it goes off down the middle slope.",
          fail: "The umbrella opens in {actor.s} face.",
        }
      - {
          id: vault,
          label: Vault on to the middle slope,
          for: self,
          skill: speed,
          pass: "{who} {lies|lie} between the lamps as it passes.",
          fail: "{who} {puts|put} a hand on the rail, and the rail is moving.",
        }
    harm: [heights]
    injury: broken teeth
    score: smell
    wound: "It pitches {who} face first on to the edge of a step."
    death: "It takes {who} down forty steps. The escalator does the rest of the carrying."
  - id: a-escalator-2
    at: beat
    of: a-escalator
    beat: 2
    thing: Knocking step
    glimpse: a grin with one tooth out
    text: "The trunk comes down on the step that knocks, and that step drops into the works. The hole stays where it is, near the bottom, with wheels going round in it. {who} {is|are} being carried towards it at a steady walking pace."
    choices:
      - {
          id: swing,
          label: "Straddle the gap and swing {who} over",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {throws|throw} {who} on to the tiles, and {actor: follows|follow}.",
          fail: "{who} {lands|land} on the tiles. The step under {actor.s} back foot is the next to go.",
        }
      - {
          id: frame,
          label: Bridge it with an advert frame,
          skill: dexterity,
          thing: Advert frame,
          pass:
            [
              {
                when: actor != who,
                text: "{actor} {slaps|slap} it down, and {who} {walks|walk} out across a dentist’s smile.",
              },
              {
                when: actor == who,
                text: "{actor} {slaps|slap} it down, and {who.they} {walks|walk} out across a dentist’s smile.",
              },
            ],
          fail: "The wheels take it from {actor} like a ticket.",
        }
      - {
          id: leap,
          label: Jump it,
          for: self,
          skill: speed,
          pass: "{who} {clears|clear} it, and {skids|skid} into a busker.",
          fail: "It is hard to judge a jump from a floor that is moving.",
        }
    harm: [gore]
    injury: mangled foot
    score: speed
    wound: "{who} {goes|go} in to the ankle, and {comes|come} out without the shoe."
    death: "{who} {goes|go} under the floor with the steps. They come round again at the top."
  - id: a-escalator-3
    at: beat
    of: a-escalator
    holds: fast
    beat: 3
    text: "The machine is still running. {who} {kneels|kneel} at the foot of it, looking for a way to stop it, and the handrail takes the strap of {who.their} bag in through its little brush. The strap is round {who.their} neck."
    choices:
      - {
          id: buckle,
          label: "Get at the buckle under {who.s} ear",
          for: helper,
          skill: dexterity,
          pass: "{actor} {thumbs|thumb} it open, and the bag is eaten.",
          fail: "{actor} can see the buckle, going in.",
        }
      - {
          id: button,
          label: Kick the stop button,
          skill: speed,
          thing: Stop button,
          pass: "{actor} {finds|find} it with a heel. In the hush, somebody’s music is still playing.",
          fail: "{actor} {hits|hit} it. A machine this long takes six seconds to stop.",
        }
      - {
          id: brace,
          label: Brace both feet and break the strap,
          for: self,
          skill: strength,
          pass: "A rivet pops, and {who} {goes|go} over backwards, crowing for air.",
          fail: "It was sold with a lifetime guarantee.",
        }
    injury: crushed throat
    score: strength
    wound: "The stitching fails at last. {who} can only whisper."
    death: "{who} {seems|seem} to be listening to something low down in the machine. People coming off the other side go round."

  - {
      id: a-chippy,
      at: attempt,
      stage: beginning,
      place: The chip shop,
      called: the chip shop,
      picture: restaurant night rain,
      kind: fire,
      tags: [fire],
      concept: "One ordinary Friday.",
      harmless: [Sack of potatoes, Steel lid, Counter flap],
      glimpses: [a lumpy man sat in a corner, a silver trapdoor, a little drawbridge],
      text: "It is Friday, and {who} {says|say} that {they} are going to do one normal thing. The chip shop is warm and bright, and the owner has gone out to the yard for more fish. The fat ticks in the range. A blue lamp hangs over the queue on two chains, and the extractor thuds.",
      veiled: "It is Friday, and {who} {wants|want} one normal thing, so {they} queue for chips while the owner is out in the yard.",
    }
  - id: a-chippy-1
    at: beat
    of: a-chippy
    beat: 1
    thing: Blue lamp
    glimpse: a cage of blue light, swinging
    sense: vision
    start: The blue light is moving to and fro on the tiles.
    text: "The extractor has shaken one chain off its hook. The lamp tips, sheds its guard, and swings down with the grid bare. {who} {is|are} wet from the rain, and leaning on a steel counter."
    choices:
      - {
          id: off,
          label: "Pull {who} off the counter",
          for: helper,
          skill: speed,
          pass: "{actor} {tugs|tug}, and it swings through, crackling, and lets go of its other chain.",
          fail: "{actor} {is|are} three places back in the queue.",
        }
      - {
          id: flap,
          label: Throw up the counter flap,
          skill: strength,
          thing: Counter flap,
          pass: "{actor} {bangs|bang} it upright, and the lamp goes off it towards the ceiling.",
          fail: "It is bolted underneath, and {actor} {lifts|lift} only the vinegar.",
        }
      - {
          id: hands,
          label: Take your hands off the steel,
          for: self,
          skill: dexterity,
          pass: "It brushes {who}, stings like a nettle, and sails on.",
          fail: "Startled, {who} {grips|grip} it harder.",
        }
    injury: jolted heart
    score: speed
    wound: "{who} {is|are} on the floor, with a pulse like something falling downstairs."
    death: "It makes the same snap that it makes all summer, but longer. The coins roll out of {who.s} hand."
  - id: a-chippy-2
    at: beat
    of: a-chippy
    beat: 2
    thing: Extractor hood
    glimpse: a steel bonnet with a black lining
    text: "The lamp’s chain has been sucked into the extractor. The fan seizes, and the jolt tears the hood off the ceiling, with twenty years of grease in it. It slides forward over the counter at {who}."
    choices:
      - {
          id: duck,
          label: "Force {who} down below the counter",
          for: helper,
          skill: speed,
          pass: "{actor} {leans|lean} on {who.s} head. The hood goes over, and wedges in the shop door.",
          fail: "{who} {resists|resist}, as anyone would.",
        }
      - {
          id: sack,
          label: Sling the potatoes in its path,
          skill: strength,
          thing: Sack of potatoes,
          pass: "It trips on {actor.s} sack, stands on end, and falls across the shop door.",
          fail: "The bottom drops out of {actor.s} sack.",
        }
      - {
          id: corner,
          label: Get into the corner by the window,
          for: self,
          skill: speed,
          pass: "It passes {who} with an inch to spare, and blocks the door.",
          fail: "There is grease on the floor already.",
        }
    injury: dented skull
    score: hearing
    wound: "The corner of the hood rings {who.s} head against the tiles."
    death: "The hood carries {who} to the wall, under the price list."
  - id: a-chippy-3
    at: beat
    of: a-chippy
    beat: 3
    tags: [fire]
    text: "With the hood across the door, the only way out is past the range, and the fat has caught. It is a low, tidy flame. But a water pipe has cracked above it, where a drop is fattening, and {who} {is|are} the last one through."
    veiled: "The only way out is past the range, which is no longer safe, and {who} {is|are} last in line."
    choices:
      - {
          id: yank,
          label: "Yank {who} out into the yard",
          for: helper,
          skill: speed,
          pass: [{text: "{actor} and {who} land among the bins, and the doorway turns orange.", veiled: "{actor} {gets|get} {who} out among the bins in time."}],
          fail: [{text: "{actor} {has|have} {who.s} hand, and the strip curtain has the rest.", veiled: "{actor} {pulls|pull}, but the strip curtain keeps hold of {who}."}],
        }
      - {
          id: lid,
          label: Slide the lid over the fat,
          skill: dexterity,
          thing: Steel lid,
          pass: [{text: "{actor} {slides|slide} it home. The drop lands on steel, and dances.", veiled: "{actor} {gets|get} the lid on, and nothing comes of it."}],
          fail: [{text: "{actor} {covers|cover} all but an inch.", veiled: "{actor.s} lid stops just short of shut."}],
        }
      - {
          id: dash,
          label: Go now,
          for: self,
          skill: speed,
          pass: [{text: "{who} {goes|go}, and it shoves {who.them} out of the door like a hot hand.", veiled: "{who} {bolts|bolt}, and {reaches|reach} the yard."}],
          fail: [{text: "{who} {waits|wait} for a better moment.", veiled: "{who} {leaves|leave} it a moment too long."}],
        }
    injury: burnt back
    score: strength
    wound: "{who} {comes|come} out with {who.their} coat alight, and {is|are} rolled in the puddles."
    death: "The fire goes to the ceiling and spreads out like a tree. {who} {was|were} two steps from the rain."
