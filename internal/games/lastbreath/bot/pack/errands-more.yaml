scenes:
  - id: errand-smoke
    at: errand
    only: arc != "road" and not told("turn-smoke") and weather == "clear"
    again: true
    text: "There is something on the sky that might be smoke. {who} {walks|walk} towards it until it is plainly cloud, and by then {is|are} somewhere else altogether."
  - id: errand-paper
    at: errand
    again: true
    text: "The wind takes the list out of {who.s} hand, and lets {who.them} nearly catch it, over and over, for half a mile."
  - id: errand-barrow
    at: errand
    again: true
    text: "{who} {remembers|remember} passing a wheelbarrow, and {goes|go} back for it, and must have remembered a different road."
  - id: errand-wash
    at: errand
    again: true
    text: "{who} {has|have} put a hand in something, and {goes|go} a long way in search of anywhere to wash it."
  - id: errand-rooks
    at: errand
    again: true
    text: "All the rooks go up at once, over to the east. {who} {has|have} learned to ask what did that, and {goes|go} to find out."
  - id: errand-stitch
    at: errand
    again: true
    text: "{who.s} back has seized from the stooping, and the only thing for it is to walk until it lets go."
  - id: errand-known
    at: errand
    again: true
    text: "{who} once came somewhere near here with {who.lost}, and {slips|slip} off to see whether {who.they} can find the spot. None of the turnings is the right one."
  - id: errand-flash
    at: errand
    only: weather == "clear"
    again: true
    text: "Something glints in the distance, twice. It is probably a window swinging. {who} {says|say} so, and {is|are} already walking."
  - id: errand-chalk
    at: errand
    only: setting != "remote"
    again: true
    text: "{who} {goes|go} round the neighbouring roads with a lump of chalk, marking which are worth coming back to."
  - id: errand-dry-wood
    at: errand
    again: true
    text: "There will be nothing to cook on tonight. {who} {wanders|wander} off after dry sticks, head down, from one to the next, and {looks|look} up a good way on."
  - id: errand-boot
    at: errand
    only: not told("turn-boot")
    again: true
    text: "One of {who.s} soles has begun to flap. {who.they} {goes|go} slapping off down the road to look for glue, audible for some distance."
  - id: errand-smell
    at: errand
    again: true
    text: "The wind shifts, and brings with it what is lying somewhere near. {who} {walks|walk} until the air is clean, which takes a mile."
  - id: errand-signpost
    at: errand
    again: true
    text: "A signpost says that somewhere is three quarters of a mile away. {who} {has|have} been going past the name for years, and it seems now or never."
  - id: errand-cry
    at: errand
    again: true
    text: "{who} can feel a bad few minutes coming on, and {takes|take} them off down the road, to have in private."
  - id: errand-dropped
    at: errand
    again: true
    text: "A glove has dropped out of the bag somewhere since morning. {who} {retraces|retrace} the way, and at the second fork {guesses|guess}."
  - id: errand-wires
    at: errand
    again: true
    text: "Telephone wires always end at somebody. {who} {picks|pick} a line of poles, and {gives|give} it half an hour."
  - id: errand-bank
    at: errand
    again: true
    text: "{who} {climbs|climb} a bank to get a look at the weather, and {comes|come} down on the wrong side, where there is no getting back up."
  - id: errand-dogs
    at: errand
    again: true
    text: "There are dogs somewhere, several, working nearer. {who} {goes|go} off banging a tin to draw them away from the bags, and {makes|make} a wide circle of it."
  - id: errand-map-edge
    at: errand
    again: true
    text: "The map has worn through at the fold, just beside here. {who} {goes|go} to see what is in the hole."
  - id: errand-batteries
    at: errand
    only: setting != "remote"
    tags: vehicles
    again: true
    veiled: "The torch has gone brown, and {who} {goes|go} a long way down the road in search of batteries."
    text: "The torch has gone brown. {who} {works|work} along a line of stopped cars, glovebox by glovebox, and it is a long line."
  - id: errand-call
    at: errand
    again: true
    text: "Once a day {who} {walks|walk} out of earshot of the work, and {shouts|shout} hello, and {counts|count} to sixty. Today {who.they} {goes|go} on a bit before turning back."
  - id: errand-gate
    at: errand
    again: true
    text: "A gate that was shut when you came by is standing open. {who} {thinks|think} about that for a good while, and then {goes|go} through it, and on."
  - id: errand-dock
    at: errand
    again: true
    text: "{who} {is|are} nursing a blister that needs a plaster, and {reasons|reason} that there must be one within a mile of anywhere."
  - id: errand-cache
    at: errand
    again: true
    text: "It is unwise to keep everything in one place. {who} {takes|take} two tins off to hide, and {is|are} hard to satisfy about where."
  - id: errand-banging
    at: errand
    again: true
    text: "Something has been banging all day, far off, with no rhythm to it. At last {who} cannot stand it, and {sets|set} out to wedge it shut. It stops when {who.they} {is|are} halfway."
  - id: errand-bicycle
    at: errand
    only: weather != "snow"
    again: true
    text: "There is a bicycle in the hedge with its chain still on. {who} only {means|mean} to try the brakes, but it is downhill."
  - id: errand-ditch
    at: errand
    only: season != "winter" and arc != "road"
    again: true
    text: "The ditch is running clear, for once. {who} {follows|follow} it up to see where from, and {loses|lose} it under a road."
  - id: errand-shoes
    at: errand
    again: true
    text: "{who} {stops|stop} to eat, and cannot do it here, and {carries|carry} the crust about in search of somewhere that nobody died."
  - id: errand-arrow
    at: errand
    again: true
    text: "An arrow has been painted on the road, in the days when there was somewhere to send people. {who} {follows|follow} it to another, and that one to none."
  - id: errand-feet
    at: errand
    again: true
    text: "{who} {is|are} explaining something to {who.lost}, and it goes better walking. By the time that the point is made, nothing looks familiar."
