scenes:
  - id: i-ice
    at: disaster
    sets: [in_winter]
    title: The winter ice gala
    called: the ice gala
    picture: ice-rink night snow
    text:
      - "It has snowed for three days, and the gala is the only thing in town that has not been cancelled. People have brought rugs, and sit in their numbered seats with their breath going up."
      - "During the slow number a bolt drops on to the ice, and a skater steps neatly over it. {seer} {looks|look} up. The roof has a belly."
      - "Snow begins to fall indoors, in one straight line from end to end."
    choices:
      - label: "Climb the barrier and run on to the ice"
        price: "You will fall, in front of everyone."
        then: "Stewards slide {seer} off by the arms. The few who came down to help are put out by the same door, and the music starts again."
      - label: "Tell a steward that your row has a bomb in it"
        price: "He will act. He will also take your name."
        then: "He clears that one row into the street, quietly, so as not to spoil the show."
        sets: [hoax, belief +1]
      - label: "Say that you cannot breathe, and beg for help"
        price: "They will be kind, and then feel cheated."
        then: "It takes several people to carry {seer} out, and another to bring the coat. The door locks behind them."
  - id: i-ice-1
    at: foreseen
    of: i-ice
    kind: crushing
    text: "The scoreboard comes down on its cables as far as {who}, still showing the marks."
  - id: i-ice-2
    at: foreseen
    of: i-ice
    kind: cutting
    text: "The glass round the rink bows and bursts, panel by panel. {who} {has|have} run down to the front, to get out across the ice."
  - id: i-ice-3
    at: foreseen
    of: i-ice
    kind: choking
    text: "A pipe splits under the ice, and a white gas rolls up the steps. {who} {puts|put} a rug over {who.their} head."
  - id: i-ice-4
    at: foreseen
    of: i-ice
    kind: current
    text: "The lighting rig lies down in the slush as {who} {is|are} crawling across it."
  - id: i-ice-5
    at: foreseen
    of: i-ice
    kind: falling
    tags: [heights]
    text: "{who} {climbs|climb} to the top of the stand, where there is an exit, and the stairs outside have gone."
    veiled: "{who} {reaches|reach} an exit, and it is no way out."
  - id: i-ice-6
    at: foreseen
    of: i-ice
    kind: fire
    tags: [fire]
    text: "The resurfacing machine is lying on its gas bottles. {who} {has|have} sheltered behind it."
    veiled: "{who} {hides|hide} behind the resurfacing machine, and {is|are} not safe there."
  - id: i-ice-7
    at: foreseen
    of: i-ice
    kind: water
    tags: [drowning, confinement]
    text: "The ice tips up and slides {who} into the pit where they melt the scrapings, and settles back on top."
    veiled: "The ice gives {who} no chance at all."
  - id: i-ice-8
    at: foreseen
    of: i-ice
    kind: impact
    text: "A tie rod lets go at the far end of the building, and crosses it to {who} in no time at all."
  - id: i-ice-9
    at: foreseen
    of: i-ice
    kind: choking
    tags: [confinement]
    text: "The snow comes in all together. {who} {is|are} not hurt, and can hear the shovels, and they are going the other way."
    veiled: "Help comes for the others, and misses {who}."
  - id: i-ice-10
    at: foreseen
    of: i-ice
    kind: crushing
    tags: [confinement]
    text: "The doors open outward, against a drift. {who} {is|are} the first to reach them, and everyone else is behind."
    veiled: "{who} {is|are} first to the doors, and it does no good."
  - id: i-ice-turn
    at: turn
    when: stage == "beginning" and told("i-ice")
    picture: street night snow
    cast: { seer: seer }
    text: "From across the road {they} can hear the waltz. The long white roof breathes in, and sits down, and a soft wall of snow rolls out and sets off every alarm in the street. When it has passed, everyone is standing a little further from {seer}."

  - id: i-dam
    at: disaster
    sets: [in_summer]
    title: The film under the dam
    called: the dam
    picture: countryside night clear
    tags: [drowning]
    text:
      - "Once a summer the water company shows a film on the face of the dam. There are six hundred numbered deckchairs on the valley floor, and one lane out."
      - "In the second reel a dark mark appears on the heroine’s cheek. {seer} {waits|wait} for it to go when the shot changes. It stays, and runs."
      - "A stone the size of a shed comes out of the picture, on the end of a rod of water."
    veiled: "At the open-air film, {seer} {sees|see} a dark mark spread across the picture, and then the death of everyone watching."
    choices:
      - label: "Stand in the beam and point at the wall"
        price: "Six hundred people will tell you to sit down."
        then: [{text: "{seer.s} shadow is ninety feet high. Those who get up to deal with it are all walked to the top gate together.", veiled: "Those who get up to deal with {seer} are all shown to the top gate together."}]
      - label: "Ring the police and say that it is mined"
        price: "They record their calls."
        then: [{text: "The one constable on duty takes {seer} up the hill, with everyone who overheard. He means to clear the rest when he has their statements.", veiled: "A constable leads {seer} up the hill, along with all who overheard."}]
        sets: [hoax, belief +1]
      - label: "Shout that there are thieves at the top gate"
        price: "They will climb all that way for nothing."
        then: [{text: "Only the nearest hear it over the music. They reach the top, out of breath, and find all their things just as they left them.", veiled: "The few who hear {seer} run up to the gate, and find nothing stolen."}]
  - id: i-dam-1
    at: foreseen
    of: i-dam
    kind: water
    tags: [drowning]
    text: "{who} {is|are} still trying to get out of the deckchair."
    veiled: "{who} never {leaves|leave} the deckchair."
  - id: i-dam-2
    at: foreseen
    of: i-dam
    kind: impact
    tags: [vehicles]
    text: "The ice-cream van comes down the valley end over end, chiming, and {who} {turns|turn} to the sound."
    veiled: "{who} {hears|hear} ice-cream chimes, and nothing after them."
  - id: i-dam-3
    at: foreseen
    of: i-dam
    kind: current
    text: "{who} {scrambles|scramble} up on the generator, which is the only dry thing left, until it is not."
  - id: i-dam-4
    at: foreseen
    of: i-dam
    kind: crushing
    text: "The coping stones land in a row, like a path. The fourth is for {who}."
  - id: i-dam-5
    at: foreseen
    of: i-dam
    kind: falling
    tags: [heights]
    text: "{who} {climbs|climb} the iron ladder on the valve tower, far above the water, and the tower leans out."
    veiled: "{who} {makes|make} for the valve tower, and it does not last."
  - id: i-dam-6
    at: foreseen
    of: i-dam
    kind: cutting
    tags: [drowning]
    text: "A field’s worth of fence is rolling along inside the wave. {who} {is|are} swimming well until then."
    veiled: "{who} {is|are} doing well until the fence comes."
  - id: i-dam-7
    at: foreseen
    of: i-dam
    kind: choking
    tags: [drowning, confinement]
    text: "The edge of the flood throws {who} alive into the lane, face down in a hundred years of silt, with both arms pinned."
    veiled: "{who} {gets|get} as far as the lane, and no further."
  - id: i-dam-8
    at: foreseen
    of: i-dam
    kind: fire
    tags: [fire, drowning]
    text: "The diesel spreads out over the water and lights. {who} {comes|come} up for air in the middle."
    veiled: "{who} {lasts|last} through the first of it, but not what follows."
  - id: i-dam-9
    at: foreseen
    of: i-dam
    kind: water
    tags: [drowning, confinement]
    text: "{who} {shuts|shut} {who.themself} in the projection hut. Its beam can be seen for a long way down."
    veiled: "{who} {tries|try} the projection hut, and {is|are} lost with it."
  - id: i-dam-10
    at: foreseen
    of: i-dam
    kind: impact
    text: "{who} {has|have} a stranger by the hand, and {has|have} nearly got them both to the trees when the footbridge arrives."
  - id: i-dam-turn
    at: turn
    when: stage == "beginning" and told("i-dam")
    picture: countryside night fog
    cast: { seer: seer }
    tags: [drowning]
    text: "From the hill it is a small bright square with a kiss going on in it. Then the square has a hole in it, and for a moment the film is showing on water. The wind arrives, smelling of cellars. Somebody lets go of {seer.s} sleeve."
    veiled: "From the hill {they} see the film stop, and all that follows. Somebody lets go of {seer.s} sleeve."

  - id: i-bingo
    at: disaster
    sets: [in_winter]
    title: The Christmas bingo
    called: the Welfare Hall
    picture: church-hall night rain
    text:
      - "It has rained for nineteen days. The Welfare Hall stands under the old spoil tip, and tonight every numbered chair is sold, because the prize is a caravan."
      - "Between two calls {seer} {notices|notice} that the stream behind the hall has stopped. A little black water comes in under the stage. In the back window, a tree goes by, upright."
      - "The caller says, “Eyes down,” and the wall behind him comes in."
    choices:
      - label: "Grab the cash box and run"
        price: "You will be called a thief for good."
        then: "Those who were sitting nearest chase {seer} over the bridge and bring {seer.them} down outside the chemist’s. The rest have stayed to guard their cards."
      - label: "Say that you have left a bomb under the table"
        price: "It will work, and it will be remembered."
        then: "That table marches {seer} across the river to the police house. The caller says that there is one every year, and goes on."
        sets: [hoax, belief +1]
      - label: "Call out the next five numbers"
        price: "They will think that the game is fixed."
        then: "All five come up. The whole table is told to leave, for cheating, and follows {seer} over the bridge wanting to know how it was done."
  - id: i-bingo-1
    at: foreseen
    of: i-bingo
    kind: crushing
    tags: [vehicles]
    text: "The prize caravan slides off its ramp with the ribbon still on, and takes {who} to the wall."
    veiled: "The first prize comes to {who}, with the ribbon still on."
  - id: i-bingo-2
    at: foreseen
    of: i-bingo
    kind: choking
    tags: [drowning]
    text: "The slurry fills one corner to the picture rail. {who} {stands|stand} on a chair, and it is an inch too low."
    veiled: "{who} {stands|stand} on a chair, and it is not enough."
  - id: i-bingo-3
    at: foreseen
    of: i-bingo
    kind: fire
    tags: [fire]
    text: "The stove goes over, and the paper chains carry it across the room to {who}."
    veiled: "It crosses the room by the paper chains, and {who} {is|are} where they end."
  - id: i-bingo-4
    at: foreseen
    of: i-bingo
    kind: current
    text: "The number board comes down in the wet with all its bulbs lit, and {who} {tries|try} to lift it off somebody."
  - id: i-bingo-5
    at: foreseen
    of: i-bingo
    kind: cutting
    text: "A sheet of the tin roof comes skimming down the hall. {who} {has|have} just stood up to look for a friend."
  - id: i-bingo-6
    at: foreseen
    of: i-bingo
    kind: falling
    tags: [heights]
    text: "The floor opens on a shaft that was capped in 1931. {who} {goes|go} down it among the chairs."
    veiled: "{who} {is|are} lost among the chairs."
  - id: i-bingo-7
    at: foreseen
    of: i-bingo
    kind: water
    tags: [drowning]
    text: "{who} {gets|get} out through the cellar hatch, into the place where the stream has been waiting."
    veiled: "{who} {finds|find} a way out by the cellar, and it is no escape."
  - id: i-bingo-8
    at: foreseen
    of: i-bingo
    kind: impact
    text: "An iron tub that was buried before the war rides out of the hill and through the porch, where {who} {is|are} holding the door for others."
  - id: i-bingo-9
    at: foreseen
    of: i-bingo
    kind: crushing
    text: "{who} {gets|get} under the table, as one is taught. It holds for nearly a minute."
  - id: i-bingo-10
    at: foreseen
    of: i-bingo
    kind: choking
    tags: [confinement]
    text: "{who} {is|are} shut safe in the cloakroom, among the wet coats, with a broken gas pipe."
    veiled: "It finds {who} among the wet coats."
  - id: i-bingo-turn
    at: turn
    when: stage == "beginning" and told("i-bingo")
    picture: street night rain
    cast: { seer: seer }
    text: "Across the river the hall’s windows are yellow, and a voice is calling numbers. Then the hill behind it is a different shape. There are no windows. In the quiet, somebody finds that they are still holding a pencil, and asks {seer} what to do with it."

  - id: i-studio
    at: disaster
    title: The live final
    called: the studio
    picture: studio night clear
    text:
      - "The tickets went in a minute, and came with seat numbers. The audience for the live final is stacked up a scaffold in the dark, and asked to keep still while the red light is on."
      - "{seer} {sees|see} that each time the sign says APPLAUSE, the lamps overhead swing a little further. For the last question, everyone is asked to stamp."
      - "The grid comes away at one corner. For a second or two people go on clapping."
    choices:
      - label: "Shout out the answer"
        price: "You will ruin somebody’s big night."
        then: "Nobody can say which seat it came from, so the floor manager throws out {seer} and everyone nearby."
      - label: "Tell the usher that there is a bomb in your bag"
        price: "It will be on film."
        then: "Security takes {seer}, the bag and everyone sitting near the bag out to the yard. The producer decides to stay on the air."
        sets: [hoax, belief +1]
      - label: "Tell your neighbours how each of them dies"
        price: "They will never be easy with you."
        then: "{seer} {gets|get} as far as the third. They leave to complain, and others follow to hear the rest."
  - id: i-studio-1
    at: foreseen
    of: i-studio
    kind: crushing
    tags: [confinement]
    text: "The seating closes up like a concertina, with {who} halfway along a row."
    veiled: "{who} {is|are} halfway along a row when it ends."
  - id: i-studio-2
    at: foreseen
    of: i-studio
    kind: impact
    text: "The camera crane swings round with nobody on it, and its counterweight finds {who}."
  - id: i-studio-3
    at: foreseen
    of: i-studio
    kind: current
    text: "{who} {takes|take} hold of the handrail, and so does a cable as thick as a wrist."
  - id: i-studio-4
    at: foreseen
    of: i-studio
    kind: fire
    tags: [fire]
    text: "A lamp lands in the net of gold confetti, and it all comes down alight on {who}."
    veiled: "{who} {dies|die} under the gold confetti."
  - id: i-studio-5
    at: foreseen
    of: i-studio
    kind: cutting
    text: "The big screen leans out, showing {who} looking up at it, and breaks."
  - id: i-studio-6
    at: foreseen
    of: i-studio
    kind: falling
    tags: [heights]
    text: "{who} {backs|back} along the top row, away from it all. The rail there is only painted on a cloth."
    veiled: "{who} {backs|back} away from it all, one step too far."
  - id: i-studio-7
    at: foreseen
    of: i-studio
    kind: choking
    tags: [confinement]
    text: "The foam on the walls melts, and gives off something yellow. {who} {beats|beat} on a door that was built so that nobody would hear."
    veiled: "{who} {calls|call} for help, and nobody hears."
  - id: i-studio-8
    at: foreseen
    of: i-studio
    kind: water
    tags: [drowning, confinement]
    text: "The sprinkler main empties into the pit under the revolving stage, where {who} {has|have} crawled to be safe."
    veiled: "{who} {hides|hide} beneath the stage, and {does|do} not come out."
  - id: i-studio-9
    at: foreseen
    of: i-studio
    kind: crushing
    text: "A letter from the name of the show, nine feet high, comes down on {who}."
  - id: i-studio-10
    at: foreseen
    of: i-studio
    kind: impact
    text: "{who} {stops|stop} to say something to a camera, for whoever is watching at home, and never {who: sees|see} the loudspeaker."
  - id: i-studio-turn
    at: turn
    when: stage == "beginning" and told("i-studio")
    picture: street night rain
    cast: { seer: seer }
    text: "There is a television in the gatekeeper’s hut, and {they} watch it through his window. The picture shakes, and changes to a card that apologises. The building is twenty feet away and makes no sound at all. One by one, the faces in the glass turn to {seer}."

  - id: i-vaults
    at: disaster
    title: The concert in the vaults
    called: the vaults
    picture: cellar night clear
    tags: [confinement]
    text:
      - "The old wine vaults run for a quarter of a mile under the town, and once a year there is a concert in them, by candlelight. The chairs are numbered in chalk. There is one staircase."
      - "The cellist holds a low note, and when she lifts her bow it goes on. {seer} {feels|feel} grit land on the programme. They have been driving piles next door all week."
      - "From the far end, arch by arch, the candles start going out."
    veiled: "At a candlelit concert, {seer} {hears|hear} a low note that does not stop, and {sees|see} that none of the audience will get home."
    choices:
      - label: "Scream, and do not stop"
        price: "It is a very quiet piece."
        then: [{text: "{seer} {is|are} bundled up the stairs. It is too narrow to pass, so everyone at that end of the row has to go up first.", veiled: "{seer} {is|are} hustled out, and that end of the row has to leave too."}]
      - label: "Whisper that you have planted something"
        price: "Somebody will repeat it to the police."
        then: [{text: "It goes six or seven seats and stops at a man who is asleep. Those who heard it get up very carefully.", veiled: "The whisper travels a few seats from {seer}, and all who hear it slip away."}]
        sets: [hoax, belief +1]
      - label: "Take the old lady’s handbag, and walk"
        price: "Decent people will come after you."
        then: [{text: "They catch {seer} in the street. The old lady has stayed below, not wishing to make a fuss.", veiled: "They follow {seer} and the handbag into the street, but the old lady stays."}]
  - id: i-vaults-1
    at: foreseen
    of: i-vaults
    kind: crushing
    text: "The keystone drops out as neatly as a cork, over the chair with {who.s} number."
  - id: i-vaults-2
    at: foreseen
    of: i-vaults
    kind: fire
    tags: [fire]
    text: "A cask of brandy that was forgotten runs along the floor to the candles, and to {who}."
    veiled: "A forgotten cask of brandy is the end of {who}."
  - id: i-vaults-3
    at: foreseen
    of: i-vaults
    kind: water
    tags: [drowning, confinement]
    text: "The river comes in by the old barrel chute. {who} {follows|follow} the last of the air along the roof until the roof dips."
    veiled: "{who} {gets|get} as far as the old barrel chute."
  - id: i-vaults-4
    at: foreseen
    of: i-vaults
    kind: choking
    text: "The dust is as fine as flour. {who} {calls|call} out somebody’s name, and {has|have} to breathe in to call it again."
  - id: i-vaults-5
    at: foreseen
    of: i-vaults
    kind: cutting
    text: "A rack of four thousand bottles bows to {who}."
  - id: i-vaults-6
    at: foreseen
    of: i-vaults
    kind: current
    text: "The street’s main cable sags through the ceiling. In the dark, {who} {takes|take} it for a rope let down by rescuers."
  - id: i-vaults-7
    at: foreseen
    of: i-vaults
    kind: falling
    tags: [heights]
    text: "{who} {feels|feel} along the wall and {finds|find} a doorway. It is the well."
    veiled: "{who} {finds|find} a doorway in the dark, and it is the wrong one."
  - id: i-vaults-8
    at: foreseen
    of: i-vaults
    kind: impact
    tags: [vehicles]
    text: "A parked van comes through the roof, nose first, with its radio on. {who} had just seen the stars."
    veiled: "{who} {has|have} just seen the stars when it ends."
  - id: i-vaults-9
    at: foreseen
    of: i-vaults
    kind: crushing
    text: "The iron staircase unwinds from the wall with thirty people on it, and {who} {is|are} waiting politely at the bottom."
  - id: i-vaults-10
    at: foreseen
    of: i-vaults
    kind: choking
    tags: [confinement]
    text: "{who} {taps|tap} on a pipe, in a space the size of a trunk. Somebody in the street taps back, and goes on after the air has run out."
    veiled: "Somebody in the street tries to reach {who}, and is too late."
  - id: i-vaults-turn
    at: turn
    when: stage == "beginning" and told("i-vaults")
    picture: street night fog
    cast: { seer: seer }
    text: "A little music comes up through a grating. It stops, and a puff of dust rises from that grating, and from the next, all down the street. Then the road lowers itself six feet, with its lamps still lit. The kerb where {seer} {is|are} standing is the edge."
