// Package metrics serves what an operator watches: Prometheus metrics, a health
// check and pprof.
package metrics

import (
	"fmt"
	"net/http"
	"net/http/pprof"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/oxidusd/oxidusd/internal/engine"
)

// StuckAfter is how long the loop or a commit may stand still in a healthy server.
const StuckAfter = 5 * time.Second

// Sources are read at each scrape. None may wait for the loop.
type Sources struct {
	Engine      func() engine.Stats
	Connections func() int
	// RefusedCommands counts the commands that the game answered with a refusal.
	RefusedCommands func() uint64
}

// Metrics may be used from any goroutine.
type Metrics struct {
	registry     *prometheus.Registry
	stats        func() engine.Stats
	turn, commit prometheus.Histogram
	logins       prometheus.Counter
	refusals     *prometheus.CounterVec
}

// New registers every metric. reasons are the causes that Refused will be given.
func New(from Sources, reasons []string) *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(prometheus.WrapRegistererWithPrefix("oxidusd_", registry))
	gauge := func(name, help string, read func() float64) {
		add.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, read)
	}
	counter := func(name, help string, read func() uint64) {
		add.NewCounterFunc(prometheus.CounterOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	latency := func(name, help string) prometheus.Histogram {
		return add.NewHistogram(prometheus.HistogramOpts{Name: name, Help: help, Buckets: prometheus.ExponentialBuckets(25e-6, 2, 18)})
	}

	gauge("players", "Players who are connected.", func() float64 { return float64(from.Engine().Sessions) })
	gauge("connections", "Open connections, those at login included.", func() float64 { return float64(from.Connections()) })
	gauge("queued_inputs", "Commands waiting for the loop.", func() float64 { return float64(from.Engine().QueuedInputs) })
	counter("commands_total", "Commands and GMCP requests run.", func() uint64 { return from.Engine().Commands })
	counter("commands_refused_total", "Commands that the game refused.", from.RefusedCommands)
	counter("dropped_clients_total", "Clients dropped for not reading.", func() uint64 { return from.Engine().Drops })
	m := &Metrics{
		registry: registry,
		stats:    from.Engine,
		turn:     latency("loop_turn_seconds", "Time taken by each turn of the loop."),
		commit:   latency("commit_seconds", "Time taken to put each batch on disk."),
		logins:   add.NewCounter(prometheus.CounterOpts{Name: "logins_total", Help: "Successful logins."}),
		refusals: add.NewCounterVec(prometheus.CounterOpts{Name: "refusals_total", Help: "Connections and logins refused."}, []string{"reason"}),
	}
	for _, reason := range reasons {
		m.refusals.WithLabelValues(reason) // so that a first refusal shows as a rise
	}
	return m
}

// ObserveTurn records one turn of the loop.
func (m *Metrics) ObserveTurn(d time.Duration) { m.turn.Observe(d.Seconds()) }

// ObserveCommit records one commit.
func (m *Metrics) ObserveCommit(d time.Duration) { m.commit.Observe(d.Seconds()) }

// LoggedIn counts a login.
func (m *Metrics) LoggedIn() { m.logins.Inc() }

// Refused counts a connection or login that was turned away.
func (m *Metrics) Refused(reason string) { m.refusals.WithLabelValues(reason).Inc() }

// Health returns an error while the loop or a commit is stuck.
func (m *Metrics) Health() error {
	if still := time.Since(m.stats().Heartbeat); still > StuckAfter {
		return fmt.Errorf("the loop has stood still for %v", still.Round(time.Second))
	}
	return nil
}

// Handler serves /metrics, /healthz and /debug/pprof/.
func (m *Metrics) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if err := m.Health(); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	mux.HandleFunc("/debug/pprof/", pprof.Index)
	mux.HandleFunc("/debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("/debug/pprof/symbol", pprof.Symbol)
	mux.HandleFunc("/debug/pprof/trace", pprof.Trace)
	return mux
}
