scenes:
  - id: odette-arrives
    at: arrival
    when: stranger.id == "odette"
    text: One note is being struck, over and over, in a house with the door open. A small woman has her head inside a piano. “Don’t come in,” she says. “I’ve nearly got it, and then I shall have to think of something else to do.”
  - id: odette-stays
    at: welcome
    when: friend.id == "odette"
    text: Odette shuts the lid and rolls up her felts. “You hum flat,” she tells {who.called}. “I had better come where I can keep an ear on it.”
  - id: odette-coda
    at: coda
    when: who.id == "odette" and who.here
    text:
      - Odette keeps her tuning fork in her sock.
      - {text: "On Sundays she gives a lesson, and is not kind.", when: odette_heard}
      - {text: "Sometimes she sounds it, and puts it away again.", when: not odette_heard}
  - id: tuppence-arrives
    at: arrival
    when: stranger.id == "tuppence"
    text: A goat is standing on the war memorial, eating a wreath. She has a collar with a coin on it. She looks {who} over for anything else made of paper, and gets down.

threads:
  - id: odette-piano
    title: Odette’s piano
    about: odette
    scenes:
      - id: odette-asks
        at: evening
        cast: [odette]
        text: “Forty years,” says Odette, “and I never learned to play. I always left before they started.” There is an upright in the scout hut. She has measured the door.
        tags: children
        choices:
          - label: Fetch it tomorrow
            price: Shelter −2, for the planks and the tarpaulin.
            then: She says that there is no hurry at all, and goes to bed in her boots.
            sets: [odette_promised, shelter -2]
          - label: Tell her that it will have to wait
            then: “Of course,” she says. She folds up the piece of string that she measured with.
            next: odette-table
      - id: odette-plays
        at: evening
        cast: [odette]
        when: odette_promised
        mood: quiet
        text: The piano has come home on the planks. Odette gives it three hours, and then stands back with her hands behind her. {who} {knows|know} one tune, with one finger. She asks for it four times.
        sets: [odette_heard, who.fight +1]
        ends: true
      - id: odette-table
        at: evening
        wait: 2
        cast: [odette]
        text: Odette has pencilled eighty-eight keys along the edge of the table. She goes up them one at a time with her head on one side, and stops at the same one every night.
        ends: true
