scenes:
  - id: yusuf-arrives
    at: arrival
    when: stranger.id == "yusuf"
    text: The best-groomed man left alive is watching you round a corner, in a hand mirror. Behind him is a swept shop with one chair. He says that he can fit you in.
  - id: yusuf-stays
    at: welcome
    when: friend.id == "yusuf"
    text: Yusuf turns the sign to BACK IN 10 MINS, and rolls his scissors in a towel. He walks behind {who}, looking sadly at the neck.
  - id: yusuf-moment
    at: moment
    when: partner.id == "yusuf" and well
    text: Yusuf combs {who.s} hair, and talks only to the mirror, where things are easier to say. It used to be {who.lost} who touched that head. He can tell that somebody is being remembered, and goes more slowly.
  - id: yusuf-mourns
    at: loss
    cast: [yusuf]
    only: gone.dead and gone.human and not yusuf.player and not gone.threat_no_body
    text: Yusuf asks for ten minutes alone with what there is of {gone.called}, and takes his comb. He keeps a little of what he finds in it, in a fold of paper.
  - id: yusuf-coda
    at: coda
    when: who.id == "yusuf" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - You are the best-kept survivors for many miles.
      - {text: "Yusuf alone looks as if he had been done with shears, and will go to nobody else.", when: yusuf_cut}
      - {text: "Yusuf sees to that, and still does the back of his own with two mirrors.", when: not yusuf_cut}
  - id: yusuf-coda-dead
    at: coda
    when: who.id == "yusuf" and who.dead
    only: outcome != "dead"
    text: Your hair has been growing since Yusuf. You will not have it touched.

  - id: joan-arrives
    at: arrival
    when: stranger.id == "joan"
    text: A very old voice says through a letter box that she is not buying anything. She has been living on the first floor of a home, on other people’s Christmas biscuits. She has outlived everybody twice now, and thinks it badly organised.
  - id: joan-stays
    at: welcome
    when: friend.id == "joan"
    text: Joan comes in a wheelbarrow, sitting up, with a brown teapot in her lap. She criticises the route.
  - id: joan-moment
    at: moment
    only: who.lost_kin != "child"
    when: partner.id == "joan" and well
    text: "{who} {asks|ask} Joan when it stops. She has buried two husbands and a son. “It doesn’t,” she says. “You get so you can carry a tray with it.” She asks how {who.lost} liked a pot of tea made, and disapproves."
  - id: joan-mourns
    at: loss
    cast: [joan]
    only: gone.dead and gone.human and not joan.player
    text: “It should have been me,” says Joan. “I’m not being nice. It’s just arithmetic.” She has you turn her round to face where she last saw {gone.called}.
  - id: joan-coda
    at: coda
    when: who.id == "joan" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Joan will be ninety-one next birthday, and expects a fuss.
      - {text: "The leaves have been dried and used nine times.", when: joan_way == "drunk"}
      - {text: "Every night she looks at the tin, and decides against it.", when: joan_way == "saved"}
  - id: joan-coda-dead
    at: coda
    when: who.id == "joan" and who.dead
    only: outcome != "dead"
    text: You warm Joan’s pot, even for nettles.

  - id: shaz-arrives
    at: arrival
    when: stranger.id == "shaz"
    text: A woman is sitting at a pavement table, facing a bottle of gin with the seal on. She has been there since yesterday. She asks you to stay where you are, and then she asks you to stay.
  - id: shaz-stays
    at: welcome
    when: friend.id == "shaz"
    text: Shaz stands up without taking her eyes off the bottle, and puts it in her bag. “I like to know where it is,” she says.
  - id: shaz-moment
    at: moment
    only: day != days
    when: partner.id == "shaz" and well
    text: Shaz tells {who} not to try doing without {who.lost} for ever. Nobody could. She asks if it could be managed until bedtime, and when that looks doubtful, until the kettle boils.
  - id: shaz-mourns
    at: loss
    cast: [shaz]
    only: gone.dead and not shaz.player
    text: Shaz asks somebody to sit on her feet, literally, until it passes. She talks about {gone.called} the whole time, with her eyes screwed shut.
  - id: shaz-coda
    at: coda
    when: who.id == "shaz" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Shaz puts out chairs on Tuesdays.
      - {text: "The gin holds the door open.", when: shaz_way == "chairs"}
      - {text: "Her number is smaller than it was, and she says it just as loudly.", when: shaz_way == "taken" and told("shaz-2")}
  - id: shaz-coda-dead
    at: coda
    when: who.id == "shaz" and who.dead
    only: outcome != "dead"
    text: You are still keeping count of Shaz’s days. It seems wrong to stop them.

  - id: pereira-arrives
    at: arrival
    when: stranger.id == "pereira"
    text: Every wall for a mile says MATEUS, GONE THIS WAY, with an arrow. At the end of the arrows is a man with a stub of chalk. He turns at your footsteps, and you watch him see that you are someone else.
  - id: pereira-stays
    at: welcome
    when: friend.id == "pereira"
    text: Mr Pereira will come if you go slowly. He does every corner, both sides, at the height of a tall man’s eyes.
  - id: pereira-moment
    at: moment
    only: not told("pereira-1")
    when: partner.id == "pereira" and well
    text: Mr Pereira says that {who} at least {knows|know} about {who.lost}, and then begs pardon, horrified. {who} had been about to say that he at least does not. He cuts an orange-flavoured sweet in two.
  - id: pereira-mourns
    at: loss
    cast: [pereira]
    only: gone.dead and gone.human and not pereira.player
    text: Mr Pereira writes {gone.s} name on the nearest thing that will take it, and stands with the chalk lifted. He does not know which way to point the arrow.
  - id: pereira-coda
    at: coda
    when: who.id == "pereira" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - All the roads for ten miles have Mr Pereira’s arrows on them.
      - {text: "They say ANYONE, THIS WAY.", when: pereira_way == "told"}
      - {text: "They still say MATEUS, and he goes over them after rain.", when: not (pereira_way == "told")}
  - id: pereira-coda-dead
    at: coda
    when: who.id == "pereira" and who.dead
    only: outcome != "dead"
    text: Mr Pereira’s arrows will be washing off by now. The last one that he drew pointed at you.

  - id: amal-arrives
    at: arrival
    when: stranger.id == "amal"
    text: A woman in a headset, with the lead hanging loose, asks whether you are somewhere safe to talk. There is an address on the back of her hand. It has been inked over so often that it stands up.
  - id: amal-stays
    at: welcome
    when: friend.id == "amal"
    text: Amal asks you to confirm where you are going, and repeats it back. “I’m staying with you,” she says. It is what she always said, and she looks startled to find it true.
  - id: amal-moment
    at: moment
    only: day != days
    when: partner.id == "amal" and well
    text: "{who} {wakes|wake} unable to breathe, with {who.lost} just gone all over again. A level voice in the dark asks for five things that can be touched. Amal stays on until the fifth, which is her sleeve."
  - id: amal-mourns
    at: loss
    cast: [amal]
    only: gone.dead and not amal.player
    text: Amal is perfectly calm about {gone.called}. She gets you sitting down and drinking something. It is a good while before she finds that she cannot undo her own fists.
  - id: amal-coda
    at: coda
    when: who.id == "amal" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Amal has taken off the headset, though there is still a dent in her hair.
      - {text: "The address has worn away by itself.", when: amal_way == "looked"}
      - {text: "One day she means to go and knock.", when: amal_way == "washed"}
  - id: amal-coda-dead
    at: coda
    when: who.id == "amal" and who.dead
    only: outcome != "dead"
    text: When things are bad you say it over in Amal’s voice. You’re doing really well. Stay with me.

  - id: tash-arrives
    at: arrival
    when: stranger.id == "tash"
    text: A pair of boots is sticking out from under a generator, keeping extremely still. After a while a voice asks whether, if you are real, you could pass the thirteen-mil.
  - id: tash-stays
    at: welcome
    when: friend.id == "tash"
    text: Tash wipes their hands, looks at the state of your tin opener, and sighs. They bring forty pounds of spanners and no change of clothes.
  - id: tash-moment
    at: moment
    only: not who.fall_threw
    when: partner.id == "tash" and well
    text: Tash says nothing whatever while {who} {talks|talk} about {who.lost}. Then they ask for a look at {who.carries}, and spend an hour with their softest brush. “Good for years,” they say.
  - id: tash-mourns
    at: loss
    cast: [tash]
    only: gone.dead and not tash.player
    text: Tash wants to know exactly what failed, and in what order. When you have been through what happened to {gone.called} three times, they go and tighten everything you own.
  - id: tash-coda
    at: coda
    when: who.id == "tash" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Nothing squeaks within a mile of Tash.
      - {text: "They say good night to the pump, when they think that nobody is about.", when: tash_way == "pump"}
      - {text: "The thing under the sheet has a plant on it now.", when: tash_way == "timed"}
  - id: tash-coda-dead
    at: coda
    when: who.id == "tash" and who.dead
    only: outcome != "dead"
    text: A squeak has come back, and Tash never said where it lived.

  - id: tuppence-arrives
    at: arrival
    when: stranger.id == "tuppence"
    text: A goat is standing on the war memorial, eating a wreath. She has a collar with a coin on it. She looks {who} over for anything else made of paper, and gets down.
  - id: tuppence-stays
    at: welcome
    when: friend.id == "tuppence"
    text: You did not decide to keep Tuppence. She has the end of {who.s} sleeve in her mouth, and is following it.
  - id: tuppence-moment
    at: moment
    when: partner.id == "tuppence" and well
    text: "{who} {is|are} crying, tidily, into a handkerchief, about {who.lost}. Tuppence watches with her slot eyes, and takes hold of the other end. It is hard to keep on while having a tug of war."
  - id: tuppence-coda
    at: coda
    when: who.id == "tuppence" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Tuppence has eaten the first three days of the diary.
      - {text: "They were not good days, and you let it go.", when: tuppence_settled}
  - id: tuppence-coda-dead
    at: coda
    when: who.id == "tuppence" and who.dead
    only: outcome != "dead"
    text: You can put a thing down now and it stays there. You have kept the coin from Tuppence’s collar.

  - id: biscuit-arrives
    at: arrival
    when: stranger.id == "biscuit"
    text: A stout old Labrador is sitting outside a chemist’s, beside the hook where his lead was. He has worn the pavement pale. He growls at you, and looks ashamed of it.
  - id: biscuit-stays
    at: welcome
    when: friend.id == "biscuit"
    text: Biscuit comes ten yards, and looks back at the shop door, and comes ten more. He does it all the way.
  - id: biscuit-moment
    at: moment
    when: partner.id == "biscuit" and well
    text: At about the time when people used to come home, {who} and Biscuit both look up. Neither says who for. He comes and leans, with his whole weight.
  - id: biscuit-mourns
    at: loss
    cast: [biscuit]
    only: gone.dead
    text: Biscuit sits down in the last place where he saw {gone.called}. You know how long he can keep it up, and you carry him away.
  - id: biscuit-coda
    at: coda
    when: who.id == "biscuit" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Nobody ever says “stay” to Biscuit.
      - {text: "He sleeps with his chin on the cap.", when: biscuit_way == "cap"}
      - {text: "He can go past a chemist’s without turning his head.", when: biscuit_way == "shown"}
  - id: biscuit-coda-dead
    at: coda
    when: who.id == "biscuit" and who.dead
    only: outcome != "dead"
    text: In any doorway, you still step over the place where Biscuit would be lying.

  - id: madam-arrives
    at: arrival
    when: stranger.id == "madam"
    text: A cat with one eye is sitting at a shut door. There is a broken window a yard away, which she plainly uses. She looks at {who}, and at the handle.
  - id: madam-stays
    at: welcome
    when: friend.id == "madam"
    text: "{who} {opens|open} the door for Madam, who does not go through it. When you get to the corner she is there already."
  - id: madam-moment
    at: moment
    only: day != days and not told("eve-shared-cat-purr")
    when: partner.id == "madam" and well
    text: Madam walks up {who} in the night and settles on the exact place where it hurts about {who.lost}. She makes it clear that this is a matter of heat. The purr can be felt in the spine.
  - id: madam-coda
    at: coda
    when: who.id == "madam" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Madam has a door of her own now, and waits beside it to be let in.
      - {text: "The kitten remembers no other world, and thinks this one marvellous.", when: madam_way == "opened" and told("madam-2")}
      - {text: "You wear odd socks.", when: madam_way == "empty" and told("madam-2")}
  - id: madam-coda-dead
    at: coda
    when: who.id == "madam" and who.dead
    only: outcome != "dead"
    text:
      - Every dropped jumper is Madam, for a second.
      - {text: "You bring up her kitten from a teaspoon. It sits at shut doors.", when: madam_way == "opened" and told("madam-2")}

  - id: captain-arrives
    at: arrival
    when: stranger.id == "captain"
    text: “Is that you, love?” calls a woman’s voice. {who} {has|have} run a long way, and answered, before seeing the grey parrot on the curtain rail.
  - id: captain-stays
    at: welcome
    when: friend.id == "captain"
    text: Captain walks down the curtain and up {who.s} arm. He does a microwave, and a key in a lock, and waits.
  - id: captain-moment
    at: moment
    only: day != days
    when: partner.id == "captain" and well
    text: "{who} {says|say} good night to {who.lost}, under the blanket, as usual. “Night, then,” says Captain from the dark, in somebody else’s voice. It will do."
  - id: captain-mourns
    at: loss
    cast: [captain]
    only: gone.dead
    text: Into the quiet, Captain does {gone.called}, just a small noise that you had never noticed. You keep very still, hoping that he will do it again.
  - id: captain-coda
    at: coda
    when: who.id == "captain" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Captain may live another forty years, and already has your voice.
      - {text: "Whoever is last in says, “It’s me.”", when: captain_way == "answered"}
      - {text: "The feathers have not grown back on his chest.", when: captain_way == "covered", tags: animal-harm, veiled: "He has never quite got over the blanket."}
  - id: captain-coda-dead
    at: coda
    when: who.id == "captain" and who.dead
    only: outcome != "dead"
    text: Captain had the last of that woman’s voice. You try, but you cannot get it right.

  - id: dolly-arrives
    at: arrival
    when: stranger.id == "dolly"
    tags: animal-harm
    veiled: "Bells come towards you. It is a seaside donkey called Dolly, a long way from her beach."
    text:
      - Bells come towards you, and stop just out of reach. It is a seaside donkey, a long way from her beach. Her name is on her noseband, and the noseband has worn into her face.
      - text: She must have worked the same sands as Duke.
        when: told("crisis2-donkey")
  - id: dolly-stays
    at: welcome
    when: friend.id == "dolly"
    text: Dolly follows for two hundred yards, and turns round, as she always has. Then she stands thinking. Then she turns round again.
  - id: dolly-moment
    at: moment
    when: partner.id == "dolly" and well
    text: "{who} {tells|tell} Dolly the worst thing about {who.lost}, into one long ear. The ear turns to take it. She has carried heavier, and stickier."
  - id: dolly-coda
    at: coda
    when: who.id == "dolly" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Dolly goes further than two hundred yards now, most days.
      - {text: "She carries things when she feels like it.", when: dolly_way == "cut"}
      - {text: "The hair has come back white, in the shape of a bridle.", when: dolly_way == "kept"}
  - id: dolly-coda-dead
    at: coda
    when: who.id == "dolly" and who.dead
    only: outcome != "dead"
    text: You had been telling Dolly things, and they are piling up.

  - id: brown-arrives
    at: arrival
    when: stranger.id == "brown"
    tags: animal-harm
    veiled: "A hen is standing on the grass with one foot up, as if it were new to her."
    text: A nearly bald hen is standing on the grass with one foot up, as if unsure that it will hold. Behind her is a shed a quarter of a mile long, with no sound coming from it.
  - id: brown-stays
    at: welcome
    when: friend.id == "brown"
    text: Mrs Brown is carried off inside {who.s} coat. It is the first dark that she has ever been in, and she makes a low, astonished noise.
  - id: brown-moment
    at: moment
    only: brown_way != "sits" or day > 4
    when: partner.id == "brown" and well
    text: Mrs Brown finds a patch of warm dust by the stove, and falls over in it with one wing out. {who} {thinks|think} that she has died, and then {sees|see} that she is enjoying herself. It had not occurred to {who} that this was still allowed.
  - id: brown-coda
    at: coda
    when: who.id == "brown" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Mrs Brown has feathers now, and turns out to be white.
      - {text: "Nothing hatched. She seems to feel that it went well.", when: brown_way == "sits"}
      - {text: "She is still bringing up the doorknob.", when: brown_way == "taken" and told("brown-2")}
  - id: brown-coda-dead
    at: coda
    when: who.id == "brown" and who.dead
    only: outcome != "dead"
    text: You save crumbs for Mrs Brown, and find them later in your pocket.

  - id: fly-arrives
    at: arrival
    when: stranger.id == "fly"
    text: Something black and white drops flat whenever you look round. After half a mile you notice that you have gone through a gate that you did not mean to, and are standing in a pen.
  - id: fly-stays
    at: welcome
    when: friend.id == "fly"
    text: Fly brings you away, at a steady pace, and sees you through the first gate. Then she looks back up the road for the rest.
  - id: fly-moment
    at: moment
    when: partner.id == "fly" and well
    text: "{who} {has|have} gone off alone to think about {who.lost}, further than is wise. There is a light pressure behind the knee. Fly does not hurry it, but every way except home has a dog in it."
  - id: fly-mourns
    at: loss
    cast: [fly]
    only: gone.dead
    text: Fly goes out wide, to fetch {gone.called} in. You whistle and whistle. She comes back at last with nothing, on her belly, expecting to be blamed.
  - id: fly-coda
    at: coda
    when: who.id == "fly" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - You keep to the middle of the road and do not dawdle, even when Fly is not there.
      - {text: "She leaves the houses alone.", when: fly_way == "round"}
      - {text: "She never passes a shut house without trying it.", when: fly_way == "tied"}
  - id: fly-coda-dead
    at: coda
    when: who.id == "fly" and who.dead
    only: outcome != "dead"
    text: You straggle, now that Fly is gone.

  - id: bishop-arrives
    at: arrival
    when: stranger.id == "bishop"
    tags: animal-harm
    veiled: "A gander comes at you with his neck out, defending a paddling pool."
    text: A gander comes at you low, with his neck out, defending a burst paddling pool. His eyes are crusted nearly shut. There is a heap of white feathers in the pool, some weeks old, and he keeps himself between you and it.
  - id: bishop-stays
    at: welcome
    when: friend.id == "bishop"
    text: Bishop bites {who} on the calf, holds on, and is in this way brought along.
  - id: bishop-moment
    at: moment
    when: partner.id == "bishop" and well
    text: "{who} {says|say} {who.lost}’s name, and Bishop screams. {who} {tries|try} it louder, and so does he. The duet goes on until there is no breath left, and it is much the best talk that {who} {has|have} had about it."
  - id: bishop-coda
    at: coda
    when: who.id == "bishop" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Bishop bites everyone, in order of seniority.
      - {text: "He has his own bucket, and visits the goose in it daily.", when: bishop_way == "bucket" and told("bishop-2")}
      - {text: "You have let him have the pillowcase.", when: bishop_way == "rag" and told("bishop-2")}
  - id: bishop-coda-dead
    at: coda
    when: who.id == "bishop" and who.dead
    only: outcome != "dead"
    text: The last bruise that Bishop gave you has almost faded. You press it.

