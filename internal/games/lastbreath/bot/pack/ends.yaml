scenes:
  - id: end-close
    at: closing
    text: It is the last night that you will count. Everything that you have is stacked along one wall, and beyond the door is all that dark country, where there may be someone else doing the same sum.
    choices:
      - label: Put a lamp where it can be seen
        when: ready
        price: Whoever comes will have to be fed.
        then: "You carry it up as high as there is to go, and turn the wick until it is about to smoke. From below it looks like somebody in."
        sets: end_lamp
      - label: Shut the door, and make it last
        price: Nobody will know that you are here.
        then: You hang a blanket over the window, and divide everything by the days. It is very snug, and you speak low.
        sets: end_shut
      - label: Pack, and try somewhere else
        when: not ready
        price: You give up the roof that you have.
        then: You choose two bags’ worth, and do up the straps before you can think again. You sweep the floor before lying down on it.
        sets: end_left
  - id: end-lamp
    at: ending
    when: end_lamp
    title: Somebody in
    outcome: won
    picture: hilltop
    text: It takes a pint of oil a week, and for a hundred and six nights it is a waste. On the hundred and seventh there is a sound at the gate, of someone who has stopped there to tidy their hair.
  - id: end-shut
    at: ending
    when: end_shut
    title: One room
    outcome: [won, time]
    picture: fireside
    text:
      - { text: "It lasts, with some over.", when: ready }
      - { text: "It nearly lasts, and you go the rest of the way on nettles and sleep.", when: not ready }
      - When you take the blanket down, there is an old footprint in the flower bed, quite close to the glass, and another pointing away.
  - id: end-left
    at: ending
    when: end_left
    title: Two bags
    outcome: time
    picture: hilltop
    text: The next town is the same, and so is the one after. You get quick at it. In each you chalk the date and which way you are going, and every time that you come to a wall, you look first to see whether anyone else has.

  - id: end-enough
    at: ending
    title: Enough
    outcome: won
    text: You count the stores twice and get the same answer. With nothing that has to be done before dark, you stand about outside like a visitor. Then you go in, and rule a sheet of paper into next year, and hang it on the nail.
  - id: end-pear
    at: ending
    title: A tree for the absent
    outcome: won
    picture: orchard
    text: The roof holds, the water runs clear, and there is at last time to grieve. It takes most of a month. At the end of it you plant a pear tree, which the book says will be seven years in bearing, and you put a guard round it against the deer.
  - id: end-arithmetic
    at: ending
    title: The arithmetic
    outcome: time
    text: You set out what you have on the floor, and divide it by the days. Then you try it with smaller days. It nearly works, and you bank the stove and go to bed on nearly.
  - id: end-cupboard
    at: ending
    title: The back of the cupboard
    outcome: time
    picture: kitchen
    text: It turns out to be papered with ducks. You go further each day and bring back less, and have begun to sit down on the way. Each morning you still clear the step, and look both ways along the road.
  - id: end-clock
    at: ending
    title: The clock runs down
    outcome: despair
    text:
      - Nobody decides anything. The water needs fetching, and it seems as though it could be fetched tomorrow. Some days later you notice that the clock has stopped, and that the quiet is no different.
      - { text: "When the river comes, it finds the door open.", when: arc == "river" }
      - { text: "Up on the fell the smoke goes on for some time after yours.", when: arc == "winter" }
      - {
          text: "The radio says its piece at seven, and leaves its gap, until the spring unwinds.",
          when: arc == "voice",
        }
      - { text: "Nessa holds up a card, every morning, to an empty street.", when: arc == "birth" and not birth_moved }
      - { text: "Ash settles on the blanket, and is not brushed off.", when: arc == "road" }
      - { text: "The wheat ripens, and stands a while, and sows itself.", when: arc == "harvest" }
  - id: end-later
    at: ending
    title: Later, perhaps
    outcome: despair
    picture: houses
    text: The boots stay where they were taken off. You used to tell over your dead in the evenings, but it is such a long way to reach. The light crosses the wall, and you watch it with a mild interest. The grass comes up to the step, and then over it.
  - id: end-wren
    at: ending
    title: Moss
    outcome: despair
    picture: woods
    text: You did more than anyone had a right to ask, and there was nobody to tell you so. One afternoon you sit down for a minute, with your coat on. A wren comes in at the open door, looks over the room, and begins to bring moss.
  - id: end-errand
    at: ending
    title: The last errand
    outcome: dead
    text: It needed doing, and there was nobody else. A mile away the bedding is folded, and the tins face label outwards. If anyone ever comes, they will be able to tell that somebody here was trying.
  - id: end-order
    at: ending
    title: Left in good order
    outcome: dead
    picture: houses
    text: No one is there to mark the day. Nine years on, two people with a pony push open the door to get out of the rain. They read the totals on the wall, and eat what has kept, and before they go on, one of them takes off her hat.
  - id: end-hill
    at: ending
    title: From the hill
    outcome: stopped
    picture: hilltop
    text: We leave you here, in the middle of things. There is washing out, and a job half done by the gate. From the top of the hill the smoke of your stove can just be made out, and it is still going up when the road turns.
  - id: end-matches
    at: ending
    title: The kettle is on
    outcome: stopped
    picture: kitchen
    text: Tomorrow there is some idea of going further than you have been, if the weather lets you. Nothing is settled. For now there is the kettle to see to, and the matches to find, and here they are, where they always are.

  - id: end-coda-name
    at: coda
    only: who.player and who.here and outcome == "won"
    text: "{who} can mention {who.lost} now in the middle of a sentence, and get to the end of the sentence."
  - id: end-coda-older
    at: coda
    only: who.player and who.here and outcome == "won" and who.lost_kin != "child" and who.age < 60
    text: "{who} {turns|turn} out to have a grey streak, and {is|are} sorry that {who.lost} will not get to be rude about it."
  - id: end-coda-writes
    at: coda
    only: who.player and who.here and outcome in ["won", "time"]
    text: "{who} {starts|start} writing down how things were done, for whoever comes. The first page is about boiling water. The second, somehow, is all {who.lost}."
  - id: end-coda-mends
    at: coda
    only: who.player and who.here and outcome == "won"
    text: One day {who} {mislays|mislay} {who.carries}, and {finishes|finish} what {who.they} {is|are} doing before going to look.
  - id: end-coda-ledger
    at: coda
    only: who.player and who.here and outcome == "time"
    text: "{who} {gives|give} {who.lost} the figures every night, and {rounds|round} them up a little, so as not to be a worry."
  - id: end-coda-weight
    at: coda
    only: who.player and who.here and outcome == "time"
    text: "{who} {has|have} parted with one thing after another, as it was needed. That leaves {who.carries}, of no use to anyone."
  - id: end-coda-tomorrow
    at: coda
    only: who.player and who.here and outcome in ["time", "stopped"]
    text: "{who} {tells|tell} {who.lost}, most nights, “Not yet.” It is said kindly, as to someone holding a door."
  - id: end-coda-sill
    at: coda
    only: who.player and who.here and outcome == "despair"
    text: "{who} {has|have} put {who.carries} on the next pillow, so as not to have to lift {who.their} head to look."
  - id: end-coda-next-room
    at: coda
    only: who.player and who.here and outcome == "despair"
    text: Towards the end {who.lost} seems to be just in the next room, and {who} {does|do} not call out, in case it stops.
  - id: end-coda-near
    at: coda
    only: who.player and who.here and outcome == "despair"
    text: "{who} had been keeping {who.lost} alive, by remembering, and {is|are} sorry about that most of all."
  - id: end-coda-said
    at: coda
    when: who.player and who.here and who.said_goodbye
    only: outcome != "despair" and not who.buried_lost
    text: "{who} said goodbye to {who.lost} once, out loud, and {has|have} found that it did not use anything up."
  - id: end-coda-dish
    at: coda
    when: who.player and who.here and who.dish != ""
    only: outcome == "won"
    text: "Once a year, for {who.lost}, {who} {makes|make} what can be managed of it: {who.dish}. In time that is how it is supposed to taste."
  - id: end-coda-asks
    at: coda
    when: who.player and who.here and who.fall_told
    only: outcome != "despair"
    text: "{who} still {has|have} days of lying down. {who.they} {says|say} so now, and when asking anyone else how they are, {asks|ask} twice."
  - id: end-coda-dead-way
    at: coda
    only: who.player and who.dead
    text: There is a knot that {who.called} always used, not a very good one. It is still holding a number of things up.
  - id: end-coda-dead-with
    at: coda
    only: who.player and who.dead
    text: "{who.called} lies with {who.carries}. Nobody living now knows what {who.lost} looked like."
  - id: end-coda-dead-days
    at: coda
    only: who.player and who.dead
    text: "{who.called} outlived {who.lost} by some weeks, and used every one of them."
  - id: end-coda-dead-hand
    at: coda
    only: who.player and who.dead
    text: The labels on the stores are in {who.called}’s writing. They outlast what was in the jars.
  - id: end-coda-friend-stays
    at: coda
    only: who.survivor and who.here and outcome != "despair"
    text: "{who} had only meant to stop for a night or two, and still {says|say} so."
  - id: end-coda-friend-place
    at: coda
    only: who.survivor and who.here and outcome != "despair"
    text: "{who} {has|have} a side of the table by now, and a mug that nobody else would think of using."
  - id: end-coda-friend-tries
    at: coda
    only: who.survivor and who.here and outcome == "despair"
    text: "{who} {goes|go} on bringing in water for a while, and {who: stands|stand} it where it can be reached."
  - id: end-coda-friend-sits
    at: coda
    only: who.survivor and who.here and outcome == "despair"
    text: "{who} {has|have} seen this before, in another house, and {knows|know} that there is nothing to do but stay in the room."
  - id: end-coda-friend-road
    at: coda
    only: who.survivor and who.here and outcome in ["despair", "dead"]
    text: "{who} {is|are} still there for a long time. Then one morning there is a bag gone from the hook, and the door has been pulled to."
  - id: end-coda-animal-waits
    at: coda
    only: who.animal and who.here and outcome == "despair"
    text: "{who} {comes|come} at the usual time, and {waits|wait}, and {comes|come} again the next day."
  - id: end-coda-animal-stays
    at: coda
    only: who.animal and who.here and outcome == "dead"
    text: "{who} stays close by for two days. On the third there is something to eat a little way off, and then something a little further."
  - id: end-coda-animal-provided
    at: coda
    only: who.animal and who.here and outcome == "dead"
    text: That morning the door was wedged open, and a sack slit along the floor, where {who} would find it.
  - id: end-coda-animal-listens
    at: coda
    only: who.animal and who.here and outcome == "dead"
    again: true
    text: "{who} lives a good while yet, and always looks up at anything that sounds like a boot."
  - id: end-coda-friend-dead
    at: coda
    only: who.survivor and who.dead
    text: "{who} lived through the end of the world, and had somebody to notice the day on which that stopped."
  - id: end-coda-animal-here
    at: coda
    only: who.animal and who.here and outcome in ["won", "time", "stopped"]
    text: "{who} {has|have} the hours of the household by heart, and {lets|let} you know when you are late."
  - id: end-coda-animal-dead
    at: coda
    only: who.animal and who.dead and outcome != "dead"
    text: For a long time a gap is left in the doorway, about the width of {who}.
  - id: end-coda-animal-first
    at: coda
    only: who.animal and who.dead and outcome == "dead"
    again: true
    text: "{who} went first, and so was never left waiting."
  - id: end-coda-fled
    at: coda
    only: who.fled and outcome != "dead"
    text: Nothing is ever found of {who}, and on good days that is taken as a sign.
  - id: end-coda-fled-unknowing
    at: coda
    only: who.fled and outcome == "dead"
    again: true
    text: "{who} is somewhere else by then, and never has to know."
  - id: coda-carries
    at: coda
    only: who.player and who.here and outcome in ["won", "stopped"]
    text: "Some days now {who} {leaves|leave} {who.carries} on the shelf, and {who.lost} is no further off for that."
  - id: end-coda-birthday
    at: coda
    only: who.player and who.here and outcome == "won"
    text: "On {who.lost}’s birthday {who} {does|do} no work at all. It is the first holiday of the new calendar, and nobody asks what it is for."
  - id: end-coda-dream
    at: coda
    only: who.player and who.here and outcome == "won"
    text: "{who} {dreams|dream} of {who.lost} about once a week. Lately they have been quite dull dreams, with shopping in them, and {who} {wakes|wake} rested."
  - id: end-coda-tree
    at: coda
    only: who.player and who.here and outcome == "won" and not told("end-pear")
    text: "{who} {plants|plant} a walnut, which will not bear for fifteen years, and {goes|go} to tell {who.lost} what a stupid thing {who.they} {has|have} done."
  - id: end-coda-hill
    at: coda
    only: who.player and who.here and outcome == "won"
    text: "There is a hill that {who} {names|name} after {who.lost}, there being nobody to object. It is a comfort to say that it is raining on {who.lost}, or that {who.lost} is clear."
  - id: end-coda-whistles
    at: coda
    only: who.player and who.here and outcome == "won" and not told("start-going-home")
    text: "One morning {who} {hears|hear} somebody whistling, and {stops|stop} to listen, and it stops."
  - id: end-coda-song
    at: coda
    when: who.player and who.here and who.eve_song != ""
    only: outcome == "won"
    text: "{who} {sings|sing} it over the washing, most days: {who.eve_song}. There is a new line where the hole was, and {who.lost} would have hated it."
  - id: end-coda-tin
    at: coda
    when: who.player and who.here and who.eve_kept != ""
    only: outcome == "won"
    text: "The writing inside the bread tin wears away in time. {who} {has|have} not needed to look for a long while."
  - id: end-coda-grave
    at: coda
    when: who.player and who.here and who.buried_lost
    only: outcome == "won" and arc != "road" and not (boat_end in ["sailed", "all", "begged"]) and doubt_end != "left" and not (river_end in ["boat", "ran"]) and not (voice_end in ["went", "walked"])
    text: "{who} {walks|walk} over on Sundays to where {who.lost} is, under the washing line, and {pegs|peg} something out."
  - id: end-coda-together
    at: coda
    when: who.lost_several
    only: who.player and who.here
    text: "One night {who} {manages|manage} to think of {who.lost_all} together, round a table, all talking at once. It holds for nearly a minute."
