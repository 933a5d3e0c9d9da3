# Lockers stand in a room without a way in, so that nobody can reach or see into another's.
rooms:
  vault: {short: The Vault, light: dark, allow: [unreachable, no-way-out]}

things:
  locker: {short: a locker, fixed: true, ignore_capacity: true, locked: true}
