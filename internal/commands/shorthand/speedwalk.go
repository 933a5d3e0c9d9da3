package shorthand

import (
	"regexp"
	"strings"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
)

const legPattern = `([1-9][0-9]*)?([ns][ew]|[nsewud]) *`

var (
	leg  = regexp.MustCompile(legPattern)
	walk = regexp.MustCompile(`^(?:` + legPattern + `)+$`)
)

// speedwalk reads "3n2e" or "n 2e". It needs a digit, so that no
// real word, such as "news", is taken for one. A walk that is too long is cut
// off just past MaxCommands.
func speedwalk(word, rest string) (strides []Command, ok bool) {
	const digits = "123456789"
	if !strings.ContainsAny(word, digits) && (len(word) > len("ne") || !strings.ContainsAny(rest, digits)) {
		return nil, false
	}
	route := word + " " + strings.ToLower(rest)
	if _, isOrdinal := english.Ordinal(word); isOrdinal || !walk.MatchString(route) {
		return nil, false
	}
	for _, match := range leg.FindAllStringSubmatch(route, MaxCommands+1) {
		count, _ := english.Number(match[1])
		direction, _ := content.DirectionNamed(match[2])
		for range min(max(count, 1), int64(MaxCommands+1-len(strides))) {
			strides = append(strides, Command{Line: direction.Name, Stride: true})
		}
	}
	return strides, true
}
