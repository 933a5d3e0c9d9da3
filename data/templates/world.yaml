# Skerrow Light, the world that oxidusd ships with. Each folder beside this file is a zone, and
# `climbing` is also a rule pack. It has two stories: the lighthouse, which has no fighting, and the
# Drowned Bell (saltby, pans and mine), which uses the stock pack `rpg`.
#
# It renews itself: whatever a story needs has a `respawn`, so no player can keep it from the next.
world:
  name: Skerrow Light
  start: harbour/jetty
  player: harbour/traveller
  rules: [climbing, rpg]
  shrine: saltby/chapel
  guilds: [saltby/institute]
  # Newcomers arrive at all hours, so the moon is bright enough to read by. A tenth of it, which is
  # what a doorway passes, still shows what a room holds.
  clock: {start: 18, sky: {dusk: 100, night: 50}}
  banner: |
    <pre><color fg="yellow">   \ | /</color>
    <color fg="yellow">  -- O --</color>     <b>S K E R R O W   L I G H T</b>
        |#|
        |#|       The lamp is out, and a ship is due.
    <color fg="blue">~~~</color>/###\<color fg="blue">~~~</color></pre>

# The world's own words for two of the game's messages, and for one of the pack's.
messages:
  sky.dawn: The sun rises, without much conviction.
  sky.dusk: The sun sets, and leaves the work to a large moon.
  climbing.winded: "{Actor} {stop} to admire the wall, and {wheeze}."

socials:
  ahoy:
    alone: '{Actor} {bellow}, "Ahoy!"'
    at: '{Actor} {bellow} "Ahoy!" at {other}, who is not far away.'
    kind: sound
    help: Hail a ship, or anyone.

# Answers to what players of other games will try.
hints:
  break, smash, force, cut, burn: Force will not help. Think of weight, light, keys and hinges.
  wait, z: You pause for a moment. The <link>TIME</link> passes whether you do or not.

help:
  story: |
    Wreckers have stolen the lens of Skerrow Light, and the mail packet is due. Get a lens back,
    find oil, carry both to the top of the lighthouse and light the beacon.

    Nothing in this story can hurt you, and nothing that you do can make the story impossible. If you are
    ever trapped or lost, <b><link>RECALL</link></b> returns you to the jetty. <b><link>HELP HINTS</link></b> has nudges.

    There is a second story, with fights, levels and quests: see <b><link>HELP SALTBY</link></b>.
    <b><link>HELP PASTIMES</link></b> has other things to do.
  pastimes: |
    The story needs none of these, and can be finished at any <b><link>TIME</link></b> of day or night.

    At the inn you can <b>ORDER</b> something, <b>SIT</b> by the fire, and <b>SLEEP</b> upstairs. Outside it is a
    pump to <b>DRINK</b> from.

    Stairs take your wind, which <b><link>STATS</link></b> shows. It comes back by itself, and you can climb without it.
  hints: |
    <b>No money?</b> The lamp store is north of the quay, and its key is not far from its door.

    <b>Too dark?</b> The chandler sells lanterns. A lantern must be lit, and not shut in a bag.

    <b>The creek?</b> You need something long and flat. The boatyard has one, on hinges.

    <b>The fog?</b> Your eyes are no use there. You have a nose.

    <b>The lookout?</b> He knows his friends by their coats, and coats get washed.

    <b>The portcullis?</b> The plate wants weight, and a sack that hides weight will not do.

    <b>The word?</b> Glass lets light in as well as sight out. Bring a bright one.

    <b>The lens is too heavy?</b> Nobody said that you had to lift it to put it in a sack.

    For the second story, see <b><link>HELP SALTBY HINTS</link></b>.
