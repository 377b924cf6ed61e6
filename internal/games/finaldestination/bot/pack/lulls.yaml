# The minutes after the Climax.
scenes:
  - id: lull-count
    at: lull
    only: killed == 0 and alive > 2
    text: "{they} wait for the next thing, and there is no next thing. Something small rolls a little way, and lies down. Somebody counts heads, and gets the right number, and counts again. It threw everything that it had at {place}, and {they} are all still here."
  - id: lull-gone
    at: lull
    only: killed == 0
    text: "Then it goes. It has had a weight, all these weeks, which only shows now that it is lifted off. It has not been beaten, exactly. It has looked at the time, and at how much else it has to do."
  - id: lull-drop
    at: lull
    only: killed == 0 and alive > 1
    text: "Nobody moves for a long while. Then somebody drops a bunch of keys, and {they} watch it fall, and it only lands. It does not slide, or strike anything, or set anything off. It is the most beautiful thing that {they} have ever seen."
  - id: lull-bird
    at: lull
    only: killed == 0
    text: "The last of it settles. That was the whole design, every piece, and it has not been enough. A long way off a dog barks, and somebody calls it in. The way home from {place} lies open, and there is nothing waiting along it."
  - id: lull-hungry
    at: lull
    only: killed == 0
    cast: {other: not player and not is_wilf and not bereaved and witness}
    text: "“Is that it?” says {other}. “Was that the big one?” The quiet goes on, and it is a different quiet, with nobody in it. {other} begins to laugh, and has to sit down, directly underneath something heavy, and stays there on purpose."
  - id: lull-paid
    at: lull
    only: alive > 1 and killed == 1
    cast: {gone: dead and witness}
    text: "Nothing else moves. It takes a while to understand that nothing is going to: it has had {gone}, and it has shut the book. {they} stay at {place} until somebody comes to take over, because it does not seem right to leave {gone.them} there alone."
  - id: lull-enough
    at: lull
    only: alive > 1 and killed > 0
    cast: {gone: dead and witness}
    text: "The weight that has been in the air since {disaster} goes out of it, all at once. It is over, and {they} can feel that it is over. The relief comes before there is any stopping it, with {gone} so lately dead."
  - id: lull-alone-name
    at: lull
    only: killed > 0 and alive == 1 and not one.is_wilf
    cast: {gone: dead and witness, one: here and witness}
    text: "{one} {shuts|shut} both eyes, and {says|say}, “Go on, then.” Nothing does. When the first people come running they ask how many there were, and {one.they} {gives|give} the whole number, from the beginning, and {has|have} to be asked again."
  - id: lull-alone-turn
    at: lull
    only: killed > 0 and alive == 1 and not one.is_wilf
    cast: {gone: dead and witness, one: here and witness}
    text: "It stops. There is no mistaking it: the things all round are only things again. {one} {turns|turn} to tell {gone} that it has stopped, and {gets|get} as far as the first word."
  - id: lull-alone-sum
    at: lull
    only: killed > 0 and alive == 1
    cast: {one: here}
    text: "Something passes over {one}, slowly, as a finger goes down a column, and pauses, and goes on to the foot of the page. It is near enough. It rules off, and leaves {one.them} over."
  - id: lull-coat
    at: lull
    only: killed > 0
    cast: {gone: dead and witness, one: here and witness}
    text: "{one} {stands|stand} waiting for it to turn round, but it has finished. After a time {one.they} {takes|take} off a coat, and {lays|lay} it as near to {gone} as it is possible to get. There is nothing else to be got out of the way of."
  - id: lull-plain
    at: lull
    again: true
    only: killed > 1
    text: "It has had one after another at {place}, and it is slow to leave, like something that has eaten. Then there is only the noise of things cooling."
  - id: lull-siren
    at: lull
    only: alive > 1 and killed > 0
    cast: {gone: dead and witness}
    text: "Somebody is still saying {gone.s} name, in an ordinary voice, as one does through a bathroom door. Nothing falls. A long way off a siren starts, and {they} listen to it wander about the town, and there is no hurry."
  - id: lull-sit
    at: lull
    only: alive > 1 and killed > 0
    cast: {gone: dead and witness}
    text: "{they} go on looking up, and behind, for some minutes after there is any need. Then one of {them} sits down on the ground by {gone}, without checking it first. That is how {they} know that it has gone."

