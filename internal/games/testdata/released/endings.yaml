recalls:
  - text: "Your coat still smells of {earlier}."
  - text: "You wake certain that you left something open at {earlier}, and it bothers you all through breakfast."
  - text: "In your dream {earlier} was full of people, and you were in everybody’s way."
  - text: "Rooks are going over in the direction of {earlier}."
  - text: "The bruise you got at {earlier} has reached its yellow stage."
  - text: "On the map by the door, {earlier} has acquired a small pencilled tick."
  - text: "You shake out a boot, and there on the floor is grit from {earlier}."
  - text: "It comes to you that you passed {earlier} once, years ago, in a hurry about something."
  - text: "The night’s rain will have seen to your footprints at {earlier}."
  - text: "You catch yourself giving distances from {earlier}, as if it were a capital city."
  - text: "The first sun in the room goes straight to {object}."
  - text: "There is dew on the inside of the window, so you move {object} somewhere drier."
  - text: "Hunting for a sock, you find {object} and lose ten minutes."
  - text: "You have taken to touching {object} before you go out, and would deny it."
  - text: "Sorting the useful from the useless, you put {object} with the useful."
  - text: "Dust has settled round {object}, which means you have lived here a while."
  - text: "You wake with {object} beside you and no memory of getting up in the night."
  - text: "In this light you notice a tiny, careful repair to {object}."
  - text: "You measure out breakfast for {lost}, and tip it back."
  - text: "It is nearly an hour before you think of {lost}, and then you feel you should apologise."
  - text: "A hair on the blanket can only have come from {lost}."
  - text: "This is just the weather {lost} could never stay in for."
  - text: "You still step round the place where {lost} used to sleep."
  - text: "Half awake, you hear {lost} moving about, and keep your eyes shut as long as you can."
endings:
  - title: "Enough"
    outcome: won
    text: "You count the stores twice and get the same answer. There is enough, and a bit over. With nothing that has to be done before dark, you stand about in the yard like a visitor. Then you go in, find next year’s calendar and hang it on the nail."
  - title: "Broad beans"
    outcome: won
    text: "The shelves are full by the first frost. On a mild morning {who} puts in a row of broad beans, with {friend} supervising from the wall. They will not be ready until June. It is some time before anyone notices how easily that word was said."
  - title: "What is owed"
    outcome: won
    text: "When the last load is in, you walk back to {earlier} with nothing to fetch. You tidy what you disturbed. In the most sheltered corner you leave six tins, an opener and directions to your door. All the way home you are working out where a guest could sleep."
  - title: "A tree for the absent"
    outcome: won
    text: "The roof holds, the water runs clear, and there is finally time to grieve. You plant a pear tree for {lost} and cry until your ribs ache. Pears take years, the book says. You put a stake in, and a guard against the deer."
  - title: "Midwinter"
    outcome: won
    text: "On what is probably the shortest day, you open the good jar. You put {object} in the middle of the table, in a ring of holly. {who} gets up to say a few words and manages three. Outside it snows on the whole silent country, and in here there are seconds."
  - title: "An ordinary Tuesday"
    outcome: won
    text: "Some time in March, {who} is bored. It takes a while to recognise the feeling. The tank is full, the wood is stacked, and there are seedlings on the sill beside {object}. The whole afternoon lies ahead, and another after it."
  - title: "The arithmetic"
    outcome: time
    text: "Winter arrives in the night, without fuss. You set out what you have on the floor and divide it by the days until April. Then you try it with smaller days. It nearly works, and you bank the fire and go to bed on nearly."
    tags: [fire]
  - title: "One room"
    outcome: time
    text: "You shut up the rest of the house and drag the bedding to the stove. {friend} is thinner already. {who} cuts the day’s ration, considers it, and moves a little from one share to the other. The snow goes on filling in the lane."
  - title: "The road closes"
    outcome: time
    text: "You had meant to try {earlier} once more. Now the drifts are level with the hedges, and whatever is there will keep until somebody comes. You can see the back of the cupboard. Each morning you clear the step anyway, and listen for the sound of dripping."
  - title: "Frost on the inside"
    outcome: time
    text: "The twelfth day ends with ice in the bucket. There is too little of everything, and you are almost glad {lost} is spared it. You burn the chairs, then the shelf, having first found somewhere else for {object}. The evenings, you remind yourself, will start drawing out before long."
    tags: [fire]
  - title: "The clock runs down"
    outcome: despair
    text: "Nobody decides anything. The water needs fetching, and it seems as though it could be fetched tomorrow. Some days later you notice that the clock has stopped and that the quiet is no different. A wren comes in at the open door, looks over the room and begins to bring moss."
    tags: [suicide]
  - title: "Later, perhaps"
    outcome: despair
    text: "The boots stay where they were taken off. {who} sits by the window with {object}, watching the light cross the wall. You used to tell over your memories of {lost} in the evenings, but it is such a long way to reach. The grass comes up to the step, and then over it."
    tags: [suicide]
  - title: "The last errand"
    outcome: dead
    text: "It needed doing, and there was only you. At the end it hurts less than you expected, and you can see a good piece of sky. Back at the house the bed is made and the tins face label outwards. If anyone ever comes, they will be able to tell that you were trying."
    tags: [suicide]
  - title: "Left in good order"
    outcome: dead
    text: "The last of you gives everything there is left to give, and lies still. No one is there to mark the day. Swallows nest at {earlier} that spring, and raise two broods. Each clear morning, for years and years, the sun comes round and rests on {object} like a hand."
    tags: [suicide]
  - title: "From the hill"
    outcome: stopped
    text: "We leave you here, in the middle of things. There is washing out, and a job half done by the gate. From the top of the hill your smoke is the only mark on the whole sky. It is still going up when the road turns."
  - title: "The kettle is on"
    outcome: stopped
    text: "{who} is looking for the matches. {friend} is in the doorway, undecided about the weather. Tomorrow there is some idea of going further than {earlier}, if it stays dry. Here are the matches, where they always are."
