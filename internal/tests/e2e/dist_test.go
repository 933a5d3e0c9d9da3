package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

const checkout = "../../.."

func shell(t *testing.T, dir string, argv ...string) {
	t.Helper()
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Dir = dir
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %v\n%s", argv, err, output)
	}
}

// expectInitAndServe takes a binary through an admin's first steps, in an empty folder.
func expectInitAndServe(t *testing.T, binary string) {
	t.Helper()
	s := testbed.Prepare(t, testbed.Options{Binary: binary, Wrap: []string{"env",
		"OXIDUS_TELNET_LISTEN=127.0.0.1:0", "OXIDUS_WEB_LISTEN=127.0.0.1:0", "OXIDUS_LOG_FORMAT=json"}})
	testbed.Must(t, os.Remove(filepath.Join(s.Dir, "config.yaml")))
	shell(t, s.Dir, binary, "init", ".")
	shell(t, s.Dir, binary, "check")
	s.Start()
	s.Create("Ada").Check("look", "Exits:")
	mustHold(t, fetch(t, "http://"+s.Web, nil), "200 <!")
	s.Stop()
}

func TestInitAndServe(t *testing.T) {
	t.Parallel()
	expectInitAndServe(t, testbed.Binary(t))
}

func TestInstallFromDist(t *testing.T) {
	if !*long {
		t.Skip("needs -long")
	}
	dist := t.TempDir()
	shell(t, checkout, "packaging/dist.sh", dist, runtime.GOOS+"/"+runtime.GOARCH)
	expectInitAndServe(t, filepath.Join(dist, "oxidusd-"+runtime.GOOS+"-"+runtime.GOARCH))
}

// This builds what is committed, and so finds a file that never was.
func TestInstallFromGit(t *testing.T) {
	if !*long {
		t.Skip("needs -long")
	}
	repository, err := filepath.Abs(checkout)
	testbed.Must(t, err)
	clone, bin := t.TempDir(), t.TempDir()
	shell(t, clone, "git", "clone", "file://"+repository, ".")
	shell(t, clone, "env", "GOBIN="+bin, "CGO_ENABLED=0", "go", "install", "-trimpath", "./cmd/oxidusd")
	testbed.Must(t, os.RemoveAll(clone))
	expectInitAndServe(t, filepath.Join(bin, "oxidusd"))
}
