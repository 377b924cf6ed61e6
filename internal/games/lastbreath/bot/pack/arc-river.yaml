threads:
  - id: river
    title: The river
    main: true
    scenes:
      - id: river-mark
        at: premise
        only: days > 0
        weather: rain
        tags: drowning
        veiled: "It is October, and the valley will not be fit to live in for much longer, so {who} {chalks|chalk} the date on the bridge."
        text: It is October, and it has rained since the funerals stopped. Somebody used to open the sluices at the reservoir. {who} {chalks|chalk} a line on the bridge where the water comes to, and the date beside it.
        sets: [arc = river, season = autumn, last_day = flood, "coming = the river is rising"]
      - id: river-boat
        at: dawn
        by: who
        wait: 2
        weather: rain
        text: The chalk line is a hand’s depth under. In the night a hire boat has come down from the park and jammed across the middle arch, number 9, with one oar. Branches are piling up behind it, and the river has started feeling its way along the lane towards {home}.
        choices:
          - label: Winch it out whole
            price: Shelter −2, in rope and posts. You will have a boat.
            then: The first two posts pull out like teeth. The third holds, and number 9 comes up the bank on her side, full of leaves. You turn her over by the door and feel slightly foolish.
            sets: [river_boat, shelter -2]
          - label: Break it up where it lies
            price: Shelter +2, in good larch. There is no other boat.
            then: "{who} {leans|lean} over with a scaffold pole and {staves|stave} her in. The arch clears with a gulp. You collect the planks from the shallows, all but the one with the number on."
            sets: [not river_boat, shelter +2]
      - id: river-sluice
        at: dawn
        wait: 2
        weather: rain
        text: You go up before light to look at the dam. The water is level with the top, and on the dry side a stain the size of a door is weeping. The sluice wheel would still turn. That would ease the wall, and put the low fields under with everything that is growing in them.
        choices:
          - label: Open the sluice
            price: Food −3. The dam may last.
            then: The wheel gives a quarter turn at a time. On the way home you pass the low fields, where the cabbages are going by in rows.
            sets: [river_eased, food -3]
          - label: Leave it, and lift what is in the fields
            price: Food +2. The dam holds all of it.
            then: You dig until you cannot close your hands. All the while there is a note from up the valley, very low, that you feel in your fillings.
            sets: [not river_eased, food +2]
      - id: river-street
        at: dawn
        wait: 2
        weather: fog
        by: who
        text:
          - {
              text: "The water from the sluice has to go somewhere, and it has reached the bottom of {who.s} old street.",
              when: river_eased,
            }
          - {
              text: "The dam has begun to spill over the top, and the water has reached the bottom of {who.s} old street.",
              when: not river_eased,
            }
          - text: "By tomorrow it will be in the house, where {who} left {who.lost_all} under the good blanket."
            tags: drowning
            veiled: "Today is the last chance to fetch {who.lost_all} from the house."
            when: who.lost != ""
          - text: "By tomorrow it will be in the house, and over the stairs."
            tags: drowning
            veiled: "Today is the last chance to go to the house."
            when: who.lost == ""
        choices:
          - label: Row in, and bring {who.lost_all} to high ground
            when: river_boat
            price: Clean −1
            then: Number 9 goes in at the front gate with an inch to spare. {who} {rows|row} back facing the blanket, and {digs|dig} on the ridge, beside a thorn tree, where it is dry a spade down.
            sets: [river_buried, clean -1]
          - label: Wade in, and carry {who.lost_all} out
            when: not river_boat
            price: Pain +1, Clean −1
            then: With a boat it would have been decent. {who} {does|do} it on a door, thigh deep, apologising at every kerb. There is a thorn tree on the ridge, and the ground under it is dry.
            sets: [river_buried, who.pain +1, clean -1]
          - label: Let the river have the house
            price: Water +2. You spend the time filling cans, while the old pump is above it.
            then: "{who} {fills|fill} can after can at the top of the street, and {does|do} not turn round. The letterbox can be heard from there, lifting and dropping."
            sets: [river_let_go, water +2]
      - id: river-ridge
        at: dawn
        wait: 2
        weather: rain
        text:
          - Hares are sitting on the railway embankment, dozens of them, in plain view, with a fox a little way along. They all face up the valley.
          - { text: "From the grave by the thorn tree you can see a field barn with half a roof.", when: river_buried }
          - { text: "There is a field barn on the ridge, with half a roof.", when: not river_buried }
          - You have timber and sheeting enough to make one place fit, either up there or here.
        choices:
          - label: Roof the barn on the ridge
            price: Shelter −2. There will be somewhere to run to.
            then: You drag the sheets up one at a time, with the wind trying to read them. It smells of sheep inside. You leave two blankets and a tin opener on the beam.
            sets: [river_barn, shelter -2]
          - label: Wall the doors of {home}
            price: Shelter +1. You are betting on staying.
            then: You fill every pillowcase that you can find with grit from the council bin, and lay them like bricks. One has a pattern of sailing boats. From now on there is a high step.
            sets: [river_walled, shelter +1]
      - id: river-stones
        at: dawn
        wait: 2
        weather: storm
        mood: peak
        text:
          - The bridge has gone in the night, chalk and all.
          - { text: "The water that took it was brown and slow. That much was done, at the sluice.", when: river_eased }
          - {
              text: "There are dressed stones lying in the high street, and you know which wall they came from. You had your hand on the wheel.",
              when: not river_eased,
            }
          - {
              text: "Where the old street was there is a row of gutters. You count along to the right one, and find that the bedroom window has come open.",
              when: river_let_go and (not who.heir or players > 1),
              tags: drowning,
              veiled: "The old street has gone too.",
            }
          - Whatever is left of the dam will not see two more mornings.
        ends: true

