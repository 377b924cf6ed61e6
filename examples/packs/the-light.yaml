# A scenario for Last Breath: four days on a lighthouse island.
game: last-breath
title: The light on Skerrow
# Nothing of Vigil's own is mixed in.
alone: true

notes:
  - Magnus, the keeper, put the light out on purpose, to keep the last boat away. His son was aboard, and it struck the reef.
  - It comes out in order. The lamp was not broken, a page of the log is missing, and then he tells it himself.
  - Sharing the oil with him on day 2 is what lets the light be lit on the last night.

# Ready-made characters are offered in the lobby.
characters:
  - {id: isla, name: Isla Rennie, called: Isla, pronouns: she, age: 34, background: nurse, hobby: wild swimming,
     lost: Callum, lost_was: brother, carries: a tide table, about: She came out to dress a leg and missed the last boat back.}
  - {id: tam, name: Tam Okafor, called: Tam, pronouns: he, age: 52, background: electrician, hobby: birdwatching,
     lost: Grace, lost_was: wife, carries: a flask with two cups, about: He came to service the foghorn.}
  - {id: bo, name: Bo Lindqvist, called: Bo, pronouns: they, age: 23, background: seal counter, good_at: outdoors, hobby: baking,
     lost: Mormor, lost_was: grandmother, carries: a red hat, about: They were on the north rocks all summer and heard nothing.}

people:
  - {id: magnus, name: Magnus Tait, called: Magnus, pronouns: he, age: 71, wants: The keeper. He wants the stairs left alone.}
  - {id: wick, name: Wick, pronouns: she, animal: cat, wants: The station cat. She wants the warm side of the stove.}

