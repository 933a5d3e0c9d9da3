package commands

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/oxidusd/oxidusd/internal/gmcp"
	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/script"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// Bounds that keep a menu short in a storeroom.
const (
	maxEntriesOfVerb = 40
	maxEntries       = 200
)

// menuMaker works out what a player can do with one thing, or with the place.
type menuMaker struct {
	*parser
	only    string // the name of the one verb that is wanted, if any
	actions []gmcp.Action
	sent    map[string]bool // by command
	alike   map[string]int  // see namesakes
}

// answerActions answers Char.Actions. An id that the player cannot see gets the
// same empty menu as one that does not exist.
func answerActions(c *Call, data []byte) wire.Output {
	menu := &gmcp.Menu{Actions: []gmcp.Action{}}
	// Mudlet writes an empty table as [].
	if err := json.Unmarshal(data, &menu.About); err != nil && len(data) > len("[]") {
		return menu.Message()
	}
	m := &menuMaker{parser: &parser{Call: c, eye: c.Eye()}, only: menu.About.Verb, sent: map[string]bool{}}
	switch t := m.find(menu.About); {
	case t == m.eye.Place && menu.About.ID == "":
		menu.Name = narrate.Title(t, m.eye.Band).String()
		m.addForPlace()
	case t != nil:
		menu.Name = m.nameOf(t, narrate.Indefinite)
		m.addForThing(t, false)
	}
	menu.Actions = append(menu.Actions, m.finish()...)
	return menu.Message()
}

func (m *menuMaker) find(about gmcp.Subject) *world.Thing {
	if about.ID == "" && about.Player == "" {
		return m.eye.Place
	}
	for _, c := range m.survey() {
		t := c.thing
		if t.IsPlayer() && m.nameOf(t, narrate.Indefinite) == about.Player || !t.IsPlayer() && t.ID() == about.ID {
			return t
		}
	}
	return nil
}

// verbs returns those that the player may use, in the order of help.
func (m *menuMaker) verbs() (actions []*action) {
	role := m.Game.RoleOf(m.Actor)
	for _, chapter := range m.Game.lexicon.chapters {
		for _, verb := range chapter.Verbs {
			if verb.Role <= role && (verb.Name == m.only || m.only == "" && !verb.Menu.OnRequest) {
				actions = append(actions, m.Game.lexicon.byVerb[verb])
			}
		}
	}
	return actions
}

// addForThing adds a thing's entries. named has their labels say which thing that is.
func (m *menuMaker) addForThing(t *world.Thing, named bool) {
	isShape := m.eye.Sees(t) < world.Dim
	for _, a := range m.verbs() {
		// What needs no more than a shape, such as a look, is no use for a door in the dark.
		if isShape && !a.Menu.ForShapes || named && a.Menu.ForShapes {
			continue
		}
		if i := slices.IndexFunc(a.rules, (*rule).takesThings); i >= 0 {
			m.addFillings(m.builtIn(a.rules[i], isShape), t, named)
		}
		if !isShape && !named {
			m.addEntries(a, t)
		}
	}
	if isShape {
		return
	}
	for _, w := range m.scripted() {
		m.addFillings(w, t, named)
	}
}

func (r *rule) takesThings() bool { return r.hasSlot(takesThings) }

func takesThings(s *Slot) bool { return s.Takes == Things }

func (m *menuMaker) addForPlace() {
	for _, a := range m.verbs() {
		i := slices.IndexFunc(a.rules, func(r *rule) bool { return len(r.slots) == 0 })
		if c := m.About(nil, nil); i >= 0 && a.Menu.ForPlace != nil && a.Menu.ForPlace(c) {
			m.addFillings(wording{verb: a.Name, pattern: a.rules[i].pattern, allows: Always}, nil, false)
		}
		m.addEntries(a, nil)
	}
	for _, w := range m.scripted() {
		m.addFillings(w, nil, false)
	}
	if m.eye.Band > world.Black {
		return
	}
	// Room.Info has no doors now, though they can be found by touch.
	for _, c := range m.survey() {
		if c.thing.IsBoundary() && c.thing.Holder() == nil || c.thing == m.eye.Place {
			m.addForThing(c.thing, true)
		}
	}
}

