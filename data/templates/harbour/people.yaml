things:
  keeper:
    name: Keeper Ansa
    here: Keeper Ansa sits on a bollard with her leg in splints. You could <b><link>TALK TO ANSA</link></b>.
    long: She has the eyes of someone who has looked at horizons for forty years, and a broken shin.
    keywords: [woman]
    living: true
    posture: sitting
    pronouns: she
    topics:
      default: That I could not tell you. I only know lamps, and what goes wrong with them.
      hello, packet, ship, help: >
        Wreckers threw me down my own stairs and took the lens out of my lamp, and the mail
        packet is due tonight. I cannot walk, so it will have to be you. You can <b>ASK</b> me
        <b>ABOUT</b> the lens, the oil, the store or the wreckers.
      lens, lenses: >
        Forty kilos of cut glass. They will have it under the old abbey, north across the marsh.
        You will never lift it, so take the sealskin sack from my store.
      oil, lantern, chandler: >
        The chandler has oil, just west of here. Buy a lantern too, for it is black under the
        abbey. There is money in my sea chest.
      store, key, door, money, chest, sack: >
        The store is behind the blue door. I keep the key in the last place anyone would look,
        which is the lobster pot.
      wreckers, abbey: >
        They wear black oilskins with the hoods up, so that they cannot tell on each other. They
        burn peat. You can smell it across the marsh.
      lighthouse, light, lamp, beacon: >
        East along the causeway, and up until there is no more up. Put the lens and the oil in
        the beacon, and light it.
      marsh, creek, bridge, fog: They broke the footbridge behind them. You will need something to lay across.
      leg, stairs: One hundred and twelve steps. I counted them on the way down.
    script: |
      def greet(self, who):
          if not who.vars.get("light.kept"):
              return PASS
          act(self, "say I saw it from here. A touch smoky, but it did the job. Thank you, keeper.")

      def fret(self):
          tell_room(self, "{Self} {look} at {its} watch, and then at the lighthouse.", sense = "vision")

      verb(["talk|speak to|with <self>", "talk|greet <self>"], greet)
      at("dusk", fret)

  chandler:
    name: Mr Pell
    here: Mr Pell, the chandler, is weighing nails one at a time.
    long: He has a pencil behind each ear, in case one should fail.
    keywords: [chandler, shopkeeper, man]
    living: true
    pronouns: he
    topics:
      default: If it is not on the list, I have no opinion of it.
      hello: I sell oil, lanterns and candles, and I buy shells and amber. Conversation is extra.
      amber: It washes up on the heron's island, out in the mere. I pay well.
      shells, cowries, money, credit: The beach is covered in money, for those who will bend down.
    shop:
      sells: [lantern, candle, oil]
      buys: all

  landlady:
    name: Mother Quill
    here: Mother Quill is polishing a glass that was already clean. You could <b><link>ORDER</link></b> something.
    long: She fills the space behind the bar exactly.
    keywords: [landlady, innkeeper, woman]
    living: true
    pronouns: she
    topics:
      default: I only hear what is said in here, and nobody has been in.
      hello, errand, gin, bottle, cellar: >
        My knees will not do that ladder any more. Fetch me a bottle of damson gin from the
        crate in the cellar, and there is a shilling in it for you.
      wreckers, fog, marsh, abbey: Bring me my gin, and I may remember something.
    script: [errand.star, bar.star]

  cat:
    short: a one-eared cat
    long: It is looking for someone with a herring. <sense channel="touch">It allows this, briefly.</sense>
    living: true
    pronouns: it
    mass: 4 kg
    capacity: 100 g
    wanders: 45s
