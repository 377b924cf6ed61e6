scenes:
  - id: c-theatre
    at: attempt
    stage: crescendo
    place: The theatre’s backstage
    called: the theatre
    picture: theatre night clear
    kind: falling
    concept: A building made for dropping things on cue.
    text: "A stagehand who walked away from something in 1987 has agreed to talk, after the matinée. {who} {finds|find} the stage door open and nobody there. {they} wait on the stage, under the sandbags and the painted castle, between a throne, a rail of cloaks and the prompt desk. A cue light goes red."
    harmless: [Throne, Cloaks, Prompt desk]
    glimpses: [a gold chair with a plywood back, a queue of kings with no heads, a red eye turning green]
  - id: c-theatre-1
    at: beat
    of: c-theatre
    beat: 1
    thing: Sandbags
    glimpse: ripe pears in the dark
    sense: hearing
    start: Sand is falling on the boards, as fine as in an egg timer.
    text: "One bag has been emptying itself, and its partner is now the heavier. The cue light goes green. {who} {has|have} wandered on to a little cross of white tape, as people do, and overhead a pulley starts to sing."
    choices:
      - {
          id: shove,
          label: "Barge {who} into the wings",
          for: helper,
          skill: speed,
          pass: "{actor} and {who} exit left. The bag hits its mark.",
          fail: "{actor} {meets|meet} a gauze that looked exactly like air.",
        }
      - {
          id: rope,
          label: Grab the rope that is going up,
          skill: strength,
          price: Something else is tied to it.,
          pass:
            [
              {
                when: actor != who,
                text: "It lifts {actor} on to tiptoe. The bag stops just over {who.s} head, and turns there.",
              },
              {
                when: actor == who,
                text: "It lifts {actor} on to tiptoe. The bag stops just over {who.their} head, and turns there.",
              },
            ],
          fail: "There are thirty ropes. {actor} {brings|bring} in a moon.",
        }
      - {
          id: off,
          label: Get off the cross,
          for: self,
          skill: speed,
          pass: "{who} {takes|take} one long step, and {is|are} sprayed with sand to the knees.",
          fail: "{who} {steps|step} smartly on to another piece of tape, where it is actually going.",
        }
    injury: broken collarbone
    score: strength
    wound: "It takes {who} on the shoulder. The house has wonderful acoustics."
    death: "{who} {goes|go} down with none of the grace that it is usually done with here."
  - id: c-theatre-2
    at: beat
    of: c-theatre
    beat: 2
    thing: Painted castle
    glimpse: a fortress as thin as a card
    text:
      - { when: way == "rope" and not failed, text: "That rope was also holding up Act Three." }
      - { when: way != "rope" or failed, text: "The thud jumps the braces out of their weights." }
      - "The castle, twenty feet of timber and ply, leans forward with a long sigh. It has one window. {who} {is|are} about a yard from where the window will be."
    choices:
      - {
          id: place,
          label: "Put {who} where the window will land",
          for: helper,
          skill: dexterity,
          odds: hard,
          risk: actor,
          pass: "The wall slams down all round. {actor} and {who} are left standing in a Gothic arch, holding each other.",
          fail: "{actor} {judges|judge} it perfectly. It is a window for one.",
        }
      - {
          id: throne,
          label: Tip the throne over as a prop,
          skill: strength,
          thing: Throne,
          pass:
            [
              {
                when: actor != who,
                text: "{actor} {heaves|heave}. The battlements come to rest on it, with {who} lying in the wedge beneath.",
              },
              {
                when: actor == who,
                text: "{actor} {heaves|heave}. The battlements come to rest on it, with {who.them} lying in the wedge beneath.",
              },
            ],
          fail: "It is papier-mâché, and takes no part.",
        }
      - {
          id: front,
          label: Outrun it to the footlights,
          for: self,
          skill: speed,
          pass: "The wind of it blows {who} the last yard.",
          fail: "It has a turret, which {who} had not allowed for.",
        }
    injury: ringing head
    score: hearing
    wound: "A batten lays {who} out under the canvas."
    death: "The dust rolls out over the stalls. There is one low hill in the castle wall, and it is {who}."
  - id: c-theatre-3
    at: beat
    of: c-theatre
    beat: 3
    tags: [heights]
    text: "The working lights go out. In the blackness a motor starts, and there is a smell of cellar: the whole middle of the stage is sliding open. {who} {is|are} walking towards the green exit sign, hands out, and the sign is on the other side."
    veiled: "The lights go out, and the stage is no longer safe to cross, but {who} {is|are} crossing it."
    choices:
      - {
          id: cloak,
          label: "Fling a cloak over {who}, and keep the hem",
          for: helper,
          skill: strength,
          thing: Cloaks,
          pass: [{text: "{actor} {sits|sit} back on six yards of velvet. {who} {is|are} stopped with one foot on nothing.", veiled: "{actor.s} cloak stops {who} in time."}],
          fail: [{text: "It is a quick-change cloak, and comes apart down the middle.", veiled: "The cloak comes apart in {actor.s} hands."}],
        }
      - {
          id: desk,
          label: Find the lights on the prompt desk,
          skill: speed,
          thing: Prompt desk,
          pass:
            [
              {
                when: actor != who,
                text: "{actor} {brings|bring} up a rosy dawn. By it {who} {sees|see} the edge, and {sits|sit} down.", veiled: "{actor} {finds|find} the lights, and that is warning enough.",
              },
              {
                when: actor == who,
                text: "{actor} {brings|bring} up a rosy dawn. By it {who.they} {sees|see} the edge, and {sits|sit} down.", veiled: "{actor} {finds|find} the lights, and that is warning enough.",
              },
            ],
          fail: [{text: "{actor} {finds|find} a switch. There is recorded applause.", veiled: "{actor} {finds|find} the wrong switch."}],
        }
      - {
          id: knees,
          label: "Drop, and feel your way",
          for: self,
          skill: dexterity,
          pass: [{text: "{who.s} fingers go over the edge, and the rest stays.", veiled: "{who} {feels|feel} the danger, and {who: stops|stop} short of it."}],
          fail: [{text: "{who} {kneels|kneel}, on the part that is moving.", veiled: "{who} {kneels|kneel} in the wrong place."}],
        }
    injury: broken ankle
    score: speed
    wound: "{who} {lands|land} one floor down, in a coach shaped like a pumpkin."
    death: "There are three floors under a stage. The footsteps stop, and {they} call {who} for some time before {they} understand."
    swapped: "There are three floors under a stage. {they} call {who} for some time before {they} understand."

  - id: c-brewery
    at: attempt
    stage: crescendo
    place: The brewery
    called: the brewery
    picture: cellar dusk clear
    kind: choking
    concept: Two loud things, to send them down to where the quiet one is.
    text: "Somebody said that if {they} were all going to die {they} might have one drink first, and {who} {has|have} a voucher for the tour. The guide has gone to find a key. {they} wait in the cask hall by the copper, with a malt shovel, a hose and a sack hoist. Steps lead down to the cellar."
    harmless: [Malt shovel, Hose, Sack hoist]
    glimpses: [a wooden hand held flat, a red eel asleep, a chain going up to heaven]
  - id: c-brewery-1
    at: beat
    of: c-brewery
    beat: 1
    thing: Casks
    glimpse: fat monks leaving in a line
    sense: hearing
    start: A wooden chock is squeaking out from under the bottom row.
    text: "The chock skates across the floor and stops against {who.s} shoe. {who} {picks|pick} it up and {looks|look} round for where it goes. Thirty full casks show {who.them}."
    choices:
      - {
          id: lift,
          label: "Boost {who} on to the windowsill",
          for: helper,
          skill: strength,
          pass: "{actor} {hoists|hoist} {who} up there and {actor: follows|follow}. The year’s stout goes by beneath {their} heels.",
          fail: "The sill is tiled, and slopes.",
        }
      - {
          id: shovel,
          label: Turn the leader with the malt shovel,
          skill: dexterity,
          thing: Malt shovel,
          price: The rest will follow it.,
          pass: "{actor} {gives|give} it the drayman’s nudge, and the whole herd bears right.",
          fail: "The first cask takes the shovel, and the second the handle.",
        }
      - {
          id: hurdle,
          label: Hurdle them,
          for: self,
          skill: speed,
          pass: "{who} {clears|clear} three, {runs|run} on the fourth, and {is|are} out.",
          fail: "{who} {clears|clear} three.",
        }
    injury: broken shin
    score: speed
    wound: "An iron hoop finds {who.s} shin, and the others file past."
    death: "When they have all gone by, the chock is lying beside {who}, quite unharmed."
  - id: c-brewery-2
    at: beat
    of: c-brewery
    beat: 2
    thing: Copper
    glimpse: a gold onion sweating
    text:
      - { when: way == "shovel" and not failed, text: "Turned aside, the casks pile into the foot of the copper." }
      - { when: way != "shovel" or failed, text: "The last cask, a small one, wanders off and taps the copper." }
      - "A seam begins to unbutton, rivet by rivet, from the bottom up. Behind it are nine hundred gallons on the boil. {who} {is|are} in front of it, in a corner made by two pipes."
    choices:
      - {
          id: valve,
          label: Reach under it for the drain valve,
          for: helper,
          skill: dexterity,
          odds: hard,
          risk: actor,
          pass: "{actor} {spins|spin} it with a sleeve. The level sinks just ahead of the rivets.",
          fail: "{actor} {opens|open} it, and {learns|learn} where the drain comes out.",
        }
      - {
          id: hose,
          label: Turn the cold hose on the seam,
          skill: dexterity,
          thing: Hose,
          pass: "The metal shrieks and shrinks tight. {actor} {holds|hold} the jet there until the corner is empty.",
          fail: "The hose fills, kicks, and has a cask standing on it.",
        }
      - {
          id: pipes,
          label: Climb the colder pipe,
          for: self,
          skill: strength,
          pass: "{who} {guesses|guess} right, and {hangs|hang} there over a brown, steaming tide.",
          fail: "It is the other one, and hands let go by themselves.",
        }
    injury: scalded hands
    score: dexterity
    wound: "{who} {gets|get} both hands up in time, and they take it."
    death: "The hall fills with a sweet white fog, like porridge. Nobody sees what happens to {who}, and that is a mercy."
  - id: c-brewery-3
    at: beat
    of: c-brewery
    holds: fast
    beat: 3
    text: "The only cool air is coming from the cellar, and {who} {has|have} gone down into it. A pipe from the fermenters has cracked there. There is nothing to see or smell. On the ninth step {who} {says|say} that it is much better here, and {sits|sit} down, and {yawns|yawn}."
    choices:
      - {
          id: fetch,
          label: "Take a deep breath and fetch {who}",
          for: helper,
          skill: strength,
          pass: "Nine down and nine up, without breathing. {actor} {drops|drop} {who} in the yard, to be cross about being woken.",
          fail: "{actor} {grunts|grunt} at the weight, and {has|have} to run back up for air.",
        }
      - {
          id: hoist,
          label: Get the hoist’s chain round a wrist,
          skill: dexterity,
          thing: Sack hoist,
          pass: "It takes up the slack. {who} {rises|rise} through the hatch, revolving, and {gasps|gasp}.",
          fail: "The loop closes on a sleeve, and takes that up.",
        }
      - {
          id: crawl,
          label: "Stand up, however little you want to",
          for: self,
          skill: strength,
          pass: "It is the hardest thing that {who} {has|have} ever done. The air begins at the fifth step.",
          fail: "{who} will, in just a moment.",
        }
    injury: dulled nose
    score: smell
    wound: "A draught from the yard reaches {who} in the end. Nothing smells quite right."
    death: "{who} {leans|lean} against the wall, looking less tired than for weeks."

  - id: c-museum
    at: attempt
    only: not told("f-conservatory")
    stage: crescendo
    place: The natural history museum
    called: the museum
    picture: hall day storm
    kind: cutting
    harm: [gore]
    concept: Everything here has been collected once already.
    text: "{who} {has|have} picked the museum for a meeting, on the grounds that everything in it has been finished with. {they} have the great hall to {themselves}. There is a whale on wires, a stone globe, an oak bench, a velvet rope and a model bear. Hail begins to tick on the glass roof."
    harmless: [Oak bench, Velvet rope, Model bear]
    glimpses: [a pew with no church, a red smile between two posts, a fur coat asking for a hug]
  - id: c-museum-1
    at: beat
    of: c-museum
    beat: 1
    thing: Stone globe
    glimpse: a marble with seas on it
    sense: hearing
    start: The water that the globe floats on has begun to gulp.
    text: "On the landing, two tons of granite turn on a film of water, so that visitors can move the world with a finger. The pump surges. The world climbs out of its cup and takes the stairs one at a time. {who} {is|are} halfway up, with a leaflet."
    choices:
      - {
          id: rail,
          label: "Tip {who} over the banister",
          for: helper,
          skill: strength,
          pass: "It is five feet to the gift shop. {actor} {follows|follow}, with the Pacific brushing one heel.",
          fail: "{who} {does|do} what anyone would, and {holds|hold} on.",
        }
      - {
          id: rope,
          label: Hook the velvet rope across its path,
          skill: dexterity,
          thing: Velvet rope,
          price: It will drag the posts along.,
          pass: "Six brass posts go with it like a wedding, and pull it off its line by the width of {who}.",
          fail: "The little brass clip is the first thing to go.",
        }
      - {
          id: tread,
          label: Lie flat in the angle of a stair,
          for: self,
          skill: speed,
          pass: "It strikes the step above and the step below. {who} {sees|see} Chile very close.",
          fail: "They are shallow stairs, built for long skirts.",
        }
    injury: crushed foot
    score: speed
    wound: "Nearly all of {who} is out of the way."
    death: "It does not even miss a step. The leaflet comes down after {who}, from side to side."
    swapped: "It takes {who} along, and does not even miss a step."
  - id: c-museum-2
    at: beat
    of: c-museum
    beat: 2
    thing: Whale
    glimpse: a white boat with no planks
    text:
      - { when: way == "rope" and not failed, text: "A flying post shears the winch that holds the whale." }
      - {
          when: way != "rope" or failed,
          text: "The globe crosses the hall and stops against the winch that holds the whale.",
        }
      - "The front wires run out. For the first time since 1891 it dives, with its jaw coming open, down the length of the hall at {who}."
    choices:
      - {
          id: winch,
          label: Throw the pawl on the winch,
          for: helper,
          skill: dexterity,
          odds: hard,
          risk: actor,
          pass: "{actor} {drops|drop} it between two teeth. The whale pulls up with its chin on the mosaic.",
          fail: "The pawl holds one wire only, and that swings the whale off {who} and round at {actor}.",
        }
      - {
          id: bear,
          label: Topple the bear into its way,
          skill: strength,
          thing: Model bear,
          pass: "It goes with its arms out. Sawdust comes down on {actor} like confetti.",
          fail: "The bear is screwed to a rock.",
        }
      - {
          id: mouth,
          label: Stand still and go between the jaws,
          for: self,
          skill: dexterity,
          pass: "The ribs go by on both sides like a railway station. {who} {steps|step} out near the tail.",
          fail: "{who} {flinches|flinch}, by about six inches.",
        }
    injury: gashed arm
    harm: [gore]
    score: strength
    wound: "A rib opens {who.s} sleeve from wrist to shoulder, and the arm with it."
    death: "It carries {who} as far as the fossils, and comes apart there into numbered pieces."
  - id: c-museum-3
    at: beat
    of: c-museum
    beat: 3
    text: "The tail has gone up as the head went down, and touched the roof. A crack runs from pane to pane. They are each the size of a door, and they come down edge first, in a row, walking across the floor towards {who}."
    choices:
      - {
          id: arch,
          label: "Run {who} in under the gallery",
          for: helper,
          skill: speed,
          pass: "{actor} {gets|get} {who} into an arch. The hall rings for a full minute, and then there is only hail.",
          fail: "The floor is all hailstones, and {they} run on the spot.",
        }
      - {
          id: bench,
          label: Turn the oak bench into a roof,
          skill: strength,
          thing: Oak bench,
          pass: "A point comes through the plaque, between *loved* and *this place*, and stops above {who.s} nose.",
          fail: "{actor} {gets|get} one end up. It is the wrong end.",
        }
      - {
          id: back,
          label: Step to where one has already fallen,
          for: self,
          skill: speed,
          pass: "{who} {walks|walk} towards it, between two panes, and {stands|stand} under open sky.",
          fail: "That one had been double-glazed.",
        }
    injury: severed tendon
    harm: [gore]
    score: dexterity
    wound: "It goes by so cleanly that {who} only {knows|know} from the fingers."
    death: "The pane stands upright in the floor, quite whole. For a moment {who} {looks|look} like something that the museum has always had."

  - id: c-flat-pack
    at: attempt
    only: present > 2
    stage: crescendo
    place: The flat-pack warehouse
    called: the warehouse
    picture: workshop day clear
    kind: crushing
    concept: There is one way through, and it has arrows.
    text:
      - "{they} have come for brackets, to fix everything that {they} own to a wall. {who} {has|have} the little pencil. The arrows on the floor lead past a show kitchen, a bin of cushions and a pile of rugs to the racking, where someone has left a flat trolley. There is no way but forward."
      - {
          when: plan == "safe",
          text: "It is the last thing on the list. After this, nothing at home can hurt anybody.",
        }
    harmless: [Cushion bin, Rugs, Flat trolley]
    glimpses: [a cage of soft tongues, scrolls that nobody reads, a raft on four wheels]
  - id: c-flat-pack-1
    at: beat
    of: c-flat-pack
    beat: 1
    thing: Show kitchen
    glimpse: a home with one wall missing
    sense: vision
    start: Every drawer in the show kitchen is sliding open by itself.
    text: "In a glass case a piston has opened the same drawer two million times, and its tapping has loosened the whole kitchen. The drawers glide out together, the weight comes forward, and the tall larder bows over {who}, with its stone worktop following."
    choices:
      - {
          id: hold,
          label: "Get a shoulder under it while {who} {moves|move}",
          for: helper,
          skill: strength,
          pass: "{actor} {holds|hold} up a kitchen for a count of three, in a rain of wooden lemons.",
          fail: "{actor} {catches|catch} it by the doors, and they open.",
        }
      - {
          id: drawers,
          label: Slam the drawers to bring the weight back,
          skill: speed,
          pass: "{actor} {goes|go} down them like a xylophone. The larder thinks again, and falls the other way.",
          fail: "They are soft-close, and will not be hurried.",
        }
      - {
          id: sink,
          label: Dive under the sink,
          for: self,
          skill: dexterity,
          pass: "There is no plumbing and no back. {who} {comes|come} out in a bedroom.",
          fail: "The cupboard door is only for show.",
        }
    injury: broken fingers
    score: dexterity
    wound: "The worktop comes down across {who.s} hand."
    death: "It lands on {who} and comes neatly apart. In the middle of the floor is the bracket that should have been fitted."
  - id: c-flat-pack-2
    at: beat
    of: c-flat-pack
    beat: 2
    thing: Floor arrows
    glimpse: a path that changes its mind
    tags: [heights]
    text: "The crash has jogged the projector that throws the arrows. Everyone runs where they point, and {who} {is|are} in front. They point through a flap marked STAFF, on to the loading deck, at a gap in the rail with the concrete a long way below."
    veiled: "The arrows have been jogged, and now they lead {who} somewhere that is not safe."
    choices:
      - {
          id: catch,
          label: "Overtake {who}",
          for: helper,
          skill: speed,
          odds: hard,
          risk: actor,
          pass: [{text: "{actor} {gets|get} an arm across the gap, and {who} {folds|fold} over it.", veiled: "{actor} {stops|stop} {who} in time."}],
          fail: [{text: "{actor} {gets|get} in front and {stops|stop} {who} dead, and {actor: has|have} nothing to stop against.", veiled: "{actor} {stops|stop} {who}, and cannot stop as well."}],
        }
      - {
          id: bin,
          label: Send the cushion bin over first,
          skill: strength,
          thing: Cushion bin,
          price: It will hit the racking.,
          pass: [{text: "It bursts on the floor a moment ahead, and {who} {lands|land} in two hundred pounds’ worth of mustard velvet.", veiled: "The cushions are there when {who} {needs|need} them."}],
          fail: [{text: "{actor} {sends|send} it off, and it has one wheel that steers.", veiled: "The bin veers away from where {actor} aimed it."}],
        }
      - {
          id: chain,
          label: Snatch at the safety chain,
          for: self,
          skill: dexterity,
          pass: [{text: "{who} {swings|swing} out over the drop and back, and {lets|let} go at the right end.", veiled: "{who} {catches|catch} the chain, and it holds."}],
          fail: [{text: "It is yellow plastic.", veiled: "The chain is no help to {who}."}],
        }
    injury: cracked heel
    score: speed
    wound: "{who} {lands|land} feet first on a pallet of tea lights, and {feels|feel} it in the teeth."
    death: "The last arrow is shining on the floor below, and {who} {lies|lie} at the tip of it."
  - id: c-flat-pack-3
    at: beat
    of: c-flat-pack
    beat: 3
    text:
      - { when: way == "bin", text: "The cushion bin has rolled into the leg of aisle one." }
      - { when: way != "bin", text: "A length of rail drops from the deck, and buckles the leg of aisle one." }
      - "By the time {they} are down on the floor, one has leaned on two, and two on three. It comes across the building like a slow brown wave. {who} {is|are} in aisle nineteen, halfway along."
    choices:
      - {
          id: trolley,
          label: "Scoop {who} up on the flat trolley",
          for: helper,
          skill: speed,
          thing: Flat trolley,
          pass: "{actor} {scoots|scoot} with one foot. {they} shoot out at the tills as the aisle shuts like a book.",
          fail: "It goes beautifully, sideways.",
        }
      - {
          id: rugs,
          label: Stand the rolled rugs up as pit props,
          skill: strength,
          thing: Rugs,
          pass:
            [
              {
                when: actor != who,
                text: "{actor} {gets|get} three on end. They squat, and bulge, and leave an archway with {who} in it.",
              },
              {
                when: actor == who,
                text: "{actor} {gets|get} three on end. They squat, and bulge, and leave an archway with {who.them} in it.",
              },
            ],
          fail: "They fold in the middle, one after another.",
        }
      - {
          id: shelf,
          label: Crawl into a bottom shelf,
          for: self,
          skill: dexterity,
          pass: "That item is out of stock. {who} {lies|lie} in its place until the noise is over.",
          fail: "There has just been a delivery.",
        }
    harm: [confinement]
    injury: crushed ribs
    score: strength
    wound: "It takes an hour to unpack {who}, who can hardly lift an arm."
    death: "It takes the staff two days, and they find {who} by the aisle and the location number, written down in little pencil."

  - id: c-marquee
    at: attempt
    only: not in_winter and alive > newcomers
    sets: [in_summer]
    stage: crescendo
    place: The wedding marquee
    called: the wedding
    picture: church-hall night storm
    kind: current
    concept: Let them have until the first dance.
    text: "The bride’s father never came home from {disaster}, and she has asked {them} to come in his place. Nobody could refuse. {who} {is|are} given a seat at the back, by the cake table, the gilt chairs and the band’s generator. It has rained since the vows. The roof sags, and the king pole creaks."
    harmless: [Cake table, Gilt chairs, Generator]
    glimpses: [a white tower with two prisoners, gold ribs stacked up, a dog growling in a box]
  - id: c-marquee-1
    at: beat
    of: c-marquee
    beat: 1
    thing: Guy ropes
    glimpse: a harp planted in mud
    sense: vision
    start: An iron peg is rising out of the lawn, an inch to each gust.
    text: "The speeches have got to absent friends, and {who} {has|have} stepped to the door for air. A yard of iron peg sucks out of the lawn. The rope cracks it once over the roof like a whip, and brings it back at head height."
    choices:
      - {
          id: dip,
          label: "Seize {who} and dip, as in a tango",
          for: helper,
          skill: dexterity,
          pass: "{actor} {dips|dip}. It goes through the space and takes the top off a bay tree. An aunt claps.",
          fail: "{who} {does|do} not feel like dancing, and {pulls|pull} away.",
        }
      - {
          id: chair,
          label: Put up a gilt chair to foul the rope,
          skill: strength,
          thing: Gilt chairs,
          pass: "The chair is snatched out of {actor.s} hands, and peg and chair go off together over the ha-ha.",
          fail: "It comes through the chair with hardly a pause.",
        }
      - {
          id: mud,
          label: Throw yourself down in your good clothes,
          for: self,
          skill: speed,
          pass: "{who} {hears|hear} it hum over, and will not get the deposit back.",
          fail: "{who} {looks|look} for a dry bit.",
        }
    injury: broken nose
    score: smell
    wound: "It only brushes {who.s} face, and takes the nose sideways."
    death: "Inside, they are all standing to raise their glasses, so not one of the guests sees {who} go down."
  - id: c-marquee-2
    at: beat
    of: c-marquee
    beat: 2
    thing: King pole
    glimpse: a mast wearing flowers
    text: "With that corner loose the whole tent takes a breath. The guests run for the house. The king pole lifts clear of the ground, garlands and all, and begins to stamp about the floor like a pestle. {who} {has|have} gone back for the bride’s grandmother’s stick."
    choices:
      - {
          id: ride,
          label: Hang on the pole to weigh it down,
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: "{actor} {is|are} carried twice round the floor, and {brings|bring} it down in the buffet.",
          fail: "It misses {who}, and shakes {actor} off just where it is going to step next.",
        }
      - {
          id: table,
          label: Skid the cake table under it,
          skill: speed,
          thing: Cake table,
          price: That is the end of the cake.,
          pass: "It goes through three tiers and the table, and sticks, hobbled.",
          fail: "The cake arrives. The table does not.",
        }
      - {
          id: count,
          label: "Learn its rhythm, and go on the off beat",
          for: self,
          skill: dexterity,
          pass: "It is a waltz. {who} {leaves|leave} on the two.",
          fail: "The wind drops, a beat early.",
        }
    injury: smashed foot
    score: speed
    wound: "It treads on {who.s} foot, and goes on to another partner."
    death: "It comes down once on {who}, and stands there, shedding roses."
  - id: c-marquee-3
    at: beat
    of: c-marquee
    beat: 3
    text: "The roof splits, and a whole evening’s rain drops on to the dance floor, which has a raised edge. {who} {is|are} standing in it to the ankles. Five hundred fairy lights are coming down after it, swag by swag, every one of them lit."
    choices:
      - {
          id: string,
          label: "Catch the last swag before it dips",
          for: helper,
          skill: speed,
          pass: "{actor} {stands|stand} on the grass, holding it up like washing, until {who} {has|have} waded out.",
          fail: "{actor} {catches|catch} it. It is in two halves.",
        }
      - {
          id: stall,
          label: Choke the generator with a napkin,
          skill: dexterity,
          thing: Generator,
          pass: "{actor} {stuffs|stuff} the intake. The bulbs go yellow, then red, and land dark.",
          fail: "It swallows the napkin and runs a little faster.",
        }
      - {
          id: stage,
          label: Jump for the drummer’s rubber mat,
          for: self,
          skill: speed,
          pass: "{who} {arrives|arrive} with a crash of cymbals, and the floor behind turns blue.",
          fail: "It is a dance floor, and has been waxed.",
        }
    injury: fluttering heart
    score: strength
    wound: "The trip goes after one second. {who.s} pulse cannot find the step again."
    death: "The lights go on twinkling in the water, all round {who}. From the house it looks lovely."

  - id: c-aquarium
    at: attempt
    only: present > 2
    stage: crescendo
    place: The aquarium
    called: the aquarium
    picture: aquarium day clear
    kind: water
    tags: [drowning]
    concept: They only came in to get out of the wind.
    text: "Slates are coming off all down the front, and {who} {leads|lead} a dash for the first door. It has a turnstile, and only goes one way. Past a diving suit, a mop and a model lighthouse, a moving walkway carries {them} into the glass tunnel. All the fish are at the far end."
    veiled: "Slates are flying in the street, so {who} {rushes|rush} everyone through the nearest door, which is the aquarium’s and only goes one way."
    harmless: [Diving suit, Mop, Model lighthouse]
    glimpses: [a brass head with nobody in, grey hair in a bucket, a striped finger winking]
  - id: c-aquarium-1
    at: beat
    of: c-aquarium
    holds: fast
    beat: 1
    thing: Walkway
    glimpse: a black tongue going in
    sense: smell
    start: There is a smell of hot rubber, and the floor is picking up speed.
    text: "The plate at the end of the walkway has been swallowed, and the rollers are bare. The belt goes from a stroll to a trot. {who} {has|have} a coat hem in the edge of it, and {is|are} being drawn down on to one knee."
    choices:
      - {
          id: peel,
          label: "Peel {who} out of the coat",
          for: helper,
          skill: dexterity,
          pass: "{actor} {strips|strip} it off at a run. The coat goes in with its arms up.",
          fail: "One cuff will not go over the hand.",
        }
      - {
          id: mop,
          label: Feed the mop to the rollers,
          skill: speed,
          thing: Mop,
          price: Something will have to break.,
          pass: "{actor} {leans|lean} on it until there is a bang under the floor, and everyone falls over.",
          fail: "It is pulled through {actor.s} hands like spaghetti.",
        }
      - {
          id: tear,
          label: "Brace, and let the cloth tear",
          for: self,
          skill: strength,
          pass: "{who} {is|are} left with a short jacket, and both legs.",
          fail: "There is nothing to brace against that is not moving.",
        }
    injury: mangled hand
    score: dexterity
    harm: [gore]
    wound: "It has two of {who.s} fingers before the belt slips."
    death: "It takes the coat in as far as the collar, and holds {who} there. The commentary goes on about rays."
  - id: c-aquarium-2
    at: beat
    of: c-aquarium
    beat: 2
    thing: Tunnel
    glimpse: a sky with a hair on it
    text:
      - { when: way == "mop" and not failed, text: "The jammed drive throws a bolt, and it strikes the glass." }
      - { when: way != "mop" or failed, text: "The rollers spit out a button, very hard, at the glass." }
      - "It leaves a white star. A thread of water comes out of the star and cuts the sign opposite in half. Then the star begins to travel, and the thread swings along the tunnel towards {who}."
    choices:
      - {
          id: down,
          label: "Sweep {who.s} legs away",
          for: helper,
          skill: speed,
          pass: "{actor} {kicks|kick}. It rules a line on the wall, where {who.s} neck was.",
          fail: "{who} {grabs|grab} the handrail and {stays|stay} up.",
        }
      - {
          id: helmet,
          label: Hold the diver’s helmet over the star,
          skill: strength,
          thing: Diving suit,
          pass: "It rings like a bell in {actor.s} arms, and turns the jet aside for long enough.",
          fail: "The helmet is blown the length of the tunnel.",
        }
      - {
          id: limbo,
          label: Duck under it as it comes,
          for: self,
          skill: dexterity,
          pass: "{who} {comes|come} up on the other side with a wet parting.",
          fail: "It is very hard to see, and there are now two.",
        }
    injury: damaged eye
    score: vision
    harm: [gore]
    wound: "It touches {who.s} eyebrow, and that side of the world goes out."
    death: "It passes across {who} and on along the wall. {who.they} {looks|look} puzzled, and {sits|sit} down."
  - id: c-aquarium-3
    at: beat
    of: c-aquarium
    holds: fast
    beat: 3
    tags: [drowning, confinement]
    text: "The roof comes in. The sea takes everyone up the ramp and drops them in the gift shop, all but {who}, who {is|are} still on the far side when the flood door slides across. It has a porthole. The water is at the bottom of the porthole, and then the middle."
    veiled: "The tunnel gives way, and everyone reaches the gift shop but {who}."
    choices:
      - {
          id: wheel,
          label: Wind the door back by hand,
          for: helper,
          skill: strength,
          pass: [{text: "{actor} {wins|win} nine inches, and the water does the rest. {who} {arrives|arrive} among the pencil sharpeners.", veiled: "{actor} {gets|get} the door moving, and {who} {joins|join} the others."}],
          fail: [{text: "It takes sixty turns. {actor} {has|have} done twenty when the knocking slows.", veiled: "The wheel is too slow for {actor}."}],
        }
      - {
          id: wedge,
          label: Kick the floating lighthouse into the last of the gap,
          skill: speed,
          thing: Model lighthouse,
          pass: [{text: "The door bites, finds an obstruction, and politely opens again.", veiled: "{actor.s} kick is good, and the door opens."}],
          fail: [{text: "It bobs away from {actor.s} foot, winking.", veiled: "{actor} {misses|miss} the lighthouse."}],
        }
      - {
          id: up,
          label: "Swim back, and up through the broken roof",
          for: self,
          skill: strength,
          pass: [{text: "{who} {surfaces|surface} in the big tank, beside a turtle, in front of the afternoon feed.", veiled: "{who} {finds|find} another way to safety."}],
          fail: [{text: "There is light in every direction, and all but one of them is glass.", veiled: "{who} cannot tell which way to go."}],
        }
    injury: burst eardrum
    score: hearing
    wound: "The pumps cut in with an inch of air left. Something has gone in {who.s} ear."
    death: "{who} {puts|put} a hand flat on the porthole. After a time it drifts off, and the fish come back."

  - id: c-expo
    at: attempt
    only: present > 2
    stage: crescendo
    place: The health and safety exhibition
    called: the exhibition
    picture: workshop day clear
    kind: fire
    tags: [fire]
    concept: Use nothing that has not been certified.
    text: "{who} {has|have} brought everyone to buy helmets. There are two hundred stands, and not a trailing flex among them. {they} pass an airbag on a plinth, a harness rig, a crash mat, a riot of cones and a rack of fire blankets. A board over the hall says 4,112 DAYS WITHOUT AN ACCIDENT."
    veiled: "{who} {has|have} brought everyone to buy helmets, in a hall with two hundred stands and a perfect safety record."
    harmless: [Crash mat, Cones, Fire blankets]
    glimpses: [a blue slice of bread, a coven of orange hats, red envelopes with tails]
  - id: c-expo-1
    at: beat
    of: c-expo
    tags: [fire]
    beat: 1
    thing: Airbag
    glimpse: a mushroom in a hurry
    sense: hearing
    start: The airbag’s countdown has started, with nobody at the stand.
    text: "A rep has left his box of sample bolts on the airbag, for a moment, while he finds a card. The plinth is tilted for a better view. {who} {is|are} bending to read why it is counting down from five."
    veiled: "A box of bolts has been left on an airbag that is counting down, and {who} {is|are} bending over it."
    choices:
      - {
          id: lanyard,
          label: "Yank {who} back by the lanyard",
          for: helper,
          skill: speed,
          pass: [{text: "{actor} {yanks|yank}. The bolts go by, and spell nothing in the wall.", veiled: "{actor} {jerks|jerk} {who} back, and the bolts hit the wall."}],
          fail: [{text: "It is a safety lanyard, and comes apart at the back.", veiled: "The lanyard comes apart in {actor.s} hand."}],
        }
      - {
          id: cone,
          label: Clap a cone over the box,
          skill: dexterity,
          thing: Cones,
          price: It will all go upwards.,
          pass: [{text: "{actor} {gets|get} it on at *one*. The cone is never seen again.", veiled: "{actor} {covers|cover} the box with a second left."}],
          fail: [{text: "{actor} {picks|pick} up a cone, and it is a dozen cones.", veiled: "{actor} cannot get one cone off the stack."}],
        }
      - {
          id: plinth,
          label: Drop behind the plinth,
          for: self,
          skill: speed,
          pass: [{text: "{who} {is|are} on the carpet when the stand opposite turns into a colander.", veiled: "{who} {is|are} flat on the carpet when it goes off."}],
          fail: [{text: "It goes on *two*.", veiled: "It goes off before {who} can duck."}],
        }
    injury: deafened ear
    score: hearing
    wound: "The bolts miss {who}. The bang does not."
    death: "It deploys in a thirtieth of a second, just as the leaflet says. A great many leaflets come down on {who}."
  - id: c-expo-2
    at: beat
    of: c-expo
    holds: fast
    tags: [fire, heights]
    beat: 2
    thing: Harness rig
    glimpse: a puppet with no puppet
    text:
      - { when: way == "cone" and not failed, text: "Overhead, a bolt has lodged in the rescue winch." }
      - { when: way != "cone" or failed, text: "One bolt has carried as far as the switch of the rescue winch." }
      - "Its hook swings through the crowd, and snaps shut on {who.s} belt, with a gate that cannot open by accident. It starts to rescue {who.them}, briskly, towards a pulley the size of a saucer."
    veiled: "A rescue winch has hooked {who} by the belt, and is reeling {who.them} in towards its pulley."
    choices:
      - {
          id: legs,
          label: "Jump for {who.s} legs",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: [{text: "It is rated for one. With {actor} on as well, it beeps and lowers {them} both.", veiled: "{actor.s} extra weight makes the winch give up."}],
          fail: [{text: "{who.s} belt parts, and {who.they} {drops|drop} clear. The hook bobs, and rescues {actor} instead.", veiled: "{who} {comes|come} loose, and the hook takes {actor} instead."}],
        }
      - {
          id: mat,
          label: "Get the crash mat underneath, and the buckle undone",
          skill: speed,
          thing: Crash mat,
          pass: [{text: "{who} {comes|come} down flat in the middle of it. Several buyers make a note.", veiled: "The buckle opens, and the mat is there for {who}."}],
          fail: [{text: "The mat is fixed down, so that nobody can trip on it.", veiled: "The mat will not shift for {actor}."}],
        }
      - {
          id: truss,
          label: Swing across to the lighting truss,
          for: self,
          skill: dexterity,
          pass: [{text: "{who} {gets|get} a knee over and {sheds|shed} the belt, which goes through the pulley in crumbs.", veiled: "{who} {reaches|reach} the truss, and {lets|let} the belt go on alone."}],
          fail: [{text: "The truss has been painted with something to stop people climbing it.", veiled: "The truss is too slippery for {who} to hold."}],
        }
    injury: wrenched spine
    score: speed
    wound: "The belt holds for a horrible second at the top, and then drops {who} on a stand."
    death: "{who} {reaches|reach} the top, and the winch goes on a little. It has an excellent motor."
  - id: c-expo-3
    at: beat
    of: c-expo
    holds: fast
    tags: [fire, confinement]
    beat: 3
    text: "The winch throws a spark into the chip-pan demonstration. The sprinklers respond at once, with water. A tree of flame stands up to the roof and spreads its branches, and the nearest fire door closes itself, correctly, with {who} on the inside."
    veiled: "A demonstration gets out of hand, and {who} {is|are} on the dangerous side of the door."
    choices:
      - {
          id: door,
          label: Force the fire door against its closer,
          for: helper,
          skill: strength,
          pass: [{text: "{actor} {props|prop} it open with an extinguisher, as one never should, and {who} {comes|come} through smoking.", veiled: "{actor} {forces|force} the door, and {who} {gets|get} through."}],
          fail: [{text: "It is good for sixty minutes against anything, and that includes {actor}.", veiled: "The door is more than a match for {actor}."}],
        }
      - {
          id: blanket,
          label: Make a tent of fire blankets,
          skill: dexterity,
          thing: Fire blankets,
          pass:
            [
              {
                when: actor != who,
                text: "{actor} {pulls|pull} both tabs. It roars over, and {who} {is|are} found underneath, pink and whole.",
                veiled: "{actor} {gets|get} the blankets open, and they keep {who} safe.",
              },
              {
                when: actor == who,
                text: "{actor} {pulls|pull} both tabs. It roars over, and {who.they} {is|are} found underneath, pink and whole.",
                veiled: "{actor} {shelters|shelter} under the blankets until it is over.",
              },
            ],
          fail: [{text: "They are display packs, with a card inside that says *blanket*.", veiled: "The packs that {actor} {opens|open} are only for show."}],
        }
      - {
          id: low,
          label: Follow the floor lights on your stomach,
          for: self,
          skill: speed,
          pass: [{text: "They work. {who} could kiss the makers.", veiled: "The lights lead {who} all the way out."}],
          fail: [{text: "They lead to the stand that sells them.", veiled: "The lights do not lead {who} to any door."}],
        }
    injury: burnt arms
    score: strength
    wound: "{who} {comes|come} out with both sleeves alight, and {is|are} put out by nine experts."
    death: "Everybody else is out in ninety seconds, a record. At the assembly point {they} call {who.s} name three times. Indoors, the board clicks round to nought."
