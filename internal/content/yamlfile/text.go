package yamlfile

import (
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ReadText returns a file as UTF-8 with "\n" for line ends, if it has a byte order
// mark or was UTF-8 already. Other bytes are passed on as they are.
func ReadText(file io.Reader) (string, error) {
	text, err := io.ReadAll(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
	return strings.ReplaceAll(strings.ReplaceAll(string(text), "\r\n", "\n"), "\r", "\n"), err
}

// indexOfControl scans every source at a start, so it avoids strings.IndexFunc's call for each character.
func indexOfControl(source string) int {
	for i, c := range source {
		if c < ' ' && c != '\n' && c != '\t' || c >= 0x7f && c < 0xa0 {
			return i
		}
	}
	return -1
}

// BadCharacter finds the first character that a text file cannot hold.
func BadCharacter(source string) (problem Problem, found bool) {
	at := indexOfControl(source)
	if !utf8.ValidString(source) {
		at = strings.IndexRune(source, utf8.RuneError)
	}
	if at < 0 {
		return Problem{}, false
	}
	before := source[:at]
	onLine := before[strings.LastIndexByte(before, '\n')+1:]
	pos := Pos{1 + strings.Count(before, "\n"), 1 + utf8.RuneCountInString(onLine)}
	c, _ := utf8.DecodeRuneInString(source[at:])
	if c == utf8.RuneError || c == 0 {
		return Problem{pos, CodeSyntax, "this file is not UTF-8 (save it again with the encoding UTF-8)"}, true
	}
	return Problem{pos, CodeSyntax, fmt.Sprintf("the control character %U cannot be in a file (delete it)", c)}, true
}

// Unquote drops the curly quotes that an editor made of straight ones around a whole value.
func Unquote(value string) string {
	for _, quotes := range [...][2]string{{"“", "”"}, {"‘", "’"}} {
		if inner, opens := strings.CutPrefix(value, quotes[0]); opens && !strings.Contains(inner, quotes[0]) {
			if inner, closes := strings.CutSuffix(inner, quotes[1]); closes {
				return inner
			}
		}
	}
	return value
}

// Quoted quotes a value for a message, or the start of a long one.
func Quoted(value string) string {
	const maxRunes = 60
	if utf8.RuneCountInString(value) > maxRunes {
		return fmt.Sprintf("%.*q…", maxRunes, value)
	}
	return fmt.Sprintf("%q", value)
}
