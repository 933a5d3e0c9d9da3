package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oxidusd/oxidusd/data"
	"github.com/oxidusd/oxidusd/internal/server/config"
)

const (
	starterDir = "data/templates"
	schemaFile = "oxidusd.schema.json"

	editorSettings = `{
  "yaml.schemas": {"./` + schemaFile + `": ["` + starterDir + `/**/*.yaml", "` + starterDir + `/**/*.yml"]},
  "files.associations": {"*.star": "python"},
  "[yaml]": {"editor.insertSpaces": true, "editor.tabSize": 2}
}
`
	editorExtensions = `{"recommendations": ["redhat.vscode-yaml"]}` + "\n"
)

func initCommand() *cobra.Command {
	var isBare bool
	var packs []string
	command := &cobra.Command{
		Use:   "init DIR",
		Short: "Set up a folder with settings, a world and editor support",
		Long: "Set up a folder with settings, editor support, and the starter world or a bare one.\n" +
			"Whatever is there already is kept; a .gitignore gains the patterns for keys, databases and logs.",
		Example: "  oxidusd init mygame\n  oxidusd init mygame --bare\n  oxidusd init mygame --bare --rules rpg",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("rules") && len(packs) == 0 {
				return errors.New("--rules needs the name of a stock rule pack (oxidusd rules lists them)")
			}
			world, err := chooseWorld(isBare, packs)
			if err != nil {
				return err
			}
			if err := setUpFolder(cmd.OutOrStdout(), args[0], world); err != nil {
				return fmt.Errorf("cannot set up the folder: %w", err)
			}
			return nil
		},
	}
	command.Flags().BoolVar(&isBare, "bare", false, "write a world of two rooms in place of the starter world")
	command.Flags().StringSliceVar(&packs, "rules", nil, "with --bare, the stock rule `PACK` that the world uses, such as rpg")
	return command
}

func chooseWorld(isBare bool, packs []string) (fs.FS, error) {
	switch {
	case !isBare && len(packs) > 0:
		return nil, errors.New("--rules needs --bare, since the starter world has rules of its own")
	case !isBare:
		return data.Templates(), nil
	case len(packs) == 0:
		return data.Bare("")
	case len(packs) > 1:
		return nil, errors.New(`--rules takes one pack (add more afterwards, under "rules" in world.yaml)`)
	}
	if err := checkStockPack(packs[0]); err != nil {
		return nil, err
	}
	return data.Bare(packs[0])
}

func setUpFolder(out io.Writer, dir string, world fs.FS) error {
	worldDir := filepath.Join(dir, starterDir)
	if isWorld(worldDir) {
		world = os.DirFS(worldDir) // it is kept, so the schema must be its own
	}
	schema, _, err := newLoader().Schema(world)
	if err != nil {
		return err
	}
	report := func(name string, err error) error {
		if errors.Is(err, fs.ErrExist) {
			_, err = fmt.Fprintf(out, "kept  %s, which already exists\n", filepath.Join(dir, name))
		} else if err == nil {
			_, err = fmt.Fprintf(out, "wrote %s\n", filepath.Join(dir, name))
		}
		return err
	}
	for _, file := range [][2]string{
		{config.FileName, config.DefaultFile()},
		{schemaFile, string(schema)},
		{".vscode/settings.json", editorSettings},
		{".vscode/extensions.json", editorExtensions},
	} {
		if err := report(file[0], createFile(filepath.Join(dir, file[0]), file[1])); err != nil {
			return err
		}
	}
	if err := report(".gitignore", ignorePrivateFiles(filepath.Join(dir, ".gitignore"))); err != nil {
		return err
	}
	if err := report(starterDir, writeWorld(worldDir, world)); err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "Run oxidusd in %s to play, and edit %s to build.\n", dir, starterDir)
	return err
}

// writeWorld returns fs.ErrExist rather than mix its zones into another world.
func writeWorld(dir string, world fs.FS) error {
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		return fs.ErrExist
	}
	return fs.WalkDir(world, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		source, err := fs.ReadFile(world, name)
		if err != nil {
			return err
		}
		modeline := ""
		if path.Ext(name) == ".yaml" { // for the editors that do not read .vscode
			up := strings.Repeat("../", strings.Count(path.Join(starterDir, name), "/"))
			modeline = "# yaml-language-server: $schema=" + up + schemaFile + "\n"
		}
		return createFile(filepath.Join(dir, name), modeline+string(source))
	})
}

func createFile(name, text string) error { return writeFile(name, os.O_EXCL, text) }

// writeFile makes the file and its folder if need be. flag says what becomes of one that exists.
func writeFile(name string, flag int, text string) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|flag, 0o644)
	if err != nil {
		return err
	}
	_, err = f.WriteString(text)
	return errors.Join(err, f.Close())
}
