things:
  rat:
    short: a salt rat
    long: It is crusted white, and in a lifelong temper from thirst.
    living: true
    pronouns: it
    mass: 1 kg
    level: 1
    style: bite
    loot: [{thing: tail, chance: 0.6}]

  # She has no vision, so the dark is all on her side.
  grandmother:
    short: a blind grandmother rat
    keywords: [grandmother]
    long: She is the size of a spaniel, and her whiskers touch both walls.
    living: true
    pronouns: she
    mass: 12 kg
    senses: [hearing, smell, touch, taste]
    level: 2
    stats: {hp: 17}
    damage: 1d4
    aggressive: true
    style: bite
    loot: [{thing: tail}, {table: pockets}]

  gull:
    short: a black-backed gull
    keywords: [bird, seagull]
    long: It has never fought alone, and does not mean to start.
    living: true
    pronouns: it
    mass: 2 kg
    level: 1
    style: beak
    assists: gulls
    corpse: a heap of feathers
    loot: [{thing: saltby/biscuit, chance: 0.5}]

  crab:
    short: a kettle crab
    long: It is a hermit crab that has outgrown whelks, and moved into the ironmongery.
    living: true
    pronouns: it
    mass: 6 kg
    level: 2
    style: pincers
    assists: wreck-crabs
    loot: [{thing: crab-shell}]

  adder:
    short: an adder
    keywords: [snake]
    long: It was here first.
    living: true
    pronouns: it
    mass: 300 g
    level: 2
    stats: {hp: 9}
    style: fangs
    aggressive: true
    abilities: [venom]
    loot: [{thing: adder-skin}]

  dog:
    name: Bosun
    short: a mastiff
    keywords: [dog, mastiff]
    here: Bosun, a mastiff, takes up a good deal of the yard.
    long: He thinks of two things, and the other one is bones.
    living: true
    pronouns: he
    mass: 80 kg
    level: 4
    stats: {hp: 36}
    damage: 2d4+2
    style: bite
    aggressive: true
    pursues: true
    corpse: a flattened mastiff

  wrecker:
    short: an idle wrecker
    keywords: [man, guard]
    long: He has a bad hand, and would welcome an interruption.
    living: true
    pronouns: he
    level: 3
    assists: wreckers
    pursues: true
    wielding: belaying-pin
    loot: [{table: pockets}]

  captain:
    name: Captain Marl
    keywords: [woman]
    here: Captain Marl is pricing a door knocker, with a cutlass across her knees.
    long: She has never been to sea, but has had a great deal out of it.
    living: true
    pronouns: she
    level: 3
    stats: {hp: 42, might: -3}
    experience: 100
    assists: wreckers
    abilities: [low_blow]
    wielding: cutlass
    loot: [{thing: harbour/shilling}, {table: pockets}]
    topics:
      hello, default: If you are not the scrap man, go away. I have only to raise my voice, and there are two lads next door.
      clapper, bell: Eleven kilos of best bronze. The parson may have it over my dead body, and I mean that as an offer.

  nobby:
    name: Nobby
    here: Nobby is doing the washing-up. You could <b><link>TALK TO NOBBY</link></b>.
    long: He joined for the adventure. His hands are like a drowned man's.
    keywords: [man]
    living: true
    pronouns: he
    dialogue: nobby
    topics:
      default: They do not tell me things. They just leave them in the sink.
      dog, bosun, bone, bones: >
        <b>GET</b> a <b>BONE</b> from the pot, <b>OPEN</b> the <b>GATE</b>, and <b>THROW BONE EAST</b>. If it goes wrong, <b>FLEE</b> and <b>CLOSE</b> the
        <b>GATE</b> behind you. He cannot do latches.
      captain, marl, lads, door: The lads come when they hear a fight. They cannot hear a thing with the baize door shut.
      clapper: It is in the magazine, and it weighs like sin. <b>DROP</b> it if anything goes for you.
      rota, washing: It is drawn by lot. They let me watch, once.

  banksman:
    short: a banksman
    here: A banksman sits by the shaft with wool in his ears.
    long: He counts people down and counts them up, and is one out.
    keywords: [man]
    living: true
    posture: sitting
    pronouns: he
    topics:
      hello, default: Take a candle, they are free. A lantern is better. What is down there needs neither.
      overman, gedge: He will be in his cabin. Down, east to the crossing, and north.

abilities:
  low_blow:
    about: A kick that is not in the rules.
    power: 0.5
    effect: dazed
    says: "{Actor} {point} at the ceiling in alarm, and {aim} a kick at {other}."

loot_tables:
  pockets:
    - {thing: harbour/penny, count: 2d4, weight: 3}
    - {thing: saltby/biscuit, weight: 1}
    - {thing: saltby/pickle, weight: 1}
