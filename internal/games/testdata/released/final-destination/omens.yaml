omens:
  - { text: "The television, which is unplugged, flicks through {glimpses}." }
  - { text: "As the bathroom mirror fogs, the clear patches make {glimpses}." }
  - { text: "Between the milk and the teabags, the receipt has printed {glimpses}." }
  - { text: "The barista was going for a swan, but the foam shows {glimpses}." }
  - { text: "Overnight, the damp on the ceiling has spread into {glimpses}." }
  - { text: "The fruit machine keeps the pound, and its reels clunk to a stop on {glimpses}." }
  - { text: "Before they go to roost, the starlings above the gasworks wheel into {glimpses}." }
  - { text: "Asked for one copy of a gas bill, the photocopier supplies {glimpses}." }
  - { text: "Up pops the toast, neatly scorched with {glimpses}.", tags: [fire] }
  - { text: "A website demands proof of humanity: select all squares containing {glimpses}." }
  - { text: "The photo booth delivers one decent likeness, followed by {glimpses}." }
  - { text: "In the dirt on a van’s window, from the inside, someone has drawn {glimpses}.", tags: [vehicles] }
  - { text: "Step nine of the bookcase instructions calls for {glimpses}." }
  - { text: "For one turn of the drum, somebody’s sheets in the launderette become {glimpses}." }
  - { text: "The jigsaw is meant to be Lake Como, yet the pieces make {glimpses}." }
  - { text: "A plumber bends to the sink, revealing tattoos of {glimpses}." }
  - { text: "Where the little suns should be, tomorrow’s weather map has {glimpses}." }
  - { text: "Passing headlights throw a pot plant’s shadow up the wall as {glimpses}.", tags: [vehicles] }
  - { text: "Snails have been at the patio all night, and have rendered in silver {glimpses}.", tags: [vermin] }
  - { text: "A phone chirps up with happy memories from next week: {glimpses}." }
  - { text: "The woman on the bus has lost her pattern and is knitting {glimpses}.", tags: [vehicles] }
  - { text: "Rain strips the billboard, layer by layer, to {glimpses}." }
  - { text: "At the optician’s, the bottom line of the chart is quite clearly {glimpses}." }
  - { text: "A teabag splits, and the dregs take the opportunity to depict {glimpses}." }
echoes:
  - {
      kind: fire,
      text: "The vision promised {who} to the flames, and they have simply kept the order warm.",
      tags: [fire],
    }
  - {
      kind: water,
      text: "It was water in the vision too; it has just had to go the long way round to reach {who}.",
      tags: [drowning],
    }
  - { kind: crushing, text: "The weight that was meant for {who} on that first day has finally been put down." }
  - {
      kind: falling,
      text: "In the vision {who} fell, and everything since turns out to have been the way down.",
      tags: [heights],
    }
  - { kind: cutting, text: "The vision drew a dotted line on {who}, and Death has cut neatly along it.", tags: [gore] }
  - { kind: current, text: "Electricity, exactly as foreseen: {who} was only ever a gap in a circuit." }
  - { kind: choking, text: "Every breath since the vision was a loan, and {who} ends just as it showed, one short." }
  - { kind: impact, text: "The blow that {who} missed in the vision has been redelivered, no signature required." }
