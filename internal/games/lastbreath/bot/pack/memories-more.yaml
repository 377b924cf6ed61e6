scenes:
  - id: day2-grief-yawn
    at: memory
    only: not well
    text: "{who} {yawns|yawn}, and again, until {who.their} jaw cracks. All that {who.they} {wants|want} is to lie down here, on this, and be let alone for a year."
  - id: day2-grief-laces
    at: memory
    only: not well
    text: "{who} {bends|bend} to do up a lace, and cannot remember how it goes. {who.they} {crouches|crouch} there with an end in each hand."
  - id: day2-grief-hiccups
    at: memory
    only: not well
    text: "It comes out as hiccups. They go on for two hours, and hurt, and {who.lost} is the only person who could ever stop them."
  - id: day2-grief-deaf
    at: memory
    only: not well
    text: "The sound drains out of the day. {who} can see {who.their} own boots coming down, and it is a long while before any of it is put back."
  - id: day2-grief-throws
    at: memory
    only: not well and not who.eve_shelved
    text: "{who} {throws|throw} {who.carries} as hard as {who.they} can. Then {who.they} {is|are} down on hands and knees, searching, saying, “I didn’t mean it, I didn’t mean it.”"
  - id: day2-grief-rocking
    at: memory
    only: not well and who.lost_kin != "elder"
    text: "{who} {has|have} started rocking, heel to toe, with both arms wrapped round nothing much. It is the speed that used to settle {who.lost}."
  - id: day2-grief-polite
    at: memory
    only: not well
    text: "{who} {becomes|become} very polite. For the rest of the afternoon {who.they} {thanks|thank} things for being picked up, in a small clear voice, like a visitor."
  - id: day2-grief-eyes-colour
    at: memory
    only: not well
    text: "Did {who.lost}’s eyes have a darker rim, or not? {who} had been sure until asking."
  - id: day2-grief-crowd
    at: memory
    only: not well
    text: "{who} {bawls|bawl} {who.lost}’s name, as one would across a beach. Some pigeons get up, go round once, and settle again."
  - id: day2-grief-nails
    at: memory
    only: not well
    tags: suicide
    veiled: "{who} cannot keep {who.their} hands still."
    text: "When {who} next {looks|look} down, {who.they} {has|have} picked the skin from beside every nail of one hand, and {is|are} starting on the other."
  - id: day2-grief-trade
    at: memory
    only: not well
    text: "{who} {goes|go} through everyone whom {who.they} {has|have} ever liked, and would swap them all for {who.lost}. It takes no time. It is a horrible thing to know."
  - id: day2-grief-not-dead
    at: memory
    only: not well and not who.buried_lost and not river_buried and not told("river-street") and not told("road-house")
    text: "Nobody else ever came to make sure about {who.lost}. The thought arrives quite whole, and {who} {stands|stand} with it, working out how long somebody could last, waking up alone."
  - id: day2-grief-waiting
    at: memory
    only: not well
    text: "{who} {sees|see} that all this, the tins and the lists, has been a way of keeping things nice until {who.lost} gets back. {who.their} arms go slack."
  - id: day2-grief-taste
    at: memory
    only: not well
    text: "There is a taste of coins in {who.s} mouth. Spitting does not shift it, and it gets into everything eaten that day."
  - id: day2-grief-wash
    at: memory
    only: not well
    text: "{who} {scrubs|scrub} both hands with grit, up to the elbow. The smell of that room cannot possibly still be on them. {who.they} {does|do} them again."
  - id: day2-grief-sun
    at: memory
    only: not well
    text: "Everything in sight is going on just as well without {who.lost}. {who} {hates|hate} it, inch by inch."
  - id: day2-grief-rehearse
    at: memory
    only: not well
    text: "{who} {starts|start} that week again from the Monday, doing everything right this time. {who.lost} dies on the same day."
  - id: day2-grief-pulse
    at: memory
    only: not well
    tags: suicide
    veiled: "{who} {stands|stand} quite still, ashamed of a thought."
    text: "{who.s} heart trips, and then runs. {who.they} {stands|stand} with two fingers under {who.their} jaw, and {is|are} ashamed of what {who.they} {is|are} hoping."
  - id: day2-grief-hood
    at: memory
    only: not well
    text: "{who} {pulls|pull} {who.their} coat up over {who.their} head, and {stays|stay} in there. From outside it hardly moves."
  - id: day2-grief-hoard
    at: memory
    only: not well
    text: "{who} {picks|pick} up something that {who.lost} would like, and then another thing. By evening there is a bagful, of no use to the living, and {who.they} will not be parted from it."
  - id: day2-grief-shiver
    at: memory
    only: not well
    text: "{who.s} teeth begin to knock together. It has nothing to do with the weather, and a second jersey makes no difference."
  - id: day2-grief-mummy
    at: memory
    only: not well
    text: "What {who} {says|say}, when something finally comes out, is a word for mother that {who.they} {has|have} not used since the age of four."
  - id: day2-grief-dry
    at: memory
    only: not well
    text: "{who} {makes|make} the face for crying, and the noise, and nothing comes. It is like turning the key on a flat battery, and {who.they} {keeps|keep} on turning it."
  - id: day2-grief-leak
    at: memory
    only: not well
    text: "{who} {feels|feel} nothing in particular, and {carries|carry} on. But water keeps running out of {who.their} eyes, hour after hour, and the front of {who.their} collar is soaked."
  - id: day2-grief-bored
    at: memory
    only: not well
    text: "{who} {is|are} tired of {who.lost}. Tired of the name, and the face, and being got at from every side. {who.they} {says|say} so, aloud, and would give anything to have it back unsaid."
  - id: day2-grief-hand-own
    at: memory
    only: not well
    text: "{who} {takes|take} hold of one hand with the other, and {moves|move} the thumb as {who.lost} did. It very nearly works, and that is the worst of it."
  - id: day2-grief-hurry
    at: memory
    only: not well
    text: "{who} {is|are} seized with the certainty of being late for {who.lost}, and {walks|walk} faster, and {breaks|break} into a trot, and {has|have} to stop at last for want of a direction."
  - id: day2-grief-alone-end
    at: memory
    only: not well and who.lost_kin == ""
    text: "When it is {who.s} turn, there will be nobody who knows about the cold feet, or which side {who.they} {lies|lie} on. {who.lost} was supposed to do that."
  - id: day2-grief-stammer
    at: memory
    only: not well
    text: "{who} {goes|go} to say the name, and it sticks on the first letter. It is still stuck there at dusk."
  - id: day2-grief-tidy
    at: memory
    only: not well
    text: "{who} {begins|begin} lining things up by size, and squaring the edges. If it can all be got straight, something will be all right. It keeps not being quite straight."
  - id: day2-grief-small-self
    at: memory
    only: not well
    text: "{who} used to be funny. It turns out that it was only with {who.lost}, and that person has died as well, without anybody noticing."
  - id: day2-grief-sleeve
    at: memory
    only: not well
    text: "{who} {rubs|rub} at the breastbone with the heel of a hand. {who.they} had always taken it for a figure of speech, and it is an actual place, about two inches in."
  - id: day2-grief-ground
    at: memory
    only: not well
    text: "{who} {lies|lie} down on one side, with {who.their} knees drawn up and a cheek on the ground. It takes the whole weight, and is some company."
  - id: day2-grief-next-thing
    at: memory
    only: not well
    text: "There is a next thing to do, and {who} can see it, about a yard away. Twenty minutes later it is still a yard away."
  - id: day2-grief-wrong-grief
    at: memory
    only: not well
    text: "{who} once cried for two days over a cat. {who.they} {keeps|keep} setting that beside what {who.they} {has|have} managed for {who.lost}, and checking the sum."
  - id: day2-grief-ghost
    at: memory
    only: not well
    text: "“Haunt me, then,” {who} {says|say}. “Go on. Knock something over.” {who.they} {gives|give} it a full five minutes, and everything stays where it is."
  - id: day2-grief-forgot-good
    at: memory
    only: not well
    text: "{who} {tries|try} for a time when {who.they} {was|were} kind to {who.lost}. There must be thousands. What comes, one after another, in excellent condition, is the others."
  - id: day2-grief-eat
    at: memory
    only: not well
    text: "{who} {eats|eat} the whole of the day’s ration, standing, very fast, without chewing. The hole is somewhere else."
  - id: day2-grief-tunnel
    at: memory
    only: not well
    text: "The edges of things go grey and draw in, until {who} {is|are} looking at one boot down a long pipe. {who.they} {breathes|breathe} at it until the rest comes back."
  - id: day2-grief-calendar
    at: memory
    only: not well and not told("crisis2-birthday")
    text: "There is still the first birthday to come, and the first of each season, and the first time that it is a year. {who} can see them ahead, like weirs."
  - id: day2-grief-knew
    at: memory
    only: not well
    text: "Did {who.lost} know? {who} {goes|go} through that week’s looks, one by one, and there is one on the Thursday that {who.they} {has|have} been careful never to turn over."
  - id: day2-grief-hair
    at: memory
    only: not well
    tags: suicide
    veiled: "{who} {wants|want} very badly for somebody to come."
    text: "{who} {has|have} a fistful of {who.their} own hair, and {is|are} pulling, steadily, as if it were a bell and somebody might come."
  - id: day2-grief-excuse
    at: memory
    only: not well
    text: "{who} {explains|explain}, under {who.their} breath, why nothing more could have been done. It is a good case. {who.lost} hears it out, as every day, and says nothing."
  - id: day2-grief-stranger-hate
    at: memory
    only: not well
    text: "Whoever left this had somebody with them, very likely, who did it all properly. {who} {calls|call} them something filthy, and then {begs|beg} their pardon."
  - id: day2-grief-arms
    at: memory
    only: not well
    text: "{who.s} arms ache along the inside, from wrist to shoulder. It is from what they are not holding."
  - id: day2-grief-last-meal
    at: memory
    only: not well
    text: "{who} cannot remember the last proper meal with {who.lost}. Nobody said that it was one. {who.they} {thinks|think} that {who.they} may have been reading."
  - id: day2-grief-glass
    at: memory
    only: not well
    text: "It all goes a little way off, like a shop window. {who} {watches|watch} a person in {who.their} coat picking things up, and {feels|feel} mildly sorry for whoever it is."
  - id: day2-grief-hum
    at: memory
    only: not well
    text: "{who} {hums|hum} one note, loudly, to keep the next thought out. Breath has to be taken sometimes, and it gets in then."
  - id: day2-grief-map
    at: memory
    only: not well
    text: "Each day has been a little further from {who.lost}. {who} {adds|add} it up, and it is like feeling a stitch pull out."
  - id: day2-grief-unsaid
    at: memory
    only: not well
    text: "There were three words that {who.lost} did not get from {who}, all that last week. {who.they} {says|say} them now, in the right order. It is perfectly easy. It would have taken about a second."
  - id: day2-grief-flinch
    at: memory
    only: not well
    text: "For the rest of the day {who} {starts|start} at everything: a hinge, a twig, {who.their} own sleeve. Something dreadful feels about to happen, and it already has."
  - id: day2-grief-old-house
    at: memory
    only: not well
    text: "{who} {walks|walk} through the old house in {who.their} head, to be calm, and the door at the top of the stairs is open. {who.they} {shuts|shut} it. It is open."
  - id: day2-grief-bargain-dream
    at: memory
    only: not well
    text: "If {who} can get to that corner in twenty steps, it will not have happened. {who.they} {makes|make} the last one very long, and {gets|get} there, and {waits|wait}."
  - id: day2-grief-fingers
    at: memory
    only: not well
    text: "Things begin dropping out of {who.s} hands. A tin, a glove, the same tin. {who} {looks|look} at each one lying there."
  - id: day2-grief-secret
    at: memory
    only: not well
    text: "{who.lost} once told {who} something, and said never to tell a soul. It has become so easy to keep."
  - id: day2-grief-swallow
    at: memory
    only: not well
    text: "{who} {swallows|swallow} it. It can be seen going down, and it takes the colour with it, and the colour does not come back that day."
  - id: day2-grief-growl
    at: memory
    only: not well
    text: "{who} {swears|swear}, one word, over and over, with no heat, until it is only a way of breathing out."
  - id: day2-grief-wear-out
    at: memory
    only: not well and not who.eve_shelved
    text: "{who} {takes|take} out {who.carries}, and {sees|see} the wear that comes of so much taking out. So even that much is being used up."
  - id: day2-grief-sleep-fear
    at: memory
    only: not well
    text: "Tonight {who} will sleep, and tomorrow there will be the two or three seconds of not knowing, and then being told again. {who.they} {begins|begin} dreading it from here."
  - id: day2-grief-happy
    at: memory
    only: not well
    text: "{who} had been almost cheerful, a minute ago, about a piece of string. It seems now like having been caught whistling at the graveside."
  - id: day2-grief-wind
    at: memory
    only: not well
    text: "It takes {who} under the ribs, like a fall from a swing. {who.their} mouth opens and shuts, and for a count of ten no air will go either way."
  - id: day2-grief-turn-taking
    at: memory
    only: not well
    text: "{who} {has|have} been good about this for weeks, and patient, and {feels|feel} that it must surely be time to be given {who.lost} back."
  - id: day2-grief-voice-ill
    at: memory
    only: not well
    tags: illness
    veiled: "{who} cannot get {who.lost}’s voice as it used to be."
    text: "{who} can still do {who.lost}’s voice, but only the hoarse one. It has been laid down over all the rest, so that even the old jokes are gasped."
  - id: day2-grief-blank
    at: memory
    only: not well
    text: "The next that {who} {knows|know}, the light has changed, and there is dirt under {who.their} nails. {who.they} {does|do} not go back to see what was dug."
  - id: day2-grief-dial
    at: memory
    only: not well and who.lost_kin != "child"
    text: "{who.s} thumb is moving on the side of {who.their} leg. It is writing {who.lost} a message, with the usual mistake in it, and it presses send."
  - id: day2-grief-forgive
    at: memory
    only: not well
    text: "{who.lost} would forgive all of it, at once, without looking up. {who} cannot bear that, and would like to be shouted at."
  - id: day2-grief-middle
    at: memory
    only: not well
    text: "{who} {was|were} in the middle of telling {who.lost} something, when it all began, and had said, “Remind me later.” {who.they} {has|have} just remembered what it was."
  - id: day2-grief-lean
    at: memory
    only: not well and who.lost_kin != "child"
    text: "{who} {leans|lean} a little to the left, where there was always a shoulder, and {has|have} to put a foot out."
  - id: day2-grief-stone
    at: memory
    only: not well
    tags: suicide
    veiled: "It seems wrong to {who} to be comfortable."
    text: "{who} {finds|find} a sharp bit of grit, and {puts|put} it in one boot, and {laces|lace} it up again. It seems wrong to be comfortable."
  - id: day2-grief-vigil
    at: memory
    only: not well
    text: "{who} will not blink, because {who.lost} is there, just now, very clear. {who.their} eyes sting, and run, and shut."
  - id: day2-grief-inventory
    at: memory
    only: not well
    text: "Height, shoe size, the mole, the way of sneezing. {who} {goes|go} through {who.lost} like someone counting change, and it is less than last time."
  - id: day2-grief-no
    at: memory
    only: not well
    text: "“No,” {who} {says|say}, reasonably, as to a person at the door. “No. No, thank you.” It comes in anyway."
  - id: day2-grief-others
    at: memory
    only: not well
    text: "There were others, friends, a whole family of cousins, and {who} {has|have} not had room to be sorry about one of them. They all come now, and stand behind {who.lost}, waiting their turn."
  - id: day2-grief-old-age
    at: memory
    only: not well
    text: "{who} {gets|get} up from looking, and it takes a hand on each knee. {who.they} {goes|go} about for the rest of the day like somebody of ninety, on ice."
  - id: day2-grief-howl
    at: memory
    only: not well
    text: "{who} {walks|walk} a little way off, {checks|check} the ground, {puts|put} everything down, and {screams|scream}. Afterwards there is no voice left, and it is all still there."
  - id: day2-grief-purpose
    at: memory
    only: not well
    tags: suicide
    veiled: "{who} {looks|look} at all that has been got so far, and {takes|take} no pleasure in it."
    text: "{who} {looks|look} at the bags, and all that has been got so far. It will keep {who.them} alive, and {who.they} cannot think whom that is a favour to."
  - id: day2-grief-thirst
    at: memory
    only: not well
    tags: illness
    veiled: "{who} {thinks|think} of {who.lost}, and {puts|put} the water bottle away."
    text: "{who} {unscrews|unscrew} the water bottle, and {thinks|think} how little {who.lost} could get down, and {screws|screw} it up again. By evening {who.their} lips have split."
  - id: day2-grief-unfinished
    at: memory
    only: not well and who.lost_kin != "child"
    text: "{who} never asked what {who.lost} was like at nine, or was afraid of, or thought about on trains. There had seemed to be no rush, with the person right there."
  - id: day2-grief-rash
    at: memory
    only: not well
    text: "A red patch comes up on {who.s} neck, and spreads. {who.they} {scratches|scratch} it all afternoon with a faraway look."
  - id: day2-grief-smile-stuck
    at: memory
    only: not well
    text: "{who} {smiles|smile}, to show that it is all right, and cannot get it off again. It stays there, aching, with the eyes above it like two people at a window."
  - id: day2-grief-favourite
    at: memory
    only: not well
    text: "{who} {was|were} somebody’s favourite. {who.they} had never thought about it, any more than about the floor."
  - id: day2-grief-ear
    at: memory
    only: not well
    text: "Quite distinctly, close to one ear, {who.lost} says {who.s} name, in the tone for when something has boiled over. {who} {answers|answer}, “Coming.”"
  - id: day2-grief-walk-back
    at: memory
    only: not well
    text: "{who} {leaves|leave} it, and {comes|come} back to look, and {leaves|leave} it, and {comes|come} back. By the fifth time there is a path."
  - id: day2-grief-sweat
    at: memory
    only: not well
    text: "Sweat breaks out all over {who}, cold, as when a step is not there. It keeps on not being there."
  - id: day2-grief-cheated
    at: memory
    only: not well
    tags: illness
    veiled: "{who} did everything right, and {wants|want} to speak to whoever is in charge."
    text: "{who} did everything that it said: the fluids, the window, the separate towel. {who.they} {wants|want} very badly to speak to whoever is in charge."
  - id: day2-grief-pretend
    at: memory
    only: not well
    text: "{who} {decides|decide} that {who.lost} is at a friend’s, and bad at ringing. It holds for nearly an hour, and coming out of it is as bad as the first day."
  - id: day2-grief-carry-on
    at: memory
    only: not well
    text: "{who} {picks|pick} up the heaviest thing in sight, and {carries|carry} it to somewhere that it is not needed, and then {carries|carry} it back."
  - id: day2-grief-mouth
    at: memory
    only: not well
    text: "{who} {claps|clap} a hand over {who.their} mouth, and the other over that. What gets out between the fingers sounds like a gate."
  - id: day2-grief-sorry-for
    at: memory
    only: not well
    text: "Until now it has all been for {who.s} own loss. It has only just come home that {who.lost} has lost everything, and liked it here so much."
  - id: day2-grief-fading
    at: memory
    only: not well
    text: "It hurts a little less than it did last week. {who} {notices|notice} that, and {is|are} terrified, and {presses|press} on the place until it is as bad as ever."
  - id: day2-grief-spot
    at: memory
    only: not well
    text: "{who} {stares|stare} at a rust stain, the shape of nothing, until it has been learned by heart. It would be dangerous to look at anything else."
  - id: day2-grief-lullaby
    at: memory
    only: not well
    text: "“There, now,” {who} {is|are} saying. “There, now. I’ve got you.” One hand is patting the top of a bag."
  - id: day2-grief-hindsight
    at: memory
    only: not well
    text: "There was a day, about a fortnight before, when {who} could have taken {who.lost} anywhere, to an island. It was fine, and {who.they} spent it defrosting the fridge."
  - id: day2-grief-names-dead
    at: memory
    only: not well
    text: "{who} {tries|try} the word *dead* next to the word *{who.lost}*, which so far {who.they} {has|have} avoided. They fit."
  - id: day2-grief-jaw
    at: memory
    only: not well
    text: "Something cracks, and it is a corner off one of {who.s} back teeth. {who.they} had not known that {who.they} {was|were} clenching them."
  - id: day2-grief-shadow
    at: memory
    only: not well
    text: "{who} {has|have} been walking on the outside of every path, all these weeks, leaving the safe side for {who.lost}. {who.they} {tries|try} the middle, and cannot do it."
  - id: day2-grief-keep-warm
    at: memory
    only: not well
    text: "{who} {takes|take} off {who.their} coat, and {looks|look} round for somebody to put it over. {who.they} {stands|stand} holding it by the shoulders, ready."
  - id: day2-grief-witness
    at: memory
    only: not well and who.lost_kin != "child"
    text: "Half of what has ever happened to {who} was only seen by {who.lost}. {who.they} can feel it all coming loose, and turning into things that {who.they} might have made up."
  - id: day2-grief-dusk
    at: memory
    only: not well
    text: "It is about the time of day when {who.lost} used to come in. {who.s} whole body has got ready, like a dog at a window, and there is no explaining to it."
  - id: day2-grief-tomorrow
    at: memory
    only: not well
    text: "{who} {gets|get} through it, second by second, right to the other side. Then {who.they} {sees|see} that there is no prize, and that it will need doing again tomorrow."
  - id: day2-eased-snort
    at: memory
    only: well
    text: "{who} {snorts|snort}, exactly as {who.lost} did, through the nose. It is good to know where that has got to."
  - id: day2-eased-stone
    at: memory
    only: well
    text: "{who} {finds|find} a pebble, and {leaves|leave} it on top of something, for {who.lost}. It is not much of a monument, but there are getting to be a lot of them."
  - id: day2-eased-warm
    at: memory
    only: well
    text: "It hurts in the way that hands do, coming in from the snow. {who} {holds|hold} still, and {lets|let} the feeling come back."
  - id: day2-eased-thanks
    at: memory
    only: well
    text: "“Thank you for having me,” {who} {says|say} to {who.lost}. It is what one says, and it turns out to cover it."
  - id: day2-eased-spared
    at: memory
    only: well
    text: "{who.lost} will never have to do any of this, the hunger or the carrying. {who} {shoulders|shoulder} the bag, and {finds|find} that {who.they} {is|are} willing to be the one."
  - id: day2-eased-hungry
    at: memory
    only: well
    text: "{who} {blows|blow} {who.their} nose, and {is|are} suddenly starving. {who.lost} always did take that as a good sign."
  - id: day2-eased-practice
    at: memory
    only: well
    text: "{who} {tells|tell} it over as a story, with a beginning, and {who.lost} comes out of it very well. It will be ready, if there is ever anyone new to tell."
  - id: day2-eased-other
    at: memory
    only: well
    text: "Somebody loved this person, too. {who} {stands|stand} a moment for them, as a neighbour would, and it is a rest from standing for {who.lost}."
  - id: day2-eased-wave
    at: memory
    only: well
    text: "{who} {knows|know} this one by now: it rises for about forty breaths. {who.they} {counts|count}, and at thirty-six it turns."
  - id: day2-eased-again
    at: memory
    only: well
    text: "Told at the start how it would end, {who} would still have had {who.lost}. {who.they} {checks|check} that, carefully, and it bears weight."
