scenes:
  - {id: turn-beginning, at: turn, when: stage == "beginning", picture: street dusk rain, cast: {seer: seer}, text: "{they} are still arguing when the sound reaches {them}. It goes on for longer than seems possible. Then, one at a time, the others turn and look at {seer}."}
  - {id: turn-realisation, at: turn, when: stage == "realisation", picture: home dusk clear, text: "It is getting hard to say *coincidence*. The names from {disaster} are on the back of an envelope, and nobody will be the one to throw it away."}
  - {id: turn-crescendo, at: turn, when: stage == "crescendo", picture: home dusk clear, text: "It has stopped troubling to look like chance. Doors drift open ahead of {them}. Things that were put away are found on the edge of the table."}
  - {id: turn-climax, at: turn, only: not told("k-last-nothing-breaks") and not told("k-last-birds"), when: stage == "climax", picture: street night storm, text: "All day nothing so much as slips. By evening the birds have gone quiet, and everyone who is left knows that it will be tonight."}
  - id: quarrel-first
    at: meanwhile
    only: attempts < 5
    cast: {doubter: not player and not is_wilf and doubts and stance != "believer", friend: not player and not is_wilf and believes, you: {when: player, most: seer}}
    picture: kitchen dusk clear
    text: "“People have feelings all the time,” says {doubter}. “You only hear about the ones that come true.” {friend} asks why, in that case, {doubter} has stopped sleeping. They both look at {you}."
    by: you
    choices:
      - {label: "Take {friend.s} side", price: "{friend} will be sure of you, and {doubter} harder to reach.", then: "{doubter} goes to get {doubter.their} coat. {friend} stays until it is light.", sets: [friend.belief +1, doubter.belief -1]}
      - {label: Admit that you might be wrong, price: "{doubter} will listen, and {friend} will be shaken.", then: "“That is the first sane thing that I have heard,” says {doubter}, and sits down again. {friend} says nothing at all.", sets: [doubter.belief +1, friend.belief -1]}
  - {id: dig-row, at: dig, when: record == "row", picture: office dusk clear, text: "The inquiry has a plan of who sat where, with a cross for each of the dead. {you} {photographs|photograph} it while the clerk is finding a form. Some of the crosses have been rubbed out, and still show."}
  - {id: dig-ticket, at: dig, when: record == "ticket", picture: street day clear, text: "Nobody has thrown their ticket away. {you} {goes|go} from door to door, and whoever answers knows at once which pocket it is in."}
  - {id: dig-birthday, at: dig, when: record == "birthday", picture: office day clear, text: "The local paper had the survivors’ obituaries set before anyone counted. A sub-editor lets {you} see the proofs. Each has both dates."}
  - id: visit-kitchen
    at: visit
    only: friend.spared and not friend.is_wilf
    when: friend.doubts
    picture: kitchen dusk clear
    text: "{friend} lets {you} in, but does not offer a chair. Every plug in the kitchen has been pulled out. “That is for the bills,” {friend.they} {says|say}."
    by: you
    choices:
      - {label: "Tell {friend.them} how {friend.they} died in the vision", price: "Belief +2. {friend} will not forgive it.", then: "{friend} listens to the end, and is a long time at the sink. “All right,” {friend.they} {says|say}. “Now get out.”", sets: [friend.belief +2, friend.told_death]}
      - {label: Help with the rest of the plugs, price: Belief +1, then: "{they} do the whole house, and neither says why. On the step, {friend} asks for a number to ring.", sets: friend.belief +1}
  - {id: visit-plain, at: visit, again: true, picture: home day clear, text: "{you} {spends|spend} the day with {friend}, who listens a little longer than last time.", sets: friend.belief +1}
  - {id: life-gran, at: life, only: you.age < 45, errand: Take your gran her shopping, picture: home day clear, text: "Gran takes one look at {you}, and then nods to the empty corner. “Not in my house,” she tells it, and pours."}
  - id: stranger-oldest-friend
    at: stranger
    only: you.age > 29 and you.bond != "oldest friend"
    name: Nell Ashby
    pronouns: she
    age: 44
    height: 167
    occupation: picture framer
    sense: vision
    text: "Nell has been {you.s} friend for longer than anyone. She is waving from across the street, under a sign that hangs by one screw, and {you} {sees|see} how neatly it has been arranged. This is her proper time. Save her, and she is on the list with the rest."
    saved: "{you} {screams|scream} her name, and she steps forward to hear. The sign takes the heel off her shoe. She is laughing. She does not know yet."
    lost: "{you} {waves|wave} back. She is still smiling when it happens, and she will never have to be afraid."
  - {id: assistant-way-out, at: assistant, only: visits == 0, text: [There is a design. You have stepped out of it and it will have you back in the proper order., {when: honest, text: "At the very end, there is a way to make it lose its place. I shall tell you when. Look at me: I am not enjoying this."}, {when: not honest, text: "At the very end, there is a way to make it lose its place. I shall tell you when. It has never had a complaint."}]}
  - {id: plan-guard, at: plan, again: true, when: plan == "guard", picture: home night clear, text: "{you} {takes|take} a chair to the landing outside {ward.s} door, and {listens|listen} to the house all night. It ticks and settles like something getting comfortable."}
  - {id: plan-safe, at: plan, only: not you.lame, again: true, when: plan == "safe", picture: home dusk clear, text: "By dusk {you} {has|have} filled a skip with everything that has a blade, a flex or a corner. The rooms look very safe. There is still the whole of outside."}
  - {id: plan-refuge, at: plan, again: true, when: plan == "refuge", picture: countryside dusk fog, text: "{you} {finds|find} a hut in a flat field, with nothing overhead, and {they} carry in what food there is.", until: "On the third day the food runs out, and somebody has to say it: {they} cannot stay in the hut."}
  - {id: plan-bait, at: plan, again: true, when: plan == "bait", picture: street day clear, text: "{you} {puts|put} on {ward.s} scarf and {walks|walk} ahead. A dog that was barking stops, and looks from one to the other."}
  - {id: omen-window, at: omen, text: "Breath on a cold window, and in it, drawn from the outside: {glimpses}."}
  - {id: echo-crushing, at: echo, kind: crushing, text: "It was a weight in the vision, too. It has been waiting over {who} ever since."}
  - {id: escape-hands, at: escape, cast: {other: not player and not is_wilf and witness}, text: ["Afterwards {who} cannot do up a button. {other} does it, and then stands holding the lapel.", {when: attempts < 4, text: "“That was not bad luck,” {other.they} {says|say}. “Bad luck doesn’t try again.”"}, {when: attempts > 3, text: "“I keep thinking that it will get tired,” {other.they} {says|say}. “It won’t, will it?”"}], sets: other.belief +1}
  - id: mourning-funeral
    at: mourning
    only: alive > 2
    picture: graveyard day rain
    mood: quiet
    cast: {you: player, doubter: not player and not is_wilf and tie != lost and not believes}
    text: "They bury {lost} on a Tuesday. Those who walked away from {disaster} stand a little apart from the family, and afterwards nobody wants to be the first to cross the road. “Don’t,” says {doubter}, before {you} {has|have} spoken."
    by: you
    choices:
      - {label: "Say it anyway: one of us is next", price: "The rest will believe you more, and {doubter} will not.", then: "It carries further than it was meant to. {doubter} walks off between the graves. The others come closer.", sets: [doubter.belief -1, doubter.others +1]}
      - {label: Hold the umbrella and say nothing, price: "{doubter} will remember it.", then: "At the gate {doubter} says, not looking round, “If it were going to be me. Would you come?”", sets: doubter.belief +1}
  - {id: mourning-tie, at: mourning, must: true, cast: {kin: not player and tie == lost}, picture: home night rain, text: "{kin} keeps ringing {lost.s} phone to hear the message. Towards morning {kin.they} {stops|stop}, and {asks|ask} to be told all of it again, slowly, from the beginning.", sets: kin.belief +3}
  - {id: verdict-proved, at: verdict, when: theory == "proved", picture: kitchen night clear, text: "Twice now the name on the envelope has been the right one. It ought to feel like winning. Everyone is counting down the list to their own."}
  - {id: verdict-broken, at: verdict, when: theory == "broken", cast: {other: not player and not is_wilf}, picture: kitchen night clear, text: "“You were so sure,” says {other}. “We were all looking the wrong way, because you were so sure.”"}
  - id: gamble-tags
    at: gamble
    picture: hospital night storm
    text:
      - "The man from the mortuary is waiting under the porch with a handful of brown labels, already filled in. “Wear these tonight. It reads the label, it thinks that it has done you, and its hand slips.”"
      - {when: honest, text: "There is a loop of old string round his own wrist."}
      - {when: not honest, text: "He has spelt every name correctly, and nobody has ever told him one."}
    choices:
      - {label: Tie them on, price: "If he is honest, a 5 or 6 saves you. If not, only a 6 will.", then: "The string is cold, and stays cold.", sets: gamble +1}
      - {label: Hand them back, price: You face it as you are., then: "“As you like,” he says. “They will keep.”"}
  - {id: payoff-honest, at: payoff, when: honest, text: "Something goes along the row of {them} like a draught, comes to the end, and goes back to count again. It has lost its place."}
  - {id: payoff-lie, at: payoff, when: not honest, text: "Something goes along the row of {them} like a draught, and does not pause once. {they} have only made {themselves} easier to find."}
  - {id: coda-hurt, at: coda, when: who.injuries > 0, picture: home day clear, text: "The damage does not mend, and {who} {learns|learn} to manage. Strangers ask how it happened, and {who.they} {says|say} that it was an accident, and {listens|listen} to how that sounds."}
  - {id: coda-hurt-weather, at: coda, only: not told("scar-7"), when: who.injuries > 0, picture: home day clear, text: "The old hurt tells {who} when it is going to rain. For the first year {who.they} {takes|take} every twinge for a warning, and {leaves|leave} a number of buildings. It is only ever rain."}
  - {id: coda-hurt-receipt, at: coda, when: who.injuries > 0, picture: office day clear, text: "A new doctor, reading {who.s} notes, says that it was very bad luck. “No,” {who} {says|say}. “That is what I got it down to.”"}
  - {id: coda-told, at: coda, only: alive > 1 and (who.tie == 0 or who.bereaved), when: who.told_death, picture: home day clear, text: "{who} never {speaks|speak} to anyone from the list again. Every year a card is sent, with nothing in it but the number of years."}
  - {id: coda-plain, at: coda, again: true, picture: home night clear, text: "{who} {goes|go} home, and after a time {sleeps|sleep} with the light off."}
  - {id: sting-envelope, at: sting, picture: kitchen dawn clear, text: "In spring, the envelope turns up behind a drawer. Every name on it has a line through it, in nobody’s handwriting. The pencil rolls to the edge of the table, and waits."}
