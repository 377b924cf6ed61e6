threads:
  - id: ferry
    title: The Good Intent
    main: true
    scenes:
      - id: ferry-notice
        at: premise
        only: days > 0
        text: It is late September. There is a notice on the post office door, and the paste is wet. “The dredger GOOD INTENT, 31 living, bound for the islands. Will call at Saltby Quay on the night tide, twelve days from now, ONCE. Bring your own winter. We cannot feed you and we cannot wait.” {who} {reads|read} as far as the 31 several times.
        sets: [season = autumn, last_day = boat, "coming = the boat will call once"]
        secrets: arc = ferry
      - id: ferry-euan
        at: dawn
        by: who
        wait: 2
        text: Saltby is an hour down the river. The notices are the work of Euan Lowrie, nineteen, who was rowed ashore with a bucket of paste and two lamps. He has put up three hundred, and you are all that has come of it. He tells you about the boat without drawing breath. There is a dentist. There is bread on Fridays. His own dinner is a row of limpets on a shovel.
        choices:
          - label: Unpack your dinner, and stay to hear the rest
            price: Food −2, Fight +1
            then: He goes through all thirty-one, bunk by bunk, with his mouth full. The last is his sister Kirsty, who is learning the engine. “She’ll be the one in my jumper,” he says. “You’ll know her by that.”
            sets: [boat_fed, food -2, who.fight +1]
          - label: Give him your name, and search the quay
            price: Food +2. He will be left with the limpets.
            then: He writes “{who.called}” at the top of a sheet ruled for two hundred. There is a case of pilchards in the chandler’s, ten yards from where he sleeps. You carry it past him with a coat over it.
            sets: food +2
      - id: ferry-channel
        at: dawn
        wait: 2
        weather: fog
        text: At low water Euan shows you what the lamps are for. A tanker has broken her back on the bar, and the way past her is as wide as a street. One lamp goes on the quay and one on the hill, and a boat that keeps them in line will live. Since his chart was printed, the sand has moved. Somebody should walk out with a pole, and see where to.
        choices:
          - label: Walk the channel, and stake it
            price: Shelter −2 in poles, Clean −1
            then: You go out a mile with the mud sucking at your thighs, and come back just ahead of the tide. The deep water is thirty yards north of where it should be. Euan moves his mark on the hill, and is quiet for almost a minute.
            sets: [boat_staked, shelter -2, clean -1]
          - label: Trust the chart, and strip the tanker
            price: Water +2. The lamps stay where the chart puts them.
            then: Her lifeboats are still in their cradles, and each has a locker full of drinking water in foil. As you drag it home you notice gulls standing, ankle deep, where the chart says three fathoms.
            sets: water +2
      - id: ferry-straw
        at: dawn
        by: who
        wait: 2
        weather: rain
        text:
          - "{who} {has|have} been thinking about the lamps. The boat will need them to get out again, and the one on the hill must be pumped every five minutes. It is half a mile from the gangway."
          - “Well, yes,” says Euan. He has a piece of drinking straw in his wallet, about an inch long. “It was all done fairly. Kirsty thinks there’s a dinghy coming back for me. I’d sooner she went on thinking it till you’re over the bar.”
        choices:
          - label: Try to make the lamp pump itself
            price: Water −2, Shelter −1. It takes your own pump, and it may not work.
            then: You build it from your water pump, a clock weight and a bicycle chain. It runs for six minutes, and then for nineteen. It will need to run for forty. Euan watches with his hands in his armpits, and asks you not to get him hoping.
            sets: [boat_rigged, water -2, shelter -1]
          - label: Help him get a hut ready for the winter
            price: "Shelter −1, {who.comfort}. You are agreeing to it."
            then: You felt the roof of the pilots’ hut, and show him how to bank a stove. He has never lived by himself. He asks how long an egg takes, and writes it on the wall.
            sets: [boat_hut, shelter -1, who.comforted +1]
          - label: Say that it was fair, and get on with your packing
            price: Food +2, Pain +1
            then: “It was,” he says. “I cut them myself.” He gives you the tins that he had been keeping for the voyage, before he remembered.
            sets: [boat_took_tins, food +2, who.pain +1]
      - id: ferry-book
        at: dawn
        by: who
        wait: 2
        text:
          - "Euan has a form. Everyone who goes aboard may put one name in the ship’s book, to be read out on Sundays, but nothing from a house of the dead may cross the gangway unless it has had an hour in a biscuit tin, over sulphur. They lost nine people to a cardigan, or think that they did."
          - text: "He is trying not to look at {who.carries}."
            when: who.carries != ""
          - text: "He is trying not to look at {who.s} pockets."
            when: who.carries == ""
        choices:
          - label: Use the tin
            price: Pain +1, Clean +2. The smell of home will be gone for good.
            then:
              - text: "{who} {holds|hold} the lid down for the whole hour. What comes out is yellow, and smells of struck matches, and of nobody. Euan prints {who.lost}’s name on the form, and reads it back to be sure of saying it properly."
                when: who.lost != ""
              - text: "{who} {holds|hold} the lid down for the whole hour. What comes out is yellow, and smells of struck matches, and of nobody. Euan prints the name on the form, and reads it back to be sure of saying it properly."
                when: who.lost == ""
            sets: [boat_smoked, who.pain +1, clean +2]
          - label: Say that you have nothing from the house
            price: Fight +1. You will be taking the risk among thirty-one people.
            then: “That’s all right, then,” says Euan, who has seen where {who.s} hand has gone. His pencil stays over the box for some time before he ticks it.
            sets: [boat_hidden, who.fight +1]
      - id: ferry-smoke
        at: dawn
        wait: 2
        weather: storm
        mood: peak
        text:
          - It blows all night, and in the morning there is a lifebelt on the quay steps. Euan turns it over with his foot. It is from some other ship. He goes behind the ice shed for a while.
          - text: Every one of your stakes is still standing, in a crooked row, with the seas going through them.
            when: boat_staked
          - text: There is white water right across the bar, including the part that the lamps will point at.
            when: not boat_staked
          - Then, far up the coast, under the cloud, somebody sounds a horn, and waits, and sounds it again. She is calling at Whitsand. You are next.
        ends: true

