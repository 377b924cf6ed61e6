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
