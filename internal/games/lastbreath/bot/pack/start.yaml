scenes:
  - id: start-bins
    at: opening
    picture: houses
    text:
      - The last thing to stop is the bins. For two weeks after the phones, somebody still comes round on Tuesdays, one man doing the work of four, and you take to leaving him a cup of tea on the wall.
      - On the third Tuesday it goes cold there. You bring it in, and wash the cup, and listen to the whole town making no sound at all. You feel perfectly well.

  - id: start-past-door
    at: past
    secrets: who.missed_end
    text: "{who} {has|have} not been back into the room where {who.lost} died. {who.they} {takes|take} {who.carries} on the way out, and {tries|try} the front door twice, as always."

  - id: start-meet-bell
    at: meeting
    only: players > 1
    picture: church
    text: "{who} {climbs|climb} to the ringing room and {hauls|haul} on a rope until the blisters come. Nothing happens for an hour. Then the gate squeaks, and somebody who has not spoken for a fortnight says, hoarsely, “Was that you?”"

  - id: start-homes
    at: home
    text: You do not want another night in a house with somebody upstairs. There are three places where nobody died.
    choices:
      - label: The mill
        price: Water +2. It is damp, and a long way from the shops.
        picture: mill
        then: It was a tea room last. The race runs clean under the floor, and you sleep among the stacked chairs with the noise of it in your bones.
        sets: [home = the mill, water +2]
      - label: The library
        price: Shelter +2. Every drop will have to be carried.
        picture: library
        then: The roof is new and the carpet is dry. You make your bed in Local History, and catch yourself whispering.
        sets: [home = the library, shelter +2]
      - label: The garden centre
        price: Food +2. It is mostly glass.
        picture: garden-centre
        then: There is a whole aisle of chutney and shortbread. You drag the cushions off the swing seats, and lie looking up at more sky than you wanted.
        sets: [home = the garden centre, food +2]

  - id: start-stock
    at: stock
    secrets: setting = town
    name: The bandstand
    picture: high-street
    text: You empty every bag and pocket on to the floor of the bandstand, and sort it into heaps. It looked like more while you were carrying it.

  - id: start-homes-edge
    at: home
    text: The smell has taken over the middle of town. You walk out until you can breathe through your nose again, and from the last lamp post you can see three roofs.
    choices:
      - label: The farm
        price: Food +3, Clean −1. The family are still in the yard.
        picture: farm
        then: You cover the family with a rick sheet and weight the corners. In the pantry are forty jars, each labelled with a year, and there are labels ready for the next.
        sets: [home = the farm, food +3, clean -1]
      - label: The lock-keeper’s house
        price: Water +2. Things come down the canal, and stop at the gates.
        picture: river
        then: It has a pump in the scullery and a boathook by the door. You find out what the boathook is for before supper, and eat with the curtains drawn.
        sets: ["home = the lock-keeper’s house", water +2]
      - label: The signal box
        price: Shelter +1, Clean +1. It is one room, up fourteen steps.
        picture: railway
        then: There is a stove, and a window on every side. Whoever worked the last shift set every signal to danger, and hung the duster on its hook.
        sets: [home = the signal box, shelter +1, clean +1]

  - id: start-homes-keys
    at: home
    text: A caretaker has left three keys on the town hall steps, under a brick, each with a luggage label. The note says, “Aired and swept. Sorry I can’t show you round.”
    choices:
      - label: The school
        tags: children
        price: Food +2. There are names over all the pegs.
        picture: school
        then:
          - text: The kitchen has tins the size of drums. You sleep on gym mats, under a frieze of the months that has been coloured in as far as they got.
            veiled: "The kitchen has tins the size of drums, and there are mats to sleep on."
        sets: [home = the school, food +2]
      - label: The church
        price: Shelter +3, Water −1. The nearest tap is among the graves.
        picture: church
        then: The walls are a yard thick, and have seen this sort of thing before. You make a bed of hassocks in the vestry, and spill a can getting it over the step.
        sets: [home = the church, shelter +3, water -1]
      - label: The mill
        price: Water +2. It will never be quite dry.
        picture: mill
        then: The key turns as if it had been oiled that week. He has laid the stove, and left the matches in a jar so that the damp from the race should not get them.
        sets: [home = the mill, water +2]

  - id: start-homes-water
    at: home
    text: It is dusk, and the street lamps, out of habit, look as if they were about to come on. You follow the towpath, because there are no front rooms to see into.
    choices:
      - label: The lock-keeper’s house
        price: Water +3, Shelter −1. The back wall is moving.
        picture: river
        then: The pump draws at the second stroke. There is a crack in the bedroom that you can post your hand through, and you stop it with one of your own blankets.
        sets: ["home = the lock-keeper’s house", water +3, shelter -1]
      - label: The garden centre
        price: Food +2. Anything outside can see in.
        picture: garden-centre
        then: The café has two hundred flapjacks. You bed down in a display summerhouse, indoors, and all night the concrete herons stand round it.
        sets: [home = the garden centre, food +2]
      - label: The signal box
        price: Shelter +2. There is hardly room to lie down.
        picture: railway
        then: You sleep between the levers and the stove. Twice in the night the rails tick, and you are at the window before you are awake.
        sets: [home = the signal box, shelter +2]

  - id: start-homes-doors
    at: home
    text: In the last fortnight the wardens sprayed a cross on every door that had somebody behind it. You walk until dusk, and find three without one.
    choices:
      - label: The library
        price: Shelter +1, Clean +1. There is nothing to eat but a tin of mints.
        picture: library
        then: The returns bin is full to the flap. People brought their books back, at the end. You cannot settle until you have put them on the trolley.
        sets: [home = the library, shelter +1, clean +1]
      - label: The church
        price: Shelter +2. It is colder inside than out.
        picture: church
        then: Every sill has a photograph on it, and a puddle of wax. You move as few as you can, and lie down under the eyes of the rest.
        sets: [home = the church, shelter +2]
      - label: The farm
        price: Food +2. The wardens may just not have got this far.
        picture: farm
        then: The wardens had not got this far, and there is somebody in the back bedroom. You shut that door, and lay a rolled rug along the bottom of it. The kitchen is at the other end, and has a ham in it.
        sets: [home = the farm, food +2]

  - id: start-news
    at: opening
    picture: kitchen
    text:
      - It starts as the fourth item on the news, after the football. By the second week it is the only item, and is read by someone from the accounts department. In the third week there is music, and then a hum.
      - You put on clean things and lie down to wait your turn. After two days you get up again, because you are hungry.
  - id: start-keys
    at: opening
    picture: houses
    text:
      - The leaflet says to rest, drink fluids and check on your neighbours. You check on your neighbours. You do it every morning for nineteen days, with a growing ring of other people’s keys, and each morning the round is shorter.
      - Today it takes no time at all. You stand in the road with two pounds of brass in your hand, in perfect health.
  - id: start-lie-down
    at: opening
    picture: houses
    tags: illness
    veiled: "The world ends gently, in about a week, with the washing still out. You keep expecting your turn, and it does not come."
    text:
      - The fever is gentle; everyone agrees on that. People feel a little tired, go up for a lie-down, and leave the washing out. It goes round the world in about the time that a loaf takes to go green.
      - The washing is still out, all down the backs, grey now and wound round the lines. You have been tired for weeks, and each time it has turned out to be only that.
  - id: start-going-home
    at: opening
    picture: motorway
    tags: vehicles
    veiled: "Everybody tries to get home, and it goes with them. In a week or so, you are the only thing left to hear."
    text:
      - Everybody tries to get home. For a week the roads are solid with people driving towards their mothers, and it rides along with them. Then the engines stop, one by one, as the tanks run dry.
      - The last horn sounds for a day and a night, sinking slowly in pitch. When it gives out, you hear somebody breathing, and hold your breath to listen, and it stops.
  - id: start-results
    at: opening
    picture: hospital
    tags: [illness, gore]
    veiled: "In a matter of days nearly everyone is gone. You help at the leisure centre until there is nobody left to help, and never learn why you were spared."
    text:
      - They take your blood at the leisure centre, twice, and a doctor with a cough says that it is very interesting. You are asked to wait on a plastic chair. Over nine days you carry water, hold hands, and learn where the spare sheets are kept.
      - You find her in the squash court, with your results in her lap. She has drawn a ring round one figure, and next to it, a small smiling face.
  - id: start-noon
    at: opening
    picture: church
    text:
      - At first the bell is rung for each of them. Later it is rung once, at noon, for everyone, and people stop on the pavement to listen. You get to know the ringers by their pull, and you notice each time that it changes hands.
      - The last one is a beginner, and is getting better. Then comes a noon with only pigeons in it.
  - id: start-group-chat
    at: opening
    picture: flats
    text:
      - The street sets up a group, for shopping. There are eighty-four in it. It is agreed that everyone will send a thumb at nine each morning, so that nobody need worry.
      - For the last five days it is you and a Mrs Okafor at number 60, whom you have never met. On Sunday you send your thumb, and watch the one grey tick beside it until the battery goes.
  - id: start-all-clear
    at: opening
    picture: high-street
    text:
      - Towards the end they say to tape the doors and stay in until the all-clear, which will be three long blasts. You are good about it. You eat the cupboard from front to back, and do not look out, even on the night of the running.
      - When you get to the back, it comes to you that somebody would have to be there to sound it. The tape takes the paint off with it. There is a fox asleep in the road.
  - id: start-woke
    at: opening
    picture: kitchen
    tags: illness
    veiled: "You look after everybody else, and expect to follow them. One morning it is plain that you will not, and there is nobody to tell."
    text:
      - You catch it last, when you have nursed everybody else and there is nobody left to be sorry. You put a jug by the bed, and a towel, as you did for them. You remember sirens, and later on no sirens.
      - Nobody gets better; that is the one thing that is known about it. So there is nobody to tell when you wake on a soaked mattress, light and cool, and call out that you think you could manage some toast.

  - id: start-past-list
    at: past
    only: who.lost_kin != "child"
    secrets: [who.last_words, who.last_words]
    text: "The last thing that {who.lost} said to {who} was that the washing-up liquid was low. {who} {has|have} been through it many times, looking for more in it. {who.they} {leaves|leave} with {who.carries}, and with the bedroom door shut."
  - id: start-past-asleep
    at: past
    secrets: who.missed_end
    text: "{who} sat up four nights outside the room where {who.lost} lay, and slept through the fifth. It was a lovely sleep. {who.they} {has|have} {who.carries} in an inside pocket, and {has|have} not had a night like it since."
  - id: start-past-queue
    at: past
    only: not told("start-all-clear")
    secrets: who.missed_end
    text: "{who} {was|were} in the queue at the surgery when {who.lost} died, sixth from the front, for something that did not work. The paper bag is still on the stairs at home. {who.they} brought away {who.carries} instead."
  - id: start-past-row
    at: past
    only: who.lost_kin != "child"
    secrets: [who.quarrelled, who.missed_end, who.last_words]
    text: "There had been a quarrel with {who.lost}, about nothing, and {who} had been going to make it up in the morning. {who.they} {carries|carry} {who.carries} now, and still, sometimes, {thinks|think} of a good point."
  - id: start-past-spade
    at: past
    only: not told("start2-trench") and not told("start-all-clear")
    text: "{who} got two feet down in the back garden before the spade struck a pipe. So {who.lost} is still upstairs, and the hole is still there with the spade in it. {who} {goes|go} out past it, holding {who.carries}."
  - id: start-past-note
    at: past
    text: "{who} {pins|pin} a note to the front door, with the name of {who.lost} on it, and the dates, and “Please be quiet on the stairs.” {who.they} {gets|get} as far as the gate, and {goes|go} back, on tiptoe, for {who.carries}."
  - id: start-past-tray
    at: past
    secrets: who.missed_end
    text: "For three days after there was any need, {who} went on leaving a tray outside the door for {who.lost}, and taking it away again. This morning there was nothing to put on it. {who.they} {picks|pick} up {who.carries}, and {goes|go} to look for more."
  - id: start-past-message
    at: past
    only: who.carries != "a dead phone" and who.lost_kin != "child"
    secrets: who.phone_flat
    text: "There is a message from {who.lost} on {who.s} phone, nineteen seconds long, sent from the next room. {who} kept putting off playing it, so as to have it still to come, and now the phone is flat. For something to hold, {who.they} {takes|take} {who.carries}."
  - id: start-past-promise
    at: past
    secrets: who.last_words
    text: "“You’ll have caught it too,” {who.lost} said, and {who} thought so as well. It has been five weeks, and {who.they} {feels|feel} like someone keeping a person waiting outside a shop, with {who.carries} to hold."
  - id: start-past-wall
    at: past
    secrets: who.missed_end
    text: "To be safe it was separate rooms, and {who.lost} would knock on the wall, two for goodnight. {who} still {does|do} it, on whatever wall there is. Out of that whole house, {who.they} {has|have} brought away {who.carries}."
  - id: start-past-knock
    at: past
    only: who.lost_kin != "child"
    text: "{who} {thinks|think} that it came into the house on {who.their} own coat. There is no way to know, and {who.lost} said not to be so daft. The coat is on its hook. Out of everything else, {who.they} {has|have} taken {who.carries}."
  - id: start-past-dry
    at: past
    text: "{who} {has|have} not cried for {who.lost}, and {is|are} starting to be frightened about it. {who.they} {has|have} brought {who.carries} on purpose, and {has|have} a look now and then, like someone trying a switch."
  - id: start-past-better
    at: past
    only: not told("start-all-clear")
    tags: illness
    veiled: "There was one day when {who} thought that {who.lost} would be spared. {who.they} {keeps|keep} {who.carries} in a tight pocket."
    text: "On the sixth day {who.lost} sat up and ate an egg, and {who} went out and told the whole empty street. They all did that, it turns out, on the sixth day. {who} {keeps|keep} {who.carries} in a tight pocket, to feel at every step."
  - id: start-past-form
    at: past
    text: "{who} filled in the form for {who.lost}, in black ink, and waited in for the people who collect. It asked for relationship to the deceased, and gave an inch. Today {who.they} {stops|stop} waiting, and {takes|take} {who.carries}."
  - id: start-past-light
    at: past
    secrets: who.left_light
    text: "{who.lost} did not like the dark, so {who} {has|have} left the landing curtains open, and a garden light on the sill that charges by itself. It should go on for years. {who.they} {picks|pick} up {who.carries}, and {pulls|pull} the door to."
  - id: start-past-birthday
    at: past
    secrets: who.birthday
    text: "There is a present for {who.lost} on top of {who.s} wardrobe, wrapped, nine days too late. {who} {stands|stand} on a chair and {looks|look} at it, and in the end {comes|come} away with {who.carries} instead, which at least was touched."

  - id: start-meet-change
    at: meeting
    only: players > 1
    picture: supermarket
    text: "{who} {has|have} been taking tins from the corner shop and leaving the right money. On Monday there is change. It takes three more days of coins before anyone dares to be there at the same time, and then you stand by the crisps with your hands hanging down."
  - id: start-meet-sheet
    at: meeting
    only: players > 1
    picture: bridge
    text: "{who} {hangs|hang} a bedsheet from the footbridge, with HERE AT NOON on it in green gloss, and {brings|bring} forty chairs. You have each rehearsed a speech. What gets said is “Have you come far?” You wait until three for the others."
  - id: start-meet-spades
    at: meeting
    only: players > 1
    picture: church
    text: You meet at the cemetery gates, having each come to see whether there was any room. There is not. {who} {has|have} a flask, with one cup, and it goes round until nobody can think of a reason to go home.
  - id: start-meet-chalk
    at: meeting
    only: players > 1
    picture: railway
    text: For days you know each other only as chalk on the station wall. There is a date, then a question, then a bad joke. {who} {is|are} standing in front of it, trying to think what to put, and {sees|see} a new line low down. “I am on the bench behind you.”
  - id: start-meet-alarm
    at: meeting
    only: players > 1
    picture: high-street
    text: A shop alarm goes off in the dead of the afternoon, on the last of its battery, and everyone left alive in the town runs towards it. {who} {gets|get} there first. You shout your names over the noise, and keep looking past each other, up the road, for the rest.
  - id: start-meet-ran
    at: meeting
    only: players > 1
    picture: houses
    text: "{who} {sees|see} someone upright at the end of the street, and, after a month of praying for it, {hides|hide} behind a hedge. It is a long while before a voice says, from behind another hedge, “I’m just going to stand up slowly.”"
  - id: start-meet-lamp
    at: meeting
    only: players > 1
    picture: hilltop
    text: "{who} {goes|go} up the hill after dark to see how much of the county has gone out. It is all of it, but for a torch, moving about in the town like something dropped in a pond. By morning you are all on one doorstep, and keep touching each other’s sleeves."
  - id: start-meet-company
    at: meeting
    only: players == 1
    picture: houses
    text: You had got used to being the only thing in the street that moved. Now there is somebody else’s breathing to keep track of, and you find that you have shortened your step to suit.

  - id: start-stock-laundrette
    at: stock
    secrets: setting = town
    name: The launderette
    picture: high-street
    text: The launderette has a long table, and nobody in it. You lay out what you have between the machines. One of them still has a load in, and you turn your back on the striped sock against the glass. You use the baskets to get it all out on to the pavement.
  - id: start-stock-trolley
    at: stock
    secrets: setting = town
    name: The supermarket steps
    picture: supermarket
    text: The shelves were stripped in the first week, by people who did not live to open any of it. So it is all still somewhere. You get a trolley, which wants a pound, and begin with what is in your own pockets.
  - id: start-stock-platform
    at: stock
    secrets: setting = town
    name: Platform two
    picture: railway
    text: People brought their best things to the station, and were told one bag each. The rest is still along the wall of platform two. You put your own few things on a bench, and start undoing straps.
  - id: start-stock-hall
    at: stock
    secrets: setting = town
    name: The relief centre
    picture: warehouse
    text: The relief centre was got ready for two thousand, and opened for one afternoon. Most of the boxes turn out to hold forms. You borrow a clipboard, and go along the trestles to see what else there is. It makes a small pile, out by the gate.
  - id: start-stock-pavilion
    at: stock
    secrets: setting = town
    name: The cricket pavilion
    picture: allotments
    text: You carry everything to the cricket pavilion, because it is a long way from any bedroom. There is an urn, a first-aid tin and a roller. You hang your totals on the scoreboard, and need only the one column. The bags go out on the grass, where you can see them.
  - id: start-stock-kerb
    at: stock
    secrets: setting = town
    name: The doorsteps
    picture: houses
    text: Volunteers left a box on every step in this road, and rang, and stood back. About one in three was never taken in. You work along, lifting the lids, and try not to notice where the taking-in stops.
  - id: start-stock-forecourt
    at: stock
    secrets: setting = town
    name: The filling station
    picture: petrol-station
    text: Under the canopy it is dry, and you can see a long way in each direction. You set out what you own along the kerb of pump four. It reaches about as far as pump five.
  - id: start-past-rooms
    at: past
    when: who.lost_several
    text: "{who} lost {who.lost_all} in the same week, and spent it on the landing, between doors, always at the wrong one. There was no deciding whose things to bring. In the end {who.they} took {who.carries}."
  - id: start-past-order
    at: past
    when: who.lost_several
    text: "It took {who.lost_all}, a day or so apart, and {who} lied to each about how things were going along the passage. {who.they} {has|have} {who.carries}, and can only bear to think of one at a time."
