package web

import (
	"context"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/oxidusd/oxidusd/internal/wire"
)

const (
	// maxFrameBytes has room for the longest line with every byte escaped.
	maxFrameBytes = 8 * wire.MaxLineBytes
	// pingAfter is under the minute for which proxies keep a silent link open.
	pingAfter  = 25 * time.Second
	pongWithin = 30 * time.Second
)

// conn is a WebSocket as a wire.Conn.
type conn struct {
	socket *websocket.Conn
	addr   netip.Addr
	// encoders is shared by all connections, so that an idle one holds no buffer.
	encoders *sync.Pool
	// silence runs only while Read waits. A reader that the server has paused
	// sees no pongs, and must not be taken for a dead peer.
	silence *time.Timer
	reads   atomic.Uint64 // how many have returned
}

func newConn(socket *websocket.Conn, addr netip.Addr, encoders *sync.Pool) *conn {
	socket.SetReadLimit(maxFrameBytes)
	c := &conn{socket: socket, addr: addr, encoders: encoders}
	c.silence = time.AfterFunc(pingAfter, c.probe)
	c.silence.Stop()
	return c
}

// Read implements wire.Conn. A frame that is too long or malformed is an error.
func (c *conn) Read() (wire.Input, error) {
	c.silence.Reset(pingAfter)
	_, frame, err := c.socket.Read(context.Background())
	c.reads.Add(1)
	c.silence.Stop()
	if err != nil {
		return wire.Input{}, err
	}
	return decodeInput(frame)
}

// probe closes the link if the peer sends neither a pong nor anything else.
func (c *conn) probe() {
	reads := c.reads.Load()
	ctx, cancel := context.WithTimeout(context.Background(), pongWithin)
	defer cancel()
	err := c.socket.Ping(ctx)
	switch {
	case c.reads.Load() != reads: // the next Read sets the timer
	case err != nil:
		c.Close()
	default:
		c.silence.Reset(pingAfter)
	}
}

// Write implements wire.Conn. The page keeps the last prompt in view by itself.
func (c *conn) Write(outputs []wire.Output) error {
	e := c.encoders.Get().(*encoder)
	defer c.encoders.Put(e)
	frame, err := e.encode(outputs)
	if err != nil {
		return err
	}
	return c.socket.Write(context.Background(), websocket.MessageText, frame)
}

// Close skips the closing handshake, which would wait on a stalled peer.
func (c *conn) Close() error { return c.socket.CloseNow() }

// Client implements wire.Conn. The page wraps text itself, so it has no width.
func (c *conn) Client() wire.Client { return wire.Client{Name: "browser", GMCP: true} }

// Addr implements wire.Conn.
func (c *conn) Addr() netip.Addr { return c.addr }
