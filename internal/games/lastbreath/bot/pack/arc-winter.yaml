threads:
  - id: winter
    title: The long frost
    main: true
    scenes:
      - id: winter-smoke
        at: premise
        only: days > 0
        text: It is December, and the puddles have not thawed for three days. The geese have gone over early, very high. Up on the fell, at the last house, one chimney is smoking, and the snow is already down to its top wall. {who} {watches|watch} until it is certain that it is not cloud.
        sets: [arc = winter, season = winter, last_day = snow, "coming = the snow is coming"]
      - id: winter-churn
        at: dawn
        wait: 2
        text: On the churn stand at the foot of the fell road is a sack of coal, with a note in square capitals. “SEEN YOUR LIGHT. DO NOT COME UP, I AM NO COMPANY. MOLES ARE DEEP AND THE HOLLY IS LOADED. IT WILL SHUT DOWN HARD IN NINE DAYS, LIKE 63. E. RAINE.” Underneath, smaller, “HAVE YOU ANY TEA.”
        choices:
          - label: Leave him the tea, and something to go with it
            price: Food −2, Shelter +1
            then: You put out the whole caddy, and biscuits, and a note to say who is down here. By noon they have gone. That evening the smoke on the fell goes up twice as thick for a minute, like a hat being lifted.
            sets: [winter_tea, food -2, shelter +1]
          - label: Take the coal, and keep the tea
            price: Shelter +2
            then: If he is right about the frost, you will need every hot drink that there is. You take the sack, and the plank that it stood on. There are boot marks in the rime where he waited a while.
            sets: [not winter_tea, shelter +2]
      - id: winter-limes
        at: dawn
        by: who
        wait: 2
        weather: snow
        text:
          - {
              text: "A second note has come down. “GOOD TEA. YOU WANT FOUR TIMES THE WOOD YOU THINK. GREEN IS NO USE.”",
              when: winter_tea,
            }
          - {
              text: "The churn stand is empty, and has a neat lid of snow on it. The fuel will have to be worked out without him.",
              when: not winter_tea,
            }
          - The nearest dry timber is in Alma Terrace, in twenty houses’ worth of doors and stairs. The people are still upstairs. Otherwise there is the avenue of limes, standing, and full of sap.
        choices:
          - label: Strip Alma Terrace
            price: Shelter +3, Pain +1
            then:
              - text: You take the stairs from the top down, so that nobody can go up to them again. One door has heights pencilled on its edge. {who} {saws|saw} through it at four foot two.
                tags: children
                veiled: "You take the stairs and the doors, and one of them is hard to put a saw to."
            sets: [winter_doors, shelter +3, who.pain +1]
          - label: Fell the limes, and leave the dead their doors
            price: Shelter +1, Food −1. It is hungry work, for wet wood.
            then: Two trees take you until the sun is up, and a double breakfast. The logs sit in the stove and hiss. Alma Terrace keeps its twenty front doors, all shut, all different colours.
            sets: [winter_limes, shelter +1, food -1]
      - id: winter-sheep
        at: dawn
        by: who
        wait: 2
        weather: snow
        text: You wake to a noise like a crowd leaving a match. Thirty sheep are standing round {home} with ice in their wool. Raine has opened his gates and sent them down. One has a label wired to her horn. “CANNOT GET ROUND THEM ANY MORE. IT IS MY LEG. THIS ONE IS THE BOSS.”
        choices:
          - label: Take them in, and feed them
            price: Food −3, Shelter +2. They are as good as a stove.
            then: The one with the label walks in first and inspects it. They get the oats that were meant for February. By night the wall that they lie against is warm to the hand.
            sets: [winter_flock, food -3, shelter +2]
          - label: Drive them on to the water meadows
            price: They must take their chance.
            then: They go where they are pushed, and then stand at the gate and look back at you. {who} {untwists|untwist} the label, and cannot think where to put it.
            sets: winter_turned_out
      - id: winter-poles
        at: dawn
        wait: 2
        text:
          - It is so cold that the trees tick. The smoke on the fell starts two hours late, and is thin.
          - { text: "The doors from Alma Terrace have kept the bucket from freezing.", when: winter_doors }
          - { text: "The lime logs went out in the night, and the bucket has split.", when: winter_limes }
          - One more fall will hide the fell road, walls and all. If you ever mean to go up there, it would have to be marked now.
        choices:
          - label: Mark the road with poles
            price: Shelter −2. They were for the stove.
            then: You plant one every thirty steps, with a rag on it, as far as the cattle grid. A shape is standing at the upstairs window of the last house. It lifts one arm, and seems to be waving you away.
            sets: [winter_poles, shelter -2]
          - label: Cut ice, and see to your own
            price: Water +2. He did say not to come.
            then: You saw the horse trough into blocks and stack them by the door like parcels. It is good work, and lets you keep your back to the fell.
            sets: water +2
      - id: winter-still
        at: dawn
        wait: 2
        weather: snow
        mood: peak
        text:
          - The sky is the colour of a slate, and the starlings have all gone from the wires. This is the edge of it.
          - {
              text: "The sheep will not go out. The boss stands in the doorway, facing uphill, and calls.",
              when: winter_flock,
            }
          - {
              text: "In the water meadows there are some humps along the hedge, and fewer sheep.",
              when: winter_turned_out,
              tags: animal-harm,
              veiled: "You do not go by the water meadows.",
            }
          - Towards nine there is a thread of smoke on the fell, black, the kind that you get from a mattress.
        ends: true

