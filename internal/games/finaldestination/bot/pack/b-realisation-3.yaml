scenes:
  - id: b-property-store
    at: attempt
    only: not told("a-library") and not told("a-depot") and not told("d-lost-property") and alive > newcomers
    stage: realisation
    place: The police property store
    called: the property store
    picture: workshop night clear
    kind: crushing
    concept: "Room is made for one more exhibit."
    text: "A letter says that what the survivors left behind at {disaster} may now be collected. {who} {shows|show} it to the sergeant, who takes {them} down to the basement, and goes back up for the book. Seized bicycles hang from the ceiling. There is a pallet of confiscated party gas, and beyond it the rolling shelves, each with a wheel like a ship’s."
    harmless: [Riot shield, Stolen safe, Kick stool]
    glimpses: ["a window with a handle", "a square toad keeping a secret", "a mushroom that runs away"]
  - id: b-property-store-1
    at: beat
    of: b-property-store
    beat: 1
    thing: Bicycle rail
    glimpse: "thin deer hung by the heel"
    sense: hearing
    start: "Overhead, one wheel after another has started ticking round."
    text: "The rail has dropped at the far end. Sixty bicycles set off down it on their hooks, closing up into one thing made of pedals, with all its bells ringing. The rail stops above the counter, where {who} {is|are} filling in the form."
    choices:
      - {
          id: over,
          label: "Drag {who} over the counter",
          for: helper,
          skill: speed,
          pass: "{actor} {takes|take} two handfuls and {pulls|pull}. The form is never found.",
          fail: "The counter has a flap, and it comes up and hits {actor}.",
        }
      - {
          id: shield,
          label: "Get the riot shield up and lean",
          skill: strength,
          thing: Riot shield,
          pass: "{actor} {goes|go} back a yard, and then another, and the heap stops growing.",
          fail: "{actor} {has|have} it upside down, and the first handlebar hooks it away.",
        }
      - {
          id: against,
          label: "Run up the room, under them",
          for: self,
          skill: speed,
          pass: "{who} {goes|go} the way they are coming from, bent double, with saddles patting {who.their} back.",
          fail: "The pen is on a chain, and {who} {does|do} not think to let go of it.",
        }
    injury: broken fingers
    score: dexterity
    wound: "{who.s} hand goes into the spokes."
    death: "It takes an hour to lift them all off {who}, because each one has to be signed for."
  - id: b-property-store-2
    at: beat
    of: b-property-store
    beat: 2
    thing: Gas cylinders
    glimpse: "whispering blue skittles"
    text: "A pedal has knocked the neck off one of the cylinders. It lies on the floor and spins, screaming, with frost growing on it. Then it steadies, as a compass does, on {who}."
    choices:
      - {
          id: kick,
          label: "Kick its nose round",
          for: helper,
          skill: speed,
          odds: hard,
          risk: actor,
          pass: "{actor} {connects|connect}, and it goes off round the walls, by way of a poster about locking things up.",
          fail: "{actor} {turns|turn} it from {who}, and it comes right round the circle.",
        }
      - {
          id: stool,
          label: "Skim the kick stool across its path",
          skill: dexterity,
          thing: Kick stool,
          price: "It will hit something else.",
          pass: "{actor.s} shot clips it. It takes off, circles the light, and rams the wheel of the shelves.",
          fail: "The stool locks its castors, as it is meant to, halfway from {actor}.",
        }
      - {
          id: hop,
          label: "Jump as it comes",
          for: self,
          skill: speed,
          pass: "It goes beneath {who} and takes the leg off a table.",
          fail: "The gas has made everything seem rather funny, and {who} {jumps|jump} a little late.",
        }
    injury: shattered ankle
    score: speed
    wound: "It takes {who.s} ankle from under {who.them}, and the awful thing is that it looks funny."
    death: "It carries {who} the length of the room. The gas has got everywhere, and it is some time before the laughing stops."
  - id: b-property-store-3
    at: beat
    of: b-property-store
    beat: 3
    tags: [confinement]
    text:
      - { when: way == "stool" and not failed, text: "The wheel spins, and the shelves begin to roll." }
      - {
          when: way != "stool" or failed,
          text: "On its last bounce it hits the wheel of the shelves, and they begin to roll.",
        }
      - {
          when: who.spared,
          text: "They are geared so that one finger can move four tons. {who} {has|have} gone in between two of them for cover, right to the end, and {is|are} next to a box with {who.their} own name on it.",
        }
      - {
          when: not who.spared,
          text: "They are geared so that one finger can move four tons. {who} {has|have} gone in between two of them for cover, right to the end, and {is|are} next to an empty box with today’s date on it.",
        }
    veiled: "The shelves have started to roll, and {who} {has|have} picked the wrong place to take cover."
    choices:
      - {
          id: wheel,
          label: "Hold the wheel",
          for: helper,
          skill: strength,
          pass: [{text: "It lifts {actor} on to tiptoe, and stops. {who} {comes|come} out sideways.", veiled: "{actor} {stops|stop} the wheel, and {who} {walks|walk} away."}],
          fail: [{text: "The spokes go through {actor.s} hands like a stick along railings.", veiled: "The wheel is too strong for {actor}."}],
        }
      - {
          id: safe,
          label: "Topple the safe on to the track",
          skill: speed,
          thing: Stolen safe,
          pass: [{text: "{actor} {rocks|rock} it twice and over it goes. The shelves close on it, and open it at last.", veiled: "{actor} {topples|topple} the safe, and the shelves stop."}],
          fail: [{text: "{actor} {drops|drop} it neatly between the rails, where it is in nobody’s way.", veiled: "{actor} {drops|drop} the safe in the wrong place."}],
        }
      - {
          id: shelf,
          label: "Pull out the box and take its place",
          for: self,
          skill: dexterity,
          pass: [{text: "{who} {lies|lie} on the shelf with knees drawn up, correctly filed, as the gap shuts.", veiled: "{who} {finds|find} a safe spot in time."}],
          fail: [{text: "The box sticks. It has been tied to the shelf with pink tape.", veiled: "The box will not move for {who}."}],
        }
    injury: crushed chest
    score: strength
    wound: "A box of somebody’s silver jams them, with {who} able to breathe only in sips."
    death: "The shelves meet with a soft rubber kiss. The sergeant comes down with the book, counts heads, and asks where {who} {has|have} got to."

  - id: b-observatory
    at: attempt
    only: present > 2
    stage: realisation
    place: The observatory
    called: the observatory
    picture: hall night clear
    kind: impact
    concept: "A conjunction."
    text: "A retired astronomer has written to say that he has found a period in {their} accidents, and {who} {has|have} brought everyone up the hill to hear it. The old man is downstairs, hunting for the right notebook. The dome stands open by a slot. A brass model of the planets waits under the great telescope."
    harmless: [Observing couch, Dust sheet, Handwheel]
    glimpses: ["a bed for looking up", "a ghost folded in four", "a helm with no ship"]
  - id: b-observatory-1
    at: beat
    of: b-observatory
    beat: 1
    thing: Orrery
    glimpse: "a family going round a brass father"
    sense: hearing
    start: "Clockwork is running somewhere, and its tick has begun to blur."
    text: "The model has lost its governor. The years go by in seconds, then faster, and the planets stand out on their rods. Mercury leaves, through a window. {who} {has|have} bent down to look for the Earth, and Jupiter is the size of a cannonball."
    choices:
      - {
          id: up,
          label: "Lift {who} out of the plane of the planets",
          for: helper,
          skill: speed,
          pass: "{actor} {gets|get} two handfuls of coat. Jupiter goes under {who.s} chin and buries itself in the wall.",
          fail: "{actor} {has|have} to wait for Saturn to go by.",
        }
      - {
          id: sheet,
          label: "Cast the dust sheet over it",
          skill: dexterity,
          thing: Dust sheet,
          pass: "{actor} {spreads|spread} it like a tablecloth. The whole system winds itself into a bundle and falls over.",
          fail: "{actor.s} cast lands on one side, and comes round as a flail.",
        }
      - {
          id: sun,
          label: "Reach in and hold the Sun still",
          for: self,
          skill: strength,
          pass: "It takes the skin off {who.s} palm, but the centuries slow, and stop at a Thursday.",
          fail: "It unscrews in {who.s} hand. It was what held the rest on.",
        }
    injury: broken nose
    score: smell
    wound: "Jupiter misses. One of its moons does not, and it lays {who.s} nose flat."
    death: "It meets {who} between the eyes. The dial on the base has stopped at today’s date."
  - id: b-observatory-2
    at: beat
    of: b-observatory
    beat: 2
    thing: Dome shutter
    glimpse: "an eyelid made of copper"
    text: "One of the small planets has lodged in the switch of the dome. The whole roof begins to turn on its iron wheels, and the ladder that is bolted to it comes round too, scraping the wall. {who} {is|are} between the ladder and a stone pillar."
    choices:
      - {
          id: ladder,
          label: "Get in front of the ladder and hold it",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {is|are} pushed along on both heels for just as long as it takes {who} to get out.",
          fail: "{who} {slips|slip} out under {actor.s} arm, and the roof keeps coming.",
        }
      - {
          id: couch,
          label: "Shove the couch into the gap",
          skill: strength,
          thing: Observing couch,
          price: "The telescope will feel the jolt.",
          pass: "{actor} {rams|ram} it home. It bursts, horsehair everywhere, and the dome stops with a jolt.",
          fail: "It is on castors, and the ladder takes it away from {actor} and pushes it along in front.",
        }
      - {
          id: ride,
          label: "Jump on to the ladder",
          for: self,
          skill: speed,
          pass: "{who} {rides|ride} past the pillar, one rung up, with a coat button shaved off.",
          fail: "The rung that {who} {goes|go} for has been missing since the war.",
        }
    injury: pinched arm
    score: strength
    wound: "It rolls {who.s} arm along the pillar like pastry."
    death: "The dome slows a little as it passes the pillar, and then carries on round. The stars come into the slot above {who}, one after another."
  - id: b-observatory-3
    at: beat
    of: b-observatory
    beat: 3
    text:
      - { when: way == "couch" and not failed, text: "The jolt shears the telescope’s clamp." }
      - { when: way != "couch" or failed, text: "The edge of the slot catches the telescope, and shears its clamp." }
      - "It is eighteen feet long, and so finely balanced that a breath would move it. It has had a good deal more. The top end goes down out of the stars, and the bottom end comes up out of the dark, towards the back of {who.s} head."
    choices:
      - {
          id: trip,
          label: "Take {who.s} legs away",
          for: helper,
          skill: speed,
          pass: "{actor} {slides|slide} in along the boards. The eyepiece goes through the air where {who} {who: was|were} thinking.",
          fail: "{actor} {sets|set} off across the floor, and the counterweight comes through first.",
        }
      - {
          id: wheel,
          label: "Heave on the handwheel",
          skill: strength,
          thing: Handwheel,
          pass: "It drags {actor} once round, and stops. It is pointing at something rather lovely.",
          fail: "The wheel spins sweetly in {actor.s} hands. It is the one for focusing.",
        }
      - {
          id: shadow,
          label: "Watch its shadow, and step aside",
          for: self,
          skill: speed,
          pass: "{who} {sees|see} it grow on the wall, and {takes|take} one pace left, like someone making room on a stair.",
          fail: "There are two lamps, and so two shadows, and {who} {picks|pick} one.",
        }
    injury: dazzled eye
    score: vision
    wound: "It lifts {who} clean off the floor. One eye fills with stars."
    death: "It strikes {who}, rocks twice, and comes to rest. The astronomer calls up the stairs that he has found it, and that by his figures the next is about due."

  - id: b-sorting-office
    at: attempt
    only: present > 2 and who.occupation != "postman"
    stage: realisation
    place: The sorting office
    called: the sorting office
    picture: workshop dawn fog
    kind: crushing
    concept: "To be signed for."
    text: "Each of {them} has had the same red card: an item could not be delivered, and must be collected in person. {who} {suggests|suggest} going together. The hatch is unattended and the side door is open. Beyond it, belts run in every direction, past a train of wire cages and a tall steel chute."
    harmless: [Mailbags, Parcel scales, Long broom]
    glimpses: ["a heap of grey sleepers", "a flat face with one hand", "a moustache on a pole"]
  - id: b-sorting-office-1
    at: beat
    of: b-sorting-office
    beat: 1
    thing: Cage train
    glimpse: "a zoo with nothing in it"
    sense: hearing
    start: "A little electric tug has begun to beep, as it does when somebody is driving."
    tags: [vehicles]
    text: "A parcel has dropped on the pedal of the tug. It sets off with nine loaded cages behind it and takes the corner well. The last cage swings out like the end of a whip, towards {who}. {who.they} {is|are} ringing the bell for attention."
    veiled: "A load of mail has got loose, and {who} {is|are} in its way, ringing the bell for attention."
    choices:
      - {
          id: hatch,
          label: "Bundle {who} through the hatch",
          for: helper,
          skill: speed,
          pass: [{text: "{actor} {posts|post} {who} head first. The cage takes away the counter, and the bell.", veiled: "{actor} {gets|get} {who} through the hatch in time."}],
          fail: [{text: "{actor} {gets|get} {who} in as far as the hips. It is meant for small packets.", veiled: "The hatch is no use to {who}."}],
        }
      - {
          id: broom,
          label: "Poke the parcel off the pedal",
          skill: dexterity,
          thing: Long broom,
          pass: [{text: "{actor} {gets|get} it with the tip of the broom. The cages run into one another and lie down.", veiled: "{actor} {knocks|knock} the parcel away, and everything stops."}],
          fail: [{text: "{actor} {turns|turn} it over, on to its heavier side.", veiled: "{actor.s} broom only makes it worse."}],
        }
      - {
          id: between,
          label: "Step in between two cages",
          for: self,
          skill: speed,
          pass: [{text: "{who} {stands|stand} on the coupling, {goes|go} once round the building, and {gets|get} off.", veiled: "{who} {times|time} it well, and {who: comes|come} to no harm."}],
          fail: [{text: "{who} {lets|let} one gap go, in hope of a better.", veiled: "{who} {waits|wait} too long for a better chance."}],
        }
    injury: crushed toes
    score: speed
    wound: "One iron castor goes over {who.s} foot, and then the other."
    death: "The cage puts {who} against the wall, and a month of birthday cards comes down on top."
  - id: b-sorting-office-2
    at: beat
    of: b-sorting-office
    holds: fast
    beat: 2
    thing: Parcel belt
    glimpse: "a black river running uphill"
    text: "A cage has burst against the main belt and loaded it with loose string. The string collects {who} by the wrist, and lays {who.them} down among the parcels. Ahead, a steel paddle is knocking things into bins according to their weight."
    choices:
      - {
          id: off,
          label: "Climb up and throw {who} off",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {runs|run} along the belt, and {rolls|roll} {who} over the side with a yard to go.",
          fail: "{who} {goes|go} over the side, and the string takes {actor} in exchange.",
        }
      - {
          id: scales,
          label: "Tip the scales on to the belt in front",
          skill: strength,
          thing: Parcel scales,
          price: "The machine will send everything to the chute.",
          pass: "{actor} {gets|get} them there. The paddle hits cast iron, and bends, and every light on the board turns red.",
          fail: "They go on behind, and {actor} {watches|watch} them follow like a mourner.",
        }
      - {
          id: string,
          label: "Work your wrist out of the string",
          for: self,
          skill: dexterity,
          pass: "{who} {tucks|tuck} the thumb in, and {leaves|leave} a watch to go on to Aberdeen.",
          fail: "It is the sort of knot that the Post Office recommends.",
        }
    injury: dislocated wrist
    score: dexterity
    wound: "The paddle sends {who} one way, and the string another."
    death: "The machine weighs {who}, thinks, and uses the setting for sacks of coal."
  - id: b-sorting-office-3
    at: beat
    of: b-sorting-office
    beat: 3
    text:
      - {
          when: way == "scales" and not failed,
          text: "Having lost its paddle, the machine sends everything to the chute.",
        }
      - { when: way != "scales" or failed, text: "The machine gives up, and sends everything to the chute." }
      - "At the bottom of it lies one small packet, addressed to all of {them}, and {who} {has|have} stepped into the bin to pick it up. High above, something that takes two men to lift is starting round the spiral. There are a great many more behind it."
    choices:
      - {
          id: out,
          label: "Lift {who} out over the side",
          for: helper,
          skill: strength,
          pass: "{actor} {heaves|heave}, and the bin fills with a noise like a quarry. The packet is at the bottom for good.",
          fail: "{actor} {has|have} one arm. The other is still reaching for the packet.",
        }
      - {
          id: bags,
          label: "Stuff the mailbags up the chute",
          skill: dexterity,
          thing: Mailbags,
          pass: "{actor} {packs|pack} in three. There is a thud, and a long series of thuds, going up.",
          fail: "{actor.s} plug holds for just long enough to collect them all into one lump.",
        }
      - {
          id: beneath,
          label: "Get in under the lip of the chute",
          for: self,
          skill: speed,
          pass: "It all goes over {who} like a waterfall. The packet, when opened, has nothing in it.",
          fail: "{who} {stops|stop} to read the postmark.",
        }
    harm: [confinement]
    injury: cracked vertebra
    score: strength
    wound: "Somebody’s dumb-bells arrive, across {who.s} back."
    death: "It goes on for four minutes. When {they} have dug down to {who} the packet has gone, and the slip has been signed."

  - id: b-windmill
    at: attempt
    stage: realisation
    place: The windmill
    called: the windmill
    picture: countryside day storm
    kind: falling
    tags: [heights]
    concept: "A view of the whole pattern."
    text: "On a map, the places where it has happened make a rough ring, and in the middle is a windmill, open on Sundays. {who} {thinks|think} that this must mean something. {they} pay, and climb. There is a sack hoist, and a pair of millstones, and a door to the gallery. The wind is getting up."
    veiled: "On the map it has all happened in a ring round one windmill. {who} {wants|want} to know why, so {they} go in."
    harmless: [Flour sacks, Brake rope, Wooden shovel]
    glimpses: ["a row of stout ghosts", "a bell pull with no bell", "a spoon for a giant"]
  - id: b-windmill-1
    at: beat
    of: b-windmill
    holds: fast
    beat: 1
    thing: Sack hoist
    glimpse: "a chain that goes to heaven"
    sense: hearing
    start: "Trapdoors are clapping, one floor after another, and getting nearer."
    text: "The sails have started, although they are chained. The hoist takes up, and its hook comes through the floor and under {who.s} belt. It is made to lift a sack through a pair of oak flaps in the ceiling, and somebody has padlocked the flaps."
    choices:
      - {
          id: legs,
          label: "Hang on to {who.s} legs",
          for: helper,
          skill: strength,
          pass: "The weight of two is enough to make the drive slip. {actor} {holds|hold} on until the belt breaks.",
          fail: "It was built for twenty stone at a time, and {actor} {drops|drop} off at the height of a table.",
        }
      - {
          id: shovel,
          label: "Flip the drive belt off with the shovel",
          skill: speed,
          thing: Wooden shovel,
          price: "The stones will get all the power.",
          pass: "{actor} {slides|slide} the blade under it. The chain runs back, and all the power goes to the stones.",
          fail: "{actor} {offers|offer} it the shovel, and {gets|get} back the handle.",
        }
      - {
          id: buckle,
          label: "Undo your belt",
          for: self,
          skill: dexterity,
          pass: "{who} {drops|drop} a yard, holding {who.their} trousers, and the hook hits the ceiling alone.",
          fail: "It has never been so tight, with all that weight on it.",
        }
    injury: stiff neck
    score: vision
    wound: "{who} {meets|meet} the flaps, and the padlock gives first. {who.their} head will not turn."
    death: "The flaps hold. The hoist tries {who} against them several times."
  - id: b-windmill-2
    at: beat
    of: b-windmill
    beat: 2
    thing: Millstones
    glimpse: "two grey biscuits with nothing between"
    text:
      - { when: way == "shovel" and not failed, text: "With nothing else to drive, the stones race." }
      - { when: way != "shovel" or failed, text: "A gust comes, and the stones race." }
      - "There is no grain between them. A warning bell tinkles, and the iron band round the top one parts and starts to unwind. The stone is made in twelve pieces. {who} {is|are} reading the card that explains this."
    choices:
      - {
          id: stairs,
          label: "Throw {who} down the steps",
          for: helper,
          skill: speed,
          odds: hard,
          risk: actor,
          pass: "{they} go down in a heap, and above {them} the wall acquires a row of windows.",
          fail: "{who} {goes|go} down the steps. {actor} {stays|stay} to see it, for half a second.",
        }
      - {
          id: feed,
          label: "Empty a sack into the eye of the stones",
          skill: strength,
          thing: Flour sacks,
          pass: "{actor} {tips|tip} it all in. They groan, and slow, and come apart quietly like a cut cake.",
          fail: "The sacks are for show, and full of foam. {actor} {makes|make} it snow.",
        }
      - {
          id: post,
          label: "Get behind the main post",
          for: self,
          skill: speed,
          pass: "It is a yard thick. {who} {feels|feel} three pieces arrive in the other side.",
          fail: "{who} {gets|get} behind it, from where the stone used to be.",
        }
    injury: broken thigh
    score: speed
    wound: "The smallest piece takes {who.s} leg from under {who.them}."
    death: "A hundredweight of French stone leaves by the east wall. It does not go round {who}."
  - id: b-windmill-3
    at: beat
    of: b-windmill
    holds: fast
    beat: 3
    tags: [heights]
    text: "Nobody can breathe for the dust. {who} {finds|find} a door and {gets|get} out on the gallery, forty feet up, and {holds|hold} the rail. A sail comes down, slips a slat inside {who.their} coat, and goes on, and up. It will be upside down at the top."
    veiled: "{who} {steps|step} outside to escape the dust, and a sail catches {who.their} coat."
    choices:
      - {
          id: catch,
          label: "Catch {who} as the sail comes round",
          for: helper,
          skill: dexterity,
          pass: [{text: "{actor} {leans|lean} out and {takes|take} the whole parcel off it, like a mailbag from a train.", veiled: "{actor} {plucks|pluck} {who} off the sail as it passes."}],
          fail: [{text: "It comes round, and {actor} {is|are} ready, and {gets|get} one button.", veiled: "The sail goes by, and {actor} {has|have} only a button."}],
        }
      - {
          id: brake,
          label: "Get hold of the brake rope and haul",
          skill: strength,
          thing: Brake rope,
          pass: [{text: "It is flogging about outside. {actor} {wraps|wrap} it round one arm, and the sail stops level with the rail.", veiled: "{actor} {hauls|haul} on the brake, and the sail stops in a safe place."}],
          fail: [{text: "{actor} {hauls|haul}, and the brake bites, and smokes, and lets go again.", veiled: "The brake bites for {actor}, and then slips."}],
        }
      - {
          id: lattice,
          label: "Weave your arms through the lattice",
          for: self,
          skill: dexterity,
          pass: [{text: "{who} {goes|go} round thirty times, and {sees|see} the whole ring of places, and it is not a ring at all.", veiled: "{who} {holds|hold} tight until the sails have stopped."}],
          fail: [{text: "The slats were renewed last year, with glue.", veiled: "The lattice does not hold {who}."}],
        }
    injury: shattered heel
    score: speed
    wound: "It lets go of {who} low down, over the roof of the tea shop."
    death: "It lets go of {who} at the top. From the gallery it looks for a moment like something that {who.they} {who: knows|know} how to do."

  - id: b-dairy
    at: attempt
    stage: realisation
    place: The creamery
    called: the creamery
    picture: workshop dawn clear
    kind: water
    tags: [drowning]
    concept: "Full cream."
    text: "A woman on the early shift here had a ticket for {disaster} and overslept. Nothing has happened to her, and {who} {wants|want} to know why not. {they} wait for her in paper hats, on a steel walk between the churn and the cheese racks. Below {them}, the big vat is filling."
    veiled: "A woman at the creamery overslept and missed {disaster}. {who} {wants|want} to ask why she has been left alone, so {they} wait for her there."
    harmless: [Curd rake, Milk crates, Drain wheel]
    glimpses: ["a harp with a handle", "a honeycomb in blue", "a steering wheel for a lake"]
  - id: b-dairy-1
    at: beat
    of: b-dairy
    beat: 1
    thing: Butter churn
    glimpse: "a steel barrel turning cartwheels"
    sense: vision
    start: "One of the clamps on the churn is pointing a different way each time that it comes round."
    text: "The churn is the size of a garden shed and goes end over end. Its door has begun to open a little at the top of each turn. Inside, half a ton of butter has just come together in one lump, and {who} {is|are} standing where the door points."
    choices:
      - {
          id: aside,
          label: "Pull {who} along the walk",
          for: helper,
          skill: speed,
          pass: "{actor} {tugs|tug}, and it goes by like a yellow sofa and hits the cheese racks.",
          fail: "{actor} {tugs|tug}, in paper overshoes, and both of {them} run on the spot.",
        }
      - {
          id: clamp,
          label: "Slap the clamp shut as it passes",
          skill: dexterity,
          pass: "{actor} {times|time} it like a skipping rope. The churn, baulked, jumps its bearing and hits the racks.",
          fail: "{actor} {hits|hit} the other clamp, which had been holding.",
        }
      - {
          id: crates,
          label: "Pull the stack of crates across",
          for: self,
          skill: strength,
          thing: Milk crates,
          pass: "They explode, but the lump goes high, and {who} {is|are} only buttered.",
          fail: "{who} {pulls|pull}, and {gets|get} the top one.",
        }
    injury: sprung ribs
    score: strength
    wound: "It takes {who} in the chest, softly, and breaks four ribs."
    death: "It makes hardly any noise. It keeps a very good likeness of {who}, and has to be shown to the coroner."
  - id: b-dairy-2
    at: beat
    of: b-dairy
    beat: 2
    thing: Cheese racks
    glimpse: "a library of yellow moons"
    text: "The racks lean, and the cheeses come off the top shelf on their edges. They are sixty pounds each, and two years old. They find the steps, and come down in single file, bouncing higher each time, at {who}."
    choices:
      - {
          id: field,
          label: "Stand in front and turn the leader",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {gets|get} a shoulder to it. It goes over the rail, and the rest follow like sheep.",
          fail: "{actor} {turns|turn} the first. It is the second that matters, and {who} {is|are} safely behind.",
        }
      - {
          id: rake,
          label: "Lay the curd rake across the steps",
          skill: dexterity,
          thing: Curd rake,
          pass: "{actor} {wedges|wedge} it. They go through the wires, and arrive as a shower of portions.",
          fail: "{actor} {sets|set} it a step too low, and they jump it.",
        }
      - {
          id: bounce,
          label: "Run under them as they bounce",
          for: self,
          skill: speed,
          pass: "{who} {goes|go} up the steps bent double, with Cheddar passing overhead.",
          fail: "One of them is a little flat on one side, and keeps low.",
        }
    injury: boxed ear
    score: hearing
    wound: "One of them catches {who} on the side of the head, and rolls off to lie down."
    death: "The third one hits {who}, and so do the fourth and the fifth. It is the kind of thing that gets into the papers, and the family never forgive the headline."
  - id: b-dairy-3
    at: beat
    of: b-dairy
    holds: fast
    beat: 3
    tags: [drowning]
    text: "The walk is slick with cheese, and its rail has been knocked flat. {who} {takes|take} one careful step, and {goes|go} into the vat. It is nine feet of warm milk, with sides like a mirror. The paddles come round and smooth the place over, and there is no telling where to look."
    veiled: "The walk is slippery, and one careful step takes {who} into the big vat."
    choices:
      - {
          id: arm,
          label: "Hang over the side and sweep with one arm",
          for: helper,
          skill: strength,
          pass: [{text: "{actor} {touches|touch} hair, and {closes|close} a fist on it, and {actor: does|do} not let go.", veiled: "{actor} {finds|find} {who}, and {actor: does|do} not let go."}],
          fail: [{text: "{actor} {catches|catch} hold of something and {brings|bring} it up. It is the paper hat.", veiled: "All that {actor} {finds|find} is a paper hat."}],
        }
      - {
          id: drain,
          label: "Get to the drain wheel and turn it",
          skill: speed,
          thing: Drain wheel,
          pass: [{text: "It has a spindle that runs down inside. {actor} {wrenches|wrench} it round, and the white sinks past a face.", veiled: "{actor} {gets|get} the wheel round, and the vat empties in time."}],
          fail: [{text: "It gives a quarter turn. At that rate {actor} will have it empty by nine.", veiled: "The wheel hardly moves for {actor}."}],
        }
      - {
          id: paddle,
          label: "Catch a paddle and ride it up",
          for: self,
          skill: dexterity,
          pass: [{text: "{who} {takes|take} the second one, and {comes|come} out of it like a statue being unveiled.", veiled: "A paddle brings {who} safely out."}],
          fail: [{text: "With eyes open or shut it is the same white, and {who} {follows|follow} the paddle down.", veiled: "{who} {catches|catch} the wrong paddle."}],
        }
    injury: curdled lungs
    score: smell
    wound: "A paddle throws {who} against the ladder at last. Everything smells faintly sour."
    death: "The surface is perfectly calm by the time that the woman comes in. She says that she is sorry, she overslept, and asks who wanted her. Nobody can look at where {who} went in."
