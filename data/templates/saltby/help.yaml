help:
  saltby, drowned bell, second story: |
    Something is ringing a bell at the bottom of Saltby's salt mine, and nobody there has slept since
    Easter. Putting a stop to it takes up to an hour, and takes you from level 1 to level 5. You can
    do it before the lighthouse or after, alone or in a <b>GROUP</b>.

    From the jetty go north, east, east, north to the dyke, and east twice. <b>TALK TO</b> the reeve.

    <b><link>QUESTS</link></b> says what to do next, and where. Between quests, the reeve knows who wants you.
    The village is safe. If you die beyond it you wake in the chapel, and your belongings wait where
    you fell until you <b>RECOVER</b> them. <b><link>HELP SALTBY HINTS</link></b> has nudges.
  saltby hints: |
    <b>No quest?</b> They come from the reeve, the smith, the parson, the reeve again, and the overman.

    <b>Losing fights?</b> <b>WIELD</b> a weapon, buy a jerkin, use your <b><link>ABILITIES</link></b>, and <b>REST</b> in
    between. <b>CONSIDER</b> tells you the odds.

    <b>Missing all the time?</b> Either it is dark, or you are carrying more than half of what you can.

    <b>The tongs?</b> What cannot be reached can be hit with a cobble.

    <b>Nothing left to kill?</b> Whatever dies here is back in a few minutes.

    <b>Too many at once?</b> They heard you. Shut the door first.

    <b>The dog?</b> Nobby has a pot of bones, and things can be thrown through an open gate.

    <b>Lost your lantern?</b> Candles are free at the pithead.

    <b>The Sexton's bell?</b> It is on a chain. The other end wants 200 kg, and a tub weighs 120 empty.

    <b>His claws?</b> He cannot hit what he cannot look at. The lamp room has a lamp, and shutters.

    <b>His family?</b> See "Too many at once?"

# Answers to what players of other games will try.
hints:
  backstab, bs, sneak: A rogue can <b>AMBUSH</b> a foe who is not yet fighting.
  wimpy: You will have to <b>FLEE</b> by yourself. <b>CONSIDER</b> a foe first.
  skin, butcher, sac, sacrifice: A corpse is good only to <link>LOOT</link>, and goes by itself.
  heal: <link>REST</link> heals, and so do pies. A mage can <b>MEND</b>.
  pray: You feel that it has been noted.
