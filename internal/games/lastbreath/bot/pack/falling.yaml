scenes:
  - id: fall-wall
    at: low
    only: setting != "open"
    text: "{who} {lies|lie} down facing the wall. There is a mark on it, about the shape of Portugal. Everything else in the world needs something done about it, and the mark asks for nothing."
  - id: fall-laces
    at: low
    text: A bootlace breaks. {who} {looks|look} at the two ends, and {understands|understand} that there will be a last bootlace, and a last match, and that all this work is only a way of finding out the order.
  - id: fall-face
    at: low
    text: "{who} {tries|try} to call up {who.lost}, as usual, for the strength, and {gets|get} only the last week. Every other day of it has been taped over. {who.they} {stops|stop} where {who.they} {is|are}."
  - id: fall-why
    at: low
    text: There were surgeons, and people with four languages, and {who.lost}. It passed over all of them and left {who}. {who.they} {has|have} been keeping ahead of that thought for weeks, and now it has only to walk up.
  - id: fall-hands
    at: low
    text: "{who.s} hands have started shaking, and will not close on anything. {who} {watches|watch} them from some way off. They seem to have been told something that has not been passed on."
  - id: fall-table
    at: low
    text: "{who} {says|say}, in an ordinary voice, that it is about time to be getting back, because {who.lost} will be wondering. Then {who.they} {hears|hear} it, and the legs go."
  - id: fall-throws
    at: low
    by: who
    text: "{who} {has|have} {who.carries} in one fist, and all at once {hates|hate} the feel. Things go on being here, and {who.lost} does not."
    choices:
      - label: Throw as hard as you can
        price: "{who.comfort}. The brambles are deep."
        then: The throw carries right out to the brambles, and there is no sound of anything coming down. {who.s} hand stays open, very light, like somebody else’s.
        sets: [who.fall_threw, who.comforted +1]
      - label: Hold on
        then: "{who} {grips|grip} until the shape is printed on the palm, and {stays|stay} like that, bent over, for as long as it takes."
        sets: who.fall_held
  - id: fall-tell
    at: low
    by: who
    cast: { other: human and not no_english }
    text: "{other} {asks|ask} whether {who} {is|are} all right. It is the usual question, and has a usual answer, and this time the answer will not come up."
    choices:
      - label: Say no
        price: Food −1. Nothing else will get done for a while.
        then: "It is a very short word. {other} {puts|put} down what {other.they} {is|are} carrying, just where it is. Then {other.they} {is|are} on the ground too."
        sets: [who.fall_told, food -1]
      - label: Say that it is only tiredness
        then: "{other} {looks|look} for a moment longer, and {agrees|agree} that it is all very tiring. {who} {has|have} got away with it, and {has|have} never felt so far from anyone."
  - id: fall-share
    at: low
    by: who
    only: food > 1
    tags: suicide
    veiled: "{who} {has|have} no appetite today."
    text: "{who} {has|have} stopped being hungry. It seems a saving. Food ought to go to someone who is going to do something with it."
    choices:
      - label: Put the share back with the stores
        price: Food +1, Pain +1
        then:
          - text: "{who} {slides|slide} it in behind the rest, where it will not be noticed, and {brushes|brush} off some crumbs that are not there."
            veiled: "{who} {puts|put} it back on the shelf."
        sets: [who.fall_fasted, food +1, who.pain +1]
      - label: Eat it anyway
        then:
          - text: It is like posting letters. {who} {does|do} one mouthful for each letter of the name {who.lost}, and then {starts|start} the name again.
            veiled: "{who} {gets|get} it down, a mouthful at a time."
            when: who.lost != ""
          - text: It is like posting letters. {who} {does|do} one mouthful for each house in the old street, and then {starts|start} on the other side.
            veiled: "{who} {gets|get} it down, a mouthful at a time."
            when: who.lost == ""
  - id: fall-noise
    at: low
    text: Somebody is saying “no”, over and over, in a flat, reasonable voice. {who} {wishes|wish} that they would stop. It goes on for some time after {who.they} {has|have} worked out who it is.
  - id: fall-quiet
    at: low
    only: weather != "storm"
    text: The quiet gets in. {who} {has|have} kept it off until now by humming, and dropping things, but it goes on to the coast, and across the sea, and all the way round, and comes up from behind.

  - id: fall-rally-found
    at: rally
    when: who.fall_threw
    text: "{who} {goes|go} back to the brambles, and {who: parts|part} them a stem at a time, and at last {who: closes|close} a hand on {who.carries}, none the worse. {who.they} {is|are} scratched to the elbows, and can feel every one."
    sets: not who.fall_threw
  - id: fall-rally-held
    at: rally
    when: who.fall_held
    text: "{who} still {has|have} a fist round {who.carries}, and must undo the fingers with the other hand. They held on all that time with no help from anyone. It seems only fair to give them something to do."
  - id: fall-rally-told
    at: rally
    when: who.fall_told
    text: Since {who} said no, nobody has tried to be cheering. There has just always been someone within reach, mending something. Now {who.they} {notices|notice} that it is being mended wrong, and {holds|hold} out a hand for it.
  - id: fall-rally-fasted
    at: rally
    when: who.fall_fasted
    text: "{who} {goes|go} to the shelf, and {looks|look} at the share that {who.they} hid behind the rest. {who.lost} would have had something to say about that. {who} can hear exactly what, and {fetches|fetch} a spoon."
  - id: fall-rally-animal
    at: rally
    cast: { friend: animal }
    text: "{friend} {has|have} not been told that there is no point, and {wants|want} feeding. {who} {explains|explain}. {friend} {hears|hear} it all, and {goes|go} on wanting it, until it is less trouble to get up."
  - id: fall-rally-hair
    at: rally
    cast: { other: human and not child and not no_english and (id != "mina" or mina_way == "cup") }
    text: "{other} {warms|warm} a pan of water and, without asking, {washes|wash} {who.s} hair. It takes three rinses. Somewhere in the second, {who} {says|say} that it is too hot, and that is the first opinion in a long while."
  - id: fall-rally-lid
    at: rally
    cast: { other: human }
    text: "{other} cannot get the lid off a jar, and {goes|go} on not being able to, close by, with small grunts. At last {who} {sits|sit} up and {takes|take} it. It is hardly on at all."
  - id: fall-rally-cry
    at: rally
    text: It comes at last, from the soles of the feet, all of {who.lost} at once, and {who} {howls|howl} until the ribs are sore. Afterwards there is a blocked nose, and a great thirst, and a bucket that needs filling.
  - id: fall-rally-sun
    at: rally
    only: weather == "clear"
    text: A patch of light has been crossing the floor, and reaches {who.s} hand. When it moves on, {who} {moves|move} the hand. A bit later that means sitting up, and in the end it means the door.
  - id: fall-rally-one
    at: rally
    text: "{who} cannot do the years, or the week. {who.they} {thinks|think} that {who.they} could possibly do a sock. Having done it, {who.they} {rests|rest}, and {considers|consider} the other."

  - id: fall-stand-load
    at: last-stand
    text: "{who.called} takes the worst of it, and will not be spelled, though the heart has begun to stumble. It holds out for just as long as there is anything to do. “There,” {who.called} says, and then, looking up, in a pleased, surprised voice, “{who.lost}.”"
  - id: fall-stand-coat
    at: last-stand
    tags: suicide
    veiled: "{who.called} does all that can be done, and does not come back from it."
    text: "{who.called} has been keeping a little back every day, to get home on. Today that goes in with the rest. When there is no more, {who.called} sits down, and unlaces both boots, and stands them side by side, since they are good ones and will fit somebody."
  - id: fall-stand-hand
    at: last-stand
    only: outcome != "dead" and not who.fall_threw
    text: "Something gives, under the ribs, quite early on. {who.called} takes note of it, and goes on, and does the last part one-handed. Afterwards the other hand is found to be shut. It is shut on {who.carries}, and is left that way."
  - id: fall-stand-note
    at: last-stand
    only: outcome != "dead"
    tags: suicide
    veiled: "{who.called} gives it everything, and does not live to see what comes of it."
    text: "{who.called} goes at it like someone who will not be needing anything tomorrow, and is right. There is a note in the top pocket. It says which tins to use first, and that the blue can leaks. At the bottom something has been started, and crossed out, and replaced with “Keep warm.”"

  - id: fall-burial-roots
    at: burial
    again: true
    text: "Part of the day goes to digging. The ground is all roots for the first two feet, and {who} {is|are} glad of them. {body} is wrapped in the best blanket, though blankets are short."
  - id: fall-burial-stones
    at: burial
    again: true
    text: "{who} {finds|find} time to bury {body}, in a place that gets the morning. It takes a long while to choose a stone, and then it is only a stone, and then it is not."
  - id: fall-burial-turf
    at: burial
    again: true
    text: "{who} {cuts|cut} the turf in squares, and {stacks|stack} them in order, so that they can all go back. {body} weighs less than it should. By the time it is done, there is hardly a mark."
  - id: fall-burial-spade
    at: burial
    again: true
    text: "The other work waits while {who} {buries|bury} {body}. It is done properly, and deep. Afterwards {who.they} {cleans|clean} the spade for much longer than it needs."

  - id: fall-heir-bucket
    at: heir
    secrets: who.heir
    text: Nobody has picked up the bucket. {who} {waits|wait} for it to be picked up, as it always has been. The handle has been bound with rag to suit a different hand. Whatever was begun, or promised, or done amiss, is {who.s} doing now.
  - id: fall-heir-coat
    at: heir
    secrets: who.heir
    text: "{who} {picks|pick} up the big coat, because it cannot be left lying. In the pocket are some string and a toffee, saved for later. {who.they} {turns|turn} back the cuffs. The debts and the promises have come to {who.them} too, as if {who.they} had made them."
  - id: fall-heir-asked
    at: heir
    secrets: who.heir
    text: "{who} {has|have} never had to say what happens next. It turns out that there is no knowledge that goes with it. One picks a direction, and sounds sure. The debts and the promises have come to {who.them} too, as if {who.they} had made them."
    again: true
  - id: day-low-boots
    at: low
    text: "{who} {gets|get} one boot off and cannot see the point of the other. It is not sadness, particularly. Everything has just been moved a long way away."
  - id: day-rally-hungry
    at: rally
    text: "{who} {notices|notice} being hungry, and then being annoyed about it. It is the first thing for some time that has seemed worth putting right."
  - id: day-stand-list
    at: last-stand
    only: outcome != "dead"
    again: true
    text: "For a little while {who.called} is not tired at all, and does what it would take three to do. Something tears, deep in. There is no stopping for that. Afterwards {who.called} is sitting a short way off, facing the way home, and does not answer."
  - id: fall-stand-sky
    at: last-stand
    only: outcome == "dead"
    again: true
    text: "{who.called} goes on until something gives way in the chest, and then a little longer, and then sits down for a minute. It hurts less than expected. For the first time since it all began, there is nothing that has to be done next."
  - id: day-heir-list
    at: heir
    secrets: who.heir
    text: There is a list in the top of the bag, in handwriting that will not be added to. {who} {reads|read} it through, {finds|find} the pencil, and {crosses|cross} off the first thing. Whatever was begun, or promised, or done amiss, is {who.s} doing now.
  - id: fall-knot
    at: low
    text: "There is a knot in a piece of string. {who} {picks|pick} at it for a long time, and {begins|begin} to cry, because it will always be like this now, one knot and then another."
  - id: fall-words
    at: low
    text: "{who} {opens|open} {who.their} mouth to say what should be done next, and there is nothing there. It is like the stair that is not at the top."
  - id: fall-envy
    at: low
    tags: suicide
    veiled: "{who} {is|are} more tired today than sleep could mend, and {stands|stand} still for a long time."
    text: "The dead look so comfortable. {who} {has|have} been stepping over them for weeks, and today {stands|stand} looking at one, as you might at a bed in a shop."
  - id: fall-coat-buttons
    at: low
    text: "{who} {has|have} done up {who.their} shirt on the wrong buttons. {who.lost} would have seen it from across a road. It stays like that."
  - id: fall-rally-itch
    at: rally
    text: "{who} {has|have} an itch between the shoulders, and {lies|lie} despising it. In the end it takes a door frame. By then {who.they} {is|are} standing up."
  - id: fall-rally-crooked
    at: rally
    text: "The tins have been stacked with the labels facing all ways. {who} {bears|bear} it for as long as anyone could."
  - id: fall-rally-until
    at: rally
    text: "{who} {makes|make} an arrangement with {who.lost}: just until this can is filled, and no promises after that. It is renewed at each can."
  - id: fall-rally-face
    at: rally
    tags: [drowning, suicide]
    veiled: "{who} {has|have} a cold wash, and something in the chest insists on going on."
    text: "{who} {puts|put} {who.their} whole face in the bucket, and {stays|stay} until something in the chest insists. It is interesting to be insisted on."
  - id: fall-idle-bag
    at: idle
    text: "{who} {finds|find} somewhere to sit, just for a minute, with the empty bag across both knees. Everything that is needed is within forty steps. The light goes from one side of it to the other, and then it is time to start back."
  - id: fall-idle-order
    at: idle
    text: It would all have to be done in some order. {who} {works|work} out the order very thoroughly, standing in one place, and cannot find the part where it begins. The bag goes back as it came.
  - id: fall-idle-one-thing
    at: idle
    text: "{who} {picks|pick} up one thing, and {looks|look} at both sides of it, and {puts|put} it back in exactly the mark that it had left. That is the day’s work."
  - id: fall-idle-tomorrow
    at: idle
    text: “It’ll keep,” {who} {says|say}, to the place in general. It has kept so far. The way back seems to be uphill, as the way here did.
  - id: fall-idle-again
    at: idle
    again: true
    text: "{who} {gets|get} as far as taking the bag off one shoulder. Some time later it is put back on."
