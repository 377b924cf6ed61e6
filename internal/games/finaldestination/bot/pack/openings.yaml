scenes:
  - id: unaware-1
    at: unaware
    text: "Nothing warns {unaware}. For one more second, everything is as it was."
  - id: unaware-2
    at: unaware
    text: "There was a sign, and it went by {unaware} like a stranger in the street."
  - id: unaware-3
    at: unaware
    text: "It starts quietly, somewhere just behind {unaware}."
  - id: unaware-4
    at: unaware
    text: "A thought about supper picks this moment to occur to {unaware}."
  - id: unaware-5
    at: unaware
    text: "To {unaware}, everything seems to be in its place."
  - id: unaware-6
    at: unaware
    only: sense == "vision"
    text: "It waits for a blink from {unaware}, and that is all the time it needs."
  - id: unaware-7
    at: unaware
    text: "If it were pointed out, it would seem impossible to {unaware} that anyone could miss it."
  - id: unaware-8
    at: unaware
    only: sense == "hearing"
    text: "There is something like a laugh, a long way off, and that is what reaches {unaware}."
  - id: unaware-9
    at: unaware
    only: attempts > 1
    text: "A week of bad nights chooses now to catch up with {unaware}."
  - id: unaware-10
    at: unaware
    text: "The first small thing happens, and keeps itself from {unaware}."
  - id: unaware-11
    at: unaware
    text: "Something is different, and what it is escapes {unaware}."
  - id: unaware-12
    at: unaware
    only: attempts > 1
    text: "There are too many things that it could be, and none of them stands out to {unaware}."
  - id: unaware-13
    at: unaware
    only: attempts > 1
    text: "For {unaware} it is the first easy breath in days."
  - id: unaware-14
    at: unaware
    text: "The warning is there for the taking, a yard to the left of {unaware}."
  - id: unaware-15
    at: unaware
    text: "It has been going on for some time, with no word to {unaware}."
  - id: unaware-16
    at: unaware
    text: "A phone buzzes in a pocket, and takes one second from {unaware}."
  - id: unaware-17
    at: unaware
    text: "It looks to {unaware} like a place where nothing is going to happen."
  - id: unaware-18
    at: unaware
    text: "Something cold touches {unaware}, and is put down to a draught."
  - id: unaware-19
    at: unaware
    only: sense == "hearing"
    text: "An old tune has got into the air round {unaware}, and leaves no room for anything else."
  - id: unaware-20
    at: unaware
    only: sense == "hearing"
    text: "It makes no more fuss than a clock does, and gets past {unaware}."
  - id: unaware-21
    at: unaware
    only: sense == "vision"
    text: "One glance the other way would have told {unaware} everything."
  - id: unaware-22
    at: unaware
    text: "The moment comes and goes, and leaves {unaware} none the wiser."
  - id: unaware-23
    at: unaware
    text: "What strikes {unaware}, stupidly, is how nice the light is."
  - id: unaware-24
    at: unaware
    only: attempts > 1
    text: "Every harmless thing in the place is clamouring at {unaware}. The other kind keeps quiet."
  - id: unaware-25
    at: unaware
    text: "The thought of {disaster} comes between {unaware} and the here and now."
  - id: unaware-26
    at: unaware
    only: attempts > 1
    text: "It occurs to {unaware} that it may not be today, after all."
  - id: unaware-27
    at: unaware
    text: "There is a pause, which seems to {unaware} like peace."
  - id: unaware-28
    at: unaware
    text: "Whatever has begun, it has begun without {unaware}."
  - id: unaware-29
    at: unaware
    only: sense == "vision"
    text: "It hides from {unaware} in the usual place, among things too dull to look at."
  - id: unaware-30
    at: unaware
    text: "Someone is halfway through a sentence, and the other half matters very much to {unaware}."
  - id: unaware-31
    at: unaware
    only: attempts > 1
    text: "Fear has been crying wolf to {unaware} for hours, and is hoarse."
  - id: unaware-32
    at: unaware
    only: sense == "vision"
    text: "The difference is about the width of a coin, and is lost on {unaware}."
  - id: unaware-33
    at: unaware
    only: sense == "vision"
    text: "It is all there in front of {unaware}, in perfect detail, and means nothing yet."
  - id: unaware-34
    at: unaware
    only: sense == "hearing"
    text: "For a moment the loudest thing near {unaware} is a heartbeat."
  - id: unaware-35
    at: unaware
    text: "The place shows {unaware} its good side."
  - id: unaware-36
    at: unaware
    text: "Something off to one side startles {unaware}, and is only a shadow. The real thing is on the other side."
  - id: unaware-37
    at: unaware
    text: "It is well under way by the time that it means anything to {unaware}."
  - id: unaware-38
    at: unaware
    text: "Nothing, says every nerve, to {unaware}. Nothing at all."
  - id: unaware-39
    at: unaware
    only: attempts > 1
    text: "Thinking hard about the way out has kept the rest of it from {unaware}."
  - id: unaware-40
    at: unaware
    text: "It goes about its work as politely as a waiter, without disturbing {unaware}."
  - id: riposte-guard-1
    at: riposte
    only: plan == "guard"
    text: "It has noticed who is always standing between it and {ward}. Very well: it will start with {you}."
  - id: riposte-guard-2
    at: riposte
    only: plan == "guard"
    text: "All this while it has had to go round {you} to get at {ward}. This time it does not go round."
  - id: riposte-guard-3
    at: riposte
    only: plan == "guard"
    text: "A guard has to stand somewhere, and that makes {you} very easy to find."
  - id: riposte-guard-4
    at: riposte
    only: plan == "guard"
    text: "Everything near {ward} has been checked twice. Nobody has checked anything near {you}."
  - id: riposte-guard-5
    at: riposte
    only: plan == "guard"
    text: "It has let {you} stay awake for as long as it takes to become clumsy."
  - id: riposte-guard-6
    at: riposte
    only: plan == "guard"
    text: "It knows now what {ward} {is|are} worth to {you}, and means to see the money."
  - id: riposte-guard-7
    at: riposte
    only: plan == "guard"
    text: "There is one pair of eyes that never leaves {ward}. It comes from the side that they are not on."
  - id: riposte-guard-8
    at: riposte
    only: plan == "guard"
    text: "It looks at {you} as one looks at a gate, for the hinges."
  - id: riposte-guard-9
    at: riposte
    only: plan == "guard"
    text: "Wherever {ward} {goes|go}, a second shadow goes too. It measures that one first."
  - id: riposte-guard-10
    at: riposte
    only: plan == "guard"
    text: "It can wait a moment for {ward}. First it would like a word with {you}."
  - id: riposte-guard-11
    at: riposte
    only: plan == "guard"
    text: "All that watching has taught it something too: exactly how far it is from {you} to {ward}."
  - id: riposte-guard-12
    at: riposte
    only: plan == "guard"
    text: "It has been kept from {ward} by one tired person, and it takes that personally."
  - id: riposte-refuge-1
    at: riposte
    only: plan == "refuge"
    text: "It has let the refuge be, for as long as it lasted, and has counted who went in."
  - id: riposte-refuge-2
    at: riposte
    only: plan == "refuge"
    text: "Whoever believes has come to be near {ward}. It is obliged, for that saves it a walk."
  - id: riposte-refuge-3
    at: riposte
    only: plan == "refuge"
    text: "The refuge held. But nobody can stay in one for ever, and it has had time to lay the table."
  - id: riposte-refuge-4
    at: riposte
    only: plan == "refuge"
    text: "It has been kept waiting all this time, and it falls in now with everyone else, like one of the party."
  - id: riposte-refuge-5
    at: riposte
    only: plan == "refuge"
    text: "It does not grudge {ward} a little company. Company is breakable."
  - id: riposte-safe-1
    at: riposte
    only: plan == "safe"
    text: "It has seen all the trouble that was taken over {ward}. It will lose one throw, and it has brought three."
  - id: riposte-safe-2
    at: riposte
    only: plan == "safe"
    text: "One of its tricks has been found and taken away. It was not the one that it was proud of."
  - id: riposte-safe-3
    at: riposte
    only: plan == "safe"
    text: "A great deal was thought of, for {ward.s} sake. It has been looking over a shoulder, for what was not."
  - id: riposte-bait-1
    at: riposte
    only: plan == "bait"
    text: "It is not fooled by {you} for a moment. It still means to try for {ward}, and will take what is offered as well."
  - id: riposte-bait-2
    at: riposte
    only: plan == "bait"
    text: "Someone has stepped forward in place of {ward}. It makes a note of {you}, and does not cross out what it came for."
  - id: riposte-bait-3
    at: riposte
    only: plan == "bait"
    text: "It looks from {ward} to {you}, and sees no need to choose. If it has not finished by its third try, it will spend that one on the bait."
