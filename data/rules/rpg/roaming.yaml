effects:
  # When it ends, a creature that has left its post takes a step back.
  straying: {lasts: 20s, hidden: true}
