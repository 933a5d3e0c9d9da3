zone: {name: The Market}

rooms:
  square:
    short: The Square
    long: Stalls stand all around.
    exits: {north: stall1, northeast: stall2, east: stall3, southeast: stall4, south: stall5, southwest: stall6, west: stall7, northwest: stall8}
  stall1: {short: A Stall, long: An awning flaps overhead., contents: [crate, grocer, press]}
  stall2: {extends: stall1}
  stall3: {extends: stall1}
  stall4: {extends: stall1}
  stall5: {extends: stall1}
  stall6: {extends: stall1}
  stall7: {extends: stall1}
  stall8: {extends: stall1}

things:
  trader: {living: true, capacity: 100 kg, contents: [{thing: coin, count: 100}, ruby, ruby, knife]}
  crate: {short: a crate, mass: 30 kg, capacity: 100 kg, fixed: true}
  coin: {short: a silver coin, mass: 5 g, currency: silver, value: 1}
  ruby: {short: a ruby, mass: 2 g}
  knife: {short: a knife, mass: 200 g}
  nail: {short: a nail, mass: 1 g, stackable: true, price: 2}
  grocer: {short: a grocer, living: true, shop: {sells: nail, buys: nail, pays: 1}}
  medal: {short: a medal, mass: 5 g, stackable: true}
  filing: {short: a filing, stackable: true}
  # Each of its actions changes a variable and some things, which a crash must never part.
  press:
    short: a press
    fixed: true
    ignore_capacity: true
    locked: true
    script: |
      def count(self, name, by):
          self.vars[name] = self.vars.get(name, 0) + by

      def held(self, kind):
          stack = self.find(kind)
          return stack.count if stack else 0

      def stamp(self, who):
          move(who.find("coin"), self, 1)
          spawn("medal", who)
          count(self, "coin", 1)
          tell(who, "You stamp a medal.")

      def melt(self, who):
          destroy(who.find("medal"), 1)
          move(self.find("coin"), who, 1)
          count(self, "coin", -1)
          tell(who, "You melt a medal.")

      def started(self):
          after(self, 1)

      def timer(self):
          spawn("filing", self)
          count(self, "filing", 1)
          after(self, 1)

      def audit(self, who):
          sound = self.timers and all([held(self, kind) == self.vars.get(kind, 0) for kind in ["coin", "filing"]])
          tell(who, "The press is {1}.", "sound" if sound else "broken")

      verb("stamp", stamp)
      verb("melt", melt)
      verb("audit", audit)
