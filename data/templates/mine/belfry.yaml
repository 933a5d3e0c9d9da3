# The last fight. Three things make the Sexton unbeatable, and each is undone by the world: his bell
# by weight, the dark by a lamp, and his brood by a door. None needs a thing that a player could keep.
rooms:
  balance:
    short: The Balance Floor
    tags: rails
    light: dark
    terrain: cave
    long: >
      The rails end on a timber floor that sways. It hangs from a chain, which goes up over a wheel
      and down through a hole to the bell. Put enough weight on this end, and the other must rise.
    details:
      chain: {vision: It twitches as something below walks about., aliases: [wheel, hole], material: harbour/iron}
      floor: {vision: It counts whatever is left standing on it., material: harbour/timber}
    contents: [lever]

  landing:
    short: The Low Landing
    light: dark
    terrain: cave
    long: >
      The belfry is east, and a crawl leads northeast to the lamp room. Those who have been east and
      come back have used the wall to compare notes.
      <sense channel="touch">Steps go up. The air shakes, to the east.</sense>
    details:
      wall:
        aliases: [notes]
        vision: >
          "Broke my pick on the BELL." "Wants LIFTING off him, then." "He flinched at my lantern, before he
          blew it out." "Wants a BIGGER one, behind glass." "Was doing nicely till his FAMILY heard."
          "Were you born in a barn?"
    exits:
      east: belfry
      northeast: lamp-room

  lamp-room:
    short: The Shot-Firers' Lamp Room
    light: dark
    terrain: cave
    long: >
      When they wanted to see what they had blown up, they did it from here. A window a foot thick
      looks south into the belfry, and has iron shutters.
    contents: [great-lamp]

  belfry:
    short: The Drowned Belfry
    light: dark
    terrain: cave
    long: >
      The miners cut this hall to hide the chapel's bells, and the sea has laid a floor of sand in it.
      A chain comes down from the roof. There is a window high in the north wall, and a sluice in the
      south one, with a great deal of clicking behind it.
      <sense channel="hearing">Bronze drags over sand.</sense>
      <sense channel="touch">Wet sand. The way out is west.</sense>
    details:
      chain: {vision: It runs up to the balance floor. Enough weight there would lift whatever is on this end., material: harbour/iron}
      sand: A circle has been worn in it, as wide as the chain allows.
    exits:
      south: {to: nursery, door: sluice}
    contents: [{thing: sexton, respawn: 1m}]
    script: belfry.star

  nursery:
    short: The Nursery
    light: dark
    terrain: cave
    long: >
      The rest of the peal lies here in order of size, and the family is growing into it.
      <sense channel="hearing">Tings and clonks, like a flock of iron sheep.</sense>
    details:
      peal: {vision: As soon as there is a vacancy everyone moves up one., aliases: [bells], material: saltby/bronze}
    contents: [{thing: brood, count: 3, respawn: 1m}]

doors:
  sluice:
    short: an oak sluice
    keywords: [gate, door]
    long: It was made to hold back the sea, and would hold back a noise. You could <b><link>CLOSE SLUICE</link></b>.
    closed: false
    reset: false
    material: harbour/timber
    # A reset of the zone might come just after it was shut. This gives whoever shut it their time.
    script: |
      def closed(self):
          after(self, "20m")

      def timer(self):
          if room("belfry").players:
              after(self, "1m")
          elif not self.is_open:
              open(self)
              tell_room(self, "The handbell crabs shoulder the sluice open.")

windows:
  shutters:
    short: a shuttered window
    keywords: [shutters, shutter, glass]
    long: No draught could get through that glass. Light could, with the shutters open.
    between: [lamp-room, belfry]
    closed: true
    reset: false
    material: harbour/glass

things:
  sexton:
    short: the Sexton
    here: The Sexton, a crab in a church bell, is pacing at the end of his chain.
    keywords: [crab, bell]
    long: >
      He is a hermit crab the size of a hay cart, and he lives in the tenor bell of St Osyth's. No blow
      will get through that. It is still shackled to its chain. His eyes are as big as plates, and have
      never had to put up with a good light.
    living: true
    pronouns: he
    mass: 300 kg
    level: 6
    stats: {hp: 150, hp.regen: 0, night_sight: 1}
    damage: 3d6+4
    style: pincers
    assists: belfry
    abilities: [squeeze]
    experience: 200
    corpse: a mountain of crab
    loot: [{thing: pearl}, {thing: harbour/shilling, count: 3}]
    script: sexton.star

  brood:
    short: a handbell crab
    keywords: [brood]
    long: It has its father's claws.
    living: true
    pronouns: it
    mass: 20 kg
    stats: {night_sight: 1}
    level: 4
    experience: 30
    style: pincers
    assists: belfry

  great-lamp:
    short: a great lamp
    keywords: [limelight, reflector]
    here: A great lamp is bolted to the floor, with its reflector to the window.
    long: >
      It is worth forty lanterns, and burns for twenty minutes. You could <b><link>LIGHT GREAT LAMP</link></b>,
      and <b><link>OPEN SHUTTERS</link></b>.
    fixed: true
    light: 2000
    switchable: true
    script: lamp.star

  lever:
    short: a brake lever
    keywords: [brake, dial, handle]
    here: A brake lever stands on the ledge, beside a dial with a red mark at 200 kg.
    long: With 200 kg on the floor, not counting yourself, you could <b><link>PULL LEVER</link></b>.
    fixed: true
    material: harbour/iron
    script: lever.star

  tub:
    short: an iron tub
    keywords: [cart, truck, wagon]
    long: It is stamped TARE 120 KG. You could <b>PUT</b> things <b>IN</b> it, and <b><link>PUSH TUB EAST</link></b>.
    mass: 120 kg
    capacity: 300 kg
    enterable: true
    material: harbour/iron
    script: |
      def can_move(self, destination):
          if not destination.is_a("rails"):
              return "The tub goes only where the rails do."

  lump:
    short: a lump of rock salt
    plural: lumps of rock salt
    keywords: [lump, salt, rock]
    long: It weighs 20 kg. You need not carry it to <b>PUT</b> it <b>IN</b> the tub.
    mass: 20 kg
    stackable: true
    material: harbour/stone

effects:
  unhoused: {name: homelessness, lasts: 20m}
