scenes:
  - id: a-ferry
    at: disaster
    title: The 6:40 ferry
    called: the ferry
    picture: ferry dusk rain
    tags: [drowning, vehicles]
    text:
      - The bridge is shut for painting, so everyone who has to be over the estuary is on the boat. It smells of diesel and bacon.
      - "Ten minutes out, {seer} {watches|watch} a teacup travel the length of the table and not come back. Below, a lorry has left its chocks, and is knocking at the bow door."
      - On the fifth knock it opens. The horizon climbs the windows.
    veiled: "On the morning crossing, {seer} {sees|see} a teacup slide the length of a table, and then the end of everyone there."
    choices:
      - {
          label: Stand on the ramp and scream about the bow door,
          price: The whole queue will see.,
          then: [{text: "Two deckhands walk {seer} back to the quay. Those who stopped to look find that the chain has been put across.", veiled: "{seer} {is|are} marched back to the quay, and those who stopped to stare are left behind too."}],
        }
      - {
          label: Tell the purser that there is a device in your row,
          price: It will be believed. It will also be reported.,
          then: [{text: "He puts the whole row ashore to be searched with their bags, and signals the bridge to go without them.", veiled: "The whole row is put off to be searched, and the crossing goes ahead without them."}],
          sets: [hoax, belief +1],
        }
      - {
          label: Snatch their keys off the table and run,
          price: They will be furious.,
          then: [{text: "They catch {seer} by the ticket hut. Behind them, the ramp is going up.", veiled: "They chase {seer} as far as the ticket hut, and by then it is too late to go back."}],
        }
  - {
      id: a-ferry-1,
      at: foreseen,
      of: a-ferry,
      kind: water,
      tags: [drowning, confinement],
      text: "{who} {pulls|pull} the cord of the lifejacket too soon, and it holds {who.them} against the saloon ceiling.",
      veiled: "{who} {gets|get} no further than the saloon.",
    }
  - {
      id: a-ferry-2,
      at: foreseen,
      of: a-ferry,
      kind: fire,
      tags: [fire, confinement],
      text: "The galley fryer empties down the corridor, alight. {who} {is|are} at the end of it, with a locked door.",
      veiled: "It finds {who} at the end of the galley corridor.",
    }
  - {
      id: a-ferry-3,
      at: foreseen,
      of: a-ferry,
      kind: crushing,
      text: "The drinks machine tears out its bolts and crosses the whole saloon to {who}.",
    }
  - {
      id: a-ferry-4,
      at: foreseen,
      of: a-ferry,
      kind: falling,
      tags: [heights, vehicles],
      text: "With the ship on her side, the long passage is a shaft. {who} {opens|open} a door and {steps|step} into it.",
      veiled: "{who} {opens|open} the wrong door in the long passage.",
    }
  - {
      id: a-ferry-5,
      at: foreseen,
      of: a-ferry,
      kind: cutting,
      text: "A wire parts on the boat deck with one low note. {who} had just stood up to wave at the shore.",
    }
  - {
      id: a-ferry-6,
      at: foreseen,
      of: a-ferry,
      kind: current,
      text: "Knee-deep, {who} {lifts|lift} the emergency telephone, and the generator starts.",
    }
  - {
      id: a-ferry-7,
      at: foreseen,
      of: a-ferry,
      kind: choking,
      tags: [confinement],
      text: "{who} {finds|find} a dry compartment and {shuts|shut} the door. It is where the exhaust is going.",
      veiled: "{who} {chooses|choose} a dry place to wait, and {who: dies|die} there.",
    }
  - {
      id: a-ferry-8,
      at: foreseen,
      of: a-ferry,
      kind: impact,
      text: "A life raft comes down the deck, still in its canister, while {who} {is|are} doing up someone else’s straps.",
    }
  - {
      id: a-ferry-9,
      at: foreseen,
      of: a-ferry,
      kind: water,
      tags: [drowning],
      text: "{who} {swims|swim} well, and for a long time, towards lights that are on another ship.",
      veiled: "{who} {keeps|keep} going for a long time, and {is|are} never found.",
    }
  - {
      id: a-ferry-10,
      at: foreseen,
      of: a-ferry,
      kind: crushing,
      tags: [vehicles],
      text: "{who} {reaches|reach} the lifeboat as it swings out, and {is|are} between it and the hull when it swings back.",
      veiled: "{who} very nearly {who: gets|get} away.",
    }
  - {
      id: a-ferry-turn,
      at: turn,
      when: stage == "beginning" and told("a-ferry"),
      picture: ferry dusk rain,
      cast: { seer: seer },
      tags: [drowning, vehicles],
      text: "From the quay it is a row of lit windows getting smaller. The row tilts. It takes ninety seconds, and no sound of it reaches the shore. When there is nothing left to look at, the others look at {seer}.",
      veiled: "It happens out on the estuary, just as it was foreseen, and the others look at {seer}.",
    }

  - id: a-tower
    at: disaster
    title: The revolving restaurant
    called: the tower
    picture: restaurant dusk
    tags: [heights]
    text:
      - It is the last night of the restaurant on the old television tower, by ticket, with numbered chairs. The room goes round once an hour.
      - "{seer} {sees|see} the cathedral pass the window, and pass again before the bread comes. The wine stands at a slant in every glass."
      - Under the carpet, a bolt lets go. Then its neighbour does, and so on round the room.
    veiled: "On the restaurant’s last night the room begins to turn too fast, and {seer} {sees|see} that nobody will leave it alive."
    choices:
      - {
          label: Pull the cloth off your table,
          price: They will want you to pay for the coats.,
          then: [{text: "Everyone who is wearing the soup is taken down in the lift with {seer}, to give their names to the manager.", veiled: "{seer} and everyone wearing the soup are sent out to see the manager."}],
        }
      - {
          label: Say that there is a device taped under your table,
          price: They will come at once. So will a constable.,
          then: [{text: "Nobody at the table waits for a coat. The other tables think it is part of the evening.", veiled: "{seer.s} table leaves at once, and the others go on eating."}],
          sets: [hoax, belief +1],
        }
      - {
          label: Say what the waiter will drop before he drops it,
          price: It will frighten them more than it persuades them.,
          then: [{text: "“A spoon,” {seer} {says|say}, and it rings on the floor. The nearest few get up without a word. Nobody else was listening.", veiled: "It happens just as {seer} said, and the few who heard get up and go."}],
        }
  - {
      id: a-tower-1,
      at: foreseen,
      of: a-tower,
      kind: falling,
      tags: [heights],
      text: "The pane behind {who} leaves its frame in one piece, and the chair follows it.",
      veiled: "It finds {who} still at the table.",
    }
  - {
      id: a-tower-2,
      at: foreseen,
      of: a-tower,
      kind: crushing,
      text: "The piano has been creeping outward all evening. It reaches the wall where {who} {is|are} holding on.",
    }
  - {
      id: a-tower-3,
      at: foreseen,
      of: a-tower,
      kind: fire,
      tags: [fire],
      text: "The gas main twists off at the hub. {who} had thought that the kitchen would be safest.",
      veiled: "{who} {makes|make} for the kitchen, and {dies|die} there.",
    }
  - {
      id: a-tower-4,
      at: foreseen,
      of: a-tower,
      kind: cutting,
      text: "{who} {crawls|crawl} under the bar, and six shelves of glass come off the wall together.",
    }
  - {
      id: a-tower-5,
      at: foreseen,
      of: a-tower,
      kind: current,
      text: "The floor peels back from the rail that feeds the motor, and {who} {slides|slide} down to it.",
    }
  - {
      id: a-tower-6,
      at: foreseen,
      of: a-tower,
      kind: choking,
      text: "{who.s} scarf goes into the gap between the floor that turns and the floor that does not.",
    }
  - {
      id: a-tower-7,
      at: foreseen,
      of: a-tower,
      kind: impact,
      text: "The mast comes in through the roof while {who} {is|are} leaving a message.",
    }
  - {
      id: a-tower-8,
      at: foreseen,
      of: a-tower,
      kind: water,
      tags: [drowning, confinement],
      text: "The roof tank splits over the stairwell, and fills the landing where {who} {lies|lie} pinned.",
      veiled: "For {who} it ends on a landing of the stairs.",
    }
  - {
      id: a-tower-9,
      at: foreseen,
      of: a-tower,
      kind: falling,
      tags: [heights],
      text: "{who} {gets|get} the last place in the lift. The doors close, and the numbers go by too fast to read.",
      veiled: "{who} {gets|get} the last place in the lift, and it is no escape.",
    }
  - {
      id: a-tower-10,
      at: foreseen,
      of: a-tower,
      kind: impact,
      text: "{who} {gets|get} down all nine hundred steps and out on to the grass, and the restaurant arrives.",
    }
  - {
      id: a-tower-turn,
      at: turn,
      when: stage == "beginning" and told("a-tower"),
      picture: street dusk,
      cast: { seer: seer },
      text: "{they} are across the road when a napkin comes down between {them}, still folded. There are more behind it. The others look up. {seer} {has|have} both hands over {seer.their} ears already.",
    }

  - id: a-stand
    at: disaster
    title: The cup replay
    called: the East Stand
    picture: stadium night rain
    text:
      - The town has not been this far in the cup for forty years, and they have opened the old East Stand to fit everyone in.
      - "Four thousand people start to stamp in time. {seer} {feels|feel} the concrete answer, a little late, and {sees|see} that the crack in the step now has a light shining up through it."
      - Then the home side scores, and everybody jumps.
    choices:
      - {
          label: Climb the hoarding and run on to the pitch,
          price: You will be banned for life.,
          then: "The stewards throw {seer} out, and for good measure everyone who reached out to stop {seer.them}.",
        }
      - {
          label: Tell a steward that someone in your row has a device,
          price: It will go in the match commander’s log.,
          then: "The row is marched out to be searched against the wall of the bakery. The crowd sings it all the way to the gate.",
          sets: [hoax, belief +1],
        }
      - {
          label: Show them the crack,
          price: It is only a small one so far.,
          then: "One puts a coin in it, and the coin drops through. A few go with {seer} to find somebody to tell, through a gate that does not open from outside.",
        }
  - {
      id: a-stand-1,
      at: foreseen,
      of: a-stand,
      kind: falling,
      tags: [heights],
      text: "The back row goes first, all in a line. {who} still {has|have} both arms in the air.",
      veiled: "It takes {who} in the middle of a cheer.",
    }
  - {
      id: a-stand-2,
      at: foreseen,
      of: a-stand,
      kind: crushing,
      text: "The upper tier settles on the lower, where {who} {has|have} bent to pick up a glove.",
    }
  - {
      id: a-stand-3,
      at: foreseen,
      of: a-stand,
      kind: choking,
      tags: [confinement],
      text: "{who} {reaches|reach} the gate early. It opens inward, and everybody else is coming.",
      veiled: "{who} {gets|get} as far as the gate.",
    }
  - {
      id: a-stand-4,
      at: foreseen,
      of: a-stand,
      kind: cutting,
      text: "A sheet of the roof comes planing down through the rain, and turns at the last moment towards {who}.",
    }
  - {
      id: a-stand-5,
      at: foreseen,
      of: a-stand,
      kind: current,
      text: "{who} {is|are} helping people over the fence when the floodlight cable drops across it.",
    }
  - {
      id: a-stand-6,
      at: foreseen,
      of: a-stand,
      kind: impact,
      text: "The clock comes off the gable. {who} had stopped beneath it, because that has always been the place to meet.",
    }
  - {
      id: a-stand-7,
      at: foreseen,
      of: a-stand,
      kind: fire,
      tags: [fire],
      text: "{who} {shelters|shelter} in the pie hut, beside its gas bottles.",
      veiled: "The pie hut is no shelter, and {who} {dies|die} in it.",
    }
  - {
      id: a-stand-8,
      at: foreseen,
      of: a-stand,
      kind: water,
      tags: [drowning],
      text: "There is a culvert under the stand that is on no plan. It takes {who} away beneath the pitch.",
      veiled: "{who} {is|are} lost somewhere beneath the pitch.",
    }
  - {
      id: a-stand-9,
      at: foreseen,
      of: a-stand,
      kind: crushing,
      tags: [confinement],
      text: "{who} {is|are} found alive, and {talks|talk} to the rescuers until the slab shifts.",
      veiled: "The rescuers come for {who}, and are not in time.",
    }
  - {
      id: a-stand-10,
      at: foreseen,
      of: a-stand,
      kind: impact,
      text: "A barrier bends until its bolts shear. One of them crosses forty yards to {who}.",
    }
  - {
      id: a-stand-turn,
      at: turn,
      when: stage == "beginning" and told("a-stand"),
      picture: street night rain,
      cast: { seer: seer },
      text: "From the street {they} hear the goal, and somebody who had waited all season for it swears at {seer}. The roar goes on, and changes. Dust rolls over the wall, white in the floodlights, and settles on {their} scarves.",
    }

  - id: a-cable
    at: disaster
    sets: [in_winter]
    title: The mountain cable car
    called: the cable car
    picture: cable-car day snow
    tags: [heights, vehicles]
    text:
      - It is the last cabin of the afternoon, and the attendant wants his tea. Past the second pylon the trees stop, and people go quiet and take photographs.
      - "{seer} {is|are} looking up instead, and {sees|see} one bright strand lift from the cable and begin to unwind."
      - A few yards short of the top station the cabin stops. It waits. It starts back the way it came.
    veiled: "On the last trip of the afternoon, {seer} {sees|see} one small thing come undone, and everybody die of it."
    choices:
      - {
          label: Lie down across the doorway,
          price: They will think it is the height.,
          then: [{text: "It takes several people to carry {seer} to a bench. The attendant does not hold the cabin for {them}.", veiled: "Several people carry {seer} to a bench, and the trip leaves without any of them."}],
        }
      - {
          label: Shout that you have fixed a device to the brake,
          price: There will be questions.,
          then: [{text: "Those nearest get out. The attendant glances at the brake, rings the police about {seer}, and sends the rest up.", veiled: "Those nearest to {seer} get out, and the attendant sends the rest on."}],
          sets: [hoax, belief +1],
        }
      - {
          label: Throw their bags out on to the platform,
          price: Something in one of them will break.,
          then: [{text: "They go after their things, calling {seer} what they like. The doors are on a timer.", veiled: "They go after their bags, cursing {seer}, and the doors close behind them."}],
        }
  - {
      id: a-cable-1,
      at: foreseen,
      of: a-cable,
      kind: falling,
      tags: [heights, vehicles],
      text: "The door slides open at the first pylon. {who} had been leaning on it.",
      veiled: "For {who} it is over at the first pylon.",
    }
  - {
      id: a-cable-2,
      at: foreseen,
      of: a-cable,
      kind: cutting,
      tags: [vehicles],
      text: "The loose end of the cable catches up with the cabin, and goes through the corner where {who} {is|are} crouching.",
      veiled: "{who} {crouches|crouch} in a corner, and it is the wrong one.",
    }
  - {
      id: a-cable-3,
      at: foreseen,
      of: a-cable,
      kind: crushing,
      tags: [vehicles],
      text: "The wheels and their carriage, two tons of them, come through the roof on to {who}.",
      veiled: "For {who} it is very sudden.",
    }
  - {
      id: a-cable-4,
      at: foreseen,
      of: a-cable,
      kind: impact,
      tags: [heights, vehicles],
      text: "{who} {is|are} at the downhill window, and {sees|see} the pylon coming for a long time.",
      veiled: "{who} {sees|see} the end coming.",
    }
  - {
      id: a-cable-5,
      at: foreseen,
      of: a-cable,
      kind: current,
      tags: [vehicles],
      text: "The wreck drags across the power line. {who} {has|have} never let go of the pole.",
      veiled: "{who} {holds|hold} on to the last, and it does not help.",
    }
  - {
      id: a-cable-6,
      at: foreseen,
      of: a-cable,
      kind: choking,
      tags: [confinement, drowning],
      text: "{who} {is|are} thrown clear into deep snow, head down, ten feet from the path.",
      veiled: "{who} {is|are} found in the spring, ten feet from the path.",
    }
  - {
      id: a-cable-7,
      at: foreseen,
      of: a-cable,
      kind: water,
      tags: [drowning, heights, confinement],
      text: "{who} {jumps|jump} for the reservoir, and {judges|judge} it perfectly. The ice closes again.",
      veiled: "{who} {takes|take} a chance on the reservoir, and it does not save {who.them}.",
    }
  - {
      id: a-cable-8,
      at: foreseen,
      of: a-cable,
      kind: fire,
      tags: [fire],
      text: "The heater’s fuel runs along the floor to {who}, and the brakes are throwing sparks.",
      veiled: "{who} {is|are} too near the heater, and {does|do} not live.",
    }
  - {
      id: a-cable-9,
      at: foreseen,
      of: a-cable,
      kind: falling,
      tags: [heights],
      text: "{who} {holds|hold} a stranger’s wrist for nearly a minute. It is the stranger who cannot hold on.",
      veiled: "A stranger tries to save {who}, and cannot.",
    }
  - {
      id: a-cable-10,
      at: foreseen,
      of: a-cable,
      kind: impact,
      tags: [vehicles],
      text: "{who} {walks|walk} downhill for help, along the line that the other cabin is taking.",
      veiled: "{who} {sets|set} off for help, and {who: does|do} not get there.",
    }
  - {
      id: a-cable-turn,
      at: turn,
      when: stage == "beginning" and told("a-cable"),
      picture: cable-car day snow,
      cast: { seer: seer },
      tags: [heights, vehicles],
      text: "The cabin goes up into the cloud. For six minutes the great wheel turns, and {seer} {is|are} called a number of things. Then the wheel stops, and the cable comes sliding down out of the sky with nothing on it.",
      veiled: "For six minutes {seer} {is|are} called a number of things, and then it is plain that the warning was true.",
    }

  - id: a-gala
    at: disaster
    title: The reopening of the Alhambra
    called: the Alhambra
    picture: theatre night
    text:
      - The Alhambra has been shut for nineteen years, and regilded in eleven weeks. Every seat is sold. It has been raining on the roof since Sunday, and none of it has come down the pipes.
      - "In the overture something lands on {seer.s} programme. It is a plaster grape, and it is wet."
      - Overhead, the painted sky has a belly in it. The violins stop a desk at a time.
    choices:
      - {
          label: Stand on your seat and shout about the ceiling,
          price: Nine hundred people will tell you to sit down.,
          then: "The ushers remove {seer}, and those who had to stand to let {seer.them} by are told that latecomers must wait outside.",
        }
      - {
          label: Tell the usher that there is a device under your row,
          price: The house manager will take your name.,
          then: "The row is led out quietly, so as not to spoil the evening. Nothing is found, and the conductor is told to begin.",
          sets: [hoax, belief +1],
        }
      - {
          label: Collapse in the aisle,
          price: They will be kind and they will not forget it.,
          then: "Some carry {seer} out to the air, and some bring the coats. The stage door clicks to behind the last.",
        }
  - {
      id: a-gala-1,
      at: foreseen,
      of: a-gala,
      kind: crushing,
      text: "The dress circle kneels down on the stalls. {who} had waited to let an old man out first.",
    }
  - {
      id: a-gala-2,
      at: foreseen,
      of: a-gala,
      kind: cutting,
      text: "The chandelier stops short on its chain, and all its glass goes on to {who}.",
    }
  - {
      id: a-gala-3,
      at: foreseen,
      of: a-gala,
      kind: water,
      tags: [drowning],
      text: "A week of rain sweeps {who} into the orchestra pit, under the chairs.",
      veiled: "The orchestra pit is where it ends for {who}.",
    }
  - {
      id: a-gala-4,
      at: foreseen,
      of: a-gala,
      kind: current,
      text: "{who} {climbs|climb} on to the stage, over the footlights, with wet hands.",
    }
  - {
      id: a-gala-5,
      at: foreseen,
      of: a-gala,
      kind: falling,
      tags: [heights],
      text: "{who} {follows|follow} the green sign through a door. The outside staircase is being delivered on Monday.",
      veiled: "{who} {follows|follow} the green sign, and it is no way out.",
    }
  - {
      id: a-gala-6,
      at: foreseen,
      of: a-gala,
      kind: choking,
      text: "Nothing touches {who} but the plaster dust, and there is no end to it.",
    }
  - {
      id: a-gala-7,
      at: foreseen,
      of: a-gala,
      kind: fire,
      tags: [fire],
      text: "A lamp falls into the new curtain, and the curtain falls round {who}.",
      veiled: "{who} {dies|die} by the new curtain.",
    }
  - {
      id: a-gala-8,
      at: foreseen,
      of: a-gala,
      kind: impact,
      text: "A counterweight comes out of the wings at head height, as {who} {turns|turn} to call someone’s name.",
    }
  - {
      id: a-gala-9,
      at: foreseen,
      of: a-gala,
      kind: crushing,
      text: "{who} {is|are} most of the way under the iron curtain when it finishes coming down.",
    }
  - {
      id: a-gala-10,
      at: foreseen,
      of: a-gala,
      kind: falling,
      tags: [heights],
      text: "The aisle opens on three floors of cellars. {who} {is|are} running too fast to stop.",
      veiled: "{who} never {who: reaches|reach} the end of the aisle.",
    }
  - {
      id: a-gala-turn,
      at: turn,
      when: stage == "beginning" and told("a-gala"),
      picture: street night rain,
      cast: { seer: seer },
      text: "{they} can hear the overture from the pavement. {seer} {says|say}, “Now,” and the violins begin to stop. Every door of the Alhambra blows open at once, and water comes down the steps with programmes on it.",
    }

  - id: a-pier
    at: disaster
    title: The last concert of the season
    called: the pier
    picture: pier dusk storm
    text:
      - The concert is in the pavilion on the pier, a quarter of a mile out, in numbered deckchairs. The wind is getting up, and the band plays louder.
      - "Through the side window {seer} {sees|see} a gravel barge with no lights, going sideways. It is trailing an anchor chain with no anchor."
      - It goes through the legs of the pier without slowing. The far end of the floor drops a foot, and thinks about it.
    choices:
      - {
          label: Take the nearest handbag and run for the shore,
          price: You will be called a thief.,
          then: "A good few give chase. {seer} {stops|stop} on the promenade and {hands|hand} it back, too winded to explain.",
        }
      - {
          label: Ring the box office about a device in your own row,
          price: The call can be traced.,
          then: "A man in a blazer walks that row ashore. He decides not to trouble the others until he has heard from the police.",
          sets: [hoax, belief +1],
        }
      - {
          label: Point to where the barge will be,
          price: There is nothing there yet.,
          then: "A few come out to the rail, and {seer} {keeps|keep} saying that it is clearer from further along, all the way to the turnstile.",
        }
  - {
      id: a-pier-1,
      at: foreseen,
      of: a-pier,
      kind: water,
      tags: [drowning],
      text: "{who} {goes|go} into the sea in a heavy coat, buttoned to the neck against the wind.",
      veiled: "{who} {is|are} lost, still buttoned up against the wind.",
    }
  - {
      id: a-pier-2,
      at: foreseen,
      of: a-pier,
      kind: falling,
      tags: [heights],
      text: "{who} {runs|run} for the shore in the dark. Sixty yards of the way are missing.",
      veiled: "{who} {runs|run} for the shore, and never {who: reaches|reach} it.",
    }
  - {
      id: a-pier-3,
      at: foreseen,
      of: a-pier,
      kind: crushing,
      text: "{who} {clings|cling} to an iron leg, and the swell brings the barge back.",
    }
  - {
      id: a-pier-4,
      at: foreseen,
      of: a-pier,
      kind: current,
      text: "The illuminations come down in one long string, red and green and yellow, across {who}.",
    }
  - {
      id: a-pier-5,
      at: foreseen,
      of: a-pier,
      kind: cutting,
      text: "The glass dome turns a little on its base, and comes apart above {who}.",
    }
  - {
      id: a-pier-6,
      at: foreseen,
      of: a-pier,
      kind: fire,
      tags: [fire],
      text: "A century of tar takes light under the boards, and gets to the lifebelt just ahead of {who}.",
      veiled: "It reaches {who} a step short of the lifebelt.",
    }
  - {
      id: a-pier-7,
      at: foreseen,
      of: a-pier,
      kind: choking,
      tags: [confinement],
      text: "The awning wraps {who} from head to foot, and the wind pulls it tight.",
      veiled: "The awning is the end of {who}.",
    }
  - {
      id: a-pier-8,
      at: foreseen,
      of: a-pier,
      kind: impact,
      text: "The planks spring up one after another, like keys. {who} {is|are} kneeling at the last.",
    }
  - {
      id: a-pier-9,
      at: foreseen,
      of: a-pier,
      kind: water,
      tags: [drowning],
      text: "{who} {gives|give} away the floating door to someone who cannot swim.",
      veiled: "{who} {has|have} one chance, and {gives|give} it to somebody else.",
    }
  - {
      id: a-pier-10,
      at: foreseen,
      of: a-pier,
      kind: impact,
      text: "The flagpole snaps at the foot, and the gale lays it along the deck where {who} {is|are} crawling.",
    }
  - {
      id: a-pier-turn,
      at: turn,
      when: stage == "beginning" and told("a-pier"),
      picture: pier dusk storm,
      cast: { seer: seer },
      text: "“What barge?” somebody is saying, when it slides out from behind the headland. The lights of the pier go out from the far end inward, and stop at the lamp above {seer}. The wind brings in two more bars of the waltz.",
    }

  - id: a-sleeper
    at: disaster
    title: The 17:52 to the coast
    called: the train
    picture: station dusk rain
    tags: [vehicles]
    text:
      - It has rained for nine days, and the 17:52 is the only train still running. People are pleased with themselves for having reserved.
      - "In the long cutting {seer} {notices|notice} that the trees on the bank are keeping pace with the window. They are upright, and they are moving downhill."
      - The horn starts, and does not leave off. The carriage in front turns left.
    veiled: "After nine days of rain, {seer} {sees|see} the hillside move, and the journey to the coast end there for everyone."
    choices:
      - {
          label: Pull the alarm before it leaves the platform,
          price: There is a penalty for improper use.,
          then: [{text: "The guard puts {seer} off, with everybody who might have seen who did it, and resets the handle.", veiled: "{seer} and all the witnesses are left standing on the platform."}],
        }
      - {
          label: Announce that the case on the rack is going to go off,
          price: The transport police will want you.,
          then: [{text: "That end of the carriage empties. The case has sandwiches in it, and the train leaves four minutes late with the doors locked.", veiled: "Everyone near {seer} clears out, and is not let back in."}],
          sets: [hoax, belief +1],
        }
      - {
          label: Tell them that this half is not going to the coast,
          price: They will find out that you lied.,
          then: [{text: "They hurry along the platform after {seer}, dragging their luggage, and both halves pull out together.", veiled: "They follow {seer} along the platform with their luggage, and are left behind."}],
        }
  - {
      id: a-sleeper-1,
      at: foreseen,
      of: a-sleeper,
      kind: impact,
      tags: [vehicles],
      text: "{who} {is|are} in the aisle with two teas, and {goes|go} on at ninety miles an hour.",
      veiled: "It finds {who} on the way back with two teas.",
    }
  - {
      id: a-sleeper-2,
      at: foreseen,
      of: a-sleeper,
      kind: crushing,
      tags: [vehicles],
      text: "The carriage behind comes in at the end door, as far as {who.s} table.",
      veiled: "{who} never {who: leaves|leave} the table.",
    }
  - {
      id: a-sleeper-3,
      at: foreseen,
      of: a-sleeper,
      kind: choking,
      tags: [confinement, drowning],
      text: "The hillside pours in at the window, quite softly, and covers {who}.",
      veiled: "For {who} it ends quietly, by the window.",
    }
  - {
      id: a-sleeper-4,
      at: foreseen,
      of: a-sleeper,
      kind: cutting,
      tags: [vehicles],
      text: "A rail comes up through the floor, curling, and finds {who}.",
      veiled: "For {who} it is over at once.",
    }
  - {
      id: a-sleeper-5,
      at: foreseen,
      of: a-sleeper,
      kind: current,
      text: "{who} {climbs|climb} out on top and {stands|stand} up. The wires are lower than they were.",
    }
  - {
      id: a-sleeper-6,
      at: foreseen,
      of: a-sleeper,
      kind: fire,
      tags: [fire],
      text: "{who} {wakes|wake} soaked, and {thinks|think} that it is rain until the diesel lights.",
      veiled: "{who} {wakes|wake} in the wreckage, but not for long.",
    }
  - {
      id: a-sleeper-7,
      at: foreseen,
      of: a-sleeper,
      kind: water,
      tags: [drowning, confinement],
      text: "The ditch is only two feet deep. The luggage rack keeps {who} at the bottom of it.",
      veiled: "{who} {is|are} found afterwards, with the luggage.",
    }
  - {
      id: a-sleeper-8,
      at: foreseen,
      of: a-sleeper,
      kind: falling,
      tags: [heights, vehicles],
      text: "The carriage comes to rest on end, and {who}, at the top, cannot hold the seat for ever.",
      veiled: "{who} {lasts|last} a little longer than most.",
    }
  - {
      id: a-sleeper-9,
      at: foreseen,
      of: a-sleeper,
      kind: impact,
      tags: [vehicles],
      text: "{who} {runs|run} up the other line, waving a red jumper. The goods train does see it.",
      veiled: "{who} {dies|die} trying to give a warning.",
    }
  - {
      id: a-sleeper-10,
      at: foreseen,
      of: a-sleeper,
      kind: crushing,
      text: "An oak that has ridden down the whole bank standing leans over, at last, on {who}.",
    }
  - {
      id: a-sleeper-turn,
      at: turn,
      when: stage == "beginning" and told("a-sleeper"),
      picture: station dusk rain,
      cast: { seer: seer },
      text: "{they} are queueing to complain when the board changes the 17:52 to *Delayed*, and then takes it off. Behind the glass a telephone rings. The clerk listens, and pulls down his blind. {seer} {has|have} sat down on the floor.",
    }

  - {
      id: a-echo-fire,
      at: echo,
      kind: fire,
      tags: [fire],
      text: "It is the same smell as in the vision. {who} got out of that fire, and it has been kept in ever since.",
    }
  - {
      id: a-echo-water,
      at: echo,
      kind: water,
      tags: [drowning],
      text: "It was water in the vision too. It has had to go the long way round to reach {who}.",
    }
  - {
      id: a-echo-crushing,
      at: echo,
      kind: crushing,
      text: "The weight that was meant for {who} on the day of {disaster} has finally been put down.",
    }
  - {
      id: a-echo-falling,
      at: echo,
      kind: falling,
      tags: [heights],
      text: "In the vision {who} fell with one hand open, just like that.",
    }
  - {
      id: a-echo-cutting,
      at: echo,
      kind: cutting,
      text: "It was an edge in the vision, too. It has found the same place on {who}, to the inch.",
    }
  - {
      id: a-echo-current,
      at: echo,
      kind: current,
      text: "It was a current in the vision as well, and it held {who} for exactly as long.",
    }
  - {
      id: a-echo-choking,
      at: echo,
      kind: choking,
      text: "{who} ran out of breath in the vision. Somebody has been counting all the ones since.",
    }
  - {
      id: a-echo-impact,
      at: echo,
      kind: impact,
      text: "It was a blow in the vision too. It has been on its way to {who} ever since.",
    }

  - id: a-swerve-glass
    at: beat
    text: "For a moment it seems to be over. Then a tall pane of glass, which somebody propped here long ago and forgot, ticks once and leans out over {who}."
    choices:
      - {
          id: drag,
          label: "Drag {who} out from under it",
          for: helper,
          skill: speed,
          pass: "{actor} {pulls|pull}, and it bursts on the ground like a wave.",
          fail: "{actor} {is|are} a pace too far off, and can see both of {them} in it.",
        }
      - {
          id: palms,
          label: Take it on flat palms,
          skill: dexterity,
          pass: "{actor} {walks|walk} it down, bowing and creaking, and it never breaks.",
          fail: "It rests on {actor.s} hands for a second, and cracks across.",
        }
      - {
          id: coat,
          label: Get your coat over your head,
          for: self,
          skill: speed,
          pass: "The coat is ruined. {who} {comes|come} out of it glittering.",
          fail: "{who.s} arm sticks in the sleeve.",
        }
    harm: [gore]
    injury: cut tendon
    score: dexterity
    wound: "The edge goes across the back of {who.s} hand, and two fingers stop answering."
    death: "{who} {says|say} that it is only a scratch, and {sits|sit} down."
  - id: a-swerve-cable
    at: beat
    text: "The vision has run out, and this is new. Overhead, a cable that nobody had noticed parts, and the bare end drops swinging beside {who.s} face."
    choices:
      - {
          id: sweep,
          label: "Kick {who.s} legs away",
          for: helper,
          skill: strength,
          pass: "{who} {goes|go} down in a heap, and it spits at the empty air.",
          fail: "{actor} {kicks|kick}, and only {turns|turn} {who} towards it.",
        }
      - {
          id: shoe,
          label: Bat it aside with a rubber sole,
          skill: dexterity,
          pass: "{actor} {swings|swing} a shoe. There is a bang, and somewhere a fuse goes.",
          fail: "{actor} {hits|hit} it away, and it has all the further to swing back.",
        }
      - {
          id: lean,
          label: Lean back as it passes,
          for: self,
          skill: speed,
          pass: "{who} {tastes|taste} metal, and it goes by.",
          fail: "There is something behind {who}, and nowhere to lean.",
        }
    injury: spotted sight
    score: vision
    wound: "It flashes an inch from {who.s} eyes, and the flash stays there."
    death: "It touches {who} once, lightly, under the jaw."
  - id: a-swerve-strap
    at: beat
    holds: fast
    text: "Robbed of its plan, it starts another. A loop of packing strap has blown round {who.s} ankle, and somewhere out of sight a motor has the other end."
    choices:
      - {
          id: anchor,
          label: "Lock both arms round {who}",
          for: helper,
          skill: strength,
          pass: "{actor} {digs|dig} in until the strap goes white, and parts.",
          fail: "{actor} {is|are} towed a yard, and shaken off.",
        }
      - {
          id: key,
          label: Saw at it with a key,
          skill: dexterity,
          pass: "{actor} {makes|make} one nick, and the strain does the rest.",
          fail: "It whips the key out of {actor.s} fingers.",
        }
      - {
          id: step,
          label: Step out before it tightens,
          for: self,
          skill: speed,
          pass: "It snaps shut on {who.s} shoe, and leaves with it.",
          fail: "{who} {lifts|lift} the wrong foot.",
        }
    injury: torn ankle
    score: speed
    wound: "It drags {who} four yards before it breaks."
    death: "{who.s} feet go, and the back of {who.their} head meets the ground. The motor goes on winding."
  - id: a-swerve-cylinder
    at: beat
    text: "All eyes are on the thing that did not happen. Unwatched, a gas cylinder topples, knocks off its own valve, and begins to spin, pointing at {who} a little longer each time."
    choices:
      - {
          id: barge,
          label: "Barge {who} out of its line",
          for: helper,
          skill: speed,
          pass: "It leaves between {actor} and {who}, and is found a quarter of a mile away.",
          fail: "{actor} {guesses|guess} left, and so does the cylinder.",
        }
      - {
          id: kneel,
          label: Kneel on it until it is empty,
          skill: strength,
          pass: "It bucks and howls and grows a coat of frost, and {actor} {stays|stay} on.",
          fail: "It throws {actor} off, and steadies.",
        }
      - {
          id: hop,
          label: Jump as it comes,
          for: self,
          skill: dexterity,
          pass: "It goes under {who} with a noise like torn cloth.",
          fail: "{who} {jumps|jump}. It goes round once more, and waits for the landing.",
        }
    injury: cracked shin
    score: speed
    wound: "It takes {who} below the knee."
    death: "It skips off the ground, and rises to the height of {who.s} heart."

  - { id: a-omen-television, at: omen, text: "The television, which is unplugged, flicks through {glimpses}." }
  - { id: a-omen-mirror, at: omen, text: "As the bathroom mirror fogs, the clear patches make {glimpses}." }
  - { id: a-omen-receipt, at: omen, text: "Between the milk and the teabags, the receipt has printed {glimpses}." }
  - { id: a-omen-damp, at: omen, text: "Overnight, the damp on the ceiling has spread into {glimpses}." }
  - {
      id: a-omen-starlings,
      at: omen,
      text: "Before they roost, the starlings over the gasworks wheel into {glimpses}.",
    }
  - { id: a-omen-copier, at: omen, text: "Asked for one copy of a gas bill, the photocopier supplies {glimpses}." }
  - { id: a-omen-booth, at: omen, text: "The photo booth delivers one decent likeness, followed by {glimpses}." }
  - { id: a-omen-phone, at: omen, text: "There are new pictures on the phone, taken at four this morning: {glimpses}." }
  - {
      id: a-omen-voicemail,
      at: omen,
      text: "A message from a number that died with {disaster} whispers of {glimpses}.",
    }
  - {
      id: a-omen-shipping,
      at: omen,
      text: "The shipping forecast, in the same level voice, gives warning of {glimpses}.",
    }
  - {
      id: a-omen-crossword,
      at: omen,
      text: "The crossword has been done already, in a stranger’s capitals: {glimpses}.",
    }
  - {
      id: a-omen-leaves,
      at: omen,
      text: "The teabag has split, and the bottom of the mug is very clear about {glimpses}.",
    }
  - { id: a-omen-frost, at: omen, only: not in_summer, text: "One paving stone has frost on it, and the frost has drawn {glimpses}." }
  - {
      id: a-omen-card,
      at: omen,
      text: "A sympathy card comes, unsigned and early. Where the lilies should be: {glimpses}.",
    }
  - {
      id: a-omen-ticket,
      at: omen,
      text: "A raffle ticket has been through the wash, and the ink has run into {glimpses}.",
    }
  - { id: a-omen-eyelids, at: omen, text: "A bulb pops, and leaves printed on the eyelids {glimpses}." }
  - {
      id: a-omen-subtitles,
      at: omen,
      text: "The newsreader is talking about rates. The subtitles are about {glimpses}.",
    }
  - {
      id: a-omen-wallpaper,
      at: omen,
      text: "A strip of wallpaper lets go. Pencilled on the plaster, and dated today: {glimpses}.",
    }
  - { id: a-omen-sleeper, at: omen, text: "A man asleep on a bench says, distinctly, that he can see {glimpses}." }
  - { id: a-omen-chalk, at: omen, text: "The rain has washed off all the pavement artist’s work except {glimpses}." }
  - { id: a-omen-puddle, at: omen, text: "The puddle ought to be reflecting the bank. It has {glimpses}." }
  - {
      id: a-omen-shadow,
      at: omen,
      text: "The coats on the door throw a shadow, and it goes slowly through {glimpses}.",
    }
  - { id: a-omen-jigsaw, at: omen, text: "The lid of the jigsaw shows a harbour. The pieces are making {glimpses}." }
  - { id: a-omen-hold, at: omen, text: "The hold music stops, and someone close to the receiver describes {glimpses}." }
  - { id: a-omen-book, at: omen, text: "A borrowed book falls open where a thumbnail has scored under {glimpses}." }
  - { id: a-omen-salt, at: omen, text: "The salt goes over, and keeps moving until it has made {glimpses}." }
  - { id: a-omen-board, at: omen, text: "The departures board clatters, and for one second is calling at {glimpses}." }
  - { id: a-omen-dream, at: omen, text: "The same dream three times before dawn, and nearer each time: {glimpses}." }
  - {
      id: a-omen-doorbell,
      at: omen,
      text: "The doorbell camera reports a visitor. The step is empty but for {glimpses}.",
    }
  - {
      id: a-omen-album,
      at: omen,
      text: "In an old holiday snap, behind everyone, where there used to be sea: {glimpses}.",
    }
  - { id: a-omen-optician, at: omen, text: "The bottom line of the optician’s chart is suddenly easy: {glimpses}." }
  - { id: a-omen-hymn, at: omen, text: "The choir across the road is practising a verse about {glimpses}." }
  - { id: a-omen-list, at: omen, text: "The shopping list goes on overleaf, in the same hand, to {glimpses}." }
  - { id: a-omen-lightning, at: omen, text: "Lightning with no thunder, and the yard is full of {glimpses}." }
  - { id: a-omen-poster, at: omen, text: "The wind strips a hoarding through years of posters, down to {glimpses}." }
  - {
      id: a-omen-tattoo,
      at: omen,
      text: "The woman ahead in the queue has a fresh tattoo, still weeping, of {glimpses}.",
    }
  - { id: a-omen-cash, at: omen, text: "The cash machine asks whether anything else is wanted, and offers {glimpses}." }
  - {
      id: a-omen-dust,
      at: omen,
      text: "On top of the wardrobe, where nobody can reach, a finger has drawn {glimpses}.",
    }
  - { id: a-omen-sheets, at: omen, text: "Next door’s sheets fill with wind, and press themselves round {glimpses}." }
  - { id: a-omen-cards, at: omen, text: "Patience will not come out. The last cards have no suits, only {glimpses}." }
  - { id: a-omen-glass, at: omen, text: "Sun comes through the chapel window, and lays on the floor {glimpses}." }
  - { id: a-omen-predict, at: omen, text: "Whatever is typed, the phone corrects it to {glimpses}." }
  - { id: a-omen-parcel, at: omen, text: "A parcel comes with nothing in it. The customs label declares {glimpses}." }
  - { id: a-omen-pipes, at: omen, text: "The pipes knock all night, and towards five it turns into words: {glimpses}." }
  - { id: a-omen-plate, at: omen, text: "Under the gravy, the willow pattern has been changed to {glimpses}." }
  - { id: a-omen-tunnel, at: omen, text: "The underpass lights go out in turn, and each shows as it goes {glimpses}." }
  - { id: a-omen-notice, at: omen, text: "In the paper, under Deaths, a notice with no name asks for {glimpses}." }
  - { id: a-omen-bruise, at: omen, text: "A bruise that nothing caused has yellowed, and has edges now: {glimpses}." }
  - { id: a-omen-monitor, at: omen, text: "The shop’s security screen runs a minute fast, and shows {glimpses}." }
  - { id: a-omen-record, at: omen, text: "A song known by heart has a line in it today about {glimpses}." }
  - {
      id: a-omen-neighbour,
      at: omen,
      text: "The old lady upstairs, who has not spoken since spring, asks about {glimpses}.",
    }
  - { id: a-omen-knitting, at: omen, text: "A jumper in the charity shop, still warm, has a border of {glimpses}." }
  - { id: a-omen-canal, at: omen, text: "Oil on the canal gathers itself, against the current, into {glimpses}." }
  - { id: a-omen-mason, at: omen, text: "The stonemason has a blank in his window, carved so far with {glimpses}." }
  - {
      id: a-omen-diary,
      at: omen,
      text: "The rest of the diary is stuck together. The last page that opens has {glimpses}.",
    }
  - { id: a-omen-spoon, at: omen, text: "In the back of a spoon the room is empty, apart from {glimpses}." }
  - {
      id: a-omen-magnets,
      at: omen,
      text: "The letters on the fridge have slid in the night, and spell out {glimpses}.",
    }
  - { id: a-omen-lift, at: omen, text: "The lift opens between floors on bare brick, and painted there: {glimpses}." }
  - { id: a-omen-flowers, at: omen, text: "Among the flowers tied to the railings is a drawing of {glimpses}." }
  - {
      id: a-omen-pillow,
      at: omen,
      text: "The pillow has left creases down one cheek, and they are plainly {glimpses}.",
    }
