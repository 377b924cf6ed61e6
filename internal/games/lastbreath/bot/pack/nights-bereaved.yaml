# The first evening after a death belongs to it, whatever thread is waiting.
scenes:
  - id: eve-bereft-supper
    at: evening
    cast: { gone: dead and human and not eve_missed }
    must: true
    mood: quiet
    sets: gone.eve_missed
    text: Supper gets made, because it is that time. There is too much of it. {who} {scrapes|scrape} what would have been {gone.called}’s back into the pan, as quietly as it can be done.
  - id: eve-bereft-coat
    at: evening
    cast: { gone: dead and human and not eve_missed }
    must: true
    mood: quiet
    sets: gone.eve_missed
    text: The blanket is still thrown back where {gone.called} last got out of it. It is a good blanket, and is needed. {who} {gets|get} as far as taking hold of one corner.
  - id: eve-bereft-again
    at: evening
    cast: { gone: dead and human and not eve_missed }
    must: true
    mood: quiet
    sets: gone.eve_missed
    text: "{who} had thought that after {who.lost} there was nothing left for it to take hold of. But something had been growing back, without asking, and it was in the shape of {gone.called}."
  - id: eve-bereft-bowl
    at: evening
    cast: { gone: dead and animal and not eve_missed }
    must: true
    mood: quiet
    sets: gone.eve_missed
    text: Halfway through supper {who} {finds|find} a little heap at the side of the plate. It is the bits that {gone} liked. A hand has been putting them there by itself.
  - id: eve-bereft-sounds
    at: evening
    cast: { gone: dead and animal and not eve_missed }
    must: true
    mood: quiet
    sets: gone.eve_missed
    text: "{who} had not known how many of the small noises after dark were {gone}. There is the stove, cooling. That turns out to be all the rest of them."
  - id: eve-bereft-only
    at: evening
    cast: { gone: dead and animal and not eve_missed }
    must: true
    mood: quiet
    sets: gone.eve_missed
    text: "{who} walked past whole streets of people, and kept going. It is not decent that it should be {gone} who stops everything. The crying goes on until the lamp needs filling."
