scenes:
  - id: turn2-breathing
    at: turn
    tags: illness
    veiled: "Something is making a noise under a tarpaulin, between you and the last of what you came for."
    text: "Under a tarpaulin, between you and the last of what you came for, something is breathing. It is slow and wet, with a catch at the top. You know that catch."
    choices:
      - label: Lift the corner
        skill: medicine
        excludes: true
        dice: "+2"
        risks: [pain +1, fight -1]
        well:
          - text: "{who} {raises|raise} it an inch. It is a split hose, sucking at the dregs in a drum, and the tarpaulin was put there to keep some very good boxes dry."
            veiled: "{who} {looks|look}, and it is only a hose, beside some very good boxes."
        badly:
          - text: It is only a hose, sucking at the dregs in a drum. But {who} {has|have} already said, “I’m here,” in the voice that was for {who.lost}, and {is|are} not much use afterwards.
            veiled: "It is only a hose, but it has put {who} in mind of {who.lost}."
            when: who.lost != ""
          - text: It is only a hose, sucking at the dregs in a drum. But {who} {has|have} already said, “I’m here, love,” and {is|are} not much use afterwards.
            veiled: "It is only a hose, but {who} {is|are} not much use afterwards."
            when: who.lost == ""
      - label: Work round it, without a sound
        skill: stealth
        dice: "-1"
        gains: shelter +2
        well:
          - text: "{who} {eases|ease} out two bundles of sacking from beside it, and from there can see the loose hose that is making the noise."
            veiled: "{who} {eases|ease} out some sacking, and {sees|see} that it is only a hose."
        badly:
          - text: "{who} {gets|get} some sacking away, a step to each breath. It stops as {who.they} {leaves|leave}, and {who.they} never {learns|learn} what it was."
            veiled: "{who} {gets|get} some sacking away, and never {learns|learn} what it was."

  - id: turn2-cans
    at: turn
    only: day > 1
    text: "Two of your water cans are standing side by side. One was boiled this morning, and one was dipped from a trough, for washing. The bit of wool that told them apart is lying on the ground."
    choices:
      - label: Judge by eye and nose
        skill: water
        excludes: true
        dice: "+2"
        risks: water -2
        well: "{who} {pours|pour} a little of each on to a white lid, and {waits|wait} for one to settle green. The wool goes back on with a double knot."
        badly: "{who} {is|are} quite sure, and {tops|top} up the bottles from it. Then something with legs swims across the neck of one."
      - label: Stop, and boil both
        skill: food
        dice: "-1"
        gains: [water +1, clean +1]
        well: "{who} {has|have} both rolling in a quarter of an hour, and {scalds|scald} the spoons while there is the chance."
        badly: "The sticks are green, and {who} {spends|spend} most of the afternoon on hands and knees, blowing. It is all safe, at least."

  - id: turn2-nail
    at: turn
    tags: gore
    veiled: "Between you and the good pile, the weeds are full of planks with old nails in them."
    text: "A plank turns over underfoot, and shows you its nails, three inches long and orange. The whole of the ground between here and the good pile is planks like that, under weeds. There is nobody left who gives injections."
    choices:
      - label: Pick a way across
        skill: stealth
        dice: "+2"
        risks: [fight -1, clean -1]
        well:
          - text: "{who} {slides|slide} each foot along without lifting it, there and back nine times, and {hears|hear} the points squeak on the welt."
            veiled: "{who} {shuffles|shuffle} across and back nine times, and {comes|come} to no harm."
        badly:
          - text: "One goes through {who.s} sole, and a little way on. {who.they} {squeezes|squeeze} it to make it bleed, and {uses|use} up the disinfectant, and will be trying {who.their} jaw for days."
            veiled: "{who} {treads|tread} in the wrong place, and it takes all the disinfectant."
      - label: Draw the nails, and keep the wood
        skill: building
        dice: "-1"
        gains: shelter +2
        well:
          - text: "{who} {clears|clear} a road with a claw hammer, and {ends|end} with a stack of boards and a jar of nails to put them up with."
            veiled: "{who} {clears|clear} a path, and {ends|end} with a stack of boards and a jar of nails."
        badly:
          - text: "Every second head pulls off. {who} {gets|get} an armful of safe boards, and about a third of the way to the pile."
            veiled: "{who} {gets|get} an armful of boards, but nowhere near the pile."

  - id: turn2-grave
    at: turn
    text: "Somebody dug a grave in the nearest soft ground, a good square one, and lined it with a new groundsheet. He has put his stores in a neat stack at the head, for whoever would fill it in. He did not quite get to it. He is about four yards short."
    choices:
      - label: Keep the bargain
        skill: people
        excludes: true
        dice: "-1"
        gains: food +2
        well: "{who} {takes|take} him the four yards, under the arms, and {fills|fill} it in, and {treads|tread} it level. The tins feel bought."
        badly: "He is heavier than he looks, and goes in face down. {who} cannot get him turned, and {takes|take} the tins without meeting anybody’s eye."
      - label: Take the groundsheet too, and be quick
        dice: "+2"
        risks: pain +1
        well: "{who} {reasons|reason} that he is past feeling the damp, and {has|have} the lot bundled up before there is time for another opinion."
        badly: "Under the groundsheet he had put a cushion. {who} {climbs|climb} out, and {stands|stand} about, and {brings|bring} away very little."

  - id: turn2-tick
    at: turn
    text: "You hear a tick, and later another. It is coming from a gas bottle, in among the things that you want, and the frost on its valve has nothing to do with the weather. Low down, the air wobbles."
    choices:
      - label: Hold your breath, and shut it off
        excludes: true
        skill: machines
        dice: "+2"
        risks: fight -1
        well: "{who} {gets|get} a spanner on it, at arm’s length, and {leans|lean} on it until the ticking stops."
        badly: "The valve is cross-threaded. {who} {needs|need} a second breath, and {takes|take} it there, and {comes|come} away on all fours with a head like a bucket."
      - label: Stay upwind, and take what is on the edge
        skill: outdoors
        dice: "-1"
        trouble: "-2"
        well: "{who} {drops|drop} a pinch of dust to see how the air is going, and {clears|clear} the whole of the safe side."
        badly: "The wind keeps changing its mind. {who} {spends|spend} the hour walking round and round it, at a distance."

  - id: turn2-names
    at: turn
    text: "A board has been put up by the road, for messages. There are hundreds, in plastic sleeves, all asking where somebody is. Some say what they have left for that person, and where."
    choices:
      - label: Read them all
        skill: people
        dice: "+2"
        risks: pain +1
        well: "{who} {gets|get} to know the families, and which of them would have wrapped things properly. Three of the hiding places are within a stone’s throw."
        badly:
          - text: Two thirds of the way down is a stranger with {who.lost}’s name, spelt the same. {who} {reads|read} that one until the light goes.
            when: who.lost != ""
          - text: Two thirds of the way down is a name from home, on somebody else, spelt the same. {who} {reads|read} that one until the light goes.
            when: who.lost == ""
      - label: Take down the sleeves, for keeping things dry
        skill: building
        dice: "-1"
        gains: [shelter +1, clean +1]
        well: "{who} {laps|lap} the sleeves like slates, and {tapes|tape} them into a sheet. The messages go back on their pins, each under its own."
        badly: "{who} {has|have} half of the sleeves off when a gust comes. The messages go away down the road, all together, like starlings."

  - id: turn2-deer
    at: turn
    only: setting != "town"
    tags: animal-harm
    veiled: "There are potatoes here under some netting, and a young deer that needs help. You could see to her, or think of the larder."
    text: "A young deer has run into some netting, and wound herself up in it. She has been there a day or two. When she sees you she tries again, and then lies looking at you, with her side going. It was put up over somebody’s potatoes, which are still there."
    choices:
      - label: Cover her eyes, and cut her out
        skill: medicine
        excludes: true
        dice: "-1"
        gains: fight +1
        well:
          - text: "{who} {works|work} strand by strand, and {rubs|rub} the leg until it will bend. She goes off in three bounds, and it is easy to work after seeing that."
            veiled: "{who} {gets|get} her on her way, and it is easy to work after that."
        badly:
          - text: "{who} {gets|get} her free, and a kick in the thigh. She stands a long time before she believes it, and so the afternoon goes."
            veiled: "{who} {gets|get} her on her way, but it costs a kick and the afternoon."
      - label: Dig the potatoes, and have venison with them
        skill: food
        excludes: true
        gains: food +2
        risks: pain +1
        well:
          - text: "{who} {does|do} it quickly, from behind, and {wastes|waste} nothing, above the ground or below."
            veiled: "{who} {brings|bring} back potatoes and meat, and {wastes|waste} nothing."
        badly:
          - text: "{who} {has|have} only read about it, and it takes three tries. There is meat, and she was watching the whole time."
            veiled: "There is meat, and {who} would rather not say how."

  - id: turn2-sacks
    at: turn
    only: day > 1
    text: "The sacks that you have been filling all day are the kind that was made to rot, for the good of the world. The first one comes apart as you lift it, as softly as wet bread."
    choices:
      - label: Knot up trousers and shirts instead
        skill: building
        dice: "+1"
        risks: shelter -1
        well: "{who} {ties|tie} off the ankles of every spare pair, and {fills|fill} them. They sit along the wall like people waiting for a doctor."
        badly: "The seams were never meant for tins. {who} {loses|lose} the seat out of two good pairs, and {has|have} it all to pick up again."
      - label: Weave a hurdle to drag it on
        skill: outdoors
        dice: "-1"
        gains: shelter +1
        trouble: "-1"
        well: "{who} {cuts|cut} rods from the nearest hedge, and {makes|make} a thing that slides, and will stop a draught afterwards."
        badly: "{who.s} hurdle will do to block a gap with. As a sledge it sheds something every ten yards."

  - id: turn2-voice
    at: turn
    only: day > 1 and weather != "storm" and not told("start-dawn-chorus")
    text: "A man’s voice says, quite near, “Hello? Hello? Is anybody there? Oh, please.” It is a starling, on a wire. It has the little crack in the last word. It must have heard that a great many times."
    choices:
      - label: Look for where it learned it
        skill: outdoors
        dice: "+2"
        risks: pain +1
        well: "{who} {watches|watch} where it goes to roost. Under that gutter is a window, and a man long past calling, who had laid in plenty."
        badly: "{who} {finds|find} the window. He had been there, by the marks on the sill, until about last week, and you have been within a mile of it."
      - label: Teach it something else while you work
        skill: outdoors
        dice: "-1"
        gains: pain -1
        well: "{who} {says|say} “Here I am” to it, some two hundred times. Towards evening it tries the first two words."
        badly: "{who} {tells|tell} the starling that somebody is here now. It only asks again, but it has been a relief to answer."

  - id: turn2-manhole
    at: turn
    tags: confinement
    veiled: "There is clear running water under an iron cover, ten rungs down."
    text: "There is a sound of running water under an iron cover. With the cover off, you can see it, ten rungs down, clear as gin. The shaft is a little wider than your shoulders."
    choices:
      - label: Go down with the cans
        skill: strength
        dice: "+2"
        risks: [fight -1, water -1]
        well:
          - text: "{who} {fills|fill} them between {who.their} feet, by feel, and {passes|pass} each one up over {who.their} head. It is a spring, piped long ago, and sweet."
            veiled: "{who} {passes|pass} up can after can of sweet spring water."
        badly:
          - text: "On the sixth rung {who.s} coat rucks up, and {who.they} cannot raise either arm. It takes a long time, and a full can dropped, to breathe out far enough."
            veiled: "It goes badly on the sixth rung, and {who} {comes|come} up late, and a can short."
      - label: Rig a bucket and a wheel
        skill: machines
        dice: "-1"
        gains: water +2
        well:
          - text: "{who} {runs|run} a cord over the rim of a bicycle wheel, and it comes up brimming, time after time."
            veiled: "{who.s} bucket comes up brimming every time."
        badly:
          - text: "The bucket knocks on every rung. {who} {wins|win} the water a cupful at a go."
            veiled: "{who.s} bucket spills on the way up, and brings a cupful at a go."

  - id: turn2-cough
    at: turn
    own: true
    tags: illness
    veiled: "{who} {has|have} a small fright that is probably nothing, and must either stop and make sure, or work on."
    text: "{who} {coughs|cough}. It is probably the dust. {who.they} {goes|go} on working, very attentively, and a minute later {coughs|cough} again."
    choices:
      - label: Stop, and go through the signs
        skill: medicine
        dice: "-1"
        gains: fight +1
        well:
          - text: "{who} {checks|check} glands, tongue and the skin behind the ears, against the list that everybody knows. It is the dust. The air has never tasted so good."
            veiled: "{who} {makes|make} sure, and it is nothing, and the air tastes wonderful."
        badly:
          - text: "{who} {finds|find} nothing, and {checks|check} again, and {finds|find} nothing. It is a great comfort, and it takes until four."
            veiled: "It is nothing, but {who} {takes|take} until four to believe it."
      - label: Get all that you can, while you can
        skill: strength
        dice: "+2"
        risks: [pain +1, water -1]
        well:
          - text: "{who} {loads|load} like someone providing for a family, and only at the end {notices|notice} that there has been no third cough."
            veiled: "{who} {loads|load} a great deal, and by the end the fright has gone."
        badly:
          - text: "Hauling makes {who} hot, and being hot is the second sign. {who.they} {drinks|drink} a whole bottle, shaking, before it passes off."
            veiled: "The fright gets the better of {who}, and costs a whole bottle of water."

  - id: turn2-pallets
    at: turn
    only: setting != "open"
    text: "A stack of loaded pallets has been sinking at one corner for weeks. As you look, it lets down another inch, with a noise like a knuckle. What you want is on the low side."
    choices:
      - label: Dart in, and pull it out
        skill: stealth
        excludes: true
        dice: "+2"
        risks: [fight -1, food -1]
        well: "{who} {has|have} four boxes out, and {is|are} standing well back, when the rest kneels down in the dust."
        badly: "It comes down on the second trip. {who} {is|are} thrown clear with a dead arm, and the bag is under it."
      - label: Shore it up first
        skill: building
        dice: "-1"
        gains: [food +1, shelter +1]
        well: "{who} {wedges|wedge} it with a post, and {unloads|unload} from the top, and {takes|take} the top pallet as well."
        badly: "The prop that {who} {cuts|cut} is an inch short, and so is the next. There is time for one box and the offcuts."

  - id: turn2-pot
    at: turn
    text: "There is a cooking pot here on three bricks, with the lid on, and beside it all the makings, measured out in cups. The cups have saucers over them. Somebody was about to feed twenty people."
    choices:
      - label: Cook it, as it was meant
        skill: food
        excludes: true
        dice: "-1"
        gains: [food +1, fight +1]
        well: "{who} {follows|follow} the cups from left to right. It is a lentil thing, from some other country, and whoever she was, she knew what she was doing."
        badly: "{who} {adds|add} them in the wrong order, and it catches. It is still hot, and there is some over."
      - label: Find where the twenty were sleeping
        skill: wits
        dice: "+2"
        risks: pain +1
        well: "{who} {follows|follow} a worn track to a row of tents, and {takes|take} what is outside each, without touching a zip."
        badly: "{who} {finds|find} them behind the hedge, sitting in a ring. They have their bowls ready."

  - id: turn2-locker
    at: turn
    text: "Half sunk in the weeds is a steel chest with a four-figure lock. It is stencilled EMERGENCY USE ONLY. It has not been opened, so presumably nobody felt that things had got to that."
    choices:
      - label: Think what a committee would choose
        excludes: true
        skill: people
        dice: "+1"
        gains: clean +1
        well: "{who} {tries|try} the year on the maker’s plate. Inside are soap, foil blankets, and a form for saying what was taken."
        badly: "{who} {starts|start} from four noughts, and it is in the three thousands. Most of what is inside is leaflets, round one box of soap."
      - label: Drive out the hinge pins
        excludes: true
        skill: machines
        dice: "+2"
        trouble: "+1"
        risks: fight -1
        well: "{who} {taps|tap} them out with a nail, and {opens|open} it from the back, with the lock still faithfully shut."
        badly: "The hammer skids on to {who.s} thumb. The chest booms like a gong, to be heard a mile off, and stays closed."

  - id: turn2-pram
    at: turn
    tags: children
    veiled: "Something with good wheels has been left here, and would carry twice what you can. You would have to look inside it first."
    text: "A pram has been left here with the brake on and the hood up, facing away from you. It has big sprung wheels, and would carry twice what you can. Nothing is making any sound."
    choices:
      - label: Walk round, and look
        excludes: true
        dice: "+2"
        risks: [pain +1, fight -1]
        well:
          - text: "{who} {goes|go} round, talking softly. It is full of tins. Somebody else had the same idea, and {who} {has|have} to sit down from sheer thankfulness."
            veiled: "{who} {looks|look}, and it is full of tins."
        badly:
          - text: "{who} {looks|look}, and {tucks|tuck} the blanket in again, and {moves|move} it out of the weather. Nothing is carried in it."
            veiled: "{who} {looks|look}, and {moves|move} it gently out of the weather, and it is not used."
      - label: Make a yoke, and leave it be
        skill: building
        dice: "-1"
        gains: water +2
        well:
          - text: "{who} {notches|notch} a rail to sit on the shoulders, and {walks|walk} off with a full can at each end, not turning {who.their} head."
            veiled: "{who} {makes|make} a good yoke, and {walks|walk} past with a can at each end."
        badly:
          - text: "The yoke that {who} {makes|make} rubs both collarbones raw. It gets two cans past the pram, the long way round."
            veiled: "{who.s} yoke rubs, and gets only two cans home."

  - id: turn2-scum
    at: turn
    only: arc != "road" and season != "winter"
    text: "A tank here has caught weeks of rain. There is a skin on it, with colours in, and wherever it has slopped over the grass has turned white."
    choices:
      - label: Siphon from under the skin
        excludes: true
        skill: water
        dice: "+2"
        risks: [water -1, clean -1]
        well: "{who} {sinks|sink} the tube a foot down, with a thumb over the end. It is only oil, lying on top, and what is beneath runs clean."
        badly: "The tube slips up for one second, and {who} {has|have} a rainbow in the good can and all down {who.their} front."
      - label: Find what has been leaking into it
        excludes: true
        skill: medicine
        dice: "-1"
        gains: clean +2
        well: "{who} {traces|trace} it to a split drum, and {reads|read} the label. Nobody will be drinking that, but watered down it will scrub anything."
        badly: "{who} {finds|find} the drum, and {decants|decant} what is left, for floors. The label takes a long time, and most of it is a skull."

  - id: turn2-dog-waits
    at: turn
    text: "An old dog has come out from somewhere, and dropped a slipper at your feet. She goes off a few yards, and looks back, and comes and drops it again. She wants you to come and wake somebody."
    choices:
      - label: Go with her
        skill: people
        excludes: true
        dice: "-1"
        gains: [food +1, shelter +1]
        well: "{who} {goes|go}, and {shakes|shake} him by the shoulder so that she can see it has been tried. She sighs, and lets you have the run of his shelves and his blankets."
        badly: "{who} {does|do} what can be done, and {takes|take} a tin and a rug. She has brought the other slipper by then."
      - label: Keep out of her sight, and get on
        skill: stealth
        dice: "+2"
        risks: pain +1
        well: "{who} {keeps|keep} a wall in between until she gives up, and {gets|get} a clear two hours."
        badly: "Wherever {who} {goes|go} to work, the slipper is there first, a little wetter."

  - id: turn2-panel
    at: turn
    only: not told("crisis-alarm")
    text: "A road sign has a solar panel, and is still lighting up whenever you pass, to thank you for your speed. There is a good battery in there, and a pump that you have seen would run off it."
    choices:
      - label: Take it down, and wire up the pump
        skill: machines
        excludes: true
        dice: "+1"
        gains: water +1
        risks: pain +1
        well: "{who} {has|have} the pump chattering in half an hour, and {stands|stand} with folded arms while something else does the work."
        badly: "The pump gives one canful, and dies. {who} had not expected to mind so much that the sign has gone dark. It was the last thing that said thank you."
      - label: Leave it, and work the handle yourself
        skill: strength
        dice: "-1"
        gains: water +2
        well: "{who} {pumps|pump} in fifties, changing arms, and {is|are} thanked on every trip."
        badly: "The washer is going, and {who} {gives|give} ten strokes for each one’s worth. The cans are filled, and nothing else is done."

  - id: turn2-fungus
    at: turn
    only: setting != "town" and season != "winter"
    text: "Along a fallen trunk there is a great crop of something, pale and clean, in shelves. It smells like new bread. You are very nearly sure that you have seen it in a book, on one page or the other."
    choices:
      - label: Go by what you remember
        skill: wits
        dice: "+2"
        risks: [fight -1, food -1]
        well: "{who} {checks|check} the gills, and the stalk, and the tree, and {fries|fry} a corner and {waits|wait} an hour. It is the right page."
        badly:
          - text: "{who} {tries|try} a piece the size of a stamp, and {spends|spend} the afternoon doubled over. All that shared a bag with it has to be thrown away."
            tags: illness
            veiled: "It was the other page. {who} {loses|lose} the afternoon, and all that shared a bag with it."
      - label: Dig for dull roots that you are sure of
        skill: outdoors
        dice: "-1"
        gains: food +2
        well: "{who} {follows|follow} the burdock down with a stick, and {draws|draw} each one whole, as long as a forearm."
        badly: "The roots snap off, one after another. {who} {gets|get} a bagful of ends, and it is food."

  - id: turn2-bags-moved
    at: turn
    text:
      - "You come back with an armful, and the bags are not as you left them. They are in a straighter row. The straps have been done up. It is just what you would have done yourself, and you have no memory of it at all."
      - text: "Nor has anybody else."
        when: players > 1
    choices:
      - label: Lie in wait, and see who comes
        skill: stealth
        dice: "-1"
        trouble: "-2"
        well: "{who} {watches|watch} for half an hour, and {sees|see} {who.their} own hands, meanwhile, tidying the pebbles into a line. That is that explained, and nothing else is about."
        badly: "Nobody comes. {who} {lies|lie} there getting stiff, and cannot decide which answer would have been worse."
      - label: Unpack it all, and count
        skill: wits
        dice: "+2"
        risks: pain +1
        well: "{who} {ticks|tick} off every item, and it is all there, and goes back in with room for half as much again."
        badly:
          - text: "{who} {makes|make} it one tin too many, and for a moment {is|are} sure that {who.lost} put it in."
            when: who.lost != ""
          - text: "{who} {makes|make} it one tin too many. It is a kind that you have not seen for years."
            when: who.lost == ""

  - id: turn2-cordon
    at: turn
    only: setting != "open"
    tags: illness
    veiled: "One corner is taped off with a warning, and nothing behind the tape has been touched."
    text: "One corner here is taped off, with a sign that says DO NOT ENTER WITHOUT PROTECTION. Behind the tape, nothing has been touched. You have breathed that air in your own home for a week on end, and still your feet will not do it."
    choices:
      - label: Duck under
        skill: stealth
        dice: "+2"
        risks: [pain +1, clean -1]
        well:
          - text: "{who} {breaks|break} the tape with {who.their} chest, like a winner, and {carries|carry} out everything that is not screwed down."
            veiled: "{who} {walks|walk} through the tape, and {carries|carry} out everything that will move."
        badly:
          - text: "{who} {is|are} well in before seeing what the tape was for, and what {who.they} {is|are} standing in. The boots take all of the soap."
            veiled: "{who} {finds|find} out what the tape was for, and the boots take all the soap."
      - label: Suit up from the box by the sign
        skill: medicine
        dice: "-1"
        gains: clean +2
        well:
          - text: "{who} {dresses|dress} in the proper order, gloves last, and {comes|come} out with the rest of the box and a good deal besides."
            veiled: "{who} {dresses|dress} for it properly, and {comes|come} out well laden."
        badly:
          - text: "The visor mists at once. {who} {gropes|grope} about like a diver, and {finds|find} chiefly more gloves."
            veiled: "{who} can see nothing through the visor, and {finds|find} chiefly gloves."

  - id: turn2-bees
    at: turn
    only: season != "winter"
    tags: vermin
    veiled: "There is honey in a hollow post, for anyone who dares to take it."
    text: "There is a hum in a hollow post, and a dark stain down it that turns out to be honey. You had forgotten about sweetness. Your mouth has run so hard that it hurts."
    choices:
      - label: Smoke them, and take one comb
        skill: outdoors
        dice: "-1"
        gains: food +2
        well:
          - text: "{who} {puffs|puff} a little rotten wood at them, and {lifts|lift} out a slab as heavy as a brick, and {leaves|leave} them the rest."
            veiled: "{who} {lifts|lift} out one heavy comb, and {leaves|leave} the rest."
        badly:
          - text: "The smoke goes mostly into {who.s} eyes. There is a comb at the end of it, and one ear twice the size of the other."
            veiled: "{who} {gets|get} a comb, and a sore ear with it."
      - label: Split the post, and have it all
        skill: strength
        excludes: true
        dice: "+2"
        risks: [fight -1, food -1]
        well:
          - text: "{who} {opens|open} it with one blow, {runs|run}, and {strolls|stroll} back when they have gone, with every pan that you own."
            veiled: "{who} {splits|split} the post, and {comes|come} back later to fill every pan."
        badly:
          - text: "They follow {who} for a quarter of a mile. The dinner is dropped on the way, and the honey runs off into the ground."
            veiled: "{who} {has|have} to run for it, and both the honey and the dinner are lost."

  - id: turn2-iron
    at: turn
    only: setting != "open" and (arc != "storm" or day > 10)
    text: "The wind has found a loose sheet of iron, high up, and is working it like a tooth. It hangs by one bolt, directly over where you need to be. Each time it swings, it takes a little more off a branch."
    choices:
      - label: Time the swings, and go under
        skill: wits
        dice: "+2"
        risks: fight -1
        well: "{who} {counts|count} it, five and a rest, five and a rest, and {goes|go} in and out on the rests until the place is bare."
        badly: "It misses a beat. It takes the pack off {who.s} back, as neatly as a waiter, and {who.their} legs will not go under there again."
      - label: Get a line on it, and bring it down
        skill: building
        excludes: true
        dice: "-1"
        gains: shelter +2
        well: "{who} {lassoes|lasso} the corner, and {walks|walk} it round until the bolt shears. It is most of a roof."
        badly: "It comes down at the ninth throw, and stands quivering in the ground. {who} {has|have} a sheet of iron, and little of the day."

  - id: turn2-radio
    at: turn
    only: arc != "voice" and not (arc == "road" and day > 10)
    text: "Under a coat you find a wind-up radio, with a list tied to it of times and wavelengths. All are crossed out except one. As near as you can judge, that one is about now."
    choices:
      - label: Wind it, and listen
        skill: machines
        dice: "-1"
        gains: fight +1
        risks: pain +1
        well: "{who} {eases|ease} the dial along, and there are six pips, and nothing else. Somebody, or something, is still keeping time, and {who} {works|work} to it all afternoon."
        badly: "{who} {gets|get} a woman reading out the names of towns, calmly, on a loop. It is good to hear a voice, until she gets to this one."
      - label: Go through the coat, and think where its owner kept things
        skill: people
        dice: "+2"
        trouble: "+1"
        well: "A person who ruled lines like that would have had a store, off the ground and out of the sun. {who} {walks|walk} straight to it."
        badly: "{who} {gets|get} a very clear idea of him, from a comb and a raffle ticket, and none of where he put anything."

  - id: turn2-mud
    at: turn
    only: day > 1 and season != "winter"
    text: "The ground that you crossed this morning has been quietly taking in water from a broken main. Your first footprints have filled and gone. Everything that you have gathered is on this side."
    choices:
      - label: Wade it, loaded
        skill: strength
        dice: "+2"
        risks: [food -1, shelter -1]
        well: "{who} {goes|go} across with the load held high, never letting either foot settle, and {comes|come} back for more."
        badly:
          - text: "It has {who} by the thighs, halfway over. The only way out is to lay the load down flat and crawl along it."
            tags: confinement
            veiled: "{who} {gets|get} across in the end, but the load does not."
      - label: Find the valve, and save the water
        skill: water
        dice: "-1"
        gains: water +2
        well: "{who} {listens|listen} along the ground with a stick, and {digs|dig}, and there is the stopcock. It turns down to just a canful a minute."
        badly: "{who} cannot stop it, but {finds|find} where it comes up clean, and {fills|fill} the cans while the mud spreads."

  - id: turn2-date
    at: turn
    own: true
    only: not told("crisis2-birthday")
    text: "{who} {sees|see} a date on a wrapper, and {works|work} forward, and then {checks|check} it. Today is a day that used to be marked at home, with a particular meal, and somebody always being late."
    choices:
      - label: Keep it, with what there is
        skill: food
        costs: food -1
        gains: pain -1
        trouble: "-1"
        well: "{who} {makes|make} something of the right shape out of crackers and paste, and {says|say} what was always said. The work goes gently afterwards."
        badly: "What {who} {makes|make} is nothing like. It is eaten standing up, slowly, and at least the day has not gone by unnoticed."
      - label: Let it be a weekday
        skill: wits
        dice: "+2"
        risks: pain +1
        well: "{who} {finds|find} a seized winch that needs the whole of a person’s mind, and by dusk it is lifting things."
        badly: "{who} {strips|strip} a winch, and {lays|lay} out the parts, and {sees|see} that they have been set like places at a table."

  - id: turn2-hand
    at: turn
    text: "To reach the last box you will have to move a woman’s arm. She has it round the box, and her cheek on the lid. She has written on the side, a good many times, going over the letters, NOT YOURS."
    choices:
      - label: Talk her out of it
        excludes: true
        skill: people
        dice: "-1"
        gains: food +2
        well: "{who} {tells|tell} her who it is for, and that she kept it beautifully. The arm comes up quite easily. It is all rice pudding."
        badly: "{who} {explains|explain} for some time, and in the end just {pulls|pull}. Some of the tins are good."
      - label: Cut in from the back of the box
        skill: stealth
        dice: "+2"
        risks: [pain +1, clean -1]
        well: "{who} {draws|draw} out the tins one by one, and {packs|pack} the space with rag. She still has her box."
        badly: "With the tins gone, the lid gives way, and she comes forward on to {who.s} neck."

  - id: turn2-filter
    at: turn
    only: day > 1
    text: "The water that you drew an hour ago has had time to stand. There is a finger of grey at the bottom of each bottle, and when you hold one to the light, some of the grey is swimming upwards."
    choices:
      - label: Build a filter, with sand and a shirt
        skill: water
        dice: "-1"
        gains: [water +1, clean +1]
        well: "{who} {layers|layer} it in a road cone, coarse to fine. What drips from the point is so clear that it hardly shows."
        badly: "The first lot comes through browner than it went in. {who} {runs|run} it four times, and {gets|get} a little to drink and a little to wash in."
      - label: Dose it, and guess the amount
        skill: medicine
        dice: "+2"
        risks: water -2
        well: "{who} {works|work} out the dose from a half-remembered table, two drops to the litre, and {is|are} back at work in five minutes."
        badly: "{who} {loses|lose} count of the drops. Nothing could live in it now, including you."

  - id: turn2-spoons
    at: turn
    only: setting != "open"
    text: "Someone has strung this part with fishing line, ankle high, and hung it with spoons. It was to wake them if anybody came. The line goes on into the dimness, turn after turn, towards whatever they had that was worth it."
    choices:
      - label: Step through without ringing one
        skill: stealth
        dice: "+2"
        risks: fight -1
        well: "{who} {goes|go} in like a heron. At the middle is a camp bed, neatly made, and everything that a frightened person could collect."
        badly: "{who} {catches|catch} a toe, and {goes|go} full length, and every spoon in the place rings. It is the waiting afterwards that takes the strength out of the legs."
      - label: Wind it in as you go
        excludes: true
        skill: machines
        dice: "-1"
        gains: [shelter +1, food +1]
        well: "{who} {makes|make} a reel of a tin and a pencil, and {arrives|arrive} at the stores with two hundred yards of good line."
        badly: "It comes in as one great bird’s nest, with a packet of oats somehow inside. {who} can save enough to lash a roof with."

  - id: turn2-tubs
    at: turn
    only: setting != "open"
    text: "A row of big catering tubs has been standing open to the weather. Each has a crust on it, grey and furred, as thick as a hand. There is no telling how far down that goes."
    choices:
      - label: Cut down to what is sound
        skill: food
        dice: "-1"
        gains: food +2
        well: "{who} {takes|take} off the top like a cheesemonger, with a wire, and an inch more for safety. Beneath, it is white and dry."
        badly: "It goes down a long way. {who} {comes|come} at last to a few clean pounds at the bottom of each."
      - label: Tip them out, and use the tubs for water
        skill: water
        excludes: true
        dice: "+2"
        risks: [clean -1, water -1]
        well: "{who} {scours|scour} them with sand until they squeak. They have lids, and handles, and hold five gallons each."
        badly: "The first one lets out a soft green cloud, all over {who} and the open cans."

  - id: turn2-blank
    at: turn
    own: true
    text: "{who} {looks|look} up, and for a moment nothing is familiar. {who.they} cannot think which way {who.they} came, or what this place is, or why the roads are so quiet. It is very peaceful. {who.they} can feel the reason on its way."
    choices:
      - label: Sit, drink something, and let it come
        skill: medicine
        dice: "-1"
        costs: water -1
        gains: [pain -1, fight +1]
        well: "{who} {puts|put} it down to thirst and no sleep, and {takes|take} a bottle in sips. It all comes back, in order, and can be borne."
        badly: "{who} {drinks|drink}, and {waits|wait}, and it comes back a piece at a time. That is the kinder way, and it takes most of the afternoon."
      - label: Follow your own tracks, and pick up where they stop
        skill: outdoors
        dice: "+2"
        risks: pain +1
        well: "{who} {reads|read} the scuffs like a stranger’s: this person was tired, and missed a whole corner. The corner is the best of the day."
        badly:
          - text: "{who} {follows|follow} them briskly, thinking that {who.lost} will be wondering, and {gets|get} nearly to the road."
            when: who.lost != ""
          - text: "{who} {follows|follow} them briskly, thinking that they will be wondering, and {gets|get} nearly to the road."
            when: who.lost == ""

  - id: turn2-trunk
    at: turn
    text: "A tin trunk has been dragged this far and abandoned, with a rope still on the handle. It is padlocked, and far too heavy for its size. When you tilt it, something inside slides slowly from one end to the other, and stops softly."
    choices:
      - label: Saw through the hasp
        skill: machines
        excludes: true
        dice: "+2"
        risks: [pain +1, clean -1]
        well: "{who} {is|are} through in sixty strokes, and {lifts|lift} the lid at arm’s length. It is a sack of rice, in a quilt."
        badly: "{who} {gets|get} the lid up two inches. Somebody could not bear to leave a person behind, and had folded them very carefully."
      - label: Take the rope and the straps, and never know
        excludes: true
        dice: "-1"
        gains: shelter +2
        well: "{who} {unpicks|unpick} every knot, and {finds|find} a rolled awning underneath that had been serving as a sledge."
        badly: "The knots were pulled tight by somebody desperate. {who} {works|work} the rope and a groundsheet free at last, listening the whole time."
