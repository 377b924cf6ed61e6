threads:
  - id: harvest
    title: The last field
    main: true
    scenes:
      - id: harvest-field
        at: premise
        only: days > 0
        text: It is August. Behind the town stand forty acres of wheat, sown last autumn by a man who expected to cut it. Tins will run out, some year, and nobody has sown anything since. {who} {bites|bite} a grain, and it is still soft. In twelve days it will be hard, and soon after that it will be on the ground.
        sets: [arc = harvest, season = summer, last_day = harvest, "coming = the wheat is ripening"]
      - id: harvest-farmer
        at: dawn
        wait: 2
        text: You find the man who sowed the wheat. He is on the headland, in a folding chair, facing the crop. He has been there for about a month. There is a notebook buttoned into his jacket, and the rooks, who have eaten a bay out of the rest of the field, will not come within fifty yards of him.
        choices:
          - label: Bury him, and read the notebook
            price: Food −2, to the rooks.
            then: His name was Alan Thackray. He goes in under the hedge, with the chair. The rooks are down before you have finished, and you sit among them reading twenty years of small, worried pencil.
            sets: [harvest_book, food -2]
          - label: Leave him to keep the birds off
            price: Food +2, Clean −1
            then: You straighten his cap, and tie a fertiliser bag to his wrist so that it moves. It works very well. You take to going round by the other gate.
            sets: [harvest_scarecrow, food +2, clean -1]
      - id: harvest-blades
        at: dawn
        by: who
        wait: 2
        text:
          - { text: "“Combine wants a belt,” says the notebook, “and a miracle.”", when: harvest_book }
          - The combine is in its shed, as big as a chapel, with swallows nesting in the cab. It might run for one night, on all the oil and strapping that you have. On the wall of the Wheatsheaf there are three scythes, screwed up there for decoration.
        choices:
          - label: Mend the combine
            price: Shelter −3. It will cut everything, once, if your stores are full enough to spare it the oil.
            then:
              - text: "{who} {plaits|plait} a belt out of the straps that held your roof on. You turn it over for ten seconds, to be sure, and it is the loudest thing that has happened in weeks. You move the nest."
                tags: vehicles
                veiled: "{who} {makes|make} a belt from the straps of your roof, and it will serve for one night."
            sets: [harvest_machine, shelter -3]
          - label: Unscrew the scythes, and learn
            price: Food +1. You will cut an acre at most.
            then: Under the varnish is good steel. {who} {digs|dig} the point in forty times on the bowling green, and the forty-first goes through with a whisper, and lays the grass down in a row. You try it on some early oats.
            sets: [harvest_scythe, food +1]
      - id: harvest-spurs
        at: dawn
        by: who
        wait: 2
        weather: fog
        text:
          - Along the wet side, by the wood, some of the ears have a black spur in place of a grain, like a dropping. It is the ripest part, and you had been going to start on it.
          - {
              text: "Thackray has drawn one, and gone over it until the pencil broke. “ERGOT. Fingers drop off, see things. NOT EVEN FOR PIGS.”",
              when: harvest_book,
              tags: [illness, gore],
              veiled: "Thackray has drawn one, and written beside it that it must never be eaten.",
            }
          - {
              text: "It may be nothing. The man who would know is sitting in his chair, with the answer very likely in his pocket, past reading now after the dew and the sun.",
              when: not harvest_book,
            }
        choices:
          - label: Trample the whole strip, and float the rest in brine
            price: Water −2, Food −1
            then: You walk down five acres of bread with a gate on a rope. From the sample in the bucket the black ones rise, one after another, many more than you could see.
            sets: [harvest_sound, water -2, food -1]
          - label: Pick out what you can see, and keep it
            price: Food +3. Some will be missed.
            then: You rub out a sackful and go through it on a tray. The porridge is grey, and filling. Afterwards {who.s} fingertips fizz a little, which could be from the rubbing.
            sets: [harvest_tainted, food +3]
      - id: harvest-floor
        at: dawn
        wait: 2
        text:
          - {
              text: "Last night {who} saw {who.lost} standing in the wheat, quite clearly, with the edges shimmering. It was hard to be sorry about the porridge.",
              when: 'harvest_tainted and who.lost != ""',
            }
          - The grain cracks between your teeth now, nearly. It will need somewhere dry to lie, and the barn has a hole in it the size of a door. The only sound sheeting is what you sleep under.
        choices:
          - label: Give the wheat your roof
            price: Shelter −2
            then: You nail it over the hole, sweep the floor, and sweep it again. Tonight there will be stars over one end of {home}, and an empty barn as tight as a drum.
            sets: [harvest_barn, shelter -2]
          - label: Keep it, and trust to baths and wardrobes
            price: Water +1, from emptying the baths.
            then: You go down the nearest street, bailing every bath into your cans and wiping it dry. Laid on their backs, the wardrobes look like something else that you have seen a lot of.
            sets: water +1
      - id: harvest-glass
        at: dawn
        wait: 2
        mood: peak
        text:
          - It is hot at six, and nothing sings. The whole field has turned its ears down, and makes a dry, small, continuous noise. In the west is a cloud with a flat top, which does not seem to move and is bigger every time that you look.
          - {
              text: "“When she necks over, one more day,” says the notebook. “Never two.” It is the last thing in it.",
              when: harvest_book,
            }
          - {
              text: "The bag hangs straight down from the farmer’s wrist. In the night his head has tipped back, as if he were looking at the weather.",
              when: harvest_scarecrow,
            }
        ends: true

