//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

// serveWithOldBackup leaves Ada holding a sword, which then.db does not know.
func serveWithOldBackup(t *testing.T) (*testbed.Server, *testbed.Client) {
	s := serveYard(t, settings{"backup.every": 0})
	ada := s.Create("Ada")
	s.Admin("backup", "then.db")
	ada.Check("get sword", "You take")
	return s, ada
}

// expectRescue follows the advice that an admin is given, and finds Ada's sword.
func expectRescue(t *testing.T, s *testbed.Server) {
	t.Helper()
	code := s.Wait()
	named := regexp.MustCompile(`is saved in (\S+),`).FindStringSubmatch(s.Log())
	if code != 1 || named == nil {
		t.Fatalf("the server exited with code %d:\n%s", code, s.Log())
	}
	rescued := filepath.Join("var", filepath.Base(named[1]))
	mustFail(t, s, "serve", "oxidusd db restore "+rescued)
	mustFail(t, s, "admin status", "oxidusd db restore "+rescued)
	mustFail(t, s, "db verify", "oxidusd db restore "+rescued)
	expectDB(t, s, 0, "restored to", "restore", rescued)
	s.Start()
	s.Login("Ada").Check("inventory", "a notched sword")
}

func TestLostDatabaseIsRescued(t *testing.T) {
	for name, script := range map[string]string{
		"removed":        "rm var/oxidusd.db",
		"replaced":       "mv then.db var/oxidusd.db",
		"overwritten":    "cp then.db var/oxidusd.db",
		"emptied":        ": > var/oxidusd.db",
		"folder moved":   "mv var elsewhere",
		"folder removed": "mv var doomed && rm -r doomed",
	} {
		t.Run(name, func(t *testing.T) {
			s, ada := serveWithOldBackup(t)
			shell(t, s.Dir, "sh", "-c", script)
			mustHold(t, ada.ExpectClose(), "The server is stopping")
			s.ExpectLog("\noxidusd: database var/oxidusd.db was")
			expectRescue(t, s)
		})
	}
}

func TestLostDatabaseIsRescuedWhateverComesNext(t *testing.T) {
	for _, order := range []string{"stop", "restart", "backup"} {
		t.Run(order, func(t *testing.T) {
			s, _ := serveWithOldBackup(t)
			testbed.Must(t, os.Remove(databasePath(s)))
			mustFail(t, s, "admin "+order)
			expectRescue(t, s)
		})
	}
}

// The new binary is a script, which removes the file once the old one has gone.
func TestDatabaseLostDuringARestartIsRescued(t *testing.T) {
	t.Parallel()
	link := filepath.Join(t.TempDir(), "oxidusd")
	pointLink(t, link, testbed.Binary(t))
	s := testbed.Start(t, testbed.Options{World: yard(), Binary: link})
	s.Create("Ada").Do("get sword")
	s.WriteFile("clumsy", "#!/bin/sh\n[ $1 = serve ] && rm var/oxidusd.db\nexec "+testbed.Binary(t)+` "$@"`)
	testbed.Must(t, os.Chmod(filepath.Join(s.Dir, "clumsy"), 0o700))
	pointLink(t, link, filepath.Join(s.Dir, "clumsy"))
	mustFail(t, s, "admin restart", "is saved in")
	pointLink(t, link, testbed.Binary(t))
	expectRescue(t, s)
}

func TestLostDatabaseMayBeGivenUpForTheFileInItsPlace(t *testing.T) {
	s, _ := serveWithOldBackup(t)
	shell(t, s.Dir, "mv", "then.db", "var/oxidusd.db")
	s.Wait()
	mustFail(t, s, "serve", `"oxidusd db restore var/oxidusd.db" from the file that is there now`)
	expectDB(t, s, 0, "what was var/oxidusd.db.rescued-", "restore", "var/oxidusd.db")
	s.Start()
	mustLack(t, s.Login("Ada").Do("inventory"), "sword")
}

func TestLostDatabaseIsRescuedFromUnderAStuckScript(t *testing.T) {
	t.Parallel()
	s := testbed.Start(t, testbed.Options{World: yardWith(knot + `verb("tie", lambda self, who: knot())`)})
	ada := s.Create("Ada")
	ada.Do("get sword", "up")
	ada.Send("tie")
	s.ExpectLog("cannot be interrupted")
	testbed.Must(t, os.Remove(databasePath(s)))
	expectRescue(t, s)
}

// Whatever the moment, every trade that was acknowledged is in the rescued file.
func TestLostDatabaseWhileTrading(t *testing.T) {
	t.Parallel()
	s := prepareMarket(t)
	s.Start()
	stalls := openStalls(t, s, *crashSeed)
	for round := range max(2, kills(8)/10) {
		s.Admin("backup", "then.db")
		crashWhileTrading(t, s, stalls, func() {
			s.Admin("backup", "later.db") // which lets some trades by
			shell(t, s.Dir, []string{"cp", "mv"}[round%2], "then.db", "var/oxidusd.db")
			s.Wait()
			rescued, _ := filepath.Glob(databasePath(s) + ".rescued-*")
			if len(rescued) != 1 {
				t.Fatalf("rescued %v:\n%s", rescued, s.Log())
			}
			expectDB(t, s, 0, "restored to", "restore", rescued[0])
		})
	}
	closeMarket(t, s, stalls)
}
