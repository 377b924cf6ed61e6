people:
  - {
      id: slipper,
      name: Slipper,
      called: Slipper,
      pronouns: he,
      animal: dog,
      wants: A greyhound who wants something soft to lie on.,
    }
  - {
      id: unity,
      name: Unity,
      called: Unity,
      pronouns: she,
      animal: dog,
      wants: A guide dog who wants somebody to take the handle.,
    }
  - {
      id: radar,
      name: Radar,
      called: Radar,
      pronouns: he,
      animal: dog,
      wants: A search dog who wants to find one person alive.,
    }
  - {
      id: horlicks,
      name: Horlicks,
      called: Horlicks,
      pronouns: he,
      animal: cat,
      wants: A cat from a care home who wants a lap that stays warm.,
    }
  - {
      id: pudding,
      name: Pudding,
      called: Pudding,
      pronouns: she,
      animal: rabbit,
      wants: A classroom rabbit who wants to be taken home for the weekend.,
      tags: [children],
    }
  - {
      id: wilf,
      name: Wilf,
      called: Wilf,
      pronouns: he,
      animal: sheep,
      wants: A bottle-fed sheep who wants to be let into the kitchen.,
    }
  - {
      id: sunday,
      name: Sunday,
      called: Sunday,
      pronouns: she,
      animal: pig,
      wants: A runt pig who wants to be in the middle of a heap.,
    }
  - {
      id: sexton,
      name: Sexton,
      called: Sexton,
      pronouns: he,
      animal: crow,
      wants: A crow with a dropped wing who wants to do business.,
    }
  - {
      id: doris,
      name: Doris,
      called: Doris,
      pronouns: she,
      animal: bird,
      wants: A racing pigeon who wants to be clocked in.,
    }
  - {
      id: ethel,
      name: Ethel,
      called: Ethel,
      pronouns: she,
      animal: ferret,
      wants: A ferret who wants a sleeve with an arm in it.,
    }

