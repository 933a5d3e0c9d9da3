package server

import (
	"bytes"
	"cmp"
	"crypto/tls"
	"fmt"
	"log/slog"
	"os"
	"sync"
)

// certificate follows its files, so that a renewal needs no restart or signal.
type certificate struct {
	certFile, keyFile string
	log               *slog.Logger

	mu      sync.Mutex
	seen    []byte // both files, as last read
	current *tls.Certificate
}

func newTLSConfig(certFile, keyFile string, log *slog.Logger) (*tls.Config, error) {
	c := &certificate{certFile: certFile, keyFile: keyFile, log: log}
	if _, err := c.refresh(); err != nil {
		return nil, fmt.Errorf("cannot load tls.cert and tls.key: %w", err)
	}
	return &tls.Config{GetCertificate: c.get}, nil
}

// get keeps the old certificate while the files are unusable, as they are
// between the two writes of a renewal.
func (c *certificate) get(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if changed, err := c.refresh(); err != nil {
		c.log.Warn("keeping the old TLS certificate", "error", err)
	} else if changed {
		c.log.Info("loaded a new TLS certificate")
	}
	return c.current, nil
}

// refresh does nothing unless the files have changed. Reading them is cheap
// beside a handshake, and unlike their times it cannot mislead.
func (c *certificate) refresh() (changed bool, err error) {
	certPEM, certErr := os.ReadFile(c.certFile)
	keyPEM, keyErr := os.ReadFile(c.keyFile)
	both := bytes.Join([][]byte{certPEM, keyPEM}, []byte{0})
	if bytes.Equal(both, c.seen) {
		return false, nil
	}
	c.seen = both
	pair, err := tls.X509KeyPair(certPEM, keyPEM)
	if err == nil {
		c.current = &pair
	}
	return true, cmp.Or(certErr, keyErr, err)
}
