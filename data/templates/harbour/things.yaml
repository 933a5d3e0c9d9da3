things:
  # Every new character is made from this.
  traveller:
    living: true
    long: A traveller, somewhat damp from the crossing.
    capacity: 25 kg
    contents: [knapsack]

  knapsack:
    short: a canvas knapsack
    keywords: [bag, pack, backpack]
    mass: 600 g
    capacity: 10 kg
    closeable: true

  penny: {short: a copper penny, mass: 9 g, currency: copper, value: 1, material: copper}
  shilling: {short: a silver shilling, mass: 6 g, currency: silver, value: 12}

  signpost:
    short: a signpost
    keywords: [sign, post]
    here: A signpost leans towards you, as if hoping that you will <b><link>READ SIGN</link></b>.
    fixed: true
    material: timber
    read: |
      <b>WELCOME TO SKERROW.</b> Visitors are asked to:

      <b><link>LOOK</link></b> about them, and at things (<b><link>LOOK LIGHTHOUSE</link></b>);

      <b>GET</b> what is lying loose (<b><link>GET PENNIES</link></b>, or even <b><link>GET ANCHOR</link></b>);

      go <b><link>NORTH</link></b>, and <b>TALK TO</b> the keeper, who needs them.

  anchor:
    short: a rusty anchor
    long: It came off something much larger than the ferry. You could <b>WEIGH</b> it.
    mass: enormous
    material: iron
    allow: too-heavy

  notice-board:
    short: a notice board
    fixed: true
    board: true

  lobster-pot:
    short: a lobster pot
    here: A lobster pot is lashed beside the blue door. You could <b><link>LOOK IN POT</link></b>.
    fixed: true
    capacity: 2 kg
    accepts: key
    contents: [{thing: store-key, respawn: 20s}]

  store-key:
    short: an iron key
    long: Its label says LAMP STORE. DO NOT LEAVE IN LOBSTER POT.
    mass: 120 g
    opens: store
    tags: key
    material: iron

  sea-chest:
    short: a sea chest
    fixed: true
    capacity: 300 kg
    closed: true
    material: timber
    contents:
      - {thing: penny, count: 20, respawn: 20s}
      - {thing: case-key, respawn: 20s}

  case-key: {short: a tiny brass key, mass: 8 g, opens: case, tags: key}

  glass-case:
    short: a glass case
    long: A card on the lid says FOR CARRYING LENSES ONLY.
    fixed: true
    capacity: 200 kg
    accepts: sack
    opaque: false
    locked: true
    key_id: case
    pickable: true
    material: glass
    contents: [{thing: sack, respawn: 20s}]

  sack:
    short: a sealskin sack
    long: >
      It is a bag of holding, sewn by somebody's grandmother who was a seal on weekdays.
      Whatever you <b>PUT IN</b> it weighs nothing until it comes out again.
      <sense channel="touch">It is sleek, and always slightly wet.</sense>
    keywords: [holding]
    mass: 500 g
    capacity: 60 kg
    ignore_mass: true
    closeable: true
    tags: sack

  lantern:
    short: a storm lantern
    long: It gives enough light to read by, and to throw some into the next room.
    keywords: [lamp]
    mass: 900 g
    light: lamp
    switchable: true
    price: 8

  candle: {short: a tallow candle, mass: 80 g, light: candle, switchable: true, price: 1}

  oil:
    short: a can of oil
    long: It holds enough to feed a lighthouse for one night. <sense channel="smell">Paraffin.</sense>
    keywords: [oil, paraffin]
    mass: 2 kg
    price: 6
    # It is not a liquid, since the beacon takes the can whole and none must be wasted on the way.
    script: |
      def save(self, who, _where=None):
          return "The beacon needs every drop. You can <b>PUT</b> the can <b>IN</b> it as it is."

      verb(["drink|sip|empty <self>", "pour out <self>", "empty <self> <text>", "pour <self> on|onto|over <text>"], save, secret = True)

  cowrie:
    short: a cowrie shell
    long: The chandler gives a penny for these. <sense channel="hearing">It is too small to have the sea in it.</sense>
    mass: 5 g
    stackable: true
    price: 2

  trestle: {short: a long table, fixed: true, surface: true, material: timber}
  tray: {short: a tin tray, mass: 300 g, surface_capacity: 5 kg, returns: true}
  tankard: {short: a pewter tankard, keywords: [cup, mug], mass: 450 g, capacity: 600 g, holds: 500 ml, returns: true}

  crate:
    short: a straw-filled crate
    fixed: true
    capacity: 20 kg
    accepts: bottle
    closed: true
    contents: [{thing: gin, respawn: 20s}]

  gin:
    short: a bottle of damson gin
    long: It is nearly black. <sense channel="smell taste">Plums, and then fire.</sense>
    keywords: [gin]
    mass: 1.2 kg
    tags: bottle
    material: glass
    script: |
      def sample(self, who):
          return "The cork is sealed with wax. Mother Quill would know."

      verb("drink|sip|open|uncork <self>", sample, secret = True)

  wardrobe:
    short: a walnut wardrobe
    long: Inside and out it is plain walnut. <sense channel="smell">Mothballs.</sense>
    mass: 70 kg
    capacity: 180 kg
    enterable: true
    door: wardrobe-door
    returns: true
    contents: [{thing: mitten, count: 2, respawn: 5m}]

  workbench: {short: a workbench, keywords: [bench], fixed: true, surface: true, material: timber}

  old-door:
    short: an old door
    long: It is seven feet long and flat, and has had one more winter than was good for it.
    mass: 14 kg
    tags: span
    material: timber
    script: |
      def started(self):
          after(self, "20m")

      def moved(self):
          if self.holder.is_a("marsh/trestles"):
              after(self, "20m")

      def timer(self):
          tell_room(self, "The old door gives way to the worm at last, and falls to pieces.")
          destroy(self)

  bent-wire:
    short: a bent wire
    long: It has been bent with some skill. You could <b>PICK</b> a simple lock with it.
    keywords: [lockpick]
    mass: 10 g
    tags: lockpick

  yard-note:
    short: a pencilled note
    mass: feather
    read: >
      "Whoever keeps taking my door to get over the creek: I know it is handy. At least wipe
      your feet."
