zone: {name: Home}

rooms:
  hall:
    short: The Hall
    long: The walls are bare, and the floor is swept. A doorway leads north.
    exits: {north: yard}
    contents: [{thing: loaf, respawn: 2m}]
  yard:
    short: The Yard
    long: There is room here for anything.
    contents: [well]

liquids:
  water: {name: water}

things:
  loaf: {short: a loaf of bread, mass: 400 g, edible: true}
  well: {short: a well, fixed: true, liquid: water, endless: true}
