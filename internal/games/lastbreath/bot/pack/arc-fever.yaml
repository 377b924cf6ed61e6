threads:
  - id: fever
    title: The toll house
    main: true
    scenes:
      - id: fever-tired
        at: premise
        only: days > 0
        weather: snow
        tags: illness
        veiled: It is January. Hilary Pask, at the toll house, has shut herself in for twelve days, and will not say that she is afraid.
        text: It is January. Yesterday you found a woman alive at the toll house, Hilary Pask, and she kissed you on both cheeks and gave you a hamper. Today she will not open the door. “I’m sure it’s nothing,” she says through the letterbox. “Only I’ve a headache, and I’m so tired.” That is how it began, with all of them. It never took longer than twelve days. You had thought that those who were left could not get it.
        sets: [season = winter, last_day = answer, "coming = it may be coming back"]
        secrets: arc = fever
      - id: fever-hamper
        at: dawn
        wait: 2
        text: Hilary’s hamper has been standing out in the snow since she spoke. It has a ham in it, and six jars, and a pair of mittens that she knitted while she was waiting for somebody to give them to. She will have breathed on every stitch. She can see it from her landing, and has not said a word.
        choices:
          - label: Bring it in, and eat it
            price: Food +3. You will wonder about every mouthful.
            then: It is the best ham that you have ever had. You wave a mitten at the toll house, and a curtain moves. Afterwards you sit very still, attending to your insides.
            sets: [doubt_ate, food +3]
          - label: Put it through the ice, and scrub everything
            price: Clean +2, Water −1. She will see.
            then: You carry it to the river on the end of a rake, and then put the rake in too. You scrub your cheeks until they split. “Very sensible,” Hilary calls. “It was only a bit of ham.”
            sets: [doubt_scrubbed, clean +2, water -1]
      - id: fever-tape
        at: dawn
        wait: 2
        weather: snow
        text:
          - text: Hilary ran a works canteen, and likes a thing done thoroughly. She has the stove going day and night, and still cannot get warm, and this morning she could not think of the word for kettle. She wants you to seal her in from the outside, every sash and airbrick. “I’ll not be the one who started it again,” she says. “I couldn’t face people.”
            tags: [illness, confinement]
            veiled: "Hilary is no better pleased with things, and wants every draught in the toll house stopped."
        choices:
          - label: Tape up the toll house
            price: Shelter −1, Clean +2. Nothing will get out.
            then:
              - text: It takes four rolls and your best sheeting. She follows you round from window to window, pointing out bits that you have missed. You leave her the back door, to put out her ashes.
                tags: confinement
                veiled: "It takes four rolls and your best sheeting, and she points out the bits that you have missed."
            sets: [doubt_taped, shelter -1, clean +2]
          - label: Refuse, and sit under her window to talk
            price: "Clean −1, {who.comfort}. The wind is from her side."
            then: She calls you a fool, and puts the sash up two inches to do it. You get on to puddings. After an hour of cold air she is quite sharp, and you have been breathing what came out.
            sets: [doubt_sat, clean -1, who.comforted +1]
      - id: fever-egg
        at: dawn
        by: who
        wait: 2
        text:
          - text: Hilary spent yesterday on her back step, in a quilt, and is a new woman. Her head has cleared. She has eaten an egg. “So that’s that,” she says, and then sees your face, and counts on her fingers. They all got better on the sixth day.
            tags: illness
            veiled: "Hilary has had a day on her back step and is a new woman, but neither of you trusts it."
          - text: "{who} {has|have} had a headache since waking, just behind the eyes. It could be the cold."
            tags: illness
            veiled: "{who} {has|have} a private reason to be uneasy."
          - text: It could be the ham.
            when: doubt_ate
          - text: It could be that hour under the window.
            when: doubt_sat
        choices:
          - label: Tell her about the headache, and lie down apart in a shed
            price: Shelter −2, for a second bed and stove.
            then:
              - text: “Oh, love,” says Hilary. “Oh, I kissed you.” She goes in and shuts the door, and does not sit out again. {who} {lies|lie} among the flowerpots, taking {who.their} own pulse. By ten the headache has gone, which is also what it used to do.
                tags: illness
                veiled: "Hilary goes in and shuts the door, and {who} {lies|lie} down among the flowerpots to wait."
            sets: [doubt_told, shelter -2]
          - label: Say nothing, and work through it
            price: Water +2, Pain +1
            then:
              - text: "{who} {breaks|break} ice and {hauls|haul} cans before breakfast, to prove that it can be done. It was just like this that {who.lost} insisted on doing the stairs. The frost drives Hilary back in to her stove."
                when: who.lost != ""
              - text: "{who} {breaks|break} ice and {hauls|haul} cans before breakfast, to prove that it can be done. A great many people insisted on doing the stairs, at this stage. The frost drives Hilary back in to her stove."
                when: who.lost == ""
            sets: [doubt_hid, water +2, who.pain +1]
      - id: fever-budgie
        at: dawn
        by: who
        wait: 2
        weather: fog
        text:
          - text: Hilary holds something up to the glass, in a duster. It is her budgerigar. “It never took birds before,” she says, slurring. “It’s changed, hasn’t it?”
            tags: animal-harm
            veiled: Hilary has put the cloth over the birdcage. “It’s changed, hasn’t it?” she says.
          - text: Her cheeks are a bright, healthy pink. On the way back {who} {stops|stop} dead. There are jackdaws on the toll house chimney, and very little smoke, for a stove that is never let out. A blocked flue would do all this. So would the other thing. There might be one of those alarms, in some bedroom in town.
            tags: illness
            veiled: "There are jackdaws on Hilary’s chimney, and it may all be a blocked flue, which an alarm from some bedroom in town would show."
        choices:
          - label: Go through the bedrooms until you find an alarm
            price: Clean −2, Pain +1. They are all occupied.
            then: It is in the twenty-third, over a double bed, and it chirps when pressed. {who} {posts|post} it through Hilary’s letterbox with tongs. She will not hear of letting the stove out, and thinks that it is a kind of clock.
            sets: [doubt_alarm, clean -2, who.pain +1]
          - label: Get ready to leave the district
            price: Food +2. If it has changed, you will need a start.
            then: You build a sledge, and clear the shops on the far side of town to load it. You shout to Hilary about the chimney, from further off than usual. She nods and smiles, as she does now at everything.
            sets: [doubt_sledge, food +2]
      - id: fever-letterbox
        at: dawn
        wait: 2
        weather: snow
        mood: peak
        text:
          - text: Hilary is sitting on the floor behind the letterbox. She thinks that you are somebody called Beryl, and that there are two hundred for dinner. Then, for a moment, she is all there. “You’re not to come in. Whatever you think of. I heard mine think of things, at the end, all sorts of things that it might be instead.”
            tags: illness
            veiled: "Hilary tells you through the letterbox that you are not to come in, whatever you think of."
          - text: Your tape is holding beautifully. The insides of the windows are running with wet.
            when: doubt_taped
          - text: “And I’ve given it to you already,” she says. “I do know that.”
            when: doubt_told and (not who.heir or players > 1)
          - text: You hear her crawl away, and the scrape of the scuttle.
            tags: illness
            veiled: "You hear the scrape of the scuttle."
        ends: true

