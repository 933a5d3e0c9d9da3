//go:build unix

package e2e

import (
	"strings"
	"testing"
	"time"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

func TestATypoKeepsNoServerDown(t *testing.T) {
	s, _ := serveWorkshop(t, settings{"world.watch": false})
	ada := s.Create("Ada")
	s.Admin("grant", "ada", "builder")
	s.WriteFile("world/shop/shop.yaml", strings.Replace(workshop, "short", "shrot", 1))
	s.WriteFile("world/yard/yard.yaml", "rooms: {yard: {short: The Yard, exits: {north: shop/bench}}}")

	mustHold(t, s.Admin("restart"), "Links kept: 1")
	ada.Check("look", "The Workshop", "Exits: south")
	s.Kill()
	s.Start()
	mustHold(t, s.Log(), `"level":"ERROR","msg":"a zone has errors, and runs its last good version","zone":"shop"`, "shrot")
	mustHold(t, s.Admin("status"), "the last good version of shop is running")
	ada = s.Dial()
	ada.Send("Ada", testbed.Password)
	ada.Expect("the last good version of shop is running")

	s.WriteFile("world/shop/shop.yaml", workshop)
	s.Admin("reload")
	mustHold(t, s.Admin("status"), "2, all sound")
}

func TestAnotherWorldIsTakenOnlyOnPurpose(t *testing.T) {
	s, _ := serveWorkshop(t, nil)
	ada := s.Create("Ada")
	ada.Check("get plane", "You take")
	s.Configure(settings{"world.dir": ""})
	mustFail(t, s, "admin restart", "this is not the world that the database was played in")
	ada.Check("look", "The Workshop")
	s.Stop()

	mustFail(t, s, "serve", "oxidusd db switch-world")
	mustFail(t, s, "serve", "oxidusd db switch-world")
	expectDB(t, s, 0, "Skerrow Light", "switch-world")
	s.Start()
	ada = s.Login("Ada")
	ada.Check("look", "The Jetty")
	ada.Check("i", "a block plane")
}

func TestAFileWrittenInTwoPiecesLeavesNoTrace(t *testing.T) {
	const coins = "  coin: {short: a coin, stackable: true}\n---\nrooms:\n  vault:\n    short: The Vault\n    contents:\n      - thing: coin\n        count: 500\n"
	s, _ := serveWorkshop(t, settings{"world.watch": true})
	ada := s.Create("Ada")
	s.Admin("grant", "ada", "builder")
	s.WriteFile("world/shop/shop.yaml", workshop+strings.TrimSuffix(coins, "00\n"))
	time.Sleep(300 * time.Millisecond) // the result is the same whether or not the first piece is read
	s.WriteFile("world/shop/shop.yaml", workshop+coins)
	ada.Expect("Reloaded")
	s.Admin("reload")
	ada.Check("goto vault", "500 coins")
}
