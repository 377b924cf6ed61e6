scenes:
  - id: start2-register
    at: opening
    picture: warehouse
    text:
      - At work everyone is told to keep six feet apart, and then there is no need. You are doing two people’s jobs on a Monday, and everybody’s by the Wednesday. People ring in to apologise, and you tell them to take as long as they like.
      - On the last Friday you wash all the mugs. You sign yourself out, under eleven days of your own signature, and put the time.
  - id: start2-dogs
    at: opening
    picture: houses
    text:
      - You can follow it across the town by the barking. It starts on the estate, one house at a time, and comes over the railway in the second week. By the third it is on both sides of you, and you go along the street with a crowbar, letting out all that you can.
      - They wait on their own steps for a few days. Then they go off together, towards the hills, and you find out what it was that the noise had been covering.
  - id: start2-wall
    at: opening
    picture: flats
    text:
      - You have never met the man next door, but you know when he gets up, and that he is learning the clarinet. When everyone is told to stay in, he takes to playing at six, with the window open, and the whole street claps. Each evening you can pick out more of the separate hands.
      - For a week it is only yours. Then it is six, and five past, and you stand at the window with them ready.
  - id: start2-stars
    at: opening
    picture: hilltop
    text:
      - The power stays on for a long time after the people. Street lamps light, and the crossing bleeps, and heating comes on at half past six in house after house. While that lasts you can think that they are all just keeping indoors.
      - It goes on a Sunday night, with a sigh from every fridge. You step outside, and there is the Milky Way, right down to the chimneys, and you understand that you have been left with it.
  - id: start2-map
    at: opening
    picture: kitchen
    text:
      - There is a map on the news, with the bad places in red, and you look each night for where you live. When it is all red they bring in a darker one. Then some countries turn grey, and a man explains that grey only means that no figures have been sent.
      - He is very tired, and loses his place. “If you are watching this,” he says, and looks at somebody beside the camera, and gets up to help them. The chair is on for three days.
  - id: start2-ward
    at: opening
    picture: hospital
    tags: illness
    veiled: "You are away from home when it begins, and by the time that you have walked back, there is little left to do for anyone."
    text:
      - You go in for something small, on the knee, and are told to count back from ten. When you come round the nurses are wearing masks. By the time that you can stand they are in the other beds, telling you which cupboard and how much.
      - The last of them goes through your exercises with you, in a whisper, and makes you promise to keep them up. You walk home down the middle of the road, on a knee as good as new, and are in time to use what you have learned there. It makes no difference.
  - id: start2-trench
    at: opening
    picture: allotments
    text:
      - They ask for anybody who can use a spade. There are sixty of you on the first morning, on the football pitches, with a tea urn and a vicar. The rule is that whoever digs is promised a place, and in time you put in the vicar, and the woman who did the tea.
      - You keep the promise to fifty-nine. There is a length left over at the end, nicely squared off, and you sit by it for some days, feeling no worse.
  - id: start2-numbers
    at: opening
    picture: high-street
    text:
      - The helpline says that you are number nine thousand and six, and that your call is important. You leave it on the pillow, playing its tune, while you do what has to be done in the house. The queue moves faster every day.
      - When it is all over, and you are sitting on the stairs, the tune stops. “You are number one,” it says. It rings, in some big room a long way off, and you let it ring until dark.

  - id: start2-stock-shelter
    at: stock
    secrets: setting = town
    name: The stop outside the bank
    picture: high-street
    text: You put your bags down at the stop outside the bank, because your legs have always stopped there. The bench is too narrow to lie on, and about right for tins. Banknotes have drifted into the corner with the sweet wrappers, and you sweep them out to make room.
  - id: start2-stock-snooker
    at: stock
    secrets: setting = town
    name: The snooker hall
    picture: high-street
    text: The snooker hall has eight tables, and you give one to food, one to water and one to things for keeping dry. On the fourth somebody has left a frame half played. You carry everything the long way round it. What is counted goes out to the kerb, ready to carry.
  - id: start2-stock-lost
    at: stock
    secrets: setting = town
    name: The lost property office
    picture: railway
    text: Everything here was missed by somebody while there was still time to mind. There are flasks, coats and ninety umbrellas, each with a ticket. You put what you have brought on the counter, lift the flap, and go round to the other side. As each bag is filled, you stand it outside.
  - id: start2-stock-market
    at: stock
    secrets: setting = town
    name: The covered market
    picture: high-street
    text: The stalls have been sheeted and roped, as for any Sunday. You borrow the greengrocer’s scales and his strip of plastic grass. The pan comes down with a clang that goes all round the roof, and you wait until it has quite finished.
  - id: start2-stock-surgery
    at: stock
    secrets: setting = town
    name: The dentist’s waiting room
    picture: houses
    text: Nobody came to the dentist at the end, so it is the one clean room in town. You move the magazines, and unpack on to the low table. There is a tank in the corner, with a green line where the water used to be. There is so little room that the full bags have to wait in the street.
  - id: start2-stock-party
    at: stock
    secrets: setting = town
    name: Jubilee Terrace
    picture: houses
    text: When they knew, the people of Jubilee Terrace carried their tables into the road and had everything out of the freezers. The bunting is still up. They washed the plates before they went in, and you set out your things at the end where the cloth is cleanest.
  - id: start2-stock-checkpoint
    at: stock
    secrets: setting = town
    name: The barrier on the bridge
    picture: bridge
    text: The soldiers had a table here, for going through people’s bags. What they took away is in one skip, and their own rations are in another. You put your bag on the table, and unzip it, and catch yourself standing back with your arms out.
  - id: start2-stock-showroom
    at: stock
    secrets: setting = town
    name: The kitchen showroom
    picture: kitchen
    text: There are six kitchens, and nobody has died in any of them. The lemons are wooden and the taps are not joined to anything. You put your few things away in the nicest one, just to see them in a cupboard, and then get them out again to count. Whatever is worth keeping goes out by the front doors.
  - id: start2-stock-post
    at: stock
    secrets: setting = town
    name: The sorting office yard
    picture: warehouse
    text: In the last week everybody posted food to everybody else. It got as far as this yard, in wire cages, under a tarpaulin. You empty your own bag first, to put off opening things that have kisses on the back.
  - id: start2-stock-memorial
    at: stock
    secrets: setting = town
    name: The war memorial
    picture: church
    text: The war memorial has three steps, so you use one for each kind of thing. There are forty-one names on it, which was once thought to be more than a town could bear. Somebody began adding to them in felt pen, and got round two sides.
  - id: start2-stock-barber
    at: stock
    secrets: setting = town
    name: The barber’s
    picture: high-street
    text: The barber’s door is open, and the floor has been swept. You range what you own along the shelf, among the combs, and the mirrors make it go on for ever. It takes a moment to know yourself, standing behind it all. Then you bag the lot, and stack it outside under the pole.
  - id: start2-stock-lockup
    at: stock
    secrets: setting = town
    name: The garages behind the flats
    picture: flats
    text: In the row of garages, one of the doors is up. Inside are a deckchair, a camping stove and a calendar, with the days crossed off until nine days ago. You call out, and wait, and call again. Then you put your things down next to theirs, not quite touching.

  - id: start2-haul-dates
    at: haul
    when: day == 1
    text: "{who} {sorts|sort} the tins by the dates on their lids. The furthest is four years off. Somebody in a factory was quite sure that there would be such a year."
  - id: start2-haul-keys
    at: haul
    when: day == 1
    text: "{who} {makes|make} a second heap, of things that are no more use, and {puts|put} on it a wallet, a charger and a card with nine stamps towards a free coffee. It is the bigger heap."
  - id: start2-haul-aloud
    at: haul
    when: day == 1
    text: "{who} {counts|count} aloud, and the first few numbers come out as a croak. By twenty it is a voice again. There is not much need to go past twenty."
  - id: start2-haul-disliked
    at: haul
    when: day == 1
    text: Among the rest is a jar of something that only {who.lost} ever liked. {who} must have picked it up from habit. It is counted, and put at the back.
  - id: start2-haul-shopping
    at: haul
    when: day == 1
    text: At the bottom of one bag is an old till receipt. {who} {turns|turn} it over to write down what there is, and {tries|try} not to read the side with candles and icing sugar on it.
  - id: start2-haul-lift
    at: haul
    when: day == 1
    text: When it is all counted, {who} {packs|pack} it up again and {tries|try} the weight. It can be lifted. It would be better if it could not.
  - id: start2-haul-rustle
    at: haul
    when: day == 1
    text: Twice during the count {who} {stops|stop}, with a packet in each hand, sure of having heard a door. Both times it has to be begun again from one.
  - id: start2-haul-hungry
    at: haul
    when: day == 1
    text: Handling it all, {who} {feels|feel} something under the ribs, and {goes|go} cold, and {waits|wait} for the rest of the signs. It is appetite.
  - id: start2-haul-boot
    at: haul
    when: day == 1
    only: well
    text: Round the corner {who} {finds|find} a week’s shopping, standing on the pavement in six bags, where somebody put it down to rest their hands. Only the top has spoiled.
  - id: start2-haul-packed
    at: haul
    when: day == 1
    only: well and who.lost_kin != "child" and not told("start-past-note")
    text: "{who} {undoes|undo} a side pocket that has not been opened since home. There are matches in it, and barley sugar, and dry socks. {who.lost} must have done that, while still able to get downstairs."
  - id: start2-haul-machine
    at: haul
    when: day == 1
    only: well
    text: There is a vending machine across the way. {who} {looks|look} left and right, and {puts|put} a brick through it, and the total improves by five rows.
  - id: start2-haul-method
    at: haul
    when: day == 1
    only: well
    text: "{who} {goes|go} through it properly, shaking each tin and smelling each bottle, and nearly all of it is sound. For a whole hour {who.they} {has|have} thought about nothing else."
  - id: start2-haul-blown
    at: haul
    when: day == 1
    only: not well
    text: The biggest tins have domed at the ends, and one ticks. {who} {carries|carry} them a good way off, and {comes|come} back to what looks like somebody’s picnic.
  - id: start2-haul-cap
    at: haul
    when: day == 1
    only: not well
    text: A cap was not screwed down. {who} {lifts|lift} things out of the wet one at a time, and {spreads|spread} the ones that might recover along the ground.
  - id: start2-haul-medicine
    at: haul
    when: day == 1
    only: not well and not told("start-past-note")
    tags: illness
    veiled: "Much of it is what {who} bought for {who.lost}, and is no use now."
    text: So much of it turns out to be what {who} bought for {who.lost}, the lozenges and the lemon powders and the bendy straws. There had been no thought of afterwards.
  - id: start2-haul-three
    at: haul
    when: day == 1
    only: not well
    text: "{who} {counts|count} it three times, and it is a little less each time. It seems safest to stop."

  - id: start2-homes-tower
    at: home
    text: You climb to the top deck of the multi-storey, and look for roofs with no crows on them. There are three.
    choices:
      - label: The mill
        price: Water +3, Clean −1. Pigeons have had the upper floors.
        picture: mill
        then: The wheel is still going round, with nothing to turn. You shovel out a corner of the meal floor, and all night the building mutters to itself like somebody at work.
        sets: [home = the mill, water +3, clean -1]
      - label: The farm
        price: Food +2. It is the last house before the open country.
        picture: farm
        then: Every gate has been tied open, and every stall is empty. He saw to that first. There are boots in the porch in four sizes, and a sack of oats behind them.
        sets: [home = the farm, food +2]
      - label: The signal box
        price: Shelter +2. You will see whatever is coming, and it will see you.
        picture: railway
        then: The register is open on the desk. The last entry is a train that was offered from the north, and accepted, and there is a space for the time that it passed.
        sets: [home = the signal box, shelter +2]
  - id: start2-homes-list
    at: home
    text: On the noticeboard is the council’s list of places to go in an emergency. Somebody has been round them all with a red pen, and put “full” against each, and later “no”. Three have been missed.
    choices:
      - label: The library
        price: Shelter +2. The windows do not open.
        picture: library
        then: Twenty camp beds have been set out between the stacks, with a book on each pillow. You take the one nearest the door, and get a life of Nelson.
        sets: [home = the library, shelter +2]
      - label: The school
        tags: children
        price: Food +1, Clean +1. Everything is a little too low.
        picture: school
        then:
          - text: It was shut before the worst, and the chairs are up on the tables. You wash kneeling down, at one of a row of basins, under a notice about how to do it.
            veiled: "It was shut before the worst, so it is clean, and there is a whole row of basins to wash in."
        sets: [home = the school, food +1, clean +1]
      - label: The lock-keeper’s house
        price: Water +2. The only way to it is across the gates.
        picture: river
        then: You take everything over a plank a foot wide, in five trips. There is a black drop on one side and a black brim on the other, and you sleep better than you have for weeks.
        sets: ["home = the lock-keeper’s house", water +2]
  - id: start2-homes-own
    at: home
    text: Your feet have started for home by themselves, and are at the end of the road before you can stop them. You stand there until you have thought of three other places.
    choices:
      - label: The church
        price: Shelter +2. Every sound that you make will be made twice.
        picture: church
        then: The flower rota is filled in for months ahead. You drag the curtain from behind the font, and lie in a box pew with the little door bolted.
        sets: [home = the church, shelter +2]
      - label: The garden centre
        price: Food +3, Shelter −1. Some of the roof is already on the floor.
        picture: garden-centre
        then: You came here on a bank holiday once, and quarrelled about a hose. The farm shop has not been touched. You give up a groundsheet to the hole above it.
        sets: [home = the garden centre, food +3, shelter -1]
      - label: The lock-keeper’s house
        price: Water +1, Clean +1. The weir never stops.
        picture: river
        then: You always used to say that you would like to live there. It is smaller inside. There is a copper in the wash-house, and you stand in it and scrub off your own street.
        sets: ["home = the lock-keeper’s house", water +1, clean +1]
  - id: start2-homes-agent
    at: home
    text: The estate agent’s window has faded to blue. You read it from habit, and then with attention. Three of the cards say “vacant possession”, and the keys are on hooks behind the desk.
    choices:
      - label: The mill
        price: Water +2. “Would benefit from some updating.”
        picture: mill
        then: There is a fern growing in the stairs, and a trapdoor with clean water going by under it. You go round once, opening cupboards, and say that you will take it.
        sets: [home = the mill, water +2]
      - label: The church
        price: Shelter +3, Clean −1. “A rare opportunity.” It has bats.
        picture: church
        then: It was to have been four flats. The builders got as far as mending the roof, and chalking on the flagstones where the rooms would go. You sleep in a bedroom.
        sets: [home = the church, shelter +3, clean -1]
      - label: The farm
        price: Food +2. “No near neighbours.”
        picture: farm
        then: The furniture has gone, and left its shapes on the wallpaper. Nobody thought the bottled plums worth clearing, or the bin of oats. You lie down where the dresser was.
        sets: [home = the farm, food +2]
  - id: start2-homes-followed
    at: home
    text: As the light goes, something begins to keep pace with you, one street over. You can hear its claws at the crossings, and then that there are several. You need a door, soon, and can think of three.
    choices:
      - label: The signal box
        price: Shelter +3, Food −1. You will have to drop something, to gain time.
        picture: railway
        then: You throw a tin of ham down the cutting, opened, and take the steps on all fours. They sit along the rails until midnight. Some still have their collars on.
        sets: [home = the signal box, shelter +3, food -1]
      - label: The library
        price: Shelter +2. It is nearest, and has no water.
        picture: library
        then: The revolving door is more than they can work out. You wedge it with an atlas, and watch the wet marks appear on the glass, low down.
        sets: [home = the library, shelter +2]
      - label: The garden centre
        price: Food +1, Water +1. The fence is good, and the walls are not.
        picture: garden-centre
        then: You get the chain round the gates with a yard to spare. Inside there are lidded water butts and a stand of fudge. You hear them go once round the wire, and once back.
        sets: [home = the garden centre, food +1, water +1]
  - id: start2-homes-lights
    at: home
    text: When it gets dark there are three lights. You stand a long time, with your heart going, before you see how steady they are, and remember about solar panels. Still, you would like to sleep near one.
    choices:
      - label: The farm
        price: Food +2. The lamp comes on whenever anything crosses the yard.
        picture: farm
        then: It clicks on to greet you. There is a dairy, with cheeses on a slate shelf. Four times in the night the curtains go white, and you do not get up to see.
        sets: [home = the farm, food +2]
      - label: The school
        tags: children
        price: Water +2. The sign outside flashes all night.
        picture: school
        then:
          - text: They had a project on rain, and the tanks still have plenty in. You lie in the reading corner while the ceiling goes amber and dark, amber and dark, asking everybody to slow down.
            veiled: "The rain tanks have plenty in them, and you sleep under an amber light that blinks all night."
        sets: [home = the school, water +2]
      - label: The church
        price: Shelter +2. The lights are on the graves.
        picture: church
        then: They are the kind on spikes, dozens of them, pushed into the new earth. You pull up one, and say that you will bring it back, and take it in with you.
        sets: [home = the church, shelter +2]
