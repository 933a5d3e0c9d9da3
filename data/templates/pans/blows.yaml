# How the blows of this story's animals are worded.
blows:
  beak:
    misses:
      - "{Actor} {get} a beakful of the air beside {other}."
      - "{Actor} {flap} round {other}, screaming."
      - "{Actor} {dive} at {other}, and {think} of something else."
      - "{Actor} {give} {other} a very dirty look."
    grazes:
      - "{Actor} {peck} {other}."
      - "{Actor} {clip} {other} with a wing."
      - "{Actor} {tug} at {other}'s hair."
      - "{Actor} {stand} on {other} for a moment."
    hits:
      - "{Actor} {jab} {other} smartly."
      - "{Actor} {take} a beakful of {other}."
      - "{Actor} {go} for {other}'s ear."
      - "{Actor} {stab} {other} twice in the same place."
    wounds:
      - "{Actor} {open} {other} like a mussel."
      - "{Actor} {come} down on {other} beak first."
  fangs:
    misses:
      - "{Actor} {strike} short of {other}."
      - "{Actor} {hiss} at {other}."
    grazes:
      - "{Actor} {scratch} {other} with one fang."
      - "{Actor} {get} a mouthful of {other}'s hem."
    hits:
      - "{Actor} {whip} out, and {bite} {other}."
      - "{Actor} {catch} {other} in the ankle."
    wounds:
      - "{Actor} {sink} both fangs into {other}."
      - "{Actor} {bite} {other}, and will not let go."
  pincers:
    misses:
      - "{Actor} {snap} at {other}, an inch short."
      - "{Actor} {wave} a claw at {other}."
      - "{Actor} {charge} past {other}, sideways."
      - "{Actor} {blow} bubbles at {other}."
      - "{Actor} {close} a claw where {other} {are} not."
    grazes:
      - "{Actor} {nip} {other}."
      - "{Actor} {tweak} {other} in passing."
      - "{Actor} {tread} on {other} several times."
      - "{Actor} {scrape} along {other}'s shin."
      - "{Actor} {prod} {other} with a leg."
    hits:
      - "{Actor} {pinch} {other} hard."
      - "{Actor} {club} {other} with a shut claw."
      - "{Actor} {give} {other} a twist."
      - "{Actor} {barge} into {other}, shell first."
      - "{Actor} {take} a snip out of {other}."
    wounds:
      - "{Actor} {close} a claw on {other}, and something gives."
      - "{Actor} {shake} {other} like a duster."
      - "{Actor} {fold} {other} the wrong way."
      - "{Actor} {use} {other} to knock on the floor."
