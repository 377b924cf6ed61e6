# The time spent in a refuge. Each must fit a vault, a tent or a police station.
scenes:
  - id: shelter-knock
    at: shelter
    cast: {other: not player and not is_wilf and believes}
    by: you
    text: "Some time after midnight a voice, some way off, calls {ward.s} name. It is an ordinary voice, a little out of breath, and it says that there has been an accident at home. {other} has already got one arm into a coat."
    choices:
      - {label: Let nobody answer, price: "The rest will trust you. {other} will never know if it was real.", then: "It calls twice more, in exactly the same way, with the same breath in the same place. Then it tries somebody else’s name.", sets: [other.belief -1, other.others +1]}
      - {label: "Let {other} go and look", price: "{other} will be sure after this. The rest will have a bad ten minutes.", then: "{other} is gone for a long time, and comes back and sits down. There was nobody. There was a ladder, though, that had not been there before.", sets: [other.belief +1, other.others -1]}
  - id: shelter-after
    at: shelter
    only: believers > 1
    cast: {other: not player and not is_wilf and not bereaved and believes}
    by: you
    text: "For the first time in weeks nothing creaks, and {they} hardly know what to listen to. {other} starts a game, in the small hours, of what each will do when it is over. It goes round quite merrily until it gets to {you}."
    choices:
      - {label: Make something up, price: "The rest will sleep well. {other} will know.", then: "It has a boat in it. There is soon talk of who will steer, though not from {other}, who can hear how it is being said.", sets: [other.belief -1, other.others +1]}
      - {label: Say that you do not think it ends, price: "{other} has thought so too. The rest were happy.", then: "Nobody takes the next turn. After a while a hand comes across, wearing {other.s} watch.", sets: [other.belief +1, other.others -1]}
  - id: shelter-smuggled
    at: shelter
    cast: {other: not player and not is_wilf and believes}
    by: you
    text: "Everyone was searched before setting out, for anything with an edge. Now {you} {sees|see} a gleam under {other.s} blanket. It is a photograph of somebody, in a frame, with the glass still in."
    choices:
      - {label: Put it well out of reach, price: "The rest will feel safer. {other} will take it hard.", then: "{other} hands it over without a word. In the morning it is lying where it was left, in long, thin pieces, all pointing inward.", sets: [other.belief -1, other.others +1]}
      - {label: Pretend not to have seen, price: "{other} will be grateful.", then: "{you} {lies|lie} awake until dawn, watching a picture frame. {other} sleeps with a cheek on it, and wakes with the corner printed there.", sets: [other.belief +1]}
  - id: shelter-stay
    at: shelter
    cast: {other: not player and not is_wilf and believes}
    by: you
    text: "A whole day goes by, and nothing is tried. “We could just stay,” says {other}. “People do. We could have things sent in.” {other.they} {has|have} begun to arrange {other.their} few things along an edge, in order of size."
    choices:
      - {label: Say that it is only a rest, price: "The rest will be ready when it ends. {other} will be crushed.", then: "{other} nods, and puts the things back in the bag, largest first.", sets: [other.belief -1, other.others +1]}
      - {label: "Help {other.them} to unpack", price: "{other} will be happy. The rest will think that you have given up.", then: "By evening there is a place for the cups. It is dreadful how much like home it looks.", sets: [other.belief +1, other.others -1]}
  - id: shelter-sleep
    at: shelter
    only: not ward.player
    text: "{ward} sleeps, properly, for the first time since being told. {you} {sits|sit} by and {watches|watch} the face come undone, a muscle at a time, until it is that of somebody who has never been next for anything."
  - id: shelter-rounds
    at: shelter
    only: not told("m-plan-refuge-hospice")
    text: "All night something goes round and round the place, slowly, trying whatever it comes to. It finds nothing that it can use. Towards dawn it sits down, and {they} eat breakfast very quietly, a few feet from it."
  - id: shelter-hands
    at: shelter
    only: not ward.lame and ward.age < 70
    text: "There is nothing to do, so {ward} {practises|practise}: getting up from lying, getting down from standing, both without hands. By the second morning it is one movement. The shaking has stopped, too, and nobody had noticed it go."
  - id: shelter-elsewhere
    at: shelter
    only: not told("m-plan-refuge-hospice")
    text: "Somebody has a radio. It says that a crane has come down across an empty street, and that a gas main has gone up under an empty shop. Any other week, {ward} might have been in either, and so might anyone on the list. {they} listen to it looking."
  - id: shelter-plain
    at: shelter
    again: true
    only: attempts > 0 and not told("m-plan-refuge-hospice")
    text: "Nothing happens. It goes on not happening, hour after hour, and {they} had forgotten what that was like."
