# Each is read by both fighters and by onlookers. A verb agrees with whoever was named last.
blows:
  plain:
    misses:
      - "{Actor} {lunge}, and {miss} {other}."
      - "{Other} {step} clear of {actor}."
      - "{Actor} {come} at {other} too late."
      - "{Other} {fend} {actor} off."
      - "{Actor} {blunder} past {other}."
    grazes:
      - "{Actor} {clip} {other}."
      - "{Actor} just {catch} {other}."
      - "{Actor} {jostle} {other}."
      - "{Actor} {deal} {other} a glancing blow."
      - "{Actor} {buffet} {other}."
    hits:
      - "{Actor} {strike} {other}."
      - "{Actor} {lash} out, and {hit} {other}."
      - "{Actor} {catch} {other} off balance."
      - "{Actor} {get} past {other}'s guard."
      - "{Actor} {drive} {other} back a step."
    wounds:
      - "{Actor} {crash} into {other}."
      - "{Actor} {knock} {other} sideways."
      - "{Actor} {batter} {other}."
      - "{Actor} {deal} {other} a sickening blow."
      - "{Actor} {send} {other} sprawling."
  fists:
    misses:
      - "{Actor} {swing} a fist past {other}."
      - "{Other} {duck} {actor}'s fist."
      - "{Actor} {aim} a kick at where {other} {have} just been."
      - "{Other} {slip} out of {actor}'s grasp."
      - "{Actor} {punch} the air beside {other}."
    grazes:
      - "{Actor} {cuff} {other}."
      - "{Actor} {jab} at {other}."
      - "{Actor} {skin} {its} knuckles on {other}."
      - "{Actor} {slap} {other}."
      - "{Actor} {shove} {other}."
    hits:
      - "{Actor} {punch} {other}."
      - "{Actor} {kick} {other}."
      - "{Actor} {drive} an elbow into {other}."
      - "{Actor} {put} a knee into {other}."
      - "{Actor} {fetch} {other} a good one."
    wounds:
      - "{Actor} {land} a tremendous punch on {other}."
      - "{Actor} {kick} {other} clean off the ground."
      - "{Actor} {pummel} {other}."
      - "{Actor} {stamp} on {other}."
      - "{Actor} {throw} {other} down hard."
  blunt:
    misses:
      - "{Actor} {swing} wide of {other}."
      - "{Other} {duck} under {actor}'s swing."
      - "{Actor} {bring} {object} down beside {other}."
      - "{Other} {jump} back from {actor}."
      - "{Actor}'s swing whistles over {other}."
    grazes:
      - "{Actor} {rap} {other}."
      - "{Actor} {clip} {other} with {object}."
      - "{Actor} {bruise} {other}."
      - "{Actor} {prod} {other} with {object}."
      - "{Actor} {knock} {other} in passing."
    hits:
      - "{Actor} {thump} {other}."
      - "{Actor} {clout} {other} with {object}."
      - "{Actor} {catch} {other} on the backswing."
      - "{Actor} {land} a solid blow on {other}."
      - "{Actor} {wallop} {other}."
    wounds:
      - "{Actor} {smash} {object} into {other}."
      - "{Actor} {hit} {other} with a crack that echoes."
      - "{Actor} {send} {other} sprawling."
      - "{Actor} {bring} {object} down on {other} with both hands."
      - "{Actor} {hammer} {other}."
  edge:
    misses:
      - "{Actor} {slash} the air in front of {other}."
      - "{Other} {twist} away from {actor}'s blade."
      - "{Actor} {cut} at {other}, a hand too short."
      - "{Other} {see} {actor}'s stroke coming."
      - "{Actor}'s blade hisses past {other}."
    grazes:
      - "{Actor} {nick} {other}."
      - "{Actor} {graze} {other} with {object}."
      - "{Actor} {catch} {other} with the flat."
      - "{Actor} {draw} a thin line on {other}."
      - "{Actor} {shave} {other} closely."
    hits:
      - "{Actor} {slash} {other}."
      - "{Actor} {cut} {other} with {object}."
      - "{Actor} {hack} at {other}, and it tells."
      - "{Actor} {open} a gash in {other}."
      - "{Actor} {catch} {other} with a backhand cut."
    wounds:
      - "{Actor} {hew} into {other}."
      - "{Actor} {lay} {other} open with {object}."
      - "{Actor} {put} {its} whole weight behind a cut at {other}."
      - "{Actor}'s blade bites deep into {other}."
      - "{Actor} {cleave} {other}."
  point:
    misses:
      - "{Actor} {thrust} past {other}."
      - "{Other} {sidestep} {actor}'s lunge."
      - "{Actor} {stab} at where {other} {have} just been."
      - "{Other} {knock} {actor}'s point aside."
      - "{Actor}'s thrust falls short of {other}."
    grazes:
      - "{Actor} {prick} {other}."
      - "{Actor} {score} {other} with {object}."
      - "{Actor} {jab} {other}."
      - "{Actor}'s point skids off {other}."
      - "{Actor} {pink} {other}."
    hits:
      - "{Actor} {stab} {other}."
      - "{Actor} {slip} {object} past {other}'s guard."
      - "{Actor} {lunge}, and {reach} {other}."
      - "{Actor} {pierce} {other}."
      - "{Actor} {find} a soft place in {other}."
    wounds:
      - "{Actor} {run} {other} through."
      - "{Actor} {drive} {object} deep into {other}."
      - "{Actor} {skewer} {other}."
      - "{Actor} {lean} on {object}, and {other} {feel} all of it."
      - "{Actor} {impale} {other}."
  bite:
    misses:
      - "{Actor} {snap}, and {miss} {other}."
      - "{Other} {jerk} away from {actor}'s jaws."
      - "{Actor} {circle} {other}, looking for a way in."
      - "{Actor}'s jaws click shut beside {other}."
      - "{Other} {kick} {actor} away."
    grazes:
      - "{Actor} {nip} {other}."
      - "{Actor}'s teeth scrape {other}."
      - "{Actor} {snatch} at {other}."
      - "{Actor} {gnaw} at {other}."
      - "{Actor} {leave} a tooth mark on {other}."
    hits:
      - "{Actor} {bite} {other}."
      - "{Actor} {dart} in and {bite} {other}."
      - "{Actor} {fasten} on {other} for a moment."
      - "{Actor}'s teeth meet in {other}."
      - "{Actor} {take} a piece out of {other}."
    wounds:
      - "{Actor} {savage} {other}."
      - "{Actor} {bite} {other} to the bone."
      - "{Actor} {seize} and {shake} {other}."
      - "{Actor} {leap} at {other}, all teeth."
      - "{Actor} {drag} {other} down."
  claws:
    misses:
      - "{Actor} {swipe}, and {miss} {other}."
      - "{Other} {lean} out of {actor}'s reach."
      - "{Actor}'s claws close just short of {other}."
      - "{Actor} {scrabble} after {other}."
      - "{Other} {beat} {actor} back."
    grazes:
      - "{Actor} {scratch} {other}."
      - "{Actor} {snag} {other} with one claw."
      - "{Actor}'s claws skid across {other}."
      - "{Actor} {pluck} at {other}."
      - "{Actor} {graze} {other}."
    hits:
      - "{Actor} {claw} {other}."
      - "{Actor} {rake} {other}."
      - "{Actor} {hook} a claw into {other}."
      - "{Actor} {gouge} {other}."
      - "{Actor} {get} a grip on {other}."
    wounds:
      - "{Actor} {maul} {other}."
      - "{Actor} {tear} into {other}."
      - "{Actor} {rip} at {other} with both claws."
      - "{Actor} {lay} {other} open."
      - "{Actor} {rend} {other}."
  # For what has been announced already: a throw, a spell, a special move.
  impact:
    misses:
      - "It goes wide of {other}."
      - "{Other} {dodge} it."
      - "It misses {other} by a hair."
      - "{Other} {are} no longer there."
      - "It comes nowhere near {other}."
    grazes:
      - "It barely touches {other}."
      - "{Other} {flinch}."
      - "It stings {other}."
      - "{Other} {shrug} most of it off."
      - "It clips {other}."
    hits:
      - "It hits {other} squarely."
      - "{Other} {stagger}."
      - "It catches {other} full on."
      - "{Other} {feel} that."
      - "It rocks {other} back."
    wounds:
      - "{Other} {reel} from it."
      - "It goes right through {other}'s guard."
      - "It hits {other} with dreadful force."
      - "{Other} {buckle}."
      - "It lifts {other} off the ground."
