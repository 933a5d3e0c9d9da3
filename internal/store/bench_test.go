package store

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/oxidusd/oxidusd/internal/world"
)

type benchThing struct {
	Template, In string
	Order        int
}

func benchRecord(i int) world.Record {
	scattered := strconv.FormatUint(uint64(i)*0x9E3779B97F4A7C15, 36)
	return world.Record{Table: "things", Key: scattered, Value: benchThing{"manor/lantern", scattered, i}}
}

func benchStore(b *testing.B, size int) (*Store, string) {
	dir := b.TempDir()
	s, err := Open(dir)
	must(b, err)
	b.Cleanup(func() { s.Close() })
	records := make([]world.Record, size)
	for i := range records {
		records[i] = benchRecord(i)
	}
	must(b, s.Commit(records))
	return s, dir
}

func BenchmarkCommit(b *testing.B) {
	s, _ := benchStore(b, 200_000)
	for _, c := range []struct{ batch, busy int }{{1, 2000}, {100, 2000}, {1000, 2000}, {1, 200_000}, {100, 200_000}} {
		b.Run(fmt.Sprintf("%d-of-%d", c.batch, c.busy), func(b *testing.B) {
			random, records := rand.New(rand.NewPCG(1, 1)), make([]world.Record, c.batch)
			var times []time.Duration
			for b.Loop() {
				for i := range records {
					records[i] = benchRecord(random.IntN(c.busy))
				}
				began := time.Now()
				must(b, s.Commit(records))
				times = append(times, time.Since(began))
			}
			slices.Sort(times)
			b.ReportMetric(float64(times[len(times)/2].Microseconds()), "p50-µs")
			b.ReportMetric(float64(times[len(times)*99/100].Microseconds()), "p99-µs")
		})
	}
}

func BenchmarkLoad500000(b *testing.B) {
	s, dir := benchStore(b, 500_000)
	must(b, s.Close())
	for b.Loop() {
		s, err := Open(dir)
		must(b, err)
		must(b, s.Each("things", func(_ string, decode func(any) error) error { return decode(new(benchThing)) }))
		must(b, s.Close())
	}
}
