scenes:
  - id: search-bridge
    at: obstacle
    only: arc != "river"
    name: The bridge is down
    ways: [foot]
    text: "The road goes out over the water for ten yards, with its white line, and stops."
    passed: "A mile upstream there is a pipe, and you cross it sitting down. Someone has tied a rag to the far end."
    stays: "You go along the bank until the thorns close. The other side keeps pace with you, looking just the same."
  - id: search-cordon
    at: obstacle
    name: The old cordon
    ways: [foot]
    text: "Wire, right across the valley, with a sign every fifty yards. It was put up to keep it in, or out."
    passed: "{who} {finds|find} where it has been cut. The ends are bright, and bent towards you."
    stays: "You follow the wire for two hours. It was the one thing that they did thoroughly."
  - id: search-estate
    at: obstacle
    name: A thousand front doors
    ways: [foot]
    text: "The estate is all crescents, and anybody could be behind any of it, keeping quiet."
    passed: "{who} {stops|stop} looking at doors and {looks|look} at water butts. One has a clean jug standing under the tap."
    stays: "You knock at sixty. At one, something knocks back, and it is a blind cord."
  - id: search-dusk
    at: obstacle
    name: The light is going
    ways: [foot, lookout]
    text: "You have left it late. The hedges are joining up."
    passed: "The dark turns out to help. There is one point in it, low down and yellow, that is not a star."
    stays: "You can no longer tell a roof from a field, and you are calling more quietly."
  - id: search-brambles
    at: obstacle
    name: The path has closed
    ways: [foot]
    text: "One season with no walkers, and the brambles have shaken hands across the path."
    passed: "{who} {gets|get} down to look, and low in the thorns there is a thread of red wool."
    stays: "You gain forty yards, and leave a good deal of sleeve behind."
  - id: search-prints
    at: obstacle
    name: Footprints, both ways
    ways: [foot]
    text: "One pair of boots, with a split heel, has been up and down this lane many times. There is no telling which was last."
    passed: "{who} {finds|find} a print on top of this morning’s bird tracks, pointing north."
    stays: "You pick a direction, and it ends at a grave, newly tidied. So it was the other."
  - id: search-echo
    at: obstacle
    name: Your own echo
    ways: [foot, lookout]
    text: "Someone answers every time that you call, from over by the quarry, with the same word."
    passed: "{who} {calls|call} “One, two,” and {waits|wait}. After the echo, very small, comes “Three.”"
    stays: "You know what it is. You stay and talk to it for longer than you would like known."
  - id: search-haze
    at: obstacle
    only: arc != "road" and weather != "storm"
    name: Haze
    ways: [lookout]
    text: "The distance has been rubbed out. You can see three fields, and then a kind of paper."
    passed: "At last the haze thins, and one grey stroke stays behind, standing on a chimney."
    stays: "You stare until your eyes run. Everything is smoke, if you want it enough."
  - id: search-stairs
    at: obstacle
    name: The tower door
    ways: [lookout]
    text: "The best view in ten miles is at the top, and whoever went up last bolted the door behind them."
    passed: "{who} {works|work} the bolt back with a knife. He is at the top, with binoculars, and has left a list of bearings."
    stays: "It is four inches of oak. You look at the view from the mounting block."
  - id: search-glint
    at: obstacle
    only: weather == "clear"
    name: Something flashing
    ways: [lookout]
    text: "It winks from a hillside, long and short. It could be a mirror, or a loose pane."
    passed: "{who} {answers|answer} with a tin lid. It stops dead, and then goes mad."
    stays: "You write down twenty minutes of it. It spells nothing, and ends when the wind drops."
  - id: search-figures
    at: obstacle
    only: weather != "fog"
    name: People who are not
    ways: [lookout]
    text: "From up here the country is full of people standing still: posts, pumps, a coat on a gate."
    passed: "{who} {draws|draw} a plan of them all, and {looks|look} again in an hour. One has moved."
    stays: "You wave both arms, for some time, at a water trough."
  - id: search-trees
    at: obstacle
    only: weather != "fog"
    name: Trees in the way
    ways: [lookout]
    text: "The one valley where you would live, if you were somebody else, is behind a belt of firs."
    passed: "{who} {watches|watch} the pigeons instead. Every so often something down there puts them up."
    stays: "You shift along the ridge, and the firs shift along with you."
  - id: search-queue
    at: obstacle
    name: The last queue
    ways: [vehicle]
    tags: vehicles
    veiled: "The road is blocked for six miles."
    text: "Both lanes are full for six miles, all facing the coast. Nobody had pushed in."
    passed: "You creep up the verge with the mirrors folded. In the grime of a back window someone has written a date, and it is last week’s."
    stays: "The gap narrows to nothing, and you reverse for a mile past all the same faces."
  - id: search-fuel
    at: obstacle
    name: Stale fuel
    ways: [vehicle]
    tags: vehicles
    veiled: "The fuel has gone off, and may not get you much further."
    text: "The engine has begun to miss. What is in the tank smells like varnish."
    passed: "{who} {siphons|siphon} a mower, in a shed, and it clears its throat and pulls."
    stays: "It dies on a hill. In the quiet you can hear how far you have come."
  - id: search-oak
    at: obstacle
    name: An oak across the road
    tags: vehicles
    ways: [vehicle]
    veiled: "A fallen tree closes the way from bank to bank."
    text: "It came down whole, from bank to bank, and no one has been to put cones round it."
    passed: "At the far end a branch has been sawn. {who} {takes|take} a pinch of the sawdust, and it still smells sharp."
    stays: "You take off what you can with a bow saw. It now looks like a tidier oak."
  - id: search-signs
    at: obstacle
    name: No signposts
    ways: [foot]
    text: "Someone took the arms off them all, in the last week, so that the towns would not come."
    passed: "{who} {finds|find} the arms stacked behind a hall, and {lays|lay} them out in the road until they make sense."
    stays: "Every lane is the one to the same silage clamp."
  - id: search-noise
    at: obstacle
    name: Too much noise
    tags: vehicles
    ways: [vehicle]
    veiled: "You are making so much noise that anyone who heard it would hide."
    text: "Anybody who heard an engine now would lie down in a ditch until it had gone. You would."
    passed: "You switch off at each hilltop and ring a handbell. At the fifth, a gate opens."
    stays: "You pass a line of washing, still dripping, and nobody will come out to it."
  - id: search-static
    at: obstacle
    name: Static
    ways: [radio]
    text: "It is the same on every band, like rain on a tent. After a while it starts to have words in it."
    passed: "{who} {runs|run} a wire out to the fence, and the rain parts. Somebody is clearing their throat."
    stays: "It says “{who.lost}”, quite distinctly, and {who} {takes|take} the headphones off."
  - id: search-loop
    at: obstacle
    name: The recorded message
    ways: [radio]
    text: "The official announcement is still going out, on top of everything else. It says that the next update will be at six."
    passed: "There are four seconds between the end and the beginning. {who} {calls|call} into them, and next time round there is someone in the gap."
    stays: "You find that you have waited until six."
  - id: search-battery
    at: obstacle
    name: A dying battery
    ways: [radio]
    text: "The dial light has gone the colour of tea. There is enough to listen for an hour, or to speak for a minute."
    passed: "{who} {warms|warm} it in an armpit and {says|say} only where you are, three times. It is enough."
    stays: "You spend the minute on hello."
  - id: search-language
    at: obstacle
    name: Another language
    ways: [radio]
    text: "There is a voice, alive, and tired, a very long way off. You do not have one word in common."
    passed: "{who} {tries|try} numbers, and it reads back a frequency: someone that it has heard, much nearer to you."
    stays: "You say your names to each other until the signal goes."
  - id: search-hours
    at: obstacle
    name: The wrong hour
    ways: [radio]
    text: "If anyone is calling, they are saving power too, and do it for five minutes a day. There are a lot of five minutes."
    passed: "{who} {thinks|think} of when anybody would do it, and {switches|switch} on at the time of the old evening news."
    stays: "You come in on the last second of something, a click, like a receiver going down."
  - id: search-nerve
    at: obstacle
    name: What if there is
    text: "{who} {has|have} slowed down. Anyone who is found will have to be fed, and got used to, and one day very likely buried."
    passed: "{who} {thinks|think} of being the one who was nearly looked for, and {gets|get} on."
    stays: "You search in the way that one looks for a bill, thoroughly, in places where it will not be."
  - id: search-late
    at: obstacle
    name: A day too late
    only: way != "radio" and way != "lookout"
    text: "Everything that you turn up has just been left: a warm smell, a kettle, a note that says GONE TO LOOK FOR PEOPLE."
    passed: "You stop chasing, and stay in one place, being obvious. They are looking too, after all."
    stays: "It comes to you that you may be going round each other, like two people in a doorway."
  - id: search-mark
    at: search
    only: not well
    text: You shade in another square of the map. It is knowledge of a kind, where nobody is.
  - id: search-close
    at: search
    only: well
    text: "{who} {holds|hold} up a hand. There is a sound that nothing makes by itself, and it comes again."
  - id: search-tidy
    at: search
    only: well
    text: There is nothing more in the way. {who} {finds|find} that {who.they} {is|are} flattening {who.their} hair.
  - id: search-dogs
    at: obstacle
    name: Dogs on the road
    ways: [foot]
    text: "The dogs are lying across the road, a dozen of them, and all the heads come up together."
    passed: "One of the dogs has a clean bandage on its paw. {who} {waits|wait} until it gets up, and {follows|follow} it home."
    stays: "You back away for a quarter of a mile, being boring."
  - id: search-marsh
    at: obstacle
    only: arc != "road"
    name: The fields have gone back
    ways: [foot]
    text: "With the pumps off, the low ground is a mile of reeds and sky."
    passed: "Somebody has laid pallets through the reeds, end to end, and {who} {finds|find} the first with a shin."
    stays: "You go in to the knee, and then to the thigh, and come out where you started."
  - id: search-heel
    at: obstacle
    name: A bad heel
    ways: [foot]
    text: "{who} {has|have} been walking on the side of one foot since the second mile."
    passed: "You stop at a chemist’s for plasters. The box is open, and the wrappers on the floor are not dusty."
    stays: "The sock has to be soaked off. You lose an hour on a doorstep, with one boot beside you."
  - id: search-keep-out
    at: obstacle
    name: KEEP OUT
    ways: [foot]
    text: "It is painted on a door laid across the lane, and under it, WE HAVE IT HERE."
    passed: "{who} {notices|notice} that the paint has been touched up. The dead do not do that."
    stays: "You stand at the door and call. It may well be true."
  - id: search-tunnel
    at: obstacle
    name: The tunnel
    ways: [foot]
    tags: confinement
    veiled: "There is only one way past the hill, and you do not like it."
    text: "It is the only way through the hill, and there is a bend in it, so no light at the end."
    passed: "{who} {trails|trail} a stick along the wall, and halfway it knocks over a jar with a warm candle in it."
    stays: "Two hundred steps in, you tread on a sleeve, and find that you are outside again."
  - id: search-sun
    at: obstacle
    only: weather == "clear" and arc != "road"
    name: Sun in your eyes
    ways: [lookout]
    text: "Everything that you want to look at is in the west, and so is the sun."
    passed: "{who} {waits|wait} until it touches the hill. Every roof goes dark but one, which has been wiped."
    stays: "You come down with a green blot on everything."
  - id: search-wind
    at: obstacle
    only: not (arc in ["road", "storm"]) and weather != "fog"
    name: Wind on the top
    ways: [lookout]
    text: "It makes your eyes run, and flattens any smoke before it can rise."
    passed: "{who} {gives|give} up looking, and {faces|face} into it, and {smells|smell} toast."
    stays: "It takes the map out of your hands and shows it to the next county."
  - id: search-lens
    at: obstacle
    only: weather != "fog"
    name: A cracked lens
    ways: [lookout]
    text: "The binoculars show two of everything, neither of them clearly."
    passed: "{who} {shuts|shut} one eye and {goes|go} along the valley by inches. That woodpile has new, pale ends on it."
    stays: "You see two people waving, and lower the glasses, and it is one birch."
  - id: search-smokes
    at: obstacle
    only: arc != "road" and weather != "fog"
    name: Too many smokes
    ways: [lookout]
    text: "There are seven. Tips and haystacks have been going by themselves for weeks."
    passed: "Six of the smokes never vary. {who} {marks|mark} the one that thickens for as long as it takes to boil a kettle."
    stays: "You choose the likeliest, and watch it until it turns out to be a quarry."
  - id: search-mast
    at: obstacle
    name: No height
    ways: [radio]
    text: "Down here the set can hear about as far as you can shout."
    passed: "{who} {runs|run} the aerial up a flagpole, and the whole north comes in."
    stays: "You try it on a wardrobe, and get a clearer hiss."
  - id: search-morse
    at: obstacle
    name: Tapping
    ways: [radio]
    text: "Somebody has a transmitter and no microphone. It is long and short, and you know only S and O."
    passed: "{who} {finds|find} the alphabet in the back of a diary. They have been sending the name of a village, and PLEASE."
    stays: "You take down a page of dots, and cannot tell where one letter stops."
  - id: search-deaf
    at: obstacle
    only: arc != "voice"
    name: They cannot hear you
    ways: [radio]
    text: "A woman is reading out a recipe, to keep her voice in. You answer, and she goes straight on to the icing."
    passed: "{who} {finds|find} the broken wire in the handset. She stops in the middle of *sugar*."
    stays: "She says goodnight to anyone, and you say goodnight."
  - id: search-shy
    at: obstacle
    name: Someone is hiding
    only: way != "radio" and way != "lookout"
    text: "A door that was open is shut. Whoever it is has seen you first, and is holding their breath."
    passed: "{who} {sits|sit} down in the road, facing away, and {opens|open} a tin, and {leaves|leave} half."
    stays: "You say that you have not got it. It is what everybody said."
  - id: search-false
    at: obstacle
    name: A false trail
    only: way != "radio" and way != "lookout"
    text: "There are notes on the lamp posts, each pointing to the next, in a firm, cheerful hand."
    passed: "The trail ends at a grave. But somebody dug it, and {who} {starts|start} again from there."
    stays: "The hand gets larger and looser as you go, and you stop before the last one."
  - id: search-voice
    at: obstacle
    name: No voice left
    only: way != "radio"
    text: "You have called for so long that nothing comes out but air."
    passed: "{who} {beats|beat} *shave and a haircut* on a pan. From a long way off come the other two."
    stays: "You mouth at the distance like something in a tank."
  - id: search-bearing
    at: obstacle
    name: Which way
    only: way != "radio"
    text: "There are three hundred and sixty directions, and no reason for any."
    passed: "{who} {asks|ask} where {who.they} would go, with nobody to please, and the answer is a place with a spring and a view."
    stays: "You spin a bottle, and it points at home."
  - id: search-own-chalk
    at: obstacle
    name: Your own chalk marks
    ways: foot
    text: There is an arrow on the kerb, quite fresh, and {who} {has|have} followed it for a mile before recognising the hand.
    passed: You start putting a bar through each arrow, and at the edge of town you come to one that has no bar and is not yours.
    stays: It is the same postbox again. You would swear that you turned left.
  - id: search-nothing-yet
    at: search
    only: not well
    text: You call until the word stops meaning anything. Each time there is a gap afterwards, exactly the size of an answer.
  - id: search-nothing-1
    at: search
    only: not well and weather == "clear" and season != "winter" and way != "radio"
    again: true
    text: You find a chimney that is warm, and stand with a hand on it, until you work out that it is the sun.
  - id: search-nothing-2
    at: search
    only: not well
    again: true
    text:
      - text: There is a figure on a bench, and you are waving before you see how long it has been waiting.
        when: way != "radio"
      - text: There is a place on the dial where somebody seems about to speak. You stay there, with your mouth a little open.
        when: way == "radio"
  - id: search-nothing-3
    at: search
    only: not well and way != "radio"
    again: true
    text: "{who} {leaves|leave} a tin on a wall, with the date under it. On the way back it is still there."
  - id: search-nothing-4
    at: search
    only: not well
    again: true
    text:
      - text: You stop, and hold your breath, to listen better. A gate is swinging somewhere. It is very good at it.
        when: way != "radio"
      - text: You hold your breath, to listen better. The slow thud in the headphones turns out to be you.
        when: way == "radio"
  - id: search-nothing-5
    at: search
    only: not well
    again: true
    text: "{who} {has|have} been rehearsing what to say first, and by now it has worn down to “Hello”."
  - id: search-nothing-6
    at: search
    only: not well
    again: true
    text:
      - text: The same dead elm comes round again, from the other side.
        when: way != "radio"
      - text: The same whistle comes round again, from the other end of the dial.
        when: way == "radio"
  - id: search-nothing-7
    at: search
    only: not well and way != "radio"
    again: true
    text: A curtain moves. You give it ten minutes, and then see the broken pane.
  - id: search-nothing-8
    at: search
    only: not well and way != "radio"
    again: true
    text: "{who} {catches|catch} {who.themself} looking only for someone of the same height as {who.lost}."
  - id: search-nothing-9
    at: search
    only: not well and way != "radio"
    again: true
    text: There are footprints under an archway, good clear ones. They go as far as the kerb, and so did the dust.
  - id: search-nothing-10
    at: search
    only: not well and way != "radio"
    again: true
    text: A wind chime brings you three streets out of your way. You stand under it, and have not the heart to take it down.
  - id: search-nothing-11
    at: search
    only: not well
    again: true
    text:
      - text: You try a row of doors, and knock at each one first. It adds an hour.
        when: way != "radio"
      - text: You try a row of frequencies, and say “Excuse me” on each one first. It adds an hour.
        when: way == "radio"
  - id: search-nothing-12
    at: search
    only: not well and weather != "fog" and way != "radio"
    again: true
    text: From the top of the footbridge you can count forty chimneys. You count them again, in case one has started.
  - id: search-nothing-13
    at: search
    only: not well and way != "radio"
    again: true
    text: Somebody answers, faintly, from across the goods yard. It takes four more shouts to be sure that it is the warehouse wall.
  - id: search-nothing-14
    at: search
    only: not well and arc != "road" and way != "radio"
    again: true
    text: You find a mug on a gatepost, half full, and sniff it. It is old rain.
  - id: search-nothing-15
    at: search
    only: not well and weather == "clear" and way != "radio"
    again: true
    text: A light flashes from an upstairs window, twice, and again. By the time that you reach it the sun has moved off the mirror.
  - id: search-nothing-16
    at: search
    only: not well and way != "radio"
    again: true
    text: You write where you can be found on the door of the bank, under six other addresses. You have been to all six.
  - id: search-fled-others
    at: obstacle
    name: Too many strays
    cast:
      friend: absent and sought and animal
    text: "Everything that was ever kept in a shed or a kitchen is loose now. From two fields away, a good deal of it could be {friend}."
    passed: "{who} {stops|stop} looking for the shape, and {watches|watch} for the way of moving. Only one thing in the valley moves like that."
    stays: "You run half a mile, calling, after what turns out to be a feed sack."
  - id: search-fled-calling
    at: obstacle
    name: Your own voice
    cast:
      friend: absent and sought and animal
    text: "You have been calling so hard that it has begun to sound like being in trouble. Nobody would come to that."
    passed: "{who} {sits|sit} down, and {starts|start} saying the dull things that get said at bedtime. Something shifts, behind a hedge."
    stays: "You try to make it cheerful, and frighten a wood pigeon out of a tree."
  - id: search-fled-hiding
    at: obstacle
    name: Places to hide
    cast:
      friend: absent and sought and animal
    text: "You had never noticed how much of the world is the right size for {friend} to be behind."
    passed: "{who} {asks|ask} which of them is dry, and has a view of the way that you came. That leaves two."
    stays: "You do every shed in the lane, and find a great many lawnmowers."
  - id: search-fled-before
    at: obstacle
    name: The old life
    cast:
      friend: absent and sought and animal
    text: "{friend} had haunts of {friend.their} own before you came, and may have gone back to see. There was never any way to ask where they were."
    passed: "{who} {remembers|remember} the turning where {friend} had to be waited for."
    stays: "You try the sort of place where you would like to think that {friend} had been happy."
  - id: search-fled-trail
    at: obstacle
    name: A broken trail
    cast:
      friend: absent and sought and animal and not (kind in ["crow", "bird"])
    text: "There are signs of {friend} as far as the main road. Tarmac keeps no record."
    passed: "{who} {works|work} along the far verge, bent double, and there is a mark in the silt of a drain."
    stays: "You cross, and cast about, and cross back, until all the marks are yours."
  - id: search-fled-hunger
    at: obstacle
    name: Better pickings
    cast:
      friend: absent and sought and animal
    text: "Every shed here has blown open, and every bin is over. {friend} has no need of you for weeks."
    passed: "{who} {bangs|bang} the dish anyway. It was never only the food, and a long way off something answers."
    stays: "You put down the best that you have, and a magpie is very pleased with it."
  - id: search-fled-start
    at: obstacle
    name: A long start
    cast:
      friend: absent and sought and human
    text: "{friend} {is|are} well ahead, with nothing much to carry."
    passed: "{who} {finds|find} where {friend} sat on a wall, and then another, not a quarter of a mile on. That is somebody who is not sure."
    stays: "At every rise you expect to see {friend.them}, and there is another rise."
  - id: search-fled-fork
    at: obstacle
    name: The fork
    cast:
      friend: absent and sought and human and not no_english
    text: "The road divides. You go through all that {friend} ever told you, and wish that you had been listening for this."
    passed: "It comes back to {who}: a place that was mentioned twice, both times as if it did not matter."
    stays: "You take the road that you would have taken, which shows how well you knew {friend.them}."
  - id: search-fled-unwilling
    at: obstacle
    name: Not wanting to be found
    cast:
      friend: absent and sought and human
    text: "{friend} {knows|know} your step, and {has|have} only to stand behind a wall until it has gone by."
    passed: "{who} {says|say}, to an empty lane, that nobody is angry. After a time the lane blows its nose."
    stays: "There is one barn that is quieter than the others, and you think of that two miles further on."
  - id: search-fled-words
    at: obstacle
    name: What to say
    cast:
      friend: absent and sought and human
    text: "Whatever sent {friend} away will still be true when you catch up, and you have no answer to it yet."
    passed: "{who} {gives|give} up on having an answer, and {walks|walk} a good deal faster."
    stays: "You stop so often, to get the words right, that the light goes."
