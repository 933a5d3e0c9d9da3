package circle

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/oxidusd/oxidusd/internal/text/markup"
)

var (
	// codeWithArgument is a 256-colour code, a character with its ASCII stand-in, or an MXP tag.
	codeWithArgument = regexp.MustCompile(`^(?:\[[fF]([0-5]{3})\]|\[[bB][0-5]{3}\]|\[[uU]\d+/([^\]]{0,8})\]|<[^<>]{1,80}>)`)
	ampersandCodes   = regexp.MustCompile(`(?is)&[rgybmcw].*&[rgybmcwn]`)
	mailDomain       = regexp.MustCompile(`^[a-z][a-z0-9-]{1,62}\.[a-z]{2}`)
	markupTag        = regexp.MustCompile(`(?i)^</?(?:b|i|pre|colou?r|sense|detail)\b`)
)

// line is a line of text with a colour for each of its bytes.
type line struct {
	plain  string
	colors []markup.Color
}

// decoder separates a text from its colour codes.
type decoder struct {
	markers  string
	color    markup.Color
	hadCodes bool
}

// decodeColors returns the lines of s, without white space at their ends.
func decodeColors(s string) (lines []line, hadCodes bool) {
	d := decoder{markers: "@"}
	// Some servers write codes with & or a tab. Ordinary text has those too, but not in pairs of codes.
	if strings.Contains(s, "&") && ampersandCodes.MatchString(s) {
		d.markers += "&"
	}
	if strings.Contains(s, "\tn") {
		d.markers += "\t"
	}
	for raw := range strings.SplitSeq(s, "\n") {
		lines = append(lines, d.decode(raw))
	}
	return lines, d.hadCodes
}

func (d *decoder) decode(raw string) line {
	const tabStop = 8
	var plain []byte
	var colors []markup.Color
	for at := 0; at < len(raw); {
		size := strings.IndexAny(raw[at:], d.markers+"\t")
		if size < 0 {
			size = len(raw) - at
		}
		text := visible(raw[at : at+size])
		if size == 0 {
			text, size = d.code(raw, at)
		}
		if text == "\t" {
			text = strings.Repeat(" ", tabStop-len(plain)%tabStop)
		}
		plain = append(plain, text...)
		at = at + size
		for len(colors) < len(plain) {
			colors = append(colors, d.color)
		}
	}
	return line{strings.TrimRightFunc(string(plain), unicode.IsSpace), colors}
}

// visible drops control characters, and makes every kind of space a plain one,
// so that none can pass for indentation in the YAML.
func visible(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, markup.Clean(s))
}

// code reads what starts with the marker at raw[at], and returns the text that it stands for.
func (d *decoder) code(raw string, at int) (text string, size int) {
	marker := raw[at : at+1]
	rest := raw[at+1:]
	before, _ := utf8.DecodeLastRuneInString(raw[:at])
	if rest == "" || !strings.Contains(d.markers, marker) || unicode.IsLetter(before) && mailDomain.MatchString(rest) {
		return marker, 1
	}
	if rest[:1] == marker || rest[0] == '*' {
		return marker, 2
	}
	if marker == "&" && !strings.Contains("rgybmcwnRGYBMCWN", rest[:1]) {
		return marker, 1
	}
	if match := codeWithArgument.FindStringSubmatch(rest); match != nil {
		if match[1] != "" {
			d.color = cubeColor(match[1])
		}
		d.hadCodes = true
		return visible(match[2]), 1 + len(match[0])
	}
	if color, ok := letterColor(rest[0]); ok {
		d.color = color
	} else if !strings.Contains("_+-=()ul01234567", rest[:1]) { // styles, links and backgrounds
		return marker, 1
	}
	d.hadCodes = true
	return "", 2
}

func letterColor(letter byte) (markup.Color, bool) {
	if i := strings.IndexByte("rgybmcw", letter); i >= 0 {
		return markup.Red + markup.Color(i), true
	}
	if i := strings.IndexByte("RGYBMCW", letter); i >= 0 {
		return markup.BrightRed + markup.Color(i), true
	}
	if i := strings.IndexByte("aAoOpP", letter); i >= 0 {
		return cubeColor([]string{"021", "053", "520", "530", "301", "501"}[i]), true
	}
	if strings.IndexByte("dDkK", letter) >= 0 { // black would vanish on most screens
		return markup.Gray, true
	}
	return 0, letter == 'n' || letter == 'N'
}

// cubeColor reads three digits from 0 to 5, a place in xterm's colour cube.
func cubeColor(digits string) markup.Color {
	levels := [...]uint8{0, 95, 135, 175, 215, 255}
	return markup.RGB(levels[digits[0]-'0'], levels[digits[1]-'0'], levels[digits[2]-'0'])
}

// joinLines joins lines with a space, and makes each run of spaces one.
func joinLines(lines []line) line {
	var plain []byte
	var colors []markup.Color
	for _, l := range lines {
		for i := range len(l.plain) {
			if l.plain[i] == ' ' {
				continue
			}
			if len(plain) > 0 && (i == 0 || l.plain[i-1] == ' ') {
				plain = append(plain, ' ')
				colors = append(colors, 0)
			}
			plain = append(plain, l.plain[i])
			colors = append(colors, l.colors[i])
		}
	}
	return line{string(plain), colors}
}

// asMarkup returns markup that reads as the plain text s.
func asMarkup(s string) string {
	source, _ := line{s, make([]markup.Color, len(s))}.tagged()
	return source
}

// tagged returns the line as markup. It reports whether it had to spoil a part
// of the text that would have been read as a tag.
func (l line) tagged() (source string, spoiled bool) {
	var b strings.Builder
	var color markup.Color
	setColor := func(next markup.Color, gap string) {
		if next != color && color != 0 {
			b.WriteString("</color>")
		}
		b.WriteString(gap)
		if next != color && next != 0 {
			fmt.Fprintf(&b, "<color fg=%q>", next)
		}
		color = next
	}
	written := 0
	for i := range len(l.plain) {
		if l.plain[i] == ' ' {
			continue
		}
		setColor(l.colors[i], l.plain[written:i])
		b.WriteByte(l.plain[i])
		written = i + 1
		if l.plain[i] == '<' && markupTag.MatchString(l.plain[i:]) {
			b.WriteByte(' ')
			spoiled = true
		}
	}
	setColor(0, "")
	return b.String(), spoiled
}
