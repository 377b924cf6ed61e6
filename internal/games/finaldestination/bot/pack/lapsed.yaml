# Winning back someone who did believe, and has been worn down.
scenes:
  - id: lapsed-phone
    at: visit
    only: not friend.is_wilf and not friend.next
    when: friend.lapsed
    picture: kitchen dusk clear
    text: "{friend.s} telephone is in the bread bin, under a tea towel. “I know that it’s all true,” {friend.they} {says|say}. “That’s why I can’t have it ringing.”"
    by: you
    choices:
      - {label: "Say what it is like to ring, and get no answer", price: "Belief +2. {friend} will hear it ring all night. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{you} {counts|count} out the rings, one by one. At nine {friend} takes the lid off the bin, and after that cannot put the thing down.", sets: [friend.belief +2]}
      - {label: "Agree on two rings, and then again", price: Belief +1, then: "{they} practise it, from one room to the next. The third time, {friend} picks up.", sets: [friend.belief +1]}
  - id: lapsed-hands
    at: visit
    only: not friend.is_wilf and not friend.next
    when: friend.lapsed
    picture: home day clear
    text: "{friend} holds out both hands, to show {you} what they do now. “You needn’t tell me that it’s real. Look at them. What use would these be to anyone?”"
    by: you
    choices:
      - {label: "Drop a glass, without warning", price: "Belief +2. {friend} will be waiting for the next one. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{friend} has it an inch from the floor, and stays down there, breathing. “Don’t ever,” {friend.they} {says|say}; but the hands have stopped.", sets: [friend.belief +2]}
      - {label: "Give them something to peel", price: Belief +1, then: "It takes most of a bag of potatoes. The last few are quite presentable.", sets: [friend.belief +1]}
  - id: lapsed-shoes
    at: visit
    only: not friend.is_wilf and not friend.next
    when: friend.lapsed
    picture: home day clear
    text: "{friend} is in slippers, at three in the afternoon. The outdoor shoes have been put on top of the wardrobe, where it would take a chair to reach them, and {friend.they} {does|do} not stand on chairs."
    by: you
    choices:
      - {label: "Point out what is wrong with this room", price: "Belief +2. {friend} will have nowhere left to sit. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{you} {starts|start} with the wardrobe. By the light fitting, {friend} is out on the pavement in slippers, asking where everyone is meeting.", sets: [friend.belief +2]}
      - {label: "Get the shoes down, and leave them by the door", price: Belief +1, then: "Nothing is said about them. When {you} {looks|look} back from the gate, they have been turned to face outwards.", sets: [friend.belief +1]}
  - id: lapsed-sum
    at: visit
    only: attempts > 2 and deaths > 0 and not friend.is_wilf and not friend.next
    when: friend.lapsed
    picture: home day clear
    text: "{friend} has done a sum. Everyone who goes near it gets hurt, and it comes back anyway. “I haven’t stopped believing you. I’ve only stopped seeing what we’re buying.”"
    by: you
    choices:
      - {label: "Ask what {friend} would pay for one more week", price: "Belief +2. {friend} will count every hour. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{friend} starts to answer lightly, and cannot. It turns out to be everything, the house and both legs. “Oh,” {friend.they} {says|say}. “And so would they.”", sets: [friend.belief +2]}
      - {label: "Say that it buys Tuesday", price: Belief +1, then: "{friend} asks what is so good about Tuesday. {you} {does|do} not know yet. It is not much of an argument, and it is still there in the morning.", sets: [friend.belief +1]}
  - id: lapsed-notice
    at: visit
    only: not friend.is_wilf and not friend.next and friend.attended > 0
    when: friend.lapsed
    picture: home day clear
    text: "{friend} has written {you} a letter of resignation, and hands it over on the step. It thanks {you} for the opportunity. It does not dispute any of the facts."
    by: you
    choices:
      - {label: "Ask who is to be told, when it is {friend.s} turn", price: "Belief +2. {friend} will think of nothing else. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{friend} looks up the street, and down it, at all the people who would not come. {friend.they} {asks|ask} for the letter back.", sets: [friend.belief +2]}
      - {label: "Put it in your pocket, unaccepted", price: Belief +1, then: "{you} {says|say} that it will be considered in due course. {friend} very nearly smiles, and asks how long that usually takes.", sets: [friend.belief +1]}
  - id: lapsed-sound
    at: visit
    only: friend.attended > 0 and not friend.is_wilf and not friend.next
    when: friend.lapsed
    picture: home day clear
    text: "“It’s the noise,” says {friend}. “Just before. That little tick, when it’s made up its mind. I hear it in the fridge, I hear it in my own jaw. I can’t go and stand next to it again.”"
    by: you
    choices:
      - {label: "Say that it makes that noise whether anyone comes or not", price: "Belief +2. {friend} will hear it everywhere. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{friend} had not thought of it ticking in an empty room, with only one person there. {friend.they} {goes|go} out of the room for some time, and {comes|come} back with a coat.", sets: [friend.belief +2]}
      - {label: "Turn off the fridge, and sit there", price: Belief +1, then: "The quiet is enormous. After an hour {friend} says that the butter will spoil, and that {friend.they} might manage the edge of things, near a door.", sets: [friend.belief +1]}
  - id: lapsed-spare
    at: visit
    only: not friend.is_wilf and not friend.next
    when: friend.lapsed
    picture: home day clear
    text: "“Do you ever come round just to come round?” says {friend}. “I know what’s after us. But I’ve started to feel like something that you keep in the boot.”"
    by: you
    choices:
      - {label: "Admit it, and say that you need the help anyway", price: "Belief +2. {friend} will not sleep for anger. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "It is a real row, with a plate in it. At the end {friend} says that it is at least nice to be told, and that {friend.they} will be there, and will not be speaking to {you}.", sets: [friend.belief +2]}
      - {label: "Stay, and ask for nothing", price: Belief +1, then: "{you} {hears|hear} about a cousin, and a holiday that went wrong. At the door it is {friend} who brings it up.", sets: [friend.belief +1]}
  - id: lapsed-bath
    at: visit
    only: not friend.is_wilf and not friend.next
    when: friend.lapsed
    picture: home day clear
    text: "{friend} has been sleeping in the bath, dry, under a mattress. It was in a leaflet about storms. {friend.they} {talks|talk} from there, and {agrees|agree} with every word, and {does|do} not get out."
    by: you
    choices:
      - {label: "Look at the taps, and go on looking", price: "Belief +2. {friend} will not lie down anywhere. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "One of them has a drop on it, getting fatter. {friend} is over the side before it falls, and says that company might be safer after all.", sets: [friend.belief +2]}
      - {label: "Sit on the floor, and pass in toast", price: Belief +1, then: "By the second slice the mattress has been folded back. {friend} asks who else is still going, and how they seem.", sets: [friend.belief +1]}
  - id: lapsed-late
    at: visit
    only: not friend.is_wilf and not friend.next
    when: friend.lapsed
    picture: home day clear
    text: "{friend} has been going over it. “Suppose that I come, and I’m a second slow. Then it’s me that did it. If I stay here it’s only something that happened.”"
    by: you
    choices:
      - {label: "Say that staying here is doing it too", price: "Belief +2. {friend} will lie awake with that. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{friend} says that it is a filthy thing to say. {friend.they} {says|say} so again at midnight, on the telephone, and {asks|ask} to be told where and when.", sets: [friend.belief +2]}
      - {label: "Say that you are slow too, and frightened", price: Belief +1, then: "{friend} had supposed that {you} had got used to it. It seems to help that nobody is any good at this.", sets: [friend.belief +1]}
  - id: lapsed-ticket
    at: visit
    only: not friend.is_wilf and not friend.next
    when: friend.lapsed
    picture: home day clear
    text: "There is a railway ticket on {friend.s} mantelpiece, one way, to the end of the line. “I know that it can get there too. I just thought that it might do me last, if I was a nuisance to reach.”"
    by: you
    choices:
      - {label: "Describe how it would be, there, among strangers", price: "Belief +2. {friend} will dream of that platform. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{you} {gets|get} as far as the landlady going through the pockets for a name. {friend} tears the ticket across, and then has to sit on the stairs.", sets: [friend.belief +2]}
      - {label: "Offer to carry the bag to the station", price: Belief +1, then: "{they} get there in good time, and watch it come in, and watch it go out. {friend} carries the bag back.", sets: [friend.belief +1]}
  - id: lapsed-list
    at: visit
    only: stage != "beginning" and not friend.is_wilf and not friend.next
    when: friend.lapsed
    picture: kitchen dusk clear
    text: "{friend} has taken the list of names off the fridge. There is a clean oblong where it was. “I know it by heart,” {friend.they} {says|say}. “I only wanted to get the milk out, once, without.”"
    by: you
    choices:
      - {label: "Say the names aloud", price: "Belief +2. {friend} will not get them out of mind. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{friend} joins in at the third, unwillingly, as one does with a hymn. By the end they are people again, and that is much worse, and {friend.they} will come.", sets: [friend.belief +2]}
      - {label: "Make the tea, so that nobody need open the fridge", price: Belief +1, then: "It is drunk black. Later {friend} gets the list out of the drawer, and puts it up on the side, where it need only be seen on purpose.", sets: [friend.belief +1]}
  - id: lapsed-family
    at: visit
    only: not friend.is_wilf and not friend.next and friend.tie == 0 and not friend.is_vinh
    when: friend.lapsed
    picture: home day clear
    text: "“I’ve been made to promise,” says {friend}, keeping the door on the chain. “No more running towards things. They don’t believe a word of it, the family, and I do, and I still promised.”"
    by: you
    choices:
      - {label: "Ask {friend} to break it", price: "Belief +2. {friend} will be lying at every meal. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{friend} shuts the door, and {you} {thinks|think} that that is that. Then the chain comes off. “Say that it’s a choir,” {friend.they} {says|say}.", sets: [friend.belief +2]}
      - {label: "Ask whether walking would be allowed", price: Belief +1, then: "{friend} goes over the exact words, twice. Nothing was said about walking briskly.", sets: [friend.belief +1]}
  - id: lapsed-tired
    at: visit
    only: not friend.is_wilf
    when: friend.lapsed
    picture: home day clear
    text: "{friend} falls asleep while letting {you} in, for a second, against the coats. There is no argument left to have. {friend.they} {has|have} simply been afraid for too many days in a row."
    by: you
    choices:
      - {label: "Make strong coffee, and say that it is not over", price: "Belief +2. {friend} will be running on nothing. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{friend} drinks it like medicine, and stands up, grey and obedient. {you} {wishes|wish} that it had not worked so well.", sets: [friend.belief +2]}
      - {label: "Keep watch for one whole night", price: Belief +1, then: "{friend} sleeps for eleven hours, with one foot on the floor. {you} {moves|move} a picture that is over the bed, and {has|have} nothing else to report.", sets: [friend.belief +1]}
  - id: lapsed-before
    at: visit
    only: not friend.is_wilf and not friend.next and not friend.lame
    when: friend.lapsed
    picture: home day clear
    text: "“It would be so much nicer if you were only ill,” says {friend}. “I’ve been trying to think so. I go over all the reasons, and they’re good reasons, and then I go round the long way to miss the scaffolding.”"
    by: you
    choices:
      - {label: "Walk {friend} under the scaffolding", price: "Belief +2. {friend} will be looking up for days. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "A coupling lands just behind, and rolls after {them} a little way. “Well, that’s that,” says {friend}, when able to. “I had to try.”", sets: [friend.belief +2]}
      - {label: "Go the long way too", price: Belief +1, then: "It adds a quarter of an hour. About halfway, {friend} moves round to the outside of the pavement, without seeming to know.", sets: [friend.belief +1]}
  - id: lapsed-kit
    at: visit
    only: not friend.is_wilf and not friend.next
    when: friend.lapsed
    picture: home day clear
    text: "{friend} has put the torch, the rope and the first-aid tin in a box, for {you} to give to somebody braver. Each has been cleaned. The torch has new batteries."
    by: you
    choices:
      - {label: "Say that there is nobody braver, and nobody else", price: "Belief +2. {friend} will feel the whole weight. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{friend} waits for the rest of the list, and understands that there is none. The box goes back under the stairs, on top, with the lid off.", sets: [friend.belief +2]}
      - {label: "Take all but the torch", price: Belief +1, then: "{you} {says|say} that there is no room for it. That night, across the roofs, it goes on and off twice.", sets: [friend.belief +1]}
  - id: lapsed-wreath
    at: visit
    only: not friend.is_wilf and not friend.next
    when: friend.lapsed
    picture: home day clear
    text: "{friend} has been pricing wreaths, and has found that they are cheaper by the half dozen. “I nearly ordered. That’s what I’ve turned into. I thought that I had better keep away from you all.”"
    by: you
    choices:
      - {label: "Ask which of you each one was for", price: "Belief +2. {friend} will not get over the shame. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{friend} had chosen the colours. {friend.they} {gets|get} through two of them, and then {swears|swear} that not one is going to be needed, in a voice that brings a neighbour out.", sets: [friend.belief +2]}
      - {label: "Say that you have picked out a hymn", price: Belief +1, then: "{they} compare notes, and are both appalled. It is the first time that {friend} has laughed in a week.", sets: [friend.belief +1]}
  - id: lapsed-own-turn
    at: visit
    when: friend.lapsed
    only: friend.next and not friend.is_wilf
    picture: home day clear
    text: "{friend} knows whose name comes next, and has not put on any shoes. “I know how it’s done,” {friend.they} {says|say}. “All that ducking. I thought that when it was me I might just sit here.”"
    by: you
    choices:
      - {label: "Say what it would do with the chair", price: "Belief +2. {friend} will not sit easy again. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{you} {has|have} not got as far as the springs when {friend} stands up.", sets: [friend.belief +2]}
      - {label: "Pull up another chair", price: Belief +1, then: "It is some time before {friend} sees that this puts {you} in the way of it, and says crossly that {they} had better both move.", sets: [friend.belief +1]}
  - id: lapsed-dearest-window
    at: visit
    must: true
    only: friend.tie == dear and not friend.is_wilf
    when: friend.lapsed
    cast: {dear: next}
    picture: home day clear
    text: "{friend} knows that the list says {dear}, and has been at the window since it was light, with a coat on. “Anyone else, and I could just stay in,” {friend.they} {says|say}. “But if I’m there, I shall see it. I’d have that for good.”"
    by: you
    choices:
      - {label: "Say whom {dear} will be looking round for", price: "Belief +2. {friend} will have eyes for nothing else. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{friend} is out of the door before {you} {has|have} finished, and leaves it standing open.", sets: [friend.belief +2]}
      - {label: "Offer to do the looking for both of you", price: Belief +1, then: "{friend} does up the coat, one button at a time. “Just say left or right, then,” {friend.they} {says|say}, “and I’ll grab.”", sets: [friend.belief +1]}
  - id: lapsed-dearest-jinx
    at: visit
    must: true
    only: friend.tie == dear and not friend.is_wilf
    when: friend.lapsed
    cast: {dear: next}
    picture: kitchen dusk clear
    text: "The list says {dear}, and {friend} has bought everything that {dear} likes to eat, and has not been able to hand it over. “I’ve got so that I drop things,” {friend.they} {tells|tell} {you}. “Suppose that I’m what it uses?”"
    by: you
    choices:
      - {label: "Say that it will use the empty place instead", price: "Belief +2. {friend} will not dare to blink. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{friend} looks at the empty place, which is just about an arm long, and picks up the bag.", sets: [friend.belief +2]}
      - {label: "Take one handle of the bag", price: Belief +1, then: "{they} get it there between {them}, with one egg broken. {dear} asks what has kept {friend}, and moves up.", sets: [friend.belief +1]}
