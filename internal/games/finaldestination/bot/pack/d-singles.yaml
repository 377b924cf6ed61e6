# The threads, mournings and codas of those who came alone.
threads:
  - id: d-farid
    title: Farid’s report
    about: farid
    scenes:
      - id: d-farid-asks
        at: meanwhile
        only: farid.spared
        picture: office day rain
        cast: {farid: here, you: player and spared}
        by: you
        text: "Farid’s own firm is handling the claims for {disaster}, and he has been asked for a statement. If anyone knew beforehand, it was foreseeable, and the insurers need not pay the families until that has been gone into. It could take six years. “So I should like to put that we all left for some air,” he says. “Would you confirm the air?”"
        choices:
          - {label: "Confirm that you all left for some air", price: "The families are paid. The others will read that there was no warning.", then: "He blots it, and thanks {you} on behalf of people who will never hear of it. It is the first false thing that he has ever filed.", sets: [farid_air, farid.belief +1, farid.others -1]}
          - {label: "Insist that he put down the warning", price: "The others will see it in black and white. The families will wait.", then: "He writes it out in full, and turns the page for {you} to sign. “There are thirty-one dependants,” he remarks, capping the pen.", sets: [farid_warning, farid.belief -1, farid.others +1]}
        next: [d-farid-air, d-farid-warning]
      - id: d-farid-air
        at: meanwhile
        wait: 2
        when: farid_air
        cast: {farid: here, hearer: player}
        picture: office day clear
        text: "The cheques have gone out. Farid delivered some by hand, and a widower asked him what the air had been like. Since then he has been pricing the survivors’ accidents in his own time. “There is always waste in an accident,” he tells {hearer}. “Things break that need not have. In these, nothing is wasted.”"
        sets: [farid.belief +2]
        ends: true
      - id: d-farid-warning
        at: meanwhile
        wait: 2
        when: farid_warning
        cast: {farid: here, you: player}
        picture: home day clear
        text: "Farid asks {you} to come on a call. It is a terraced house with the heating off, and a woman who cannot pay for a headstone until the matter of the warning is settled. She makes tea. Outside he says, “I do not say that you were wrong. I only like people to see the loss.”"
        sets: [farid.belief -1]
        ends: true
  - id: d-kavita
    title: Kavita’s table
    about: kavita
    scenes:
      - id: d-kavita-asks
        at: meanwhile
        only: deaths > 0
        picture: office dusk clear
        cast: {kavita: here, you: player}
        by: you
        text: "Kavita has worked out what {they} have each got left, on the experience so far. She has had to change the units from years to days. It is one sheet of paper, face down. “I find it calming,” she says. “But I have been told that I am not typical. Shall I circulate it?”"
        choices:
          - {label: "Have her send it to everyone", price: "They will believe a number. She will believe it most, and stop trying.", then: "It goes out with a covering note. Within the hour {you.s} phone rings, and whoever it is has to speak quietly.", sets: [kavita_shared, kavita.belief -1, kavita.others +1]}
          - {label: "Ask what it would be if you all helped each other", price: "She has not allowed for that. Nobody else will see it yet.", then: "“The lives are assumed to be independent,” says Kavita. “They always are.” She turns the sheet over, and looks at it, and gets out a pencil.", sets: [kavita_column, kavita.belief +1]}
        next: [d-kavita-shared, d-kavita-column]
      - id: d-kavita-shared
        at: meanwhile
        wait: 2
        when: kavita_shared
        cast: {kavita: here, hearer: player}
        picture: home day clear
        text: "Kavita’s own figure ran out on Tuesday. She had cancelled the milk, and sat in the hall with her coat on. Now it is Friday, and she has nothing in the house. “I am in the tail of the distribution,” she tells {hearer}, over a bag of chips. “I have never been here. What do people do?”"
        sets: [kavita.belief +2]
        ends: true
      - id: d-kavita-column
        at: meanwhile
        wait: 2
        when: kavita_column
        cast: {kavita: here, hearer: player}
        picture: office day clear
        text:
          - "Kavita has added a column. It took her nine nights, since there is nothing in the literature. With one other person in the room, and willing, the figure doubles."
          - {when: not kavita.lame, text: "She has therefore bought a pair of running shoes, and she shows them to {hearer} in the box. “I am told that one just goes,” she says."}
          - {when: kavita.lame, text: "She has therefore bought a folding stool, and she shows it to {hearer} in the box. “I cannot be quick,” she says, “so I shall be there already.”"}
        sets: [kavita.belief +2]
        ends: true
  - id: d-haruto
    title: Room tone
    about: haruto
    scenes:
      - id: d-haruto-asks
        at: meanwhile
        only: haruto.spared
        picture: home night clear
        cast: {haruto: here, you: player}
        by: you
        text: "Haruto was recording on the day of {disaster}; he always is. Under the voices, ninety seconds before anything went wrong, there is a low note that no machine there could have made. He holds out the headphones. “I should say that I have not been able to stop hearing it. But I would like there to be two of us.”"
        choices:
          - {label: "Put on the headphones", price: "He will not be alone with it. Nor will you.", then: "It is like a lift a long way down, or someone about to speak. When {you} {takes|take} the headphones off, it is a little quieter.", sets: [haruto_heard, haruto.belief +1]}
          - {label: "Ask him to play it to the others instead", price: "It may convince them. He will have to hear it again and again.", then: "He plays it to whoever will sit down for it, and watches the face. {you} {waits|wait} in the hall. He does not ask a second time.", sets: [haruto_played, haruto.belief -1, haruto.others +1]}
        next: [d-haruto-heard, d-haruto-played]
      - id: d-haruto-heard
        at: meanwhile
        wait: 2
        when: haruto_heard
        cast: {haruto: here, you: player}
        picture: launderette day clear
        text: "The note comes and goes, and {you} {has|have} learned to dread the going. Haruto has found the same. He knows a launderette where the dryers cover it, and saves {you} a seat. “It stops just before,” he says. “I think that it is holding its breath.”"
        sets: [haruto.belief +1]
        ends: true
      - id: d-haruto-played
        at: meanwhile
        wait: 2
        when: haruto_played
        cast: {haruto: here, hearer: player}
        picture: home dusk clear
        text: "Haruto has lined his bathroom with mattresses, and sits in there whenever he is at home. He talks to {hearer} through the door. Whoever he played it to had forgotten the sound by the next day, he says; it is only him that it has stayed with. He would come out if he were called, but he is not sure that he would hear."
        sets: [haruto.belief -2]
        ends: true
  - id: d-jomo
    title: Jomo’s class
    about: jomo
    scenes:
      - id: d-jomo-asks
        at: meanwhile
        only: attempts > 0 and jomo.doubts
        picture: church-hall day clear
        cast: {jomo: here, you: player}
        by: you
        text: "Jomo thinks that {they} are all suffering from posture. Frightened people stiffen, and stiff people have accidents. He has booked a hall, and wants to teach everyone to fall over properly. “No ghosts, no lists. Mats. But they’ll only come if you do, and you’d have to say it might be that.”"
        choices:
          - {label: "Say that it might be that, and go", price: "He will warm to you. The others will be glad of a simpler answer.", then: "He tips {you} on to a mat forty times, with great tenderness. People go home pink and hopeful.", sets: [jomo_mats, jomo.belief +1, jomo.others -1]}
          - {label: "Tell him that mats will not help", price: "You stand by what you know. He will hold the class anyway.", then: "“Everything helps,” says Jomo, hurt. He puts out twelve mats, and waits an hour, and puts them away.", sets: [jomo_absent, jomo.belief -1]}
        next: [d-jomo-mats, d-jomo-absent]
      - id: d-jomo-mats
        at: meanwhile
        wait: 2
        when: jomo_mats
        cast: {jomo: here, hearer: player}
        picture: church-hall day clear
        text: "Jomo has been through the latest accident with a jointed wooden doll, to show where they went wrong. He cannot find it. Wherever he moves the doll, something was already on its way there. “That’s a good fall,” he tells {hearer}. “That’s how I teach it. It *allowed* for me.”"
        sets: [jomo.belief +2]
        ends: true
      - id: d-jomo-absent
        at: meanwhile
        wait: 2
        when: jomo_absent
        cast: {jomo: here, you: player}
        picture: church-hall day clear
        text: "Jomo has a patient who is learning to walk again, and on Monday he could not let go of her. He kept seeing the wall bars, the weights, the cord of the blind. “I tell people all day that the world will hold them up,” he says to {you}. “You’ve taken that off me. So you had better give me something to do.”"
        sets: [jomo.belief +2]
        ends: true
  - id: d-mele
    title: Mele’s residents
    about: mele
    scenes:
      - id: d-mele-asks
        at: meanwhile
        only: attempts > 0 and mele.spared
        picture: home dusk clear
        cast: {mele: here, you: player}
        by: you
        text: "Mele has twenty-two residents, and none of them can run. Since {disaster} the hoist has slipped twice, both times with her under it. She is on the rota for tonight, and there is no cover. “If I go in, I bring it in with me. If I don’t, Mr Lacey doesn’t get turned. You tell me.”"
        choices:
          - {label: "Tell her to stay away from them", price: "They will be safe from it, and she will be free to help you. They will be short of care.", then: "She rings in with a bad back, the first lie of her working life, and then cooks for {you} until there are no more pans.", sets: [mele_off, mele.belief +1]}
          - {label: "Tell her to go in: it only wants her", price: "They will be looked after. She will be too tired to be much use to you.", then: "“That’s a comfort,” says Mele, and finds that it is. She does the night with one eye on the ceiling.", sets: [mele_shift, mele.belief -2]}
        next: [d-mele-off, d-mele-shift]
      - id: d-mele-off
        at: meanwhile
        wait: 2
        when: mele_off
        cast: {mele: here, you: player}
        picture: home dusk clear
        text: "Mr Lacey has died, of nothing but being ninety-four, with an agency nurse who called him Mr Lucy. Mele had promised to be there. She does not blame {you}, she says, and she says it several times, and for the present she would rather not be asked for anything."
        sets: [mele.belief -2]
        ends: true
      - id: d-mele-shift
        at: meanwhile
        wait: 2
        when: mele_shift
        cast: {mele: here, hearer: player}
        picture: home dusk clear
        text: "The residents know. They have been seeing it about the place for years, and they have got up a rota of their own. Wherever Mele goes, someone of ninety is parked in the doorway, staring it down. “Mr Lacey says it can’t abide being recognised,” she tells {hearer}. “He says to go and help my friends.”"
        sets: [mele.belief +3]
        ends: true
  - id: d-nikos
    title: Nikos’s book
    about: nikos
    scenes:
      - id: d-nikos-asks
        at: meanwhile
        only: attempts > 0
        picture: salon day clear
        cast: {nikos: here, you: player}
        by: you
        text: "Nikos has been taking small bets in the shop, purely as a service, on which of the survivors will have the next accident. He is frank about it while he does {you.s} neck. “You are seven to two. It’s a compliment. Now, a person with inside knowledge could do us both some good.”"
        choices:
          - {label: "Put ten pounds on everybody living", price: "He will admire it. The others will hear only that you placed a bet.", then: "The scissors stop. “Nobody has asked for that.” He gives {you} five hundred to one, and is ashamed, and makes it four hundred.", sets: [nikos_staked, nikos.belief +1, nikos.others -1]}
          - {label: "Make him close the book and pay it all back", price: "The others will thank you. It will clean him out.", then: "He refunds forty-one customers from a cigar box, and then from the till. He finishes {you.s} neck in silence, rather high.", sets: [nikos_closed, nikos.belief -1, nikos.others +1]}
        next: [d-nikos-staked, d-nikos-closed]
      - id: d-nikos-staked
        at: meanwhile
        wait: 2
        when: nikos_staked
        cast: {nikos: here, you: player}
        picture: salon day clear
        text: "Nikos has pinned {you.s} slip to the mirror, where he has to look at it all day. He has begun laying off: a rubber mat sent round to one survivor, a new flex to another. It makes no sense as bookmaking, he says. He has never before wanted a customer to win."
        sets: [nikos.belief +1]
        ends: true
      - id: d-nikos-closed
        at: meanwhile
        wait: 2
        when: nikos_closed
        cast: {nikos: here, hearer: player}
        picture: salon day clear
        text: "One stake has not been collected. It was put on by a man whom Nikos cannot describe, though he cut his hair. It is a forecast, all of them, in order, and Nikos sealed it without looking. He shows {hearer} the coins, which are two old pennies. He has put the envelope down the drain."
        sets: [nikos.belief +3]
        ends: true
  - id: d-sunniva
    title: Sunniva’s route
    about: sunniva
    scenes:
      - id: d-sunniva-asks
        at: meanwhile
        only: attempts > 0 and not you.hampered and not you.lame and not sunniva.lame and not sunniva.hampered
        picture: countryside dawn clear
        tags: [heights]
        cast: {sunniva: here, you: player}
        by: you
        text: "Sunniva has always wanted to climb the Sentinel without a rope, and has never had the nerve. Now she has reasoned it out. If it is not her turn she cannot fall, and if it is she would rather be there than under a vending machine. “I only need someone to hold my jacket.”"
        veiled: "Sunniva reasons that nothing can kill her out of turn, and means to try the most reckless thing that she knows. She asks {you} to come."
        choices:
          - {label: "Hold her jacket", price: "She will come down your friend, if she comes down. The others will be appalled.", then: [{text: "She is fifty minutes on the face. Near the top a hold comes away, and she stays on by nothing that {you} can see. She walks down very quietly.", veiled: "Sunniva lives, though {you} cannot see how, and she is very quiet afterwards."}], sets: [sunniva_climbed, sunniva.belief +1, sunniva.others -1]}
          - {label: "Say that you will come, but only on a rope", price: "She will call you a coward, and have to keep you alive.", then: [{text: "She drags {you} up the easy side, swearing. For three hours she checks every knot twice, and forgets to be doomed.", veiled: "Sunniva does it the safe way, with {you}, and for three hours forgets to be afraid."}], sets: [sunniva_roped]}
        next: [d-sunniva-climbed, d-sunniva-roped]
      - id: d-sunniva-climbed
        at: meanwhile
        wait: 2
        when: sunniva_climbed
        tags: [heights]
        cast: {sunniva: here, hearer: player}
        picture: countryside day clear
        text: "Sunniva has not climbed since. She tells {hearer} what happened when the hold broke: something put a hand flat between her shoulders, and pressed her back on to the rock. “Like you’d put a book back on a shelf,” she says. “For later.” She had thought that she would not mind."
        veiled: "Sunniva tells {hearer} that something saved her that day, and that it was only keeping her for later."
        sets: [sunniva.belief +1]
        ends: true
      - id: d-sunniva-roped
        at: meanwhile
        wait: 2
        when: sunniva_roped
        tags: [heights]
        cast: {sunniva: here, you: player}
        picture: home dusk clear
        text: "Sunniva has brought {you} a harness, second-hand, already adjusted. She keeps thinking about the weight on the other end of the rope, she says, and how annoying it was, and how she would not have dropped it for anything. “So I suppose I’m not as relaxed as I thought. Leg loops first.”"
        veiled: "Sunniva brings {you} a present, and admits that she cares who lives after all."
        sets: [sunniva.belief +2]
        ends: true
  - id: d-tunde
    title: Tunde’s sermon
    about: tunde
    scenes:
      - id: d-tunde-asks
        at: meanwhile
        only: tunde.spared
        picture: hall dusk clear
        cast: {tunde: here, you: player}
        by: you
        text: "Tunde is to preach at the memorial for {disaster}, and has got as far as “Friends”. The bishop wants something on Providence. “If we were spared on purpose, then the rest were not, on purpose, and I won’t say that to their mothers. I need it to have been an accident. Can you let me have that?”"
        choices:
          - {label: "Let him have it: say that it was chance", price: "He will preach well, and be grateful. The others will be in the pews.", then: "It is the best sermon of his life. He says that nobody was chosen and nobody was passed over, and looks at {you}, and the mothers weep with relief.", sets: [tunde_accident, tunde.belief +1, tunde.others -1]}
          - {label: "Tell him that it was meant, and not by anyone he knows", price: "He will have nothing to preach.", then: "On the day he stands in the pulpit for a while, reads out the names, and comes down. The bishop writes.", sets: [tunde_design, tunde.belief -1]}
        next: [d-tunde-accident, d-tunde-design]
      - id: d-tunde-accident
        at: meanwhile
        wait: 2
        when: tunde_accident
        cast: {tunde: here, you: player}
        picture: church-hall day clear
        text: "Tunde has heard a great many people say what he needed to hear, and he knows the sound. He finds {you} in the porch. “That was a kindness, and I took it, and it has been sitting on my chest. I have my boots on. Tell me the other thing now.”"
        sets: [tunde.belief +2]
        ends: true
      - id: d-tunde-design
        at: meanwhile
        wait: 2
        when: tunde_design
        cast: {tunde: here, hearer: player}
        picture: church-hall day clear
        text: "Tunde has not been able to pray, so he has been reading, and he has found that his employer calls it the last enemy. “*Enemy*,” he says, thumping the page in front of {hearer}. “Thirty years I have been introducing it to people as a sort of colleague.” He looks ten years younger, and very angry."
        sets: [tunde.belief +3]
        ends: true
  - id: d-ulla
    title: Ulla’s gift
    about: ulla
    scenes:
      - id: d-ulla-asks
        at: meanwhile
        only: ulla.spared
        picture: theatre night clear
        cast: {ulla: here, you: player and seer}
        by: you
        text: "Ulla has been a fraud for forty years, and says so at once, with her shoes off. She did not feel a thing before {disaster}. But her public assumes that the warning was hers, and the tour is selling out. “Let me have it, dear. You don’t want it. I know how to be stared at.”"
        choices:
          - {label: "Let her say that the vision was hers", price: "The police will look at her instead. The others will not know whom to believe.", then: "By the weekend it is on the posters. She tells it much better than it happened.", sets: [ulla_credit, not police_file, ulla.belief +1, ulla.others -1]}
          - {label: "Tell her to take it off the posters", price: "The others will know where they stand. She will lose the tour.", then: "She has the posters pasted over. “Forty years I’ve waited for a real one,” she says, “and it’s wasted on an amateur.”", sets: [ulla_denied, ulla.belief -1, ulla.others +1]}
        next: [d-ulla-credit, d-ulla-denied]
      - id: d-ulla-credit
        at: meanwhile
        wait: 2
        when: ulla_credit
        cast: {ulla: here, hearer: player}
        picture: theatre night clear
        text: "On Thursday, in the middle of the act, Ulla asked if there was anybody there, and there was. She will not tell {hearer} what it said. It was quite polite; it had seen the posters, and wished to know whether she was the one who had been interfering. “I said yes,” she says. “Well, I’d taken the money.”"
        sets: [ulla.belief +3]
        ends: true
      - id: d-ulla-denied
        at: meanwhile
        wait: 2
        when: ulla_denied
        cast: {ulla: here, hearer: player}
        picture: home dusk clear
        text: "With no bookings, Ulla has been watching the survivors, from habit. She can tell a widow at thirty feet by how she holds her bag. “You’ve all got it,” she tells {hearer}. “That look, as if you’d been left a message. I did my face this morning and there it was.” She offers what she has, which is noticing things."
        sets: [ulla.belief +2]
        ends: true
  - id: d-vinh
    title: The photograph in Vinh’s wallet
    about: vinh
    scenes:
      - id: d-vinh-asks
        at: meanwhile
        only: attempts > 0 and vinh.spared
        picture: kitchen dawn clear
        cast: {vinh: here, you: player}
        by: you
        tags: [children]
        text: "The grey photograph is of Vinh’s daughter, who is due in five weeks. He has been sleeping at the bakery, so that whatever comes for him will not find his wife beside him. He has not told her why, and she thinks that there is someone else. He asks {you} what to do, with his arms in the dough."
        veiled: "Vinh has been keeping away from home, for his wife’s safety, and has not told her why. He asks {you} what to do."
        choices:
          - {label: "Go with him and tell her everything", price: "She may not believe it. He will want to be at home from now on.", then: [{text: "Linh hears {you} out, with her hands on her stomach. “I would have preferred a woman,” she says, and moves his pillow to the shed, where she can see it.", veiled: "Linh hears {you} out, and moves his pillow to the shed."}], sets: [vinh_told, vinh.belief -1]}
          - {label: "Tell him to keep away, and say nothing", price: "They stay safe, and he stays with you. She will go on thinking it.", then: [{text: "He nods, and knocks the dough back. Every morning he leaves a loaf on his own doorstep, and runs.", veiled: "He keeps away, and leaves a loaf on his own doorstep every morning."}], sets: [vinh_silent, vinh.belief +1]}
        next: [d-vinh-told, d-vinh-silent]
      - id: d-vinh-told
        at: meanwhile
        wait: 3
        when: vinh_told
        cast: {vinh: here, hearer: player}
        tags: [children]
        picture: kitchen night clear
        text: "Vinh’s daughter has come early, and is perfectly well. He saw her through two panes of glass, from the far side of a courtyard, while Linh held her up. He tells {hearer} the weight, to the gram. “I am going to hold her,” he says. “So we have to finish this. Tell me where to stand.”"
        veiled: "Vinh has had good news from home, and tells {hearer} that he means to see this finished."
        sets: [vinh.belief +3]
        ends: true
      - id: d-vinh-silent
        at: meanwhile
        wait: 3
        when: vinh_silent
        cast: {vinh: here, you: player}
        picture: kitchen night clear
        text: "Vinh learns that he is a father from a customer. Linh has gone to her sister’s, and the loaves are stacked on the step where he left them. He goes on shaping rolls while he tells {you}. “They are safe,” he says. “It was good advice. Please don’t give me any more.”"
        sets: [vinh.belief -2]
        ends: true
  - id: d-cressida
    title: Cressida’s lot
    about: cressida
    scenes:
      - id: d-cressida-asks
        at: meanwhile
        only: cressida.spared
        picture: hall day rain
        cast: {cressida: here, you: player and spared}
        by: you
        text: "Cressida knows a collector who buys things that have been near death, and he will give four thousand for each survivor’s ticket. More, afterwards. She owes the bank a house. “It’s ghoulish, of course, but so is most furniture. I only need yours to start the set. People will sell if you have.”"
        choices:
          - {label: "Copy down the number, and let her have it", price: "She will be in your debt. The others will think that you are cashing in.", then: "She slips it into an acid-free sleeve without touching it, and for a moment looks as though she might be going to cry.", sets: [cressida_sold, cressida.belief +1, cressida.others -1]}
          - {label: "Tell her that it is not for sale", price: "You keep the others’ respect. She will lose the house.", then: "“No. Quite right. One has to ask.” She does up the mended jacket, and walks to the station to save the fare.", sets: [cressida_unsold]}
        next: [d-cressida-sold, d-cressida-unsold]
      - id: d-cressida-sold
        at: meanwhile
        wait: 2
        when: cressida_sold
        cast: {cressida: here, hearer: player}
        picture: home dusk clear
        text: "Cressida has delivered to the collector, and been shown the collection. He has eight sets, each in its own drawer, from eight disasters. Every set is complete. “I asked if he had ever been left with an odd one,” she tells {hearer}, “and he laughed so nicely.” She has stolen the ticket back."
        sets: [cressida.belief +2]
        ends: true
      - id: d-cressida-unsold
        at: meanwhile
        wait: 2
        when: cressida_unsold
        cast: {cressida: here, hearer: player}
        picture: church-hall day clear
        text: "Cressida takes her own house sale, since nobody else would get the prices. {hearer} {watches|watch} her knock down her mother’s piano without a tremor. At the end there is a bid from the back, where no one is standing, and she has taken it before she thinks. There were no lots left. She was pointing at herself."
        sets: [cressida.belief +2]
        ends: true
  - id: d-rowan
    title: Rowan’s system
    about: rowan
    scenes:
      - id: d-rowan-asks
        at: meanwhile
        only: attempts > 0
        picture: station night fog
        cast: {rowan: here, you: player}
        by: you
        text: "Rowan has drawn up a system. Each survivor rings in on the hour, and nobody enters a kitchen or a stairwell until the one before has reported clear. It is how single lines are worked, and it has never failed when it was obeyed. “It needs someone to make them,” Rowan says. “I’m not good at being listened to.”"
        choices:
          - {label: "Make everyone keep to it", price: "Rowan will be steadied. The others will be rung every hour, all night.", then: "For four days it runs like a railway. On the fifth, people start leaving their phones in drawers.", sets: [rowan_worked, rowan.belief +1, rowan.others -1]}
          - {label: "Tell Rowan that people are not trains", price: "The others are left in peace. Rowan will take it hard.", then: "“No,” says Rowan. “I have had that pointed out.” The diagram goes back in its tube. It had been coloured in.", sets: [rowan_shelved, rowan.belief -2]}
        next: [d-rowan-worked, d-rowan-shelved]
      - id: d-rowan-worked
        at: meanwhile
        wait: 2
        when: rowan_worked
        cast: {rowan: here, hearer: player}
        picture: office night clear
        text: "Rowan shows {hearer} the register. Whoever else forgets, there is one call that comes on the hour exactly, from no number, and waits to be told that the line is clear. “I’ve been refusing it,” Rowan says. “It has to stand at the signal. It does stand, you know, for a bit. I think it respects a system.”"
        sets: [belief +1]
        ends: true
      - id: d-rowan-shelved
        at: meanwhile
        wait: 2
        when: rowan_shelved
        cast: {rowan: here, hearer: player}
        picture: street night clear
        text: "Rowan has been working the system alone, on foot. Every night there is a figure with a flask at the end of one survivor’s road, and then of the next, ticking off the bedroom lights. {hearer} {takes|take} out a sandwich. “All in section,” Rowan says, and, after some thought, “Thank you for coming out.”"
        sets: [rowan.belief +2]
        ends: true
  - id: d-len
    title: Len’s shift
    about: len
    scenes:
      - id: d-len-asks
        at: meanwhile
        only: attempts > 0
        picture: pub day clear
        cast: {len: here, you: player}
        by: you
        text: "Len has done this before. In 1968 he overslept, and nine men went down without him. “It never came back for me, and I’ve wondered why. I reckon it’s just been slow.” He has never been to their memorial, four miles off. He would like to go, while there is time, and he would like not to."
        choices:
          - {label: "Take him there this afternoon", price: "He will have made his peace, and may not care to fight.", then: "He reads the nine names with his cap on. There is a gap at the bottom, where the mason had started an L. “Well, that’s tidy,” he says.", sets: [len_went, len.belief +2]}
          - {label: "Say that it can wait: you need to know what he knows", price: "He will grumble. He will also have a job.", then: "“Know? I know nowt. I know to listen to the props.” Then he talks for three hours, and {you} {runs|run} out of paper.", sets: [len_needed, len.belief +1]}
        next: [d-len-went, d-len-needed]
      - id: d-len-went
        at: meanwhile
        wait: 2
        when: len_went
        cast: {len: here, you: player}
        picture: home dusk clear
        text: "Len has been quite light of heart since the memorial. He has given his pigeons to a neighbour and had his suit cleaned. He tells {you} that he is very much obliged, and that if there is any shouting in the night, he hopes that nobody will think it rude if he stops where he is."
        sets: [len.belief -2]
        ends: true
      - id: d-len-needed
        at: meanwhile
        wait: 2
        when: len_needed
        cast: {len: here, hearer: player}
        picture: church-hall day clear
        text: "Len has the survivors in the back room of the Welfare, with their eyes shut, while he leans on a chair until it speaks. “Timber talks before it goes. So does everything. You’ve a second and a half, and that’s plenty.” He tells {hearer} afterwards that it is the shift he missed, and he means to be on time."
        sets: [len.belief +2]
        ends: true
  - id: d-zofia
    title: Zofia’s sketch
    about: zofia
    scenes:
      - id: d-zofia-asks
        at: meanwhile
        only: zofia.spared
        picture: salon night rain
        cast: {zofia: here, you: player and spared}
        by: you
        text: "Zofia drew {them} all on the back of her ticket, before anything happened, and she has just noticed that she gave everyone closed eyes. She always does the eyes last; that is all it is. She has the ticket on the light box and a pen in her hand. “I could open them. Or is that asking for it?”"
        choices:
          - {label: "Ask her to open them", price: "The others will take heart. She will feel answerable for every one.", then: "She does them with a single hair of a brush, and sends everyone a copy. It is a good likeness of people who have just heard a noise.", sets: [zofia_opened, zofia.belief -1, zofia.others +1]}
          - {label: "Tell her to leave it as it is", price: "She will think you honest. Nobody else will be comforted.", then: "“Good. I hate a cover-up.” She pins it over the sink, and gives {you} a small dot on the wrist, for nothing, to be going on with.", sets: [zofia_left, zofia.belief +1]}
        next: [d-zofia-opened, d-zofia-left]
      - id: d-zofia-opened
        at: meanwhile
        wait: 2
        when: zofia_opened
        cast: {zofia: here, hearer: player}
        picture: salon day clear
        text: "Every morning the eyes on the ticket are shut again, and every morning Zofia opens them. The card is wearing through. She has cancelled her clients, and {hearer} {finds|find} her copying the whole group on to her own forearm, left-handed. “Let it try that,” she says. “That’s *permanent*.”"
        sets: [zofia.belief +2]
        ends: true
      - id: d-zofia-left
        at: meanwhile
        wait: 2
        when: zofia_left
        cast: {zofia: here, hearer: player}
        picture: salon day clear
        text: "Half of Zofia’s trade is names and dates, for people who have lost someone. She has always thought them a bit soft. She tells {hearer} that yesterday she lettered her own, to save a colleague the trouble, and could not get the second date to sit right. “It wants to be further over. There’s all this room.”"
        sets: [zofia.belief +1]
        ends: true
