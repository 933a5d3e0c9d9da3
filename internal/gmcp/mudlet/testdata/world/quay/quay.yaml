zone: {name: The Quay}

rooms:
  store:
    short: The <color fg="red">Net</color> Store
    long: Nets hang from the rafters.
    exits:
      east: {to: jetty, door: gate}
      down: {to: hold, door: hatch}
    contents:
      - {thing: locker, contents: [cap]}
      - {thing: bench, on_top: [rope]}
      - {thing: groat, count: 12}
  jetty: {short: The Jetty, long: Planks run out over the mud., exits: {plank: barge}}
  barge: {short: The Barge, long: It sits on the mud., exits: {plank: jetty}}
  hold: {short: The Hold, long: It smells of tar., light: dark}

doors:
  hatch: {short: a hatch, closed: false}
  gate: {short: a wicket gate}

things:
  hand: {living: true, capacity: 20 kg, contents: [sack]}
  sack: {short: a canvas sack, mass: 1 kg, capacity: 5 kg, closeable: true}
  locker: {short: a pine locker, mass: 30 kg, capacity: 50 kg, closed: true, fixed: true}
  bench: {short: a bench, mass: 20 kg, surface: true, fixed: true}
  cap: {short: a wool cap, mass: 250 g, wear: head}
  rope: {short: a coil of rope, mass: 4 kg}
  groat: {short: a silver groat, mass: 5 g, currency: silver, value: 4}
