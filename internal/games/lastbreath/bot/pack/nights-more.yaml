scenes:
  - id: eve2-nickname
    at: evening
    by: who
    only: day < 9 and who.pain > 0 and not told("day-recall-pet-name")
    mood: quiet
    text: There was a name that only {who.lost} called {who}, and never in company. It comes to {who.them}, wringing out a cloth, that it has now been used for the last time.
    choices:
      - label: Say it once, aloud
        asks: who.eve2_nickname
        then: It sounds silly, in the wrong voice. {who} {looks|look} round all the same.
      - label: Let it go unsaid
        price: Pain −1
        then: "{who} {hangs|hang} up the cloth. It seems right that {who.lost} should have had something to take."
        sets: who.pain -1
  - id: eve2-nickname-back
    at: evening
    cast: { keeper: 'player and eve2_nickname != ""' }
    only: day > 4 and day != days
    sets: keeper.fight +1
    text: "{keeper} {sits|sit} down on the way in with the last bucket, and cannot see why {keeper.they} should get up. It is quite dark when somebody says, “Come on, {keeper.eve2_nickname}.” It is {keeper.their} own mouth, but it gets the bucket indoors."
  - id: eve2-meant-to-go
    at: evening
    by: who
    only: day < 9
    mood: quiet
    text: The stove is lit with a page from a holiday brochure. {who} and {who.lost} were always going to go somewhere, next year, when things were quieter.
    choices:
      - label: Say where
        asks: who.eve2_somewhere
        then: "{who} {remembers|remember} what it would have cost, to the pound. The money was there, too. It went on a boiler."
      - label: Put the rest of the brochure in
        price: Shelter +1
        then: The swimming pools go up green. It is good thick paper, and saves a whole plank.
        sets: shelter +1
  - id: eve2-signpost
    at: evening
    cast: { keeper: 'player and eve2_somewhere != ""' }
    only: day > 4 and weather != "storm" and day != days
    mood: quiet
    sets: keeper.pain -1
    text: "{keeper} {cuts|cut} a point on the end of a slat, and {letters|letter} it, and {nails|nail} it up outside, facing what is probably the right way: {keeper.eve2_somewhere}. The weather there will be going on as usual. {keeper.they} {stands|stand} a while, looking along it."
  - id: eve2-last-words
    at: evening
    secrets: who.last_words
    by: who
    only: day < 9 and not who.last_words
    text:
      - text: The last thing that {who.lost} said was about the bucket. {who} {has|have} been going back through the days before, looking for something that would do better.
        tags: illness
        veiled: "{who.lost}’s last words were nothing much, and {who} {has|have} been looking for some that would do better."
    choices:
      - label: Choose something else they said, and count that
        asks: who.eve2_words
        then: It was said over a shoulder, on a day when nothing was wrong. {who} {moves|move} it to the end, and there is nobody living to say otherwise.
      - label: Keep the true one
        price: Pain +1, Fight +1
        then:
          - text: It was “Sorry, I’ve missed.” {who} had said that it didn’t matter, and had got the cloth. {who.they} did get the cloth.
            tags: illness
            veiled: "It was an apology, and {who} had said that it didn’t matter."
        sets: [who.pain +1, who.fight +1]
  - id: eve2-last-words-set
    at: evening
    cast: { keeper: 'player and eve2_words != ""' }
    only: day > 4 and day != days
    mood: quiet
    sets: keeper.pain -1
    text: "{keeper} {has|have} the dream about the last night, and it has changed. The lamp is the same, and the smell. But {keeper.lost} turns on the pillow and says, quite clearly, “{keeper.eve2_words}”, and is allowed to go to sleep."
  - id: eve2-quarrel
    at: evening
    by: who
    only: day < 9 and who.lost_kin != "child" and who.pain > 0 and not told("start-past-row") and not told("day-object-card")
    text: "{who} and {who.lost} had a quarrel going when it started. It was put aside until {who.lost} was better. {who} {has|have} just thought of a very good point."
    choices:
      - label: Say what it was about
        asks: who.eve2_quarrel
        then: "{who} {puts|put} the whole case to the coats on the door. It is unanswerable, and is not answered."
      - label: Give in
        price: Pain −1, Fight −1
        then: “All right,” {who} {says|say}. “Have it your way.” It was the last thing that {who.they} and {who.lost} were still doing together.
        sets: [who.pain -1, who.fight -1]
  - id: eve2-quarrel-lost
    at: evening
    cast: { keeper: 'player and eve2_quarrel != ""' }
    only: day > 4 and day != days
    sets: keeper.fight +1
    text: "{keeper} {is|are} going over the old quarrel again ({keeper.eve2_quarrel}) and, to be fair, {does|do} both sides. Halfway through, {keeper.lost} comes out with something that {keeper} had never thought of. {keeper.they} {puts|put} down the pan. There is more of {keeper.lost} in there than {keeper.they} knew."
  - id: eve2-taught
    at: evening
    by: who
    only: day < 9 and who.lost_kin != "child"
    mood: quiet
    text: "{who.s} hands are getting on with a job, and {who} {sees|see} that they are doing it the way that {who.lost} did. There must be other things in them, put there by the same person."
    choices:
      - label: Name one thing that you were taught
        asks: who.eve2_taught
        then: It took a whole afternoon, and two tempers were lost. {who} {does|do} not think that {who.they} ever said thank you.
      - label: Keep working, and do not look
        price: Shelter +1
        then: The hands go on until the light fails, and finish off with a little pat that {who} never learned either.
        sets: shelter +1
  - id: eve2-taught-on
    at: evening
    cast: { keeper: 'player and eve2_taught != ""' }
    only: day > 5 and day != days
    mood: quiet
    sets: keeper.fight +1
    text: "{keeper} {starts|start} an exercise book of things that ought not to be lost. Boiling water is on page two. Page one is headed “{keeper.eve2_taught}”, and underneath, as they do in proper books, {keeper.they} {gives|give} the source: {keeper.lost}."
  - id: eve2-ordinary
    at: evening
    by: who
    only: day < 9 and who.lost_kin != "child" and day != days and not told("day-memory-ordinary")
    mood: quiet
    text: There was a last ordinary day, and nobody said. {who} {has|have} worked out that it was a Wednesday, and can get back almost none of it.
    choices:
      - label: Dig until you have one thing from it
        asks: who.eve2_wednesday
        then:
          - text: It takes until the lamp is low. It is not much, and {who.lost} is only at the edge of it, doing something else.
            when: who.lost != ""
          - text: It takes until the lamp is low. It is not much, and the people are only at the edge of it, doing something else.
            when: who.lost == ""
      - label: Leave it be, and sleep
        price: Fight +1
        then: It must have been a good one, to have left so little mark. {who} {turns|turn} over.
        sets: who.fight +1
  - id: eve2-ordinary-more
    at: evening
    cast: { keeper: 'player and eve2_wednesday != ""' }
    only: day > 4 and day != days
    mood: quiet
    sets: keeper.pain -1
    text: "{keeper} {has|have} been keeping hold of that one scrap of the last Wednesday: {keeper.eve2_wednesday}. Tonight the rest comes up with it, like a root. There was drizzle, and something on the radio. {keeper.lost} went by behind the chair, and touched the top of {keeper.their} head."
  - id: eve2-afraid
    at: evening
    by: who
    only: day < 9 and day != days and sefa_way != "open" and not river_walled and not eve2_way_out
    text: Something is wrong tonight, and {who} {has|have} been round twice without finding it. The door is barred. It is the same thing that wakes {who.them} at four.
    choices:
      - label: Put a name to what you are afraid of
        price: Pain +1
        asks: who.eve2_fear
        then: "{who} {writes|write} it on a scrap of card, and {stands|stand} a mug on it. It is no smaller, but now it is in one place."
        sets: who.pain +1
      - label: Pile more against the door
        price: Shelter +1, Fight −1
        then: "{who} {shifts|shift} furniture until two. Nothing could possibly get in. It is there when {who.they} {lies|lie} down."
        sets: [shelter +1, who.fight -1]
  - id: eve2-afraid-card
    at: evening
    cast: { keeper: 'player and eve2_fear != ""' }
    only: day > 5 and day != days
    sets: [keeper.fight +1, keeper.pain -1]
    text: "{keeper} {needs|need} something to wedge the table, and {has|have} folded it twice before seeing what it is. “{keeper.eve2_fear}”, with a ring from the mug. It is still true. It is also just the right thickness."
  - id: eve2-for-one
    at: evening
    by: who
    cast: { beast: animal }
    only: day < 9 and day != days and players == 1 and friends == 1 and not beast.large
    text:
      - text: If {who} did not wake up tomorrow, {beast} would be shut in here with a bowl. {who} {has|have} seen how that goes, in other houses, from the marks on the doors.
        tags: [animal-harm, confinement]
        veiled: "{who} {wonders|wonder} how {beast} would manage alone, and {who: looks|look} at the door."
    choices:
      - label: Leave a way out open, every night
        price: Shelter −1
        then: "{who} {props|prop} the door with a brick, and {shows|show} it to {beast}. The draught goes straight across the bed."
        sets: [shelter -1, eve2_way_out, beast.eve2_free]
      - label: Keep it shut, and mean to wake up
        price: Fight +1
        then: "{who} {shoots|shoot} the bolt. “So that’s that,” {who.they} {tells|tell} {beast}. “I shall have to.”"
        sets: who.fight +1
  - id: eve2-way-out
    at: evening
    when: eve2_way_out
    only: arc != "road" and day != days
    cast: { beast: animal and eve2_free }
    mood: quiet
    sets: who.pain -1
    text: There are tracks outside the door that you leave propped. {beast} {has|have} been going out at night, as far as the road, where {beast.they} could go anywhere. Each set has another beside it, coming back.
  - id: eve2-stares
    at: evening
    by: who
    cast: { beast: animal }
    only: day < 10 and day != days and home != "the signal box"
    text: "{beast} {has|have} stopped eating, and {is|are} looking at the door. It is a steady look, at about the height of a face. {who} {has|have} heard nothing at all."
    choices:
      - label: Take the lamp and go out
        price: Fight −1
        then:
          - text: There is nobody. Under the window the weeds are pressed flat in two places, side by side, and are slowly getting up.
            when: season != "winter"
          - text: There is nobody. Under the window the frozen weeds are pressed flat in two places, side by side, and there is breath on the glass.
            when: season == "winter"
        sets: [who.fight -1, eve2_looked]
      - label: Put out the lamp, and keep still
        price: Pain +1
        then: You sit in the dark for most of an hour. Then {beast} {turns|turn} {beast.their} head, slowly, following something along the wall, and {goes|go} back to the bowl.
        sets: [who.pain +1, eve2_hid]
  - id: eve2-stares-hind
    at: evening
    only: day != days
    when: eve2_looked
    mood: quiet
    sets: food +1
    text: "Since finding the flattened weeds, {who} {has|have} sat up by the window. Tonight it comes: a red hind, who puts her face to the glass and looks at the lamp. When she has had enough she goes off to some beet that you had not known was there."
  - id: eve2-stares-palm
    at: evening
    only: ((not who.heir or players > 1) and weather != "storm") and day != days
    when: eve2_hid
    text: With the light to one side, you can see a mark on the outside of the window, from the night that you put out the lamp. It is the edges of two hands, and a forehead between them. Somebody wanted very much to see if there was anyone in.
  - id: eve2-off-food
    at: evening
    by: who
    cast: { beast: animal }
    only: food > 1 and day > 2 and not told("threat2-enough") and beast.kind in ["dog", "cat", "goat", "pig"] and who.pain > 0 and not told("threat2-chest") and day != days
    text:
      - text: "{beast} will not touch supper, and {stands|stand} with {beast.their} head low. It may be nothing. It was nothing with {who.lost}, for the first day."
        tags: [animal-harm, illness]
        veiled: "{who} {is|are} uneasy about {beast} tonight, and it may be nothing."
    choices:
      - label: Sit up, and try everything that is nice
        price: Food −1, Fight −1, Pain −1
        then:
          - text: At ten past three {beast} {brings|bring} up a length of parcel string, and {looks|look} round for the rest of the nice things. {who} {has|have} to lie down on the floor.
            tags: [animal-harm, illness]
            veiled: "By ten past three it has turned out to be nothing, and {who} {has|have} to lie down on the floor."
        sets: [food -1, who.fight -1, who.pain -1]
      - label: Go to bed. You cannot do it again
        price: Pain +1
        then: "{who} {lies|lie} facing the wall, listening as hard as if {who.they} had stayed. Towards morning there is the noise of a bowl being pushed about. {who} {does|do} not feel that {who.they} {has|have} any right to it."
        sets: who.pain +1
  - id: eve2-lost-poster
    at: evening
    by: who
    cast: { beast: animal }
    only: day > 2 and day < 10 and who.pain > 0 and day != days and beast.kind in ["dog", "cat", "rabbit", "ferret", "bird"] and weather != "storm"
    text: "{who} brought it home folded up: a notice from a lamp post, with a bad photograph. It is not {beast}, though it is like. *Please feed if found, we are too poorly to look.* The address is an hour off."
    choices:
      - label: Go and tell them, through the door
        price: Fight −1, Pain −1
        then: "{who} {kneels|kneel} at the letterbox, in the dark, and {says|say} that it has been found and is eating well. It is true of somebody."
        sets: [who.fight -1, who.pain -1]
      - label: Feed the one you have
        price: Food −1, Fight +1
        then: "{beast} {gets|get} a second supper, on behalf of a stranger, and {does|do} not ask what it is for."
        sets: [food -1, who.fight +1]
  - id: eve2-four-spots
    at: evening
    only: beast.kind in ["dog", "cat"] and not beast.new and not (beast.id in ["slipper", "horlicks", "radar", "fly"]) and day != days
    cast: { beast: animal }
    mood: quiet
    text: "{beast} {goes|go} round the place at dusk, as every dusk, stopping at the same four spots. {who} {sees|see} at last what it is. There was a house where those were the chair, the stairs, the back door and somebody’s bed."
  - id: eve2-teaching-wild
    at: evening
    by: who
    cast: { beast: animal }
    only: day > 3 and beast.kind in ["dog", "cat", "hen"] and who.pain > 0 and weather != "storm" and day != days
    text: "{beast} {has|have} got used to meals arriving, and one day may have to find them. Learning would mean putting down no supper, and bearing the look."
    choices:
      - label: Put the bowl away tonight
        price: Food +1, Pain +1
        then: "{beast} {goes|go} to where the bowl should be, and then to {who}, to report it. It is a long time before {beast.they} {tries|try} outside."
        sets: [food +1, who.pain +1, beast.eve2_forages]
      - label: Fill it, as long as you are here
        price: Food −1, Pain −1
        then: "{who} {fills|fill} it to the top. Somebody in the world is going to go on thinking that it is all taken care of."
        sets: [food -1, who.pain -1]
  - id: eve2-forager
    at: evening
    only: day != days
    cast: { beast: animal and eve2_forages }
    sets: food +2
    text: Ever since the night with no bowl, {beast} {has|have} been going off alone, and coming back smug. Tonight you follow. It is a burst sack of oats behind a shed, and there is another beside it, whole.
  - id: eve2-weighing
    at: evening
    cast: { beast: animal }
    mood: quiet
    only: day > 4 and not beast.new and day != days
    text: "{who} {runs|run} a hand down {beast.s} back, and can count more than before. {beast} {goes|go} over {who.s} wrist with the same attention. Nothing is said on either side."
  - id: eve2-answer
    at: evening
    cast: { beast: animal }
    only: day > 2 and weather != "storm" and day != days and not (beast.kind in ["rabbit", "ferret", "bird"])
    text: At dusk {beast} {goes|go} to the door and {calls|call}, a sound that {who} {has|have} not heard from {beast.them} before. A long way off, another of the same kind answers. It goes to and fro until dark, and the far one is the first to stop. {beast} {tries|try} twice more.
  - id: eve2-tin-no-label
    at: evening
    by: who
    only: day > 1 and not told("crisis-tin")
    text: One of the tins has a lid that gives under the thumb, very slightly, and comes back. It is stewing steak, the big size. There is nobody now to ring.
    choices:
      - label: Boil it hard, and eat it
        price: Food +2, and a bad night
        then: It is delicious. Afterwards {who} {sits|sit} bolt upright until dawn, reading the small print on a packet every quarter of an hour, to see if it has gone double.
        sets: [food +2, who.fight -1]
      - label: Bury it
        price: Clean +1
        then: "{who} {digs|dig} deep, so that nothing else will get it, and {stands|stand} there afterwards longer than {who.they} {has|have} for some people."
        sets: clean +1
  - id: eve2-diary
    at: evening
    by: who
    only: day < 9
    text: The notebook that {who} picked up for lists has been started from the other end. It is somebody’s diary of their last three weeks. The writing gets larger as it goes.
    choices:
      - label: Read it to the end
        price: Pain +1
        then: Her name was Carol. She did everybody in the close, one after another, and then there was no one to do her. The last page says where things are.
        sets: [who.pain +1, eve2_diary]
      - label: Tear those pages out unread
        price: Shelter +1
        then: They go into the gap round the window, twisted tight. One word shows, and it is *thirsty*.
        sets: shelter +1
  - id: eve2-diary-things
    at: evening
    only: day != days
    when: eve2_diary
    sets: [water +2, clean +1]
    text: "{who} came home by the close in Carol’s diary. It was all where she said, under the stairs: bottled water, and soap. She was on the landing. {who} {has|have} put a sheet over her, and {has|have} written that in, as the last entry."
  - id: eve2-own-grave
    at: evening
    by: who
    only: day > 3 and day < 10 and who.pain > 0 and weather != "storm"
    text:
      - text: It occurs to {who} that whoever goes last will not be buried. There is a sheltered corner outside, where a spade will go in, and an hour’s oil in the lamp. It could at least be got ready.
        tags: suicide
        veiled: "There is an hour’s oil in the lamp, and {who} {has|have} a gloomy piece of digging in mind."
    choices:
      - label: Dig it
        price: Fight −1, Pain −1
        then:
          - text: "{who} {squares|square} off the corners, and {lays|lay} a door across. It is like having packed the night before."
            tags: suicide
            veiled: "{who} {squares|square} off the corners, and {lays|lay} a door across."
        sets: [who.fight -1, who.pain -1, eve2_dug]
      - label: Spend the hour on the roof
        price: Shelter +1
        then: "{who} {hammers|hammer} much harder than the nails require."
        sets: shelter +1
  - id: eve2-own-grave-used
    at: evening
    only: season != "winter" and day != days and arc != "road"
    when: eve2_dug
    mood: quiet
    sets: water +2
    text: "{who} {lifts|lift} the door off the grave that {who.they} dug, just to look. It has filled to within a foot of the top, quite clear, from below. There is a frog in it. {who} {goes|go} for the buckets."
  - id: eve2-far-light
    at: evening
    by: who
    only: day < 10 and weather == "clear" and day != days and not (arc == "road" and day > 4)
    text: There is a light on the far ridge. It shows, goes out, and shows again, with no pattern. It must be three miles, over rough ground, and it may not be there tomorrow.
    choices:
      - label: Walk to it, now
        price: Fight −1, Shelter +2
        then: "{who} {gets|get} there scratched and winded, calling out. It is a lamp over a barn door, with a solar panel, and a bramble that sets it off. {who.they} {stands|stand} in it for a bit, being detected, and then {unscrews|unscrew} it and {carries|carry} it home."
        sets: [who.fight -1, shelter +2]
      - label: Watch it from here
        then: "{who} {decides|decide} that it is a woman of about sixty, going in and out to see to something."
        sets: eve2_ridge
  - id: eve2-far-light-out
    at: evening
    only: day != days
    when: eve2_ridge
    sets: who.pain +1
    text: The light on the ridge does not show tonight, however long it is given. {who} had got as far as giving her a name, and a bad hip. It was only three miles.
  - id: eve2-jumper
    at: evening
    by: who
    only: day < 10 and who.lost_kin != "child" and who.pain > 0 and not told("start-past-note")
    mood: quiet
    text: At the bottom of {who.s} bag, tied up in plastic, is a jumper that still smells of {who.lost}. A little goes each time that it is opened. It is also the warmest thing that {who} {owns|own}.
    choices:
      - label: Wear it
        price: Shelter +1, Fight +1
        then: For one night it is like being held from all sides. {who} {tries|try} not to breathe too much.
        sets: [shelter +1, who.fight +1, who.eve2_wore]
      - label: One breath, and tie it up again
        price: Pain −1
        then: Soap, and toast, and neck. {who} {presses|press} the air out of the bag, and then {wishes|wish} that {who.they} had kept the air.
        sets: who.pain -1
  - id: eve2-jumper-gone
    at: evening
    only: day != days
    cast: { keeper: "player and eve2_wore" }
    mood: quiet
    text: The jumper smells of smoke now, and of {keeper}. {keeper.they} {has|have} tried the cuffs, and under the arms. But the elbows still stand out where {keeper.lost}’s elbows were, a little way from {keeper.their} own.
  - id: eve2-tooth
    at: evening
    by: who
    only: day > 3 and not told("crisis2-tooth") and not told("meena-1") and not meena.met
    text: "{who.s} back tooth has been muttering for days, and tonight it has a pulse. There are some pliers. There is also a little salt, and the hope that it will settle."
    choices:
      - label: Boil the pliers
        price: Water −1, Pain +1, Fight +1
        then:
          - text: It takes three goes, and {who} {makes|make} a noise that puts the rooks up. Then there is such peace. The thing in the saucer has a filling that somebody took pains over.
            tags: gore
            veiled: "It is soon over, and then there is such peace."
        sets: [water -1, who.pain +1, who.fight +1]
      - label: Rinse, and wait
        price: Fight −1
        then: "{who} {walks|walk} up and down with a cheek full of brine. In the wallet there is a card for a check-up, on the ninth, at ten past two."
        sets: who.fight -1
  - id: eve2-prayer
    at: evening
    mood: quiet
    text: "{who} {has|have} started saying something at night, and {does|do} not know who to. It has no requests in it. It is only what was done today and what is left in the stores, like ringing home."
  - id: eve2-hymn-wind
    at: evening
    only: day > 2 and arc != "storm"
    text: "Somebody is singing, somewhere in the town: a lot of people, holding one note and then sliding to another. {who} {has|have} one boot on before {who.they} {understands|understand}. Enough windows have gone by now for the wind to play the streets."
  - id: eve2-bank-card
    at: evening
    mood: quiet
    text: "{who} {goes|go} through the wallet, for anything useful. The bank card will do for scraping pans. Behind it is a receipt for two coffees and one bun, cut in half, at 11.14 on a Saturday. You were served by Jade."
  - id: eve2-nails
    at: evening
    mood: quiet
    only: day > 3 and not told("day2-nail-clippers")
    text: There is a ridge across each of {who.s} fingernails, from the week when {who.they} did not eat. It has been moving up. Everything below it has grown since {who.lost}, and in a few months {who.they} will have to cut it off.
  - id: eve2-hair
    at: evening
    only: day > 2
    mood: quiet
    text: "{who} {finds|find} a thread of somebody’s hair, worked right into the weave of the jumper that {who.they} left home in. It is {who.lost}’s. {who.they} {gets|get} it half out, and {thinks|think}, and {spends|spend} a long time working it back in."
  - id: eve2-reflection
    at: evening
    text: When the lamp is lit, there is somebody outside the window, a gaunt, filthy person with mad eyes, standing perfectly still. {who} {has|have} got hold of the poker before the other one does too. {who.lost} would have had something to say about the hair.
  - id: eve2-neighbour
    at: evening
    by: who
    only: day < 10
    text: Next door knocked on the wall, on the third night. {who} had {who.lost} to see to, and did not go round. It went on until about four. It tends to come back at this time of the evening.
    choices:
      - label: Knock back, now
        price: Pain +1, Fight +1
        then: "{who} {does|do} it on the nearest wall, with one knuckle, twice. “I’m here, Mr Ansell,” {who.they} {says|say}. “I did hear you.”"
        sets: [who.pain +1, who.fight +1]
      - label: Find something noisy to do
        price: Shelter +1
        then: "{who} {saws|saw} planks until {who.their} arm gives out. In between strokes, it is still quite distinct."
        sets: shelter +1
  - id: eve2-seed-peas
    at: evening
    by: who
    only: day < 7
    text: There is a pound of dried peas. They would make three suppers. Or they could be put on a wet cloth, and looked at, and given water that you have carried.
    choices:
      - label: Soak them for the pot
        price: Food +1
        then: They are floury and filling. {who} {finds|find} one on the floor afterwards, and {puts|put} it in a pocket, and then {eats|eat} it.
        sets: food +1
      - label: Put them on the cloth
        price: Water −1
        then: "{who} {spaces|space} them out with a fingertip. They look like gravel. It is hard to believe that anything is still under orders to grow."
        sets: [water -1, eve2_peas]
  - id: eve2-seed-peas-up
    at: evening
    when: eve2_peas
    only: day > 7 and day != days
    mood: quiet
    sets: [food +2, who.fight +1]
    text: The peas on the cloth have put out a root each, and a green hook, and have all turned to face the window. {who} {cuts|cut} half for supper. They had been in that cupboard for years, with no reason to think that anyone was coming.
  - id: eve2-keys
    at: evening
    by: who
    only: day > 3 and day != days and who.pain > 0 and not told("start-keys")
    mood: quiet
    text: "{who} {has|have} been locking each house after going through it, and bringing away the key. There are now about four pounds of them. They would make good weights for a fishing line."
    choices:
      - label: Use them
        price: Food +1
        then: They go down on a night line, three to a hook. In one of those houses, {who} {thinks|think}, a window was left open.
        sets: food +1
      - label: Label them, and hang them up
        price: Pain −1
        then: "*Number 12, blue door, two upstairs.* It takes all evening. If anyone should ask, they have been kept safe."
        sets: who.pain -1
  - id: eve2-radio-batteries
    at: evening
    by: who
    only: day > 2 and arc != "voice"
    text: The little radio has been on every night for ten minutes, hissing. These are the last two batteries of their size, and they also fit the torch.
    choices:
      - label: Give them to the torch
        price: Shelter +1, Pain +1
        then: "{who} {gets|get} a good deal done by it. At the usual time {who.they} {looks|look} up. If it was going to be any night, it will be this one."
        sets: [shelter +1, who.pain +1]
      - label: Keep listening
        price: Fight +1
        then: "{who} {goes|go} along the dial a hair at a time. Near the top there is a place where the hiss is smoother, as if somebody had left a microphone on in an empty room."
        sets: who.fight +1
  - id: eve2-present
    at: evening
    by: who
    only: day > 2 and who.lost_kin != "child" and not told("start-past-note")
    text: "It has been in the lining of {who.s} bag all this time: a small flat parcel, hidden there by {who.lost}, who always shopped early. The tag says NOT TILL THE DAY. The day is months off."
    choices:
      - label: Open it
        price: Pain +1, Fight +1
        then: It is a pair of gloves. {who} had mentioned cold hands once, in a queue, last winter, and had thought that nobody was listening.
        sets: [who.pain +1, who.fight +1]
      - label: Wait for the day
        then: "{who} {feels|feel} it all over, and {puts|put} it back. It will mean being alive in some months’ time."
        sets: who.eve2_parcel
  - id: eve2-present-kept
    at: evening
    cast: { keeper: "player and eve2_parcel" }
    only: day > 6 and day != days
    mood: quiet
    sets: keeper.fight +1
    tags: suicide
    veiled: "{keeper} {gets|get} out the parcel and {reads|read} the tag, and it is something to look forward to."
    text: "{keeper} nearly did something careless today, with a ladder, not much minding. Then {keeper.they} thought of the parcel, and went and found a better ladder. Tonight {keeper.they} {gets|get} it out and {reads|read} the tag. {keeper.lost} has underlined NOT."
  - id: eve2-tally
    at: evening
    only: day > 4
    text: "{who} {has|have} been keeping count of the ones that {who.they} {sees|see}, without meaning to. Today it passed three hundred. What frightens {who.them} is the one in the porch this afternoon, whom {who.they} moved with a foot, thinking about lunch."
  - id: eve2-onions
    at: evening
    only: season != "winter"
    mood: quiet
    text: For a moment, at the door, there is a distinct smell of frying onions. {who} {walks|walk} about in the dusk with {who.their} head up, this way and that, losing it and finding it. It is only some leeks in a garden, that {who.they} trod on earlier, and it is on {who.their} boot.
  - id: eve2-sleepwalk
    at: evening
    by: who
    only: day > 3 and day != days and weather != "storm" and season != "winter"
    text: "{who} {wakes|wake} in the road, barefoot, a good way from the bed, and facing home: the old one. {who.their} right hand is out in front, at the height of the lock."
    choices:
      - label: Tie an ankle to the bed from now on
        price: Fight −1
        then: It works. There is a raw ring there by morning, from how often it has had to.
        sets: who.fight -1
      - label: Stand there, and finish letting yourself in
        price: Pain +1, Fight +1
        then: "{who} {turns|turn} the hand, and {calls|call} out, “It’s only me.” {who.they} {gives|give} it a good long time. Then {who.they} {feels|feel} the gravel, and {walks|walk} back."
        sets: [who.pain +1, who.fight +1]
  - id: eve2-crossword
    at: evening
    only: not told("day-object-crossword")
    mood: quiet
    text: The kindling is a newspaper from before, with the crossword half done in green ink. {who} {gets|get} two more, and {sees|see} that the stranger had nine down wrong, and that it was holding up the whole corner. There is such an urge to go and tell them.
  - id: eve2-last-light
    at: evening
    mood: quiet
    only: day > 1
    text: The security lights in the town have been giving out one by one, and tonight there is only the one, over a yard. It comes on for a fox, and goes off. {who} {stays|stay} at the window until it has come on once more, so as not to have missed the last.
  - id: eve2-two-lie
    at: evening
    by: who
    cast: { other: player }
    only: day > 2 and day < 10 and day != days
    text: "{who} went through a house today, and knew it from the photographs. It belongs to {other.s} cousins, who {other} {keeps|keep} saying might all be fine. They are all there. “Anything?” says {other.called}."
    choices:
      - label: Tell the truth
        price: Pain +1 for them
        then: "{who} {says|say} which rooms. {other} {asks|ask} if the little dog was with them, and then {goes|go} and {stands|stand} outside for a long time, with no coat."
        sets: other.pain +1
      - label: Say that it was empty
        price: Pain +1 for you
        then: “They’ll have gone to the coast,” says {other.called}, and eats a good supper, and talks about them all evening.
        sets: [who.pain +1, other.eve2_spared, eve2_lied]
  - id: eve2-two-lie-known
    at: evening
    only: day != days
    when: eve2_lied
    cast: { other: player and eve2_spared }
    sets: other.fight +1
    text: "{other} {comes|come} in late, with earth on {other.their} knees. “I went round by my cousins’,” {other.they} {says|say}. “Somebody had drawn the curtains and covered them up.” {other.they} {washes|wash} {other.their} hands. “It was nice, them being at the coast. I was glad to have that for a bit.”"
  - id: eve2-two-stash
    at: evening
    by: who
    cast: { other: player }
    only: day > 2 and day < 10 and day != days
    text: "Looking for string, {who} {finds|find} a bag behind {other.s} bed. It is packed: two tins, a bottle, dry socks and a map. It is for one."
    choices:
      - label: Put it on the table
        price: Food +1, Water +1, and Pain +1 for them
        then: “It isn’t for leaving,” says {other.called}. “It’s for after you die.” {other.they} {unpacks|unpack} it on to the shelves, and will not be helped.
        sets: [food +1, water +1, other.pain +1]
      - label: Add something to it, and put it back
        price: Food −1
        then: "{who} {tucks|tuck} the last of the chocolate into the socks, and {does|do} up the strap on the same hole."
        sets: [food -1, other.eve2_bag]
  - id: eve2-two-stash-back
    at: evening
    only: day != days
    cast: { other: player and eve2_bag }
    mood: quiet
    sets: [food +2, other.pain -1]
    text: The bag from behind {other.s} bed is hanging on a hook, flat. Its tins are with the others. At supper {other} {breaks|break} a bar of chocolate into equal pieces, with a ruler, and {says|say} that it had got into some socks.
  - id: eve2-two-beds
    at: evening
    only: day != days
    by: who
    cast: { other: player }
    text: There is one good bed tonight, and one under the hole in the roof. {who} and {other} have each said “No, you” so often that it has begun to have an edge.
    choices:
      - label: Take it
        price: Fight +1 for you, and Fight −1 for them
        then: "{who} {sleeps|sleep} like a stone. {other} had not expected to be taken at {other.their} word, and lies learning something about {other.themself}."
        sets: [who.fight +1, other.fight -1]
      - label: Both sit up and mend the roof
        price: Shelter +1, and Fight −1 for you
        then: One holds the lamp and one the slate. It is done by three, and by then both beds are full of grit.
        sets: [shelter +1, who.fight -1]
  - id: eve2-two-silence
    at: evening
    by: who
    cast: { other: player and pain > 0 }
    only: day > 2 and day != days
    text: "{other} {has|have} not spoken since noon, and {is|are} sitting with a boot in one hand, as {other.they} {has|have} been for an hour. {who} {has|have} very little left over tonight."
    choices:
      - label: Go and sit there anyway
        price: Fight −1 for you, and Pain −1 for them
        then:
          - text: "{who} {takes|take} the boot, and then {takes|take} off the other one. Near midnight {other} {says|say}, “There was a coat like {other.lost}’s,” and {other: leans|lean}."
            when: other.lost != ""
          - text: "{who} {takes|take} the boot, and then {takes|take} off the other one. Near midnight {other} {says|say}, “There was a coat that I knew,” and {other: leans|lean}."
            when: other.lost == ""
        sets: [who.fight -1, other.pain -1]
      - label: Look after yourself
        price: Fight +1 for you, and Pain +1 for them
        then: "{who} {eats|eat}, and {washes|wash}, and {goes|go} to bed. Some time in the night there is the sound of a boot being put down."
        sets: [who.fight +1, other.pain +1]
  - id: eve2-two-word
    at: evening
    by: who
    cast: { other: player and pain > 0 }
    only: day < 9 and day != days
    text: “We need a word,” says {other.called}. “For when one of us can’t go into a room, and doesn’t want to discuss it.”
    choices:
      - label: Choose the word
        asks: who.eve2_word
        then: "{other} {tries|try} it over a few times. It is not a thing that anyone would say by accident."
        sets: eve2_has_word
      - label: Say that you will always go in first
        price: Pain +1 for you, and Pain −1 for them
        then: "{other} {argues|argue}, but not for long. {who} {lies|lie} awake, thinking how many doors there are."
        sets: [who.pain +1, other.pain -1]
  - id: eve2-two-word-used
    at: evening
    cast: { keeper: 'player and eve2_word != ""' }
    only: players > 1 and day != days
    mood: quiet
    sets: keeper.pain -1
    text: It is only the cupboard where the blankets are, and it has been opened every night. But tonight {keeper} {stops|stop} with a hand on it, and {says|say}, “{keeper.eve2_word}.” Somebody else gets the blankets. The talk goes on about turnips.
  - id: eve2-two-spared
    at: evening
    by: who
    cast: { other: player }
    only: day > 3 and day != days
    text: “If you could swap,” says {other.called}. “Me for {who.lost}. Press a button.” It is said lightly, over the washing-up, and {other.they} {has|have} stopped washing.
    choices:
      - label: Say that you would
        price: Pain +1 for them, and Fight +1 for you
        then: “So would I,” says {other.called}, after a bit. “Like a shot.” It is a hard floor, but they have both got to it, and it bears.
        sets: [other.pain +1, who.fight +1]
      - label: Say that you would not
        price: Pain +1 for you, and Fight +1 for them
        then: "{who} had meant it for a lie. It is afterwards, in the dark, that {who.they} {goes|go} over it and cannot be sure, and {begs|beg} {who.lost}’s pardon."
        sets: [who.pain +1, other.fight +1]
  - id: eve2-two-accent
    at: evening
    only: day != days
    cast: { other: player }
    mood: quiet
    text: "{who} and {other} find that they remember the same advert differently, and there is no way on earth of settling it. They agree on {other.s} version. It is a minute before they see that this is how everything will be decided now, kings and battles and all."
  - id: eve2-two-pulse
    at: evening
    cast: { other: player }
    only: day > 3 and day != days
    mood: quiet
    text: Every night {who} {waits|wait} until {other} {is|are} asleep, and {goes|go} and {holds|hold} a hand near {other.their} mouth. Tonight {who} {is|are} slow about it, and {lies|lie} with eyes shut. There is a creak of boards, and then a hand, very close, not touching.
  - id: eve2-two-carrier
    at: evening
    by: who
    cast: { other: player and pain > 0 }
    only: day > 3 and day != days and not told("start-woke")
    text: “I had it on me, didn’t I,” says {other.called}. “I never felt a thing, and I went home and kissed {other.lost}.” {who} {has|have} done the same sum, with the same answer.
    choices:
      - label: Say that it came on the air, to everyone
        price: Pain −1 for them, and Pain +1 for you
        then: "{who} {makes|make} up a man on the radio who said so. {other} {asks|ask} to hear that part twice, and {who} {is|are} left holding the sum alone."
        sets: [other.pain -1, who.pain +1]
      - label: Say, “So did I”
        price: Fight +1 for both, and Pain +1 for them
        then: They sit on the floor with their shoulders touching. It is something to have one person whom neither of them can hurt by breathing.
        sets: [who.fight +1, other.fight +1, other.pain +1]
  - id: eve2-two-note
    at: evening
    cast: { other: player }
    mood: quiet
    only: day > 3 and day != days
    text: "Looking for matches, {who} {finds|find} every note that {who.they} {has|have} ever left for {other}, smoothed flat in a tin: *Gone for wood. Back by dark. Gone to look at the ditch.* “They were only lying about,” says {other.called}. They are in order of date."
  - id: eve2-friend-home
    at: evening
    by: who
    cast: { friend: survivor and not child and not no_english }
    only: day > 2 and day < 10 and day != days and not friend.own_loss and weather != "storm" and friend.age < 75
    text: “I left the back door open,” says {friend.called}. “At home. With them all in there.” It is five miles. {friend.they} {has|have} been thinking about foxes.
    choices:
      - label: Go tonight, and shut it
        price: Fight −1
        then: "{friend} {waits|wait} at the gate while {who} {goes|go} round the side. It had been open a long time. “All just as you left it,” {who} {says|say}."
        sets: [who.fight -1, friend.trust +1, friend.eve2_shut]
      - label: Say that it can make no difference now
        price: It will go on being open.
        then: “No,” says {friend.called}. “No, of course.” {friend.they} {gets|get} up twice in the night to try the door here.
        sets: [friend.trust -1, friend.eve2_ajar]
  - id: eve2-friend-home-after
    at: evening
    only: day != days
    cast: { friend: survivor and eve2_shut }
    mood: quiet
    sets: shelter +2
    text: "{friend} {has|have} slept since the back door was shut, and {has|have} spent all evening hanging yours so that it closes with one finger. “You were a long while round the side,” {friend.they} {says|say}, to the hinge. “Thank you for whatever that was.”"
  - id: eve2-friend-wrong-name
    at: evening
    by: who
    cast: { friend: survivor and not child and not no_english }
    only: day > 3 and day != days and not friend.own_loss
    text: "Half asleep, {friend} {calls|call} {who} by somebody else’s name, and {friend: asks|ask} if the bins have been put out. {friend.their} face is years younger."
    choices:
      - label: Say that they have
        price: Pain +1
        then:
          - text: “You are good,” says {friend.called}, and goes off smiling. Nobody has spoken to {who} in that voice since {who.lost}, and it was not meant for {who.them}.
            when: who.lost != ""
          - text: “You are good,” says {friend.called}, and goes off smiling. Nobody has spoken to {who} in that voice since before, and it was not meant for {who.them}.
            when: who.lost == ""
        sets: [who.pain +1, friend.trust +1]
      - label: Say gently who you are
        price: Fight +1
        then: "{who} {watches|watch} it all arrive again, in order. “Yes,” says {friend.called}. “Sorry. So you are.”"
        sets: [who.fight +1, friend.trust -1]
  - id: eve2-friend-money
    at: evening
    only: day != days and not told("start-meet-change")
    cast: { friend: survivor and not child and not no_english }
    mood: quiet
    text: "{friend} {has|have} been leaving money in the houses, it turns out, under the clock or the teapot, for whatever is taken. Tonight it has run out. {friend.they} {sits|sit} ruling slips of paper, and {asks|ask} how one spells *owe*, having looked at it too long."
  - id: eve2-friend-plate
    at: evening
    by: who
    cast: { friend: survivor and not child and not no_english }
    only: food < 6 and day != days
    text:
      - text: "{friend} {says|say} that {friend.they} had something earlier. It comes out too readily. {who} {has|have} noticed the string round {friend.their} waist, and how much of it is spare."
        tags: suicide
        veiled: "{friend} {says|say} that {friend.they} had something earlier, and {who} {doubts|doubt} it."
    choices:
      - label: Refuse to eat until they do
        price: Food −1
        then:
          - text: Both plates go cold. “I just don’t see that I’m the one to spend it on,” says {friend.called} at last, and picks up the fork, and cries all through the meal.
            tags: suicide
            veiled: "Both plates go cold, and at last {friend} {picks|pick} up the fork."
        sets: [food -1, friend.trust +1]
      - label: Take them at their word
        price: Food +1, Pain +1
        then: "{who} {is|are} so hungry. {friend} {watches|watch} every mouthful go, kindly."
        sets: [food +1, who.pain +1]
  - id: eve2-rain-roofs
    at: evening
    mood: quiet
    only: weather in ["rain", "storm"] and not told("day-recall-flies") and not told("river-street")
    text: The rain has set in. {who} {lies|lie} thinking of the bedroom window at home, which was left an inch open because {who.lost} wanted air. It will be coming in on the sill by now, and on the book that was there, face down.
  - id: eve2-spoon
    at: evening
    mood: quiet
    text: "{who} {drops|drop} a spoon, and it rings on the floor for a long time. Afterwards the quiet comes back from a very long way out, over fields and towns, from the sea on every side. {who} {picks|pick} it up, and {lays|lay} it on a cloth."
  - id: eve2-sewing-name
    at: evening
    by: who
    only: day > 4 and who.pain > 0
    mood: quiet
    text: Nobody who found {who} would know who it was. There is a laundry pen, with a little left in it, which is also the only thing that will mark the water cans.
    choices:
      - label: Write your name inside your coat
        price: Pain −1
        then:
          - text: "{who} {puts|put} it in full, and then, since there is ink, *belonging to {who.lost}*."
            when: who.lost != ""
          - text: "{who} {puts|put} it in full, and then, since there is ink, the old address."
            when: who.lost == ""
        sets: who.pain -1
      - label: Mark which cans are boiled
        price: Clean +1, Water +1
        then: It gives out on the last B. Whoever finds {who} will know that this was a careful person.
        sets: [clean +1, water +1]
