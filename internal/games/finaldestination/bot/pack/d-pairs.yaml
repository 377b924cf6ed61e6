# The threads, mournings and codas of those who were there with someone.
threads:
  - id: d-abena
    title: Abena’s prescription
    about: abena
    scenes:
      - id: d-abena-asks
        at: meanwhile
        only: attempts > 0 and abena.doubts
        picture: shop dusk rain
        cast: {abena: here, you: player and seer}
        by: you
        text: "Abena asks {you} to come by after closing. She has looked it all up: lack of sleep, a shock, a brain that files the memory before the event. She puts a small white box on the counter. “One at night. If it is what I think it is, it will all stop. Please let it be what I think it is.”"
        choices:
          - {label: "Take them for a week, and let her see", price: "She will trust a fair test. The others will hear that you are being treated.", then: "{you} {swallows|swallow} the first one in front of her. She writes the time on the box, and starts a chart.", sets: [abena_trial, abena.belief +1, abena.others -1]}
          - {label: "Push the box back across the counter", price: "You keep a clear head. She will take it as a symptom.", then: "“That is very common,” Abena says gently, and puts it under the counter with {you.s} name on it.", sets: [abena_refused, abena.belief -1]}
        next: [d-abena-trial, d-abena-refused]
      - id: d-abena-trial
        at: meanwhile
        wait: 2
        when: abena_trial
        cast: {abena: here, you: player}
        picture: shop day clear
        text: "Abena lays her chart beside a list of what has happened since. The dose was right, and {you} never missed one. “No effect,” she says. She has reported a great many things that did not work, and has never had to sit on the floor before. “Right. What do you need me to carry?”"
        sets: [abena.belief +3]
        ends: true
      - id: d-abena-refused
        at: meanwhile
        wait: 2
        when: abena_refused
        cast: {abena: here, hearer: player}
        picture: home night clear
        text: "The white box is on Abena’s own bedside table, and she has been taking one a night. She tells {hearer} this on the telephone, yawning. She had started hearing things come loose: screws, shelves, the lids of jars. “They work, in a way. I still hear it. I just can’t get up.”"
        sets: [abena.belief +1]
        ends: true
  - id: d-dafydd
    title: The wedding, brought forward
    about: dafydd
    scenes:
      - id: d-dafydd-asks
        at: meanwhile
        only: attempts > 0
        picture: street dawn clear
        cast: {dafydd: here, abena: here, you: player}
        by: you
        text: "Dafydd stops {you} on his round. The wedding is booked for June, and he does not think that he has got until June. The register office has had a cancellation. “She’ll say yes if she thinks I’m being romantic. She’ll say no if she thinks I’m being frightened. So what am I being?”"
        choices:
          - {label: "Tell him to say that he cannot wait", price: "He gets his day. Abena will work out whose idea it was.", then: "He practises it on {you} twice, and on a dog. Abena says yes, and then gives him a long, professional look.", sets: [dafydd_romantic, dafydd.belief +1, abena.belief -1]}
          - {label: "Tell him that she deserves the truth", price: "Abena will have to take it seriously. He may lose the date.", then: "He tells her in the cereal aisle. She says that she will not be married at the point of a ghost, and then that she had no idea he was so scared.", sets: [dafydd_frightened, abena.belief +1, dafydd.belief -1]}
        next: [d-dafydd-romantic, d-dafydd-frightened]
      - id: d-dafydd-romantic
        at: meanwhile
        only: abena or abena.dead
        wait: 2
        when: dafydd_romantic
        cast: {dafydd: here, hearer: player}
        picture: street day clear
        text:
          - {when: abena, text: "It takes eleven minutes, with {hearer} as a witness. The pen leaks, a sash window drops, and nothing else happens at all. On the steps Abena says, “I know why, you know,” and does not let go of his arm."}
          - {when: abena.dead, text: "The register office rings Dafydd to confirm the time. He puts on the suit and goes, and sits in the waiting room with {hearer} for the eleven minutes that it would have taken."}
        sets: [dafydd.belief +1]
        ends: true
      - id: d-dafydd-frightened
        at: meanwhile
        only: abena or abena.dead
        wait: 2
        when: dafydd_frightened
        cast: {dafydd: here, hearer: player}
        picture: kitchen dusk clear
        text:
          - "Dafydd hands {hearer} a bundle of forty envelopes, stamped, one for each anniversary. He has had to guess what will be going on by then."
          - {when: abena, text: "“She’s keeping June. So if I’m not there, it’s one a year, and don’t bend them.”"}
          - {when: abena.dead, text: "“I’d done them before,” he says. “I never thought of it being this way round. I can’t have them in the house.”"}
        sets: [dafydd.belief +2]
        ends: true
  - id: d-bogdan
    title: Bogdan finds the fault
    about: bogdan
    scenes:
      - id: d-bogdan-asks
        at: meanwhile
        only: attempts > 0 and bogdan.doubts and setting != "wild"
        picture: workshop night clear
        cast: {bogdan: here, you: player}
        by: you
        text: "“Everything that breaks, somebody did not tighten,” says Bogdan. He means to go back to {place} tonight, under the tape, and take away the part that failed. He needs someone to hold the torch. “I will show you the lazy man who did this. He will have a name and a pension.”"
        choices:
          - {label: "Go, and hold the torch", price: "He will believe his own hands. There are cameras, and the police will see you.", then: "He works for an hour without a word, wraps something in a tea towel, and thanks {you} for keeping the light still.", sets: [bogdan_torch, police_file, bogdan.belief +1]}
          - {label: "Tell him that he will find nothing", price: "You keep clear of the police. He will go alone, and find what he wants to.", then: "“Nothing is what a bad engineer finds,” says Bogdan, and puts the torch in his mouth.", sets: [bogdan_alone]}
        next: [d-bogdan-torch, d-bogdan-alone]
      - id: d-bogdan-torch
        at: meanwhile
        wait: 2
        when: bogdan_torch
        cast: {bogdan: here, hearer: player}
        picture: kitchen dusk clear
        text: "Bogdan has had the bolt on his kitchen table for days. He makes {hearer} look through the glass. The thread is perfect, and the paint over the nut has not been cracked. “It was tight. It is still tight. And it is off.” He covers it with the tea towel, as one does a parrot."
        sets: [bogdan.belief +2]
        ends: true
      - id: d-bogdan-alone
        at: meanwhile
        wait: 2
        when: bogdan_alone
        cast: {bogdan: here, hearer: player}
        picture: home dusk clear
        text:
          - "Bogdan has a name: a fitter, two years retired, who signed the last inspection. He has been to the man’s bungalow and shouted. The man cried, and brought out his notebooks, and they were beautiful."
          - {when: bogdan.doubts, text: "“I have done a bad thing,” Bogdan tells {hearer}. “So it must be somebody else. I will keep looking.”"}
          - {when: not bogdan.doubts, text: "“I knew already that it was not him,” Bogdan tells {hearer}. “I wanted somebody with a door to knock on. Do not ask me for anything this week.”"}
        sets: [bogdan.belief -1]
        ends: true
  - id: d-lorcan
    title: Lorcan’s film
    about: lorcan
    scenes:
      - id: d-lorcan-asks
        at: meanwhile
        only: lorcan.spared
        picture: home night clear
        cast: {lorcan: here, you: player and spared}
        by: you
        text: "Lorcan was filming when {they} all walked away from {disaster}. It is forty seconds, mostly of shoes, but the warning is quite clear and so is what comes after. His thumb is over the button. “It’s my mum’s rent for a year, this. I’m only asking because you’re in it.”"
        choices:
          - {label: "Let him post it", price: "He will be on your side. So will a great many strangers, and the police will see it.", then: "It has nine views when {you} {leaves|leave}, and two million at breakfast.", sets: [lorcan_posted, lorcan.belief +2, police_file]}
          - {label: "Ask him to delete it", price: "The others will be grateful. He will be poorer, and sore.", then: "He holds it up so that {you} can watch him do it. “That’s the only thing I’ve ever made that was any good.”", sets: [lorcan_deleted, lorcan.belief -1, lorcan.others +1]}
        next: [d-lorcan-posted, d-lorcan-deleted]
      - id: d-lorcan-posted
        at: meanwhile
        wait: 2
        when: lorcan_posted
        cast: {lorcan: here, hearer: player}
        picture: home dusk clear
        text: "Strangers have been through Lorcan’s film a frame at a time. They have found everybody’s name, and they are voting on who will last longest. He shows {hearer} the comments under his own face. “They’re not even being nasty,” he says. “That one’s wishing me luck.” He has paid the rent. He would like to be walked home."
        sets: [lorcan.belief +1]
        ends: true
      - id: d-lorcan-deleted
        at: meanwhile
        wait: 2
        when: lorcan_deleted
        cast: {lorcan: here, hearer: player}
        picture: home dusk clear
        text: "The film is back on Lorcan’s phone. He has deleted it six times. It is longer now, by a few seconds each day, and in the new part the picture has begun to tilt up from the shoes. “I don’t want to see who’s holding it,” he says, and asks {hearer} to keep the phone."
        sets: [lorcan.belief +3]
        ends: true
  - id: d-carmen
    title: Carmen’s last candidate
    about: carmen
    scenes:
      - id: d-carmen-asks
        at: meanwhile
        only: attempts > 0
        picture: street day clear
        tags: [vehicles]
        cast: {carmen: here, you: player}
        by: you
        text: "Carmen has one test left in her diary that she cares about: a Mr Abara, on his ninth attempt. “If it comes for me on the ring road, it will have him too. If I cancel, he gets Mr Pike, and Mr Pike makes him cry.” She squares her clipboard. “I should value a second opinion.”"
        veiled: "Carmen has one candidate left that she cares about, Mr Abara. She asks {you} whether to put him at risk beside her, or cancel and see him fail."
        choices:
          - {label: "Offer to ride in the back, and watch", price: "She will not forget it. The others will think that you cannot really be afraid.", then: [{text: "“You will not speak, and you will not gasp,” says Carmen. She puts {you} down as a trainee.", veiled: "Carmen agrees to bring {you} along, on condition of silence."}], sets: [carmen_tested, carmen.belief +1, carmen.others -1]}
          - {label: "Tell her to cancel it", price: "Nobody else is put at risk. She will have nothing left to get up for.", then: [{text: "“Yes. That is the correct answer.” She rules it out, and then, since the pen is in her hand, the rest of the year.", veiled: "Carmen cancels Mr Abara, and then the rest of her year."}], sets: [carmen_cancelled]}
        next: [d-carmen-tested, d-carmen-cancelled]
      - id: d-carmen-tested
        at: meanwhile
        wait: 2
        when: carmen_tested
        tags: [vehicles]
        cast: {carmen: here, you: player}
        picture: street day clear
        text: "On the day, a wheelie bin, a ladder and a swan come at Mr Abara in the space of one mile. He has been expecting all of them for years. Carmen tells him that he has passed, and waits until he has gone to ask {you} to undo her fingers from the clipboard. “It can be made to miss, then,” she says."
        veiled: "Mr Abara dodges everything that is thrown at him, and passes. It can be made to miss, then, Carmen tells {you}."
        sets: [carmen.belief +2]
        ends: true
      - id: d-carmen-cancelled
        at: meanwhile
        wait: 2
        when: carmen_cancelled
        tags: [vehicles]
        cast: {carmen: here, hearer: player}
        picture: street day clear
        text: "Mr Abara has failed, and has sent Carmen a card hoping that she is better soon. {hearer} {finds|find} her in the passenger seat, parked outside her own house. It is the only place where she can think, she says. She would rather not be rung about emergencies."
        veiled: "Mr Abara has failed without her, and Carmen tells {hearer} that she would rather not be rung about emergencies."
        sets: [carmen.belief -1]
        ends: true
  - id: d-odile
    title: The manuscript
    about: odile
    scenes:
      - id: d-odile-asks
        at: meanwhile
        only: attempts > 0
        picture: library dusk rain
        cast: {odile: here, you: player}
        by: you
        text: "Odile once translated a memoir that nobody would publish, by a woman who got off a train at Modane in 1917 because of a dream. Six others got off with her. Odile stopped at chapter nine, as it seemed far-fetched. She has brought the rest in a shoebox. “Do we want to know how it comes out?”"
        choices:
          - {label: "Ask her to finish it", price: "Everyone will hear how it ends, whichever way that is.", then: "She takes the pencil out of her hair, and it all falls down. “Ten days,” she says. “Less, if I don’t sleep.”", sets: [odile_finished]}
          - {label: "Put the lid back on the box", price: "She will sleep, and be fit to help. Nobody else will learn anything.", then: "{you} {ties|tie} the string. Odile lets out a breath, and says something short in Portuguese.", sets: [odile_shut, odile.belief +1]}
        next: [d-odile-finished, d-odile-shut]
      - id: d-odile-finished
        at: meanwhile
        wait: 2
        when: odile_finished
        cast: {odile: here}
        picture: kitchen dusk clear
        text: "Odile reads {them} the last chapter aloud. Six went, one after another. The writer lived, because a laundress whom she disliked was quick with a boathook. “The verb is *s’interposer*,” says Odile. “To put oneself between. She underlines it. It is the only advice in the book.” She is grey with tiredness, and asks not to be called on for a while."
        sets: [odile.belief -1, odile.others +1]
        ends: true
      - id: d-odile-shut
        at: meanwhile
        wait: 2
        when: odile_shut
        cast: {odile: here, hearer: player}
        picture: home day clear
        text: "Odile has not opened the box. But she has been doing a dishwasher manual, and this morning the client rang about page twelve, where it says in good clear English that the second of them was taken at the wash-house. “I do not remember typing it,” she tells {hearer}. “It is very well put.”"
        sets: [odile.belief +1]
        ends: true
  - id: d-greta
    title: Greta’s dog
    about: greta
    scenes:
      - id: d-greta-asks
        at: meanwhile
        only: attempts > 0
        picture: countryside dawn fog
        cast: {greta: here, you: player}
        by: you
        text: "Greta was forty years a vet, and says that it never helps to fight. She does not intend to. But there is Bishop, who is twelve and deaf and lies on her feet. “He is always exactly where I am. So he had better be somewhere else. Will you take him?”"
        choices:
          - {label: "Take the lead from her", price: "She will trust you. She will also have nothing left to be careful for.", then: "She hands over his blanket and his pills, and is brisk with him. He looks back all the way down the lane.", sets: [greta_taken, greta.belief +2]}
          - {label: "Refuse: he needs her to stay alive", price: "She will be furious. It may make her careful.", then: "“That is blackmail,” says Greta. “I have used it myself, on farmers.” She shuts the door, and can be heard explaining it to the dog.", sets: [greta_kept, greta.belief -1]}
        next: [d-greta-taken, d-greta-kept]
      - id: d-greta-taken
        at: meanwhile
        wait: 2
        when: greta_taken
        cast: {greta: here, you: player}
        picture: home night clear
        text: "Bishop has taken to growling at things in {you.s} kitchen, a little before they fall. Greta is pleased to hear it, and does not ask to see him. She has let the stove go out and given away her boots. “You needn’t ring every day,” she says. “I am perfectly comfortable.”"
        sets: [greta.belief -1]
        ends: true
      - id: d-greta-kept
        at: meanwhile
        wait: 2
        when: greta_kept
        cast: {greta: here, hearer: player}
        picture: home dusk clear
        text: "Greta has been over her cottage on hands and knees, at the height of a spaniel, and taken out everything that could fall on one. Somewhere along the way she started on the things that could fall on her. She turns up at {hearer.s} door with her old calving ropes. “I am still cross. Who needs watching?”"
        sets: [greta.belief +3]
        ends: true
  - id: d-isidore
    title: Isidore’s grid
    about: isidore
    scenes:
      - id: d-isidore-asks
        at: meanwhile
        only: attempts > 0 and isidore.spared
        picture: home day clear
        cast: {isidore: here, you: player}
        by: you
        text: "Isidore sets his puzzles a fortnight ahead. He has brought the one that was printed on the day of {disaster}, and has ringed the unchecked letters. They are the survivors’ initials. “There are only twenty-six letters,” he says. “It is bound to happen. I merely wondered whether I should send in the next.”"
        choices:
          - {label: "Tell him to send it, and look at it with him", price: "He may convince himself. Eighty thousand people will be solving it.", then: "{you} {walks|walk} him to the pillar box. He holds the envelope in the slot for some time before he lets go.", sets: [isidore_sent]}
          - {label: "Tell him to put it in a drawer", price: "He will be relieved, and a little readier to listen.", then: "“The first that I have missed since 1981.” He locks it in the bureau, and gives {you} a glass of very old sherry.", sets: [isidore_withheld, isidore.belief +1]}
        next: [d-isidore-sent, d-isidore-withheld]
      - id: d-isidore-sent
        at: meanwhile
        wait: 2
        when: isidore_sent
        cast: {isidore: here, hearer: player}
        picture: home dusk clear
        text: "The puzzle is out, and a reader has written to admire its theme. Isidore did not give it a theme. He shows {hearer} how the long answers, read downwards, describe {place}. “I chose those words because they *fitted*,” he says. His bow tie is undone. “That is all that it does, isn’t it? It finds what fits.”"
        sets: [isidore.belief +3]
        ends: true
      - id: d-isidore-withheld
        at: meanwhile
        wait: 2
        when: isidore_withheld
        cast: {isidore: here, hearer: player}
        picture: street day clear
        text: "The paper ran an old puzzle, and nobody noticed. That has hurt Isidore more than he expected. He has taken up walking past {hearer.s} house at about the time that one might be asked in. He has his afternoons free now, he says, and he is good at seeing what is hidden in plain words."
        sets: [isidore.belief +1]
        ends: true
  - id: d-esra
    title: The blue bead
    about: esra
    scenes:
      - id: d-esra-asks
        at: meanwhile
        only: attempts > 0 and esra.spared
        picture: kitchen night clear
        cast: {esra: here, you: player}
        by: you
        text: "Esra’s blue bead cracked across on the day of {disaster}, which is what they are for. Her mother has posted another. Her mother also wants her home, four hundred miles away, and does not know the half of it. “If I go, I’ll be so looked after,” Esra says. “And it’ll know where they live.”"
        choices:
          - {label: "Tell her to go home for a few days", price: "She will come back stronger. Until then you cannot count on her.", then: "The first cheap seat is at the end of next week. She packs in four minutes all the same, and from then on is only half here.", sets: [esra_home, esra.belief -2]}
          - {label: "Ask her to stay, and help her with the lie", price: "She stays, and will come when you call. Her mother will be hurt.", then: "{you} {invents|invent} an exam. Esra tells it beautifully, and afterwards is quiet, and washes up things that are clean.", sets: [esra_stayed, esra.belief +1]}
        next: [d-esra-home, d-esra-stayed]
      - id: d-esra-home
        at: meanwhile
        wait: 2
        when: esra_home
        cast: {esra: here, hearer: player}
        picture: home day clear
        text: "Esra is back, with a suitcase full of food. On her second night the big mirror came off the wall above her father’s chair, just after he had got up to find her a cardigan. She left before breakfast. She has brought a bead for everybody, and ties one on {hearer.s} wrist herself, with a surgical knot."
        sets: [esra.belief +3]
        ends: true
      - id: d-esra-stayed
        at: meanwhile
        wait: 2
        when: esra_stayed
        cast: {esra: here, hearer: player}
        picture: home day clear
        text: "Esra’s mother has come anyway, and is standing on {hearer.s} step with a pan of soup. There is no exam; she rang the college. She does not ask what is going on. She asks whether her daughter is among good people, and looks for a long time. Esra, behind her, will not meet {hearer.s} eye."
        sets: [esra.belief -1]
        ends: true
  - id: d-qiu
    title: Qiu’s control group
    about: qiu
    scenes:
      - id: d-qiu-asks
        at: meanwhile
        only: attempts > 0 and qiu.doubts
        picture: office night clear
        cast: {qiu: here, you: player}
        by: you
        text: "Qiu wants a control. She has bought two dozen eggs, and will stand one on the edge of a shelf in each survivor’s home, and the rest in the homes of people who were never near {disaster}. “If yours fall more, I’ll listen. If they don’t, you stop frightening people. Deal?”"
        choices:
          - {label: "Shake on it, in front of the others", price: "If the eggs stay up, everyone will know.", then: "She has a grip like a rock hammer. {you} {is|are} issued with egg number seven.", sets: [qiu_bet]}
          - {label: "Say that it will not perform for her", price: "You risk nothing with the others. She will call that unfalsifiable.", then: "“So if it happens you’re right, and if it doesn’t you’re right.” She makes an enormous omelette, and does not offer {you} any.", sets: [qiu_declined, qiu.belief -1]}
        next: [d-qiu-bet, d-qiu-declined]
      - id: d-qiu-bet
        at: meanwhile
        wait: 2
        when: qiu_bet
        cast: {qiu: here, you: player}
        picture: home dusk clear
        text: "Five of the control eggs have fallen, to cats and doors. Not one of the survivors’ has moved. The others take it as good news. But Qiu has been round with a spirit level, and she shows {you} number seven, which is leaning out over nothing at forty degrees. “It’s being *held*,” she whispers. “It knows that it’s a test.”"
        sets: [qiu.belief +2, qiu.others -1]
        ends: true
      - id: d-qiu-declined
        at: meanwhile
        wait: 2
        when: qiu_declined
        cast: {qiu: here, hearer: player}
        picture: home dusk clear
        text:
          - "Qiu has borrowed a seismometer from the department, without telling anyone, and kept it under her bed. She unrolls the trace for {hearer}. A minute before each of the accidents there is a small, regular tremor, about two to the second."
          - {when: qiu.doubts, text: "“It’s probably a pump,” she says. It looks like someone walking."}
          - {when: not qiu.doubts, text: "“I did hope that it was a pump,” she says. It looks like someone walking."}
        sets: [qiu.belief +2]
        ends: true
  - id: d-paulo
    title: The group photograph
    about: paulo
    scenes:
      - id: d-paulo-asks
        at: meanwhile
        only: paulo.spared
        picture: studio night rain
        cast: {paulo: here, you: player and spared}
        by: you
        text: "Paulo took one frame of all who got out, just after {disaster}. It is the best thing that he has done in twenty years of brides. An agency has offered nine thousand for it, but they want a release from somebody in the picture. They have already chosen the caption, which is THE LUCKY ONES."
        choices:
          - {label: "Sign the release", price: "He will owe you. The others will be on every news-stand.", then: "He kisses {you} on both cheeks. By Sunday, people are asking the survivors to touch their lottery tickets.", sets: [paulo_signed, paulo.belief +1, paulo.others -1]}
          - {label: "Refuse, and ask to see it larger", price: "He loses the money, and will blame you.", then: "He blows it up to the size of a door, to show {you} what is being thrown away, and leaves it pinned to his wall.", sets: [paulo_unsigned, paulo.belief -1]}
        next: [d-paulo-signed, d-paulo-unsigned]
      - id: d-paulo-signed
        at: meanwhile
        wait: 2
        when: paulo_signed
        cast: {paulo: here, hearer: player}
        picture: home dusk clear
        text: "The agency has rung Paulo again. They would like to run the picture after each accident, with the faces greyed out as they go, and will pay by the face. He tells {hearer} that he said no. Then he says that he asked how much first. He has brought the nine thousand in a lens bag, and wants it spent on ropes and torches."
        sets: [paulo.belief +2]
        ends: true
      - id: d-paulo-unsigned
        at: meanwhile
        wait: 2
        when: paulo_unsigned
        cast: {paulo: here, hearer: player}
        picture: home dusk clear
        text: "Paulo has lived with the big print for some days now. He does groups for a living, and he knows how people stand. “Look at the gaps,” he tells {hearer}. “Everybody is leaning in, and here, nobody. They have left room.” In the middle of the front row is a space about as wide as a tall man."
        sets: [paulo.belief +3]
        ends: true
  - id: d-yasmin
    title: Yasmin’s late show
    about: yasmin
    scenes:
      - id: d-yasmin-asks
        at: meanwhile
        picture: studio night clear
        cast: {yasmin: here, you: player and seer}
        by: you
        text: "Yasmin’s show goes out from midnight to three, and is to be dropped in the spring. “One hour,” she says. “You, me, and the lines open. I’ll be lovely to you for twenty minutes, and then I’ll have to be a bit sceptical, it’s nothing personal.” She has already had the trailer made."
        choices:
          - {label: "Go on the air", price: "She may hear something that convinces her. The police listen too.", then: "She is lovely for twenty minutes. Then a caller on line six says nothing at all, for so long that the emergency tape cuts in.", sets: [yasmin_aired, police_file, yasmin.belief +1]}
          - {label: "Offer to tell her with the microphone off", price: "She gets no programme, and must find one elsewhere.", then: "{you} {tells|tell} it in the canteen. Without headphones Yasmin does not know what to do with her hands, and forgets to interrupt.", sets: [yasmin_private, yasmin.belief +2]}
        next: [d-yasmin-aired, d-yasmin-private]
      - id: d-yasmin-aired
        at: meanwhile
        wait: 2
        when: yasmin_aired
        cast: {yasmin: here, you: player}
        picture: home night clear
        text: "Line six has rung every night since {you} went on. Yasmin has started to put it through, off air, and listen. There are small noises: a drip, a creak, something rolling. Then, a day or so later, she hears them again in the street. “The station’s only got five lines,” she says. “I asked.”"
        sets: [yasmin.belief +2]
        ends: true
      - id: d-yasmin-private
        at: meanwhile
        wait: 2
        when: yasmin_private
        cast: {yasmin: here, you: player}
        picture: studio night clear
        text: "Yasmin has done the programme after all, with an actor. He has {you.s} words exactly, and a wobble in his voice that makes them sound insane. She sends flowers, with a card: *They’ve renewed me. I know. I know.* She has not been able to bring herself to sign it."
        sets: [yasmin.belief -1]
        ends: true
  - id: d-winston
    title: Winston’s stair
    about: winston
    scenes:
      - id: d-winston-asks
        at: meanwhile
        only: attempts > 0 and joy
        picture: home day clear
        cast: {winston: here, you: player and not lame}
        by: you
        text: "Winston is not bothered. He has had fifty-nine years and liked most of them. But he promised to do his eldest’s stairs, where the carpet has been loose since she moved in, and his knees will not manage it alone. “It’s a day’s work. Knives, tacks and a long drop. You’d be a fool to come.”"
        choices:
          - {label: "Go and be his knees", price: "He will stand by you. The others will think that you take the danger lightly.", then: "{you} {spends|spend} nine hours backwards on a staircase, among blades. Winston hums throughout. Nothing so much as snags.", sets: [winston_helped, winston.belief +1, winston.others -1]}
          - {label: "Tell him to pay another fitter", price: "It is the safe thing. It will hurt his pride.", then: "“Another fitter,” says Winston. He tries the words again on the way to the door, to see if they improve.", sets: [winston_hired, winston.belief -1]}
        next: [d-winston-helped, d-winston-hired]
      - id: d-winston-helped
        at: meanwhile
        wait: 2
        when: winston_helped
        cast: {winston: here, hearer: player}
        picture: home dusk clear
        text: "Winston mentions that he wrote something on the boards before the underlay went down. He does it in every house: the date, and the weather. This time he put rather more. “Somebody’ll have that up in twenty years,” he tells {hearer}. “I find I’d like to be there, to say it wasn’t me.”"
        sets: [winston.belief +1]
        ends: true
      - id: d-winston-hired
        at: meanwhile
        wait: 2
        when: winston_hired
        cast: {winston: here, you: player}
        picture: home dusk clear
        text: "The other fitter has used staples. Winston went to look, and put his foot on the third stair, and the whole run slid out like a tongue. He was holding the rail at the time only because {you} had made him nervous. “I’d have said it was my time,” he says. “But not from *staples*.”"
        sets: [winston.belief +3]
        ends: true
  - id: d-joy
    title: Joy’s new hour
    about: joy
    scenes:
      - id: d-joy-asks
        at: meanwhile
        only: joy.spared
        picture: pub night clear
        cast: {joy: here, you: player and seer}
        by: you
        text: "Joy has twenty minutes on {disaster} already, and it is the first thing of hers that has ever really worked. The best bit is an impression of {you}. She is trying it on Friday, above a pub. “Come and sit at the front. If you laugh, they’re allowed to. If you tell me not to, I’ll cut it, and hate you.”"
        choices:
          - {label: "Sit at the front, and laugh", price: "She will love you for it. The others will hear the impression.", then: "It is cruel and exact, and {you} {laughs|laugh} until it hurts. It is the first time since. By Monday the voice has got about.", sets: [joy_laughed, joy.belief +1, joy.others -1]}
          - {label: "Tell her to cut it: people died", price: "The others will think better of you. She will hate you, as promised.", then: "“They did, yes. That’s what it’s *for*.” She does her old set about dating, to fourteen people.", sets: [joy_cut, joy.belief -1, joy.others +1]}
        next: [d-joy-laughed, d-joy-cut]
      - id: d-joy-laughed
        at: meanwhile
        wait: 2
        when: joy_laughed
        cast: {joy: here, hearer: player}
        picture: pub night clear
        text: "Joy ends her act by looking up at the lights and saying “Go on, then.” Last night one of them turned, slowly, on its bracket, and looked back. The audience thought that it was wonderful, and asked how it was done. She tells {hearer} this from the floor of the dressing room. “It’s got *timing*,” she says."
        sets: [joy.belief +2]
        ends: true
      - id: d-joy-cut
        at: meanwhile
        wait: 2
        when: joy_cut
        cast: {joy: here, hearer: player}
        picture: home night clear
        text: "With nothing to turn it into, Joy has had to have it happen to her. She arrives at {hearer.s} door at two in the morning without the yellow coat. She says that she keeps thinking of the people who stayed in their places, and there is no end to the sentence, and is this what everyone else has been doing?"
        sets: [joy.belief +3]
        ends: true
  - id: d-theo
    title: Theo’s night book
    about: theo
    scenes:
      - id: d-theo-asks
        at: meanwhile
        only: theo.spared
        picture: hall night rain
        cast: {theo: here, you: player}
        by: you
        text: "Theo has not slept since {disaster}, and on nights nobody notices. He has been using the hotel’s incident book to log everything that creaks. Now he has begun to see someone on the lobby monitor, always just leaving the frame. “Sit up with me,” he says. “Or tell me I’m tired. I’ll believe either.”"
        choices:
          - {label: "Sit up with him", price: "He will be sure of you. He will not get any sleep, either.", then: "At ten past four the revolving door goes round once, by itself, at a walking pace. Theo writes it down, and {you} {initials|initial} it.", sets: [theo_watched, theo.belief +1]}
          - {label: "Tell him that he is tired, and take the desk", price: "He will rest, and begin to wonder if it was all nerves.", then: "He sleeps for thirteen hours among the left luggage. {you} {keeps|keep} the monitor turned to the wall.", sets: [theo_slept, theo.belief -2]}
        next: [d-theo-watched, d-theo-slept]
      - id: d-theo-watched
        at: meanwhile
        wait: 2
        when: theo_watched
        cast: {theo: here, hearer: player}
        picture: home dusk clear
        text: "The manager has read the incident book, and Theo has been let go. He brings it to {hearer} under his coat. The writing gets smaller as it goes on, and the last nine pages are one word. He wants very much to help, but he has just tried to unlock the door with a teaspoon."
        sets: [theo.belief -2]
        ends: true
      - id: d-theo-slept
        at: meanwhile
        wait: 2
        when: theo_slept
        cast: {theo: here, you: player}
        picture: home dusk clear
        text: "Theo has colour in his face, and has been through the tapes with a clear head, to put his mind at rest. He has found the night when {you} took the desk. Someone stands behind the chair from two until five. “You told me I was tired,” he says. “Thank you. I needed it. I’m awake now.”"
        sets: [theo.belief +3]
        ends: true
