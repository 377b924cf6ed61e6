threads:
  - id: seed
    title: The cold store
    main: true
    scenes:
      - id: seed-hum
        at: premise
        only: days > 0
        text: It is April, and something is humming. {who} {follows|follow} it to the plant research station, where one wind turbine is going round with a noise like a bad hip. A man in two anoraks comes out. He is Rohit, the night technician. Behind him are forty thousand kinds of wheat, bean and barley, at twenty below. “Nineteen,” he says. “The bearing’s going. I give it twelve days. Have you come from the Ministry?”
        sets: [arc = seed, season = spring, last_day = thaw, "coming = the cold store is failing"]
      - id: seed-numbers
        at: dawn
        by: who
        wait: 2
        text: It is sixteen below. Rohit takes you past the door of Room Two, and into Room One, where the foil packets go back into the dark. They have only numbers on them. Which is a bean that will crop here, and which is a grass from Peru, is in a computer, and he can spare it the current for one morning.
        choices:
          - label: Copy out all that you can
            price: Water −2. Nobody will be fetching any.
            then: "{who} {writes|write} on a roll of paper towel until the screen dies, and {gets|get} six hundred. There is a column for remarks. Number 11408 is a pea, from a Mrs Ogden, “grown by her mother, and her mother, very sweet.”"
            sets: [seed_list, water -2]
          - label: Use the current to run the borehole
            price: Water +3. The packets will be only numbers.
            then: It comes up cold and clean, and you fill everything. Rohit stands by the dark screen. He used to know about thirty of them by heart, he says, but he was only nights.
            sets: water +3
      - id: seed-ground
        at: dawn
        wait: 2
        weather: rain
        text: It is thirteen below, and the corridor has begun to drip. Once the packets have thawed and sweated, Rohit says, most will be dead in a year. They must either go into the ground or go somewhere cold. There is the trial field, which is all docks. There is a slate mine, six miles off, with its mouth fallen in. You have the strength for one.
        choices:
          - label: Dig the trial field
            price: Food −2, for it is hungry work.
            then: You turn half an acre, and every dock has a root like a parsnip. Rohit comes out to look, but not far. He stays where he can hear the compressor.
            sets: [seed_dug, food -2]
          - label: Prop open the slate mine
            price: Shelter −2, in timber.
            then: You clear the fall and prop it with the beams that you were keeping for the roof. A hundred yards in, your breath shows, and there is old ice in a bucket. Rohit asks whether there would be room for anything else, and then says that it doesn’t matter.
            sets: [seed_mine, shelter -2]
          - label: Do neither, and see to your own larder
            price: Food +2
            then: The station has a shed of last year’s potatoes, each with a little flag. You pull out the flags. Rohit collects them afterwards, and puts them in order.
            sets: food +2
      - id: seed-room-two
        at: dawn
        by: who
        wait: 2
        weather: fog
        mood: peak
        text:
          - It is nine below. {who} {has|have} been following the pipes, and half of the cold is going to Room Two, which the plan shows as empty. The door is not locked.
          - She is on a steel shelf, in a green cardigan, with frost on her eyelashes. She might have died this morning. There is a chair. “That’s Leela,” says Rohit, behind you. “I know what it costs. I’ve worked it out in species.”
        choices:
          - label: Shut the valve to Room Two
            price: Pain +1. More of the seed will live. He will not forgive it.
            then: He does not try to stop you. It takes eleven turns, and the note of the compressor lifts at once. He goes in and sits on the chair, and after a while takes off one of his anoraks and spreads it over her, against the drips.
            sets: [seed_valve, who.pain +1]
          - label: Leave it open, and ask about her
            price: "{who.comfort}. The back shelves of Room One will thaw."
            then:
              - text: She taught people to drive, and was frightened of geese. {who} {tells|tell} him about {who.lost}, whose face is already getting hard to call up. Next door, water has started running off the rice.
                when: who.lost != ""
              - text: She taught people to drive, and was frightened of geese. {who} {tells|tell} him about somebody whose face is already getting hard to call up. Next door, water has started running off the rice.
                when: who.lost == ""
            sets: [seed_spared, who.comforted +1]
      - id: seed-peas
        at: dawn
        wait: 2
        text:
          - text: It is seven below. Rohit has buried her himself, behind the glasshouses, and speaks to you now by leaving notes.
            when: seed_valve
          - text: It is four below, and all of Asia has gone soft. Rohit carries it out in trays, and reads each number aloud before he tips it.
            when: not seed_valve
          - Under the bottom shelf you find the bulk samples, in cloth bags as big as pillows. They are the only things here that there is enough of to sow a whole field. They are also, when you look at them, dried peas.
        choices:
          - label: Take the bags home, and eat them
            price: Food +3. Any first harvest will be a handful.
            then: They need a night’s soaking, and are purple, and taste of chestnuts. The label says that they were carried out of a siege by people who starved rather than open them. You had not read it until afterwards.
            sets: [seed_ate, food +3]
          - label: Hang them from the rafters, for sowing
            price: Food −1, Fight +1
            then: You haul them up out of everybody’s reach, your own included, and have nettles again. One pea has dropped on the floor. You put it on a wet saucer, and keep going to look.
            sets: [seed_bags, food -1, who.fight +1]
      - id: seed-blade
        at: dawn
        wait: 2
        weather: storm
        mood: peak
        text:
          - At three in the morning there is a shriek from the hill, and a blade of the turbine comes down through the glasshouses. When you get there the hum has stopped. You had not known how far it carried, or that you had been sleeping to it.
          - text: There is a note on the door. “Batteries until tomorrow night. Thanks to you it is still five below. I hope that is satisfactory.”
            when: seed_valve
          - text: Rohit is sitting between the two doors, with his hands bound up in rags. He tried to hold the brake. “Batteries until tomorrow night,” he says. “For one room.”
            when: not seed_valve
        ends: true

