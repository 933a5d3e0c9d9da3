package main

import (
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/oxidusd/oxidusd/data"
	"github.com/oxidusd/oxidusd/internal/config"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/script"
)

// findWorld opens the world that a command's optional argument names, or else
// the settings. dir is empty for the built-in one.
func findWorld(cmd *cobra.Command, args []string) (folder fs.FS, dir string, err error) {
	if len(args) > 0 {
		dir = args[0]
	} else if settings, err := config.Load(cmd.Flags()); err != nil {
		return nil, "", err
	} else {
		dir = settings.World.Dir
	}
	folder, err = openWorld(dir)
	return folder, dir, err
}

func openWorld(dir string) (fs.FS, error) {
	if dir == "" {
		return data.Templates(), nil
	}
	if _, err := os.ReadDir(dir); err != nil {
		return nil, fmt.Errorf("cannot open the world's folder: %w", err)
	}
	return os.DirFS(dir), nil
}

// newLoader returns the loader that every command reads worlds with.
func newLoader() *content.Loader { return content.NewLoader(script.NewCompiler()) }
