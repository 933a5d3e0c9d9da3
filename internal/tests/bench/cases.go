package main

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	bolt "go.etcd.io/bbolt"
	"go.yaml.in/yaml/v4"
	"golang.org/x/sync/errgroup"

	"github.com/oxidusd/oxidusd/internal/server/config"
	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

func (b *bench) throughput(players int, rate, cpu target) {
	players = b.scaled(players)
	b.race(b.startCrowd(plainText, players), plainText, b.startFloor(players), "floor", rate, cpu)
}

func (b *bench) variant(via transport, players int, rate target) {
	players = b.scaled(players)
	b.race(b.startCrowd(via, players), via, b.startCrowd(plainText, players), "text", rate, noTarget)
}

// race runs two crowds flat out by turns, so that both meet the same weather.
func (b *bench) race(ours *crowd, via transport, base *crowd, baseName string, rateTarget, cpuTarget target) {
	defer ours.close()
	defer base.close()
	var rates, cpus [2]figures
	for run := -1; run < b.runs; run++ {
		for i, c := range []*crowd{ours, base} {
			if run < 0 {
				c.flatOut(b.length / 5) // to warm up
				continue
			}
			rate, cpu := c.flatOut(b.length)
			rates[i] = append(rates[i], rate)
			cpus[i] = append(cpus[i], cpu)
		}
	}
	printRatio("commands a second", rates[0], baseName, rates[1], rateTarget)
	printRatio("CPU a command, us", cpus[0], baseName, cpus[1], cpuTarget)
	b.profile(ours, string(via), func(length time.Duration) { ours.flatOut(length) })
}

func (b *bench) onePlayer() {
	g := b.prepareGame(cellsFor(1))
	ours := b.populate(g, plainText, 1)
	floor := b.startFloor(1)
	defer ours.close()
	defer floor.close()
	var reads, unbroken, changes, floors, commits figures
	for range b.runs {
		read, change := ours.alone(b.length / 2)
		reads = append(reads, read*1e3)
		changes = append(changes, change)
		unbroken = append(unbroken, ours.onlyReading(b.length/4)*1e3)
		floors = append(floors, floor.onlyReading(b.length/4)*1e3)
		commits = append(commits, b.bareCommit(g.Dir))
	}
	printRatio("read-only command, us", reads, "floor", floors, atMost(2))
	printRatio("with no changes, us", unbroken, "floor", floors, noTarget)
	printExcess("change, ms", changes, "commit", commits, atMost(0.2))
	b.profile(ours, string(plainText), func(length time.Duration) { ours.alone(length) })
}

// alone returns a lone player's median waits in milliseconds.
func (c *crowd) alone(length time.Duration) (read, change float64) {
	waits := map[bool]figures{}
	c.each(length, func(_ int, p *player) (err error) {
		for began := time.Now(); err == nil && (len(waits) < 2 || time.Since(began) < length); {
			var s *step
			wait := timed(func() { s, err = p.next() })
			waits[s.changes] = append(waits[s.changes], wait)
		}
		return err
	})
	return waits[false].median(), waits[true].median()
}

// onlyReading returns a lone player's median wait in milliseconds if they change
// nothing, so that the cores never sleep through a commit.
func (c *crowd) onlyReading(length time.Duration) float64 {
	var waits figures
	c.each(length, func(_ int, p *player) (err error) {
		look := &p.script[len(p.script)-1]
		for began := time.Now(); err == nil && (waits == nil || time.Since(began) < length); {
			waits = append(waits, timed(func() { err = p.do(look) }))
		}
		return err
	})
	return waits.median()
}

// bareCommit returns the median milliseconds for bbolt to commit one small value
// to an otherwise empty file in dir.
func (b *bench) bareCommit(dir string) float64 {
	db, err := bolt.Open(filepath.Join(dir, "bare.db"), 0o600, &bolt.Options{NoFreelistSync: true})
	testbed.Must(b.t, err)
	defer db.Close()
	put := func(tx *bolt.Tx) error {
		bucket, err := tx.CreateBucketIfNotExists([]byte("bucket"))
		if err != nil {
			return err
		}
		return bucket.Put([]byte("key"), make([]byte, 200))
	}
	var times figures
	for began := time.Now(); times == nil || time.Since(began) < b.length/4; {
		times = append(times, timed(func() { testbed.Must(b.t, db.Update(put)) }))
	}
	return times.median()
}

// oneRoom measures what onlookers cost, at a pace that leaves commits too small to batch their news.
func (b *bench) oneRoom() {
	players := b.scaled(300)
	together := b.populate(b.prepareGame(cellsOf(players, players)), plainText, players)
	apart := b.startCrowd(plainText, players)
	defer together.close()
	defer apart.close()
	var cpus [2]figures
	for range b.runs {
		for i, c := range []*crowd{together, apart} {
			before := testbed.Scrape(b.t, c.metrics)[cpuSeconds]
			waits := slices.Concat(c.pacedWaits(b.length, after(5*b.length))...)
			spent := testbed.Scrape(b.t, c.metrics)[cpuSeconds] - before
			cpus[i] = append(cpus[i], spent*1e6/float64(len(waits)))
		}
	}
	printRatio("CPU a command, us", cpus[0], "apart", cpus[1], noTarget)
}

