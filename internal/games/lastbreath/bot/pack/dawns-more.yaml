scenes:
  - id: dawn2-bins
    at: dawn
    only: not told("start-bins")
    mood: quiet
    text: "{who} {wakes|wake} with a start, knowing that it is bin day, and {is|are} right. All down the road they are standing out already. They were put there by people who could hardly walk, and who thought that it would be one thing less for somebody."
  - id: dawn2-crows
    at: dawn
    only: day > 2
    text: The crows leave their wood at first light and go over in a long string, towards the town. They used to spread out across the fields. They are very glossy this year, and come home early.
  - id: dawn2-alarm-watch
    at: dawn
    by: who
    only: day < 10
    text: Somewhere near, at ten to seven, a wristwatch starts beeping. It has done so every morning. It is in one of the houses, on somebody, and it keeps on for a full minute.
    choices:
      - label: Find it, and stop it
        price: Pain +1, Food +2
        then: He is in a back bedroom, with his work clothes over the chair. {who} {presses|press} the little button, and {tells|tell} him that he can have a lie-in. The larder is full.
        sets: [who.pain +1, food +2]
      - label: Get up by it
        price: Fight +1
        then: "{who} {puts|put} both feet on the floor. Somebody meant to make an early start, and it may as well be made."
        sets: [who.fight +1, dawn2_watch]
  - id: dawn2-alarm-watch-stops
    at: dawn
    when: dawn2_watch
    only: day > 5
    text: "{who} {lies|lie} waiting for the dead man’s watch, and the sun gets higher and higher up the wall. It was only a small battery. {who.they} had not known that it was possible to lose him as well."
  - id: dawn2-balloon
    at: dawn
    only: not told("day-found-balloon")
    mood: quiet
    text: A foil balloon has come down in the night and is going along the lane at about knee height, stopping at gates. It says GET WELL SOON. {who} {stands|stand} back to let it by.
  - id: dawn2-washing
    at: dawn
    by: who
    only: day < 10 and who.pain > 0
    text: "The washing in the nearest garden has been out since before: four sizes, pegged in order. Each morning a little more of it is on the ground. The sheets are still sound, and you could use them."
    choices:
      - label: Take the sheets
        price: Shelter +1, Clean +1
        then: "{who} {pulls|pull} them down without looking at the rest. The line jumps, and all the sleeves go up."
        sets: [shelter +1, clean +1]
      - label: Bring it all in for them
        price: Pain −1
        then: "{who} {folds|fold} it into four piles, and {leaves|leave} the basket in their porch, out of the wet. The pegs go in the peg bag."
        sets: who.pain -1
  - id: dawn2-warm-side
    at: dawn
    mood: quiet
    text: The blanket has rucked up in the night, along {who.s} back, and has got warm there. {who.they} {knows|know} what it is. {who.they} {stays|stay} quite still for twenty minutes, so as not to disturb it.
  - id: dawn2-smoke
    at: dawn
    by: who
    only: day < 10 and not told("turn-smoke") and arc != "road" and arc != "winter"
    text: There is a thread of smoke to the north, thin and straight, the kind that comes from a chimney. To answer it you would need something wet and black, and plenty of it. The roofing felt would do.
    choices:
      - label: Send up the felt
        price: Shelter −2
        then: It goes up like a pillar. {who} {watches|watch} the other until {who.their} eyes run. It thins, and stops, and then comes again in three puffs.
        sets: [shelter -2, dawn2_smoke]
      - label: Take a bearing, and keep the roof
        price: Shelter +1
        then: "{who} {scratches|scratch} an arrow on the sill, and {goes|go} up to nail the felt down properly. There will be time to go that way when things are straighter."
        sets: [shelter +1, dawn2_no_smoke]
  - id: dawn2-smoke-again
    at: dawn
    only: not who.heir or players > 1
    when: dawn2_smoke
    mood: quiet
    sets: [who.fight +1, who.pain -1]
    text: Three puffs from the north, as there have been each morning since you answered. It is much too far to walk and get back. {who} {flaps|flap} a wet sack over the stove pipe, three times. Whoever it is has got through another night, and knows that you have.
  - id: dawn2-smoke-none
    at: dawn
    when: dawn2_no_smoke
    sets: who.pain +1
    text: "{who} {looks|look} along the arrow on the sill, as every morning. The smoke was fainter yesterday, and late. Today the air is perfectly clear, and you can see for thirty miles."
  - id: dawn2-grass-road
    at: dawn
    only: day > 3 and season != "winter" and arc != "road"
    mood: quiet
    text: There is a green line down the middle of the road, where the two halves were joined. {who} {crouches|crouch} to look. It is thousands of seedlings, each with two leaves, and some of them are going to be trees.
  - id: dawn2-horse
    at: dawn
    only: not (arc in ["road", "storm"])
    weather: fog
    text: Hooves, in the fog, at a walk. A grey horse goes by the door in a saddle that has slipped right round under its belly. It stops at the junction, and waits, and crosses. One stirrup still has a boot in it.
  - id: dawn2-pillow-wet
    at: dawn
    text: "{who.s} face is stiff with salt, and {who.their} throat is raw. {who.they} {remembers|remember} nothing about it. It seems that the work is being done at night now, by somebody else, so that the days can be kept for carrying water."
  - id: dawn2-post
    at: dawn
    by: who
    only: day < 10 and who.pain > 0 and not lennie.met
    text: The postman’s trolley has been at the corner all this time. This morning the flap has blown up, and the letters are beginning to get away. There are parcels underneath, and some will be food.
    choices:
      - label: Open the parcels
        price: Food +2
        then: Fudge, soup, a fruit cake. Nearly all have a note in, saying that it is just to keep you going until we can come.
        sets: food +2
      - label: Finish the round
        price: Fight −1, Pain −1
        then: It is only three streets. {who} {pushes|push} each one right through, and {hears|hear} it land. There is a card left over, for an address that {who.they} cannot find.
        sets: [who.fight -1, who.pain -1, dawn2_post]
  - id: dawn2-post-found
    at: dawn
    when: dawn2_post
    sets: [water +2, food +1]
    text: "{who} {has|have} been carrying the last card from the postman’s round, and this morning, fetching wood, {sees|see} the name on a gate behind a hedge. It is a cottage that cannot be seen from anywhere. It has a pump. {who.they} {delivers|deliver} the card first."
  - id: dawn2-shape-chair
    at: dawn
    text: There is someone sitting in the corner, with their head bowed, waiting for {who} to wake. {who.they} {watches|watch} through {who.their} lashes for as long as the light allows. Bit by bit it is a coat, and a bag, and the handle of the broom.
  - id: dawn2-tap-drip
    at: dawn
    only: day > 1
    text: A tap that has been dry all along gives a knock and a long, wet breath. Half a cup comes out, brown. It goes on sighing for some minutes, as the last of the town’s water lets go of the last of the hill.
  - id: dawn2-cat-windows
    at: dawn
    mood: quiet
    text: On the way to the water there is a house with a cat flap, and this morning the cat is on the step with something that she has caught. She takes it in. {who} can hear her going up the stairs with it, calling, as she must do every day.
  - id: dawn2-handwriting
    at: dawn
    mood: quiet
    text: The list for today is on the back of an old one, from {who.s} pocket. That side is in {who.lost}’s writing. *Bulbs, foil, something for Sunday.* {who} {has|have} seen all three this week, and {has|have} to keep from picking them up.
  - id: dawn2-bees
    at: dawn
    by: who
    only: season in ["spring", "summer"] and day < 10 and not hives_told and not told("crisis-swarm") and not told("hives-first")
    tags: vermin
    veiled: "There is a great weight of honey at the end of the gardens, and its keeper is dead."
    text: The hives at the end of the gardens are roaring in the first sun. Their keeper is on the path between them, in his veil. Somebody is supposed to tell the bees, or they leave. There is a great weight of honey.
    choices:
      - label: Tell them, and take only a little
        price: Food +1
        then:
          - text: "{who} {knocks|knock} on each roof, and {says|say} that he is dead. Then, having started, {who.they} {tells|tell} them about everyone else."
            veiled: "{who} {says|say} aloud that he is dead, and {takes|take} one jar."
        sets: [food +1, dawn2_bees]
      - label: Take it all
        price: Food +3, Fight −1
        then:
          - text: "{who} {borrows|borrow} the veil, and even so {comes|come} home with one eye shut. By noon the hives are silent, and a brown cloud is going away over the roofs."
            veiled: "{who} {takes|take} all of it, and {is|are} sore for the rest of the day."
        sets: [food +3, who.fight -1]
  - id: dawn2-bees-stay
    at: dawn
    when: dawn2_bees
    mood: quiet
    sets: food +2
    tags: vermin
    veiled: "There is new honey at the end of the gardens, and it can be spared."
    text: The bees that were told have stayed. One comes in at breakfast, and walks about on {who.s} knuckle, as if with a message. They have built out a new comb under the lid, white as paper, and can spare it.
  - id: dawn2-snow-shapes
    at: dawn
    only: season == "winter"
    weather: snow
    text: Snow has come in the night, enough to make the street look cared for. The long shapes on the pavement, that you have been walking round, are smooth and white like everything else. You will have to remember where they were.
  - id: dawn2-robin
    at: dawn
    only: season in ["autumn", "winter"] and not told("day-object-feeder")
    mood: quiet
    text: The small birds are still coming to a feeder down the road. It has been empty for weeks. They land, and look in each hole, and go and sit in the hedge, and in a little while they come and look again.
  - id: dawn2-webs
    at: dawn
    only: season == "autumn"
    weather: fog
    mood: quiet
    tags: vermin
    veiled: "The dew lies on every gate and door handle, and nobody has been in or out of anywhere."
    text: The dew has picked out every web in the street. They are across the gates, across the front doors, from the handles to the frames. {who} can see at a glance that nobody has been in or out of anywhere.
  - id: dawn2-swifts
    at: dawn
    only: season == "summer" and arc != "harvest" and arc != "storm"
    mood: quiet
    text: The swifts are screaming round the roofs at five. {who.lost} never got used to them, and would come and fetch {who} to look, all summer long. {who} {stands|stand} about in the road, having come without being fetched.
  - id: dawn2-bulbs
    at: dawn
    only: season == "spring"
    mood: quiet
    text: Daffodils have come up on the verge, in letters. Somebody must have planted them last autumn, on their knees, for a surprise. They say MARRY ME JO.
  - id: dawn2-leaves
    at: dawn
    only: season == "autumn"
    text: The chestnuts have dropped their leaves all in one night, and nobody will be sweeping them. They have filled the road from wall to wall. Anything that moved out there could be heard for half a mile, and you stand and listen to nothing doing so.
  - id: dawn2-air-clears
    at: dawn
    only: day > 6 and arc != "road"
    mood: quiet
    text: Something is different about the air, and it takes until the second mug to place it. The smell from the town has gone. There is only air. {who} had hated it, and had not thought of it as the last that there was of them.
  - id: dawn2-gnawed
    at: dawn
    by: who
    only: day > 2 and day < 10 and food > 1 and sefa_way != "open" and not eve2_way_out
    text: Something has been at the door in the night. The wood is splintered to about the height of the hip, and there is a tooth in it. Whatever it was could smell the stores.
    choices:
      - label: Move the food out, and hang it in a tree
        price: Food −1
        then: "{who} {hauls|haul} it up on a washing line, a good way off, and some is spilt. At least it will be coming to a different address."
        sets: [food -1, dawn2_hung]
      - label: Plate the door with baking trays
        price: Shelter +1, Fight −1
        then: It takes every nail. {who} {tries|try} not to notice that the tooth has been cleaned, at some time, by a vet.
        sets: [shelter +1, who.fight -1, dawn2_plated]
  - id: dawn2-gnawed-tree
    at: dawn
    only: not who.heir or players > 1
    when: dawn2_hung
    mood: quiet
    sets: who.fight +1
    text: Under the tree where you hung the food, the ground is trodden in a ring. They come every night, and sit looking up. Nothing has touched the door since, and {who} {has|have} slept right through.
  - id: dawn2-gnawed-trays
    at: dawn
    when: dawn2_plated
    sets: who.pain +1
    text: The trays on the door have held. But towards dawn the biting stopped, and there was a different sound, which {who} would give a good deal not to have heard. It was one paw, scratching politely, twice, and waiting.
  - id: dawn2-beast-first
    at: dawn
    only: not beast.large
    cast: { beast: animal }
    mood: quiet
    text: "{beast} {is|are} awake already, and {has|have} been for some time, an inch from {who.s} face. When the eyes open, {beast.they} {goes|go} off about {beast.their} business. It seems that {beast.they} {has|have} had one who did not, and now {likes|like} to check."
  - id: dawn2-beast-gate
    at: dawn
    only: beast.id != "brown"
    cast: { beast: animal }
    text: "{beast} {is|are} out by the road at first light, facing the way that people used to come from, at the time that they used to come. {who} {brings|bring} {who.their} mug and {waits|wait} too. It is given until about eight."
  - id: dawn2-beast-refuses
    at: dawn
    by: who
    cast: { beast: animal }
    only: day > 2
    text: "{beast} will not go down the usual path to the water this morning, and {stops|stop} dead at the top of it, trembling. It looks just as it always does. The other way is a mile longer."
    choices:
      - label: Go the long way
        price: Fight −1
        then: "{who} {takes|take} the cans round by the fields. From the far side {who.they} can see the path, and something lying up in the brambles beside it, large and tawny, that used to have a keeper."
        sets: who.fight -1
      - label: Go past, and be quick
        price: Water +2, Pain +1
        then: There is a rank smell by the culvert, and the birds have stopped. {who} {fills|fill} both cans, and {walks|walk} back without running. Nothing happens, and something watches it not happen.
        sets: [water +2, who.pain +1]
  - id: dawn2-beast-sun
    at: dawn
    cast: { beast: animal }
    only: not beast.large
    mood: quiet
    weather: clear
    text: One square of sun comes in, and {beast} {is|are} in it before it has properly landed. As it moves, so {does|do} {beast.they}. {who} had been going to lie there and think about everything, but the square is coming this way, and {who.they} will have to shift.
  - id: dawn2-two-dream
    at: dawn
    only: not told("day-recall-dream") and not told("eve2-last-words-set")
    cast: { other: player }
    text: “I dreamed about {who.lost},” says {other.called}, who never met {who.lost}. “Just sitting there, eating toast.” {who} {has|have} not managed it once. {who.they} {asks|ask} what sort of spirits {who.lost} was in, and {is|are} short with {other} all morning.
  - id: dawn2-two-whisper
    at: dawn
    cast: { other: player }
    mood: quiet
    text: "{other} {is|are} outside, early, going through what {other.they} would say to {other.lost}, and doing it in a whisper so as not to wake anyone. {who} {needs|need} to go out to the ditch, and {holds|hold} on for a quarter of an hour."
  - id: dawn2-two-wont-rise
    at: dawn
    by: who
    cast: { other: player and pain > 0 }
    only: day > 2
    text: "{other} {is|are} awake, and {says|say} quite pleasantly that {other.they} will not be getting up today. There is nothing the matter. {other.they} {has|have} just looked ahead, and it is all days."
    choices:
      - label: Do both lots of the morning’s work
        price: Fight −1 for you, and Pain −1 for them
        then: "{who} {leaves|leave} a mug within reach, and {goes|go} for the water twice. On the second trip there are steps behind, and somebody takes one side of the handle."
        sets: [who.fight -1, other.pain -1]
      - label: Pull the blankets off
        price: Water +1, and Pain +1 for them
        then: "{other} {calls|call} {who} something unforgivable, and {other: carries|carry} water for an hour in a white rage. But {other.they} {is|are} up."
        sets: [water +1, other.pain +1]
  - id: dawn2-friend-dressed
    at: dawn
    cast: { friend: survivor and not child and not no_english }
    text: "{friend} {is|are} standing at the door in the half dark, washed and combed, with a bag. “I’ll be late,” {friend.they} {says|say}. {who} {waits|wait}. After a time {friend} {puts|put} down the bag, and {asks|ask} not to be spoken to for a minute."
  - id: dawn2-friend-count
    at: dawn
    only: not friend.own_loss
    cast: { friend: survivor and not child and not no_english }
    mood: quiet
    text: "{friend} {goes|go} round before anyone is up, touching each bed on the corner and moving {friend.their} lips. It does not take long. {friend.they} still {leaves|leave} a pause at the end, of about the length of a family."
  - id: dawn2-ash
    at: dawn
    by: who
    only: day > 3 and not told("crisis-ash") and arc != "road"
    weather: clear
    text: The sun comes up the colour of a brick, and there is a fine grey dust on the water. Some city has gone, upwind, with nobody to see it. One flake on the sill has print on it, and says *and serves four*.
    choices:
      - label: Pour off the open water
        price: Water −2, Clean +1
        then: "{who} {tips|tip} it all into the lane, and {scours|scour} the buckets. It leaves a grey line, like a tide."
        sets: [water -2, clean +1]
      - label: Strain it, and drink it
        price: Clean −1
        then: It goes through a shirt twice. It tastes of very little, considering what is in it.
        sets: clean -1
  - id: dawn2-mirror-grey
    at: dawn
    only: day > 4 and who.lost_kin != "child" and not told("day-recall-older") and who.age < 55
    mood: quiet
    text: "{who} {finds|find} a white hair, in the lid of a tin, and then a whole patch. {who.lost} would have been unbearable about it. It comes to {who.them} that {who.they} will go on changing, and that one of these years {who.lost} would not know {who.them}."
  - id: dawn2-rain-gutters
    at: dawn
    only: not (arc in ["road", "harvest", "storm"]) and season != "winter"
    weather: rain
    text: "Rain, and every gutter in the street is blocked and pouring. At one house it has got in behind the front bedroom, and is running out under the door and down the step. It is bringing small things with it: a hairgrip, a pill, a piece of a jigsaw."
  - id: dawn2-wind-doors
    at: dawn
    only: not (arc in ["road", "harvest", "storm"])
    weather: storm
    text: It has blown hard since three, and has found every door that was left on the latch. They are going all over the district, near and far, open and shut. It sounds like a whole town storming out.
  - id: dawn2-name-called
    at: dawn
    text: Somebody says “{who.called},” once, close by, in an ordinary voice. {who} {is|are} sitting up and {has|have} said “What?” before it is light enough to see the room. There was no alarm in it. It was how you would speak to someone who was going to miss their breakfast.
  - id: dawn2-flag
    at: dawn
    only: day > 2
    mood: quiet
    text: Many of the houses have something white tied to an upstairs window, which meant that they needed a doctor. The weather has been at them. This morning one comes loose, and crosses the road, and {who} {sees|see} that it is a pillowcase with a pattern of small boats.
