# Winning someone over, gently or at a price.
scenes:
  - id: l-visit-bag
    at: visit
    only: not friend.is_wilf
    when: not friend.believes
    picture: home day clear
    text: "{friend} has a bag packed in the hall, and says that it is for a weekend away. It has been there for days. {friend.they} {has|have} not been able to think of anywhere."
    by: you
    choices:
      - {label: "Go through the places, and rule each out", price: "Belief +2. There will be nowhere left. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{you} {takes|take} the coast, the hills and the cousin’s, and {says|say} what is waiting in each. {friend} carries the bag upstairs, and can be heard unpacking.", sets: [friend.belief +2]}
      - {label: "Pack one too, and stand it alongside", price: Belief +1, then: "The two bags look less foolish than one. {friend} asks what {you} {thinks|think} that they are for.", sets: [friend.belief +1]}
  - id: l-visit-coin
    at: visit
    only: not friend.is_wilf
    when: friend.doubts
    picture: home day clear
    text: "“Things just happen,” says {friend}, and takes out a coin. “Heads, I’m fine. There. That’s all that it is.” It has come down tails, and {friend.they} {tosses|toss} it again."
    by: you
    choices:
      - {label: "Let it go on", price: "Belief +2. {friend} will never trust luck again. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "At the thirty-first tails {friend} asks {you} to take it away, and not to spend it.", sets: [friend.belief +2]}
      - {label: "Put a hand over it", price: Belief +1, then: "{you} {stops|stop} it at five. {friend} looks at the back of the hand, and does not ask to see.", sets: [friend.belief +1]}
  - id: l-visit-dream
    at: visit
    only: not friend.is_wilf and not told("k-two-dream")
    when: friend.doubts
    picture: home day clear
    text: "{friend} has been having a dream, and only mentions it because it is so dull. It is a waiting room. There are a few chairs, and somebody keeps coming to the door with a list."
    by: you
    choices:
      - {label: "Say what colour the chairs are", price: "Belief +2. {friend} will be afraid to sleep. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{you} {describes|describe} the chairs, and the split in the third one. “You were there,” {friend} says. “You had your coat on.”", sets: [friend.belief +2]}
      - {label: "Offer to sit up while {friend} sleeps", price: Belief +1, then: "{friend} wakes at four, and {you} {is|are} still there. “It looked round for you,” {friend.they} {says|say}.", sets: [friend.belief +1]}
  - id: l-visit-dog
    at: visit
    only: not friend.is_wilf
    when: friend.doubts
    picture: home day clear
    text: "A neighbour has left her dog with {friend} for the week. It will not be in the same room. {friend} has tried cheese, and is trying it again when {you} {arrives|arrive}."
    by: you
    choices:
      - {label: "Show that it does the same for you", price: "Belief +2. {friend} will give up on the dog. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "It goes by both of {them} with its belly to the floor, and runs to lick the postman. {friend} puts down the cheese.", sets: [friend.belief +2]}
      - {label: "Take it round the block together", price: Belief +1, then: "It walks at the far end of the lead. “Dogs are funny,” says {friend}, and later, “Aren’t they?”", sets: [friend.belief +1]}
  - id: l-visit-mother
    at: visit
    only: not friend.is_wilf
    when: friend.doubts
    picture: home day clear
    text: "{friend} is on the telephone to a cousin, saying that everything is back to normal. {friend.they} {waves|wave} {you} to a chair. The free hand has wound the flex until the fingers are white."
    by: you
    choices:
      - {label: "Say aloud that it is not true", price: "Belief +2. The family will hear. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "There is a small, far-off voice, asking who that was. {friend} says, “Someone who’s right,” and has to stay on for an hour.", sets: [friend.belief +2]}
      - {label: "Wait, and unwind the flex", price: Belief +1, then: "{you} {frees|free} the fingers one by one. {friend} rings off, and says, “It’s nearly back to normal.”", sets: [friend.belief +1]}
  - id: l-visit-doctor
    at: visit
    only: not friend.is_wilf
    when: friend.doubts
    picture: home day clear
    text: "{friend} has been given a leaflet, on how survivors often see patterns, and has underlined parts for {you}. It is kindly meant. It has a number to ring."
    by: you
    choices:
      - {label: "Ring it, and put it on the speaker", price: "Belief +2. It was the last comfort that {friend} had. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "The counsellor asks which incident, and then says that she had a group like this once. {friend} asks how those people are getting on. The line stays open for some time.", sets: [friend.belief +2]}
      - {label: "Read it through, and thank {friend}", price: Belief +1, then: "{you} {says|say} that it is all true, and would be just as true if there were a pattern. {friend} takes the leaflet back, to check.", sets: [friend.belief +1]}
  - id: l-visit-bruise
    at: visit
    only: friend.spared and not friend.is_wilf and not told("k-first-bruise")
    when: friend.doubts
    picture: home day clear
    text: "There is a bruise round {friend.s} wrist, which came up after {disaster} and has not faded. It has four marks on one side, and one on the other. {friend.they} {puts|put} it down to the crush."
    by: you
    choices:
      - {label: "Try to fit your hand to it", price: "Belief +2. {friend} will feel it from now on. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{you.s} fingers do not reach, by a long way. Nobody’s would. {friend} pulls the sleeve down, and holds it there.", sets: [friend.belief +2]}
      - {label: "Bring something to put on it", price: Belief +1, then: "{you} {rubs|rub} in the ointment. “It’s cold there,” {friend} says. “It’s always cold, just there.”", sets: [friend.belief +1]}
  - id: l-visit-work
    at: visit
    only: not friend.is_wilf
    when: friend.doubts
    picture: home day clear
    text: "{friend} has taken on every job that is going, and can give {you} the length of a sandwich. Being busy is the answer, {friend.they} {says|say}. There is not a free minute in the diary until spring."
    by: you
    choices:
      - {label: "Ask who would notice the gap", price: "Belief +2. It is cruel, and {friend} will remember. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{friend} starts to name people, and gets to two. The sandwich goes back in its paper. “What do I have to do?”", sets: [friend.belief +2]}
      - {label: "Ask to be put down for ten minutes a day", price: Belief +1, then: "{friend} writes it in, at six, all down the week, and then goes over it in pen.", sets: [friend.belief +1]}
  - id: l-visit-film
    at: visit
    only: friend.spared and not friend.is_wilf
    when: friend.doubts
    picture: home day clear
    text: "Somebody filmed the minutes before {disaster}, and {friend} has been sent it. {friend.they} {has|have} not pressed the button. It would be morbid, {friend.they} {says|say}, and there would be nothing to see."
    by: you
    choices:
      - {label: "Watch it together, slowly", price: "Belief +2. {friend} will not be able to unsee it. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "Everyone in it is lit from the left, and a few have no shadows. {friend} knows those few, and asks to have it turned off.", sets: [friend.belief +2]}
      - {label: "Offer to look after it", price: Belief +1, then: "{friend} hands it over at once. At the door {friend.they} {asks|ask} whether, if there were anything, {you} would say.", sets: [friend.belief +1]}
  - id: l-visit-stairs
    at: visit
    only: not friend.is_wilf and not friend.next and not friend.lame
    when: friend.doubts
    picture: home day clear
    text: "{friend} is sleeping downstairs, on account of a bad back, and eating cold food, on account of the weather. There is a reason, too, for the tape over the sockets."
    by: you
    choices:
      - {label: "Ask {friend} to go up and run a bath", price: "Belief +2. {friend} will be shamed. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{friend} gets to the fourth stair. After some minutes {friend.they} {comes|come} down it backwards, on hands and knees, and {says|say}, “All right.”", sets: [friend.belief +2]}
      - {label: "Admire the taping", price: Belief +1, then: "{you} {mentions|mention} a socket that has been missed. {friend} is up and seeing to it before remembering not to care.", sets: [friend.belief +1]}
  - id: l-visit-plate
    at: visit
    only: not friend.is_wilf
    when: friend.doubts
    picture: home day clear
    text: "{friend} has been making a list of near things, purely to show how few there have been. It is on the back of a bill. As {you} {sits|sit} down, {friend.they} {turns|turn} it over, and it goes on on the front."
    by: you
    choices:
      - {label: "Add the ones that {friend} never noticed", price: "Belief +2. There are a great many. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{you} {needs|need} a second bill. {friend} reads about the thing on Tuesday, by the chemist’s, and goes to lie on the floor.", sets: [friend.belief +2]}
      - {label: "Ask which was the first", price: Belief +1, then: "{friend} tells it as a funny story. It has always got a laugh before, and {you} {waits|wait} for the rest.", sets: [friend.belief +1]}
  - id: l-visit-window
    at: visit
    only: not friend.is_wilf
    when: friend.doubts
    picture: home night clear
    text: "“Somebody has been standing across the road,” {friend} says, “and I think that it is you, and I want it to stop.” It is there from about two until it gets light."
    by: you
    choices:
      - {label: "Stay, and look out together at two", price: "Belief +2. {friend} will know that it is not you. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "At two, {friend} lifts the edge of the curtain, and then feels behind for {you.s} sleeve, to make sure of where {you} {is|are}.", sets: [friend.belief +2]}
      - {label: "Promise to ring at two, from home", price: Belief +1, then: "{you} {rings|ring}. {friend} answers from the window, and says, “Keep talking,” and does not say why.", sets: [friend.belief +1]}
  - id: l-visit-prayer
    at: visit
    only: not friend.is_wilf and friend.occupation != "vicar"
    when: friend.doubts
    picture: church-hall day clear
    text: "{you} {finds|find} {friend} at the back of a church, only getting out of the rain. It has not rained today. {friend.they} {has|have} put in money for a candle, and the wick will not take."
    by: you
    choices:
      - {label: "Try every candle on the stand", price: "Belief +2. {friend} will feel shut out. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "None takes, for either of {them}. A woman comes in with her shopping, and manages it first go. {friend} watches it for a long time.", sets: [friend.belief +2]}
      - {label: "Sit down in the same pew", price: Belief +1, then: "{they} stay until the cleaner comes. “I only asked for it to be nothing,” {friend} says.", sets: [friend.belief +1]}
  - id: l-visit-holiday
    at: visit
    only: not friend.is_wilf
    when: friend.doubts
    picture: home day clear
    text: "{friend} has booked three weeks in the sun, for next year, and shows {you} the pictures. It has taken all the savings. Nobody who was in any danger would do such a thing."
    by: you
    choices:
      - {label: "Ask to see the confirmation", price: "Belief +2. The holiday will be spoilt. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "It has the dates, the hotel and the price. Under *Number travelling* is a nought. {friend} has seen it already, and had been keeping a thumb there.", sets: [friend.belief +2]}
      - {label: "Ask what it would take to get there", price: Belief +1, then: "{friend} says an early start, and then sees what is meant, and says, “Go on, then. Hypothetically.”", sets: [friend.belief +1]}
  - id: l-visit-anger
    at: visit
    only: not friend.is_wilf
    when: friend.doubts
    picture: home day clear
    text: "{friend} opens the door and starts shouting. It was bad enough, and now there is {you}, going round with that face, not letting anyone get over it. It goes on for some time."
    by: you
    choices:
      - {label: "Shout back", price: "Belief +2. Things will be said that stay said. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{they} both go much too far. In the hush afterwards a picture drops off the wall, just where {friend} stood before stepping up to be rude.", sets: [friend.belief +2]}
      - {label: "Stand there until it is over", price: Belief +1, then: "{friend} runs out at last, and leans on the frame. “Why won’t you just say that you made it up?”", sets: [friend.belief +1]}
  - id: l-visit-shoes
    at: visit
    only: not friend.is_wilf
    when: friend.doubts
    picture: kitchen dusk clear
    text: "{friend} has been tying both shoes with three knots, and is cutting one off with the kitchen scissors. They keep coming undone, {friend.they} {says|say}. It is the modern laces."
    by: you
    choices:
      - {label: "Tie one, and both watch it", price: "Belief +2. {friend} will see it happen. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "It takes six minutes. The end draws back through the loop as smoothly as a worm. {friend} goes and finds some slip-ons.", sets: [friend.belief +2]}
      - {label: "Hold the shoe steady", price: Belief +1, then: "“Always at the top of something,” {friend} says, sawing. “That’s what is so annoying.” The scissors slow down.", sets: [friend.belief +1]}
  - id: l-visit-bereaved
    at: visit
    only: friend.spared and not friend.is_wilf
    when: friend.doubts
    picture: home day clear
    text: "A man who lost his wife to {disaster} has been writing to {friend}, to say how glad he is that somebody has a future. {friend} keeps the letters in the bread bin. “So I have to be all right. You see that.”"
    by: you
    choices:
      - {label: "Say that he is wrong", price: "Belief +2. {friend} will stop answering him. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{you} {says|say} it plainly. {friend} takes out the latest, half answered, and puts the cap back on the pen.", sets: [friend.belief +2]}
      - {label: "Say that he would want {friend} to take care", price: Belief +1, then: "That had not occurred to {friend}. Put like that, it could be done for his sake, without believing a word.", sets: [friend.belief +1]}
  - id: l-visit-quiet
    at: visit
    only: friend.spared and not friend.is_wilf
    when: friend.doubts
    picture: home day clear
    text: "{friend} has the radio on in every room, on different stations. It is company, {friend.they} {says|say}, rather loudly. {you} {asks|ask} what it is like with them off, and {friend.they} {pretends|pretend} not to hear."
    by: you
    choices:
      - {label: "Go round and turn them off", price: "Belief +2. {friend} will have to hear it. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "With the last one, there it is: a small, steady creaking, from all over the house, like a ship at anchor. “Since that day,” says {friend}.", sets: [friend.belief +2]}
      - {label: "Put them all on the same station", price: Belief +1, then: "It is a concert. Between the movements {they} both hold {their} breath, and each sees the other do it.", sets: [friend.belief +1]}
  - id: l-visit-odds
    at: visit
    when: friend.doubts
    only: friend.stance == "sceptic" and not friend.is_wilf
    picture: home day clear
    text: "{friend} has worked out the odds of it all being chance, to settle the matter, and has got a silly answer. {friend.they} {has|have} been looking for the slip since yesterday."
    by: you
    choices:
      - {label: "Check it, and find the slip", price: "Belief +2. The true figure is worse. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{you} {finds|find} it on the second page. Put right, it adds four noughts. {friend} rules a line underneath, not quite straight.", sets: [friend.belief +2]}
      - {label: "Ask what figure would be enough", price: Belief +1, then: "{friend} names one, in fairness, and then covers the page with an arm.", sets: [friend.belief +1]}
  - id: l-visit-father
    at: visit
    when: friend.doubts
    only: friend.stance == "sceptic" and not friend.is_wilf and friend.bond == ""
    picture: home day clear
    text: "“My father believed in things,” {friend} says. “Signs, and numbers. We moved house nine times. I will not be him.” There is a photograph of him, looking over his shoulder."
    by: you
    choices:
      - {label: "Ask how he died", price: "Belief +2. {friend} will have to forgive him. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{friend} tells it: the wardrobe, the marble, the open window. It has never been said in order before. “Oh, Dad,” {friend.they} {says|say}.", sets: [friend.belief +2]}
      - {label: "Ask only for what {friend} can see", price: Belief +1, then: "{you} {promises|promise} no signs and no numbers. {friend} agrees to look where {you} {points|point}, once, and judge.", sets: [friend.belief +1]}
  - id: l-visit-interview
    at: visit
    when: friend.doubts
    only: friend.spared and friend.stance == "seller" and not friend.is_wilf
    picture: home day clear
    text: "{friend} has sold the story of {disaster}, and shows {you} the proofs. The paper is holding it over. They have asked for a nicer photograph, and the name of the next of kin."
    by: you
    choices:
      - {label: "Ring the paper, and ask what for", price: "Belief +2. {friend} will lose the fee. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "A young man says that it is down to run with the follow-up. They have done these before. {friend} tears the cheque across.", sets: [friend.belief +2]}
      - {label: "Help to choose the photograph", price: Belief +1, then: "{friend} turns down one after another, and at last says, “They all look like that sort of photograph.”", sets: [friend.belief +1]}
  - id: l-visit-book
    at: visit
    when: friend.doubts
    only: friend.stance == "seller" and not friend.is_wilf
    picture: home day clear
    text: "{friend} has tried to put fifty pounds on being alive at the new year, as a stunt. Three bookmakers have turned it down. {friend.they} {thinks|think} that there may be a piece in that."
    by: you
    choices:
      - {label: "Go in and ask to bet the other way", price: "Belief +2. {friend} will hear the price. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "They will not take that either. The manager says that it is not a bet if it is known. {friend} is very quiet on the pavement.", sets: [friend.belief +2]}
      - {label: "Take the bet yourself", price: Belief +1, then: "{you} {offers|offer} to pay double, and gladly. {friend} has never met anybody so keen to lose, and it is unsettling.", sets: [friend.belief +1]}
  - id: l-visit-unlocked
    at: visit
    when: not friend.believes
    only: friend.stance == "fatalist" and not friend.is_wilf
    picture: home day clear
    text: "{friend.s} front door is standing open. {friend.they} {is|are} in the armchair, facing it. It makes no odds whether {you} {is|are} right or wrong; whatever comes, comes, and it may as well not have to knock."
    by: you
    choices:
      - {label: "Sit down between {friend} and the door", price: "Belief +2. {friend} will have you to be afraid for. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "After an hour a tile shifts, over the step. {friend} is up and dragging {you} back by the collar, and then stands there, caught caring.", sets: [friend.belief +2]}
      - {label: "Shut it, because of the draught", price: Belief +1, then: "{friend} allows that there was a draught. Later, from the path, {you} {hears|hear} the bolt.", sets: [friend.belief +1]}
  - id: l-visit-wrong-thing
    at: visit
    when: friend.doubts
    only: friend.stance == "believer" and not friend.is_wilf and deaths == 0
    picture: home day clear
    text: "{friend} is sure that {they} were all saved for a purpose, and has been so happy. There are flowers in every jug. {friend.they} {asks|ask} {you} what the purpose might be."
    by: you
    choices:
      - {label: "Say that it was an oversight", price: "Belief +2. The happiness will not come back. Next time, {friend.they} will need a 6 to notice anything.", leaves: shaken, then: "{you} {explains|explain} that nobody chose {them}, and that it is being put right. {friend} goes round slowly, emptying the jugs.", sets: [friend.belief +2]}
      - {label: "Say that it may be to save each other", price: Belief +1, then: "{friend} thinks that that is beautiful, and then asks, “From what?”", sets: [friend.belief +1]}
  - {id: visit-believer-cards, at: visit, only: not friend.is_wilf, when: friend.believes and callers == 1, sets: friend.belief +1, picture: home day clear, text: "{friend} needs no persuading, and {you} had forgotten what else people talk about. In the end {they} play cards, on the floor, in the middle of the room. “It’s nice to be with somebody who looks up when I do,” says {friend}."}
  - {id: visit-believer-shop, at: visit, when: friend.believes and callers == 1, sets: friend.belief +1, picture: street day clear, text: "{friend} has not been to the shops since it started, because of the hill. {you} {goes|go} too, one watching the left and one the right. {they} come back with far too much, like people who have been let off something."}
  - {id: visit-believer-signal, at: visit, when: friend.believes and callers == 1, sets: friend.belief +1, picture: home day clear, text: "{you} and {friend} spend the afternoon agreeing on one word, which is to mean *drop, and do not ask why*. It has to be one that would never come up. {friend} is still murmuring it at the corner."}
  - {id: visit-believer-doubt, at: visit, only: not friend.is_wilf, when: friend.believes and callers == 1, sets: friend.belief +1, picture: home dawn clear, text: "“I do believe you,” says {friend}. “It’s only that I have to start again every morning. There’s about a minute when I don’t.” {you} {stays|stay} over, so as to be there for that minute."}
  - {id: visit-believer-asks, at: visit, only: not friend.is_wilf, when: friend.believes and callers == 1, sets: friend.belief +1, picture: home day clear, text: "{you} {has|have} come to see how {friend} is bearing up, and {you: is|are} put in a chair with a blanket. “Nobody ever asks you,” {friend} says. It turns out to take most of the evening to answer."}
  - id: l-visit-wilf-log
    at: visit
    when: friend.is_wilf and not friend.believes
    by: you
    picture: countryside day clear
    tags: [illness]
    text: "Wilf takes {you} for someone from the waterways, come about the gates. He shows {you.them} his log. For weeks it has said *Nothing to report*, and the pen has gone through the paper each time."
    veiled: "Wilf shows {you} his log, in which there has been nothing to report for weeks."
    choices:
      - {label: "Tell him what there is to report", price: "Belief +2. He will lose the reason, and keep the fright. Next time, he will need a 6 to notice anything.", leaves: shaken, then: [{text: "By the time that the kettle boils it has gone. But he will not let go of {you.s} sleeve, and asks what {they} are to look out for.", veiled: "Wilf takes hold of {you.s} sleeve, and asks what to look out for."}], sets: [friend.belief +2]}
      - {label: "Walk the towpath with him", price: Belief +1, then: [{text: "He tests every rail on the way, from habit. “I don’t know who you are,” he says at the gate, “but I’ve a feeling that I’m on your side.”", veiled: "By the end of the towpath Wilf is on {you.s} side."}], sets: [friend.belief +1]}
  - id: l-visit-wilf-photo
    at: visit
    when: friend.is_wilf and not friend.believes
    by: you
    picture: home day rain
    tags: [illness]
    text: "Wilf has a cutting about {disaster} in his top pocket, and does not know why. “Poor souls,” he says, showing it to {you}. “Was it anyone we knew?”"
    veiled: "Wilf shows {you} a cutting about {disaster}, and is sorry for those in it."
    choices:
      - {label: "Show him his own name in it", price: "Belief +2. He will lose the reason, and keep the fright. Next time, he will need a 6 to notice anything.", leaves: shaken, then: [{text: "He reads it with a finger. “He was lucky, that one,” he says; and then the finger stops, and he goes to get his boots.", veiled: "Wilf reads as far as his name, and goes for his boots."}], sets: [friend.belief +2]}
      - {label: "Say that some of them need looking after", price: Belief +1, then: [{text: "“Well, I can do that,” says Wilf, and writes LOOK AFTER on the back of his hand.", veiled: "Wilf says that he can do that."}], sets: [friend.belief +1]}
  - id: l-visit-wilf-again
    at: visit
    again: true
    only: friend.is_wilf and not friend.believes
    by: you
    tags: [illness]
    picture: home day clear
    text: "Wilf is pleased to meet {you}, as he always is. He asks what it is about."
    veiled: "Wilf is glad of the company, and asks what {you} {has|have} come about."
    choices:
      - {label: "Tell him all of it, from the start", price: "Belief +2. He will lose the reason, and keep the fright. Next time, he will need a 6 to notice anything.", leaves: shaken, then: [{text: "The words do not stay. Something does, for he puts on his cap, and stands by the door.", veiled: "Wilf hears it out, and puts on his cap."}], sets: [friend.belief +2]}
      - {label: "Say that you could use a steady man", price: Belief +1, then: [{text: "He has been waiting some years for anyone to say so.", veiled: "Wilf is very pleased to be asked."}], sets: [friend.belief +1]}
