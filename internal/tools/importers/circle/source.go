package circle

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// maxFileBytes is far above any real world's files.
const maxFileBytes = 64 << 20

// source is a lib/world folder.
type source struct {
	fsys   fs.FS
	report *Report
	err    error // the first failure to read
}

// findWorld accepts lib/world itself, or either of the folders above it.
func findWorld(fsys fs.FS) (fs.FS, error) {
	for _, dir := range []string{".", "world", "lib/world"} {
		if info, err := fs.Stat(fsys, path.Join(dir, "wld")); err == nil && info.IsDir() {
			return fs.Sub(fsys, dir)
		}
	}
	return nil, errors.New("it has no wld folder (name the lib/world folder of a CircleMUD or tbaMUD)")
}

// files returns the files of a folder such as "wld": those of its index, or all if it has none.
func (src *source) files(dir string) []string {
	all, _ := fs.Glob(src.fsys, dir+"/*."+dir) // the pattern is well formed
	index, found := src.read(dir + "/index")
	if !found {
		slices.SortStableFunc(all, func(a, b string) int { return fileNumber(a) - fileNumber(b) })
		return all
	}
	var listed []string
	seen := map[string]bool{}
	for name := range strings.FieldsSeq(strings.Join(index, " ")) {
		if name[0] == '$' {
			break
		}
		if file := dir + "/" + name; !seen[file] {
			listed = append(listed, file)
			seen[file] = true
		}
	}
	for _, file := range all {
		if !seen[file] {
			src.report.lose(fileUnlisted, file)
		}
	}
	return listed
}

// fileNumber returns the number that a file is named after, or -1.
func fileNumber(file string) int {
	if n, ok := leadingNumber(path.Base(file)); ok {
		return n
	}
	return -1
}

// read returns a file's lines in UTF-8.
func (src *source) read(file string) (lines []string, found bool) {
	info, err := fs.Stat(src.fsys, file)
	if errors.Is(err, fs.ErrNotExist) || !fs.ValidPath(file) || src.err != nil {
		return nil, false
	}
	var data []byte
	if err == nil && (info.Size() > maxFileBytes || !info.Mode().IsRegular()) {
		err = fmt.Errorf("%s is not a plain file of at most %d MiB", file, maxFileBytes>>20)
	} else if err == nil {
		data, err = fs.ReadFile(src.fsys, file)
	}
	src.err = err
	lines = strings.Split(strings.TrimPrefix(string(data), "\ufeff"), "\n")
	for i, line := range lines {
		if !utf8.ValidString(line) {
			// Windows-1252 is Latin-1 with quotes and dashes in its unused places. Any bytes decode.
			line, _ = charmap.Windows1252.NewDecoder().String(line)
			src.report.mend(latin1, fmt.Sprintf("%s line %d", file, i+1))
		}
		lines[i] = strings.Trim(line, "\r")
	}
	return lines, true
}
