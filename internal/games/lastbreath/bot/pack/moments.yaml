scenes:
  - id: eve-moment-burrs
    at: moment
    only: well and partner.animal
    text: "{who} {works|work} over {partner} from end to end, picking off the day. It takes an hour, and nobody thinks about anything."
  - id: eve-moment-heart
    at: moment
    only: well and partner.animal
    text: "With a hand flat on {partner.s} side, {who} can feel it all going on in there, quick and busy, with no idea that it is unusual."
  - id: eve-moment-shows
    at: moment
    only: well and partner.animal
    text: "{who} {shows|show} {partner} {who.carries}. {partner} {goes|go} over it thoroughly, and {seems|seem} to find someone there."
  - id: eve-moment-voice
    at: moment
    only: well and partner.animal
    text: "{who} {does|do} {partner.s} voice, giving an opinion of the day. It turns out to be the voice that {who.lost} used for animals."
  - id: eve-moment-chooses
    at: moment
    only: well and partner.animal
    text: "There are warmer places in the room. {partner} {inspects|inspect} them all, and {comes|come} and {settles|settle} on {who.s} foot."
  - id: eve-moment-dreams
    at: moment
    only: well and partner.animal
    text: "{partner} {twitches|twitch} and {mutters|mutter}, asleep, back with whoever it was. “I know,” {who} {says|say}. “Me too.”"
  - id: eve-moment-game
    at: moment
    only: well and partner.animal
    text: "{who} {rolls|roll} a cotton reel across the floor, for no reason. After long thought, {partner} {does|do} something about it. This goes on until the lamp fails."
  - id: eve-moment-salt
    at: moment
    only: well and partner.animal
    text: "{who} {has|have} a cry, in the dark, quietly. {partner} {comes|come} to see what it is, and {stays|stay} for the salt."
  - id: eve-moment-ears
    at: moment
    only: well and partner.animal
    text: "Something creaks outside, and {who} {looks|look} at {partner}, who has not stirred. So it is nothing. It is a great rest, having someone else to do the listening."
  - id: eve-moment-old-name
    at: moment
    only: well and partner.animal
    text: "{who} {tries|try} names on {partner}, in case there was another before. At one of them the head comes round. {who} {does|do} not use it again, but {is|are} glad to know."
  - id: eve-moment-confess
    at: moment
    only: well and partner.animal
    text: "{who} {tells|tell} {partner} the worst thing, the one about the last night. {partner} {hears|hear} it out, and still {wants|want} supper from the same hand."
  - id: eve-moment-step
    at: moment
    only: well and partner.animal
    text: "{who} and {partner} sit on the step, facing the same way, and watch it get dark. It is done very well tonight."
  - id: eve-moment-crust
    at: moment
    only: well and partner.animal
    text: "{who} {says|say} that there is no more, and {shows|show} both hands. {partner} {waits|wait}. There is a bit more."
  - id: eve-moment-breath
    at: moment
    only: well and partner.animal
    text: "{who} {wakes|wake} in the night and {listens|listen} for breathing, from habit, in terror. And there it is, with a slight whistle: {partner}."
  - id: eve-moment-sings
    at: moment
    only: well and partner.animal
    text: "{who} {sings|sing} {partner} a song with {partner.their} name put in wherever it will go. Nobody need ever know."
  - id: eve-moment-plans
    at: moment
    only: well and partner.animal
    text: "{who} {goes|go} through tomorrow with {partner}, point by point. Said aloud to a pair of eyes, it sounds like a plan."
  - id: eve-moment-hair
    at: moment
    only: well and partner.survivor
    text: "{partner} {cuts|cut} {who.s} hair with the kitchen scissors. It is weeks since anyone touched the back of {who.their} neck."
  - id: eve-moment-asks
    at: moment
    only: well and partner.survivor
    text: "“What was {who.lost} like in the mornings?” says {partner.called}. Nobody has asked anything so small, and {who} {talks|talk} for an hour."
  - id: eve-moment-dry
    at: moment
    only: well and partner.survivor
    text: "{who} {washes|wash} and {partner} {dries|dry}. When the things run out, {partner} {puts|put} a clean one back in the water."
  - id: eve-moment-before
    at: moment
    only: well and partner.survivor
    text: "{who} and {partner} turn out to have been in the same queue, on the day that the post office ceiling came down. It is gone over like a war."
  - id: eve-moment-splinter
    at: moment
    only: well and partner.survivor
    text: "{partner} {takes|take} {who.s} hand to get a splinter out, and {is|are} a long time about it, for a splinter that came out at once."
  - id: eve-moment-names
    at: moment
    only: well and partner.survivor
    text: "{partner} {says|say} {partner.their} own names, all of them, like a register. {who} {says|say} them back until {who.they} {has|have} them, and {adds|add} {who.lost}."
  - id: eve-moment-mend
    at: moment
    only: well and partner.survivor
    text: "{who} {finds|find} that the pocket where {who.they} {keeps|keep} {who.carries} has been sewn up at the corner. {partner} {is|are} very busy with the lamp."
  - id: eve-moment-whistle
    at: moment
    only: well and partner.survivor
    text: "{partner} {teaches|teach} {who} to whistle through a blade of grass. At the fortieth try something answers from the wood."
  - id: eve-moment-not-miss
    at: moment
    only: well and partner.survivor
    text: "There is a game of things not missed. {partner} {offers|offer} passwords, and {who} {has|have} to be thumped on the back."
  - id: eve-moment-wake
    at: moment
    only: well and partner.survivor
    text: "“If I shout in the night,” says {partner.called}, “just say what day it is.” {who} {asks|ask} for the same."
  - id: eve-moment-job
    at: moment
    only: well and partner.survivor
    text: "{partner} {wants|want} to know what {who} actually did all day, before. Explained from the start, it sounds like a custom of some gentle, distant people."
  - id: eve-moment-backs
    at: moment
    only: well and partner.human
    text: "{who} and {partner} sit back to back, because there is only one dry bit of floor. Each can feel the other’s voice before it is heard."
  - id: eve-moment-cards
    at: moment
    only: well and partner.human
    text: "The pack has forty-nine cards. {partner} {cheats|cheat}, and {who} {catches|catch} {partner.them} at it, and for ten minutes it really matters."
  - id: eve-moment-swap
    at: moment
    only: well and partner.player
    text: "{who} {tells|tell} one about {who.lost}, and {partner} one about {partner.lost}. They agree that the two would not have got on."
  - id: eve-moment-hold
    at: moment
    only: well and partner.player
    text: "“Hold this a minute,” says {who.called}, and hands over {who.carries}. {partner} {knows|know} what it is, and {uses|use} both hands."
  - id: eve-moment-first-sight
    at: moment
    only: well and partner.player
    text: "{who} {admits|admit} to having hidden, at the first sight of {partner}. {partner} had seen the feet, and waited."
  - id: eve-moment-if-i
    at: moment
    only: well and partner.player
    text: "“If it’s me first,” says {who.called}, “somewhere with a view.” {partner} {says|say} that it will be wherever the ground is soft, and they shake on it."
  - id: eve-moment-blisters
    at: moment
    only: well and partner.player
    text: "{who} {does|do} {partner.s} blisters, and then they change ends."
  - id: eve-moment-never-met
    at: moment
    only: well and partner.player
    text: "They work out that they would never have spoken, before. {partner} would have thought {who} stuck-up. “I am,” says {who.called}."
  - id: eve-moment-watch
    at: moment
    only: well and partner.player
    text: "{who} {lets|let} {partner} sleep through the change of watch. {partner}, who is awake, {lets|let} {who.them}."
  - id: eve-moment-stand-in
    at: moment
    only: well and partner.player
    text: "“Say it to me,” says {partner.called}. “I’ll be {who.lost}.” It is a ridiculous idea, and {who} {gets|get} through nearly all of it."
  - id: eve-moment-dance
    at: moment
    only: well and partner.player
    text: "{who} {shows|show} {partner} the only dance that {who.they} {knows|know}, in socks, counting. They hit the table on every turn."
  - id: eve-moment-row
    at: moment
    only: well and partner.player
    text: "{who} and {partner} have it out at last about the way that the bags are packed. It is a proper row, with a door. Both feel wonderful."
  - id: eve-moment-dates
    at: moment
    only: well and partner.player
    text: "They compare dates, and find that {who.lost} and {partner.lost} went on the same night. So each had been sitting up with somebody, a few miles apart."
  - id: eve-moment-draw
    at: moment
    only: well and partner.player
    text: "{who} {describes|describe} {who.lost}, and {partner} {draws|draw}, rubbing out as told. It is nobody, really. But the eyebrows are right."
  - id: eve-moment-extra
    at: moment
    only: well and partner.player
    text: "{who} {has|have} been slipping food on to {partner.s} plate, and tonight {meets|meet} {partner.s} fork coming the other way."
  - id: eve-moment-walk
    at: moment
    only: well and partner.player
    text: "{who} {walks|walk} {partner} through the old house with eyes shut, room by room. At one door {partner} {says|say}, “We needn’t do that one.”"
  - id: eve-moment-word
    at: moment
    only: well and partner.player
    text: "{partner} {uses|use} a word that only {who.lost} ever used. {partner.they} must have caught it from {who}. So it is going to go on."
  - id: eve-moment-bad-day
    at: moment
    only: well and partner.player
    text: "“I wasn’t going to get up, the day we met,” says {who.called}. {partner} {nods|nod}, and {moves|move} the lamp an inch nearer to {who.them}."
  - id: eve-moment-mind
    at: moment
    only: well and partner.player
    text: "{who} {asks|ask} {partner} to remember three things about {who.lost}, in case. {partner} {is|are} tested on them at bedtime."
  - id: eve-moment-lamp
    at: moment
    only: well
    text: "{who} {means|mean} to say something to {partner}, and {who: falls|fall} asleep against {partner.them} instead, which covers most of it."
  - id: eve-moment-window
    at: moment
    only: well
    text: "The wind gets up after dark. {who} and {partner} listen to it not coming in."
  - id: eve-moment-compete
    at: moment
    only: not well and partner.player
    text: "It turns, somehow, into whose was worse, {who.lost} or {partner.lost}. {who} {wins|win}."
  - id: eve-moment-wrong-name
    at: moment
    only: not well and partner.player
    text: "{who} {calls|call} {partner} “{who.lost}”. Both of them pretend that it was a hiccup."
  - id: eve-moment-tidied
    at: moment
    only: not well and partner.player
    text: "{partner} {has|have} moved {who.carries}, only to wipe the table. {who} {hears|hear} what comes out of {who.their} own mouth, and cannot get it back."
  - id: eve-moment-asleep
    at: moment
    only: not well and partner.player
    text: "{who} {gets|get} it all said at last, to the ceiling. {partner} {has|have} been asleep since the second sentence."
  - id: eve-moment-at-least
    at: moment
    only: not well and partner.survivor
    text: "“At least it was quick,” says {partner.called}. It was not. {who} {says|say} yes, there is that."
  - id: eve-moment-own
    at: moment
    only: not well and partner.survivor
    text: "{partner} {is|are} a long way down in {partner.their} own tonight. {who} {stands|stand} about with two cups, and {drinks|drink} both."
  - id: eve-moment-door
    at: moment
    only: not well and partner.animal
    text: "{who} {wants|want} company, and {partner} {wants|want} to stand at the door, waiting for somebody else."
  - id: eve-moment-tight
    at: moment
    only: not well and partner.animal
    text: "{who} {holds|hold} on too tightly. {partner} {bears|bear} it for a while, and then {goes|go} to the other side of the room."
  - id: eve-moment-just
    at: moment
    only: not well and partner.animal
    text: "{who} {looks|look} into {partner.s} eyes for some sign of being understood, and tonight it is just an animal."
  - id: eve-moment-glass
    at: moment
    only: not well
    text: "{who} {sits|sit} by {partner} and {who: does|do} all the things that helped before. It is like warming your hands at a picture of a stove."
  - id: eve-moment-owes
    at: moment
    when: partner.threat_owes
    only: well and partner.survivor
    text: "“You came after me,” says {partner.called}. “I keep going back to look at it.” {who} {says|say} that anyone would have. There is a pause, to consider how many that is."
  - id: eve-moment-shadow
    at: moment
    when: partner.threat_owes
    only: well and partner.animal
    text: "Since the day that you went in after {partner.them}, {partner} will not have a door shut between you. {who} {has|have} given up washing in private."
  - id: eve-moment-route
    at: moment
    when: partner.threat_promised
    only: well
    text: "{partner} {gets|get} out the map with the nineteen miles on it, and {tells|tell} {who} what there is on the way. {partner.they} always {stops|stop} at the end of the street."
  - id: eve-moment-book
    at: moment
    when: crisis_cooked_book
    only: well and partner.human
    text: "{who} {tells|tell} {partner} about the notebook, and the figures that were wishes. “I know,” says {partner.called}. “I liked reading them.”"
  - id: eve-moment-hid
    at: moment
    when: crisis_hid_cough
    only: well and partner.human
    text: "“That wasn’t dust, the other day,” says {partner.called}. “Next time, I want to be frightened with you.” {who} {promises|promise}."
  - id: eve-moment-epitaph
    at: moment
    cast: { gone: 'dead and threat_epitaph != ""' }
    only: well
    text: "{who} {takes|take} {partner} out to {gone.s} board, and {who: reads|read} it aloud: “{gone.threat_epitaph}”. There is a weed or two to pull, and then it is time to go in."
  - id: eve-moment-song
    at: moment
    when: who.eve_song != ""
    only: well
    text: "{who} {gets|get} right through it for {partner}, under {who.their} breath: {who.eve_song}. The missing line is simply there, when it is reached."
  - id: eve-moment-saying
    at: moment
    when: who.eve_saying != ""
    only: well
    text: "{partner} {knocks|knock} something over, and {who} {has|have} said it before thinking: “{who.eve_saying}”. It has {who.lost}’s very tune."
