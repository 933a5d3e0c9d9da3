package testbed

import (
	"bufio"
	"bytes"
	"errors"
	"net"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"
)

// Password is the one that Create and Login use.
const Password = "correct horse"

// Message is a GMCP message that a client was sent.
type Message struct {
	Name, Data string
}

// Client is a telnet client that reads only while it is waiting for something,
// so one that is left alone is a stalled link. Use it from one goroutine at a time.
type Client struct {
	Conn net.Conn
	// Messages holds the GMCP that has been read and not yet taken by ExpectGMCP.
	Messages []Message
	// Subnegotiations holds the last that was read for each other option.
	Subnegotiations map[byte]string
	// Compressed says whether MCCP2 is on.
	Compressed bool

	t        T
	accepts  []byte
	agreed   [256]bool
	socket   *bufio.Reader
	in       *bufio.Reader // socket, or what it inflates to
	text     []byte        // read and not yet returned
	colorful []byte        // the same, with its escape sequences
	colors   string        // colorful, when text was last returned
}

// Dial connects to the telnet port and accepts GMCP, and any further options.
func (s *Server) Dial(options ...byte) *Client {
	s.t.Helper()
	return NewClient(s.t, Connect(s.t, s.Telnet), append(options, GMCP)...)
}

// Create dials, makes a character and waits until it is in play.
func (s *Server) Create(name string) *Client {
	s.t.Helper()
	c := s.Dial()
	c.Create(name)
	return c
}

// Login dials, logs in to a character and waits until it is in play.
func (s *Server) Login(name string) *Client {
	s.t.Helper()
	c := s.Dial()
	c.Login(name)
	return c
}

// Connect opens a TCP connection that is closed at cleanup.
func Connect(t T, address string) net.Conn {
	t.Helper()
	conn, err := net.DialTimeout("tcp", address, Patience)
	Must(t, err)
	t.Cleanup(func() { conn.Close() })
	return conn
}

// NewClient speaks telnet on conn, and accepts the options when they are offered.
// With none, it never negotiates, like netcat.
func NewClient(t T, conn net.Conn, options ...byte) *Client {
	socket := bufio.NewReader(conn)
	return &Client{Conn: conn, Subnegotiations: map[byte]string{}, t: t, accepts: options, socket: socket, in: socket}
}

// Create answers the prompts for a new character, and returns the text up to the
// first prompt of the game. The client must accept GMCP, as for Login and Do.
func (c *Client) Create(name string) string {
	c.t.Helper()
	return c.enter(name, "yes", Password, Password)
}

// Login answers the prompts for a known character, and returns the text up to
// the first prompt of the game.
func (c *Client) Login(name string) string {
	c.t.Helper()
	return c.enter(name, Password)
}

func (c *Client) enter(answers ...string) string {
	c.t.Helper()
	c.await("the offer of GMCP", func() bool { return c.agreed[GMCP] })
	text := c.Do(answers...)
	if !slices.ContainsFunc(c.Messages, func(m Message) bool { return m.Name == "Char.Status" }) {
		c.t.Fatalf("%s did not enter the game:\n%s", answers[0], text)
	}
	return text
}

// Write sends bytes as they are.
func (c *Client) Write(raw string) {
	c.t.Helper()
	Must(c.t, c.Conn.SetWriteDeadline(time.Now().Add(Patience)))
	_, err := c.Conn.Write([]byte(raw))
	Must(c.t, err)
}

// Send sends lines in one write.
func (c *Client) Send(lines ...string) {
	c.t.Helper()
	c.Write(joinLines(lines))
}

// SendGMCP sends a message: its name, and after a space its JSON if it has any.
func (c *Client) SendGMCP(message string) {
	c.t.Helper()
	c.Write(Subnegotiation(GMCP, message))
}

// Do sends lines, if any, and returns all text up to the end of their output,
// which it finds by a Core.Ping.
func (c *Client) Do(lines ...string) string {
	c.t.Helper()
	c.Write(joinLines(lines) + Subnegotiation(GMCP, "Core.Ping"))
	c.ExpectGMCP("Core.Ping")
	return c.take(len(c.text))
}

// Check is Do for one line whose output must hold each wanted text, wherever its
// lines were wrapped.
func (c *Client) Check(line string, wanted ...string) {
	c.t.Helper()
	got := c.Do(line)
	for _, want := range wanted {
		if !strings.Contains(strings.Join(strings.Fields(got), " "), want) {
			c.t.Fatalf("%q gave no %q:\n%s", line, want, got)
		}
	}
}

// Expect reads until want has come, and returns the text up to its end. Text has
// no carriage returns and no escape sequences.
func (c *Client) Expect(want string) string {
	c.t.Helper()
	c.await(want, func() bool { return bytes.Contains(c.text, []byte(want)) })
	return c.take(bytes.Index(c.text, []byte(want)) + len(want))
}

// ExpectMatch is Expect for a pattern. It returns the match and its groups.
func (c *Client) ExpectMatch(pattern *regexp.Regexp) []string {
	c.t.Helper()
	c.await(pattern.String(), func() bool { return pattern.Match(c.text) })
	groups := pattern.FindStringSubmatch(string(c.text))
	c.take(pattern.FindIndex(c.text)[1])
	return groups
}

// ExpectGMCP takes the first message of that name from Messages, reading until
// there is one, and returns its JSON.
func (c *Client) ExpectGMCP(name string) string {
	c.t.Helper()
	i := 0
	c.await(name, func() bool {
		for i < len(c.Messages) && c.Messages[i].Name != name {
			i++
		}
		return i < len(c.Messages)
	})
	data := c.Messages[i].Data
	c.Messages = slices.Delete(c.Messages, i, i+1)
	return data
}

// ExpectClose reads until the server closes the connection, and returns the text.
func (c *Client) ExpectClose() string {
	c.t.Helper()
	if err := c.ReadUntil(func() bool { return false }); errors.Is(err, os.ErrDeadlineExceeded) {
		c.t.Fatalf("the connection stayed open after:\n%s", c.text)
	}
	return c.take(len(c.text))
}

// Text is what has been read and not yet returned.
func (c *Client) Text() string { return string(c.text) }

// Colors is what had been read, escape sequences included, between the last two
// times that text was returned.
func (c *Client) Colors() string { return c.colors }

// ReadUntil reads until done is true. It is for a link that may break: it returns
// the error where the other methods would fail.
func (c *Client) ReadUntil(done func() bool) error {
	err := c.Conn.SetReadDeadline(time.Now().Add(Patience))
	for !done() {
		if err != nil {
			return err
		}
		err = c.readSome()
	}
	return nil
}

func (c *Client) await(what string, done func() bool) {
	c.t.Helper()
	if err := c.ReadUntil(done); err != nil {
		c.t.Fatalf("waiting for %q: %v, after:\n%s", what, err, c.text)
	}
}

func (c *Client) take(n int) string {
	taken := string(c.text[:n])
	c.text = c.text[n:]
	c.colors = string(c.colorful)
	c.colorful = c.colorful[:0]
	return taken
}

func joinLines(lines []string) string {
	return strings.Join(append(slices.Clone(lines), ""), "\r\n")
}
