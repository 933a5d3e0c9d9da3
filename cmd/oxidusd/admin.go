package main

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/oxidusd/oxidusd/internal/account"
	"github.com/oxidusd/oxidusd/internal/features/admin"
	"github.com/oxidusd/oxidusd/internal/server/config"
	"github.com/oxidusd/oxidusd/internal/server/control"
	"github.com/oxidusd/oxidusd/internal/store"
)

func adminCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "admin",
		Short: "Give the running server an order",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	for _, power := range admin.Powers() {
		command.AddCommand(&cobra.Command{
			Use:   power.Usage(),
			Short: power.Help,
			Args:  func(_ *cobra.Command, args []string) error { return power.Check(args) },
			RunE:  order,
		})
	}
	return command
}

func order(cmd *cobra.Command, args []string) error {
	dir, err := serverDir(cmd)
	if err != nil {
		return err
	}
	var answer string
	switch {
	case cmd.Name() == "backup" && len(args) == 1:
		answer, err = orderBackup(dir, args[0])
	case cmd.Name() == "passwd":
		answer, err = orderPassword(dir, args)
	default:
		answer, err = control.Call(dir, control.Request{Command: cmd.Name(), Args: args})
	}
	if errors.Is(err, control.ErrNoServer) {
		return errors.Join(err, store.CheckFolder(dir)) // a bad data folder may be why no server answers
	}
	if err == nil {
		fmt.Fprintln(cmd.OutOrStdout(), answer)
	}
	return err
}

// orderBackup believes the server only when it sees the new file, since a path
// may lead the server somewhere else.
func orderBackup(dir, file string) (string, error) {
	path, err := filepath.Abs(file) // the server has another working folder
	if err != nil {
		return "", err
	}
	before, _ := os.Stat(path) // nil, if there is no earlier backup
	answer, err := control.Call(dir, control.Request{Command: "backup", Args: []string{path}})
	if err != nil {
		return "", err
	}
	after, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && isUnchanged(before, after) {
		return "", fmt.Errorf("no new backup is at %s: the server wrote it where only the server can see it, "+
			"as under systemd's PrivateTmp or in a container. Run this without FILE, and copy the backup out of %s", path, store.BackupDir(dir))
	}
	if err != nil {
		return "", fmt.Errorf("the server reports a backup, but it cannot be seen from here: %w", err)
	}
	return answer, nil
}

func isUnchanged(before, after fs.FileInfo) bool {
	return os.SameFile(before, after) && before.ModTime().Equal(after.ModTime())
}

// orderPassword checks the password here, where its bytes are still as they were typed.
func orderPassword(dir string, args []string) (string, error) {
	if len(args) == 1 {
		typed, err := readNewPassword()
		if err != nil {
			return "", err
		}
		args = append(args, typed)
	}
	if err := account.CheckPassword(args[1]); err != nil {
		return "", err
	}
	return control.Call(dir, control.Request{Command: "passwd", Args: args})
}

// serverDir only warns of a mistake in the settings: the running server has not
// read it, and its admin may well need status or stop.
func serverDir(cmd *cobra.Command) (string, error) {
	settings, mistake := config.Load(cmd.Flags())
	if mistake == nil {
		return settings.Store.Dir, nil
	}
	dir, err := config.StoreDir(cmd.Flags())
	if err != nil {
		return "", fmt.Errorf("%w; to reach the server anyway, name its data folder with --data", err)
	}
	fmt.Fprintln(cmd.ErrOrStderr(), "oxidusd: warning:", mistake)
	return dir, nil
}

// readNewPassword asks twice at a terminal, and otherwise takes the first line of input.
func readNewPassword() (string, error) {
	stdin := int(os.Stdin.Fd())
	if !term.IsTerminal(stdin) {
		line, _ := bufio.NewReader(os.Stdin).ReadString('\n') // an empty one is refused as too short
		line = strings.TrimPrefix(line, "\ufeff")             // Windows starts a file so
		return strings.TrimRight(line, "\r\n"), nil
	}
	var typed []string
	for _, prompt := range []string{"New password: ", "New password again: "} {
		fmt.Fprint(os.Stderr, prompt)
		line, err := term.ReadPassword(stdin)
		fmt.Fprintln(os.Stderr)
		if err != nil {
			return "", err
		}
		typed = append(typed, string(line))
	}
	if typed[0] != typed[1] {
		return "", errors.New("the two passwords do not match")
	}
	return typed[0], nil
}
