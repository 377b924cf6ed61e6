threads:
  - id: voice
    title: The voice
    main: true
    scenes:
      - id: voice-heard
        at: premise
        only: days > 0
        text: It is April. {who} {has|have} been winding a radio for a month, for the company of the hiss, and today it clears its throat. “This is Maud Isbister, at Scar Point coastguard. Wind south-west, four. I have diesel for twelve more days, and I shall call morning and night until it’s gone. Is there anybody?” She leaves a gap. You shout into it, at a thing with no microphone.
        sets: [arc = voice, season = spring, last_day = silence, "coming = her diesel is going"]
      - id: voice-names
        at: dawn
        wait: 2
        by: who
        text: After the weather Maud reads out her village, house by house, so that somebody will have heard them. It takes forty minutes. “That’s mine,” she says. “I’ll leave some room now for yours.” The dew is on the grass, and the best of the morning for fetching water is going.
        choices:
          - label: Stay, and say yours into the gap
            price: "Water −1, {who.comfort}"
            then:
              - text: "{who} {does|do} the street, both sides, and {keeps|keep} {who.lost} for last. The gap is just long enough. “Thank you,” says Maud, who has heard nothing. “They sound lovely.”"
                when: who.lost != ""
              - text: "{who} {does|do} the street, both sides, and {keeps|keep} the hardest for last. The gap is just long enough. “Thank you,” says Maud, who has heard nothing. “They sound lovely.”"
                when: who.lost == ""
            sets: [voice_named, water -1, who.comforted +1]
          - label: Switch off, and fetch the water
            price: Water +2
            then: The knob clicks in the middle of her silence. You make four trips, and on each of them the names go round in your head to the swing of the cans, hers and yours together.
            sets: water +2
      - id: voice-mast
        at: dawn
        by: who
        wait: 2
        weather: rain
        text: “I did wonder,” says Maud, “whether this thing is even plugged in.” There is a house on the hill road with an aerial bigger than its garden, and a set in the shed. To reach her it would need the wire that holds your roof down, and the batteries that you were keeping to pump water.
        choices:
          - label: Rig the transmitter
            price: Shelter −2, Water −1. It may only click.
            then: The microphone is dead, but two bare ends touched together make the needle jump. {who} {taps|tap} three times into her gap. There is a crash, as of a chair going over. “Do that again,” says Maud. “Oh, do that again.”
            sets: [voice_answered, shelter -2, water -1]
            next: voice-questions
          - label: Keep the wire, and strip the shed
            price: Shelter +2. She will not know that you are there.
            then: The shed gives you felt, screws and a good door. You leave the set on its bench in the rain. That night she says, “Well, never mind,” and gives the further outlook.
            sets: shelter +2
            next: voice-silent
      - id: voice-questions
        at: dawn
        by: who
        wait: 2
        text: It is one click for yes and two for no. Maud has found out that you are inland, and not the Government, and that you can abide cats. This morning she is slower. “It’s ninety miles, and I can’t walk it, not with my hip. I’d like to know what to hope for. Are you coming?”
        choices:
          - label: Click once
            price: Fight +1. It is a promise.
            then: She says nothing for so long that you check the battery. “I’ll air the back room,” she says.
            sets: [voice_promised, who.fight +1]
          - label: Click twice
            price: Pain +1. It is the truth, so far.
            then: “No. Quite right. You’ll have things planted.” She goes straight on to the sea areas, and gets two of them in the wrong order.
            sets: [voice_refused, who.pain +1]
        next: voice-diesel
      - id: voice-silent
        at: dawn
        by: who
        wait: 2
        weather: fog
        text: There is no weather this morning. The carrier hums, and you can hear a spoon going round a cup. “I think I’ve been very silly,” Maud says at last. “I think there’s nobody, and I’ve been telling it the wind.” The set on the hill road has had two nights of rain. It might give one spark, if you fed it everything.
        choices:
          - label: Spend every battery on one click
            price: Water −3, for there will be no pump.
            then: There is a blue snap, and a smell of hot dust, and that is the end of the transmitter. The spoon has stopped. “That was lightning,” says Maud. Then, “There isn’t any lightning.”
            sets: [voice_sparked, water -3]
          - label: Listen, since it is all that you can afford
            price: Pain +1
            then: You stay until she has drunk it and rinsed the cup. She has left the switch down, so you also hear what she does after that.
            sets: who.pain +1
      - id: voice-diesel
        at: dawn
        by: who
        wait: 2
        text:
          - { text: "“I’ve put the best sheets on,” says Maud. “Now, directions.”", when: voice_promised }
          - {
              text: "“I know that you said no,” says Maud, “but one likes to have given directions.”",
              when: voice_refused and (not who.heir or players > 1),
            }
          - { text: "“This is for the lightning,” says Maud. “Directions.”", when: voice_sparked }
          - {
              text: "“For the record,” says Maud, in a flat voice, “this is how one would have got here.”",
              when: not voice_answered and not voice_sparked,
            }
          - She starts on which bridges are down and which wells are sweet. It is a long list, the signal is sinking, and a shower is coming up on your bedding and the open sacks.
        choices:
          - label: Take down every word
            price: Food −2, left out in the wet.
            then: "{who} {runs|run} out of paper at the second river, and {goes|go} on up one arm. The flour is paste. But you have it all, down to the gate that wants lifting."
            sets: [voice_route, food -2]
          - label: Run and get the sacks in
            price: Food +1
            then: You save the lot, and find a bag of rice that you had forgotten. When you get back she is saying, “and whatever you do, not that one.”
            sets: food +1
      - id: voice-faint
        at: dawn
        wait: 2
        weather: storm
        mood: peak
        text:
          - You have to lay your head on the radio to hear Maud. The generator is hunting, and her voice goes up and down with it. She has dipped the tank with a knitting needle. Tomorrow night will be the last.
          - { text: "“I still leave the gap, you know. For your people.”", when: voice_named and (not who.heir or players > 1) }
          - {
              text: "“When the diesel’s gone I may go for a walk,” she says. “I haven’t decided how far.”",
              when: not voice_promised,
              tags: suicide,
              veiled: She does not say what she will do when the diesel is gone.,
            }
        ends: true

