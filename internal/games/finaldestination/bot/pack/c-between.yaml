scenes:
  - {
      id: c-bargainer-1,
      at: assistant,
      nature: bargainer,
      only: visits == 0,
      text:
        [
          "There is a design, and it has an order, like any schedule of payments. You are in arrears. I know the look; I used to shave it.",
          {
            when: honest,
            text: "There are terms to be had, at the very end. I did badly out of mine, and I shall show you where.",
          },
          {
            when: not honest,
            text: "There are terms to be had, at the very end. I get a little something for introductions.",
          },
        ],
    }
  - {
      id: c-bargainer-2,
      at: assistant,
      nature: bargainer,
      only: visits == 1,
      text:
        [
          "Feel my hand. Go on. I asked for thirty more years, and I forgot to mention being warm.",
          { when: honest, text: "They run out in March whatever becomes of you, so I have nothing to gain by lying." },
          {
            when: not honest,
            text: "They run out in March, unless I can find something to put towards them. How many did you say you were?",
          },
        ],
    }
  - {
      id: c-bargainer-3,
      at: assistant,
      nature: bargainer,
      only: visits > 1,
      text: "The photograph is my brother. It wanted somebody of about the same age, and he was in the next room. I dust it on Fridays. Whatever I bring you on the last night, read all of it.",
    }
  - {
      id: c-dodger-1,
      at: assistant,
      nature: dodger,
      only: visits == 0,
      text:
        [
          "There’s a design, and it goes in order. One step to your left, would you? Thanks, that light has been after an excuse all week.",
          { when: honest, text: "I’ve a trick put by for your last night. It’s how I got through a whole Christmas." },
          {
            when: not honest,
            text: "I’ve a trick put by for your last night. I’ve been wanting to see somebody try it.",
          },
        ],
    }
  - {
      id: c-dodger-2,
      at: assistant,
      nature: dodger,
      only: visits == 1,
      text:
        [
          "Watch for the small thing that starts it: the drip, the draught, the rolling pencil. Pass me that pencil, actually. Quite quickly.",
          { when: honest, text: "It’s been worse for me since I started talking to you. I take that as a good sign." },
          {
            when: not honest,
            text: "It’s been lovely and quiet for me since you lot came along. I’d like to keep it so.",
          },
        ],
    }
  - {
      id: c-dodger-3,
      at: assistant,
      nature: dodger,
      only: visits > 1,
      text: "Four thousand and six days. I haven’t had a bath in that time, or sat with my back to a shelf, or gone to see my mother, who has stairs. People say well done. Shall we finish this away from the window?",
    }
  - {
      id: c-saviour-1,
      at: assistant,
      nature: saviour,
      only: visits == 0,
      text:
        [
          "There is a design, and everyone has a place in the order. It’s only in pencil, though. Mind the Christmas cards, I get rather a lot.",
          {
            when: honest,
            text: "I know one thing that helps, at the finish. It has worked twice and failed once, and I can give you all three names.",
          },
          {
            when: not honest,
            text: "I shall have something for you at the finish. People do better with something to hold, I find, whatever it is.",
          },
        ],
    }
  - {
      id: c-saviour-2,
      at: assistant,
      nature: saviour,
      only: visits == 1,
      text: "Everyone you pull off a kerb goes on to meet people they were never meant to meet. Think of the crossings-out. I did forty-one before it gave up and started a clean sheet, and this shoulder has never been right since the thirtieth.",
    }
  - {
      id: c-saviour-3,
      at: assistant,
      nature: saviour,
      only: visits > 1,
      text:
        [
          "It’s the one I missed that I think about. Red duffel coat. I had hold of the toggle.",
          { when: honest, text: "I told her the odds, at least. I shall tell you yours." },
          {
            when: not honest,
            text: "I had told her that she would be all right, and she wasn’t a bit frightened. I have never been sorry for that.",
          },
        ],
    }
  - {
      id: c-hermit-1,
      at: assistant,
      nature: hermit,
      only: visits == 0,
      text:
        [
          "There is a design, with an order to it, and I have never believed in pushing in. Don’t tell me your names.",
          {
            when: honest,
            text: "There is a thing that can be done at the end. I wish that I hadn’t said that. It will have heard.",
          },
          {
            when: not honest,
            text: "If I promise you something for the end, will you go away? Then there is something for the end.",
          },
        ],
    }
  - {
      id: c-hermit-2,
      at: assistant,
      nature: hermit,
      only: visits == 1,
      text: "There were nine on our works outing. They were forever shoving each other out of the way of things, and it only brought the turn round faster. I kept my hands in my pockets. I have all their mugs.",
    }
  - {
      id: c-hermit-3,
      at: assistant,
      nature: hermit,
      only: visits > 1,
      text:
        [
          "You people keep coming back. Nobody ever has.",
          {
            when: honest,
            text: "I caught myself buying biscuits. I have taken your side, and I expect that it will be the end of me.",
          },
          {
            when: not honest,
            text: "It knows the way here now, thanks to you. I shall have to think how to put that right.",
          },
        ],
    }
  - {
      id: c-avatar-1,
      at: assistant,
      nature: avatar,
      only: visits == 0,
      text:
        [
          "There is a design, and there is an order, and a great deal of work went into it. People so seldom say.",
          {
            when: honest,
            text: "There is one flaw, near the end. I imagine that it was left in on purpose. One likes to be played against.",
          },
          {
            when: not honest,
            text: "There is one flaw, near the end. Everybody who has tried it has been most excited.",
          },
        ],
    }
  - {
      id: c-avatar-2,
      at: assistant,
      nature: avatar,
      only: visits == 1,
      text: "There was some nice work at {place}, I thought, considering where everyone was looking. No, you didn’t mention it. Do sit down. Not that one, that one is being kept for somebody.",
    }
  - {
      id: c-avatar-3,
      at: assistant,
      nature: avatar,
      only: visits > 1,
      text:
        [
          "They come in here so cross, and by morning every one of them has forgiven it. You can see it in the forehead.",
          { when: honest, text: "Take your coat when you go. I find that I am in no hurry for you." },
          { when: not honest, text: "Leave your coat, if you like. You will be back on Thursday." },
        ],
    }

  - id: c-clocks
    at: gamble
    picture: street night storm
    text:
      - "The man from the mortuary has brought a carrier bag of watches, each stopped at the minute when its owner did. “It works to a timetable. Wear one of these, and it will think that it has come late.”"
      - { when: honest, text: "There is a white band on his own wrist, and one of the watches is still warm." }
      - { when: not honest, text: "He holds the bag shut and talks rather loudly. Something in it is ticking." }
    choices:
      - {
          label: Buckle on a dead man’s watch,
          price: "If he is honest, a 5 or 6 saves you. If not, only a 6 will.",
          then: "The strap has a worn hole, and it is the one that fits.",
          sets: gamble +1,
        }
      - {
          label: Keep your own time,
          price: You face it as you are.,
          then: "He rolls the top of the bag down. “Five past nine,” he says, though nobody asked.",
        }
  - {
      id: c-clocks-sound,
      at: payoff,
      when: 'honest and told("c-clocks")',
      text: "It begins, and it begins a second late. From now on everything will arrive just after its own noise. On every wrist the dead hands hold.",
    }
  - {
      id: c-clocks-lie,
      at: payoff,
      when: 'not honest and told("c-clocks")',
      text: "All the watches start at once. They show the same time, and it is right.",
    }
  - id: c-names
    at: gamble
    picture: hospital night rain
    text:
      - "The man from the mortuary opens his register on the wall by the bins. “It has only ever had your names to go on. Sign for one another, and answer to nothing else until morning.”"
      - { when: honest, text: "The name on his badge is a woman’s. It has been on that coat for years." }
      - {
          when: not honest,
          text: "He has put a sheet of carbon paper under the page, and keeps his thumb on the corner.",
        }
    choices:
      - {
          label: Sign as someone else,
          price: "If he is honest, a 5 or 6 saves you. If not, only a 6 will.",
          then: "The wrong signature comes easily, with all its loops. He blots it and does not say goodnight to anyone by name.",
          sets: gamble +1,
        }
      - {
          label: Keep the name that you were given,
          price: You face it as you are.,
          then: "“It will look well on the stone,” he says, and puts the cap back on the pen.",
        }
  - {
      id: c-names-sound,
      at: payoff,
      when: 'honest and told("c-names")',
      text: "Something says a name, very low, in the creak of a hinge. Nobody turns round. It tries again, less sure of the pronunciation.",
    }
  - {
      id: c-names-lie,
      at: payoff,
      when: 'not honest and told("c-names")',
      text: "Something says a name, very low, and the one who signed it turns round. So does the one who owns it. It has two ways to call each of {them} now.",
    }
  - id: c-ticket
    at: gamble
    only: newcomers == 0
    picture: station night fog
    text:
      - "The man from the mortuary has a conductor’s punch. “Your tickets from {disaster} are still open, that is all the trouble. Let me clip them, and you have been and gone.”"
      - {
          when: honest,
          text: "He tries it first on a soft brown ticket from his own wallet, which is more hole than card.",
        }
      - { when: not honest, text: "He asks {them} to hold the tickets by the edges, so that he need not touch one." }
    choices:
      - {
          label: Hold out your ticket,
          price: "If he is honest, a 5 or 6 saves you. If not, only a 6 will.",
          then: "Each click is felt under the breastbone. He sweeps the little discs into his palm.",
          sets: gamble +1,
        }
      - {
          label: Put it back in your pocket,
          price: You face it as you are.,
          then: "He clips the air twice, from habit, and walks off along the fence.",
        }
  - {
      id: c-ticket-sound,
      at: payoff,
      when: 'honest and told("c-ticket")',
      text: "A draught goes through {their} pockets, finds the holes, and whistles in them. It will have to do this without the paperwork, and it fumbles the start.",
    }
  - {
      id: c-ticket-lie,
      at: payoff,
      when: 'not honest and told("c-ticket")',
      text: "Somebody holds a ticket to the light. Round the hole, in tiny raised letters, the punch has left a word: *valid*.",
    }
  - id: c-earth
    at: gamble
    picture: graveyard dusk fog
    text:
      - "The man from the mortuary is waiting at the cemetery gate with a bucket. “Off the new graves. A handful in each shoe, and you are under the earth as far as it can tell. It has no sense of up and down.”"
      - { when: honest, text: "He walks as if on shingle, and has clay to the elbows." }
      - {
          when: not honest,
          text: "His cuffs are spotless, and no grave in sight has been touched. At the far end are some holes that were not there yesterday.",
        }
    choices:
      - {
          label: Fill your shoes,
          price: "If he is honest, a 5 or 6 saves you. If not, only a 6 will.",
          then: "{they} hold on to each other’s shoulders to do it, like people at the seaside.",
          sets: gamble +1,
        }
      - {
          label: Leave the dead their earth,
          price: You face it as you are.,
          then: "He carries the bucket back up the path, leaning away from the weight.",
        }
  - {
      id: c-earth-sound,
      at: payoff,
      when: 'honest and told("c-earth")',
      text: "The cold comes along the ground, reaches {their} shoes, and steps round them as one does in a churchyard. It will be aiming by guess.",
    }
  - {
      id: c-earth-lie,
      at: payoff,
      when: 'not honest and told("c-earth")',
      text: "At the first quick step {they} understand. The clay has set, and every shoe weighs as much as a brick.",
    }
  - id: c-draught
    at: gamble
    picture: hospital night storm
    text:
      - "The man from the mortuary unscrews a tartan flask. “It hunts by ear. A capful of this, and your heart will go so softly that it could stand next to you and not know.”"
      - { when: honest, text: "He drinks the first capful himself, and has to sit down on the step." }
      - { when: not honest, text: "He would join {them}, he says, but he has just had his tea." }
    choices:
      - {
          label: Drink,
          price: "If he is honest, a 5 or 6 saves you. If not, only a 6 will.",
          then: "It tastes of pennies and cold tea. For the first time in weeks, nobody’s hands are shaking.",
          sets: gamble +1,
        }
      - {
          label: Tip your capful down the drain,
          price: You face it as you are.,
          then: "He watches it go. “I can hear you from here,” he says.",
        }
  - {
      id: c-draught-sound,
      at: payoff,
      when: 'honest and told("c-draught")',
      text: "It arrives, and stops, and listens. {their} hearts go by on tiptoe, twenty to the minute, and between beats there is time to see everything.",
    }
  - {
      id: c-draught-lie,
      at: payoff,
      when: 'not honest and told("c-draught")',
      text: "It starts, and {they} think that {they} ought to move. The thought sets off towards {their} legs. He has given {them} something to keep {them} still.",
    }

  - {
      id: c-guard-sofa,
      at: plan,
      only: stage != "climax",
      when: plan == "guard",
      picture: home night rain,
      text: "{you} {moves|move} on to {ward.s} sofa, and {cuts|cut} up the toast, and {goes|go} first on the stairs. By the third morning neither of {them} can bear the way the other breathes. It is a relief to have to go out.",
    }
  - {
      id: c-guard-cord,
      at: plan,
      when: plan == "guard",
      picture: home night clear,
      text: "{you} {ties|tie} a length of wool from wrist to wrist, under {ward.s} door. Twice in the night it tugs, and twice {ward} {is|are} fast asleep with both arms under the covers.",
    }
  - {
      id: c-guard-work,
      at: plan,
      only: stage != "climax",
      when: plan == "guard",
      picture: office day clear,
      text: "{ward} cannot miss any more appointments, so {you} {comes|come} too, and {is|are} explained as a cousin. The cousin unplugs things, and has not blinked since Monday.",
    }
  - {
      id: c-guard-step,
      at: plan,
      when: plan == "guard",
      picture: street dawn fog,
      text: "All night {you} {keeps|keep} watch across the road from {ward.s} window. At five a slate comes down and breaks on the step, where nobody is. It has the air of a ranging shot.",
    }
  - {
      id: c-guard-talk,
      at: plan,
      when: plan == "guard",
      only: not ward.player and not ward.is_wilf,
      picture: kitchen night clear,
      text: "“If it comes to it,” says {ward}, over the cards, “don’t do anything stupid.” {you} {promises|promise}. {ward} writes down all the passwords, and who should have the good coat, and deals again.",
    }
  - {
      id: c-safe-tape,
      at: plan,
      when: plan == "safe",
      picture: home day clear,
      text: "{you} {tapes|tape} foam to every corner and {lays|lay} the wardrobe on its back. It takes nine rolls. The tenth is needed for the bathroom, and will have to be gone out for.",
    }
  - {
      id: c-safe-mains,
      at: plan,
      when: plan == "safe",
      picture: kitchen dusk clear,
      text: "Gas, water, electricity: {you} {turns|turn} off all three, and {pockets|pocket} the fuses. In the quiet, something in the wall goes on running for a minute longer. Nobody can live here now, which means living somewhere else.",
    }
  - {
      id: c-safe-list,
      at: plan, only: not you.lame,
      when: plan == "safe",
      picture: street day rain,
      text: "{you} {walks|walk} tomorrow’s route with a spanner, tightening things. One bolt is already out to its last thread, with no rust on it. {you.they} {does|do} it up, and {wonders|wonder} how many there were meant to be.",
    }
  - {
      id: c-safe-clothes,
      at: plan,
      when: plan == "safe",
      only: ward != you,
      picture: home dawn clear,
      text: "{you} {takes|take} away {ward.s} scarf, laces, rings and belt loops, and {issues|issue} rubber soles. At the front door {ward} {catches|catch} sight of the mirror, and for a moment would sooner take the risk.",
    }
  - {
      id: c-safe-drawer,
      at: plan,
      only: 'not told("b-tip") and not told("b-turn-cres-soft")',
      when: plan == "safe",
      picture: kitchen night rain,
      text: "{you} {buries|bury} the knives in the garden, with the corkscrew and the best scissors. It rains. In the morning they are lying on the grass, washed, and it seems wise to spend the day out.",
    }
  - {
      id: c-refuge-squash,
      at: plan,
      when: plan == "refuge",
      picture: church-hall night clear,
      text: "{you} {books|book} a squash court for the whole weekend: four walls, and nothing in it. {they} lay out {their} bedding along the service line.",
      until: "{they} have not slept so well for weeks. On Monday there are two men outside with rackets.",
    }
  - {
      id: c-refuge-chapel,
      at: plan, only: 'not told("h-sanctuary")',
      when: plan == "refuge",
      picture: graveyard night clear,
      text: "{you} {finds|find} a chapel that has not had a death in its register since the war. The warden brings hassocks for pillows.",
      until: "On the third night the warden says, kindly, that the bell has started moving by itself, and that she would like {them} to go.",
    }
  - {
      id: c-refuge-beach,
      at: plan,
      when: plan == "refuge",
      only: not in_winter,
      sets: [in_summer],
      picture: countryside dawn fog,
      text: "{you} {leads|lead} the way up on to the downs, to a tent without poles. Someone has brought a mouth organ.",
      until: "It is almost a holiday, until the sheep all get up together and leave. It seems wise to follow.",
    }
  - {
      id: c-refuge-showhome,
      at: plan,
      when: plan == "refuge",
      picture: home dusk clear,
      text: "In the show home nothing is connected, and even the fruit is foam. {you} {has|have} the key from a friend, and {they} move in.",
      until: "{they} are lying on the show home’s carpet, talking about next summer, when the agent rings to say that she has a viewing.",
    }
  - {
      id: c-refuge-waiting,
      at: plan,
      when: plan == "refuge",
      picture: office night clear,
      text: "{you} {settles|settle} on the front office of the police station, where at least there would be witnesses. {they} report a lost umbrella, in relays.",
      until: "After thirty hours the sergeant brings out an umbrella, any umbrella, and holds the door open.",
    }
  - {
      id: c-bait-ticket,
      at: plan,
      only: ward.spared,
      when: plan == "bait",
      picture: street day clear,
      text: "{you} {asks|ask} for {ward.s} ticket from {disaster}, and {wears|wear} it in a breast pocket with the edge showing. All down the street, the hanging signs turn a little to follow.",
    }
  - {
      id: c-bait-voice,
      at: plan,
      when: plan == "bait",
      picture: home night clear,
      text: "{you} {takes|take} {ward.s} phone and {answers|answer} to the name. At three it rings, with nobody there. “Speaking,” {you} {says|say}, and the line seems satisfied.",
    }
  - {
      id: c-bait-ladder,
      at: plan,
      only: killed == 0,
      when: plan == "bait",
      picture: street day clear,
      text: "{you} {spends|spend} the afternoon walking under ladders and {says|say} aloud what a botch it made of {place}. A milk bottle cracks from top to bottom. It has a temper, then.",
    }
  - {
      id: c-bait-hair,
      at: plan,
      when: plan == "bait",
      picture: kitchen night clear,
      text: "By midnight {you} {is|are} in {ward.s} coat, and {you: has|have} most of the walk. {they} stand side by side in the dark window. The draught from the door touches one neck, then the other, and stays on the wrong one.",
    }
  - {
      id: c-bait-letter,
      at: plan,
      when: plan == "bait",
      picture: home dawn rain,
      tags: [suicide],
      text: "{you} {means|mean} to stay one step nearer than {ward} to everything heavy. Before setting out {you} {waters|water} the plants, rather too much, and {leaves|leave} the spare key with next door.",
      veiled: "{you} {means|mean} to draw its attention away from {ward}.",
    }

  - {
      id: c-coda-sceptic,
      at: coda, only: not who.lame,
      when: who.stance == "sceptic",
      picture: office day clear,
      text: "{who} {tells|tell} the inquest that it was a run of bad luck, and {is|are} thanked for being so clear. {who.they} {takes|take} the stairs down, all nine floors, keeping to the wall side.",
    }
  - {
      id: c-coda-seller,
      at: coda,
      only: deaths > 1,
      when: who.stance == "seller",
      picture: home day clear,
      text: "{who.s} book comes out in the autumn. The publisher wanted more about the deaths, and got forty pages on what each of them took in their tea. It does not sell.",
    }
  - {
      id: c-coda-fatalist,
      at: coda,
      when: who.stance == "fatalist",
      picture: home day clear,
      text: "{who} had given away the furniture. It is awkward, asking for it back. In the end {who.they} {buys|buy} one chair, and after some weeks, a green banana.",
    }
  - {
      id: c-coda-believer,
      at: coda,
      when: who.stance == "believer",
      picture: station dusk rain,
      text: "{who} {reads|read} the papers for people who got off something just in time, and {writes|write} to them. Most do not answer. One rings, at four in the morning, and {who} {is|are} already awake.",
    }
  - {
      id: c-coda-seer,
      at: coda,
      when: who.seer,
      picture: station day clear,
      text: "{who} never {has|have} another vision. Even so, before any door closes, {who.they} {shuts|shut} both eyes for a second to give it the chance, and then {counts|count} who is nearest.",
    }
  - {
      id: c-coda-file,
      at: coda,
      when: who.seer,
      only: police_file,
      picture: office dusk rain,
      text: "Inspector Rahman retires, and posts {who} the file. Clipped to the front is the date of her flight to her sister’s, and a note: *Only if you happen to get a feeling.*",
    }
  - {
      id: c-coda-hoax,
      at: coda,
      when: who.seer and hoax,
      picture: hall day clear,
      text: "For the false alarm, {who} {is|are} given eighty hours of unpaid work. The magistrate says that people might have been hurt. {who} {paints|paint} railings all spring, and {finds|find} it restful.",
    }
  - {
      id: c-coda-kin,
      at: coda,
      when: deaths > 0,
      cast: { gone: dead and tie == who },
      picture: graveyard day clear,
      text: "{who} {goes|go} to see {gone} on Sundays, with the shears, and {who: gives|give} the news. There is never very much. It is a great thing to be able to say so.",
    }
  - {
      id: c-coda-pair,
      at: coda,
      cast: { kin: here and tie == who },
      when: deaths > 0,
      picture: kitchen day clear,
      text: "{who} and {kin} have a row about the right way to make tea. Halfway through, both notice that it is only about that, and have to sit down.",
    }
  - {
      id: c-coda-scars,
      at: coda,
      when: who.injuries > 1,
      picture: office day clear,
      text: "It takes {who} five months to be discharged from all the clinics. At the last one a doctor, reading the notes, asks which accident it was, and then turns the page and stops talking.",
    }
  - {
      id: c-coda-unmarked,
      at: coda,
      only: who.spared,
      when: who.injuries == 0 and deaths > 2,
      picture: home night clear,
      text: "{who} {has|have} not a mark to show for it, and the families notice. In November {who.they} {shuts|shut} a thumb in a drawer, and {cries|cry} for two hours, for everybody.",
    }
  - {
      id: c-coda-last,
      at: coda, only: who.spared,
      must: true,
      when: alive == 1,
      picture: restaurant dusk rain,
      text: "On the anniversary {who} {books|book} the table for the full number, and {reads|read} out the envelope over the soup. The waiter asks whether the others are on their way. “It’s more the other way round,” {who.they} {says|say}.",
    }
  - {
      id: c-coda-old,
      at: coda,
      when: who.age > 65,
      picture: garden day clear,
      text: "{who} {plants|plant} a walnut, which will not bear for fifteen years, and {does|do} it in the front garden where it can be seen from the road.",
    }

  - {
      id: c-sting-plaque,
      at: sting,
      only: alive > newcomers,
      picture: street day clear,
      text: "A year on, the council unveils a plaque for {disaster}. The engraver has worked from the first list, the one with everybody on it. He offers to put it right, and then looks at his diary, and asks whether it could wait a week or two.",
    }
  - {
      id: c-sting-stranger,
      at: sting,
      only: alive > 0,
      cast: {one: {when: here, most: player}},
      picture: station day clear,
      tags: [vehicles],
      text: "In August {one} {takes|take} a train, with a sandwich and a book. It is a beautiful day. As the doors begin to bleep, a young woman across the aisle wakes with a cry, stares at the luggage rack, and says that they all have to get off.",
      veiled: "One fine day in August, a young woman near {one} wakes with a cry, and says that they all have to leave.",
    }
  - {
      id: c-sting-drawers,
      at: sting,
      only: alive > 0,
      picture: hospital night clear,
      text: "At the mortuary the assistant peels the spare names off the drawers. He is about to drop them in the bin when the light dips. He listens, nods, and sticks them along the edge of his desk.",
    }
  - {
      id: c-sting-screw,
      at: sting,
      only: not told("l-coda-sleep") and alive > 0,
      cast: {one: {when: here, most: player}},
      picture: home dawn clear,
      text: "{one} {sleeps|sleep} right through, at last, and {wakes|wake} to sun on the ceiling. There is something small and cold on the pillow. It is a screw.",
    }
  - {
      id: c-sting-refund,
      at: sting,
      only: alive > 0 and newcomers == 0,
      picture: kitchen day rain,
      text: "A letter comes, to regret any inconvenience caused by {disaster}. It cannot offer money, but encloses a replacement ticket. The number is the same, and someone has already filled in the date.",
    }
  - {
      id: c-sting-photo,
      at: sting,
      only: alive > 0 and deaths > 0 and newcomers == 0,
      picture: office dusk clear,
      text: "The inquiry releases a photograph, taken a minute before. There {they} all are, on the way out, looking foolish. Behind {them} a man in a mortuary coat is standing aside, and counting {them} through.",
    }
  - {
      id: c-sting-witness,
      at: sting, only: setting != "wild",
      picture: street night rain,
      text: "A woman who was passing {place} that night stopped to see what the noise was, and missed a concert. She hears about the concert hall next morning. She has to sit down. Above her, a shelf bracket gives a quarter of an inch.",
    }
  - {
      id: c-sting-square,
      at: sting,
      must: true,
      when: alive == 0,
      picture: graveyard dawn clear,
      text: "The figure for {disaster} is now what it was always going to be. For a whole day, all over town, dropped toast lands butter side up. Then someone in a queue goes pale, and grips the rail, and says, “Wait.”",
    }
