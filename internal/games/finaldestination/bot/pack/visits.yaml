scenes:
  - id: visit-quiet-1
    at: visit
    only: friend.doubts and not friend.is_wilf
    picture: home day clear
    text: "{you} {helps|help} {friend} fold sheets, and {you: says|say} nothing about any of it. At the door {friend} says, “Go on, then. Tell me again.”"
    sets: friend.belief +1
  - id: visit-quiet-2
    at: visit
    only: not friend.lame
    picture: home day clear
    text: "{friend} is carrying boxes downstairs. {you} {waits|wait} at the bottom for an hour, with both arms out, and on the last trip {friend} uses the rail."
    sets: friend.belief +1
  - id: visit-quiet-3
    at: visit
    only: friend.doubts and attempts > 2 and not friend.is_wilf
    picture: home night clear
    text: "{you} {leaves|leave} the dates on a postcard, with no remarks. That night {friend} rings to ask about the third one."
    sets: friend.belief +1
  - id: visit-quiet-4
    at: visit
    only: friend.doubts
    picture: home day clear
    text: "{friend} lists the sensible explanations, and {you} {agrees|agree} with each. Having nobody to argue with, {friend} runs down, and looks frightened."
    sets: friend.belief +1
  - id: visit-quiet-5
    at: visit
    picture: street day clear
    text: "{you} {walks|walk} {friend} home the long way, round the scaffolding. Next day {friend} goes that way alone."
    sets: friend.belief +1
  - id: visit-quiet-6
    at: visit
    only: friend.doubts and not friend.is_wilf
    picture: home day clear
    text: "{you} {asks|ask} what it would take. {friend} thinks about it honestly, and finds that most of it has already happened."
    sets: friend.belief +1
  - id: visit-quiet-7
    at: visit
    only: not friend.believes
    picture: kitchen dusk clear
    text: "{friend} says that there is ten minutes, and no more. {you} {uses|use} four. The rest go by in silence, and the kettle is put on."
    sets: friend.belief +1
  - id: visit-quiet-8
    at: visit
    only: friend.doubts
    picture: home day clear
    text: "{you} {admits|admit} to hoping that it is all nonsense. It is the first thing that {friend} has been able to agree with."
    sets: friend.belief +1
  - id: visit-quiet-9
    at: visit
    only: friend.doubts
    picture: home night clear
    text: "{friend} has been awake at the same hour every night. {you} {names|name} the hour, and {friend} sits down."
    sets: friend.belief +1
  - id: visit-quiet-10
    at: visit
    picture: kitchen dusk clear
    text: "{you} {brings|bring} soup, and {stays|stay} to wash the pan. {friend} writes a phone number on the wall, large, by the door."
    sets: friend.belief +1
  - id: visit-quiet-11
    at: visit
    picture: street day clear
    text: "{you} and {friend} go to look at the flowers on the railings. {they} read every card, and {friend} makes no jokes on the way home."
    sets: friend.belief +1
  - id: visit-quiet-12
    at: visit
    only: not friend.believes
    picture: home day clear
    text: "{friend} shuts the door on {you}, and stands behind it. After a time the chain comes off."
    sets: friend.belief +1
  - id: visit-later-caller-1
    at: visit
    only: not friend.is_wilf
    when: callers > 1 and friend.believes
    picture: kitchen dusk clear
    text: "{friend} has started putting out cups in advance. “You’re all very kind,” {friend.they} {tells|tell} {you}. “It’s just that this is how it was with my aunt, the last week.”"
    sets: friend.belief +1
  - id: visit-later-caller-2
    at: visit
    when: callers > 1 and friend.believes
    picture: kitchen dusk clear
    text: "The chair is still warm from the last visitor. {friend} has been persuaded enough for one day, so {you} {does|do} the washing-up, knives first, and {puts|put} them somewhere low."
    sets: friend.belief +1
  - id: visit-later-caller-3
    at: visit
    only: not friend.is_wilf
    when: callers > 1 and friend.believes
    picture: kitchen dusk clear
    text: "“If you’ve come to tell me that it’s real, there’s a queue,” says {friend}. {you} {has|have} also brought chips. That turns out to be the part that nobody else had thought of."
    sets: friend.belief +1
  - id: visit-later-caller-4
    at: visit
    when: callers > 1 and friend.believes
    picture: home night clear
    text: "{friend} is asleep on the sofa, worn out with being talked to. {you} {takes|take} over the watching of the ceiling, and {is|are} still at it when the street lamps come on."
    sets: friend.belief +1
  - id: visit-later-caller-5
    at: visit
    when: callers > 1 and friend.believes
    picture: street day clear
    text: "{you} {meets|meet} the last caller on {friend.s} path, and there is nothing to add. {friend} stands in the door, counting on both hands how many people would now mind."
    sets: friend.belief +1
  - id: visit-later-caller-6
    at: visit
    only: not friend.is_wilf
    when: callers > 1 and friend.believes
    picture: home day clear
    text: "{friend} gives {you} the whole argument before {you} can start, in somebody else’s words. It sounds better from that side. {you} {goes|go} home rather more frightened than before."
    sets: friend.belief +1