scenes:
  - id: d-farid-mourned
    at: mourning
    when: lost.is_farid
    mood: quiet
    picture: home day clear
    text: "Farid’s flat turns out to hold one chair, one plate and a very good rug. The inventory is taped inside the door. Against the rug, where the value should be, he has written *my mother’s*."
  - id: d-farid-coda
    at: coda
    when: who.is_farid
    must: true
    picture: office day clear
    text:
      - "Farid stays in the trade. There is a box on the form for Act of God, and he is known for writing beside it, very small, *Not God*."
      - {when: farid_warning, text: "He gets the families their money in four years, working weekends."}
  - id: d-kavita-mourned
    at: mourning
    when: lost.is_kavita
    mood: quiet
    picture: office day clear
    text: "Kavita’s firm pays out on her policy the same afternoon, as she had filled in the claim herself and left only the date. Her sandwiches for the rest of the week are in the office fridge, each with its day."
  - id: d-kavita-coda
    at: coda
    when: who.is_kavita
    must: true
    picture: countryside day clear
    text:
      - "Kavita cashes in her pension, against her own advice, and goes to look at the Andes."
      - {when: kavita_column, text: "Her paper on dependent lives is turned down by two journals as sentimental."}
  - id: d-haruto-mourned
    at: mourning
    when: lost.is_haruto
    mood: quiet
    picture: church-hall day clear
    text: "In place of a hymn they play one of Haruto’s recordings: an empty room, two minutes, labelled *Good*. Near the end somebody breathes out, contentedly, and it is him."
  - id: d-haruto-coda
    at: coda
    when: who.is_haruto
    must: true
    picture: pier day clear
    text:
      - "Haruto goes to the Hebrides to record seals. He listens back to every take with the bass turned up, and so far there have been only seals."
      - {when: haruto_heard, text: "Each New Year he sends a message that says *Still quiet?*"}
  - id: d-jomo-mourned
    at: mourning
    when: lost.is_jomo
    mood: quiet
    picture: graveyard day clear
    text: "Jomo’s patients come up the chapel steps on sticks and frames, and will not use the ramp. It takes twenty-five minutes. Every one of them leads with the good leg, as he told them."
  - id: d-jomo-coda
    at: coda
    when: who.is_jomo
    must: true
    picture: church-hall day clear
    text:
      - "Jomo runs a falls class for the over-seventies. He has stopped promising that it will not happen, and teaches them how to get up."
      - {when: jomo_absent, text: "He still puts out twelve mats."}
  - id: d-mele-mourned
    at: mourning
    when: lost.is_mele
    mood: quiet
    picture: church-hall day clear
    text: "Mele’s family sing for three nights, in a garage, in six parts, and feed everyone who comes to complain. At the home they have told Mrs Ames four times. She keeps saving half a biscuit."
  - id: d-mele-coda
    at: coda
    when: who.is_mele
    must: true
    picture: home day clear
    text:
      - "Mele is made manager, and still does nights. When it comes for one of hers at the proper time, she opens the window, and is civil to it."
      - {when: told("d-mele-off"), text: "She has had Mr Lacey’s name put on a bench, correctly."}
  - id: d-nikos-mourned
    at: mourning
    when: lost.is_nikos
    mood: quiet
    picture: graveyard day clear
    text: "Every man at Nikos’s funeral has the same haircut. They notice it together, when the hats come off, and that is what sets them going. Not one of them knows where he will go now."
  - id: d-nikos-coda
    at: coda
    when: who.is_nikos
    must: true
    picture: salon day clear
    text:
      - "Nikos gives up the horses. He says that it is no fun once you have met the handicapper."
      - {when: nikos_staked, text: "The ten-pound slip is still on his mirror. He regards the bet as running."}
  - id: d-sunniva-mourned
    at: mourning
    when: lost.is_sunniva
    mood: quiet
    tags: [heights]
    picture: church-hall day clear
    text: "At the climbing wall they leave up the last route that Sunniva set. Nobody can do the ninth move. There must be a trick to it, and she was going to show them on Monday."
    veiled: "Sunniva’s friends keep the last puzzle that she set them, and nobody can solve it."
  - id: d-sunniva-coda
    at: coda
    when: who.is_sunniva
    must: true
    tags: [heights]
    picture: countryside day clear
    text:
      - "Sunniva works the radio for the mountain rescue, where she is thought rather cautious."
      - {when: sunniva_climbed, text: "The guidebook credits her with the Sentinel. She has written to say that she had help."}
    veiled: "Sunniva takes a job on a rescue team’s radio, and gets a name for being careful."
  - id: d-tunde-mourned
    at: mourning
    when: lost.is_tunde
    mood: quiet
    picture: church-hall day clear
    text: "A stranger takes Tunde’s funeral, from notes. Tunde buried twelve hundred people in this parish and got every name right, and the stranger calls him Tony. The whole church corrects him, like a response."
  - id: d-tunde-coda
    at: coda
    when: who.is_tunde
    must: true
    picture: church-hall day clear
    text:
      - "Tunde stays on at St Anne’s. At funerals he leaves out the line about its having pleased anyone."
      - {when: tunde_accident, text: "He is often asked for a copy of the memorial sermon, and says that he has lost it."}
  - id: d-ulla-mourned
    at: mourning
    when: lost.is_ulla
    mood: quiet
    picture: graveyard day clear
    text: "Ulla left a sealed word with her solicitor, so that any medium who claimed to have reached her could be shown up. Four have tried by the day of the funeral. She would have enjoyed it very much."
  - id: d-ulla-coda
    at: coda
    when: who.is_ulla
    must: true
    picture: home day clear
    text:
      - "Ulla retires from the stage. The bereaved still come to the house, and she gives them cake, and asks what he was like."
      - {when: told("d-ulla-credit"), text: "She keeps the hall light on, in case of a second interview."}
  - id: d-vinh-mourned
    at: mourning
    when: lost.is_vinh
    mood: quiet
    picture: kitchen night clear
    text:
      - "Vinh had set the dough before he went out. It rises all night in the dark bakery, over the sides of the trough, and in the morning his brother cannot bring himself to throw it away, and bakes it."
      - {when: vinh_silent, text: "Somebody will have to go and tell Linh that there was nobody else."}
  - id: d-vinh-coda
    at: coda
    when: who.is_vinh
    must: true
    tags: [children]
    picture: home day clear
    text:
      - "Vinh holds his daughter at last, sitting on the floor, in the middle of an empty room. She is furious, and he thinks that it is the best noise that he has ever heard."
      - {when: vinh_silent, text: "It takes him until her first birthday to be allowed to stay the night."}
    veiled: "Vinh goes home to his family at last."
  - id: d-cressida-mourned
    at: mourning
    when: lost.is_cressida
    mood: quiet
    picture: graveyard day clear
    text: "The pearls turn out to be paste. Cressida sold the real ones years ago, to keep on a porter who was too old to get another place. He tells everyone so at the funeral, though he had promised not to."
  - id: d-cressida-coda
    at: coda
    when: who.is_cressida
    must: true
    picture: church-hall day clear
    text:
      - "Cressida sells cattle now, on Wednesdays, from a rented room, and is happier than she can account for. She will not say “going” more than twice."
  - id: d-rowan-mourned
    at: mourning
    when: lost.is_rowan
    mood: quiet
    picture: station day clear
    text: "On the day of Rowan’s funeral every train through the junction sounds its horn at the box. In twenty-two years Rowan never met the drivers, and had thought that they did not know there was anyone in it."
  - id: d-rowan-coda
    at: coda
    when: who.is_rowan
    must: true
    picture: station day clear
    text:
      - "Rowan goes back to the box, and wears only one watch. On the hour they still pick up the telephone, say “Line blocked”, and put it down."
  - id: d-len-mourned
    at: mourning
    when: lost.is_len
    mood: quiet
    picture: graveyard day clear
    text:
      - "What is left of the colliery band plays for Len: two cornets and a euphonium, with rests where the other parts were."
      - {when: len_went, text: "The mason says that he can use the L."}
  - id: d-len-coda
    at: coda
    when: who.is_len
    must: true
    picture: garden day clear
    text:
      - "Len has now been missed twice, and is inclined to take it personally. He lives to see the pit made into a garden centre, and tells the staff what they are standing on."
  - id: d-zofia-mourned
    at: mourning
    when: lost.is_zofia
    mood: quiet
    picture: graveyard day rain
    text: "It is a wet day, and everyone at Zofia’s funeral has their sleeves rolled up. There are swallows, ships, mothers and a life-size heron. It is the only time that her work has all been in one place."
  - id: d-zofia-coda
    at: coda
    when: who.is_zofia
    must: true
    picture: salon day clear
    text:
      - "Zofia goes back to her needles. When it is a face, she does the eyes first now, and does them open."
      - {when: told("d-zofia-opened"), text: "The faces on her forearm have healed well. In some lights one or two look sleepy, and she goes over them."}
      - {when: not zofia_opened, text: "She has one patch of bare skin left, over the heart, and has stopped telling people that she is saving it for the date."}
