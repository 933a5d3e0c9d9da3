package world_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/world"
)

type enchantment struct {
	Spell   string `json:"spell"`
	Charges int    `json:"charges"`
}

var (
	enchanted = world.NewPart[enchantment]("enchanted")
	wetness   = world.NewShownPart[float64]("wetness")
)

// savedFixture is a world with a store, from which it can be loaded again.
type savedFixture struct {
	fixture
	saved *store.Memory
	ids   int
}

func newSavedFixture(t *testing.T) *savedFixture {
	f := &savedFixture{saved: store.NewMemory()}
	f.T = t
	f.open(enchanted, wetness)
	return f
}

func (f *savedFixture) open(parts ...world.AnyPart) {
	f.Helper()
	w, err := world.Load(world.NewPlan(load(f.T, things), nil), f.saved, time.Unix(0, 0), world.Options{
		Parts: parts,
		NewID: func() string { f.ids++; return strconv.Itoa(f.ids) },
	})
	if err != nil {
		f.Fatal(err)
	}
	f.World = w
	f.floor = w.Start().Inside()
}

// commit saves the world, and returns each record that was written as a line.
func (f *savedFixture) commit() []string {
	f.Helper()
	f.Finish()
	records := f.Save()
	if err := errors.Join(f.Verify(), f.saved.Commit(records)); err != nil {
		f.Fatal(err)
	}
	return lines(records)
}

func lines(records []world.Record) (lines []string) {
	for _, r := range records {
		value, _ := json.Marshal(r.Value)
		lines = append(lines, fmt.Sprintf("%s/%s=%s", r.Table, r.Key, value))
	}
	return lines
}

func (f *savedFixture) wantLines(got []string, table string, want ...string) {
	f.Helper()
	got = slices.DeleteFunc(got, func(line string) bool { return !strings.HasPrefix(line, table) })
	if !slices.Equal(got, want) {
		f.Errorf("got %q, want %q", got, want)
	}
}

func TestAPartIsARecordOfItsOwn(t *testing.T) {
	f := newSavedFixture(t)
	bag := f.make("bag", 1, f.floor)
	box := f.make("box", 1, f.floor)
	wetness.Set(f.World, bag, 0.5)
	f.commit()

	enchanted.Set(f.World, bag, enchantment{"light", 3})
	f.wantLines(f.commit(), "", `parts/2 enchanted={"spell":"light","charges":3}`)
	f.Move(bag, box.Inside())
	f.wantLines(f.commit(), "parts")
	wetness.Clear(f.World, bag)
	f.wantLines(f.commit(), "", "parts/2 wetness=null")

	f.open(enchanted, wetness)
	bag = f.Thing("2")
	if _, wet := wetness.Get(bag); wet || enchanted.Of(bag) != (enchantment{"light", 3}) {
		t.Errorf("loaded, the bag has %v, and wet is %v", enchanted.Of(bag), wet)
	}
	if n := testing.AllocsPerRun(10, func() { enchanted.Of(bag); wetness.Of(bag) }); n > 0 {
		t.Errorf("reading allocates %v times", n)
	}
	f.Destroy(bag)
	wetness.Set(f.World, bag, 1)
	f.wantLines(f.commit(), "parts", "parts/2 enchanted=null")
}

func TestAPartIsUndone(t *testing.T) {
	f := newSavedFixture(t)
	bag := f.make("bag", 1, f.floor)
	wetness.Set(f.World, bag, 0.5)
	f.commit()
	f.Try(func() error {
		wetness.Clear(f.World, bag)
		enchanted.Set(f.World, bag, enchantment{"light", 3})
		return errors.New("no")
	})
	f.wantLines(f.commit(), "")
	f.wantLines(lines(f.Snapshot()), "parts", "parts/2 wetness=0.5")
}

func TestStacksSplitWithTheirPartsAndMergeOnlyIfThoseAreEqual(t *testing.T) {
	f := newSavedFixture(t)
	box := f.make("box", 1, f.floor)
	pile := f.make("mote", 10, f.floor)
	wetness.Set(f.World, pile, 0.5)
	f.commit()

	some, _ := f.MovePart(pile, 4, box.Inside())
	f.wantLines(f.commit(), "parts", "parts/4 wetness=0.5")
	wetness.Set(f.World, some, 1)
	if moved, _ := f.Move(some, f.floor); moved != some || pile.Count() != 6 {
		t.Fatalf("unequal stacks merged into %d", moved.Count())
	}
	f.Move(some, box.Inside())
	wetness.Set(f.World, some, 0.5)
	if moved, _ := f.Move(some, f.floor); moved != pile || pile.Count() != 10 {
		t.Fatalf("equal stacks did not merge: %d", pile.Count())
	}
	f.wantLines(f.commit(), "parts", "parts/4 wetness=null")
}

