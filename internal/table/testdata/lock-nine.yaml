game: last-breath
title: Lock Nine
scenes:
  - {id: towpath, at: opening, days: 3, text: The canal outlived the towns.}
  - id: sunk-boat
    at: place
    name: The sunken narrowboat
    promise: A galley full of tins
    risk: It is settling
    text: The Marigold lies on her side in the pound, with one window dry.
  - {id: rats, at: crisis, name: Rats in the larder, tags: vermin, text: They come up the overflow in a brown rope.}
  - {id: gone, at: ending, title: The chain, outcome: [won, time], text: In the morning the barge is gone.}
