package engine

import (
	"context"
	"errors"
	"io"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func prose(text string) wire.Output { return wire.Output{Kind: wire.Prose, Text: markup.Plain(text)} }

// fakeGame echoes each command. "set" changes a record, "pile" a whole batch of
// them, "wave" is a change that others see, "big N" has a reply of N bytes,
// "show N" sends others as many, "say" is talk, "work 1ms" holds the loop, and
// "quit" closes the link.
type fakeGame struct {
	mu       sync.Mutex // for what tests read while the loop runs
	ran      []string
	dueTicks int
	tickTime time.Duration
	// tickChanges has each tick change a record, named for the ticks that are left.
	tickChanges bool

	players []*fakePlayer
	unsaved []world.Record
}

func (g *fakeGame) SetTime(time.Time) {}
func (g *fakeGame) Unsaved() int      { return len(g.unsaved) }
func (g *fakeGame) change(key string) { g.unsaved = append(g.unsaved, world.Record{Key: key}) }

func (g *fakeGame) Save() (records []world.Record) {
	records, g.unsaved = g.unsaved, nil
	return records
}

func (g *fakeGame) Tick() bool {
	if g.dueTicks > 0 {
		g.dueTicks--
		g.note("tick")
		if g.tickChanges {
			g.change(strconv.Itoa(g.dueTicks))
		}
		time.Sleep(g.tickTime)
	}
	return g.dueTicks > 0
}

func (g *fakeGame) Stop(string) {
	g.change("stop")
	for _, p := range g.players {
		p.link.Send(prose("goodbye"))
		p.link.Close()
	}
}

func (g *fakeGame) note(event string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.ran = append(g.ran, event)
}

func (g *fakeGame) history() []string {
	synctest.Wait()
	g.mu.Lock()
	defer g.mu.Unlock()
	return slices.Clone(g.ran)
}

type fakePlayer struct {
	game    *fakeGame
	link    *Session
	name    string
	waiting []string
	behind  bool
	missed  int
}

func (p *fakePlayer) Name() string { return p.name }
func (p *fakePlayer) FallBehind()  { p.behind = true }

func (p *fakePlayer) CatchUp() {
	if p.missed > 0 {
		p.link.Send(prose("missed " + strconv.Itoa(p.missed)))
	}
	p.behind, p.missed = false, 0
}

func (p *fakePlayer) tellOthers(out wire.Output) {
	for _, other := range p.game.players {
		switch {
		case other == p:
		case other.behind:
			other.missed++
		default:
			other.link.Send(out)
		}
	}
}

func (p *fakePlayer) Busy() bool { return len(p.waiting) > 0 }

func (p *fakePlayer) IsInterruptible() bool { return p.Busy() && p.waiting[0] == "stroll" }

func (p *fakePlayer) Interrupt() { p.waiting = nil }
func (p *fakePlayer) LinkLost()  { p.game.note("lost") }

func (p *fakePlayer) Input(in wire.Input) {
	p.waiting = strings.Split(in.Text, ";")
	p.Step()
}

func (p *fakePlayer) Step() {
	command := p.waiting[0]
	p.waiting = p.waiting[1:]
	p.game.note(command)
	reply := command
	switch verb, argument, _ := strings.Cut(command, " "); verb {
	case "set":
		p.game.change(argument)
	case "pile":
		for range maxBatchRecords {
			p.game.change("")
		}
	case "wave":
		p.game.change("")
		p.tellOthers(prose("sees " + argument))
	case "say":
		p.tellOthers(wire.Output{Kind: wire.Speech, Text: markup.Plain(argument)})
	case "show":
		size, _ := strconv.Atoi(argument)
		p.tellOthers(prose(strings.Repeat("x", size)))
	case "work":
		length, _ := time.ParseDuration(argument)
		time.Sleep(length)
	case "big":
		size, _ := strconv.Atoi(argument)
		reply = strings.Repeat("x", size)
	case "quit":
		defer p.link.Close()
	}
	p.link.Send(prose(reply))
}

// gate lets callers through unless it is shut.
type gate struct {
	mu     sync.Mutex
	passes chan error
}

func (g *gate) shut() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.passes = make(chan error)
}

func (g *gate) open() {
	synctest.Wait()
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.passes != nil {
		close(g.passes)
		g.passes = nil
	}
}

// letOne gives one waiting caller its result, and waits for the consequences.
func (g *gate) letOne(result error) {
	synctest.Wait()
	g.passes <- result
	synctest.Wait()
}

func (g *gate) pass(closed <-chan struct{}) error {
	g.mu.Lock()
	passes := g.passes
	g.mu.Unlock()
	if passes == nil {
		return nil
	}
	select {
	case err := <-passes:
		return err
	case <-closed:
		return net.ErrClosed
	}
}

type fakeDisk struct {
	gate
	batches chan string
}

func (d *fakeDisk) Commit(records []world.Record) error {
	if err := d.pass(nil); err != nil {
		return err
	}
	var keys []string
	for _, r := range records {
		keys = append(keys, r.Key)
	}
	d.batches <- strings.Join(keys, "|")
	return nil
}

