# `talk to` follows a person's `dialogue`, which is in dialogue.yaml. `ask` finds their `topics`.
things:
  reeve:
    name: Reeve Maddock
    here: Reeve Maddock sways in the middle of the Green, with his eyes nearly shut. You could <b><link>TALK TO REEVE</link></b>.
    long: He wears his chain of office over a nightshirt, and has not slept since Easter.
    keywords: [man]
    living: true
    pronouns: he
    dialogue: reeve
    topics:
      default: I knew that once. Ask me when I have slept.
      bell, noise, tolling: >
        It went down the mine in my grandfather's day, to be safe from the wreckers, and the sea got
        in. It was no trouble to anyone until it began to ring.
      rats, salt: The noise has driven them up out of the mine. The salt house is just outside the gate.
      work, job, quest, quests, help: <b>TALK TO</b> me for that. <b>QUESTS</b> will remind you of what you have agreed to.
      mine, overman, gedge: The pithead is north of the dunes. Overman Gedge went down to complain, and has not come up.

  teacher:
    name: Miss Tace
    here: Miss Tace is marking essays with a dagger. You could <b><link>TALK TO TACE</link></b>.
    long: She holds the chairs of Arms, Stealth and Natural Philosophy, and is sitting on two of them.
    keywords: [teacher, trainer, woman]
    living: true
    posture: sitting
    pronouns: she
    dialogue: teacher
    script: teacher.star
    topics:
      default: That is not on the syllabus.
      warrior, warriors, fighter: They last longest, and think least. I recommend it to beginners. <b>TRAIN WARRIOR</b>.
      rogue, rogues, thief: They strike first, and in time learn to see in the dark. <b>TRAIN ROGUE</b>.
      mage, mages, magic, wizard: They burn things, mend themselves and make their own light, until they are tired. <b>TRAIN MAGE</b>.
      abilities, spells, levels: You get something new at each level. <b>ABILITIES</b> lists what you have, and <b>SCORE</b> how far it is to the next.
      throwing, stones: Anything can be thrown, and a clatter next door draws the curious. <b>THROW</b> a stone <b>AT</b> a creature, and you have had one blow for nothing.
      groups, friends: Two are better than one. See <b>HELP GROUP</b>.

  parson:
    name: Parson Wick
    here: Parson Wick is rolling bandages. You could <b><link>TALK TO PARSON</link></b>.
    long: He has buried nobody in thirty years, since they keep getting up.
    keywords: [priest, man]
    living: true
    pronouns: he
    dialogue: parson
    topics:
      default: It is a mystery. We have several.
      death, dying, shrine, corpse, belongings: >
        You will wake here. What you carried stays where you fell, and is safe until you go and <b>RECOVER</b> it.
      bell, bells: There was a peal of twelve, and all went down the mine. I should be content with one.
      clapper, wreckers, battery: The wreckers have it in the old battery, east beyond the dunes.

  smith:
    name: Dorcas Hale
    here: Dorcas Hale, the smith, is straightening a nail. You could <b><link>TALK TO SMITH</link></b>.
    long: Her forearms arrived first, and the rest was built to suit.
    keywords: [smith, blacksmith, woman]
    living: true
    pronouns: she
    dialogue: smith
    topics:
      default: Can it be hit? Then I am no use to you.
      iron, scrap, wreck: The wreck is full of it. Go east to the pans, and then south. Any iron will do, so long as it makes the weight.
      pike, weapon, weapons: A pole from the corner and a kilo and a half of iron. Then <b>CRAFT PIKE</b>.
      helmet, shell, armour: Bring a kilo of crab shell, and <b>CRAFT HELMET</b>. The crab had no complaints until you came.
      tongs, skua, nest: Up the windpump, north of the pans. Throw something.

  cook:
    name: Mr Sop
    here: Mr Sop is crimping a pie with his door key.
    long: He is thin, which he says proves nothing.
    keywords: [cook, shopkeeper, man]
    living: true
    pronouns: he
    dialogue: cook
    topics:
      default: I could put it in a pie.
      hello: Pie for wounds, biscuit for the road, onion for courage. <b>BUY</b> it, and <b>EAT</b> it when you need it.
      crab, sexton, bell: I have a dish that would take him. I have had it ready since Easter.
    shop: {sells: [pie, biscuit, pickle]}

  cashier:
    name: Mr Tare
    here: Mr Tare sits behind the grille, adding something up.
    long: He has got the same answer twice, and distrusts it.
    keywords: [cashier, banker, clerk, man]
    living: true
    posture: sitting
    pronouns: he
    topics:
      default: I could not advise.
      hello: What is in the bank does not have to be fetched back from where you died. We think of that as interest.
      lockers, locker, load, weight: Carry more than half of what you can, and you fight like a wardrobe. <b>RENT</b> a locker, and <b>STORE</b> the rest.

  storekeeper:
    name: Miss Pell
    here: Miss Pell is counting bootlaces, and finding them odd.
    long: She is the chandler's sister, and thinks him a spendthrift.
    keywords: [storekeeper, shopkeeper, woman]
    living: true
    pronouns: she
    topics:
      default: We do not stock it.
      hello: A jerkin, boots and a lantern. Those who buy all three come back to buy other things.
      sledgehammer, sledge, hammer: Eight kilos. I have sold that same one nine times, and I do not expect you to hit anything with it.
    shop:
      sells: [harbour/lantern, harbour/candle, jerkin, boots, sledge]
      buys: all
