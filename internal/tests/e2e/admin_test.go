package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

// The powers themselves have transcripts in package commands. These tests are of
// what needs a server: the socket, addresses, passwords and files.

func TestOnlyAGrantMakesAnAdmin(t *testing.T) {
	s := serveYard(t, nil)
	ada, bo := s.Create("Ada"), s.Create("Bo")
	ada.Check("admin status", "is not a command")
	mustFail(t, s, "admin grant ada", "usage: grant NAME ROLE")
	mustFail(t, s, "admin grant cy admin", `no character is called "cy"`)
	mustHold(t, s.Admin("grant", "ada", "admin"), "Ada is now an admin.")
	ada.Check("kick bo too loud", "Bo has been logged out.")
	mustHold(t, bo.ExpectClose(), "An admin has logged you out. Reason: too loud")
	ada.Send("admin status")
	ada.Expect("Testing Ground")
	ada.Do("say a private word")
	mustHold(t, s.Log(), `"by":"the console","verb":"grant","line":"grant ada admin"`, `"by":"Ada","verb":"kick","line":"kick bo too loud"`)
	mustLack(t, s.Log(), "a private word")
	if info, err := os.Stat(filepath.Join(s.Dir, "var", "control.sock")); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the control socket is %v, %v", info, err)
	}
}

func TestBansHoldAtLoginAndAfterACrash(t *testing.T) {
	s := serveYard(t, proxied(settings{}))
	ada, bo := dialFrom(t, s, "192.0.2.1"), dialFrom(t, s, "2001:db8::1")
	ada.Create("Ada")
	bo.Create("Bo")
	halfway := dialFrom(t, s, "2001:db8::2")
	halfway.Send("cy", "yes", secret)
	halfway.Expect("Password again")

	mustHold(t, s.Admin("ban", "2001:db8::9", "spam"), "2001:db8::/64 is banned. Reason: spam Logged out: Bo.")
	s.Admin("ban", "ada", "2w", "rudeness")
	mustHold(t, ada.ExpectClose(), "You are banned for 14 days. Reason: rudeness")
	mustHold(t, bo.ExpectClose(), "You are banned. Reason: spam")
	halfway.Send(secret)
	mustHold(t, halfway.ExpectClose(), "Your address is banned")

	s.Kill()
	s.Start()
	mustHold(t, dialFrom(t, s, "2001:db8::3").ExpectClose(), "Your address is banned. Reason: spam")
	ada = dialFrom(t, s, "192.0.2.2")
	ada.Send("ada", secret)
	mustHold(t, ada.ExpectClose(), "Ada is banned for 13 days. Reason: rudeness")
	s.Admin("unban", "Ada")
	s.Admin("unban", "2001:db8::/64")
	dialFrom(t, s, "2001:db8::3").Login("Ada")
}

func expectPassword(t *testing.T, s *testbed.Server, name, old, present string) {
	t.Helper()
	c := s.Dial()
	c.Send(name, old, name, present)
	c.Expect("Wrong password.")
	c.Expect("The Gate")
	mustLack(t, s.Log(), old, present)
}

func TestPasswdOutdatesALoginUnderWay(t *testing.T) {
	s := serveYard(t, nil)
	ada, thief := s.Create("Ada"), s.Dial()
	thief.Send("ada")
	thief.Expect("Password: ")
	mustFail(t, s, "admin passwd ada", "a password needs 8 characters or more")
	if output, code := s.Run("a brand new one\r\n", "admin", "passwd", "ada"); code != 0 {
		t.Fatal(output)
	}
	mustHold(t, ada.ExpectClose(), "An admin has changed your password")
	thief.Send(secret)
	thief.Expect("That character has just been changed")
	expectPassword(t, s, "ada", secret, "a brand new one")
}

func TestPasswordVerbs(t *testing.T) {
	s := serveYard(t, nil)
	ada := s.Create("Ada")
	s.Create("Bo")
	for _, try := range [][4]string{
		{"not the old one", "a brand new one", "a brand new one", "That is not your present password"},
		{secret, "a brand new one", "a brand new two", "The two do not match"},
		{secret, "short", "short", "A password needs 8 characters"},
		{secret, "a brand new one", "a brand new one", "Your password has been changed."},
	} {
		ada.Send("password", try[0], try[1], try[2])
		ada.Expect(try[3])
	}
	s.Admin("grant", "ada", "admin")
	ada.Do("admin passwd bo typed in the open")
	ada.Send("admin passwd bo", "one for Bo alone", "one for Bo alone")
	ada.Expect("Bo has a new password.")
	mustLack(t, s.Log(), "typed in the open")
	s.Kill()
	s.Start()
	expectPassword(t, s, "ada", secret, "a brand new one")
	expectPassword(t, s, "bo", secret, "one for Bo alone")
}

func TestRenameAndDeleteLoseAndLeakNothing(t *testing.T) {
	s := serveYard(t, nil)
	s.Create("Ada").Do("get sword", "get key")
	s.Admin("grant", "ada", "builder")
	s.Admin("rename", "ada", "eve")
	s.Kill()
	s.Start()
	s.Create("Ada").Check("get key", "rusty key")
	eve := s.Login("Eve")
	eve.Check("inventory", "a notched sword")
	mustHold(t, s.Admin("who"), "Ada player", "Eve builder")

	s.Admin("delete", "ada")
	eve.Check("look", "a rusty key")
	s.Admin("delete", "eve")
	mustHold(t, eve.ExpectClose(), "Your character has been deleted.")
	mustLack(t, s.Create("Eve").Do("inventory"), "sword")
	mustHold(t, s.Admin("who"), "Eve player")
	s.Admin("stop")
	if output, code := s.Run("", "db", "verify"); code != 0 {
		t.Error(output)
	}
}

func TestBackupOnDemand(t *testing.T) {
	s := serveYard(t, settings{"store.dir": strings.Repeat("a long way down/", 10), "backup.every": 0})
	s.Create("Ada")
	mustFail(t, s, "admin backup config.yaml", "it exists, and is not an earlier backup")
	for _, args := range [][]string{{"backup", "copy.db"}, {"backup"}} {
		file := strings.TrimSuffix(strings.TrimPrefix(s.Admin(args...), "Backed up to "), ".\n")
		records, _ := s.Run("", "db", "export", file)
		mustHold(t, records, `"Ada"`)
	}
}

func TestOrdersGetPastAMistakeInTheSettings(t *testing.T) {
	s := serveYard(t, settings{"store.dir": "elsewhere"})
	for text, warning := range map[string]string{
		"limits: {conections: 5}\nstore: {dir: elsewhere}\n": `warning: config.yaml:1:10: unknown setting "limits.conections"`,
		"log: {level: loud}\nstore: {dir: elsewhere}\n":      "warning: config.yaml:1:14: log.level",
	} {
		s.WriteFile("config.yaml", text)
		mustHold(t, s.Admin("status"), warning, "Testing Ground")
		mustFail(t, s, "admin restart", "still running as before")
	}
	s.WriteFile("config.yaml", "store:\n\tdir: elsewhere\n")
	mustFail(t, s, "admin stop", "config.yaml:2:1: a tab is used", "name its data folder with --data")
	mustHold(t, s.Admin("stop", "--data", "elsewhere"), "Stopped.")
}
