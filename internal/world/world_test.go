package world_test

import (
	"errors"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/mass"
	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/world"
)

// The rules that players meet are transcripts in package commands. These are the
// ones that no short session reaches.

const things = `
rooms: {a: {short: A}}
things:
  box: {short: a box, mass: 1 g, ignore_capacity: true}
  bag: {short: a bag, mass: 1 kg, capacity: 10 kg}
  mote: {short: a mote, stackable: true}
  brick: {short: a brick, mass: 3 kg, stackable: true}
`

type fixture struct {
	*testing.T
	*world.World
	floor world.Spot
}

func load(t *testing.T, zone string) *content.Set {
	set, err := content.NewLoader(content.Extension{}).LoadSound(fstest.MapFS{
		"world.yaml": {Data: []byte("world: {name: T, start: z/a}")}, "z/z.yaml": {Data: []byte(zone)},
	})
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func newFixture(t *testing.T) fixture {
	ids := 0
	w, err := world.Load(world.NewPlan(load(t, things), nil), store.NewMemory(), time.Unix(0, 0), world.Options{
		UseMass: true, NewID: func() string { ids++; return strconv.Itoa(ids) },
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := w.Verify(); err != nil {
			t.Error(err)
		}
	})
	return fixture{t, w, w.Start().Inside()}
}

func (f fixture) create(key string, count int64, to world.Spot) (*world.Thing, error) {
	return f.Create(f.Set().Templates["z/"+key], count, to)
}

func (f fixture) make(key string, count int64, to world.Spot) *world.Thing {
	f.Helper()
	t, err := f.create(key, count, to)
	if err != nil {
		f.Fatal(err)
	}
	return t
}

func (f fixture) wantRefusal(err error, want world.Reason) *world.Refusal {
	f.Helper()
	r := world.AsRefusal(err)
	if r == nil || r.Reason != want {
		f.Fatalf("got %v, want %q", err, want)
	}
	return r
}

func TestARefusalNamesTheHolderAndTheExcess(t *testing.T) {
	f := newFixture(t)
	bag := f.make("bag", 1, f.floor)
	box := f.make("box", 1, bag.Inside())
	_, err := f.Move(f.make("brick", 4, f.floor), box.Inside())
	if r := f.wantRefusal(err, world.TooHeavy); r.At != bag.Inside() || r.Excess != 2001*mass.Gram {
		t.Errorf("refused at %v by %v", r.At.Holder.Template().ID, r.Excess)
	}
}

func TestAThingsOwnMassIsJudgedLikeAMove(t *testing.T) {
	f := newFixture(t)
	bag := f.make("bag", 1, f.floor)
	bricks := f.make("brick", 2, bag.Inside())
	f.wantRefusal(f.SetMass(bricks, 6*mass.Kilogram), world.TooHeavy)
	if err := f.SetMass(bricks, 5*mass.Kilogram); err != nil || bag.Mass() != 11*mass.Kilogram {
		t.Errorf("the bag weighs %v, %v", bag.Mass(), err)
	}
	if err := f.Destroy(bricks); err != nil || bag.Mass() != mass.Kilogram {
		t.Errorf("without the bricks it weighs %v, %v", bag.Mass(), err)
	}
	_, err := f.Move(bricks, f.floor)
	f.wantRefusal(err, world.Destroyed)
}

func TestInAMergeTheResidentSurvivesAndInASplitTheRest(t *testing.T) {
	f := newFixture(t)
	box, pile := f.make("box", 1, f.floor), f.make("mote", 10, f.floor)
	part, _ := f.MovePart(pile, 4, box.Inside())
	if part == pile || part.ID() == pile.ID() || pile.Count() != 6 || part.Count() != 4 {
		t.Fatalf("split into %d and %d", pile.Count(), part.Count())
	}
	if merged, _ := f.Move(pile, box.Inside()); merged != part || part.Count() != 10 || f.Thing(pile.ID()) != nil {
		t.Errorf("merged into %d", merged.Count())
	}
}

func TestNothingCanOverflow(t *testing.T) {
	f := newFixture(t)
	f.make("mote", world.MaxCount, f.floor)
	_, err := f.create("mote", 1, f.make("box", 1, f.floor).Inside())
	f.wantRefusal(err, world.BeyondCounting)
	_, err = f.create("brick", world.MaxCount, f.floor)
	f.wantRefusal(err, world.BeyondCounting)

	f.Finish()
	heavier := load(t, strings.Replace(things, "a mote,", "a mote, mass: 1 kg,", 1))
	if _, err := f.Reload(world.NewPlan(heavier, f.Set())); err == nil || f.Set() == heavier {
		t.Errorf("a reload that would overflow gave %v", err)
	}
}

func TestNestingIsBoundedFromEitherEnd(t *testing.T) {
	f := newFixture(t)
	outermost := f.make("box", 1, f.floor)
	innermost := outermost
	for range world.MaxNesting - 1 {
		innermost = f.make("box", 1, innermost.Inside())
	}
	_, err := f.create("box", 1, innermost.Inside())
	f.wantRefusal(err, world.TooDeep)
	wrapper := f.make("box", 1, f.floor)
	_, err = f.Move(outermost, wrapper.Inside())
	f.wantRefusal(err, world.TooDeep)

	if _, err := f.Move(innermost, f.floor); err != nil {
		t.Fatal(err)
	}
	if _, err := f.Move(outermost, wrapper.Inside()); err != nil {
		t.Errorf("one level shallower, it is still refused: %v", err)
	}
}

func TestAFullPlaceStillTakesAMerge(t *testing.T) {
	f := newFixture(t)
	bin := f.make("box", 1, f.floor)
	f.make("mote", 1, bin.Inside())
	f.make("box", world.MaxThingsInPlace-1, bin.Inside())
	_, err := f.Move(f.make("bag", 1, f.floor), bin.Inside())
	f.wantRefusal(err, world.Crowded)
	if _, err := f.Move(f.make("mote", 1, f.floor), bin.Inside()); err != nil {
		t.Error(err)
	}
}

func TestAnErrorOrAPanicUndoesEverything(t *testing.T) {
	for name, fail := range map[string]func() error{
		"error": func() error { return errors.New("no") },
		"panic": func() error { panic("no") },
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			bag, pile := f.make("bag", 1, f.floor), f.make("mote", 10, f.floor)
			notes, _ := world.OpenTable[string](f.World, store.NewMemory(), "notes")
			f.Finish()
			f.Save()
			before := f.Snapshot()
			err := f.Try(func() error {
				return f.AsOne(func() error {
					f.MovePart(pile, 3, bag.Inside())
					f.SetTimer(bag, "later", time.Minute)
					f.Destroy(bag)
					notes.Put("key", "value")
					return fail()
				})
			})
			f.Finish()
			if err == nil || !reflect.DeepEqual(f.Snapshot(), before) || notes.Len() > 0 || f.Unsaved() > 0 {
				t.Errorf("after %v there are %d notes and %d changes", err, notes.Len(), f.Unsaved())
			}
			_, err = f.create("brick", 4, bag.Inside())
			f.wantRefusal(err, world.TooHeavy) // the scale works as before
		})
	}
}

func TestOneTemplateCannotFillTheWorld(t *testing.T) {
	f := newFixture(t)
	const each = 25_000
	for range world.MaxClones / each {
		f.make("box", each-1, f.make("box", 1, f.floor).Inside())
	}
	_, err := f.create("box", 1, f.floor)
	f.wantRefusal(err, world.BeyondCounting)
	f.make("bag", 1, f.floor)
}
