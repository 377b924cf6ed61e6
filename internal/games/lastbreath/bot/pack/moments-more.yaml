scenes:
  - id: eve-shared-sneeze
    at: moment
    only: well and partner.animal and not told("people-night-cough") and not told("threat2-chest") and not told("eve2-off-food")
    text: "{partner} {sneezes|sneeze}, and {who} {is|are} across the room with the lamp, looking for a discharge, listening to the chest. It is dust. {who} {stays|stay} down there anyway, until {who.their} own heart has slowed."
  - id: eve-shared-bed
    at: moment
    only: well and partner.animal and not partner.large and day != days
    text: "{who} {spends|spend} an hour making {partner} a bed, with a raised side against the draught. {partner} {looks|look} it over, and {goes|go} to sleep on {who.s} coat."
  - id: eve-shared-steps
    at: moment
    only: well and partner.animal and day > 3 and not partner.new
    text: "{partner} {knows|know} {who.s} step now. {who} {tests|test} it, coming round the corner in a different walk, and the head is up before {who.they} {gets|get} there."
  - id: eve-shared-rations
    at: moment
    only: well and partner.animal
    text: "{who} {rules|rule} a new line in the stores book, and {writes|write} {partner.called} at the head of it. Under *Duties*, after some thought, {who.they} {puts|put} a dash."
  - id: eve-shared-drink
    at: moment
    only: well and partner.animal
    text: "{who} {holds|hold} the bowl while {partner} {drinks|drink}. It all goes down, and stays down, and more is wanted. {who} had forgotten that it could go like that."
  - id: eve-shared-smell
    at: moment
    only: well and partner.animal and not partner.large
    text: "{who} {puts|put} {who.their} nose to the top of {partner.s} head. It smells of dust and warm toast, and there is no disinfectant in it anywhere."
  - id: eve-shared-trick
    at: moment
    only: well and partner.animal and day != days
    text: "{who} {sets|set} out to teach {partner} to come to a tap on the bucket. By bedtime {partner} {has|have} taught {who} to tap the bucket and bring the food over."
  - id: eve-shared-thief
    at: moment
    only: well and partner.animal and not partner.large and partner.id != "unity"
    text: "{partner} {makes|make} off with a sock, and {who} {gives|give} chase twice round the table, shouting. It is the first running in weeks with nothing dreadful at either end."
  - id: eve-shared-eyelid
    at: moment
    only: well and partner.animal and day != days
    text: "{who} {watches|watch} {partner} fight off sleep, the head going down by notches and jerking up. “I’ll stay awake,” {who} {says|say}. The head goes down."
  - id: eve-shared-opinion
    at: moment
    only: well and partner.animal and who.lost_kin != "child" and not partner.large
    text: "“{who.lost} wouldn’t have had you indoors,” {who} {tells|tell} {partner}. “For about a day. Then I’d have been the one outside.”"
  - id: eve-shared-shadow-play
    at: moment
    only: well and partner.animal
    text: "{who} {makes|make} a rabbit on the wall, with two fingers and the lamp. {partner} {goes|go} to look for it, and {comes|come} back, and {looks|look} hard at {who}."
  - id: eve-shared-sigh
    at: moment
    only: well and partner.animal and not partner.feathered
    text: "{who} {lets|let} out a long breath, and a moment later so does {partner.called}, with just the same drop at the end. {who} {tries|try} another. It is practically a conversation."
  - id: eve-shared-label
    at: moment
    only: well and partner.animal
    text: "{who} {letters|letter} a luggage label with {partner.s} name, and what {partner.they} will eat, for whoever might come after. There is room at the bottom, and {who} {adds|add}, *Likes to be talked to.*"
  - id: eve-shared-prints
    at: moment
    only: well and partner.animal and not partner.large
    text: "{partner} {has|have} walked through the spilt ash and all over the floor. {who} {fetches|fetch} the brush, and then {stands|stand} looking. It is a long time since anywhere looked so lived in."
  - id: eve-shared-good-night
    at: moment
    only: well and partner.animal and day != days and not told("start-past-wall")
    text: "{who} {has|have} not said good night since {who.lost}, in case of what it might start. Tonight it slips out, to {partner}, who shifts a little. Nothing else happens."
  - id: eve-shared-bad-dream
    at: moment
    only: well and partner.animal and day != days and not partner.large
    text: "{who} {dozes|doze} off, and {is|are} on the landing again, with the basin. Something is pulling at {who.their} cuff. It is {partner}, who does not care for that noise and wants it stopped."
  - id: eve-shared-foot
    at: moment
    only: well and partner.animal
    text: "{partner} {has|have} been going short on one foot. {who} {finds|find} the grit, and {gets|get} it out, and that is all that it was. Someone was poorly, and {who.they} did something, and it worked."
  - id: eve-shared-moth
    at: moment
    tags: vermin
    only: well and partner.animal and season != "winter"
    veiled: "{who} and {partner} watch the same small thing go round the room, and it is the best entertainment for weeks."
    text: "A moth gets in. {partner} {follows|follow} it with the whole head, round and round, and soon {who} {is|are} doing the same. It is the best thing that has been on for weeks."
  - id: eve-shared-letter
    at: moment
    only: well and partner.animal
    text: "{who} {reads|read} {partner} a letter to {who.lost}, to see how it sounds. {partner} {gets|get} hold of a corner and {removes|remove} the part with the apologies. It is better shorter."
  - id: eve-shared-hands
    at: moment
    only: well and partner.animal and not partner.large and season == "winter"
    text: "{who.s} fingers have been dead since noon. {who.they} {works|work} them in under {partner}, who objects once, and after a time they begin to hurt and be fingers."
  - id: eve-shared-left-out
    at: moment
    only: well and partner.animal
    text: "{who} {asks|ask} {partner} what it was like before, and whether people were kind. {partner} {comes|come} a step closer. It is left at that."
  - id: eve-shared-reflection
    at: moment
    only: well and partner.animal
    text: "{partner} {discovers|discover} another of the same kind in the side of the kettle, and {keeps|keep} going round the back to meet it. “I do that,” {who} {says|say}, and {turns|turn} the kettle to the wall."
  - id: eve-shared-dog-chin
    at: moment
    only: well and partner.animal and partner.kind == "dog"
    text: "A chin arrives on {who.s} knee, and gets heavier. {who} had been about to go outside and think about {who.lost}, but it would mean moving {partner}."
  - id: eve-shared-dog-tail
    at: moment
    only: well and partner.animal and partner.kind == "dog"
    text: "In the dark {who} {says|say} “{partner.called}?” and a tail hits the floor twice. {who} {rations|ration} it to once an hour."
  - id: eve-shared-cat-purr
    at: moment
    only: well and partner.animal and partner.kind == "cat" and not told("madam-moment")
    text: "{partner} {climbs|climb} on to {who.s} chest, just where it hurts, and {partner: treads|tread} it for some time, and {partner: starts|start} up like a fridge. {who} had not known how much {who.they} missed the fridge."
  - id: eve-shared-goat-brow
    at: moment
    only: well and partner.animal and partner.kind == "goat"
    text: "{partner} {sets|set} her forehead against {who.s} own, and {partner: pushes|push}. {who} {pushes|push} back. It is a relief to be up against something that is only a goat."
  - id: eve-shared-donkey-neck
    at: moment
    only: well and partner.animal and partner.kind == "donkey"
    text: "{who} {goes|go} out to {partner} and {who: hangs|hang} both arms over her back. She has had people cry on her before, mostly about ice cream, and she shifts a hoof to take the weight."
  - id: eve-shared-hen-coat
    at: moment
    only: well and partner.animal and partner.kind == "hen"
    text: "{who} {buttons|button} {partner} inside {who.their} coat. She keeps up a low, doubtful remark, like someone going through a bill, and then stops in the middle of an item."
  - id: eve-shared-goose-hair
    at: moment
    only: well and partner.animal and partner.kind == "goose"
    text: "{partner} {comes|come} up behind, and {who} {braces|brace}. But he only goes along {who.their} hair with the tip of his bill, putting it in order, as he would for a goose."
  - id: eve-shared-parrot-name
    at: moment
    only: well and partner.animal and partner.id == "captain" and not told("captain-3")
    text: "{partner} {says|say} “{who.lost},” quite softly, with a sigh in front. {who} had not known that {who.they} said it so often, or that it sounded so fond."
  - id: eve-shared-wool
    at: moment
    only: well and partner.survivor
    text: "{partner} {unpicks|unpick} a jumper, and {who} {holds|hold} out both hands for the wool. For half an hour {who.they} cannot go anywhere or do anything about anything."
  - id: eve-shared-apple
    at: moment
    only: well and partner.survivor
    text: "{who} {gets|get} the label off a tin in one piece, and {partner} {folds|fold} it into a boat. It is launched in the washing-up, and both stay to see it go down."
  - id: eve-shared-hum
    at: moment
    only: well and partner.survivor
    text: "{who} {is|are} humming without knowing it, and {stops|stop} where {who.lost} used to come in. From the other side of the room, not quite on the note, {partner} {comes|come} in."
  - id: eve-shared-photo
    at: moment
    only: well and partner.survivor and not partner.own_loss
    text: "{partner} {gets|get} out a photograph, soft at the corners, and {holds|hold} it under the lamp. {who} {looks|look} at every face in turn, and {points|point} to the one with the same chin."
  - id: eve-shared-noughts
    at: moment
    only: well and partner.survivor and day != days
    text: "A noughts and crosses has appeared in the soot by the stove, with one move made. {who} {adds|add} a cross in passing. {partner} {does|do} not refer to it, and by bedtime it is four games all."
  - id: eve-shared-blanket
    at: moment
    only: well and partner.survivor and day != days
    text: "{who} {pretends|pretend} to be asleep, to get out of talking. {partner} {comes|come} over, and {pulls|pull} the blanket down over the foot that was sticking out, and {goes|go} away again."
  - id: eve-shared-hiccups
    at: moment
    only: well and partner.survivor
    text: "{who} {weeps|weep} until it turns to hiccups. {partner}, who could do nothing about the first, {knows|know} a cure for the second, and it involves the wrong side of a cup."
  - id: eve-shared-scars
    at: moment
    only: well and partner.survivor
    text: "{partner} {shows|show} a scar on one knee, and {acts|act} out the bicycle. {who} {has|have} one under the chin. It is pleasant to go over the things that got better."
  - id: eve-shared-sheet
    at: moment
    only: well and partner.survivor
    text: "{who} and {partner} fold a sheet, walking up to each other and away. {who} got through so many of them, for {who.lost}. This one is just going on a shelf."
  - id: eve-shared-name-right
    at: moment
    only: well and partner.survivor and partner.new
    text: "{partner} {says|say} “{who.lost}”, carefully, and not quite as it was said at home. {who} {corrects|correct} the stress a little, and {asks|ask} to hear it again."
  - id: eve-shared-menu
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english
    text: "{partner} {takes|take} {who.s} order, with a cloth over one arm, and {partner: goes|go} into the sauces. Everything turns out to be off except what is in the pan. {who} {says|say} that {who.they} {has|have} heard good things about it."
  - id: eve-shared-how-met
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english
    text: "“What’s the first thing you remember about {who.lost}?” says {partner.called}. {who} {has|have} been so long at the other end that it takes a while to walk back, and there is a good deal on the way."
  - id: eve-shared-same-leaflet
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english and not partner.own_loss
    text: "{partner} can still recite the leaflet. {who} {joins|join} in at *plenty of fluids*. “I did all that,” says {partner.called}. “Every word.” {who} had always thought that {who.they} must have missed a step."
  - id: eve-shared-ring
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english and partner.id != "sefa"
    text: "“I still lock the lavatory door,” says {partner.called}. {who} {owns|own} to looking both ways at crossings. Neither is to be given up without notice."
  - id: eve-shared-owed
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english and day != days
    text: "{partner} {bets|bet} {who} a million pounds that it will rain by morning, and {partner: wants|want} it in writing. The note is made payable in ten years, in person."
  - id: eve-shared-no-advice
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english
    text: "{who} {waits|wait} to be told that time heals. “It’s a bugger, isn’t it,” says {partner.called}, and passes the pan to be scraped."
  - id: eve-shared-forecast
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english and day != days
    text: "{partner} {does|do} the shipping forecast, in the dark, making up what {partner.they} cannot remember. {who} {is|are} asleep before Dogger."
  - id: eve-shared-turn
    at: moment
    only: well and partner.survivor and not partner.child and not partner.no_english
    text: "“You have tonight,” says {partner.called}, “and I’ll fall apart on Tuesday.” {who} {takes|take} it, and {uses|use} all of it, and afterwards {asks|ask} what day Tuesday is."
  - id: eve-shared-ilinca-tells
    at: moment
    only: well and partner.survivor and partner.no_english
    text: "{partner} {tells|tell} the whole of it in {partner.their} own language, and {who} {tells|tell} the whole of it in English. It is quite clear, both times, when it has got to the stairs."
  - id: eve-shared-child-asks
    at: moment
    tags: children
    only: well and partner.survivor and partner.child and not told("tilly-moment")
    veiled: "{partner} {asks|ask} about {who.lost}, quite simply, and {suggests|suggest} doing a drawing."
    text: "“Is {who.lost} your dead one?” says {partner.called}. {who} {says|say} yes. “Do you want to do a drawing? It doesn’t work, but you get a drawing.”"
  - id: eve-shared-star
    at: moment
    only: well and partner.animal and weather == "clear" and not (arc == "road" and day > 4) and arc != "river"
    text: "The moon comes up, enormous, behind the dead street lamps. {who} {points|point} it out to {partner}: people went there once, and played golf. {partner} {looks|look} mainly at the finger."
  - id: eve-shared-stove
    at: moment
    only: well
    text: "The stove takes from one match. {who} {looks|look} round for somebody to have seen it, and {partner} did."
  - id: eve-shared-draught
    at: moment
    only: well and day != days and sefa_way != "open" and season != "summer" and not eve2_way_out
    text: "{who} {goes|go} along the wall with a wet finger and a bag of rags, until the place where {partner} {sleeps|sleep} has no draught in it. It is good to have been able to keep something out."
  - id: eve-shared-yawn
    at: moment
    only: well
    text: "{who} {yawns|yawn}, in the middle of saying something to {partner}. It is plain tiredness, from carrying things, and {who} had not expected to have that kind again."
  - id: eve-shared-flinch
    at: moment
    only: not well and partner.animal and day != days
    text: "{who} {drops|drop} a lid, and {swears|swear}, much louder than the lid deserved. {partner} {spends|spend} the evening at the far wall, watching {who.their} hands."
  - id: eve-shared-lifespan
    at: moment
    only: not well and partner.animal
    text: "{who} {has|have} just begun to feel better when {who.they} {starts|start} working out how old {partner} must be, and how long they live."
  - id: eve-shared-clears
    at: moment
    only: not well and partner.survivor and day != days
    text: "{partner} {clears|clear} {partner.their} throat, only that. {who} {spends|spend} the rest of the evening counting the breaths, and {takes|take} in nothing else."
  - id: eve-shared-chair
    at: moment
    only: not well and partner.human
    text: "{partner} {sits|sit} just as {who.lost} did, with one foot tucked under. {who} {asks|ask} {partner.them} not to, and cannot say why, and it is taken badly."
