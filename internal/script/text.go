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
	"github.com/oxidusd/oxidusd/internal/world"
)

// minToldBytes is what a line counts for at least, so that the budget bounds lines too.
const minToldBytes = 32

// spendText counts text against its reader's budget. Text for no one reader has a budget of its own.
func (f *frame) spendText(reader *world.Thing, bytes int) error {
	f.told[reader] += max(bytes, minToldBytes)
	if f.told[reader] > maxToldBytes {
		return errToldTooMuch
	}
	return f.afford(float64(bytes / bytesPerStep))
}

var errToldTooMuch = fmt.Errorf("one action may tell at most %d KiB of text", maxToldBytes>>10)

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
	text, ok := f.module.literal(s)
	for i := 0; !ok && i < len(f.propsRead); i++ {
		text, ok = f.propsRead[i].literals[s]
	}
	if !ok && f.outer != nil {
		return f.outer.literal(s) // which may have handed it over in an event
	}
	return text, ok
}

// wordNames are the fields for the values that follow a text.
var wordNames = []string{"1", "2", "3", "4"}

// scene is what a script's text is about, with the values that follow it.
type scene struct {
	narrate.Scene
	// words holds those values. fields names the ones that come after the numbered four.
	words  narrate.Words
	fields []string
	// wordBytes is how long they are.
	wordBytes int
	hasLayout bool
}

func (f *frame) scene() *scene {
	s := &scene{Scene: narrate.Scene{Actor: f.actor, Self: f.self, Other: narrate.Whole(f.other)}}
	if f.object != nil {
		s.Objects = []narrate.Ref{{Thing: f.object, Count: cmp.Or(f.count, f.object.Count())}}
	}
	return s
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
		scene.addWord(word)
	}
	for _, field := range c.fields {
		if err := c.afford(printCost(field[1])); err != nil {
			return nil, err
		}
		scene.addField(string(field[0].(starlark.String)), field[1])
	}
	return scene, nil
}

func (s *scene) addWord(value starlark.Value) {
	if laidOut, ok := value.(*layout); ok {
		s.words = append(s.words, laidOut)
		s.wordBytes += len(laidOut.shown)
		s.hasLayout = true
		return
	}
	if styled, ok := value.(*styledText); ok {
		s.words = append(s.words, narrate.Sensed(styled.text))
		s.wordBytes += len(styled.source)
		return
	}
	text := markup.Clean(plain(value))
	s.words = append(s.words, text)
	s.wordBytes += len(text)
}

// addField keeps a number as one, so that "{count coin}" can go by it.
func (s *scene) addField(name string, value starlark.Value) {
	for len(s.words) < len(wordNames) {
		s.words = append(s.words, "")
	}
	s.fields = append(s.fields, name)
	var number int64
	if starlark.AsInt(value, &number) == nil {
		s.words = append(s.words, number)
	} else {
		s.addWord(value)
	}
}

// sentence is a script's text, ready to be written for each viewer.
type sentence struct {
	*scene
	source    string
	text      markup.Text
	isLiteral bool
	// Any of these stands in for the text.
	message *message.Message
	laidOut *layout
	parts   []*sentence
	// partBytes is how long the parts are.
	partBytes int
}

func (s *sentence) size() int { return len(s.source) + s.wordBytes + s.partBytes }

func (f *frame) sentence(about *scene, text starlark.Value) (*sentence, error) {
	s := &sentence{scene: about}
	switch text := text.(type) {
	case starlark.String:
		s.source = string(text)
	case *layout:
		s.source = text.shown
		s.laidOut = text
		return s, nil
	case declaredMessage:
		return s, s.useMessage(f.world.Set(), text)
	case phrase:
		return text.sentence, nil
	case *starlark.List:
		return f.joined(about, text)
	default:
		return nil, fmt.Errorf("got %s, want a string, a message, a phrase, a table, a bar or a list of them as the text", text.Type())
	}
	if s.size() > maxToldBytes {
		return nil, errToldTooMuch
	}
	f.charge(s.size() / bytesPerStep)
	s.text, s.isLiteral = f.literal(s.source)
	if !s.isLiteral {
		s.text = markup.Plain(cleanLines(s.source))
	}
	return s, nil
}

// literalFor is a literal as those with some senses get it.
type literalFor struct {
	source, fields string
	senses         markup.Sense
	moment         markup.Times
}

// compiled compiles a literal once for as long as its set is in force.
func (r *Runner) compiled(s *sentence, senses markup.Sense) message.Sentence {
	const mostKept = 100_000 // a script can make up the names of fields
	known := r.index().sentences
	key := literalFor{s.source, strings.Join(s.fields, " "), senses, r.world.Sky().Moment}
	compiled, ok := known[key]
	if !ok {
		compiled = message.Compile(r.world.Current(s.text).Tagged(markup.AllSenses).For(senses), slices.Concat(wordNames, s.fields))
	}
	if !ok && len(known) < mostKept {
		known[key] = compiled
	}
	return compiled
}

// render keeps what is under <sense> from those who lack it, or the light to use it.
func (f *frame) render(s *sentence, v narrate.View) markup.Text {
	switch {
	case s.parts != nil:
		return f.renderParts(s.parts, v)
	case s.laidOut != nil:
		return s.laidOut.textFor(f.host.ReadsAloud(v.Viewer))
	case s.message != nil:
		return f.narrator.Render(&s.Scene, v, s.message, f.wordsFor(s, v.Viewer))
	case !s.isLiteral:
		return s.text
	}
	senses := v.Viewer.Senses()
	if v.Band == world.Black {
		senses &^= markup.Vision
	}
	f.narrator.WriteSentence(f.builder.Reset(), &s.Scene, v, f.compiled(s, cmp.Or(senses, markup.Touch)), f.wordsFor(s, v.Viewer))
	return f.builder.Text()
}

// wordsFor gives tables and bars the form that suits a reader.
func (f *frame) wordsFor(s *sentence, reader *world.Thing) narrate.Words {
	if !s.hasLayout {
		return s.words
	}
	words := slices.Clone(s.words)
	for i, word := range words {
		if laidOut, ok := word.(*layout); ok {
			words[i] = laidOut.textFor(f.host.ReadsAloud(reader))
		}
	}
	return words
}

// renderFor words a text for one reader, who may be nil.
func (f *frame) renderFor(reader *world.Thing, about *scene, text starlark.Value) (markup.Text, error) {
	s, err := f.sentence(about, text)
	if err != nil || reader == nil {
		return nil, err
	}
	return f.render(s, f.narrator.View(reader)), f.spendText(reader, s.size())
}

// renderForActor words a refusal for whoever will read it.
func (f *frame) renderForActor(about *scene, text starlark.Value) (markup.Text, error) {
	return f.renderFor(cmp.Or(f.host.Actor(), f.actor), about, text)
}
