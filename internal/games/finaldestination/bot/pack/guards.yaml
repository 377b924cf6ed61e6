scenes:
  - id: guard-1
    at: plan
    when: plan == "guard"
    picture: street day clear
    text: "{you} {walks|walk} on the outside of the pavement, and then, after some thought about the roofs, on the inside. {ward} {has|have} to be somewhere by ten."
  - id: guard-2
    at: plan
    when: plan == "guard"
    picture: home dawn clear
    text: "{you} {sleeps|sleep} across the doorway in a coat, or {lies|lie} there, at any rate. In the morning {ward} {steps|step} over, with an apology, and then there is nothing for it but to go out."
  - id: guard-4
    at: plan
    when: plan == "guard"
    picture: home day clear
    text: "{you} {keeps|keep} a log of every noise in the building. By the third night it has run to a second notebook, and {ward} {needs|need} some air."
  - id: guard-5
    at: plan
    when: plan == "guard"
    picture: street day clear
    text: "{you} {goes|go} through each door first, and {waits|wait}, and {nods|nod}. It takes {ward} a quarter of an hour to reach the street."
  - id: guard-6
    at: plan
    when: plan == "guard"
    picture: home day clear
    text: "{you} {sits|sit} outside the bathroom and {asks|ask} a question every minute, to hear it answered. {ward} {is|are} running out of answers, and cannot stay in for ever."
  - id: guard-7
    at: plan
    when: plan == "guard"
    picture: home day clear
    text: "There is one armchair with a view of both the bed and the fuse box, and {you} {lives|live} in it. On the fourth day {ward} {puts|put} on a coat."
  - id: guard-8
    at: plan
    when: plan == "guard"
    picture: home dawn clear
    text: "{you} {drinks|drink} coffee until the edges of things shimmer. Nothing comes near {ward} all night. Then it is morning, and there are things to be done."
  - id: guard-9
    at: plan
    when: plan == "guard"
    picture: home night clear
    text: "{you} {learns|learn} the sound that {ward} {makes|make} asleep, and {you: starts|start} up whenever it changes. It is almost a relief to have to go out."
  - id: guard-10
    at: plan
    when: plan == "guard"
    picture: home day clear
    text: "{you} {carries|carry} a torch, a knife for cutting cord, and a rolled blanket. {ward} {asks|ask} whether all that is really coming too. It is."
  - id: guard-11
    at: plan
    when: plan == "guard"
    picture: home day clear
    text: "{you} {stands|stand} at the foot of the stairs whenever {ward} {is|are} on them, with both arms a little out. Today the stairs lead to the front door."
  - id: guard-13
    at: plan
    when: plan == "guard"
    picture: home dusk clear
    text: "{you} {cancels|cancel} everything, pleading a family matter, and {moves|move} on to the sofa. {ward} {is|are} never more than four steps away, indoors or, as now, out."
  - id: guard-15
    at: plan
    when: plan == "guard"
    picture: home day clear
    text: "{you} {has|have} started to see every room as a list of ways to reach {ward}. The list for outdoors is longer, but there is no staying in for ever."
  - id: guard-16
    at: plan
    when: plan == "guard"
    picture: home dawn clear
    text: "{you} {watches|watch} the street from behind the curtain until the lamps go off. {ward} {has|have} slept for the first time in a week, and {wants|want} to go out."
  - id: guard-17
    at: plan
    when: plan == "guard"
    picture: home night clear
    text: "{you} {nods|nod} off once, for the length of a breath, and {wakes|wake} with a shout. {ward} {is|are} quite all right, and looking for the door keys."
  - id: guard-18
    at: plan
    when: plan == "guard"
    picture: home day clear
    text: "{you} {follows|follow} {ward} from room to room, unplugging things. By the weekend there is nothing left to do in the house but leave it."
