scenes:
  - id: threat-hawk
    at: threat
    secrets: friend.threat_no_body
    only: (friend.tiny or friend.kind in ["hen", "rabbit"])
    fate: dies
    harms: friend
    mood: peak
    tags: [animal-harm, violence]
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: Something comes over your shoulder with a sound like tearing cloth. It is a falconer’s hawk, with the straps still on her legs, and she has {friend} flat on the ground. She spreads both wings over what she has, and looks round at you.
    saved: You feel {friend} all over, twice. There are four small holes, and a heart going too fast to count.
    lost: She carries {friend} to the top of a pole. You can hear her bell from there, for about an hour.
    choices:
      - label: Open her feet, a toe at a time
        excludes: true
        skill: stealth
        dice: "+2"
        risks: fight -1
        well:
          text:
            - text: "{who} {gives|give} her a wrist to hold instead. She takes it, to the bone."
              tags: gore
              veiled: "{who} {gets|get} {friend} back, at some cost to one wrist."
          sets: friend.threat_owes
        badly:
          - text: "{who} {gets|get} one foot open, and it closes through the ball of {who.their} thumb."
            tags: gore
            veiled: "{who} {is|are} hurt in trying, and cannot get {friend} back."
      - label: Hold up a fist with meat on it, and whistle
        skill: outdoors
        dice: "+1"
        costs: food -1
        well:
          - text: "{who} {stands|stand} side on, as in the pictures. She has been waiting weeks for somebody to do that, and she comes."
            veiled: "{who} {holds|hold} up the meat, and she leaves {friend} for it."
        badly:
          - text: "{who} {whistles|whistle}. She listens carefully, and it is not his whistle."
            veiled: "{who} {whistles|whistle}, but it is not the whistle that she knows."
  - id: threat-netting
    at: threat
    only: (friend.tiny or friend.feathered or friend.kind == "rabbit")
    fate: dies
    harms: friend
    tags: [animal-harm, confinement]
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: Some green netting has blown here off a row of peas. {friend} {has|have} put {friend.their} head through it, and turned round, and turned round again. What you took for quietening down is the mesh getting tighter.
    saved: "{friend} {lies|lie} in your lap, gaping for air, and after a long minute {nips|nip} you. You take the net away with you, so that it gets nothing else."
    lost: It is a single strand that does it, no thicker than a hair. You cut off all the others as well, before you wrap {friend} up.
    choices:
      - label: Go in with the point of the scissors
        excludes: true
        skill: medicine
        dice: "+2"
        risks: pain +1
        well:
          text:
            - text: "{who} {finds|find} the strand that matters by feel, and {slides|slide} a blade under it, flat."
              veiled: "{who} {finds|find} the one strand that matters, and {friend} {is|are} loose."
          sets: friend.threat_owes
        badly:
          - text: "{who} {cuts|cut} eleven strands, and each time that {friend} {friend: kicks|kick} there is a twelfth."
            veiled: "{who} {cuts|cut} strand after strand, and there is always another."
      - label: Make it dark, and turn {friend} back the other way
        skill: wits
        dice: "+1"
        well:
          - text: "{who} {drops|drop} a hat over the head, and {undoes|undo} it all in order, like a cat’s cradle."
            veiled: "{who} {undoes|undo} it all in order, in the dark of a hat."
        badly:
          - text: "{who} {counts|count} three turns to the left. One of them was to the right."
            veiled: "{who} {gets|get} one of the turns wrong."
  - id: threat-gale
    at: threat
    only: friend.id in ["captain", "doris"] or friend.kind == "crow" and friend.id != "sexton"
    fate: flees
    secrets: friend.strayed
    harms: friend
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: A tin goes over with a clang, and {friend} {goes|go} straight up. There is far more wind up there than on the ground. {friend.they} {is|are} facing you, and flying as hard as {friend.they} can, and getting smaller.
    saved: "{friend} {comes|come} down in stages, and {walks|walk} the last yard, and {climbs|climb} you like a ladder."
    lost: You keep your eye on the speck until it turns out to be something in your eye. All the way home you stop for every bird.
    choices:
      - label: Run downwind, and be there first
        excludes: true
        skill: outdoors
        dice: "+2"
        risks: fight -1
        well:
          text:
            - text: "{who} {runs|run} a mile without once looking down, and {stands|stand} in the lee of some trees with an arm held out."
              veiled: "{who} {gets|get} there first, and {is|are} waiting with an arm held out."
          sets: friend.threat_owes
        badly:
          - text: "{who} {runs|run} a mile without once looking down, and there is a ditch."
            veiled: "{who} {runs|run} a mile after {friend}, and {who: ends|end} in a ditch."
      - label: Spread out something bright, with supper on it
        skill: food
        dice: "+1"
        costs: food -1
        well:
          - text: "{who} {shakes|shake} out the orange groundsheet, and {rattles|rattle} the tin. The speck tilts, and drops under the wind."
            veiled: "{who} {spreads|spread} the orange groundsheet, and {friend} {turns|turn} towards it."
        badly:
          - text: "{who} {lays|lay} it all out, and every other bird in the parish comes."
            veiled: "{who.s} supper brings every bird but the right one."
  - id: threat-glue
    at: threat
    only: friend.animal and (friend.tiny or friend.feathered and friend.kind != "goose" or friend.kind == "rabbit")
    fate: dies
    harms: friend
    tags: [animal-harm, vermin, confinement]
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: Somebody put down glue boards for the rats, with a raisin in the middle of each. {friend} {has|have} gone to see about the raisin. It was one foot at first. Then {friend.they} pushed against it with the rest, and now {friend.their} head is going down.
    saved: "{friend} {comes|come} away at last, much smaller, and {smells|smell} like a chip shop. You go round and lay the other boards face to face."
    lost: It is the fright, more than the glue. You go on loosening {friend} for some time afterwards, being just as careful.
    choices:
      - label: Work in cooking oil, a little at a time
        excludes: true
        skill: medicine
        dice: "+2"
        risks: pain +1
        well:
          text:
            - text: "{who} {frees|free} the head first, and {keeps|keep} a finger under it, and {does|do} all the rest one-handed."
              veiled: "{who} {works|work} with the oil, very patiently, until {friend} {is|are} free."
          sets: friend.threat_owes
        badly:
          - text: "{who} {gets|get} one side free, and {friend} {friend: rolls|roll} over to thank {who.them}."
            veiled: "{who} {gains|gain} a little, and {loses|lose} it again."
      - label: Flour the board, so that it can take no more
        skill: wits
        dice: "+1"
        well:
          - text: "{who} {dusts|dust} every inch that is still shining. After that there is no hurry, and what comes loose stays loose."
            veiled: "{who.s} flour stops it getting worse, and after that there is time."
        badly:
          - text: "{who} {dusts|dust} the board, and {friend} {friend: sneezes|sneeze}, and {friend: is|are} stuck in a new place."
            veiled: "{who} {shakes|shake} out the flour, and {friend} {is|are} no better off."
  - id: threat-drainpipe
    at: threat
    only: friend.animal and (friend.tiny or friend.feathered and friend.kind != "goose" or friend.kind == "rabbit")
    fate: dies
    harms: friend
    tags: [animal-harm, confinement, drowning]
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: There is a scrabble, and a slither, and no {friend}. A length of plastic pipe has been left standing in the ground, just too narrow to turn round in. A long way down, something is paddling.
    saved: "{friend} {spends|spend} the next hour inside your shirt, as cold as a fish, and then {wants|want} to go back and look at the pipe."
    lost: The paddling has rests in it, and they get longer. You bring {friend} up in the end, with a bent wire, and put a stone on the pipe.
    choices:
      - label: Dig down beside it, and saw it through
        excludes: true
        skill: strength
        dice: "+2"
        risks: fight -1
        well:
          text:
            - text: "{who} {goes|go} down four feet in as many minutes, and {cuts|cut} where the noise is not."
              veiled: "{who} {digs|dig} fast, and {cuts|cut} in the right place."
          sets: friend.threat_owes
        badly:
          - text: "{who} {goes|go} down four feet in as many minutes. The pipe goes on."
            veiled: "{who} {digs|dig} four feet, and it is not far enough."
      - label: Let down a sleeve, with a stone in the cuff
        skill: wits
        dice: "+1"
        well:
          - text: "{who} {feels|feel} it go slack, and then heavy, and {draws|draw} it up without breathing."
            veiled: "{who} {draws|draw} up the sleeve, and {friend} {comes|come} with it."
        badly:
          - text: "{who} {feels|feel} something take hold, and {lifts|lift} too soon."
            veiled: "{who} {pulls|pull} up the sleeve too soon, empty."
  - id: threat-stray-cat
    at: threat
    only: friend.animal and (friend.tiny or friend.kind == "rabbit")
    fate: flees
    secrets: friend.strayed
    harms: friend
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: A ginger tom with a bell has been keeping perfectly still, so that it shall not ring. You hear it once. Then he is going away under a fence, with his head held high, and {friend} hanging out of both sides.
    saved: He opens his mouth to complain, and {friend} {drops|drop} out, wet through and hardly marked.
    lost: You find the tom washing, with a split ear and nothing to show for it. {friend} got away from him, and {is|are} still getting away.
    choices:
      - label: Go over the fence after him
        excludes: true
        skill: strength
        dice: "+2"
        risks: fight -1
        well:
          text:
            - text: "{who} {takes|take} three fences and a bramble patch, and {has|have} him by the collar at the fourth."
              veiled: "{who} {catches|catch} up at the fourth fence, and {gets|get} {friend} back."
          sets: friend.threat_owes
        badly:
          - text: "{who} {takes|take} three fences. The fourth comes down, with {who.them} on it."
            veiled: "The fourth fence is too much for {who}."
      - label: Tell him how clever he is
        skill: people
        dice: "+1"
        well:
          - text: "“What have you brought me?” {who} {says|say}, in the voice. He has had nobody to show for weeks, and he turns round."
            veiled: "{who} {praises|praise} the cat until he comes back to be admired."
        badly:
          - text: "{who} {calls|call} him a good, clever fellow. He agrees, and keeps going."
            veiled: "The cat accepts {who.s} compliments, and does not stop."
