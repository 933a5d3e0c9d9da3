package reload

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/content/bigworld"
	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/testbed"
)

// BenchmarkEdit saves one file of a large world on disk, and reports how long the
// edit takes to be in force, and for how long it holds the loop.
func BenchmarkEdit(b *testing.B) {
	for _, rooms := range []int{bigworld.Rooms, 10 * bigworld.Rooms} {
		b.Run(fmt.Sprint(rooms, "-rooms"), func(b *testing.B) {
			dir, loader, ids := b.TempDir(), content.NewLoader(nil), 0
			testbed.Must(b, os.CopyFS(dir, bigworld.New(rooms)))
			set, err := loader.LoadSound(os.DirFS(dir))
			testbed.Must(b, err)
			game, err := commands.NewGame(set, store.NewMemory(), time.Now(), commands.Options{
				UseMass: true, NewID: func() string { ids++; return strconv.Itoa(ids) },
			})
			testbed.Must(b, err)
			game.World.Save()

			var held time.Duration
			swapped, done := make(chan struct{}, 1), make(chan struct{})
			r := &Reloader{
				Folder: os.DirFS(dir), Loader: loader, Log: slog.New(slog.DiscardHandler),
				Swapped: func(*content.Set) { swapped <- struct{}{} },
				OnLoop: func(run func(*commands.Game) error) error {
					defer func(began time.Time) { game.World.Save(); held += time.Since(began) }(time.Now())
					return run(game)
				},
			}
			ctx, stop := context.WithCancel(b.Context())
			defer stop()
			go Watch(ctx, dir, func() { r.Reload(""); done <- struct{}{} })
			<-swapped
			<-done

			path := filepath.Join(dir, bigworld.File(3))
			source, err := os.ReadFile(path)
			testbed.Must(b, err)
			var shown time.Duration
			held = 0
			for b.Loop() {
				source = bytes.Replace(source, []byte("short: "), []byte("short: New "), 1)
				began := time.Now()
				testbed.Must(b, os.WriteFile(path, source, 0o644))
				<-swapped
				shown += time.Since(began)
				<-done
			}
			b.ReportMetric(shown.Seconds()*1000/float64(b.N), "ms-until-live")
			b.ReportMetric(held.Seconds()*1000/float64(b.N), "ms-on-the-loop")
		})
	}
}
