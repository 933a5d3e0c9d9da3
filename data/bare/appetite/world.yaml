# Each folder beside this file is a zone. A running game shows each change as you save it.
# To change the rules themselves, run: oxidusd rules copy appetite
world:
  name: My World
  start: home/hall
  rules: [appetite]
  prompt: "{food} food, {water} water>"
