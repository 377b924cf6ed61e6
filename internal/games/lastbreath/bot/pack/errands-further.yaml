scenes:
  - id: fetch2-crust
    at: fetch
    again: true
    text: "{who} {has|have} kept back a crust without quite saying what for, and now {sets|set} off with it to where {friend} {friend: was|were}."
  - id: fetch2-light
    at: fetch
    again: true
    text: "There is just enough of the day left to get to {friend} and back, if {who} {goes|go} now."
  - id: fetch2-rehearse
    at: fetch
    again: true
    text: "All the way back to {friend}, {who} {tries|try} out different ways of saying hello."
  - id: fetch2-empty-hands
    at: fetch
    again: true
    text: "{who} {leaves|leave} the crowbar and the bags behind, and {goes|go} back to {friend} with nothing in either hand."
  - id: fetch2-wash
    at: fetch
    again: true
    text: "{who} {washes|wash} {who.their} face, so as to look less like something to run from, and {walks|walk} back to {friend}."
  - id: fetch2-night
    at: fetch
    again: true
    text: "It is the thought of {friend} out there for another night that makes {who} put down the load and turn round."
  - id: fetch2-lost-would
    at: fetch
    only: not friend.strayed
    again: true
    text: "{who.lost} would never have left it at that, and so {who} {goes|go} back to {friend}."
  - id: fetch2-chalk
    at: fetch
    again: true
    text: "{who} scratched a mark at each corner, coming away from {friend}, and now {who: follows|follow} them in reverse."
  - id: fetch2-wrong-turn
    at: fetch
    again: true
    text: "{who} {takes|take} a wrong turning on the way back to {friend}, and {who: runs|run} the rest, badly frightened."
  - id: fetch2-noise
    at: fetch
    again: true
    text: "{who} {goes|go} back to {friend} scuffing both boots, so as to be heard a long way off."
  - id: fetch2-excuse
    at: fetch
    only: not friend.strayed
    again: true
    text: "{who} may have dropped a glove near {friend}, and {who: goes|go} to look, wearing both."
  - id: fetch2-water
    at: fetch
    again: true
    text: "{who} {fills|fill} a can, and {carries|carry} it all the way to {friend} without spilling much."
  - id: fetch2-blanket
    at: fetch
    again: true
    text: "With the better of the two blankets under one arm, {who} {starts|start} back towards {friend}."
  - id: fetch2-too-late
    at: fetch
    again: true
    text: "{who} {has|have} been too late once already, and {walks|walk} back to {friend} very fast."
  - id: fetch2-listen
    at: fetch
    again: true
    text: "Twice on the way back to {friend}, {who} {stops|stop} to listen, and the second time there is something."
  - id: fetch2-count
    at: fetch
    again: true
    only: day > 1 and not friend.strayed
    text: "{who} {catches|catch} {who.themself} counting {friend} in for supper, and {who: supposes|suppose} that somebody had better go and say so."
  - id: fetch2-crows
    at: fetch
    again: true
    text: "There are crows going round over the place where you left {friend}, and {who} {does|do} not breathe properly until near enough to see that it is about something else."
  - id: fetch2-last-time
    at: fetch
    only: friend.human and not friend.strayed
    again: true
    text: "It cannot hurt to ask, {who} {decides|decide}, and after that {friend} can be left in peace."
  - id: fetch2-halfway
    at: fetch
    again: true
    only: day > 1
    text: "{who} {gets|get} halfway home, {stands|stand} a minute in the road, and {turns|turn} off towards {friend}."
  - id: fetch2-coin
    at: fetch
    only: not friend.strayed
    again: true
    text: "{who} {tosses|toss} a coin over going back for {friend}, and {who: has|have} set off before it lands."
  - id: fetch2-blister
    at: fetch
    again: true
    text: "It is a long way back to {friend} on a raw heel, and {who} {does|do} it on the side of the foot."
  - id: fetch2-keepsake
    at: fetch
    only: not who.eve_shelved
    again: true
    text: "{who} {touches|touch} {who.carries} for luck, and {takes|take} the road back to {friend}."
  - id: fetch2-corner
    at: fetch
    again: true
    text: "At the last corner before {friend}, {who} {waits|wait} a moment, because until it is turned there is still somebody there."
  - id: fetch2-hood
    at: fetch
    only: not friend.strayed
    again: true
    text: "{who} {goes|go} back bareheaded, with sleeves pushed up, so that {friend} can see all that there is to see."
  - id: fetch2-shortcut
    at: fetch
    only: setting == "town"
    again: true
    text: "There is a quicker way to {friend} across the backs, and {who} {arrives|arrive} by it with a torn sleeve."
  - id: fetch2-same-coat
    at: fetch
    only: not friend.strayed
    again: true
    text: "{who} {puts|put} on the same hat as before, in order to be recognised, and {goes|go} to find {friend}."
  - id: fetch2-dogs
    at: fetch
    again: true
    text: "Dogs have started up, over towards where {friend} {friend: was|were}, and that settles it: {who} {takes|take} a stick, and {who: goes|go}."
  - id: fetch2-hum
    at: fetch
    again: true
    text: "{who} {hums|hum} on the way back to {friend}, and {who: keeps|keep} it up for the last hundred yards, though {who.their} mouth has gone dry."
  - id: fetch2-mistakes
    at: fetch
    only: friend.human and not friend.strayed
    again: true
    text: "Having thought of three better ways that the meeting could have gone, {who} {returns|return} to {friend} with the best of them."
  - id: fetch2-not-hope
    at: fetch
    again: true
    text: "{who} {walks|walk} back to {friend} expecting nothing, and {who: has|have} to keep slowing down in order to go on expecting it."
  - id: fetch2-prints
    at: fetch
    again: true
    text: "The only footprints on the way back to {friend} are {who.s} own, until near the end, where some others have come a little way after them and turned round."
  - id: fetch2-work
    at: fetch
    again: true
    text: "{who} {has|have} packed the same bag twice, and will be no use until {friend} {friend: has|have} been seen to. So {who} {goes|go} back."
  - id: fetch2-gates
    at: fetch
    again: true
    text: "Going back for {friend}, {who} {leaves|leave} every gate open, in case of returning with company."
  - id: fetch2-past-dead
    at: fetch
    only: setting != "remote"
    again: true
    text: "The way back to {friend} goes past eleven of the dead, and {who} {has|have} never minded them less."
  - id: fetch2-sit
    at: fetch
    again: true
    text: "{who} {goes|go} back to within sight of {friend}, and {who: sits|sit} down on the ground, facing a little to one side."
  - id: fetch2-mouths
    at: fetch
    only: not friend.strayed
    again: true
    text: "It will be another mouth, and {who} {goes|go} over the figures against it the whole way to {friend}."
  - id: fetch2-weather
    at: fetch
    only: arc != "road"
    again: true
    text: "{who} {does|do} not like the look of the sky, and {thinks|think} of what {friend} {friend: has|have} for a roof, and {who: sets|set} out."
  - id: fetch2-look
    at: fetch
    only: not friend.strayed
    again: true
    text: "It is the way that {friend} looked round, at the very end, that brings {who} back along the road."
  - id: fetch2-bag
    at: fetch
    again: true
    text: "{who} {empties|empty} a bag, in case there should be anything to carry, and {takes|take} it back to {friend}."
  - id: fetch2-slow
    at: fetch
    again: true
    text: "{who} {makes|make} the journey back to {friend} in ten minutes, and the last twenty yards of it in another ten."
  - id: fetch2-tin
    at: fetch
    again: true
    only: friend.human and not friend.strayed
    text: "{who} {picks|pick} out a tin with the label still on, since one does not call empty-handed, and {goes|go} back to {friend}."
  - id: fetch2-note
    at: fetch
    again: true
    only: friend.human and day > 1 and not friend.no_english and not friend.strayed
    text: "{who} {writes|write} out the way home for {friend}, in case the answer is no, and {who: walks|walk} over with it."
  - id: fetch2-name
    at: fetch
    again: true
    only: friend.human
    text: "{who} {goes|go} back, and from a polite distance {calls|call} out, “{friend.called}? It’s only me again.”"
  - id: fetch2-points
    at: fetch
    again: true
    only: friend.human and not friend.no_english
    text: "{who} {has|have} five good reasons ready for {friend}, one to a finger, and {who: loses|lose} two on the way there."
  - id: fetch2-cups
    at: fetch
    again: true
    only: friend.human
    text: "{who} {hooks|hook} two mugs on one finger, and {goes|go} clinking back to {friend}."
  - id: fetch2-rag
    at: fetch
    again: true
    only: friend.human and not friend.strayed
    text: "{who} {ties|tie} a white rag to a stick, {feels|feel} a fool, and {carries|carry} it back to {friend} all the same."
  - id: fetch2-truth
    at: fetch
    again: true
    only: friend.human and day > 1 and not friend.no_english and not friend.strayed
    text: "On the road back to {friend}, {who} {resolves|resolve} not to make home sound any better than it is."
  - id: fetch2-talk
    at: fetch
    again: true
    only: friend.human and not friend.no_english
    text: "{who} {has|have} thought of something to tell {friend}, nothing important, and it is so long since that happened that {who.they} {goes|go} at once."
  - id: fetch2-string
    at: fetch
    again: true
    only: friend.animal and not friend.feathered
    text: "{who} {makes|make} a lead out of string, and on the way back to {friend} {who: puts|put} it away in a pocket."
  - id: fetch2-downwind
    at: fetch
    again: true
    only: friend.animal
    text: "{who} {circles|circle} round to come at {friend} with the wind behind, so as to be no surprise."
  - id: fetch2-rattle
    at: fetch
    again: true
    only: friend.animal
    text: "{who} {goes|go} back for {friend}, shaking a little something in a tin."
  - id: fetch2-names
    at: fetch
    again: true
    only: friend.animal
    text: "{who} {walks|walk} back towards {friend}, making the noise with the tongue that everybody makes."
  - id: fetch2-sleeve
    at: fetch
    again: true
    only: friend.animal
    text: "{who} {rubs|rub} the last of the dinner into one cuff, and {takes|take} it back to be inspected by {friend}."
  - id: fetch2-trail
    at: fetch
    again: true
    only: friend.animal
    text: "Going back to {friend}, {who} {drops|drop} a scrap every few yards, to be found in the other direction."
  - id: errand2-bell
    at: errand
    only: weather != "storm"
    again: true
    text: "A bell sounds once, a long way off, and {who} {has|have} to know whether it was the wind."
  - id: errand2-washing
    at: errand
    only: weather != "fog"
    again: true
    text: "There is washing on a line in the distance, and {who} could swear that it was a different colour this morning, and {goes|go} to look."
  - id: errand2-ladder
    at: errand
    only: setting != "remote"
    again: true
    text: "Everything left is just out of reach, so {who} {goes|go} off along the road, looking over walls for a ladder."
  - id: errand2-opener
    at: errand
    only: setting != "remote"
    again: true
    text: "The tin opener has snapped, and the first three kitchens that {who} {tries|try} had electric ones."
  - id: errand2-privy
    at: errand
    again: true
    text: "{who} {goes|go} to find a bush, and even now, with the whole country empty, {walks|walk} half a mile for a thick enough one."
  - id: errand2-letter
    at: errand
    again: true
    text: "{who} {finds|find} a stamped letter on the ground, and the address is not far, and it seems a small thing to do."
  - id: errand2-toast
    at: errand
    again: true
    text: "For a moment the air smells of toast, and {who} {goes|go} casting about after it, lane by lane, nose up."
  - id: errand2-roll
    at: errand
    again: true
    text: "A can gets away down the slope, and by the time that {who} {has|have} caught it there is a road in view that is not on your list."
  - id: errand2-watched
    at: errand
    again: true
    text: "{who} {has|have} felt watched for an hour, and at last {walks|walk} straight towards the feeling, and a good way beyond."
  - id: errand2-temper
    at: errand
    only: not told("crisis2-rage")
    again: true
    text: "A knot will not come undone, and {who} {flings|fling} the whole thing down, and {marches|march} off in no direction."
  - id: errand2-salt
    at: errand
    again: true
    text: "You are out of matches, and {who} {has|have} an idea that there was a pub, some way back."
  - id: errand2-number
    at: errand
    again: true
    text: "{who} used to know somebody who lived out this way, and {goes|go} as far as the gate, and {comes|come} away by another road."
  - id: errand2-peel
    at: errand
    again: true
    text: "There is a scrap of peel on the path, still fresh, and {who} {goes|go} on from it in widening rings."
  - id: errand2-stone
    at: errand
    only: setting != "remote"
    again: true
    text: "The knife will no longer cut string, and {who} {wanders|wander} off, trying it on one doorstep after another."
  - id: errand2-dizzy
    at: errand
    again: true
    text: "{who} {straightens|straighten} up too quickly, and {goes|go} for some air, and {keeps|keep} finding that the air is a little further on."
  - id: errand2-tomorrow
    at: errand
    only: day != days
    again: true
    text: "With an hour in hand, {who} {goes|go} ahead to see whether tomorrow’s road is open."
  - id: errand2-curtain
    at: errand
    only: setting == "town" and not told("start-dawn-window")
    again: true
    text: "A curtain drops, in a house across the way, and though it proves to be the rail giving out, {who} cannot stop walking afterwards."
  - id: errand2-nettles
    at: errand
    only: season != "winter"
    again: true
    text: "{who} {goes|go} along the verge picking anything that might be boiled, and the best is always round the next bend."
  - id: errand2-pole
    at: errand
    again: true
    text: "The load would go better slung from a pole, and {who} {rejects|reject} poles for the best part of a mile."
  - id: errand2-hare
    at: errand
    again: true
    text: "A hare comes down the middle of the road, in a hurry, and {who} {goes|go} to see what it was leaving."
  - id: errand2-notice
    at: errand
    again: true
    only: day > 1
    text: "{who} {takes|take} a notice saying where you can be found, and {goes|go} looking for a crossroads to put it at."
  - id: errand2-socks
    at: errand
    only: arc != "road"
    again: true
    text: "Both of {who.s} feet have been wet since morning, and {who.they} {announces|announce} that {who.they} {is|are} going to find socks, however long it takes."
  - id: errand2-tune
    at: errand
    again: true
    text: "Somebody is whistling, or else it is a pipe with the wind across it, and {who} {has|have} passed the pipe and {is|are} still going."
  - id: errand2-cairn
    at: errand
    again: true
    text: "Three stones have been set one on another by the roadside, and from there {who} can just see three more."
  - id: errand2-pram
    at: errand
    again: true
    text: "{who} {sets|set} off to find anything with four wheels that all go the same way."
  - id: errand2-doze
    at: errand
    again: true
    text: "{who} {sits|sit} down for a moment, {dreams|dream} of being called, and {is|are} a long way down the road before properly waking."
  - id: errand2-detour
    at: errand
    again: true
    text: "{who} {takes|take} the rubbish off to tip it, and {finds|find} a tree down across the way back, and {has|have} to go round."
  - id: errand2-soap
    at: errand
    only: setting != "remote"
    again: true
    text: "{who} {has|have} caught a whiff of {who.themself}, and {goes|go} off to try the neighbourhood for soap."
  - id: errand2-spade
    at: errand
    only: setting != "remote"
    again: true
    text: "There is somebody here who ought to be covered, and {who} {goes|go} from shed to shed after a spade."
  - id: errand2-needle
    at: errand
    again: true
    text: "A sack has split along the seam, and the search for a needle takes {who} a great deal further than the sack was worth."
  - id: errand2-flowers
    at: errand
    only: season != "winter" and weather != "fog"
    again: true
    text: "{who} {sees|see} something in flower, far off, that {who.lost} liked, and {goes|go} over, and it is a crisp packet."
  - id: errand2-oil
    at: errand
    only: weather == "clear"
    again: true
    text: "A line of drips runs along the road, evenly spaced, as from something carried, and {who} {goes|go} with it."
  - id: errand2-count
    at: errand
    again: true
    text: "{who} {paces|pace} out the distance to the next roof, for the map, and {loses|lose} count, and {goes|go} on regardless."
  - id: errand2-shut
    at: errand
    again: true
    text: "{who} cannot rest for thinking of a door left open this morning, and {goes|go} back to shut it, and {tries|try} a short cut."
  - id: errand2-quiet
    at: errand
    only: weather != "storm"
    again: true
    text: "The birds have all stopped, over to one side, in a patch about the size of a field, and {who} {walks|walk} into it."
  - id: errand2-specs
    at: errand
    only: setting != "remote"
    again: true
    text: "{who} {needs|need} something with a lens in it, to read the small print on a drum, and {sets|set} off to go through other people’s bedside drawers."
  - id: errand2-wool
    at: errand
    again: true
    text: "A strand of red wool is caught on a thorn, with no weather on it yet, and {who} {pushes|push} through at that place."
  - id: errand2-ball
    at: errand
    again: true
    text: "{who} {kicks|kick} a stone, and it goes so well that it has to be kicked again, and so on for two lanes."
  - id: errand2-clock
    at: errand
    only: setting != "remote" and who.carries != "a wristwatch" and who.carries != "the wristwatch"
    again: true
    text: "{who} {wants|want}, all at once, to know the right time, and {goes|go} off to find a clock that is still going."
  - id: errand2-jars
    at: errand
    only: setting != "remote"
    again: true
    text: "You have run out of things with lids, and {who} {follows|follow} the recycling boxes from gate to gate, out of sight."
