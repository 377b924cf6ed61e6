# After an attempt on more than one. A tally names them only once the order is proved.
scenes:
  - {id: tally-envelope, at: tally, when: theory == "proved", only: stage != "climax", text: "The order has not failed. At {place} it came for more than one: {sought}. That was a turn apiece, and it goes on from the next name on the list."}
  - {id: tally-stairs, at: tally, when: theory == "proved", only: stage != "climax", text: "It has begun to take the list two at a time. At {place} it was after {sought}, in the proper order. It is past both names now, and moves on."}
  - {id: tally-journey, at: tally, when: theory == "proved", only: stage != "climax", text: "Nobody has been skipped. It made one journey do for two, and at {place} it tried for {sought}. Both turns are spent, and the next belongs to whoever follows."}
  - {id: tally-last-kept, at: tally, when: theory == "proved" and stage == "climax", text: "It kept to the order, even at the end. It only wanted more than one, and came for {sought}."}
  - {id: tally-last-sum, at: tally, when: theory == "proved" and stage == "climax", text: "That was one turn after another, with no breath between: {sought}, just as the list had them."}
  - {id: tally-last-place, at: tally, when: theory == "proved" and stage == "climax", text: "None of that was out of turn. It was after more than one this time, and it went down the list: {sought}."}
  - {id: tally-two-aims, at: tally, only: theory != "proved" and stage != "climax", text: "One thing is plain afterwards. At {place} it took aim twice, at two different people. Whatever the order is, it has now gone past them both."}
  - {id: tally-hurry, at: tally, only: theory != "proved" and stage != "climax", text: "It was too much accident for one person. At {place} it was after two, one behind the other on its list, and both have now had their turn."}
  - {id: tally-last-unknown, at: tally, only: theory != "proved" and stage == "climax", text: "It came for more than one this time, each in turn, by a rule that nobody has proved."}
  - {id: tally-last-greedy, at: tally, only: theory != "proved" and stage == "climax", text: "All that was never for one person. It had more than one name left, and it went straight down them."}
