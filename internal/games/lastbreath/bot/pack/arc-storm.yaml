threads:
  - id: storm
    title: The glass
    main: true
    scenes:
      - id: storm-glass
        at: premise
        only: days > 0
        text: It is July, and the air is like a warm flannel. In somebody’s hall {who} {taps|tap} a barometer, as one does, and the needle drops from Very Dry to Fair. It has a brass plate, for forty years with the Gas Board. You take it with you. By noon it has dropped again, under a sky with nothing in it. Whatever is out over the sea, there is nobody now to give it a name.
        sets: [arc = storm, season = summer, last_day = storm, "coming = the glass is falling"]
      - id: storm-swell
        at: dawn
        wait: 2
        text: The needle is at Change. There is no wind at all, yet you can hear the sea, miles off, falling on the beach about four times a minute. The swifts have gone, a month early. You walk round {home}, looking at it as something that might be picked up. There are six lengths of good rope, and they are what you draw water with.
        choices:
          - label: Rope the roof down
            price: Water −2, Shelter +1
            then: You throw them over, and hang a kerbstone from each end. It looks like a parcel. The sun shines on it all day, and you fetch water in a saucepan.
            sets: [storm_roped, water -2, shelter +1]
          - label: Keep the ropes, and fill every can
            price: Water +2. The roof has stayed on so far.
            then: You draw until your palms shine. The water is standing higher in the shaft than it did yesterday, and the drains are breathing out.
            sets: water +2
      - id: storm-tents
        at: dawn
        by: who
        wait: 2
        text: The needle is at Rain. From the top of the town you see three tents on the common, under the big beeches. They belong to a woman called Orla, her father, and a tall young man who does not give his name. They are brown and well, and have runner beans. You tell them what is coming. “We don’t go indoors,” Orla says pleasantly, as one might say that one did not eat pork.
        choices:
          - label: Leave the barometer with them
            price: Pain +1. They may believe it. You will have no more warning.
            then: You hang it on a beech. The old man gets up, without seeming to have listened, and taps it. All the way home {who} {keeps|keep} looking at the sky, which is like being deaf.
            sets: [storm_lent, who.pain +1]
          - label: Let it drop, and trade for beans
            price: Food +2
            then: You get a pillowcase full, for a tin opener. They are nice people, and walk you to the edge of the grass, and stop there as if it were a platform.
            sets: food +2
      - id: storm-door
        at: dawn
        by: who
        wait: 2
        weather: fog
        text:
          - text: Orla is outside at sunrise, well back from the step. “Dad says it’s on Much Rain. He’s been up all night with it.”
            when: storm_lent
          - text: The needle is at Much Rain, and Orla is outside at sunrise, well back from the step. She has noticed that the rabbits are leaving the common.
            when: not storm_lent
          - tags: confinement
            veiled: She tells you why they will not go under a roof. “We’d just sooner be killed,” she says.
            text: She tells it to the ground. They were in the shelter under the civic centre, with four hundred others, and the door was on a timer. It opened after thirty days. The lights had lasted for nine. “So it isn’t that we don’t believe you,” she says. “We’d just sooner be killed.”
        choices:
          - label: Take your own door off, and let her see in
            price: Shelter −2. It will never hang true again.
            then: You knock out the pins, and lay it on the grass. She comes as far as the mat, and stands with sweat running off her chin, learning where everything is. “It doesn’t lock?” she says. You unscrew the lock, and give it to her to throw away, and afterwards hang the door from one pin, so that it will lift off.
            sets: [storm_doorless, shelter -2]
          - label: Dig them a trench, open to the sky
            price: Food −2, Clean −1. It will stop the wind, and not the rain.
            then: You dig it in the middle of the common, well clear of the beeches, with steps at both ends. The young man tries lying in it. He can see a cloud, he says, and that is all that you ever hear him say.
            sets: [storm_trench, food -2, clean -1]
          - label: Take her at her word, and board yourself in
            price: Shelter +2
            then: She holds the nails for you, at arm’s length. When the last window goes dark she says that it looks very strong, and has to go and sit in the road.
            sets: [storm_boarded, shelter +2]
      - id: storm-line
        at: dawn
        by: who
        wait: 2
        text:
          - text: The old man sends word that the needle has gone past Stormy, and is pointing at the maker’s address.
            when: storm_lent
          - text: The needle has gone past Stormy, and is pointing at the maker’s address.
            when: not storm_lent
          - The sunrise is the colour of a cut plum, and goes all the way round. Your ears keep clicking. White seabirds of a kind that you have never seen are sitting along the high street, too tired to fold their wings. It is six hundred yards from the common to {home}, and on the night nobody will be able to see a foot of it.
        choices:
          - label: Run a line from their tents to your step
            price: Shelter −1, Water −1. They have not said that they would use it.
            then: It takes every washing line in three streets, and your hose. {who} {leaves|leave} the pegs on, so that a hand can tell it from a fallen wire. Orla watches it being tied to her tent pole, and does not untie it.
            sets: [storm_line, shelter -1, water -1]
          - label: Strip the gardens, before the wind does
            price: Food +3
            then: You pick everything, ripe or not, down to apples like marbles. The leaves hang perfectly straight. You find that you are doing it on tiptoe.
            sets: food +3
      - id: storm-edge
        at: dawn
        wait: 2
        weather: storm
        mood: peak
        text:
          - It begins as one long breath, from the south-east, that does not stop to breathe in. All over the town, doors that were left on the latch start to open and shut. Curtains stand straight out of bedroom windows. Everything that has been lying so quietly in those rooms is being stirred, and you tie a cloth over your face.
          - text: The kerbstones lift a little on their ropes, and knock.
            when: storm_roped
          - text: A line of daylight appears along the top of the wall, and closes again.
            when: not storm_roped
          - This is only the edge. On the common, they are putting in more pegs.
        ends: true

