// Package grammar takes a typed line apart: into words, by a verb's patterns,
// and into the noun phrases that choose things. It knows nothing of the world.
package grammar

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/oxidusd/oxidusd/internal/text/english"
)

// Token is one word of a line.
type Token struct {
	// Word is folded (see english.Fold), without the punctuation around it. A comma is a word.
	Word string
	// Typed is the word in lower case as it was typed, with its accents, or "" if that is Word.
	Typed string
	// Start is its offset in the line.
	Start int
	// Joined says that it is of one name with the word before it, as "key" is in "2.key".
	// Nothing is split before it, and it is no word of a pattern.
	Joined bool
}

// Spelling returns the word as it is shown to players and handed to scripts.
func (t Token) Spelling() string { return cmp.Or(t.Typed, t.Word) }

// Tokenize appends the words of a line to tokens.
func Tokenize(tokens []Token, line string) []Token {
	start := -1
	for i, r := range line {
		if 'a' <= r && r <= 'z' || r != ',' && !unicode.IsSpace(r) {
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
			tokens = append(tokens, Token{Word: ",", Start: i})
		}
	}
	if start >= 0 {
		tokens = appendWord(tokens, line[start:], start)
	}
	return tokens
}

func appendWord(tokens []Token, typed string, start int) []Token {
	if !strings.ContainsFunc(typed, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return append(tokens, Token{Word: typed, Start: start})
	}
	spelling := cmp.Or(english.Spelling(typed), typed)
	spelling = cmp.Or(strings.TrimFunc(spelling, isWrapping), spelling)
	leading, rest := cutSelector(spelling)
	if leading != "" {
		tokens = append(tokens, Token{Word: leading, Typed: strings.TrimSuffix(spelling, rest), Start: start})
	}
	token := Token{Word: cmp.Or(english.Fold(rest), rest), Start: start, Joined: leading != ""}
	if token.Word != rest {
		token.Typed = rest
	}
	return append(tokens, token)
}

// cutSelector splits "2.key", "all.key" and "2*key", which are the habits of other MUDs.
func cutSelector(word string) (leading, rest string) {
	at := strings.IndexAny(word, ".*")
	if at < 0 || at == len(word)-1 || isDigits(word[at+1:]) {
		return "", word
	}
	switch before, after := word[:at], word[at+1:]; {
	case before == "all", isDigits(before) && word[at] == '*':
		return before, after
	case isDigits(before):
		return before + "th", after
	}
	return "", word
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

// Spell is Join with the words as they were typed, for showing.
func Spell(tokens []Token) string {
	var b strings.Builder
	tokens = TrimArticle(tokens)
	for i, t := range tokens {
		if i > 0 && t.Start != tokens[i-1].Start && t.Word != "," {
			b.WriteByte(' ')
		}
		b.WriteString(t.Spelling())
	}
	return b.String()
}

// Folded returns a phrase as Join gives it once it has been typed.
func Folded(phrase string) string { return Join(Tokenize(nil, phrase)) }

// TrimArticle drops the stop words that tokens start with, but never the last word.
func TrimArticle(tokens []Token) []Token {
	for len(tokens) > 1 && english.IsStopWord(tokens[0].Word) {
		tokens = tokens[1:]
	}
	return tokens
}