threads:
  - id: yusuf-thread
    title: A customer
    about: yusuf
    scenes:
      - id: yusuf-1
        at: evening
        by: who
        cast: [yusuf]
        only: days > 0
        text: Yusuf has set out a chair, and keeps brushing it. He would like to do the whole thing, with hot towels. His last customer was his brother, who wanted to look nice, and who went in the middle. “I finished the other side,” he says. “Since then my hand does this.”
        choices:
          - label: Sit in the chair
            price: Water −2, for the towels. His hand does shake.
            then: The scissors chatter beside {who.s} ear for a long time. Then they close. “Going anywhere nice this year?” Yusuf whispers.
            sets: [yusuf_way = sat, water -2, who.fight +1, yusuf.trust +2]
          - label: Put the towels to the washing instead
            price: Clean +2
            then: He boils them for you, and everything else you own. He puts the chair back with the other chairs.
            sets: [yusuf_way = towels, clean +2]
      - id: yusuf-2
        at: dawn
        cast: [yusuf]
        text:
          - You wake to the sound of scissors.
          - {text: "Yusuf has been lying awake over the haircut that you sat for. The left side is longer. He has come to put it right while the customer is asleep.", when: yusuf_way == "sat"}
          - {text: "Having no customer, Yusuf is doing the mop. He asks it something, and leaves a pause, and says, “Lovely.”", when: yusuf_way == "towels"}
      - id: yusuf-3
        at: evening
        cast: [yusuf]
        text: Yusuf hands {who} the scissors, and sits down in the chair himself. He has been doing his own with two mirrors. “Emre always did the back,” he says. {who} {makes|make} a terrible job of it. Yusuf looks at it from both sides, with the tears running into the towel, and leaves a tip.
        sets: [yusuf_cut, clean +1]
        ends: true

  - id: joan-thread
    title: A proper cup
    about: joan
    scenes:
      - id: joan-1
        at: evening
        by: who
        cast: [joan]
        only: days > 0
        text: Joan has one spoonful of real leaf, in a denture tin. It needs fresh water, twice over for warming the pot, and the only tin of milk. “I was saving it for my last night,” she says. “But they don’t tell you which that is. Not one of them upstairs knew.”
        choices:
          - label: Make it now, properly
            price: Water −1, Food −1
            then: She directs from her chair. It stands four minutes. She takes a sip and shuts her eyes, and you lean forward. “Bit weak,” says Joan, in bliss.
            sets: [joan_way = drunk, water -1, food -1, joan.trust +2]
          - label: Tell her to keep it, since she is going nowhere
            price: Fight +1. She will hold you to that.
            then: “Is that a promise?” she says. {who} {says|say} that it is. She snaps the tin shut. “Then you’re a fool,” she says, rather pleased.
            sets: [joan_way = saved, who.fight +1]
      - id: joan-2
        at: dawn
        cast: [joan]
        text:
          - Joan does not answer when she is called. She is lying very flat, with her mouth open, and you have got as far as the bed when one eye opens. “Not yet,” she says.
          - {text: "She had thought, having had her tea, that it might be. She seems put out.", when: joan_way == "drunk"}
          - {text: "Her hand is under the pillow, round the tin that you told her to keep. She had been trying to get the lid off.", when: joan_way == "saved"}
      - id: joan-3
        at: evening
        cast: [joan]
        text: Joan will not lie down yet, and {who} {sits|sit} with her. She says that she was six when her street was bombed, and her mother swept the step, though there was no house behind it. “I thought she’d gone soft. But people came and sat on it.” She pushes the teapot across. “That’s yours, after. Never wash it.”
        sets: [joan_pot, who.pain -1]
        ends: true

  - id: shaz-thread
    title: Tuesdays
    about: shaz
    scenes:
      - id: shaz-1
        at: evening
        by: who
        cast: [shaz]
        only: days > 0
        text: “Everyone I ever let down is dead,” says Shaz. “Everyone I promised. So who’s it for?” She has put the gin on the table. She says that it would clean a lot of cuts, if you took it off her. Or you could put out some chairs.
        choices:
          - label: Put out the chairs, and leave her the bottle
            price: Pain +1. Everybody has to speak.
            then:
              - text: “I’m Shaz,” she says, and you say hello. Then it is {who.s} turn, and what comes out is about {who.lost}, and is worse than expected.
                when: who.lost != ""
              - text: “I’m Shaz,” she says, and you say hello. Then it is {who.s} turn, and what comes out is about the last week, and is worse than expected.
                when: who.lost == ""
            sets: [shaz_way = chairs, who.pain +1, shaz.trust +2]
          - label: Take it for the first-aid box
            price: Clean +3. She will know where that is.
            then: She lets go a finger at a time. “Ta,” she says. She watches which shelf.
            sets: [shaz_way = taken, clean +3]
      - id: shaz-2
        at: dawn
        cast: [shaz]
        text:
          - Shaz is outside, sitting on the ground.
          - {text: "After your meeting she rang her sponsor, on a dead phone, and talked until it got light. The seal is still on. “Four hundred and something,” she says. “I’ve lost count, isn’t that brilliant?”", when: shaz_way == "chairs"}
          - {text: "You can smell the first-aid box from here. She did not even like it, she says. She has rubbed out all the marks on her wall, and is holding the chalk.", when: shaz_way == "taken"}
      - id: shaz-3
        at: evening
        cast: [shaz]
        text:
          - Shaz has set out the chairs, and several more than there are of you.
          - {text: "She has made a medal out of a jar lid, and gives it to {who}, for getting through the days so far. It is surprisingly hard to take.", when: shaz_way == "chairs"}
          - {text: "“I’m Shaz, and I can count mine on my fingers again,” she says. “It was my hand, not yours, so you can take that face off.” You clap. It sounds very small, and you keep on.", when: shaz_way == "taken"}
        sets: [who.fight +1]
        ends: true

  - id: pereira-thread
    title: Gone this way
    about: pereira
    scenes:
      - id: pereira-1
        at: evening
        by: who
        cast: [pereira]
        only: days > 0 and weather != "storm"
        text: Today {who} passed a young man on a bench, weeks dead, with a stick of chalk in his hand. The wall behind him said DAD, WAIT TH. Mr Pereira is asking, as he has asked the empty road at the end of every day, whether anyone saw anything.
        choices:
          - label: Tell him
            price: Pain +1
            then: He asks which bench. It is two streets from one of his own arrows. “He was always a little late,” he says, and folds his hands, and makes a noise like a hinge.
            sets: [pereira_way = told, who.pain +1]
          - label: Say no, and go back to wash the wall
            price: Water −1. He keeps his hope, and you keep this.
            then: “Tomorrow, then,” says Mr Pereira. It takes a whole can, in the dark. The D will not quite come off.
            sets: [pereira_way = hidden, water -1]
      - id: pereira-2
        at: dawn
        cast: [pereira]
        text:
          - Mr Pereira has gone out early with his chalk.
          - {text: "You find him on the bench that you told him of, beside his son. He has finished the word on the wall, and written under it, I AM HERE.", when: pereira_way == "told"}
          - {text: "He comes back shining. He has found a wall that somebody has washed, he says, quite lately. Somebody alive. Who else would do that?", when: pereira_way == "hidden"}
      - id: pereira-3
        at: evening
        only: weather != "storm"
        cast: [pereira]
        text:
          - Mr Pereira is sharpening his chalk on the step.
          - {text: "“He was following them,” he says. “They worked. I should like to thank you for that.” He thinks that he will go on doing arrows, and leave off the name.", when: pereira_way == "told"}
          - {text: "“I went back to that wall,” he says. “I had a look at the bench.” He goes on sharpening. “It was a great deal of water, for an old man. We shall say that he is late.”", when: pereira_way == "hidden"}
        sets: [who.pain -1]
        ends: true

  - id: amal-thread
    title: Stay on the line
    about: amal
    scenes:
      - id: amal-1
        at: evening
        by: who
        cast: [amal]
        only: days > 0 and day < days - 2 and weather != "storm"
        text: Amal’s last call was a man shut in his bathroom, with his wife on the other side of the door, not answering. Amal told him to stay put, because someone was coming. Then the system went down. “He said, right you are. He was so polite. It’s two miles, and I can’t make my legs do it.”
        choices:
          - label: Go and look, so that she need not
            price: Pain +1. Then you will know.
            then: "{who} {is|are} gone three hours, and Amal stands at the door for all of them. “Don’t tell me in the dark,” she says."
            sets: [amal_way = looked, who.pain +1, amal.trust +2]
          - label: Help her wash it off her hand
            price: Clean −1
            then: It takes the nailbrush. She says “Sorry, caller,” once, and holds her hand out for more soap.
            sets: [amal_way = washed, clean -1]
      - id: amal-2
        at: dawn
        cast: [amal]
        text:
          - Amal is sitting up with her headset on.
          - {text: "She has put off asking what you went and saw, but now she asks. The bathroom was empty. He was on the bed beside his wife, with his shoes off. “He didn’t do as I said,” says Amal. “Oh, good. Oh, good man.”", when: amal_way == "looked"}
          - {text: "The place that you scrubbed has scabbed over, in the shape of the address. She is looking at it with no surprise.", when: amal_way == "washed"}
      - id: amal-3
        at: evening
        cast: [amal]
        text: Amal has run a string between two tins, from her bed to the furthest corner that it will reach. It is for anyone, at any hour. {who} {tries|try} it, feeling foolish, and {says|say} that nothing is the matter, really. “That’s all right,” says the tin. “There’s nobody waiting.”
        sets: [amal_line, who.pain -1]
        ends: true

  - id: tash-thread
    title: Fixed
    about: tash
    scenes:
      - id: tash-1
        at: evening
        by: who
        cast: [tash]
        only: days > 0
        tags: illness
        veiled: "Every night Tash rebuilds a machine that once let them down. The parts would make a good water pump."
        text: Tash has a machine that they rebuild every night, and strip again every morning. It is an oxygen concentrator. “It stopped at ten past two,” they say. “I had it going again by half past. It was a fuse.” The parts would make a good water pump.
        choices:
          - label: Ask for the pump
            price: Water +3. They will never get to the bottom of it.
            then:
              - text: Tash looks at {who} with hatred, and picks up the hacksaw. By midnight there is water coming out of the tube that went to their mother.
                veiled: "Tash hates {who} for asking, and by midnight there is water."
            sets: [tash_way = pump, water +3, tash.trust -1]
          - label: Hold the lamp, and go through it with them
            price: Shelter −1, for wire out of the walls.
            then:
              - text: "{who} {times|time} it. With the fault known and the fuse laid ready, Tash cannot do it in under eleven minutes. They try six times."
                veiled: "{who} {times|time} the repair, six times over, and it cannot be done any faster."
            sets: [tash_way = timed, shelter -1, tash.trust +2]
      - id: tash-2
        at: dawn
        cast: [tash]
        tags: illness
        veiled: "Tash has slept, for once, and has finished with the machine."
        text:
          - Tash has slept, for once, with a spanner in their hand.
          - {text: "The pump that you asked for has been going all night. It makes the same sigh and click that it did by the bed.", when: tash_way == "pump"}
          - {text: "The machine is still in one piece. “Eleven minutes,” they say. “You saw. And she’d only got about four.” They throw a sheet over it.", when: tash_way == "timed"}
      - id: tash-3
        at: evening
        cast: [tash]
        text: Tash has oiled a hinge, and keeps going to try it. They fetch {who} to listen. There is nothing to hear. “Still fixed,” says Tash, and swings it again, and bumps {who} with one shoulder, which is as far as they have ever gone.
        sets: [tash_hinge, shelter +1]
        ends: true

  - id: tuppence-thread
    title: Whatever you are holding
    about: tuppence
    scenes:
      - id: tuppence-1
        at: evening
        by: who
        cast: [tuppence]
        only: days > 0
        text: Tuppence has got hold of an old note from {who.s} coat pocket, in {who.lost}’s handwriting. Half of it is still outside her. She is in milk, and a fright would dry her up.
        choices:
          - label: Prise her jaws open
            price: Food −1. She will not forget it.
            then: It costs a bitten thumb and a kicked pail. {who} {comes|come} away with a wet corner, which says back soon, and half a kiss.
            sets: [tuppence_way = prised, food -1, who.fight +1]
          - label: Let her finish
            price: Food +2, Pain +1
            then: It goes in by jerks, like a ticket. {who} {reads|read} each line as it leaves. She gives a full pail.
            sets: [tuppence_way = eaten, food +2, who.pain +1]
      - id: tuppence-2
        at: dawn
        cast: [tuppence]
        text:
          - Tuppence is standing on the highest thing at {home}.
          - {text: "She has remembered that you had your hand in her mouth. She has a seed catalogue, and eats it with her back turned.", when: tuppence_way == "prised"}
          - {text: "She comes down to be milked. It strikes you that the note you let her have is in this, somewhere, and you drink it slowly.", when: tuppence_way == "eaten"}
      - id: tuppence-3
        at: evening
        cast: [tuppence]
        text: "{who} {is|are} sitting with empty hands, and Tuppence comes over anyway. She searches both of them, and the cuffs. Then she folds up, front end first, and lays her hard little head in them, since that is all there is."
        sets: [tuppence_settled, who.pain -1]
        ends: true

  - id: biscuit-thread
    title: Stay
    about: biscuit
    scenes:
      - id: biscuit-1
        at: evening
        by: who
        cast: [biscuit]
        only: days > 0 and weather != "storm"
        text: Biscuit is not at supper. He has gone back to the chemist’s, because he was told to stay. Through the glass you can see a man’s legs, in the queue, and a tweed cap on the floor.
        choices:
          - label: Go in for the cap, and call him off in it
            price: Clean −1. He will think that you are someone else.
            then: "{who} {comes|come} out with the peak pulled down, and {says|say}, gruffly, “Good lad. Home.” He goes mad with joy. It is dreadful."
            sets: [biscuit_way = cap, clean -1, who.fight +1]
          - label: Open the door, and let him see
            price: Pain +1
            then: He goes in wagging. The wag gets lower. He smells the whole of the man, from the shoes up, and then he comes out and stands facing the road.
            sets: [biscuit_way = shown, who.pain +1]
      - id: biscuit-2
        at: dawn
        cast: [biscuit]
        text:
          - Biscuit is awake before you.
          - {text: "He has brought the tweed cap, and put it on {who.s} chest. Any head will do. He knows, you think, and would just like it kept up.", when: biscuit_way == "cap"}
          - {text: "He has not eaten since you showed him. {who} {holds|hold} a bit of something under his nose until the arm aches, and at last, to be polite, he takes it.", when: biscuit_way == "shown"}
      - id: biscuit-3
        at: evening
        cast: [biscuit]
        text: Six o’clock comes, and Biscuit sleeps through it. He is on his back with his lips hanging open, in everybody’s way. You step over him all evening, as quietly as you can.
        sets: [biscuit_off_duty, who.pain -1]
        ends: true

  - id: madam-thread
    title: The door
    about: madam
    scenes:
      - id: madam-1
        at: evening
        by: who
        cast: [madam]
        only: days > 0 and weather != "storm"
        text: Madam has been crying at the same cupboard since dusk. She has milk, you notice, and nothing to give it to. You remember the house where you met her, and that there was a cupboard there.
        choices:
          - label: Take her back, and open it
            tags: animal-harm
            price: Pain +1. It has been too long.
            then:
              - text: There are four kittens, long cold, in a drawer of tea towels. She washes each of them. Then something moves behind the boiler, about the size of a sock, and spits.
                veiled: "It is a sad errand, but there is one kitten behind the boiler, spitting."
            sets: [madam_way = opened, who.pain +1, madam.trust +2]
          - label: Take the door off this one, so that she can see it is empty
            price: Shelter −1
            then: She goes over every inch. Then she comes out and starts on the next cupboard.
            sets: [madam_way = empty, shelter -1]
      - id: madam-2
        at: dawn
        cast: [madam]
        text:
          - Madam has something in her mouth.
          - {text: "It is the kitten that you went back for. It had been living on the drip from a pipe. She puts it in {who.s} boot, and walks past the cupboard without a glance.", when: madam_way == "opened"}
          - {text: "It is a rolled sock. She has carried it into the cupboard that you took the door from, and is lying round it. Nobody is going to ask for it back.", when: madam_way == "empty"}
      - id: madam-3
        at: evening
        only: weather != "storm"
        cast: [madam]
        text: Madam asks for the door. {who} {gets|get} up and {holds|hold} it wide on the whole dark, empty country. Madam looks at that for some time with her one eye. Then she turns round and goes back to the bed, and looks to see why {who} {is|are} still standing there.
        sets: [who.fight +1]
        ends: true

  - id: captain-thread
    title: Is that you, love
    about: captain
    scenes:
      - id: captain-1
        at: evening
        by: who
        cast: [captain]
        only: days > 0
        text:
          - "When the lamp goes out, Captain does the last week of that house."
          - {text: "He does the phone ringing out, and the woman asking for water, fainter each time.", when: day > 0, tags: illness, veiled: "It is hard to listen to."}
          - "Then he says, “Is that you, love?” and waits, and begins again."
        choices:
          - label: Answer him
            price: Pain +1. It will have to be every night.
            then: “It’s me,” {who} {says|say}. “I’m back.” There is a long pause. “You took your time,” says the woman, comfortably, and he puts his head under his wing.
            sets: [captain_way = answered, who.pain +1, captain.trust +2]
          - label: Put a blanket over him
            price: Shelter −1. You will sleep.
            then: It goes on under the blanket, very small, and then stops. You sleep nine hours.
            sets: [captain_way = covered, shelter -1, who.fight +1]
      - id: captain-2
        at: dawn
        cast: [captain]
        text:
          - Captain is trying something over.
          - {text: "Since you answered he has been going backwards, into better weeks. This morning it is a woman laughing at the radio with her mouth full.", when: captain_way == "answered"}
          - {text: "Since you covered him, he has dropped the woman altogether. He does the blanket coming down, a soft flump, again and again.", when: captain_way == "covered"}
          - {text: "He has been pulling out his feathers, and they lie round him in a grey ring.", when: captain_way == "covered", tags: animal-harm, veiled: "He has not had a good night."}
      - id: captain-3
        at: evening
        only: who.lost != ""
        cast: [captain]
        text:
          - text: Somebody says “{who.lost}” across the room, tenderly, half asleep. {who} had not known that it was being said aloud, or that it sounded like that. Captain turns one eye, to see if he has got it right.
            when: not told("eve-shared-parrot-name")
          - text: Captain has been working on “{who.lost}”. Tonight it has no sigh in front. It is how {who} used to call it up the stairs, when there was something on the table, and {who.they} had thought that that was gone.
            when: told("eve-shared-parrot-name")
        sets: [captain_name, who.pain -1]
        ends: true

  - id: dolly-thread
    title: Two hundred yards
    about: dolly
    scenes:
      - id: dolly-1
        at: evening
        by: who
        cast: [dolly]
        only: days > 0 and weather != "storm"
        text: The buckle of Dolly’s bridle has rusted solid, and it will have to be cut. There is no other. With it on, she will haul cans all day. Without it, there is nothing to hold her by.
        choices:
          - label: Cut it off
            price: She may go, and she will certainly not haul.
            then: It comes away with a sound like a plaster. She shakes her head, and it does not ring, and she shakes it again. Then she walks to the far end of the field, to see if anybody will stop her.
            sets: [dolly_way = cut, who.fight +1, dolly.trust +2]
          - label: Pad it with rag, and keep her working
            price: Water +3
            then: She lowers her head for the rag, and again for the cans. She has never once refused anything.
            sets: [dolly_way = kept, water +3]
      - id: dolly-2
        at: dawn
        cast: [dolly]
        text:
          - You listen for bells.
          - {text: "There are none, since you cut them off, which is how Dolly has come to be standing right behind you when you go out. She has been somewhere with burrs, and rolled in it.", when: dolly_way == "cut"}
          - {text: "They are at the gate, where she is waiting to be loaded. The rag that you put there has stuck, and is wet through.", when: dolly_way == "kept", tags: animal-harm, veiled: "They are at the gate, where she is waiting to be loaded."}
      - id: dolly-3
        at: evening
        only: weather != "storm"
        cast: [dolly]
        text:
          - Dolly has stopped two hundred yards from the door, which is the length of a ride on the sands. She stands there in the last of the light.
          - {text: "{who} {walks|walk} out to her, and on, with a hand on her bare neck. You get nearly a mile.", when: dolly_way == "cut"}
          - {text: "{who} {goes|go} out with warm water, and the stitching, rotten at last, parts by itself. She goes on holding her head as though it were there.", when: dolly_way == "kept"}
        sets: [who.pain -1]
        ends: true

  - id: brown-thread
    title: Somewhere dark
    about: brown
    scenes:
      - id: brown-1
        at: evening
        cast: [brown]
        only: days > 0
        text: Mrs Brown has laid, in {who.s} hat, and gone flat and fierce on top of it. There has been no cockerel. She has never been let keep one for longer than it took to roll away.
        choices:
          - label: Leave her the egg, and the hat
            price: Food −1. She will stop laying while she sits.
            then: She turns it over with her chin, every hour, and tells it things. In between she gets down, briefly, to see what you are up to.
            sets: [brown_way = sits, food -1, brown.trust +2]
          - label: Take it, so that she goes on laying
            price: Food +2
            then: It is hot, and weighs more than you remembered. She looks under herself, and then under the hat.
            sets: [brown_way = taken, food +2]
      - id: brown-2
        at: dawn
        cast: [brown]
        text:
          - There is a muttering from the hat.
          - {text: "Mrs Brown is so taken up with the egg that you let her keep that she forgets to drink. You hold a spoon for her. All down her back there are blue points, like pen nibs, coming through.", when: brown_way == "sits"}
          - {text: "Since you took the egg, Mrs Brown has found a doorknob. She lays beside it, and lets you have those.", when: brown_way == "taken"}
      - id: brown-3
        at: evening
        only: weather != "storm"
        cast: [brown]
        text: Mrs Brown gets up, of her own accord, and walks out of the door. She scratches twice, steps back and looks. Nobody has ever shown her that. She does it all the way across the yard, and you leave your supper to watch.
        sets: [brown_scratched, who.fight +1]
        ends: true

  - id: fly-thread
    title: That’ll do
    about: fly
    scenes:
      - id: fly-1
        at: evening
        by: who
        cast: [fly]
        only: days > 0 and weather != "storm"
        text: Fly cannot lie down while anybody is outside, and she counts the dead. As the light fails she goes round the houses, trying to get them to move. Her pads are getting sore.
        choices:
          - label: Tie her up until they heal
            price: Clean −1, for dressings. She will not understand.
            then: She goes to the end of the rope and stands there, leaning, for as long as anybody is looking. {who} {binds|bind} each foot while she looks past.
            sets: [fly_way = tied, clean -1]
          - label: Go round with her, and shut each gate
            price: Pain +1. There are a great many.
            then: She shows {who} every one, and drops, and looks up. {who} {latches|latch} the gate and {says|say}, “That’ll do.” There are ninety of them.
            sets: [fly_way = round, who.pain +1, fly.trust +2]
      - id: fly-2
        at: dawn
        cast: [fly]
        text:
          - Fly has been working.
          - {text: "She has chewed through your rope, and gone out in her bandages. Finding nobody who would move, she has brought back eleven ducks.", when: fly_way == "tied"}
          - {text: "With the houses penned, she has had time on her hands. There are eleven ducks in the yard, in a tight group, looking as if they would like it explained.", when: fly_way == "round"}
        sets: [food +2]
      - id: fly-3
        at: evening
        cast: [fly]
        text: Everything that breathes happens to be in one corner tonight. Fly goes round you once, and once the other way. She can find nothing wrong with it. She lets out a groan like an old man’s, and her eyes shut. You put off getting up for as long as you can.
        sets: [fly_slept, who.pain -1]
        ends: true

  - id: bishop-thread
    title: Deep enough
    about: bishop
    scenes:
      - id: bishop-1
        at: evening
        by: who
        cast: [bishop]
        only: days > 0
        text: A goose has to get his whole head under, or he goes blind. Bishop has been trying it in a mug. A bucketful would do, and he would make it unfit for anything else in about a second.
        choices:
          - label: Fill the bucket
            price: Water −2
            then: He looks at it sideways. Then he goes in to the shoulders, and comes up, and flings it over his back, and over you, until there is none left.
            sets: [bishop_way = bucket, water -2, bishop.trust +2]
          - label: Hold him down, and bathe his eyes with a rag
            price: Pain +1. He is very strong.
            then: "{who} {gets|get} one eye clear, at the cost of a forearm. It is bright blue, and takes careful note."
            sets: [bishop_way = rag, who.pain +1]
      - id: bishop-2
        at: dawn
        cast: [bishop]
        text:
          - Bishop is making a small, low sound that you have not heard from him.
          - {text: "With both eyes washed, he has seen a goose in the bottom of your bucket. He has brought her a piece of grass.", when: bishop_way == "bucket"}
          - {text: "With the one eye that you cleared, he has seen something white across the yard. It is a pillowcase. He goes and stands under the line.", when: bishop_way == "rag"}
      - id: bishop-3
        at: evening
        cast: [bishop]
        text: Bishop raises the roof, and you run out to find something with a brush tail leaving the stores empty-mouthed. He walks back past you with his chest out. Then he stands on {who.s} foot, and stays there. Geese choose once, as a rule, but he seems to be making an exception.
        sets: [bishop_chose, food +1]
        ends: true
