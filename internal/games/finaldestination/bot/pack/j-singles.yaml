# The threads, mournings and codas of twelve who came alone.
threads:
  - id: j-jolanta
    title: The open line
    about: jolanta
    scenes:
      - id: j-jolanta-asks
        at: meanwhile
        only: attempts > 0
        picture: office night rain
        cast: {jolanta: here, you: player}
        by: you
        text: "Jolanta took a silent call from {place}, and logged it as a pocket. It came in a quarter of an hour before anything happened there. The number has no digits. “It is a fault,” she tells {you}. “But if it rings again, I could send a crew. I have four, for the whole county, and they are never doing nothing.”"
        choices:
          - {label: "Ask her to send one next time", price: "She will have acted on your word. Somebody else will wait.", tags: [illness], then: [{text: "She writes it on her hand, where the supervisor will not see. “Once,” she says to {you}.", veiled: "Jolanta agrees to do it, once."}], sets: [jolanta_sent, jolanta.belief +1]}
          - {label: "Ask her to stay on the line and listen", price: "No stranger is put at risk. She will have to hear it.", then: "“We are allowed forty-five seconds for a silent,” says Jolanta. She looks at {you} with some dislike. “I can lose it in my break.”", sets: [jolanta_listened, jolanta.belief -1]}
        next: [j-jolanta-sent, j-jolanta-listened]
      - id: j-jolanta-sent
        at: meanwhile
        wait: 2
        when: jolanta_sent
        cast: {jolanta: here, hearer: player}
        tags: [illness]
        picture: office night clear
        text: "It rang, and Jolanta sent a crew to an empty field. For the thirty-five minutes that they were gone she had a Mr Oakes on the other line, on his bathroom floor, and she kept telling him that they were nearly there. “He said not to worry, he could tell that we were busy,” she tells {hearer}. “It knew how many I had.”"
        veiled: "Jolanta sent a crew for nothing, and somebody else paid for it. It knew how many she had, she tells {hearer}."
        sets: [jolanta.belief +2]
        ends: true
      - id: j-jolanta-listened
        at: meanwhile
        wait: 2
        when: jolanta_listened
        cast: {jolanta: here, hearer: player}
        picture: office night clear
        text: "It rang, and Jolanta listened for six minutes. There was a clock, and a dripping tap, and far off a woman’s voice asking whether the patient was breathing. She knew the clock. “It was my kitchen,” she tells {hearer}. “And that was Denise, from the next desk. She was doing it very well.”"
        sets: [jolanta.belief +3]
        ends: true
  - id: j-quentin
    title: The back of the eye
    about: quentin
    scenes:
      - id: j-quentin-asks
        at: meanwhile
        only: attempts > 0 and quentin.doubts and quentin.spared
        picture: shop dusk clear
        cast: {quentin: here, you: player and seer}
        by: you
        text: "People who see things generally have a floater, says Quentin. He puts {you} in the chair, turns out the light, and comes very close with the little torch. He is there a long time. His breathing changes. “There is a slight mark,” he says. “I could photograph it. Or I could put down that all is well, and we could both go home.”"
        choices:
          - {label: "Have him take the photograph", price: "He will have to look at it properly.", then: "The flash leaves {you} with a green blot for an hour. Quentin says that the printer is slow, and stands in front of it.", sets: [quentin_photo, quentin.belief +1]}
          - {label: "Let him put down that all is well", price: "He is spared, and will be grateful. He will have no reason to help.", then: "He writes it with great relief, and will not take the fee. He shows {you} out without once meeting {you.their} eye.", sets: [quentin_well, quentin.belief -1]}
        next: [j-quentin-photo, j-quentin-well]
      - id: j-quentin-photo
        at: meanwhile
        wait: 2
        when: quentin_photo
        cast: {quentin: here, you: player}
        picture: shop day clear
        text: "Quentin has had the picture enlarged to a yard across. Look at the sun, he tells {you}, and it leaves a print. This one is a row of tiny figures, upside down, all lying in different ways. He has been over it with a glass. “That one has my frames on,” he says. “They are a discontinued line.”"
        sets: [quentin.belief +2]
        ends: true
      - id: j-quentin-well
        at: meanwhile
        wait: 2
        when: quentin_well
        cast: {quentin: here, hearer: player}
        picture: street day clear
        text: "Quentin has given up wearing his glasses. {hearer} {meets|meet} him feeling his way along a hoarding, with a plaster on his forehead. He says that he had begun to notice too much: a frayed flex, a cracked bracket, the same bracket somewhere else. “This is much pleasanter. Who is that, by the way, just behind you? Oh. It’s gone.”"
        sets: [quentin.belief +1]
        ends: true
  - id: j-uzma
    title: A night in the laboratory
    about: uzma
    scenes:
      - id: j-uzma-asks
        at: meanwhile
        only: attempts > 0
        picture: hospital night clear
        cast: {uzma: here, you: player}
        by: you
        text: "Uzma thinks that what {they} all need is eight hours. She has two beds free on Sunday, with wires, and a camera that sees in the dark. “One of us sleeps and one of us watches. I have never lost anybody in the night.” She yawns until her eyes run. “I have not had more than two myself, since.”"
        choices:
          - {label: "Sleep, and let her watch", price: "She will see whatever there is to see. She gets no rest.", then: "She glues twenty wires to {you.s} head, and says good night through a loudspeaker. In the morning she says that the results take a few days. They do not.", sets: [uzma_watched, uzma.belief +1]}
          - {label: "Take the desk, and let her sleep", price: "She needs it. Rested, she will be surer that it is only nerves.", then: "She is gone in forty seconds. {you} {watches|watch} her all night on a grey screen, and twice {goes|go} in to lift the wires away from her face.", sets: [uzma_slept, uzma.belief -1]}
        next: [j-uzma-watched, j-uzma-slept]
      - id: j-uzma-watched
        at: meanwhile
        wait: 2
        when: uzma_watched
        cast: {uzma: here, you: player}
        picture: office night clear
        text: "Uzma shows {you} the trace at last. It is an ordinary bad night. Then she shows the one from the second bed, which was made up and empty, with its wires lying on the pillow. It has no pulse and no breath. “But that channel is eye movement,” she says. “It was awake. It looked at you until five, and then at the camera.”"
        sets: [uzma.belief +2]
        ends: true
      - id: j-uzma-slept
        at: meanwhile
        wait: 2
        when: uzma_slept
        cast: {uzma: here, you: player}
        picture: office night clear
        text: "Uzma has got round to scoring her own night. She has run the film back and forth over the two places where {you} {comes|come} in. Both times she is lying perfectly still, and the wires are creeping up the pillow by themselves. “You never said,” she says. “You let me have the whole eight hours.”"
        sets: [uzma.belief +3]
        ends: true
  - id: j-noor
    title: Noor’s advance copy
    about: noor
    scenes:
      - id: j-noor-asks
        at: meanwhile
        only: deaths > 0
        picture: office night clear
        cast: {noor: here, you: player}
        by: you
        text: "Noor’s editor was caught without an obituary last time, and wants all the remaining ones ready. If they are good he will keep her on. She has her pad on her knee. “I’d say it was for a feature. But people tell you such boring things when they think they’re going to live. Could I tell them what it’s for?”"
        choices:
          - {label: "Let her tell them", price: "It will bring it home to the others. She will have to hear their answers.", then: "She starts with {you}, and asks what {you.they} would like to have been. It is some time before there is anything to take down.", sets: [noor_told, noor.belief -1, noor.others +1]}
          - {label: "Have her call it a feature", price: "She will get her copy, and owe you. The others will feel quite safe.", then: "She thanks {you}, and rings round. They are flattered, and talk mostly about their plans.", sets: [noor_feature, noor.belief +1, noor.others -1]}
        next: [j-noor-told, j-noor-feature]
      - id: j-noor-told
        at: meanwhile
        wait: 2
        when: noor_told
        cast: {noor: here, hearer: player}
        picture: office day clear
        text: "Noor has filled nine notebooks, and filed nothing, and been let go. People told her whom they had really loved. She asks {hearer} to look over the last one, which is her own, and runs to thirty-one words with the exam results. “I’ve padded it,” she says. “I need longer. I haven’t done anything yet.”"
        sets: [noor.belief +3]
        ends: true
      - id: j-noor-feature
        at: meanwhile
        wait: 2
        when: noor_feature
        cast: {noor: here, hearer: player}
        picture: office day clear
        text: "Noor has got the job. Looking for her pieces in the system, she found one more than she wrote, by the editor himself, with a gap for the date and another for the cause. She shows {hearer}. It calls her *bubbly*. “He’s booked the page,” she says. “He asked me this morning if I had a nicer photo.”"
        sets: [noor.belief +1]
        ends: true
  - id: j-cosmo
    title: Cosmo’s red buttons
    about: cosmo
    scenes:
      - id: j-cosmo-asks
        at: meanwhile
        only: attempts > 0
        picture: home day rain
        cast: {cosmo: here, you: player}
        by: you
        text: "Cosmo sells old people a red button to wear round the neck. He would like to do the survivors a group rate. When {you} {asks|ask} who answers, he looks at the carpet. The call centre closed in April. “They just like having it,” he says. “I’ve got two hundred and six out there, and I’ve never had a complaint.”"
        choices:
          - {label: "Make him put them through to his own phone", price: "Two hundred people get an answer. He will have no time for you.", then: "It takes a minute, with {you} standing over him. The phone begins to ring before he has put it down.", sets: [cosmo_answers, cosmo.belief -1]}
          - {label: "Keep his secret, if he comes when called", price: "He will not dare refuse you. The buttons go on ringing nowhere.", then: "“Any hour,” says Cosmo, and shakes {you.s} hand with both of his. He leaves a button on the table, free.", sets: [cosmo_secret, cosmo.belief +2]}
        next: [j-cosmo-answers, j-cosmo-secret]
      - id: j-cosmo-answers
        at: meanwhile
        wait: 2
        when: cosmo_answers
        cast: {cosmo: here, hearer: player}
        picture: home dusk clear
        text: "Cosmo has not shaved. He has picked nine people up off their floors, and changed a great many bulbs. One lady had been pressing hers every night since April, just to say that she was going up now. “She thought we were listening and didn’t like to interrupt,” he tells {hearer}. It rings. “Night night, Mrs Platt.”"
        sets: [cosmo.belief +2]
        ends: true
      - id: j-cosmo-secret
        at: meanwhile
        wait: 2
        when: cosmo_secret
        cast: {cosmo: here, hearer: player}
        picture: home dusk clear
        text: "Cosmo went to see why a customer’s payment had stopped. She was at the foot of the stairs, with her thumb still on the button. He tells {hearer} that he sat in the hall afterwards and pressed it himself, he does not know why. “And it connected,” he says. “Somebody picked up. They were waiting for me to give the address.”"
        sets: [cosmo.belief +1]
        ends: true
  - id: j-dov
    title: Dov’s clearance
    about: dov
    scenes:
      - id: j-dov-asks
        at: meanwhile
        only: deaths > 0
        picture: workshop day clear
        cast: {dov: here, gone: dead and not player and tie == 0 and not is_vinh and not is_farid, you: player}
        by: you
        text: "Dov has got the contract for {gone.s} things. He says that somebody would have. It is all in his lock-up, in eleven boxes, with a toothbrush on top. A collector has been on to him, who buys only from accidents, and will pay forty times what it is worth. “I’d put half towards the cause,” he tells {you}."
        choices:
          - {label: "Let him sell to the collector", price: "He will count himself your partner. The others will be disgusted.", then: "He lets {you} keep one thing. The collector comes that night, in cotton gloves, and smells the pillow.", sets: [dov_sold, dov.belief +1, dov.others -1]}
          - {label: "Stay, and sort it properly with him", price: "It will take all night. He will be out of pocket, and less sure of you.", then: "{you} and Dov go through every pocket. There is a birthday present, wrapped, for somebody in November. Dov says that this is why he never looks.", sets: [dov_sorted, dov.belief -1]}
        next: [j-dov-sold, j-dov-sorted]
      - id: j-dov-sold
        at: meanwhile
        wait: 2
        when: dov_sold
        cast: {dov: here, hearer: player}
        picture: shop day clear
        text: "The collector has sent Dov a second cheque, and a list. It has a brown armchair on it, a chess set with a cotton reel for a rook, and an overcoat. “I’ve never had him to the flat,” Dov tells {hearer}. “He says that there’s no hurry, and he’ll arrange his own collection.”"
        sets: [dov.belief +1]
        ends: true
      - id: j-dov-sorted
        at: meanwhile
        wait: 2
        when: dov_sorted
        cast: {dov: here, hearer: player}
        picture: home dusk clear
        text: "Dov has been round his own flat with the stickers, to save somebody the trouble. Every stick of it came out of a dead person’s house. The only thing that was ever his is a swimming certificate, and he asks {hearer} to take it. “Otherwise they’ll think that it came with the frame.”"
        sets: [dov.belief +3]
        ends: true
  - id: j-gethin
    title: Gethin’s flock
    about: gethin
    scenes:
      - id: j-gethin-asks
        at: meanwhile
        only: attempts > 0
        picture: countryside dawn rain
        cast: {gethin: here, you: player}
        by: you
        text: "Gethin’s sheep need no fences. Each learns her piece of the mountain from her mother, and it has gone on so for three hundred years. Sell them, and that is the end of it. “But if I go sudden, there’s nobody knows they’re up there, and the weather what it is.” The sale is on Friday. He asks {you} what the odds are, honestly."
        choices:
          - {label: "Tell him to sell", price: "They will be fed. He will be free to help, with nothing to go home to.", then: "He nods, and whistles, and {you} {sees|see} the whole grey hillside begin to move down.", sets: [gethin_sold, gethin.belief +2]}
          - {label: "Tell him to keep them, and stay alive", price: "The flock stays on the hill. So will he, a long way from any help.", then: "“Easy said.” But he walks {you} round the boundary, naming the places, so that one other person will have heard them.", sets: [gethin_kept, gethin.belief -1]}
        next: [j-gethin-sold, j-gethin-kept]
      - id: j-gethin-sold
        at: meanwhile
        wait: 2
        when: gethin_sold
        cast: {gethin: here, hearer: player}
        picture: countryside day clear
        text: "Gethin has nothing to get up for now, and stands about in the yard. He tells {hearer} that a man has rung from thirty miles off: one of the old ewes got out, and has been seen on the bypass, heading north. “She’ll get there, too,” he says. “And she’ll stand by the gate.”"
        sets: [gethin.belief +1]
        ends: true
      - id: j-gethin-kept
        at: meanwhile
        wait: 2
        when: gethin_kept
        cast: {gethin: here, hearer: player}
        picture: countryside day clear
        text: "Gethin has come down to tell {hearer} something. Three times this week he has turned aside for a bog or a fallen wall, and found himself under the loose face of the old quarry. “Never hurried me. Just lay down where I didn’t want to go, and waited.” He turns his cap round. “I’d give two thousand for a dog like that.”"
        sets: [gethin.belief +3]
        ends: true
  - id: j-vesna
    title: The order for crossing
    about: vesna
    scenes:
      - id: j-vesna-asks
        at: meanwhile
        only: attempts > 0
        picture: workshop night clear
        tags: [violence]
        cast: {vesna: here, you: player}
        by: you
        text: "For three years Vesna crossed one street for water, with a man on the hill who had a rifle. “The first one, he sees. The second, he aims. So never be third.” She bites a thread. “I can teach your people to live like that. But it does not come out afterwards. I have been here thirty years, and I have never seen the middle of a square.”"
        veiled: "Vesna once lived through three dangerous years. She offers to teach {you.s} people how, and warns that it cannot be unlearned."
        choices:
          - {label: "Ask her to teach them", price: "They will take it seriously. She will have to go back there, and may stop helping.", then: [{text: "She draws the street on her cutting table, in chalk, for {you}. She has not forgotten one doorway, or who it was at each.", veiled: "Vesna chalks it all out for {you} on her cutting table."}], sets: [vesna_taught, vesna.belief -1, vesna.others +1]}
          - {label: "Ask instead what she did on good days", price: "It will do her good. The others learn nothing.", then: [{text: "She has to think. “I wore lipstick,” she tells {you}. “So that he would know that I had taken trouble.”", veiled: "On good days, Vesna tells {you}, she wore lipstick."}], sets: [vesna_lipstick, vesna.belief +1]}
        next: [j-vesna-taught, j-vesna-lipstick]
      - id: j-vesna-taught
        at: meanwhile
        wait: 2
        when: vesna_taught
        cast: {vesna: here, hearer: player}
        picture: kitchen dusk clear
        text: "Vesna has filled the bath, and every pan, and moved her bed into the corridor. She lets {hearer} in quickly. Twice she uses her sister’s name, and the second time she does not correct it. “You go second today, Amra,” she says. “I should not have made you wait. I will go third.”"
        sets: [vesna.belief +2]
        ends: true
      - id: j-vesna-lipstick
        at: meanwhile
        wait: 2
        when: vesna_lipstick
        cast: {vesna: here, hearer: player}
        picture: street day clear
        text: "Vesna asks {hearer} to meet her at the edge of the market square, at noon. Her mouth is bright red. She walks out to the very middle, slowly, and stands there while the clock strikes, and a slate comes down and breaks in the doorway where she always waits. “So,” she says, coming back. “He has habits too.”"
        sets: [vesna.belief +2]
        ends: true
  - id: j-tamsin
    title: Tamsin’s slate
    about: tamsin
    scenes:
      - id: j-tamsin-asks
        at: meanwhile
        only: attempts > 0
        picture: workshop day clear
        cast: {tamsin: here, you: player}
        by: you
        text: "Tamsin cuts headstones by hand, and will not have her own done by a machine. She has the slate on the easel, with her name finished and the first date. The second is drawn in, as far as the year. “I could do that much now,” she says to {you}, with the chisel on the line. “It’s this year, isn’t it? I’d hate to leave it to someone else.”"
        choices:
          - {label: "Take the mallet out of her hand", price: "She will have to hope. She will resent it.", then: "She lets {you} have it, after a moment. “That was my teacher’s,” she says. “I’ll want it back, one way or the other.”", sets: [tamsin_stopped, tamsin.belief -1]}
          - {label: "Let her cut the year", price: "She will trust you for not pretending. The others will hear, and lose heart.", then: "It takes two hours, and {you} {stays|stay} for all of it. They are the most beautiful figures that she has ever made.", sets: [tamsin_cut, tamsin.belief +1, tamsin.others -1]}
        next: [j-tamsin-stopped, j-tamsin-cut]
      - id: j-tamsin-stopped
        at: meanwhile
        wait: 2
        when: tamsin_stopped
        cast: {tamsin: here, hearer: player}
        picture: workshop day clear
        text: "Tamsin turned the slate to the wall, and has not touched it. This morning there was a little heap of dust underneath. She has {hearer} help her to look. The first stroke of the day of the month has been cut, clean and deep, from the bottom up. “It could be a one,” she says, “or the start of a four. Whoever it is has never been taught.”"
        sets: [tamsin.belief +3]
        ends: true
      - id: j-tamsin-cut
        at: meanwhile
        wait: 2
        when: tamsin_cut
        cast: {tamsin: here, hearer: player}
        picture: workshop day clear
        text: "Tamsin’s father has been to the workshop, to bring her some runner beans, and the sheet had slipped off the slate. He did not say anything. She shows {hearer} the beans, on the floor where he put them down. “I thought that it was only my own business,” she says. “You can’t rub it out, you know. You have to take the whole face down.”"
        sets: [tamsin.belief +1]
        ends: true
  - id: j-eunice
    title: Eunice’s appointment
    about: eunice
    scenes:
      - id: j-eunice-asks
        at: meanwhile
        only: eunice.spared and attempts > 0
        picture: home dusk clear
        tags: [suicide]
        cast: {eunice: here, you: player}
        by: you
        text: "Eunice has talked to Samuel every day since he died, and he has always answered. He was very cheerful on the morning of {disaster}, and told her to wear the good hat. He has not spoken since. “He was there to meet me,” she tells {you}, “and I did not come. Sixty years, and I never once kept him standing. Ought I to be trying so hard?”"
        veiled: "Eunice misses her late Samuel, who has not spoken to her since {disaster}, and she asks {you} what she owes him."
        choices:
          - {label: "Tell her that she is needed here", price: "She will do her duty by you. He may not speak again.", then: [{text: "“Then he must hold,” says Eunice, in her switchboard voice. She has {you} put the hat on top of the wardrobe, where she cannot reach.", veiled: "Eunice decides that Samuel must wait, and has {you} put her good hat away."}], sets: [eunice_needed, eunice.belief +2]}
          - {label: "Tell her that he will not mind waiting", price: "It will comfort her. She will stop taking care.", then: [{text: "“You did not know him,” she says, but she is smiling. She sees {you} to the door with the hat on.", veiled: "Eunice smiles, and sees {you} out, wearing her good hat."}], sets: [eunice_easy, eunice.belief -1]}
        next: [j-eunice-needed, j-eunice-easy]
      - id: j-eunice-needed
        at: meanwhile
        wait: 2
        when: eunice_needed
        cast: {eunice: here, hearer: player}
        picture: home dusk clear
        text: "Eunice rings everybody at eight and at six, and ticks them off. She keeps {hearer} on a little longer. She has begun to lose Samuel’s voice, she says; she had never had to remember it. This morning she could not think whether he said *scone* long or short. “Well. You are still alive, so that is a tick.”"
        sets: [eunice.belief +1]
        ends: true
      - id: j-eunice-easy
        at: meanwhile
        wait: 2
        when: eunice_easy
        tags: [suicide]
        cast: {eunice: here, hearer: player}
        picture: kitchen dusk clear
        text: "Samuel is speaking again. He has been suggesting that Eunice dust the top of the dresser, and have her bath a little deeper. She was on the chair before she noticed. “He called me *Eunice*,” she tells {hearer}. She has both hands round her cup. “He never called me that in his life. I know a crossed line when I hear one.”"
        veiled: "Eunice tells {hearer} that Samuel’s voice is back, but she knows that it is not really him, and will not heed it."
        sets: [eunice.belief +3]
        ends: true
  - id: j-niall
    title: Handed in
    about: niall
    scenes:
      - id: j-niall-asks
        at: meanwhile
        only: attempts > 0
        picture: station dusk rain
        cast: {niall: here, you: player}
        by: you
        text: "Niall takes {you} to the back of the lost property office. A left trainer has been handed in, size thirteen, scuffed all down one side, with the lace still tied. It has a knot where the lace once broke. He pulls up his trouser leg: he is wearing it. “I’m meant to ring the owner,” he says. “What do I put?”"
        choices:
          - {label: "Have him sign for it, and take it home", price: "It will be his, and done with. He will have to live with it.", then: "He shows himself some identification. {you} {carries|carry} it to his door for him, in a bag, and it is heavier than a shoe.", sets: [niall_claimed, niall.belief -1]}
          - {label: "Leave it, and watch who comes for it", price: "He will be glad of a job to do. He will be there alone, after hours.", then: "He ties on a label, and puts it where he can see it from the desk. He asks {you} to ring now and then, about an umbrella.", sets: [niall_watched, niall.belief +1]}
        next: [j-niall-claimed, j-niall-watched]
      - id: j-niall-claimed
        at: meanwhile
        wait: 2
        when: niall_claimed
        cast: {niall: here, hearer: player}
        picture: office day clear
        text: "Niall has thrown away all three trainers, and gone to work in his father’s brown brogues. He felt so much better that he whistled. He rings {hearer} at ten past nine, from under the counter. A brogue has just been handed in."
        sets: [niall.belief +2]
        ends: true
      - id: j-niall-watched
        at: meanwhile
        wait: 2
        when: niall_watched
        cast: {niall: here, hearer: player}
        picture: office day clear
        text: "Niall saw who came. It was after closing, through the frosted glass: a short woman in black, who stood a long time with her hand on the bell and did not ring it. When he got the door open there was nobody. “It was my mum,” he tells {hearer}. “She hasn’t got a black coat. I’ve asked her. She said that she’d seen a nice one in the sale.”"
        sets: [niall.belief +1]
        ends: true
  - id: j-arden
    title: What the dogs know
    about: arden
    scenes:
      - id: j-arden-asks
        at: meanwhile
        only: attempts > 0
        picture: garden dawn clear
        cast: {arden: here, you: player}
        by: you
        text: "Five of Arden’s six dogs will no longer come out with them. They lie flat in their halls and shake. The sixth is Biscuit, a deaf old collie, who has taken to walking backwards in front of Arden, growling at something over their shoulder. “She’d warn us,” Arden tells {you}. “But she’s Mr Finch’s, and she’s all he’s got.”"
        choices:
          - {label: "Ask Arden to borrow her for a while", price: "The others will believe a dog. Arden will have to lie to an old man.", tags: [animal-harm], then: [{text: "Arden tells Mr Finch that it is for a training course, and will not look at {you} afterwards. He sends her blanket.", veiled: "Arden tells Mr Finch a story, and will not look at {you} afterwards."}], sets: [arden_borrowed, arden.belief -1, arden.others +1]}
          - {label: "Tell Arden to take her home", price: "She will be safe. Arden will have nobody watching behind.", then: "{you} {goes|go} too. Biscuit has to be carried in, and can be heard at the letter box to the end of the road.", sets: [arden_returned, arden.belief +1]}
        next: [j-arden-borrowed, j-arden-returned]
      - id: j-arden-borrowed
        at: meanwhile
        wait: 2
        when: arden_borrowed
        cast: {arden: here, hearer: player}
        tags: [animal-harm]
        picture: home night clear
        text: "Biscuit has not lain down since she came. She stands at the foot of Arden’s bed, facing the corner, and her muzzle has gone quite white. Arden asks {hearer} to come along when they take her back. Mr Finch looks at her, and then at Arden. “That was never a course,” he says. “Did she do it right?”"
        veiled: "Arden and {hearer} take Biscuit home to Mr Finch, who has guessed, and asks whether she did it right."
        sets: [arden.belief +2]
        ends: true
      - id: j-arden-returned
        at: meanwhile
        wait: 2
        when: arden_returned
        cast: {arden: here, hearer: player}
        picture: street day clear
        text: "Arden still walks the round, with no dogs, for something to do. {hearer} {keeps|keep} them company. All along the road the barking starts as they reach each gate, and that is usual. But it starts again a few yards behind. “It was four houses back on Monday,” Arden says. “Don’t turn round. It’s two.”"
        sets: [arden.belief +1]
        ends: true
