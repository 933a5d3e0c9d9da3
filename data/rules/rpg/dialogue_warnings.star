"""Tells `check` what dialogue leads to, and has it warn of what can never be shown."""

load("dialogue_logic.star", "contradiction", "shadowed_entries")
load("quest_warnings.star", "all_done", "at_step", "describe_lack", "provide_by_script")

def needs_of(speech):
    """Returns the facts without which an entry or a choice is not shown."""
    when = speech["when"]
    facts = [("flag", flag) for flag in when.get("flag", [])]
    facts += [("get", id) for id in when.get("has", []) + speech.get("take", [])]
    facts += all_done(when.get("done", []))
    if "doing" in when:
        facts.append(at_step(when["doing"], min(when.get("step") or [1])))
    if "can_start" in when:
        facts += all_done(entries("quests")[when["can_start"]]["after"])
    return facts

def provide_speech(speech, shown, given):
    provide(shown, [given] + needs_of(speech))
    for flag in speech["when"].get("flag", []):
        provide_by_script(flag)
    for flag in speech["flag"]:
        provide(("flag", flag), [shown])
    for id in speech["give"]:
        provide(("get", id), [shown])
    if "start" in speech:
        provide(("offered", speech["start"]), [shown])
    if "next" in speech:
        provide(("dialogue", speech["next"]), [shown])

def provide_dialogue(name, dialogue):
    for index, entry in enumerate(dialogue):
        shown = ("entry %d" % index, name)
        provide_speech(entry, shown, ("dialogue", name))
        for number, choice in enumerate(entry["choices"]):
            provide_speech(choice, ("choice %d %d" % (index, number), name), shown)

def provide_speaker(id, name):
    provide(("dialogue", name), [("meet", id)])

def missed_step(name, when):
    steps = entries("quests")[when["doing"]]["steps"]
    for number in when["step"]:
        if number < 1 or number > len(steps):
            return 'the quest "%s" has no step %d' % (when["doing"], number)
    partners = [steps[number - 1].get("talk_to") for number in when["step"]]
    if all([id and template(id).props.get("dialogue") == name for id in partners]):
        return 'talking ends that step before the creature speaks (put the words under the step\'s "done")'
    return None

def obstacle(name, speech):
    """Passes over a quest that cannot be finished, which has a warning of its own."""
    when = speech["when"]
    for wanted in when.get("class", []):
        if wanted not in entries("classes", {}):
            return 'there is no class "%s"' % wanted
    for fact in needs_of(speech):
        if fact[0] in ["flag", "get"] and not is_possible(fact):
            return describe_lack(fact)
    return contradiction(when) or when.get("step") and missed_step(name, when)

def warn_of_unshown(name, dialogue):
    if not is_possible(("dialogue", name)):
        complain('the dialogue "%s" is never shown: no creature that players can reach has it, and no choice leads to it' % name)
        return
    for index, entry in enumerate(dialogue):
        why = obstacle(name, entry)
        if why:
            complain('entry %d of the dialogue "%s" is never shown: %s' % (index + 1, name, why), index)
        for number, choice in enumerate(entry["choices"]):
            why = obstacle(name, choice)
            if why:
                complain('the reply "%s" is never offered: %s' % (choice["reply"], why), index, "choices", number)

def warn_of_shadowed(name, dialogue):
    for index, above in shadowed_entries(dialogue):
        why = "whenever it holds, so does entry %d (move it above that)" % (above + 1)
        complain('entry %d of the dialogue "%s" is never shown: %s' % (index + 1, name, why), index)

provides("dialogue", provide_dialogue)
provides("things.dialogue", provide_speaker)
check("dialogue", warn_of_unshown, "dialogue-never-shown")
check("dialogue", warn_of_shadowed, "dialogue-never-shown")
