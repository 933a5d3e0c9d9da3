package engine

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/oxidusd/oxidusd/internal/wire"
	"github.com/oxidusd/oxidusd/internal/world"
)

// ErrStopped is the answer to a request that came after the loop's end.
var ErrStopped = errors.New("the server is stopping")

// Game is what the loop drives, besides the players.
type Game interface {
	SetTime(now time.Time)
	// Tick does a bounded slice of the work that is due.
	Tick() (more bool)
	// Stop tells every player and closes their links.
	Stop(message string)
}

// Changes is the part of the game that has yet to be stored.
type Changes interface {
	// Save hands over the records changed since the last call.
	Save() []world.Record
	Unsaved() int
}

// Player is the game's end of a Session.
type Player interface {
	// Name is the same for each session of one character.
	Name() string
	Input(wire.Input)
	// Busy reports that commands of an earlier input are waiting for Step.
	Busy() bool
	Step()
	// IsInterruptible reports that the next Step gives way to a typed line. If one
	// is waiting, Interrupt is called, after which the player is not Busy.
	IsInterruptible() bool
	Interrupt()
	LinkLost()
	// FallBehind asks the game to send only what it must until CatchUp. It comes
	// in the middle of any action, so it must do no more than take note.
	FallBehind()
	CatchUp()
}

// Committer stores all of the records durably, or none.
type Committer interface {
	Commit([]world.Record) error
}

// Options are an Engine's limits and observers. The zero value is usable.
type Options struct {
	// CommandsPerSecond is each session's sustained rate. Zero is no limit, and
	// no shares either.
	CommandsPerSecond float64
	// CommandBurst is how many commands may run at once; zero is two seconds' worth.
	CommandBurst int
	// SessionsPerAddress is the most that an address can have, and sets its share.
	// With zero, only characters have shares.
	SessionsPerAddress int
	// BacklogBytes replaces DefaultBacklogBytes.
	BacklogBytes int
	// ObserveTurn and ObserveCommit are told how long each turn of the loop and
	// each commit took. They must not block.
	ObserveTurn, ObserveCommit func(time.Duration)
	Log                        *slog.Logger
}

// Stats is a reading of an Engine's gauges and counters.
type Stats struct {
	Sessions, QueuedInputs int64
	// Drops counts the clients that were dropped for not reading.
	Commands, Commits, Drops uint64
	// Heartbeat stands still while the loop or a commit is stuck.
	Heartbeat time.Time
}

type counters struct {
	sessions, queuedInputs   atomic.Int64
	commands, commits, drops atomic.Uint64
	heartbeat                atomic.Int64 // nanoseconds since Engine.born
}

// Engine is the loop. Its exported methods may be called from any goroutine
// except the loop's own.
type Engine struct {
	game      Game
	changes   Changes
	committer Committer
	opts      Options
	born      time.Time

	counters  counters
	parcels   parcelPool
	writers   writers
	arrivals  arrivals
	calls     chan *call
	pauses    chan *pause
	lastPause atomic.Pointer[pause]
	toCommit  chan []world.Record
	committed chan error
	stopped   chan struct{}
	workers   sync.WaitGroup // the committer and the writers

	// The rest belongs to the loop.
	sessions          map[*Session]struct{}
	ready, delayed    []*Session
	gathering         []*Session
	retry             alarm     // looks at delayed and gathering again
	now               time.Time // as of this turn
	nextTick          alarm
	tickDue           bool
	restUntil         time.Time // no tick is due before this
	filling, sealed   batch
	committing        bool
	commitBegan       time.Time
	lingerUntil       time.Time
	timersLingerUntil time.Time

	ledger  *ledger  // nil for no shares
	serving *Session // whose command is running
	command uint64   // counts commands, and so identifies the running one
	used    usage    // what the running command has used so far
}

// New returns an Engine that takes sole charge of the game once Run is called.
func New(game Game, changes Changes, committer Committer, opts Options) *Engine {
	opts.CommandBurst = cmp.Or(opts.CommandBurst, int(math.Ceil(2*opts.CommandsPerSecond)))
	opts.BacklogBytes = cmp.Or(opts.BacklogBytes, DefaultBacklogBytes)
	opts.Log = cmp.Or(opts.Log, slog.New(slog.DiscardHandler))
	e := &Engine{
		game: game, changes: changes, committer: committer, opts: opts, born: time.Now(),
		arrivals:  arrivals{wake: make(chan struct{}, 1)},
		calls:     make(chan *call),
		pauses:    make(chan *pause),
		toCommit:  make(chan []world.Record, 1),
		committed: make(chan error, 1),
		stopped:   make(chan struct{}),
		sessions:  map[*Session]struct{}{},
	}
	e.writers.running = &e.workers
	if opts.CommandsPerSecond > 0 {
		e.ledger = newLedger(opts.SessionsPerAddress)
	}
	return e
}

// Stats never waits for the loop.
func (e *Engine) Stats() Stats {
	c := &e.counters
	return Stats{
		Sessions: c.sessions.Load(), QueuedInputs: c.queuedInputs.Load(),
		Commands: c.commands.Load(), Commits: c.commits.Load(), Drops: c.drops.Load(),
		Heartbeat: e.born.Add(time.Duration(c.heartbeat.Load())),
	}
}

// call is a function for the loop, whose caller waits like a player for output.
type call struct {
	run  func() error
	err  error
	done chan error
}

// Do runs f on the loop, where it may use the game, and returns its error once
// every change so far is on disk. ctx bounds only the wait for f to begin: if
// Do returns ctx's error or ErrStopped, f did not run.
func (e *Engine) Do(ctx context.Context, f func() error) error {
	c := &call{run: f, done: make(chan error, 1)}
	return request(ctx, e, e.calls, c, c.done)
}

// request hands a message to the loop and waits for its answer.
func request[T any](ctx context.Context, e *Engine, to chan<- T, message T, answer <-chan error) error {
	select {
	case to <- message:
		return <-answer
	case <-e.stopped:
		return ErrStopped
	case <-ctx.Done():
		return ctx.Err()
	}
}

func observe(observer func(time.Duration), began time.Time) {
	if observer != nil {
		observer(time.Since(began))
	}
}
