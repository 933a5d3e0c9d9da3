# The village of the second story. It is the only way between the harbour's zones and those that
# have fighting, and every room of it is `safe`, so nothing follows a player home.
zone: {name: Saltby, reset: 20m, tidy: 2h}

rooms:
  road:
    short: The Salt Road
    safe: true
    outdoors: true
    terrain: road
    long: >
      Three centuries of leaking carts have made this road white, and nothing grows within a
      yard of it. It runs east to a huddle of tarred roofs, and west to the dyke.
      <sense channel="hearing">A bell tolls once. It seems to come from under your feet.</sense>
      <sense channel="taste">The dust is salt.</sense>
    details:
      roofs: One of them has a belfry, and you can see the sky through it.
    exits:
      east: green
    contents: [milestone]

  green:
    short: Saltby Green
    safe: true
    outdoors: true
    drain: true
    terrain: town
    long: >
      It is called the Green out of loyalty. The chapel stands on the north side and the
      Institute on the south, each with its blind wall to the other's opinions. Pan Lane leads
      east. <when time="night">There is a light in every bedroom. Nobody here is sleeping.</when>
      <sense channel="hearing">Deep in the ground, a bell is being rung by someone with no ear.</sense>
    details:
      institute: Over the door is carved SALTBY INSTITUTE FOR MUTUAL IMPROVEMENT.
      chapel: {vision: Its belfry is empty., aliases: [belfry]}
    exits:
      north: chapel
      south: institute
      east: lane
    contents: [reeve, trough]

  chapel:
    short: St Osyth's Chapel
    keywords: [shrine, church]
    safe: true
    long: >
      Those who come to grief on the pans are carried here, and laid before the shrine until they
      think better of it. The floor has been worn to fit. <sense channel="smell">Wax and liniment.</sense>
    details:
      shrine: >
        St Osyth holds her head under one arm, and looks as if she has had worse. A card says: "Your
        belongings are where you fell, and nobody else can touch them. Go back, and RECOVER them."
      floor: {vision: The hollow is about your size., material: harbour/stone}
    contents: [parson, bell-rope, pew]

  institute:
    short: The Institute
    keywords: [guild, guildhall, school]
    safe: true
    long: >
      The one classroom has a rack of cudgels, a door with eleven locks that leads nowhere, and a
      scorch on the ceiling. A syllabus hangs by the blackboard. This is where you
      <b><link>TRAIN</link></b> for a calling. <sense channel="smell">Chalk, and singed eyebrow.</sense>
    details:
      syllabus: >
        WARRIOR, for those who would like to be hit less hard than they hit. ROGUE, for those who
        would like to hit first. MAGE, for those who would like it to be somebody else's eyebrows.
      blackboard: >
        "CONSIDER it before you KILL it. FLEE while you still can. LOOT afterwards, and then REST."
        Someone has had to write this out fifty times.
      cudgels: {vision: They are chained to the rack like library books., aliases: [rack], material: harbour/timber}
      scorch: It is signed and dated.
    contents: [teacher]

  lane:
    short: Pan Lane
    safe: true
    outdoors: true
    terrain: town
    long: >
      The cottages have all settled towards the mine, like people listening. There is a smithy to
      the north and a cookshop to the south, and the lane goes on east to the market.
      <sense channel="smell">Hot iron on one side, and hot pie on the other.</sense>
    details:
      cottages: Every window has a pillow stuffed in it.
    exits:
      north: smithy
      south: cookshop
      east: market

  smithy:
    short: The Smithy
    keywords: [forge]
    safe: true
    long: >
      Salt eats iron, so there is always work here and never any iron. Customers bring their own,
      and may use the anvil. A slate lists the <b><link>RECIPES</link></b> that you could <b>CRAFT</b>.
      <sense channel="hearing">The forge breathes in and out.</sense>
    details:
      slate: >
        Under the list it says: "A blow is WEIGHT times HARDNESS. Iron beats wood, and heavy beats
        light, up to two kilos. After that it is the hammer that swings you."
      forge: {vision: It is the one warm thing on this coast., touch: You take its word for it.}
    contents: [smith, anvil, {thing: pole, count: 2, respawn: 20s}]

  cookshop:
    short: The Pinch
    keywords: [cookshop, inn]
    safe: true
    long: >
      There is a stove, a counter, and no salt cellar, since it comes in under the door. You can
      <b><link>LIST</link></b> what is hot, and <b><link>REST</link></b> for nothing. Wounds mend faster
      sitting than standing, faster still asleep, and best on a full stomach.
      <sense channel="smell">Gravy.</sense>
    details:
      stove: {vision: It has not been out since the old king died., material: harbour/iron}
      counter: {vision: Elbows have polished it., material: harbour/timber}
    contents: [cook, couch]

  market:
    short: The Salt Market
    safe: true
    outdoors: true
    terrain: town
    long: >
      Six stalls stand empty, all of which used to sell the same thing. The counting house is north
      and the company store south. To the east is the gate to the pans.
    details:
      stalls: {vision: They competed on manner., material: harbour/timber}
    exits:
      north: counting-house
      south: store
      east: gate

  counting-house:
    short: The Counting House
    keywords: [bank, lockers]
    safe: true
    bank: true
    lockers: {rent: 6, capacity: 100 kg}
    long: >
      A brass grille divides those who have the money from those whose money it is. You can
      <b>DEPOSIT</b> and <b>WITHDRAW</b> coins, and ask your <b><link>BALANCE</link></b>. Along the wall are
      lockers to <b><link>RENT</link></b>, where you can <b>STORE</b> what you would rather not fight under.
    details:
      grille: It is polished on the inside.
      lockers: {vision: The miners kept their clean shirts in them., material: harbour/iron}
    contents: [cashier]
    script: |
      def stow(self, who, words):
          return act(who, "store " + words)

      def fetch(self, who, words):
          return act(who, "retrieve " + words)

      def explain(self, who):
          return "<link>LOCKER</link> lists what is in yours."

      verb("put <words> in|into locker|lockers", stow)
      verb("get|take <words> from locker|lockers", fetch)
      verb(["look in locker|lockers", "open locker|lockers"], explain)

  store:
    short: The Company Store
    keywords: [shop]
    safe: true
    long: >
      Everything that a salter needs is here, at a little more than a salter earns. You may
      <b><link>LIST</link></b> it, <b>BUY</b> it, and <b>SELL</b> whatever you have taken off the wildlife.
      <sense channel="smell">Leather and dubbin.</sense>
    contents: [storekeeper]

  gate:
    short: The Pan Gate
    safe: true
    outdoors: true
    terrain: town
    long: >
      Saltby ends at two posts with no gate between them. Nothing from the pans has ever come past,
      and the village puts this down to the notice. East of here, things bite.
    exits:
      east: pans/cartway
    contents: [bylaws]
