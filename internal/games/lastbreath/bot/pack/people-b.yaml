scenes:
  - id: lennie-arrives
    at: arrival
    when: stranger.id == "lennie"
    text: A man in shorts is checking an envelope against a door. He pushes it through, listens to it land on the others, and shuts the gate behind him. “Name?” he says, keeping the bag between you. “No. Nothing for you.”
  - id: lennie-stays
    at: welcome
    when: friend.id == "lennie"
    text: Len says that you are more or less on his way. He asks if there is a dog, and seems sorry either way.
  - id: lennie-moment
    at: moment
    only: who.lost_kin != "child"
    when: partner.id == "lennie" and well
    text: Len asks for {who.s} old address, and knows it, the gate and the step. He once left a parcel with {who.lost}, who said something about the weather. It is not much, and {who} had never heard it before.
  - id: lennie-mourns
    at: loss
    cast: [lennie]
    only: gone.dead and gone.human and not lennie.player
    text: Len starts a story about {gone.called} that is going to be funny, and cannot find the end of it. “Gone away,” he says. “That’s what we put. No forwarding.”
  - id: lennie-coda
    at: coda
    when: who.id == "lennie" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Len wears shorts in all weathers.
      - {text: "The bag has onions in it now.", when: lennie_way == "delivered"}
      - {text: "There is one item outstanding.", when: lennie_way == "kept"}
  - id: lennie-coda-dead
    at: coda
    when: who.id == "lennie" and who.dead
    only: outcome != "dead" and not who.threat_no_body
    text: You buried Len with the bag. It was not yours to open.

  - id: samira-arrives
    at: arrival
    when: stranger.id == "samira"
    text: A woman is living in the number 38, at the terminus, with curtains. She talks to you through the shut doors. This is not a stop, she says, but her hand is on the lever.
  - id: samira-stays
    at: welcome
    when: friend.id == "samira"
    text: Samira changes the blind to NOT IN SERVICE and climbs down. She counts you, counts herself, and says, “Hold tight, then.”
  - id: samira-moment
    at: moment
    when: partner.id == "samira" and well
    text: Samira thinks that she may have had {who.lost} on board, once or twice. She asks, upstairs or down? {who} {knows|know} at once, and which side. {who} and Samira sit facing forward, for several stops.
  - id: samira-mourns
    at: loss
    cast: [samira]
    only: gone.dead and not samira.player
    text: Samira counts heads, and gets it wrong, and counts again. She will not move off. “I’ll give {gone.called} two more minutes,” she says.
  - id: samira-coda
    at: coda
    when: who.id == "samira" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Samira will not set out until everyone is ready, and you thank her when you arrive.
      - {text: "She talks about the ships.", when: samira_way == "went" and told("samira-2")}
      - {text: "She has still not seen the sea, and keeps the bicycle oiled.", when: 'samira_way == "stayed" and not (boat_end in ["sailed", "all", "begged"]) and not (voice_end in ["went", "walked"])'}
  - id: samira-coda-dead
    at: coda
    when: who.id == "samira" and who.dead
    only: outcome != "dead" and not (boat_end in ["sailed", "all", "begged"]) and not (voice_end in ["went", "walked"])
    text: Somebody will have to go and look at the sea for Samira. You keep putting it off.

  - id: ollie-arrives
    at: arrival
    when: stranger.id == "ollie"
    text: A lad with a patchy beard says that there are ten more of them round the corner, all hard. His voice is rusty. You look round the corner, and there is a sleeping bag and a heap of crisp packets.
  - id: ollie-stays
    at: welcome
    when: friend.id == "ollie"
    text: Ollie says that the others can manage without him for a bit. He shouts goodbye to them, to keep it up, and goes red.
  - id: ollie-moment
    at: moment
    when: partner.id == "ollie" and well
    text: Ollie asks what {who.lost} was like, and says “Sounds all right,” which is the most that he has said for anybody. Later {who} {notices|notice} him practising the name, so as not to get it wrong.
  - id: ollie-mourns
    at: loss
    cast: [ollie]
    only: gone.dead and not ollie.player
    text: Ollie says that he never liked {gone.called} much anyway, and stamps a tin flat, and goes on stamping. Then he asks if somebody would sit by him. Not to talk.
  - id: ollie-coda
    at: coda
    when: who.id == "ollie" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Ollie has put on an inch.
      - {text: "He is saving the sponge bag, in case there is ever anybody to show.", when: ollie_way == "shaved"}
      - {text: "The wrist set crooked. He still goes first, and looks round to see if you saw.", when: ollie_way == "dared" and told("ollie-2")}
  - id: ollie-coda-dead
    at: coda
    when: who.id == "ollie" and who.dead
    only: outcome != "dead"
    text: Ollie’s boots were a size up, to allow for growing. They are by the door.

  - id: adeyemi-arrives
    at: arrival
    when: stranger.id == "adeyemi"
    text: A woman in a good hat is copying names from doorbells into a ledger. She asks for your date of death, hears herself, and turns the pages back and forth. She has no column for you.
  - id: adeyemi-stays
    at: welcome
    when: friend.id == "adeyemi"
    text: Mrs Adeyemi rules a new page, and writes you at the top of it. She blots it. “I shall have to accompany you,” she says, “to keep it up to date.”
  - id: adeyemi-moment
    at: moment
    when: partner.id == "adeyemi" and well
    text: Mrs Adeyemi asks for {who.lost} in full, with the spelling. She asks who was present. She writes it in the ink that goes blacker with age, and turns the book round for {who} to sign, and it has officially happened.
  - id: adeyemi-mourns
    at: loss
    cast: [adeyemi]
    only: gone.dead and gone.human and not adeyemi.player
    text: Mrs Adeyemi has to move {gone.called} from the short page to the long one. She has never had to cross anybody out, and asks if someone would hold the ruler.
  - id: adeyemi-coda
    at: coda
    when: who.id == "adeyemi" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Mrs Adeyemi has begun on another parish. She keeps a page at the front for births.
      - {text: "She lets her deputy do the blotting.", when: adeyemi_entered}
  - id: adeyemi-coda-dead
    at: coda
    when: who.id == "adeyemi" and who.dead
    only: outcome != "dead"
    text: You entered Mrs Adeyemi in her own book. Under occupation there was not room.

  - id: gordon-arrives
    at: arrival
    when: stranger.id == "gordon"
    text: A voice in a gas mask orders you to state your business. Behind it is a lock-up, stacked to the roof with tins, none of which has a ring pull. Some have been hit with a brick.
  - id: gordon-stays
    at: welcome
    when: friend.id == "gordon"
    text: Gordon consults a binder, under Contact With Other Groups. He takes off the mask. It has left a deep red ring, round the face of a man who sold carpets.
  - id: gordon-moment
    at: moment
    when: partner.id == "gordon" and well
    text: Gordon had a drill for everything, he says, and on the day he stood in the hall holding a torch. {who} {admits|admit} to having done something just as useless for {who.lost}. He asks if he may make a note.
  - id: gordon-mourns
    at: loss
    cast: [gordon]
    only: gone.dead and gone.human and not gordon.player
    text: Gordon turns to the tab for Loss Of A Party Member. He reads it out for {gone.called}. It says to redistribute the load. He keeps turning the page over, to see if there is more.
  - id: gordon-coda
    at: coda
    when: who.id == "gordon" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Gordon wears the tin opener round his neck on a bootlace.
      - {text: "He allows himself one of Sandra’s labels a day.", when: gordon_way == "both" and told("gordon-2")}
      - {text: "He dusts Sandra’s tins on Fridays.", when: gordon_way == "his"}
  - id: gordon-coda-dead
    at: coda
    when: who.id == "gordon" and who.dead
    only: outcome != "dead"
    text: Gordon’s tins run to Day 730. You think of him at every meal, as he had planned for somebody to.

  - id: clive-arrives
    at: arrival
    when: stranger.id == "clive"
    text: A man is halfway out of a window, and from habit he puts his hands up. He has taken nothing. He has been going in, he says, to cover their faces, and he has done this side as far as the pillar box.
  - id: clive-stays
    at: welcome
    when: friend.id == "clive"
    text: Clive follows you at a distance, keeping to the hedges. He cannot pass a house without telling you three ways in.
  - id: clive-moment
    at: moment
    only: day != days
    when: partner.id == "clive" and well
    text: Clive says that you can tell who was loved from the state of the drawers. He asks what was in the one by the bed, where {who.lost} slept. {who} {lists|list} it, rubbish mostly. “There you are, then,” says Clive.
  - id: clive-mourns
    at: loss
    cast: [clive]
    only: gone.dead and gone.human and not clive.player
    text: Clive has taken something of {gone.s}, a scrap of nothing, and comes and owns up at once. “I only wanted to have had it,” he says. You tell him to keep it.
  - id: clive-coda
    at: coda
    when: who.id == "clive" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Clive can open any door in the county, and knocks first.
      - {text: "There is less in the carrier bag than there was, and he still knows the address of everything in it.", when: clive_way == "asked" and told("clive-2")}
      - {text: "He uses the carrier bag for mushrooms.", when: clive_way == "back" and told("clive-2")}
  - id: clive-coda-dead
    at: coda
    when: who.id == "clive" and who.dead
    only: outcome != "dead" and not who.threat_no_body
    text: You covered Clive’s face the way he did it, with the corners tucked in.

  - id: ilinca-arrives
    at: arrival
    when: stranger.id == "ilinca"
    text: A young woman with a pruning knife steps out of a hedge and says something long. She watches for an answer without much hope. Then she says the English that she was given, which is “Row six,” “Too soft” and “No pay.”
  - id: ilinca-stays
    at: welcome
    when: friend.id == "ilinca"
    text: Ilinca points at herself and says her name, and makes you say it until it is right. Only then does she fold the knife.
  - id: ilinca-moment
    at: moment
    when: partner.id == "ilinca" and well
    text: "{who} {tells|tell} Ilinca all about {who.lost}, including the part that could not be told to anyone who understood. She answers at the same length. One name keeps coming round in hers too."
  - id: ilinca-mourns
    at: loss
    cast: [ilinca]
    only: gone.dead and not ilinca.player and not told("precious-mourns")
    text: Ilinca lets down her hair and keens for {gone.called}, at the top of her voice, as it is done at home. It is appalling. When she stops you wish that she would go on.
  - id: ilinca-coda
    at: coda
    when: who.id == "ilinca" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Ilinca has marked a village in the atlas, and worked out how many summers it would take.
      - {text: "Meanwhile you count in Romanian.", when: ilinca_words}
  - id: ilinca-coda-dead
    at: coda
    when: who.id == "ilinca" and who.dead
    only: outcome != "dead"
    text: You have eleven words of Ilinca’s language, and go over them so that they will keep.

  - id: major-arrives
    at: arrival
    when: stranger.id == "major"
    text: An officer with a white moustache is standing at a junction as if he had been posted there. He assures you that matters are in hand, and your knees go weak with relief. One of his medals is on upside down.
  - id: major-stays
    at: welcome
    when: friend.id == "major"
    text: The Major agrees to attach himself to your unit. He walks in front until the first turning, and there drops back to ask the way.
  - id: major-moment
    at: moment
    only: day != days and major_way != "leslie"
    when: partner.id == "major" and well
    text: The Major says that {who.lost} put up a splendid show, and that it has been noted at the highest level. He cannot know. He says it so well that {who} {stands|stand} a little straighter all evening.
  - id: major-mourns
    at: loss
    cast: [major]
    only: gone.dead and gone.human and not major.player
    text: The Major begins some lines for {gone.called}, and dries. Nobody can prompt him. He stands there with his hand out, in the longest silence of his career.
  - id: major-coda
    at: coda
    when: who.id == "major" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - The Major does all the voices, on long evenings.
      - {text: "He answers to Leslie, and the tunic is on a scarecrow.", when: major_way == "leslie"}
      - {text: "He is never out of uniform, and you have not heard the other voice again.", when: major_way == "part"}
  - id: major-coda-dead
    at: coda
    when: who.id == "major" and who.dead
    only: outcome != "dead"
    text: You would give a good deal to hear the Major say that matters are in hand.

  - id: bernie-arrives
    at: arrival
    when: stranger.id == "bernie"
    text: A woman with baler twine for a belt is lifting a gate off its hinges. She has walked for weeks, letting out other people’s stock, and was too late for most. She looks you over as if you would not fetch much.
  - id: bernie-stays
    at: welcome
    when: friend.id == "bernie"
    text: “You’ll not last, the way you’re going on,” says Bernie, and picks up her stick. It is some time before you realise that she has accepted.
  - id: bernie-moment
    at: moment
    when: partner.id == "bernie" and well
    text: Bernie hears about {who.lost} with her eyes on her boots. “They call for three days, when you take the lamb,” she says. “Then they graze. It’s not that they’ve forgot.” She passes {who} half a mint.
  - id: bernie-mourns
    at: loss
    cast: [bernie]
    only: gone.dead and not bernie.player
    text: “Where there’s livestock there’s deadstock,” says Bernie, and walks off. You find her with her forehead on the top of her stick, saying {gone.s} name crossly.
  - id: bernie-coda
    at: coda
    when: who.id == "bernie" and who.here
    only: not who.player and outcome in ["won", "time", "stopped"]
    text:
      - Bernie gives you tomorrow’s weather, with relish if it is bad.
      - {text: "She looks twice at every sheep on a skyline, and says that it is nothing to her.", when: bernie_way == "opened"}
      - {text: "She does not eat mutton.", when: bernie_way == "eaten"}
  - id: bernie-coda-dead
    at: coda
    when: who.id == "bernie" and who.dead
    only: outcome != "dead"
    text: Rain comes now without anybody having said that it would. You left the gate open, where Bernie is.

