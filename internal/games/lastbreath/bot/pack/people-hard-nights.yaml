scenes:
  - id: odette-moment-fails
    at: moment
    when: partner.id == "odette" and not well
    text: "{who} {starts|start} on {who.lost}, and Odette holds up a finger. Something in the roof is buzzing, just under a B. By the time that she has found it, the rest has gone back down."
  - id: odette-mourned
    at: loss
    when: gone.id == "odette" and gone.dead
    text: The wind has got into a pipe, and holds one note for an hour. Odette would have told you which, and then gone and stuffed a sock in it.
  - id: halloran-moment-fails
    at: moment
    when: partner.id == "halloran" and not well
    text: Mr Halloran listens as far as the bedroom door, and asks whether {who} had thought to turn the gas off. He knows that it is the wrong thing. He goes and tries some handles.
  - id: halloran-mourned
    at: loss
    when: gone.id == "halloran" and gone.dead
    text: It is the keys that you miss first. You could always hear where Mr Halloran was, and you keep stopping to listen for them.
  - id: meena-moment-fails
    at: moment
    when: partner.id == "meena" and not well
    text: "{who} {asks|ask} if it hurt, at the end, for {who.lost}. Meena says that they had not done that module. She apologises until {who} {has|have} to comfort her."
  - id: meena-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "meena" and gone.dead
    text: The top card in Meena’s pocket has a question on it, and a note to herself. You KNOW this one, it says.
  - id: col-moment-fails
    at: moment
    only: weather != "storm"
    when: partner.id == "col" and not well
    text: Col opens his mouth to say something about {who.lost}, and what comes out is “Denise.” He goes outside and moves a heap of bricks to where it was yesterday.
  - id: col-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "col" and gone.dead
    text: You use Col’s own spade. It is too long for you, and there is so much to dig.
  - id: agnes-moment-fails
    at: moment
    when: partner.id == "agnes" and not well
    text: Sister Agnes says that {who.lost} is at peace. It comes out worn smooth, and she hears it. “That was shop talk,” she says. “I beg your pardon.”
  - id: agnes-mourned
    at: loss
    when: gone.id == "agnes" and gone.dead
    text: The ribbon in Sister Agnes’s book is at today. You read out every other line, and leave room for hers.
  - id: marek-moment-fails
    at: moment
    when: partner.id == "marek" and not well
    text: Marek nods and nods, but his eyes keep going to the shelf, where the jar is in a draught. {who} {tells|tell} him to go and move it, and {is|are} not there when he comes back.
  - id: marek-mourned
    at: loss
    only: marek_way != "baked"
    when: gone.id == "marek" and gone.dead
    text: There is a bowl under a cloth, that Marek set this morning. It goes on rising.
  - id: glenys-moment-fails
    at: moment
    when: partner.id == "glenys" and not well
    text: "{who} {gets|get} out two sentences about {who.lost}, and Glenys puts a spoon in the third. It is all that she has, and it will not go down."
  - id: glenys-mourned
    at: loss
    when: gone.id == "glenys" and gone.dead
    text: Among Glenys’s things you find five fig rolls in a napkin. She had written on it that they were for you, for after.
  - id: tilly-moment-fails
    at: moment
    when: partner.id == "tilly" and not well
    text: Tilly says that {who.lost} is only one person, and she has lost a mum, a nan and all of Year Four. She wins. {who} {lets|let} her.
  - id: tilly-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "tilly" and gone.dead
    tags: children
    veiled: "You do the last things for Tilly, and do them carefully."
    text: Tilly weighs so little that it could be done with one arm. You use both. You tie her laces, in a double bow.
  - id: osei-moment-fails
    at: moment
    when: partner.id == "osei" and not well
    text: Dr Osei’s head goes on one side, and her eyes go to where the clock used to be. She catches herself at it. “I’m sorry,” she says. “I haven’t any left.”
  - id: osei-mourned
    at: loss
    when: gone.id == "osei" and gone.dead
    text: You keep waiting for Dr Osei to look at her watch, and say the time. In the end you do it yourself.
  - id: lennie-moment-fails
    at: moment
    only: weather != "storm"
    when: partner.id == "lennie" and not well
    text: Len has a joke for it. It is quite a good one, and it lands on {who.lost} like a boot. He takes his cocoa outside.
  - id: lennie-mourned
    at: loss
    when: gone.id == "lennie" and gone.dead
    text: You hear a gate go, somewhere down the road, and look up for the whistling. Len always shut them.
  - id: samira-moment-fails
    at: moment
    when: partner.id == "samira" and not well
    text: Samira is telling {who} what to do about it, in stages, with times. {who} had only wanted to say that {who.lost} had cold feet.
  - id: samira-mourned
    at: loss
    when: gone.id == "samira" and gone.dead
    text: You cannot seem to move off. You stand about, until you realise that you are waiting for Samira to count you.
  - id: ollie-moment-fails
    at: moment
    only: day != days
    when: partner.id == "ollie" and not well
    text: “Everyone’s dead, though,” says Ollie. “It’s not, like, special.” His ears go scarlet. He pulls the sleeping bag over his head.
  - id: ollie-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "ollie" and gone.dead
    text: Ollie looks so young. You go through his pockets for someone to tell, and find a list of everyone here, and what each is good at.
  - id: adeyemi-moment-fails
    at: moment
    only: day != days
    when: partner.id == "adeyemi" and not well
    text: Mrs Adeyemi needs the date, and {who} cannot give it. The days had all run together by then. She waits, with the pen lifted.
  - id: adeyemi-mourned
    at: loss
    when: gone.id == "adeyemi" and gone.dead
    text: Mrs Adeyemi had got as far as the second letter of somebody’s surname. You will never know who they were.
  - id: gordon-moment-fails
    at: moment
    when: partner.id == "gordon" and not well
    text: Gordon says that with proper filters {who.lost} would very likely have been all right. Then he remembers that he had proper filters.
  - id: gordon-mourned
    at: loss
    when: gone.id == "gordon" and gone.dead
    text: Gordon has left instructions, laminated. Under Next Of Kin he has crossed out Sandra and, in pencil, with a question mark, put you.
  - id: clive-moment-fails
    at: moment
    when: partner.id == "clive" and not well
    text: "{who} {mentions|mention} the street, and Clive goes quiet, and asks which number. He says that he does not think so. The talk cannot get past it."
  - id: clive-mourned
    at: loss
    when: gone.id == "clive" and gone.dead
    text: Clive has left as he would any house, without disturbing a thing. Even his blanket is folded.
  - id: ilinca-moment-fails
    at: moment
    when: partner.id == "ilinca" and not well
    text: "{who} {tries|try} to do {who.lost} in signs. Ilinca frowns, and brightens, and goes and fetches a bucket."
  - id: ilinca-mourned
    at: loss
    when: gone.id == "ilinca" and gone.dead
    text: Ilinca said something this morning, quite clearly, twice, and you were busy. You have written down the sounds.
  - id: major-moment-fails
    at: moment
    when: partner.id == "major" and not well
    text: The Major says that we must all bear up, and pats {who} twice. You can see him listening to how it sounds.
  - id: major-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "major" and gone.dead
    text: There is a label inside the Major’s tunic. It says to return it by the fourteenth, cleaned.
  - id: bernie-moment-fails
    at: moment
    when: partner.id == "bernie" and not well
    text: “Well, it’s done now,” says Bernie, “and there’s water wants fetching.” She was brought up on that, and it is a while before she sees that {who} {was|were} not.
  - id: bernie-mourned
    at: loss
    when: gone.id == "bernie" and gone.dead
    text: Bernie told you this morning just what the sky would do, and when. It goes ahead and does it.
  - id: yusuf-moment-fails
    at: moment
    when: partner.id == "yusuf" and not well
    text: Yusuf agrees with everything, softly, as he did for twenty years. “Terrible,” he says. “Lovely.” {who} {tries|try} something that is not true, and he agrees with that.
  - id: yusuf-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "yusuf" and gone.dead
    text: You do Yusuf’s parting three times, and cannot get it as he had it. In the end you hold up the mirror, to show him the back.
  - id: joan-moment-fails
    at: moment
    when: partner.id == "joan" and not well
    text: "{who} {reaches|reach} the very worst part about {who.lost}, and {says|say} it at last. Joan has had her hearing aid out since supper."
  - id: joan-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "joan" and gone.dead
    text: Joan had been ready for so long that you thought she would look it. She looks interrupted.
  - id: shaz-moment-fails
    at: moment
    only: day != days
    when: partner.id == "shaz" and not well
    text: Shaz says that she has heard a lot of people tell it so that it comes out their fault, and it is just another way of being in charge. She may be right. {who} {goes|go} to bed.
  - id: shaz-mourned
    at: loss
    when: gone.id == "shaz" and gone.dead
    text: You know only one way to do it. You sit down, leaving room for a circle, and say your name, and that you knew Shaz.
  - id: pereira-moment-fails
    at: moment
    when: partner.id == "pereira" and not well
    text: Mr Pereira takes {who.s} hand, and says, “Never mind, Mateus.” After that it is not possible to go on, or to take the hand away.
  - id: pereira-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "pereira" and gone.dead
    text: The chalk in Mr Pereira’s pocket is no longer than a tooth. You use it to bring the arrows as far as the grave.
  - id: amal-moment-fails
    at: moment
    when: partner.id == "amal" and not well
    text: Amal says that help is on its way. It is just what comes next, in the script. She puts both hands over her mouth.
  - id: amal-mourned
    at: loss
    when: gone.id == "amal" and gone.dead
    text: You go on telling Amal that she is doing really well, and that you are staying with her. You do not know at what point the line went dead.
  - id: tash-moment-fails
    at: moment
    when: partner.id == "tash" and not well
    text: Tash keeps asking what was tried, and whether anybody checked the obvious. There is no part that can be ordered for {who.lost}, and it makes them angry.
  - id: tash-mourned
    at: loss
    when: gone.id == "tash" and gone.dead
    text: Tash’s spanners are laid out on a rag, in order, with one gap. You look everywhere for it.
  - id: tuppence-moment-fails
    at: moment
    when: partner.id == "tuppence" and not well
    text: "{who} {has|have} just begun to feel that Tuppence understands, when it turns out that she has been eating the collar of {who.s} coat."
  - id: tuppence-mourned
    at: loss
    when: gone.id == "tuppence" and gone.dead
    text: Everything that you own has a corner missing. You go round fitting your thumb into the marks that Tuppence made.
  - id: biscuit-moment-fails
    at: moment
    when: partner.id == "biscuit" and not well
    text: Biscuit lets himself be held, but he is looking over {who.s} shoulder at the door. Each has got hold of the wrong one.
  - id: biscuit-mourned
    at: loss
    when: gone.id == "biscuit" and gone.dead
    text: You tell Biscuit that he is a good lad, and need not wait for you. You say it twice, since he was a little deaf.
  - id: madam-moment-fails
    at: moment
    when: partner.id == "madam" and not well
    text: "{who} {reaches|reach} for Madam, badly needing to, and she pours herself out from under the hand and goes to sit facing the wall."
  - id: madam-mourned
    at: loss
    when: gone.id == "madam" and gone.dead
    text: You open a door for Madam, before you have thought, and stand holding it.
  - id: captain-moment-fails
    at: moment
    when: partner.id == "captain" and not well
    text: "{who} {says|say} what {who.lost} meant to {who.them}. Captain considers it, and does a man being told that his call is important."
  - id: captain-mourned
    at: loss
    when: gone.id == "captain" and gone.dead
    text: It is so quiet without Captain. There was a whole house in him, with a doorbell and a kettle.
  - id: dolly-moment-fails
    at: moment
    when: partner.id == "dolly" and not well
    text: "{who} {walks|walk} beside Dolly, working up to it. At two hundred yards the ride is over, and she stops, and waits for {who.them} to get off."
  - id: dolly-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "dolly" and gone.dead
    text: You cannot move Dolly, so you build over her where she is. You go a long way for a bucket of sand.
  - id: brown-moment-fails
    at: moment
    only: partner.new
    when: partner.id == "brown" and not well
    tags: animal-harm
    veiled: "{who} {puts|put} out a hand, but Mrs Brown is not ready for that."
    text: "{who} {puts|put} out a hand, and Mrs Brown flattens herself and shuts her eyes. That is what hands have been, so far."
  - id: brown-mourned
    at: loss
    only: not gone.threat_no_body
    when: gone.id == "brown" and gone.dead
    text: Mrs Brown had only a few days of outdoors. You put her somewhere dark, with straw in it.
  - id: fly-moment-fails
    at: moment
    when: partner.id == "fly" and not well
    text: Fly will not be stroked. A boot has strayed from the other boot, and she trembles under {who.s} hand until she is let go to see to it.
  - id: fly-mourned
    at: loss
    when: gone.id == "fly" and gone.dead
    text: “That’ll do, Fly,” you say. Then you miss the turning for home, with nobody behind you to lean on that side.
  - id: bishop-moment-fails
    at: moment
    when: partner.id == "bishop" and not well
    text: "{who} {sits|sit} down by Bishop, in the hope of some company, and {is|are} bitten in the soft part of the arm. It is a relief to have something to cry about."
  - id: bishop-mourned
    at: loss
    when: gone.id == "bishop" and gone.dead
    text: Anything at all could walk up behind you now. You keep stopping, to listen to Bishop not mentioning it.
