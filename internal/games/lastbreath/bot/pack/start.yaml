scenes:
  - id: start-bins
    at: opening
    picture: houses
    text:
      - The last thing to stop is the bins. For two weeks after the phones, somebody still comes round on Tuesdays, one man doing the work of four, and you take to leaving him a cup of tea on the wall.
      - On the third Tuesday it goes cold there. You bring it in, and wash the cup, and listen to the whole town making no sound at all. You feel perfectly well.

  - id: start-past-door
    at: past
    text: "{who} {has|have} not been back into the room where {who.lost} died. {who.they} {takes|take} {who.carries} on the way out, and {tries|try} the front door twice, as always."

  - id: start-meet-bell
    at: meeting
    only: players > 1
    picture: church
    text: "{who} {climbs|climb} to the ringing room and {hauls|haul} on a rope until the blisters come. Nothing happens for an hour. Then the gate squeaks, and somebody who has not spoken for eleven days says, hoarsely, “Was that you?”"

  - id: start-homes
    at: home
    text: Nobody wants another night in a house with somebody upstairs. There are three places where nobody died.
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
        then: The tomatoes have gone on without anyone. You drag the cushions off the swing seats, and lie looking up at more sky than you wanted.
        sets: [home = the garden centre, food +2]

  - id: start-stock
    at: stock
    name: The bandstand
    picture: high-street
    text: You empty every bag and pocket on to the floor of the bandstand, and sort it into heaps. It looked like more while you were carrying it.

  - id: start-homes-edge
    at: home
    text: The flies have found the middle of town. You walk out until you can breathe through your nose again, and from the last lamp post you can see three roofs.
    choices:
      - label: The farm
        price: Food +3, Clean −1. The family are still in the yard.
        picture: farm
        then: You cover them with a rick sheet and weight the corners. In the pantry are forty jars, each labelled with a year, and the last has this year’s.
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
        price: Food +2. There are names over all the pegs.
        picture: school
        then: The kitchen has tins the size of drums. You sleep on gym mats, under a frieze of the months that has been coloured in as far as they got.
        sets: [home = the school, food +2]
      - label: The church
        price: Shelter +3, Water −1. The nearest tap is among the graves.
        picture: church
        then: The walls are a yard thick, and have seen this sort of thing before. You make a bed of hassocks in the vestry, and spill a can getting it over the step.
        sets: [home = the church, shelter +3, water -1]
      - label: The mill
        price: Water +2. It will never be quite dry.
        picture: mill
        then: The key turns as if it had been oiled that week. He has laid a fire, and left the matches in a jar so that the damp from the race should not get them.
        sets: [home = the mill, water +2]