scenes:
  - id: winter-last-evening
    at: evening
    mood: quiet
    when: arc == "winter" and day == days
    text: You bring in all the wood that there is, and then the gate. The sky has gone green along the bottom, and the nails have started to crack in the walls. You sit with your back to the fell, and it is like sitting with your back to a person.
  - id: winter-last-morning
    at: dawn
    must: true
    when: arc == "winter" and day == days
    text:
      - It is perfectly clear, with a false sun on each side of the real one. By his reckoning this is the day. You look at the fell, and look away, and look again, and there is only the chimney.
      - { text: "You still have his note. The pencil went through the paper at GOOD TEA.", when: winter_tea }
      - { text: "The last of his coal goes on, and you drink your tea beside it.", when: not winter_tea }

  - id: winter-close
    at: closing
    when: arc == "winter"
    picture: hilltop
    text:
      - The frost shuts down at dusk, as Raine said that it would. Spit rattles when it lands. There has been no smoke on the fell all day, but now there is a spark in the top window, and it goes out and comes back, three times and three times.
      - { text: "Your poles go up into the dark, one behind another.", when: winter_poles }
      - {
          text: "Between here and there is two miles of smooth white, with a road under it somewhere.",
          when: not winter_poles,
        }
    choices:
      - label: Go up with a sledge, and bring him down
        when: ready
        price: One more to feed until March, if you get back.
        then:
          - { text: "You go from rag to rag, and never see more than the next.", when: winter_poles }
          - { text: "You lose the road twice, and it will cost two toes.", when: not winter_poles }
          - He is on the bedroom floor in his funeral suit, with a bicycle lamp. “I was only saying goodnight,” he says. You tie him on.
        sets: winter_end = fetched
      - label: Shut up {home}, and go and winter with him
        when: not ready
        price: You have too little to last. He may have less.
        then: You shoulder as much as can be carried through snow, and climb, bent double, towards the spark. The door is not locked. It has never had a lock.
        sets: winter_end = climbed
      - label: Stay, and answer him with the lamp
        price: You will be safe. He will not last the night.
        then: "You stand in the doorway and cover the lamp with a hat, three and three. He answers. It goes on, with longer and longer gaps, until ten past four."
        sets: winter_end = answered
      - label: Stop up the window, and keep the heat in
        price: You will not know when it stops.
        then: The last cushion goes into the frame on the side towards the fell. It is warmer at once. You lie with your eyes open, counting in threes.
        sets: winter_end = shut

  - id: winter-end-fetched
    at: ending
    when: winter_end == "fetched"
    title: No company
    outcome: [won, time]
    picture: fireside
    text:
      - The frost lasts sixty-six days, and Edwin Raine finds fault on every one of them. He is right about the stove, the bread and the way that you stack wood.
      - { text: "He has brought your note, soft with folding, and has it by heart.", when: winter_tea }
      - { text: "He never mentions the tea, except by how slowly he drinks it.", when: not winter_tea }
      - { text: "In April he sits on a bucket and talks you through twenty-six lambs.", when: winter_flock }
      - {
          text: "In April he asks to be wheeled to the water meadows, and counts seven, and says that it is more than he thought.",
          when: winter_turned_out,
          tags: animal-harm,
          veiled: "In April he asks to be wheeled to the water meadows, and does not blame you.",
        }
  - id: winter-end-climbed
    at: ending
    when: winter_end == "climbed"
    title: The last house
    outcome: [won, time]
    picture: farm
    text:
      - text: The sheep come up behind you in single file, the boss first, and stand at their own gate. He counts them through the glass, twice.
        when: winter_flock
      - By morning the road has closed, with the rest of your stores at the bottom of it. He has half a sack of sheep nuts and a wardrobe. You break up the wardrobe, and he tells you whose it was. He dies on the ninth night, warm, in the middle of explaining something. After that you soak the sheep nuts and count them out by the dozen, and every morning you make a little smoke, in case there is anyone below who looks up.
  - id: winter-end-answered
    at: ending
    when: winter_end == "answered"
    title: Three and three
    outcome: [won, time]
    picture: hilltop
    text:
      - {
          text: "The stores hold. It is March before you can get up there, and you are still strong enough to dig.",
          when: ready,
        }
      - {
          text: "It is March before you can get up there. The stores have not lasted, and you have to rest at every gate.",
          when: not ready,
        }
      - He is at the window. On the sill is a feed bill, and on the back of it he has made a stroke for each time that you answered, in fives, right to the edge of the paper.
      - { text: "Your caddy is beside it, washed.", when: winter_tea }
  - id: winter-end-shut
    at: ending
    when: winter_end == "shut"
    title: The north window
    outcome: [won, time]
    picture: fireside
    text:
      - {
          text: "You did the sum correctly. When the gutters start to run there is still a row of tins, and you cannot help seeing that it is about one old man’s worth.",
          when: ready,
        }
      - {
          text: "By February you are in one bed, in every coat, and get up only for the stove. He could not have been fed. You go over the figures most days, and they always say so.",
          when: not ready,
        }
      - The thaw comes at last, with a smell of earth. You take down the cushions from all the windows but one.
