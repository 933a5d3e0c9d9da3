package script

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/oxidusd/oxidusd/internal/narrate"
	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/text/message"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// minToldBytes is what a line counts for at least, so that the budget bounds lines too.
const minToldBytes = 32

func (f *frame) spendText(bytes int) error {
	f.spent.toldBytes += int64(max(bytes, minToldBytes))
	if f.spent.toldBytes > maxToldBytes {
		return fmt.Errorf("one action may tell at most %d KiB of text", maxToldBytes>>10)
	}
	return nil
}

// plain returns a value as players would read it.
func plain(v starlark.Value) string {
	switch v := v.(type) {
	case starlark.String:
		return string(v)
	case thing:
		return v.name()
	}
	return v.String()
}

func cleanLines(s string) string {
	lines := strings.Split(s, "\n")
	for i, line := range lines {
		lines[i] = markup.Clean(line)
	}
	return strings.Join(lines, "\n")
}

// literal returns the parsed form of a string that a builder wrote whole. Nothing
// else is ever parsed, so what players say stays text wherever a script puts it.
func (f *frame) literal(s string) (markup.Text, bool) {
	if s == f.typed {
		return nil, false
	}
	text, ok := f.program.literals[s]
	for i := 0; !ok && i < len(f.propsRead); i++ {
		text, ok = f.propsRead[i].literals[s]
	}
	return text, ok
}

// wordNames are the fields for the values that follow a text.
var wordNames = []string{"1", "2", "3", "4"}

// scene is what a script's text is about, with the values that follow it.
type scene struct {
	narrate.Scene
	words narrate.Words
	// wordBytes is how long those are.
	wordBytes int
}

// sentence is a script's text, ready to be written for each viewer.
type sentence struct {
	*scene
	source    string
	text      markup.Text
	isLiteral bool
}

func (f *frame) scene() *scene {
	s := &scene{Scene: narrate.Scene{Actor: f.actor, Self: f.self, Other: narrate.Whole(f.other)}}
	if f.object != nil {
		s.Objects = []narrate.Ref{{Thing: f.object, Count: cmp.Or(f.count, f.object.Count())}}
	}
	return s
}

func (f *frame) sentence(about *scene, source string) (sentence, error) {
	if err := f.spendText(len(source) + about.wordBytes); err != nil {
		return sentence{}, err
	}
	if text, ok := f.literal(source); ok {
		return sentence{about, source, text, true}, nil
	}
	return sentence{about, source, markup.Plain(cleanLines(source)), false}, nil
}

// literalFor is a literal as those with some senses get it.
type literalFor struct {
	source string
	senses markup.Sense
}

// compiled compiles a literal once for as long as its set is in force.
func (r *Runner) compiled(s sentence, senses markup.Sense) message.Sentence {
	r.forgetOtherSets()
	key := literalFor{s.source, senses}
	compiled, ok := r.sentences[key]
	if !ok {
		compiled = message.Compile(s.text.Tagged(markup.AllSenses).For(senses), wordNames)
		r.sentences[key] = compiled
	}
	return compiled
}

// render keeps what is under <sense> from those who lack it, or the light to use it.
func (f *frame) render(s sentence, v narrate.View) markup.Text {
	if !s.isLiteral {
		return s.text
	}
	senses := v.Viewer.Senses()
	if v.Band == world.Black {
		senses &^= markup.Vision
	}
	f.narrator.WriteSentence(f.builder.Reset(), &s.Scene, v, f.compiled(s, cmp.Or(senses, markup.Touch)), s.words)
	return f.builder.Text()
}

func (f *frame) send(s sentence, v narrate.View) {
	f.charge(1)
	if text := f.render(s, v); len(text) > 0 && text.String() != "" {
		f.world.Tell(v.Viewer, wire.Output{Text: text})
	}
}

// renderForActor words a refusal for whoever will read it.
func (f *frame) renderForActor(about *scene, source string) (markup.Text, error) {
	s, err := f.sentence(about, source)
	reader := f.host.Actor()
	if err != nil || reader == nil {
		return nil, err
	}
	return f.render(s, f.narrator.View(reader)), nil
}

