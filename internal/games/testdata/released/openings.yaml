openings:
  - text: "It starts as the fourth item on the news, after the football. By the second week it is the only item, read by someone from the accounts department. In the third week there is music, and then a hum. You lie down and wait your turn, and after two days you get up again, because you are hungry."
  - text: "The leaflet says to rest, drink fluids and check on your neighbours. You check on your neighbours. You do it every morning for nineteen days, with a growing ring of other people’s keys, and each morning the round is shorter. Today it takes no time at all, and you stand in the street in perfect health."
    tags: [illness]
  - text: "The fever is gentle, everyone agrees on that. People feel a little tired, go up for a lie-down and leave the washing out. It crosses the world in the time it takes a tomato to ripen. Yours are ready now, on the windowsill, and you are alive to eat them."
    tags: [illness]
  - text: "Everybody tries to get home. For a week the roads are solid with people driving towards their mothers, and the sickness rides along with them. Most arrive, which is something. Then the engines stop and the street lamps fail, and there are more stars than you were ever told about. You are under them, breathing."
    tags: [illness, vehicles]
  - text: "They take your blood at the leisure centre, twice, and a doctor with a cough says it is very interesting. You are asked to wait on a plastic chair. Over the next nine days you carry water, hold hands and learn where the spare sheets are kept. Nobody comes back with the results, but you can guess them: you are going to live."
    tags: [gore, illness]
  - text: "At first the bell is rung for each of them. Later it is rung once at noon, for everyone, and people stop on the pavement to listen. Five weeks after the first cough, noon comes and you hear only pigeons. You count your pulse against the kitchen clock, and it goes stubbornly on."
    tags: [illness]
meetings:
  - text: "Someone has been taking tins from the corner shop and leaving the right money. Someone else has been leaving change. On Thursday you all turn up at once."
  - text: "A bedsheet hangs from the footbridge with HERE AT NOON on it in green gloss. You have each rehearsed a speech. What actually gets said is “Have you come far?”"
  - text: "One chimney in the whole valley is smoking. Before dark there is a knock at the door beneath it, and it turns out that whoever lit the fire has been putting out extra cups for weeks."
    tags: [fire]
  - text: "A car alarm goes off in the dead of the afternoon, and everyone left alive in the town runs towards it. You would all fit in the car. You stand round it, crying and shouting your names over the noise."
    tags: [vehicles]
  - text: "You meet in the cemetery, having come on the same errand with different spades. Without discussing it, you take turns at each other’s digging. Afterwards nobody can think of a reason to go home."
  - text: "For days you know each other only as chalk on the station wall: a date, a question, a bad joke. At last somebody writes “I am on the bench behind you.”"
