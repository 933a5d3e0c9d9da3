package control

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCallInAFolderOfAnyLength(t *testing.T) {
	for _, name := range []string{"var", strings.Repeat("long", 50)} {
		dir := filepath.Join(t.TempDir(), name)
		if err := errors.Join(os.Mkdir(dir, 0o700), os.WriteFile(Path(dir), []byte("left by a crash"), 0o600)); err != nil {
			t.Fatal(err)
		}
		listener, err := Listen(dir)
		if err != nil {
			t.Fatal(err)
		}
		go func() {
			for _, failure := range []error{nil, errors.New("no such name")} {
				conn, _ := listener.Accept()
				request, _ := Receive(conn)
				Reply(conn, request.Command+" "+strings.Join(request.Args, "|"), failure)
			}
		}()
		if info, err := os.Stat(Path(dir)); err != nil || info.Mode().Perm() != 0o600 {
			t.Errorf("the socket is %v, %v", info, err)
		}
		if text, err := Call(dir, Request{"kick", []string{"Ada", "too loud"}}); text != "kick Ada|too loud" || err != nil {
			t.Errorf("Call = %q, %v", text, err)
		}
		if _, err := Call(dir, Request{}); err == nil || err.Error() != "no such name" {
			t.Errorf("Call = %v, want the server's error", err)
		}
		listener.Close()
		if _, err := Call(dir, Request{}); err == nil || !strings.HasPrefix(err.Error(), "no server answers at "+Path(dir)) {
			t.Errorf("Call = %v, want no server", err)
		}
	}
}
