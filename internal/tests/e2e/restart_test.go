//go:build unix

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

func TestRestartForgetsNothing(t *testing.T) {
	s := serveYard(t, nil)
	ada := s.Dial(testbed.MCCP2)
	ada.Write(testbed.WindowSize(40, 20) + testbed.TerminalType("xterm"))
	ada.Create("Ada")
	ada.SendGMCP(`Core.Supports.Remove ["Comm.Channel"]`)
	bo := s.Dial()
	bo.Write(testbed.TerminalType("xterm"))
	bo.Send("screenreader")
	bo.Create("Bo")
	ada.Do("get key")
	before := ada.Do("look")
	colorsBefore := ada.Colors()
	bo.Do()
	ada.Write("say half a l")

	mustHold(t, s.Admin("restart"), "Links kept: 2.")
	mustHold(t, s.Admin("status"), fmt.Sprintf("(pid %d)", s.PID()))
	if seen := bo.Do(); seen != "" {
		t.Errorf("an onlooker saw %q", seen)
	}
	ada.Messages = nil
	ada.Check("ine", `"half a line"`)
	if after := ada.Do("look"); after != before || ada.Colors() != colorsBefore || !ada.Compressed {
		t.Errorf("compressed: %v; before:\n%q\nafter:\n%q", ada.Compressed, colorsBefore, ada.Colors())
	}
	expectWidth(t, before, 40)
	expectScreenReader(t, ada, false)
	expectScreenReader(t, bo, true)
	ada.Check("drop it", "You drop the rusty key.")
	mustLack(t, fmt.Sprint(ada.Messages), "Comm.Channel", "Client.GUI")
	mustHold(t, ada.ExpectGMCP("Char.Items.Remove"), "a rusty key")
}

func TestRestartSkipsNoLogin(t *testing.T) {
	s := serveYard(t, nil)
	s.Create("Ada").Do("get sword")
	var waiting []*testbed.Client
	for prompt, answers := range map[string][]string{
		namePrompt:          nil,
		"Password: ":        {"ada"},
		"(yes or no) ":      {"bo"},
		"Choose a password": {"bo", "yes"},
		"Password again: ":  {"bo", "yes", secret},
	} {
		c := s.Dial()
		c.Send(answers...)
		c.Expect(prompt)
		waiting = append(waiting, c)
	}
	s.Admin("restart")
	for _, c := range waiting {
		mustHold(t, c.ExpectClose(), "The server is restarting")
	}
	mustHold(t, s.Admin("status"), "players 1 connections 1 characters 1")
}

func TestRestartLetsOthersBackIntoTheirBodies(t *testing.T) {
	s, trust := serveYardSecurely(t, nil)
	ada, bo := dialTLS(t, s, trust), s.Create("Bo")
	ada.Create("Ada")
	ada.Do("get key")
	s.Admin("grant", "bo", "admin")
	bo.Do()
	bo.Send("admin restart")
	mustHold(t, ada.ExpectGMCP("Core.Goodbye")+ada.ExpectClose(), "The server is restarting")
	bo.Expect("Restarted as oxidusd")
	ada = dialTLS(t, s, trust)
	ada.Login("Ada")
	ada.Check("inventory", "a rusty key")
	mustLack(t, bo.Do(), "Ada")
}

func TestRestartTakesUpNewSettingsAndWorld(t *testing.T) {
	s := serveYard(t, nil)
	ada := s.Create("Ada")
	s.WriteFile("world/yard/more.yaml", "things: {pail: {short: a tin pail, container: gate}}")
	s.Configure(settings{"metrics.listen": "127.0.0.1:0", "web.listen": "", "telnet.listen": s.Telnet})
	s.Admin("restart")
	ada.Check("look", "a tin pail")
	status := s.Admin("status")
	mustHold(t, status, "telnet "+s.Telnet, "metrics 127.0.0.1:")
	mustLack(t, status, s.Web)
	s.Create("Bo")
}

// pointLink installs a binary as an upgrade does.
func pointLink(t *testing.T, link, binary string) {
	t.Helper()
	testbed.Must(t, os.Symlink(binary, link+".new"))
	testbed.Must(t, os.Rename(link+".new", link))
}

