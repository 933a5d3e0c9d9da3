package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/aymanbagabas/go-udiff"
	"github.com/spf13/cobra"

	"github.com/oxidusd/oxidusd/internal/transcript"
)

func testCommand() *cobra.Command {
	var update bool
	cmd := &cobra.Command{
		Use:   "test [WORLD]",
		Short: "Play a world's transcripts",
		Long: "Play each " + transcript.Extension + " file in a world against a fresh copy of that world,\n" +
			"and show where the game differs from what is written. No database is touched.",
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			folder, dir, err := findWorld(cmd, args)
			if err != nil {
				return err
			}
			if update && dir == "" {
				return errors.New("the built-in world cannot be updated; `oxidusd init` writes a copy")
			}
			if _, err := newLoader().LoadSound(folder); err != nil {
				return err
			}
			return tester{cmd.OutOrStdout(), folder, dir, update}.playAll()
		},
	}
	cmd.Flags().BoolVar(&update, "update", false, "rewrite the transcripts with what the game says")
	return cmd
}

type tester struct {
	out    io.Writer
	folder fs.FS
	dir    string
	update bool
}

func (t tester) playAll() error {
	paths, err := transcript.Find(t.folder)
	if err != nil {
		return err
	}
	if len(paths) == 0 {
		return fmt.Errorf("the world has no %s files; write one with a line such as \"Ada> look\", and --update fills in the rest", transcript.Extension)
	}
	failed := 0
	for _, path := range paths {
		verdict, err := t.play(path)
		if err != nil {
			verdict = "FAIL"
			failed++
		}
		fmt.Fprintf(t.out, "%-8s%s\n", verdict, path)
		if err != nil {
			fmt.Fprintln(t.out, err)
		}
	}
	fmt.Fprintf(t.out, "%d passed, %d failed\n", len(paths)-failed, failed)
	if failed > 0 {
		return errors.New("the transcripts and the game differ; if the game is right, use --update")
	}
	return nil
}

func (t tester) play(path string) (verdict string, err error) {
	source, err := fs.ReadFile(t.folder, path)
	if err != nil {
		return "", err
	}
	played, err := transcript.Play(string(source), t.folder)
	switch written := transcript.Normalize(string(source)); {
	case err != nil:
		return "", fmt.Errorf("%s: %w", path, err)
	case played == written:
		return "ok", nil
	case t.update:
		return "updated", os.WriteFile(filepath.Join(t.dir, path), []byte(played), 0o644)
	default:
		return "", errors.New(udiff.Unified("written", "played", written, played))
	}
}
