# What comes between a beat and its result: a victim in another's place, a danger that was seen to, a Sense that is gone.
scenes:
  - id: ruse-bodily
    at: ruse
    only: not shielded and not stood and not held
    text: "{who} {finds|find} a way to {decoy} after all, and {who: takes|take} it at a run. {decoy} {is|are} shoved right out of it. That leaves {who} exactly where {decoy} {was|were}, which is all that it has wanted from the start."
  - id: ruse-wrong-coat
    at: ruse
    only: not shielded and not stood and not held
    text: "Then it lets {decoy} go, like somebody who has picked up the wrong coat. {who} {makes|make} one last lunge to help, and cannot stop, and {ends|end} up in the very same place. It was {who} that it came for."
  - id: ruse-change-places
    at: ruse
    only: not shielded and not stood and not held
    text: "At the last instant {who} {gets|get} a hand to {decoy}, and {who: pulls|pull}. It is like that step in a dance at which the partners change places. {decoy} {is|are} clear. Just now it has no use for {decoy.them}."
  - id: ruse-lure
    at: ruse
    only: not shielded and not stood and not held
    text: "It waits. It could have had {decoy} by now, and it waits, until {who} {has|have} come all the way in and thrown {decoy.them} clear. Then it goes on, with the right person there."
  - id: ruse-freed
    at: ruse
    only: not shielded and not stood and held
    text: "{who} will not give up, and {goes|go} right in, and somehow {gets|get} {decoy} out. It was waiting for that. It closes on {who} in the very same way, and this time it has the right person."
  - id: ruse-lets-go
    at: ruse
    only: not shielded and not stood and held
    text: "{who} {takes|take} hold of {decoy}, with bare hands. At the first touch it lets go, as a dog drops one thing for a better. {decoy} {scrambles|scramble} free, and it is {who} that it has now, just as fast."
  - id: ruse-stood-back
    at: ruse
    only: stood
    text: "{who} {has|have} kept well back, and it had counted on that. {decoy} {gets|get} clear after all, and {comes|come} blundering out, and {catches|catch} hold of {who} to keep from falling. It swings {who.them} round into the very place."
  - id: ruse-stood-slips
    at: ruse
    only: stood
    text: "Then it loses interest in {decoy}, and lets {decoy.them} stumble away. {who} {has|have} not moved a step. Something rolls under one heel, and {who.they} {goes|go} headlong, to exactly where {decoy} {was|were}. It was {who} that it wanted."
  - id: ruse-borrowed
    at: ruse
    only: shielded
    text: "{decoy} {is|are} out of it, and {who} {is|are} not. It only borrowed {decoy}, to bring {who} within reach."
  - id: ruse-counted-on
    at: ruse
    only: shielded
    text: "So it is {who} in the way now, and not {decoy}. It knew that {who.they} would do that. It had built the whole thing round it."

  - id: forestalled-drill
    at: forestalled
    text: "But all those precautions have taught {who} to look twice, and the second look does it. {who.they} {is|are} out of it before there is time to be afraid. It goes on, looking for something else to use."
  - id: forestalled-inches
    at: forestalled
    text: "It has been measured to the inch, for somebody who had taken no trouble, and so it is an inch out. {who} {comes|come} away none the worse, and the rest of it runs on."
  - id: forestalled-missing-piece
    at: forestalled
    text: "It was timed for an ordinary day, and all the making safe has put the day out. There is a gap of about a second, and {who} {gets|get} out through it."
  - id: forestalled-rule
    at: forestalled
    text: "But being careful has become a habit. {who} {is|are} moving before {who.they} {knows|know} why, and the moment comes to an empty place. All that work has bought exactly this."
  - id: forestalled-seen
    at: forestalled
    text: "After so much looking at things for how it might be done, this is almost a disappointment. {who} {has|have} imagined worse, and {has|have} left a way out, and {takes|take} it. It does not stop to sulk."
  - id: forestalled-plain
    at: forestalled
    again: true
    text: "But the trouble that was taken tells at last, and {who} {gets|get} out of it just in time. The accident goes on, past the place where it was meant to end."

  - {id: numb-eyes, at: unaware, when: numb == "vision", text: "It is a small thing, and moving. Since the injury, such things no longer show themselves to {unaware}."}
  - {id: numb-eyes-again, at: unaware, when: numb == "vision", text: "It does not trouble to hide from {unaware}. It has already seen to those eyes."}
  - {id: numb-ears, at: unaware, when: numb == "hearing", text: "It makes a small, plain noise. Since the injury, that kind no longer gets through to {unaware}."}
  - {id: numb-ears-again, at: unaware, when: numb == "hearing", text: "It has no need to go quietly past {unaware}. It has already seen to those ears."}
  - {id: numb-nose, at: unaware, when: numb == "smell", text: "The air is thick with it. Since the injury, all air has been the same to {unaware}."}

  - {id: break-early, at: break, text: "{who} {is|are} moving before it starts, straight to the one small thing on which the rest depends, and {knocks|knock} it out of true. It all goes off a second early, and crooked. That was not in the vision."}
  - {id: break-hand, at: break, text: "{who} {knows|know} to the inch where it has to pass, and {puts|put} something in the way. There is a jolt, like a needle jumping. What was going to happen has lost its place."}
  - {id: break-line, at: break, text: "This is the place, and this is the moment. {who} {goes|go} for the cause and not the victim, and it comes apart in {who.their} hands. The pieces have not been told where to fall."}
  - {id: break-plain, at: break, again: true, text: "{who} {does|do} the one thing that was not in the vision, and the whole arrangement lurches off its rails."}
