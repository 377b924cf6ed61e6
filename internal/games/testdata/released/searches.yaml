obstacles:
  - {name: "River fog", ways: [foot, lookout, vehicle], text: "By ten the fog has taken the far bank, and by eleven the near one."}
  - {name: "Blisters", ways: [foot], text: "Your good boots turn out to have been somebody else’s good boots."}
  - {name: "The bridge is down", ways: [foot, vehicle], text: "The road goes confidently up to the river and stops."}
  - {name: "Loose dogs", ways: [foot], text: "A dozen former pets are lying across the lane, and the spaniel seems to be in charge."}
  - {name: "Nettles", ways: [foot], text: "The footpath has closed behind the last person to use it."}
  - {name: "A cold trail", ways: [foot], text: "The ashes are soft with rain, and the footprints leave in two directions."}
  - {name: "Too many doors", ways: [foot], text: "The estate has nine hundred houses, and you have only so much knocking in you."}
  - {name: "Echoes", ways: [foot, lookout], text: "Every hello comes back off the flats sounding like someone who needs help."}
  - {name: "Early dark", ways: [foot, lookout, vehicle], text: "You keep forgetting that nothing will come on at dusk."}
  - {name: "Your old street", ways: [foot, vehicle], text: "The only way through goes past a gate you used to shut behind you."}
  - {name: "A flooded underpass", ways: [foot, vehicle], text: "Brown water stands up to the height restriction.", tags: [drowning]}
  - {name: "A turned ankle", ways: [foot], text: "After all you have lived through, it is a kerb."}
  - {name: "Cattle", ways: [foot, vehicle], text: "A herd has moved into the high street and sees no reason to budge."}
  - {name: "Low sun", ways: [lookout], text: "Every window to the west flashes as though it had someone behind it."}
  - {name: "The scarecrow", ways: [lookout], text: "You have been waving for twenty minutes before you begin to suspect."}
  - {name: "Damp kindling", ways: [lookout], text: "Your signal smoke crawls off along the ground and lies down in a ditch.", tags: [fire]}
  - {name: "A locked stairwell", ways: [lookout], text: "The best view in town is on the other side of a very good door.", tags: [heights]}
  - {name: "Cracked binoculars", ways: [lookout], text: "There are two horizons, and something may be moving on one of them."}
  - {name: "Heavy eyelids", ways: [lookout, radio], text: "Hours of nothing go by, and you cannot swear you were awake for all of them."}
  - {name: "Starlings", ways: [lookout], text: "What you took for smoke turns over in the air and settles in a wood."}
  - {name: "A rising gale", ways: [lookout, radio], text: "Anything you put up high, the wind has down again in minutes."}
  - {name: "Sheeting rain", ways: [foot, lookout], text: "The world ends about forty yards away, in a grey hiss."}
  - {name: "Solar garden lights", ways: [lookout], text: "All over the valley little lamps come on, and any one might be a candle."}
  - {name: "Vertigo", ways: [lookout], text: "Two thirds of the way up the ladder your hands decline to continue.", tags: [heights]}
  - {name: "Stale petrol", ways: [vehicle], text: "The engine clears its throat again and again without coming to the point.", tags: [vehicles]}
  - {name: "The last traffic jam", ways: [vehicle], text: "Six miles of cars wait nose to tail, still leaving the junctions clear.", tags: [vehicles]}
  - {name: "A slow puncture", ways: [vehicle], text: "Where the spare should be, the owner kept Christmas presents.", tags: [vehicles]}
  - {name: "A fallen beech", ways: [vehicle], text: "It lies across both lanes, and there is nobody to ring about it."}
  - {name: "Flat battery", ways: [vehicle, radio], text: "Something was left switched on all night, and it is best not to ask who by."}
  - {name: "Diversion signs", ways: [vehicle], text: "The army’s yellow arrows bring you courteously back to where you began.", tags: [vehicles]}
  - {name: "Engine noise", ways: [vehicle], text: "Anyone could be shouting from these houses and you would drive straight by.", tags: [vehicles]}
  - {name: "The cordon", ways: [vehicle], text: "Concrete blocks still guard one empty county from the next."}
  - {name: "Static", ways: [radio], text: "Listen long enough and the hiss starts using your name."}
  - {name: "The recorded message", ways: [radio], text: "A calm voice sits on the best frequency, advising you to stay indoors."}
  - {name: "A snapped aerial", ways: [radio], text: "The part that matters is dangling from the gutter, just out of reach."}
  - {name: "Hills in the way", ways: [radio, lookout], text: "Whoever is out there, eleven hundred feet of gritstone is between you."}
  - {name: "Half a sentence", ways: [radio], text: "Someone says “we are at the” quite clearly, and fades."}
  - {name: "Another language", ways: [radio], text: "The voice is quick and hoarse, and you know only its word for please."}
  - {name: "A dead microphone", ways: [radio], text: "You have been talking for an hour, rather well, with the red light off."}
  - {name: "Distant thunder", ways: [radio], text: "A storm beyond the coast cracks across every band like snapping sticks."}
  - {name: "The missing manual", ways: [radio], text: "The set has forty buttons, and its owner knew them too well to label any."}
  - {name: "Corroded contacts", ways: [radio], text: "A blue-green fur has grown over everything behind the panel."}
  - {name: "Nothing to say", ways: [radio], text: "You press the switch, and find you cannot bear to ask again."}
  - {name: "The wrong hour", ways: [radio], text: "They may be calling faithfully at noon, but no two clocks agree any more."}
