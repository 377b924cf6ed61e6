# Codas for anyone, and then those that answer a choice made in ordinary life.
scenes:
  - id: l-coda-stairs
    at: coda
    picture: home day clear
    text: "For a long while {who} {listens|listen} to every room before going in. One evening {who.they} {finds|find} that {who.they} {has|have} carried a tray through three of them, and {has|have} heard nothing but the cups."
  - id: l-coda-storm
    at: coda
    picture: home night clear
    text: "In the first big storm of the winter {who} {sits|sit} up, dressed, with shoes on. It takes a fence panel from next door and goes away. It was only weather."
  - id: l-coda-grey
    at: coda
    only: who.age < 60
    picture: salon day clear
    text: "{who.s} hair comes through white over one ear, in a patch the size of a thumb. The hairdresser offers to cover it. It is where something very nearly touched, and it stays."
  - id: l-coda-anniversary
    at: coda
    only: who.spared
    picture: graveyard day clear
    text: "On the first anniversary of {disaster} there is a service, with a seat reserved. {who} {gets|get} as far as the porch, and {hears|hear} it from there, holding a stranger’s wet umbrella."
  - id: l-coda-report
    at: coda
    only: who.spared
    picture: office day clear
    text: "The report runs to nine hundred pages. {who} {is|are} in Appendix F, as one of a number of persons who left early and were not affected."
  - id: l-coda-drawer
    at: coda
    picture: home day clear
    text: "{who} {keeps|keep} a drawer of small things picked up off floors: a bolt, a spring, half a hinge. Some years on, {who.they} {needs|need} a bolt, and {uses|use} it."
  - id: l-coda-sleep
    at: coda
    only: not told("c-sting-screw")
    picture: home dawn clear
    text: "In February {who} {sleeps|sleep} for eleven hours, and {wakes|wake} in terror at having left the world unwatched. It is all still there. Somebody has even brought the bins in."
  - id: l-coda-cold
    at: coda
    tags: [illness]
    picture: home day clear
    text: "{who} {catches|catch} an ordinary cold, and it runs its ordinary course. {who.they} {lies|lie} there for four days, being slightly unwell, and getting better, and can hardly believe the gentleness of it."
    veiled: "{who} {has|have} four days of some small, ordinary trouble, and {is|are} amazed at how gently it passes."
  - id: l-coda-photograph
    at: coda
    only: who.spared
    picture: home day clear
    text: "There is one photograph from before it happened, taken by chance, with {who} at the edge, looking at something else. {who.they} {gets|get} it out now and then, to try to remember what."
  - id: l-coda-question
    at: coda
    picture: home day clear
    text: "People ask {who} what it taught, and wait for something about sunsets. {who.they} {has|have} learned where the stopcock is in every house that {who.they} {visits|visit}."
  - id: l-coda-stray
    at: coda
    picture: home day clear
    text: "A thin cat starts coming to {who.s} step. For a month it looks past {who}, at the hall behind, and will not cross. One wet night it walks straight in, and goes to sleep."
  - id: l-coda-bulb
    at: coda
    picture: home day clear
    text: "When the landing bulb goes, {who} {lives|live} without it until August. Then {who.they} {fetches|fetch} a chair, and {stands|stand} on it, alone in the house, and afterwards there is a light."
  - id: l-coda-queue
    at: coda
    picture: street day clear
    text: "{who} {becomes|become} someone who lets others go first, at doors and counters. It is taken for good manners. Then {who.they} {thinks|think} about what going first can mean, and {starts|start} to push in."
  - id: l-coda-dream
    at: coda
    only: who.spared
    picture: home day clear
    text: "{who} still {dreams|dream} of {disaster}, but the dream has begun to wear. Lately there are gaps in it, and a dog that was never there, and once everybody simply went home."
  - id: l-coda-wrinkle
    at: coda
    picture: home dawn clear
    text: "One morning {who} {finds|find} a new line, beside the mouth, that has taken a whole year to make. {who.they} {goes|go} to the window with the mirror, to see it properly."
  - id: l-coda-notes
    at: coda
    picture: home day clear
    text: "For months {who} {comes|come} across the notes: in the tea tin, in a boot, behind the clock, each telling whoever found it what to do. {who.they} {reads|read} them as if from a relative, and {does|do} some of the things."
  - id: l-coda-siren
    at: coda
    picture: street day clear
    text: "Whenever a siren goes by, {who} {stops|stop} and {works|work} out where everyone is. It takes about four seconds. Those who know {who} well have learned to leave a gap in the conversation."
  - id: l-coda-course
    at: coda
    only: not who.is_wilf
    tags: [illness]
    picture: shop day clear
    text: "{who} {takes|take} a first-aid course, and then the next one up. Three years later, in a supermarket, a man’s heart stops, and {who.they} {kneels|kneel} down beside him, and {hesitates|hesitate}, and {begins|begin}."
    veiled: "{who} {learns|learn} how to help people, and three years later, when a stranger needs it, {who.they} {hesitates|hesitate} only for a moment."
  - id: l-coda-clock
    at: coda
    picture: kitchen day clear
    text: "The kitchen clock stopped during the worst of it, and {who} {leaves|leave} it so. A guest, meaning well, puts in a battery. It is some days before {who.they} {notices|notice}, and by then it seems rude to object."
  - id: l-coda-snow
    at: coda
    picture: home dawn clear
    text: "It snows in the night, and {who} {goes|go} down early to look. There is one line of prints on the path, and it is a blackbird’s. {who.they} {checks|check} all the way round the house."
  - id: l-coda-reporter
    at: coda
    only: who.spared and not who.is_wilf
    picture: home day clear
    text: "A reporter rings for the ten-year piece. {who} {is|are} up to the elbows in something, and {says|say}, “Ten years since what?” It lasts for only a second, but {who.they} {treasures|treasure} it."
  - id: l-coda-route
    at: coda
    picture: street day clear
    text: "{who} never again {goes|go} down one particular street. It adds twelve minutes to most things. On the long way round there is a café, where in time they know {who.s} order."
  - id: l-coda-laugh
    at: coda
    picture: street day clear
    text: "The first time that {who} really {laughs|laugh}, it is at a man chasing a hat. It hurts, like a leg that has been sat on. The man is offended, and then asks if he can fetch anyone."
  - id: l-coda-tin
    at: coda
    picture: kitchen day clear
    text: "At the back of the cupboard is a tin that {who} had not expected to outlast. On the day that it goes out of date, {who.they} {opens|open} it, and {lays|lay} the table."
  - id: l-coda-letter
    at: coda
    only: who.spared
    picture: home day clear
    text: "A stranger writes to ask why {who} should have been spared, when his wife was not. {who.they} {begins|begin} an answer every Sunday for a year. In the end {who.they} {sends|send} all the beginnings, and there is a reply."
  - id: l-coda-chair
    at: coda
    picture: home day clear
    text: "In any room, {who} {takes|take} the chair that faces the door. Nobody is ever told why. At Christmas it has been left free, without a word, with a cushion on it."
  - id: l-coda-tree
    at: coda
    picture: garden day clear
    text: "A sycamore seeds itself by {who.s} wall that spring. It will be into the drains in twenty years, a neighbour warns. {who} {says|say} that {who.they} will deal with it then."
  - id: l-coda-coat
    at: coda
    picture: home night clear
    text: "{who} cannot wear the coat again, or give it to anyone else. It hangs in the hall. Coming down at night, {who.they} {has|have} got into the way of nodding to it."
  - id: l-coda-hill
    at: coda
    only: not who.lame
    picture: countryside day clear
    text: "In the autumn {who} {walks|walk} up a hill with nothing on it, and {shouts|shout} for as long as there is breath. Some sheep move off. On the way down {who.they} {is|are} hungry, for the first time in months."
  - id: l-coda-glass
    at: coda
    only: not who.lame and who.age < 70
    picture: pub night clear
    text: "At a party someone drops a glass, and {who} {is|are} across the room with the host pinned to the floor. It is passed off very nicely. There are fewer invitations, and they are from better people."
  - id: l-coda-forgetting
    at: coda
    only: not who.is_wilf
    picture: home day clear
    text: "{who} {writes|write} it all down, so as to be rid of it, and {finds|find} that two of the days have already changed places. There is a whole afternoon missing. {who.they} {lets|let} it stay missing."
  - id: l-coda-place
    at: coda
    picture: street dusk clear
    text: "They build flats near where it happened. {who} {goes|go} by once, at dusk, and there is someone at a window, draining pasta, in about the worst spot of all. {who.they} {wishes|wish} them well."
  - id: l-coda-hands
    at: coda
    only: not who.hampered
    picture: home day clear
    text: "{who.s} hands shake until Easter, and then only in the mornings. By summer {who.they} can thread a needle, and {goes|go} round the house looking for things to sew."
  - id: l-coda-ticket
    at: coda
    picture: street day clear
    text: "{who} {books|book} something for eighteen months ahead, and {declines|decline} the cancellation cover. All the way home {who.they} {waits|wait} to be punished for it."
  - id: l-coda-bell
    at: coda
    picture: home night clear
    text: "Late one night there is a knock, and {who} {puts|put} things straight, and {goes|go} down quite calmly. It is a man with somebody else’s curry. {who} {sits|sit} on the stairs until morning."
  - id: l-coda-moth
    at: coda
    picture: home day clear
    text: "{who} can no longer bear to see anything trapped, and {spends|spend} the summer at windows, with a tumbler and a postcard. Some of them come straight back in. {who.they} {takes|take} those out again."
  - id: l-coda-dull
    at: coda
    picture: home day clear
    text: "Asked what sort of year it has been, the next year, {who} {thinks|think} it over. There was some trouble with a gate. {who.they} {tells|tell} the whole story of the gate, with shining eyes."
  - id: l-coda-count
    at: coda
    only: not who.is_wilf
    picture: home day clear
    text: "{who} {keeps|keep} count of the days since, in the corner of the calendar. Somewhere past six hundred {who.they} {goes|go} away for a weekend, and {loses|lose} the place, and {does|do} not work it out."
  - id: l-coda-sea
    at: coda
    tags: [drowning, suicide]
    picture: pier day clear
    text: "{who} {goes|go} into the sea in September, up to the neck, and {stands|stand} there, giving it every opportunity. A wave lifts {who.them} off the sand, and puts {who.them} back."
    veiled: "In September {who} {goes|go} to the coast, and {finds|find} that nothing there wants {who.them}."
  - id: l-coda-old
    at: coda
    only: who.age < 70
    picture: restaurant day clear
    text: "{who} {takes|take} to looking at very old people, in cafés, as others look at houses that they might one day afford. One of them looks back, and moves her bag off the next seat."
  - id: l-coda-key
    at: coda
    when: who.l_key
    picture: street night clear
    text: "The friend never has to use {who.s} spare key. It stays by the bed, on its green tag, until {who} {is|are} locked out one night in slippers, and {has|have} to go round and be wept on."
  - id: l-coda-letter-back
    at: coda
    when: who.l_letter
    picture: office day clear
    text: "The solicitor asks whether {who} would like the nine sheets back. {who.they} {reads|read} them in his quiet room, and {goes|go} straight out and {delivers|deliver} them by hand."
  - id: l-coda-cards
    at: coda
    when: who.l_cards
    picture: home day clear
    text: "{who} {posts|post} the six birthday cards in person, one each spring. The friend remarks that they are getting rather vague, and has kept them all."
  - id: l-coda-length
    at: coda
    when: who.l_length
    picture: pool day clear
    text: "On Thursdays {who} {swims|swim} with the old woman in the rubber cap. There comes a winter when she is the slower, and {who} {takes|take} the deep side."
  - id: l-coda-bulbs
    at: coda
    when: who.l_bulbs
    picture: street day clear
    text: "In April the bulbs come up in the park, and spell the name of the town. There is a kink in one letter. {who} {takes|take} people to see it."
  - id: l-coda-feud
    at: coda
    when: who.l_feud
    picture: garden day clear
    text: "The matter of the fence goes to the county court, and then to appeal. It is expected to last for years. {who} {sends|send} the neighbour a bottle every Christmas, which he returns."
  - id: l-coda-globe
    at: coda
    when: who.l_globe
    picture: home day clear
    text: "The snow globe is still in {who.s} sock drawer. Nothing has stirred in it since the last day. Even so, {who.they} {buys|buy} new socks rather than disturb it."
  - id: l-coda-canada
    at: coda
    when: who.l_canada
    picture: home day clear
    text: "{who} {goes|go} to Canada at Christmas, and {tells|tell} the friend what was really being said on the step. The friend does not speak for forty miles."
  - id: l-coda-dennis
    at: coda
    when: who.l_dennis
    picture: home day clear
    text: "The slip of paper about the cufflink stays in {who.s} pocket. {who.they} {rings|ring} the old lady to say that there will be a delay. She says that it will keep."
  - id: l-coda-dish
    at: coda
    when: who.l_dish
    picture: street day clear
    text: "At Easter {who} {takes|take} back the pie dish, full. Its owner has been at the window since breakfast. She says that the pastry is tough, and eats it all."
  - id: l-coda-pint
    at: coda
    when: who.l_pint
    picture: street dawn clear
    text: "{who} {goes|go} on taking in the milk at ten past six. The one morning that {who.they} {oversleeps|oversleep}, the milkman has the door off its hinges, and has to be given brandy."
  - id: l-coda-oak
    at: coda
    when: who.l_oak
    picture: shop day clear
    text: "The framer rings in the tenth week, and asks carefully who is speaking. {who} {collects|collect} the field in person. She was right about the oak."
  - id: l-coda-danced
    at: coda
    when: who.l_danced
    picture: church-hall day clear
    text: "{who} {goes|go} back to the hall on dance nights, but the stout stranger with the carnation is never there, and nobody can place the description. {who.they} {learns|learn} the steps anyway."
  - id: l-coda-pigeon
    at: coda
    when: who.l_pigeon
    picture: garden day clear
    text: "The pigeon sits in {who.s} yard all winter. One day in March it goes up, and round, and is gone for an hour. {who} {goes|go} out that afternoon too."
  - id: l-coda-lied
    at: coda
    when: who.l_lied
    picture: graveyard day clear
    text: "The woman from the garden centre has the joke put on her son’s stone. {who} {goes|go} to see it. By now {who.they} can remember him telling it, quite clearly."
  - id: l-coda-tortoise
    at: coda
    when: who.l_tortoise
    picture: garden day clear
    text: "In due course the tortoise comes to {who}, with a bag of straw and a list of its previous owners. {who.they} {adds|add} a name at the bottom, and {leaves|leave} room underneath."
  - id: l-coda-boots
    at: coda
    when: who.l_boots
    picture: street day clear
    text: "The boots need new soles after six years. {who} {carries|carry} them to the mender’s with some pride. It was Death’s money, and {who.they} {means|mean} to have every mile of it."
  - id: l-coda-waited
    at: coda
    when: who.l_waited
    picture: home day clear
    text: "On turning forty, {who} {cuts|cut} through all the tape. The letter asks whether anything exciting has happened. {who.they} {writes|write} back that it has been fairly quiet."
  - id: l-coda-son
    at: coda
    when: who.l_son
    picture: home day clear
    text: "{who.s} son comes on the Saturday, and on most Saturdays after. Neither mentions the telephone call. He has started to say goodbye in separate words."
  - id: l-coda-flame
    at: coda
    when: who.l_flame
    picture: restaurant day clear
    text: "{who} and the old sweetheart have the window table on Wednesdays. When April comes, they remark that they would have been meeting about now."
