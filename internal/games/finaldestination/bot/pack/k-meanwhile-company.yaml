# Between attempts, with the other survivors.
scenes:
  - id: k-with-lodger
    at: meanwhile
    cast: {other: not player and not is_wilf, you: player}
    only: attempts > 0 and stage != "climax" and alive > 2 and not you.k_moved_out and (other.tie == 0 or other.bereaved)
    by: you
    picture: home night rain
    text: "{other} is on {you.s} step with a pillow. {other.they} cannot be in that house another night. But two under one roof is two at one stroke, and it was agreed that nobody would take anybody in."
    choices:
      - {label: "Make up the sofa", price: "{other} will be sure of you. The others will feel cheated.", then: "{other} is asleep before the blanket lands. By noon it has got out, and {other} was not the only one who had been wanting to ask.", sets: [other.belief +2, other.others -1]}
      - {label: "Walk {other} home again", price: "The rule holds. {other} will remember the walk.", then: "At the gate {other} says that it was silly, really. Every light in the house is on until morning.", sets: [other.belief -1]}
  - id: k-with-warned
    at: meanwhile
    cast: {gone: dead, other: not player and not is_wilf and tie != gone, you: player}
    only: attempts > 0 and stage != "climax"
    by: you
    picture: kitchen night clear
    text: "“{gone.called} rang me,” says {other}. “The night before. I saw who it was, and I was in the middle of a programme.” The message is still there, unplayed. {other} pushes the telephone across to {you}."
    choices:
      - {label: "Play it aloud", price: "{other} will hear what was coming, and who was asked for help.", then: "It says that the lights keep dipping, and could {other.called} possibly come round. {other} asks to hear it again.", sets: [other.belief +2, other.k_heard_message]}
      - {label: "Listen alone, and say that it is nothing", price: "{other} is let off, and will take it all less seriously.", then: "{you} {listens|listen} to all forty seconds with a straight face, and {you: says|say} that it was about a dish.", sets: [other.belief -1]}
  - id: k-coda-message
    at: coda
    when: who.k_heard_message
    must: true
    picture: home day clear
    text: "{who} {answers|answer} the telephone on the first ring now, in the bath, in church, to people selling windows. {who.they} {has|have} never found out how the programme ended."
  - id: k-with-vote
    at: meanwhile
    cast: {other: not player and not is_wilf, third: not player and not is_wilf, you: player}
    only: attempts > 0 and stage != "climax"
    by: you
    picture: church-hall night rain
    text: "{other} moves that {they} all stop meeting, and stop ringing, and take what comes in private. {third} says that it is easy for those who can bear their own company. It is put to a show of hands, and {you} {has|have} the last vote."
    choices:
      - {label: "Vote to go on meeting", price: "{third} will be sure of you. {other} will cool towards you.", then: "{other} stacks one chair, carefully, and leaves. {third} gets it down again.", sets: [third.belief +1, other.belief -1]}
      - {label: "Vote to let people go", price: "{other} will thank you. {third} will be alone.", then: "It is agreed that nobody need come. On Thursday {third} is there anyway, with the urn on and the cups out.", sets: [other.belief +1, third.belief -1]}
  - id: k-with-dare
    at: meanwhile
    cast: {doubter: not player and not is_wilf and doubts, you: player}
    only: attempts > 0 and stage != "climax"
    by: you
    picture: building-site dusk clear
    text: "{doubter} has had enough, and is going to settle it by walking through the building site with both eyes shut. “If I come out the other end, you stop. All of it.” The gate is already open."
    choices:
      - {label: "Hold {doubter} back by force", price: "{doubter} will see how frightened you are. The watchman will report it.", then: "Both go down in the mud. {doubter} feels {you.s} heart going, through two coats, and stops struggling.", sets: [doubter.belief +1, police_file]}
      - {label: "Stand and watch", price: "If {doubter} comes through, you will be harder to believe.", then: "Things swing aside for {doubter} all the way, politely, like people who have an appointment later. “There!” comes faintly from the far gate.", sets: [doubter.belief -1]}
  - id: k-with-section
    at: meanwhile
    cast: {friend: not player and not is_wilf and believes, you: player}
    only: attempts > 0 and stage != "climax" and friend.tie == 0
    by: you
    picture: hospital day fog
    tags: [illness]
    text: "{friend.s} family have had a doctor in. There is a bed free on a quiet ward. They only need {you} to say, in front of {friend}, that none of it is true, and then there need be no bed."
    veiled: "{friend.s} family will have {friend.them} sent away, unless {you} will say, to {friend.their} face, that none of it is true."
    choices:
      - {label: "Say that none of it is true", price: "{friend} stays at home, and will not know what to think.", then: [{text: "{you} {says|say} it to the carpet. “But you *showed* me,” says {friend}, and the doctor puts his pen away.", veiled: "{you} {denies|deny} it all, and {friend} stays at home, betrayed."}], sets: [friend.belief -2]}
      - {label: "Say that all of it is true", price: "{friend} will be sure of you, and kept in for three days.", then: [{text: "{friend} goes out to the corridor quite proudly. The doctor asks for {you.s} name as well.", veiled: "{friend} goes proudly, and someone takes down {you.s} name too."}], sets: [friend.belief +1, police_file]}
  - id: k-with-tally
    at: meanwhile
    cast: {other: not player and not is_wilf and witness, third: not player and not is_wilf and witness and doubts, you: player}
    only: attempts > 1 and stage != "climax"
    by: you
    picture: pub dusk rain
    text: "{other} has been keeping a table of who ran towards it and who ran away, and has left it where it would be found. {third} has a nought. “I had my bad shoes on,” {third} says, to {you}, since nobody else will look."
    choices:
      - {label: "Tear up the table", price: "{third} will be grateful. {other} will feel unheard.", then: "{you} {puts|put} the pieces in a pint glass. {third} comes the next day in new running shoes.", sets: [third.belief +1, other.belief -1]}
      - {label: "Say that it is worth knowing", price: "{other} will trust you. {third} will keep away.", then: "It is pinned up. {third} reads it once more on the way out, in case it has changed.", sets: [other.belief +1, third.belief -1]}
  - id: k-with-keepsake
    at: meanwhile
    cast: {gone: dead, other: not player and not is_wilf and tie != gone, you: player}
    only: attempts > 0 and stage != "climax" and not gone.is_dov and not gone.is_farid and not gone.is_cosmo and not gone.is_corin
    by: you
    picture: home day rain
    text: "{other} has taken something from {gone.s} house after the funeral tea: a pair of gloves, off the arm of a chair. The family have turned the place over for them, and are accusing the cleaner."
    choices:
      - {label: "Make {other} take them back", price: "The cleaner is cleared. {other} will be shamed.", then: "{other} hands them in at the door, and is not asked inside. “They still had the shape of the hands,” {other.they} {says|say}.", sets: [other.belief -1]}
      - {label: "Say that you took them, and lost them", price: "{other} keeps them. The family will report you.", then: "{you} {is|are} called several things. {other} never mentions it, but is sometimes seen with one hand shut in a pocket.", sets: [other.belief +2, police_file]}
  - id: k-with-cure
    at: meanwhile
    cast: {other: not player and not is_wilf, you: player}
    only: attempts > 0 and stage != "climax"
    by: you
    picture: home dusk fog
    text: "{other} has paid a man four thousand pounds, just in case, for a bracelet that turns it aside, and has slept through for three nights, and has colour again. {you} can see where the price label has been picked off."
    choices:
      - {label: "Say that it is a curtain ring", price: "{other} will be careful again, and wretched.", then: "{other} has known since the walk home. {other.they} {takes|take} it off, and {asks|ask} if {you} could not have waited until the weekend.", sets: [other.belief +1]}
      - {label: "Admire it", price: "{other} stays happy, and will stop listening.", then: "{other} is saving up to get {you} one, and steps off the kerb while saying so, without a glance.", sets: [other.belief -1]}
  - id: k-with-tell-family
    at: meanwhile
    cast: {other: not player and not is_wilf and not bereaved and bond == "" and age < 66, you: player}
    only: attempts > 0 and stage != "climax" and other.occupation != "baker"
    by: you
    picture: garden dusk clear
    text: "{other} has told nobody at home. They think that it is a book group. Now they are all going away for the weekend, to a cottage with a loft ladder and an old boiler, and {other} is expected to come."
    choices:
      - {label: "Go in and tell the family yourself", price: "They will be safe. {other} will not forgive it soon.", then: "{you} {does|do} it in the hall, among the packed bags. They go without {other}, and nobody waves.", sets: [other.belief -1]}
      - {label: "Help {other} to fake a bad back", price: "{other} will be grateful. The family will never know why.", then: "{other} lies on the floor and is kissed goodbye by each of them, upside down, and holds on a little too long.", sets: [other.belief +1]}
  - id: k-with-recant
    at: meanwhile
    cast: {friend: not player and not is_wilf and believes, you: player}
    only: attempts > 0 and stage != "climax"
    by: you
    picture: restaurant day rain
    text: "{friend} has been to see a very good man, who has explained it all as a response to loss. “I’ve been sleeping,” {friend} says. “I ate a fish with bones in. Please don’t tell me anything.” Over the table a screw is backing out of the fan."
    choices:
      - {label: "Point at the fan", price: "{friend} will stay with you, and stop sleeping.", then: "{friend} does not look up, but moves to the next table, carrying both plates, with tears running down.", sets: [friend.belief +1]}
      - {label: "Ask to change tables for the draught", price: "{friend} keeps the peace of mind, and drifts from you.", then: "It comes down during the coffee, on nobody. “These things happen,” says {friend}, radiantly.", sets: [friend.belief -2]}
  - id: k-with-glad
    at: meanwhile
    cast: {gone: dead, other: not player and not is_wilf and not bereaved, you: player}
    only: attempts > 0 and stage != "climax"
    picture: graveyard day rain
    text: "{other} has asked for company on a visit to {gone.s} grave, and hangs back at the gate. “When I heard that it was {gone.called}, I was glad. Before anything else. It went right through me, like a hot drink.” {other.they} {has|have} brought far too many flowers."
  - id: k-with-rota
    at: meanwhile
    cast: {gone: dead, other: not player and not is_wilf and tie != gone, you: player}
    only: attempts > 0 and stage != "climax" and not told("k-alone-wrong-number")
    picture: kitchen day clear
    text: "The rota for ringing round each morning was never changed, and so at eight {other} has been ringing {gone}. {other.they} {lets|let} it go ten times and {ticks|tick} the box. “If I don’t,” {other.they} {tells|tell} {you}, “then I’m the end of the chain, and nobody’s waiting for me to.”"
  - id: k-with-wardrobe
    at: meanwhile
    cast: {other: not player and not is_wilf, you: player}
    only: attempts > 0 and stage != "climax" and not other.doubts
    picture: home night clear
    text: "{you} {finds|find} {other} living in the middle of the front room, inside a chalk ring that nothing in the house can reach by falling. It has been worked out with string. “It was five feet across on Monday,” says {other}. “I keep measuring. Things are getting taller.”"
  - id: k-with-sleepwalk
    at: meanwhile
    cast: {other: not player and not is_wilf and not lame and spared, you: player}
    only: attempts > 0 and stage != "climax"
    picture: street night fog
    text: "{you} {is|are} rung by a milkman, who has found {other} in night things, three miles from home and fast asleep. It is the road that {other.they} took on the day of {disaster}. {other} is holding out one hand, with the finger and thumb together, for somebody to take the ticket."
  - id: k-with-converted
    at: meanwhile
    cast: {doubter: not player and not is_wilf and doubts, you: player}
    only: attempts > 0 and stage != "climax"
    sets: [doubter.belief +1]
    picture: workshop night clear
    text: "{doubter} has built {place} out of cardboard and cotton reels, to show {you} how easily it could happen by chance. It has been tried three hundred times, and has not happened once. While {they} are both looking at it, with {their} hands in {their} laps, it does."
  - id: k-with-same-words
    at: meanwhile
    cast: {other: not player and not is_wilf and witness, third: not player and not is_wilf, you: player}
    only: attempts > 0 and stage != "climax"
    picture: pub night clear
    text: "{other} and {third} are shouting about whose idea it was to go anywhere near {place}. Both stop for breath. In the gap {you} {hears|hear} the beam over them tick, and {sees|see} that the quarrel has walked them, a step at a time, exactly under it. They go on in whispers, from opposite walls."
  - id: k-with-seedlings
    at: meanwhile
    cast: {gone: dead, other: not player and not is_wilf and tie != gone, you: player}
    only: attempts > 0 and stage != "climax"
    picture: garden dawn clear
    text: "Some bulbs from {gone.s} windowsill, which {other} took in, have come into flower. {other} fetches {you} to see. Nobody knew what colour they would be, and they are a very loud orange. “All that time,” {other} says, “that was what {gone.called} liked.”"
  - id: k-with-flinch
    at: meanwhile
    cast: {other: not player and not is_wilf, you: player}
    only: attempts > 0 and stage != "climax"
    picture: street day clear
    text: "{you} {waves|wave} to {other} across the street, only to say hello, and {other} drops flat on the pavement with both arms over {other.their} head. Oranges roll away. People help. “No, it’s quite all right,” {other} keeps saying. “It’s a friend of mine.”"
  - id: k-with-obituary
    at: meanwhile
    cast: {other: not player and not is_wilf, you: player}
    only: attempts > 0 and stage != "climax" and not noor
    picture: library day rain
    text: "{other} has drafted a notice for the paper, to save trouble, and asks {you} to look it over. It is three lines long. “I thought there’d be more. I’ve put that I enjoyed walking.” There is a gap after *suddenly, at*, and {other.they} {has|have} left plenty of room."
  - id: k-with-bath
    at: meanwhile
    cast: {other: not player and not is_wilf, you: player}
    only: attempts > 0 and stage != "climax" and (other.tie == 0 or other.bereaved)
    picture: home dusk rain
    text: "{other} has not dared to wash for nine days, and at last asks {you} to sit outside the door. {other.they} {sings|sing}, so that {you} will know. It is the same verse of a carol for twenty minutes, and {you} {has|have} never listened to anything so hard."
  - id: k-with-not-crying
    at: meanwhile
    cast: {gone: dead, other: not player and not is_wilf and not bereaved, you: player}
    only: attempts > 0 and stage != "climax"
    picture: shop day clear
    text: "{other} was dry-eyed for {gone}, and did the sandwiches, and was thought hard. Days later {you} {comes|come} on {other.them} in a supermarket, on the floor by the tinned fruit. An assistant is asking what has happened. “They’ve moved the peaches,” {other} says. “They were always *there*.”"
  - id: k-with-list-of-saves
    at: meanwhile
    cast: {other: not player and not is_wilf, you: player}
    only: other.spared and attempts > 0 and stage != "climax" and not other.doubts
    picture: station dusk fog
    text: "{other} has been remembering near things: a loose stair at nine, a slate at fifteen, a mushroom. They used to be funny stories. “What if it didn’t start with {disaster}?” {other.they} {asks|ask} {you}. “What if that’s only when it lost its temper?”"
  - id: k-with-prayer
    at: meanwhile
    cast: {other: not player and not is_wilf, you: player}
    only: attempts > 0 and stage != "climax" and not other.doubts
    picture: home night fog
    text: "{other} has begun talking to it at night, quite reasonably, as one would to a landlord. {other.they} {tells|tell} {you} that it helps. It does not answer, of course. It is only that last night, when {other.they} stopped, the curtain settled, and the end of the bed came up an inch."
  - id: k-with-handover
    at: meanwhile
    cast: {other: not player and not is_wilf, you: player}
    only: attempts > 0 and stage != "climax"
    picture: home dusk rain
    text: "{other} has been teaching a neighbour where the stopcock is, and which day the pension goes in for the old man over the road, and how he likes his pillows. It took one afternoon. “She picked it up straight away,” {other} tells {you}. “She’s better at it. I’d hoped that there would be some difficulty.”"
  - id: k-with-silence
    at: meanwhile
    cast: {doubter: not player and not is_wilf and doubts, you: player}
    only: attempts > 0 and stage != "climax"
    sets: [doubter.belief +1]
    picture: home night clear
    text: "The telephone goes at four. It is {doubter}, who thinks it all nonsense, and who says in a level voice that there is nothing the matter. “I should just like you to tell me whether a wardrobe door can open *slowly*. As a matter of physics.” {you} {stays|stay} on until it is light."
  - id: k-with-borrowed-days
    at: meanwhile
    cast: {other: not player and not is_wilf and not bereaved and spared, you: player}
    only: attempts > 0 and stage != "climax"
    picture: countryside dusk clear
    text: "{other} has been keeping a list of everything since {disaster} that {other.they} would otherwise have missed, and reads it to {you} on a gate. A hailstorm; a good pear; a man in a queue who knew all the rivers of France. “It’s not much, for the trouble. I’d like to get to the bottom of the page.”"
  - id: k-with-bequest
    at: meanwhile
    cast: {gone: dead, other: not player and not is_wilf and tie != gone, you: player}
    only: attempts > 0 and stage != "climax"
    by: you
    picture: home dusk fog
    text: "{gone} has left {other} a sum of money, in a will made after {disaster}. The family want it back, and say that it was not the will of a sound mind. Their solicitor asks {you} whether the deceased had lately believed anything unusual."
    choices:
      - {label: "Say that {gone} was perfectly sane", price: "{other} keeps it. You must say why, on the record.", then: "{you} {sets|set} out what there was to be afraid of, and that it came. The solicitor sends a copy to the police.", sets: [other.belief +1, police_file]}
      - {label: "Say that {gone} was not well", price: "The family get it. {other} will hear what you said.", then: "It is settled in a week. “I didn’t want the money,” says {other}. “I wanted it to have been meant.”", sets: [other.belief -1]}
  - id: k-with-wrong-name
    at: meanwhile
    cast: {gone: dead, other: not player and not is_wilf, you: player}
    only: attempts > 0 and stage != "climax" and not other.doubts
    picture: kitchen dusk rain
    text: "Pouring the tea, {other} calls {you} by {gone.s} name, and hears it, and goes on pouring. It runs over the saucer and across the table. “That doesn’t count,” {other.they} {says|say}, not to {you}, but to the room. “That was a slip. That’s not who it is.”"
