# More ordinary life that suits any adult.
scenes:
  - id: l-life-jigsaw
    at: life
    errand: Finish the jigsaw
    picture: home night clear
    text: "The lid shows a harbour. {you} {does|do} the edges, and the sky, and somewhere after midnight {notices|notice} that the blue is a wall, and the boats are furniture. It is this room, from above and behind. There is the lamp, and the back of a bent head. One piece is left, for the doorway, and {you} {keeps|keep} it face down."
  - id: l-life-receipt
    at: life
    errand: Take a kettle back to the shop
    picture: shop day clear
    text: "It switches itself on at night. The assistant plugs it in, and it sits there blamelessly. He offers a new one, and says that this model comes with a lifetime guarantee, and the till prints it out. He looks at the slip, shakes the printer and prints it again. “It usually says more than that,” he says."
  - id: l-life-grave
    at: life
    errand: Tidy the family grave
    picture: graveyard day clear
    text: "{you} {pulls|pull} the grass, and {scrubs|scrub} the stone with a nailbrush. There has always been a smooth part at the bottom, left for whoever comes next. The moss has covered all of it but some thin bare lines, where it does not seem to take. From close to, they are nothing. From the gate they can be read."
    by: you
    choices:
      - {label: "Scrub off all the moss", price: "The stone will be ready.", then: "It takes until dusk. The bottom of the stone is left clean and smooth, and very inviting.", sets: [you.l_scrubbed]}
      - {label: "Rub earth into the lines", price: "It is your family’s grave.", then: "{you} {works|work} it in with a thumb, apologising. From the gate it now looks like a name that has been crossed out.", sets: [you.l_crossed_out]}
  - id: l-life-borrowed
    at: life
    errand: Give back what you have borrowed
    picture: street day clear
    tags: [suicide]
    text: "There is a drill, two novels and a pie dish. At three doors it is taken with surprise. At the fourth, the owner of the pie dish keeps her arms folded. Her brother went round returning things, she says, one fine week, and she thanked him and thought nothing of it. She does not want the dish."
    veiled: "{you} {goes|go} round with some borrowed things, and one neighbour is too worried to take back her pie dish."
    by: you
    choices:
      - {label: "Tell her that you mean to live", price: "You will have to keep the dish.", then: [{text: "“Then bring it back full,” she says, “at Easter.” She watches {you} all the way down the road.", veiled: "She tells {you} to bring the dish back at Easter, with a pie in it."}], sets: [you.l_dish]}
      - {label: "Leave it on her step", price: "She will be frightened for you.", then: [{text: "She rings that night, and the next, at ten. She says nothing much, and waits to hear {you} answer.", veiled: "She takes to ringing at ten each night, to hear {you.s} voice."}]}
  - id: l-life-newspaper
    at: life
    errand: Put a notice in the local paper
    picture: office day clear
    text: "It is only to sell a bicycle. The woman types {you.s} surname, and says that they have that one already, and is it a change to the wording? She swings the screen round. It is in another column, four lines, paid for. It says *suddenly*. It does not say *peacefully*, which she mentions would have been the same price."
  - id: l-life-bath
    at: life
    errand: Have a bath and an early night
    picture: home night clear
    text: "{you} {runs|run} three inches, and {sits|sit} in it with the door open. Nothing happens. It is almost pleasant. Afterwards the mirror has steamed over, and there are marks in the steam, as there are when someone has once written with a finger. It is a sum, a long subtraction, carefully set out. There is a remainder."
  - id: l-life-pier
    at: life
    only: not told("a-pier")
    errand: Take a day at the seaside
    picture: pier day fog
    text: "At the end of the pier is a telescope, with some time left on it. {you} {swings|swing} it along the front, over the shelters and the shut kiosks, and back to the pier gates. Someone has just come through them, in no hurry, whom the lens will not bring into focus. The shutter drops. There is only one way off."
  - id: l-life-aquarium
    at: life
    errand: Spend an hour at the aquarium
    picture: aquarium day clear
    text: "It is said to be calming. {you} {stands|stand} at the big tank, and by degrees the shoal draws back from that part of the glass, leaving a clear shape, as they do round a shark. A keeper comes to look. There are two shapes, she points out, side by side, and the taller one has its head bent to the other’s ear."
  - id: l-life-bowls
    at: life
    errand: Make up the numbers at bowling
    picture: bowling-alley night clear
    text: "{you} {bowls|bowl} badly, and {leaves|leave} one pin standing. The machine sweeps the others away, lifts that one, and sets it back on its spot to be tried for again. Everybody else is eating chips. {you} {watches|watch} it happen on all twelve lanes, over and over, the careful way that the ones who were missed are put back."
  - id: l-life-skates
    at: life
    only: not told("i-ice")
    errand: Hold the coats at the ice rink
    picture: ice-rink night clear
    text: "{you.s} friends go round, holding on to each other, and wave each time. Under the coats it is warm, and they smell of everybody’s houses. On the ninth or tenth time round they are laughing too much to wave. So that is how it will look, {you} {thinks|think}, after a while. They will be all right."
  - id: l-life-tea-leaves
    at: life
    only: you.spared and not in_winter
    errand: Help with the teas at the fête
    sets: [in_summer]
    picture: garden day clear
    text: "The doctor’s wife is doing fortunes in a headscarf, and has promised everybody a journey. She makes {you} sit down too. She turns the cup over, and her face goes slack, and in a flat voice that is not hers she gives the number on {you.s} ticket. Then she blinks, and says that she sees a journey."
  - id: l-life-paper-round
    at: life
    only: not you.k_moved_out
    errand: Cancel the milk
    picture: street dawn clear
    text: "{you} {gets|get} up early to catch the milkman. He says that he is usually the one who finds people; it is the second bottle that tells him. He has found seven. He would just as soon go on calling, if it is all the same, and if the first pint is still there at eight, he will knock."
    by: you
    choices:
      - {label: "Keep the pint coming", price: "He will be the one to find you.", then: "{they} shake hands on it. From then on {you} {takes|take} it in at ten past six, so as not to worry him.", sets: [you.l_pint]}
      - {label: "Spare him", price: "Nobody will be checking.", then: "He crosses it out. Next morning the float slows at the gate anyway, and then goes on."}
  - id: l-life-leak
    at: life
    only: not you.k_moved_out
    errand: See about the stain on the ceiling
    picture: home day rain
    text: "The plumber has the boards up, and says that it is dry as a biscuit. He comes down and stands with {you}, looking at it. It is over the bed, and about as long. It has lately put out something like an arm. He suggests moving the bed, and {you} {shows|show} him the other place, by the window, where it was before."
  - id: l-life-pen-friend
    at: life
    only: you.spared
    errand: Answer a letter from abroad
    picture: kitchen day clear
    text: "{you} and the pen friend have written twice a year for ages, and have never met. The letter is about a new well, and a wedding, and asks what is new. News of {disaster} has not reached there. In that one house, a long way off, {you} {is|are} still somebody to whom nothing has happened."
    by: you
    choices:
      - {label: "Write the truth", price: "It will be known there too.", then: "It takes both sides of four sheets. {you} {posts|post} it quickly, and {feels|feel} the last dry ground go under.", sets: [you.l_wrote_truth]}
      - {label: "Write about the weather", price: "They will never know why the letters stop.", then: "{you} {describes|describe} the light on the wet roofs, at length, and {promises|promise} a photograph next time.", sets: [you.l_wrote_weather]}
  - id: l-life-blanket
    at: life
    errand: Knit your square for the blanket
    picture: church-hall day clear
    text: "Everyone does six inches, and they are sewn together for a good cause. The three old sisters who run it sit at the end. One winds the wool for {you}, and one holds it against her tape. The third has been looking in her bag for some time. “Carry on, dear,” she says. “I had them a minute ago.”"
  - id: l-life-lecture
    at: life
    errand: Go to the local history talk
    picture: library night clear
    tags: [illness]
    text: "It is on the plague year. The speaker has a slide of the burial register, where nine people who fled the village are entered all the same, in the vicar’s hand, on the day that they left. He added the true dates later, in the margin. None is more than a month out. He asks for questions. {you} {has|have} one, and cannot ask it."
    veiled: "At the talk {you} {learns|learn} of nine villagers who once ran from their fate, and were all dead within the month."
  - id: l-life-cold-call
    at: life
    errand: Do a survey on the doorstep
    picture: street day rain
    text: "She is wet through, and paid by the form, so {you} {agrees|agree}. On a scale of one to five, how safe does {you.s} area feel? How likely would {you} be to recommend it? The last question is whether, on the whole, it has been enough. {you} {asks|ask} what has. The woman looks at her clipboard, and cannot find that one."
  - id: l-life-bees
    at: life
    sets: [in_summer]
    only: not in_winter
    errand: Help a neighbour with her bees
    picture: garden day clear
    tags: [vermin]
    text: "She tells them everything, as her mother did: births, weddings, deaths. She knocks on each hive with her door key. Today, with {you} holding the smoker, she bends to the first and murmurs, and the humming drops. {you} {catches|catch} a name. “I like to give them notice,” she says, not turning round. “They take it so hard otherwise.”"
    veiled: "{you.s} neighbour keeps an old custom of announcing deaths, and today she murmurs one in advance."
  - id: l-life-loft
    at: life
    only: you.spared and not you.k_moved_out and not you.lame
    errand: Get the cases down from the loft
    picture: home day clear
    text: "Behind the tank, the dust has been disturbed. Somebody has been sitting up here, on the box of decorations, with a good view down through the gap round the bedroom light. There is no food, and no bedding. On the rafter are some pencil strokes, in fives. {you} {counts|count} them, and it is the days since {disaster}."
    by: you
    choices:
      - {label: "Rub out the tally", price: "It will know that you have been up.", then: "{you} {uses|use} a wet cuff. That night, overhead, there is a small scratching, which goes on until it has caught up.", sets: [you.l_rubbed_out]}
      - {label: "Tape over the gap by the light", price: "You will not know when it is looking.", then: "{you} {uses|use} three layers. In the morning they are on the pillow, neatly rolled.", sets: [you.l_taped]}
  - id: l-life-dance
    at: life
    errand: Go to the dance at the hall
    picture: hall night clear
    text: "{you} {means|mean} only to sit by the wall. But there are too few partners, and a stout stranger with a carnation comes across the whole width of the floor, and holds out a hand. Overhead, the mirror ball is going round on a bit of wire. The band has started on a slow one."
    by: you
    choices:
      - {label: "Dance", price: "It goes right under the mirror ball.", then: "{they} pass beneath it eleven times. The stranger hums, and steers, and for part of the second chorus {you} {forgets|forget} to look up.", sets: [you.l_danced]}
      - {label: "Sit this one out", price: "You will not be asked again.", then: "The stranger bows, and goes all the way back. {you} {watches|watch} the wire until midnight, and it holds."}
  - id: l-life-eulogy
    at: life
    errand: Go to an old neighbour’s funeral
    picture: graveyard day rain
    text: "She was ninety-six, and it happened in her chair, between one programme and the next. Nothing fell or broke. People keep saying that it is sad, and {you} {stands|stand} among them, stiff with envy. At the graveside the undertaker’s man, counting the party for the umbrellas, gets to {you} and hesitates, and goes on to the next."
  - id: l-life-toaster
    at: life
    errand: Take a lamp to the repair café
    picture: workshop day clear
    text: "A retired engineer opens it up, and calls the others over. One strand of the flex has come out of its screw, gone round two corners, and stopped a hair short of the brass. He says that copper does not do that. While they are looking for a magnifying glass, {you} {sees|see} it move."
  - id: l-life-train
    at: life
    errand: Meet a friend off the train
    picture: station dusk fog
    tags: [vehicles]
    text: "The train is late, and {you} {waits|wait} well back from the edge. The announcer apologises to passengers for the delay. Then she apologises to {you}, by name, for the delay, and says that every effort is being made. Nobody else looks up. The friend arrives with two bags, and says how well {you} {looks|look}."
  - id: l-life-frame
    at: life
    errand: Have a picture framed
    picture: shop day clear
    text: "It is a little painting of a field, which has been waiting behind the wardrobe for years, until there was money to do it properly. The framer lays corners against it. Plain pine she could do while {you} {waits|wait}. The oak, which is plainly the right one, would have to be ordered, and would be ten weeks."
    by: you
    choices:
      - {label: "Order the oak", price: "You may never see it.", then: "{you} {pays|pay} in full, and {gives|give} a second name, in case of being out when she rings.", sets: [you.l_oak]}
      - {label: "Have the pine, today", price: "It will never look quite right.", then: "It is up by four. {you} {sits|sit} in front of it until the light goes, and there is a gate in it that had never shown before."}
  - id: l-life-tin
    at: life
    errand: Go collecting for the lifeboats
    picture: street day rain
    text: "{you} {stands|stand} outside the supermarket with a tin. People are generous, and do not meet the eye. Late in the day a woman in black stops, and puts nothing in the slot. She presses two old pennies into {you.s} palm, and folds the fingers over them. “Those are for you,” she says. “One for each eye.”"
  - id: l-life-recording
    at: life
    only: not told("m-escape-greeting")
    errand: Record a new greeting for your phone
    picture: home day clear
    text: "It comes to {you} that people ring these, afterwards, just to hear them. The present one is a mumble, with a tap running. {you} {does|do} eleven takes, trying to sound like someone who was happy and is sorry not to be able to come. On playing back the best, there is a second breath, waiting for the tone."
  - id: l-life-pigeon
    at: life
    errand: Sweep the yard
    picture: garden day clear
    tags: [animal-harm]
    text: "A racing pigeon has come down by the drain, too tired to mind the broom. {you} {rings|ring} the number on its leg. The owner says that it is the only one of forty to get through the storm, and that he does not want it back. They are never any good afterwards, he says. They just sit and look at the sky."
    veiled: "A racing pigeon has stopped in {you.s} yard, and its owner says that there is no need to send it back."
    by: you
    choices:
      - {label: "Keep it", price: "It will need feeding every day.", then: [{text: "{you} {lines|line} a box with a towel. By evening it has eaten some rice, and {they} are both looking at the sky.", veiled: "{you} {finds|find} it a box and some rice, and it stays."}], sets: [you.l_pigeon]}
      - {label: "Throw it up, towards home", price: "It is two hundred miles.", then: [{text: "It goes once round the chimneys, low, and sets off. {you} {stands|stand} with both hands still open.", veiled: "It circles once, and sets off for home."}]}
  - id: l-life-bookclub
    at: life
    errand: Go to your book group
    picture: home night clear
    text: "Nobody liked the ending. They say that it was contrived, all those little things coming together, and that life is not like that. The host says that she could not care about the heroine, who did nothing but be frightened. {you} {says|say} that it is more work than it looks. It comes out very loud, and somebody passes the olives."
  - id: l-life-statue
    at: life
    errand: Give directions to a tourist
    picture: street day clear
    text: "He has a map, and very little English. He points to where he wants to go, and {you} {turns|turn} it the right way up. It is an ordinary street plan, with a walk marked in red. The walk begins at {you.s} door, and goes everywhere that {you} {has|have} been this week. It has a little way still to run."
  - id: l-life-drain
    at: life
    errand: Unblock the sink
    picture: kitchen day clear
    text: "{you} {gets|get} the trap off, over a bucket. It is packed with small things: screws, split pins, a washer, a grub of solder, the little clip from some kind of valve. There are about forty, all clean and bright. None is from the sink. {you} {lays|lay} them out on the draining board, and {looks|look} slowly round at the rest of the house."
  - id: l-life-apology
    at: life
    errand: Make the apology that you owe
    picture: street dusk clear
    text: "It was years ago, and it was {you.s} fault. The house is the same, with a different door. Through the front window the person can be seen laying a table, heavier now, and laughing at something in another room. They look as though they have not thought about it for a long time."
    by: you
    choices:
      - {label: "Ring the bell", price: "It will spoil their evening.", then: "They hear it out on the step. “I did think about it,” they say. “Most days.” They do not ask {you} in, but they wait until the gate is shut.", sets: [you.l_apologised]}
      - {label: "Walk on", price: "You will take it with you.", then: "{you} {says|say} it from the pavement, quietly, all of it. The curtains are drawn before the end.", sets: [you.l_walked_on]}
  - id: l-life-sunrise
    at: life
    errand: Get up for the dawn chorus
    picture: countryside dawn fog
    text: "The warden leads a dozen people into the wood, and names each bird as it joins in. It is tremendous. But wherever {you} {stands|stand} there is a hole in it, about thirty yards across, which moves when the party does. The warden says that they do that for a hawk. He keeps searching the branches just above {you.s} head."
  - id: l-life-glasses
    at: life
    only: you.spared
    errand: Collect your dry cleaning
    picture: launderette day rain
    text: "It is what {you} had on at {disaster}. A note is pinned to the bag, regretting that some marks could not be removed. There were no marks; {you} never got so much as a scratch that day. But there they are, faint and brown, all down one side. The woman says that they came up in the pressing."
  - id: l-life-raffle
    at: life
    errand: Draw the raffle at the social club
    picture: pub night clear
    text: "{you} {puts|put} a hand into the drum, and something inside puts a ticket into it. It is done quite gently, with dry fingers. The room is waiting. {you} {reads|read} out the number, and a man at the back has won a ham. There are eleven more prizes, and the secretary is giving the drum a good turn."
  - id: l-life-garden-centre
    at: life
    only: you.spared
    errand: Buy a present at the garden centre
    picture: garden day clear
    text: "A woman by the roses knows {you} from the news. Her son never came home from {disaster}. She is perfectly nice. She has a photograph, and she wonders whether {you} happened to notice him, beforehand, and how he seemed. It is a face that {you} {has|have} no memory of at all."
    by: you
    choices:
      - {label: "Say that he was laughing", price: "It is a lie, and she will live on it.", then: "“He would be,” she says. “What at?” So {you} {makes|make} up a joke for him, and she has it repeated until she has it right.", sets: [you.l_lied]}
      - {label: "Say that you did not see him", price: "She has asked everyone else.", then: "“No, well, there were a lot of people,” she says. She wipes the photograph with her cuff, and asks about greenfly."}
  - id: l-life-shadow
    at: life
    errand: Hang out the washing
    picture: garden day clear
    text: "It is a good drying day. {you} {pegs|peg} out the sheets, and the sun throws everything on them sharply: the prop, the shed, a person with both arms raised. Next to that is another, with its arms at its sides. {you} {goes|go} on pegging. When the basket is empty it bends, and hands up a dropped sock."
  - id: l-life-tenancy
    at: life
    only: not you.k_moved_out and not told("l-life-mortgage")
    errand: Sign for another year at your address
    picture: office day clear
    text: "There are three copies, with a cross on each. The pen will not write on any of them. It writes on the blotter, and on the back of the agent’s hand, and so do the two other pens that he fetches. In the end {you} {presses|press} hard enough to leave the shape of a name, and the agent says that that will probably do."
  - id: l-life-lamp-post
    at: life
    only: not you.k_moved_out
    errand: Report the broken street lamp
    picture: street night clear
    text: "The man from the council has a list. It is not just the one, he says: they have been failing one a night, in a line, starting on the night of {disaster}. He supposes that it is a bad batch. He counts along the street with his pencil. There are four to go before {you.s} gate."
  - id: l-life-tapes
    at: life
    errand: Read aloud at the care home
    picture: home day clear
    text: "Mrs Lisle is a hundred and one, and stops {you} in the middle of a page. She has been ready for years, she says, with her nightdress ironed, and it never comes. Now here it is in her own room, and it has only come in with the reader. She asks whether {you} would mind staying a bit, in case it notices her."
    by: you
    choices:
      - {label: "Stay until she sleeps", price: "It may notice her.", then: "{you} {reads|read} on, softly. She lies with her hair brushed and her eyes on the corner, smiling, like someone at a dance.", sets: [you.l_noticed]}
      - {label: "Take it away with you", price: "She will go on waiting.", then: "{you} {marks|mark} the place, and {leaves|leave}. “Selfish,” says Mrs Lisle, but she is not speaking to {you}.", sets: [you.l_unnoticed]}
  - id: l-life-spare-chair
    at: life
    errand: Go to a friend’s for dinner
    picture: restaurant night clear
    text: "The friend has booked a table after all, to save cooking. It is for two, but the waiter lays three places, and when this is pointed out he apologises and takes one away. Another waiter brings it back. {they} talk round it all evening. At the end the third glass is empty, and the bill says that the other guest will settle later."
  - id: l-life-diary
    at: life
    only: disaster != "the Welfare Hall"
    errand: Buy next year’s diary
    picture: shop day clear
    text: "They are all sealed in plastic, so it is not until the way home that {you} can look inside. It has the usual tide tables, and the map of the Underground. After that, it is plain paper. The shop changes it without argument, and the assistant flicks through the new one to show the dates. At home it is plain paper."
  - id: l-life-cat-flap
    at: life
    only: not in_winter
    errand: Look for a neighbour’s tortoise
    picture: garden dusk clear
    text: "It is under the rhubarb, where it has begun to dig itself in for a long sleep. It is eighty years old, the neighbour says, and has been left in three wills. She is getting on herself, and had been meaning to ask whether {you} would be the fourth. It needs somebody who is going to be about."
    by: you
    choices:
      - {label: "Say yes", price: "It is a promise for decades.", then: "She writes it on the calendar. The tortoise looks at {you} for a long time, as it has looked at the others.", sets: [you.l_tortoise]}
      - {label: "Tell her to ask someone else", price: "She will think that you do not care.", then: "“No, it’s a tie,” she agrees, and carries it indoors, holding it rather high."}
  - id: l-life-studio
    at: life
    errand: Sit for the club photograph
    picture: studio day clear
    text: "The photographer arranges the members in three rows, and keeps coming out from behind the camera. He moves {you} from the middle to the side, and then to the very end, and then asks for a small gap. He cannot say why. It is just a habit that he has picked up, over the years, of thinking how a picture might be trimmed."
  - id: l-life-cellar
    at: life
    only: not you.lame
    errand: Fetch the chairs up for a party
    picture: cellar dusk clear
    text: "The cellar light is on a timer, and gives twenty seconds. {you} {makes|make} five trips, counting. On the sixth it clicks off at twelve, with {you} at the far end, holding four chairs. It is perfectly black. Over by the stairs someone presses the button again, helpfully. Upstairs, everyone is in the garden."
    by: you
    choices:
      - {label: "Say thank you", price: "It will know that you know.", then: "{you} {says|say} it quite steadily. The light stays on for much longer than twenty seconds, all the way up.", sets: [you.l_thanked]}
      - {label: "Drop the chairs and run", price: "There will be four people standing.", then: "{you} {comes|come} out into the garden on all fours. When someone goes down later, the chairs have been stacked.", sets: [you.l_ran]}
  - id: l-life-fair
    at: life
    only: not told("h-winter-fair") and not you.lame
    errand: Walk home through the fair
    picture: fairground night clear
    text: "A man is guessing ages for a pound, and gives a coconut if he is wrong. He gets {you.s} age to the month. Then he goes on, as though he could not help it, to the days and hours, and says “in all”. He has gone grey round the mouth. He gives back the pound, and a coconut too."
  - id: l-life-rehearsal
    at: life
    errand: Prompt for the amateur players
    picture: theatre night clear
    text: "{you} {sits|sit} in the wings with the book. In the second act somebody dries, and {you} {gives|give} the line, clearly: “It is no good hiding there, I can see your feet.” The cast turn and stare. It is not in the play. It is there on the page, though, and below the curtain {you.s} shoes are in the light."
  - id: l-life-lottery
    at: life
    only: you.spared
    errand: Check your lottery ticket
    picture: shop day clear
    text: "It has won four hundred pounds. The newsagent counts it out, and says that some people have all the luck, first {disaster} and now this. {you} {looks|look} at the notes. It feels very like the good dinner that is sent in on the last night. By the till there is a box for the hospice."
    by: you
    choices:
      - {label: "Put it all in the box", price: "You will have accepted nothing.", then: "It takes some time to get through the slot. Outside, a slate that had been on its way to the gutter seems to pause."}
      - {label: "Spend it today", price: "You will have taken its money.", then: "{you} {buys|buy} a beautiful pair of boots, made to last for thirty years, and {wears|wear} them out of the shop.", sets: [you.l_boots]}
  - id: l-life-footprints
    at: life
    errand: Walk on the sands
    picture: pier dawn clear
    text: "The tide is far out, and nobody has been down yet. {you} {walks|walk} for a mile, with nothing overhead and nothing near that could break, and {begins|begin} to feel better. Then there are footprints, starting from nowhere, just ahead. They are {you.s} own size and tread. They go on for about two hundred paces, and {you} can see where they stop."
    by: you
    choices:
      - {label: "Walk in them, to the end", price: "You will stand where they stop.", then: "{you} {stands|stand} in the last pair for a slow count of ten, and then {takes|take} one more step. The sand is just sand.", sets: [you.l_stepped_past]}
      - {label: "Turn back", price: "They will still be waiting.", then: "{you} {goes|go} back along the sea wall. The tide comes in over the whole beach, and goes round them.", sets: [you.l_turned_back]}
  - id: l-life-visitors-book
    at: life
    errand: Look round an old house
    picture: hall day clear
    tags: [confinement]
    text: "The guide shows the priest hole, where a man lay for nineteen days while the searchers measured the walls. They never found him. They simply moved in, she says, and had their meals sent up, and waited until he knocked. The party moves on to the tapestries. {you} {asks|ask} her what he said when he came out. He thanked them."
    veiled: "At an old house {you} {hears|hear} of some searchers who had only to wait."
  - id: l-life-mending
    at: life
    only: you.spared
    errand: Sew on a button
    picture: home dusk clear
    text: "It is off the cuff of {you.s} everyday coat. Turning back the lining, {you} {finds|find} a name tape, of the woven kind, which was never there before. It has {you.s} name, and then the number from the ticket. There is one in the jumper too. There is one in everything, down to the socks, all in tiny, even stitches."
  - id: l-life-plums
    at: life
    sets: [in_summer]
    only: not in_winter and not you.k_moved_out
    errand: Pick the fruit before it spoils
    picture: garden day clear
    text: "The tree has never borne like it. A neighbour, looking over the wall, says that they do that in their last year; they seem to know, and put out everything that they have. He adds that he has never seen {you} looking so well, either, or so kind to everybody. {you} {fills|fill} eleven bags, and {leaves|leave} one on each step."
  - id: l-life-lights
    at: life
    sets: [in_winter]
    only: not in_summer
    errand: Go to see the lights switched on
    picture: street night clear
    text: "The square is packed, and {you} {is|are} carried to the middle. The mayor leads the counting, from ten. Everybody has turned to shout it, all the red, cheerful faces, and it seems to {you} that they have not turned towards the tree. At *one* the power fails. In the dark, close by, a voice says, “Not yet.”"
  - id: l-life-sleep
    at: life
    errand: Water the plants at an empty house
    picture: home dusk rain
    text: "The owners are in Spain. It occurs to {you} that nothing knows about this address, and {you} {lies|lie} down on their carpet, behind their sofa, and {has|have} twenty minutes of perfect peace. Then their telephone rings. The machine takes it. Nobody speaks, but there is a small, satisfied click of the tongue, such as one makes on finding one’s glasses."
  - id: l-life-thanks
    at: life
    only: you.spared
    errand: Write your thank-you notes
    picture: kitchen day clear
    text: "So many people sent things after {disaster}. {you} {works|work} down the pile, matching cards to casseroles, until there is one left: white lilies, with no name, which have not dropped a petal since. The florist looks it up. It is a standing order, she says, in two parts, and the second is a good deal larger."
  - id: l-life-map
    at: life
    errand: Get some air on the common
    picture: countryside day clear
    text: "At the top is a board with a map, and an arrow saying YOU ARE HERE. There is a second arrow, without any words, down by the stile. {you} {looks|look} at the view, and {eats|eat} an apple. The stile is in plain sight, with nobody at it. When {you} {glances|glance} at the board again, the second arrow is at the pond."
  - id: l-life-carer
    at: life
    errand: Sit with a friend who cannot get out
    picture: home day rain
    tags: [illness]
    text: "The friend has had the same window to look at for six years, and is the only person who does not tell {you} to cheer up. It is a matter of cutting the time smaller, the friend says. Never mind the week. {they} do from now until the kettle boils, and then from then until the tea is cool enough, and so get to evening."
    veiled: "An old friend shows {you} how to get through a day, one cup of tea at a time."