scenes:
  - id: river-last-evening
    at: evening
    mood: quiet
    when: arc == "river" and day == days
    text: The river has shrunk to a brook, and things are lying on its bed that have not seen daylight in a century. You cannot get used to the quiet. You eat with your boots on, and put each thing back in the bag as it is finished with.
  - id: river-last-morning
    at: dawn
    must: true
    when: arc == "river" and day == days
    weather: rain
    text:
      - The river has dropped a yard in the night, and is running quite clear. It takes a moment to see why that is bad. Something has fallen across the valley, higher up, and it is all collecting behind.
      - { text: "You turn number 9 the right way up, and put the oar in her.", when: river_boat }
      - {
          text: "The plank with the 9 on it is lying on the mud, where the water has set it down.",
          when: not river_boat,
        }

  - id: river-close
    at: closing
    when: arc == "river"
    text:
      - A little after dark the birds all leave the valley together. You have a few hours at most, and one handcart.
      - { text: "With the sluice open, it may stop at the windowsills.", when: river_eased }
      - { text: "Nobody has eased the dam, so it will all come at once.", when: not river_eased }
      - { text: "The barn that you roofed is a mile off, and all uphill.", when: river_barn }
    choices:
      - label: Take the stores up the hill
        when: ready
        price: You will not see {home} again.
        then: It takes five trips, and on the fifth the road is moving. You sit on the sacks at the top and listen to the valley fill.
        sets: river_end = hill
      - label: Stack it all high, and stay
        when: ready and (river_eased or river_walled)
        price: Everything rests on the work that you have done.
        then:
          - text: The water comes in under the door without any fuss. You stand a broom in it, and sit up on the stores with a lamp. It climbs to the maker’s label, and thinks about it until morning.
            tags: drowning
            veiled: "You sit up on the stores with a lamp, and by morning the worst is over."
        sets: river_end = stayed
      - label: Load the boat, and go with the water
        when: river_boat
        price: She will carry a week’s food. You cannot steer with one oar.
        then: You sit in number 9 on dry grass, holding the sides. Then she lifts, turns once round, and takes you over the hedge.
        sets: river_end = boat
      - label: Leave the cart, and run
        price: Whatever you have stored is left to the river.
        then: You go up through the wet bracken on hands and knees. Behind you there is one long sound, like a drawer being pulled out.
        sets: river_end = ran
      - label: Drag the cart up with what there is
        when: not ready
        price: It will be slow, and it is not enough.
        then:
          - text: The water catches you at the second gate, and lifts the cart out of your hands quite gently. You reach the top with one wet sack, and what was in your pockets.
            tags: drowning
            veiled: "You lose the cart at the second gate, and reach the top with one sack."
        sets: river_end = ran

  - id: river-end-hill
    at: ending
    when: river_end == "hill"
    title: High ground
    outcome: [won, time]
    picture: hilltop
    text:
      - In the morning there is a lake, with a weathercock in it. You count the sacks twice, and it comes to April both times.
      - { text: "The blankets are on the beam where you left them, perfectly dry.", when: river_barn }
      - { text: "You sleep under the cart for nine nights, until the barn has a roof.", when: not river_barn }
      - {
          text: "The thorn tree is forty steps from the door. It is on the way to the spring, so it gets visited.",
          when: river_buried,
        }
      - {
          text: "On still days you can make out the line of the old street, and you do not fish there.",
          when: river_let_go,
        }
  - id: river-end-stayed
    at: ending
    when: river_end == "stayed"
    title: The mark on the wall
    outcome: [won, time]
    picture: river
    text:
      - It takes nine days to shovel the river out of {home}.
      - {
          text: "The pillowcases held back everything but the water itself. There is a tree lying against them that would have come through the room.",
          when: river_walled,
        }
      - {
          text: "In spring the low fields that were given up come back under a foot of black silt, and everything put into it grows.",
          when: river_eased,
        }
      - You leave the mark on the wall, and write the date by it, for whoever needs to know how high it can come and still be lived through.
  - id: river-end-boat
    at: ending
    when: river_end == "boat"
    title: Number nine
    outcome: [won, time]
    picture: coast
    text:
      - You go through three towns in the dark, at the height of the shop signs. Towards dawn the water slows and spreads, and tastes of salt, and sets you down in a field of leeks.
      - {
          text: "Your stores are forty miles back, on the top shelves. You know how to gather them now, and it took only twelve days.",
          when: ready,
        }
      - {
          text: "You have a week’s food and wet matches, and the nights are drawing in. You pull a leek, and eat it like an apple, and look about for a roof.",
          when: not ready,
        }
  - id: river-end-ran
    at: ending
    when: river_end == "ran"
    title: What the river left
    outcome: [won, time]
    picture: hilltop
    text:
      - You watch tins go by below you, turning over, with their labels coming off.
      - {
          text: "There was so much that for weeks you pick it out of the hedges, and never know what is for supper until it is open.",
          when: ready,
        }
      - { text: "They would not have been enough, you tell yourself, and go on counting them.", when: not ready }
      - {
          text: "In the barn there are two blankets and a tin opener. You hold the opener for some time.",
          when: river_barn and not ready,
        }
      - {
          text: "There is a farm on the next ridge, and it may have a roof. Your feet have no feeling in them, but they go.",
          when: not river_barn,
        }
