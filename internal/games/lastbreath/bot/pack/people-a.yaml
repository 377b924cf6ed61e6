scenes:
  - id: odette-arrives
    at: arrival
    when: stranger.id == "odette"
    text: One note is being struck, over and over, in a house with the door open. A small woman has her head inside a piano. “Don’t come in,” she says. “I’ve nearly got it, and then I shall have to think of something else to do.”
  - id: odette-stays
    at: welcome
    when: friend.id == "odette"
    text: Odette shuts the lid and rolls up her felts. “You hum flat,” she tells {who}. “I had better come where I can keep an ear on it.”
  - id: odette-moment
    at: moment
    when: partner.id == "odette" and well
    text: Odette asks what note {who.lost} spoke on. {who} cannot possibly know. She hums upward by halves, watching, and at one of them {who} {has|have} to ask her to stop. “F sharp,” she says. “Now you can always find it.”
  - id: odette-mourns
    at: loss
    cast: [odette]
    only: gone.dead and not odette.player
    text: Odette strikes her fork on her knee and holds it up until the note has quite gone. It takes most of a minute. “That’s for {gone.called},” she says. “I don’t do words.”
  - id: odette-coda
    at: coda
    when: who.id == "odette" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Odette keeps her tuning fork in her sock.
      - {text: "At sixty-seven she has begun on scales, and is a dreadful pupil.", when: odette_way == "fetched"}
      - {text: "She pencils a keyboard on any table that she is left at.", when: odette_way == "refused" and told("odette-2")}
  - id: odette-coda-dead
    at: coda
    when: who.id == "odette" and who.dead
    only: outcome != "dead"
    text: You have Odette’s fork. It still gives a perfect A, and you do not know what to do next.

  - id: halloran-arrives
    at: arrival
    when: stranger.id == "halloran"
    text: An old man in a brown coat is going along trying door handles, and tutting when they open. He has two pounds of keys on his belt. He asks whether you have signed in.
  - id: halloran-stays
    at: welcome
    when: friend.id == "halloran"
    text: Mr Halloran asks how many outside doors you have, and who sees to them. At the answer he shuts his eyes. “I’ll get my flask,” he says.
  - id: halloran-moment
    at: moment
    when: partner.id == "halloran" and well
    text: Mr Halloran takes {who} on his round. At each door he says who used to be last out of one like it. At the final one he waits, until {who} {says|say} “{who.lost},” and then he tries the handle and nods.
  - id: halloran-mourns
    at: loss
    cast: [halloran]
    only: gone.dead and not halloran.player
    text: Mr Halloran says that he will not be locking up tonight, and that the door is to be left wide. “There’s one still out,” he says, and you have to tell him about {gone.called} again, though he knows.
  - id: halloran-coda
    at: coda
    when: who.id == "halloran" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Mr Halloran has put up a board by the door, with everyone’s name and a peg for IN.
      - {text: "He leaves the last round to you now, and only follows some way behind.", when: halloran_rested}
  - id: halloran-coda-dead
    at: coda
    when: who.id == "halloran" and who.dead
    only: outcome != "dead"
    text: Mr Halloran had sixty-one keys. You have found the doors for four.

  - id: meena-arrives
    at: arrival
    when: stranger.id == "meena"
    text: A young woman holds you off with a crutch that she does not need. There are index cards in both her pockets. Even while she is telling you to keep back, she cannot help looking at your gums.
  - id: meena-stays
    at: welcome
    when: friend.id == "meena"
    text: “I’m not qualified,” says Meena. “I want that understood. I was nine days off.” She says it again every hundred yards.
  - id: meena-moment
    at: moment
    when: partner.id == "meena" and well
    text: "{who} {mentions|mention} the way that {who.lost} smiled. Meena asks which side went up first, and names the muscle. It has a long Latin name. It is a comfort that somebody thought it worth one."
  - id: meena-mourns
    at: loss
    cast: [meena]
    only: gone.dead and gone.human and not meena.player
    text: Meena goes through her cards, front and back, looking for the one that would have saved {gone.called}. They are all about teeth. She starts again from the top.
  - id: meena-coda
    at: coda
    when: who.id == "meena" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Meena sees everybody every six months, and sends reminders.
      - {text: "Her certificate is on the back of a cereal packet, and she has had it framed.", when: meena_passed}
  - id: meena-coda-dead
    at: coda
    when: who.id == "meena" and who.dead
    only: outcome != "dead"
    text: Meena’s cards keep turning up, in boots and books. You have learned the nerves of the jaw without meaning to.

  - id: col-arrives
    at: arrival
    when: stranger.id == "col"
    text: A huge man is sitting on the kerb with a new spade across his knees, the label still on. He says that he is just having a minute. There is moss starting on the north side of his flask.
  - id: col-stays
    at: welcome
    when: friend.id == "col"
    text: Col stands up, which takes a while, and relieves you of whatever you are carrying. He brings the spade. He does not look at the upstairs window.
  - id: col-moment
    at: moment
    only: not who.fall_threw
    when: partner.id == "col" and well
    text: Col says that the heavy things were never the trouble, in his trade. It was what people would not let go in the back. He asks to hold {who.carries}, and puts out both hands, and bends his knees.
  - id: col-mourns
    at: loss
    cast: [col]
    only: gone.dead and gone.human and not col.player and not gone.threat_no_body
    text: Col will not have any help with the digging. He makes the corners square, and lines it with his own blanket. “Mind {gone.called} on the step,” he says, to nobody.
  - id: col-coda
    at: coda
    when: who.id == "col" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Col can still be heard saying “To me” at corners, when he is carrying something alone.
      - {text: "He has put in sweet peas for Denise.", when: col_way == "buried"}
      - {text: "He has kept one of the nails, and is sometimes found looking at it.", when: col_way == "boarded"}
  - id: col-coda-dead
    at: coda
    when: who.id == "col" and who.dead
    only: outcome != "dead" and not who.threat_no_body
    text: It took everything that you had to move Col, and you knocked him on the gatepost. You still think about that.

  - id: agnes-arrives
    at: arrival
    when: stranger.id == "agnes"
    text: You hear one line of a psalm, then a gap, then the next line but one. It is an old nun in gardening gloves, leaving room for eleven other people. She stops when your foot scrapes, and says, “You’re late.”
  - id: agnes-stays
    at: welcome
    when: friend.id == "agnes"
    text: Sister Agnes packs a breviary, a trowel and a deck of cards. She has not asked permission to go anywhere for some weeks, and still pauses at the gate for it.
  - id: agnes-moment
    at: moment
    when: partner.id == "agnes" and well
    text: "{who} {asks|ask} whether {who.lost} is anywhere. “I don’t know, dear,” says Sister Agnes. “I have only been told.” She deals two hands of rummy, and for once cheats in the other direction."
  - id: agnes-mourns
    at: loss
    cast: [agnes]
    only: gone.dead and not agnes.player
    text: Sister Agnes says the whole Office for {gone.called}, on her knees on the bare ground. Afterwards she cannot get up, and stays there saying something shorter, through her teeth.
  - id: agnes-coda
    at: coda
    when: who.id == "agnes" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Sister Agnes keeps the hours, and does the washing-up between them.
      - {text: "Most mornings there are two voices.", when: agnes_way == "sung"}
      - {text: "She kept back one spoonful of the flour, in a twist of paper.", when: agnes_way == "flour"}
  - id: agnes-coda-dead
    at: coda
    when: who.id == "agnes" and who.dead
    only: outcome != "dead"
    text: You wake at five and hear the gaps where Sister Agnes would have sung. You know only the other lines.

  - id: marek-arrives
    at: arrival
    when: stranger.id == "marek"
    text: A thin man has something inside his coat, and turns his whole body to shield it. You think of the worst things that it could be. It is a jar, with an elastic band round it to show how far it has risen.
  - id: marek-stays
    at: welcome
    when: friend.id == "marek"
    text: Marek hopes that there will be no draughts where you are going. He walks on the side away from the wind, with both arms folded over the jar.
  - id: marek-moment
    at: moment
    only: marek_way != "baked"
    when: partner.id == "marek" and well
    text: Marek cannot talk with his hands empty, so he gives {who} half the dough. Somewhere in the pushing and folding, the whole of {who.s} last week with {who.lost} gets told. “Now we leave it under a cloth,” he says.
  - id: marek-mourns
    at: loss
    cast: [marek]
    only: gone.dead and gone.human and not marek.player
    text: Marek starts baking as soon as he is near a stove, far more than you can spare, and you let him. He cuts it into one piece too many. “I counted {gone.called},” he says. “Stupid.”
  - id: marek-coda
    at: coda
    when: who.id == "marek" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Marek is up at three, and says that it is the only hour that has not changed.
      - {text: "There are five jars now, in five places, in case.", when: marek_way == "fed"}
  - id: marek-coda-dead
    at: coda
    when: who.id == "marek" and who.dead
    only: outcome != "dead"
    text:
      - {text: "You feed the jar. Nobody asked Marek how much, so you go by the elastic band.", when: marek_way != "baked" or told("marek-2")}
      - {text: "You have Marek’s jar, with the elastic band still round it. You cannot put anything else in it.", when: marek_way == "baked" and not told("marek-2")}

  - id: glenys-arrives
    at: arrival
    when: stranger.id == "glenys"
    text: A woman in a tabard looks you over from behind a chained gate. She has a ladle, held low. “You’re thin,” she says, as though you had done it to annoy her.
  - id: glenys-stays
    at: welcome
    when: friend.id == "glenys"
    text: Glenys hands {who} a pan big enough to bath in, and undoes the chain. “Walk,” she says. “Don’t run.”
  - id: glenys-moment
    at: moment
    when: partner.id == "glenys" and well
    text: Glenys asks what {who.lost} would never eat. {who} {tells|tell} her, and she says that it would have gone down, hidden in mash. For a minute it is a problem that somebody is still going to have.
  - id: glenys-mourns
    at: loss
    cast: [glenys]
    only: gone.dead and gone.human and not glenys.player
    text: Glenys dishes up on time. “You’ll eat it,” she says. “{gone.called} would have.” She stands with her back to you, scouring a pan that is clean.
  - id: glenys-coda
    at: coda
    when: who.id == "glenys" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Glenys gives everybody the bigger half.
      - {text: "She sits down with you now, on the edge of the chair.", when: glenys_way == "fed"}
      - {text: "She never got the weight back, and needs an arm on steps.", when: glenys_way == "believed"}
  - id: glenys-coda-dead
    at: coda
    when: who.id == "glenys" and who.dead
    only: outcome != "dead"
    text: Since Glenys, you eat standing up, at odd hours.

  - id: tilly-arrives
    at: arrival
    when: stranger.id == "tilly"
    tags: [children]
    veiled: "Tilly is sitting on a wall, and will not go with anyone who does not know the password. You may have three guesses a day."
    text: A girl of about nine is sitting on a wall with a packed lunch box. She is not to go with anyone who does not know the password. Her mum was very clear. You may have three guesses a day.
  - id: tilly-stays
    at: welcome
    when: friend.id == "tilly"
    text: Tilly rules that she is not going with you. She is going the same way, ten steps behind.
  - id: tilly-moment
    at: moment
    when: partner.id == "tilly" and well
    text: Tilly asks if {who.lost} was scared. Nobody else has dared. {who} {tells|tell} her the truth, and she thinks about it, and moves her blanket about a foot nearer.
  - id: tilly-mourns
    at: loss
    cast: [tilly]
    only: gone.dead and not tilly.player
    text: Tilly wants to know who is going to be next, so that she can get ready. She says that she had only just started on {gone.called}.
  - id: tilly-coda
    at: coda
    when: who.id == "tilly" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Tilly has grown out of the shoes that you found her in.
      - {text: "She never asks for marmalade, and you never offer it.", when: tilly_way == "lied" and who.began_with == ""}
      - {text: "She will go with nobody who does not know the new word, and there is just one person who does.", when: tilly_way == "truth" and told("tilly-3") and who.began_with == ""}
  - id: tilly-coda-dead
    at: coda
    when: who.id == "tilly" and who.dead
    only: outcome != "dead"
    text:
      - You have Tilly’s lunch box.
      - {text: "You have not opened it, and still make three guesses a day.", when: not told("tilly-1")}
      - {text: "You know what is written in the lid, and there is nobody to say it to.", when: told("tilly-1")}

  - id: osei-arrives
    at: arrival
    when: stranger.id == "osei"
    text: A woman is sowing cress on a flannel, in very straight rows. She says that she used to work in an office. Her eyes go to your fingernails and the side of your neck, and her lanyard, tucked in, says Dr Osei.
  - id: osei-stays
    at: welcome
    when: friend.id == "osei"
    text: Dr Osei will come on one condition, which is that nobody shows her anything. She carries the cress. She leaves a black bag on the step, and at the corner goes back for it.
  - id: osei-moment
    at: moment
    when: partner.id == "osei" and well
    text: "{who} {asks|ask} whether anything could have been done for {who.lost}. It is a medical question. Dr Osei puts down her scissors and asks six things, in order. “No,” she says. “Nothing. Not by me, or by anyone.”"
  - id: osei-mourns
    at: loss
    cast: [osei]
    only: gone.dead and gone.human and not osei.player
    text: Dr Osei looks at her watch and says the time aloud. Then she says, “I’m so sorry, we did all we could for {gone.called},” in a smooth, worn voice, and claps her hand over her mouth.
  - id: osei-coda
    at: coda
    when: who.id == "osei" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Dr Osei has moved on to radishes.
      - {text: "She has started a new list. It fits on a seed packet, and everybody on it is alive.", when: osei_surgery}
  - id: osei-coda-dead
    at: coda
    when: who.id == "osei" and who.dead
    only: outcome != "dead"
    text: The cress came up after Dr Osei died, in its straight rows. You let it go to seed.

