scenes:
  - id: c-field
    at: attempt
    sets: [in_summer]
    only: not in_winter
    stage: climax
    place: The empty field
    called: the field
    setting: wild
    picture: countryside night storm
    kind: current
    concept: They have found a place with nothing in it. Have things delivered.
    text:
      - "{who} found it on the map: sixty flat acres without a tree. {they} sit back to back in the middle, on a groundsheet, with a flask. Far off are a wire fence, a stack of round bales, a trough and a long irrigation boom. For an hour it seems that {they} have won. Then the wind gets up."
      - {
          when: plan == "refuge",
          text: "It was chosen because there is nothing to hide behind. There is nothing to hide behind.",
        }
    harmless: [Groundsheet, Flask, Trough]
    glimpses: [a blue wing pinned down, a tartan throat steaming, a long dish of sky]
  - id: c-field-1
    at: beat
    of: c-field
    beat: 1
    thing: Round bales
    glimpse: a giant’s breakfast rolling
    sense: smell
    start: The smell of hay is getting stronger, and the stack is one short.
    text: "The field is not quite flat. Half a ton of straw has been finding that out for several minutes, and comes out of the dark at the speed of a horse. {who} {has|have} stood up to ease a cramp."
    choices:
      - {
          id: tackle,
          label: "Take {who} round the knees",
          for: helper,
          skill: speed,
          pass: "{actor} and {who} land in a furrow, and the bale bounds over it, shedding.",
          fail: "{actor} {dives|dive}, and the mud holds on.",
        }
      - {
          id: sheet,
          label: Let the groundsheet fly into its path,
          skill: dexterity,
          thing: Groundsheet,
          price: It will go off crooked.,
          pass: "{actor} {frees|free} two corners. The bale winds the sheet round one end, and limps past.",
          fail: "The wind turns, and wraps the sheet round {who}.",
        }
      - {
          id: side,
          label: "Wait, and step aside at the last",
          for: self,
          skill: speed,
          pass: "{who} {lets|let} it choose, and then {goes|go} the other way.",
          fail: "{who} {steps|step} left. It hits a molehill and does the same.",
        }
    injury: wrenched back
    score: strength
    wound: "It treads {who} into the soft ground and goes on. Getting up has to be done in stages."
    death: "It hardly slows. Where {who} stood, the barley is pressed flat, and one stalk is rising again."
  - id: c-field-2
    at: beat
    of: c-field
    beat: 2
    thing: Wire fence
    glimpse: a stave with one note on it
    harm: [gore]
    text:
      - { when: way == "sheet" and not failed, text: "Trailing blue plastic, the bale veers into the corner post." }
      - { when: way != "sheet" or failed, text: "The bale runs on into the fence, and leans." }
      - "Staples go off down the line like knuckles. Then three hundred yards of top wire are loose and coming home across the field, waist high, hissing in the barley. It will reach {who} first."
    choices:
      - {
          id: cover,
          label: "Dive on top of {who}",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "It combs the back of {actor.s} coat, and nothing else.",
          fail: "{who} {is|are} safely down. {actor} {is|are} a coat’s thickness higher.",
        }
      - {
          id: flask,
          label: Hurl the flask at it to make it coil,
          skill: dexterity,
          thing: Flask,
          pass: "{actor} {throws|throw}. The wire snatches the flask and spends itself, winding round and round, in a smell of tea.",
          fail: "The flask comes down in two tidy halves.",
        }
      - {
          id: flat,
          label: Get your face in the mud,
          for: self,
          skill: speed,
          pass: "{who} {lies|lie} still while the ears of barley patter down.",
          fail: "{who} {ducks|duck}, and it dips with the ground.",
        }
    injury: cut hamstring
    score: speed
    wound: "The end of it flicks {who} behind the knee, and the leg stops answering."
    death: "It passes with a sound like a page turning. {who} {kneels|kneel} down in the mown place."
  - id: c-field-3
    at: beat
    of: c-field
    holds: fast
    beat: 3
    text:
      - "What is left of the wire has one end round the irrigation boom and the other round {who.s} ankle. The rain stops. Every hair begins to lift, and along the top of the boom stands a row of small blue lights."
      - {
          when: gamble > 0 and honest,
          text: "The cloud hangs there, feeling about for {them}. It is a second more than anyone has ever been given.",
        }
    choices:
      - {
          id: unwind,
          label: "Unwind it from {who.s} ankle",
          for: helper,
          skill: dexterity,
          pass: "Three turns, with teeth buzzing. {actor} {flings|fling} it away, and the sky comes down on the place where it lands.",
          fail: "There are three turns, and {actor} {takes|take} the last one the wrong way.",
        }
      - {
          id: trough,
          label: Drag the slack into the iron trough,
          skill: strength,
          thing: Trough,
          pass: "{actor} {dumps|dump} it in. There is a white crack, and the trough stands dry and ringing. After that it only rains.",
          fail: "The slack runs out a yard from the trough.",
        }
      - {
          id: boot,
          label: Leave the boot and run,
          for: self,
          skill: speed,
          pass: "{who} {is|are} six strides away in one sock when the boot goes up like a flashbulb.",
          fail: "{who} tied it with a double knot this morning, to be safe.",
        }
    injury: flash-blind eye
    score: vision
    wound: "{who} {wakes|wake} ten feet away, with the shape of the boom printed on everything."
    death: "For an instant all sixty acres are as plain as noon, and {who} {is|are} the brightest thing in them. The thunder is for whoever is left."

  - id: c-memorial
    at: attempt
    only: alive > newcomers
    stage: climax
    place: The memorial service
    called: the cathedral
    picture: hall night storm
    kind: crushing
    concept: Seats have been reserved for them, with their names on.
    text: "The city is remembering {disaster}, and {they} have been given the front row, with {their} names on the chairs. {who} {has|have} checked what is above: a brass chandelier, the organ pipes, and the trapdoor of the tower. There are hassocks, a banner and an iron-bound chest. The bell begins, one stroke for each of the dead."
    harmless: [Hassocks, Banner, Parish chest]
    glimpses: [small beds for knees, a lamb on a sail, an oak mouth with three locks]
  - id: c-memorial-1
    at: beat
    of: c-memorial
    beat: 1
    thing: Chandelier
    glimpse: a gold crown turning
    sense: hearing
    start: The bell has reached the right number, and has not stopped.
    text: "The bell goes on past the total. At each extra stroke the chandelier’s chain slips a link through the vault. {who} {has|have} been asked to read the names, and {stands|stand} at the lectern with brass dust settling on the page."
    choices:
      - {
          id: rush,
          label: "Rush the lectern and sweep {who} along",
          for: helper,
          skill: speed,
          pass: "{actor} {clears|clear} the rail in front of the Lord Mayor. Behind {them} the lectern is driven into the floor.",
          fail: "A steward puts out a gentle arm, and tells {actor} that there will be time afterwards.",
        }
      - {
          id: banner,
          label: Swing the banner pole at it,
          skill: strength,
          thing: Banner,
          price: It will go towards the organ.,
          pass: "{actor} {hooks|hook} one branch as it drops, and it sails off sideways in a shawl of embroidery.",
          fail: "The pole meets it, bends, and is ignored.",
        }
      - {
          id: steps,
          label: Go over the side in mid-name,
          for: self,
          skill: speed,
          pass: "{who} {lands|land} among the lilies. The microphone passes on the rest.",
          fail: "{who} {sees|see} whose name is next on the page, and {loses|lose} a second to it.",
        }
    injury: broken collarbone
    score: strength
    wound: "One brass arm beats {who} to the foot of the chancel steps."
    death: "It comes down level, like something being presented. The loudspeakers carry {who.s} last breath to the people standing outside."
  - id: c-memorial-2
    at: beat
    of: c-memorial
    beat: 2
    thing: Organ pipes
    glimpse: a row of tin throats
    text:
      - { when: way == "banner" and not failed, text: "The chandelier buries itself in the organ case." }
      - { when: way != "banner" or failed, text: "The loose chain lashes across the organ case." }
      - "The congregation makes for the west door. The longest pipe, thirty-two feet of lead and tin, bows out from the rest, still sounding its note. {who} {is|are} caught in a row of chairs that have been tied together for safety."
    choices:
      - {
          id: row,
          label: "Haul the whole row round, with {who} in it",
          for: helper,
          skill: strength,
          pass: "{actor} {swings|swing} nine chairs like a gate. The pipe lies down where the row was.",
          fail: "The row comes a foot, and snags on a grating.",
        }
      - {
          id: hassocks,
          label: Pile hassocks on the chair backs,
          skill: dexterity,
          thing: Hassocks,
          pass: "{actor} {gets|get} four up. The pipe sinks into forty years of needlework, and stops, groaning.",
          fail: "{actor} {builds|build} it well, one chair too far along.",
        }
      - {
          id: under,
          label: Go under the seats,
          for: self,
          skill: speed,
          pass: "{who} {swims|swim} out through the handbags as the row folds up behind.",
          fail: "A coat pocket catches on the rack for hymn books.",
        }
    injury: burst eardrum
    score: hearing
    wound: "Its mouth lands against {who.s} head, in full voice."
    death: "It lies down across {who}, and the note goes on until the last of the wind is out of it."
  - id: c-memorial-3
    at: beat
    of: c-memorial
    holds: fast
    beat: 3
    text: "That note has been working on the tower. The bell gives half a stroke, and then come the floors, one after another, getting nearer. The only way out is across the crossing, and {who} {is|are} in the middle of it, ankle through a grating, on the spot where the masons set a star."
    choices:
      - {
          id: lift,
          label: "Tear the grating up, and {who} with it",
          for: helper,
          skill: strength,
          pass: "{actor} {carries|carry} both into the aisle. The bell goes through the star into the crypt, and says its last word down there.",
          fail: "It was leaded in by someone who meant it to last.",
        }
      - {
          id: chest,
          label: Run the parish chest in alongside,
          skill: speed,
          thing: Parish chest,
          pass: "The lip of the bell comes down on six centuries of oak, and stays tilted. Beside it, {who} {works|work} the foot loose.",
          fail: "{actor} {gets|get} it moving. It has all the burial registers in it, and stops.",
        }
      - {
          id: twist,
          label: Turn your foot the way that it went in,
          for: self,
          skill: dexterity,
          pass: "{who} {does|do} it slowly, with plaster falling, and {walks|walk} four steps. Four is enough.",
          fail: "{who} {pulls|pull}, as anybody would.",
        }
    injury: shattered ankle
    score: speed
    wound: "The rim strikes the far end of the grating, and {who.s} ankle breaks with the jolt."
    death: "It is heard six miles away. Those who were keeping count say that it was one stroke, for {who}, and beautifully clear."

  - id: c-pier
    at: attempt
    sets: [in_winter]
    only: not in_summer and not told("a-pier")
    stage: climax
    place: The end of the pier
    called: the pier
    setting: private
    picture: pier night storm
    kind: water
    tags: [drowning]
    concept: They have gone where nobody else can be hurt. Take away the way back.
    text: "If it must be tonight, {who} said, let it be where nobody else will get hurt. The pier is shut for the winter. {they} walk out past the lifebelt and the stacked deckchairs to the carousel, where a tarpaulin is cracking. Under the planks the sea is very high. A coin telescope swings round to look at {them}."
    veiled: "If it must be tonight, {who} {wants|want} nobody else hurt, so {they} walk out along the shut pier."
    harmless: [Lifebelt, Deckchairs, Telescope]
    glimpses: [a red and white mouth, striped bones folded, one eye that costs money]
  - id: c-pier-1
    at: beat
    of: c-pier
    beat: 1
    thing: Carousel
    glimpse: horses with their teeth bared
    sense: hearing
    start: The carousel’s organ is playing, one note at a time, with the power off.
    text: "The gale gets under the tarpaulin and makes a sail of it. The carousel turns, then runs, then howls, with the horses standing straight out on their poles. A grey called Dolly is down to one bolt, and each time round she is looking at {who}."
    choices:
      - {
          id: time,
          label: "Count the turns, and pull {who} down on three",
          for: helper,
          skill: speed,
          pass: "On three {actor} {pulls|pull}. Dolly clears {them} both, and the rail, with her knees tucked up.",
          fail: "It is speeding up, and three comes where two was.",
        }
      - {
          id: chairs,
          label: Feed deckchairs into the gears,
          skill: strength,
          thing: Deckchairs,
          price: The pier will take the jolt.,
          pass: "It eats five. On {actor.s} sixth it stops dead, and Dolly drops on her nose.",
          fail: "It eats them as fast as {actor} can lift them.",
        }
      - {
          id: in,
          label: "Run inwards, under the hooves",
          for: self,
          skill: speed,
          pass: "{who} {hugs|hug} the mirrored centre, where it is almost calm.",
          fail: "{who} {starts|start} in, and the wet boards have other ideas.",
        }
    injury: cracked ribs
    score: strength
    wound: "A wooden hoof takes {who} in the side."
    death: "She takes {who} through the shutters of the rock stall. The organ finishes the verse."
  - id: c-pier-2
    at: beat
    of: c-pier
    beat: 2
    thing: Planks
    glimpse: piano keys going down alone
    tags: [heights]
    text:
      - {
          when: way == "chairs" and not failed,
          text: "All that spin has gone down into the legs of the pier, and one of them twists off.",
        }
      - {
          when: way != "chairs" or failed,
          text: "The carousel walks off its bed and over the side, and takes a leg of the pier along.",
        }
      - "{they} run for the shore. The planks are dropping out behind {them} in order, a little faster than running, and {who} {is|are} at the back."
    veiled: "The pier is coming apart, so {they} run for the shore, with {who} at the back."
    choices:
      - {
          id: back,
          label: "Go back and take {who.s} hand",
          for: helper,
          skill: speed,
          odds: hard,
          risk: actor,
          pass: [{text: "{actor} {tows|tow} {who} on to the iron span with the last plank tipping.", veiled: "{actor} {brings|bring} {who} to a sound part of the pier."}],
          fail: [{text: "{actor} {slings|sling} {who} ahead, and so {actor: is|are} the one at the back.", veiled: "{actor} {sends|send} {who} ahead, and so {actor: is|are} the one at the back."}],
        }
      - {
          id: scope,
          label: Swing the telescope out as a handhold,
          skill: strength,
          thing: Telescope,
          pass: [{text: "It is bolted to the girder. {who} {hangs|hang} from it while the floor goes by, and {is|are} swung in.", veiled: "{who} {catches|catch} the telescope, and it holds."}],
          fail: [{text: "It turns halfway, and wants twenty pence.", veiled: "The telescope does not turn far enough for {who}."}],
        }
      - {
          id: nails,
          label: Run along the line of the nails,
          for: self,
          skill: dexterity,
          pass: [{text: "Where there are nails there is a girder. {who} {finishes|finish} on four inches of rust.", veiled: "{who} {follows|follow} the nails to safety."}],
          fail: [{text: "The line of nails was mended last year, and goes nowhere.", veiled: "The nails lead {who} nowhere."}],
        }
    harm: [gore]
    injury: torn hands
    score: dexterity
    wound: "{who} {catches|catch} a tie rod on the way down, and {climbs|climb} back up the barnacles."
    death: "{who} {is|are} still running when there is nothing to run on. The ironwork is a long way down, and comes before the sea."
  - id: c-pier-3
    at: beat
    of: c-pier
    holds: fast
    beat: 3
    tags: [drowning]
    text: "The turnstiles are twenty yards off, and beyond them a chip shop with its lights on. Then the noise of the sea stops, because it has all drawn back. The wave comes over from the side, quite black. When it has gone {who} {is|are} outside the rail, on the wrong end of the backwash, going under."
    veiled: "Twenty yards from the turnstiles, the storm singles out {who}."
    choices:
      - {
          id: reach,
          label: "Hook a leg through the rail and reach for {who}",
          for: helper,
          skill: strength,
          pass: [{text: "{actor} {gets|get} hair, then collar. The sea pulls for a long time, and then lets go like someone losing interest.", veiled: "{actor} {gets|get} hold of {who}, and {actor: does|do} not let go."}],
          fail: [{text: "{their} fingers meet, and are too cold to know it.", veiled: "{actor} cannot keep hold of {who}."}],
        }
      - {
          id: belt,
          label: Go for the lifebelt’s trailing line,
          skill: dexterity,
          thing: Lifebelt,
          pass:
            [
              {
                when: actor != who,
                text: "{actor} {gets|get} a turn of it round a stanchion. The next wave delivers {who} to the turnstile, in the ring.", veiled: "{actor} {makes|make} the line fast, and it is enough.",
              },
              {
                when: actor == who,
                text: "{actor} {gets|get} a turn of it round a stanchion. The next wave delivers {who.them} to the turnstile, in the ring.", veiled: "{actor} {makes|make} the line fast, and it is enough.",
              },
            ],
          fail: [{text: "The line comes in easily. The other end was never tied.", veiled: "The line is no use to {actor}."}],
        }
      - {
          id: dive,
          label: "Stop fighting, and swim with the next one",
          for: self,
          skill: strength,
          pass: [{text: "{who} {is|are} thrown up the shingle like a boot, and {digs|dig} in with both hands.", veiled: "{who} {ends|end} up on the shingle, alive."}],
          fail: [{text: "There is no next one. The sea has gone perfectly flat.", veiled: "The chance that {who} {waits|wait} for does not come."}],
        }
    injury: salted lungs
    score: speed
    wound: "It gives {who} back after two minutes, and keeps some of the breath."
    death: "{who} can see the chip shop for a surprisingly long time, green and wavering, further and further up."

  - id: c-showroom
    at: attempt
    stage: climax
    place: The mattress showroom
    called: the showroom
    setting: private
    picture: shop night storm
    kind: choking
    concept: Give them somewhere soft to land. Then land it on them.
    text: "Half an acre of padding lies under a banner that says EVERYTHING MUST GO. {who} {has|have} paid the night watchman to go home. {they} have thrown out his pen. There are rolled mattresses, pillows, a price stand, an electric bed and a slab of memory foam on the wall. Somebody actually yawns."
    harmless: [Pillows, Price stand, Sale banner]
    glimpses: [snow sewn into bags, a heron holding a number, red words sagging]
  - id: c-showroom-1
    at: beat
    of: c-showroom
    beat: 1
    thing: Rolled mattresses
    glimpse: a Swiss roll taking a breath
    sense: hearing
    start: Something tightly wrapped has begun to inhale.
    tags: [confinement]
    text: "The pen, thrown out, has blown back in under the door and nicked a wrapper. A king-size that has spent two years in a tube resumes its shape, and splits the next, and the next. The whole rack is swelling towards a pillar, and {who} {has|have} bedded down against that pillar."
    veiled: "The rolled mattresses are bursting their wrappers, right beside where {who} {has|have} bedded down."
    choices:
      - {
          id: feet,
          label: "Drag {who} out by the feet",
          for: helper,
          skill: strength,
          pass: [{text: "{who} {comes|come} out like a cork, and the gap closes with a kiss.", veiled: "{actor} {pulls|pull} {who} clear."}],
          fail: [{text: "{actor} {falls|fall} backwards, holding the sleeping bag.", veiled: "{actor} {gets|get} only the sleeping bag."}],
        }
      - {
          id: prop,
          label: Brace the gap with the price stand,
          skill: dexterity,
          thing: Price stand,
          pass: [{text: "{actor} {sets|set} it crosswise. It holds for three seconds, at £399, and two are enough.", veiled: "{actor.s} prop holds for just long enough."}],
          fail: [{text: "It is the adjustable kind, and adjusts.", veiled: "{actor.s} prop gives way."}],
        }
      - {
          id: climb,
          label: Climb it as it grows,
          for: self,
          skill: speed,
          pass: [{text: "{who} {rides|ride} up to the ceiling tiles and {slides|slide} down the far side.", veiled: "{who} {scrambles|scramble} over and away."}],
          fail: [{text: "The zip of the sleeping bag has eaten some lining.", veiled: "{who} {is|are} too slow in getting up."}],
        }
    injury: cracked ribs
    score: strength
    wound: "It presses until something clicks in {who}, and then, being full size, stops."
    death: "There is no sound at all. It is guaranteed not to disturb a partner, and nothing shows of {who} but the shoes."
    swapped: "There is no sound at all from {who}. It is guaranteed not to disturb a partner."
  - id: c-showroom-2
    at: beat
    of: c-showroom
    holds: fast
    beat: 2
    thing: Electric bed
    glimpse: a book closing by itself
    tags: [confinement]
    text:
      - { when: failed, text: "There is no time to take it in. The rack goes over." }
      - { when: not failed, text: "Someone has started to laugh when the rack goes over." }
      - "The last mattress flops on to a handset and holds down both buttons. {who} {is|are} bowled backwards, and {lands|land} on the electric bed as its head and its foot start to rise together. The motors are rated for forty stone."
    veiled: "The rack goes over, and bowls {who} on to the electric bed just as it goes wrong."
    choices:
      - {
          id: plug,
          label: Trace the flex and pull the plug,
          for: helper,
          skill: speed,
          pass: [{text: "{actor} {follows|follow} it under three divans. The bed stops, with {who} sitting up very attentively.", veiled: "{actor} {finds|find} the plug, and the bed stops."}],
          fail: [{text: "{actor} {pulls|pull} it, and a bedside lamp goes out.", veiled: "{actor} {pulls|pull} the wrong plug."}],
        }
      - {
          id: pillows,
          label: Stuff pillows into the hinge,
          skill: strength,
          thing: Pillows,
          price: They will burst.,
          pass: [{text: "{actor} {rams|ram} in a pair of the extra firm. The motor labours, clicks, and gives up.", veiled: "{actor.s} pillows are too much for the motor."}],
          fail: [{text: "They are the soft ones, for front sleepers.", veiled: "{actor.s} pillows are too soft to matter."}],
        }
      - {
          id: side,
          label: Wriggle out at the side,
          for: self,
          skill: dexterity,
          pass: [{text: "{who} {drops|drop} to the carpet, and the bed claps.", veiled: "{who} {drops|drop} safely to the carpet."}],
          fail: [{text: "A safety rail comes up, to prevent falls.", veiled: "That side is no good to {who}."}],
        }
    injury: slipped disc
    score: speed
    wound: "It folds {who} a good deal further than people go before the fuse blows."
    death: "It takes eight seconds, and hums throughout. Then it lowers {who} again, to the position for reading."
  - id: c-showroom-3
    at: beat
    of: c-showroom
    holds: fast
    beat: 3
    tags: [confinement]
    text:
      - { when: way == "pillows", text: "The air is full of feathers, and nobody can see the walls." }
      - "The bed has been knocking against the partition. Twelve feet of memory foam peel off it, warm from the spotlights, and lie down over {who}. The shape underneath shows in every detail, down to the open mouth."
    veiled: "The great slab comes away from the wall, and {who} {is|are} nearest."
    choices:
      - {
          id: roll,
          label: "Roll it back off {who} from one corner",
          for: helper,
          skill: strength,
          pass: [{text: "{actor} {gets|get} a shoulder under and {walks|walk}. There is a whoop of air. The face stays in the foam until morning.", veiled: "{actor} {shifts|shift} it, and {who} {is|are} all right."}],
          fail: [{text: "Wherever {actor} {pushes|push}, it takes the shape of a hand and stays put.", veiled: "{actor} cannot shift it."}],
        }
      - {
          id: pole,
          label: Work the banner’s hollow pole under the edge,
          skill: dexterity,
          thing: Sale banner,
          pass: [{text: "The end of the pole whistles, in and out. It goes on whistling for the hour that it takes to cut {who} free.", veiled: "{actor.s} pole keeps {who} going until help comes."}],
          fail: [{text: "It goes in well, and has a plastic cap on the end.", veiled: "{actor.s} pole makes no difference."}],
        }
      - {
          id: dig,
          label: "Bite, and dig upwards",
          for: self,
          skill: strength,
          pass: [{text: "A finger comes out of the top, then an arm. {who} {is|are} born again in the bedding department.", veiled: "{who} {gets|get} the better of it."}],
          fail: [{text: "It gives exactly as much as it is pushed.", veiled: "{who} can make no impression on it."}],
        }
    injury: dimmed sight
    score: vision
    wound: "It is three minutes before it slides off. For {who}, things have lost their edges."
    death: "The shape of {who} grows slowly more comfortable. The foam will always remember."

  - id: c-hangar
    at: attempt
    only: newcomers == 0
    stage: climax
    place: The inquiry’s shed
    called: the shed
    setting: private
    picture: workshop night storm
    kind: impact
    concept: All the pieces are here, and labelled. Run it again.
    text: "The inquiry has laid out what was left of {disaster} in a shed, each piece where it belonged. {who} {has|have} the door code. {they} walk in under the gantry crane, past the lamp towers, a sandbag, a broom and a tool trolley, to where the numbers are chalked on the floor. It seems important not to tread on one."
    harmless: [Sandbags, Broom, Tool trolley]
    glimpses: [fat sleepers in a row, a moustache on a stick, red drawers on tiptoe]
  - id: c-hangar-1
    at: beat
    of: c-hangar
    beat: 1
    thing: Lamp tower
    glimpse: four suns on a stalk
    sense: vision
    start: All the shadows have begun to lean the same way.
    text: "There is a noise, and it is the first one from that day, note for note. It is only a lamp tower, dragging its foot. It leans out over the chalk with its cable tearing, and the light on {who} gets brighter and brighter."
    choices:
      - {
          id: shove,
          label: "Shove {who} off the number",
          for: helper,
          skill: speed,
          pass: "{actor} {does|do} it with a shout that has been ready since that day. The lamps burst on the chalk.",
          fail: "{actor} {has|have} seen this before, and for one second just {watches|watch} it again.",
        }
      - {
          id: bag,
          label: Drop a sandbag on its lifting foot,
          skill: strength,
          thing: Sandbags,
          pass: "{actor} {lands|land} it. The tower swivels on that foot, and measures its length in the other direction.",
          fail: "The sandbag has been leaking all week, and weighs as much as a loaf.",
        }
      - {
          id: dark,
          label: Run for the dark,
          for: self,
          skill: speed,
          pass: "{who} {keeps|keep} going until there is no shadow in front, and {hears|hear} it land.",
          fail: "Dazzled, {who} {runs|run} the way that it is falling.",
        }
    injury: dazzled eyes
    score: vision
    wound: "It bursts a foot from {who.s} face, and leaves four green suns that do not set."
    death: "When the glare has faded, {who} {is|are} lying inside the chalk, and {fits|fit} it."
  - id: c-hangar-2
    at: beat
    of: c-hangar
    beat: 2
    thing: Gantry crane
    glimpse: a question mark upside down
    tags: [confinement]
    text: "The torn cable falls across the crane’s controls. It wakes, and comes down the shed trailing its hook, gathering up the wreckage by the wires that it hangs from. The pieces close together in their proper places. It is putting the thing back, and {who} {is|are} inside."
    veiled: "The crane wakes and starts to gather up the wreckage, with {who} in its path."
    choices:
      - {
          id: in,
          label: "Go in after {who}",
          for: helper,
          skill: speed,
          odds: hard,
          risk: actor,
          pass: [{text: "{actor} {remembers|remember} the way out, and it is still there. {they} use it.", veiled: "{actor} {leads|lead} {who} clear."}],
          fail: [{text: "{actor} {posts|post} {who} out through the last gap, and it shuts.", veiled: "{who} {gets|get} clear, and {actor} {does|do} not."}],
        }
      - {
          id: broom,
          label: Flick the cable off with the broom,
          skill: dexterity,
          thing: Broom,
          price: The load will be left swinging.,
          pass: [{text: "{actor} {lifts|lift} it off at the second try. The pieces stop a hand apart, turning on their wires.", veiled: "{actor} {flicks|flick} the cable off, and the crane stops."}],
          fail: [{text: "{actor.s} broom only moves the cable from *slow* to the button beside it.", veiled: "{actor.s} broom only speeds it up."}],
        }
      - {
          id: gap,
          label: Find the piece that they never recovered,
          for: self,
          skill: speed,
          pass: [{text: "There is a label hanging on nothing. {who} {climbs|climb} out past it.", veiled: "{who} {sees|see} a way, and {who: takes|take} it."}],
          fail: [{text: "They recovered it on Tuesday.", veiled: "{who} {looks|look} in the wrong place."}],
        }
    injury: crushed hand
    score: dexterity
    wound: "Two exhibits meet, as they were made to, on {who.s} hand."
    death: "It closes with hardly a seam. {who} {is|are} where the booking always said."
  - id: c-hangar-3
    at: beat
    of: c-hangar
    beat: 3
    text:
      - { when: way == "broom" and not failed, text: "The crane has stopped, but its load has not." }
      - { when: way != "broom" or failed, text: "The crane hits the end of its rails." }
      - "Nine tons of wreckage swing up into the roof, hang there with all the labels fluttering, and start back. At the bottom of the swing is the door, and {who} {is|are} at the keypad, getting the code wrong."
    choices:
      - {
          id: code,
          label: "Reach past {who} and put in the date",
          for: helper,
          skill: dexterity,
          pass: "It is the date of that day; of course it is. {they} fall out into the rain, and the wreck stops in the doorway, too big to follow.",
          fail: "{actor} {puts|put} in the day and the month, and it wants the month and the day.",
        }
      - {
          id: ram,
          label: Ram the door with the tool trolley,
          skill: strength,
          thing: Tool trolley,
          pass: "{actor} {takes|take} the door off. {they} stand outside, and listen to it happen all over again.",
          fail: "The drawers slide open, and it tips over a yard short.",
        }
      - {
          id: under,
          label: Turn and run under it,
          for: self,
          skill: speed,
          pass: "{who} {goes|go} towards it, and down. A label brushes one cheek. Behind, the end of the shed is gone, and the rain is coming in.",
          fail: "It is hanging a foot lower than it did on the way up.",
        }
    injury: broken hip
    score: speed
    wound: "It puts {who} through the door, and the door takes most of it."
    death: "It has been on its way to {who} for weeks, and it arrives. In the morning the inquiry has only to change one figure."