func TestSomeOfAStackCanBeGivenAPart(t *testing.T) {
	f := newSavedFixture(t)
	pile := f.make("mote", 10, f.floor)
	f.commit()

	wet := wetness.SetSome(f.World, pile, 3, 0.5)
	f.wantLines(f.commit(), "parts", "parts/3 wetness=0.5")
	if wet.Count() != 3 || pile.Count() != 7 || wetness.Of(pile) != 0 {
		t.Fatalf("%d are wet, and %d are %v", wet.Count(), pile.Count(), wetness.Of(pile))
	}
	_ = f.Try(func() error {
		wetness.SetSome(f.World, pile, 2, 0.5)
		return errors.New("undone")
	})
	if wet.Count() != 3 || pile.Count() != 7 {
		t.Fatalf("the undo left %d and %d", wet.Count(), pile.Count())
	}
	if more := wetness.SetSome(f.World, pile, 7, 0.5); more != wet || wet.Count() != 10 || pile.Exists() {
		t.Fatalf("equal stacks did not merge: %d", wet.Count())
	}
	f.commit()
}

func TestAPartThatNobodyDeclaresIsKept(t *testing.T) {
	f := newSavedFixture(t)
	f.make("box", 1, f.floor)
	enchanted.Set(f.World, f.make("mote", 10, f.floor), enchantment{"light", 3})
	f.commit()

	f.open(wetness)
	box, pile := f.Thing("2"), f.Thing("3")
	if _, ok := enchanted.Get(pile); ok {
		t.Error("an undeclared part can be read")
	}
	if plain := f.make("mote", 1, f.floor); plain == pile {
		t.Error("it merged with a stack that lacks the part")
	}
	some, _ := f.MovePart(pile, 4, box.Inside())
	f.Destroy(pile)
	kept := "parts/" + some.ID() + ` enchanted={"spell":"light","charges":3}`
	f.wantLines(f.commit(), "parts", kept, "parts/3 enchanted=null")
	f.wantLines(lines(f.Everything()), "parts", kept)

	f.open(enchanted)
	if got := enchanted.Of(f.Thing(some.ID())); got != (enchantment{"light", 3}) {
		t.Errorf("declared again, it is %v", got)
	}
}

func TestAStoredPartWithoutAnOwnerIsDeleted(t *testing.T) {
	f := newSavedFixture(t)
	f.commit()
	f.saved.Commit([]world.Record{{Table: "parts", Key: "99 wetness", Value: 1}})
	f.open(wetness)
	f.wantLines(f.commit(), "", "parts/99 wetness=null")
}

func TestOnlyAShownPartHasWitnesses(t *testing.T) {
	f := newSavedFixture(t)
	var bodies []*world.Thing
	for _, name := range []string{"Ann", "Bob"} {
		body, err := f.NewBody(name)
		if err != nil {
			t.Fatal(err)
		}
		f.Relocate(body, f.Start())
		bodies = append(bodies, body)
	}
	f.commit()
	witnesses := func() (names []string) {
		f.Witnesses(func(body *world.Thing) { names = append(names, body.Character().Name) })
		f.commit()
		return names
	}
	enchanted.Set(f.World, bodies[1], enchantment{"light", 3})
	f.wantLines(witnesses(), "", "Bob")
	wetness.Set(f.World, bodies[1], 1)
	f.wantLines(witnesses(), "", "Ann", "Bob")
}

func TestMisusedPartsAreCaught(t *testing.T) {
	f := newSavedFixture(t)
	twin := world.NewPart[int]("wetness")
	_, err := world.Load(world.NewPlan(f.Set(), nil), f.saved, time.Unix(0, 0), world.Options{Parts: []world.AnyPart{wetness, twin}})
	if err == nil || err.Error() != `the part "wetness" is declared twice` {
		t.Errorf("with two of one name: %v", err)
	}
	err = f.Try(func() error {
		twin.Set(f.World, f.Start(), 1)
		return nil
	})
	if err == nil || !strings.HasPrefix(err.Error(), `panic: the part "wetness" is not in Options.Parts`) {
		t.Errorf("setting one that is not declared: %v", err)
	}
	wetness.Set(f.World, f.Start(), math.NaN())
	if err := f.Verify(); err == nil || !strings.Contains(err.Error(), `has "wetness" among its parts, which cannot be stored`) {
		t.Errorf("with a value that is not JSON: %v", err)
	}
}
