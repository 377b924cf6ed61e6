# What came of a choice in ordinary life.
scenes:
  - id: upshot-stayed
    at: upshot
    when: you.l_stayed
    picture: home night clear
    text: "Mum rings {you} to say that the landing light has gone, and so has the new bulb, and the one after. Somebody keeps trying the door of the old room. “I’ve told them that you’re not in,” she says. “I shall go on telling them.”"
  - id: upshot-left
    at: upshot
    when: you.l_left
    picture: home day clear
    text: "A parcel comes for {you}, with no note. It is the rubber corners, every one, peeled off the worktop and stuck in rows on greaseproof paper. She has worked out where they are needed."
  - id: upshot-hired
    at: upshot
    when: you.l_hired
    picture: office day clear
    text: "The new firm has sent {you} a pass for the building, with a photograph. In the covering letter they mention that the runner-up has very decently agreed to be kept on file. He rings them each Monday, to ask if there is any news."
  - id: upshot-stood-down
    at: upshot
    when: you.l_stood_down
    picture: street day clear
    text: "The man with the folder has found out who it was. He comes up {you.s} path in his new lanyard, and does not know what to say, and so he clears the gutter. A slate was lying loose in it, straight above the door."
  - id: upshot-namesake
    at: upshot
    tags: children
    when: you.l_namesake
    picture: home day clear
    text: "{you.s} sister has had the name painted on a cot. Since then, people who have known {you} for years have begun to hesitate before saying it, as they might over a seat that has a coat on it."
    veiled: "Now that {you.s} sister has claimed the name, people hesitate to use it for {you}."
  - id: upshot-own-name
    at: upshot
    tags: children
    when: you.l_own_name
    picture: home day clear
    text: "{you.s} sister has settled on Robin, and is still being short on the telephone. She mentions that the baby has been much quieter since. Before, it used to turn over whenever somebody called {you} from another room."
    veiled: "{you.s} sister has chosen another name, and is still cross, but things have been quieter with her since."
  - id: upshot-toast
    at: upshot
    when: you.l_toast
    picture: home day clear
    text: "The ex has left a toothbrush at {you.s} place, and has taken to ringing at six, about nothing. The one time that {you} {is|are} slow to answer, there is a sound on the line of someone getting up off a floor."
  - id: upshot-box
    at: upshot
    when: you.l_box
    picture: home day clear
    text: "The box comes back to {you}, with one thing in it: a jumper that was never the ex’s. It has been slept in. The label says *I know what you look like when you are lying*."
  - id: upshot-brought-forward
    at: upshot
    when: you.l_brought_forward
    picture: church-hall day clear
    text: "{you.s} daughter is married on a wet weekday, between two other couples, with pins still in the hem. {you} {walks|walk} her the eleven feet to the registrar’s desk. Nothing falls. She says that she never liked June."
  - id: upshot-walked
    at: upshot
    when: you.l_walked
    picture: shop day clear
    text: "The woman in the dress shop filmed the walk to the till, and {you.s} daughter has asked her for a copy. She has told nobody why. She has asked the hotel whether they have a screen."
  - id: upshot-spade
    at: upshot
    when: you.l_spade
    picture: garden day clear
    text: "{you} {has|have} put the spade in the shed, and locked it. Each morning there is fresh earth on the blade. Somewhere a job is being got on with, a little at a time."
  - id: upshot-refused
    at: upshot
    when: you.l_refused
    picture: home day clear
    text: "The long parcel has been delivered again, as {you} {was|were} warned. It has been to the depot and back so often that the paper has worn through at one end, on a wooden handle. The postman has stopped asking for a signature."
  - id: upshot-two-coats
    at: upshot
    tags: vehicles
    when: you.l_two_coats
    picture: street day clear
    text: "One of {you.s} two coats has gone from its peg. It is found on the bypass, flat in the slow lane, with the marks of several lorries across it. Something has been made a fool of, once."
    veiled: "One of {you.s} two coats is found ruined, far from its peg, so something has been fooled once."
  - id: upshot-stamps
    at: upshot
    when: you.l_stamps
    picture: shop day clear
    text: "{you} {has|have} still not bought stamps, and the bills are going unpaid. Today a man at a till is short of change, and asks whether a book of six would do instead. {you} {leaves|leave} the shopping where it is."
  - id: upshot-looked
    at: upshot
    tags: vehicles
    when: you.l_looked
    picture: home day clear
    text: "Since {you} turned round in the cinema, it has kept further back. On the bus it is three seats behind, where the cushion is dented. It seems not to like being looked at, and that is the first thing that anyone has had against it."
    veiled: "It has kept its distance since {you} turned to face it in the cinema, and seems not to like being seen."
  - id: upshot-sat-on
    at: upshot
    when: you.l_sat_on
    picture: home dusk clear
    text: "It has taken the hour in the cinema for friendship. When {you} {puts|put} the television on now, the other end of the sofa goes down."
  - id: upshot-told-lindo
    at: upshot
    when: you.l_told_lindo
    picture: home day clear
    text: "Mr Lindo has put a chair in his front window, facing {you.s} roof. He keeps a list of what has moved up there, and posts it through the door each evening. He was no use the first time, he says, but he knows what to look for now."
  - id: upshot-spared-lindo
    at: upshot
    tags: illness
    when: you.l_spared_lindo
    picture: street day clear
    text: "Mr Lindo is sleeping beautifully. He stops {you} at the gate to pass on the rest of his wife’s nerve tablets. There are a good many left; she had only just started the bottle."
    veiled: "Mr Lindo is sleeping well, and stops {you} at the gate with something of his wife’s, meant kindly."
  - id: upshot-tomorrow
    at: upshot
    when: you.l_tomorrow
    picture: home day clear
    text: "The crossword is still on {you.s} table, days later, and the last answer is still TOMORROW. That is the beauty of it. {you} {has|have} taken to checking, first thing, that it has not been changed to a shorter word."
  - id: upshot-teashops
    at: upshot
    when: you.l_teashops
    picture: home day clear
    text: "The paper prints an apology for an error in its crossword. It regrets any delay. That afternoon a teashop that {you} {has|have} never been in loses its whole ceiling, on early closing day, with nobody under it."
  - id: upshot-let-in
    at: upshot
    when: you.l_let_in
    picture: home day clear
    text: "There has been no more knocking at {you.s} door. There is no need. The bathroom is sometimes engaged, and the third stair creaks a moment before it is trodden on."
  - id: upshot-kept-out
    at: upshot
    when: you.l_kept_out
    picture: home day clear
    text: "Since the knock there have been two dry patches on {you.s} step, in all weathers, side by side. {you} {has|have} been using the back door. It has not been asked in, and so far it has kept to that."
  - id: upshot-scrubbed
    at: upshot
    when: you.l_scrubbed
    picture: graveyard day clear
    text: "The mason writes to {you} that he was passing the family stone, and has never seen a panel so nicely prepared. He could fit it in this month. He does not know what made him measure it."
  - id: upshot-crossed-out
    at: upshot
    when: you.l_crossed_out
    picture: graveyard day clear
    text: "The verger writes to {you} about the state of the family stone. The rain has washed the earth out of those lines three times, and three times he has found himself putting it back. He hopes that this was right."
  - id: upshot-wrote-truth
    at: upshot
    when: you.l_wrote_truth
    picture: home day clear
    text: "The answer from abroad comes by the dearest post that there is. It has a red thread in it, for {you.s} wrist, and no news at all. They have had this in the village, it says. One of them is ninety now."
  - id: upshot-wrote-weather
    at: upshot
    tags: illness
    when: you.l_wrote_weather
    picture: home day clear
    text: "The pen friend writes back to {you} out of turn, for the first time ever. It was such a beautiful letter, about the roofs. Their father wrote one just like it, from the hospital. They ask for the photograph now, please, and not next time."
    veiled: "{you.s} pen friend has read the letter as a goodbye, and asks for the photograph now."
  - id: upshot-rubbed-out
    at: upshot
    when: you.l_rubbed_out
    picture: home day clear
    text: "The tally has been moved down from the loft, to where it can be kept an eye on. It is on the wall beside {you.s} pillow. It is in ink."
  - id: upshot-taped
    at: upshot
    when: you.l_taped
    picture: home day clear
    text: "{you} {has|have} taped over the gap each night, and each morning the tape has been on the pillow. Today it is still in place. It takes until the middle of breakfast to think that the loft may simply be empty now, and to wonder which room is not."
  - id: upshot-apologised
    at: upshot
    when: you.l_apologised
    picture: home day clear
    text: "A card comes for {you} from the house with the different door. It does not say that anything is forgiven. It says that they have seen the news, and that they would prefer to go on being angry for a good many years, if that can be managed."
  - id: upshot-walked-on
    at: upshot
    when: you.l_walked_on
    picture: street day clear
    text: "{you} {passes|pass} that house again, meaning to ring this time. There is a board up, and the table has gone from the window. The neighbour thinks that it was Corfu, or else Corby."
  - id: upshot-noticed
    at: upshot
    when: you.l_noticed
    picture: home day clear
    text: "The care home rings to tell {you} that Mrs Lisle has gone, in the ironed nightdress, on the night of the reading. She left a message with the woman who does the drinks. She will keep it talking for as long as she can."
  - id: upshot-unnoticed
    at: upshot
    tags: illness
    when: you.l_unnoticed
    picture: home day clear
    text: "Mrs Lisle is a hundred and two. She sends {you} a slice of the cake, in a napkin, with no good wishes. She has asked for a different reader: someone with a cough, if they have one."
    veiled: "Mrs Lisle has had another birthday, and sends {you} cake, and word that she wants a different reader."
  - id: upshot-thanked
    at: upshot
    when: you.l_thanked
    picture: street day clear
    text: "Ever since {you} thanked it, there have been small courtesies. A lift is waiting. A crossing turns green. Doors are held, on to stairs and roads and platforms, and it is very hard not to go through."
  - id: upshot-ran
    at: upshot
    when: you.l_ran
    picture: home day clear
    text: "The people who gave the party have sent round a chair. They had twenty, and since {you} went down to the cellar they have had twenty-one. It is the only one that is ever warm."
  - id: upshot-stepped-past
    at: upshot
    when: you.l_stepped_past
    picture: home day clear
    text: "{you} {finds|find} sand in a shoe, from the step beyond the last footprint, and {tips|tip} it into an egg cup. It is not much. But it came from a place that was not allowed for, and it stays on the windowsill."
  - id: upshot-turned-back
    at: upshot
    when: you.l_turned_back
    picture: street day clear
    text: "There is a footprint on {you.s} pavement, in wet sand, a long way from any sea. Next day there are two. They are being brought closer, to save the journey."

  # A player has lost the one whom they came with. The pack's own mournings speak only for NPCs.
  - id: upshot-wilf-clear
    at: upshot
    must: true
    when: you.occupation == "retired lock keeper" and you.age == 73
    tags: [illness]
    picture: home dawn clear
    text: "{you} {wakes|wake} knowing what day it is. The next day it is the same, and the next. The fog of the last few years has been rolled back as far as the hedges, and {you.they} {fetches|fetch} the door key, and {goes|go} where {you.they} {pleases|please}. It is not a kindness. Something wants {you.them} to be able to follow what is going on."
    veiled: "{you} {wakes|wake} ready for anything, and {fetches|fetch} the door key, and something is glad of it."
  - id: upshot-bereaved-form
    at: upshot
    must: true
    cast: {gone: dead and witness and tie == you}
    picture: office day clear
    text: "There is a form, and it falls to {you}. One box asks what {gone} was to the person signing. {you} {puts|put} *{gone.bond}*, which is correct, and {you: sits|sit} looking at how little of the box it takes."
  - id: upshot-bereaved-tell
    at: upshot
    must: true
    cast: {gone: dead and witness and tie == you}
    picture: home day clear
    text: "The newspapers have lost one of their survivors. {you} {has|have} lost {gone}. All week small things happen that would be worth telling, and {you.they} {saves|save} each one up, and then {remembers|remember}."
