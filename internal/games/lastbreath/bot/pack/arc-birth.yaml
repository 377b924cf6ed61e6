threads:
  - id: birth
    title: The window over the chemist’s
    main: true
    scenes:
      - id: birth-window
        at: premise
        only: days > 0
        tags: children
        veiled: "It is March. A woman called Nessa has shut herself in above the chemist’s, and holds up a card: she will need help in twelve days, and until then you are to keep away."
        text: It is March. There is washing on a line above the chemist’s, and all of it is very small. A woman comes to the window, side on, so that you can see how things are, and holds up a card. NESSA. DUE IN 12 DAYS. She turns it over. NOT BEEN OUT SINCE IT STARTED. YOU MAY BE CARRYING IT. STAY THERE.
        sets: [arc = birth, season = spring, last_day = due, "coming = the baby is coming"]
      - id: birth-basket
        at: dawn
        wait: 2
        text: A basket has been let down from Nessa’s window on a dressing-gown cord. The card says, SORRY. LIVING ON GLUCOSE SWEETS AND SLIMMING POWDER. Her wrists, holding it, are no thicker than the cord’s tassel. The next card says, CAN PAY IN SOAP.
        choices:
          - label: Fill it with the best that you have
            price: Food −3, Clean +2
            then: You scald each tin and put it in with tongs. She eats the sardines at the window with her fingers, looking straight at you, and the soap comes down gift-wrapped.
            sets: [birth_fed, food -3, clean +2]
          - label: Send up what you can spare
            price: Food −1
            then: One tin of marrowfat peas makes a long, light journey up the wall. She looks into the basket, and then under the cloth. THANK YOU, says a card that she had ready.
            sets: food -1
      - id: birth-question
        at: dawn
        wait: 2
        weather: rain
        by: who
        tags: children
        veiled: "Nessa opens the window an inch, to ask whether you have seen anything out there to give her hope. {who} {knows|know} that the true answer is no."
        text: Nessa has opened the window an inch, and her voice is rusty. “I don’t know if I’m like you, or if I’ve only been careful. So I don’t know about the baby. You’ve been out there. Did you see any? Any little ones that it passed over?” The truth is that {who} went by the maternity wing once, afterwards, and {knows|know} what was there.
        choices:
          - label: Tell her that you saw one, alive and well
            price: Fight +1. It is a lie.
            then:
              - text: "{who} {gives|give} it a yellow hat. She wants to know how old, and who had it, and which way they went, and it is dreadful how easily it all comes. That evening you hear her singing."
                veiled: "{who} {tells|tell} her what she wants to hear, and that evening she sings."
            sets: [birth_lied, who.fight +1]
          - label: Tell her what you saw
            price: Pain +1
            then:
              - text: "{who} {says|say} it in about ten words. She nods, and shuts the inch. The washing stays out in the rain all day, and at dusk a card is propped against the glass. YOU COULD HAVE LIED. I’LL REMEMBER THAT YOU DIDN’T."
                veiled: "{who} {tells|tell} her the truth, and she shuts the window. At dusk a card says that she will remember that you did not lie."
            sets: [birth_truth, who.pain +1]
      - id: birth-book
        at: dawn
        by: who
        wait: 2
        text:
          - text: Nessa’s basket has a book in it, for student midwives, with a hairgrip at page 212. The picture there is the wrong way up. I THINK THAT’S A HEAD UNDER MY RIBS, says the card. CAN’T DO THAT ONE BY MYSELF. The chapter is thirty pages, and would have to be in your hands as well as your head.
            tags: children
            veiled: "Nessa sends down a textbook, with a hairgrip at page 212, and a card to say that she cannot do that one by herself."
        choices:
          - label: Learn it, with a jumper and a bag of rice
            price: Food −2, for the rice and the hours.
            then:
              - text: "{who} {delivers|deliver} the rice through the neck of the jumper until the bag splits, and then a second bag. The hard part is a line that the last owner has underlined twice. Keep your hands off, and wait."
                tags: children
                veiled: "{who} {practises|practise} until two bags have split, and {has|have} the chapter by heart."
            sets: [birth_learned, food -2]
          - label: Tell her that they often turn, and get on with the gutters
            price: Shelter +2
            then: It does say so, on page 213. You call it up to her, and she says that yes, she had read that. The book goes under the short leg of the ladder.
            sets: shelter +2
      - id: birth-room
        at: dawn
        wait: 2
        weather: rain
        text:
          - The chemist’s ceiling has come down in the night, on the bed. Nessa was in the chair. She stands at the window with plaster in her hair, and has no card for it.
          - { text: "“I could go the way they went,” she calls. “The ones with the yellow hat.”", when: birth_lied }
          - There could be a corner for her at {home}, if it were sheeted off and everything in it boiled. Or you could pass up a tarpaulin.
        choices:
          - label: Make her a clean room at {home}
            price: Water −3, Clean +1
            then: You boil the sheets, the string that they hang from and the pegs. She comes down the middle of the road at dusk in a dust mask, with a suitcase, twenty paces behind you, looking at everything.
            sets: [birth_moved, water -3, clean +1]
          - label: Send up a tarpaulin
            price: Shelter −1. She stays behind her own door.
            then: You stand in the street and call out where the nails should go, while Nessa climbs on a chest of drawers. It sags, but it sheds.
            sets: shelter -1
      - id: birth-early
        at: dawn
        wait: 2
        weather: fog
        mood: peak
        text:
          - {
              text: "Behind the sheets Nessa has been walking up and down since three, and every so often the walking stops.",
              when: birth_moved,
            }
          - {
              text: "The card in Nessa’s window says, BACKACHE. PROBABLY NOTHING. The writing goes downhill.",
              when: not birth_moved,
            }
          - { text: "She has some colour now, from your tins, and has been able to keep her feet.", when: birth_fed }
          - { text: "She has had to sit down to brush her hair. You think of the tin of peas.", when: not birth_fed }
          - Later she hands out an envelope, in tongs. It has two names in it, and is to be opened if she cannot tell you herself.
        ends: true

