scenes:
  - id: i-sheet
    at: gamble
    picture: hospital night fog
    text:
      - "The man from the mortuary has left the back door on the latch. “Ten minutes each, on my table, under the sheet. I say the time aloud and write it down. It never looks twice at anything that I have finished with.”"
      - {
          when: honest,
          text: "He has put a folded towel where the head goes, and he leaves his instruments in the other room.",
        }
      - {
          when: not honest,
          text: "He has already set the block to the right height for the first of {them}, and he asks when {they} last ate.",
        }
    choices:
      - label: "Lie down under the sheet"
        price: If he is honest, a 5 or 6 saves you. If not, only a 6 will.
        then: "The steel is cold, and then it is not. He says a time. It is dreadful how restful it is."
        sets: gamble +1
      - label: "Stay on your feet"
        price: You face it as you are.
        then: "He folds the sheet in half, and in half again. “I’ll not put it far,” he says."
  - id: i-sheet-sound
    at: payoff
    when: honest and told("i-sheet")
    text: "It comes in like a nurse on her round, glances at {them}, and passes on to look for the living. By the time that it turns back, {they} are already moving."
  - id: i-sheet-lie
    at: payoff
    when: not honest and told("i-sheet")
    text: "{they} can still feel the sheet, on the nose and the toes. It was a fitting. Nothing that comes now will be an inch out."

  - id: i-coats
    at: gamble
    picture: street night rain
    text:
      - "The man from the mortuary has wheeled out a laundry hamper. It is full of coats from {disaster} that nobody came for. “It goes by scent, like a dog. It has had these already, and it won’t touch what it has had.”"
      - { when: honest, text: "He asks {them} to leave the things in the pockets, and he knows whose each one was." }
      - {
          when: not honest,
          text: "Each has a dry cleaner’s ticket pinned in the cuff, and each is exactly the right size.",
        }
    choices:
      - label: "Put on a dead stranger’s coat"
        price: If he is honest, a 5 or 6 saves you. If not, only a 6 will.
        then: "There is a shopping list in the pocket, and half a tube of mints. The sleeves are still pushed up."
        sets: gamble +1
      - label: "Keep your own coat on"
        price: You face it as you are.
        then: "He shuts the lid, and has to open it again to tuck in an arm."
  - id: i-coats-sound
    at: payoff
    when: honest and told("i-coats")
    text: "Something cold goes over {their} collars and cuffs, and draws back, puzzled. For a moment it feels as if the owners had stepped in front."
  - id: i-coats-lie
    at: payoff
    when: not honest and told("i-coats")
    text: "The coats smell of nothing but {them}. And they are heavy, and long, and every button has done itself up."

  - id: i-mirror
    at: gamble
    picture: home night storm
    text:
      - "The man from the mortuary has brought the little mirror that he holds to people’s lips. “Breathe on it, and I’ll shut it in the case before it clears. That is your last breath, put by. It can’t have you until it has had that.”"
      - {
          when: honest,
          text: "There is one small patch of mist in the corner already. It has not shrunk while he has been talking.",
        }
      - { when: not honest, text: "The hinge of the case is loose, and there is a gap at one corner." }
    choices:
      - label: "Breathe on the glass"
        price: If he is honest, a 5 or 6 saves you. If not, only a 6 will.
        then: "He snaps it shut, and walks away with it held level, like a full cup."
        sets: gamble +1
      - label: "Save your breath"
        price: You face it as you are.
        then: "He looks into it himself, and wipes it on his sleeve, though there is nothing on it."
  - id: i-mirror-sound
    at: payoff
    when: honest and told("i-mirror")
    text: "It reaches into {their} chests for the thing that it always takes, and closes on nothing. It will have to do this by hand, and it is out of practice."
  - id: i-mirror-lie
    at: payoff
    when: not honest and told("i-mirror")
    text: "Somewhere across town, a thumb wipes a small mirror. {they} breathe in together, and it goes only halfway down."

  - id: i-wake
    at: gamble
    picture: pub night rain
    text:
      - "The man from the mortuary has booked the back room, and brought the evening paper. There is a space held in the Deaths. “Ring everyone who loves you, and let me tell them. It takes its news from the grieving. If they believe it, so will it.”"
      - {
          when: honest,
          text: "He has written down what he will say, so as to be gentle, and he has written down when he will ring back.",
        }
      - { when: not honest, text: "He does not ask for any of the numbers. He has begun to dial." }
    choices:
      - label: "Let him make the calls"
        price: If he is honest, a 5 or 6 saves you. If not, only a 6 will.
        then: "{they} listen to his half. After he says it there is always a gap, and then a small noise, and it is different for each."
        sets: gamble +1
      - label: "Do not do that to them"
        price: You face it as you are.
        then: "“No,” he says. “Well, they’ll have one more night’s sleep.” He leaves the sandwiches."
  - id: i-wake-sound
    at: payoff
    when: honest and told("i-wake")
    text: "In one kitchen after another, people are crying for {them}. It hears, and slows, like someone who finds the washing-up already done. There will be all those people to face tomorrow."
  - id: i-wake-lie
    at: payoff
    when: not honest and told("i-wake")
    text: "Everyone who would have rung, or come looking, or prayed, has been told that there is no need. {they} had not known how much of the weight those people were taking."

  - id: i-thread
    only: alive > 2
    at: gamble
    picture: graveyard night clear
    text:
      - "The man from the mortuary has a reel of the waxed thread that he closes with. “Wrist to wrist, all the way round. It has to take you in order, and a ring has no first. You can break it after, so long as you keep the knot.”"
      - { when: honest, text: "He ties a bow to show {them}, and has trouble with it, because his hands are shaking." }
      - {
          when: not honest,
          text: "He has cut the lengths beforehand. They are not all the same, and he checks who gets the shortest.",
        }
    choices:
      - label: "Hold out your wrist"
        price: If he is honest, a 5 or 6 saves you. If not, only a 6 will.
        then: "He goes round with small, neat knots. For a moment every pulse can be felt in every arm."
        sets: gamble +1
      - label: "Keep your hands in your pockets"
        price: You face it as you are.
        then: "He winds it back on the reel. “It will get used,” he says."
  - id: i-thread-sound
    at: payoff
    when: honest and told("i-thread")
    text: "Something plucks at one knot, and then at the next, and comes round again to where it began. When at last it starts, it starts angry, and aims badly."
  - id: i-thread-lie
    at: payoff
    when: not honest and told("i-thread")
    text: "The knots draw tight. From each a loose end lifts and points away into the dark, and something begins to wind in."

  - id: i-sting-voicemail
    at: sting
    picture: home night clear
    only: alive > 0
    cast: {one: {when: spared, most: player}}
    text: "Months later, {one.s} phone finds an old message that it had failed to deliver. It is dated the day of {disaster}, four minutes after. There is a great deal of noise, and then {one.s} own voice, quite close, saying that it doesn’t hurt."

  - id: i-sting-donor
    at: sting
    picture: home day clear
    only: alive > 0
    cast: {one: {when: here and age < 66, most: player}}
    text: "{one} {becomes|become} a donor, out of gratitude, and {gives|give} a pint, and months later {gets|get} a card to say that it has saved three lives. It is a lovely thing to be told. {one.they} {is|are} putting it on the mantelpiece when {one.they} {thinks|think}: three people who should have died."

  - id: i-sting-table
    at: sting
    picture: restaurant night clear
    only: alive > 0 and deaths > 0 and alive > newcomers
    cast: {one: {when: here and not is_wilf, most: player}}
    text: "On the anniversary {one} {books|book} a quiet table. The waiter is sorry, but there has been some confusion: the rest of the party rang earlier, and asked for the long one. They said that they had been waiting some time, and that there was no hurry."

  - id: i-sting-clerk
    at: sting
    picture: office night rain
    text: "A clerk who is closing the file on {disaster} finds that the tickets issued and the people accounted for differ by one. Somebody else got out, by another door, and has never told a soul. She looks up the address. It is her own street, and she can hear a siren."

  - id: i-sting-old
    at: sting
    picture: garden day clear
    only: alive > 0
    cast: {one: {when: here and not is_wilf, most: player}}
    text: "Nothing happens to {one} for years. One mild afternoon {one.they} {is|are} pegging out washing, and {realises|realise} that {one.they} {has|have} not thought of it since Sunday. The birds stop. It was only waiting until it would be a surprise."

  - id: i-sting-scrap
    at: sting
    picture: workshop day clear
    text: "The steel from {disaster} is sold for scrap, and melted. It goes out again as forty thousand bolts, in boxes of fifty, to be used in lifts and balconies and fairground rides. They all pass the test."

  - id: i-sting-dream
    at: sting
    picture: station dawn fog
    only: alive > 0
    cast: {one: {when: spared, most: player}}
    text: "{one} {is|are} old, and {has|have} been happy, and {dozes|doze} off one morning in a waiting room. Somebody touches {one.their} arm, and asks to see the ticket. The hand that holds it out has not aged a day. It is the day of {disaster}, and people are starting to go in."

  - id: i-sting-vacancy
    at: sting
    picture: hospital dusk rain
    only: alive > 0
    cast: {one: {when: here and not is_wilf, most: player}}
    text: "{one} {goes|go} round to the mortuary, to thank the assistant or to hit him. The woman at the desk says that they have had no assistant for years, and cannot keep one. She looks at {one} more closely. Then she takes a coat off the hook, and it is the right size."
