scenes:
  # A friend who has become a character has named nobody whom they lost, and most objects need a name.
  - id: heir-overdue-novel
    at: object
    only: who.lost == ""
    name: Overdue novel
    text: It is three weeks overdue, with a raffle ticket in it, eleven pages from the end.
    memory: "{who} {knows|know} how it comes out, and {has|have} nobody to keep it from."
  - id: heir-stone-bed-warmer
    at: object
    only: who.lost == "" and not who.own_loss
    name: Stone bed-warmer
    text: It has a knitted cover, and is still full.
    memory: "{who} filled one every two hours, that week, and went on for a night after there was any need."
  - id: heir-back-of-an-envelope
    at: object
    only: who.lost == ""
    name: Back of an envelope
    text: It says eggs, bin bags, and something for Saturday.
    memory: "{who} had had a thing to go to, that Saturday, and had been hoping for an excuse."
  - id: heir-door-chain
    at: object
    only: who.lost == "" and who.id != "leonie"
    name: Door chain
    text: It has been torn out with its screws, from the outside, by somebody who wanted to help.
    memory: There was knocking from next door, on the fifth night. {who} lay and counted it until it stopped.
  - id: heir-pair-of-cups
    at: object
    only: who.lost == "" and not (who.id in ["leonie", "kieran"])
    name: Pair of cups
    text: They have been rinsed, and stood upside down on one cloth.
    memory: "{who} went on reaching down two for a week, and drinking both, so as not to have to pour one away."
  - id: heir-work-lanyard
    at: object
    only: who.lost == ""
    name: Work lanyard
    text: The photograph was taken on somebody’s first day, and is trying not to grin.
    memory: "{who} nodded to the same man every morning for years, and never found out where he lived. It would have been somewhere to go and look."
  - id: heir-harbour-calendar
    at: object
    only: who.lost == "" and not (who.id in ["leonie", "kieran"])
    name: Harbour calendar
    text: It has a different harbour for each month. Somebody has a dentist in November.
    memory: "{who} turned the page at home, on the first of the month, with the house quite silent, because it was the first of the month."
  - id: heir-half-a-scarf
    at: object
    only: who.lost == ""
    name: Half a scarf
    text: It is still on the needles, and was going to be green.
    memory: "{who} {thinks|think} of everything that was going to be shown to {who.them} properly, when there was time."
  - id: heir-nursery-intercom
    tags: children
    at: object
    only: who.lost == ""
    name: Nursery intercom
    veiled: "Somebody left it switched on, in case they were wanted."
    text: It is the listening end. The switch has been left on.
    memory: "{who} used to lie awake sorting the breathing in the house, whose was whose. Lately there had begun to be some to sort again."
  - id: heir-spare-bootlaces
    at: object
    only: who.lost == ""
    name: Spare bootlaces
    text: They are still in their paper band. Somebody expected to wear out the first pair.
    memory: "{who} {remembers|remember} being taught the knot, on a stair, by somebody who smelt of toast."

  # The evening after a last stand. The body may or may not have been buried yet, so these are true either way.
  - id: eve-stand-board
    at: evening
    cast: { gone: dead and player and not eve_missed }
    must: true
    mood: quiet
    sets: [gone.eve_missed, eve_mourning]
    text: "{who} {cuts|cut} a board for {gone.s} grave, and {scratches|scratch} the name into it with a nail. There is room underneath for what {gone.called} did. It will not go into fewer words than “Carried it”, so that is what is put."
  - id: eve-stand-words
    at: evening
    only: not who.devout
    cast: { gone: dead and player and not eve_missed }
    must: true
    mood: quiet
    sets: [gone.eve_missed, eve_mourning]
    text: "Something ought to be said for {gone}, and it falls to {who}. The only service that {who.they} can remember is the wedding. So {who.they} {reads|read} out the stores instead, every tin and can that is there because of {gone.called}, slowly, and at the end {who: says|say} amen."
  - id: eve-stand-stones
    at: evening
    cast: { gone: dead and player and not eve_missed }
    must: true
    mood: quiet
    sets: [gone.eve_missed, eve_mourning]
    text: "{who} {carries|carry} stones for {gone.s} grave until it is too dark to choose them. It is on a slope, facing the way that the weather comes, because {gone.called} always liked to know. The flat one is kept for the top."

  # A friend's thread is not taken up with anyone else.
  - id: eve-stand-between-them
    at: evening
    cast: { friend: survivor and began_with != "" and not eve_left_off }
    mood: quiet
    sets: friend.eve_left_off
    text: "{friend} {looks|look} up with something to say, and it is to the place where {friend.began_with} used to sit. There was a thing that only the two of them had talked about. {who} {waits|wait}, in case it can be told again from the start, but it cannot."
  - id: eve-stand-not-the-one
    at: evening
    cast: { friend: animal and began_with != "" and not eve_left_off }
    mood: quiet
    sets: friend.eve_left_off
    text: "{friend} had come to an understanding with {friend.began_with}, and {friend: goes|go} to the usual place at the usual time. {who} {tries|try} sitting there. {friend} {is|are} polite about it, and {keeps|keep} looking past."

  # The usual codas of a character name whom they lost, or what they carry.
  - id: heir-coda-handle
    at: coda
    when: who.heir and who.here
    only: outcome != "despair"
    text: "{who} had only come along to be near somebody, and {is|are} now the one who gets asked. The bucket handle has worn to the new hand."
  - id: heir-coda-list
    at: coda
    when: who.heir and who.here
    only: outcome != "despair"
    text: "{who} {keeps|keep} up the list of stores, on the same sheet. The handwriting changes halfway down, and {who.they} {does|do} not turn over until {who.they} must."
  - id: heir-coda-lent
    at: coda
    when: who.heir and who.here
    only: outcome == "despair"
    text: "{who} had been given these days by somebody who could have used them, and {is|are} sorry not to have made them go further."
  - id: heir-coda-morning
    at: coda
    only: who.player and who.here and who.lost == "" and outcome != "despair"
    again: true
    text: "{who} still {wakes|wake} a moment before remembering, and {has|have} learned to get up in that moment."
  - id: heir-coda-light
    at: coda
    only: who.player and who.here and who.lost == "" and outcome == "despair"
    again: true
    text: "{who} {means|mean} to get up as soon as the light has reached the door."