scenes:
  - id: voice-last-evening
    at: evening
    mood: quiet
    when: arc == "voice" and day == days
    text: You have wound the radio, and wound it again, and stood it on a folded jumper. There is an hour until she is due. You find that you have washed your face for it.
  - id: voice-last-morning
    at: dawn
    must: true
    when: arc == "voice" and day == days
    text:
      - Maud is saving what is left for tonight, so this morning there is only the hiss. You listen to the whole forty minutes. You know where the village would come, and where the gap.
      - {
          text: "Her directions are pinned up by the door, with the part from the arm copied out fair.",
          when: voice_route,
        }
      - {
          text: "You get out the road atlas. There are five ways to Scar Point, and one is the one that she said not to take.",
          when: not voice_route,
        }

  - id: voice-close
    at: closing
    when: arc == "voice"
    text:
      - “This is Scar Point, closing down. Wind light, variable. Visibility good. It has been a very pretty evening.” Behind her the engine misses, and catches, and misses.
      - { text: "“I’ll leave the door on the latch.”", when: voice_promised }
      - It is ninety miles. Everything that you have built is here.
    choices:
      - label: Load the cart, and go to her
        when: ready
        price: You give up {home}, and eat into your stores on the road.
        then: You are tying down the last sack when the hum stops. You hang the radio on the front of the cart anyway, switched on, and start by moonlight.
        sets: voice_end = went
      - label: Stay, and take over the broadcast
        when: ready and voice_answered
        price: You will never meet her. Somebody else may hear.
        then: "You have had the microphone in pieces for a week, and tonight it takes. There is time for one sentence. “Scar Point, this is {home}, and we have the watch.” “Oh, you’ve a nice voice,” says Maud, and the diesel runs out."
        sets: voice_end = watch
      - label: Start walking, with what you can carry
        when: not ready
        price: Your stores would not outlast a slow cart. A pack holds three days’ food, for nine days’ road.
        then: You do not bank the stove or shut the door. By the time that her engine stops you are past the last street lamp, and the hiss goes along with you.
        sets: voice_end = walked
      - label: Hear her out, and stay where you are
        price: She will be alone.
        then: She gets through the village once more, quickly, and is at the second house from the end when it goes. You know the last two by now, and say them.
        sets: voice_end = listened

  - id: voice-end-went
    at: ending
    when: voice_end == "went"
    title: Scar Point
    outcome: [won, time]
    picture: lighthouse
    text:
      - { text: "With her directions it takes eight days, and the gate does want lifting.", when: voice_route }
      - {
          text: "You take the wrong bridge, the one that she warned you of, and it is nineteen days before you smell the sea.",
          when: not voice_route,
        }
      - {
          text: "A very small woman is sitting on the wall with binoculars. She has been there every day. She had a speech, and what comes out is, “Wind westerly,” and then you have hold of her.",
          when: voice_answered or voice_sparked or voice_route,
        }
      - {
          text: "The station is swept, and the log ruled off, three days ago. Her stick is standing in the sand at the top of the beach. She never knew that there was anyone to wait for. You move in, and look for diesel.",
          when: not (voice_answered or voice_sparked or voice_route),
          tags: suicide,
          veiled: "The station is empty. You move in, and look for diesel.",
        }
  - id: voice-end-watch
    at: ending
    when: voice_end == "watch"
    title: The watch
    outcome: [won, time]
    picture: hilltop
    text:
      - You call morning and night. You give the wind, and her village, and your own street, and then you leave a gap. She has a wind-up set, so you put in things that she would like.
      - {
          text: "You told her that you were coming. You explain about that, several times, and cannot know how she takes it.",
          when: voice_promised and (not who.heir or players > 1),
        }
      - On the sixty-first evening, in the gap, from somewhere a long way to the east, there is a click.
  - id: voice-end-walked
    at: ending
    when: voice_end == "walked"
    title: Ninety miles
    outcome: [won, time]
    picture: hilltop
    text:
      - The food goes on the fourth day, and after that it is hawthorn buds and what is in glove compartments.
      - { text: "Her wells are where she said, every one, and each is like being handed a cup.", when: voice_route }
      - { text: "You drink from ditches, and lose two days at a bridge that is not there.", when: not voice_route }
      - On the eleventh night you lie down on a verge, and do not think that you will be getting up. There is a white bird standing on the road sign. It takes you a long time to think what is odd about that. It is a gull.
  - id: voice-end-listened
    at: ending
    when: voice_end == "listened"
    title: Visibility good
    outcome: [won, time]
    picture: kitchen
    text:
      - { text: "The beans come up, and the roof holds, and you are going to live.", when: ready }
      - { text: "The stores give out before the beans come, and you spend the gap on nettles, getting slower.", when: not ready }
      - You still wind the radio, at seven and at seven. When the wind is south-west, you always say so.
      - {
          text: "There is a room on the coast with the best sheets on the bed. You think about it more than about many of the dead.",
          when: voice_promised,
        }
      - {
          text: "You never told her anything that was not true. It is less help than you expected.",
          when: voice_refused and (not who.heir or players > 1),
        }
