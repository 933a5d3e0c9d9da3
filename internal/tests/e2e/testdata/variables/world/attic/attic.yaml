# The first release wrote the database beside this world, after Ada had typed "fill",
# left the chat channel and ignored Bo. The vase's template has been deleted since.
rooms:
  attic: {short: The Attic, contents: [ledger, {thing: bead, count: 5}, moth]}

things:
  bead: {short: a bead, stackable: true}
  moth: {short: a moth}
  ledger:
    short: a ledger
    script: |
      def values(self, who, moth):
          return {
              "": "no name",
              "a name": "with a space",
              "bools": [True, False],
              "no": False,
              "zero": 0,
              "ints": [-1, -(1 << 63), (1 << 63) - 1],
              "big": [1 << 63, -(1 << 200)],
              "floats": [1.0, -0.0, 0.1, 1e21, -5e-324, 1.7976931348623157e308],
              "unusual": [float("inf"), float("-inf"), float("nan")],
              "empty": "",
              "text": "<\"é\\\n\x00\x7f\u2028\ufffd😀>",
              "cut": "né"[:2],
              "things": [self, who],
              "gone": [moth, {moth: 1, "k": 2}],
              "empties": [[], (), {}, None],
              "one": (1,),
              "dict": {"z": 1, 2: [None], (3, "x"): {"thing": "no"}, None: 1.5, who: True, 2.5: ()},
          }

      def fill(self, who):
          moth = things("moth")[0]
          for name, value in values(self, who, moth).items():
              self.vars[name] = value
          destroy(moth)
          self.vars["most"] = "x" * 60000
          for i in range(200):
              who.vars[str(i)] = i
          things("bead")[0].vars["strung"] = True
          after(self, "3650d", "yellow")
          after(self, "3650d")

      def audit(self, who):
          wanted = values(self, who, None)
          wrong = [name for name in wanted if repr(self.vars[name]) != repr(wanted[name])]
          total = len([name for name in who.vars.keys() if who.vars[name] == int(name)])
          tell(who, "{1} wrong of {2}; {3}; timers {4}", wrong, len(self.vars.keys()), (len(self.vars["most"]), total), self.timers)

      def price(self, who, thing):
          tell(who, "It costs {1}.", thing.price)

      def timer(self):
          pass

      verb("fill", fill)
      verb("audit", audit)
      verb("price <thing>", price)
