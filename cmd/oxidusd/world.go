package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/oxidusd/oxidusd/data"
	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/features"
	"github.com/oxidusd/oxidusd/internal/server/config"
)

// findWorld opens the world that a command's optional argument belongs to. Without
// one it is that of the settings, or else of the working folder. dir is empty for
// the built-in one.
func findWorld(cmd *cobra.Command, args []string) (folder fs.FS, dir string, err error) {
	if len(args) > 0 {
		dir, err = worldAt(args[0])
		if dir == "" {
			dir = args[0] // opening or loading it says what it lacks
		} else if given, _ := filepath.Abs(args[0]); given != dir {
			cmd.PrintErrf("Using the world in %s.\n", dir)
		}
	} else {
		dir, err = defaultWorld(cmd)
	}
	if err != nil {
		return nil, "", err
	}
	folder, err = openWorld(dir)
	return folder, dir, err
}

func defaultWorld(cmd *cobra.Command) (string, error) {
	settings, err := config.Load(cmd.Flags())
	if err != nil {
		return "", err
	}
	dir := settings.World.Dir
	if dir == "" && !cmd.Flags().Changed("config") && !cmd.Flags().Changed("world") {
		dir, err = worldAt(".")
		if dir != "" {
			cmd.PrintErrf("Using the world in %s.\n", dir)
		}
	}
	if dir == "" && err == nil {
		cmd.PrintErrln("Using the built-in starter world. For your own, name its folder.")
	}
	return dir, err
}

// worldAt returns the world that a path is or lies in, or that of the game whose
// folder or settings it is; else "".
func worldAt(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	if _, err := os.Stat(path); err != nil {
		return "", fmt.Errorf("cannot open the world's folder: %w", err)
	}
	if filepath.Base(path) == config.FileName {
		path = filepath.Dir(path)
	}
	if isWorld(path) {
		return path, nil
	}
	if file := filepath.Join(path, config.FileName); exists(file) {
		if settings, err := settingsIn(file); err != nil {
			return "", err
		} else if settings.World.Dir != "" {
			return settings.World.Dir, nil
		}
	}
	if dir := filepath.Join(path, starterDir); exists(dir) {
		return dir, nil
	}
	for ; path != filepath.Dir(path); path = filepath.Dir(path) {
		if isWorld(path) {
			return path, nil
		}
	}
	return "", nil
}

func settingsIn(file string) (*config.Config, error) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	config.AddFlags(flags)
	_ = flags.Set("config", file) // it takes any string
	return config.Load(flags)
}

// settingsOfWorld returns the settings that a world is played under: those of the
// game's folder that it lies in, unless --config names others.
func settingsOfWorld(cmd *cobra.Command, dir string) (*config.Config, error) {
	folder, err := filepath.Abs(dir)
	if err != nil || dir == "" || cmd.Flags().Changed("config") {
		return config.Load(cmd.Flags())
	}
	for above := folder; above != filepath.Dir(above); above = filepath.Dir(above) {
		// Another program's config.yaml is no mistake.
		if settings, err := settingsIn(filepath.Join(above, config.FileName)); err == nil && filepath.Clean(settings.World.Dir) == folder {
			return settings, nil
		}
	}
	if settings, err := config.Load(cmd.Flags()); err == nil {
		return settings, nil
	}
	return settingsIn(os.DevNull) // the defaults and the environment
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

var worldSection = regexp.MustCompile(`(?m)^\W*world\W?:`)

// isWorld looks into the file, since one in a zone may be called world.yaml too.
func isWorld(dir string) bool {
	return slices.ContainsFunc([]string{"world.yaml", "world.yml"}, func(name string) bool {
		text, _ := os.ReadFile(filepath.Join(dir, name))
		return worldSection.Match(text)
	})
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
func newLoader() *content.Loader { return content.NewLoader(features.Extension()) }
