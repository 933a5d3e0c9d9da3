package circle

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// maxFileBytes is far above any real world's files.
const maxFileBytes = 64 << 20

// header starts a record.
var header = regexp.MustCompile(`^# ?(\d+)~?\s*(\*.*)?$`)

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
			listed, seen[file] = append(listed, file), true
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

// record is the lines that follow a header.
type record struct {
	vnum  int
	first int
	lines []string
}

// splitRecords also returns what comes before the first record. Splitting first
// keeps one broken record from spoiling the rest.
func splitRecords(lines []string) (preamble []string, records []record) {
	end := len(lines)
	for i := len(lines) - 1; i >= 0; i-- {
		if !strings.HasPrefix(lines[i], "#") {
			continue
		}
		// Every record starts with a text, unlike a line such as "#1" on a sign.
		match := header.FindStringSubmatch(lines[i])
		if match == nil || !slices.ContainsFunc(lines[i:min(i+3, end)], func(line string) bool { return strings.Contains(line, "~") }) {
			continue
		}
		// Old files end with a record that holds only "$~".
		if body := lines[i+1 : end]; len(body) == 0 || strings.TrimSpace(body[0]) != "$~" {
			vnum, _ := leadingNumber(match[1])
			records = append(records, record{vnum, i + 2, body})
		}
		end = i
	}
	slices.Reverse(records)
	return lines[:end], records
}

// numbered is a pointer to a room, object, mobile, shop or zone.
type numbered interface {
	comparable
	base() *entry
}

// table holds the records of one kind.
type table[T numbered] map[int]T

func (t table[T]) sorted() []T {
	return slices.SortedFunc(maps.Values(t), func(a, b T) int { return a.base().vnum - b.base().vnum })
}

// readTable parses all the files of a folder.
func readTable[T numbered](src *source, dir, kind string, parse func(*scanner) T) table[T] {
	all := table[T]{}
	var none T
	for _, file := range src.files(dir) {
		lines, found := src.read(file)
		if !found {
			src.report.lose(fileMissing, file)
		}
		preamble, records := splitRecords(lines)
		if len(records) == 0 && kind != "shop" && (&scanner{lines: preamble}).line() != "" {
			src.report.lose(recordUnreadable, file+": it holds no record")
		}
		for _, r := range records {
			parsed, s := parseRecord(r, strings.Join(preamble[:min(len(preamble), 3)], " "), parse)
			where := fmt.Sprintf("%s %d in %s", kind, r.vnum, file)
			switch {
			case parsed == none:
				src.report.lose(recordUnreadable, fmt.Sprintf("%s, %v", where, s.err))
				continue
			case all[r.vnum] != none:
				src.report.lose(recordRepeated, where)
				continue
			case s.err != nil:
				src.report.lose(recordCutShort, fmt.Sprintf("%s, %v", where, s.err))
			}
			for _, line := range s.skipped {
				src.report.lose(lineUnknown, fmt.Sprintf("%s, line %d", where, line))
			}
			e := parsed.base()
			e.kind, e.vnum, e.file = kind, r.vnum, file
			all[r.vnum] = parsed
		}
	}
	return all
}

// parseRecord tries tbaMUD's rule for tildes, and CircleMUD's if that one reads better.
func parseRecord[T numbered](r record, preamble string, parse func(*scanner) T) (T, *scanner) {
	strict := &scanner{lines: r.lines, first: r.first, preamble: preamble}
	loose := &scanner{lines: r.lines, first: r.first, preamble: preamble, anyTilde: true}
	parsed := parse(strict)
	if strict.err == nil && len(strict.skipped) == 0 && !slices.ContainsFunc(r.lines, isPaddedTilde) {
		return parsed, strict
	}
	var none T
	if again := parse(loose); parsed == none && again != none || loose.err == nil && len(loose.skipped) <= len(strict.skipped) {
		return again, loose
	}
	return parsed, strict
}

// isPaddedTilde finds the end of a text after which an editor left a space.
func isPaddedTilde(line string) bool {
	return !strings.HasSuffix(line, "~") && strings.HasSuffix(strings.TrimSpace(line), "~")
}
