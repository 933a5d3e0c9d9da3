zone: {name: The Abbey, reset: 10m, tidy: 2h}

rooms:
  gate:
    short: The Abbey Gate
    outdoors: true
    terrain: ruin
    long: >
      The fog stops at a roofless arch, as if it had been told to. The nave lies north and a
      graveyard west. From this side a line of white stones shows the way south to the creek.
      <sense channel="smell">Peat smoke and bacon.</sense>
    details:
      stones: They are painted on the north side only.
      arch: {vision: A saint over it has lost his head and kept his patience., material: harbour/stone}
    exits:
      north: nave
      west: graveyard
      south: {to: marsh/far-bank, one_way: true}
    contents: [lookout]

  graveyard:
    short: The Graveyard
    outdoors: true
    terrain: ruin
    long: >
      Headstones lean together like gossips. A thick hedge closes the north side, and wet
      footprints go up to it and stop. Few hedges stand up to a <b><link>SEARCH</link></b>.
      <sense channel="smell">Oddly, there is a smell of soap.</sense>
      <sense channel="hearing">Cloth is flapping, behind the hedge.</sense>
    details:
      headstones: {vision: Most say DROWNED. One says I TOLD YOU THE LIGHT WAS OUT., material: harbour/stone}
      hedge: {vision: Some of its twigs are broken., touch: Blackthorn. You stop.}
    exits:
      north: {to: drying-green, hidden: true, long: A gap has been cut in the hedge.}

  drying-green:
    short: The Drying Green
    outdoors: true
    terrain: ruin
    long: >
      Even wreckers have a wash day. A tub stands upside down in the grass of what was once
      the herb garden. <sense channel="smell">Soap and rosemary.</sense>
    details:
      tub: A rota is chalked on the bottom. It is always someone called Nobby.
    contents: [{thing: washing-line, on_top: [{thing: oilskin, respawn: 20s}]}]

  nave:
    short: The Nave
    outdoors: true
    light: 500  # The fire, which shows the way to the foot of the stair at any hour, and no further.
    terrain: ruin
    long: >
      Pillars hold up nothing but the sky. A peat fire smoulders where the altar was, with
      a pan on it. The cloister is east, and worn steps go down into the dark.
      <sense channel="smell">Somebody has let the bacon burn.</sense>
    details:
      fire: {vision: The bacon is past saving. Its owners have gone down to the shore to wait for the packet., aliases: [pan]}
      pillars: {vision: Jackdaws nest in the capitals., material: harbour/stone}
    exits:
      east: cloister
      down: stair
    script: |
      def can_receive(self, thing):
          if not thing.is_player or thing.holder != room("gate"):
              return
          if not [coat for coat in thing.contents if coat.is_a("oilskin") and coat.is_worn]:
              return "The lookout puts an arm across the arch. \"Crew only,\" he says, \"and you are not dressed like crew.\""

  cloister:
    short: The Cloister
    outdoors: true
    terrain: ruin
    long: >
      Four walks surround a square of nettles. The wreckers have used one wall for sums,
      and for reminders to each other.
    details:
      wall:
        aliases: [reminders, sums]
        vision: >
          Under a column of ships' names it says: "THE WORD is painted up in the hermit's
          cell, for them as forgets. Look through the glass in the crypt. Take a PROPER lantern."
      nettles: {vision: They are thriving., touch: That was a mistake., taste: So was that.}

things:
  lookout:
    short: a hooded lookout
    here: A hooded lookout lounges in the arch.
    long: Nothing shows under his hood but the end of a pipe.
    keywords: [guard, wrecker, man]
    living: true
    pronouns: he
    topics:
      hello, default: Crew only. I know the crew by their coats, and I do not ask further.
      coat, coats, oilskin, oilskins, hood: Mine is the only dry one. The rest are in the wash, over the graveyard way.
      word, password: If you have forgot it, go and look, like everyone else.

  washing-line:
    short: a washing line
    fixed: true
    surface: true

  oilskin:
    short: a black oilskin
    long: It has a hood deep enough to hide anyone, should you <b>WEAR</b> it.
    keywords: [coat, hood, disguise]
    mass: 1.5 kg
    wear: body
    disguise:
      short: a hooded wrecker
      long: It could be anyone in there.
