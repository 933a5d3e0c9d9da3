world:
  name: Saltmarsh
  start: causeway/landing
  player: causeway/traveller