threads:
  - id: odette-thread
    title: Odette’s piano
    about: odette
    scenes:
      - id: odette-1
        at: evening
        by: who
        cast: [odette]
        only: days > 0 and day < days - 2
        text: “Forty years,” says Odette, “and I never learned to play. I always left before they started.” There is an upright in a hall down the road. She has measured the door.
        choices:
          - label: Promise to fetch it
            price: Shelter −2, for the planks and the tarpaulin.
            then: She says that there is no hurry at all, and goes to bed in her boots.
            sets: [odette_way = fetched, shelter -2, odette.trust +1]
          - label: Tell her that the planks are needed
            price: Pain +1. She will not ask twice.
            then: “Of course,” she says. She winds up the piece of string that she measured with.
            sets: [odette_way = refused, who.pain +1, odette.trust -1]
      - id: odette-2
        at: dawn
        cast: [odette]
        text:
          - Odette is up before anyone.
          - {text: "The piano comes home a plank at a time, groaning at every kerb. She walks beside it with one hand flat on the lid.", when: odette_way == "fetched"}
          - {text: "Since there is to be no piano, she has pencilled eighty-eight keys along the table. She goes up them with her head on one side, and frowns at the same one each time.", when: odette_way == "refused"}
        next: [odette-3, odette-table]
      - id: odette-3
        at: evening
        cast: [odette]
        when: odette_way == "fetched"
        text:
          - “It’s ready,” says Odette, and stands back with her hands behind her. {who} {knows|know} one tune, with one finger.
          - It fills {home} to the roof. She asks for it four times, and the fourth time she turns her chair to the wall.
        sets: [who.fight +1]
        ends: true
      - id: odette-table
        at: evening
        cast: [odette]
        when: odette_way == "refused"
        text: Odette asks {who} for a tune on the pencilled keys. It sounds like a finger on a table. She listens to the end with her eyes shut, trying. “No,” she says. “Well. It’s a good dry roof.”
        ends: true

  - id: halloran-thread
    title: The keys
    about: halloran
    scenes:
      - id: halloran-1
        at: evening
        cast: [halloran]
        only: days > 0
        text: Mr Halloran has fitted a lock, and at ten he turns it and pockets the only key. There is nobody left to keep out. “It’s not for out,” he says. “My wife got up in the night, at the end, and went looking for her mother. I slept through. I found her by the bins.”
        choices:
          - label: Let him lock you in
            tags: confinement
            price: Shelter +2. Nobody gets out until he wakes.
            then:
              - text: You lie listening to him try it twice. Then comes a noise that you have not heard before, which is Mr Halloran snoring.
                veiled: "He sees to the door his own way, and for once he sleeps."
            sets: [halloran_way = locked, shelter +2, halloran.trust +1]
          - label: Make him hang the key on a nail
            price: He will not sleep.
            then: He puts the nail in himself, dead straight, hangs the key on it, and draws up a chair underneath.
            sets: [halloran_way = nail]
      - id: halloran-2
        at: dawn
        cast: [halloran]
        text:
          - Something goes over outside before dawn, with a long slopping sound.
          - {text: "It is a water can. You stand at the door that you let Mr Halloran lock, and listen to it empty, while he goes through forty keys with shaking hands.", when: halloran_way == "locked", tags: confinement, veiled: "It is a water can, and it is empty before Mr Halloran has found the key."}
          - {text: "It is a water can. Mr Halloran took the key from its nail, and was too tired to see where he was going. This is his third round since midnight.", when: halloran_way == "nail"}
        sets: [water -1]
      - id: halloran-3
        at: evening
        cast: [halloran]
        text: “I’m past it,” says Mr Halloran. He works the key off its ring with a thumbnail and puts it down by {who.s} plate. “You lift, and then you turn. And you count them, after. Count them breathing.” He is asleep in his chair before the plate is clean, with his mouth open.
        sets: [halloran_rested, shelter +1]
        ends: true

  - id: meena-thread
    title: Finals
    about: meena
    scenes:
      - id: meena-1
        at: evening
        by: who
        cast: [meena]
        only: days > 0
        text:
          - "{who} {has|have} been chewing on one side. Meena looks, with a spoon handle, and goes grey. It ought to come out. She has done it six times on a plastic head, with a tutor behind her."
          - {text: "It is next door to the one that gave all that trouble, she says, and was probably behind it.", when: told("eve2-tooth") or told("crisis2-tooth")}
        choices:
          - label: Open wide
            tags: gore
            price: Clean −1, and a very bad ten minutes.
            then:
              - text: She says every step aloud before she does it. There is a crack like a stick in a wood, and she is holding it up, all three roots, and crying harder than the patient.
                veiled: "Meena does it, and does it properly, and cries afterwards."
            sets: [meena_way = pulled, clean -1, meena.trust +1]
          - label: Pack it with cloves, and wait
            price: Pain +1. She is spared it.
            then: “That’s a valid option,” says Meena, much too fast. She packs it beautifully. It throbs all night in time with the heart.
            sets: [meena_way = cloves, who.pain +1]
      - id: meena-2
        at: dawn
        cast: [meena]
        text:
          - Meena has a sealed brown envelope, which she took from the examiner’s desk on her way out. She has never opened it, because that would be cheating.
          - {text: "“I’ve done the practical now,” she says. “Would somebody invigilate?”", when: meena_way == "pulled"}
          - {text: "“I was glad when you said cloves,” she says. “I shouldn’t have been glad. I need to know if I’m any good.”", when: meena_way == "cloves"}
      - id: meena-3
        at: evening
        cast: [meena]
        text: You give Meena the table, the lamp and three hours by a wound clock. The answers are at the back, and {who} {marks|mark} it without understanding a word. Seventy-one. She gets as far as the door, to ring her mum, and stands there. Then she comes back and asks you to read out the number again.
        sets: [meena_passed, clean +2]
        ends: true

  - id: col-thread
    title: A two-man job
    about: col
    scenes:
      - id: col-1
        at: evening
        by: who
        cast: [col]
        only: days > 0 and weather != "storm"
        text: “She’s still upstairs, my Denise,” says Col. “I’ve had wardrobes down them stairs. But there’s a turn, and on my own I’d have to stand her on end.” He looks at his hands. “It’s a two-man job.”
        choices:
          - label: Go tonight, and take the other end
            price: Pain +1. It has been weeks.
            then: He has wrapped her in the good quilted blankets. {who} {goes|go} down backwards. “To me,” Col says at the turn, very softly, and she does not touch the wall.
            sets: [col_way = buried, who.pain +1, col.trust +2]
          - label: Help him board up the room instead
            price: Shelter −1. She stays where she is.
            then: He holds each board while it is nailed. Before the last one he puts his mouth to the gap and says that he is only popping out.
            sets: [col_way = boarded, shelter -1]
      - id: col-2
        at: dawn
        cast: [col]
        text:
          - Col is back at sunrise, with his cap in his hand.
          - {text: "He has been to see that the earth has not sunk where you laid her. The label has come off the spade.", when: col_way == "buried"}
          - {text: "He has been standing under the room that you boarded. He forgot to draw her curtains, and she never liked the sun in her eyes.", when: col_way == "boarded"}
      - id: col-3
        at: evening
        cast: [col]
        text: Col comes in with most of a shed on his back and sets it down without a sound. “Denise did the bookings,” he says. “I only ever went where it said.” He has brought the diary, and a pen. He asks if somebody would put him down for tomorrow.
        sets: [col_booked, shelter +3]
        ends: true

  - id: agnes-thread
    title: The responses
    about: agnes
    scenes:
      - id: agnes-1
        at: evening
        by: who
        cast: [agnes]
        only: days > 0
        text: Sister Agnes needs somebody for the other half of the psalm, at five in the morning. Belief is not required. She has also, she mentions, the key to the convent’s cellar, where the flour for the altar bread is. She would prefer it left for what it was meant for.
        choices:
          - label: Get up at five, and leave the flour
            price: Fight +1. Nothing to eat comes of it.
            then: She marks {who.s} lines with a thumbnail. “Sister Bede had these,” she says. “She was flat too.”
            sets: [agnes_way = sung, who.fight +1, agnes.trust +1]
          - label: Ask her for the key
            price: Food +3. It is the last thing that she has in trust.
            then: She takes it from round her neck, and it catches in her veil. “Quite right,” she says. “He would have.”
            sets: [agnes_way = flour, food +3]
      - id: agnes-2
        at: dawn
        cast: [agnes]
        text:
          - It is five o’clock, and you would give a tin for another hour.
          - {text: "Sister Agnes sings her line, and you croak the next, as promised. She is so unused to it that she loses her place.", when: agnes_way == "sung"}
          - {text: "You wait for the psalm, and it does not come. Sister Agnes is making pancakes of the flour that you asked for, with her back to you.", when: agnes_way == "flour"}
      - id: agnes-3
        at: evening
        cast: [agnes]
        text: “I stopped believing on the ninth day,” says Sister Agnes, drying a plate. “It was when Sister Joseph asked for her mother. I have been keeping it going in case one of the others was right.” She hands {who} the plate. “I should like to go on, if it doesn’t disturb you. But I wanted someone to know.”
        sets: [agnes_told, who.pain -1]
        ends: true

  - id: marek-thread
    title: The jar
    about: marek
    scenes:
      - id: marek-1
        at: evening
        cast: [marek]
        only: days > 0
        text: You catch Marek spooning his supper into the jar. It has been fed every day since 1946, and crossed two borders in a sock. It is turning grey, and so is he. “She needs real flour,” he says. “I’m sorry. I know what it is that I am asking.”
        choices:
          - label: Give the jar a ration of its own
            price: Food −2
            then: You chalk it up on the ration list, as Babcia. Marek eats his own supper, for the first time in a week, and has to lie down.
            sets: [marek_way = fed, food -2, marek.trust +2]
          - label: Tell him to bake it, all of it
            price: Food +2. That is the end of it.
            then: He scrapes the jar with a finger. It makes the best bread that you have ever eaten, and he sits outside while you eat it.
            sets: [marek_way = baked, food +2, marek.trust -1]
      - id: marek-2
        at: dawn
        cast: [marek]
        text:
          - Marek shakes {who} awake to look at the jar.
          - {text: "On its ration it has climbed past the elastic band and is lifting the lid. It smells of apples.", when: marek_way == "fed"}
          - {text: "He has not washed it since you had him bake it. There is a crust under the rim, the size of a fingernail. He has put a drop of water on it, and there is one bubble, or else a flaw in the glass.", when: marek_way == "baked"}
      - id: marek-3
        at: evening
        cast: [marek]
        text:
          - Marek has built an oven out of paving slabs, and will not let anybody speak near it.
          - {text: "Four loaves come out, ticking as they cool. He cuts a cross in the bottom of each, as she did, and watches you chew.", when: marek_way == "fed"}
          - {text: "What comes out is flat and heavy. “It is not her,” he says, chewing. “It is some relation.” He moves the elastic band.", when: marek_way == "baked"}
        sets: [food +2]
        ends: true

  - id: glenys-thread
    title: Clean plates
    about: glenys
    scenes:
      - id: glenys-1
        at: evening
        by: who
        cast: [glenys]
        only: days > 0
        text: Glenys says that she had hers while she was cooking. Then, reaching for the salt, she sits down on the floor. Her tabard goes round her nearly twice. “Four hundred I did, every day,” she says. “I’m not having the last few go short.”
        choices:
          - label: Fill a plate, and stand over her
            price: Food −2
            then: "She tries hiding it under the fork. She knows all the ways, and so, it turns out, {who: does|do} {who}. It takes forty minutes."
            sets: [glenys_way = fed, food -2, glenys.trust +1]
          - label: Believe her
            price: Food +2. You know where it comes from.
            then: “Just stood up too quickly,” you agree, and help her up. She weighs nothing. There are seconds.
            sets: [glenys_way = believed, food +2]
      - id: glenys-2
        at: dawn
        cast: [glenys]
        text:
          - The pan is being scraped before it is light.
          - {text: "Since you made her eat, Glenys has the strength to be really unpleasant about the state of the cloths.", when: glenys_way == "fed"}
          - {text: "It stops, and starts, and stops. Glenys is having to rest between strokes, and you lie there full of her dinner and listen.", when: glenys_way == "believed"}
      - id: glenys-3
        at: evening
        cast: [glenys]
        text: Glenys shows {who} her book, with the quantities for everything, divided down from four hundred in the margin. “They came to the hatch, some of them, after it shut,” she says. “They didn’t know where else. I did them custard. None of them could finish it.” She looks at what you have left, and you wipe it up with a finger.
        sets: [food +1, glenys_book]
        ends: true

  - id: tilly-thread
    title: The password
    about: tilly
    scenes:
      - id: tilly-1
        at: evening
        by: who
        cast: [tilly]
        only: days > 0
        text: You have had pancake, Swindon and please. Tilly sleeps by the door with her shoes on, for whoever Mum sends. Tonight her lunch box has fallen open, and inside the lid, in a grown-up’s writing, is one word.
        choices:
          - label: Read it, and say that her mum sent you
            price: She will believe it.
            then: “Marmalade,” {who} {says|say}. Tilly’s face comes apart. “You took ages,” she howls, and lets her shoes be taken off.
            sets: [tilly_way = lied, who.fight +1, tilly.trust +2]
          - label: Shut the lid, and tell her that nobody was sent
            price: Pain +1. She may not forgive it.
            then: She hears {who} out. “That’s not the password,” she says, and turns to the door, and her back shakes for a long time.
            sets: [tilly_way = truth, who.pain +1]
      - id: tilly-2
        at: dawn
        cast: [tilly]
        text:
          - Tilly is waiting when you open your eyes.
          - {text: "Since her mum sent you, she has some questions. What was Mum wearing? Did she say when? You hear yourself answering.", when: tilly_way == "lied"}
          - {text: "She has not spoken since you told her. She has eaten the biscuit out of the lunch box, the one that she was keeping to show she had been good.", when: tilly_way == "truth"}
      - id: tilly-3
        at: evening
        cast: [tilly]
        text:
          - Tilly stands by {who.s} elbow for a long time, doing up a button.
          - {text: "“It’s written in my lid,” she says. “I know it is. And she had her blue top on, not her green.” She leans, hard. “You can still say she sent you.”", when: tilly_way == "lied"}
          - {text: "“You could have looked in my lid,” she says. “I left it open on purpose.” She has made up a new password. She says it into {who.s} ear, wetly.", when: tilly_way == "truth"}
        sets: [who.pain -1]
        ends: true

  - id: osei-thread
    title: Not a doctor
    about: osei
    scenes:
      - id: osei-1
        at: evening
        by: who
        cast: [osei]
        only: days > 0
        tags: illness
        veiled: "{who} {needs|need} a little help, of the kind that Dr Osei begged never to be asked for."
        text: "{who} {has|have} a scratch, days old, with a red line running from it as far as the elbow. Dr Osei has seen, and has gone to stand outside. “Two thousand and six on my list,” she says through the door. “I told every one of them fluids and rest. Please don’t ask me.”"
        choices:
          - label: Ask her
            price: Clean +2. You said that you would not.
            then:
              - text: Her hands are perfectly steady. She opens it, cleans it and draws round the red with a biro. Then she goes behind the wall, and you hear her lose her supper.
                veiled: "She does it, with steady hands, and it costs her a good deal."
            sets: [osei_way = asked, clean +2, osei.trust -1]
          - label: Manage with salt and boiled water
            price: Water −2
            then:
              - text: "{who} {does|do} it left-handed, badly. “Hotter,” says the door, after a while. “I’m only thinking aloud.”"
                veiled: "{who} {manages|manage} alone, with some hints through the door."
            sets: [osei_way = spared, water -2, osei.trust +2]
      - id: osei-2
        at: dawn
        cast: [osei]
        tags: illness
        veiled: "Things are better this morning, and Dr Osei has had something to do with it."
        text:
          - The red line has gone back an inch.
          - {text: "You asked, so Dr Osei has been up every hour with a candle, looking at her biro mark. She checks it twice. “That’s one,” she says.", when: osei_way == "asked"}
          - {text: "You never asked, and nobody can explain the properly folded sling at the foot of the bed. Dr Osei is thinning her cress.", when: osei_way == "spared"}
      - id: osei-3
        at: evening
        cast: [osei]
        text: Dr Osei has put two chairs in a corner, at an angle. “Ten minutes, Thursdays,” she says. “Small things. I should like warts, if anyone has them. I should like something that gets better by itself.”
        sets: [osei_surgery, clean +1, who.pain -1]
        ends: true
