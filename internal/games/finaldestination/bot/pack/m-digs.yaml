scenes:
  - id: m-dig-row-cleaner
    at: dig
    when: record == "row"
    picture: home day rain
    text: "The woman who went round with the rubbish sack, just before {disaster}, remembers people by what they leave. She shuts her eyes and goes along the numbers for {you}: toffee paper, wet umbrella. She does the dead as well, and {you} {has|have} not the heart to stop her."
  - id: m-dig-row-last-photo
    at: dig
    when: record == "row"
    picture: home dusk clear
    text: "A father has the last picture that his grown-up daughter sent from {disaster}. The survivors are all in the background, in their places. He lets {you} enlarge it until the numbers show, and she has gone off the edge of the screen. Then he asks to have her back."
  - id: m-dig-row-firefighter
    at: dig
    when: record == "row"
    picture: pub night rain
    tags: [confinement]
    text: "One of the rescuers draws it for {you} on a beer mat. He knows which places were empty, because he searched longest at those. He could hear knocking from every one."
    veiled: "One of the rescuers remembers which places were empty, and sketches them for {you}."
  - id: m-dig-row-coroner-wall
    at: dig
    when: record == "row"
    picture: office night clear
    text: "The coroner’s officer has the plan on her wall, with a red pin for each of the dead. She lets {you} copy it. The survivors’ places have no pins, but each has a hole, made ready."
  - id: m-dig-row-bruise
    at: dig
    when: record == "row"
    picture: hospital day clear
    text: "The doctor who examined the survivors noted the same odd thing on each: a faint mark between the shoulders, in reverse, as if from leaning on a metal plate. {you} {holds|hold} the sketches up to a mirror. They are the numbers of the places."
  - id: m-dig-row-reconstruction
    at: dig
    when: record == "row"
    picture: studio day clear
    text: "A television company is restaging {disaster}, and has done its homework. {you} {gets|get} in as an extra, and {reads|read} the names taped to the places. The actors who play the survivors have been told to stay where they are for this take."
  - id: m-dig-row-scrapyard
    at: dig
    when: record == "row"
    picture: workshop dusk fog
    text: "The number plates from the places have gone for scrap, each with the inquiry’s label saying whose it was. {you} {sorts|sort} through the drum. Most are cold. The ones that {you.they} {wants|want} are as warm as if somebody had just got up."
  - id: m-dig-row-hypnotist
    at: dig
    when: record == "row"
    only: you.spared
    picture: office dusk rain
    text: "A hypnotist takes {you} back to {disaster}, to look round and read off who is where. It works very well. It takes four counts of ten before {you.they} {is|are} allowed to leave."
  - id: m-dig-ticket-printer
    at: dig
    when: record == "ticket"
    picture: office night clear
    text: "The machine that issued the tickets is in a storeroom, with its plug cut off. {you} {lifts|lift} the cover. It shudders, and prints the survivors’ again, one after another, each marked *duplicate*."
  - id: m-dig-ticket-bank
    at: dig
    when: record == "ticket"
    picture: kitchen night clear
    text: "The ticket numbers are on the survivors’ bank statements, beside the booking fee, and {you} {collects|collect} a page from each. Every other payment that month has gone through. That one is still shown as pending."
  - id: m-dig-ticket-collector
    at: dig
    when: record == "ticket"
    picture: home dusk fog
    text: "A man who collects such things has pictures of all the survivors’ tickets, and shows {you} the album. He does not buy until a set is complete, he says. He asks, while the numbers are being copied, how everyone is keeping."
  - id: m-dig-ticket-inspector
    at: dig
    when: record == "ticket"
    picture: garden day clear
    text: "The man who checked the tickets that day was on his break when it happened. He has the counterfoils in a tobacco tin, and reads them out to {you} on his allotment. He goes through them every evening. He told each of those people to mind the step."
  - id: m-dig-ticket-lining
    at: dig
    when: record == "ticket"
    picture: launderette night rain
    text: "Every ticket came with a receipt, and no survivor has seen theirs since. {you} {goes|go} over the coats that were worn that day. Each slip is there, number and all, down inside the lining, behind a seam that has never been unpicked."
  - id: m-dig-ticket-auditor
    at: dig
    when: record == "ticket"
    picture: office day rain
    text: "The company’s auditor cannot close the books on {disaster}. So many tickets issued, so many accounted for, and a handful over. She gives {you} the numbers gladly. She has been told from above that it will come right by the end of the quarter."
  - id: m-dig-ticket-raffle
    at: dig
    when: record == "ticket"
    only: you.spared
    picture: church-hall dusk clear
    text: "At the benefit night for the families, the raffle is drawn, and nobody has any of the winning numbers. At the back, {you} {knows|know} the first by heart, and {writes|write} down the rest. A round of telephone calls settles whose is whose."
  - id: m-dig-birthday-midwife
    at: dig
    when: record == "birthday"
    picture: home day clear
    tags: [children]
    text: "A retired midwife has a century of the district’s birth books in her loft, and rings colleagues for the rest. She finds the survivors for {you}, one by one. Beside each, at the time, somebody wrote the same remark: *slow to breathe*."
    veiled: "A woman who keeps the district’s old registers finds each survivor’s date for {you}."
  - id: m-dig-birthday-cards
    at: dig
    when: record == "birthday"
    picture: shop day rain
    text: "The card shop keeps a reminder book, and somebody has put all the survivors in it. The assistant turns it round for {you}. Against each birthday the standing order has been changed, to something plainer, from the other rack."
  - id: m-dig-birthday-dentist
    at: dig
    when: record == "birthday"
    picture: office dusk clear
    text: "The survivors’ dental records were all sent for on the night of {disaster}, and have never been sent back. {you} {finds|find} them in a tray at the coroner’s, with the dates of birth on the covers. The tray is marked *Waiting*."
  - id: m-dig-birthday-mothers
    at: dig
    when: record == "birthday"
    picture: kitchen night rain
    mood: quiet
    text: "{you} {rings|ring} round the families, pretending to plan a surprise. Nobody gives just the date. It was snowing, they say, or it took two days, or there was such a lot of hair. {you} {writes|write} down only the numbers, and it takes until midnight."
  - id: m-dig-birthday-pharmacy
    at: dig
    when: record == "birthday"
    picture: shop dusk clear
    tags: [illness]
    text: "All the survivors have been given the same sleeping tablets, and the chemist asks each for a date of birth. {you} {sits|sit} by the counter for a day and {listens|listen}. They say it quietly, like people giving up a password."
    veiled: "{you} {sits|sit} all day by a counter where each of the survivors has to give a date of birth."
  - id: m-dig-birthday-font
    at: dig
    when: record == "birthday"
    picture: church-hall day fog
    text: "A Methodist minister wrote down the survivors’ birthdays, meaning to pray for each on the day. He gives {you} the list, and says that he has not been able to. Whenever he starts, he has the strong impression of interrupting."
  - id: m-dig-birthday-newspapers
    at: dig
    when: record == "birthday"
    picture: library dusk rain
    text: "{you} {hunts|hunt} down each survivor’s birth notice in the bound newspapers. They are years apart. On the back of every one, when the page is held to the light, is the report of some small accident at the very spot where it was all to happen."
  - id: m-dig-none-lockup
    at: dig
    when: record == "none"
    picture: workshop night rain
    text: "A landlord lets {you} into a garage whose tenant survived something, for a while. The walls are covered in working. One line of it has been followed right round to the door, and ends in the word *no*, low down, written from the floor."
  - id: m-dig-none-tapes
    at: dig
    when: record == "none"
    picture: home night clear
    text: "A widow lends {you} the tapes that her husband made, after he missed a certain flight. He sounds cheerful, and clever. On the last he explains why he cannot be next, and there is a noise, and the tape runs on for forty minutes."
  - id: m-dig-none-actuary
    at: dig
    when: record == "none"
    picture: office dusk clear
    text: "An old actuary has a drawer for cases that he was told to leave out of the tables. He will not let {you} read them. But he listens to {you.their} ideas with his eyes shut, and at one of them, very slightly, he shakes his head."
  - id: m-dig-none-graves
    at: dig
    when: record == "none"
    picture: graveyard day fog
    text: "In a village churchyard {you} {finds|find} seven men who came up alive from a pit in 1911, and were all buried by Christmas. The stones give a good deal away. By dusk {you.they} {has|have} ruled one thing out, and pulled up some of the weeds."
  - id: m-dig-none-letter
    at: dig
    when: record == "none"
    picture: kitchen dawn rain
    tags: [illness]
    text: "{you} {writes|write} to the last survivor of a hotel collapse abroad. The answer comes from her nurse. The lady has not left her bed in nineteen years, and does not speak, but she was read the letter, and at one suggestion she laughed."
    veiled: "{you} {writes|write} to a survivor abroad, and {learns|learn} that one suggestion made her laugh."
  - id: m-dig-none-margin
    at: dig
    when: record == "none"
    picture: library night clear
    text: "The library has one book on the subject, and {you} {is|are} the fifth to borrow it. The other four have argued in the margins, in four inks. The inks drop out one at a time. The last has had the chance to prove one of the others wrong."
  - id: m-dig-none-computer
    at: dig
    when: record == "none"
    picture: office night rain
    text: "{you} {leaves|leave} a borrowed computer trying orders all night. By morning it has thrown out one whole family of them. It has also, at about four, typed *warmer*, and later on deleted it."
  - id: m-dig-none-priest
    at: dig
    when: record == "none"
    picture: church-hall dusk rain
    text: "An army chaplain once had a boatload who should have been lost, and buried them over one summer. He thought of little else for forty years. He can tell {you} one thing that it does not go by, and he holds {you.their} sleeve until it has been written down."