scenes:
  - id: seed-last-evening
    at: evening
    mood: quiet
    when: arc == "seed" and day == days
    text: You carry supper up to the station steps, and eat with your feet out of the stream. A blackbird is singing as if nothing were at stake. Through the door you can hear Rohit going along the shelves, reading out the names of beans.
  - id: seed-last-morning
    at: dawn
    must: true
    when: arc == "seed" and day == days
    text:
      - The spring has got in, whatever the weather has to say about it. Everything that nobody planted is coming up, in gutters and doormats, and a thin stream is running out under the door of the station and away down the drive.
      - text: The pea on the saucer has put out a white root, and is feeling about with it.
        when: seed_bags
      - text: You read through the paper towel over breakfast, putting ticks, and find that you have ticked them all.
        when: seed_list

  - id: seed-close
    at: closing
    when: arc == "seed"
    text:
      - At dusk the dial stands at nought. People were ten thousand years choosing what is in Room One, a handful at a time, in years when they were hungry too. You have a night, and can move perhaps a tenth of it.
      - text: Rohit has his hand on the switch that sends the last of the battery to one room or the other. “You say,” he says. “I can’t.”
        when: not seed_valve
      - text: Rohit has put out a row of empty crates, and gone to sit behind the glasshouses.
        when: seed_valve
    choices:
      - label: Sow all that you can, and stay to tend it
        when: ready
        price: You will live on your stores until August. What is not sown is lost.
        then: You work along the rows by lamplight, on your knees, tearing foil with your teeth. Each kind gets a yard and a stick. At sunrise you look back, and it is like a war cemetery for something very small.
        sets: seed_end = sown
      - label: Haul it to the slate mine, for whoever comes
        when: ready and seed_mine
        price: It may keep fifty years. You will have none of it.
        then: You make two journeys, with the crates wrapped in quilts, and wall off the gallery with slate. On the outside you scratch an ear of wheat, in case they cannot read.
        sets: seed_end = mine
      - label: Give the last of the cold to Leela
        when: not seed_valve
        price: He has three more days with her. The seed goes.
        then: The switch makes a very small click. He thanks you, and combs his hair, and goes in. You fill your pockets from the nearest shelf, and prop the door of Room One open so that it will be quick.
        sets: seed_end = leela
      - label: Empty the packets into sacks, for food
        price: It will feed you for months, once.
        then: You slit them over a dustbin, hundreds to the hour. Red, black, striped, and some like tiny brains, they all go in together, and after the first stir there is no way of undoing it.
        sets: seed_end = eaten

  - id: seed-end-sown
    at: ending
    when: seed_end == "sown"
    title: Remarks
    outcome: [won, time]
    picture: allotments
    text:
      - text: In the dug ground it comes up like a patchwork quilt, blue-green and yellow-green and bronze.
        when: seed_dug
      - text: The docks get two rows in three. What beats them is, at any rate, the kind of thing that you need.
        when: not seed_dug
      - text: You know what nearly all of it is. In July you eat one of Mrs Ogden’s peas, standing up, and she was quite right.
        when: seed_list
      - text: Much of it wants some other sun, and you nurse one row all summer that turns out to be cotton. But there is a short, whiskery barley that does not mind anything.
        when: not seed_list
      - text: It needs a name, and you call it after {who.lost}.
        when: not seed_list and who.lost != ""
      - text: The bags from the rafters sow a whole acre, and that is next winter seen to.
        when: seed_bags
      - text: Rohit weeds the far end, and does not speak. One row of marigolds leads off behind the glasshouses.
        when: seed_valve
      - text: Rohit threw the switch himself, when you had said. He asked for the first row, and she is under it.
        when: not seed_valve
  - id: seed-end-mine
    at: ending
    when: seed_end == "mine"
    title: For whoever comes
    outcome: [won, time]
    picture: hilltop
    text:
      - You live on tins, and on what seeds itself in the allotments. Every spring you walk up and put your hand to the slates, and the cold comes through them like breath.
      - text: The paper towel is in there too, in a sweet jar. You have added some remarks.
        when: seed_list
      - text: They will have to find out what it all is as it was found out the first time.
        when: not seed_list
      - text: Rohit made a third journey that night, alone, with a long load. He lives at the mine mouth now, and keeps a chart of the temperature. He is still on nights.
        when: not seed_valve
      - text: It went in dry, and will keep, because of the valve. Rohit tells you so, three years later, at a gate. It is the first thing that he has said, and he does not stay for an answer.
        when: seed_valve
  - id: seed-end-leela
    at: ending
    when: seed_end == "leela"
    title: Room Two
    outcome: [won, time]
    picture: garden-centre
    text:
      - On the fourth morning he comes out, and asks if he might borrow a spade. He says that he had got to the end of what he wanted to tell her.
      - text: You have enough without it, this year and perhaps next. You try not to think further than that.
        when: ready
      - text: Your stores give out before the summer does, and he gives you half of whatever he finds, and the bigger half.
        when: not ready
      - In June the station roof lets in the rain, and Room One sprouts. It comes out under the door and through the ventilators, every harvest in the world at once, a yard high and white. It lasts about a week. What was in your pockets is eleven kinds of lettuce.
  - id: seed-end-eaten
    at: ending
    when: seed_end == "eaten"
    title: Soup
    outcome: [won, time]
    picture: kitchen
    text:
      - No two spoonfuls are alike. Some of it is mush while the rest is still like gravel, and now and then there is a taste so good that you stop, and know that it was the last of that.
      - text: You had enough already. You thought that it was better to be safe, and you are very safe.
        when: ready
      - text: It gets you as far as the blackberries. You would not have got there otherwise, and you say so, quite often.
        when: not ready
      - text: It was easier for having begun with the purple peas.
        when: seed_ate
      - Rohit will not have any, and one day his anoraks are gone from the hook. Behind {home}, where you rinse the pot, something has come up that you have never seen before. You put a bucket over it at night.
  - id: seed-end-drip
    at: ending
    when: arc == "seed"
    title: Room temperature
    outcome: despair
    picture: farm
    text: Rohit comes down twice, and knocks, and calls the temperature through the door. It seems a great deal of trouble to go to, so that there can be more people. The hum stops. It is a beautiful spring, and you hear some of it from where you are lying.
