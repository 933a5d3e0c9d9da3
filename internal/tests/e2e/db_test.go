package e2e

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/tests/testbed"
	"github.com/oxidusd/oxidusd/internal/world"
)

// expectDB runs `oxidusd db`, and returns what it printed.
func expectDB(t *testing.T, server *testbed.Server, wantCode int, want string, args ...string) string {
	t.Helper()
	output, code := server.Run("", append([]string{"db"}, args...)...)
	if code != wantCode || !strings.Contains(output, want) {
		t.Fatalf("db %v exited with code %d, want %d and %q:\n%.2000s", args, code, wantCode, want, output)
	}
	return output
}

func TestDBBackupAndRestore(t *testing.T) {
	server := prepareMarket(t)
	expectDB(t, server, 1, "no such file", "verify")
	server.Start()
	ada := server.Create("Ada")
	ada.Check("drop 30 coins", "You drop")
	server.Admin("backup", "then.db")
	ada.Check("drop 50 coins", "You drop")
	expectDB(t, server, 0, "characters: 1)", "verify", "then.db")
	for _, args := range [][]string{{"verify"}, {"export"}, {"compact"}, {"restore", "then.db"}} {
		expectDB(t, server, 1, "in use by another oxidusd (stop it first;", args...)
	}
	server.Stop()

	latest := expectDB(t, server, 0, `"ada": {"name":"Ada",`, "export")
	expectDB(t, server, 0, "compacted", "compact")
	expectDB(t, server, 0, latest, "export")

	_, kept, _ := strings.Cut(expectDB(t, server, 0, "restored to", "restore", "then.db"), "kept as ")
	expectDB(t, server, 0, latest, "export", strings.TrimSpace(kept))
	server.Start()
	server.Login("Ada").Check("inventory", "70 silver coins")
}

func TestDBRefusesABadFile(t *testing.T) {
	server := prepareMarket(t)
	server.Start()
	server.Create("Ada")
	server.Stop()
	good, err := os.ReadFile(databasePath(server))
	testbed.Must(t, err)

	// Its pages and checksums are right, but a thing is in a room that is not there.
	db, err := store.Open(filepath.Join(server.Dir, "other"))
	testbed.Must(t, err)
	testbed.Must(t, db.Commit([]world.Record{
		{Table: "templates", Key: "thing market/ruby", Value: map[string]any{"id": "market/ruby", "name": "a ruby"}},
		{Table: "things", Key: "stray", Value: map[string]any{"template": "market/ruby", "holder": "nowhere", "count": 1, "lock": 1}},
	}))
	testbed.Must(t, db.Close())
	server.WriteFile("cut.db", string(good[:10000]))

	for file, want := range map[string]string{
		"cut.db":           "is damaged (it is cut short",
		"config.yaml":      "is not an oxidusd database",
		"other/oxidusd.db": "is inconsistent: loading the world: thing stray (market/ruby) is in nowhere, which does not exist",
	} {
		expectDB(t, server, 1, want, "verify", file)
		expectDB(t, server, 1, want, "restore", file)
	}
	if now, _ := os.ReadFile(databasePath(server)); !bytes.Equal(now, good) {
		t.Error("a refused restore changed the database")
	}
}

func TestDBIsBackedUpByDefault(t *testing.T) {
	server := prepareMarket(t)
	server.Start()
	server.ExpectLog("backed up")
	made, err := filepath.Glob(filepath.Join(store.BackupDir(filepath.Join(server.Dir, "var")), "*"))
	if err != nil || len(made) != 1 {
		t.Fatalf("backups: %v, %v", made, err)
	}
	expectDB(t, server, 0, "is ok", "verify", made[0])
	server.Stop()
	server.Start()
	testbed.Eventually(t, "status to name it", func() bool { return strings.Contains(server.Admin("status"), filepath.Base(made[0])) })
}

func TestDBThatIsMissingBesideBackupsIsNotMadeAnew(t *testing.T) {
	server := serveYard(t, settings{"backup.every": "1s", "backup.keep": 1})
	server.ExpectLog("backed up")
	server.Stop()
	backups := filepath.Join(server.Dir, "var", "backups", "*.db")
	old, _ := filepath.Glob(backups)
	testbed.Must(t, os.Remove(databasePath(server)))
	mustFail(t, server, "serve", "is missing", "oxidusd db restore var/backups/"+filepath.Base(old[0]), "oxidusd db new")

	expectDB(t, server, 0, "is new and empty", "new")
	logged := len(server.Log())
	server.Start()
	testbed.Eventually(t, "a rotation", func() bool { return strings.Count(server.Log()[logged:], "backed up") >= 2 })
	server.Stop()
	if now, _ := filepath.Glob(backups); len(now) != 2 || !slices.Contains(now, old[0]) {
		t.Errorf("the backups were %v, and are %v", old, now)
	}
}

