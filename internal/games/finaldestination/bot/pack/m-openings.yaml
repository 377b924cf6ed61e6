scenes:
  - id: m-riposte-guard-1
    at: riposte
    only: plan == "guard"
    text: "It has stood at the foot of {ward.s} bed every night, and has had plenty of time to look at {you}."
  - id: m-riposte-guard-2
    at: riposte
    only: plan == "guard"
    text: "It knows which way {you} will jump, having seen it practised. It has put something there."
  - id: m-riposte-guard-3
    at: riposte
    only: plan == "guard"
    text: "To reach {ward} it must go through {you}. It has checked, and that can be done."
  - id: m-riposte-guard-4
    at: riposte
    only: plan == "guard"
    text: "It makes a small noise near {ward}, only to see {you} turn. Now it has the back of a neck."
  - id: m-riposte-guard-5
    at: riposte
    only: plan == "guard"
    text: "“Over my dead body,” {you} said, at some point in the night. It was listening."
  - id: m-riposte-guard-6
    at: riposte
    only: plan == "guard"
    text: "It would like {ward} to see what comes of being looked after. It turns to {you}."
  - id: m-riposte-guard-7
    at: riposte
    only: plan == "guard"
    text: "There is one hand always ready to catch {ward}. It begins with the hand."
  - id: m-riposte-guard-8
    at: riposte
    only: plan == "guard"
    text: "It has counted the hours that {you} {has|have} slept this week, and it did not take long."
  - id: m-riposte-guard-9
    at: riposte
    only: plan == "guard"
    text: "It has never had to look for {ward}. It looks for whoever is looking everywhere, and there {you} {is|are}."
  - id: m-riposte-guard-10
    at: riposte
    only: plan == "guard"
    text: "For a moment {you} {feels|feel} it lift its attention from {ward}, and {you: is|are} glad. Then {you.they} {feels|feel} where it has put it down."
  - id: m-riposte-guard-11
    at: riposte
    only: plan == "guard"
    text: "It tries {you} as one tries a locked door: gently first, and then with the shoulder."
  - id: m-riposte-guard-12
    at: riposte
    only: plan == "guard"
    text: "For as long as {ward} {was|were} being watched over, it was sitting up too. It is not the one who is tired."
  - id: m-riposte-refuge-1
    at: riposte
    only: plan == "refuge"
    text: "It did not mind the hiding. It has had the whole town to itself, and nobody watching what it moved."
  - id: m-riposte-refuge-2
    at: riposte
    only: plan == "refuge"
    text: "A spell of safety has taken the edge off {ward}. It had hoped for that."
  - id: m-riposte-refuge-3
    at: riposte
    only: plan == "refuge"
    text: "It let {ward} hear it go away. It has always been good at that."
  - id: m-riposte-refuge-4
    at: riposte
    only: plan == "refuge"
    text: "{they} have come out of hiding close together, like people leaving a cinema. It need only aim once."
  - id: m-riposte-refuge-5
    at: riposte
    only: plan == "refuge"
    text: "Every quiet hour that {ward} had in the refuge was lent, and it has come about the interest."
  - id: m-riposte-safe-1
    at: riposte
    only: plan == "safe"
    text: "It reaches for what it had left ready for {ward}, and that has gone. There is a short pause, and it reaches further."
  - id: m-riposte-safe-2
    at: riposte
    only: plan == "safe"
    text: "So much has been made safe for {ward}. It has only had to look at what was left."
  - id: m-riposte-safe-3
    at: riposte
    only: plan == "safe"
    text: "One of its snares has been found. It leaves the gap where it is, so that {ward} will feel lucky."
  - id: m-riposte-safe-4
    at: riposte
    only: plan == "safe"
    text: "It watched the precautions being taken, and admired the work. It has been taking some of its own."
  - id: m-riposte-bait-1
    at: riposte
    only: plan == "bait"
    text: "It knows {ward} by the heartbeat, and always has. It has not changed its mind, but it can find time for {you} too."
  - id: m-riposte-bait-2
    at: riposte
    only: plan == "bait"
    text: "It was asked to look at {you}. It looks, and makes a note, and keeps a finger on {ward}."
  - id: m-riposte-bait-3
    at: riposte
    only: plan == "bait"
    text: "It came with a page for {ward}, and here is {you.s} name pushed under its nose. It will keep the page. There may be room in the margin."
  - id: m-unaware-1
    at: unaware
    text: "A label scratching at the neck is, just now, all that matters to {unaware}."
  - id: m-unaware-2
    at: unaware
    text: "It passes close enough to brush {unaware}, and is taken for weather."
  - id: m-unaware-3
    at: unaware
    only: sense == "hearing"
    tags: [illness]
    text: "The sound that matters arrives under a cough, and never gets to {unaware}."
    veiled: "The one sound that would have warned {unaware} is lost under another."
  - id: m-unaware-4
    at: unaware
    only: sense == "vision"
    text: "It holds quite still for {unaware}, like a hare in a field, and is not seen."
  - id: m-unaware-5
    at: unaware
    only: sense == "vision"
    text: "A passer-by would have seen it, and might have been too polite to call out to {unaware}."
  - id: m-unaware-6
    at: unaware
    text: "The question of whether the back door was locked has just come over {unaware}."
  - id: m-unaware-7
    at: unaware
    only: sense == "vision"
    text: "It shows itself once, plainly, directly behind {unaware}."
  - id: m-unaware-8
    at: unaware
    text: "A name that would not come all yesterday arrives now, and distracts {unaware}."
  - id: m-unaware-9
    at: unaware
    text: "Nothing has happened here yet, and that is a great comfort to {unaware}."
  - id: m-unaware-10
    at: unaware
    only: sense == "hearing"
    text: "There is a tick, and then a tick missing, and neither troubles {unaware}."
  - id: m-unaware-11
    at: unaware
    only: sense == "smell"
    text: "A smell from childhood drifts by, and carries {unaware} off for just long enough."
  - id: m-unaware-12
    at: unaware
    text: "It has been done so gradually that it makes no impression on {unaware}."
  - id: m-unaware-13
    at: unaware
    only: sense == "vision"
    text: "It moves only when there is something else to look at, and so gets by {unaware}."
  - id: m-unaware-14
    at: unaware
    only: sense == "hearing"
    text: "A yawn closes over {unaware}, ears and all."
  - id: m-unaware-15
    at: unaware
    only: sense == "vision"
    text: "Everything that could have told {unaware} is just behind something else."
  - id: m-unaware-16
    at: unaware
    only: attempts > 1
    text: "For once nothing feels wrong to {unaware}, and that should have been enough."
  - id: m-unaware-17
    at: unaware
    only: sense == "hearing"
    text: "It borrows the sound of ordinary footsteps, and walks right up to {unaware}."
  - id: m-unaware-18
    at: unaware
    text: "The thing to say in yesterday’s argument finally comes to {unaware}."
  - id: m-unaware-19
    at: unaware
    only: sense == "vision"
    text: "It is reflected in three separate surfaces, none of them facing {unaware}."
  - id: m-unaware-20
    at: unaware
    text: "A shiver arrives for {unaware}, with no message attached."
  - id: m-unaware-21
    at: unaware
    only: attempts > 1
    text: "So many things look like warnings now that this one is no trouble to {unaware}."
  - id: m-unaware-22
    at: unaware
    only: sense == "vision"
    text: "A speck of grit, nicely timed, is all that it spends on {unaware}."
  - id: m-unaware-23
    at: unaware
    only: sense == "vision"
    text: "It has left one thing crooked on purpose, to occupy {unaware}."
  - id: m-unaware-24
    at: unaware
    text: "The last quiet second is wasted on {unaware}."
  - id: m-unaware-25
    at: unaware
    text: "Next week, and what to do with it, has begun to interest {unaware}."
  - id: m-unaware-26
    at: unaware
    only: sense == "hearing"
    text: "It breathes in step with {unaware}, and so cannot be heard."
  - id: m-unaware-27
    at: unaware
    only: sense == "hearing"
    text: "There is a gap in the noise, just the shape of a warning, and it closes over {unaware}."
  - id: m-unaware-28
    at: unaware
    text: "What {place} has in mind is kept from {unaware} a little longer."
  - id: m-unaware-29
    at: unaware
    only: attempts > 1
    text: "The count of things to be afraid of comes out one short for {unaware}."
  - id: m-unaware-30
    at: unaware
    text: "It lays a hand on the place, so lightly that no tremor reaches {unaware}."
