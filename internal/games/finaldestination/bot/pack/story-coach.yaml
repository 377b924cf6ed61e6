people:
  - {
      id: marian,
      name: Marian Voss,
      pronouns: she,
      age: 58,
      height: 164,
      occupation: practice manager,
      stance: sceptic,
      is: [is_marian],
      tie: theo,
      bond: mother,
      intro: "Marian, in a good coat, is checking her son’s ticket as well as her own.",
    }
  - {
      id: theo,
      name: Theo Garrick,
      pronouns: he,
      age: 26,
      height: 186,
      occupation: night porter,
      stance: believer,
      is: [is_theo],
      tie: marian,
      bond: son,
      intro: "Theo, a tall young man, has not slept, and keeps looking at the exits.",
    }
threads:
  - id: marian-list
    title: Marian’s list
    about: marian
    scenes:
      - id: marian-list-1
        at: meanwhile
        only: attempts > 0 and marian.doubts
        cast: { marian: here, you: player }
        by: you
        picture: home day clear
        text: "Marian has typed a list. Down the left is everything that has happened since {disaster}, and down the right is the ordinary reason for it. “I should like you to sign it,” she tells {you}. “Then we can all get some sleep.”"
        choices:
          - {
              label: Sign it,
              price: She will be grateful. The others will hear of it.,
              then: "She blots the signature. Her hand is shaking, and she puts it in her pocket.",
              sets: [signed_list, marian.belief +1, marian.others -1],
            }
          - {
              label: Ask her to leave a line blank for the next one,
              price: She will not thank you.,
              then: "“That is a wicked thing to say.” But she rules the line, and she uses a ruler.",
            }
      - id: marian-list-2
        at: meanwhile
        wait: 2
        only: deaths > 0
        cast: { marian: here, you: player }
        picture: home night clear
        text:
          - Marian rings at ten past four in the morning. The list has run to a second page, and she cannot think what to put on the right.
          - {
              when: signed_list,
              text: "“You signed it,” she says. “You knew, and you signed it to be kind. Don’t be kind again.”",
            }
          - { when: not signed_list, text: "“I have filled in your line,” she says. “Tell me what I am to do.”" }
        sets: marian.belief +2
        ends: true
