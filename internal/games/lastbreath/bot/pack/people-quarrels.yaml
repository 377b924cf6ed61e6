scenes:
  - id: people-grace
    at: evening
    only: day != days
    cast: {believer: survivor and devout and not no_english, doubter: survivor and practical and not no_english}
    text: "{believer} gives thanks before supper, for having been spared. {doubter} puts down the spoon. “Spared by who? Because I’d like a word about the ones that weren’t.” Both of them look at {who}."
    sets: [believer.people_prays, doubter.people_doubts]
    choices:
      - label: Let the grace be finished
        price: "{doubter} will eat outside."
        then: "{believer} gets to the end, in a smaller voice. There is a clatter from the step, where {doubter} is finishing alone."
        sets: [people_grace = said, believer.trust +1, doubter.trust -1]
      - label: Ask for it to be said silently
        price: "{believer} has little else."
        then: "“Of course,” says {believer}. You watch the lips move, and it takes a good deal longer than it did aloud."
        sets: [people_grace = silent, believer.trust -1, doubter.trust +1]
  - id: people-grace-after
    at: evening
    only: day != days
    cast: {believer: survivor and people_prays and not no_english, doubter: survivor and people_doubts and not no_english}
    when: people_grace != ""
    text:
      - {text: "You allowed the grace, so {doubter} has taken to coming in late. Tonight it is only thanks for whoever carried the water, by name, and {doubter} is caught in the doorway with the can.", when: people_grace == "said"}
      - {text: "Since the grace went silent, nobody has known when to begin. The food is going cold. “Oh, go on,” says {doubter} to {believer}. “But keep it to the facts.”", when: people_grace == "silent"}
  - id: people-too-soon
    at: evening
    by: who
    cast: {wag: survivor and joker and not no_english, hurt: survivor and not joker and not child and not no_english and not own_loss}
    text: "{wag} remarks that at least you can get a seat in the doctor’s now. {who} {laughs|laugh} before there is time not to. “Mine died in that waiting room,” says {hurt}. “On the floor, because there wasn’t one.”"
    choices:
      - label: Ask for an apology
        price: There will be fewer jokes.
        then: "{wag} makes it, properly, standing up. Without the grin it is a much older face, and you had not known what the grin was holding shut."
        sets: [wag.people_hushed, hurt.trust +1]
      - label: Own up to having needed the laugh
        price: Fight +1. It will be remembered.
        then: "“I’m glad it was of use,” says {hurt}, and moves a blanket as far off as the walls allow."
        sets: [who.fight +1, hurt.people_stung, hurt.trust -1]
    only: home != "" and day != days
  - id: people-joke-again
    at: evening
    only: day != days
    cast: {wag: survivor and people_hushed}
    text: "{wag} has been very polite since the apology, and it is like living with a lodger. Tonight {who} {sits|sit} on the margarine. You look at {wag}, and wait, and go on waiting, until at last it is said, and it is not even good, and you howl."
    sets: who.pain -1
  - id: people-stung-after
    at: evening
    only: day != days
    cast: {hurt: survivor and people_stung and not no_english}
    text: "{hurt} comes back from the far end, where {hurt.they} {has|have} slept since you laughed. “There was a fish tank,” {hurt.they} {says|say}. “In the waiting room. Somebody was still feeding them, all through. I keep wanting to find it funny.” You make room."
  - id: people-one-lamp
    at: evening
    only: day != days and sefa_way != "open"
    by: who
    cast: {fretter: survivor and anxious and not no_english, mule: survivor and stubborn and not child and not no_english}
    text: "{fretter} cannot sleep without the lamp. {mule} has blown it out three times, and says that oil does not grow on trees, and that there is nothing in the dark now. “I know there isn’t,” says {fretter}. “That’s what’s the matter with it.”"
    choices:
      - label: Leave it lit
        price: Food −1, since it is the cooking oil.
        then: "{mule} turns to the wall, with a remark. Some time after two, when the wick begins to sink, you see who it is that gets up and trims it."
        sets: [food -1, fretter.trust +1]
      - label: Put it out, and sit up with {fretter}
        price: Pain +1. You will hear all of it.
        then: "{who} {holds|hold} a wet hand in the dark until the window greys, and {learns|learn} the names of everybody on one staircase, and the order that they went in."
        sets: [who.pain +1, fretter.trust +2]
  - id: people-extra-mouth
    at: evening
    by: who
    cast: {counter: survivor and practical and not no_english, beast: 'animal and kind in ["dog", "cat"]'}
    only: food < 5 and day != days
    text: "“Somebody has to say it,” says {counter}. “{beast.called} eats, and we are short.” {beast} has heard the name, and comes over to see what is wanted."
    choices:
      - label: Say that it will come out of your own share
        price: Pain +1, from going to bed hungry.
        then: "{who} {scrapes|scrape} half a plate on to the floor. {counter} watches it go, and then, with very bad grace, adds a crust."
        sets: [who.pain +1, beast.trust +1]
      - label: Agree that the animal must forage
        tags: animal-harm
        price: Food +1. It will not understand why.
        then:
          - text: "{beast} waits by the usual spot until the lamp is out. {counter}, who won, cannot finish supper."
            veiled: "{counter} has won, and takes no pleasure in it."
        sets: [food +1, beast.people_unfed]
  - id: people-unfed-after
    at: dawn
    cast: {beast: animal and people_unfed, other: survivor}
    text: You said that {beast} must forage, but the ribs are not showing as they should. This morning you find out why. You slip out with a crust up your sleeve, and meet {other} coming back with an empty saucer.
  - id: people-gentle-breaks
    at: evening
    cast: {soft: survivor and gentle and not no_english, other: survivor and not child and not no_english}
    only: day > 5 and day != days and not soft.new and other.id != "mina"
    text: "{other} asks {soft} to pass the salt, and {soft}, who has never been known to raise {soft.their} voice, throws it at the wall. “Ask me how I am,” {soft.they} {says|say}. “One of you. I’ll say fine. Just ask.” {other} asks. It is not fine, and it takes until midnight."
    sets: soft.trust +1
  - id: people-same-place
    at: evening
    cast: {sitter: survivor and not child and not no_english and not gentle, beast: 'animal and kind in ["dog", "cat", "goat", "sheep", "pig"]'}
    only: (day > 3 and not told("people-all-right-really") and not told("people-overheard") and (beast.id != "wilf" or told("wilf-3")) and season != "summer") and day != days
    text: "{sitter} and {beast} both want the place nearest the stove, and neither will mention it. “It’s no place for an animal,” says {sitter}. By ten they are both in it, and {sitter} has a dead arm and will not be helped."
  - id: people-overheard
    at: evening
    cast: {teller: survivor and not no_english, beast: animal}
    only: day > 3 and not teller.own_loss and not teller.new and not told("people-same-place") and not told("people-all-right-really") and weather != "storm" and day != days
    mood: quiet
    text: "{teller} is outside, talking low, and {who} {stops|stop} short of the door. It is a list of names, with a little about each. Most of them have never been mentioned indoors. {beast} is getting the whole family."
  - id: people-night-cough
    tags: illness
    at: evening
    cast: {cougher: survivor and not no_english, sitter: survivor and not child and not no_english}
    only: day > 6 and not sitter.gentle and sitter.age < 75 and not told("threat2-chest") and day != days and (mina_way == "cup" or (cougher.id != "mina" and sitter.id != "mina"))
    veiled: "{sitter} starts away from {cougher} over nothing, and is ashamed, and comes back to sit closer than before."
    text: "{cougher} coughs, twice, and {sitter} is across the room with a sleeve held up before thinking. It was a crumb. “I’d have done the same,” says {cougher}. {sitter} comes back and sits much closer than there is any need to."
  - id: people-wrong-mug
    at: evening
    by: who
    cast: {owner: survivor and not child and not no_english and not own_loss, breaker: survivor and not child and not no_english and not devout and not gentle}
    only: day > 4 and day < days - 1 and not owner.new
    text: "{breaker} has broken a mug, and says that there are millions. {owner} is picking up the pieces. “She bought me that one,” {owner.they} {says|say}. “There’s not millions of that.”"
    choices:
      - label: Sit up, and glue it
        price: Shelter −1, for the last of the glue. Fight +1
        then: "{breaker} holds the lamp, and finds the last chip under the table. It will never hold tea. {owner} keeps a spoon in it."
        sets: [shelter -1, who.fight +1, owner.trust +1]
      - label: Say that it is only a mug
        price: It will be remembered.
        then:
          - text: “Yes,” says {owner}, and looks for a moment at the pocket where {who} {keeps|keep} {who.carries}.
            when: who.carries != ""
          - text: “Yes,” says {owner}, and looks for a moment at the nail where it used to hang.
            when: who.carries == ""
        sets: [owner.trust -1, owner.people_mug]
  - id: people-mug-after
    at: dawn
    cast: {owner: survivor and people_mug}
    text: There is a small new grave by the door, about the size of a mug, with the handle for a headstone. {owner} drinks out of a tin this morning, and says that it is only a tin. There had been no funeral for the woman who bought it, you remember.
  - id: people-door-after
    at: dawn
    cast: {friend: survivor and eve2_ajar}
    text: "{friend} comes in at sunrise, limping, having walked ten miles. “It’s shut now,” {friend.they} {says|say}. “You were quite right. It made no difference.” You would have gone round the side, and {friend.they} would not have had to see."

  # What comes of having let a friend down.
  - id: people-cool-polite
    at: moment
    when: partner.trust < 0
    only: not well and partner.survivor and not partner.no_english and not partner.child
    text: "{who} {sits|sit} down by {partner}, who makes rather more room than is needed, and agrees with everything. {partner.they} {has|have} not forgotten, and {is|are} being very nice about it."
  - id: people-cool-mended
    at: moment
    when: partner.trust < 0
    only: well and partner.survivor and not partner.no_english and not partner.child and not partner.new and partner.began_with == ""
    text: “I could have been kinder,” {who} {says|say}. {partner} {does|do} not ask when. After a while {partner.they} {moves|move} the lamp along, so that it is shared.
    sets: partner.trust = 0

  - id: people-snorer
    at: evening
    by: who
    cast: {snorer: survivor and age > 35 and not new, waker: survivor and not child and not no_english}
    only: day > 3 and day < days - 1 and who.pain > 0
    text: "{waker} has a word with {who} about {snorer}, who snores. It is not the noise. It is that it stops, for as much as twenty seconds, and {waker} has to get up and go and look."
    choices:
      - label: Build a partition
        price: Shelter −1. Nobody will hear if it stops for good.
        then: It is made of two doors and a mattress, and works perfectly. At three you find {waker} sitting against it, with an ear to the wood.
        sets: shelter -1
      - label: Take over the listening
        price: Fight −1, for a night awake. Pain −1
        then: "{who} {counts|count} through every gap, and every one of them ends. {waker} sleeps eleven hours, and comes to breakfast with a different face."
        sets: [who.fight -1, who.pain -1, waker.trust +1]
  - id: people-same-street
    at: evening
    mood: quiet
    cast: {one: survivor and not child and not no_english and not own_loss, two: survivor and not child and not no_english}
    only: day > 3 and day != days
    text: "{one} and {two} have been trying for an hour to find somebody whom they both knew, and have got a woman who sold eggs. Neither can say what she was called. They go over her coat, and her dog, and her way with change, until it seems safe to leave her."
  - id: people-packed-bag
    at: evening
    by: who
    cast: {leaver: survivor and not child and not no_english and not new and age < 80, finder: survivor and not child and not no_english}
    only: day > 4 and day < days - 1
    tags: illness
    veiled: "{finder} has found that {leaver} keeps a bag packed, so as never to be a burden."
    text: "{finder} has found a bag under {leaver.s} bed, packed, with three of your tins in it. “It’s for if I start coughing,” says {leaver}. “I’d go in the night. I’m not having any of you carry a basin.”"
    choices:
      - label: Unpack it, and promise to carry the basin
        price: Food +1, Pain +1. You know what you are promising.
        then:
          - text: "{who} {puts|put} the tins back on the shelf, and {says|say} how it would be done, hour by hour, having done it. {leaver} listens to the end, and hangs up the empty bag."
            veiled: "{who} {gives|give} a promise, and {leaver} hangs up the empty bag."
        sets: [food +1, who.pain +1, leaver.trust +1]
      - label: Put in a tin opener
        price: Fight +1. You would want the same.
        then:
          - text: "{leaver} had not thought of that, and is grateful. Later {finder} asks, in an offhand way, whether there is another bag about that size."
            veiled: "{leaver} is grateful, and {finder} asks whether there is another bag."
        sets: who.fight +1
  - id: people-half-biscuit
    at: evening
    mood: quiet
    cast: {giver: survivor and not child, taker: survivor and not child}
    only: day > 3 and day < 8 and day != days and (mina_way == "cup" or (giver.id != "mina" and taker.id != "mina"))
    text: "{giver} has slipped half a biscuit on to {taker.s} plate, and {taker} has waited, and slipped it back. It has been going to and fro since the soup. It is getting grey at the edges, and nobody else has had so much good out of a biscuit all year."
  - id: people-old-coat
    at: evening
    mood: quiet
    cast: {wearer: survivor and not child and not no_english, knower: survivor and not child and not no_english and not own_loss}
    only: day > 3 and wearer.id != "mina" and day != days
    text: "{wearer} comes in wearing a green jacket, off a peg somewhere, and {knower} stands up so fast that the bench goes over. There were thousands of them sold. {wearer} starts to take it off. “No,” says {knower}. “Leave it. Just go over there, and have your back to me for a minute.”"
  - id: people-all-right-really
    at: evening
    mood: quiet
    cast: {talker: survivor and not no_english, beast: animal}
    only: day > 3 and not talker.new and not told("people-same-place") and not told("people-overheard") and not beast.new and day != days
    text: "{talker} has been saying “I’m all right, really” to {beast}, in a number of different voices, for practice. {beast} is not taken in by any of them. When {who} {comes|come} round the door and {asks|ask}, {talker} looks at {beast}, and says, “Not very.”"
  - id: people-folding
    at: evening
    mood: quiet
    cast: {one: survivor and not child and age < 85, two: survivor and not child and age < 85}
    only: day > 2 and day != days and (mina_way == "cup" or (one.id != "mina" and two.id != "mina"))
    text: "{one} and {two} are folding a blanket, and turn it opposite ways, twice. Each learned with somebody else on the other end. At last they get it right, and walk up to each other with the corners. Then they shake it out, and do it again."
  - id: people-right-time
    at: evening
    cast: {one: survivor and not child and not no_english, two: survivor and not child and not no_english}
    only: day > 2 and day != days
    text: "{one} makes it ten past, and {two} makes it twenty past. Both had it from the radio, when there was one. There is some stiffness. In the end they settle on a quarter past, and have you witness it, and that is now the time in this country."
  - id: people-wrong-words
    at: evening
    cast: {singer: survivor and not no_english, stickler: survivor and not child and not no_english}
    only: day > 2 and day != days
    text: "{singer} is singing over the pans, and {stickler} says that those are not the words. There is nowhere to look it up. They work out that whoever lasts longer will be right, and go quiet. Later you hear {stickler} going over it the wrong way, so as to have both."
  - id: people-own-spoon
    at: evening
    mood: quiet
    cast: {one: survivor and not child, two: survivor and not new}
    only: day > 3 and day != days and (mina_way == "cup" or (one.id != "mina" and two.id != "mina"))
    text: "{one}, laying the table, changes two spoons over, so that {two} gets the bent one. {two} has never mentioned liking the bent one, and sits looking at it. Somebody in the world knows a thing like that again."
  - id: people-fair-copy
    at: evening
    mood: quiet
    cast: {drawer: survivor, sitter: survivor and not child}
    only: day > 3 and day != days
    text: "{drawer} has been drawing {sitter} on the back of a label, and tries to keep an arm over it. It is not very like. {sitter} looks for a long time at the cheeks, which have been put back as they must have been before, and holds out a hand for it."
