threads:
  - id: harvest
    title: The last field
    main: true
    scenes:
      - id: harvest-field
        at: premise
        only: days > 0
        text: It is August. Behind the town stand forty acres of wheat, sown last autumn by a man who expected to cut it. In twelve days it will be on the ground.
        sets: [arc = harvest, season = summer]
        ends: true
