package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oxidusd/oxidusd/data"
	"github.com/oxidusd/oxidusd/internal/features"
	"github.com/oxidusd/oxidusd/internal/text/english"
)

func rulesCommand() *cobra.Command {
	rules := &cobra.Command{
		Use:   "rules",
		Short: "List the stock rule packs",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintln(cmd.OutOrStdout(), strings.Join(features.Extension().StockPacks(), "\n"))
			return err
		},
	}
	rules.AddCommand(&cobra.Command{
		Use:   "copy NAME [DIR]",
		Short: "Put a copy of a stock rule pack in a world, to edit",
		Args:  cobra.RangeArgs(1, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			_, dir, err := findWorld(cmd, args[1:])
			if err != nil {
				return err
			}
			if err := copyPack(args[0], dir); err != nil {
				return fmt.Errorf("cannot copy the rule pack: %w", err)
			}
			const done = "wrote %s\nThe world uses this copy if \"rules\" in world.yaml names %s.\n"
			_, err = fmt.Fprintf(cmd.OutOrStdout(), done, filepath.Join(dir, args[0]), args[0])
			return err
		},
	})
	return rules
}

func checkStockPack(name string) error {
	if stock := features.Extension().StockPacks(); !slices.Contains(stock, name) {
		return fmt.Errorf("there is no stock pack %q (choose %s)", name, english.List(stock, "or"))
	}
	return nil
}

// copyPack makes the folder whole before it gives it its name, so that a running game never loads a part of it.
func copyPack(name, worldDir string) error {
	if err := checkStockPack(name); err != nil {
		return err
	}
	target := filepath.Join(worldDir, name)
	switch {
	case worldDir == "":
		return errors.New("the starter world is built in (make a world of your own with oxidusd init DIR)")
	case !isWorld(worldDir):
		return fmt.Errorf("%s is no world, since it has no world.yaml", worldDir)
	case exists(target):
		return fmt.Errorf("%s exists already, and is left as it is", target)
	}
	hidden, err := os.MkdirTemp(worldDir, ".copy-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(hidden)
	pack, _ := fs.Sub(data.Rules(), name) // the name is valid
	if err := os.CopyFS(filepath.Join(hidden, name), pack); err != nil {
		return err
	}
	return os.Rename(filepath.Join(hidden, name), target)
}
