effects:
  # When it ends, the creature attacks. Until then a player can strike first, or leave.
  roused: {lasts: 2s, hidden: true}
