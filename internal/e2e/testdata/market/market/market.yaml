zone: {name: The Market}

rooms:
  square:
    short: The Square
    long: Stalls stand all around.
    exits: {north: stall1, northeast: stall2, east: stall3, southeast: stall4, south: stall5, southwest: stall6, west: stall7, northwest: stall8}
  stall1: {short: A Stall, long: An awning flaps overhead., contents: [crate]}
  stall2: {extends: stall1}
  stall3: {extends: stall1}
  stall4: {extends: stall1}
  stall5: {extends: stall1}
  stall6: {extends: stall1}
  stall7: {extends: stall1}
  stall8: {extends: stall1}

things:
  trader: {living: true, capacity: 100 kg, contents: [{thing: coin, count: 100}, ruby, ruby, knife]}
  crate: {short: a crate, mass: 30 kg, capacity: 100 kg, fixed: true}
  coin: {short: a silver coin, mass: 5 g, currency: silver, value: 1}
  ruby: {short: a ruby, mass: 2 g}
  knife: {short: a knife, mass: 200 g}
