# For people whom another pack adds without scenes of their own, and for those who ran away.
scenes:
  - id: people-meet-washing
    at: arrival
    only: stranger.human
    text: There is washing on a line, and it smells of soap. {who} {is|are} still holding a sleeve when {stranger} {comes|come} round the corner with the pegs.
  - id: people-meet-window
    at: arrival
    only: stranger.human
    text: "{who} {has|have} stopped looking at the faces in windows. This one blinks. It is a long time before {stranger} can be got to lift the latch."
  - id: people-meet-followed
    at: arrival
    only: stranger.animal
    text: Something has been stopping whenever you stop. {who} {sits|sit} down on the kerb, facing the other way, and in time {stranger} {comes|come} near enough to be heard breathing.
  - id: people-meet-alive
    at: arrival
    text: Something moves, and it is not the wind. It is {stranger}, alive, and as frightened of {who} as it is possible to be without running.
  - id: people-welcome-bag
    at: welcome
    only: friend.human
    text: "{friend} {needs|need} a minute to pack, and {is|are} back in ten seconds. The bag has been by the door for weeks."
  - id: people-welcome-voice
    at: welcome
    only: friend.human and not friend.no_english
    text: "{friend} {says|say} nothing for the first mile, and then cannot stop. It is all about gutters. {who} would not miss a word."
  - id: people-welcome-hand
    at: welcome
    only: friend.animal
    text: "{who} {holds|hold} out a hand until the arm goes dead. {friend} {goes|go} over it carefully, in case it is somebody else’s, and {comes|come} anyway."
  - id: people-welcome-room
    at: welcome
    text: You move everything along to make a place for {friend}. You had forgotten what it was to be short of room.
  - id: people-fled-person
    at: coda
    only: who.fled and who.survivor
    text: You never find out about {who}. Wherever you go, you leave a dry blanket and a note of the way home.
  - id: people-fled-glimpse
    at: coda
    only: who.fled and who.survivor
    text: Once, a long way off, there is somebody on a skyline who walks like {who}. You wave until your arm hurts, and you think that they stop.
  - id: people-fled-animal
    at: coda
    only: who.fled and who.animal
    text: You still put something out for {who} at night. It is always gone by morning, and you take care not to see what has it.
  - id: people-found-animal-watching
    at: found
    again: true
    only: friend.animal and not well
    text: "And there is {friend}, on the wrong side of a wire fence, watching {who} with no expression at all. One step is allowed. At the second, {friend} {is|are} ten yards further off. It will not be done today."
  - id: people-found-animal-lodging
    at: found
    again: true
    only: friend.animal and not well
    veiled: "{who} {finds|find} where {friend} {has|have} been living, but it is too soon. You leave a little food, and go."
    text: "{friend} {has|have} been living in a church porch. {who} {says|say} the name, and it is plainly remembered, and so is something else. You leave a little food on the seat, and go while that is still the last thing that happened."
  - id: people-found-person-door
    at: found
    again: true
    only: not friend.animal and not well
    veiled: "{who} {finds|find} {friend} in a ticket hut, not ready to come out. You know the way now."
    text: "{friend} {is|are} in the kiosk of a putting green, with the shutter half down. {who} can see one sleeve. Nothing is said on either side, but the shutter comes no lower, and you know the way now."
  - id: people-found-person-camp
    at: found
    again: true
    only: not friend.animal and not well
    veiled: "{who} {finds|find} {friend} camped by the road, not ready to turn round, and {who: leaves|leave} a dry pair of socks on the wall."
    text: "It is a very small camp, badly made, and {friend} {is|are} sitting in it with {friend.their} back to the road. {friend.they} {knows|know} the step, and {does|do} not turn round. {who} {leaves|leave} some matches on the wall."
  - id: people-found-home
    at: found
    again: true
    only: well
    text: "In the end it is {friend} who does the finding. {who} {has|have} sat down on a kerb, too tired to call again, and after a while there is a weight against one knee. You go home at the pace of the slowest."
  - id: people-back-animal
    at: welcome
    must: true
    again: true
    when: friend.strayed and friend.animal
    text: "{friend} {comes|come} the last few yards sideways, thinner, and {stops|stop} just out of reach. {who} had a number of things ready to say, and {gets|get} out the dish."
  - id: people-back-person
    at: welcome
    must: true
    again: true
    when: friend.strayed and not friend.animal
    text:
      - {text: "“I got as far as I got,” {friend} {says|say}.", when: not friend.no_english}
      - {text: "{friend} {points|point} up the road, and {shrugs|shrug}, and {points|point} back down it.", when: friend.no_english}
      - "{who} {does|do} not ask. At home the bed has been kept just as it was, and nobody mentions that either."
