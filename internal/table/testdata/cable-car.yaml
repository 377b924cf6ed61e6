game: final-destination
title: The Cable Car
alone: true
notes: Ivo skipped the inspection.
people:
  - {id: ivo, name: Ivo Brandt, pronouns: he, age: 52, height: 181, occupation: lift mechanic, stance: sceptic, intro: Ivo has grease on his cuff and will not look up.}
  - {id: nell, name: Nell Asher, pronouns: she, age: 24, height: 160, occupation: ski teacher, stance: believer}
scenes:
  - id: last-car
    at: disaster
    title: The last car down
    called: the cable car
    text: "{seer} {hears|hear} a strand of the cable part, like a guitar string. The car drops a foot, and then the rest."
    choices:
      - {label: Jam the door with a ski, then: The attendant throws you all off the platform.}
      - {label: Scream about a bomb, price: Nobody will trust you., then: The platform empties., sets: belief -1}
  - {id: f1, at: foreseen, of: last-car, kind: falling, text: "{who} {goes|go} out through the window."}
  - {id: f2, at: foreseen, of: last-car, kind: cutting, text: "The loose cable finds {who}."}
  - {id: f3, at: foreseen, of: last-car, kind: crushing, text: "The roof folds on {who}."}
  - {id: f4, at: foreseen, of: last-car, kind: impact, text: "A pylon meets {who}."}
  - id: fondue
    at: attempt
    place: The fondue hut
    stage: beginning
    kind: fire
    concept: Spirit burner, wet floor, antlers.
    harmless: [Cuckoo clock]
    glimpses: [a bird in a box]
    text: The hut is hot and loud. {who} {has|have} the seat under the antlers.
  - id: burner
    at: beat
    of: fondue
    beat: 1
    thing: Spirit burner
    glimpse: a blue tongue
    sense: smell
    start: The burner is leaking.
    text: Blue flame runs along the table towards {who}.
    choices:
      - {label: Smother it with a coat, skill: dexterity, pass: "{actor} {smothers|smother} it.", fail: The coat catches.}
      - {label: Tip the table, skill: strength, pass: Over it goes., fail: It is bolted down.}
    injury: burnt hand
    score: dexterity
    wound: "{who} {loses|lose} the skin of one hand."
    death: "{who} {goes|go} up like a pudding."
  - id: pot
    at: beat
    of: fondue
    beat: 2
    thing: Cheese pot
    glimpse: a yellow moon
    text: The pot slides off its stand above {who}.
    choices:
      - {label: Kick it away, skill: speed, pass: It hits the wall., fail: Too slow.}
    injury: scalded foot
    score: speed
    death: "{who} {slips|slip} in the cheese and {meets|meet} the hearth."
  - id: antlers
    at: beat
    of: fondue
    beat: 3
    text: The antlers come off their nail over {who}.
    choices:
      - {label: Catch them, skill: strength, pass: "{actor} {holds|hold} twelve points an inch clear.", fail: They are heavier than they look.}
    injury: gored shoulder
    score: strength
    death: "All twelve points find {who}."
  - id: the-log
    at: meanwhile
    cast: {ivo: here}
    text: Ivo puts the inspection log on the bar. The last page is blank.
    choices:
      - {label: Burn it for him, price: He will owe you., then: It burns well., sets: [burned, ivo.belief +2]}
      - {label: Ring the police, price: He will hate you., then: They come on skis., sets: [not burned, ivo.belief -2]}
  - {id: wake, at: mourning, text: "They ring the chapel bell for {lost}."}
  - {id: spring, at: coda, text: "{who} {takes|take} the stairs from now on."}
  - {id: hum, at: sting, text: "High above the village, the cable starts to hum."}
