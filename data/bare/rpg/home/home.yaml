# Fights leave things lying about, which `tidy` clears away.
zone: {name: Home, tidy: 1h}

rooms:
  hall:
    short: The Hall
    long: The walls are bare, and the floor is swept. Something is scratching in the cellar.
    safe: true
    exits: {down: cellar}
    contents: [{thing: club, respawn: 2m}]
  cellar:
    short: The Cellar
    long: It is damp, and smells of rat.
    contents: [{thing: rat, respawn: 2m}]

things:
  club: {short: a club, mass: 2 kg}
  rat: {short: a rat, living: true, pronouns: it, mass: 1 kg, level: 1}
