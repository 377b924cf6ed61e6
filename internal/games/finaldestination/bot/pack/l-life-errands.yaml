# Ordinary life that suits any adult.
scenes:
  - id: l-life-watch
    at: life
    errand: Collect your watch from the mender
    picture: workshop day clear
    text: "The mender can find nothing wrong with it. On his bench it has kept perfect time for a week. He buckles it on for {you}, and {they} both watch the second hand slow, lean on the next mark, and stop. He takes it off, and it goes. He does this twice more, and then he will not take any money."
  - id: l-life-passport
    at: life
    only: not told("k-two-booth")
    errand: Get your passport photographs done
    picture: station day clear
    text: "The booth flashes four times, and {you} {waits|wait} by the slot. The first three are ordinary. In the fourth, the eyes are shut and the hair has been combed by someone else, with the parting on the wrong side. It is a peaceful face. The screen says that this is the only one which meets the requirements."
  - id: l-life-parcel
    at: life
    only: not you.k_moved_out
    errand: Take in a parcel for next door
    picture: home day rain
    text: "It is long and light, and {you} {signs|sign} for it. It stands in the hall all afternoon, dripping. At six the neighbour comes round and says that she has ordered nothing. She tilts the label to the light. The house number is hers, but it is {you.s} name, with the middle one, which nobody is ever told."
    by: you
    choices:
      - {label: "Open it", price: "You will know what it is.", then: "It is a spade, quite new, with wet earth on the blade. There is a compliments slip.", sets: [you.l_spade]}
      - {label: "Send it back", price: "It will be delivered again.", then: "{you} {writes|write} *Not known at this address*. By morning someone has corrected it.", sets: [you.l_refused]}
  - id: l-life-eyes
    at: life
    errand: Have your eyes tested
    picture: shop day clear
    text: "The optician asks for the bottom line. {you} {reads|read} out what is there: two initials, and then some figures. The optician is quiet. She says that there are no figures on her chart, and that the bottom line is the maker’s name. She changes the lens, and asks if it is better or worse. It is a great deal clearer."
  - id: l-life-haircut
    at: life
    only: you.spared
    errand: Keep your hair appointment
    picture: salon day clear
    text: "At the basin, a junior washes {you.s} hair, holding the head in one palm and keeping the water out of the ears. Nobody has been so gentle since {disaster}. She says that she learned at her aunt’s, who does the ladies for the undertaker. “You’re very good,” she says. “Most people try to help.”"
  - id: l-life-wash
    at: life
    errand: Do a wash at the launderette
    picture: launderette dusk rain
    text: "Folding the load, {you} {finds|find} one thing too many. It is a long white garment, open down the back, with tapes. The attendant says that the drum was empty; she wiped it herself. She holds it up against {you.s} shoulders, as anyone might, to see whose it could be, and then she puts it down quickly."
  - id: l-life-keys
    at: life
    errand: Get a spare key cut
    picture: shop day clear
    text: "The man cuts it in a minute, and asks who it is for. It is for whoever has to come in and see to things. {you} {says|say} that it is for a friend, and {buys|buy} a green tag to go on it. At home it turns more sweetly than the old one ever has."
    by: you
    choices:
      - {label: "Post it to a friend", price: "They will ask why.", then: "The friend rings on getting it, and is told that it is in case of leaks. “I’ll keep it by the bed,” the friend says.", sets: [you.l_key]}
      - {label: "Leave it under the pot", price: "Anything could let itself in.", then: "{you} {puts|put} it under the geranium. An hour later it is on the hall table."}
  - id: l-life-shoes
    at: life
    errand: Have your shoes heeled
    picture: shop day rain
    text: "The cobbler can tell anyone’s life from their soles. He turns {you.s} shoes over, and says that here is someone who has lately taken to walking close to walls, and to stopping dead. Then he frowns, and runs his thumb down the backs. Both are scuffed in the same place. “Who is it that keeps treading on your heels?”"
  - id: l-life-meter
    at: life
    errand: Read the meter
    picture: home day clear
    text: "{you} {switches|switch} off everything in the place, and {goes|go} to the meter with a torch. The wheel is still turning. It is using very little, about as much as a bedside lamp, as though someone were sitting up with a book until wanted. When {you} {says|say} “Hello?” it stops for a moment. Then it goes on."
  - id: l-life-freezer
    at: life
    only: you.spared
    errand: Defrost the freezer
    picture: kitchen day clear
    text: "At the back, under the ice, is a tub of stew with a label in {you.s} own writing. It is dated the night before {disaster}. The person who made it had a free evening, and put in a bay leaf, and was worried about something to do with money. {you} {eats|eat} it standing up, and {misses|miss} that person badly."
  - id: l-life-bins
    at: life
    only: not you.k_moved_out
    errand: Put the bins out
    picture: street night fog
    text: "All down the street the security lights come on as {you} {passes|pass}, and go off again behind. That is as it should be. But on the way back, each one comes on a second time, about four paces late. {you} {stops|stop} at the gate. The light two doors down comes on, and then next door’s, and stays on."
  - id: l-life-will
    at: life
    errand: Make your will
    picture: office day rain
    text: "It takes twenty minutes, and fits on one side. The solicitor asks whether that is really everything, and {you} {adds|add} a casserole dish. Two typists are called in to witness it. Then he caps his pen, and says that some clients like to leave a letter too, and that he has a room where they can be quiet."
    by: you
    choices:
      - {label: "Write the letter", price: "It will take all afternoon, and hurt.", then: "{you} {fills|fill} nine sheets. Somebody puts a cup of tea down outside the door, without knocking.", sets: [you.l_letter]}
      - {label: "Say that there will be time for that", price: "Nothing will have been said.", then: "“Of course,” he says. He writes something in pencil on the folder, and leaves it on top of the pile."}
  - id: l-life-bank
    at: life
    errand: Sort things out at the bank
    picture: office day clear
    text: "The clerk cannot get into the account. It has been frozen, she says, which they do when they are notified. She turns the screen a little away. {you} {asks|ask} who notified them, and she says that it was done in person, by someone very patient, who did not mind that it could not take effect until the week’s end."
  - id: l-life-voicemail
    at: life
    only: you.spared and not told("k-first-messages")
    errand: Clear your old messages
    picture: home night clear
    text: "There are thirty-one, mostly from the first night, from people who had seen the news. {you} {listens|listen} to them all being glad. The last was left at the very minute of {disaster}. It is a room with nobody speaking in it, and a page being turned, and turned back, as when a column will not add up."
  - id: l-life-mattress
    at: life
    only: not told("k-first-sleep")
    errand: Go and choose a mattress
    picture: shop day clear
    text: "The salesman says to lie as one would normally. {you} {lies|lie} under the strip lights with both shoes on, and {sleeps|sleep} for the first time in days. On waking, {you} {finds|find} that the shop has gone quiet, and that the staff are standing round. Somebody has crossed {you.s} hands. They all say that it was not them."
  - id: l-life-birthday-card
    at: life
    errand: Buy a birthday card for a friend
    picture: shop day clear
    text: "The birthday is not until spring, but {you} {wants|want} to have it done. There is a good one with a heron. Behind it in the rack are five more designs, all just as suitable, and {you} {stands|stand} there working out how old the friend would be by the last of them. The assistant asks if it is just the one."
    by: you
    choices:
      - {label: "Buy all six, and write them tonight", price: "Somebody will have to post them.", then: "{you} {numbers|number} the envelopes. By the sixth there is no news left to guess at, and it says only *Still thinking of you.*", sets: [you.l_cards]}
      - {label: "Buy the one", price: "It means expecting to be here.", then: "{you} {pays|pay} for the heron, and {puts|put} the other five back where they can be found next year."}
  - id: l-life-dog
    at: life
    errand: Walk a friend’s dog
    picture: countryside dusk fog
    text: "The old spaniel has always pulled. Today he walks at heel, pressed against {you.s} shin, changing sides now and then to stay between {you} and something in the hedge. He is shaking all the way. At his own gate he will not go in, but stands facing the lane, with his few teeth showing, until he is carried."
  - id: l-life-tip
    at: life
    errand: Take some things to the tip
    picture: building-site day clear
    text: "{you} {brings|bring} six bags, so as to leave less for others to do. The man at the skips looks into one, and picks out a swimming certificate and a jar of foreign coins. He says that he usually gets this sort of load from the relatives. He puts the jar on his windowsill. “I’ll keep it a month,” he says."
  - id: l-life-charity
    at: life
    only: not told("k-two-coat")
    errand: Drop a bag at the charity shop
    picture: shop day rain
    text: "The dummy in the window is wearing {you.s} coat. It has the same odd button, and the same ink on the cuff. {you} {is|are} wearing it too. The volunteer says that it came in with a house clearance, very sad, and that it wanted a good deal of sponging. In its pocket is today’s shopping list, half ticked."
    by: you
    choices:
      - {label: "Buy the coat", price: "You will own both.", then: "It is four pounds. At home {you} {hangs|hang} them side by side, and by bedtime cannot tell which is which.", sets: [you.l_two_coats]}
      - {label: "Read the rest of the list", price: "You will know how far you got.", then: "The ticks stop after *stamps*. {you} {goes|go} home without buying any.", sets: [you.l_stamps]}
  - id: l-life-plant
    at: life
    only: not told("routine-25")
    errand: Repot the houseplants
    picture: home day clear
    text: "They have all turned away. The geranium, the fern and the ivy have put their leaves flat against the far wall, like people in a lift. {you} {moves|move} them to the other side of the room, and {sits|sit} down with a cup of tea. In the quiet there is a very small, continuous rustle, as they start to turn again."
  - id: l-life-census
    at: life
    errand: Fill in the council’s form
    picture: kitchen day clear
    text: "It asks how many people sleep at this address, and has been filled in already, to save trouble. The figure is one too high. {you} {rings|ring} up, and a pleasant man explains that they go by what the canvasser was told at the door. That was on Monday, when everyone was out. “Staying until it’s settled,” he reads."
  - id: l-life-swim
    at: life
    errand: Go for your weekly swim
    picture: pool day clear
    tags: [drowning]
    text: "{you} {gets|get} as far as the edge, and {sits|sit} there with both feet in. An old woman in a rubber cap finishes her length and hangs on the rail. She did not get in for a year after her husband went, she says. She offers to go alongside, on the deep side, at whatever speed suits."
    veiled: "{you} {has|have} lost the nerve for an old habit, and an old woman offers to keep {you.them} company."
    by: you
    choices:
      - {label: "Do one length with her", price: "It is a long way to the other end.", then: [{text: "She talks about her tomatoes for the whole of it. {you} {touches|touch} the far wall, and she says, “Thursdays, I’m here.”", veiled: "She talks about tomatoes until it is done, and says that she comes on Thursdays."}], sets: [you.l_length]}
      - {label: "Stay on the edge", price: "She will go on alone.", then: [{text: "She nods, and pushes off. {you} {counts|count} her lengths for her, and {does|do} not breathe easily until she is out.", veiled: "She goes on alone, and {you} {waits|wait} until she has finished."}]}
  - id: l-life-market
    at: life
    errand: Do the weekly shop
    picture: shop day clear
    text: "Whatever {you} {picks|pick} up has the same date on it. The milk has it, which is reasonable. So have the rice, the salt and a tin of pears. It is not far off. A woman reaches past for the next tin on the shelf, and {you} {asks|ask} to see it. Hers is good for three years."
  - id: l-life-phone-box
    at: life
    only: you.spared
    errand: Ring the cousin you never ring
    picture: home dusk clear
    text: "The cousin is delighted, and then careful. It is so good of {you} to ring, she says, when they have all been so upset. She has sent flowers. {you} {explains|explain} about having got out in time, and there is a long hum on the line. “Oh,” she says. “Only I dreamt the whole service. You’d have liked it.”"
  - id: l-life-paint
    at: life
    only: not you.k_moved_out
    errand: Paint the spare room
    picture: home day clear
    text: "Under the old paper, earlier tenants have pencilled their names on the plaster, each with two years, for when they came and went. {you} {finds|find} it rather touching, and {follows|follow} the column down to the skirting. At the bottom is {you.s} name. The pencil is as faded as the rest, and the paper had been up for decades."
  - id: l-life-smoke-alarm
    at: life
    only: not told("routine-23")
    errand: Change the battery in the alarm
    picture: home night clear
    text: "It has been chirping once a minute since three. {you} {puts|put} in a new battery, and it chirps. {you} {takes|take} the battery out, and it chirps. Wrapped in a towel, at the bottom of the wardrobe, it can still just be heard, and towards morning {you} {starts|start} to time it. It is now every fifty-one seconds."
  - id: l-life-jury
    at: life
    only: you.age < 76
    errand: Answer your jury summons
    picture: hall day clear
    text: "Sixty people wait on plastic chairs while an usher reads the roll. He comes to the place for {you.s} name, and reads the one after. At the desk he shows the sheet, where a line has been ruled, very straight. “Excused,” he says. “Required elsewhere.” He does not know by which court. He says that it would have to be a higher one."
  - id: l-life-cinema
    at: life
    errand: Use up your cinema voucher
    picture: theatre day clear
    text: "It is a comedy, at two in the afternoon, and {you} {has|have} the place alone. For nearly an hour it works. Then the seat behind tips down, and creaks as it takes a weight. It does not laugh at any of the jokes. When a man in the film steps off a kerb without looking, it leans forward."
    by: you
    choices:
      - {label: "Turn round", price: "You may see it.", then: "The seat is down, and empty. It stays down for as long as {you} {looks|look}, and then rises slowly, as if someone had been recognised.", sets: [you.l_looked]}
      - {label: "Watch to the end", price: "It will be behind you for an hour.", then: "{you} {sits|sit} through all the credits, down to the caterers. Only then does the seat go up.", sets: [you.l_sat_on]}
  - id: l-life-neighbour-tea
    at: life
    only: not you.k_moved_out
    errand: Look in on the widower over the road
    picture: kitchen day clear
    text: "Mr Lindo still gets down two cups, so it is a kindness to use one. He says that his wife was just like {you} at the end, always looking at the tops of things. He had thought that it was nerves, and told her so, rather sharply. He turns his cup round. “Was there something there?” he asks."
    by: you
    choices:
      - {label: "Tell him that there was", price: "He will know that he did not listen.", then: "He nods for some time. “Then she wasn’t being silly,” he says, and goes to tell her photograph.", sets: [you.l_told_lindo]}
      - {label: "Tell him that it is only nerves", price: "It is a lie, and he will sleep.", then: "“That’s what I said,” says Mr Lindo. He sees {you} out, glancing just once at the top of the dresser.", sets: [you.l_spared_lindo]}
  - id: l-life-insurance
    at: life
    errand: Renew your insurance
    picture: home day clear
    text: "The woman on the line has only to press a key. She says that it is being slow today. She tries it for a year, for six months and for one, and then asks {you} to hold. The music plays right through. When she comes back she has lowered her voice. “Is there anyone there with you, love?”"
  - id: l-life-bread
    at: life
    errand: Bake something for the cake stall
    picture: kitchen day clear
    text: "{you} {makes|make} the lemon cake, from the card with the thumbprint. Half the recipe is not on the card: the extra spoonful, the turning of the tin, how it should sound. Nobody else knows any of that. While it cools, {you} {writes|write} it all on the back, and {goes|go} over the faint parts of the front in ink."
  - id: l-life-windows
    at: life
    errand: Clean the windows
    picture: home day clear
    text: "There is a mark on the bedroom pane that will not shift, and {you} {works|work} at it for some time before seeing that it is on the outside. It is an oval, with the edge of a hand on either side, such as anyone leaves who is trying to see in. It has been made many times, in exactly the same place."
  - id: l-life-lost-property
    at: life
    errand: Ask after your lost umbrella
    picture: station day rain
    text: "The attendant brings it out, and then goes back for a box. In it are a glove, a recorder, a swimming badge and every pen that {you} ever mislaid. It has been coming in all week, he says, from all over the network. He has seen this once or twice before. Somebody likes to have everything together."
  - id: l-life-ducks
    at: life
    errand: Eat your lunch in the park
    picture: garden day clear
    text: "A gardener is putting in bulbs, hundreds of them, out of a sack. He says that it will be a picture in April, and that it spells something, but he is not allowed to say what. {you} {watches|watch} him until the sandwich is gone. Seeing this, he holds out the trowel."
    by: you
    choices:
      - {label: "Plant a row", price: "You will want to see it come up.", then: "{you} {puts|put} in forty, along a curve that could be part of an S. The earth stays under {you.s} nails all day.", sets: [you.l_bulbs]}
      - {label: "Ask him just to say what it spells", price: "He will guess why you ask.", then: "He looks at {you}, and then he tells. It is only the name of the town. He says that he is sorry that it isn’t more."}
  - id: l-life-radio
    at: life
    only: you.spared
    errand: Do the ironing
    picture: kitchen night clear
    text: "The radio is doing requests. The next is for {you}, from an old acquaintance who was so sorry to miss everyone at {disaster}, and hopes to catch up soon. The presenter says what a nice thought that is. It is the song that {you} {loves|love} best, and it is played all through, and will be no use afterwards."
  - id: l-life-flat-pack
    at: life
    only: not you.k_moved_out
    errand: Put up the new bookcase
    picture: home day clear
    text: "{you} {follows|follow} the drawings faithfully, step by step, with the little key. It takes two hours. Somewhere about step nine the shelves turn out to be spare. What is lying on the carpet at the end is six feet long, wider towards one end, and very well made. In the last drawing the little man has his hat off."
  - id: l-life-museum
    at: life
    errand: Show a visitor round the museum
    picture: hall day clear
    text: "The visitor likes the old photographs. Here is the pit gala, the week before the roof fell, and here the crowd that saw off the lifeboat. In each, a few faces have come out blurred. The visitor takes a snap of {you} beside them, and looks at it, and says, “Oh, you moved. Let’s do another.” {they} do six."
  - id: l-life-gym
    at: life
    errand: Cancel your gym membership
    picture: office day clear
    text: "The lad needs a reason, from a list. It offers moving away, cost, and lack of time, and {you} {chooses|choose} lack of time. The lad says that he is supposed to try to talk people round. Then he looks up, and does not. He waives the month’s notice, which he could be sacked for, and walks {you} to the door."
  - id: l-life-crossword
    at: life
    errand: Finish the crossword
    picture: kitchen day clear
    text: "It goes in very easily today. One across is the name of {you.s} street. Nine down is what {you} had for breakfast, and twelve is something that {you} once did and never told. By the second cup there is one clue left, eight letters, with a T at the start and a W at the end: *When you are expected.*"
    by: you
    choices:
      - {label: "Write in the answer", price: "It will be in your own hand.", then: "{you} {puts|put} TOMORROW, and it fits. In the next day’s paper the solution is held over, for lack of space.", sets: [you.l_tomorrow]}
      - {label: "Put in a wrong word", price: "It spoils all the rest.", then: "{you} {forces|force} in TEASHOPS, over the W, and {feels|feel} a little better.", sets: [you.l_teashops]}
  - id: l-life-fence
    at: life
    only: not you.k_moved_out
    errand: Settle the quarrel about the fence
    picture: garden day clear
    text: "It has gone on for three years, over five inches of ground. The neighbour comes out with his folder, and his tape, already red in the neck. Behind him {you} can see into his kitchen, where there is one chair, and the plans are pinned up over the table. He has been looking forward to this all week."
    by: you
    choices:
      - {label: "Give him the five inches", price: "He will have nothing left to do.", then: "He makes {you} say it twice. Then he stands on his new strip of ground, holding the folder, and asks if something is wrong."}
      - {label: "Fight him for every inch", price: "It is an afternoon that you cannot spare.", then: "{they} go at it until dusk. “You haven’t heard the last of this!” he shouts, and {you} could kiss him.", sets: [you.l_feud]}
  - id: l-life-photos
    at: life
    only: not told("m-escape-photograph")
    errand: Sort out the box of photographs
    picture: home night rain
    text: "{you} {sets|set} out to put them in order, and {ends|end} by looking for one that would do on the front of an order of service. There are hardly any. It was always {you} holding the camera. There is a thumb, in Wales, and a long shadow on some sand, with everyone smiling at it."
  - id: l-life-stamps
    at: life
    errand: Queue at the post office
    picture: shop day rain
    text: "There is a machine that gives out numbers. {you} {pulls|pull} one, and it is blank. The voice calls forty-one, and forty-two, and people go up. Then it calls nothing, for just as long as a name would take, and the light goes on over the window at the end, where the blind is down. The queue looks round at {you}."
  - id: l-life-chemist
    at: life
    errand: Pick up a neighbour’s prescription
    picture: shop day clear
    text: "While it is being made up, {you} {stands|stand} on the old weighing machine, for something to do. The needle goes round to the usual place. It rests there, and then creeps on, by about the weight of a hand laid on a shoulder. {you} {steps|step} off. It is a moment before the needle follows."
  - id: l-life-piano-tuner
    at: life
    errand: Let the piano tuner into the hall
    picture: church-hall day clear
    text: "The tuner is blind, and asks {you} to keep still while he listens. After a while he asks again. There is a note in the room, he says, very low, a shade under A, and he cannot tune against it. He walks about with his head on one side, and comes to a stop with his ear at {you.s} back."
  - id: l-life-bell
    at: life
    only: not you.k_moved_out
    errand: Mend the doorbell
    picture: home dusk clear
    text: "It has been ringing by itself, once each evening, so {you} {takes|take} it off the wall and {lays|lay} the parts on a newspaper. The evening comes on. At the usual time there is silence, and {you} {begins|begin} to feel rather capable. Then, low down on the door, and quite politely, there is a knock."
    by: you
    choices:
      - {label: "Open the door", price: "You will have answered.", then: "The step is empty, and dry in two patches. Something goes by {you} into the hall, like the air before a train.", sets: [you.l_let_in]}
      - {label: "Sit still until it goes", price: "It may be a long wait.", then: "{you} {sits|sit} on the floor with the screwdriver. There is no second knock, and there are no footsteps going away.", sets: [you.l_kept_out]}
  - id: l-life-soup
    at: life
    errand: Take your turn at the soup kitchen
    picture: church-hall night rain
    text: "One of the regulars, who has slept out for eleven winters, holds on to his bowl and has a good look at {you}. He says that it came for him in the big snow, and twice since. The thing is to keep your feet dry, and never to get comfortable. He leaves his bread on the counter, for {you}."
  - id: l-life-language
    at: life
    errand: Go to your evening class
    picture: library night clear
    text: "The class has reached the future tense. Each in turn must say what they will do next summer, and it goes round the table, with beaches and cousins. {you} {knows|know} the endings perfectly. The teacher waits, and prompts, and at last says kindly that if it is too hard, one can always use the present. The Italians often do."
  - id: l-life-snow-globe
    at: life
    errand: Help at the jumble sale
    picture: church-hall day clear
    text: "Among the bric-a-brac is a snow globe with a model of this very hall, and a tiny figure behind a tiny trestle. {you} {sets|set} it down with great care. All afternoon people pick it up and shake it, and each time a little dust comes down from the rafters. It is priced at fifty pence."
    by: you
    choices:
      - {label: "Buy it", price: "You will have to keep it still for ever.", then: "{you} {carries|carry} it home in both hands, at a walk, and {beds|bed} it in a drawer of socks.", sets: [you.l_globe]}
      - {label: "Let it be sold", price: "You will not know who has it.", then: "It goes at ten to four, to someone whom {you} {does|do} not see. At odd times that evening the floor seems to tilt."}
  - id: l-life-hedge
    at: life
    only: not you.k_moved_out
    errand: Cut the hedge
    picture: garden day clear
    text: "Deep inside it {you} {comes|come} on last spring’s nest. It is lined with hair of {you.s} own colour, and a thread from a jumper that went long ago. Five blackbirds were brought up in that, ten feet from the door, and nobody had to know. {you} {leaves|leave} that part of the hedge uncut. It is something to have been used for."
  - id: l-life-address-book
    at: life
    errand: Copy out your address book
    picture: kitchen night clear
    text: "The old one is falling apart. {you} {gets|get} as far as M before noticing what the new one is turning into: no plumber, no takeaway, only people who would have to be told. Some have a small tick, for those who should hear it by voice. There are fewer than {you} had thought, and then, reading them over, quite a lot."
  - id: l-life-lift
    at: life
    only: not told("routine-47") and not you.lame
    errand: Return a form to the town hall
    picture: office day clear
    text: "{you} {takes|take} the stairs. The lift goes up alongside, empty, and on each landing its doors are standing open as {you} {arrives|arrive}. It waits on the fifth floor while the form is stamped. Going down, it is a little ahead. The porter says that it has been out of order since June, and that the motor is away being rewound."
  - id: l-life-recipe
    at: life
    only: you.spared
    errand: Have an old friend to supper
    picture: kitchen night clear
    text: "The friend has brought wine, and news: there is a job, in Canada, starting at once. It is the thing that the friend has always wanted. “But I won’t go if you need me. You’ve not been right since {disaster}. Just say.” The ticket is in the coat, and the coat is over the chair."
    by: you
    choices:
      - {label: "Say that you need them", price: "They will stay, and lose the job.", then: "“Right,” says the friend, and takes a breath, and starts on the washing-up. Canada is not mentioned again."}
      - {label: "Tell them to go", price: "You may not meet again.", then: "{you} {does|do} it so well that the friend is a little hurt. {they} say goodbye on the step, lightly, until Christmas.", sets: [you.l_canada]}
  - id: l-life-clocks
    at: life
    errand: Wind the church clock for the verger
    picture: church-hall dusk clear
    text: "It takes ninety turns. The verger has left a note about the passing bell, which is not to be touched: nine strokes for a man, six for a woman, and then one for each year. Crossing the churchyard afterwards, {you} {hears|hear} it start. It is some way into the years before {you} can stop counting, and it stops too."
  - id: l-life-sofa
    at: life
    only: not you.k_moved_out
    errand: Sell the old sofa
    picture: home day clear
    text: "A young couple come to see it. They sit on it side by side, and bounce, and whisper about where it would go. Then the woman looks round at the rest of the room, and asks when the other things will be available. {you} {says|say} that they are not for sale. “Oh, sorry,” she says. “It said *everything* in the advert.”"
  - id: l-life-stars
    at: life
    errand: Go out to see the meteors
    picture: countryside night clear
    text: "Thirty people are lying on a hill in their coats. Each time one goes over, there is a murmur. The man from the society says that they are grains of sand, which have been on their way for four thousand years, to arrive just there, just then. He finds it comforting. {you} {asks|ask} whether any has ever been known to miss."
  - id: l-life-chess
    at: life
    errand: Play your weekly game of chess
    picture: pub dusk clear
    text: "The old man who always wins sets out the pieces, and today {you} {sees|see} every trap. After an hour he sits back. He says that {you} {has|have} not lost so much as a pawn, nor once tried to win, and that he played like that himself, in a prison, long ago. “It makes it longer,” he says. “That is all.”"
  - id: l-life-tailor
    at: life
    only: you.spared
    errand: Have your dark coat altered
    picture: shop day clear
    text: "It has got loose since {disaster}. The seamstress pins the back, and takes the shoulders, and then, still chatting, runs her tape from the crown of {you.s} head to the floor. She writes it down. {you} {asks|ask} what that one is for, and she looks at the figure for some time. She has never taken it before."
  - id: l-life-echo
    at: life
    errand: Take the short cut to the shops
    picture: street day fog
    text: "{you} {has|have} whistled in this underpass for years, for the echo. Today the tune comes back as usual, half a second behind. Near the middle, {you.s} mouth goes too dry to go on. The echo finishes the verse. It takes a breath, and starts on the second, from a little nearer."
  - id: l-life-wrong-number
    at: life
    errand: Stay in for a phone call
    picture: home dusk rain
    text: "It is a wrong number, a very old lady wanting someone called Clifford. She rings three times. The third time she says that she knows that it isn’t Clifford, who has been gone since 1998, but that this is the number that he gave her last night. He said that whoever answered would be coming his way, and could take a message."
    by: you
    choices:
      - {label: "Take the message", price: "You will be carrying it.", then: "It is that she found the other cufflink. {you} {writes|write} it on a slip of paper, and {puts|put} it in a breast pocket.", sets: [you.l_dennis]}
      - {label: "Say that you are not going", price: "She has nobody else to send.", then: "“No, dear,” she says. “That’s what Clifford said.” She apologises for the trouble."}
