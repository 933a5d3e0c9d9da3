// Package topics holds the built-in pages of help that are about no one verb.
package topics

import (
	_ "embed"
	"strings"

	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// source has a line "== NAME OTHER-NAMES..." before each page of markup.
//
//go:embed topics.txt
var source string

// Topic is one page.
type Topic struct {
	// Names holds its own name, and then other words that find it.
	Names []string
	Text  markup.Text
}

// All returns the topics in the order that they are listed.
func All() []Topic {
	var all []Topic
	for _, page := range strings.Split("\n"+source, "\n== ")[1:] {
		names, body, _ := strings.Cut(page, "\n")
		text, _ := markup.Parse(body) // a test finds any problem
		all = append(all, Topic{strings.Fields(names), text})
	}
	return all
}
