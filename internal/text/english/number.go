package english

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// Number reads digits, or a word from "one" to "twenty", or "dozen". Digits too
// large for an int64 give math.MaxInt64.
func Number(word string) (int64, bool) {
	if word != "" && strings.Trim(word, "0123456789") == "" {
		// Digits alone can only be out of range, which gives the largest value.
		n, _ := strconv.ParseInt(word, 10, 64)
		return n, true
	}
	word = strings.ToLower(word)
	if word == "dozen" {
		return 12, true
	}
	n := 1 + slices.Index([]string{
		"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
		"eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
	}, word)
	return int64(n), n > 0
}

// Ordinal reads "2nd", or a word from "first" to "twentieth". It forgives a
// wrong ending, as in "2th".
func Ordinal(word string) (int, bool) {
	word = strings.ToLower(word)
	switch ending := strings.TrimLeft(word, "0123456789"); ending {
	case "st", "nd", "rd", "th":
		n, ok := Number(strings.TrimSuffix(word, ending))
		return int(min(n, math.MaxInt)), ok
	}
	n := 1 + slices.Index([]string{
		"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
		"eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth", "eighteenth", "nineteenth", "twentieth",
	}, word)
	return n, n > 0
}