scenes:
  - id: fever-last-evening
    at: evening
    mood: quiet
    when: arc == "fever" and day == days
    text: The light goes early. You have been finding reasons to pass the window that faces the toll house, and have now run out of reasons and simply stand there. No lamp is lit. You warm the torch batteries in your armpit, without having decided anything.
  # Chance picks one of these two mornings, and with it the truth, so that a second game cannot be sure.
  - id: fever-last-morning-flue
    at: dawn
    must: true
    when: arc == "fever" and day == days
    secrets: doubt_flue
    text:
      - It is the twelfth day. There are no new marks in the snow at the toll house, and the curtains are as they were. You look at your tongue in the back of a spoon.
      - text: Something over there is beeping, very faintly. It may be the alarm. They make much the same noise when the battery is going.
        when: doubt_alarm
  - id: fever-last-morning-real
    at: dawn
    must: true
    when: arc == "fever" and day == days
    secrets: not doubt_flue
    text:
      - It is the twelfth day. A jackdaw walks up and down on the toll house sill, looking in. You swallow, to see whether it hurts, until it does.
      - text: You listen for the alarm, and there is nothing. It may have nothing to say. She may have put it in a drawer.
        when: doubt_alarm

  - id: fever-close
    at: closing
    when: arc == "fever"
    text:
      - text: After dark you shine a torch in at Hilary’s window. She is on the hearthrug, with one slipper off, and the fringe is just moving by her mouth. If it is the stove, she needs only to be carried ten feet. If it is not, then that room holds the thing that killed everyone, and it has learned to kill people like you.
        tags: illness
        veiled: "Hilary needs help tonight, and you cannot tell whether it is only the stove, or the thing that you are afraid of."
      - text: The sledge is loaded, and the snow is right for it.
        when: doubt_sledge
    choices:
      - label: Break in, and carry her to {home}
        when: ready
        price: There is enough for her too. You will be breathing the same air.
        then: The door goes at the third kick, and the heat comes out like a cow’s breath. You hold your own as far as the hall, and then have to take one. She is very heavy, and her cheek is against yours the whole way.
        sets: doubt_end = carried
      - label: Go in, throw the windows open, and stay with her
        when: not ready
        price: You have too little to keep her at {home}. It is twelve below.
        then: You put the stove out with snow, and force every sash. Then you get down on the rug, and pull the quilt over her and you, and there is no more deciding to do.
        sets: doubt_end = stayed
      - label: Put a brick through the window, from the road
        price: It gives her air, and the frost. You will not go near.
        then: It takes three bricks. You stand upwind with a scarf over your face, and shout her name at the hole until your voice goes. The curtain blows in and out.
        sets: doubt_end = brick
      - label: Do as she asked, and go far away
        price: You will never know.
        then: You chalk a cross on her door, for whoever comes, and switch off the torch. You had meant to say something. The snow squeaks so loudly that she must be able to hear you going.
        sets: doubt_end = left

  - id: fever-end-flue
    at: ending
    when: doubt_end == "carried" and doubt_flue
    title: Jackdaws
    outcome: [won, time]
    picture: kitchen
    text:
      - At four in the morning Hilary asks who has been using that cloth for the floor. By the weekend she is up. You put a brush down the toll house chimney, and get out three barrowloads of sticks.
      - text: She never gets back the whole of her left hand, or the word for kettle. Such trouble was taken over that tape.
        when: doubt_taped
      - text: She knits another pair of mittens, and hands them over on the end of a rake.
        when: doubt_scrubbed
      - It has not come back. That is all that can ever be said, and you say it each night, like winding a clock. But when somebody has a headache now, somebody else puts a hand on their forehead.
  - id: fever-end-real
    at: ending
    when: doubt_end in ["carried", "stayed"] and not doubt_flue
    title: Twelve more
    outcome: [won, time]
    picture: fireside
    text:
      - text: The air does her no good. Towards morning you hear the catch in her breath that you would know anywhere, and so it was never the stove. She dies at noon, being held, which hardly anybody was.
        tags: illness
        veiled: "It was never the stove, and she dies at noon, being held."
      - text: You had told her about the headache by then. She was past minding.
        when: doubt_hid and (not who.heir or players > 1)
      - text: You chalk twelve strokes on the wall, and rub one out each day. You are tired on the third, and on the sixth you are terrified to feel so well.
        tags: illness
        veiled: "You chalk twelve strokes on the wall, and rub one out each day."
      - text: On the thirteenth there is a clean wall, and plenty in the larder. It has been past you twice now. You dig her grave with a pick, and are glad of the ache.
        when: ready and not eve2_dug
      - text: On the thirteenth there is a clean wall, and plenty in the larder. It has been past you twice now. You lift the door off the grave that was dug for whoever went last, and let her have it.
        when: ready and eve2_dug
      - text: On the thirteenth there is a clean wall, and twelve days gone from stores that were short already. You cannot tell any longer what the weakness is. You put on her boots, and go to look for food.
        when: not ready
  - id: fever-end-stayed
    at: ending
    when: doubt_end == "stayed" and doubt_flue
    title: Ten feet
    outcome: [won, time]
    picture: houses
    text:
      - You wake with frost on the quilt, and somebody complaining about the draught. It was the chimney. You laugh until it hurts, and then go through her cupboards, and stop. She put everything that she had in that hamper.
      - text: “Did you enjoy it?” she says, and you tell her about it slice by slice. It has to do for a good many suppers.
        when: doubt_ate
      - text: She comes with you to look at the place in the ice.
        when: doubt_scrubbed
      - There are nine weeks of winter left. Hilary once fed two hundred on a sack of lentils, and she asks to be shown exactly what there is.
  - id: fever-end-brick
    at: ending
    when: doubt_end == "brick"
    title: From the road
    outcome: [won, time]
    picture: bridge
    text:
      - text: At sunrise a hand comes over the sill. It was the stove. She has lost four toes to the night on the floor, and says that she would have done just the same. She lives at the toll house for years, and is always pleasant, and does not kiss you again.
        when: doubt_flue and not doubt_taped
      - text: One pane is not enough, in a house so well sealed. When you dare go in, at the thaw, there is a jackdaws’ nest in the flue as big as an armchair. You take your tape off all the windows, and it comes away in one piece.
        when: doubt_flue and doubt_taped
      - text: Nothing comes to the window but snow, going in. At the thaw you put a mirror up the chimney, and see a clean square of sky. So you were right to stand in the road, and it is still about, somewhere. You go on hearing how your voice sounded from there.
        when: not doubt_flue
      - text: Your own stores last, and you stay perfectly well.
        when: ready
      - text: By March you are eking out your stores with cattle cake, and are tired all the time, and each morning have to decide what kind of tired it is.
        when: not ready
  - id: fever-end-left
    at: ending
    when: doubt_end == "left"
    title: A safe distance
    outcome: [won, time]
    picture: hilltop
    text:
      - text: The sledge runs well, and you put thirty miles behind you.
        when: doubt_sledge
      - text: You drag what you can on a door, and get nine miles.
        when: not doubt_sledge
      - text: There is a dry house at the end of it, and you have enough.
        when: ready
      - text: There is a cold house at the end of it, and before the thaw you are glad of its dog biscuits.
        when: not ready
      - Nobody has so much as a sniff. In April you see smoke across a valley, and a person, waving both arms. You stand and think about it. Then you step back among the trees, and keep still until they stop.
  - id: fever-end-lie-down
    at: ending
    when: arc == "fever"
    title: Only tired
    outcome: despair
    picture: houses
    text:
      - text: You feel a little tired, and go for a lie-down. It may be what Hilary has, and it may be only that you have had enough. It is restful not to need to know. Across the river her chimney stops smoking, and some time afterwards so does yours.
        tags: illness
        veiled: "You go for a lie-down, and across the river her chimney stops smoking, and then so does yours."