func TestRestartThatCannotSucceedChangesNothing(t *testing.T) {
	t.Parallel()
	link := filepath.Join(t.TempDir(), "oxidusd")
	install := func(target string) { pointLink(t, link, target) }
	install(testbed.Binary(t))
	s := testbed.Start(t, testbed.Options{World: yard(), Binary: link})
	console := testbed.Prepare(t, testbed.Options{Settings: settings{"store.dir": filepath.Join(s.Dir, "var")}})
	ada := s.Create("Ada")
	refused := func(why string) {
		t.Helper()
		mustFail(t, console, "admin restart", "not restarted, and still running as before", why)
		ada.Check("look", "The Gate")
		s.Create(testbed.Name(len(s.Log())))
	}
	for script, why := range map[string]string{
		"#!/bin/sh\n": "does not answer as oxidusd does",
		"truncated":   "exec format error",
		// This one passes the proof and is gone by the exec, when all has been made ready.
		"#!/bin/sh\nrm " + link + "\nexec " + testbed.Binary(t) + ` "$@"`: "no such file or directory",
	} {
		s.WriteFile("impostor", script)
		testbed.Must(t, os.Chmod(filepath.Join(s.Dir, "impostor"), 0o700))
		install(filepath.Join(s.Dir, "impostor"))
		refused(why)
	}
	install(testbed.Binary(t))

	for _, bad := range []struct{ key, value, why, good string }{
		{"log.format", "xml", "neither text nor json", "json"},
		{"store.dir", "elsewhere", "store.dir has changed", "var"},
		{"metrics.listen", s.Web, "address already in use", ""},
	} {
		s.Configure(settings{bad.key: bad.value})
		refused(bad.why)
		s.Configure(settings{bad.key: bad.good})
	}
	// A mistake in the world is no obstacle, since its zone has a last good version.
	s.WriteFile("world/yard/more.yaml", "things: {pail: {mas: 1}}")
	console.Admin("restart")
	ada.Check("look", "The Gate")
}

func TestRestartLeavesBehindOnlyAClientThatIsDeaf(t *testing.T) {
	s := serveYard(t, settings{"metrics.listen": "127.0.0.1:0"})
	ada, deaf := s.Create("Ada"), s.Create("Bo")
	ada.Do("get sword")
	deaf.Do("north")
	go deaf.Conn.Write([]byte(strings.Repeat("say "+strings.Repeat("la ", 1000)+"\r\n", 10000)))
	var commands float64
	testbed.Eventually(t, "its commands to wait for it to read", func() bool {
		before := commands
		commands = testbed.Scrape(t, s.Metrics)["oxidusd_commands_total"]
		return commands > 30 && commands == before
	})
	s.Admin("restart")
	ada.Check("inventory", "a notched sword")
	s.Login("Bo").Check("look", "The Shed")
}

// Each player says numbered lines without waiting, in a room with one neighbour.
// Both must hear every number once and in order.
func TestRestartUnderLoad(t *testing.T) {
	t.Parallel()
	players, restarts := 20, 3
	if *long {
		players, restarts = 500, 20
	}
	s := testbed.Start(t, testbed.Options{World: corridor(players)})
	clients := make([]*testbed.Client, players)
	for i := range clients {
		clients[i] = s.Dial([]byte{testbed.MCCP2}[:i%2]...)
		clients[i].Create(testbed.Name(i))
		clients[i].Do(slices.Repeat([]string{"east"}, (players-1-i)/2)...)
	}

	var (
		done      atomic.Bool
		playing   sync.WaitGroup
		said      = make([]int, players)
		heard     = make([]string, players)
		restarted []time.Duration
	)
	defer playing.Wait()
	defer done.Store(true)
	for i, c := range clients {
		playing.Go(func() { said[i], heard[i] = count(c, &done) })
	}
	for range restarts {
		began := time.Now()
		mustHold(t, s.Admin("restart"), fmt.Sprintf("Links kept: %d.", players))
		restarted = append(restarted, time.Since(began))
	}
	done.Store(true)
	playing.Wait()

	total := 0
	for i, c := range clients {
		text := heard[i] + c.Do()
		expectCounting(t, text, "You say", said[i])
		expectCounting(t, text, testbed.Name(i^1)+" says", said[i^1])
		total += said[i]
	}
	t.Logf("%d players ran %d commands through %d restarts, which took %v at the median and %v at most",
		players, total, restarts, testbed.Quantile(restarted, 0.5), slices.Max(restarted))
}

// corridor is a world of n rooms in a ring.
func corridor(n int) map[string]string {
	rooms := "rooms:\n"
	for i := range n {
		rooms += fmt.Sprintf("  r%d: {short: A Corridor, exits: {east: r%d}}\n", i, (i+1)%n)
	}
	return map[string]string{"world.yaml": "world: {name: Corridor, start: z/r0}", "z/z.yaml": rooms}
}

// count says numbers in bursts that overfill the server's queue, until done.
func count(c *testbed.Client, done *atomic.Bool) (said int, heard string) {
	var text strings.Builder
	for !done.Load() {
		burst := make([]string, 50)
		for i := range burst {
			said++
			burst[i] = fmt.Sprint("say ", said)
		}
		text.WriteString(c.Do(burst...))
		c.Messages = nil
	}
	return said, text.String()
}

func expectCounting(t *testing.T, text, speaker string, upTo int) {
	t.Helper()
	lines := regexp.MustCompile(speaker+`, "(\d+)"`).FindAllStringSubmatch(text, -1)
	for i, line := range lines {
		if line[1] != strconv.Itoa(i+1) {
			t.Fatalf("%s %s where %d was due", speaker, line[1], i+1)
		}
	}
	if len(lines) != upTo {
		t.Fatalf("%s %d numbers, of %d that were sent", speaker, len(lines), upTo)
	}
}
