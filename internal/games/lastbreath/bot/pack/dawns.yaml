scenes:
  - id: start-dawn-mill
    at: dawn
    by: who
    when: day > 1
    only: home == "the mill"
    text: A thud comes up through the floor, and then another. The mill race has filled with branches in the night, and the wheel is fighting them. Given the whole stream, it would lift water to the door. It would also shake the place all day and all night.
    choices:
      - label: Clear the race, and let it run
        price: Water +2, Shelter −1
        then: "{who} {drags|drag} out the last bough and {jumps|jump} back. Slates come off. Then the whole building settles to a slow beat, and the trough begins to fill."
        sets: [start_wheel, water +2, shelter -1]
      - label: Wedge it, and keep the branches
        price: Shelter +1
        then: You drive a gatepost through the spokes. The wheel leans on it and is still, and you stack the wood to dry.
        sets: shelter +1
  - id: start-dawn-mill-after
    at: dawn
    only: not who.heir or players > 1
    when: start_wheel
    mood: quiet
    text: Since you freed the wheel there has been a pulse in the floor. {who} {has|have} slept with an ear against it, as one might on somebody’s chest, and {wakes|wake} without having dreamed of {who.lost} or of anything.
    sets: who.pain -1
  - id: start-dawn-library
    at: dawn
    by: who
    when: day > 1
    only: home == "the library"
    text: The kindling is finished, and you are living among thirty thousand dry books. {who} {stands|stand} at the shelves with the matches. It occurs to {who.them} that some of these may be the only copy that anyone will ever open again.
    choices:
      - label: Start with Law and Management
        price: Shelter +2
        then: They last very well. By the time that the kettle sings you have moved along to a grey run of something, and you do not look at the spines.
        sets: [start_books_gone, shelter +2]
      - label: Eat cold, and keep them all
        price: Food −1, for what cannot be eaten raw.
        then: "{who} {puts|put} the matches back, and {chews|chew} dry oats all along the 600s, reading the titles."
        sets: [start_books_kept, food -1]
  - id: start-dawn-library-kept
    at: dawn
    when: start_books_kept
    text: On the shelf of grey books that you would have burned first, {who} {finds|find} the borough engineer’s report for 1931. It has a folding map of every spring that was ever piped under the town. One is beneath the bicycle rack.
    sets: water +3
  - id: start-dawn-library-gone
    at: dawn
    when: start_books_gone
    text: Raking out the stove, {who} {finds|find} a date slip that has not caught, with a column of stamps. The last borrower has been keeping their place with a photograph, and there is a corner of that too, with an ear on it.
  - id: start-dawn-garden
    at: dawn
    by: who
    when: day > 1
    only: home == "the garden centre"
    text: The sprinklers stopped weeks ago, and bench after bench is going brown. At the back are two hundred little apple trees in pots, still just green under the bark. None would bear for five years.
    choices:
      - label: Water the trees
        price: Water −2
        then: "{who} {goes|go} down the rows with a mug, giving each the same. The compost ticks as it drinks."
        sets: [start_trees, water -2]
      - label: Pull them, and use the pots for cress
        price: Food +2
        then: They come out easily, each with its picture of an apple. Indoors, by the stove, the cress is up almost as you watch.
        sets: food +2
  - id: start-dawn-garden-after
    at: dawn
    only: not who.heir or players > 1
    when: start_trees
    mood: quiet
    text: The trees that you watered have plumped along the twig. {who} {is|are} reading a label, which says that it keeps all winter, and {catches|catch} {who.themself} thinking that that will be handy.
    sets: who.fight +1
  - id: start-dawn-school
    at: dawn
    by: who
    when: day > 1
    only: home == "the school" and season != "summer"
    tags: children
    veiled: "Thirty warm coats hang in one corridor, each with its owner’s name inside. They would make a quilt, if you could bear it."
    text: There are thirty coats on the pegs outside Class 2, and you have been going sideways past them. They are warm and waterproof, and would cut up into a quilt. Each has a name sewn in the neck.
    choices:
      - label: Make the quilt
        price: Shelter +2, Pain +1
        then:
          - text: "{who} {unpicks|unpick} the names first, and {empties|empty} the pockets on to a desk. There are good stones, mostly, and a note that was meant to be handed in."
            veiled: "{who} {unpicks|unpick} the names first, and then the quilt is made."
        sets: [start_quilt, shelter +2, who.pain +1]
      - label: Call the register, and shut that corridor
        price: Shelter −1
        then:
          - text: "{who} {reads|read} it from the pegs, leaving time after each. Then you close the double doors, and give up the warm side of the building."
            veiled: "{who} {reads|read} out the names, and you give up the warm side of the building."
        sets: [start_register, shelter -1]
  - id: start-dawn-school-quilt
    at: dawn
    when: start_quilt
    mood: quiet
    tags: children
    veiled: "You wake under the quilt, properly warm for the first time."
    text: You wake under the thirty coats, properly warm for the first time. One square still has its reflective strip, which somebody sewed on so that the wearer would get home safely. It is the first thing in the room to catch the light.
  - id: start-dawn-school-shut
    at: dawn
    when: start_register
    mood: quiet
    tags: children
    veiled: "{who} {has|have} the names from that corridor by heart, and {who.lost} seems all right among them."
    text: Passing the double doors, {who} {finds|find} that {who.they} {has|have} the register by heart, from Aaliyah to Zac. It goes well to a walking pace. This morning {who.lost} has got on to the end of it, and seems all right there.
    sets: who.pain -1
  - id: start-dawn-farm
    at: dawn
    when: day > 1
    only: home == "the farm"
    text: Something has been getting into the dairy. {who} {sits|sit} up for it, and at first light it comes, a small vixen, who goes through the slats without touching. She looks straight at {who} and carries on eating.
    choices:
      - label: Leave her a dish, outside
        price: Food −1
        then: You put it by the midden, on good china, since there is so much of it about. She waits until you have gone in.
        sets: [start_vixen, food -1]
      - label: Board up the slats
        price: Shelter +1
        then: It takes six nails. Before you have put the hammer away, you can hear her trying each board in turn.
        sets: shelter +1
  - id: start-dawn-farm-after
    at: dawn
    when: start_vixen
    text: The vixen has been leaving her dish very clean. This morning {who} {follows|follow} her, for no reason, and she goes straight to a hole in the straw stack. Behind it is the farmer’s potato store, which you have walked past every day.
    sets: food +3
  - id: start-dawn-church
    at: dawn
    by: who
    when: day > 1
    only: home == "the church"
    text: The tower clock has been losing, and at six it strikes four and stops. Winding it is ninety steps and half an hour, daily. It can be heard for five miles. The weights hang on a great deal of good rope.
    choices:
      - label: Keep it going
        price: Food −1. It is hungry work.
        then: "{who} {winds|wind} until the weights knock, and {sets|set} the hands by guess. Whatever it says from now on is the time."
        sets: [start_clock, food -1]
      - label: Take the rope
        price: Shelter +2
        then: You let the weights down on to the flags, and coil sixty yards. It is five past six, and stays so.
        sets: shelter +2
  - id: start-dawn-church-after
    at: dawn
    when: start_clock
    text:
      - There is a jar of honey in the porch, and some bicycle tracks, going away.
      - {text: "The label says, “You don’t know me, and I’m not up to visiting. But I hear the clock. It’s about ten minutes fast.”", when: not told("eve-lamp-seen")}
      - {text: "The label is in the writing that came with the potatoes. “I hear the clock, too. It’s about ten minutes fast.”", when: told("eve-lamp-seen")}
    sets: [food +2, who.fight +1]
  - id: start-dawn-lock
    at: dawn
    by: who
    when: day > 1
    only: home == "the lock-keeper’s house"
    weather: fog
    text:
      - { text: "A narrowboat has come down in the night and is nudging the top gates.", when: season != "winter" }
      - { text: "A narrowboat has come down in the night, pushing the thin ice ahead of her, and is nudging the top gates.", when: season == "winter" }
      - The curtains are drawn, and there are pots of heather on the roof. On the hatch is painted, “Both gone. Always meant to see the sea. Please pass us on.” Their locker will be full.
    choices:
      - label: Work them through the lock
        price: Water −1
        then: They sink slowly between the wet walls. {who} {leans|lean} on the beam, and {gives|give} the stern a push, and the heather goes off round the bend.
        sets: [start_passed_on, water -1]
      - label: Tie them up, and open the locker
        price: Food +3
        then: They were fond of pilchards. You moor them neatly, fore and aft, a few locks short.
        sets: [start_moored, food +3]
  - id: start-dawn-lock-on
    at: dawn
    when: start_passed_on
    text: "{who} {walks|walk} down to the next lock before breakfast, meaning to pass the narrowboat through that one as well. It is not there. The bottom gates are open, and the beam has a wet handprint on it."
    sets: who.fight +1
  - id: start-dawn-lock-moored
    at: dawn
    when: start_moored
    text: The narrowboat goes to the end of her ropes and comes back, all night, with a soft bump. {who} {has|have} started dead-heading the heather, and cannot look at a pilchard.
  - id: start-dawn-box
    at: dawn
    by: who
    when: day > 1
    only: home == "the signal box"
    text: The brass bell over the levers gives one stroke. It is on a wire to the next box, nine miles off. The card on the wall says that one stroke means “Call attention”. It could be a branch on the line, and your own battery is all that you have for the lamp.
    choices:
      - label: Wire up the battery, and answer
        price: Shelter −1. The evenings will be dark.
        then: "{who} {presses|press} the key once, and {stands|stand} with a hand on it until the tea is cold. There is nothing more."
        sets: [start_bell, shelter -1]
      - label: Take the wire down, and make a hook
        price: Food +2
        then: You cut it at the pole. It is excellent wire, and just reaches the hampers in the locked parcels office. You put a sock over the bell even so.
        sets: food +2
  - id: start-dawn-box-after
    at: dawn
    when: start_bell
    text: At first light the bell goes again, two and then one, quite crisply. {who} {runs|run} a finger down the card. It means “Train out of section”, which is what is sent when everything has got through safely. No branch could do that.
    sets: who.fight +1

  - id: start-dawn-blossom
    at: dawn
    only: season == "spring"
    text: Every cherry in every front garden has come out at once. It is the best year for it that you can remember. It drifts against the doors, and lies there, with no line swept through it by any of them opening.
  - id: start-dawn-chorus
    at: dawn
    only: season == "spring" and not told("eve-blackbird") and not told("turn2-voice")
    text: The birds start at four, and with no engines under them they are deafening. One starling does a telephone. {who} {is|are} halfway across the floor, with an arm out, before it goes on to something else.
  - id: start-dawn-nest
    at: dawn
    only: season == "spring"
    weather: rain
    text: A wren has been building since dawn in the hood of {who.s} coat, where it hung by the door, and is lining it with hair. There is a great deal of hair to be had this year, in all colours. {who} {goes|go} out in a bin bag.
  - id: start-dawn-heat
    at: dawn
    only: season == "summer" and not told("dawn2-air-clears")
    text: It is warm before the sun is up, and the smell of the town has got indoors. You tie a cloth over your face, with a little toothpaste on it, and eat breakfast by lifting the corner.
  - id: start-dawn-lawns
    at: dawn
    only: season == "summer" and day < 8 and not told("crisis2-mower")
    text: The lawns have all turned out to be meadows. In one, a robot mower has been going on by sunlight, keeping a perfect square round a paddling pool. {who} {lifts|lift} a fallen branch out of its way.
  - id: start-dawn-sky
    at: dawn
    only: arc == "harvest" and day < 11
    text: "{who} {has|have} slept outside, and {lies|lie} trying to think what is wrong with the sky. There is not a scratch on it. {who.lost} used to look up at the trails and say where they were going, and was making it up."
  - id: start-dawn-apples
    at: dawn
    only: season == "autumn"
    weather: rain
    text: All night, in the gardens, apples have been dropping on to shed roofs. Each one sounds like somebody shutting a gate. You have been awake for about two hundred people coming home.
  - id: start-dawn-clocks
    at: dawn
    only: season == "autumn" and arc == "river"
    weather: fog
    text: This would be about the weekend when the clocks go back. {who} {thinks|think} it over, and {alters|alter} the watch. It gives an extra hour, and {who.they} {spends|spend} it on {who.lost}.
  - id: start-dawn-tracks
    at: dawn
    only: season == "winter"
    weather: snow
    text: There has been a little snow. {who} {goes|go} round {home} reading it, and {finds|find} a hare, a blackbird, and a line of boots that makes the heart stop. They are last night’s, from the woodpile, and they fit.
  - id: start-dawn-advent
    at: dawn
    only: season == "winter"
    text: The frost has done every window in sight with ferns, on the inside too, since there is no breath in there to melt them. Yours has one clear patch, the size of a plate, above where you sleep.

  - id: start-dawn-two-cups
    at: dawn
    only: who.lost_kin != "child"
    text: "{who} {is|are} up first, and {has|have} made a drink just the way that {who.lost} took it before remembering. It cannot be wasted. It is much too sweet, and {who.they} {drinks|drink} it all, standing up."
  - id: start-dawn-hour
    at: dawn
    only: day > 5
    text: It is nearly an hour before {who} {thinks|think} of {who.lost}. There was a knot to undo, and then the stove was sulking. {who.they} {gets|get} out {who.carries}, quickly, like someone caught.
  - id: start-dawn-voice
    at: dawn
    only: day > 3
    text: "{who} {wakes|wake} unable to get {who.lost} to speak. The face is there, and the sort of thing that would be said, but the sound has gone. It comes back at the water butt, for no reason, saying “Mind your sleeves.”"
  - id: start-dawn-dream
    at: dawn
    text: In the dream {earlier} was full of people, and you were in everybody’s way. Someone trod on your foot and did not apologise. You lie still for as long as you can, keeping the foot.
  - id: start-dawn-throat
    at: dawn
    only: day < 9
    tags: illness
    veiled: "{who} {wakes|wake} uneasy, thinking of {who.lost}, and by the second mug it has passed."
    text: "{who} {wakes|wake} with a dry throat, and {lies|lie} swallowing, over and over, to see. That was how it began with {who.lost}. By the second mug it has gone, and what is left is not altogether relief."
  - id: start-dawn-dogs
    at: dawn
    text: The dogs go by before sunrise, thirty or so, in no hurry. There is a dachshund among them in a tartan coat. Last week they still looked at the doors as they passed.
  - id: start-dawn-collapse
    at: dawn
    only: day > 4
    text: Something large falls down, a long way off, and takes several seconds about it. You go out and look along the skyline, but cannot work out what is missing. The pigeons go round twice, and settle on something else.
  - id: start-dawn-object
    at: dawn
    text: The first thing in your head, before you know where you are, is {object}. Somebody could have told you the whole story, over a gate, and would have been surprised to be asked.
  - id: start-dawn-thin
    at: dawn
    only: food < 4 and day > 3 and who.lost_kin != "child"
    text: "{who} {makes|make} a new hole in a belt, with a nail. Breakfast is laid out on a small plate, to look like more, which is a thing that {who.lost} once read in a magazine."
  - id: start-dawn-plenty
    at: dawn
    only: ready
    text: You count the stores, and there is enough. You count them again to find the mistake. All this time the wanting has got you up in the mornings, and you stand there in your socks, a little afraid of what will do it now.
  - id: start-dawn-sleep-talk
    at: dawn
    only: players > 1
    cast: { other: player }
    text: "{who} talked in the night, to {who.lost}, and kept leaving gaps. After a while {other} began saying “Mm” in them. Neither mentions it, but {who} {has|have} slept, and {other} {is|are} given the less chipped mug."
  - id: start-dawn-empty-bed
    at: dawn
    only: players > 1
    cast: { other: player }
    text: "{other.s} blankets are empty, and cold. {who} {has|have} been twice round {home}, and {is|are} making a noise that is not a name, when {other} {comes|come} up the path with some sticks. There is a rule after that, about leaving a note."
  - id: start-dawn-window
    at: dawn
    by: who
    only: day > 2 and not told("errand2-curtain")
    text: In a house that you pass every morning, an upstairs curtain is open that has always been shut. It will have been the rail, giving way. It is a good house, and you have been leaving it until you needed it.
    choices:
      - label: Knock, and leave a tin on the step
        price: Food −1
        then: "{who} {says|say} through the letterbox where you live, and that there is no hurry. The hall listens."
        sets: [start_tin_left, food -1]
      - label: Go in and clear the kitchen
        price: Food +2
        then: You are quick, and make a good deal of noise. You do not go up to look at the rail. The kettle, when {who} {moves|move} it, is not quite as cold as the worktop.
        sets: [start_kitchen_cleared, food +2]
  - id: start-dawn-window-tin
    at: dawn
    when: start_tin_left
    text: The tin has gone from the step of the house with the curtain. A fox could have rolled it away. A fox would not have left, in its place, a box of candles and a clean towel. The curtain is shut again, and you never do see who.
    sets: [shelter +2, clean +1]
  - id: start-dawn-window-cleared
    at: dawn
    only: not who.heir or players > 1
    when: start_kitchen_cleared
    text: The front door of the house with the curtain is standing open. Upstairs there is a nest of blankets in a wardrobe, and a calendar crossed off as far as the morning that you took the food. The rail is perfectly sound. {who} {calls|call} up and down the road until hoarse.
    sets: who.pain +1
  - id: day-said-it
    at: dawn
    when: who.said_goodbye
    only: day > 3
    mood: quiet
    text:
      - "{who} {wakes|wake} before it is light, and for once {knows|know} straight away that {who.lost} is dead. It is easier than being told again by the ceiling."
      - { text: "It has been said, at least, out of a window.", when: not who.buried_lost }
      - { text: "It has been done properly, at least, with a spade.", when: who.buried_lost }
