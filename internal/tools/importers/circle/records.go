package circle

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// header starts a record, unless it is a line such as "#1" in a text.
var header = regexp.MustCompile(`^# ?(\d+)~?\s*(\*.*)?$`)

// wordyHeader is a header too, but lines such as "#1 No killing" are more common.
var wordyHeader = regexp.MustCompile(`^#\d+\s`)

// maxFalseHeaders is how many such lines one record may hold.
const maxFalseHeaders = 20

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
	for _, file := range src.files(dir) {
		lines, found := src.read(file)
		if !found {
			src.report.lose(fileMissing, file)
		}
		records := parseFile(lines, parse)
		if len(records) == 0 && kind != "shop" && (&scanner{lines: lines}).line() != "" {
			src.report.lose(recordUnreadable, file+": it holds no record")
		}
		for _, r := range records {
			all.add(r, entry{kind: kind, vnum: r.vnum, file: file}, src.report)
		}
	}
	return all
}

func (t table[T]) add(r record[T], e entry, report *Report) {
	where := fmt.Sprintf("%v in %s", &e, e.file)
	switch _, isRepeated := t[r.vnum]; {
	case !r.isReadable():
		report.lose(recordUnreadable, fmt.Sprintf("%s, %v", where, r.err))
		return
	case isRepeated:
		report.lose(recordRepeated, where)
		return
	case r.err != nil:
		report.lose(recordCutShort, fmt.Sprintf("%s, %v", where, r.err))
	}
	for _, line := range r.skipped {
		report.lose(lineUnknown, fmt.Sprintf("%s, line %d", where, line))
	}
	e.triggers = r.value.base().triggers
	*r.value.base() = e
	t[r.vnum] = r.value
}

// record is what came of parsing the lines after a header.
type record[T numbered] struct {
	vnum  int
	value T
	*scanner
}

func (r record[T]) isReadable() bool {
	var none T
	return r.value != none
}

// findHeaders returns the indexes of the lines that seem to start records.
func findHeaders[T numbered](lines []string, parse func(*scanner) T) (starts []int) {
	last := -1
	tries := 0
	for i, line := range lines {
		isName := last >= 0 && last == i-1 && strings.Contains(line, "~") // of a room called "#2"
		if !strings.HasPrefix(line, "#") || isName {
			continue
		}
		isHeader := header.MatchString(line)
		if !isHeader && tries < maxFalseHeaders && wordyHeader.MatchString(line) {
			tries++
			isHeader = last < 0 || parseRecord(lines[:i], last, parse).err == nil
		}
		if isHeader {
			starts = append(starts, i)
			last = i
			tries = 0
		}
	}
	return starts
}

// parseFile splits a file at its headers first, which keeps one broken record
// from spoiling the rest.
func parseFile[T numbered](lines []string, parse func(*scanner) T) []record[T] {
	starts := append(findHeaders(lines, parse), len(lines))
	read := func(from, to int) record[T] { return parseRecord(lines[:starts[to]], starts[from], parse) }
	var records []record[T]
	for i, last := 0, len(starts)-1; i < last; i++ {
		if at := starts[i] + 1; at < len(lines) && strings.TrimSpace(lines[at]) == "$~" {
			break // how old files end
		}
		r := read(i, i+1)
		for next := i + 1; r.err != nil && next < min(last, i+1+maxFalseHeaders) && !read(next, next+1).isReadable(); next++ {
			if longer := read(i, next+1); longer.err == nil {
				r = longer
				i = next
			}
		}
		records = append(records, r)
	}
	return records
}

// parseRecord reads from the header at lines[start] to the end of lines. It tries
// tbaMUD's rule for tildes, and CircleMUD's if that one reads better.
func parseRecord[T numbered](lines []string, start int, parse func(*scanner) T) record[T] {
	vnum, _ := leadingNumber(strings.TrimLeft(lines[start], "# "))
	read := func(anyTilde bool) record[T] {
		s := &scanner{lines: lines, at: start + 1, anyTilde: anyTilde}
		return record[T]{vnum, parse(s), s}
	}
	strict := read(false)
	if strict.err == nil && len(strict.skipped) == 0 && !slices.ContainsFunc(lines[start:], isPaddedTilde) {
		return strict
	}
	if loose := read(true); !strict.isReadable() || loose.err == nil && len(loose.skipped) <= len(strict.skipped) {
		return loose
	}
	return strict
}

// isPaddedTilde finds the end of a text after which an editor left a space.
func isPaddedTilde(line string) bool {
	return !strings.HasSuffix(line, "~") && strings.HasSuffix(strings.TrimSpace(line), "~")
}