scenes:
  - id: landfall
    at: opening
    days: 4
    picture: lighthouse
    # They join the group at once, and can be cast from the next scene on.
    brings: [wick, magnus]
    text: The radio on Skerrow gave the numbers every night until there was nobody to read them. That was five weeks ago. The mainland is nine miles off, and has not shown a lamp since.

  - id: the-keeper
    at: meeting
    cast: [magnus]
    text: When the tents blow down you go up to the station at last. Magnus Tait looks at you for a while through the glass. “There’s bunks,” he says. “The tower’s shut. The lamp’s broken.”

  - id: the-larder
    at: stock
    name: The keeper’s house
    picture: kitchen
    text: The larder was stocked for one man until Christmas. You count it out on the kitchen table, quietly.

  # A place's choices are its first turn's approaches. Dice settle them, so each has two results.
  - id: the-shore
    at: place
    name: The west shore
    for: [food, shelter]
    picture: coast
    promise: Mussels, and new timber on the tide line.
    risk: The tide comes in faster than you can walk.
    text: There is a great deal of wood on the west shore, and it is all the same shade of blue.
    choices:
      - label: Follow the ebb out to the mussel beds
        skill: water
        dice: "+2"
        risks: food -2
        well: "{who} {comes|come} back a step ahead of the sea, with both sacks full and clicking."
        badly: The gully has filled behind {who}, who can have the sacks or a free hand. The sacks go.
      - label: Drag the blue planks up the beach
        skill: strength
        gains: shelter +2
        well: They are good larch, and have not been long in the water. {who} {stacks|stack} them paint side down.
        badly: "{who} {turns|turn} over a plank with half a name on it, and {does|do} not feel like fetching any more."
  - id: the-cistern
    at: place
    name: The cistern
    for: [water, clean]
    picture: pumping-station
    promise: A winter’s rain.
    risk: The gulls have been at it.
    text: The lid has been off since the gale. The water is black and still, with a feather going slowly round on it.
    choices:
      - label: Draw from the bottom, through a sock
        skill: medicine
        dice: "-1"
        gains: water +2
        well: It comes through the colour of weak tea. {who} {tries|try} a spoonful, {waits|wait} an hour, and {fills|fill} the rest.
        badly: "{who} {gets|get} two buckets before the sock turns green."
      - label: Get in, and scrub it out
        skill: strength
        dice: "+1"
        risks: water -1
        well: "{who} {finds|find} white tiles under the slime, and the next shower rings on them."
        badly: "{who} {kicks|kick} the plug, and can only stand there while it goes."
  - id: the-boathouse
    at: place
    name: The boathouse
    picture: harbour
    promise: The relief crew kept a locker there.
    risk: Magnus has the only key, and has lost it.
    text: The station boat sits on her trolley, dry as a biscuit. She has not been launched this year, not even on the night that you all heard something.
    choices:
      - label: Take the locker door off its hinges
        skill: building
        gains: food +1
        well: Behind it are biscuits, blankets and a cake in a tin. {who} {puts|put} the screws in a saucer, from habit.
        badly: The screws have rusted to studs. {who} {fishes|fish} one packet out through the gap.
      - label: Strip the boat of her stores
        skill: wits
        trouble: "-2"
        well: "{who} {finds|find} the boat’s rations under the stern seat, sealed, enough for twelve people picked out of the sea."
        badly: "{who} {empties|empty} every cubby, and it is all rope."

  - id: the-spring-tide
    at: crisis
    name: The spring tide
    text: The sea comes over the landing, looks round, and starts up the path to the store.
    strikes: By the time it turns, there is salt all through your {store}.
    choices:
      - label: Dam the path with turf
        skill: outdoors
        dice: "+1"
        risks: fight -1
        well: "{who} {stamps|stamp} in the last sod with the water leaning on it. It leans for an hour, and goes home."
        badly: It goes round. {who} {is|are} left guarding a neat wall with sea on both sides.
      - label: Carry the store upstairs
        skill: strength
        trouble: "-1"
        well: "{who} {has|have} the last crate on the landing as the doormat floats off."
        badly: "{who} {starts|start} with the top shelf, and {sees|see} the mistake too late."

  - id: the-gulls
    at: crisis
    name: Gulls
    text: No boat has gutted a fish in five weeks. The gulls have been thinking about this on the wall, some four hundred of them, and now they have found the larder skylight.
    strikes: What they cannot eat of your {store}, they stand in.
    choices:
      - label: Net the skylight from the roof
        skill: building
        dice: "+1"
        risks: fight -1
        well: "{who} {pegs|peg} down the last corner with a bucket on for a helmet. They go back to the wall."
        badly: They come at {who.s} eyes, one after another, taking turns. The net blows out to sea.
      - label: Buy them off at the far end of the island
        skill: outdoors
        costs: food -1
        dice: "+3"
        well: "{who} {walks|walk} north, dropping crusts, under a roof of wings."
        badly: They take what {who} {has|have} brought, and are home first.

  # An object stirs a memory, and can use whom the character lost.
  - id: the-tally
    at: object
    name: Boarding list
    text: It is pinned up in the porch, for the last relief boat, with a tick against everyone who went.
    memory: "{who} could have been on it, and with {who.lost} by teatime. There would have been nine days."
  - id: the-mug
    at: object
    name: Enamel mug
    text: It has come ashore the right way up, with a little sea in it.
    memory: "{who.lost} always left the last inch. {who} {has|have} tipped it out and rinsed it before thinking."

  # These suit any turn whose scene has no choices.
  - {id: comb, at: approach, again: true, name: Comb the tide line, skill: outdoors}
  - {id: mend, at: approach, again: true, name: Mend what the salt has eaten, skill: machines}
  - {id: eke, at: approach, again: true, name: Make a little go further, skill: food}

  - id: the-far-side
    at: evening
    only: day > 1
    mood: quiet
    text: It is clear enough tonight to see the shape of the mainland. {who} {works|work} along it from the left, to where {who.lost} would be, and {stays|stay} there until it is all one dark.

  # A threat with no choices of its own is met with plain approaches.
  - id: the-gallery
    at: threat
    when: friend.id == "wick"
    fate: flees
    harms: friend
    text: A door slams, and Wick goes out through the scullery window and away over the rocks, towards the part of the island that is not there at high water.
    saved: She is carried home inside a coat, swearing.
    lost: You leave the window open all night. In the morning the saucer is full of rain.

  - id: the-stove
    at: evening
    cast: [magnus]
    only: day == 1
    by: who
    text: At lighting-up time Magnus looks at the clock, gets halfway out of his chair, and sits down again. “Who had you, over there?” he asks.
    choices:
      - label: Tell him about {who.lost}
        then: He listens with his eyes shut. “I’ve a son in Stromay,” he says. “He has a blue boat.”
      - label: Ask him the same
        then: “A son,” he says, and riddles the stove until it is too loud to ask any more.

  - id: good-company
    at: moment
    only: well
    text: "{who} and {partner} sit out of the wind, on the side away from the mainland. It helps to have something to look at that was always empty."

  # The stores decide what can be chosen, and so does the oil.
  - id: the-sail
    at: closing
    must: true
    picture: lighthouse
    text: At dusk there is a sail to the south, the first since the summer. It is feeling its way towards the reef. Nobody can say who is aboard, or whether they are well.
    choices:
      - label: Light the lamp
        when: ready and oil_kept
        price: They will land, and you will feed them, whatever they bring.
        then:
          - {text: "Magnus goes up ahead of you, and does not stop for breath. He has kept the oil that you gave him.", when: magnus}
          - The lens takes one small light and throws it nine miles. Out on the water, the sail comes round.
        sets: ending = lit
      - label: Row out, and lead them in
        when: ready
        price: It is a small boat, and a big reef.
        then: You go out with a hand lamp tied to an oar. The reef breathes on both sides of you, and then somebody ahead calls out, and it is a question.
        sets: ending = rowed
      - label: Stay dark
        price: You will never know.
        then: You sit in the kitchen with the shutters closed. Some time after midnight you realise that you are all listening, and what for.
        sets: ending = dark

  - {id: end-lit, at: ending, when: ending == "lit", outcome: won, title: Two flashes every twenty seconds,
     text: "There are five of them, and they are only hungry. They saw it from the edge of the world, they say, and thought that they had died. You light it again the next night, in case."}
  - {id: end-rowed, at: ending, when: ending == "rowed", outcome: won, title: The pilot,
     text: "You bring them in with a plank stove and everybody bailing. The tower stays dark, but there are nine at the table, and one of them knows where there is oil."}
  - {id: end-dark, at: ending, when: ending == "dark", outcome: [won, time], title: The keeper,
     text: "In the morning the sea is empty, and you walk the west shore twice. There is no new wood. They may have gone by. You find that you look at the clock now, at lighting-up time."}

  - {id: coda-told, at: coda, when: who.id == "magnus" and who.here and confessed, text: "Magnus has pasted the page back into the log. He cuts a name into a blue plank, a letter a day."}
  - {id: coda-wick, at: coda, when: who.id == "wick" and who.here, text: "Wick has the warm side of the stove."}

