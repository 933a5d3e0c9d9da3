// Oxidusd is a MUD server, with the tools to build its world and look after it.
package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/oxidusd/oxidusd/internal/server/config"
	"github.com/oxidusd/oxidusd/internal/server/logqueue"
)

func main() {
	status := 0
	if err := rootCommand().Execute(); err != nil {
		fmt.Fprintln(logqueue.Stderr, "oxidusd:", err)
		status = 1
	}
	logqueue.Stderr.Flush()
	os.Exit(status)
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "oxidusd",
		Short:         "A MUD server whose world is physical, and on disk",
		Long:          "A MUD server whose world is physical, and on disk.\nWithout a command, it serves.",
		Version:       currentVersion(),
		RunE:          serve,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	config.AddFlags(root.PersistentFlags())
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w (see %s --help)", err, cmd.CommandPath())
	})
	root.AddCommand(
		serveCommand(),
		initCommand(),
		checkCommand(),
		schemaCommand(),
		messagesCommand(),
		rulesCommand(),
		testCommand(),
		mapCommand(),
		importCommand(),
		adminCommand(),
		dbCommand(),
		versionCommand(),
		passwordWorkerCommand(),
		proofCommand(),
	)
	return root
}