// unpackScene is unpack for the functions whose last parameters recast the scene.
func (c *call) unpackScene(into ...any) (*scene, error) {
	var actor, object, other thing
	if err := c.unpack(append(into, &actor, &object, &other)...); err != nil {
		return nil, err
	}
	scene := c.scene()
	scene.Actor = cmp.Or(actor.Thing, scene.Actor)
	if object.Thing != nil {
		scene.Objects = []narrate.Ref{narrate.Whole(object.Thing)}
	}
	if other.Thing != nil {
		scene.Other = narrate.Whole(other.Thing)
	}
	for _, word := range c.words {
		text := markup.Clean(plain(word))
		scene.words = append(scene.words, text)
		scene.wordBytes += len(text)
	}
	return scene, nil
}

func tell(c *call) (starlark.Value, error) {
	var who starlark.Value
	var source string
	scene, err := c.unpackScene(&who, &source)
	if err != nil {
		return nil, err
	}
	// Whoever opened a door may be nobody, and that is no mistake of the script's.
	reader, ok := who.(thing)
	if !ok && who != starlark.None {
		return nil, c.errorf("for parameter who: got %s, want thing", who.Type())
	}
	if ok && reader.IsRoom() {
		return nil, c.errorf("a room is told with tell_room")
	}
	s, err := c.sentence(scene, source)
	if err == nil && ok && reader.IsPlayer() {
		c.send(s, c.narrator.View(reader.Thing))
	}
	return starlark.None, err
}

func tellRoom(c *call) (starlark.Value, error) {
	var where, skip thing
	var source, senseName string
	scene, err := c.unpackScene(&where, &source, &skip, &senseName)
	if err != nil {
		return nil, err
	}
	senses, ok := markup.SenseNamed(senseName)
	if senseName == "" {
		senses = markup.AllSenses
	} else if !ok {
		return nil, c.errorf("the senses are vision, hearing, smell, touch and taste, not %.40q", senseName)
	}
	s, err := c.sentence(scene, source)
	if err != nil {
		return nil, err
	}
	for _, place := range c.placesAround(where.Thing) {
		audience := narrate.Audience{Senses: senses, Except: skip.Thing}
		c.narrator.EachViewer(place, &scene.Scene, audience, func(v narrate.View) { c.send(s, v) })
	}
	return starlark.None, nil
}

// placesAround returns where news of a thing is told.
func (f *frame) placesAround(t *world.Thing) []*world.Thing {
	places := []*world.Thing{t.Place()}
	switch {
	case t == f.self && !t.Exists():
		places[0] = f.stood
	case t.IsPlace():
		places[0] = t
	case t.IsBoundary() && t.Exists():
		sides := f.world.Sides(t)
		places = slices.Compact(sides[:])
	}
	return slices.DeleteFunc(places, func(place *world.Thing) bool { return place == nil })
}

func refuse(c *call) (starlark.Value, error) {
	var source string
	scene, err := c.unpackScene(&source)
	if err != nil {
		return nil, err
	}
	text, err := c.renderForActor(scene, source)
	if err != nil {
		return nil, err
	}
	return nil, c.veto(text)
}

func printForStaff(c *call) (starlark.Value, error) {
	parts := []string{"[" + where(c.program.place(c.thread.CallFrame(1).Pos)) + "]"}
	for _, word := range c.words {
		parts = append(parts, plain(word))
	}
	line := markup.Clean(strings.Join(parts, " "))
	if err := cmp.Or(c.unpack(), c.spendText(len(line))); err != nil {
		return nil, err
	}
	for _, place := range c.placesAround(c.self) {
		for _, viewer := range place.Occupants() {
			if viewer.IsPlayer() && c.host.IsStaff(viewer) {
				c.world.Tell(viewer, wire.Output{Text: markup.Plain(line)})
			}
		}
	}
	return starlark.None, nil
}