scenes:
  - id: harvest-last-evening
    at: evening
    mood: quiet
    when: arc == "harvest" and day == days
    text: The shadows have reached the first rows, and the wheat has begun to tick as it cools. There is an hour to wait. You bind your hands with rag, a finger at a time, and eat standing up, facing west.
  - id: harvest-last-morning
    at: dawn
    must: true
    when: arc == "harvest" and day == days
    text:
      - "{who} {bites|bite} a grain, and it nearly takes a tooth. It wants only the dew off it and one more day’s sun. The cloud has stood in the west all night, flickering, without a sound."
      - { text: "You whet all three scythes, and lay them by the gate.", when: harvest_scythe }
      - { text: "The swallows have moved back into the cab.", when: harvest_machine }

  - id: harvest-close
    at: closing
    when: arc == "harvest"
    picture: farm
    text:
      - The wheat is fit at sunset, and the cloud has reached the next valley, with a green light under it that means hail. There are about five hours. What you get in can be eaten this winter or sown for next, and it will not be both unless the shelves are already full.
      - {
          text: "The combine stands ready, with your belt on it. But the oil that was put by for it has gone, a cupful at a time, into lamps and pans, on the nights when there was nothing else. It turns over twice, and the swallows do not even get up.",
          when: harvest_machine and not ready,
        }
      - { text: "The combine stands at the gate, with your belt on it and oil for one night.", when: harvest_machine and ready }
      - { text: "You take up a scythe, and it has begun to feel like a part of the arm.", when: harvest_scythe }
    choices:
      - label: Start the combine, and take it all
        when: ready and harvest_machine
        price: You drive the tallest thing for miles, under lightning.
        then:
          - text: "You take it down the field with every lamp lit, and the grain comes out of the spout like a rope. The plaited belt smokes from the ninth acre, and parts at the thirty-first, as the first stones bounce off the cab."
            tags: vehicles
            veiled: "You have thirty-one acres in before the hail."
        sets: harvest_end = all
      - label: Cut the best acre by hand, for seed
        when: ready
        price: You will not taste it for a year.
        then: You go in where the ears are heaviest, cut and step, cut and step, by the flashes. The last sheaf comes in under a coat. Behind you thirty-nine acres are beaten flat in a quarter of an hour.
        sets: harvest_end = seed
      - label: Get in what you can, and eat it
        price: There will be none to sow.
        then:
          - { text: "You mow until your hands open, and rake it into duvet covers, and drag them in through the first of the hail.", when: harvest_scythe }
          - { text: "You tear it off by the handful into duvet covers, and drag them in through the first of the hail.", when: not harvest_scythe }
          - It is bread for the winter, or for some of it. You do not keep a jar back, because you know that you would open it.
        sets: harvest_end = bread
      - label: Save it for seed, and go hungry
        when: not ready
        price: When your stores give out, you will starve beside a full sack.
        then: You fill six sacks, sew them shut, and haul them up to a beam. Then you carry the ladder down to the pond, and throw it in.
        sets: harvest_end = fast

  - id: harvest-end-all
    at: ending
    when: harvest_end == "all"
    title: Thirty-one acres
    outcome: [won, time]
    picture: farm
    text:
      - { text: "It lies in the barn, under your own roof, in a hill that you can climb.", when: harvest_barn }
      - {
          text: "It fills every bath and wardrobe in the street, and what is left outside sprouts into a green hill.",
          when: not harvest_barn,
        }
      - It is far more than you could eat in a lifetime, and it is some days before you see what that means. You paint BREAD on the water tower, with an arrow. The first of them comes in October, very thin, holding a plate.
      - {
          text: "You float every bowlful in brine first. {who} {has|have} no feeling in two fingers, and {is|are} strict about it.",
          when: harvest_tainted,
        }
  - id: harvest-end-seed
    at: ending
    when: harvest_end == "seed"
    title: Winter wheat
    outcome: [won, time]
    picture: allotments
    text:
      - In October you walk up and down the same field, throwing away handfuls of perfectly good food. For sixteen days there is nothing but mud. On the seventeenth, if you lie with your cheek on the ground, it is green.
      - { text: "It comes up clean, without a black ear in it.", when: harvest_sound }
      - {
          text: "{who} {finds|find} the next blank page in the notebook, and {writes|write} the date, and something worried.",
          when: harvest_book,
        }
      - {
          text: "You bury the farmer at last, at the top of the field, and tell him that it is in.",
          when: harvest_scarecrow,
        }
  - id: harvest-end-bread
    at: ending
    when: harvest_end == "bread"
    title: The last loaf
    outcome: [won, time]
    picture: kitchen
    text:
      - You grind it in a coffee mill. The first loaf is like a kerbstone, and you cry over it; by Christmas they are good.
      - {
          text: "Some nights after supper the walls breathe, and the dead come and sit down. You know what it is, and you cut another slice.",
          when: harvest_tainted,
          tags: illness,
          veiled: "It is not all sound, and you cut another slice.",
        }
      - { text: "With the shelves full it lasts until Easter.", when: ready }
      - { text: "With the shelves short you lean on it, and it is gone by the end of January.", when: not ready }
      - You eat the last loaf slowly. People had been making it for ten thousand years, and it was a bit heavy in the middle.
  - id: harvest-end-fast
    at: ending
    when: harvest_end == "fast"
    title: Six sacks
    outcome: [won, time]
    picture: farm
    text:
      - The stores end before the winter does. Then you eat acorns, and the paste off the wallpaper. Some days you go and sit under the beam.
      - { text: "The sheeting keeps the sacks dry, all six.", when: harvest_barn }
      - { text: "The rain gets to two of the sacks, and you watch them grow beards.", when: not harvest_barn }
      - In case you are not there in March, {who} {chalks|chalk} it on the door in large letters, how deep and how far apart, and under that, PLEASE DO NOT EAT.
