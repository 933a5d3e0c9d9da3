package main

import (
	"crypto/tls"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

const (
	// joinsAtOnce keeps the first room from becoming a crowd of its own.
	joinsAtOnce   = 16
	profileLength = 5 * time.Second
	cpuSeconds    = "process_cpu_seconds_total"
)

// game is a real oxidusd, with cells for a number of players.
type game struct {
	*testbed.Server
	layout cells
	trust  *tls.Config
}

// prepareGame lifts only the limits on rates and connections, and the cost of a hash.
func (b *bench) prepareGame(layout cells) *game { return b.prepareGameIn(layout.files(), layout) }

func (b *bench) prepareGameIn(files map[string]string, layout cells) *game {
	g := &game{layout: layout}
	g.Server = testbed.Prepare(b.t, testbed.Options{World: files, Settings: map[string]any{
		"metrics.listen": "127.0.0.1:0", "ssh.listen": "127.0.0.1:0", "limits.connections": 0,
	}})
	g.trust = g.EnableTLS()
	return g
}

func (g *game) join(via transport, n int) (*player, error) {
	p, err := g.dial(via)
	if err == nil {
		err = p.enter(n, g.layout)
	}
	return p, err
}

// crowd is a server, real or floor, and the players on it.
type crowd struct {
	t          testbed.T
	metrics    string // the server's address for them
	stopServer func()
	players    []*player
	empty      map[string]float64 // the metrics before anybody came
}

func (b *bench) startCrowd(via transport, players int) *crowd {
	return b.populate(b.prepareGame(cellsFor(players)), via, players)
}

func (b *bench) populate(g *game, via transport, players int) *crowd {
	g.Start()
	c := &crowd{t: b.t, metrics: g.Metrics, stopServer: g.Kill}
	c.joinAll(players, func(n int) (*player, error) { return g.join(via, n) })
	return c
}

func (c *crowd) joinAll(players int, join func(n int) (*player, error)) {
	c.empty = testbed.Scrape(c.t, c.metrics)
	c.players = make([]*player, players)
	var joins errgroup.Group
	var failed atomic.Bool
	joins.SetLimit(joinsAtOnce)
	for n := 0; n < players && !failed.Load(); n++ {
		joins.Go(func() (err error) {
			c.players[n], err = join(n)
			if err != nil {
				failed.Store(true)
			}
			return err
		})
	}
	testbed.Must(c.t, joins.Wait())
}

func (c *crowd) close() {
	c.stopServer()
	for _, p := range c.players {
		p.socket.Close()
	}
}

// each runs play for every player at once.
func (c *crowd) each(length time.Duration, play func(n int, p *player) error) {
	var all errgroup.Group
	until := time.Now().Add(length)
	for n, p := range c.players {
		testbed.Must(c.t, p.allow(until))
		all.Go(func() error { return play(n, p) })
	}
	testbed.Must(c.t, all.Wait())
}

// flatOut has each player send a command as soon as the last is answered. It
// returns commands a second, and the server's microseconds of CPU for each.
func (c *crowd) flatOut(length time.Duration) (rate, cpu float64) {
	var commands atomic.Int64
	var stop atomic.Bool
	before := testbed.Scrape(c.t, c.metrics)[cpuSeconds]
	began := time.Now()
	time.AfterFunc(length, func() { stop.Store(true) })
	c.each(length, func(_ int, p *player) (err error) {
		first := p.done
		for err == nil && (p.done == first || !stop.Load()) {
			_, err = p.next()
		}
		commands.Add(int64(p.done - first))
		return err
	})
	elapsed := time.Since(began)
	count := float64(commands.Load())
	return count / elapsed.Seconds(), (testbed.Scrape(c.t, c.metrics)[cpuSeconds] - before) * 1e6 / count
}

// paced has each player send a command in every period, from a moment of its own,
// until over says so. It returns the 99th percentile of the waits, in milliseconds.
func (c *crowd) paced(period time.Duration, over func(elapsed time.Duration) bool) float64 {
	return testbed.Quantile(slices.Concat(c.pacedWaits(period, over)...), 0.99)
}

// pacedWaits is paced that returns the waits of each player.
func (c *crowd) pacedWaits(period time.Duration, over func(elapsed time.Duration) bool) [][]float64 {
	waits := make([][]float64, len(c.players))
	began := time.Now()
	c.each(period, func(n int, p *player) (err error) {
		due := time.Duration(rand.New(rand.NewPCG(1, uint64(n))).Int64N(int64(period)))
		for ; err == nil && (waits[n] == nil || !over(due)); due += period {
			time.Sleep(due - time.Since(began))
			err = p.allow(time.Now())
			if err == nil {
				waits[n] = append(waits[n], timed(func() { _, err = p.next() }))
			}
		}
		return err
	})
	return waits
}

func after(length time.Duration) func(time.Duration) bool {
	return func(elapsed time.Duration) bool { return elapsed >= length }
}

// kilobytesEach shares out among the players the growth in some gauges since before they came.
func (c *crowd) kilobytesEach(now map[string]float64, gauges ...string) (kilobytes float64) {
	for _, gauge := range gauges {
		kilobytes += (now[gauge] - c.empty[gauge]) / 1e3 / float64(len(c.players))
	}
	return kilobytes
}

// profile saves a CPU profile of the server under a load, if profiles were asked for.
func (b *bench) profile(c *crowd, name string, load func(length time.Duration)) {
	if b.profileDir == "" {
		return
	}
	var loading sync.WaitGroup
	loading.Go(func() { load(profileLength) })
	profile := testbed.Get(b.t, c.metrics, fmt.Sprint("/debug/pprof/profile?seconds=", profileLength.Seconds()))
	loading.Wait()
	path := filepath.Join(b.profileDir, fmt.Sprintf("%s-%d.pprof", name, len(c.players)))
	testbed.Must(b.t, os.MkdirAll(b.profileDir, 0o755))
	testbed.Must(b.t, os.WriteFile(path, profile, 0o644))
	fmt.Println("  go tool pprof", path)
}
