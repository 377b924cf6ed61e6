# The first evening after a death belongs to it, whatever thread is waiting. So do the moments, until a dawn
# has been given to it too. That dawn waits for an even day, since the main thread has the odd ones.
scenes:
  - id: eve-bereft-supper
    at: evening
    cast: { gone: dead and human and not player and not eve_missed }
    must: true
    mood: quiet
    sets: [gone.eve_missed, eve_mourning]
    text: Supper gets made, because it is that time. There is too much of it. {who} {scrapes|scrape} what would have been {gone.called}’s back into the pan, as quietly as it can be done.
  - id: eve-bereft-coat
    at: evening
    cast: { gone: dead and human and not player and not eve_missed }
    must: true
    mood: quiet
    sets: [gone.eve_missed, eve_mourning]
    text: The blanket is still thrown back where {gone.called} last got out of it. It is a good blanket, and is needed. {who} {gets|get} as far as taking hold of one corner.
  - id: eve-bereft-again
    at: evening
    cast: { gone: dead and human and not player and not eve_missed }
    must: true
    mood: quiet
    sets: [gone.eve_missed, eve_mourning]
    text: "{who} had thought that after {who.lost} there was nothing left for it to take hold of. But something had been growing back, without asking, and it was in the shape of {gone.called}."
  - id: eve-bereft-bowl
    at: evening
    cast: { gone: dead and animal and not eve_missed }
    must: true
    mood: quiet
    sets: [gone.eve_missed, eve_mourning]
    text: Halfway through supper {who} {finds|find} a little heap at the side of the plate. It is the bits that {gone} liked. A hand has been putting them there by itself.
  - id: eve-bereft-sounds
    at: evening
    only: not gone.new
    cast: { gone: dead and animal and not eve_missed }
    must: true
    mood: quiet
    sets: [gone.eve_missed, eve_mourning]
    text: "{who} had not known how many of the small noises after dark were {gone}. There is the stove, cooling. That turns out to be all the rest of them."
  - id: eve-bereft-only
    at: evening
    cast: { gone: dead and animal and not eve_missed }
    must: true
    mood: quiet
    sets: [gone.eve_missed, eve_mourning]
    text: "{who} walked past whole streets of people, and kept going. It is not decent that it should be {gone} who stops everything. The crying goes on until the lamp needs filling."

  - id: eve-bereft-moment-1
    at: moment
    only: eve_mourning and well and partner.animal
    must: true
    mood: quiet
    text: "{who} {sits|sit} down on the floor, and {partner} {comes|come} and {stays|stay} within reach. It is a long time before either stops looking at the door."
  - id: eve-bereft-moment-2
    at: moment
    only: eve_mourning and well and partner.animal and day != days
    must: true
    mood: quiet
    text: "{who} {keeps|keep} one hand on {partner} all night, and {who: wakes|wake} whenever it slips. Each time, there is still something warm there."
  - id: eve-bereft-moment-3
    at: moment
    only: eve_mourning and well and partner.animal
    must: true
    mood: quiet
    text: "{partner} {goes|go} round the room, looking, and {comes|come} back. “I know,” {who} {says|say}, and {who: makes|make} room."
  - id: eve-bereft-moment-4
    at: moment
    only: eve_mourning and well and partner.animal
    must: true
    mood: quiet
    text: "{who} {tells|tell} {partner} what happened, from the beginning, in a low voice. It is a little easier for having been got in order."
  - id: eve-bereft-moment-5
    at: moment
    only: eve_mourning and well and not partner.animal
    must: true
    mood: quiet
    text: "{who} and {partner} wash up, and then dry, and then put away. When there is nothing left to do, neither moves away from the other’s shoulder."
  - id: eve-bereft-moment-6
    at: moment
    only: eve_mourning and well and not partner.animal and not partner.new and not partner.no_english
    must: true
    mood: quiet
    text: "“I keep going back over it,” {who} {says|say}. {partner} {does|do} not say that nothing could have been done, but only, “So do I.”"
  - id: eve-bereft-moment-7
    at: moment
    only: eve_mourning and well and not partner.animal and day != days and (partner.id != "kieran" or kieran_way != "held")
    must: true
    mood: quiet
    text: "{partner} {drags|drag} {partner.their} bedding across the floor, and {lays|lay} it down next to {who}. No reason is given."
  - id: eve-bereft-moment-8
    at: moment
    only: eve_mourning and well and not partner.animal and day != days
    must: true
    mood: quiet
    text: "{who} cannot sleep, and can hear that {partner} cannot either. “Still here,” one says, about once an hour, and the other says it back."
  - id: eve-bereft-moment-9
    at: moment
    only: eve_mourning and well and not partner.animal
    must: true
    mood: quiet
    text: "{partner} {puts|put} something hot into {who.s} hands, and {partner: holds|hold} them round it until they will stay by themselves."
  - id: eve-bereft-moment-10
    at: moment
    only: eve_mourning and not well
    must: true
    mood: quiet
    text: "{who} {looks|look} at {partner}, and can think only of how that one will happen."
  - id: eve-bereft-moment-11
    at: moment
    only: eve_mourning and not well
    must: true
    mood: quiet
    text: "{who} {starts|start} across the room towards {partner}. The way lies past an empty place, and {who} {gets|get} no further."
  - id: eve-bereft-moment-12
    at: moment
    only: eve_mourning and not well
    must: true
    mood: quiet
    text: "{partner} {is|are} there, an arm’s length off. {who} {keeps|keep} the arm where it is. It seems better not to get any fonder."
  - id: eve-bereft-moment-13
    at: moment
    only: eve_mourning and not well
    must: true
    mood: quiet
    text: "{who} {sits|sit} by {partner} until the lamp goes out. It is the wrong breathing, and there is no help for that."
  - id: dawn-bereft-count
    at: dawn
    only: eve_mourning and (days == 0 or day % 2 == 0 and day < days)
    must: true
    mood: quiet
    sets: not eve_mourning
    text: "{who} {wakes|wake}, and {counts|count} the breathing in the room, and {counts|count} it again. Then it is light, and the water still has to be fetched."
  - id: dawn-bereft-quiet
    at: dawn
    only: eve_mourning and (days == 0 or day % 2 == 0 and day < days)
    must: true
    mood: quiet
    sets: not eve_mourning
    text: "Everything is done very gently this morning, the latch and the kettle and the boots, as though somebody were sleeping late."
  - id: dawn-bereft-fine
    at: dawn
    only: eve_mourning and (days == 0 or day % 2 == 0 and day < days)
    must: true
    mood: quiet
    sets: not eve_mourning
    text: "It has got light at the usual time. {who} {stands|stand} in the doorway, holding that against it, and then {picks|pick} up the bags."
  - id: dawn-bereft-share
    at: dawn
    only: eve_mourning and (days == 0 or day % 2 == 0 and day < days)
    must: true
    mood: quiet
    sets: not eve_mourning
    text: "{who} {shares|share} out breakfast without thinking, and there is one share over. It stays where it is."
  - id: dawn-bereft-step
    at: dawn
    only: eve_mourning and (days == 0 or day % 2 == 0 and day < days)
    must: true
    mood: quiet
    sets: not eve_mourning
    text: "At the gate {who} {waits|wait}, from habit, for everyone to catch up. Everyone has."
