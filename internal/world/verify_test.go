package world

import (
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/content"
)

const verifiedZone = `
rooms:
  hall:
    exits: {north: {to: yard, door: gate}, east: {to: yard, doorway: true}}
    contents: [{thing: bag, contents: [lamp, {thing: coin, count: 3}]}, {thing: cat, wearing: collar, respawn: 1m}, stone]
  yard: {}
doors: {gate: {short: a gate, removable: true}}
things:
  bag: {mass: 1, capacity: 10}
  lamp: {mass: 1, light: lamp}
  coin: {mass: 1 g, stackable: true}
  cat: {living: true}
  collar: {wear: neck}
  stone: {}
`

// nothingSaved is a Source. Package store has one too, but imports this package.
type nothingSaved struct{}

func (nothingSaved) Each(string, func(string, func(any) error) error) error { return nil }

// sample is a sound world, and its one thing of each template by key.
type sample struct {
	*World
	one map[string]*Thing
}

func newSample(t *testing.T) sample {
	set, err := content.NewLoader(content.Extension{}).LoadSound(fstest.MapFS{
		"world.yaml": {Data: []byte("world: {start: z/hall}")}, "z/z.yaml": {Data: []byte(verifiedZone)},
	})
	if err != nil {
		t.Fatal(err)
	}
	ids := 0
	w, err := Load(NewPlan(set, nil), nothingSaved{}, time.Unix(0, 0), Options{NewID: func() string { ids++; return strconv.Itoa(ids) }})
	if err != nil {
		t.Fatal(err)
	}
	if err := w.Verify(); err != nil {
		t.Fatal(err)
	}
	s := sample{w, map[string]*Thing{}}
	for _, thing := range w.All() {
		s.one[strings.TrimPrefix(thing.kind.ID, "z/")] = thing
	}
	return s
}

// change alters a state by the usual door, so that only the state itself is wrong.
func (s sample) change(key string, edit func(*state)) {
	next := s.one[key].state
	edit(&next)
	s.set(s.one[key], next)
}

func (s sample) shelfOf(key string) *shelf { return s.one[key].Inside().shelf() }

func TestVerifyFindsEachBrokenInvariant(t *testing.T) {
	for name, c := range map[string]struct {
		damage func(sample)
		want   string
	}{
		"a thing under another's id":       {func(s sample) { s.things[s.one["stone"].id] = s.one["lamp"] }, "(z/stone) is misfiled"},
		"a wrong place among its kind":     {func(s sample) { s.one["stone"].kindIndex = 7 }, "(z/stone) is misfiled"},
		"a thing in another kind's list":   {func(s sample) { k := *s.one["stone"].kind; s.one["stone"].kind = &k }, "(z/stone) is misfiled"},
		"a destroyed thing that is listed": {func(s sample) { s.one["stone"].exists = false }, "(z/stone) is misfiled"},
		"a room without a number":          {func(s sample) { s.one["yard"].traits = nil }, "(z/yard) has no number of its own"},
		"two rooms with one number":        {func(s sample) { s.one["yard"].traits.Num = s.one["hall"].Num() }, "(z/yard) has no number of its own"},
		"a wrong total of a template":      {func(s sample) { s.one["coin"].kind.total++ }, "there are 3 of z/coin, but the total says 4"},
		"more than can be counted":         {func(s sample) { s.change("stone", func(t *state) { t.count = MaxCount + 1 }) }, "there are 1000000000000001 of z/stone"},
		"a thing without a template":       {func(s sample) { s.things["ghost"] = &Thing{} }, "of 10 things, 9 have a template"},
		"a thing that its holder lacks":    {func(s sample) { s.one["stone"].unlink() }, "9 have a template and 8 a place"},
		"a thing inside itself": {func(s sample) {
			s.one["bag"].unlink()
			s.one["bag"].holder = s.one["bag"]
		}, "9 have a template and 6 a place"},
		"a wrong total mass":             {func(s sample) { s.totalMass++ }, "total mass is wrong"},
		"a stack too many indexed":       {func(s sample) { s.indexes.stacks[stackKey{}] = []*Thing{s.one["coin"]} }, "index of stacks is wrong"},
		"a stack that is not indexed":    {func(s sample) { clear(s.indexes.stacks) }, "(z/coin) is missing from the index of stacks"},
		"a wrong count of creatures":     {func(s sample) { clear(s.indexes.offspring) }, "index of creatures is wrong"},
		"an empty stack":                 {func(s sample) { s.change("coin", func(t *state) { t.count = 0 }) }, "(z/coin) has a count below 1"},
		"a thing in no holder":           {func(s sample) { s.change("stone", func(t *state) { t.holder = nil }) }, "(z/stone) is nowhere"},
		"a room in a bag":                {func(s sample) { s.change("yard", func(t *state) { t.holder, t.arrival = s.one["bag"], 99 }) }, "(z/yard) has a holder that it cannot have"},
		"a thing in what is gone":        {func(s sample) { s.takeAway(s.one["bag"], 1) }, "(z/lamp) has a holder that it cannot have"},
		"a thing that spawned in itself": {func(s sample) { s.one["bag"].origin.holder = s.one["lamp"] }, "(z/bag) stems from itself"},
		"a second door":                  {func(s sample) { s.newThing(s.one["gate"].state) }, "(z/gate) exists twice"},
		"a rehung door that is not indexed": {func(s sample) {
			s.hang(s.one["gate"], s.one["hall"].id, "east")
			clear(s.indexes.rehung)
		}, "(z/gate) shares its doorway"},
		"arrivals out of order":                  {func(s sample) { s.one["stone"].arrival = 0 }, "(z/stone) is out of order in its holder"},
		"a broken link back":                     {func(s sample) { s.one["stone"].prev = nil }, "(z/stone) is out of order in its holder"},
		"a thing on a shelf that is not its own": {func(s sample) { s.one["stone"].slot = On }, "(z/stone) is out of order in its holder"},
		"a wrong fill":                           {func(s sample) { s.shelfOf("bag").fill++ }, "(z/bag) has totals that differ"},
		"a wrong light":                          {func(s sample) { s.shelfOf("bag").shine++ }, "(z/bag) has totals that differ"},
		"a wrong size":                           {func(s sample) { s.shelfOf("bag").size++ }, "(z/bag) has totals that differ"},
		"a wrong last thing":                     {func(s sample) { s.shelfOf("bag").last = nil }, "(z/bag) has totals that differ"},
		"a missing occupant":                     {func(s sample) { s.one["hall"].held.occupants = nil }, "(z/hall) has a wrong index"},
		"missing equipment":                      {func(s sample) { s.one["cat"].held.equipment = nil }, "(z/cat) has a wrong index"},
		"too low a height":                       {func(s sample) { s.one["hall"].held.height = 1 }, "(z/hall) has a wrong index"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSample(t)
			c.damage(s)
			if err := s.Verify(); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want %q", err, c.want)
			}
		})
	}
}
