// Package transcript plays a written-down session against a fresh world, with a
// clock that moves only when told to, and writes down what happens.
//
//	# A comment.
//	Mira> drop lantern
//	Mira: You drop the tin lantern.
//	Tobb: Mira drops a tin lantern.
//	Mira>> north
//	@wait 10m
//
// A line with ">" is a command, and the lines with ":" after it are all that
// everyone is sent. With ">>" the output is left out, unless the command is
// refused. directive.go lists the lines that start with "@". A transcript may end
// with files, in txtar form, which are laid over the world's folder.
package transcript

import (
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"time"

	"golang.org/x/tools/txtar"

	"github.com/oxidusd/oxidusd/internal/commands"
	"github.com/oxidusd/oxidusd/internal/features"
)

// Extension ends the name of a transcript's file.
const Extension = ".transcript"

var (
	commandLine = regexp.MustCompile(`^([A-Za-z]+)(>>?) ?(.*)$`)
	outputLine  = regexp.MustCompile(`^[A-Za-z]+:`)
)

// LineError is a line that could not be played.
type LineError struct {
	Line int
	Err  error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e *LineError) Unwrap() error { return e.Err }

// Normalize returns a transcript without what editors add or strip: a byte order
// mark, carriage returns, and spaces at the ends of lines.
func Normalize(source string) string {
	var b strings.Builder
	for line := range strings.Lines(strings.TrimPrefix(source, "\ufeff")) {
		b.WriteString(strings.TrimRight(line, " \t\r\n"))
		b.WriteByte('\n')
	}
	return b.String()
}

// Settings are those of a server's that change how its game plays.
type Settings struct {
	Features  []commands.Feature
	UseMass   bool
	IdleAfter time.Duration
}

// Play is PlayWith the default settings.
func Play(source string, folder fs.FS) (string, error) {
	return PlayWith(Defaults(), source, folder)
}

// Defaults returns the settings of a server that has been given none.
func Defaults() Settings {
	return Settings{Features: features.All(), UseMass: true, IdleAfter: 30 * time.Minute}
}

// PlayWith returns the transcript with the output that really comes. It has passed if
// that equals Normalize(source). folder may be nil if the transcript has all its files.
func PlayWith(settings Settings, source string, folder fs.FS) (string, error) {
	archive := txtar.Parse([]byte(Normalize(source)))
	s := newStage(settings, folder, archive.Files)
	var played strings.Builder
	number := 0
	for line := range strings.Lines(string(archive.Comment)) {
		number++
		if outputLine.MatchString(line) {
			continue
		}
		played.WriteString(line)
		if err := s.play(strings.TrimSpace(line), &played); err != nil {
			return "", &LineError{number, err}
		}
	}
	archive.Comment = []byte(played.String())
	return Normalize(string(txtar.Format(archive))), nil
}

func (s *stage) play(line string, played *strings.Builder) error {
	if line == "" || line[0] == '#' {
		return nil
	}
	shown := true
	var err error
	switch command := commandLine.FindStringSubmatch(line); {
	case command != nil:
		var refused bool
		refused, err = s.command(command[1], command[3])
		shown = command[2] == ">" || refused
	case line[0] == '@':
		shown, err = s.direct(line[1:])
	default:
		err = fmt.Errorf(`%q is not a command ("Mira> look"), output ("Mira: ..."), directive ("@wait 5m") or comment ("# ...")`, line)
	}
	if err != nil {
		return err
	}
	if s.faults.Len() > 0 && !s.faultsAllowed {
		return fmt.Errorf("%q caused a fault (if that is meant, write @faults above it):\n%s", line, strings.TrimSpace(s.faults.String()))
	}
	s.collect(played, shown)
	return s.commit()
}

// Find returns the paths of the transcripts in a folder, at any depth, in order.
// Like the loader, it follows a zone that is a link and passes over what is hidden.
func Find(folder fs.FS) (paths []string, err error) {
	visit := func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case strings.HasPrefix(entry.Name(), "."):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir() && strings.HasSuffix(path, Extension):
			paths = append(paths, path)
		}
		return nil
	}
	tops, err := fs.ReadDir(folder, ".")
	for _, top := range tops {
		if err == nil && !strings.HasPrefix(top.Name(), ".") {
			err = fs.WalkDir(folder, top.Name(), visit) // it follows its root
		}
	}
	return paths, err
}