// builtIn returns a rule as a menu offers it.
func (m *menuMaker) builtIn(r *rule, forShape bool) wording {
	w := wording{verb: r.Name, pattern: r.pattern, slots: r.slots}
	if r.isOfferedByFit() && !forShape {
		w.least = Good
	}
	w.allows = func(c *Call) bool {
		switch {
		case forShape:
			return true
		case r.Menu.ForThings != nil:
			return r.Menu.ForThings(c) && c.Require(r.Needs) == nil
		}
		return r.isOfferedByFit() && c.Require(r.Needs) == nil
	}
	return w
}

// scripted returns the verbs of the scripts nearby. Of the patterns that run one
// function, the first that is no secret stands for all.
func (m *menuMaker) scripted() (wordings []wording) {
	if len(m.Game.scriptIndex().verbs) == 0 {
		return nil
	}
	wanted := func(o offer) bool { return o.IsOnMenus() && (m.only == "" || o.startsWith(m.only)) }
	for _, o := range m.offers(wanted) {
		w := wording{verb: o.Pattern.Elements[0].Words[0], pattern: o.Pattern, least: Fair, allows: Always}
		for _, name := range o.Slots {
			w.slots = append(w.slots, m.scriptedSlot(o, name))
		}
		wordings = append(wordings, w)
	}
	return wordings
}

// scriptedSlot returns a slot that fits only what the parser would hand to the script.
func (m *menuMaker) scriptedSlot(o offer, name string) *Slot {
	if name == script.SelfSlot {
		return &Slot{Fit: func(c *Call, t *world.Thing) Fitness {
			program := script.ProgramOf(t.Template())
			return AptIf(program != nil && slices.Contains(program.Verbs, o.Verb) && c.requireReach(t) == nil)
		}}
	}
	declared := m.Game.lexicon.slots[name]
	if declared.Takes != Things {
		return declared
	}
	// A script's arguments are judged one by one, with nothing else in the call.
	alone := m.About(nil, nil)
	return &Slot{Fit: func(_ *Call, t *world.Thing) Fitness { return AptIf(alone.checkArgument(declared, t) == nil) }}
}

func (m *menuMaker) addEntries(a *action, subject *world.Thing) {
	if a.Menu.Entries == nil {
		return
	}
	for _, entry := range a.Menu.Entries(m.About(subject, nil)) {
		echo := entry.Echo
		if echo == "" {
			echo = m.withoutHandles(entry.Command)
		}
		m.add(gmcp.Action{Label: entry.Label.String(), Command: entry.Command, Echo: echo, Verb: a.Name})
	}
}

func (m *menuMaker) add(action gmcp.Action) {
	if !m.sent[action.Command] && action.Label != "" {
		m.sent[action.Command] = true
		action.Unfinished = strings.HasSuffix(action.Command, " ")
		m.actions = append(m.actions, action)
	}
}

// finish puts last what takes more words or a second thing, and numbers the labels that are still alike.
func (m *menuMaker) finish() []gmcp.Action {
	slices.SortStableFunc(m.actions, func(a, b gmcp.Action) int {
		return cmp.Or(TrueFirst(a.Other == "", b.Other == ""), TrueFirst(!a.Unfinished, !b.Unfinished))
	})
	actions := m.actions[:min(len(m.actions), maxEntries)]
	uses := map[string]int{}
	for i := range actions {
		label := actions[i].Label
		uses[label]++
		if uses[label] > 1 {
			actions[i].Label += " (" + strconv.Itoa(uses[label]) + ")"
		}
	}
	return actions
}
