# Between two players’ characters, and where their promises leave them.
scenes:
  - id: k-two-watches
    at: meanwhile
    cast: {you: player, second: player}
    only: attempts > 0 and stage != "climax"
    by: you
    picture: home night clear
    text: "{you} and {second} have agreed to sleep in turns. At four it is time to change over, and {second} {is|are} deeply asleep for the first time in a week. {you} {has|have} begun to see things move that are not moving."
    choices:
      - {label: "Let {second} sleep on", price: "You will be a wreck tomorrow, and it will be talked about.", then: "{you} {stands|stand} until morning with a cold spoon in each hand, and at breakfast {you: screams|scream} at a toaster.", sets: [belief -1, second.k_slept_on]}
      - {label: "Wake {second}, as agreed", price: "You get your rest. That sleep will not come again.", then: "{second} {comes|come} up out of it smiling, and {you} {has|have} to watch {second.them} remember."}
  - id: k-coda-slept
    at: coda
    when: who.k_slept_on
    picture: home night clear
    text: "{who} worked out long afterwards that one night had been four hours too long, and who had paid for it. {who.they} {wakes|wake} at four now, most nights, and {sits|sit} up for a while, taking the turn."
  - id: k-two-coin
    at: meanwhile
    cast: {you: player, second: player}
    only: attempts > 0 and stage != "climax" and alive > 2
    by: you
    picture: pub night rain
    text: "It has to be faced that one day two people will be in the way of something, with time to pull only one clear. {you} {has|have} a coin out. If it is settled now between {you} and {second}, nobody will have to choose."
    choices:
      - {label: "Toss it, and tell the others the result", price: "They will take it seriously. One of you is second best.", then: "It comes down on its edge, and stands on the table, humming. The others are told that, too.", sets: [belief +1, you.k_tossed]}
      - {label: "Put it in the lifeboat box", price: "Nobody is ranked. Somebody may have to choose.", then: "It can be heard going down inside the box for much longer than the box is tall."}
  - id: k-coda-coin
    at: coda
    when: who.k_tossed
    picture: home day clear
    text: "{who} {pays|pay} for everything by card now. Coins that come {who.their} way go into a jar, and in the mornings one or two of them are always standing up."
  - id: k-two-blame
    at: meanwhile
    cast: {you: player, second: player}
    only: attempts > 0 and stage != "climax" and alive > 2 and you.witness and second.witness
    by: you
    picture: office day rain
    text: "A constable wants one name, for the form: who was it that brought everybody to {place}? {you} and {second} are on the same bench, and he is looking between them."
    choices:
      - {label: "Give your own name", price: "The police will watch you. The others will respect it.", then: "{you} {spells|spell} it for him. {second} {is|are} told to wait outside, and {second: is|are} still there at midnight.", sets: [police_file, belief +1]}
      - {label: "Say that neither of you knows the other", price: "No name is taken. The others will hear of it.", then: "He lets them go separately. They walk home on opposite pavements, for the look of it, all the way.", sets: [belief -1]}
  - id: k-two-kin
    at: meanwhile
    cast: {you: player, second: player}
    only: attempts > 0 and stage != "climax"
    by: you
    picture: hospital day clear
    text: "The clinic’s form has a box for next of kin. {you} {has|have} got as far as the first letter of the usual name. But that person would have to have it all explained, and {second} {is|are} in the next chair."
    choices:
      - {label: "Put down {second}", price: "{second} will get the call, and have to come and look.", then: "The clerk asks for the relationship. After some discussion she puts *Same boat*.", sets: [second.k_next_of_kin]}
      - {label: "Put down your family", price: "They will be told by a stranger, and never understand it.", then: "{you} {finishes|finish} the name. {second} {holds|hold} the clipboard steady, having already put {you} on {second.their} own."}
  - id: k-coda-kin
    at: coda
    when: who.k_next_of_kin
    picture: home day clear
    text: "{who} {is|are} still down as somebody’s next of kin, on a form in a basement. The clinic has written twice to ask whether it should be taken off. {who.they} {has|have} ticked *No* both times."
  - id: k-two-secret
    at: meanwhile
    cast: {you: player, second: player}
    only: attempts > 0 and stage != "climax"
    by: you
    picture: street dusk clear
    text: "Walking behind, {you} {sees|see} that {second.s} shadow is lying the wrong way. Everyone else’s points up the street. It may mean nothing; it is the first good day that {second} {has|have} had."
    choices:
      - {label: "Say so, in front of everybody", price: "Word will get round. The good day is over.", then: "People stop, and stand round it in a ring. It comes slowly back to where it should be, like someone caught reading a letter.", sets: [belief +1]}
      - {label: "Walk on that side, and say nothing", price: "{second} will have the day. Nobody else will see.", then: "{you} {walks|walk} the whole way home on top of it. It is like treading on a cold hose."}
  - id: k-two-key
    at: meanwhile
    cast: {you: player, second: player}
    only: attempts > 0 and stage != "climax"
    by: you
    picture: home dusk rain
    text: "{second} {has|have} not answered the door for ten minutes, and the light is on. {you} {has|have} a brick. Across the road a curtain has moved."
    choices:
      - {label: "Put the brick through", price: "You will know at once. The neighbour will ring the police.", then: "{second} {is|are} in the kitchen with headphones on, alive. The two of them sit down among the glass, and are there when the constable comes.", sets: [police_file]}
      - {label: "Count to a hundred first", price: "No police. It may be a hundred too many.", then: "At ninety-four the bolt is drawn. {you} cannot get {you.their} fingers to let go of the brick, and it has to come in to tea."}
  - id: k-two-money
    at: meanwhile
    cast: {you: player, second: player}
    only: attempts > 0 and stage != "climax" and alive > 2
    by: you
    picture: kitchen night clear
    text: "Neither {you} nor {second} has been able to think about money, and tonight they put what is left on the table. It would pay for a week in a ground-floor room with nothing in it. A magazine has offered ten times as much for the pair of them, with pictures."
    choices:
      - {label: "Ring the magazine", price: "You will both eat. The others will think it a stunt.", then: "They are posed looking over their shoulders. The cheque clears on the day that the others see it in the newsagent’s.", sets: [belief -1]}
      - {label: "Sell what you own instead", price: "The others will see that you mean it. You will have little left.", then: "A man comes with a barrow, and takes whatever will fetch anything. What is left is, at least, much safer.", sets: [belief +1, you.k_sold_up]}
  - id: k-coda-sold
    at: coda
    when: who.k_sold_up
    picture: home day clear
    text: "{who} never {buys|buy} the furniture back. Visitors sit on the floor, and say how restful it is, and ask where {who.they} got the idea."
  - id: k-two-eulogy
    at: meanwhile
    cast: {gone: dead, you: player, second: player}
    only: attempts > 0 and stage != "climax" and alive > 2
    by: you
    picture: home day rain
    text: "{gone.s} family want a few words for a book of remembrance, from someone who was there near the end. {second} {has|have} written that it was sudden and that nobody was afraid. It needs {you.s} name under it too."
    choices:
      - {label: "Sign it", price: "The family will be comforted. The others know better.", then: "It is copied out in italic, and put under glass. The other survivors read it, and wonder what else has been tidied.", sets: [belief -1]}
      - {label: "Cross it out, and write the truth", price: "The others will trust you. The family will complain.", then: "{you} {writes|write} it under {second.s} lines, which can still be read. The page is cut out with scissors and handed to the police.", sets: [belief +1, police_file]}
  - id: k-two-apart
    at: meanwhile
    cast: {you: player, second: player}
    only: attempts > 0 and stage != "climax" and alive > 2
    by: you
    picture: kitchen day fog
    text: "Set out on paper, it looks as though things happen more when {you} and {second} are in the same street. It might be chance. There is a room to be had at the other end of town."
    choices:
      - {label: "Take the room for a few nights", price: "It is a fair test. The others will think that you have quarrelled.", then: "{you} {lasts|last} three nights. At the same minute on each, in both houses, the same picture falls off the wall.", sets: [belief -1]}
      - {label: "Tear up the paper", price: "You stay together, and will never know.", then: "{you} {drops|drop} it in two different bins. That evening, on the pavement, both are careful not to notice a slate."}
  - id: k-two-worst
    at: meanwhile
    cast: {you: player, second: player}
    only: attempts > 0 and stage != "climax"
    by: you
    picture: car-park night rain
    text: "Sheltering in a stairwell, {you} and {second} have been trading the worst things they ever did, in case it is a punishment. It is {you.s} turn, and the real one has not been mentioned yet."
    choices:
      - {label: "Tell the real one", price: "{second} will always know it.", then: "It takes four sentences. Nothing falls. It is plainly not nearly enough to account for all this, and that is almost worse.", sets: [second.k_confessor]}
      - {label: "Tell a smaller one", price: "You keep it, perhaps for good.", then: "{you} {tells|tell} the one about the collection tin. The light on the landing goes off, and comes on, as though it had heard better."}
  - id: k-coda-confessor
    at: coda
    when: who.k_confessor
    picture: home day clear
    text: "{who} {knows|know} the worst thing that somebody ever did, and {has|have} told nobody. It has become, over the years, a kind of keepsake."
  - id: k-two-dream
    at: meanwhile
    cast: {you: player, second: player}
    only: attempts > 0 and stage != "climax" and not told("l-visit-dream")
    picture: kitchen dawn fog
    text: "{you} {starts|start} to describe a dream about a waiting room, and {second} {supplies|supply} the colour of the chairs. They draw it separately, on two envelopes. Each has put the other in, across the room, holding a numbered ticket with a thumb over the number."
  - id: k-two-open-line
    at: meanwhile
    cast: {you: player, second: player}
    only: attempts > 0 and stage != "climax"
    picture: home night rain
    text: "{you} and {second} have taken to leaving a call open all night, on two pillows, a mile apart. Towards morning each lies listening to the other pacing slowly up and down. At breakfast it comes out that neither got up."
  - id: k-two-booth
    at: meanwhile
    cast: {you: player, second: player}
    only: attempts > 0 and stage != "climax" and not told("l-life-passport")
    picture: station night clear
    text: "{you} and {second} get into a photograph booth, so that there will be something recent. The strip takes four minutes. In the first three they are pulling faces. In the fourth both are looking at the curtain, and neither remembers why."
  - id: k-two-inventory
    at: meanwhile
    cast: {you: player, second: player}
    only: attempts > 0 and stage != "climax"
    picture: home day clear
    text: "{you} {goes|go} through {second.s} home with a roll of red stickers, marking whatever could kill. It takes until dark. When they stand back, the only thing without one is a birthday card, and then {second} {turns|turn} it over and {finds|find} the pin of the badge."
  - id: k-two-before
    at: meanwhile
    cast: {you: player, second: player}
    only: attempts > 0 and stage != "climax"
    picture: library dusk rain
    text: "In an old newspaper, looking for something else, {you} {finds|find} a crowd at a regatta, years before {disaster}. {you} {is|are} in it. So, four heads along, {second: is|are} {second}. The picture has been printed with a faint ring round each, where somebody once stood two glasses on the negative."
  - id: k-two-coat
    at: meanwhile
    cast: {gone: dead, you: player, second: player}
    only: attempts > 0 and stage != "climax" and not told("l-life-charity")
    picture: shop day rain
    text: "{gone.s} coat is in the window of a charity shop, on a dummy with no head. {you} and {second} go halves. Neither can wear it, and neither can have it in the house, so for the rest of the day they take turns to carry it."
  - id: k-two-laugh
    at: meanwhile
    cast: {gone: dead, you: player, second: player}
    only: attempts > 0 and stage != "climax"
    picture: graveyard day clear
    text: "At {gone.s} grave somebody’s stomach rumbles, and {you} {catches|catch} {second.s} eye. The two of them have to go behind a yew. It goes on until it hurts, and at some point, with no change in the sound, it stops being laughing."
  - id: k-two-couple
    at: meanwhile
    cast: {you: player, second: player}
    only: attempts > 0 and stage != "climax"
    picture: restaurant dusk clear
    text: "The waiter has seen how {you} {moves|move} the knife away from {second}, and how {second} {tests|test} the other chair, and how neither looks away for a moment. He brings a pudding with two spoons. He says that he and his wife were like that, at the end."
  - id: k-two-resuscitation
    at: meanwhile
    cast: {you: player, second: player}
    only: attempts > 0 and stage != "climax"
    picture: church-hall dusk rain
    text: "{you} and {second} go to a first-aid evening, and are the best that the instructor has had. She asks the class how long one should keep going. They answer together, and she says gently that no, one is allowed to stop."
  - id: k-two-crossing
    at: meanwhile
    cast: {you: player, second: player}
    only: attempts > 0 and stage != "climax"
    picture: street night clear
    text: "At two in the morning, with nothing moving for a mile, {you} and {second} wait at a crossing for the green man. He comes on. They look at him, and at each other, and let him go. They let him go eleven times, and then walk round by the footbridge."
  - id: k-two-quarrel
    at: meanwhile
    cast: {you: player, second: player}
    only: attempts > 0 and stage != "climax" and you.witness and second.witness
    picture: kitchen night rain
    text: "It starts over who left a bag on the stairs, and within a minute {you} and {second} have each said who was too slow at {place}. {second} {makes|make} for the door. The fridge has stopped, and the clock, to see whether {second.they} will go out alone. {second.they} {comes|come} back and {folds|fold} a towel."
  - id: k-two-height
    at: meanwhile
    cast: {you: player, second: player}
    only: attempts > 0 and stage != "climax"
    picture: street day fog
    text: "A man in a dark overcoat holds a shop door for {you} and {second}, and his eye goes from the crown to the heel of each, once, from habit. He is the undertaker from Bridge Street. He begs their pardon. He does not usually do it, he says, with people who are up and about."
  - id: k-two-handwriting
    at: meanwhile
    cast: {you: player, second: player}
    only: attempts > 0 and stage != "climax"
    picture: kitchen night clear
    text: "{you} and {second} keep one notebook between them, and know each other’s writing as well as their own. Tonight, checking back, they find that a sum has been corrected in the margin. Each had thought that it was the other. The correction is right."
  - id: k-two-future
    at: meanwhile
    cast: {you: player, second: player}
    only: attempts > 0 and stage != "climax"
    picture: pier day clear
    text: "For an hour on a bench, {you} and {second} furnish a house that neither will ever buy. It has stairs, a gas ring, a chandelier and a pond. They put in a glass door. By the time the sun goes in they are keeping bees, and going up on the roof whenever they like."
  - id: k-two-pulse
    at: meanwhile
    cast: {you: player, second: player}
    only: attempts > 0 and stage != "climax" and not told("m-escape-mirror-sheet")
    picture: home dawn clear
    text: "{you} {wakes|wake} in an armchair to find {second} crouched alongside, holding a small mirror under {you.s} nose. Nothing is said. From the marks on the carpet, it is not the first time tonight."
