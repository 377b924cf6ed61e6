scenes:
  - id: day-beside-medicine-light
    at: beside
    only: well and skill == "medicine"
    text: "{who} {has|have} a clean pair of hands wherever {other} {other: is|are} about to need them."
  - id: day-beside-medicine-reads
    at: beside
    only: well and skill == "medicine"
    text: "{who} {notices|notice} that {other} {has|have} stopped breathing out, and {who: mentions|mention} it."
  - id: day-beside-medicine-scrub
    at: beside
    only: well and skill == "medicine"
    text: "{who} {claims|claim} to have seen this done before, and {other} is the steadier for believing it."
  - id: day-beside-medicine-thought
    at: beside
    only: not well and skill == "medicine"
    text: "{who} had thought that {other} knew, and {other} had thought the same of {who.them}."
  - id: day-beside-medicine-wash
    at: beside
    only: not well and skill == "medicine"
    text: "{who} {goes|go} on washing {who.their} hands long after {other} {has|have} stopped."
  - id: day-beside-building-end
    at: beside
    only: well and skill == "building"
    text: "{who} {sees|see} what {other} {is|are} getting at, and {who: does|do} not need it drawn."
  - id: day-beside-building-nails
    at: beside
    only: well and skill == "building"
    text: "{who} {follows|follow} {other} round, trying everything with a thumb, and {who: finds|find} nothing to add."
  - id: day-beside-building-eye
    at: beside
    only: well and skill == "building"
    text: "From ten paces back {who} {calls|call} “Left a bit,” and {is|are} right."
  - id: day-beside-building-measure
    at: beside
    only: not well and skill == "building"
    text: "It comes out that {who} had one way of doing it in mind, and {other} another."
  - id: day-beside-building-holding
    at: beside
    only: not well and skill == "building"
    text: "{who} {says|say} that with the proper tools it would have been ten minutes’ work."
  - id: day-beside-machines-screws
    at: beside
    only: well and skill == "machines"
    text: "{who} {keeps|keep} track of what {other} did in which order, in case it has to be undone."
  - id: day-beside-machines-ear
    at: beside
    only: well and skill == "machines"
    text: "{who} can tell before {other} that it is going to work, and {who: says|say} “There.”"
  - id: day-beside-machines-thump
    at: beside
    only: well and skill == "machines"
    text: "{who} {contributes|contribute} one suggestion, and it is the right one."
  - id: day-beside-machines-spare
    at: beside
    only: not well and skill == "machines"
    text: "Afterwards {who} {sees|see} exactly what went wrong, and {decides|decide} not to tell {other}."
  - id: day-beside-machines-other-way
    at: beside
    only: not well and skill == "machines"
    text: "“Other way,” says {who.called}, and then, “No, the first way.”"
  - id: day-beside-outdoors-sky
    at: beside
    only: well and skill == "outdoors"
    text: "{who} {keeps|keep} an eye on the weather, so that {other} can keep both on the job."
  - id: day-beside-outdoors-bramble
    at: beside
    only: well and skill == "outdoors"
    text: "{who} {sees|see} the awkward part coming, and {warns|warn} {other} in good time."
  - id: day-beside-outdoors-marks
    at: beside
    only: well and skill == "outdoors"
    text: "{who} {has|have} been keeping track of the daylight, which {other} had not thought to do."
  - id: day-beside-outdoors-boot
    at: beside
    only: not well and skill == "outdoors"
    text: "{who} {follows|follow} {other.s} lead, and {who: has|have} a torn sleeve to show for it."
  - id: day-beside-outdoors-sure
    at: beside
    only: not well and skill == "outdoors"
    text: "{who} had a feeling about it from the first, but {other} seemed so sure."
  - id: day-beside-food-sniff
    at: beside
    only: well and skill == "food"
    text: "{who} {is|are} asked for an opinion by {other}, and {who: gives|give} it in one syllable."
  - id: day-beside-food-scrape
    at: beside
    only: well and skill == "food"
    text: "{who} {sees|see} to it that nothing is wasted, not even what {other} had given up on."
  - id: day-beside-food-apron
    at: beside
    only: well and skill == "food"
    text: "{who} {knows|know} at a glance what is worth the trouble, and {saves|save} {other} a good deal of guessing."
  - id: day-beside-food-stomach
    at: beside
    only: not well and skill == "food"
    text: "{who.s} stomach is audible throughout, and {other} {asks|ask} if it could not be."
  - id: day-beside-food-meals
    at: beside
    only: not well and skill == "food"
    text: "{who} {works|work} out what that comes to in meals, and {keeps|keep} it from {other}."
  - id: day-beside-people-gap
    at: beside
    only: well and skill == "people"
    text: "When {other} {falters|falter}, {who} {carries|carry} on from the same place."
  - id: day-beside-people-quiet
    at: beside
    only: well and skill == "people"
    text: "{who} {is|are} a little behind {other} throughout, and it helps a great deal."
  - id: day-beside-people-hands
    at: beside
    only: well and skill == "people"
    text: "{who} {stands|stand} where {other} can see {who.them}, and that makes it easier."
  - id: day-beside-people-once
    at: beside
    only: not well and skill == "people"
    text: "{who} and {other} both speak at once, and both stop."
  - id: day-beside-people-adds
    at: beside
    only: not well and skill == "people"
    text: "{who} {adds|add} something meant to help, and {hears|hear} how it sounds."
  - id: day-beside-wits-stupid
    at: beside
    only: well and skill == "wits"
    text: "{who} {asks|ask} the stupid question, which turns out to be the one that {other} needed."
  - id: day-beside-wits-hand
    at: beside
    only: well and skill == "wits"
    text: "{who} {works|work} it out separately, and {gets|get} the same answer as {other}."
  - id: day-beside-wits-upside
    at: beside
    only: well and skill == "wits"
    text: "It is {who} who {notices|notice} the one detail that {other} had passed over."
  - id: day-beside-wits-agree
    at: beside
    only: not well and skill == "wits"
    text: "{who} agreed with every step of {other.s} reasoning, which is no comfort to either."
  - id: day-beside-wits-late
    at: beside
    only: not well and skill == "wits"
    text: "{who} {sees|see} what should have been done, just afterwards."
  - id: day-beside-strength-three
    at: beside
    only: well and skill == "strength"
    text: "{who} {puts|put} in just as much as {other}, and {who: makes|make} less noise about it."
  - id: day-beside-strength-belt
    at: beside
    only: well and skill == "strength" and turn == 1
    text: "{who} {takes|take} the harder part from {other}, and {who: pretends|pretend} that it is the easier."
  - id: day-beside-strength-turn
    at: beside
    only: well and skill == "strength" and turn == 1
    text: "When {other} {flags|flag}, {who} {steps|step} in without being asked."
  - id: day-beside-strength-after
    at: beside
    only: not well and skill == "strength"
    text: "{who} and {other} each put everything into it, but never at the same moment."
  - id: day-beside-strength-winded
    at: beside
    only: not well and skill == "strength"
    text: "{who} {ends|end} up beside {other}, hands on knees, unable even to swear."
  - id: day-beside-stealth-steps
    at: beside
    only: well and skill == "stealth"
    text: "{who} {moves|move} when {other} {moves|move}, and {who: stops|stop} when {other} {stops|stop}."
  - id: day-beside-stealth-catch
    at: beside
    only: well and skill == "stealth"
    text: "{who} {feels|feel} a sneeze coming, and {holds|hold} it until {other} {has|have} finished."
  - id: day-beside-stealth-eyebrows
    at: beside
    only: well and skill == "stealth"
    text: "{who} {keeps|keep} watch, and {reports|report} by eyebrow."
  - id: day-beside-stealth-shush
    at: beside
    only: not well and skill == "stealth"
    text: "{who} {says|say} “Careful,” just too late to be of use."
  - id: day-beside-stealth-heel
    at: beside
    only: not well and skill == "stealth"
    text: "{who} {tries|try} so hard to be careful that {other} {is|are} put off by it."
  - id: day-beside-water-chain
    at: beside
    only: well and skill == "water"
    text: "{who} {takes|take} the part that nobody would choose, so that {other} need not."
  - id: day-beside-water-rope
    at: beside
    only: well and skill == "water"
    text: "{who} {sees|see} which way things are running, and {tells|tell} {other} in good time."
  - id: day-beside-water-thumb
    at: beside
    only: well and skill == "water" and not (place in ["daycare", "carehome", "renal", "hospital", "undertaker", "cemetery", "brickworks", "rink", "cinema", "ownstreet", "foodbank", "honesty", "airliner", "custody", "florist", "incline"]) and not rescue
    text: "{who} {is|are} in a fine mess by the end, and {other} {has|have} never seen {who.them} so cheerful."
  - id: day-beside-water-wet
    at: beside
    only: not well and skill == "water"
    text: "{who} {gets|get} just as tired as {other}, to no more purpose."
  - id: day-beside-water-wring
    at: beside
    only: not well and skill == "water"
    text: "{who} {straightens|straighten} {other.s} collar, there being nothing else to do."
  - id: day-beside-look
    at: beside
    only: well and not (place in ["daycare", "carehome", "renal", "hospital", "undertaker", "cemetery", "brickworks", "rink", "cinema", "ownstreet", "foodbank", "honesty", "airliner", "custody", "florist", "incline"]) and not rescue
    text: "{who} and {other} catch each other’s eye afterwards, and have to look away, like people who have won a raffle."
  - id: day-beside-half
    at: beside
    only: well and turn == 1 and not rescue
    text: "{who} {does|do} the dull half, and {lets|let} {other} have the finish."
  - id: day-beside-rhythm
    at: beside
    only: well
    text: "Somewhere in the middle {who} and {other} stop needing to talk."
  - id: day-beside-habit
    at: beside
    only: well and not rescue
    text: "{who} {works|work} on {other.s} left, where {who.lost} used to like to have {who.them}."
  - id: day-beside-again
    at: beside
    only: (well and (turn > 1 or day > 1)) and not rescue
    text: "{who} never {doubts|doubt} it for a moment, or so {who.they} {tells|tell} {other} afterwards."
  - id: day-beside-back
    at: beside
    only: well and not (place in ["daycare", "carehome", "renal", "hospital", "undertaker", "cemetery", "brickworks", "rink", "cinema", "ownstreet", "foodbank", "honesty", "airliner", "custody", "florist", "incline"]) and not rescue and skill == "strength"
    text: "{who} {thumps|thump} {other} on the back afterwards, harder than the occasion requires."
  - id: day-beside-bag
    at: beside
    only: well
    text: "{who} {sees|see} to the small things, so that {other} can think about the big one."
  - id: day-beside-grumble
    at: beside
    only: well and not rescue
    text: "{who} {says|say} throughout that it will never work, while making it work."
  - id: day-beside-tells
    at: beside
    only: well and not rescue
    text: "{who} will tell this later as something that {other} did alone."
  - id: day-beside-sweet
    at: beside
    only: well and not rescue
    text: "{who} {produces|produce} one boiled sweet, and {cracks|crack} it with a stone, to share."
  - id: day-beside-fault
    at: beside
    only: not well and (turn > 1 or day > 1)
    text: "{who} {says|say} that it was {who.their} fault, so quickly that {other} {is|are} left with nothing to say."
  - id: day-beside-picks
    at: beside
    only: not well
    text: "{who} {takes|take} {other.s} bag afterwards, and {who: carries|carry} it without remark."
  - id: day-beside-snap
    at: beside
    only: not well and not rescue
    text: "{who} {snaps|snap} at {other}, and they are both shocked at how much like the old days it feels."
  - id: day-beside-one-more
    at: beside
    only: not well and (turn > 1 or day > 1)
    text: "{who} had hoped for more, and {says|say} so only once."
  - id: day-beside-elsewhere
    at: beside
    only: not well
    text: "{who} {does|do} {who.their} part with {who.lost} on {who.their} mind."
  - id: day-beside-apart
    at: beside
    only: not well
    text: "{who} and {other} keep a little way apart for a bit."
  - id: day-beside-counts
    at: beside
    only: (not well and (turn > 1 or day > 1)) and not rescue
    text: "{who} {says|say} that it could have been worse, and {other} {asks|ask} how."
  - id: day-beside-laughs
    at: beside
    only: not well and not rescue
    text: "{who} {starts|start} to laugh, horribly, and {other} {waits|wait} for it to be over."
  - id: day-beside-steadies
    at: beside
    only: well
    text: "{who} {is|are} at {other.s} elbow throughout, and {has|have} the next thing ready before it is asked for."
  - id: day-beside-sees
    at: beside
    only: not well and (turn > 1 or day > 1)
    text: "{who} had a doubt at the start, and {wishes|wish} now that {who.they} had mentioned it to {other}."
  - id: overruled-1
    at: overruled
    only: not rescue and well
    again: true
    text: "{who} had put the case against, and then helped."
  - id: overruled-2
    at: overruled
    only: not rescue and well
    again: true
    text: "{who} would have done it the other way, but {lends|lend} a hand."
  - id: overruled-3
    at: overruled
    only: not rescue and well
    again: true
    text: It was not {who.s} plan, but nobody watching would have known.
  - id: overruled-4
    at: overruled
    only: not rescue and well
    again: true
    text: "{who} {was|were} for the other way, and {works|work} no less hard at this one."
  - id: overruled-5
    at: overruled
    only: not rescue and well
    again: true
    text: "{who} {sees|see} to whatever {other} {has|have} overlooked."
  - id: overruled-6
    at: overruled
    only: not rescue and well
    again: true
    text: "{who} had seen {other.s} face, and had not argued."
  - id: overruled-7
    at: overruled
    only: not rescue and well and who.lost_kin != "child"
    again: true
    text: "{who} {gives|give} way, having had years of practice with {who.lost}."
  - id: overruled-8
    at: overruled
    only: not rescue and well
    again: true
    text: "{who} {has|have} gone along with it, and will choose next time."
  - id: overruled-9
    at: overruled
    only: not rescue and not well
    again: true
    text: "{who} had asked {other} to wait."
  - id: overruled-10
    at: overruled
    only: not rescue and not well
    again: true
    text: "{who} {does|do} what can be done, with the wrong tools out."
  - id: overruled-11
    at: overruled
    only: not rescue and not well
    again: true
    text: “I thought we were going to talk about it,” {who} {says|say}.
  - id: overruled-12
    at: overruled
    only: not rescue and not well
    again: true
    text: "{who} {works|work} on, not looking at {other}."
  - id: overruled-13
    at: overruled
    only: not rescue and not well
    again: true
    text: "{who} wanted it otherwise, and {helps|help} with a shut mouth."
  - id: overruled-14
    at: overruled
    only: not rescue and not well
    again: true
    text: Nobody told {who} that the plan had changed.
  - id: overruled-15
    at: overruled
    only: not rescue and not well
    again: true
    text: "{who} {is|are} still arguing, silently, with both hands full."
  - id: overruled-16
    at: overruled
    only: not rescue and not well
    again: true
    text: "{who.lost} would have taken {who.s} side."
  - id: beside-stock-1
    at: beside
    must: true
    when: day == 1 and turn == 1
    text: "{who} {counts|count} it all again, in case {other} {other: has|have} missed something."
  - id: beside-stock-2
    at: beside
    must: true
    when: day == 1 and turn == 1
    text: "{who} {turns|turn} out {who.their} own pockets on to the heap, all but {who.carries}."
  - id: beside-stock-3
    at: beside
    must: true
    when: day == 1 and turn == 1
    text: "{who} {writes|write} it down, and {rules|rule} a column for tomorrow."
  - id: beside-stock-4
    at: beside
    must: true
    when: day == 1 and turn == 1
    text: "{who} {turns|turn} the tins so that the labels face the front."
  - id: beside-stock-5
    at: beside
    must: true
    when: day == 1 and turn == 1
    text: "{who} {starts|start} to set aside a share for {who.lost}, and {pushes|push} it back among the rest."
  - id: beside-stock-6
    at: beside
    must: true
    when: day == 1 and turn == 1
    text: "{who} {owns|own} up to half a packet of mints."
  - id: beside-stock-7
    at: beside
    must: true
    when: day == 1 and turn == 1
    text: "{who} {asks|ask} how long that will last, and {other} {pretends|pretend} not to have heard."
  - id: beside-stock-8
    at: beside
    must: true
    when: day == 1 and turn == 1
    text: "{who} {divides|divide} it by eye, and {takes|take} the smallest pile."
  - id: overruled-rescue-1
    at: overruled
    only: rescue and well
    again: true
    text: "{who} {drops|drop} the other plan, and {is|are} there when it counts."
  - id: overruled-rescue-2
    at: overruled
    only: rescue and well
    again: true
    text: "{who} had another way, and {has|have} never cared less whose was used."
  - id: overruled-rescue-3
    at: overruled
    only: rescue and well
    again: true
    text: "{who} {follows|follow} {other.s} lead, and {who: shakes|shake} afterwards."
  - id: overruled-rescue-4
    at: overruled
    only: rescue and not well
    again: true
    text: "{who} had another way. It will always be the one that would have worked."
  - id: overruled-rescue-5
    at: overruled
    only: rescue and not well
    again: true
    text: "{who} {gives|give} up the other plan to help, and it is not enough."
  - id: overruled-rescue-6
    at: overruled
    only: rescue and not well
    again: true
    text: "{who} {tries|try} it {other.s} way, there being no time for two."
  - id: beside-rescue-1
    at: beside
    when: rescue and well
    must: true
    text: "{who} {does|do} whatever {other} {says|say}, at once, and afterwards cannot unclench {who.their} hands."
  - id: beside-rescue-2
    at: beside
    when: rescue and well
    must: true
    text: "{who} {says|say} “Not this one” the whole time, through shut teeth."
  - id: beside-rescue-3
    at: beside
    when: rescue and well
    must: true
    text: "{who} {is|are} half a step behind, and {takes|take} over when {other} can do no more."
  - id: beside-rescue-4
    at: beside
    when: rescue and well
    must: true
    text: "{who} {is|are} perfectly calm until it is over, and then {has|have} to sit down on the ground."
  - id: beside-rescue-5
    at: beside
    only: not (skill in ["people", "wits"])
    when: rescue and well
    must: true
    text: There was nothing to be done for {who.lost}. This time there is, and {who} {does|do} it like someone possessed.
  - id: beside-rescue-6
    at: beside
    when: rescue and not well
    must: true
    text: "{who} {takes|take} over from {other}, and it is no different."
  - id: beside-rescue-7
    at: beside
    when: rescue and not well
    must: true
    text: "{who} {keeps|keep} saying the name, very low, in a voice that gets more and more reasonable."
  - id: beside-rescue-8
    at: beside
    when: rescue and not well
    must: true
    text: "{who} {has|have} been this useless once before, for {who.lost}, and {knows|know} the taste."
  - id: beside-rescue-9
    at: beside
    when: rescue and not well
    must: true
    text: "{who} {goes|go} on after {other} {has|have} stopped, because stopping would be saying so."
  - id: beside-rescue-10
    at: beside
    when: rescue and not well
    must: true
    text: "{who} {looks|look} round for somebody to send for. It is an old habit."

  # When the trouble was other’s own, there is no work to share in.
  - id: beside-personal-1
    at: beside
    when: personal and well
    must: true
    text: "{who} {stays|stay} within reach of {other} the whole time, and {who: looks|look} mostly at something else."
  - id: beside-personal-2
    at: beside
    when: personal and well
    must: true
    text: "{who} {holds|hold} things together until {other} {is|are} fit to be asked anything."
  - id: beside-personal-3
    at: beside
    when: personal and well
    must: true
    text: "Afterwards {other} {starts|start} to explain, and {who} {says|say} that it will be {who.their} turn soon enough."
  - id: beside-personal-4
    at: beside
    when: personal and well
    must: true
    text: "{who} {talks|talk} all through it, about nothing, so that {other} will have something to hold on to."
  - id: beside-personal-5
    at: beside
    when: personal and well
    must: true
    text: "{who} {has|have} a cup of water ready when it is over, and {other} {is|are} made to finish it."
  - id: beside-personal-6
    at: beside
    when: personal and well
    must: true
    text: "{who} {moves|move} a few things from {other.s} load to {who.their} own, when it will not be seen."
  - id: beside-personal-7
    at: beside
    when: personal and well
    must: true
    text: "{who} once stood by like this for {who.lost}, and had forgotten that it could end well."
  - id: beside-personal-8
    at: beside
    when: personal and well
    must: true
    text: "“All right now?” says {who.called}, and {other} {is|are} surprised to be."
  - id: beside-personal-badly-1
    at: beside
    when: personal and not well
    must: true
    text: "{who} {does|do} what can be done from outside, and it is not much."
  - id: beside-personal-badly-2
    at: beside
    when: personal and not well
    must: true
    text: "{who} {tries|try} to help, and {other} {tells|tell} {who.them}, quite sharply, not to."
  - id: beside-personal-badly-3
    at: beside
    when: personal and not well
    must: true
    text: "{who} {keeps|keep} asking what {who.they} can do, which is one more thing for {other} to bear."
  - id: beside-personal-badly-4
    at: beside
    when: personal and not well
    must: true
    text: "{who} {is|are} watching {other}, and not the bags."
  - id: beside-personal-badly-5
    at: beside
    when: personal and not well
    must: true
    text: "{who} had seen that {other} {was|were} not right, an hour before, and had hoped that it would pass."
  - id: beside-personal-badly-6
    at: beside
    when: personal and not well
    must: true
    text: "{who} {says|say} “There, there,” as {who.they} did to {who.lost}, and with the same effect."
  - id: overruled-personal-1
    at: overruled
    when: personal and well
    must: true
    text: "{who} would have done otherwise, but it is not happening to {who.them}."
  - id: overruled-personal-2
    at: overruled
    when: personal and well
    must: true
    text: "{who} {keeps|keep} a better idea for another day, and {helps|help}."
  - id: overruled-personal-3
    at: overruled
    when: personal and well
    must: true
    text: "{who} {leaves|leave} {other} to know best, and {who: stays|stay} close."
  - id: overruled-personal-badly-1
    at: overruled
    when: personal and not well
    must: true
    text: "{who} {offers|offer} advice, until {other} {asks|ask} whose trouble it is."
  - id: overruled-personal-badly-2
    at: overruled
    when: personal and not well
    must: true
    text: "{who} {helps|help} as far as {who.they} {is|are} let."
  - id: overruled-personal-badly-3
    at: overruled
    when: personal and not well
    must: true
    text: "{who} had a better idea, and {does|do} not say so now."

  - id: overruled-rescue-7
    at: overruled
    only: rescue and well
    again: true
    text: "{who} {sees|see} what {other} {is|are} about, and {who: falls|fall} in."
  - id: overruled-rescue-8
    at: overruled
    only: rescue and well
    again: true
    text: "{who} {says|say} that it will not work, and {helps|help}, and it does."
  - id: overruled-rescue-9
    at: overruled
    only: rescue and well
    again: true
    text: There is no time to argue, and {who} {does|do} not.
  - id: overruled-rescue-10
    at: overruled
    only: rescue and well
    again: true
    text: "{who} {finds|find} afterwards that {who.they} {has|have} bitten through a lip."
