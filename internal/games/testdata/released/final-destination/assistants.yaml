assistants:
  - nature: bargainer
    lines:
      - "There is a design, and it has an order, like any schedule of payments. You are in arrears. I know the look; I used to shave it."
      - "Nothing is final until both parties agree. Have you thought about what you could bring to the table? Not this table."
      - "It will take a substitute, if the years come out about even. Never mind the photograph on my desk. We weren’t close."
      - "Stop your heart, have someone start it again, and the account is marked paid. Drawer six is the comfortable one, I found."
      - "Ask for terms, aloud, at the very last moment. And be specific. I forgot to mention being warm."
    tags: [suicide]
  - nature: dodger
    lines:
      - "There’s a design, and it goes in order. One step to your left, would you? Thanks, that light has been after an excuse all week."
      - "Make it miss and it moves on to the next in line. Duck. It does come round again, like that."
      - "Watch for the small thing that starts it: the drip, the draught, the rolling pencil. Pass me that pencil, actually. Quite quickly."
      - "Never do anything the same way twice, and it can’t set up in time. I came in through the laundry chute today."
      - "I believe it gives up if you last long enough. Four thousand and six days can’t be far off. Shall we finish this away from the shelf?"
  - nature: saviour
    lines:
      - "There is a design, and everyone has a place in the order. It’s only in pencil, though. Mind the Christmas cards, I get rather a lot."
      - "You are all so busy looking over your own shoulders. Try looking over a stranger’s."
      - "Everyone you pull off a kerb goes on to meet people they were never meant to meet. Think of the paperwork. This shoulder has never been right since the thirtieth."
      - "One won’t do it, and nor will two. Keep on until it is less trouble to start a clean sheet."
      - "You’ll know it has worked when you drop a knife and it simply lands. I took this job for the rest, you know. Nobody here needs catching."
  - nature: hermit
    lines:
      - "There is a design, with an order to it, and I have never believed in pushing in. Don’t tell me your names."
      - "It notices people who interfere. If you hear a scream, I recommend finishing your sandwich."
      - "Shove a friend out of the way and you have only shortened the queue. There were nine on our works outing. I have all their mugs."
      - "Get a bungalow and take out the doorbell. It does the sociable ones while it has the tools out."
      - "Last can be a very long time, if you keep your hands in your pockets. Going already? No, that’s best."
  - nature: avatar
    lines:
      - "There is a design, and there is an order, and a great deal of work went into it. People so seldom say."
      - "You might try staying together, all in one room. It would save somebody a lot of walking."
      - "They say a brand-new life cancels the debt. I love that one. I forget when I started it."
      - "Accept it, truly, and it may lose interest. You had a lovely near miss on the stairs, by the way. No, you didn’t mention it."
      - "Of course it can be beaten; go out and enjoy yourselves. Leave the coat. You’ll be back on Thursday."
