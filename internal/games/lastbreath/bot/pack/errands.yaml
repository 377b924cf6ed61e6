scenes:
  - id: errand-1
    at: errand
    again: true
    text: "{who} {goes|go} off to find something to carry things in, and {has|have} to go further than {who.they} meant."
  - id: errand-2
    at: errand
    only: day > 1
    again: true
    text: There is a lull, and {who} {walks|walk} out to see whether there is a shorter way home. There is not, but the long way has something on it.
  - id: errand-3
    at: errand
    only: day > 1
    again: true
    text: "{who} {takes|take} the first load part of the way back, by a road that you have not tried."
  - id: errand-4
    at: errand
    again: true
    text: A long way off, something makes a noise that the wind could not have made. {who} {puts|put} everything down, and {follows|follow} it for twenty minutes.
  - id: errand-5
    at: errand
    again: true
    text: "{who} {needs|need} ten minutes away from the work, and {walks|walk} for thirty, without noticing where."
  - id: errand-6
    at: errand
    again: true
    text: The job wants a length of rope, and {who} {sets|set} off to look for one, trying one turning after another.
  - id: errand-7
    at: errand
    again: true
    text: There is a fresh track across the way that you came. {who} {follows|follow} it, much further than is sensible.
  - id: errand-8
    at: errand
    again: true
    text: "{who} {sees|see} something move, a good way off, and {is|are} after it before there is time to remember that it cannot be {who.lost}."
  - id: errand-9
    at: errand
    again: true
    text: A strap goes, and {who} {walks|walk} back to the last houses to find another.
  - id: errand-10
    at: errand
    again: true
    text: "{who} {goes|go} to see what is over the next rise, as somebody does every day, expecting what there always is."
  - id: fetch-1
    at: fetch
    again: true
    text: "{who} {goes|go} back for {friend}, by the same turnings."
  - id: fetch-2
    at: fetch
    again: true
    text: "With the worst of the work done, {who} {walks|walk} back to see whether {friend} {is|are} still there."
  - id: fetch-3
    at: fetch
    again: true
    text: "{who} {has|have} been thinking about {friend} all this while, and at last {who: goes|go} back."
  - id: fetch-4
    at: fetch
    again: true
    text: "{who} {takes|take} something to eat back to where {friend} {friend: was|were}, and {who: waits|wait}."
  - id: fetch-5
    at: fetch
    again: true
    text: It is out of your way, but you go round by the place where you left {friend}, and stand where you can be seen.
  - id: fetch-6
    at: fetch
    only: not friend.strayed
    again: true
    text: "{who} {goes|go} back, half sure of having imagined {friend}."