threads:
  - id: the-dark-tower
    title: Why the light is out
    main: true
    scenes:
      - id: the-stairs
        at: premise
        weather: fog
        text: The door to the tower has a new padlock. Through the keyhole {who} can smell brass polish. It seems a lot of trouble to take over a broken lamp.
        # Only the GM knows a secret.
        secrets: [boat = his son]
      - id: the-oil
        at: dawn
        cast: [magnus]
        text: "{who} {wakes|wake} early, and {sees|see} the lens turning in the grey, with no light in it. Nothing up there is broken. At breakfast Magnus asks, not looking at anyone, whether he might have the last can of stove oil."
        sets: lamp_works
        choices:
          - label: Give him the oil
            price: Shelter −1. The nights will be cold.
            then: He carries it off in both arms. You hear the padlock, and then a hundred and twelve steps.
            sets: [oil_kept, shelter -1]
          - label: Keep it for the stove
            price: He will not ask twice.
            then: “No,” he agrees. “It’s better used.” The kitchen is warm that day, and he does not come into it.
            sets: not oil_kept
      - id: the-page
        at: dawn
        when: lamp_works
        weather: rain
        text: The station log has been left under the teapot. Every night for forty years says *Light exhibited*. The ninth of September has been cut out with a blade, and after that it says nothing but the wind.
        sets: page_missing
      - id: the-ninth
        at: dawn
        cast: [magnus]
        when: page_missing
        mood: peak
        text:
          - Magnus puts the page on the table. “A boat called up from Stromay. Twelve aboard, and half of them poorly. I had you people here, all well. So I put it out, and I thought, they’ll turn back.”
          - He squares the page with the edge of the table. “He’d have known the way in, with the light. I taught him.”
          - {text: "“You gave me that oil and never asked,” he says. “I’d not have told you, else.”", when: oil_kept}
        sets: confessed
        ends: true
