scenes:
  - id: m-omen-1
    at: omen
    tags: [illness]
    text: "The hospital’s letter encloses a scan. Between the ribs, quite clear: {glimpses}."
  - id: m-omen-2
    at: omen
    text: "Mould has come up on the loaf overnight, in the form of {glimpses}."
  - id: m-omen-3
    at: omen
    text: "The dentist’s ceiling has a poster of a beach, and then of {glimpses}."
  - id: m-omen-4
    at: omen
    text: "A voice on the intercom says that it has a delivery of {glimpses}."
  - id: m-omen-5
    at: omen
    text: "The candle has run in the night, and set on the saucer as {glimpses}."
  - id: m-omen-6
    at: omen
    text: "The satnav, in a low voice, says to continue past {glimpses}."
  - id: m-omen-7
    at: omen
    text: "Under the plaster on a cut finger, the skin is printed with {glimpses}."
  - id: m-omen-8
    at: omen
    text: "A passing train has a lit window for each of these: {glimpses}."
  - id: m-omen-9
    at: omen
    text: "The hearse at the lights has flowers along its side, wired into {glimpses}."
  - id: m-omen-10
    at: omen
    tags: [fire]
    text: "The iron, left for a second, has scorched the shirt with {glimpses}."
  - id: m-omen-11
    at: omen
    text: "A tape of somebody’s wedding jumps, and for six frames shows {glimpses}."
  - id: m-omen-12
    at: omen
    text: "The speaking clock says that at the third stroke it will be {glimpses}."
  - id: m-omen-13
    at: omen
    text: "Ash drops from a stranger’s cigarette, and lies on the step as {glimpses}."
  - id: m-omen-14
    at: omen
    text: "The cracks in the phone’s screen have grown since breakfast, into {glimpses}."
  - id: m-omen-15
    at: omen
    tags: [vehicles]
    text: "Somebody has been at the dust on a parked van, and drawn {glimpses}."
  - id: m-omen-16
    at: omen
    text: "Waking, there is ink on one hand, and all down the sheet {glimpses}."
  - id: m-omen-17
    at: omen
    text: "The museum’s oldest pot has a new band round it, of {glimpses}."
  - id: m-omen-18
    at: omen
    text: "A busker stops in mid-song, looks up, and recites {glimpses}."
  - id: m-omen-19
    at: omen
    tags: [illness]
    text: "The leaflet in the tablets lists, among the rarer effects, {glimpses}."
  - id: m-omen-20
    at: omen
    text: "In the launderette an empty drum goes round, and tumbles {glimpses}."
  - id: m-omen-21
    at: omen
    text: "The egg has no yolk. On the inside of the shell, in brown: {glimpses}."
  - id: m-omen-22
    at: omen
    text: "The tide has gone out and left, ribbed in the sand, {glimpses}."
  - id: m-omen-23
    at: omen
    text: "A street lamp stutters, and between flashes the road holds {glimpses}."
  - id: m-omen-24
    at: omen
    text: "The house opposite is empty, but its blind is lit, and shows {glimpses}."
  - id: m-omen-25
    at: omen
    text: "Today’s horoscope is blank for one sign, apart from {glimpses}."
  - id: m-omen-26
    at: omen
    text: "The war memorial has a fresh line at the bottom, and it reads {glimpses}."
  - id: m-omen-27
    at: omen
    text: "A knot in the wardrobe door, known for years, has opened into {glimpses}."
  - id: m-omen-28
    at: omen
    tags: [vehicles]
    text: "The bus’s blind rolls round past the depot, to {glimpses}."
  - id: m-omen-29
    at: omen
    text: "Grandmother’s sampler has been unpicked, and sewn again with {glimpses}."
  - id: m-omen-30
    at: omen
    text: "An ear pressed to the pillow hears someone underneath, listing {glimpses}."
  - id: m-omen-31
    at: omen
    text: "The hairdresser holds up the mirror to show the back, and it is full of {glimpses}."
  - id: m-omen-32
    at: omen
    text: "The last hymn number slips from the board. Behind it is pasted {glimpses}."
  - id: m-omen-33
    at: omen
    text: "A banknote in the change has, for a watermark, {glimpses}."
  - id: m-omen-34
    at: omen
    text: "The skin on the cooling milk draws together into {glimpses}."
  - id: m-omen-35
    at: omen
    text: "A wrong number, an old woman, weeping, begs forgiveness for {glimpses}."
  - id: m-omen-36
    at: omen
    text: "The safety card has one more picture than it used to, of {glimpses}."
  - id: m-omen-37
    at: omen
    text: "Smoke from the crematorium goes straight up, and opens into {glimpses}."
  - id: m-omen-38
    at: omen
    text: "The spyhole in the front door gives, instead of the landing, {glimpses}."
  - id: m-omen-39
    at: omen
    only: not in_summer
    text: "Frost has killed the lawn in patches, which from upstairs are {glimpses}."
  - id: m-omen-40
    at: omen
    text: "The pub quiz has a last round that nobody else hears. The answers: {glimpses}."
  - id: m-omen-41
    at: omen
    text: "A sealed jar at the back of the cupboard is labelled, in pencil, {glimpses}."
  - id: m-omen-42
    at: omen
    text: "The snow settles in the paperweight, and the cottage has become {glimpses}."
  - id: m-omen-43
    at: omen
    text: "Between two stations the tunnel wall flickers like a film of {glimpses}."
  - id: m-omen-44
    at: omen
    text: "The shop dummies have been turned overnight to look at {glimpses}."
  - id: m-omen-45
    at: omen
    text: "A word game deals the same tiles three times. They make {glimpses}."
  - id: m-omen-46
    at: omen
    text: "The lining paper in the bottom drawer turns out to be a drawing of {glimpses}."
  - id: m-omen-47
    at: omen
    text: "Someone has left a slide in the projector, and the wall fills with {glimpses}."
  - id: m-omen-48
    at: omen
    text: "The fortune in the biscuit is damp, and promises only {glimpses}."
  - id: m-omen-49
    at: omen
    text: "The station announcer regrets the delay, which is due to {glimpses}."
  - id: m-omen-50
    at: omen
    text: "A sleeping passenger’s newspaper has tomorrow’s date, and pictures of {glimpses}."
  - id: m-omen-51
    at: omen
    text: "Rust has wept down the side of the bridge, and dried as {glimpses}."
  - id: m-omen-52
    at: omen
    text: "The bathwater drains, and what it leaves on the enamel is {glimpses}."
  - id: m-omen-53
    at: omen
    text: "A ball of wool rolls off the chair, and does not stop until it has drawn {glimpses}."
  - id: m-omen-54
    at: omen
    text: "The estate agent has this house in his window, vacant, and offering {glimpses}."
  - id: m-omen-55
    at: omen
    text: "A kite comes down in the road with nobody on the string. It is painted with {glimpses}."
  - id: m-omen-56
    at: omen
    text: "Every clock in the jeweller’s has lost its numbers, and shows {glimpses}."
  - id: m-omen-57
    at: omen
    tags: [vehicles]
    text: "The lorry ahead has a sign on its doors, warning of {glimpses}."
  - id: m-omen-58
    at: omen
    text: "An apple, cut across, has where the pips should be {glimpses}."
  - id: m-omen-59
    at: omen
    text: "The radio, between stations, is taking requests. The next is for {glimpses}."
  - id: m-omen-60
    at: omen
    text: "Ivy has been pulled off the end wall, and its roots have left {glimpses}."
  - id: m-omen-61
    at: omen
    text: "The letter is in a dead friend’s writing, and is all news of {glimpses}."
  - id: m-omen-62
    at: omen
    tags: [vehicles]
    text: "A mirror goes by on a removal van, carrying {glimpses}."
  - id: m-omen-63
    at: omen
    text: "The pavement dries after the shower, all but {glimpses}."
  - id: m-omen-64
    at: omen
    text: "To prove that the user is alive, the website asks for every square with {glimpses}."
  - id: m-omen-65
    at: omen
    text: "The night sky has too many stars in one corner, and they join up as {glimpses}."
  - id: m-omen-66
    at: omen
    text: "A coat not worn since that day has a list in the pocket: {glimpses}."
  - id: m-omen-67
    at: omen
    text: "The street’s one dark window is breathed on from inside, and shows {glimpses}."
  - id: m-omen-68
    at: omen
    text: "The priest loses his place, and in another voice gives thanks for {glimpses}."
  - id: m-omen-69
    at: omen
    text: "Soot falls in the cold grate, three times, and spreads into {glimpses}."
  - id: m-omen-70
    at: omen
    text: "The stamp on the brown envelope has no head on it, only {glimpses}."
  - id: m-omen-71
    at: omen
    text: "A stranger’s umbrella opens, and round the inside go {glimpses}."
  - id: m-omen-72
    at: omen
    text: "The ceiling fan slows, and in the gaps between the blades: {glimpses}."
  - id: m-omen-73
    at: omen
    text: "Someone has signed the visitors’ book a line ahead, and remarked on {glimpses}."
  - id: m-omen-74
    at: omen
    text: "The cinema runs a trailer, with no sound and no title, for {glimpses}."
  - id: m-omen-75
    at: omen
    text: "A needle stuck at the end of a record says, over and over, {glimpses}."
  - id: m-omen-76
    at: omen
    text: "The hedge has been clipped in the night, by nobody, into {glimpses}."
  - id: m-omen-77
    at: omen
    text: "At the bottom of the swimming bath, the tiles waver and become {glimpses}."
  - id: m-omen-78
    at: omen
    text: "The passport’s last page has been stamped for {glimpses}."
  - id: m-omen-79
    at: omen
    text: "Fog comes up to the kitchen window and presses on it, in turn, {glimpses}."
  - id: m-omen-80
    at: omen
    text: "A thorn, drawn out and held to the light, is carved with {glimpses}."
