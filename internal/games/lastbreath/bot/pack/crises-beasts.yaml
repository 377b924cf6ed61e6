scenes:
  - id: crisis2-cats
    at: crisis
    name: The cats
    text: There was one cat on the wall when you came. Now there are about sixty, on every sill and post, and none of them is washing. They have all been somebody’s. They have found out lately what people are made of, and they are coming down to the bags in ones and twos.
    strikes: They have been into your stores, and have sprayed what they did not want. Then they go back to the wall, and wash.
    choices:
      - label: Bang a tin with a fork, and walk away
        excludes: true
        skill: food
        costs: food -1
        dice: "+3"
        well: Sixty tails go up. {who} {leads|lead} them a quarter of a mile, and {leaves|leave} them crying round one tin of pilchards.
        badly: "{who} {bangs|bang} the tin, and about half remember what that used to mean."
      - label: Go in among them, calling them puss
        excludes: true
        skill: outdoors
        dice: "+2"
        risks: pain +1
        well: "{who} {crouches|crouch}, and one old tabby comes and pushes its head into {who.their} hand. It breaks something in the rest, and they slink off."
        badly:
          - text: One comes to {who}, purring, and is very well fed. {who.they} {reads|read} the address on its collar, and {knows|know} what it has been eating there.
            tags: gore
            veiled: "One comes to {who}, purring, and it is no comfort."
  - id: crisis2-guide-dog
    at: crisis
    only: not unity.met
    name: The guide dog
    text: A yellow dog in a white harness has taken the strap of your biggest bag in her mouth. She has been looking for someone to take home for weeks. She sets off with it, at a steady working pace, and stops wherever the ground drops, to let it catch up.
    strikes: She comes back for more of your stores, and leads those away too. Then she lies down, off duty.
    choices:
      - label: Take the handle, and go where she goes
        excludes: true
        skill: people
        dice: "-1"
        gains: food +2
        well: The dog brings {who} to a door, and sits. {who} {tells|tell} her, “Good work,” and {unbuckles|unbuckle} her. The bag is on the step, and the pantry is full.
        badly: "{who} {is|are} shown a full pantry, and a man in a chair. The dog looks at him, and goes back out to try again."
      - label: Slip the strap out of her mouth
        skill: stealth
        dice: "+2"
        risks: pain +1
        well: "{who} {swaps|swap} it for a length of rope while she is looking both ways. She leads the rope carefully away."
        badly: The dog feels {who.s} hand, and leans against {who.their} leg, shaking with relief. She will not give up the strap.
  - id: crisis2-geese
    at: crisis
    only: not bishop.met
    name: Geese
    text: They come round the corner in a wedge, forty of them, necks flat. They were being fattened for a Christmas, and have had to make their own arrangements. The gander takes hold of a sack and begins to walk backwards.
    strikes: What they have not eaten of your stores, they have trodden green. Then they draw off, in a wedge.
    choices:
      - label: Take the gander under your arm
        excludes: true
        skill: strength
        dice: "+2"
        risks: fight -1
        well: "{who} {gets|get} the wings pinned and {carries|carry} him off, facing backwards. The rest follow, asking what is going on."
        badly: A wing catches {who} across the forearm like a cricket bat. The hand will not close for hours.
      - label: Find where they go at night
        skill: outdoors
        dice: "-1"
        gains: food +2
        well: "{who} {has|have} only to stand in the door of their shed, and they all come running back. You get away with half a sack of their barley."
        badly: "{who} {finds|find} their shed, and {fills|fill} a bag with their barley, in perfect peace, since every goose is at the bags."
  - id: crisis2-bear
    at: crisis
    name: The bear
    only: day > 2 and not told("threat2-leopard")
    text: The keepers at the wildlife park must have opened the gates, at the end, rather than let them starve. She is brown, and rubbed bald on one hip from years of the same corner. She sits down by your things and puts her paws together, as she used to for buns.
    strikes: Then she opens your stores with one claw. When she has had enough she waves, to nobody, and walks off.
    choices:
      - label: Throw her a bun, and then one further off
        skill: food
        costs: food -1
        dice: "+3"
        well: "{who} {throws|throw} stale crackers, each a little longer than the last. She waves for every one, all the way over the hill."
        badly: She catches all that {who} {throws|throw}, without getting up, and then comes to see where it is kept.
      - label: Say that the park is closing
        excludes: true
        skill: people
        dice: "+2"
        risks: fight -1
        well: "{who} {claps|clap} twice, and {calls|call} out, “Bedtime, old lady.” She sighs, and goes off to look for her door."
        badly: She stands up. {who} had not understood how much of her there was, and cannot afterwards stop {who.their} knees.
  - id: crisis2-wolves
    at: crisis
    name: Wolves
    only: day > 3
    text: You take them for dogs until you see how they move. There are five, with a zoo’s tags in their ears. They do not come near. But whenever you turn to face one, there is another a little closer behind you, and you find that you have backed a long way from the bags.
    strikes: They go through your stores in turn, by rank. When the least of them has finished, they are not there.
    choices:
      - label: Walk back to the bags, as if you owned the county
        skill: outdoors
        dice: "+2"
        risks: fight -1
        well: "{who} {goes|go} at one pace, coat held wide, looking at none of them. The old female thinks it over, and trots off."
        badly: "{who} {stumbles|stumble}, only slightly. All five heads come up, and {who.they} {spends|spend} the next hour on top of a wall."
      - label: Ring the place with rags on a line
        skill: building
        dice: "-1"
        gains: shelter +2
        well: Wolves will not pass under anything that flutters. {who} {walks|walk} the line inward until the bags are inside it, and you keep the cord and cloth.
        badly: "{who} {turns|turn} up yards of good cord and cloth for it. These wolves were brought up under bunting."
  - id: crisis2-baboons
    at: crisis
    name: Baboons
    only: day > 2 and season != "winter"
    tags: [animal-harm, children]
    veiled: "Baboons from the safari park are going through your things, and one of them sits apart."
    text: They had twenty years of visitors at the safari park, and they understand zips. The big male is going through your things in order. A female sits apart, carrying something small and dry that she will not put down.
    strikes: They come and go in relays, with your stores tucked under their arms. The big male is the last to leave, and takes the zip.
    choices:
      - label: Wire every fastening shut
        excludes: true
        skill: building
        dice: "+1"
        well:
          - text: "{who} {darts|dart} in and {twists|twist} wire through each zip. The male tries them all, yawns to show his teeth, and leads off."
            veiled: "{who} {wires|wire} the zips shut, and the troop gives up."
        badly:
          - text: The male watches {who} twist the wire, closely, and then untwists it.
            veiled: "{who.s} wire is soon undone."
      - label: Sit down near her, and look at the ground
        excludes: true
        skill: outdoors
        dice: "+2"
        risks: pain +1
        well:
          - text: After a while she holds it out, and {who} {looks|look} at it properly, and {nods|nod}. When she gets up and walks away, the whole troop goes after her.
            veiled: "{who} {keeps|keep} her company, and when she leaves the troop follows."
        badly:
          - text: She holds it out to {who}, in case anything can be done. {who} went from door to door with that same face, for {who.lost}.
            when: who.lost != ""
            veiled: "Sitting there makes {who} think of {who.lost}, and the troop stays."
          - text: She holds it out to {who}, in case anything can be done. People went from door to door with that same face.
            when: who.lost == ""
            veiled: "Sitting there brings back too much for {who}, and the troop stays."
  - id: crisis2-kites
    at: crisis
    only: weather != "storm"
    name: Red kites
    text: They have had a good year, and have lost their manners. Thirty are turning overhead, on wings as wide as a door. You sat still for ten minutes, which is all that it takes now, and the first has landed on your bags and is looking at your eyes.
    strikes: They lift your stores a piece at a time, and drop what they do not like. Then they go up high, to digest it.
    choices:
      - label: Get up, and be plainly alive
        dice: "+2"
        risks: fight -1
        well: "{who} {jumps|jump} and {roars|roar} and {swings|swing} a coat, until they slide off sideways to wait for someone else."
        badly: "{who} {waves|wave} and {shouts|shout} until there is no breath left. They go up ten feet. They have seen people do that before."
      - label: String lines above the load
        skill: building
        dice: "-1"
        gains: shelter +2
        well: A kite will not risk a wing. {who} {covers|cover} the place with garden netting, and there is a roll to spare.
        badly: "{who} {puts|put} up good netting, and {has|have} plenty over. The kites land beside it, and walk in."
  - id: crisis2-badger
    at: crisis
    only: setting != "town" and day > 1
    name: The badger’s spoil
    text: A badger has been enlarging the bank behind your things, and kicking the earth out over them. The ground was easy for him, having been dug so lately. There is a button in it, and a piece of candlewick bedspread.
    strikes: Another shower of that earth comes down on your stores. Then he has the room that he wanted, and goes to bed.
    choices:
      - label: Put it all back, and lay stones on it
        skill: strength
        dice: "+2"
        risks: pain +1
        well: "{who} {fills|fill} the hole, and {sets|set} five big stones where a person’s length would be. The badger leaves by another door."
        badly: "{who.s} spade uncovers a slipper. Whoever dug this had not the strength to go deep, and had tucked the bedspread in all round."
      - label: Move the load, and scald what was touched
        skill: medicine
        dice: "-1"
        gains: clean +2
        well: "{who} {carries|carry} it all well clear, and {goes|go} over each lid with boiling water and soda."
        badly: "{who} {gets|get} it all shining, and {sets|set} it down again over another of his tunnels."
  - id: crisis2-ants
    at: crisis
    name: Ants
    only: season != "winter" and weather != "storm"
    tags: vermin
    veiled: "Something has found its way into one of the bags, and the food will not last long."
    text: There is a black bootlace running up the side of one bag. You follow it back over the ground for twenty yards, and it is joined by other laces, and by the foot of the wall it is as wide as a belt.
    strikes: You put a hand into your stores, and it comes out gloved. You carry what is left well away.
    choices:
      - label: Stand everything in pans of water
        skill: water
        costs: water -1
        dice: "+3"
        well:
          - text: "{who} {gives|give} each bag a moat. The column goes round and round the rims, and at last sends word back."
            veiled: "{who} {gives|give} each bag a moat, and that is the end of it."
        badly:
          - text: "{who.s} moats hold for a while. Then the ants make a bridge, out of ants."
            veiled: "{who.s} moats hold, but only for a while."
      - label: Find what they are after, and take it out
        skill: food
        dice: "+2"
        risks: food -2
        well:
          - text: The ants are after one burst sachet of sugar. {who} {lays|lay} it by the wall, and the whole road is moved.
            veiled: "{who} {takes|take} out one burst sachet of sugar, and the bags are left in peace."
        badly:
          - text: "{who} {unpacks|unpack} all the food to look, and so they are shown where it all is."
            veiled: "{who} {unpacks|unpack} all the food to look, which makes matters worse."
  - id: crisis2-slugs
    at: crisis
    name: Slugs
    only: season != "winter" and day > 2 and arc != "road"
    tags: vermin
    veiled: "The bags have been standing on damp ground, and something has begun on the sacks."
    text: Nobody has put down a pellet since it happened, and the slugs have grown as long as fingers. They have come up out of the ground under the bags. They are eating the labels, and the glue, and have begun on the sacks.
    strikes: Your stores are silver all over, and go to pieces when lifted. You leave them the worst, and move the remainder on to stone.
    choices:
      - label: Salt a ring, and pick off the rest
        skill: food
        costs: food -1
        dice: "+2"
        well:
          - text: "{who} {pours|pour} out the salt and {goes|go} through the bags with two sticks. It fills a bucket."
            veiled: "{who} {goes|go} through the bags with two sticks, until they are clear."
        badly:
          - text: "{who} {pours|pour} a careful ring of salt. Most of them were already inside it."
            veiled: "{who.s} ring of salt is neat, and comes too late."
      - label: Bind the bags round with copper wire
        skill: building
        dice: "-1"
        gains: clean +2
        well:
          - text: "{who} {strips|strip} an old flex, and {wipes|wipe} everything down. They touch the copper, and draw in their horns, and go."
            veiled: "{who} {wipes|wipe} the bags down and {binds|bind} them, and the copper does its work."
        badly:
          - text: "{who} {wipes|wipe} each bag clean and {gives|give} it a copper belt. They come down from above, on threads."
            veiled: "{who} {gets|get} the bags clean, but the copper keeps nothing out."
  - id: crisis2-adder
    at: crisis
    name: The adder
    only: season != "winter" and setting != "town" and weather != "storm" and day > 1
    tags: vermin
    veiled: "Something has got into one of the bags, and you cannot tell which is safe to open."
    text: She went into the open bag for the warmth, and you saw only the last six inches, with the zigzag. That was one of the bags. You moved them all about before you thought, and the nearest antidote is in a fridge that has been off for a month.
    strikes: You leave bag after bag of your stores behind, rather than put a hand in one. Whichever she is in, she is welcome to it.
    choices:
      - label: Listen at each one
        excludes: true
        skill: wits
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {lays|lay} an ear close to each in turn. The fourth breathes. {who.they} {tips|tip} it with a stick, and she pours away."
            veiled: "{who} {finds|find} the right bag, and {clears|clear} it with a stick."
        badly:
          - text: "{who} {hears|hear} nothing in the third bag, and {reaches|reach} in. It is a dry bite, as it turns out, but there is a long hour of waiting to see."
            veiled: "{who} {picks|pick} the wrong bag, and {has|have} an anxious hour."
      - label: Give her somewhere warmer to go
        excludes: true
        skill: outdoors
        dice: "-1"
        gains: shelter +2
        well:
          - text: "{who} {lays|lay} a sheet of black tin nearby, and {waits|wait}. She crosses to it and away, and you have the tin as well."
            veiled: "{who.s} sheet of tin draws the trouble off, and you keep the tin."
        badly:
          - text: "{who} {fetches|fetch} a good sheet of tin to tempt her, and something slides under it. It may have been a slow-worm."
            veiled: "{who} {gets|get} a good sheet of tin, and still cannot be sure of the bags."
  - id: crisis2-python
    at: crisis
    name: The python
    only: day > 2 and season in ["spring", "autumn"] and not told("petshop-first")
    tags: vermin
    veiled: "Somebody’s pet has settled on your bags for the warmth, and he is too heavy for the tins."
    text: A python outgrew a tank in a spare room, and has been living in the neighbourhood’s airing cupboards. Now he is cold, and your bags have been against your back all morning. He has put three turns round them. You can hear the tins going.
    strikes: He tightens, in his sleep, and you hear your stores bursting. Once the warmth has gone out of them, he pours himself away.
    choices:
      - label: Unwind him from the tail
        excludes: true
        skill: strength
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {walks|walk} round and round with twelve feet of him, and {lays|lay} him in the sun, or where it would be."
            veiled: "{who} {gets|get} him off the bags, and {carries|carry} him well away."
        badly:
          - text: He transfers a turn to {who}. Each time that {who.they} {breathes|breathe} out he takes up the slack, until he loses interest.
            tags: confinement
            veiled: "He is more than {who} can manage."
      - label: Fill him a hot-water bottle
        skill: water
        costs: water -1
        dice: "+3"
        well:
          - text: "{who} {sets|set} a warm can a yard away. It takes the python a quarter of an hour to leave, and his head arrives long before the rest."
            veiled: "He leaves the bags for {who.s} warm can."
        badly:
          - text: He draws {who.s} warm can in with the bags, and settles down for good.
            veiled: "He takes {who.s} warm can as well, and stays."
  - id: crisis2-cow
    at: crisis
    only: setting != "town" and day > 1 and not told("dairy-first")
    name: The last of the herd
    tags: animal-harm
    veiled: "A cow has heard your bucket, and is treading round and round in the middle of your things."
    text: One cow has lived through not being milked. She has heard a bucket, and she has come at a run, and now she is standing in the middle of your things, bawling, and treading round and round to present the right side.
    strikes: She shifts her feet again, in your stores. Then she gives you up, and goes to look for somebody who knows how.
    choices:
      - label: Milk her
        skill: outdoors
        dice: "-1"
        gains: food +2
        well:
          - text: "{who} {leans|lean} into her flank. One quarter is still good, and gives half a pail. She stands like a church until it is done."
            veiled: "She stands still for {who}, and gives half a pail."
        badly:
          - text: "{who} {gets|get} a jugful from the one good quarter. Then {who.they} {touches|touch} a bad one, and she goes through the bags like a plough."
            veiled: "{who} {gets|get} a jugful, and then she goes through the bags."
      - label: Draw the bad quarters, and dress them
        tags: illness
        skill: medicine
        dice: "+2"
        risks: clean -2
        well:
          - text: The udder is hot and hard, and takes an hour. When {who} {has|have} finished she stops bawling, and walks off, and lies down to chew.
            veiled: "{who} {spends|spend} an hour on her, and she walks off content."
        badly:
          - text: "{who} {uses|use} all the clean rag that you have. It has gone much too far, and she keeps turning round to ask again."
            veiled: "{who} {uses|use} up all the clean rag, and still she will not leave."
  - id: crisis2-hens
    at: crisis
    name: The shed hens
    only: place != "start" and setting != "town" and not (place in ["containers", "estuary", "liner", "oysters", "trawler", "smokehouse", "boatyard", "lighthouse", "adit", "airdrop", "incline", "peats", "bothy", "gauges"]) and weather != "storm" and season != "winter"
    tags: animal-harm
    veiled: "Thousands of hens have got out of the egg farm, and are coming straight for your things."
    text: A wall of the egg farm has fallen, and what is left of forty thousand hens has come out. They are nearly bald, and have never walked. They come over the ground like a spill, pecking at everything, and you can tell what they have been living on.
    strikes: They pass over your stores, and leave nothing without a hole in it. The last of them limps off after the others.
    choices:
      - label: Pen the bags with whatever will stand up
        skill: building
        dice: "-1"
        gains: food +2
        well:
          - text: It need only be a foot high. {who} {watches|watch} them part round it, and afterwards there are eggs lying all over the ground.
            veiled: "They part round {who.s} little fence, and leave eggs behind them."
        badly:
          - text: "{who.s} fence is high enough until they start to pile up against it. There are eggs, afterwards, among the mess."
            veiled: "{who.s} fence does not hold, though there are eggs among the mess."
      - label: Wade out, and turn them towards the grass
        skill: outdoors
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {steers|steer} the front ones on to turf. One scratches it, and looks, and scratches again, and the news spreads."
            veiled: "{who} {steers|steer} the front ones on to grass, and the rest follow."
        badly:
          - text: The hens will not be turned, and there is nowhere to put a foot. {who} {feels|feel} each step.
            veiled: "{who} cannot turn them, and will not want to talk about it."
  - id: crisis2-pigeons
    at: crisis
    name: The racing pigeons
    only: day > 2 and not doris.met and weather != "storm" and not ivor.met and place != "pigeons"
    text: They were let go in France, on the last weekend, and have come home to a shut loft. Now they have seen somebody with a sack. Two hundred come down on you together, every one with a ring, and not one of them house-trained.
    strikes: Your stores are white with pigeon droppings, and not fit to use. Then one bird goes up, and they all do, to try the loft again.
    choices:
      - label: Whistle them in, as their owner would have
        excludes: true
        skill: outdoors
        dice: "+2"
        risks: pain +1
        well: "{who} {tries|try} three or four whistles, and one is right. The whole flock is led to a shed, and files in, each to a perch."
        badly: They settle all over {who}, arms and head, murmuring. They have come six hundred miles, and {who.they} {has|have} nothing to tell them.
      - label: Cover up, and wash off what has landed
        skill: medicine
        dice: "-1"
        gains: clean +2
        well: "{who} {ties|tie} on a scarf, and {wets|wet} the mess before touching it, so that none is breathed. They give up on the bare sheet."
        badly: "{who} {scrubs|scrub} the covers as clean as plates. The birds wait politely until that is done."
  - id: crisis2-collie
    at: crisis
    name: The collie
    only: place != "start" and setting != "town" and not fly.met and place != "fleeces"
    text: She has lost her flock and her man, and she has found you. She drops flat, and gives you the eye, and you have moved ten yards before you know it. She is putting you into a field. The bags are not sheep, and are to stay where they are.
    strikes: From the far side of a gate, you watch the crows get into your stores. It is an hour before she is satisfied, and goes to look for more.
    choices:
      - label: Tell her that that will do
        excludes: true
        skill: outdoors
        dice: "+2"
        risks: pain +1
        well: "{who} {says|say} it low, the way that they do. She comes in to heel, and shuts her eyes, and you can go where you like."
        badly: "{who} {says|say} the words, and she looks all round for him, overjoyed. Then she goes back to work."
      - label: Be penned, and leave by the far side
        excludes: true
        skill: stealth
        dice: "-1"
        gains: food +2
        well: "{who} {goes|go} in meekly, and out along a ditch, through somebody’s turnips. She lies at the gate, with a job well done."
        badly: "{who} {crawls|crawl} off through a crop of turnips, and {pulls|pull} a few. She is waiting at the end of the row."
  - id: crisis2-retriever
    at: crisis
    name: The retriever
    tags: gore
    veiled: "A friendly dog has begun bringing you presents, and they are not things to have near food."
    text: He comes up wagging from the shoulders back, and lays a present on your bags. It is a slipper, and it is not empty. He has gone for something else before you can speak. He knows where there is plenty.
    strikes: He has been putting his presents in among your stores, and all round them is spoilt. You move the rest while he is away.
    choices:
      - label: Throw a stick, as far as you have ever thrown
        excludes: true
        skill: strength
        dice: "+2"
        risks: clean -2
        well:
          - text: "{who.s} stick goes over two hedges. By the time that he has found it, you and the bags are somewhere else."
            veiled: "{who.s} stick keeps him busy while you move the bags."
        badly:
          - text: He ignores {who.s} stick. He comes back with something wetter, and shakes it.
            veiled: "He ignores {who.s} stick, and comes back with another present."
      - label: Teach him to fetch tins instead
        excludes: true
        skill: food
        dice: "-1"
        gains: food +2
        well:
          - text: "{who} {shows|show} him a tin, and {makes|make} a great fuss of it. He thinks hard, and brings corned beef, five times."
            veiled: "{who} {shows|show} him a tin, and he brings five of corned beef."
        badly:
          - text: He does bring {who} some tins. He brings the other things too, so as not to disappoint anyone.
            veiled: "He brings {who} some tins, and goes on bringing the rest."
  - id: crisis2-whelping
    at: crisis
    name: The litter
    only: day > 1 and not slipper.met
    tags: animal-harm
    veiled: "A greyhound has come to have her pups in the middle of your things, and will let nobody near them."
    text: While your back was turned, a greyhound has got into the middle of your things and torn up a nest. She is shaking, and her flanks are working. She has chosen the only place for miles that smells of people, and she snaps at any hand that comes near it.
    strikes: She rakes more of your stores under her, and ruins them. You draw out what she is not lying on, and leave her the rest.
    choices:
      - label: Help her with the one that is stuck
        excludes: true
        skill: medicine
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {hooks|hook} a finger behind the stuck pup’s elbows, and {pulls|pull} when the dog pushes. It squeaks. Afterwards she lets them all be moved to a box."
            veiled: "{who} {sees|see} her through it, and afterwards she lets the family be moved to a box."
        badly:
          - text: "{who} {gets|get} it out, and {rubs|rub} it, and {blows|blow} in its nose, for much longer than there is any point. She will not be moved from it."
            veiled: "{who} {does|do} all that can be done, and she will not be moved."
      - label: Make her a better bed, close by
        excludes: true
        skill: building
        costs: shelter -1
        dice: "+3"
        well:
          - text: "{who} {lines|line} a crate with a blanket, and {roofs|roof} it. Between pains she gets up, and looks it over, and goes in."
            veiled: "She looks over {who.s} crate, and moves in."
        badly:
          - text: She takes the blanket out of {who.s} crate, and drags it back to the bags.
            veiled: "She takes {who.s} blanket, and goes back to the bags with it."
  - id: crisis2-ticks
    at: crisis
    name: Ticks
    only: season != "winter" and setting != "town" and not (place in ["containers", "estuary", "liner", "oysters", "trawler", "smokehouse", "boatyard", "lighthouse"]) and weather != "storm" and day > 1
    tags: [vermin, illness]
    veiled: "You have put the bags down where deer were lying, and now everything needs going over, you included."
    text: The deer have been lying here, where you put the bags down. What you took for seeds on the canvas are all walking upwards. There is a row of them along your sock, already fastened, and one has a red ring round it.
    strikes: Your stores are alive with them, and whatever they are on has to be left. You carry the rest out on to bare stone.
    choices:
      - label: Go over every inch with tweezers
        skill: medicine
        dice: "-1"
        gains: clean +2
        well:
          - text: "{who} {takes|take} them off skin and seams, with a half turn each, and {dabs|dab} the places with spirit. The count is a hundred and six."
            veiled: "{who} {goes|go} over skin and seams until nothing is left to find."
        badly:
          - text: "{who} {gets|get} every one that is big enough to see, and {swabs|swab} everything. The young ones are the size of a full stop."
            veiled: "{who} {swabs|swab} everything, and still {misses|miss} some."
      - label: Drag a blanket over it all, as a decoy
        skill: outdoors
        dice: "+2"
        risks: shelter -2
        well:
          - text: Ticks take anything woolly for a sheep. {who} {trails|trail} it across three times, and {shakes|shake} it out far away.
            veiled: "Three passes of {who.s} blanket leave the bags clear."
        badly:
          - text: They board {who.s} blanket in hundreds, and cannot be got off it, and there are as many left.
            veiled: "{who} {loses|lose} the blanket, and the bags are no better."
  - id: crisis2-ram
    at: crisis
    name: The ram
    only: place != "start" and setting != "town" and place != "ram"
    text: He has seen another ram in the side of your biggest pan. He is backing away from it now, a step at a time, with his head low and a look of great peace. The pan is tied to everything else that you own.
    strikes: He hits your stores like a dropped safe, and backs off to do it again. When the pan is too dented to look back at him, he considers it settled.
    choices:
      - label: Take him by the horns as he passes
        excludes: true
        skill: strength
        dice: "+2"
        risks: fight -1
        well: "{who} {turns|turn} the ram’s head and {sits|sit} him on his rump, where he forgets the whole thing."
        badly: "{who} {gets|get} both horns. The next that {who.they} {knows|know} is the sky, and no air to be had."
      - label: Find him a better rival
        skill: outdoors
        dice: "+1"
        well: "{who} {props|prop} a hubcap against an oak, some way off. You can still hear them at it when you leave."
        badly: "{who} {sets|set} up a hubcap for him. He kills it, and comes back encouraged."
  - id: crisis2-mink
    at: crisis
    name: Mink
    only: day > 1 and setting != "town"
    text: They came out of the fur farm in their hundreds, and have emptied the river. One stands up out of your bag with its chin wet, and screams at you. They are not eating much. They are biting each thing once, and going on to the next.
    strikes: Packet after packet of your stores has two small holes in it. When there is nothing new to bite, they pour off towards the water.
    choices:
      - label: Make a trap from a length of drainpipe
        tags: animal-harm
        skill: building
        dice: "-1"
        gains: food +2
        well:
          - text: They cannot pass a hole. {who} {catches|catch} nine with a flap and a nail, and {finds|find} their cache of trout, still stiff.
            veiled: "{who} {is|are} rid of them, and {finds|find} their cache of trout."
        badly:
          - text: "{who} {catches|catch} one, and {finds|find} its cache of trout. The others come to see what it is screaming about."
            veiled: "{who} {finds|find} a cache of trout, but the mink keep coming."
      - label: Stamp the bags flat, and drive them out
        skill: strength
        dice: "+2"
        risks: [food -2, clean -1]
        well: "{who} {comes|come} down beside each bag with both boots, and they shoot out like soap, and keep going."
        badly: "{who} {stamps|stamp} on the food, mostly. A frightened mink has a gland, and they are all frightened."
  - id: crisis2-donkey
    at: crisis
    only: not dolly.met and day > 1
    name: The seaside donkey
    text: He has DUKE on his browband, and has walked a long way from his beach. He has put his head through the straps of your load, since loads are what he knows, and is taking it for two hundred yards and turning round. At each turn something falls off.
    strikes: He turns again, and tramples your stores as they drop. At last the straps slide off him, and he goes to wait for the next fare.
    choices:
      - label: Walk at his head, and tell him that the ride is over
        skill: outdoors
        dice: "-1"
        gains: fight +1
        well: "{who} {lifts|lift} the bags down as if they were four years old, and {thanks|thank} him. The long forehead comes to rest on {who.s} chest."
        badly: "{who} {walks|walk} six lengths with him, and it is as near to a holiday as {who.they} {has|have} had. He does not stop."
      - label: Undo the straps on the move
        excludes: true
        skill: stealth
        dice: "+2"
        risks: [water -2, shelter -1]
        well: "{who} {keeps|keep} step on his blind side, and {slips|slip} one buckle to each length. He goes on up and down without it."
        badly: "{who} {undoes|undo} the wrong one, and the load swings under his belly. He has never galloped before."
