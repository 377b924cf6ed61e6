# The threads, mournings and codas of six pairs.
threads:
  - id: j-hester
    title: Hester’s arrangements
    about: hester
    scenes:
      - id: j-hester-asks
        at: meanwhile
        only: attempts > 0
        picture: kitchen dusk rain
        cast: {hester: here, wilf: here, you: player}
        by: you
        tags: [illness]
        text: "Every cupboard in Hester’s kitchen is labelled, for Wilf. She shuts the door on his television. “I make no finding on your evidence. But if I were to die on a Friday, he would not be found until the Monday, and he would not have eaten. Larchfield has a room. I promised him that I never would.”"
        veiled: "Hester wonders what would become of Wilf without her, and asks {you} whether to take a room for him at Larchfield."
        choices:
          - {label: "Tell her to take the room", price: "She will be free to help. She will have broken her word on yours.", then: [{text: "She fills in the form standing up. Then she asks {you} to sew the name tapes, since she cannot seem to thread the needle.", veiled: "She fills in the form, and asks {you} to help with the name tapes."}], sets: [hester_room, hester.belief +1]}
          - {label: "Take a key, and promise to look in", price: "He stays at home. She can put off deciding whether you are right.", then: [{text: "She shows {you} which cup, and how he likes the crusts. “So there is no need to do anything hasty,” she says.", veiled: "She gives {you} a key, and puts off deciding."}], sets: [hester_key, hester.belief -1, wilf.belief +1]}
        next: [j-hester-room, j-hester-key]
      - id: j-hester-room
        at: meanwhile
        only: wilf or wilf.dead
        wait: 2
        when: hester_room
        cast: {hester: here, hearer: player}
        picture: home day clear
        text:
          - {when: not wilf.dead, tags: [illness], text: "Wilf goes to Larchfield on the first of the month. He found the case with the name tapes, and has been carrying it about the house, asking Hester where they are going for their holiday.", veiled: "Wilf goes to Larchfield on the first of the month."}
          - {when: wilf.dead, text: "Wilf never moved to Larchfield. But he had found the case with the name tapes, and he had asked Hester what he had done wrong."}
          - "“I have passed sentence on the word of you people,” she tells {hearer}. “So I am afraid that I need it to be true.”"
        sets: [hester.belief +2]
        ends: true
      - id: j-hester-key
        at: meanwhile
        wait: 2
        when: hester_key
        cast: {hester: here, you: player}
        picture: home day clear
        text: "Hester does not answer the telephone, so {you} {uses|use} the key. She is on the landing. She has been there since six, because the stair carpet has come away from one rod, and she saw it just in time, and then she saw the next. “I checked them last night,” she says. “Would you give me your arm?”"
        sets: [hester.belief +2]
        ends: true
  - id: j-wilf
    title: Wilf’s card
    about: wilf
    scenes:
      - id: j-wilf-asks
        at: meanwhile
        only: attempts > 0
        picture: garden day clear
        cast: {wilf: here, you: player}
        by: you
        tags: [illness]
        text: "Wilf keeps what he must know on a card: his address, the year, that Jean is dead. He has room for one more line. “You’ve told me something, haven’t you? I can feel where it was.” He holds out the pencil. “If it goes on here, I’ll get it fresh every morning. Is it worth that?”"
        veiled: "Wilf has room for one more line on the card that he carries, and asks {you} whether the bad news should go there."
        choices:
          - {label: "Write it on the card", price: "He will be on his guard. He will learn it for the first time every day.", then: [{text: "{you} {prints|print} it small. He reads it, and says, “Oh, no. All of us?” He puts it away. A little later he takes it out to see what the time is, and says, “Oh, no.”", veiled: "{you} {writes|write} it down, and he takes it hard."}], sets: [wilf_told, wilf.belief +2]}
          - {label: "Write that he has friends", price: "He will be happy, and no help to anyone.", then: [{text: "He reads what {you} {has|have} put, and looks up, pleased. “Have I? I thought that it was going to be something bad.”", veiled: "He reads it, and is pleased."}], sets: [wilf_spared, wilf.belief -2]}
        next: [j-wilf-told, j-wilf-spared]
      - id: j-wilf-told
        at: meanwhile
        wait: 2
        when: wilf_told
        cast: {wilf: here, hearer: player}
        tags: [illness]
        picture: home dawn clear
        text: "Wilf has started getting up at five, so as to have the crying done before anyone sees. He has left himself a note about it. He shows {hearer} the back of the card, where he has added, in his old logbook capitals, YOU HAVE READ THIS BEFORE AND YOU MANAGED."
        veiled: "Wilf shows {hearer} that he has found a way to bear the news."
        sets: [wilf.belief +1]
        ends: true
      - id: j-wilf-spared
        at: meanwhile
        wait: 2
        when: wilf_spared
        cast: {wilf: here, hearer: player}
        picture: garden day clear
        text: "{hearer} {finds|find} Wilf at his gate, with two cups. A friend has been calling, he says; it is on the card that he has them. The friend never comes in, but is very interested in the boiler. “I’m afraid I couldn’t give you the face. He asked after you.” The second cup is empty."
        sets: [wilf.belief +1]
        ends: true
  - id: j-emeka
    title: What Emeka gave
    about: emeka
    scenes:
      - id: j-emeka-asks
        at: meanwhile
        only: attempts > 0
        picture: pub night rain
        tags: [illness]
        cast: {emeka: here, bronagh: here, you: player}
        by: you
        text: "Six years ago Emeka gave Bronagh a kidney. He has been lying awake over it. “Say it’s my turn, and it comes for all of me. Some of me is in her.” He moves his glass an inch. “I could keep right away, so it can’t get the two in one go. She’d want to know why.”"
        veiled: "Emeka fears that an old bond with Bronagh will put her in danger when his turn comes, and asks {you} whether to keep away from her."
        choices:
          - {label: "Tell him to keep away from her", price: "He will feel that he is doing something. She will be hurt, and blame you.", then: [{text: "He sends her a message saying that he is busy with work. It takes him eleven tries, and {you} {has|have} to press the button.", veiled: "With {you.s} help, Emeka tells Bronagh that he is too busy to see her."}], sets: [emeka_away, emeka.belief +1, bronagh.belief -1]}
          - {label: "Tell him to stay where he can reach her", price: "She will see how frightened he is. He will not sleep.", then: [{text: "“And if I bring it with me?” he says. But he finishes his drink, and asks {you} whether a sleeping bag would look odd.", veiled: "Emeka is still afraid for her, but he decides to stay close."}], sets: [emeka_near, bronagh.belief +1, emeka.belief -1]}
        next: [j-emeka-away, j-emeka-near]
      - id: j-emeka-away
        at: meanwhile
        only: bronagh or bronagh.dead
        wait: 2
        when: emeka_away
        cast: {emeka: here, hearer: player}
        picture: home dusk clear
        text:
          - {when: not bronagh.dead, text: "Emeka has a parcel from Bronagh, and asks {hearer} to look. It is a cheque, left blank, with a note. *I always knew that you’d be sorry one day. Put what you think it was worth.*"}
          - {when: bronagh.dead, text: "Emeka shows {hearer} the last thing that Bronagh sent him. *Have I done something?* Under it is his answer, which is that he is still very busy."}
          - "His hand has gone to the scar, and stays there."
        sets: [emeka.belief +1]
        ends: true
      - id: j-emeka-near
        at: meanwhile
        only: bronagh or bronagh.dead
        wait: 2
        when: emeka_near
        cast: {emeka: here, hearer: player}
        picture: home night clear
        text:
          - {when: not bronagh.dead, text: "Emeka has been sleeping across Bronagh’s doorway. Last night he woke to find her stepping over him, to turn off a tap that neither of them had turned on. “She put a blanket on me, after,” he tells {hearer}. “She’s been staying awake for me. We’ve both been at it.”"}
          - {when: bronagh.dead, text: "Emeka’s sleeping bag is still in Bronagh’s hall. “I felt it go,” he tells {hearer}, and shows the place, low on the left, where there has been nothing for six years. “It’s had a taste now.”"}
        sets: [emeka.belief +2]
        ends: true
  - id: j-bronagh
    title: Vacant possession
    about: bronagh
    scenes:
      - id: j-bronagh-asks
        at: meanwhile
        only: attempts > 0
        picture: office dusk clear
        cast: {bronagh: here, you: player}
        by: you
        text: "Bronagh has a bungalow on her books with no stairs, no gas and no trees. She means to let it to the other survivors by the night, at a price. “It’s peace of mind. I’m not saying that it works.” She slides the particulars over. “But they’d pay double if you’d been seen to sleep there.”"
        choices:
          - {label: "Spend a night there, for her", price: "She will owe you. The others will think that a door can keep it out.", then: "{you} {lies|lie} on a new mattress in a room with nothing in it, listening to the walls tick. By morning she is booked for a fortnight.", sets: [bronagh_let, bronagh.belief +1, bronagh.others -1]}
          - {label: "Warn the others that nowhere is safe", price: "They will take it to heart. She has already paid the deposit.", then: "The bookings are down to none while {you} {is|are} still in her office. “Well, somebody had better get the good of it,” she says, and takes the key.", sets: [bronagh_alone, bronagh.belief -1, bronagh.others +1]}
        next: [j-bronagh-let, j-bronagh-alone]
      - id: j-bronagh-let
        at: meanwhile
        wait: 2
        when: bronagh_let
        cast: {bronagh: here, hearer: player}
        picture: home dusk clear
        text: "Bronagh went in to change the sheets, and found the bedroom ceiling lying on the bed, in one piece, with the loft tank on top. It was the only night that nobody had booked. She is giving all the money back, in envelopes. “I’d thought of having a lie-down,” she tells {hearer}. “I had my shoes off.”"
        sets: [bronagh.belief +2]
        ends: true
      - id: j-bronagh-alone
        at: meanwhile
        wait: 2
        when: bronagh_alone
        cast: {bronagh: here, hearer: player}
        picture: home night clear
        text: "Bronagh rings {hearer} from the bungalow, whispering. She has shown enough houses to know the sound of a viewing: the pause in each doorway, the cupboard opened and shut, the tap tried. It has done the kitchen and the bathroom. “Keep talking,” she says. “They don’t like it when the owner’s in.”"
        sets: [bronagh.belief +3]
        ends: true
  - id: j-maeve
    title: Maeve’s pledge
    about: maeve
    scenes:
      - id: j-maeve-asks
        at: meanwhile
        only: attempts > 0
        picture: shop night clear
        cast: {maeve: here, you: player}
        by: you
        text: "Maeve has never met a creditor who would not take something on account. She has written out a ticket for six months, and means to leave it on the counter overnight with her dead son’s watch. “It has to be a thing you can’t spare, or it’s not security. You know the party. Will it deal?”"
        choices:
          - {label: "Tell her that it is worth trying", price: "She will be grateful, and think herself covered.", then: "She unbuckles it. The skin underneath is as white as paper. She has {you} witness the ticket, and turns out the light.", sets: [maeve_pledged, maeve.belief +1]}
          - {label: "Tell her to keep the watch on", price: "She will have nothing to offer, and will not thank you for saying so.", then: "“Everybody deals,” says Maeve. But she has already put her other hand over it, and she lets {you} out without saying good night.", sets: [maeve_kept, maeve.belief -1]}
        next: [j-maeve-pledged, j-maeve-kept]
      - id: j-maeve-pledged
        at: meanwhile
        wait: 2
        when: maeve_pledged
        cast: {maeve: here, hearer: player}
        picture: shop day clear
        text: "Maeve had never once let her son’s watch run down. In the morning it had been opened, and every wheel and screw laid out along the counter in order of size, and the ticket pushed back to her side. “That’s how I do it,” she tells {hearer}, “when I want them to see that it’s worth nothing.”"
        sets: [maeve.belief +2]
        ends: true
      - id: j-maeve-kept
        at: meanwhile
        wait: 2
        when: maeve_kept
        cast: {maeve: here, hearer: player}
        picture: street day clear
        text: "Maeve’s window is empty. She has been going round the estates with a shopping trolley, giving back the wedding rings. If it will not wait for what it is owed, she tells {hearer}, then she knows what it is like to be on that side of the counter, and she did not before. There are four left. Those people have died."
        sets: [maeve.belief +2]
        ends: true
  - id: j-thandi
    title: The saved message
    about: thandi
    scenes:
      - id: j-thandi-asks
        at: meanwhile
        only: attempts > 0
        picture: graveyard day clear
        cast: {thandi: here, you: player}
        by: you
        text: "Thandi’s husband fell off a stepladder two years ago, and it was nobody’s fault. She has only just thought to look at the week before. He had missed a shift, and it was the one when the roof came in. “He rang to tell me how lucky he was. I’ve still got it. Was it this? Was it already after him?”"
        choices:
          - {label: "Say that you think it was", price: "She will fight it with all she has. She will go back over that week for ever.", then: "“Seven days,” she says. “I was there for all of them. I asked him to do the curtains.” She does not let {you} touch her.", sets: [thandi_hunted, thandi.belief +2]}
          - {label: "Say that some people only fall", price: "She keeps her peace. She will wonder if that goes for all of you.", then: "She makes {you} say it again, facing her. Then she changes the water in his vase, and her hands are quite steady.", sets: [thandi_fell, thandi.belief -1]}
        next: [j-thandi-hunted, j-thandi-fell]
      - id: j-thandi-hunted
        at: meanwhile
        wait: 2
        when: thandi_hunted
        cast: {thandi: here, hearer: player}
        picture: home dusk clear
        text: "Thandi plays {hearer} the message. Behind his voice, laughing about the roof, there is a small dry squeak, twice, like a hinge taking weight. He was at the works gate. The stepladder was at home in the shed. “I used to go to sleep to this,” she says. “Now I know what to listen for, anyway.”"
        sets: [thandi.belief +1]
        ends: true
      - id: j-thandi-fell
        at: meanwhile
        wait: 2
        when: thandi_fell
        cast: {thandi: here, you: player}
        picture: home dusk clear
        text: "Thandi has looked up the other man who missed that shift. It was a toaster, nine days after. She brings {you} the cutting, and a bunch of freesias that were going spare. “You knew, didn’t you? It’s all right. I had a lovely few days.”"
        sets: [thandi.belief +2]
        ends: true
  - id: j-idris
    title: Idris’s assessment
    about: idris
    scenes:
      - id: j-idris-asks
        at: meanwhile
        only: attempts > 0 and idris.doubts
        picture: office day rain
        cast: {idris: here, you: player and seer}
        by: you
        text: "Idris has sat across from a good many people who knew that something bad was going to happen, and usually it was because they were going to do it. He says so to {you} quite kindly. “Ring me every night at nine, and tell me where you’ve been. If it goes on while I know where you are, I’ll think again.”"
        choices:
          - {label: "Agree to report to him", price: "He will be fair. He keeps notes, and the police can ask for them.", then: "He gives {you} the number that he does not give to clients, and opens a buff folder.", sets: [idris_reports, idris.belief +1, police_file]}
          - {label: "Tell him that you have done nothing", price: "Nothing goes on file. He has heard that before.", then: "“No,” Idris agrees. He sees {you} to the lift, and notes the time.", sets: [idris_follows, idris.belief -1]}
        next: [j-idris-reports, j-idris-follows]
      - id: j-idris-reports
        at: meanwhile
        wait: 2
        when: idris_reports
        cast: {idris: here, you: player}
        picture: kitchen dusk clear
        text: "At nine {you} {rings|ring} as usual, and Idris does not ask where {you.they} {has|have} been. He is in his own locked kitchen. The knife drawer has been sliding open by itself for ten minutes, a little at a time. “You’re at home,” he says. “I can hear your fridge. I would have given a lot for it to be you.”"
        sets: [idris.belief +2]
        ends: true
      - id: j-idris-follows
        at: meanwhile
        wait: 2
        when: idris_follows
        cast: {idris: here, you: player}
        picture: street day clear
        text: "Idris owns up: he has been following {you}. He has watched {you.them} move a bottle off a stranger’s step, and stand for an hour outside the house of someone who would not come to the door. While he was at it he missed a client’s hearing, and the man went back inside. “I had you wrong, and he’s paying for it. What do you need?”"
        sets: [idris.belief +3]
        ends: true
  - id: j-corin
    title: Corin’s curfew
    about: corin
    scenes:
      - id: j-corin-asks
        at: meanwhile
        only: attempts > 0
        picture: home night clear
        cast: {corin: here, you: player}
        by: you
        tags: [confinement]
        text: "From midnight until six Corin is meant to be in one rented room. The tag on his ankle reports him when he is not, and he is on his last warning. The room has a bad socket, a leaning wardrobe and a window painted shut. “It knows where I’ll be. It’s on a form.” He has borrowed some kitchen shears. “Nineteen days I’ve got left. Do I cut it?”"
        veiled: "Corin has nineteen days of his curfew left, and does not feel safe at home. He asks {you} whether to cut off his tag."
        choices:
          - {label: "Hold the strap while he cuts", price: "He can go where he is needed. The police will want you both.", then: [{text: "It takes both hands. He stands the tag on the pillow, and follows {you} down the stairs, and stands in the road looking at the stars.", veiled: "The tag comes off, and Corin goes out to look at the stars."}], sets: [corin_cut, corin.belief +2, police_file]}
          - {label: "Help him make the room safe", price: "He stays within the law. He will be alone in there every night.", then: [{text: "{you} {tapes|tape} the socket and {lays|lay} the wardrobe on its face. At one minute to midnight he says, “You’d better go,” and sits down on the bed.", veiled: "{you} {does|do} what can be done to the room, and {you: says|say} good night."}], sets: [corin_stayed, corin.belief -1]}
        next: [j-corin-cut, j-corin-stayed]
      - id: j-corin-cut
        at: meanwhile
        wait: 2
        when: corin_cut
        cast: {corin: here, hearer: player}
        picture: garden day clear
        text: "Corin has been sleeping in an allotment shed, and wonders why nobody has come for him. He gets {hearer} to ring the monitoring company. They say that there is no breach. The wearer has been at home every night, walking from the door to the bed and back."
        sets: [corin.belief +1]
        ends: true
      - id: j-corin-stayed
        at: meanwhile
        wait: 2
        when: corin_stayed
        cast: {corin: here, hearer: player}
        tags: [confinement]
        picture: home night clear
        text: "Corin’s ceiling has begun to bulge over the bed. He has found that the tag will let him stand on the top stair, if he keeps one foot inside the door, and that is how he spends the nights. {hearer} {brings|bring} him tea there. “I was going to do it properly this time,” he says. “I want somebody to know that I did.”"
        veiled: "Corin has kept to his curfew, hard as it is, and wants {hearer} to know that he did."
        sets: [corin.belief +2]
        ends: true
  - id: j-delphine
    title: Delphine’s farewell
    about: delphine
    scenes:
      - id: j-delphine-asks
        at: meanwhile
        only: attempts > 0
        picture: theatre night clear
        cast: {delphine: here, you: player}
        by: you
        text: "Delphine has not filled a room since 1994. Now a promoter has offered her nine hundred seats, on the understanding that she might be killed during the performance. He wants a line from {you} for the poster. “I know what they are coming for, darling. But they will have to listen while they wait.”"
        choices:
          - {label: "Give him the line", price: "She will have her full house. The others will think it all a stunt.", then: "{you} {writes|write} that it could be any night now. It goes up all over town, above a photograph of her at thirty.", sets: [delphine_billed, delphine.belief +1, delphine.others -1]}
          - {label: "Refuse to have it sold", price: "Nobody will come to watch her die. Hardly anybody will come.", then: "The promoter is gone in a minute. “How very decent of you,” says Delphine, and has to sit down on the edge of the stage.", sets: [delphine_unsold, delphine.belief -1]}
        next: [j-delphine-billed, j-delphine-unsold]
      - id: j-delphine-billed
        at: meanwhile
        wait: 2
        when: delphine_billed
        cast: {delphine: here, hearer: player}
        picture: theatre night clear
        text: "Delphine sings better than she has for thirty years, to nine hundred people who are looking at the chandelier. When she finishes, alive, there is a sort of sigh. Some ask for their money back. {hearer} {finds|find} her taking off one eyelash. “There was one who listened,” she says. “In the box. They tell me that it was not sold.”"
        sets: [delphine.belief +1]
        ends: true
      - id: j-delphine-unsold
        at: meanwhile
        wait: 2
        when: delphine_unsold
        cast: {delphine: here, hearer: player}
        picture: pub night clear
        text: "Delphine gives her farewell in a room over a pub, to {hearer} and five others. In the last song she loses the words, and a man at the back, who came in out of the rain, supplies them. His mother had the record. Afterwards she asks, with no performance at all, how one goes about staying alive."
        sets: [delphine.belief +3]
        ends: true
  - id: j-teodor
    title: Teodor’s letter
    about: teodor
    scenes:
      - id: j-teodor-asks
        at: meanwhile
        only: attempts > 0
        picture: church-hall dusk clear
        cast: {teodor: here, delphine: here, you: player}
        by: you
        text: "Teodor has played for Delphine for forty-four years, and has had a letter for her in the piano stool for forty-three. He shows {you} the envelope, which has been replaced twice. “I was waiting for the end of the season. If I give it now, she may be embarrassed, and then she will have nobody to play for her, at such a time.”"
        choices:
          - {label: "Offer to deliver it tonight", price: "She will know that he is in earnest. It cannot be taken back.", then: "He lets go of it one finger at a time. As {you} {leaves|leave} he begins on scales, very fast.", sets: [teodor_sent, delphine.belief +1, teodor.belief -1]}
          - {label: "Tell him that there will be time", price: "He will work to make that true. You do not know that it is.", then: "“You think so? I should like to think so.” He puts it back under the Schubert, and thanks {you}, and sits on it.", sets: [teodor_waited, teodor.belief +1]}
        next: [j-teodor-sent, j-teodor-waited]
      - id: j-teodor-sent
        at: meanwhile
        only: delphine or delphine.dead
        wait: 2
        when: teodor_sent
        cast: {teodor: here, hearer: player}
        picture: home dusk clear
        text:
          - "Teodor’s letter has come back by post, and he lets {hearer} see. Delphine has marked it like a score, with breaths. At the foot she has put, *I found this in 1988, looking for a hairpin. I have been holding the note ever since. You are late.*"
          - {when: not delphine.dead, text: "He has bought a tie."}
          - {when: delphine.dead, text: "She had put a second-class stamp on it. It came the day after."}
        sets: [teodor.belief +2]
        ends: true
      - id: j-teodor-waited
        at: meanwhile
        only: delphine or delphine.dead
        wait: 2
        when: teodor_waited
        cast: {teodor: here, you: player}
        picture: home dusk clear
        text:
          - {when: not delphine.dead, text: "A pipe has dripped into Teodor’s piano stool, and nowhere else in the room. He shows {you} four blue pages with no words left on them. “I do not remember how I put it,” he says. “I was twenty-eight. I shall not put it so well again.”"}
          - {when: delphine.dead, text: "Teodor has taken the letter to the undertaker’s, and been told that he is not family. He does not reproach {you}. “You said that there would be time, and there was,” he says. “There were several days.”"}
        sets: [teodor.belief -1]
        ends: true
  - id: j-fenella
    title: Fenella’s levels
    about: fenella
    scenes:
      - id: j-fenella-asks
        at: meanwhile
        only: attempts > 0 and fenella.doubts
        picture: street dawn clear
        cast: {fenella: here, you: player}
        by: you
        text: "Things have been rolling towards Fenella: pens, oranges, a gas bottle. She puts it down to subsidence, and has brought her level home to prove it. She needs someone to hold the staff. “You can stand by me, or I can leave the instrument running and stand well off. It can’t make a difference.”"
        choices:
          - {label: "Take the readings with her there", price: "She will get a result that she cannot bear.", then: "{you} {holds|hold} the staff at twelve points round her. She reads each twice, and then asks, in a small voice, whether {you.they} {is|are} holding it straight.", sets: [fenella_centre, fenella.belief +1]}
          - {label: "Send her indoors, and take them alone", price: "The figures will comfort her. They will prove nothing.", then: "With Fenella out of it, the street is as flat as a table. She is so relieved that she makes {you} breakfast.", sets: [fenella_flat, fenella.belief -1]}
        next: [j-fenella-centre, j-fenella-flat]
      - id: j-fenella-centre
        at: meanwhile
        wait: 2
        when: fenella_centre
        cast: {fenella: here, hearer: player}
        picture: home dusk clear
        text: "Fenella has drawn it up, and unrolls it for {hearer}. The contours are perfect rings, four millimetres deep, with herself in the middle. She has tried it in a field, and on the third floor of a shop. “It was three millimetres last week,” she says, and without looking puts out her foot to stop a tin."
        sets: [fenella.belief +2]
        ends: true
      - id: j-fenella-flat
        at: meanwhile
        wait: 2
        when: fenella_flat
        cast: {fenella: here, hearer: player}
        picture: home dusk clear
        text: "Fenella has the survey pinned over her bed, and says that it is a comfort to have one thing that came out level. While she tells {hearer} so, the tea in her cup stands a little higher on the side nearest her. So does the tea in the pot. She has put a folded beer mat under every leg of everything in the house."
        sets: [fenella.belief -1]
        ends: true
  - id: j-ravi
    title: The other family
    about: ravi
    scenes:
      - id: j-ravi-asks
        at: meanwhile
        only: ravi.spared and attempts > 0
        picture: stadium dusk clear
        cast: {ravi: here, fenella: here, you: player}
        by: you
        text: "Ravi is painting the touchline. He and Fenella had one father, and Ravi was the secret. It was he who wrote to her, and he who suggested a day out. “She’d have been at home. My mum always said, leave those people alone, you’ll only bring them harm.” He stops the barrow. “She thinks it was her idea. Do I let her?”"
        choices:
          - {label: "Tell him to own up to it", price: "She will have to think about it. He may lose the only family he has.", then: "He rings her from the centre circle. From where {you} {stands|stand}, it is a short call, and he goes on holding the phone afterwards.", sets: [ravi_owned, fenella.belief +1, ravi.belief -1]}
          - {label: "Tell him that nobody chose this", price: "It will ease him. She will go on blaming herself.", then: "He thinks about it for the length of the pitch, with {you} beside him. The line is straighter going back.", sets: [ravi_eased, ravi.belief +1, fenella.belief -1]}
        next: [j-ravi-owned, j-ravi-eased]
      - id: j-ravi-owned
        at: meanwhile
        only: fenella or fenella.dead
        wait: 2
        when: ravi_owned
        cast: {ravi: here, hearer: player}
        picture: street day clear
        text:
          - "Ravi has been left a carrier bag at the ground, and shows {hearer}. It is the Strachan family album. Fenella has gone through every beach and Christmas with a pencil, and drawn a small arrow to where he would have stood."
          - {when: fenella.dead, text: "She had got as far as 1997."}
          - {when: not fenella.dead, text: "The note says that she is still furious, and that he is to come on Sunday."}
        sets: [ravi.belief +3]
        ends: true
      - id: j-ravi-eased
        at: meanwhile
        only: fenella or fenella.dead
        wait: 2
        when: ravi_eased
        cast: {ravi: here, hearer: player}
        picture: home dusk clear
        text:
          - "Ravi has had a letter from Fenella, begging his pardon. She says that he had a quiet life until she dragged him out for the day, and that her family has never done him anything but harm."
          - {when: fenella.dead, text: "“I was going to put her right,” he tells {hearer}. “I’d got the stamp.”"}
          - {when: not fenella.dead, text: "“She’s signed it *your sister*,” he tells {hearer}. “First time. I can’t tell her now, can I?”"}
        sets: [ravi.belief +1]
        ends: true
