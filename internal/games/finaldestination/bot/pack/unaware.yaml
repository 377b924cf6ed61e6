# A failed roll of one Sense.
scenes:
  - {id: unaware-smell-1, at: unaware, only: sense == "smell", text: "There is something on the air, and it drifts past {unaware} between one breath and the next."}
  - {id: unaware-smell-2, at: unaware, only: sense == "smell", text: "Somebody’s scent, freshly put on, stands between it and {unaware}."}
  - {id: unaware-smell-3, at: unaware, only: sense == "smell", text: "It has been thickening so slowly that it is simply how the place smells to {unaware}."}
  - {id: unaware-smell-4, at: unaware, only: sense == "smell", text: "One good sniff would have told {unaware} all about it."}
  - {id: unaware-smell-5, at: unaware, only: sense == "smell", text: "The draught is going the other way, and takes the news from {unaware}."}
  - {id: unaware-smell-6, at: unaware, only: sense == "smell", text: "It reaches {unaware} as somebody else’s cooking."}
  - {id: unaware-hearing-7, at: unaware, only: sense == "hearing", text: "It times each small noise to a footstep, and so gets by {unaware}."}
  - {id: unaware-hearing-8, at: unaware, only: sense == "hearing", text: "It is a shade too faint for {unaware}. A dog would have left by now."}
  - {id: unaware-hearing-9, at: unaware, only: sense == "hearing", text: "Somebody clears a throat, at just the right moment to keep it from {unaware}."}
  - {id: unaware-hearing-10, at: unaware, only: sense == "hearing", text: "It sounds to {unaware} like a thing that has always made that sound."}
  - {id: unaware-vision-11, at: unaware, only: sense == "vision", text: "Somebody’s shoulder is in the way, for exactly as long as it might have been plain to {unaware}."}
  - {id: unaware-vision-12, at: unaware, only: sense == "vision", text: "It keeps to the corner of the eye, and never once moves in front of {unaware}."}
