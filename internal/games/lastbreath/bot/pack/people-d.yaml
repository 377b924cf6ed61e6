# Their threads are in people-d-threads.yaml.
people:
  - {id: neville, name: Neville Crabbe, called: Neville, pronouns: he, age: 72, job: crossword setter, wants: A crossword setter who wants somebody to try his last puzzle., is: [own_loss, anxious]}
  - {id: lorna, name: Lorna Tait, called: Lorna, pronouns: she, age: 46, job: newsreader, wants: A newsreader who wants to make a correction., is: [own_loss, stubborn]}
  - {id: kieran, name: Kieran Voss, called: Kieran, pronouns: he, age: 33, job: prison orderly, wants: A prisoner who wants to serve the rest of his time., is: [own_loss, stubborn], tags: [confinement, violence]}
  - {id: bashir, name: Bashir Noorzai, called: Bashir, pronouns: he, age: 40, job: interpreter, wants: An interpreter who wants to be told whether he can stay., is: [own_loss, practical]}
  - {id: connie, name: Connie Birtles, called: Connie, pronouns: she, age: 84, job: dancing teacher, wants: A dancing teacher who wants to be ready when Arthur calls., is: [own_loss, gentle], tags: [illness]}
  - {id: ffion, name: Ffion Rees, called: Ffion, pronouns: she, age: 18, job: carer, wants: She nursed her mother for eleven years. She wants to stay out late., is: [own_loss, practical]}
  - {id: moira, name: Moira Strachan, called: Moira, pronouns: she, age: 65, job: medium, wants: A medium who wants to give somebody their money back., is: [joker]}
  - {id: jude, name: Jude Amory, called: Jude, pronouns: they, age: 26, job: tattooist, wants: A tattooist who wants to know what is on their own back., is: [joker]}
  - {id: precious, name: Precious Moyo, called: Precious, pronouns: she, age: 43, job: cleaner, wants: An office cleaner who wants to send this month’s money home., is: [own_loss, devout, practical], tags: [children]}
  - {id: ivor, name: Ivor Pugh, called: Ivor, pronouns: he, age: 77, job: pigeon keeper, wants: A pigeon man who wants to clock his last bird in., is: [stubborn, gentle]}
  - {id: noreen, name: Noreen Slade, called: Noreen, pronouns: she, age: 57, job: housewife, wants: A housewife who wants to be sure that she is a widow., is: [own_loss, anxious], tags: [violence]}
  - {id: sefa, name: Sefa Leota, called: Sefa, pronouns: he, age: 30, job: doorman, wants: A doorman who wants to let somebody in., is: [own_loss, devout, gentle]}
  - {id: hester, name: Hester Quill, called: Hester, pronouns: she, age: 53, job: astronomer, wants: An astronomer who wants to show a light to six people overhead., is: [own_loss, stubborn]}
  - {id: leonie, name: Leonie Baptiste, called: Leonie, pronouns: she, age: 36, job: ocean rower, wants: She was rowing the Atlantic. She wants to be told what happened., is: [own_loss, practical]}
  - {id: hamish, name: Hamish Urquhart, called: Hamish, pronouns: he, age: 22, job: landowner, wants: "A baronet, quite recently, who wants to be of some use.", is: [own_loss, joker]}
  - {id: mina, name: Mina Lau, called: Mina, pronouns: she, age: 29, job: photographer, wants: A wedding photographer who wants to know that it was not her., is: [anxious], tags: [illness]}

