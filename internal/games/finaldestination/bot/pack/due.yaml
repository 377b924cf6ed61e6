# The order is proved, and one of them is next. The scenes at the end follow from these choices.
scenes:
  - id: due-alone
    at: due
    only: not who.player and believers > 1 and alive > 2 and not who.is_wilf and not who.doubts
    cast: {you: player}
    by: you
    picture: street dusk rain
    text: "It is {who.s} turn, and {who.they} {has|have} asked to be left alone with it. “It isn’t a good shot,” {who.they} {tells|tell} {you}. “It hits whoever is standing about. I won’t have that be the last thing I see.”"
    choices:
      - {label: Let nobody else come, price: "They will be grateful. None will be there to help, unless you bring them.", company: none, then: "{you} {makes|make} it known by telephone. The arguing goes on for just long enough.", sets: [who.others +1]}
      - {label: Bring company all the same, price: "All who believe will be there, and in reach. {who} will not thank you.", company: all, then: "The bell goes at eight, and there are sandwiches. {who} looks at those through the letterbox, and then at {you}.", sets: [who.belief -1]}
  - id: due-crowd
    at: due
    only: not who.player and believers > 1 and alive > 3 and not who.is_wilf and not who.doubts
    cast: {you: player}
    by: you
    picture: home night clear
    text: "{who} is next, and cannot hold a cup. “I want everyone,” {who.they} {says|say}. “I know what I’m asking. I know that it might go for them instead, and I have thought about that, and I still want it.”"
    choices:
      - {label: Ask them all to come, price: "All who believe will be there, and in reach. They will resent it.", company: all, then: "They come. They stand round {who} with their backs turned, like cattle in a storm, and nobody speaks.", sets: [who.belief +1, who.others -1]}
      - {label: Say that only you will come, price: "The others will be spared it, and thankful. None will be there to help.", company: none, then: "{who} looks {you} up and down, adding up what there is, and tries to seem pleased.", sets: [who.others +1]}
  - id: due-rota
    at: due
    only: not who.player and alive > 3 and not who.is_wilf and (who.tie == 0 or who.bereaved)
    cast: {other: not player and not is_wilf and believes and tie != who, you: player}
    by: you
    picture: kitchen day clear
    text: "{other} has drawn up a rota for being near {who}, whose turn it is, and has left it on the table for people to fill in. By evening it has {you.s} name on it, and a ring from a mug."
    choices:
      - {label: Write in their names yourself, price: "All who believe will be there, and in reach. {other} wanted volunteers.", company: all, then: "Nobody has the face to cross one out. {who} is told that there was a rush.", sets: [other.belief -1]}
      - {label: "Hide it before {who} sees", price: "{other} will be glad of that. None will be there to help, unless you bring them.", company: none, then: "{who} asks what became of the rota, and {other} says that it was too full to read.", sets: [other.belief +1]}
  - id: due-runs
    at: due
    only: not who.player and believers > 1 and alive > 2 and not who.is_wilf and not who.doubts
    cast: {you: player}
    by: you
    picture: countryside night fog
    text: "{who} can count as well as anybody, and has gone in the night. The call comes from a telephone box, forty miles off. “I thought that if I wasn’t anywhere,” {who.they} {says|say}. “But the light in here has started to buzz.”"
    choices:
      - {label: "Go and fetch {who.them} alone", price: "{who} will trust you. Nobody else will know where to be, unless you bring them.", company: none, then: "{you} {finds|find} {who.them} sitting on the verge, well away from the box. It is never mentioned again.", sets: [who.belief +2]}
      - {label: Turn everybody out to search, price: "All who believe will stay close after this. {who} will be ashamed.", company: all, then: "It is the torches that {who} sees first, strung out across a field. After that {who.they} {is|are} not left alone, even to wash.", sets: [who.belief -1]}
  - id: due-party
    at: due
    only: not who.player and believers > 1 and not who.is_wilf and not who.bereaved and who.attended > 0 and not who.doubts
    cast: {you: player}
    by: you
    picture: pub night rain
    text: "{who} is next, and would like to hear the speeches while it is still some use. {who.they} {has|have} priced a room, and a ham. “They can stop on afterwards,” {who.they} {says|say}, too lightly. “For a few days, if they like.”"
    choices:
      - {label: Make the first speech, price: "All who believe will stay on, and be in reach when it comes.", company: all, then: "{you} {gets|get} through it in the present tense, with one slip. Nobody has the heart to go home.", sets: [who.due_speeches]}
      - {label: Refuse to bury the living, price: "It will hearten the rest. They will go about their own business.", company: none, then: "“Next year, then,” says {who}, and {who: rings|ring} up about the ham.", sets: [who.others +1]}
  - id: due-door
    at: due
    only: not who.player and alive > 3 and not told("due-cold") and not told("due-bus") and not who.is_wilf
    cast: {other: not player and not is_wilf and believes and attended > 0 and tie != who, you: player}
    by: you
    picture: home dusk fog
    text: "{other} rings {you}. “I know that it’s {who.called} now. I know that I ought to come. But I’ve been sitting in the hall with my shoes on since Monday, and I can’t make the door open.”"
    choices:
      - {label: "Go round and open it", price: "All who believe will be there, and in reach. It will cost {other} something.", company: all, then: "It is only a door. {other} goes through it with both eyes shut, and the rest are shamed into following.", sets: [other.belief -1]}
      - {label: Say that nobody has to come, price: "The others will love you for it, and take you at your word.", company: none, then: "{other} cries, and takes off the shoes. It has got round to everyone within the hour.", sets: [who.others +1]}
  - id: due-letter
    at: due
    only: not who.player and alive > 2 and not who.is_wilf and not who.bereaved and who.tie == 0 and not who.doubts and not who.is_vinh and not who.is_eunice
    cast: {you: player}
    by: you
    picture: kitchen night clear
    text: "It is {who.s} turn. {who.they} {slides|slide} a sealed letter across the table, addressed to somebody of whom {you} {has|have} never heard. “If it goes badly, post it. If it doesn’t, for God’s sake don’t.”"
    choices:
      - {label: Put it in your pocket, price: "{who} will be easier. The others will see that you expect to lose.", then: "It is thin: one sheet, at most. It must have taken all night.", sets: [who.due_letter, you.due_has_letter, who.belief +1, who.others -1]}
      - {label: "Make {who.them} post it today", price: "The others will take heart. {who} will have to live with the answer.", then: "{who} holds it in the slot, and lets go a finger at a time. “Now I shall have to die,” {who.they} {says|say}, “of embarrassment.”", sets: [who.due_posted, who.belief -1, who.others +1]}
  - id: due-odds
    at: due
    only: not who.bereaved and not who.player and deaths > 0 and alive > 2 and not who.is_wilf and attempts > 2 and not who.doubts
    cast: {gone: dead and tie != who, you: player}
    by: you
    picture: graveyard day rain
    text: "{who} is next, and has come to look at where they put {gone}. “That one was going to be all right, too,” {who.they} {says|say} to {you}. It is not a reproach. “I only want to know what will be different.”"
    choices:
      - {label: "Promise that {who.they} will live", price: "Everyone will believe you. If you are wrong, they will remember.", then: "{you} {says|say} it loudly enough to be heard at the gate. {who} asks to have it again, slower.", sets: [who.due_promised, belief +1]}
      - {label: Say that you do not know, price: "{who} will trust you for it. Nothing is promised.", then: "“No,” says {who}. “Thank you.” {who.they} {straightens|straighten} the jam jar on the grave.", sets: [who.belief +1]}
  - id: due-after-me
    at: due
    only: not who.player and alive > 2 and not who.is_wilf
    cast: {other: not player and not is_wilf and not bereaved and not hampered and not lame and tie != who, you: player}
    by: you
    picture: kitchen night rain
    text: "{other} has got it into {other.their} head that while it is busy with {who}, it cannot be busy with anyone else. {other.they} {has|have} been up a ladder, and eaten a mackerel. “Couldn’t we keep it waiting?” {other.they} {asks|ask} {you}. “Not save {who.called}, exactly. Just make it last.”"
    choices:
      - {label: "Repeat that in front of {who}", price: "The others will close round {who}. {other} will be outside.", then: "{who} hears it out. “How long would you like?” {who.they} {asks|ask}, and {other} leaves without a coat.", sets: [other.belief -2, other.others +1]}
      - {label: Say that you never heard it, price: "{other} will owe you. It stays between you.", then: "{other} runs the tap for a long time, and is afterwards very attentive to {who}, who is touched.", sets: [other.belief +2]}
  - id: due-denies
    at: due
    only: who.stance == "sceptic" and not who.player and who.doubts and alive > 2 and not who.is_wilf and not who.lame and not told("d-visit-ladder")
    when: theory == "proved"
    cast: {you: player}
    by: you
    picture: garden day clear
    tags: [heights]
    text: "{who} has been told whose turn it is, and has chosen today to clear the gutters. “Twice is not a law,” {who.they} {calls|call} down. The ladder is standing on a flowerpot."
    veiled: "{who} has been told whose turn it is, and has chosen today for a risky job, to make a point."
    choices:
      - {label: "Hold the ladder, and say nothing", price: "{who} may come round. The others will think that you have gone soft.", then: [{text: "It takes two hours. At the bottom {who} finds that {who.they} cannot let go of the rungs, and has to be unpicked.", veiled: "{you} {helps|help} for two hours, and {who} is badly shaken by the end."}], sets: [who.belief +2, who.others -1]}
      - {label: "Have {who.them} followed", price: "All who believe will be there, and in reach. {who} will be furious.", company: all, then: [{text: "It is done from ten yards behind, all down the high street. When {who} stops to look in a window, so do the footsteps.", veiled: "{who} is followed everywhere, and knows it."}], sets: [who.belief -1]}
  - id: due-hurt
    at: due
    only: not who.player and who.hampered and alive > 2 and not who.is_wilf and not you.lame and not who.doubts
    cast: {you: player}
    by: you
    picture: home dawn fog
    text: "It has come round to {who}, who has had a taste of it, and has the {who.injury} to show. “I can’t do what I did last time,” {who.they} {says|say}. “I’ve been timing myself, at stairs and buttons. You had better know that.”"
    choices:
      - {label: Get help to make up the difference, price: "All who believe will be there, and in reach. They will be frightened.", company: all, then: "An afternoon is spent on lifting {who} in a chair. It goes well, and then somebody asks what happens if there is no chair.", sets: [who.belief +1, who.others -1]}
      - {label: Swear that you will be quick enough for two, price: "Everyone will believe you. If you are wrong, they will remember.", then: "{who} puts the stopwatch in a drawer, and lets it be known that it is all arranged.", sets: [who.due_promised, belief +1]}
  - id: due-kin
    at: due
    only: not who.player and not told("due-kin-coat") and not told("due-kin-rope") and not who.is_wilf
    when: theory == "proved"
    cast: {kin: not player and not is_wilf and tie == who, you: player}
    by: you
    picture: street night rain
    tags: [suicide]
    text: "It is {who.s} turn, and {kin} has stopped going to bed. “If there’s a moment when it’s one or the other,” {kin.they} {says|say} to {you}, “I want you to know that I’ve decided. You’re not to waste it being fair.”"
    veiled: "It is {who.s} turn, and {kin} tells {you} that {kin.they} will not be kept away."
    choices:
      - {label: "Let {kin} stand close, and turn nobody away", price: "All who believe will be there, and in reach. {who} would have forbidden it.", company: all, then: [{text: "{kin} takes up a place half a step ahead of {who}, and on the side that things fall from.", veiled: "{kin} keeps very close to {who}."}], sets: [kin.belief +2, who.belief -1]}
      - {label: "Tell {who} what was said", price: "{who} will send everybody away, and trust you. {kin} will not.", company: none, then: [{text: "It can be heard through two walls. It is the worst quarrel that they have ever had, and it is all about who is worth more.", veiled: "{who} and {kin} have the worst quarrel of their lives."}], sets: [who.belief +2, kin.belief -1]}
  - id: due-calm
    at: due
    only: not who.player and alive > 2 and not who.is_wilf and not told("due-orange") and not told("due-haircut") and not who.bereaved and who.injuries == 0 and not in_winter and not who.is_vesna and not who.doubts
    cast: {you: player}
    by: you
    picture: garden day clear
    tags: [suicide]
    text: "{who} is next, and has never looked so well. {who.they} {has|have} been noticing things: the smell of wet string, the hinge of a pigeon’s wing. “I don’t want to spend it flinching,” {who.they} {tells|tell} {you}. “Would you mind very much if I didn’t try?”"
    veiled: "{who} is next, and is strangely calm, and asks whether {you} would mind not talking about it."
    choices:
      - {label: Say that you would mind, price: "{who} will be afraid again, and with you. The others will think it cruel.", then: [{text: "{you} {goes|go} through it all, with the sounds. By the end {who} is looking up at the branches like everybody else.", veiled: "{you} {talks|talk} until {who} is as watchful as everybody else."}], sets: [who.belief +2, who.others -1]}
      - {label: "Do the flinching for {who.them}", price: "The others will leave you both in peace, and think well of you.", company: none, then: [{text: "{who} lies on the grass with both eyes shut. {you} {stands|stand} over {who.them} all afternoon, watching a kite.", veiled: "{who} has a peaceful afternoon, and {you} {keeps|keep} watch."}], sets: [who.others +1]}
  - id: due-lesson
    at: due
    only: not who.player and alive > 2 and not who.is_wilf and not told("due-odds") and not who.doubts
    cast: {you: player}
    by: you
    picture: kitchen dusk clear
    text: "{who} is next, and has been trying since lunch to teach {you} a tune. It was {who.their} grandfather’s, and is not written down anywhere. “No. It goes *up* there. You must get it right. Nobody else ever has.”"
    choices:
      - {label: Stay until you have it, price: "{who} will be at peace. The others will see that you expect to lose.", then: "It is past midnight when {who} nods. It is not even a very good tune.", sets: [who.due_tune, you.due_has_tune, who.belief +1, who.others -1]}
      - {label: Say that you will learn it next week, price: "Everyone will believe you. If you are wrong, they will remember.", then: "“You’ll be here,” {you} {says|say}. “I promise.” {who} thinks about it, and {who: writes|write} *Wednesday* on the calendar where everyone can see.", sets: [who.due_promised, belief +1]}
  - id: due-you-kindness
    at: due
    only: who.player and believers > 1
    cast: {other: not player and not is_wilf and believes and tie != who}
    by: who
    picture: kitchen day clear
    text: "It is {who.s} turn, and everybody is being lovely. {who} {is|are} given the soft chair, and the last of the milk. When {who.they} {crosses|cross} the room, {other} moves out of the way, a little further than was needed."
    choices:
      - {label: Ask them outright to stay with you, price: "All who believe will be there, and in reach. They will resent it.", company: all, then: "“Of course,” says {other}. “We were going to.” Somebody goes quietly to unpack a bag.", sets: [belief -1]}
      - {label: Tell them to go home, price: "They will admire you. Hardly anyone will be there to help.", company: none, then: "They protest all the way to the gate. The house is very large afterwards, and full of things.", sets: [belief +1]}
  - id: due-you-notebook
    at: due
    only: who.player and other.tie != who
    cast: {other: not player and not is_wilf}
    by: who
    picture: pub night rain
    text: "{other} has brought an exercise book. “You’re next, {who.called}, so I thought that I had better take it down. What to look for. How you tell.” The pen is ready. It is a perfectly sensible thing to ask."
    choices:
      - {label: Dictate all that you know, price: "{other} will be ready to carry on. The rest will see that you expect to die.", then: "It fills four pages. {other} reads it back, and asks whether there is anything to go at the end, and leaves a space.", sets: [other.belief +2, other.others -1]}
      - {label: Shut the book, price: "The rest will take heart. {other} will feel like a vulture.", then: "“Ask me on Sunday,” {who} {says|say}. It gets repeated, and improved.", sets: [other.belief -1, other.others +1]}
  - id: due-you-awake
    at: due
    only: who.player
    cast: {other: not player and not is_wilf and believes}
    by: who
    picture: home night storm
    text: "It is {who.s} turn. While it was other people’s, {who.they} always thought that it must help to know. It does not help. At three in the morning every object in the bedroom has a side that is turned this way. {other} did say to ring at any hour."
    choices:
      - {label: "Ring {other}, and say how frightened you are", price: "All who believe will come, and be in reach. {other} needed you to be sure.", company: all, then: "There is a silence, and the sound of a lamp being found. “You?” says {other}. By four there are footsteps on the path.", sets: [other.belief -1]}
      - {label: Get through it until morning, price: "They will think you fearless, and that you need nobody.", company: none, then: "{who} {counts|count} the pattern on the curtains. “You’re so calm,” says {other}, at breakfast.", sets: [belief +1]}
  - id: due-you-debt
    at: due
    only: who.player and alive > 3 and believers > 1
    cast: {other: not player and not is_wilf and believes and injuries > 0}
    by: who
    picture: street dawn fog
    text: "It has come round to {who}, and {other} is at the door, {other.injury} and all. “I’ve got the others at the gate,” {other.they} {says|say}. “We’ve talked about it. It’s your turn to be got out of the way of things.”"
    choices:
      - {label: Let them in, price: "All who believe will be there, and in reach. {other} cannot take much more.", company: all, then: "They go through the house in silence, taking things off high shelves. Nobody has to be told which."}
      - {label: "Tell {other} that {other.they} {has|have} done enough", price: "They will be relieved. Hardly anyone will be there to help.", company: none, then: "{other} stands for a while, and then goes down the path, holding on to the fence. It is a long time before the voices move off.", sets: [belief +1]}
  - id: due-you-quiet
    at: due
    only: who.player and not told("routine-27")
    picture: street day clear
    text: "{who} {is|are} next. It is odd how little there is to do about it. {who.they} {buys|buy} one pint of milk instead of two, and {stands|stand} outside the shop, and {goes|go} back for the other."

  - id: due-letter-posted
    at: mourning
    must: true
    when: lost.due_letter
    cast: {you: player and due_has_letter}
    picture: street day rain
    text: "On the way back from {lost.s} funeral, {you} {posts|post} the letter. Nothing comes of it for nine days. Then there is a stranger at the grave, in a good coat, who stays until the gates are shut, and does not seem to know what to do with a bunch of freesias."
  - id: due-letter-back
    at: escape
    only: not who.player
    must: true
    when: who.due_letter
    cast: {you: player and due_has_letter}
    text: "The first thing that {who} says, after {place}, is “Give it here.” {you} {hands|hand} back the letter. {who} looks at the address for some time, and does not tear it up, but puts it where it can be found again."
    sets: [not who.due_letter]
  - id: due-letter-answered
    at: escape
    only: not who.player
    must: true
    when: who.due_posted
    picture: home dusk clear
    text: "{who} gets home from {place} alive, and there is an answer on the mat. It says *All this time, and you pick now?* Under that is a telephone number."
  - id: due-promise-broken
    at: mourning
    must: true
    when: lost.due_promised
    cast: {other: not player and not is_wilf}
    picture: graveyard day rain
    text: "{lost} had taken the promise so much to heart that there were no goodbyes, and a wash still in the machine. Nobody brings it up at the funeral. “It was a kind thing to say,” says {other}. “I shouldn’t like you to say it to me.”"
    sets: [belief -1]
  - id: due-promise-kept
    at: escape
    only: not who.player
    must: true
    when: who.due_promised
    text: "“You said,” says {who}, when there is breath for it. “You said that I’d be all right, and I thought, that’s just what people say.” {who.they} {goes|go} on telling it all the way home from {place}, to anyone."
    sets: [not who.due_promised]
  - id: due-tune-kept
    at: mourning
    must: true
    when: lost.due_tune
    cast: {you: player and due_has_tune}
    picture: church-hall day rain
    text: "At {lost.s} funeral there is a pause, where the family could not think of anything. {you} {stands|stand} up and {hums|hum} the grandfather’s tune. It goes up in the right place."
  - id: due-speeches-again
    at: mourning
    must: true
    when: lost.due_speeches
    picture: pub day rain
    text: "They take the same room for {lost}, and there is some of the same ham. Nobody makes a speech. It has all been said, to {lost.their} face, and {lost.they} corrected two of the dates."
  - id: due-haircut
    at: due
    only: not who.player and alive > 2 and not who.is_wilf and not told("due-calm") and not told("due-orange") and not who.doubts
    cast: {you: player}
    by: you
    picture: home day clear
    text: "{who} is next, and has had a haircut, and put out a good set of clothes on the bed. “Only so that nobody has to choose,” {who.they} {tells|tell} {you}. “I feel much better for it. You don’t think it’s giving in?”"
    choices:
      - {label: Put the clothes back in the wardrobe, price: "{who} will be afraid again, and with you. The others will think it cruel.", then: "{you} {hangs|hang} them at the far end, behind everything. {who} sits down on the bare bed, and at last begins to shake.", sets: [who.belief +2, who.others -1]}
      - {label: Help to choose the shoes, price: "The others will leave you both in peace, and think well of you.", company: none, then: "It takes all afternoon, and is very nearly fun. {who} settles on the pair that never stopped hurting.", sets: [who.others +1]}
  - id: due-orange
    at: due
    only: not who.player and alive > 2 and not who.is_wilf and not told("due-calm") and not told("due-haircut") and not who.bereaved and not told("routine-19") and not who.doubts
    cast: {you: player}
    by: you
    picture: kitchen dawn clear
    text: "{who} is next, and has taken twenty minutes over an orange. “I never knew that they came apart so well,” {who.they} {says|say}. “Don’t let’s talk about ladders today. Could we have one day?”"
    choices:
      - {label: Talk about ladders, price: "{who} will be afraid again, and with you. The others will think it cruel.", then: "{you} {does|do} ladders, and then stairs, and then pips. {who} pushes the plate away with three pieces left.", sets: [who.belief +2, who.others -1]}
      - {label: Take the piece that is held out, price: "The others will leave you both in peace, and think well of you.", company: none, then: "It is a very good orange. Somebody looks in at the door, and goes away again, very quietly.", sets: [who.others +1]}
  - id: due-cold
    at: due
    only: not who.player and alive > 3 and not told("due-door") and not told("due-bus") and not who.is_wilf
    cast: {other: not player and not is_wilf and believes and attended > 0 and tie != who, you: player}
    by: you
    picture: street dusk rain
    text: "It is {who.s} turn, and {other} has sent word of a heavy cold. {you} {takes|take} round some lemons. {other} {comes|come} to the door in perfect health, and {starts|start} a sniff, and cannot go through with it."
    choices:
      - {label: "Hold out {other.their} coat", price: "All who believe will be there, and in reach. It will cost {other} something.", company: all, then: "{other} gets into it one arm at a time. After that, nobody else likes to have a cold.", sets: [other.belief -1]}
      - {label: Say that it sounds nasty, price: "The others will love you for it, and take you at your word.", company: none, then: "{other} takes the lemons, and cannot look up. By evening it is known that a cold will be believed.", sets: [who.others +1]}
  - id: due-bus
    at: due
    only: not who.player and alive > 3 and not told("due-door") and not told("due-cold") and not who.is_wilf
    cast: {other: not player and not is_wilf and believes and attended > 0 and tie != who, you: player}
    by: you
    picture: street night fog
    tags: [vehicles]
    text: "{other} set out to sit with {who}, who is next, and has gone past the stop three times. {you} {gets|get} on at the terminus. “I do ring the bell,” {other} {says|say}. “And then I see the house, and I look at my knees.”"
    veiled: "{other} set out to sit with {who}, who is next, and three times has not had the nerve to arrive. {you} {goes|go} to meet {other.them}."
    choices:
      - {label: "Ring the bell, and stand up first", price: "All who believe will be there, and in reach. It will cost {other} something.", company: all, then: [{text: "{other} gets down like someone getting into the sea. The rest hear of it, and come too.", veiled: "{other} comes after all, and so do the rest."}], sets: [other.belief -1]}
      - {label: "Ride home with {other.them}", price: "The others will love you for it, and take you at your word.", company: none, then: [{text: "{other} is asleep before the bridge. It is understood from this that nobody is expected.", veiled: "{you} {sees|see} {other} home. It is understood that nobody is expected."}], sets: [who.others +1]}
  - id: due-wilf-lock
    at: due
    when: who.is_wilf
    only: not who.player and alive > 2
    cast: {you: player}
    by: you
    picture: countryside dusk clear
    tags: [illness]
    text: "Wilf is next. He was told at breakfast, and took it well, and now he is asking {you} why everybody is being so nice. “It’s not my birthday, is it?”"
    veiled: "Wilf is next, and asks {you} whether everybody is being so nice because it is his birthday."
    choices:
      - {label: Tell him again, price: "He will be afraid again, and with you. The others will think it cruel.", then: [{text: "He takes it well. It is the very same words as at breakfast, and the same hand put out to the wall.", veiled: "{you} {tells|tell} him, and he takes it well."}], sets: [who.belief +2, who.others -1]}
      - {label: Say that it is, price: "He will not be afraid, or on his guard. The others will think well of you.", then: [{text: "{you} {finds|find} a cake. He has three birthdays before dark, and is surprised by each.", veiled: "{you} {finds|find} a cake, and he has a happy day."}], sets: [who.others +1]}
  - id: due-kin-coat
    at: due
    only: not who.player and not told("due-kin") and not told("due-kin-rope") and not who.is_wilf and alive > 3
    when: theory == "proved"
    cast: {kin: not player and not is_wilf and tie == who, you: player}
    by: you
    picture: street dusk fog
    tags: [suicide]
    text: "{who} is next, and {kin} has taken to going out in {who.s} coat, with the collar up, very slowly, under things. {you} {follows|follow} for a mile before being seen. “It might not look closely,” {kin} says. “It would work better in company. I’ve been ringing round.”"
    veiled: "{who} is next, and {you} {finds|find} that {kin} has borrowed {who.s} coat, and has a secret plan to help."
    choices:
      - {label: "Keep the secret, and fetch the others", price: "All who believe will be there, and in reach. {who} would have forbidden it.", company: all, then: [{text: "They walk in a bunch from then on. {who} keeps asking who has had the coat, since it is always damp.", veiled: "They all walk together from then on, and {who} is not told why."}], sets: [kin.belief +2, who.belief -1]}
      - {label: "Take the coat back to {who}", price: "{who} will send everybody away, and trust you. {kin} will not.", company: none, then: [{text: "{who} goes through the pockets, and finds a note addressed to the police. The door is bolted that night, with {kin} on the outside.", veiled: "{who} is furious, and sends {kin} away."}], sets: [who.belief +2, kin.belief -1]}

  - id: due-kin-rope
    at: due
    only: not who.player and not told("due-kin") and not told("due-kin-coat") and not who.is_wilf and alive > 3
    when: theory == "proved"
    cast: {kin: not player and not is_wilf and tie == who, you: player}
    by: you
    picture: home night clear
    text: "It is {who.s} turn, and {who.they} {has|have} made {kin} swear to keep well away. {kin} swore. Now {kin.they} {is|are} in the shed across the lane, with a flask and a coil of rope, and {asks|ask} {you} not to have noticed. “I’m being relieved at six.”"
    choices:
      - {label: "Bring out a blanket", price: "All who believe will be there, and in reach. {who} would have forbidden it.", company: all, then: "By morning the shed has a kettle, and a rota. {who} remarks that there is steam coming out of it.", sets: [kin.belief +2, who.belief -1]}
      - {label: "Tell {who} to look in the shed", price: "{who} will send everybody away, and trust you. {kin} will not.", company: none, then: "{who} crosses the lane in slippers. “You *swore*,” {you} {hears|hear}, and then nothing for a long time, and then the gate.", sets: [who.belief +2, kin.belief -1]}

  - {id: due-you-stairs, at: due, only: who.player, picture: home dawn clear, text: "It has come round to {who}. {who.they} {comes|come} downstairs sitting, a step at a time, as {who.they} {has|have} told so many others to. It is a long way, and there is leisure to see that the banisters want dusting."}
  - {id: due-you-name, at: due, only: who.player, picture: kitchen night clear, text: "The next name is {who.s} own. {who.they} {goes|go} through the working again, hoping for a slip, and {checks|check} it backwards. It is a lovely piece of reasoning. {who.they} had been rather proud of it."}
  - {id: due-you-radio, at: due, only: who.player, picture: kitchen dusk rain, text: "{who} {is|are} next. The serial on the radio ends with somebody opening a door, and the announcer says that it will be continued on Monday. {who} {is|are} surprised at how angry that makes {who.them}."}
  - {id: due-you-key, at: due, only: who.player and not who.k_moved_out, picture: street dusk clear, text: "It is {who.s} turn. {who.they} {goes|go} next door, to say that there may be a parcel, and that it need not be kept long. There is no parcel. It was only so that somebody would be listening out."}
  - id: due-promise-kept-again
    at: escape
    only: not who.player
    must: true
    when: who.due_promised
    picture: street dusk clear
    text: "{who} is quiet all the way back from {place}. At the gate {who.they} {says|say} that it was a wicked thing to promise, and that nobody could possibly have known; and then {who.they} {asks|ask} whether it could be promised again, for next time."
    sets: [not who.due_promised]
  - id: due-promise-kept-eggs
    at: escape
    only: not who.player
    must: true
    when: who.due_promised
    picture: home dusk clear
    text: "{who} had believed every word of the promise, and had left two eggs out for afterwards. On getting home from {place}, {who.they} {boils|boil} them. It is only with the spoon in the air that {who.they} {sees|see} how near it was, and the hand begins to go."
    sets: [not who.due_promised]
