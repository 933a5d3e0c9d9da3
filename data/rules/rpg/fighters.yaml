stats:
  hp: {max: 20, regen: 1 per 5s, name: health, color: red}
  energy: {max: 10, regen: 1 per 4s, color: blue}
  level: {default: 1}
  xp: {name: experience}
  # Gear, effects and classes add to these. formulas.star says what a point of each is worth.
  aim: {hidden: true}
  dodge: {hidden: true}
  might: {hidden: true}
  armour: {hidden: true}
  night_sight: {hidden: true}

effects:
  # Each tick is a round of its bearer's fight.
  fighting: {every: 2s}
  # It allows one ability, throw or try at fleeing in a round.
  recovering: {lasts: 2s, hidden: true}
