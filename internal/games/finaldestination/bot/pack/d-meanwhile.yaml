# The police, and what else goes on between attempts.
threads:
  - id: d-suspect
    title: Inspector Rahman’s suspect
    main: true
    scenes:
      - id: d-suspect-transcript
        at: meanwhile
        cast: {asked: {when: player, most: contact}}
        by: asked
        only: attempts > 0
        picture: office day rain
        text:
          - "Inspector Rahman has a transcript of the warning that was given before {disaster}, with the time written beside it. She has underlined the time. “I only want to know how anyone knew,” she tells {asked}."
          - {when: hoax, text: "“And I should like to hear about this device.”"}
        choices:
          - {label: "Tell her exactly what was seen", price: "The others will hear that you stood by it. She will keep a file.", then: "She writes down all of it, including the order. At the door she asks whether she was in it.", sets: [police_file, d_told_rahman, belief +1]}
          - {label: "Say that it was a panic attack", price: "She will let it drop, for now. The others will hear that too.", then: "She looks almost disappointed. By the evening, everyone has been told that it was nerves.", sets: [belief -1]}
      - id: d-suspect-stills
        at: meanwhile
        cast: {shown: {when: player, most: contact}}
        by: shown
        wait: 2
        picture: office night rain
        text:
          - "Rahman lays out a still from each accident, like a hand of patience. The same few faces are in all of them. “In my trade, the person who keeps finding the body is called the suspect.” She asks {shown} for an undertaking to keep away from the others."
          - {when: d_told_rahman, text: "“I was told a story, and now it is coming true. You see how that looks.”"}
          - {when: not d_told_rahman, text: "“It is a very well-travelled panic attack.”"}
        choices:
          - {label: "Sign it, and go on seeing them in secret", price: "The file is closed. The others will be told that you signed.", then: "She gives {shown} the carbon. From now on it is back doors and borrowed phones, and some calls go unanswered.", sets: [d_undertaking, not police_file, belief -1]}
          - {label: "Refuse, and invite her to come and watch", price: "She will have you followed.", then: "“I might just do that,” says Rahman. By evening there is a constable across the road, eating a pasty.", sets: [police_file]}
        next: [d-suspect-cell, d-suspect-constable]
      - id: d-suspect-cell
        at: meanwhile
        cast: {held: {when: player, most: contact}}
        by: held
        when: d_undertaking
        wait: 2
        picture: office day clear
        text:
          - {when: held.contact == 0, text: "The undertaking has outlived the one who signed it. It turns out, in the small print, to have bound all the survivors."}
          - "They pick {held} up on the road from {place}, in breach of the undertaking. The front office, where {held.they} {is|are} asked to wait, has a bolted bench and a light behind wire. It is the safest room in the county, and all night the screws in the wire cage turn, a quarter at a time. Rahman has been watching on the monitor. At five she comes down herself."
        choices:
          - {label: "Ask her what she saw", price: "If she says it aloud, the others will hear. It will finish her at the station.", then: "“Four screws,” she says, in front of the custody sergeant. “By themselves.” He writes it down, not looking at her.", sets: [d_rahman_spoke, belief +1]}
          - {label: "Thank her, and say that it was a quiet night", price: "She keeps her job, and may be of use in it.", then: "“Very quiet,” says Rahman. She has the screws in her fist, and they have left a mark."}
        next: [d-suspect-cleared, d-suspect-suspended]
      - id: d-suspect-constable
        at: meanwhile
        cast: {read: {when: player, most: contact}}
        by: read
        when: not d_undertaking
        wait: 2
        picture: office day clear
        text: "The constable has handed in his notebook and asked for a transfer. Rahman reads {read} the last entry. *Subject did nothing. Subject was nowhere near it. It went round me to get to them. It went round me, ma’am.* She has to send something upstairs by Friday."
        choices:
          - {label: "Ask her to send it as it stands", price: "The others will have it from the police. It will finish her at the station.", then: "She initials every page, and adds a line to say that she concurs.", sets: [d_rahman_spoke, belief +1]}
          - {label: "Tell her to lose the notebook", price: "She keeps her job, and may be of use in it.", then: "She drops it behind the radiator, where there seem to be several others."}
        next: [d-suspect-cleared, d-suspect-suspended]
      - id: d-suspect-cleared
        at: meanwhile
        when: not d_rahman_spoke
        wait: 2
        picture: home day clear
        text: "Rahman is still an inspector, and spends it all in one afternoon. She calls on each survivor in uniform, and informs them that there is a credible threat to their life, that she cannot name the party, and that they should do as they are told by the person who has been saying so all along."
        sets: [belief +1, not police_file]
        ends: true
      - id: d-suspect-suspended
        at: meanwhile
        cast: {left: {when: player, most: contact}}
        when: d_rahman_spoke
        wait: 2
        picture: home day clear
        text: "Rahman has been sent home to rest. She brings the file round in a bag for life, and sets it on {left.s} table. On the cover, under *Suspect*, a name has been struck out and nothing put instead. “Twenty-two years,” she says. “I always wanted to know who did it. I hadn’t thought what I would do then.”"
        sets: [not police_file]
        ends: true
  - id: d-old-case
    title: Inspector Rahman’s first case
    main: true
    scenes:
      - id: d-old-case-call
        at: meanwhile
        cast: {asked: {when: player, most: contact}}
        by: asked
        only: attempts > 0
        picture: home dusk rain
        text:
          - "Inspector Rahman comes alone, and does not get out her notebook. She asks {asked} three questions about {disaster}: whether the warning came before any noise, whether it had an order, and whether it has been cold in the house. She seems to know the answers, and to have been hoping for others."
          - {when: hoax, text: "“We’ll say no more about the false alarm,” she adds. “The last one said there was a gas leak.”"}
        choices:
          - {label: "Answer all three, and ask how she knew", price: "She will tell you. It goes on the record.", then: "“Kettle Lane swimming baths, nineteen years ago. Five got out. I was the probationer who told them not to be silly.”", sets: [police_file, d_kettle_lane]}
          - {label: "Say nothing without a solicitor", price: "Nothing goes on the record. The others will wonder what you have to hide.", then: "“Very wise.” She leaves a card, and under it a cutting, nineteen years old, about five lucky people at Kettle Lane swimming baths.", sets: [belief -1]}
      - id: d-old-case-box
        at: meanwhile
        cast: {shown: {when: player, most: contact}}
        by: shown
        wait: 2
        picture: home night clear
        text:
          - "Rahman keeps Kettle Lane in her own loft. There are five folders, and she lets {shown} read four: a ladder, a freezer, a kite, a bath mat. She keeps her hand on the fifth. “That one is alive. He has asked never to be contacted, and I gave him my word.”"
          - {when: not d_kettle_lane, text: "“You may want your solicitor for this,” she adds."}
        choices:
          - {label: "Make her break her word", price: "He may know how it is done. You will be bringing it to his door.", then: "She writes the address on her hand rather than on paper, shows it to {shown}, and goes to wash.", sets: [d_fifth_sought]}
          - {label: "Leave him be, and borrow the other four", price: "The doubters can read them. You will never know how he lived.", then: "The folders go from house to house. Nobody gets further than the kite.", sets: [belief +1]}
        next: [d-old-case-fifth, d-old-case-letter]
      - id: d-old-case-fifth
        at: meanwhile
        cast: {caller: {when: player, most: contact}}
        when: d_fifth_sought
        wait: 2
        picture: countryside dusk fog
        text: "The fifth man lives in a beach hut with the shutters down, and talks to {caller} through the vent. He did nothing clever. Each time, somebody pulled him out of the way, and in the end there was nobody left to do it, and it had gone. “I think it lost count,” he says. Behind him a cup slides along a shelf. “Oh,” he says. “You’ve reminded it.”"
        next: [d-old-case-closed]
      - id: d-old-case-letter
        at: meanwhile
        cast: {reader: {when: player, most: contact}}
        when: not d_fifth_sought
        wait: 2
        picture: home day clear
        text: "A letter comes for {reader}, care of the police station, with no address. The fifth man has seen the news. *Thank you for not coming. All I know is that I was pulled out of the way four times by people I hardly knew, and I never pulled anyone. I would rather have been one of them. Tell yours.*"
        sets: [belief +1]
        next: [d-old-case-open]
      - id: d-old-case-closed
        at: meanwhile
        wait: 2
        picture: home dawn clear
        text: "Rahman rings at seven in the morning. It was the gas bottle. She has put the fifth folder with the others, and she is not ringing to blame anyone; she gave the address. She has spent the night going round the survivors with the photographs, so that it shall have been for something."
        sets: [belief +1, not police_file]
        ends: true
      - id: d-old-case-open
        at: meanwhile
        cast: {last: {when: player, most: contact}}
        wait: 2
        picture: office day clear
        text: "Rahman has bought a pack of new folders, and she shows {last} that they are still in the cellophane. “I am keeping the receipt,” she says. She has put her own number into every survivor’s phone, under A, so that it comes first. She was told not to be silly herself this week, by a probationer."
        sets: [not police_file]
        ends: true
