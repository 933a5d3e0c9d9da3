zone: {name: The Marsh, reset: 10m, tidy: 2h}

rooms:
  dyke:
    short: The Dyke
    outdoors: true
    terrain: marsh
    long: >
      A path runs north along the top of a turf bank, with reeds whispering on both sides.
      Deep footprints show that something heavy was carried this way. A white road turns off
      east, to Saltby, which has troubles of its own.
      <sense channel="smell">Mud, and a thread of peat smoke.</sense>
    details:
      footprints: Four people, walking in step, and not enjoying it.
      reeds: {vision: They are taller than you are., hearing: They never quite say anything.}
    exits:
      north: creek
      east: saltby/road

  creek:
    short: The Broken Bridge
    outdoors: true
    terrain: marsh
    long: >
      A creek of soft black mud cuts the path, six feet wide and of no known depth. The
      bank to the north is higher than this one. <sense channel="smell">Bad eggs.</sense>
    details:
      mud: {vision: A boot is sticking out of it. You hope that it is only a boot., touch: It tries to keep your finger.}
    exits:
      north: far-bank
    contents: [trestles]

  far-bank:
    short: The Far Bank
    outdoors: true
    terrain: marsh
    long: >
      The path goes north into a wall of fog, and does not come out. An eel-catcher's track
      bends away east. This bank is high enough that you could jump back south.
      <sense channel="smell">Peat smoke drifts out of the fog.</sense>
    details:
      fog: You could lose your own feet in it. You will need some other sense than sight.
    exits:
      north: {to: fog/edge, one_way: true}
      east: staithe
    script: |
      def can_receive(self, thing):
          bridged = [t for t in things("trestles") if t.on_top]
          if thing.is_living and thing.holder == room("creek") and not bridged:
              return "The creek is too wide to jump from this side. Something long and flat, put on the trestles, would bridge it."

  staithe:
    short: The Eel-Catcher's Staithe
    outdoors: true
    terrain: marsh
    long: >
      Wicker traps are stacked on a landing stage, at the edge of a mere that opens to the
      east.
    details:
      traps: {vision: They are easier to get into than out of., smell: Eel.}
    exits:
      east: mere
    contents: [{thing: punt, respawn: 1m}]

  mere:
    short: On the Mere
    outdoors: true
    terrain: water
    long: The water is so still that the sky seems to go all the way down. A tuft of an island lies east.
    exits:
      east: island
    script: |
      def can_receive(self, thing):
          if thing.is_living:
              return "The water is deep and very cold. You would need to be in a boat."
          if not thing.is_a("punt"):
              return "It would sink without a trace."

  island:
    short: The Heron's Island
    outdoors: true
    terrain: marsh
    long: >
      There is room here for one willow and one heron. The heron looks at you as though
      you had come about the rent.
    details:
      heron: {vision: It goes on looking., hearing: It says nothing. It does not need to.}
      willow: {vision: Its roots have combed all sorts of things out of the water., material: harbour/timber}
    contents: [{thing: amber, respawn: 10m}]

things:
  trestles:
    short: the trestles
    keywords: [trestle, bridge, creek, gap]
    here: Two bare trestles, one on each side, are all that is left of the footbridge.
    long: They would bear anything long and flat. A door would do, though its owner would send for it in the end.
    fixed: true
    surface: true
    accepts: span
    material: harbour/timber
    script: |
      def lay(self, who, thing):
          if not thing.is_a("span"):
              refuse("{The object} would not reach across.")
          tell_room(self, "{Actor} {lay} {object} across the trestles.")
          return move(thing, self, on_top=True)

      def cross(self, who):
          if self.on_top:
              return "The door makes a fair bridge. Just go <link>NORTH</link>."
          return "It is too wide to jump and too soft to swim. Something long and flat, put on the trestles, would bridge it."

      def can_release(self, thing):
          if actor():
              return "It has settled into the mud, and others will want to cross."

      def received(self, thing):
          tell_room(self, "It spans the creek with an inch to spare. The way north is open.")

      verb("lay|put|place|drop|throw <held> across|over <self>", lay)
      verb("use <held> on|with|as <self>", lay)
      verb(["cross|jump|swim|wade <self>", "cross|jump|swim|wade|walk across|over <self>", "cross|jump|swim", "jump|swim|wade|walk across|over"], cross)

  punt:
    short: a flat punt
    keywords: [boat]
    here: A flat punt is tied up here. You could <b><link>ENTER</link></b> it, and <b><link>ROW EAST</link></b>.
    long: It is shaped like a drawer, and is about as seaworthy.
    mass: 80 kg
    capacity: 250 kg
    enterable: true
    drivable: true
    returns: true
    seats: 2
    material: harbour/timber
    # A new punt comes whenever the last is taken, so old ones have to go.
    script: |
      SPARED = 2

      def has_player(place):
          return bool([who for who in place.contents if who.is_player])

      def started(self):
          empty = [punt for punt in things("punt") if punt != self and not has_player(punt)]
          for punt in sorted(empty, key = lambda punt: not has_player(punt.place))[SPARED:]:
              tell_room(punt, "The eel-catcher comes for one of his punts.")
              for thing in punt.contents:
                  move(thing, room("staithe"))
              destroy(punt)

  amber:
    short: a lump of amber
    keywords: [amber]
    long: A gnat inside it has been about to do something for forty million years.
    mass: 60 g
    price: 48
