rooms:
  yard:
    short: The Yard
    exits:
      north: {to: stable, door: gate}
      east: {to: lane, doorway: true}
      up: {to: loft, hidden: true}
    contents: [board, bell, cart]
  stable: {short: The Stable}
  lane: {short: The Lane}
  loft: {short: The Loft}

doors:
  gate: {short: a wicket gate, mass: 9 kg, removable: true}
  tailboard: {short: a tailboard}

things:
  board: {short: a notice board, fixed: true, board: true}
  cart: {short: a hay cart, mass: 90 kg, capacity: 300 kg, enterable: true, door: tailboard}
  bell:
    short: a yard bell
    fixed: true
    script: |
      def ring(self, who):
          self.vars["rung"] = self.vars.get("rung", 0) + 1
          tell(who, "That makes {1}, with the timers {2}.", self.vars["rung"], ", ".join(self.timers))
          after(self, "3650d", "rust")
          overlay(self, "shine", "a polished bell")

      def timer(self):
          remove_overlay(self, "shine")

      verb("ring <self>", ring)