scenes:
  - id: neville-arrives
    at: arrival
    when: stranger.id == "neville"
    text: A card in a window says SURVIVED, ODDLY, BEHIND DOOR (7). You are still frowning at it when the curtain moves. An old man in a cardigan says through the glass that it does not work, he knows that it does not, he has not been sleeping.
  - id: neville-stays
    at: welcome
    when: friend.id == "neville"
    text: Neville packs a dictionary, and then has no room for a blanket. {who} {carries|carry} the blanket. Neville is silent for half a mile, and then offers, shyly, something that {who.s} name very nearly rearranges into.
  - id: neville-moment
    at: moment
    only: day != days
    when: partner.id == "neville" and well
    text: Neville asks for {who.lost} in under ten words, fairly, so that nobody else could be the answer. It takes {who} until the lamp is low, and a great many true things have to be tried first. Neville reads it over. “Yes,” he says. “I should have got that.”
  - id: neville-moment-fails
    at: moment
    when: partner.id == "neville" and not well
    text: "{who} {is|are} halfway through the last morning with {who.lost}, and {sees|see} Neville’s fingers moving on his knee. He is counting the letters in something. He sits on the hand, too late."
  - id: neville-mourns
    at: loss
    cast: [neville]
    only: gone.dead and not neville.player
    text: Neville has words for a boat’s left side and for the fat round a kidney. You ask if he would say something for {gone.called}. He stands with his mouth a little open, and at last shakes his head.
  - id: neville-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "neville" and gone.dead
    text: There is a clue pencilled on Neville’s cuff, from this morning. It has five letters. You go at it and go at it, and there is nobody to ask.
  - id: neville-coda
    at: coda
    when: who.id == "neville" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Neville pins up one clue a day, by the water cans, and lurks.
      - {text: "Miss Anand’s proof hangs over his bed, with the pencilled side showing.", when: neville_answered}
  - id: neville-coda-dead
    at: coda
    when: who.id == "neville" and who.dead
    only: outcome != "dead"
    text: You use Neville’s dictionary to settle arguments. He had put a small dot by every word that he ever used, and there is none by some quite ordinary ones.

  - id: lorna-arrives
    at: arrival
    when: stranger.id == "lorna"
    text: You know the woman at the standpipe, and have begun to smile before you can think where from. She was in the corner of your front room every night at six. She sees you place her, and puts an arm up over her face.
  - id: lorna-stays
    at: welcome
    when: friend.id == "lorna"
    text: Lorna asks whether {who} saw the last bulletin, and then asks not to be told. She comes in a beautiful jacket and a pair of pyjama trousers. Only the top half was ever in shot.
  - id: lorna-moment
    at: moment
    when: partner.id == "lorna" and well
    text: Lorna takes down a few details, checks the pronunciation, and sits up straight. “The death has been announced of {who.lost},” she says. It is the top story. She gives it four minutes, and {who} had not known how much it mattered that it was never on the news.
  - id: lorna-moment-fails
    at: moment
    when: partner.id == "lorna" and not well
    text: “And how did that feel?” says Lorna, leaning in. It is the voice that was on in every room, the week that {who.lost} died. {who} {has|have} to ask her to stop talking altogether.
  - id: lorna-mourns
    at: loss
    cast: [lorna]
    only: gone.dead and not lorna.player
    text: You say that at least {gone.called} is at peace. “We don’t know that,” says Lorna. She is shaking. “I’m sorry. I won’t have it said if we don’t know.”
  - id: lorna-mourned
    at: loss
    when: gone.id == "lorna" and gone.dead
    text: You keep wanting it confirmed. All your life, a thing this bad was not quite true until Lorna had said it.
  - id: lorna-coda
    at: coda
    when: who.id == "lorna" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Lorna does the news at six, from the step. It is mostly about drains, and every word has been checked.
      - {text: "She begins each night with anything that she got wrong the night before.", when: lorna_way == "read"}
      - {text: "She has never again said the word indoors.", when: lorna_way == "spared"}
  - id: lorna-coda-dead
    at: coda
    when: who.id == "lorna" and who.dead
    only: outcome != "dead"
    text: Lorna’s face is still on hoardings, here and there, twelve feet high and going blue. It is six o’clock when you miss her.

  - id: kieran-arrives
    at: arrival
    when: stranger.id == "kieran"
    text: A man in a grey tracksuit is walking round and round a tennis court, with the gate wide open. He stops when he sees you, and stands with his hands where they can be seen. He gives his surname and a number. He says that he has another ten minutes.
  - id: kieran-stays
    at: welcome
    when: friend.id == "kieran"
    text: Kieran asks if it could be put down as a transfer. {who} {says|say} that it could. At every door on the way Kieran stands to one side, and waits for somebody else to open it.
  - id: kieran-moment
    at: moment
    when: partner.id == "kieran" and well
    text: Kieran knows how to miss a person for years. You do not do it all day, he says. You have a visit. He sets two chairs at a table, and tells {who} that it is half an hour with {who.lost}, and he will knock when it is time. He lets it run over.
  - id: kieran-moment-fails
    at: moment
    when: partner.id == "kieran" and not well
    text: "{who} {says|say} that it feels like having killed {who.lost}. “It doesn’t,” says Kieran. He does not say it unkindly, but nothing can come after it."
  - id: kieran-mourns
    at: loss
    cast: [kieran]
    only: gone.dead and not kieran.player
    text: Kieran takes a mug and beats it on the nearest iron, slowly, for {gone.called}. It is what they did on the wing. He keeps leaving gaps for the other landings to join in.
  - id: kieran-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "kieran" and gone.dead
    text: You start to pace out a grave for Kieran, and see what size it is coming to. You dig it a good deal wider than it needs to be, in the open, away from any wall.
  - id: kieran-coda
    at: coda
    when: who.id == "kieran" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Kieran still eats with one arm round his plate.
      - {text: "On the date that you wrote down, you get up early and wait for him outside the door.", when: kieran_way == "held" and who.began_with == ""}
      - {text: "One day in the year he eats nothing. It is Liam Petty’s birthday.", when: kieran_way == "freed"}
  - id: kieran-coda-dead
    at: coda
    when: who.id == "kieran" and who.dead
    only: outcome != "dead"
    text: Kieran had his number on everything that he owned. You left it off the marker.

  - id: bashir-arrives
    at: arrival
    when: stranger.id == "bashir"
    text: A man in a clean shirt is signing the book at the counter of an empty immigration office. He has to, once a week. The last six signatures are all his. He asks, with great courtesy, whether you are from the government.
  - id: bashir-stays
    at: welcome
    when: friend.id == "bashir"
    text: Bashir leaves a note of his change of address. On the way he shows {who} where people hide rice, and which kind of wall will stay up. “It is my second time,” he says. “The first was louder.”
  - id: bashir-moment
    at: moment
    when: partner.id == "bashir" and well
    text: "{who} {makes|make} a mess of saying it, all starts and swearing. Bashir listens with his eyes down, as he did in court, and then gives it back. “I was not finished with {who.lost},” he says. “I am angry to have been left the keys.” It is exactly right."
  - id: bashir-moment-fails
    at: moment
    only: day != days
    when: partner.id == "bashir" and not well
    text: "{who} {says|say} that nobody could have imagined a whole city going, and everyone in it that you loved. “No,” says Bashir. “It was on your television, though. After the sport.” He is sorry at once."
  - id: bashir-mourns
    at: loss
    cast: [bashir]
    only: gone.dead and gone.human and not bashir.player and not gone.threat_no_body
    text: Bashir knows what to do, and in what order, and how much water it takes. He ties up {gone.s} jaw with his own handkerchief. He says that he had hoped to lose the knack.
  - id: bashir-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "bashir" and gone.dead
    text: Bashir ought to lie facing a certain way. You work it out from the map, and argue, and work it out again. He would have known, and been too polite to say.
  - id: bashir-coda
    at: coda
    when: who.id == "bashir" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Bashir complains about the weather now, as if it were his.
      - {text: "He kept back one seed for a pot, and has a mulberry up to his knee. It will fruit in about ten years, and he has plans for the jam.", when: bashir_planted}
  - id: bashir-coda-dead
    at: coda
    when: who.id == "bashir" and who.dead
    only: outcome != "dead"
    text: Once a week you sign for Bashir, in a book that you keep for the purpose. You would not like them to think that he had absconded.

  - id: connie-arrives
    at: arrival
    when: stranger.id == "connie"
    text: Somebody has swept a perfect oval in the dust of a hall floor. It was done by the hem of an old woman in silver shoes, who is going round it backwards with her arms up. She says that you are the first to come this week, and she cannot think what has got into people.
  - id: connie-stays
    at: welcome
    when: friend.id == "connie"
    text: Connie takes {who.s} arm, and corrects the elbow. She is sharp as a pin until about teatime, she says, and after that you must take her as you find her. She leaves word on the door for Arthur.
  - id: connie-moment
    at: moment
    when: partner.id == "connie" and well
    text: Connie stands {who} up and takes hold. “You’re leaving room for somebody,” she says, after a few steps. “About so tall.” It is {who.lost}, to the inch. She makes herself that size, and goes round twice more.
  - id: connie-moment-fails
    at: moment
    when: partner.id == "connie" and not well
    text: "{who} {tells|tell} Connie all about {who.lost}, and she weeps, and it is a real help. Ten minutes later she asks brightly whether {who} {has|have} anybody at home."
  - id: connie-mourns
    at: loss
    cast: [connie]
    only: gone.dead and not connie.player
    text: Connie asks for a pen, quickly, while she has it. She writes on her wrist that {gone.called} has died. “So I shan’t ask,” she says. Again and again you see her notice it.
  - id: connie-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "connie" and gone.dead
    text: Connie’s feet have come to rest with the heels together and the toes turned out. The silver shoes are worn right through, and lined with a page of the register of her pupils.
  - id: connie-coda
    at: coda
    when: who.id == "connie" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Connie has lost your name, but knows you by your faults in the waltz.
      - {text: "Arthur is still held up at work.", when: connie_way == "late"}
      - {text: "She keeps the card in her sleeve. Some nights she feels it there, and decides not to look.", when: connie_way == "card"}
  - id: connie-coda-dead
    at: coda
    when: who.id == "connie" and who.dead
    only: outcome != "dead"
    text: Under the heaviest loads you still hear Connie telling you to lift from the breastbone. You must look very fine, from a distance.

  - id: ffion-arrives
    at: arrival
    when: stranger.id == "ffion"
    text: A young woman is sitting on a swing with an alarm clock in her lap. It goes off while you watch. She is on her feet and three steps towards the houses before she stops, and comes back, and sets it for four hours’ time.
  - id: ffion-stays
    at: welcome
    when: friend.id == "ffion"
    text: Ffion asks who there is to be looked after, and what they take. When {who} {says|say} that people mostly do for themselves, Ffion looks frightened. She brings the clock.
  - id: ffion-moment
    at: moment
    when: partner.id == "ffion" and well
    text: Ffion asks if there was a minute, right after {who.lost}, when {who} just wanted some toast. {who} {has|have} never told anybody that. “Everyone does,” she says. “I had four slices.”
  - id: ffion-moment-fails
    at: moment
    when: partner.id == "ffion" and not well
    text: At the first crack in {who.s} voice Ffion is there with a pillow and a beaker, and her face has gone quite blank and forty years old. {who} {says|say} that it was only a bit of dust.
  - id: ffion-mourns
    at: loss
    cast: [ffion]
    only: gone.dead and not ffion.player
    text: Ffion wants to know what she was doing when it started with {gone.called}. She thinks that she may have been enjoying herself. She says that it will not happen again.
  - id: ffion-mourned
    at: loss
    when: gone.id == "ffion" and gone.dead
    text: An alarm clock goes off, down among Ffion’s things. You let it ring until the spring runs down. She has never had a lie-in.
  - id: ffion-coda
    at: coda
    when: who.id == "ffion" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Ffion is trying to find out what she likes. So far it is not fishing.
      - {text: "She leaves her things on the floor, and you step over them with pride.", when: ffion_way == "out"}
      - {text: "She still does more than her share, and you have to take care, because it is so convenient.", when: ffion_way == "kept"}
  - id: ffion-coda-dead
    at: coda
    when: who.id == "ffion" and who.dead
    only: outcome != "dead"
    text: Ffion had begun a list of things to do when she had time. It has a heading, underlined twice, and a figure 1.

  - id: moira-arrives
    at: arrival
    when: stranger.id == "moira"
    text: A woman in a great many scarves is unscrewing a brass plate from her gatepost. It says CLAIRVOYANT. “Go on, say it,” she says, without turning round. “No, I didn’t.”
  - id: moira-stays
    at: welcome
    when: friend.id == "moira"
    text: Moira glances at {who.s} shoes, cuffs and ring finger, and opens her mouth, and shuts it again. “I’ve given up,” she says. She brings a cash box and a long drawer of index cards.
  - id: moira-moment
    at: moment
    when: partner.id == "moira" and well
    text: Moira tells {who} six things about {who.lost}, all true, and then how she got each one. It was a way of standing, a borrowed word, a flinch at a tune. “You’re covered in them, hen,” she says. “That’s all I ever did. I read it off the ones that were left.”
  - id: moira-moment-fails
    at: moment
    only: day != days
    when: partner.id == "moira" and not well
    text: "{who} {mentions|mention} having felt {who.lost} sit down on the bed. Moira explains that it is a muscle in the back, letting go, and that she used to get forty pounds for it. It never comes again."
  - id: moira-mourns
    at: loss
    cast: [moira]
    only: gone.dead and not moira.player
    text: Nobody asks Moira, but she can feel it not being asked. “{gone.called} isn’t saying anything,” she says. “Don’t look at me. Please. I’d be so good at it.”
  - id: moira-mourned
    at: loss
    when: gone.id == "moira" and gone.dead
    text: Moira always said that if there was anything in it she would knock twice. You know what she thought of the chances. You listen, all the same, and hate every sound that comes singly.
  - id: moira-coda
    at: coda
    when: who.id == "moira" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Moira always knows who is about to have a bad night, and happens to be up.
      - {text: "She has got as far as the letter M with her refunds.", when: moira_way == "refund"}
      - {text: "She has not closed her eyes in company since the sitting.", when: moira_way == "sitting"}
  - id: moira-coda-dead
    at: coda
    when: who.id == "moira" and who.dead
    only: outcome != "dead"
    text: Moira had made out a card for you. It is dreadfully accurate. In the corner, where the fee went, she has put No charge.

  - id: jude-arrives
    at: arrival
    when: stranger.id == "jude"
    text: Somebody with no shirt on is turning round and round between two shop windows, trying to see over one shoulder. They are drawn on from the jaw down. When they see you they get their back against the wall, fast.
  - id: jude-stays
    at: welcome
    when: friend.id == "jude"
    text: Jude buttons up to the neck, and fetches a case of needles. They look over {who.s} forearms as a farmer looks at a field. “All that room,” they say.
  - id: jude-moment
    at: moment
    when: partner.id == "jude" and well
    text: Jude has a rule that no customer gets a name done in the first year. So they write {who.lost} inside {who.s} wrist in biro, taking an hour, with all the flourishes. “Come back when it wears off,” they say, “and I’ll do it again.”
  - id: jude-moment-fails
    at: moment
    when: partner.id == "jude" and not well
    text: Jude offers to draw {who.lost}, from a description. It goes well as far as the eyebrows. Then they ask about the mouth, and {who} {finds|find} that it has gone.
  - id: jude-mourns
    at: loss
    cast: [jude]
    only: gone.dead and not jude.player
    text: Jude goes over both arms and both legs, looking for a space for {gone.called}. There is one on the ankle, as big as a stamp. They use only half, and you wish that you had not seen them think of that.
  - id: jude-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "jude" and gone.dead
    text: You wash Jude, and it takes a long time, because you keep stopping to look. There is a fox behind one knee that nobody knew about. It is like shutting a gallery.
  - id: jude-coda
    at: coda
    when: who.id == "jude" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Jude makes ink out of soot, and has a waiting list.
      - {text: "They work with their shirt off in all weathers, facing away from the door.", when: jude_seen}
  - id: jude-coda-dead
    at: coda
    when: who.id == "jude" and who.dead
    only: outcome != "dead"
    text: Jude drew on everything. You are still turning over tins and finding swallows.

  - id: precious-arrives
    at: arrival
    when: stranger.id == "precious"
    text: One window in the parade has been cleaned. It belongs to the place that sends money abroad, and a woman in an overall is waiting outside it with an envelope. She asks if you know when they open. She knows, she adds. She is only asking.
  - id: precious-stays
    at: welcome
    when: friend.id == "precious"
    text: Precious pins the envelope inside her overall. She wears two watches, and looks at the second one. “They will be hungry by now,” she says, and picks up her bucket.
  - id: precious-moment
    at: moment
    when: partner.id == "precious" and well
    text: Precious has loved people for nine years without being in the room, and says that it can be done. You must keep them up to date. She has {who} give {who.lost} the week’s news, aloud, and prompts when the dull parts are left out.
  - id: precious-moment-fails
    at: moment
    when: partner.id == "precious" and not well
    text: "{who} {says|say} that it was the same everywhere, after all, so {who.lost} never had a chance. “Not everywhere,” says Precious. “You have not been everywhere.” She takes her plate to the other end."
  - id: precious-mourns
    at: loss
    cast: [precious]
    only: gone.dead and not precious.player and not told("ilinca-mourns")
    text: Precious is shocked at how quiet you are. She ties a cloth round her head, walks a little way off, and screams for {gone.called} properly, to each side in turn. It is a great relief to hear it done.
  - id: precious-mourned
    at: loss
    when: gone.id == "precious" and gone.dead
    text: Both of Precious’s watches are still going. By the second one it is nearly time for somebody to start wondering why she has not rung.
  - id: precious-coda
    at: coda
    when: who.id == "precious" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Precious winds the second watch first.
      - {text: "The box for the twins has become three boxes, and you have never been late with her wages.", when: precious_way == "paid"}
      - {text: "She is walking a mile further every Sunday, with stones in her bag, to get ready.", when: precious_way == "atlas"}
  - id: precious-coda-dead
    at: coda
    when: who.id == "precious" and who.dead
    only: outcome != "dead"
    text: You have Precious’s envelope, with the address in Bulawayo. It is to go with the first person who is heading south, however long that is.

  - id: ivor-arrives
    at: arrival
    when: stranger.id == "ivor"
    text: An old man is standing in a back yard, rattling corn in a tin and looking south. He asks you to keep still, and to take off anything white. Behind him are forty little perches, all scraped clean.
  - id: ivor-stays
    at: welcome
    when: friend.id == "ivor"
    text: Ivor will come if he can see his own chimney from yours. He props the loft open, and fills the drinker to the brim. He walks into two lamp posts on the way, from looking up.
  - id: ivor-moment
    at: moment
    when: partner.id == "ivor" and well
    text: "{who} {admits|admit} to setting off, some mornings, to go home to {who.lost}. Ivor says that he has had birds go back to a loft ten years pulled down, and sit on the air where it was. He never thought the less of them. They were always the best he had."
  - id: ivor-moment-fails
    at: moment
    only: weather != "storm"
    when: partner.id == "ivor" and not well
    text: "{who} {has|have} just managed to say {who.lost}’s name when something crosses the window. Ivor is outside with his tin before the chair has finished falling. It is a leaf."
  - id: ivor-mourns
    at: loss
    cast: [ivor]
    only: gone.dead and not ivor.player
    text: Ivor enters {gone.called} in his race book, with the date and the wind. He has a column for Lost, but he never uses it. He puts Not yet home.
  - id: ivor-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "ivor" and gone.dead
    text: The last of the corn runs out of Ivor’s pockets when you lift him, in a long thin line. You leave his face uncovered until the last, so that he has the sky.
  - id: ivor-coda
    at: coda
    when: who.id == "ivor" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Ivor has a permanent crick in his neck. Wherever he is, there is a drinker out, with clean water in it.
      - {text: "He has bred four from the blue hen, and is teaching them the way to you, in case anyone ever needs to write.", when: ivor_clocked}
  - id: ivor-coda-dead
    at: coda
    when: who.id == "ivor" and who.dead
    only: outcome != "dead"
    text: Some weeks after Ivor, a thin pigeon with a ring on its leg comes down on the roof. You hunt everywhere for the tin.

  - id: noreen-arrives
    at: arrival
    when: stranger.id == "noreen"
    text: A neat woman is standing in a pantry with the door pulled to, where she went when she heard feet. She asks if there is a big man with you, in a fawn coat. When you say no, she asks if you are sure, and whether he told you to say that.
  - id: noreen-stays
    at: welcome
    when: friend.id == "noreen"
    text: Noreen puts every cup back with its handle to the right, and wipes away her own footprints as far as the gate. She can walk on gravel without a sound. {who} {does|do} not like to think how she learned.
  - id: noreen-moment
    at: moment
    when: partner.id == "noreen" and well
    text: Noreen asks what {who.lost} did when something got broken. {who} {has|have} to think. Fetched the dustpan, probably. She asks to hear that again, and {who} {begins|begin} to see what a great thing it was to have had.
  - id: noreen-moment-fails
    at: moment
    when: partner.id == "noreen" and not well
    text: "{who} {brings|bring} a hand down on the table, at the unfairness of it about {who.lost}. Noreen is across the room with her chin tucked in, saying that it was her fault. It takes an hour to get her to sit."
  - id: noreen-mourns
    at: loss
    cast: [noreen]
    only: gone.dead and not noreen.player
    text: Noreen cries for {gone.called} without moving her face or making any noise. Then she remembers that she may, and it comes out like a gate being forced.
  - id: noreen-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "noreen" and gone.dead
    text: Sewn into Noreen’s hem are three hundred pounds and a coach timetable, nineteen years out of date. You put her own name on the marker, the one that she was born with.
  - id: noreen-coda
    at: coda
    when: who.id == "noreen" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Noreen turns out to have a loud, honking laugh, which surprised her as much as anybody.
      - {text: "She sits with her back to the door.", when: noreen_way == "looked"}
      - {text: "She still bolts any door that she is behind, but she does it with a bang.", when: noreen_way == "bolts"}
  - id: noreen-coda-dead
    at: coda
    when: who.id == "noreen" and who.dead
    only: outcome != "dead"
    text: Noreen had only those few weeks without her husband. She told you once that they were the best of her life, and apologised.

  - id: sefa-arrives
    at: arrival
    when: stranger.id == "sefa"
    text: A very wide young man in a black coat is going down a street wedging the doors open. He has a sack of wedges that he has cut himself. When you come near, his arm goes out across your way, all on its own, and he looks at it with loathing.
  - id: sefa-stays
    at: welcome
    when: friend.id == "sefa"
    text: Sefa finishes the street, says a short prayer at the end of it, and shoulders the sack. He will not go through any door ahead of {who}, which makes for slow going.
  - id: sefa-moment
    at: moment
    when: partner.id == "sefa" and well
    text: When it comes over {who} about {who.lost}, Sefa gets up and stands in front, facing out, with his hands folded. Nothing can be seen round him. “Take as long as you want,” he says over his shoulder. “Private function.”
  - id: sefa-moment-fails
    at: moment
    when: partner.id == "sefa" and not well
    text: Sefa asks what {who.lost} looked like, and what sort of coat, and whether it might have been a Wednesday. He is sweating. {who} {sees|see} that he is going along a queue, and cannot go on.
  - id: sefa-mourns
    at: loss
    cast: [sefa]
    only: gone.dead and not sefa.player
    text: Sefa sings for {gone.called}, a hymn in Samoan. It is the bass part only, with long holes where his aunties came in. Afterwards he has a word with whoever is on the door up there.
  - id: sefa-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "sefa" and gone.dead
    text: In Sefa’s hand is the steel clicker that he used for counting people in. He had set it back to nought, and started again with you.
  - id: sefa-coda
    at: coda
    when: who.id == "sefa" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Sefa stands outside for an hour every evening, in case of anybody, with what he is going to say all ready.
      - {text: "You have got used to the draught.", when: sefa_way == "open"}
      - {text: "He never touches the door itself. That is seen to for him.", when: sefa_way == "shut"}
  - id: sefa-coda-dead
    at: coda
    when: who.id == "sefa" and who.dead
    only: outcome != "dead"
    text: There are whole streets where Sefa’s wedges are still holding. Wrens nest in the hallways.

  - id: hester-arrives
    at: arrival
    when: stranger.id == "hester"
    text: A grey-haired woman is asleep in a deckchair in the middle of the road, with a groundsheet up to her chin. The tarmac all round her is covered with times and angles, in yellow crayon. Without opening her eyes she says that you are standing on Thursday.
  - id: hester-stays
    at: welcome
    when: friend.id == "hester"
    text: Hester asks one thing about where she is to sleep, which is that there be no trees to the south-west. She copies the road into a notebook, and gives {who} the deckchair.
  - id: hester-moment
    at: moment
    only: weather == "clear" and not (arc == "road" and day > 4)
    when: partner.id == "hester" and well
    text: Hester asks for a good year with {who.lost}, does a sum, and points {who.s} arm at a smallish star. That year is just getting there, she says. She does not mean anything by it. It is simply where the light is.
  - id: hester-moment-fails
    at: moment
    when: partner.id == "hester" and not well
    text: Hester has always found it a comfort how little any of it matters, on the proper scale, and she gives {who} the figures. By the end {who.lost} is very small indeed, and no easier to lift.
  - id: hester-mourns
    at: loss
    cast: [hester]
    only: gone.dead and not hester.player
    text: Hester has not missed a night’s observing in thirty years. She makes out tonight’s page in advance, with the date, and {gone.s} name, and under Seeing she puts None.
  - id: hester-mourned
    at: loss
    when: gone.id == "hester" and gone.dead
    text: Hester had worked out the sky for the next two years, in pencil. You look up tonight’s. It all goes ahead.
  - id: hester-coda
    at: coda
    when: who.id == "hester" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Hester has the darkest skies that any astronomer has had for two centuries, and would give them back.
      - {text: "When the station comes down at last, in a long gold scratch, she has you outside and standing.", when: hester_way != ""}
  - id: hester-coda-dead
    at: coda
    when: who.id == "hester" and who.dead
    only: outcome != "dead"
    text: Hester taught you five stars. You have had to make up names for the rest, and can hear what she would say.

  - id: leonie-arrives
    at: arrival
    when: stranger.id == "leonie"
    text: A woman with salt-white hair and enormous shoulders is coming up the road as if it were moving. She has been a hundred and four days at sea, alone, with a dead radio. There was supposed to be a band. “Sorry,” she calls. “Is it a bank holiday?” She has been asking it for a week.
  - id: leonie-stays
    at: welcome
    when: friend.id == "leonie"
    text: Leonie cannot open her hands all the way, so {who} {hooks|hook} her bag over them. Leonie walks very close. She had been looking forward so much to crowds.
  - id: leonie-moment
    at: moment
    when: partner.id == "leonie" and well
    text: "{who} cannot face going forward without {who.lost}. Leonie says that she never faced forward once, in three thousand miles. You sit looking at what you have left, and pull, and it gets you there just the same. She gets down on the floor, and shows {who} the stroke."
  - id: leonie-moment-fails
    at: moment
    when: partner.id == "leonie" and not well
    text: “At least you were there,” says Leonie. {who} {thinks|think} of what being there was, with {who.lost}, and {says|say} something about some people being on holiday. Neither can take it back tonight.
  - id: leonie-mourns
    at: loss
    cast: [leonie]
    only: gone.dead and not leonie.player and gone.human
    text: "{gone.called} is the first that Leonie has known before and after. She keeps looking round at whoever is left. “Was it like this?” she says. “Every one of them? It can’t have been like this every time.”"
  - id: leonie-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "leonie" and gone.dead
    text: Leonie came through forty-foot seas to get to this. Her hands are still curled, so you find her two lengths of broom handle to hold.
  - id: leonie-coda
    at: coda
    when: who.id == "leonie" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Leonie sleeps two hours on and two off, and the roof has never been so well watched.
      - {text: "Her time is painted over the door. It is a record, and likely to stand.", when: leonie_landed}
  - id: leonie-coda-dead
    at: coda
    when: who.id == "leonie" and who.dead
    only: outcome != "dead"
    text: Leonie’s log goes on for weeks after the world ended, full of dolphins and what she would have for her first dinner. You read it when you want to go back.

  - id: hamish-arrives
    at: arrival
    when: stranger.id == "hamish"
    text: A long young man in a dinner jacket is trying to cook an onion, whole, on a sundial. It was the last clean thing, he says, of the jacket. He has been living on cocktail cherries. He asks if you are anybody, and then says that he does hope so.
  - id: hamish-stays
    at: welcome
    when: friend.id == "hamish"
    text: Hamish offers {who} nine hundred acres, to be allowed to come, and is told that he can carry a bucket. He carries it in both arms, like a christening.
  - id: hamish-moment
    at: moment
    only: day != days
    when: partner.id == "hamish" and well
    text: Hamish was taught one thing thoroughly, which is how to sit next to a person. He asks small, easy questions, and is delighted by the answers. The lamp has burnt low before {who} {notices|notice} having talked about {who.lost} all that time, and laughed.
  - id: hamish-moment-fails
    at: moment
    when: partner.id == "hamish" and not well
    text: “Oh, bad luck,” says Hamish, about {who.lost}. It is what was said to him when he was seven and left at a station with a trunk. He hunts for something else, and there is nothing in there.
  - id: hamish-mourns
    at: loss
    cast: [hamish]
    only: gone.dead and not hamish.player and not gone.threat_no_body and gone.human
    text: Hamish digs for {gone.called} until both hands are blistered. He is holding the spade wrongly, and making very little hole. Nobody takes it from him.
  - id: hamish-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "hamish" and gone.dead
    text: There is a marble shelf waiting for Hamish, among eleven others, behind an iron gate. You put him where things will grow. He had been getting so interested in vegetables.
  - id: hamish-coda
    at: coda
    when: who.id == "hamish" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Hamish has a callus, and will show it to you.
      - {text: "The drains are his, by right, and he speaks of passing them on one day.", when: hamish_useful}
  - id: hamish-coda-dead
    at: coda
    when: who.id == "hamish" and who.dead
    only: outcome != "dead"
    text: Hamish used to say that there was nothing he could do. Since he died, nobody has asked you how you slept.

  - id: mina-arrives
    at: arrival
    when: stranger.id == "mina"
    text: A line has been painted across the road, with STOP, FOR YOUR SAKE. Well behind it stands a young woman in washing-up gloves, taped at the wrist. She shouts to ask how long you have been breathing this air, and how you feel.
  - id: mina-stays
    at: welcome
    when: friend.id == "mina"
    text: Mina wets a finger of her glove, holds it up, and comes along with you on the downwind side. She brings her own cup. She keeps asking whether {who} {has|have} always been that pale.
  - id: mina-moment
    at: moment
    when: partner.id == "mina" and well
    text: "{who} cannot get {who.lost} to come clear any more. Mina makes a frame of her fingers, and asks where the window was, and what the hands were doing. She waves {who} a little to the left. “There,” she says, and clicks her tongue, and it stays."
  - id: mina-moment-fails
    at: moment
    only: weather != "storm"
    when: partner.id == "mina" and not well
    text: Mina asks whether {who.lost} went to any weddings, that last month, or knew anyone who did. {who} {hesitates|hesitate}, only trying to remember. It is enough, and she takes her blanket outside.
  - id: mina-mourns
    at: loss
    cast: [mina]
    only: gone.dead and not mina.player
    text: You tell Mina that what happened to {gone.called} had nothing to do with her, and she agrees. Later you find her boiling her cup, and her spoon, and the stone that she sat on.
  - id: mina-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "mina" and gone.dead
    text: Mina always said that if it came to this, you were to keep back. Nobody does.
  - id: mina-coda
    at: coda
    when: who.id == "mina" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Mina has one frame left in her camera, and is waiting for an occasion.
      - {text: "The gloves are used for washing up.", when: mina_bare}
      - {text: "Nobody has ever seen her hands.", when: mina_way == "apart"}
  - id: mina-coda-dead
    at: coda
    when: who.id == "mina" and who.dead
    only: outcome != "dead"
    text: Mina took two hundred thousand photographs, and is in none of them. You describe her to each other, so as to keep it sharp.
