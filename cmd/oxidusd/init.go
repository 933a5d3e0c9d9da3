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
	return &cobra.Command{
		Use:   "init DIR",
		Short: "Set up a folder with settings, the starter world and editor support",
		Long:  "Set up a folder with settings, the starter world and editor support.\nWhatever is there already is kept; a .gitignore gains the patterns for keys, databases and logs.",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := setUpFolder(cmd.OutOrStdout(), args[0]); err != nil {
				return fmt.Errorf("cannot set up the folder: %w", err)
			}
			return nil
		},
	}
}

func setUpFolder(out io.Writer, dir string) error {
	schema, _, err := newLoader().Schema(data.Templates())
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
	if err := report(starterDir, writeStarterWorld(filepath.Join(dir, starterDir))); err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "Run oxidusd in %s to play, and edit %s to build.\n", dir, starterDir)
	return err
}

// writeStarterWorld returns fs.ErrExist rather than mix its zones into another world.
func writeStarterWorld(dir string) error {
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		return fs.ErrExist
	}
	starter := data.Templates()
	return fs.WalkDir(starter, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		source, err := fs.ReadFile(starter, name)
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