scenes:
  - id: storm-last-evening
    at: evening
    mood: quiet
    when: arc == "storm" and day == days
    text:
      - { text: "You get the door shut at the third try, and put the heaviest thing that you own against it.", when: not storm_doorless }
      - { text: "The door that you loosened for Orla lifts off its one pin, and goes away down the road. You nail a blanket over the gap.", when: storm_doorless }
      - The curtains lean, indoors. Whatever is to be said tonight had better be said now, while it can still be heard.
  - id: storm-eve
    at: evening
    mood: quiet
    when: arc == "storm" and day == days - 1 and weather == "storm"
    text: The wind has found a note in the chimney, and holds it. Now and then something large goes by in the road, end over end. You lay the table with care, and watch the water shiver in the cups.
  - id: storm-last-morning
    at: dawn
    must: true
    when: arc == "storm" and day == days
    weather: storm
    text:
      - The rain is going by sideways, and tastes of salt. You can still get about, from wall to wall, if you go between the gusts. A trampoline crosses the sky at a great height, turning slowly.
      - text: The barometer is on your step, wrapped in a groundsheet. The needle has gone right round, and is coming up on Very Dry from behind.
        when: storm_lent
      - text: You put a hand on the washing line. It is thrumming, and there is no telling whether anybody has hold of the other end.
        when: storm_line

  - id: storm-close
    at: closing
    when: arc == "storm"
    text:
      - For five hours there is a noise too big to hear. At midnight it stops, like a tap. You look out, and there are stars, in a round hole, with walls that go up for miles and are slowly turning. This is the middle. You have perhaps twenty minutes, and then it will come from the other side.
      - The beeches are not on the skyline any more. From where they were, somebody is banging a saucepan.
    choices:
      - label: Fetch them in, whatever they say
        when: ready
        price: Three more on your stores. They may not cross the step.
        then: The old man cannot walk, and you get him on to a gate. The others follow because you have got him. You reach {home} with the stars going out behind you, and there they stop, a yard short, with their hands at their sides.
        sets: storm_end = fetched
      - label: Go out, and stay with them in the open
        price: There will be nobody to hold {home} together.
        then: You take every blanket, and run. Orla looks at you as if you were mad, and moves over. You all lie down in a heap with the old man at the bottom, and get hold of each other’s belts.
        sets: storm_end = open
      - label: Stand on the step with a lamp, and haul on the line
        when: storm_line
        price: They must come by themselves. You will be open to the wind.
        then: You give three pulls, and hold the lamp as high as you can. The saucepan stops. For a long time the line lies slack in your hand, and then, as the far wall begins to roar, something takes hold of it.
        sets: storm_end = line
      - label: Use the time to shore up your own walls
        price: She told you what they had chosen.
        then: You move every prop to the other side, and wedge it, and it takes just twenty minutes. The saucepan keeps on the whole while, quite steadily. You are glad when the wind comes.
        sets: storm_end = shut

  - id: storm-end-fetched
    at: ending
    when: storm_end == "fetched"
    title: Indoors
    outcome: [won, time]
    picture: fireside
    text:
      - text: “There’s no door,” Orla tells them. “I’ve seen. It’s a sort of a porch.” She goes first, with her eyes shut, and all night you keep a lamp lit and tell them the time whenever they ask.
        when: storm_doorless
      - text: You get the old man in, and Orla follows, backwards, hanging on to his coat. The young man looks at the door, and shakes his head politely, and steps back. You never find so much as a shoe.
        when: not storm_doorless
      - text: The ropes hold.
        when: storm_roped
      - text: Half of the roof goes at three, and Orla says afterwards that it was a great help.
        when: not storm_roped
      - In the morning the town has been washed, and smells of nothing but split wood. There is food for everyone. She pitches what is left of her tent just outside, and by November has moved it into the passage.
  - id: storm-end-open
    at: ending
    when: storm_end == "open"
    title: Under the sky
    outcome: [won, time]
    picture: hilltop
    text:
      - text: The trench is bitterly cold, and whole trees go over it like hurdlers. You take turns rubbing the old man’s hands. When it gets light, you count heads, and get the number that you began with.
        when: storm_trench
      - text: There is nowhere to lie but the hole where a beech stood. Some time before dawn you notice that the old man is no longer holding your belt, and that you are only holding his.
        when: not storm_trench
      - text: You find {home} still tied up like a parcel, with everything inside.
        when: storm_roped
      - text: There is no roof on {home}, and your stores are spread over two parishes.
        when: not storm_roped
      - text: What can be saved is enough. You build the new room together, with three walls.
        when: ready
      - text: It was never going to be enough. Orla goes along the flattened row on her knees, looking for beans, and puts every second one in your hand.
        when: not ready
  - id: storm-end-line
    at: ending
    when: storm_end == "line"
    title: Six hundred yards
    outcome: [won, time]
    picture: houses
    text:
      - The lamp goes at once. You sit in the doorway with your feet against the posts, and take in washing line, peg by peg, for two hours. Orla comes out of the dark on her stomach, and then the young man. The rest of the line comes easily. Her father was last on it, and it has parted just where he began.
      - text: He has left a page of readings in her pocket, every hour for a week, very neat. Under the last he has put, “With thanks for the loan.”
        when: storm_lent
      - text: They lie just inside, with their heads on the step, and eat what you pass them. There is enough to go on doing that.
        when: ready
      - text: The wind has been through your shelves, and there had never been enough on them. You share a wet packet of crackers, and watch it clear from the west.
        when: not ready
  - id: storm-end-shut
    at: ending
    when: storm_end == "shut"
    title: Set fair
    outcome: [won, time]
    picture: woods
    text:
      - text: The boards that Orla held the nails for do not let in a drop.
        when: storm_boarded
      - text: You come out into a rinsed, blue morning with everything that you need.
        when: ready
      - text: You come out into a rinsed, blue morning, with too little put by and every garden in the county stripped.
        when: not ready
      - text: There are footprints going up the steps of the trench, two sets, and away north. Beside it is a long mound. They have left your spade standing in it, cleaned.
        when: storm_trench
      - text: The common is a heap of timber as high as a house. It keeps you warm for years, and you take from the edges, and never work in as far as the middle.
        when: not storm_trench
      - The needle climbs back to Fair, and stays there for weeks. You have had to stop using the saucepan with the loose lid.
  - id: storm-end-still
    at: ending
    when: arc == "storm"
    title: Change
    outcome: despair
    picture: houses
    text: There are things that ought to be tied down, and you lie and think of them, one after another. When the wind comes there is nothing to keep it out. It goes through the place like somebody who has come to clear it, and you do not ask it to leave anything.