scenes:
  - id: j-jolanta-mourned
    at: mourning
    when: lost.is_jolanta
    mood: quiet
    picture: office day clear
    text: "The call about Jolanta was taken at the desk next to hers, by someone she had trained, who got to the end of it without a mistake. Strangers come to the funeral. They do not know the photograph, and then a recording is played, and they all lift their heads."
  - id: j-jolanta-coda
    at: coda
    when: who.is_jolanta
    must: true
    picture: office night clear
    text:
      - "Jolanta goes back on nights. When a call is silent she says, “No,” quite firmly, before she clears the line."
      - {when: told("j-jolanta-sent"), text: "She has found out where Mr Oakes is buried, and how long it takes to get there."}
      - {when: told("j-jolanta-listened"), text: "She has had the tap mended, and given away the clock."}
  - id: j-quentin-mourned
    at: mourning
    when: lost.is_quentin
    mood: quiet
    picture: shop day clear
    text: "There are thirty pairs of glasses in Quentin’s drawer, ready for collection. Nine are marked *no charge, say it was an offer*. The undertaker has left off his own, and nobody who goes in to see him is sure at first that it is the right room."
  - id: j-quentin-coda
    at: coda
    when: who.is_quentin
    must: true
    picture: shop day clear
    text:
      - "Quentin still asks whether it is better like this, or like this. When patients say that they preferred it blurred, he no longer argues."
      - {when: told("j-quentin-photo"), text: "The enlargement is behind his wardrobe. He looked once more, and the figure in his frames had sat up."}
  - id: j-uzma-mourned
    at: mourning
    when: lost.is_uzma
    mood: quiet
    picture: home day clear
    text: "An aunt says that Uzma looks as if she were asleep, and Uzma’s colleagues, who know what that looks like, go and stand outside. Her mother keeps the house quiet until two every afternoon, as she always has."
  - id: j-uzma-coda
    at: coda
    when: who.is_uzma
    must: true
    picture: office night clear
    text:
      - "Uzma watches strangers breathe, four nights a week, and has come to think it the most remarkable thing that she ever saw."
      - {when: told("j-uzma-watched"), text: "She never leaves a spare bed made up."}
  - id: j-noor-mourned
    at: mourning
    when: lost.is_noor
    mood: quiet
    picture: home day clear
    text: "Noor makes the front page, which she had promised her father that she would do before she was twenty-five. He buys one copy. Her last notebook is in shorthand, and he has enrolled for the evening class."
  - id: j-noor-coda
    at: coda
    when: who.is_noor
    must: true
    picture: office day clear
    text:
      - "Noor has the story of her life, and never writes it. She does golden weddings for a free paper, and asks so many questions that they give her supper."
      - {when: told("j-noor-told"), text: "Her own obituary is up to ninety words."}
  - id: j-cosmo-mourned
    at: mourning
    when: lost.is_cosmo
    mood: quiet
    picture: church-hall day clear
    text:
      - "Nobody comes from Cosmo’s firm, which turns out to have been Cosmo. Three rows are filled by very old people with red buttons round their necks. He overcharged them all, and he was the only one who ever stayed for a second cup."
      - {when: cosmo_answers, text: "His phone is in a bag at the police station. It rings every night at ten."}
  - id: j-cosmo-coda
    at: coda
    when: who.is_cosmo
    must: true
    picture: street day clear
    text:
      - "Cosmo walks into Trading Standards with his order books, and gets two hundred hours. He does them in an old people’s home, and is still there long after they are up."
      - {when: cosmo_answers, text: "He has never had the calls taken off his phone."}
  - id: j-dov-mourned
    at: mourning
    when: lost.is_dov
    mood: quiet
    picture: home day clear
    text: "A rival clears Dov’s flat in a morning. The back room is full of photograph albums, hundreds of them, from all the houses where nobody wanted them. He had been writing in the names, where he could find them out. They go in the skip."
  - id: j-dov-coda
    at: coda
    when: who.is_dov
    must: true
    picture: shop day clear
    text:
      - "Dov goes into a shop and buys a coat that nobody has died in. It is not nearly so good."
      - {when: dov_sold, text: "The collector sends a card each year, to confirm the address."}
      - {when: dov_sorted, text: "In November he delivers a birthday present."}
  - id: j-gethin-mourned
    at: mourning
    when: lost.is_gethin
    mood: quiet
    picture: countryside day clear
    text:
      - "Gethin is buried in the shoes that he kept for it. His dog is offered three good homes, and walks back from each. Every field on that mountain had a name, and the map gives two."
      - {when: gethin_kept, text: "The sheep are still up there, each in her place. It has started to rain."}
  - id: j-gethin-coda
    at: coda
    when: who.is_gethin
    must: true
    picture: countryside day clear
    text:
      - "Gethin fences off the old quarry, and takes on a lass from the college, and tells her everything twice."
      - {when: gethin_sold, text: "He has bought back nineteen of his own sheep. It may be enough to teach the rest."}
  - id: j-vesna-mourned
    at: mourning
    when: lost.is_vesna
    mood: quiet
    picture: home day clear
    text: "The women who come to collect their alterations find that Vesna has sewn a banknote into every hem. She had been doing it for thirty years, for everyone, in case they should have to leave in the night."
  - id: j-vesna-coda
    at: coda
    when: who.is_vesna
    must: true
    picture: street day clear
    text:
      - "Vesna has now outlasted two of them. She goes home for the first time, and finds that the street is eleven steps wide, and has a shop that sells phone cases."
      - {when: vesna_lipstick, text: "She crosses it in the red lipstick, and then crosses back."}
  - id: j-tamsin-mourned
    at: mourning
    when: lost.is_tamsin
    mood: quiet
    picture: graveyard dusk clear
    text:
      - "The way to Tamsin’s grave lies between two hundred stones of her own cutting. The sun is low, and every name in the place stands out as sharp as the day that she left it."
      - {when: tamsin_cut, text: "The year was right. The day and the month are put in by a machine."}
  - id: j-tamsin-coda
    at: coda
    when: who.is_tamsin
    must: true
    picture: workshop day clear
    text:
      - "Tamsin cuts stones for the ones who did not come through, and sends no bill. After that she does house names for a year."
      - {when: tamsin_cut, text: "On the first of January she lays her own slate face down, for a doorstep."}
      - {when: tamsin_stopped, text: "She has not asked for the mallet back."}
  - id: j-eunice-mourned
    at: mourning
    only: alive > 2
    when: lost.is_eunice
    mood: quiet
    picture: home day clear
    text:
      - "Eunice is put in beside her Samuel, on the side that she always had. All that week, round the town, old people sit by the telephone at their usual time. None of them knew that she rang the others."
      - {when: eunice_needed, text: "Somebody has to get the hat down from the wardrobe."}
  - id: j-eunice-coda
    at: coda
    when: who.is_eunice
    must: true
    picture: kitchen day clear
    text:
      - "One morning in Lent, while Eunice is doing the sprouts, her late husband remarks that she is cutting off too much. He has not said a word since all this began. She does not turn round. She says, “And where have you been?”"
  - id: j-niall-mourned
    at: mourning
    when: lost.is_niall
    mood: quiet
    picture: office day clear
    text:
      - "Niall’s mother is given his things in a clear bag, and asked to sign. In the jacket is a glove that is not his, with a label on it saying where and when it was found. She has been trying the houses near there."
      - {when: told("j-niall-watched"), text: "The coat is new. The sale ticket is still inside the collar."}
  - id: j-niall-coda
    at: coda
    when: who.is_niall
    must: true
    picture: office day clear
    text:
      - "Anything not claimed in three months belongs to the finder. Niall marks the day on the office calendar, and when it comes he writes his own name in the book, and *unclaimed*, and goes out for a long lunch."
  - id: j-arden-mourned
    at: mourning
    when: lost.is_arden
    mood: quiet
    picture: home day clear
    text: "Arden had keys to six houses. At eleven each morning, in one hall after another, a dog gets up and goes to stand by the door. Most of the owners are at work, and never find out."
  - id: j-arden-coda
    at: coda
    when: who.is_arden
    must: true
    picture: street day clear
    text:
      - "The dogs that would not go near Arden come back one at a time, the stupidest first. When the last of them will walk past the corner without looking behind, Arden sits down on the grass and is trodden on."
      - {when: arden_borrowed, text: "Biscuit is pulled along in a cart, asleep."}