scenes:
  - id: j-hester-mourned
    at: mourning
    when: lost.is_hester
    must: true
    mood: quiet
    picture: graveyard day clear
    text:
      - "A man whom Hester once sent down for eighteen months comes to her funeral, and says that she wrote to him every week of it."
      - {when: wilf, tags: [illness], text: "She has left ninety notes for Wilf, each with its day on it. He thinks it a lovely service. He keeps turning round to see where Hester has got to, since she would know whose it is.", veiled: "She has left ninety notes for Wilf, who misses her all through the service."}
    sets: [wilf.belief +3]
  - id: j-hester-coda
    at: coda
    when: who.is_hester
    must: true
    picture: office day clear
    text:
      - "Hester goes through her old cases, looking for everyone who said that it just happened, and whom she did not believe. She has written to eleven."
      - {when: wilf and hester_room, text: "She rings Larchfield to give up the room, and unpicks the name tapes."}
      - {when: wilf.dead, text: "She has left the labels on the cupboards. Lately she has been glad of one or two."}
  - id: j-wilf-mourned
    at: mourning
    when: lost.is_wilf
    must: true
    mood: quiet
    picture: countryside day clear
    text:
      - "Wilf goes to the church by narrowboat, through the lock that he kept. The gates have always stuck for everyone else, and they stick."
      - {when: hester, text: "At four Hester says, “It’s Thursday, dear,” to the kitchen. It is when he used to ask."}
    sets: [hester.belief +3]
  - id: j-wilf-coda
    at: coda
    when: who.is_wilf
    must: true
    tags: [illness]
    picture: home day clear
    text:
      - "By spring Wilf has forgotten all of it. He sleeps right through."
      - {when: wilf_told, text: "Someone has rubbed out the last line of his card. He often feels the place with his thumb."}
      - {when: hester.dead, text: "It has been decided not to put Hester on the card. He believes that she is at the shops."}
    veiled: "By spring Wilf is sleeping right through."
  - id: j-emeka-mourned
    at: mourning
    when: lost.is_emeka
    must: true
    mood: quiet
    picture: church-hall day clear
    text:
      - "Emeka’s crew will not let the undertaker’s men carry him. They take him round the turn of the church porch without touching the sides, and nobody says “to me”, because that was his job."
      - {when: bronagh, tags: [illness], text: "Bronagh drinks two litres of water that day, by the clock. He once gave her a kidney, and it is the only part of him that is still working.", veiled: "Bronagh takes great care of herself that day, for his sake."}
    sets: [bronagh.belief +3]
  - id: j-emeka-coda
    at: coda
    when: who.is_emeka
    must: true
    picture: workshop day clear
    text:
      - "Emeka takes over the removals firm, and makes a rule that nobody has the lower end on the stairs alone."
      - {when: bronagh, text: "He lets Bronagh buy him one more lunch, and then tells her that they are square, and has to go on telling her."}
      - {when: bronagh.dead, tags: [illness], text: "People ask whether it seems a waste now, having given Bronagh a kidney. He says that it was six years, and he was there for them.", veiled: "He has no regrets about what he once did for Bronagh."}
  - id: j-bronagh-mourned
    at: mourning
    when: lost.is_bronagh
    must: true
    mood: quiet
    picture: street day clear
    text:
      - "Bronagh’s face is on forty boards round the town, smiling, and it takes the firm a month to get them all in. There is no way to the cemetery that does not pass one."
      - {when: emeka, text: "She has left Emeka everything. He reads as far as *in part payment*, and asks to be excused."}
    sets: [emeka.belief +3]
  - id: j-bronagh-coda
    at: coda
    when: who.is_bronagh
    must: true
    picture: street day clear
    text:
      - "Bronagh sells very few houses now. She will keep pointing things out."
      - {when: bronagh_alone, text: "The bungalow is still on her books. It is always warm, as if someone had just left."}
      - {when: emeka.dead, text: "She keeps Emeka’s birthday as well as her own, and goes to bed early on both."}
  - id: j-maeve-mourned
    at: mourning
    when: lost.is_maeve
    must: true
    mood: quiet
    picture: shop day clear
    text:
      - "The accountant cannot make Maeve’s books come out. For thirty years, in the week before Christmas, she seems to have lost a great many tickets and let the goods go home."
      - {when: thandi, text: "Thandi is asked what relation she was, and there is no longer a word for it. There is nobody left now who will say her husband’s name without being asked."}
    sets: [thandi.belief +3]
  - id: j-maeve-coda
    at: coda
    when: who.is_maeve
    must: true
    picture: shop day clear
    text:
      - "Maeve considers that she has been given an extension, and does not ask at what rate."
      - {when: told("j-maeve-pledged"), text: "She has the watch put together again. It goes, but it is only a watch."}
      - {when: thandi.dead, text: "She pays the bill on Thandi’s phone, so that her son’s last message will not be wiped. She has never played it."}
  - id: j-thandi-mourned
    at: mourning
    when: lost.is_thandi
    must: true
    mood: quiet
    picture: graveyard day clear
    text:
      - "Half of her husband’s headstone was left blank for Thandi, and the mason told her that it would be fifty years. The flowers come late. It was always she who knew the way to the side gate."
      - {when: maeve, text: "Maeve stands where she stood two years ago. “I was going to tell her to find somebody else,” she says. “I kept putting it off. I liked having her.”"}
    sets: [maeve.belief +3]
  - id: j-thandi-coda
    at: coda
    when: who.is_thandi
    must: true
    picture: home day clear
    text:
      - "One day in autumn Thandi notices that she has not played her husband’s message since Sunday. She takes down the curtains herself, and puts up some that she likes."
      - {when: maeve, text: "When there is someone new, it is Maeve who has him to tea, and looks at his watch, and says that he will do."}
  - id: j-idris-mourned
    at: mourning
    when: lost.is_idris
    must: true
    mood: quiet
    picture: church-hall day clear
    text:
      - "Sixty men come to see Idris buried, in suits that were bought for court. Every one of them is early."
      - {when: corin, text: "On Tuesday Corin goes to the office at ten, as required, and sits outside the door for his half hour."}
    sets: [corin.belief +3]
  - id: j-idris-coda
    at: coda
    when: who.is_idris
    must: true
    picture: office day clear
    text:
      - "Idris goes on filling in the box for risk of harm. He has been spoken to for putting *high* for everybody."
      - {when: corin.dead, text: "There are five ways to close a file, and he will not tick the one that applies to Corin. In the end he ticks *completed*."}
  - id: j-corin-mourned
    at: mourning
    when: lost.is_corin
    must: true
    mood: quiet
    picture: home day clear
    text:
      - "The paper gives Corin four lines, and three are about what he did at nineteen. A letter comes for him, warning that he has missed an appointment."
      - {when: idris, text: "Idris collects his things. There is a pot of basil, and a calendar with the days crossed off, and on the first free one, in small writing, *sea*."}
    sets: [idris.belief +3]
  - id: j-corin-coda
    at: coda
    when: who.is_corin
    must: true
    picture: pier night clear
    text:
      - "Corin gets a job in a hotel by the sea. At midnight he goes outside, whatever the weather, and stands there."
      - {when: corin_cut, text: "He does three more months first, for the tag, and says that it was cheap."}
      - {when: idris.dead, text: "On Tuesdays at ten he says aloud how he has been getting on."}
  - id: j-delphine-mourned
    at: mourning
    when: lost.is_delphine
    must: true
    mood: quiet
    picture: home day clear
    text:
      - "For one week Delphine’s record is played on every station. She had kept a dress in tissue paper for when that happened, and she is buried in it."
      - {when: teodor, text: "At the service Teodor plays the accompaniment, only that, and waits in all the places where she took her time."}
    sets: [teodor.belief +3]
  - id: j-delphine-coda
    at: coda
    when: who.is_delphine
    must: true
    picture: church-hall day clear
    text:
      - "Delphine sings on Wednesdays in a day centre, under a strip light, and has begun to give her right age."
      - {when: teodor.dead, text: "She has tried three pianists, and finds that she has been coming in early for forty-four years."}
      - {when: teodor and teodor_sent, text: "Teodor walks beside her now. It takes them both some practice."}
  - id: j-teodor-mourned
    at: mourning
    when: lost.is_teodor
    must: true
    mood: quiet
    picture: home day clear
    text:
      - "The only photographs of Teodor are of somebody else, with his shoulder at the edge. For the order of service they enlarge one until he is mostly dots."
      - {when: delphine, text: "Delphine stands to sing, and gives the little nod to her left, and goes on giving it."}
    sets: [delphine.belief +3]
  - id: j-teodor-coda
    at: coda
    when: who.is_teodor
    must: true
    picture: church-hall day clear
    text:
      - "Teodor gives his first solo recital at seventy-two. He has never before had to play the tune, and is surprised at how lonely it is."
      - {when: delphine, text: "Delphine turns the pages, late."}
      - {when: delphine.dead, text: "He asks for a glass of water to be put in the curve of the piano, with no ice."}
  - id: j-fenella-mourned
    at: mourning
    when: lost.is_fenella
    must: true
    mood: quiet
    picture: graveyard day clear
    text:
      - "Fenella’s firm sets a brass stud in the churchyard wall, with its height above the sea. Everything built in the parish from now on will be measured from her."
      - {when: ravi, text: "The usher asks Ravi whether he is family, and Fenella’s mother is listening. He says that he knew her slightly, and is shown to the back."}
    sets: [ravi.belief +3]
  - id: j-fenella-coda
    at: coda
    when: who.is_fenella
    must: true
    picture: kitchen day clear
    text:
      - "Fenella keeps a marble in her pocket, and each morning sets it on the kitchen floor. So far it has stayed where it was put."
      - {when: ravi, text: "She has stopped saying *half*."}
      - {when: ravi.dead, text: "Asked if she has brothers or sisters, she says that she had one, for a few months."}
  - id: j-ravi-mourned
    at: mourning
    when: lost.is_ravi
    must: true
    mood: quiet
    picture: stadium day clear
    text:
      - "They hold the minute’s silence for Ravi on Saturday, and the crowd has to be told who he was. His stripes are still in the grass. By the next home match they have grown out."
      - {when: fenella, text: "Fenella had a list of things to ask him, and had been rationing it, so as not to seem pushing. They had got to number nine."}
    sets: [fenella.belief +3]
  - id: j-ravi-coda
    at: coda
    when: who.is_ravi
    must: true
    picture: stadium day clear
    text:
      - "Ravi reseeds both goalmouths, which will not show for a year. He had not meant anything by it until he saw what he had done."
      - {when: fenella, text: "At Christmas he is in the photograph."}
      - {when: fenella.dead, text: "He does Fenella’s grave early on Mondays, before the family comes. They think that the council is very good."}
