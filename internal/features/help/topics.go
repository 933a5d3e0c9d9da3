package help

import (
	_ "embed"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

// topicsSource has a line "== NAME OTHER-NAMES..." before each page of markup.
//
//go:embed topics.txt
var topicsSource string

// topic is a page of help that is about no one verb.
type topic struct {
	// names holds its own name, and then other words that find it.
	names []string
	text  markup.Text
}

// builtInTopics returns them in the order that they are listed.
var builtInTopics = sync.OnceValue(func() (all []topic) {
	for _, page := range strings.Split("\n"+topicsSource, "\n== ")[1:] {
		names, body, _ := strings.Cut(page, "\n")
		text, _ := markup.Parse(body) // a test finds any problem
		all = append(all, topic{strings.Fields(names), text})
	}
	return all
})

// topicsOf puts a world's topics in place of built-in ones of the same name.
func topicsOf(set *content.Set) []topic {
	topics := slices.DeleteFunc(slices.Clone(builtInTopics()), func(t topic) bool { return set.Help[t.names[0]] != nil })
	for _, name := range slices.Sorted(maps.Keys(set.Help)) {
		topics = append(topics, topic{[]string{name}, set.Help[name]})
	}
	return topics
}
