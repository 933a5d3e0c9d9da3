package admin

import (
	"log/slog"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

func TestAnOrderThatPanicsIsUndoneAndLogged(t *testing.T) {
	var log strings.Builder
	set, err := content.NewLoader(content.Extension{}).LoadSound(fstest.MapFS{
		"world.yaml": {Data: []byte("world: {start: z/a}")},
		"z/z.yaml":   {Data: []byte("rooms: {a: {}}")},
	})
	testbed.Must(t, err)
	g, err := commands.NewGame(set, store.NewMemory(), time.Unix(1e9, 0), commands.Options{
		NewID: func() string { return "id" },
		Log:   slog.New(slog.NewTextHandler(&log, nil)),
	})
	testbed.Must(t, err)
	faulty := Power{run: func(g *commands.Game, o Order) (string, error) {
		g.Accounts.Ban("Ada", account.Sanction{})
		return o.Args[0], nil
	}}
	if _, err := faulty.administer(g, Order{}); err != errFault {
		t.Errorf("the admin was told: %v", err)
	}
	if len(g.Accounts.Banned()) > 0 || !strings.Contains(log.String(), "index out of range") {
		t.Errorf("the bans are %v, and the log has: %s", g.Accounts.Banned(), log.String())
	}
}
