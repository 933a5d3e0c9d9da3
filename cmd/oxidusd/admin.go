package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/config"
	"github.com/oxidusd/oxidusd/internal/control"
)

func adminCommand() *cobra.Command {
	admin := &cobra.Command{
		Use:   "admin",
		Short: "Give the running server an order",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	for _, power := range commands.Powers() {
		admin.AddCommand(&cobra.Command{
			Use:   power.Usage(),
			Short: power.Help,
			Args:  func(_ *cobra.Command, args []string) error { return power.Check(args) },
			RunE:  order,
		})
	}
	return admin
}

func order(cmd *cobra.Command, args []string) error {
	dir, err := serverDir(cmd)
	if err != nil {
		return err
	}
	switch {
	case cmd.Name() == "backup" && len(args) == 1:
		args[0], err = filepath.Abs(args[0]) // the server has another working folder
	case cmd.Name() == "passwd" && len(args) == 1:
		args = append(args, "")
		args[1], err = readNewPassword()
	}
	if err != nil {
		return err
	}
	answer, err := control.Call(dir, control.Request{Command: cmd.Name(), Args: args})
	if err == nil {
		fmt.Fprintln(cmd.OutOrStdout(), answer)
	}
	return err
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
