scenes:
  - id: scar-1
    at: scar
    only: not who.is_wilf
    picture: home day clear
    text: "{who} {rereads|reread} the doctor’s letter. Under *cause*, beside *{who.injury}*, somebody has put a question mark."
  - id: scar-2
    at: scar
    picture: home dawn clear
    text: "{who} {wakes|wake} and, for the length of one breath, {has|have} forgotten about the {who.injury}."
  - id: scar-3
    at: scar
    only: not who.is_wilf
    picture: office day clear
    text: "A second specialist looks at the {who.injury}, and says that he has never seen so little sign of mending. {who} {thanks|thank} him."
  - id: scar-4
    at: scar
    only: who.hampered
    picture: home dawn clear
    text: "{who} {has|have} found a way of starting the day that allows for the {who.injury}. It takes an hour longer."
  - id: scar-5
    at: scar
    only: not who.is_wilf
    picture: street day clear
    text: "A neighbour asks after the {who.injury}. {who} {says|say} that things are much better, and {gets|get} the door shut just in time."
  - id: scar-6
    at: scar
    only: not who.is_wilf
    picture: home day clear
    text: "The insurers have written about the {who.injury}. They would like {who} to confirm that it was an accident."
  - id: scar-7
    at: scar
    only: who.hampered
    picture: home day clear
    text: "{who} {knows|know} now when it is going to rain, on account of the {who.injury}."
  - id: scar-8
    at: scar
    only: who.hampered
    picture: home day clear
    text: "{who} {starts|start} to do some small thing in the old way, and {is|are} reminded of the {who.injury}, and {stands|stand} still until it passes."
  - id: scar-9
    at: scar
    picture: home night clear
    text: "The best thing for the {who.injury} is said to be sleep. {who} {has|have} been sitting up with the light on."
  - id: scar-10
    at: scar
    only: who.hampered
    picture: home day clear
    text: "People have begun to be patient with {who}, because of the {who.injury}. It is the worst part."
  - id: scar-11
    at: scar
    only: not who.is_wilf
    picture: home day clear
    text: "{who} {comes|come} across a photograph from last month, and {thinks|think} of the {who.injury}, and {wants|want} to warn the person in it."
  - id: scar-12
    at: scar
    only: not who.is_wilf
    picture: home day clear
    text: "There is a sheet of instructions for the {who.injury}. {who} {follows|follow} it every morning, like someone with years to get through."
  - id: scar-13
    at: scar
    picture: shop day clear
    text: "The pharmacist knows {who} by name now, and has the bag for the {who.injury} ready on the counter."
  - id: scar-14
    at: scar
    only: who.hampered
    picture: home dawn clear
    text: "{who} {dreams|dream} of being whole. The morning brings back the ceiling first, and then the {who.injury}."
  - id: scar-15
    at: scar
    only: not who.is_wilf
    picture: office day clear
    text: "The clinic can look at the {who.injury} again in nine months. {who} {writes|write} it on the calendar, in pencil."
  - id: scar-16
    at: scar
    only: not who.is_wilf
    picture: home day clear
    text: "{who} {has|have} a short version of the story of the {who.injury}, for people in shops. There is a ladder in it."
  - id: scar-17
    at: scar
    only: not who.retired and who.employed
    picture: home day clear
    text: "The neighbours send a card about the {who.injury}. Everyone has told {who} to be more careful."
  - id: scar-18
    at: scar
    only: who.hampered
    picture: street day clear
    text: "{who} {overhears|overhear} somebody say “the one with the {who.injury}”, and {who: turns|turn} round to see who is meant."
  - id: scar-19
    at: scar
    only: who.hampered
    picture: home night clear
    text: "At four in the morning there is nothing in the world but {who} and the {who.injury}."
  - id: scar-20
    at: scar
    only: who.hampered
    picture: kitchen dusk clear
    text: "Since the {who.injury}, {who} {has|have} moved everything in the kitchen down to the low shelves. It looks like the kitchen of someone much older."
  - id: scar-wilf
    at: scar
    when: who.is_wilf
    tags: [illness]
    picture: home day clear
    text: "Wilf finds out about the {who.injury} every morning, and asks who did it. Being told that it was an accident seems to puzzle him more than the rest."
    veiled: "Wilf cannot believe that what happened to him was an accident."
