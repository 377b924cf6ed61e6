scenes:
  - id: b-escape-chips
    at: escape
    only: not who.wounded
    picture: street night clear
    mood: quiet
    text: "Afterwards {who} {is|are} hungrier than {who.they} {has|have} ever been, and {eats|eat} chips on a wall, out of the paper. They are the best chips in the world. Halfway down, {who.they} {notices|notice} the little wooden fork, and how sharp it is, and {finishes|finish} with {who.their} fingers."
  - id: b-escape-accident-book
    at: escape
    only: alive > 2 and setting == "public" and attempts < 5
    cast: {you: player and witness}
    by: you
    text: "Before {they} can get away from {place}, somebody in a yellow waistcoat arrives with an accident book. There is a box for the cause, two inches long. {who} cannot hold the pen, so it is offered to {you}."
    choices:
      - {label: Write down every link of it, price: The others will read it and believe. So will the police., then: "It goes down the margin and over the page, with arrows. Set out like that it is plainly a piece of work. The carbon copy is on Inspector Rahman’s desk by Monday.", sets: [b_wrote_it_down, police_file, belief +1]}
      - {label: Write “slipped”, price: "Nobody will ask questions, and nobody will learn anything.", then: "It fits the box nicely. {who} {reads|read} it, and {looks|look} at {you}, and {who: nods|nod}.", sets: b_slipped}
  - id: b-escape-laughing
    at: escape
    only: not who.wounded and not other.wounded
    cast: {other: not player and not is_wilf and witness}
    picture: street day clear
    text: "It is {other} who starts laughing, on the way home, bent over a railing. “Your face,” {other.they} {says|say} to {who}. “Your *face*.” It goes on until people cross the street, and somewhere in the course of it, without any change in the noise, it stops being laughter."
    sets: other.belief +1
  - id: b-escape-pacing
    at: escape
    only: not who.wounded
    cast: {doubter: not player and not is_wilf and doubts and stance != "believer", you: player}
    picture: home dusk clear
    text: "{doubter} goes back to {place} with a tape measure, and returns with a diagram of what nearly happened to {who}. “Each of these is perfectly likely,” {doubter.they} {says|say}, and {waits|wait} for {you} to agree."
    by: you
    choices:
      - {label: "Ask {doubter.them} to multiply them together", price: "Belief +2, and {doubter} will stop sleeping.", then: "{doubter} does it on the back, and runs out of paper for the noughts. {doubter.they} {does|do} it again in case of a mistake. There is a light on in that house all night.", sets: [doubter.belief +2, doubter.b_sleepless]}
      - {label: Say that it is a very good diagram, price: "{doubter} will rest easy, and stay away.", then: "“It is only a matter of keeping one’s head,” says {doubter}, and goes home and sleeps for ten hours.", sets: [doubter.b_reassured, doubter.belief -1]}
  - id: b-escape-keepsake
    at: escape
    only: who.player and alive > 2 and not who.wounded and setting != "wild" and attempts < 5
    by: who
    picture: home night clear
    text: "Undressing that night, {who} {hears|hear} something drop on the floor. It is a small steel screw from {place}. The thread is bright and perfect. It has been undone by nothing that leaves a mark."
    choices:
      - {label: Pass it round the others, price: "They will believe you more. You will have to keep it.", then: "It goes from palm to palm, and each of them says that it is warm. It ends up on {who.s} bedside table.", sets: [b_screw_kept, belief +1]}
      - {label: Drop it down a drain, price: "You will be rid of it, with nothing to show.", then: "{who} {goes|go} out in a coat and slippers to do it, and {stands|stand} over the grating, and never {hears|hear} it land.", sets: b_screw_dropped}
  - id: b-escape-screw
    at: escape
    when: b_screw_dropped
    text: "When it is all over at {place}, and everyone has been counted, {who} {finds|find} something in {who.their} shoe. It is a small steel screw. It smells of drains."
  - id: b-escape-stitches
    at: escape
    only: who.wounded
    picture: hospital night clear
    text: "The nurse who checks {who} over has the notes open at *{who.injury}*. She draws the curtain and lowers her voice. “Is somebody doing this to you?” At that, {who} {thinks|think} for so long that the nurse goes and gets a leaflet."
  - id: b-escape-regular
    at: escape
    only: who.injuries > 1 and who.wounded
    text: "It takes {who} three tries to get up. Nobody helps, because nobody can think where it would be safe to take hold. It has been having {who.them} a piece at a time, like somebody who does not want to be seen finishing the cake."
  - id: b-escape-tie
    at: escape
    only: not who.wounded
    cast: {kin: not player and tie == who}
    text: "{kin} goes over {who} with both hands, head, arms, ribs, as if checking a delivery. Then {kin.they} {hits|hit} {who.them} on the shoulder, quite hard. “You are not to go first,” {kin.they} {says|say}. “I haven’t finished with you.”"
    sets: kin.belief +1
  - id: b-escape-film
    at: escape
    cast: {seller: not player and not is_wilf and witness and stance == "seller", you: player}
    picture: home dusk clear
    text: "{seller} got twenty seconds of it on a phone, and has already had an offer. It shows {who} with {who.their} mouth open. It also shows something moving that nobody is near. “It is evidence,” {seller.they} {tells|tell} {you}. “It just happens to be worth money.”"
    by: you
    choices:
      - {label: "Let {seller.them} sell it", price: "Everyone will see it, including the police.", then: "By the weekend it has been watched two million times and set to music. The doubters watch it more than anyone, with the sound off.", sets: [b_film_sold, police_file, belief +1]}
      - {label: Stand there until it is deleted, price: "{seller} will hold it against you.", then: "“That was a new kitchen,” says {seller}, and shows the empty screen. {who} {breathes|breathe} out.", sets: seller.belief -1}
  - id: b-escape-fatalist
    at: escape
    only: not who.bystander
    cast: {other: not player and not is_wilf and not witness and stance == "fatalist"}
    picture: home dusk clear
    text: "{other} hears about {place} without surprise. “And now you have it all to do again,” {other.they} {says|say} to {who}. “I don’t say that you were wrong. I only think that it had gone to a lot of trouble.”"
  - id: b-escape-cured
    at: escape
    only: not who.bystander and not who.player and not who.wounded and not who.is_wilf and not who.bereaved and not who.doubts and stage != "beginning"
    cast: {you: player}
    picture: street dusk clear
    text: "{who} is radiant. “That was mine, wasn’t it? That was my go, and it missed.” {who.they} {has|have} started talking about a holiday, and {wants|want} {you} to say that it is over."
    by: you
    choices:
      - {label: Say that it comes round again, price: "{who} will believe you, and stop making plans.", then: "The colour goes out of {who} from the top down. “You might have let me have tonight,” {who.they} {says|say}.", sets: who.belief +2}
      - {label: "Let {who.them} have the holiday", price: "{who} will be happy, and less ready to come when called.", then: "{who} books a fortnight by the sea, there and then, and does not take the insurance.", sets: [who.belief -1, who.b_holiday]}
  - id: b-escape-rings-home
    at: escape
    only: not who.wounded and not who.is_wilf
    mood: quiet
    picture: street dusk clear
    text: "{who} {rings|ring} an old friend on the way home from {place}, meaning to say something that has needed saying for years. The friend has a man in. The talk is of a boiler, for six minutes, and {who} {holds|hold} the phone in both hands."
  - id: b-escape-tidied
    at: escape
    only: not who.wounded and setting == "public"
    picture: street day clear
    text: "The next day {who} {makes|make} {who.themself} go and look at {place}. It has all been swept up. A man with a clipboard says that he has tested every part, and he cannot get any of it to do it again. He sounds as though he would like to have seen it."
  - id: b-escape-absent
    at: escape
    only: alive > 2 and other.tie != who
    cast: {other: not player and not is_wilf and not witness, you: player}
    picture: home dusk clear
    text: "{other} was not at {place}, and comes round with grapes. “I saw the phone go,” {other.they} {tells|tell} {you} in the hall, where {who} cannot hear. “I watched it ring until it stopped. I thought, if it is busy there, it isn’t here.”"
    by: you
    choices:
      - {label: Say that you have thought the same, price: "{other} will trust you. It stays between you.", then: "{other} nods several times, and goes in with the grapes, and is much too cheerful.", sets: [other.belief +1, other.b_forgiven]}
      - {label: "Make {other.them} say it to {who}", price: "{other} will be ashamed enough to come next time. The rest will not like it.", then: "It is said standing up, at the foot of the sofa. Nobody eats the grapes. The others hear about it, and start to be careful what they admit.", sets: [other.belief +2, other.others -1]}
  - id: b-escape-bath
    at: escape
    only: not who.wounded
    picture: home night rain
    text: "At home {who} {runs|run} a bath, and {looks|look} at it, and {lets|let} it out again. The stairs are no better, nor is the kettle. Morning finds {who.them} on the floor in the exact middle of the front room, with a biscuit."
  - id: b-escape-believer
    at: escape
    only: not who.bystander and attempts > 1
    cast: {other: not player and not is_wilf and stance == "believer"}
    text: "“I felt it go,” says {other}. “When it gave up on {who.called}. Like when the fridge stops, and you realise that it was on.” {other.they} {tilts|tilt} {other.their} head, and waits. “There. It has started again.”"
  - id: b-escape-inspector
    at: escape
    only: police_file and (told("d-suspect-transcript") or told("d-old-case-call"))
    picture: street dusk rain
    text: "Inspector Rahman is at {place} within the hour. She walks the whole course of it, from the first loose thing to the spot where it caught up with {who}, and then walks it backwards. “If one of you did this,” she says, “I should honestly like to know how.”"
  - id: b-escape-voucher
    at: escape
    only: attempts > 2 and not who.wounded and setting == "public"
    picture: home dusk clear
    text: "A letter comes from whoever insures {place}. It regrets that {who.s} experience fell short, admits nothing, and encloses a voucher for a return visit. Under *valid until*, the printer has put a day in next week."
  - id: b-escape-why-you
    at: escape
    only: deaths > 0 and not who.wounded
    cast: {gone: dead, other: not player and not is_wilf}
    text: "The talk afterwards is of how quick it was, and how lucky. {other} has not joined in. “So it can be done,” {other.they} {says|say} at last. “It could have been done for {gone.called}.” {who} {puts|put} down the glass that somebody has just filled."
  - id: b-escape-pact
    at: escape
    only: alive > 3 and not who.wounded
    cast: {other: not player and not is_wilf and believes, you: player}
    picture: restaurant night rain
    text: "{they} take {who} to an all-night café, and sit well away from the urn. {other} wants a rule: everyone rings round at nine each evening, and says *still here*. “Then nobody lies there for days. That is all I ask.”"
    by: you
    choices:
      - {label: Make everyone swear to it, price: "It will bind them closer. One night, a call will not come.", then: "{they} swear on the menu. At nine the next evening the phones go, one after another, and it is like hearing a house being locked up.", sets: [b_nine_oclock, belief +1]}
      - {label: Say that people must be allowed to forget for an evening, price: "{other} will feel alone with it.", then: "The others look grateful. {other} rings the speaking clock at nine instead, and tells that.", sets: other.belief -1}
  - id: b-escape-shouting
    at: escape
    only: attempts > 3 and not who.wounded
    picture: street night clear
    text: "On the way home from {place}, {who} {walks|walk} into the middle of the empty street and {shouts|shout} at it to come on, then, and do it properly. Windows go up. Nothing else happens, until a single slate slides off a roof a long way away, as if to say that it has heard."
  - id: b-escape-stranger
    at: escape
    only: not who.wounded
    picture: street day clear
    text: "A woman who has heard all about it insists on shaking {who.s} hand. “Somebody up there is watching you,” she says. She asks for six numbers, for Saturday, and cannot understand the silence."
  - id: b-escape-no-memory
    at: escape
    only: who.wounded
    cast: {other: not player and not is_wilf and witness}
    picture: street dusk clear
    text: "{who} cannot remember any of it, and {keeps|keep} asking. {other} tells it three times on the way home. Each time {other.they} {leaves|leave} out the same part, and at the door {other.they} {says|say} it. “You weren’t looking at what was coming. You were looking just beside it, and you nodded.”"
  - id: b-escape-sleepless
    at: escape
    cast: {other: not player and not is_wilf and b_sleepless}
    text: "{other} has not slept since starting on the sums, and has done the one for {place} before {who} {has|have} stopped shaking. “It is getting less likely each time,” {other.they} {says|say}. “I think that it is enjoying itself.”"
  - id: b-escape-waiting-room
    at: escape
    only: who.wounded
    picture: hospital night rain
    mood: quiet
    text: "It is a five-hour wait. {who} {spends|spend} it in the one chair that has nothing over it. A doctor looks at the pictures, and then fetches another to look, and they agree that a very little more would have done it. They say it as if it were good news."
  - id: b-escape-signature
    at: escape
    only: who.wounded and who.hampered and not who.is_wilf
    picture: home dawn clear
    text: "For a second on waking, {who} {has|have} forgotten {place}. Then {who.they} {moves|move}. It is the kind of pain that has unpacked, and put its things in the drawers."
  - id: b-escape-sitting-up
    at: escape
    only: who.wounded
    cast: {other: not player and not is_wilf and witness}
    picture: hospital dawn fog
    text: "{other} goes with {who} to be patched up, and is still there when the floors are done. “I keep getting to the part where it starts,” {other.they} {says|say}, “and looking for who started it. There was nobody near. I was *looking*.”"
    sets: other.belief +1
  - id: b-escape-sick-note
    at: escape
    only: who.wounded and not who.is_wilf
    picture: home dusk clear
    text: "The note says *{who.injury}*, and has a space for when {who} will be fit again. The doctor tries three pens on it. In the end she says that they will leave that open, shall they, and see how things go."
