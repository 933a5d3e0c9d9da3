# Each folder beside this file is a zone. A running game shows each change as you save it.
# To change the rules themselves, run: oxidusd rules copy rpg
world:
  name: My World
  start: home/hall
  rules: [rpg]
  prompt: "{hp}/{hp.max} hp>"
