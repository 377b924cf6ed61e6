scenes:
  - id: day2-dressing-gown-cord
    at: object
    only: who.lost_kin != "elder"
    name: Dressing-gown cord
    text: "It is tied in a loop at each end, one to fit a large wrist and one a thin one, so that a tug would wake somebody."
    memory: "{who.lost} was a dreadful person to share a tent with, all knees. {who} once moved out at three in the morning, and slept on the grass to make a point."
  - id: day2-false-teeth
    at: object
    only: who.lost_kin == ""
    name: False teeth
    text: "They have been wrapped in a clean handkerchief, with the corners tucked in."
    memory: "{who.lost} had one chipped tooth, and smiled round it. It was {who} who had said that the branch would hold."
  - id: day2-pudding-basin
    at: object
    only: not told("start-all-clear")
    name: Pudding basin
    text: "It is white, with a plate on top, and a strip of tape underneath that says *No hurry for the dish.*"
    memory: "People left things on the step for {who.lost}, until about the Tuesday. {who} {remembers|remember} opening the door on the Wednesday, and being offended."
  - id: day2-x-ray
    at: object
    name: X-ray
    text: "Held up to the light it is somebody’s wrist, with a fine dark line across it that will have been nearly better."
    memory: "{who} once sat five hours in a corridor with {who.lost}, over an ankle, sharing crisps. It went down as a terrible day."
  - id: day2-best-mans-speech
    at: object
    only: who.lost_kin != "child"
    name: Best man’s speech
    text: "It is on six cards. The fourth says *wait for laugh*."
    memory: "{who.lost} could never reach the end of a funny story, but broke down, wheezing, well short of it. There are several that {who} will now never know the point of."
  - id: day2-cut-plait
    at: object
    name: Cut plait
    text: "It is as thick as a rope, and has an elastic band at both ends. The scissors were blunt."
    memory: "{who} meant to keep a lock of {who.lost}’s hair, and got as far as the kitchen drawer, and could not go up those stairs with scissors."
  - id: day2-pocket-compass
    at: object
    name: Pocket compass
    text: "The lid is engraved *So you can always get back.* The needle shivers, and settles."
    memory: "{who} {does|do} not need one. At any hour, with both eyes shut, {who.they} could point to the room where {who.lost} was."
  - id: day2-cracker-hat
    at: object
    name: Cracker hat
    text: "It is purple tissue, and has been folded small and carried in a wallet."
    memory: "{who.lost} always forgot to take it off, and would be seen at dusk, still crowned, putting out the rubbish."
  - id: day2-rosary
    at: object
    only: who.lost_kin != "child"
    name: Rosary
    text: "The string has broken and been knotted again, several beads short."
    memory: "{who} heard {who.lost} praying, through the door, having never known of such a thing. It was all about {who}."
  - id: day2-slipper-sock
    at: object
    only: who.lost_kin != "elder"
    name: Bed sock
    text: "It has rubber dots on the sole, so that the wearer should come to no harm."
    memory: "{who.lost} would put both feet in {who.s} lap without asking, and go on reading. {who} used to say that {who.they} {was|were} not furniture."
  - id: day2-fishing-float
    at: object
    name: Fishing float
    text: "It was whittled from a cork and painted red, and has never been wet."
    memory: "{who} and {who.lost} could sit for three hours and say “Hm.” The silence that there is now is nothing like it."
  - id: day2-medicine-spoon
    at: object
    tags: illness
    name: Medicine spoon
    veiled: "Somebody was being looked after with this, until quite lately."
    text: "It has a big end and a small end, and both are sticky and pink."
    memory: "There was a dose that {who} may have given twice, or not at all. It was four in the morning, and {who.lost} could not remember either."
  - id: day2-tin-of-pebbles
    at: object
    name: Tin of pebbles
    tags: illness
    veiled: "Somebody made it, so that they could be called."
    text: "The lid is taped on, and says SHAKE IF YOU NEED ME."
    memory: "{who.lost} hated to be a bother, and would lie wanting something for an hour. {who} learned to go by the sound of the not asking."
  - id: day2-scan-picture
    at: object
    only: who.lost_kin != "elder"
    tags: children
    name: Scan picture
    veiled: "Somebody was looking forward to the date on the back."
    text: "It is a grey fan, with a bean in it. The date on the back is three weeks from now, and has a ring round it."
    memory: "{who.lost} had a plan for the spring after next, with drawings. {who} had been given a job in it, and had been grumbling about the job."
  - id: day2-dancing-shoe
    at: object
    only: who.lost_kin != "child"
    name: Dancing shoe
    text: "It is red, and the sole has been scored with a fork, for grip."
    memory: "{who.lost} once got {who} up at a wedding, by the wrist. {who} lasted half a song, and went back to mind the coats."
  - id: day2-paper-bag
    at: object
    only: not told("start-all-clear")
    tags: illness
    name: Paper bag
    veiled: "Somebody was taking it home, and got this far."
    text: "It is from a chemist’s, still stapled. Whoever was carrying it got this far."
    memory: "{who} ran, one of those days, for the first time in years, all the way home with a lemon. {who.lost} had mentioned lemon."
  - id: day2-gardening-kneeler
    at: object
    only: season != "winter" and arc != "road" and who.lost_kin != "child"
    name: Gardening kneeler
    text: "There are two dents in the foam, and rain has stood in each."
    memory: "{who.lost} got up from the ground in three stages, with a noise for each. {who} used to do the impression, at parties."
  - id: day2-double-six
    at: object
    only: who.lost_kin != "child"
    name: Double six
    text: "It is one domino, worn as smooth as soap. Somewhere there is a box that is no good without it."
    memory: "{who} {has|have} one half of a great many arrangements. {who.lost} did the remembering of birthdays, and {who} did the posting."
  - id: day2-magic-slate
    at: object
    name: Magic slate
    tags: illness
    veiled: "Two people left a few last words on it."
    text: "It is the kind that wipes clean with a slide. It still says THROAT HURTS, and under that, in another hand, I KNOW LOVE."
    memory: "When talking hurt, {who.lost} went over to thumbs. {who} asked every hour, and it was up every time."
  - id: day2-luggage-label
    at: object
    name: Luggage label
    text: "It has a name, a date of birth, and *Please tell my brother.* The string is tied in a loop about the size of a toe."
    memory: "{who} {has|have} not told anyone about {who.lost}, not anyone who knew. In several address books it has not happened."
  - id: day2-tin-of-shoe-polish
    at: object
    only: who.lost_kin != "child"
    name: Tin of shoe polish
    text: "It is worn through to the metal in the middle, and the rag is folded in the lid."
    memory: "Before an interview {who} once came down to find {who.their} shoes done, on a newspaper. {who.lost} was looking hard at the toaster."
  - id: day2-descant-recorder
    at: object
    only: who.lost_kin != "child"
    tags: children
    name: Descant recorder
    veiled: "Somebody had only just begun to learn it."
    text: "The mouthpiece is chewed. A sticker shows which hole is B."
    memory: "{who} once had to stand up in front of people, and looked for {who.lost} in the rows. {who.lost} was mouthing every word, a little ahead."
  - id: day2-handbag-mirror
    at: object
    name: Handbag mirror
    tags: illness
    veiled: "It is lying open, where it was last used."
    text: "It is lying open. It has been wiped, over and over, with the edge of a sheet."
    memory: "{who.lost} asked for one, on the fourth day. {who} said that {who.they} could not find it, and {who.lost} said, “Ah. As good as that.”"
  - id: day2-conker-on-a-lace
    at: object
    only: who.lost_kin != "elder"
    name: Conker on a lace
    text: "It has been baked, illegally, and is a forty-niner according to the tape."
    memory: "{who.lost}’s pockets always had to be gone through before a wash: a shell, a washer, a good stone. {who} threw them out, week after week."
  - id: day2-pot-of-marmalade
    at: object
    only: who.lost_kin != "child"
    name: Pot of marmalade
    text: "There is one scrape left, furred over. The label says *Mum’s last batch*, and is nine years old."
    memory: "There is half a loaf at the old house that {who.lost} cut, crooked as usual. {who} went hungry for two days beside it."
  - id: day2-magnifying-glass
    at: object
    name: Magnifying glass
    text: "It is lying on the official leaflet, over the part headed *Most people will recover at home.*"
    memory: "{who} read that part out to {who.lost}, twice, in a bright voice. {who.lost} said, “Well, there you are, then.”"
  - id: day2-restaurant-buzzer
    at: object
    name: Restaurant buzzer
    text: "Someone has walked off with it. It is still blinking, once a minute, waiting for a table to come free."
    memory: "{who.lost} always wanted what {who} had ordered. For years {who} chose with that in mind, and {has|have} no idea now what {who.they} {likes|like}."
  - id: day2-fun-run-medal
    at: object
    name: Fun-run medal
    text: "It is for five kilometres, and the ribbon is grey from being worn under clothes."
    memory: "{who.lost} once came last in something, by a long way, and {who} had gone to fetch the coats and missed the finish."
  - id: day2-wet-wipes
    at: object
    only: who.lost_kin != "child"
    name: Wet wipes
    text: "The packet has been sealed down again with great care. There is one left, dry as a leaf."
    memory: "{who.lost} would go for a smut on {who.s} face with a licked thumb, in public. {who} {has|have} been filthy for weeks, and nobody has done a thing."
  - id: day2-sunday-hymn-book
    at: object
    name: Hymn book
    text: "It opens by itself at the evening ones. There is a peppermint pressed into the spine."
    memory: "{who.lost} sang a third below everybody, by accident. Tunes sound thin to {who} now, like a shelf with one bracket."
  - id: day2-folded-newspaper
    at: object
    name: Folded newspaper
    tags: illness
    veiled: "Somebody pleated it into a fan, for somebody else."
    text: "It has been pleated into a fan, and bound at the handle with plaster. The headline, in slices, is about a footballer."
    memory: "{who.lost} could not be got cool. {who} stood in the doorway, swinging the door to and fro, for most of a night."
  - id: day2-one-eyed-bear
    at: object
    only: who.lost_kin != "child"
    tags: children
    name: One-eyed bear
    veiled: "Somebody took very good care of him."
    text: "He has a bandage round his head, and a mask cut from a sock. He has been very well looked after."
    memory: "{who} {was|were} once in bed for a week with something trivial, and {who.lost} came in every hour to look. {who} pretended to be asleep, for the pleasure of it."
  - id: day2-champagne-cork
    at: object
    only: who.lost_kin != "child"
    name: Champagne cork
    text: "A coin has been pushed into a slit in it, and it has a date in biro."
    memory: "There was a good bottle being kept. {who.lost} suggested opening it, the night that the trains stopped, and {who} said that it was hardly an occasion."
  - id: day2-cat-collar
    at: object
    only: who.lost_kin != "child"
    name: Cat collar
    text: "It has been unbuckled, and the bell stuffed with cotton wool, so that she would have a chance of catching something."
    memory: "{who.lost} went round the house on the second day, slowly, loosening the lids of all the jars. {who} did not find out until afterwards."
  - id: day2-rent-book
    at: object
    only: who.lost_kin != "child"
    name: Rent book
    text: "It is paid up to the end of next month. The last entry is initialled by the tenant, there being nobody else to do it."
    memory: "{who} {owes|owe} {who.lost} twenty pounds. It had been going on for so long that it was a kind of pet."
  - id: day2-pencil-stub
    at: object
    only: who.lost_kin != "child"
    name: Pencil stub
    text: "It has been sharpened with a knife, down to an inch, and bitten all round."
    memory: "{who.lost} crossed sevens, after one week abroad. {who} {has|have} been doing it on the lists, and {does|do} not know since when."
  - id: day2-toy-stethoscope
    at: object
    tags: children
    only: setting != "open" and who.lost_kin != "elder"
    name: Toy stethoscope
    veiled: "Somebody wanted to help, and brought what they had."
    text: "It is red and yellow. It is lying with the real things, the flannel and the cup, as part of the equipment."
    memory: "{who} once lay with an ear on {who.lost}’s chest, and said that it sounded like someone walking about upstairs in socks."
  - id: day2-shower-cap
    at: object
    name: Shower cap
    text: "It has ducks on it. It has been stretched over a bowl of something, to keep it nice for later."
    memory: "{who.lost} held conversations from the bath, through the door, on large subjects. {who} sat on the landing, and can still feel the carpet."
  - id: day2-lucky-horseshoe
    at: object
    only: who.lost_kin != "child"
    name: Lucky horseshoe
    text: "It has been taken down from somewhere, nails and all, and thrown as far as someone could throw it."
    memory: "{who.lost} saluted magpies, and asked after their wives. {who} saw one this morning, and did it, and felt the whole absence of anyone to be laughed at by."
  - id: day2-bird-notebook
    at: object
    name: Bird notebook
    text: "The last page has a wren, two goldfinches, and *sky very quiet*. Then it has the wren again, from bed."
    memory: "{who.lost} was forever saying “Look,” and by the time that {who} had looked it had gone. {who} could have been quicker."
  - id: day2-clip-on-tie
    at: object
    name: Clip-on tie
    text: "It is black. It was bought for one funeral, and has gone shiny at the knot."
    memory: "At an uncle’s, {who.lost} got the giggles, and {who} had to hold on to the pew. It was agreed that each would do the same for the other."
  - id: day2-darning-mushroom
    at: object
    only: who.lost_kin != "child"
    name: Darning mushroom
    text: "There is a sock on it, with the threads laid one way and not yet the other."
    memory: "There is a mend in something that {who} {is|are} wearing, done by {who.lost} in the wrong colour. It has started to go at one corner."
  - id: day2-phone-charger
    at: object
    only: who.lost_kin != "elder"
    name: Phone charger
    text: "It has a flag of tape on it that says MINE. HANDS OFF. THIS MEANS YOU, DAD."
    memory: "{who.lost} took {who.s} things, and denied it while wearing them. Everything that {who} {owns|own} now stays just where it is put."
  - id: day2-ice-cube-tray
    at: object
    only: setting != "open"
    name: Ice-cube tray
    tags: illness
    veiled: "Somebody was making a small treat for somebody else."
    text: "Each hollow has a cocktail stick lying in it, and a dry orange stain."
    memory: "For two days all that {who.lost} fancied was something cold. There had been no ice since the Sunday. {who} kept going to look in the freezer."
  - id: day2-new-passport
    at: object
    only: who.lost_kin != "child"
    name: New passport
    text: "It is stiff, and has no stamps. The page for whom to tell has been filled in, crossed out, and filled in again."
    memory: "{who} {was|were} down as {who.lost}’s person to ring, on every form. It had felt like a compliment, with no duties."
  - id: day2-swimming-goggles
    at: object
    name: Swimming goggles
    text: "The strap is knotted for a smaller head than it was made for."
    memory: "{who.lost} would come up from a length with hair plastered flat, blind as a pup, facing the wrong way and already talking to {who}."
  - id: day2-matchbox
    at: object
    tags: children
    name: Matchbox
    veiled: "Somebody put a small treasure in it, with a hopeful note."
    text: "Inside, on cotton wool, is a very small tooth. There is a note to the fairy, asking if she is still coming."
    memory: "{who} told {who.lost} that the doctor had rung back, and was on the way. It bought a quiet afternoon. {who.lost} never asked about it again."
  - id: day2-ice-cream-tub
    at: object
    name: Ice-cream tub
    text: "It has air holes punched in the lid, and some dry lettuce. The lid has been taken off, and the tub laid on its side."
    memory: "{who.lost} could not pass a worm on a pavement. {who} missed a train over it once, and did not speak until the next station."
  - id: day2-football-scarf
    at: object
    name: Football scarf
    text: "It is tied on tight, with both ends hanging level. Several others have blown away, and left their knots."
    memory: "{who.lost} followed a hopeless team, and {who} looked up the score each Saturday, to know what sort of evening it would be. It may be Saturday now."
  - id: day2-wedding-cake-figures
    at: object
    name: Wedding-cake figures
    text: "They are two inches high, with old icing on their feet. His head has been glued back."
    memory: "{who.lost} ate the icing, and {who} ate the cake. It had been settled so long ago that {who} still {leaves|leave} things on the side of the plate."
  - id: day2-pocket-recorder
    at: object
    name: Pocket recorder
    text: "It has enough left in it for one breath and the words “Right. Is it going? Right. Well, first of all,”"
    memory: "{who.lost} began, one evening that week, “If this goes the wrong way.” {who} said, “It won’t,” and went to see about the towels."
  - id: day2-tennis-ball-walker
    at: object
    only: who.lost_kin == ""
    name: Tennis-ball walker
    text: "It is a walking frame, with a ball on each foot and a basket on the front. In the basket is shopping for someone else."
    memory: "{who} had always pictured {who.lost} very old, and impossible, and had been rather looking forward to being put upon."
  - id: day2-sunglasses
    at: object
    name: Sunglasses
    text: "One lens has a thumbprint on it, quite perfect, with a little scar across the whorl."
    memory: "There is a print of {who.lost}’s whole hand on a window at the old house. It only shows at about five o’clock, and {who} used to wait for it."
  - id: day2-takeaway-menu
    at: object
    name: Takeaway menu
    text: "Four dishes are ticked, in four different years of biro. They are the same four."
    memory: "{who} can say {who.lost}’s order straight through, with the bit about no spring onions. {who.they} {has|have} begun on it now, under {who.their} breath."
  - id: day2-puncture-kit
    at: object
    only: who.lost_kin != "child"
    name: Puncture kit
    text: "The chalk is there, and the little square of sandpaper. All the patches have been used."
    memory: "{who.lost} once walked seven miles to where {who} had broken down, bringing the wrong tool, and was good company all the way back."
  - id: day2-plastic-wristband
    at: object
    tags: illness
    name: Plastic wristband
    veiled: "It has a long number where a name should be."
    text: "It is from a hospital, and has a number in place of a name. The number has five figures."
    memory: "{who} wrote {who.lost}’s name on a card, and put it by the bed, in case whoever came should find nobody left to ask."
  - id: day2-paper-cranes
    at: object
    name: Paper cranes
    text: "They are threaded on cotton, and made from leaflets. Somebody has numbered them, and got to six hundred and twelve."
    memory: "{who} cleaned the oven, the day that {who.lost} got worse. It seemed that nothing could happen in a house with such a clean oven."
  - id: day2-pub-quiz-sheet
    at: object
    only: who.lost_kin != "child"
    name: Pub-quiz sheet
    text: "The team was called Still Here. They got fourteen."
    memory: "{who.lost} knew rivers, kings and who had been married to whom. {who} never troubled to learn any of it, since it was in the house."
  - id: day2-lipstick
    at: object
    name: Lipstick
    text: "It is worn to a slant that only one mouth would have made."
    memory: "{who.lost} made a particular face for mirrors, that was never used anywhere else. {who} saw it by accident, hundreds of times, and never told."
  - id: day2-night-light
    at: object
    only: setting != "open" and who.lost_kin != "child"
    name: Night light
    tags: children
    veiled: "Somebody tried hard to make it work again."
    text: "It is a china toadstool, with a dead battery taped to the flex by someone who did not understand electricity and had to try."
    memory: "However late {who} came in, there was a light upstairs, and it went out as soon as the bolt was across. {who.lost} had always been asleep for hours."
  - id: day2-donor-card
    at: object
    only: who.lost_kin != "child"
    name: Donor card
    text: "Every box is ticked. It is being held out, a little, between two fingers."
    memory: "{who.lost} would give anything to anybody, and {who} went behind, getting some of it back. There was a whole argument about a ladder."
  - id: day2-jam-jar-of-daisies
    at: object
    name: Jam jar of daisies
    text: "They were picked with no stalks, and floated. They have dried to the side, in a ring."
    memory: "{who.lost} once brought {who} breakfast in bed, and stood there until all of it was eaten. The egg was hardly warm. {who} {has|have} never had a better."
  - id: day2-skipping-rope
    at: object
    only: who.lost_kin != "child"
    name: Skipping rope
    tags: children
    veiled: "It has been left tied to a post."
    text: "One handle is tied to a post, so that it could still be done with only one other person. Then the other has been tied to something too."
    memory: "{who} {has|have} been folding blankets alone, with the chin. It used to be walk in, touch knuckles with {who.lost}, and walk out."
  - id: day2-seaside-shell
    at: object
    name: Seaside shell
    text: "It is varnished, and says Tenby. {who} {holds|hold} it to one ear, and it is the first engine that {who.they} {has|have} heard in weeks."
    memory: "{who.lost} snored, on two notes. {who} bought earplugs, and so missed several hundred nights of it."
  - id: day2-home-doctor
    at: object
    tags: illness
    only: setting != "open"
    name: Home doctor
    veiled: "Somebody marked eleven places in it, looking for better news."
    text: "It is a fat red book from 1961. There are slips of paper in eleven places, where somebody went looking for something else that it might be."
    memory: "{who} held out for glandular fever until the fifth day. {who.lost} went along with it, and even produced a symptom."
  - id: day2-picnic-plate
    at: object
    name: Picnic plate
    text: "It has been put down with a little of everything on it, cut up, at the foot of a long heap of earth."
    memory: "{who} still {eats|eat} on one side of whatever serves as a table, with elbows in, leaving room for {who.lost}."
  - id: day2-home-made-mask
    at: object
    tags: illness
    name: Home-made mask
    veiled: "Somebody sewed it from a curtain, and took pains to make it cheerful."
    text: "It is cut from a curtain, with hair bands for the ears. Someone has embroidered a smile on it, and taken pains."
    memory: "{who.lost} wanted a hug, early on, and {who} said, “Better not, just for a few days.” It was elbows instead, and a laugh."
  - id: day2-bag-of-marbles
    at: object
    only: who.lost_kin != "child"
    name: Bag of marbles
    tags: children
    veiled: "A label says who is to have them."
    text: "The drawstring has a label: *For Tom, and the big one for Asif if he is alive.*"
    memory: "{who.lost} once went round with coloured stickers, for a joke, asking who wanted what. {who} bagged the good lamp."
  - id: day2-egg-timer
    at: object
    only: who.lost_kin != "child"
    name: Egg timer
    text: "The sand has got damp, and stopped halfway, with a little pit in the top."
    memory: "{who.lost} took twenty minutes to leave anywhere, with a second goodbye at the gate. It is not like {who.lost}, {who} {keeps|keep} thinking, to have gone so quickly."
  - id: day2-nit-comb
    at: object
    only: who.lost_kin != "child"
    name: Hairbrush
    text: "It is rolled up in a towel, with a bag of sweets for sitting still."
    memory: "{who.lost} would sometimes put a hand on top of {who.s} head in passing, for no reason, as one might a newel post."
  - id: day2-patience-cards
    at: object
    name: Patience cards
    text: "They are laid out on a tray, with a pebble on each pile. It was going to come out."
    memory: "{who} sat on the stairs all that week, listening to {who.lost} turn over. There was a way of telling, from the springs, whether it was worth going in."
  - id: day2-swimming-certificate
    at: object
    only: who.lost_kin != "child"
    name: Swimming certificate
    text: "It is for ten metres, and has been laminated against all eventualities."
    memory: "Going through {who.lost}’s things for a document, {who} found a folder with {who.their} own name on. It had everything in it, even the parking fine."
  - id: day2-bicycle-lamp
    at: object
    only: who.lost_kin != "child"
    name: Bicycle lamp
    text: "It has been wedged to point at the road, and the switch is worn bright. Dot dot dot is scratched on the side, with the rest, as a reminder."
    memory: "{who.lost} would flick the porch light twice as {who} went off down the road. {who} did not always turn round, knowing that it was being done."
  - id: day2-tea-cosy
    at: object
    only: who.lost_kin != "child"
    name: Tea cosy
    text: "It has a brown patch on one side. It has been pulled on over somebody’s feet."
    memory: "{who.lost} believed in tea as others do in surgery. {who} {has|have} had the worst news of {who.their} life, and nobody has put the kettle on."
  - id: day2-wage-packet
    at: object
    only: who.lost_kin != "child"
    name: Wage packet
    text: "It is somebody’s first. It has been opened, counted, and put back, with *Nan £10* pencilled on the flap."
    memory: "{who.lost} once bought {who} a coat that there was no money for, and left the price on by mistake. {who} took it back to the shop."
  - id: day2-nail-clippers
    at: object
    only: not told("eve2-nails")
    name: Nail clippers
    text: "They are on a chain with a St Christopher, who has been rubbed until he has no face."
    memory: "{who} {has|have} a bruise under one nail, from a door that {who.lost} let go of. It has been growing out ever since, and has about a week left."
  - id: day2-music-box-drum
    at: object
    name: Music-box drum
    text: "It is the works only. {who} {turns|turn} the handle, and it gets through most of a lullaby, with a gap where a pin has gone."
    memory: "{who.lost} would leave off a tune before the last note, on purpose, and wait, until {who} shouted it from another room."
  - id: day2-missing-poster
    at: object
    only: who.lost_kin != "elder"
    name: Missing poster
    text: "It has a holiday photograph, and *May be confused.* It has been put in a plastic sleeve, and is being held by the person who was putting them up."
    memory: "{who} lost {who.lost} once, for ten minutes, at a fair, and thought that nothing could feel worse. Then there was a tap on the shoulder."
  - id: day2-wishbone
    at: object
    name: Wishbone
    text: "It has been cleaned and dried, and kept until there should be two people."
    memory: "{who.lost} always got the big half, and would never say what the wish was, or it would not come true. {who} {has|have} a fair idea, and here {who.they} {is|are}."
  - id: day2-door-wedge
    at: object
    only: setting != "open"
    name: Door wedge
    text: "It is carved like a piglet, with a leather tail, and has been kicked into place so often that it has no ears."
    memory: "“Open or shut?” {who} would ask, last thing, and {who.lost} always said, “A bit open.” When {who} left the house, {who.they} shut it."
