game: last-breath
title: Lock Nine
scenes:
  - {id: towpath, at: opening, days: 3, text: The canal outlived the towns.}
  - {id: gone, at: ending, title: The chain, outcome: [won, time], text: In the morning the barge is gone.}
