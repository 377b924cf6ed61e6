# What a person made up as Death, before Vigil took over.
scenes:
  - id: loose-end-meanwhile
    at: meanwhile
    must: true
    again: true
    cast: {you: player}
    when: loose_end != ""
    picture: home dusk clear
    text: "With so little time left to put things off in, {you} {keeps|keep} coming back to one of them: *{loose_end}*."
    choices:
      - label: Follow it to the end, with the others
        price: They will see that you finish what you begin.
        then: "It takes all day, and ends in a place where there is nothing more to ask. Nobody is any safer. But whoever came along has watched {you} keep a promise."
        sets: [loose_ends_tied +1, belief +1]
      - label: Let it drop
        price: They will wonder what else you have given up on.
        then: "{you} {stops|stop} bringing it up. Somebody notices, and does not bring it up either."
        sets: [loose_ends_tied +1, belief -1]
  - id: given-meanwhile
    at: meanwhile
    must: true
    again: true
    cast: {you: player}
    when: given != ""
    picture: home dusk clear
    text: "{you} {starts|start} a clean page for the things that are certain, and {gets|get} as far as one: *{given}*. It goes up on the wall, where it cannot be argued with."
    sets: givens_recalled +1
