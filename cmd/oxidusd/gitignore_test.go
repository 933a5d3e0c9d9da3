package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

// expectOnlyPrivateFilesIgnored asks git what the .gitignore in dir covers.
func expectOnlyPrivateFilesIgnored(t *testing.T, dir string) {
	t.Helper()
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("needs git")
	}
	private := []string{
		"privkey.pem", "certs/mud.key", "var/oxidusd.db", "var/backups/manual.db", "before-upgrade.db", "monday.bak",
		"state/oxidusd.db", "state/oxidusd.db.replaced-20300102T060000Z", "nohup.out", "oxidusd.log", "oxidusd.log.1.gz",
	}
	public := []string{"config.yaml", starterDir + "/var/var.yaml", starterDir + "/inn/brass.key.yaml"}
	git := func(args ...string) string {
		cmd := exec.Command("git", append([]string{"-c", "core.excludesFile="}, args...)...)
		cmd.Dir = dir
		out, err := cmd.Output()
		testbed.Must(t, err)
		return string(out)
	}
	git("init")
	ignored := strings.Fields(git(slices.Concat([]string{"check-ignore"}, private, public)...))
	if !slices.Equal(ignored, private) {
		t.Errorf("git ignores\n%q, want\n%q", ignored, private)
	}
}

func initFolder(t *testing.T, dir string) (gitignore string) {
	t.Helper()
	_, err := runBuilderCommand("init", dir)
	testbed.Must(t, err)
	text, err := os.ReadFile(filepath.Join(dir, ".gitignore"))
	testbed.Must(t, err)
	return string(text)
}

func TestInitKeepsPrivateFilesOutOfGit(t *testing.T) {
	dir := t.TempDir()
	initFolder(t, dir)
	expectOnlyPrivateFilesIgnored(t, dir)
}

func TestInitCompletesAGitignoreOnce(t *testing.T) {
	const mine = "/var/\r\n# *.pem\r\nnotes.txt"
	dir := t.TempDir()
	testbed.WriteFile(t, filepath.Join(dir, ".gitignore"), mine)
	first := initFolder(t, dir)
	if !strings.HasPrefix(first, mine+"\n") || strings.Count(first, "/var/") != 1 {
		t.Errorf("it became:\n%s", first)
	}
	if second := initFolder(t, dir); second != first {
		t.Errorf("a second init made it:\n%s", second)
	}
	expectOnlyPrivateFilesIgnored(t, dir)
}

// A server is run in a checkout too, by "make run".
func TestTheRepositoryKeepsPrivateFilesOutOfGit(t *testing.T) {
	ours, err := os.ReadFile("../../.gitignore")
	testbed.Must(t, err)
	dir := t.TempDir()
	testbed.WriteFile(t, filepath.Join(dir, ".gitignore"), string(ours))
	expectOnlyPrivateFilesIgnored(t, dir)
}