scenes:
  - id: coach
    at: disaster
    title: The night coach
    called: the coach
    picture: station night rain
    tags: [vehicles]
    text:
      - The trains are off, and the replacement coach smells of wet coats. By the time it reaches the viaduct nearly everyone is asleep.
      - "{seer} {is|are} not, and so {hears|hear} the ticking under the floor get quicker, and then stop. A wheel goes past the window, quite slowly, on its own."
      - The driver says “Oh,” in a small voice. The coach lies down on its side and keeps going.
    veiled: "On the night journey, with the others asleep, {seer} {hears|hear} a ticking stop, and {sees|see} everyone die at the viaduct."
    choices:
      - {
          label: Stand in the door and refuse to move,
          price: They will think you are ill.,
          then: [{text: "The driver puts {seer} off, along with everyone who got up to argue.", veiled: "{seer} {is|are} left behind, and so is everybody who stood up to argue."}],
        }
      - {
          label: Say that you have left a device in the hold,
          price: People will listen. So will the police.,
          then: [{text: "It clears the nearest seats at once. The driver, who is running late, looks in the hold, swears, and leaves without those who got off.", veiled: "Those near {seer} scramble out, and nobody waits for them."}],
          sets: [hoax, belief +1],
        }
      - {
          label: Beg the people nearest to trust you,
          price: Only one of them will.,
          then: [{text: "One gets up, from embarrassment as much as anything. The rest follow to see what is the matter, and the door shuts behind them.", veiled: "One person follows {seer} out, then a few more, and the door closes."}],
        }
  - {
      id: coach-1,
      at: foreseen,
      of: coach,
      kind: impact,
      tags: [vehicles],
      text: "{who} {is|are} still feeling for the seat belt when the crash barrier comes through the window.",
      veiled: "{who} {is|are} among the first, and {has|have} no time to do anything.",
    }
  - {
      id: coach-2,
      at: foreseen,
      of: coach,
      kind: crushing,
      tags: [vehicles, confinement],
      text: "The seats tear loose a row at a time, and close up on {who}.",
      veiled: "{who} {dies|die} without getting up.",
    }
  - {
      id: coach-3,
      at: foreseen,
      of: coach,
      kind: falling,
      tags: [vehicles, heights],
      text: "{who} {gets|get} the roof hatch open and {climbs|climb} out. There is no road on that side.",
      veiled: "{who} {finds|find} a way out, and it is the wrong one.",
    }
  - {
      id: coach-4,
      at: foreseen,
      of: coach,
      kind: choking,
      tags: [vehicles, confinement],
      text: "{who} wore the belt, and {hangs|hang} in it, and cannot get a breath to call out.",
      veiled: "{who} took every care, and it does not help.",
    }
  - {
      id: coach-5,
      at: foreseen,
      of: coach,
      kind: cutting,
      tags: [vehicles],
      text: "The long window bows, holds, and lets go all at once over {who}.",
      veiled: "{who} {is|are} by the window, and that is the end.",
    }
  - {
      id: coach-6,
      at: foreseen,
      of: coach,
      kind: current,
      tags: [vehicles],
      text: "A lamp standard folds across the wreck, still lit. {who} {has|have} hold of the rail.",
      veiled: "{who} {takes|take} hold of the wrong thing at the wrong moment.",
    }
  - {
      id: coach-7,
      at: foreseen,
      of: coach,
      kind: fire,
      tags: [fire, vehicles],
      text: "{who} {goes|go} back along the aisle for a stranger, and {is|are} halfway there when the tank catches.",
      veiled: "{who} {turns|turn} back to help a stranger, and neither gets out.",
    }
  - {
      id: coach-8,
      at: foreseen,
      of: coach,
      kind: impact,
      tags: [vehicles],
      text: "{who} {walks|walk} away without a mark, into the other lane.",
      veiled: "{who} {walks|walk} away without a mark, and not far.",
    }
  - {
      id: coach-9,
      at: foreseen,
      of: coach,
      kind: water,
      tags: [drowning, vehicles],
      text: "The back half goes into the river with its reading lights on, and {who} in it.",
      veiled: "{who} {is|are} at the back, where nobody survives.",
    }

  - id: multi-storey
    at: attempt
    only: present > 2
    stage: beginning
    place: The multi-storey
    called: the multi-storey
    picture: car-park night rain
    kind: crushing
    tags: [vehicles]
    concept: A handbrake, a puddle and a lift.
    text: "{who} {has|have} offered everyone a lift home, and {is|are} sure that it was level four. It smells of wet cement. Somewhere behind the pillars, something has started to tick."
    veiled: "{who} {has|have} offered to see everyone home, and {leads|lead} the way to level four, where something is ticking."
    harmless: [Breaker, Sprinkler pipe, Trolley]
    glimpses: [every light blinking once, a red vein sweating, a cage on wheels]
  - id: multi-storey-1
    at: beat
    of: multi-storey
    beat: 1
    tags: [vehicles]
    thing: Estate car
    glimpse: a toy rolling off a table
    sense: hearing
    start: The ticking is a handbrake, letting go one tooth at a time.
    text: "An estate car leaves its bay at the top of the ramp with nobody in it. It makes almost no sound. {who} {is|are} at the bottom, reading the level numbers."
    veiled: "Something is coming silently down the ramp, and {who} {is|are} at the bottom, looking elsewhere."
    choices:
      - {
          id: grab,
          label: "Get a fistful of {who.s} coat",
          for: helper,
          skill: speed,
          pass: [{text: "{actor} {hauls|haul}, and the car rolls through the place where {who} {was|were} standing.", veiled: "{actor} {hauls|haul} {who} out of its path."}],
          fail: [{text: "{actor} {gets|get} the coat, and only the coat.", veiled: "The coat comes away, and {who} {does|do} not."}],
        }
      - {
          id: trolley,
          label: Shove the trolley under its wheels,
          skill: strength,
          thing: Trolley,
          price: It has to go somewhere.,
          pass: [{text: "The trolley folds up under the bumper and drags the car wide, screaming, a foot from {who}.", veiled: "{actor.s} trolley turns it aside by a foot."}],
          fail: [{text: "{actor} {shoves|shove} too soon. The car picks up the trolley and brings it along.", veiled: "{actor} {lets|let} the trolley go too early."}],
        }
      - {
          id: pillar,
          label: Get behind a pillar,
          for: self,
          skill: speed,
          pass: [{text: "{who} {gets|get} there. The wing mirror does not.", veiled: "{who} {reaches|reach} the pillar first."}],
          fail: [{text: "The pillar is three steps away, and {who} {has|have} time for two.", veiled: "{who} {is|are} one step short of the pillar."}],
        }
    injury: crushed foot
    score: speed
    wound: "The back wheel goes over {who.s} foot, in no hurry at all."
    death: "It is doing no more than a walking pace when it carries {who} to the wall. That is enough."
  - id: multi-storey-2
    at: beat
    of: multi-storey
    beat: 2
    tags: [vehicles]
    thing: Pay machine
    glimpse: a tin mouth drinking
    text:
      - { when: way == "trolley", text: "The trolley gets to the pay machine first, and knocks it flat." }
      - { when: way != "trolley", text: "The car finds the pay machine, and knocks it flat." }
      - "It lies in a puddle with its wires out, humming. The puddle is spreading, and {who} {has|have} a wall on both sides."
    veiled: "The pay machine lies in a puddle with its wires live, and the puddle is spreading towards {who}."
    choices:
      - {
          id: tackle,
          label: "Carry {who} over it at a run",
          for: helper,
          skill: strength,
          odds: hard,
          risk: actor,
          pass: [{text: "{actor} and {who} come down together on dry concrete.", veiled: "{actor} {carries|carry} {who} across to dry ground."}],
          fail: [{text: "{who} {lands|land} on the dry. {actor} {comes|come} down one step short.", veiled: "{who} {gets|get} across, but {actor} {does|do} not quite."}],
        }
      - {
          id: breaker,
          label: Throw the breaker on the wall,
          skill: dexterity,
          thing: Breaker,
          price: The lights will go too.,
          pass: [{text: "The hum stops with the water an inch from {who.s} shoe. It is very dark.", veiled: "{actor} {cuts|cut} the power just in time, and the lights go with it."}],
          fail: [{text: "The cover is painted shut. {actor} {is|are} still picking at it when the water arrives.", veiled: "{actor} cannot get the breaker’s cover open."}],
        }
      - {
          id: jump,
          label: Jump for the kerb,
          for: self,
          skill: speed,
          pass: [{text: "{who} {lands|land} on it with both heels over the edge, and {stays|stay} there.", veiled: "{who} {jumps|jump}, and just {makes|make} the kerb."}],
          fail: [{text: "It is a good jump, on a wet floor.", veiled: "{who.s} foot slips on the wet floor."}],
        }
    injury: numb hand
    score: dexterity
    wound: "It throws {who} against the wall. One hand will not open."
    death: "{who} {stands|stand} very straight for a long moment. Every light on the level dims, and comes back."
  - id: multi-storey-3
    at: beat
    of: multi-storey
    beat: 3
    tags: [heights]
    text:
      - { when: way == "breaker" and not failed, text: "With the power off, the lift lets go of its brake." }
      - { when: way != "breaker" or failed, text: "The surge reaches the lift, which lets go of its brake." }
      - "Its doors have slid open on the empty shaft, and {who}, backing away from the water, {is|are} halfway through them. Overhead, a cable begins to run."
    veiled: "The lift is out of control, and {who} {has|have} backed into its way."
    choices:
      - {
          id: pull,
          label: "Pull {who} out by the belt",
          for: helper,
          skill: strength,
          pass: [{text: "{actor} {sits|sit} down hard, with {who} on top. The lift goes by like a door slamming.", veiled: "{actor} {pulls|pull} {who} clear as it goes by."}],
          fail: [{text: "{actor} {pulls|pull}, and the doors close on the belt.", veiled: "{actor} {pulls|pull}, but the doors get in the way."}],
        }
      - {
          id: stop,
          label: Reach for the emergency stop,
          skill: dexterity,
          pass: [{text: "{actor} {finds|find} it by touch. The lift shrieks to a halt, close enough to read the maker’s name.", veiled: "{actor} {finds|find} the button, and the lift stops."}],
          fail: [{text: "There are two buttons, and {actor} {finds|find} the alarm.", veiled: "{actor} {presses|press} the wrong button."}],
        }
      - {
          id: roll,
          label: Throw yourself forward,
          for: self,
          skill: speed,
          pass: [{text: "{who} {hits|hit} the concrete face first, and {feels|feel} the wind of it.", veiled: "{who} {gets|get} clear just in time."}],
          fail: [{text: "{who} {pushes|push} off, and there is nothing under that foot.", veiled: "{who.s} foot slips."}],
        }
    injury: broken shoulder
    score: strength
    wound: "The edge of the lift catches {who} in passing, and something gives."
    death: "{who} {looks|look} up. The lift goes on down to the ground floor, where it chimes."

  - id: swerve-overhead
    at: beat
    text: "None of this was in the vision. Something long and heavy, which has stood firm for thirty years, comes away at one end and swings at {who}."
    choices:
      - {
          id: push,
          label: "Knock {who} flat",
          for: helper,
          skill: speed,
          pass: "It passes over {them} both, comes back, and hangs there.",
          fail: "{actor} {is|are} still looking where the danger used to be.",
        }
      - {
          id: catch,
          label: Catch the end that is still fixed,
          skill: strength,
          pass: "{actor} {hangs|hang} on until the swing has gone out of it.",
          fail: "It lifts {actor} clean off the ground, and does not slow.",
        }
      - {
          id: duck,
          label: Drop,
          for: self,
          skill: speed,
          pass: "It parts {who.s} hair.",
          fail: "{who} {turns|turn} to see what the noise is.",
        }
    injury: ringing ears
    score: hearing
    wound: "It clips {who} above the ear, and the sound of it will not stop."
    death: "It is a small noise, for what it does. {who} {is|are} gone before {who.they} {falls|fall}."
  - id: swerve-underfoot
    at: beat
    text: "Cheated, it takes whatever is to hand. A slab that has always lain flat has a hollow beneath it, and tips up under {who}."
    choices:
      - {
          id: arm,
          label: "Catch {who} by the arm",
          for: helper,
          skill: strength,
          pass: "{actor} {takes|take} the whole weight, and {walks|walk} backwards with it.",
          fail: "{actor} {is|are} left holding a sleeve.",
        }
      - {
          id: wedge,
          label: Wedge the slab,
          skill: dexterity,
          pass: "{actor} {gets|get} a heel into the gap, and the slab stops on edge.",
          fail: "The gap spits out {actor.s} shoe.",
        }
      - {
          id: leap,
          label: Leap for the edge,
          for: self,
          skill: speed,
          pass: "{who} {lands|land} on hands and knees, and it slams behind {who.them}.",
          fail: "There is nothing left to leap from.",
        }
    injury: twisted knee
    score: speed
    wound: "It comes down again on {who.s} leg."
    death: "It stands on end, comes over on {who}, and is as flat as it ever was."