threats:
  - text: "The cut that {friend} got last week has begun to smell. The skin around it is hot and tight."
    fate: dies
    tags: [gore, illness]
  - text: "The bank gives way under {friend} with hardly a sound. The river is fast today."
    fate: dies
    tags: [drowning]
  - text: "Smoke is coming under the door of the room where {friend} likes to sleep."
    fate: dies
    tags: [fire]
  - text: "A crack, a slither of slates, and the outhouse roof is lying where {friend} was a moment ago."
    fate: dies
  - text: "Nothing has stayed down since yesterday, and now {friend} turns away even from water."
    fate: dies
    tags: [illness]
  - text: "You find {friend} out in the sleet, soaked through and no longer shivering."
    fate: dies
  - text: "The stove has been burning yellow all night with the window shut. You cannot wake {friend}."
    fate: dies
    tags: [fire]
  - text: "Rotten boards, an old well, and {friend} a long way down, making less noise than before."
    fate: dies
    tags: [confinement, heights]
  - text: "Somebody once put down poison in the shed, and it has got into what {friend} ate this morning."
    fate: dies
    tags: [illness]
  - text: "Halfway through the meal {friend} goes silent and rigid, straining for a breath that will not come."
    fate: dies
  - text: "The stray dogs have got between {friend} and the door. They are spreading out."
    fate: dies
    tags: [violence]
  - text: "A pane drops from an upstairs window as {friend} passes below. There is a surprising amount of blood."
    fate: dies
    tags: [gore]
  - text: "Old fence wire has caught {friend} at the bottom of the field, and every struggle draws it tighter."
    fate: dies
    tags: [gore]
  - text: "A wasps’ nest comes down with the ivy, and within a minute {friend} is swelling and wheezing."
    fate: dies
    tags: [vermin]
  - text: "Each evening {friend} goes a little further down the road towards an old home. This time there is no looking back."
    fate: flees
  - text: "Thunder breaks right over the roof, and {friend} is out of the door and making blindly for the trees."
    fate: flees
  - text: "You shouted at {friend} over some spilled food. Now the sleeping place is empty and the gate is swinging."
    fate: flees
  - text: "Something far off, a whistle perhaps, has brought {friend} to the edge of the yard, trembling to follow it."
    fate: flees
  - text: "For three nights {friend} has refused to come indoors, and each night settles further from the light."
    fate: flees
  - text: "The wind turns and brings the smell of the town with it. It is more than {friend} can stand, and the hill road is open."
    fate: flees
