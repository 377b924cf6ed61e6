# A crisis that is not beaten strikes until it is spent, and is then over, so “strikes” must end it. On day 1 the stores
# can run out first and leave it standing: a crisis that can come then ends only in a lull.
scenes:
  - id: crisis-rats
    at: crisis
    only: setting != "remote"
    name: Rats
    tags: vermin
    veiled: "The town has been eaten bare, and now something hungry has found your bags."
    text: They have had the run of the town for weeks, and have finished it. One is sitting on your pack in full daylight. Behind it the whole foot of the wall is moving.
    strikes: You lift the cover off your stores, and the rats look up, chewing. When they have had enough they pour back into the wall.
    choices:
      - label: Stand over the bags with a shovel
        excludes: true
        skill: strength
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {beats|beat} the ground until the shovel rings, and the tide divides and goes by on either side."
            veiled: "{who} {stands|stand} firm with the shovel, and the bags are left alone."
        badly:
          - text: One runs up the handle and over {who.s} wrist. It is sleek and heavy, and {who.they} {knows|know} what it got fat on.
            veiled: "{who.s} nerve goes, and the bags are left unguarded."
      - label: Lay a trail of oats away from you
        skill: food
        costs: food -1
        dice: "+3"
        sets: crisis_fed_rats
        well:
          - text: "{who} {walks|walk} backwards for two hundred yards, pouring. They follow like a congregation."
            veiled: "{who} {lays|lay} two hundred yards of oats, and the trouble follows them away."
        badly:
          - text: The rats eat the trail from the far end, and it leads them back to {who}.
            veiled: "{who.s} trail works in the wrong direction."
  - id: crisis-rats-back
    at: crisis
    only: not who.heir or players > 1
    name: The rats remember
    when: crisis_fed_rats
    tags: vermin
    veiled: "What you fed once has come back for more."
    text: You fed the rats once. They are waiting along the top of a wall when you come out, forty or fifty, sitting up.
    strikes: They help themselves to your stores, as regulars do, and file off along the wall in no hurry.
    choices:
      - label: Pack everything into steel bins
        skill: building
        dice: "-1"
        gains: shelter +2
        well:
          - text: "{who} {wires|wire} down the lids. There is an hour of scratching, and then a thoughtful silence."
            veiled: "{who} {wires|wire} down the lids, and the food is safe."
        badly:
          - text: The bins are good ones. {who} {seals|seal} the last of them and {hears|hear} something turn round inside.
            veiled: "{who} {seals|seal} the last bin a moment too late."
      - label: Lead them off again, and further
        skill: stealth
        dice: "+2"
        risks: food -3
        well:
          - text: "{who} {takes|take} them over the footbridge, and {comes|come} home by another road with the bag still half full."
            veiled: "{who} {leads|lead} the trouble over the footbridge, and {comes|come} home with half the oats."
        badly:
          - text: The rats have worked out where the oats come from. {who} {has|have} to drop the whole bag and run.
            veiled: "The trick does not work twice, and {who} {has|have} to leave the whole bag."
  - id: crisis-dogs
    at: crisis
    only: setting == "town"
    name: The pack
    text: A dozen dogs come round the corner without barking. They all have collars. The spaniel in front is still trailing a lead, worn down to about a foot.
    strikes: They drag your stores about between them, and leave what they cannot eat in the gutter. Then the spaniel leads them off round the corner.
    choices:
      - label: Walk out and tell them to sit
        excludes: true
        skill: outdoors
        dice: "+2"
        risks: fight -1
        well:
          text: "{who} {uses|use} the voice. Seven of them sit, and look stricken, and the rest lose their nerve."
          sets: crisis_dogs_sat
        badly:
          - text: The spaniel very nearly does. Then it takes {who} by the sleeve and pulls, and the others close in until the coat is theirs.
            tags: violence
            veiled: "The dogs will not be told, and {who} {comes|come} away without a coat."
      - label: Get everything up on a wall, and wait
        skill: strength
        dice: "+1"
        well: "{who} {sits|sit} on the coping with the bags, looking at nothing. After two hours the dogs remember an appointment."
        badly: "{who} {has|have} counted without the lurcher, which takes the wall from a standstill."
  - id: crisis-gas
    at: crisis
    only: setting == "town" and day > 1
    name: Smell of gas
    tags: fire
    veiled: "There is gas about, and somewhere close a timer is clicking. One of the two has to be dealt with quickly."
    text: It is faint at head height and thick at the knee. Somewhere close, a timer with a good battery is still trying to light a boiler. You can hear it clicking, every minute or so.
    strikes: A sheet of blue flame strolls across your stores, and goes out. That was all the gas there was, and the clicking has stopped.
    choices:
      - label: Go in after the clicking
        excludes: true
        skill: stealth
        dice: "+2"
        risks: [fight -1, shelter -1]
        well:
          - text: "{who} {finds|find} it behind the ironing board and {has|have} the battery out with nine seconds in hand."
            veiled: "{who} {finds|find} the timer, and {stops|stop} it with seconds in hand."
        badly:
          - text: "{who} {is|are} one door away when it catches, and {comes|come} round on the lawn, deaf, with the tarpaulin alight."
            veiled: "{who} {is|are} one door too late, and {comes|come} round on the lawn."
      - label: Take out the windows from outside
        skill: building
        dice: "-1"
        gains: shelter +2
        well:
          - text: "{who} {lifts|lift} out six frames whole, and the wind does the rest. They will do for home."
            veiled: "{who} {lifts|lift} out six frames, which airs the house, and they will do for home."
        badly:
          - text: "{who} {gets|get} two good frames out, but gas is heavy, and it stays in the cellar where it was."
            veiled: "{who} {gets|get} two good frames out, but the gas stays where it is."
  - id: crisis-cattle
    at: crisis
    only: season != "winter" and setting != "town" and day > 1
    name: Loose cattle
    text: Sixty bullocks have seen a person, for the first time since the feed stopped. They are delighted. They are coming downhill, and the ones at the back are pushing.
    strikes: They mean no harm at all, and they tread your stores into the road. Then they see a gate open, and go to be delighted with that.
    choices:
      - label: Stand in the gap with both arms out
        excludes: true
        skill: outdoors
        dice: "+2"
        risks: fight -1
        well: They stop a yard from {who}, in a wall of breath. One puts out a tongue and tries the coat.
        badly: The front ones do try to stop. {who} {goes|go} through a hedge backwards and {lies|lie} there, counting ribs.
      - label: Rattle a bucket towards the next field
        skill: outdoors
        costs: food -1
        dice: "+1"
        sets: crisis_cattle_led
        well: "{who} {leads|lead} them into ten acres of clover with a stream in it, and {ties|tie} the gate open."
        badly: Twenty follow {who} and the bucket into the clover. Forty carry straight on.
  - id: crisis-main
    at: crisis
    only: setting == "town" and not told("crisis-manhole") and day > 1
    name: Burst main
    text: The tarmac swells like a loaf and splits. What comes out is brown, and waist high, and heading for the place where you put everything down.
    strikes: The water goes down, and leaves a grey skin on your stores. Whatever was behind it has run dry.
    choices:
      - label: Find the stopcock, and lean on it
        excludes: true
        skill: water
        dice: "+2"
        risks: clean -2
        well: It takes thirty-one turns. {who} {feels|feel} each of them arrive in the pipe underfoot.
        badly: The spindle shears. {who} {is|are} left kneeling in it, and it has been through the sewer on its way up.
      - label: Trench it aside, and catch it when it clears
        skill: water
        dice: "-1"
        gains: water +2
        well: "{who} {cuts|cut} a channel through a rose bed. In ten minutes it runs like gin, and politely, into the cans."
        badly: "{who} {fills|fill} two cans at the clear edge, while the rest of it finds a way round the trench."
  - id: crisis-tin
    at: crisis
    only: day > 1 and not told("eve2-tin-no-label")
    name: Bad tin
    tags: illness
    veiled: "A batch of twenty tins has gone bad, and you have mixed them in with all the others."
    text: One of the tins hisses when it is picked up. Its ends are domed. It came from a batch of twenty, and you have since mixed them in with all the others.
    strikes: One bursts among your stores, and you dare not keep anything that it touched. You throw out every one that might be its brother.
    choices:
      - label: Go through them all, pressing each lid
        excludes: true
        skill: food
        dice: "-1"
        gains: clean +2
        well:
          - text: "{who} {finds|find} nineteen by the click, {buries|bury} them, and {scalds|scald} everything that they stood on."
            veiled: "{who} {finds|find} every one of them, and {scalds|scald} the place where they stood."
        badly:
          - text: "{who} {scrubs|scrub} every tin, and {finds|find} eighteen. The count is done three times."
            veiled: "{who} {scrubs|scrub} every tin, but the count is always one short."
      - label: Trust your nose
        skill: food
        dice: "+2"
        risks: [fight -1, food -1]
        well:
          - text: "{who} {picks|pick} them out at arm’s length, one after another, like someone choosing melons."
            veiled: "{who} {picks|pick} out the bad tins at arm’s length."
        badly:
          - text: The worst kind has no smell. {who} {remembers|remember} that about an hour after tasting one.
            veiled: "{who} {trusts|trust} the wrong tin, and {regrets|regret} it."
  - id: crisis-alarm
    at: crisis
    only: not told("crisis-tannoy") and not told("turn2-panel") and day > 1
    name: The alarm
    text: A siren starts on a pole, on the last of a solar panel. Between wails, a recorded woman asks you to stay indoors and wait to be contacted. Everything with teeth for three miles now knows where to come.
    strikes: While your hands are over your ears, something is making trip after trip to your stores. At last the battery runs down, in the middle of a word.
    choices:
      - label: Knock it off the pole
        excludes: true
        skill: strength
        dice: "+2"
        risks: pain +1
        well: "{who} {gets|get} it with the fourth half-brick, in the middle of the word *calm*."
        badly:
          - text: "{who} only {dents|dent} it. Now it says *contacted*, *contacted*, in the voice that was on the radio all through {who.lost}’s last week."
            when: who.lost != ""
          - text: "{who} only {dents|dent} it. Now it says *contacted*, *contacted*, in the voice that was on the radio on the worst night."
            when: who.lost == ""
      - label: Open the box, and take its battery
        skill: machines
        dice: "-1"
        gains: shelter +2
        sets: crisis_battery
        well: "{who} {draws|draw} the fuse, and she runs down gently. The battery and panel come away in one piece."
        badly: "{who} {gets|get} the battery out, and {learns|learn} that she has a spare."
  - id: crisis-fog
    at: crisis
    name: Fog
    only: weather != "storm" and day > 1 and arc != "road" and not (arc == "winter" and day > 8) and not (arc == "harvest" and day > 10)
    text: A bank of fog comes over the hedge in one piece, thicker than any that you have seen. You put the bags down for a moment, take five steps to look at a signpost, and turn round to plain white.
    strikes: Some of your load is still out there, probably within twenty feet of where you gave up. When it thins you are half a mile away, and every turning looks alike.
    choices:
      - label: Walk circles on the end of a string
        skill: wits
        dice: "+1"
        well: "{who} {lets|let} out a yard each time round, and on the ninth lap {falls|fall} over them."
        badly: "{who} {winds|wind} in the string to start again. It has not been tied to anything for some time."
      - label: Go straight back the way you came
        excludes: true
        skill: outdoors
        dice: "+2"
        risks: pain +1
        well: "{who} {reads|read} the scuffed ground, on hands and knees, all the way to the straps."
        badly:
          - text: There is somebody ahead, just the height of {who.lost}. {who} {runs|run}, calling, and it is a gatepost.
            when: who.lost != ""
          - text: There is somebody ahead, of just the right height. {who} {runs|run}, calling, and it is a gatepost.
            when: who.lost == ""
  - id: crisis-grass
    at: crisis
    name: Grass fire
    tags: fire
    only: season == "summer" and not (weather in ["rain", "fog", "storm"]) and day > 1 and not (arc == "road" and day > 10)
    veiled: "Trouble is spreading through the dry verge, at a walking pace, towards the bags."
    text: A bottle has been lying in the verge at just the right angle. The flames are almost invisible in the sun; you see the grass turning black, at about walking pace.
    strikes: The edge of the fire passes over your stores, and leaves the buckles. It burns as far as the road, and goes out.
    choices:
      - label: Beat it out with wet sacks
        skill: strength
        costs: water -1
        dice: "+2"
        well:
          - text: "{who} {works|work} along the edge, slap and drag, until there is only a smell of toast."
            veiled: "{who} {works|work} along the edge with the sacks until it is over."
        badly:
          - text: It lights again behind {who}, out of the roots, and the sacks are dry.
            veiled: "{who.s} sacks dry out before the job is done."
      - label: Burn a strip ahead of it
        excludes: true
        skill: outdoors
        dice: "+3"
        risks: [shelter -2, food -1]
        well:
          - text: "{who} {drops|drop} the match. The two fires meet, stand up tall, and have nothing left to eat."
            veiled: "{who} {clears|clear} a strip ahead of it, and there it stops."
        badly:
          - text: The wind shifts as {who} {drops|drop} the match. The second fire is a good deal nearer the bags.
            veiled: "The wind shifts, and {who} {has|have} only brought it nearer."
  - id: crisis-frost
    at: crisis
    name: Black frost
    only: season == "winter" and weather != "snow" and day > 1
    text: It makes no show. The ground simply rings when you step on it, and from inside the nearest can comes a small, tight creak.
    strikes: The cold has got into everything with a seam, and split it like a chisel. There is nothing more to burst.
    choices:
      - label: Take the cans inside your coat
        excludes: true
        skill: strength
        dice: "+2"
        risks: fight -1
        well: "{who} {walks|walk} up and down with them like a parent at three in the morning, and they go on sloshing."
        badly: The cans take all the heat that {who} {has|have}, and freeze anyway. It is an hour before the buttons can be managed.
      - label: Bury everything in leaves and straw
        skill: outdoors
        dice: "-1"
        gains: shelter +2
        well: "{who} {digs|dig} into an old compost heap, and it is warm as a bed. There is dry straw over, to carry home."
        badly: "{who} {drags|drag} up more straw than you can use, about twenty minutes after it would have helped."
  - id: crisis-snow
    at: crisis
    name: Snow on the roof
    only: season == "winter" and (arc != "winter" or day > 8) and day != days
    text: The snow begins again, in flakes like torn bread. There was already a foot of it on {home}, and this morning the door had started to stick.
    strikes: A rafter lets go, and a ton of wet snow sits down on your stores. With the weight off, the other rafters hold.
    choices:
      - label: Go home and rake it off
        excludes: true
        skill: strength
        dice: "+2"
        risks: [fight -1, shelter -1]
        well: "{who} {cuts|cut} it off in mattresses. Indoors, the door swings open by itself."
        badly: It all comes at once, with the gutter, and knocks {who} flat.
      - label: Prop the roof, and melt what falls
        skill: building
        dice: "-1"
        gains: water +2
        well: "{who} {wedges|wedge} a goalpost under the ridge, and {stands|stand} pans along the eaves."
        badly: The prop goes slowly through the floor. {who} {has|have} at least no trouble filling the pans.
  - id: crisis-rain
    at: crisis
    name: Cloudburst
    only: season != "winter" and weather != "snow" and arc != "road" and arc != "harvest" and arc != "storm" and day != days and day > 1
    text: The light goes green. Six drops hit the road, each as big as an egg yolk, and then you cannot hear yourself swear. Nobody has cleared a drain since it happened.
    strikes: You tip a gallon of rain out of your stores, and much of the rest goes with it. The downpour stops as if a tap had been turned.
    choices:
      - label: Get an arm down the drain
        skill: water
        dice: "+2"
        risks: clean -2
        well: "{who} {draws|draw} out a plug of leaves and paper masks as long as a leg. The whole road swallows."
        badly: "{who} {shifts|shift} something, and the drain begins to run the other way, over everything."
      - label: Rig the sheet, and make it pay
        skill: building
        dice: "-1"
        gains: water +2
        well: "{who} {slings|sling} the sheet over the bags with one corner low. Dry underneath, and a can filled every minute."
        badly: "{who} {fills|fill} two cans before the sheet bellies, tears its eyelets, and drops the rest on the bags."
  - id: crisis-wasps
    at: crisis
    name: Wasps
    tags: vermin
    only: season in ["summer", "autumn"] and day > 1 and weather != "storm" and not told("threat2-stings")
    veiled: "You have stacked the day’s finds under a nest, and now it is not safe to go near them."
    text: What you took for a paper bag, caught up overhead, has a hole in the bottom. You have stacked the day’s finds directly under it, and the note that it is making has just gone up.
    strikes: You leave some of your load where it is, crawling. They follow you for a hundred yards, and then go back to it.
    choices:
      - label: Bag the nest in one movement
        excludes: true
        skill: stealth
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {slides|slide} a pillowcase up, {twists|twist}, and {walks|walk} off with it held well out, like a lantern."
            veiled: "{who} {carries|carry} the nest well away in a pillowcase."
        badly:
          - text: The pillowcase has a hole. {who} {stops|stop} counting at fourteen, when one eye shuts.
            veiled: "The pillowcase has a hole, and {who} {suffers|suffer} for it."
      - label: Open the jam, a long way off
        skill: food
        costs: food -1
        dice: "+3"
        well:
          - text: The jam was somebody’s damson, with the year on it. {who} {watches|watch} them go in until the jar is full again.
            veiled: "The jam does its work, and {who} can get at the bags."
        badly:
          - text: "{who} {has|have} now attracted a second lot."
            veiled: "{who.s} jam only doubles the trouble."
  - id: crisis-cloud
    at: crisis
    only: weather != "storm" and season != "winter" and day > 1
    name: Yellow cloud
    text: Something at the works has finally rusted through. It comes along the low ground, the colour of mustard, and the hedge that it has just passed has dropped its leaves.
    strikes: There is a bloom like pollen on your stores. It makes your fingers smart. The cloud goes on down the valley, thinning.
    choices:
      - label: Carry everything uphill, in two trips
        excludes: true
        skill: strength
        dice: "+2"
        risks: [fight -1, clean -1]
        well: "{who} {makes|make} the second trip on one breath, and {lies|lie} at the top watching it pour by."
        badly: "{who} {has|have} to breathe, halfway. It tastes of swimming baths, and it is in every stitch."
      - label: Find a shed, and seal it with wet towels
        skill: building
        costs: water -1
        dice: "+3"
        well: "{who} {thinks|think} of the keyhole. The window goes yellow for half an hour, and then clears."
        badly: "{who} {does|do} the door and the window. It comes in under the eaves."
  - id: crisis-pigs
    at: crisis
    name: Pigs
    text: They got out of the sheds weeks ago, and are growing hair. The sow is as long as a sofa. She looks at your bags, and then, for rather longer, at you.
    strikes: She goes through your stores like a customs officer. Then she grunts to the others, and they go and lie down.
    choices:
      - label: Charge her with a sheet of tin
        excludes: true
        skill: strength
        dice: "+2"
        risks: food -3
        well: A pig will not go where it cannot see. {who} {steers|steer} her out of the gate, booming.
        badly: She puts her nose under the tin and lifts. {who} {watches|watch} from the ground as she calls the others to the food.
      - label: Find out what they have been digging for
        skill: outdoors
        dice: "-1"
        gains: food +2
        well: It is potatoes, somebody’s whole store, under straw. {who} {forks|fork} out a heap for the pigs and a heap for you, and there is peace.
        badly: "{who} {comes|come} back with a shirtful of potatoes. The pigs have had enough of potatoes."
  - id: crisis-count
    own: true
    at: crisis
    name: The miscount
    only: day > 3 and not who.low
    text: The figures in the notebook do not agree with the shelf. They have not agreed for days. Someone has been writing down what ought to be there, and it is {who.s} handwriting.
    strikes: You had been counting on stores that were never there. You rule a line, and put the true figure under it.
    choices:
      - label: Say so, and count it all again
        skill: wits
        dice: "-1"
        gains: fight +1
        sets: crisis_owned_up
        well: "{who} {says|say} it out loud, and the sky stays up. The missing box is under the notebook."
        badly: "{who} {owns|own} up, and {breathes|breathe} more easily. The shelf is exactly as short as it was."
      - label: Make it up quietly, before tonight
        skill: people
        dice: "+2"
        risks: pain +1
        sets: who.crisis_cooked_book
        well: "{who} {does|do} a morning’s finding in an hour, at a trot, and the notebook becomes true."
        badly: "{who} {finds|find} nothing, and {sits|sit} on a wall, turning a 3 into an 8."
  - id: crisis-hole
    at: crisis
    only: setting == "town" and turn_cart != "" and arc != "road"
    name: Sinkhole
    tags: heights
    veiled: "The road is not sound here, and the handcart must be got off it."
    text: A bollard gets shorter, and then is not there. The edge of the hole comes towards your handcart a slab at a time, and you do not hear the slabs land.
    strikes: Another yard goes, with some of your stores standing on it. There it stops, a foot from the wheel.
    choices:
      - label: Dash in and grab the handle
        excludes: true
        skill: strength
        dice: "+3"
        risks: [water -2, food -1]
        well:
          - text: "{who} {runs|run} it backwards over ground that is leaving, and {does|do} not stop until the next street."
            veiled: "{who} {runs|run} the cart back to the next street."
        badly:
          - text: "{who} {gets|get} the handle, and the cart tips, and the top layer slides off into the dark."
            veiled: "{who} {gets|get} the handle, but the top of the load is lost."
      - label: Fish for it with a line
        skill: wits
        dice: "+1"
        well:
          - text: "{who} {hooks|hook} the axle with a coat hanger and {brings|bring} it in like a pike."
            veiled: "{who} {hooks|hook} the cart, and {brings|bring} it in."
        badly:
          - text: "{who} {hooks|hook} the brake, and {pulls|pull} it firmly on."
            veiled: "{who.s} hook only puts the brake on."
  - id: crisis-mould
    at: crisis
    name: Black mould
    only: day > 3 and arc != "road"
    text: The spare blanket, when you unroll it, has a map on it in black fur. It came from the middle of the pile at {home}, so the rest is like that too.
    strikes: Your thumb goes straight into what looked like a sound bundle, and into the one under it. You carry out all that is soft, until you come to sound.
    choices:
      - label: Go back and scrub with vinegar
        skill: medicine
        dice: "-1"
        gains: clean +2
        well: "{who} {does|do} every shelf and both sides of the door. It smells like a chip shop, and it is dead."
        badly: "{who} {gets|get} the place cleaner than it has ever been, and then {looks|look} up at the ceiling."
      - label: Knock a hole in the wall, for the air
        skill: building
        dice: "+2"
        risks: shelter -3
        well: "{who} {takes|take} out two bricks high and two low. By dusk the draught has dried the wall."
        badly: "{who} {takes|take} out two bricks, and eleven others follow."
  - id: crisis-gulls
    at: crisis
    only: setting == "town"
    name: Gulls
    text: The gulls have come inland, now that there are no chips. They line the gutters on both sides, hundreds, all facing you, and the first one drops when you open a bag.
    strikes: Your load goes up into the air in pieces, screaming. When nothing more is loose, they go back up to the roofs.
    choices:
      - label: Make a hawk out of bin bags
        skill: building
        dice: "-1"
        gains: fight +1
        well: "{who} {runs|run} with it, and it climbs, and the roofs empty. It is years since {who.they} flew a kite."
        badly: The gulls take no notice whatever. {who} {keeps|keep} it up there a while anyway.
      - label: Walk out slowly under an umbrella
        skill: stealth
        dice: "+2"
        risks: food -2
        well: "{who} {proceeds|proceed} down the middle of the road like a mourner, and the gulls cannot find a way in."
        badly: The umbrella blows inside out. They have the sandwiches from {who.s} hand, and then the bag that the sandwiches were in.
  - id: crisis-lorry
    at: crisis
    only: setting == "town" and day > 1
    name: Runaway lorry
    tags: vehicles
    veiled: "Something very heavy has started down the hill, and your things are at the bottom."
    text: It has stood on the hill since its driver stopped, losing a little air from the brakes each day. Now it sighs, and begins to come. Your things are in a heap at the bottom.
    strikes: It goes over your stores without a bump, and there is more hill to come. A long way down, it finds a wall.
    choices:
      - label: Get into the cab
        excludes: true
        skill: machines
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {leans|lean} across the driver, with an apology, and {lays|lay} it gently along a wall."
            veiled: "{who} {turns|turn} it aside, and it comes to rest along a wall."
        badly:
          - text: "{who} {gets|get} the door open, and the driver comes out into {who.their} arms."
            veiled: "{who} {catches|catch} up with it, but cannot stop it."
      - label: Throw your timber under the wheels
        skill: building
        costs: shelter -1
        dice: "+2"
        well:
          - text: The lorry climbs the first joist and thinks better of the second. {who} {kicks|kick} in a third for luck.
            veiled: "{who.s} timber brings it to a stand, short of the bags."
        badly:
          - text: "{who} {throws|throw} well. The lorry makes matchwood of every piece."
            veiled: "{who.s} timber is matchwood, and it is still coming."
  - id: crisis-lightning
    at: crisis
    name: Lightning
    only: season != "winter" and weather != "snow" and arc != "road" and day > 1 and (arc != "storm" or day > 10) and not (arc == "harvest" and day > 10)
    text: The hair lifts on your arms. Every buckle has begun to fizz, and you are standing in the open with a load of metal cans.
    strikes: The world goes white. When it comes back, there is a smoking gap in your stores. The next one is a mile off, and the one after is only a mutter.
    choices:
      - label: Run the cans under cover
        excludes: true
        skill: strength
        dice: "+2"
        risks: fight -1
        well: "{who} {gets|get} through a doorway with the flash behind, and {sees|see} {who.their} own shadow printed on the far wall."
        badly: It hits a post, ten yards off. {who} {sits|sit} up some way from the cans, with one boot off, unable to think of the word for boot.
      - label: Unscrew the lids, and lie in the ditch
        skill: outdoors
        dice: "-1"
        gains: water +2
        well: "{who} {counts|count} the gaps, two, five, nine. It walks off over the hill, and the cans have filled themselves."
        badly: The cans fill. {who} {counts|count} the gaps, five, two, and then there is no gap.
  - id: crisis-wrong-can
    at: crisis
    only: day > 1
    name: Wrong can
    text: There is a rainbow on the water in the pan. One of the cans had diesel in it once, and the same funnel has been in all of them.
    strikes: You can smell it on everything that the funnel dripped on, and out that goes. The funnel goes after it.
    choices:
      - label: Build a charcoal filter
        skill: water
        dice: "-1"
        gains: clean +2
        well: "{who} {packs|pack} a drainpipe with sand and barbecue charcoal. What drips out tastes faintly of sausages, and is safe."
        badly: The filter is a fine thing, and will do for washing water. {who} {sips|sip}, and {spits|spit}.
      - label: Taste each one, and tip out the bad
        excludes: true
        skill: food
        dice: "+2"
        risks: water -3
        well: It is only two. {who} {ties|tie} a red rag to each, and {stamps|stamp} on the funnel.
        badly: After the third can everything tastes of it. {who} {pours|pour} away a great deal that was probably fine.
  - id: crisis-tree
    at: crisis
    name: Leaning tree
    only: setting == "town" and day > 1 and weather != "fog"
    text: From here you can see the big beech that stands behind {home}. You could not see it from here yesterday.
    strikes: A limb comes off, the size of an ordinary tree, and finds your stores. Eased of that, the trunk settles, and stands.
    choices:
      - label: Fell it the other way
        excludes: true
        skill: outdoors
        dice: "+2"
        risks: shelter -3
        well:
          text: "{who} {cuts|cut} the notch and {walks|walk} away. It turns on its heel and lies down along the lane."
          sets: crisis_beech_down
        badly: It sits back on {who.s} saw, and sweeps off the porch in settling.
      - label: Winch it, and lop the weight off
        skill: machines
        dice: "-1"
        gains: shelter +2
        well: "{who} {gains|gain} an inch for every twenty clicks, until it stands straight among a winter’s worth of logs."
        badly: "{who} {gets|get} a good stack of poles off it. The cable goes on singing, a little higher each time."
  - id: crisis-stopping
    own: true
    at: crisis
    name: The urge to stop
    only: day > 4 and not who.low
    text: "{who} {puts|put} down a box to change grip, and it occurs to {who.them} that if it were never picked up again, nobody would ever know. It is a restful thought. The bags lie open to the sky."
    strikes: The load stays out where it was dropped. You can see it spoiling from where you sit. In the end a leg goes to sleep, and that does instead of a reason.
    choices:
      - label: Stop properly, and make tea
        skill: food
        costs: water -1
        gains: pain -1
        well: "{who} {warms|warm} the pot. By the bottom of the cup the box looks like something that could be moved a short way."
        badly: "{who} {holds|hold} the cup until it is cold. It was good to sit. Nothing gets carried."
      - label: Count to three, and lift
        skill: strength
        dice: "+2"
        risks: fight -1
        well: "{who} {carries|carry} it as far as a post, and then to the next, with no opinion about the one after."
        badly: "{who} {gets|get} to three several times."
  - id: crisis-wheel
    at: crisis
    only: turn_cart != "" and arc != "road"
    name: The cart’s wheel
    text: The handcart drops one shoulder, and a wheel goes on ahead by itself. It is four miles back, and the day is getting on.
    strikes: You hide what you cannot carry, and hide it too well. Half empty, the cart can be dragged, until a wheel turns up.
    choices:
      - label: Take a wheel off something else
        excludes: true
        skill: machines
        dice: "-1"
        gains: shelter +2
        well: "{who} {finds|find} a wheelchair folded in a porch, with a waterproof cover. The cart has never run so sweetly."
        badly: "{who} {turns|turn} out three sheds, and {finds|find} felt, nails, and eleven wheels of the wrong size."
      - label: Be the wheel
        skill: strength
        dice: "+2"
        risks: [fight -1, water -1]
        well: "{who} {gets|get} a shoulder under the axle and {learns|learn} every camber in the parish."
        badly: Something goes in {who.s} back at the second mile. The corner comes down, and a can bursts.
  - id: crisis-flies
    at: crisis
    name: Flies
    tags: [vermin, illness]
    only: season != "winter" and setting == "town" and weather != "storm" and day > 1
    veiled: "Something from the house across the way is getting at the food."
    text: The upstairs windows across the way have black curtains. Then a pane falls out, and the curtains come across the road, buzzing.
    strikes: They have walked on your stores, and you know where they walked before. You leave them what they have settled on, and get out of that street.
    choices:
      - label: Go up there, and bury the cause
        skill: medicine
        dice: "+2"
        risks: pain +1
        sets: crisis_buried_pair
        well:
          - text: There are two, in one bed. {who} {brings|bring} them down in the same sheet and {digs|dig} one hole.
            veiled: "{who} {goes|go} upstairs, and {does|do} what is needed there, decently."
        badly:
          - text: "{who} {buries|bury} two, and on going back for the spade {notices|notice} the door of another bedroom."
            veiled: "{who} {sees|see} to one room, and then {notices|notice} another."
      - label: Wrap everything in net curtains
        skill: building
        dice: "-1"
        gains: clean +2
        well:
          - text: "{who} {ties|tie} up each bundle like a pudding. They stand on the lace, and cannot get in."
            veiled: "{who} {ties|tie} up each bundle in lace, and nothing gets in."
        badly:
          - text: "{who} {makes|make} a neat job of it, and a number of them are on the inside."
            veiled: "{who} {wraps|wrap} it all neatly, a little too late."
  - id: crisis-thaw
    at: crisis
    name: Landslip
    only: season in ["spring", "autumn"] and place != "start" and setting != "town" and not (place in ["containers", "estuary", "liner", "oysters", "trawler", "smokehouse", "reeds", "windpump", "airdrop"])
    text: The fence on the bank above you is going for a walk, with its posts still upright. Behind it the whole field has wrinkled like the skin on milk.
    strikes: The mud leans on your stores, and closes over them. Then the hill is comfortable, and the fence stands still.
    choices:
      - label: Cut a drain, and let the water out of it
        skill: water
        dice: "-1"
        gains: water +2
        well: "{who} {puts|put} the spade in where the rushes grow. A spring jumps out, and the hill sits down."
        badly: "{who} {strikes|strike} a clean little spring, and {fills|fill} cans from it as it moves steadily past."
      - label: Shore it with whatever you have
        skill: building
        dice: "+2"
        risks: shelter -3
        well: "{who} {drives|drive} in stakes and {drops|drop} doors behind them. They bow, and groan, and that is all."
        badly: The hill takes each board as {who} {offers|offer} it.
  - id: crisis-starlings
    at: crisis
    only: place != "start" and not (arc in ["seed", "storm"]) and weather != "fog"
    name: The turbine
    text: The wind turbine on the ridge has nothing to tell it to stop. It is going so fast that the blades have vanished, and a piece of one has just stuck in the ground beside you, taller than a door.
    strikes: A white splinter comes down with no warning, through your stores. Then the whole head tears off, and the ridge is quiet.
    choices:
      - label: Run in under it, and find the brake
        excludes: true
        skill: machines
        dice: "+2"
        risks: fight -1
        well: It is a red handle, with a label. {who} {pulls|pull}, and there are three blades again, or two and a half.
        badly: The door is locked. {who} {crouches|crouch} against it with the whole tower shaking, and cannot make either leg leave.
      - label: Time the throws, and move between them
        skill: wits
        dice: "-1"
        gains: shelter +2
        well: The splinters all land in one line. {who} {walks|walk} the bags out of it, and {brings|bring} a piece along for a roof.
        badly: "{who} {has|have} it worked out, and a good sheet of blade to show for it, when the wind backs."
  - id: crisis-fever
    own: true
    at: crisis
    name: Ordinary fever
    tags: illness
    only: day > 2 and setting == "town" and not who.low
    veiled: "{who} {is|are} badly frightened by a small thing that brings back {who.lost}, and the work stops."
    text: "{who} {coughs|cough}. It is only once, but it is how it began with {who.lost}, and for a moment nothing in the street moves."
    strikes: You throw out whatever was breathed on, knowing that it makes no sense. There is no second cough worth the name.
    choices:
      - label: Go through the signs, one by one
        skill: medicine
        dice: "-1"
        gains: pain -1
        well:
          - text: No rash, and the nails are pink. {who} {says|say} “It is a cold,” and then again, because it is such a lovely word.
            veiled: "{who} {goes|go} through it point by point, and there is nothing to fear."
        badly:
          - text: "{who} {finds|find} four signs out of five missing, and {breathes|breathe}. But there is the fifth."
            veiled: "{who} {rules|rule} out nearly everything, and cannot stop thinking about the rest."
      - label: Call it dust, and keep working
        dice: "+2"
        risks: [fight -1, clean -1]
        sets: who.crisis_hid_cough
        well:
          - text: "{who} {keeps|keep} the next one in until there is a door to slam over it. By three it has gone."
            veiled: "{who} {works|work} on, and by three it has passed."
        badly:
          - text: "{who} {holds|hold} it in for an hour, and then {goes|go} off like a yard dog, over everything."
            veiled: "{who} {hides|hide} it for an hour, and then there is no hiding it."
  - id: crisis-stove
    at: crisis
    only: weather != "storm" and arc != "road" and day > 1 and weather != "fog"
    name: Smoke from home
    tags: fire
    veiled: "Something has gone wrong with the stove at {home}, and you may lose the place unless you run."
    text: There is a thread of smoke on the skyline, and your heart jumps, because smoke means people. Then you work out where it is. It is {home}, and you left socks drying on the stove.
    strikes: The fire has been along the shelf where you keep the stores. It has burnt itself out against the wall, and spared the roof.
    choices:
      - label: Throw the drinking water on it
        skill: water
        costs: water -2
        dice: "+3"
        well:
          - text: "{who} {empties|empty} all that carrying in four seconds. It leaves a black shape on the wall, like a tree."
            veiled: "{who} {gives|give} it all the water that was carried, and home is safe."
        badly:
          - text: "{who} {throws|throw} it all at the flames, and the fire is behind the plaster."
            veiled: "{who} {throws|throw} all the water, and it is not enough."
      - label: Carry the stove out, lit
        excludes: true
        skill: strength
        dice: "+1"
        risks: fight -1
        well:
          - text: "{who} {walks|walk} it through the door in oven gloves and {bowls|bowl} it down the path. It is fetched in again when it has cooled."
            veiled: "{who} {gets|get} the stove out of the door, and no more harm is done."
        badly:
          - text: The gloves last as far as the step. {who} will have the maker’s name on one palm for life, backwards.
            veiled: "{who} {gets|get} the stove as far as the step, and {hurts|hurt} a hand."
  - id: crisis-crows
    at: crisis
    name: Rooks on the seed
    only: season == "spring" and not (weather in ["rain", "fog", "storm"]) and day > 1
    text: Every rook in the county is passing over, low and purposeful, in the direction of {home}. You left things spread out in the sun there, to dry.
    strikes: What they could not swallow, they have turned over to see the other side. They go home at their usual time.
    choices:
      - label: Put up a scarecrow
        skill: building
        dice: "+2"
        risks: pain +1
        sets: crisis_scarecrow
        well: "{who} {gives|give} it a hat and a slight stoop. The rooks go up like a thrown cloth."
        badly:
          - text: "{who} {steps|step} back to look. Without meaning to, {who.they} {has|have} given it {who.lost}’s shoulders. The rooks do not mind it."
            when: who.lost != ""
          - text: "{who} {steps|step} back to look. Without meaning to, {who.they} {has|have} given it the shoulders of somebody dear. The rooks do not mind it."
            when: who.lost == ""
      - label: Rob their nests, and draw them home
        skill: outdoors
        dice: "-1"
        gains: food +2
        well: "{who} {has|have} a hatful of eggs by the time the whole parliament comes roaring back."
        badly: "{who} {gets|get} the eggs. The rooks consider it a fair swap, and stay where they are."
  - id: crisis-lock
    at: crisis
    name: Lost key
    only: day > 2
    text: You put a padlock on the store at {home}, against nobody, because it felt like having something. The string is still round {who.s} neck. The key is not on it.
    strikes: By the time that the hasp is worked loose, a split can has been dripping on the stores for hours. You throw the padlock over the wall.
    choices:
      - label: Walk the whole day backwards
        skill: wits
        dice: "-1"
        gains: food +2
        well: "{who} {finds|find} it at the stile, and, from looking down so much, somebody’s dropped shopping."
        badly: "{who} {finds|find} a dropped bag of shopping, all tins, and nineteen keys belonging to other people."
      - label: Take a crowbar to it
        excludes: true
        skill: strength
        dice: "+2"
        risks: shelter -2
        well: It pops at once. {who} {is|are} a little hurt by how easy it would have been.
        badly: The padlock is excellent. {who} {pulls|pull} the frame half out of the wall, and it jams there.
  - id: crisis-phones
    at: crisis
    name: The phone mast
    only: day > 4 and setting == "town" and who.lost_kin != "child" and not (weather in ["rain", "snow", "fog", "storm"]) and not (arc == "road" and day > 10)
    text: The sun reaches some panel, and a mast comes back. In every house around you, the phones that were left on their solar chargers start getting their messages. You stand there with the bags open and the lids off.
    strikes: You do not know how long you listened. Long enough for your stores to spoil. One by one they run out of things to say.
    choices:
      - label: Cut the cable
        excludes: true
        skill: machines
        dice: "+1"
        sets: crisis_mast_cut
        well: "{who} {finds|find} the grey cabinet. The street stops in the middle of a marimba."
        badly: "{who} {cuts|cut} four cables, and none of them is it. It has to be left to run down."
      - label: Let them ring, and sing over it
        skill: people
        dice: "+2"
        risks: pain +1
        well: "{who} {bawls|bawl} a song from an advert and {packs|pack} in time to it, until the last one has had its say."
        badly:
          - text: One of them has the tune that {who} kept for {who.lost}. {who.they} {is|are} through a stranger’s gate before {who.they} can stop.
            when: who.lost != ""
          - text: One of them has the tune that {who} kept for calls from home. {who.they} {is|are} through a stranger’s gate before {who.they} can stop.
            when: who.lost == ""
  - id: crisis-hail
    at: crisis
    name: Hail
    only: season != "winter" and arc != "road" and arc != "harvest" and arc != "storm" and day != days and day > 1
    text: Something hits the road and bounces higher than your head. It is the size of a plum. Somewhere panes of glass begin to go, one after another, coming this way.
    strikes: Your load looks as if it had been gone over with a hammer. Then the cloud moves off, and leaves the road white.
    choices:
      - label: Lie across the load
        skill: strength
        dice: "+2"
        risks: fight -1
        well: "{who} {takes|take} it on the back, with a saucepan on {who.their} head, and nothing underneath is so much as dented."
        badly: One finds the bone behind {who.s} ear. {who.they} {rolls|roll} off, and it has the load to itself.
      - label: Upend a bath on it, and shovel up the ice
        excludes: true
        skill: strength
        dice: "-1"
        gains: water +2
        well: "{who} {drags|drag} one out of a hedge. It is like being inside a bell, and afterwards there are drifts of clean water lying about."
        badly: The bath is plastic, and lasts a minute. {who} {fills|fill} two buckets with what broke it.
  - id: crisis-heat
    at: crisis
    name: Dead heat
    only: season == "summer" and weather == "clear" and day > 1
    text: By eleven the road is soft. The cans have swollen, the candles have lain down, and you notice that you have stopped sweating.
    strikes: The sun has been at your load, and you can smell it from here. At last a little air gets up, and the worst is past.
    choices:
      - label: Lie up in a culvert until four
        skill: outdoors
        costs: water -1
        dice: "+3"
        well: "{who} {deals|deal} out a mouthful every quarter of an hour, with a pinch of salt, and the distance stops rippling."
        badly: The shade moves while {who} {dozes|doze}, and leaves the bags outside it.
      - label: Push on, and be home by noon
        tags: illness
        excludes: true
        skill: outdoors
        dice: "+2"
        risks: [fight -1, water -1]
        well:
          - text: "{who} {steers|steer} from one patch of shadow to the next, like crossing a stream on stones."
            veiled: "{who} {keeps|keep} to the shade, and {gets|get} the load home."
        badly:
          - text: "{who} {is|are} explaining something to {who.lost} when the road comes up. It takes a whole can to bring {who.them} round."
            when: who.lost != ""
            veiled: "It is too far for {who}, and costs a whole can."
          - text: "{who} {is|are} explaining something to a gatepost when the road comes up. It takes a whole can to bring {who.them} round."
            when: who.lost == ""
            veiled: "It is too far for {who}, and costs a whole can."
  - id: crisis-foxes
    at: crisis
    only: day > 1 and season in ["spring", "summer"] and home != "the farm"
    name: The vixen
    text: A vixen has been following at thirty yards since morning, and every time that you stop, something small goes missing. She is very thin, and in milk.
    strikes: She goes off along the wall with your stores, trip after trip, holding her head high. When she has enough for all of them, you do not see her again.
    choices:
      - label: Follow her, and see where it all goes
        skill: stealth
        dice: "-1"
        gains: food +2
        well: "{who} {finds|find} the vixen’s larder, under a shed, and {takes|take} only the tins, which she had no way into."
        badly: She leads {who} to an untouched pantry, a long way off, and doubles back.
      - label: Stone her off
        tags: animal-harm
        excludes: true
        skill: strength
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {hits|hit} the ground beside her. She pours herself over a fence, and that is the end of it."
            veiled: "{who} {sends|send} her off, and that is the end of it."
        badly:
          - text: "{who} had meant to miss. She goes on following, on three legs."
            veiled: "She goes on following, and {who} {wishes|wish} it undone."
  - id: crisis-glass
    at: crisis
    only: setting == "town"
    name: Falling glass
    text: The office block has been losing its windows, as the frames work in the weather. One comes sailing down now, slowly, like a playing card, and bursts beside the bags. The next is already rattling.
    strikes: Your load glitters. There is no getting it all out. Then the rattling stops, for now.
    choices:
      - label: Go through under a door
        excludes: true
        skill: stealth
        dice: "-1"
        gains: shelter +2
        well: "{who} {lashes|lash} it over the load like a lid. It comes out the far end bristling, and is still a good door."
        badly: The door is sound, and you keep it. But glass bounces, and {who} had not thought about the sides.
      - label: Wait for a lull, and sprint
        skill: stealth
        dice: "+2"
        risks: fight -1
        well: "{who} {watches|watch} a flag until it drops, and {is|are} round the corner before it lifts."
        badly: The lull is shorter than the street. {who} {stands|stand} in the middle with both eyes shut while it lands all round.
  - id: crisis-drains
    at: crisis
    name: Backed-up drains
    only: day > 2 and setting == "town" and not told("crisis-manhole") and arc != "road"
    text: All along the road the manhole covers are lifting and chinking. The pumps have been off for weeks, and the town has filled up. The lowest place on this line is {home}.
    strikes: It has come up through the floor, and stood for an hour round your stores. Then something clears, a long way off, and it all sinks away.
    choices:
      - label: Go down and bung the pipe
        excludes: true
        skill: water
        dice: "+2"
        risks: clean -3
        well: "{who} {rams|ram} a football into it and {pumps|pump} it hard. There is a long, baffled gurgle."
        badly: "{who} {is|are} looking straight up the pipe when the bung comes back."
      - label: Dig a proper pit, and cut the house off
        excludes: true
        skill: building
        dice: "-1"
        gains: clean +2
        well: "{who} {breaks|break} the pipe at the gate and {digs|dig} a privy, with a seat and a view. You belong to no system now."
        badly: "{who.s} privy is a real improvement. There turns out to be a second pipe."
  - id: crisis-horses
    at: crisis
    only: setting == "town"
    name: Horses
    text: A riding stable has let itself out. They come down the street at a canter, twenty of them, still in their rugs, with the loose straps flapping them on.
    strikes: A grey goes through your stores with her rug flying, and kicks up her heels. Then they wheel away up the street.
    choices:
      - label: Catch the leader, and cut her rug off
        excludes: true
        skill: outdoors
        dice: "-1"
        gains: shelter +2
        well: "{who} {breathes|breathe} up her nose and {saws|saw} through the strap. The others queue. They are good rugs, and waterproof."
        badly: "{who} {gets|get} the rug, and she is so pleased to be out of it that she leads them all round again."
      - label: Turn them with a washing line
        skill: outdoors
        dice: "+2"
        risks: [water -2, food -1]
        well: "{who} {runs|run} it across with the shirts still on, and they wheel away down a side street like starlings."
        badly: A washing line is nothing to a horse that has been taught to jump. {who} {watches|watch} them clear it beautifully, one by one, on to the bags.
  - id: crisis-bleach
    own: true
    at: crisis
    name: Too much bleach
    only: day > 2 and not who.low
    text: "{who} {has|have} wiped down the bags three times since breakfast, and {is|are} starting on the tins again. {who.their} knuckles have split. It was touching things that killed {who.lost}, or it may have been."
    strikes: Your stores have been made so safe that they cannot be used. It ends when the bottle is empty.
    choices:
      - label: Work out the real dose, and mark the cap
        skill: medicine
        dice: "-1"
        gains: clean +2
        well: It is a teaspoon to the bucket. {who} {scratches|scratch} the line, and {finds|find} that a line can be obeyed.
        badly: "{who} {measures|measure} it exactly, and everything is spotless, and then {adds|add} a bit to be sure."
      - label: Eat something with unwashed hands
        dice: "+2"
        risks: pain +1
        well: "{who} {gets|get} a biscuit down, and {waits|wait}, and {goes|go} on being alive."
        badly: "{who} {gets|get} it as far as the lips, and then {is|are} at the bucket, scrubbing to the shoulder."
  - id: crisis-mice
    at: crisis
    only: day > 1 and weather != "storm"
    name: Mice
    tags: vermin
    veiled: "The rice sack has a hole in it, and you are not the only ones eating from it."
    text: The sack that you have been carrying all morning weighs less than it did. A thin line of rice runs back the way you came, and along it, at intervals, mice are sitting down to eat.
    strikes: They have made a very comfortable nest out of your stores. You tip it out, tenants and all, and tie the rest up high.
    choices:
      - label: Decant everything into jars
        skill: food
        dice: "-1"
        gains: clean +2
        well:
          - text: "{who} {turns|turn} up a crate of empty sweet jars. The mice walk round and round the glass."
            veiled: "{who} {finds|find} a crate of sweet jars, and everything goes safely behind glass."
        badly:
          - text: "{who} {gets|get} half of it under clean lids before the jars run out."
            veiled: "{who.s} jars run out with half the food still in sacks."
      - label: Tip it all out, and shake them loose
        skill: stealth
        dice: "+2"
        risks: food -2
        well:
          - text: "{who} {whisks|whisk} the sack away like a conjuror. Five mice leave in five directions."
            veiled: "One good shake from {who}, and the rice is your own again."
        badly:
          - text: "{who} {tips|tip} the sack out on what proves to be a grating."
            veiled: "{who} {empties|empty} the sack, and there is a grating underneath."
  - id: crisis-far-light
    at: crisis
    name: The voice calling
    only: day > 3 and setting == "town" and weather != "storm" and not captain.met
    text: Someone is shouting “Hello?” a few streets off, over and over. You have dropped everything where it stands, lids off, before you notice that it is the same each time, to the breath.
    strikes: By the time that you come back, the weather and the crows have had their share. The voice has stopped.
    choices:
      - label: Run it down, and be sure
        excludes: true
        skill: outdoors
        dice: "+2"
        risks: pain +1
        well: It is a mynah bird, on an aerial. {who} {says|say} hello, and {is|are} back with the bags in five minutes.
        badly: It is a mynah bird, and {who} {is|are} an hour finding it. It says “Hello?” and then, in the same woman’s voice, “Please.”
      - label: Pack up first, with your teeth set
        skill: strength
        dice: "+1"
        well: "{who} {does|do} every lid and buckle. By the last of them it has changed to the noise of a microwave."
        badly: "{who} {does|do} up the same buckle three times, and {leaves|leave} the rest undone."
  - id: crisis-ceiling
    at: crisis
    only: setting == "town" and arc != "road" and arc != "harvest" and day > 1
    name: The loft tank
    text: You have stacked the day’s finds in a dry front room, to come back for. Now the ceiling has a belly, with a drip at the navel, and the light fitting is full to the brim.
    strikes: A yard of plaster comes down on your stores, with an old pigeon’s nest. The tank empties itself on top, and then only drips.
    choices:
      - label: Lance it, over a bucket
        excludes: true
        skill: water
        dice: "-1"
        gains: water +2
        well: "{who} {goes|go} up on a chair with a knitting needle, and {draws|draw} off forty gallons in one polite stream."
        badly: "{who} {fills|fill} two buckets, and then the hole begins to tear."
      - label: Tiptoe in, and hand things out
        skill: stealth
        dice: "+2"
        risks: [food -2, shelter -1]
        well: "{who} {brings|bring} out the last box and {closes|close} the door, and the room goes off behind it."
        badly: It is the door that does it. {who} {stands|stand} there wearing the lampshade, with the boxes afloat.
