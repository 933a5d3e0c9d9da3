package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/oxidusd/oxidusd/internal/tools/importers/circle"
)

func importCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import",
		Short: "Convert another server's world",
		Args:  cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return fmt.Errorf("name a format that can be imported: %s circle SOURCE WORLD", cmd.CommandPath())
		},
	}
	cmd.AddCommand(&cobra.Command{
		Use:   "circle SOURCE WORLD",
		Short: "Convert a CircleMUD or tbaMUD lib/world folder",
		Long: "Convert the CircleMUD or tbaMUD lib/world folder SOURCE to templates in the folder WORLD.\n" +
			"It overwrites nothing, and reports what it changed or did not carry over.",
		Example: "  oxidusd import circle tbamud/lib/world midgaard",
		Args:    cobra.ExactArgs(2),
		RunE:    func(cmd *cobra.Command, args []string) error { return importCircle(cmd, args[0], args[1]) },
	})
	return cmd
}

func importCircle(cmd *cobra.Command, source, dir string) error {
	if _, err := os.ReadDir(source); err != nil {
		return fmt.Errorf("cannot import: %w", err)
	}
	world, err := circle.Convert(os.DirFS(source))
	if err != nil {
		return fmt.Errorf("cannot import %s: %w", source, err)
	}
	keptWorldFile, err := world.Write(dir)
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	fmt.Fprintf(out, "%s\nEach case is listed in %s.\n", world.Report.Summary(), filepath.Join(dir, circle.ReportFile))
	if keptWorldFile {
		fmt.Fprintln(out, "The world.yaml that was there is unchanged: add an exit to the new zones, or change its start.")
	}
	if _, err := newLoader().LoadSound(os.DirFS(dir)); err != nil {
		return err
	}
	fmt.Fprintf(out, "To play it, with a database of its own: oxidusd --world %s --data %s\n", dir, filepath.Clean(dir)+"-data")
	return nil
}
