# What a weapon's material multiplies the force of its mass by. Any other counts as 1.
hardness:
  steel: 1.7
  iron: 1.5
  bronze: 1.4
  brass: 1.3
  stone: 1.3
  copper: 1.2
  silver: 1.2
  lead: 1.2
  glass: 1.1
  bone: 1.1
  gold: 1
  wood: 1
  timber: 1
  rope: 0.5
  leather: 0.5
  flesh: 0.3
  cloth: 0.1
  wool: 0.1
  paper: 0.1
