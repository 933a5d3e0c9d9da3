# A rule pack: stairs take a climber's wind. Running out of it stops nobody.
stats:
  wind: {max: 100, regen: 1 per 2s, color: cyan}
