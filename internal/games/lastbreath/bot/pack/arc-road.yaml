threads:
  - id: road
    title: The road north
    main: true
    scenes:
      - id: road-smoke
        at: premise
        only: days > 0
        tags: fire
        veiled: "It is July, with no rain since May, and a danger that nothing will stop is coming over the moor from the south. By the map, {who} {makes|make} it twelve days."
        text: It is July, and it has not rained since May. The moor to the south is alight from end to end, down in the peat, where nothing will put it out. Last night it was behind the television mast, and this morning it is in front. {who} {lays|lay} a thumb on the map, and then the next thumb, and it comes to twelve days.
        sets: [arc = road, season = summer, last_day = fire, "coming = the moor is burning"]
      - id: road-engine
        at: dawn
        wait: 2
        text: There is ash on the water butt, as fine as flour. In the council yard you find the mobile library, with half a tank, and its back axle on bricks. It would carry everything that you could gather. Next to it is a row of road sweepers’ barrows, which need nothing but pushing.
        choices:
          - label: Put the mobile library back on its wheels
            price: Shelter −3, in jacks, timber and hose. It needs a clear road.
            then:
              - text: It starts at the ninth try, and plays four bars of a chime to tell the villages that it has come. You put out Large Print and Westerns to make room, and stack them in the dry.
                tags: vehicles
                veiled: "It takes all morning, and then you have a way to carry everything."
            sets: [road_engine, shelter -3]
          - label: Take the barrows
            price: Shelter +1. You will go at a walk, but you can go anywhere.
            then: You oil the wheels, and rig a hood over each from a shop awning. Loaded, one of them is about as much as a person can push for an hour. You try it, and it is fifty minutes.
            sets: [road_barrows, shelter +1]
      - id: road-sign
        at: dawn
        by: who
        wait: 2
        weather: fog
        text: The smoke has come down in the night, and you can look straight at the sun. On the north road, somebody has painted the back of the big sign. 14 OF US. GONE TO THE LAKES, ULLSCARTH. COME ON. It is dated three weeks ago. Beyond it the cutting is blocked from wall to wall with people who tried to get home.
        choices:
          - label: Clear a lane through the cutting
            price: Pain +1, Food +2 from their luggage.
            then:
              - text: You reach in past each driver, let off the brake, and say excuse me. There are sixty-one. They had all packed sandwiches, and under the sandwiches, tins.
                tags: vehicles
                veiled: "It is slow, sad work, and there are tins in the luggage."
            sets: [road_cleared, who.pain +1, food +2]
          - label: Try the old drove road over the top
            price: Water −2. It is steep, and narrow.
            then: You drink two days’ water getting up there. It is green and sound, and goes north like a ruled line. On the first gate is a dab of the same paint.
            sets: [road_drove, water -2]
      - id: road-break
        at: dawn
        wait: 2
        tags: fire
        veiled: "The danger from the moor has reached the golf course. Its only way into town is a gap of four hundred yards, between the canal and the railway."
        text: Deer are walking down the high street, with their coats singed, and do not step aside for you. The fire has taken the golf course. Standing at the edge of town, you notice that the canal and the railway almost meet, and that only four hundred yards of gorse and fencing join the moor to everything that you have ever known.
        choices:
          - label: Cut a break across the gap
            price: Food −2, Water −1. The town might be held.
            then:
              - text: You hack and drag until there is a strip of bare earth as wide as a tennis court. From the middle it looks enormous. From the railway bridge, with the smoke behind it, it looks like a parting in hair.
                veiled: "You clear a strip of bare earth across the gap, and hope that it is wide enough."
            sets: [road_break, food -2, water -1]
          - label: Let it come, and empty the houses in its way
            price: Food +2, Water +1
            then:
              - text: You go down Moor View with a barrow, in at each back door and out at the front. At the last house, sparks are settling on the lawn, and each has made itself a small black saucer.
                veiled: "You take a barrow down Moor View, and empty the houses while there is time."
            sets: [food +2, water +1]
      - id: road-house
        at: dawn
        wait: 2
        by: who
        text:
          - "The wind has put {who.s} old street next. There is time to go there, and there will not be again."
          - text: "Everything that {who.lost} ever touched is in that house, and by the end of the week there will be no proof of any of it but {who.carries}."
            when: who.lost != "" and who.carries != ""
          - text: "A whole life is in that house, and by the end of the week there will be no proof of any of it."
            when: who.lost == "" or who.carries == ""
        choices:
          - label: Fill a trunk, and find room for it
            price: Water −2, left behind to make the room. Fight +1.
            then: "{who} {means|mean} to choose sensibly, and {comes|come} out with a coat, a mug, some shopping lists and the cushion with the dent in it. Two full cans are lifted off the load."
            sets: [road_trunk, water -2, who.fight +1]
          - label: Walk through it once, and take nothing
            price: "{who.comfort}"
            then: "{who} {goes|go} into every room, even that one, and {opens|open} the windows, so that it will be quick. The front door is left on the latch."
            sets: [road_left, who.comforted +1]
      - id: road-night
        at: dawn
        wait: 2
        weather: fog
        mood: peak
        text:
          - text: It does not get light. There was no need of a lamp all night, and now there is a brown dusk, with a sound in it like a long train that never arrives. Whole leaves come down, black, with every vein perfect.
            tags: fire
            veiled: "It does not get light, and the danger from the moor is very near."
          - { text: "It has reached your strip of bare earth, and is walking up and down it.", when: road_break, tags: fire, veiled: "Your strip of bare earth is holding, so far." }
          - {
              text: "Moor View went at about three. You heard the windows, one house after another.",
              when: not road_break,
              tags: fire,
              veiled: "Moor View has gone.",
            }
        ends: true

