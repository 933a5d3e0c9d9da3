package server

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/oxidusd/oxidusd/internal/store"
)

const (
	proofTime = 5 * time.Minute
	// proven is the whole answer to a challenge. Any program can exit with 0.
	proven = "oxidusd is ready to take over\n"
)

// challenge asks a binary whether it could take this server's place.
type challenge struct {
	Format   int    `json:"format"`   // of the handover that would follow
	Database string `json:"database"` // a copy
	Ports    []port `json:"ports"`    // those that are open
}

// demandProof has the new binary load all that it will need, while play goes on.
func (s *server) demandProof() error {
	snapshot := filepath.Join(s.Config.Store.Dir, ".restart.db")
	_ = os.Remove(snapshot) // a crash may have left one
	if err := s.backUp(snapshot); err != nil {
		return err
	}
	defer os.Remove(snapshot)
	question, err := json.Marshal(challenge{Format: handoverFormat, Database: snapshot, Ports: portsOf(s.Config)})
	if err != nil {
		return err
	}

	ctx, cancel := context.WithTimeout(s.running, proofTime)
	defer cancel()
	var complaint bytes.Buffer
	cmd := exec.CommandContext(ctx, s.Binary, s.ProofArgs...)
	cmd.Stdin, cmd.Stderr, cmd.WaitDelay = bytes.NewReader(question), &complaint, farewellTime
	answer, err := cmd.Output()
	switch why := strings.TrimSpace(complaint.String()); {
	case err != nil && why != "":
		return fmt.Errorf("%s could not start:\n%s", s.Binary, why)
	case err != nil:
		return fmt.Errorf("%s could not start: %w", s.Binary, err)
	case string(answer) != proven:
		return fmt.Errorf("%s does not answer as oxidusd does", s.Binary)
	}
	return nil
}

// Prove is the new binary's side of a restart's first step. It reads a running
// server's challenge, and answers it only if Run would succeed. It changes nothing.
func Prove(ctx context.Context, opts Options, in io.Reader, out io.Writer) error {
	var asked challenge
	if err := json.NewDecoder(in).Decode(&asked); err != nil {
		return err
	}
	if asked.Format != handoverFormat {
		return fmt.Errorf("version %s cannot take over from the one that is running: stop the server and start it again", opts.Version)
	}
	s := newServer(ctx, opts)
	defer s.stop()
	if err := s.loadSettings(); err != nil {
		return err
	}
	for _, p := range portsOf(s.Config) {
		if err := p.try(asked.Ports); err != nil {
			return err
		}
	}
	db, err := store.OpenFile(asked.Database)
	if err != nil {
		return err
	}
	defer db.Close()
	if err := s.loadGame(db, nil); err != nil {
		return err
	}
	_, err = io.WriteString(out, proven)
	return err
}

// try reports whether p could be opened once the ports that are open have closed.
func (p port) try(open []port) error {
	if slices.Contains(open, p) {
		return nil
	}
	if p.Name == controlPort {
		return fmt.Errorf("store.dir has changed to %s: to move the data, stop the server and start it again", p.Address)
	}
	host, number, _ := net.SplitHostPort(p.Address)
	if slices.ContainsFunc(open, func(o port) bool { return strings.HasSuffix(o.Address, ":"+number) }) {
		p.Address = net.JoinHostPort(host, "0") // the number is ours, so only the host is in doubt
	}
	socket, err := p.listen()
	if err != nil {
		return err
	}
	return socket.Close()
}
