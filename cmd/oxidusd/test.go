package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	"github.com/spf13/cobra"

	"github.com/oxidusd/oxidusd/internal/features"
	"github.com/oxidusd/oxidusd/internal/tools/transcript"
)

func testCommand() *cobra.Command {
	var update bool
	cmd := &cobra.Command{
		Use:   "test [WORLD | FILE" + transcript.Extension + "]",
		Short: "Play a world's transcripts",
		Long: "Play each " + transcript.Extension + " file in a world against a fresh copy of that world,\n" +
			"and show where the game differs from what is written. No database is touched.",
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			t := tester{out: cmd.OutOrStdout(), update: update}
			if len(args) > 0 && strings.HasSuffix(args[0], transcript.Extension) {
				t.only = args[0]
				if _, err := os.Stat(t.only); err != nil {
					return fmt.Errorf("cannot open the transcript: %w", err)
				}
				if dir, err := worldAt(t.only); dir == "" && err == nil {
					args = nil // it is kept outside its world
				}
			}
			var err error
			t.folder, t.dir, err = findWorld(cmd, args)
			if err != nil {
				return err
			}
			if update && t.dir == "" && t.only == "" {
				return errors.New("the built-in world cannot be updated; `oxidusd init` writes a copy")
			}
			if _, err := newLoader().LoadSound(t.folder); err != nil {
				return err
			}
			settings, err := settingsOfWorld(cmd, t.dir)
			if err != nil {
				return err
			}
			t.settings = transcript.Settings{Features: features.All(), UseMass: settings.World.UseMass, IdleAfter: settings.World.IdleAfter}
			return t.playAll()
		},
	}
	cmd.Flags().BoolVar(&update, "update", false, "rewrite the transcripts with what the game says")
	return cmd
}

type tester struct {
	out      io.Writer
	folder   fs.FS
	dir      string
	only     string // the one transcript to play, as it was typed
	update   bool
	settings transcript.Settings
}

func (t tester) find() ([]string, error) {
	if t.only != "" {
		return []string{t.only}, nil
	}
	return transcript.Find(t.folder)
}

// read also returns the file that an update goes to.
func (t tester) read(path string) (source []byte, file string, err error) {
	if t.only != "" {
		source, err = os.ReadFile(path)
		return source, path, err
	}
	source, err = fs.ReadFile(t.folder, path)
	return source, filepath.Join(t.dir, path), err
}

// difference is the diff of a transcript that played to its end, which an update would mend.
type difference string

func (d difference) Error() string { return string(d) }

func (t tester) playAll() error {
	paths, err := t.find()
	if err != nil {
		return err
	}
	if len(paths) == 0 {
		return fmt.Errorf("the world has no %s files; write one with a line such as \"Ada> look\", and --update fills in the rest", transcript.Extension)
	}
	failed, differing := 0, 0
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
		if _, ok := errors.AsType[difference](err); ok {
			differing++
		}
	}
	fmt.Fprintf(t.out, "%d passed, %d failed\n", len(paths)-failed, failed)
	if failed > differing {
		return fmt.Errorf("%s could not be played to the end", countOf(failed-differing, "transcript"))
	} else if failed > 0 {
		return errors.New("the transcripts and the game differ; if the game is right, use --update")
	}
	return nil
}

// worldFor leaves the world's zones out of the transcripts that came with a stock pack, which have their own.
func (t tester) worldFor(file string) (fs.FS, error) {
	file, err := filepath.Abs(file)
	if err != nil {
		return nil, err
	}
	tests := filepath.Dir(file)
	pack := filepath.Base(filepath.Dir(tests))
	if filepath.Base(tests) != "tests" || checkStockPack(pack) != nil || !exists(filepath.Join(t.dir, pack)) {
		return t.folder, nil
	}
	return transcript.OnlyPack(t.folder, pack)
}

func (t tester) play(path string) (verdict string, err error) {
	source, file, err := t.read(path)
	if err != nil {
		return "", err
	}
	folder, err := t.worldFor(file)
	if err != nil {
		return "", err
	}
	played, err := transcript.PlayWith(t.settings, string(source), folder)
	switch written := transcript.Normalize(string(source)); {
	case err != nil:
		return "", fmt.Errorf("%s: %w", path, err)
	case played == written:
		return "ok", nil
	case t.update:
		return "updated", os.WriteFile(file, []byte(played), 0o644)
	default:
		return "", difference(udiff.Unified("written", "played", written, played))
	}
}
