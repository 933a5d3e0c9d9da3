things:
  corpse:
    short: a corpse
    ignore_capacity: true
    script: corpse.star
  # A player's. It is locked, so that nobody can reach into a bag in it, even if the pack is taken out.
  remains:
    short: a shrouded corpse
    fixed: true
    ignore_capacity: true
    locked: true
    reset: false
    allow: [no-key]
    script: remains.star

effects:
  # Aggressive creatures leave its bearer alone.
  spared: {name: grace, lasts: 30s}
