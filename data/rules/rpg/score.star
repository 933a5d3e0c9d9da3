"""The command that shows a character their figures."""

load("fighters.star", "CLASS")
load("formulas.star", "armour_of", "burden_of", "damage_text", "ease_of", "experience_for", "weapon_of")

WHO = message("rpg.score.who", "You are {name}, a level {level} {calling}.", fields = ["name", "level", "calling"])
GAUGES = message("rpg.score.gauges", "Health {hp} of {most_hp}. Energy {energy} of {most_energy}.", fields = ["hp", "most_hp", "energy", "most_energy"])
PROGRESS = message("rpg.score.experience", "Experience {xp}. The next level is at {next}.", fields = ["xp", "next"])
ARMS = message("rpg.score.arms", "You fight with {weapon}, for {damage} damage. Your armour is {armour}.", fields = ["weapon", "damage", "armour"])
LADEN = message("rpg.score.laden", "Your load slows you in a fight. Carry under {limit} to be quick.", fields = ["limit"])
UNWIELDY = message("rpg.score.unwieldy", "Your weapon is too heavy to swing in every round.")

def score(who):
    stats = who.stats
    weapon = weapon_of(who)
    tell(who, WHO, name = who.true_name, level = stats["level"], calling = who.vars.get(CLASS, "adventurer"))
    tell(who, GAUGES, hp = stats["hp"], most_hp = stats["hp.max"], energy = stats["energy"], most_energy = stats["energy.max"])
    tell(who, PROGRESS, xp = stats["xp"], next = experience_for(who.base_stats["level"] + 1))
    tell(who, ARMS, weapon = weapon.name if weapon else "bare hands", damage = damage_text(who, weapon), armour = armour_of(who))
    if burden_of(who):
        tell(who, LADEN, limit = mass_text(who.capacity // 2))
    if ease_of(who, weapon) < 1:
        tell(who, UNWIELDY)

command("score|sc|level|status|hp|xp", score, help = "See your level, health, experience and arms.", group = "Character", aside = True)
