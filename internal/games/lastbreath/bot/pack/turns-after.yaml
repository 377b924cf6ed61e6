# Other ways for an earlier day to come back. A game tells only one of each kind.
scenes:
  - id: turn-rope-loft
    at: turn
    when: turn_rope != ""
    only: place != turn_rope and turn_rope != "gone" and not told("turn-rope") and not told("turn-rope-stream")
    text: Not far off, somebody has hoisted a month’s stores into a tree, out of reach of dogs, and then burnt the ladder to cook on. The rope from {turn_rope_from} would just go over the bough.
    choices:
      - label: Throw it over, and climb
        skill: strength
        dice: "+3"
        risks: fight -1
        well: "{who} {goes|go} up hand over hand, and {sits|sit} astride the bough, letting things down like a grocer."
        badly:
          - text: The bough is rotten on top, where it did not show. {who} {comes|come} down with it, and with one bag.
            tags: heights
            veiled: "It goes wrong, and {who} {gets|get} only one bag."
      - label: Unlay it, and make a sling for a hooked pole
        excludes: true
        skill: building
        gains: [food +1, shelter +1]
        sets: turn_rope = gone
        well: It will never be a rope again. {who} {lifts|lift} the bundles off one at a time, like pears.
        badly: The pole is a yard short of the best. {who} {has|have} spent a good rope on some tins and a sheet.
  - id: turn-rope-stream
    tags: vehicles
    at: turn
    when: turn_rope != ""
    only: place != turn_rope and turn_rope != "gone" and not told("turn-rope") and not told("turn-rope-loft")
    veiled: "A load of parcels is lodged in a cutting nearby, and may slip at any time. You have the rope from {turn_rope_from}."
    text: Just down the way a delivery van has left the road, and hangs nose down in a cutting with its back doors open. Every so often it lets go of a parcel. The rope from {turn_rope_from} is at the bottom of the bag.
    choices:
      - label: Make fast to a post, and climb in
        skill: strength
        dice: "+3"
        risks: fight -1
        well:
          - text: "{who} {stands|stand} on the back of the driver’s seat, not looking at the driver, and {throws|throw} things up at the sky."
            veiled: "{who} {goes|go} down on the rope, and {throws|throw} up parcel after parcel."
        badly:
          - text: The van goes, with a long shrug. {who} {is|are} drawn out of it like a cork, holding one box.
            tags: heights
            veiled: "The whole load slips, and {who} {comes|come} up with one box."
      - label: Lash the van to the post, and leave the rope on it
        excludes: true
        skill: building
        gains: [food +1, shelter +1]
        sets: turn_rope = gone
        well:
          - text: Those knots will never come out. {who} {unloads|unload} from the top, at leisure, ticking things off.
            veiled: "{who} {unloads|unload} it all at leisure, and the rope stays behind for good."
        badly:
          - text: It settles on to the rope, out of reach, and keeps it. {who} {gathers|gather} what had already fallen.
            veiled: "The load settles out of reach, and keeps the rope. {who} {gathers|gather} what had already fallen."
  - id: turn-cart-passenger
    at: turn
    when: turn_cart != ""
    only: place != turn_cart and arc != "road" and not told("turn-cart") and not told("turn-cart-range")
    text: There is a drum of clean water here that nobody could carry. The wheels from {turn_cart_from} could, but the short way home is over a footbridge, and the footbridge has a notice about horses.
    choices:
      - label: Take the whole drum over at a run
        excludes: true
        skill: strength
        dice: "+3"
        risks: water -2
        well: The planks go off behind {who} like a xylophone, and all stay where they are.
        badly: One wheel goes through. {who} {holds|hold} on to the cart, and {listens|listen} to the drum joining the stream.
      - label: Draw off half, and spread the weight on boards
        skill: machines
        gains: water +2
        well: "{who} {lays|lay} two boards, and {rolls|roll} it on, and {fetches|fetch} them round to the front again. The bridge never knows."
        badly: It takes so long, a board at a time, that {who} {has|have} to leave the other half where it is.
  - id: turn-cart-range
    at: turn
    when: turn_cart != ""
    only: place != turn_cart and arc != "road" and not told("turn-cart") and not told("turn-cart-passenger")
    text: You have found more full cans than you have hands, and are glad of the wheels from {turn_cart_from}. But one of them has begun to squeal, and its hub is too hot to touch.
    choices:
      - label: Pile it all on, and take the weight on that side
        excludes: true
        skill: strength
        dice: "+3"
        risks: water -2
        well: "{who} {walks|walk} like somebody bringing a friend home from a wedding, and not a lid comes off."
        badly: The wheel locks, and the cart kneels. {who} {goes|go} after the cans, which have all chosen different ditches.
      - label: Pack the hub with soap, and load lightly
        skill: machines
        gains: water +2
        well: "{who} {knocks|knock} out the pin and {thumbs|thumb} it full. The cart goes off in silence, smelling of lavender."
        badly: "{who} {loses|lose} the pin in the grass, and {spends|spend} an hour making another out of a fork."
  - id: turn-robbed-book
    at: turn
    when: turn_robbed != ""
    only: place != turn_robbed and not told("turn-robbed") and not told("turn-robbed-table")
    text: Under a sheet of tin is a crate of food, and a notebook on a string. Five people have written down what they took, and what they left instead. The last was a fortnight ago. Nothing was left instead at {turn_robbed_from}.
    choices:
      - label: Take it all. There will not be a sixth
        excludes: true
        skill: strength
        gains: food +2
        risks: pain +1
        well: "{who} {shoulders|shoulder} the crate, and {leaves|leave} the tin sheet propped open, so that nobody will cross a field for nothing."
        badly: The notebook comes too, on its string, and falls open. One of the five had drawn a little face each time. {who} {has|have} seen it now.
      - label: Be the sixth, and leave more than you take
        skill: people
        costs: food -1
        gains: fight +1
        well: "{who} {writes|write} a line, and {signs|sign} it. The fourth of them had put where else to look, and was right."
        badly: "{who} {is|are} so long over the wording that little else gets done. It is the first thing that {who.they} {has|have} signed since."
  - id: turn-robbed-table
    at: turn
    when: turn_robbed != ""
    only: place != turn_robbed and not told("turn-robbed") and not told("turn-robbed-book")
    text: A rucksack is hanging on a gate, packed and strapped, with a label that says BACK IN AN HOUR, PLEASE DON’T. The ink has faded. You did not stand about like this at {turn_robbed_from}.
    choices:
      - label: It has been more than an hour
        excludes: true
        skill: strength
        gains: food +2
        risks: pain +1
        well: "{who} {lifts|lift} it down. There is an old cobweb across the buckles, and that settles it."
        badly:
          - text: It is packed for two, and one of the spoons is very small. {who} {keeps|keep} looking up the road.
            tags: children
            veiled: "It is packed for two. {who} {keeps|keep} looking up the road."
      - label: Cover it from the weather, and put a tin in the pocket
        skill: people
        costs: food -1
        gains: fight +1
        well: "{who} {inks|ink} the label in again, and {goes|go} back to work like somebody who could be trusted with a thing."
        badly: "{who} {gives|give} it the hour, just in case, and then another."
  - id: turn-buried-pair
    at: turn
    when: turn_buried != ""
    only: (place != turn_buried and (not who.heir or players > 1)) and not told("turn-buried")
    text: A woman is lying across the way that you have to go with every load. She has one shoe on. You have stepped over her twice, and before {turn_buried_from} you could have kept it up all day.
    choices:
      - label: Find the other shoe, and do it properly
        excludes: true
        skill: medicine
        dice: "-1"
        gains: [fight +1, clean +1]
        well: It is under a bush, with her shopping. {who} {puts|put} it on her, and {digs|dig}, and afterwards the way is clear.
        badly: "{who} never {finds|find} it, and {looks|look} for far too long. She goes in with a sock of yours."
      - label: Go round another way
        dice: "+2"
        risks: pain +1
        well: It is only ten yards further. {who} {nods|nod} to her at each trip, and {gets|get} on.
        badly: She can be seen from the other way too. {who} {takes|take} to making the trip with eyes shut, and {drops|drop} things.
