scenes:
  - id: threat-bank
    at: threat
    only: not friend.tiny and not friend.feathered and not friend.large and arc != "road"
    fate: dies
    harms: friend
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    mood: peak
    tags: drowning
    text: On the way to rinse the cans, the bank folds under {friend} like wet cake. The river is fast, and a head is a very small thing in it.
    saved: "{friend} {brings|bring} up a good deal of river on the stones, and {breathes|breathe}, and you have never heard anything so ugly or so good."
    lost: You walk the bank until dark, both sides. The river gives up at the weir what it has taken, beside a football that is going round and round.
    choices:
      - label: Go in
        excludes: true
        skill: water
        dice: "+2"
        risks: fight -1
        well:
          text:
            - text: The cold is like a plank. {who} {lets|let} the current do the chasing, and {closes|close} a fist on something warm.
              veiled: "{who} {goes|go} in after {friend}, and {who: gets|get} hold."
          sets: friend.threat_owes
        badly:
          - text: "{who} {is|are} rolled along the bottom and put out on the wrong side, with empty hands."
            veiled: "{who} {comes|come} out on the far bank, alone."
      - label: Cut across the bend with the tarpaulin
        skill: strength
        costs: shelter -1
        dice: "+1"
        well:
          - text: "{who} {gets|get} to the shallows first and {holds|hold} it across like a goalkeeper. It fills, and thumps."
            veiled: "{who} {reaches|reach} the shallows first, and the tarpaulin stops {friend}."
        badly:
          - text: "{who} {reaches|reach} the shallows with a stitch, in time to see the water close."
            veiled: "{who} {reaches|reach} the shallows a moment too late."
  - id: threat-wall
    at: threat
    only: setting != "open" and not friend.tiny and not friend.large
    fate: dies
    harms: friend
    tags: confinement
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    mood: peak
    text: A wall that has been leaning for a century chooses today. When the dust thins there is a long heap of brick where {friend} had stopped for a rest. Something in the heap is scraping.
    saved: A coping stone, falling aslant, had made a space the size of a bath. {friend} {comes|come} out of it grey all over, and blinking.
    lost: You go on moving bricks for a good while after the scraping stops. You are more careful with the last few than you were when it mattered.
    choices:
      - label: Dig with your hands
        excludes: true
        skill: strength
        dice: "+2"
        risks: pain +1
        well:
          text:
            - text: "{who} {flings|fling} bricks aside until there is a hole with breath coming out of it, and {does|do} not notice {who.their} fingernails until later."
              veiled: "{who} {throws|throw} bricks aside until there is a way to {friend}."
          sets: friend.threat_owes
        badly:
          - text: "{who} {pulls|pull} out the wrong brick, and {hears|hear} the heap settle an inch."
            veiled: "{who} {moves|move} the wrong brick."
      - label: Listen first, and prop as you go
        skill: building
        dice: "+1"
        well:
          - text: "{who} {lays|lay} an ear to the heap, {moves|move} two yards left, and {opens|open} a way in, wedging every brick, to where the scraping is."
            veiled: "{who} {listens|listen}, and {opens|open} a safe way in to {friend}."
        badly:
          - text: "{who} {drives|drive} a tunnel into the heap. It is sound, and square, and much too slow."
            veiled: "{who.s} way in is sound, and takes too long."
  - id: threat-wound
    at: threat
    fate: dies
    harms: friend
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    tags: illness
    only: day > 3 and not friend.tiny and not friend.feathered
    text: "{friend} {has|have} been lagging since morning, and now {lies|lie} down in the road. It was a scratch from some wire. The leg is as hot as a loaf."
    saved: Towards evening {friend} {drinks|drink} all the water that is offered, and {looks|look} round for more. The heat has drawn back below the knee.
    lost: It would have been a week of tablets, once. {friend} {dies|die} at about four, with {friend.their} head on a folded coat.
    choices:
      - label: Open it, and wash it out
        skill: medicine
        costs: clean -1
        dice: "+2"
        well:
          - text: "{who} {boils|boil} the knife and {does|do} it in one go, and {pours|pour} salt water until it runs clear."
            tags: gore
            veiled: "{who} {does|do} what has to be done for {friend}, quickly and well."
        badly:
          - text: "{who} {cleans|clean} all that can be reached. It has gone further up than that."
            veiled: "{who} {does|do} all that can be done for {friend} here, and it is not enough."
      - label: Search the bedside tables
        skill: wits
        dice: "+1"
        risks: pain +1
        well:
          - text: In the ninth bedroom {who} {finds|find} somebody who did not finish the course.
            veiled: "In the ninth house {who} {finds|find} what {friend} {needs|need}."
        badly:
          - text: "{who} {goes|go} into fourteen bedrooms, all occupied. They had taken everything that they had."
            veiled: "{who} {tries|try} fourteen bedrooms, and {comes|come} back with nothing."
  - id: threat-freezer
    at: threat
    only: setting != "open" and not friend.tiny and not friend.large
    fate: dies
    harms: friend
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    tags: confinement
    text: "{friend} {follows|follow} a smell of food into a steel container, and the door swings to. The bar drops, and bends. The seals on those doors are very good."
    saved: The air that comes out is thick and used. {friend} {is|are} lying with {friend.their} face to the crack, and {blinks|blink} at you.
    lost: You get it open at dusk, with the right tool, in under a minute.
    choices:
      - label: Drive the hinge pins out
        excludes: true
        skill: machines
        dice: "+1"
        risks: fight -1
        well:
          - text: "{who} {hits|hit} the same spot two hundred times, and the door falls out flat."
            veiled: "{who} {hammers|hammer} until the door falls out, and there is {friend}."
        badly:
          - text: Three pins come. {who} {hammers|hammer} at the fourth until the arm will not lift.
            veiled: "The last pin is too much for {who.s} arm."
      - label: Punch a hole for air, and keep talking
        excludes: true
        skill: building
        well:
          text:
            - text: "{who} {talks|talk} through a hole the size of a coin, low and dull, until the breathing slows and there is time to do the bar properly."
              veiled: "{who} {keeps|keep} {friend} calm until the bar can be shifted."
          sets: friend.threat_owes
        badly:
          - text: "{who} {talks|talk} and {talks|talk}. The hole has only gone through the outer skin."
            veiled: "{who} {talks|talk} and {talks|talk}, but it does not reach {friend}."
  - id: threat-smoke
    at: threat
    secrets: friend.threat_no_body
    only: arc != "river" and season != "winter" and not friend.tiny and not friend.large
    fate: dies
    harms: friend
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    mood: peak
    tags: fire
    text: "{friend} had gone into a shed, out of the way, to sleep. Your brew-up has crept along some spilt paraffin, and the felt roof is already dripping flame across the door."
    saved: "{friend} {smells|smell} like a kipper for days, and will not settle anywhere without a view of the way out."
    lost: The roof comes in. You tell yourself that it was the smoke, and that {friend} never woke. It may be true.
    choices:
      - label: Soak a blanket, and go through the door
        excludes: true
        skill: water
        costs: water -2
        dice: "+3"
        well:
          text:
            - text: "{who} {goes|go} in as one steaming lump, and {comes|come} out as a larger one."
              veiled: "{who} {goes|go} in under the blanket, and {comes|come} out with {friend}."
          sets: friend.threat_owes
        badly:
          - text: "{who} {gets|get} two steps in, and the blanket is dry, and there is no telling floor from wall."
            veiled: "{who} {gets|get} two steps in, and {is|are} driven back."
      - label: Tear the back off
        skill: strength
        dice: "+1"
        risks: pain +1
        well:
          - text: It is only a shed. {who} {peels|peel} off four boards and {reaches|reach} in at floor level.
            veiled: "{who} {pulls|pull} four boards off the shed, and {reaches|reach} {friend}."
        badly:
          - text: "{who} {rips|rip} a board away, and the fire takes a great glad breath through the gap."
            veiled: "{who} {gets|get} one board off, and it makes things worse."
  - id: threat-ice
    at: threat
    fate: dies
    harms: friend
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    tags: drowning
    only: season == "winter" and setting != "town" and not friend.tiny and not friend.feathered and not friend.large and not (friend.kind in ["rabbit", "cat"])
    text: The flat white field is a pond. {friend} {is|are} in the middle of it when it makes a noise like a plucked wire.
    saved: You rub {friend} with sacks until the shivering starts again, and cheer it.
    lost: It takes a boathook, and the rest of the light. Behind you the hole is healing already, a little clearer than the ice around it.
    choices:
      - label: Slide out on your front
        excludes: true
        skill: stealth
        dice: "+2"
        risks: fight -1
        well:
          text:
            - text: "{who} {spreads|spread} out like a starfish, {gets|get} a grip, and {inches|inch} back with the ice bending."
              veiled: "{who} {slides|slide} out flat, and {brings|bring} {friend} back an inch at a time."
          sets: friend.threat_owes
        badly:
          - text: The edge breaks off in {who.s} hands, and again, and then under {who.their} chest. It is all {who.they} can do to get out alone.
            veiled: "The ice will not bear {who}, who only just {gets|get} back."
      - label: Smash a channel from the shore
        skill: strength
        dice: "+1"
        well:
          - text: "{who} {wades|wade} in behind a fence post, swinging. It is only chest deep."
            veiled: "{who} {breaks|break} a way through to {friend} with a fence post."
        badly:
          - text: "{who} {breaks|break} ten yards of it. There are thirty."
            veiled: "{who} {gets|get} a third of the way there."
  - id: threat-dogs
    at: threat
    only: setting == "town" and not friend.tiny
    fate: dies
    harms: friend
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    mood: peak
    tags: violence
    text: "{friend} {has|have} got a street ahead, and the dogs have been waiting for that. They have {friend} backed against a shutter, and are taking turns to come a little closer."
    saved: "{friend} {walks|walk} home in the very middle of the road, never more than a step from you."
    lost: It is quick, once one of them starts. Afterwards several of them come up to you, wagging.
    choices:
      - label: Wade in, roaring
        excludes: true
        skill: strength
        dice: "+2"
        risks: fight -1
        well:
          text:
            - text: "{who} {arrives|arrive} with a dustbin lid and a noise that {who.they} had not known about. The ring breaks."
              veiled: "{who} {arrives|arrive} with a dustbin lid and a roar, and the way to {friend} is clear."
          sets: friend.threat_owes
        badly:
          - text: Two of them turn and hold {who} off, quite professionally, while the rest attend to business.
            veiled: "{who} cannot get through to {friend}."
      - label: Throw them everything in the bag
        skill: strength
        costs: food -2
        dice: "+3"
        well:
          - text: "{who} {bowls|bowl} corned beef down the street, tin after opened tin, until the last dog cracks."
            veiled: "{who} {throws|throw} tin after tin, until {friend} {is|are} left alone."
        badly:
          - text: Most of the dogs go after {who.s} corned beef. The big quiet one does not even look.
            veiled: "{who.s} corned beef draws off all but one."
  - id: threat-ate
    at: threat
    fate: dies
    harms: friend
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    tags: [animal-harm, illness]
    only: friend.animal and friend.kind in ["dog", "cat"]
    text: "{friend} {comes|come} out from behind a bin looking pleased, with blue crumbs round {friend.their} mouth. The box has a skull on it, and a number to ring."
    saved: "{friend} {is|are} hollow and offended, and by dusk {is|are} looking behind the same bin."
    lost: "{friend} {seems|seem} quite well until the evening, and then {goes|go} under the table, and {does|do} not want to be looked at."
    choices:
      - label: Get it back up, now
        skill: medicine
        dice: "+2"
        risks: pain +1
        well:
          text:
            - text: "{who} {forces|force} the mouth open and {does|do} what is needed. It comes up blue, nearly all of it."
              veiled: "{who} {is|are} firm with {friend}, and in time."
          sets: friend.threat_owes
        badly:
          - text: "{who} {tries|try} until {friend} {screams|scream}, and {backs|back} away, and will not come to {who.them}."
            veiled: "{who} {tries|try} and {tries|try}, until {friend} will not come near."
      - label: Read the box, and find what undoes it
        skill: wits
        dice: "+1"
        well:
          - text: The antidote is in the small print, and {who} {finds|find} it in a vet’s bag, in a porch half a mile back.
            veiled: "The small print says what is needed, and {who} {finds|find} some half a mile back."
        badly:
          - text: "{who} {turns|turn} the box over. The damp has had that corner."
            veiled: "The part of the box that {who} {needs|need} cannot be read."
  - id: threat-wire
    at: threat
    fate: dies
    harms: friend
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    tags: [animal-harm, confinement]
    only: friend.animal and setting != "town" and friend.kind in ["dog", "cat", "goat"]
    text: Someone hungry set a snare here, and did not live to check it. {friend} {has|have} it round the neck, and {is|are} doing the natural thing, which is to pull.
    saved: There will always be a ring where {friend} {grows|grow} back white. You go along the hedge and lift six more.
    lost: You get the wire off afterwards. It comes quite easily, with nobody pulling.
    choices:
      - label: Lie on top, and make everything still
        skill: strength
        dice: "+2"
        risks: pain +1
        well:
          text:
            - text: "{who} {breathes|breathe} slowly until the heart underneath copies it, and there is room for one finger under the wire."
              veiled: "{who} {keeps|keep} {friend} calm until it can be undone."
          sets: friend.threat_owes
        badly:
          - text: "{who} {is|are} one more thing holding {friend} down, and {who: feels|feel} {friend.them} fight it."
            veiled: "{who} cannot make {friend} keep still."
      - label: Dig out the peg
        skill: strength
        dice: "+1"
        well:
          - text: "{who} {follows|follow} the wire into the brambles and {heaves|heave}. It all goes slack."
            veiled: "{who} {finds|find} the peg, and one heave ends it."
        badly:
          - text: Whoever it was used a yard of angle iron. {who} {is|are} still digging.
            veiled: "The peg goes deeper than {who} can dig."
  - id: threat-bolts
    at: threat
    fate: flees
    secrets: friend.strayed
    harms: friend
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    only: friend.animal and not friend.tiny and not friend.feathered and friend.kind != "rabbit" and setting != "open"
    text: A sheet of roofing comes down flat, like the end of the world. When you look round, {friend} {is|are} a quarter of a mile away and getting smaller.
    saved: "{friend} {comes|come} the last ten yards alone, sideways, as if happening to pass."
    lost: You leave a dish out, and a jumper that smells of you. When you go back to look, there is a leaf on one and nothing on the other.
    choices:
      - label: Follow the tracks, without calling
        excludes: true
        skill: outdoors
        dice: "+1"
        risks: fight -1
        well:
          - text: "{who} {finds|find} the place by a trembling in the weeds, and {sits|sit} down near it, facing away."
            veiled: "{who} {finds|find} {friend} in the weeds, and {who: sits|sit} down nearby to wait."
        badly:
          - text: The marks go on to tarmac. {who} {tries|try} three miles in each direction.
            veiled: "{who} {loses|lose} the tracks at the road."
      - label: Stay put, and start supper early
        skill: food
        costs: food -1
        dice: "+2"
        well:
          - text: "{who} {bangs|bang} the spoon on the pan, twice, as on any other night. A speck on the hill stops."
            veiled: "{who} {makes|make} the usual supper noises, and {friend} {stops|stop} to listen."
        badly:
          - text: "{who} {bangs|bang} the pan. It is very much the same noise as the roofing."
            veiled: "{who.s} pan only sends {friend} further off."
  - id: threat-own-kind
    at: threat
    fate: flees
    secrets: friend.strayed
    harms: friend
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    only: friend.animal and day > 4 and (not friend.tiny or friend.kind == "crow") and not (friend.kind in ["rabbit", "hen"])
    text: Something calls from beyond the trees, and {friend} {answers|answer}, in a voice that you have never been spoken to in. {friend.they} {goes|go} as far as the gap in the fence, and {looks|look} back.
    saved: "{friend} {turns|turn} from the gap. For some nights {friend.they} {sleeps|sleep} facing it."
    lost: "{friend} {goes|go} through. You see {friend.them} for a moment on the skyline, among others, not looking round."
    choices:
      - label: Crouch down, and just ask
        excludes: true
        skill: people
        dice: "-1"
        gains: pain -1
        well:
          - text: "{who} {holds|hold} out a hand with nothing in it, and {waits|wait} until something touches the knuckles."
            veiled: "{who} {holds|hold} out an empty hand, and {friend} {comes|come} to it."
        badly:
          - text: "{who} {says|say} that it is all right either way, and {is|are} surprised to mean it."
            veiled: "{who} {leaves|leave} the choice to {friend}, and {who: means|mean} it."
      - label: Work round behind with a rope
        skill: stealth
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {is|are} standing in the gap when the next call comes, and the loop drops on."
            veiled: "{who} {gets|get} to the gap first, with the rope."
        badly:
          - text: "{friend} {sees|see} the rope, and who is holding it."
            veiled: "{who} {is|are} seen with the rope, and that does not help."
  - id: threat-going-home
    at: threat
    fate: flees
    secrets: friend.strayed
    harms: friend
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    only: friend.survivor and not friend.child and not friend.no_english
    text: "{friend} {has|have} stopped at a road sign. “That’s only nineteen miles,” {friend.they} {says|say}. “I’ve cousins there. I never actually saw them, you know. I was only told.”"
    saved: "{friend} {picks|pick} up {friend.their} end of the load. “It’ll still be nineteen miles in a year,” {friend.they} {says|say}."
    lost: "{friend} {shakes|shake} hands. It is a straight road, and takes a long time to be empty."
    choices:
      - label: Say what is there, as you found it yourself
        excludes: true
        skill: people
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {tells|tell} it, about {who.lost}, with nothing left out. “And did it help, seeing?” No. It did not."
            when: who.lost != ""
            veiled: "{who} {tells|tell} {friend} about {who.lost}, and that seeing did not help."
          - text: "{who} {tells|tell} it, with nothing left out. “And did it help, seeing?” No. It did not."
            when: who.lost == ""
            veiled: "{who} {tells|tell} {friend} the truth, which is that seeing does not help."
        badly:
          - text: "{who} {drags|drag} up the whole of it, about {who.lost}. “But you got to see,” says {friend.called}."
            when: who.lost != ""
            veiled: "{who} {speaks|speak} of {who.lost}, and {friend} still {wants|want} to go."
          - text: "{who} {drags|drag} up the whole of it, room by room. “But you got to see,” says {friend.called}."
            when: who.lost == ""
            veiled: "{who} {tells|tell} the whole of it, and {friend} still {wants|want} to go."
      - label: Promise to go together, when this is done
        skill: people
        dice: "+1"
        sets: friend.threat_promised
        well:
          - text: "{who} {gets|get} out the map and {pencils|pencil} the route, with a place to stop for lunch."
            veiled: "{who} {pencils|pencil} a route for later, and {friend} {agrees|agree} to wait."
        badly:
          - text: "{who} {pencils|pencil} the route, with a place to stop for lunch, for when this is done. “When what is done?” says {friend.called}."
            veiled: "{who} {offers|offer} to go later, and {friend} {does|do} not believe in later."
  - id: threat-one-mouth
    at: threat
    fate: flees
    secrets: friend.strayed
    harms: friend
    tags: suicide
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    only: friend.survivor and not ready and not friend.no_english
    text: "{friend.s} share of lunch is on the wall, wrapped, with a sum on the paper. It is the stores divided by the number of mouths, and then divided by one fewer. The arithmetic is correct."
    saved: "{friend} {eats|eat} the lunch, crying with annoyance, while you watch every mouthful down."
    lost: "{friend} {has|have} taken nothing, not even the good coat. The food does go further. You hate that."
    choices:
      - label: Run, and argue when you get there
        excludes: true
        skill: strength
        dice: "+2"
        risks: fight -1
        well:
          text:
            - text: "{who} {catches|catch} up at the bypass, too winded to speak, and just {holds|hold} on to the strap."
              veiled: "{who} {catches|catch} up with {friend}, and {who: does|do} not let go."
          sets: friend.threat_owes
        badly:
          - text: There is a fork. {who} {runs|run} two miles up the wrong side of it.
            veiled: "{who} {takes|take} the wrong fork."
      - label: Do the other sum, and leave it at the crossroads
        skill: wits
        dice: "+1"
        well:
          - text: "{who} {chalks|chalk} up everything that {friend} {has|have} carried, found or mended. It takes the whole width of the road."
            veiled: "{who} {chalks|chalk} up all that {friend} {has|have} done for you, and it fills the road."
        badly:
          - text: "{who} {chalks|chalk} it all out, and {waits|wait}. It is the wrong crossroads."
            veiled: "{who} {leaves|leave} the sum where {friend} will never pass."
  - id: threat-ledge
    at: threat
    fate: dies
    harms: friend
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    tags: heights
    only: friend.human and setting != "open" and not friend.no_english
    text: "{friend} went up an outside stair to see what could be seen. It has come away from the wall at the top, and is leaning out over the yard, a bolt at a time, with {friend.them} on the end."
    saved: "{friend} {sits|sit} on the ground, holding on to it. “It wasn’t much of a view,” {friend.they} {says|say}."
    lost: "{friend} {says|say} “Oh,” in an ordinary voice, as the last bolt goes."
    choices:
      - label: Lean out of the top window
        excludes: true
        skill: strength
        dice: "+2"
        risks: pain +1
        well:
          text:
            - text: "{who} {gets|get} a wrist. The stair goes on without either of them."
              veiled: "{who} {catches|catch} {friend} by the wrist."
          sets: friend.threat_owes
        badly:
          - text: "{who} {touches|touch} fingertips, and will be able to feel exactly where."
            veiled: "{who} cannot quite reach {friend}."
      - label: Heap all the bedding underneath
        skill: building
        costs: shelter -2
        dice: "+3"
        well:
          - text: "{who} {builds|build} it up on boxes, chest high, and {shouts|shout} “Now.” It bursts like a bomb, and does the job."
            veiled: "{who} {heaps|heap} the bedding in the right place, and it does the job."
        badly:
          - text: "{who} {builds|build} it in the right place, and then the stair swings."
            veiled: "{who} {heaps|heap} up the bedding, and then it is in the wrong place."
  - id: threat-choke
    at: threat
    fate: dies
    harms: friend
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    only: friend.human
    text: "{friend} {is|are} laughing at something, with a mouthful of dry biscuit, and then {is|are} not making any sound. After all that has failed to kill {friend.them}, it is a custard cream."
    saved: It lands six feet away. {friend} {whoops|whoop} for air, and after a time {finishes|finish} the laugh.
    lost: It takes four minutes. Afterwards you cannot remember what the joke was, and you try for days.
    choices:
      - label: Fists under the ribs, and heave
        excludes: true
        skill: medicine
        dice: "+2"
        risks: pain +1
        well:
          text:
            - text: "{who} {lifts|lift} {friend} clean off the ground, three times, four."
              veiled: "{who} {acts|act} at once, and {friend} {is|are} all right."
          sets: friend.threat_owes
        badly:
          - text: "{who} {feels|feel} a rib go, and nothing else shift."
            veiled: "{who} {tries|try} with every ounce, and it does not work."
      - label: Do it as the poster said
        skill: medicine
        dice: "+1"
        well:
          - text: Head down, heel of the hand, five between the shoulders. {who} {counts|count} them aloud.
            veiled: "{who} {remembers|remember} the poster, and {does|do} just what it said."
        badly:
          - text: "{who} can see the poster, the kettle under it, the rota beside it, and not the third picture."
            veiled: "{who} cannot remember the part that matters."
  - id: threat-cellar
    at: threat
    only: setting != "open" and not friend.tiny and not friend.feathered and not friend.large and friend.kind != "sheep" and not told("brewery-first")
    fate: dies
    harms: friend
    tags: confinement
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: "{friend} {goes|go} down six steps to see what is in a cellar, and at the bottom {lies|lie} down, tidily, as if it were bedtime. There is no smell. A candle, let down on a string, goes out at the fourth step."
    saved: Out in the air {friend} {yawns|yawn}, and {yawns|yawn} again, and {looks|look} about as if someone had moved the bed.
    lost: You can see {friend} perfectly well from the top. It is hours before the air is fit to go down in, and all that time {friend.they} {looks|look} comfortable.
    choices:
      - label: Take one breath, and go down
        excludes: true
        skill: stealth
        dice: "+2"
        risks: fight -1
        well:
          text:
            - text: "{who} {treats|treat} it as a dive. Six down, take hold, six up, with sparkles round the edge of everything."
              veiled: "{who} {goes|go} down on one breath, and {brings|bring} {friend} up."
          sets: friend.threat_owes
        badly:
          - text: "{who} {grunts|grunt} at the weight, and so {breathes|breathe}, and {wakes|wake} across the top step alone."
            veiled: "{who} {goes|go} down, and {comes|come} to on the top step, without {friend}."
      - label: Break in the coal hatch, and get a draught through
        skill: building
        dice: "+1"
        well:
          - text: "{who} {flaps|flap} a door at the hole until the cobwebs on the stairs stand out straight."
            veiled: "{who} {gets|get} fresh air through to {friend}."
        badly:
          - text: "{who} {gets|get} the hatch off. There is a ton of coal behind it."
            veiled: "{who} {opens|open} the hatch, and it is blocked with coal."

  - {
      id: threat-saved-shakes,
      at: saved,
      text: "It is only when {friend} {is|are} safe that your knees go. You sit down where you are, and get leaned on.",
    }
  - {
      id: threat-saved-cross,
      at: saved,
      text: "You call {friend} several things that you have never called anybody, without at any point letting go.",
    }

  - {
      id: threat-loss-step,
      at: loss,
      text: "On the way back you keep slowing at corners, to the pace that suited {gone}.",
    }
  - {
      id: threat-loss-one,
      at: loss,
      only: gone.dead,
      text: "You had thought that after so many millions, one more could not be felt. But you did not know the millions, and you knew how {gone} sneezed.",
    }
  - {
      id: threat-loss-dig,
      at: loss,
      only: gone.dead and gone.human and not gone.threat_no_body,
      text: "There is a whole country lying unburied, and you take five hours over {gone}, and get the corners square.",
    }
  - {
      id: threat-loss-pockets,
      at: loss,
      only: gone.dead and gone.survivor and not gone.threat_no_body,
      text: "In {gone.s} coat there is a list of birthdays, with yours added at the bottom. You do not remember being asked.",
    }
  - {
      id: threat-loss-hollow,
      at: loss,
      only: gone.animal and gone.dead and not gone.large,
      text: "There is a hollow in the bedding, the shape of {gone}. For a long time you will sleep round the edge of it.",
    }
  - {
      id: threat-loss-crust,
      at: loss,
      only: gone.animal,
      text: "The next time that you eat, your hand goes out to one side with a crust in it, and stays there.",
    }
  - {
      id: threat-loss-told,
      at: loss,
      only: gone.animal and gone.dead,
      cast: { mourner: player },
      text: "{mourner} had told {gone} things about {mourner.lost} that nobody else has heard. Now there is one copy again.",
    }
  - {
      id: threat-loss-door,
      at: loss,
      only: not gone.dead and noreen_way != "bolts" and halloran_way != "locked" and not river_walled,
      text: "That night the door is left on the latch for {gone}. It lets in a wicked draught, and it stays on the latch.",
    }
  - {
      id: threat-loss-chalk,
      at: loss,
      only: not gone.dead and gone.human,
      text: "At every junction on the way back you chalk an arrow, and {gone.s} name, and NOT ANGRY.",
    }
  - {
      id: threat-loss-looks,
      at: loss,
      cast: { beast: animal },
      text: "{beast} {tries|try} every place where {gone} might be, and {beast: comes|come} and {beast: stares|stare} at you, and {beast: tries|try} them all again.",
    }
  - {
      id: threat-loss-blame,
      at: loss,
      only: gone.dead,
      cast: { friend: survivor and not child and not no_english },
      text: "“If we’d gone the other way this morning,” says {friend.called}, and is not answered, and a while later says it again.",
    }
  - {
      id: threat-loss-wash,
      at: loss,
      only: gone.dead,
      cast: { friend: survivor },
      text: "{friend} {washes|wash} everything that {gone} used, and {friend: dries|dry} it, and then {friend: stands|stand} holding it, because there is nowhere that it goes.",
    }
  - {
      id: threat-loss-twice,
      at: loss,
      when: gone.threat_owes and gone.dead,
      text: "You saved {gone} once, with your own two hands. You had thought, without ever putting it into words, that this was the sort of thing that had to count.",
    }
  - {
      id: threat-loss-map,
      at: loss,
      when: gone.threat_promised,
      text: "The route is still pencilled on the map, nineteen miles, with the place where you and {gone} were going to have lunch.",
    }
  - id: threat-loss-name
    at: loss
    only: gone.dead
    text: There is a board, and a nail to scratch it with, and room under {gone.s} name for about four words.
    choices:
      - label: Find the words
        asks: gone.threat_epitaph
        then: It takes until dark, and the letters run downhill. You go over them twice, so that they will last.
      - label: Leave it at the name
        then: Anyone who reads it will have known {gone}, and will not need telling.
  - id: threat-slurry
    at: threat
    only: not friend.tiny and not friend.feathered and not (friend.kind in ["rabbit", "cat"]) and setting != "town" and not (place in ["containers", "estuary", "liner", "oysters", "trawler", "smokehouse", "boatyard", "lighthouse", "adit", "airdrop", "incline", "peats", "bothy", "gauges"]) and season != "winter"
    fate: dies
    harms: friend
    mood: peak
    tags: drowning
    text: It looked like a concrete yard with grass on it. {friend} {gets|get} four steps out before the crust opens, and then {is|are} in to the chest, and very quiet, and lower than a moment ago.
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    saved: You use a week’s soap on {friend}, who stands for it, shaking. Nobody mentions the smell, then or ever.
    lost: The crust closes. In a minute or two it looks like a yard again. You have to drain it to be sure of the place.
    choices:
      - label: Crawl out on a gate
        excludes: true
        skill: strength
        dice: "+2"
        risks: pain +1
        price: You will be close enough to see.
        well:
          - text: "{who} {gets|get} one arm in to the shoulder, {finds|find} something to grip, and {does|do} not let go of it for some time after there is any need."
            veiled: "{who} {crawls|crawl} out on the gate, and {gets|get} a grip on {friend}."
        badly:
          - text: "{who} {has|have} hold, and then the gate tips, and {who.they} {has|have} a handful of nothing."
            veiled: "The gate tips, and {who} {loses|lose} hold."
      - label: Tip in everything that floats
        skill: wits
        costs: shelter -2
        dice: "+3"
        well:
          - text: In go the boards that were meant for the roof. {who} {walks|walk} out along them and {hauls|haul}.
            veiled: "{who} {gives|give} up the boards for the roof, and {reaches|reach} {friend} along them."
        badly:
          - text: "{who} {throws|throw} in board after board. They lie on top, just out of reach, perfectly dry."
            veiled: "{who.s} boards all land just out of reach."
  - id: day-rescue-count
    at: saved
    text: Then it is over, and {friend} {is|are} there, whole, and rather surprised at the fuss. You keep finding reasons to look round and check.
  - id: day-loss-bowl
    at: loss
    only: gone.dead
    text: At the next meal you put out the usual number of bowls. You cannot pick up the one that was {gone.s}, so it stays where it is.
