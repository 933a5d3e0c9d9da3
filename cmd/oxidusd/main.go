// Oxidusd is a MUD server, with the tools to build its world and look after it.
package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/oxidusd/oxidusd/internal/config"
)

func main() {
	if err := rootCommand().Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "oxidusd:", err)
		os.Exit(1)
	}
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