threads:
  - id: lennie-thread
    title: The last bag
    about: lennie
    scenes:
      - id: lennie-1
        at: evening
        by: who
        cast: [lennie]
        only: days > 0 and weather != "storm"
        text: Len is down to one letter. It has been at the bottom of the bag for a month, while he did all the others. It is for 9 Albion Terrace, in his daughter’s writing, and he lives at 9 Albion Terrace. “We’d had words,” he says. “While it’s in the bag, she’s still got something to say to me.”
        choices:
          - label: Walk him home, and put it through the door
            price: Pain +1. It may not be kind.
            then: "{who} {takes|take} the bag, and Len goes inside and waits. The flap snaps. He is in there for most of an hour."
            sets: [lennie_way = delivered, who.pain +1, lennie.trust +1]
          - label: Tell him that it can stay in the bag
            price: Food +2. He goes on walking his round, and knows every larder on it.
            then: “Insufficient postage,” Len agrees. He buckles it in, and comes back at midnight with somebody’s Christmas hamper.
            sets: [lennie_way = kept, food +2]
      - id: lennie-2
        at: dawn
        cast: [lennie]
        text:
          - Len is lacing his boots.
          - {text: "He tells you what you delivered. She wanted to borrow the roof rack. “That’s her saying sorry,” he says. “That’s how we do it.” He has been and got it down.", when: lennie_way == "delivered"}
          - {text: "The letter that you let him keep has worn through at one corner. You can see half a word, and he has put a plaster over it.", when: lennie_way == "kept"}
      - id: lennie-3
        at: evening
        cast: [lennie]
        text: There is an envelope by every plate, with a stamp drawn on. Len says that he only carries them. The one for {who} says that the writer is keeping well, has met some decent people, and hopes that this finds you the same.
        sets: [who.fight +1, lennie_writes]
        ends: true

  - id: samira-thread
    title: The end of the line
    about: samira
    scenes:
      - id: samira-1
        at: evening
        cast: [samira]
        only: days > 0 and arc != "ferry" and weather == "clear" and not (arc == "road" and day > 3)
        text: For sixteen years Samira’s route turned round eight miles short of the sea. She has never been. She has found a bicycle, and reckons that she could see it from the top of the ridge, with the moon on it, and be back by bedtime. “I’d want water and a bit to eat. I know what we’ve got.”
        choices:
          - label: Pack her a bag
            price: Food −1, Water −1. She might keep going.
            then: She checks over her shoulder before pulling out. You watch the lamp get smaller, signalling at every turning. It is late when it starts to get bigger, and she does not want to talk yet.
            sets: [samira_way = went, food -1, water -1, samira.trust +2]
          - label: Say that you cannot spare her
            price: Water +2. She hauls cans instead.
            then: “No, fair enough,” says Samira. She takes the basket off the bicycle and hangs four cans on it.
            sets: [samira_way = stayed, water +2]
      - id: samira-2
        at: dawn
        cast: [samira]
        text:
          - A bicycle bell rings twice.
          - {text: "Samira is ready to say what she saw from the ridge. It was a grey line with the ships all lying at anchor. “It’s downhill from there,” she says. “I’d not have had to pedal. Then I thought, who’s counting them?”", when: samira_way == "went"}
          - {text: "Samira is back with more of the cans that you kept her for. A gull has come inland and is standing on the roof, and she looks at it until her tea is cold.", when: samira_way == "stayed"}
      - id: samira-3
        at: evening
        cast: [samira]
        tags: vehicles
        veiled: "Samira tells you about her last day at work, and draws a new route on the wall, starting at {home}."
        text: Samira has drawn a route on the wall, with a dot for each stop and the times. It starts at {home}. “My last run, I had six on,” she says. “I got to the depot and none of them got off. I went round again. I didn’t like to wake them.” She inks in the last dot. “This one, everybody gets off.”
        sets: [samira_route, who.fight +1]
        ends: true

  - id: ollie-thread
    title: Ten more round the corner
    about: ollie
    scenes:
      - id: ollie-1
        at: evening
        by: who
        cast: [ollie]
        only: days > 0 and weather != "storm"
        text: Ollie has his dad’s shaving things, in a sponge bag. His dad was going to show him when there was enough to bother with. “It’s not a big deal,” he says. “Or I could go and get that tank off the roof down the road. Nobody else’d dare.” He would plainly prefer the roof.
        choices:
          - label: Heat some water, and show him
            price: Water −2
            then: "{who} {shows|show} him downwards first, and how to pull the lip. The face that comes out is about five years younger, and he stares at it. “That’s my dad,” he says."
            sets: [ollie_way = shaved, water -2, ollie.trust +2]
          - label: Let him go for the tank
            tags: heights
            price: Water +3. He will think that this is what he is for.
            then:
              - text: He does it in the dark, whistling, and a slate comes down where he was going to land. You tell him that he is a marvel. He glows.
                veiled: "He comes back with the tank, and glows when you call him a marvel."
            sets: [ollie_way = dared, water +3]
      - id: ollie-2
        at: dawn
        cast: [ollie]
        text:
          - Ollie is up early.
          - {text: "He has shaved again, as you showed him, though there was nothing there. He has bits of paper stuck all over his neck and is standing the way {who} {stands|stand}.", when: ollie_way == "shaved"}
          - {text: "You called him a marvel, so he has been up something higher. He is hiding a wrist twice its proper size, and asks what else wants fetching.", when: ollie_way == "dared", tags: heights, veiled: "He has been showing off again, and is hiding a bad wrist."}
      - id: ollie-3
        at: evening
        cast: [ollie]
        text: “There was ten,” Ollie says, in the dark. “I didn’t make them up. We all went round Deano’s, because his mum had gone first and there was room.” He says their names, with what each one was good at. “I was just the one who went for crisps.”
        sets: [ollie_told, ollie.trust +1]
        ends: true

  - id: adeyemi-thread
    title: The register
    about: adeyemi
    scenes:
      - id: adeyemi-1
        at: evening
        by: who
        cast: [adeyemi]
        only: days > 0
        text: Mrs Adeyemi has nine thousand names, and no more pages. The only dry paper is the stack that you were going to line the walls with. “They were each somebody’s whole afternoon, once,” she says. “People came in with flowers.”
        choices:
          - label: Give her the paper
            price: Shelter −2
            then: She folds and sews it into sections, and is writing before the thread is cut. The draught lifts the corner of each page for her.
            sets: [adeyemi_way = paper, shelter -2, adeyemi.trust +2]
          - label: Line the walls, and learn the rest by heart
            price: Shelter +1, Pain +1
            then: She gives {who} Acacia Road, odd numbers. There are forty-four of them, and five have the same surname.
            sets: [adeyemi_way = heart, shelter +1, who.pain +1]
      - id: adeyemi-2
        at: dawn
        cast: [adeyemi]
        text:
          - There is a murmuring before dawn.
          - {text: "Mrs Adeyemi has filled the paper that you gave her as far as Tennyson Street. She has gone from number 12 to number 16.", when: adeyemi_way == "paper"}
          - {text: "It is you, saying the street that you learned. Mrs Adeyemi is saying hers, Tennyson Street, and goes from number 12 to number 16.", when: adeyemi_way == "heart"}
      - id: adeyemi-3
        at: evening
        cast: [adeyemi]
        text: "{who} {asks|ask} about number 14. “A registrar may not enter her own family,” says Mrs Adeyemi. “It is a sound rule.” She takes off her hat. She has {who} raise one hand and be sworn as deputy, and then goes round to the other side of the table, and waits to be asked. There are four."
        sets: [adeyemi_entered, who.fight +1]
        ends: true

  - id: gordon-thread
    title: The binder
    about: gordon
    scenes:
      - id: gordon-1
        at: evening
        by: who
        cast: [gordon]
        only: days > 0
        text: You have lent Gordon a tin opener, and he has not used it. The tins are in pairs, it turns out, labelled by the day, G and S. “If I have mine, I get ahead of Sandra,” he says. “And I can’t have hers. She thought it was all so silly. She did the labels.”
        choices:
          - label: Open them, his and hers
            price: Food +3, Pain +1
            then: "{who} {does|do} it, since he cannot. Under the first S label, in biro, it says Told you we’d never need these. Gordon goes and puts the mask on."
            sets: [gordon_way = both, food +3, who.pain +1]
          - label: Take only the ones marked G
            price: Food +1
            then: He opens Day 1 and eats it cold, at attention. He moves hers to a shelf by itself, facing the front.
            sets: [gordon_way = his, food +1, gordon.trust +2]
      - id: gordon-2
        at: dawn
        cast: [gordon]
        text:
          - Gordon has been up all night with the tins.
          - {text: "Since you opened hers he has steamed off every S label. She wrote under all of them. Day 40 says Are we still speaking? Day 200 says Bet you’re glad you married me.", when: gordon_way == "both"}
          - {text: "One of those that you left for Sandra has blown, and he is holding it like a hurt bird. The label has lifted. There is biro under it, and he has not got his glasses, and does not want it read to him yet.", when: gordon_way == "his"}
      - id: gordon-3
        at: evening
        cast: [gordon]
        text: Gordon unclips the binder and takes out Perimeter, Rank and Dealing With Looters. It leaves about six pages, all on how to make water safe, and they are very good. “I thought there’d be more people,” he says. “I thought that would be the problem.”
        sets: [water +2, gordon_pages]
        ends: true

  - id: clive-thread
    title: Over the step
    about: clive
    scenes:
      - id: clive-1
        at: evening
        by: who
        cast: [clive]
        only: days > 0 and weather != "storm"
        text: Clive has carried his bed outside, and will not come back through the door. He passes a carrier bag in at the window. It is full of rings. “From before,” he says. “And some from the first week, God forgive me. I know which house every one came out of. You’ll not want me in, now.”
        choices:
          - label: Ask him in, as he is
            price: Shelter +2. He sees to the windows, and the rings stay in the bag.
            then: "{who} {goes|go} to the door and {says|say} the words. Clive wipes his feet for nearly a minute. He has been in a great many houses, and it is the first time that he was asked."
            sets: [clive_way = asked, shelter +2, clive.trust +1]
          - label: Tell him to put them back first
            price: Clean −1. It means going in to them all again.
            then: “On the fingers?” says Clive. {who} {nods|nod}. He takes the soap and a pair of gloves, and goes.
            sets: [clive_way = back, clean -1]
      - id: clive-2
        at: dawn
        cast: [clive]
        text:
          - Clive is sitting on the step.
          - {text: "You asked him in, and he tried, but the bag clinks when he turns over. He has been out with one ring, just the nearest.", when: clive_way == "asked"}
          - {text: "He has put back thirty-one, as you told him to. He said sorry to each. He cannot stop washing his hands, and he looks ten years younger.", when: clive_way == "back"}
      - id: clive-3
        at: evening
        cast: [clive]
        text: There is a knock, which you had not thought to hear at {home}, and which stops your heart. It is Clive, with his hair wetted down, holding a bottle of squash. “I was just passing,” he says. He waits on the mat until he has been asked twice.
        sets: [clive_knocked, water +1, who.fight +1]
        ends: true

  - id: ilinca-thread
    title: One word
    about: ilinca
    scenes:
      - id: ilinca-1
        at: evening
        by: who
        cast: [ilinca]
        only: days > 0 and not told("start-past-message") and not told("eve-phone")
        text: Ilinca has a phone with two per cent left, and a message on it from her mother that she has never played. By signs, she makes you see that your last battery would do it. It is the one that runs the water filter.
        choices:
          - label: Give her the battery
            price: Water −2
            then: It lasts fifty seconds. A woman is shouting cheerfully over some hens. Ilinca plays it three times, and {who} {listens|listen} hard to the last two words before the screen goes black.
            sets: [ilinca_way = played, water -2, ilinca.trust +2]
          - label: Keep it, and ask her to teach you instead
            price: Water +1. The phone will be dead by morning.
            then: She looks at {who} for some time. Then she slaps the can, hard, and says “Apă,” and slaps it again.
            sets: [ilinca_way = taught, water +1, ilinca.trust -1]
      - id: ilinca-2
        at: dawn
        cast: [ilinca]
        text:
          - Ilinca is sharpening her knife. You have been rehearsing, and say it to her back.
          - {text: "It is the two words from the end of the message. The knife stops. They turn out to mean wear a vest.", when: ilinca_way == "played"}
          - {text: "It is good morning, from the lesson that she had instead of the battery. She corrects it, coldly. Then she says, “Again,” and shuts her eyes.", when: ilinca_way == "taught"}
      - id: ilinca-3
        at: evening
        cast: [ilinca]
        text: Ilinca empties her jumper on the table. It is full of things from the hedges that you have been walking past for years. She will not let you eat one until you have said its name. “Too soft,” she says of your accent, and very nearly smiles.
        sets: [food +2, ilinca_words]
        ends: true

  - id: major-thread
    title: Help is on its way
    about: major
    scenes:
      - id: major-1
        at: evening
        by: who
        cast: [major]
        only: days > 0
        text: The Major takes {who} aside. His name is Leslie, and the uniform is from the second act of a farce. “I only went out for milk. A woman asked me when help was coming, and I said Thursday. Then they all came out. They sat along the kerb with their cases.” He wants to give it up tonight, for good.
        choices:
          - label: Let him be Leslie
            price: Pain +1. It was good to have an officer.
            then: He introduces himself at supper, without gestures, in a small Midlands voice. Afterwards he peels off the moustache and puts it by his plate.
            sets: [major_way = leslie, who.pain +1, major.trust +2]
          - label: Ask him to stay in the part
            price: Fight +1. He will have to go on being it.
            then: He looks at the floor. Then the shoulders go back, one at a time. “Carry on,” he says, and God help you, it works.
            sets: [major_way = part, who.fight +1]
      - id: major-2
        at: dawn
        cast: [major]
        text:
          - By the Major’s reckoning it is Thursday.
          - {text: "You let him be Leslie, and Leslie, in a cardigan, has gone to the kerb where they waited. He is telling them too.", when: major_way == "leslie"}
          - {text: "The Major is at the gate in full dress, as you asked, looking up the road. He has been there since four. You think that he may have begun to expect them.", when: major_way == "part"}
      - id: major-3
        at: evening
        cast: [major]
        text: “There was one old chap who knew,” says the Major. “He’d seen the play. He winked at me, and then he told his wife that it was all right, the army was here.” He turns his cup round. “She went off quite easily. I have never had a better notice, and I can’t tell if it was wicked.” {who} cannot tell either, and {stays|stay} where {who.they} {is|are}, beside him.
        sets: [major_heard, who.pain -1]
        ends: true

  - id: bernie-thread
    title: The top gate
    about: bernie
    scenes:
      - id: bernie-1
        at: evening
        by: who
        cast: [bernie]
        only: days > 0 and weather != "storm"
        text: Bernie has opened two hundred gates, and not her own. Her flock has been on that hill since her great-grandfather, and knows its bounds without a fence. “Open the top gate and they’re nobody’s,” she says. “Or I fetch them down, and we eat them. I’ll not choose.”
        choices:
          - label: Go up with her, and open it
            price: Fight +1. That is a year’s meat.
            then: It is tied with her father’s knot, and she has {who} cut it. The sheep look at the gap, and go on eating.
            sets: [bernie_way = opened, who.fight +1, bernie.trust +2]
          - label: Have her fetch some down
            tags: animal-harm
            price: Food +3, Pain +1
            then:
              - text: She calls once, and the oldest come running, because it is her. She will not let anyone else do it. {who} {holds|hold} the lamp.
                veiled: "Bernie sees to it herself, and there is food for a good while."
            sets: [bernie_way = eaten, food +3, who.pain +1]
      - id: bernie-2
        at: dawn
        cast: [bernie]
        text:
          - Bernie is looking at the hill.
          - {text: "There is a line of white dots going over the top, through the gate that you opened. “That’s Bent Ear leading,” she says. “She always wanted to know.”", when: bernie_way == "opened"}
          - {text: "She has called, just to see, and since the night that you had them fetched not one will lift its head. “Good,” she says. “They’ve learned something.”", when: bernie_way == "eaten"}
      - id: bernie-3
        at: evening
        cast: [bernie]
        text: Bernie has brought down the fleeces from her barn, and is rolling them for whoever needs one. She tells {who} the names of her fields, in order, going up, and has them said back. “That’s the deeds,” she says. “There’s nowt else to it.”
        sets: [shelter +2, bernie_fields]
        ends: true
