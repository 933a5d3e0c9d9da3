package web

import (
	"bufio"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
	"github.com/google/go-cmp/cmp"

	"github.com/oxidusd/oxidusd/internal/text/markup"
	"github.com/oxidusd/oxidusd/internal/wire"
)

// pipeTransport takes a handshake straight to a handler, and leaves the two
// ends joined by a net.Pipe, which works under a fake clock.
type pipeTransport struct {
	*httptest.ResponseRecorder
	handler   http.Handler
	near, far net.Conn
	hijacked  chan struct{}
}

func (p *pipeTransport) RoundTrip(r *http.Request) (*http.Response, error) {
	go p.handler.ServeHTTP(p, r)
	<-p.hijacked
	response := p.Result()
	response.Body = p.near
	return response, nil
}

func (p *pipeTransport) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	close(p.hijacked)
	return p.far, bufio.NewReadWriter(bufio.NewReader(p.far), bufio.NewWriter(p.far)), nil
}

func connect(t testing.TB) (browser *websocket.Conn, server wire.Conn) {
	conns := make(chan wire.Conn)
	p := &pipeTransport{ResponseRecorder: httptest.NewRecorder(), hijacked: make(chan struct{})}
	p.near, p.far = net.Pipe()
	p.handler = NewHandler(Options{Serve: func(c wire.Conn) {
		t.Cleanup(func() { c.Close() })
		conns <- c
	}})
	browser, _, err := websocket.Dial(t.Context(), "ws://localhost/ws", &websocket.DialOptions{HTTPClient: &http.Client{Transport: p}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { browser.CloseNow() })
	return browser, <-conns
}

// readLater gives the result of the server's next Read.
func readLater(server wire.Conn) <-chan error {
	done := make(chan error, 1)
	go func() {
		_, err := server.Read()
		done <- err
	}()
	return done
}

func TestRead(t *testing.T) {
	longest := strings.Repeat("a", wire.MaxLineBytes)
	for frame, want := range map[string]*wire.Input{
		`{"line":""}`:                              {Kind: wire.Line},
		`{"line":"say 火é <b>"}`:                    {Kind: wire.Line, Text: "say 火é <b>"},
		`{"line":"say \u001b[31mred\u0007"}`:       {Kind: wire.Line, Text: "say red", Data: []byte("\x1b")},
		`{"line":"` + longest + `"}`:               {Kind: wire.Line, Text: longest},
		`{"line":"` + longest + `a"}`:              {Kind: wire.LongLine},
		`{"gmcp":"Core.Ping"}`:                     {Kind: wire.Request, Text: "core.ping"},
		`{"gmcp":"Char.Items.Contents","data":""}`: {Kind: wire.Request, Text: "char.items.contents", Data: []byte(`""`)},

		`{"line":"` + strings.Repeat("a", maxFrameBytes) + `"}`: nil,
		`{"line":7}`: nil,
		`{}`:         nil,
		`look`:       nil,
	} {
		browser, server := connect(t)
		browser.CloseRead(t.Context())
		go browser.Write(t.Context(), websocket.MessageText, []byte(frame))
		got, err := server.Read()
		if (err != nil) != (want == nil) || want != nil && !cmp.Equal(got, *want) {
			t.Errorf("%.40s: got %+.40v, %v", frame, got, err)
		}
	}
}

func sampleOutputs() []wire.Output {
	return []wire.Output{
		{Kind: wire.Prose, Text: markup.Text{
			{Text: "A ", Color: markup.Red, Style: markup.Bold | markup.Pre},
			{Text: "jar", Link: "look jar", Color: markup.RGB(0, 0, 1)},
		}},
		{Kind: wire.Speech, Text: markup.Plain("\"火\"\n")},
		{Kind: wire.Message, Name: "Room.Players", Data: []string{}},
		{Kind: wire.Message, Name: "Core.Ping"},
		{Kind: wire.Configure, Data: wire.Display{Color: "off"}},
		{Kind: wire.SecretPrompt, Text: markup.Plain("Password: ")},
		{Kind: wire.Prompt},
	}
}

func TestWrite(t *testing.T) {
	const want = `[{"kind":"prose","spans":[{"text":"A ","color":2,"style":5},{"text":"jar","link":"look jar","color":16777217}]},` +
		`{"kind":"speech","spans":[{"text":"\"火\"\n"}]},{"kind":"gmcp","name":"Room.Players","data":[]},` +
		`{"kind":"gmcp","name":"Core.Ping"},{"kind":"display","data":{"color":"off"}},` +
		`{"kind":"secret","spans":[{"text":"Password: "}]},{"kind":"prompt"}]` + "\n"
	browser, server := connect(t)
	for range 2 { // the second frame may reuse the first one's memory
		go server.Write(sampleOutputs())
		if _, got, err := browser.Read(t.Context()); err != nil || string(got) != want {
			t.Errorf("got %s, %v\nwant %s", got, err, want)
		}
	}
}

func TestCloseUnblocksReadAndWrite(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, server := connect(t)
		read, wrote := readLater(server), make(chan error, 1)
		go func() { wrote <- server.Write(sampleOutputs()) }()
		synctest.Wait()
		server.Close()
		synctest.Wait()
		if len(read) == 0 || len(wrote) == 0 || <-read == nil || <-wrote == nil {
			t.Error("Read and Write did not both fail at once")
		}
	})
}

func TestOnlyADeadPeerIsDropped(t *testing.T) {
	for name, tc := range map[string]struct {
		answers bool
		paused  time.Duration
	}{
		"dead":                 {answers: false},
		"idle":                 {answers: true},
		"paused by the server": {answers: true, paused: time.Hour},
	} {
		synctest.Test(t, func(t *testing.T) {
			browser, server := connect(t)
			if tc.answers {
				browser.CloseRead(t.Context())
			}
			time.Sleep(tc.paused)
			read := readLater(server)
			time.Sleep(3 * (pingAfter + pongWithin))
			if dropped := len(read) > 0; dropped == tc.answers {
				t.Errorf("%s: dropped is %v", name, dropped)
			}
		})
	}
}

func BenchmarkEncode(b *testing.B) {
	var e encoder
	outputs := sampleOutputs()
	b.ReportAllocs()
	for b.Loop() {
		if _, err := e.encode(outputs); err != nil {
			b.Fatal(err)
		}
	}
}