scenes:
  - id: slipper-arrives
    at: arrival
    when: stranger.id == "slipper"
    text: A brindle greyhound is standing in a betting shop doorway, in a racing jacket with a 4 on it. You can see daylight through the skin of his legs. He has been trying to lie down on the step, and there is too much of him.
  - id: slipper-stays
    at: welcome
    when: friend.id == "slipper"
    text: "{who} {spreads|spread} a coat on the ground. Slipper looks round to see who it is for. When it is picked up again he follows it."
  - id: slipper-moment-1
    at: moment
    when: partner.id == "slipper" and well
    text: Slipper lies on his back with all four legs in the air, like a clothes horse that has blown over. {who} {laughs|laugh}, and it comes out rusty, and Slipper wags upside down.
  - id: slipper-moment-2
    at: moment
    when: partner.id == "slipper" and well
    text: "{who} {reads|read} the blue letters tattooed in Slipper’s ear, and {wonders|wonder} how many people he was sold to. His teeth start to chatter. It takes a while to understand that this is what he does when he is happy."
  - id: slipper-moment-3
    at: moment
    when: partner.id == "slipper" and well
    text: "{who} {has|have} been going over the last day with {who.lost}, faster and faster. A long cold nose slides under {who.their} arm and stops there. Slipper knows about going round and round."
  - id: slipper-moment-fails
    at: moment
    only: day != days
    when: partner.id == "slipper" and not well
    text: Slipper screams in his sleep, with his legs going. {who} {touches|touch} him, and he wakes snapping, and then creeps off to lie on the bare floor.
  - id: slipper-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "slipper" and gone.dead
    text: Slipper folds up much smaller than you would think. You line the hole with the best blanket, and then go back for the pillow.
  - id: slipper-coda
    at: coda
    when: who.id == "slipper" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Slipper has the bed. You have what is left of it.
      - { text: "He keeps a scrap of brown fur under the pillow.", when: slipper_way == "kept" and told("slipper-2") }
      - { text: "He keeps a polite yard behind anything that he chases.", when: slipper_way == "loosed" }
  - id: slipper-coda-dead
    at: coda
    when: who.id == "slipper" and who.dead
    only: outcome != "dead"
    text: The blankets stay where you put them now. You would give a lot to find Slipper under one.

  - id: unity-arrives
    at: arrival
    when: stranger.id == "unity"
    text:
      - A black dog in a white harness is sitting at a crossing, waiting for it to beep. The handle sticks up behind her with a glove still hooked in it. When {who} {steps|step} into the road, she gets in front, and pushes {who.them} back on to the kerb.
      - text: So the yellow one was not the only one left out of work.
        when: told("crisis2-guide-dog")
  - id: unity-stays
    at: welcome
    when: friend.id == "unity"
    text: "{who} {takes|take} hold of the handle. A shiver goes down Unity from end to end, and she sets off, leaving room on her right for a wider person."
  - id: unity-moment-1
    at: moment
    only: weather != "storm"
    when: partner.id == "unity" and well
    text: "{who} {shuts|shut} {who.their} eyes and {lets|let} Unity do it, once round the yard. With nothing to look at, it could be any evening. There might be people in all the houses."
  - id: unity-moment-2
    at: moment
    when: partner.id == "unity" and well
    text: “Find the door,” {who} {says|say}, and Unity does. “Find the chair.” She does. There is one more thing that {who} would like found, and she stands ready, and {who} {rubs|rub} her ears instead.
  - id: unity-moment-3
    at: moment
    only: day != days
    when: partner.id == "unity" and well
    text: "{who} {cries|cry} with no noise at all, a knack picked up while {who.lost} was sleeping. Unity has never gone by faces. She hears it in her sleep, and comes."
  - id: unity-moment-fails
    at: moment
    when: partner.id == "unity" and not well
    text: "{who} {steps|step} round a bucket before Unity can point it out. The dog looks up, and sees {who} looking back, and understands that she is not needed."
  - id: unity-mourned
    at: loss
    when: gone.id == "unity" and gone.dead
    text: You turn away, and bark your shin. Unity had been taking you round such things all along, and you never knew.
  - id: unity-coda
    at: coda
    when: who.id == "unity" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Unity still halts at every kerb, and you halt with her.
      - { text: "When she says no to a place, that is the end of it.", when: unity_way == "heeded" }
      - {
          text: "You have never overruled her again, but she looks round each time, to see if you will.",
          when: unity_way == "forced" and who.began_with == "",
        }
  - id: unity-coda-dead
    at: coda
    when: who.id == "unity" and who.dead
    only: outcome != "dead"
    text: The white harness is on a nail by the door, at the height where a hand would find it in the dark.

  - id: radar-arrives
    at: arrival
    when: stranger.id == "radar"
    text: A spaniel in a filthy orange vest comes over a wall, smells {who.s} hand, and stops dead. He smells it again. Then he sits, and barks, and barks, and looks behind him for the handler who should be running up.
  - id: radar-stays
    at: welcome
    when: friend.id == "radar"
    text: Nobody is coming to take over, and at last Radar seems to see that. He digs a bald tennis ball out of a hedge, and pays himself, and falls in behind {who}.
  - id: radar-moment-1
    at: moment
    only: day != days
    when: partner.id == "radar" and well
    text: Radar comes round last thing and puts his nose to {who.s} mouth, to check. It is good news again. He can hardly believe the run that he is having.
  - id: radar-moment-2
    at: moment
    only: not who.fall_threw
    when: partner.id == "radar" and well
    text: "{who} {lets|let} Radar smell {who.carries}. He casts about the room, and comes back, and sits down firmly in front of {who}. That is where most of {who.lost} is now."
  - id: radar-moment-3
    at: moment
    when: partner.id == "radar" and well
    text: "{who} {throws|throw} the bald ball forty times. On the forty-first {who.they} {notices|notice} that {who.they} {has|have} been thinking about nothing except where to throw it."
  - id: radar-moment-fails
    at: moment
    when: partner.id == "radar" and not well
    text: Radar goes over {who.s} sleeve, and finds the old smell from the bedroom in the seam. He lies down flat. It is his signal for the other kind.
  - id: radar-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "radar" and gone.dead
    text: You put the ball in with Radar. He found you, and it was never properly reported.
  - id: radar-coda
    at: coda
    when: who.id == "radar" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Radar tries the wind every morning, in case.
      - { text: "He has now saved your life some two hundred times.", when: radar_way == "hid" }
      - { text: "He will not go indoors anywhere but home.", when: radar_way == "worked" }
  - id: radar-coda-dead
    at: coda
    when: who.id == "radar" and who.dead
    only: outcome != "dead"
    text: If there is anybody out there, under something, you will walk straight past them now. Radar would have known.

  - id: horlicks-arrives
    at: arrival
    when: stranger.id == "horlicks"
    text: A big cream cat is going along the outside of a care home, from sill to sill, looking in at each bed. A cutting in the porch says that he always knows who will be next. He gets to the end, and sees {who}, and comes straight over.
  - id: horlicks-stays
    at: welcome
    when: friend.id == "horlicks"
    text: Horlicks climbs into the top of {who.s} bag and faces forward. He is used to being wheeled.
  - id: horlicks-moment-1
    at: moment
    when: partner.id == "horlicks" and well
    text: Horlicks gets on to {who.s} knees by stages, testing each for pain. It is a long time since anybody handled {who} as if {who.they} might break.
  - id: horlicks-moment-2
    at: moment
    secrets: who.missed_end
    only: day != days and not who.saw_end
    when: partner.id == "horlicks" and well
    text: "{who} {has|have} always been afraid that {who.lost} woke, at the very end, and found the chair empty. Horlicks sat through sixty such nights. He shuts his eyes slowly, like one who could tell you that they mostly sleep."
  - id: horlicks-moment-3
    at: moment
    when: partner.id == "horlicks" and well
    text: "{who} {hums|hum} an old dance tune, scouring the pan, and Horlicks comes in at a run. It must have been Thursdays. {who} {gives|give} him all the verses, with la for the words."
  - id: horlicks-moment-fails
    at: moment
    only: day != days
    when: partner.id == "horlicks" and not well
    text: Horlicks stops washing, and stares at the air just beside {who.s} head. He follows it slowly to the door. {who} {does|do} not get much sleep.
  - id: horlicks-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "horlicks" and gone.dead
    text: Horlicks saw so many people off. You sit by him until he is quite cold, since that is how he did it.
  - id: horlicks-coda
    at: coda
    when: who.id == "horlicks" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Horlicks sleeps on anybody now, and it means nothing.
      - {
          text: "You have said your last words once, and find that it leaves the days very free.",
          when: horlicks_way == "stayed" and who.began_with == "",
        }
      - { text: "You still feel your forehead when he does.", when: horlicks_way == "shut" and who.began_with == "" }
  - id: horlicks-coda-dead
    at: coda
    when: who.id == "horlicks" and who.dead
    only: outcome != "dead"
    text: You had counted on Horlicks being there when your own turn came.

  - id: pudding-arrives
    at: arrival
    when: stranger.id == "pudding"
    text: A hutch has been dragged on to a verge and its door tied open with a hair ribbon. A lop-eared rabbit has eaten the grass in a half circle, as far as she can reach with her back feet still inside. There is an exercise book on the roof, in a sandwich bag.
  - id: pudding-stays
    at: welcome
    when: friend.id == "pudding"
    text: The book says PUDDING’S DIARY, and that whoever has her must be gentle and bring her back on Monday. {who} {picks|pick} her up with a hand underneath, as in the diagram.
  - id: pudding-moment-1
    at: moment
    when: partner.id == "pudding" and well
    text: "{who} {stops|stop} stroking, and Pudding shoves her head back under the hand. She has been loved by thirty people at once, and {who} will have to do the work of all of them."
  - id: pudding-moment-2
    at: moment
    only: season != "winter"
    when: partner.id == "pudding" and well
    text: Pudding eats a dandelion from the stalk end, without a pause, until the flower is stuck on her face like a rosette. Then that goes too. {who} {hurries|hurry} out to look for another.
  - id: pudding-moment-3
    at: moment
    only: not told("eve2-moment-ear-to-ground")
    when: partner.id == "pudding" and well
    text: "{who} {lies|lie} on the floor, since there seems no reason to be anywhere higher. After a time Pudding comes and licks {who.their} eyebrow, thoroughly, and then goes round to do the other."
  - id: pudding-moment-fails
    at: moment
    when: partner.id == "pudding" and not well
    text: Pudding stamps, and listens, and stamps again. She is warning all the others. {who} {listens|listen} too, and nobody stamps back.
  - id: pudding-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "pudding" and gone.dead
    text: It takes four spadefuls. You write in Pudding’s diary that she was good, and cannot think whom to hand it in to.
  - id: pudding-coda
    at: coda
    when: who.id == "pudding" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Pudding’s diary is in its second volume. It has not been Monday yet.
      - { text: "Two hair ribbons mark the place.", when: pudding_way == "went" }
      - { text: "You still have one address by heart.", when: pudding_way == "marked" and who.began_with == "" }
  - id: pudding-coda-dead
    at: coda
    when: who.id == "pudding" and who.dead
    only: outcome != "dead"
    text: You still pick dandelions, and are halfway back with them before you remember about Pudding.

  - id: wilf-arrives
    at: arrival
    when: stranger.id == "wilf"
    text: Somebody is knocking at a back door, steadily, low down. It is a sheep with two years’ wool on him. He was reared by the stove in there, and when {who} {comes|come} round the corner he steps aside, to leave the handle clear.
  - id: wilf-stays
    at: welcome
    when: friend.id == "wilf"
    text: Wilf walks at {who.s} elbow, on the pavement. You pass some sheep, and he looks at them as anybody might look at sheep.
  - id: wilf-moment-1
    at: moment
    only: day != days and wilf_way != "shorn"
    when: partner.id == "wilf" and well
    text: "{who} {pushes|push} both hands into Wilf’s wool, up to the wrists. The cracks in them have been open since all that washing. They come out greasy, and by bedtime they have stopped stinging."
  - id: wilf-moment-2
    at: moment
    when: partner.id == "wilf" and well
    text: Wilf finds {who.s} little finger and sucks it, with his eyes shut and his tail going. He is far too old. {who} {has|have} been wanting {who.their} own mother all day, and {is|are} in no position to say so.
  - id: wilf-moment-3
    at: moment
    when: partner.id == "wilf" and well
    text: "{who} {asks|ask} whether there is any point in going on. Wilf brings up a mouthful from earlier and goes through it again, side to side. It is so exactly what {who} {has|have} been doing that {who.they} {gives|give} it a rest."
  - id: wilf-moment-fails
    at: moment
    when: partner.id == "wilf" and not well
    text: Wilf calls, at the hour of his bottle, on one flat note. {who} {answers|answer}, and he looks straight through {who.them} and goes on calling.
  - id: wilf-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "wilf" and gone.dead
    text: Wilf never found out that he was a sheep. You bury him near the door, like anybody else.
  - id: wilf-coda
    at: coda
    when: who.id == "wilf" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Wilf lives indoors, and is present at all meals.
      - { text: "You are wearing some of him. One cuff has a fleck of red.", when: wilf_way == "shorn" }
      - { text: "The red hand is growing out, a little further from him every month.", when: wilf_way == "left" }
  - id: wilf-coda-dead
    at: coda
    when: who.id == "wilf" and who.dead
    only: outcome != "dead"
    text: Wilf left wool on every gatepost that he passed. The birds will have it all, bit by bit.

  - id: sunday-arrives
    at: arrival
    when: stranger.id == "sunday"
    text: A feed sack is walking across the road. When it meets the kerb, a very small spotted pig backs out of it. She has SUNDAY on her side in blue crayon, and has outlived whoever was looking forward to it.
  - id: sunday-stays
    at: welcome
    when: friend.id == "sunday"
    text: "{who} {picks|pick} up the pig, who screams like a saw until she is held tightly enough. Then she is asleep."
  - id: sunday-moment-1
    at: moment
    when: partner.id == "sunday" and well
    text: "{who} {scratches|scratch} Sunday with a stick. The pig goes still, leans, and falls over in one piece. It is the first thing in weeks that has gone just as {who} meant it to."
  - id: sunday-moment-2
    at: moment
    only: day != days
    when: partner.id == "sunday" and well
    text: Sunday grunts every few seconds, and gets anxious unless somebody grunts back. It only means *here*. {who} {keeps|keep} it up all evening, and it is most of what {who.they} used to say to {who.lost}.
  - id: sunday-moment-3
    at: moment
    only: day != days
    when: partner.id == "sunday" and well
    text: Sunday was one of twelve, and cannot sleep unless she is being squashed. {who} {puts|put} an arm over her, and then a leg. It turns out that {who} {has|have} been having the same trouble.
  - id: sunday-moment-fails
    at: moment
    when: partner.id == "sunday" and not well
    text: "{who} {is|are} rubbing Sunday’s back, and {notices|notice} that {who.their} thumb is judging the depth of the fat. She looks round, with her white eyelashes, delighted."
  - id: sunday-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "sunday" and gone.dead
    text: You are hungry, and Sunday is a pig, and you dig the hole very fast so as not to hear yourself think.
  - id: sunday-coda
    at: coda
    when: who.id == "sunday" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Sunday is going to be enormous, and to die of old age.
      - { text: "You have not been able to open the tin with the tag.", when: sunday_way == "dug" and who.began_with == "" }
      - { text: "Those beans will come up thickest at the head end.", when: sunday_way == "covered" and told("sunday-2") }
  - id: sunday-coda-dead
    at: coda
    when: who.id == "sunday" and who.dead
    only: outcome != "dead"
    text: You have stopped keeping the days of the week. It was always coming round to Sunday.

  - id: sexton-arrives
    at: arrival
    when: stranger.id == "sexton"
    text: A crow is walking down the white line with one wing trailing. All the other crows are fat this year. He stops in front of {who}, puts down a cufflink, and takes a step back.
  - id: sexton-stays
    at: welcome
    when: friend.id == "sexton"
    text: "{who} {pays|pay} a crust for the cufflink. Sexton hides it, thinks, and walks after {who.them}. He is not going to lose sight of his only customer."
  - id: sexton-moment-1
    at: moment
    when: partner.id == "sexton" and well
    text: Sexton sidles up and bows, with the feathers of his neck on end. {who} {puts|put} a finger in among them. There is hardly anybody there, only a hot little stalk, and he has trusted {who} with it.
  - id: sexton-moment-2
    at: moment
    only: day != days
    when: partner.id == "sexton" and well
    text: Sexton posts a bit of his supper into {who.s} boot top and covers it with a leaf. So he expects {who} to be here tomorrow, and he is a good judge of that.
  - id: sexton-moment-3
    at: moment
    when: partner.id == "sexton" and well
    text: Sexton slides down a sheet of tin on his back, and walks up, and does it again. {who} {watches|watch} for the purpose of it. There is none. {who} {goes|go} and {props|prop} the tin a bit steeper.
  - id: sexton-moment-fails
    at: moment
    only: day != days
    when: partner.id == "sexton" and not well
    text: "{who} {wakes|wake} from a doze to find Sexton on {who.their} chest, looking at one eye. He gets down at once. He was only asking."
  - id: sexton-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "sexton" and gone.dead
    text: The crows come in from all round and fill one tree, and look at Sexton, and make no sound. Then they look at you.
  - id: sexton-coda
    at: coda
    when: who.id == "sexton" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Sexton has told the other crows about you, and they nod.
      - { text: "The string of rings hangs by the door, in case anybody comes asking.", when: sexton_way == "paid" and told("sexton-2") }
      - { text: "You own a great many snail shells.", when: sexton_way == "returned" and told("sexton-2") }
  - id: sexton-coda-dead
    at: coda
    when: who.id == "sexton" and who.dead
    only: outcome != "dead"
    text: For months you go on finding crusts that Sexton put by, in hems and hinges, against hard times.

  - id: doris-arrives
    at: arrival
    when: stranger.id == "doris"
    text:
      - A red pigeon is walking up and down the landing board of a loft that has fallen in. She has a rubber race ring on her leg. She has come five hundred miles, from France, and the man with the clock is in his deckchair with his hat over what is left.
      - text: She must have been in the same race as those two hundred.
        when: told("crisis2-pigeons")
      - text: She is not one of Ivor’s. The number on her ring is another man’s.
        when: ivor.here
  - id: doris-stays
    at: welcome
    when: friend.id == "doris"
    text: "{who} {slips|slip} the rubber ring off Doris’s leg, and {says|say} the time aloud. She shakes out her feathers, and steps on to {who.s} wrist."
  - id: doris-moment-1
    at: moment
    when: partner.id == "doris" and well
    text: "{who} {holds|hold} Doris the proper way, feet between two fingers. She came over the whole country while it was happening, and saw all of it, and her heart is quite steady."
  - id: doris-moment-2
    at: moment
    when: partner.id == "doris" and well
    text: Doris gets into the washing-up and lies on one side with a wing raised. {who} {dribbles|dribble} water into the armpit. The other wing goes up. It is good to be told so clearly what is wanted.
  - id: doris-moment-3
    at: moment
    when: partner.id == "doris" and well
    text: Doris starts up in the dusk, the same three notes that used to come down the chimney on slow mornings with {who.lost}. {who} {keeps|keep} still, and {has|have} nearly a minute of one.
  - id: doris-moment-fails
    at: moment
    when: partner.id == "doris" and not well
    text: Doris goes up and circles, waiting for the rest of the loft to form round her. {who} {watches|watch} her leave room for them on every turn.
  - id: doris-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "doris" and gone.dead
    text: Doris weighs about as much as a letter. There is a telephone number stamped inside her wing, and you say it over as you dig.
  - id: doris-coda
    at: coda
    when: who.id == "doris" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Whenever Doris comes in, somebody says the time.
      - { text: "The feathers have closed over her back. You have crossed off the north-east.", when: doris_way == "sent" and told("doris-2"), tags: animal-harm, veiled: "You have crossed off the north-east." }
      - { text: "Some evenings it is you who stands facing north-east.", when: doris_way == "kept" }
  - id: doris-coda-dead
    at: coda
    when: who.id == "doris" and who.dead
    only: outcome != "dead"
    text: You still look up at the clap of wings, but they are only pigeons, and none of them is Doris.

  - id: ethel-arrives
    at: arrival
    when: stranger.id == "ethel"
    text: An old man is sitting against a gate, some weeks dead, and his jacket is moving. {who} {has|have} backed right across the lane when a ferret looks out of the cuff. She has been bringing him things to eat. They are in a row on his knee.
  - id: ethel-stays
    at: welcome
    when: friend.id == "ethel"
    text: Ethel smells {who.s} wrist, and finds it warm, and goes up the sleeve like a swallowed thing. She turns round at the shoulder.
  - id: ethel-moment-1
    at: moment
    when: partner.id == "ethel" and well
    text: Ethel comes at {who} sideways, hopping, with her mouth open, chuckling, and falls off the step. She comes again. It is war, and {who} {is|are} obliged to take part with a tea towel.
  - id: ethel-moment-2
    at: moment
    only: day != days
    when: partner.id == "ethel" and well
    text: "{who} {finds|find} Ethel limp, with her head hanging, and {has|have} gone cold all over before she yawns. It is only how ferrets sleep. Just this once, {who} {has|have} shaken somebody and they have woken up."
  - id: ethel-moment-3
    at: moment
    only: day != days
    when: partner.id == "ethel" and well
    text: "{who} {comes|come} on Ethel’s hoard: a spoon, an insole, and a button off {who.s} own coat, right in the middle, where she sleeps. {who} had not thought of being anybody’s treasure again."
  - id: ethel-moment-fails
    at: moment
    when: partner.id == "ethel" and not well
    text: "{who} {moves|move} too suddenly, and Ethel fastens on the web of the thumb and hangs there. It is a small pain, and it lets all the others in."
  - id: ethel-mourned
    at: loss
    when: gone.id == "ethel" and gone.dead
    text: Your sleeve hangs straight. You keep carrying that arm a little out from your side, so as not to squash Ethel.
  - id: ethel-coda
    at: coda
    when: who.id == "ethel" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Everything that you own smells of Ethel, and you have stopped noticing.
      - { text: "She keeps you in rabbits, and you age a year each time.", when: ethel_way == "worked" }
      - { text: "She has grown stout, and is the terror of bootlaces.", when: ethel_way == "spared" }
  - id: ethel-coda-dead
    at: coda
    when: who.id == "ethel" and who.dead
    only: outcome != "dead" and not who.threat_no_body
    text: You took Ethel back to the gate, and put her up the sleeve that she first looked out of.

