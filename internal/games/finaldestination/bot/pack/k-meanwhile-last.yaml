# The day before the Climax.
scenes:
  - id: k-last-birds
    at: meanwhile
    cast: {you: player}
    only: stage == "climax"
    picture: garden dawn fog
    text: "No birds come to {you.s} street this morning. They are all in the next one, along the gutters, facing this way and leaving a good margin. {you} {puts|put} the crusts out as usual."
  - id: k-last-haircut
    at: meanwhile
    cast: {you: player}
    only: stage == "climax" and not told("l-life-haircut")
    picture: salon day clear
    text: "{you} {has|have} an appointment, made two months ago by somebody with nothing on their mind, and {you: keeps|keep} it. The hairdresser’s hands are warm. Nobody has touched {you} lately except to push. The receptionist asks whether to book the next one, and waits with the pencil."
  - id: k-last-call-home
    at: meanwhile
    cast: {you: player}
    only: stage == "climax" and not told("l-life-son-call")
    by: you
    picture: home dusk rain
    text: "There is one person whom {you} {has|have} kept out of all this. They pick up on the second ring, in the middle of cooking, and ask if it is anything special."
    choices:
      - {label: "Tell them, and say goodbye properly", price: "It will be said. They will have a terrible night.", then: "The pan is taken off the heat. It takes an hour, and at the end neither will be the one to ring off.", sets: [you.k_said_goodbye]}
      - {label: "Ask what they are making", price: "They will have an ordinary evening. It may be the last call.", then: "It is a thing with leeks. {you} {asks|ask} for the whole recipe, slowly, and {you: writes|write} none of it down.", sets: [you.k_leeks]}
  - id: k-coda-goodbye
    at: coda
    when: who.k_said_goodbye
    picture: home day clear
    text: "The person to whom {who} said goodbye has not quite forgiven it. They ring every evening at the same time, listen for the hello, and say, “Right,” and go back to the cooking."
  - id: k-coda-leeks
    at: coda
    when: who.k_leeks
    picture: kitchen dusk clear
    text: "{who} {is|are} asked to supper, and it is the thing with leeks. Nobody at the table can understand why {who.they} {has|have} to go and stand in the garden."
  - id: k-last-nothing-breaks
    at: meanwhile
    cast: {you: player}
    only: stage == "climax" and not told("m-turn-climax-tide")
    picture: kitchen day clear
    text: "All day nothing goes wrong. The tap that drips has stopped. {you} {knocks|knock} a glass off the table, and it lands on its base without spilling. Everything is being saved for later."
  - id: k-last-graves
    at: meanwhile
    cast: {gone: dead, you: player}
    only: stage == "climax"
    picture: graveyard dusk clear
    text: "{you} {goes|go} to tell {gone} that it is nearly over, one way or the other. Further along, a man is marking out the turf with pegs and string. He has had no order, he says. He just likes to get ahead when the ground is soft."
  - id: k-last-tape
    at: meanwhile
    cast: {you: player}
    only: stage == "climax"
    picture: home night clear
    text: "{you} {sits|sit} down to record what the next people will need to know, since there will be next people. It was going to take all night. It comes to fifty seconds, and most of that is *stay near each other*."
  - id: k-last-forecast
    at: meanwhile
    cast: {you: player}
    only: stage == "climax" and not you.k_moved_out
    picture: home night rain
    text: "The radio gives the weather for tonight, and makes a start on tomorrow. Then there is a hiss. {you} can hear it going on through the wall, on the neighbours’ set, with the outlook for the weekend."
  - id: k-last-neighbours
    at: meanwhile
    cast: {you: player}
    only: stage == "climax" and not you.k_moved_out
    by: you
    picture: street dusk fog
    text: "Whatever is coming will be large, and {you} {shares|share} a wall with an old couple who never go out. They are at their window now, with the lamp on, doing a jigsaw."
    choices:
      - {label: "Spend the night in an empty field", price: "They will be safe. You will be cold and alone.", then: "{you} {lies|lie} under a hedge in two coats. The lamp can be seen from there, until it goes off at ten."}
      - {label: "Frighten them out with a tale of gas", price: "You keep your bed. They will call the police.", then: "They go off down the road in their slippers, holding hands. {you} {lies|lie} awake next to the empty house.", sets: [police_file]}
  - id: k-last-teeth
    at: meanwhile
    cast: {other: not player and not is_wilf, you: player}
    only: stage == "climax" and not other.doubts
    picture: kitchen night clear
    text: "{other} hands {you} a slip of paper with the name of a dentist on it. “In case they need the records. It saves anyone having to come and look.” {other.they} {has|have} also written the name on {other.their} own ankle, in laundry pen, and {offers|offer} the pen."
  - id: k-last-promise
    at: meanwhile
    cast: {other: not player and not is_wilf, you: player}
    only: stage == "climax" and other.attended > 0
    by: you
    picture: pier dusk clear
    text: "“If it’s me, and it’s hopeless, don’t come in after me,” says {other}. “I’ve seen your face when you’re about to. I want your word.”"
    choices:
      - {label: "Give your word", price: "{other} will be calmer, and will expect no help.", then: "{other} shakes on it, and breathes out, and begins to talk about the view like somebody who has already handed in the keys.", sets: [other.belief -1, other.k_had_word]}
      - {label: "Refuse", price: "{other} will be furious, and will keep close.", then: "“Then I’ll have to watch *you* all day,” says {other}, in tears, and takes hold of {you.s} sleeve to begin.", sets: [other.belief +1]}
  - id: k-coda-word
    at: coda
    when: who.k_had_word
    must: true
    picture: home day clear
    text: "{who} once asked not to be saved, and was given a promise. {who.they} {thinks|think} about it at odd times, in queues, with something like the feeling of having left a bag on a wall and come back to find it there."
  - id: k-last-dance
    at: meanwhile
    cast: {other: not player and not is_wilf and not bereaved and not lame, you: player}
    only: stage == "climax" and not you.lame
    picture: street night clear
    text: "There is a wedding on at the hotel, and the fanlights are open. {you} and {other} listen from among the bins. When the slow one comes on, {other} holds out a hand, and for three minutes nobody looks to see what is overhead."
  - id: k-last-bolt
    at: meanwhile
    cast: {other: not player and not is_wilf, you: player}
    only: stage == "climax" and alive > 2 and (other.tie == 0 or other.bereaved)
    by: you
    picture: station night fog
    text: "{you} {finds|find} {other} at the station with a suitcase. “It wants us all together, doesn’t it? So if one of us isn’t there.” The last train is signalled. {other.they} {has|have} not said goodbye to anyone else."
    choices:
      - {label: "Ask {other.them} to stay", price: "{other} will stay, and be very afraid.", then: "The train stands with its doors open for a full minute. {other} watches it out, and asks {you} to carry the case.", sets: [other.belief +1]}
      - {label: "Lift the case aboard", price: "It is {other.s} chance. If it fails, so does {other.their} faith in you.", then: "The train goes two hundred yards and stops. At one in the morning {other} is led back along the track by a man with a lamp.", sets: [other.belief -1]}
  - id: k-last-supper
    at: meanwhile
    cast: {other: not player and not is_wilf, you: player}
    only: stage == "climax"
    picture: kitchen dusk clear
    text: "{other} is emptying the freezer, so that nobody else will have to. Supper is fish fingers, half a Christmas pudding, and some raspberries that were being kept for an occasion. {you} {is|are} given the raspberries."
  - id: k-last-hands
    at: meanwhile
    cast: {other: not player and not is_wilf and not lame and not hampered, you: player and not lame and not hampered}
    only: stage == "climax"
    picture: home night rain
    text: "{other} wants to practise the grip: wrist to wrist, which does not slip. {you} and {other} do it across the carpet, over and over, with soap on, and in the dark. At bedtime each has the other’s fingers printed on one arm in blue."
  - id: k-last-doubt
    at: meanwhile
    cast: {doubter: not player and not is_wilf and doubts, you: player}
    only: stage == "climax"
    by: you
    picture: street night rain
    text: "{doubter} is outside {you.s} door, very late, having said all day that it is nonsense. “But I’ve wound the clock and paid the paper bill, and I don’t know why I did that.” It would take very little now."
    choices:
      - {label: "Say what you expect tomorrow", price: "{doubter} will believe it, and lose this last night’s sleep.", then: "{you} {says|say} it plainly. {doubter} sits down on the step, in the wet, and asks where to stand.", sets: [doubter.belief +2]}
      - {label: "Say that it is good to be tidy", price: "{doubter} will sleep, and be no help.", then: "“That’s all it is,” says {doubter}, and goes home whistling, down the middle of the road."}
  - id: k-last-apology
    at: meanwhile
    cast: {other: not player and not is_wilf, you: player}
    only: stage == "climax" and not other.doubts
    picture: pub dusk rain
    text: "{other} has been going round the town all day, apologising: to a cousin, to a man about a fence. Most of them had forgotten. {other.they} {comes|come} to {you} last. “I wished it on you once,” {other.they} {says|say}. “When I thought that it was me. Out loud, in the bathroom.”"
  - id: k-last-letters
    at: meanwhile
    cast: {other: not player and not is_wilf, you: player}
    only: stage == "climax" and (other.tie == 0 or other.bereaved)
    by: you
    picture: home dusk clear
    text: "{other} has written to everyone, to be opened afterwards, and gives {you} the bundle to hold. {you.s} own is on top, and is much the thickest. The flap has not stuck."
    choices:
      - {label: "Read it tonight", price: "You will know. {other} will see that you do.", then: "It is six pages, and none of it is about dying. In the morning {you} cannot manage an ordinary good morning, and {other} goes scarlet.", sets: [other.belief -1]}
      - {label: "Hand it back: say it the day after", price: "{other} will have a reason to live. You may never know.", then: "“That’s a low trick,” says {other}, and puts it in an inside pocket, and does up the button.", sets: [other.belief +1, other.k_letter_kept]}
  - id: k-coda-letter
    at: coda
    when: who.k_letter_kept
    must: true
    picture: home day clear
    text: "{who} still {has|have} the thick letter, gone soft from being carried. It was to be said aloud the day after. {who.they} {has|have} said it, in the end, on a hill, with nobody near enough to hear."
  - id: k-last-sunrise
    at: meanwhile
    cast: {other: not player and not is_wilf and not bereaved, you: player}
    only: stage == "climax" and not told("e-last-light")
    picture: countryside dawn fog
    text: "{other} has never seen the sun come up on purpose, and gets {you} out at five to do it. There is fog. It goes from dark grey to light grey. “Well, that was it, I suppose,” says {other}, and stays another half an hour in case there is more."
  - id: k-last-sleepers
    at: meanwhile
    cast: {other: not player and not is_wilf, you: player}
    only: stage == "climax"
    picture: church-hall night clear
    text: "Nobody wants to be alone, so there are mattresses on a floor. {you} {lies|lie} listening, and by now would know {other.s} breathing anywhere. It stops. It stays stopped. “Sorry,” {other} whispers. “I was listening to yours.”"
  - id: k-last-diary
    at: meanwhile
    cast: {other: not player and not is_wilf, you: player}
    only: stage == "climax" and disaster != "the Welfare Hall" and not told("l-life-diary")
    picture: shop day clear
    text: "Next year’s diaries have come in. {other} stands in front of them for so long that an assistant comes over. In the end {other.they} {buys|buy} the big one, a page to a day, and out on the pavement {asks|ask} when {you.s} birthday is, and {other: writes|write} it in, in ink."
