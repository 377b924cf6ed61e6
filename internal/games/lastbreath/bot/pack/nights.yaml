scenes:
  - id: eve-song
    at: evening
    only: day != days
    by: who
    text: "{who} {has|have} had four bars going round all day, of something that {who.lost} used to play to death. There is nowhere left to look it up."
    choices:
      - label: Name it, and sing what there is
        asks: who.eve_song
        then: There is a hole in the second verse. {who} {goes|go} over it on *la*, and {lands|land} safely on the other side.
      - label: Hum something else over it
        then: It takes two carols and an advert for carpets. Towards midnight {who} {feels|feel} for it, and it has gone.
  - id: eve-saying
    at: evening
    only: who.lost_kin != "child"
    by: who
    text: The pan boils over, and there is a gap in the air where {who.lost} would have said the thing that {who.lost} always said.
    choices:
      - label: Say it yourself
        asks: who.eve_saying
        then: "{who} {does|do} the voice too. It used to be maddening."
      - label: Leave the gap
        then: "{who} {wipes|wipe} round the ring, and {lets|let} it last for as long as it would have taken."
  - id: eve-lamp
    at: evening
    only: days > 0 and day < 9 and weather != "storm"
    text: Hung high up at {home}, a lamp could be seen for six miles. It would use oil every night, and very probably be seen by owls.
    choices:
      - label: Keep a lamp there
        price: Shelter −1
        then: You go out into the lane to look. It is astonishing how much it seems like somewhere that people live.
        sets: [eve_lamp, shelter -1]
      - label: Save the oil
        then: You cork the bottle and mark the level. The six miles stay as they are.
        sets: eve_dark
  - id: eve-lamp-seen
    at: evening
    only: day != days
    when: eve_lamp
    text:
      - {text: "There is a sack of potatoes on the step, and a note. *Not ready for people. But I sit and look at your light. Please don’t stop.*", when: not told("start-dawn-church-after")}
      - {text: "There is a sack of potatoes on the step, from whoever left the honey. *I look at your light, too, every night. Please don’t stop.*", when: told("start-dawn-church-after")}
    sets: food +2
  - id: eve-dark-passed
    at: evening
    only: weather != "storm" and day != days
    when: eve_dark
    text: There are bicycle tracks in the lane, made last night. They go by without a wobble, forty feet from where you lay saving oil.
    choices:
      - label: Put the lamp up after all
        price: Shelter −1
        then: You trim it, and turn it as high as it will go. People do sometimes come back the way they went.
        sets: [eve_lamp, shelter -1]
      - label: Scuff the tracks out
        then: It takes a minute with the side of a boot, and then there was nobody.
  - id: eve-wall
    at: evening
    by: who
    only: day < 9 and not adeyemi.met
    text: There is one long blank wall, and {who} {has|have} found a carpenter’s pencil. Nobody has written any of them down.
    choices:
      - label: Start with one name, and go on
        price: Pain +1 tonight
        then:
          - text: "{who} {puts|put} {who.lost} at eye level. Then the neighbours, then the woman at the chemist’s, as *woman at chemist’s*. The pencil is sharpened four times."
            when: who.lost != ""
          - text: "{who} {puts|put} the nearest at eye level. Then the neighbours, then the woman at the chemist’s, as *woman at chemist’s*. The pencil is sharpened four times."
            when: who.lost == ""
        sets: [eve_wall, who.pain +1]
      - label: Use it for the list of jobs
        then: "{who} {writes|write} GUTTER, and SALT, and {underlines|underline} them. It is a relief to read a wall with a future tense."
        sets: eve_jobs
  - id: eve-wall-grown
    at: evening
    only: day != days
    when: eve_wall
    mood: quiet
    text: The names have reached the corner and gone round it. {who} {reads|read} them over while the water heats, and {notices|notice} that {who.lost} looks less alone, in among so many.
    sets: [who.pain -1, who.fight +1]
  - id: eve-jobs-done
    at: evening
    only: arc != "road" and season != "winter" and day != days
    when: eve_jobs
    text: "{who} {crosses|cross} GUTTER off the wall, and {empties|empty} the washing-up down the roof, and {goes|go} and {stands|stand} under the place where it used to come in."
    sets: shelter +1
  - id: eve-bottle
    at: evening
    by: who
    only: days > 0 and day < 8 and day != days and who.pain > 0
    text: The bottle came from the back of a wardrobe, with a luggage label round its neck. The label says FOR WHEN IT’S ALL OVER.
    choices:
      - label: It is all over. Open it
        price: Pain −1
        then: It tastes of peat and raisins. You drink to whoever could not decide that it was time, and {who} {sleeps|sleep} for nine hours.
        sets: who.pain -1
      - label: Put it on the high shelf
        then: You turn the label outwards. It is a small, rude statement that there is more to come.
        sets: eve_bottle
  - id: eve-bottle-down
    at: evening
    when: eve_bottle
    only: (day > 8 and (not who.heir or players > 1)) and day != days
    text: "{who} {gets|get} down the bottle that you saved, and {looks|look} at the label, and {alters|alter} it with a pencil to FOR GETTING THIS FAR. You have an inch, out of an egg cup."
    sets: [who.fight +1, who.pain -1]
  - id: eve-bath
    at: evening
    by: who
    only: water > 3 and who.pain > 0 and not told("start-news")
    text: A tin bath has turned up. {who} {has|have} not been wet all over since before, and {is|are} still wearing the shirt that {who.they} nursed {who.lost} in.
    choices:
      - label: Fill it
        price: Water −2, Clean +2, Pain −1
        then: "{who} {stays|stay} in until it is cold, with {who.their} knees up. The water goes on the nettles, and the shirt goes after it."
        sets: [water -2, clean +2, who.pain -1]
      - label: Make do with a flannel
        then: "{who} {does|do} face and neck, and {buttons|button} the shirt again. There is a mark on the cuff that {who.they} {is|are} not ready to lose."
  - id: eve-phone
    at: evening
    by: who
    only: day < 10 and not told("start-past-message") and who.carries != "the dead phone" and not ilinca.met and who.lost_kin != "child" and not told("start-group-chat")
    text: "{who.s} phone has been off since the day, with three per cent. There is a message on it from {who.lost}, eleven seconds long, never played."
    choices:
      - label: Play it now
        price: It will be the only time.
        then: It is a pocket. Footsteps, a shop door, and {who.lost} saying “Oh, sorry,” to somebody, in perfect health. Then the screen goes.
        sets: [who.eve_played, who.pain -1]
      - label: Keep it unplayed
        price: The battery may not wait.
        then: "{who} {wraps|wrap} it in a sock. So long as it stays there, {who.lost} has something still to say."
        sets: who.eve_unplayed
  - id: eve-phone-flat
    at: evening
    cast: { keeper: player and eve_unplayed }
    only: day > 6 and day != days
    text:
      - "{keeper} {feels|feel} ready at last, and {unwraps|unwrap} the phone, and {holds|hold} the button down. Batteries do not wait."
      - {
          text: "But there is the one from the siren, and a yard of wire. It is eleven seconds of {keeper.lost} asking if anything is wanted from the shop.",
          when: crisis_battery,
        }
      - {
          text: "After a time {keeper.they} {puts|put} it to {keeper.their} ear anyway, and {decides|decide} what it said.",
          when: not crisis_battery,
        }
  - id: eve-oh-sorry
    at: evening
    only: day != days
    cast: { keeper: player and eve_played }
    mood: quiet
    text: "{keeper} {bumps|bump} into a chair and {says|say} “Oh, sorry,” just as it was on the message. {keeper.they} {has|have} all eleven seconds by heart, and they need no battery."
  - id: eve-dogs-outside
    at: evening
    only: (day != days and (not who.heir or players > 1)) and weather != "storm"
    by: who
    when: crisis_dogs_sat
    text: The spaniel that you told to sit has found out where you live. It is sitting in the lane, with its foot of lead. It has apparently been waiting to be told that it can stop.
    choices:
      - label: Take out a dish, and unclip the lead
        price: Food −1, Fight +1
        then: “Good dog,” {who} {says|say}. “Off you go.” It eats, and shakes itself, and goes off up the lane with its tail up.
        sets: [food -1, who.fight +1]
      - label: Stay away from the window
        then: It is there at ten, and at two. In the morning it has gone, and the road is still warm where it sat.
  - id: eve-cattle
    at: evening
    only: ((not who.heir or players > 1) and weather != "storm") and day != days
    when: crisis_cattle_led
    mood: quiet
    text: The bullocks that you led to the clover have come to the near hedge for the night. You can hear them tearing and breathing. They have trodden a path to a spring that you did not know about.
    sets: water +1
  - id: eve-battery
    at: evening
    only: day != days
    when: crisis_battery
    text: "{who} {wires|wire} the siren’s battery to a bulb from a fridge. You had forgotten that rooms have corners. You switch it off and on several times, for the click."
    sets: who.fight +1
  - id: eve-true-count
    at: evening
    only: day != days
    when: crisis_owned_up
    text: Since the business of the notebook, the count is done aloud, with a hand on each thing. Tonight it comes out one tin over. You do it again, and it is still there.
    sets: food +1
  - id: eve-beech
    at: evening
    only: weather != "storm" and day != days and (not who.heir or players > 1)
    when: crisis_beech_down
    text: You eat supper off a round of the beech that you felled, and {who} {counts|count} in from the bark. All of this is the outermost line, no thicker than a fingernail. The rest will make good planks.
    sets: shelter +1
  - id: eve-pair
    at: evening
    only: arc != "river" and not told("road-house") and who.pain > 0 and day != days
    when: crisis_buried_pair
    by: who
    text: "You have been burying strangers, and {who.lost} is still lying in a bedroom. It could be done in a night, there and back."
    choices:
      - label: Take the spade, and go
        price: Fight −1, Pain −1
        then: "{who} {is|are} back at first light, clay to the thighs. It is under the washing line, where the ground was soft."
        sets: [who.fight -1, who.pain -1, who.said_goodbye]
        secrets: who.buried_lost
      - label: Let the house be the grave
        then: It has a good roof, and all of {who.lost}’s things. Kings have had less. {who} {cleans|clean} the spade and {hangs|hang} it up.
  - id: eve-scarecrow
    at: evening
    only: ((not who.heir or players > 1) and weather != "storm") and day != days
    when: crisis_scarecrow
    text: At dusk the scarecrow that you put up looks like someone who has stepped out for a bit of air. {who} {takes|take} to saying goodnight to it, and tonight {turns|turn} its collar up.
  - id: eve-mast
    at: evening
    only: (not who.heir or players > 1) and day != days
    when: crisis_mast_cut
    text: "{who} {keeps|keep} thinking about the messages that were still in the mast when it went dead. They are all up there, in order. Most of them will say *are you ok*. “Not very,” {who.they} {tells|tell} the window, on behalf of the street."
  - id: eve-day-of-week
    at: evening
    only: day > 3
    by: who
    text: You have lost track of what day it is. There are two good arguments, and they are three days apart.
    choices:
      - label: Declare it Saturday
        price: Food −1, Fight +1
        then: So there is pudding, and nobody need go to bed. The whole calendar of the future will be reckoned from this tin of rice.
        sets: [food -1, who.fight +1, eve_saturday]
      - label: Do without
        then: There is today, and yesterday, and the day that the sock went missing. It turns out to be enough to steer by.
  - id: eve-monday
    at: evening
    only: (not who.heir or players > 1) and day != days
    when: eve_saturday
    text: By the calendar that you invented, Saturday has been and gone, and {who} {catches|catch} {who.themself} feeling that it went too fast. It is an absurd thing to have got back. You do the washing, to have something clean for the week.
    sets: clean +1
  - id: eve-stars
    at: evening
    only: weather == "clear" and not hester.met and not (arc == "road" and day > 4) and arc != "river"
    mood: quiet
    text: With every town switched off, the sky has come right down to the hedges. One star is moving, steadily, west to east. There were six people on that. {who} {raises|raise} a hand as it goes over.
  - id: eve-knock
    at: evening
    only: sefa_way != "open" and not river_walled and not eve2_way_out
    by: who
    text: Three knocks, low down on the door, well after dark. Then nothing. It is just how {who.lost} used to do it, with a foot, when both hands were full.
    choices:
      - label: Open it
        price: Pain +1, Food +1
        then: It is a tin of pears, which has rolled off the sill and down the steps. {who} {stands|stand} aside for a moment anyway, to leave room.
        sets: [who.pain +1, food +1]
      - label: Sit still
        then: It does not come again. {who} {has|have} until morning in which it might have been.
  - id: eve-carried
    at: evening
    by: who
    only: day > 3 and not told("eve-moment-mend")
    text: "{who} nearly lost {who.carries} today, through a hole in a pocket. A shelf would be safer."
    choices:
      - label: Clear a place on the shelf
        then:
          - text: "{who} {tries|try} one end, and then the middle. The room is now a place where something of {who.lost}’s is kept."
            when: who.lost != ""
          - text: "{who} {tries|try} one end, and then the middle. The room is now a place where something from before is kept."
            when: who.lost == ""
        sets: who.eve_shelved
      - label: Sew up the pocket
        then: "{who} {goes|go} over the seam three times, with fishing line. The coat will go before that does."
  - id: eve-shelf
    at: evening
    only: day != days
    cast: { keeper: player and eve_shelved }
    text: Coming up the lane tonight, {keeper} {thinks|think} of {keeper.carries}, waiting on the shelf, and {walks|walk} faster. It is some time before {keeper.they} {recognises|recognise} this as going home.
    sets: keeper.fight +1
  - id: eve-letter
    at: evening
    by: who
    only: day > 2
    text: There is a jar with a good lid, and one sheet of paper. Somebody may come through here in fifty years, and wonder.
    choices:
      - label: Tell them one thing
        asks: who.eve_letter
        then: "{who} {prints|print} it, in case they have lost joined-up writing, and {beds|bed} the jar under the doorstep."
      - label: Use the jar for dripping
        price: Food +1
        then: They will be able to tell a good deal from that, if they are any good.
        sets: food +1
  - id: eve-letter-again
    at: evening
    cast: { writer: 'player and eve_letter != ""' }
    only: day > 7 and day != days
    text: "{writer} {digs|dig} up the jar, to see if it is still true. “{writer.eve_letter}”. It reads like advice from somebody older. {writer.they} {adds|add} today’s date under the first, and {puts|put} it back."
  - id: eve-why-us
    at: evening
    only: who.pain > 0 and day != days
    by: who
    cast: { friend: survivor and not child and not no_english }
    text: “There must be something that we all did,” says {friend.called}. {friend.they} {has|have} ruled a page into columns, for diet, and jabs, and where you were born.
    choices:
      - label: Answer every question
        then: It takes until one. What it comes to is chickenpox, and not liking marzipan. {friend} {looks|look} at that for a long time, and {begins|begin} to laugh.
        sets: friend.trust +1
      - label: Say that there is no reason
        price: Pain −1, but it will hurt to hear.
        then: “Then it could have been them,” says {friend.called}, “just as easily,” and takes the page to bed. {who}, having said it, {finds|find} that {who.they} {believes|believe} it.
        sets: [friend.trust -1, who.pain -1]
  - id: eve-night-eater
    at: evening
    cast: { friend: survivor and not no_english }
    only: food > 2 and day > 3 and day != days
    text: "{who} {gets|get} up for a drink, and {friend} {is|are} in the store, in the dark, eating jam with two fingers. “I’m not even hungry,” {friend.they} {says|say}."
    choices:
      - label: Fetch two spoons
        price: Food −1
        then: You finish the jar on the floor. It is the kind that {friend.s} mother bought.
        sets: [food -1, friend.trust +1, friend.eve_jam]
      - label: Hold out your hand for the jar
        price: It will be remembered.
        then: "{friend} {screws|screw} the lid on first. In the morning {friend.they} {takes|take} half a breakfast, where it can be seen."
        sets: friend.trust -1
  - id: eve-jam-back
    at: evening
    only: day != days
    cast: { friend: survivor and eve_jam }
    text: "{friend} {comes|come} in late, scratched to the elbows, and {stands|stand} three jars of somebody’s bramble jelly on the shelf. Two spoons are tied to one of them."
    sets: food +2
  - id: eve-bed-rule
    at: evening
    by: who
    only: beast.kind in ["dog", "cat", "goat"] and day != days and beast.id != "horlicks" and who.pain > 0
    cast: { beast: animal }
    text: It has been settled that {beast} {sleeps|sleep} by the door. {beast} {is|are} now standing beside the bedding, in the dark, breathing.
    choices:
      - label: Lift the blanket
        price: Clean −1, Pain −1
        then: "{who} {ends|end} up with a strip about nine inches wide, and {does|do} not dream at all."
        sets: [clean -1, who.pain -1]
      - label: Point at the door
        then: "{beast} {goes|go}, one foot at a time. There is a sigh, and some minutes later, in case it was missed, another."
  - id: eve-who-decides
    at: evening
    by: who
    only: players > 1 and day > 2 and day != days
    cast: { other: player }
    text: “Who put you in charge?” says {other.called}. It was only about where the bucket goes. But {who} {has|have} been saying “we’d better” all day, and it has been noticed.
    choices:
      - label: Whoever holds the ladle decides, a day each
        then: "{who} {hands|hand} it over. {other} {thinks|think} for some time, and {has|have} the bucket put where it was."
        sets: eve_ladle
      - label: Have it out properly
        price: Pain +1 for one, and Fight +1 for the other.
        then:
          - text: It gets round to {who.lost}, and how being organised did not help there. {other} {is|are} sorry at once, and {has|have} not felt so awake for weeks.
            when: who.lost != ""
          - text: It gets round to the last death, and how being organised did not help there. {other} {is|are} sorry at once, and {has|have} not felt so awake for weeks.
            when: who.lost == ""
        sets: [who.pain +1, other.fight +1]
  - id: eve-ladle
    at: evening
    only: day != days
    when: eve_ladle
    cast: { other: player }
    text: It is {who.s} day for the ladle, and {who.they} {does|do} not want it. {other} {takes|take} it without a word, and {decides|decide} that everyone is going to bed.
    sets: who.pain -1
  - id: eve-two-keepsakes
    at: evening
    only: day != days and not who.eve_shelved and not other.eve_shelved
    by: who
    cast: { other: player }
    text: "{who.s} coat and {other.s} have been mixed up. Each puts a hand in a pocket, and finds the other’s dead: {other.carries}, and {who.carries}."
    choices:
      - label: Carry each other’s until bedtime
        then: It weighs nothing, somebody else’s. Both of them keep checking that it is safe.
        sets: [eve_swapped, who.eve_swapper, other.eve_swapper]
      - label: Change back at once
        then: It is done like an exchange of prisoners. Afterwards {other} {says|say}, “It’s nice, yours,” and {who} {says|say}, “So’s yours.”
  - id: eve-swap-back
    at: evening
    only: day != days
    when: eve_swapped and who.eve_swapper
    cast: { other: player and eve_swapper }
    text: "{who} {notices|notice} at last that {who.carries} came back from {other.s} pocket cleaner than it went. “It was no trouble,” says {other.called}. “Very quiet.”"
    sets: [who.pain -1, other.pain -1]
  - id: eve-if-it-comes
    at: evening
    by: who
    cast: { other: player }
    only: day > 4 and day != days
    tags: illness
    veiled: "{other} {wants|want} it agreed that, if the worst comes, you will keep away."
    text: “If I get it after all,” says {other.called}, “you’re to put me in the shed and not come in. I want that agreed.”
    choices:
      - label: Agree
        then:
          - text: "{who} {agrees|agree}, looking {other.them} in the eye. {other} {sleeps|sleep} well, and {who} {lies|lie} working out how to get a second bed into the shed."
            veiled: "{who} {agrees|agree}, and {does|do} not mean it."
        sets: other.pain -1
      - label: Refuse
        then:
          - text: “I went in to {who.lost},” says {who.called}, “and I’d go in to you.” {other} {calls|call} that stupid, in a voice that does not work properly.
            when: who.lost != "" and not who.missed_end
            veiled: "{who} will not hear of it, and {other} {is|are} more moved than cross."
          - text: “I went in to my own,” says {who.called}, “and I’d go in to you.” {other} {calls|call} that stupid, in a voice that does not work properly.
            when: who.lost == "" and not who.missed_end
            veiled: "{who} will not hear of it, and {other} {is|are} more moved than cross."
          - text: “I was on the wrong side of one door,” says {who.called}, “and I won’t be again.” {other} {calls|call} that stupid, in a voice that does not work properly.
            when: who.missed_end
            veiled: "{who} will not hear of it, and {other} {is|are} more moved than cross."
        sets: other.fight +1
  - id: eve-film
    at: evening
    only: day != days
    cast: { other: human and not child and not no_english }
    mood: quiet
    text: "{other} {tells|tell} a whole film, from the beginning, with a blanket pinned up to look at. {who} {has|have} seen it, and {knows|know} that they do not really all get home, and {says|say} nothing."
  - id: eve-geese
    at: evening
    only: season == "autumn" and weather != "storm"
    mood: quiet
    text: Geese go over after dark, hundreds, talking all the way. They have come from the top of the world on the usual date, and will have noticed only that it is easier to see the stars.
  - id: eve-coats
    at: evening
    by: who
    only: season == "winter" and shelter > 1
    text: The cold comes up through the floor like water. There is a stack of good boards by the door, meant for the roof, and very dry.
    choices:
      - label: Put them in the stove
        price: Shelter −1, Fight +1
        then: For two hours you can feel your feet. {who} {takes|take} off a hat, for the first time in a week.
        sets: [shelter -1, who.fight +1]
      - label: Put on everything, and sit it out
        then: You go to bed at six in three coats. Your breath falls back on you as a fine, dry snow.
  - id: eve-blackbird
    at: evening
    only: season == "spring" and not told("start-dawn-chorus")
    mood: quiet
    text: A blackbird on the gutter is doing a ringtone. It must have learned it last year, from somebody who was slow to pick up. {who} {lets|let} it ring.
  - id: eve-lawns
    at: evening
    only: season == "summer" and not (arc == "road" and day > 4) and weather == "clear"
    mood: quiet
    text: It is light until late, and warm, the sort of evening that used to smell of other people’s dinners. {who} {finds|find} a push mower and {does|do} one stripe, for the sound.
  - id: eve-face
    at: evening
    by: who
    only: day > 5 and who.pain > 0
    text: "{who} cannot remember which side {who.lost}’s smile went up. It was there yesterday. If that can go, it can all go."
    choices:
      - label: Write down one thing that must not
        asks: who.eve_kept
        then: It goes inside the lid of the bread tin, where it will be seen twice a day. Three more things come while {who} {is|are} writing.
      - label: Let it wear as it will
        price: Pain −1
        then: "{who} {stops|stop} pulling at it. Later, cleaning {who.their} teeth, {who.they} {sees|see} it in the glass. The left."
        sets: who.pain -1
  - id: eve-tea-tin
    at: evening
    only: day != days
    cast: { keeper: 'player and eve_kept != ""' }
    mood: quiet
    text: "The tea is finished. {keeper} {goes|go} on opening the tin at the usual times, to read the lid: “{keeper.eve_kept}”."
  - id: eve-good-day
    at: evening
    only: day > 6 and stores > 4 and not who.low
    text: "{who} {realises|realise}, unlacing a boot, that {who.they} enjoyed today. {who.they} {sits|sit} holding the lace, waiting to be punished, and {who.lost} does not say a word."
  - id: eve-thin
    at: evening
    only: food < 3
    text: Supper is hot water with a stock cube, drunk slowly, from a plate, with a spoon. {who} {lays|lay} the table for it properly. It is when you stop doing that, {who.they} {feels|feel}, that you are starving.
  - id: eve-house-noises
    at: evening
    only: arc != "road" and arc != "river" and arc != "storm" and day > 2
    mood: quiet
    text: "You have begun to know the noises: the tick of the roof cooling, the thing in the wall. Tonight there is a new one, and {who} {lies|lie} rigid until {who.they} {places|place} it. It is the wind, a long way off, on a road with nothing on it."
  - id: eve-unsaid
    at: evening
    by: who
    only: day < 5 and not who.said_goodbye
    text: "{who} left the house without saying goodbye to {who.lost}. It has been a stone in the shoe ever since, and tonight the window faces that way."
    choices:
      - label: Stand at it, and say what was not said
        asks: who.farewell
        then: It takes less time than {who} expected. The dark goes all the way there, with nothing to interrupt.
        sets: who.said_goodbye
      - label: Cover the window
        price: It will go unsaid.
        then: "{who} {pins|pin} up two towels, and then the place where they do not quite meet."
  - id: eve-what-they-cooked
    at: evening
    only: who.lost_kin != "child"
    by: who
    mood: quiet
    text: Supper is something grey from a catering tin. {who} {pushes|push} it round, thinking of the one thing that {who.lost} could really cook.
    choices:
      - label: Say what it was
        asks: who.dish
        then: "{who} {goes|go} through it step by step, down to the pan. By the end the grey stuff has been eaten."
      - label: Keep it back
        price: Nobody will ever make it for you.
        then: Some things wear out with telling. {who} {scrapes|scrape} the plate, and {keeps|keep} that one new.
  - id: eve-cooked-again
    at: evening
    cast: {cook: 'player and dish != ""'}
    only: day > 6 and food > 3 and day != days
    text: "{cook} {has|have} been putting things by, and tonight {tries|try} it: {cook.dish}. Half of what should be in it no longer exists. It is nothing like, and then for one mouthful it is."
