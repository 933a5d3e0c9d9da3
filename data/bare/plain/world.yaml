# Each folder beside this file is a zone. A running game shows each change as you save it.
world:
  name: My World
  start: home/hall
