package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

func TestBackupIntoTheServersPrivateFolder(t *testing.T) {
	t.Parallel()
	private := t.TempDir()
	// As systemd's PrivateTmp does, this gives the server a folder of its own at that path.
	wrap := []string{"unshare", "--map-root-user", "--mount", "sh", "-c", `mount -t tmpfs none "$0" && exec "$@"`, private}
	if output, err := exec.Command(wrap[0], append(wrap[1:], "true")...).CombinedOutput(); err != nil {
		t.Skipf("needs a mount namespace: %v: %s", err, output)
	}
	s := testbed.Start(t, testbed.Options{World: yard(), Wrap: wrap})
	testbed.WriteFile(t, filepath.Join(private, "stale.db"), "an earlier backup")
	for _, name := range []string{"new.db", "stale.db"} {
		output := mustFail(t, s, "admin backup "+filepath.Join(private, name), "PrivateTmp", "without FILE")
		mustLack(t, output, "Backed up")
	}
	for range 2 {
		mustHold(t, s.Admin("backup", "seen.db"), "Backed up")
	}
	_, err := os.Stat(filepath.Join(s.Dir, "seen.db"))
	testbed.Must(t, err)
}
