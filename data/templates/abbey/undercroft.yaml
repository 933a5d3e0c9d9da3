rooms:
  stair:
    short: The Crypt Stair
    light: dark
    long: >
      The steps turn as they go down, and the daylight gives up at the second turn.
      <sense channel="touch">The wall is wet. There are steps both up and down.</sense>
    exits:
      down: landing

  landing:
    short: The Foot of the Stair
    light: dark
    long: A low tunnel leads north. Candle stubs along the ledge show that others have needed light here.
    details:
      stubs: {vision: They are burnt to nothing., aliases: [ledge], touch: Cold wax.}
    exits:
      north: crypt

  crypt:
    short: The Crypt
    light: dark
    long: >
      Stone abbots lie in rows with their toes turned up. The monks once walled a hermit
      in here, and left her a pane of glass to be admired through. Passages lead east and north.
      <sense channel="hearing">Water drips, a long way apart.</sense>
      <sense channel="touch">You feel a stone nose. The way out is south.</sense>
    details:
      abbots: {vision: Someone has given each of them a charcoal moustache., material: harbour/stone}
    exits:
      east: salt-store
      north: weighing-room

  # A lantern in the crypt casts 5 lux in here, which is just enough. A candle is not.
  cell:
    short: The Hermit's Cell
    light: dark
    long: >
      It holds a stone bed and nothing else. Across the far wall, in fresh tar, someone has
      painted one word: <b>GUILLEMOT</b>.
    allow: [unreachable, no-way-out]

  salt-store:
    short: The Salt Store
    light: dark
    long: >
      The cargo of some unlucky coaster is heaped against the wall, and the floor crunches.
      <sense channel="taste smell">Salt.</sense>
    contents: [{thing: salt, count: 3, respawn: 20s}]

  weighing-room:
    short: The Weighing Room
    light: dark
    long: >
      The monks weighed their tithes here. The wreckers have improved the machinery: a chain
      now runs from the old scales, over a pulley, to a portcullis.
    details:
      chain: {vision: The portcullis must go up when the plate goes down., aliases: [pulley, machinery], material: harbour/iron}
    exits:
      north: {to: whisper-gallery, door: portcullis}
    contents: [plate]

  whisper-gallery:
    short: The Listening Wall
    light: dark
    long: >
      The passage ends at a blank wall, with a brass speaking tube set in it. Scratched
      beside it is <b>SAY THE WORD</b>. A narrow chimney has rungs in it.
      <sense channel="hearing">Someone is breathing, at the far end of the tube.</sense>
    details:
      tube: {vision: It is shiny with use., hearing: The breathing has a cold.}
    exits:
      north: {to: den, hidden: script}
      chimney: {to: graveyard, long: It comes out among the roots of the graveyard.}
    # The way opens for each player who says the word, and stays open for them.
    script: |
      def heard(self, who, text):
          if not who.is_player or who.knows(self, "north"):
              return
          if "guillemot" in text.lower():
              reveal(who, self, "north")
              tell(who, "\"Took your time,\" says the tube. A slab of the wall turns on a pin, and there is a way north.")
          else:
              tell(who, "\"That is not it,\" says the tube. \"Go and look in the hermit's cell.\"")

  den:
    short: The Wreckers' Den
    light: candle
    long: >
      Here is everything that the reef has sent them: clocks, casks, a pianoforte. The
      doorkeeper has gone back to sleep inside the pianoforte. They have robbed every
      lighthouse on this coast, and a tunnel slopes east to where they land the goods.
      <sense channel="hearing">Forty clocks disagree.</sense>
    details:
      pianoforte: {vision: Two boots stick out of it., aliases: [piano, doorkeeper], hearing: It snores in B flat.}
      clocks: Each has stopped or started at the moment that its ship struck.
    exits:
      east: sea-cave
    contents:
      - {thing: lens, respawn: 20s}
      - strongbox

  sea-cave:
    short: The Sea Cave
    light: glow
    terrain: cave
    long: >
      Green light wobbles on the roof. The wreckers' slipway goes down from here, slick with
      weed, and you could slide down it to the beach. You could not climb back.
      <sense channel="hearing">The swell booms in the rock.</sense>
    exits:
      down: {to: harbour/beach, one_way: true}

doors:
  portcullis:
    short: an iron portcullis
    keywords: [gate, bars]
    long: It has no lock and no handle, only the chain.
    locked: true
    opaque: false
    reset: false
    material: harbour/iron
    script: |
      def closed(self, who):
          if who:
              return "The chain holds it up."

windows:
  pane:
    short: a pane of glass
    keywords: [glass, squint, cell, hermit]
    between: [crypt, cell]
    material: harbour/glass

things:
  salt:
    short: a block of salt
    keywords: [salt]
    long: It is stamped 15 KG. <sense channel="taste">Yes, it is.</sense>
    mass: 15 kg

  # A pressure plate. It answers to mass alone, so anything heavy will do.
  plate:
    short: an iron plate
    keywords: [scales, scale, pressure]
    here: An iron plate hangs just above the floor, with a dial beside it.
    long: The dial has a red mark at 40 kg. Things could be <b>PUT ON</b> the plate.
    details:
      dial: The needle follows whatever is on the plate. The red mark is at 40 kg.
    fixed: true
    surface: true
    material: harbour/iron
    script: plate.star

  lens:
    short: a lighthouse lens
    long: >
      It is a beehive of cut glass as high as your waist, and a candle behind it would be
      seen in Norway. <sense channel="touch">Each ring has an edge like a knife.</sense>
    mass: 40 kg
    material: harbour/glass
    allow: too-heavy

  strongbox:
    short: a captain's strongbox
    keywords: [box]
    long: The key went down with the captain, but the lock is a cheap one.
    fixed: true
    capacity: 20 kg
    locked: true
    pickable: true
    material: harbour/iron
    contents: [{thing: harbour/shilling, count: 5, respawn: 10m}]