scenes:
  - id: d-group-chat
    at: meanwhile
    cast: {first: not player and not is_wilf}
    only: attempts < 4 and stage != "climax"
    picture: home dusk clear
    text: "Somebody has started a group on {their} phones, and called it after {disaster}. There is a long wait, and then {first} posts a thumb. The list at the top shows one more member than there were people. It has no picture, and it has read everything."
  - id: d-lost-property
    at: meanwhile
    by: you
    cast: {owner: not player and not is_wilf and not is_maeve and doubts and spared, you: player and spared}
    only: attempts < 5 and stage != "climax" and not told("a-depot") and not told("b-property-store")
    picture: home day clear
    text: "The police return {their} belongings in numbered bags. {owner.s} watch has stopped at the minute when it all happened, though it was on {owner.their} wrist, well clear, and was handed in going. {owner.they} {shakes|shake} it, and {asks|ask} {you} what a battery costs."
    choices:
      - {label: "Say that it is only the battery", price: "{owner} will be grateful, and no wiser.", then: "The jeweller fits three, and then asks {owner} to take it out of his shop."}
      - {label: "Show your own, stopped at the same minute", price: "{owner} will believe you more, and sleep less.", then: "{owner} lays the two side by side on the step, and sits looking at them until the light goes.", sets: [owner.belief +1]}
  - id: d-bereaved
    at: meanwhile
    by: you
    cast: {other: not player and not is_wilf, you: player and spared}
    picture: street dusk rain
    only: other.spared and stage != "climax" and attempts < 6 and not told("m-turn-realisation-widow")
    text: "A man is waiting outside {you.s} door. His wife was a few feet away on the day of {disaster}, and stayed where she was. He is not angry. He only wants to know whether she heard the warning, and if so what she said. {other} has come up the path behind him, and stopped."
    choices:
      - {label: "Tell him that she was asleep", price: "It will comfort him. {other} knows that it is untrue.", then: "“She could sleep anywhere,” he says, and shakes {you.s} hand. {other} watches how easily it was done.", sets: [you.d_lied_to_widower, other.belief -1]}
      - {label: "Tell him that she told you all to sit down", price: "It will hurt him. {other} will know that you do not lie.", then: "He laughs, horribly, because it is so like her. {other} walks him home.", sets: [d_told_widower, other.belief +1]}
  - id: d-widower-comforted
    at: meanwhile
    cast: {you: player}
    when: you.d_lied_to_widower and attempts > 3
    only: stage != "climax"
    picture: home day clear
    text: "The widower has sent a pot of his wife’s marmalade, the last batch. The note says that he thinks of her sleeping, and can sleep himself. {you} cannot eat it, and cannot throw it away."
  - id: d-widower-told
    at: meanwhile
    when: d_told_widower and attempts > 3
    only: stage != "climax"
    picture: home day clear
    text: "The widower has been going round the survivors, one at a time, with his hat in his hands. He tells each of them that his wife was a sensible woman, who did not listen, and that he would take it kindly if they would."
    sets: [belief +1]
  - id: d-reporter
    at: meanwhile
    by: you
    cast: {seller: not player and not is_wilf and not is_noor and stance == "seller", you: player and seer}
    picture: pub day clear
    only: stage != "climax" and attempts > 0
    text: "{seller} has been seen having lunch with a newspaper. “They’re going to print something,” {seller.they} {says|say}. “It can be that we’re cursed, or that one of us is a crank. Cursed pays better, but they’d want a quote from you.”"
    choices:
      - {label: "Give the quote", price: "{seller} will be in your debt. The police read the papers.", then: "It runs across two pages, with a drawing of a scythe. {seller} sends round a ham.", sets: [seller.belief +2, police_file]}
      - {label: "Let them print that you are a crank", price: "The police will lose interest. So will {seller}.", then: "They use a photograph of {you} in the middle of a sneeze. The telephone stops ringing altogether.", sets: [seller.belief -1, not police_file]}
  - id: d-giving-away
    at: meanwhile
    by: you
    cast: {quiet: not player and not is_wilf and stance == "fatalist", you: player}
    only: attempts > 0 and stage != "climax" and not quiet.lame
    tags: [suicide]
    picture: home day clear
    text: "{quiet} has been giving things away: a good coat, a set of pans, a bicycle. Now {quiet.they} {has|have} brought {you} a lemon tree, grown from a pip, with a label on how to look after it through to next winter."
    veiled: "{quiet} has brought {you} a lemon tree, grown from a pip, and asks {you.them} to look after it."
    choices:
      - {label: "Accept it, and promise to water it", price: "{quiet} will trust you, and go on letting go.", then: [{text: "{quiet} turns the pot so that the best side shows, and leaves with nothing to carry.", veiled: "{quiet} leaves the tree with {you}."}], sets: [quiet.belief +1, you.d_lemon_tree]}
      - {label: "Carry it back, and say that you kill plants", price: "{quiet} will be annoyed, and will have to be there in winter.", then: [{text: "{you} {gets|get} it home somehow. {quiet} says that it has been put in a draught, and moves it, and then moves it again.", veiled: "{you} {takes|take} the tree back, and {quiet} starts to fuss over it."}], sets: [quiet.belief -1, quiet.d_has_lemon]}
  - id: d-coda-lemon
    at: coda
    when: who.d_has_lemon
    must: true
    picture: kitchen day clear
    text: "In February {who.s} tree produces one lemon. {who} {takes|take} it round to be admired, and {is|are} insufferable."
  - id: d-lemon-flowers
    at: meanwhile
    cast: {you: player}
    when: you.d_lemon_tree and attempts > 4
    mood: quiet
    picture: home day clear
    text: "The lemon tree has come into flower, and the whole room smells of it. {you} {turns|turn} the label over, looking for what to do. On the back it says *If it flowers, I was wrong about something.*"
  - id: d-helmet
    at: meanwhile
    by: you
    cast: {keen: not player and not is_wilf and believes, doubter: not player and not is_wilf and not believes, you: player}
    only: attempts > 0 and stage != "climax"
    picture: kitchen day clear
    text: "{keen} has taken to wearing a cycling helmet indoors, and has brought one for {doubter}, who puts it on the floor. “I would rather be dead,” says {doubter}. It is very quiet. {keen} looks to {you} for support."
    choices:
      - {label: "Put it on yourself", price: "{keen} will be heartened. {doubter} will think you both cracked.", then: "It is too small. {you} {wears|wear} it through the whole of tea, and {doubter} leaves before the cake.", sets: [keen.belief +1, doubter.belief -1]}
      - {label: "Laugh", price: "{doubter} will warm to you. {keen} meant it kindly.", then: "{doubter} laughs too, for the first time since, and stays to dry up. {keen} has gone, and taken both helmets.", sets: [doubter.belief +1, keen.belief -1]}
  - id: d-swap
    at: meanwhile
    by: you
    cast: {afraid: {when: not player and not is_wilf and age < 50, least: age}, you: player}
    only: deaths > 1 and stage != "climax" and alive > 2
    picture: kitchen night clear
    text: "{afraid} waits for a quiet moment. “If it goes in order,” {afraid.they} {says|say}, “could a person change places? Not push. Only if somebody older didn’t mind.” {afraid.they} cannot look at {you}."
    choices:
      - {label: "Say that everyone has thought it", price: "{afraid} will be relieved, and closer to you.", then: "“Have they?” says {afraid}. “Who did they think of?” And then, quickly, “No. Don’t.”", sets: [afraid.belief +1]}
      - {label: "Tell the others what was asked", price: "They will close ranks, with {afraid} outside.", then: "Nobody says a word to {afraid} about it. It is only that the top of the stairs is no longer a place to linger.", sets: [afraid.belief -2, afraid.others +1]}
  - id: d-blame
    at: meanwhile
    by: you
    cast: {gone: dead and spared, bitter: not player and not is_wilf and spared, other: not player and not is_wilf, you: player and seer}
    picture: pub night rain
    only: stage != "climax"
    text: "“We’d have gone quickly,” says {bitter}. “All together, not knowing. {gone} would have been spared the wait. Did anyone think of that, before they started shouting?” {bitter} has been drinking, and is standing very close to {you}."
    choices:
      - {label: "Say that you are sorry", price: "{bitter} needs to hear it. {other} needs you to be sure.", then: "{bitter} had been braced for anything else, and has to be helped to a chair. {other} looks at the floor.", sets: [bitter.belief +2, other.belief -1]}
      - {label: "Ask what {bitter} did with the extra days", price: "{other} will take heart. {bitter} will not answer.", then: "{bitter} starts to say *nothing*, and remembers something, and goes out. {other} says, “I heard a blackbird on Tuesday. I wouldn’t give that back.”", sets: [bitter.belief -1, other.belief +1]}
  - id: d-dressing
    at: meanwhile
    cast: {hurt: not player and not is_wilf and injuries > 0, you: player}
    mood: quiet
    picture: kitchen dusk clear
    only: stage != "climax"
    text: "{hurt} cannot manage the dressing alone, and {you} {does|do} it at the kitchen table. The doctors cannot say why it will not mend. “It doesn’t hurt,” {hurt} says. “It feels *reserved*. Like a coat on a seat.”"
    sets: [hurt.belief +1]
  - id: d-casserole
    at: meanwhile
    cast: {you: player and hampered, kind: not player and not is_wilf}
    mood: quiet
    picture: home dusk rain
    only: stage != "climax"
    text: "{kind} has noticed how {you} {has|have} been moving since the accident, and turns up with a stew, already cut small. {kind.they} {stays|stay} to see it eaten, and on the way out, without mentioning it, {tapes|tape} down the edge of the mat."
  - id: d-voicemail
    at: meanwhile
    only: not told("b-mourning-message") and not told("k-alone-wrong-number")
    cast: {gone: dead and not is_wilf, you: player}
    mood: quiet
    picture: home dusk clear
    text: "A message from {gone} arrives, long after it was sent, having been held up somewhere in the system. It is about a lift on Thursday, and whether anyone has a spare charger. {you} {plays|play} it again for the background, where something small is rolling across a floor."
  - id: d-picnic
    at: meanwhile
    sets: [in_summer]
    cast: {host: not player and not is_wilf and not bereaved, you: player}
    only: attempts > 2 and stage != "climax" and not in_winter
    mood: quiet
    picture: countryside day clear
    text: "It is a beautiful day, and {host} says that it is a pity to waste it. Everyone eats soft food off paper, in the exact middle of a cricket field. Someone falls asleep. For three hours {you} {forgets|forget}, and only {knows|know} it by the jolt of remembering."
  - id: d-cheque
    at: meanwhile
    by: you
    cast: {needy: not player and not is_wilf and spared and stance == "seller", other: not player and not is_wilf and spared, you: player and spared}
    only: attempts > 1 and stage != "climax"
    picture: office day clear
    text: "The company whose name was on the tickets offers each of {them} two thousand pounds, and a voucher, to agree that {they} suffered no ill effects. {needy} has the pen out already. “It’s only words,” {needy.they} {says|say}. “It’s all of us or none.”"
    choices:
      - {label: "Sign, so that {needy} can be paid", price: "{needy} will be grateful. {other} will feel that you have denied it all.", then: "The money comes by return. The voucher is valid for twelve months, which gets a laugh, though not from {other}.", sets: [needy.belief +1, other.belief -1]}
      - {label: "Write “It is still going on” across the form", price: "{other} will respect it. {needy} loses the money.", then: "The offer is withdrawn. {needy} goes on holding the pen for some time; {other} asks for a copy.", sets: [other.belief +1, needy.belief -1]}
  - id: d-counsellor
    at: meanwhile
    cast: {late: not player and not is_wilf and not believes}
    only: attempts > 0 and attempts < 7 and stage != "climax" and not told("a-hall")
    picture: church-hall day rain
    text: "The council has provided a counsellor, and a ring of chairs. She explains that survivors often feel pursued. While she is speaking, the clock comes off the wall and lands on the one chair that is empty, because {late} is late. “And how does that make us feel?” she says faintly."
    sets: [late.belief +1]
  - id: d-followed
    at: meanwhile
    by: you
    cast: {other: not player and not is_wilf and age < 65 and employed, you: {when: player, most: contact}}
    only: police_file and attempts > 2 and stage != "climax" and other.tie != you
    picture: street day clear
    text: "The police have stopped {other} in the street, to ask how well {other.they} {knows|know} {you}. They asked it in front of people. “I said hardly at all,” says {other}. “Which is true. I’d just like to know what to say when they come back.”"
    choices:
      - {label: "Tell {other} to disown you", price: "It will make {other.s} life easier, and put a distance between you.", then: "{other} does it so well that the police cross {you} off, and is awkward on the telephone afterwards.", sets: [other.belief -1, not police_file]}
      - {label: "Ask {other} to say that you are friends", price: "It will cost {other} something, and so it will be true.", then: "{other} says it on Monday, to a sergeant, and is kept on a bench for six hours. {other.they} {comes|come} straight round.", sets: [other.belief +2]}
  - id: d-will-form
    at: meanwhile
    cast: {you: player}
    only: attempts > 1 and stage != "climax" and not you.k_moved_out
    mood: quiet
    picture: home dusk clear
    text: "{you} {buys|buy} a will from the stationer’s, and it takes ten minutes. It needs two witnesses, so {you} {knocks|knock} next door. The neighbours ask if it is a holiday, and where to, and say that it is always nice to have something booked."
  - id: d-house-at-night
    at: meanwhile
    cast: {you: player}
    only: attempts > 0 and stage != "climax"
    picture: home night clear
    text: "At three in the morning {you} {goes|go} from room to room, touching things. The kettle is cold, the knives are in the drawer, and the window is shut. In the hall, the shoes that were kicked off last night have been set side by side, pointing at the door."
  - id: d-fewer-chairs
    at: meanwhile
    only: deaths > 2 and alive > newcomers + 1
    mood: quiet
    picture: restaurant day rain
    text: "{they} still meet at the same café, and the owner still pushes two tables together. Today he looks at how many have come in, and stands for a moment with his hands on the second table, and then pushes it over anyway."
  - id: d-insurer
    at: meanwhile
    cast: {you: player}
    only: attempts > 2 and stage != "climax"
    picture: home day clear
    text: "A letter tells {you} that the life policy cannot be renewed. No reason is given. On the telephone a young man says that it is just what the computer has come back with, and then, lower, that he has never seen it come back with a *date*."
  - id: d-nobody-left-to-ring
    at: meanwhile
    cast: {you: player}
    only: believers == 0 and attempts > 2 and alive > 3
    picture: home dusk clear
    text: "{you} {rings|ring} round, and nobody picks up. They are all at home; the lights are on. They have decided, separately, that it only happens when they listen. {you} {leaves|leave} the same message for each: keep away from the windows, and there is no need to ring back."
