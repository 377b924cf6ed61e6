threads:
  - id: river
    title: The river
    main: true
    scenes:
      - id: river-mark
        at: premise
        only: days > 0
        weather: rain
        text: It is October, and it has rained since the funerals stopped. Somebody used to open the sluices at the reservoir. {who} {chalks|chalk} a line on the bridge where the water comes to, and the date beside it.
        sets: [arc = river, season = autumn]
      - id: river-sluice
        at: dawn
        wait: 4
        weather: rain
        text: The chalk line is a foot under. The sluice wheel is six miles up the valley, and would take until noon to shift. Opening it would ease the dam, and put the low fields under water with everything that is growing in them.
        choices:
          - label: Open the sluice
            price: Food −3
            then: The wheel gives a quarter turn at a time. On the way home you pass the low fields, where the cabbages are going by in rows.
            sets: [river_eased, food -3]
          - label: Leave it, and lift what is in the fields
            price: Food +2. The dam holds all of it.
            then: You dig until you cannot close your hands. All the while there is a note from up the valley, very low, that you feel in your fillings.
            sets: [not river_eased, food +2]
      - id: river-stones
        at: dawn
        wait: 4
        weather: storm
        mood: peak
        text:
          - The bridge has gone in the night, chalk and all.
          - {text: "The water that took it was brown and slow. You did that much, at the sluice.", when: river_eased}
          - {text: "There are dressed stones lying in the high street, and you know which wall they came from. You could have gone up there.", when: not river_eased}
        ends: true

scenes:
  - id: river-close
    at: closing
    when: arc == "river"
    text:
      - A little after dark the birds all leave the valley together. You have perhaps an hour, and one handcart.
      - {text: "With the sluice open, it may stop at the windowsills.", when: river_eased}
    choices:
      - label: Take the stores up the hill
        when: ready
        price: You will not see {home} again.
        then: It takes five trips, and on the fifth the road is moving. You sit on the sacks at the top and listen to the valley fill.
        sets: river_end = hill
      - label: Carry it all upstairs, and stay
        when: ready and river_eased
        price: Everything rests on the sluice.
        then: The water comes in under the door without any fuss. It climbs four stairs, and thinks about the fifth until morning.
        sets: river_end = stayed
      - label: Leave the cart, and run
        price: Whatever you have stored is lost.
        then: You go up through the wet bracken on hands and knees. Behind you there is one long sound, like a drawer being pulled out.
        sets: river_end = ran
      - label: Go back for what {who.called} carries
        when: not ready
        price: It is all that there will be time to save.
        then: "{who} {finds|find} it by touch, {who.carries}, with the floor already cold underfoot. Nothing that can be eaten comes up the hill."
        sets: river_end = ran

  - id: river-end-hill
    at: ending
    when: river_end == "hill"
    title: High ground
    outcome: won
    picture: hilltop
    text: In the morning there is a lake, with a weathercock in it. You count the sacks twice, and it comes to April both times. Somebody has already started pacing out where the door will go.
  - id: river-end-stayed
    at: ending
    when: river_end == "stayed"
    title: The fifth stair
    outcome: won
    text: It takes nine days to shovel the river out of {home}. You leave the mark on the wall, and write the date by it, for whoever needs to know how high it can come and still be lived through.
  - id: river-end-ran
    at: ending
    when: river_end == "ran"
    title: What the river left
    outcome: [won, time]
    picture: hilltop
    text: You watch tins go by below you, turning over, with their labels coming off. There is a farm on the next ridge, and it may have a larder. You are alive and it is downhill, so you start.
