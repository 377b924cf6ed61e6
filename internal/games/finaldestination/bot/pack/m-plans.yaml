scenes:
  - id: m-plan-guard-breath
    at: plan
    when: plan == "guard"
    picture: home night clear
    text: "{you} {sits|sit} in the dark with two fingers on {ward.s} wrist. Some time after three, other fingers settle beside them, very cold, and feel about for the same place."
  - id: m-plan-guard-door-wedge
    at: plan
    when: plan == "guard"
    picture: home night rain
    text: "{you} {sleeps|sleep} sitting against {ward.s} door. All night there is a light, steady pressure on it, like a knee. It is not until morning that {you.they} {thinks|think} about which side it was on."
  - id: m-plan-guard-flour
    at: plan
    when: plan == "guard"
    picture: home dawn clear
    text: "{you} {sifts|sift} flour over the floor all round {ward.s} bed. In the morning there is not a mark on it. There is a clean path through the dust on the ceiling."
  - id: m-plan-guard-letters
    at: plan
    when: plan == "guard"
    only: not ward.player and not ward.is_wilf
    picture: home night clear
    text: "{ward} spends the night writing letters, and {you} {sits|sit} by and {licks|lick} the envelopes, which have edges. The last has {you.s} own name on it. “Not yet,” says {ward}, and goes to find a postbox."
  - id: m-plan-guard-old-film
    at: plan
    when: plan == "guard"
    picture: home night clear
    text: "{you} and {ward} watch an old film with the sound down, so as to hear the house. Everyone in it must be dead by now. They look very well on it, and dance, and the night gets by."
  - id: m-plan-guard-kerb
    at: plan
    when: plan == "guard"
    picture: street day clear
    text: "{you} {takes|take} {ward.s} arm at every kerb. A woman at the crossing says that it is lovely to see, and that she did the same for her husband, towards the end."
  - id: m-plan-guard-shift-lost
    at: plan
    when: plan == "guard"
    picture: home night clear
    text: "{you} {keeps|keep} watch from midnight, and {is|are} certain of every minute. But the clock goes from ten past two to five to four, and somebody has tucked {ward} in."
  - id: m-plan-guard-chair-second
    at: plan
    when: plan == "guard"
    picture: home dawn fog
    text: "{you} {puts|put} a kitchen chair by {ward.s} bed, and {sits|sit} the night out. When the window greys there is a second chair, drawn up on the other side."
  - id: m-plan-guard-sleepwalk
    at: plan
    when: plan == "guard"
    picture: home night clear
    text: "At two {ward} {gets|get} up, fast asleep, and {makes|make} for the stairs. {you} {is|are} there first. “But I’m being called,” {ward} {says|say}, quite reasonably, and {has|have} to be turned round by the shoulders."
  - id: m-plan-guard-mirror-stick
    at: plan
    when: plan == "guard"
    picture: street day rain
    text: "{you} {tapes|tape} a shaving mirror to a stick, for seeing round corners ahead of {ward}. At the third corner it shows the two of {them} from behind, and rather close."
  - id: m-plan-guard-job
    at: plan
    only: you.employed
    when: plan == "guard"
    picture: home dusk clear
    text: "Work rings to ask how long this family matter is likely to go on. {you} {says|say} that it could be over at any moment. {ward} {asks|ask} who it was, and {is|are} told that it was a wrong number."
  - id: m-plan-guard-scissors-hair
    at: plan
    when: plan == "guard"
    picture: kitchen day clear
    text: "{ward} {is|are} no longer allowed anything with an edge, so {you} {does|do} the nails, with an emery board, one hand and then the other. It takes an hour, and neither of {them} wants to hurry it."
  - id: m-plan-guard-car-outside
    at: plan
    when: plan == "guard"
    picture: street night fog
    tags: [vehicles]
    text: "{you} {spends|spend} the night in a parked car outside {ward.s} door. The windows mist. Towards dawn a patch is rubbed clear on the passenger side, from within, by something else that wants to see the house."
    veiled: "{you} {keeps|keep} watch outside {ward.s} door all night, and by dawn something else is watching too."
  - id: m-plan-guard-bell
    at: plan
    when: plan == "guard"
    picture: home night clear
    text: "{you} {gives|give} {ward} a brass bell, to ring at the least thing. It rings at four. {you} {bursts|burst} in, and it is standing on the chest of drawers, across the room, with a sock stuffed in it."
  - id: m-plan-guard-whole-life
    at: plan
    when: plan == "guard"
    only: not ward.player and not ward.is_wilf
    picture: kitchen night rain
    text: "To keep {them} both awake, {ward} tells {you} {ward.their} whole life, in order. It reaches the present at about six in the morning. “I thought that there was more,” {ward.they} {says|say}."
  - id: m-plan-guard-drill
    at: plan
    only: not you.lame and not ward.hampered and not you.hampered and ward.age < 65
    when: plan == "guard"
    picture: garden day clear
    text: "{you} {practises|practise} knocking {ward} flat on the lawn, from the left, from the right, from behind. The best time is a second and a half. Both of {them} have seen it work faster than that."
  - id: m-plan-guard-height
    at: plan
    when: plan == "guard"
    picture: street day clear
    text: "Walking one pace behind {ward}, {you} {keeps|keep} treading in a patch of cold. It is about the size of a doormat, and it is also walking one pace behind. After a mile or so it moves over to make room."
  - id: m-plan-guard-doorbell
    at: plan
    when: plan == "guard"
    picture: home night storm
    text: "Three times in the night there is a knock, and {you} {calls|call} through the door that {ward.called} is not at home. The third time, after a pause, a card comes through the letterbox. It says that it will try again tomorrow."
  - id: m-plan-guard-sent-away
    at: plan
    when: plan == "guard"
    only: not ward.player
    picture: home dusk clear
    text: "{ward} screams at {you} to get out, and says several things that must have been saved up. {you} {goes|go} as far as the step. An hour later the door opens a crack, and a cushion is put through."
  - id: m-plan-guard-phone-open
    at: plan
    only: stage != "climax"
    when: plan == "guard"
    picture: home night rain
    text: "When {they} have to be in different rooms, {you} {keeps|keep} a call open to {ward}. It has been running for thirty-one hours. The screen says that there are three people on it."
  - id: m-plan-guard-photo-hourly
    at: plan
    when: plan == "guard"
    picture: home day clear
    text: "{you} {takes|take} a picture of {ward} every hour, to see whether anything in the background has moved. Nothing has. But run quickly, one after another, they show {ward.them} getting fainter."
  - id: m-plan-guard-cold-water
    at: plan
    when: plan == "guard"
    picture: kitchen night clear
    text: "To stay awake {you} {stands|stand} in a washing-up bowl of cold water, facing {ward.s} door. Near dawn it turns pleasantly warm, by itself, and a voice very like {you.s} own suggests sitting down."
  - id: m-plan-guard-birthday-cake
    at: plan
    when: plan == "guard"
    only: not ward.player
    picture: kitchen dusk clear
    text: "It is not {ward.s} birthday, but {ward.they} would like to have it now. {you} {cuts|cut} the cake with a spoon. {they} leave the candles unlit, and {ward} blows on them anyway, with eyes shut, for a long time."
  - id: m-plan-guard-loft
    at: plan
    only: not you.lame
    when: plan == "guard"
    picture: home night clear
    text: "Something crosses the loft each night and stops above {ward.s} pillow. {you} {drags|drag} the bed to the other wall. There is a silence, and then, patiently, it crosses the loft again."
  - id: m-plan-guard-first-aid
    at: plan
    when: plan == "guard"
    picture: home night clear
    text: "While {ward} {sleeps|sleep}, {you} {learns|learn} from a library book how to start a heart, and {practises|practise} on a bolster. The book says to go on until help comes or until exhausted. It does not say which is usual."
  - id: m-plan-guard-bus
    at: plan
    when: plan == "guard"
    picture: street day rain
    tags: [vehicles]
    text: "On the bus {you} {takes|take} the seat between {ward} and the window. It is crowded, and people are standing, but nobody will take the empty place just behind. One man begins to, and apologises to it."
    veiled: "{you} {stays|stay} at {ward.s} side across town, and the crowd leaves room for someone just behind."
  - id: m-plan-guard-lamp
    at: plan
    when: plan == "guard"
    picture: home night fog
    tags: [fire]
    text: "{you} {rings|ring} {ward.s} bed with every lamp in the house. They fail one at a time, at even intervals, all through the night. The last is still burning at sunrise, which seems to have been worked out."
    veiled: "{you} {sits|sit} up by {ward.s} bed while the lamps fail one by one, and the last just sees in the morning."
  - id: m-plan-guard-face
    at: plan
    when: plan == "guard"
    picture: home dawn clear
    text: "{you} {has|have} looked at {ward} for so long that it has stopped being a face. Just before dawn, in the grey, it is the face as it will be, with the jaw tied up. Then it yawns, and asks the time."
  - id: m-plan-guard-hold-hand
    at: plan
    when: plan == "guard"
    picture: home night rain
    text: "{ward} {asks|ask}, with the light off, whether {you} would mind holding hands. {you} {says|say} from the doorway, with two mugs, that {you.they} will be there in a moment. There is a silence from the bed."
  - id: m-plan-guard-cupboard
    at: plan
    when: plan == "guard"
    picture: home dusk clear
    text: "{you} {goes|go} with {ward} to clear out a cupboard that somebody else would otherwise have to do. It makes four bags. {you} {carries|carry} them all, and {hides|hide} one in the shed, in case there turns out to be a next year."
  - id: m-plan-guard-coat-hook
    at: plan
    when: plan == "guard"
    picture: street dusk rain
    text: "{you} {keeps|keep} one finger hooked in the back of {ward.s} coat, everywhere. On the station bridge, for about ten steps, something on the other side is pulling too. It lets go first."
  - id: m-plan-guard-tally-prayer
    at: plan
    when: plan == "guard"
    picture: home night clear
    tags: [suicide]
    text: "{you} would not call it praying, but outside {ward.s} door {you.they} {starts|start} making offers. Ten years. An arm. The house stays quiet through all of these, and at *me instead* a floorboard creaks."
    veiled: "Outside {ward.s} door {you} {tries|try} bargaining with the house, and it seems to be listening."
  - id: m-plan-guard-window-cleaner
    at: plan
    when: plan == "guard"
    picture: home day clear
    text: "{you} {turns|turn} away the window cleaner, the meter reader, and a friend of {ward.s} who has come sixty miles. The friend stands at the gate for a while, looking up. It may have been the last chance, and {you} {knows|know} it."
  - id: m-plan-guard-alarm-hour
    at: plan
    only: ward.spared
    when: plan == "guard"
    picture: home night clear
    text: "{you} {wakes|wake} {ward} every hour to ask the name and the date. At five the name is right. The date is the day of {disaster}, and {ward} {adds|add}, drowsily, that it has been all along."
  - id: m-plan-guard-note
    at: plan
    when: plan == "guard"
    only: not ward.player and not you.hampered
    picture: street dawn rain
    tags: [suicide]
    text: "{ward} slips out at dawn, leaving a note to say that nobody else is to get hurt. {you} {catches|catch} up at the end of the road, in socks. {they} walk on together, and {ward} takes off one shoe and hands it over."
    veiled: "{ward} goes out early, and {you} {catches|catch} up in socks, and {they} walk on together."
  - id: m-plan-safe-glass
    at: plan
    only: not you.lame
    when: plan == "safe"
    picture: home day clear
    text: "{you} {takes|take} the glass out of every window and picture, and {stacks|stack} it in the yard. The photographs curl, and drop from their frames one by one. By evening it is too draughty to stay in."
  - id: m-plan-safe-survey
    at: plan
    when: plan == "safe"
    picture: home day rain
    text: "{you} {pays|pay} a surveyor to go over the house. He finds eleven faults, each trifling, and marks them on a plan. Then he joins them up, and looks at it, and says that he would go out for the day while they are seen to."
  - id: m-plan-safe-stair-rods
    at: plan
    only: not you.lame
    when: plan == "safe"
    picture: home dusk clear
    text: "{you} {takes|take} up the stair carpet. On the bare wood of each tread is a pencilled number, and on the ninth a small arrow. {you.they} {planes|plane} it off, and {goes|go} out to be somewhere with no upstairs."
  - id: m-plan-safe-tree
    at: plan
    sets: [in_summer]
    only: not in_winter
    when: plan == "safe"
    picture: garden day clear
    text: "The pear tree leans towards the bedroom, so {you} {has|have} it down. It had a swing on it once. The man shows {you.them} the stump, sound all through but for one thin black cut, and asks to be driven to the bank."
  - id: m-plan-safe-sieve
    at: plan
    only: stage != "climax"
    when: plan == "safe"
    picture: kitchen day clear
    text: "{you} {puts|put} every meal through a sieve. On the second day there is a fish hook in the mesh, out of a tin of rice pudding. That was the last tin, and somebody will have to go for more."
  - id: m-plan-safe-chimney
    at: plan
    when: plan == "safe"
    picture: home dusk fog
    text: "{you} {has|have} the flue swept. The brush brings down a pillow, packed in tight, a yard above where any arm could reach. The house must be aired until tomorrow, the sweep says, with nobody in it."
  - id: m-plan-safe-brakes
    at: plan
    when: plan == "safe"
    picture: workshop day clear
    tags: [vehicles]
    text: "{you} {has|have} the car gone over, bolt by bolt. The mechanic comes out holding a length of brake pipe, worn thin in one spot, as a step is worn. He will need it until Friday. It means walking."
    veiled: "{you} {has|have} everything checked, and one part is found worn nearly through, so it is walking until Friday."
  - id: m-plan-safe-inventory
    at: plan
    when: plan == "safe"
    picture: home night clear
    text: "{you} {chalks|chalk} round everything in the house, so as to know if it moves. In the morning each thing is half an inch out of its ring, all in the direction of the bedroom. It all goes in the shed, and {you} {goes|go} out for a padlock."
  - id: m-plan-safe-bath-out
    at: plan
    when: plan == "safe"
    picture: home day rain
    tags: [suicide]
    text: "{you} {saws|saw} through the bath plug’s chain and {throws|throw} the plug in the canal. Next go the blind cords, the dressing-gown belt and the flex of the iron. Laid on the path, they slowly take the same curve. It seems best to leave by the back."
    veiled: "{you} {clears|clear} the house of some everyday things, and then {thinks|think} it best to leave by the back."
  - id: m-plan-safe-ceiling
    at: plan
    only: not you.lame
    when: plan == "safe"
    picture: home day clear
    text: "{you} {props|prop} the bedroom ceiling with four steel poles from a hire shop. As the last is screwed tight, something overhead shifts its weight off it, and goes away across the roof, towards town. That is where today’s errands are."
  - id: m-plan-safe-helmet
    at: plan
    only: ward == you
    when: plan == "safe"
    picture: shop day clear
    text: "{you} {buys|buy} a hard hat, goggles and steel toecaps. The man at the till asks what the job is, and {you.they} {says|say} that it is just for going about in. That gets a long look, and ten per cent off. The hat gets its first outing at once."
  - id: m-plan-safe-heirloom
    at: plan
    when: plan == "safe"
    picture: home dusk clear
    text: "The big mirror over the bed was somebody’s wedding present, and has hung there fifty years. {you} {lifts|lift} it down. The wire parts at a touch, like a cobweb. It is carried to the tip with its face to the ground, and that means going out of doors."
  - id: m-plan-safe-rehearse
    at: plan
    when: plan == "safe"
    picture: kitchen night clear
    text: "{you} {sits|sit} down and {plays|play} at being Death, and {plans|plan} an accident out of this room and these things. It takes four minutes, and it is dreadful how good it is. {you.they} {takes|take} that one apart, and {needs|need} very badly to get out of the house."
  - id: m-plan-safe-timetable
    at: plan
    when: plan == "safe"
    picture: office day clear
    text: "{you} {rings|ring} round to learn where the cranes will be tomorrow, and the tankers, and the men doing the gas. It leaves one clear way across town, and {you.they} {inks|ink} it in. It is odd how exactly one has been left."
  - id: m-plan-refuge-cottage
    at: plan
    when: plan == "refuge"
    picture: pier dusk fog
    text: "{you} {rents|rent} a coastguard’s cottage with walls a yard thick, and a stove, and nothing between it and the sea. The door shuts like a safe."
    until: "Each morning the tide leaves something on the cottage step: a shoe, a seat cushion, a ticket. When it leaves a set of door keys that {they} recognise, {they} go home."
  - id: m-plan-refuge-vault
    at: plan
    when: plan == "refuge"
    picture: cellar night clear
    only: not told("g-bank")
    tags: [confinement]
    text: "{you} {knows|know} of a bank that closed, with the strongroom door off its hinges. Nothing can fall there, or catch, or leak. {they} make up beds on the steel shelves."
    veiled: "{you} {knows|know} of a disused bank where nothing could go wrong, and {they} move in."
    until: "{they} lie in a row on those shelves for two nights, until somebody says what it is like. Nobody will go back in after that."
  - id: m-plan-refuge-convent
    at: plan
    when: plan == "refuge"
    picture: church-hall dawn clear
    text: "The sisters ask no questions, and give {you} the key of the guest wing, with beds to spare. They sing at two every morning, a long way down the corridor, and it is a comfort."
    until: "On the third night {they} can make out what the sisters are singing, and {their} own names among it. {they} leave before breakfast."
  - id: m-plan-refuge-airfield
    at: plan
    when: plan == "refuge"
    picture: countryside day clear
    text: "{you} {leads|lead} the way to the middle of a disused runway, where anything would be seen a mile off, and {they} make camp."
    until: "On the second day there is a speck at the far end of the runway. It gets no nearer while it is watched. {they} cannot watch for ever, and {they} pack."
  - id: m-plan-refuge-mat-store
    at: plan
    when: plan == "refuge"
    picture: church-hall night clear
    text: "{you} {gets|get} the key to a judo club, padded on five sides. {they} lie in the dark and talk about what {they} used to be afraid of: interviews, the dentist."
    until: "They are the best nights in weeks. But on Monday there is a beginners’ class, and {they} are put out with {their} shoes in {their} hands."
  - id: m-plan-refuge-old-house
    at: plan
    when: plan == "refuge"
    picture: home dusk fog
    text: "{you} {leads|lead} the way to the house where {you.they} grew up, which is standing empty. Nothing bad ever happened there."
    until: "On the second evening {you} {sees|see} that if {they} stay, something bad will have happened in that house, and {locks|lock} it up again."
  - id: m-plan-refuge-studio
    at: plan
    when: plan == "refuge"
    picture: studio night clear
    text: "{you} {gets|get} the loan of a recording booth, lined with foam, and very quiet. {they} can hear {their} own hearts."
    until: "On the second night in the booth {they} count the heartbeats, for something to do, and get one too many, and open the door."
  - id: m-plan-refuge-pool-drained
    at: plan
    only: not told("b-baths")
    when: plan == "refuge"
    picture: pool night clear
    tags: [drowning]
    text: "The old lido has been dry for years, and {you} {lays|lay} out bedding in the deep end. It is tiled and bare and perfectly safe."
    veiled: "{you} {finds|find} somewhere disused, tiled and bare, and {they} lay out bedding."
    until: "On the third morning {their} blankets are damp along one edge, and the drain is gurgling. {they} climb out."
  - id: m-plan-refuge-sleep-lab
    at: plan
    when: plan == "refuge"
    picture: hospital night clear
    text: "{you} {gets|get} places on a sleep study, with low beds, and a very nice nurse watching all night."
    until: "Then the nurse sees the charts. {they} have been having the same dream, to the second, and it is getting longer. She asks {them} not to come back."
  - id: m-plan-refuge-caravan
    at: plan
    when: plan == "refuge"
    picture: countryside dusk rain
    text: "{you} {borrows|borrow} a caravan, and {takes|take} off the wheels and the gas. {they} play cards for matches, and are nearly happy."
    until: "Each morning the grass is trodden in a ring all round the caravan, and the ring is smaller. On Thursday {they} step over it and go."
  - id: m-plan-refuge-nowhere
    at: plan
    when: plan == "refuge"
    picture: countryside night fog
    text: "{you} {picks|pick} a village with a pin, and {tells|tell} nobody, and {pays|pay} cash for the rooms over the pub."
    until: "{they} have had two quiet days when the landlady brings up the post, correctly addressed to each of {them}. There seems no point in paying for a third."
  - id: m-plan-refuge-wool
    at: plan
    when: plan == "refuge"
    picture: workshop day clear
    text: "{you} {finds|find} a warehouse with nothing in it but bales of wool, and {they} burrow in."
    until: "{they} sleep in the wool for fourteen hours. On waking, nobody wants to move, or eat, or be anyone, ever again, and that is what frightens {them} out."
  - id: m-plan-refuge-hospice
    at: plan
    when: plan == "refuge"
    picture: garden day clear
    tags: [illness]
    text: "{you} {reasons|reason} that it would never look for {them} in a hospice, and {they} volunteer, and are lent a room. It is in and out all day, and is gentle there, and takes no notice of {them}."
    veiled: "{you} {borrows|borrow} a room in the last place that it would look for {them}, and it comes and goes there without noticing."
    until: "On the third evening it pauses in the hospice corridor, outside {their} door. {they} hand in {their} badges."
  - id: m-plan-refuge-reading-room
    at: plan
    only: not told("a-library")
    when: plan == "refuge"
    picture: library night rain
    text: "{you} {arranges|arrange} the loan of the reading room for the holiday weekend, and {they} camp well away from the shelves."
    until: "Through the library window {they} have been watching other people’s evenings: a queue for chips, a lit kitchen. By Tuesday {they} would rather risk it."
  - id: m-plan-bait-bed
    at: plan
    when: plan == "bait"
    picture: home night clear
    text: "{you} {sleeps|sleep} in {ward.s} bed, on {ward.s} side, with the window open. Late in the night the blanket is lifted from {you.s} face, and held, and laid back a little higher than it was."
  - id: m-plan-bait-signature
    at: plan
    when: plan == "bait"
    picture: office day clear
    text: "All day {you} {signs|sign} {ward.s} name to things: a parcel, a petition, a visitors’ book. By evening it comes more easily than {you.their} own. The last time, the pen is moving before {you.they} {is|are} ready."
  - id: m-plan-bait-plot
    at: plan
    when: plan == "bait"
    picture: graveyard dusk clear
    text: "{you} {goes|go} to the plot that {ward.s} family have kept, and {lies|lie} down on the grass. It is a little short. After a while, under {you.s} heels, the ground gives an inch or two."
  - id: m-plan-bait-scent
    at: plan
    when: plan == "bait"
    picture: street night fog
    text: "{you} {washes|wash} with {ward.s} soap and {wears|wear} yesterday’s shirt from {ward.s} floor, and {walks|walk} slowly through the underpass. Halfway along, the air draws in, twice, just behind one ear."
  - id: m-plan-bait-confession
    at: plan
    only: ward.spared and you.spared
    when: plan == "bait"
    picture: street dusk rain
    text: "{you} {stands|stand} where the families still bring flowers, and {says|say} aloud that there was a mix-up at {disaster}: the two of {them} had changed places. It is a lie. All the cellophane goes still, as a clerk does on being told something."
  - id: m-plan-bait-bootlace
    at: plan
    when: plan == "bait"
    only: not ward.player and not ward.is_wilf
    picture: kitchen dawn clear
    text: "{you} {asks|ask} for something that {ward} is never without, and {you: is|are} given a key on a bootlace. “You’ll bring it back,” says {ward}. By the gate it has grown so heavy that the lace is leaving a mark."
  - id: m-plan-bait-register
    at: plan
    when: plan == "bait"
    picture: hospital day rain
    text: "At the surgery they call {ward.s} name, and {you} {stands|stand} up. They call it again at the chemist’s, and {you.they} {answers|answer}. The third time is in an empty street, and {you.they} {takes|take} a breath, and {turns|turn} round."
  - id: m-plan-refuge-last-green
    at: plan
    only: not in_winter
    when: plan == "refuge"
    picture: countryside dusk clear
    text: "{you} {leads|lead} the way up to the old bowling green on the hill, where there is nothing overhead at all. {they} sit out in the middle of the grass."
    until: "{they} have the green for a night and a day. Then a man comes round with a chain, and says that he is locking up."
  - id: m-plan-refuge-last-hut
    at: plan
    when: plan == "refuge"
    picture: countryside dusk rain
    text: "{you} {borrows|borrow} the key of a cricket pavilion, and {carries|carry} out everything with a point or a plug. What is left is a bench, and a smell of linseed."
    until: "On the second night the rain comes through the pavilion roof, over the fuse box, and {they} pick up {their} blankets."
