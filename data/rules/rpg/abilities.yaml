abilities:
  bash:
    about: A blow that leaves a foe too dazed to hit straight.
    classes: {warrior: 1}
    cost: 4
    power: 1
    effect: dazed
    says:
      - "{Actor} {barge} at {other}, shoulder first."
      - "{Actor} {lower} {its} head, and {run} at {other}."
      - "{Actor} {throw} {its} whole weight at {other}."
      - "{Actor} {step} in close, and {butt} at {other}."
    lands: "{Other} {are} dazed."
  brace:
    about: Take less from every blow for a while.
    classes: {warrior: 2}
    cost: 4
    target: self
    effect: braced
    says: "{Actor} {plant} {its} feet."
  sweep:
    about: One blow at every foe, which draws them off your friends.
    classes: {warrior: 3}
    cost: 5
    target: foes
    power: 1
    draws: true
    says: "{Actor} {swing} in a great circle."
  rally:
    about: Get your second wind.
    classes: {warrior: 4}
    cost: 7
    target: self
    heals: 3d4+4
    says: "{Actor} {spit}, {grin}, and {stand} straighter."
  crush:
    about: A blow with all that you have.
    classes: {warrior: 5}
    cost: 7
    power: 2.5
    says:
      - "{Actor} {rise} on {its} toes, and {come} down on {other} like a falling mast."
      - "{Actor} {wind} up from the heels, and {let} fly at {other}."
      - "{Actor} {put} everything into one blow at {other}."
      - "{Actor} {roar}, and {bear} down on {other}."

  ambush:
    about: Triple damage to a foe who is not yet fighting, or cannot see you.
    classes: {rogue: 1}
    cost: 4
    power: 3
    by_surprise: true
    says:
      - "{Actor} {slip} to one side, and {spring} at {other} from behind."
      - "{Actor} {look} away, and {strike} at {other} without warning."
  feint:
    about: A quick blow that leaves a foe open to the next.
    classes: {rogue: 2}
    cost: 3
    power: 0.7
    effect: wrongfooted
    says:
      - "{Actor} {feint} left, and {go} for {other} from the right."
      - "{Actor} {seem} to stumble, and {come} up at {other}."
      - "{Actor} {glance} high, and {strike} low at {other}."
      - "{Actor} {give} ground, and {dart} back at {other}."
    lands: "{Other} {are} off balance."
  prowl:
    about: Fight in the dark as if you saw. KILL or AMBUSH alone then finds a foe.
    classes: {rogue: 3}
    cost: 3
    target: self
    effect: prowling
    says: "{Actor} {go} very still, and {listen}."
  envenom:
    about: A scratch that goes on hurting.
    classes: {rogue: 4}
    cost: 5
    power: 0.5
    effect: envenomed
    says: "{Actor} {flick} something green at {other}."
    lands: "The venom gets to work on {other}."
  flurry:
    about: Three quick blows.
    classes: {rogue: 5}
    cost: 7
    power: 0.9
    blows: 3
    says:
      - "{Actor} {fly} at {other} in a blur."
      - "{Actor} {come} at {other} from three sides at once."

  spark:
    about: A bolt of fire.
    classes: {mage: 1}
    cost: 3
    spell: true
    damage: 1d4+1
    says:
      - "{Actor} {snap} {its} fingers, and a spark leaps at {other}."
      - "{Actor} {blow} an ember off {its} palm at {other}."
      - "{Actor} {point}, and a thread of fire runs at {other}."
      - "{Actor} {flick} a white-hot bead at {other}."
      - "{Actor} {say} a short word, which flies burning at {other}."
  glow:
    about: Shine like a lantern for five minutes.
    classes: {mage: 1}
    cost: 2
    spell: true
    target: self
    effect: glowing
    says: "{Actor} {breathe} on {its} hands, and {begin} to shine."
  mend:
    about: Heal yourself or a friend.
    classes: {mage: 2}
    cost: 5
    spell: true
    target: friend
    heals: 2d4+3
    says: "{Actor} {draw} a warm light over {other}."
  ward:
    about: Turn blows aside from yourself or a friend.
    classes: {mage: 3}
    cost: 5
    spell: true
    target: friend
    effect: warded
    says: "{Actor} {trace} a circle, and the air hardens around {other}."
  burden:
    about: Make a foe's limbs as heavy as lead.
    classes: {mage: 4}
    cost: 5
    spell: true
    effect: leaden
    says: "{Actor} {press} {its} palm downwards at {other}."
    lands: "{Other} {sag}."
  blaze:
    about: Fire for every foe.
    classes: {mage: 5}
    cost: 8
    spell: true
    target: foes
    damage: 3d4
    says: "{Actor} {fling} {its} arms wide, and the air roars into flame."

  # For creatures.
  venom:
    about: A poisoned bite.
    power: 0.5
    effect: poisoned
    says: "{Actor} {strike} at {other} with dripping fangs."

effects:
  # Its bearer has been surprised once, and is not again.
  wary: {lasts: 2m, hidden: true}
  dazed: {lasts: 4s, modifies: {aim: -6}, starts: Your head rings.}
  braced: {lasts: 20s, modifies: {armour: 6}, ends: Your stance loosens.}
  wrongfooted: {name: off balance, lasts: 8s, modifies: {dodge: -4, aim: -3}}
  prowling: {lasts: 5m, modifies: {night_sight: 1}, ends: The dark closes in on you again.}
  envenomed: {name: venom, lasts: 10s, every: 2s, adjusts: {hp: -3}}
  glowing: {name: glow, lasts: 5m, modifies: {light: lamp}, ends: Your glow fades.}
  warded: {name: ward, lasts: 1m, modifies: {armour: 5}, ends: Your ward fades.}
  leaden: {lasts: 20s, modifies: {aim: -5, dodge: -5, capacity: -25 kg}, starts: Your limbs turn to lead., ends: Your limbs are your own again.}
  poisoned: {name: poison, lasts: 8s, every: 2s, adjusts: {hp: -1}, starts: Poison burns in the wound., ends: The poison has run its course.}
