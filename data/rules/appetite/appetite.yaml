# Players grow hungry and thirsty as they play, and can carry less until they eat and drink.
stats:
  food: {max: 100, color: yellow}
  water: {max: 100, color: blue}

effects:
  # The rates are in an effect, so that they reach players of any template, and no creature.
  appetite:
    hidden: true
    modifies: {food.regen: -1 per 2m, water.regen: -1 per 1m}
  hungry:
    name: hunger
    modifies: {capacity: -10 kg}
    starts: You are weak with hunger.
    ends: Your hunger eases.
  thirsty:
    name: thirst
    modifies: {capacity: -10 kg}
    starts: You are weak with thirst.
    ends: Your thirst eases.
