scenes:
  - id: i-inquest
    at: attempt
    only: not told("a-library") and not told("g-archive") and who.spared
    stage: crescendo
    place: The inquest
    called: the inquest
    picture: hall day rain
    kind: crushing
    concept: They have been summoned, and it is an offence not to come.
    text:
      - "The inquest into {disaster} sits in the old assize hall, and the survivors have been summoned to say why they were not killed. {who} {has|have} a bench near the families. There is a water jug, a flagpole and a barrow of files. The royal arms hang over the witness box, an iron fan turns overhead, and the door to the record room is ajar."
    harmless: [Water jug, Flagpole, Files]
    glimpses: [a glass belly trembling, a spear in a dress, a cartload of last minutes]
  - id: i-inquest-1
    at: beat
    of: i-inquest
    holds: fast
    beat: 1
    thing: Royal arms
    glimpse: a lion and a horse leaning out
    sense: hearing
    start: Each time a name is read, a screw squeaks in the panelling.
    text:
      - "{who} {is|are} called, and shut into the witness box. A man in the second row, who lost his wife, asks out of turn why some people are pulled clear and others are not. In the silence, a quarter of a ton of carved oak comes away from the wall at the top."
    choices:
      - id: box
        label: "Pull {who} over the side of the box"
        skill: strength
        for: helper
        pass: "{actor} and {who} land at the widower’s feet. After a moment he helps {them} up."
        fail: "An usher catches {actor} round the waist."
      - id: pole
        label: "Turn it aside with the flagpole"
        skill: dexterity
        thing: Flagpole
        price: "The pole will fly up into the fan."
        pass: "{actor} {catches|catch} the lion under the jaw, and it slews into the empty jury seats."
        fail: "The flag drops over {actor.s} face."
      - id: floor
        label: "Drop to the floor of the box"
        skill: speed
        for: self
        pass: "It lands across the rails like a lid. {who} can see daylight through the crown."
        fail: "{who} {is|are} still trying to think of an answer for him."
    injury: broken jaw
    score: strength
    wound: "The unicorn’s hoof takes {who} in the mouth. That is the end of the evidence."
    death: "The shorthand writer, from habit, takes down the sound that {who} {makes|make}. The coroner will have to stand aside from this one, being a witness."
    swapped: "The oak comes down on the box, and on {who}. The coroner will have to stand aside from this one, being a witness."
  - id: i-inquest-2
    at: beat
    of: i-inquest
    beat: 2
    thing: Ceiling fan
    glimpse: four oars rowing nowhere
    harm: [gore]
    text:
      - { when: 'way == "pole" and not failed', text: "The flagpole is flicked up into the fan, and bends a blade." }
      - { when: 'way != "pole" or failed', text: "The wall has pulled the fan’s wire tight, and tipped it off true." }
      - "The fan begins to thrash, and one iron blade works out along its bolts, ready to be thrown. The room is emptying. {who} {has|have} gone back for a framed photograph that someone’s mother has dropped, and {is|are} about to stand up with it."
    choices:
      - id: down
        label: "Keep {who} from standing"
        skill: speed
        for: helper
        pass: "{actor} {lands|land} on {who.s} back. The blade goes into the bench end above {them}, and stands there humming."
        fail: "{actor} {calls|call} out, and {who} {rises|rise} to see who it is."
      - id: jug
        label: "Throw the jug into the motor"
        skill: dexterity
        thing: Water jug
        price: "It will short the wiring next door."
        pass: "{actor} {hits|hit} it squarely. There is a blue spit, and the blades run down."
        fail: "The jug comes back in pieces."
      - id: crawl
        label: "Crawl out under the benches"
        skill: speed
        for: self
        pass: "{who} {comes|come} out at the door, and {gives|give} the photograph back unbroken."
        fail: "The benches end three yards short of the door."
    injury: cut brow
    score: vision
    wound: "The tip of a blade opens {who.s} forehead, and the room goes red on one side."
    death: "{who} {stands|stand} up. The photograph is found quite unharmed, held out to one side."
    swapped: "The last bolt goes, and {who} {is|are} standing. The photograph is found quite unharmed."
  - id: i-inquest-3
    at: beat
    of: i-inquest
    beat: 3
    tags: [confinement]
    text:
      - {
          when: 'way == "jug" and not failed',
          text: "The short runs through the wall, and wakes the motors in the record room.",
        }
      - { when: 'way != "jug" or failed', text: "In the record room, something has fallen against a switch." }
      - "The crowd has carried {who} in there, taking it for the way out. The room has steel stacks on rails, which roll together to save space, and hold every sudden death in the county since 1888. The aisle is three feet wide. Then it is two."
    veiled: "The shelves in the record room have begun to roll, and {who} {is|are} in their way."
    choices:
      - id: wheel
        label: "Hang on the winding wheel"
        skill: strength
        for: helper
        pass: [{text: "{actor} {is|are} lifted off the floor, and the clutch gives out. {who} {edges|edge} out sideways, grey with dust.", veiled: "{actor} {hangs|hang} on until the shelves stop."}]
        fail: [{text: "The wheel turns {actor} over and puts {actor.them} down.", veiled: "The wheel throws {actor} off."}]
      - id: files
        label: "Kick the barrow of files into the aisle"
        skill: speed
        thing: Files
        price: "The evidence will be pulped."
        pass: [{text: "{actor} {gets|get} it in. Everything known about {disaster} is pressed to the width of one person, and will never be read.", veiled: "{actor.s} barrow stops them, and the files are ruined."}]
        fail: [{text: "A wheel drops into the rail, just outside.", veiled: "{actor.s} barrow sticks just short."}]
      - id: shelf
        label: "Fold yourself into an empty shelf"
        skill: dexterity
        for: self
        pass: [{text: "{who} {lies|lie} in the dark, knees to chin, on the shelf that was being kept for this year.", veiled: "{who} {finds|find} a safe place in time."}]
        fail: [{text: "There is one empty shelf, and {who} {picks|pick} the wrong side.", veiled: "{who} {picks|pick} the wrong side."}]
    injury: cracked pelvis
    score: speed
    wound: "The safety bar works at last, an inch after it should have."
    death: "The stacks meet with a click. {who} {is|are} between last year and this."

  - id: i-railings
    at: attempt
    stage: crescendo
    place: The flowers on the railings
    called: the railings
    picture: street dusk storm
    kind: impact
    tags: [vehicles, fire]
    concept: A month of other people’s grief, tied on with wire.
    text:
      - "Tomorrow the council is clearing the flowers that were left after {disaster}, and the families have asked for help in saving the cards. {who} {has|have} brought scissors. {they} work along the railings, past a wheelie bin and a stepladder, through brown bouquets and hundreds of candles in jars. A banner of faces is strung across the hill. Above it the dustcart waits."
    veiled: "The flowers left after {disaster} are to be cleared tomorrow, so {who} {has|have} brought scissors, and {they} set about saving the cards."
    harmless: [Scissors, Wheelie bin, Stepladder]
    glimpses: [a steel bird opening its beak, a green mouth full of roses, a capital letter standing in the road]
  - id: i-railings-1
    at: beat
    of: i-railings
    beat: 1
    thing: Candles
    glimpse: small tongues kept in jars
    sense: smell
    start: Under the smell of dead lilies is one of hot plastic.
    tags: [fire]
    text:
      - "One jar cracks. The cellophane is knee deep and forty yards long, and the flame goes through it faster than anyone could walk. {who} {is|are} right in among it, reading a card that says *it should have been someone else*."
    veiled: "Danger is running along the heaped flowers, and {who} {is|are} in the thick of them, reading a card."
    choices:
      - id: lift
        label: "Lift {who} out into the road"
        skill: strength
        for: helper
        pass: [{text: "{actor} {swings|swing} {who} over the kerb, trailing ribbons. The card burns where it was.", veiled: "{actor} {lifts|lift} {who} clear of the flowers."}]
        fail: [{text: "{actor} {wades|wade} in, and florist’s wire closes round both shins.", veiled: "Florist’s wire trips {actor} before {actor.they} can reach {who}."}]
      - id: bin
        label: "Plough a gap with the wheelie bin"
        skill: dexterity
        thing: Wheelie bin
        price: "The fire will climb the lamp post instead."
        pass: [{text: "{actor} {scrapes|scrape} a yard of pavement bare. The flame stops at the edge of it, and looks for another way.", veiled: "{actor} {clears|clear} a strip of pavement, and it comes no further."}]
        fail: [{text: "The bin only heaps it higher round {who}.", veiled: "{actor.s} bin only piles the flowers higher."}]
      - id: out
        label: "Drop the cards and jump"
        skill: speed
        for: self
        pass: [{text: "{who} {clears|clear} it, and all those messages go up over the roofs.", veiled: "{who} {leaps|leap} clear, and the cards are lost."}]
        fail: [{text: "{who} {tries|try} to bring the cards.", veiled: "{who} will not leave the cards."}]
    injury: scorched throat
    score: smell
    wound: "{who} {takes|take} one breath of it. Now there is no smell but lilies."
    death: "It is over very quickly, for it has so little to burn. Tomorrow people will bring flowers for {who}, and tie them in the same place."
  - id: i-railings-2
    at: beat
    of: i-railings
    holds: fast
    beat: 2
    thing: Banner
    glimpse: a row of smiles filling with wind
    tags: [suicide]
    text:
      - {
          when: 'way == "bin" and not failed',
          tags: [fire],
          text: "The wreaths on the lamp post catch, one above another, and the heat eats through the banner’s lashing.",
          veiled: "The trouble climbs the lamp post, and frees one end of the banner.",
        }
      - { when: 'way != "bin" or failed', text: "The updraught finds a loose corner of the banner, and tears one end free." }
      - "Thirty feet of the dead come down across the street, smiling. The cord whips twice round {who.s} neck, and then the wind gets into the cloth again and it starts to rise."
    veiled: "The banner has torn loose in the wind, and {who} {is|are} tangled in it."
    choices:
      - id: legs
        label: "Hang on the cord"
        skill: strength
        for: helper
        odds: hard
        risk: actor
        pass: [{text: "{actor} {drags|drag} down a yard of slack, and {who} {ducks|duck} out of it.", veiled: "{actor} {gets|get} {who} free of it."}]
        fail: [{text: "It comes off {who}, and the next gust throws the loop over {actor}.", veiled: "It lets go of {who}, and catches {actor}."}]
      - id: cut
        label: "Take the scissors to the cord"
        skill: dexterity
        thing: Scissors
        price: "The banner will blow on to the dustcart."
        pass: [{text: "{actor} {gets|get} through it in three bites, and the faces sail off up the hill.", veiled: "{actor} {cuts|cut} it loose, and it blows away up the hill."}]
        fail: [{text: "They are for paper. The blades fold over the cord.", veiled: "{actor.s} scissors are not up to it."}]
      - id: rail
        label: "Hook a foot in the railings, and unwind"
        skill: strength
        for: self
        pass: [{text: "{who} {turns|turn} round twice, like a dancer, and {falls|fall} out of it.", veiled: "{who} {turns|turn} the right way, and {is|are} free."}]
        fail: [{text: "{who} {turns|turn} the wrong way, and that makes three.", veiled: "{who} {turns|turn} the wrong way."}]
    injury: wrenched neck
    score: strength
    wound: "It carries {who} across the street before it lets go."
    death: "The banner stands up straight and fills. It is some time before anyone looks below the faces, and sees {who}."
  - id: i-railings-3
    at: beat
    of: i-railings
    beat: 3
    tags: [vehicles]
    text:
      - {
          when: 'way == "cut" and not failed',
          text: "The banner wraps itself over the dustcart’s cab, and the driver climbs down to pull it off.",
        }
      - { when: 'way != "cut" or failed', text: "The dustcart’s driver jumps down to help." }
      - "He leaves the door open, and the wind slams it, and the brake drops. The cart comes down the hill with its amber lamp going round. {who} {is|are} at the bottom, against the wall, on a pavement slick with melted wax."
    veiled: "Something heavy is coming down the hill, and {who} {is|are} at the bottom, on a slippery pavement."
    choices:
      - id: slide
        label: "Slide in and knock {who} clear"
        skill: speed
        for: helper
        pass: [{text: "{actor} and {who} skate into a doorway. The cart goes into the wall, and petals come down for a full minute.", veiled: "{actor} {knocks|knock} {who} into a doorway in time."}]
        fail: [{text: "The wax takes {actor} straight past.", veiled: "{actor} {slides|slide} straight past."}]
      - id: ladder
        label: "Sling the ladder under a front wheel"
        skill: dexterity
        thing: Stepladder
        price: "It will plough up what is left of the shrine."
        pass: [{text: "{actor} {lands|land} it. The wheel kicks over, and the cart takes the railings out from end to end. Not one card is saved.", veiled: "{actor.s} ladder turns it aside, and the cards are all lost."}]
        fail: [{text: "It goes under the middle, and comes out behind.", veiled: "{actor.s} ladder makes no difference."}]
      - id: pipe
        label: "Pull yourself up the drainpipe"
        skill: strength
        for: self
        pass: [{text: "{who} {hangs|hang} by both hands, and then {finds|find} that there is a roof to stand on.", veiled: "{who} {gets|get} up out of its way."}]
        fail: [{text: "{who.s} shoes are soled with candle.", veiled: "{who.s} shoes will not grip."}]
    injury: broken thigh
    score: speed
    wound: "The corner of the bumper pins {who} by one leg."
    death: "{who} {runs|run} hard, and {stays|stay} in exactly the same place. The amber lamp goes on turning."

  - id: i-window
    at: attempt
    stage: crescendo
    place: The memorial window
    called: the glassworks
    picture: workshop dusk clear
    kind: cutting
    concept: She has put in a figure for everyone who should have died.
    text:
      - "The woman who is making the window for {disaster} has asked {them} to come and see it before the bishop does. It hangs from a hoist, twelve feet high. {who} {counts|count} the figures going up into the light, and there are too many. The glazier has gone for milk, leaving the lead pot on, beside an acid bath, a sandbag, a hose and a leather apron."
    harmless: [Sandbag, Hose, Leather apron]
    glimpses: [a fat sleeper leaking time, a green snake on a nail, a brown skin hung up]
  - id: i-window-1
    at: beat
    of: i-window
    beat: 1
    thing: Lead pot
    glimpse: a grey soup with a mirror on it
    sense: hearing
    start: A drip from the skylight is landing nearer and nearer to something hot.
    text:
      - {
          when: who.spared,
          text: "The drip has been working its way along a rafter. It is now a trickle, and an inch from the pot, which holds two stone of melted lead. {who} {is|are} bent over the bench beside it, having found a small glass face that {who.they} {knows|know} from the mirror.",
        }
      - {
          when: not who.spared,
          text: "The drip has been working its way along a rafter. It is now a trickle, and an inch from the pot, which holds two stone of melted lead. {who} {is|are} bent over the bench beside it, going through the small glass faces for any that {who.they} {knows|know}.",
        }
    choices:
      - id: turn
        label: "Spin {who} away from the bench"
        skill: speed
        for: helper
        pass: "{actor} {turns|turn} {who} to the wall. Silver spatters it all round {them}, leaving two clean shapes."
        fail: "{actor} {is|are} stopped by a hip against the corner of the bench."
      - id: apron
        label: "Throw the apron over the pot"
        skill: dexterity
        thing: Leather apron
        price: "It will boil over along the bench."
        pass: "{actor} {spreads|spread} it like a tablecloth. It jumps once, and sags, with silver running from its pocket."
        fail: "It lands half on, and makes a spout."
      - id: under
        label: "Get under the bench"
        skill: speed
        for: self
        pass: "{who} {listens|listen} to it hail on the boards."
        fail: "{who} {stops|stop} to put the little face down safely."
    harm: [gore]
    injury: spattered eye
    score: vision
    wound: "One bead of it finds the corner of {who.s} eye."
    death: "The pot empties itself upwards. It takes a very good likeness of {who}."
  - id: i-window-2
    at: beat
    of: i-window
    beat: 2
    thing: Acid bath
    glimpse: a clear pool eating a feather
    text:
      - {
          when: 'way == "apron" and not failed',
          text: "Lead runs out under the leather, along the bench, and through the leg of the acid bath.",
        }
      - { when: 'way != "apron" or failed', text: "The blast has split a leg of the acid bath." }
      - "The glazier uses it to take the colour out of haloes. The tray dips, and the stuff comes along the draining board in a low, clear step, with a white mist on it. {who} {has|have} fallen just under the end."
    choices:
      - id: drag
        label: "Drag {who} out from under"
        skill: strength
        for: helper
        pass: "{actor} {pulls|pull}, and behind {them} the floor begins to fizz."
        fail: "{actor} {meets|meet} the mist, and cannot make {actor.their} chest go on."
      - id: hose
        label: "Turn the hose on it"
        skill: speed
        thing: Hose
        price: "The floor will be awash."
        pass: "{actor} {drives|drive} it back up the board and down the sink."
        fail: "The hose stiffens, spits, and has a kink in it."
      - id: roll
        label: "Hold your breath and roll"
        skill: dexterity
        for: self
        pass: "{who} {comes|come} up by the door, with one coat tail turning to lace."
        fail: "{who} {rolls|roll} into the leg of the bench, and {gasps|gasp}."
    harm: [gore]
    injury: raw sinuses
    score: smell
    wound: "{who} {gets|get} only the mist, which goes up the nose like a wire."
    death: "It does not hurt at first, and {who} {says|say} so. {who.they} {is|are} still saying that there is no need for a fuss when it reaches the heart."
  - id: i-window-3
    at: beat
    of: i-window
    beat: 3
    text:
      - { when: 'way == "hose" and not failed', text: "The water has floated the chock from under the hoist." }
      - { when: 'way != "hose" or failed', text: "The fumes have been at the hoist’s rope." }
      - "The window swings out from the wall with the sunset behind it, and lays its colours on the floor. Every figure falls on bare boards but one, which fits {who} exactly. Overhead the strands are parting."
    choices:
      - id: rope
        label: "Catch the rope, and lower it gently"
        skill: strength
        for: helper
        pass: "It smokes through {actor.s} sleeves, and the window comes to rest on its edge, whole. One figure has dropped out, and left a clear space."
        fail: "The rope runs through {actor.s} hands, and then the end of it does."
      - id: smash
        label: "Put the sandbag through it first"
        skill: dexterity
        thing: Sandbag
        price: "It is a year of her work."
        pass:
          [
            {
              when: actor != who,
              text: "{actor} {swings|swing}, and the window comes down round {who} with a hole in it. The glazier stands in the door with her milk.",
            },
            {
              when: actor == who,
              text: "{actor} {swings|swing}, and the window comes down round {who.them} with a hole in it. The glazier stands in the door with her milk.",
            },
          ]
        fail: "The bag thumps the lead, and sets the whole thing turning edge on."
      - id: light
        label: "Get out of the coloured light"
        skill: speed
        for: self
        pass: "{who} {reaches|reach} plain grey floor, and heaven lands behind."
        fail: "The window turns, and the colours go with {who}."
    harm: [gore]
    injury: useless hand
    score: dexterity
    wound: "A long piece of somebody’s robe goes through {who.s} forearm."
    death: "It comes down all at once, like a chord. When she makes it again she leaves {who} in."

  - id: i-rest-centre
    at: attempt
    stage: crescendo
    place: The rest centre
    called: the rest centre
    setting: private
    picture: church-hall night rain
    kind: current
    concept: This is where they were given tea that night. Nothing has been put away.
    text:
      - "This is the hall where the families waited, after {disaster}. It has been locked ever since, and {who} {has|have} offered to help clear it. The camp beds are still out. {they} find a broom, a box of foil blankets, the tea urn, and the folded-up stage against the wall. The telephones of the helpline stand in a row."
    harmless: [Camp beds, Broom, Foil blankets]
    glimpses: [rows of hammocks for bad news, a moustache on a pole, gold leaves folded small]
  - id: i-rest-centre-1
    at: beat
    of: i-rest-centre
    beat: 1
    thing: Tea urn
    glimpse: a steel aunt holding her breath
    sense: hearing
    start: The urn is muttering. It has been on since that night.
    text:
      - {
          when: who.spared,
          text: "Scale has sealed the valve of the tea urn, and its sides have come out round. Names are still taped to the wall above it, under MISSING, and {who} {has|have} leaned across the lid to take down {who.their} own.",
        }
      - {
          when: not who.spared,
          text: "Scale has sealed the valve of the tea urn, and its sides have come out round. Names are still taped to the wall above it, under MISSING, and {who} {has|have} leaned across the lid to take them down.",
        }
    choices:
      - id: pull
        label: "Pull {who} off the counter"
        skill: speed
        for: helper
        pass: "{actor} and {who} go down behind the hatch. The lid goes into the ceiling, and stays there."
        fail: "{actor} {has|have} forty camp beds to get through."
      - id: broom
        label: "Knock the tap open with the broom"
        skill: dexterity
        thing: Broom
        price: "Ten gallons will go across the floor."
        pass: "{actor} {jabs|jab}, and the urn screams itself empty through the spout."
        fail: "The head comes off the broom."
      - id: back
        label: "Leave the names, and get back"
        skill: speed
        for: self
        pass: "{who} {is|are} three steps off when it bursts. The steam takes every name off the wall."
        fail: "The tape is nearly off. {who} {gives|give} it one more pick."
    injury: burst eardrum
    score: hearing
    wound: "The lid goes by {who.s} ear, and takes all the sound on that side with it."
    death: "The lid takes {who} under the chin. The slips of paper come down slowly afterwards. There will be one more to write."
    swapped: "The lid takes {who} under the chin. A slip of paper comes down slowly afterwards."
  - id: i-rest-centre-2
    at: beat
    of: i-rest-centre
    beat: 2
    thing: Folding stage
    glimpse: a floor standing up to listen
    text:
      - {
          when: 'way == "broom" and not failed',
          text: "The hot water runs down the hall and under the folded stage, and its wedges begin to swim.",
        }
      - { when: 'way != "broom" or failed', text: "The bang has jumped the pin out of the folded stage." }
      - "The stage was put up against the wall to make room for the beds, half a ton of it. It starts down on its hinges with a long breath. {who} {is|are} sitting underneath, on the bed where somebody’s mother waited all night, with the knitting still on the blanket."
    choices:
      - id: leg
        label: "Run under and kick its legs out"
        skill: strength
        for: helper
        odds: hard
        risk: actor
        pass: "{actor} {gets|get} one down, and it locks. The stage stands on it, shivering, over {them} both."
        fail: "{actor} {shoves|shove} {who} clear on the way in. The leg is painted shut."
      - id: beds
        label: "Shove the beds together under it"
        skill: strength
        thing: Camp beds
        price: "Its edge will cut the cable on the floor."
        pass: "{actor} {drives|drive} six into a heap. They fold one after another, and the last one holds."
        fail: "They shut up flat, as they were designed to."
      - id: run
        label: "Run for the middle of the hall"
        skill: speed
        for: self
        pass: "The wind of it blows out {who.s} coat, and a ball of wool rolls on ahead."
        fail: "The bed tips, and closes on {who} like a book."
    injury: crushed foot
    score: speed
    wound: "Its front edge lands across {who.s} instep."
    death: "It comes down level, and there is a stage again. A strand of blue wool runs in under it to {who}."
  - id: i-rest-centre-3
    at: beat
    of: i-rest-centre
    beat: 3
    text:
      - {
          when: 'way == "beds" and not failed',
          text: "The edge of the stage has bitten through the heater cable, where it crosses the telephone wires.",
        }
      - {
          when: 'way != "beds" or failed',
          text: "The fall has dragged the heater cable across the telephone wires, and bared them both.",
        }
      - "One of the helpline telephones rings. Somebody out there has still not been told. Its cord is smoking gently, the floor is wet, and {who} {has|have} already put out a hand, because how could anyone not?"
    choices:
      - id: wrist
        label: "Catch {who.s} wrist"
        skill: speed
        for: helper
        pass: "{actor} {holds|hold} on. {they} stand and let it ring until it melts."
        fail: "It rings twice. {actor} needed three."
      - id: foil
        label: "Throw a foil blanket over the wires"
        skill: dexterity
        thing: Foil blankets
        price: "Whoever is ringing will be cut off."
        pass: "{actor} {flings|fling} it open, and it vanishes in a flash with the main fuse. Nobody will ever know who that was."
        fail: "It floats, turns over, and settles on a chair."
      - id: stop
        label: "Let it ring"
        skill: strength
        for: self
        pass: "{who} {puts|put} the hand under the other arm and {keeps|keep} it there. It is the hardest thing yet."
        fail: "{who} {holds|hold} out for nine rings."
    injury: clenched hand
    score: dexterity
    wound: "{who} {is|are} thrown across two beds. The fingers keep the shape of the receiver."
    death: "{who} {says|say}, “Hello?” Far away, an old man asks whether there is any news, and waits."

  - id: i-ballroom
    at: attempt
    only: present > 2 and not told("h-holiday-camp")
    stage: crescendo
    place: The Locarno ballroom
    called: the ballroom
    setting: private
    picture: theatre night clear
    kind: falling
    tags: [heights]
    concept: Six walked out of here in 1974. You remember where everything is.
    text:
      - "In 1974 a typist screamed in the Locarno, and six people left before the balcony fell. All six were dead by Easter. The last is said to have written down what she learned, somewhere inside, so {who} {has|have} prised off a board. {they} find a mirror ball, an iron safety curtain, a piano, a velvet rope and a builder’s prop."
    veiled: "The last survivor of an old disaster is said to have left notes in the Locarno, and {who} {has|have} found a way in."
    harmless: [Piano, Velvet rope, Steel prop]
    glimpses: [a long grin with gaps in it, a red eel with brass ends, a crutch for a ceiling]
  - id: i-ballroom-1
    at: beat
    of: i-ballroom
    beat: 1
    thing: Mirror ball
    glimpse: a moon made of small windows
    sense: vision
    start: Spots of light are moving round the walls, and nobody has touched anything.
    text:
      - "The ball is a yard across, with a plaster heart, and it is unscrewing itself. The spots go round at the speed of a waltz. {who} {has|have} followed a line of chalk arrows to the middle of the floor, where they stop."
    choices:
      - id: waltz
        label: "Sweep {who} off the floor"
        skill: speed
        for: helper
        pass: "{actor} and {who} go three turns together, and the ball goes through the maple behind {them}."
        fail: "The floor is still polished. {actor} {arrives|arrive} on one hip, late."
      - id: piano
        label: "Roll the piano out under it"
        skill: strength
        thing: Piano
        price: "The piano will run on into the stage."
        pass: "{actor} {gets|get} it there, and there is just room under the keyboard. Every string speaks at once."
        fail: "A castor drops through the boards."
      - id: off
        label: "Run, whichever way"
        skill: speed
        for: self
        pass: "{who} {fetches|fetch} up among the gilt chairs, glittering with splinters."
        fail: "With the whole room going round, {who} {runs|run} in a perfect circle."
    harm: [gore]
    injury: clouded eye
    score: vision
    wound: "It bursts beside {who}, and one of its ten thousand mirrors goes in."
    death: "The room goes dark. All the chalk arrows are pointing at {who}."
  - id: i-ballroom-2
    at: beat
    of: i-ballroom
    beat: 2
    thing: Safety curtain
    glimpse: an iron eyelid with adverts on
    text:
      - {
          when: 'way == "piano" and not failed',
          text: "The piano rolls on, still sounding, and hits the winch at the side of the stage.",
        }
      - {
          when: 'way != "piano" or failed',
          text: "The crash shakes fifty years of rust out of the winch beside the stage.",
        }
      - "There is writing on the stage, in lipstick, and {who} {has|have} knelt to read it. It says *I thought if I came back here*. The rest is under {who.their} knees. The safety curtain starts down its guides."
    choices:
      - id: heels
        label: "Haul {who} off the stage"
        skill: speed
        for: helper
        pass: "{actor} {brings|bring} {who} down into the band pit, and the iron lands on the end of the sentence."
        fail: "The edge of the stage crumbles under {actor.s} foot."
      - id: prop
        label: "Wrench the prop over, and stand it under"
        skill: strength
        thing: Steel prop
        price: "It was holding up the stairs."
        pass: "{actor} {stands|stand} it up. The curtain drives it a foot into the stage, and stops."
        fail: "It has rusted to its place, and comes away a moment late."
      - id: through
        label: "Throw yourself forward"
        skill: speed
        for: self
        pass: "{who} {lands|land} among dead music stands, with the boom going on and on."
        fail: "{who} {shifts|shift} one knee, to see the next word."
    injury: smashed ankle
    score: speed
    wound: "It catches {who} by the heel, and has to be levered off."
    death: "It closes on the line that it closed on before. The rest of the message, when {who} {is|are} moved, is *it would be satisfied*."
  - id: i-ballroom-3
    at: beat
    of: i-ballroom
    beat: 3
    tags: [heights]
    text:
      - {
          when: 'way == "prop" and not failed',
          text: "With the prop gone, the stairs fold up behind whoever is on them.",
        }
      - { when: 'way != "prop" or failed', text: "The shock brings the stairs down." }
      - "{who} {has|have} just got up them, making for the exit at the top. The door is there, with the street lamp shining round it. Between lies the balcony, which is so dark and so well remembered by the carpet that it takes two steps to notice that it fell in 1974."
    veiled: "{who} {makes|make} for the exit in the dark, by a way that is no longer safe."
    choices:
      - id: catch
        label: "Get underneath, and break the fall"
        skill: strength
        for: helper
        pass: [{text: "{actor} {is|are} knocked flat, with {who} on top. {they} can both feel {their} feet. {they} lie and listen to the dust coming down.", veiled: "{actor} {gets|get} there in time, and neither is badly hurt."}]
        fail: [{text: "{actor} {stands|stand} with both arms out, under the wrong shadow.", veiled: "{actor} {waits|wait} in the wrong place."}]
      - id: rope
        label: "Hook the velvet rope on a lamp bracket"
        skill: dexterity
        thing: Velvet rope
        price: "It will pull down the wall with the six names."
        pass:
          [
            {
              when: actor != who,
              text: "{actor} {gets|get} the brass end over. {who} {swings|swing} down in a long slide of plaster, and whatever else was written here is dust.",
              veiled: "{actor} {hooks|hook} the rope on, and it serves, though the writing is lost.",
            },
            {
              when: actor == who,
              text: "{actor} {gets|get} the brass end over. {who.they} {swings|swing} down in a long slide of plaster, and whatever else was written here is dust.",
              veiled: "{actor} {hooks|hook} the rope on, and it serves, though the writing is lost.",
            },
          ]
        fail: [{text: "The hook catches, and the brass end pulls off the velvet.", veiled: "{actor.s} rope comes apart."}]
      - id: carpet
        label: "Grab the carpet as it sags"
        skill: strength
        for: self
        pass: [{text: "It tears off its tacks one at a time, and lets {who} down to the floor.", veiled: "The carpet holds for as long as {who} {needs|need}."}]
        fail: [{text: "{who} {gets|get} two good handfuls of dust.", veiled: "{who} cannot get hold of the carpet."}]
    injury: cracked spine
    score: strength
    wound: "{who} {lands|land} across a table for two."
    death: "{who} {falls|fall} where the others did. There is a chalk mark there, very faint, and it needs hardly any alteration."

  - id: i-fountain
    at: attempt
    only: who.spared
    stage: crescendo
    place: The garden of remembrance
    called: the memorial garden
    picture: garden day storm
    kind: water
    tags: [drowning]
    concept: It opens tomorrow, and it was built in a hurry.
    text:
      - "The garden for {disaster} opens tomorrow, and the survivors are wanted for a rehearsal. {who} {is|are} shown where to stand. There is a slate slab for each of the dead, a mast hung with steel chimes, and a black pool with a square hole in the middle. The gardeners have left a rake, a bench and some rolls of turf."
    veiled: "The memorial garden for {disaster} opens tomorrow, and at the rehearsal {who} {is|are} shown where to stand."
    harmless: [Rake, Bench, Turf]
    glimpses: [a long hand combing, a seat with a brass name, a lawn rolled up like cake]
  - id: i-fountain-1
    at: beat
    of: i-fountain
    beat: 1
    thing: Slate slabs
    glimpse: grey pages standing in a row
    sense: smell
    start: The cement round the slabs smells as wet as the day it was mixed.
    text:
      - "The first slab leans in the wind, and touches the second. They go down in alphabetical order, each with a clap, round the curve of the path. At the end of the row are some spares with nothing on them, and {who} {has|have} crouched by the last to tie a lace."
    choices:
      - id: snatch
        label: "Race the slabs to {who}"
        skill: speed
        for: helper
        pass: "{actor} {passes|pass} them at about the letter R, and {bowls|bowl} {who} into the lavender."
        fail: "{actor} {takes|take} the path, and the slabs have the inside of the bend."
      - id: bench
        label: "Shove the bench into the row"
        skill: strength
        thing: Bench
        price: "The slabs will turn towards the mast."
        pass: "{actor} {rams|ram} it in, and the next slab twists off its foot and falls outwards."
        fail: "The bench goes down in its turn, and passes it on."
      - id: spring
        label: "Jump, with the lace undone"
        skill: speed
        for: self
        pass: "{who} {leaves|leave} a shoe under the blank one."
        fail: "{who} {is|are} standing on the lace."
    injury: broken wrist
    score: dexterity
    wound: "The blank slab lands on the hand that {who} put up to it."
    death: "The last one falls with a softer sound than the rest. It is already the right way up for {who.s} name."
  - id: i-fountain-2
    at: beat
    of: i-fountain
    beat: 2
    thing: Chimes
    glimpse: long silver fingers touching
    text:
      - { when: 'way == "bench" and not failed', text: "The stray slab falls across a stay of the chime mast." }
      - { when: 'way != "bench" or failed', text: "The shock travels up the chime mast, and shakes out a pin." }
      - "There is a steel tube for each life, six feet long and cut on the slant, so that the wind will always be saying them. They begin to slide off their ring. Each sounds its own note as it goes into the lawn. {who} {is|are} in the middle, on the spot marked for quiet reflection."
    choices:
      - id: fetch
        label: "Go in among them and fetch {who}"
        skill: speed
        for: helper
        odds: hard
        risk: actor
        pass: "{actor} {goes|go} in on one note, and {brings|bring} {who} out on the next."
        fail: "{actor} {pushes|push} {who} out through the last gap, and a tube closes it."
      - id: turf
        label: "Heave the turf against the mast"
        skill: strength
        thing: Turf
        price: "The mast will fall on the pump house."
        pass: "{actor} {brings|bring} down the stack. The mast leans away, and sows the rest across the flower beds."
        fail: "The rolls slump short, and the jolt brings down three together."
      - id: still
        label: "Look up, and step between them"
        skill: dexterity
        for: self
        pass: "{who} {ends|end} in a humming cage, with an inch to spare on every side."
        fail: "{who} {looks|look} up, and the rain is in both eyes."
    harm: [gore]
    injury: lame foot
    score: speed
    wound: "The smallest goes through {who.s} shoe, and rings there."
    death: "The tuner had wondered why he was sent one too many. It is the only one that makes no sound as it lands, and {who} {makes|make} none either."
  - id: i-fountain-3
    at: beat
    of: i-fountain
    beat: 3
    tags: [drowning]
    text:
      - {
          when: 'way == "turf" and not failed',
          text: "The mast comes down through the roof of the pump house, and the pumps go up to a shriek.",
        }
      - { when: 'way != "turf" or failed', text: "One tube has found a buried valve, and the pumps go up to a shriek." }
      - "The pool is meant to slide for ever into its square hole, to stand for loss. It is ankle deep. {who} {has|have} only stepped in to get out of the way, but the floor is polished, and slopes, and all the water has started to hurry."
    veiled: "The garden’s pumps are running wild, and {who} {is|are} sliding on the polished stone."
    choices:
      - id: chain
        label: "Hold the kerb and reach for {who}"
        skill: strength
        for: helper
        pass: [{text: "{actor} {hangs|hang} on until the pool has run dry. {they} sit on the black stone, and a man comes to say that the rehearsal is off.", veiled: "{actor} {keeps|keep} hold of {who} until it is over."}]
        fail: [{text: "{actor} {gets|get} hold of the order of service, and {who} {has|have} the other half.", veiled: "{actor} just {misses|miss} {who.s} hand."}]
      - id: rake
        label: "Skid the rake across the hole"
        skill: dexterity
        thing: Rake
        price: "It will score through the inscription."
        pass:
          [
            {
              when: actor != who,
              text: "{actor} {sends|send} it screeching over the gilt letters. It lodges, and {who} {is|are} left folded over the handle.",
              veiled: "{actor.s} rake lodges, and makes a handhold.",
            },
            {
              when: actor == who,
              text: "{actor} {sends|send} it screeching over the gilt letters. It lodges, and {who.they} {is|are} left folded over the handle.",
              veiled: "{actor.s} rake lodges, and makes a handhold.",
            },
          ]
        fail: [{text: "It goes down the hole lengthways.", veiled: "{actor.s} rake does not catch."}]
      - id: letters
        label: "Dig your nails into the lettering"
        skill: strength
        for: self
        pass: [{text: "{who} {finds|find} the groove of a name, and {holds|hold} on by it. It is somebody called Margaret.", veiled: "{who} {finds|find} a grip in the lettering."}]
        fail: [{text: "The letters have been filled with gold, quite flush.", veiled: "The letters give {who} nothing to hold."}]
    injury: weak lung
    score: strength
    wound: "{who} {is|are} under for two minutes before the pumps trip."
    death: "{who} {goes|go} over the edge with the rest of the water. The pool closes, and is as smooth as the architect drew it."
