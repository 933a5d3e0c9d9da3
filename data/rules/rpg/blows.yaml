# Each is read by both fighters and by onlookers. A verb agrees with whoever was named last.
blows:
  plain:
    misses: ["{Actor} {lunge}, and {miss} {other}.", "{Other} {step} clear of {actor}.", "{Actor} {come} at {other} too late.", "{Other} {fend} {actor} off."]
    grazes: ["{Actor} {clip} {other}.", "{Actor} just {catch} {other}.", "{Actor} {jostle} {other}."]
    hits: ["{Actor} {strike} {other}.", "{Actor} {lash} out, and {hit} {other}.", "{Actor} {catch} {other} off balance.", "{Actor} {get} past {other}'s guard."]
    wounds: ["{Actor} {crash} into {other}.", "{Actor} {knock} {other} sideways.", "{Actor} {batter} {other}."]
  fists:
    misses: ["{Actor} {swing} a fist past {other}.", "{Other} {duck} {actor}'s fist.", "{Actor} {aim} a kick at where {other} {have} just been."]
    grazes: ["{Actor} {cuff} {other}.", "{Actor} {jab} at {other}.", "{Actor} {skin} {its} knuckles on {other}."]
    hits: ["{Actor} {punch} {other}.", "{Actor} {kick} {other}.", "{Actor} {drive} an elbow into {other}."]
    wounds: ["{Actor} {land} a tremendous punch on {other}.", "{Actor} {kick} {other} clean off the ground.", "{Actor} {pummel} {other}."]
  blunt:
    misses: ["{Actor} {swing} wide of {other}.", "{Other} {duck} under {actor}'s swing.", "{Actor} {bring} {object} down beside {other}.", "{Other} {jump} back from {actor}."]
    grazes: ["{Actor} {rap} {other}.", "{Actor} {clip} {other} with {object}.", "{Actor} {bruise} {other}."]
    hits: ["{Actor} {thump} {other}.", "{Actor} {clout} {other} with {object}.", "{Actor} {catch} {other} on the backswing.", "{Actor} {land} a solid blow on {other}."]
    wounds: ["{Actor} {smash} {object} into {other}.", "{Actor} {hit} {other} with a crack that echoes.", "{Actor} {send} {other} sprawling."]
  edge:
    misses: ["{Actor} {slash} the air in front of {other}.", "{Other} {twist} away from {actor}'s blade.", "{Actor} {cut} at {other}, a hand too short.", "{Other} {see} {actor}'s stroke coming."]
    grazes: ["{Actor} {nick} {other}.", "{Actor} {graze} {other} with {object}.", "{Actor} {catch} {other} with the flat."]
    hits: ["{Actor} {slash} {other}.", "{Actor} {cut} {other} with {object}.", "{Actor} {hack} at {other}, and it tells.", "{Actor} {open} a gash in {other}."]
    wounds: ["{Actor} {hew} into {other}.", "{Actor} {lay} {other} open with {object}.", "{Actor} {put} {its} whole weight behind a cut at {other}."]
  point:
    misses: ["{Actor} {thrust} past {other}.", "{Other} {sidestep} {actor}'s lunge.", "{Actor} {stab} at where {other} {have} just been."]
    grazes: ["{Actor} {prick} {other}.", "{Actor} {score} {other} with {object}.", "{Actor} {jab} {other}."]
    hits: ["{Actor} {stab} {other}.", "{Actor} {slip} {object} past {other}'s guard.", "{Actor} {lunge}, and {reach} {other}."]
    wounds: ["{Actor} {run} {other} through.", "{Actor} {drive} {object} deep into {other}.", "{Actor} {skewer} {other}."]
  bite:
    misses: ["{Actor} {snap}, and {miss} {other}.", "{Other} {jerk} away from {actor}'s teeth.", "{Actor} {circle} {other}, looking for a way in."]
    grazes: ["{Actor} {nip} {other}.", "{Actor}'s teeth scrape {other}.", "{Actor} {snatch} at {other}."]
    hits: ["{Actor} {bite} {other}.", "{Actor} {dart} in and {bite} {other}.", "{Actor} {fasten} on {other} for a moment."]
    wounds: ["{Actor} {savage} {other}.", "{Actor} {bite} {other} to the bone.", "{Actor} {seize} and {shake} {other}."]
  claws:
    misses: ["{Actor} {swipe}, and {miss} {other}.", "{Other} {lean} out of {actor}'s reach.", "{Actor}'s claws close just short of {other}."]
    grazes: ["{Actor} {scratch} {other}.", "{Actor} {snag} {other} with one claw.", "{Actor}'s claws skid across {other}."]
    hits: ["{Actor} {claw} {other}.", "{Actor} {rake} {other}.", "{Actor} {hook} a claw into {other}."]
    wounds: ["{Actor} {maul} {other}.", "{Actor} {tear} into {other}.", "{Actor} {rip} at {other} with both claws."]
  # For what has been announced already: a throw, a spell, a special move.
  impact:
    misses: ["It goes wide of {other}.", "{Other} {dodge} it.", "It misses {other} by a hair."]
    grazes: ["It barely touches {other}.", "{Other} {flinch}."]
    hits: ["It hits {other} squarely.", "{Other} {stagger}.", "It catches {other} full on."]
    wounds: ["{Other} {reel} from it.", "It all but fells {other}.", "It hits {other} with dreadful force."]
