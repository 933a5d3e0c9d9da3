package commands_test

import (
	"cmp"
	"fmt"
	"io"
	"log/slog"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/tests/testbed"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// The tests of this package use no real feature, only verbs of their own.

const yard = `
rooms:
  yard:
    short: The Yard
    long: Smoke drifts over a mossy well.
    details: {well: It is deep.}
    exits: {north: shed, rope ladder: shed}
    contents: [meg, red, blue, bag, case, bread, {thing: coin, count: 9}, nail, nail, nail]
  shed: {short: The Shed, contents: [saw]}
things:
  meg: {name: Old Meg, living: true}
  red: {short: a red key}
  blue: {short: a blue key}
  bag: {short: a bag, capacity: 5, contents: [pearl]}
  pearl: {short: a pearl}
  case: {short: a glass case, capacity: 5, closed: true, opaque: false, contents: [medal]}
  medal: {short: a medal}
  bread: {short: some bread and butter}
  coin: {short: a gold coin, currency: gold}
  nail: {short: a nail}
  saw: {short: a saw}
`

// rig is a game with one player, Ada, and what she has been sent.
type rig struct {
	*commands.Game
	t     *testing.T
	ada   *commands.Player
	lines []string
	log   strings.Builder
}

func (r *rig) Send(o wire.Output) {
	if o.Kind == wire.Prose {
		r.lines = append(r.lines, o.Text.String())
	}
}

func (r *rig) Close() {}

func start(t *testing.T, log io.Writer, features ...commands.Feature) (*commands.Game, error) {
	set, err := content.NewLoader(content.Extension{}).LoadSound(fstest.MapFS{
		"world.yaml": {Data: []byte("world: {start: z/yard}")},
		"z/z.yaml":   {Data: []byte(yard)},
	})
	testbed.Must(t, err)
	ids := 0
	return commands.NewGame(set, store.NewMemory(), time.Unix(1e9, 0), commands.Options{
		Features: features,
		Log:      slog.New(slog.NewTextHandler(log, nil)),
		NewID:    func() string { ids++; return strconv.Itoa(ids) },
	})
}

func newRig(t *testing.T, features ...commands.Feature) *rig {
	r := &rig{t: t}
	var err error
	r.Game, err = start(t, &r.log, features...)
	testbed.Must(t, err)
	testbed.Must(t, r.Create("Ada", ""))
	r.ada, err = r.Join("Ada", wire.Client{}, r)
	testbed.Must(t, err)
	return r
}

// expect types a line, and compares the lines of the answer, with bars between them.
func (r *rig) expect(line, want string) {
	r.t.Helper()
	r.lines = nil
	r.ada.Input(wire.Input{Text: line})
	for r.ada.Busy() {
		r.ada.Step()
	}
	if got := strings.Join(r.lines, " | "); got != want {
		r.t.Errorf("%s\n got %s\nwant %s", line, got, want)
	}
}

func featureOf(verbs ...*commands.Verb) commands.Feature {
	return commands.Feature{Name: "test", Chapters: []commands.Chapter{{Title: "Test", Verbs: verbs}}}
}

// echoing makes a verb that shows how its call was filled.
func echoing(name string, grammar ...string) *commands.Verb {
	return &commands.Verb{Name: name, Grammar: grammar, Run: func(c *commands.Call) error {
		parts := []string{name}
		add := func(label string, value any, isSet bool) {
			if isSet {
				parts = append(parts, fmt.Sprint(label, "=", value))
			}
		}
		add("object", keyOf(c.Object), c.Object != nil)
		add("count", c.Count, c.Count > 1)
		add("detail", len(c.Detail), len(c.Detail) > 0)
		add("other", keyOf(c.Other), c.Other != nil)
		add("exit", c.Exit.Name, c.Exit.Name != "")
		add("words", c.Words, len(c.Words) > 0)
		add("text", c.Text, c.Text != "")
		return say(c, strings.Join(parts, " "))
	}}
}

func say(c *commands.Call, text string) error {
	c.Show(c.Reply().Add(text))
	return nil
}

func keyOf(t *world.Thing) string {
	if t == nil {
		return ""
	}
	return cmp.Or(t.Character().Name, strings.TrimPrefix(t.Template().ID, "z/"))
}
