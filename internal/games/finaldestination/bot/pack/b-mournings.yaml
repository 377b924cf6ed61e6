scenes:
  - id: b-mourning-telling
    only: lost.tie == 0 and lost.age < 55 and alive > 2 and attempts > 2
    at: mourning
    picture: street dusk rain
    cast: {you: player}
    by: you
    text: "Somebody has to take {lost.s} keys back, and it is {you}. A sister opens the door, with the same way of standing. The police have told her that it was a freak accident. “You saw a lot of each other,” she says. “Was {lost.called} frightened, lately? Only the phone calls were so odd.”"
    choices:
      - {label: Tell her what is happening, price: The others will respect it. She will go to the police., then: "She hears it out on the step. “So you knew,” she says. “All that time, you knew.” She takes the keys without touching {you.s} hand.", sets: [police_file, belief +1, b_sister_told]}
      - {label: "Say that {lost} was happy", price: She will be comforted. You will have to keep it up., then: "“Oh, good,” she says. “Oh, that’s good.” She makes {you} come in and say it again to their mother.", sets: b_sister_spared}
  - id: b-mourning-sister-again
    at: mourning
    only: alive > 1
    when: b_sister_spared
    picture: graveyard day clear
    text: "At {lost.s} funeral there is a woman from an earlier one, the sister, who was told how happy everybody was. She has come because she saw the name in the paper. She looks along the row of {them}, the same faces in the same black clothes, and {they} watch her start to count."
  - id: b-mourning-barred
    at: mourning
    only: alive > 1 and lost.tie == 0
    when: b_sister_told
    picture: graveyard day rain
    text: "Word has gone from one family to the next. At the cemetery gate, two of {lost.s} cousins say that it is nothing personal, but they have heard what follows these people about. So the survivors stand across the road, and take their hats off when the singing starts."
  - id: b-mourning-nine
    at: mourning
    only: alive > 1
    when: b_nine_oclock
    picture: home night clear
    text: "At nine the phones go round as usual. *Still here.* {they} know about {lost}, and even so {they} leave the gap, about as long as it takes to find a phone in a coat. Then the next one rings."
  - id: b-mourning-holiday
    at: mourning
    only: lost.tie == 0
    when: lost.b_holiday
    must: true
    picture: home day clear
    text: "The tickets come on the morning of the funeral: a fortnight by the sea, with a balcony. {lost} had bought a hat for it. It is on the back of the bedroom door, with the price still on."
  - id: b-mourning-reassured
    at: mourning
    only: lost.tie == 0
    when: lost.b_reassured
    must: true
    picture: home day clear
    text: "The diagram is found in {lost.s} pocket, the one which showed that it was all perfectly likely. It has been folded and unfolded until it is as soft as cloth. In one corner {lost.they} had written the date, and *agreed by the others*."
  - id: b-mourning-forgiven
    at: mourning
    cast: {other: not player and not is_wilf and tie != lost and b_forgiven}
    picture: graveyard day clear
    text: "{other}, who once let the phone ring, is the first to arrive for {lost} and the last to go. {other.they} {carries|carry} chairs, and {washes|wash} every cup. “I didn’t think it this time,” {other.they} {says|say}, with both arms in the sink. “I want you to know. I only nearly did.”"
    sets: other.belief +1
  - id: b-mourning-told
    at: mourning
    when: lost.told_death
    picture: home day clear
    text: "{lost} had been told how it went in the vision, and had written it on a card, and crossed off every place where such a thing could happen. It was a small life by the end. The last line on the card is {place}, with a tick beside it, and the word *fine*."
  - id: b-mourning-inquest
    at: mourning
    only: alive > 2 and attempts > 1 and not told("i-inquest")
    picture: hall day clear
    cast: {you: player and witness}
    by: you
    text: "The inquest on {lost} takes twenty minutes. The coroner has a cold. He asks whether {you} can add anything about {place}, and his pen is already over the word *misadventure*. The others are sitting in a row at the back."
    choices:
      - {label: Say on oath that there will be another, price: The others will believe you. It goes on the record., then: "He asks whether that is a threat. {you} {says|say} that it is a request for help. It is taken down in shorthand, and someone by the door slips out to make a call.", sets: [police_file, belief +1]}
      - {label: "Say only that {lost} did nothing wrong", price: The family will have that. The doubters will have their verdict., then: "He puts it in, although there is no need. {lost.s} family have the sentence framed. The verdict is passed along the back row like a hot-water bottle.", sets: belief -1}
  - id: b-mourning-cat
    at: mourning
    only: alive > 1
    picture: street day clear
    mood: quiet
    cast: {you: player, other: not player and not is_wilf and tie != lost}
    text: "Nobody knew that {lost} had been feeding a cat. It is on the step when {you} and {other} come by with flowers, and it looks past {them}, up the road."
    by: you
    choices:
      - {label: Take it home, price: Something else in the house that knocks things over., then: "It rides home inside {you.s} coat. That night it sits on the bed, and watches something go slowly round the room.", sets: b_cat}
      - {label: "Ask {other} to have it", price: "{other} will have a reason to be careful.", then: "“I can’t be getting killed, then,” says {other}, holding it like a parcel. “You had better tell me how not to.”", sets: other.belief +1}
  - id: b-mourning-blame
    at: mourning
    picture: restaurant day rain
    cast: {other: not player and not is_wilf and not witness, you: player and witness}
    by: you
    text: "At the tea afterwards, {other} puts down a plate and speaks across the room. “How far away were you? From {lost.called}. I should like to know, in feet.” Everyone turns to {you}."
    choices:
      - {label: "Pace it out on the carpet", price: "They will see how it is done. {other} will not forgive the distance.", then: "It is from the piano to the sandwiches. {you} {stands|stand} there and {you: tells|tell} them what moved first, and what next. “That is no distance at all,” says {other}.", sets: [other.belief -1, other.others +1]}
      - {label: "Ask how far away {other} was", price: "{other} will come next time. The rest will think it cruel.", then: "“Four miles,” says {other}, after a while. “I was doing the ironing.” Somebody says that there was no call for that, and people start to look for their coats.", sets: [other.belief +2, other.others -1]}
  - id: b-mourning-message
    at: mourning
    only: not told("d-voicemail")
    cast: {you: player}
    picture: home day clear
    text: "Two days afterwards, {you} {finds|find} a message from {lost}, left an hour before {place}. It says that {lost.they} might be a few minutes late on Sunday, and to start without {lost.them}. There are four more seconds in which {lost.they} cannot find the button. {you} {plays|play} those most."
  - id: b-mourning-flowers
    at: mourning
    only: setting != "wild"
    picture: street dusk rain
    mood: quiet
    text: "Flowers are tied to the railing nearest to {place}, still in their cellophane. One card says *To {lost.called}, who had such a lucky escape*, and then the pen has stopped, and gone on: *we thought*."
  - id: b-mourning-undertaker
    at: mourning
    only: alive > 1 and deaths > 2 and deaths > killed
    picture: graveyard day fog
    text: "{they} know the hymn without the book now. The undertaker knows {them}, too, and which of {them} takes sugar. When {lost} has been lowered, he walks {them} to the gate, and cannot stop himself from measuring {them} by eye."
  - id: b-mourning-first
    at: mourning
    only: alive > 1 and deaths == 1
    picture: graveyard day clear
    text: "The address is all about how {lost} was spared, and given a little longer, and how we cannot know what for. It is a beautiful day. {they} have not arranged to sit together, but when {they} look round, that is where {they} are, with an empty pew in front and behind."
  - id: b-mourning-relief
    at: mourning
    only: deaths > 1
    cast: {other: not player and not is_wilf and tie != lost and not bereaved, you: player}
    picture: street night clear
    text: "{other} walks {you} home from {lost.s} wake, and stops under a lamp. “When I knew, I was glad. It was only for a second. I thought, that is a few more days.” {other.they} {waits|wait} to be told what sort of person that makes {other.them}."
    by: you
    choices:
      - {label: "Say that {lost} would have thought the same", price: "{other} will be eased, and stay close.", then: "“Yes,” says {other}. “Yes, and said so.” {they} go on to the corner, doing {lost.s} voice.", sets: other.belief +1}
      - {label: "Tell {other.them} to earn the days", price: "{other} will throw everything into it, and stop sleeping.", then: "{other} takes it like a slap, and nods. By morning {other.they} {has|have} been back to {place} and timed everything, and covered a wall with sums.", sets: [other.belief +2, other.b_sleepless]}
  - id: b-mourning-coat
    at: mourning
    cast: {you: player and witness}
    picture: home dawn clear
    mood: quiet
    text: "{you} {was|were} holding {lost.s} scarf at {place}, for some reason, and {you: has|have} come home with it. It cannot be washed, and it cannot be given back. It goes on the hook by the door, and for a week it makes the hall look as though somebody has called."
  - id: b-mourning-list
    at: mourning
    only: stage != "beginning" and alive > 1
    cast: {other: not player and not is_wilf and believes}
    picture: kitchen night clear
    text: "The envelope is on the table, and so is the pencil. Nobody will cross {lost} out. In the end {other} draws a small box round the name instead, very neatly, and then sees what that looks like, and has to leave the room."
  - id: b-mourning-library
    at: mourning
    only: not told("d-life-library-books")
    cast: {you: player}
    mood: quiet
    picture: street day clear
    text: "{you} {takes|take} {lost.s} library books back. There is a sweet wrapper in one, eleven pages from the end. {you} {sits|sit} on the wall outside and {reads|read} the eleven pages, so that somebody has."
  - id: b-mourning-shoes
    at: mourning
    cast: {you: player}
    mood: quiet
    picture: street day clear
    text: "The cobbler stops {you} in the street. He has a pair of {lost.s} shoes, done and paid for, and does not like to keep them. They were to have the thick soles, he says, the ones that last ten years."
  - id: b-mourning-number
    at: mourning
    only: lost.attended > 1
    cast: {you: player}
    mood: quiet
    picture: home day clear
    text: "A constable rings {you} about {lost.s} things, having found the number on a card in a pocket. It has been gone over twice, in biro. Above it, the words *In case of* have been left as they are, since there was no need to say."
  - id: b-mourning-cup
    at: mourning
    only: lost.attended > 1 and alive > 2
    mood: quiet
    picture: kitchen dusk clear
    text: "When {they} next meet, somebody pours the usual number of teas. Nobody likes to drink the one that was for {lost}, or to tip it away. It is moved about the table all evening, out of the way of elbows."
  - id: b-mourning-parcel
    at: mourning
    only: not told("k-alone-parcel") and lost.attended > 1
    cast: {you: player}
    picture: home day clear
    text: "On the Friday, a parcel comes for {you} in {lost.s} writing. It holds a smoke alarm, a bath mat with suckers, and a note. *Three for two, so I got everyone one. Don’t laugh.*"
  - id: b-mourning-sceptic
    at: mourning
    cast: {doubter: not player and not is_wilf and tie != lost and stance == "sceptic" and doubts}
    picture: graveyard dusk clear
    text: "{doubter} stays behind while they fill in {lost.s} grave, explaining to the man with the spade that such things come in clusters, and that the mind looks for patterns. The man expects so. He asks whether he might have his sleeve back."
    sets: doubter.belief +1
  - id: b-mourning-film
    at: mourning
    when: b_film_sold
    picture: graveyard day clear
    text: "Because of the film, three hundred strangers come to see {lost} buried. They stand on the other graves to get a view. They have their phones on the mourners, and on the bough above them, and when nothing happens there is a sort of sigh."
  - id: b-mourning-sit
    at: mourning
    only: alive > 1
    mood: quiet
    picture: hospital night clear
    text: "There is a corridor with six chairs, and {they} sit in it, although {they} have been told that there is nothing to wait for. A porter brings out a clear bag with {lost.s} things. The watch is going. {they} listen to it until the cleaners come."
