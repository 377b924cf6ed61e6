# Eight ways in which the police want to know how anyone knew.
threads:
  - id: k-call
    title: The emergency call
    main: true
    scenes:
      - id: k-call-tape
        at: meanwhile
        cast: {asked: {when: player, most: contact}}
        only: attempts > 0
        by: asked
        picture: office night rain
        text:
          - "Inspector Rahman plays {asked} an emergency call. It reports everything about {disaster}, accurately and in the past tense, and it was logged forty minutes before there was anything to report. The caller is very tired. It is {asked.s} voice. “I’d like to know who told you,” she says."
          - {when: hoax, text: "“You gave a different story on the day. I prefer this one.”"}
        choices:
          - {label: "Admit that the voice is yours", price: "Word will get round that it is real. She will open a file.", then: "{asked} {says|say} so for the machine, and no more, because the two voices have cleared their throats together.", sets: [k_call_owned, police_file, belief +1]}
          - {label: "Say that it could be anyone", price: "No file. Word will get round that you denied it.", then: "“It could,” says Rahman. She has {asked} read out a seed catalogue, for comparison, and seals it in a bag.", sets: [belief -1]}
      - id: k-call-longer
        at: meanwhile
        cast: {played: {when: player, most: contact}}
        wait: 2
        by: played
        picture: office dusk fog
        text:
          - {when: played.contact == 0, text: "Since the funeral, the voice on the emergency call has changed. Nobody has touched the recording. It is {played.s} voice now."}
          - "The call lasted fifty seconds when it was logged. It now lasts four minutes. Rahman has kept it in a safe, and the new part is about {place}. She stops it with some way still to run, and looks at {played}."
          - {when: k_call_owned and played.contact > 0, text: "“You said that this was you. Do you want to hear what you say next?”"}
          - {when: not k_call_owned or played.contact == 0, text: "“The laboratory says that it is you. Do you want the rest?”"}
        choices:
          - {label: "Hear it to the end", price: "You will not be able to forget it.", then: "She lets it run. The voice stops reporting, and for a minute and a half it asks the operator please not to hang up.", next: [k-call-operator]}
          - {label: "Ask her to wipe it", price: "She will be destroying evidence for you.", then: "She holds down two buttons, and watches the door until it is done.", sets: [not police_file], next: [k-call-wiped]}
      - id: k-call-operator
        at: meanwhile
        cast: {guest: {when: player, most: contact}}
        wait: 2
        by: guest
        picture: home dusk rain
        text: "Rahman takes {guest} to see the operator, who has been off work since. He had three other lines waiting, and he took it for a crank, and cut it off. He has worked out what could have been done in forty minutes. He has it on graph paper."
        choices:
          - {label: "Tell him that nobody would have listened", price: "He may sleep. Word will get round that warnings are useless.", then: "{guest} {tells|tell} him how few listened on the day. He folds the graph paper in half, and then asks if anyone would like tea.", sets: [belief -1], next: [k-call-answered]}
          - {label: "Have him tell the survivors what he heard", price: "It will convince them. He will not go back to work.", then: "He rings round the survivors, and gives it word for word, in his work voice. Afterwards he unplugs the telephone and puts it in the shed.", sets: [belief +1], next: [k-call-unanswered]}
      - id: k-call-wiped
        at: meanwhile
        cast: {rung: {when: player, most: contact}}
        wait: 2
        by: rung
        picture: office night clear
        text:
          - {when: rung.contact == 0, text: "Since the funeral, the voice on the emergency call has changed. It is {rung.s} voice now."}
          - "The call has come in again. It comes every night now at ten past three, from no number, and the control room has begun to let it ring. Rahman tells {rung} that she can have it put through to a person, or have the line barred."
        choices:
          - {label: "Ask that somebody answer it", price: "Every word will go in your file.", then: "She writes the order out, and under *Nature of emergency* she puts *Continuing*.", sets: [police_file], next: [k-call-answered]}
          - {label: "Have it barred", price: "Nothing more will go on record, or be heard.", then: "It takes an engineer two minutes. That night {rung} {wakes|wake} at ten past three with a sore throat.", sets: [not police_file], next: [k-call-unanswered]}
      - id: k-call-answered
        at: meanwhile
        cast: {told: {when: player, most: contact}}
        wait: 2
        sets: [belief +1]
        ends: true
        picture: office dawn clear
        text:
          - {when: told.contact == 0, text: "Since the funeral, the voice on the emergency call has changed. It is {told.s} voice now."}
          - "When the voice rang last night, Rahman was in the control room, and took it herself. She stayed on until it grew light. She will not tell {told} what was said, but she has been round the survivors with their spare keys on a ring. “You thanked me,” she says. “At the end. I thought you should know that you weren’t by yourself.”"
      - id: k-call-unanswered
        at: meanwhile
        cast: {billed: {when: player, most: contact}}
        wait: 2
        sets: [not police_file]
        ends: true
        picture: home dawn fog
        text:
          - {when: billed.contact == 0, text: "Since the funeral, the voice has been ringing at night from {billed.s} number."}
          - "Rahman closes the matter as a fault on the line, and sends {billed} the itemised record. There are two hundred calls on it, all to the emergency number, none connected. They have not been made yet. She has folded the page so that the date is underneath."
  - id: k-fitter
    title: The man they charged
    main: true
    scenes:
      - id: k-fitter-photograph
        at: meanwhile
        cast: {asked: {when: player, most: contact}}
        only: attempts > 0
        by: asked
        picture: office day rain
        text: "Inspector Rahman has arrested the man who signed the last safety sheet for {disaster}. His name is Dennis Pell. Her theory is that he knew of a fault, and let it slip in a pub, and that this is where the warning came from. She slides his photograph over to {asked}. It would explain everything."
        choices:
          - {label: "Say that you have never seen him", price: "She will have to go on looking at you.", then: "“That’s what he says.” She takes the photograph back, and moves {asked.s} name to the top of the pad.", sets: [police_file]}
          - {label: "Say that he looks familiar", price: "She will leave you alone. The survivors will have an ordinary explanation.", then: "It is only three words. She has them typed before {asked} can find a coat sleeve.", sets: [k_pell_named, not police_file, belief -1]}
      - id: k-fitter-wife
        at: meanwhile
        cast: {met: {when: player, most: contact}}
        wait: 2
        by: met
        picture: street dusk rain
        text:
          - "Rahman lets Mrs Pell know where {met} can be found. Somebody has painted a word on their garage. Dennis checked every bolt, she says, he checks the toaster; and now he has begun to say that perhaps he did miss one. The hearing is on Monday."
          - {when: k_pell_named and met.contact > 0, text: "“They say you knew his face. Where from? He doesn’t go anywhere.”"}
        choices:
          - {label: "Swear in court that it was a vision", price: "It may free him. It will all go in your file.", then: "{met} {gives|give} it from the box for twenty minutes. Somebody laughs early on, and nobody does later.", sets: [police_file, belief +1], next: [k-fitter-bail]}
          - {label: "Stay away from the hearing", price: "You stay out of it. He stays in.", then: "Mrs Pell keeps the seat beside her with her handbag until the court rises.", sets: [not police_file], next: [k-fitter-remand]}
      - id: k-fitter-bail
        at: meanwhile
        cast: {shown: {when: player, most: contact}}
        wait: 2
        next: [k-fitter-cleared]
        picture: workshop day clear
        text: "Pell has been bailed, and Rahman brings {shown} to the hangar where the wreckage is laid out. He goes along it on his knees with a gauge. Sixty-one things failed, he says at last, and every one was sound, and each waited for the one before. “I couldn’t have done it if I’d tried. It’s beautiful work.” He has to be taken outside."
      - id: k-fitter-remand
        at: meanwhile
        cast: {sent: {when: player, most: contact}}
        wait: 2
        by: sent
        picture: office night rain
        text: "Pell has written a confession, and Rahman shows it to {sent} before she files it. He owns to a bolt that was never part of the design. “He has drawn it,” she says. “He dreams about it. I can put this in and be a chief inspector, or somebody can give me a reason not to.”"
        choices:
          - {label: "Give her a full statement at last", price: "He goes free, and the file is yours.", then: "It takes until two. She staples {sent.s} statement over the drawing, so that the bolt cannot be seen.", sets: [police_file], next: [k-fitter-cleared]}
          - {label: "Let her file it", price: "The case is closed. The survivors will think that it is over.", then: "She waits a little longer than she needs to, and then drops it in the tray.", sets: [belief -1], next: [k-fitter-sentenced]}
      - id: k-fitter-cleared
        at: meanwhile
        cast: {helped: {when: player, most: contact}}
        wait: 2
        sets: [belief +1]
        ends: true
        picture: home day clear
        text: "Rahman has dropped the charge, and has nobody to put in its place. On Saturday Dennis Pell arrives at {helped.s} door with his toolbox, and tightens everything in the house. He has the other survivors’ addresses on a card. “It won’t stop it,” he says. “But it’ll have to work.”"
      - id: k-fitter-sentenced
        at: meanwhile
        cast: {told: {when: player, most: contact}}
        wait: 2
        sets: [not police_file]
        ends: true
        picture: street night rain
        text: "Pell has pleaded guilty. Rahman stops {told} in the street to say that he was in a locked cell during the business at {place}, and that when he heard about it he asked for that to be taken into consideration too. “He thanked me,” she says. “I have never had one thank me.”"
  - id: k-interview
    title: The second interview
    main: true
    scenes:
      - id: k-interview-couch
        at: meanwhile
        cast: {asked: {when: player, most: contact}}
        only: attempts > 0
        by: asked
        picture: office day fog
        text:
          - "Inspector Rahman believes that somebody saw something small on the day of {disaster}, a wire or a face, and that the warning was only the mind catching up. She has a doctor who can take a witness back through it, a second at a time. There is a reclining chair, and she has had it wiped for {asked}."
          - {when: not asked.spared, text: "“I know that you weren’t there,” she says. “But you have been told it often enough, and you are what I have.”"}
        choices:
          - {label: "Go under, with the camera on", price: "The survivors can watch it. The police keep a copy.", then: "{asked} {wakes|wake} an hour later with no voice. The doctor has moved her own chair to the far wall.", sets: [k_under_filmed, police_file, belief +1]}
          - {label: "Go under, with nothing recorded", price: "No file, and nothing to show anyone.", then: "Rahman caps her pen. When {asked} {comes|come} round she has bitten through the cap.", sets: [not police_file]}
      - id: k-interview-figure
        at: meanwhile
        cast: {shown: {when: player, most: contact}}
        wait: 2
        by: shown
        picture: office night rain
        text:
          - {when: shown.contact == 0, text: "With her first witness dead, Rahman has had the chair wiped again, for {shown}."}
          - {when: not shown.spared, text: "{shown} never saw {disaster}, and it turns out to make no difference. The chair seems to know the way."}
          - "Under hypnosis, {shown} counted everyone who was there, and made it one too many. The extra one was standing quite still, while the rest ran, and facing away. Rahman thinks that this is her man. She wants one more session, to walk round to the front of him."
          - {when: k_under_filmed, text: "On the film, at that point, the camera refocuses on the corner of the room."}
        choices:
          - {label: "Go back, and look at the face", price: "It will be able to look at you.", then: "The doctor counts down from ten. At four {shown} {says|say}, quite pleasantly, “There you are,” in a voice that nobody in the room has heard before.", next: [k-interview-artist]}
          - {label: "Refuse to go back", price: "She will try it on herself.", then: "“I have read the statements so often that I might as well have been there,” says Rahman, and looks at the chair.", next: [k-interview-herself]}
      - id: k-interview-artist
        at: meanwhile
        cast: {sitter: {when: player, most: contact}}
        wait: 2
        by: sitter
        picture: studio day clear
        text: "The police artist works for three hours from what was said in the chair, with {sitter} looking on. When he turns the pad round there is no face on it. He has drawn a room, very exactly, with a flex across the floor. It is his own kitchen. Rahman asks whether she should circulate it, or try another artist, or stop."
        choices:
          - {label: "Have it shown to every survivor", price: "They will believe. Each will see a room of their own.", then: "She takes it round in a plastic sleeve. Nobody needs to be told what it is, and no two of them describe it alike.", sets: [belief +1], next: [k-interview-poster]}
          - {label: "Tear it up, and send him home with help", price: "He will be safe. There will be no proof.", then: "{sitter} {tears|tear} it across. Two constables go home with him, and find the flex just where he drew it.", sets: [belief -1], next: [k-interview-shut]}
      - id: k-interview-herself
        at: meanwhile
        cast: {called: {when: player, most: contact}}
        wait: 2
        by: called
        picture: hospital night clear
        text: "The doctor rings {called} at midnight. Rahman went under at six and will not come up. She is sitting with her hands in her lap, saying *excuse me, sir, excuse me*, and every so often her head turns a little further, as though she were edging round somebody."
        choices:
          - {label: "Let her get to the front of him", price: "She will know, and tell everyone. It will age her.", then: "{called} {holds|hold} the doctor’s wrist. At twenty to one Rahman says, “Oh, it’s only,” and wakes, and cannot finish the sentence.", sets: [belief +1], next: [k-interview-poster]}
          - {label: "Shout the warning, as it was on the day", price: "She will come out with nothing.", then: "She is out of the chair and across the yard before she wakes. She has left her shoes.", next: [k-interview-shut]}
      - id: k-interview-poster
        at: meanwhile
        wait: 2
        sets: [not police_file]
        ends: true
        picture: street dusk fog
        text: "Rahman has issued a wanted notice. It has the crest, the number to ring, and an empty box where the picture goes. It is taken down within the day, but by then ninety people have rung, from bedsides and night shifts and the side of the road, to say that they have seen him."
      - id: k-interview-shut
        at: meanwhile
        cast: {told: {when: player, most: contact}}
        wait: 2
        sets: [not police_file]
        ends: true
        picture: office dawn clear
        text: "Rahman’s report says that the witnesses recall nothing of value. She reads it to {told} with her back against the wall. “I count rooms now,” she says. “The lift, the canteen. It nearly always comes out right.” Her lips move, and she looks at the space beside {told}, and asks to finish this outside."
  - id: k-reconstruction
    title: The reconstruction
    main: true
    scenes:
      - id: k-reconstruction-tape
        at: meanwhile
        cast: {asked: {when: player, most: contact}}
        only: attempts > 0
        by: asked
        picture: church-hall day clear
        text: "Inspector Rahman has had {disaster} marked out in tape on the floor of a drill hall, to learn what could be seen from where. Volunteers from an amateur dramatic society wear the survivors’ names on cards. She asks {asked} to put each one where the warning said that they would die."
        choices:
          - {label: "Place them exactly", price: "It will match the wreckage, and she will want to know why.", then: "{asked} {moves|move} a retired dentist four inches to the left. Rahman lays the engineers’ drawing over her plan, and holds both to the window.", sets: [k_placed_right, police_file, belief +1]}
          - {label: "Place them anywhere", price: "She will learn nothing. Word will get round that you were vague.", then: "{asked} {scatters|scatter} them about. During the tea break, chatting, they drift to the right places.", sets: [belief -1]}
      - id: k-reconstruction-understudy
        at: meanwhile
        cast: {shown: {when: player, most: contact}}
        wait: 2
        by: shown
        picture: hospital day rain
        text:
          - "The volunteers have been having accidents, small ones: a thumb, a stair. A woman called Maureen took her card home as a souvenir, and she had hers at the same minute as the business at {place}. “It is getting them mixed up,” Rahman tells {shown}. “I am meant to run it again for the cameras.”"
          - {when: k_placed_right and shown.contact > 0, text: "“You did put them so very exactly.”"}
        choices:
          - {label: "Let them wear the names again", price: "It might draw some of it off. They have not been told.", then: "{shown} {hangs|hang} the cards round their necks personally. Maureen has had her hair done.", next: [k-reconstruction-cameras]}
          - {label: "Take the cards back, and wear your own", price: "The volunteers are out of it. The survivors must stand in.", then: "{shown} {goes|go} from door to door with a carrier bag. Maureen has to get hers out of a frame.", next: [k-reconstruction-selves]}
      - id: k-reconstruction-cameras
        at: meanwhile
        cast: {watcher: {when: player, most: contact}}
        wait: 2
        by: watcher
        picture: studio night clear
        text: "On the second take a lamp comes down from the roof, and stops on its chain a foot above Maureen. It turns there, over the card on her chest, for as long as it takes to read a name. Then the chain begins to pay out. Rahman is looking the other way. {watcher} {is|are} not."
        choices:
          - {label: "Shout out her real name", price: "It will know that it has been tricked, and by whom.", then: "“Maureen Tibbs!” The chain stops. Slowly the lamp swings round, until it is shining on {watcher}.", sets: [belief +1], next: [k-reconstruction-returned]}
          - {label: "Keep quiet", price: "It may count her as one of you. The survivors will hear of it.", then: "It takes about two seconds, and {watcher} {is|are} quiet for both of them.", sets: [belief -1], next: [k-reconstruction-ward]}
      - id: k-reconstruction-selves
        at: meanwhile
        cast: {marked: {when: player, most: contact}}
        wait: 2
        sets: [belief +1]
        next: [k-reconstruction-returned]
        picture: church-hall night rain
        text: "Rahman runs it again at night, with no volunteers. {marked} {stands|stand} on a cross of tape while she reads out the times. From here there is nothing to see: no wire, no crack, nothing that could have warned anyone. At the minute itself every strip of tape on the floor lifts at one end, and curls towards the middle."
      - id: k-reconstruction-returned
        at: meanwhile
        cast: {given: {when: player, most: contact}}
        wait: 2
        sets: [not police_file]
        ends: true
        picture: church-hall dawn clear
        text: "Rahman’s finding is that nobody could have known. She has the hall floor sanded, and brings {given} the name cards, since she does not like to shred them. The volunteers are all quite well. They have sent two complimentary tickets for the spring production, and hope very much that they will be used."
      - id: k-reconstruction-ward
        at: meanwhile
        cast: {brought: {when: player, most: contact}}
        wait: 2
        sets: [police_file]
        ends: true
        picture: hospital dusk rain
        text: "Maureen will live, and will not walk. It has made no difference to anything. Rahman has been through the film, and brings {brought} to the door of the ward to look at one frame, in which everybody is watching the director but one. “So you can see them coming,” she says. “I did want to know.”"
  - id: k-labels
    title: The spare labels
    main: true
    scenes:
      - id: k-labels-statement
        at: meanwhile
        cast: {asked: {when: player, most: contact}}
        only: attempts > 0
        by: asked
        picture: hospital night clear
        text: "The mortuary printed its labels for {disaster} from the ticket list, and has some over. Inspector Rahman shows {asked} why she has kept them. Each has a survivor’s name, and a cause of death in the pathologist’s writing, which he does not remember doing. They agree with the warning in every particular. “Who have you been talking to down here?”"
        choices:
          - {label: "Ask to read every label", price: "The survivors can be told. She will note what you already knew.", then: "{asked} {finishes|finish} one of them aloud before she has turned it over. Rahman writes down the time.", sets: [k_labels_read, police_file, belief +1]}
          - {label: "Say that it is somebody’s nasty joke", price: "She will look elsewhere. So will the doubters.", then: "A porter is suspended. He has worked there thirty years, and carries his mug out through the front hall.", sets: [belief -1]}
      - id: k-labels-drawers
        at: meanwhile
        cast: {shown: {when: player, most: contact}}
        wait: 2
        by: shown
        picture: hospital night clear
        text:
          - "There is a row of empty drawers that the staff cannot use. Whoever is put in one is found on a trolley in the morning, neatly covered. Rahman walks {shown} along it. The registrar could issue certificates to match the labels, she says. On paper it would all have happened."
          - {when: not k_labels_read, text: "“It has gone on without the porter, by the way.”"}
        choices:
          - {label: "Be registered as dead", price: "It might satisfy something. You will have no bank, doctor or file.", then: "{shown} {signs|sign} as the informant. Under *Relationship to deceased* the registrar, after some thought, rules a line.", sets: [not police_file], next: [k-labels-paper]}
          - {label: "Insist on being recorded as alive", price: "It takes a sworn statement, which goes in your file.", then: "{shown} {swears|swear} to it, on a book that the mortuary keeps for the purpose. Down the row, one drawer rolls out an inch.", sets: [police_file], next: [k-labels-vigil]}
      - id: k-labels-paper
        at: meanwhile
        cast: {late: {when: player, most: contact}}
        wait: 2
        by: late
        picture: home day fog
        text:
          - {when: late.contact == 0, text: "The false certificate was made out for somebody who has since earned a real one. The registry has moved it on to the next on the list, and put it in {late.s} name."}
          - "Being dead is quiet. The post stops, and shop doors no longer open for {late}. Then Rahman calls: the system has written to every relation that it could find, and a cousin has come two hundred miles with a black hat, and is sitting in the front office asking to see the body."
        choices:
          - {label: "Go in and show yourself", price: "The certificate is void. The survivors will hear why you tried it.", then: "The cousin hits {late} with the hat, and then will not let go of the sleeve. Rahman tears the certificate out of the book.", sets: [belief +1], next: [k-labels-living]}
          - {label: "Let Rahman tell her that it was quick", price: "You stay dead on paper. She will grieve.", then: "{late} {listens|listen} through the partition. Rahman does it very well. The cousin asks whether anybody was there at the end, and is told that there was.", next: [k-labels-filed]}
      - id: k-labels-vigil
        at: meanwhile
        cast: {sitter: {when: player, most: contact}}
        wait: 2
        by: sitter
        picture: hospital night fog
        text: "Rahman sits up in the mortuary with {sitter}, to catch whoever moves the bodies. Nobody comes. At four the label printer starts, and does the same few names over and over, until they reach the floor. Then it does the inspector’s, once, with a question mark."
        choices:
          - {label: "Tell her to drop the case tonight", price: "She will be out of it. You lose your only witness.", then: "She looks at her label for a long time. “I have a sister,” she says, and is ashamed, and goes for her coat.", sets: [belief -1], next: [k-labels-filed]}
          - {label: "Ask her to stay and sign for what she saw", price: "It will convince the doubters. It has her name now.", then: "She signs, and sticks the label inside her warrant card, where she will see it.", sets: [belief +1], next: [k-labels-living]}
      - id: k-labels-living
        at: meanwhile
        cast: {checked: {when: player, most: contact}}
        wait: 2
        sets: [not police_file]
        ends: true
        picture: street dawn clear
        text: "Rahman has started a register of her own. Each morning she comes by, looks {checked} up and down, and writes *Alive* and the time, and initials it. Then she takes the page to the mortuary, and reads it out to the drawers. She says that she feels a fool, and that they have been much quieter."
      - id: k-labels-filed
        at: meanwhile
        cast: {sent: {when: player, most: contact}}
        wait: 2
        sets: [not police_file]
        ends: true
        picture: home dusk rain
        text: "The mortuary’s books balance at last, and Rahman has been moved to burglaries. She posts {sent} a label with {sent.their} own name on it, without a note. It is the kind with a loop of string. The string has been tied already, and {sent} {does|do} not need to try it to know that it fits."
  - id: k-brother
    title: What Rahman did not declare
    main: true
    scenes:
      - id: k-brother-seat
        at: meanwhile
        cast: {asked: {when: player, most: contact}}
        only: attempts > 0
        by: asked
        picture: office dusk rain
        text: "Inspector Rahman’s questions about {disaster} keep coming back to one place, near the middle. Did the warning carry that far? Was there a man there in a green anorak? She has not switched on the recorder. When she reaches for her tea, {asked} {sees|see} that the list of the dead has another Rahman on it."
        choices:
          - {label: "Ask who he was", price: "She will tell you, and she will not let you go.", then: "“My brother Samir. I bought him the ticket.” She switches the recorder on. “Now. How long was it known, before anyone spoke?”", sets: [k_samir_asked, police_file]}
          - {label: "Pretend not to have seen", price: "She stays polite. The survivors will hear that you said little.", then: "{asked} {looks|look} at the wall until she has moved her cup back over the name.", sets: [belief -1]}
      - id: k-brother-seconds
        at: meanwhile
        cast: {timed: {when: player, most: contact}}
        wait: 2
        by: timed
        picture: car-park night rain
        text:
          - "Rahman is waiting for {timed} with a stopwatch. She has paced it out. From where the warning was given to the green anorak is nine seconds, there and back, and the last survivor was clear with fourteen to spare. She has done it forty times, in different shoes."
          - {when: not k_samir_asked, text: "“He was my brother. It was on the list, and people have been kind enough not to see it.”"}
        choices:
          - {label: "Say that he could have been reached", price: "It is true. She will use it against you.", then: "“Thank you,” she says, and puts the stopwatch away, and cautions {timed}.", sets: [police_file], next: [k-brother-warrant]}
          - {label: "Tell her what it does to those who got out", price: "She will have to be glad that he stayed.", then: "{timed} {takes|take} her through {place}, link by link. “He was frightened of the *dentist*,” she says. “He couldn’t have stood the waiting.”", sets: [belief +1], next: [k-brother-mother]}
      - id: k-brother-warrant
        at: meanwhile
        cast: {searched: {when: player, most: contact}}
        wait: 2
        by: searched
        picture: home dawn rain
        text: "Rahman comes at six with a warrant, and has {searched.s} floors up. She is looking for a diary, a plan, anything with a date on it. By noon she is sitting on a joist with plaster in her hair. Her sergeant takes {searched} aside. One word about the brother, he says, and she is off the case."
        choices:
          - {label: "Make the complaint", price: "The police will leave you alone. It is all that she has.", then: "It is one side of a form. She hands the sergeant her keys without being asked.", sets: [not police_file], next: [k-brother-relieved]}
          - {label: "Send him away, and help her look", price: "The file stays open. The survivors will hear that you hid nothing.", then: "{searched} {takes|take} the other end of the crowbar. The bedroom takes until dark, and there is nothing there either.", sets: [belief +1], next: [k-brother-anorak]}
      - id: k-brother-mother
        at: meanwhile
        cast: {guest: {when: player, most: contact}}
        wait: 2
        by: guest
        picture: kitchen dusk clear
        text: "Rahman’s mother has asked to meet somebody from the case. She has cooked for eight. She holds {guest.s} hand in both of hers, and asks why God would send a warning and leave out Samir. In the doorway Rahman has stopped drying a plate."
        choices:
          - {label: "Say that it was no gift, and he was spared it", price: "It may ease them. You will have to say what is coming.", then: "The old woman listens to the end. Then she fills a box with food, and another, and asks how many survivors there are.", next: [k-brother-anorak]}
          - {label: "Say that you do not know", price: "It is true. Rahman was hoping for more.", then: "“No,” says the mother, and lets go. Rahman drives {guest} home, and in the morning reports her own interest in the case.", sets: [not police_file], next: [k-brother-relieved]}
      - id: k-brother-relieved
        at: meanwhile
        cast: {seen: {when: player, most: contact}}
        wait: 2
        ends: true
        picture: graveyard day rain
        text: "The new inspector thinks that it was all luck, and has not rung. Going past the cemetery, {seen} {sees|see} Rahman on the gravel path, in her own clothes. She walks briskly to a grave, touches it, and walks back to a bench. She looks at something in her hand. Then she does it again."
      - id: k-brother-anorak
        at: meanwhile
        cast: {given: {when: player, most: contact}}
        wait: 2
        sets: [belief +1, not police_file]
        ends: true
        picture: street dusk rain
        text: "Rahman has stopped asking how anybody knew. She brings {given} a green anorak, his other one, because it has been raining and she cannot have it in the hall. She has been to every survivor, and paced out the way from their bed to their door. “Nine seconds,” she says. “I can do it in seven now.”"
  - id: k-confession
    title: The woman who confessed
    main: true
    scenes:
      - id: k-confession-glass
        at: meanwhile
        cast: {asked: {when: player, most: contact}}
        only: attempts > 0
        by: asked
        picture: office day clear
        text: "A Miss Orme has walked into the police station to confess to {disaster}. She says that she did it by thinking of it, and that the warning was her thought being overheard. Inspector Rahman, who has the case, would send her home, but she knows things that were never printed. Through the glass {asked} {sees|see} a small woman with her gloves on the table."
        choices:
          - {label: "Go in and speak to her", price: "You will be on record together.", then: "“You’re one of those who got out,” says Miss Orme. “I was so glad.” Behind the glass somebody starts writing.", sets: [k_orme_met, police_file]}
          - {label: "Say that she is a crank", price: "You stay out of it. The survivors will hear that it is all cranks.", then: "Rahman thanks {asked}. In the other room Miss Orme, who cannot have heard, nods.", sets: [belief -1]}
      - id: k-confession-awake
        at: meanwhile
        cast: {fetched: {when: player, most: contact}}
        wait: 2
        by: fetched
        picture: office night rain
        text:
          - "Miss Orme described the accident at {place} on the night before it, in her sleep, in a cell. She has had such dreams since she was six, and it has never crossed her mind that she might only be watching. She has now been awake for three days, so as not to hurt anyone else. Rahman sends for {fetched}."
          - {when: k_orme_met, text: "“She keeps asking for the one who got out.”"}
        choices:
          - {label: "Tell her that she only sees it", price: "She may be freed of it. You must say how you know.", then: "{fetched} {explains|explain}, with the recorder running. “Then I could have *told* people,” says Miss Orme. “Mother. The Hendersons.”", sets: [police_file, belief +1], next: [k-confession-notebooks]}
          - {label: "Let her go on thinking that she does it", price: "The police have their culprit. She will not sleep.", then: "{fetched} {says|say} that it is good of her to try. She asks for more coffee, and a harder chair.", sets: [not police_file], next: [k-confession-sixth]}
      - id: k-confession-notebooks
        at: meanwhile
        cast: {reader: {when: player, most: contact}}
        wait: 2
        by: reader
        picture: home dusk fog
        text: "Rahman takes {reader} to Miss Orme’s flat. There are sixty years of exercise books, every dream written out as an apology. Nobody in them was ever warned. She has offered to sleep with a constable by the bed, taking it down; but she is not young, and the dreams are hard on her."
        choices:
          - {label: "Ask her to dream for you", price: "The doubters will have it in writing. It may kill her.", then: "She puts on a clean nightdress, and says that it is nice to be asked.", sets: [belief +1], next: [k-confession-asleep]}
          - {label: "Tell her that she has done enough", price: "She will be spared. You will have no more from her.", then: "{reader} {carries|carry} the books down to the bins, in nine journeys, while she holds the door.", next: [k-confession-seaside]}
      - id: k-confession-sixth
        at: meanwhile
        cast: {begged: {when: player, most: contact}}
        wait: 2
        by: begged
        picture: hospital night clear
        tags: [illness]
        text: "It is the sixth night. Miss Orme is walking up and down a corridor on Rahman’s arm, with a drawing pin in her fist. The doctor says that her heart will not take a seventh. “She won’t have it from me,” Rahman tells {begged}. “And the survivors have started sending her coffee.”"
        veiled: "Miss Orme has kept awake for six nights and cannot manage a seventh, and Rahman says that she will hear the truth only from {begged}."
        choices:
          - {label: "Tell her the truth now", price: "She will rest. Your file will be reopened.", then: [{text: "It has to be said three times. Then her hand opens, and Rahman takes out the pin.", veiled: "At the third telling Miss Orme believes it, and lets go."}], sets: [police_file], next: [k-confession-seaside]}
          - {label: "Say that one more night might do it", price: "The survivors will think that they are safe.", then: [{text: "“One more,” Miss Orme agrees, and turns round at the linen cupboard, and starts back.", veiled: "Miss Orme agrees to one more night, and walks on."}], sets: [belief -1], next: [k-confession-asleep]}
      - id: k-confession-asleep
        at: meanwhile
        cast: {told: {when: player, most: contact}}
        wait: 2
        sets: [not police_file]
        ends: true
        picture: hospital dawn clear
        text: "Miss Orme died at ten to five, asleep, with Rahman beside her. She had been talking, and Rahman reads {told} the note. Most of it is furniture. Near the end she said, “Oh, this one’s me,” and then, with great relief, “and there’s nobody else in it.”"
      - id: k-confession-seaside
        at: meanwhile
        cast: {sent: {when: player, most: contact}}
        wait: 2
        sets: [belief +1]
        ends: true
        picture: pier day clear
        text: "Rahman has released Miss Orme without charge, and driven her to a cousin’s by the sea. A postcard comes for {sent}. She slept eleven hours. She did dream, and in the morning she went straight up to a man on the front and told him to have his ladder seen to. *He was very rude. I have never been so happy.*"
  - id: k-wager
    title: The bet
    main: true
    scenes:
      - id: k-wager-slip
        at: meanwhile
        cast: {asked: {when: player, most: contact}}
        only: attempts > 0
        by: asked
        picture: shop day rain
        text: "On the morning of {disaster}, somebody went into a betting shop and put one pound on the exact number who would walk away. The clerk took it for a football score. Inspector Rahman has the slip, and it is made out in {asked.s} name. “People who know things generally try to make money,” she says. “It’s how we find them.” She would like to see the bank statements."
        choices:
          - {label: "Let her go through your accounts", price: "She will find nothing, and the survivors will hear so. She keeps the file.", then: "She reads three years of {asked.s} life in an afternoon, and afterwards, without comment, pays for the sandwiches.", sets: [k_books_open, police_file, belief +1]}
          - {label: "Refuse without a warrant", price: "No file yet. The survivors will wonder who profited.", then: "By the evening it is all round the town that there was money in it.", sets: [belief -1]}
      - id: k-wager-running
        at: meanwhile
        cast: {shown: {when: player, most: contact}}
        wait: 2
        by: shown
        picture: office night clear
        text:
          - {when: shown.contact == 0, text: "Since the funeral, the name on the betting slip has changed, in the same ink. It is {shown.s} name now."}
          - "The bet was the first leg of an accumulator. Rahman shows {shown} the rest: it has been right about every accident since, including {place}, and now stands at more than the betting shop is worth. There are legs still to run, under her thumb. The bookmaker has offered to settle early."
          - {when: k_books_open and shown.contact > 0, text: "“I know that it isn’t yours. I have seen what you spend on cheese.”"}
        choices:
          - {label: "Take the money, and end the bet", price: "The dead’s families could have it. It will look like guilt.", then: "{shown} {signs|sign} the back of the slip. The signature on the front is the same, but steadier.", sets: [police_file, belief -1], next: [k-wager-money]}
          - {label: "Leave it, and see who comes to collect", price: "Rahman will watch the shop. The bet runs on.", then: "She takes the room over the launderette opposite, and brings two chairs.", next: [k-wager-watch]}
      - id: k-wager-money
        at: meanwhile
        cast: {rich: {when: player, most: contact}}
        wait: 2
        by: rich
        picture: home day rain
        text:
          - {when: rich.contact == 0, text: "The winnings were not paid out in time for the one who signed for them, and have come down to {rich}."}
          - "It comes in a holdall, in old notes, very cold. Rahman has run the numbers on them. Every one was last seen in the pocket of somebody who died suddenly, some of them fifty years ago. She asks {rich} what is to be done with it, since in law it is nobody else’s."
        choices:
          - {label: "Share it among the bereaved", price: "They need it. You will have spent its money.", then: "{rich} {does|do} it by night, through letterboxes. It pays for eleven headstones and a roof.", sets: [belief +1], next: [k-wager-paid]}
          - {label: "Take it back, and ask for the pound", price: "Nobody gains. Rahman will believe you.", then: "The bookmaker counts it twice, and pushes one coin under the glass. Rahman witnesses the receipt.", sets: [not police_file], next: [k-wager-void]}
      - id: k-wager-watch
        at: meanwhile
        cast: {sat: {when: player, most: contact}}
        wait: 2
        by: sat
        picture: street night fog
        text: "On the third night, with the shop locked, Rahman wakes {sat} and passes the binoculars. One of the little pens is standing up on the counter at the end of its chain. It is going down a slip, slowly, and now and then it stops and crosses something out. “It’s not sure,” she whispers."
        choices:
          - {label: "Go over and bet against it", price: "You will be on the shop’s camera, breaking in.", then: "{sat} {puts|put} a bin through the door, and {sat: takes|take} the pen, which is like taking it from a hand. The new slip says *All the rest, to live.*", sets: [police_file, belief +1], next: [k-wager-void]}
          - {label: "Stay still, and let it finish", price: "Rahman gets her evidence. It gets its bet.", then: "The pen lies down at five. In the morning the slip is on the spike, and Rahman reads it, and asks to be alone.", sets: [not police_file], next: [k-wager-paid]}
      - id: k-wager-paid
        at: meanwhile
        cast: {told: {when: player, most: contact}}
        wait: 2
        ends: true
        picture: shop dusk rain
        text: "The betting shop has closed, and Rahman has closed the inquiry. She tells {told} that she has followed money for twenty years, and it always led to somebody who wanted something. “This only wanted it written down that it was right.” On the whitewashed window, from the inside, someone has drawn a tick."
      - id: k-wager-void
        at: meanwhile
        cast: {given: {when: player, most: contact}}
        wait: 2
        sets: [belief +1]
        ends: true
        picture: street day clear
        text: "The bookmaker has declared the first bet void. Rahman brings {given} the letter, and has underlined the reason: *the outcome is no longer considered certain*. She has shown it to every survivor. She does not gamble, and was brought up not to, but there is a slip of her own sticking out of her notebook."
