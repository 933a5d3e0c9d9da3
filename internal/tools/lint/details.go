package lint

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/oxidusd/oxidusd/internal/content"
	"github.com/oxidusd/oxidusd/internal/text/english"
	"github.com/oxidusd/oxidusd/internal/text/markup"
)

func eachDetail(details []*content.Detail, visit func(*content.Detail)) {
	for _, d := range details {
		visit(d)
		eachDetail(d.Details, visit)
	}
}

func (c *checker) checkDetails() {
	for _, t := range c.set.Ordered {
		if len(t.Details) > 0 && c.present[t.ID] {
			c.checkMentioned(t, t.Details, []string{c.proseOf(t)})
		}
	}
}

// proseOf returns, in lower case, all that a player may read of a template apart from its details.
func (c *checker) proseOf(t *content.Template) string {
	texts := []markup.Text{t.Name, t.Short, t.Long, t.Here, t.Writing}
	for _, exit := range t.Exits {
		texts = append(texts, exit.Long)
	}
	for _, side := range t.Sides {
		texts = append(texts, side.Short, side.Long)
	}
	for _, s := range t.Spawns {
		texts = append(texts, c.set.Templates[s.Thing].Here)
	}
	if t.Script != nil {
		texts = append(texts, markup.Plain(t.Script.Source))
	}
	var prose strings.Builder
	for _, text := range texts {
		prose.WriteString(text.String())
		prose.WriteByte('\n')
	}
	return strings.ToLower(prose.String())
}

// checkMentioned looks for each detail in the outer texts and in those of the details beside it.
func (c *checker) checkMentioned(t *content.Template, details []*content.Detail, outer []string) {
	texts := slices.Clip(outer)
	for _, d := range details {
		texts = append(texts, strings.ToLower(d.Text.String()))
	}
	for i, d := range details {
		own := len(outer) + i
		mentionsIt := func(text string) bool {
			return slices.ContainsFunc(d.Names, func(name string) bool { return mentions(text, name) || mentions(text, english.Plural(name)) })
		}
		if !slices.ContainsFunc(texts[:own], mentionsIt) && !slices.ContainsFunc(texts[own+1:], mentionsIt) {
			c.warn(t, content.WarnHiddenDetail, "no text of %q mentions its detail %q (use the word, or add one that is used to its aliases)", t.ID, d.Names[0])
		}
		if len(d.Details) > 0 {
			c.checkMentioned(t, d.Details, append(slices.Clip(outer), texts[own]))
		}
	}
}

// mentions reports whether name stands in text as whole words.
func mentions(text, name string) bool {
	for from := 0; ; {
		at := strings.Index(text[from:], name)
		if at < 0 {
			return false
		}
		at += from
		before, _ := utf8.DecodeLastRuneInString(text[:at])
		after, _ := utf8.DecodeRuneInString(text[at+len(name):])
		// Scripts that are written without spaces have no case either.
		if !unicode.IsLower(before) && !unicode.IsLower(after) {
			return true
		}
		from = at + 1
	}
}
