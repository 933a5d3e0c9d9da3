zone: {name: Skerrow Light, reset: 10m, tidy: 2h}

rooms:
  causeway:
    short: The Causeway
    outdoors: true
    terrain: shore
    long: >
      A spine of black rock runs east, with the sea sucking at both sides. An iron handrail
      has been bent flat by some winter or other. <sense channel="taste">Spray.</sense>
    details:
      handrail: {vision: It now protects your ankles., aliases: [rail], material: harbour/iron}
    exits:
      east: skerry

  skerry:
    short: The Skerry
    outdoors: true
    terrain: shore
    long: >
      The tower goes up and up, until it seems to be falling on you. Gannets ride the wind
      around the dark glass at the top. <sense channel="hearing">The reef roars like a crowd.</sense>
    details:
      tower: {vision: Each block is dovetailed into the next., aliases: [lighthouse], material: harbour/stone}
      gannets: They have no opinion on shipping.
    exits:
      north: {to: kitchen, door: tower-door}

  kitchen:
    short: The Keeper's Kitchen
    long: >
      The room is round, and so is the furniture. A supper for one is still on the stove,
      a week old. <sense channel="smell">It was herring.</sense>
    details:
      supper: {vision: It has begun a life of its own., aliases: [stove], taste: You are braver than you are wise.}
    exits:
      up: stairs
    contents: [{thing: stick, respawn: 5m}]

  stairs:
    short: The Spiral Stair
    steps: 56
    light: dark
    long: >
      One hundred and twelve steps wind up the inside of the wall, lit only from the rooms
      at either end. <sense channel="hearing">Your footsteps arrive before you do.</sense>
    exits:
      up: watch-room

  watch-room:
    short: The Watch Room
    steps: 56
    long: A stool, a barometer and a desk, and above them a ladder to the lamp.
    details:
      barometer: The needle has gone past STORMY and is resting on the maker's name.
    exits:
      up: lamp-room
    contents: [logbook, stool]

  lamp-room:
    short: The Lamp Room
    long: >
      Glass walls, and all round them
      <when time="day">a haze that hides the rocks.</when>
      <when time="dusk">the dusk coming down.</when>
      <when time="night">the moon on the water.</when>
      Far to the south is a speck that must be the mail packet, standing straight in for the
      reef. The gallery is east.
    details:
      packet: {vision: She is carrying a good deal of sail for a ship that cannot see., aliases: [speck, ship]}
    exits:
      east: {to: gallery, door: gallery-door}
    contents: [beacon]

  gallery:
    short: The Gallery
    outdoors: true
    long: >
      The wind leans on you. From this iron balcony all Skerrow is laid out like a map: the
      jetty, the marsh, the fog, the smoke above the abbey.
      <sense channel="hearing">The railings sing one long note.</sense>

doors:
  tower-door: {short: a splintered door, long: The wreckers did not knock., closed: false}
  gallery-door: {short: a glazed door, opaque: false, material: harbour/glass}

things:
  stool: {short: a stool, here: "", long: It is too hard to fall asleep on by accident., fixed: true, seats: 1}

  stick:
    short: a blackthorn stick
    long: The keeper calls it her third leg, and now has need of a fourth. <b>WIELD</b> it on the stairs.
    mass: 400 g
    material: harbour/timber
    script: |
      def ease(self, event):
          if self.is_wielded and self.holder == event.actor:
              event.cost //= 2

      before("climbed", ease)

  logbook:
    short: the keeper's logbook
    keywords: [log, book, desk]
    here: The keeper's logbook lies open on the desk.
    fixed: true
    script: |
      def show(self, who):
          tell(who, "<i>To light the beacon: put the lens in it, put a can of oil in it, and light it.</i>")
          names = self.vars.get("names", [])
          if names:
              tell(who, "Below that, under RELIEF KEEPERS, the latest names are: {1}.", ", ".join(names))

      verb("read|look|examine|x <self>", show)

  beacon:
    short: the great beacon
    keywords: [lamp, burner, cradle, light]
    here: The great beacon stands in the middle of the floor, in its brass cradle.
    long: It takes a lens and a can of oil. <b>PUT</b> them <b>IN</b> it, and then <b><link>LIGHT BEACON</link></b>.
    fixed: true
    ignore_capacity: true
    script: beacon.star

  medal:
    short: a relief keeper's medal
    long: It is brass, and shows a lighthouse with improbably straight rays.
    read: FOR KEEPING THE LIGHT.
    mass: 30 g
    wear: breast
