threads:
  - id: neville-thread
    title: Number 4,012
    about: neville
    scenes:
      - id: neville-1
        at: evening
        by: who
        cast: [neville]
        only: days > 0 and weather != "storm"
        text: For thirty-one years Neville posted his puzzles to a Miss Anand, who checked them. They never met. He has a copy of the last, and nobody has told him whether it comes out. “It’s not difficult,” he says. “It’s rather the easiest that I ever did.” He has gone red. It is also the night for seeing to the roof.
        choices:
          - label: Sit up and solve it
            price: Shelter −1. The roof waits.
            then: It takes {who} three hours, and the roof goes without. The letters round the edge turn out to make a sentence. It asks whether she would care to have lunch.
            sets: [neville_way = solved, shelter -1, neville.trust +2]
          - label: Hand it back, and have him hold the ladder
            price: Shelter +2. Nobody will have read it.
            then: “Much more sensible,” says Neville. He holds the ladder very well. Afterwards you see him rubbing out the squares round the edge.
            sets: [neville_way = ladder, shelter +2]
      - id: neville-2
        at: dawn
        cast: [neville]
        text:
          - Neville has brushed his hat. Miss Anand’s flat is three miles off, and he has always known the way.
          - {text: "“You got it in three hours,” he says. “She’d have had it in ten minutes. So she knew, you see, and she didn’t write.”", when: neville_way == "solved"}
          - {text: "He says that he did some thinking at the foot of your ladder. There was a question in that puzzle, about lunch, and he would like to see if she had opened it.", when: neville_way == "ladder"}
      - id: neville-3
        at: evening
        cast: [neville]
        text: Neville is back, with an envelope that was on her hall table, stamped. It is his proof. She has queried a hyphen in 9 down. All round the edge she has gone over his question in pencil, and in the margin is the mark that checkers use for let it stand. “Thirty-one years,” he says. “We could have had so many lunches.”
        sets: [neville_answered, who.fight +1]
        ends: true

  - id: lorna-thread
    title: A correction
    about: lorna
    scenes:
      - id: lorna-1
        at: evening
        by: who
        cast: [lorna]
        only: days > 0
        text: “Stay indoors, and most people will recover in a few days,” says Lorna. “I had the real figures under it, on the desk. They said that it would stop a panic, and it did. Everybody went home and shut the door.” She has the other sheet still. She wants to read it to a member of the public.
        choices:
          - label: Be the public, and hear it
            price: Pain +1. You believed her.
            then:
              - text: She gives the date, and says that an earlier report was wrong. It says to go to the people you love, now, tonight. {who} had had two clear days with {who.lost}, and spent them waiting for things to improve.
                when: who.lost != ""
              - text: She gives the date, and says that an earlier report was wrong. It says to go to the people you love, now, tonight. {who} had had two clear days, and spent them keeping out of everybody’s way.
                when: who.lost == ""
            sets: [lorna_way = read, who.pain +1, lorna.trust +2]
          - label: Say that you would rather not know
            price: Fight +1. She goes on carrying it.
            then: “That’s what they said you’d say,” says Lorna. She squares the sheet on her knee, twice, and puts it back in her jacket. {who} {sleeps|sleep} well.
            sets: [lorna_way = spared, who.fight +1]
      - id: lorna-2
        at: dawn
        cast: [lorna]
        text:
          - Lorna has no voice this morning.
          - {text: "Having read it to you, she thought that she had better do the rest of the region. She has been reading it through letter boxes since midnight, and has done two streets.", when: lorna_way == "read"}
          - {text: "Since you would not hear it, she has been reading it all night to a switched-off television, where she could see somebody listening.", when: lorna_way == "spared"}
      - id: lorna-3
        at: evening
        cast: [lorna]
        text: Lorna has been into a house where the set was at the foot of the bed. There was a note on it, to say that they had not believed a word, but that it was nice to see her, and she looked tired. She has you read it twice, for accuracy. Then she stands up and gives the true state of the stores, and what could be done about it.
        sets: [food +1, water +1]
        ends: true

  - id: kieran-thread
    title: The rest of it
    about: kieran
    scenes:
      - id: kieran-1
        at: evening
        by: who
        cast: [kieran]
        only: days > 0
        text: “One punch,” says Kieran. “Outside a chip shop. Liam Petty, he was called. His mum stood up in court and said she’d be counting every day of it.” The last officer opened the cells and lay down on the landing. Kieran has fourteen months left. He has found a cupboard that would do, if somebody would turn the key at night.
        choices:
          - label: Write down his date, and turn the key
            price: Shelter −1, for the cupboard. You will be a gaoler.
            then: "{who} {moves|move} the stores out into the damp, and {shuts|shut} him in. “Night, boss,” he says. It is horrible how soon his breathing slows."
            sets: [kieran_way = held, shelter -1, kieran.trust +2]
          - label: Tell him that he is released, and is needed on the water
            price: Water +2. It is not yours to forgive.
            then: “On whose say?” he asks, and {who} {says|say} that there is nobody else. Kieran takes the cans, and carries them until he is told to stop, fuller than they need be, by the longest road.
            sets: [kieran_way = freed, water +2, kieran.trust -1]
      - id: kieran-2
        at: dawn
        cast: [kieran]
        text:
          - The first thing that you think of is Kieran.
          - {text: "You have overslept, with the key under your pillow. He has not called out. He is standing just inside the door, grey as lard, and says that the last time nobody came, it was four days.", when: kieran_way == "held"}
          - {text: "He has used the freedom that you gave him to go and stand outside Mrs Petty’s. He got as far as the bell, and remembered about bells.", when: kieran_way == "freed"}
      - id: kieran-3
        at: evening
        cast: [kieran]
        text: Kieran has buried Liam Petty’s mother. He has brought the calendar from her kitchen, and shows it to {who}. The days are crossed off, hard, for three years. Then, long before the end, the crosses stop, and it is just the dentist, and somebody’s birthday, and a coach trip. “She went to Whitby,” he says. He cannot stop looking at it.
        sets: [who.pain -1]
        ends: true

  - id: bashir-thread
    title: Leave to remain
    about: bashir
    scenes:
      - id: bashir-1
        at: evening
        by: who
        cast: [bashir]
        only: days > 0
        text: Bashir has not unpacked, here or anywhere, for seven years. His case was to be heard in the week that everything stopped. “You will say that it does not matter now,” he says. “But I told it to so many people, and nobody ever said if I was believed.” The file is four inches thick. It is the driest paper that you have.
        choices:
          - label: Hear the case, all of it
            price: Pain +1. There are photographs.
            then: He stands to give it. There is a courtyard in it, and a mulberry tree, and then the names of who was under the tree. He has had to tell it so often that he pauses where the questions came. {who} {asks|ask} none.
            sets: [bashir_way = heard, who.pain +1, bashir.trust +2]
          - label: Say that of course he can stay, and stuff the gaps with the file
            price: Shelter +2. He will not have been heard.
            then: “Of course,” Bashir repeats. “So easy.” He folds the pages himself, and pushes them in with a knife. The draught stops.
            sets: [bashir_way = waved, shelter +2]
      - id: bashir-2
        at: dawn
        cast: [bashir]
        text:
          - Bashir is sitting on his suitcase.
          - {text: "You have written the decision on the back of a label. It says that the country has heard him, and believes him, and is sorry for the delay. He checks it for loopholes, and then he asks to be excused.", when: bashir_way == "heard"}
          - {text: "He has been reading the wall. One of the pages that you put there shows a line, and it is the one where they asked him to prove that he had had a sister. You ease it back out of the wall, and ask her name.", when: bashir_way == "waved"}
      - id: bashir-3
        at: evening
        only: weather != "storm"
        cast: [bashir]
        text: Bashir’s suitcase is open. There was little in it but tea, raisins and a twist of black seeds, which he was told at the airport that he could not bring in. He shares out the first two. Then he walks all round {home} with the seeds, looking for somewhere that will get the sun in twenty years.
        sets: [bashir_planted, food +2]
        ends: true

  - id: connie-thread
    title: Arthur is calling at seven
    about: connie
    scenes:
      - id: connie-1
        at: evening
        by: who
        cast: [connie]
        only: days > 0
        text: At dusk Connie does her lips and sits by the door, for Arthur. In the mornings she knows that he died in the first week, and while her head was clear she made you promise never to fob her off. Now she turns round, with her bag on her knee. “He’s never this late,” she says. “Has something happened?”
        choices:
          - label: Keep the promise, and tell her
            price: Pain +1. It will be the first that she has heard of it.
            then: "{who} {kneels|kneel} down and {says|say} it. Connie makes the sound that she must have made then. Afterwards she has it written on a card, in her own words, so that nobody else need do that."
            sets: [connie_way = card, who.pain +1, connie.trust +2]
          - label: Say that he is held up at work
            price: Food −1. She will keep his supper.
            then: “They put on him,” says Connie, quite happy. She covers a full plate with another plate, and will not have it touched.
            sets: [connie_way = late, food -1, who.fight +1]
      - id: connie-2
        at: dawn
        cast: [connie]
        text:
          - Connie is herself this morning, and wants a word.
          - {text: "She has found the card. “You told me, then,” she says. “Was I a nuisance?” You say not. “It’s a funny thing. I’d not want to miss it. It’s the only time that it’s the right size.”", when: connie_way == "card"}
          - {text: "She has found the plate. “You fobbed me,” she says. She scrapes it, slowly. “Was I looking forward to him?” You say that she was. “What did I have on?”", when: connie_way == "late"}
      - id: connie-3
        at: evening
        cast: [connie]
        text: "{who} {comes|come} in out of the dusk with the light behind, and Connie stands up. “There you are,” she says. There is no time to decide anything. She hums it herself, a slow foxtrot, twice round {home}. At the end she says, into the shoulder, “I know you’re not, dear. He could dance.”"
        sets: [who.pain -1]
        ends: true

  - id: ffion-thread
    title: Out late
    about: ffion
    scenes:
      - id: ffion-1
        at: evening
        by: who
        cast: [ffion]
        only: days > 0 and weather != "storm"
        text: Ffion’s mother had to be turned every four hours, from when Ffion was seven. She has never been out after ten. There is a dress in her bag with the tag on. “It’s stupid, there’s nowhere open,” she says. She has already put all the washing in to soak, and it will not keep.
        choices:
          - label: Take the clock off her, and send her out
            price: Clean −1. It is very dark out there.
            then: "{who} {tells|tell} her to be back by midnight, so that she has something to be late for. You hear her heels for a long way. The washing goes sour."
            sets: [ffion_way = out, clean -1, ffion.trust +2]
          - label: Say that it is not safe, and let her finish the washing
            price: Clean +3. She is used to it.
            then: “No, you’re right,” says Ffion at once. She has a way of saying it that leaves you feeling fine. She even does the collars.
            sets: [ffion_way = kept, clean +3]
      - id: ffion-2
        at: dawn
        cast: [ffion]
        text:
          - You have had a poor night, on account of Ffion.
          - {text: "She has got the taste for going out, and comes in at sunrise with her shoes in her hand. She stood on a dance floor in the pitch black, she says, and then sat on a wall. You ask what time she calls this, and she glows.", when: ffion_way == "out"}
          - {text: "At two, and again at six, small strong hands took you by the hip and shoulder and turned you over. She was asleep. The dress that she did not wear has been cut up for cloths.", when: ffion_way == "kept"}
      - id: ffion-3
        at: evening
        cast: [ffion]
        text: “I used to think, when she’s gone I’ll have a life,” says Ffion. “I thought it that exact night. I wished it, on the stairs. And then it was everybody.” She knows that it does not work like that. {who} {tells|tell} her so anyway, several times, and {puts|put} her to bed, and {brings|bring} her a drink. Ffion does not know how to hold it, lying down.
        sets: [who.fight +1]
        ends: true

  - id: moira-thread
    title: Money back
    about: moira
    scenes:
      - id: moira-1
        at: evening
        by: who
        cast: [moira]
        only: days > 0 and weather != "storm"
        text: Moira has a card for everyone that she ever cheated, with the amount. She means to put it all back through their doors, and could do with someone to carry the box. Then she sees how {who} {is|are} looking at her. “Oh, don’t,” she says. “I’ve told you it’s lies. You know it’s lies.” She has already begun to sit like {who.lost}.
        choices:
          - label: Ask her for five minutes, all the same
            price: "{who.comfort}. She had sworn off it."
            then: She shuts her eyes. It is not the voice, but it is the breath before the voice. It says that it did not hurt, and to be sure and wear a coat. Afterwards Moira goes outside and rinses her mouth.
            sets: [moira_way = sitting, who.comforted +1, moira.trust -2]
          - label: Look away, and carry the cash box
            price: Water −1. It is a long round, and thirsty.
            then: You do the letter A by lantern. At each flap she counts in the notes, and calls, “He never said that, Mrs Abbott. I got it off the headstone.”
            sets: [moira_way = refund, water -1, moira.trust +2]
      - id: moira-2
        at: dawn
        cast: [moira]
        text:
          - Moira has not been to bed.
          - {text: "She has been going back over the sitting that you asked for. She can account for all of it but the coat. She had not been going to say that. She asks you, angrily, whether you had mentioned a coat.", when: moira_way == "sitting"}
          - {text: "One of the doors that you took her to had an envelope pinned on it, with her name. It was forty pounds, in advance, and a line to say that they would all be together by Friday and would try to speak up.", when: moira_way == "refund"}
      - id: moira-3
        at: evening
        cast: [moira]
        text: The first card in the drawer has no fee on it. It is Moira’s own sister, who went at twenty. “I tried for a year, honestly tried,” she says. “Not a peep. And a neighbour asked had I got anything, and she looked so hopeful.” She asks {who} to put out the lamp and just sit. You listen to nobody coming through, together, for an hour.
        sets: [who.fight +1]
        ends: true

  - id: jude-thread
    title: The back piece
    about: jude
    scenes:
      - id: jude-1
        at: evening
        by: who
        cast: [jude]
        only: days > 0
        text: Jude’s back was done by Caz, who shared the shop and the bed. It was to be a surprise. She did the last sitting on the last night, and would not stop, and Jude lay there feeling the hand get slower. They pull their shirt over their head. It is a garden, very fine. Towards the bottom it turns to scribble, and the scribble says IM SO SCARED.
        choices:
          - label: Tell them all that is there
            price: Pain +1
            then: "{who} {starts|start} at the shoulders, and {takes|take} a long time over the foxgloves, and then there are no more foxgloves. Jude is quite still. “She told me she was doing a bee,” they say."
            sets: [jude_way = told, who.pain +1, jude.trust +2]
          - label: Describe the garden, and put a dressing over the rest
            price: Clean −1. You will have to keep it covered.
            then: "{who} {says|say} that the bottom corner has not healed, and {tapes|tape} it up. Jude wants to know what is under there. A bee, {who} {says|say}."
            sets: [jude_way = covered, clean -1, who.fight +1]
      - id: jude-2
        at: dawn
        cast: [jude]
        text:
          - Jude is lying face down, with one arm bent up behind.
          - {text: "They have a palm flat on the words that you read out, and have kept it there all night. “I know, babe,” they are saying. “I know. I’ve got you.”", when: jude_way == "told"}
          - {text: "Your dressing is on the floor. New work stands up like string, and they have been reading it with a fingertip. “Funny sort of bee,” they say. “Thanks for trying.”", when: jude_way == "covered"}
      - id: jude-3
        at: evening
        cast: [jude]
        text: Jude boils a needle and hands it to {who}. They do not want Caz’s last words covered up. They want an answer put underneath, and cannot reach. It is slow work, a dot at a time, and slopes badly. It says ME TOO.
        sets: [jude_seen, who.pain -1]
        ends: true

  - id: precious-thread
    title: The first of the month
    about: precious
    scenes:
      - id: precious-1
        at: evening
        by: who
        cast: [precious]
        only: days > 0
        text: Precious has twins in Bulawayo, with her mother. They were three when she left, and she has never been late with the money. “If it does not come, they will think that I have died,” she says. “They will be crying for nothing.” She would like to be taken on, at a proper rate. Or else she would like to be shown how far it is.
        choices:
          - label: Take her on, and pay her in tins to put by
            price: Food −2, Clean +2
            then: "{who} {shakes|shake} hands on it. Precious does {home} from top to bottom, and puts two tins in a box with the address on. She chooses the peaches, because Thabo does not like pears."
            sets: [precious_way = paid, food -2, clean +2, precious.trust +2]
          - label: Get out an atlas, and show her
            price: Pain +1
            then: It takes four pages. {who} {walks|walk} two fingers over the sea, the desert and the forest, so that she will see that it cannot be done. Precious watches closely. “And then left,” she says.
            sets: [precious_way = atlas, who.pain +1]
      - id: precious-2
        at: dawn
        cast: [precious]
        text:
          - Precious is up at four, as she always was.
          - {text: "She has taken the wages that you paid her out of the box, and is putting them in again another way, to leave room for shoes. She does not know what size. She has her hands apart, and keeps widening them.", when: precious_way == "paid"}
          - {text: "She has been at your atlas with a piece of cotton. At twelve miles a day, resting on Sundays, it is under three years. She has had longer waits for a visa.", when: precious_way == "atlas"}
      - id: precious-3
        at: evening
        cast: [precious]
        text: “The last time I rang, it was picked up,” Precious tells {who}. “Nobody spoke. I could hear the yard, and the hens. I listened until the credit finished.” She smooths her overall. “Somebody picked it up. It is on a high shelf. They would have had to fetch a chair, and one hold it for the other.” They are twelve now, and could reach it easily. {who} {agrees|agree} that it would take two.
        sets: [who.fight +1]
        ends: true

  - id: ivor-thread
    title: The blue hen
    about: ivor
    scenes:
      - id: ivor-1
        at: evening
        cast: [ivor]
        only: days > 0 and weather != "storm"
        text: Ivor sent forty birds to France, the week that it began. They were to be let go at six on the Saturday. “It’s whether the man lived to open the baskets,” he says. “That’s all I think about.” He has a stone of maize and peas put by for when they come. It would make a great deal of soup.
        choices:
          - label: Leave him the corn, and fill the drinkers
            price: Water −1
            then: You carry a can over to the loft. He throws a handful on the roof, where it can be seen from France, and stands rattling the tin until it is quite dark.
            sets: [ivor_way = waited, water -1, ivor.trust +2]
          - label: Ask him for the corn
            price: Food +3. It is as good as saying that they are dead.
            then: He picks it over for you himself. It needs four hours’ boiling. He puts some gravel in the tin, so that it will still rattle.
            sets: [ivor_way = soup, food +3, ivor.trust -1]
      - id: ivor-2
        at: dawn
        wait: 2
        cast: [ivor]
        text:
          - Ivor wakes you with a finger on his lips. He has been over to the loft, and there is something inside his jacket. It is a blue hen, very thin and very pleased with herself.
          - {text: "She was on the roof, eating the corn that you left her.", when: ivor_way == "waited"}
          - {text: "She came down to the gravel, and he had nothing to give her. He is going round last night’s bowls with a matchstick.", when: ivor_way == "soup"}
      - id: ivor-3
        at: evening
        cast: [ivor]
        text: Ivor puts the blue hen’s rubber ring in the clock, and has {who} witness the time. It is the slowest ever flown, and she has won. But he keeps coming back to the other thing. “He opened them,” he says. “State he must have been in. He got up, that Frenchman, and he went along and opened them.”
        sets: [ivor_clocked, who.fight +1]
        ends: true

  - id: noreen-thread
    title: A fawn coat
    about: noreen
    scenes:
      - id: noreen-1
        at: evening
        by: who
        cast: [noreen]
        only: days > 0 and weather != "storm"
        text: Derek was in bed, calling for water, when Noreen put on her coat and walked out. She had been thirty-four years getting to the door. “But I didn’t see him go,” she says. “And some people got better. I did.” She has laid her blanket where she can see both ways. She thinks that last night she smelled his hair oil.
        choices:
          - label: Go to the house with her, and look
            price: Pain +1
            then:
              - The bed is empty. Noreen makes no sound at all. {who} {goes|go} through every room, and {finds|find} him at last behind the back door, weeks dead.
              - {text: "He had dragged himself there to wait for her, with his belt wound round his hand.", when: day > 0, tags: violence, veiled: He had been waiting for her.}
            sets: [noreen_way = looked, who.pain +1, noreen.trust +2]
          - label: Put bolts on the door for her
            price: Shelter +1. She will never be certain.
            then: "{who} {fits|fit} three. Noreen says that they are lovely. She mentions that he never used to force a door. He used to stand outside it and be nice."
            sets: [noreen_way = bolts, shelter +1]
      - id: noreen-2
        at: dawn
        cast: [noreen]
        text:
          - Noreen asks if she might pop out.
          - {text: "She would like to see him once more, where you found him, to be sure that he has not moved. She takes a piece of chalk, to draw round him.", when: noreen_way == "looked"}
          - {text: "Something tried your bolts in the night, gently, twice. It was very likely the wind. She wants to look for footprints, and she has the bread knife up her sleeve.", when: noreen_way == "bolts"}
      - id: noreen-3
        at: evening
        cast: [noreen]
        text: A plate slides out of Noreen’s hands and breaks. She stands with her eyes shut. When she opens them, {who} {is|are} still eating. She looks at the pieces for some time. Then she takes another plate off the pile, holds it well out from her body, and, with her eyes on {who}, lets go.
        sets: [who.pain -1]
        ends: true

  - id: sefa-thread
    title: Not tonight
    about: sefa
    scenes:
      - id: sefa-1
        at: evening
        by: who
        cast: [sefa]
        only: days > 0 and weather != "storm"
        text: When the clubs shut, the agency sent Sefa to the infirmary, to keep the doors. It was full, and he kept them for three days. “They were so good about it,” he says. “They just sat down where they were. One lady held my coffee.” He cannot lie down behind a shut door now. He asks if yours could be left open, with a lamp in it.
        choices:
          - label: Wedge the door, and leave a lamp for whoever comes
            price: Shelter −2
            then: He taps the wedge home with his heel. The night walks straight in, and goes through all your things. Sefa lies across the step with his face to the road.
            sets: [sefa_way = open, shelter -2, sefa.trust +2]
          - label: Shut it yourself, and tell him that it is on you
            price: Pain +1, Shelter +1
            then: "{who} {says|say} it aloud, and {drops|drop} the bar. Sefa nods. Then {who} {lies|lie} awake in his place, hearing how much the wind sounds like people being patient."
            sets: [sefa_way = shut, who.pain +1, shelter +1]
      - id: sefa-2
        at: dawn
        cast: [sefa]
        text:
          - Sefa is on his knees at the door.
          - {text: "Something came to the lamp that you left. It is a robin, and it has got as far as the mat. “In you come, sir,” he is whispering. “Plenty of room. Straight through.”", when: sefa_way == "open"}
          - {text: "He is looking under it. He slept, since it was you who shut it, and he has to know what that cost. You lift the bar and show him the empty step, and both ways up the road.", when: sefa_way == "shut"}
      - id: sefa-3
        at: evening
        cast: [sefa]
        text: Sefa has been back to the infirmary, and comes in smelling of it. He has carried the whole queue inside, in order, and found each of them a bed. “It was just the same in there,” he tells {who}. “There wasn’t anything. I wasn’t keeping them from anything.” He gave the lady who held his coffee the bed by the window, and has brought away a box of soap.
        sets: [clean +2]
        ends: true

  - id: hester-thread
    title: Six overhead
    about: hester
    scenes:
      - id: hester-1
        at: evening
        cast: [hester]
        only: days > 0 and weather == "clear" and not (arc == "road" and day > 3)
        text: Hester says that the space station goes over tonight, once it is dark. There are six aboard, and one was her student. They will have watched the lights go out, a country at a time, and they have food until about now. “They think that there’s nobody,” she says. She wants three lamps in a triangle, as bright as can be, and every mirror and all the oil that you have.
        choices:
          - label: Lay out the triangle
            price: Shelter −2. They may not be looking.
            then: You pace it out, and cover and uncover the lamps to her count. A bright steady point slides up out of the south-west. It takes five minutes to cross, and you shout like fools the whole way.
            sets: [hester_way = lit, shelter -2, hester.trust +2]
          - label: Keep the oil, and stand with her while it passes
            price: Pain +1
            then: It comes exactly when she said. You stand in the dark, with all the rest of the dark, being looked at. Hester holds up her watch, which is luminous.
            sets: [hester_way = dark, who.pain +1]
      - id: hester-2
        at: dawn
        cast: [hester]
        text:
          - There was another pass before sunrise, and Hester was out for it.
          - {text: "It flashed, over the place where you put the lamps. It did it three times. They would have had to turn the whole thing, to catch the sun, with fuel that they cannot spare. She has sat down in the road.", when: hester_way == "lit"}
          - {text: "It has begun to tumble, brightening and dimming like something breathing. She says that it would not do that if anyone were at the controls. She says that your oil would very probably have made no difference.", when: hester_way == "dark"}
      - id: hester-3
        at: evening
        cast: [hester]
        text: Hester shows {who} an essay, which she has carried all this way. It is by the one up there, at nineteen. She gave it a B, and wrote that enthusiasm was not a method. “It’s been on my mind,” she says. She borrows a pen, alters the mark, initials it, and holds it face up over her head until the time has gone by.
        sets: [who.fight +1]
        ends: true

  - id: leonie-thread
    title: What happened
    about: leonie
    scenes:
      - id: leonie-1
        at: evening
        by: who
        cast: [leonie]
        only: days > 0
        text: Leonie has put her logbook on the table. She has worked out that on the day her father must have died, she saw a turtle and had a good wash. “You keep saying, you know, when it happened,” she says. “I don’t know. I’m the only person in the world who doesn’t.” She wants it day by day, to write in opposite.
        choices:
          - label: Go through it with her, from the first day
            price: Pain +1. You have never said it in order.
            then:
              - text: "{who} {gives|give} her the queues, the sirens, the night that the sirens stopped, and {who.lost}. Leonie writes it all down across from the flying fish. At one point she asks how to spell a noise."
                when: who.lost != ""
              - text: "{who} {gives|give} her the queues, the sirens, the night that the sirens stopped, and the quiet. Leonie writes it all down across from the flying fish. At one point she asks how to spell a noise."
                when: who.lost == ""
            sets: [leonie_way = told, who.pain +1, leonie.trust +2]
          - label: Ask her to read you her side instead
            price: "{who.comfort}. She stays outside it."
            then: She reads well. For an hour it is those same days, and they are blue, with a following wind, and everybody at home is fine. {who} {asks|ask} for the turtle again.
            sets: [leonie_way = read, who.comforted +1, leonie.trust -1]
      - id: leonie-2
        at: dawn
        cast: [leonie]
        text:
          - Leonie is rubbing grease into the little pump that made her drinking water at sea. She fills two cans from the ditch with it, without looking at anybody.
          - {text: "She had the dream last night, the one with the sirens, that everybody has. She got it from you. She looks dreadful, and sits closer.", when: leonie_way == "told"}
          - {text: "Since you would not tell her, she has been going into bedrooms, and trying to work it out from how they are lying.", when: leonie_way == "read"}
        sets: [water +2]
      - id: leonie-3
        at: evening
        only: weather != "storm"
        cast: [leonie]
        text: A crossing does not count until somebody on shore takes your rope. Leonie mentions it as a curiosity. She found her father’s banner on the quay, tied at one end, and had to make fast by herself. {who} {fetches|fetch} the washing line, and {sends|send} her to the other side of the yard. Leonie throws it beautifully. Then her legs go.
        sets: [leonie_landed, who.fight +1]
        ends: true

  - id: hamish-thread
    title: Of use
    about: hamish
    scenes:
      - id: hamish-1
        at: evening
        by: who
        cast: [hamish]
        only: days > 0
        text:
          - Hamish has worked out what he eats, and what he brings in, and shows {who} the two figures. “There were nine staff,” he says. “They could all do things. Mrs Gow could bone a hare. And it left me.”
          - {text: "He thinks that he had better go for a longish walk, unless he can be of use.", when: days > 0, tags: suicide, veiled: He would like to be of use.}
          - The only job going is the water filter, and he will get it wrong.
        choices:
          - label: Give him the filter, and do not stand over him
            price: Water −2, while he learns.
            then: He puts the sand in on top of the gravel, and then the other way, and then drops it. {who} {listens|listen} to two days’ water going into the floor, and {stays|stay} sitting down.
            sets: [hamish_way = filter, water -2, hamish.trust +2]
          - label: Ask what there is in the cellars at home
            price: Food +3. It is all that he has ever been asked.
            then: “Oh, masses,” says Hamish, and his face closes pleasantly. He is back in two hours with a ham. He says that people have always been very kind about the ham.
            sets: [hamish_way = ham, food +3, hamish.trust -1]
      - id: hamish-2
        at: dawn
        cast: [hamish]
        text:
          - Hamish’s bed has not been slept in.
          - {text: "He is on the floor by the filter that you gave him, watching a jam jar. It has an inch in it, perfectly clear. He has been up all night with it, and asks you not to drink it just yet.", when: hamish_way == "filter"}
          - {text: "The cellar key is on the ham that you sent him for, with a label.", when: hamish_way == "ham"}
          - {text: "You find him two miles off, sitting on a stile with no coat. He had been meaning to go on. He says that he did not know that one could just be fetched.", when: hamish_way == "ham", tags: suicide, veiled: You go out and fetch him home.}
      - id: hamish-3
        at: evening
        cast: [hamish]
        text: The drain has been blocked for days, and tonight it gulps and runs. Hamish comes in black to the shoulder. It seems that he spent every holiday following the odd-job man about, having nobody else to talk to, and it has all been lying there. “I just thought, what would Gow do?” he says. You move up, though not too close.
        sets: [hamish_useful, clean +2]
        ends: true

  - id: mina-thread
    title: Everybody in closer
    about: mina
    scenes:
      - id: mina-1
        at: evening
        by: who
        cast: [mina]
        only: days > 0
        text: Mina did a wedding with a bit of a sore throat, because you cannot cancel a wedding. There were a hundred and sixty guests. She straightened every tie, and told them all to get in closer. It was nine days before anything was on the news. “And I got better,” she says. “What if it’s still in me? What if it only needs longer, with you?”
        choices:
          - label: Drink from her cup
            price: Clean −1. You do not actually know.
            then: "{who} {has|have} it down before she can get there. Mina screams. Then she takes out her watch, and sits down opposite, and {who} {begins|begin} to notice a slight tickle."
            sets: [mina_way = cup, clean -1, mina.trust +2]
          - label: Let her sleep apart, and boil everything
            price: Clean +3, Water −1. She will take it that you agree.
            then: "{who} {helps|help} to hang the sheet. “Thank you for not pretending,” says Mina, from behind it. Nothing has ever been so clean."
            sets: [mina_way = apart, clean +3, water -1]
      - id: mina-2
        at: dawn
        cast: [mina]
        text:
          - You sneeze, and somewhere a pan is dropped.
          - {text: "Mina has been holding a mirror to the mouth that drank from her cup, every quarter of an hour since. It is dust, you tell her. She makes you eat a whole breakfast in front of her.", when: mina_way == "cup"}
          - {text: "Behind the sheet that you hung, Mina is packing. It takes until the sun is well up to persuade her that it was dust.", when: mina_way == "apart"}
        next: [mina-3, mina-sheet]
      - id: mina-sheet
        at: evening
        cast: [mina]
        when: mina_way == "apart"
        text: Mina has the proofs of that wedding, and has never looked. {who} {offers|offer} to go through them for her. “Better not,” she says, through the sheet. “I’ve breathed on them.” You hear the stove door, and they go in one at a time, and then she puts fresh tape on her wrists.
        ends: true
      - id: mina-3
        at: evening
        cast: [mina]
        when: mina_way == "cup"
        text: Mina has the proofs of that wedding, and has never looked. {who} {goes|go} through them for her, and {stops|stop} at the very first, taken from across the road as she arrived. An usher is holding on to the railings. He is as white as his buttonhole, and she had not yet been near him. It proves nothing about the rest. Mina looks for a long time, and then starts picking at the tape on her wrist.
        sets: [mina_bare, who.pain -1]
        ends: true
