scenes:
  - id: crisis-slates
    at: crisis
    name: A rising wind
    text: The wind goes round to the north and finds its voice. From here you can see the roof of {home}, and one corner of it is lifting and settling like a lid on a pan.
    strikes: You find some of your {store} in a hedge, a quarter of a mile off, and never find the rest.
    choices:
      - label: Run back and rope it down
        skill: building
        dice: "+1"
        risks: fight -1
        well: "{who} {lies|lie} across the corner, passing rope to nobody, and {gets|get} a turn round the drainpipe between gusts. It hums all night, and holds."
        badly: The rope goes through {who.s} hands, and takes the skin of both palms with it. The corner stands straight up.
      - label: Let it go, and get the stores under cover
        skill: wits
        costs: shelter -1
        trouble: "-2"
        well: "{who} {has|have} the last sack in the passage when the corner leaves. It lets in the sky, and there is nothing under it to spoil."
        badly: "{who} {is|are} halfway across the floor with an armful when the room becomes a yard."

  - id: threat-slurry
    at: threat
    fate: dies
    harms: friend
    mood: peak
    tags: drowning
    text: It looked like a concrete yard with grass on it. {friend} {gets|get} four steps out before the crust opens, and then {is|are} in to the chest, and very quiet, and lower than a moment ago.
    veiled: What happens to {friend} happens off screen.
    saved: You use a week’s soap on {friend}, who stands for it, shaking. Nobody mentions the smell, then or ever.
    lost: The crust closes. In a minute or two it looks like a yard again, and you cannot be sure of the place.
    choices:
      - label: Crawl out on a gate
        skill: strength
        dice: "+2"
        risks: pain +1
        price: You will be close enough to see.
        well: "{who} {gets|get} one arm in to the shoulder, {finds|find} something to grip, and {does|do} not let go of it for some time after there is any need."
        badly: "{who} {has|have} hold, and then the gate tips, and {who.they} {has|have} a handful of nothing."
      - label: Tip in everything that floats
        skill: wits
        costs: shelter -2
        dice: "+3"
        well: In go the boards that were meant for the roof. {who} {walks|walk} out along them and {hauls|haul}.
        badly: "{who} {throws|throw} in board after board. They lie on top, just out of reach, perfectly dry."

  - id: day-object-timer
    at: object
    name: Kitchen timer
    text: It is shaped like a lemon, and when {who} {picks|pick} it up it ticks through the four seconds that it had left.
    memory: "{who.lost} could never hear one go off without calling out “That’s me,” from wherever in the house. {who} {is|are} waiting for it."
  - id: day-echo-pocket
    at: echo
    text: "{who} {looks|look} at {object} for too long, and one hand goes to the pocket that has {who.carries} in it."
  - id: day-memory-cuts
    at: memory
    only: not well
    text: "{who} {sits|sit} down on the floor. It is not a decision. For a while the only thing in the world is the exact way that {who.lost} came into a room."
  - id: day-memory-passes
    at: memory
    only: well
    text: "{who} {lets|let} it come, and it turns out to be bearable: only {who.lost}, on an ordinary day, looking for something."

  - id: day-beside-steadies
    at: beside
    only: well
    text: "{who} {is|are} at {other.s} elbow throughout, and {has|have} the next thing ready before it is asked for."
  - id: day-beside-sees
    at: beside
    only: not well
    text: "{who} saw it coming a second before {other} did, and will be hearing that second all night."
  - id: day-rescue-count
    at: saved
    text: Then it is over, and {friend} {is|are} there, whole, and rather surprised at the fuss. You keep finding reasons to look round and check.
  - id: day-loss-bowl
    at: loss
    only: gone.dead
    text: You put out the usual number of bowls that night. Nobody can pick up the one that was {gone.s}, so it stays where it is.

  - id: search-own-chalk
    at: obstacle
    name: Your own chalk marks
    ways: foot
    text: There is an arrow on the kerb, quite fresh, and {who} {has|have} followed it for a mile before recognising the hand.
    passed: You start putting a bar through each arrow, and at the edge of town you come to one that has no bar and is not yours.
    stays: It is the same postbox again. You would swear that you turned left.
  - id: search-nothing-yet
    at: search
    only: not well
    text: You call until the word stops meaning anything. Each time there is a gap afterwards, exactly the size of an answer.

  - id: eve-unsaid
    at: evening
    by: who
    only: day < 5
    text: "{who} left the house without going in to {who.lost}. It has been a stone in the shoe ever since, and tonight the window faces that way."
    choices:
      - label: Open it, and say what was not said
        asks: who.farewell
        then: It takes less time than {who} expected. The air that comes in smells of wet leaves, and of nothing else at all.
        sets: who.said_goodbye
      - label: Draw the curtain
        then: "{who} {pins|pin} the two halves together, where they do not quite meet."
  - id: eve-what-they-cooked
    at: evening
    by: who
    mood: quiet
    text: Supper is something grey from a catering tin. {who} {pushes|push} it round, thinking of the one thing that {who.lost} could really cook.
    choices:
      - label: Say what it was
        asks: who.dish
        then: "{who} {goes|go} through it step by step, down to the pan. By the end the grey stuff has been eaten."
      - label: Keep it back
        then: Some things wear out with telling. {who} {scrapes|scrape} the plate, and {keeps|keep} that one new.
  - id: eve-cooked-again
    at: evening
    cast: {cook: 'player and dish != ""'}
    only: day > 6 and food > 3
    text: "{cook} {has|have} been putting things by, and tonight {tries|try} it: {cook.dish}. Half of what should be in it no longer exists. It is nothing like, and then for one mouthful it is."
  - id: eve-moment-animal
    at: moment
    only: well and partner.animal
    text: "{who} {tells|tell} {partner} about {who.lost}, from the beginning. {partner} {goes|go} to sleep in the middle, leaning, and that seems to be the right answer."
  - id: eve-moment-misses
    at: moment
    only: not well and partner.human
    text: "{who} {gets|get} as far as the name. {partner} {says|say} something kind, a little too quickly, and you both look at the lamp."
