# People whose time has come. The last four are friends.
scenes:
  - id: l-stranger-signwriter
    at: stranger
    name: Ffion Prydderch
    pronouns: she
    age: 33
    height: 170
    occupation: signwriter
    sense: hearing
    text: "{you} {hears|hear} a ratchet letting go, one tooth at a time. It is in the steel shutter of the baker’s, and a woman is kneeling under it, gilding the step. She has her tongue between her teeth, and one letter to go. Called away, she will be hunted like the rest."
    saved: "{you} {tells|tell} a signwriter that she has spelt it wrong, and she backs out to look. The shutter comes down on her brush. “I haven’t,” says Ffion, and then her legs go."
    lost: "She finishes the letter, and sits back on her heels. The baker never has it painted over."
  - id: l-stranger-postman
    at: stranger
    name: Ezekiel Fashola
    pronouns: he
    age: 59
    height: 180
    occupation: postman
    sense: vision
    text: "A crack is climbing the garden wall across the road, brick by brick, at a walking pace. It is keeping level with the postman. {you} {sees|see} where the two will meet. He has been telling everyone for a year how many days he has left to do, and it is nine."
    saved: "{you} {calls|call} out that there is a letter to go, and the postman crosses over. Twelve feet of wall lies down behind him. Ezekiel is still holding out his hand for the letter."
    lost: "The rest of the round is delivered next day, by somebody else, with brick dust in the folds."
  - id: l-stranger-cleaner
    at: stranger
    name: Ilinca Dobre
    pronouns: she
    age: 41
    height: 162
    occupation: office cleaner
    sense: smell
    tags: [confinement]
    text: "{you} {smells|smell} swimming baths, where there are none. Behind a door marked STAFF, two bottles have fallen together into a sink, and a woman with earphones in is feeling for her key. She is on her third job of the day. It would be the first time that she has lain down since five."
    veiled: "{you} {smells|smell} something badly wrong, just where a tired cleaner is about to go."
    saved: "{you} {puts|put} a foot against the door, and will not be moved. Green vapour feels its way out underneath. Ilinca takes out one earphone, and asks who is going to clean that up, and begins to cry."
    lost: "The door closes itself behind her, slowly, on its spring. The music can be heard for a good while."
  - id: l-stranger-groom
    at: stranger
    name: Lachlan Urquhart
    pronouns: he
    age: 29
    height: 188
    occupation: piano teacher
    sense: vision
    text: "A young man in a hired suit is practising a speech behind the register office. On the gatepost above him, {you} {sees|see} a stone urn walking to the edge of its plinth. He is as happy as he will ever be. If he is moved, he will be married by noon, and take it home to her."
    saved: "{you} {asks|ask} a bridegroom for the time, from a little way off, and he comes over, being that sort. A stone urn bursts where he stood. Lachlan goes in and says his vows, looking at the ceiling."
    lost: "He gets to the part about how they met. Round at the front, somebody is saying that he is always late."
  - id: l-stranger-surveyor
    at: stranger
    only: not you.hampered and not you.lame
    name: Yevgenia Sokol
    pronouns: she
    age: 52
    height: 173
    occupation: land surveyor
    sense: hearing
    tags: [confinement]
    text: "The pavement sounds wrong. Under {you.s} feet it is solid, and a yard further on it rings like a drum. A woman is setting up a tripod in the very middle, and frowning at a bubble that will not settle. It has been hollowed out for her, over years, with great patience."
    veiled: "{you} can hear that a surveyor has picked the very worst place to stand."
    saved: "{you} {picks|pick} up a surveyor’s tripod and {runs|run}, and she follows. Behind {them} the pavement goes in with a sigh. Yevgenia lies on her front at the edge, and says that it is exactly her size."
    lost: "She gets the bubble level at last. There is very little noise, and the tripod is left standing."
  - id: l-stranger-baker
    at: stranger
    name: Anatole Pruvost
    pronouns: he
    age: 64
    height: 169
    occupation: baker
    sense: smell
    tags: [fire]
    text: "There is flour on the air, far too much, and behind it {you} {smells|smell} a motor running hot. Through the hatch an old baker is standing in a white fog, reaching for the light switch. He has been alone since the spring, and has said that he would not mind going at work."
    veiled: "Through a hatch {you} {sees|see} a lonely old baker reach for a switch, and {knows|know} that it will kill him."
    saved: "{you} {catches|catch} a baker by the apron, and {hauls|haul} him out through the hatch. The bakery goes off like a drum without him. “I said that I wouldn’t mind,” says Anatole. “I find that I would have.”"
    lost: "{you} {is|are} at the corner when the windows go. All day the street smells of toast, and people hate themselves for noticing."
  - id: l-stranger-courier
    at: stranger
    name: Wren Takahashi
    pronouns: they
    age: 22
    height: 166
    occupation: cycle courier
    sense: vision
    tags: [gore, vehicles]
    text: "A wire has come down across the lane, thin and tight, at the height of a collar. {you} {sees|see} it only because of a raindrop. At the top of the hill a courier has let go of the handlebars, and is coming down with both arms out, singing. They would never know."
    veiled: "{you} {sees|see} what is waiting in the lane for a courier, who is singing, and has no idea."
    saved: "{you} {kicks|kick} a bin into the lane, and a courier goes over it into a hedge. Wren comes out swearing, and walks into the wire, gently, and stands feeling along it with one finger."
    lost: "The bicycle goes on for a surprising way, quite straight, and leans itself against a wall."
  - id: l-stranger-nurse
    at: stranger
    sets: [in_winter]
    only: not in_summer
    name: Concepta Mulvihill
    pronouns: she
    age: 48
    height: 160
    occupation: night nurse
    sense: hearing
    text: "{you} {hears|hear} ice creak, high up. A long blade of it, from a leaking overflow, hangs above the bench where a nurse has dropped off on her way home. She has sat with hundreds at the end, and always hoped to be asleep for hers. She is asleep."
    saved: "{you} {shakes|shake} a sleeping nurse, who is on her feet at once, asking which bed. The ice goes through the bench. Concepta looks round at the empty air, and says, “Oh, it’s you,” and not to {you}."
    lost: "{you} {goes|go} by softly, so as not to wake her. It is the only part that {you} will ever be able to tell."
  - id: l-stranger-best-friend
    at: stranger
    name: Barnaby Okonjo
    pronouns: he
    age: 31
    height: 183
    occupation: sound engineer
    sense: hearing
    only: you.age < 45
    text: "Barnaby has rung {you} every night since all this began, and talked rubbish until it was possible to sleep. Here he comes now, with two coffees, past a stack of scaffold poles, and {you} {hears|hear} the strap begin to tear. Save him, and he will be the one lying awake, and there will be nobody to ring."
    saved: "{you} {shouts|shout} the punchline of his worst joke, and Barnaby stops to bow. The poles go by in front of him. He has not spilt a drop. “Is this the thing?” he says. “Am I in the thing now?”"
    lost: "He lifts one cup, to show that he has remembered the sugar. That night at eleven {you} {is|are} holding the phone."
  - id: l-stranger-sofa-friend
    at: stranger
    name: Marisol Etxeberria
    pronouns: she
    age: 54
    height: 164
    occupation: upholsterer
    sense: smell
    tags: [fire]
    text: "Marisol once took {you} in for a whole winter, and has never referred to it. She is tapping on her workshop window now, miming a cup of tea. {you} {smells|smell} the glue, a whole drum of it, spreading towards her heater. She once made {you} swear never to let her know if she was dying."
    veiled: "Marisol, who once took {you} in for a winter, is waving from her workshop, and has no idea that she is about to die."
    saved: "{you} {breaks|break} an old promise, and {screams|scream} it through the glass. Marisol is in the street when the workshop goes. “You swore,” she says, holding on with both hands."
    lost: "{you} {keeps|keep} the promise, and {nods|nod}, and {holds|hold} up two fingers for the sugar. She goes off smiling to fill the kettle."
  - id: l-stranger-walking-friend
    at: stranger
    name: Ambrose Tredinnick
    pronouns: he
    age: 73
    height: 183
    occupation: retired gamekeeper
    sense: vision
    only: you.age > 44
    tags: [illness, suicide]
    text: "Ambrose and {you} have walked together on Sundays for twenty years. He has lately begun to lose words, and knows where that leads. He is ahead on the path, looking at a bird, and {you} {sees|see} the great dead bough above him open at the fork. He has said how he would rather go."
    veiled: "On the Sunday walk, {you} {sees|see} a great bough about to fall on Ambrose, a friend of twenty years."
    saved: "{you} {calls|call} him to heel, as a joke that {they} have, and Ambrose comes. The bough shakes the ground. He looks at it for a long time. “That would have done nicely,” he says, and takes {you.s} arm."
    lost: "“Redstart,” he says, delighted to have got it. {you} {says|say} that it is, and {stays|stay} back."
  - id: l-stranger-estranged
    at: stranger
    only: you.age > 23
    name: Blathnaid Vane
    pronouns: she
    age: 37
    height: 171
    occupation: bookbinder
    sense: hearing
    text: "Blathnaid was {you.s} closest friend, until something was said, and it has been three years. She has seen {you} across the yard, and is deciding whether to come over. Behind her {you} {hears|hear} a chock slide out from under a rack of barrels. To be forgiven, and to put her on the list, would take the same word."
    saved: "“Sorry!” {you} {shouts|shout}, and Blathnaid comes running. The barrels go through the place where she was making up her mind. “So am I,” she says, and does not yet know how much there is to forgive."
    lost: "She waits a moment longer, to see if {you} will speak first. She had just begun to smile."
