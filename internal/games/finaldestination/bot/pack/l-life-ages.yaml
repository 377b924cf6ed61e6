# Ordinary life that suits only some ages.
scenes:
  - id: l-life-mum-soup
    at: life
    errand: Go home for your tea
    only: you.age < 40 and you.spared and you.bond != "son"
    picture: kitchen dusk clear
    text: "Mum has made what {you} liked at eleven, and stands over it. She has not asked one question since {disaster}. But the rugs have been taken up, and the glass table has gone, and there are little rubber corners on the worktop, from the packet that she must have kept for all these years."
    by: you
    choices:
      - {label: "Stay the night", price: "It will know this address.", then: "She leaves the landing light on. Whenever {you} {wakes|wake}, her shadow is there under the door.", sets: [you.l_stayed]}
      - {label: "Leave before dark", price: "She will not understand.", then: "She wraps the rest in foil. She is still on the step when {you} {looks|look} back from the corner.", sets: [you.l_left]}
  - id: l-life-dad-shed
    at: life
    errand: Help your father in his shed
    only: you.age < 50 and you.bond == "" and not told("l-life-father-tools")
    picture: workshop day clear
    text: "Dad cannot talk about it, so he has made something. It is a sort of cap, with a steel plate let into it, and a lining cut from his good scarf. He says that it is only rough. It fits exactly, and {you} {realises|realise} that he has done it from memory, from the feel of a head under his hand."
  - id: l-life-interview
    at: life
    errand: Go to the job interview
    only: you.age < 45
    picture: office day clear
    text: "It is the one that {you} had wanted for years. With nothing to lose, {you} {is|are} calm, frank and rather brilliant, and they offer it on the spot. It would start on the first of the month after next. The other candidate is still outside, a man of fifty, holding his folder by the edges."
    by: you
    choices:
      - {label: "Accept it", price: "He needed it, and you may never start.", then: "{you} {shakes|shake} hands all round, and {leaves|leave} by the other door. They will order a name for the desk.", sets: [you.l_hired]}
      - {label: "Tell them to give it to him", price: "You will have nothing to go on to.", then: "They are puzzled, but they call him in. From the stairs {you} can hear him ringing his wife.", sets: [you.l_stood_down]}
  - id: l-life-driving
    at: life
    errand: Take your driving lesson
    only: you.age < 30 and not you.lame
    picture: street day clear
    tags: [vehicles]
    text: "The instructor says that he has never known such observation. Then, on an empty road, he stamps on his own brake, and {they} sit with the engine stalled. He is sorry. He looked in his mirror, the little one that shows the back seat. He would like to walk from here, if {you} would not mind."
    veiled: "The lesson goes well until the instructor glimpses something behind {you}, and asks to walk home."
  - id: l-life-exam
    at: life
    errand: Sit your last exam
    only: you.age < 27
    picture: hall day clear
    text: "Two hundred pens start at once. The invigilator walks the rows in soft shoes, and stops behind {you}, and stays there for the whole three hours, breathing evenly. {you} {writes|write} with a stiff neck. At the end, the only invigilator gets up from the platform, where she has been all along, with her foot in plaster."
  - id: l-life-old-room
    at: life
    errand: Clear out your old bedroom
    only: you.age < 35
    picture: home day clear
    text: "In the desk is a letter, from {you} at twelve, to be opened at forty. It is sealed with a great deal of tape. It feels like three or four pages, with something flat enclosed, and on the back it says NO CHEATING. Downstairs someone is calling that there is tea."
    by: you
    choices:
      - {label: "Open it now", price: "It is cheating.", then: "It hopes that {you} {has|have} a horse, and asks if everything turned out all right. The flat thing is a pound, in case not."}
      - {label: "Put it back until you are forty", price: "You may never read it.", then: "{you} {shuts|shut} the drawer on it. It seems important that somebody is still expecting an answer.", sets: [you.l_waited]}
  - id: l-life-brother
    at: life
    errand: Help your brother with his move abroad
    only: you.age < 42 and you.bond == ""
    picture: station day clear
    text: "He has always had {you.s} things when they were done with: the bicycle, the coat, the bigger room. On the platform {you} {takes|take} off a watch and {holds|hold} it out. He looks at it, and puts both hands in his pockets. “You haven’t finished with that,” he says. He is still saying it through the window."
  - id: l-life-club
    at: life
    errand: Go out for a friend’s birthday
    only: you.age < 33
    picture: hall night clear
    text: "The strobe comes on, and the room turns into a set of photographs. In each, everyone has their arms in a new place. In each, one person on the far side is standing quite still, and is a few feet nearer. {you} {gets|get} to the wall and {finds|find} the house lights, and three hundred people groan."
  - id: l-life-loan
    at: life
    errand: Ring up about your student loan
    only: you.age < 34
    picture: office day clear
    text: "The balance has gone to nothing. The adviser says that it has been written off, and congratulates {you}, and then looks to see why. There are only two ways that it can happen, he says. One is that thirty years have gone by. He asks for {you.s} date of birth again, and then he stops talking."
  - id: l-life-flat-viewing
    at: life
    errand: Go and view a flat
    only: you.age < 38
    picture: home day clear
    text: "It is small, and gets the morning sun. In the time that it takes the agent to find the meter, {you} {has|have} put a table in the window, painted the hall, had some people round, and grown older there, with a cat. The agent asks if there are any questions. {you} {asks|ask} to stand in the kitchen a little longer."
  - id: l-life-grandma-ring
    at: life
    errand: Visit your grandmother
    only: you.age < 36
    picture: home day clear
    text: "She has been putting stickers under things, with the names of who is to have them. The clock was always going to come to {you}. While she is in the kitchen {you} {tips|tip} it up, for comfort. The sticker has been peeled off, and a cousin’s put on. She is in the doorway with the tray, and her eyes are red."
  - id: l-life-band
    at: life
    errand: Go to band practice
    only: you.age < 40
    picture: studio night clear
    text: "The band gets through the new song without a mistake, and crowds round to hear it back. It is the best thing that {they} have done. But {you.s} part is not on it. The meter moved; {they} all saw it. The odd thing, says the drummer, is that it sounds finished like that, as though it had been arranged for three."
  - id: l-life-scan
    at: life
    errand: Go with your sister to her scan
    only: you.age < 46 and you.bond == ""
    picture: hospital day clear
    tags: [children, illness]
    text: "The baby is the size of a lime, and turns over on the screen. It is due in six months. {you.s} sister, wiping off the jelly, says that she has been thinking of using {you.s} name, in some form, since the fright. “Unless you think that it’s odd. With you still using it.”"
    veiled: "{you.s} sister has a name to choose, and asks whether she may use {you.s} own."
    by: you
    choices:
      - {label: "Tell her to use it", price: "It feels like handing it on.", then: [{text: "She tries it aloud, softly. It sounds new, and as if nothing had ever been after it.", veiled: "She says the name over softly, and it sounds quite safe."}], sets: [you.l_namesake]}
      - {label: "Ask her to choose another", price: "She will be hurt.", then: [{text: "{you} cannot say that it is on a list, and might be taken for the same person. The sister says “Fine,” and looks for her shoes.", veiled: "{you} cannot explain why not, and she is hurt."}], sets: [you.l_own_name]}
  - id: l-life-marathon
    at: life
    errand: Go for your training run
    only: you.age < 50 and you.injuries == 0 and not you.lame
    picture: countryside dawn fog
    text: "On the towpath somebody falls in behind, as runners do, and matches {you} stride for stride. {you} {speeds|speed} up, and {slows|slow} down, and {moves|move} over to let them by. They do not want to go by. After six miles {you} {stops|stop}, bent double and whooping. The other has stopped too, and is not out of breath."
  - id: l-life-ex
    at: life
    errand: Give your ex their things back
    only: you.age < 48 and you.spared and you.bond == ""
    picture: street dusk rain
    text: "It all goes in one box. {you} {stands|stand} on one side of it, and the ex on the other. The ex says that when the news came on, about {disaster}, they had to sit down on the floor of a shop, and that they do not know what that means. They have cut their hair. They ask if {you} would like to come in out of the wet."
    by: you
    choices:
      - {label: "Go in", price: "They could lose you twice.", then: "The box stays in the hall. Nothing is settled, and there is toast at one in the morning.", sets: [you.l_toast]}
      - {label: "Hand over the box", price: "They will think that you felt nothing.", then: "{you} {says|say} that it was probably just the shock. It is the kindest thing to hand, and they shut the door on it.", sets: [you.l_box]}
  - id: l-life-leaving-do
    at: life
    errand: Go to a colleague’s leaving do
    only: you.age < 64 and not told("routine-26") and you.employed
    picture: pub night clear
    text: "A big card has been going round at work, and {you} {is|are} handed it last, to sign. *Can’t believe you’re gone*, people have put. *It won’t be the same. Taken too soon!* There is no name at the top yet. The colleague who is leaving has already had her card, and is holding it, over by the bar."
  - id: l-life-handover
    at: life
    errand: Write up your notes at work
    only: you.age < 64 and you.employed
    picture: office dusk clear
    text: "{you} {sets|set} down everything that a successor would need: the passwords, the knack of the cupboard, who must never be rung before ten. It has seemed a full life, and it comes to a page and a half. The cleaner, working round, reads it over {you.s} shoulder. She says to put in about watering the fern."
  - id: l-life-nativity
    at: life
    errand: Watch your niece in her play
    only: you.age > 24 and you.age < 56
    picture: church-hall day clear
    tags: [children]
    text: "{you} {stands|stand} at the very back, by the door, so as to be nowhere near any of them. She is a star, and has one line. Afterwards she comes running down the hall with her arms out, and {you} {puts|put} a table between them, and {says|say} that it is a cold. She stops. She is old enough to know a fib."
    veiled: "{you} {goes|go} to a family occasion, and {keeps|keep} everyone at arm’s length, and it is noticed."
  - id: l-life-mortgage
    at: life
    errand: See the bank about the mortgage
    only: you.age > 29 and you.age < 60 and not told("l-life-tenancy")
    picture: office day clear
    tags: [suicide]
    text: "There are nineteen years to run. The adviser mentions, as she must, that the policy would clear it at once in a certain event, and the household would be very comfortable. She shows it on a graph. {you} {looks|look} at the two lines for some time. It is the first argument for the other side that has been properly set out."
    veiled: "The bank goes through the mortgage with {you}, and the small print is hard to forget."
  - id: l-life-mother-home
    at: life
    errand: Visit your mother at the home
    only: you.age > 44 and you.age < 70 and not told("d-life-chiropodist")
    picture: home day clear
    tags: [illness]
    text: "She has not known {you} for two years. Today she looks up at once, and says the name, and the pet name too. She has been seeing so many of the family lately, she says: her sisters, and poor Father. It is only the ones on this side that she cannot place. “And now you, dear. How nice.”"
    veiled: "{you} {visits|visit} Mother, who is delighted, and counts {you} among the relatives that have passed on."
  - id: l-life-son-call
    at: life
    errand: Ring your son
    only: you.age > 45 and you.bond == "" and not told("k-last-call-home")
    picture: home night clear
    text: "He is in the middle of something, and there is a pan going. He says yes, and mm, and asks if it was anything special. It has been like this for some years, with no quarrel. {you} can hear him moving about his kitchen, alive, opening drawers, and would be content to listen to that for an hour."
    by: you
    choices:
      - {label: "Ask him to sit down", price: "You will frighten him.", then: "The pan goes off the heat. {you} {tells|tell} him about the day that he was born, and what he has been like. He says, “I’m coming on Saturday.”", sets: [you.l_son]}
      - {label: "Say that it was nothing special", price: "It may be the last call.", then: "“Okay, love you, bye,” he says, all one word. {you} {writes|write} it on the pad by the phone, with the time."}
  - id: l-life-school-reunion
    at: life
    errand: Go to your class reunion
    only: you.age > 37 and you.age < 70
    picture: hall night clear
    text: "The badges are laid out by the door, and {you.s} name is not among them. The organiser hunts, and is mortified, and finds it at last on the side table, with the candle and the four photographs. She cannot think who put it there. {you} {wears|wear} it all evening. It has a small black ribbon that will not come off."
  - id: l-life-father-tools
    at: life
    errand: Sort through your late father’s tools
    only: you.age > 40 and you.bond == "" and not told("d-life-gutters") and not told("l-life-dad-shed")
    picture: workshop day clear
    text: "Each hangs on its own painted outline. He went in the middle of a job, and it is still in the vice, with the pencil line half sawn. {you} had always thought that the saddest thing in the world. Today it looks like luck, to have been thinking only about a shelf. {you} {finishes|finish} the cut."
  - id: l-life-aisle
    at: life
    errand: Go to your daughter’s dress fitting
    only: you.age > 48 and not told("d-life-toast") and you.bond == ""
    picture: shop day clear
    text: "She comes out from behind the curtain, and stands on the box. The wedding is in June. She wants to practise the walk, just to the till and back, and she takes {you.s} arm, and says not to go so slowly. Then she sees {you.s} face in the three mirrors."
    by: you
    choices:
      - {label: "Ask her to bring the day forward", price: "She will lose the June wedding.", then: "She does not ask why. She looks at {you} a little longer, and asks the woman how soon it could be hemmed.", sets: [you.l_brought_forward]}
      - {label: "Ask to do the walk again", price: "This may have to be the one.", then: "{they} go to the till and back, properly, in step. The assistant stands up for it.", sets: [you.l_walked]}
  - id: l-life-pension
    at: life
    errand: Go to the retirement seminar
    only: you.age > 52 and you.age < 67 and not you.retired
    picture: office day clear
    text: "The speaker has everyone stand, and sit down as he calls out ages, to show how long the money must last. It is only a game, with cards dealt at random. {you} {turns|turn} over the card, and {sits|sit} down before he has begun. He comes to look. He says that he did not know that the pack had that one in it."
  - id: l-life-check-up
    at: life
    errand: Go for your check-up
    only: you.age > 50
    picture: hospital day clear
    tags: [illness]
    text: "The doctor is delighted. The pressure is down, the shadow on the last picture was nothing, and the heart is that of someone ten years younger. All those walks and all that bran have paid off. She can see no reason why {you} should not make ninety. She asks if {you} would like a moment; good news takes some people that way."
    veiled: "{you} {is|are} told, with a big smile, to expect to live to ninety."
  - id: l-life-anniv-bench
    at: life
    errand: Keep the anniversary of a loss
    only: you.age > 58 and you.bond == "" and not told("d-life-anniversary")
    picture: graveyard day clear
    text: "{you} {brings|bring} the usual flowers, and {gives|give} the usual news. For years the visit has ended with “Not long now,” said comfortably, while getting up. Today the words will not come. It turns out that {you} {wants|want} to stay, very much, for the garden and the radio and no good reason. It feels like being unfaithful, and {you} {apologises|apologise}."
  - id: l-life-grandson
    at: life
    errand: Teach your grandson to ride a bike
    only: you.age > 56 and you.bond == ""
    picture: garden day clear
    tags: [children]
    text: "He is at the far end of the park, with his father, because {you} {has|have} insisted on coaching from here. He wobbles off, and keeps going, and looks round to be seen. Then he turns the handlebars, and starts across the grass towards {you}, faster and faster. {you} {shouts|shout} that he is wonderful, and {gets|get} to the other side of the railings."
    veiled: "{you} {cheers|cheer} on one of the family from the far end of the park, and {dares|dare} not go any closer."
  - id: l-life-stairlift
    at: life
    errand: Have the handrail fitted
    only: you.age > 66
    picture: home day clear
    text: "The young man says that most accidents happen at home, and that at {you.s} age it is only to be expected. That is what will be said, {you} {realises|realise}. Whatever it takes, however many wires and weights, nobody will so much as send for a constable. {you} {writes|write} *It was not a fall* on a card, and {puts|put} it behind the clock."
  - id: l-life-old-flame
    at: life
    errand: Answer an old sweetheart’s letter
    only: you.age > 60 and you.bond != "wife" and not told("d-life-anniversary")
    picture: kitchen day clear
    text: "It has come because of the picture in the paper. The writing is shakier, and has the same Greek e. Both of {them} are on {their} own now, it points out, and there is a tea room halfway. It suggests the spring, when the roads are better, as after forty years there can be no hurry."
    by: you
    choices:
      - {label: "Ring up, and say today", price: "It will look like desperation.", then: "{they} are both there by three. It takes ten minutes to find the old face in the new one, and then the place is closing.", sets: [you.l_flame]}
      - {label: "Agree to the spring", price: "It is a long way off.", then: "{you} {writes|write} that April would suit very well, and {takes|take} a long time over the last two words."}
  - id: l-life-bridge
    at: life
    errand: Make a fourth at bridge
    only: you.age > 62
    picture: home dusk clear
    text: "It has been the same four for twenty years, and there is an understanding that nobody is to be replaced until after the funeral. Hanging up a coat, {you} {finds|find} a strange one on the peg. It belongs to a Mrs Peel, who has just come to watch. Nobody can remember asking her. She has brought her own pencil."
  - id: l-life-memoir
    at: life
    errand: Talk to the oral history project
    only: you.age > 64
    picture: library day clear
    text: "The student sets the machine going, and asks for the earliest memory. It all comes, with extraordinary clearness: the yellow lino, the coal, every desk and kitchen, in order, faster and faster. {you} had heard that this happens, but had understood that it was at the very end. The student says that they are nearly up to the present."
  - id: l-life-downsizing
    at: life
    errand: Look round the sheltered flats
    only: you.age > 68
    picture: home day clear
    text: "There is a red cord in every room, and a warden who comes in ninety seconds. The waiting list is two years. But the manager, checking, finds that {you} {is|are} down for a place already, from next week, on the ground floor. She runs a finger along. No, she is sorry, that is the other list; they share an office with the cemetery."
  - id: l-life-twin
    at: life
    errand: Have lunch with your elder sister
    only: you.age > 55 and you.bond == ""
    picture: restaurant day clear
    text: "She has always gone first: into long socks, into marriage, into glasses. She has it planned that {you} will do the reading for her, and has brought it, typed. {you} {suggests|suggest} that {they} each learn it, just in case. She puts down her fork. “Don’t you dare push in,” she says, and her chin is going."
  - id: l-life-apprentice
    at: life
    errand: Train the new starter
    only: you.age > 30 and you.age < 65 and you.employed
    picture: office day clear
    text: "She is quick and pleasant, and writes everything down. By lunch she has {you.s} way of answering the phone. By three she has been given the mug. {you} {asks|ask} the manager what post the newcomer has been taken on for, and he says that it is funny, there isn’t one; he just woke up on Monday feeling that they were about to be short."
