scenes:
  - id: eve-moment-burrs
    at: moment
    only: well and partner.animal and not partner.tiny and not partner.feathered
    text: "{who} {works|work} over {partner} from end to end, picking off the day. It takes an hour, and nobody thinks about anything."
  - id: eve-moment-heart
    at: moment
    only: well and partner.animal and not partner.large
    text: "With a hand flat on {partner.s} side, {who} can feel it all going on in there, quick and busy, with no idea that it is unusual."
  - id: eve-moment-shows
    at: moment
    only: well and partner.animal
    text: "{who} {shows|show} {partner} {who.carries}. {partner} {makes|make} a thorough inspection, and {seems|seem} to find someone there."
  - id: eve-moment-voice
    at: moment
    only: well and partner.animal and not partner.tiny
    text: "{who} {does|do} {partner.s} voice, giving an opinion of the day. It turns out to be the voice that {who.lost} used for animals."
  - id: eve-moment-chooses
    at: moment
    only: well and partner.animal and not partner.large
    text: "There are softer places in the room. {partner} {inspects|inspect} them all, and {comes|come} and {settles|settle} on {who.s} foot."
  - id: eve-moment-dreams
    at: moment
    only: well and partner.animal and partner.kind in ["dog", "cat"] and day != days
    text: "{partner} {twitches|twitch} and {mutters|mutter}, asleep, back with whoever it was. “I know,” {who} {says|say}. “Me too.”"
  - id: eve-moment-game
    at: moment
    only: well and partner.animal and partner.kind in ["dog", "cat"]
    text: "{who} {rolls|roll} a cotton reel across the floor, for no reason. After long thought, {partner} {does|do} something about it. This goes on until the lamp fails."
  - id: eve-moment-salt
    at: moment
    only: well and partner.animal and not partner.tiny and not partner.feathered
    text: "{who} {has|have} a cry, in the dark, quietly. {partner} {comes|come} to see what it is, and {stays|stay} for the salt."
  - id: eve-moment-ears
    at: moment
    only: well and partner.animal and weather != "storm"
    text: "Something creaks outside, and {who} {looks|look} at {partner}, who has not stirred. So it is nothing. It is a great rest, having someone else to do the listening."
  - id: eve-moment-old-name
    at: moment
    only: well and partner.animal and not partner.tiny and partner.id != "dolly" and partner.id != "unity" and partner.id != "pudding" and partner.id != "horlicks" and partner.id != "radar"
    text: "{who} {tries|try} names on {partner}, in case there was another before. At one of them the head comes round. {who} {does|do} not use it again, but {is|are} glad to know."
  - id: eve-moment-confess
    at: moment
    only: well and partner.animal and partner.id != "dolly"
    text: "{who} {tells|tell} {partner} the worst thing, the one about the last night. {partner} {hears|hear} it out, and still {wants|want} supper from the same hand."
  - id: eve-moment-step
    at: moment
    only: well and partner.animal and not partner.large and weather != "storm"
    text: "{who} and {partner} sit on the step, facing the same way, and watch the dark. It is done very well tonight."
  - id: eve-moment-crust
    at: moment
    only: well and partner.animal
    text: "{who} {says|say} that there is no more, and {shows|show} both hands. {partner} {waits|wait}. There is a bit more."
  - id: eve-moment-breath
    at: moment
    only: well and partner.animal and day != days
    text: "{who} {wakes|wake} in the night and {listens|listen} for breathing, from habit, in terror. And there it is, with a slight whistle: {partner}."
  - id: eve-moment-sings
    at: moment
    only: well and partner.animal
    text: "{who} {sings|sing} {partner} a song with {partner.their} name put in wherever it will go. Nobody need ever know."
  - id: eve-moment-plans
    at: moment
    only: well and partner.animal and day != days
    text: "{who} {goes|go} through tomorrow with {partner}, point by point. Said aloud to a face, it sounds like a plan."
  - id: eve-moment-hair
    at: moment
    only: well and partner.survivor and not partner.child and not yusuf
    text: "{partner} {cuts|cut} {who.s} hair with the kitchen scissors. It is weeks since anyone touched the back of {who.their} neck."
  - id: eve-moment-asks
    at: moment
    only: well and partner.survivor and not partner.no_english and day != days
    text: "“What was {who.lost} like in the mornings?” says {partner.called}. Nobody has asked anything so small, and {who} {talks|talk} for an hour."
  - id: eve-moment-dry
    at: moment
    only: well and partner.survivor
    text: "{who} {washes|wash} and {partner} {dries|dry}. When the things run out, {partner} {puts|put} a clean one back in the water."
  - id: eve-moment-before
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english
    text: "{who} and {partner} turn out to have been in the same queue, on the day that the post office ceiling came down. It is gone over like a war."
  - id: eve-moment-splinter
    at: moment
    only: well and partner.survivor and not partner.child and partner.id != "ollie"
    text: "{partner} {takes|take} {who.s} hand to get a splinter out, and {is|are} a long time about it, for a splinter that came out at once."
  - id: eve-moment-names
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english and not partner.own_loss
    text: "{partner} {says|say} {partner.their} own names, all of them, like a register. {who} {says|say} them back, and {adds|add} {who.lost}."
  - id: eve-moment-mend
    at: moment
    only: well and partner.survivor and not who.eve_shelved and not told("eve-carried")
    text: "{who} {finds|find} that the pocket where {who.they} {keeps|keep} {who.carries} has been sewn up at the corner. {partner} {is|are} very busy with the lamp."
  - id: eve-moment-whistle
    at: moment
    only: well and partner.survivor and season != "winter"
    text: "{partner} {teaches|teach} {who} to whistle through a blade of grass. At the fortieth try something answers from the wood."
  - id: eve-moment-not-miss
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english
    text: "There is a game of things not missed. {partner} {offers|offer} passwords, and {who} {has|have} to be thumped on the back."
  - id: eve-moment-wake
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english and day != days
    text: "“If I shout in the night,” says {partner.called}, “just say what day it is.” {who} {asks|ask} for the same."
  - id: eve-moment-job
    at: moment
    only: well and partner.survivor and not partner.no_english
    text: "{partner} {wants|want} to know what {who} actually did all day, before. Explained from the start, it sounds like a custom of some gentle, distant people."
  - id: eve-moment-backs
    at: moment
    only: well and partner.human
    text: "{who} and {partner} sit back to back, because there is only one clear bit of floor, and nothing else to lean on. Each can feel the other’s voice before it is heard."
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
    text: "“Here, a minute,” {who} {says|say}, and {hands|hand} over {who.carries}. {partner} {knows|know} what it is, and {uses|use} both hands."
  - id: eve-moment-first-sight
    at: moment
    only: well and partner.player and day > 3
    text: "{who} {admits|admit} to having nearly run, at the first sight of {partner}. {partner} had seen the feet turn, and kept very still."
  - id: eve-moment-if-i
    at: moment
    only: well and partner.player
    text: "“If it’s me first,” says {who.called}, “somewhere with a view.” {partner} {says|say} that it will be wherever the ground is soft, and they shake on it."
  - id: eve-moment-blisters
    at: moment
    only: well and partner.player
    text: "{who} {does|do} {partner.s} blisters, with a needle held in the lamp, and then {who: puts|put} up {who.their} own feet to be done."
  - id: eve-moment-never-met
    at: moment
    only: well and partner.player
    text: "{who} and {partner} work out that they would never have spoken, before. {partner} would have thought {who} stuck-up. “I am,” says {who.called}."
  - id: eve-moment-watch
    at: moment
    only: well and partner.player and day != days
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
    only: well and partner.player and day > 3
    text: "{who} and {partner} have it out at last about the way that the bags are packed. It is a proper row, with a door. Both feel wonderful."
  - id: eve-moment-dates
    at: moment
    only: well and partner.player
    text: "{who} and {partner} compare dates, and find that {who.lost} and {partner.lost} went on the same night. So each had company, a few miles off, and did not know it."
  - id: eve-moment-draw
    at: moment
    only: well and partner.player
    text: "{who} {describes|describe} {who.lost}, and {partner} {draws|draw}, rubbing out as told. It is nobody, really. But the eyebrows are right."
  - id: eve-moment-extra
    at: moment
    only: well and partner.player and day > 3
    text: "{who} {has|have} been slipping food on to {partner.s} plate, and tonight {meets|meet} {partner.s} fork coming the other way."
  - id: eve-moment-walk
    at: moment
    only: well and partner.player
    text: "{who} {walks|walk} {partner} through the old house with eyes shut, room by room. At one door {partner} {says|say}, “We needn’t do that one.”"
  - id: eve-moment-word
    at: moment
    only: well and partner.player and day > 3
    text: "{partner} {uses|use} a word that only {who.lost} ever used. {partner.they} must have caught it from {who}. So it is going to go on."
  - id: eve-moment-bad-day
    at: moment
    only: well and partner.player and day > 3
    text: "“I wasn’t going to get up, the day we met,” says {who.called}. {partner} {nods|nod}, and {moves|move} the lamp an inch, so that it is between them."
  - id: eve-moment-mind
    at: moment
    only: well and partner.player and day != days
    text: "{who} {asks|ask} {partner} to remember three things about {who.lost}, in case. {partner} {is|are} tested on them at bedtime."
  - id: eve-moment-lamp
    at: moment
    only: well and day != days
    text: "{who} {means|mean} to say something to {partner}, and {who: falls|fall} asleep beside {partner.them} instead, which covers most of it."
  - id: eve-moment-window
    at: moment
    only: well and sefa_way != "open" and weather != "storm" and day != days and not (arc in ["road", "storm"]) and not harvest_barn and not eve2_way_out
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
    only: not well and partner.player and day != days
    text: "{who} {gets|get} it all said at last, to the ceiling. {partner} {has|have} been asleep since the second sentence."
  - id: eve-moment-at-least
    at: moment
    only: not well and partner.survivor and not partner.no_english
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
    text: "{who} {holds|hold} on too tightly. {partner} {bears|bear} it for a while, and then {moves|move} just out of reach."
  - id: eve-moment-just
    at: moment
    only: not well and partner.animal
    text: "{who} {looks|look} into {partner.s} face for some sign of being understood, and tonight it is just an animal."
  - id: eve-moment-glass
    at: moment
    only: not well and not partner.new
    text: "{who} {sits|sit} by {partner} and {who: does|do} all the things that helped before. It is like warming your hands at a picture of a stove."
  - id: eve-moment-owes
    at: moment
    only: partner.threat_owes and well and partner.survivor and not partner.no_english
    text: "“You came after me,” says {partner.called}. “I keep going back to look at it.” {who} {says|say} that anyone would have. There is a pause, to consider how many that is."
  - id: eve-moment-shadow
    at: moment
    only: partner.threat_owes and well and partner.animal
    text: "{partner} has not got over that narrow escape, and will not be on the other side of any door tonight. {who} {gives|give} up the idea of washing in private."
  - id: eve-moment-route
    at: moment
    when: partner.threat_promised
    only: well
    text: "{partner} {gets|get} out the map with the nineteen miles on it, and {tells|tell} {who} what there is on the way. {partner.they} always {stops|stop} at the end of the street."
  - id: eve-moment-book
    at: moment
    when: who.crisis_cooked_book
    only: well and partner.human and not partner.no_english
    text: "{who} {tells|tell} {partner} about the notebook, and the figures that were wishes. “I know,” says {partner.called}. “I liked reading them.”"
  - id: eve-moment-hid
    tags: illness
    at: moment
    when: who.crisis_hid_cough
    only: well and partner.human and not partner.no_english
    veiled: "{partner} would like to be told, next time that there is something to be afraid of. {who} {promises|promise}."
    text: "“That wasn’t dust, that cough,” says {partner.called}. “Next time, I want to be frightened with you.” {who} {promises|promise}."
  - id: eve-moment-epitaph
    at: moment
    cast: { gone: 'dead and threat_epitaph != ""' }
    only: well and weather != "storm"
    text: "{who} {takes|take} {partner} out to {gone.s} board, and {who: reads|read} it aloud: “{gone.threat_epitaph}”. It has leaned a little, and is set straight, and then it is time to go in."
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
  - id: eve-moment-animal
    at: moment
    only: well and partner.animal and day != days
    text: "{who} {tells|tell} {partner} about {who.lost}, from the beginning. {partner} {goes|go} to sleep in the middle, leaning, and that seems to be the right answer."
  - id: eve-moment-misses
    at: moment
    only: not well and partner.human and not partner.no_english
    text: "{who} {gets|get} as far as the name. {partner} {says|say} something kind, a little too quickly, and then both look at the lamp."
  - id: eve-moment-boots
    at: moment
    only: well and partner.player and day > 3 and day != days and not told("crisis2-heels")
    text: "{who} {has|have} been looking at {partner.s} boots for days, in every house. Tonight a pair is standing by the bed, the right size, with newspaper in the toes."
  - id: eve-moment-snore
    at: moment
    only: well and partner.player and day != days and day > 2
    text: "{partner} {apologises|apologise} for snoring. {who} {says|say} please not to stop. It is how {who.they} {knows|know}, at three in the morning."
  - id: eve-moment-next-of-kin
    at: moment
    only: well and partner.player and who.lost_kin != "child"
    text: "There is a card in {who.s} wallet that says whom to ring. {who.they} {looks|look} at the name {who.lost} for a while, and {writes|write} {partner.called} underneath, without crossing anything out."
  - id: eve-moment-worst
    at: moment
    only: well and partner.player and not who.missed_end and not partner.missed_end
    tags: illness
    veiled: "{who} {owns|own} up to something never said aloud, and it was the same for {partner}."
    text: "“I was glad when the coughing stopped,” says {who.called}. It has never been said aloud. {partner} {goes|go} on peeling. “Yes,” {partner.they} {says|say}. “So was I.”"
  - id: eve-moment-birthday
    at: moment
    only: well and partner.player
    text: "It comes out that {partner.s} birthday went by in the worst week. {who} {stands|stand} a match in a cracker, and {sings|sing} the whole thing, alone, flat."
  - id: eve-moment-high-street
    at: moment
    only: well and partner.player
    text: "{who} and {partner} do the high street from memory, shop by shop, up one side and down the other. They leave everything open."
  - id: eve-moment-haircut
    at: moment
    only: well and partner.player and not yusuf
    text: "{who} {lets|let} {partner} loose with the scissors. There is no mirror, and {partner} {says|say} that this is for the best."
  - id: eve-moment-whistle-code
    at: moment
    only: well and partner.player and day != days
    text: "{who} and {partner} agree on a whistle, two notes, for *I am here and nothing is wrong*. It is used five times before bed, across one room."
  - id: eve-moment-bad-at
    at: moment
    only: well and partner.player
    text: "{partner} {asks|ask} what {who.lost} was bad at. {who} had been keeping only the good things, and they had begun to sound like somebody else. It is a long, happy list."
  - id: eve-moment-book-halves
    at: moment
    only: well and partner.player
    text: "There is one thriller, and {who} {tears|tear} off each chapter on finishing it and {passes|pass} it to {partner}. It is a reason for both to be here on Thursday."
  - id: eve-moment-cup
    at: moment
    only: well and partner.player and day > 3
    text: "{partner} {hands|hand} {who} a cup, made the right way, without having asked. It is drunk very slowly."
  - id: eve-moment-shout
    at: moment
    only: well and partner.player and weather != "storm"
    text: "{partner} {takes|take} {who} up to the top of the road, and {partner: says|say}, “Go on.” {who} {shouts|shout} for {who.lost} until it comes back off the hill. Then they change places."
  - id: eve-moment-old
    at: moment
    only: well and partner.player and who.age < 60 and partner.age < 60
    text: "{who} {asks|ask} {partner} which of them is going to be the difficult one, when they are old. It is a moment before either hears what has been assumed."
  - id: eve-moment-shoulder
    at: moment
    only: well and partner.player
    text: "The straps have opened {who.s} shoulder, where {who.they} cannot see. {partner} {says|say} that it is nothing much, and {takes|take} great trouble over it."
  - id: eve-moment-lie
    at: moment
    only: well and partner.player and day > 2
    text: "{who} {owns|own} up to something that {who.they} said on the first day, to seem more use. {partner} had claimed to be able to read a map."
  - id: eve-moment-sit-up
    at: moment
    only: well and partner.player and day != days
    text: "{who} {is|are} afraid to go to sleep, and {says|say} so. {partner} {ties|tie} a length of wool from one wrist to the other. It is pulled once, at about two, and pulled back."
  - id: eve-moment-introduce
    at: moment
    only: well and partner.player
    text: "{who} and {partner} lay two extra places, for once on purpose, and introduce {who.lost} to {partner.lost}. Afterwards they eat those helpings too."
  - id: eve-moment-nothing
    at: moment
    only: well and partner.player and day != days
    text: "{who} {starts|start} to explain. “I know,” says {partner.called}. “I was there, I saw your face.” So there is the whole evening left, and they sort nails."
  - id: eve-moment-laugh
    at: moment
    only: well and partner.player
    text: "{partner} {sits|sit} on a chair that is not there. {who} {makes|make} a rusty noise, and {stops|stop}, frightened, and {makes|make} it again."
  - id: eve-moment-thanks
    at: moment
    only: well and partner.player and day > 3
    text: "“I never said thank you,” says {who.called}. {partner} {asks|ask} what for. “Turning up.”"
  - id: eve-moment-chewing
    at: moment
    only: not well and partner.player
    text: "Of all the people who might have lived, {who} {thinks|think}, it had to be one who chews like that. {partner} {looks|look} up, and {sees|see} the whole thought."
  - id: eve-moment-cheer
    at: moment
    only: not well and partner.player and day != days
    text: "{partner} {says|say} that {who.lost} would not have wanted this. “You never met {who.lost},” says {who.called}, and that is the end of the evening."
  - id: eve-moment-coat-on
    at: moment
    only: not well and partner.human
    text: "{who} {sits|sit} down by {partner} with the first sentence ready. It turns into a question about string."
  - id: eve-moment-echoes
    at: moment
    only: not well
    text: "{who} can see that {partner} {is|are} there, and warm, and near enough to touch. Tonight it is like seeing a lit window from a train."
  - id: eve-moment-looked-for
    at: moment
    only: well and partner.animal and partner.kind != "rabbit"
    text: "{who} {goes|go} out for two minutes, and {partner} {makes|make} a dreadful noise for the whole of it. So there is still somebody who would notice."
  - id: eve-moment-crumbs
    at: moment
    only: well and partner.animal and (partner.large or partner.kind in ["dog", "pig"])
    text: "{who} {holds|hold} out a flat hand with something on it. {partner} could take a finger off, and {is|are} so careful that it aches."
  - id: eve-moment-reads
    at: moment
    only: well and partner.animal
    text: "{who} {reads|read} {partner} the back of a packet, with expression. It keeps the voice from healing over."
  - id: eve-moment-no-before
    at: moment
    only: well and partner.animal
    text: "{partner} {does|do} not know that it is the end of the world. {partner.they} {thinks|think} that it is evening. {who} {tries|try} it that way for a while."
  - id: eve-moment-round
    at: moment
    only: well and partner.animal and day > 3 and day != days and not partner.new and sefa_way != "open" and not river_walled and not eve2_way_out
    text: "{who} {goes|go} round last thing, trying the doors, and {partner} {comes|come} too and {looks|look} at each one. It has become the custom."
  - id: eve-moment-scar
    at: moment
    only: well and partner.animal and not (partner.id in ["brown", "sexton", "sunday"])
    text: "{who} {finds|find} an old hurt on {partner}, long healed, that somebody once took trouble over. “I’ve got it from here,” {who} {tells|tell} whoever it was."
  - id: eve-moment-stare
    at: moment
    only: well and partner.animal
    text: "{partner} {has|have} been watching {who} for some time, for no reason that can be found. It is a while since {who.they} {was|were} the most interesting thing in a room."
