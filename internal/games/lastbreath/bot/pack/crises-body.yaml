scenes:
  - id: crisis2-tooth
    at: crisis
    name: The tooth
    own: true
    only: day > 1 and not who.low and not told("eve2-tooth") and not meena.met
    tags: [gore, illness]
    veiled: "{who} {has|have} a toothache too bad to think through, and nothing has been tied down or covered since morning."
    text: It has been muttering for a week, and now it speaks. {who.s} jaw is out to the ear, and each step goes up through it like a nail. Nothing has been tied down or covered since morning. It is not possible to think about anything else.
    strikes: Some of your stores have been left out, and it is too late by the time that anyone cares. Then something bursts in the gum, and the pain drains away.
    choices:
      - label: Have it out, with the small pliers
        skill: medicine
        dice: "+2"
        risks: fight -1
        well:
          - text: It takes three pulls. {who} {looks|look} at it, such a little thing, and the quiet afterwards is like snow.
            veiled: "It is soon over, and {who} can think again."
        badly:
          - text: The top comes off. {who} {kneels|kneel} there, with the roots still in, making a noise that {who.they} {has|have} never made.
            veiled: "It goes wrong, and {who} {is|are} worse off than before."
      - label: Pack it with cloves
        skill: medicine
        dice: "+1"
        well:
          - text: There is a jar in every kitchen, bought for one ham. {who} {bites|bite} on two, and in ten minutes can see to do up a strap.
            veiled: "The cloves work, and in ten minutes {who} {is|are} doing up straps."
        badly:
          - text: "{who} {gets|get} the cloves in, and now it hurts and tastes of Christmas."
            veiled: "The cloves do nothing for {who} at all."
  - id: crisis2-nosebleed
    at: crisis
    name: The nosebleed
    own: true
    only: not who.low and day > 1
    tags: gore
    veiled: "{who} {has|have} a nose that needs seeing to, and until then nothing in the open bags will stay clean."
    text: A red spot appears on the lid that {who} {is|are} holding, and then three more. It is probably only the dust. But it will not stop, and the blood is going into the open bags, and some people did bleed, near the end.
    strikes: It has soaked into your stores, and nobody could fancy them now. It stops when it is ready, for no more reason than it began.
    choices:
      - label: Sit forward, pinch, and time ten minutes
        skill: medicine
        dice: "-1"
        gains: fight +1
        well:
          - text: "{who} {does|do} not look once before the time is up. It has stopped. It was a nosebleed, such as people used to have."
            veiled: "{who} {sits|sit} out the ten minutes, and it is over, and was nothing."
        badly:
          - text: "{who} can tell by the colour that it is nothing worse, and that is a comfort. It starts again at every lift."
            veiled: "It is nothing serious, but it starts again whenever {who} {lifts|lift} a bag."
      - label: Plug it, and rinse everything quickly
        skill: water
        dice: "+2"
        risks: water -2
        well:
          - text: "{who} {works|work} with a twist of rag in each nostril, and cold water takes it all out before it sets."
            veiled: "{who} {rinses|rinse} everything in time."
        badly:
          - text: "{who} {rinses|rinse}, and {drips|drip} on what is rinsed, and {rinses|rinse} it again, until the can is empty."
            veiled: "{who} {rinses|rinse} the same things over and over, until the can is empty."
  - id: crisis2-heels
    at: crisis
    name: Dead man’s boots
    own: true
    only: day > 1 and not who.low and not told("turn-boot") and not told("eve-moment-boots")
    tags: gore
    veiled: "{who.s} boots do not fit, and there is a long way to carry the load."
    text: They were nearly the right size. {who} {has|have} not liked to take them off for two days, and now there is a wet sound at each step. The load is being put down oftener, and harder, and there is a long way to go.
    strikes: Some of your stores have to be left by the way, to lighten the next mile. With less on them, the feet go numb, and that will do.
    choices:
      - label: Get them off, and dress what is there
        skill: medicine
        dice: "-1"
        gains: clean +2
        well:
          - text: The socks have to be soaked away. {who} {pads|pad} each place with a ring of felt, and {stands|stand} up on somebody’s new feet. There is lint to spare.
            veiled: "{who} {sees|see} to both feet, with lint to spare."
        badly:
          - text: "{who} {makes|make} a clean job of it, with lint to spare. Then the feet will not go back in the boots."
            veiled: "{who} {has|have} lint to spare, but cannot get the boots back on."
      - label: Cut the boots to fit
        skill: building
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {takes|take} out both heels with a knife, and {laces|lace} what is left like sandals. It is ugly, and it is bliss."
            veiled: "{who} {makes|make} sandals of them, and can walk again."
        badly:
          - text: "{who} {cuts|cut} too much, and the left one comes apart. The rest of the day is done on a foot tied up in a bag."
            veiled: "One boot comes apart, and {who} {goes|go} on without it."
  - id: crisis2-aura
    at: crisis
    name: The bright edge
    own: true
    only: not who.low and who.lost_kin != "child" and day > 1
    tags: illness
    veiled: "In twenty minutes {who} will have to stop for the day, and everything is unpacked."
    text: A spot of glitter has appeared in the middle of whatever {who} {looks|look} at, and is opening into a ring of broken glass. {who.they} {knows|know} this of old. There are twenty minutes before the pain, and everything is unpacked.
    strikes: Your stores lie open for hours, a yard from someone who cannot bear to open an eye. Then it lifts, and leaves the world rinsed and rather far away.
    choices:
      - label: Pack by touch, in order of what matters
        skill: wits
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {does|do} the last buckle blind, and {lies|lie} down with a minute in hand."
            veiled: "{who} {does|do} the last buckle with a minute in hand."
        badly:
          - text: It comes early. It finds {who} on all fours, with a lid in each hand.
            veiled: "{who} {runs|run} out of time, with the lids still off."
      - label: Strong coffee, and a wet cloth, at once
        skill: medicine
        costs: water -1
        dice: "+3"
        well:
          - text: "{who} {chews|chew} a spoonful of instant and {washes|wash} it down. The ring widens, and passes out of sight, and nothing follows it."
            veiled: "The coffee works, and {who} can carry on."
        badly:
          - text: "{who} {does|do} all that used to help. What used to help was {who.lost}, drawing the curtains."
            when: who.lost != ""
            veiled: "It does no good, and {who} {misses|miss} {who.lost}."
          - text: "{who} {does|do} all that used to help. What used to help was somebody drawing the curtains."
            when: who.lost == ""
            veiled: "It does no good, and {who} {misses|miss} being looked after."
  - id: crisis2-gripes
    at: crisis
    name: The gripes
    own: true
    only: day > 1 and not who.low
    tags: illness
    veiled: "{who} {is|are} in no state to work, and every bag that was packed this morning is now in doubt."
    text: "{who} {goes|go} behind a wall for the fifth time since breakfast, and {comes|come} back grey. It was something in the water, or on a spoon. {who.they} packed every one of the bags this morning, with those hands."
    strikes: You cannot tell how far it has got into your stores, and have to guess generously. The cramps wear off, having nothing left to work on.
    choices:
      - label: Six of sugar, half of salt, and keep sipping
        skill: medicine
        costs: water -1
        dice: "+3"
        well:
          - text: "{who} {gets|get} a litre down by teaspoons, and it stays. By afternoon {who.they} can say exactly which bag {who.they} touched first."
            veiled: "By afternoon {who} {is|are} steady again, and can say which bag to distrust."
        badly:
          - text: It goes through {who} as if through a pipe, and there is nothing to show for the water.
            veiled: "It does {who} no good, and the water is gone."
      - label: Scald every spoon and handle, between trips
        skill: medicine
        dice: "+2"
        risks: [fight -1, clean -1]
        well:
          - text: "{who} {does|do} it on {who.their} knees, in instalments, and it goes no further."
            veiled: "{who} {gets|get} everything scalded, by instalments, and there it stops."
        badly:
          - text: "{who} {faints|faint} beside the pan, and {brings|bring} it over, and {has|have} to be sick where {who.they} {lies|lie}."
            veiled: "It is too much for {who}, and the pan goes over."
  - id: crisis2-panic
    at: crisis
    name: Panic
    own: true
    only: not who.low and day > 1
    text: Nothing has happened. {who} {was|were} reading the back of a packet. Now {who.their} heart is going like something shut in a cupboard, and {who.their} hands have curled up, and there is a perfect certainty that it is necessary to drop everything and run.
    strikes: Your stores lie where they were flung, with the lids off. It ends as it always does, with nothing having happened.
    choices:
      - label: Name five things that are here
        skill: wits
        dice: "-1"
        gains: pain -1
        well: A strap, a stone, a bootlace, a tin, a strap. {who} {has|have} to go round twice, and then it draws off, and the bags can be picked up.
        badly: "{who} {gets|get} to the end of it at last, and {feels|feel} washed and light. It has taken two hours."
      - label: Run, then, but with the load
        skill: strength
        dice: "+2"
        risks: [water -2, food -1]
        well: "{who} {runs|run} until the heart has a reason. It is half a mile, and in the right direction."
        badly: "{who} {runs|run}, and things bounce out behind, and it is not possible to turn round for them."
  - id: crisis2-rage
    at: crisis
    name: The knot
    own: true
    only: day > 2 and not who.low and not told("errand2-temper")
    text: It is only a knot that will not come undone. {who} {picks|pick} at it, quite calmly, for some time. Then {who.they} {picks|pick} up a length of pipe, because {who.lost} is dead and nobody has so much as apologised, and the nearest things to hit are your own.
    strikes: Some of your stores are in very small pieces. The arm gives out before the anger does, and the pipe is put down.
    choices:
      - label: Turn it on something that will be useful broken
        skill: building
        dice: "-1"
        gains: shelter +2
        well: "{who} {takes|take} it out on a shed. When there is no more shed there is a stack of planks, and the knot comes undone at a touch."
        badly: "{who} {reduces|reduce} a shed to good planks, and there is still some left over for the bags."
      - label: Put down the pipe, and say it in words
        skill: people
        dice: "+2"
        risks: pain +1
        well: "{who} {tells|tell} the sky, the government and {who.lost} exactly what {who.they} {thinks|think} of them. The pipe rolls away."
        badly: What comes out of {who} is, “You said that it was only a cold.” After that the pipe is easier.
  - id: crisis2-birthday
    at: crisis
    name: The date on the lid
    own: true
    only: day > 2 and not who.low and not told("turn2-date") and not who.lost_several and not who.birthday and not told("day-object-calendar")
    text: "{who} {is|are} checking dates on tins, and so {works|work} out what today is. It is {who.lost}’s birthday. Without any decision being taken, the best of everything is coming out of the bags and being set out on a cloth."
    strikes: The birthday spread stays there on its cloth, for the birds, and your stores are the less for it. One verse is sung, and then it is an ordinary day again.
    choices:
      - label: Make one small thing, properly
        skill: food
        costs: food -1
        gains: pain -1
        well: "{who} {makes|make} a sort of cake in a mug, and {sings|sing}, and {eats|eat} it. The rest goes back in the bags."
        badly: "{who} {makes|make} a cake in a mug, and it helps. But there was always more than cake, and {who.they} {goes|go} on laying things out."
      - label: Tell yourself that the count is a day out
        skill: wits
        dice: "+2"
        risks: pain +1
        well: It easily might be. {who} {decides|decide} that it was yesterday, and is over, and {folds|fold} up the cloth.
        badly: "{who} {counts|count} again, from the last day that was certain, and then from another. It is today."
  - id: crisis2-offerings
    at: crisis
    secrets: who.saw_end
    name: The chalk arrows
    own: true
    only: day > 3 and not who.low and not who.missed_end
    text: The stores have been going down too fast, and now you see why. At each place where you stop, {who} {leaves|leave} something on a wall, with an arrow chalked beside it. It is in case {who.lost} is following. {who.they} {was|were} there at the end, and {knows|know} better, and {has|have} the chalk out now.
    strikes: There is a little heap of your stores at every corner for miles. It ends only because the chalk does.
    choices:
      - label: Go back along the arrows, and gather it in
        skill: outdoors
        dice: "+2"
        risks: pain +1
        well: "{who} {finds|find} all eleven, and {rubs|rub} out each arrow with a sleeve."
        badly: "{who} {finds|find} them all untouched. {who.they} had not known how much {who.they} {was|were} counting on one being gone, and cannot pick them up."
      - label: Leave a letter instead
        skill: people
        dice: "-1"
        gains: pain -1
        well: "{who} {writes|write} where you are going, and that there will be something hot. It weighs nothing, and the tin goes back in the bag."
        badly: "{who} {writes|write} four pages, and {is|are} the better for it, and {weights|weight} them down with two tins."
  - id: crisis2-scent
    at: crisis
    name: The same soap
    own: true
    only: day > 1 and not who.low
    text: Something in today’s finds has been washed in what {who.lost} used. {who} caught it for a second, on opening a bag. Now {who.they} {is|are} pulling out everything that you own, and smelling it, and throwing it aside in the dirt.
    strikes: Your stores are strewn over twenty yards, and some will not be worth picking up. By then the smell has worn off.
    choices:
      - label: Go through it in order, and find the thing
        skill: wits
        dice: "-1"
        gains: pain -1
        well: It is a pillowcase. {who} {seals|seal} it in a jar, to be opened on bad days, and {puts|put} the rest back.
        badly: It is a pillowcase, at the very bottom. {who} {sits|sit} with it over {who.their} face, and {is|are} nearly happy, and nothing is put back.
      - label: Open the vinegar, and kill it
        skill: food
        dice: "+2"
        risks: pain +1
        well: "{who} {takes|take} one long sniff from the bottle, and can smell nothing at all, and {packs|pack}."
        badly: "{who} {shakes|shake} vinegar over the heap, and {understands|understand} at once that it was the last there will ever be."
  - id: crisis2-night-eater
    at: crisis
    name: Wrappers
    own: true
    only: day > 3 and not who.low
    text: There are wrappers in {who.s} pocket, folded very small. {who.they} {has|have} no memory of them. There is jam under one thumbnail, too, and now that {who.they} {looks|look} down, the other hand is in a bag, working a lid loose.
    strikes: More of your stores have been opened, and tried, and hidden badly. Only when {who} {feels|feel} thoroughly full does the hand lie still.
    choices:
      - label: Sit down to a real meal, for once
        skill: food
        costs: food -1
        gains: fight +1
        well: "{who} had been going short on purpose, and the body had gone behind {who.their} back. After a full plate the hand lies quiet."
        badly: "{who} {eats|eat} a proper plateful, and {feels|feel} stronger. So does the hand."
      - label: Tie the bags with knots that need thinking about
        skill: building
        dice: "+2"
        risks: food -2
        well: "{who} {uses|use} one that takes both hands and a rhyme. Nobody could undo it without noticing."
        badly: "{who} {ties|tie} them beautifully, and an hour later there is a slit in the bottom of one, and a taste of raisins."
  - id: crisis2-old-road
    at: crisis
    name: The way home
    own: true
    only: day > 2 and place != "start" and not who.low and who.lost_kin != "child" and place != "ownstreet"
    text: "{who} set off with the load, so sure of the way that there was no thought of the map. It is an hour before the truth comes out. {who.their} feet have been going home, to the old one, where {who.lost} would have the light on."
    strikes: Some of your stores have to be left here, if the rest are to get back by dark. The map comes out, and the feet are overruled.
    choices:
      - label: Cut straight across country
        skill: outdoors
        dice: "+2"
        risks: fight -1
        well: "{who} {takes|take} a line on a mast, and {holds|hold} it through four hedges, and never once {looks|look} round."
        badly: "{who.s} straight line has a bramble patch in it, and a drain, and comes out on the same road."
      - label: Face that way, say goodnight, and turn round
        skill: people
        dice: "-1"
        gains: pain -1
        well: "{who} {says|say} that {who.they} will be late, and not to wait up. After that the feet will go where they are told."
        badly: "{who} {says|say} it, and it eases something. But there is a good deal more to say, and the light is going."
  - id: crisis2-paying
    at: crisis
    name: The honest conscience
    own: true
    only: day > 1 and not who.low and who.background != "burglar" and who.id != "kieran"
    text: "Before this, {who} had never stolen so much as a grape, and it has all come due at once. These were people’s things. {who.they} {has|have} started going through the bags, working out whose each one was, and making a pile to take back."
    strikes: Load by load, your stores go back to people who have no use for them. It takes a door swinging on an empty hall to put a stop to it.
    choices:
      - label: Write each of them a receipt
        skill: people
        dice: "-1"
        gains: pain -1
        well: "{who} {rules|rule} a page, and {enters|enter} every tin, to be repaid. Once it is a debt it can be carried."
        badly: "{who} {starts|start} an account, and {breathes|breathe} easier. But some things have no price on, and those must go back."
      - label: Ask them, out loud, and listen
        skill: people
        dice: "+2"
        risks: pain +1
        well: "{who} {asks|ask} whether anybody minds. It is very quiet, and it is the quiet of people who would have said, “Go on, love.”"
        badly: "{who} {asks|ask}, and {waits|wait}. Nobody says that it is all right. Nobody is ever going to."
  - id: crisis2-shoulder
    at: crisis
    name: The shoulder
    own: true
    only: not who.low and day > 1
    tags: gore
    veiled: "{who} {has|have} only one arm to work with, and the bags are sliding down a bank."
    text: "{who} {swings|swing} a bag up, as a hundred times before, and there is a noise like a cork. The arm hangs forward, longer than the other. The bag has gone down a bank, and the rest of the heap is starting after it."
    strikes: More of your stores tip over the edge, and there is only one hand to grab with. What is left comes to rest against a root, and the arm settles to an ache.
    choices:
      - label: Put it back, slowly, the proper way
        skill: medicine
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {lies|lie} face down with a can tied to the wrist, and {waits|wait}. It slides home like a drawer, in time to save the heap."
            veiled: "{who} {has|have} the use of both arms again, in time to save the heap."
        badly:
          - text: It goes nearly in, twice. It is in on the third try, but {who} {faints|faint}, and the heap goes on sliding.
            veiled: "It takes {who} too long, and the heap goes on sliding."
      - label: Strap it up, and rig a pulley for the other arm
        skill: medicine
        dice: "+1"
        well:
          - text: "{who} {gets|get} a rope round a post and the end under one foot, and the bags come up by inches. The arm goes back by itself on the last pull."
            veiled: "{who} {hauls|haul} the bags up by inches, and the arm comes right."
        badly:
          - text: "{who} {rigs|rig} it well enough, but it takes two hands to tie off, and it all runs down again."
            veiled: "{who} cannot tie off the rope, and it all runs down again."
  - id: crisis2-ring
    at: crisis
    name: The ring
    own: true
    only: day > 1 and not who.low and not who.child
    text: "{who} {has|have} worn the same thin ring for so long as to forget it. A knock has made the finger swell. It is the colour of a plum now, and that hand can hold nothing. Things keep dropping."
    strikes: Your stores slide out of that hand, one thing after another, and break. With the hand held up for an hour, the swelling goes down by itself.
    choices:
      - label: File it through
        skill: machines
        dice: "+2"
        risks: pain +1
        well: "{who} {makes|make} one fine cut, and {springs|spring} it open. It will go on a string, and the hand wakes up."
        badly: It snaps in three, under {who.s} file, and one piece goes down a crack for good. The finger is no better.
      - label: Cold water, and wind it off with thread
        skill: medicine
        costs: water -1
        dice: "+3"
        well: "{who} {binds|bind} the finger tight and {unwinds|unwind} from below, and the ring walks over the knuckle, whole."
        badly: "{who} {gets|get} it as far as the knuckle, where it is worse."
  - id: crisis2-bottle
    at: crisis
    name: The cooking brandy
    own: true
    only: day > 2 and not who.low and who.lost_kin != "child" and not who.child and who.id != "shaz"
    text: It was kept for wounds. {who} had a capful at ten, to be going on with, and {who.they} {has|have} been marvellous company since. Now the bottle is light, and {who.they} {has|have} had an idea about a quicker way to get the load home.
    strikes: The idea is tried, on your stores. It is very sobering.
    choices:
      - label: A pint of water inside, and another down the neck
        skill: medicine
        costs: water -1
        dice: "+3"
        well: "{who} {pours|pour} it down the collar in three goes, and at the third the idea has gone and the world is back, just as it was left."
        badly: "{who} {drinks|drink} the pint and {wears|wear} the rest, and {is|are} now wide awake and drunk."
      - label: Pour out the last of it, and say what it was for
        skill: people
        dice: "+2"
        risks: pain +1
        well:
          - text: It was for the hour when {who.lost} used to ask about the day. {who} {says|say} so, and {sits|sit} through the hour, and then {carries|carry} the bags the ordinary way.
            when: who.lost != ""
          - text: It was for the hour when the telephone used to ring. {who} {says|say} so, and {sits|sit} through the hour, and then {carries|carry} the bags the ordinary way.
            when: who.lost == ""
        badly: "{who} {gets|get} as far as the name. Then {who.they} {is|are} very cheerful again, and would like to get on with the idea."
  - id: crisis2-no-smell
    at: crisis
    name: The dead nose
    own: true
    only: day > 2 and not who.low
    tags: illness
    veiled: "{who} {has|have} been passing the food as fit for days, and may have been wrong about all of it."
    text: "{who} {opens|open} a jar, and it smells of nothing. Nor does the soap. It may have been so for days, and all that time {who.they} {has|have} been sniffing everything, and passing it as fit."
    strikes: Something that was passed as fit has been working away in the middle of your stores. It is found at last by its bubbles, and goes in the ditch with its neighbours. That is when the nose comes back.
    choices:
      - label: Judge it all again, by eye and thumb
        skill: food
        dice: "-1"
        gains: clean +2
        well:
          - text: "{who} {looks|look} for bubbles and {feels|feel} for slime, and {finds|find} four things that would have been the end of you. The bags get a scrub."
            veiled: "{who} {finds|find} four things that are not fit to eat, and {scrubs|scrub} the bags."
        badly:
          - text: "{who} {scrubs|scrub} out the bags, and {throws|throw} away what looks wrong. The bad one looks lovely."
            veiled: "{who} {scrubs|scrub} the bags and {throws|throw} out what looks wrong, but {misses|miss} the one that matters."
      - label: Set out a little of each, and see what the birds refuse
        skill: outdoors
        dice: "+2"
        risks: food -3
        well:
          - text: The birds leave two saucers strictly alone. {who} {buries|bury} those two lots, and {trusts|trust} the rest.
            veiled: "The birds show {who} which two lots to bury."
        badly:
          - text: The birds like all of {who.s} samples, and fetch their relations, and move on to the bags.
            veiled: "The birds approve of all {who.s} samples, and move on to the bags."
  - id: crisis2-spinning
    at: crisis
    name: Giddiness
    own: true
    only: not who.low and day > 1
    tags: illness
    veiled: "{who} cannot get up just now, and every try knocks something else over."
    text: "{who} {looks|look} up at a bird, and the whole world slides off to the left and keeps going. It is something in the ear. {who.they} {is|are} lying among the bags, holding on to the ground, and every try at getting up knocks something else over."
    strikes: Another lurch, and more of your stores are running away into the ground. Then the horizon slows, like a roundabout, and can be got off.
    choices:
      - label: Turn the head by quarters, and wait at each
        skill: medicine
        dice: "-1"
        gains: fight +1
        well:
          - text: "{who} saw it done once, on a kitchen table. At the fourth turn something tiny drops into place, and the horizon comes to rest."
            veiled: "The trick works, and {who} can stand again."
        badly:
          - text: It slows enough for {who} to know that it is not a stroke, which is a great deal. It does not stop.
            veiled: "{who} {is|are} less worried, but no steadier."
      - label: Do the work lying down, with eyes shut
        skill: stealth
        dice: "+2"
        risks: water -3
        well:
          - text: "{who} {goes|go} from lid to lid on {who.their} side, by inches, like something on the sea bed, and {upsets|upset} nothing more."
            veiled: "{who} {gets|get} every lid on, and {upsets|upset} nothing more."
        badly:
          - text: "{who} {reaches|reach} for a can, and it is a foot from where it feels. They go over like skittles."
            veiled: "{who} {reaches|reach} for one can, and they all go over."
  - id: crisis2-watched
    at: crisis
    name: The footstep behind
    own: true
    only: day > 2 and not who.low and weather != "storm"
    text: "{who} {has|have} been sure since morning. There is a footstep that stops just after {who.their} own. Nobody is there, and there is hardly anybody anywhere, but {who.they} {has|have} begun hiding the stores, a bag here and a bag there, faster than they can be remembered."
    strikes: What has been hidden of your stores is so well hidden that it is gone. The footstep turns out to be a loose strap, tapping.
    choices:
      - label: Double back, and lie in wait
        skill: stealth
        dice: "+2"
        risks: pain +1
        well: "{who} {lies|lie} under a hedge, and {hears|hear} it again: a loose strap, slapping on a can. The bags are fetched out."
        badly: "{who} {waits|wait} an hour, and nobody comes, and {who.they} {finds|find} that {who.they} had combed {who.their} hair."
      - label: Map the hiding places while they are fresh
        skill: wits
        dice: "-1"
        gains: food +2
        well: "{who} {gets|get} all nine on paper. In the seventh there is also a biscuit tin, from someone who had the same feeling."
        badly: "{who} {remembers|remember} six of the nine, and {finds|find} a tenth, with somebody else’s tins in it."
  - id: crisis2-shrouds
    at: crisis
    name: The uncovered dead
    own: true
    only: day > 2 and not who.low
    text: There are three of the dead here, in the open, and {who} cannot get on with anything until they are covered. That is reasonable. But from there {who.they} can see two more, and from those a row, and {who.they} {is|are} coming back to the bags for whatever else will spread or hold a sheet down.
    strikes: More of your stores go out to lie on the dead. It has to stop somewhere, and stops halfway along a row.
    choices:
      - label: Use branches instead
        skill: outdoors
        dice: "-1"
        gains: pain -1
        well: "{who} {cuts|cut} an armful for each. It looks better than blankets, and will not need taking in. Your own things go back in the bags."
        badly: "{who} {does|do} nine with branches, and it is a kind of peace. Then the branches run out."
      - label: Say one set of words for all of them
        skill: people
        dice: "+2"
        risks: shelter -3
        well: "{who} {stands|stand} where they can all hear, and {makes|make} it do for everyone as far as the sea. Then it is possible to stop."
        badly: "{who} {begins|begin}, “All of you,” and it will not do. They were each somebody. The last blanket goes on a man in a cycling helmet."
  - id: crisis2-laughing
    at: crisis
    name: The giggles
    own: true
    only: day > 1 and not who.low
    text: "It is a sign that does it: WE APOLOGISE FOR ANY INCONVENIENCE. {who} {starts|start} to laugh, and {has|have} to put down the load, on a slope. Five minutes later it is still going on, and it has stopped being laughter, and the bags are beginning to roll."
    strikes: Some of your stores go bounding away downhill. By the time that the last has stopped rolling, nothing is funny at all.
    choices:
      - label: Let it run its course, lying across the bags
        skill: strength
        dice: "-1"
        gains: pain -1
        well: "{who} {falls|fall} on the heap and {howls|howl} into it until there is none left. Nothing has got away, and {who.their} ribs feel rinsed."
        badly: "{who} {holds|hold} on to two bags and {cries|cry} it all out, and it was needed. There were five bags."
      - label: Stop it with cold water
        skill: medicine
        dice: "+2"
        risks: pain +1
        well: "{who} {tips|tip} a cupful down {who.their} own neck, and there is one hiccup, and then {who.they} {is|are} running after the bags."
        badly: It stops, at {who.s} first splash, as if cut with scissors. What was underneath it is much worse, and cannot move at all.
  - id: crisis2-tray
    at: crisis
    name: The call from the next room
    own: true
    only: day > 1 and not who.low and not (setting in ["open", "remote"])
    tags: illness
    veiled: "{who} {wakes|wake} sure that {who.lost} has called, and {who: starts|start} opening the stores."
    text: "{who} {wakes|wake} from a moment’s doze quite sure that {who.lost} has just called from the next room, wanting a drink. It was always urgent, and there was never enough in the house. {who.they} {is|are} already pouring, and opening things, and looking round for the tray."
    strikes: By the time that it wears off, a good part of your stores has been got ready for nobody. There is no next room, and the tray is put down.
    choices:
      - label: Finish the tray, and then sit down and have it
        skill: food
        costs: food -1
        gains: pain -1
        well:
          - text: "{who} {cuts|cut} the crusts off, as usual, and {eats|eat} it all, slowly. It is the first of those trays that ever came back empty."
            veiled: "{who} {eats|eat} what is on the tray, and {is|are} the better for it."
        badly:
          - text: "{who} {eats|eat} it, and it is a comfort. Then there is the call again, quite clear, and {who.they} {gets|get} up."
            veiled: "The meal is a comfort, until {who} {hears|hear} the call again."
      - label: Keep still, and listen for what it really is
        skill: stealth
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {holds|hold} {who.their} breath until it comes again. It is a gate, with two notes in its hinge. The lids go back on."
            veiled: "{who} {listens|listen}, and it is only a gate."
        badly:
          - text: "{who} {keeps|keep} still, and {does|do} not go. {who.they} did that once, on the fourth night, from tiredness, and {has|have} been hearing it ever since."
            veiled: "{who} {keeps|keep} still, and it brings back a bad night."
