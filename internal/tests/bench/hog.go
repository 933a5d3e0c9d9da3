package main

import (
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"sync"
	"time"

	"go.yaml.in/yaml/v4"

	"github.com/oxidusd/oxidusd/internal/server/config"
	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

const (
	// hogLinks is as many connections as one address may have by default.
	hogLinks  = 16
	dumpTitle = "Midden"
	// The dump has so many heaps of candles: on its floor, and in open crates.
	dumpHeaps   = 10
	heapCandles = 4900
	// runaway is the command whose script only the deadline stops.
	runaway = "bolt"
)

// abuse is one way for an address to do its worst: the lines that its links repeat.
type abuse struct {
	name  string
	lines []string
}

func abuses() []abuse {
	heaps := []string{"get all;drop all", "get " + strings.Repeat("all,", 39) + "all", "look"}
	lists := []string{testbed.Subnegotiation(testbed.GMCP, "Char.Items.Room") + "inventory"}
	talk := []string{"chat " + strings.Repeat("Buy! ", 99), "say " + strings.Repeat("Buy! ", 800)}
	scripts := []string{"spin", runaway}
	return []abuse{
		{"heaps", heaps},
		{"lists", lists},
		{"talk", talk},
		{"scripts", scripts},
		{"all", slices.Concat(heaps, lists, talk, scripts)},
	}
}

// dumpFile is a room below the start. There "spin" uses up a script's steps, and
// "bolt" runs into its deadline.
func dumpFile(candles int) string {
	return fmt.Sprintf(`rooms:
  dump:
    short: The %s
    exits: {up: keep/r0-0}
    contents: [{thing: candle, count: %d}, {thing: crate, count: %d}, wheel, horse]
things:
  candle: {short: a tallow candle, mass: 1 g}
  crate: {short: a crate, capacity: 100 kg, fixed: true, contents: [{thing: candle, count: %[2]d}]}
  wheel:
    short: a wheel
    fixed: true
    script: |
      def spin(self, who):
          while True:
              pass
      verb("spin", spin)
  horse:
    short: a horse
    fixed: true
    script: |
      def bolt(self, who):
          q = list(range(100000))
          while q:
              rest = q[1:]
      verb("bolt", bolt)
`, dumpTitle, candles, dumpHeaps-1)
}

// loopback returns the nth of the addresses that stand for different homes.
func loopback(n int) net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, byte(2+n))} }

func (b *bench) hog() {
	probe, err := net.Listen("tcp", loopback(0).String())
	if err != nil {
		fmt.Println("  skipped, since this system has only one loopback address")
		return
	}
	probe.Close()
	for _, a := range abuses() {
		b.measureAbuse(a)
	}
}

// measureAbuse measures one unbroken stretch on a new server, so that the figures
// include the burst in which the hog spends its credit.
func (b *bench) measureAbuse(a abuse) {
	const period = 100 * time.Millisecond
	length := 20 * time.Duration(b.runs) * b.length
	g, c := b.startNeighbourhood()
	hogs, onlookers := b.fillDump(g, len(c.players))
	quiet := c.paced(period, after(length/4))

	connected := testbed.Scrape(b.t, c.metrics)["oxidusd_players"]
	var load sync.WaitGroup
	for i, p := range hogs {
		load.Go(func() { p.repeat(a.lines, i) })
	}
	waits := c.pacedWaits(period, after(length))
	dropped := connected - testbed.Scrape(b.t, c.metrics)["oxidusd_players"]
	c.players = slices.Concat(c.players, hogs, onlookers)
	c.close()
	load.Wait()

	longest := slices.Max(slices.Concat(waits...))
	if slices.Contains(a.lines, runaway) {
		// The target allows for one deadline, which is each player's longest wait.
		for i, own := range waits {
			slices.Sort(own)
			waits[i] = own[:max(len(own)-1, 1)]
		}
	}
	printRatio(a.name+": p99, ms", figures{testbed.Quantile(slices.Concat(waits...), 0.99)}, "quiet", figures{quiet}, atMost(3))
	printFigure("  longest wait, ms", longest, noTarget)
	printFigure("  dropped", dropped, atMost(0))
}

// startNeighbourhood serves players at an address each, under the default limits.
func (b *bench) startNeighbourhood() (*game, *crowd) {
	players := min(b.scaled(100), 200)
	g := b.prepareGame(cellsFor(players))
	g.WriteFile("world/dump/dump.yaml", dumpFile(min(b.scaled(heapCandles), heapCandles)))
	var defaults struct{ Limits map[string]any }
	testbed.Must(b.t, yaml.Unmarshal([]byte(config.DefaultFile()), &defaults))
	for key, value := range defaults.Limits {
		g.Configure(map[string]any{"limits." + key: value})
	}
	g.Start()
	c := &crowd{t: b.t, metrics: g.Metrics, stopServer: g.Kill}
	c.joinAll(players, func(n int) (*player, error) {
		p, err := dialTelnet(loopback(n), g.Telnet, nil)
		if err == nil {
			err = p.enter(n, g.layout)
		}
		return p, err
	})
	return g, c
}

// fillDump brings in the hog's links, and two onlookers from other addresses:
// one reads all that it is sent, and one a modem's worth.
func (b *bench) fillDump(g *game, first int) (hogs, onlookers []*player) {
	enter := func(n int, from net.Addr, pause time.Duration) *player {
		p, err := dialTelnet(from, g.Telnet, nil)
		testbed.Must(b.t, err)
		testbed.Must(b.t, p.accept(testbed.GMCP))
		testbed.Must(b.t, p.send(testbed.Name(n), "yes", testbed.Password, testbed.Password, "down"))
		testbed.Must(b.t, p.await([]byte(dumpTitle), nil))
		testbed.Must(b.t, p.socket.SetDeadline(time.Time{}))
		go p.discard(pause)
		return p
	}
	for i := range hogLinks {
		hogs = append(hogs, enter(first+i, loopback(first), 0))
	}
	for i, pause := range []time.Duration{0, time.Second} {
		onlookers = append(onlookers, enter(first+hogLinks+i, loopback(first+1+i), pause))
	}
	return hogs, onlookers
}

// discard reads until the link ends, with a pause after each few kilobytes.
func (p *player) discard(pause time.Duration) {
	for {
		if _, err := io.CopyN(io.Discard, p.in, 7000); err != nil {
			return
		}
		time.Sleep(pause)
	}
}

// repeat sends lines, from the nth on, as fast as the link takes them until it ends.
func (p *player) repeat(lines []string, n int) {
	n %= len(lines)
	// Large writes fill the link at once, and then leave the cores to the server.
	round := slices.Concat(lines[n:], lines[:n])
	rounds := slices.Repeat(round, 1+(64<<10)/len(strings.Join(round, "")))
	for {
		if p.send(rounds...) != nil {
			return
		}
	}
}
