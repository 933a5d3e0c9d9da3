package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

// onSmallDisk returns a wrapper that gives one command a 10 MiB disk at var, with
// a copy of what the folder seed holds.
func onSmallDisk(t *testing.T, seed string) []string {
	t.Helper()
	unshare := []string{findProgram(t, "unshare"), "--map-root-user", "--mount"}
	probe := exec.Command(unshare[0], append(unshare[1:], "mount", "-t", "tmpfs", "none", t.TempDir())...)
	if output, err := probe.CombinedOutput(); err != nil {
		t.Skipf("this user cannot mount a private disk: %s", output)
	}
	return append(unshare, "sh", "-c", `mkdir -p var && mount -t tmpfs -o size=10m none var && cp -r "$0"/. var && exec "$@"`, seed)
}

func TestCopiesThatWouldFillTheDiskAreSkipped(t *testing.T) {
	t.Parallel()
	s := testbed.Start(t, testbed.Options{World: yard(), Wrap: onSmallDisk(t, t.TempDir())})
	data := fmt.Sprintf("/proc/%d/cwd/var", s.PID()) // as the server sees it
	s.ExpectLog("it would fill the disk")
	mustHold(t, s.Admin("status", "--data", data), "backup FAILING", "it would fill the disk")
	mustFail(t, s, "admin backup --data "+data, "it would fill the disk")
	mustFail(t, s, "admin restart --data "+data, "still running as before", "it would fill the disk")
	if left, err := os.ReadDir(filepath.Join(data, "backups")); err != nil || len(left) > 0 {
		t.Errorf("the backups are %v, %v", left, err)
	}
	s.Create("Ada").Check("get sword", "You take")
	s.Admin("backup", "elsewhere.db", "--data", data)
}

func TestMigrationThatWouldFillTheDiskIsRefused(t *testing.T) {
	t.Parallel()
	seed, _ := prepareFixture(t, "testdata/format1")
	s := testbed.Prepare(t, testbed.Options{Wrap: onSmallDisk(t, filepath.Dir(databasePath(seed)))})
	s.Launch()
	s.Wait()
	mustHold(t, s.Log(), "cannot migrate", "it is as it was", "it would fill the disk")
}
