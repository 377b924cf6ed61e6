# A character who comes into the story after its opening, or comes back to it.
scenes:
  - id: join-cough
    at: join
    only: not well and players > 1
    text: "Somebody whistles, a long way off, and then calls out an apology for whistling. It is {who}, in the middle of the road, with both hands open. {who.they} {has|have} been following footprints for two days, and for most of today {has|have} been working out what to say."
  - id: join-tin
    at: join
    only: not well and players > 1
    text: "There is a tin of peaches on the wall that was not there before. Twenty yards behind it, on a suitcase, sits {who}. “I didn’t like to come with nothing.” The voice has not been used for some time, and gives out on the last word."
  - id: join-prints
    at: join
    only: not well and players > 1
    text: "{who} found a footprint on Tuesday, and put a bucket over it to keep it. Now here are the boots that made it, with somebody in them. {who.they} {gives|give} a name, and then, not being able to stop, an address."
  - id: join-count
    at: join
    only: not well and players > 1
    text: "A stranger comes round the corner, reading a road atlas, and walks some way further before looking up. The atlas has a pencil line through every town for sixty miles. {who} {shuts|shut} it, and {asks|ask} whether anyone would mind being touched on the sleeve."
  - id: join-alone
    at: join
    only: not well and players == 1
    text: "{who} {comes|come} on a place where someone has been living: cans in a row, and ashes that are still soft. Whoever it was has gone out. {who.they} {calls|call} twice, and then {looks|look} about for what needs doing."
  - id: join-found-door
    at: join
    only: well
    text: "The signs end at a door with a chair against it. It takes a good deal of talking to get the chair moved. {who} heard the calling an hour ago, but {has|have} heard it on other days too, and had made a rule about not answering."
  - id: join-found-step
    at: join
    only: well
    tags: suicide
    veiled: "{who} {is|are} sitting on a doorstep with a bag packed, and somebody picks it up."
    text: "{who} {is|are} sitting on a doorstep with a bag packed, as if for a lift. “I thought I’d give it until Friday.” Nobody asks what was to happen on Friday. Somebody picks up the bag."
  - id: join-found-roof
    at: join
    only: well
    text: "The last sign is a bedsheet, hung from a gutter, with HERE on it in gloss paint. {who} {is|are} underneath, doing the E again, and {goes|go} on doing it for a moment after being spoken to."

  - id: return-boots
    at: return
    again: true
    text: "{who} {is|are} back, with filthy boots and no account of them. There was somewhere that had to be looked at. It has been looked at."
  - id: return-sign
    at: return
    again: true
    text: "{who} got as far as the sign with the name of the next town on it, and stood there for a while. It is a longer walk back. {who.they} {puts|put} down the bag, and {finds|find} something to be useful with."
  - id: return-kindling
    at: return
    again: true
    text: "{who} {comes|come} back up the road with an armful of kindling, as though that had been the idea. It is not much, for the time that it took."
