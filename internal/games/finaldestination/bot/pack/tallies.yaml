# After an attempt on more than one. A tally names them only once the order is proved.
scenes:
  - {id: tally-envelope, at: tally, when: theory == "proved", only: stage != "climax", text: "The order has not failed. At {place} more than one turn came round, felt or not: {sought}. It goes on from the next name on the list."}
  - {id: tally-stairs, at: tally, when: theory == "proved", only: stage != "climax", text: "It has begun to take the list two at a time. At {place} the turn fell to {sought}, whether or not it showed. It is past both names now, and moves on."}
  - {id: tally-journey, at: tally, when: theory == "proved", only: stage != "climax", text: "Nobody has been skipped. It made one journey do for two, and at {place} its finger came to {sought}. Seen or unseen, both turns are spent, and the next belongs to whoever follows."}
  - {id: tally-last-kept, at: tally, when: theory == "proved" and stage == "climax", text: "It kept to the order, even at the end. It only had more than one name to get through, aloud or under its breath: {sought}."}
  - {id: tally-last-sum, at: tally, when: theory == "proved" and stage == "climax", text: "That was one turn after another, noticed or not: {sought}, just as the list had them."}
  - {id: tally-last-place, at: tally, when: theory == "proved" and stage == "climax", text: "None of that was out of turn. It had more than one name to get through this time, and did not stop to announce them: {sought}."}
  - {id: tally-two-aims, at: tally, only: theory != "proved" and stage != "climax", text: "One thing is plain afterwards. At {place} two people’s turns came round, whether or not they felt it. Whatever the order is, it has now gone past them both."}
  - {id: tally-hurry, at: tally, only: theory != "proved" and stage != "climax", text: "It was too much accident for one person. At {place} it had two names in mind, one behind the other on its list. Both have now had their turn, knowing it or not."}
  - {id: tally-last-unknown, at: tally, only: theory != "proved" and stage == "climax", text: "More than one turn came round this time, noticed or not, by a rule that nobody has proved."}
  - {id: tally-last-greedy, at: tally, only: theory != "proved" and stage == "climax", text: "All that was never for one person. It had more than one name left, and it ran a finger down them, pressing harder in some places than in others."}