scenes:
  - id: birth-last-evening
    at: evening
    mood: quiet
    when: arc == "birth" and day == days
    text: Nessa has stopped in the middle of a sentence three times since four o’clock, and each time has gone on from the same word. You put on every pan that you own. Nobody has asked for hot water, but it is something to have done.
  - id: birth-last-morning
    at: dawn
    must: true
    when: arc == "birth" and day == days
    text:
      - Nessa has been up since four, folding the same six vests. She asks, very politely, whether you were thinking of going far today.
      - { text: "You go through page 212 once more over breakfast, with your hands, in the air.", when: birth_learned and (not who.heir or players > 1) }
      - {
          text: "You get the book out from under the ladder. The rain has stuck the chapter into one thick page, and you steam it apart over the kettle.",
          when: not birth_learned,
        }

  - id: birth-close
    at: closing
    when: arc == "birth"
    picture: fireside
    tags: children
    veiled: "Nessa’s time comes at sunset, and you must either go in, with whatever is on your breath, or leave her to manage alone."
    text:
      - It starts in earnest at sunset, and by midnight Nessa has stopped being polite. It is still the wrong way up. If you go in, you bring with you whatever is on your breath. If you do not, she does page 212 alone.
      - { text: "“You tell me,” she says, through the gap. “You don’t lie. Which?”", when: birth_truth and (not who.heir or players > 1) }
      - {
          text: "“It’s all right, isn’t it?” she says, through the gap. “Because of the one you saw.”",
          when: birth_lied and (not who.heir or players > 1),
        }
    choices:
      - label: Scrub, mask, and go in
        when: ready
        price: You have the hot water and the linen for it. Nobody knows about the rest.
        then:
          - {
              text: "A foot comes first, the size of a thumb. You do as it is underlined, and keep both hands in the air for the longest four minutes that there have ever been, and then use them.",
              when: birth_learned,
              veiled: "You remember the chapter, and it is over by morning.",
            }
          - {
              text: "A foot comes first. You do it with the book open on the floor, turning pages with a knee, and pull once when it says not to.",
              when: not birth_learned,
              veiled: "You do it with the book open on the floor, and it is over by morning.",
            }
          - There is a silence, and then a small, cross creak, like a gate.
        sets: birth_end = helped
      - label: Go in as you are
        when: not ready
        price: Your stores are short already. You can spare one kettle of water, and no linen.
        then:
          - text: "You do it by one candle, with a shirt and a bootlace. It takes until the window is grey. The creak, when it comes, is very faint, and Nessa says, “Is that her?” without opening her eyes."
            veiled: "You do what you can by one candle, and it is over when the window is grey."
        sets: birth_end = bare
      - label: Stay outside, and read her the chapter
        price: They will be safe from you, and from nothing else.
        then:
          - text: You sit on the floor outside and read it out, a line at a time, and again when she screams for it. Towards five she stops answering. You go on reading. Then there are two voices.
            veiled: "You read it out through the door, a line at a time, until it is over."
        sets: birth_end = door

  - id: birth-end-helped
    at: ending
    when: birth_end == "helped"
    title: The tenth day
    outcome: [won, time]
    picture: kitchen
    tags: children
    veiled: "You count off ten days on the wall, and all is well, and Nessa takes off her mask."
    text:
      - It always showed by the ninth day. You count them off on the wall, and nobody sleeps, and every sneeze stops the world. On the tenth she is furious, and wants feeding. Nessa takes off her own mask, and smells the top of the small head.
      - {
          text: "One arm will always be a little weak, where it was pulled. She learns to hit things with the other.",
          when: not birth_learned,
        }
      - {
          text: "“There wasn’t any yellow hat, was there?” Nessa says, in June. She has knitted one.",
          when: birth_lied,
        }
      - {
          text: "Nessa puts the envelope in the stove unopened, and asks how you spell {who.lost}’s name. It is to go in the middle.",
          when: 'birth_truth and who.lost != ""',
        }
  - id: birth-end-bare
    at: ending
    when: birth_end == "bare"
    title: A shirt and a bootlace
    outcome: [won, time]
    picture: houses
    tags: children
    text:
      - {
          text: "Nessa sleeps for most of a week, and gets up. It is your tins that she does it on. They were too few already, and now there is one more of you, and nothing in the ground will be ready before June. You go out each morning a little further.",
          when: birth_fed,
          veiled: "Nessa mends, on your tins, and you go out each morning a little further.",
        }
      - {
          text: "Nessa has gone hungry too long to mend. She lasts four days, and spends them looking. You open the envelope, and it is Ruth. There are fifteen tins of formula in the chemist’s, and you have worked out to the day how far they go.",
          when: not birth_fed,
          veiled: "Nessa lasts four days, and you take on what she has left you.",
        }
      - The ninth day passes, when it would have shown. Whatever the baby has to fear, it is not that.
  - id: birth-end-door
    at: ending
    when: birth_end == "door"
    title: Through glass
    outcome: [won, time]
    picture: high-street
    tags: children
    veiled: "Nessa comes through it, and keeps behind her glass, and the basket goes up and down all that year."
    text:
      - {
          text: "The chapter had been got by heart, frightening parts and all, and they both live.",
          when: birth_learned,
        }
      - {
          text: "They both live, though Nessa will never again cross a room without holding on to something.",
          when: not birth_learned,
        }
      - text: "As soon as she can be moved, Nessa goes back to the window over the chemist’s, to a dry corner of the flat."
        when: birth_moved
      - "You are shown what all the fuss was about, through a pane, from six feet. She has a great deal of hair. Nobody has found out what would happen, and so it goes on, with the tongs and the basket, all that year."
      - { text: "There is always enough to put in it. In the autumn she learns to wave.", when: ready }
      - {
          text: "To fill it you go without, and stand well back, so that Nessa shall not see how your coat hangs.",
          when: not ready,
        }
