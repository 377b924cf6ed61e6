# For a friend whose thread was begun and not ended. They come before the codas of a group that has left home or is starving,
# so each must hold wherever the group is, however the game ended, and whichever choice was made, by whoever made it.
scenes:
  - id: odette-coda-open
    at: coda
    when: who.id == "odette" and told("odette-1") and not told("odette-3") and not told("odette-table")
    only: who.here and not who.player
    must: true
    text: Odette has not played a note yet. She has chosen what it will be, and goes over it on her knee, with the wrong fingers.
  - id: halloran-coda-open
    at: coda
    when: who.id == "halloran" and told("halloran-1") and not told("halloran-3")
    only: who.here and not who.player
    must: true
    text: Mr Halloran has not handed over the key. He still does the last round himself, and then lies listening for anyone getting up.
  - id: meena-coda-open
    at: coda
    when: who.id == "meena" and told("meena-1") and not told("meena-3")
    only: who.here and not who.player
    must: true
    text: Meena has never sat her paper. She is still nine days off, and every night she goes through the cards, so as to be ready.
  - id: col-coda-open
    at: coda
    when: who.id == "col" and told("col-1") and not told("col-3")
    only: who.here and not who.player
    must: true
    text: Col has something more to say about Denise. He gets as far as taking off his cap, and then sees a thing that wants carrying.
  - id: agnes-coda-open
    at: coda
    when: who.id == "agnes" and told("agnes-1") and not told("agnes-3")
    only: who.here and not who.player
    must: true
    text: Sister Agnes has been meaning to tell somebody about the ninth day. She picks up a plate to dry, and it turns out to be dry already.
  - id: marek-coda-open
    at: coda
    when: who.id == "marek" and told("marek-1") and not told("marek-3")
    only: who.here and not who.player
    must: true
    text: Marek has not had his proper baking day. He keeps the jar inside his shirt, and looks at paving slabs with an oven in mind.
  - id: glenys-coda-open
    at: coda
    when: who.id == "glenys" and told("glenys-1") and not told("glenys-3")
    only: who.here and not who.player
    must: true
    text: Glenys has a book of quantities that nobody has been shown. She is still dividing down from four hundred, and still leaves herself out of the sum.
  - id: tilly-coda-open
    at: coda
    when: who.id == "tilly" and told("tilly-1") and not told("tilly-3")
    only: who.here and not who.player
    must: true
    text: Tilly has something to say about the word in her lunch box, and has been working up to it for days. She still sleeps with her shoes on.
  - id: osei-coda-open
    at: coda
    when: who.id == "osei" and told("osei-1") and not told("osei-3")
    only: who.here and not who.player
    must: true
    text: Dr Osei has carried two chairs into a corner, and has not yet been able to sit in hers. She keeps them dusted.
  - id: lennie-coda-open
    at: coda
    when: who.id == "lennie" and told("lennie-1") and not told("lennie-3")
    only: who.here and not who.player
    must: true
    text: Len has been writing something, on the flap of the bag, with his arm round it. He has never had to send one before. It has not gone yet.
  - id: samira-coda-open
    at: coda
    when: who.id == "samira" and told("samira-1") and not told("samira-3")
    only: who.here and not who.player
    must: true
    text: Samira has begun on a timetable, with the first stop filled in. She has not told anyone about her last run, and counts heads at every corner.
  - id: ollie-coda-open
    at: coda
    when: who.id == "ollie" and told("ollie-1") and not told("ollie-3")
    only: who.here and not who.player
    must: true
    text: Ollie still says that there were ten of them, and that they are about somewhere. In the dark he sometimes takes a breath, as if to go on.
  - id: adeyemi-coda-open
    at: coda
    when: who.id == "adeyemi" and told("adeyemi-1") and not told("adeyemi-3")
    only: who.here and not who.player
    must: true
    text: Mrs Adeyemi’s register is complete but for one house in Tennyson Street. She has left the line for it, and ruled it twice.
  - id: gordon-coda-open
    at: coda
    when: who.id == "gordon" and told("gordon-1") and not told("gordon-3")
    only: who.here and not who.player
    must: true
    text: Gordon has not got to the end of Sandra’s labels, or of the binder. He has taken to reading the one when he ought to be revising the other.
  - id: clive-coda-open
    at: coda
    when: who.id == "clive" and told("clive-1") and not told("clive-3")
    only: who.here and not who.player
    must: true
    text: Clive has not finished with the rings, and does not count himself as in. He stands outside doors with one knuckle ready.
  - id: ilinca-coda-open
    at: coda
    when: who.id == "ilinca" and told("ilinca-1") and not told("ilinca-3")
    only: who.here and not who.player
    must: true
    text: Ilinca has a great deal to say, and so far there are not the words between you to say it in. She is saving it up, in order.
  - id: major-coda-open
    at: coda
    when: who.id == "major" and told("major-1") and not told("major-3")
    only: who.here and not who.player
    must: true
    text: The Major has not yet told the end of it, about the people on the kerb. He has it word perfect. On Thursdays he is very quiet.
  - id: bernie-coda-open
    at: coda
    when: who.id == "bernie" and told("bernie-1") and not told("bernie-3")
    only: who.here and not who.player
    must: true
    text: Bernie has not told anyone the names of her fields. She goes over them at night, from the bottom gate up, since there is no other copy.
  - id: slipper-coda-open
    at: coda
    when: who.id == "slipper" and told("slipper-1") and not told("slipper-3")
    only: who.here and not who.player
    must: true
    text: Slipper has not yet found out that running can be done without a hare. His feet go in his sleep, and seem to be getting near it.
  - id: unity-coda-open
    at: coda
    when: who.id == "unity" and told("unity-1") and not told("unity-3")
    only: who.here and not who.player
    must: true
    text: Nobody has found the words that tell Unity that she has finished for the day. She sleeps in the harness, facing forward.
  - id: radar-coda-open
    at: coda
    when: who.id == "radar" and told("radar-1") and not told("radar-3")
    only: who.here and not who.player
    must: true
    text: Radar is still one short of a real find. He goes out each morning with his nose up, in case today it is somebody who answers.
  - id: horlicks-coda-open
    at: coda
    when: who.id == "horlicks" and told("horlicks-1") and not told("horlicks-3")
    only: who.here and not who.player
    must: true
    text: Horlicks has not yet learned to sleep on a bed for his own sake. He sits up at the foot of it, watching the blanket rise and fall.
  - id: pudding-coda-open
    at: coda
    when: who.id == "pudding" and told("pudding-1") and not told("pudding-3")
    only: who.here and not who.player
    must: true
    text: Nobody has yet been able to write the next page of Pudding’s diary. She goes on doing things that ought to be in it.
  - id: wilf-coda-open
    at: coda
    when: who.id == "wilf" and told("wilf-1") and not told("wilf-3")
    only: who.here and not who.player
    must: true
    text: Wilf was brought up in a kitchen, and has not found one since. He stands at doors with his forehead against them, waiting to be remembered.
  - id: sunday-coda-open
    at: coda
    when: who.id == "sunday" and told("sunday-1") and not told("sunday-3")
    only: who.here and not who.player
    must: true
    text: Sunday has begun collecting straw, and a glove, for a bed that is much too big for one. She has not said who else it is for.
  - id: sexton-coda-open
    at: coda
    when: who.id == "sexton" and told("sexton-1") and not told("sexton-3")
    only: who.here and not who.player
    must: true
    text: Sexton is still doing business. There is one long feather that he keeps getting out and putting back, since he cannot think what to charge.
  - id: doris-coda-open
    at: coda
    when: who.id == "doris" and told("doris-1") and not told("doris-3")
    only: who.here and not who.player
    must: true
    text: Doris has not made up her mind which roof is home. At dusk she goes round twice, and the second time is wider, to the north-east.
  - id: ethel-coda-open
    at: coda
    when: who.id == "ethel" and told("ethel-1") and not told("ethel-3")
    only: who.here and not who.player
    must: true
    text: Ethel still puts by a scrap of every supper for the old man’s knee. She has not settled whose knee that is now.
  - id: yusuf-coda-open
    at: coda
    when: who.id == "yusuf" and told("yusuf-1") and not told("yusuf-3")
    only: who.here and not who.player
    must: true
    text: Yusuf’s hand is no steadier yet. There is a place at the back of his own head that his brother always did, and he is letting it grow.
  - id: joan-coda-open
    at: coda
    when: who.id == "joan" and told("joan-1") and not told("joan-3")
    only: who.here and not who.player
    must: true
    text: Joan has a story about when she was six, and is keeping it for a night when she cannot sleep. She tells whoever is listening for it, “Not yet.”
  - id: shaz-coda-open
    at: coda
    when: who.id == "shaz" and told("shaz-1") and not told("shaz-3")
    only: who.here and not who.player
    must: true
    text: Shaz has not had her turn to speak. She has it ready, beginning with her name, and meanwhile she does today.
  - id: pereira-coda-open
    at: coda
    when: who.id == "pereira" and told("pereira-1") and not told("pereira-3")
    only: who.here and not who.player
    must: true
    text: Mr Pereira is down to a stub of chalk. He has not decided what the arrows ought to say now, so he draws them, and leaves a space.
  - id: amal-coda-open
    at: coda
    when: who.id == "amal" and told("amal-1") and not told("amal-3")
    only: who.here and not who.player
    must: true
    text: Amal has not closed her last call. She has found two tins and a length of string, and carries them about, not yet joined up.
  - id: tash-coda-open
    at: coda
    when: who.id == "tash" and told("tash-1") and not told("tash-3")
    only: who.here and not who.player
    must: true
    text: Tash has yet to mend anything and believe that it will stay mended. They wake at ten past two, and go round with a fuse in their hand.
  - id: tuppence-coda-open
    at: coda
    when: who.id == "tuppence" and told("tuppence-1") and not told("tuppence-3")
    only: who.here and not who.player
    must: true
    text: Tuppence still comes only for what is in a pocket. Once or twice she has stayed on a moment afterwards, and then pretended not to have.
  - id: biscuit-coda-open
    at: coda
    when: who.id == "biscuit" and told("biscuit-1") and not told("biscuit-3")
    only: who.here and not who.player
    must: true
    text: Biscuit has not been told, in any way that he can accept, that he is off duty. At six o’clock he sits up, and faces towards the chemist’s.
  - id: madam-coda-open
    at: coda
    when: who.id == "madam" and told("madam-1") and not told("madam-3")
    only: who.here and not who.player
    must: true
    text: Madam has not finished with cupboards. She asks for each one to be opened, and looks into all four corners, and asks for the next.
  - id: captain-coda-open
    at: coda
    when: who.id == "captain" and told("captain-1") and not told("captain-3")
    only: who.here and not who.player
    must: true
    text: Captain has not learned any of the new names yet. Very early, with his eyes shut, he can be heard trying the beginning of one.
  - id: dolly-coda-open
    at: coda
    when: who.id == "dolly" and told("dolly-1") and not told("dolly-3")
    only: who.here and not who.player
    must: true
    text: Dolly still stops after two hundred yards, where the ride used to end. She has begun to look at the next yard.
  - id: brown-coda-open
    at: coda
    when: who.id == "brown" and told("brown-1") and not told("brown-3")
    only: who.here and not who.player
    must: true
    text: Mrs Brown has not yet found out what the ground is for. She stands at the edge of it, with one foot up.
  - id: fly-coda-open
    at: coda
    when: who.id == "fly" and told("fly-1") and not told("fly-3")
    only: who.here and not who.player
    must: true
    text: Fly has never once had everybody in at the same time. She lies down by inches, with her head up, still some short.
  - id: bishop-coda-open
    at: coda
    when: who.id == "bishop" and told("bishop-1") and not told("bishop-3")
    only: who.here and not who.player
    must: true
    text: Bishop has not chosen whom to be married to. He carries a piece of grass about, and bites anyone who notices.
  - id: neville-coda-open
    at: coda
    when: who.id == "neville" and told("neville-1") and not told("neville-3")
    only: who.here and not who.player
    must: true
    text: Neville has not been to Miss Anand’s door. He brushes his hat for it most mornings. So long as he does not go, she may be still checking.
  - id: lorna-coda-open
    at: coda
    when: who.id == "lorna" and told("lorna-1") and not told("lorna-3")
    only: who.here and not who.player
    must: true
    text: Lorna still has the other sheet, with the real figures. Nobody has yet told her that they never believed the first one, and she reads on.
  - id: kieran-coda-open
    at: coda
    when: who.id == "kieran" and told("kieran-1") and not told("kieran-3")
    only: who.here and not who.player
    must: true
    text: Kieran is still counting. There is a woman who said that she would be counting too, and he has not been able to finish what he owes her.
  - id: bashir-coda-open
    at: coda
    when: who.id == "bashir" and told("bashir-1") and not told("bashir-3")
    only: who.here and not who.player
    must: true
    text: Bashir has not unpacked. But the suitcase has been moved from beside the door to under the bed, and one of the catches is undone.
  - id: connie-coda-open
    at: coda
    when: who.id == "connie" and told("connie-1") and not told("connie-3")
    only: who.here and not who.player
    must: true
    text: Arthur has still not come. Connie does her lips at dusk, and for that half hour she is somebody who is about to be taken dancing.
  - id: ffion-coda-open
    at: coda
    when: who.id == "ffion" and told("ffion-1") and not told("ffion-3")
    only: who.here and not who.player
    must: true
    text: Ffion still wakes every four hours, with her hands out to turn someone. There is a thing that she thought once, on the stairs, and has told nobody.
  - id: moira-coda-open
    at: coda
    when: who.id == "moira" and told("moira-1") and not told("moira-3")
    only: who.here and not who.player
    must: true
    text: There is one card that Moira has not dealt with, at the very front of the drawer. It has no fee on it. She takes it out, and puts it back.
  - id: jude-coda-open
    at: coda
    when: who.id == "jude" and told("jude-1") and not told("jude-3")
    only: who.here and not who.player
    must: true
    text: Jude’s back is still as Caz left it, stopping in the middle. They have boiled a needle twice, and have not yet asked anyone to take it.
  - id: precious-coda-open
    at: coda
    when: who.id == "precious" and told("precious-1") and not told("precious-3")
    only: who.here and not who.player
    must: true
    text: Precious has told nobody about the last time that she rang. She keeps the second watch wound, and knows when the twins are being put to bed.
  - id: ivor-coda-open
    at: coda
    when: who.id == "ivor" and told("ivor-1") and not told("ivor-3")
    only: who.here and not who.player
    must: true
    text: Ivor has not closed the race. The clock is set and sealed, and the rules say nothing about how long a bird may take.
  - id: noreen-coda-open
    at: coda
    when: who.id == "noreen" and told("noreen-1") and not told("noreen-3")
    only: who.here and not who.player
    must: true
    text: Noreen has not yet dropped anything, or been late, to see what happens. She carries plates with both hands. Some days she nearly dares.
  - id: sefa-coda-open
    at: coda
    when: who.id == "sefa" and told("sefa-1") and not told("sefa-3")
    only: who.here and not who.player
    must: true
    text: Sefa has not been back to the people who sat down outside his doors. He knows what order they were in, and goes through it, so that nobody will lose their place.
  - id: hester-coda-open
    at: coda
    when: who.id == "hester" and told("hester-1") and not told("hester-3")
    only: who.here and not who.player
    must: true
    text: Hester still has an essay by one of the six up there, with her own mark on it. She has been meaning to raise the mark. She knows the time of every pass.
  - id: leonie-coda-open
    at: coda
    when: who.id == "leonie" and told("leonie-1") and not told("leonie-3")
    only: who.here and not who.player
    must: true
    text: Nobody has taken Leonie’s rope, so the crossing does not count as over. She writes up the log each night, and under position she puts “Off the coast.”
  - id: hamish-coda-open
    at: coda
    when: who.id == "hamish" and told("hamish-1") and not told("hamish-3")
    only: who.here and not who.player
    must: true
    text: Hamish has not found the thing that he is for. He still works out the two figures every night, and lately has been seen looking thoughtfully at a drain.
  - id: mina-coda-open
    at: coda
    when: who.id == "mina" and told("mina-1") and not told("mina-sheet") and not told("mina-3")
    only: who.here and not who.player
    must: true
    text: Mina has not looked at the proofs of that wedding. She keeps them flat and dry, a hundred and sixty people, all getting in closer.
