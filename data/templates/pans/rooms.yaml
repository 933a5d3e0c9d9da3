# Levels 1 to 3. Each place teaches one thing that the last fight will ask for.
zone: {name: The Pans, reset: 10m, tidy: 2h}

rooms:
  cartway:
    short: The Cartway
    outdoors: true
    terrain: road
    long: >
      The land from here to the sea is as flat and white as a plate. The salt house stands to the
      north, with holes gnawed along the foot of its wall. The pans are east, and Saltby is west.
      <sense channel="hearing">Something is squeaking, and it is not a wheel.</sense>
    details:
      holes: They have been made from the inside, by someone who wanted a drink.
    exits:
      north: salt-house
      east: pans

  salt-house:
    short: The Salt House
    light: lamp
    long: >
      The year's salt is heaped to the rafters, and has paths in it. The widest goes to a trapdoor.
      Chalked on that is "SHE NEEDS NO LIGHT. YOU DO."
      <sense channel="smell">Rat.</sense>
    details:
      salt: {vision: You will be looking closely at your dinner for a while., taste: You wish that you had seen the paths first., aliases: [paths]}
    exits:
      down: {to: brine-steps, door: trapdoor}
    contents: [{thing: rat, count: 3, respawn: 30s}, {thing: harbour/candle, respawn: 20s}]

  # It keeps the daylight from the cellar.
  brine-steps:
    short: The Cellar Steps
    light: dark
    long: >
      The light from the trapdoor gets as far as the bottom step, and thinks better of it. A low arch
      leads north. <sense channel="touch">Steps go up, and an arch leads north.</sense>
    exits:
      north: brine-cellar

  brine-cellar:
    short: The Brine Cellar
    light: dark
    long: >
      A nest the size of a haycock has been made here, out of the company's accounts.
      <sense channel="hearing">Something large is sniffing.</sense>
      <sense channel="touch">Shredded paper. The way out is south.</sense>
    details:
      nest: {vision: It is the first time that they have been gone through properly., aliases: [accounts]}
    contents: [{thing: grandmother, respawn: 2m}]

  pans:
    short: The Salt Pans
    outdoors: true
    drain: true
    terrain: shore
    long: >
      Square ponds lie in rows, each with a piece of the sky drying in it. Banks lead north to a
      windpump, south to the strand and east into the dunes.
      <sense channel="taste smell">Brine.</sense>
    details:
      ponds: {vision: Nobody has raked them for weeks., aliases: [pans]}
    exits:
      north: windpump
      south: strand
      east: dunes
    contents: [{thing: crab, respawn: 1m}]

  windpump:
    short: The Windpump
    outdoors: true
    terrain: shore
    long: >
      Its sails have stopped at ten past two, and its ladder has gone for firewood. The bank is
      paved with cobbles of a handy size. <sense channel="hearing">It creaks, to keep its hand in.</sense>
    details:
      sails: {vision: Something has built on the top one., aliases: [windpump, pump], material: harbour/timber}
    contents: [nest, {thing: cobble, count: 4, respawn: 20s}]

  strand:
    short: The Strand
    outdoors: true
    drain: true
    terrain: shore
    long: >
      The sand is stitched all over with tracks that go sideways. They lead south, to a collier that
      has been coming ashore here for eleven years.
    details:
      tracks: They all come from the direction of the mine, as if the place had got crowded.
      collier: {vision: 'Her name was PERSEVERANCE.', aliases: [wreck, ship]}
    exits:
      south: deck
    contents: [{thing: gull, count: 2, respawn: 2m}]

  deck:
    short: The Deck of the Wreck
    outdoors: true
    terrain: shore
    long: >
      She lies over at an angle that makes everyone look drunk. A hatch stands over the hold, and
      whatever is down there will hear any trouble up here, unless you <b><link>CLOSE HATCH</link></b> first.
      <sense channel="hearing">Below, a great many feet are being put down carefully.</sense>
    exits:
      down: {to: hold, door: hold-hatch}
    contents: [{thing: crab, respawn: 1m}, {thing: bolt, count: 3, respawn: 20s}]

  hold:
    short: The Hold
    light: glow
    long: >
      The tide comes and goes here as it likes, and has sorted the coal by size. The mate's locker
      is wedged between two frames. <sense channel="smell">Low tide, indoors.</sense>
    details:
      coal: It is too wet to burn and too dirty to steal.
    contents: [{thing: crab, respawn: 1m}, mates-locker]

  dunes:
    short: The Dunes
    outdoors: true
    terrain: shore
    long: >
      Marram grass hisses on the ridges, and not all of it is grass. It is no place to be caught
      with your arms full. The wheel of the pithead shows to the north, and a squat fort to the east.
    details:
      grass: {vision: Some of it has a zigzag down its back., aliases: [marram]}
      fort: {vision: It was built against the French. Washing hangs from the flagstaff., aliases: [battery]}
    exits:
      north: pithead
      east: ditch
    contents: [{thing: adder, respawn: 4m}]

  ditch:
    short: The Battery Ditch
    outdoors: true
    terrain: ruin
    long: >
      Wreckers who are between wrecks have moved into the old battery, and put their kitchen in the
      ditch. A gate leads east into the yard. On it is painted BEWARE OF THE DOG, and under that, WE DO.
      <sense channel="smell">Mutton, a long time ago.</sense>
    exits:
      east: {to: yard, door: yard-gate}
    contents: [nobby, {thing: stockpot, contents: [{thing: bone, respawn: 20s}]}]

  yard:
    short: The Battery Yard
    outdoors: true
    terrain: ruin
    long: >
      One cannon still points at France. The ground is dug all over, and strewn with parts of boots.
      There is a kennel to the south, and the magazine is east.
    details:
      cannon: {vision: A wren has spiked it., material: harbour/iron}
      boots: None of them has a foot in it. You checked.
    exits:
      south: kennel
      east: {to: magazine, door: magazine-door}
    contents: [{thing: dog, respawn: 3m}]
    script: yard.star

  kennel:
    short: The Kennel
    light: lamp
    long: It was the officers' mess, and standards have been kept up. <sense channel="smell">Dog.</sense>

  magazine:
    short: The Magazine
    long: >
      The vault is stacked with other people's brass, sorted for the scrap man. It has a fine echo.
      A door leads north to the guardroom, and through it you can hear every card that is played.
      No doubt they can hear you.
    details:
      brass: {vision: 'Door knockers, mostly, and a tuba.', aliases: [scrap]}
    exits:
      north: {to: guardroom, door: guardroom-door}
    contents: [{thing: captain, respawn: 1m}, {thing: clapper, respawn: 20s}]

  guardroom:
    short: The Guardroom
    long: >
      A game of cards has been going on here since the spring, for the same four shillings.
      <sense channel="smell">Wet oilskin and shag.</sense>
    details:
      cards: There are five aces showing, and nobody likes to speak first.
    contents: [{thing: wrecker, count: 2, respawn: 3m}]

  pithead:
    short: The Pithead
    outdoors: true
    terrain: ruin
    long: >
      A great wheel stands over a square hole, and ladders go down beside the rope. Each time the
      bell tolls below, a little salt jumps off the rungs.
      <sense channel="hearing">It tolls, drags, and tolls again.</sense>
    details:
      wheel: {vision: It is greased and ready. Nobody will ride it., material: harbour/iron}
    exits:
      down: mine/shaft-foot
    contents: [banksman, {thing: harbour/candle, count: 2, respawn: 20s}]

doors:
  trapdoor: {short: a gnawed trapdoor, keywords: [door, hatch], material: harbour/timber}
  hold-hatch: {short: a cargo hatch, keywords: [door], closed: false, material: harbour/timber}
  yard-gate:
    short: a barred gate
    keywords: [door]
    long: The bars are chewed to about the height of your chest. The latch is above that.
    opaque: false
    material: harbour/iron
  magazine-door: {short: a copper door, long: It was made to keep in an explosion., material: harbour/copper}
  guardroom-door:
    short: a baize door
    keywords: [guardroom]
    long: It is padded, so that the officers need not hear the men. You could <b><link>CLOSE BAIZE DOOR</link></b>.
    closed: false
