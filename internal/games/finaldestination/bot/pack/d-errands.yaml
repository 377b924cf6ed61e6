# Digging, winning someone over, ordinary life, and the strangers who are met in it.
scenes:
  - id: d-dig-hangar
    at: dig
    when: record == "row"
    picture: workshop night clear
    text: "A night watchman lets {you} in among what is left of {disaster}, which the inquiry keeps on a chalk grid. Most places are heaps. A few are quite undamaged, with the numbers still on, and have been dusted."
  - id: d-dig-booking-clerk
    at: dig
    when: record == "row"
    picture: street day rain
    text: "The booking clerk has been off work ever since. She does not need to look anything up: she gave out the places herself, and recites them to {you} through the door chain, with what each person said. She moved two of them, as a favour."
  - id: d-dig-salt-cellars
    at: dig
    when: record == "row"
    picture: restaurant day clear
    text: "With a salt cellar for each survivor, {you} {restages|restage} it on a café table, ringing round to settle who was behind whom. When it is right, the waitress reaches over to wipe, and stops, and goes round."
  - id: d-dig-model
    at: dig
    when: record == "row"
    picture: office dusk clear
    text: "The barristers have had a model built, with a peg for every person. The modeller shows {you} the survivors’ pegs, which he was told to leave out. He keeps taking them out, he says. He keeps coming in to find them back in their holes."
  - id: d-dig-refunds
    at: dig
    when: record == "ticket"
    picture: office day clear
    text: "{you} {rings|ring} the refund line, and {holds|hold} for two hours. The clerk reads out the survivors’ ticket numbers, and says that no refund is due. The system shows them all as used."
  - id: d-dig-evidence-bags
    at: dig
    when: record == "ticket"
    picture: office day clear
    text: "The counterfoils are in the police store, each in its own bag. For the price of a custard slice, the storeman goes to look for something. {you} {copies|copy} them fast. Every one has been clipped, with a punch of a shape that the company does not use."
  - id: d-dig-till-roll
    at: dig
    when: record == "ticket"
    picture: street night rain
    text: "The office threw out its till rolls, and {you} {spends|spend} a wet night in the bin behind it. The rain has taken the print off yards and yards. The only lines that can still be read are the ones that {you} came for."
  - id: d-dig-shrine
    at: dig
    when: record == "ticket"
    picture: street dusk fog
    text: "People have tied flowers to the railings where it happened, and among them somebody has pinned up the survivors’ ticket stubs, in a row. None of the survivors did it. {you} {takes|take} down the numbers, and {leaves|leave} the pins alone."
  - id: d-dig-register
    at: dig
    when: record == "birthday"
    picture: library day clear
    text: "At the register office {you} {claims|claim} to be doing a family tree. The clerk brings the volumes, and remarks that it is a very scattered family. Each falls open at the right page. Someone has had them out already."
  - id: d-dig-astrologer
    at: dig
    when: record == "birthday"
    picture: home day clear
    text: "An astrologer has written to all the survivors, and got their birthdays out of them, which is more than {you} could. She hands over the charts without charge. She had drawn them up as far as this month, she says, and then the compasses kept slipping."
  - id: d-dig-mason
    at: dig
    only: not told("b-mason")
    when: record == "birthday"
    picture: graveyard day clear
    text: "While the stonemason is at lunch, {you} {leafs|leaf} through his order book. The survivors are all there, with their dates of birth, in a hand that is not his. The deposit has been paid."
  - id: d-dig-blanket-list
    at: dig
    when: record == "birthday"
    picture: kitchen day clear
    text: "A volunteer went round with blankets on the day, and took everybody’s date of birth, for something to say. She still has the list, and gives {you} tea with it. She had been meaning to send cards."
  - id: d-dig-forum
    at: dig
    when: record == "none"
    text: "At three in the morning {you} {reaches|reach} page ninety of a forum whose members have all stopped posting. The last of them had tested one idea very thoroughly."
  - id: d-dig-floss
    at: dig
    when: record == "none"
    text: "Having run out of red string, {you} {finishes|finish} the wall in dental floss, and {stands|stand} back. One whole corner of it leads nowhere, and can come down."
  - id: d-dig-microfilm
    at: dig
    when: record == "none"
    text: "The library’s microfilm squeals through forty years of inquests. {you} {finds|find} a coroner who noticed, and who ruled something out in a footnote, the month before he retired to a bungalow."
  - id: d-dig-statistician
    at: dig
    when: record == "none"
    text: "Told that it is for a novel, a statistician checks the figures for {you}. She crosses out one column, asks how the novel ends, and moves to a further chair."
  - id: d-dig-parcel
    at: dig
    when: record == "none"
    text: "A parcel reaches {you} sixteen years late, holding the diary of someone else who got out in time. She was methodical. The last entry says *Not that, then*, and the rest is clean paper."
  - id: d-dig-psychic
    at: dig
    when: record == "none"
    text: "The psychic refunds {you} on sight, but agrees to answer one question through the letterbox. She will only say what it isn’t."
  - id: d-dig-paramedic
    at: dig
    when: record == "none"
    text: "A paramedic coming off nights talks for as long as {you} {keeps|keep} buying chips. He has been to three runs of these in his career. He had a theory about the second, and the third cured him of it."
  - id: d-dig-index-cards
    at: dig
    when: record == "none"
    text: "{you} {writes|write} each name on a card, and {deals|deal} them out on the floor in every order there is. Towards dawn a draught comes under the door and scatters one arrangement, with something like contempt."
  - id: d-visit-rules
    at: visit
    by: you
    when: friend.doubts
    only: friend.stance == "sceptic" and not friend.is_wilf
    picture: kitchen day clear
    text: "{friend} has agreed to give {you} half an hour, and has set the oven timer. “No feelings, no dreams. Tell me one thing that I can check.”"
    choices:
      - {label: "Name three things in this room that are about to go", price: "Belief +2. It will never feel like home again.", then: "{you} {points|point} out the shelf, the flex and the pan rack. The rack goes at minute twenty-six. {friend} turns off the timer.", sets: [friend.belief +2, friend.d_unhomed]}
      - {label: "Go through the dates, and let {friend} do the sum", price: "Belief +1", then: "{friend} does it twice, gets a number with nine noughts, and says that unlikely things do happen. But the timer rings, and {you} {is|are} not shown out.", sets: [friend.belief +1]}
  - id: d-visit-ladder
    at: visit
    by: you
    when: friend.doubts
    only: friend.stance == "sceptic" and not friend.is_wilf and not friend.lame and not friend.next and not told("due-denies")
    picture: home day clear
    text: "{friend} is making a point. When {you} {arrives|arrive}, {friend.they} {is|are} on top of a stepladder, in socks, changing a bulb with the switch on."
    choices:
      - {label: "Shout until the neighbours come out", price: "Belief +2. One of them will ring the police.", then: "{friend} climbs down to make {you} stop. The ladder, with nobody on it, does the splits. {friend} is still looking at it when the constable comes.", sets: [friend.belief +2, police_file]}
      - {label: "Hold the ladder, and say nothing", price: "Belief +1", then: "It bucks twice, like something alive, and {you} {holds|hold} it. {friend} felt that. “Uneven floor,” {friend.they} {says|say}, but not very loudly.", sets: [friend.belief +1]}
  - id: d-visit-leaflet
    at: visit
    by: you
    when: friend.doubts
    only: friend.stance == "sceptic" and not friend.is_wilf
    cast: {other: not player and not is_wilf}
    picture: home day clear
    text: "{friend} has been hoping that {you} would call, and has a leaflet ready, about a very good clinic. “I’ll listen to yours if you’ll go to mine.”"
    choices:
      - {label: "Go to the clinic, with {friend} in the waiting room", price: "Belief +2. {other} will hear where you have been.", then: "The doctor finds nothing wrong with {you} at all. {friend}, who had been counting on it, is silent all the way home.", sets: [friend.belief +2, other.belief -1]}
      - {label: "Promise to read the leaflet", price: "Belief +1", then: "{friend} keeps the bargain, with folded arms, and at the end asks one small, practical question about gas.", sets: [friend.belief +1]}
  - id: d-visit-terms
    at: visit
    by: you
    when: friend.doubts
    only: friend.stance == "seller" and not friend.is_wilf
    picture: pub day clear
    text: "{friend} hears {you} out over a lunch that {you} {is|are} evidently paying for. “Say that I did come running when you called. What would I have, afterwards, that I could use?”"
    choices:
      - {label: "Sign over your side of the story", price: "Belief +2. {friend} may tell it any way at all.", then: "It is done on a napkin. {friend} now has a stake in how it comes out, and walks on the outside of the pavement.", sets: [friend.belief +2, friend.d_has_rights]}
      - {label: "Say: an afterwards", price: "Belief +1", then: "{friend} says that it is a good line, and writes it down, and then sits looking at it. {friend.they} {gets|get} the bill.", sets: [friend.belief +1]}
  - id: d-visit-rehearsal
    at: visit
    by: you
    when: friend.doubts
    only: friend.stance == "seller" and friend.spared and not friend.is_wilf
    picture: home day clear
    text: "{friend} is being interviewed tomorrow, and wants {you} to hear the account. It has improved. It now has a cold wind in it, and a raven, and {friend} going back for someone."
    choices:
      - {label: "Make {friend} tell it as it really was", price: "Belief +2. {friend} will not be able to sell that, or forgive you.", then: "It takes four tries. The true one is short, and has {friend} treading on somebody’s hand. {friend.they} {cancels|cancel} the interview.", sets: [friend.belief +2, friend.d_shamed]}
      - {label: "Let the raven stay, but correct the ending", price: "Belief +1", then: "“It isn’t over?” says {friend}. “That’s much stronger.” It is a moment before the rest of it arrives.", sets: [friend.belief +1]}
  - id: d-visit-charms
    at: visit
    by: you
    when: friend.doubts
    only: friend.stance == "seller" and friend.spared and not friend.is_wilf and not friend.told_death
    picture: home day clear
    text: "{friend} has had two hundred lucky charms made, stamped I WALKED AWAY, and the boxes fill the hall. While {you} {is|are} there the top box slides off, and misses {friend} by the width of an ear."
    choices:
      - {label: "Tell {friend} how {friend.they} died in the vision", price: "Belief +2. {friend} will not forgive it.", then: "{friend} sits down among the charms, and picks one up, and reads it as if someone else had thought of it.", sets: [friend.belief +2, friend.told_death]}
      - {label: "Help to restack them, low", price: "Belief +1", then: "It takes all afternoon. {friend} offers {you} one at cost, and then, at the door, for nothing.", sets: [friend.belief +1]}
  - id: d-visit-deckchair
    at: visit
    by: you
    when: not friend.believes
    only: friend.stance == "fatalist" and not friend.is_wilf and not in_winter and not friend.next
    cast: {other: not player and not is_wilf}
    picture: garden day clear
    text: "{friend} is in a deckchair, under a dead elm. “Oh, I think you’re probably right,” {friend.they} {says|say}. “I just don’t see that it calls for running about.”"
    choices:
      - {label: "Sit down under the elm as well", price: "Belief +2. {other} will hear of it, and think you reckless.", then: "It creaks. {friend} bears it for six minutes, then has {you} out on the lawn by the sleeve, shouting. “There,” {you} {says|say}. “That.”", sets: [friend.belief +2, other.belief -1]}
      - {label: "Ask for help for the others’ sake", price: "Belief +1", then: "“That’s different,” says {friend}, after a while. “I don’t say that it will work.” The chair is moved a yard or two.", sets: [friend.belief +1]}
  - id: d-visit-music
    at: visit
    by: you
    when: not friend.believes
    only: friend.stance == "fatalist" and not friend.is_wilf
    picture: home night clear
    text: "{friend} is choosing music for the funeral, and would like a second pair of ears. It is down to a shortlist of nine."
    choices:
      - {label: "Say who will have to sit through it, by name", price: "Belief +2. It is cruel, and {friend} will not forget it.", then: "{you} {goes|go} along the front pew, one face at a time. At the third, {friend} lifts the needle off.", sets: [friend.belief +2, friend.d_shamed]}
      - {label: "Listen to all nine", price: "Belief +1", then: "By the seventh it has become a duet. {friend} says that it seems a pity to be the only one who misses it.", sets: [friend.belief +1]}
  - id: d-visit-lapsed
    at: visit
    by: you
    when: friend.lapsed
    only: friend.spared and attempts > 2 and not friend.is_wilf and not friend.next
    cast: {other: not player and not is_wilf}
    picture: street dusk rain
    text: "{friend} used to pick up on the first ring. Now {you} {has|have} to talk through the letterbox. “I did believe you,” {friend.they} {says|say}. “I believed you, and it made no difference, and I was frightened all the time as well.”"
    choices:
      - {label: "Swear that you will come, whenever {friend} rings", price: "Belief +2. {other} will have to wait for you.", then: "{friend} tests it that night at two, and again at four. {you} {comes|come} both times, and {misses|miss} a call from {other}.", sets: [friend.belief +2, other.belief -1]}
      - {label: "Sit on the step, and say that you are frightened too", price: "Belief +1", then: "After a time the flap lifts, and a biscuit is passed out.", sets: [friend.belief +1]}
  - id: d-visit-graveside
    at: visit
    only: not friend.is_wilf
    by: you
    when: friend.doubts
    cast: {gone: dead}
    picture: graveyard day rain
    text: "{friend} is at {gone.s} grave, taking the cellophane off other people’s flowers. “I’m not here because of what you say,” {friend.they} {says|say}. “I just keep thinking that I could have been nearer.”"
    choices:
      - {label: "Say that it would have been enough", price: "Belief +2. {friend} will carry that for good.", then: "{friend} nods, and goes on folding the cellophane smaller and smaller. “How near?” {friend.they} {asks|ask}. “In feet.”", sets: [friend.belief +2, friend.d_guilty]}
      - {label: "Say that there will be another chance", price: "Belief +1", then: "“What a horrible thing to be comforted by,” says {friend}, and holds the gate for {you}.", sets: [friend.belief +1]}
  - id: d-visit-going-back
    at: visit
    only: setting != "wild" and not friend.is_wilf
    by: you
    when: friend.doubts
    picture: street dusk clear
    text: "{friend} will talk, but only while walking, and the walk keeps bending towards {place}. There is tape across the way in. {friend} has not been able to stop thinking about it."
    choices:
      - {label: "Lift the tape, and show how it was done", price: "Belief +2. You will be seen, and reported.", then: "{you} {walks|walk} it through, this to that to the other. {friend} finds the last link unaided, and has to go and sit on the kerb.", sets: [friend.belief +2, police_file]}
      - {label: "Keep walking, and let {friend} talk", price: "Belief +1", then: "The walk goes past it three times. On the third {friend} says, “It was so *neat*,” and takes {you.s} arm to cross the road.", sets: [friend.belief +1]}
  - id: d-visit-scar
    at: visit
    by: you
    when: friend.doubts
    only: you.hampered and not friend.is_wilf
    picture: home day clear
    text: "{friend} does not want to discuss it, but keeps glancing at the way that {you} {has|have} to move now. At last {friend.they} {asks|ask} what the doctors said."
    choices:
      - {label: "Show it, and put {friend.s} hand on the place", price: "Belief +2. {friend} will not sleep easily at home again.", then: "It is as cold as a tap. {friend} snatches the hand back, and for the rest of the visit holds it in the other one.", sets: [friend.belief +2, friend.d_unhomed]}
      - {label: "Say that it was cheap at the price", price: "Belief +1", then: "{friend} asks the price of what, and then does not need telling, and fetches a cushion.", sets: [friend.belief +1]}
  - id: d-visit-shopping
    at: visit
    only: not friend.is_wilf and not friend.next
    by: you
    when: friend.doubts
    picture: shop day clear
    text: "{friend} is too busy to be doomed, but {you} can come round the supermarket. A jar leaves the top shelf just behind the trolley. In the next aisle, so does another."
    choices:
      - {label: "Walk on ahead, and let {friend} see whom they follow", price: "Belief +2. It is a hard way to find out.", then: "Nothing falls near {you}. {friend} comes down the aisle alone, head down, with the pickles bursting behind, and does not speak until the doors have shut.", sets: [friend.belief +2, friend.d_unhomed]}
      - {label: "Take the trolley, and steer down the middle", price: "Belief +1", then: "Everything comes from the bottom shelves. {friend} says that it is cheaper anyway, and keeps close.", sets: [friend.belief +1]}
  - id: d-visit-second-caller
    at: visit
    only: not friend.is_wilf
    when: callers > 1 and friend.believes
    picture: home day clear
    text: "{friend} has been told once today already, and opens the door with a coat on. “I know,” {friend.they} {says|say}. “I believe it. Please don’t say it again.” So {you} {puts|put} the kettle on, and {stays|stay} to see that it does nothing else."
    sets: friend.belief +1
  - id: d-visit-convert
    at: visit
    only: not friend.lame
    when: callers > 1 and friend.believes
    picture: home day clear
    text: "{you} {has|have} a speech ready, and {finds|find} {friend} on a chair, taking down the lampshade. Somebody else has got there first. {friend.they} {hands|hand} down the bulb, and {asks|ask} what else in the room should go."
    sets: friend.belief +1
  - id: d-coda-unhomed
    at: coda
    when: who.d_unhomed
    must: true
    picture: home day clear
    text: "{who} {moves|move} four times in two years. Each place is fine until the evening when {who.they} {starts|start} to look at it properly."
  - id: d-coda-rights
    at: coda
    when: who.d_has_rights
    must: true
    picture: home day clear
    text: "{who.s} book comes out in the autumn, on the strength of a napkin. It is untrue in almost every line, and gives somebody else all the credit."
  - id: d-coda-shamed
    at: coda
    when: who.d_shamed
    must: true
    picture: home day clear
    text: "{who} {is|are} grateful, and {says|say} so in a letter. It also asks that there be no reply. Some things were said that were needed, and {who.they} cannot stop hearing them."
  - id: d-coda-guilty
    at: coda
    when: who.d_guilty
    must: true
    picture: street day clear
    text: "{who} always {stands|stand} a little too close to people now, on platforms and at kerbs. It is about four feet."
  - id: d-life-chiropodist
    at: life
    errand: Drive your mother to the chiropodist
    by: you
    only: you.age < 60 and you.bond == "" and not told("l-life-mother-home")
    tags: [vehicles]
    picture: street day clear
    text: "At eleven miles an hour, {you} {gets|get} there without one right turn. Mother says that it is like being driven by a hearse. Then, looking straight ahead, she asks what the matter is."
    veiled: "{you} {gets|get} Mother to her appointment, very carefully, and she asks what the matter is."
    choices:
      - {label: "Tell her", price: "She will worry, and she will act.", then: [{text: "She hears it through with her shoes in her lap. “Well, it can’t have you,” she says, and asks for the others’ telephone numbers.", veiled: "Mother hears it all, says that it can’t have {you}, and asks for the others’ numbers."}], sets: [d_mother_knows]}
      - {label: "Say that it is work", price: "She will be spared it.", then: [{text: "“You always did say that it was work,” says Mother, and pats the gear lever, as the nearest part of {you}.", veiled: "Mother does not believe {you}, and lets it go."}]}
  - id: d-mother-rings
    at: meanwhile
    when: d_mother_knows
    must: true
    cast: {doubter: not player and not is_wilf and not believes}
    picture: home dusk clear
    text: "{doubter} has been rung up by somebody’s mother, for fifty minutes. “She asked if I had been brought up to ignore people,” {doubter.they} {says|say}. “She is going to ring again on Sunday, to see how I have got on.”"
    sets: [doubter.belief +1]
  - id: d-life-roast
    at: life
    errand: Carve the Sunday roast
    picture: kitchen day clear
    text: "The family has bought an electric knife. They watch in silence as {you} {takes|take} the joint apart with two spoons. Afterwards, drying up, somebody says that it was nice to have everyone together, and {you} {has|have} to go and look at the garden."
  - id: d-life-piano
    at: life
    errand: Help a friend to move house
    only: you.age < 58 and not you.lame and not you.hampered
    picture: home day clear
    text: "There is a piano, and there are stairs, and of course {you} {is|are} given the bottom end. It hangs there for the whole of the turn, humming to itself. Then it goes up as lightly as a hat. It is not that sort of day; it only wanted to be thought of."
  - id: d-life-toast
    at: life
    only: not told("l-life-aisle")
    errand: Give the wedding toast
    by: you
    picture: hall night clear
    text: "Forty champagne bottles are pointing at the top table. {you} {has|have} some jokes on a card, and the room is waiting."
    choices:
      - {label: "Put the card down, and say what you now know", price: "It will not be funny. It will be remembered.", then: "{you} {tells|tell} them that nobody is owed the next morning, and that these two have just promised each other all of theirs. The band does not know what to play.", sets: [you.d_toasted]}
      - {label: "Do the jokes, from under the table", price: "It is the safer place.", then: "It is taken for part of the act, and goes down very well. A cork buries itself in the back of the empty chair."}
  - id: d-coda-toast
    at: coda
    when: who.d_toasted
    must: true
    picture: home day clear
    text: "The couple have had {who.s} toast framed, and it hangs in their downstairs lavatory. {who} {reads|read} it there on every anniversary, and {comes|come} out rather slowly."
  - id: d-life-appraisal
    at: life
    errand: Attend your annual appraisal
    only: you.age < 65 and you.age > 21 and you.employed
    picture: office day clear
    text: "“And where do you see yourself in five years?” It is some time before {you} can stop laughing. The manager writes *positive outlook*, and slides the box of tissues an inch nearer."
  - id: d-life-cat
    at: life
    only: not told("routine-14")
    errand: Feed the neighbour’s cat
    picture: kitchen dusk clear
    text: "The cat, who has always been fond of {you}, will not come into the room. It sits in the hall and watches a point just behind {you.s} left shoulder. When {you} {moves|move} to the sink, its eyes arrive a moment later."
  - id: d-life-dentist
    at: life
    only: not told("routine-13")
    errand: Keep your dental appointment
    picture: office day clear
    text: "Tipped back beneath a lamp with one loose screw, {you} {is|are} told off for grinding. The crown should be good for twenty years. At the desk they ask about a day in six months’ time, and {you} {takes|take} the little card, and {keeps|keep} it like a promise."
  - id: d-life-gutters
    at: life
    errand: Clear your father’s gutters
    only: you.age < 55 and you.bond == "" and not told("l-life-father-tools") and not you.lame
    tags: [heights]
    picture: garden day clear
    text: "Dad promises to hold the ladder. From the top, {you} {has|have} a view of the bald place on his head, which is new, and of both his hands, white at the knuckle. He has read the papers. He holds it for two hours, and never mentions it."
    veiled: "{you} {spends|spend} two hours on Dad’s gutters. He has read the papers, and stays close, and never says a word about it."
  - id: d-life-quiz
    at: life
    errand: Make up the pub quiz team
    picture: pub night clear
    text: "Seated under the dartboard, {you} {scores|score} ten out of ten on famous last words. The team wins a voucher for next month’s final, and the captain asks whether everyone is free. {you} {says|say} yes, to hear how it sounds."
  - id: d-life-shift
    at: life
    errand: Cover a colleague’s shift
    only: you.age < 66 and you.employed
    picture: workshop night clear
    text: "The sign says 412 days without an accident. All evening {you} can hear the 4 working loose. The colleague comes in at midnight with a box of chocolates; it was her father’s last good day, as it turns out, and she was there for it."
  - id: d-life-choir
    at: life
    errand: Turn up to choir practice
    picture: church-hall night clear
    text: "This term it is the Requiem. The conductor stops them, and asks why they cannot all sing it as {you} {does|do}, as though it were addressed to somebody in the room. They go again. There is one more bass than there are basses."
  - id: d-life-anniversary
    at: life
    errand: Cook the anniversary dinner
    by: you
    only: you.age > 26 and you.bond == "" and not told("d-life-first-date") and not told("l-life-anniv-bench")
    picture: kitchen night clear
    text: "There are no candles, no bones and nothing hot. Over the hummus, the person across the table says that {you} {has|have} been a long way off lately, and asks if it is something that they have done."
    choices:
      - {label: "Say everything that you have been saving up", price: "They will know that you are frightened.", then: "It takes until two. Some of it is years overdue, and one part is about the dishwasher. They hold on to {you.s} sleeve all night.", sets: [you.d_said_it]}
      - {label: "Say that it will all be over soon", price: "They will sleep tonight.", then: "They brighten, and get out the holiday brochures. {you} {agrees|agree} to Portugal.", sets: [you.d_portugal]}
  - id: d-coda-said-it
    at: coda
    when: who.d_said_it
    must: true
    picture: home day clear
    text: "Having said everything over one dinner, {who} {has|have} to go on living with someone who heard it. It is embarrassing, and it is the happiest year of the marriage."
  - id: d-coda-portugal
    at: coda
    when: who.d_portugal
    must: true
    picture: pier day clear
    text: "{who} {goes|go} to Portugal. On the fourth day, on a flat beach, {who.they} {begins|begin} at last to tell it, starting with the hummus."
  - id: d-life-refresher
    at: life
    errand: Sit the safety refresher
    only: you.age < 66 and you.employed
    picture: office day clear
    text: "Asked to circle five hazards in a cartoon office, {you} {finds|find} sixty-one, and {joins|join} them up with arrows. The trainer follows the arrows to the little man at the photocopier. She has used that picture for nine years, she says, and he used to be smiling."
  - id: d-life-allotment
    at: life
    sets: [in_summer]
    only: not in_winter and you.bond == ""
    errand: Water your brother’s allotment
    picture: garden dusk clear
    text: "Every rake on the site is lying teeth up, and it takes {you} until dusk to reach the beans. There is a packet of asparagus seed in the shed. It says that there will be nothing to eat for three years. {you} {sows|sow} the lot."
  - id: d-life-boiler
    at: life
    only: not you.k_moved_out
    errand: Wait in for the boiler engineer
    picture: home day rain
    text: "Some time between eight and six, they said. {you} and the boiler spend the day listening to each other. The engineer takes off the cover at ten to six, and asks who has been in here, because it is lovely work, and about half finished."
  - id: d-life-break-up
    at: life
    errand: Take a friend through a break-up
    only: you.age < 50
    picture: home day clear
    text: "“It feels as if the universe is out to get me,” the friend sobs. With real heroism, {you} just {passes|pass} the tissues. It is restful to spend an evening on something that a person can get over."
  - id: d-life-life-class
    at: life
    errand: Model for a friend’s art class
    picture: church-hall day clear
    text: "For two hours {you} {keeps|keep} still beneath a ticking ceiling fan. Then the easels are turned round. All twelve students have drawn a second figure, and each apologises, and says that it was needed for the composition."
  - id: d-life-fishing
    at: life
    errand: Go fishing with Grandad
    only: you.age < 36
    picture: countryside day storm
    text: "Thunder mutters as {you} {is|are} handed nine feet of wet carbon fibre. Grandad says that he has had it sitting on the end of his bed for a year, and that you get used to the weight. Nothing bites. He has never talked so much, or so well."
  - id: d-life-graduation
    at: life
    errand: Go to your granddaughter’s graduation
    only: you.age > 64 and you.bond == ""
    picture: church-hall day clear
    text: "{you} {asks|ask} for a seat at the very back, well away from everyone, and so {sees|see} it as a speck crossing a stage. Afterwards three hundred hats go up, with corners. She finds {you} under the porch, and says that she could hear who was clapping."
  - id: d-life-reunion
    at: life
    errand: Have lunch with your oldest colleagues
    only: you.age > 54
    picture: pub day clear
    text: "The talk is all of who has gone, and of what. For once {you} could top any of it, and {eats|eat} the soup. They split the bill to the penny and say “Same time next year, if we’re spared,” as they always do."
  - id: d-life-first-date
    at: life
    errand: Keep the date that you made before all this
    only: you.age < 40 and you.bond == "" and not told("d-life-anniversary")
    picture: restaurant night clear
    text: "{you} {changes|change} tables twice, and {asks|ask} for the steak knife to be taken away. The date, who is a little nervous too, moves the candle to the floor without being asked. At the corner they say, “Are you around next week?” It is a very good question."
  - id: d-life-daughter
    at: life
    errand: Help your daughter to paint her flat
    only: you.age > 47 and you.bond == ""
    picture: home day clear
    text: "{you} {does|do} the skirting boards, as being nearest the ground, and {tells|tell} her where the deeds are, and the name of the good plumber. She asks why she is being told all this. {you} {says|say} that it is the fumes."
  - id: d-life-five-a-side
    at: life
    errand: Turn out for five-a-side
    only: you.age < 46 and you.injuries == 0
    picture: stadium day clear
    text: "{you} {sees|see} everything now: the loose lace, the wet patch, where the ball will be after two more mistakes. It is the game of {you.s} life. Walking off, {you} {understands|understand} that this is how it must look from the other side, and how much fun it is having."
  - id: d-life-library-books
    at: life
    only: not told("m-escape-follow-up")
    errand: Take back your library books
    picture: library day clear
    text: "One of them is only half read. The librarian offers to renew it, and the machine will not accept the date; she tries a week, and then three days. “Just bring it when you’re done,” she says. {you} {reads|read} the last page on the steps."
  - id: d-stranger-organist
    at: stranger
    name: Agnes Mulhern
    pronouns: she
    age: 68
    height: 155
    occupation: church organist
    sense: hearing
    text: "{you} {hears|hear} four screws squeak loose in turn. They belong to the giant spectacles over the optician’s, beneath which a woman is hunting for a glove. It would be instant. If she is moved, it will come for her again, and she will see it coming."
    saved: "{you} {holds|hold} up a glove, any glove, and a woman outside the optician’s trots over to see. The giant spectacles land where she was. “That isn’t mine,” she says, and then turns round."
    lost: "She finds the glove, and is pleased. {you} {looks|look} in a shop window until it is over, and it is all in the glass."
  - id: d-stranger-onions
    at: stranger
    name: Bilal Siddiqui
    pronouns: he
    age: 38
    height: 177
    occupation: burger seller
    sense: smell
    tags: [fire]
    text: "Under the onions, {you} {smells|smell} gas. The man at the stall is on the ninth click of a reluctant lighter, and feeling lucky. He has given {you} extra cheese for years. The tenth click is his, by rights."
    veiled: "The man at the food stall, who has always been generous to {you}, is one moment from a fatal accident."
    saved: "{you} {takes|take} the lighter out of the burger man’s hand and {walks|walk} him backwards. His stall goes up by itself, out of spite. “I owe you my life,” says Bilal, who has no idea of the terms."
    lost: "{you} {crosses|cross} the road. There is a thump, and for some time it rains paper napkins."
  - id: d-stranger-hot-tub
    at: stranger
    name: Chiara Vitale
    pronouns: she
    age: 28
    height: 165
    occupation: estate agent
    sense: vision
    text: "A square shadow is growing on the pavement, round a woman who is telling someone that the area is very quiet. Only {you} {looks|look} up, and {sees|see} the hot tub, and the crane’s strap parting. Nobody would ever know that there had been time."
    saved: "{you} {shoves|shove} an estate agent into a hedge, and a hot tub lands on the pavement. She finishes her sentence, and then starts to shake, and asks why it feels as though she has left something behind."
    lost: "The phone skids to {you.s} feet, unmarked. Somebody on it is asking about parking."
  - id: d-stranger-florist
    at: stranger
    name: Eun-ji Baek
    pronouns: she
    age: 24
    height: 158
    occupation: florist
    sense: smell
    text: "The lilies smell of hot plastic. {you} {follows|follow} it to an extension lead, sunk in the bucket for which the florist is rolling up her sleeve. She has done the wreaths for everyone from {disaster}, and charged for none. Stop her, and she joins the list."
    saved: "{you} {kicks|kick} the florist’s bucket over, and will think of that later. Eun-ji looks at the live lead that was in it, spitting on the tiles. “I had a feeling that today was the last of something,” she says."
    lost: "The shop lights dip. {you} {stands|stand} outside among the buckets, and in the end {leaves|leave} the money for some freesias."
  - id: d-stranger-shelves
    at: stranger
    only: not told("a-library") and not told("b-property-store")
    name: Gloria Ndlovu
    pronouns: she
    age: 60
    height: 168
    occupation: archivist
    sense: hearing
    tags: [confinement]
    text: "In the library basement {you} {catches|catch} the purr of the rolling shelves, closing by themselves. From between them comes contented humming. She is somewhere that she loves, and has no idea, and that is more than any of the survivors will get."
    veiled: "In the library basement, {you} {realises|realise} that a woman humming among the shelves is about to die."
    saved: "{you} {jams|jam} the library’s rolling shelves with the 1911 census. Gloria comes out sideways, and is sharp about the binding, and then sees how narrow it has got."
    lost: "The humming reaches the end of a verse. {you} {waits|wait} for the next one for longer than there is any reason to."
  - id: d-stranger-busker
    at: stranger
    only: not you.hampered and not you.lame
    name: Jasper Threlfall
    pronouns: he
    age: 20
    height: 182
    occupation: busker
    sense: hearing
    text: "A manhole cover has begun to whistle like a kettle. The busker who is standing on it merely changes key. {you} {knows|know} that sound by now, the sound of something that has been arranged. He is twenty, and could have weeks more, all of them like the last few that {you} {has|have} had."
    saved: "{you} {snatches|snatch} a busker’s hat, with the takings, and he gives chase. The manhole cover on which he was standing goes up past the third floor. He stops, and says that {you} can keep it."
    lost: "{you} {puts|put} a note in the hat, a large one, so that he is grinning. It is the only thing that seems possible."
  - id: d-stranger-tailor
    at: stranger
    name: Mehdi Benali
    pronouns: he
    age: 72
    height: 161
    occupation: retired tailor
    sense: vision
    text: "A sheet of plate glass is being carried across the square, and {you} {sees|see} the dropped peach, the porter’s next step, and the bench. The old man on it has his face turned up to the sun. He has had a long life, and this is a good minute of it."
    saved: "{you} {asks|ask} an old man the way to the station, and he gets up to point. A sheet of plate glass takes his place. He looks at the bench, and fingers {you.s} lapel. “You have done me a bad turn, I think,” he says. “But thank you.”"
    lost: "He does not open his eyes. {you} {is|are} asked by a constable whether anything could have been done, and {says|say} that it was very quick."
  - id: d-stranger-porter
    at: stranger
    name: Tenzin Dorje
    pronouns: they
    age: 26
    height: 174
    occupation: hotel porter
    sense: smell
    tags: [heights]
    text: "The smell of brake lining reaches {you} across a hotel lobby. The lift doors open on nothing at all, and a porter starts backing in with the luggage, apologising to a guest. One word would do it. It would also be a sentence."
    veiled: "In a hotel lobby, {you} {realises|realise} that a porter is about to die, and that one word would stop it."
    saved: "“Wait,” {you} {says|say}. Tenzin stops, as hotel porters do, with one heel over the edge of an empty lift shaft. The suitcases go on without them, and are a long time arriving."
    lost: "The guest is still explaining about the pillows. {you} {leaves|leave} by the revolving door, and {goes|go} round twice."
  - id: d-stranger-first-love
    at: stranger
    name: Hal Ormerod
    pronouns: he
    age: 47
    height: 185
    occupation: map-maker
    sense: vision
    only: you.age > 35 and you.age < 62
    text: "It is Hal, whom {you} nearly married, coming out of the ironmonger’s with a new grey beard. He has not seen {you}. Above him a slate has turned on its nail, and is being aimed. He looks well. He looks like someone who sleeps at night, and he never will again if he is called."
    saved: "{you} {uses|use} the old name, the one that nobody else knew, and Hal stops dead. A slate stands quivering in the pavement. “I was just thinking about you,” he says."
    lost: "{you} {lets|let} him go by, near enough to smell the same soap. He is whistling, and gets to the middle of the tune."
  - id: d-stranger-teacher
    at: stranger
    name: Philippa Stroud
    pronouns: she
    age: 79
    height: 159
    occupation: retired teacher
    sense: hearing
    only: you.age < 56
    tags: [heights]
    text: "Miss Stroud taught {you} to read, and still asks what {you} {is|are} reading. She is asking now, at the top of the market steps, while the brake of her wheeled basket ticks itself off. She has told {you} before that she dreads a slow end."
    veiled: "Miss Stroud, who taught {you} to read, has stopped for a chat, and is a moment from a fatal accident."
    saved: "{you} {takes|take} Miss Stroud’s elbow, just as she is about to lean. Her wheeled basket goes down the market steps alone, all forty. “That was meant for me,” she says. She could always tell who had done something."
    lost: "{you} {tells|tell} her the title. “Oh, you’ll like the ending,” she says, and leans on the basket."
  - id: d-stranger-flatmate
    at: stranger
    name: Ozzie Quill
    pronouns: they
    age: 25
    height: 179
    occupation: barista
    sense: smell
    only: you.age < 38 and you.age > 21
    text: "Ozzie shared a flat with {you} for three years, and has never once been on time. Today they are early, and waving from the café, where the coffee machine smells of hot solder and its needle has gone right round. If Ozzie had been late as usual, it would have been nobody."
    saved: "{you} {rings|ring} Ozzie and {says|say} that it is the other café. Ozzie comes out, complaining, and the window follows. “I was *early*,” they keep saying."
    lost: "{you} {stands|stand} with a thumb over the number. A message comes: *here!! got you the good chair*."
  - id: d-stranger-neighbour
    at: stranger
    name: Stan Wojcik
    pronouns: he
    age: 56
    height: 186
    occupation: window cleaner
    sense: vision
    tags: [heights]
    text: "Stan has done {you.s} windows for years, and took in the post all through the bad week. Now the foot of his ladder is walking out from the wall, an inch to each stroke. It is his day; it has the finished look that they all have. He waves the cloth."
    veiled: "Stan, who does {you.s} windows and has been kind, is about to have the accident that ends him."
    saved: "{you} {throws|throw} both arms round a sliding ladder, and the window cleaner comes down it like a fireman. “Never had that before,” says Stan. Next door, a hanging basket turns to follow him."
    lost: "He has done the top half of the pane. {you} never {has|have} the rest of it cleaned."
  - id: d-stranger-organist-mourned
    at: mourning
    when: lost.occupation == "church organist" and lost.age == 68
    mood: quiet
    picture: church-hall day clear
    text: "There is nobody to play for Agnes, as it was always Agnes. They sing unaccompanied, and drag, and can all hear her not allowing it."
  - id: d-stranger-organist-coda
    at: coda
    when: who.occupation == "church organist" and who.age == 68 and not who.player
    must: true
    picture: church-hall day clear
    text: "Agnes plays for her own thanksgiving, and takes the last verse with every stop out. She has never found the other glove."
  - id: d-stranger-onions-mourned
    at: mourning
    when: lost.occupation == "burger seller" and lost.age == 38
    mood: quiet
    picture: street day clear
    text: "Bilal had just put down the deposit on a new stall. His regulars turn up at the pitch at one o’clock, and stand in a queue, not knowing what else to do."
  - id: d-stranger-onions-coda
    at: coda
    when: who.occupation == "burger seller" and who.age == 38 and not who.player
    must: true
    picture: shop day clear
    text: "Bilal reopens, selling salads. Trade is terrible, and he sings all day."
  - id: d-stranger-hot-tub-mourned
    at: mourning
    when: lost.occupation == "estate agent" and lost.age == 28
    mood: quiet
    picture: home day clear
    text: "Chiara had some days that she was not meant to, and spent them frightened. Her mother thanks whoever it was that pushed her into the hedge. It is hard to hear."
  - id: d-stranger-hot-tub-coda
    at: coda
    when: who.occupation == "estate agent" and who.age == 28 and not who.player
    must: true
    picture: home day clear
    text: "Chiara has become an honest estate agent. She shows people the damp, the wiring and what could fall on them, and they buy from nobody else."
  - id: d-stranger-florist-mourned
    at: mourning
    when: lost.occupation == "florist" and lost.age == 24
    mood: quiet
    picture: shop day clear
    text: "Eun-ji had made up her own wreath, so that her mother should not have to go to a competitor. It is mostly freesias. The card is blank; she always let the customer do that."
  - id: d-stranger-florist-coda
    at: coda
    when: who.occupation == "florist" and who.age == 24 and not who.player
    must: true
    picture: shop day clear
    text: "Eun-ji gives up cut flowers, and fills the window with things in pots: slow things, that will not flower for seven years."
  - id: d-stranger-shelves-mourned
    at: mourning
    when: lost.occupation == "archivist" and lost.age == 60
    mood: quiet
    picture: home day clear
    text: "Gloria has left a box, acid-free, with everything that she could find out about all of {them}. It is catalogued under Local Customs, and closed for a hundred years."
  - id: d-stranger-shelves-coda
    at: coda
    when: who.occupation == "archivist" and who.age == 60 and not who.player
    must: true
    picture: library day clear
    text: "Gloria has the rolling shelves replaced with ones that stand still. It loses her a third of the eighteenth century, and she hums as she carries it upstairs."
  - id: d-stranger-busker-mourned
    at: mourning
    when: lost.occupation == "busker" and lost.age == 20
    mood: quiet
    picture: street day clear
    text: "No other busker will take Jasper’s pitch. People go on dropping coins there, on the bare pavement, and nobody takes those either."
  - id: d-stranger-busker-coda
    at: coda
    when: who.occupation == "busker" and who.age == 20 and not who.player
    must: true
    picture: street day clear
    text: "Jasper writes one good song about it, and is asked for it for the rest of a long life."
  - id: d-stranger-tailor-mourned
    at: mourning
    when: lost.occupation == "retired tailor" and lost.age == 72
    mood: quiet
    picture: graveyard day clear
    text: "Mehdi is buried in a suit that he cut for the purpose in 1990, and had let out twice. He bore no grudge, his son says. He only mentioned that it had been a very nice bench."
  - id: d-stranger-tailor-coda
    at: coda
    when: who.occupation == "retired tailor" and who.age == 72 and not who.player
    must: true
    picture: home day clear
    text: "Mehdi finds another bench, with a wall behind it. He has decided that it was a good turn after all, and is making someone a waistcoat to say so."
  - id: d-stranger-porter-mourned
    at: mourning
    when: lost.occupation == "hotel porter" and lost.age == 26
    mood: quiet
    picture: home day clear
    text: "Tenzin’s locker holds a clean collar, a prospectus for a nursing course, and a jar of tips with the fee written on the lid. It was nearly full."
  - id: d-stranger-porter-coda
    at: coda
    when: who.occupation == "hotel porter" and who.age == 26 and not who.player
    must: true
    picture: hall day clear
    text: "Tenzin goes through every door forwards now, and lets the guests carry their own bags. The nursing course starts in September."
  - id: d-stranger-first-love-mourned
    at: mourning
    when: lost.occupation == "map-maker" and lost.age == 47
    mood: quiet
    picture: home day clear
    text: "Hal’s widow knows who called out to him that day, and by what name. She says that he came home lit up, and never slept again, and she does not know what she is supposed to feel."
  - id: d-stranger-first-love-coda
    at: coda
    when: who.occupation == "map-maker" and who.age == 47 and not who.player
    must: true
    picture: street day clear
    text: "Hal puts a small street that does not exist on the new town plan, as map-makers do. He names it after whoever called out to him."
  - id: d-stranger-teacher-mourned
    at: mourning
    when: lost.occupation == "retired teacher" and lost.age == 79
    mood: quiet
    picture: church-hall day clear
    text: "Miss Stroud has at least been spared the nursing home. Four generations come, and when they are told to sit, they all fold their arms and sit up straight."
  - id: d-stranger-teacher-coda
    at: coda
    when: who.occupation == "retired teacher" and who.age == 79 and not who.player
    must: true
    picture: library day clear
    text: "Miss Stroud starts on Proust. She says that since she has been kept behind, she may as well do something useful."
  - id: d-stranger-flatmate-mourned
    at: mourning
    when: lost.occupation == "barista" and lost.age == 25
    mood: quiet
    picture: graveyard day clear
    text: "The hearse is held up, and Ozzie arrives twenty-five minutes late. It starts as a laugh, somewhere at the back, and does not stay one."
  - id: d-stranger-flatmate-coda
    at: coda
    when: who.occupation == "barista" and who.age == 25 and not who.player
    must: true
    picture: home day clear
    text: "Ozzie is never early for anything again, and now has a doctor’s note."
  - id: d-stranger-neighbour-mourned
    at: mourning
    when: lost.occupation == "window cleaner" and lost.age == 56
    mood: quiet
    picture: street day clear
    text: "All down Stan’s round the windows go slowly grey. Somebody new puts a card through the doors, and nobody rings it."
  - id: d-stranger-neighbour-coda
    at: coda
    when: who.occupation == "window cleaner" and who.age == 56 and not who.player
    must: true
    picture: street day clear
    text: "Stan buys one of those long poles, and does everything from the ground. He misses seeing how people are getting on upstairs."
