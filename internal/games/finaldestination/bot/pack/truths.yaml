# After the Climax: whether the mortuary assistant's way out was sound.
scenes:
  - id: truth-sound-taken
    at: truth
    only: honest and gamble > 0
    text: "Nobody sees the man from the mortuary again. But he told the truth, and it made a difference, and somewhere he will have had to account for that."
  - id: truth-sound-taken-card
    at: truth
    only: honest and gamble > 0
    text: "A card comes from the mortuary, unsigned, with a blank where the message should be. What he offered was real, and he will not be allowed to offer it twice."
  - id: truth-sound-refused
    at: truth
    only: honest and gamble == 0
    text: "The man from the mortuary is not offended. “It would have worked, you know,” he says, a week later, through the hatch, and it is plain from his face that it would."
  - id: truth-sound-refused-another
    at: truth
    only: honest and gamble == 0
    text: "The man from the mortuary makes the same offer to somebody else, that winter, and she takes it. She is doing very well. It was sound all along."
  - id: truth-lie-taken
    at: truth
    only: not honest and gamble > 0
    text: "There was nothing in the way out. It only told Death where to look. When somebody goes to have that out with the man from the mortuary, he has been promoted."
  - id: truth-lie-taken-rota
    at: truth
    only: not honest and gamble > 0
    text: "The man from the mortuary lied, and every chance was the thinner for believing him. He had the drawers labelled on the day before."
  - id: truth-lie-refused
    at: truth
    only: not honest and gamble == 0
    text: "It was as well to refuse the man from the mortuary. His way out was a lie, and he had already asked for the overtime."
  - id: truth-lie-refused-labels
    at: truth
    only: not honest and gamble == 0
    text: "The man from the mortuary is seen once more, picking labels off a row of drawers with his thumbnail. His way out led straight there, and he had been sure that it would be taken."
