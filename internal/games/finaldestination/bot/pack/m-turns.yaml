scenes:
  - id: m-turn-realisation-group
    at: turn
    only: not told("a-hall") and theory != "proved"
    when: stage == "realisation"
    picture: church-hall dusk rain
    text: "The council lays on a counsellor for those who walked away from {disaster}. She asks each of {them} to share one thing that has happened since. By the third she has stopped writing. {they} stay behind to stack the chairs, and somebody gets out an envelope and goes through the names."
  - id: m-turn-realisation-insurer
    at: turn
    only: theory != "proved"
    when: stage == "realisation"
    picture: office day clear
    text: "On the same morning, each of {them} is refused life insurance, though none has applied. A clerk explains that the computer has put {them} down as a single event, which is still going on. {they} list {themselves} on the envelope that one of the refusals came in."
  - id: m-turn-realisation-wall
    at: turn
    only: theory == "none"
    when: stage == "realisation"
    picture: street day rain
    tags: [vehicles]
    text: "A board goes up with the names of those lost to {disaster}. They are in no order that {they} can see, and here and there a line has been left blank. {they} count the blanks. Then {they} go and sit in a bus shelter with an envelope, and try to think who goes where."
    veiled: "The list of those lost to {disaster} goes up with gaps in it, and {they} begin trying to work out who goes where."
  - id: m-turn-realisation-ward-sister
    at: turn
    only: theory != "proved"
    when: stage == "realisation"
    picture: hospital night clear
    text: "A sister in casualty has kept the list from {disaster}, of the people who were looked over and sent home. She has begun to tick it. “I’m not supposed to show you this,” she says, and copies it on to an envelope. “I just want you to stop being surprised.”"
  - id: m-turn-realisation-same-cold
    at: turn
    only: theory == "none"
    when: stage == "realisation"
    picture: pub night rain
    text: "It comes out by accident that each of {them} has been waking at the same minute, with the feeling of having been counted. Nobody speaks for a while. Then the glasses are moved aside, and an envelope is flattened on the table. If it is counting, it starts somewhere."
  - id: m-turn-realisation-photo-line
    at: turn
    only: newcomers == 0 and theory == "none"
    when: stage == "realisation"
    picture: kitchen night clear
    text: "There is a press photograph of {them}, taken just after {disaster}, in blankets. Somebody notices the flaw in it: one fine scratch, which goes from throat to throat, doubling back, and misses nobody. It is too tangled to follow. {they} get an envelope, and try."
  - id: m-turn-realisation-unpacked
    at: turn
    only: theory == "none"
    when: stage == "realisation"
    picture: home dusk clear
    mood: quiet
    text: "Until {place}, {they} had been saying *when things get back to normal*. Nobody decides to stop. It is only that one evening somebody begins the sentence, and leaves it, and takes an envelope from the pile of unopened post. “Who have we got?”"
  - id: m-turn-realisation-widow
    at: turn
    only: theory != "proved" and not told("d-bereaved")
    when: stage == "realisation"
    picture: graveyard day fog
    text: "A man who lost his wife to {disaster} has been following {them} in the papers. He is not angry. “She comes and stands at the end of the bed,” he says. “She says that they can’t go in until everyone is there.” He has written down who is missing, on an envelope."
  - id: m-turn-realisation-map
    at: turn
    only: theory == "none"
    when: stage == "realisation"
    picture: library dusk rain
    text: "{they} mark the accidents on a street map, hoping for a bad district that {they} could keep out of. The marks are all over town. The places have only one thing in common, and it is sitting round the map. {they} fold it up, and begin again on an envelope, with names."
  - id: m-turn-realisation-knock
    at: turn
    only: theory == "none"
    when: stage == "realisation"
    picture: home night fog
    text: "On Sunday night there is one knock at each of {their} doors, a few minutes apart, right across town. Nobody is there, and nobody thought to look at the clock. But it went from one to the next, and so there is a next. By morning the names are on an envelope."
  - id: m-turn-crescendo-daylight
    at: turn
    when: stage == "crescendo"
    picture: street day clear
    tags: [vehicles]
    text: "It used to wait until nobody was looking. On Monday, at noon, in a full street, a parked van lets off its own handbrake, follows {them} round two corners, and stops when {they} do."
    veiled: "It has stopped hiding, and on Monday it follows {them} down a busy street at noon."
  - id: m-turn-crescendo-sleep
    at: turn
    when: stage == "crescendo"
    only: alive > 1
    picture: home night storm
    text: "It has started coming at night as well, and not to do anything. A tap runs, and stops. A cupboard opens. Whenever the last of {them} is nearly asleep, one plate is moved. It wants {them} tired for something."
  - id: m-turn-crescendo-families
    at: turn
    when: stage == "crescendo"
    only: alive > 1
    picture: station dusk rain
    mood: quiet
    text: "It has stopped caring who is standing near. {they} send away as many as will go of those {they} love, with whatever lie will work, and some of the lies cannot be taken back. When the train has gone, {they} are left on the platform with each other, and the rails still ringing."
  - id: m-turn-crescendo-two-cups
    at: turn
    when: stage == "crescendo"
    only: alive > 1
    picture: kitchen dawn fog
    text: "Things have begun to break in twos. Two cups, two bulbs, two panes side by side, with a single sound. {they} sweep up, and nobody says anything, but that evening {they} notice that no two of {them} will share a sofa."
  - id: m-turn-crescendo-envelope-warm
    at: turn
    only: not told("m-verdict-proved-by-heart")
    when: stage == "crescendo"
    picture: kitchen night clear
    text: "The envelope is not where it was left. It is under the lamp, smoothed flat, and one corner is soft with thumbing. {they} had thought of it as {their} way of keeping up with it. It had not occurred to {them} that it might be a help."
  - id: m-turn-crescendo-siren
    at: turn
    when: stage == "crescendo"
    picture: street night rain
    tags: [vehicles, illness]
    text: "An ambulance has taken to waiting at the end of whichever street {they} are in. The crew are embarrassed. Nobody has sent them, they say; it only saves time. By the weekend there are two."
    veiled: "Help has taken to waiting at the end of whichever street {they} are in, to save time."
  - id: m-turn-crescendo-rust
    at: turn
    when: stage == "crescendo"
    picture: home day rain
    text: "Whatever {they} touch has started to age. A new chain rusts through in an afternoon. A banister goes soft as cake, in the shape of a hand. It is no longer looking for weak places, now that it can have {them} make {their} own."
  - id: m-turn-crescendo-hum
    at: turn
    when: stage == "crescendo"
    picture: street dusk storm
    text: "There is a note in the air, so low that it is mostly in the teeth. {they} have been hearing it all along, and only know because after {place} it goes up. Screws turn to it in their holes. Next morning it goes up again."
  - id: m-turn-crescendo-mortuary-order
    at: turn
    when: stage == "crescendo"
    picture: hospital night fog
    tags: [illness, vehicles]
    text: "A lorry is unloading behind the hospital as {they} pass: long flat boxes, and a second cold cabinet. The driver says that it was down for next month, but somebody rang and brought it all forward."
    veiled: "{they} learn that the mortuary has had next month’s order brought forward."
  - id: m-turn-crescendo-no-signs
    at: turn
    when: stage == "crescendo"
    only: alive > 1
    picture: home dusk storm
    text: "Something goes through the house where {they} are sitting, and sweeps every shelf clear, room by room, like an arm. It is not an attempt on anybody. It takes {them} a while to recognise it, from {their} own kitchens on bad days. It has lost its temper."
  - id: m-turn-climax-tide
    at: turn
    only: not told("k-last-nothing-breaks")
    when: stage == "climax"
    picture: street dawn clear
    text: "All the small dangers have gone out, like the sea before a wave. Knives are blunt. A dropped glass bounces. {they} walk through the gentlest morning that the town has ever had, and know that it is all being kept somewhere."
  - id: m-turn-climax-calendar
    at: turn
    when: stage == "climax"
    only: alive > 1
    picture: kitchen dawn fog
    text: "Nothing that {they} own is dated later than today: the milk, the bread, the library books, the passports. {they} ring each other, and check twice. Then {they} finish the milk, and agree to be together."
  - id: m-turn-climax-voices
    at: turn
    only: alive > newcomers
    when: stage == "climax"
    picture: home dusk fog
    text: "Since noon {they} have been able to hear {disaster}, faintly, as one hears a fair in another part of town. It is the part just before, with people talking and finding their places. It gets no louder when {they} walk towards it, and no softer when {they} walk away."
  - id: m-turn-climax-clothes
    at: turn
    when: stage == "climax"
    only: newcomers == 0 and alive > 1
    picture: street dusk clear
    text: "Nobody has arranged it. But when {they} meet, each is wearing what was worn to {disaster}, down to the socks. It was simply what came to hand, even the things that had been got rid of. {they} look at one another, and somebody says that at least it will know {them}."
  - id: m-turn-climax-roads
    at: turn
    only: not told("routine-17")
    when: stage == "climax"
    picture: countryside dusk storm
    tags: [drowning]
    text: "{they} try leaving by road. The first is flooded, and the second has a tree across it. The third is quite clear, with every light green, and {they} have gone some way along it before {they} see that it is curving back."
    veiled: "{they} try three roads out of town, and the only open one leads back."
  - id: m-turn-climax-goodbyes
    at: turn
    when: stage == "climax"
    picture: street dusk rain
    mood: quiet
    tags: [vehicles]
    text: "All day people are kind to {them}. The postman shakes hands. A woman at a bus stop says that it has been nice having {them}, and looks puzzled. Towards evening the shops pull down their shutters as {they} pass, gently, one after another."
    veiled: "All day, without knowing why, the town says goodbye to {them}."
  - id: m-turn-climax-dead-wait
    at: turn
    when: stage == "climax"
    only: deaths > 0 and newcomers == 0
    cast: { gone: dead }
    picture: street dusk fog
    tags: [vehicles]
    text: "At dusk {they} see {gone} on the other side of the road, under a lamp, with the look of someone who has been sent to meet a train. A bus goes between. Afterwards there is only the lamp, but nobody thinks that it was a mistake."
    veiled: "At dusk {they} glimpse {gone} under a street lamp, waiting as if to meet somebody."
  - id: m-turn-climax-not-afraid
    at: turn
    when: stage == "climax"
    only: alive > 1
    picture: garden dawn clear
    mood: quiet
    text: "{they} wake and the fear has gone, like a tooth. {they} sit outside in coats and pass a flask. It will be today, and all at once, and {they} find that {they} would like very much to win, in the plain way that one would like a fine afternoon."
  - id: m-turn-climax-candle-lean
    at: turn
    when: stage == "climax"
    picture: home night storm
    tags: [fire]
    text: "The power fails at six, in the street where {they} have gathered and in no other. {they} light what candles there are. Every flame lies over flat, pointing at the door, and stays so, and after a time {they} get {their} coats."
    veiled: "The power fails in one street only, where {they} have gathered, and {they} understand that it is time to go."
  - id: m-turn-climax-pencil
    at: turn
    when: stage == "climax"
    only: alive > 1
    picture: kitchen dusk storm
    text: "A line has appeared at the foot of the envelope, under the last name, ruled very straight. An hour later there is a second, just below it. One of {them} has done some book-keeping, and explains that that is how an account is closed."
  - id: m-verdict-proved-finger
    at: verdict
    when: theory == "proved"
    picture: kitchen night clear
    text: "At {place} it went for the very person that the theory named. {they} get out the envelope to see who follows, though everybody knows. A finger goes down the list, and stops short, and is put back in its pocket."
  - id: m-verdict-proved-lower-down
    at: verdict
    when: theory == "proved"
    only: alive > 2
    mood: quiet
    picture: kitchen night clear
    text: "So the order is right. Whoever comes late in it is very gentle with whoever comes early, and fetches things, and has had a thought about how many weeks it comes to, and has been glad, and will never be quite clean of it."
  - id: m-verdict-proved-timetable
    at: verdict
    when: theory == "proved"
    only: alive > 2
    picture: station dusk rain
    text: "{they} said whom it would come for, and it came. It is like having worked out the timetable from the hum in the rails. Now {they} can tell exactly which of {them} should be listening."
  - id: m-verdict-proved-seen
    at: verdict
    when: theory == "proved"
    picture: home night clear
    text: "The theory has held again. As it is said aloud, the house goes quiet, the fridge and the pipes and the clock together. It is the quiet of somebody who has been reading in a room, and finds that they are being read over."
  - id: m-verdict-proved-no-reason
    at: verdict
    when: theory == "proved"
    cast: { other: not player and not is_wilf }
    picture: kitchen night clear
    text: "“Right again,” says {other}, and checks {place} against the envelope once more. “I wanted it to be wrong, you know. While it might be anybody, it might be nobody.”"
  - id: m-verdict-proved-diary
    at: verdict
    when: theory == "proved"
    cast: { other: not player and not is_wilf and not bereaved }
    mood: quiet
    picture: kitchen night clear
    text: "Now that the order is proved, {other} gets out a diary, and counts along the names, and then along the weeks. {other.they} {rings|ring} somebody. “About Venice,” {other.they} {says|say}. “Could it be any sooner?”"
  - id: m-verdict-proved-by-heart
    at: verdict
    when: theory == "proved"
    only: alive > 2
    picture: street night clear
    text: "It struck where the theory said, and nobody needs to look at the envelope. {they} have the order by heart. It goes to the rhythm of walking, and of stairs, and one of {them} is heard singing it very softly over the washing-up."
  - id: m-verdict-broken-wrong-door
    at: verdict
    when: theory == "broken"
    picture: street night rain
    text: "The theory named one of {them}, and at {place} it went for somebody else. There is a ring round the wrong name. The order is wrong, and has been wrong through every night that anyone slept because of it."
  - id: m-verdict-broken-spared-one
    at: verdict
    when: theory == "broken"
    only: alive > 2
    mood: quiet
    picture: kitchen night clear
    text: "The one whom the theory put next had said goodbyes, and given away a watch. Then it struck at somebody else, out of that order altogether. The watch is handed back. Nobody knows where to look, or who ought to have it now."
  - id: m-verdict-broken-rubber
    at: verdict
    when: theory == "broken"
    picture: kitchen night clear
    text: "It came for the wrong person. By the order that {they} had staked on, that name was not due yet. {they} rub out the numbers on the envelope, and the paper, which has been rubbed before, goes into a hole."
  - id: m-verdict-broken-promise
    at: verdict
    when: theory == "broken"
    cast: { other: not player and not is_wilf }
    picture: kitchen night clear
    text: "“You said whose turn it was,” says {other}. “You showed us, with a ruler. And it walked straight past and went for somebody else.” {other.they} {pushes|push} the envelope back across the table. “Don’t tell me where I come in the next one.”"
  - id: m-verdict-broken-skipped
    at: verdict
    when: theory == "broken"
    cast: { other: not player and not is_wilf }
    picture: kitchen night clear
    text: "{other} wants to think that it merely skipped one. But the theory said one name, and {place} was laid for another, and must have taken days to lay. “Then it was never going in our order,” {other.they} {says|say}. “We just happened to be walking the same way.”"
  - id: m-verdict-broken-laughter
    at: verdict
    when: theory == "broken"
    picture: home night storm
    text: "At {place} it struck at somebody who, by the theory, should have been safe. That night the list slides off the table and lies on the floor, upside down. {they} try reading it that way too, and are ashamed."
  - id: m-verdict-broken-searchlight
    at: verdict
    when: theory == "broken"
    only: alive > 2
    picture: street dusk fog
    text: "{they} had all been facing one way, like people on a platform, and it came in behind {them} for somebody else. So that is not the order. There is one, and it is being kept to, and any of {them} may be at the top of it."
  - id: m-verdict-broken-told-safe
    at: verdict
    when: theory == "broken"
    only: alive > 2
    mood: quiet
    picture: kitchen night clear
    text: "Somebody was told, on the strength of the theory, that it was not their turn. That is who it went for at {place}. The order will have to be thrown out, but what {they} keep hearing is how kindly it was said, and the thanks."
  - id: m-verdict-broken-sums
    at: verdict
    when: theory == "broken"
    picture: library night rain
    text: "{they} check the figures, in the hope of a slip. The figures are perfect. They say that it should have come for one person, and it came for another, so it goes by something else: something about each of {them} that nobody has yet thought to ask."
  - {id: m-turn-realisation-parlour-game, at: turn, when: stage == "realisation", only: theory != "none", picture: kitchen night rain, text: "Until now, working out the order has been something to do with the evenings, like a crossword. After {place}, somebody stands a mug on the list, and somebody else moves it, quite sharply. Those are people."}
  - {id: m-turn-realisation-copies, at: turn, when: stage == "realisation", only: theory != "none", picture: library day rain, text: "{they} take the envelope with the names on it to the library, to have a copy each. The machine does them one after another, very warm. On every sheet there is a grey thumb at the edge, holding the place. Nobody’s hand was on the glass."}
  - {id: m-turn-realisation-word, at: turn, when: stage == "realisation", only: theory != "none", picture: street dusk clear, text: "For all {their} lists, {they} have gone on saying *accident*. On the way back from {place} somebody says *attempt* instead, without noticing, and nobody puts it right."}
  - {id: m-turn-realisation-no-letter, at: turn, when: stage == "realisation", only: theory == "proved", picture: home night clear, text: "{they} had half thought that once it was found out it would stop, as a person would. {they} give it a few days. On the third night the bread knife turns on its board, unhurried, until it points along the hall."}
