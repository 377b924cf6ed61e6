# The days between the disaster and the first attempt, when nobody knows that there is more to come.
scenes:
  - id: e-first-list
    at: meanwhile
    only: attempts == 0
    cast: {other: not player and not is_wilf and not bereaved}
    picture: street dawn rain
    text: "The first edition has {them} among the dead. {other} buys six copies, and rings round to laugh about it, and then asks whether anyone else has been feeling the cold."
  - id: e-first-thanks
    at: meanwhile
    only: attempts == 0
    cast: {other: not player and not is_wilf and doubts, you: player and seer}
    by: you
    picture: home dusk clear
    text: "{other} calls with a tin of biscuits, and stays on the mat. “I have come to say thank you. I expect that you heard something, without knowing. A noise.” {other.they} {is|are} holding the tin very tightly. “It was a noise, wasn’t it?”"
    choices:
      - {label: "Say that you watched {other.them} die", price: "{other} will half believe it, and never be easy with you.", then: "{other} asks how, and then says not to, and then stands there until {you} {has|have} said. The biscuits go home again.", sets: [other.belief +1, other.told_death]}
      - {label: Say that it may have been a noise, price: "{other} will sleep tonight, and be harder to warn.", then: "“I thought so,” says {other}, and lets go of the tin. There are four dents in the lid.", sets: other.belief -1}
  - id: e-first-vigil
    at: meanwhile
    only: attempts == 0
    picture: street night clear
    mood: quiet
    text: "There is a vigil, with candles in jam jars, and the names are read out. It takes a long time. Here and there the reader leaves a gap, and frowns at the page, and goes on. {they} have been standing at the back, out of the wind, and {their} candles are the only ones that will not stay lit."
  - id: e-first-morning
    at: meanwhile
    only: attempts == 0
    cast: {you: player}
    picture: kitchen dawn clear
    mood: quiet
    text: "It is a Tuesday morning, and there is still milk in the fridge that {you} bought before. Everything tastes extraordinary. While {you.they} {is|are} eating, the bread knife turns a few degrees on the board, and stops, like someone who has looked up from a list."
