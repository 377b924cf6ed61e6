scenes:
  - id: eve2-moment-wrong-side
    at: moment
    only: well and partner.animal and not partner.large and day != days
    text: "{who} {opens|open} the door for {partner}, who looks at the night and decides against it. This is done four times. It is good to be asked for something that {who} can give."
  - id: eve2-moment-inventory
    at: moment
    only: well and partner.animal
    text: "{partner} {goes|go} through the day’s bag, item by item, head right inside. {who} {explains|explain} where each thing came from, leaving out who was there."
  - id: eve2-moment-whisper
    at: moment
    only: well and partner.animal and partner.kind in ["dog", "donkey", "goose", "goat", "sheep", "pig", "cow"]
    text: "{who} {has|have} been whispering for weeks, as one does in a house where people are lying down. {partner} {lets|let} out a noise that shakes the dust off the beams. “Quite right,” {who} {says|say}, aloud."
  - id: eve2-moment-hiccup
    at: moment
    only: well and partner.animal
    text: "{partner} {has|have} hiccups, and {looks|look} behind {partner.them} after each one. {who} {gets|get} the giggles, and {has|have} to hold on to the table."
  - id: eve2-moment-spoon
    at: moment
    only: well and partner.animal
    text: "{who} {has|have} not felt like eating. But {partner} {wants|want} it so much that it begins to look like food, and {who} {finishes|finish} the plate out of spite."
  - id: eve2-moment-ranks
    at: moment
    only: well and partner.animal
    text: "{who} {promotes|promote} {partner} to Deputy, with a short speech. In the event of anything happening, {partner.they} {is|are} to take over the county."
  - id: eve2-moment-stretch
    at: moment
    only: well and partner.animal
    text: "{partner} {stretches|stretch}, one leg at a time, right out to the end. {who} {tries|try} it. Something between the shoulders, that has been shut since {who.lost}, gives a click."
  - id: eve2-moment-eye
    at: moment
    only: well and partner.animal
    text: There is a very small lamp in {partner.s} eye, and a very small person beside it. {who} {looks|look} for some time. The person seems to be managing.
  - id: eve2-moment-follow
    at: moment
    only: well and partner.animal and not partner.large
    text: "{who} {gets|get} up and {goes|go} to stand in the dark part of the room, for no good reason. There are footsteps. Now it has {partner} standing in it too."
  - id: eve2-moment-hide
    at: moment
    only: well and partner.animal
    text: "{who} {puts|put} a cloth over {who.their} head, to be out of the world for a minute. An edge is lifted, and {partner} {looks|look} in."
  - id: eve2-moment-itch
    at: moment
    only: well and partner.animal
    text: "{who} {finds|find} the place, just at the back of the neck. {partner.s} head tips right over, and one foot leaves the ground. So that is one thing that these hands can cure."
  - id: eve2-moment-apology
    at: moment
    only: well and partner.animal and not partner.large
    text: "{who} {treads|tread} on {partner} in the dark, and {who: says|say} sorry, and then cannot stop saying it. It is nearly all for {who.lost}. {partner} {has|have} forgiven the foot long ago, and {accepts|accept} the rest."
  - id: eve2-moment-joke
    at: moment
    only: well and partner.animal
    text: "{who} {tells|tell} {partner} the joke that {who.lost} always got wrong, and {who: gets|get} it wrong in the same place, on purpose."
  - id: eve2-moment-tour
    at: moment
    only: well and partner.animal
    text: "{who} {describes|describe} the old kitchen to {partner}, and where {partner.they} would have been allowed. It comes to nearly everywhere."
  - id: eve2-moment-shout-no
    at: moment
    only: well and partner.animal
    text: “No,” {who} {says|say}. “Leave it. *Leave* it.” It is a voice from before, cross and sure of itself, and {who.they} {is|are} so pleased to hear it that {partner} {gets|get} to keep the thing.
  - id: eve2-moment-blink
    at: moment
    only: well and partner.animal and partner.id != "madam"
    text: "{partner} {shuts|shut} {partner.their} eyes, slowly, with {who} right there, and a knife on the table. {who} {feels|feel} that {who.they} {has|have} been given a reference."
  - id: eve2-moment-belly
    at: moment
    only: well and partner.animal and not partner.tiny and not partner.feathered
    text: There is a long, rising gurgle in the dark. {who} honestly cannot tell whether it was {who.them} or {partner}. “Pardon us,” {who.they} {says|say}.
  - id: eve2-moment-outside-ask
    at: moment
    only: well and partner.animal and weather == "clear" and not (arc == "road" and day > 4)
    text: "{partner} {insists|insist} on being taken to see something. It is round the back, and it is a hubcap. But the moon is in it, and {who} would have been indoors."
  - id: eve2-moment-comb-fluff
    at: moment
    only: well and partner.animal and day > 3 and not partner.new
    text: "{who} {has|have} been saving what comes off {partner} in a matchbox, without asking why. Tonight {who.they} {sees|see} that it is against the day, and {tips|tip} it out, and {goes|go} and {looks|look} at the whole animal."
  - id: eve2-moment-ancestors
    at: moment
    only: well and partner.animal and not partner.tiny
    text: "{who} {tells|tell} {partner} that the two families go back some thousands of years, and that it has generally been like this: a wall, a bit of warmth, and something outside."
  - id: eve2-moment-count-sleep
    at: moment
    only: well and partner.animal and day != days
    text: "{who} {tries|try} breathing in time with {partner}. It is the wrong speed, and takes all {who.their} attention, and the next thing is that the lamp has gone out by itself."
  - id: eve2-moment-keep-out
    at: moment
    only: well and partner.animal
    text: "{who} {gets|get} out {who.carries}, and {starts|start} down the usual road. {partner} {pushes|push} in between, and will be looked at instead."
  - id: eve2-moment-wet
    at: moment
    only: well and partner.animal and partner.kind in ["dog", "goose", "crow"]
    text: "{partner} {has|have} been in the water bucket, and {comes|come} and {shakes|shake}. {who} {is|are} got in the ear. It is impossible to go on with the thought that {who.they} {was|were} having."
  - id: eve2-moment-dance
    at: moment
    only: well and partner.animal and not (partner.kind in ["cat", "rabbit", "hen"])
    text: "{who} {shuffles|shuffle} a few steps, on the way to the shelf, and {partner} {gets|get} worked up and {partner: joins|join} in. It may not be the same dance."
  - id: eve2-moment-portrait
    at: moment
    only: well and partner.animal
    text: "{who} {draws|draw} {partner} on the wall with a bit of charcoal. It looks like the ones in caves, and {who} {understands|understand} those rather better."
  - id: eve2-moment-fright
    at: moment
    only: well and partner.animal and partner.kind in ["dog", "cat", "sheep", "goat", "pig", "rabbit"]
    text: A shutter bangs, and {partner} {bolts|bolt} behind {who.s} legs. {who} had been about to be frightened too. But the post is filled, so {who.they} {goes|go} and {sees|see} to the shutter.
  - id: eve2-moment-same-food
    at: moment
    only: well and partner.animal and partner.kind in ["dog", "cat", "pig", "crow", "hen"]
    text: "{who} and {partner} have the same supper tonight, out of the same pan. {partner} {thinks|think} that it is the best that there has ever been, and {who} {tries|try} another spoonful, in case."
  - id: eve2-moment-lace
    at: moment
    only: well and partner.animal
    text: "{partner} {undoes|undo} {who.s} bootlace. {who} {does|do} it up. {partner} {undoes|undo} it. It is a long time since anybody tried so hard to keep {who.them} in."
  - id: eve2-moment-shoulder-name
    at: moment
    only: well and partner.animal
    text: "{who} {says|say} “{who.lost}” to {partner}, in the tone for supper, and the head comes up, all joy. It is good to see someone so pleased to hear it."
  - id: eve2-moment-burial-plan
    at: moment
    only: well and partner.animal
    text: “You’re to eat me, if it comes to it,” {who} {tells|tell} {partner}. “I mean that.” {partner} {tries|try} a bit of sleeve, and {leaves|leave} it for now.
  - id: eve2-moment-hollow
    at: moment
    only: well and partner.animal and not partner.large
    text: "{partner} {gets|get} up to turn round, and {who} {puts|put} a hand on the place where {partner.they} {has|have} been. It is warm. In all these miles of beds and chairs, this place is warm."
  - id: eve2-moment-complain
    at: moment
    only: well and partner.animal and partner.kind != "rabbit"
    text: "{partner} {has|have} a grievance, and {goes|go} into it at length. {who} {says|say} “Did they?” and “Well, I never,” as {who.they} used to for {who.lost}, and {who: finds|find} that {who.they} {has|have} kept the knack."
  - id: eve2-moment-growth
    at: moment
    only: well and partner.animal
    text: There is new growth coming in on {partner}, short and bright. {who} {parts|part} it with a thumb. Something in there has looked ahead and ordered for next season.
  - id: eve2-moment-night-trip
    at: moment
    only: well and partner.animal and not partner.large and weather != "storm" and day != days
    text: "{who} {has|have} to go outside at three, and {dreads|dread} it. {partner} {gets|get} up too, grumbling, and {stands|stand} by in the dark, looking tactfully the other way."
  - id: eve2-moment-hat
    at: moment
    only: well and partner.animal
    text: "{who} {puts|put} a hat on {partner}. It is beneath everybody. It stays on for nearly four seconds, and {who} will have it to think of for days."
  - id: eve2-moment-ear-to-ground
    at: moment
    only: well and partner.animal and not partner.large and not told("pudding-moment-3")
    text: "{who} {lies|lie} down on the floor, to see how it all looks to {partner}. From here it is mostly crumbs and table legs, and no one is missing from it."
  - id: eve2-moment-interrupt
    at: moment
    only: well and partner.animal
    text: “I should have made {who.lost} go to the—” {who} {begins|begin}, and {partner} {knocks|knock} over the mug. By the time that it is mopped, the sentence has lost its place.
  - id: eve2-moment-reference
    at: moment
    only: well and partner.animal
    text: "{who} {tells|tell} {partner} that {partner.they} {is|are} good. It is said several times, with reasons. Somewhere in the course of it {who} {notices|notice} how much {who.they} had been wanting to hear it."
  - id: eve2-moment-old-tune
    at: moment
    only: well and partner.animal
    text: "{who} {whistles|whistle}, without thinking, the three notes that used to fetch {who.lost} from the other end of a shop. There is a scrabble, and here is {partner}."
  - id: eve2-moment-new-bucket
    at: moment
    only: well and partner.animal and partner.id != "bishop"
    text: "{partner} {is|are} afraid of the new bucket. {who} {sits|sit} by it, and {pats|pat} it, and {waits|wait}. It takes an hour, an inch at a time, and {who.they} {makes|make} a note of the method."
  - id: eve2-moment-riddle
    at: moment
    only: well and partner.animal
    text: "{who} {holds|hold} out two fists. {partner} {picks|pick} the wrong one, and {is|are} given it anyway. {who} {is|are} running the world now, and that is how it is going to be run."
  - id: eve2-moment-no-questions
    at: moment
    only: well and partner.animal and not partner.large
    text: "{who} {comes|come} in with a face that anybody would have asked about. {partner} {moves|move} up."
  - id: eve2-moment-roll-call
    at: moment
    only: well and partner.animal and not partner.large
    text: “Anyone here?” {who} {calls|call} from the door, as {who.they} {has|have} at every door for weeks. Something falls over, and {partner} {comes|come} round the corner at speed.
  - id: eve2-moment-muddy
    at: moment
    only: well and partner.animal and (partner.large or partner.kind == "dog")
    text: "{who} {cleans|clean} {partner.s} feet, one at a time, with a rag. Each is handed over in turn, gravely. The last person that {who} washed could not help at all."
  - id: eve2-moment-photo-none
    at: moment
    only: well and partner.animal
    text: There will never be a photograph of {partner}. So {who} {takes|take} a good look, from the front and from the side, and {partner} {holds|hold} still for it, very nearly.
  - id: eve2-moment-argue
    at: moment
    only: well and partner.animal
    text: "{who} {puts|put} it to {partner} that there is no point in any of this. {partner} {scratches|scratch}, thoroughly, and {partner: goes|go} to see if there is anything behind the sack. There is, as it happens."
  - id: eve2-moment-other-hand
    at: moment
    only: not well and partner.animal
    text: "{partner} {comes|come} up eagerly, and {gets|get} as far as {who.s} hand, and {partner: stops|stop}. In this light {partner.they} had taken {who} for somebody else."
  - id: eve2-moment-no-answer
    at: moment
    only: not well and partner.animal
    text: "{who} {asks|ask} {partner} a question, and {who: leaves|leave} a gap for the reply, and {who: hears|hear} how long it is. It is going to be that long every time."
  - id: eve2-moment-smell-on
    at: moment
    only: not well and partner.animal
    text: "{partner} will not come near tonight. {who} {has|have} washed twice, but it is in the coat, from all those bedrooms."
  - id: eve2-moment-forgot-feed
    at: moment
    only: not well and partner.animal and day != days
    text: "{who} {sits|sit} on in the dark, and it is midnight before {who.they} {sees|see} that {partner.s} bowl was never filled. {partner} {has|have} been waiting by it without a sound."
  - id: eve2-moment-trade
    at: moment
    only: not well and partner.animal
    text: "{who} {looks|look} at {partner}, so warm and so alive, and {who: thinks|think}: *you, and not {who.lost}.* {partner} {comes|come} over to be stroked."
  - id: eve2-moment-cry-noise
    at: moment
    only: not well and partner.animal and day != days
    text: "{partner} {makes|make} a small noise, asleep, with a catch at the end. {who} {has|have} heard that catch before, and {sits|sit} against the far wall until it is light."
  - id: eve2-moment-unwanted
    at: moment
    only: not well and partner.animal
    text: "{who} {offers|offer} {partner} the best bit, saved since noon. {partner} {looks|look} at it, and {walks|walk} away. It is absurd how much that hurts."
  - id: eve2-moment-eats-note
    at: moment
    only: not well and partner.animal and not partner.feathered and not tuppence.met
    text: "{partner} {has|have} chewed up a scrap of paper from {who.s} pocket. It only said *gone for milk*. There is no more of that handwriting."
  - id: eve2-moment-cradle
    at: moment
    only: well and partner.survivor
    text: "{partner} {holds|hold} out a loop of string on both hands, and {waits|wait}. {who.s} fingers go in and take it off, the right way. Somebody must have taught those fingers, once."
  - id: eve2-moment-heel
    at: moment
    only: well and partner.survivor
    text: "There is one crust. {partner} {cuts|cut} and {who} {chooses|choose}, and {who: chooses|choose} the smaller, and {sees|see} that {partner} had cut it hoping for the chance to do the same."
  - id: eve2-moment-buttons
    at: moment
    only: well and partner.survivor
    text: "{who} {has|have} been buttoned up wrong all day. {partner} {undoes|undo} the lot, and {starts|start} again from the bottom, and {partner: gives|give} the top one a pat."
  - id: eve2-moment-spoons
    at: moment
    only: well and partner.survivor
    text: "{partner} can play the spoons. It comes out with no warning, at great speed, with a perfectly straight face. {who} {asks|ask} for it again."
  - id: eve2-moment-stone-skim
    at: moment
    only: well and partner.survivor and weather != "storm"
    text: "{who} and {partner} throw gravel at a tin until it is too dark to see, and then go on by ear."
  - id: eve2-moment-flower
    at: moment
    only: well and partner.survivor and day != days and not who.eve_shelved
    text: There is a sprig of something in a jar by {who.s} bed, next to {who.carries}. {partner} {has|have} turned it so that the best side faces that way.
  - id: eve2-moment-thumb-war
    at: moment
    only: well and partner.survivor
    text: "{who.s} hands will not stop shaking. {partner} {puts|put} a bowl of dried beans in them, to be picked over, and {partner: takes|take} the other half. By the bottom of the bowl they have stopped."
  - id: eve2-moment-mimic
    at: moment
    only: well and partner.survivor and not partner.new
    text: "{partner} {does|do} {who.s} walk, across the room and back, with the sigh at the end. It is very like. {who} had not known that anyone was looking so closely."
  - id: eve2-moment-glasses
    at: moment
    only: well and partner.survivor
    text: "{who} and {partner} try on a drawerful of other people’s spectacles. In one pair {partner} {looks|look} so like a bank manager that {who} {stands|stand} up."
  - id: eve2-moment-lamp-wait
    at: moment
    only: well and partner.survivor and weather != "storm"
    text: "{who} {is|are} late in from the yard, and {partner} {is|are} at the door with the lamp held up, pretending to look at the hinge."
  - id: eve2-moment-palm
    at: moment
    only: well and partner.survivor and partner.id != "moira"
    text: "{partner} {turns|turn} {who.s} hand over, and {partner: traces|trace} the long line with a fingernail, right round to the wrist, and {partner: whistles|whistle}. It is nonsense. {who} {looks|look} at it again later."
  - id: eve2-moment-sneeze-bless
    at: moment
    only: well and partner.survivor and not mina.met
    text: "{who} {sneezes|sneeze}, and the room goes still. Then {partner} {says|say} the ordinary thing that one says, and {goes|go} on eating."
  - id: eve2-moment-tin-tower
    at: moment
    only: well and partner.survivor
    text: "{who} and {partner} build a tower of empty tins, not breathing. It gets as high as an arm can reach. It is the first thing to have gone up round here for some time."
  - id: eve2-moment-back-letters
    at: moment
    only: well and partner.survivor
    text: "{partner} {draws|draw} something on {who.s} back with one finger, to be guessed. It is a house. {who} {gets|get} it at once, and {guesses|guess} wrong twice so that it will go on."
  - id: eve2-moment-angry
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english and not partner.own_loss
    text: “I’m furious with mine,” says {partner.called}. “Going off and leaving me with all this.” {who} had not known that it was allowed, and {has|have} a good deal to say about {who.lost}.
  - id: eve2-moment-directions
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english
    text: "{partner} {gives|give} {who} directions to the house where {partner.they} {was|were} born, with all the short cuts. “In case you’re ever that way,” {partner.they} {says|say}. “The key’s under the boot scraper.”"
  - id: eve2-moment-stole
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english
    text: "{who} {admits|admit} to having taken a ring off a dressing table, for no reason. {partner} {turns|turn} out a pocket, and {has|have} eleven lipsticks."
  - id: eve2-moment-who-else
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english
    text: “Who do you miss that you didn’t even like?” says {partner.called}. {who} {has|have} a man at the tip. He is drunk to, in water.
  - id: eve2-moment-might-have-met
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english and who.lost_kin != "child"
    text: "{partner} {thinks|think} that {partner.they} may once have held a door for {who.lost}. It is most unlikely. {who} {asks|ask} what sort of door, and whether {who.lost} said thank you."
  - id: eve2-moment-sign
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english and sefa_way != "open" and not partner.own_loss
    text: “I keep waiting for a sign,” says {partner.called}. “A robin or something.” {who} {has|have} had no robin either. It is agreed that the dead must be very busy, with so many arriving.
  - id: eve2-moment-poem
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english and day != days
    text: "{partner} {knows|know} the first half of a poem, from being made to learn it. {who} {has|have} only the last two lines. An hour’s pacing about brings back most of the middle."
  - id: eve2-moment-useless
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english
    text: "{who} {says|say} that {who.they} {has|have} been no use today. {partner} {goes|go} through the day from getting up, on {partner.their} fingers, and {runs|run} out of fingers."
  - id: eve2-moment-recipe
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english and partner.id != "hamish"
    text: "{partner} {tells|tell} {who} how to make a proper gravy, slowly, in the dark, like someone telling a ghost story. {who} {keeps|keep} asking what happens next."
  - id: eve2-moment-ask-again
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english
    text: “How are you?” says {partner.called}, and {who} {says|say} fine. “That’s that out of the way,” says {partner.called}. “How are you?”
  - id: eve2-moment-held-hand
    at: moment
    secrets: who.missed_end
    only: well and partner.survivor and not partner.child and not partner.no_english and not who.missed_end and not who.saw_end
    text: “I’d gone to put the kettle on,” {who} {says|say}. “I missed it by a minute.” {partner} {says|say} that they often wait until you are out of the room. A nurse told {partner.them} so.
  - id: eve2-moment-laugh-like
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english
    text: "{partner} {asks|ask} how {who.lost} laughed. {who} {tries|try} to do it, and it is so bad that {who.they} {laughs|laugh}, and {partner} {says|say}, “Like that?” It was, a bit."
  - id: eve2-moment-middle-name
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english and day != days
    text: "{partner} {gives|give} up {partner.their} middle name, which {partner.they} had meant to take to the grave. {who} {swears|swear} never to use it, and {holds|hold} out until bedtime."
  - id: eve2-moment-house-pick
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english
    text: "{who} and {partner} choose a house each, for when there is time. With the whole country to pick from, it turns out to be two that share a wall."
  - id: eve2-moment-first-night
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english and not partner.own_loss
    text: "{partner} {describes|describe} the first night alone: every light on, and the hoover going, for the company. With {who} it was the tumble dryer."
  - id: eve2-moment-apologise-for
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english
    text: “If {who.lost} were here,” says {partner.called}, “what would I be told about you?” After some thought {who} {passes|pass} on a warning about mornings.
  - id: eve2-moment-bad-film
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english
    text: "{who} and {partner} once walked out of the same film. It is given another chance, from memory, and is still dreadful. Either would give a year to be back in that seat."
  - id: eve2-moment-permission
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english
    text: “You can put that down, you know,” says {partner.called}. {who} {looks|look}, and {has|have} been holding the full bucket since coming in. {partner} {has|have} to undo the fingers.
  - id: eve2-moment-teach-me
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english
    text: "{partner} {asks|ask} to be shown how {who} {does|do} that knot. It is only a knot. But {partner} {says|say}, “I’ll want that next year,” and {who} {goes|go} through it again."
  - id: eve2-moment-grudge
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english
    text: "{partner} {is|are} still annoyed about a library fine. {who} {hears|hear} the whole case, and {finds|find} for {partner}, with costs, on behalf of the Crown."
  - id: eve2-moment-dream-lend
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english and not partner.own_loss and not told("day-recall-dream") and not told("eve2-last-words-set")
    text: "{who} {says|say} that {who.they} never {who: dreams|dream} of {who.lost}. {partner} {has|have} {partner.their} own every night, and {is|are} worn out with it. It seems worth changing beds."
  - id: eve2-moment-tell-wrong
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english and not partner.new
    text: "{partner} {tells|tell} one of {who.s} stories about {who.lost} back to {who.them}, having forgotten where it came from. It has improved. {who} {says|say} that {who.they} would like to have met that person."
  - id: eve2-moment-not-brave
    at: moment
    secrets: who.missed_end
    only: well and partner.survivor and not partner.child and not partner.no_english and not partner.own_loss and not who.saw_end and not who.missed_end
    text: “I hid in the bathroom,” says {partner.called}. “The last two hours. I ran the taps.” {who} {moves|move} along the bench, and {says|say} that with {who.them} it was the stairs.
  - id: eve2-moment-small-talk
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english and weather == "clear"
    text: “Turned out nice,” says {partner.called}. {who} {says|say} that it may not last. It goes on for ten minutes, as if over a gate, and is as good as a bath.
  - id: eve2-moment-turned-back
    at: moment
    only: not well and partner.survivor and not partner.own_loss
    text: "{who} {puts|put} a hand on {partner.s} shoulder, and {partner} {spins|spin} round with such a face of hope that there is nothing to be done but take it away again."
  - id: eve2-moment-wrong-tune
    at: moment
    only: not well and partner.survivor
    text: "{partner} {starts|start} humming, to be friendly. It is the one that was on in the next room, that night, over and over. {who} {goes|go} and {stands|stand} in the yard."
  - id: eve2-moment-plate-wipe
    at: moment
    only: not well and partner.survivor
    text: "{who} {sees|see} {partner} wipe the rim of the cup, after {who.they} {has|have} drunk from it. It is only habit. The cup is looked at for some time."
  - id: eve2-moment-only-one
    at: moment
    only: not well and partner.survivor and not partner.child and not partner.no_english and not partner.own_loss and who.lost != "" and not who.lost_several
    text: “You only lost the one that mattered, though,” says {partner.called}, who is counting five. It is meant as a comfort.
  - id: eve2-moment-did-you-try
    at: moment
    only: not well and partner.survivor and not partner.child and not partner.no_english
    text: “Did you try steam?” says {partner.called}. “Some people said steam.” {who} did not try steam, and will now have that as well.
  - id: eve2-moment-name-slip
    at: moment
    only: not well and partner.survivor and not partner.child and not partner.no_english and day != days and partner.new
    text: "{partner} {asks|ask} kindly after {who.lost}, and {partner: gets|get} the name wrong. {who} {lets|let} it pass, and {feels|feel} it go on passing all night."
  - id: eve2-moment-heard-it
    at: moment
    only: not well and partner.survivor and not partner.child and not partner.no_english and not partner.new
    text: "{who} {begins|begin} on the story about {who.lost} and the ladder. “You said,” says {partner.called}, gently. There are only so many, and there will be no new ones."
  - id: eve2-moment-carry-in
    at: moment
    only: well and partner.player
    text: "{partner} {has|have} dropped off at the table, with a cheek on the list. {who} {eases|ease} it out, and {does|do} the next three things on it, and {ticks|tick} them in {partner.s} way."
  - id: eve2-moment-shoes-door
    at: moment
    only: well and partner.player and weather != "storm"
    text: "{who} {stands|stand} {partner.s} boots next to {who.their} own, by the door, and then {goes|go} back to look. From outside, anyone would think that a family lived here."
  - id: eve2-moment-sentence
    at: moment
    only: well and partner.player and who.lost_kin != "child" and day > 2
    text: “Have you got the—” says {who.called}, and {partner} {hands|hand} it over. Neither could say what it is called. It took years to get to that with {who.lost}.
  - id: eve2-moment-letters-each
    at: moment
    only: well and partner.player and day > 3
    text: "{who} {writes|write} to {partner.lost}, and {partner} to {who.lost}, to say how the other is getting on. Both letters say *eating better*, and *you would be proud*."
  - id: eve2-moment-arm-wrestle
    at: moment
    only: well and partner.player
    text: "{who} and {partner} arm-wrestle for the last spoonful. They are both so weak that it goes on for five minutes, and has to be stopped for laughing."
  - id: eve2-moment-plait
    at: moment
    only: well and partner.player
    text: "{who} {washes|wash} {partner.s} hair, with a jug, keeping one hand along the forehead so that it does not run in. {partner} had forgotten that there was a way of doing that."
  - id: eve2-moment-phone-call
    at: moment
    only: well and partner.player
    text: "{partner} {holds|hold} a fist to one ear, and {rings|ring} {who} up from across the room. It is much easier on the telephone. They are on for an hour."
  - id: eve2-moment-flag-day
    at: moment
    only: well and partner.player
    text: "{who} and {partner} found a country, with a tea towel for the flag. There is one law so far, which is that nobody has to be all right."
  - id: eve2-moment-bad-hour
    at: moment
    only: well and partner.player and day != days
    text: It turns out that {who.s} bad hour is four in the morning, and {partner.s} is teatime. They draw up a rota.
  - id: eve2-moment-step-count
    at: moment
    only: well and partner.player and day > 3
    text: “I know your step from anybody’s,” says {who.called}. {partner} {points|point} out that there is not much competition. “I would anyway,” says {who.called}.
  - id: eve2-moment-borrowed-memory
    at: moment
    only: well and partner.player and day > 3
    text: "{who} {mentions|mention} the time that {partner.lost} fell in the boating lake, and {is|are} halfway through before remembering that {who.they} {was|were} not there. “No, go on,” says {partner.called}."
  - id: eve2-moment-coat-share
    at: moment
    only: well and partner.player and weather != "storm" and season != "summer"
    text: There is one blanket for sitting outside, and it only meets if {who} and {partner} both breathe out. They stay until the cold has got into the last place.
  - id: eve2-moment-tease
    at: moment
    only: well and partner.player and day > 3
    text: "{partner} {makes|make} a rude remark about {who.s} cooking. It is the first time that anyone has thought {who} strong enough, and {who.they} {treasures|treasure} it."
  - id: eve2-moment-race
    at: moment
    only: well and partner.player and weather != "storm" and not who.child and who.age < 70 and partner.age < 70
    text: “Last one to the gate,” says {partner.called}, and is off. {who} {is|are} a grown person, and bereaved, and {wins|win} by a yard.
  - id: eve2-moment-same-size
    at: moment
    only: well and partner.player and who.lost_kin != "child" and day != days and not told("start-past-note")
    text: "{who} {gives|give} {partner} the thick socks that were packed for {who.lost}, when it still seemed that they would both be going. {partner} {asks|ask} nothing, and {wears|wear} them to bed."
  - id: eve2-moment-look-for-me
    at: moment
    only: well and partner.player
    text: “How long would you look,” says {who.called}, “if I didn’t come back?” {partner} {seems|seem} puzzled by the question, and {asks|ask} what else there would be to do.
  - id: eve2-moment-draughts
    at: moment
    only: well and partner.player
    text: "{who} and {partner} play draughts with bottle tops and buttons, and find that they were brought up to different rules. They play {partner.s} mother’s first, and then {who.s}."
  - id: eve2-moment-cry-turn
    at: moment
    only: well and partner.player
    text: "{who} {starts|start}, and that sets {partner} off, and then each is crying at the state of the other. There is one handkerchief. It goes to and fro like a saw."
  - id: eve2-moment-grey-area
    at: moment
    only: well and partner.player and day > 3
    text: "{partner} {asks|ask} to see {who.carries}, and then {partner: asks|ask} a question that {who} cannot answer. So there are still things to find out about {who.lost}."
  - id: eve2-moment-wake-me
    at: moment
    only: well and partner.player and day > 3
    text: “Wake me if it’s bad,” {partner} {keeps|keep} saying, and tonight {who} {does|do}. {partner} {sits|sit} up, with a creased face, and {looks|look} honoured.
  - id: eve2-moment-years
    at: moment
    only: well and partner.player and not who.child and not partner.child
    text: "{who} {cuts|cut} a notch in the door frame at {partner.s} height, and {partner} one at {who.s}, with the date. Neither expects to grow. It is for there being a next notch."
  - id: eve2-moment-better-today
    at: moment
    only: not well and partner.player
    text: "{partner} {has|have} had a good day, and {is|are} whistling. {who} had thought that they were going to stay down here together."
  - id: eve2-moment-owed
    at: moment
    only: not well and partner.player and day > 2
    text: "{who} {mentions|mention}, lightly, who carried the water. {partner} {mentions|mention} who found it. It appears that both have been keeping the figures."
  - id: eve2-moment-too-much
    at: moment
    only: not well and partner.player
    text: “You’re all I’ve got,” says {who.called}, and sees it land on {partner} like another sack.
  - id: eve2-moment-rehearse
    at: moment
    only: not well and partner.player
    text: "{who} {catches|catch} {who.themself} learning {partner.s} face, carefully, the way that {who.they} wished {who.they} had with {who.lost}. “Stop it,” says {partner.called}. “I’m not dead.”"
  - id: eve2-moment-weight
    at: moment
    only: well and partner.animal and partner.kind in ["dog", "goat", "donkey", "sheep", "pig"] and day != days
    text: "{partner} {leans|lean} on {who}, and {partner: keeps|keep} leaning, until {who} {has|have} to lean back or fall over. It makes a sort of arch, and stands for most of the evening."
  - id: eve2-moment-wash
    at: moment
    only: well and partner.animal and partner.kind in ["cat", "rabbit"]
    text: "{partner} {sees|see} to {partner.their} own coat, every inch, as if there were people coming. After watching for a while {who} {heats|heat} some water and {does|do} behind {who.their} ears."
  - id: eve2-moment-no-mask
    at: moment
    only: well and partner.animal and not partner.tiny and not partner.feathered
    text: "{partner} {breathes|breathe} full in {who.s} face, at length. {who} {starts|start} to turn away and hold {who.their} breath, and then {remembers|remember} that there is no need, and {has|have} the lot."
  - id: eve2-moment-secret-store
    at: moment
    only: well and partner.animal and partner.kind in ["dog", "cat"] and day > 3 and day != days and not partner.new
    text: "{who} {finds|find} where {partner} {has|have} been hiding things: a crust, a peg, and one of {who.s} gloves. The glove is in the middle, and has been slept on."
  - id: eve2-moment-sock-doll
    at: moment
    only: well and partner.animal and partner.kind in ["dog", "cat"] and day != days
    text: "{who} {knots|knot} a rag into something with ears, to be company for {partner}. By bedtime it has been killed, and {partner} {is|are} sleeping with it, sorry."
  - id: eve2-moment-gift
    at: moment
    only: well and partner.animal and partner.kind in ["dog", "crow", "goose", "ferret"]
    text: "{partner} {brings|bring} {who} a bit of stick, and {partner: puts|put} it down, and {partner: stands|stand} back. It is the first thing that {who} {has|have} been given that did not have to be taken from someone."
  - id: eve2-moment-map
    at: moment
    only: well and partner.animal and not partner.large
    text: "{who} {spreads|spread} out the map, and {partner} {puts|put} a foot on the worst part of it, where home was. That leaves quite a lot of country."
  - id: eve2-moment-shiver
    at: moment
    only: well and partner.animal and not partner.large and not partner.tiny and season != "summer"
    text: "{partner} {is|are} shivering, so {who} {gives|give} up the blanket. Some time later {partner} {moves|move} over, with it still on, and {partner: settles|settle} against the part of {who} that was coldest."
  - id: eve2-moment-warm-stone
    at: moment
    only: well and partner.animal and not partner.large and day != days and season != "summer"
    text: "{who} {heats|heat} a brick for the bed, as {who.they} did for {who.lost}, and from habit {heats|heat} two. {partner} {knows|know} at once whose the other is."
