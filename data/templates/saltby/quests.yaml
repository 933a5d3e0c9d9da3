# The second story. What each quest makes a player kill, with its reward, is worth the next level.
quests:
  rats:
    title: Rats in the Salt
    steps:
      - journal: <b>TRAIN</b> for a calling at the Institute, south of Saltby Green. Miss Tace will equip you.
        flag: enrolled
      - journal: Kill three salt rats in the salt house. Go east through Saltby to the cartway, then north.
        kill: pans/rat
        count: 3
        done: Under the trapdoor, something much larger has noticed the quiet.
      - journal: Kill the grandmother rat, down the trapdoor of the salt house and north. <b>GET</b> and <b>LIGHT</b> a candle before you go down.
        kill: pans/grandmother
      - journal: Tell Reeve Maddock, on Saltby Green.
        talk_to: reeve
        done: '"The grandmother too?" says the reeve. "She was at my christening." He counts out your fee, twice, with different results.'
    reward: {xp: 50, coins: 24}

  iron:
    title: Any Old Iron
    after: [rats]
    steps:
      - journal: Get the smith's tongs from the nest on the windpump, north of the salt pans. There is no ladder, but you can <b>THROW</b> things.
        fetch: pans/tongs
      - journal: Kill three kettle crabs. There is one on the salt pans, and more in the wreck to the south. Keep its hatch shut, or they will hear each other.
        kill: pans/crab
        count: 3
      - journal: Take the tongs to Dorcas Hale at the smithy, north of Pan Lane. Bring two iron bolts from the deck of the wreck.
        bring: pans/tongs
        to: smith
        done: The smith clicks the tongs twice, as everyone must.
      - journal: At the smithy, <b>GET</b> a <b>POLE</b> and <b>CRAFT PIKE</b>. It takes 1.5 kg of iron, such as two bolts from the deck of the wreck.
        fetch: pike
      - journal: Let Dorcas Hale see your work, at the smithy. <b>TALK TO SMITH</b>.
        talk_to: smith
        done: '"I have seen worse," says the smith, and thinks for some time about where.'
    reward: {xp: 80, coins: 18}

  clapper:
    title: The Tongue of the Bell
    after: [iron]
    steps:
      - journal: Find someone who will talk at the wreckers' battery. It is east of the salt pans, beyond the dunes.
        talk_to: pans/nobby
      - journal: Get past the dog to the magazine, east of the battery yard. Nobby knows his weakness.
        reach: pans/magazine
      - journal: Defeat Captain Marl, in the battery's magazine. It would be best if her men did not hear.
        kill: pans/captain
        done: Her cutlass is better than she deserved. You could <link>LOOT</link> it.
      - journal: Carry the clapper from the magazine to Parson Wick, in the chapel north of Saltby Green. <b>DROP</b> it if you have to fight.
        bring: pans/clapper
        to: parson
        done: The parson takes the clapper like a large baby, and sits down rather suddenly. He says that the reeve will want to hear of this.
    reward: {xp: 180, coins: 24, things: [pie, pie]}

  shift:
    title: The Night Shift
    after: [clapper]
    steps:
      - journal: Find Overman Gedge. Take a lantern down the pithead, north of the dunes; go east to the crossing, then north.
        talk_to: mine/overman
      - journal: Lay three salted men to rest. They work the mine's roadway, the stables north of it, and the face, east of the crossing.
        kill: mine/salted-man
        count: 3
      - journal: Kill the white conger in the grotto, south of the mine's crossing. <b>REST</b> in the cabin first.
        kill: mine/conger
      - journal: Take the dinner can from the grotto to Overman Gedge, in his cabin north of the crossing.
        bring: mine/dinner-can
        to: mine/overman
        done: The overman opens the can, looks for a while at what three weeks have done, and eats it. It seems to give him an idea.
    reward: {xp: 120, coins: 36}

  bell:
    title: The Drowned Bell
    after: [shift]
    steps:
      - journal: Have a look at the Sexton, and no more than a look. From the mine's crossing go east twice, down, and east.
        reach: mine/belfry
      - journal: >
          Kill the Sexton, in the belfry. His bell, the dark and his family keep him alive, and no blow will
          mend that. Others have left notes on the landing, and you can <b>ASK GEDGE</b>.
        kill: mine/sexton
        done: The bell swings empty on its chain, and stops. Far overhead, somebody starts the winding engine.
      - journal: Go back to the chapel, north of Saltby Green, and <b>PULL</b> the bell <b>ROPE</b>.
        flag: bell-rung
    reward: {xp: 100, coins: 60, things: [ringers-badge]}
