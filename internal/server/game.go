package server

import (
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"time"

	gonanoid "github.com/matoous/go-nanoid/v2"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/config"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/reload"
	"github.com/oxidusd/oxidusd/internal/store"
)

// gameState is the game, and what it was made from.
type gameState struct {
	set      atomic.Pointer[content.Set]
	game     *commands.Game // only for the loop
	reloader *reload.Reloader
}

// loadSettings reads what the settings name: the certificate and the world.
func (s *server) loadSettings() (err error) {
	if s.Config.UsesTLS() {
		if s.tls, err = newTLSConfig(s.Config.TLS.Cert, s.Config.TLS.Key, s.Log); err != nil {
			return err
		}
	}
	set, err := s.Loader.LoadSound(s.World)
	s.set.Store(set)
	return err
}

// GameOptions returns how a game runs under the settings, with real chance and no host.
func GameOptions(c *config.Config) commands.Options {
	const idLetters, idLength = "0123456789abcdefghijklmnopqrstuvwxyz", 12
	return commands.Options{
		UseMass:   c.World.UseMass,
		IdleAfter: c.World.IdleAfter,
		NewID:     func() string { return gonanoid.MustGenerate(idLetters, idLength) },
		Seed:      rand.Uint64(),
	}
}

func (s *server) loadGame(db *store.Store, lingering []string) (err error) {
	opts := GameOptions(s.Config)
	opts.Host, opts.Log, opts.Lingering = host{s}, s.Log, lingering
	if s.game, err = commands.NewGame(s.set.Load(), db, time.Now(), opts); err != nil {
		return fmt.Errorf("cannot load the database: %w", err)
	}
	s.makeEngine(db)
	return nil
}
