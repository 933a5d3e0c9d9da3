package circle

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// scanner reads the lines of one record. After the first error it reads only
// zero values, so that a parser checks err once.
type scanner struct {
	lines []string // of the file, up to the end of the record
	at    int      // the index of the next line, and so the number of the last one read
	err   error
	// anyTilde ends a text at its first tilde, as CircleMUD does. In tbaMUD only
	// one at the end of a line counts.
	anyTilde bool
	// skipped holds the numbers of lines that meant nothing.
	skipped []int
}

func (s *scanner) fail(format string, args ...any) {
	if s.err == nil {
		s.err = fmt.Errorf("line %d: %s", s.at, fmt.Sprintf(format, args...))
	}
}

func (s *scanner) skip() { s.skipped = append(s.skipped, s.at) }

// noText is what the original's editor saves for a text that is empty.
const noText = "undefined"

// text reads up to a tilde.
func (s *scanner) text() string {
	var b strings.Builder
	start := s.at
	for s.err == nil && s.at < len(s.lines) {
		line := s.lines[s.at]
		s.at++
		text, ended := strings.CutSuffix(line, "~")
		if s.anyTilde {
			text, _, ended = strings.Cut(line, "~")
		}
		b.WriteString(text)
		if ended && strings.TrimSpace(b.String()) == noText {
			return ""
		} else if ended {
			return b.String()
		}
		b.WriteByte('\n')
	}
	s.at = start + 1
	s.fail("the text that starts here has no closing ~")
	return ""
}

// line returns the next line that is neither blank nor a comment, or "" at the
// end of the record.
func (s *scanner) line() string {
	for s.err == nil && s.at < len(s.lines) {
		line := strings.TrimSpace(s.lines[s.at])
		s.at++
		if strings.HasPrefix(line, "$") {
			s.at = len(s.lines)
		} else if line != "" && line[0] != '*' {
			return line
		}
	}
	return ""
}

// fields reads a line of at least count words.
func (s *scanner) fields(count int) []string {
	line := s.line()
	if fields := strings.Fields(line); len(fields) >= count {
		return fields
	}
	s.fail("expected %d values, found %.40q", count, line)
	return make([]string, count)
}

// numbers reads a line that starts with at least count numbers.
func (s *scanner) numbers(count int) []int {
	var numbers []int
	for _, field := range s.fields(count)[:count] {
		numbers = append(numbers, s.number(field))
	}
	return numbers
}

func (s *scanner) number(field string) int {
	n, ok := leadingNumber(field)
	if !ok {
		s.fail("expected a number, found %.40q", field)
	}
	return n
}

// leadingNumber reads a number as C's scanf does, ignoring what follows it. It stays
// within maxNumber.
func leadingNumber(s string) (int, bool) {
	end := len(s) - len(strings.TrimLeft(strings.TrimLeft(s, "+-"), "0123456789"))
	n, err := strconv.ParseInt(s[:end], 10, 32)
	return int(min(max(n, -maxNumber), maxNumber)), err == nil || n != 0
}

func (s *scanner) decimal() float64 {
	field := s.fields(1)[0]
	x, err := strconv.ParseFloat(field, 64)
	if err != nil || math.IsNaN(x) {
		s.fail("expected a number, found %.40q", field)
	}
	return x
}

// parseFlags reads a bitvector, written as a number or with a letter for each bit.
func parseFlags(field string) flags {
	if n, err := strconv.ParseInt(field, 10, 64); err == nil {
		return flags(uint32(n))
	}
	var f flags
	for _, letter := range field {
		if bit := strings.IndexRune("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", letter); bit >= 0 {
			f |= 1 << bit
		}
	}
	return f
}
