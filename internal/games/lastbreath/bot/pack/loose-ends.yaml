# What a person made up as GM, before Vigil took over.
scenes:
  - id: loose-end-morning
    at: dawn
    must: true
    again: true
    when: loose_end != ""
    text: "{who} {wakes|wake} before it is light, with one thing that will not be put off any longer: *{loose_end}*."
    choices:
      - label: See it through, before anything else
        price: Food −1, Fight +1
        then: "It takes the best of the morning, and what was meant for lunch. It is not how {who} had pictured it. But it is done, and there is a place in the mind where it used to be."
        sets: [loose_ends_tied +1, food -1, who.fight +1]
      - label: Let it go for good
        price: Water +1, Pain +1
        then: "{who} {says|say} so aloud, to make it stick, and {takes|take} the cans down to be filled. It will never be known now."
        sets: [loose_ends_tied +1, water +1, who.pain +1]
  - id: given-evening
    at: evening
    must: true
    again: true
    when: given != ""
    text: "Last thing at night, {who} {goes|go} over what is known for certain. It is a short list, and one thing is always on it: *{given}*. Tomorrow will have to be planned round that."
    sets: givens_recalled +1
