# A small scenario for Final Destination. Change anything, and then:
#   vigil pack check FILE          finds its faults
#   vigil pack try FILE --story    prints a game of it
#   vigil pack try FILE            counts how often each scene is told
# "vigil pack terms final-destination" lists the moments, values and keys.
game: final-destination
title: The ice rink

# Vigil's own scenes and people fill whatever yours do not. With "alone: true" they stay out.

people:
  - {id: dermot, name: Dermot Lacey, pronouns: he, age: 58, height: 177, occupation: rink manager, stance: sceptic}

scenes:
  - id: the-late-session
    at: disaster           # The moment that it fills.
    title: The late session
    called: the rink
    picture: hall night snow
    # A verb has two forms, since someone who plays alone is "you". A text that starts with a brace needs quotes.
    text: "{seer} {feels|feel} a drip, and {looks|look} up. It has snowed on the roof for three days. Between two songs, a rivet lands on the ice and spins."
    choices:
      - label: Pull the fire alarm
        then: They hobble out across the car park in their skates, complaining.
      - label: Start a fight
        price: It will be hard to be believed afterwards.
        then: Everyone who joins in is thrown out, and so is everyone who tries to stop it.
        sets: belief -1

  - id: under-the-roof
    at: foreseen
    of: the-late-session
    text: A girder comes down across the ice. {who} {has|have} never learned how to stop.

# A thread is a few scenes in order. The main one starts as soon as it can.
threads:
  - id: the-survey
    title: Who knew about the roof
    main: true
    scenes:
      - id: the-envelope
        at: meanwhile
        cast: {you: player}          # A role, and who can fill it.
        text: "{you} {is|are} sent somebody else’s lost property. In the coat is a survey of the rink’s roof, with one paragraph circled twice."
        secrets: [sender = the cleaner]    # Only Death knows this.
        choices:
          - label: Take it to the newspaper
            price: Your name will be in it.
            then: It makes page five, beside a photograph of you that nobody asked for.
            sets: published          # The story remembers a fact.
          - label: Put it in a drawer
            then: The drawer has never shut properly, and now it does not shut at all.

      - id: the-inquest
        at: meanwhile
        text:
          - The inquest takes a morning.
          # Here the choice is paid for.
          - {text: "The circled paragraph is read aloud. At the back, a woman with a mop bucket nods once and leaves.", when: published}
          - {text: "It blames the snow. That night another coat arrives.", when: not published}
        ends: true
