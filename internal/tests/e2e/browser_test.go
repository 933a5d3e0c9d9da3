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

const (
	browserTests = "../../web/test"
	chromium     = "chromium"
	firefox      = "firefox-esr"
)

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

func TestBrowser(t *testing.T) {
	if _, err := os.Stat("../../web/node_modules/puppeteer-core"); err != nil {
		t.Skip("puppeteer-core is missing: run `npm ci` in internal/web")
	}
	scripts := []browserScript{
		{name: "playing", device: "desktop", usualBrowser: chromium},
		{name: "secrets", device: "desktop", usualBrowser: chromium},
		{name: "links", device: "desktop", usualBrowser: chromium},
		{name: "touch", device: "phone", https: true, usualBrowser: firefox},
		{name: "rules", device: "phone", usualBrowser: chromium},
		{name: "adventure", device: "desktop", starterWorld: true},
		{name: "adventure", device: "phone", starterWorld: true, usualBrowser: chromium},
	}
	for _, browser := range []string{chromium, firefox} {
		for _, script := range scripts {
			t.Run(browser+"/"+script.name+"/"+script.device, func(t *testing.T) {
				if browser != script.usualBrowser && !*long {
					t.Skip("this browser runs this script only with -long")
				}
				t.Parallel()
				script.run(t, findProgram(t, browser))
			})
		}
	}
}

// browserScript is a file of browserTests, with what it is run on.
type browserScript struct {
	name, device        string
	starterWorld, https bool
	// usualBrowser, if any, runs it without -long. Browsers take much of the tests' time.
	usualBrowser string
}

// serve starts the script's server, and returns the address of its page.
func (b browserScript) serve(t *testing.T) (*testbed.Server, string) {
	server := testbed.Prepare(t, testbed.Options{})
	if !b.starterWorld {
		world, err := filepath.Abs(browserTests + "/world")
		testbed.Must(t, err)
		server.Configure(settings{"world.dir": world})
	}
	scheme := "http://"
	if b.https {
		server.EnableTLS()
		server.Configure(settings{"web.tls": true, "web.public_url": "https://127.0.0.1"})
		scheme = "https://"
	}
	server.Start()
	return server, scheme + server.Web
}

// run runs the script, and does for it what a page cannot: play a telnet
// character, and administer the server.
func (b browserScript) run(t *testing.T, browser string) {
	node := findProgram(t, "node")
	server, site := b.serve(t)
	startAgain := func() {
		server.Configure(settings{"web.listen": server.Web}) // the page comes back to the same port
		server.Start()
	}
	bo := server.Create("Bo")

	var log bytes.Buffer
	script := exec.Command(node, browserTests+"/"+b.name+".js", browser, b.device, site)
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
