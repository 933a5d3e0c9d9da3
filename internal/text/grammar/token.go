// Package grammar takes a typed line apart: into words, by a verb's patterns,
// and into the noun phrases that choose things. It knows nothing of the world.
package grammar

import (
	"strings"
	"unicode"

	"github.com/oxidusd/oxidusd/internal/text/english"
)

// Token is one word of a line.
type Token struct {
	// Word is in lower case, without the punctuation around it. A comma is a word.
	Word string
	// Start is its offset in the line.
	Start int
}

// Tokenize appends the words of a line to tokens.
func Tokenize(tokens []Token, line string) []Token {
	start := -1
	for i, r := range line {
		if r != ',' && !unicode.IsSpace(r) {
			if start < 0 {
				start = i
			}
			continue
		}
		if start >= 0 {
			tokens = appendWord(tokens, line[start:i], start)
			start = -1
		}
		if r == ',' {
			tokens = append(tokens, Token{",", i})
		}
	}
	if start >= 0 {
		tokens = appendWord(tokens, line[start:], start)
	}
	return tokens
}

func appendWord(tokens []Token, typed string, start int) []Token {
	if !strings.ContainsFunc(typed, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return append(tokens, Token{typed, start})
	}
	word := strings.ReplaceAll(strings.ToLower(typed), "’", "'")
	if trimmed := strings.TrimFunc(word, isWrapping); trimmed != "" {
		word = trimmed
	}
	// "2.key" and "all.key" are the habits of other MUDs.
	if before, after, dotted := strings.Cut(word, "."); dotted && after != "" && !isDigits(after) {
		switch {
		case before == "all":
			return append(tokens, Token{"all", start}, Token{after, start})
		case isDigits(before):
			return append(tokens, Token{before + "th", start}, Token{after, start})
		}
	}
	return append(tokens, Token{word, start})
}

func isWrapping(r rune) bool {
	return r != '#' && r != '-' && (r < 'a' || r > 'z') && unicode.IsPunct(r)
}

func isDigits(s string) bool {
	return s != "" && !strings.ContainsFunc(s, func(r rune) bool { return r < '0' || r > '9' })
}

// Join returns the words of tokens, without articles, with spaces between.
func Join(tokens []Token) string {
	tokens = TrimArticle(tokens)
	if len(tokens) == 1 {
		return tokens[0].Word
	}
	words := make([]string, len(tokens))
	for i, t := range tokens {
		words[i] = t.Word
	}
	return strings.Join(words, " ")
}

// TrimArticle drops the stop words that tokens start with, but never the last word.
func TrimArticle(tokens []Token) []Token {
	for len(tokens) > 1 && english.IsStopWord(tokens[0].Word) {
		tokens = tokens[1:]
	}
	return tokens
}
