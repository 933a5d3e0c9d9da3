package world_test

import (
	"reflect"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/world"
)

// running is a world that can be edited, saved and started again.
type running struct {
	*testing.T
	*world.World
	saved *store.Memory
	ids   int
	swept []map[string]int64
}

func run(t *testing.T, zone string) *running {
	r := &running{T: t, saved: store.NewMemory()}
	r.start(zone, time.Unix(1e9, 0))
	return r
}

func (r *running) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *running) start(zone string, now time.Time) {
	var err error
	r.World, err = world.Load(world.NewPlan(load(r.T, zone), nil), r.saved, now, world.Options{
		UseMass: true, NewID: func() string { r.ids++; return strconv.Itoa(r.ids) },
		Swept: func(_ string, counts map[string]int64) { r.swept = append(r.swept, counts) },
	})
	r.must(err)
	r.commit()
}

func (r *running) commit() {
	r.Helper()
	r.Finish()
	r.must(r.Verify())
	r.must(r.saved.Commit(r.Save()))
}

func (r *running) edit(zone string) {
	r.Helper()
	_, err := r.Reload(world.NewPlan(load(r.T, zone), r.Set()))
	r.must(err)
	r.commit()
}

// wait goes a second at a time, as a running server does.
func (r *running) wait(span time.Duration) {
	for end := r.Now().Add(span); r.Now().Before(end); {
		r.SetTime(r.Now().Add(time.Second))
		for more := true; more; {
			var err error
			more, err = r.RunTimer()
			r.must(err)
		}
	}
	r.commit()
}

func (r *running) count(key string) (total int64) {
	for _, t := range r.Instances("z/" + key) {
		total += t.Count()
	}
	return total
}

func (r *running) drop(key string, count int64, room string) {
	_, err := r.Create(r.Set().Templates["z/"+key], count, r.Room("z/"+room).Inside())
	r.must(err)
	r.commit()
}

func TestAReloadThatFailsHalfwayChangesNothing(t *testing.T) {
	const before = `
rooms:
  a: {contents: [{thing: bag, contents: ring}, cat], exits: {north: {to: b, door: gate}}}
  b: {contents: vase}
doors: {gate: {}}
things: {bag: {mass: 1, capacity: 5}, ring: {mass: 1}, cat: {living: true}, vase: {}, mote: {stackable: true}}
`
	// A change of mass, a rename, a move, a removal and a new room; then one mote too many.
	const after = `
rooms:
  a: {contents: [{thing: bag, contents: band}], exits: {east: c}}
  c: {contents: [cat, stool, mote]}
things: {bag: {mass: 2, capacity: 5}, band: {was: ring, mass: 3}, cat: {living: true}, stool: {}, mote: {stackable: true}}
`
	r := run(t, before)
	r.drop("mote", world.MaxCount, "a")
	set, records := r.Set(), r.Everything()
	_, err := r.Reload(world.NewPlan(load(t, after), set))
	r.Finish()
	if err == nil || r.Set() != set || r.Unsaved() > 0 || !reflect.DeepEqual(r.Everything(), records) {
		t.Fatalf("after %v there are %d records to save, and the world is\n%+v\nnot\n%+v", err, r.Unsaved(), r.Everything(), records)
	}
	r.commit()

	r.edit(strings.Replace(after, "stool, mote]", "stool]", 1))
	if cats := r.Instances("z/cat"); len(cats) != 1 || cats[0].Holder() != r.Room("z/c") || r.count("band") != 1 || r.count("stool") != 1 {
		t.Errorf("the mended edit left %d cats, %d bands and %d stools", len(cats), r.count("band"), r.count("stool"))
	}
}

func TestTheRestOfAHalfWrittenFileCounts(t *testing.T) {
	const start = "things: {coin: {stackable: true}}\nrooms:\n  a:\n"
	const whole = start + "    contents:\n      - thing: coin\n        count: 500\n"
	r := run(t, start)
	for _, unwritten := range []string{"        count: 500\n", "00\n", "0\n", ""} {
		r.edit(strings.TrimSuffix(whole, unwritten))
	}
	if r.count("coin") != 500 {
		t.Errorf("the entry has spawned %d of 500", r.count("coin"))
	}

	// An entry that has been edited since is no longer new, however it is written.
	r.edit(strings.Replace(whole, "500", "700", 1))
	r.edit(strings.TrimSuffix(whole, "00\n"))
	r.edit(whole)
	if r.count("coin") != 500 {
		t.Errorf("writing it again has made that %d", r.count("coin"))
	}

	const chest = whole + "---\nthings:\n  chest:\n    container: a\n    capacity: 5\n"
	r.edit(strings.Replace(whole, "500", "600", 1))
	r.edit(chest)
	r.edit(chest + "    locked: true\n")
	if lock := r.Instances("z/chest")[0].Lock(); lock != world.Fastened {
		t.Errorf("the chest is %v", lock)
	}
}

func TestTidyCountsOnlyTimeInWhichSomeoneCouldCome(t *testing.T) {
	const untidy = "rooms: {a: {}, b: {}}\nthings: {coin: {stackable: true}}\n"
	const tidy = untidy + "zone: {tidy: 1h}"
	for name, c := range map[string]struct {
		closeFor func(r *running, span time.Duration)
		// left is how long the coins then have, having lain for 40 minutes before.
		left time.Duration
	}{
		"the server is stopped": {func(r *running, span time.Duration) { r.start(tidy, r.Now().Add(span)) }, 20 * time.Minute},
		"the zone is a draft": {func(r *running, span time.Duration) {
			r.Set().Zones["z"].Draft = true // the loader refuses that for the start's zone
			r.wait(span)
			r.Set().Zones["z"].Draft = false
		}, 20 * time.Minute},
		"the room is dormant": {func(r *running, span time.Duration) {
			r.edit(strings.Replace(tidy, ", b: {}", "", 1))
			r.wait(span)
			r.edit(tidy)
		}, time.Hour},
		"the zone is not tidied": {func(r *running, span time.Duration) {
			r.edit(untidy)
			r.wait(span)
			r.edit(tidy)
		}, time.Hour},
	} {
		t.Run(name, func(t *testing.T) {
			r := run(t, tidy)
			r.drop("coin", 7, "b")
			r.wait(40 * time.Minute)
			c.closeFor(r, 3*time.Hour)
			r.wait(c.left - 3*time.Minute)
			if r.count("coin") != 7 {
				t.Fatal("the coins were swept early")
			}
			r.wait(8 * time.Minute)
			if want := []map[string]int64{{"z/coin": 7}}; r.count("coin") != 0 || !reflect.DeepEqual(r.swept, want) {
				t.Errorf("%d coins are left, and the sweeps were %v", r.count("coin"), r.swept)
			}
		})
	}
}
