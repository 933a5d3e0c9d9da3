rooms:
  taproom:
    short: The Taproom
    exits:
      down: {to: vault, door: hatch}
    contents: [counter, coffer, cloak, taper, key]
  vault: {short: The Vault}

doors:
  hatch: {short: a cellar hatch, key_id: inn}

things:
  guest: {living: true, capacity: 40 kg, contents: [{thing: purse, contents: [{thing: groat, count: 40}]}]}
  purse: {short: a felt purse, mass: 50 g, capacity: 1 kg}
  groat: {short: a groat, mass: 4 g, currency: silver, value: 4}
  counter: {short: a zinc counter, mass: 90 kg, surface: true, fixed: true}
  coffer: {short: a banded coffer, mass: 60 kg, capacity: 20 kg, key_id: inn}
  cloak: {short: a grey cloak, mass: 1 kg, wear: shoulders}
  taper: {was: candle, short: a tallow candle, mass: 100 g, light: candle, switchable: true}
  key: {short: a pewter key, mass: 30 g, opens: [inn]}
  apple: {short: a russet apple, mass: 150 g}