type read struct {
	in  wire.Input
	err error
}

type fakeConn struct {
	gate    // before each write
	reads   chan read
	writes  chan string
	closed  chan struct{}
	once    sync.Once
	addr    netip.Addr
	session *Session
	pumped  chan struct{}
}

func newFakeConn() *fakeConn {
	return &fakeConn{reads: make(chan read, 2000), writes: make(chan string, 2000), closed: make(chan struct{}), pumped: make(chan struct{})}
}

func (c *fakeConn) Client() wire.Client { return wire.Client{} }
func (c *fakeConn) Addr() netip.Addr    { return c.addr }
func (c *fakeConn) Close() error        { c.once.Do(func() { close(c.closed) }); return nil }

func (c *fakeConn) Read() (wire.Input, error) {
	select {
	case r := <-c.reads:
		return r.in, r.err
	case <-c.closed:
		return wire.Input{}, net.ErrClosed
	}
}

func (c *fakeConn) Write(outputs []wire.Output) error {
	if err := c.pass(c.closed); err != nil {
		return err
	}
	var parts []string
	for _, out := range outputs {
		parts = append(parts, out.Name+out.Text.String())
	}
	c.writes <- strings.Join(parts, "|")
	return nil
}

// send types lines, and waits for all that follows without time passing.
func (c *fakeConn) send(lines ...string) {
	for _, line := range lines {
		c.reads <- read{in: wire.Input{Text: line}}
	}
	synctest.Wait()
}

func (c *fakeConn) failRead() { c.reads <- read{err: io.EOF} }

func (c *fakeConn) isOver() bool {
	synctest.Wait()
	select {
	case <-c.pumped:
		<-c.closed
		return true
	default:
		return false
	}
}

func drain(c chan string) (all []string) {
	synctest.Wait()
	for len(c) > 0 {
		all = append(all, <-c)
	}
	return all
}

// rig is a running Engine on a fake clock.
type rig struct {
	*testing.T
	*Engine
	game     *fakeGame
	disk     *fakeDisk
	cancel   context.CancelFunc
	result   func() error // waits for Run
	visitors int
}

func withRig(t *testing.T, opts Options, test func(*rig)) {
	synctest.Test(t, func(t *testing.T) {
		r := &rig{T: t, game: &fakeGame{}, disk: &fakeDisk{batches: make(chan string, 2000)}}
		r.Engine = New(r.game, r.game, r.disk, opts)
		ctx, cancel := context.WithCancel(t.Context())
		done := make(chan error, 1)
		go func() { done <- r.Engine.Run(ctx) }()
		r.cancel, r.result = cancel, sync.OnceValue(func() error { return <-done })
		defer func() {
			r.disk.open()
			r.cancel()
			_ = r.result()
			if stats := r.Stats(); stats.Sessions != 0 || stats.QueuedInputs != 0 {
				t.Errorf("after the end: %+v", stats)
			}
		}()
		test(r)
	})
}

func (r *rig) connect(unrun ...wire.Input) *fakeConn {
	r.Helper()
	r.visitors++
	return r.connectAs(&fakePlayer{name: strconv.Itoa(r.visitors)}, "::1", unrun...)
}

func (r *rig) connectAs(p *fakePlayer, address string, unrun ...wire.Input) *fakeConn {
	r.Helper()
	c := newFakeConn()
	c.addr = netip.MustParseAddr(address)
	var err error
	c.session, err = r.Attach(r.Context(), c, func(s *Session) (Player, error) {
		p.game, p.link = r.game, s
		r.game.players = append(r.game.players, p)
		return p, nil
	})
	r.expectError(err, nil)
	go func() {
		c.session.Pump(unrun)
		close(c.pumped)
	}()
	return c
}

func (r *rig) do(f func()) {
	r.Helper()
	r.expectError(r.Do(r.Context(), func() error { f(); return nil }), nil)
}

func (r *rig) expect(got []string, want ...string) {
	r.Helper()
	if !slices.Equal(got, want) {
		r.Fatalf("got %.60q, want %.60q", got, want)
	}
}

// expectTold compares what c was sent, however it was split into writes.
func (r *rig) expectTold(c *fakeConn, want ...string) {
	r.Helper()
	r.expect(strings.FieldsFunc(strings.Join(drain(c.writes), "|"), func(r rune) bool { return r == '|' }), want...)
}

func (r *rig) expectError(got, want error) {
	r.Helper()
	if !errors.Is(got, want) {
		r.Fatalf("got error %v, want %v", got, want)
	}
}

func (r *rig) expectThat(ok bool, what string) {
	r.Helper()
	if !ok {
		r.Fatalf("expected that %s; stats: %+v", what, r.Stats())
	}
}

func numbered(n int) (lines []string) {
	for i := range n {
		lines = append(lines, strconv.Itoa(i))
	}
	return lines
}
