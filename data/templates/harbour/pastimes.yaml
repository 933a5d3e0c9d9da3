# What the story can do without: water, food, rest and warm hands.
liquids:
  water: {name: water}

effects:
  fortified:
    name: Dutch courage
    lasts: 5m
    modifies: {wind.regen: 1 per 1s}
    starts: You feel equal to any number of stairs.
    ends: The rum wears off, and stairs are stairs again.

slots:
  hand: 2

things:
  pump:
    short: a parish pump
    long: It was given by a grateful brewer. You could <b><link>DRINK FROM PUMP</link></b>, or <b>FILL</b> something.
    fixed: true
    endless: true
    liquid: water
    material: iron
    script: |
      def work(self, who):
          tell_room(self, "{Actor} {work} the handle. The pump coughs, and wets {its actor} feet.")

      verb(["work|use|pump <self>", "pump", "pump water"], work)

  bun:
    short: a currant bun
    long: The currant is on the other side. You could <b><link>EAT BUN</link></b>.
    mass: 90 g
    stackable: true
    edible: true
    script: |
      load("climbing/climbing.star", "refresh")

      WIND_RESTORED = 50

      def sustain(self, event):
          if event.object == self:
              tell(event.actor, "It settles like ballast, and you are the steadier for it.")
              refresh(event.actor, WIND_RESTORED)

      on("ate", sustain)

  settle:
    short: a high-backed settle
    keywords: [bench, seat, chair]
    long: It was built to keep off draughts and conversation. You could <b><link>SIT ON SETTLE</link></b>.
    fixed: true
    seats: 3
    material: timber

  bed:
    short: a narrow bed
    here: ""
    long: It has a grey blanket on top and grey fluff underneath. You could <b><link>SLEEP ON BED</link></b>.
    fixed: true
    seats: 1
    material: wool

  mitten:
    short: a left mitten
    long: Skerrow knits no other kind. It gives a good grip on a handrail, should you <b>WEAR</b> it.
    mass: 50 g
    wear: hand
    modifies: {wind.max: 10}
    material: wool