scenes:
  - id: ferry-last-evening
    at: evening
    mood: quiet
    when: arc == "ferry" and day == days
    text: The tide has turned, and is feeling its way back up the creeks. You have packed, and unpacked to see what you packed. There are five hours until ten, and every few minutes you go to the door, because a gull has sounded like an engine.
  - id: ferry-last-morning
    at: dawn
    must: true
    when: arc == "ferry" and day == days
    weather: fog
    text:
      - High water is at ten tonight. You catch yourself mending a latch at {home}, and stand there with the screwdriver. Euan has walked up to say that he has washed his hair, and then remembers that nobody will see him.
      - text: The machine ran for thirty-four minutes last night, he says. He does not mention what it did on the try before.
        when: boat_rigged
      - text: He has brought a letter for Kirsty. It is to be given to her on a Friday, after the bread.
        when: boat_fed

  - id: ferry-close
    at: closing
    when: arc == "ferry"
    picture: harbour
    text:
      - text: She comes in between your stakes with every porthole lit, smelling of onions.
        when: boat_staked
      - text: She touches on the bar, with a groan that you feel through the quay, and comes in leaning, with her pumps going.
        when: not boat_staked
      - There are faces all along the rail, more than you can look at. The mate has a pair of scales, and says twenty minutes. Beside her someone in a jumper much too big is searching the quay. Up on the hill the lamp sinks, and brightens, and sinks.
    choices:
      - label: Weigh in your stores, and go aboard
        when: ready
        price: Euan stays with the lamp.
        then: The mate chalks a figure on each sack, and says, “Welcome,” and somebody takes your elbow. It is so long since a stranger did that. The gap of black water is a foot wide, and then it is too wide.
        sets: boat_end = sailed
      - label: Set the machine going, and run for it with Euan
        when: ready and boat_rigged
        price: If it stops, it stops with everyone on the bar.
        then: You wind the weight to the top, and let go, and pull him away by the hood. You go down the hill in the dark in great falling strides. The gangway is already moving, and the last sack is thrown.
        sets: boat_end = all
      - label: Climb the hill, and take the lamp from him
        price: There will not be another boat.
        then: He argues for one whole pumping. Then he shows you the knack of the valve, and goes, and you hear him fall over twice. A small figure crosses the lit part of the quay, and another hits it so hard that both sit down.
        sets: boat_end = lamp
      - label: Beg a passage, with what you have
        when: not ready
        price: Thirty-one people will eat less, and Euan stays.
        then: The mate looks at the scales, and then along the rail. It is done by a show of hands, there and then, in front of you. It is sixteen to fifteen. You go up the gangway knowing which were which.
        sets: boat_end = begged

  - id: ferry-end-sailed
    at: ending
    when: boat_end == "sailed"
    title: Two lights in line
    outcome: [won, time]
    picture: coast
    text:
      - The lamp does not falter once. When you are over the bar, Kirsty asks who is taking the dinghy, and it falls to you to tell her. The light is still there an hour later, long after it can be of any use.
      - text: You give her the letter on Friday. She reads it in the engine room, where nobody can hear.
        when: boat_fed
      - text: She helps to stow your tins, and knows his writing on the lids.
        when: boat_took_tins
      - text: The islands have sheep, and a bell. In May she takes the launch back, against advice, and finds smoke coming from the pilots’ hut. He has got very good at eggs.
        when: boat_hut
      - text: The islands have sheep, and a bell. In May she takes the launch back, against advice. She finds both lamps, cleaned and put away, and calls for two days.
        when: not boat_hut
      - text: All that winter, whenever anybody sneezes, you feel for what you brought aboard in your pocket.
        when: boat_hidden and (not who.heir or players > 1)
  - id: ferry-end-all
    at: ending
    when: boat_end == "all"
    title: Thirty-six minutes
    outcome: [won, time]
    picture: lighthouse
    text:
      - Everybody stands at the stern, counting under their breath. At thirty-six minutes, with the tanker going by like a street of warehouses, the light on the hill turns orange and goes out.
      - text: Euan lies in the bows with a torch, and calls your stakes as they come, one by one, until there are no more and the deck begins to lift. Nobody has been left anywhere. He drops the bit of straw over the side.
        when: boat_staked
      - text: She strikes twice. You get off at dawn by throwing over half of everything, and a man called Peter, who has carried most of it, sits down on a hatch and dies. You reach the islands. Euan takes on Peter’s jobs as well as his own, and will not be thanked.
        when: not boat_staked
      - text: On the first Sunday they read the book, and {who.lost} comes last, in the voice of somebody who never knew there was such a person.
        when: boat_smoked and who.lost != ""
  - id: ferry-end-lamp
    at: ending
    when: boat_end == "lamp"
    title: The back light
    outcome: [won, time]
    picture: harbour
    text:
      - You pump every five minutes, and watch all the people in the world go out to sea. Beyond the bar she sounds her horn, for longer than the rules require. Then you can hear the grass again.
      - text: You wheel your stores back to {home}, and put them on the shelves that they came off. They will see you through. On Fridays you make bread.
        when: ready
      - text: What you have gathered will not reach the spring. You get the shovel, and go down to look at the limpets.
        when: not ready
      - text: The hut that was felted for him is there whenever you want a night by the sea. It says on the wall how long an egg takes.
        when: boat_hut
      - The notice did say once. You keep the lamps filled.
  - id: ferry-end-begged
    at: ending
    when: boat_end == "begged"
    title: Sixteen to fifteen
    outcome: [won, time]
    picture: coast
    text:
      - The bread is cut thinner from that Friday on, with a ruler, and nobody says why. You take the worst jobs before you can be asked. In February the dentist dies, of nothing much, and he was one of the sixteen.
      - text: Kirsty has not spoken to you since the lamp went under the horizon. She has found out whose tins those were.
        when: boat_took_tins
      - text: There is a rule about things from the houses, and you lie at night with your hand closed on the one that broke it.
        when: boat_hidden and (not who.heir or players > 1)
      - You are alive, among people. Most evenings you go up to the north end of the island, where Kirsty is, and stand a little way off, looking for a light.
  - id: ferry-end-missed
    at: ending
    when: arc == "ferry"
    title: The night tide
    outcome: despair
    picture: harbour
    text: It is only an hour’s walk, and you mean to start in good time. When the horn comes up the valley you are lying with your face to the wall. It sounds three times, and then, although they said that they could not wait, a fourth.
