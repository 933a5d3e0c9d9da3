things:
  tail: {short: a rat's tail, long: Miss Pell buys them. She also sells bootlaces., mass: 20 g, stackable: true, price: 2}
  adder-skin: {short: an adder's skin, long: It would make a belt for somebody thin., mass: 40 g, stackable: true, price: 8}
  crab-shell:
    short: a crab shell
    long: Two of them would make a helmet, at the smithy.
    mass: 500 g
    stackable: true
    tags: scrap
    material: saltby/shell
    price: 2

  nest:
    short: a skua's nest
    keywords: [skua, bird]
    here: A skua's nest is lodged on the top sail, far out of reach, with something glinting in it.
    long: >
      It is made of other people's tools, and is not well tied on. You could <b>THROW</b> something
      <b>AT</b> it.
    fixed: true
    script: nest.star

  tongs:
    short: a pair of tongs
    keywords: [tongs]
    long: They are stamped D. HALE, and have been sat on for a month.
    mass: 700 g
    material: saltby/steel

  cobble:
    short: a cobble
    keywords: [stone, rock]
    long: It fits the hand. You could <b>THROW</b> it <b>AT</b> something.
    mass: 700 g
    stackable: true
    material: harbour/stone

  bolt:
    short: an iron bolt
    keywords: [scrap]
    long: The ship has no further use for it. Two would make a pike.
    mass: 750 g
    stackable: true
    tags: scrap
    material: harbour/iron

  mates-locker:
    short: a mate's locker
    keywords: [chest, box]
    fixed: true
    capacity: 20 kg
    closed: true
    material: harbour/timber
    contents: [{thing: gauntlets, respawn: 2m}]

  gauntlets:
    short: a pair of stoker's gauntlets
    keywords: [gauntlets, gloves]
    long: They make a fist by themselves.
    mass: 400 g
    wear: hand
    modifies: {aim: 1}
    material: saltby/leather

  stockpot:
    short: a stockpot
    keywords: [pot]
    here: A stockpot has been boiling the same bones all year. You could <b><link>LOOK IN POT</link></b>.
    fixed: true
    capacity: 5 kg
    accepts: bone
    material: harbour/iron

  bone:
    short: a mutton bone
    long: There is nothing left on it that a person would want. You could <b>THROW</b> it a good way.
    mass: 400 g
    tags: bone
    material: saltby/bone
    # `throw bone east` is the pack's. These are the other things that people try.
    script: |
      def offer(self, who):
          if who.place not in [room("ditch"), room("yard")]:
              return PASS
          tell_room(who, "{Actor} {lob} {self} into the middle of the yard.")
          return move(self, room("yard"))

      verb(["throw|toss|lob|give|feed <self> to|at dog|bosun|mastiff", "throw|toss|lob <self> over|through|into gate|yard"], offer, secret = True)

  belaying-pin: {short: a belaying pin, long: It has never belayed anything., mass: 1 kg, material: harbour/timber, price: 2}

  # Its edge counts for more than its mass, so its damage is written.
  cutlass:
    short: an admiral's cutlass
    keywords: [sword]
    long: It was presented to somebody for not losing a ship, shortly before he did.
    mass: 1.1 kg
    damage: 2d4+2
    style: edge
    material: saltby/steel
    price: 20

  clapper:
    short: a bell's clapper
    keywords: [tongue]
    long: >
      It is as long as your leg, and nearly half of all that you can carry. You would want to <b>DROP</b> it
      before a fight.
    mass: 11 kg
    material: saltby/bronze
