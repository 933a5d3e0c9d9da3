package content

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content/yamlfile"
)

// listing is what a world's folder holds for the loader.
type listing struct {
	top, zoned []string // its YAML files
	scripts    []string
	folders    []string // those that were looked in
	problems   Diagnostics
}

// Listing returns the YAML and Starlark files that a load of a folder would read, and the folders in which it would look.
func Listing(fsys fs.FS) (files, folders []string) {
	found := findFiles(fsys)
	return slices.Concat(found.top, found.zoned, found.scripts), found.folders
}

func findFiles(fsys fs.FS) listing {
	found := listing{folders: []string{"."}}
	entries, err := fs.ReadDir(fsys, ".")
	if err != nil {
		found.problems.errorf(Pos{File: "."}, codeFile, "cannot read the world's folder: %v", causeOf(err))
	}
	for _, entry := range entries {
		switch name := entry.Name(); {
		case isIgnored(name) || name == "config.yaml":
		case isYAML(name) && !entry.IsDir():
			found.top = append(found.top, name)
		default:
			// WalkDir follows its root, so a zone may be a link. No deeper link can make a loop.
			_ = fs.WalkDir(fsys, name, found.visit)
		}
	}
	return found
}

func (l *listing) visit(name string, entry fs.DirEntry, err error) error {
	switch ignored := isIgnored(path.Base(name)); {
	case err != nil:
		l.problems.errorf(Pos{File: name}, codeFile, "cannot read this: %v", causeOf(err))
	case entry.IsDir() && ignored:
		return fs.SkipDir
	case entry.IsDir():
		l.folders = append(l.folders, name)
	case !ignored && isYAML(name):
		l.zoned = append(l.zoned, name)
	case !ignored && isScriptName(name):
		l.scripts = append(l.scripts, name)
	}
	return nil
}

// Vanished returns the files that the set was made of and that a folder now lacks, or has empty.
func (s *Set) Vanished(fsys fs.FS) (names []string) {
	for name, source := range s.sources {
		if source == "" || s.stock[zoneOfFile(name)] {
			continue
		}
		if info, err := fs.Stat(fsys, name); errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0 {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// isIgnored is true of hidden files, and of editors' backups and locks.
func isIgnored(name string) bool {
	stem := strings.TrimSuffix(name, path.Ext(name))
	return strings.ContainsAny(name[:1], ".#~") || strings.HasSuffix(name, "~") ||
		strings.HasSuffix(stem, "~") || strings.HasSuffix(stem, ".bak") || strings.HasSuffix(stem, ".orig")
}

func isYAML(name string) bool {
	ext := path.Ext(name)
	return strings.EqualFold(ext, ".yaml") || strings.EqualFold(ext, ".yml")
}

// causeOf leaves out the path, which a diagnostic has already.
func causeOf(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// openRegular opens a file that is not a pipe, on which it would wait for ever.
func openRegular(fsys fs.FS, name string) (f fs.File, size int64, err error) {
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return nil, 0, causeOf(err)
	}
	if !info.Mode().IsRegular() {
		return nil, 0, errors.New("it is not a regular file")
	}
	f, err = fsys.Open(name)
	return f, info.Size(), causeOf(err)
}

// readText returns a file as UTF-8 with "\n" for line ends, if it has a byte
// order mark or was UTF-8 already. Other bytes are passed on as they are.
func readText(fsys fs.FS, name string, limit int64) (string, error) {
	f, size, err := openRegular(fsys, name)
	if err != nil {
		return "", err
	}
	defer f.Close()
	if size > limit {
		return "", fmt.Errorf("it is larger than the limit of %d MiB (split it)", limit>>20)
	}
	text, err := yamlfile.ReadText(io.LimitReader(f, limit))
	return text, causeOf(err)
}
