# The world of the examples in docs/players/playing.md and docs/contributors/gmcp.md.
zone: {name: The Mill}
rooms:
  floor:
    short: The Milling Floor
    long: Flour dust hangs in the air.
    exits: {north: yard, down: {to: pit, door: trapdoor}}
    contents: [lantern, {thing: coin, count: 12}]
  yard: {short: The Mill Yard, exits: {east: weir, west: lane}}
  weir: {short: The Weir}
  lane: {short: The Lane, contents: [board], exits: {west: store}}
  store: {short: The Store, contents: [brass-key, iron-key, millstone, {thing: coin, count: 12}]}
  pit: {short: The Wheel Pit, long: Water drips from the great wheel., light: dark}
doors:
  trapdoor: {short: a trapdoor}
things:
  visitor: {living: true, capacity: 20 kg, contents: [basket]}
  basket: {short: a basket, mass: 500 g, capacity: 5 kg, closeable: true}
  lantern: {short: a lantern, mass: 1 kg, light: lamp, switchable: true, lit: false}
  coin: {short: a copper coin, mass: 10 g, currency: copper, value: 1}
  brass-key: {short: a brass key}
  iron-key: {short: an iron key}
  millstone: {short: a millstone, mass: 300 kg}
  board: {short: a notice board, board: true, fixed: true}
