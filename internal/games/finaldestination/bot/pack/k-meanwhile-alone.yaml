# Between attempts, needing no NPC.
scenes:
  - id: k-alone-upstairs
    at: meanwhile
    cast: {you: player}
    only: attempts > 0 and stage != "climax" and not you.k_moved_out
    picture: home night clear
    text: "Something is rolling about in the loft. It goes the length of the house, stops over {you.s} bed, and goes back to try from a different place. {you} {moves|move} to the sofa. After a while it finds the stairs."
  - id: k-alone-mason
    at: meanwhile
    cast: {gone: dead, you: player}
    only: gone.spared and attempts > 0 and stage != "climax"
    picture: workshop day rain
    text: "The stonemason has {gone.s} headstone on the bench, and lets {you} see. He has had the date cut twice. The first time, he says, his hand put the day of {disaster}, and he had to take a quarter of an inch off the whole face."
  - id: k-alone-parcel
    at: meanwhile
    cast: {gone: dead, you: player}
    only: attempts > 0 and stage != "climax" and not told("b-mourning-parcel")
    picture: home day rain
    text: "A parcel comes for {you}, ordered by {gone} a day or two before the end. It is a non-slip tread for the top stair. The gift note says *Saw this and worried.*"
  - id: k-alone-wide-berth
    at: meanwhile
    cast: {you: player}
    only: attempts > 0 and stage != "climax" and not told("routine-11")
    picture: street day clear
    text: "People have begun to leave room round {you}. It is nobody who knows: strangers, on a crowded pavement, reading their phones. They part a yard early and close up a yard behind. {you} {stands|stand} still to measure it, and there is room for two."
  - id: k-alone-pills
    at: meanwhile
    cast: {you: player}
    only: attempts > 0 and stage != "climax" and alive > 2
    by: you
    picture: kitchen night rain
    text: "It is the fourth night without sleep. The doctor has given {you} something that will bring eight hours, through any noise at all. The telephone is on the table beside it, and the others have been told to ring at any time."
    choices:
      - {label: "Take it", price: "You will be rested. Anyone who rings gets no answer.", then: "There are nine missed calls in the morning. It was only a noise in a pipe, but it has been noted that {you} did not pick up.", sets: [belief -1]}
      - {label: "Sit up by the telephone", price: "You will be there for them, and it will leave a mark.", then: "It rings at three, about a pipe. {you} {talks|talk} until it is light, and the next day cannot think of the word for spoon.", sets: [belief +1, you.k_sat_up]}
  - id: k-coda-sat-up
    at: coda
    when: who.k_sat_up
    picture: office night clear
    text: "{who} never did get the knack of sleeping back. {who.they} {answers|answer} a helpline now, from midnight to six, and {is|are} known there for asking callers what is on the shelf above them."
  - id: k-alone-invitation
    at: meanwhile
    cast: {you: player}
    only: attempts > 0 and stage != "climax"
    by: you
    picture: home day clear
    text: "A good friend is getting married on Saturday, in a marquee, with ninety guests and a generator. {you} promised a year ago to do the reading."
    choices:
      - {label: "Go, and stand well apart", price: "You keep your promise, and bring it among ninety people.", then: "{you} {reads|read} from the far side of the lawn, shouting. Nothing happens, except that by evening every guy rope on that side has come undone.", sets: [you.k_went_wedding]}
      - {label: "Stay away, and give no reason", price: "They will be safe. The friendship may not be.", then: "A piece of cake comes in a box, with no note. Somebody has pressed a thumb into it.", sets: [you.k_missed_wedding]}
  - id: k-coda-wedding
    at: coda
    when: who.k_went_wedding
    picture: home day clear
    text: "The wedding photographs come. {who} {is|are} in one, very small, at the edge of the lawn, mouth open on the word *love*. The grass round about is lying flat."
  - id: k-coda-no-wedding
    at: coda
    when: who.k_missed_wedding
    picture: home day clear
    text: "{who} {writes|write} to explain about the wedding, and it comes to fourteen pages. In the end {who.they} {sends|send} a card that says *I had a cold*, and after a month there is a card back."
  - id: k-alone-pilgrim
    at: meanwhile
    cast: {you: player}
    only: attempts > 0 and stage != "climax"
    by: you
    picture: street dusk rain
    tags: [illness]
    text: "A woman has come three hundred miles to show {you} a photograph of her husband, who has an operation on Friday. She has heard that the survivors can tell. She only wants a yes or a no."
    veiled: "A woman who has heard that survivors can tell comes a long way to ask {you} whether her husband will be all right."
    choices:
      - {label: "Say that he will be all right", price: "She will be happy until Friday. It will get about that you make things up.", then: [{text: "She kisses {you.s} hand. On Friday {you} {sits|sit} by the telephone all day, and it does not ring, then or ever.", veiled: "She thanks {you}, and goes, and no word ever comes of him."}], sets: [belief -1]}
      - {label: "Say that it does not work like that", price: "It is honest. She will take it for a no.", then: [{text: "“You’ve seen something,” she says. Nothing will shift her. She puts the photograph away face down.", veiled: "She is sure that {you} {has|have} seen the worst, and will not be told otherwise."}]}
  - id: k-alone-watcher
    at: meanwhile
    cast: {you: player}
    only: attempts > 0 and stage != "climax"
    by: you
    picture: street night fog
    text: "A young man has been following {you} with a camera, hoping to be there when it happens. He is quite open about it. Tonight he is across the road, standing under some scaffolding, to get the angle."
    choices:
      - {label: "Go over and move him", price: "He will film you doing it, and the police will see.", then: "{you} {drags|drag} him out by the hood. A bracket comes down where his foot was. He asks if {you.they} could do it again, as he had the cap on.", sets: [police_file, belief +1]}
      - {label: "Draw the curtains", price: "You are left out of it. He takes his chance.", then: "There is a clang at about two. In the morning there is a lens cap in the gutter, and nobody to ask."}
  - id: k-alone-notice
    at: meanwhile
    cast: {you: player}
    only: attempts > 0 and stage != "climax" and you.witness
    by: you
    picture: home day fog
    text: "The people on either side have got up a petition. It is very nicely put. They have nothing against {you}, but there has been the business at {place}, and they have their roofs to think of. Old Mr Adair, who has the spare key, has signed last and smallest."
    choices:
      - {label: "Move out to a boarding house", price: "They will be safe. You will lose your home.", then: "{you} {goes|go} on Sunday, with two bags. Mr Adair carries one as far as the corner.", sets: [you.k_moved_out]}
      - {label: "Stay put", price: "You keep your home. They will take it to the police.", then: "By the end of the week nobody on either side says good morning, and there is a copy of the petition on an inspector’s desk.", sets: [police_file]}
  - id: k-coda-moved
    at: coda
    when: who.k_moved_out
    picture: street day clear
    text: "{who} {goes|go} back to look at the old street. Somebody else’s curtains are up. Mr Adair comes out in his slippers with the spare key, which fits nothing now, and will not go in until it has been taken."
  - id: k-alone-grave-visitor
    at: meanwhile
    cast: {gone: dead, you: player}
    only: attempts > 0 and stage != "climax"
    by: you
    picture: graveyard dusk fog
    text: "Somebody who loved {gone} is at the grave when {you} {arrives|arrive}, and has plainly been there since morning. “I’d said something sharp, that day. I keep thinking, if it was preying on {gone.called}. If that’s why.”"
    choices:
      - {label: "Say that it was going to happen regardless", price: "It lifts the guilt. You will be asked how you knew.", then: "{you} {explains|explain}. The guilt goes out of the face, and something else comes in, and is taken to the police.", sets: [police_file]}
      - {label: "Say only that it was an accident", price: "You are safe. The guilt stays where it is.", then: "“Yes, everybody says.” When {you} {looks|look} back from the gate, the sharp thing is being said again, in different voices, to hear how bad it was."}
  - id: k-alone-offer
    at: meanwhile
    cast: {you: player}
    only: you.spared and attempts > 0 and stage != "climax" and alive > 2
    by: you
    picture: hospital dusk clear
    tags: [illness, suicide]
    text: "A man in the hospice has read about {disaster}, and sends for {you}. He has a fortnight. He would like to wear {you.s} coat, and answer to {you.s} name, and see whether it can be fooled. He says that he has never been of use to anybody."
    veiled: "A man who has read about {disaster} asks to borrow {you.s} coat and name, to see whether it can be fooled."
    choices:
      - {label: "Give him the coat", price: "It may cost him his fortnight. The others will be appalled.", then: [{text: "He has it spread over the blanket. He lasts the night and no longer, and the coat is sent back, with every button hanging by one thread.", veiled: "The coat comes back to {you} afterwards, with every button loose."}], sets: [belief -1, you.k_lent_coat]}
      - {label: "Keep it, and stay for the afternoon", price: "He keeps his days, and is refused his wish.", then: [{text: "{you} {plays|play} him at draughts. The man loses on purpose, bitterly, and says that it is something.", veiled: "{you} {keeps|keep} him company over a game of draughts, and he says that it is something."}]}
  - id: k-coda-coat
    at: coda
    when: who.k_lent_coat
    picture: graveyard day clear
    text: "{who} {has|have} never known whether the man who borrowed the coat made any difference. {who.they} {keeps|keep} his grave tidy, and on cold days {catches|catch} {who.themself} wondering if he is warm enough."
  - id: k-alone-good-day
    at: meanwhile
    cast: {you: player}
    only: attempts > 0 and stage != "climax" and alive > 2
    by: you
    picture: garden day clear
    text: "For a whole morning {you} {believes|believe} that it has all been coincidence. It comes on like health. There is to be a meeting at noon, to go over the notes, and it will be all tired faces."
    choices:
      - {label: "Tell them that you may have been wrong", price: "They will have some rest, and be harder to rouse.", then: "{you} {rings|ring} round. When the last call is done, the rake is lying across the path, tines up, where there was no rake.", sets: [belief -1]}
      - {label: "Keep it to yourself, and get out the notes", price: "They stay on guard. You lose the only peace you have had.", then: "It lasts until page two. {you} can feel it going, like a bath running out."}
  - id: k-alone-cleaner
    at: meanwhile
    cast: {you: player}
    only: attempts > 0 and stage != "climax" and setting != "wild"
    picture: street dawn rain
    text: "{you} {goes|go} back for a look, after {place}, and a man is there with a mop and a form. He does all of them, for the council. He nods, as to a colleague, and says that he has been told not to book any leave."
  - id: k-alone-clocks
    at: meanwhile
    cast: {you: player}
    only: attempts > 0 and stage != "climax"
    picture: home night fog
    text: "{you} {lies|lie} counting the church clock. It strikes three. A long time afterwards it strikes three. {you} {gets|get} up, {makes|make} tea, and {stands|stand} at the window until the cup is cold, and it strikes three, and there is a sound outside of something heavy being put back for another try."
  - id: k-alone-advert
    at: meanwhile
    cast: {you: player}
    only: attempts > 0 and stage != "climax"
    picture: library day rain
    text: "{you} {borrows|borrow} a long novel, on principle. The machine at the desk prints a slip for everyone else in the queue, with a date three weeks off. {you.s} slip says *Due*."
  - id: k-alone-wrong-number
    at: meanwhile
    cast: {gone: dead, you: player}
    only: attempts > 0 and stage != "climax" and not told("d-voicemail") and not told("k-with-rota")
    picture: home night rain
    text: "{gone.s} number has been given to somebody new. {you} {finds|find} this out at two in the morning, having rung to hear the recording. It is a woman, and she is not cross. She says that there have been several, and that she has started leaving it on."
  - id: k-alone-height-marks
    at: meanwhile
    cast: {you: player}
    only: attempts > 0 and stage != "climax"
    picture: kitchen dusk clear
    text: "There is a pencil mark on {you.s} kitchen door frame, level with the top of {you.their} head. It rubs off easily. The next day there is one on the stairs, at the height of the ankle, and one on the bathroom wall that takes some time to work out."
  - id: k-alone-anniversary
    at: meanwhile
    cast: {you: player}
    only: attempts > 0 and stage != "climax" and not told("i-railings")
    picture: street day rain
    text: "The railings where people left things after {disaster} are being cleared. A woman from the council is laying the cards out to dry, for the archive. She asks whether {you} lost anyone. {you} {says|say}, “Not then,” and she waits, with her hands full of wet ribbon."
  - id: k-alone-old-woman
    at: meanwhile
    cast: {you: player}
    only: attempts > 0 and stage != "climax"
    picture: launderette dusk fog
    text: "A very old woman looks up from her washing, past {you.s} shoulder, and says, “Not today, surely?” She listens. “Oh, I *beg* your pardon,” she says, and looks at {you} with great pity, and offers the rest of her powder."
  - id: k-alone-breath
    at: meanwhile
    cast: {you: player}
    only: attempts > 0 and stage != "climax"
    picture: kitchen dawn fog
    text: "The kitchen has turned cold enough to see one’s breath. {you} {watches|watch} it go out and thin, out and thin, while the kettle warms. Then {you.they} {holds|hold} it, to listen to something, and it goes on appearing, a little to the left."
  - id: k-alone-shopping
    at: meanwhile
    cast: {you: player}
    only: attempts > 0 and stage != "climax"
    picture: shop dusk clear
    text: "{you} {notices|notice} at the till what is in the basket: one egg from the loose tray, the smallest milk, a single ripe banana. Nobody decided this. {you} {goes|go} back, with the whole queue waiting, for a green one."
  - id: k-alone-suit
    at: meanwhile
    cast: {you: player}
    only: attempts > 0 and stage != "climax" and deaths > 1
    picture: launderette day rain
    text: "The dry cleaner no longer gives {you} a ticket for the black things. He has them ready by the next morning, and keeps them on a hook of their own. This time he will not take any money, and he asks, not looking up, whether they should be pressed for standing or for lying down."
