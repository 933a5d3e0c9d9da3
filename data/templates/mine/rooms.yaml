# Levels 4 and 5. The last fight and its machinery are in belfry.yaml.
zone: {name: The Salt Mine, reset: 20m, tidy: 2h}

rooms:
  shaft-foot:
    short: The Foot of the Shaft
    light: glow
    terrain: cave
    long: >
      The sky is a postage stamp. All round you the rock is pink and grey and faintly clear, like
      brawn. A roadway leads east, and the light does not go with it.
      <sense channel="hearing">Between strokes of the bell, someone is using a pick.</sense>
    details:
      rock: {vision: It is salt all the way through., taste: Everybody does that once.}
    script: |
      LEAST_LEVEL = 3

      def can_receive(self, thing):
          if thing.is_player and thing.holder == room("pans/pithead") and thing.stats["level"] < LEAST_LEVEL:
              return "The banksman puts a leg across the ladder. \"Nobody under level 3,\" he says. \"It is me that has to fetch them up. The reeve has work above ground.\""
    exits:
      east: roadway

  roadway:
    short: The Main Roadway
    light: dark
    terrain: cave
    long: >
      The roof is held up by pillars of what they came to take away. The stables are north, and the
      roadway goes on east. <sense channel="touch">A handrope runs east and west.</sense>
    details:
      pillars: Each has been shaved a little by someone on piece rates.
    exits:
      north: stables
      east: crossing
    contents: [{thing: salted-man, respawn: 4m}]

  stables:
    short: The Stables
    light: dark
    terrain: cave
    long: >
      The ponies were taken up at Easter, being valuable. They have licked their stalls into
      shapes that a sculptor would be glad of. <sense channel="smell">Old hay.</sense>
    details:
      stalls: One is very like the reeve.
    contents: [{thing: salted-man, respawn: 2m}, {thing: peg, on_top: [{thing: pit-coat, respawn: 1m}]}]

  crossing:
    short: The Crossing
    light: dark
    terrain: cave
    long: >
      Four ways meet. There is a cabin to the north, a sound of water to the south, and the working
      face to the east. <sense channel="touch">The north side is the warm one.</sense>
      <sense channel="smell">Tea.</sense>
    exits:
      north: {to: cabin, door: cabin-door}
      south: grotto
      east: face

  cabin:
    short: The Overman's Cabin
    safe: true
    light: lamp
    long: >
      It has a stove, a bunk and a stout door, and nothing has ever got in. This is the place to
      <b><link>REST</link></b>. A plan of the workings is pinned to the wall.
    details:
      plan: >
        East of the crossing, rails run from the FACE along the TRAMWAY to the BALANCE FLOOR. Steps go
        down from the tramway to a landing. From there the LAMP ROOM is northeast, and the BELFRY east,
        right under the balance floor. South of the belfry he has written MORE OF THEM.
      stove: {vision: The kettle on it has not been allowed to cool., aliases: [kettle]}
    contents: [overman, bunk]

  grotto:
    short: The Grotto
    light: dark
    terrain: cave
    drain: true
    long: >
      The sea has found a way in, and hung the roof with white needles. The miners used to eat their
      dinners by the pool, until it began to be mutual.
      <sense channel="hearing">Something long turns over in the water.</sense>
    details:
      pool: {vision: It is perfectly clear and has no bottom., aliases: [water]}
      needles: {vision: They grow an inch a year., touch: One comes off in your hand.}
    contents: [{thing: conger, respawn: 2m}, {thing: dinner-can, respawn: 20s}]

  face:
    short: The Working Face
    tags: rails
    light: dark
    terrain: cave
    long: >
      The last shot brought down more rock salt than anyone stayed to load. Rails start here, and
      climb gently to the east.
    details:
      rails: {vision: A tub would run on them with one hand., material: harbour/iron}
    exits:
      east: tramway
    contents: [{thing: salted-man, respawn: 10m}, tub, {thing: lump, count: 5, respawn: 20s}]

  tramway:
    short: The Tramway
    tags: rails
    light: dark
    terrain: cave
    long: >
      The rails run east to the balance floor, and west to the face. Beside them, steps go down
      towards the noise. <sense channel="hearing">You can feel the bell in your fillings.</sense>
    details:
      steps: {vision: Someone has come up them three at a time., material: harbour/stone}
    exits:
      east: balance
      down: landing

doors:
  cabin-door: {short: a stout door, long: It has a card on it that says KNOCK IF ALIVE., closed: false, material: harbour/timber}

abilities:
  squeeze:
    about: A second blow, by main force.
    power: 1
    says: "{Actor} {make} a grab at {other}, meaning to squeeze."

things:
  salted-man:
    short: a salted man
    plural: salted men
    keywords: [miner]
    long: >
      He was lost in a fall ninety years ago, and has kept very well. He takes the bell for the start
      of his shift, and you for rock.
    living: true
    pronouns: he
    senses: [hearing, touch]
    level: 4
    stats: {hp: 34}
    aggressive: true
    pursues: true
    damage: 1d6+1
    corpse: a heap of salt and buttons
    loot: [{table: pockets}]

  conger:
    short: a white conger
    keywords: [eel]
    long: It has no eyes, and about nine feet of everything else.
    living: true
    pronouns: it
    mass: 50 kg
    senses: [hearing, smell, touch]
    level: 4
    stats: {hp: 56}
    experience: 120
    style: bite
    aggressive: true
    abilities: [squeeze]
    loot: [{thing: pearl, chance: 0.5}]

  overman:
    name: Overman Gedge
    here: Overman Gedge is writing a report, with a cushion tied over each ear. You could <b><link>TALK TO GEDGE</link></b>.
    long: He has been down here three weeks, and is claiming it as overtime.
    keywords: [man, foreman]
    living: true
    posture: sitting
    pronouns: he
    dialogue: overman
    topics:
      default: Speak up.
      sexton, crab: Three things keep him alive, and they are the bell, the dark and his family. Ask me about any of them.
      bell, weight, tub, balance, chain, lever: >
        The bell is still on the chain that lowered it, and the other end is on the balance floor. <b>PUT</b>
        <b>LUMPS IN</b> the <b>TUB</b> at the face, <b>PUSH</b> it <b>EAST</b> twice, and <b>PULL</b> the <b>LEVER</b>.
      dark, light, lamp, shutters: >
        He has never seen anything brighter than a lantern. The shot-firers' lamp is northeast of the
        landing. <b>LIGHT</b> it, and <b>OPEN</b> the <b>SHUTTERS</b>.
      family, brood, sluice, door, noise: They come when they hear him fighting. <b>CLOSE</b> the <b>SLUICE</b> before you start.
      shift, men, miners: Good workers. It is only that they died in my grandfather's time.
      dinner, can, conger, eel: In the grotto, south of the crossing. Take a light.

  bunk: {short: a bunk, keywords: [bed], long: The blanket stands up by itself. You could <b><link>SLEEP ON BUNK</link></b>., fixed: true, seats: 4}
  peg: {short: a harness peg, fixed: true, surface: true, material: harbour/timber}

  pit-coat:
    short: a hewer's coat
    long: It is made of pony harness, and has turned a falling roof.
    mass: 3 kg
    wear: body
    armour: 2
    material: saltby/leather

  dinner-can:
    short: a dinner can
    keywords: [tin]
    long: It is marked GEDGE, and dented by teeth that did not get in.
    mass: 600 g

  pearl: {short: a grey pearl, long: The conger had been meaning to cough it up., mass: 2 g, price: 36}