scenes:
  - id: d-abena-mourned
    at: mourning
    when: lost.is_abena
    must: true
    mood: quiet
    picture: street day clear
    text:
      - "Abena had made up a month of prescriptions in advance, bagged and in alphabetical order. For weeks, people in the town go on being handed her handwriting."
      - {when: dafydd and not told("d-dafydd-romantic"), text: "Dafydd goes in to work, and sorts his round. In his own bag, addressed to them both, are the replies to the wedding invitations."}
      - {when: dafydd and told("d-dafydd-romantic"), text: "Dafydd goes in to work, and sorts his round. In his own bag, addressed to them both, are the last of the wedding cards."}
    sets: [dafydd.belief +3]
  - id: d-abena-coda
    at: coda
    when: who.is_abena
    must: true
    picture: church-hall day clear
    text:
      - {when: dafydd, text: "Abena and Dafydd have the big wedding in June, in a single-storey building. She has read the whole service for side effects, and says “till death” very distinctly, looking round."}
      - {when: not dafydd, text: "Abena goes back behind the counter. When someone tells her that they have a bad feeling, she fetches a chair and asks what about."}
      - {when: abena_trial, text: "The chart is in the controlled drugs cabinet, where it cannot get out."}
  - id: d-dafydd-mourned
    at: mourning
    when: lost.is_dafydd
    must: true
    mood: quiet
    picture: street day clear
    text:
      - "The whole sorting office walks behind Dafydd, in shorts. Along his round the dogs come to their gates at ten past nine, and wait, and go in again."
      - {when: abena, text: "Abena asks to see the report, and reads it twice. “This could not happen,” she says. “Not by itself. Tell me what did it.”"}
    sets: [abena.belief +3]
  - id: d-dafydd-coda
    at: coda
    when: who.is_dafydd
    must: true
    picture: street day clear
    text:
      - "Dafydd goes back to the post office, and has given up touching wood."
      - {when: told("d-dafydd-frightened"), text: "He asks for his forty envelopes back, and posts them one a year regardless. He was wrong about nearly everything."}
      - {when: dafydd_romantic, text: "He keeps the register office’s appointment card in his hat."}
      - {when: abena.dead, text: "He still takes her bag, on Sundays, as far as the cemetery and back."}
  - id: d-bogdan-mourned
    at: mourning
    when: lost.is_bogdan
    must: true
    mood: quiet
    picture: street day clear
    text:
      - "In forty buildings there is a card in the lift with Bogdan’s initials on it, month after month. Somebody has been going round, drawing a line under the last."
      - {when: lorcan, text: "Lorcan has been left the tools. He has not filmed anything since. “He’d have checked it,” he keeps saying. “He always checked it.”"}
    sets: [lorcan.belief +3]
  - id: d-bogdan-coda
    at: coda
    when: who.is_bogdan
    must: true
    picture: workshop day clear
    text:
      - "Bogdan mends lifts, and will not get into one. He tells his customers that it is for his heart."
      - {when: bogdan_torch, text: "The bolt is on his mantelpiece. Every Sunday he tries it with a spanner, and every Sunday it is tight."}
      - {when: told("d-bogdan-alone"), text: "On Saturdays he digs the garden of a retired fitter, who has asked him to stop."}
      - {when: lorcan.dead, text: "They have offered him another apprentice. He says that he has one."}
  - id: d-lorcan-mourned
    at: mourning
    when: lost.is_lorcan
    must: true
    mood: quiet
    picture: home day clear
    text:
      - "Lorcan’s mother asks whether anyone has a picture of him. There are nine thousand on his phone, and he is behind every one."
      - {when: bogdan, text: "Bogdan signs off the apprenticeship, two years early, and takes the certificate round himself. “I told him always, look up from that thing,” he says. “So he looked up. It made no difference.”"}
    sets: [bogdan.belief +3]
  - id: d-lorcan-coda
    at: coda
    when: who.is_lorcan
    must: true
    picture: street day clear
    text:
      - "Lorcan finishes his apprenticeship, and buys a phone that only makes calls."
      - {when: lorcan_posted, text: "About once a month somebody stops him in the street, and is surprised that he is alive."}
      - {when: bogdan.dead, text: "He does up other people’s screws with a coin, and does not notice that he is doing it."}
  - id: d-carmen-mourned
    at: mourning
    when: lost.is_carmen
    must: true
    mood: quiet
    tags: [vehicles]
    picture: graveyard day clear
    text:
      - "Carmen has left a route for the cortège. It takes in a hill start, two roundabouts and the difficult junction by the baths, and the undertaker is sweating by the end."
      - {when: odile, text: "Odile has five languages, and stands at the lectern for a full minute, and sits down."}
    veiled: "Carmen has left exact instructions for her funeral, and the undertaker finds them testing."
    sets: [odile.belief +3]
  - id: d-carmen-coda
    at: coda
    when: who.is_carmen
    must: true
    tags: [vehicles]
    picture: street day clear
    text:
      - "Carmen goes back to work, and her pass rate goes up. Asked why, she says that she has revised her idea of a serious fault."
      - {when: carmen_tested, text: "Mr Abara hoots whenever he sees her, which is an offence."}
      - {when: carmen_cancelled, text: "She gets Mr Abara on his twelfth."}
      - {when: odile.dead, text: "She is learning French from the margins of Odile’s books, and is mostly learning what Odile thought of them."}
    veiled: "Carmen goes back to work, and is a good deal more forgiving than she was."
  - id: d-odile-mourned
    at: mourning
    when: lost.is_odile
    must: true
    mood: quiet
    picture: home day clear
    text:
      - "Odile stopped in the middle of a sentence, with three words pencilled above it and none chosen. The publisher writes to ask which she meant."
      - {when: carmen, text: "Carmen answers the letter. “I was to go first,” she says. “It was understood. I had shown her where the stopcock is.”"}
    sets: [carmen.belief +3]
  - id: d-odile-coda
    at: coda
    when: who.is_odile
    must: true
    picture: library day clear
    text:
      - {when: odile_finished, text: "Odile gets the memoir into print at last. It sells two hundred copies, and one reader writes, from Chile, to ask urgently for her telephone number."}
      - {when: not odile_finished, text: "Odile takes only technical work now. She likes a text in which everything that can go wrong is listed at the back."}
      - {when: carmen.dead, text: "She has five languages, and has not found the word for what Carmen was to her in any of them."}
  - id: d-greta-mourned
    at: mourning
    when: lost.is_greta
    must: true
    mood: quiet
    picture: graveyard day clear
    text:
      - "Farmers come to Greta’s funeral from three counties, and stand at the back with their arms folded, crying."
      - {when: greta_taken, text: "Bishop got up at the moment that it happened, five miles away, and went and sat by the door."}
      - {when: isidore, text: "Isidore has had her spare key for nineteen years. He had been working up to saying something, and had nearly got the wording."}
    sets: [isidore.belief +3]
  - id: d-greta-coda
    at: coda
    when: who.is_greta
    must: true
    picture: garden day clear
    text:
      - "Greta is a little put out to have been left, like a parcel. She orders a ton of logs, which she had not been going to do."
      - {when: greta_taken, text: "Bishop is returned to her, and does not speak to her for a week."}
      - {when: isidore.dead, text: "She takes Isidore’s paper now, and leaves the crossword blank on the wall between the gardens."}
  - id: d-isidore-mourned
    at: mourning
    when: lost.is_isidore
    must: true
    mood: quiet
    picture: home day clear
    text:
      - "The paper prints Isidore’s last grid with a black border, which makes it very hard to read. Nine across is *Late setter (7)*."
      - {when: not isidore_withheld, text: "He sent it in a fortnight ago."}
      - {when: isidore_withheld, text: "It is the one from the bureau, where it has been locked up all this time."}
      - {when: greta, text: "Greta does it in pen, at his kitchen table. She has never let on that she could."}
    sets: [greta.belief +3]
  - id: d-isidore-coda
    at: coda
    when: who.is_isidore
    must: true
    picture: home day clear
    text:
      - {when: greta, text: "Isidore sets a puzzle whose first letters ask Greta a question. She posts it back through his door, completed, with one word in the margin."}
      - {when: not greta, text: "Isidore goes on setting. Solvers remark that he has grown kinder, and that he will not use the word *next*."}
  - id: d-esra-mourned
    at: mourning
    when: lost.is_esra
    must: true
    mood: quiet
    picture: home day clear
    text:
      - "Esra is buried within the day, as is proper. Her mother’s phone still has the last message, which says that she got there safely."
      - {when: qiu, text: "Qiu finds the pieces of the blue bead, and looks at them under her lens. “It broke from the inside,” she says. “Glass can’t.”"}
    sets: [qiu.belief +3]
  - id: d-esra-coda
    at: coda
    when: who.is_esra
    must: true
    picture: home day clear
    text:
      - "Esra goes back to holding strangers’ hands while they are drilled. She tells them that it will be over soon, and is believed."
      - {when: esra_stayed, text: "She sits a real exam, so as to have told her mother the truth."}
      - {when: qiu.dead, text: "She has moved flat twice, and both times has carried the rocks."}
  - id: d-qiu-mourned
    at: mourning
    only: alive > 1
    when: lost.is_qiu
    must: true
    mood: quiet
    picture: office day clear
    text:
      - "Qiu’s supervisor clears her desk, and finds that every stone has a label with where she was and who was with her. The newest is a bit of kerb. It has all {their} names."
      - {when: esra, text: "Esra goes on cooking for two, and leaves the second plate in the oven with a note on the door."}
    sets: [esra.belief +3]
  - id: d-qiu-coda
    at: coda
    when: who.is_qiu
    must: true
    picture: home day clear
    text:
      - "Qiu gets her doctorate, on rocks that have not moved for two billion years. She says that she finds them restful."
      - {when: qiu_bet, text: "She has not eaten an egg since."}
      - {when: esra.dead, text: "There is a blue bead on her hand lens. She does not discuss it."}
  - id: d-paulo-mourned
    at: mourning
    when: lost.is_paulo
    must: true
    mood: quiet
    picture: graveyard day clear
    text:
      - "Nobody has booked a photographer for Paulo’s funeral, and so the mourners stand about in no order, the tall ones in front."
      - {when: yasmin, text: "Yasmin finds that she is still his next of kin. In his wallet is a picture of her, out of focus, the only bad one that he ever kept."}
    sets: [yasmin.belief +3]
  - id: d-paulo-coda
    at: coda
    when: who.is_paulo
    must: true
    picture: hall day clear
    text:
      - "Paulo goes back to weddings. He counts every group twice, and sometimes asks them to close up a little in the middle."
      - {when: yasmin, text: "He and Yasmin have lunch on Thursdays, to go over why it did not work."}
      - {when: yasmin.dead, text: "He leaves the radio on from midnight to three, whoever it is."}
  - id: d-yasmin-mourned
    at: mourning
    when: lost.is_yasmin
    must: true
    mood: quiet
    picture: studio night clear
    text:
      - "At midnight the station opens Yasmin’s lines, with nobody in the chair. Night nurses and bakers and people who cannot sleep ring in, and talk to each other until three."
      - {when: paulo, text: "Paulo is the last caller. He gives a false name, and says that he used to turn her off, and would like to apologise."}
    sets: [paulo.belief +3]
  - id: d-yasmin-coda
    at: coda
    when: who.is_yasmin
    must: true
    picture: studio night clear
    text:
      - "Yasmin is still on from midnight to three. When a caller says that they have had a feeling about tomorrow, she drops the news, the weather and the adverts."
      - {when: paulo.dead, text: "She has stopped doing the jokes about her ex-husband, and listeners write in to ask after him."}
  - id: d-winston-mourned
    at: mourning
    when: lost.is_winston
    must: true
    mood: quiet
    picture: graveyard day clear
    text:
      - "It takes eight to carry Winston. The chapel’s aisle runner is one of his, thirty years down, and there is not a ripple in it."
      - {when: joy, text: "Joy gives the address. She has never had a room so ready to laugh, and she gets as far as “My dad”."}
    sets: [joy.belief +3]
  - id: d-winston-coda
    at: coda
    when: who.is_winston
    must: true
    picture: home day clear
    text:
      - "Winston has both knees replaced, with ones that are guaranteed for twenty-five years. He asks the surgeon to put that in writing, and props it on the mantelpiece, facing out."
      - {when: joy.dead, text: "The yellow coat hangs in his hall. He has started writing down the things that he says, since nobody else is going to."}
  - id: d-joy-mourned
    at: mourning
    when: lost.is_joy
    must: true
    mood: quiet
    picture: church-hall day clear
    text:
      - "Comedians fill the back three rows for Joy, and are unbearable, and then one of them reads out her notebook. The last page says only *something about how quiet it goes*."
      - {when: winston, text: "Winston stays behind to stack the chairs. “I said I didn’t mind when it came,” he says. “I never thought to say who for.”"}
    sets: [winston.belief +3]
  - id: d-joy-coda
    at: coda
    when: who.is_joy
    must: true
    picture: theatre night clear
    text:
      - "Joy takes an hour to Edinburgh, and gets four stars. One critic finds the ending implausible."
      - {when: joy_cut, text: "There is a minute in the middle when she only reads out names. She has been advised to lose it."}
      - {when: winston.dead, text: "The rest is all things that her father said. She has enough for one more hour, and is making them last."}
  - id: d-theo-mourned
    at: mourning
    when: lost.is_theo
    must: true
    mood: quiet
    picture: church-hall day clear
    text:
      - "The hotel’s guests sign a card for Theo, though few of them ever saw him. They knew him as the reason that their shoes were dry in the morning."
      - {when: marian, text: "Marian has brought his coat to the funeral, because it looked like rain and he never thinks."}
    sets: [marian.belief +3]
  - id: d-theo-coda
    at: coda
    when: who.is_theo
    must: true
    picture: home day clear
    text:
      - "Theo finds work on days. He had forgotten how many people there are, and how they walk about under things."
      - {when: marian, text: "His mother rings at ten past four each morning, lets it ring once, and hangs up. He does the same back."}
      - {when: marian.dead, text: "He has learned to work the washing machine."}
  - id: d-marian-mourned
    at: mourning
    when: lost.is_marian
    must: true
    mood: quiet
    picture: home day clear
    text:
      - "Marian’s instructions are in a folder marked IN THE EVENT, with tabs. Under *Cause* she had typed *Natural*, and at some later time, in pencil, added a question mark."
      - {when: theo, text: "Theo follows them to the letter. The last tab is his name, and behind it is how to work the washing machine, and that she was proud of him."}
    sets: [theo.belief +3]
  - id: d-marian-coda
    at: coda
    when: who.is_marian
    must: true
    picture: office day clear
    text:
      - "Marian goes back to the practice, and is as firm with the patients as ever. She keeps one appointment free each day, and will not say for whom."
      - {when: signed_list, text: "She has had the list framed, with the signature showing."}
      - {when: theo.dead, text: "She still buys two tickets for things, and checks them both."}
