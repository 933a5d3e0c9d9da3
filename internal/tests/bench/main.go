// Command bench measures the real oxidusd over loopback, with every change on
// disk, beside a bare line server, and prints the ratios against their targets.
//
//	go run ./internal/tests/bench [flags] [case ...]
package main

import (
	"flag"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"time"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

// bench is one invocation.
type bench struct {
	t          testbed.T
	runs       int
	length     time.Duration
	scale      float64
	profileDir string
}

type benchCase struct {
	name, about string
	run         func(*bench)
}

func cases() []benchCase {
	return []benchCase{
		{"100", "100 players, text", func(b *bench) { b.throughput(100, atLeast(0.45), noTarget) }},
		{"1000", "1,000 players, text", func(b *bench) { b.throughput(1000, atLeast(0.6), atMost(1.5)) }},
		{"gmcp100", "100 players with GMCP", func(b *bench) { b.variant(withGMCP, 100, atLeast(0.75)) }},
		{"gmcp1000", "1,000 players with GMCP", func(b *bench) { b.variant(withGMCP, 1000, atLeast(0.75)) }},
		{"mccp2", "1,000 players with MCCP2", func(b *bench) { b.variant(withMCCP2, 1000, noTarget) }},
		{"tls", "1,000 players over TLS", func(b *bench) { b.variant(overTLS, 1000, noTarget) }},
		{"websocket", "1,000 players over WebSocket, which always has GMCP", func(b *bench) { b.variant(overWebSocket, 1000, noTarget) }},
		{"ssh", "1,000 players over SSH, each with a terminal", func(b *bench) { b.variant(overSSH, 1000, noTarget) }},
		{"one", "One player", (*bench).onePlayer},
		{"room", "300 players in one room, a command a second each", (*bench).oneRoom},
		{"10000", "10,000 players, a command every 3 s each", func(b *bench) { b.manyPlayers(plainText, atMost(30)) }},
		{"mccp10000", "The same with MCCP2", func(b *bench) { b.manyPlayers(withMCCP2, atMost(100)) }},
		{"ssh10000", "The same over SSH", func(b *bench) { b.manyPlayers(overSSH, noTarget) }},
		{"logins", "500 logins at once, at the default hash cost, beside 100 players", (*bench).loginStorm},
		{"hog", "One address does its worst within the default limits, beside 100 players", (*bench).hog},
		{"round", "1,000 players fight, under the pack rpg and with GMCP", func(b *bench) { b.roundCost(roundLength) }},
		{"roundstep", "The same, with all their rounds at one moment", func(b *bench) { b.roundCost(0) }},
		{"fights", "1,000 players fight beside 100 who do not", func(b *bench) { b.besideFights(1000, playersInCell, roundLength) }},
		{"fightstep", "The same, with all their rounds at one moment", func(b *bench) { b.besideFights(1000, playersInCell, 0) }},
		{"melee", "50 players fight in one room, all at one moment, beside 100 who do not", func(b *bench) { b.besideFights(50, 50, 0) }},
		{"world", "12,700 rooms with their things", (*bench).largeWorld},
		{"tools", "The command line, on a world of that size", (*bench).tools},
	}
}

func main() {
	var b bench
	flag.IntVar(&b.runs, "runs", 3, "runs of which each figure is the median")
	flag.DurationVar(&b.length, "length", time.Second, "length of each run")
	flag.Float64Var(&b.scale, "scale", 1, "factor on the numbers of players and rooms; the targets are for 1")
	flag.StringVar(&b.profileDir, "profile", "", "`folder` for CPU profiles of the server, taken in extra runs")
	floor := flag.Bool(floorFlag, false, "be the bare line server")
	flag.Usage = usage
	flag.Parse()

	var err error
	if *floor {
		err = serveFloor()
	} else {
		err = b.run(flag.Args())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func usage() {
	fmt.Fprintln(os.Stderr, "Usage: go run ./internal/tests/bench [flags] [case ...]\n\nCases (all by default):")
	for _, c := range cases() {
		fmt.Fprintf(os.Stderr, "  %-10s %s\n", c.name, c.about)
	}
	fmt.Fprintln(os.Stderr, "\nFlags:")
	flag.PrintDefaults()
}

func (b *bench) run(names []string) error {
	if b.runs < 1 || b.length <= 0 || b.scale <= 0 {
		return fmt.Errorf("-runs, -length and -scale must be above 0")
	}
	all := cases()
	var chosen []benchCase
	for _, name := range names {
		i := slices.IndexFunc(all, func(c benchCase) bool { return c.name == name })
		if i < 0 {
			return fmt.Errorf("there is no case %q; -h lists them", name)
		}
		chosen = append(chosen, all[i])
	}
	if len(chosen) == 0 {
		chosen = all
	}
	fmt.Printf("%s/%s, %d cores, %s, scale %g, medians of %d runs\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version(), b.scale, b.runs)
	return testbed.Run(func(t testbed.T) {
		b.t = t
		for _, c := range chosen {
			fmt.Printf("\n%s: %s\n", c.name, c.about)
			c.run(b)
			debug.FreeOSMemory() // so that the next case does not pay for this one's garbage
		}
	})
}

func (b *bench) scaled(n int) int { return max(1, int(float64(n)*b.scale)) }
