things:
  corpse:
    short: a corpse
    ignore_capacity: true
    script: corpse.star
  # A player's. It is shut so that nobody can reach into a bag that is in it.
  remains:
    short: a shrouded corpse
    fixed: true
    ignore_capacity: true
    closed: true
    reset: false
    script: remains.star

effects:
  # Aggressive creatures leave its bearer alone.
  spared: {name: grace, lasts: 30s}
