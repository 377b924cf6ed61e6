# A small scenario for Last Breath. Change anything, and then:
#   vigil pack check FILE          finds its faults
#   vigil pack try FILE --story    prints a game of it
#   vigil pack try FILE            counts how often each scene is told
# "vigil pack terms last-breath" lists the moments, values and keys.
game: last-breath
title: The signal box

# Vigil's own scenes fill every moment that yours do not. With "alone: true" they stay out.

people:
  - {id: edith, name: Edith Marsh, called: Edith, pronouns: she, age: 68, wants: To keep the line clear.}

scenes:
  - id: the-last-train
    at: opening            # The moment that it fills.
    days: 5
    picture: railway
    brings: edith          # She can be cast from the next scene on.
    text: The last train stopped outside Marsh Junction in August, and nobody got out. You came along the rails in October, towards the only chimney with smoke in it.

  - id: the-waiting-room
    at: stock
    name: The waiting room
    text: You tip out the lost property and the chocolate machine on the waiting-room floor, and sort it into heaps.

  - id: the-goods-van
    at: place
    name: The goods van
    picture: railway
    text: One van stands by itself at the end of the siding, with the seal still on its door.
    # Dice settle a place's choices, so each has two results.
    choices:
      - label: Lever the door off its runner
        skill: strength
        # A verb has two forms, since someone who plays alone is "you". A text that starts with a brace needs quotes.
        well: "{who} {leans|lean} on the bar, and forty trays of tinned pears lean back."
        badly: "{who} {gets|get} it open by the width of a hand, and can read the labels."
      - label: Look for the guard’s keys
        skill: wits
        well: They are on the hook marked *Keys*. {who} {signs|sign} for them.
        badly: They are on the guard. {who} {decides|decide} that it can wait.

# A thread is a few scenes in order. The main one starts as soon as it can.
threads:
  - id: the-bell
    title: Who rings the bell
    main: true
    scenes:
      - id: two-beats
        at: premise
        cast: [edith]      # A role with a person's id is that person.
        text: At six the bell in the signal box rings twice. Edith answers it without putting down her cup. The next box is at Harrow Cross, she says, and there is nobody there.
        secrets: [ringer = a boy]    # Only the GM knows this.

      - id: the-battery
        at: dawn
        text: The bell is fainter this morning. It runs off the same battery as your water pump.
        choices:
          - label: Keep the bell going
            price: Water −1
            then: You carry the water up in buckets. At six the bell rings, and you all stop to listen.
            sets: [answered, water -1]    # The story remembers a fact.
          - label: Keep the pump going
            price: Water +1, and nobody will answer at six.
            then: The tank fills beautifully. At six everyone finds something noisy to do.
            sets: [water +1]

      - id: down-the-line
        at: dawn
        wait: 2            # Days after the scene before it.
        text:
          - There are small footprints in the frost, coming from Harrow Cross.
          # Here the choice is paid for.
          - {text: "They end at your steps, where a boy is asleep with the book of bell codes under his head.", when: answered}
          - {text: "They stop a hundred yards short, stand about for a while, and go back.", when: not answered}
        ends: true
