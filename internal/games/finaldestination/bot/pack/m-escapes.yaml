scenes:
  - id: m-escape-coat-back
    at: escape
    picture: home dusk clear
    text: "A stranger brings {who.s} coat round from {place}, where it was left in the rush. Somebody has since buttoned it to the neck, and folded the sleeves across the chest."
  - id: m-escape-chalk
    at: escape
    only: not who.bystander and not who.wounded and setting != "wild" and not who.is_wilf
    picture: street day clear
    text: "{who} {goes|go} back to {place} for a lost glove. On the ground is a chalk outline, with one arm flung out. Nobody there knows who drew it. {who} {does|do} not lie down in it, but {has|have} a good idea that it would fit."
  - id: m-escape-florist
    at: escape
    only: not who.bystander
    picture: home day rain
    text: "The wreath comes at nine the next morning, and {who} {signs|sign} for it. The florist is very sorry. She looks out the order, and it was telephoned through on Monday, three days before {place}."
  - id: m-escape-undertaker
    at: escape
    only: not who.bystander and setting != "wild"
    picture: street dusk clear
    tags: [vehicles]
    text: "A long grey van has been parked across from {place} since before any of it began. The driver watches {who} come out alive. He checks a sheet on the dashboard, and writes something, and starts the engine."
    veiled: "A man who has been waiting outside {place} sees {who} come out alive, makes a note, and leaves."
  - id: m-escape-watch
    at: escape
    picture: home dusk clear
    text: "{who.s} watch stopped at {place}, without a scratch on it. The mender gets it going easily. It runs well all day, as far as that same minute, and stops."
  - id: m-escape-pocket-call
    at: escape
    only: not who.is_wilf
    picture: home night clear
    text: "{who.s} phone was recording by itself the whole way through. {who.they} {plays|play} it once. Under the shouting, very close, somebody is humming, as people do over a job that they know well."
  - id: m-escape-handprint
    at: escape
    picture: home night clear
    text: "That night {who} {finds|find} a mark between the shoulder blades, and {needs|need} two mirrors to see it. It is four fingertips and a thumb. It was quite a gentle push."
  - id: m-escape-automatic-door
    at: escape
    only: not who.wounded and not told("routine-24")
    picture: shop dusk rain
    text: "On the way home {who} {stops|stop} for milk, and the shop door will not open. {who.they} {waves|wave} at the sensor, and {steps|step} back, and {tries|try} again. In the end {who.they} {goes|go} in behind somebody else."
  - id: m-escape-cold-bed
    at: escape
    picture: home night fog
    text: "{who} cannot get warm after {place}. {who.they} {lies|lie} under every blanket in the house for nine hours. In the morning {who.they} {puts|put} a hand on the sheet, and it is as cold as if nobody had been there."
  - id: m-escape-last-words
    at: escape
    only: not who.is_wilf
    mood: quiet
    picture: home dusk clear
    text: "Going over it afterwards, {who} {works|work} out what {who.their} last words would have been. They were about parking. For the rest of the week {who.they} {finishes|finish} every conversation with great care, and people ask what is wrong."
  - id: m-escape-washing-up
    at: escape
    picture: kitchen night clear
    mood: quiet
    text: "{who} {lets|let} {who.themself} in. There is the breakfast bowl in the sink, and the book face down on the chair. This is what somebody would have found. {who.they} {stands|stand} in the doorway, like that somebody, and {is|are} terribly sorry for whoever lived here."
  - id: m-escape-greeting
    at: escape
    only: not told("l-life-recording") and not who.is_wilf
    picture: home night clear
    mood: quiet
    text: "After {place}, {who} {records|record} a new greeting on the phone. The old one was rushed, and it may be all that anyone has to listen to. It takes eleven tries to get through *I can’t come just now*."
  - id: m-escape-neighbour
    at: escape
    only: not who.bystander
    picture: street day clear
    text: "The woman next door drops her shopping when she sees {who}. She had heard that it was all over, at {place}, and has been crying ever since. Asked who told her, she says that it was the gentleman who was waiting on the step."
  - id: m-escape-lifeline
    at: escape
    only: not who.bystander and not who.wounded
    picture: home night clear
    text: "Washing afterwards, {who} {turns|turn} over {who.their} left hand. The long crease round the thumb used to run down to the wrist. It now stops in the middle of the palm, and the skin beyond is as smooth as a plate."
  - id: m-escape-taxi
    at: escape
    only: setting != "wild"
    picture: street night rain
    tags: [vehicles]
    text: "The taxi driver keeps looking in his mirror on the way from {place}. When {who} {gets|get} out, the meter is left running. “And where is your friend going on to?” says the driver."
    veiled: "On the way home from {place}, {who} {is|are} asked about a companion who is not there."
  - id: m-escape-relief
    at: escape
    only: not who.is_wilf
    mood: quiet
    tags: [suicide]
    text: "There was an instant at {place} when it seemed certain, and what {who} felt was rest. {who.they} {tells|tell} nobody. But {who.they} {keeps|keep} going back to it, at night, and it is always there."
    veiled: "{who} {keeps|keep} one moment at {place} to {who.themself}."
  - id: m-escape-cctv
    at: escape
    only: setting == "public" and not who.is_wilf
    picture: office night clear
    text: "A security guard lets {who} see the recording from {place}. He has wound it back too far, to the night before, with nobody about. The things move through the whole of it, slowly, and go back to where they were, and do it again."
  - id: m-escape-scratches
    at: escape
    only: not who.wounded and setting != "wild" and not who.is_wilf
    text: "While the mess is being cleared at {place}, {who} {sees|see} a little cross scratched on the very spot where {who.they} {was|were} standing. It has been painted over at least twice. It must be thirty years old."
  - id: m-escape-hair
    at: escape
    picture: salon day clear
    text: "Two days after {place}, the hairdresser lifts a lock at the back of {who.s} head and goes quiet. It has turned white in five narrow stripes, where something took hold."
  - id: m-escape-knees
    at: escape
    only: not who.wounded
    picture: shop day clear
    text: "{who} {is|are} perfectly all right, and {says|say} so to everyone. It lasts until Thursday, in the supermarket, when a tin rolls a few inches along a shelf. It takes two of the staff to coax {who.them} up off the floor."
  - id: m-escape-hem
    at: escape
    only: not who.wounded
    picture: home night clear
    text: "It has not put a mark on {who}. But that night {who.they} {holds|hold} {who.their} shirt up to the lamp, and there is a slit over the heart, an inch long and very neat, such as a tailor makes to show where something is to go."
  - id: m-escape-ambulance
    at: escape
    only: not who.wounded and setting != "wild" and not (place in ["the hospital", "the ward", "the hospital laundry", "the physiotherapy wing", "the mortuary"])
    picture: street dusk rain
    tags: [vehicles, illness]
    text: "An ambulance reaches {place} with its lights off, in no hurry. The crew have been given {who.s} name and age, and have brought the bag. They ask {who.them} to sit on the step for a minute, in case they are only early."
    veiled: "Two people arrive at {place} with {who.s} name on a list, and wonder whether they are only early."
  - id: m-escape-long-way
    at: escape
    only: not who.wounded and not who.lame
    picture: street night fog
    text: "Going home from {place}, {who} {walks|walk} the last part by back streets, thinking of nothing. When {who.they} {looks|look} up, {who.they} {is|are} at the cemetery, with one hand on the latch. It is two miles from the way home."
  - id: m-escape-borrowed-day
    at: escape
    only: not who.wounded and not who.is_wilf
    picture: garden dawn clear
    mood: quiet
    tags: [vehicles]
    text: "{who} {sits|sit} on the back step to watch the sun come up on a day that was not meant to have {who.them} in it. It is rather a dull one. A bin lorry comes. {who.they} {watches|watch} it all the way down the road, with tears running into {who.their} collar."
    veiled: "{who} {watches|watch} a dull day begin, one that {who.they} {was|were} not meant to see, and {weeps|weep}."
  - id: m-escape-footprints
    at: escape
    only: not who.wounded
    picture: home night rain
    text: "It has rained, and {who} {leaves|leave} wet prints up the hall. So does something else. They keep exact pace as far as the bedroom door, and there they stand side by side, facing in."
  - id: m-escape-statement
    at: escape
    only: not who.wounded and not who.is_wilf
    picture: office day rain
    text: "A young constable takes {who.s} statement about {place}, and reads it back. He reads on past the end, in the same flat voice, through the attempts to revive. Then he turns the page over, and back, and says that he does not know why he said that."
  - id: m-escape-shadow
    at: escape
    only: not who.wounded and setting != "wild"
    picture: street dusk clear
    text: "Walking away from {place} with the light behind, {who} {notices|notice} that {who.their} shadow is carrying its head on one side, at an angle that no neck would allow. It is three streets before it straightens."
  - id: m-escape-photograph
    at: escape
    only: not told("l-life-photos") and not who.is_wilf
    picture: home dusk clear
    mood: quiet
    text: "{who} {spends|spend} the evening going through photographs, for one that would do on an easel. In all the good ones somebody else would have to be cut off. {who.they} {leaves|leave} the best of them on top of the pile, with the scissors."
  - id: m-escape-obituary
    at: escape
    only: not who.is_wilf
    picture: kitchen day clear
    text: "A reporter rings, the morning after {place}, and asks in a soft voice whether he is speaking to a relative. {who} {hesitates|hesitate}, and {says|say} yes. He asks what {who.called} was like. It is surprisingly hard to think of anything."
  - id: m-escape-tooth
    at: escape
    picture: home night clear
    text: "There is a taste in {who.s} mouth after {place} that no brushing will shift. About midnight {who.they} {places|place} it, and {spits|spit} in the basin to be sure. It is earth, with a little white root in it."
  - id: m-escape-pulse
    at: escape
    picture: home night clear
    tags: [illness]
    text: "Lying awake, {who} {counts|count} {who.their} pulse. Every so often it leaves one out. The gaps come at sixty, then at fifty-nine, then at fifty-eight, and {who.they} {takes|take} {who.their} fingers away."
    veiled: "Lying awake, {who} {notices|notice} that something is counting down."
  - id: m-escape-old-man
    at: escape
    only: setting == "public"
    picture: street day clear
    text: "An old man who has heard what happened at {place} is waiting across the road. “My wife had three of those,” he tells {who}. “We used to tell them at parties.” He is carrying a shopping bag with one chop in it."
  - id: m-escape-wrong-number
    at: escape
    picture: home night rain
    text: "{who.s} phone rings at two. On the line are the sounds of {place}, every one, in the right order, up to the moment when it went wrong. There they go on differently. {who} {listens|listen} to the end."
  - id: m-escape-apology
    at: escape
    only: setting == "public" and not who.is_wilf
    picture: home day rain
    mood: quiet
    text: "The man whose job it was to check things at {place} comes to {who.s} door in a suit. He has been dismissed, and thinks it fair. {who} {tells|tell} him that it was nothing to do with him, and cannot say why, and the man goes away thinking that he has been pitied."
  - id: m-escape-candle
    at: escape
    only: not who.wounded and not who.is_wilf
    picture: hall dusk fog
    mood: quiet
    text: "{who} {goes|go} into a church, meaning to thank somebody. Halfway up the aisle it occurs to {who.them} that it may be the same somebody. {who.they} {leaves|leave} on tiptoe."
  - id: m-escape-depression
    at: escape
    picture: home night clear
    text: "When {who} {gets|get} in from {place}, the armchair has been turned to face the door. There is a hollow in the cushion. As {who.they} {watches|watch}, it slowly fills."
  - id: m-escape-porter
    at: escape
    only: who.wounded
    picture: hospital night clear
    tags: [illness]
    text: "The porter who takes {who} up to the ward presses the button for the basement. The lift goes all the way down, and the doors open on a tiled passage, and he stands looking at it. “Sorry,” he says. “It’s what it says on the slip.”"
    veiled: "A porter takes {who} to the basement by mistake, because that is what his slip says."
  - id: m-escape-wristband
    at: escape
    only: who.wounded
    picture: hospital night rain
    tags: [illness]
    text: "They put a band on {who.s} wrist, and {who.they} {dozes|doze} on the trolley. On waking {who.they} {feels|feel} something tickle, down under the blanket. There is another one round the big toe."
    veiled: "{who} {wakes|wake} from a doze to find that somebody has already labelled {who.them} as dead."
  - id: m-escape-next-bed
    at: escape
    only: who.wounded
    picture: hospital dawn fog
    tags: [illness]
    text: "{who} {is|are} kept in for the night. In the morning the woman in the next bed says how nice it is to have a visitor who will sit so long, and so still. She did think that he might have taken his hat off."
    veiled: "{who} {spends|spend} the night away from home, and {is|are} told that a visitor in a hat sat there through all of it."
  - id: m-escape-x-ray
    at: escape
    only: who.wounded
    picture: hospital day clear
    tags: [illness]
    text: "The radiographer takes {who.s} picture three times, and then asks whether anyone else was in the room. She tilts the screen. Resting on the collarbone, quite clear, are the bones of somebody’s hand."
    veiled: "In a picture taken of {who} afterwards, there is somebody else’s hand on {who.their} shoulder."
  - id: m-escape-next-of-kin
    at: escape
    only: who.wounded and not who.is_wilf
    picture: hospital night clear
    mood: quiet
    tags: [illness]
    text: "The form at the hospital asks who should be told. {who} {thinks|think} of several people, and of what each would be doing when the phone rang. {who.they} {hands|hand} it back with that line empty."
    veiled: "A form asks {who} who should be told, and {who.they} {leaves|leave} it blank."
  - id: m-escape-own-clothes
    at: escape
    only: who.wounded
    picture: hospital day rain
    mood: quiet
    tags: [illness, vehicles]
    text: "{who} {is|are} sent home in a stranger’s jumper, from a cupboard that they keep. There is a bus ticket in the sleeve, and a peppermint. It is not until the car park that {who.they} {wonders|wonder} why the stranger had no more need of it."
    veiled: "{who} {goes|go} home in a stranger’s jumper, and only later {wonders|wonder} why it was spare."
  - id: m-escape-throb
    at: escape
    only: who.wounded and who.hampered
    picture: home night clear
    text: "The hurt from {place} aches more in some parts of the house than in others. {who} {tries|try} it room by room, like a game of hot and cold. It is worst beside the bed, on the side by the wall. Then it eases there, and starts up by the door."
  - id: m-escape-monitor
    at: escape
    only: who.wounded
    picture: hospital night clear
    tags: [illness]
    text: "The machine beside {who.s} bed draws a flat line all night, and the nurses take turns to come and switch off the alarm. They bring another, which agrees. Towards morning one of them hangs a towel over it."
    veiled: "All night a machine insists that {who} {is|are} dead, until somebody covers it up."
  - id: m-escape-count-back
    at: escape
    only: who.wounded
    picture: hospital night clear
    tags: [illness]
    text: "They give {who} something for the pain, and say to count back from ten. Another voice counts too, a little ahead. It is still going, down among the numbers below nought, when {who.they} {comes|come} round."
    veiled: "As {who} {drifts|drift} off, counting, another voice is counting too."
  - id: m-escape-shoelace
    at: escape
    only: who.wounded and who.hampered
    picture: home day rain
    mood: quiet
    text: "The first morning after {place}, it takes {who} forty minutes to get dressed. {who.they} {sits|sit} on the edge of the bed with one shoe on, working out how far {who.they} could run like this. It comes to about the landing."
  - id: m-escape-follow-up
    at: escape
    only: who.wounded and not told("d-life-library-books")
    picture: hospital day clear
    tags: [illness]
    text: "The receptionist tries to book {who} in for six weeks’ time, and the screen will not have it. She tries four weeks, then three. “There we are,” she says at last. “It’ll let me do Friday.”"
    veiled: "{who} {tries|try} to make an appointment, and the diary will take nothing later than Friday."
  - id: m-escape-get-well
    at: escape
    only: who.wounded
    picture: home day clear
    text: "Among the cards is one with no stamp. It has a picture of {place} on the front, taken from high up, with {who} very small in the middle. Inside, under the printed *Get well*, somebody has underlined *soon*."
  - id: m-escape-surgeon
    at: escape
    only: who.wounded and who.hampered
    picture: hospital dusk clear
    tags: [illness]
    text: "The consultant stays behind after her round. She has been at this for thirty years, she tells {who}, and accidents are untidy. This one went round everything vital to get where it was going. She would like to know who the colleague is."
    veiled: "A woman who has seen thirty years of accidents tells {who} that this one was too neat."
  - id: m-escape-ward-window
    at: escape
    only: who.wounded
    picture: hospital dusk clear
    mood: quiet
    tags: [illness, vehicles]
    text: "From the hospital window {who} can see a bus stop. People stand at it under a tree, next to the traffic, reading. Not one of them looks up. {who.they} {watches|watch} them until dark, sick with envy."
    veiled: "{who} {sits|sit} at a window until dark, envying people who never think to look up."
  - id: m-escape-grip
    at: escape
    cast: { other: not player and not is_wilf and witness }
    picture: street dusk clear
    text: "{other} has hold of {who.s} sleeve, and cannot let go. It is no figure of speech: the fingers will not open. It is like that all the way home, and in the end somebody cuts out the piece of cloth."
  - id: m-escape-stepped-back
    at: escape
    cast: { other: not player and not is_wilf and witness }
    mood: quiet
    picture: street dusk clear
    text: "“I shut my eyes,” says {other}, on the way from {place}. “There was a bit in the middle when I thought, that’s {who.called} gone, and I started on what I would say to people.” {other.they} {walks|walk} on a little. “It was good, too. I can’t get it out of my head.”"
  - id: m-escape-extra
    at: escape
    cast: { other: not player and not is_wilf and witness }
    text: "{other} asks who the other one was, at {place}. “At the back. Not doing anything. I thought that he was with you, {who.called}, he was standing so close.” Asked for a description, {other.they} {opens|open} {other.their} mouth, and {begins|begin} to shake."
  - id: m-escape-sound
    at: escape
    only: not who.bystander and not who.wounded
    cast: { other: not player and not is_wilf and witness }
    text: "“Did you hear it, when you got clear?” says {other}. {who} did, and had been hoping not to be asked. It was a small click of the tongue, such as one makes at a dropped stitch."
  - id: m-escape-soup
    at: escape
    cast: { other: not player and not is_wilf and tie != who }
    picture: kitchen dusk rain
    mood: quiet
    text: "{other} leaves a pot of soup on {who.s} step, and has gone before the door opens. There is a note under the lid. *Don’t worry about the pot* has been crossed out, and underneath it says *I shall want the pot back, please, in person.*"
  - id: m-escape-mirror-sheet
    at: escape
    only: not told("k-two-pulse")
    cast: { other: not player and not is_wilf and believes }
    picture: home night clear
    text: "{who} {wakes|wake} in the small hours after {place}, and {other} is kneeling by the bed with a make-up mirror. “It didn’t mist,” {other.they} {whispers|whisper}. “I’ve been here ten minutes. It’s misting now.”"
  - id: m-escape-opposite-pavement
    at: escape
    only: not who.wounded
    cast: { other: not player and not is_wilf and not witness and tie != who }
    picture: street day clear
    text: "The day after {place}, {who} {sees|see} {other} coming along the high street, and {who: lifts|lift} a hand. {other} looks at the sky above {who.them}, and crosses over. From the far pavement {other.they} {mouths|mouth} the word *sorry*."
  - id: m-escape-same-minute
    at: escape
    only: not who.bystander
    cast: { other: not player and not is_wilf and not bereaved and not witness }
    picture: home dusk clear
    text: "{other} rings to ask what time it happened, exactly. “Only I had the loveliest quarter of an hour,” {other.they} {says|say}. “It was like taking off a rucksack. I sang.” There is a pause. “I am so sorry, {who.called}. I didn’t know where it had gone.”"
  - id: m-escape-sceptic-hands
    at: escape
    only: setting != "wild"
    cast: { other: not player and not is_wilf and stance == "sceptic" and doubts }
    picture: home dusk clear
    text: "{other} explains {place} to {who}, kindly, in terms of wear and poor upkeep. It takes twenty minutes and is quite convincing. Getting up to go, {other.they} {waits|wait} for somebody else to touch the door handle first."
  - id: m-escape-fatalist-suit
    at: escape
    only: not who.bystander and other.tie != who
    cast: { other: not player and not is_wilf and not witness and stance == "fatalist" }
    mood: quiet
    picture: home dusk clear
    text: "{other} calls on {who} in a black coat with the shop’s tag still on it. “I had a feeling about today,” {other.they} {says|say}, and then {sits|sit} down on the stairs and {sobs|sob}. “I’ve never been wrong before. I didn’t know that I would mind so much.”"
  - id: m-escape-seller-blank
    at: escape
    only: other.tie != who
    cast: { other: not player and not is_wilf and stance == "seller" }
    picture: home dusk clear
    text: "{other} has heard what the papers pay, and turns up with a notebook, to get {who.s} account of {place} while it is fresh. {who} {tells|tell} it simply, including what it was like to know. The pen stops. After a time {other} tears out the page, and hands it over, and asks to stay a bit."
  - id: m-escape-dead-call
    at: escape
    only: deaths > 0 and not who.is_wilf
    cast: { gone: dead }
    text: "When {who} {thinks|think} to look, there is a missed call, from a minute before it all began at {place}. It is from {gone.s} number. There is no telling whether it was a warning, or only to ask how much longer."
  - id: m-escape-their-mother
    at: escape
    only: deaths > 0
    cast: { gone: dead and tie != who }
    mood: quiet
    picture: home dusk clear
    text: "One of {gone.s} family has read about {place}, and writes to say how glad they all are for {who}. It is a generous letter. The pen has gone through the paper at *lucky*."
  - id: m-escape-saved-seat
    at: escape
    only: not who.bystander and deaths > 0 and who.spared
    cast: { gone: dead and spared }
    picture: home night fog
    text: "That night {who} {dreams|dream} of {disaster}. {gone} is there, in the proper place, and has put a coat down to keep the next one. “Oh,” says {gone}. “They said today.” And the coat is moved back again."
  - id: m-escape-practised
    at: escape
    only: attempts > 4 and not who.wounded and not who.is_wilf
    mood: quiet
    text: "Nobody cries, after {place}. Somebody has brought plasters and somebody has a flask, and {they} have the story for the authorities agreed in a minute. {who} {remembers|remember} when a thing like this would have been the worst day of {who.their} life."
  - id: m-escape-tally
    at: escape
    only: attempts > 2 and who.spared and not who.is_wilf
    picture: home dusk clear
    text: "There are some scratches low down on {who.s} doorpost, which {who.they} had put down to a bicycle. After {place} there is a fresh one. {who.they} {counts|count} them, and then {counts|count} the accidents since {disaster}, and {goes|go} to look for some paint."
  - id: m-escape-lost-property
    at: escape
    only: not who.bystander and setting == "public"
    picture: office day rain
    text: "{who} {calls|call} for the things that were picked up at {place}. They have been put in a sealed brown packet, and listed: keys, coins, one comb. The clerk will not hand them over. It says on the packet that they are for the family."
  - id: m-escape-curtains
    at: escape
    only: not who.bystander and not who.wounded
    picture: street dusk clear
    text: "When {who} {turns|turn} into {who.their} own street at last, every house has its curtains drawn, though it is still light. A neighbour, asked, says that she does not know. It just seemed respectful."
  - id: m-escape-name-slip
    at: escape
    only: not who.bystander
    mood: quiet
    picture: street day clear
    text: "For a day or two after {place}, people speak of {who} in the past tense. “You always liked these,” says the man at the paper shop. They do not hear themselves do it. By the weekend it has mostly worn off."
  - id: m-escape-half-sentence
    at: escape
    only: not who.is_wilf
    picture: home night clear
    mood: quiet
    text: "There is a message on {who.s} phone, typed at {place} and never sent. It says *Back about six, can you take the*. {who.they} cannot remember what was to be taken, or out of where, and {finds|find} that {who.they} cannot delete it."
  - id: m-escape-stairs-count
    at: escape
    only: alive > 2 and not who.wounded
    picture: home night clear
    text: "There have always been thirteen stairs up to {who.s} bed. On the night after {place} there are fourteen, and the last is softer than the others. {who.they} {stays|stay} up there until it is light."
  - id: m-escape-sweeper
    at: escape
    only: not who.wounded and setting == "public"
    text: "A woman with a broom has begun on the mess at {place}. She works round {who.s} feet without looking up. “I shouldn’t make any plans, my love,” she says. Then she starts, and asks whether she said something."
  - id: m-escape-seeds
    at: escape
    only: who.spared and not who.is_wilf
    picture: garden day clear
    mood: quiet
    text: "The bulbs that {who} ordered before {disaster} arrive on the morning after {place}. The packet says that they will flower in the second year. {who.they} {reads|read} it twice, and {takes|take} them round to next door."
  - id: m-escape-tell-truth
    at: escape
    only: not who.player and alive > 2 and not who.wounded and not who.is_wilf
    cast: { you: player and witness }
    by: you
    picture: street night clear
    text: "{who} hangs back on the way home, and stops {you} under a street lamp. “If it had got me, back there. Would it have been quick?” It would not have been."
    choices:
      - {
          label: Tell the truth,
          price: "{who} will take it all more seriously.",
          then: "{who} asks how long, in minutes, and then looks at a watch for that long, to see what it is like.",
          sets: who.belief +1,
        }
      - {
          label: Say that it would have been instant,
          price: "{who} will be less afraid, and less careful.",
          then: "“Well, that’s not so bad,” says {who}, and crosses the road without looking.",
          sets: who.belief -1,
        }
  - id: m-escape-move-out
    at: escape
    only: not who.player and alive > 2 and not who.wounded and not who.is_wilf
    cast: { you: player }
    by: you
    picture: street night rain
    tags: [vehicles]
    text: "{who} will not go home after {place}. There are people asleep on the other side of the wall, and whatever is coming may not be particular. {you} {finds|find} {who.them} in a bus shelter, with a pillow."
    veiled: "{who} will not go home after {place}, for fear of bringing it on the neighbours, and {you} {finds|find} {who.them} out of doors with a pillow."
    choices:
      - {
          label: Sit in the shelter until morning,
          price: "{who} will trust you. The rest will think you both mad.",
          then: [{text: "Nothing comes but the first bus. One of the others is on it, and sees the pillow, and does not wave.", veiled: "{you} {sits|sit} up with {who} all night, and one of the others sees, and looks away."}],
          sets: [who.belief +2, who.others -1],
        }
      - {
          label: Say that it only wants the survivors,
          price: "{who} will go home, and think less of your warnings.",
          then: [{text: "“You can’t know that,” says {who}, but goes. It is plain that {who.they} {has|have} begun to wonder what else was a guess.", veiled: "{who} {goes|go} home, but {has|have} started to doubt how much {you} really {knows|know}."}],
          sets: who.belief -1,
        }
  - id: m-escape-walk-through
    at: escape
    cast: { doubter: not player and not is_wilf and not witness and doubts, you: player and witness }
    by: you
    picture: home dusk clear
    text: "{doubter} has heard that there was a bit of a mishap at {place}, and hopes that nobody is making too much of it. {who} {is|are} in the next room, and {has|have} not spoken since."
    choices:
      - {
          label: Open the door,
          price: "{doubter} will believe. The rest will think it cruel.",
          then: "{doubter} looks at {who.s} face for about three seconds, and has to be given a chair. Word goes round that people are being put on show.",
          sets: [doubter.belief +2, doubter.others -1],
        }
      - {
          label: Keep it shut,
          price: "{doubter} will go on thinking it a mishap.",
          then: "{doubter} leaves a magazine. Through the wall comes the sound of somebody at last beginning to cry.",
          sets: doubter.belief -1,
        }
  - id: m-escape-list-of-wishes
    at: escape
    only: who.player
    cast: { other: not player and not is_wilf }
    by: who
    picture: kitchen night clear
    mood: quiet
    text: "{other} sits {who} down after {place}, and uncaps a pen. “I realised today that I wouldn’t know what you wanted. Hymns, and so on. I’d get it wrong, and I would have to stand there.”"
    choices:
      - {
          label: Go through it all properly,
          price: "It will become real to {other}.",
          then: "It comes to half a page. {other} reads it back, gets as far as the music, and then turns the sheet over and pushes the pen across. “Now do me.”",
          sets: other.belief +1,
        }
      - {
          label: Say that it will not be needed,
          price: "{other} will believe that, and relax.",
          then: "“No,” says {other}. “No, of course. Listen to me.” The pad goes back to being for shopping.",
          sets: other.belief -1,
        }
  - id: m-escape-bystander
    at: escape
    only: who.player and alive > 2 and not who.wounded and setting == "public"
    by: who
    picture: street day clear
    text: "A student has seen it all from a safe way off, and noticed how one thing led to another. She follows {who} from {place}, shining with it. She wants to help. Above her head, a length of gutter has begun very slightly to nod."
    choices:
      - {
          label: Be so rude that she leaves,
          price: She will be safe. The others lose a witness.,
          then: "She goes off scarlet, and the gutter is still. The others hear only that the one outsider who saw it now says that it was nothing.",
          sets: belief -1,
        }
      - {
          label: Have her tell the others what she saw,
          price: They will believe her. It has noticed her.,
          then: "She tells it beautifully, and they listen as they never have before. She promises to come again on Sunday. On Sunday {they} wait until ten.",
          sets: belief +1,
        }
  - id: m-escape-burn-ticket
    at: escape
    only: not who.wounded
    cast: { other: not player and not is_wilf and spared, you: player }
    by: you
    picture: street dusk fog
    text: "After what nearly happened to {who}, {other} has an idea. It is the tickets from {disaster}: if {they} tore them up, perhaps it would lose the thread. {other.they} {has|have} not looked so hopeful in days."
    choices:
      - {
          label: "Let {other.them} try it",
          price: "{other} will learn the hard way.",
          then: "{other} drops the pieces off a bridge. That night {other.they} {rings|ring}, and for a while {says|say} nothing. The ticket was on the pillow, whole, and wet.",
          sets: other.belief +2,
        }
      - {
          label: Say that it knows your faces,
          price: "{other} will resent losing the hope.",
          then: "“You never like anybody else’s ideas,” says {other}, and puts the ticket away behind a photograph.",
          sets: other.belief -1,
        }
  - id: m-escape-thanks
    at: escape
    only: not who.player and alive > 2 and who.spared and not who.is_wilf and attempts > 1
    cast: { you: player and seer }
    by: you
    mood: quiet
    text: "“At {disaster} I wouldn’t have known a thing,” {who} tells {you}, when it is over. “I was wondering whether I had shut a window. Now I have had to see it coming, and I shall have to again. Did you ever think of just getting out by yourself?”"
    choices:
      - {
          label: Say that you are sorry,
          price: "{who} will come closer.",
          then: "{who} had been ready for anything else, and stands there with the rest of the speech. “I had, as it turns out. I did like knowing,” {who.they} {says|say} finally.",
          sets: who.belief +1,
        }
      - {
          label: Say that you would do it again,
          price: "It will steady the rest. {who} will draw away.",
          then: "The others hear, and sit up a little. “Yes,” says {who}. “That’s what frightens me about you.”",
          sets: [who.belief -1, who.others +1],
        }
  - id: m-escape-go-back
    at: escape
    only: who.player and not who.wounded and alive > 2 and setting != "wild"
    by: who
    picture: street night fog
    tags: [vehicles]
    text: "At one in the morning {who} {is|are} outside {place} again, with no clear memory of dressing. Everything has been put back as it was. It is all ready, and the way in has been left open."
    veiled: "At one in the morning {who} {is|are} somehow back outside {place}, and the way in stands open."
    choices:
      - {
          label: Ring the others to come and fetch you,
          price: They will believe. The police will hear of it.,
          then: [{text: "It takes two people to turn {who} round. A passing patrol car slows down, and somebody in it writes a note.", veiled: "The others come and lead {who} away, and the police take note."}],
          sets: [belief +1, police_file],
        }
      - {
          label: Get home alone and tell nobody,
          price: The others will think that it is easing off.,
          then: [{text: "{who} {goes|go} backwards for the first hundred yards. Next day {who.they} {says|say} that {who.they} slept well, and everyone is so pleased.", veiled: "{who} {gets|get} home unseen, and {claims|claim} to have slept well."}],
          sets: belief -1,
        }
