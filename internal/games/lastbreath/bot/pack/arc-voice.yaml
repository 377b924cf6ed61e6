threads:
  - id: voice
    title: The voice
    main: true
    scenes:
      - id: voice-heard
        at: premise
        only: days > 0
        text: It is April. A wind-up radio, which has hissed for a month, clears its throat. “This is Maud Ferris at Scar Point,” it says. “I have diesel for twelve more nights. Is there anybody?”
        sets: [arc = voice, season = spring]
        ends: true
