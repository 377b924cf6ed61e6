threads:
  - id: birth
    title: The ninth month
    main: true
    scenes:
      - id: birth-window
        at: premise
        only: days > 0
        text: It is March. There is washing on a line above the chemist’s, and all of it is very small. A woman at the window holds up a card. DO NOT COME NEAR. DUE IN TWELVE DAYS.
        sets: [arc = birth, season = spring]
        ends: true