func TestDBRecoversFromATornHeader(t *testing.T) {
	server := serveYard(t, nil)
	server.Create("Ada").Do("get sword", "north", "south")
	server.Stop()
	expectDB(t, server, 0, "is not damaged", "recover")
	for header := range 2 {
		file := readFile(t, databasePath(server))
		clear(file[header*os.Getpagesize():][:512])
		server.WriteFile("var/oxidusd.db", string(file))
		mustFail(t, server, "serve", "oxidusd db recover")
		mustHold(t, expectDB(t, server, 0, "the last commit may be missing", "recover"), "is kept as")
		server.Start()
		server.Login("Ada").Check("inventory", "a notched sword")
		server.Stop()
	}
}

func TestBackupOntoAnotherServersDatabaseIsRefused(t *testing.T) {
	server := serveYard(t, nil)
	other := testbed.Start(t, testbed.Options{World: yard()})
	mustFail(t, server, "admin backup "+databasePath(other), "it is a running server's database")
	other.Stop()
	mustFail(t, server, "admin backup "+databasePath(other), "it is a server's database, not a backup")
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	file, err := os.ReadFile(path)
	testbed.Must(t, err)
	return file
}

// prepareFixture gives a server the world and the database that a folder holds.
func prepareFixture(t *testing.T, fixture string) (server *testbed.Server, database []byte) {
	t.Helper()
	world, err := filepath.Abs(filepath.Join(fixture, "world"))
	testbed.Must(t, err)
	server = testbed.Prepare(t, testbed.Options{Settings: settings{"world.dir": world, "backup.every": 0}})
	database = readFile(t, filepath.Join(fixture, "database"))
	server.WriteFile("var/oxidusd.db", string(database))
	return server, database
}

// Each file was written by the release that brought its format, partly into its
// journal. None must ever be made again: admins have files like them.
func TestDBOfEveryFormatOpensWhole(t *testing.T) {
	fixtures, _ := filepath.Glob("testdata/format*")
	if len(fixtures) == 0 {
		t.Fatal("there are no fixtures")
	}
	for _, fixture := range fixtures {
		for _, how := range []string{"in place", "restored"} {
			t.Run(filepath.Base(fixture)+" "+how, func(t *testing.T) {
				t.Parallel()
				server, database := prepareFixture(t, fixture)
				expectDB(t, server, 0, "characters: 4)", "verify")
				expectDB(t, server, 0, `{"format": `+strings.TrimPrefix(fixture, "testdata/format")+",", "export")
				if !bytes.Equal(readFile(t, databasePath(server)), database) {
					t.Error("reading the file changed it")
				}
				if how == "restored" {
					expectDB(t, server, 0, "restored to", "restore", databasePath(server))
				}
				server.Start()
				expectTheInn(t, server)
				server.Stop()
				expectDB(t, server, 0, "is ok", "verify")
			})
		}
	}
}

// expectTheInn finds what the players of every fixture left behind.
func expectTheInn(t *testing.T, server *testbed.Server) {
	ada := server.Login("Ada")
	ada.Check("inventory", "a pewter key", "a grey cloak (1 kg, worn)", "10 groats")
	ada.Check("look", "The Taproom", "5 groats", "a tallow candle", "a cellar hatch (locked)")
	ada.Check("extinguish candle", "You put out")
	ada.Check("open coffer", "with the pewter key")
	ada.Check("look in coffer", "a felt purse", "a russet apple")
	ada.Check("get groats from purse", "25 groats")
	bo := server.Login("Bo")
	bo.Check("look", "The Vault", "3 groats")
	bo.Check("inventory", "a felt purse", "37 groats")
	eve := server.Dial()
	eve.Send("Eve", testbed.Password)
	eve.Expect("banned")
	ada.Check("announce Still an admin.", "Still an admin.")
	ada.Check("mail read", "Mind the gate.")
	cy := server.Login("Cy")
	cy.Check("look", "Inside the hay cart", "a tailboard (open)")
	cy.Check("out", "a polished bell", "To the east is a wicket gate (closed)", "Exits: north, east, up")
	cy.Check("rr", "That makes 2, with the timers rust.")
	cy.Check("read 1", "Cart for hire.")
	cy.Check("look me", "A carter.")
	cy.Check("settings", "Width: 70")
	cy.Check("ignore", "Bo")
	cy.Check("reports", "The yard is bare.")
	cy.Check("screenreader on;map", "The Stable")
}
