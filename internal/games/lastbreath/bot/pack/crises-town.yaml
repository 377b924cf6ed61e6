scenes:
  - id: crisis2-drone
    at: crisis
    only: weather != "storm"
    name: The spraying round
    text: A drone lifts off a roof somewhere, whenever its panel has charged it, and follows the route that it was given in the second week. It has seen something warm. It hangs over your things, thanks you for your co-operation, and opens its nozzles.
    strikes: Your stores are dripping with something pink that takes the print off tins. It thanks you again, and backs away the way that it came.
    choices:
      - label: Hold a bucket under it until it is empty
        excludes: true
        skill: water
        dice: "-1"
        gains: clean +2
        well: "{who} {keeps|keep} the bucket under the nozzles, step for step. Watered down, it will clean anything for a month."
        badly: "{who} {catches|catch} half a bucket of strong disinfectant. It goes away, and fills up, and comes back."
      - label: Lie still under a sheet, and be dead
        excludes: true
        skill: stealth
        dice: "+2"
        risks: pain +1
        well: "{who} {lies|lie} with the bags and hardly {breathes|breathe}. It adds one to some total, and moves on."
        badly:
          - text: Under the sheet, {who} {hears|hear} it play the short prayer that it was given for the purpose. It is more than {who.lost} had. It sprays anyway.
            when: who.lost != ""
          - text: Under the sheet, {who} {hears|hear} it play the short prayer that it was given for the purpose. It is more than most people had. It sprays anyway.
            when: who.lost == ""
  - id: crisis2-mower
    at: crisis
    name: The mower
    only: place != "start" and not (place in ["containers", "estuary", "liner", "oysters", "trawler", "smokehouse", "boatyard", "lighthouse", "adit", "airdrop", "incline", "peats", "bothy", "gauges"]) and weather != "storm" and season != "winter" and not (arc == "road" and day > 10) and not told("start-dawn-lawns")
    tags: gore
    veiled: "A mower the size of a pony has been crossing the county by itself, and your bags are next in its path."
    text: The mower was bought for a golf course, and is as big as a pony. Since its boundary wire broke it has been mowing a single stripe across the county, stopping in the sun to recover. The stripe is pointing at your bags.
    strikes: It goes up over your stores, labouring, and blows them out at the side. That is too much for its battery.
    choices:
      - label: Get the cover off, and draw its fuse
        excludes: true
        skill: machines
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {walks|walk} alongside with a screwdriver. It slows, and the blades tick round, and you can smell cut grass."
            veiled: "{who} {gets|get} the fuse out, and the mower stops."
        badly:
          - text: It turns, for the first time in nine miles, and takes the toe off {who.s} boot with some of what was inside.
            veiled: "The mower turns without warning, and {who} {is|are} hurt."
      - label: Lay a loop of wire for it to obey
        skill: wits
        dice: "+1"
        well:
          - text: "{who} {pegs|peg} out a ring of flex with a torch battery in it. The mower comes to the edge, and bows, and goes round."
            veiled: "The mower comes to {who.s} loop, and goes politely round."
        badly:
          - text: "{who} {lays|lay} the loop, with the battery the wrong way about. Now the mower cannot get out of it."
            veiled: "{who.s} loop works backwards, and keeps the mower in."
  - id: crisis2-airdrop
    at: crisis
    name: The relief drop
    only: day > 2 and place != "airdrop" and not told("threat2-chute")
    text: A parachute has been hanging in a tall tree since the relief flights, with a ton of pallet under it. You did not look up until the cords began to go. They part one at a time, with a note like a harp, directly over your things.
    strikes: The crates burst among your stores. What was in them spoilt long ago. Overhead, the tree springs straight.
    choices:
      - label: Rig a line, and lower it
        skill: machines
        dice: "-1"
        gains: shelter +2
        well: "{who} {lets|let} it down an inch at a time. The cargo is ten thousand leaflets on washing your hands, but the parachute is sound."
        badly: "{who} {saves|save} the parachute, which is worth having. The pallet comes out of the bottom of it."
      - label: Dash under, and clear the ground
        excludes: true
        skill: strength
        dice: "+2"
        risks: [food -2, water -1]
        well: "{who} {slings|sling} the last bag clear as the last cord goes. It lands like the end of a war, and it is all body bags."
        badly: "{who} {has|have} two bags out, and {is|are} going back for the food and the cans when it lands on them."
  - id: crisis2-wire
    at: crisis
    name: The cordon wire
    only: place != "start"
    tags: gore
    veiled: "A coil of the old cordon wire has sprung loose, and wrapped itself round your load."
    text: They ran wire across the country in one night, to keep this side from that. A coil has sprung from its stakes, and has come through the weeds and round your load. It has hooks all along it. There are scraps of other people’s coats on it, all on the same side.
    strikes: The coil draws tighter, and opens your stores from end to end. That takes the spring out of it, and it lies down.
    choices:
      - label: Cut it, a strand at a time
        excludes: true
        skill: machines
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {stands|stand} on each strand before snipping it, and the coil lies down in short lengths."
            veiled: "{who} {snips|snip} the coil into short lengths, and it lies down."
        badly:
          - text: A cut end whips round, and lays {who.s} forearm open. There is a great deal of blood.
            veiled: "A loose end whips round, and {who} {is|are} hurt."
      - label: Smother it with carpet, and lift the bags over
        excludes: true
        skill: strength
        dice: "-1"
        gains: shelter +2
        well:
          - text: Somebody had brought a carpet this far for the same purpose. {who} {finishes|finish} the job, and {rolls|roll} it up afterwards.
            veiled: "{who} {lifts|lift} the bags out over a carpet, and {keeps|keep} the carpet."
        badly:
          - text: "{who} {drags|drag} up a good thick carpet, and {treads|tread} it down. The wire comes up on the other side."
            veiled: "{who} {treads|tread} the carpet down, and the wire comes up beyond it."
  - id: crisis2-tripwire
    at: crisis
    only: day > 1 and not told("threat2-cord")
    name: The tripwire
    text: Your shin touches a fishing line, and stops. It runs to a pulley, and from there to a row of drums, balanced over the spot where you have just put everything. A notice says LOOTERS WILL BE SORRY. He is sitting beyond it in a deckchair, and has been for weeks.
    strikes: One of the drums tips, and the creosote spreads through your stores. The others turn out to be empty. He had not got round to them.
    choices:
      - label: Keep the line taut, and tie it off
        skill: stealth
        dice: "+2"
        risks: clean -3
        well: "{who} {passes|pass} the strain from shin to finger to a tent peg, and nothing stirs."
        badly: "{who.s} knot slips by a quarter of an inch. He had filled the first drum from his own privy."
      - label: Think as he did, and find the safety catch
        skill: wits
        dice: "-1"
        gains: food +2
        well: "He would have wanted the catch in reach of the chair. {who} {finds|find} it there, and under the chair all that he was guarding: nine tins."
        badly: "{who} {finds|find} a lever by his hand, and nine tins under the chair. The lever is a second way of setting it off."
  - id: crisis2-red-cross
    at: crisis
    name: The mark on the box
    only: day > 1
    tags: illness
    veiled: "One box has a warning and a date on its underside, and it has been packed among the others since morning."
    text: You have been carrying the box since morning, with the others packed round it. Now you see its underside. There is a red cross sprayed there, and a date, and the initials of the team that was meant to come and take it away.
    strikes: You cannot be sure what it leaned against, and more of your stores go in the ditch. The box goes last, on the end of a stick.
    choices:
      - label: Count the days since the date
        skill: wits
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {knows|know} how long it lives on cardboard, and {does|do} the sum twice. It has been harmless for a fortnight."
            veiled: "{who} {does|do} the sum twice, and the box has been safe for a fortnight."
        badly:
          - text: "{who} {starts|start} to count, and cannot get past the date itself. It is the day that {who.lost} stopped eating."
            when: who.lost != ""
            veiled: "The date makes {who} think of {who.lost}, and the sum is never finished."
          - text: "{who} {starts|start} to count, and cannot get past the date itself. It is the day that the ambulances stopped."
            when: who.lost == ""
            veiled: "{who} {knows|know} that date too well to count on from it."
      - label: Boil whatever can be boiled
        skill: water
        costs: water -1
        gains: clean +2
        well:
          - text: "{who} {puts|put} it all through the pan, tin by tin, and {leaves|leave} the box under a stone."
            veiled: "{who} {puts|put} every tin through the pan, and {leaves|leave} the box behind."
        badly:
          - text: "{who} {boils|boil} the tins until the labels float. That leaves everything that cannot be boiled."
            veiled: "{who} can vouch for the tins now, but for nothing else."
  - id: crisis2-trench
    at: crisis
    name: Made ground
    only: place != "start" and day > 2 and season != "winter" and not (place in ["containers", "estuary", "liner", "oysters", "trawler", "smokehouse", "lighthouse", "terraces", "cemetery"])
    tags: gore
    veiled: "You have put the bags on ground that should have been left alone, and it is settling."
    text: It is a long, level strip with new grass on it, and you were glad of somewhere flat. Then you notice the pegs down the side, numbered in fifties. The ground is settling as you stand there, and the bags have begun to lean together.
    strikes: The turf sags, and something seeps up into your stores. You drag the rest on to ground that has no numbers.
    choices:
      - label: Walk out and fetch them, begging pardon
        excludes: true
        skill: people
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {goes|go} softly, saying, “Excuse me, sorry, only me,” as along a row at the pictures, and {brings|bring} everything off."
            veiled: "{who} {goes|go} softly, and {brings|bring} everything off."
        badly:
          - text: "{who.s} foot goes in to the knee, beside peg 350. It comes to rest on something that gives, and then on something under that."
            veiled: "{who} {puts|put} a foot wrong, and cannot go on."
      - label: Use the diggers’ duckboards
        skill: building
        dice: "-1"
        gains: shelter +2
        well:
          - text: They are stacked at the end, ready for the next strip. {who} {lays|lay} them out and back, and you take the driest away with you.
            veiled: "{who} {fetches|fetch} the bags along the boards, and you keep the driest."
        badly:
          - text: "{who} {finds|find} a stack of sound boards, but the weight of them only makes it settle faster."
            veiled: "{who} {finds|find} sound boards, but they only make it settle faster."
  - id: crisis2-crane
    at: crisis
    name: The crane
    only: setting == "town" and arc != "storm" and day > 1
    text: The crane was left free to swing, as they are, with a skip of wet concrete on the hook. The concrete has set, and the brake has been slipping a little every day. Each time that the wind brings it round, it is lower. It has just taken the top off a lamp post.
    strikes: The skip comes through at knee height, and through your stores. On the next round it touches the road, and stays there.
    choices:
      - label: Throw a chain round it, and moor it
        excludes: true
        skill: machines
        dice: "+2"
        risks: fight -1
        well: "{who} {drops|drop} the hook over its lip as it passes. A bollard groans, and holds, and four tons hang still."
        badly: "{who} {gets|get} the chain on, and {is|are} slow to let go of it. {who.they} {is|are} put down on the other side of the road."
      - label: Learn its round, and work between visits
        skill: wits
        dice: "+1"
        well: It takes forty seconds to come back. {who} {moves|move} one bag to each swing, and never {hurries|hurry}.
        badly: "{who} {has|have} its timing to the second, until the wind drops, and it stops overhead and begins to come straight down."
  - id: crisis2-cylinders
    at: crisis
    name: The oxygen
    only: setting == "town" and day > 1
    tags: illness
    veiled: "A stack of steel cylinders across the road has started to slide, and any that falls may come at the bags like a rocket."
    text: Across the road, hundreds of oxygen cylinders are stacked in a cage, delivered the day after they were any use. One has fallen and cracked its neck. It goes past you at ankle height, screaming, and through a wall, and the rest of the stack has started to slide.
    strikes: A cylinder goes in at one side of your stores and out at the other. The others roll about until they have all breathed out.
    choices:
      - label: Put your shoulder to the stack, and chain it
        excludes: true
        skill: strength
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {holds|hold} them until the chain is round. They are all full. It is best not to think about that."
            veiled: "{who} {holds|hold} the stack until the chain is round it."
        badly:
          - text: They slide past {who} on both sides, all full. {who.they} queued two nights for one of these, for {who.lost}, and came home without.
            when: who.lost != ""
            veiled: "They slide past on both sides, while {who} {stands|stand} thinking of {who.lost}."
          - text: They slide past {who} on both sides, all full. {who.they} queued two nights for one of these, and came home without.
            when: who.lost == ""
            veiled: "{who} cannot hold them, and the sight of so many brings back a bad time."
      - label: Throw up a bank in front of the bags
        skill: building
        dice: "+1"
        well:
          - text: "{who} {heaps|heap} earth on a slant. The next one runs up it, and goes away over the trees."
            veiled: "{who.s} bank sends the next one away over the trees."
        badly:
          - text: "{who} {builds|build} a stout bank, facing the cage. They bounce, and come from behind."
            veiled: "The cylinders bounce, and come round behind {who.s} bank."
  - id: crisis2-fireworks
    at: crisis
    name: The display
    only: day > 1 and arc != "road"
    tags: fire
    veiled: "Somebody set a celebration on a timer, and today is the day. The racks have slumped, and are pointing at you and the bags."
    text: Somebody had laid out fireworks in rows, on a timer, for the day when it was declared over. They must have guessed at a date, and it is today. The racks have slumped in the wet since then, and most are pointing along the ground at you.
    strikes: A green star lodges in your stores, and burns there. There is one last bang, and the silence in which people would have clapped.
    choices:
      - label: Crawl to the box, and stop the programme
        excludes: true
        skill: machines
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {pulls|pull} the lead, under a roof of gold sparks, with the finale still to go."
            veiled: "{who} {pulls|pull} the lead before the finale."
        badly:
          - text: "{who} {gets|get} there as the set piece lights. It says WE MADE IT, in letters six feet high, and then the rest goes up."
            veiled: "{who} {reaches|reach} the box too late, and the programme runs to its end."
      - label: Soak the covers, and sit it out
        skill: water
        costs: water -1
        dice: "+3"
        well:
          - text: "{who} {drenches|drench} the sheet, and the stars hit it and go out. Some of it is very pretty."
            veiled: "{who.s} wet sheet keeps everything safe until it is over."
        badly:
          - text: "{who.s} wet sheet does well for ten minutes. Whoever it was had spent a great deal of money."
            veiled: "The display lasts a good deal longer than {who.s} wet sheet."
  - id: crisis2-silo
    at: crisis
    name: The silo
    only: setting != "town" and place != "start" and not (place in ["silo", "containers", "estuary", "liner", "oysters", "trawler", "smokehouse", "boatyard", "lighthouse", "adit", "airdrop", "incline", "peats", "bothy", "gauges"]) and arc != "road"
    text: You stop to shift the load, in the lee of a grain silo. The barley has got wet inside, and swollen, and the rivets are leaving one by one with a noise like a stapler. A seam opens thirty feet from your things. What comes out is black and steaming, and runs like water.
    strikes: A tongue of hot, rotten barley slides over your stores. It slows, and crusts, and the silo stands empty.
    choices:
      - label: Open the chute on the far side
        skill: machines
        dice: "-1"
        gains: food +2
        well: "{who} {knocks|knock} the slide across, and the weight goes out the other way. The first few sackfuls are dry and sweet."
        badly: "{who} {gets|get} two sacks of sound grain from the chute before it chokes. The seam goes on unzipping."
      - label: Wade in, and haul the bags clear
        skill: strength
        dice: "+2"
        risks: [fight -1, clean -1]
        well: "{who} {keeps|keep} {who.their} knees high and never {stops|stop} moving, and {comes|come} out with the lot."
        badly:
          - text: The barley has {who} by the thighs at once, as hot as a bath. Getting out takes both hands, and everything that {who.they} {has|have}.
            tags: [drowning, confinement]
            veiled: "{who} {has|have} to turn back without the bags, worn out."
  - id: crisis2-irrigator
    at: crisis
    name: The irrigator
    only: setting != "town" and place != "start" and season != "winter" and not (place in ["containers", "estuary", "liner", "oysters", "trawler", "smokehouse", "boatyard", "lighthouse", "adit", "airdrop", "incline", "peats", "bothy", "gauges"]) and weather != "storm"
    text: A pipe on wheels, a quarter of a mile long, gives a shudder and starts across the field to water a crop that has died. It is drawing from the wrong tank. Where the spray falls, the weeds lie down and go yellow. Your things are in its way.
    strikes: The spray soaks your stores, smelling of pear drops, until the tank runs dry.
    choices:
      - label: Change the valves over
        excludes: true
        skill: machines
        dice: "-1"
        gains: water +2
        well: "{who} {traces|trace} the pipes back, and {turns|turn} it on to the borehole. After a minute it runs sweet, and you hold out every can."
        badly: "{who} {finds|find} the borehole, and {fills|fill} cans at it. The valve on the other tank has seized."
      - label: Put a fence post through its wheel
        excludes: true
        skill: strength
        dice: "+2"
        risks: [shelter -2, food -1]
        well: "{who} {jams|jam} the end tower, and the whole length bends slowly round it, and kneels."
        badly: "{who} {stops|stop} it dead, exactly over the bedding and the bread, still spraying."
  - id: crisis2-asbestos
    at: crisis
    name: White dust
    only: arc != "river" and not (weather in ["rain", "fog", "storm"])
    tags: illness
    veiled: "A shed roof has come down upwind, and its dust must not get on your things."
    text: An old shed roof has come down, just upwind, with no more noise than a dropped tray. The dust is pretty, and full of tiny hairs. There is a yellow sticker on one of the pieces. It takes thirty years to kill, and you find that you had been planning on them.
    strikes: It settles on your stores, and cannot be brushed off without breathing it. You leave whatever is white, and take the rest upwind.
    choices:
      - label: Damp it all down before it lifts
        skill: water
        costs: water -1
        dice: "+3"
        well:
          - text: "{who} {goes|go} over the heap with a can and holes in its lid, until it lies like porridge, and the air clears."
            veiled: "{who} {damps|damp} it all down, and the air clears."
        badly:
          - text: "{who} {wets|wet} the near side. The wind is working at the far one."
            veiled: "{who} can wet only the near side."
      - label: Mask up, and peel off the covers
        skill: medicine
        dice: "+2"
        risks: shelter -2
        well:
          - text: "{who} {rolls|roll} each cover inward on itself, slowly, and {bags|bag} it. Underneath, nothing has been touched."
            veiled: "{who} {gets|get} the covers off, and all is clean underneath."
        badly:
          - text: One cover cracks in the wind as {who} {lifts|lift} it, and then all the blankets have to go too.
            veiled: "{who} {lets|let} one cover flap, and the blankets have to go too."
  - id: crisis2-source
    at: crisis
    name: The heavy little pot
    only: day > 2
    tags: illness
    veiled: "The little pot that you have been using as a weight has a warning on it, and has travelled with your things for days."
    text: You picked it up days ago, for a weight to hold the sheet down. It is the size of a jam jar, and oddly warm. Today the mud has rubbed off it, and there are three black wedges on yellow, and the words DROP AND RUN.
    strikes: You throw away whatever in your stores has lain nearest to the pot. The pot goes down a hole, with a slab on top, and you walk away fast.
    choices:
      - label: See whether its shutter is closed
        excludes: true
        skill: wits
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {looks|look}, by way of a mirror. The lever is at SAFE, with a seal on it, and has been all along. It goes down a drain."
            veiled: "{who} {looks|look} with a mirror, and it has been sealed and safe all along."
        badly:
          - text: The lever is halfway. {who} {closes|close} it, and {spends|spend} the afternoon watching {who.their} fingers for redness.
            veiled: "{who} {finds|find} it half open, and {closes|close} it, and {worries|worry} all afternoon."
      - label: Work out what was packed beside it
        excludes: true
        skill: wits
        costs: food -1
        dice: "+3"
        well:
          - text: "{who} {draws|draw} a plan of each day’s load. It comes to one bag, which is left with the pot, under a warning in chalk."
            veiled: "{who} {narrows|narrow} it down to one bag, which is left behind with the pot."
        badly:
          - text: "{who} {gives|give} up one bag, and then {remembers|remember} repacking, and cannot remember how."
            veiled: "{who} {gives|give} up one bag, and cannot be sure of the others."
  - id: crisis2-tablets
    at: crisis
    name: The false tablets
    only: day > 2
    tags: illness
    veiled: "What you have been using to purify the water turns out to be chalk."
    text: The purifying tablets came from a market stall, by way of somebody’s cupboard, at ten pounds each. One has got damp, and you can write with it. They are chalk. You have been putting them in the water, and washing everything in that.
    strikes: Your stores have a smell that you had been telling yourself was nothing. Out goes all that smells, and the tablets with it.
    choices:
      - label: Set up a still, and start again
        skill: water
        dice: "-1"
        gains: clean +2
        well:
          - text: "{who} {rigs|rig} a kettle and a coil of pipe. It comes a drip at a time, and owes nothing to anybody’s word."
            veiled: "{who} {rigs|rig} a kettle and a pipe, and good water comes a drip at a time."
        badly:
          - text: "{who.s} still gives enough pure water to scald the cups. The rest would take a week."
            veiled: "{who.s} still makes enough to scald the cups, and no more."
      - label: Sort the true tablets from the false
        skill: medicine
        dice: "+2"
        risks: water -3
        well:
          - text: A real one stings the tongue. {who} {finds|find} that the top layer of each tub was honest, and there are enough to dose it all.
            veiled: "{who} {finds|find} enough of the real thing, at the top of each tub, to treat it all."
        badly:
          - text: "{who} {licks|lick} forty, and every one is chalk. Whoever sold them had gone to the trouble of a leaflet. The cans are emptied."
            veiled: "{who} {tries|try} forty, and all are chalk, so the cans are emptied."
  - id: crisis2-wagons
    at: crisis
    name: The wagons
    only: place != "start"
    tags: vehicles
    veiled: "Something very heavy is on its way down the slope, and you have stacked everything in its path."
    text: You have stacked everything on a nice dry bed of stones, between two rails so rusty that you did not think of anything using them. They have begun to tick. A long way up the line, something with no engine is getting bigger.
    strikes: The first wagon goes through your stores, and there are nineteen more behind. You can hear them for a long time, going on to wherever it is.
    choices:
      - label: Throw the points
        excludes: true
        skill: machines
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {hangs|hang} on the lever until it comes over. Twenty white wagons go by on the other road, with their coolers dripping."
            veiled: "{who} {gets|get} the lever over, and the trouble goes by."
        badly:
          - text: The lever comes halfway, and the first wheel throws it back, with {who} on the end of it.
            veiled: "The lever is too much for {who}."
      - label: Pitch it all down the bank
        skill: strength
        costs: water -1
        dice: "+2"
        well:
          - text: "{who} {clears|clear} the track in nine throws. One can splits. The wagons pass for a long time, hardly making a sound."
            veiled: "{who} {throws|throw} it all clear, for the price of one can."
        badly:
          - text: "{who} {splits|split} a can with the first throw, and the big bag has a strap under the rail."
            veiled: "{who} {splits|split} a can, and cannot shift the big bag."
  - id: crisis2-gate
    at: crisis
    name: The gate that shuts
    only: place != "start" and setting != "open"
    tags: gore
    veiled: "You have stacked your things in a gateway, and two tons of steel gate have begun to close."
    text: The yard next door stood open, so you stacked your things in its gateway. Some battery has just woken, and remembered that the site is closed. Two tons of steel begin to roll along their track, with an orange lamp going round.
    strikes: It closes on your stores, backs off a foot, and closes again. On the fifth go the battery dies, and the lamp stops turning.
    choices:
      - label: Find its eye, and cover it
        skill: wits
        dice: "+1"
        well:
          - text: "{who} {sticks|stick} a leaf over a little lens. The gate believes that someone is coming, and will wait for ever."
            veiled: "{who} {puts|put} a leaf over the lens, and the gate waits."
        badly:
          - text: "{who} {covers|cover} the lens, and it turns out to be the one that would have stopped it."
            veiled: "{who} {covers|cover} the wrong lens, and the gate keeps coming."
      - label: Lift it off its track
        excludes: true
        skill: strength
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {gets|get} a bar under the wheel and {sits|sit} on the end. The gate goes over like a wall, still blinking."
            veiled: "{who} {levers|lever} the gate over, and it lies still."
        badly:
          - text: "{who.s} bar goes under the wheel, and so does the end of a finger."
            veiled: "The bar slips, and {who} {hurts|hurt} a hand."
  - id: crisis2-jars
    at: crisis
    name: The preserves
    only: day > 1
    text: A woman whose larder you cleared had bottled everything in her freezer, in her last week, and labelled it for people by name. You took the lot. But she was not well, and did not boil them long enough, and the one marked FOR SUSAN has just gone off like a grenade.
    strikes: Another jar goes, and drives plums and glass through your stores. They set each other off, down to the last, and then there is only dripping.
    choices:
      - label: Ease each lid, and boil them up again
        skill: food
        dice: "-1"
        gains: food +2
        well: "{who} {lets|let} them sigh, one by one, under a towel, and {gives|give} them the twenty minutes that she could not stand for."
        badly: "{who} {saves|save} the chutney, and Peter’s pears. The rest are too tight to touch."
      - label: Carry them off, one at a time, without a jolt
        excludes: true
        skill: stealth
        dice: "+2"
        risks: fight -1
        well: "{who} {sets|set} them in a row on a far wall, with the names facing out. They go at intervals through the afternoon."
        badly:
          - text: FOR THE VICAR goes off in {who.s} hands, and it is an hour’s work with a needle to get it all out.
            tags: gore
            veiled: "One jar does not wait, and {who} {is|are} hurt."
  - id: crisis2-barrow
    at: crisis
    name: The helpful trolley
    only: setting == "town"
    text: A little six-wheeled delivery box has come up the pavement, with its flag bent. It opens its lid, and you rest a bag in it without thinking. It says, “Thanks!” and locks. Behind it, eleven more are coming, all with orders a month late.
    strikes: They butt at your stores, and go off with whatever falls in. The last one round the corner asks you to rate it.
    choices:
      - label: Follow it to the address
        skill: wits
        dice: "+2"
        risks: pain +1
        well: "{who} {keeps|keep} it in sight through six streets, with the others trailing after. It opens at a doorstep, and gives the bag up."
        badly: It stops at a door, and rings, and rings. There is a note asking it to be patient, as they are slow on the stairs. It will open only for them.
      - label: Turn them on their backs, and get the lids off
        excludes: true
        skill: machines
        dice: "-1"
        gains: food +2
        well: "{who} {goes|go} down the line with a screwdriver. Besides your own bag there is soup, and barley water, and a card."
        badly: "{who} {gets|get} one open, and it is full of soup. The others have called for assistance, and more are coming."
  - id: crisis2-pyre
    at: crisis
    name: The unlit pyre
    only: place != "start" and not (weather in ["rain", "fog", "storm"])
    tags: fire
    veiled: "The long stack of timber that shelters your things is not safe, and the trouble is working towards them from the far end."
    text: You took it for a stack of sleepers, and put your things in its lee. It is forty yards long, and was soaked and made ready, and then there was nobody left to light it. The rags at the bottom have been heating by themselves. One end has just caught.
    strikes: The heat reaches your stores, and the covers shrink and drip. You drag the rest out of range, and leave it to do what it was built for.
    choices:
      - label: Pull out a section, and make a gap
        skill: strength
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {drags|drag} sleepers out until there is daylight through it. The far half burns, as it was meant to, and {who.they} {stands|stand} bareheaded."
            veiled: "{who} {opens|open} a gap in the stack, and the trouble stops there."
        badly:
          - text: "{who} {pulls|pull} out a sleeper, and {sees|see} what is laid between the layers, and how carefully. They have their shoes on."
            veiled: "{who} {sees|see} what the stack was built for, and cannot go on."
      - label: Walk the load away behind a sheet of tin
        skill: building
        dice: "-1"
        gains: shelter +2
        well:
          - text: "{who} {carries|carry} the tin like a shield, and the bags in its shadow. It is too hot to touch by the end, and still sound."
            veiled: "{who} {brings|bring} every bag away behind the tin, and the tin is still good."
        badly:
          - text: "{who} {comes|come} away with a good sheet of tin. It was not wide enough for everything."
            veiled: "{who} {saves|save} a good sheet of tin, and only some of the load."
  - id: crisis2-sprinkler
    at: crisis
    name: The washing station
    only: place != "start" and setting != "open" and not told("threat2-tunnel")
    tags: confinement
    veiled: "An old washing station has started up, and means to take your belongings."
    text: You carry everything through a sort of arch, since it is the shortest way, and a barrier drops at each end. It is where they hosed down people from the wrong side of the line. A voice asks you to undress and to put your belongings in the chute. The floor begins to move.
    strikes: Some of your stores are carried through a rubber curtain, and you hear blades. Then the barrier lifts, and the voice says that you are clean.
    choices:
      - label: Find the supervisor’s button
        excludes: true
        skill: wits
        dice: "-1"
        gains: clean +2
        well:
          - text: "{who} {looks|look} for where the floor is worn by someone standing. There is the button, and a shelf of soap."
            veiled: "{who} {finds|find} the button, and a shelf of soap."
        badly:
          - text: "{who} {finds|find} the booth, and a shelf of soap. The button needs a card, and the card went home with somebody."
            veiled: "{who} {finds|find} a shelf of soap, but the button will not work."
      - label: Answer its questions, as a healthy person would
        excludes: true
        skill: people
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {says|say} no, and no, and no, brightly. The floor stops, and the barrier lifts, and it hopes that you have a safe journey."
            veiled: "{who} {gives|give} the right answers, and it wishes you a safe journey."
        badly:
          - text: It asks whether {who} {has|have} been close to anyone who has died. {who.they} cannot make {who.themself} say no.
            veiled: "There is one question that {who} cannot bear to answer."
  - id: crisis2-lanterns
    at: crisis
    name: Paper lanterns
    only: day > 3 and not (weather in ["rain", "storm"]) and not (arc == "road" and day > 10)
    tags: fire
    veiled: "A dozen paper lanterns, each with a name on it, are sinking towards your things, and must not land there. So somebody is alive upwind."
    text: They come over the trees in broad day, a dozen, sinking. So somebody is alive, upwind, or was an hour ago. Each has a name written on it, and a lit wad of wax, and they are coming down on your things.
    strikes: One settles on your stores. The name burns first, and then it spreads. By the time that it is stamped out, the sky is empty.
    choices:
      - label: Catch each one, and send it on
        skill: stealth
        dice: "-1"
        gains: pain -1
        well:
          - text: "{who} {takes|take} them by the rim, and {holds|hold} them until they pull again. On the last there is room to pencil {who.lost}."
            when: who.lost != ""
            veiled: "{who} {sends|send} them all on, and the last carries the name of {who.lost}."
          - text: "{who} {takes|take} them by the rim, and {holds|hold} them until they pull again. On the last there is room to pencil one more name."
            when: who.lost == ""
            veiled: "{who} {sends|send} them all on, with one name added."
        badly:
          - text: "{who} {catches|catch} one, and {adds|add} {who.lost} to it, and {watches|watch} it all the way up. The others have landed meanwhile."
            when: who.lost != ""
            veiled: "{who} {sends|send} one on for {who.lost}, and meanwhile the others land."
          - text: "{who} {catches|catch} one, and {adds|add} one more name to it, and {watches|watch} it all the way up. The others have landed meanwhile."
            when: who.lost == ""
            veiled: "{who} {watches|watch} one all the way up, and meanwhile the others land."
      - label: Knock them down with a wet sack
        excludes: true
        skill: strength
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {swats|swat} them short of the bags, and afterwards {lays|lay} the names out flat, under a stone."
            veiled: "{who} {brings|bring} them down short of the bags, and {keeps|keep} the names under a stone."
        badly:
          - text: "{who} {has|have} the sack raised, and the one coming down says MUM. {who.they} {lets|let} it land."
            veiled: "{who} {reads|read} the name on one, and {lets|let} it land."
