threads:
  - id: winter
    title: The long frost
    main: true
    scenes:
      - id: winter-smoke
        at: premise
        only: days > 0
        text: It is December, and the puddles have not thawed for three days. High on the fell, at the last farm, one chimney is smoking. The snow is already down to its top wall.
        sets: [arc = winter, season = winter]
        ends: true
