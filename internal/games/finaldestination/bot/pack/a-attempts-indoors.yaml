scenes:
  - {
      id: a-launderette,
      at: attempt,
      only: who.spared and not told("f-dry-cleaner") and not told("g-coat-factory"),
      stage: beginning,
      place: The launderette,
      called: the launderette,
      picture: launderette night rain,
      kind: water,
      tags: [drowning],
      concept: "Four inches is plenty, if nothing lets it drain.",
      harmless: [Mop, Stopcock, Bench],
      glimpses: [a grey head hung down, a small brass wheel, a pew with no church],
      text: "The smell of that day has got into everything that {they} own, so {who} {has|have} brought a bag of coins. The launderette is three steps down from the street. Washers are stacked to the ceiling, and the steam press has been left on. Every dial says four minutes.",
      veiled: "Everything that {they} own still smells of that day, so {who} {has|have} proposed a trip to the launderette.",
    }
  - id: a-launderette-1
    at: beat
    of: a-launderette
    beat: 1
    thing: Stacked washer
    glimpse: a fat dancer edging off a stage
    sense: hearing
    start: One spin cycle has developed a limp.
    text: "A sodden coat has thrown the top washer off balance. It has walked to the edge of its shelf, and {who} {is|are} kneeling underneath, feeling for a dropped coin."
    choices:
      - {
          id: heels,
          label: "Drag {who} out by the heels",
          for: helper,
          skill: speed,
          pass: "{actor} {runs|run} backwards. The washer lands on the coin.",
          fail: "{actor} {pulls|pull}, and {who}, not knowing why, {holds|hold} on.",
        }
      - {
          id: bench,
          label: Ram the bench under it,
          skill: strength,
          thing: Bench,
          pass: "{actor} {heaves|heave} the bench across. The washer breaks its back, and rolls off the other way.",
          fail: "{actor} {heaves|heave}. The bench is screwed to the floor.",
        }
      - {
          id: roll,
          label: Roll clear,
          for: self,
          skill: speed,
          pass: "{who} {rolls|roll}, and the tiles jump.",
          fail: "{who} {starts|start} to get up, which is slower.",
        }
    injury: wrenched back
    score: strength
    wound: "One corner comes down across the small of {who.s} back."
    death: "It comes down on {who} with the drum still turning, and goes on trying to spin."
  - id: a-launderette-2
    at: beat
    of: a-launderette
    beat: 2
    thing: Steam press
    glimpse: a flat pair of jaws, sighing
    text:
      - {
          when: way == "bench" and not failed,
          text: "Rolling off the bench, the washer has torn the hose from the steam press.",
        }
      - { when: way != "bench" or failed, text: "On its way down the washer has torn the hose from the steam press." }
      - "The hose stands up. What is coming out of it cannot be seen for the first foot, and it is working along the wall towards {who}, taking off the notices."
    choices:
      - {
          id: towel,
          label: "Get between it and {who} with a wet towel",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {smothers|smother} it, and {leans|lean} there until the boiler is spent.",
          fail: "It turns from {who}, and goes through {actor.s} towel as if it were lace.",
        }
      - {
          id: pin,
          label: Pin the hose with the mop,
          skill: dexterity,
          thing: Mop,
          pass: "{actor} {traps|trap} it behind the head, and it screams itself out at the skirting.",
          fail: "It slides out from under {actor.s} mop and rears again.",
        }
      - {
          id: under,
          label: Dive under the folding table,
          for: self,
          skill: speed,
          pass: "It lifts the veneer above {who.s} head in one long curl.",
          fail: "The space under the table is full of baskets.",
        }
    injury: steam-blurred eyes
    score: vision
    wound: "It passes once across {who.s} face, and the room goes to milk."
    death: "{who} {draws|draw} breath to shout, just as it arrives."
  - id: a-launderette-3
    at: beat
    of: a-launderette
    holds: fast
    beat: 3
    tags: [drowning, confinement]
    text: "Every machine reaches the end of its four minutes and drains, and a sock settles over the grate. In the fog {who} {slips|slip}. A soaked double duvet slides off the counter and lands on top, and the water is just over ear deep."
    veiled: "{who} {slips|slip} in the steam, and a heavy duvet makes it a matter of seconds."
    choices:
      - {
          id: peel,
          label: "Haul the duvet off {who}",
          for: helper,
          skill: strength,
          pass: [{text: "It weighs as much as a man. {actor} {gets|get} a shoulder under it, and {who} {comes|come} up whooping.", veiled: "{actor} {heaves|heave} it aside, and {who} {sits|sit} up."}],
          fail: [{text: "{actor} {pulls|pull} in yards of it, and cannot find an edge.", veiled: "{actor} can find no end to the duvet."}],
        }
      - {
          id: grate,
          label: Feel for the grate,
          skill: dexterity,
          pass: [{text: "{actor} {hooks|hook} out the sock. The floor gulps, and there is air.", veiled: "{actor} {clears|clear} the grate, and the danger passes."}],
          fail: [{text: "{actor} {clears|clear} the sock, and a pillowcase takes its place.", veiled: "The grate blocks again as fast as {actor} can clear it."}],
        }
      - {
          id: push,
          label: Push the floor away,
          for: self,
          skill: strength,
          pass: [{text: "{who} {gains|gain} five inches, and {lives|live} in them until the water drops.", veiled: "{who} {pushes|push} up, and {holds|hold} there until it is safe."}],
          fail: [{text: "{who.s} hands shoot apart on the soap.", veiled: "{who.s} hands find no grip on the floor."}],
        }
    injury: waterlogged ears
    score: hearing
    wound: "{who} {is|are} under for most of a minute, and everything sounds a room away."
    death: "The duvet moves for a while. The water round {who} is warm, and would not cover a boot."

  - {
      id: a-hardware,
      at: attempt,
      stage: beginning,
      place: The hardware shop,
      called: the hardware shop,
      picture: shop day,
      kind: crushing,
      concept: "They came for things to make them safe.",
      harmless: [Dustbin lid, Stepladder, Rope reel],
      glimpses: [a knight’s dented shield, a tall A with no word, a snake asleep on a spool],
      text: "{who} {has|have} made a list: alarms, grip tape, a mat for the bath. It will take more than one to carry. The shop is one aisle wide and stocked to the rafters, with cement on the top rack. The owner starts the paint shaker and the key cutter, and goes to answer the telephone.",
    }
  - id: a-hardware-1
    at: beat
    of: a-hardware
    beat: 1
    thing: Paint shaker
    glimpse: a tin having a fit
    sense: hearing
    start: The rattle has a second, looser rattle inside it.
    text: "The clamp of the paint shaker is undoing itself, a quarter turn at a time. Ten litres of white are about to leave it, level with the shelf where {who} {is|are} comparing batteries."
    choices:
      - {
          id: collar,
          label: "Pull {who} down by the collar",
          for: helper,
          skill: speed,
          pass: "{actor} {yanks|yank}, and the tin goes over {them} and bursts by the till.",
          fail: "{actor} {has|have} an armful of shopping, and {spends|spend} a second putting it down.",
        }
      - {
          id: lid,
          label: Hold up a dustbin lid,
          skill: strength,
          thing: Dustbin lid,
          pass: "It rings like a gong. {actor} {is|are} numb to the elbow, and the tin spins off towards the till.",
          fail: "{actor} {lifts|lift} the lid, and it is chained to its bin.",
        }
      - {
          id: duck,
          label: Duck,
          for: self,
          skill: speed,
          pass: "{who} {drops|drop}, and it rains batteries.",
          fail: "{who} {ducks|duck} into the shelf below, and {bobs|bob} back up.",
        }
    injury: broken jaw
    score: strength
    wound: "The rim catches {who} on the hinge of the jaw."
    death: "It takes {who} on the temple. The white spreads a long way, and stays very clean."
  - id: a-hardware-2
    at: beat
    of: a-hardware
    beat: 2
    thing: Key cutter
    glimpse: a wheel eating brass teeth
    text: "The tin has ended up against the key cutter, leaking, and shoved the carriage hard into the wheel. The note climbs. A crack has started from the hub, and {who} {is|are} wedged at the counter, exactly in line."
    choices:
      - {
          id: over,
          label: "Tip {who} over the counter",
          for: helper,
          skill: strength,
          pass: "{actor} {bundles|bundle} {who} across. The wheel bursts, and half of it buries itself in the calendar.",
          fail: "{actor} {lifts|lift}, and a belt loop snags on the counter flap.",
        }
      - {
          id: plug,
          label: Trace its flex and pull the plug,
          skill: dexterity,
          pass: "{actor} {picks|pick} the right one of six. The wheel slows, and only then drops apart and skids off down the aisle.",
          fail: "{actor} {pulls|pull} a plug, and the radio stops.",
        }
      - {
          id: side,
          label: Wriggle out sideways,
          for: self,
          skill: speed,
          pass: "{who} {leaves|leave} a button behind, and something passes through the place with a zip.",
          fail: "{who.s} shoes can get no purchase in the paint.",
        }
    harm: [gore]
    injury: splinter in the eye
    score: vision
    wound: "Most of the wheel misses {who}. A piece like an eyelash does not."
    death: "{who} {puts|put} a hand to {who.their} neck, and {looks|look} round to apologise for the mess."
  - id: a-hardware-3
    at: beat
    of: a-hardware
    beat: 3
    text: "A piece of the wheel has gone through the strap that ties the racking to the wall. The rack leans out. Thirty sacks of cement begin to slide, and {who}, making for the door, {is|are} under the middle of them."
    choices:
      - {
          id: run,
          label: "Run {who} out through the door",
          for: helper,
          skill: speed,
          pass: "{actor} and {who} reach the pavement in a grey cloud, with the shop bell jangling.",
          fail: "{actor} {gets|get} {who} as far as the door. It opens inward.",
        }
      - {
          id: prop,
          label: Jam the stepladder across the aisle,
          skill: strength,
          thing: Stepladder,
          pass: "{actor} {kicks|kick} it home. It bends like a bow, and holds.",
          fail: "{actor} {gets|get} it across. It is rated for one person.",
        }
      - {
          id: shelf,
          label: Fold yourself into the bottom shelf opposite,
          for: self,
          skill: dexterity,
          pass: "The sacks go by, and leave {who} among the doormats, untouched.",
          fail: "There is room for all of {who} but the shoulders.",
        }
    injury: cracked ribs
    score: strength
    wound: "Two sacks land on {who}, and the rest beside {who.them}."
    death: "The first sack is enough for {who}. The rest come down one at a time, with a sound like a bed being made."

  - {
      id: a-kitchen,
      at: attempt,
      only: not told("f-power-cut") and present > 2,
      stage: beginning,
      place: The shared kitchen,
      called: the kitchen,
      setting: private,
      picture: kitchen night,
      kind: fire,
      tags: [fire],
      concept: "Somebody thought they should all eat something.",
      harmless: [Cold tap, Chopping board, Sash window],
      glimpses: [a swan with a running nose, a scarred wooden face, a square eye half shut],
      text: "None of {them} has been eating, so {who} {has|have} borrowed a kitchen and made soup. It is almost cheerful. The pressure cooker mutters on the gas, the tall fridge hums, and the window has steamed up so that nobody has to look at the dark.",
      veiled: "Nobody has been eating, so {who} {has|have} made soup for everyone in a borrowed kitchen.",
    }
  - id: a-kitchen-1
    at: beat
    of: a-kitchen
    beat: 1
    thing: Pressure cooker
    glimpse: a steel bird holding its breath
    sense: hearing
    start: The cooker has stopped hissing, and the gas is still on.
    text: "One lentil has lodged in the valve. The lid of the pressure cooker, which was flat, is now slightly domed, and {who} {bends|bend} over it to see why it has gone quiet."
    choices:
      - {
          id: apron,
          label: "Swing {who} away by the elbow",
          for: helper,
          skill: speed,
          pass: "{actor} {spins|spin} {who} into the hall. The lid goes into the ceiling and the pot goes across the room.",
          fail: "There is a table in the way, and {actor} {goes|go} round it.",
        }
      - {
          id: board,
          label: Get the chopping board over it,
          skill: strength,
          thing: Chopping board,
          pass: "The board splits in {actor.s} hands, and the whole pot leaves sideways.",
          fail: "{actor} {brings|bring} the board down, and that is the knock it needed.",
        }
      - {
          id: back,
          label: Throw yourself backwards,
          for: self,
          skill: speed,
          pass: "{who} {lands|land} in the vegetable rack, and {watches|watch} the pot go over.",
          fail: "{who.s} cuff has hooked itself on the handle.",
        }
    injury: burst eardrum
    score: hearing
    wound: "The bang goes in at {who.s} left ear and stays there."
    death: "The lid takes {who} under the chin. There is soup on all four walls, and the table is still laid."
  - id: a-kitchen-2
    at: beat
    of: a-kitchen
    beat: 2
    thing: Tall fridge
    glimpse: a white wardrobe, bowing
    text: "The pot has knocked a foot from under the fridge. Its door swings open, heavy with bottles, and draws the rest after it. {who} {is|are} down on the wet lino, in the light from inside."
    choices:
      - {
          id: brace,
          label: "Get between it and {who}",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {takes|take} it on the shoulders, and {tips|tip} it off against the stove.",
          fail: "{who} {scrambles|scramble} out. {actor.s} knees begin to go.",
        }
      - {
          id: door,
          label: Kick its door shut,
          skill: speed,
          pass: "{actor} {kicks|kick}, and it pivots on one corner and falls against the stove.",
          fail: "{actor} {kicks|kick}. The door bounces off the milk and comes wider.",
        }
      - {
          id: table,
          label: Slide under the table,
          for: self,
          skill: dexterity,
          pass: "The table takes it, and sheds it towards the stove. Eggs drop round {who}, one by one.",
          fail: "{who} {gets|get} tangled in a chair.",
        }
    injury: crushed hand
    score: dexterity
    wound: "The top edge lands across {who.s} fingers."
    death: "It covers {who} completely. After a moment the motor starts again."
  - id: a-kitchen-3
    at: beat
    of: a-kitchen
    holds: fast
    beat: 3
    tags: [fire]
    text: "The fridge has shoved the stove off its pipe, and the room stinks of gas. Everyone is out but {who}, on the far side of the wreckage. On the wall, the boiler’s timer clicks round to seven, and it gets ready to light."
    veiled: "Everyone is out of the kitchen but {who}, and the boiler’s timer has only seconds to run."
    choices:
      - {
          id: across,
          label: "Heave {who} over the fridge",
          for: helper,
          skill: strength,
          pass: [{text: "{actor} {drags|drag} {who} into the hall, and the door is blown shut behind {them}.", veiled: "{actor} {gets|get} {who} into the hall with no time over."}],
          fail: [{text: "{actor} {has|have} both of {who.s} wrists, and they are slick with soup.", veiled: "{who.s} wrists slip through {actor.s} hands."}],
        }
      - {
          id: sash,
          label: Get the window up,
          skill: speed,
          thing: Sash window,
          pass: [{text: "{actor} {breaks|break} ten years of paint. The flame, when it comes, goes out over the yard.", veiled: "{actor} {forces|force} the window, and the worst goes out that way."}],
          fail: [{text: "It rises an inch for {actor}, and meets the security bolt.", veiled: "A bolt stops the window, for all that {actor} can do."}],
        }
      - {
          id: timer,
          label: Turn the timer back,
          for: self,
          skill: dexterity,
          pass: [{text: "{who} {eases|ease} it to five to, and {holds|hold} it there until someone finds the main.", veiled: "{who} {holds|hold} the timer back until the room is made safe."}],
          fail: [{text: "It only turns one way.", veiled: "The timer will not go backwards for {who}."}],
        }
    injury: seared nose and throat
    score: smell
    wound: "A blue sheet passes over {who}, and is gone, with the eyebrows."
    death: "Click, it goes, and click. {who} {has|have} time to look at the others through the doorway."

  - {
      id: a-barber,
      at: attempt,
      only: who.spared and who.occupation != "barber",
      stage: beginning,
      place: The barber’s,
      called: the barber’s,
      picture: salon day,
      kind: cutting,
      concept: "A tidy-up before a funeral.",
      harmless: [Broom, Hot towels, Coat stand],
      glimpses: [a moustache on a stick, white rolls, a thin man holding hats],
      text: "There is a funeral tomorrow, and {who} {has|have} found a barber who will take no money from survivors. The man saw it on the news. He has one motorised chair, a ceiling fan and a mirror the length of the wall, and he has just gone out for change.",
    }
  - id: a-barber-1
    at: beat
    of: a-barber
    holds: fast
    beat: 1
    thing: Barber’s chair
    glimpse: a throne sinking
    sense: smell
    start: There is a smell of warm oil from under the chair.
    text: "{who} {has|have} tried the chair, with the cape already fastened. Its hem has fed into the works. The pedal sticks, the chair begins to rise, and the cape stays where it is."
    choices:
      - {
          id: stud,
          label: "Undo the stud at {who.s} neck",
          for: helper,
          skill: dexterity,
          pass: "{actor} {gets|get} a nail under it, and the cape whips away into the machine.",
          fail: "The stud has sunk too deep for {actor} to find.",
        }
      - {
          id: broom,
          label: Lever the pedal with the broom,
          skill: speed,
          thing: Broom,
          pass: "{actor} {prises|prise} it up. The chair drops a foot, and the cape goes slack and tears.",
          fail: "The head comes off {actor.s} broom.",
        }
      - {
          id: rip,
          label: Tear the cape,
          for: self,
          skill: strength,
          pass: "{who} {finds|find} an old scissor nick, and it rips to the hem.",
          fail: "It is very good nylon.",
        }
    injury: wrenched neck
    score: strength
    wound: "The stud gives at last, after something in {who.s} neck has."
    death: "{who} can see it all in the mirror, and cannot make a sound."
    swapped: "The cape has {who} by the neck. It can all be seen in the mirror, and there is no sound."
  - id: a-barber-2
    at: beat
    of: a-barber
    beat: 2
    thing: Ceiling fan
    glimpse: a four-petalled flower nodding
    text: "The chair spits out what is left of the cape, and the fan takes it. Lopsided, the fan screws itself out of the plaster. It drops to the end of its flex, still at full speed, and swings towards {who}."
    choices:
      - {
          id: floor,
          label: "Take {who} to the floor",
          for: helper,
          skill: speed,
          pass: "{actor} and {who} lie in other people’s hair while it goes over and hits the wall.",
          fail: "{actor} {skids|skid} on the clippings, and {arrives|arrive} late.",
        }
      - {
          id: stand,
          label: Feed it the coat stand,
          skill: strength,
          thing: Coat stand,
          pass: "{actor} {thrusts|thrust}. It chews up two anoraks, and flings the stand at the wall.",
          fail: "It plucks the stand out of {actor.s} hands, and comes on.",
        }
      - {
          id: basin,
          label: Get under the basin,
          for: self,
          skill: dexterity,
          pass: "It takes the taps off above {who}, and caroms into the wall.",
          fail: "{who} {misjudges|misjudge} the swing, and {comes|come} up too early.",
        }
    harm: [gore]
    injury: split eyebrow
    score: vision
    wound: "One blade raps {who} over the eye, which closes."
    death: "The motor is cast iron. It meets {who.s} forehead, and swings on, hardly slowed."
  - id: a-barber-3
    at: beat
    of: a-barber
    beat: 3
    text: "The fan’s last swing clips the mirror, and a crack runs up it and along. The whole top half slides forward on its clips. {who} {has|have} fetched up against the shelf below, and the room in the glass is tilting to look down."
    choices:
      - {
          id: tug,
          label: "Snatch {who} off the shelf",
          for: helper,
          skill: speed,
          pass: "{actor} {snatches|snatch}. It drops edge first, and bites deep into the wood.",
          fail: "{actor} {lunges|lunge} for the reflection.",
        }
      - {
          id: towels,
          label: Hold it up with an armful of towels,
          skill: strength,
          thing: Hot towels,
          pass: "{actor} {gets|get} the towels under the edge, and {lowers|lower} it by inches.",
          fail: "It goes through {actor.s} towels a layer at a time.",
        }
      - {
          id: shove,
          label: Shove off from the wall,
          for: self,
          skill: speed,
          pass: "{who} {sits|sit} down in the middle of the floor, in a surf of glass.",
          fail: "The shelf comes away in {who.s} hands.",
        }
    harm: [gore]
    injury: laid-open forearm
    score: dexterity
    wound: "It opens {who.s} sleeve from elbow to wrist, and the arm with it."
    death: "It is very quick for {who}. The barber comes back with the change, and stands holding it."

  - {
      id: a-supermarket,
      at: attempt,
      stage: beginning,
      place: The supermarket aisle,
      called: the supermarket,
      picture: shop night,
      kind: current,
      concept: "A spillage in aisle nine.",
      harmless: [Wet-floor sign, Bag of flour, Rubber mat],
      glimpses: [a little yellow man falling, a paper brick of snow, a black tongue laid flat],
      text: "{they} shop at midnight now, when nobody will recognise {them} from the paper. {who} {has|have} the trolley. Aisle nine is empty but for a cleaner’s polisher, a stock cage piled with tins, and the long hum of the freezers. The music stops between songs, and stays stopped.",
    }
  - id: a-supermarket-1
    at: beat
    of: a-supermarket
    beat: 1
    thing: Olive oil
    glimpse: a gold thread crossing a chessboard
    sense: vision
    start: A strip of the floor is shinier than the rest.
    text: "A bottle on its side has been emptying for an hour. {who} {steps|step} back to read a top shelf, and both feet leave together. Behind is the steel corner of the plinth."
    choices:
      - {
          id: head,
          label: "Get a hand behind {who.s} head",
          for: helper,
          skill: speed,
          pass: "{actor} {slides|slide} in on both knees, and {takes|take} the corner on the knuckles.",
          fail: "{actor} {hits|hit} the same oil, and {goes|go} by.",
        }
      - {
          id: flour,
          label: Knock the flour off the shelf to land on,
          skill: dexterity,
          thing: Bag of flour,
          pass: "{actor} {swipes|swipe} a whole row down. It goes up like a shell burst, and it is soft.",
          fail: "{actor.s} hand closes on the price label.",
        }
      - {
          id: grip,
          label: Hang on to the shelf,
          for: self,
          skill: strength,
          pass: "{who} {hangs|hang} by one arm, with jars going past.",
          fail: "The shelf is made to lift out.",
        }
    injury: concussion
    score: vision
    wound: "{who} {comes|come} round to two of everything."
    death: "It is the kind of fall that people laugh at. {who} {lies|lie} looking at the lights, and the trolley rolls on."
  - id: a-supermarket-2
    at: beat
    of: a-supermarket
    beat: 2
    thing: Stock cage
    glimpse: a prison full of red moons
    text: "The trolley, let go, nudges the brake off the stock cage. Half a ton of tinned tomatoes starts down the aisle, and on the oil it picks up speed. {who} {is|are} at the end, against the freezers."
    choices:
      - {
          id: shoulder,
          label: "Shoulder it off its line before it reaches {who}",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {turns|turn} it a yard, and it buries itself in the next freezer along.",
          fail: "It turns, and takes {actor} with it.",
        }
      - {
          id: sign,
          label: Skim the yellow sign under its castors,
          skill: dexterity,
          thing: Wet-floor sign,
          pass: "{actor.s} throw locks one wheel. The cage waltzes past and into the glass.",
          fail: "{actor.s} throw goes under one side and out at the other.",
        }
      - {
          id: climb,
          label: Climb the shelves,
          for: self,
          skill: speed,
          pass: "{who} {is|are} three shelves up when it hits.",
          fail: "{who} {runs|run} hard, on the spot.",
        }
    injury: crushed hip
    score: speed
    wound: "It pins {who} by the hip, and rebounds."
    death: "The cage stops a few inches from the freezer. {who} {is|are} in them."
  - id: a-supermarket-3
    at: beat
    of: a-supermarket
    beat: 3
    text: "The broken freezer has let out years of meltwater, and its frame has begun to buzz. {who} {is|are} sitting in the wet, dazed, and {reaches|reach} for the nearest handle to get up by."
    choices:
      - {
          id: baguette,
          label: "Knock {who.s} hand away",
          for: helper,
          skill: speed,
          pass: "{actor} {slaps|slap} it down. A drip falls on the handle, and cracks like a whip.",
          fail: "{actor} {shouts|shout}, and {who} {looks|look} round, still reaching.",
        }
      - {
          id: mat,
          label: Sling the rubber mat over the handle,
          skill: strength,
          thing: Rubber mat,
          pass:
            [
              {
                when: actor != who,
                text: "{actor} {flops|flop} it across. {who.s} fingers close on rubber, and feel it tingle.",
              },
              {
                when: actor == who,
                text: "{actor} {flops|flop} it across. {who.their} fingers close on rubber, and feel it tingle.",
              },
            ],
          fail: "{actor} {gets|get} it there, and it slithers off.",
        }
      - {
          id: stop,
          label: Stop your hand,
          for: self,
          skill: dexterity,
          pass: "{who} {sees|see} the hairs rise on the wrist, and {takes|take} it slowly back.",
          fail: "{who.s} weight is already on the way.",
        }
    injury: deadened arm
    score: strength
    wound: "It kicks {who} across the aisle, into the cereal."
    death: "{who.s} hand closes, and cannot open. A voice asks for a cleaner to come to aisle nine."

  - {
      id: a-library,
      at: attempt,
      only: not told("g-archive") and not told("i-inquest"),
      stage: beginning,
      place: The public library,
      called: the library,
      picture: library day rain,
      kind: crushing,
      concept: "They want to know if it has happened before.",
      harmless: [Bound newspapers, Kick stool, Iron radiator],
      glimpses: [a year shut in a box, a squat grey mushroom, a rack of warm ribs],
      text: "{who} {wants|want} to know whether this has ever happened to anyone else, and there are a great many pages to turn. Local History is in the basement. It has a ladder on a rail, a marble founder on the index, a microfilm reader, a book hoist, and steel shelves that close up by motor.",
    }
  - id: a-library-1
    at: beat
    of: a-library
    holds: fast
    thing: Rolling ladder
    glimpse: a railway going up a wall
    sense: vision
    start: A small brass screw is rolling across the floor.
    tags: [heights]
    text: "The stop has come off the end of the ladder’s rail. {who} {has|have} gone up to steady a row of toppling volumes, and {has|have} 1974 in both arms when the ladder starts, very smoothly, to travel."
    veiled: "The library ladder has started along its rail, and it is taking {who} with it."
    choices:
      - {
          id: foot,
          label: "Run down the ladder and hold it for {who}",
          for: helper,
          skill: strength,
          pass: [{text: "{actor} {holds|hold} it just long enough for {who} to get down, and it rolls on empty.", veiled: "{actor} {steadies|steady} the ladder, and {who} {steps|step} off."}],
          fail: [{text: "It pulls through {actor.s} hands, rung and all.", veiled: "The ladder gets away from {actor}."}],
        }
      - {
          id: stool,
          label: Kick the stool into its path,
          skill: dexterity,
          thing: Kick stool,
          pass:
            [
              { when: actor != who, text: "It trips on {actor.s} stool, tips {who} on to a table, and cartwheels on.", veiled: "{actor.s} stool stops the ladder, and no harm is done." },
              {
                when: actor == who,
                text: "It trips on {actor.s} stool, tips {who.them} on to a table, and cartwheels on.", veiled: "{actor.s} stool stops the ladder, and no harm is done.",
              },
            ],
          fail: [{text: "{actor.s} kick is true. The stool has castors, and keeps politely ahead.", veiled: "{actor.s} stool only rolls along in front."}],
        }
      - {
          id: shelf,
          label: Drop the book and grab a shelf,
          for: self,
          skill: speed,
          pass: [{text: "{who} {dangles|dangle} from Parish Records as the ladder leaves.", veiled: "{who} {parts|part} company with the ladder in time."}],
          fail: [{text: "It is a library book, and for one second {who} {keeps|keep} hold of it.", veiled: "{who} {keeps|keep} hold of the book a second too long."}],
        }
    injury: broken wrist
    score: dexterity
    wound: "{who} {lands|land} on one hand, with the book on top."
    death: "It is only nine feet. {who} {meets|meet} the radiator on the way, and the pages come down for some time."
    swapped: "{who} {is|are} carried to the end of the rail, and {who: meets|meet} the radiator. The pages come down for some time."
  - id: a-library-2
    at: beat
    of: a-library
    thing: Founder’s bust
    glimpse: a pale head, nodding yes
    sense: hearing
    start: One small drawer slides open, and then the one beside it.
    text: "A tremor in the floor is all that the index needs. Its little drawers slide out together, the cabinet leans, and the founder comes forward to the edge. {who} {has|have} stooped to gather cards."
    choices:
      - {
          id: push,
          label: "Send {who} sprawling",
          for: helper,
          skill: speed,
          pass: "{actor} {shoves|shove}. The founder breaks a flagstone, and rolls away on his ear.",
          fail: "{actor} {treads|tread} on the cards, and they fan out like ice.",
        }
      - {
          id: drawers,
          label: Slam the drawers back in,
          skill: strength,
          pass: "{actor} {falls|fall} on them with both arms. The cabinet rocks upright, and the founder goes off the back.",
          fail: "For every drawer that {actor} {shuts|shut}, two open.",
        }
      - {
          id: volume,
          label: Get a bound volume over your head,
          for: self,
          skill: dexterity,
          thing: Bound newspapers,
          pass: "Six months of the evening paper take the blow, and {who} {bites|bite} {who.their} tongue.",
          fail: "The binding is rotten. {who} {lifts|lift} the cover alone.",
        }
    injury: broken collarbone
    score: strength
    wound: "The marble beard goes into {who.s} shoulder."
    death: "The cards settle on {who}, in order."
  - id: a-library-reader
    at: beat
    of: a-library
    thing: Microfilm reader
    glimpse: a grey window full of yesterdays
    sense: smell
    start: Dust is cooking on a bulb somewhere.
    text: "The microfilm reader has started to rewind by itself. Years of front pages pour across the screen. The steel spool is climbing its spindle, singing, and {who} {leans|lean} in, because one of the faces looked familiar."
    choices:
      - {
          id: chair,
          label: "Tip {who} over backwards",
          for: helper,
          skill: strength,
          pass: "{actor} {tips|tip}. The spool crosses the room, and goes an inch into an atlas.",
          fail: "{who} {has|have} hold of the desk, and {shrugs|shrug} {actor} off.",
        }
      - {
          id: volume,
          label: Clap a bound volume over the spindle,
          skill: dexterity,
          thing: Bound newspapers,
          pass: "It bores through to the small ads, and {actor} {feels|feel} it stop.",
          fail: "The film whips round {actor.s} wrist, and pulls the volume aside.",
        }
      - {
          id: away,
          label: Tear your eyes away,
          for: self,
          skill: speed,
          pass: "{who} {jerks|jerk} back, and it takes out the strip light instead.",
          fail: "It was {who.s} own face, and there was a date.",
        }
    injury: swollen eye
    score: vision
    wound: "The spool hits {who} on the bone of the eye."
    death: "It strikes {who} between the eyebrows. The film runs out, and the screen goes white."
  - id: a-library-hoist
    at: beat
    of: a-library
    thing: Book hoist
    glimpse: a cupboard coming down a chimney
    sense: hearing
    start: Inside the wall, a rope is creaking like a new shoe.
    text: "Three floors up, someone puts one encyclopaedia too many in the book hoist. {who} {has|have} put {who.their} head in at the hatch, to call up the shaft for the librarian, and a few strands of rope drift down."
    choices:
      - {
          id: belt,
          label: "Jerk {who} out of the hatch",
          for: helper,
          skill: speed,
          pass: "{actor} {jerks|jerk}. The hoist arrives, and blows the dust off every shelf in the room.",
          fail: "{actor} {pulls|pull}, and the shutter drops on {who.s} collar.",
        }
      - {
          id: rope,
          label: Take a turn of the hand rope round the radiator,
          skill: strength,
          thing: Iron radiator,
          pass: "The radiator comes a foot out of the wall, with {actor} hanging on, and the hoist stops a foot short.",
          fail: "The rope comes easily to {actor}, all of it, and then the frayed end.",
        }
      - {
          id: out,
          label: Pull your head in,
          for: self,
          skill: dexterity,
          pass: "{who} {loses|lose} some skin off one ear, and nothing else.",
          fail: "{who} {twists|twist} round to look up.",
        }
    injury: cracked skull
    score: hearing
    wound: "It catches the back of {who.s} head on the way out."
    death: "{who} {stays|stay} leaning in at the hatch. Upstairs, the bell rings to say that it has arrived."
    swapped: "It comes down on {who} with a term’s returns aboard. Upstairs, the bell rings to say that it has arrived."
  - id: a-library-3
    at: beat
    of: a-library
    beat: 3
    tags: [confinement]
    text: "The shock brings one more book down, flat on the floor switch of the steel shelves. {who} {has|have} backed in between two of them, to be out of the way. The gap is a yard wide. It is two feet wide."
    veiled: "A book lands on the switch of the steel shelves, and {who} {is|are} in the wrong aisle."
    choices:
      - {
          id: arm,
          label: "Reach in and pull {who} through",
          for: helper,
          skill: strength,
          pass: [{text: "{actor} {draws|draw} {who} out like a cork. The shelves meet with a soft boom.", veiled: "{actor} {gets|get} {who} clear in time."}],
          fail: [{text: "{actor} can touch {who.s} fingertips.", veiled: "{actor} cannot quite reach {who}."}],
        }
      - {
          id: pack,
          label: Pack the gap with bound newspapers,
          skill: speed,
          thing: Bound newspapers,
          pass: [{text: "{actor} {gets|get} three years in crosswise. The motor groans, and trips.", veiled: "{actor.s} newspapers stop the motor."}],
          fail: [{text: "{actor} {puts|put} them in upright, and they are shelved.", veiled: "{actor.s} newspapers make no difference."}],
        }
      - {
          id: through,
          label: Burrow through a shelf,
          for: self,
          skill: dexterity,
          pass: [{text: "{who} {comes|come} out on the other side in a landslide of council minutes.", veiled: "{who} {comes|come} out in the next aisle, unhurt."}],
          fail: [{text: "Behind the books is a steel back.", veiled: "That way is no good to {who}."}],
        }
    injury: bruised lungs
    score: speed
    wound: "The motor cuts out at eight inches. {who} {is|are} a little more than that."
    death: "The shelves are built to close quietly. Of {who} there is a corner of coat, at about the height of the 900s."

  - {
      id: a-cellar,
      at: attempt,
      only: who.spared and present > 2,
      stage: beginning,
      place: The pub cellar,
      called: the pub cellar,
      picture: cellar night,
      kind: choking,
      concept: "The landlord only wants a hand with a barrel.",
      harmless: [Drop cushion, Mallet, Street hatch],
      glimpses: [a fat pillow in the dirt, a judge’s wooden fist, two doors in the sky],
      text: "The landlord has kept his back room quiet for those who walked away from {disaster}, so when he puts his shoulder out, {who} {volunteers|volunteer} everyone to see to the delivery. The cellar is cold and low. Kegs wait at the top of the chute, and tall grey gas bottles stand along the wall.",
    }
  - id: a-cellar-1
    at: beat
    of: a-cellar
    beat: 1
    thing: Keg chute
    glimpse: a silver pig on a slide
    sense: hearing
    start: Overhead, something hollow turns over once.
    text: "A wedge has worked out from under the first keg. It tips on to the chute, ten stone of it, with no rope on. {who} {is|are} standing at the bottom, facing the other way."
    choices:
      - {
          id: aside,
          label: "Pin {who} to the wall",
          for: helper,
          skill: speed,
          pass: "{actor} {flattens|flatten} {who} against the whitewash, and it bounds past.",
          fail: "{actor} {forgets|forget} the low beam.",
        }
      - {
          id: cushion,
          label: Throw the drop cushion in its way,
          skill: strength,
          thing: Drop cushion,
          pass: "It thumps into {actor.s} cushion, and trundles off along the wall.",
          fail: "{actor.s} cushion lands folded, and makes a ramp.",
        }
      - {
          id: beam,
          label: Swing up on the beam,
          for: self,
          skill: dexterity,
          pass: "It goes under {who.s} heels.",
          fail: "The beam is furred with damp, and {who} {slips|slip} off it.",
        }
    harm: [gore]
    injury: smashed knee
    score: speed
    wound: "It bends {who.s} leg the way that legs do not go."
    death: "It bounces once, and takes {who} between the shoulders. Upstairs somebody cheers, as they do for a dropped glass."
  - id: a-cellar-2
    at: beat
    of: a-cellar
    beat: 2
    thing: Gas bottles
    glimpse: grey soldiers fainting in a row
    text: "The keg snaps the chain on the gas bottles. They go over in turn, and the last lands on its regulator, which is left hanging by a thread of brass and aimed at {who}."
    choices:
      - {
          id: roll,
          label: "Roll the bottle away from {who}",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {turns|turn} it to the wall, and the regulator goes a brick deep.",
          fail: "It rolls too easily, and comes round to face {actor}.",
        }
      - {
          id: mallet,
          label: Knock it off sideways with the mallet,
          skill: dexterity,
          thing: Mallet,
          pass: "{actor} {taps|tap} it, and it goes through the crisps instead.",
          fail: "{actor} {swings|swing}, and the mallet head meets the ceiling.",
        }
      - {
          id: casks,
          label: Get behind the casks,
          for: self,
          skill: speed,
          pass: "There is a crack, and {who} {is|are} drenched in mild.",
          fail: "{who.s} foot is in a coil of beer line.",
        }
    harm: [gore]
    injury: deafened ear
    score: hearing
    wound: "It scores a line along the side of {who.s} head."
    death: "{who} {looks|look} down at a hole in {who.their} coat, puzzled, and {kneels|kneel}."
  - id: a-cellar-3
    at: beat
    of: a-cellar
    holds: fast
    beat: 3
    text: "The bottle empties. The gas has no smell, and fills the cellar from the floor up, like a bath. It is a little while before anyone notices that {who} {has|have} sat down for a moment, and {is|are} yawning."
    choices:
      - {
          id: carry,
          label: "Take a deep breath and fetch {who}",
          for: helper,
          skill: strength,
          pass: "{actor} {gets|get} {who} up fourteen steps on one lungful.",
          fail: "{actor} {has|have} to go back for air, and then go back again.",
        }
      - {
          id: hatch,
          label: Throw the bolts of the street hatch,
          skill: dexterity,
          thing: Street hatch,
          pass: "{actor} {bangs|bang} both leaves wide, and the night comes down the chute like cold water.",
          fail: "One bolt slides for {actor}. The other has been bent by the keg.",
        }
      - {
          id: stand,
          label: Stand up,
          for: self,
          skill: strength,
          pass: "It is the hardest thing that {who} {has|have} ever done. There is air at five feet.",
          fail: "{who} will, in a minute.",
        }
    injury: splitting head
    score: smell
    wound: "{who} {is|are} brought round on the pavement, blue-lipped, and can smell nothing at all."
    death: "{who} {leans|lean} against a barrel, and {looks|look} more rested than at any time since all this began."
    swapped: "{who} {is|are} out of breath, and {takes|take} a deep one, and {sits|sit} down against a barrel for a moment."

  - {
      id: a-hall,
      at: attempt,
      only: not told("d-counsellor"),
      stage: beginning,
      place: The support group,
      called: the church hall,
      picture: church-hall dusk rain,
      kind: impact,
      concept: "The council has laid on a counsellor.",
      harmless: [Trestle table, Window pole, Crash mat],
      glimpses: [a horse with folding legs, a shepherd’s brass crook, a blue field],
      text: "The council has laid on a counsellor, Thursdays, in the church hall. She is late. {who} {starts|start} putting chairs in a circle, and there are far too many. An urn is heating at the hatch. On the stage, an upright piano has been left near the edge, under the lighting bar.",
    }
  - id: a-hall-1
    at: beat
    of: a-hall
    beat: 1
    thing: Tea urn
    glimpse: a silver bishop trembling
    sense: smell
    start: The air smells of hot limescale.
    text: "The urn has boiled past its cut-out, and is shivering across the wet counter. It holds five gallons. {who} {is|are} crouched at the cupboard below, counting out cups."
    choices:
      - {
          id: hood,
          label: "Haul {who} away from the cupboard",
          for: helper,
          skill: speed,
          pass: "{actor} {hauls|haul}. The cups are swept across the floor in a cloud.",
          fail: "{actor} {has|have} the whole circle of chairs to get through.",
        }
      - {
          id: pole,
          label: Hook it backwards with the window pole,
          skill: dexterity,
          thing: Window pole,
          pass: "{actor} {snags|snag} a handle, and it goes over on the kitchen side.",
          fail: "{actor} {snags|snag} the lid, and {takes|take} it off.",
        }
      - {
          id: door,
          label: Pull the cupboard door across you,
          for: self,
          skill: speed,
          pass: "It roars down the other side of half an inch of plywood.",
          fail: "{who} {has|have} a cup on every finger.",
        }
    injury: scalded hands
    score: dexterity
    wound: "{who} {puts|put} up both hands, and they take most of it."
    death: "It all comes down on {who}. The shock stops the heart, the doctor says later, and it would have been fast."
  - id: a-hall-2
    at: beat
    of: a-hall
    beat: 2
    thing: Lighting bar
    glimpse: a row of black hats, slipping
    text: "The water finds a floor socket. With a thud in the fuse box, the winch above the stage lets go one end of the lighting bar, which swings out over the hall with eight lamps on it. {who} {has|have} got up on a chair to keep dry."
    choices:
      - {
          id: chair,
          label: "Kick the chair from under {who}",
          for: helper,
          skill: speed,
          pass: "{actor} {kicks|kick}, and {who} {drops|drop} a foot below it. It swings back into the stage.",
          fail: "{actor} {kicks|kick}, and the chair is linked to the next.",
        }
      - {
          id: trestle,
          label: Stand the trestle table on end,
          skill: strength,
          thing: Trestle table,
          pass: "The lamps burst against it one by one, with {actor} leaning on the back.",
          fail: "Its legs fold on {actor.s} fingers.",
        }
      - {
          id: mat,
          label: Dive for the crash mat,
          for: self,
          skill: dexterity,
          thing: Crash mat,
          pass: "{who} {lands|land} full length, and coloured glass patters down.",
          fail: "The chair skates back as {who} {pushes|push} off.",
        }
    injury: broken nose
    score: smell
    wound: "The last lamp in the row hits {who} full in the face."
    death: "It lifts {who} off the chair, and sets {who.them} down in the middle of the circle."
    swapped: "It lifts {who} off the floor, and sets {who.them} down in the middle of the circle."
  - id: a-hall-3
    at: beat
    of: a-hall
    beat: 3
    text: "On the back swing the bar thumps the piano, which sounds every note it has. The stage slopes, as stages do. {who} {is|are} leaning on the front of it, getting {who.their} breath, when the castors begin to squeak."
    choices:
      - {
          id: pull,
          label: "Pull {who} along the front of the stage",
          for: helper,
          skill: speed,
          pass: "{actor} {pulls|pull}, and it lands beside {them} with a chord that lasts a minute.",
          fail: "{actor} {calls|call} out, and cannot be heard over the piano.",
        }
      - {
          id: castor,
          label: Jam a hymn book under a castor,
          skill: dexterity,
          pass: "{actor} {slaps|slap} it down. The piano slews, and stops with one end over the drop.",
          fail: "It rides over {actor.s} hymn book with a small bump.",
        }
      - {
          id: under,
          label: Drop flat against the foot of the stage,
          for: self,
          skill: speed,
          pass: "It goes over {who} like a horse at a fence.",
          fail: "{who} {turns|turn} round to see who is playing.",
        }
    injury: broken arm
    score: strength
    wound: "The keyboard end comes down on {who.s} arm."
    death: "The strings are still humming over {who} when the counsellor comes in, shaking her umbrella, and says that she is so sorry."
