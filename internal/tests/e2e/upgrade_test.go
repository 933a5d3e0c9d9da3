//go:build unix

package e2e

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/oxidusd/oxidusd/internal/store"
	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

// firstRelease is the commit whose binary wrote format 1.
const firstRelease = "c53631f"

func buildFirstRelease(t *testing.T) string {
	t.Helper()
	source := t.TempDir()
	archive := filepath.Join(source, "source.tar")
	if output, err := exec.Command(findProgram(t, "git"), "-C", checkout, "archive", "-o", archive, firstRelease).CombinedOutput(); err != nil {
		t.Skipf("this checkout's history lacks the first release: %s", output)
	}
	shell(t, source, findProgram(t, "tar"), "xf", archive)
	shell(t, source, "go", "build", "-buildvcs=false", "-o", "oxidusd", "./cmd/oxidusd")
	return filepath.Join(source, "oxidusd")
}

func TestUpgradeInPlaceFromTheFirstRelease(t *testing.T) {
	t.Parallel()
	link := filepath.Join(t.TempDir(), "oxidusd")
	pointLink(t, link, buildFirstRelease(t))
	s := testbed.Start(t, testbed.Options{World: yard(), Binary: link})
	ada, bo := s.Create("Ada"), s.Create("Bo")
	ada.Do("get sword", "get key")
	pointLink(t, link, testbed.Binary(t))

	// The release does not notice this, and a restart would be the end of its world.
	testbed.Must(t, os.Rename(databasePath(s), filepath.Join(s.Dir, "moved")))
	mustFail(t, s, "admin restart", "still running as before", "the database is not in place")
	testbed.Must(t, os.Rename(filepath.Join(s.Dir, "moved"), databasePath(s)))

	mustHold(t, s.Admin("restart"), "Links kept: 2.")
	s.ExpectLog("migrated the database")
	ada.Check("inventory", "a notched sword", "a rusty key")
	ada.Do("give sword to bo")
	s.Kill()
	bo.ExpectClose()
	s.Start()
	s.Login("Bo").Check("inventory", "a notched sword")

	backups, _ := filepath.Glob(filepath.Join(s.Dir, "var", "backups", "format1-*.db"))
	if len(backups) != 1 {
		t.Fatalf("the migration's backups: %v", backups)
	}
	mustHold(t, expectDB(t, s, 0, `{"format": 1,`, "export", backups[0]), `"name":"Ada"`)
}

func TestUpgradeLetsAnOldCharacterChooseAClass(t *testing.T) {
	if !*long {
		t.Skip("the first release is built a second time only with -long")
	}
	t.Parallel()
	link := filepath.Join(t.TempDir(), "oxidusd")
	pointLink(t, link, buildFirstRelease(t))
	s := testbed.Start(t, testbed.Options{Binary: link})
	s.Create("Ada").Do("north", "east", "east", "north")
	s.Stop()

	pointLink(t, link, testbed.Binary(t))
	s.Start()
	s.ExpectLog("migrated the database")
	ada := s.Login("Ada")
	ada.Do("east", "east", "south")
	ada.Check("train warrior", "You are now a warrior.")
	ada.Check("score", "a level 1 warrior")
}

// Each round kills the server one change to its folder later than the last did.
func TestMigrationUnderSIGKILL(t *testing.T) {
	t.Parallel()
	untouched := 0
	for changes := 1; ; changes++ {
		s, original := prepareFixture(t, "testdata/format1")
		killAfterChanges(t, s, changes)
		migrated := !bytes.Equal(readFile(t, databasePath(s)), original)
		if migrated {
			expectDB(t, s, 0, fmt.Sprintf(`{"format": %d,`, store.Format), "export")
		}
		s.Start()
		s.Login("Bo").Check("inventory", "a felt purse", "37 groats")
		s.Kill()
		left, _ := filepath.Glob(filepath.Join(s.Dir, "var", "*", "*"))
		if len(left) != 1 || !strings.HasSuffix(left[0], ".db") {
			t.Errorf("after a kill at change %d the backups are %v", changes, left)
		}
		if migrated {
			t.Logf("%d kills left the file untouched", untouched)
			return
		}
		untouched++
	}
}

func killAfterChanges(t *testing.T, s *testbed.Server, changes int) {
	t.Helper()
	watcher, err := fsnotify.NewWatcher()
	testbed.Must(t, err)
	defer watcher.Close()
	dir := filepath.Dir(databasePath(s))
	testbed.Must(t, os.Mkdir(store.BackupDir(dir), 0o700))
	testbed.Must(t, watcher.Add(dir))
	testbed.Must(t, watcher.Add(store.BackupDir(dir)))
	s.Launch()
	defer s.Kill()
	for range changes {
		select {
		case event := <-watcher.Events:
			if event.Name == databasePath(s) {
				return
			}
		case <-time.After(testbed.Patience):
			t.Fatalf("the server did not migrate:\n%s", s.Log())
		}
	}
}

func TestMigrationThatCannotWriteChangesNothing(t *testing.T) {
	t.Parallel()
	prlimit := findProgram(t, "prlimit")
	s, original := prepareFixture(t, "testdata/format1")
	// The first limit fails the backup. The second lets that by, and fails the copy as it grows.
	for _, limit := range []int{len(original) / 4, len(original)} {
		limited := testbed.Prepare(t, testbed.Options{Binary: prlimit})
		output, code := limited.Run("", fmt.Sprint("--fsize=", limit), testbed.Binary(t), "--config", filepath.Join(s.Dir, "config.yaml"))
		mustHold(t, output, "cannot migrate", "it is as it was", "file too large")
		if code != 1 || !bytes.Equal(readFile(t, databasePath(s)), original) {
			t.Fatalf("the file was changed, or the exit code is %d", code)
		}
	}
}

// The first release gave the same answers, before its database became the fixture.
func TestUpgradeKeepsVariablesOfEveryTypeAndSettings(t *testing.T) {
	t.Parallel()
	s, _ := prepareFixture(t, "testdata/variables")
	expectDB(t, s, 0, `"vars":{`, "export")
	for range 2 { // once as it is migrated, and once from the new file
		s.Start()
		ada := s.Login("Ada")
		ada.Check("audit", `[] wrong of 18; (60000, 200); timers ["yellow", ""]`)
		ada.Check("inspect ledger",
			`variable cut: raw(b"n\xc3")`,
			`variable floats: [1.0,-0.0,0.1,1e+21,-5e-324,1.7976931348623157e+308,]`,
			`variable gone: [thing("m4becubzly9l"),dict([(thing("m4becubzly9l"),1,),("k",2,),]),]`)
		ada.Check("drop beads;look", "5 beads")
		ada.Check("get 2 beads", "You take 2 beads.")
		ada.Check("price vase", "It costs 12.")
		ada.Check("settings", "Width: 500", "Brief: on")
		ada.Check("channels", "Chat is for anything at all. You are off it.")
		ada.Check("ignore", "You are ignoring Bo.")
		s.Stop()
	}
	exported := expectDB(t, s, 0, `"g720k7io6l90 unusual": [{"float":"+Inf"},{"float":"-Inf"},{"float":"NaN"}]`, "export")
	mustHold(t, exported, `"board":true`, `explored": [[0,2]]`)
	if strings.Contains(exported, `"vars":{`) {
		t.Error("a thing's record still holds variables")
	}
	expectDB(t, s, 0, "is ok", "verify")
}
