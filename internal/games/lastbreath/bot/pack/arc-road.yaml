threads:
  - id: road
    title: The road north
    main: true
    scenes:
      - id: road-smoke
        at: premise
        only: days > 0
        text: It is July, and it has not rained since the hospitals shut. The moor is alight from end to end, and walking towards the town at a mile a day.
        sets: [arc = road, season = summer]
        ends: true
