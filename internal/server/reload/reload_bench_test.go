package reload

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/content/bigworld"
	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

// BenchmarkEdit saves one file of a large world on disk, and reports how long the
// edit takes to be in force, and for how long it holds the loop.
func BenchmarkEdit(b *testing.B) {
	for _, rooms := range []int{bigworld.Rooms, 10 * bigworld.Rooms} {
		b.Run(fmt.Sprint(rooms, "-rooms"), func(b *testing.B) {
			dir := b.TempDir()
			testbed.Must(b, os.CopyFS(dir, bigworld.New(rooms)))
			g := newRig(b, os.DirFS(dir))
			testbed.Must(b, g.start())

			var held atomic.Int64
			swapped := make(chan struct{}, 1)
			g.Swapped = func(*content.Set) { swapped <- struct{}{} }
			g.OnLoop = func(run func(*commands.Game) error) error {
				defer func(began time.Time) { g.game.World.Save(); held.Add(int64(time.Since(began))) }(time.Now())
				return run(g.game)
			}
			go g.Watch(b.Context(), dir)
			<-swapped
			g.Assets() // which waits for the reload to end

			path := filepath.Join(dir, bigworld.File(3))
			source, err := os.ReadFile(path)
			testbed.Must(b, err)
			var shown time.Duration
			held.Store(0)
			for b.Loop() {
				source = bytes.Replace(source, []byte("short: "), []byte("short: New "), 1)
				began := time.Now()
				testbed.Must(b, os.WriteFile(path, source, 0o644))
				<-swapped
				shown += time.Since(began)
				g.Assets()
			}
			b.ReportMetric(shown.Seconds()*1000/float64(b.N), "ms-until-live")
			b.ReportMetric(time.Duration(held.Load()).Seconds()*1000/float64(b.N), "ms-on-the-loop")
		})
	}
}
