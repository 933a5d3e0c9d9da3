package e2e

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/oxidusd/oxidusd/internal/tests/testbed"
)

const browserTests = "../../web/test"

func findProgram(t *testing.T, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		t.Skipf("%s is not on PATH", name)
	}
	return path
}

func TestBrowserModules(t *testing.T) {
	if output, err := exec.Command(findProgram(t, "node"), "--test", browserTests+"/model.test.js").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}

func TestBrowser(t *testing.T) { runInBrowser(t, "browser.js") }

func TestBrowserKeepsSecrets(t *testing.T) { runInBrowser(t, "secrets.js") }

// runInBrowser runs a script, and does for it what a page cannot: play a telnet
// character, and administer the server.
func runInBrowser(t *testing.T, name string) {
	node, chromium := findProgram(t, "node"), findProgram(t, "chromium")
	if _, err := os.Stat("../../web/node_modules/playwright-core"); err != nil {
		t.Skip("playwright-core is missing: run `npm ci` in internal/web")
	}
	world, err := filepath.Abs(browserTests + "/world")
	testbed.Must(t, err)
	server := testbed.Start(t, testbed.Options{Settings: map[string]any{"world.dir": world}})
	startAgain := func() {
		server.Configure(map[string]any{"web.listen": server.Web}) // the page comes back to the same port
		server.Start()
	}
	bo := server.Create("Bo")

	var log bytes.Buffer
	script := exec.Command(node, browserTests+"/"+name, chromium, server.Web)
	script.Stderr = &log
	answers, err := script.StdinPipe()
	testbed.Must(t, err)
	defer answers.Close()
	orders, err := script.StdoutPipe()
	testbed.Must(t, err)
	testbed.Must(t, script.Start())

	for lines := bufio.NewScanner(orders); lines.Scan(); {
		var answer string
		switch order, argument, _ := strings.Cut(lines.Text(), " "); order {
		case "bo":
			answer = strings.Join(strings.Fields(bo.Do(argument)), " ")
		case "admin":
			server.Admin(strings.Fields(argument)...)
		case "restart":
			server.Admin("restart")
		case "stop":
			server.Stop()
			startAgain()
		case "crash":
			server.Kill()
			startAgain()
		default:
			t.Fatalf("unknown order %q", order)
		}
		fmt.Fprintln(answers, answer)
	}
	if err := script.Wait(); err != nil {
		t.Fatalf("%v\n%s", err, &log)
	}
}
