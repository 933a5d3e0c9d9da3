zone: {name: Home}

rooms:
  hall:
    short: The Hall
    long: The walls are bare, and the floor is swept. A doorway leads north.
    exits: {north: yard}
    contents: [lantern]
  yard:
    short: The Yard
    long: There is room here for anything.

things:
  lantern: {short: a lantern, mass: 1 kg, light: lamp, switchable: true}
