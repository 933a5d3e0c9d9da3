materials:
  steel: {touch: It is smooth and lightly oiled., hearing: It sings.}
  bronze: {touch: It is cold and slick with verdigris., hearing: It hums for a long time.}
  leather: {touch: It is stiff with salt., smell: Dubbin.}
  bone: {touch: It is smooth and a little greasy., hearing: It clicks.}
  shell: {touch: It is all knobs., smell: Low tide., hearing: It clacks.}

things:
  milestone:
    short: a milestone
    keywords: [stone, sign]
    here: A milestone has more on it than miles. You could <b><link>READ MILESTONE</link></b>.
    fixed: true
    material: harbour/stone
    read: |
      <b>SALTBY, 0.</b> Able-bodied persons wanted, for work that may leave them less so. Go
      <b><link>EAST</link></b>, and <b>TALK TO</b> the reeve.

      Persons looking for the lighthouse's lens have come the wrong way, and want the dyke.

  trough:
    short: a stone trough
    long: It has the only fresh water in Saltby. You could <b><link>DRINK FROM TROUGH</link></b>.
    fixed: true
    endless: true
    liquid: water
    material: harbour/stone

  bylaws:
    short: a notice
    keywords: [bylaws, sign]
    here: A notice is nailed to one of the posts. You could <b><link>READ NOTICE</link></b>.
    fixed: true
    read: |
      <b>NO VERMIN BEYOND THIS POINT. BY ORDER.</b> Persons going the other way are reminded:

      to <b>WIELD</b> something, and <b>CONSIDER</b> a creature before they <b>KILL</b> it;

      that a fight is heard next door, unless the door is shut;

      that what lives in the dark is better at it than they are;

      that nobody fights well, or can <b>FLEE</b> far, under more than half a load.

  bell-rope:
    short: a bell rope
    keywords: [bell, sally]
    here: A bell rope hangs through a hole in the ceiling.
    long: Its woollen grip is as good as new. You could <b><link>PULL ROPE</link></b>.
    fixed: true
    script: rope.star

  pew: {short: a pew, keywords: [bench, seat], long: It keeps the mind on higher things., fixed: true, seats: 6, material: harbour/timber}
  couch:
    short: a horsehair couch
    keywords: [sofa, bed, seat]
    long: Most of the horse is still in it. You could <b><link>SLEEP ON COUCH</link></b>.
    fixed: true
    seats: 4

  anvil:
    short: an anvil
    long: With the makings in hand, you could <b>CRAFT</b> any of the <b><link>RECIPES</link></b> on it.
    fixed: true
    material: harbour/iron

  # These weapons have no `damage`, so it follows from their mass and material.
  pole:
    short: an ash pole
    keywords: [haft, shaft]
    long: It is a handle in search of a purpose. You could <b>WIELD</b> it as it is.
    mass: 800 g
    material: harbour/timber
  cudgel:
    short: an Institute cudgel
    keywords: [club]
    long: It is stamped NOT TO BE TAKEN FROM THE READING ROOM.
    mass: 1.8 kg
    material: harbour/timber
  knife:
    short: a gutting knife
    long: It has been sharpened until there is hardly any of it to see coming.
    mass: 400 g
    material: steel
    style: point
  staff:
    short: a scorched staff
    long: Hold it by the end that is not black.
    mass: 1.2 kg
    material: harbour/timber
    modifies: {energy.max: 2}
  pike:
    short: a salter's pike
    keywords: [spear, weapon]
    long: It is meant for breaking the crust on a pan, and is not particular.
    mass: 2 kg
    material: harbour/iron
    style: point
    price: 6
  sledge:
    short: a sledgehammer
    keywords: [sledge, hammer]
    long: It would flatten anything that agreed to wait for it.
    mass: 8 kg
    material: harbour/iron
    price: 18

  jerkin:
    short: a leather jerkin
    long: It has been bitten before, and did not give way then.
    mass: 2 kg
    wear: body
    armour: 1
    material: leather
    price: 14
  boots:
    short: a pair of pan boots
    keywords: [boots]
    long: They have clog soles, and grip on anything.
    mass: 1 kg
    wear: feet
    modifies: {dodge: 1}
    material: leather
    price: 12
  helmet:
    short: a crab-shell helmet
    keywords: [hat]
    long: It still has an expression.
    mass: 1 kg
    wear: head
    armour: 1
    material: shell
    price: 4

  pie:
    short: an eel pie
    long: It is as good as a bandage, and much the same to chew.
    mass: 250 g
    stackable: true
    edible: true
    heals: 2d4+4
    price: 3
  biscuit:
    short: a ship's biscuit
    long: It has outlived two ships. You could eat it, or throw it.
    mass: 100 g
    stackable: true
    edible: true
    heals: 1d4
    price: 1
  pickle:
    short: a pickled onion
    long: Salters eat one before an argument.
    mass: 40 g
    stackable: true
    edible: true
    grants: pickled
    price: 4

  ringers-badge:
    short: a ringer's badge
    long: It shows a bell, with nothing living in it.
    read: FOR A QUIET NIGHT.
    mass: 30 g
    wear: collar
    material: bronze

effects:
  pickled:
    name: vinegar
    lasts: 3m
    modifies: {might: 1}
    starts: Your eyes water, and you would like to hit something.
    ends: The onion has said all that it had to say.

recipes:
  pike:
    makes: pike
    needs: [{thing: pole}, {material: iron, mass: 1.5 kg}]
    tools: [anvil]
  helmet:
    makes: helmet
    needs: [{material: shell, mass: 1 kg}]
    tools: [anvil]
