zone: {name: Skerrow Harbour, reset: 20m, tidy: 2h}

rooms:
  jetty:
    short: The Jetty
    outdoors: true
    terrain: shore
    drain: true
    illustration: lighthouse.svg
    long: >
      The ferry that brought you is already a smudge on the water. Far out on its rock
      stands a lighthouse, with no light in it. Wet planks lead north to the quay.
      <sense channel="smell">The wind smells of weed and cold iron.</sense>
      <sense channel="hearing">Somewhere a bell buoy is tolling.</sense>
    details:
      lighthouse:
        vision: >
          It <when time="day">must be lit by tonight</when><when time="night">should have been lit at sunset</when>.
          Beyond it, white water breaks on the reef.
        aliases: [rock, light]
      ferry: The ferryman did not want to be out here after dark, and said so twice.
      planks: {vision: They are green at the edges., material: timber}
    exits:
      north: quay
      south: {long: 'Open sea, and a long line of surf where the reef is.'}
    contents:
      - signpost
      - anchor
      - {thing: penny, count: 2, respawn: 1m}

  quay:
    short: The Quay
    outdoors: true
    terrain: town
    long: >
      Boats knock against the harbour wall, and nobody is aboard any of them. The lamp
      store has its back to the cliff, to the north. A chandlery lies west, and Herring
      Street runs east. <sense channel="smell">Everything smells of fish.</sense>
      <sense channel="hearing">Halyards tap against the masts.</sense>
    details:
      boats: Not one will put out until the light is burning again.
      store: {vision: It is a squat stone hut with one door., aliases: [lamp store]}
    exits:
      north: {to: store, door: store-door}
      west: chandlery
      east: street
    contents: [keeper, lobster-pot, notice-board]

  store:
    short: The Lamp Store
    long: >
      Shelves climb the walls, and the wreckers have swept them bare. They left what was
      screwed to the floor. Someone has chalked a reminder over the door:
      <b>OPEN</b> the chest, <b>GET ALL FROM</b> it, and check your <b><link>INVENTORY</link></b>.
      <sense channel="smell">Decades of paraffin have soaked into the wood.</sense>
    details:
      shelves: {vision: Clean rings in the dust show where the oil cans stood., material: timber}
      reminder: Underneath, in another hand, it says "and <link>LOOK IN the case</link>".
    contents: [sea-chest, glass-case]

  chandlery:
    short: The Chandlery
    keywords: [shop]
    long: >
      Coils of rope hang from the beams like sleeping eels. A slate by the till says that
      you may <b><link>LIST</link></b> the goods, <b>BUY</b> what you need and <b>SELL</b> what you find.
      <sense channel="smell">Tallow, hemp and tar.</sense>
    details:
      rope: {vision: None of it is for sale. He is fond of it., aliases: [coils], touch: It is hairy and stiff.}
      slate: The last line reads NO CREDIT, and is underlined three times.
    contents: [chandler]

  street:
    short: Herring Street
    outdoors: true
    drain: true
    terrain: town
    long: >
      Fish scales glitter between the cobbles. An inn leans out over the north side, under
      the sign of the Drowned Bell. An alley goes south to a boatyard, and the sea wall is east.
      <when time="night">Every shutter is closed, and has an eye behind it.</when>
      <sense channel="smell">Onions are frying somewhere.</sense>
    details:
      sign: A painted bell, with a painted crab living in it.
      cobbles: {vision: Carts have worn two ruts in them., material: stone}
    exits:
      north: taproom
      south: boatyard
      east: sea-wall
    contents: [pump, {thing: cat, respawn: 1m}]

  taproom:
    short: The Drowned Bell
    keywords: [inn, pub, taproom]
    long: >
      A driftwood fire burns blue in the hearth, for no customers at all. Stairs go up to
      the one guest room. <sense channel="smell">Beer, onions and wet wool.</sense>
      <sense channel="hearing">The fire ticks and hisses.</sense>
    details:
      fire: {vision: It is the salt that turns it blue., aliases: [hearth], touch: You think better of it.}
    exits:
      up: bedroom
      down: {to: cellar, door: cellar-hatch}
    contents:
      - landlady
      - settle
      - {thing: trestle, on_top: [{thing: tray, on_top: [tankard]}]}

  cellar:
    short: The Inn Cellar
    light: dark
    long: >
      Barrels stand in a row, and what light there is falls through the hatch. With that
      shut, you would want a lantern. <sense channel="smell">Yeast and damp.</sense>
      <sense channel="touch">Your hands find barrels, and a ladder going up.</sense>
    details:
      barrels: {vision: They are all empty. No ship has called in a week., hearing: They boom when tapped.}
    contents: [crate]

  # It is bright by day, through the dormer. By night it has little but what comes up the stairs.
  bedroom:
    short: The Guest Room
    light: dark
    steps: 14
    long: >
      The ceiling slopes so steeply over the bed that sitting up must be a risk. A wardrobe
      takes most of the floor; it is big enough to <b><link>ENTER</link></b>.
    contents: [bed, wardrobe]

  boatyard:
    short: The Boatyard
    outdoors: true
    terrain: town
    long: >
      The ribs of a half-built smack stand on the slip. Every loose plank has gone for
      firewood. A shed sags on the south side, and shingle runs east to the beach.
      <sense channel="smell">Pitch and fresh shavings.</sense>
    details:
      smack: {vision: Her timbers are pegged fast. You will get no plank from her., aliases: [ribs, boat], material: timber}
      shed: Its door is by far the soundest part of it.
    exits:
      south: {to: shed, door: shed-door}
      east: beach
    # While anyone has the tarred door, there is another for the next player.
    script: |
      def provide(self):
          door = things("shed-door")[0]
          if door.holder in [None, self] or [t for t in self.contents if t.is_a("old-door")]:
              return
          spawn("old-door", self)
          tell_room(self, "The boatbuilder's boy drags an old door out from behind the smack.")

      def entered(self, who):
          if who.is_player and "spare" not in self.timers:
              provide(self)
              after(self, "20s", "spare")

      def timer(self):
          if [who for who in self.contents if who.is_player]:
              provide(self)
              after(self, "20s", "spare")

  shed:
    short: The Boat Shed
    light: dark
    long: >
      The only light comes in by the doorway, and shows a workbench under a drift of sawdust.
      <sense channel="smell">Linseed oil.</sense>
    details:
      sawdust: {vision: A mouse has walked across it., smell: You sneeze.}
    contents: [{thing: workbench, on_top: [{thing: bent-wire, respawn: 1m}, {thing: yard-note, respawn: 1m}]}]

  beach:
    short: The Shingle Beach
    outdoors: true
    drain: true
    terrain: shore
    long: >
      Each wave drags the stones back with a long rattle. Along the tideline lie the spars
      of the last ship that looked for the light. Steps climb north to the sea wall.
      <sense channel="taste">There is salt on your lips.</sense>
    details:
      spars: {vision: None is longer than your arm. They would bridge nothing., aliases: [tideline], material: timber}
    exits:
      north: sea-wall
    contents: [{thing: cowrie, count: 6, respawn: 3m}]

  sea-wall:
    short: The Sea Wall
    outdoors: true
    terrain: road
    long: >
      From up here you can see the whole problem. A causeway runs east to the dark
      lighthouse. To the north lies the marsh, then a bank of fog, and sticking out of the
      fog the broken tower of an abbey. <sense channel="hearing">Curlews are calling inland.</sense>
    details:
      abbey: {vision: No monk has lived there for a century. Yet there is smoke above it., aliases: [tower, smoke]}
    exits:
      east: light/causeway
      north: marsh/dyke

doors:
  store-door:
    short: a blue door
    long: It is the keeper's, and has a keyhole the size of a thumb. With the key, you could <b><link>UNLOCK DOOR</link></b>.
    locked: true
    key_id: store
    material: timber
    sides:
      store: {bolt: true}

  cellar-hatch:
    short: a cellar hatch
    material: timber

  shed-door:
    short: a tarred door
    long: >
      It is seven feet long, flat and sound, and only rests on two pins. Once it is open,
      you could <b>UNHINGE</b> it.
    keywords: [shed]
    mass: 14 kg
    removable: true
    tags: span
    material: timber
    # It is fetched back, so that the next player has the creek to solve.
    script: |
      def moved(self):
          if not self.timers or self.within(things("marsh/trestles")[0]):
              after(self, "20m")

      def timer(self):
          yard = room("boatyard")
          if self.holder and self.holder != yard:
              tell_room(self, "The boatbuilder's boy trots up, says that he was sent for the door, and takes it away.")
              move(self, yard)

  wardrobe-door: {short: a mirrored door, long: It makes you look seasick.}

windows:
  dormer:
    short: a dormer window
    between: [bedroom, street]
    transmits: 0.8
    closeable: true
    material: glass
