# The day before the Climax.
scenes:
  - id: e-last-keys
    at: meanwhile
    only: stage == "climax"
    cast: {other: not player and not is_wilf, you: player}
    mood: quiet
    picture: home day clear
    text: "{other} has brought some luggage labels, and {they} sit tying them to {their} door keys: which lock sticks, what day the bins go. “It’s only so that nobody has to break anything,” {other.they} {says|say}, and {asks|ask} {you} how to spell *immersion*."
  - id: e-last-washing
    at: meanwhile
    only: stage == "climax"
    cast: {you: player}
    mood: quiet
    picture: home day clear
    text: "In the afternoon {you} {changes|change} the bed, and {stands|stand} for some time with the clean pillowcase. It is either for tonight, or for whoever comes to clear the house. {you.they} {does|do} the corners properly."
  - id: e-last-light
    at: meanwhile
    only: stage == "climax" and other.spared and not told("k-last-sunrise") and other.tie == 0
    cast: {other: not player and not is_wilf and not bereaved, you: player}
    mood: quiet
    picture: street dusk clear
    text: "{other} asks {you} to stop a minute, on a bridge, for no reason. Somebody is calling a dog. “I would never have met you,” {other.they} {says|say}. “I’m not saying that it was worth it. I only thought that somebody should mention it.”"
