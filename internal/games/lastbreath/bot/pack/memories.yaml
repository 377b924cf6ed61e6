scenes:
  - id: day-recall-voice
    at: memory
    only: not well
    text: "{who} {tries|try} to think what {who.lost} would say now, and it is only what {who.they} would say. There used to be surprises."
  - id: day-recall-tense
    at: memory
    only: not well
    text: “{who.lost} likes that sort of thing,” {who} {says|say}, and {goes|go} back, and {changes|change} it to “liked”. It is the first time that {who.they} {has|have} done the correcting.
  - id: day-recall-morning-off
    at: memory
    tags: children
    only: not well
    veiled: "{who} {realises|realise}, with a lurch, that a whole morning has gone by without a thought of {who.lost}."
    text: "It comes to {who} that {who.they} had not thought of {who.lost} since breakfast. It is like getting home from the shops and remembering the pram."
  - id: day-recall-stairs
    at: memory
    only: not well
    text: "There was one call, on the third night, that {who} pretended not to hear. It was only for water, and {who.they} went the second time. It is the first call that {who.they} {hears|hear} now."
  - id: day-recall-mask
    at: memory
    tags: illness
    only: not well
    veiled: "It comes to {who} that {who.lost} never saw any of that last week’s smiles."
    text: "{who} wore the mask in the sickroom, as the leaflet said. So for all that week, whenever {who.they} smiled at {who.lost}, it was not seen."
  - id: day-recall-pocket
    at: memory
    only: not well and not who.eve_shelved
    text: "{who} {feels|feel} for {who.carries}, and the pocket is empty. Every bag is out on the ground before {who.they} {thinks|think} of the other pocket, and the shaking goes on long after that."
  - id: day-recall-breath
    at: memory
    tags: illness
    only: not well
    veiled: "For a quarter of an hour {who} {is|are} back beside {who.lost}, near the end."
    text: "{who} {has|have} begun breathing as {who.lost} did on the fifth day, with the catch at the top. There is nothing wrong with {who.their} chest. It takes a quarter of an hour to get out of step."
  - id: day-recall-older
    at: memory
    only: not well and not told("dawn2-mirror-grey")
    text: "{who} will get a new line on the face, and a bad knee, and different opinions. In time {who.they} will be someone whom {who.lost} would walk past."
  - id: day-recall-scared
    at: memory
    only: not well
    text: "“Are you frightened?” {who.lost} asked, early on. {who} said no, to be a help, and {sees|see} only now that it was an invitation."
  - id: day-recall-weight
    at: memory
    only: not well
    tags: illness
    veiled: "The weight of the next bag reminds {who} of {who.lost}, and it is put down very gently."
    text: "{who} {lifts|lift} the next bag, and it is just what {who.lost} weighed, being helped to sit up. {who.they} {lowers|lower} it very gently, minding the head."
  - id: day-recall-go-home
    at: memory
    only: not well
    text: "{who} {wants|want} to go home. It is so simple and so strong that {who.they} {says|say} it out loud, twice, as at a bad party."
  - id: day-recall-joke
    at: memory
    only: not well
    text: "There was a joke that took two, and {who} had the first half. {who.they} {says|say} it now, and {leaves|leave} the gap."
  - id: day-recall-photographs
    at: memory
    only: not well and not told("day-object-strip")
    text: "There were four thousand photographs of {who.lost}, kept safe somewhere by a company. {who} had always been going to have a few printed."
  - id: day-recall-cough
    at: memory
    tags: illness
    only: not well
    veiled: "{who} {remembers|remember} the evening when it began, and having paid no attention."
    text: "{who} {remembers|remember} the first cough. There was something good on, and {who.they} turned the sound up."
  - id: day-recall-jealous
    at: memory
    only: not well
    tags: suicide
    veiled: "{who} {thinks|think} of people who were never parted, and it hurts."
    text: "Some people went together, the same night, in one room. {who} {has|have} seen them, and {is|are} so jealous that {who.their} teeth hurt."
  - id: day-recall-pet-name
    at: memory
    only: not well and not told("eve2-nickname")
    text: "{who.lost} had a name for {who}, a stupid one, never used in front of people. It has now been said for the last time, and {who} did not notice which."
  - id: day-recall-two-cups
    at: memory
    only: not well
    text: "At the next rest {who} {breaks|break} a biscuit in two, and {holds|hold} the bigger half out to the side. {who.their} arm is tired before {who.they} {looks|look}."
  - id: day-recall-dream
    at: memory
    only: not well and not told("dawn2-two-dream") and not told("eve2-moment-dream-lend")
    text: "It brings back last night’s dream, in which there had been a mistake, and {who.lost} was rather annoyed about all the fuss. {who} had apologised, and been so happy."
  - id: day-recall-scratch
    at: memory
    tags: illness
    only: not well
    veiled: "{who} {looks|look} for the last small mark that {who.lost} left, and it has gone."
    text: "There was a scratch on {who.s} wrist, from {who.lost}’s nail, in the fever. {who.they} {pushes|push} back a sleeve to look at it, and it has healed."
  - id: day-recall-hold-music
    at: memory
    only: not well
    text: "The helpline’s music starts up in {who.s} head, all sixteen bars. {who.they} spent nine hours of {who.lost}’s last week listening to that, in the hall."
  - id: day-recall-unfair
    at: memory
    only: not well
    text: "{who} {kicks|kick} the nearest hard thing, and then again with the same foot. For the rest of the day there is a limp, which is at least in one definite place."
  - id: day-recall-borrowed
    at: memory
    only: not well
    text: "{who} {goes|go} over the best afternoon, the usual one, and it has worn through. {who.they} can no longer tell what {who.lost} did from what has been put in since."
  - id: day-recall-ask
    at: memory
    only: not well and who.lost_kin != "child"
    text: "{who} cannot think of the name of that place with the steps, and {thinks|think}, never mind, {who.lost} will know. It is several comfortable seconds before the rest arrives."
  - id: day-recall-soup
    at: memory
    only: not well
    tags: illness
    veiled: "{who} once spoke sharply to {who.lost}, and the tone has kept perfectly."
    text: "{who} made soup, and {who.lost} could not manage it, and {who} said, “Well, I don’t know why I bother.” The tone has kept perfectly."
  - id: day-recall-throat
    at: memory
    only: not well
    text: "Something the size of a plum lodges in {who.s} throat. {who.they} {tries|try} water, and a crust, and {gets|get} through the next hour by pointing."
  - id: day-recall-shoes
    at: memory
    only: not well
    text: "{who} moved {who.lost}’s shoes, afterwards, out of the way of the door. They had been lying just as they were stepped out of, and would not go back the same."
  - id: day-recall-everyone
    at: memory
    only: not well
    text: "It strikes {who} that there was somebody’s {who.lost} in every house, all the way along every road. {who.they} {gets|get} as far as one street’s worth, and {has|have} to crouch."
  - id: day-recall-seen
    at: memory
    only: not well
    text: "{who} {thinks|think} of {who.lost} seeing this: the nails, the stranger’s coat, the way that {who.they} {eats|eat} now. For a moment {who.they} {is|are} glad that it cannot happen, and then {hears|hear} what {who.they} {is|are} glad of."
  - id: day-recall-thermometer
    at: memory
    tags: illness
    only: not well
    veiled: "{who} {goes|go} through those last days again, in order, and cannot stop before the end."
    text: "{who} still {knows|know} all the temperatures, in order, morning and night. They go through like a times table, and there is no stopping before the end."
  - id: day-recall-next-year
    at: memory
    only: not well
    text: "{who.lost} wanted to go and see the puffins, and {who} said that it was a lot of money, and they would still be there next year. They are."
  - id: day-recall-shoulder
    at: memory
    only: not well
    text: "A strap slips, and for an instant it is a hand on {who.s} shoulder. {who.they} {has|have} already leaned a cheek towards it."
  - id: day-recall-wrong-thing
    at: memory
    only: not well and not road_trunk
    text: "Out of a whole house, {who} brought {who.carries}. Now {who.they} can think of eleven things that {who.lost} cared for more."
  - id: day-recall-tick
    at: memory
    only: not well
    tags: illness
    veiled: "{who.lost} kept apologising, and {who} {wishes|wish} that {who.they} had answered better."
    text: "{who.lost} kept apologising, for the sheets, for the noise, for being a nuisance. {who} {was|were} so tired that {who.they} sometimes just said, “It’s all right,” as though there had been something to forgive."
  - id: day-recall-quiet
    at: memory
    only: not well
    text: "{who} used to long for an hour’s peace, and say so, in {who.lost}’s hearing. {who.they} {stands|stand} and {listens|listen} to it."
  - id: day-recall-mirror
    at: memory
    only: not well and setting != "open"
    text: "Somebody haggard moves in a pane of glass, with {who.lost}’s way of holding the head. {who} {has|have} picked it up without knowing, and {has|have} already started forward."
  - id: day-recall-horizon
    at: memory
    only: not well and setting == "open"
    text: "There is too much sky. {who} {has|have} the distinct feeling that {who.lost} was what kept {who.them} from falling into it, and {takes|take} hold of the nearest thing with roots."
  - id: day-recall-gatepost
    at: memory
    only: not well and setting == "open"
    text: "A long way off, someone is standing just as {who.lost} stood. {who} {knows|know} that it is a post, and {goes|go} all the way over to it."
  - id: day-recall-flies
    at: memory
    only: not well and not who.buried_lost and not river_buried and not told("eve2-rain-roofs") and not told("river-street") and not told("road-house")
    text: "{who} cannot remember shutting the bedroom window. {who.they} {thinks|think} about birds, and then cannot think about anything else."
  - id: day-recall-spell
    at: memory
    only: not well
    text: "{who} {writes|write} {who.lost} on the back of one hand, to have it somewhere. Looked at for long enough it stops being a name, and then it will not start again."
  - id: day-recall-doorbell
    at: memory
    only: not well and who.lost_kin != "child"
    text: "{who} never needed to look up, when it was {who.lost} at the door. Two steps, a scuff, the bag put down. {who.their} ears go on sorting every noise of the day into *no*."
  - id: day-recall-knot
    at: memory
    only: well
    text: "{who} {ties|tie} up the bag, and {sees|see} that it is {who.lost}’s knot, the wrong one, with the extra loop. It has held all this way."
  - id: day-recall-verdict
    at: memory
    only: well and who.lost_kin != "child"
    text: "{who} {knows|know} exactly what {who.lost} would have said about all this, and it is unrepeatable. {who.they} {repeats|repeat} it."
  - id: day-recall-chips
    at: memory
    only: well
    text: "What comes is chips, on a sea wall, with the paper going clear and {who.lost} stealing the crisp ones. {who} can very nearly get the vinegar."
  - id: day-recall-straight
    at: memory
    only: well
    text: "{who} {wipes|wipe} the thing with a cuff and {leaves|leave} it straight. Somebody may be doing as much for {who.lost}’s."
  - id: day-recall-years
    at: memory
    tags: illness
    only: well
    veiled: "{who} {sets|set} the last few days against all the time before them, and they shrink to their proper size."
    text: "The illness was only a matter of days. {who} {sets|set} that against all the time before it, as a fraction, and {makes|make} the days keep to their size."
  - id: day-recall-report
    at: memory
    only: well
    text: "{who} {gives|give} {who.lost} the news, briefly: still here, feet bad, eating. It is about what the phone calls were always like."
  - id: day-recall-coat
    at: memory
    only: well and who.lost_kin != "child" and season != "summer"
    text: "“Do your coat up,” says {who.lost}, from wherever such things are kept. “I’m not cold,” {who} {says|say}, and {does|do} it up."
  - id: day-recall-knew
    at: memory
    only: well and who.lost_kin != "child"
    text: "{who} never said it much. But {who.they} did once cross town at midnight with a fuse, and {who.lost} was no fool."
  - id: day-recall-five
    at: memory
    only: well
    text: "{who} {names|name} five things that can be seen from here, and four that can be heard, as it said on a poster once. Annoyingly, it works."
  - id: day-recall-wrong-words
    at: memory
    only: well
    text: "{who.lost} had a wrong name for one kind of bird, and would not be told. With nobody left to say otherwise, {who} {decides|decide} that that is what it is called."
  - id: day-recall-asleep
    at: memory
    only: well
    text: "It is only {who.lost} asleep on a train, mouth ajar, with fields going by. {who} {lets|let} it run as far as the next station, and {gets|get} off quietly."
  - id: day-recall-won
    at: memory
    only: well and who.lost_kin != "child"
    text: "It occurs to {who} that {who.they} {has|have} finally won the argument about keeping old tins. {who.lost} would have been livid. This is good for a mile or so."
  - id: day-recall-nursed
    at: memory
    tags: illness
    only: well
    veiled: "{who} {remembers|remember} one evening when {who.lost} was comfortable, and said so. That happened too."
    text: "{who} did get the fever down, that one evening, with a wet tea towel, and {who.lost} said that it was lovely. That happened too, and {who.they} {has|have} been leaving it out."
  - id: day-recall-walk
    at: memory
    only: well
    text: "{who} {slows|slow} down, without meaning to, to the pace that suited {who.lost}. More gets noticed at that speed."
