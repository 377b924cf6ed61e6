scenes:
  - {
      id: a-florist,
      at: attempt,
      only: present > 2 and who.occupation != "florist",
      stage: beginning,
      place: The florist’s,
      called: the florist’s,
      picture: garden day rain,
      kind: current,
      concept: "One wreath, from all of them.",
      harmless: [Zinc bucket, Bale of moss, Wooden broom],
      glimpses: [a grey top hat full of rain, a green loaf, a witch’s horse in the corner],
      text: "{they} are sending one wreath between {them}, and {who} {has|have} the envelope of money. Nobody can think what to put on the card. The florist is on the telephone in the back, with forty more to make by Friday. Baskets drip from a rail overhead. A cylinder stands by the balloons.",
    }
  - id: a-florist-1
    at: beat
    of: a-florist
    beat: 1
    thing: Basket rail
    glimpse: a row of green heads, sliding
    sense: vision
    start: A thread of plaster dust is falling on the lilies.
    text: "The baskets have all been watered at once. One end of the rail draws out of the ceiling, and they come down it like wagons, each as heavy as a sack of coal. {who} {is|are} at the low end, bent over the card."
    choices:
      - {
          id: lilies,
          label: "Push {who} into the lilies",
          for: helper,
          skill: speed,
          pass: "{actor} {pushes|push}. The baskets clear the counter, one after another, and land among the balloons.",
          fail: "{actor} {puts|put} a foot in a bucket.",
        }
      - {
          id: broom,
          label: Hold the rail up with the broom,
          skill: strength,
          thing: Wooden broom,
          pass: "{actor} {hoists|hoist} it past level, and they all run off the other end, among the balloons.",
          fail: "{actor} {holds|hold} three baskets’ worth. There are eight.",
        }
      - {
          id: under,
          label: Get under the counter,
          for: self,
          skill: speed,
          pass: "Earth pours off the edge in front of {who.s} face.",
          fail: "{who} {has|have} just thought of what to write.",
        }
    injury: cricked neck
    score: strength
    wound: "The first basket knocks {who} out of the way of the other seven."
    death: "The first basket breaks {who.s} neck. The card says *We were*, and then there is a long line."
    swapped: "The first basket breaks {who.s} neck. The other seven go by, dripping."
  - id: a-florist-2
    at: beat
    of: a-florist
    holds: fast
    beat: 2
    thing: Balloon cylinder
    glimpse: a tall guest with a ribbon round his neck
    text: "The last basket has tipped the cylinder. Every ribbon in the shop is tied to its collar, and they run through a hook in the ceiling to the balloons. {who} {has|have} blundered in among them. The cylinder goes down the cellar steps, and the ribbons follow."
    choices:
      - {
          id: snip,
          label: "Cut {who} out with the florist’s scissors",
          for: helper,
          skill: dexterity,
          pass: "{actor} {snips|snip} blind, close to the skin, and forty ribbons whip away down the steps.",
          fail: "{actor} {cuts|cut} a dozen, and they are not the ones.",
        }
      - {
          id: moss,
          label: Stop the cylinder with the bale of moss,
          skill: strength,
          thing: Bale of moss,
          pass: "{actor} {checks|check} it on the second step, for long enough to get the ribbons off, and then it goes.",
          fail: "The bale goes down with it, and {actor} nearly {does|do} too.",
        }
      - {
          id: slip,
          label: Duck out of the tangle,
          for: self,
          skill: speed,
          pass: "{who} {drops|drop} through it, and it closes overhead with a squeak.",
          fail: "{who} {turns|turn} round to find the way out, and that makes a knot.",
        }
    injury: numb fingers
    score: dexterity
    wound: "{who} {gets|get} one hand inside the loop, and the hand pays for it."
    death: "It is over before anyone can find {who} among the balloons. They all say *Thinking of You*."
  - id: a-florist-3
    at: beat
    of: a-florist
    beat: 3
    text: "In the cellar the cylinder hits the fuse box, and the hum of the cold cabinet changes key. Every bucket in the shop has gone over. {who} {is|are} wading for the door, and the way there is between the cabinet and the radiator, with a hand on each."
    choices:
      - {
          id: back,
          label: "Pull {who} back by the dry part of the coat",
          for: helper,
          skill: dexterity,
          pass: "{actor} {pinches|pinch} an inch of collar. A wet fern touches the cabinet instead, and shrivels.",
          fail: "There is no dry part, and {actor} {loses|lose} a second looking.",
        }
      - {
          id: bucket,
          label: Throw a bucket across the gap first,
          skill: strength,
          thing: Zinc bucket,
          pass: "{actor.s} bucket touches both, and is welded there. The street goes dark.",
          fail: "{actor.s} bucket sails through without touching either.",
        }
      - {
          id: arms,
          label: Fold your arms and go through sideways,
          for: self,
          skill: speed,
          pass: "{who} {goes|go} through with every hair on end.",
          fail: "{who} {treads|tread} on a stem, and {puts|put} out both hands.",
        }
    injury: weakened grip
    score: strength
    wound: "It goes in at one of {who.s} hands and out at the other, and the fuse blows."
    death: "{who} {stands|stand} with arms spread, as though to keep the others back. In the other room the florist is saying that she cannot take any more orders."

  - {
      id: a-park,
      at: attempt,
      only: present > 2,
      stage: beginning,
      place: The memorial tree,
      called: the park,
      picture: countryside day storm,
      kind: crushing,
      concept: "The mayor is planting a sapling beside a very old beech.",
      harmless: [Silver spade, Park bench, Planting hole],
      glimpses: [a spoon for a giant, a seat with a dead man’s name, a small neat grave],
      text: "The mayor is to plant a tree for the dead, and {who} {has|have} got everyone there early. The wind has kept everyone else away. A gazebo strains at its pegs, and a loudspeaker nods on a pole. Over the place chosen for the sapling stands a beech two hundred years old.",
    }
  - id: a-park-1
    at: beat
    of: a-park
    beat: 1
    thing: Gazebo
    glimpse: a white crab standing up
    sense: vision
    start: One tent peg is rising out of the grass, a little with each gust.
    text: "The gazebo fills, and lifts, and turns over. It comes across the lawn on the points of its legs, faster than anyone could run. {who} {has|have} {who.their} back to the wind, and a hood up."
    choices:
      - {
          id: flat,
          label: "Throw {who} flat",
          for: helper,
          skill: speed,
          pass: "{actor} {lands|land} on top. A steel leg goes into the turf on either side of {them}, and out again.",
          fail: "{actor} {is|are} running into the wind, and it is not.",
        }
      - {
          id: spade,
          label: Put the spade through its canvas,
          skill: strength,
          thing: Silver spade,
          pass: "{actor} {opens|open} it from corner to corner, and it staggers past with the breath out of it.",
          fail: "The spade is ceremonial, and bends in {actor.s} hands.",
        }
      - {
          id: bench,
          label: Get under the bench,
          for: self,
          skill: dexterity,
          thing: Park bench,
          pass: "It clatters over {who}, and takes a slat with it.",
          fail: "{who} {turns|turn}, and the hood does not.",
        }
    injury: poked ribs
    score: speed
    wound: "One leg picks {who} up under the arm, and puts {who.them} down in the shrubbery."
    death: "It steps on {who} once, and goes on across the park."
  - id: a-park-2
    at: beat
    of: a-park
    beat: 2
    thing: Loudspeaker
    glimpse: a grey lily on a long stalk
    text: "The gazebo has lodged high in the beech, with the loudspeaker’s cable round one leg. The pole bends after it like a rod. Then the cable parts, and the pole comes back, with thirty pounds of horn on the end and {who} in front of it."
    choices:
      - {
          id: guy,
          label: "Bear down on the pole before it reaches {who}",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {drags|drag} it a foot wide, and the horn digs up the lawn.",
          fail: "It misses {who}, because it has {actor} to hit.",
        }
      - {
          id: pin,
          label: Knock the pin out of its foot,
          skill: dexterity,
          pass: "{actor} {kicks|kick} it free, and the whole thing lies down harmlessly, howling.",
          fail: "The council has put a padlock on the pin, as {actor} {finds|find}.",
        }
      - {
          id: side,
          label: Step to one side,
          for: self,
          skill: speed,
          pass: "It goes past {who}, saying “One, two.”",
          fail: "{who} {steps|step} aside, and it is coming round in a curve.",
        }
    injury: deaf ear
    score: hearing
    wound: "The rim of the horn claps {who} over the ear."
    death: "The microphone is still on, and the whole park hears {who} being hit."
  - id: a-park-3
    at: beat
    of: a-park
    beat: 3
    text: "The beech has stood through worse, but never with a sail in it. On the windward side the lawn rises, and roots snap under it one by one. It seems hardly to be moving. {who} {is|are} well out in the open, sixty feet away, and it is ninety feet tall."
    choices:
      - {
          id: across,
          label: "Turn {who} and run across its line",
          for: helper,
          skill: speed,
          pass: "{actor} {keeps|keep} hold, and {they} are only thrashed by the twigs.",
          fail: "{who} {is|are} running straight away from it, and {actor} cannot catch up to say so.",
        }
      - {
          id: hole,
          label: Make for the planting hole,
          skill: strength,
          thing: Planting hole,
          pass:
            [
              {
                when: actor != who,
                text: "{actor} {wrenches|wrench} the sapling out, and there is just room for {who}. The trunk lies across it like a lid.",
              },
              {
                when: actor == who,
                text: "{actor} {wrenches|wrench} the sapling out, and there is just room for {who.them}. The trunk lies across it like a lid.",
              },
            ],
          fail: "{actor} {tugs|tug} at the sapling. It has been very well staked.",
        }
      - {
          id: fork,
          label: Stand still and pick a gap in the branches,
          for: self,
          skill: dexterity,
          pass: "It comes down all round, and leaves {who} standing in the fork.",
          fail: "It turns a little as it falls.",
        }
    injury: broken hip
    score: speed
    wound: "A bough catches {who} across the hip, and springs up again."
    death: "The ground jumps. When the leaves have settled the others go up and down the length of it, calling for {who}."

  - {
      id: a-studio,
      at: attempt,
      only: who.spared,
      stage: beginning,
      place: The newspaper’s photograph,
      called: the photographer’s,
      picture: studio day,
      kind: falling,
      tags: [heights],
      concept: "The paper wants the lucky ones all together.",
      harmless: [Sandbag, Paper backdrop, Velvet couch],
      glimpses: [a small saddle with no horse, a sky on a roll, a pair of red lips],
      text: "The paper wants a picture of the lucky ones, and {who} {thinks|think} that it may then leave {them} alone. The studio is at the top of an old grain warehouse. There is a lamp on a long boom, a wind machine, and a roll of painted sky. The photographer has left a lens downstairs.",
      veiled: "{who} {hopes|hope} that one photograph will satisfy the paper, so {they} wait in its studio while the photographer fetches a lens.",
    }
  - id: a-studio-1
    at: beat
    of: a-studio
    beat: 1
    thing: Boom lamp
    glimpse: a heron with a bright head
    sense: hearing
    start: Something is sliding along a metal tube, in little jerks.
    text: "The counterweight is creeping off the tail of the boom. At the other end is a lamp as big as a dustbin, and under the lamp is a cross of tape, where {who} {has|have} been told to stand."
    choices:
      - {
          id: mark,
          label: "Pull {who} off the mark",
          for: helper,
          skill: speed,
          pass: "{actor} {pulls|pull}, and the lamp hits the cross exactly.",
          fail: "{actor} {is|are} dazzled, and {grabs|grab} a shadow.",
        }
      - {
          id: bag,
          label: Sling a sandbag over the tail,
          skill: strength,
          thing: Sandbag,
          pass: "{actor} {hooks|hook} it on. The lamp bobs, swings wide, and comes down across the room.",
          fail: "{actor.s} sandbag knocks the weight the rest of the way off.",
        }
      - {
          id: shadow,
          label: Move when your shadow does,
          for: self,
          skill: dexterity,
          pass: "{who} {sees|see} it shrink, and {is|are} elsewhere.",
          fail: "{who} {was|were} asked to keep quite still.",
        }
    injury: dazzled eyes
    score: vision
    wound: "The bulb goes off against {who.s} forehead."
    death: "The flash goes as it lands, and trips the camera. The paper does not use the picture of {who}."
  - id: a-studio-2
    at: beat
    of: a-studio
    beat: 2
    thing: Wind machine
    glimpse: a caged daisy, roaring
    text: "The boom has knocked the guard off the wind machine, and its dial round to the stop. It blows itself backwards into the wall, turns, and starts across the boards with its blades bare, at {who}."
    choices:
      - {
          id: tip,
          label: "Get behind it and tip it away from {who}",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {lays|lay} it on its side, where it blows at the painted sky.",
          fail: "It spins away from {who} on one castor, and faces {actor}.",
        }
      - {
          id: couch,
          label: Run the couch into it,
          skill: strength,
          thing: Velvet couch,
          pass: "{actor} {charges|charge}. The room fills with horsehair, and the machine is left pointing at the painted sky.",
          fail: "{actor} {charges|charge}, and a leg of the couch goes down between the boards.",
        }
      - {
          id: flex,
          label: Stamp on its flex,
          for: self,
          skill: dexterity,
          pass: "It comes up short in front of {who}, like a dog on a chain, and swings away.",
          fail: "There are a dozen flexes, and {who} {stamps|stamp} on the kettle’s.",
        }
    harm: [gore]
    injury: chopped knuckles
    score: dexterity
    wound: "{who} {puts|put} out a hand to keep it off."
    death: "It slows for a moment when it reaches {who}, and then picks up again."
  - id: a-studio-3
    at: beat
    of: a-studio
    beat: 3
    tags: [heights]
    text: "The gale has burst the old loading doors, behind the backdrop, where nobody can see. The paper hangs over the opening, blue, with small clouds. {who} {backs|back} away from the wreckage, and {goes|go} to lean on it."
    veiled: "The painted backdrop is not safe to lean on, and {who} {is|are} about to."
    choices:
      - {
          id: wrist,
          label: "Catch {who} by the wrist",
          for: helper,
          skill: speed,
          pass: [{text: "The sky tears, and there is the real one. {actor} {has|have} {who} on the right side of it.", veiled: "{actor} {catches|catch} the wrist, and {who} {is|are} safe in the room."}],
          fail: [{text: "{actor} {catches|catch} a watch strap.", veiled: "{actor.s} fingers just miss {who}."}],
        }
      - {
          id: roll,
          label: Jam the roll so that the paper holds,
          skill: strength,
          thing: Paper backdrop,
          pass:
            [
              {
                when: actor != who,
                text: "{actor} {clamps|clamp} it. {who} {lies|lie} out over the yard in a paper hammock, and {is|are} very slowly got in.",
                veiled: "{actor} {jams|jam} the roll, and the paper bears {who} until help comes.",
              },
              {
                when: actor == who,
                text: "{actor} {clamps|clamp} it. {who.they} {lies|lie} out over the yard in a paper hammock, and {is|are} very slowly got in.",
                veiled: "{actor} {jams|jam} the roll, and the paper holds.",
              },
            ],
          fail: [{text: "It spins under {actor.s} hands, paying out yards of summer.", veiled: "The roll spins on, whatever {actor} {does|do}."}],
        }
      - {
          id: jamb,
          label: Grab for the door frame,
          for: self,
          skill: dexterity,
          pass: [{text: "{who} {finds|find} the old hoist chain, and {swings|swing} back in on it.", veiled: "{who} {finds|find} something solid, and {hangs|hang} on to it."}],
          fail: [{text: "{who} {gets|get} two handfuls of cloud.", veiled: "{who} {comes|come} away with nothing but paper."}],
        }
    injury: broken heels
    score: speed
    wound: "A lean-to roof stops {who}, one floor down."
    death: "There is a hole in the sky, the size of {who}. The photographer, crossing the yard with his lens, is the first to get there."

  - {
      id: a-underpass,
      at: attempt,
      only: present > 2 and not told("f-burst-main"),
      stage: beginning,
      place: The underpass,
      called: the underpass,
      picture: street night storm,
      kind: water,
      tags: [drowning],
      concept: "Somewhere to wait until the rain eases.",
      harmless: [Handrail, Shopping trolley, Road cone],
      glimpses: [a long cold arm, a wire cradle on its side, a dunce’s orange cap],
      text: "The cloudburst catches {them} walking back from the vigil, and {who} {is|are} the first to think of the underpass. It is dry, and tiled with a mural of fish. {they} stand wringing out {their} cuffs. There is a manhole in the middle of the floor, and roadworks at the top of the ramp, with a drum of cable.",
      veiled: "The weather catches {them} after the vigil, and {who} {suggests|suggest} waiting in the underpass.",
    }
  - id: a-underpass-1
    at: beat
    of: a-underpass
    beat: 1
    thing: Manhole
    glimpse: a black penny, dancing
    sense: smell
    start: A cold breath of drains is coming up from the floor.
    text: "All the rain in the town is going into one pipe, and the air has to get out somewhere. The manhole cover has begun to chatter in its seat. {who} {puts|put} a foot on it to keep it quiet."
    choices:
      - {
          id: off,
          label: "Barge {who} off it",
          for: helper,
          skill: strength,
          pass: "{actor} and {who} hit the mural. The cover hits the roof.",
          fail: "{actor} only {knocks|knock} {who} on to it with both feet.",
        }
      - {
          id: cone,
          label: Ram the cone in where it lifts,
          skill: dexterity,
          thing: Road cone,
          pass: "{actor} {times|time} it. The air goes out through the cone with a bellow, and the cover slides off.",
          fail: "It bites the end off {actor.s} cone, and shuts tight.",
        }
      - {
          id: jump,
          label: Jump back,
          for: self,
          skill: speed,
          pass: "It goes up past {who.s} chin, turning over.",
          fail: "It has gone still, and {who} {thinks|think} that has done it.",
        }
    injury: jarred spine
    score: speed
    wound: "It drives {who.s} knee up into {who.their} chest."
    death: "The roof is eight feet up. The cover takes {who} all the way."
  - id: a-underpass-2
    at: beat
    of: a-underpass
    beat: 2
    thing: Cable drum
    glimpse: a giant’s cotton reel
    text: "Brown water stands up out of the hole, and more is coming down the ramp. It has washed the sand from under the cable drum. The drum is taller than a man, and very nearly as wide as the tunnel, and {who} {is|are} first on the way out."
    choices:
      - {
          id: middle,
          label: "Pull {who} down between its rims",
          for: helper,
          skill: speed,
          odds: hard,
          risk: actor,
          pass: "{actor} and {who} lie in a row, and it goes over {them} with a rim on each side.",
          fail: "There is room for one, and {actor} {has|have} given it to {who}.",
        }
      - {
          id: trolley,
          label: Throw the trolley under one rim,
          skill: strength,
          thing: Shopping trolley,
          pass: "It lurches on {actor.s} trolley, and goes by along the other wall, stripping tiles.",
          fail: "It irons {actor.s} trolley flat.",
        }
      - {
          id: rail,
          label: Get up on the handrail,
          for: self,
          skill: dexterity,
          thing: Handrail,
          pass: "{who} {breathes|breathe} in, and it takes off one button.",
          fail: "The rail is running with water, and {who.s} foot shoots off it.",
        }
    injury: crushed toes
    score: speed
    wound: "One rim goes over the end of {who.s} shoe."
    death: "It rolls over {who} and on to the far end, laying cable neatly as it goes."
  - id: a-underpass-3
    at: beat
    of: a-underpass
    holds: fast
    beat: 3
    tags: [drowning, confinement]
    text: "The drum has plugged the far end, and the tunnel is filling. The others have reached the ramp when {who} {stops|stop}, chest deep, with an odd look. A turn of the cable is round one ankle. The water reaches the painted fish."
    veiled: "The others have reached the ramp, but a cable has {who} by the ankle, and there is very little time."
    choices:
      - {
          id: under,
          label: "Go under and free {who.s} foot",
          for: helper,
          skill: dexterity,
          pass: [{text: "{actor} {does|do} it by feel, at the third try, and {they} float out with {their} faces against the roof.", veiled: "{actor} {frees|free} the foot at the third try, and both get out."}],
          fail: [{text: "{actor} {frees|free} a foot, in the dark, and it is the other one.", veiled: "{actor} {works|work} at the wrong foot."}],
        }
      - {
          id: slack,
          label: Brace on the handrail and haul in some slack,
          skill: strength,
          thing: Handrail,
          pass: [{text: "{actor} {wins|win} four inches of cable, and the loop falls open.", veiled: "{actor} {finds|find} just enough slack to open the loop."}],
          fail: [{text: "{actor} {hauls|haul}, and it draws the loop tighter.", veiled: "{actor.s} pulling only tightens the cable."}],
        }
      - {
          id: shoe,
          label: Kick off the shoe,
          for: self,
          skill: speed,
          pass: [{text: "{who} {leaves|leave} the shoe and some skin, and {swims|swim}.", veiled: "{who} {gets|get} away, one shoe short."}],
          fail: [{text: "It is above the ankle bone, and {who} {has|have} used the breath.", veiled: "The shoe is not what is holding {who}."}],
        }
    injury: ears full of silt
    score: hearing
    wound: "The drum shifts, and the water drops. {who} {has|have} to be pumped out on the ramp."
    death: "{who} {tips|tip} {who.their} head back, and {gets|get} another minute that way. The lights stay on under the water. Then the rain stops."
