scenes:
  - id: threat2-sheet
    at: threat
    only: not friend.tiny and arc != "road" and (arc != "storm" or day > 10) and not told("crisis2-polythene")
    fate: dies
    harms: friend
    tags: confinement
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: A great sheet of wet polythene comes over on the wind and drops on {friend}. Every struggle takes in another turn. There is a place where it sucks in, and puffs out, and sucks in.
    saved: The last layer peels off {friend}, misted on the inside. You weigh the whole sheet down with stones, far more than it needs.
    lost: When you get to {friend} the plastic has stopped misting. It is already the right thing to wrap a body in, and you cannot bear to use it.
    choices:
      - label: Cut straight down to the mouth
        excludes: true
        skill: medicine
        dice: "+2"
        risks: pain +1
        well:
          text:
            - text: "{who} {pinches|pinch} up a tent of it, a quarter of an inch from an eye, and {puts|put} the knife through."
              veiled: "{who} {makes|make} one careful cut, and it is in the right place."
          sets: friend.threat_owes
        badly:
          - text: "{who} {cuts|cut} where the mouth was a second ago, and {feels|feel} the knife meet something."
            tags: gore
            veiled: "{who} {hurries|hurry}, and the knife goes astray."
      - label: Find the end, and unwind
        skill: wits
        dice: "-1"
        gains: shelter +1
        well:
          - text: "{who} {stands|stand} still for three whole seconds, {sees|see} which way it went on, and {runs|run} round the other way. It is good sheeting, too."
            veiled: "{who} {unwinds|unwind} it from {friend}, and it is good sheeting, too."
        badly:
          - text: "{who} {pulls|pull} off yards of good sheeting. It is the end that tightens the rest."
            veiled: "{who} {gets|get} yards of good sheeting, but from the wrong end."
  - id: threat2-stings
    at: threat
    only: season in ["summer", "autumn"] and setting == "town" and not friend.tiny and not friend.feathered and not friend.large and not told("crisis-wasps")
    fate: dies
    harms: friend
    tags: [vermin, illness]
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: "{friend} {brushes|brush} against an old armchair that somebody has put out, and it is full of wasps. There are only five or six stings. Then {friend.their} breath begins to whistle, and the note is going up."
    saved: The whistle drops, a tone at a time, to a rasp. {friend} {has|have} a head like a lopsided turnip, and is beautiful.
    lost: The note goes up until you cannot hear it. The wasps are all back in the chair by then.
    choices:
      - label: Turn out every handbag and drawer for an allergy pen
        excludes: true
        skill: wits
        dice: "+2"
        risks: fight -1
        well:
          - text: It is in a bag with a spare pair of tights. {who} {guesses|guess} at the dose, and {counts|count} ten.
            veiled: "{who} {finds|find} one in a handbag, and it works."
        badly:
          - text: "{who} {runs|run} until {who.their} legs fold, and {finds|find} the case for one."
            veiled: "{who} {runs|run} from house to house, and {finds|find} only an empty case."
      - label: Pack the throat with cold, wet cloths
        skill: medicine
        dice: "+1"
        costs: water -1
        well:
          - text: "{who} {wrings|wring} and {changes|change} them, {wrings|wring} and {changes|change} them, and the swelling stops at the jaw."
            veiled: "{who} {keeps|keep} the cold cloths coming, until {friend} {is|are} out of danger."
        badly:
          - text: The cloths come off warm as fast as {who} can lay them on.
            veiled: "{who} cannot change the cloths fast enough."
  - id: threat2-panels
    at: threat
    only: not friend.tiny and setting != "open" and arc != "road" and arc != "winter" and weather != "snow" and not told("crisis-cable")
    fate: dies
    harms: friend
    mood: peak
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: Nobody has told the solar panels. A lead from one is lying in a puddle, and {friend} {steps|step} in it, and {goes|go} rigid, and {stays|stay} standing. There is a small, steady hum.
    saved: "{friend} {comes|come} to with a jerk, and {tries|try} to get up and carry on with the day. You keep a hand on the heartbeat until you have learnt it."
    lost: The sky darkens a shade, and the hum stops, and {friend} {is|are} let go. It stays that dark all afternoon.
    choices:
      - label: Knock {friend} clear with a plank
        excludes: true
        skill: strength
        dice: "+2"
        risks: fight -1
        well:
          text:
            - text: "{who} {takes|take} a run at it, and {lands|land} in a heap with {friend} and the plank, on dry ground."
              veiled: "{who} {gets|get} {friend} on to dry ground with the plank."
          sets: friend.threat_owes
        badly:
          - text: The plank is damp. {who} {is|are} thrown flat, with a taste of pennies.
            veiled: "The plank is damp, and {who} {gets|get} the worst of it."
      - label: Trace the lead, and pull the plug
        skill: machines
        dice: "+1"
        well:
          - text: "{who} {follows|follow} it hand over hand, without touching, to a red switch behind some ivy."
            veiled: "{who} {traces|trace} the lead to its switch."
        badly:
          - text: "{who} {pulls|pull} a plug, and the hum goes on. There are twelve panels."
            veiled: "{who} {pulls|pull} a plug, and it is the wrong one of twelve."
  - id: threat2-pane
    at: threat
    only: not friend.tiny and not friend.feathered and setting != "open" and not friend.large
    fate: dies
    harms: friend
    tags: gore
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: "{friend} {has|have} dozed off against the foot of a wall. Above, a pane the size of a door has slid most of the way out of its frame, point first. It moves a little whenever there is a noise."
    saved: The glass goes into the ground a foot deep, and stands there ringing. {friend} {looks|look} at it from your side of the path, and {yawns|yawn}.
    lost: "{friend} {wakes|wake}, and {sees|see} you, and {is|are} glad, and {makes|make} a noise about it."
    choices:
      - label: Creep in, and ease {friend} away asleep
        excludes: true
        skill: stealth
        dice: "+2"
        risks: pain +1
        well:
          text:
            - text: "{who} {goes|go} in socks, and {takes|take} a full minute over each yard, with putty pattering on {who.their} neck."
              veiled: "{who} {goes|go} in socks, and {brings|bring} {friend} away without a sound."
          sets: friend.threat_owes
        badly:
          - text: "{who} {is|are} an arm’s length away when {who.their} knee cracks, and the pane drops another inch."
            veiled: "{who} {is|are} almost there, and {makes|make} a noise."
      - label: Slide a roof of boards in between
        skill: building
        dice: "+1"
        costs: shelter -1
        well:
          - text: "{who} {sets|set} them on a slant, one at a time, as softly as laying a table."
            veiled: "{who} {gets|get} the boards over {friend}, one at a time."
        badly:
          - text: "{who.s} boards reach to within a foot of the place, and there are no more."
            veiled: "{who} {runs|run} out of boards, a foot short."
  - id: threat2-rolls
    at: threat
    only: not friend.tiny and not friend.feathered and not (friend.kind in ["cat", "rabbit"])
    fate: dies
    harms: friend
    mood: peak
    tags: [vehicles, confinement]
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: A van has stood on the slope since its driver died, and today the cable parts. It comes down at a walking pace, without a sound, and presses {friend} against a bank. It has not finished settling.
    saved: "{friend} {is|are} drawn out sideways, printed with half a number plate. Everything bends the way that it did before."
    lost: The van settles, and {friend} {dies|die} without room to make a sound. The driver is still at the wheel, and you catch yourself shouting at him.
    choices:
      - label: Get your back against the bumper
        excludes: true
        skill: strength
        dice: "+2"
        risks: fight -1
        well:
          text:
            - text: "{who} {digs|dig} in both heels and {finds|find} two inches, and {holds|hold} them, seeing stars."
              veiled: "{who} {digs|dig} in both heels, and {who: wins|win} {friend} just enough room."
          sets: friend.threat_owes
        badly:
          - text: "{who.s} heels plough two slow furrows, and something tears under the shoulder blade."
            veiled: "{who} {gives|give} it everything, and {is|are} hurt, and it does not move."
      - label: Chock it, and wind it off with its own jack
        skill: machines
        dice: "+1"
        well:
          - text: "{who} {lays|lay} the jack on its side against a stone, and {turns|turn} the little handle. The whole weight goes meekly uphill."
            veiled: "{who} {turns|turn} the little handle, and the weight comes off {friend}."
        badly:
          - text: The jack is under the shopping, and the shopping is under a passenger. {who} {is|are} a long time getting to it.
            veiled: "The jack is hard to get at, and {who} {loses|lose} a long time over it."
  - id: threat2-tar
    at: threat
    secrets: friend.threat_no_body
    only: not friend.tiny and not friend.feathered and not friend.large and season != "winter"
    fate: dies
    harms: friend
    tags: [drowning, confinement]
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: The roadmenders left their drums, and the drums have split. It looks like a puddle until {friend} {is|are} in it. {friend.they} {pulls|pull}, and {overbalances|overbalance}, and now it has one side of the face and is working towards the nostrils.
    saved: "{friend} will have tar down one side for a month, and sticks to the bedding. You do not mind what {friend.they} {sticks|stick} to."
    lost: You cannot get {friend} out even afterwards. You bring earth, and make the grave there, on top of the road.
    choices:
      - label: Work it loose with all the cooking oil
        excludes: true
        skill: food
        dice: "+3"
        costs: food -2
        well:
          - text: "{who} {rubs|rub} it in with both thumbs, as if making pastry, and the black lets go by threads."
            veiled: "{who} {works|work} the oil in, until {friend} {comes|come} loose."
        badly:
          - text: "{who} {pours|pour} the last of the oil. It has freed one foot."
            veiled: "{who.s} oil runs out with the job hardly begun."
      - label: Lay a path, and hold the head up
        skill: building
        dice: "+1"
        well:
          - text: "{who} {puts|put} down road signs, end to end, and {gets|get} a slate in under the cheek."
            veiled: "{who} {lays|lay} a path of road signs, and {reaches|reach} {friend}."
        badly:
          - text: The signs sink as {who} {lays|lay} them. MEN AT WORK goes last.
            veiled: "{who.s} path sinks as fast as it is laid."
  - id: threat2-lime
    at: threat
    only: not friend.tiny and arc != "road" and arc != "river" and not (weather in ["rain", "snow", "storm"]) and not (arc == "harvest" and day > 10) and not (arc == "winter" and day > 4)
    fate: dies
    harms: friend
    tags: gore
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: There is a white heap here, left over from the burials, with a crust on it. {friend} {goes|go} through the crust and {comes|come} out floured all over. It is quicklime. It does nothing until it is wet, and the damp is already getting to it.
    saved: "{friend} {is|are} raw about the face, and can see as well as before. Behind you the heap has begun to steam."
    lost: It is only a shower. You had seen what lime is for, but always on people who were past feeling it.
    choices:
      - label: Brush off every grain, dry, under your coat
        excludes: true
        skill: medicine
        dice: "+1"
        risks: pain +1
        well:
          text:
            - text: "{who} {does|do} the eyes first, with a corner of shirt, and then every crease, hunched over like a tent."
              veiled: "{who} {brushes|brush} {friend} clean, to the last grain."
          sets: friend.threat_owes
        badly:
          - text: "{who} {has|have} done the head and one side when the coat begins to drip."
            veiled: "{who} {is|are} only half done when the damp gets in."
      - label: Sluice it off with more than it can heat
        skill: water
        dice: "+3"
        costs: water -2
        well:
          - text: "{who} {empties|empty} can after can, with no pause between, until what runs off is clear and cold."
            veiled: "{who} {keeps|keep} pouring until {friend} {is|are} quite clean."
        badly:
          - text: "{who.s} water runs out while it is still coming off milky, and warm."
            veiled: "{who.s} water runs out too soon."
  - id: threat2-fit
    at: threat
    only: not friend.tiny and not friend.feathered
    fate: dies
    harms: friend
    tags: illness
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: "{friend} {stops|stop}, and {looks|look} at something just above you, and {goes|go} over like a plank. The legs begin to run. It ends, and before there has been one good breath it starts again, on this hard ground."
    saved: There is a gap, and it goes on being a gap. For ten minutes {friend} {does|do} not know you, and then you see it come back.
    lost: You count seven of them. You are waiting for the eighth for some time before you understand.
    choices:
      - label: Get sugar on to the gums
        excludes: true
        skill: medicine
        dice: "+2"
        costs: food -1
        well:
          - text: "{who} {thinks|think} of how little {friend} had at breakfast, and {who: rubs|rub} in syrup with a finger, between one bout and the next."
            veiled: "{who} {thinks|think} of syrup, and it is what {friend} needed."
        badly:
          - text: The syrup runs out again, and {who} {spoons|spoon} it back, and it runs out.
            veiled: "{who} {keeps|keep} trying with the syrup, and it does no good."
      - label: Make it dark and quiet, and wait
        skill: outdoors
        dice: "+1"
        well:
          - text: "{who} {puts|put} a coat over {friend.s} head and {who.their} own and {who: says|say} the same four words, lower each time."
            veiled: "{who} {stays|stay} with {friend} under a coat, talking low, until it is over."
        badly:
          - text: "{who} {holds|hold} the coat over, and {feels|feel} it being kicked, and kicked."
            veiled: "{who} {waits|wait}, in the dark and quiet, and it does not pass."
  - id: threat2-chill
    at: threat
    only: season != "summer" and not friend.tiny and not friend.feathered and not friend.large
    fate: dies
    harms: friend
    tags: illness
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: "{friend} got soaked first thing, and has been shivering ever since, and you were busy. Now the shivering has stopped. {friend.they} {has|have} found a nice place in a ditch, and would like to be left there."
    saved: "{friend} {starts|start} to shake again, so hard that it blurs. You have never been so pleased to see anybody miserable."
    lost: "{friend} {goes|go} to sleep. You keep going back over the morning, to the three or four times when you noticed."
    choices:
      - label: Open your coat, and be the hot-water bottle
        excludes: true
        skill: medicine
        dice: "+2"
        risks: fight -1
        well:
          - text: It is like hugging something out of a fridge. {who} {holds|hold} on, and {nags|nag}, and will not allow any dozing.
            veiled: "{who} {holds|hold} {friend} close until the warmth comes back."
        badly:
          - text: The cold goes into {who}, and goes on going in, and makes no difference at the other end.
            veiled: "{who} {gives|give} up a great deal of warmth, and none of it reaches {friend}."
      - label: Build a nest out of the wind
        skill: outdoors
        dice: "-1"
        gains: shelter +1
        well:
          - text: "{who} {drags|drag} in sacks and dead bracken, more underneath than on top, until it is warm to the wrist inside."
            veiled: "{who} {builds|build} a deep nest, and {friend} {grows|grow} warm in it."
        badly:
          - text: "{who} {gathers|gather} a fine heap of dry sacking, and it has no warmth of its own to keep in."
            veiled: "{who.s} nest is dry and well made, and stays cold."
  - id: threat2-sand
    at: threat
    only: not friend.tiny and setting != "open"
    fate: dies
    harms: friend
    mood: peak
    tags: [confinement, drowning]
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: A builder’s hopper has rusted through at the chute, and {friend} {is|are} passing under it when the plate drops. The sand makes a neat cone. It is still running, with a sound like a long hush.
    saved: "{friend} {sneezes|sneeze}, and it is the first that you know. There will be sand in everything for days."
    lost: The hopper held six tons. You find {friend} at dusk, a yard from where you were digging.
    choices:
      - label: Go into the heap with a dustbin lid
        excludes: true
        skill: strength
        dice: "+2"
        risks: fight -1
        well:
          text:
            - text: "{who} {throws|throw} it out faster than it comes, for just long enough to strike something warm."
              veiled: "{who} {digs|dig} fast enough, and {reaches|reach} {friend}."
          sets: friend.threat_owes
        badly:
          - text: "{who} {digs|dig} until {who.their} arms stop, and the hole fills as smoothly as water."
            veiled: "{who} cannot dig as fast as the sand runs."
      - label: Stop the chute first
        skill: machines
        dice: "+1"
        well:
          - text: "{who} {turns|turn} {who.their} back on the heap, which is the hard part, and {knocks|knock} the slide across with a brick."
            veiled: "{who} {stops|stop} the chute with a brick, and then there is time."
        badly:
          - text: "{who} {hammers|hammer} the slide halfway, and there it jams."
            veiled: "The slide jams halfway, for all {who.s} hammering."
  - id: threat2-grating
    at: threat
    only: not friend.tiny and not friend.feathered and not friend.large and season != "winter" and arc != "road"
    fate: dies
    harms: friend
    mood: peak
    tags: [drowning, confinement]
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: Somewhere uphill a blocked drain clears itself. The ditch that {friend} {is|are} crossing goes from a trickle to a brown wall, and carries {friend.them} to the grating at the end, and holds {friend.them} there while it rises.
    saved: The ditch drops as fast as it came. {friend} {lies|lie} on the edge, plastered with leaves, heaving for breath.
    lost: In ten minutes it is a trickle again. {friend} {is|are} on the bars, quite high up, with the crisp packets.
    choices:
      - label: Get in upstream, and take the weight of it
        excludes: true
        skill: water
        dice: "+2"
        risks: fight -1
        well:
          text:
            - text: "{who} {braces|brace} across the ditch, and {makes|make} a small calm place in front of {who.their} chest."
              veiled: "{who} {gets|get} in beside {friend}, and {who: holds|hold} firm for long enough."
          sets: friend.threat_owes
        badly:
          - text: "{who} {is|are} plucked off {who.their} feet, and {hits|hit} the bars too, and {has|have} to climb them."
            veiled: "{who} cannot keep a footing, and only just {gets|get} out."
      - label: Break the bank, and give it somewhere else to go
        skill: outdoors
        dice: "+1"
        well:
          - text: "{who} {picks|pick} the low side and {kicks|kick} out three turves. The water does the rest."
            veiled: "{who} {breaks|break} the bank in the right place, and {friend} {is|are} let go."
        badly:
          - text: "{who} {opens|open} a gap, and there is a pipe behind it, laid in concrete."
            veiled: "{who} {digs|dig} into the bank, and {meets|meet} concrete."
  - id: threat2-cord
    at: threat
    only: not friend.tiny and not friend.feathered and not (friend.kind in ["cat", "rabbit"]) and not told("crisis2-tripwire")
    fate: dies
    harms: friend
    tags: violence
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: "{friend} {has|have} stopped with a length of green cord stretched tight across {friend.their} chest. You follow it with your eyes, through two staples, to a gun wired to a post. Whoever was guarding this place is long dead. It will go off if the cord is pushed, or perhaps if it is let go."
    saved: "{friend} {walks|walk} out of it backwards. You look to see what was being guarded, and it is eleven tins of dog food and a television."
    lost: It is very loud, and then the rooks go round and settle. Whoever set it has finally got somebody.
    choices:
      - label: Keep {friend} perfectly still, and take over the cord
        excludes: true
        skill: stealth
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {comes|come} in murmuring, and {holds|hold} {friend.s} eye, and {who: slips|slip} a finger in where the chest was."
            veiled: "{who} {takes|take} over the cord, and {friend} can step away."
        badly:
          - text: "{who} {says|say} “Stay” in such a voice that {friend} {starts|start} towards {who.them}, to see what is the matter."
            veiled: "{who} {speaks|speak} too sharply, and {friend} {moves|move}."
      - label: Go round behind, and wedge the hammer
        skill: machines
        dice: "+1"
        well:
          - text: "{who} {folds|fold} a bit of card in four and {slides|slide} it in. There is a click, and nothing follows it."
            veiled: "{who} {slips|slip} round behind, and {makes|make} it safe."
        badly:
          - text: "{who} {gets|get} the card into the hammer, and then {sees|see} the second barrel."
            veiled: "{who} {makes|make} half of it safe, and only then {sees|see} the other half."
  - id: threat2-tunnel
    at: threat
    only: not friend.tiny and setting != "open" and not told("crisis2-sprinkler")
    fate: dies
    harms: friend
    tags: confinement
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: The army left a steel tunnel here, for spraying whatever came through. It has a little charge left. Both shutters drop behind {friend}, a recorded woman asks {friend.them} to remain calm, and the nozzles start on the neat chemical at the bottom of the tank.
    saved: "{friend} {reels|reel} out, streaming, and smelling like a swimming bath. The woman asks for the next, please."
    lost: The cycle takes twenty minutes. Then the shutters go up by themselves, and a green light comes on.
    choices:
      - label: Lever up the shutter
        excludes: true
        skill: strength
        dice: "+2"
        risks: pain +1
        well:
          text:
            - text: "{who} {gets|get} a pole under it, and a stone under the pole, and {jumps|jump} on the end."
              veiled: "{who} {gets|get} the shutter up with a pole, and {friend} {comes|come} out."
          sets: friend.threat_owes
        badly:
          - text: "{who} {raises|raise} it three inches, which is enough to see in, and no more."
            veiled: "{who} can raise the shutter only three inches."
      - label: Get at the tank, and drain it
        skill: water
        dice: "-1"
        gains: clean +2
        well:
          - text: "{who} {finds|find} the cock underneath and {runs|run} it off into cans. The nozzles spit, and suck air."
            veiled: "{who} {runs|run} the tank off into cans, and the thing stops."
        badly:
          - text: "{who} {fills|fill} can after can with the stuff, and the gauge hardly moves."
            veiled: "{who} {fills|fill} can after can, but the tank is too big."
  - id: threat2-leopard
    at: threat
    secrets: friend.threat_no_body
    only: not friend.tiny and not told("crisis2-bear") and not friend.large
    fate: dies
    harms: friend
    mood: peak
    tags: violence
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: A keeper somewhere must have gone round with the keys, at the end, out of kindness. What is lying along the top of the wall has spots, and you can count its ribs. It has no interest in you. It is watching {friend}, who has not seen it, and its hind feet are treading.
    saved: It pours itself down the far side of the wall. {friend} {wants|want} to know what all the fuss was, and you walk backwards for half a mile.
    lost: It makes less noise than a dropped coat. It has to stop twice, dragging {friend} away, because it is so weak.
    choices:
      - label: Walk in between, as tall as you can
        excludes: true
        skill: outdoors
        dice: "+1"
        risks: fight -1
        well:
          - text: "{who} {holds|hold} a coat open overhead and {comes|come} on steadily, looking it in the eye. The feet stop treading."
            veiled: "{who} {walks|walk} in front of {friend}, looking very large, and it is enough."
        badly:
          - text: It looks at {who} once, and {who.s} legs will not go any further.
            veiled: "{who.s} legs will not do it."
      - label: Bang a bucket, like a keeper
        skill: outdoors
        dice: "+3"
        costs: food -2
        well:
          - text: "{who} {tips|tip} in all the meat and {calls|call}, “Come on, then.” Its head turns. It was born in a pen, and it is past two o’clock."
            veiled: "{who} {puts|put} all the meat in the bucket, and {friend} {is|are} forgotten."
        badly:
          - text: It glances at {who.s} bucket. It has had weeks to learn about fresher things.
            veiled: "{who.s} bucket is of no interest."
  - id: threat2-trough
    at: threat
    only: not friend.tiny and not friend.feathered and friend.id != "madam"
    fate: dies
    harms: friend
    tags: illness
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: "{friend} was thirsty, and did not wait. The water in the trough is as clear as gin, and nothing is living in it, not even at the edges. There is a farm drum on the bottom with its cap off. {friend} {has|have} begun to dribble."
    saved: Towards evening {friend.s} pupils open out again. You stave in the trough, so that nothing else will come to it.
    lost: It is meant for things with much smaller nerves, and so it takes three hours.
    choices:
      - label: Crush charcoal, and get it down
        excludes: true
        skill: medicine
        dice: "+2"
        risks: pain +1
        well:
          text:
            - text: "{who} {grinds|grind} it in a mug and {spoons|spoon} in the black slop, stroking the throat after each."
              veiled: "{who} {gets|get} it into {friend} a spoonful at a time, and it helps."
          sets: friend.threat_owes
        badly:
          - text: It all comes back over {who.s} hands, and {friend} {looks|look} at {who.them} as if this were the cruelty.
            veiled: "{who} {does|do} it all properly, and it is no help to {friend}."
      - label: Wash it through with good water
        skill: medicine
        dice: "+2"
        costs: water -2
        well:
          - text: "{who} {gives|give} a cupful every minute, by the count, until the twitching has longer and longer gaps in it."
            veiled: "{who} {gives|give} a cupful every minute, and slowly {friend} {comes|come} right."
        badly:
          - text: "{who} {keeps|keep} pouring, but {friend} {has|have} forgotten how to swallow."
            veiled: "{who} {keeps|keep} offering water, but {friend} cannot take it."
  - id: threat2-tin-edge
    at: threat
    only: not friend.tiny and not friend.feathered
    fate: dies
    harms: friend
    mood: peak
    tags: gore
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: It is only the edge of a sheet of tin, half buried, and {friend} hardly {notices|notice}. You notice. The blood is bright, and it is coming out in time with something.
    saved: The top layer of the bandage stays white. You watch it for an hour, and it stays white.
    lost: "{friend} {gets|get} drowsy, and {leans|lean} on you. The ground is stained in a ring where you knelt, and you will not come this way again."
    choices:
      - label: Put your thumb on it, and do not look
        excludes: true
        skill: medicine
        dice: "+1"
        risks: pain +1
        well:
          text:
            - text: "{who} {bears|bear} down for twenty minutes by the count, through cramp and out the other side."
              veiled: "{who} {holds|hold} on for twenty minutes by the count, and it is enough."
          sets: friend.threat_owes
        badly:
          - text: "{who} {lifts|lift} the thumb, just once, to see if it has stopped."
            veiled: "{who} {lets|let} go too soon."
      - label: Find the end, and tie it off
        skill: medicine
        dice: "+2"
        costs: clean -1
        well:
          - text: "{who} {mops|mop}, and {looks|look}, and {mops|mop}, and {gets|get} a loop of boiled thread round something like a bit of macaroni."
            veiled: "{who} {does|do} a small, exact job with boiled thread, and it holds."
        badly:
          - text: It has drawn back inside, and {who} {uses|use} up all the clean linen in looking.
            veiled: "{who} {uses|use} up all the clean linen, and cannot manage it."
  - id: threat2-chest
    at: threat
    only: day > 2 and not friend.tiny and not friend.feathered and not friend.large and not told("people-night-cough") and not told("eve2-off-food")
    fate: dies
    harms: friend
    tags: illness
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: "{friend} {coughs|cough}. You pretend not to have heard, and then it comes again, with the little catch at the end that you last heard through a bedroom wall. You had thought that whoever was left could not get it."
    saved: Up comes a grass seed, an inch long, barbed like a harpoon. That is all that it was. You keep it in a matchbox.
    lost: You never find out whether it was that. It ends in the same way, and you find that your hands remember all of what to do.
    choices:
      - label: Put your ear to it, whatever it is
        excludes: true
        skill: medicine
        dice: "+2"
        risks: pain +1
        well:
          text:
            - text: "{who} {listens|listen}, unmasked, and it is only on one side. It was never on one side. {who} {tips|tip} {friend} that way and {who: thumps|thump}."
              veiled: "{who} {listens|listen} closely, and it is not what you feared, and can be helped."
          sets: friend.threat_owes
        badly:
          - text: "{who} {listens|listen}, and can hear nothing but {who.lost}."
            when: who.lost != ""
            veiled: "{who} {tries|try} to attend to {friend}, and can think only of {who.lost}."
          - text: "{who} {listens|listen}, and can hear nothing but other chests, in other rooms."
            when: who.lost == ""
            veiled: "{who} {tries|try} to attend to {friend}, but too much comes back."
      - label: Rig a tent, and fill it with steam
        skill: building
        dice: "+1"
        costs: water -1
        well:
          - text: "{who} {keeps|keep} a kettle going under a groundsheet until the walls run, and something in there begins to loosen."
            veiled: "{who} {keeps|keep} the kettle going until {friend} {is|are} easier."
        badly:
          - text: "{who.s} tent holds the steam very well. The breaths inside it get closer together."
            veiled: "{who.s} tent is well made, and does {friend} no good."
  - id: threat2-enough
    at: threat
    only: not told("eve2-off-food")
    fate: dies
    harms: friend
    tags: suicide
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: There is nothing the matter with {friend}. {friend.they} {has|have} just settled down, facing away from you, and you realise that the last meal was not eaten, only moved about. You have seen people do this, and it worked.
    saved: "{friend} {sighs|sigh}, as at a caller who will not go away, and {turns|turn} over, and {takes|take} a mouthful."
    lost: You bring {friend} home, and there is no objection. Before the lamp is lit {friend.they} {gets|get} where {friend.they} {was|were} going.
    choices:
      - label: Lie down too, and say that you will go when {friend} does
        excludes: true
        skill: people
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {lies|lie} in the dirt and {means|mean} it. After an hour, an eye comes round to see if {who.they} {is|are} still there."
            veiled: "{who} {lies|lie} there for an hour, until {friend} {looks|look} round."
        badly:
          - text: It is restful, facing that way. {who} {is|are} frightened by how long it takes to get up.
            veiled: "{who} {lies|lie} down too, and {finds|find} it hard to get up."
      - label: Cook the best thing that you have, upwind
        skill: food
        dice: "+2"
        costs: food -1
        well:
          - text: "{who} {warms|warm} it slowly, and {takes|take} no notice of anybody. The head lifts a little."
            veiled: "{who} {cooks|cook} slowly, and {friend} {begins|begin} to take an interest."
        badly:
          - text: "{who} {sets|set} it down an inch away. It steams, and then it stops steaming."
            veiled: "What {who} {cooks|cook} goes cold, untouched."
  - id: threat2-chute
    at: threat
    only: not friend.tiny and not told("crisis2-airdrop") and not told("airdrop-first") and (arc != "storm" or day > 10) and not friend.large
    fate: dies
    harms: friend
    mood: peak
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: One of the relief drops has been lying here all along, under its parachute. {friend} {is|are} standing among the lines when the wind gets in. The canopy stands up as high as a house and sets off across country, with {friend} bumping behind it by one leg.
    saved: The silk sinks down, sighing. {friend} {has|have} lost some skin and all dignity. The crate turns out to be full of leaflets.
    lost: You follow the furrow for two miles. The parachute is on a fence, still tugging, and {friend} {moves|move} each time that it does.
    choices:
      - label: Run it down, and fall on the canopy
        excludes: true
        skill: strength
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {cuts|cut} the corner where the wind must turn, and {dives|dive}, and {gathers|gather} armfuls until it dies."
            veiled: "{who} {falls|fall} on the canopy, and it all comes to a stop."
        badly:
          - text: "{who} {gets|get} a handful, and {is|are} towed through a hedge, and left in it."
            veiled: "{who} {gets|get} a handful, and {is|are} left in a hedge."
      - label: Catch one line only, and take it round a post
        skill: wits
        dice: "-1"
        gains: shelter +1
        well:
          - text: "{who} {picks|pick} the lowest. The whole thing turns on its side and spills, and there is a roof’s worth of cloth."
            veiled: "{who.s} line stops it, and there is a roof’s worth of cloth."
        badly:
          - text: "{who.s} line holds, and tears out one good panel. The rest goes on."
            veiled: "{who} {is|are} left with one good panel, and the rest goes on."
  - id: threat2-petrol
    at: threat
    only: not friend.tiny and not friend.feathered and setting != "open"
    fate: dies
    harms: friend
    mood: peak
    tags: fire
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: A can goes over on a shelf and empties itself on {friend}. It is petrol. Blinded and stinging, {friend.they} {makes|make} for the place where comfort usually is, which is the stove that you have just lit for tea.
    saved: You wash {friend} three times over, a long way from anything. Lunch is cold, and so is supper.
    lost: The fumes get there a yard ahead. It will be a long time before you can hear a stove catch without shutting your eyes.
    choices:
      - label: Head {friend} off
        excludes: true
        skill: stealth
        dice: "+2"
        risks: pain +1
        well:
          text:
            - text: "{who} {comes|come} in from the side without a sound, so as not to be run from, and {closes|close} both arms."
              veiled: "{who} {comes|come} in from the side, and {catches|catch} {friend} in time."
          sets: friend.threat_owes
        badly:
          - text: "{who} {grabs|grab}, and it is like grabbing soap."
            veiled: "{who} {gets|get} a hand to {friend}, and cannot hold on."
      - label: Throw the drinking water over the stove
        skill: water
        dice: "+3"
        costs: water -2
        well:
          - text: "{who} {swings|swing} the whole can. There is a hiss, and a smell of wet ash, and nothing else."
            veiled: "{who} {empties|empty} the can over the stove, and the danger is past."
        badly:
          - text: "{who.s} water knocks the stove over, still going, and it rolls."
            veiled: "{who.s} throw knocks the stove over, which is worse."
  - id: threat2-swing
    at: threat
    only: not friend.tiny and not friend.feathered and friend.id != "madam"
    fate: dies
    harms: friend
    tags: illness
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: You are carrying a length of scaffold pole, and something makes you turn round. You feel it all the way up the pole. {friend} {gets|get} up at once, and {seems|seem} fine, and ten minutes later {is|are} walking in a small circle with one pupil bigger than the other.
    saved: By dusk the eyes match. {friend} {comes|come} and {settles|settle} next to you, on the same side as the pole, and you could howl.
    lost: "{friend} never knew that it was you, and came to you to have it made better."
    choices:
      - label: Keep {friend} awake, whatever it takes
        excludes: true
        skill: people
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {pinches|pinch}, and {sings|sing}, and {flicks|flick} water, and {is|are} hated, hour after hour."
            veiled: "{who} {keeps|keep} {friend} awake for hours, and {who: gets|get} no thanks."
        badly:
          - text: "{who} {is|are} in the middle of saying sorry again when the snoring starts."
            veiled: "{who} cannot keep {friend} from dropping off."
      - label: Prop the head, cool it, and let nothing jolt
        skill: medicine
        dice: "+1"
        well:
          - text: "{who} {makes|make} a cradle on the spot, at the slope of a deckchair, and {packs|pack} it so that nothing can roll."
            veiled: "{who} {makes|make} a cradle, and {friend} {rests|rest} safely in it."
        badly:
          - text: "{who} {makes|make} a good firm cradle. The trouble is inside, where there is no room."
            veiled: "{who.s} cradle is a good one, and is not what is needed."
  - id: threat2-mask
    at: threat
    only: not friend.tiny and friend.id != "leonie"
    fate: flees
    secrets: friend.strayed
    harms: friend
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: There is a white suit and a mask hanging on a gate, and you put them on to move a body that is in the way. When you turn round, {friend} {is|are} staring at you. People dressed like that came to the place where {friend.they} lived. You say that it is only you, and it comes out as a buzz, and {friend.they} {is|are} gone.
    saved: "{friend} {goes|go} over your face for a long time, making sure. You leave the suit in a ditch with a stone on it."
    lost: You call for an hour, in your own voice. But it is the buzz that {friend} {hears|hear}, and {friend.they} {does|do} not come.
    choices:
      - label: Strip it off in the open, and stand there
        excludes: true
        skill: people
        dice: "+1"
        costs: clean -1
        well:
          - text: "{who} {drops|drop} it piece by piece, and {waits|wait} in full view, in a vest, with {who.their} hands open."
            veiled: "{who} {takes|take} it all off, and {stands|stand} where {friend} can see who it is."
        badly:
          - text: "{who} {stands|stand} there, goose-fleshed. The smell of the rubber has got into {who.their} hair."
            veiled: "{who} {stands|stand} there in a vest, and {friend} {is|are} still not sure."
      - label: Get ahead, unseen, and be found sitting down
        skill: stealth
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {goes|go} round by the ditch, shedding the thing, and {is|are} on a stile doing up a bootlace when {friend} {comes|come} by."
            veiled: "{who} {is|are} sitting on a stile, looking ordinary, when {friend} {comes|come} by."
        badly:
          - text: "{who} {rises|rise} out of the ditch much too close, with the mask still round {who.their} neck."
            veiled: "{who} {appears|appear} much too suddenly."
  - id: threat2-missed
    at: threat
    only: not friend.tiny and friend.age < 75
    fate: flees
    secrets: friend.strayed
    harms: friend
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: You were only behind a wall for five minutes. But {friend} looked up, and you were not there, and that has happened to {friend.them} before. Now there is a speck on the road, going as fast as it can, looking for you in the wrong direction.
    saved: "{friend} {arrives|arrive} at full tilt, and {is|are} furious, and will not be more than a foot away for the rest of the day."
    lost: Twice you come on {friend.s} tracks, and once they are on top of your own. Somewhere you are still being looked for.
    choices:
      - label: Go after, flat out
        excludes: true
        skill: strength
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {has|have} never run like it, and {gets|get} within earshot with one shout left."
            veiled: "{who} {gets|get} within earshot of {friend}, just."
        badly:
          - text: The faster {who} {runs|run}, the faster the speck goes. It thinks that something is after it.
            veiled: "The harder {who} {runs|run}, the further off {friend} {gets|get}."
      - label: Work out where {friend} would look for you
        skill: wits
        dice: "+1"
        well:
          - text: "{who} {thinks|think} of the last place where {who.they} sat down with {friend} and {who: was|were} happy, and {who: cuts|cut} across to it."
            veiled: "{who} {guesses|guess} where {friend} will go, and {who: is|are} right."
        badly:
          - text: "{who} {waits|wait} at the likeliest place. It may be that {friend} {has|have} a different idea of which was the best day."
            veiled: "{who} {waits|wait} at the likeliest place, and nobody comes."
  - id: threat2-temper
    at: threat
    only: not friend.tiny and not friend.feathered
    fate: flees
    secrets: friend.strayed
    harms: friend
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: "{friend} {knocks|knock} over the morning’s water, and you hear somebody screaming that {friend.they} should have died with the rest. It goes on for some time. When you have your breath back there is an empty can, and a gap in the fence."
    saved: "{friend} {comes|come} back as far as the can, and then the rest of the way. It is forgiven much sooner than you can stand."
    lost: It was about two pints. You work it out again and again, and it is never more than two pints.
    choices:
      - label: Track {friend} down, and say it properly
        excludes: true
        skill: people
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {follows|follow} the prints to where they stop, behind a wall, and {gets|get} down on both knees."
            veiled: "{who} {finds|find} {friend} behind a wall, and {who: says|say} sorry properly."
        badly:
          - text: "{who} {finds|find} the place, still warm. {friend} heard {who.them} coming, and knew the step."
            veiled: "{who} {finds|find} the place, but {friend} {has|have} just left it."
      - label: Leave a trail of good things, and keep your mouth shut
        skill: food
        dice: "+1"
        costs: food -1
        well:
          - text: "{who} {puts|put} down a piece every ten yards, with the last on {who.their} own boot. One by one they go."
            veiled: "{who.s} trail brings {friend} back, a piece at a time."
        badly:
          - text: "{who} {goes|go} back along the line at dusk. Every piece is there, and one has been stepped over."
            veiled: "Nothing on {who.s} trail has been touched."
  - id: threat2-jar
    at: threat
    only: friend.animal and not friend.tiny and not friend.feathered and not friend.large and friend.kind != "rabbit"
    fate: dies
    harms: friend
    tags: [animal-harm, confinement]
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: There was something at the bottom of a big catering jar, and {friend} {has|have} gone in after it up to the neck. The plastic has fogged. {friend.they} {is|are} running blind, into things, and will not let any footstep come near.
    saved: It comes off with a pop. {friend} {takes|take} several enormous breaths, and then {looks|look} to see if there is any left in the jar.
    lost: You find {friend} by the light on the jar. There had been about a spoonful in it.
    choices:
      - label: Stalk, and pounce
        excludes: true
        skill: stealth
        dice: "+2"
        risks: pain +1
        well:
          text:
            - text: "{who} {moves|move} only when {friend} {does|do}, and {who: gets|get} a knee on each side and both hands on the rim."
              veiled: "{who} {creeps|creep} up on {friend}, and {who: gets|get} a good hold of the jar."
          sets: friend.threat_owes
        badly:
          - text: "{who} {lands|land} a foot short, and {sees|see} {friend.them} use up a great deal of air in getting away."
            veiled: "{who} {lands|land} a foot short, and {friend} {is|are} off again."
      - label: Set up a run of boards, ending in a corner
        skill: building
        dice: "+1"
        costs: shelter -1
        well:
          - text: "{who} {makes|make} it wide at one end and narrow at the other, and {is|are} waiting at the narrow end with the soap."
            veiled: "{who} {is|are} waiting at the end of the run, with the soap."
        badly:
          - text: "{friend} {hits|hit} {who.s} boards at full speed, and {friend: goes|go} through."
            veiled: "{who.s} boards do not stop {friend}."
  - id: threat2-cage
    at: threat
    only: friend.animal and not friend.large
    fate: dies
    harms: friend
    tags: [animal-harm, confinement]
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: For a fortnight they thought that animals carried it, and the Ministry put out pens. This one still has its bait. The gate drops behind {friend}, a lid slides over, and on the side of a grey cylinder a dial begins to tick round.
    saved: "{friend} {strolls|stroll} out, having finished the bait. The dial reaches the end, and the empty pen hisses for a full minute."
    lost: The plate on the side says that it is humane. You were there, and it is fairly humane.
    choices:
      - label: Get the hose off the cylinder
        excludes: true
        skill: machines
        dice: "+1"
        risks: fight -1
        well:
          - text: The nut goes the wrong way, as they do for gas. {who} {remembers|remember} that with a quarter of the dial left.
            veiled: "{who} {gets|get} the hose off, with time to spare."
        badly:
          - text: "{who} {rounds|round} off the nut, and {gets|get} a lungful from the leak, and {sits|sit} down."
            veiled: "{who} {spoils|spoil} the nut, and {has|have} to sit down."
      - label: Read the operator’s plate
        skill: wits
        well:
          - text: "*In the event of a non-target species.* {who} {feels|feel} under the back left corner, and there is a ring."
            veiled: "The plate tells {who} where to find the release."
        badly:
          - text: "{who} {reads|read} it twice. It says to telephone the depot."
            veiled: "The plate tells {who} to telephone the depot."
  - id: threat2-hook
    at: threat
    only: friend.animal and friend.kind in ["dog", "cat", "pig", "goose"]
    fate: dies
    harms: friend
    tags: [animal-harm, gore]
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: "{friend} {is|are} swallowing, over and over, with a puzzled look. A foot of fishing line hangs out of {friend.their} mouth. Somebody left a night line baited, and as you watch another inch goes in."
    saved: The hook is no bigger than an eyelash. {friend} {is|are} hoarse for a day, and {eats|eat} only slops.
    lost: It takes the rest of the day, and {friend} {keeps|keep} coming to you about it.
    choices:
      - label: Follow the line down with two fingers
        excludes: true
        skill: medicine
        dice: "+2"
        risks: pain +1
        well:
          text:
            - text: "{who} {finds|find} the bend of it, and {pushes|push} it further in, which feels like wickedness, and it comes free."
              veiled: "{who} {has|have} steady fingers, and it comes away."
          sets: friend.threat_owes
        badly:
          - text: "{who} {touches|touch} it with one nail, and {friend} {gulps|gulp}."
            veiled: "{who} very nearly {has|have} it, and then not."
      - label: Thread a button on the line, and slide it down, as anglers do
        skill: water
        dice: "+1"
        well:
          - text: "{who} saw it done once, on a pier. The weight runs down and knocks the barb out backwards."
            veiled: "{who} {tries|try} the anglers’ trick, and it works."
        badly:
          - text: "{who.s} button goes down, and stays down. Now there are two things."
            veiled: "{who} {tries|try} the anglers’ trick, and {loses|lose} the button."
  - id: threat2-coat
    at: threat
    only: friend.animal and not friend.tiny and not friend.feathered and friend.kind != "rabbit" and setting != "town"
    fate: flees
    secrets: friend.strayed
    harms: friend
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: There is a scarecrow on the next rise, in a green coat and a woollen hat. {friend} {has|have} seen it, and made a sound that you did not know was in there. Somebody had a coat like that. {friend.they} {is|are} already halfway, and beyond it there is another rise, with another.
    saved: "{friend} {comes|come} away in the end, looking back. Later {friend.they} {goes|go} over your own coat carefully, as if learning it."
    lost: It was not the first one, so it must be the next. You can see {friend} for a long way, going from each to each.
    choices:
      - label: Get there first, and be inside the coat
        excludes: true
        skill: stealth
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {goes|go} up behind the hedge and {gets|get} both arms down the sleeves, and {is|are} greeted as {who.they} {has|have} never been in {who.their} life."
            veiled: "{who} {gets|get} inside the coat in time, and {is|are} given a great welcome."
        badly:
          - text: "{who} {has|have} one arm in when {friend} {arrives|arrive}, and {sees|see} the whole trick."
            veiled: "{who} {is|are} only half into the coat, and {friend} {is|are} not fooled."
      - label: Let {friend} find out, and be there
        skill: people
        dice: "-1"
        gains: pain -1
        well:
          - text: "{who} {walks|walk} up slowly and {sits|sit} by the pole. {who.they} {has|have} followed a coat or two {who.themself}."
            veiled: "{who} {sits|sit} by the pole, and {is|are} there when {friend} {needs|need} somebody."
        badly:
          - text: "{who} {sits|sit} by the pole, and {feels|feel} better for understanding. {friend} {is|are} looking at the next rise."
            veiled: "{who} {sits|sit} by the pole, but {friend} {has|have} eyes only for the next rise."
  - id: threat2-cull-dog
    at: threat
    only: friend.animal and not friend.tiny and not friend.large and setting != "open"
    fate: dies
    harms: friend
    mood: peak
    tags: [animal-harm, violence]
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: It has been a guard dog, and it is still dragging six feet of chain. It comes out from under a trailer without barking, and takes {friend} by the neck, and stands there, getting a better grip.
    saved: "{friend} {is|are} wet to the skin and has two neat holes. The dog goes back under its trailer, where there is a man’s boot that it is looking after."
    lost: It shakes its head twice. Then it leaves {friend} where {friend.they} {is|are}, and goes and sits at a shut door, to be told that it is good.
    choices:
      - label: Take the chain round a post, and haul
        excludes: true
        skill: strength
        dice: "+2"
        risks: fight -1
        well:
          text:
            - text: "{who} {gets|get} two turns on, and {leans|lean} back until the dog has to choose between biting and breathing."
              veiled: "{who} {hauls|haul} on the chain until {friend} {is|are} clear."
          sets: friend.threat_owes
        badly:
          - text: The chain runs out through {who.s} hands, and takes the palms with it.
            tags: gore
            veiled: "The chain gets away from {who}, and hurts both hands."
      - label: Say “Leave it”, as its owner would
        skill: outdoors
        dice: "+1"
        well:
          - text: "{who} {finds|find} a voice from the bottom of a yard, bored and certain. The ears go flat."
            veiled: "{who} {finds|find} the right voice, and {is|are} obeyed."
        badly:
          - text: "{who} {tries|try} “Leave”, and “Drop”, and “Out”. It was taught in some other language."
            veiled: "{who} {tries|try} every command, and none is the one."
  - id: threat2-hiding
    at: threat
    only: friend.animal and not friend.large and not (friend.kind in ["sheep", "goat"])
    fate: flees
    secrets: friend.strayed
    harms: friend
    tags: illness
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: "{friend} {was|were} off colour at breakfast, and now {is|are} nowhere. They do this. They find somewhere small and quiet, and go into it, and do not answer, and there are about a thousand such places within call."
    saved: It is a thorn, gone bad, and five minutes’ work. {friend} had been quite ready to die of it, and {seems|seem} put out.
    lost: You must have walked past the place, calling. {friend} {is|are} lying up somewhere, hurt, and keeping very still until you have gone.
    choices:
      - label: Go on hands and knees, and try every hole
        excludes: true
        skill: outdoors
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {puts|put} {who.their} eye where {friend.s} would be, and from there only one place looks right."
            veiled: "{who} {gets|get} down low, and from there can see where {friend} must be."
        badly:
          - text: "{who} {searches|search} until both knees are through, and {finds|find} several other animals who had the same idea."
            veiled: "{who} {tries|try} hole after hole, and {friend} {is|are} in none of them."
      - label: Stop calling, and listen
        skill: stealth
        dice: "+1"
        well:
          - text: "{who} {stands|stand} so long that the birds start again. They are all avoiding one bush."
            veiled: "{who} {keeps|keep} still, and the birds give away the right bush."
        badly:
          - text: "{who} {keeps|keep} still, and {hears|hear} how very large and quiet it all is."
            veiled: "{who} {listens|listen} for a long time, and there is nothing to hear."
  - id: threat2-heart
    at: threat
    only: friend.human and not friend.child and setting == "town"
    fate: dies
    harms: friend
    tags: illness
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: "{friend} {puts|put} down the load, carefully, and {rubs|rub} one arm, and {has|have} gone the colour of lard. {friend.they} {waves|wave} you on. Then {friend.they} {sits|sit} down in the road, and then {friend.they} {is|are} not sitting."
    saved: "{friend} {drags|drag} in a breath like a drawer opening. You go back at a crawl, stopping at every gate."
    lost: You go on for forty minutes. There used to be somebody whose job it was to tell you to stop.
    choices:
      - label: Thirty and two, and do not stop
        excludes: true
        skill: medicine
        dice: "+2"
        risks: fight -1
        well:
          text:
            - text: "{who} {locks|lock} both elbows and {counts|count} aloud, and the lips go from slate to something like pink."
              veiled: "{who} {keeps|keep} the count, aloud, until {friend} {is|are} back with you."
          sets: friend.threat_owes
        badly:
          - text: "{who} {keeps|keep} the count until {who.their} arms buckle. It is like pressing a suitcase."
            veiled: "{who} {keeps|keep} on for as long as arms can."
      - label: Run for the yellow box on the wall
        skill: machines
        dice: "+1"
        risks: pain +1
        well:
          - text: "{who} {has|have} the lid off and the pads on. It has one bar left, and a calm voice, and it uses both."
            veiled: "{who} {fetches|fetch} the box, and it has just enough left in it."
        badly:
          - text: "{who} {gets|get} the pads on. “Replace battery,” says the box, kindly, every ten seconds."
            veiled: "{who} {fetches|fetch} the box, and its battery is flat."
  - id: threat2-roots
    at: threat
    only: friend.human
    fate: dies
    harms: friend
    tags: illness
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: "{friend} {has|have} found some wild parsnips by a ditch, and been so pleased, and tried one to be sure before giving you any. The cut end is weeping yellow. Parsnips do not do that."
    saved: "{friend} {lies|lie} wrung out on the bank, alive. You take the rest of the bunch and stamp it into the road."
    lost: The others are still on the stone where {friend} laid them out, scrubbed, with the biggest on your side.
    choices:
      - label: Mustard and warm water, by the pint
        excludes: true
        skill: medicine
        dice: "+2"
        costs: water -1
        well:
          - text: "{who} {mixes|mix} it thick and {holds|hold} the nose. It comes up in pieces, and {who} {fits|fit} them together until there is a whole root."
            veiled: "{who.s} mustard does its work in time."
        badly:
          - text: "{who} {gets|get} the mug there just as the jaw clamps shut."
            veiled: "{who} {brings|bring} the mug a moment too late."
      - label: Find the plant, and know what you are fighting
        skill: outdoors
        dice: "+1"
        well:
          - text: "{who} {goes|go} along the ditch and {finds|find} the hole. It is the lesser of the two that it might have been, and there is a thing to do for that."
            veiled: "{who} {finds|find} the plant, and there is something to be done for that one."
        badly:
          - text: "{who} {finds|find} the hole, and {crushes|crush} a leaf, and {knows|know}. It is no help to know."
            veiled: "{who} {finds|find} the plant, and knowing does not help."
  - id: threat2-spots
    at: threat
    only: friend.survivor and not friend.child and not friend.no_english
    fate: flees
    secrets: friend.strayed
    harms: friend
    tags: [illness, violence]
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: “Don’t come any closer,” says {friend.called}, from the far side of the road. {friend.they} {has|have} found a rash on one wrist. “I won’t be the one who gave it to you. I won’t.” {friend.they} {has|have} a stone ready, in case you try.
    saved: The stone drops. {friend} {lets|let} you take the wrist, and {shakes|shake} so much that you can hardly see it. It is the cuff, or soap.
    lost: "{friend} {goes|go} off downwind. For some miles there are chalk crosses on the things that {friend.they} {has|have} touched."
    choices:
      - label: Walk across, and drink from the same bottle
        excludes: true
        skill: people
        dice: "+2"
        risks: pain +1
        well:
          - text: "{who} {takes|take} the stone on the collarbone, and {keeps|keep} coming, and {drinks|drink}. “Well, now there’s no point,” {who.they} {says|say}."
            veiled: "{who} {walks|walk} across and {drinks|drink}, and {friend} {has|have} no argument left."
        badly:
          - text: "{who} {gets|get} halfway. The stone was meant to go wide, but {friend} {is|are} crying too hard to aim."
            veiled: "{who} {gets|get} halfway, and {friend} will allow no nearer."
      - label: Have a glass pressed on it, and look from here
        skill: medicine
        dice: "+1"
        well:
          - text: "{who} {rolls|roll} a jam jar over the road, and {talks|talk} {friend} through it. The spots fade under the glass. The other kind never did."
            veiled: "{who} {talks|talk} {friend} through it from across the road, and there is nothing to fear."
        badly:
          - text: "{who} {rolls|roll} a jar across, and {calls|call} that it looks all right. “You hesitated,” says {friend.called}."
            veiled: "{who} {calls|call} that it looks all right, and {friend} {is|are} not convinced."
  - id: threat2-trail
    at: threat
    only: friend.survivor and friend.age < 75 and weather == "clear" and not (arc == "road" and day > 10)
    fate: flees
    secrets: friend.strayed
    harms: friend
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: There is a straight white line across the sky. It is almost certainly cloud. {friend} {has|have} dropped everything and {is|are} walking after it, face up, through a hedge, towards wherever it would have landed.
    saved: The line spreads, and grows ribs, and is cloud. {friend} {watches|watch} it to the end, and then {lets|let} you pick the thorns out.
    lost: It points at the sea, and {friend} {is|are} still following when it has blown away. You look up a good deal yourself, after that.
    choices:
      - label: Go along too, until it fades
        excludes: true
        skill: people
        dice: "+2"
        risks: fight -1
        well:
          - text: "{who} {keeps|keep} pace for four miles, opening gates, and {is|are} there to be turned to."
            veiled: "{who} {walks|walk} beside {friend} for four miles, until it is over."
        badly:
          - text: "{who} {has|have} to look where {who.they} {is|are} going, and {friend} {does|do} not, and the gap widens."
            veiled: "{who} cannot keep up with {friend}."
      - label: Offer to lay out a signal here instead
        skill: building
        dice: "+1"
        costs: shelter -1
        well:
          - text: "{who} {starts|start} pegging out a great white cross, and {leaves|leave} one corner flapping. {friend} cannot bear that."
            veiled: "{who} {begins|begin} a signal, and {friend} {comes|come} back to do it properly."
        badly:
          - text: "{who} {pegs|peg} out a cross that could be seen from the moon. {friend} {has|have} not looked down."
            veiled: "{who} {lays|lay} out a fine signal, and {friend} never {sees|see} it."
  - id: threat2-floor
    at: threat
    secrets: friend.threat_no_body
    only: friend.human
    fate: dies
    harms: friend
    mood: peak
    tags: heights
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: "{friend} {is|are} walking beside you over some old boards in the grass, and then {is|are} a head and two arms. A piece of board goes on down the shaft. You have time to say {friend.their} name twice before it lands."
    saved: You crawl a long way from the edge before standing up. {friend} {has|have} lost a boot, and you listen to it arrive.
    lost: "{friend} {does|do} not scream, so as not to waste the grip. Afterwards you call down, and it is a good while before your own voice comes back."
    choices:
      - label: Lie flat, and take both wrists
        excludes: true
        skill: strength
        dice: "+2"
        risks: pain +1
        well:
          text:
            - text: "{who} {hooks|hook} both feet round a root, and {comes|come} backwards an inch at a time, like a drawn nail."
              veiled: "{who} {takes|take} both wrists, and {brings|bring} {friend} back to firm ground."
          sets: friend.threat_owes
        badly:
          - text: "{who} {has|have} both sleeves, and can feel the arms sliding down inside them."
            veiled: "{who} {has|have} hold of {friend}, but only by the sleeves."
      - label: Run a pole across, under the arms
        skill: building
        dice: "+1"
        well:
          - text: "{who} {finds|find} sound ground on each side, and {feeds|feed} it through. The boards drop away and leave {friend} hanging there."
            veiled: "{who} {gets|get} the pole across, and it holds {friend}."
        badly:
          - text: "{who.s} pole is nine feet long. As the turf falls in, it appears that the shaft is ten."
            veiled: "{who.s} pole is a foot too short."
  - id: threat2-list
    at: threat
    only: friend.survivor and not friend.child and not friend.no_english and friend.id != "pereira"
    fate: flees
    secrets: friend.strayed
    harms: friend
    veiled: "{friend} {is|are} in danger, off screen, and there is not long to do something about it."
    text: There is a list cable-tied to a fence, of people moved to a camp in the north. {friend} {has|have} a finger on it. It is the right surname and the right initial. It is also a common one, and you have heard what became of the camps.
    saved: "{friend} {unties|untie} the page and {folds|fold} it small. “As long as I don’t go,” {friend.they} {says|say}, “it’s them.”"
    lost: "{friend} {sets|set} off north with the page. You hope that it is a long way, with a great deal to hold {friend.them} up."
    choices:
      - label: Go through the other pages for the same name
        excludes: true
        skill: wits
        dice: "+1"
        risks: pain +1
        well:
          - text: "{who} {finds|find} it four more times, with four dates of birth, and {lays|lay} them out in a row without a word."
            veiled: "{who} {shows|show} {friend} the same name four more times."
        badly:
          - text: "{who} {goes|go} through every sheet, and what {who.they} {finds|find}, on the ninth, is a stranger with the same name as {who.lost}. For a moment {who.they} would go too."
            when: who.lost != ""
            veiled: "{who} {comes|come} on a name like that of {who.lost}, and {has|have} no argument left."
          - text: "{who} {goes|go} through every sheet, and what {who.they} {finds|find}, on the ninth, is a name from home, spelt wrong."
            when: who.lost == ""
            veiled: "{who} {comes|come} on a name from home, and {has|have} no argument left."
      - label: Get a dead radio going, and let {friend} call the camp
        skill: machines
        well:
          - text: "{who} {gets|get} a needle to move on the set in the guard hut. {friend} {calls|call} for an hour, and {hears|hear} what there is to hear."
            veiled: "{who} {gets|get} the set going, and {friend} {calls|call} until there is no doubt."
        badly:
          - text: "{who} {gets|get} only a crackle out of it. “That was somebody,” says {friend.called}."
            veiled: "{who} {raises|raise} only a crackle, and {friend} {takes|take} it for a voice."
