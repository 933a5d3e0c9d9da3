package server

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/server/reload"
)

func (s *server) newReloader() *reload.Reloader {
	return &reload.Reloader{
		Folder: s.World, BuiltIn: s.Config.World.Dir == "", Loader: s.Loader, Swapped: s.set.Store, Log: s.Log,
		OnLoop: func(run func(*commands.Game) error) error {
			return s.engine.Do(s.running, func() error { return run(s.game) })
		},
	}
}

// startReloading listens for SIGHUP before it returns, and for saves soon after.
func (s *server) startReloading() {
	hangups := make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP)
	s.chores.Go(func() {
		for {
			select {
			case <-s.running.Done():
				return
			case <-hangups:
				_, _ = s.reloader.Reload("a signal")
			}
		}
	})
	if w := s.Config.World; w.Watch && w.Dir != "" {
		s.chores.Go(func() {
			if err := s.reloader.Watch(s.running, w.Dir); err != nil {
				s.Log.Error("cannot watch the world's folder, so saves will show only after a reload", "error", err)
			}
		})
	}
}
