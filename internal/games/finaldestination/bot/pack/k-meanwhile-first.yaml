# Before the first attempt, when it seems to be over.
scenes:
  - id: k-first-shoes
    at: meanwhile
    cast: {you: player and spared}
    only: attempts == 0
    picture: home night clear
    text: "{you} {has|have} washed twice, and put the clothes from that day out in the bin. At bedtime they are on the chair, folded the way an undertaker folds them, with the shoes on top and the laces tucked in."
  - id: k-first-messages
    at: meanwhile
    cast: {you: player and spared}
    only: attempts == 0 and not told("l-life-voicemail")
    picture: home dawn rain
    text: "{you.s} telephone has thirty-one messages from the hour before anybody knew who was safe. They start cross and get quieter. In the last, somebody who has never said such a thing says it, twice. {you.they} {has|have} seen that person since, and it was all about parking."
  - id: k-first-flowers
    at: meanwhile
    cast: {you: player and spared}
    only: attempts == 0
    picture: street day rain
    text: "Among the flowers on the railings there is a bunch for {you}, left by someone who had heard wrong. The card is kind. {you} {takes|take} it off, so as not to be a fraud, and the next morning there is a fresh one, in the same writing, with *sorry, early* added in the corner."
  - id: k-first-nurse
    at: meanwhile
    cast: {you: player and spared}
    only: attempts == 0
    picture: hospital night clear
    text: "Everyone is checked over. The nurse takes {you.s} pulse, shakes her watch, and takes it again. It is perfectly strong, she says. It is only that it seems to come a moment after she feels it, like a voice on a bad line."
  - id: k-first-cars
    at: meanwhile
    cast: {you: player}
    only: attempts == 0
    picture: car-park dusk fog
    tags: [vehicles]
    text: "Near the scene there is a car park that has not emptied. {you} {walks|walk} through it on the second evening. There are coats on the back seats, and a present, wrapped. The attendant has been going along the rows with his own change, buying each of them another day."
    veiled: "Near the scene, {you} {passes|pass} the things that people meant to come back for, and an attendant who is still minding them."
  - id: k-first-sleep
    at: meanwhile
    cast: {you: player and spared}
    only: attempts == 0 and not told("l-life-mattress")
    picture: home night fog
    text: "On the first night {you} {sleeps|sleep} for fourteen hours, flat and straight, with both hands crossed. It is the best sleep of {you.their} life. On waking there is a moment of great annoyance, as at being fetched out of a queue."
  - id: k-first-toast
    at: meanwhile
    cast: {other: not player and not is_wilf and spared, you: player}
    only: attempts == 0
    by: you
    picture: pub night clear
    text: "{other} has got everyone into the back room of a pub, and is up on a chair. It is to be every year, on the date, until everyone is a hundred. The glasses are raised. A crack runs round the rim of one, and then the next, going along the table. Only {you} and {other} have seen it."
    choices:
      - {label: "Make them all look at their glasses", price: "They will begin to wonder. {other.s} evening is ruined.", then: "Everyone looks. Coats are found. {other} is left on the chair, with the rest of the speech on an envelope.", sets: [other.belief -1, other.others +1]}
      - {label: "Drink to a hundred", price: "{other} will be grateful. Nobody else is warned.", then: "{you} {drinks|drink} from the good side. It goes on until two, and is the last time that anybody sings.", sets: [other.belief +1]}
  - id: k-first-swapped
    at: meanwhile
    cast: {other: not player and not is_wilf and spared, you: player}
    only: attempts == 0 and other.tie == 0 and other.bond == ""
    by: you
    picture: kitchen night rain
    text: "“It wasn’t my ticket,” says {other}. “I swapped with a man, so that he could be by his wife. He’d have been near you. He’d have heard.” The man’s daughter has put a notice in the paper, asking for anyone who spoke to him."
    choices:
      - {label: "Go with {other} to tell her", price: "{other} will trust you. She may go to the police.", then: "The daughter asks what {other} got for the swap, and it was a mint. She takes down both names.", sets: [other.belief +2, police_file]}
      - {label: "Say that she need never know", price: "{other} is spared it, and will avoid you.", then: "{other} agrees, and cuts the notice out all the same, and from then on crosses the road rather than be reminded who knows.", sets: [other.belief -1]}
  - id: k-first-photograph
    at: meanwhile
    cast: {other: not player and not is_wilf and spared, you: player and spared}
    only: attempts == 0
    picture: street day clear
    text: "A photographer lines the survivors up against a wall. He keeps lowering the camera. It is the kind that finds faces and puts a little box round them, and it has found the face on a poster, and a face in the brickwork. “Is it us?” {other} asks {you}. The photographer says that he will do it by hand."
  - id: k-first-bruise
    at: meanwhile
    cast: {other: not player and not is_wilf and spared, you: player and seer}
    only: attempts == 0
    by: you
    picture: home day rain
    text: "{other} has come out in a mark, without having been touched, and pulls back some clothing to show {you}. It is very large, and growing plainer. {you} {knows|know} what would have left it, having watched. “It doesn’t even hurt,” says {other}. “What do you think I did?”"
    choices:
      - {label: "Say exactly what made it", price: "{other} will believe you more, and know how it ended.", then: "{you} {names|name} the cause, and {you: says|say} how long it took. {other} covers the place with both hands.", sets: [other.belief +1, other.told_death]}
      - {label: "Say that it was the crush at the exit", price: "{other} is spared the picture, and harder to warn.", then: "“That’ll be it.” By the weekend it has not faded, and the edge is sharper.", sets: [other.belief -1]}
  - id: k-first-new-leaf
    at: meanwhile
    cast: {other: not player and not is_wilf and spared, you: player}
    only: attempts == 0
    picture: garden day clear
    text: "{other} means to make the most of a second go, and has made a list. Italian is on it, and making it up with a cousin. {other.they} {shows|show} {you} a pear tree, planted that morning, no thicker than a pencil. The label says that it will bear in seven years."
  - id: k-first-rescuer
    at: meanwhile
    cast: {other: not player and not is_wilf and spared, you: player and spared}
    only: attempts == 0
    picture: street dusk rain
    text: "One of the rescue crew stops {you} and {other} in the street. He is grey with tiredness. He says that he is glad, but he does not understand it, because he carried {other} out himself. He remembers the weight. He remembers where he put {other.them} down."
  - id: k-first-pew
    at: meanwhile
    cast: {other: not player and not is_wilf and spared, you: player}
    only: attempts == 0
    by: you
    picture: church-hall day fog
    text: "The families are holding a service of their own, and have asked that the survivors stay away. {other} is at the gate anyway, in borrowed black, having talked to one of the dead for ten minutes about tomatoes. The doors are about to be shut."
    choices:
      - {label: "Walk in beside {other}", price: "{other} will not forget it. There will be a scene, and a constable.", then: "The whole back row turns round. A woman says, “You could have shouted *louder*,” and the organ comes in over her.", sets: [other.belief +2, police_file]}
      - {label: "Lead {other} away", price: "The families have their hour. {other} will resent it.", then: "The hymns can be heard from the corner. {other} says that the man had been going to write down a variety.", sets: [other.belief -1]}
  - id: k-first-ask
    at: meanwhile
    cast: {other: not player and not is_wilf and spared, third: not player and not is_wilf and spared, you: player and seer}
    only: attempts == 0
    by: you
    picture: restaurant day rain
    text: "{other} wants to hear the whole of what {you} saw, once, and be done with it. {third} has both hands flat on the table and says that if a word of it is spoken, {third.they} will leave. The waitress has just put down three teas."
    choices:
      - {label: "Tell it", price: "{other} will believe you more. {third} will go.", then: "{third} gets as far as the pavement, and stands there, watching {other.s} face through the window.", sets: [other.belief +1, other.told_death, third.belief -1]}
      - {label: "Keep it to yourself", price: "{third} will trust you. {other} will doubt that you saw much.", then: "{you} {says|say} that it has mostly gone. {third} passes the sugar, with a hand that rattles the spoon.", sets: [third.belief +1, other.belief -1]}
  - id: k-first-hold
    at: meanwhile
    cast: {other: not player and not is_wilf and spared, you: player}
    only: attempts == 0
    picture: home night clear
    text: "{other} rings {you} at midnight, with nothing to say. It is only that the house has a feeling of somebody having just been in, looked round, and gone to fetch something. “It’s over, though,” {other} says. “That’s what I keep telling myself. It’s the one thing you can say for it.”"
