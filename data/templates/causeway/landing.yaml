zone: {name: The Causeway}

rooms:
  landing:
    short: The Landing
    long: The ferry has gone. A stone hut stands to the north.
    light: daylight
    exits:
      north: {to: hut, door: hut-door}
    contents:
      - {thing: key, respawn: 1m}
  hut:
    short: The Ferryman's Hut
    long: It is dry in here, and smells of tar.
    contents:
      - {thing: penny, count: 12, respawn: 5m}

doors:
  hut-door: {short: a tarred door, locked: true, key_id: hut}

things:
  traveller: {living: true, capacity: 30 kg, contents: [knapsack]}
  knapsack: {short: a canvas knapsack, mass: 600 g, capacity: 10 kg, closeable: true}
  key: {short: an iron key, mass: 60 g, opens: hut}
  penny: {short: a copper penny, mass: 8 g, currency: copper, value: 1}