scenes:
  - id: road-last-evening
    at: evening
    mood: quiet
    when: arc == "road" and day == days
    text: There is no need to light the stove, and you could not bring yourself to. You eat out of the tin, with a wet cloth over it. The sun is going down like a red-hot coin, and for the moment there is not a breath of wind.
  - id: road-last-morning
    at: dawn
    must: true
    when: arc == "road" and day == days
    weather: fog
    text:
      - You wake with black in the creases of your eyes. The water in the cans is as warm as tea. Everything that can walk, hop or crawl is crossing the road outside, all one way, and none of it is eating any of the rest.
      - { text: "You try the straps on the trunk again. It is the heaviest thing that you own.", when: road_trunk }

  - id: road-close
    at: closing
    when: arc == "road"
    picture: hilltop
    text:
      - text: At dusk the wind gets up from the south, and the paint on the door of {home} begins to rise in blisters. It is tonight.
        tags: fire
        veiled: "At dusk the wind gets up from the south, and it is tonight."
      - { text: "The mobile library is pointing north, and you cleared it a lane.", when: road_engine and road_cleared }
      - {
          text: "The mobile library is pointing north, at a cutting that you never cleared.",
          when: road_engine and not road_cleared,
        }
      - { text: "The barrows are in a line at the door.", when: road_barrows }
    choices:
      - label: Take everything, and follow the paint
        when: ready
        price: There may be nobody at the end of it.
        then:
          - {
              text: "You go through the cutting at a crawl with both mirrors folded, and the chime playing, because nobody can find how to stop it.",
              when: road_engine and road_cleared,
            }
          - {
              text: "The engine gets you as far as the cutting. From there it all goes up to the drove road by hand, in seven journeys, with every shadow pointing north.",
              when: road_engine and not road_cleared,
            }
          - {
              text: "You lean into the barrows, fifty minutes and rest, fifty minutes and rest. The heat from behind does some of the pushing.",
              when: road_barrows,
            }
        sets: road_end = north
      - label: Stand at the break, and hold the town
        when: ready and road_break
        price: If it crosses, the road will have shut behind you.
        then:
          - text: You lay out every can that you own along the strip, and wet the sacks. It comes over in handfuls, all night, and you run to each one and beat it until it is dead.
            tags: fire
            veiled: "You work along the strip all night, with every can that you own."
        sets: road_end = held
      - label: Get into the canal, under the bridge
        price: You will live. Nothing above the water will.
        then:
          - text: You stand in it up to the chin with a wet blanket over you, holding up whoever cannot stand. It goes across like a lid. The bricks of the arch tick for hours.
            tags: [fire, drowning]
            veiled: "You wait under the arch until it has gone by."
        sets: road_end = canal
      - label: Go north now, with what you can carry
        when: not ready
        price: It is sixty miles, and you can carry water for twenty.
        then:
          - text: You leave the door open, and walk. At the big sign you turn round, once, and can pick out each street by the order in which it lights.
            tags: fire
            veiled: "You leave the door open, and walk, and look back only once."
        sets: road_end = walked

  - id: road-end-north
    at: ending
    when: road_end == "north"
    title: Fourteen of us
    outcome: [won, time]
    picture: reservoir
    text:
      - There is a dab of paint at every fork. Near the end they are fresher, and one is tacky. Then there is a lake, and a field with straight rows in it, and a man who puts down his hoe and walks away, and you think that he is frightened until you hear the bell.
      - They are eleven now, and had been having a bad week. They stand round your load without touching it. Somebody goes off with a brush to change the number.
      - { text: "They carry in the trunk between them, and nobody asks why you brought a cushion.", when: road_trunk and (not who.heir or players > 1) }
  - id: road-end-held
    at: ending
    when: road_end == "held"
    title: Four hundred yards
    outcome: [won, time]
    picture: high-street
    text:
      - text: At five in the morning something hits the back of your hand, and you go to beat it out, and it is wet. It rains for three days. South of your line the world is black to the horizon, and north of it there is a privet hedge.
        tags: fire
        veiled: "At five in the morning it begins to rain, and your line has held."
      - { text: "The old street is on the wrong side. You are glad that you opened the windows.", when: road_left and (not who.heir or players > 1) }
      - In September you walk out to the big sign with a tin of your own, and put underneath, OR HERE. WE STAYED.
  - id: road-end-canal
    at: ending
    when: road_end == "canal"
    title: Chimneys
    outcome: [won, time]
    picture: bridge
    text:
      - text: You climb out into a town of chimneys, and cannot find your way, because you can see in every direction.
        tags: fire
        veiled: "You climb out, and the town has gone."
      - {
          text: "Under what was {home}, the middle of the heap has come through, with the labels gone. It is enough to start on.",
          when: ready,
        }
      - { text: "What you had at {home} was never going to be enough, and it has run together into one lump.", when: not ready }
      - { text: "You find the hinges of the trunk.", when: road_trunk }
      - Within a month the willowherb is up, in every room of every house, as pink as a wedding.
  - id: road-end-walked
    at: ending
    when: road_end == "walked"
    title: The next dab of paint
    outcome: [won, time]
    picture: hilltop
    text:
      - { text: "The drove road is as good as you remembered, and has one spring on it.", when: road_drove }
      - {
          text: "You go through the cutting by the cleared lane, past sixty-one people.",
          when: road_cleared,
        }
      - By the fourth day your tongue will not lie flat, and you have put down everything that will not go in a pocket. You have stopped thinking about the lakes. There is a dab of paint on a gatepost, and from there it is usually possible to see another.
