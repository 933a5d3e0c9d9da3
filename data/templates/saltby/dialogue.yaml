# Each person says the first of their entries whose `when` holds, so the end of the story comes first.
# Whoever has no work for a player says who has.
dialogue:
  reeve:
    - when: {done: bell}
      says: Mm? I was asleep. It is just as I remembered it. Saltby is obliged to you, and will be quietly.
    - when: {done: shift}
      says: A crab? I have been kept awake since Easter by a crab? Do whatever Gedge tells you.
    - when: {doing: shift}
      says: The pithead is north of the dunes. Take a lantern, and tell Gedge that he is not being paid for this.
    - when: {done: clapper}
      says: >
        That leaves the bell itself. Overman Gedge went down the mine three weeks ago to have a word
        with whoever is ringing it, and has not come up. Will you go after him?
      choices:
        - {reply: "Yes, I will find him.", says: "North of the dunes, and down. Take a lantern and some pies.", start: shift}
        - {reply: Not yet., says: No hurry. I shall be up.}
    - when: {done: iron}
      says: Parson Wick has been asking for someone violent. The chapel is just north.
    - when: {done: rats}
      says: You will want something better to hit things with. See Dorcas Hale at the smithy, east and then north.
    - when: {doing: rats, step: 1}
      says: The Institute is just south. I cannot send you out untrained, because of the insurance.
    - when: {doing: rats}
      says: East through the gate, then north. I can still hear squeaking, between the bongs.
    - says: >
        You hear it too? Good. There is a bell down the salt mine, and since Easter something has been
        ringing it. The miners will not go down, the rats have all come up, and nobody has slept. I
        would start you on the rats. Will you help?
      choices:
        - reply: Yes, I will help.
          says: You will need a calling, if you have none. The Institute is just south. <b>QUESTS</b> will remind you what comes next.
          start: rats
        - {reply: What does it pay?, next: reeve_on_pay}
        - {reply: Not now., says: I shall be here. I shall be awake.}

  reeve_on_pay:
    - says: Two shillings, and the tails are your own.
      choices:
        - {reply: "Yes, that will do.", says: "You will need a calling, if you have none. The Institute is just south.", start: rats}
        - {reply: Not now., says: I shall be here. I shall be awake.}

  teacher:
    - when: {done: bell}
      says: I have put you on the syllabus. You come just after levers.
    - when: {class: warrior, no_flag: enrolled}
      says: A warrior. Here is a cudgel; <b>WIELD</b> it. In a fight, <b>BASH</b> whenever you have the energy, and do not be proud about pies.
      give: [cudgel]
      flag: enrolled
    - when: {class: rogue, no_flag: enrolled}
      says: A rogue. Here is a knife; <b>WIELD</b> it. Begin with an <b>AMBUSH</b>, not with <b>KILL</b>, and put back my chalk.
      give: [knife]
      flag: enrolled
    - when: {class: mage, no_flag: enrolled}
      says: A mage. Here is a staff; <b>WIELD</b> it. <b>CAST SPARK</b> while your energy lasts, and after that you will find that it is also a stick.
      give: [staff]
      flag: enrolled
    - when: {flag: enrolled, not_started: rats}
      says: Now you want something to practise on. The reeve has plenty, just north on the Green.
    - when: {flag: enrolled}
      says: You learn something at each level, and <b>ABILITIES</b> lists it. The rest is practical work, and <b>QUESTS</b> says where.
    - says: >
        I teach three subjects. A warrior lasts, a rogue strikes first, and a mage sets fire to things. <b>TRAIN</b>
        <b>WARRIOR</b>, <b>TRAIN ROGUE</b> or <b>TRAIN MAGE</b>, and I will find you something to do it with.

  smith:
    - when: {done: clapper}
      says: If it has a shell on, do not hit it harder. Get the shell off.
    - when: {done: iron}
      says: That will do for people. Parson Wick has some in mind; he is in the chapel, north of the Green.
    - when: {doing: iron, step: 4}
      says: Now then. <b>GET</b> a <b>POLE</b>, have a kilo and a half of iron about you, and <b>CRAFT PIKE</b>. I shall watch, and breathe in sharply.
    - when: {doing: iron}
      says: Tongs from the windpump, north of the pans. Crabs and bolts at the wreck, south of them.
    - when: {done: rats}
      says: >
        You did the rats with that? You want a pike. But a skua has had my tongs, and the only iron is on a
        wreck full of crabs. See to both, and I will show you how to make one.
      choices:
        - reply: Yes, I will see to it.
          says: The windpump is north of the pans, and the wreck is south. Bring back two bolts. And shut the hatch, or you will have all the crabs at once.
          start: iron
        - {reply: Not now., says: Suit yourself. It is your arm.}
    - says: I have no time for anyone who has not been bitten yet. See the reeve about his rats, on the Green.

  parson:
    - when: {done: bell}
      says: It is a little flat, and smells of crab. I would not change it for Canterbury's.
    - when: {doing: bell, step: 3}
      says: They have hauled it up and hung it, and I have put the clapper in myself. The rope is yours. <b>PULL</b> it.
    - when: {done: shift}
      says: He cannot be using a clapper, you know. He must do it with his knees.
    - when: {done: clapper}
      says: Now I lack only the bell. The reeve wants a word with you about that, on the Green.
    - when: {doing: clapper}
      says: East over the pans and the dunes. There is one called Nobby, who used to be in the choir.
    - when: {done: iron}
      says: >
        If ever we get our bell back, it will need its clapper. That washed out on the strand, and some
        wreckers have it in the old battery, for scrap. I have tried forgiving them. Would you try something else?
      choices:
        - {reply: "Yes, I will fetch it.", says: "East over the pans and the dunes. Mind the adder, and ask for Nobby.", start: clapper}
        - {reply: "Is it stealing, if they stole it first?", when: {class: rogue}, says: "It is restitution, and you may enjoy it. East beyond the dunes; ask for Nobby.", start: clapper}
        - {reply: Not now., says: We are used to waiting. It is most of the work.}
    - says: If you are killed you will wake up here, so do not let it spoil your day. The reeve has work, on the Green, and after him the smith.

  cook:
    - when: {done: bell}
      says: They brought him up in four loads, and the dish was exactly the size. It is crab until Michaelmas.

  nobby:
    - when: {done: clapper}
      says: They have got another captain just like her, and another clapper. Nobody has got another me.
    - when: {doing: clapper, step: 4}
      says: Is she really? Then I shall leave the pans to soak. Mind the adder with that clapper; <b>DROP</b> it if you have to fight.
    - when: {doing: clapper}
      says: >
        The clapper? I never told you this. <b>GET</b> a <b>BONE</b> from the pot, <b>OPEN</b> the <b>GATE</b> and <b>THROW BONE EAST</b>, and the
        dog will not see you. The captain is beyond. <b>CLOSE</b> the <b>BAIZE DOOR</b> before you start on her, or the lads will hear.
    - says: I would not go in there. If the dog comes after you, shut the gate on him. He cannot do latches.

  overman:
    - when: {done: bell}
      says: There will be another in it by morning, but they are quiet while it is new. I have put you in the report.
    - when: {doing: bell, step: 3}
      says: Listen to that. Nothing! They will have it hung by the time you get to the chapel.
    - when: {doing: bell, class: warrior}
      says: You will be thinking that you can hit harder than a bell. You cannot. <b>ASK</b> me <b>ABOUT</b> the <b>BELL</b>, the <b>DARK</b> and his <b>FAMILY</b>.
    - when: {doing: bell, class: rogue}
      says: There is no back to creep up on until the bell is off it. <b>ASK</b> me <b>ABOUT</b> the <b>BELL</b>, the <b>DARK</b> and his <b>FAMILY</b>.
    - when: {doing: bell}
      says: Fire only warms the bell, and no glow of yours will dazzle him. <b>ASK</b> me <b>ABOUT</b> the <b>BELL</b>, the <b>DARK</b> and his <b>FAMILY</b>.
    - when: {done: shift}
      says: >
        Now I can think. It is a hermit crab, and he has moved into the tenor bell. We call him the Sexton.
        Nobody living could beat him in a fair fight, so I have been working out the other kind. Are you game?
      choices:
        - reply: Yes, I am game.
          says: >
            Three things keep him alive. He has the bell, and weight will lift it. He has the dark, and there is a
            lamp for that. He has family next door, and there is a door. Go and look, and <b>ASK</b> me if you are stuck.
          start: bell
        - {reply: Not yet., says: Have the bunk. I am on time and a half.}
    - when: {doing: shift, step: 2}
      says: >
        Rescued? I am not going past the night shift. They have been dead ninety years, and that bell has
        called them back to work. Knock three of them off. Then there is a conger sitting on my dinner.
    - when: {doing: shift}
      says: My dinner is in the grotto, south of the crossing. I can plan nothing on an empty stomach.
    - says: Did the reeve send you? Then go up and get sent. He is on the Green, and I must have it in writing.
