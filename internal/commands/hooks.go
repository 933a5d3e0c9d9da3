package commands

import (
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Restless is emitted for a creature that wanders, each time that a step is due.
var Restless = &Event{Name: "restless", Help: "The actor, a creature that wanders, is due to take a step."}

// Appeared is for a creature what Arrived is for a player.
var Appeared = &Event{Name: "appeared", Help: "The actor, a creature, has come into a place: on foot, by a respawn or by a script."}

// scriptHost gives the world's things their behaviour, and scripts what they need of the game.
type scriptHost struct{ *Game }

// Handle implements world.HookRunner.
func (h scriptHost) Handle(hook world.Hook) error {
	switch hook.Kind {
	case world.Restless:
		return h.Attempt(hook.Self, func(c *Call) error { return c.Emit(Restless, nil) })
	case world.Alarm:
		return h.ringAlarm(hook.Self)
	case world.Appeared:
		if !hook.Thing.Exists() || hook.Thing.Holder() != hook.Other {
			return nil // it has gone again within the action
		}
		return h.Call(hook.Thing).Emit(Appeared, nil)
	}
	return h.scripts.Handle(hook)
}

func (g *Game) ringAlarm(t *world.Thing) error {
	for _, ring := range g.hooks.alarms {
		if !t.Exists() {
			break
		}
		if err := ring(g.Call(t)); err != nil {
			return err
		}
	}
	return nil
}

// Actor implements script.Host.
func (h scriptHost) Actor() *world.Thing { return h.actor }

// Bodies implements script.Host.
func (h scriptHost) Bodies() (bodies []*world.Thing) {
	for _, p := range h.roster {
		if p.Body.Holder() != nil {
			bodies = append(bodies, p.Body)
		}
	}
	return bodies
}

// ReadsAloud implements script.Host.
func (h scriptHost) ReadsAloud(body *world.Thing) bool {
	p := h.players[body]
	return p != nil && p.display.ScreenReader
}

// HasLink implements script.Host.
func (h scriptHost) HasLink(body *world.Thing) bool {
	p := h.players[body]
	return p != nil && p.link != nil
}

// IsEvent implements script.Host.
func (h scriptHost) IsEvent(name string) bool {
	return h.lexicon.listeners[name] != nil || h.lexicon.actions[name] != nil
}

// Bars implements script.Host.
func (h scriptHost) Bars(living, place *world.Thing) bool { return h.IsClosedTo(living, place) }

// Warn implements script.Host.
func (h scriptHost) Warn(text string) {
	h.Log.Warn(text)
	h.TellBuilders(text, "")
}

// Stuck implements script.Host.
func (h scriptHost) Stuck(fault *script.Fault, freed <-chan struct{}) {
	h.Log.Error("a script is stuck, and the game with it", "error", fault, "template", fault.Owner)
	if h.Host != nil {
		h.Host.ScriptIsStuck(fault, freed)
	}
}

// notTheCharacters is why a script cannot have a player change a setting, post a letter or use a power of staff.
const notTheCharacters world.Reason = "not a character's action"

// Command implements script.Host.
func (h scriptHost) Command(living *world.Thing, line string) error {
	// The command that set the script off is still using its scratch space.
	outerParser, outerReply := h.parser, h.reply
	h.parser, h.reply = parser{}, markup.Builder{}
	defer func() { h.parser, h.reply = outerParser, outerReply }()
	// A refusal counts only if the script passes it on.
	defer func(counted uint64) { h.Refusals = counted }(h.Refusals)

	c := h.Call(living)
	cmd, err := c.parse(line, nil)
	switch {
	case err != nil || cmd.action == nil:
	case c.Player != nil && cmd.action.isAside:
		err = &world.Refusal{Reason: notTheCharacters}
	default:
		err = c.dispatch(cmd)
	}
	if living != h.actor && IsRefusal(err) && world.AsRefusal(err) == nil {
		return &world.Refusal{Reason: world.Vetoed} // its words are not for whoever would read them
	}
	return c.asVeto(err)
}

// Scripts returns what runs the world's scripts, for a feature that calls them back.
func (g *Game) Scripts() *script.Runner { return g.scripts }

// withoutScripts makes a change of which no hook or listener in a script hears.
func (g *Game) withoutScripts(change func() error) error {
	if g.scriptsAreOff {
		return change()
	}
	g.scriptsAreOff = true
	g.World.SetHooks(nil)
	defer func() {
		g.scriptsAreOff = false
		g.World.SetHooks(scriptHost{g})
	}()
	return change()
}

// retryWithoutScripts calls try, which undoes its own failure, and if that fails calls it
// again without scripts. actor is whose command it is, or nil.
func (g *Game) retryWithoutScripts(actor *world.Thing, try func() error) error {
	err := try()
	if err == nil {
		return nil
	}
	isScriptsFault := script.AsFault(err) != nil
	if isScriptsFault {
		g.reportFaultOf(actor, err)
	}
	again := g.withoutScripts(try)
	if again == nil && !isScriptsFault && !IsRefusal(err) {
		g.reportFaultOf(actor, err) // a fault that comes again is the caller's to report
	}
	return again
}

// mustChange makes a change that no script may stop.
func (g *Game) mustChange(change func() error) {
	err := g.retryWithoutScripts(nil, func() error { return g.World.Try(change) })
	if err != nil && !IsRefusal(err) {
		g.ReportFault(err)
	}
}

// scriptIndex is what the game derives from the scripts of one set of templates.
type scriptIndex struct {
	set *content.Set
	// verbs holds the templates with a scripted verb, by its first word.
	verbs  map[string][]*content.Template
	faults map[content.Pos]faultRecord
}

// scriptIndex returns that of the set in force.
func (g *Game) scriptIndex() *scriptIndex {
	set := g.World.Set()
	if g.indexed.set == set {
		return &g.indexed
	}
	g.indexed = scriptIndex{
		set:    set,
		verbs:  map[string][]*content.Template{},
		faults: map[content.Pos]faultRecord{},
	}
	for _, template := range set.Ordered {
		if program := script.ProgramOf(template); program != nil {
			g.indexed.add(template, program)
		}
	}
	return &g.indexed
}

func (index *scriptIndex) add(template *content.Template, program *script.Program) {
	for _, verb := range program.Verbs {
		for _, word := range verb.Pattern.Elements[0].Words {
			templates := index.verbs[word]
			if len(templates) == 0 || templates[len(templates)-1] != template {
				index.verbs[word] = append(templates, template)
			}
		}
	}
}
