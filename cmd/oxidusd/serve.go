package main

import (
	"context"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/oxidusd/oxidusd/internal/account/password"
	"github.com/oxidusd/oxidusd/internal/server"
	"github.com/oxidusd/oxidusd/internal/server/config"
	"github.com/oxidusd/oxidusd/internal/server/logqueue"
)

// The server runs its own binary for these two. An older version may be the one
// that does, so their names and what they read and write must last.
const (
	passwordWorkerName = "password-worker"
	proofName          = "prove-restart"
)

func serveCommand() *cobra.Command {
	return &cobra.Command{Use: "serve", Short: "Run the server", Args: cobra.NoArgs, RunE: serve}
}

func serve(cmd *cobra.Command, _ []string) error {
	// Neither a closed terminal nor a closed log is a reason to drop the players.
	signal.Ignore(syscall.SIGHUP, syscall.SIGPIPE)
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the program at once

	opts, err := serverOptions(cmd)
	if err != nil {
		return err
	}
	return server.Run(ctx, opts)
}

func proofCommand() *cobra.Command {
	return &cobra.Command{Use: proofName, Hidden: true, Args: cobra.NoArgs, RunE: func(cmd *cobra.Command, _ []string) error {
		opts, err := serverOptions(cmd)
		if err != nil {
			return err
		}
		return server.Prove(cmd.Context(), opts, cmd.InOrStdin(), cmd.OutOrStdout())
	}}
}

func passwordWorkerCommand() *cobra.Command {
	return &cobra.Command{Use: passwordWorkerName, Hidden: true, Args: cobra.NoArgs, RunE: func(cmd *cobra.Command, _ []string) error {
		return password.Work(cmd.InOrStdin(), cmd.OutOrStdout())
	}}
}

func serverOptions(cmd *cobra.Command) (opts server.Options, err error) {
	opts.Config, err = config.Load(cmd.Flags())
	if err != nil {
		return opts, err
	}
	opts.World, err = openWorld(opts.Config.World.Dir)
	if err != nil {
		return opts, err
	}
	opts.Loader = newLoader()
	opts.Binary, err = ownPath()
	if err != nil {
		return opts, err
	}
	opts.ProofArgs = []string{proofName}
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		opts.ProofArgs = append(opts.ProofArgs, "--"+flag.Name+"="+flag.Value.String())
	})
	opts.PasswordWorker = func() *exec.Cmd {
		worker := exec.Command(opts.Binary, passwordWorkerName)
		if runtime.GOOS == "linux" {
			worker.Path = "/proc/self/exe" // this very program, even once an upgrade has replaced its file
		}
		return worker
	}
	opts.Version = currentVersion()
	opts.Log = newLogger(opts.Config)
	return opts, nil
}

// ownPath is the path by which the program was started. Unlike os.Executable it
// leaves links unresolved, so that an upgrade may point one at a new version.
func ownPath() (string, error) {
	if path, err := exec.LookPath(os.Args[0]); err == nil {
		return filepath.Abs(path)
	}
	return os.Executable()
}

func newLogger(c *config.Config) *slog.Logger {
	opts := &slog.HandlerOptions{Level: c.Log.Level}
	return logqueue.Stderr.Logger(func(to io.Writer) slog.Handler {
		if c.Log.Format == "json" {
			return slog.NewJSONHandler(to, opts)
		}
		return slog.NewTextHandler(to, opts)
	})
}