threads:
  - id: slipper-thread
    title: The hare
    about: slipper
    scenes:
      - id: slipper-1
        at: evening
        cast: [slipper]
        by: who
        only: days > 0 and weather != "storm"
        text: Slipper goes from beside {who} like a thrown knife, and comes back at a walk with a hare. It is alive, and not even marked. In ninety races he was never let catch it, and he has no idea what comes next. They both look at {who}.
        choices:
          - label: Take it from him, for the pot
            tags: animal-harm
            price: Food +2, Pain +1
            then:
              - text: "{who} {does|do} it quickly, behind the wall. It cries once. Slipper had thought that it would be got out again tomorrow."
                veiled: "There is supper, and Slipper does not understand it."
            sets: [slipper_way = kept, food +2, who.pain +1]
          - label: Tell him that he has won, and let it go
            price: Food −1, for his prize
            then: The hare sits a moment, wet with spit, and then unzips the field. {who} {opens|open} a tin and {makes|make} a short speech.
            sets: [slipper_way = loosed, food -1, who.fight +1]
      - id: slipper-2
        at: dawn
        cast: [slipper]
        text:
          - Slipper is at the edge of the field before it is light.
          - {
              text: "He has found the skin of the hare that you took from him. He lays it on the ground, backs off, and waits for it to start.",
              when: slipper_way == "kept",
              tags: animal-harm,
              veiled: "He is waiting for the race to start again.",
            }
          - {
              text: "The hare that you let go is out there, feeding. He trots up, and it runs, and he keeps a polite yard behind it all the way round.",
              when: slipper_way == "loosed",
            }
      - id: slipper-3
        at: evening
        only: weather != "storm"
        cast: [slipper]
        text: There is nothing in the lane at all, and Slipper runs anyway. He goes out of sight and comes back, twice, throwing up clods, with his mouth wide open. {who} {finds|find} that {who.they} {is|are} on {who.their} feet, yelling him home.
        sets: [who.fight +1]
        ends: true

  - id: unity-thread
    title: Forward
    about: unity
    scenes:
      - id: unity-1
        at: evening
        cast: [unity]
        by: who
        only: days > 0
        text: "{who} {has|have} seen tins through the door of an outhouse, a whole shelf of them. Unity has put herself across the step. She is told “Forward”, and told again, and stands there shaking with the wickedness of it. You can see nothing wrong."
        choices:
          - label: Take her word for it
            price: Food −1. Supper will be thin.
            then: "{who} {says|say}, “Good dog,” and {turns|turn} round. She leads off with her tail up, past all that food."
            sets: [unity_way = heeded, food -1, who.fight +1]
          - label: Drag her aside, and go in
            price: Food +3, Pain +1
            then: The floor bounces oddly, but it holds for one armful. When {who} {comes|come} out she is lying with her face to the wall.
            sets: [unity_way = forced, food +3, who.pain +1]
      - id: unity-2
        at: dawn
        cast: [unity]
        text:
          - In the night the floor of that outhouse has dropped into a cistern, shelf and all.
          - {
              text: "You stand at the step where you took Unity’s word. She yawns, and shows you the way round.",
              when: unity_way == "heeded",
            }
          - {
              text: "It had about one more crossing in it. Since you dragged her, Unity has stopped at nothing, not even kerbs, and {who} {has|have} to kneel down and ask her to start again.",
              when: unity_way == "forced",
            }
      - id: unity-3
        at: evening
        cast: [unity]
        text: "{who} {unbuckles|unbuckle} the harness to dry it, and {happens|happen} to say, “Off you go.” They must be the words. Unity tears round in a circle with her rump tucked under, steals a sock, and kills it. She is only three."
        sets: [who.pain -1]
        ends: true

  - id: radar-thread
    title: One alive
    about: radar
    scenes:
      - id: radar-1
        at: evening
        cast: [radar]
        by: who
        only: days > 0 and weather != "storm"
        text: Radar has done eleven houses since supper, and lain down flat in every one. Now he will not take his ball. He thinks that he is doing it wrong. Wherever he lies down there is a larder that nobody has touched.
        choices:
          - label: Go and lie under some rubble, and be found
            tags: confinement
            price: Clean −1, Pain +1. It is like being one of them.
            then:
              - text: "{who} {lies|lie} under a door in the dark for most of an hour, among the real ones. Then there is a snuffling, and such a bark."
                veiled: "{who} {hides|hide}, and {is|are} found, and there is such a bark."
            sets: [radar_way = hid, clean -1, who.pain +1, radar.trust +2]
          - label: Follow him round with a sack
            price: Food +3
            then: "{who} {steps|step} over him in each doorway and {clears|clear} the shelves. By the last house he is lying down before he has smelt anything."
            sets: [radar_way = worked, food +3]
      - id: radar-2
        at: dawn
        cast: [radar]
        text:
          - Radar has got his vest down off the hook.
          - {
              text: "He has brought it to {who}, with a meaning look at the door that you hid under. You are going to have to be rescued most mornings.",
              when: radar_way == "hid",
            }
          - {
              text: "He has pushed it behind the sack that you filled, as far as it will go. When you open the door he looks at his feet.",
              when: radar_way == "worked",
            }
      - id: radar-3
        at: evening
        only: weather != "storm"
        cast: [radar]
        text: Radar is barking, the real bark, out by the ditch. {who} {runs|run}, with a heart going like a hammer. It is a rabbit, stuck in a drain, and it is alive. {who} {gets|get} it out, and {says|say}, “Good find,” and {throws|throw} the ball as far as it has ever gone.
        sets: [who.fight +1]
        ends: true

  - id: horlicks-thread
    title: Whose bed
    about: horlicks
    scenes:
      - id: horlicks-1
        at: evening
        cast: [horlicks]
        by: who
        only: days > 0
        text: Horlicks has never slept on a bed unless the person in it had less than a day. Tonight he walks the length of the room, and steps up on to {who.s} blanket, and folds his paws. {who} {has|have} had a bit of a headache since noon.
        choices:
          - label: Let him stay, and say what needs saying
            price: Pain +1. It will be a long night.
            then:
              - text: "{who} {puts|put} {who.their} boots side by side, and {says|say} it all, mostly to {who.lost}. The cat listens like a professional."
                when: who.lost != ""
              - text: "{who} {puts|put} {who.their} boots side by side, and {says|say} it all, mostly to people who are not there. The cat listens like a professional."
                when: who.lost == ""
            sets: [horlicks_way = stayed, who.pain +1, horlicks.trust +2]
          - label: Shut him out at night, and scrub everything
            price: Clean +2, Water −1. He will not go far.
            then: "{who} {washes|wash} the blanket, the floor and both arms. Horlicks watches, and goes and tries the step for size, so as to be no trouble at bedtime."
            sets: [horlicks_way = shut, clean +2, water -1]
      - id: horlicks-2
        at: dawn
        cast: [horlicks]
        text:
          - It is morning again, and nobody has died in the night.
          - {
              text: "Horlicks, whom you let stay, pats an eyelid to make sure. Nobody has ever got up afterwards. He follows you about, appalled and interested.",
              when: horlicks_way == "stayed",
            }
          - {
              text: "Horlicks has not tried the bed since you put him out. He is on the step, where he has been sitting up with a wilting geranium, so as to be some use.",
              when: horlicks_way == "shut",
            }
      - id: horlicks-3
        at: evening
        cast: [horlicks]
        text: Horlicks gets on to {who.s} bed, and this time he does not sit up and watch. He turns round twice, puts a foot over his nose and snores. He only wanted the company. {who} {lies|lie} under the weight of him and {makes|make} plans for next week.
        sets: [who.pain -1]
        ends: true

  - id: pudding-thread
    title: Pudding’s diary
    about: pudding
    scenes:
      - id: pudding-1
        at: evening
        cast: [pudding]
        by: who
        only: days > 0 and weather != "storm"
        tags: children
        veiled: The last page of Pudding’s diary is a hard one, and gives an address.
        text: "{who} {has|have} got to the last page of Pudding’s diary. *Pudding came to mine. Mum is in bed so I did her water myself. Dad is in bed. I am going to put her by the grass now as I am tired.* There is an address, and it is not far."
        choices:
          - label: Take her there, and finish the job
            price: Pain +1, Shelter −1, for a sheet
            then:
              - text: The child is on the stairs, in a coat, with the other ribbon. {who} {digs|dig} by the swing, while Pudding crops the lawn.
                veiled: "{who} {does|do} what is left to do at that house, while Pudding crops the lawn."
            sets: [pudding_way = went, who.pain +1, shelter -1, pudding.trust +2]
          - label: Stay here, and mark the work
            price: Nobody will ever go to that house.
            then:
              - text: "{who} {finds|find} a red pen, and {puts|put} a tick, and *Well done, this was exactly right.* It takes three tries to draw the star."
                veiled: "{who} {gives|give} the last page a tick and a star, and it takes three tries."
            sets: [pudding_way = marked, who.fight +1]
      - id: pudding-2
        at: dawn
        cast: [pudding]
        text:
          - Pudding has pulled the diary off the shelf.
          - {
              text: "There is earth on it from the grave that you dug. You have tied the two ribbons together, and she is sitting on them.",
              when: pudding_way == "went",
            }
          - {
              text: "It has fallen open at your red star. The address is on the facing page, and you find that you have it by heart.",
              when: pudding_way == "marked",
            }
      - id: pudding-3
        at: evening
        cast: [pudding]
        text: "{who} {rules|rule} a line and {starts|start} a new page. *Pudding came to mine. She had a stalk.* Behind {who.them} there is a scuffle, and the rabbit goes straight up in the air, twists, and comes down facing the other way. {who} {puts|put} that in."
        sets: [who.pain -1]
        ends: true

  - id: wilf-thread
    title: The red hand
    about: wilf
    scenes:
      - id: wilf-1
        at: evening
        cast: [wilf]
        by: who
        only: days > 0
        text: Wilf went over on his back today with the weight of his wool, and could not get up. It ought to come off. On his shoulder is a handprint in red marker, small and spread, where somebody leaned on him to get across a yard for the last time.
        choices:
          - label: Shear him, hand and all
            price: Shelter +2, Pain +1
            then: It takes two hours with the kitchen scissors. The hand comes apart in snips. Somebody thin and white steps out, and smells the heap, and cries at it.
            sets: [wilf_way = shorn, shelter +2, who.pain +1]
          - label: Wash the worst out, and leave him the hand
            price: Water −2. He will need picking up.
            then: "{who} {rinses|rinse} out a stone of mud, and {goes|go} carefully round each finger. Once, by accident, {who.their} own hand fits over it."
            sets: [wilf_way = left, water -2, who.fight +1]
      - id: wilf-2
        at: dawn
        cast: [wilf]
        text:
          - There is a knocking, low down.
          - {
              text: "Wilf has felt undressed since you sheared him. You get him into a cardigan, and he looks as though he has always felt that he should have one.",
              when: wilf_way == "shorn",
            }
          - {
              text: "It is Wilf’s feet, against the wall. He is upside down again in the wool that you left him, waiting with perfect confidence.",
              when: wilf_way == "left",
            }
      - id: wilf-3
        at: evening
        cast: [wilf]
        text: The door of {home} has been left ajar, and Wilf comes in. He finds the place where the cooking is done, and lowers himself beside it with a grunt. Nobody says “Out.” After a while {who} {moves|move} the pan, to give him more room.
        sets: [who.pain -1]
        ends: true

  - id: sunday-thread
    title: What Sunday dug up
    about: sunday
    scenes:
      - id: sunday-1
        at: evening
        cast: [sunday]
        by: who
        only: days > 0 and weather != "storm"
        text: Sunday has her snout in a mound of earth, some weeks old, behind {home}, and has turned up a tin of salmon. There are more. Somebody buried a man here with all the food that they had left, packed round him like eggs, because they were not going to need it either.
        choices:
          - label: Let her dig, and take the tins
            price: Food +3, Pain +1
            then: She is quick and cheerful, and has to be lifted off when she gets to the cardigan. One tin has a gift tag on it.
            sets: [sunday_way = dug, food +3, who.pain +1]
          - label: Put the salmon back, and board it over
            price: Shelter −1
            then: "{who} {tucks|tuck} it in by his elbow, and {weighs|weigh} the boards down with stones. Sunday, who was expecting praise, follows every stone there and back."
            sets: [sunday_way = covered, shelter -1, who.fight +1]
      - id: sunday-2
        at: dawn
        cast: [sunday]
        text:
          - Sunday has earth on her nose.
          - {
              text: "Since you were so pleased with the tins, she has been trying every mound in the district. You go round after her with the spade, apologising.",
              when: sunday_way == "dug",
            }
          - {
              text: "Kept off the grave by your boards, she has ploughed all round it, very neatly. It looks like a bed that is ready for something, and you put a few beans by for it.",
              when: sunday_way == "covered",
            }
      - id: sunday-3
        at: evening
        cast: [sunday]
        text: "Sunday has been carrying things to one corner all evening: straw, a glove, both tea towels. Then she comes and shouts at {who} until {who.they} {lies|lie} down on it. She walks round, shoves a knee straight, and gets in the middle. The blue crayon has quite worn off."
        sets: [who.pain -1]
        ends: true

  - id: sexton-thread
    title: Fair exchange
    about: sexton
    scenes:
      - id: sexton-1
        at: evening
        cast: [sexton]
        by: who
        only: days > 0 and weather != "storm"
        text: Sexton has found out what {who} will pay for. Tonight it is a wedding ring, and it has not been easy to get off. He can get in at any bedroom window in the district, on foot, and he would as soon bring sachets and stock cubes from the same bedsides.
        choices:
          - label: Pay him, and ask no questions
            price: Food +2, Clean −1
            then: "{who} {hands|hand} over a rind. Within the hour there are nine stock cubes on the step, and a hearing aid, and two more rings."
            sets: [sexton_way = paid, food +2, clean -1]
          - label: Follow him, and put the ring back
            price: Pain +1
            then: She is in the third house, on her side. {who} {gets|get} it as far as the knuckle. Sexton watches from the bed rail, revising his ideas.
            sets: [sexton_way = returned, who.pain +1, sexton.trust +2]
      - id: sexton-2
        at: dawn
        cast: [sexton]
        text:
          - Sexton has laid out his stock on the step.
          - {
              text: "Since you paid, it has come to fourteen rings. You thread them on a string, and read the insides, so that somebody has.",
              when: sexton_way == "paid",
            }
          - {
              text: "There is nothing of anybody’s, since you took the ring back. He has brought a snail shell, and a green stone, and stands by them doubtfully.",
              when: sexton_way == "returned",
            }
      - id: sexton-3
        at: evening
        cast: [sexton]
        text: Sexton puts something down by {who.s} hand. It is one of his own long feathers, from the bad wing. {who} {gets|get} out a crust, and he looks at it, and turns his back and stays where he is. This one is not for sale.
        sets: [who.fight +1]
        ends: true

  - id: doris-thread
    title: The long race
    about: doris
    scenes:
      - id: doris-1
        at: evening
        cast: [doris]
        by: who
        only: days > 0 and day < days - 2
        text: Doris keeps facing north-east. She was bred somewhere else, by the look of her other ring, and there might be somebody there. There is room on her leg for about ten words. There are also a great many more hawks than there were.
        choices:
          - label: Feed her up, and send her
            price: Food −1, Pain +1. You will have to watch her go.
            then: "{who} {prints|print} where you are, and ALIVE, and {ties|tie} it on. She is to go when she has fed, on the first morning that looks right. She keeps turning to look at her leg."
            sets: [doris_way = sent, food -1, who.pain +1]
          - label: Keep her in until it passes
            price: Shelter −1, for a box. You will never know.
            then: "{who} {makes|make} a box with a slatted front. She settles in the north-east corner of it, and {who} {sleeps|sleep} well for once."
            sets: [doris_way = kept, shelter -1, who.fight +1]
      - id: doris-2
        at: dawn
        cast: [doris]
        text:
          - There is a scratching of small feet.
          - {
              text: "You threw Doris up, and have been watching the place in the sky ever since. Now she is on the roof. The message is still on her leg, in your own knot. She has been there, and waited, and come back.",
              when: doris_way == "sent",
            }
          - {text: "There is a raw stripe down her back, where a hawk touched her.", when: doris_way == "sent", tags: animal-harm, veiled: "It was not an easy journey."}
          - {
              text: "Doris has been walking up and down behind the slats that you made. You let her out. She looks north-east, but whatever it was has stopped.",
              when: doris_way == "kept",
            }
      - id: doris-3
        at: evening
        only: weather != "storm"
        cast: [doris]
        text: Doris is out over the fields when the light starts to go. She shuts her wings and drops, past every other roof in the county, on to {home}, and runs in. So that is where it is. {who} had not been sure either.
        sets: [who.pain -1]
        ends: true

  - id: ethel-thread
    title: Down the hole
    about: ethel
    scenes:
      - id: ethel-1
        at: evening
        cast: [ethel]
        by: who
        only: days > 0 and weather != "storm"
        text: Ethel has smelt the warren in the bank, and is trembling all over. It is what she is for. The old man would have had a collar on her, and a line, and a spade. You have a string bag, and the bank goes back a long way.
        choices:
          - label: Put her down the hole
            tags: animal-harm
            price: Food +3, Pain +1. She may not come up.
            then:
              - text: The ground thumps, and two rabbits hit the bag. Then nothing. {who} {lies|lie} with an arm down the hole until long after dark, when something takes hold of a finger.
                veiled: "Ethel provides supper, and keeps {who} waiting until long after dark."
            sets: [ethel_way = worked, food +3, who.pain +1]
          - label: Button her in, and open a tin
            price: Food −1
            then: She fights the cuff all the way home. {who} {feeds|feed} her meat paste off a fingertip, and can feel her there, all night, safe and furious.
            sets: [ethel_way = spared, food -1, who.fight +1]
      - id: ethel-2
        at: dawn
        cast: [ethel]
        text:
          - Something has been left on {who.s} knee in the night.
          - {
              text: "It is a rabbit’s ear, from the hole that you put Ethel down. She has a torn lip, and sits by it, watching to see that it is eaten.",
              when: ethel_way == "worked",
              tags: [animal-harm, gore],
              veiled: "It is a present from Ethel, who sits by to see that it is appreciated.",
            }
          - {
              text: "It is a bootlace, thoroughly killed. Kept from the warren, Ethel has had to provide as best she can.",
              when: ethel_way == "spared",
            }
      - id: ethel-3
        at: evening
        cast: [ethel]
        text: Ethel lays a scrap of her supper on {who.s} knee, as she did for the old man, and starts to turn away. {who} {picks|pick} it up and {makes|make} a show of chewing. She stares. Then she goes off like a firework, all round the walls. At last one of them has eaten something.
        sets: [who.pain -1]
        ends: true