func (b *bench) manyPlayers(via transport, memory target) {
	players := b.scaled(10000)
	period := 3 * b.length
	// One crowd at a time, since two would need more descriptors than is usual.
	measure := func(c *crowd) (p99s figures) {
		for range b.runs {
			p99s = append(p99s, c.paced(period, after(period)))
		}
		return p99s
	}
	ours := b.startCrowd(via, players)
	p99s := measure(ours)
	resident := ours.kilobytesEach(testbed.Scrape(b.t, ours.metrics), "process_resident_memory_bytes")
	live := ours.kilobytesEach(testbed.ScrapeCollected(b.t, ours.metrics), "go_memstats_heap_alloc_bytes", "go_memstats_stack_inuse_bytes")
	b.profile(ours, string(via), func(length time.Duration) { ours.paced(period, after(length)) })
	ours.close()

	if via == plainText {
		floor := b.startFloor(players)
		defer floor.close()
		printExcess("p99, ms", p99s, "floor", measure(floor), atMost(10))
	} else {
		printFigure("p99, ms", p99s.median(), noTarget)
	}
	printFigure("resident KB a player", resident, memory)
	printFigure("of which live, KB", live, noTarget)
}

func (b *bench) loginStorm() {
	const period = 100 * time.Millisecond
	players, logins := b.scaled(100), b.scaled(500)
	var defaults struct{ Passwords map[string]int }
	testbed.Must(b.t, yaml.Unmarshal([]byte(config.DefaultFile()), &defaults))
	g := b.prepareGame(cellsFor(players + playersInCell + logins))
	for key, value := range defaults.Passwords {
		g.Configure(map[string]any{"passwords." + key: value})
	}
	c := b.populate(g, plainText, players)
	defer c.close()

	// The first storm makes the characters, which costs the same one hash each.
	enter := func(n int) (*player, error) { return g.join(plainText, n) }
	var quiet, stormy, seconds figures
	for range b.runs {
		quiet = append(quiet, c.paced(period, after(2*b.length)))
		var over atomic.Bool
		var storm errgroup.Group
		storm.Go(func() (err error) {
			defer over.Store(true)
			seconds = append(seconds, timed(func() { err = allAtOnce(players+playersInCell, logins, enter) })/1e3)
			return err
		})
		stormy = append(stormy, c.paced(period, func(time.Duration) bool { return over.Load() }))
		testbed.Must(b.t, storm.Wait())
		enter = g.logIn
	}
	printRatio("players' p99, ms", stormy, "quiet", quiet, atMost(2))
	printFigure("all are in after, s", seconds.median(), noTarget)
}

func (g *game) logIn(n int) (*player, error) {
	p, err := g.dial(plainText)
	if err == nil {
		err = p.send(testbed.Name(n), testbed.Password)
	}
	if err == nil {
		err = p.await([]byte(cellTitle), nil)
	}
	return p, err
}

// allAtOnce has players enter together, and then drops their links.
func allAtOnce(first, count int, enter func(n int) (*player, error)) error {
	var all errgroup.Group
	players := make([]*player, count)
	for i := range players {
		all.Go(func() (err error) {
			players[i], err = enter(first + i)
			return err
		})
	}
	if err := all.Wait(); err != nil {
		return err
	}
	for _, p := range players {
		p.socket.Close()
	}
	return nil
}

func (b *bench) largeWorld() {
	files := largeWorldFiles(b.scaled(largeWorldRooms))
	g := &game{Server: testbed.Prepare(b.t, testbed.Options{World: files}), layout: cellsFor(1)}
	visit := func(enter func() (*player, error)) {
		g.Start()
		p, err := enter()
		testbed.Must(b.t, err)
		p.socket.Close()
	}
	cold := timed(func() { visit(func() (*player, error) { return g.join(plainText, 0) }) })
	g.Stop()

	var parses, checks, starts figures
	for range b.runs {
		parses = append(parses, b.parseOnOneCore(g.WorldDir(), files))
		checks = append(checks, b.timeCommand(g.Server, "check", g.WorldDir()))
		starts = append(starts, timed(func() { visit(func() (*player, error) { return g.logIn(0) }) }))
		g.Stop()
	}
	printRatio("check, ms", checks, "parse", parses, atMost(2))
	printRatio("warm start, ms", starts, "parse", parses, atMost(2))
	printFigure("first start, ms", cold, noTarget)
}

func (b *bench) parseOnOneCore(dir string, files map[string]string) float64 {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	runtime.GC()
	return timed(func() {
		for name := range files {
			text, err := os.ReadFile(filepath.Join(dir, name))
			testbed.Must(b.t, err)
			testbed.Must(b.t, yaml.Unmarshal(text, new(yaml.Node)))
		}
	})
}
