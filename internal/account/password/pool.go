package password

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
)

// Pool computes one hash at a time in each of its workers. Other callers wait
// in order of arrival.
type Pool struct {
	cost    Cost
	command func() *exec.Cmd
	idle    chan *worker
}

// NewPool starts the workers. command returns a program that calls Work.
func NewPool(cost Cost, workers int, command func() *exec.Cmd) (*Pool, error) {
	p := &Pool{cost: cost, command: command, idle: make(chan *worker, workers)}
	var failed error
	for range workers {
		w := new(worker)
		failed = errors.Join(failed, w.start(command()))
		p.idle <- w
	}
	if failed != nil {
		p.Stop()
		return nil, fmt.Errorf("cannot start a password worker: %w", failed)
	}
	return p, nil
}

// Stop waits for hashes under way and ends the workers. A later hash starts one again.
func (p *Pool) Stop() {
	for range cap(p.idle) {
		(<-p.idle).stop()
	}
	for range cap(p.idle) {
		p.idle <- new(worker)
	}
}

func (p *Pool) derive(ctx context.Context, j job) ([]byte, error) {
	var w *worker
	select {
	case w = <-p.idle:
		defer func() { p.idle <- w }()
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	key, err := w.derive(j)
	if err == nil {
		return key, nil
	}
	// Something ended it, perhaps long ago.
	w.stop()
	err = w.start(p.command())
	if err == nil {
		key, err = w.derive(j)
	}
	if err != nil {
		return nil, fmt.Errorf("password worker: %w", err)
	}
	return key, nil
}

// Work is a worker's whole life: it answers jobs until its input ends, as it
// does when the server exits for any reason.
func Work(in io.Reader, out io.Writer) error {
	jobs, keys := json.NewDecoder(in), json.NewEncoder(out)
	for jobs.More() {
		var j job
		if err := jobs.Decode(&j); err != nil {
			return err
		}
		if err := keys.Encode(j.key()); err != nil {
			return err
		}
	}
	return nil
}

// worker is a child process, or none if cmd is nil.
type worker struct {
	cmd  *exec.Cmd
	jobs *json.Encoder
	keys *json.Decoder
}

func (w *worker) start(cmd *exec.Cmd) error {
	in, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return errors.Join(err, in.Close())
	}
	cmd.Stderr = os.Stderr
	if err := startInBackground(cmd); err != nil {
		return err
	}
	*w = worker{cmd: cmd, jobs: json.NewEncoder(in), keys: json.NewDecoder(out)}
	return nil
}

func (w *worker) derive(j job) (key []byte, err error) {
	if w.cmd == nil {
		return nil, os.ErrProcessDone
	}
	if err := w.jobs.Encode(j); err != nil {
		return nil, err
	}
	err = w.keys.Decode(&key)
	return key, err
}

func (w *worker) stop() {
	if w.cmd != nil {
		_ = w.cmd.Process.Kill() // it holds nothing worth finishing
		_ = w.cmd.Wait()
	}
	*w = worker{}
}
